#include "rules/precedents.h"

#include <string.h>

/* Types are compared by address, since the parser shares those that are spelled alike. */
static size_t set_of(const thlo_op *op)
{
    const uint64_t golden = 0x9E3779B97F4A7C15U;
    uint64_t hash = op->opcode * golden;
    if (op->operand_count)
        hash = (hash ^ (uintptr_t)op->operands[0]->type) * golden;
    if (op->result_count)
        hash = (hash ^ (uintptr_t)op->results[0].type) * golden;
    return (size_t)(hash >> 48) % THLO_PRECEDENT_SETS;
}

static bool entries_alike(thlo_entries a, thlo_entries b);

/* False for the kinds that are large or may name something, as a symbol does. */
static bool attrs_alike(const thlo_attr *a, const thlo_attr *b)
{
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || a->count != b->count)
        return false;
    switch (a->kind) {
    case THLO_ATTR_UNIT:
        return true;
    case THLO_ATTR_ENUM:
        return a->enumeration == b->enumeration;
    case THLO_ATTR_SCALAR:
    case THLO_ATTR_DENSE_ARRAY:
        return thlo_type_equal(a->type, b->type) &&
               (!a->count ||
                memcmp(a->data, b->data, a->count * thlo_dtypes[a->type->element.dtype].size) == 0);
    case THLO_ATTR_ARRAY:
    case THLO_ATTR_STRUCT:
        return a->structure == b->structure && entries_alike(a->entries, b->entries);
    default:
        return false;
    }
}

static bool entries_alike(thlo_entries a, thlo_entries b)
{
    bool alike = a.count == b.count;
    for (size_t i = 0; alike && i < a.count; i++) {
        const char *left = a.at[i].name, *right = b.at[i].name;
        alike = (left == right || (left && right && strcmp(left, right) == 0)) &&
                attrs_alike(a.at[i].value, b.at[i].value);
    }
    return alike;
}

static bool ops_alike(const thlo_op *a, const thlo_op *b)
{
    bool alike = a->opcode == b->opcode && a->operand_count == b->operand_count &&
                 a->result_count == b->result_count && !a->region_count && !b->region_count;
    for (size_t i = 0; alike && i < a->operand_count; i++)
        alike = a->operands[i]->type == b->operands[i]->type;
    for (size_t i = 0; alike && i < a->result_count; i++)
        alike = a->results[i].type == b->results[i].type;
    return alike && entries_alike(a->attrs, b->attrs);
}

bool thlo_has_precedent(const thlo_precedents *precedents, const thlo_op *op)
{
    const thlo_op *const *set = precedents->ops[set_of(op)];
    for (size_t i = 0; i < THLO_PRECEDENT_WAYS && set[i]; i++)
        if (ops_alike(set[i], op))
            return true;
    return false;
}

void thlo_add_precedent(thlo_precedents *precedents, const thlo_op *op)
{
    const thlo_op **set = precedents->ops[set_of(op)];
    memmove(set + 1, set, (THLO_PRECEDENT_WAYS - 1) * sizeof *set);
    set[0] = op;
}
