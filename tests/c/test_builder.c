/* What the builder refuses, and what it leaves behind. The generated tests build each op. */
#include <stdlib.h>
#include <string.h>

#include <tablehlo.h>

#include "support/programs.h"

static fixture f;
static thlo_builder *b;
static const thlo_type *matrix;
static const thlo_value *x;

static void begin_main(void)
{
    cr_assert_eq(thlo_context_new(NULL, NULL, NULL, &f.ctx), THLO_OK);
    cr_assert_eq(thlo_diag_new(f.ctx, &f.diag), THLO_OK);
    cr_assert_eq(thlo_builder_new(f.ctx, "built", &b, f.diag), THLO_OK);
    matrix = thlo_make_tensor_type(b, THLO_F32, (int64_t[]){2, 3}, 2);
    x = thlo_region_argument(thlo_begin_function(b, "main", &matrix, 1), 0);
}

static void clean_up(void)
{
    thlo_builder_free(b);
    close_program(&f);
}

TestSuite(builder, .init = begin_main, .fini = clean_up);

static thlo_status finish(void)
{
    const thlo_status status = thlo_builder_finish(b, &f.module);
    b = NULL;
    return status;
}

static void expect_one_error(const void *outcome, thlo_status status, const char *label)
{
    cr_expect_null(outcome);
    cr_expect_eq(thlo_builder_take_status(b), status);
    cr_expect_eq(thlo_diag_count(f.diag), 1);
    cr_expect_str_eq(thlo_diag_label(f.diag, 0), label);
    thlo_diag_clear(f.diag);
}

static void expect_module(const char *wanted)
{
    cr_assert_eq(finish(), THLO_OK, "%s", diagnostics(&f));
    cr_expect_eq(thlo_verify(f.module, f.diag), THLO_OK);
    fixture parsed = open_program(wanted, THLO_PROFILE_UPSTREAM);
    char *built = printed(f.module, THLO_FORM_GENERIC),
         *read = printed(parsed.module, THLO_FORM_GENERIC);
    cr_expect_str_eq(built, read);
    free(built);
    free(read);
    close_program(&parsed);
}

static void expect_main_is_identity(void)
{
    thlo_end_function(b, &x, 1);
    expect_module("module { func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {"
                  "return %x : tensor<2x3xf32> } }");
}

Test(builder, a_refusal_is_data_and_changes_nothing)
{
    thlo_builder_set_location(b, "a \"b\".R", 7, 2);
    thlo_builder_set_attr(b, "note", thlo_make_attr(b, "1 : i32"));
    const thlo_value *sliced =
        thlo_build_slice(b, x, (int64_t[]){0, 0}, 2, (int64_t[]){2, 9}, 2, (int64_t[]){1, 1}, 2);
    cr_expect_str_eq(thlo_diag_op(f.diag, 0), "stablehlo.slice");
    cr_expect(strstr(thlo_diag_origin(f.diag, 0), ".R:7:2"));
    bool shown = false;
    for (size_t i = 0; i < thlo_diag_value_count(f.diag, 0); i++)
        shown |= strcmp(thlo_diag_value_name(f.diag, 0, i), "limit_indices") == 0 &&
                 strcmp(thlo_diag_value_text(f.diag, 0, i), "[2, 9]") == 0;
    cr_expect(shown);
    expect_one_error(thlo_build_tanh(b, thlo_build_add(b, sliced, x)), THLO_INVALID, "slice_c3");
    thlo_builder_set_location(b, NULL, 0, 0);
    expect_main_is_identity();
}

Test(builder, a_failure_that_is_not_taken_fails_the_module)
{
    thlo_build_transpose(b, x, (int64_t[]){0, 0}, 2);
    thlo_end_function(b, &x, 1);
    cr_expect_eq(finish(), THLO_INVALID);
    cr_expect_null(f.module);
}

Test(builder, an_open_body_fails_the_module)
{
    cr_expect_eq(finish(), THLO_USAGE);
}

Test(builder, misuse_is_refused)
{
    const thlo_type *scalar = thlo_make_type(b, "tensor<ui4>");
    expect_one_error(thlo_build_tanh(b, NULL), THLO_USAGE, "usage");
    expect_one_error(thlo_build(b, "stablehlo.tan_h", &x, 1, NULL, 0), THLO_INVALID, "unknown_op");
    expect_one_error(thlo_build(b, "stablehlo.add", &x, 1, NULL, 0), THLO_INVALID, "structure");
    expect_one_error(thlo_build(b, "stablehlo.reshape", &x, 1, NULL, 0), THLO_INVALID, "infer");
    expect_one_error(thlo_build_compare(b, x, x, (thlo_comparison_direction)7), THLO_USAGE,
                     "usage");
    expect_one_error(thlo_make_type(b, "tensor<2x"), THLO_INVALID, "syntax");
    expect_one_error(thlo_make_attr(b, "1 2"), THLO_INVALID, "syntax");
    expect_one_error(thlo_make_tensor_type(b, THLO_F32, (int64_t[]){-2}, 1), THLO_USAGE, "usage");
    expect_one_error(thlo_make_integer(b, THLO_I8, 128), THLO_USAGE, "usage");
    expect_one_error(thlo_make_elements(b, matrix, (float[]){1, 2}, 8), THLO_USAGE, "usage");
    expect_one_error(thlo_make_elements(b, scalar, "\x10", 1), THLO_USAGE, "usage");
    expect_one_error(thlo_end_region(b), THLO_USAGE, "usage");
    thlo_builder_set_attr(b, "permutation", thlo_make_integers(b, (int64_t[]){0, 1}, 2));
    expect_one_error(thlo_build_transpose(b, x, (int64_t[]){1, 0}, 2), THLO_USAGE, "usage");
    expect_main_is_identity();
}

Test(builder, values_and_regions_stay_where_they_belong)
{
    const thlo_value *inner = thlo_region_argument(thlo_begin_region(b, &matrix, 1), 0);
    thlo_build_return(b, &x, 1);
    expect_one_error(thlo_build_tanh(b, x), THLO_INVALID, "structure");
    const thlo_region *region = thlo_end_region(b);
    expect_one_error(thlo_build_tanh(b, inner), THLO_USAGE, "usage");
    expect_one_error(thlo_build(b, "my.op", NULL, 0, (const thlo_region *[]){region, region}, 2),
                     THLO_USAGE, "usage");
    expect_one_error(thlo_build_func_func(
                         b, "f", thlo_make_type(b, "(tensor<2x3xf32>) -> tensor<2x3xf32>"), region),
                     THLO_INVALID, "structure");
    thlo_begin_function(b, "other", NULL, 0);
    expect_one_error(thlo_end_function(b, &x, 1), THLO_USAGE, "usage");
    expect_main_is_identity();
}

Test(builder, functions_are_defined_midway_and_once)
{
    for (int turn = 0; turn < 2; turn++) {
        const thlo_value *y = thlo_region_argument(thlo_begin_function(b, "same", &matrix, 1), 0);
        thlo_builder_set_attr(b, "sym_visibility", thlo_make_string(b, "private", 7));
        const thlo_region *ended = thlo_end_function(b, &y, 1);
        if (turn)
            expect_one_error(ended, THLO_INVALID, "structure");
    }
    thlo_builder_set_location(b, "f.go", 3, 4);
    const thlo_value *called = thlo_op_result(thlo_build_func_call(b, &x, 1, "same"), 0);
    thlo_builder_set_location(b, NULL, 0, 0);
    thlo_end_function(b, &called, 1);
    thlo_builder_set_attr(b, "sym_name", thlo_make_string(b, "m", 1));
    expect_module("module @m {"
                  "func.func private @same(%y: tensor<2x3xf32>) -> tensor<2x3xf32> {"
                  "  return %y : tensor<2x3xf32> }"
                  "func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {"
                  "  %0 = call @same(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32> loc(\"f.go\":3:4)"
                  "  return %0 : tensor<2x3xf32> } }");
}

Test(builder, nesting_has_a_limit)
{
    thlo_context_set(f.ctx, THLO_OPTION_MAX_NESTING, 3);
    cr_expect(thlo_begin_region(b, NULL, 0));
    expect_one_error(thlo_begin_region(b, NULL, 0), THLO_LIMIT, "limit");
    cr_expect_null(thlo_build_tanh(b, x));
    cr_expect_null(thlo_end_region(b));
    thlo_end_region(b);
    thlo_builder_take_status(b);
    expect_main_is_identity();
}

Test(builder, infers_by_name_from_fields)
{
    const thlo_type *types[] = {matrix, thlo_make_type(b, "tensor<3x?xf32>")};
    const thlo_type *element = thlo_make_element_type(b, THLO_F64);
    thlo_builder_set_attr(b, "lhs_contracting_dimensions",
                          thlo_make_integers(b, (int64_t[]){1}, 1));
    thlo_builder_set_attr(b, "rhs_contracting_dimensions", thlo_make_attr(b, "array<i64: 0>"));
    thlo_builder_set_result_types(b, &element, 1);
    const thlo_type *signature = thlo_builder_infer(b, "stablehlo.dot_general", types, 2, NULL, 0);
    cr_assert(signature, "%s", diagnostics(&f));
    const thlo_type *result = thlo_type_output(signature, 0);
    cr_assert_eq(thlo_type_rank(result), 2);
    cr_expect_arr_eq(thlo_type_dims(result), ((int64_t[]){2, -1}), 2 * sizeof(int64_t));
    cr_expect_eq(thlo_type_dtype(result), THLO_F64);
    expect_main_is_identity();
}

typedef struct budget {
    long left, live;
} budget;

static void *allocate_within(void *user, size_t size, size_t alignment)
{
    budget *memory = user;
    if (memory->left-- == 0)
        return NULL;
    memory->live++;
    return aligned_alloc(alignment, size);
}

static void release_within(void *user, void *block)
{
    ((budget *)user)->live--;
    free(block);
}

/* The name's length shifts where the arena's chunks run out. */
static thlo_status build_sums(thlo_context *ctx, const char *name)
{
    thlo_builder *own;
    if (thlo_builder_new(ctx, name, &own, NULL) != THLO_OK)
        return THLO_NO_MEMORY;
    const thlo_type *scalar = thlo_make_type(own, "tensor<f32>");
    const thlo_value *sum = thlo_region_argument(thlo_begin_function(own, "main", &scalar, 1), 0);
    for (int i = 0; i < 3; i++) {
        thlo_builder_set_location(own, "sums.c", 1, 1);
        const thlo_value *one =
            thlo_build_constant(own, thlo_make_elements(own, scalar, &(float){1}, 4));
        const thlo_region *body = thlo_begin_region(own, (const thlo_type *[]){scalar, scalar}, 2);
        const thlo_value *added =
            thlo_build_add(own, thlo_region_argument(body, 0), thlo_region_argument(body, 1));
        thlo_build_return(own, &added, 1);
        sum = thlo_op_result(
            thlo_build_reduce(own, &sum, 1, &one, 1, NULL, 0, thlo_end_region(own)), 0);
    }
    thlo_end_function(own, &sum, 1);
    thlo_module *module;
    const thlo_status status = thlo_builder_finish(own, &module);
    thlo_module_free(module);
    return status;
}

Test(builder, every_allocation_can_fail)
{
    char name[4000] = {0};
    for (size_t size = 0; size + 16 < sizeof name; size += 16) {
        memset(name, 'n', size);
        for (long failing = 1;; failing++) {
            budget memory = {failing, 0};
            thlo_context *ctx;
            thlo_context_new(allocate_within, release_within, &memory, &ctx);
            const thlo_status status = build_sums(ctx, name);
            thlo_context_free(ctx);
            if (memory.live || status != (memory.left < 0 ? THLO_NO_MEMORY : THLO_OK))
                cr_assert_fail("allocation %ld: status %d, %ld leaked", failing, status,
                               memory.live);
            if (memory.left >= 0)
                break;
        }
    }
}
