#include "kernels/index.h"

thlo_axes thlo_strides_of(const thlo_tensor *tensor)
{
    thlo_axes strides = {.count = tensor->type->rank};
    int64_t stride = tensor->count != 0;
    for (size_t axis = strides.count; axis-- > 0; stride *= tensor->type->dims[axis])
        strides.at[axis] = stride;
    return strides;
}

bool thlo_dims_contain(thlo_dims dims, int64_t value)
{
    for (size_t i = 0; i < dims.count; i++)
        if (dims.at[i] == value)
            return true;
    return false;
}

bool thlo_dims_match(thlo_dims lhs, thlo_dims rhs)
{
    bool match = lhs.count == rhs.count;
    for (size_t i = 0; match && i < lhs.count; i++)
        match = lhs.at[i] == rhs.at[i];
    return match;
}

thlo_axes thlo_other_dimensions(size_t rank, thlo_dims first, thlo_dims second)
{
    thlo_axes others = {0};
    for (int64_t axis = 0; axis < (int64_t)rank; axis++)
        if (!thlo_dims_contain(first, axis) && !thlo_dims_contain(second, axis))
            others.at[others.count++] = axis;
    return others;
}

thlo_axes thlo_pick(thlo_dims values, thlo_dims positions)
{
    thlo_axes picked = {.count = positions.count};
    for (size_t i = 0; i < positions.count; i++)
        picked.at[i] = values.at[positions.at[i]];
    return picked;
}

size_t thlo_index_count(thlo_dims shape)
{
    size_t count;
    return thlo_shape_count(shape, &count) ? count : SIZE_MAX;
}

void thlo_next_index(int64_t *index, thlo_dims shape)
{
    for (size_t axis = shape.count; axis-- > 0 && ++index[axis] == shape.at[axis];)
        index[axis] = 0;
}

int64_t thlo_offset(const int64_t *index, thlo_dims strides)
{
    int64_t offset = 0;
    for (size_t axis = 0; axis < strides.count; axis++)
        offset += index[axis] * strides.at[axis];
    return offset;
}

void thlo_copy_strided(thlo_tensor *result, const thlo_tensor *operand, int64_t first,
                       thlo_dims strides)
{
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index, thlo_shape_of(result)))
        thlo_move(result, i, operand, (size_t)(first + thlo_offset(index, strides)));
}

void thlo_place_strided(thlo_tensor *result, const thlo_tensor *operand, int64_t first,
                        thlo_dims strides)
{
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < operand->count; i++, thlo_next_index(index, thlo_shape_of(operand)))
        thlo_move(result, (size_t)(first + thlo_offset(index, strides)), operand, i);
}

thlo_axes thlo_axes_in(const thlo_tensor *vector)
{
    thlo_axes values = {.count = vector->count};
    for (size_t i = 0; i < values.count; i++)
        values.at[i] = thlo_index_at(vector, i);
    return values;
}

int64_t thlo_window_source(int64_t window, int64_t stride, int64_t step, int64_t window_dilation,
                           int64_t low, int64_t base_dilation, int64_t size)
{
    int64_t dilated;
    if (__builtin_sub_overflow(window * stride + step * window_dilation, low, &dilated) ||
        dilated < 0)
        return -1;
    return dilated % base_dilation == 0 && dilated / base_dilation < size ? dilated / base_dilation
                                                                          : -1;
}

thlo_span thlo_window_span(int64_t start, int64_t length, int64_t low, int64_t size)
{
    int64_t first, end;
    if (__builtin_sub_overflow(start, low, &first))
        return (thlo_span){0, 0};
    if (__builtin_add_overflow(first, length, &end))
        end = size;
    first = thlo_clamp_index(first, 0, size);
    end = thlo_clamp_index(end, 0, size);
    return first < end ? (thlo_span){first, end - first} : (thlo_span){0, 0};
}
