#include "ir/type.h"

#include <string.h>

static bool same_bytes(const void *lhs, const void *rhs, size_t size)
{
    return !size || memcmp(lhs, rhs, size) == 0;
}

bool thlo_type_is_static(const thlo_type *type)
{
    for (size_t i = 0; i < type->rank; i++)
        if (type->dims[i] == THLO_DYNAMIC)
            return false;
    for (size_t i = 0; i < type->members.count; i++)
        if (!thlo_type_is_static(type->members.at[i]))
            return false;
    return true;
}

bool thlo_shape_count(thlo_dims shape, size_t *out)
{
    int64_t count = 1;
    bool overflowed = false, empty = false;
    for (size_t i = 0; i < shape.count; i++) {
        overflowed |= __builtin_mul_overflow(count, shape.at[i], &count);
        empty |= shape.at[i] == 0;
    }
    *out = (size_t)count;
    return empty || !overflowed;
}

bool thlo_shape_suits(thlo_dims shape, const thlo_type *type)
{
    bool suits = shape.count == type->rank;
    for (size_t i = 0; suits && i < type->rank; i++) {
        const int64_t bound = type->bounds ? type->bounds[i] : THLO_DYNAMIC;
        suits = type->dims[i] == THLO_DYNAMIC ? bound == THLO_DYNAMIC || shape.at[i] <= bound
                                              : shape.at[i] == type->dims[i];
    }
    return suits;
}

bool thlo_element_equal(thlo_element lhs, thlo_element rhs)
{
    const thlo_quant *left = lhs.quant, *right = rhs.quant;
    if (lhs.dtype != rhs.dtype || !left || !right)
        return lhs.dtype == rhs.dtype && left == right;
    if (left->expressed != right->expressed || left->storage_min != right->storage_min ||
        left->storage_max != right->storage_max)
        return false;
    if (left->baseline || right->baseline)
        return (left->dimension == THLO_PER_TENSOR) == (right->dimension == THLO_PER_TENSOR);
    return left->dimension == right->dimension && left->count == right->count &&
           same_bytes(left->scales, right->scales, left->count * sizeof(double)) &&
           same_bytes(left->zero_points, right->zero_points, left->count * sizeof(int64_t));
}

bool thlo_types_equal(thlo_types lhs, thlo_types rhs)
{
    if (lhs.count != rhs.count)
        return false;
    for (size_t i = 0; i < lhs.count; i++)
        if (!thlo_type_equal(lhs.at[i], rhs.at[i]))
            return false;
    return true;
}

bool thlo_type_equal(const thlo_type *lhs, const thlo_type *rhs)
{
    if (lhs == rhs)
        return true;
    if (lhs->kind != rhs->kind || lhs->rank != rhs->rank || !lhs->bounds != !rhs->bounds ||
        !lhs->text != !rhs->text)
        return false;
    const size_t shape_size = lhs->rank * sizeof(int64_t);
    return thlo_element_equal(lhs->element, rhs->element) &&
           same_bytes(lhs->dims, rhs->dims, shape_size) &&
           (!lhs->bounds || same_bytes(lhs->bounds, rhs->bounds, shape_size)) &&
           (!lhs->text || strcmp(lhs->text, rhs->text) == 0) &&
           thlo_types_equal(lhs->members, rhs->members) &&
           thlo_types_equal(lhs->outputs, rhs->outputs);
}

static const thlo_quant *copy_quant(thlo_arena *arena, const thlo_quant *quant)
{
    thlo_quant copy = *quant;
    copy.baseline = false;
    copy.scales = thlo_arena_copy(arena, quant->scales, quant->count * sizeof(double));
    copy.zero_points = thlo_arena_copy(arena, quant->zero_points, quant->count * sizeof(int64_t));
    return copy.scales && copy.zero_points ? thlo_arena_copy(arena, &copy, sizeof copy) : NULL;
}

static bool copy_types(thlo_arena *arena, thlo_types *types)
{
    const thlo_type **copies = THLO_NEW(arena, const thlo_type *, types->count);
    if (!copies)
        return false;
    for (size_t i = 0; i < types->count; i++)
        if (!(copies[i] = thlo_type_copy(arena, types->at[i])))
            return false;
    types->at = copies;
    return true;
}

const thlo_type *thlo_type_copy(thlo_arena *arena, const thlo_type *type)
{
    const size_t shape_size = type->rank * sizeof(int64_t);
    thlo_type copy = *type;
    copy.dims = thlo_arena_copy(arena, type->dims, shape_size);
    if (type->bounds)
        copy.bounds = thlo_arena_copy(arena, type->bounds, shape_size);
    if (type->text)
        copy.text = thlo_arena_string(arena, type->text, strlen(type->text));
    if (type->element.quant)
        copy.element.quant = copy_quant(arena, type->element.quant);
    const bool whole = copy.dims && !copy.bounds == !type->bounds && !copy.text == !type->text &&
                       !copy.element.quant == !type->element.quant &&
                       copy_types(arena, &copy.members) && copy_types(arena, &copy.outputs);
    return whole ? thlo_arena_copy(arena, &copy, sizeof copy) : NULL;
}

const thlo_type *thlo_tensor_type(thlo_arena *arena, thlo_dtype dtype, thlo_dims shape)
{
    const thlo_type type = {.kind = THLO_TYPE_TENSOR,
                            .element = {.dtype = dtype},
                            .rank = shape.count,
                            .dims = shape.at};
    return thlo_type_copy(arena, &type);
}
