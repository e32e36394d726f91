/* The plain convolution. Each sum runs over the window, and within it over the input features. */
#include <math.h>

#include "kernels/products.h"
#include "kernels/prototypes.h"

typedef struct convolution {
    const thlo_convolution_attrs *attrs;
    const thlo_tensor *input;  /* as batch, spatial dimensions, feature */
    const thlo_tensor *kernel; /* as spatial dimensions, input feature, output feature */
    thlo_sums sums;            /* the output features of one group */
    bool padding_counts;       /* since zero times an infinity or a NaN is not zero */
} convolution;

static bool is_finite(const thlo_tensor *tensor)
{
    for (size_t i = 0; i < tensor->count; i++) {
        const thlo_number number = thlo_get(tensor, i);
        if (!isfinite(number.real) || !isfinite(number.imaginary))
            return false;
    }
    return true;
}

static thlo_dims only(const int64_t *dimension)
{
    return (thlo_dims){dimension, 1};
}

/* The offset of the input's features under one step of one window, or -1 on padding and holes. */
static int64_t input_offset(const convolution *c, int64_t batch, const int64_t *window,
                            const int64_t *step)
{
    const thlo_convolution_attrs *attrs = c->attrs;
    const int64_t *sizes = c->input->type->dims + 1;
    const size_t spatial = attrs->window_strides.count;
    int64_t offset = batch;
    for (size_t axis = 0; axis < spatial; axis++) {
        const int64_t along = attrs->window_reversal.at[axis]
                                  ? c->kernel->type->dims[axis] - 1 - step[axis]
                                  : step[axis];
        const int64_t source = thlo_window_source(
            window[axis], attrs->window_strides.at[axis], along, attrs->rhs_dilation.at[axis],
            attrs->padding.at[2 * axis], attrs->lhs_dilation.at[axis], sizes[axis]);
        if (source < 0)
            return -1;
        offset = offset * sizes[axis] + source;
    }
    return offset * sizes[spatial];
}

/* `place` is an output's batch index and then its spatial ones. */
static void sum_window(convolution *c, const int64_t *place, size_t group)
{
    const thlo_convolution_attrs *attrs = c->attrs;
    const thlo_dims window = {c->kernel->type->dims, attrs->window_strides.count};
    const size_t features = (size_t)window.at[window.count],
                 outputs = (size_t)window.at[window.count + 1];
    const size_t steps = c->kernel->count ? thlo_index_count(window) : 0;
    const int64_t batch_group = attrs->batch_group_count > 1 ? (int64_t)group : 0;
    const int64_t batch =
        place[0] + batch_group * (c->input->type->dims[0] / attrs->batch_group_count);
    const size_t first_feature = attrs->feature_group_count > 1 ? group * features : 0;

    const double zero[2] = {0};
    int64_t step[THLO_MAX_RANK] = {0};
    thlo_sums_clear(&c->sums);
    for (size_t i = 0; i < steps; i++, thlo_next_index(step, window)) {
        const int64_t offset = c->input->count ? input_offset(c, batch, place + 1, step) : -1;
        for (size_t feature = 0; (offset >= 0 || c->padding_counts) && feature < features;
             feature++)
            thlo_sums_add(&c->sums,
                          offset < 0
                              ? zero
                              : thlo_element_at(c->input, (size_t)offset + first_feature + feature),
                          thlo_element_at(c->kernel, (i * features + feature) * outputs +
                                                         group * c->sums.count));
    }
}

thlo_status thlo_kernel_convolution(thlo_call *call, const thlo_convolution_attrs *attrs,
                                    const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const thlo_dtype lane = thlo_product_lane(lhs, rhs, result);
    convolution c = {
        .attrs = attrs,
        .input =
            thlo_arranged(call, lhs, lane, only(&attrs->input_batch_dimension),
                          attrs->input_spatial_dimensions, only(&attrs->input_feature_dimension)),
        .kernel = thlo_arranged(call, rhs, lane, attrs->kernel_spatial_dimensions,
                                only(&attrs->kernel_input_feature_dimension),
                                only(&attrs->kernel_output_feature_dimension)),
    };
    if (!c.input || !c.kernel)
        return thlo_out_of_memory(call->diag);
    c.padding_counts = !is_finite(c.kernel);
    const size_t groups = (size_t)(attrs->feature_group_count * attrs->batch_group_count);
    const size_t outputs = (size_t)result->type->dims[attrs->output_feature_dimension];
    THLO_TRY(thlo_sums_start(&c.sums, call, lane, outputs / groups));

    thlo_axes order = {.count = 1, .at = {attrs->output_batch_dimension}};
    for (size_t i = 0; i < attrs->output_spatial_dimensions.count; i++)
        order.at[order.count++] = attrs->output_spatial_dimensions.at[i];
    const thlo_axes own = thlo_strides_of(result);
    const thlo_axes strides = thlo_pick(thlo_dims_of(&own), thlo_dims_of(&order));
    const thlo_axes places = thlo_pick(thlo_shape_of(result), thlo_dims_of(&order));
    const size_t feature_stride = (size_t)own.at[attrs->output_feature_dimension];

    int64_t place[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count / outputs;
         i++, thlo_next_index(place, thlo_dims_of(&places))) {
        size_t offset = (size_t)thlo_offset(place, thlo_dims_of(&strides));
        for (size_t group = 0; group < groups; group++) {
            sum_window(&c, place, group);
            for (size_t j = 0; j < c.sums.count; j++, offset += feature_stride)
                thlo_set(result, offset, thlo_load(lane, c.sums.sums, j));
        }
    }
    return THLO_OK;
}

thlo_status thlo_kernel_dynamic_conv(thlo_call *call, const thlo_dynamic_conv_attrs *attrs,
                                     const thlo_tensor *lhs, const thlo_tensor *rhs,
                                     const thlo_tensor *padding, thlo_tensor *result)
{
    int64_t amounts[2 * THLO_MAX_RANK];
    for (size_t i = 0; i < padding->count; i++)
        amounts[i] = thlo_index_at(padding, i);
    const thlo_convolution_attrs fixed = {
        .padding = {amounts, padding->count / 2, 2},
        .window_strides = attrs->window_strides,
        .lhs_dilation = attrs->lhs_dilation,
        .rhs_dilation = attrs->rhs_dilation,
        .window_reversal = attrs->window_reversal,
        .input_batch_dimension = attrs->input_batch_dimension,
        .input_feature_dimension = attrs->input_feature_dimension,
        .input_spatial_dimensions = attrs->input_spatial_dimensions,
        .kernel_input_feature_dimension = attrs->kernel_input_feature_dimension,
        .kernel_output_feature_dimension = attrs->kernel_output_feature_dimension,
        .kernel_spatial_dimensions = attrs->kernel_spatial_dimensions,
        .output_batch_dimension = attrs->output_batch_dimension,
        .output_feature_dimension = attrs->output_feature_dimension,
        .output_spatial_dimensions = attrs->output_spatial_dimensions,
        .feature_group_count = attrs->feature_group_count,
        .batch_group_count = attrs->batch_group_count,
    };
    return thlo_kernel_convolution(call, &fixed, lhs, rhs, result);
}
