/* Bound inputs and donated ones: what they save, and that they change no result. */
#include <stdio.h>
#include <string.h>

#include <tablehlo/plans.h>
#include <tablehlo/serving.h>

#include "base/text.h"
#include "support/tuned.h"

enum { TEXT_SIZE = 2048, SIDE = 256, WEIGHT_BYTES = SIDE * SIDE * sizeof(float) };

static thlo_tensor *zeros(const fixture *f, thlo_dtype dtype, int64_t rows, int64_t columns)
{
    thlo_tensor *tensor;
    cr_assert_eq(thlo_tensor_new(f->ctx, dtype, (int64_t[]){rows, columns}, 2, NULL, &tensor, NULL),
                 THLO_OK);
    memset(thlo_tensor_data(tensor), 0, thlo_tensor_bytes(tensor));
    return tensor;
}

static void count_step(void *count, size_t step, const thlo_op *op, const char *method,
                       const char *note)
{
    (void)step, (void)op, (void)note;
    *(size_t *)count += strcmp(method, "direct") != 0;
}

/* Of those that go through more memory than a row. */
static size_t count_steps(const fixture *f, thlo_program *program, thlo_tensor **inputs,
                          thlo_tensor **output)
{
    size_t count = 0;
    thlo_run_options *options;
    cr_assert_eq(thlo_run_options_new(f->ctx, &options), THLO_OK);
    thlo_run_options_watch_steps(options, count_step, &count);
    cr_assert_eq(thlo_run_with(program, options, inputs, thlo_program_input_count(program), output,
                               1, f->diag),
                 THLO_OK, "%s", diagnostics(f));
    thlo_run_options_free(options);
    return count;
}

Test(plan_givens, updating_a_donated_cache_copies_the_row_alone)
{
    fixture f = open_program("!c = tensor<256x256xf32>\n!r = tensor<1x256xf32>\n"
                             "func.func @main(%cache: !c, %row: !r) -> !c {\n"
                             "  %at = stablehlo.constant dense<7> : tensor<i32>\n"
                             "  %new = stablehlo.dynamic_update_slice %cache, %row, %at, %at :\n"
                             "    (!c, !r, tensor<i32>, tensor<i32>) -> !c\n  return %new : !c\n}",
                             THLO_PROFILE_UPSTREAM);
    thlo_program *program;
    cr_assert_eq(thlo_compile(f.module, NULL, &program, NULL), THLO_OK);
    thlo_tensor *inputs[] = {zeros(&f, THLO_F32, SIDE, SIDE), zeros(&f, THLO_F32, 1, SIDE)},
                *apart = NULL;
    cr_expect_eq(count_steps(&f, program, inputs, &apart), 1);
    cr_expect_eq(count_steps(&f, program, inputs, &inputs[0]), 0);
    thlo_tensor_free(inputs[0]), thlo_tensor_free(inputs[1]), thlo_tensor_free(apart);
    thlo_program_free(program);
    close_program(&f);
}

/* Each reads an argument after, or in another order than, a result that may take its place. */
Test(plan_givens, a_donated_argument_lasts_until_it_has_been_read)
{
    static const char *const bodies[] = {
        "return %b, %a : !m, !m",
        "return %a, %a : !m, !m",
        "%s = stablehlo.add %a, %b : !m\nreturn %s, %a : !m, !m",
        "%t = stablehlo.transpose %a, dims = [1, 0] : (!m) -> !m\n"
        "%s = stablehlo.subtract %t, %a : !m\nreturn %s, %t : !m, !m",
        "%p = stablehlo.dot %a, %b : (!m, !m) -> !m\n"
        "%s = stablehlo.add %p, %a : !m\nreturn %s, %p : !m, !m",
        "%row = stablehlo.dynamic_slice %a, %i, %i, sizes = [1, 2] : (!m, !n, !n) -> "
        "!part\n"
        "%twice = stablehlo.add %a, %a : !m\n"
        "%u = stablehlo.dynamic_update_slice %b, %row, %i, %i : (!m, !part, !n, !n) -> "
        "!m\n"
        "return %twice, %u : !m, !m",
    };
    for (size_t i = 0; i < 2 * sizeof bodies / sizeof *bodies; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!m = tensor<%sxf32>\n!part = tensor<1x2xf32>\n!n = tensor<i32>\n"
                 "func.func @main(%%a: !m, %%b: !m, %%i: !n) -> (!m, !m) {\n%s\n}",
                 i % 2 ? "2x2" : "40x40", bodies[i / 2]);
        for (uint64_t bound = 0; bound < 8; bound++)
            expect_served_as_plain(text, i, bound);
    }
}

Test(plan_givens, a_bound_input_is_transposed_once)
{
    static const char *const text =
        "!m = tensor<256x256xf32>\nfunc.func @main(%x: !m, %w: !m) -> !m {\n"
        "  %t = stablehlo.transpose %w, dims = [1, 0] : (!m) -> !m\n"
        "  %y = stablehlo.subtract %x, %t : !m\n  return %y : !m\n}";
    expect_served_as_plain(text, 0, 2);
    fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
    thlo_tensor *x = zeros(&f, THLO_F32, SIDE, SIDE), *weights = zeros(&f, THLO_F32, SIDE, SIDE);
    thlo_program *program;
    cr_assert_eq(
        thlo_compile_bound(f.module, NULL, (thlo_tensor *[]){NULL, weights}, 2, &program, NULL),
        THLO_OK);
    cr_expect_eq(count_steps(&f, program, &x, &x), 1);
    thlo_program_free(program);
    thlo_tensor_free(x), thlo_tensor_free(weights);
    close_program(&f);
}

static const char *const scaled_weights =
    "!x = tensor<?x256xf32>\n!w = tensor<256x256xf32>\n"
    "func.func @main(%x: !x, %w: !w) -> !x {\n"
    "  %squares = stablehlo.multiply %w, %w : !w\n"
    "  %y = stablehlo.dot_general %x, %squares, contracting_dims = [1] x [0] : (!x, !w) -> !x\n"
    "  return %y : !x\n}";

Test(plan_givens, plans_for_other_shapes_share_what_is_made_of_bound_inputs)
{
    fixture f = open_program(scaled_weights, THLO_PROFILE_UPSTREAM);
    thlo_context_set(f.ctx, THLO_OPTION_THREADS, 1);
    thlo_tensor *weights = zeros(&f, THLO_F32, SIDE, SIDE);
    thlo_program *program;
    cr_assert_eq(
        thlo_compile_bound(f.module, NULL, (thlo_tensor *[]){NULL, weights}, 2, &program, NULL),
        THLO_OK);
    for (int64_t rows = 20; rows < 23; rows++) {
        thlo_tensor *x = zeros(&f, THLO_F32, rows, SIDE), *y = NULL;
        const size_t before = f.ctx->memory_held;
        cr_expect_eq(count_steps(&f, program, &x, &y), 1);
        cr_expect_eq(f.ctx->memory_held - before >= WEIGHT_BYTES, rows == 20, "%d rows", (int)rows);
        thlo_tensor_free(x), thlo_tensor_free(y);
    }
    thlo_program_free(program);
    thlo_tensor_free(weights);
    close_program(&f);
}

static int append(void *text, const char *bytes, size_t size)
{
    thlo_text_bytes(text, bytes, size);
    return 0;
}

Test(plan_givens, weights_are_not_dequantized_ahead_of_time)
{
    fixture f = open_program(
        "!x = tensor<1x256xf32>\n!q = tensor<256x256xi8>\n!w = tensor<256x256xf32>\n"
        "func.func @main(%x: !x, %q: !q) -> !x {\n"
        "  %wide = stablehlo.convert %q : (!q) -> !w\n"
        "  %w = stablehlo.tanh %wide : !w\n"
        "  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!x, !w) -> !x\n"
        "  return %y : !x\n}",
        THLO_PROFILE_UPSTREAM);
    thlo_tensor *weights = zeros(&f, THLO_I8, SIDE, SIDE);
    thlo_program *program;
    thlo_text plan = {.ctx = f.ctx};
    cr_assert_eq(
        thlo_compile_bound(f.module, NULL, (thlo_tensor *[]){NULL, weights}, 2, &program, NULL),
        THLO_OK);
    cr_assert_eq(thlo_program_write_plan(program, "constants", append, &plan, NULL), THLO_OK);
    cr_expect(strstr(thlo_text_string(&plan), "i8[256,256] = constant"), "%s", plan.at);
    cr_expect_not(strstr(thlo_text_string(&plan), "f32[256,256] = constant"), "%s", plan.at);
    thlo_text_free(&plan);
    thlo_program_free(program);
    thlo_tensor_free(weights);
    close_program(&f);
}
