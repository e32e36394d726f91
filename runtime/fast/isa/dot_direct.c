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
    DEFINE_FOR_COUNTS(name)

#define DEFINE_FOR_COUNTS(name)                                                                    \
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

INLINE __m128 load_two(const float complex *at, ptrdiff_t stride)
{
    return _mm_loadh_pi((__m128)_mm_loadl_epi64((const void *)at), (const void *)(at + stride));
}

INLINE __m256 load_numbers(const void *first, ptrdiff_t index, ptrdiff_t stride)
{
    const float complex *at = (const float complex *)first + index * stride;
    if (stride == 1)
        return _mm256_loadu_ps((const float *)at);
    if (!stride)
        return (__m256)_mm256_set1_pd(_mm_cvtsd_f64((__m128d)_mm_loadl_epi64((const void *)at)));
    return _mm256_setr_m128(load_two(at, stride), load_two(at + 2 * stride, stride));
}

INLINE void store_numbers(float complex *at, ptrdiff_t stride, __m256 numbers)
{
    if (stride == 1) {
        _mm256_storeu_ps((float *)at, numbers);
        return;
    }
    UNROLLED
    for (int i = 0; i < NUMBERS; i++)
        memcpy(at + i * stride, &(double){((__m256d)numbers)[i]}, sizeof *at);
}

INLINE void add_rows_up_to(const thlo_direct_terms t, size_t count)
{
    const __m256i lanes = _mm256_cmpgt_epi32(_mm256_set1_epi32((int)t.row),
                                             _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    for (ptrdiff_t i = 0; i < (ptrdiff_t)t.along.size; i++) {
        float *to = (float *)t.sums + i * t.along.result;
        __m256 sum = t.resume ? _mm256_maskload_ps(to, lanes) : _mm256_setzero_ps();
        UNROLLED
        for (size_t k = 0; k < count; k++)
            sum += ((const float *)t.lhs[k])[i * t.along.lhs] *
                   _mm256_maskload_ps((const float *)t.rhs[k] + i * t.along.rhs, lanes);
        _mm256_maskstore_ps(to, lanes, sum);
    }
}
DEFINE_FOR_COUNTS(add_rows)

/* C's product differs from the schoolbook's only where that gives a NaN: from there on, and for
 * what does not fill a vector, the numbers go one by one. */
INLINE void add_c64_up_to(const thlo_direct_terms t, size_t count)
{
    ptrdiff_t done = 0;
    for (; done + NUMBERS <= (ptrdiff_t)t.along.size; done += NUMBERS) {
        __m256 sum = t.resume ? load_numbers(t.sums, done, t.along.result) : _mm256_setzero_ps();
        UNROLLED
        for (size_t k = 0; k < count; k++) {
            const __m256 a = load_numbers(t.lhs[k], done, t.along.lhs);
            const __m256 b = load_numbers(t.rhs[k], done, t.along.rhs);
            sum += _mm256_addsub_ps(_mm256_moveldup_ps(a) * b,
                                    _mm256_movehdup_ps(a) * _mm256_permute_ps(b, 0xb1));
        }
        if (_mm256_movemask_ps(_mm256_cmp_ps(sum, sum, _CMP_UNORD_Q)))
            break;
        store_numbers((float complex *)t.sums + done * t.along.result, t.along.result, sum);
    }
    if (done == (ptrdiff_t)t.along.size)
        return;
    thlo_direct_terms rest = t;
    rest.along.size -= (size_t)done;
    rest.sums = (float complex *)t.sums + done * t.along.result;
    for (size_t k = 0; k < count; k++) {
        rest.lhs[k] = (const float complex *)t.lhs[k] + done * t.along.lhs;
        rest.rhs[k] = (const float complex *)t.rhs[k] + done * t.along.rhs;
    }
    add_c64_one_by_one(&rest);
}
DEFINE_FOR_COUNTS(add_c64)
#else
#define add_c64 add_c64_one_by_one
#define add_rows NULL
#endif

thlo_direct_fn *THLO_FOR_ISA(thlo_find_direct_loop)(thlo_dtype dtype, bool in_rows)
{
    if (in_rows && dtype != THLO_F32)
        return NULL;
    if (in_rows)
        return add_rows;
    return dtype == THLO_F32                                  ? add_f32
           : THLO_KEEPS_LANE(THLO_F64) && dtype == THLO_F64   ? add_f64
           : THLO_KEEPS_LANE(THLO_C64) && dtype == THLO_C64   ? add_c64
           : THLO_KEEPS_LANE(THLO_C128) && dtype == THLO_C128 ? add_c128
                                                              : NULL;
}
