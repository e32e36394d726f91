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

void thlo_sums_add(thlo_sums *row, const void *factor, const void *others)
{
    const size_t size = row->count * row->element_size;
    memcpy(row->products, factor, row->element_size);
    for (size_t filled = row->element_size; filled < size; filled *= 2)
        memcpy(row->products + filled, row->products,
               filled < size - filled ? filled : size - filled);
    thlo_loops[THLO_SCALAR_MULTIPLY][row->lane].run(
        row->products, (const void *[]){row->products, others}, row->count);
    thlo_loops[THLO_SCALAR_ADD][row->lane].run(
        row->sums, (const void *[]){row->sums, row->products}, row->count);
}

const thlo_tensor *thlo_arranged(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane,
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
