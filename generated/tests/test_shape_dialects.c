/* Generated from spec/ by templates/tests/test_FAMILY.c.j2. Edit those. */
#include "support/dtypes.h"
#include "support/failures.h"
#include "support/grid.h"
#include "support/programs.h"

Test(op_tensor_dim, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x3x$T>) -> () {\n"
         "  %one = arith.constant 1 : index\n"
         "  %out0 = \"tensor.dim\"(%in0, %one) : (tensor<2x3x$T>, index) -> (index)\n"
         "  %seen = tensor.from_elements %out0 : tensor<1xindex>\n"
         "  %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>\n"
         "  check.expect_eq_const %size, dense<3> : tensor<1xi32>\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<0.0> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("tensor.dim", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_tensor_dim, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"tensor.dim\"(%in0, %one) : (tensor<2x3xf32>, index) -> (index)\n"
        "  %seen = tensor.from_elements %out0 : tensor<1xindex>\n"
        "  %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>\n"
        "  check.expect_eq_const %size, dense<3> : tensor<1xi32>\n"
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

Test(op_tensor_dim, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %out0 = \"tensor.dim\"(%in0, %one) : (!stablehlo.token, index) -> (index)\n"
        "  %seen = tensor.from_elements %out0 : tensor<1xindex>\n"
        "  %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>\n"
        "  check.expect_eq_const %size, dense<3> : tensor<1xi32>\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dim_x1");
}

Test(op_tensor_dim, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<f32>) -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"tensor.dim\"(%in0, %in1) : (tensor<2x3xf32>, tensor<f32>) -> (index)\n"
        "  %seen = tensor.from_elements %out0 : tensor<1xindex>\n"
        "  %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>\n"
        "  check.expect_eq_const %size, dense<3> : tensor<1xi32>\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dim_x2");
}

Test(op_tensor_dim, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %out0 = \"tensor.dim\"(%in0, %one) : (tensor<f32>, index) -> (index)\n"
        "  %seen = tensor.from_elements %out0 : tensor<1xindex>\n"
        "  %size = arith.index_cast %seen : tensor<1xindex> to tensor<1xi32>\n"
        "  check.expect_eq_const %size, dense<3> : tensor<1xi32>\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "dim_s1");
}

Test(op_tensor_extract, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main(%in0: tensor<2x$T>) -> () {\n"
         "  %one = arith.constant 1 : index\n"
         "  %out0 = \"tensor.extract\"(%in0, %one) : (tensor<2x$T>, index) -> ($T)\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("tensor.extract", programs, THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_tensor_extract, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.extract\"(%in0, %one) : (tensor<2xi32>, index) -> (i32)\n"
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

Test(op_tensor_extract, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %out0 = \"tensor.extract\"(%in0, %one) : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>, index) -> (i32)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extract_x1");
}

Test(op_tensor_extract, x2_kind)
{
    const char *program =
        "func.func @main(%in1: tensor<f32>) -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.extract\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (i32)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extract_x2");
}

Test(op_tensor_extract, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.extract\"(%in0) : (tensor<2xi32>) -> (i32)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extract_s1");
}

Test(op_tensor_extract, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.extract\"(%in0, %one) : (tensor<2xi32>, index) -> (i64)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "extract_s2");
}

Test(op_tensor_from_elements, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "tensor.from_elements", "");
}

Test(op_tensor_from_elements, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %four = arith.constant 4 : i32\n"
         "  %five = arith.constant 5 : i32\n"
         "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("tensor.from_elements", programs, THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_tensor_from_elements, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<2xi32>)\n"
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

Test(op_tensor_from_elements, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%in0, %five) : (tensor<f32>, i32) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "from_elements_x1");
}

Test(op_tensor_from_elements, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "from_elements_s1");
}

Test(op_tensor_from_elements, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<2xi64>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "from_elements_s2");
}

Test(op_tensor_cast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "tensor.cast", "");
}

Test(op_tensor_cast, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main(%in0: tensor<2x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"tensor.cast\"(%in0) : (tensor<2x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2xi32>) -> tensor<2x$S>\n"
         "  func.return %made0 : tensor<2x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("tensor.cast", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_tensor_cast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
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

Test(op_tensor_cast, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"tensor.cast\"(%in0) : (!stablehlo.token) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cast_x1");
}

Test(op_tensor_cast, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.cast\"(%in0) : (tensor<2xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cast_s1");
}

Test(op_shape_shape_of, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xindex>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"shape.shape_of\"(%in0) : (tensor<2x3xf32>) -> (tensor<2xindex>)\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xindex>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[2, 3]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "shape.shape_of", "");
}

Test(op_shape_shape_of, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"index",
         "func.func @main(%in0: tensor<2x3x$T>) -> (tensor<2x$R>) {\n"
         "  %out0 = \"shape.shape_of\"(%in0) : (tensor<2x3x$T>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> (tensor<2x3x$S>) {\n"
         "  %made0_ = stablehlo.constant dense<0.0> : tensor<2x3xf32>\n"
         "  %made0 = stablehlo.convert %made0_ : (tensor<2x3xf32>) -> tensor<2x3x$S>\n"
         "  func.return %made0 : tensor<2x3x$S>\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("shape.shape_of", programs, THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
}

Test(op_shape_shape_of, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"shape.shape_of\"(%in0) : (tensor<2x3xf32>) -> (tensor<2xindex>)\n"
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

Test(op_shape_shape_of, x1_kind)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token) -> () {\n"
        "  %out0 = \"shape.shape_of\"(%in0) : (!stablehlo.token) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shape_of_x1");
}

Test(op_shape_shape_of, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"shape.shape_of\"(%in0) : (tensor<2x3xf32>) -> (tensor<3xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "shape_of_s1");
}

Test(op_shape_const_shape, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xindex>) {\n"
        "  %out0 = \"shape.const_shape\"() {shape = dense<[2, 3]> : tensor<2xindex>} : () -> (tensor<2xindex>)\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xindex>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[2, 3]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "shape.const_shape", "");
}

Test(op_shape_const_shape, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> (tensor<2x$T>) {\n"
         "  %out0 = \"shape.const_shape\"() {shape = dense<$ONE> : tensor<2x$S>} : () -> (tensor<2x$T>)\n"
         "  func.return %out0 : tensor<2x$T>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("shape.const_shape", programs, THLO_ONLY(THLO_INDEX));
}

Test(op_shape_const_shape, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_shape\"() {shape = dense<[2, 3]> : tensor<2xindex>} : () -> (tensor<2xindex>)\n"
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

Test(op_shape_const_shape, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_shape\"() {shape = \"wrong\"} : () -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "const_shape_x1");
}

Test(op_shape_const_shape, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_shape\"() {shape = dense<[2, 3]> : tensor<2xindex>} : () -> (tensor<3xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "const_shape_s1");
}

Test(op_shape_num_elements, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> () {\n"
         "  %in0 = \"arith.constant\"() {value = dense<[2, 3]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
         "  %out0 = \"shape.num_elements\"(%in0) : (tensor<2xindex>) -> ($T)\n"
         "  %count = arith.index_cast %out0 : index to i32\n"
         "  %seen = tensor.from_elements %count : tensor<i32>\n"
         "  check.expect_eq_const %seen, dense<6> : tensor<i32>\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("shape.num_elements", programs, THLO_ONLY(THLO_INDEX));
}

Test(op_shape_num_elements, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[2, 3]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %out0 = \"shape.num_elements\"(%in0) : (tensor<2xindex>) -> (index)\n"
        "  %count = arith.index_cast %out0 : index to i32\n"
        "  %seen = tensor.from_elements %count : tensor<i32>\n"
        "  check.expect_eq_const %seen, dense<6> : tensor<i32>\n"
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

Test(op_shape_num_elements, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %out0 = \"shape.num_elements\"(%in0) : (tensor<2xi1>) -> (index)\n"
        "  %count = arith.index_cast %out0 : index to i32\n"
        "  %seen = tensor.from_elements %count : tensor<i32>\n"
        "  check.expect_eq_const %seen, dense<6> : tensor<i32>\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "num_elements_x1");
}

Test(op_shape_num_elements, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<1x2xindex>) -> () {\n"
        "  %out0 = \"shape.num_elements\"(%in0) : (tensor<1x2xindex>) -> (index)\n"
        "  %count = arith.index_cast %out0 : index to i32\n"
        "  %seen = tensor.from_elements %count : tensor<i32>\n"
        "  check.expect_eq_const %seen, dense<6> : tensor<i32>\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "num_elements_s1");
}

Test(op_shape_broadcast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xindex>) {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<2xindex>)\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xindex>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[3, 4]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "shape.broadcast", "");
}

Test(op_shape_broadcast, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"$T",
         "func.func @main() -> (tensor<2x$R>) {\n"
         "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
         "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
         "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<2x$R>)\n"
         "  func.return %out0 : tensor<2x$R>\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("shape.broadcast", programs, THLO_ONLY(THLO_INDEX));
}

Test(op_shape_broadcast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<2xindex>)\n"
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

Test(op_shape_broadcast, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xi1>, tensor<1xindex>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_x1");
}

Test(op_shape_broadcast, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<1x1xindex>, %in1: tensor<1xindex>) -> () {\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<1x1xindex>, tensor<1xindex>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s1");
}

Test(op_shape_broadcast, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<1xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s2");
}

Test(op_shape_broadcast, s3)
{
    const char *program =
        "func.func @main(%in0: tensor<2xindex>, %in1: tensor<?xindex>) -> () {\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<?xindex>) -> (tensor<1x2xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "broadcast_s3");
}

Test(op_shape_broadcast, s2_upstream_accepts)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<1xindex>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "");
    expect_valid(program, THLO_PROFILE_UPSTREAM, grid);
    expect_refused_when_run(program, THLO_PROFILE_UPSTREAM, grid);
}

Test(op_shape_cstr_broadcastable, runs_on_each_dtype)
{
    const dtype_program programs[] = {
        {"",
         "func.func @main() -> () {\n"
         "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
         "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
         "  %out0 = \"shape.cstr_broadcastable\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (!shape.witness)\n"
         "  func.return\n"
         "}\n"
         "func.func @inputs() -> () {\n"
         "  func.return\n"
         "}\n"},
        {NULL, NULL},
    };
    expect_each_dtype_runs("shape.cstr_broadcastable", programs, THLO_ONLY(THLO_INDEX));
}

Test(op_shape_cstr_broadcastable, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.cstr_broadcastable\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (!shape.witness)\n"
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

Test(op_shape_cstr_broadcastable, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<2xi1>) -> () {\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.cstr_broadcastable\"(%in0, %in1) : (tensor<2xi1>, tensor<1xindex>) -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cstr_broadcastable_x1");
}

Test(op_shape_cstr_broadcastable, s1)
{
    const char *program =
        "func.func @main(%in0: tensor<1x1xindex>, %in1: tensor<1xindex>) -> () {\n"
        "  %out0 = \"shape.cstr_broadcastable\"(%in0, %in1) : (tensor<1x1xindex>, tensor<1xindex>) -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cstr_broadcastable_s1");
}

Test(op_shape_cstr_broadcastable, s2)
{
    const char *program =
        "func.func @main(%in0: tensor<1xindex>) -> () {\n"
        "  %out0 = \"shape.cstr_broadcastable\"(%in0) : (tensor<1xindex>) -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "cstr_broadcastable_s2");
}

Test(op_shape_const_witness, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_witness\"() {passing = true} : () -> (!shape.witness)\n"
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

Test(op_shape_const_witness, x1_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_witness\"() {passing = \"wrong\"} : () -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "const_witness_x1");
}

Test(op_shape_assuming, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xi32>) {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({ %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  shape.assuming_yield %value : tensor<2xi32> }) : (!shape.witness) -> (tensor<2xi32>)\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xi32>) {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  func.return %out0 : tensor<2xi32>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "shape.assuming", "");
}

Test(op_shape_assuming, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({ %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  shape.assuming_yield %value : tensor<2xi32> }) : (!shape.witness) -> (tensor<2xi32>)\n"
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

Test(op_shape_assuming, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({}) : (!shape.witness) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "assuming_x2");
}

Test(op_shape_assuming, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({ %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  shape.assuming_yield %value : tensor<2xi32> }) : (!shape.witness) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "assuming_s1");
}

Test(op_shape_assuming, s2)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({ %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  shape.assuming_yield %value : tensor<2xi32> }) : (!shape.witness) -> (tensor<?xi32>)\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "assuming_s2");
}

Test(op_cf_assert, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = arith.constant true\n"
        "  \"cf.assert\"(%holds) {msg = \"the sizes differ\"} : (i1) -> ()\n"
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

Test(op_cf_assert, x1_kind)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %holds = arith.constant true\n"
        "  \"cf.assert\"(%in0) {msg = \"the sizes differ\"} : (tensor<f32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "assert_x1");
}

Test(op_cf_assert, x2_kind)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = arith.constant true\n"
        "  \"cf.assert\"(%holds) {msg = [7]} : (i1) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "assert_x2");
}

Test(op_builtin_unrealized_conversion_cast, example_runs)
{
    const char *program =
        "func.func @main() -> (tensor<2xindex>) {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"builtin.unrealized_conversion_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n"
        "func.func @expected() -> (tensor<2xindex>) {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[4, 5]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  func.return %out0 : tensor<2xindex>\n"
        "}\n";
    expect_example_runs(program);
    expect_failures_survived(program, false);
    record_evidence("example", "builtin.unrealized_conversion_cast", "");
}

Test(op_builtin_unrealized_conversion_cast, example_is_valid)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"builtin.unrealized_conversion_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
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

Test(op_builtin_unrealized_conversion_cast, s1)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  \"builtin.unrealized_conversion_cast\"(%in0) : (tensor<2xi32>) -> ()\n"
        "  func.return\n"
        "}\n";
    const grid_size grid = {0, 0};
    expect_refused(program, THLO_PROFILE_SPEC, grid, "unrealized_conversion_cast_s1");
}
