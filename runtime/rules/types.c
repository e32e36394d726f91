/* Built-ins that take types apart and put them together. */
#include "rules/support.h"

static thlo_term not_a_tensor(void)
{
    return THLO_FAULT("a value is not a tensor");
}

static thlo_term size_term(thlo_rules *r, const thlo_type *type, size_t axis)
{
    if (type->dims[axis] != THLO_DYNAMIC)
        return thlo_int(r, type->dims[axis]);
    const bool bounded = type->bounds && type->bounds[axis] != THLO_DYNAMIC;
    return thlo_unknown(r, 0, bounded ? type->bounds[axis] : INT64_MAX);
}

thlo_term thlo_f_shape(thlo_rules *r, thlo_term tensor)
{
    THLO_PASS_FAULT(tensor);
    if (!thlo_type_is_shaped(tensor->type))
        return not_a_tensor();
    thlo_term *sizes = thlo_items(r, tensor->type->rank);
    for (size_t i = 0; sizes && i < tensor->type->rank; i++)
        sizes[i] = size_term(r, tensor->type, i);
    return thlo_list(r, sizes, tensor->type->rank);
}

thlo_term thlo_f_rank(thlo_rules *r, thlo_term tensor)
{
    THLO_PASS_FAULT(tensor);
    return thlo_type_is_shaped(tensor->type) ? thlo_int(r, (int64_t)tensor->type->rank)
                                             : not_a_tensor();
}

thlo_term thlo_f_size(thlo_rules *r, thlo_term tensor)
{
    return thlo_f_product(r, thlo_f_shape(r, tensor));
}

thlo_term thlo_f_declared_shape_for(thlo_rules *r, thlo_term count)
{
    THLO_PASS_FAULT(count);
    if (!r->result_types.count || !thlo_type_is_shaped(r->result_types.at[0]))
        return THLO_FAULT("they do not follow from its inputs");
    const thlo_type *declared = r->result_types.at[0];
    thlo_term *sizes = thlo_items(r, declared->rank), others = thlo_int(r, 1);
    size_t unknown = 0, last = 0;
    for (size_t i = 0; sizes && i < declared->rank; i++) {
        sizes[i] = size_term(r, declared, i);
        if (declared->dims[i] == THLO_DYNAMIC)
            unknown++, last = i;
        else
            others = thlo_f_times(r, others, sizes[i]);
    }
    if (unknown == 1 && others->kind == THLO_TERM_INT && others->low)
        sizes[last] = thlo_f_quotient(r, count, others);
    return thlo_list(r, sizes, declared->rank);
}

thlo_term thlo_f_dim(thlo_rules *r, thlo_term tensor, thlo_term axis)
{
    return thlo_f_at(r, thlo_f_shape(r, tensor), axis);
}

thlo_term thlo_f_type(thlo_rules *r, thlo_term value)
{
    (void)r;
    return value;
}

thlo_term thlo_f_baseline_type(thlo_rules *r, thlo_term value)
{
    THLO_PASS_FAULT(value);
    if (value->type->kind != THLO_TYPE_TENSOR || !value->type->element.quant)
        return value;
    return thlo_f_tensor(r, thlo_f_shape(r, value), thlo_f_baseline_element_type(r, value));
}

thlo_term thlo_f_tensor(thlo_rules *r, thlo_term shape, thlo_term element)
{
    THLO_PASS_FAULT(shape);
    THLO_PASS_FAULT(element);
    if (shape->count > THLO_MAX_RANK)
        return THLO_FAULT("a rank is past the limit");
    int64_t *dims = THLO_NEW(r->arena, int64_t, 2 * shape->count);
    if (!dims)
        return thlo_no_memory(r);
    int64_t *bounds = dims + shape->count;
    thlo_type type = {
        .kind = THLO_TYPE_TENSOR, .element = element->element, .rank = shape->count, .dims = dims};
    for (size_t i = 0; i < shape->count; i++) {
        const thlo_term size = shape->items[i];
        if (size->high < 0)
            return THLO_FAULT("a size is negative");
        dims[i] = size->known ? size->low : THLO_DYNAMIC;
        bounds[i] = size->known || size->high == INT64_MAX ? THLO_DYNAMIC : size->high;
        if (bounds[i] != THLO_DYNAMIC)
            type.bounds = bounds;
    }
    return thlo_new_type(r, &type);
}

static thlo_term holding(thlo_rules *r, thlo_type_kind kind, thlo_term members)
{
    THLO_PASS_FAULT(members);
    const thlo_type **types = THLO_NEW(r->arena, const thlo_type *, members->count);
    if (!types)
        return thlo_no_memory(r);
    for (size_t i = 0; i < members->count; i++)
        types[i] = members->items[i]->type;
    return thlo_new_type(r, &(thlo_type){.kind = kind, .members = {types, members->count}});
}

thlo_term thlo_f_tuple(thlo_rules *r, thlo_term members)
{
    return holding(r, THLO_TYPE_TUPLE, members);
}

thlo_term thlo_f_future(thlo_rules *r, thlo_term members)
{
    return holding(r, THLO_TYPE_FUTURE, members);
}

thlo_term thlo_f_token_type(thlo_rules *r)
{
    return thlo_new_type(r, &(thlo_type){.kind = THLO_TYPE_TOKEN});
}

thlo_term thlo_f_members(thlo_rules *r, thlo_term value)
{
    THLO_PASS_FAULT(value);
    if (value->type->kind != THLO_TYPE_TUPLE && value->type->kind != THLO_TYPE_FUTURE)
        return THLO_FAULT("a value is neither a tuple nor a future");
    return thlo_types_term(r, value->type->members);
}

static thlo_term is_kind(thlo_term value, thlo_type_kind kind)
{
    THLO_PASS_FAULT(value);
    return thlo_bool(value->type->kind == kind);
}

thlo_term thlo_f_is_tensor(thlo_rules *r, thlo_term value)
{
    (void)r;
    return is_kind(value, THLO_TYPE_TENSOR);
}

thlo_term thlo_f_is_number(thlo_rules *r, thlo_term value)
{
    (void)r;
    return is_kind(value, THLO_TYPE_ELEMENT);
}

thlo_term thlo_f_is_token(thlo_rules *r, thlo_term value)
{
    (void)r;
    return is_kind(value, THLO_TYPE_TOKEN);
}

thlo_term thlo_f_is_tuple(thlo_rules *r, thlo_term value)
{
    (void)r;
    return is_kind(value, THLO_TYPE_TUPLE);
}

thlo_term thlo_f_input_types(thlo_rules *r, thlo_term function)
{
    THLO_PASS_FAULT(function);
    return thlo_types_term(r, function->type->members);
}

thlo_term thlo_f_output_types(thlo_rules *r, thlo_term function)
{
    THLO_PASS_FAULT(function);
    return thlo_types_term(r, function->type->outputs);
}
