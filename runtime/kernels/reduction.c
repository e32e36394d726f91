/* Kernels that fold dimensions and windows, in index order but for long float sums. */
#include "kernels/fold.h"
#include "kernels/index.h"
#include "kernels/prototypes.h"

/* Upstream lets a body work on rows, whose shape occurs among the result's sizes. Finds the first
 * dimensions of the result that have them. */
static bool find_row(thlo_tensors init_values, thlo_dims result_shape, thlo_axes *dimensions)
{
    const thlo_dims row = thlo_shape_of(init_values.at[0]);
    for (size_t i = 1; i < init_values.count; i++)
        if (!thlo_dims_match(row, thlo_shape_of(init_values.at[i])))
            return false;
    for (size_t axis = 0; axis < result_shape.count && dimensions->count < row.count; axis++)
        if (result_shape.at[axis] == row.at[dimensions->count])
            dimensions->at[dimensions->count++] = (int64_t)axis;
    return dimensions->count == row.count;
}

/* Some dimensions of a tensor, and the way through them. */
typedef struct part {
    thlo_axes shape, strides;
} part;

static part part_of(const thlo_tensor *tensor, const thlo_axes *dimensions)
{
    const thlo_axes strides = thlo_strides_of(tensor);
    return (part){thlo_pick(thlo_shape_of(tensor), thlo_dims_of(dimensions)),
                  thlo_pick(thlo_dims_of(&strides), thlo_dims_of(dimensions))};
}

thlo_status thlo_kernel_reduce(thlo_call *call, const thlo_reduce_attrs *attrs, thlo_tensors inputs,
                               thlo_tensors init_values, thlo_tensors results)
{
    const thlo_tensor *input = inputs.at[0], *result = results.at[0];
    const thlo_dims none = {0};
    thlo_axes row = {0};
    if (!find_row(init_values, thlo_shape_of(result), &row))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "a body on rows runs only if they have one shape, found in the result");
    const thlo_axes outer = thlo_other_dimensions(result->type->rank, thlo_dims_of(&row), none);
    const thlo_axes kept = thlo_other_dimensions(input->type->rank, attrs->dimensions, none);
    const thlo_axes folded = thlo_other_dimensions(input->type->rank, thlo_dims_of(&kept), none);
    const part in = part_of(input, &kept), along = part_of(input, &folded);
    const part out = part_of(result, &outer), out_row = part_of(result, &row);
    const part init_row = {out_row.shape, thlo_strides_of(init_values.at[0])};
    const thlo_axes in_strides = thlo_pick(thlo_dims_of(&in.strides), thlo_dims_of(&outer));
    const thlo_axes in_row = thlo_pick(thlo_dims_of(&in.strides), thlo_dims_of(&row));
    const size_t row_count = result->count ? thlo_index_count(thlo_dims_of(&out.shape)) : 0;
    const size_t folded_count = thlo_index_count(thlo_dims_of(&along.shape));
    thlo_fold fold;
    THLO_TRY(thlo_fold_start_rows(&fold, call, 0, thlo_dims_of(&out_row.shape)));
    THLO_TRY(thlo_fold_sum_accurately(&fold));

    int64_t index[THLO_MAX_RANK] = {0}, step[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < row_count; i++, thlo_next_index(index, thlo_dims_of(&out.shape))) {
        const int64_t first = thlo_offset(index, thlo_dims_of(&in_strides));
        thlo_fold_load_rows(&fold, init_values, 0, thlo_dims_of(&init_row.strides));
        for (size_t j = 0; j < folded_count; j++, thlo_next_index(step, thlo_dims_of(&along.shape)))
            THLO_TRY(thlo_fold_add_rows(&fold, inputs,
                                        first + thlo_offset(step, thlo_dims_of(&along.strides)),
                                        thlo_dims_of(&in_row)));
        thlo_fold_store_rows(&fold, results, thlo_offset(index, thlo_dims_of(&out.strides)),
                             thlo_dims_of(&out_row.strides));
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
    THLO_TRY(thlo_fold_sum_accurately(&fold));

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

/* Sets `selected` to the offset of the element that wins one window, or to -1 if the window holds
 * only padding, which takes no part. */
static thlo_status select_in_window(thlo_body *select, const thlo_select_and_scatter_attrs *attrs,
                                    const thlo_tensor *operand, const int64_t *window,
                                    int64_t *selected)
{
    const thlo_axes strides = thlo_strides_of(operand);
    thlo_axes inside = {.count = strides.count};
    int64_t first = 0, step[THLO_MAX_RANK] = {0};
    for (size_t axis = 0; axis < strides.count; axis++) {
        const thlo_span span = thlo_window_span(
            window[axis] * attrs->window_strides.at[axis], attrs->window_dimensions.at[axis],
            attrs->padding.at[2 * axis], operand->type->dims[axis]);
        inside.at[axis] = span.count;
        first += span.first * strides.at[axis];
    }
    const size_t count = thlo_index_count(thlo_dims_of(&inside));
    *selected = count ? first : -1;
    for (size_t i = 1; i < count; i++) {
        thlo_next_index(step, thlo_dims_of(&inside));
        const int64_t next = first + thlo_offset(step, thlo_dims_of(&strides));
        thlo_assign(select->arguments[0], 0, operand, (size_t)*selected);
        thlo_assign(select->arguments[1], 0, operand, (size_t)next);
        THLO_TRY(thlo_body_run(select));
        *selected = thlo_body_holds(select) ? *selected : next;
    }
    return THLO_OK;
}

thlo_status thlo_kernel_select_and_scatter(thlo_call *call,
                                           const thlo_select_and_scatter_attrs *attrs,
                                           const thlo_tensor *operand, const thlo_tensor *source,
                                           const thlo_tensor *init_value, thlo_tensor *result)
{
    const thlo_tensors sources = thlo_call_operands(call, 1), results = {&result, 1};
    thlo_body select;
    thlo_fold scatter;
    THLO_TRY(thlo_body_start(&select, call, 0, (thlo_dims){0}));
    THLO_TRY(thlo_fold_start(&scatter, call, 1));
    for (size_t i = 0; i < result->count; i++)
        thlo_assign(result, i, init_value, 0);

    int64_t window[THLO_MAX_RANK] = {0}, selected;
    for (size_t i = 0; i < source->count; i++, thlo_next_index(window, thlo_shape_of(source))) {
        THLO_TRY(select_in_window(&select, attrs, operand, window, &selected));
        if (selected >= 0)
            THLO_TRY(thlo_fold_into(&scatter, results, (size_t)selected, sources, i));
    }
    return THLO_OK;
}
