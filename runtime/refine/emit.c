/* Adding ops to the refined copy, and casts where a shape is more exact than its user takes. */
#include "interpret/fit.h"
#include "refine/refiner.h"

thlo_op_parts thlo_site_parts(const thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    return (thlo_op_parts){.opcode = op->opcode,
                           .name = op->name,
                           .operand_count = op->operand_count,
                           .operands = site->operands,
                           .result_types = {site->result_types, op->result_count},
                           .attrs = op->attrs};
}

thlo_status thlo_emit(thlo_cursor *at, const thlo_op *origin, const thlo_op_parts *parts,
                      thlo_op **out)
{
    if (parts->opcode && !thlo_ops[parts->opcode].name)
        return thlo_op_fail(at->r->diag, origin, THLO_UNSUPPORTED, NULL,
                            "making %s static needs an op that has left the table", origin->name);
    thlo_op *op = *out = thlo_op_create(at->region, parts);
    if (!op || !thlo_op_append(op))
        return thlo_out_of_memory(at->r->diag);
    op->line = origin->line;
    op->column = origin->column;
    if (op->opcode == origin->opcode)
        op->spelling = origin->spelling;
    op->loc = origin->loc;
    return THLO_OK;
}

thlo_status thlo_emit_one(thlo_cursor *at, const thlo_op *origin, thlo_op_parts parts,
                          const thlo_type *type, thlo_value **out)
{
    thlo_op *op;
    parts.result_types = (thlo_types){&type, 1};
    THLO_TRY(thlo_emit(at, origin, &parts, &op));
    *out = op->results;
    return THLO_OK;
}

thlo_status thlo_replace(thlo_cursor *at, const thlo_op *origin, const thlo_op_parts *parts)
{
    thlo_op *op;
    THLO_TRY(thlo_emit(at, origin, parts, &op));
    for (size_t i = 0; i < op->result_count; i++)
        *thlo_fact_of(at, &origin->results[i]) = (thlo_fact){.copy = &op->results[i]};
    return THLO_OK;
}

static thlo_status cast_tuple(thlo_cursor *at, const thlo_op *origin, const thlo_type *type,
                              thlo_value **value)
{
    const thlo_types own = (*value)->type->members;
    thlo_value **members = THLO_NEW(&at->r->scratch, thlo_value *, own.count);
    if (!members)
        return thlo_out_of_memory(at->r->diag);
    for (size_t i = 0; i < own.count; i++) {
        thlo_entry index = {"index",
                            thlo_attr_new_ints(&at->r->copy->arena, THLO_ATTR_SCALAR, THLO_I32,
                                               (thlo_dims){&(int64_t){(int64_t)i}, 1})};
        if (!index.value)
            return thlo_out_of_memory(at->r->diag);
        const thlo_op_parts get = {.opcode = THLO_OP_GET_TUPLE_ELEMENT,
                                   .operand_count = 1,
                                   .operands = value,
                                   .attrs = {&index, 1}};
        THLO_TRY(thlo_emit_one(at, origin, get, own.at[i], &members[i]));
        THLO_TRY(thlo_cast(at, origin, type->members.at[i], &members[i]));
    }
    const thlo_op_parts pack = {
        .opcode = THLO_OP_TUPLE, .operand_count = own.count, .operands = members};
    return thlo_emit_one(at, origin, pack, type, value);
}

/* `convert` takes no quantized tensor, but a transpose that moves nothing does. */
static thlo_status cast_quantized(thlo_cursor *at, const thlo_op *origin, const thlo_type *type,
                                  thlo_value **value)
{
    int64_t in_order[THLO_MAX_RANK];
    for (size_t i = 0; i < type->rank; i++)
        in_order[i] = (int64_t)i;
    thlo_entry permutation = {"permutation",
                              thlo_attr_new_ints(&at->r->copy->arena, THLO_ATTR_DENSE_ARRAY,
                                                 THLO_I64, (thlo_dims){in_order, type->rank})};
    const thlo_op_parts transpose = {.opcode = THLO_OP_TRANSPOSE,
                                     .operand_count = 1,
                                     .operands = value,
                                     .attrs = {&permutation, 1}};
    return permutation.value ? thlo_emit_one(at, origin, transpose, type, value)
                             : thlo_out_of_memory(at->r->diag);
}

thlo_status thlo_cast(thlo_cursor *at, const thlo_op *origin, const thlo_type *type,
                      thlo_value **value)
{
    if (thlo_type_equal((*value)->type, type))
        return THLO_OK;
    if (type->kind == THLO_TYPE_TUPLE)
        return cast_tuple(at, origin, type, value);
    if (type->element.quant)
        return cast_quantized(at, origin, type, value);
    const thlo_op_parts convert = {
        .opcode = THLO_OP_CONVERT, .operand_count = 1, .operands = value};
    return thlo_emit_one(at, origin, convert, type, value);
}

thlo_status thlo_loosen(thlo_cursor *at, thlo_refine_site *site, const thlo_type *const *types)
{
    for (size_t i = 0; i < site->op->operand_count; i++) {
        const thlo_type *type = site->op->operands[i]->type;
        if (types)
            THLO_TRY(thlo_sharpen(at->r, site->op, types[i], &type));
        THLO_TRY(thlo_cast(at, site->op, type, &site->operands[i]));
        site->operand_types[i] = type;
    }
    return THLO_OK;
}

/* No op casts a buffer, a future or a tensor of `index`, so those keep their declared shapes. */
static bool can_be_cast(const thlo_type *type)
{
    bool can = type->kind == THLO_TYPE_TUPLE || type->kind == THLO_TYPE_TOKEN ||
               (type->kind == THLO_TYPE_TENSOR && type->element.dtype != THLO_INDEX);
    for (size_t i = 0; can && i < type->members.count; i++)
        can = can_be_cast(type->members.at[i]);
    return can;
}

thlo_status thlo_sharpen(thlo_refiner *r, const thlo_op *origin, const thlo_type *found,
                         const thlo_type **type)
{
    if (thlo_type_equal(found, *type) || !can_be_cast(*type))
        return THLO_OK;
    return thlo_narrow_type(origin, &r->copy->arena, found, type, r->diag);
}
