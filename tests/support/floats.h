/* Small tensors of f32, for tests that call the public API. */
#ifndef THLO_TESTS_FLOATS_H
#define THLO_TESTS_FLOATS_H

#include "support/programs.h"

/* A vector over `data`. */
static inline thlo_tensor *floats(const fixture *f, float *data, int64_t count)
{
    thlo_tensor *tensor;
    cr_assert_eq(thlo_tensor_new(f->ctx, THLO_F32, &count, 1, data, &tensor, f->diag), THLO_OK);
    return tensor;
}

static inline thlo_program *compiled(const fixture *f)
{
    thlo_program *program;
    cr_assert_eq(thlo_compile(f->module, NULL, &program, f->diag), THLO_OK, "%s", diagnostics(f));
    return program;
}

#define expect_floats(data, ...)                                                                   \
    do {                                                                                           \
        const float wanted_[] = {__VA_ARGS__};                                                     \
        for (size_t i_ = 0; i_ < sizeof wanted_ / sizeof *wanted_; i_++)                           \
            cr_expect_eq(((const float *)(data))[i_], wanted_[i_], "element %zu is %g", i_,        \
                         (double)((const float *)(data))[i_]);                                     \
    } while (0)

#endif
