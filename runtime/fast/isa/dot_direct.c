/* Sums of a few products, which round as the plain kernel's do. */
#include "fast/matmul/dot_direct.h"

#include <complex.h>
#include <string.h>

#include "kernels/unrolling.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): T is a type */
#define DEFINE_ADD_TERMS(name, T)                                                                  \
    INLINE void name##_up_to(const thlo_direct_terms t, size_t count)                              \
    {                                                                                              \
        for (ptrdiff_t i = 0; i < (ptrdiff_t)t.along.size; i++) {                                  \
            T *to = (T *)t.sums + i * t.along.result, sum = t.resume ? *to : 0;                    \
            UNROLLED                                                                               \
            for (size_t k = 0; k < count; k++)                                                     \
                sum += ((const T *)t.lhs[k])[i * t.along.lhs] *                                    \
                       ((const T *)t.rhs[k])[i * t.along.rhs];                                     \
            *to = sum;                                                                             \
            __asm__(""); /* The elements lie apart: vectorizing would only add code. */            \
        }                                                                                          \
    }                                                                                              \
    static void name(const thlo_direct_terms *t)                                                   \
    {                                                                                              \
        if (t->count == 1)                                                                         \
            name##_up_to(*t, 1);                                                                   \
        else if (t->count == 2)                                                                    \
            name##_up_to(*t, 2);                                                                   \
        else if (t->count == 3)                                                                    \
            name##_up_to(*t, 3);                                                                   \
        else                                                                                       \
            name##_up_to(*t, THLO_MOST_DIRECT_TERMS);                                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_ADD_TERMS(add_f32, float)
DEFINE_ADD_TERMS(add_f64, double)
DEFINE_ADD_TERMS(add_c64_one_by_one, float complex)
DEFINE_ADD_TERMS(add_c128, double complex)

#ifdef __AVX2__
#include <immintrin.h>

enum { NUMBERS = sizeof(__m256) / sizeof(float complex) };

INLINE __m256 load_numbers(const void *first, ptrdiff_t index, ptrdiff_t stride)
{
    const float complex *at = (const float complex *)first + index * stride;
    if (stride == 1)
        return _mm256_loadu_ps((const float *)at);
    double numbers[NUMBERS];
    memcpy(numbers, at, sizeof *at);
    if (!stride)
        return (__m256)_mm256_set1_pd(numbers[0]);
    UNROLLED
    for (ptrdiff_t i = 1; i < NUMBERS; i++)
        memcpy(numbers + i, at + i * stride, sizeof *at);
    return (__m256)_mm256_setr_pd(numbers[0], numbers[1], numbers[2], numbers[3]);
}

/* C's product differs from the schoolbook's only where that gives a NaN: from there on, and for
 * what does not fill a vector, the numbers go one by one. */
static void add_c64(const thlo_direct_terms *terms)
{
    thlo_direct_terms t = *terms;
    ptrdiff_t done = 0;
    for (; t.along.result == 1 && done + NUMBERS <= (ptrdiff_t)t.along.size; done += NUMBERS) {
        __m256 sum = t.resume ? load_numbers(t.sums, done, 1) : _mm256_setzero_ps();
        for (size_t k = 0; k < t.count; k++) {
            const __m256 a = load_numbers(t.lhs[k], done, t.along.lhs);
            const __m256 b = load_numbers(t.rhs[k], done, t.along.rhs);
            sum += _mm256_addsub_ps(_mm256_moveldup_ps(a) * b,
                                    _mm256_movehdup_ps(a) * _mm256_permute_ps(b, 0xb1));
        }
        if (_mm256_movemask_ps(_mm256_cmp_ps(sum, sum, _CMP_UNORD_Q)))
            break;
        _mm256_storeu_ps((float *)t.sums + 2 * done, sum);
    }
    t.along.size -= (size_t)done;
    if (!t.along.size)
        return;
    t.sums = (float complex *)t.sums + done;
    for (size_t k = 0; k < t.count; k++) {
        t.lhs[k] = (const float complex *)t.lhs[k] + done * t.along.lhs;
        t.rhs[k] = (const float complex *)t.rhs[k] + done * t.along.rhs;
    }
    add_c64_one_by_one(&t);
}
#else
#define add_c64 add_c64_one_by_one
#endif

thlo_direct_fn *THLO_FOR_ISA(thlo_find_direct_loop)(thlo_dtype dtype)
{
    return dtype == THLO_F32    ? add_f32
           : dtype == THLO_F64  ? add_f64
           : dtype == THLO_C64  ? add_c64
           : dtype == THLO_C128 ? add_c128
                                : NULL;
}
