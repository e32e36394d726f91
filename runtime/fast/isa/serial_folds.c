#include "fast/regions/serial_folds.h"

#include "fast/isa/vector_loop.h"
#include "kernels/scalars.h"

enum { RUNS_AHEAD = 4 };

#define SECOND(held, added) ((void)(held), (added))

/* An extreme seldom changes, and a predicted branch takes the work off the chain of steps. */
#define NEVER(held, added) false
#define IS_BELOW(held, added) ((added) < (held))
#define IS_ABOVE(held, added) ((added) > (held))

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */
#define DEFINE_SCAN(name, T, leaves)                                                               \
    static void scan_##name(void *to, const void *from, const void *init, int64_t step,            \
                            size_t count)                                                          \
    {                                                                                              \
        T held = *(const T *)init;                                                                 \
        for (int64_t i = 0; i < (int64_t)count; i++) {                                             \
            const T added = ((const T *)from)[i * step];                                           \
            if (!leaves(held, added))                                                              \
                held = thlo_##name(held, added);                                                   \
            ((T *)to)[i * step] = held;                                                            \
        }                                                                                          \
    }

/* With its length known, this becomes one vector. */
#define FOLD_SHORT_RUN(T, fold, length)                                                            \
    THLO_INDEPENDENT                                                                               \
    _Pragma("GCC unroll 1") for (int j = 0; j < (length); j++) held[j] = fold(held[j], added[j]);

#define DEFINE_SCATTERS(name, T, fold)                                                             \
    static void elements_##name(void *to, const int64_t *targets, const void *from,                \
                                const int64_t *sources, size_t count, int64_t low, int64_t high)   \
    {                                                                                              \
        for (size_t i = 0; i < count; i++)                                                         \
            if (targets[i] >= low && targets[i] < high)                                            \
                ((T *)to)[targets[i]] =                                                            \
                    fold(((T *)to)[targets[i]], ((const T *)from)[sources[i]]);                    \
    }                                                                                              \
    static void runs_##name(void *to, const void *from, const thlo_runs *runs, size_t count)       \
    {                                                                                              \
        for (size_t i = 0; i < count; i++) {                                                       \
            if (runs->operand[i] < 0)                                                              \
                continue;                                                                          \
            T *held = (T *)to + runs->operand[i];                                                  \
            const T *added = (const T *)from + runs->windows[i];                                   \
            const int64_t length = runs->length[i];                                                \
            if (length == 4) {                                                                     \
                FOLD_SHORT_RUN(T, fold, 4)                                                         \
                continue;                                                                          \
            }                                                                                      \
            if (i + RUNS_AHEAD < count && runs->operand[i + RUNS_AHEAD] >= 0)                      \
                thlo_prefetch_run((T *)to + runs->operand[i + RUNS_AHEAD],                         \
                                  (size_t)length * sizeof(T));                                     \
            THLO_INDEPENDENT                                                                       \
            for (int64_t j = 0; j < length; j++)                                                   \
                held[j] = fold(held[j], added[j]);                                                 \
        }                                                                                          \
    }

#define DEFINE_FOLDS(name, T, leaves)                                                              \
    DEFINE_SCAN(name, T, leaves)                                                                   \
    DEFINE_SCATTERS(name, T, thlo_##name)                                                          \
    static const thlo_serial_folds name = {scan_##name, elements_##name, runs_##name};

#define DEFINE_FAMILY(dtype, T)                                                                    \
    DEFINE_FOLDS(add_##dtype, T, NEVER)                                                            \
    DEFINE_FOLDS(multiply_##dtype, T, NEVER)                                                       \
    DEFINE_FOLDS(minimum_##dtype, T, IS_ABOVE)                                                     \
    DEFINE_FOLDS(maximum_##dtype, T, IS_BELOW)                                                     \
    static const family family_##dtype = {&add_##dtype, &multiply_##dtype, &minimum_##dtype,       \
                                          &maximum_##dtype};
/* NOLINTEND(bugprone-macro-parentheses) */

#define DEFINE_OVERWRITE(size)                                                                     \
    DEFINE_SCATTERS(second_##size, thlo_word_##size, SECOND)                                       \
    static const thlo_serial_folds second_##size = {NULL, elements_second_##size,                  \
                                                    runs_second_##size};

typedef struct family {
    const thlo_serial_folds *add, *multiply, *minimum, *maximum;
} family;

DEFINE_FAMILY(f32, float)
DEFINE_FAMILY(f64, double)
DEFINE_FAMILY(i32, int32_t)
DEFINE_FAMILY(i64, int64_t)
DEFINE_OVERWRITE(1)
DEFINE_OVERWRITE(2)
DEFINE_OVERWRITE(4)
DEFINE_OVERWRITE(8)
DEFINE_OVERWRITE(16)

const thlo_serial_folds *THLO_FOR_ISA(thlo_find_serial_folds)(const thlo_lanewise *body,
                                                              thlo_dtype dtype)
{
    static const thlo_serial_folds *const by_size[] = {&second_1, &second_2, &second_4, &second_8,
                                                       &second_16};
    static const family *const families[THLO_DTYPE_COUNT] = {
        [THLO_F32] = THLO_KEEPS_LANE(THLO_F32) ? &family_f32 : NULL,
        [THLO_F64] = THLO_KEEPS_LANE(THLO_F64) ? &family_f64 : NULL,
        [THLO_I32] = THLO_KEEPS_LANE(THLO_I32) ? &family_i32 : NULL,
        [THLO_I64] = THLO_KEEPS_LANE(THLO_I64) ? &family_i64 : NULL};
    const family *folds = families[dtype];
    switch (folds ? body->scalar : THLO_SCALAR_NONE) {
    case THLO_SCALAR_ADD:
        return folds->add;
    case THLO_SCALAR_MULTIPLY:
        return folds->multiply;
    case THLO_SCALAR_MINIMUM:
        return folds->minimum;
    case THLO_SCALAR_MAXIMUM:
        return folds->maximum;
    default:
        return body->gives_second ? by_size[__builtin_ctzll(thlo_dtypes[dtype].size)] : NULL;
    }
}
