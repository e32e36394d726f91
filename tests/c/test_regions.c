/* Bodies that the region compiler takes, and near misses of what is recognised in them. */
#include <stdio.h>

#include "base/context.h"
#include "support/plans.h"
#include "support/tuned.h"

/* An argmax along `axis` of inputs among which -3 has become a NaN. `pick` sets %beats and
 * %wins_tie from the values %a and %b, and from their positions %i and %j. */
static const char *argmax(const char *type, int axis, int iota_axis, const char *pick,
                          const char *returned)
{
    static char text[4096];
    snprintf(text, sizeof text,
             "!X = tensor<300x20x%s>\n!N = tensor<300x20xi32>\n!V = tensor<%s>\n!I = tensor<i32>\n"
             "!P = tensor<i1>\n!R = tensor<%dx%s>\n!Q = tensor<%dxi32>\n"
             "func.func @main(%%y: tensor<300x20xf32>, %%v: !V, %%n: !I) -> %s {\n"
             "  %%two = stablehlo.constant dense<2.0> : tensor<300x20xf32>\n"
             "  %%moved = stablehlo.add %%y, %%two : tensor<300x20xf32>\n"
             "  %%root = stablehlo.sqrt %%moved : tensor<300x20xf32>\n"
             "  %%x = stablehlo.convert %s : (tensor<300x20xf32>) -> !X\n"
             "  %%iota = stablehlo.iota dim = %d : !N\n"
             "  %%r:2 = \"stablehlo.reduce\"(%%x, %%iota, %%v, %%n) ({\n"
             "  ^bb0(%%a: !V, %%i: !I, %%b: !V, %%j: !I):\n"
             "    %%nan = stablehlo.compare NE, %%a, %%a : (!V, !V) -> !P\n"
             "    %%equal = stablehlo.compare EQ, %%a, %%b : (!V, !V) -> !P\n"
             "    %s\n"
             "    %%tie = stablehlo.and %%equal, %%wins_tie : !P\n"
             "    %%takes_value = stablehlo.or %%beats, %%nan : !P\n"
             "    %%takes_index = stablehlo.or %%takes_value, %%tie : !P\n"
             "    %%value = stablehlo.select %%takes_value, %%a, %%b : !P, !V\n"
             "    %%index = stablehlo.select %%takes_index, %%i, %%j : !P, !I\n"
             "    stablehlo.return %%value, %%index : !V, !I\n"
             "  }) {dimensions = array<i64: %d>} : (!X, !N, !V, !I) -> (!R, !Q)\n"
             "  return %s : %s }",
             type, type, axis ? 300 : 20, type, axis ? 300 : 20, returned[3] == '0' ? "!R" : "!Q",
             axis ? "%root" : "%y", iota_axis, pick, axis, returned,
             returned[3] == '0' ? "!R" : "!Q");
    return text;
}

#define PICK(values, positions)                                                                    \
    "%beats = stablehlo.compare " values " : (!V, !V) -> !P "                                      \
    "%wins_tie = stablehlo.compare " positions " : (!I, !I) -> !P"

static bool folds_by_loops(const char *program)
{
    expect_tuned_as_plain(program, 2);
    return count_in_plan(program, "trace", " by minimum") != 0;
}

Test(regions, an_argmax_is_two_folds_however_it_is_spelled)
{
    cr_expect(folds_by_loops(argmax("f32", 1, 1, PICK("GT, %a, %b", "LT, %i, %j"), "%r#1")));
    cr_expect(folds_by_loops(argmax("bf16", 1, 1, PICK("GT, %b, %a", "GE, %j, %i"), "%r#1")));
    cr_expect(folds_by_loops(argmax("i8", 0, 0, PICK("LT, %b, %a", "LT, %i, %j"), "%r#1")));
    expect_tuned_as_plain(argmax("f32", 1, 1, PICK("GT, %a, %b", "LT, %i, %j"), "%r#0"), 1);
}

Test(regions, what_only_looks_like_an_argmax_is_applied_as_written)
{
    cr_expect_not(folds_by_loops(argmax("f32", 1, 1, PICK("GT, %a, %b", "GT, %i, %j"), "%r#1")));
    cr_expect_not(folds_by_loops(argmax("f32", 1, 0, PICK("GT, %a, %b", "LT, %i, %j"), "%r#1")));
    cr_expect_not(
        folds_by_loops(argmax("f32", 1, 1, PICK("GT, %a, %b, TOTALORDER", "LT, %i, %j"), "%r#1")));
}

/* Each op with a region calls a function there, and reads a constant from outside. */
Test(regions, calls_and_outer_constants_are_compiled)
{
    const char *program =
        "!X = tensor<90xi32>\n!I = tensor<i32>\n"
        "func.func @mix(%a: !I, %b: !I, %c: !I) -> !I {"
        "  %m = stablehlo.and %b, %c : !I  %r = stablehlo.subtract %m, %a : !I  return %r : !I }"
        "func.func @main(%x: !X, %at: tensor<90x1xi32>) -> (!X, !X, !X) {"
        "  %six = stablehlo.constant dense<6> : !I  %c = stablehlo.not %six : !I"
        "  %mapped = \"stablehlo.map\"(%x, %x) ({ ^bb0(%a: !I, %b: !I):"
        "    %r = func.call @mix(%a, %b, %c) : (!I, !I, !I) -> !I  stablehlo.return %r : !I"
        "  }) {dimensions = array<i64: 0>} : (!X, !X) -> !X"
        "  %sorted = \"stablehlo.sort\"(%x) ({ ^bb0(%a: !I, %b: !I):"
        "    %p = func.call @mix(%six, %a, %c) : (!I, !I, !I) -> !I"
        "    %q = func.call @mix(%six, %b, %c) : (!I, !I, !I) -> !I"
        "    %r = stablehlo.compare GT, %p, %q : (!I, !I) -> tensor<i1>"
        "    stablehlo.return %r : tensor<i1>"
        "  }) {dimension = 0 : i64, is_stable = true} : (!X) -> !X"
        "  %scattered = \"stablehlo.scatter\"(%x, %at, %x) ({ ^bb0(%a: !I, %b: !I):"
        "    %r = func.call @mix(%a, %b, %c) : (!I, !I, !I) -> !I  stablehlo.return %r : !I"
        "  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0],"
        "    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}"
        "    : (!X, tensor<90x1xi32>, !X) -> !X"
        "  return %mapped, %sorted, %scattered : !X, !X, !X }";
    expect_tuned_as_plain(program, 1);
    cr_expect_eq(count_in_plan(program, "steps", "plain"), 0);
}

static bool is_done_in_registers(const char *lhs, const char *rhs, const char *dimensions,
                                 const char *result)
{
    char program[512];
    snprintf(program, sizeof program,
             "!A = tensor<%s>\n!B = tensor<%s>\n!R = tensor<%s>\n"
             "func.func @main(%%a: !A, %%b: !B) -> !R {"
             "  %%r = stablehlo.dot_general %%a, %%b, %s : (!A, !B) -> !R  return %%r : !R }",
             lhs, rhs, result, dimensions);
    expect_tuned_as_plain(program, 3);
    return count_in_plan(program, "rewrite", "dot_general_of_few_products") != 0;
}

Test(regions, a_dot_of_few_products_is_scalar_arithmetic)
{
    const char *rows_by_columns = "contracting_dims = [1] x [0]";
    cr_expect(is_done_in_registers("2x3xf32", "3x4xf32", rows_by_columns, "2x4xf32"));
    cr_expect(is_done_in_registers("2x0xi32", "0x4xi32", rows_by_columns, "2x4xi32"));
    cr_expect(is_done_in_registers("5x2x2xi8", "2x5x2xi8",
                                   "batching_dims = [2] x [0], contracting_dims = [0] x [1]",
                                   "2x2x2xi8"));
    cr_expect_not(is_done_in_registers("2x3xbf16", "3x4xbf16", rows_by_columns, "2x4xbf16"));
    cr_expect_not(is_done_in_registers("2x3xi8", "3x4xi8", rows_by_columns, "2x4xi32"));
    cr_expect_not(
        is_done_in_registers("2x3xf32", "2x3xf32", "contracting_dims = [0, 1] x [0, 1]", "f32"));
}

static const char *interleaving(const char *lhs_padding, const char *rhs_padding)
{
    static char text[1024];
    snprintf(
        text, sizeof text,
        "!A = tensor<5x30xf32>\n!B = tensor<4x30xf32>\n!R = tensor<9x30xf32>\n!S = tensor<f32>\n"
        "func.func @main(%%a: !A, %%b: !B, %%p: !S, %%q: !S) -> !R {"
        "  %%x = stablehlo.pad %%a, %%p, %s : (!A, !S) -> !R"
        "  %%y = stablehlo.pad %%b, %%q, %s : (!B, !S) -> !R"
        "  %%r = stablehlo.subtract %%y, %%x : !R  return %%r : !R }",
        lhs_padding, rhs_padding);
    return text;
}

Test(rewrites, padded_arrays_are_interleaved_only_if_they_fill_each_others_holes)
{
    const char *even = "low = [0, 0], high = [0, 0], interior = [1, 0]";
    const char *odd = "low = [1, 0], high = [1, 0], interior = [1, 0]";
    expect_rewrite("interleaving", true, interleaving(even, odd));
    expect_rewrite("interleaving", false,
                   interleaving(even, "low = [0, 0], high = [2, 0], interior = [1, 0]"));
    expect_rewrite("interleaving", false,
                   interleaving(even, "low = [1, 0], high = [4, 0], interior = [0, 0]"));
    expect_rewrite("interleaving", false,
                   interleaving(even, "low = [1, 1], high = [1, -1], interior = [1, 0]"));
}

Test(rewrites, bytes_are_transposed_before_they_are_widened)
{
    const char *program =
        "!X = tensor<2x3000x3xi8>\n!F = tensor<2x3000x3xf32>\n!R = tensor<2x3x3000xf32>\n"
        "func.func @main(%x: !X, %mean: tensor<3xf32>) -> !R {"
        "  %f = stablehlo.convert %x : (!X) -> !F"
        "  %m = stablehlo.broadcast_in_dim %mean, dims = [2] : (tensor<3xf32>) -> !F"
        "  %d = stablehlo.subtract %m, %f : !F"
        "  %r = stablehlo.transpose %d, dims = [0, 2, 1] : (!F) -> !R  return %r : !R }";
    expect_tuned_as_plain(program, 1);
    cr_expect_eq(count_in_plan(program, "kernels", "i8[2,3,3000] = copy"), 1);
}

/* Each size of element, in squares that overlap at the edges, and in rows of two to five. */
Test(regions, transposes_of_every_width_are_right)
{
    static const char *const types[] = {"i8", "i16", "f32", "f64"};
    for (size_t n = 0; n < 5 * THLO_COUNT_OF(types); n++) {
        const int width = n % 5 ? 1 + (int)n % 5 : 19;
        char program[1024];
        snprintf(program, sizeof program,
                 "!X = tensor<70x%dx%s>\n!T = tensor<%dx70x%s>\n!V = tensor<70x%s>\n"
                 "func.func @main(%%x: !X, %%t: !T, %%v: !V) -> (!T, !X, !X) {"
                 "  %%a = stablehlo.transpose %%x, dims = [1, 0] : (!X) -> !T"
                 "  %%b = stablehlo.transpose %%t, dims = [1, 0] : (!T) -> !X"
                 "  %%c = stablehlo.broadcast_in_dim %%v, dims = [0] : (!V) -> !X"
                 "  return %%a, %%b, %%c : !T, !X, !X }",
                 width, types[n / 5], width, types[n / 5], types[n / 5]);
        expect_tuned_as_plain(program, n);
    }
}

/* %q is also returned, and %p is read as bits, so those must be real bf16; the others need not. */
Test(regions, bf16_is_rounded_after_each_op_of_a_fusion)
{
    expect_tuned_as_plain(
        "!X = tensor<700xbf16>\n!N = tensor<700xi16>\n"
        "func.func @main(%x: !X, %y: !X) -> (!X, !X, !N) {"
        "  %p = stablehlo.divide %x, %y : !X  %s = stablehlo.sqrt %p : !X"
        "  %q = stablehlo.multiply %s, %p : !X  %t = stablehlo.subtract %q, %s : !X"
        "  %bits = stablehlo.bitcast_convert %p : (!X) -> !N"
        "  %known = stablehlo.is_finite %p : (!X) -> tensor<700xi1>"
        "  %zero = stablehlo.constant dense<0> : !N"
        "  %n = stablehlo.select %known, %bits, %zero : tensor<700xi1>, !N"
        "  %u = stablehlo.divide %t, %p : !X  return %q, %u, %n : !X, !X, !N }",
        1);
}
