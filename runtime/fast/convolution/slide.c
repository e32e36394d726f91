/* A convolution without holes. A large input is staged one cache-sized band at a time. */
#include <stdlib.h>
#include <string.h>

#include "fast/convolution/convolution.h"
#include "fast/matmul/units.h"

enum {
    WHOLE_BYTES = 640 << 10, /* the most that is staged at once, if bands are possible */
    BAND_BYTES = 320 << 10,
    LEAST_BAND_OUTPUTS = 96, /* so that reading the kernel once for each band costs little */
    PARALLEL_BYTES = 64 << 10,
    MOST_GROWTH = 16,
    LEAST_NARROW_FEATURES = 16, /* of the result, to repay packing each window */
};

/* One dimension of a staged copy: `size` elements of the input from `start`, zero outside it. */
typedef struct extent {
    int64_t start, size, limit;
    ptrdiff_t from, to; /* strides */
} extent;

typedef struct box {
    size_t count;
    extent at[THLO_SLIDE_MOST_AXES + 1];
} box;

struct thlo_slide {
    thlo_matmul_types types;
    thlo_slide_shape shape;
    size_t order[THLO_SLIDE_MOST_AXES];     /* of the axes in the input, outermost first */
    int64_t band[THLO_SLIDE_MOST_AXES];     /* outputs along each axis */
    ptrdiff_t stride[THLO_SLIDE_MOST_AXES]; /* of what the multiplication reads */
    bool staged;
    thlo_encoding copy; /* of the staged elements: sums, or else as the input has them */
    size_t bands, staged_size, band_size; /* the sizes are bytes of scratch */
    const thlo_matmul *full, *last;       /* one axis may end in a shorter band */
};

typedef struct job {
    const thlo_slide *slide;
    const thlo_buffers *buffers;
    box whole;
    size_t parts;
} job;

/* The first position that an axis reads, and how many from there on. */
static int64_t lowest(const thlo_slide_axis *axis)
{
    return axis->start + (axis->tap_step < 0 ? (axis->taps - 1) * axis->tap_step : 0);
}

static int64_t reach(const thlo_slide_axis *axis, int64_t outputs)
{
    return (outputs - 1) * axis->output_step + (axis->taps - 1) * llabs(axis->tap_step) + 1;
}

static void stage_run(const thlo_slide *s, void *to, const void *from, ptrdiff_t stride,
                      size_t count)
{
    if (!s->copy.widening)
        s->types.kernels->widen(to, from, stride, count, &s->types.lhs);
    else if (stride == 1)
        memcpy(to, from, count * s->copy.size);
    else if (s->copy.size == 1)
        for (size_t i = 0; i < count; i++)
            ((uint8_t *)to)[i] = ((const uint8_t *)from)[(ptrdiff_t)i * stride];
    else
        for (size_t i = 0; i < count; i++)
            ((uint16_t *)to)[i] = ((const uint16_t *)from)[(ptrdiff_t)i * stride];
}

static void stage(const thlo_slide *s, const extent *e, size_t count, char *to, const char *from)
{
    const int64_t before = thlo_clamp_index(-e->start, 0, e->size);
    const int64_t end = thlo_clamp_index(e->limit - e->start, before, e->size);
    const size_t slab = (size_t)e->to * s->copy.size;
    const ptrdiff_t step = e->from * (ptrdiff_t)s->types.lhs.size;
    if (before)
        memset(to, 0, (size_t)before * slab);
    if (count > 1)
        for (int64_t i = before; i < end; i++)
            stage(s, e + 1, count - 1, to + (size_t)i * slab, from + (e->start + i) * step);
    else if (before < end)
        stage_run(s, to + (size_t)before * slab, from + (e->start + before) * step, e->from,
                  (size_t)(end - before));
    if (end < e->size)
        memset(to + (size_t)end * slab, 0, (size_t)(e->size - end) * slab);
}

/* What a band reads. An inner dimension that is copied whole joins the one outside it. */
static box box_of(const thlo_slide *s, const int64_t *first, const int64_t *outputs)
{
    box b = {0};
    for (size_t i = 0; i < s->shape.count; i++) {
        const size_t at = s->order[i];
        const thlo_slide_axis *axis = &s->shape.at[at];
        extent e = {lowest(axis) + first[at] * axis->output_step, reach(axis, outputs[at]),
                    axis->size, axis->input_stride, s->stride[at]};
        if (!e.start && e.size == 1 && (b.count || i + 1 < s->shape.count))
            continue;
        const extent *outer = b.count ? &b.at[b.count - 1] : NULL;
        if (outer && !e.start && e.size == e.limit && outer->from == e.from * e.size &&
            outer->to == e.to * e.size) {
            e = (extent){outer->start * e.size, outer->size * e.size, outer->limit * e.size, e.from,
                         e.to};
            b.count--;
        }
        b.at[b.count++] = e;
    }
    /* The innermost dimension must be dense in the copy. */
    if (b.at[b.count - 1].to != 1)
        b.at[b.count++] = (extent){0, 1, 1, 1, 1};
    return b;
}

static void stage_part(void *state, size_t part, size_t worker)
{
    (void)worker;
    const job *j = state;
    box b = j->whole;
    const int64_t first = b.at[0].size * (int64_t)part / (int64_t)j->parts;
    b.at[0].size = b.at[0].size * (int64_t)(part + 1) / (int64_t)j->parts - first;
    b.at[0].start += first;
    const size_t skipped = (size_t)(first * b.at[0].to) * j->slide->copy.size;
    stage(j->slide, b.at, b.count, (char *)j->buffers->scratch + skipped, j->buffers->operands[0]);
}

/* The call for the outputs from `first` on, given where their staged copy is, if there is one. */
static thlo_matmul_call call_for(const job *j, const int64_t *first, char *scratch)
{
    const thlo_slide *s = j->slide;
    ptrdiff_t input = 0, kernel = s->shape.kernel_first, result = s->shape.result_first;
    for (size_t i = 0; i < s->shape.count; i++) {
        const thlo_slide_axis *axis = &s->shape.at[i];
        input += (axis->start - (s->staged ? lowest(axis) : 0)) * s->stride[i];
        kernel += first[i] * axis->kernel_per_output;
        result += first[i] * axis->result_stride;
    }
    const char *lhs = s->staged ? scratch : j->buffers->operands[0];
    return (thlo_matmul_call){
        .lhs = lhs + input * (ptrdiff_t)(s->staged ? s->copy.size : s->types.lhs.size),
        .rhs = (const char *)j->buffers->operands[1] + kernel * (ptrdiff_t)s->types.rhs.size,
        .result = j->buffers->results[0],
        .first = (size_t)result,
        .scratch = scratch + s->staged_size,
        .epilogue = j->buffers->epilogue,
    };
}

static void do_band(void *state, size_t band, size_t worker)
{
    const job *j = state;
    const thlo_slide *s = j->slide;
    const thlo_matmul *matmul = s->full;
    int64_t first[THLO_SLIDE_MOST_AXES] = {0}, outputs[THLO_SLIDE_MOST_AXES] = {0};
    for (size_t i = s->shape.count; i--;) {
        const size_t at = s->order[i];
        const size_t bands = thlo_matmul_ceil((size_t)s->shape.at[at].outputs, (size_t)s->band[at]);
        first[at] = (int64_t)(band % bands) * s->band[at];
        outputs[at] = thlo_clamp_index(s->shape.at[at].outputs - first[at], 0, s->band[at]);
        band /= bands;
        if (outputs[at] < s->band[at])
            matmul = s->last;
    }
    char *scratch = (char *)j->buffers->scratch + worker * s->band_size;
    const box b = box_of(s, first, outputs);
    stage(s, b.at, b.count, scratch, j->buffers->operands[0]);
    thlo_matmul_call call = call_for(j, first, scratch);
    call.worker = worker;
    thlo_matmul_run(matmul, &call);
}

void thlo_slide_run(const thlo_slide *s, const thlo_buffers *buffers)
{
    job j = {.slide = s, .buffers = buffers};
    if (s->bands > 1) {
        thlo_parallel_for(buffers->pool, s->bands, do_band, &j);
        return;
    }
    const int64_t first[THLO_SLIDE_MOST_AXES] = {0};
    if (s->staged) {
        j.whole = box_of(s, first, s->band);
        j.parts = s->staged_size < PARALLEL_BYTES ? 1 : thlo_pool_workers(buffers->pool);
        thlo_parallel_for(buffers->pool, j.parts, stage_part, &j);
    }
    thlo_matmul_call call = call_for(&j, first, buffers->scratch);
    call.pool = buffers->pool;
    thlo_matmul_run(s->full, &call);
}

static double staged_bytes(const thlo_slide *s)
{
    double bytes = (double)s->copy.size;
    for (size_t i = 0; i < s->shape.count; i++)
        bytes *= (double)reach(&s->shape.at[i], s->band[i]);
    return bytes;
}

/* The outputs of a band that share their weights. */
static double band_outputs(const thlo_slide *s)
{
    double outputs = 1;
    for (size_t i = 0; i < s->shape.count; i++)
        outputs *= s->shape.at[i].kernel_per_output ? 1 : (double)s->band[i];
    return outputs;
}

/* Cuts the outermost axes of the input, but not so far that bands mostly overlap. As the order of
 * the sums may follow the bands, these must not depend on the workers. */
static void choose_bands(thlo_slide *s)
{
    if (staged_bytes(s) <= WHOLE_BYTES)
        return;
    for (size_t i = 0; i < s->shape.count && staged_bytes(s) > BAND_BYTES; i++) {
        const thlo_slide_axis *axis = &s->shape.at[s->order[i]];
        int64_t *band = &s->band[s->order[i]];
        if (!axis->output_step)
            continue;
        while (*band > 1 && staged_bytes(s) > BAND_BYTES &&
               (axis->kernel_per_output || band_outputs(s) >= 2 * LEAST_BAND_OUTPUTS) &&
               *band * axis->output_step >= 2 * (reach(axis, 1) - 1))
            *band = (*band + 1) / 2;
        if (reach(axis, *band) > 1)
            break;
    }
    for (size_t i = 0; i < s->shape.count; i++)
        s->bands *= thlo_matmul_ceil((size_t)s->shape.at[i].outputs, (size_t)s->band[i]);
    if (s->bands >= 4)
        return;
    s->bands = 1;
    for (size_t i = 0; i < s->shape.count; i++)
        s->band[i] = s->shape.at[i].outputs;
}

static void order_axes(thlo_slide *s)
{
    const thlo_slide_axis *axes = s->shape.at;
    for (size_t i = 0; i < s->shape.count; i++) {
        size_t place = i;
        for (; place && labs(axes[s->order[place - 1]].input_stride) < labs(axes[i].input_stride);
             place--)
            s->order[place] = s->order[place - 1];
        s->order[place] = i;
    }
}

static void lay_out_copy(thlo_slide *s)
{
    ptrdiff_t stride = 1;
    for (size_t i = s->shape.count; i--;) {
        const size_t at = s->order[i];
        s->stride[at] = stride;
        stride *= reach(&s->shape.at[at], s->band[at]);
    }
    s->staged_size = thlo_matmul_round((size_t)stride * s->copy.size, THLO_CACHE_LINE);
}

static thlo_status prepare_band(const thlo_request *request, const thlo_slide *s, bool last,
                                const thlo_matmul **out)
{
    thlo_matmul_problem problem = {.types = s->types};
    if (s->staged)
        problem.types.lhs = s->copy;
    const char *constant = request->operands[1].constant;
    bool same_band = true;
    for (size_t i = 0; i < s->shape.count; i++) {
        const thlo_slide_axis *axis = &s->shape.at[i];
        const int64_t rest = axis->outputs % s->band[i], outputs = last && rest ? rest : s->band[i];
        same_band &= outputs == s->band[i];
        if (axis->kernel_per_output && s->band[i] < axis->outputs)
            constant = NULL;
        if (outputs > 1)
            thlo_matmul_add_loop(
                &problem, (thlo_matmul_loop){(size_t)outputs, axis->output_step * s->stride[i],
                                             axis->kernel_per_output, axis->result_stride});
        if (axis->taps != 1)
            thlo_matmul_add_loop(&problem, (thlo_matmul_loop){(size_t)axis->taps,
                                                              axis->tap_step * s->stride[i],
                                                              axis->kernel_per_tap, 0});
    }
    if (last && same_band) {
        *out = s->full;
        return THLO_OK;
    }
    if (constant)
        problem.rhs_constant = constant + s->shape.kernel_first * (ptrdiff_t)s->types.rhs.size;
    return thlo_matmul_prepare(request, &problem, s->bands > 1 ? 1 : request->workers, out);
}

static double elements_of(const thlo_type *type)
{
    return (double)thlo_index_count(thlo_type_shape(type));
}

/* Whether the multiplication is likely to take the input's own elements, several to a lane. */
static bool stays_narrow(const thlo_request *request, const thlo_slide *s)
{
    const thlo_slide_axis *others = &s->shape.at[s->shape.count - THLO_OTHER_AXES];
    const int64_t steps = (int64_t)thlo_matmul_steps_in_word(&s->types);
    if (!steps || others[THLO_INPUT_FEATURE_AXIS].taps % steps ||
        others[THLO_OUTPUT_FEATURE_AXIS].outputs < LEAST_NARROW_FEATURES)
        return false;
    return s->types.lhs.size == 1 ? thlo_matmul_pairs_bytes(request->isa)
                                  : thlo_unit_for(request, &s->types) != NULL;
}

static void choose_staging(thlo_slide *s, bool narrow)
{
    s->copy = narrow ? s->types.lhs : (thlo_encoding){.size = s->types.kernels->size};
    bool has_taps = true;
    for (size_t i = 0; i < s->shape.count; i++)
        has_taps &= s->shape.at[i].taps > 0;
    for (size_t i = 0; i < s->shape.count; i++) {
        const thlo_slide_axis *axis = &s->shape.at[i];
        s->band[i] = axis->outputs;
        s->stride[i] = has_taps ? axis->input_stride : 0;
        /* Widening an element once is better than once for each window that holds it. */
        s->staged |= has_taps &&
                     (lowest(axis) < 0 || lowest(axis) + reach(axis, axis->outputs) > axis->size ||
                      (!narrow && s->types.lhs.widening && axis->taps > 1 && axis->outputs > 1));
    }
    if (s->staged) {
        order_axes(s);
        choose_bands(s);
    }
}

thlo_status thlo_slide_prepare(const thlo_request *request, const thlo_matmul_types *types,
                               const thlo_slide_shape *shape, thlo_fast *fast,
                               const thlo_slide **out)
{
    thlo_slide *s = THLO_NEW(request->arena, thlo_slide, 1);
    if (!s)
        return thlo_out_of_memory(request->diag);
    *s = (thlo_slide){.types = *types, .shape = *shape, .bands = 1};
    choose_staging(s, stays_narrow(request, s));
    if (s->staged) {
        const double held = elements_of(request->operands[0].type) +
                            elements_of(request->operands[1].type) +
                            elements_of(request->results.at[0]);
        if (staged_bytes(s) > WHOLE_BYTES + MOST_GROWTH * held * (double)types->kernels->size)
            return THLO_OK;
        lay_out_copy(s);
    }
    THLO_TRY(prepare_band(request, s, false, &s->full));
    THLO_TRY(prepare_band(request, s, true, &s->last));
    if (!s->full || !s->last)
        return THLO_OK;
    const size_t full = thlo_matmul_scratch_size(s->full), last = thlo_matmul_scratch_size(s->last);
    s->band_size = s->staged_size + (full > last ? full : last);
    const size_t scratch_size = s->band_size * (s->bands > 1 ? request->workers : 1);
    if (fast->scratch_size < scratch_size)
        fast->scratch_size = scratch_size;
    fast->takes_epilogue &=
        thlo_matmul_takes_epilogue(s->full) && thlo_matmul_takes_epilogue(s->last);
    *out = s;
    return THLO_OK;
}
