/* Planning the tuned FFT: its passes, their radices and their tables. */
#include "fast/fft/fft.h"

#include "kernels/fourier.h"

enum { MOST_PASSES = 3, POINTS_PER_TASK = 1 << 13, FEWEST_VECTOR_LINES = 3 };

/* A vector of lines this long would not stay in the second-level cache. */
enum { LONG_LINE = 1 << 13 };

typedef struct step {
    thlo_fft_pass pass;
    const thlo_fft_loops *loops;
    size_t lines_per_task;
} step;

typedef struct plan {
    size_t count;
    step steps[MOST_PASSES];
    size_t
        spectrum_size; /* in scratch, when the result is too small for what lies between passes */
    size_t worker_size;
} plan;

typedef struct work {
    const step *step;
    const void *from;
    void *to;
    char *scratch;
    size_t worker_size;
} work;

static void run_task(void *state, size_t index, size_t worker)
{
    const work *w = state;
    const step *s = w->step;
    const size_t first = index * s->lines_per_task, end = first + s->lines_per_task;
    for (size_t line = first; line < end && line < s->pass.lines; line += s->loops->lanes)
        s->loops->run(&s->pass, line, w->from, w->to, w->scratch + worker * w->worker_size);
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const plan *p = state;
    work w = {.from = buffers->operands[0],
              .scratch = (char *)buffers->scratch + p->spectrum_size,
              .worker_size = p->worker_size};
    for (size_t i = 0; i < p->count; i++, w.from = w.to) {
        w.step = &p->steps[i];
        w.to = p->spectrum_size && i + 1 < p->count ? buffers->scratch : buffers->results[0];
        const size_t each = w.step->lines_per_task;
        thlo_parallel_for(buffers->pool, (w.step->pass.lines + each - 1) / each, run_task, &w);
    }
}

/* False if a prime factor is too large. */
static bool find_radices(thlo_fft_stages *stages, size_t size)
{
    size_t count = 0, rest = size;
    *stages = (thlo_fft_stages){.size = size, .radices = {1}};
    for (size_t radix = 3; radix <= THLO_FFT_LARGEST_RADIX; radix += 2)
        for (; rest % radix == 0; rest /= radix)
            stages->radices[count++] = (uint8_t)radix;
    if (__builtin_ctzll(rest) % 2) {
        stages->radices[count++] = 2;
        rest /= 2;
    }
    for (; rest % 4 == 0; rest /= 4)
        stages->radices[count++] = 4;
    return rest == 1;
}

/* `count` of `values` or, without those, of the roots of unity of `steps`. */
static const void *table(const thlo_request *request, thlo_dtype real, size_t count,
                         const thlo_phasor *values, size_t steps)
{
    void *out = thlo_arena_array(request->arena, count, 2 * thlo_dtypes[real].size);
    for (size_t i = 0; out && i < count; i++) {
        const thlo_phasor value = values ? values[i] : thlo_root_of_unity(i, steps);
        thlo_store(real, out, 2 * i, thlo_number_real(value.real));
        thlo_store(real, out, 2 * i + 1, thlo_number_real(value.imaginary));
    }
    return out;
}

static bool prepare_bluestein(const thlo_request *request, thlo_dtype real, thlo_fft_pass *pass)
{
    thlo_arena arena = {.ctx = request->arena->ctx};
    thlo_dft dft;
    if (thlo_dft_prepare(&dft, &arena, pass->points)) {
        find_radices(&pass->stages, dft.padded);
        pass->chirp = table(request, real, dft.length, dft.chirp, 0);
        pass->filter = table(request, real, dft.padded, dft.filter, 0);
    }
    thlo_arena_free(&arena);
    return pass->chirp && pass->filter;
}

static bool prepare_stages(const thlo_request *request, thlo_dtype real, thlo_fft_stages *stages,
                           size_t size)
{
    find_radices(stages, size);
    stages->roots = table(request, real, size, NULL, size);
    return stages->roots != NULL;
}

static bool prepare_spread(const thlo_request *request, thlo_dtype real,
                           const thlo_fft_loops *loops, size_t size, thlo_fft_spread *spread)
{
    const size_t lanes = loops->lanes;
    void *twiddles = thlo_arena_array(request->arena, size, 2 * thlo_dtypes[real].size);
    for (size_t i = 0; twiddles && i < size; i++) {
        const size_t lane = i % lanes;
        const thlo_phasor value = thlo_root_of_unity(i / lanes * lane, size);
        thlo_store(real, twiddles, 2 * i - lane, thlo_number_real(value.real));
        thlo_store(real, twiddles, 2 * i - lane + lanes, thlo_number_real(value.imaginary));
    }
    *spread = (thlo_fft_spread){.run = loops->run_spread, .twiddles = twiddles};
    return twiddles && prepare_stages(request, real, &spread->along, size / lanes) &&
           prepare_stages(request, real, &spread->across, lanes);
}

static bool prepare_step(const thlo_request *request, thlo_dtype real, step *s)
{
    thlo_fft_pass *pass = &s->pass;
    const bool halved = pass->length % 2 == 0 &&
                        (pass->type == THLO_FFT_TYPE_RFFT || pass->type == THLO_FFT_TYPE_IRFFT);
    pass->points = halved ? pass->length / 2 : pass->length;
    if (halved)
        pass->untangle = table(request, real, pass->points / 2 + 1, NULL, pass->length);
    if ((halved && !pass->untangle) ||
        (!find_radices(&pass->stages, pass->points) && !prepare_bluestein(request, real, pass)))
        return false;

    const thlo_fft_loops *wide = real == THLO_F32 ? THLO_PICK_FOR_ISA(thlo_fft_f32, request->isa)
                                                  : THLO_PICK_FOR_ISA(thlo_fft_f64, request->isa);
    const thlo_fft_loops *single = real == THLO_F32 ? &thlo_fft_single_f32 : &thlo_fft_single_f64;
    const size_t size = pass->stages.size;
    const bool spread = size % (wide->lanes * wide->lanes) == 0 &&
                        (pass->lines < wide->lanes || (size >= LONG_LINE && pass->stride == 1));
    s->loops = spread || pass->lines < FEWEST_VECTOR_LINES ? single : wide;
    return spread ? prepare_spread(request, real, wide, size, &pass->spread)
                  : prepare_stages(request, real, &pass->stages, size);
}

static bool is_dense(const thlo_layout *layout)
{
    int64_t stride = 1;
    for (size_t axis = layout->type->rank; axis-- > 0; stride *= layout->type->dims[axis])
        if (layout->type->dims[axis] != 1 && layout->strides[axis] != stride)
            return false;
    return true;
}

static size_t in_cache_lines(size_t bytes)
{
    return (bytes + THLO_CACHE_LINE - 1) / THLO_CACHE_LINE * THLO_CACHE_LINE;
}

thlo_status thlo_fast_fft(const thlo_request *request, thlo_fast *out)
{
    const thlo_fft_attrs *attrs = request->attrs;
    const thlo_type *operand = request->operands[0].type, *result = request->results.at[0];
    const thlo_dtype real = thlo_dtypes[operand->element.dtype].part;
    const bool to_real = attrs->fft_type == THLO_FFT_TYPE_IRFFT;
    const bool inverse = to_real || attrs->fft_type == THLO_FFT_TYPE_IFFT;
    const thlo_dims shape = thlo_type_shape(to_real ? operand : result);
    const size_t terms = thlo_index_count(shape), complex_size = 2 * thlo_dtypes[real].size;
    if (thlo_dtypes[result->element.dtype].part != real || thlo_dtypes[real].lane != real ||
        !thlo_index_count(thlo_type_shape(result)) || terms > SIZE_MAX >> 24 ||
        !is_dense(&request->operands[0]))
        return THLO_OK;
    plan *p = THLO_NEW(request->arena, plan, 1);
    if (!p)
        return thlo_out_of_memory(request->diag);
    p->count = attrs->fft_length.count;
    p->spectrum_size = to_real && p->count > 1 ? in_cache_lines(terms * complex_size) : 0;

    /* The last dimension is done on the signal's side, where that may be real. */
    for (size_t i = 0; i < p->count; i++) {
        const size_t later = to_real ? p->count - 1 - i : i, axis = shape.count - 1 - later;
        const size_t given = (size_t)operand->dims[axis], wanted = (size_t)result->dims[axis];
        step *s = &p->steps[i];
        s->pass =
            (thlo_fft_pass){.type = !later    ? attrs->fft_type
                                    : inverse ? THLO_FFT_TYPE_IFFT
                                              : THLO_FFT_TYPE_FFT,
                            .length = to_real ? wanted : given,
                            .given = given,
                            .wanted = wanted,
                            .stride = thlo_index_count((thlo_dims){shape.at + axis + 1, later}),
                            .lines = terms / (size_t)shape.at[axis]};
        if (!prepare_step(request, real, s))
            return thlo_out_of_memory(request->diag);
        const size_t points = (s->pass.stages.size + THLO_FFT_SLACK) * s->loops->lanes;
        const size_t bytes = in_cache_lines(2 * points * complex_size);
        s->lines_per_task = (POINTS_PER_TASK / points + 1) * s->loops->lanes;
        p->worker_size = bytes > p->worker_size ? bytes : p->worker_size;
    }
    *out = (thlo_fast){.run = run,
                       .state = p,
                       .scratch_size = p->spectrum_size + request->workers * p->worker_size};
    return THLO_OK;
}
