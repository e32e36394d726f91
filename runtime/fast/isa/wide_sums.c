#include "fast/windows/wide_sums.h"

#include <math.h>

#include "fast/isa/vector_loop.h"

static void add_f32(double *sums, const void *terms, void *totals, size_t count)
{
    THLO_INDEPENDENT
    for (size_t i = 0; i < count; i++) {
        sums[i] += ((const float *)terms)[i];
        ((float *)totals)[i] = (float)sums[i];
    }
}

static void start_f32(double *sums, const void *terms, void *totals, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] = -0.0;
    add_f32(sums, terms, totals, count);
}

static void scan_f32(void *to, const void *from, const void *init, int64_t step, size_t count)
{
    double sum = *(const float *)init;
    for (int64_t i = 0; i < (int64_t)count; i++) {
        sum += ((const float *)from)[i * step];
        ((float *)to)[i * step] = (float)sum;
    }
}

/* Knuth's two-sum finds what the addition loses. That is a NaN once the sum is infinite. */
static inline double add_carefully(double *sum, double *lost, double term)
{
    const double before = *sum, after = before + term, taken = after - before;
    const double loss = *lost + ((before - (after - taken)) + (term - taken));
    *sum = after;
    *lost = loss;
    return fabs(loss) > 0 ? after + loss : after;
}

static void add_f64(double *sums, const void *terms, void *totals, size_t count)
{
    THLO_INDEPENDENT
    for (size_t i = 0; i < count; i++)
        ((double *)totals)[i] =
            add_carefully(&sums[i], &sums[count + i], ((const double *)terms)[i]);
}

static void start_f64(double *sums, const void *terms, void *totals, size_t count)
{
    for (size_t i = 0; i < 2 * count; i++)
        sums[i] = -0.0;
    add_f64(sums, terms, totals, count);
}

static void scan_f64(void *to, const void *from, const void *init, int64_t step, size_t count)
{
    double sum = *(const double *)init, lost = 0;
    for (int64_t i = 0; i < (int64_t)count; i++)
        ((double *)to)[i * step] = add_carefully(&sum, &lost, ((const double *)from)[i * step]);
}

/* A complex sum is two real ones. */
/* NOLINTBEGIN(bugprone-macro-parentheses): one argument is a type */
#define DEFINE_COMPLEX(name, part, T)                                                              \
    static void start_##name(double *sums, const void *terms, void *totals, size_t count)          \
    {                                                                                              \
        start_##part(sums, terms, totals, 2 * count);                                              \
    }                                                                                              \
    static void add_##name(double *sums, const void *terms, void *totals, size_t count)            \
    {                                                                                              \
        add_##part(sums, terms, totals, 2 * count);                                                \
    }                                                                                              \
    static void scan_##name(void *to, const void *from, const void *init, int64_t step,            \
                            size_t count)                                                          \
    {                                                                                              \
        for (size_t i = 0; i < 2; i++)                                                             \
            scan_##part((T *)to + i, (const T *)from + i, (const T *)init + i, 2 * step, count);   \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_COMPLEX(c64, f32, float)
DEFINE_COMPLEX(c128, f64, double)

const thlo_wide_sums *THLO_FOR_ISA(thlo_find_wide_sums)(thlo_dtype dtype)
{
    static const thlo_wide_sums by_dtype[THLO_DTYPE_COUNT] = {
        [THLO_F32] = {start_f32, add_f32, scan_f32},
        [THLO_F64] = {start_f64, add_f64, scan_f64},
        [THLO_C64] = {start_c64, add_c64, scan_c64},
        [THLO_C128] = {start_c128, add_c128, scan_c128},
    };
    return &by_dtype[dtype];
}
