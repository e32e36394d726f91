#include "kernels/fast/serial_folds.h"

#include "kernels/scalars.h"

#define SECOND(held, added) ((void)(held), (added))

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */
#define DEFINE_FOLDS(name, T, fold, Running, run_on)                                               \
    static void scan_##name(void *to, const void *from, const void *init, int64_t step,            \
                            size_t count)                                                          \
    {                                                                                              \
        Running held = *(const T *)init;                                                           \
        for (int64_t i = 0; i < (int64_t)count; i++) {                                             \
            held = run_on(held, ((const T *)from)[i * step]);                                      \
            ((T *)to)[i * step] = (T)held;                                                         \
        }                                                                                          \
    }                                                                                              \
    static void scatter_##name(void *to, const int64_t *targets, const void *from,                 \
                               const int64_t *sources, size_t count, int64_t low, int64_t high)    \
    {                                                                                              \
        for (size_t i = 0; i < count; i++)                                                         \
            if (targets[i] >= low && targets[i] < high)                                            \
                ((T *)to)[targets[i]] =                                                            \
                    fold(((T *)to)[targets[i]], ((const T *)from)[sources[i]]);                    \
    }                                                                                              \
    static const thlo_serial_folds name = {scan_##name, scatter_##name};

#define DEFINE_PLAIN(name, T) DEFINE_FOLDS(name, T, thlo_##name, T, thlo_##name)

/* A long running sum of f32 is kept in f64, which costs nothing and stops errors from piling up. */
#define DEFINE_FOR(dtype, T, Sum, sum_dtype)                                                       \
    DEFINE_FOLDS(add_##dtype, T, thlo_add_##dtype, Sum, thlo_add_##sum_dtype)                      \
    DEFINE_PLAIN(multiply_##dtype, T)                                                              \
    DEFINE_PLAIN(minimum_##dtype, T)                                                               \
    DEFINE_PLAIN(maximum_##dtype, T)                                                               \
    DEFINE_FOLDS(second_##dtype, T, SECOND, T, SECOND)                                             \
    static const family family_##dtype = {&add_##dtype, &multiply_##dtype, &minimum_##dtype,       \
                                          &maximum_##dtype, &second_##dtype};
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct family {
    const thlo_serial_folds *add, *multiply, *minimum, *maximum, *second;
} family;

DEFINE_FOR(f32, float, double, f64)
DEFINE_FOR(f64, double, double, f64)
DEFINE_FOR(i32, int32_t, int32_t, i32)
DEFINE_FOR(ui32, uint32_t, uint32_t, ui32)
DEFINE_FOR(i64, int64_t, int64_t, i64)

static const family *const families[THLO_DTYPE_COUNT] = {
    [THLO_F32] = &family_f32,   [THLO_F64] = &family_f64, [THLO_I32] = &family_i32,
    [THLO_UI32] = &family_ui32, [THLO_I64] = &family_i64,
};

const thlo_serial_folds *thlo_serial_folds_of(const thlo_lanewise *body, thlo_dtype dtype)
{
    const family *folds = families[dtype];
    switch (folds ? body->scalar : THLO_SCALAR_COUNT) {
    case THLO_SCALAR_ADD:
        return folds->add;
    case THLO_SCALAR_MULTIPLY:
        return folds->multiply;
    case THLO_SCALAR_MINIMUM:
        return folds->minimum;
    case THLO_SCALAR_MAXIMUM:
        return folds->maximum;
    default:
        return folds && body->gives_second ? folds->second : NULL;
    }
}

void thlo_scatter_elements(const thlo_scatterer *scatterer, char *scratch, void *to,
                           const int64_t *targets, const void *from, const int64_t *sources,
                           size_t count, int64_t low, int64_t high)
{
    if (scatterer->serial) {
        scatterer->serial->scatter(to, targets, from, sources, count, low, high);
        return;
    }
    const int64_t size = (int64_t)scatterer->size;
    for (size_t i = 0; i < count; i++) {
        if (targets[i] < low || targets[i] >= high)
            continue;
        void *held = (char *)to + targets[i] * size;
        const void *const arguments[] = {held, (const char *)from + sources[i] * size};
        thlo_run_lanewise(scatterer->body, scratch, arguments, &held, 1);
    }
}
