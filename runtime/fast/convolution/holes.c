/* The phases skip the holes of a dilated input, but zero times an infinity or a NaN is a NaN. So
 * the kernel is probed by multiplying it with zero, and what the holes would have spoiled is set.
 */
#include <math.h>

#include "fast/convolution/convolution.h"

struct thlo_holes {
    thlo_slide_shape shape;
    thlo_dims dilation;
    thlo_dtype result;
    const thlo_matmul *probe;
    bool doubles;
    size_t count, size; /* of the probe's sums: one for each spatial tap and output feature */
};

/* Along an axis, the probe keeps the spatial taps and the output features apart. */
static int64_t probed_along(const thlo_holes *h, size_t axis)
{
    const thlo_slide_axis *along = &h->shape.at[axis];
    return axis < h->dilation.count ? along->taps
           : axis == h->dilation.count + THLO_GROUP_AXIS ||
                   axis == h->dilation.count + THLO_OUTPUT_FEATURE_AXIS
               ? along->outputs
               : 1;
}

static bool is_spoiled(const thlo_holes *h, const void *sums, size_t index)
{
    return h->doubles ? isnan(((const double *)sums)[index]) : isnan(((const float *)sums)[index]);
}

bool thlo_holes_matter(const thlo_holes *h, const thlo_buffers *buffers)
{
    thlo_matmul_run(h->probe, &(thlo_matmul_call){
                                  .lhs = &(const double){0},
                                  .rhs = buffers->operands[1],
                                  .result = buffers->scratch,
                                  .scratch = (char *)buffers->scratch + h->size,
                                  .pool = buffers->pool,
                              });
    for (size_t i = 0; i < h->count; i++)
        if (is_spoiled(h, buffers->scratch, i))
            return true;
    return false;
}

/* Sets the outputs of one feature for which one tap lies on a hole. */
static void spoil(const thlo_holes *h, const int64_t *probed, void *result)
{
    int64_t sizes[THLO_SLIDE_MOST_AXES], output[THLO_SLIDE_MOST_AXES] = {0};
    const size_t spatial = h->dilation.count;
    ptrdiff_t first = 0;
    for (size_t i = 0; i < h->shape.count; i++) {
        const bool varies = i < spatial || i == spatial + THLO_BATCH_AXIS;
        sizes[i] = varies ? h->shape.at[i].outputs : 1;
        first += varies ? 0 : probed[i] * h->shape.at[i].result_stride;
    }
    const thlo_dims shape = {sizes, h->shape.count};
    for (size_t left = thlo_index_count(shape); left--; thlo_next_index(output, shape)) {
        ptrdiff_t offset = first;
        bool on_hole = false;
        for (size_t i = 0; i < shape.count; i++) {
            const thlo_slide_axis *axis = &h->shape.at[i];
            const int64_t place =
                axis->start + output[i] * axis->output_step + probed[i] * axis->tap_step;
            on_hole |= i < spatial && place % h->dilation.at[i] != 0;
            offset += output[i] * axis->result_stride;
        }
        if (on_hole)
            thlo_store(h->result, result, (size_t)offset, thlo_number_real(NAN));
    }
}

void thlo_holes_spoil(const thlo_holes *h, const thlo_buffers *buffers)
{
    thlo_holes_matter(h, buffers); /* again, as the phases have used the scratch */
    int64_t sizes[THLO_SLIDE_MOST_AXES], probed[THLO_SLIDE_MOST_AXES] = {0};
    for (size_t i = 0; i < h->shape.count; i++)
        sizes[i] = probed_along(h, i);
    for (size_t i = 0; i < h->count;
         i++, thlo_next_index(probed, (thlo_dims){sizes, h->shape.count}))
        if (is_spoiled(h, buffers->scratch, i))
            spoil(h, probed, buffers->results[0]);
}

thlo_status thlo_holes_prepare(const thlo_request *request, const thlo_matmul_types *types,
                               const thlo_slide_shape *shape, thlo_fast *fast,
                               const thlo_holes **out)
{
    thlo_holes *h = THLO_NEW(request->arena, thlo_holes, 1);
    if (!h)
        return thlo_out_of_memory(request->diag);
    *h = (thlo_holes){.shape = *shape,
                      .dilation = ((const thlo_convolution_attrs *)request->attrs)->lhs_dilation,
                      .result = types->result,
                      .doubles = types->kernels->size == sizeof(double),
                      .count = 1};
    thlo_matmul_problem problem = {.types = *types};
    problem.types.lhs = (thlo_encoding){.size = types->kernels->size};
    problem.types.result = h->doubles ? THLO_F64 : THLO_F32;
    for (size_t i = shape->count; i--;) {
        const thlo_slide_axis *axis = &shape->at[i];
        const size_t size = (size_t)probed_along(h, i);
        const ptrdiff_t stride = axis->kernel_per_tap + axis->kernel_per_output; /* one is 0 */
        if (i == h->dilation.count + THLO_INPUT_FEATURE_AXIS)
            thlo_matmul_add_loop(&problem, (thlo_matmul_loop){(size_t)axis->taps, 0, stride, 0});
        thlo_matmul_add_loop(&problem, (thlo_matmul_loop){size, 0, stride, (ptrdiff_t)h->count});
        h->count *= size;
    }
    h->size = thlo_matmul_round(h->count * types->kernels->size, THLO_CACHE_LINE);
    THLO_TRY(thlo_matmul_prepare(request, &problem, request->workers, &h->probe));
    if (fast->scratch_size < h->size + thlo_matmul_scratch_size(h->probe))
        fast->scratch_size = h->size + thlo_matmul_scratch_size(h->probe);
    *out = h;
    return THLO_OK;
}
