/* A matrix times a vector. Memory sets the pace, and one core reads it fastest as several streams
 * that lie far apart: so a tile takes its lines of the matrix from all over the block. */
#define SUM float
#define SUM_BITS 32
#define SUM_SUFFIX ps
#include <math.h>

#include "fast/isa/matmul_vector.inc"
#include "fast/matmul/matvec_loops.h"

enum { STREAMS = 2 * VECTORS, BYTES_AHEAD = 1024 };

typedef int32_t words __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t bits __attribute__((vector_size(VECTOR_BYTES)));

#define EACH(index, count)                                                                         \
    UNROLLED                                                                                       \
    for (size_t index = 0; (index) < (count); (index)++)

#if VECTOR_BYTES == 64
#define FROM_BYTES(how, type, from) ((words)_mm512_##how(_mm_loadu_si128((const void *)(from))))
#define FROM_HALVES(how, from) ((words)_mm512_##how(_mm256_loadu_si256((const void *)(from))))
#elif VECTOR_BYTES == 32
#define FROM_BYTES(how, type, from) ((words)_mm256_##how(_mm_loadl_epi64((const void *)(from))))
#define FROM_HALVES(how, from) ((words)_mm256_##how(_mm_loadu_si128((const void *)(from))))
#else
#define FROM_FOUR(at) ((words){(at)[0], (at)[1], (at)[2], (at)[3]})
#define FROM_BYTES(how, type, from) FROM_FOUR((const type *)(from))
#define FROM_HALVES(how, from) FROM_FOUR((const uint16_t *)(from))
#endif

/* These are constants wherever the loops are inlined, but for the field. */
typedef struct coding {
    thlo_storage storage;
    thlo_scaling scaling;
    thlo_field field;
} coding;

typedef struct parameters {
    vector at[THLO_PARAMETERS];
} parameters;

INLINE ptrdiff_t size_of(coding c)
{
    return c.storage == THLO_STORED_F32 ? 4 : c.storage < THLO_STORED_I8 ? 2 : 1;
}

INLINE bool needs(coding c, size_t parameter)
{
    return size_of(c) == 1 && (parameter == THLO_SCALE || c.scaling == THLO_AFFINE);
}

/* Rounding by integer arithmetic would carry out of some NaNs, but not out of this one. */
INLINE vector with_plain_nans(vector value)
{
    const words is_number = value == value; /* NOLINT(misc-redundant-expression) */
    return (vector)(((words)value & is_number) | ((words)splat(NAN) & ~is_number));
}

INLINE vector rounded_to_bf16(vector value)
{
    return (vector)(((bits)value + 0x7fff + ((bits)value >> 16 & 1)) & 0xffff0000);
}

INLINE vector decode(coding c, const char *from, const parameters *p)
{
    words q;
    switch (c.storage) {
    case THLO_STORED_BF16:
        return (vector)((bits)FROM_HALVES(cvtepu16_epi32, from) << 16);
#ifdef __F16C__
    case THLO_STORED_F16:
        return (vector)FROM_HALVES(cvtph_ps, from);
#endif
    case THLO_STORED_I8:
        q = FROM_BYTES(cvtepi8_epi32, int8_t, from);
        break;
    case THLO_STORED_FIELD:
        q = FROM_BYTES(cvtepu8_epi32, uint8_t, from);
        q = ((q >> c.field.shift & c.field.mask) ^ c.field.sign) - c.field.base;
        break;
    default:
        return load((const float *)from);
    }
    const vector value = __builtin_convertvector(q, vector);
    if (c.scaling == THLO_AFFINE)
        return (value - p->at[THLO_ZERO]) * p->at[THLO_SCALE] + p->at[THLO_BIAS];
    const vector scaled = value * p->at[THLO_SCALE];
    return c.scaling == THLO_SCALED_TO_BF16 ? rounded_to_bf16(scaled) : scaled;
}

/* Fewer elements than a vector has, and zeros. */
__attribute__((noinline)) static vector decode_first(const thlo_matvec_block *b, const char *from,
                                                     size_t count, parameters p)
{
    const coding c = {b->storage, b->scaling, b->field};
    float stored[WIDTH] = {0}, decoded[WIDTH];
    memcpy(stored, from, count * (size_t)size_of(c));
    store(decoded, decode(c, (const char *)stored, &p));
    return load_first(decoded, count);
}

/* With `lanes` of 0, those of one column in every lane; else those of so many columns. */
INLINE parameters parameters_of(const thlo_matvec_block *b, coding c, size_t column, size_t group,
                                size_t lanes)
{
    parameters p = {0};
    EACH(i, THLO_PARAMETERS)
    {
        if (!needs(c, i))
            continue;
        const thlo_parameter *own = &b->parameters[i];
        const float *at =
            own->first + (ptrdiff_t)column * own->per_column + (ptrdiff_t)group * own->per_group;
        p.at[i] = !lanes || !own->per_column ? splat(*at)
                  : lanes == WIDTH           ? load(at)
                                             : load_first(at, lanes);
    }
    if (c.scaling == THLO_SCALED_TO_BF16)
        p.at[THLO_SCALE] = with_plain_nans(p.at[THLO_SCALE]);
    return p;
}

INLINE const char *element_at(const thlo_matvec_block *b, coding c, size_t column, size_t group,
                              size_t step)
{
    return b->matrix +
           size_of(c) * ((ptrdiff_t)column * b->per_column + (ptrdiff_t)group * b->per_group +
                         (ptrdiff_t)step * b->per_step);
}

/* What is left of each run of a column after the whole vectors. */
__attribute__((noinline)) static float sum_of_ends(const thlo_matvec_block *b, size_t column)
{
    const coding c = {b->storage, b->scaling, b->field};
    const size_t count = b->run % WIDTH, first = b->run - count;
    vector sum = {0};
    for (size_t g = 0; g < b->groups; g++)
        sum = multiply_add(decode_first(b, element_at(b, c, column, g, first), count,
                                        parameters_of(b, c, column, g, 0)),
                           load_first(b->vector + g * b->run + first, count), sum);
    return sum_of_lanes(sum);
}

/* Each stream is a range of columns. One that has run out does the last column again, in vain. */
INLINE void along(const thlo_matvec_block *b, coding c)
{
    const size_t share = (b->columns + STREAMS - 1) / STREAMS, run = b->run;
    for (size_t first = 0; first < share; first++) {
        size_t columns[STREAMS];
        const char *lines[STREAMS];
        vector sums[STREAMS];
        EACH(s, STREAMS)
        {
            columns[s] = lesser(first + s * share, b->columns - 1);
            lines[s] = element_at(b, c, columns[s], 0, 0);
            sums[s] = (vector){0};
        }
        for (size_t g = 0; g < b->groups; g++) {
            parameters p[STREAMS];
            EACH(s, STREAMS)
            p[s] = parameters_of(b, c, columns[s], g, 0);
            ptrdiff_t at = (ptrdiff_t)g * b->per_group * size_of(c);
            for (size_t k = 0; k + WIDTH <= run; k += WIDTH, at += WIDTH * size_of(c)) {
                const vector factor = load(b->vector + g * run + k);
                EACH(s, STREAMS)
                {
                    __builtin_prefetch(lines[s] + at + BYTES_AHEAD);
                    sums[s] = multiply_add(decode(c, lines[s] + at, &p[s]), factor, sums[s]);
                }
            }
        }
        float totals[STREAMS];
        EACH(s, STREAMS)
        totals[s] = sum_of_lanes(sums[s]);
        for (size_t j = first, s = 0; j < b->columns; j += share, s++)
            b->sums[j] += run % WIDTH ? totals[s] + sum_of_ends(b, j) : totals[s];
    }
}

/* What is left of the columns after the whole vectors. */
__attribute__((noinline)) static void add_last_columns(const thlo_matvec_block *b)
{
    const coding c = {b->storage, b->scaling, b->field};
    const size_t count = b->columns % WIDTH, first = b->columns - count;
    vector sum = load_first(b->sums + first, count);
    for (size_t g = 0; g < b->groups; g++) {
        const parameters p = parameters_of(b, c, first, g, count);
        for (size_t k = 0; k < b->run; k++)
            sum = multiply_add(decode_first(b, element_at(b, c, first, g, k), count, p),
                               splat(b->vector[g * b->run + k]), sum);
    }
    store_first(b->sums + first, sum, count);
}

/* Adds `count` steps of a group, `apart` from one another, to all the sums. */
INLINE void add_steps(const thlo_matvec_block *b, coding c, size_t group, size_t step, size_t apart,
                      size_t count, ptrdiff_t ahead)
{
    const char *lines[STREAMS];
    vector factors[STREAMS];
    EACH(s, count)
    {
        lines[s] = element_at(b, c, 0, group, step + s * apart);
        factors[s] = splat(b->vector[group * b->run + step + s * apart]);
    }
    for (size_t j = 0; j + WIDTH <= b->columns; j += WIDTH) {
        const parameters p = parameters_of(b, c, j, group, WIDTH);
        vector sum = {0};
        EACH(s, count)
        {
            const char *from = lines[s] + (ptrdiff_t)j * size_of(c);
            __builtin_prefetch(from + ahead, 0, 2);
            sum = multiply_add(decode(c, from, &p), factors[s], sum);
        }
        store(b->sums + j, load(b->sums + j) + sum);
    }
}

/* Each stream is a range of the steps of a group. */
INLINE void across(const thlo_matvec_block *block, coding c)
{
    const thlo_matvec_block b = *block; /* which no store to the sums can change */
    const size_t share = b.run / STREAMS;
    const ptrdiff_t lines_ahead = BYTES_AHEAD / ((ptrdiff_t)b.columns * size_of(c)) + 1;
    const ptrdiff_t ahead = lines_ahead * b.per_step * size_of(c);
    for (size_t g = 0; g < b.groups; g++) {
        for (size_t k = 0; k < share; k++)
            add_steps(&b, c, g, k, share, STREAMS, ahead);
        for (size_t k = share * STREAMS; k < b.run; k++)
            add_steps(&b, c, g, k, 0, 1, ahead);
    }
    if (b.columns % WIDTH)
        add_last_columns(block);
}

#ifdef __F16C__
#define FOR_F16(X) X(F16, SCALED)
#else
#define FOR_F16(X)
#endif
#define FOR_SCALINGS(X, storage) X(storage, SCALED) X(storage, SCALED_TO_BF16) X(storage, AFFINE)
#define FOR_CODINGS(X)                                                                             \
    X(F32, SCALED) X(BF16, SCALED) FOR_F16(X) FOR_SCALINGS(X, I8) FOR_SCALINGS(X, FIELD)

#define DEFINE_LOOPS(stored, scaled)                                                               \
    static void along_##stored##_##scaled(const thlo_matvec_block *block)                          \
    {                                                                                              \
        along(block, (coding){THLO_STORED_##stored, THLO_##scaled, block->field});                 \
    }                                                                                              \
    static void across_##stored##_##scaled(const thlo_matvec_block *block)                         \
    {                                                                                              \
        across(block, (coding){THLO_STORED_##stored, THLO_##scaled, block->field});                \
    }
FOR_CODINGS(DEFINE_LOOPS)

#define IS_KEPT(stored)                                                                            \
    (THLO_STORED_##stored == THLO_STORED_F32 || THLO_KEEPS_SIZE(1) || THLO_KEEPS_SIZE(2) ||        \
     THLO_KEEPS_DTYPE(THLO_I32) || THLO_KEEPS_DTYPE(THLO_UI32))

thlo_matvec_loops THLO_FOR_ISA(thlo_find_matvec_loops)(thlo_storage storage, thlo_scaling scaling)
{
#define OFFER_LOOPS(stored, scaled)                                                                \
    if (storage == THLO_STORED_##stored && scaling == THLO_##scaled && IS_KEPT(stored))            \
        return (thlo_matvec_loops){along_##stored##_##scaled, across_##stored##_##scaled};
    FOR_CODINGS(OFFER_LOOPS)
    return (thlo_matvec_loops){0};
}
