/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_chlo_square, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.square\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[9.0, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.square", "");
}

Test(op_chlo_square, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.square\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[3.0, -0.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.square", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_chlo_square, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.square\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_square, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.square\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "square_x1");
}

Test(op_chlo_square, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.square\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "square_s1");
}

Test(op_chlo_conj, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo.conj\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<1xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<1xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(1.0, -2.0)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  func.return %out0 : tensor<1xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.conj", "");
}

Test(op_chlo_conj, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<1x$T>) -> (tensor<1x$R>) {\n"
         "  %out0 = \"chlo.conj\"(%in0) : (tensor<1x$T>) -> (tensor<1x$R>)\n"
         "  func.return %out0 : tensor<1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1xcomplex<f32>>) -> tensor<1x$S>\n"
         "  func.return %made0 : tensor<1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.conj", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_chlo_conj, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo.conj\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_conj, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xi1>) -> () {\n"
        "  %out0 = \"chlo.conj\"(%in0) : (tensor<1xi1>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "conj_x1");
}

Test(op_chlo_conj, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo.conj\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<7x7xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "conj_s1");
}

Test(op_chlo_tan, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.5574077]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.tan", "");
}

Test(op_chlo_tan, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.tan\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.tan", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_chlo_tan, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_tan, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.tan\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "tan_x1");
}

Test(op_chlo_tan, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "tan_s1");
}

Test(op_chlo_asin, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asin\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.5235988, -1.5707964]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.asin", "");
}

Test(op_chlo_asin, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.asin\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.5, -1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.asin", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_asin, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asin\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_asin, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.asin\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "asin_x1");
}

Test(op_chlo_asin, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asin\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "asin_s1");
}

Test(op_chlo_acos, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acos\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 3.1415927]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.acos", "");
}

Test(op_chlo_acos, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.acos\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, -1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.acos", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_acos, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acos\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_acos, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.acos\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "acos_x1");
}

Test(op_chlo_acos, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acos\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "acos_s1");
}

Test(op_chlo_atan, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.7853982]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.atan", "");
}

Test(op_chlo_atan, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.atan\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.atan", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_atan, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_atan, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.atan\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "atan_x1");
}

Test(op_chlo_atan, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atan\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "atan_s1");
}

Test(op_chlo_sinh, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.1752012]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.sinh", "");
}

Test(op_chlo_sinh, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, -1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.sinh", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_chlo_sinh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_sinh, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sinh_x1");
}

Test(op_chlo_sinh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "sinh_s1");
}

Test(op_chlo_cosh, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.5430806]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.cosh", "");
}

Test(op_chlo_cosh, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, -1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.cosh", programs, THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

Test(op_chlo_cosh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_cosh, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cosh_x1");
}

Test(op_chlo_cosh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cosh_s1");
}

Test(op_chlo_asinh, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6931472]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.asinh", "");
}

Test(op_chlo_asinh, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 0.75]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.asinh", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_asinh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_asinh, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "asinh_x1");
}

Test(op_chlo_asinh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "asinh_s1");
}

Test(op_chlo_acosh, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6931472]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.acosh", "");
}

Test(op_chlo_acosh, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 1.25]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.acosh", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_acosh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_acosh, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "acosh_x1");
}

Test(op_chlo_acosh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "acosh_s1");
}

Test(op_chlo_atanh, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6931472]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.atanh", "");
}

Test(op_chlo_atanh, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 0.6]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.atanh", programs, THLO_SET_FLOAT | THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo_atanh, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_atanh, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "atanh_x1");
}

Test(op_chlo_atanh, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "atanh_s1");
}

Test(op_chlo__asin_acos_kernel, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<1xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(0.0, -0.75)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<1xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<1xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(1.25, 0.6931472)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  func.return %out0 : tensor<1xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo._asin_acos_kernel", "");
}

Test(op_chlo__asin_acos_kernel, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<1x$T>) -> (tensor<1x$R>) {\n"
         "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1x$T>) -> (tensor<1x$R>)\n"
         "  func.return %out0 : tensor<1x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<1x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[(0.0, -0.75)]> : tensor<1xcomplex<f32>>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<1xcomplex<f32>>) -> tensor<1x$S>\n"
         "  func.return %made0 : tensor<1x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo._asin_acos_kernel", programs, THLO_ONLY(THLO_BC32) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_C128));
}

Test(op_chlo__asin_acos_kernel, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(0.0, -0.75)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo__asin_acos_kernel, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1xi1>) -> () {\n"
        "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1xi1>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "_asin_acos_kernel_x1");
}

Test(op_chlo__asin_acos_kernel, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(0.0, -0.75)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<7x7xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "_asin_acos_kernel_s1");
}

Test(op_chlo_erf, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.8427008]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.erf", "");
}

Test(op_chlo_erf, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.erf\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.erf", programs, THLO_SET_FLOAT);
}

Test(op_chlo_erf, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_erf, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.erf\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erf_x1");
}

Test(op_chlo_erf, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erf_s1");
}

Test(op_chlo_erfc, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.5417258e-08]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.erfc", "");
}

Test(op_chlo_erfc, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 4.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.erfc", programs, THLO_SET_FLOAT);
}

Test(op_chlo_erfc, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_erfc, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erfc_x1");
}

Test(op_chlo_erfc, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erfc_s1");
}

Test(op_chlo_erf_inv, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.47693628]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.erf_inv", "");
}

Test(op_chlo_erf_inv, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, -0.5]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.erf_inv", programs, THLO_SET_FLOAT);
}

Test(op_chlo_erf_inv, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_erf_inv, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erf_inv_x1");
}

Test(op_chlo_erf_inv, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "erf_inv_s1");
}

Test(op_chlo_lgamma, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6931472]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.lgamma", "");
}

Test(op_chlo_lgamma, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 3.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.lgamma", programs, THLO_SET_FLOAT);
}

Test(op_chlo_lgamma, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_lgamma, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "lgamma_x1");
}

Test(op_chlo_lgamma, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "lgamma_s1");
}

Test(op_chlo_digamma, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-0.5772157, 0.42278433]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.digamma", "");
}

Test(op_chlo_digamma, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.digamma", programs, THLO_SET_FLOAT);
}

Test(op_chlo_digamma, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_digamma, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "digamma_x1");
}

Test(op_chlo_digamma, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "digamma_s1");
}

Test(op_chlo_bessel_i1e, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.20791042]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.bessel_i1e", "");
}

Test(op_chlo_bessel_i1e, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, -1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.bessel_i1e", programs, THLO_SET_FLOAT);
}

Test(op_chlo_bessel_i1e, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_bessel_i1e, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "bessel_i1e_x1");
}

Test(op_chlo_bessel_i1e, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xf32>) -> (tensor<7x7xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "bessel_i1e_s1");
}

Test(op_chlo_bessel_i1e, x1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xcomplex<f32>>) -> () {\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_bessel_i1e, o1_upstream_accepts)
{
    const char *program =
        "func.func @main(%in0: tensor<2xcomplex<f32>>) -> () {\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_is_inf, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[true, false, true, false]> : tensor<4xi1>} : () -> tensor<4xi1>\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.is_inf", "");
}

Test(op_chlo_is_inf, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$R>) {\n"
         "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4x$T>) -> (tensor<4x$R>)\n"
         "  func.return %out0 : tensor<4x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.is_inf", programs, THLO_SET_FLOAT);
}

Test(op_chlo_is_inf, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_is_inf, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi1>) -> () {\n"
        "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4xi1>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_inf_x1");
}

Test(op_chlo_is_inf, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4xf32>) -> (tensor<7xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_inf_s1");
}

Test(op_chlo_is_neg_inf, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[true, false, false, false]> : tensor<4xi1>} : () -> tensor<4xi1>\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.is_neg_inf", "");
}

Test(op_chlo_is_neg_inf, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$R>) {\n"
         "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4x$T>) -> (tensor<4x$R>)\n"
         "  func.return %out0 : tensor<4x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.is_neg_inf", programs, THLO_SET_FLOAT);
}

Test(op_chlo_is_neg_inf, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_is_neg_inf, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi1>) -> () {\n"
        "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4xi1>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_neg_inf_x1");
}

Test(op_chlo_is_neg_inf, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4xf32>) -> (tensor<7xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_neg_inf_s1");
}

Test(op_chlo_is_pos_inf, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<4xi1>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n"
        "func.func @expected() -> (tensor<4xi1>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[false, false, true, false]> : tensor<4xi1>} : () -> tensor<4xi1>\n"
        "  func.return %out0 : tensor<4xi1>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.is_pos_inf", "");
}

Test(op_chlo_is_pos_inf, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"i1",
         "func.func @main(%in0: tensor<4x$T>) -> (tensor<4x$R>) {\n"
         "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4x$T>) -> (tensor<4x$R>)\n"
         "  func.return %out0 : tensor<4x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<4x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<4xf32>) -> tensor<4x$S>\n"
         "  func.return %made0 : tensor<4x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.is_pos_inf", programs, THLO_SET_FLOAT);
}

Test(op_chlo_is_pos_inf, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_is_pos_inf, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<4xi1>) -> () {\n"
        "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4xi1>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_pos_inf_x1");
}

Test(op_chlo_is_pos_inf, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4xf32>) -> (tensor<7xi1>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "is_pos_inf_s1");
}

Test(op_chlo_next_after, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf8E4M3FN>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 0.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2xf8E4M3FN>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return %out0 : tensor<2xf8E4M3FN>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf8E4M3FN>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[1.125, 0.9375]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  func.return %out0 : tensor<2xf8E4M3FN>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.next_after", "");
}

Test(op_chlo_next_after, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf8E4M3FN>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 0.0]> : tensor<2xf8E4M3FN>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf8E4M3FN>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.next_after", programs, THLO_SET_FLOAT);
}

Test(op_chlo_next_after, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 0.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2xf8E4M3FN>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_next_after, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 0.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf8E4M3FN>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "next_after_x1");
}

Test(op_chlo_next_after, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2xi1>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "next_after_x2");
}

Test(op_chlo_next_after, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf8E4M3FN>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<7x7xf8E4M3FN>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "next_after_s1");
}

Test(op_chlo_polygamma, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[-0.5772157, 1.644934]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.polygamma", "");
}

Test(op_chlo_polygamma, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[0.0, 1.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[1.0, 1.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.polygamma", programs, THLO_SET_FLOAT);
}

Test(op_chlo_polygamma, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_polygamma, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "polygamma_x1");
}

Test(op_chlo_polygamma, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "polygamma_x2");
}

Test(op_chlo_polygamma, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "polygamma_s1");
}

Test(op_chlo_zeta, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[0.64493406, 1.0823232]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.zeta", "");
}

Test(op_chlo_zeta, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[2.0, 4.0]> : tensor<2xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[2.0, 1.0]> : tensor<2xf32>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xf32>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.zeta", programs, THLO_SET_FLOAT);
}

Test(op_chlo_zeta, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_zeta, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xi1>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "zeta_x1");
}

Test(op_chlo_zeta, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2xi1>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "zeta_x2");
}

Test(op_chlo_zeta, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xf32>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<7x7xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "zeta_s1");
}

Test(op_chlo_mulhi, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi8>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[100, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[100, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi8>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[39, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  func.return %out0 : tensor<2xi8>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.mulhi", "");
}

Test(op_chlo_mulhi, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>, %in1: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2x$T>, tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>, tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[100, -1]> : tensor<2xi8>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  %made1_ = stablehlo.constant dense<[100, 1]> : tensor<2xi8>\n"
         "  %made1 = stablehlo.convert %made1_ : (tensor<2xi8>) -> tensor<2x$S>\n"
         "  func.return %made0, %made1 : tensor<2x$S>, tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.mulhi", programs, THLO_SET_INTEGER);
}

Test(op_chlo_mulhi, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[100, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[100, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_mulhi, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[100, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi1>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "mulhi_x1");
}

Test(op_chlo_mulhi, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<2xi1>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[100, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi1>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "mulhi_x2");
}

Test(op_chlo_mulhi, s1)
{
    const char *program =
        "func.func @main(%in1: tensor<7x7xi8>) -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[100, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi8>, tensor<7x7xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "mulhi_s1");
}

Test(op_chlo_constant, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %out0 = \"chlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.constant", "");
}

Test(op_chlo_constant, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %out0 = \"chlo.constant\"() {value = dense<$ONE> : tensor<2x$S>} : () -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.constant", programs, THLO_SET_UNQUANTIZED);
}

Test(op_chlo_constant, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"chlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_constant, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"chlo.constant\"() {value = \"wrong\"} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_x1");
}

Test(op_chlo_constant, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"chlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_s1");
}

Test(op_chlo_constant, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"chlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_s2");
}

Test(op_chlo_constant_like, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xf32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xf32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[2.5, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  func.return %out0 : tensor<2xf32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "chlo.constant_like", "");
}

Test(op_chlo_constant_like, example_2_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xcomplex<f32>>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = #complex.number<:f32 2.5, -1.0> : complex<f32>} : (tensor<2xi32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xcomplex<f32>>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[(2.5, -1.0), (2.5, -1.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  func.return %out0 : tensor<2xcomplex<f32>>\n"
        "}\n";
    expect_example_runs(program);
}

Test(op_chlo_constant_like, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"f32",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {"complex<f32>",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"chlo.constant_like\"(%in0) {value = #complex.number<:f32 2.5, -1.0> : complex<f32>} : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("chlo.constant_like", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

Test(op_chlo_constant_like, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_SPEC, grid);
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_valid(program, THLO_PROFILE_HLO, grid);
    expect_inferred(program, THLO_PROFILE_SPEC, grid);
    expect_inferred(program, THLO_PROFILE_UPSTREAM, grid);
    expect_inferred(program, THLO_PROFILE_HLO, grid);
}

Test(op_chlo_constant_like, example_2_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = #complex.number<:f32 2.5, -1.0> : complex<f32>} : (tensor<2xi32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_chlo_constant_like, x2_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (!stablehlo.token) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_like_x2");
}

Test(op_chlo_constant_like, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2xi32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_like_s1");
}

Test(op_chlo_constant_like, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "constant_like_s2");
}
