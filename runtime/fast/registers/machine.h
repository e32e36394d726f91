/* The register machine, which does a plan's work on single elements: scalar arithmetic, indices,
 * loads, stores and jumps. A loop over a few scalars so runs with no tile and no step between its
 * ops. An instruction costs a few cycles, and no machine code is made at run time. */
#ifndef THLO_FAST_REGISTERS_MACHINE_H
#define THLO_FAST_REGISTERS_MACHINE_H

#include "kernels/elementwise.h"

/* An offset in bytes into a run's registers. A value takes the first bytes of one, and is always
 * read with the size that it was written with. Register 0 holds zero. */
typedef uint32_t thlo_register;
enum { THLO_REGISTER_SIZE = 8 };

/* X(name). Those that end in a number come in fours, by the size of an element. */
/* clang-format off */
#define THLO_MACHINE_CODES(X) \
    X(EXIT)              /* gives `number`, the next step of the plan */ \
    X(JUMP)              /* to the instruction `immediate` */ \
    X(JUMP_IF)           /* the same if `a` is true, and else to the instruction `number` */ \
    X(JUMP_UNLESS)       /* to `immediate`, unless `a` is true */ \
    X(JUMP_UNLESS_BELOW) /* the same, unless the i32 `a` is less than `b` */ \
    X(JUMP_IF_NONZERO)   /* the same, if the i32 `a` is not 0 */ \
    X(REPEAT)            /* a jump back, which now and then gives the step `number` instead */ \
    X(REPEAT_IF_BELOW)   /* a REPEAT, and the JUMP_UNLESS_BELOW that it leads to, in one */ \
    X(SWITCH)            /* skips as many instructions as the i32 `a` says, at most `number` */ \
    X(FROM_END)          /* the i32 `a`, plus `b` if it is negative, as Python's indices count */ \
    X(MOVE_1) X(MOVE_2) X(MOVE_4) X(MOVE_8) \
    X(SELECT_1) X(SELECT_2) X(SELECT_4) X(SELECT_8) \
    /* The place is `a + immediate` bytes into slot `number`. No `b` is stored if `a` is -1. */ \
    X(LOAD_1) X(LOAD_2) X(LOAD_4) X(LOAD_8) \
    X(STORE_1) X(STORE_2) X(STORE_4) X(STORE_8) \
    X(POINT)             /* points the slot `to` at that place */ \
    X(COPY)              /* fills that place with `c` bytes, from `b` bytes into slot `to` */ \
    /* `b + a * immediate`, where the index `a`, of dtype `number`, is clamped to 0 and `c`. */ \
    X(CLAMPED) X(CLAMPED_I32) \
    /* The same, but -1 if `a` lies outside or `b` is -1. */ \
    X(CHECKED) X(CHECKED_I32) \
    /* A CLAMPED_I32 and a load from slot `number`, in one. */ \
    X(PICK_1) X(PICK_2) X(PICK_4) X(PICK_8) \
    /* For what has no code of its own: the dtype or function `immediate`, on dtype `number`. */ \
    X(CONVERT) X(CALL)
/* clang-format on */

#define THLO_MACHINE_CODE_(name) THLO_CODE_##name,
enum { THLO_MACHINE_CODES(THLO_MACHINE_CODE_) THLO_FIRST_ARITHMETIC_CODE };

typedef struct thlo_machine_instruction {
    uint32_t code;
    thlo_register to, a, b, c;
    uint32_t number;
    int64_t immediate;
} thlo_machine_instruction;

/* The instructions for a function and for a conversion, without their registers. */
thlo_machine_instruction thlo_function_instruction(thlo_scalar function, thlo_dtype lane);
thlo_machine_instruction thlo_convert_instruction(thlo_dtype to, thlo_dtype from);

/* Runs from the instruction `first`, and returns the step to go on with. */
size_t thlo_run_instructions(const thlo_machine_instruction *code, size_t first, char *registers,
                             char **slots);

#endif
