/* Kernels that read or write at positions computed by the program. */
#include "kernels/indexing.h"

#include "kernels/fold.h"
#include "kernels/index.h"
#include "kernels/prototypes.h"

typedef struct locator {
    thlo_indexing numbers;
    const thlo_tensor *operand, *indices;
    const int64_t *slice_sizes; /* if starts are clamped so that such slices fit; or else NULL */
    thlo_axes batch_dims, sliced_dims, index_strides;
} locator;

static locator locator_of(thlo_indexing numbers, const thlo_tensor *operand,
                          const thlo_tensor *indices, const thlo_tensor *windows,
                          const int64_t *slice_sizes)
{
    return (locator){
        numbers,
        operand,
        indices,
        slice_sizes,
        thlo_other_dimensions(windows->type->rank, numbers.window_dims, (thlo_dims){0}),
        thlo_other_dimensions(operand->type->rank, numbers.collapsed_dims,
                              numbers.operand_batching_dims),
        thlo_strides_of(indices)};
}

/* Sets `start` to where the window that holds `index` begins. */
static void find_start(const locator *from, const int64_t *index, int64_t *start)
{
    const thlo_indexing *numbers = &from->numbers;
    int64_t position[THLO_MAX_RANK + 1] = {0}; /* in the tensor of indices */
    for (size_t i = 0; i < from->batch_dims.count; i++)
        position[i + (i >= numbers->vector_dim)] = index[from->batch_dims.at[i]];
    for (size_t i = 0; i < numbers->start_dims.count; i++) {
        const int64_t axis = numbers->start_dims.at[i];
        position[numbers->vector_dim] = (int64_t)i;
        start[axis] = thlo_index_at(
            from->indices, (size_t)thlo_offset(position, thlo_dims_of(&from->index_strides)));
        if (from->slice_sizes)
            start[axis] = thlo_clamp_index(
                start[axis], 0, from->operand->type->dims[axis] - from->slice_sizes[axis]);
    }
    for (size_t i = 0; i < numbers->operand_batching_dims.count; i++)
        start[numbers->operand_batching_dims.at[i]] =
            position[numbers->indices_batching_dims.at[i]];
}

/* The offset in the operand for one index of the windows, or -1 if that lies outside. */
static int64_t locate(const locator *from, const int64_t *index)
{
    int64_t place[THLO_MAX_RANK] = {0}, offset = 0;
    if (!from->operand->count)
        return -1;
    find_start(from, index, place);
    for (size_t i = 0; i < from->sliced_dims.count; i++) {
        int64_t *along = &place[from->sliced_dims.at[i]];
        if (__builtin_add_overflow(*along, index[from->numbers.window_dims.at[i]], along))
            return -1;
    }
    for (size_t axis = 0; axis < from->operand->type->rank; axis++) {
        if (place[axis] < 0 || place[axis] >= from->operand->type->dims[axis])
            return -1;
        offset = offset * from->operand->type->dims[axis] + place[axis];
    }
    return offset;
}

static thlo_status gather(thlo_call *call, thlo_indexing numbers, const thlo_tensor *operand,
                          const thlo_tensor *start_indices, const int64_t *slice_sizes,
                          thlo_tensor *result)
{
    const locator from = locator_of(numbers, operand, start_indices, result, slice_sizes);
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index, thlo_shape_of(result))) {
        const int64_t offset = locate(&from, index);
        if (offset < 0)
            return thlo_op_fail(
                call->diag, call->op, THLO_UNSUPPORTED, NULL,
                "a slice of size 0 is collapsed, which leaves the result undefined");
        thlo_move(result, i, operand, (size_t)offset);
    }
    return THLO_OK;
}

thlo_status thlo_kernel_gather(thlo_call *call, const thlo_gather_attrs *attrs,
                               const thlo_tensor *operand, const thlo_tensor *start_indices,
                               thlo_tensor *result)
{
    return gather(call, THLO_GATHER_INDEXING(attrs), operand, start_indices, attrs->slice_sizes.at,
                  result);
}

thlo_status thlo_kernel_dynamic_gather(thlo_call *call, const thlo_dynamic_gather_attrs *attrs,
                                       const thlo_tensor *operand, const thlo_tensor *start_indices,
                                       const thlo_tensor *slice_sizes, thlo_tensor *result)
{
    const thlo_axes sizes = thlo_axes_in(slice_sizes);
    return gather(call, THLO_GATHER_INDEXING(attrs), operand, start_indices, sizes.at, result);
}

static size_t count_between(const thlo_tensor *tensor, int64_t first, int64_t end)
{
    return thlo_index_count((thlo_dims){tensor->type->dims + first, (size_t)(end - first)});
}

thlo_status thlo_kernel_torch_index_select(thlo_call *call,
                                           const thlo_torch_index_select_attrs *attrs,
                                           const thlo_tensor *operand, const thlo_tensor *index,
                                           thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    if (!operand->count)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "there is nothing to select from, which leaves the result undefined");
    const int64_t rank = (int64_t)operand->type->rank, index_rank = (int64_t)index->type->rank;
    const int64_t axis = attrs->dim + (attrs->dim < 0 ? rank : 0);
    const int64_t batch_rank = attrs->batch_dims + (attrs->batch_dims < 0 ? index_rank : 0);
    const int64_t size = operand->type->dims[axis];
    const size_t rows_per_batch = count_between(operand, batch_rank, axis);
    const size_t picks = count_between(index, batch_rank, index_rank);
    const size_t run = count_between(operand, axis + 1, rank);
    for (size_t i = 0; i < result->count; i++) {
        const size_t row = i / run / picks, pick = row / rows_per_batch * picks + i / run % picks;
        const int64_t picked = thlo_clamp_index(thlo_index_at(index, pick), 0, size - 1);
        thlo_move(result, i, operand, (row * (size_t)size + (size_t)picked) * run + i % run);
    }
    return THLO_OK;
}

thlo_status thlo_kernel_scatter(thlo_call *call, const thlo_scatter_attrs *attrs,
                                thlo_tensors inputs, const thlo_tensor *scatter_indices,
                                thlo_tensors updates, thlo_tensors results)
{
    const thlo_tensor *windows = updates.at[0];
    const locator to =
        locator_of(thlo_scatter_indexing(attrs), inputs.at[0], scatter_indices, windows, NULL);
    thlo_fold fold;
    THLO_TRY(thlo_fold_start(&fold, call, 0));
    for (size_t n = 0; n < inputs.count; n++)
        for (size_t i = 0; i < inputs.at[n]->count; i++)
            thlo_assign(results.at[n], i, inputs.at[n], i);

    /* Window by window, so that where two overlap the later one is folded in last. */
    const thlo_axes batch_shape = thlo_pick(thlo_shape_of(windows), thlo_dims_of(&to.batch_dims));
    const thlo_axes window_shape = thlo_pick(thlo_shape_of(windows), attrs->update_window_dims);
    const thlo_axes strides = thlo_strides_of(windows);
    const size_t window_size = thlo_index_count(thlo_dims_of(&window_shape));
    int64_t batch[THLO_MAX_RANK] = {0}, step[THLO_MAX_RANK] = {0}, index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < windows->count; i++) {
        for (size_t j = 0; j < batch_shape.count; j++)
            index[to.batch_dims.at[j]] = batch[j];
        for (size_t j = 0; j < window_shape.count; j++)
            index[attrs->update_window_dims.at[j]] = step[j];
        const int64_t offset = locate(&to, index);
        if (offset >= 0)
            THLO_TRY(thlo_fold_into(&fold, results, (size_t)offset, updates,
                                    (size_t)thlo_offset(index, thlo_dims_of(&strides))));
        thlo_next_index(step, thlo_dims_of(&window_shape));
        if ((i + 1) % window_size == 0)
            thlo_next_index(batch, thlo_dims_of(&batch_shape));
    }
    return THLO_OK;
}
