#include "kernels/products.h"

#include <string.h>

#include "kernels/elementwise.h"

thlo_status thlo_sums_start(thlo_sums *row, thlo_call *call, thlo_dtype lane, size_t count)
{
    const size_t size = thlo_dtypes[lane].size;
    *row = (thlo_sums){lane, count, size, thlo_arena_array(call->scratch, count, size),
                       thlo_arena_array(call->scratch, count, size)};
    return row->sums && row->products ? THLO_OK : thlo_out_of_memory(call->diag);
}

void thlo_sums_clear(thlo_sums *row)
{
    memset(row->sums, 0, row->count * row->element_size);
}

static void apply(const thlo_sums *row, thlo_scalar scalar, void *values, const void *others)
{
    thlo_loops[scalar][row->lane].run(values, (const void *[]){values, others}, row->count);
}

static void fill_products(thlo_sums *row, const void *element)
{
    const size_t size = row->count * row->element_size;
    memcpy(row->products, element, row->element_size);
    for (size_t filled = row->element_size; filled < size; filled *= 2)
        memcpy(row->products + filled, row->products,
               filled < size - filled ? filled : size - filled);
}

void thlo_sums_add(thlo_sums *row, const void *factor, const void *others)
{
    fill_products(row, factor);
    apply(row, THLO_SCALAR_MULTIPLY, row->products, others);
    apply(row, THLO_SCALAR_ADD, row->sums, row->products);
}

void thlo_sums_subtract(const thlo_sums *row, void *values)
{
    apply(row, THLO_SCALAR_SUBTRACT, values, row->sums);
}

void thlo_sums_divide(thlo_sums *row, void *values, const void *divisor)
{
    fill_products(row, divisor);
    apply(row, THLO_SCALAR_DIVIDE, values, row->products);
}

thlo_dtype thlo_covering_lane(thlo_dtype lane, thlo_dtype operand)
{
    const thlo_dtype_info *have = &thlo_dtypes[lane], *need = &thlo_dtypes[operand];
    if (need->kind < THLO_KIND_FLOAT)
        return lane;
    const bool wide = have->part == THLO_F64 || need->part == THLO_F64;
    if (have->kind == THLO_KIND_COMPLEX || need->kind == THLO_KIND_COMPLEX)
        return wide ? THLO_C128 : THLO_C64;
    return wide ? THLO_F64 : THLO_F32;
}

thlo_dtype thlo_product_lane(const thlo_tensor *lhs, const thlo_tensor *rhs,
                             const thlo_tensor *result)
{
    return thlo_covering_lane(thlo_covering_lane(thlo_lane_of(result), thlo_lane_of(lhs)),
                              thlo_lane_of(rhs));
}

size_t thlo_extent(const thlo_tensor *tensor, thlo_dims dimensions)
{
    const thlo_axes shape = thlo_pick(thlo_shape_of(tensor), dimensions);
    return thlo_index_count(thlo_dims_of(&shape));
}

thlo_status thlo_multiply_matrices(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   size_t rows, size_t depth, size_t columns, thlo_tensor *result)
{
    thlo_sums sums;
    THLO_TRY(thlo_sums_start(&sums, call, thlo_lane_of(lhs), columns));
    for (size_t row = 0; row < result->count / columns; row++) {
        thlo_sums_clear(&sums);
        for (size_t k = 0; k < depth; k++)
            thlo_sums_add(&sums, thlo_element_at(lhs, row * depth + k),
                          thlo_element_at(rhs, (row / rows * depth + k) * columns));
        thlo_write(result, row * columns, columns, sums.lane, sums.sums);
    }
    return THLO_OK;
}

thlo_tensor *thlo_arranged(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane,
                           thlo_dims first, thlo_dims second, thlo_dims third)
{
    const thlo_dims lists[] = {first, second, third};
    thlo_axes order = {0};
    for (size_t list = 0; list < THLO_COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list].count; i++)
            order.at[order.count++] = lists[list].at[i];
    const thlo_axes own = thlo_strides_of(tensor);
    const thlo_axes strides = thlo_pick(thlo_dims_of(&own), thlo_dims_of(&order));
    const thlo_axes shape = thlo_pick(thlo_shape_of(tensor), thlo_dims_of(&order));
    const thlo_tensor *converted = thlo_in_lane(call, tensor, lane);
    thlo_tensor *copy =
        thlo_scratch_tensor(call, (thlo_element){.dtype = lane}, thlo_dims_of(&shape));
    if (!converted || !copy)
        return NULL;
    thlo_copy_strided(copy, converted, 0, thlo_dims_of(&strides));
    return copy;
}
