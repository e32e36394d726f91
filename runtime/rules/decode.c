/* From terms to the plain C values of an attribute struct. */
#include "rules/support.h"

void *thlo_new_attrs(thlo_rules *r, size_t size)
{
    void *attrs = thlo_arena_array(r->attrs_arena, 1, size);
    r->out_of_memory |= !attrs;
    return attrs;
}

int64_t thlo_as_int(thlo_term term)
{
    if (term->kind == THLO_TERM_TRUTH)
        return term->truth == THLO_TRUE;
    return term->kind == THLO_TERM_INT ? term->low : 0;
}

double thlo_as_real(thlo_term term)
{
    return term->kind == THLO_TERM_REAL ? term->real : 0;
}

thlo_string thlo_as_string(thlo_term term)
{
    return term->kind == THLO_TERM_STRING ? term->string : (thlo_string){"", 0};
}

int thlo_as_case(thlo_rules *r, size_t index, thlo_term term)
{
    const thlo_enum_info *info = thlo_ops[r->op->opcode].attrs[index].enumeration;
    for (size_t i = 0; i < info->count; i++)
        if (thlo_string_is(thlo_as_string(term), info->cases[i]))
            return (int)i;
    return 0;
}

thlo_dims thlo_as_dims(thlo_rules *r, thlo_term term)
{
    const size_t count = term->kind == THLO_TERM_LIST ? term->count : 0;
    int64_t *values = thlo_new_attrs(r, count * sizeof *values);
    for (size_t i = 0; values && i < count; i++)
        values[i] = thlo_as_int(term->items[i]);
    return (thlo_dims){values, count};
}

thlo_matrix thlo_as_matrix(thlo_rules *r, thlo_term term)
{
    const size_t rows = term->kind == THLO_TERM_LIST ? term->count : 0;
    return (thlo_matrix){thlo_as_dims(r, thlo_f_flatten(r, term)).at, rows,
                         rows ? term->items[0]->count : 0};
}

thlo_status thlo_decode_op(thlo_rules *r, const void **out, thlo_diag *diag)
{
    const thlo_op_rules *rules = &thlo_rule_table[r->op->opcode];
    *out = rules->decode && !r->out_of_memory ? rules->decode(r) : NULL;
    return r->out_of_memory ? thlo_out_of_memory(diag) : THLO_OK;
}
