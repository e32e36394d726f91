#include "grid/parts.h"

#include <string.h>

#include "kernels/elements.h"

thlo_tensor *thlo_view(thlo_arena *arena, const thlo_type *type, void *data)
{
    thlo_tensor view = {.type = type, .ctx = arena->ctx};
    if (!thlo_shape_count(thlo_type_shape(type), &view.count) ||
        view.count > PTRDIFF_MAX / thlo_element_size(&view))
        return NULL;
    view.data = data ? data : thlo_arena_take(arena, thlo_tensor_bytes(&view));
    return view.data ? thlo_arena_copy(arena, &view, sizeof view) : NULL;
}

const thlo_tensor *thlo_with_element(thlo_call *call, const thlo_tensor *tensor,
                                     thlo_element element)
{
    if (thlo_element_equal(tensor->type->element, element))
        return tensor;
    thlo_tensor *copy = thlo_scratch_tensor(call, element, thlo_type_shape(tensor->type));
    for (size_t i = 0; copy && i < copy->count; i++)
        thlo_assign(copy, i, tensor, i);
    return copy;
}

/* How many runs of memory each part along `dimension` lies in. With one, parts need no moving. */
static size_t run_count(const thlo_tensor *tensor, int64_t dimension)
{
    size_t count = 1;
    for (int64_t i = 0; tensor->count && i < dimension; i++)
        count *= (size_t)tensor->type->dims[i];
    return count;
}

static void transpose_runs(char *to, const char *from, size_t rows, size_t columns, size_t bytes)
{
    const size_t size = bytes / rows / columns;
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            memcpy(to + (column * rows + row) * size, from + (row * columns + column) * size, size);
}

const void *thlo_split_parts(thlo_call *call, const thlo_tensor *tensor, int64_t dimension,
                             size_t count)
{
    const size_t runs = run_count(tensor, dimension), bytes = thlo_tensor_bytes(tensor);
    if (runs == 1 && bytes)
        return tensor->data;
    char *parts = thlo_arena_take(call->scratch, bytes);
    if (parts && bytes)
        transpose_runs(parts, tensor->data, runs, count, bytes);
    return parts;
}

void *thlo_room_for_parts(thlo_call *call, thlo_tensor *result, int64_t dimension)
{
    return run_count(result, dimension) == 1 && result->count
               ? result->data
               : thlo_arena_take(call->scratch, thlo_tensor_bytes(result));
}

void thlo_join_parts(thlo_tensor *result, const void *parts, int64_t dimension, size_t count)
{
    if (parts != result->data && result->count)
        transpose_runs(result->data, parts, count, run_count(result, dimension),
                       thlo_tensor_bytes(result));
}

void thlo_fill_with_zeros(thlo_tensor *tensor)
{
    const thlo_element element = tensor->type->element;
    uint8_t zero = 0;
    if (thlo_dtypes[element.dtype].size == 1) /* f8E8M0FNU has none */
        thlo_store(element.dtype, &zero, 0, thlo_number_real(0));
    if (tensor->count)
        memset(tensor->data, zero, thlo_tensor_bytes(tensor));
    for (size_t i = 0; element.quant && i < tensor->count; i++)
        thlo_set(tensor, i, thlo_number_real(0));
}
