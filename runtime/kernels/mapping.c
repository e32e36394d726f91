/* Kernels that apply a region to each element or each slice. */
#include "kernels/body.h"
#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_map(thlo_call *call, const thlo_map_attrs *attrs, thlo_tensors inputs,
                            thlo_tensor *result)
{
    (void)attrs;
    thlo_body computation;
    THLO_TRY(thlo_body_start(&computation, call, 0, (thlo_dims){0}));
    for (size_t i = 0; i < result->count; i++) {
        for (size_t n = 0; n < inputs.count; n++)
            thlo_assign(computation.arguments[n], 0, inputs.at[n], i);
        THLO_TRY(thlo_body_run(&computation));
        thlo_assign(result, i, computation.results[0], 0);
    }
    return THLO_OK;
}

static thlo_axes without_axis(thlo_dims values, int64_t axis)
{
    const thlo_axes others =
        thlo_other_dimensions(values.count, (thlo_dims){&axis, 1}, (thlo_dims){0});
    return thlo_pick(values, thlo_dims_of(&others));
}

/* Scratch tensors for one step: a slice of each of the first `sliced`, and all of each other. */
static thlo_tensor **step_tensors(thlo_call *call, thlo_tensors wholes, size_t sliced, int64_t axis)
{
    thlo_tensor **tensors = THLO_NEW(call->scratch, thlo_tensor *, wholes.count);
    for (size_t n = 0; tensors && n < wholes.count; n++) {
        const thlo_axes shape = without_axis(thlo_shape_of(wholes.at[n]), n < sliced ? axis : -1);
        tensors[n] = thlo_scratch_tensor(call, wholes.at[n]->type->element, thlo_dims_of(&shape));
        if (!tensors[n])
            return NULL;
    }
    return tensors;
}

typedef void strided_fn(thlo_tensor *to, const thlo_tensor *from, int64_t first, thlo_dims strides);

/* Reads or writes slice `step` of `whole`, which is one of the other two. */
static void move_slice(strided_fn *move, thlo_tensor *to, const thlo_tensor *from,
                       const thlo_tensor *whole, int64_t axis, int64_t step)
{
    const thlo_axes all = thlo_strides_of(whole), strides = without_axis(thlo_dims_of(&all), axis);
    move(to, from, step * all.at[axis], thlo_dims_of(&strides));
}

static void copy_all(thlo_tensor *const *to, thlo_tensor *const *from, size_t count)
{
    for (size_t n = 0; n < count; n++)
        for (size_t i = 0; i < to[n]->count; i++)
            thlo_assign(to[n], i, from[n], i);
}

thlo_status thlo_kernel_chlo_scan(thlo_call *call, const thlo_chlo_scan_attrs *attrs,
                                  thlo_tensors operands, thlo_tensors results)
{
    const int64_t axis = attrs->dimension;
    const size_t carries = (size_t)thlo_attr_int(attrs->operand_groups, 1);
    const size_t inputs = operands.count - carries, outputs = results.count - carries;
    const int64_t length = (inputs ? operands : results).at[0]->type->dims[axis];
    thlo_tensor **taken = step_tensors(call, operands, inputs, axis);
    thlo_tensor **given = step_tensors(call, results, outputs, axis);
    if (!taken || !given)
        return thlo_out_of_memory(call->diag);
    copy_all(taken + inputs, operands.at + inputs, carries);
    for (int64_t i = 0; i < length; i++) {
        const int64_t step = attrs->is_reverse ? length - 1 - i : i;
        for (size_t n = 0; n < inputs; n++)
            move_slice(thlo_copy_strided, taken[n], operands.at[n], operands.at[n], axis, step);
        THLO_TRY(call->apply(call, 0, taken, given));
        for (size_t n = 0; n < outputs; n++)
            move_slice(thlo_place_strided, results.at[n], given[n], results.at[n], axis, step);
        copy_all(taken + inputs, given + outputs, carries);
    }
    copy_all(results.at + outputs, taken + inputs, carries);
    return THLO_OK;
}
