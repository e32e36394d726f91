/* Kernels that fold dimensions and windows, in index order. */
#include "kernels/fold.h"
#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_reduce(thlo_call *call, const thlo_reduce_attrs *attrs, thlo_tensors inputs,
                               thlo_tensors init_values, thlo_tensors results)
{
    const thlo_dims shape = thlo_shape_of(inputs.at[0]);
    const thlo_axes strides = thlo_strides_of(inputs.at[0]);
    const thlo_axes kept = thlo_other_dimensions(shape.count, attrs->dimensions, (thlo_dims){0});
    const thlo_axes folded =
        thlo_other_dimensions(shape.count, thlo_dims_of(&kept), (thlo_dims){0});
    const thlo_axes kept_strides = thlo_pick(thlo_dims_of(&strides), thlo_dims_of(&kept));
    const thlo_axes folded_strides = thlo_pick(thlo_dims_of(&strides), thlo_dims_of(&folded));
    const thlo_axes folded_shape = thlo_pick(shape, thlo_dims_of(&folded));
    const size_t folded_count = thlo_index_count(thlo_dims_of(&folded_shape));
    thlo_fold fold;
    THLO_TRY(thlo_fold_start(&fold, call, 0));

    int64_t outer[THLO_MAX_RANK] = {0}, inner[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < results.at[0]->count;
         i++, thlo_next_index(outer, thlo_shape_of(results.at[0]))) {
        const int64_t first = thlo_offset(outer, thlo_dims_of(&kept_strides));
        thlo_fold_load(&fold, init_values, 0);
        for (size_t j = 0; j < folded_count;
             j++, thlo_next_index(inner, thlo_dims_of(&folded_shape)))
            THLO_TRY(
                thlo_fold_add(&fold, inputs,
                              (size_t)(first + thlo_offset(inner, thlo_dims_of(&folded_strides)))));
        thlo_fold_store(&fold, results, i);
    }
    return THLO_OK;
}

/* The offset in `input` of one element of one window, or -1 for padding and holes. */
static int64_t window_offset(const thlo_reduce_window_attrs *attrs, const thlo_tensor *input,
                             const int64_t *window, const int64_t *step)
{
    int64_t offset = 0;
    for (size_t axis = 0; axis < input->type->rank && input->count; axis++) {
        const int64_t size = input->type->dims[axis];
        const int64_t source =
            thlo_window_source(window[axis], attrs->window_strides.at[axis], step[axis],
                               attrs->window_dilations.at[axis], attrs->padding.at[2 * axis],
                               attrs->base_dilations.at[axis], size);
        if (source < 0)
            return -1;
        offset = offset * size + source;
    }
    return input->count ? offset : -1;
}

thlo_status thlo_kernel_reduce_window(thlo_call *call, const thlo_reduce_window_attrs *attrs,
                                      thlo_tensors inputs, thlo_tensors init_values,
                                      thlo_tensors results)
{
    const size_t window_size = thlo_index_count(attrs->window_dimensions);
    thlo_fold fold;
    THLO_TRY(thlo_fold_start(&fold, call, 0));

    int64_t window[THLO_MAX_RANK] = {0}, step[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < results.at[0]->count;
         i++, thlo_next_index(window, thlo_shape_of(results.at[0]))) {
        thlo_fold_load(&fold, init_values, 0);
        for (size_t j = 0; j < window_size; j++, thlo_next_index(step, attrs->window_dimensions)) {
            const int64_t offset = window_offset(attrs, inputs.at[0], window, step);
            THLO_TRY(thlo_fold_add(&fold, offset < 0 ? init_values : inputs,
                                   offset < 0 ? 0 : (size_t)offset));
        }
        thlo_fold_store(&fold, results, i);
    }
    return THLO_OK;
}
