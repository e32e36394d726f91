/* Puts together instructions for the register machine. Each value gets a register of its own. Only
 * those that control flow carries are written more than once. */
#ifndef THLO_PLAN_BIND_ASSEMBLER_H
#define THLO_PLAN_BIND_ASSEMBLER_H

#include "plan/graph.h"
#include "plan/steps.h"

typedef struct thlo_assembler {
    thlo_graph *g;
    THLO_VECTOR(thlo_machine_instruction) code;
    THLO_VECTOR(struct thlo_register_facts) registers;
    size_t *labels; /* the instruction at each, by the index of its node */
    size_t last_label;
    thlo_map constants, known;
} thlo_assembler;

typedef struct thlo_register_move {
    thlo_register to, from;
    size_t size;
} thlo_register_move;

/* The code, among the four from `first` on, for elements of `size` bytes. */
static inline uint32_t thlo_sized_code(uint32_t first, size_t size)
{
    return first + (uint32_t)__builtin_ctzll(size);
}

thlo_assembler thlo_start_assembler(thlo_graph *g);
thlo_register thlo_constant_register(thlo_assembler *a, const void *element, size_t size);
thlo_register thlo_carried_register(thlo_assembler *a);

/* For a step that reads it. */
void thlo_keep_register(thlo_assembler *a, thlo_register r);

void thlo_assemble_label(thlo_assembler *a, const thlo_node *node);

/* Adds an instruction that acts. A jump's `immediate` is the index of its label's node. */
void thlo_assemble(thlo_assembler *a, thlo_machine_instruction instruction);

/* Adds one that only gives a value, and returns its register. It is dropped if nothing reads it. */
thlo_register thlo_assemble_value(thlo_assembler *a, thlo_machine_instruction instruction);

/* The same, unless it has been added for `array` already, in `block` or around it. */
thlo_register thlo_assemble_once(thlo_assembler *a, thlo_machine_instruction instruction,
                                 const thlo_array *array, const thlo_block *block);

/* Moves values into carried registers, as if all at once. */
void thlo_assemble_moves(thlo_assembler *a, thlo_register_move *moves, size_t count);

/* Gives the plan its code and registers, and sets where each of its direct steps now starts. */
void thlo_finish_assembly(thlo_assembler *a, thlo_plan *plan, thlo_plan_step *steps,
                          size_t step_count);

#endif
