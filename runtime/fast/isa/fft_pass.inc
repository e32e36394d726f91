/* One pass of the tuned FFT, as `LOOPS`, in the type `REAL`. It is Cooley and Tukey's recursion on
 * mixed radices, which keeps each small transform in the cache. */
#include <string.h>

#include "fast/fft/fft.h"
#include "fast/isa/fft_lines.inc"

typedef struct point {
    vector re, im;
} point;

typedef struct root {
    REAL re, im;
} root;

INLINE point plus(point a, point b)
{
    return (point){a.re + b.re, a.im + b.im};
}

INLINE point minus(point a, point b)
{
    return (point){a.re - b.re, a.im - b.im};
}

INLINE point times(point a, root b)
{
    return (point){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

INLINE point scaled(point a, REAL factor)
{
    return (point){a.re * factor, a.im * factor};
}

INLINE point times_i(point a)
{
    return (point){-a.im, a.re};
}

INLINE point conjugate(point a)
{
    return (point){a.re, -a.im};
}

/* Terms j and radix - j share their sums. `roots[step]` is the first root of `radix`. */
INLINE void odd_butterfly(point *out, size_t gap, point *x, size_t radix, const root *roots,
                          size_t step)
{
    point total = x[0];
    for (size_t j = 1; 2 * j < radix; j++) {
        const point sum = plus(x[j], x[radix - j]);
        x[radix - j] = minus(x[j], x[radix - j]);
        x[j] = sum;
        total = plus(total, sum);
    }
    out[0] = total;
    for (size_t k = 1; 2 * k < radix; k++) {
        point even = x[0], odd = {0};
        for (size_t j = 1, turn = k; 2 * j < radix; j++, turn += turn + k < radix ? k : k - radix) {
            even = plus(even, scaled(x[j], roots[turn * step].re));
            odd = plus(odd, scaled(x[radix - j], roots[turn * step].im));
        }
        out[k * gap] = plus(even, times_i(odd));
        out[(radix - k) * gap] = minus(even, times_i(odd));
    }
}

INLINE void butterfly(point *out, size_t gap, point *x, size_t radix, const root *roots,
                      size_t step)
{
    if (radix == 2) {
        out[0] = plus(x[0], x[1]);
        out[gap] = minus(x[0], x[1]);
    } else if (radix == 4) {
        const point a = plus(x[0], x[2]), b = minus(x[0], x[2]);
        const point c = plus(x[1], x[3]), d = times_i(minus(x[1], x[3]));
        out[0] = plus(a, c);
        out[gap] = minus(b, d);
        out[2 * gap] = minus(a, c);
        out[3 * gap] = plus(b, d);
    } else {
        odd_butterfly(out, gap, x, radix, roots, step);
    }
}

/* Joins `radix` transforms of `size` into one in `out`; those of size 1 are still in `in`. */
INLINE void join(point *out, const point *in, size_t in_gap, size_t size, size_t radix,
                 const root *roots, size_t stride, point *x)
{
    for (size_t j = 0; j < radix; j++)
        x[j] = in[j * in_gap];
    butterfly(out, size, x, radix, roots, stride * size);
    for (size_t k = 1; k < size; k++) {
        x[0] = out[k];
        for (size_t j = 1; j < radix; j++)
            x[j] = times(out[k + j * size], roots[j * k * stride]);
        butterfly(out + k, size, x, radix, roots, stride * size);
    }
}

static __attribute__((noinline)) void join_any(point *out, const point *in, size_t in_gap,
                                               size_t size, size_t radix, const root *roots,
                                               size_t stride)
{
    point x[THLO_FFT_LARGEST_RADIX];
    x[0] = *in;
    if (radix == 3)
        join(out, in, in_gap, size, 3, roots, stride, (point[3]){0});
    else if (radix == 5)
        join(out, in, in_gap, size, 5, roots, stride, (point[5]){0});
    else if (radix % 2)
        join(out, in, in_gap, size, radix, roots, stride, x);
    else
        join(out, in, in_gap, size, 2, roots, stride, (point[2]){0});
}

/* Transforms every `stride`th point of `in`, of which there are `whole`. */
static void transform(point *out, const point *in, size_t whole, size_t stride,
                      const uint8_t *radices, const root *roots)
{
    const size_t radix = *radices, size = radix == 4 ? whole / 4 : whole / radix;
    for (size_t j = 0; j < radix && size > 1; j++)
        if (size == 4)
            join(out + 4 * j, in + j * stride, stride * radix, 1, 4, roots, 0, (point[4]){0});
        else
            transform(out + j * size, in + j * stride, size, stride * radix, radices + 1, roots);
    const point *parts = size > 1 ? out : in;
    const size_t gap = size > 1 ? size : stride;
    if (radix == 4)
        join(out, parts, gap, size, 4, roots, stride, (point[4]){0});
    else
        join_any(out, parts, gap, size, radix, roots, stride);
}

static void run_stages(const thlo_fft_stages *stages, point *out, const point *in)
{
    transform(out, in, stages->size, 1, stages->radices, stages->roots);
}

/* On one line of interleaved complex numbers, which spoils `in`. */
static void run_spread(const thlo_fft_spread *spread, void *out, void *in)
{
    const size_t size = spread->along.size;
    const lines given = {.start[LANES - 1] = 2 * (size_t)(LANES - 1),
                         .lanes = LANES,
                         .count = size,
                         .parts = 2,
                         .step = 2 * (size_t)LANES};
    load_lines(out, in, &given);
    run_stages(&spread->along, in, out);
    for (size_t first = 0; first < size; first += LANES) {
        vector re[LANES], im[LANES];
        point tile[LANES], joined[LANES];
        for (size_t i = 0; i < LANES; i++) {
            point x = ((const point *)in)[first + i], twiddle;
            memcpy(&twiddle, (const char *)spread->twiddles + (first + i) * sizeof x, sizeof x);
            re[i] = x.re * twiddle.re - x.im * twiddle.im;
            im[i] = x.re * twiddle.im + x.im * twiddle.re;
        }
        transpose(re);
        transpose(im);
        for (size_t i = 0; i < LANES; i++)
            tile[i] = (point){re[i], im[i]};
        run_stages(&spread->across, joined, tile);
        for (size_t i = 0; i < LANES; i++)
            ((point *)out)[(i * size + first) / LANES] =
                (point){ZIP(joined[i].re, joined[i].im, 0), ZIP(joined[i].re, joined[i].im, 1)};
    }
}

static void transform_pass(const thlo_fft_pass *pass, point *out, point *in)
{
    if (pass->spread.run)
        pass->spread.run(&pass->spread, out, in);
    else
        run_stages(&pass->stages, out, in);
}

/* The forward transform of `points`, from `in`, which is spoilt. */
static void forward(const thlo_fft_pass *pass, point *out, point *in)
{
    const root *chirp = pass->chirp, *filter = pass->filter;
    for (size_t i = 0; chirp && i < pass->stages.size; i++)
        in[i] = i < pass->points ? times(in[i], chirp[i]) : (point){0};
    transform_pass(pass, out, in);
    if (!chirp)
        return;
    for (size_t i = 0; i < pass->stages.size; i++)
        in[i] = conjugate(times(out[i], filter[i]));
    transform_pass(pass, out, in);
    for (size_t i = 0; i < pass->points; i++)
        out[i] = times(conjugate(out[i]), chirp[i]);
}

/* Turns the transform of a real signal's pairs into the signal's half spectrum. Done to the
 * conjugate of that half spectrum, it gives the conjugate of the pairs' transform. */
INLINE void untangle(const thlo_fft_pass *pass, point *x, bool conjugated)
{
    const root *roots = pass->untangle;
    for (size_t k = 1, mirror = pass->points - 1; k <= mirror; k++, mirror--) {
        const point a = conjugated ? conjugate(x[k]) : x[k];
        const point b = conjugated ? x[mirror] : conjugate(x[mirror]);
        const point even = scaled(plus(a, b), (REAL)0.5);
        const point odd = times_i(times(scaled(minus(a, b), (REAL)0.5), roots[k]));
        x[mirror] = conjugate(plus(even, odd));
        x[k] = minus(even, odd);
    }
}

static void real_forward(const thlo_fft_pass *pass, point *out, point *in)
{
    for (size_t i = pass->untangle ? 0 : pass->length; i-- > 0;)
        in[i] = (point){.re = ((vector *)in)[i]};
    forward(pass, out, in);
    if (!pass->untangle)
        return;
    untangle(pass, out, false);
    out[pass->points] = (point){.re = out[0].re - out[0].im};
    out[0] = (point){.re = out[0].re + out[0].im};
}

/* An inverse transform is the conjugate of the conjugate's transform, over the length. */
static void inverse(const thlo_fft_pass *pass, point *out, point *in)
{
    const bool is_odd_real = pass->type == THLO_FFT_TYPE_IRFFT && !pass->untangle;
    if (pass->untangle) {
        const vector first = in[0].re * (REAL)0.5, last = in[pass->points].re * (REAL)0.5;
        untangle(pass, in, true);
        in[0] = (point){first + last, last - first};
    } else {
        for (size_t i = 1; is_odd_real && i < pass->given; i++)
            in[pass->length - i] = in[i];
        for (size_t i = 0; i < pass->given; i++)
            in[i] = is_odd_real && !i ? (point){.re = in[0].re} : conjugate(in[i]);
    }
    forward(pass, out, in);
    const REAL factor = (REAL)(1 / (double)pass->points);
    for (size_t i = 0; i < pass->points; i++)
        if (is_odd_real)
            ((vector *)out)[i] = out[i].re * factor;
        else
            out[i] = scaled(conjugate(out[i]), factor);
}

static void run(const thlo_fft_pass *pass, size_t first, const void *from, void *to, void *scratch)
{
    point *in = scratch, *out = in + pass->stages.size + THLO_FFT_SLACK;
    const lines given =
        find_lines(pass, first, pass->given, pass->type == THLO_FFT_TYPE_RFFT ? 1 : 2);
    const lines wanted =
        find_lines(pass, first, pass->wanted, pass->type == THLO_FFT_TYPE_IRFFT ? 1 : 2);
    load_lines((vector *)in, from, &given);
    if (pass->type == THLO_FFT_TYPE_FFT)
        forward(pass, out, in);
    else if (pass->type == THLO_FFT_TYPE_RFFT)
        real_forward(pass, out, in);
    else
        inverse(pass, out, in);
    store_lines(to, (const vector *)out, &wanted);
}

const thlo_fft_loops LOOPS = {LANES, run, run_spread};
