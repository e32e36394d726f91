/* The tuned convolution. A dilated input is never spread out: the outputs fall into phases, each of
 * which meets the input's elements with some of the taps, and is a convolution without holes. */
#include "fast/convolution/convolution.h"

enum {
    IN_ORDER_PRODUCTS = 1 << 16, /* up to here, the results are the plain kernel's bit for bit */
    MOST_PHASES = 1024,
    LARGEST_NUMBER = 1 << 30, /* in a window, so that no product of two overflows */
};

typedef struct convolution {
    size_t count;
    const thlo_slide **phases;
    const thlo_holes *holes; /* or NULL */
    size_t elements;         /* of the result */
} convolution;

static void run(const void *state, const thlo_buffers *buffers)
{
    const convolution *c = state;
    const bool spoiled = c->holes && thlo_holes_matter(c->holes, buffers);
    thlo_buffers own = *buffers;
    own.epilogue = spoiled ? NULL : buffers->epilogue;
    for (size_t i = 0; i < c->count; i++)
        thlo_slide_run(c->phases[i], &own);
    if (!spoiled)
        return;
    thlo_holes_spoil(c->holes, buffers);
    if (buffers->epilogue)
        buffers->epilogue->run(buffers->epilogue->state, 0, 0, c->elements, 1, c->elements);
}

static int64_t common_divisor(int64_t a, int64_t b)
{
    return b ? common_divisor(b, a % b) : a < 0 ? -a : a;
}

/* After how many steps the pattern of holes repeats. */
static int64_t period(int64_t step, int64_t dilation)
{
    return dilation / common_divisor(step, dilation);
}

static int64_t phases_of(const thlo_slide_axis *axis, int64_t dilation)
{
    return thlo_clamp_index(period(axis->output_step, dilation), 1, axis->outputs);
}

/* Keeps the outputs of one phase along an axis, and the taps that do not meet holes there. */
static void keep_phase(thlo_slide_shape *shape, thlo_slide_axis *axis, int64_t dilation,
                       int64_t phase)
{
    const int64_t outputs = period(axis->output_step, dilation);
    const int64_t taps = period(axis->tap_step, dilation);
    int64_t start = axis->start + phase * axis->output_step, tap = 0;
    for (; tap < axis->taps && start % dilation; tap++)
        start += axis->tap_step;
    if (tap < axis->taps)
        shape->kernel_first += tap * axis->kernel_per_tap;
    shape->result_first += phase * axis->result_stride;
    axis->start = start / dilation;
    axis->outputs = (axis->outputs - phase + outputs - 1) / outputs;
    axis->output_step = axis->output_step * outputs / dilation;
    axis->result_stride *= axis->outputs > 1 ? outputs : 1;
    axis->taps = (axis->taps - tap + taps - 1) / taps;
    axis->tap_step = axis->tap_step * taps / dilation;
    axis->kernel_per_tap *= axis->taps > 1 ? taps : 1;
}

static ptrdiff_t dense_stride(const thlo_type *type, int64_t dimension)
{
    const size_t inner = (size_t)dimension + 1;
    return (ptrdiff_t)thlo_index_count((thlo_dims){type->dims + inner, type->rank - inner});
}

static void add_spatial_axis(const thlo_request *request, size_t i, thlo_slide_shape *shape)
{
    const thlo_convolution_attrs *attrs = request->attrs;
    const thlo_layout *input = &request->operands[0], *kernel = &request->operands[1];
    const thlo_type *result = request->results.at[0];
    thlo_slide_axis *axis = &shape->at[shape->count++];
    *axis = (thlo_slide_axis){
        .size = input->type->dims[attrs->input_spatial_dimensions.at[i]],
        .start = -attrs->padding.at[2 * i],
        .outputs = result->dims[attrs->output_spatial_dimensions.at[i]],
        .output_step = attrs->window_strides.at[i],
        .taps = kernel->type->dims[attrs->kernel_spatial_dimensions.at[i]],
        .tap_step = attrs->rhs_dilation.at[i],
        .input_stride = input->strides[attrs->input_spatial_dimensions.at[i]],
        .result_stride = dense_stride(result, attrs->output_spatial_dimensions.at[i]),
        .kernel_per_tap = kernel->strides[attrs->kernel_spatial_dimensions.at[i]],
    };
    if (attrs->window_reversal.at[i]) {
        /* The plain kernel walks the input backwards, and keeps the order of the kernel. */
        axis->start += (axis->taps - 1) * axis->tap_step;
        axis->tap_step = -axis->tap_step;
    }
}

static thlo_slide_axis outputs_axis(int64_t size, ptrdiff_t input, ptrdiff_t kernel,
                                    ptrdiff_t result)
{
    return (thlo_slide_axis){.size = size,
                             .outputs = size,
                             .output_step = 1,
                             .taps = 1,
                             .input_stride = input,
                             .kernel_per_output = kernel,
                             .result_stride = result};
}

static void add_other_axes(const thlo_request *request, thlo_slide_shape *shape)
{
    const thlo_convolution_attrs *attrs = request->attrs;
    const thlo_layout *input = &request->operands[0], *kernel = &request->operands[1];
    const thlo_type *result = request->results.at[0];
    const int64_t groups = attrs->feature_group_count * attrs->batch_group_count;
    const int64_t batch = result->dims[attrs->output_batch_dimension];
    const int64_t features = kernel->type->dims[attrs->kernel_input_feature_dimension];
    const int64_t outputs = result->dims[attrs->output_feature_dimension] / groups;
    const ptrdiff_t per_batch = input->strides[attrs->input_batch_dimension];
    const ptrdiff_t per_feature = input->strides[attrs->input_feature_dimension];
    const ptrdiff_t kernel_per_output = kernel->strides[attrs->kernel_output_feature_dimension];
    const ptrdiff_t per_output = dense_stride(result, attrs->output_feature_dimension);

    shape->at[shape->count++] = outputs_axis(
        groups, attrs->batch_group_count > 1 ? batch * per_batch : features * per_feature,
        outputs * kernel_per_output, outputs * per_output);
    shape->at[shape->count++] =
        outputs_axis(batch, per_batch, 0, dense_stride(result, attrs->output_batch_dimension));
    shape->at[shape->count++] =
        (thlo_slide_axis){.size = features,
                          .outputs = 1,
                          .taps = features,
                          .tap_step = 1,
                          .input_stride = per_feature,
                          .kernel_per_tap = kernel->strides[attrs->kernel_input_feature_dimension]};
    shape->at[shape->count++] = (thlo_slide_axis){.size = 1,
                                                  .outputs = outputs,
                                                  .taps = 1,
                                                  .kernel_per_output = kernel_per_output,
                                                  .result_stride = per_output};
}

static bool is_modest(const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] > LARGEST_NUMBER || numbers[i] < -LARGEST_NUMBER)
            return false;
    return true;
}

static bool has_modest_shape(const thlo_type *type)
{
    return thlo_index_count(thlo_type_shape(type)) && is_modest(type->dims, type->rank);
}

static bool is_served(const thlo_request *request)
{
    const thlo_convolution_attrs *attrs = request->attrs;
    const size_t spatial = attrs->window_strides.count;
    return spatial + THLO_OTHER_AXES <= THLO_SLIDE_MOST_AXES &&
           has_modest_shape(request->operands[0].type) &&
           has_modest_shape(request->operands[1].type) &&
           has_modest_shape(request->results.at[0]) &&
           is_modest(attrs->window_strides.at, spatial) &&
           is_modest(attrs->padding.at, 2 * spatial) &&
           is_modest(attrs->lhs_dilation.at, spatial) && is_modest(attrs->rhs_dilation.at, spatial);
}

thlo_status thlo_fast_convolution(const thlo_request *request, thlo_fast *out)
{
    if (!is_served(request))
        return THLO_OK;
    const thlo_dims dilation = ((const thlo_convolution_attrs *)request->attrs)->lhs_dilation;
    thlo_slide_shape whole = {0};
    size_t count = 1;
    bool has_holes = false;
    for (size_t i = 0; i < dilation.count; i++) {
        add_spatial_axis(request, i, &whole);
        count *= (size_t)phases_of(&whole.at[i], dilation.at[i]);
        has_holes |= dilation.at[i] > 1;
        if (count > MOST_PHASES)
            return THLO_OK;
    }
    add_other_axes(request, &whole);
    double products = 1;
    for (size_t i = 0; i < whole.count; i++)
        products *= (double)whole.at[i].outputs * (double)whole.at[i].taps;

    const bool in_order = products <= thlo_matmul_threshold(request->arena->ctx, IN_ORDER_PRODUCTS);
    thlo_matmul_types types;
    THLO_TRY(thlo_matmul_choose_types(request, request->operands[0].type->element,
                                      request->operands[1].type->element,
                                      request->results.at[0]->element, in_order, &types));
    /* A count of true products could wrap to 0. */
    if (!types.kernels || (types.result == THLO_I1 && thlo_index_count(thlo_type_shape(
                                                          request->operands[1].type)) > UINT32_MAX))
        return THLO_OK;
    convolution *c = THLO_NEW(request->arena, convolution, 1);
    if (!c || !(c->phases = THLO_NEW(request->arena, const thlo_slide *, count)))
        return thlo_out_of_memory(request->diag);
    thlo_fast fast = {.run = run, .state = c, .takes_epilogue = true};
    for (; c->count < count; c->count++) {
        thlo_slide_shape shape = whole;
        int64_t rest = (int64_t)c->count;
        for (size_t i = 0; i < dilation.count; i++) {
            const int64_t phases = phases_of(&whole.at[i], dilation.at[i]);
            keep_phase(&shape, &shape.at[i], dilation.at[i], rest % phases);
            rest /= phases;
        }
        THLO_TRY(thlo_slide_prepare(request, &types, &shape, &fast, &c->phases[c->count]));
        if (!c->phases[c->count])
            return THLO_OK;
    }
    c->elements = thlo_index_count(thlo_type_shape(request->results.at[0]));
    if (has_holes && thlo_dtypes[request->operands[1].type->element.dtype].kind == THLO_KIND_FLOAT)
        THLO_TRY(thlo_holes_prepare(request, &types, &whole, &fast, &c->holes));
    *out = fast;
    return THLO_OK;
}
