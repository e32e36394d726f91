/* What the tuned path promises besides right results, and cases that random programs miss. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/steps.h>

#include "support/tuned.h"

enum { TEXT_SIZE = 4096, ROWS = 96, WIDTH = 700 };

Test(plan, reduces_any_dimensions)
{
    static const struct {
        const char *from, *dimensions, *to;
    } cases[] = {
        {"6x40x70x", "1", "6x70x"}, {"6x40x70x", "0, 2", "40x"}, {"2x3x4x5x", "3, 1", "2x4x"},
        {"3000x16x", "0", "16x"},   {"9x2100x", "0", "2100x"},   {"200x200x", "0, 1", ""},
        {"5x0x3x", "1", "5x3x"},    {"5x1x3x", "1", "5x3x"},     {"4x3x", "", "4x3x"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!in = tensor<%sf32>\n!out = tensor<%sf32>\n"
                 "func.func @main(%%x: !in, %%init: tensor<f32>) -> !out {\n"
                 "  %%y = stablehlo.multiply %%x, %%x : !in\n"
                 "  %%z = stablehlo.reduce(%%y init: %%init) applies stablehlo.add across "
                 "dimensions = [%s] : (!in, tensor<f32>) -> !out\n"
                 "  return %%z : !out\n}",
                 cases[i].from, cases[i].to, cases[i].dimensions);
        expect_tuned_as_plain(text, i);
    }
}

/* The body keeps the first of equal elements, so it shows any change of order. */
Test(plan, keeps_the_order_of_a_body_with_several_results)
{
    expect_tuned_as_plain(
        "!s = tensor<f32>\n!n = tensor<i32>\n"
        "func.func @main(%x: tensor<7x301xf32>, %low: !s, %none: !n) -> (tensor<7xf32>, "
        "tensor<7xi32>) {\n"
        "  %i = stablehlo.iota dim = 1 : tensor<7x301xi32>\n"
        "  %r:2 = stablehlo.reduce(%x init: %low), (%i init: %none) across dimensions = [1] :\n"
        "      (tensor<7x301xf32>, tensor<7x301xi32>, !s, !n) -> (tensor<7xf32>, tensor<7xi32>)\n"
        "    reducer(%a: !s, %b: !s) (%j: !n, %k: !n) {\n"
        "    %keep = stablehlo.compare GE, %a, %b : (!s, !s) -> tensor<i1>\n"
        "    %v = stablehlo.select %keep, %a, %b : tensor<i1>, !s\n"
        "    %w = stablehlo.select %keep, %j, %k : tensor<i1>, !n\n"
        "    stablehlo.return %v, %w : !s, !n\n  }\n"
        "  return %r#0, %r#1 : tensor<7xf32>, tensor<7xi32>\n}",
        1);
}

Test(plan, fuses_a_lookup_of_rows_into_its_reader)
{
    expect_tuned_as_plain(
        "!rows = tensor<40x9x50xf32>\n"
        "func.func @main(%table: tensor<3x50xf32>, %ids: tensor<40x9x1xi32>, %init: tensor<f32>)\n"
        "    -> (tensor<40x50xf32>, !rows) {\n"
        "  %rows = \"stablehlo.gather\"(%table, %ids) <{slice_sizes = array<i64: 1, 50>,\n"
        "    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0],\n"
        "    start_index_map = [0], index_vector_dim = 2>}> : (tensor<3x50xf32>, "
        "tensor<40x9x1xi32>) -> !rows\n"
        "  %sum = stablehlo.reduce(%rows init: %init) applies stablehlo.add across dimensions = "
        "[1] :\n"
        "    (!rows, tensor<f32>) -> tensor<40x50xf32>\n"
        "  return %sum, %rows : tensor<40x50xf32>, !rows\n}",
        2);
}

/* The table is computed, transposed and reversed, and some indices lie outside on either side. */
Test(plan, fuses_a_gather_of_elements_with_its_indices_and_its_reader)
{
    static const struct {
        const char *element, *index, *rows, *joined;
    } cases[] = {{"f32", "i32", "11", "%ij"},
                 {"i8", "ui32", "300", "%ij"},
                 {"f64", "i64", "4000", "%ij"},
                 {"bf16", "ui64", "64", "%given"},
                 {"complex<f64>", "i32", "33", "%given"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        const char *e = cases[i].element, *n = cases[i].index, *rows = cases[i].rows;
        snprintf(text, sizeof text,
                 "!t = tensor<4x4x%s>\n!out = tensor<%sx7x%s>\n"
                 "!one = tensor<%sx7x1x%s>\n!two = tensor<%sx7x2x%s>\n"
                 "func.func @main(%%x: !t, %%i: !one, %%given: !two, %%y: !out) -> !out {\n"
                 "  %%a = stablehlo.add %%x, %%x : !t\n"
                 "  %%b = stablehlo.transpose %%a, dims = [1, 0] : (!t) -> !t\n"
                 "  %%table = stablehlo.reverse %%b, dims = [0] : !t\n"
                 "  %%j = stablehlo.multiply %%i, %%i : !one\n"
                 "  %%ij = stablehlo.concatenate %%i, %%j, dim = 2 : (!one, !one) -> !two\n"
                 "  %%g = \"stablehlo.gather\"(%%table, %s) <{slice_sizes = array<i64: 1, 1>,\n"
                 "    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1],\n"
                 "    start_index_map = [1, 0], index_vector_dim = 2>}> : (!t, !two) -> !out\n"
                 "  %%z = stablehlo.subtract %%g, %%y : !out\n"
                 "  return %%z : !out\n}",
                 e, rows, e, rows, n, rows, n, cases[i].joined);
        expect_tuned_as_plain(text, i);
    }
}

/* Each turn reads the table anywhere, so it may not make the next one in its place. */
Test(plan, keeps_a_table_whole_until_a_gather_has_read_it)
{
    expect_tuned_as_plain(
        "!v = tensor<5000xi32>\n!n = tensor<i32>\n"
        "func.func @main(%x: !v, %step: !v) -> !v {\n"
        "  %zero = stablehlo.constant dense<0> : !n\n"
        "  %r:2 = stablehlo.while(%turn = %zero, %v = %x) : !n, !v cond {\n"
        "    %end = stablehlo.constant dense<20> : !n\n"
        "    %go = stablehlo.compare LT, %turn, %end : (!n, !n) -> tensor<i1>\n"
        "    stablehlo.return %go : tensor<i1>\n  } do {\n"
        "    %g = \"stablehlo.gather\"(%v, %v) <{slice_sizes = array<i64: 1>,\n"
        "      dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0],\n"
        "      start_index_map = [0], index_vector_dim = 1>}> : (!v, !v) -> !v\n"
        "    %a = stablehlo.add %g, %v : !v\n"
        "    %b = stablehlo.add %a, %step : !v\n"
        "    %one = stablehlo.constant dense<1> : !n\n"
        "    %next = stablehlo.add %turn, %one : !n\n"
        "    stablehlo.return %next, %b : !n, !v\n  }\n"
        "  return %r#1 : !v\n}",
        3);
}

Test(plan, repeats_short_rows)
{
    expect_tuned_as_plain("func.func @main(%x: tensor<9000x3xf32>) -> tensor<9000x2x3xf32> {\n"
                          "  %y = stablehlo.broadcast_in_dim %x, dims = [0, 2] :\n"
                          "    (tensor<9000x3xf32>) -> tensor<9000x2x3xf32>\n"
                          "  return %y : tensor<9000x2x3xf32>\n}",
                          4);
}

Test(plan, gives_an_epilogue_parts_of_rows)
{
    expect_tuned_as_plain(
        "!out = tensor<70x600xf32>\n"
        "func.func @main(%a: tensor<70x20xf32>, %b: tensor<20x600xf32>, %c: tensor<600xf32>,\n"
        "    %d: tensor<600x70xf32>) -> (!out, tensor<42000xf32>) {\n"
        "  %p = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] :\n"
        "    (tensor<70x20xf32>, tensor<20x600xf32>) -> !out\n"
        "  %bias = stablehlo.broadcast_in_dim %c, dims = [1] : (tensor<600xf32>) -> !out\n"
        "  %turned = stablehlo.transpose %d, dims = [1, 0] : (tensor<600x70xf32>) -> !out\n"
        "  %q = stablehlo.add %p, %bias : !out\n"
        "  %r = stablehlo.maximum %q, %turned : !out\n"
        "  %flat = stablehlo.reshape %r : (!out) -> tensor<42000xf32>\n"
        "  %i = stablehlo.iota dim = 0 : tensor<42000xf32>\n"
        "  %s = stablehlo.add %flat, %i : tensor<42000xf32>\n"
        "  return %q, %s : !out, tensor<42000xf32>\n}",
        3);
}

Test(plan, traces_ops_that_broadcast_by_themselves)
{
    expect_tuned_as_plain(
        "!x = tensor<9x12x40xf32>\n!f = tensor<12xf32>\n!z = tensor<9x12x40xcomplex<f64>>\n"
        "func.func @main(%x: !x, %scale: !f, %offset: !f, %mean: !f, %y: tensor<12x1xf32>) -> !z "
        "{\n"
        "  %variance = stablehlo.constant dense<3.5> : !f\n"
        "  %n = \"stablehlo.batch_norm_inference\"(%x, %scale, %offset, %mean, %variance)\n"
        "    {epsilon = 0.5 : f32, feature_index = 1 : i64} : (!x, !f, !f, !f, !f) -> !x\n"
        "  %d = chlo.broadcast_subtract %y, %n : (tensor<12x1xf32>, !x) -> !x\n"
        "  %z = stablehlo.convert %d : (!x) -> !z\n"
        "  return %z : !z\n}",
        4);
}

Test(plan, a_dot_reads_operands_before_they_are_widened)
{
    expect_tuned_as_plain(
        "!out = tensor<40x50xf32>\n"
        "func.func @main(%a: tensor<30x40xbf16>, %b: tensor<30x50xi8>) -> !out {\n"
        "  %x = stablehlo.convert %a : (tensor<30x40xbf16>) -> tensor<30x40xf32>\n"
        "  %y = stablehlo.convert %b : (tensor<30x50xi8>) -> tensor<30x50xf32>\n"
        "  %t = stablehlo.transpose %x, dims = [1, 0] : (tensor<30x40xf32>) -> tensor<40x30xf32>\n"
        "  %p = stablehlo.dot_general %t, %y, contracting_dims = [1] x [0] :\n"
        "    (tensor<40x30xf32>, tensor<30x50xf32>) -> !out\n"
        "  return %p : !out\n}",
        5);
}

Test(plan, prefetches_for_operands_larger_than_the_cache)
{
    expect_tuned_as_plain("!m = tensor<525001xf32>\n"
                          "func.func @main(%x: !m, %y: !m) -> !m {\n"
                          "  %z = stablehlo.subtract %x, %y : !m\n  return %z : !m\n}",
                          6);
}

/* Softmax, repeated as often as the run is told. */
static const char *const looped_softmax =
    "!m = tensor<96x700xf32>\n!r = tensor<96xf32>\n!n = tensor<i32>\n"
    "func.func @main(%x: !m, %turns: !n) -> !m {\n"
    "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
    "  %one = stablehlo.constant dense<1> : !n\n"
    "  %y:2 = stablehlo.while(%m = %x, %left = %turns) : !m, !n cond {\n"
    "    %more = stablehlo.compare GE, %left, %one : (!n, !n) -> tensor<i1>\n"
    "    stablehlo.return %more : tensor<i1>\n  } do {\n"
    "    %e = stablehlo.exponential %m : !m\n"
    "    %sum = stablehlo.reduce(%e init: %zero) applies stablehlo.add across dimensions = [1] :\n"
    "      (!m, tensor<f32>) -> !r\n"
    "    %all = stablehlo.broadcast_in_dim %sum, dims = [0] : (!r) -> !m\n"
    "    %p = stablehlo.divide %e, %all : !m\n"
    "    %less = stablehlo.subtract %left, %one : !n\n"
    "    stablehlo.return %p, %less : !m, !n\n  }\n"
    "  return %y#0 : !m\n}";

typedef struct rig {
    atomic_long allocations, live, failing; /* the number of the allocation that fails, or 0 */
    thlo_context *ctx;
    thlo_module *module;
    thlo_program *program;
    thlo_tensor *inputs[2];
} rig;

static void *counted_allocate(void *user, size_t size, size_t alignment)
{
    rig *r = user;
    if (++r->allocations == r->failing)
        return NULL;
    r->live++;
    return aligned_alloc(alignment, size);
}

static void counted_release(void *user, void *memory)
{
    ((rig *)user)->live--;
    free(memory);
}

static void set_rows(rig *r, int64_t rows)
{
    thlo_tensor_free(r->inputs[0]);
    cr_assert_eq(
        thlo_tensor_new(r->ctx, THLO_F32, (int64_t[]){rows, WIDTH}, 2, NULL, r->inputs, NULL),
        THLO_OK);
    float *data = thlo_tensor_data(r->inputs[0]);
    for (int64_t i = 0; i < rows * WIDTH; i++)
        data[i] = (float)(i * i % 97) / 13;
}

static void open_rig(rig *r, const char *text, int threads)
{
    static int32_t turns = 3;
    cr_assert_eq(thlo_context_new(counted_allocate, counted_release, r, &r->ctx), THLO_OK);
    thlo_context_set(r->ctx, THLO_OPTION_THREADS, threads);
    cr_assert_eq(thlo_parse(r->ctx, "test", text, strlen(text), &r->module, NULL), THLO_OK);
    cr_assert_eq(thlo_compile(r->module, NULL, &r->program, NULL), THLO_OK);
    cr_assert_eq(thlo_tensor_new(r->ctx, THLO_I32, NULL, 0, &turns, &r->inputs[1], NULL), THLO_OK);
    set_rows(r, ROWS);
}

static void close_rig(rig *r)
{
    thlo_tensor_free(r->inputs[0]);
    thlo_tensor_free(r->inputs[1]);
    thlo_program_free(r->program);
    thlo_module_free(r->module);
    thlo_context_free(r->ctx);
    cr_assert_eq(r->live, 0);
}

static void *run_rig(void *user)
{
    rig *r = user;
    thlo_tensor *output = NULL;
    thlo_run(r->program, r->inputs, 2, &output, 1, NULL);
    return output;
}

Test(plan, a_warm_run_allocates_nothing)
{
    rig r = {0};
    open_rig(&r, looped_softmax, 2);
    thlo_tensor *output = run_rig(&r);
    const long before = r.allocations;
    cr_assert_eq(thlo_run(r.program, r.inputs, 2, &output, 1, NULL), THLO_OK);
    cr_expect_eq(r.allocations, before);
    thlo_tensor_free(output);
    close_rig(&r);
}

static void count_step(void *user, size_t step, const char *op, size_t line, const char *method)
{
    (void)step, (void)line;
    int *counts = user;
    counts[0] += !strcmp(method, "fused") && !strcmp(op, "stablehlo.divide");
    counts[1] += !strcmp(method, "fused");
    counts[2] += !strcmp(method, "copy");
    counts[3] += !strcmp(method, "direct");
}

Test(plan, a_softmax_is_one_step_that_updates_its_loop_in_place)
{
    rig r = {0};
    open_rig(&r, looped_softmax, 1);
    thlo_tensor *output = NULL;
    int counts[4] = {0};
    cr_assert_eq(thlo_run_observed(r.program, r.inputs, 2, &output, 1, count_step, counts, NULL),
                 THLO_OK);
    cr_expect_eq(counts[0], 3);
    cr_expect_eq(counts[1], 3);
    cr_expect_eq(counts[2], 1);      /* of the matrix argument, which may not be overwritten */
    cr_expect_leq(counts[3], 2 + 3); /* the counter, the test and the jumps between the turns */
    thlo_tensor_free(output);
    close_rig(&r);
}

Test(plan, runs_at_once_and_on_any_threads_give_the_same_bits)
{
    rig alone = {0}, shared = {0};
    open_rig(&alone, looped_softmax, 1);
    open_rig(&shared, looped_softmax, 3);
    thlo_tensor *wanted = run_rig(&alone);
    pthread_t threads[4];
    for (size_t i = 0; i < 4; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, run_rig, &shared), 0);
    for (size_t i = 0; i < 4; i++) {
        void *found;
        pthread_join(threads[i], &found);
        cr_assert_arr_eq(thlo_tensor_data(found), thlo_tensor_data(wanted),
                         thlo_tensor_bytes(wanted));
        thlo_tensor_free(found);
    }
    thlo_tensor_free(wanted);
    close_rig(&alone);
    close_rig(&shared);
}

static const char *const any_rows = "!m = tensor<?x700xf32>\n"
                                    "func.func @main(%x: !m, %unused: tensor<i32>) -> !m {\n"
                                    "  %y = stablehlo.add %x, %x : !m\n  return %y : !m\n}";

Test(plan, plans_for_shapes_are_reused_and_few_are_kept)
{
    rig r = {0};
    open_rig(&r, any_rows, 1);
    long live = 0;
    for (int64_t rows = 1; rows <= 20; rows++) {
        set_rows(&r, rows);
        thlo_tensor *output = run_rig(&r);
        const long before = r.allocations;
        cr_assert_eq(thlo_run(r.program, r.inputs, 2, &output, 1, NULL), THLO_OK);
        cr_expect_eq(r.allocations, before);
        const size_t last = (size_t)rows * WIDTH - 1;
        cr_expect_eq(((float *)thlo_tensor_data(output))[last],
                     2 * ((float *)thlo_tensor_data(r.inputs[0]))[last]);
        thlo_tensor_free(output);
        live = rows == 10 ? r.live : live;
    }
    cr_expect_eq(r.live, live);
    close_rig(&r);
}

Test(plan, any_allocation_may_fail)
{
    const char *const texts[] = {looped_softmax, any_rows};
    for (size_t i = 0; i < 2; i++) {
        thlo_status status = THLO_NO_MEMORY;
        for (long failing = 1; status != THLO_OK; failing++) {
            rig r = {0};
            open_rig(&r, texts[i], 1);
            thlo_program_free(r.program);
            thlo_tensor *output = NULL;
            r.failing = r.allocations + failing;
            status = thlo_compile(r.module, NULL, &r.program, NULL);
            if (status == THLO_OK)
                status = thlo_run(r.program, r.inputs, 2, &output, 1, NULL);
            cr_assert_eq(status, r.allocations < r.failing ? THLO_OK : THLO_NO_MEMORY);
            thlo_tensor_free(output);
            close_rig(&r);
        }
    }
}
