#include <tablehlo/patterns.h>

#include "ir/module.h"

struct thlo_pattern_set {
    thlo_arena arena;
};

typedef enum pattern_kind { ANY, CAPTURE, OP } pattern_kind;

struct thlo_pattern {
    pattern_kind kind;
    thlo_opcode opcode;
    size_t slot;
    size_t size; /* counts each use of a part, so it bounds the depth of matching */
    size_t count;
    const thlo_pattern *const *parts;
};

thlo_status thlo_pattern_set_new(thlo_context *ctx, thlo_pattern_set **out)
{
    *out = thlo_allocate(ctx, sizeof **out);
    if (!*out)
        return THLO_NO_MEMORY;
    **out = (thlo_pattern_set){.arena = {.ctx = ctx}};
    return THLO_OK;
}

void thlo_pattern_set_free(thlo_pattern_set *set)
{
    if (!set)
        return;
    thlo_arena_free(&set->arena);
    thlo_release(set->arena.ctx, set);
}

static const thlo_pattern *keep(thlo_pattern_set *set, thlo_pattern pattern)
{
    pattern.size = 1;
    for (size_t i = 0; i < pattern.count; i++) {
        if (!pattern.parts[i])
            return NULL;
        pattern.size += pattern.parts[i]->size;
    }
    if (pattern.size > THLO_LARGEST_PATTERN)
        return NULL;
    pattern.parts = thlo_arena_copy(&set->arena, pattern.parts, pattern.count * sizeof(void *));
    return pattern.parts ? thlo_arena_copy(&set->arena, &pattern, sizeof pattern) : NULL;
}

const thlo_pattern *thlo_pattern_any(thlo_pattern_set *set)
{
    return keep(set, (thlo_pattern){.kind = ANY});
}

const thlo_pattern *thlo_pattern_capture(thlo_pattern_set *set, size_t slot,
                                         const thlo_pattern *inner)
{
    return keep(set, (thlo_pattern){.kind = CAPTURE, .slot = slot, .count = 1, .parts = &inner});
}

const thlo_pattern *thlo_pattern_op(thlo_pattern_set *set, thlo_opcode opcode,
                                    const thlo_pattern *const *operands, size_t count)
{
    return keep(set,
                (thlo_pattern){.kind = OP, .opcode = opcode, .count = count, .parts = operands});
}

/* What is left to match. An order of operands is right only if all that follows matches too, so
 * each step carries the rest along. */
typedef struct goals {
    const thlo_pattern *const *patterns;
    const thlo_value *const *values;
    size_t count;
    const struct goals *rest;
} goals;

static bool meet(const goals *left, const thlo_value **captures, size_t capture_count)
{
    while (left && !left->count)
        left = left->rest;
    if (!left)
        return true;
    const thlo_pattern *pattern = left->patterns[0];
    const thlo_value *value = left->values[0];
    const goals rest = {left->patterns + 1, left->values + 1, left->count - 1, left->rest};
    goals inner = {pattern->parts, &value, pattern->count, &rest};
    if (pattern->kind == ANY)
        return meet(&rest, captures, capture_count);
    if (pattern->kind == CAPTURE) {
        if (pattern->slot >= capture_count)
            return false;
        const thlo_value *before = captures[pattern->slot];
        captures[pattern->slot] = value;
        if ((!before || before == value) && meet(&inner, captures, capture_count))
            return true;
        captures[pattern->slot] = before;
        return false;
    }
    const thlo_op *op = value->op;
    if (!op || op->opcode != pattern->opcode || op->operand_count != pattern->count)
        return false;
    inner.values = (const thlo_value *const *)op->operands;
    if (meet(&inner, captures, capture_count))
        return true;
    if (!thlo_op_has(op, THLO_TRAIT_COMMUTATIVE) || op->operand_count != 2 ||
        op->operands[0] == op->operands[1])
        return false;
    const thlo_value *const swapped[] = {op->operands[1], op->operands[0]};
    inner.values = swapped;
    return meet(&inner, captures, capture_count);
}

int thlo_pattern_matches(const thlo_pattern *pattern, const thlo_value *value,
                         const thlo_value **captures, size_t capture_count)
{
    for (size_t i = 0; i < capture_count; i++)
        captures[i] = NULL;
    return pattern && value && meet(&(goals){&pattern, &value, 1, NULL}, captures, capture_count);
}
