/* Where each folding op finds its result's element type. A verdict cannot show it under `hlo`,
 * which lets any real float be declared, so these tests infer it. */
#include <tablehlo/builder.h>

#include "ir/type.h"
#include "support/programs.h"

typedef struct folding {
    const char *op, *attribute, *value, *operands[3];
    bool selects;
    thlo_dtype under_hlo;
} folding;

/* Inputs are f16, init values and updates f32, and the body works in f64. */
static const folding foldings[] = {
    {"stablehlo.reduce",
     "dimensions",
     "array<i64: 0>",
     {"tensor<2xf16>", "tensor<f32>"},
     false,
     THLO_F64},
    {"stablehlo.reduce_window",
     "window_dimensions",
     "array<i64: 1>",
     {"tensor<2xf16>", "tensor<f32>"},
     false,
     THLO_F32},
    {"stablehlo.select_and_scatter",
     "window_dimensions",
     "array<i64: 1>",
     {"tensor<2xf16>", "tensor<2xf16>", "tensor<f32>"},
     true,
     THLO_F16},
    {"stablehlo.scatter",
     "scatter_dimension_numbers",
     "#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>",
     {"tensor<2xf16>", "tensor<i32>", "tensor<f32>"},
     false,
     THLO_F16},
};

/* A region on two scalars, which returns their sum or their comparison. */
static const thlo_region *body(thlo_builder *builder, const char *type, bool compares)
{
    const thlo_type *scalar = thlo_make_type(builder, type);
    const thlo_region *region =
        thlo_begin_region(builder, (const thlo_type *[]){scalar, scalar}, 2);
    const thlo_value *pair[] = {thlo_region_argument(region, 0), thlo_region_argument(region, 1)};
    if (compares)
        thlo_builder_set_attr(builder, "comparison_direction",
                              thlo_make_attr(builder, "#stablehlo<comparison_direction GE>"));
    const thlo_value *result = thlo_op_result(
        thlo_build(builder, compares ? "stablehlo.compare" : "stablehlo.add", pair, 2, NULL, 0), 0);
    thlo_build(builder, "stablehlo.return", &result, 1, NULL, 0);
    return thlo_end_region(builder);
}

static thlo_dtype inferred(const folding *fold, thlo_profile profile)
{
    fixture f = open_program("module {}", profile);
    thlo_builder *builder;
    cr_assert_eq(thlo_builder_new(f.ctx, "test", &builder, f.diag), THLO_OK);
    thlo_begin_function(builder, "main", NULL, 0);
    const thlo_type *operands[3];
    const thlo_region *regions[2];
    size_t operand_count = 0, region_count = 0;
    for (; operand_count < 3 && fold->operands[operand_count]; operand_count++)
        operands[operand_count] = thlo_make_type(builder, fold->operands[operand_count]);
    if (fold->selects)
        regions[region_count++] = body(builder, "tensor<f16>", true);
    regions[region_count++] = body(builder, "tensor<f64>", false);
    thlo_builder_set_attr(builder, fold->attribute, thlo_make_attr(builder, fold->value));
    const thlo_type *signature =
        thlo_builder_infer(builder, fold->op, operands, operand_count, regions, region_count);
    cr_assert_not_null(signature, "%s", diagnostics(&f));
    const thlo_dtype dtype = signature->outputs.at[0]->element.dtype;
    thlo_builder_free(builder);
    close_program(&f);
    return dtype;
}

Test(mixed_folds, upstream_takes_the_bodys_type_and_hlo_each_ops_own)
{
    for (size_t i = 0; i < sizeof foldings / sizeof *foldings; i++) {
        const folding *fold = &foldings[i];
        cr_expect_eq(inferred(fold, THLO_PROFILE_UPSTREAM), THLO_F64, "%s", fold->op);
        cr_expect_eq(inferred(fold, THLO_PROFILE_HLO), fold->under_hlo, "%s", fold->op);
    }
}
