/* Generated from spec/ by templates/tests/test_builders.c.j2. Edit those. */
#include "support/rebuild.h"

static const thlo_op *build_arith_constant(example *e)
{
    return op_of(thlo_build_arith_constant(e->builder, example_attr(e, 0)));
}

Test(op_arith_constant, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"arith.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_CONSTANT, build_arith_constant, 0x1, false});
}

static const thlo_op *build_arith_addi(example *e)
{
    return op_of(
        thlo_build_arith_addi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_addi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.addi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_ADDI, build_arith_addi, 0x0, false});
}

static const thlo_op *build_arith_subi(example *e)
{
    return op_of(
        thlo_build_arith_subi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_subi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.subi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_SUBI, build_arith_subi, 0x0, false});
}

static const thlo_op *build_arith_muli(example *e)
{
    return op_of(
        thlo_build_arith_muli(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_muli, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.muli\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_MULI, build_arith_muli, 0x0, false});
}

static const thlo_op *build_arith_divsi(example *e)
{
    return op_of(
        thlo_build_arith_divsi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_divsi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_DIVSI, build_arith_divsi, 0x0, false});
}

static const thlo_op *build_arith_divui(example *e)
{
    return op_of(
        thlo_build_arith_divui(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_divui, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.divui\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_DIVUI, build_arith_divui, 0x0, false});
}

static const thlo_op *build_arith_remsi(example *e)
{
    return op_of(
        thlo_build_arith_remsi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_remsi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.remsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_REMSI, build_arith_remsi, 0x0, false});
}

static const thlo_op *build_arith_maxsi(example *e)
{
    return op_of(
        thlo_build_arith_maxsi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_maxsi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.maxsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_MAXSI, build_arith_maxsi, 0x0, false});
}

static const thlo_op *build_arith_minsi(example *e)
{
    return op_of(
        thlo_build_arith_minsi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_minsi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.minsi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_MINSI, build_arith_minsi, 0x0, false});
}

static const thlo_op *build_arith_andi(example *e)
{
    return op_of(
        thlo_build_arith_andi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_andi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.andi\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_ANDI, build_arith_andi, 0x0, false});
}

static const thlo_op *build_arith_ori(example *e)
{
    return op_of(
        thlo_build_arith_ori(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_arith_ori, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[6, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.ori\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_ORI, build_arith_ori, 0x0, false});
}

static const thlo_op *build_arith_cmpi(example *e)
{
    return op_of(
        thlo_build_arith_cmpi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integer(e, 0), example_result_types(e, 0).at[0]));
}

Test(op_arith_cmpi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.cmpi\"(%in0, %in1) {predicate = 2 : i64} : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_CMPI, build_arith_cmpi, 0x1, true});
}

static const thlo_op *build_arith_select(example *e)
{
    return op_of(
        thlo_build_arith_select(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0]));
}

Test(op_arith_select, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_SELECT, build_arith_select, 0x0, false});
}

static const thlo_op *build_arith_index_cast(example *e)
{
    return op_of(
        thlo_build_arith_index_cast(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_arith_index_cast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.index_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_INDEX_CAST, build_arith_index_cast, 0x0, true});
}

static const thlo_op *build_arith_extsi(example *e)
{
    return op_of(
        thlo_build_arith_extsi(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_arith_extsi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extsi\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_EXTSI, build_arith_extsi, 0x0, true});
}

static const thlo_op *build_arith_extui(example *e)
{
    return op_of(
        thlo_build_arith_extui(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_arith_extui, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"arith.extui\"(%in0) : (tensor<2xi8>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_EXTUI, build_arith_extui, 0x0, true});
}

static const thlo_op *build_arith_trunci(example *e)
{
    return op_of(
        thlo_build_arith_trunci(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_arith_trunci, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 249]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.trunci\"(%in0) : (tensor<2xi32>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_TRUNCI, build_arith_trunci, 0x0, true});
}

static const thlo_op *build_arith_sitofp(example *e)
{
    return op_of(
        thlo_build_arith_sitofp(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_arith_sitofp, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"arith.sitofp\"(%in0) : (tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ARITH_SITOFP, build_arith_sitofp, 0x0, true});
}

static const thlo_op *build_and(example *e)
{
    return op_of(
        thlo_build_and(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_and, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.and\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_AND, build_and, 0x0, false});
}

static const thlo_op *build_or(example *e)
{
    return op_of(
        thlo_build_or(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_or, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.or\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_OR, build_or, 0x0, false});
}

static const thlo_op *build_xor(example *e)
{
    return op_of(
        thlo_build_xor(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_xor, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, -1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_XOR, build_xor, 0x0, false});
}

static const thlo_op *build_not(example *e)
{
    return op_of(thlo_build_not(e->builder, example_operands(e, 0).at[0]));
}

Test(op_not, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.not\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_NOT, build_not, 0x0, false});
}

static const thlo_op *build_shift_left(example *e)
{
    return op_of(
        thlo_build_shift_left(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_shift_left, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHIFT_LEFT, build_shift_left, 0x0, false});
}

static const thlo_op *build_shift_right_logical(example *e)
{
    return op_of(
        thlo_build_shift_right_logical(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_shift_right_logical, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHIFT_RIGHT_LOGICAL, build_shift_right_logical, 0x0, false});
}

static const thlo_op *build_shift_right_arithmetic(example *e)
{
    return op_of(
        thlo_build_shift_right_arithmetic(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_shift_right_arithmetic, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-8, -5]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHIFT_RIGHT_ARITHMETIC, build_shift_right_arithmetic, 0x0, false});
}

static const thlo_op *build_popcnt(example *e)
{
    return op_of(thlo_build_popcnt(e->builder, example_operands(e, 0).at[0]));
}

Test(op_popcnt, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.popcnt\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_POPCNT, build_popcnt, 0x0, false});
}

static const thlo_op *build_count_leading_zeros(example *e)
{
    return op_of(thlo_build_count_leading_zeros(e->builder, example_operands(e, 0).at[0]));
}

Test(op_count_leading_zeros, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 11, -1]> : tensor<3xi8>} : () -> tensor<3xi8>\n"
        "  %out0 = \"stablehlo.count_leading_zeros\"(%in0) : (tensor<3xi8>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COUNT_LEADING_ZEROS, build_count_leading_zeros, 0x0, false});
}

static const thlo_op *build_check_expect_eq(example *e)
{
    return thlo_build_check_expect_eq(e->builder, example_operands(e, 0).at[0],
        example_operands(e, 1).at[0]);
}

Test(op_check_expect_eq, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHECK_EXPECT_EQ, build_check_expect_eq, 0x0, false});
}

static const thlo_op *build_check_expect_eq_const(example *e)
{
    return thlo_build_check_expect_eq_const(e->builder, example_operands(e, 0).at[0],
        example_attr(e, 0));
}

Test(op_check_expect_eq_const, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHECK_EXPECT_EQ_CONST, build_check_expect_eq_const, 0x1, false});
}

static const thlo_op *build_check_expect_almost_eq(example *e)
{
    return thlo_build_check_expect_almost_eq(e->builder, example_operands(e, 0).at[0],
        example_operands(e, 1).at[0]);
}

Test(op_check_expect_almost_eq, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHECK_EXPECT_ALMOST_EQ, build_check_expect_almost_eq, 0x0, false});
}

static const thlo_op *build_check_expect_almost_eq_const(example *e)
{
    return thlo_build_check_expect_almost_eq_const(e->builder, example_operands(e, 0).at[0],
        example_attr(e, 0));
}

Test(op_check_expect_almost_eq_const, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_almost_eq_const\"(%in0) {value = dense<[1.0, 2.0]> : tensor<2xf32>} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST, build_check_expect_almost_eq_const, 0x1, false});
}

static const thlo_op *build_check_expect_close(example *e)
{
    return thlo_build_check_expect_close(e->builder, example_operands(e, 0).at[0],
        example_operands(e, 1).at[0]);
}

Test(op_check_expect_close, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"check.expect_close\"(%in0, %in1) {max_ulp_difference = 3 : ui64} : (tensor<2xf32>, tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHECK_EXPECT_CLOSE, build_check_expect_close, 0x0, false});
}

static const thlo_op *build_interpreter_print(example *e)
{
    return thlo_build_interpreter_print(e->builder, example_operands(e, 0).at[0]);
}

Test(op_interpreter_print, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"interpreter.print\"(%in0) : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_INTERPRETER_PRINT, build_interpreter_print, 0x0, false});
}

static const thlo_op *build_interpreter_probe(example *e)
{
    return op_of(
        thlo_build_interpreter_probe(e->builder, example_operands(e, 0).at[0], example_text(e, 0)));
}

Test(op_interpreter_probe, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"interpreter.probe\"(%in0) {probe_id = \"first\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_INTERPRETER_PROBE, build_interpreter_probe, 0x1, false});
}

static const thlo_op *build_chlo_square(example *e)
{
    return op_of(thlo_build_chlo_square(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_square, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.square\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_SQUARE, build_chlo_square, 0x0, false});
}

static const thlo_op *build_chlo_conj(example *e)
{
    return op_of(thlo_build_chlo_conj(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_conj, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo.conj\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_CONJ, build_chlo_conj, 0x0, false});
}

static const thlo_op *build_chlo_tan(example *e)
{
    return op_of(thlo_build_chlo_tan(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_tan, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_TAN, build_chlo_tan, 0x0, false});
}

static const thlo_op *build_chlo_asin(example *e)
{
    return op_of(thlo_build_chlo_asin(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_asin, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asin\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ASIN, build_chlo_asin, 0x0, false});
}

static const thlo_op *build_chlo_acos(example *e)
{
    return op_of(thlo_build_chlo_acos(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_acos, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acos\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ACOS, build_chlo_acos, 0x0, false});
}

static const thlo_op *build_chlo_atan(example *e)
{
    return op_of(thlo_build_chlo_atan(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_atan, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ATAN, build_chlo_atan, 0x0, false});
}

static const thlo_op *build_chlo_sinh(example *e)
{
    return op_of(thlo_build_chlo_sinh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_sinh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.sinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_SINH, build_chlo_sinh, 0x0, false});
}

static const thlo_op *build_chlo_cosh(example *e)
{
    return op_of(thlo_build_chlo_cosh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_cosh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.cosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_COSH, build_chlo_cosh, 0x0, false});
}

static const thlo_op *build_chlo_asinh(example *e)
{
    return op_of(thlo_build_chlo_asinh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_asinh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.asinh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ASINH, build_chlo_asinh, 0x0, false});
}

static const thlo_op *build_chlo_acosh(example *e)
{
    return op_of(thlo_build_chlo_acosh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_acosh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.acosh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ACOSH, build_chlo_acosh, 0x0, false});
}

static const thlo_op *build_chlo_atanh(example *e)
{
    return op_of(thlo_build_chlo_atanh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_atanh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.6]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.atanh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ATANH, build_chlo_atanh, 0x0, false});
}

static const thlo_op *build_chlo__asin_acos_kernel(example *e)
{
    return op_of(thlo_build_chlo__asin_acos_kernel(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo__asin_acos_kernel, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(0.0, -0.75)]> : tensor<1xcomplex<f32>>} : () -> tensor<1xcomplex<f32>>\n"
        "  %out0 = \"chlo._asin_acos_kernel\"(%in0) : (tensor<1xcomplex<f32>>) -> (tensor<1xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO__ASIN_ACOS_KERNEL, build_chlo__asin_acos_kernel, 0x0, false});
}

static const thlo_op *build_chlo_erf(example *e)
{
    return op_of(thlo_build_chlo_erf(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_erf, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ERF, build_chlo_erf, 0x0, false});
}

static const thlo_op *build_chlo_erfc(example *e)
{
    return op_of(thlo_build_chlo_erfc(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_erfc, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erfc\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ERFC, build_chlo_erfc, 0x0, false});
}

static const thlo_op *build_chlo_erf_inv(example *e)
{
    return op_of(thlo_build_chlo_erf_inv(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_erf_inv, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.erf_inv\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ERF_INV, build_chlo_erf_inv, 0x0, false});
}

static const thlo_op *build_chlo_lgamma(example *e)
{
    return op_of(thlo_build_chlo_lgamma(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_lgamma, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.lgamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_LGAMMA, build_chlo_lgamma, 0x0, false});
}

static const thlo_op *build_chlo_digamma(example *e)
{
    return op_of(thlo_build_chlo_digamma(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_digamma, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.digamma\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_DIGAMMA, build_chlo_digamma, 0x0, false});
}

static const thlo_op *build_chlo_bessel_i1e(example *e)
{
    return op_of(thlo_build_chlo_bessel_i1e(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_bessel_i1e, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.bessel_i1e\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BESSEL_I1E, build_chlo_bessel_i1e, 0x0, false});
}

static const thlo_op *build_chlo_is_inf(example *e)
{
    return op_of(thlo_build_chlo_is_inf(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_is_inf, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_IS_INF, build_chlo_is_inf, 0x0, false});
}

static const thlo_op *build_chlo_is_neg_inf(example *e)
{
    return op_of(thlo_build_chlo_is_neg_inf(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_is_neg_inf, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_neg_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_IS_NEG_INF, build_chlo_is_neg_inf, 0x0, false});
}

static const thlo_op *build_chlo_is_pos_inf(example *e)
{
    return op_of(thlo_build_chlo_is_pos_inf(e->builder, example_operands(e, 0).at[0]));
}

Test(op_chlo_is_pos_inf, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0xFF800000, 1.0, 0x7F800000, 0x7FC00000]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"chlo.is_pos_inf\"(%in0) : (tensor<4xf32>) -> (tensor<4xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_IS_POS_INF, build_chlo_is_pos_inf, 0x0, false});
}

static const thlo_op *build_chlo_next_after(example *e)
{
    return op_of(
        thlo_build_chlo_next_after(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_next_after, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 0.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %out0 = \"chlo.next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2xf8E4M3FN>) -> (tensor<2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_NEXT_AFTER, build_chlo_next_after, 0x0, false});
}

static const thlo_op *build_chlo_polygamma(example *e)
{
    return op_of(
        thlo_build_chlo_polygamma(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_polygamma, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_POLYGAMMA, build_chlo_polygamma, 0x0, false});
}

static const thlo_op *build_chlo_zeta(example *e)
{
    return op_of(
        thlo_build_chlo_zeta(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_zeta, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"chlo.zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_ZETA, build_chlo_zeta, 0x0, false});
}

static const thlo_op *build_chlo_mulhi(example *e)
{
    return op_of(
        thlo_build_chlo_mulhi(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_mulhi, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[100, -1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[100, 1]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"chlo.mulhi\"(%in0, %in1) : (tensor<2xi8>, tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_MULHI, build_chlo_mulhi, 0x0, false});
}

static const thlo_op *build_chlo_constant(example *e)
{
    return op_of(thlo_build_chlo_constant(e->builder, example_attr(e, 0)));
}

Test(op_chlo_constant, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"chlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_CONSTANT, build_chlo_constant, 0x1, false});
}

static const thlo_op *build_chlo_constant_like(example *e)
{
    return op_of(
        thlo_build_chlo_constant_like(e->builder, example_operands(e, 0).at[0],
            example_attr(e, 0)));
}

Test(op_chlo_constant_like, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.constant_like\"(%in0) {value = 2.5 : f32} : (tensor<2xi32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_CONSTANT_LIKE, build_chlo_constant_like, 0x1, false});
}

static const thlo_op *build_chlo_broadcast_add(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_add(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_add, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_add\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_ADD, build_chlo_broadcast_add, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_subtract(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_subtract(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_subtract, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_subtract\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_SUBTRACT, build_chlo_broadcast_subtract, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_multiply(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_multiply(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_multiply, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [20]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_MULTIPLY, build_chlo_broadcast_multiply, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_divide(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_divide(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_divide, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_DIVIDE, build_chlo_broadcast_divide, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_remainder(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_remainder(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_remainder, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -9]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_REMAINDER, build_chlo_broadcast_remainder, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_maximum(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_maximum(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_maximum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_maximum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_MAXIMUM, build_chlo_broadcast_maximum, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_minimum(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_minimum(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_minimum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[3], [7]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_minimum\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_MINIMUM, build_chlo_broadcast_minimum, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_power(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_power(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_power, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, -3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_power\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_POWER, build_chlo_broadcast_power, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_atan2(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_atan2(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_atan2, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [-1.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_ATAN2, build_chlo_broadcast_atan2, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_and(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_and(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_and, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_and\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_AND, build_chlo_broadcast_and, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_or(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_or(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_or, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_or\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_OR, build_chlo_broadcast_or, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_xor(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_xor(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_xor, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[12, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10], [1]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %out0 = \"chlo.broadcast_xor\"(%in0, %in1) : (tensor<2xi32>, tensor<2x1xi32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_XOR, build_chlo_broadcast_xor, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_shift_left(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_shift_left(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_shift_left, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_left\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_SHIFT_LEFT, build_chlo_broadcast_shift_left, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_shift_right_arithmetic(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_shift_right_arithmetic(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_shift_right_arithmetic, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_arithmetic\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC, build_chlo_broadcast_shift_right_arithmetic, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_shift_right_logical(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_shift_right_logical(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_shift_right_logical, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -8]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> tensor<2x1xi8>\n"
        "  %out0 = \"chlo.broadcast_shift_right_logical\"(%in0, %in1) : (tensor<2xi8>, tensor<2x1xi8>) -> (tensor<2x2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL, build_chlo_broadcast_shift_right_logical, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_next_after(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_next_after(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_next_after, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf8E4M3FN>} : () -> tensor<2xf8E4M3FN>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0.0], [4.0]]> : tensor<2x1xf8E4M3FN>} : () -> tensor<2x1xf8E4M3FN>\n"
        "  %out0 = \"chlo.broadcast_next_after\"(%in0, %in1) : (tensor<2xf8E4M3FN>, tensor<2x1xf8E4M3FN>) -> (tensor<2x2xf8E4M3FN>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_NEXT_AFTER, build_chlo_broadcast_next_after, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_polygamma(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_polygamma(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_polygamma, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_polygamma\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_POLYGAMMA, build_chlo_broadcast_polygamma, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_zeta(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_zeta(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_zeta, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"chlo.broadcast_zeta\"(%in0, %in1) : (tensor<2xf32>, tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_ZETA, build_chlo_broadcast_zeta, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_complex(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_complex(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_chlo_broadcast_complex, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-3.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"chlo.broadcast_complex\"(%in0, %in1) : (tensor<2xf32>, tensor<f32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_COMPLEX, build_chlo_broadcast_complex, 0x0, false});
}

static const thlo_op *build_chlo_broadcast_compare(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_compare(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integer(e, 1)));
}

Test(op_chlo_broadcast_compare, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[0, 3], [4, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"chlo.broadcast_compare\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GT>} : (tensor<2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_COMPARE, build_chlo_broadcast_compare, 0x2, false});
}

static const thlo_op *build_chlo_broadcast_select(example *e)
{
    return op_of(
        thlo_build_chlo_broadcast_select(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0]));
}

Test(op_chlo_broadcast_select, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false]> : tensor<2xi1>} : () -> tensor<2xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[1], [2]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"chlo.broadcast_select\"(%in0, %in1, %in2) : (tensor<2xi1>, tensor<2x1xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_BROADCAST_SELECT, build_chlo_broadcast_select, 0x0, false});
}

static const thlo_op *build_all_gather(example *e)
{
    return thlo_build_all_gather(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_integer(e, 2), example_attr(e, 3));
}

Test(op_all_gather, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.all_gather\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, all_gather_dim = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x1xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ALL_GATHER, build_all_gather, 0xc, false});
}

static const thlo_op *build_all_reduce(example *e)
{
    return thlo_build_all_reduce(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_attr(e, 2), example_regions(e, 0).at[0]);
}

Test(op_all_reduce, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.all_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ALL_REDUCE, build_all_reduce, 0x4, false});
}

static const thlo_op *build_all_to_all(example *e)
{
    return thlo_build_all_to_all(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_integer(e, 2), example_integer(e, 3),
        example_integer(e, 4), example_attr(e, 5));
}

Test(op_all_to_all, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0, 4.0]]> : tensor<1x4xf32>} : () -> tensor<1x4xf32>\n"
        "  %out0 = \"stablehlo.all_to_all\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, split_dimension = 1 : i64, concat_dimension = 0 : i64, split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<1x4xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ALL_TO_ALL, build_all_to_all, 0x3c, false});
}

static const thlo_op *build_reduce_scatter(example *e)
{
    return op_of(
        thlo_build_reduce_scatter(e->builder, example_operands(e, 0).at[0], example_integer(e, 2),
            example_attr(e, 3), example_regions(e, 0).at[0]));
}

Test(op_reduce_scatter, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_scatter\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REDUCE_SCATTER, build_reduce_scatter, 0xc, false});
}

static const thlo_op *build_collective_broadcast(example *e)
{
    return thlo_build_collective_broadcast(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_attr(e, 2));
}

Test(op_collective_broadcast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_broadcast\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COLLECTIVE_BROADCAST, build_collective_broadcast, 0x4, false});
}

static const thlo_op *build_collective_reduce(example *e)
{
    return thlo_build_collective_reduce(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_attr(e, 2), example_regions(e, 0).at[0]);
}

Test(op_collective_reduce, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_reduce\"(%in0) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.add\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COLLECTIVE_REDUCE, build_collective_reduce, 0x4, false});
}

static const thlo_op *build_collective_permute(example *e)
{
    return op_of(
        thlo_build_collective_permute(e->builder, example_operands(e, 0).at[0],
            example_matrix(e, 2).at, example_matrix(e, 2).rows, example_matrix(e, 2).columns));
}

Test(op_collective_permute, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.collective_permute\"(%in0) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 0>, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COLLECTIVE_PERMUTE, build_collective_permute, 0x4, false});
}

static const thlo_op *build_cross_replica_sum(example *e)
{
    return op_of(
        thlo_build_cross_replica_sum(e->builder, example_operands(e, 0).at[0],
            example_matrix(e, 0).at, example_matrix(e, 0).rows, example_matrix(e, 0).columns));
}

Test(op_cross_replica_sum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cross-replica-sum\"(%in0) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CROSS_REPLICA_SUM, build_cross_replica_sum, 0x1, false});
}

static const thlo_op *build_dot_general(example *e)
{
    return op_of(
        thlo_build_dot_general(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integers(e, 0).at, example_integers(e, 0).count,
            example_integers(e, 1).at, example_integers(e, 1).count, example_integers(e, 2).at,
            example_integers(e, 2).count, example_integers(e, 3).at, example_integers(e, 3).count,
            example_result_elements(e, 0).at[0]));
}

Test(op_dot_general, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0], [1.0]], [[0.5], [0.25]]]> : tensor<2x2x1xf32>} : () -> tensor<2x2x1xf32>\n"
        "  %out0 = \"stablehlo.dot_general\"(%in0, %in1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x1x2xf32>, tensor<2x2x1xf32>) -> (tensor<2x1x1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DOT_GENERAL, build_dot_general, 0xf, true});
}

static const thlo_op *build_dot(example *e)
{
    return op_of(
        thlo_build_dot(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_result_elements(e, 0).at[0]));
}

Test(op_dot, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.dot\"(%in0, %in1) : (tensor<2x2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DOT, build_dot, 0x0, true});
}

static const thlo_op *build_einsum(example *e)
{
    return op_of(
        thlo_build_einsum(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_text(e, 0), example_result_elements(e, 0).at[0]));
}

Test(op_einsum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 1.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %out0 = \"stablehlo.einsum\"(%in0, %in1) {einsum_config = \"ik,jk->ji\"} : (tensor<2x2xf32>, tensor<1x2xf32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_EINSUM, build_einsum, 0x1, true});
}

static const thlo_op *build_unary_einsum(example *e)
{
    return op_of(
        thlo_build_unary_einsum(e->builder, example_operands(e, 0).at[0], example_text(e, 0),
            example_result_elements(e, 0).at[0]));
}

Test(op_unary_einsum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>} : () -> tensor<2x2x2xf32>\n"
        "  %out0 = \"stablehlo.unary_einsum\"(%in0) {einsum_config = \"iij->j\"} : (tensor<2x2x2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_UNARY_EINSUM, build_unary_einsum, 0x1, true});
}

static const thlo_op *build_chlo_ragged_dot(example *e)
{
    return op_of(
        thlo_build_chlo_ragged_dot(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count, example_integers(e, 1).at, example_integers(e, 1).count,
            example_integers(e, 2).at, example_integers(e, 2).count, example_integers(e, 3).at,
            example_integers(e, 3).count, example_integers(e, 4).at, example_integers(e, 4).count,
            example_integers(e, 5).at, example_integers(e, 5).count,
            example_result_elements(e, 0).at[0]));
}

Test(op_chlo_ragged_dot, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0], [2.0], [3.0]]> : tensor<3x1xf32>} : () -> tensor<3x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[10.0]], [[-1.0]]]> : tensor<2x1x1xf32>} : () -> tensor<2x1x1xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[2, 1]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"chlo.ragged_dot\"(%in0, %in1, %in2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xf32>, tensor<2x1x1xf32>, tensor<2xi32>) -> (tensor<3x1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_RAGGED_DOT, build_chlo_ragged_dot, 0x3f, true});
}

static const thlo_op *build_while(example *e)
{
    return thlo_build_while(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_regions(e, 0).at[0], example_regions(e, 1).at[0]);
}

Test(op_while, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.while\"(%in0) ({ ^bb0(%n: tensor<i32>):\n"
        "  %limit = stablehlo.constant dense<20> : tensor<i32>\n"
        "  %below = stablehlo.compare LT, %n, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
        "  stablehlo.return %below : tensor<i1>\n"
        "}, { ^bb0(%n: tensor<i32>):\n"
        "  %twice = stablehlo.add %n, %n : tensor<i32>\n"
        "  stablehlo.return %twice : tensor<i32>\n"
        "}) : (tensor<i32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_WHILE, build_while, 0x0, false});
}

static const thlo_op *build_if(example *e)
{
    return thlo_build_if(e->builder, example_operands(e, 0).at[0], example_regions(e, 0).at[0],
        example_regions(e, 1).at[0]);
}

Test(op_if, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>\n"
        "  %out0 = \"stablehlo.if\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i1>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_IF, build_if, 0x0, false});
}

static const thlo_op *build_case(example *e)
{
    return thlo_build_case(e->builder, example_operands(e, 0).at[0], example_regions(e, 0).at,
        example_regions(e, 0).count);
}

Test(op_case, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = stablehlo.constant dense<1> : tensor<2xi32>\n"
        "  %two = stablehlo.constant dense<2> : tensor<2xi32>\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.case\"(%in0) ({ stablehlo.return %one : tensor<2xi32> }, { stablehlo.return %two : tensor<2xi32> }) : (tensor<i32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CASE, build_case, 0x0, false});
}

static const thlo_op *build_composite(example *e)
{
    return thlo_build_composite(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_text(e, 0), example_text(e, 2), example_regions(e, 0).at,
        example_regions(e, 0).count);
}

Test(op_composite, example_builds)
{
    const char *program =
        "func.func private @decomposition(%decomposition0: tensor<2xf32>, %decomposition1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %decomposition_out0 = \"stablehlo.add\"(%decomposition0, %decomposition1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%decomposition_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.composite\"(%in0, %in1) {name = \"example.sum\", decomposition = @decomposition} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COMPOSITE, build_composite, 0x5, false});
}

static const thlo_op *build_tuple(example *e)
{
    return op_of(
        thlo_build_tuple(e->builder, example_operands(e, 0).at, example_operands(e, 0).count));
}

Test(op_tuple, example_builds)
{
    const char *program =
        "func.func @main(%in0: tensor<2xf32>, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.tuple\"(%in0, %in1) : (tensor<2xf32>, !stablehlo.token) -> (tuple<tensor<2xf32>, !stablehlo.token>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TUPLE, build_tuple, 0x0, false});
}

static const thlo_op *build_get_tuple_element(example *e)
{
    return op_of(
        thlo_build_get_tuple_element(e->builder, example_operands(e, 0).at[0],
            example_integer(e, 0)));
}

Test(op_get_tuple_element, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %first = stablehlo.constant dense<1.5> : tensor<f32>\n"
        "  %second = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  %pair = stablehlo.tuple %first, %second : tuple<tensor<f32>, tensor<2xi32>>\n"
        "  %out0 = \"stablehlo.get_tuple_element\"(%pair) {index = 1 : i32} : (tuple<tensor<f32>, tensor<2xi32>>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_GET_TUPLE_ELEMENT, build_get_tuple_element, 0x1, false});
}

static const thlo_op *build_optimization_barrier(example *e)
{
    return thlo_build_optimization_barrier(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count);
}

Test(op_optimization_barrier, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0, %out1 = \"stablehlo.optimization_barrier\"(%in0, %in1) : (tensor<2xi32>, tensor<f32>) -> (tensor<2xi32>, tensor<f32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_OPTIMIZATION_BARRIER, build_optimization_barrier, 0x0, false});
}

static const thlo_op *build_after_all(example *e)
{
    return op_of(
        thlo_build_after_all(e->builder, example_operands(e, 0).at, example_operands(e, 0).count));
}

Test(op_after_all, example_builds)
{
    const char *program =
        "func.func @main(%in0: !stablehlo.token, %in1: !stablehlo.token) -> () {\n"
        "  %out0 = \"stablehlo.after_all\"(%in0, %in1) : (!stablehlo.token, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_AFTER_ALL, build_after_all, 0x0, false});
}

static const thlo_op *build_create_token(example *e)
{
    return op_of(thlo_build_create_token(e->builder));
}

Test(op_create_token, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.create_token\"() : () -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CREATE_TOKEN, build_create_token, 0x0, false});
}

static const thlo_op *build_convert(example *e)
{
    return op_of(
        thlo_build_convert(e->builder, example_operands(e, 0).at[0],
            example_result_elements(e, 0).at[0]));
}

Test(op_convert, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.75, 300.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.convert\"(%in0) : (tensor<3xf32>) -> (tensor<3xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CONVERT, build_convert, 0x0, true});
}

static const thlo_op *build_bitcast_convert(example *e)
{
    return op_of(
        thlo_build_bitcast_convert(e->builder, example_operands(e, 0).at[0],
            example_result_elements(e, 0).at[0]));
}

Test(op_bitcast_convert, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[258, 65280]> : tensor<2xui16>} : () -> tensor<2xui16>\n"
        "  %out0 = \"stablehlo.bitcast_convert\"(%in0) : (tensor<2xui16>) -> (tensor<2x2xui8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BITCAST_CONVERT, build_bitcast_convert, 0x0, true});
}

static const thlo_op *build_reduce_precision(example *e)
{
    return op_of(
        thlo_build_reduce_precision(e->builder, example_operands(e, 0).at[0], example_integer(e, 0),
            example_integer(e, 1)));
}

Test(op_reduce_precision, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.125, 1.375, 0.125, 16.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.reduce_precision\"(%in0) {exponent_bits = 3 : i32, mantissa_bits = 2 : i32} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REDUCE_PRECISION, build_reduce_precision, 0x3, false});
}

static const thlo_op *build_uniform_quantize(example *e)
{
    return op_of(
        thlo_build_uniform_quantize(e->builder, example_operands(e, 0).at[0],
            example_result_elements(e, 0).at[0]));
}

Test(op_uniform_quantize, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -0.8, 100.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.uniform_quantize\"(%in0) : (tensor<3xf32>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:10>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_UNIFORM_QUANTIZE, build_uniform_quantize, 0x0, true});
}

static const thlo_op *build_uniform_dequantize(example *e)
{
    return op_of(thlo_build_uniform_dequantize(e->builder, example_operands(e, 0).at[0]));
}

Test(op_uniform_dequantize, example_builds)
{
    const char *program =
        "func.func @main(%in0: tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> () {\n"
        "  %out0 = \"stablehlo.uniform_dequantize\"(%in0) : (tensor<3x!quant.uniform<i8:f32, 0.5:10>>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_UNIFORM_DEQUANTIZE, build_uniform_dequantize, 0x0, false});
}

static const thlo_op *build_convolution(example *e)
{
    return op_of(
        thlo_build_convolution(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integers(e, 0).at, example_integers(e, 0).count,
            example_integers(e, 1).at, example_integers(e, 1).count, example_integers(e, 2).at,
            example_integers(e, 2).count, example_integer(e, 3), example_integer(e, 4),
            example_integers(e, 5).at, example_integers(e, 5).count, example_integer(e, 6),
            example_integer(e, 7), example_integers(e, 8).at, example_integers(e, 8).count,
            example_integer(e, 9), example_integer(e, 10), example_integers(e, 11).at,
            example_integers(e, 11).count, example_integer(e, 12), example_integer(e, 13),
            example_integers(e, 16).at, example_integers(e, 16).count, example_matrix(e, 17).at,
            example_matrix(e, 17).rows, example_matrix(e, 17).columns,
            example_result_elements(e, 0).at[0]));
}

Test(op_convolution, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %out0 = \"stablehlo.convolution\"(%in0, %in1) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CONVOLUTION, build_convolution, 0x33fff, true});
}

static const thlo_op *build_dynamic_conv(example *e)
{
    return op_of(
        thlo_build_dynamic_conv(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count, example_integers(e, 1).at, example_integers(e, 1).count,
            example_integers(e, 2).at, example_integers(e, 2).count, example_integer(e, 3),
            example_integer(e, 4), example_integers(e, 5).at, example_integers(e, 5).count,
            example_integer(e, 6), example_integer(e, 7), example_integers(e, 8).at,
            example_integers(e, 8).count, example_integer(e, 9), example_integer(e, 10),
            example_integers(e, 11).at, example_integers(e, 11).count, example_integer(e, 12),
            example_integer(e, 13), example_integers(e, 16).at, example_integers(e, 16).count,
            example_result_elements(e, 0).at[0]));
}

Test(op_dynamic_conv, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[[1.0], [2.0], [3.0], [4.0]]]> : tensor<1x4x1xf32>} : () -> tensor<1x4x1xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[[1.0, 10.0]], [[1.0, -1.0]]]> : tensor<2x1x2xf32>} : () -> tensor<2x1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[1, -1]]> : tensor<1x2xi64>} : () -> tensor<1x2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_conv\"(%in0, %in1, %in2) {feature_group_count = 1 : i64, batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [1], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 2, kernel_spatial_dimensions = [0], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [1]>} : (tensor<1x4x1xf32>, tensor<2x1x2xf32>, tensor<1x2xi64>) -> (tensor<1x3x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_CONV, build_dynamic_conv, 0x13fff, true});
}

static const thlo_op *build_custom_call(example *e)
{
    return thlo_build_custom_call(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_text(e, 0), example_result_types(e, 0).at,
        example_result_types(e, 0).count);
}

Test(op_custom_call, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.custom_call\"(%in0) {call_target_name = \"Sharding\"} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CUSTOM_CALL, build_custom_call, 0x1, true});
}

static const thlo_op *build_add(example *e)
{
    return op_of(
        thlo_build_add(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_add, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, -0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[10.0, 0.25, 0.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.add\"(%in0, %in1) : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ADD, build_add, 0x0, false});
}

static const thlo_op *build_subtract(example *e)
{
    return op_of(
        thlo_build_subtract(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_subtract, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.subtract\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SUBTRACT, build_subtract, 0x0, false});
}

static const thlo_op *build_multiply(example *e)
{
    return op_of(
        thlo_build_multiply(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_multiply, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3, -4]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[5, 6]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.multiply\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_MULTIPLY, build_multiply, 0x0, false});
}

static const thlo_op *build_fma(example *e)
{
    return op_of(
        thlo_build_fma(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_operands(e, 2).at[0]));
}

Test(op_fma, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3.0, 4097.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.5, -16785408.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.fma\"(%in0, %in1, %in2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FMA, build_fma, 0x0, false});
}

static const thlo_op *build_divide(example *e)
{
    return op_of(
        thlo_build_divide(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_divide, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 2]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.divide\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DIVIDE, build_divide, 0x0, false});
}

static const thlo_op *build_maximum(example *e)
{
    return op_of(
        thlo_build_maximum(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_maximum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.maximum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_MAXIMUM, build_maximum, 0x0, false});
}

static const thlo_op *build_minimum(example *e)
{
    return op_of(
        thlo_build_minimum(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_minimum, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, -3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, -4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.minimum\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_MINIMUM, build_minimum, 0x0, false});
}

static const thlo_op *build_remainder(example *e)
{
    return op_of(
        thlo_build_remainder(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_remainder, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, -7]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3, 3]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.remainder\"(%in0, %in1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REMAINDER, build_remainder, 0x0, false});
}

static const thlo_op *build_negate(example *e)
{
    return op_of(thlo_build_negate(e->builder, example_operands(e, 0).at[0]));
}

Test(op_negate, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[5, -128]> : tensor<2xi8>} : () -> tensor<2xi8>\n"
        "  %out0 = \"stablehlo.negate\"(%in0) : (tensor<2xi8>) -> (tensor<2xi8>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_NEGATE, build_negate, 0x0, false});
}

static const thlo_op *build_sign(example *e)
{
    return op_of(thlo_build_sign(e->builder, example_operands(e, 0).at[0]));
}

Test(op_sign, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[-2.5, 0.0, 7.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.sign\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SIGN, build_sign, 0x0, false});
}

static const thlo_op *build_floor(example *e)
{
    return op_of(thlo_build_floor(e->builder, example_operands(e, 0).at[0]));
}

Test(op_floor, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.75, -1.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.floor\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FLOOR, build_floor, 0x0, false});
}

static const thlo_op *build_ceil(example *e)
{
    return op_of(thlo_build_ceil(e->builder, example_operands(e, 0).at[0]));
}

Test(op_ceil, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.25, -1.75]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.ceil\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CEIL, build_ceil, 0x0, false});
}

static const thlo_op *build_round_nearest_afz(example *e)
{
    return op_of(thlo_build_round_nearest_afz(e->builder, example_operands(e, 0).at[0]));
}

Test(op_round_nearest_afz, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.25]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_afz\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ROUND_NEAREST_AFZ, build_round_nearest_afz, 0x0, false});
}

static const thlo_op *build_round_nearest_even(example *e)
{
    return op_of(thlo_build_round_nearest_even(e->builder, example_operands(e, 0).at[0]));
}

Test(op_round_nearest_even, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.5, -4.5, 1.5]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.round_nearest_even\"(%in0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ROUND_NEAREST_EVEN, build_round_nearest_even, 0x0, false});
}

static const thlo_op *build_abs(example *e)
{
    return op_of(thlo_build_abs(e->builder, example_operands(e, 0).at[0]));
}

Test(op_abs, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.0)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.abs\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ABS, build_abs, 0x0, false});
}

static const thlo_op *build_real(example *e)
{
    return op_of(thlo_build_real(e->builder, example_operands(e, 0).at[0]));
}

Test(op_real, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.real\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REAL, build_real, 0x0, false});
}

static const thlo_op *build_imag(example *e)
{
    return op_of(thlo_build_imag(e->builder, example_operands(e, 0).at[0]));
}

Test(op_imag, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[(3.0, -4.0), (-1.5, 0.5)]> : tensor<2xcomplex<f32>>} : () -> tensor<2xcomplex<f32>>\n"
        "  %out0 = \"stablehlo.imag\"(%in0) : (tensor<2xcomplex<f32>>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_IMAG, build_imag, 0x0, false});
}

static const thlo_op *build_complex(example *e)
{
    return op_of(
        thlo_build_complex(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_complex, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -1.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-4.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.complex\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COMPLEX, build_complex, 0x0, false});
}

static const thlo_op *build_is_finite(example *e)
{
    return op_of(thlo_build_is_finite(e->builder, example_operands(e, 0).at[0]));
}

Test(op_is_finite, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0x7F800000, 0x7FC00000]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.is_finite\"(%in0) : (tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_IS_FINITE, build_is_finite, 0x0, false});
}

static const thlo_op *build_clamp(example *e)
{
    return op_of(
        thlo_build_clamp(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_operands(e, 2).at[0]));
}

Test(op_clamp, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-2.0, 0.5, 9.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 1.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.clamp\"(%in0, %in1, %in2) : (tensor<f32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CLAMP, build_clamp, 0x0, false});
}

static const thlo_op *build_compare(example *e)
{
    return op_of(
        thlo_build_compare(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_integer(e, 0)));
}

Test(op_compare, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 2.0, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.compare\"(%in0, %in1) {comparison_direction = #stablehlo<comparison_direction LT>, compare_type = #stablehlo<comparison_type FLOAT>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xi1>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COMPARE, build_compare, 0x1, false});
}

static const thlo_op *build_select(example *e)
{
    return op_of(
        thlo_build_select(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_operands(e, 2).at[0]));
}

Test(op_select, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> tensor<3xi1>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1, -2, -3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %out0 = \"stablehlo.select\"(%in0, %in1, %in2) : (tensor<3xi1>, tensor<3xi32>, tensor<3xi32>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SELECT, build_select, 0x0, false});
}

static const thlo_op *build_gather(example *e)
{
    return op_of(
        thlo_build_gather(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_integers(e, 0).at, example_integers(e, 0).count, example_integers(e, 1).at,
            example_integers(e, 1).count, example_integers(e, 2).at, example_integers(e, 2).count,
            example_integers(e, 3).at, example_integers(e, 3).count, example_integers(e, 4).at,
            example_integers(e, 4).count, example_integer(e, 5), example_integers(e, 6).at,
            example_integers(e, 6).count));
}

Test(op_gather, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %out0 = \"stablehlo.gather\"(%in0, %in1) {slice_sizes = array<i64: 1, 2>, dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_GATHER, build_gather, 0x7f, false});
}

static const thlo_op *build_dynamic_gather(example *e)
{
    return op_of(
        thlo_build_dynamic_gather(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count, example_integers(e, 1).at, example_integers(e, 1).count,
            example_integers(e, 2).at, example_integers(e, 2).count, example_integer(e, 3),
            example_integers(e, 5).at, example_integers(e, 5).count, example_integers(e, 6).at,
            example_integers(e, 6).count));
}

Test(op_dynamic_gather, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi32>} : () -> tensor<3x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [0], [9]]> : tensor<3x1xi64>} : () -> tensor<3x1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_gather\"(%in0, %in1, %in2) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<3x3xi32>, tensor<3x1xi64>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_GATHER, build_dynamic_gather, 0x6f, false});
}

static const thlo_op *build_torch_index_select(example *e)
{
    return op_of(
        thlo_build_torch_index_select(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integer(e, 0), example_integer(e, 1)));
}

Test(op_torch_index_select, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 0], [1, 7]]> : tensor<2x2xi64>} : () -> tensor<2x2xi64>\n"
        "  %out0 = \"stablehlo.torch_index_select\"(%in0, %in1) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi64>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TORCH_INDEX_SELECT, build_torch_index_select, 0x3, false});
}

static const thlo_op *build_scatter(example *e)
{
    return thlo_build_scatter(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_operands(e, 1).at[0], example_operands(e, 2).at, example_operands(e, 2).count,
        example_integers(e, 0).at, example_integers(e, 0).count, example_integers(e, 1).at,
        example_integers(e, 1).count, example_integers(e, 2).at, example_integers(e, 2).count,
        example_integers(e, 3).at, example_integers(e, 3).count, example_integers(e, 4).at,
        example_integers(e, 4).count, example_integer(e, 5), example_regions(e, 0).at[0]);
}

Test(op_scatter, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf32>} : () -> tensor<3x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2], [3], [2]]> : tensor<3x1xi32>} : () -> tensor<3x1xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0], [30.0, 40.0], [50.0, 60.0]]> : tensor<3x2xf32>} : () -> tensor<3x2xf32>\n"
        "  %out0 = \"stablehlo.scatter\"(%in0, %in1, %in2) ({ ^bb0(%update_computation0_0: tensor<f32>, %update_computation0_1: tensor<f32>):\n"
        "    %update_computation0__out0 = \"stablehlo.add\"(%update_computation0_0, %update_computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%update_computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3x3xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> (tensor<3x3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SCATTER, build_scatter, 0x3f, false});
}

static const thlo_op *build_map(example *e)
{
    return op_of(
        thlo_build_map(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
            example_integers(e, 0).at, example_integers(e, 0).count, example_regions(e, 0).at[0]));
}

Test(op_map, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[4.0, 5.0, 6.0]> : tensor<3xf32>} : () -> tensor<3xf32>\n"
        "  %out0 = \"stablehlo.map\"(%in0, %in1) ({ ^bb0(%computation0_0: tensor<f32>, %computation0_1: tensor<f32>):\n"
        "    %computation0__out0 = \"stablehlo.multiply\"(%computation0_0, %computation0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%computation0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 0>} : (tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_MAP, build_map, 0x1, false});
}

static const thlo_op *build_chlo_scan(example *e)
{
    return thlo_build_chlo_scan(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_integer(e, 0), example_attr(e, 4), example_attr(e, 5), example_regions(e, 0).at[0]);
}

Test(op_chlo_scan, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1 = \"chlo.scan\"(%in0, %in1) ({ ^bb0(%slice: tensor<2xf32>, %carry: tensor<2xf32>):\n"
        "  %sum = stablehlo.add %slice, %carry : tensor<2xf32>\n"
        "  stablehlo.return %carry, %sum : tensor<2xf32>, tensor<2xf32> }) {dimension = 1 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_SCAN, build_chlo_scan, 0x31, false});
}

static const thlo_op *build_cholesky(example *e)
{
    return op_of(thlo_build_cholesky(e->builder, example_operands(e, 0).at[0]));
}

Test(op_cholesky, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[4.0, 6.0], [6.0, 25.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %out0 = \"stablehlo.cholesky\"(%in0) {lower = true} : (tensor<2x2xf32>) -> (tensor<2x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHOLESKY, build_cholesky, 0x0, false});
}

static const thlo_op *build_triangular_solve(example *e)
{
    return op_of(
        thlo_build_triangular_solve(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integer(e, 0), example_integer(e, 1),
            example_integer(e, 2), example_integer(e, 3)));
}

Test(op_triangular_solve, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[2.0, 99.0], [3.0, 4.0]]> : tensor<2x2xf32>} : () -> tensor<2x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2.0], [11.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>\n"
        "  %out0 = \"stablehlo.triangular_solve\"(%in0, %in1) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> (tensor<2x1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TRIANGULAR_SOLVE, build_triangular_solve, 0xf, false});
}

static const thlo_op *build_fft(example *e)
{
    return op_of(
        thlo_build_fft(e->builder, example_operands(e, 0).at[0], example_integer(e, 0),
            example_integers(e, 1).at, example_integers(e, 1).count));
}

Test(op_fft, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"stablehlo.fft\"(%in0) {fft_type = #stablehlo<fft_type RFFT>, fft_length = array<i64: 4>} : (tensor<4xf32>) -> (tensor<3xcomplex<f32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FFT, build_fft, 0x3, false});
}

static const thlo_op *build_batch_norm_inference(example *e)
{
    return op_of(
        thlo_build_batch_norm_inference(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0],
            example_operands(e, 3).at[0], example_operands(e, 4).at[0], example_real(e, 0),
            example_integer(e, 1)));
}

Test(op_batch_norm_inference, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.batch_norm_inference\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BATCH_NORM_INFERENCE, build_batch_norm_inference, 0x3, false});
}

static const thlo_op *build_batch_norm_training(example *e)
{
    return thlo_build_batch_norm_training(e->builder, example_operands(e, 0).at[0],
        example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_real(e, 0),
        example_integer(e, 1));
}

Test(op_batch_norm_training, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[0.0, 10.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_training\"(%in0, %in1, %in2) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BATCH_NORM_TRAINING, build_batch_norm_training, 0x3, false});
}

static const thlo_op *build_batch_norm_grad(example *e)
{
    return thlo_build_batch_norm_grad(e->builder, example_operands(e, 0).at[0],
        example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_operands(e, 3).at[0],
        example_operands(e, 4).at[0], example_real(e, 0), example_integer(e, 1));
}

Test(op_batch_norm_grad, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0.0, 9.0], [0.0, 9.0], [0.0, 9.0], [4.0, 5.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2.0, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[1.0, 8.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[3.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[[4.0, 1.0], [0.0, 1.0], [0.0, 1.0], [0.0, 1.0]]> : tensor<4x2xf32>} : () -> tensor<4x2xf32>\n"
        "  %out0, %out1, %out2 = \"stablehlo.batch_norm_grad\"(%in0, %in1, %in2, %in3, %in4) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BATCH_NORM_GRAD, build_batch_norm_grad, 0x3, false});
}

static const thlo_op *build_replica_id(example *e)
{
    return op_of(thlo_build_replica_id(e->builder));
}

Test(op_replica_id, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.replica_id\"() : () -> (tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REPLICA_ID, build_replica_id, 0x0, false});
}

static const thlo_op *build_partition_id(example *e)
{
    return op_of(thlo_build_partition_id(e->builder));
}

Test(op_partition_id, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.partition_id\"() : () -> (tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_PARTITION_ID, build_partition_id, 0x0, false});
}

static const thlo_op *build_send(example *e)
{
    return op_of(
        thlo_build_send(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
            example_operands(e, 1).at[0], example_integer(e, 1), example_integer(e, 2),
            example_matrix(e, 4).at, example_matrix(e, 4).rows, example_matrix(e, 4).columns));
}

Test(op_send, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.send\"(%in0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SEND, build_send, 0x16, false});
}

static const thlo_op *build_recv(example *e)
{
    return thlo_build_recv(e->builder, example_operands(e, 0).at[0], example_integer(e, 1),
        example_integer(e, 2), example_matrix(e, 4).at, example_matrix(e, 4).rows,
        example_matrix(e, 4).columns, example_result_types(e, 0).at,
        example_result_types(e, 0).count);
}

Test(op_recv, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.recv\"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RECV, build_recv, 0x16, true});
}

static const thlo_op *build_infeed(example *e)
{
    return thlo_build_infeed(e->builder, example_operands(e, 0).at[0],
        example_result_types(e, 0).at, example_result_types(e, 0).count);
}

Test(op_infeed, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %out0, %out1 = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_INFEED, build_infeed, 0x0, true});
}

static const thlo_op *build_outfeed(example *e)
{
    return op_of(
        thlo_build_outfeed(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
            example_operands(e, 1).at[0]));
}

Test(op_outfeed, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %token = \"stablehlo.after_all\"() : () -> !stablehlo.token\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.outfeed\"(%in0, %token) : (tensor<2xf32>, !stablehlo.token) -> (!stablehlo.token)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_OUTFEED, build_outfeed, 0x0, false});
}

static const thlo_op *build_async_start(example *e)
{
    return op_of(
        thlo_build_async_start(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
            example_regions(e, 0).at[0]));
}

Test(op_async_start, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.async_start\"(%in0) ({ ^bb0(%x: tensor<2xf32>):\n"
        "  %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "  stablehlo.return %last : tensor<1xf32>\n"
        "}) : (tensor<2xf32>) -> (!stablehlo.future<tensor<1xf32>>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ASYNC_START, build_async_start, 0x0, false});
}

static const thlo_op *build_async_done(example *e)
{
    return op_of(thlo_build_async_done(e->builder, example_operands(e, 0).at[0]));
}

Test(op_async_done, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %pair = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>\n"
        "  %future = \"stablehlo.async_start\"(%pair) ({ ^bb0(%x: tensor<2xf32>):\n"
        "    %last = stablehlo.slice %x [1:2] : (tensor<2xf32>) -> tensor<1xf32>\n"
        "    stablehlo.return %last : tensor<1xf32>\n"
        "  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<1xf32>>\n"
        "  %out0 = \"stablehlo.async_done\"(%future) : (!stablehlo.future<tensor<1xf32>>) -> (tensor<1xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ASYNC_DONE, build_async_done, 0x0, false});
}

static const thlo_op *build_interpreter_run_parallel(example *e)
{
    return thlo_build_interpreter_run_parallel(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_attr(e, 0));
}

Test(op_interpreter_run_parallel, example_builds)
{
    const char *program =
        "func.func private @place(%offset: tensor<ui32>) -> tensor<ui32> {\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %sum = stablehlo.add %id, %offset : tensor<ui32>\n"
        "  return %sum : tensor<ui32>\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<10> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<20> : tensor<ui32>} : () -> tensor<ui32>\n"
        "  %out0, %out1 = \"interpreter.run_parallel\"(%in0, %in1) {programs = [[@place], [@place]]} : (tensor<ui32>, tensor<ui32>) -> (tensor<ui32>, tensor<ui32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_INTERPRETER_RUN_PARALLEL, build_interpreter_run_parallel, 0x1, false});
}

static const thlo_op *build_func_func(example *e)
{
    return thlo_build_func_func(e->builder, example_text(e, 0), example_type(e, 1),
        example_regions(e, 0).at[0]);
}

Test(op_func_func, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.func\"() ({ ^bb0(%body0_0: tensor<f32>):\n"
        "    \"stablehlo.return\"(%body0_0) : (tensor<f32>) -> ()\n"
        "  }) {sym_name = \"twice\", function_type = (tensor<f32>) -> (tensor<f32>)} : () -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FUNC_FUNC, build_func_func, 0x3, false});
}

static const thlo_op *build_func_call(example *e)
{
    return thlo_build_func_call(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_text(e, 0));
}

Test(op_func_call, example_builds)
{
    const char *program =
        "func.func private @callee(%callee0: tensor<2xf32>, %callee1: tensor<2xf32>) -> (tensor<2xf32>) {\n"
        "  %callee_out0 = \"stablehlo.add\"(%callee0, %callee1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  \"func.return\"(%callee_out0) : (tensor<2xf32>) -> ()\n"
        "}\n"
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0.5, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"func.call\"(%in0, %in1) {callee = @callee} : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FUNC_CALL, build_func_call, 0x1, false});
}

static const thlo_op *build_func_return(example *e)
{
    return thlo_build_func_return(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count);
}

Test(op_func_return, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"func.return\"() : () -> ()\n"
        "  } func.func @other() {\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_FUNC_RETURN, build_func_return, 0x0, false});
}

static const thlo_op *build_return(example *e)
{
    return thlo_build_return(e->builder, example_operands(e, 0).at, example_operands(e, 0).count);
}

Test(op_return, example_builds)
{
    const char *program =
        "func.func @main(%in0: tensor<f32>) -> () {\n"
        "  %first = stablehlo.constant dense<0> : tensor<i32>\n"
        "  %chosen = \"stablehlo.case\"(%first) ({\n"
        "  \"stablehlo.return\"(%in0) : (tensor<f32>) -> ()\n"
        "  }) : (tensor<i32>) -> tensor<f32>\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RETURN, build_return, 0x0, false});
}

static const thlo_op *build_rng(example *e)
{
    return op_of(
        thlo_build_rng(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_operands(e, 2).at[0], example_integer(e, 0)));
}

Test(op_rng, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<7> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<8> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[3]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.rng\"(%in0, %in1, %in2) {rng_distribution = #stablehlo<rng_distribution UNIFORM>} : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> (tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RNG, build_rng, 0x1, false});
}

static const thlo_op *build_rng_bit_generator(example *e)
{
    return thlo_build_rng_bit_generator(e->builder, example_operands(e, 0).at[0],
        example_integer(e, 0), example_result_types(e, 0).at[0], example_result_types(e, 1).at[0]);
}

Test(op_rng_bit_generator, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0, 0]> : tensor<2xui64>} : () -> tensor<2xui64>\n"
        "  %out0, %out1 = \"stablehlo.rng_bit_generator\"(%in0) {rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>} : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RNG_BIT_GENERATOR, build_rng_bit_generator, 0x1, true});
}

static const thlo_op *build_reduce(example *e)
{
    return thlo_build_reduce(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_operands(e, 1).at, example_operands(e, 1).count, example_integers(e, 0).at,
        example_integers(e, 0).count, example_regions(e, 0).at[0]);
}

Test(op_reduce, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REDUCE, build_reduce, 0x1, false});
}

static const thlo_op *build_reduce_window(example *e)
{
    return thlo_build_reduce_window(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_operands(e, 1).at, example_operands(e, 1).count,
        example_integers(e, 0).at, example_integers(e, 0).count, example_integers(e, 1).at,
        example_integers(e, 1).count, example_integers(e, 2).at, example_integers(e, 2).count,
        example_integers(e, 3).at, example_integers(e, 3).count, example_matrix(e, 4).at,
        example_matrix(e, 4).rows, example_matrix(e, 4).columns, example_regions(e, 0).at[0]);
}

Test(op_reduce_window, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.reduce_window\"(%in0, %in1) ({ ^bb0(%body0_0: tensor<f32>, %body0_1: tensor<f32>):\n"
        "    %body0__out0 = \"stablehlo.add\"(%body0_0, %body0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%body0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<f32>) -> (tensor<1x2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REDUCE_WINDOW, build_reduce_window, 0x1f, false});
}

static const thlo_op *build_select_and_scatter(example *e)
{
    return op_of(
        thlo_build_select_and_scatter(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count, example_integers(e, 1).at, example_integers(e, 1).count,
            example_matrix(e, 2).at, example_matrix(e, 2).rows, example_matrix(e, 2).columns,
            example_regions(e, 0).at[0], example_regions(e, 1).at[0]));
}

Test(op_select_and_scatter, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1.0, 9.0, 2.0], [4.0, 3.0, 5.0]]> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[10.0, 20.0]]> : tensor<1x2xf32>} : () -> tensor<1x2xf32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>\n"
        "  %out0 = \"stablehlo.select_and_scatter\"(%in0, %in1, %in2) ({ ^bb0(%held: tensor<f32>, %next: tensor<f32>):\n"
        "  %keep = stablehlo.compare GE, %held, %next : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %keep : tensor<i1> }, { ^bb0(%scatter0_0: tensor<f32>, %scatter0_1: tensor<f32>):\n"
        "    %scatter0__out0 = \"stablehlo.add\"(%scatter0_0, %scatter0_1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>)\n"
        "    \"stablehlo.return\"(%scatter0__out0) : (tensor<f32>) -> ()\n"
        "  }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 1, 2>, padding = dense<[[0, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<f32>) -> (tensor<2x3xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SELECT_AND_SCATTER, build_select_and_scatter, 0x7, false});
}

static const thlo_op *build_constant(example *e)
{
    return op_of(thlo_build_constant(e->builder, example_attr(e, 0)));
}

Test(op_constant, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CONSTANT, build_constant, 0x1, false});
}

static const thlo_op *build_iota(example *e)
{
    return op_of(
        thlo_build_iota(e->builder, example_integer(e, 0), example_result_types(e, 0).at[0]));
}

Test(op_iota, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"stablehlo.iota\"() {iota_dimension = 1 : i64} : () -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_IOTA, build_iota, 0x1, true});
}

static const thlo_op *build_broadcast_in_dim(example *e)
{
    return op_of(
        thlo_build_broadcast_in_dim(e->builder, example_operands(e, 0).at[0],
            example_integers(e, 0).at, example_integers(e, 0).count,
            example_result_types(e, 0).at[0]));
}

Test(op_broadcast_in_dim, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast_in_dim\"(%in0) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BROADCAST_IN_DIM, build_broadcast_in_dim, 0x1, true});
}

static const thlo_op *build_reshape(example *e)
{
    return op_of(
        thlo_build_reshape(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_reshape, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reshape\"(%in0) : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RESHAPE, build_reshape, 0x0, true});
}

static const thlo_op *build_transpose(example *e)
{
    return op_of(
        thlo_build_transpose(e->builder, example_operands(e, 0).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count));
}

Test(op_transpose, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.transpose\"(%in0) {permutation = array<i64: 1, 0>} : (tensor<2x3xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TRANSPOSE, build_transpose, 0x1, false});
}

static const thlo_op *build_reverse(example *e)
{
    return op_of(
        thlo_build_reverse(e->builder, example_operands(e, 0).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count));
}

Test(op_reverse, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %out0 = \"stablehlo.reverse\"(%in0) {dimensions = array<i64: 1>} : (tensor<2x3xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REVERSE, build_reverse, 0x1, false});
}

static const thlo_op *build_concatenate(example *e)
{
    return op_of(
        thlo_build_concatenate(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
            example_integer(e, 0)));
}

Test(op_concatenate, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1], [4]]> : tensor<2x1xi32>} : () -> tensor<2x1xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[2, 3], [5, 6]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>\n"
        "  %out0 = \"stablehlo.concatenate\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x1xi32>, tensor<2x2xi32>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CONCATENATE, build_concatenate, 0x1, false});
}

static const thlo_op *build_broadcast(example *e)
{
    return op_of(
        thlo_build_broadcast(e->builder, example_operands(e, 0).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count));
}

Test(op_broadcast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"stablehlo.broadcast\"(%in0) {broadcast_sizes = array<i64: 3>} : (tensor<2xi32>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BROADCAST, build_broadcast, 0x1, false});
}

static const thlo_op *build_tensor_dim(example *e)
{
    return op_of(
        thlo_build_tensor_dim(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_result_types(e, 0).at[0]));
}

Test(op_tensor_dim, example_builds)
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
    expect_builds(program, (typed_builder){THLO_OP_TENSOR_DIM, build_tensor_dim, 0x0, true});
}

static const thlo_op *build_tensor_extract(example *e)
{
    return op_of(
        thlo_build_tensor_extract(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at, example_operands(e, 1).count,
            example_result_types(e, 0).at[0]));
}

Test(op_tensor_extract, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %one = arith.constant 1 : index\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.extract\"(%in0, %one) : (tensor<2xi32>, index) -> (i32)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TENSOR_EXTRACT, build_tensor_extract, 0x0, true});
}

static const thlo_op *build_tensor_from_elements(example *e)
{
    return op_of(
        thlo_build_tensor_from_elements(e->builder, example_operands(e, 0).at,
            example_operands(e, 0).count, example_result_types(e, 0).at[0]));
}

Test(op_tensor_from_elements, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %four = arith.constant 4 : i32\n"
        "  %five = arith.constant 5 : i32\n"
        "  %out0 = \"tensor.from_elements\"(%four, %five) : (i32, i32) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TENSOR_FROM_ELEMENTS, build_tensor_from_elements, 0x0, true});
}

static const thlo_op *build_tensor_cast(example *e)
{
    return op_of(thlo_build_tensor_cast(e->builder, example_operands(e, 0).at[0]));
}

Test(op_tensor_cast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"tensor.cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TENSOR_CAST, build_tensor_cast, 0x0, false});
}

static const thlo_op *build_shape_shape_of(example *e)
{
    return op_of(thlo_build_shape_shape_of(e->builder, example_operands(e, 0).at[0]));
}

Test(op_shape_shape_of, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"shape.shape_of\"(%in0) : (tensor<2x3xf32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_SHAPE_OF, build_shape_shape_of, 0x0, false});
}

static const thlo_op *build_shape_const_shape(example *e)
{
    return op_of(thlo_build_shape_const_shape(e->builder, example_attr(e, 0)));
}

Test(op_shape_const_shape, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_shape\"() {shape = dense<[2, 3]> : tensor<2xindex>} : () -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_CONST_SHAPE, build_shape_const_shape, 0x1, false});
}

static const thlo_op *build_shape_num_elements(example *e)
{
    return op_of(
        thlo_build_shape_num_elements(e->builder, example_operands(e, 0).at[0],
            example_result_types(e, 0).at[0]));
}

Test(op_shape_num_elements, example_builds)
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
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_NUM_ELEMENTS, build_shape_num_elements, 0x0, true});
}

static const thlo_op *build_shape_broadcast(example *e)
{
    return op_of(
        thlo_build_shape_broadcast(e->builder, example_operands(e, 0).at,
            example_operands(e, 0).count));
}

Test(op_shape_broadcast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.broadcast\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_BROADCAST, build_shape_broadcast, 0x0, false});
}

static const thlo_op *build_shape_cstr_broadcastable(example *e)
{
    return op_of(
        thlo_build_shape_cstr_broadcastable(e->builder, example_operands(e, 0).at,
            example_operands(e, 0).count, example_result_types(e, 0).at[0]));
}

Test(op_shape_cstr_broadcastable, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"arith.constant\"() {value = dense<[3, 1]> : tensor<2xindex>} : () -> tensor<2xindex>\n"
        "  %in1 = \"arith.constant\"() {value = dense<[4]> : tensor<1xindex>} : () -> tensor<1xindex>\n"
        "  %out0 = \"shape.cstr_broadcastable\"(%in0, %in1) : (tensor<2xindex>, tensor<1xindex>) -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_CSTR_BROADCASTABLE, build_shape_cstr_broadcastable, 0x0, true});
}

static const thlo_op *build_shape_const_witness(example *e)
{
    return op_of(
        thlo_build_shape_const_witness(e->builder, example_integer(e, 0),
            example_result_types(e, 0).at[0]));
}

Test(op_shape_const_witness, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"shape.const_witness\"() {passing = true} : () -> (!shape.witness)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_CONST_WITNESS, build_shape_const_witness, 0x1, true});
}

static const thlo_op *build_shape_assuming(example *e)
{
    return thlo_build_shape_assuming(e->builder, example_operands(e, 0).at[0],
        example_regions(e, 0).at[0]);
}

Test(op_shape_assuming, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = shape.const_witness true\n"
        "  %out0 = \"shape.assuming\"(%holds) ({ %value = stablehlo.constant dense<[4, 5]> : tensor<2xi32>\n"
        "  shape.assuming_yield %value : tensor<2xi32> }) : (!shape.witness) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SHAPE_ASSUMING, build_shape_assuming, 0x0, false});
}

static const thlo_op *build_cf_assert(example *e)
{
    return thlo_build_cf_assert(e->builder, example_operands(e, 0).at[0], example_text(e, 0));
}

Test(op_cf_assert, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %holds = arith.constant true\n"
        "  \"cf.assert\"(%holds) {msg = \"the sizes differ\"} : (i1) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CF_ASSERT, build_cf_assert, 0x1, false});
}

static const thlo_op *build_builtin_unrealized_conversion_cast(example *e)
{
    return thlo_build_builtin_unrealized_conversion_cast(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_result_types(e, 0).at,
        example_result_types(e, 0).count);
}

Test(op_builtin_unrealized_conversion_cast, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %out0 = \"builtin.unrealized_conversion_cast\"(%in0) : (tensor<2xi32>) -> (tensor<2xindex>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST, build_builtin_unrealized_conversion_cast, 0x0, true});
}

static const thlo_op *build_sdy_mesh(example *e)
{
    return thlo_build_sdy_mesh(e->builder, example_text(e, 0), example_attr(e, 1));
}

Test(op_sdy_mesh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  \"sdy.mesh\"() {sym_name = \"devices\", mesh = #sdy.mesh<[\"x\"=2, \"y\"=3]>} : () -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_MESH, build_sdy_mesh, 0x3, false});
}

static const thlo_op *build_sdy_constant(example *e)
{
    return op_of(thlo_build_sdy_constant(e->builder, example_attr(e, 0)));
}

Test(op_sdy_constant, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %out0 = \"sdy.constant\"() {value = dense<[4, 5]> : tensor<2xi32>} : () -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_CONSTANT, build_sdy_constant, 0x1, false});
}

static const thlo_op *build_sdy_sharding_constraint(example *e)
{
    return op_of(
        thlo_build_sdy_sharding_constraint(e->builder, example_operands(e, 0).at[0],
            example_attr(e, 0)));
}

Test(op_sdy_sharding_constraint, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.sharding_constraint\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_SHARDING_CONSTRAINT, build_sdy_sharding_constraint, 0x1, false});
}

static const thlo_op *build_sdy_reshard(example *e)
{
    return op_of(
        thlo_build_sdy_reshard(e->builder, example_operands(e, 0).at[0], example_attr(e, 0)));
}

Test(op_sdy_reshard, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.reshard\"(%in0) {sharding = #sdy.sharding<mesh<[\"x\"=2]>, [{\"x\"}]>} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_RESHARD, build_sdy_reshard, 0x1, false});
}

static const thlo_op *build_sdy_propagation_barrier(example *e)
{
    return op_of(
        thlo_build_sdy_propagation_barrier(e->builder, example_operands(e, 0).at[0],
            example_integer(e, 0)));
}

Test(op_sdy_propagation_barrier, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"sdy.propagation_barrier\"(%in0) {allowed_direction = 1 : i32} : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_PROPAGATION_BARRIER, build_sdy_propagation_barrier, 0x1, false});
}

static const thlo_op *build_sdy_sharding_group(example *e)
{
    return thlo_build_sdy_sharding_group(e->builder, example_operands(e, 0).at[0],
        example_integer(e, 0));
}

Test(op_sdy_sharding_group, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  \"sdy.sharding_group\"(%in0) {group_id = 0 : i64} : (tensor<2xf32>) -> ()\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_SHARDING_GROUP, build_sdy_sharding_group, 0x1, false});
}

static const thlo_op *build_sdy_manual_computation(example *e)
{
    return thlo_build_sdy_manual_computation(e->builder, example_operands(e, 0).at,
        example_operands(e, 0).count, example_attr(e, 0), example_attr(e, 1), example_attr(e, 2),
        example_regions(e, 0).at[0], example_result_types(e, 0).at,
        example_result_types(e, 0).count);
}

Test(op_sdy_manual_computation, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %out0 = \"sdy.manual_computation\"(%in0) ({ ^bb0(%piece: tensor<2xf32>):\n"
        "  %swapped = \"stablehlo.collective_permute\"(%piece) {\n"
        "    source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>,\n"
        "    channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>\n"
        "  } : (tensor<2xf32>) -> tensor<2xf32>\n"
        "  sdy.return %swapped : tensor<2xf32>\n"
        "}) {in_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, out_shardings = #sdy.sharding_per_value<[<mesh<[\"x\"=2]>, [{\"x\"}]>]>, manual_axes = #sdy<manual_axes{\"x\"}>} : (tensor<4xf32>) -> (tensor<4xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SDY_MANUAL_COMPUTATION, build_sdy_manual_computation, 0x7, true});
}

static const thlo_op *build_get_dimension_size(example *e)
{
    return op_of(
        thlo_build_get_dimension_size(e->builder, example_operands(e, 0).at[0],
            example_integer(e, 0)));
}

Test(op_get_dimension_size, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<0.0> : tensor<2x3xf32>} : () -> tensor<2x3xf32>\n"
        "  %out0 = \"stablehlo.get_dimension_size\"(%in0) {dimension = 1 : i64} : (tensor<2x3xf32>) -> (tensor<i32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_GET_DIMENSION_SIZE, build_get_dimension_size, 0x1, false});
}

static const thlo_op *build_set_dimension_size(example *e)
{
    return op_of(
        thlo_build_set_dimension_size(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integer(e, 0)));
}

Test(op_set_dimension_size, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.set_dimension_size\"(%in0, %in1) {dimension = 1 : i64} : (tensor<2x3xi32>, tensor<i32>) -> (tensor<2x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SET_DIMENSION_SIZE, build_set_dimension_size, 0x1, false});
}

static const thlo_op *build_dynamic_iota(example *e)
{
    return op_of(
        thlo_build_dynamic_iota(e->builder, example_operands(e, 0).at[0], example_integer(e, 0),
            example_result_elements(e, 0).at[0]));
}

Test(op_dynamic_iota, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_iota\"(%in0) {iota_dimension = 1 : i64} : (tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_IOTA, build_dynamic_iota, 0x1, true});
}

static const thlo_op *build_dynamic_broadcast_in_dim(example *e)
{
    return op_of(
        thlo_build_dynamic_broadcast_in_dim(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_integers(e, 0).at, example_integers(e, 0).count,
            example_integers(e, 1).at, example_integers(e, 1).count, example_integers(e, 2).at,
            example_integers(e, 2).count));
}

Test(op_dynamic_broadcast_in_dim, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[2, 3]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_broadcast_in_dim\"(%in0, %in1) {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_BROADCAST_IN_DIM, build_dynamic_broadcast_in_dim, 0x7, false});
}

static const thlo_op *build_dynamic_reshape(example *e)
{
    return op_of(
        thlo_build_dynamic_reshape(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0]));
}

Test(op_dynamic_reshape, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[3, 2]> : tensor<2xi64>} : () -> tensor<2xi64>\n"
        "  %out0 = \"stablehlo.dynamic_reshape\"(%in0, %in1) : (tensor<2x3xi32>, tensor<2xi64>) -> (tensor<3x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_RESHAPE, build_dynamic_reshape, 0x0, false});
}

static const thlo_op *build_slice(example *e)
{
    return op_of(
        thlo_build_slice(e->builder, example_operands(e, 0).at[0], example_integers(e, 0).at,
            example_integers(e, 0).count, example_integers(e, 1).at, example_integers(e, 1).count,
            example_integers(e, 2).at, example_integers(e, 2).count));
}

Test(op_slice, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]> : tensor<2x5xi32>} : () -> tensor<2x5xi32>\n"
        "  %out0 = \"stablehlo.slice\"(%in0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 2, 5>, strides = array<i64: 1, 2>} : (tensor<2x5xi32>) -> (tensor<1x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SLICE, build_slice, 0x7, false});
}

static const thlo_op *build_real_dynamic_slice(example *e)
{
    return op_of(
        thlo_build_real_dynamic_slice(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0],
            example_operands(e, 3).at[0]));
}

Test(op_real_dynamic_slice, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[10, 11, 12, 13, 14]> : tensor<5xi32>} : () -> tensor<5xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[4]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.real_dynamic_slice\"(%in0, %in1, %in2, %in3) : (tensor<5xi32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_REAL_DYNAMIC_SLICE, build_real_dynamic_slice, 0x0, false});
}

static const thlo_op *build_dynamic_slice(example *e)
{
    return op_of(
        thlo_build_dynamic_slice(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at, example_operands(e, 1).count, example_integers(e, 0).at,
            example_integers(e, 0).count));
}

Test(op_dynamic_slice, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<-4> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<2> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_slice\"(%in0, %in1, %in2) {slice_sizes = array<i64: 1, 2>} : (tensor<2x3xi32>, tensor<i64>, tensor<i64>) -> (tensor<1x2xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_SLICE, build_dynamic_slice, 0x1, false});
}

static const thlo_op *build_dynamic_update_slice(example *e)
{
    return op_of(
        thlo_build_dynamic_update_slice(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at, example_operands(e, 2).count));
}

Test(op_dynamic_update_slice, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>} : () -> tensor<2x3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[[8, 9]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<1> : tensor<i64>} : () -> tensor<i64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<5> : tensor<i64>} : () -> tensor<i64>\n"
        "  %out0 = \"stablehlo.dynamic_update_slice\"(%in0, %in1, %in2, %in3) : (tensor<2x3xi32>, tensor<1x2xi32>, tensor<i64>, tensor<i64>) -> (tensor<2x3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_UPDATE_SLICE, build_dynamic_update_slice, 0x0, false});
}

static const thlo_op *build_pad(example *e)
{
    return op_of(
        thlo_build_pad(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0],
            example_integers(e, 0).at, example_integers(e, 0).count, example_integers(e, 1).at,
            example_integers(e, 1).count, example_integers(e, 2).at, example_integers(e, 2).count));
}

Test(op_pad, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %out0 = \"stablehlo.pad\"(%in0, %in1) {edge_padding_low = array<i64: -1>, edge_padding_high = array<i64: 2>, interior_padding = array<i64: 1>} : (tensor<3xi32>, tensor<i32>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_PAD, build_pad, 0x7, false});
}

static const thlo_op *build_dynamic_pad(example *e)
{
    return op_of(
        thlo_build_dynamic_pad(e->builder, example_operands(e, 0).at[0],
            example_operands(e, 1).at[0], example_operands(e, 2).at[0],
            example_operands(e, 3).at[0], example_operands(e, 4).at[0]));
}

Test(op_dynamic_pad, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1, 2, 3]> : tensor<3xi32>} : () -> tensor<3xi32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<9> : tensor<i32>} : () -> tensor<i32>\n"
        "  %in2 = \"stablehlo.constant\"() {value = dense<[-1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in3 = \"stablehlo.constant\"() {value = dense<[2]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %in4 = \"stablehlo.constant\"() {value = dense<[1]> : tensor<1xi64>} : () -> tensor<1xi64>\n"
        "  %out0 = \"stablehlo.dynamic_pad\"(%in0, %in1, %in2, %in3, %in4) : (tensor<3xi32>, tensor<i32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> (tensor<6xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_DYNAMIC_PAD, build_dynamic_pad, 0x0, false});
}

static const thlo_op *build_sort(example *e)
{
    return thlo_build_sort(e->builder, example_operands(e, 0).at, example_operands(e, 0).count,
        example_regions(e, 0).at[0]);
}

Test(op_sort, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, 1.0, 3.0, 2.0]> : tensor<4xf32>} : () -> tensor<4xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[0, 1, 2, 3]> : tensor<4xi32>} : () -> tensor<4xi32>\n"
        "  %out0, %out1 = \"stablehlo.sort\"(%in0, %in1) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):\n"
        "  %before = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>\n"
        "  stablehlo.return %before : tensor<i1> }) {dimension = 0 : i64, is_stable = true} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xf32>, tensor<4xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SORT, build_sort, 0x0, false});
}

static const thlo_op *build_chlo_top_k(example *e)
{
    return thlo_build_chlo_top_k(e->builder, example_operands(e, 0).at[0], example_integer(e, 0));
}

Test(op_chlo_top_k, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 7.0, 3.0, 7.0, 5.0]> : tensor<5xf32>} : () -> tensor<5xf32>\n"
        "  %out0, %out1 = \"chlo.top_k\"(%in0) {k = 3 : i64} : (tensor<5xf32>) -> (tensor<3xf32>, tensor<3xi32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CHLO_TOP_K, build_chlo_top_k, 0x1, false});
}

static const thlo_op *build_exponential(example *e)
{
    return op_of(thlo_build_exponential(e->builder, example_operands(e, 0).at[0]));
}

Test(op_exponential, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exponential\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_EXPONENTIAL, build_exponential, 0x0, false});
}

static const thlo_op *build_exponential_minus_one(example *e)
{
    return op_of(thlo_build_exponential_minus_one(e->builder, example_operands(e, 0).at[0]));
}

Test(op_exponential_minus_one, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0e-10, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exponential_minus_one\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_EXPONENTIAL_MINUS_ONE, build_exponential_minus_one, 0x0, false});
}

static const thlo_op *build_exp2(example *e)
{
    return op_of(thlo_build_exp2(e->builder, example_operands(e, 0).at[0]));
}

Test(op_exp2, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[3.0, -0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.exp2\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_EXP2, build_exp2, 0x0, false});
}

static const thlo_op *build_log(example *e)
{
    return op_of(thlo_build_log(e->builder, example_operands(e, 0).at[0]));
}

Test(op_log, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_LOG, build_log, 0x0, false});
}

static const thlo_op *build_log_plus_one(example *e)
{
    return op_of(thlo_build_log_plus_one(e->builder, example_operands(e, 0).at[0]));
}

Test(op_log_plus_one, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0e-10, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log_plus_one\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_LOG_PLUS_ONE, build_log_plus_one, 0x0, false});
}

static const thlo_op *build_log2(example *e)
{
    return op_of(thlo_build_log2(e->builder, example_operands(e, 0).at[0]));
}

Test(op_log2, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[8.0, 3.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.log2\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_LOG2, build_log2, 0x0, false});
}

static const thlo_op *build_logistic(example *e)
{
    return op_of(thlo_build_logistic(e->builder, example_operands(e, 0).at[0]));
}

Test(op_logistic, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.logistic\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_LOGISTIC, build_logistic, 0x0, false});
}

static const thlo_op *build_sqrt(example *e)
{
    return op_of(thlo_build_sqrt(e->builder, example_operands(e, 0).at[0]));
}

Test(op_sqrt, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[9.0, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.sqrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SQRT, build_sqrt, 0x0, false});
}

static const thlo_op *build_rsqrt(example *e)
{
    return op_of(thlo_build_rsqrt(e->builder, example_operands(e, 0).at[0]));
}

Test(op_rsqrt, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[4.0, 0.25]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.rsqrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_RSQRT, build_rsqrt, 0x0, false});
}

static const thlo_op *build_cbrt(example *e)
{
    return op_of(thlo_build_cbrt(e->builder, example_operands(e, 0).at[0]));
}

Test(op_cbrt, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[27.0, -0.125]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cbrt\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_CBRT, build_cbrt, 0x0, false});
}

static const thlo_op *build_sine(example *e)
{
    return op_of(thlo_build_sine(e->builder, example_operands(e, 0).at[0]));
}

Test(op_sine, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.sine\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_SINE, build_sine, 0x0, false});
}

static const thlo_op *build_cosine(example *e)
{
    return op_of(thlo_build_cosine(e->builder, example_operands(e, 0).at[0]));
}

Test(op_cosine, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.cosine\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_COSINE, build_cosine, 0x0, false});
}

static const thlo_op *build_tan(example *e)
{
    return op_of(thlo_build_tan(e->builder, example_operands(e, 0).at[0]));
}

Test(op_tan, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.tan\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TAN, build_tan, 0x0, false});
}

static const thlo_op *build_tanh(example *e)
{
    return op_of(thlo_build_tanh(e->builder, example_operands(e, 0).at[0]));
}

Test(op_tanh, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[0.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.tanh\"(%in0) : (tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_TANH, build_tanh, 0x0, false});
}

static const thlo_op *build_atan2(example *e)
{
    return op_of(
        thlo_build_atan2(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_atan2, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[1.0, 0.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[1.0, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.atan2\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_ATAN2, build_atan2, 0x0, false});
}

static const thlo_op *build_power(example *e)
{
    return op_of(
        thlo_build_power(e->builder, example_operands(e, 0).at[0], example_operands(e, 1).at[0]));
}

Test(op_power, example_builds)
{
    const char *program =
        "func.func @main() -> () {\n"
        "  %in0 = \"stablehlo.constant\"() {value = dense<[2.0, 9.0]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %in1 = \"stablehlo.constant\"() {value = dense<[-3.0, 0.5]> : tensor<2xf32>} : () -> tensor<2xf32>\n"
        "  %out0 = \"stablehlo.power\"(%in0, %in1) : (tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
        "  func.return\n"
        "}\n";
    expect_builds(program, (typed_builder){THLO_OP_POWER, build_power, 0x0, false});
}
