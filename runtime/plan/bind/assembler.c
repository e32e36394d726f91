#include "plan/bind/assembler.h"

#include <string.h>

typedef struct thlo_register_facts {
    uint64_t constant; /* what it holds when a run starts */
    uint32_t writer;   /* one past the instruction that gives it, or 0 */
    bool is_kept;      /* a step reads it */
    bool is_read, is_being_set;
} facts;

static facts *facts_of(const thlo_assembler *a, thlo_register r)
{
    return &a->registers.at[r / THLO_REGISTER_SIZE];
}

static thlo_register add_register(thlo_assembler *a, facts known)
{
    if (a->registers.count >= UINT32_MAX / THLO_REGISTER_SIZE)
        thlo_leave_to_interpreter(a->g, "it has too many ops once inlined");
    THLO_APPEND(a->g, a->registers, known);
    return (thlo_register)(a->registers.count - 1) * THLO_REGISTER_SIZE;
}

thlo_assembler thlo_start_assembler(thlo_graph *g)
{
    thlo_assembler a = {.g = g, .labels = THLO_MAKE(g, size_t, g->nodes.count)};
    add_register(&a, (facts){0});
    return a;
}

thlo_register thlo_carried_register(thlo_assembler *a)
{
    return add_register(a, (facts){0});
}

/* What a map remembers of a register. */
typedef struct memo {
    thlo_register r;
    const thlo_block *block;
} memo;

static memo *recall(thlo_assembler *a, thlo_map *map, const void *key, size_t size)
{
    thlo_graph *g = a->g;
    memo *found = thlo_map_find(map, (thlo_string){key, size});
    if (found)
        return found;
    const char *kept = thlo_ensure_memory(g, thlo_arena_copy(&g->arena, key, size));
    found = THLO_MAKE(g, memo, 1);
    *(void **)thlo_ensure_memory(g, thlo_map_slot(map, &g->arena, (thlo_string){kept, size})) =
        found;
    return found;
}

thlo_register thlo_constant_register(thlo_assembler *a, const void *element, size_t size)
{
    uint64_t bits = 0;
    memcpy(&bits, element, size);
    memo *known = recall(a, &a->constants, &bits, sizeof bits);
    if (!known->r && bits)
        known->r = add_register(a, (facts){.constant = bits});
    return known->r;
}

static void mark_reads(const thlo_assembler *a, const thlo_machine_instruction *instruction)
{
    facts_of(a, instruction->a)->is_read = true;
    facts_of(a, instruction->b)->is_read = true;
    facts_of(a, instruction->c)->is_read = true;
}

/* The instruction that gives `r`, if it has that code; or NULL. */
static const thlo_machine_instruction *given_by(const thlo_assembler *a, thlo_register r,
                                                uint32_t code)
{
    const uint32_t writer = facts_of(a, r)->writer;
    return writer && a->code.at[writer - 1].code == code ? &a->code.at[writer - 1] : NULL;
}

/* Does in one instruction what loops most often do in two or three. The operands of those still
 * hold their values, since a carried register changes only where its block ends. */
static thlo_machine_instruction joined(const thlo_assembler *a, thlo_machine_instruction in)
{
    const thlo_machine_instruction *less =
        given_by(a, in.a, thlo_function_instruction(THLO_SCALAR_LESS, THLO_I32).code);
    const thlo_machine_instruction *sum =
        given_by(a, in.b, thlo_function_instruction(THLO_SCALAR_ADD, THLO_I32).code);
    const thlo_machine_instruction *index = given_by(a, in.a, THLO_CODE_CLAMPED_I32);
    const thlo_machine_instruction *truth =
        given_by(a, in.a, thlo_convert_instruction(THLO_I32, THLO_I1).code);
    if (in.code == THLO_CODE_JUMP_UNLESS && less)
        return (thlo_machine_instruction){THLO_CODE_JUMP_UNLESS_BELOW, .a = less->a, .b = less->b,
                                          .immediate = in.immediate};
    if (in.code == THLO_CODE_JUMP_IF_NONZERO && truth)
        return (thlo_machine_instruction){THLO_CODE_JUMP_IF, .a = truth->a,
                                          .immediate = in.immediate};
    if (in.code == THLO_CODE_SELECT_4 && less && !less->b && less->a == in.c && sum &&
        sum->a == in.c)
        return (thlo_machine_instruction){THLO_CODE_FROM_END, in.to, .a = in.c, .b = sum->b};
    if (in.code >= THLO_CODE_LOAD_1 && in.code <= THLO_CODE_LOAD_8 && index && !in.immediate)
        return (thlo_machine_instruction){in.code - THLO_CODE_LOAD_1 + THLO_CODE_PICK_1,
                                          in.to,
                                          index->a,
                                          index->b,
                                          index->c,
                                          in.number,
                                          index->immediate};
    return in;
}

void thlo_assemble(thlo_assembler *a, thlo_machine_instruction instruction)
{
    instruction = joined(a, instruction);
    mark_reads(a, &instruction);
    THLO_APPEND(a->g, a->code, instruction);
}

void thlo_keep_register(thlo_assembler *a, thlo_register r)
{
    facts_of(a, r)->is_kept = true;
}

void thlo_assemble_label(thlo_assembler *a, const thlo_node *node)
{
    a->labels[node->index] = a->last_label = a->code.count;
}

thlo_register thlo_assemble_value(thlo_assembler *a, thlo_machine_instruction instruction)
{
    instruction.to = add_register(a, (facts){.writer = (uint32_t)a->code.count + 1});
    thlo_assemble(a, instruction);
    return instruction.to;
}

thlo_register thlo_assemble_once(thlo_assembler *a, thlo_machine_instruction instruction,
                                 const thlo_array *array, const thlo_block *block)
{
    const int64_t key[] = {(int64_t)instruction.code << 32 | instruction.number,
                           (int64_t)((uint64_t)instruction.a << 32 | instruction.b), instruction.c,
                           instruction.immediate, array ? (int64_t)array->id : -1};
    memo *known = recall(a, &a->known, key, sizeof key);
    if (!known->r || !thlo_block_is_in_scope(known->block, block))
        *known = (memo){thlo_assemble_value(a, instruction), block};
    return known->r;
}

/* Whether a move may be replaced by the cheap arithmetic that gives its value, as a counter's
 * `i + 1` may. Nothing else reads that value, so the first such instruction is then dropped. */
static bool may_recompute(const thlo_assembler *a, thlo_register_move move)
{
    const facts *value = facts_of(a, move.from);
    if (value->writer <= a->last_label || value->is_read)
        return false;
    const thlo_machine_instruction *in = &a->code.at[value->writer - 1];
    const thlo_register operands[] = {in->a, in->b, in->c};
    bool may = in->code >= THLO_FIRST_ARITHMETIC_CODE;
    for (size_t k = 0; k < THLO_COUNT_OF(operands); k++)
        may &= operands[k] == move.to || !facts_of(a, operands[k])->is_being_set;
    return may;
}

static thlo_machine_instruction instruction_of(thlo_register_move move)
{
    return (thlo_machine_instruction){thlo_sized_code(THLO_CODE_MOVE_1, move.size), move.to,
                                      .a = move.from};
}

static bool jumps(const thlo_machine_instruction *in)
{
    return in->code == THLO_CODE_JUMP || in->code == THLO_CODE_JUMP_IF ||
           in->code == THLO_CODE_JUMP_UNLESS || in->code == THLO_CODE_JUMP_UNLESS_BELOW ||
           in->code == THLO_CODE_JUMP_IF_NONZERO || in->code == THLO_CODE_REPEAT;
}

void thlo_assemble_moves(thlo_assembler *a, thlo_register_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        facts_of(a, moves[i].to)->is_being_set = moves[i].to != moves[i].from;
    for (size_t i = 0; i < count; i++)
        if (facts_of(a, moves[i].from)->is_being_set)
            moves[i].from = thlo_assemble_value(a, instruction_of(moves[i]));
    for (size_t i = 0; i < count; i++) {
        thlo_machine_instruction instruction = instruction_of(moves[i]);
        if (may_recompute(a, moves[i]))
            instruction = a->code.at[facts_of(a, moves[i].from)->writer - 1];
        instruction.to = moves[i].to;
        if (moves[i].to != moves[i].from)
            thlo_assemble(a, instruction);
    }
    for (size_t i = 0; i < count; i++)
        facts_of(a, moves[i].to)->is_being_set = false;
}

/* Drops values that nothing reads, and jumps to the next instruction. Returns, for each instruction
 * and for the end, how many before it stay. */
static const size_t *drop_idle_instructions(thlo_assembler *a)
{
    bool *stays = THLO_MAKE(a->g, bool, a->code.count);
    for (size_t r = 0; r < a->registers.count; r++)
        a->registers.at[r].is_read = a->registers.at[r].is_kept;
    for (size_t i = a->code.count; i--;) {
        const thlo_machine_instruction *in = &a->code.at[i];
        const bool names_slot = in->code == THLO_CODE_POINT || in->code == THLO_CODE_COPY;
        const facts *result = facts_of(a, names_slot ? 0 : in->to);
        const bool jumps_to_next = in->code == THLO_CODE_JUMP && a->labels[in->immediate] == i + 1;
        stays[i] = !jumps_to_next && (result->writer != i + 1 || result->is_read);
        if (stays[i])
            mark_reads(a, in);
    }
    size_t *places = THLO_MAKE(a->g, size_t, a->code.count + 1);
    for (size_t i = 0; i < a->code.count; i++) {
        a->code.at[places[i]] = a->code.at[i];
        places[i + 1] = places[i] + stays[i];
    }
    a->code.count = places[a->code.count];
    return places;
}

/* Spares a jump the jump or the test that it would land on. The targets are instructions by now. */
static void shorten_jump(thlo_machine_instruction *code, size_t i)
{
    thlo_machine_instruction *in = &code[i];
    if (in->code == THLO_CODE_JUMP_IF)
        in->number = (uint32_t)(in[1].code == THLO_CODE_JUMP ? (size_t)in[1].immediate : i + 1);
    if (in->code == THLO_CODE_REPEAT && code[in->immediate].code == THLO_CODE_JUMP_UNLESS_BELOW) {
        in->code = THLO_CODE_REPEAT_IF_BELOW;
        in->a = code[in->immediate].a, in->b = code[in->immediate].b;
    }
}

void thlo_finish_assembly(thlo_assembler *a, thlo_plan *plan, thlo_plan_step *steps,
                          size_t step_count)
{
    const size_t *places = drop_idle_instructions(a);
    thlo_machine_instruction *code = THLO_MAKE_KEPT(a->g, thlo_machine_instruction, a->code.count);
    for (size_t i = 0; i < a->code.count; i++) {
        code[i] = a->code.at[i];
        if (jumps(&code[i]))
            code[i].immediate = (int64_t)places[a->labels[code[i].immediate]];
    }
    for (size_t i = 0; i < a->code.count; i++)
        shorten_jump(code, i);
    for (size_t i = 0; i < step_count; i++)
        if (steps[i].kind == THLO_RUN_DIRECT)
            steps[i].first_instruction = places[steps[i].first_instruction];
    uint64_t *registers = THLO_MAKE_KEPT(a->g, uint64_t, a->registers.count);
    for (size_t r = 0; r < a->registers.count; r++)
        registers[r] = a->registers.at[r].constant;
    plan->code = code;
    plan->registers = registers, plan->register_count = a->registers.count;
}
