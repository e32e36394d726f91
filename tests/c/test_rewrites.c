/* Each rewrite applies where it should, and leaves its near misses right. */
#include <stdio.h>

#include "support/plans.h"

enum { TEXT_SIZE = 2048 };

Test(rewrites, rotation)
{
    static const struct {
        bool applies;
        const char *type, *up, *down, *right_shift, *of, *joined_by;
    } cases[] = {
        {true, "ui32", "7", "25", "logical", "%x", "or"},
        {true, "i32", "31", "1", "logical", "%x", "or"},
        {false, "i32", "7", "24", "logical", "%x", "or"},
        {false, "i32", "7", "25", "arithmetic", "%x", "or"},
        {false, "i32", "7", "25", "logical", "%y", "or"},
        {false, "i32", "7", "25", "logical", "%turned", "or"},
        {false, "i32", "7", "25", "logical", "%x", "and"},
        {false, "i32", "0", "32", "logical", "%x", "or"},
        {false, "i32", "-1", "33", "logical", "%x", "or"},
        {false, "i64", "7", "25", "logical", "%x", "or"},
        {false, "i16", "7", "25", "logical", "%x", "or"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!t = tensor<9x9x%s>\n"
                 "func.func @main(%%x: !t, %%y: !t) -> !t {\n"
                 "  %%turned = stablehlo.transpose %%x, dims = [1, 0] : (!t) -> !t\n"
                 "  %%up = stablehlo.constant dense<%s> : !t\n"
                 "  %%down = stablehlo.constant dense<%s> : !t\n"
                 "  %%high = stablehlo.shift_left %%x, %%up : !t\n"
                 "  %%low = stablehlo.shift_right_%s %s, %%down : !t\n"
                 "  %%z = stablehlo.%s %%low, %%high : !t\n  return %%z : !t\n}",
                 cases[i].type, cases[i].up, cases[i].down, cases[i].right_shift, cases[i].of,
                 cases[i].joined_by);
        expect_rewrite("any_rotation", cases[i].applies, text);
    }
}

/* All these make 40 pairs of coordinates, but only the first two by setting %i beside %j. */
Test(rewrites, gather_of_elements_takes_apart_only_joined_coordinates)
{
    static const struct {
        size_t copies;
        const char *pairs;
    } cases[] = {
        {0, "%p = stablehlo.concatenate %i, %j, dim = 1 : (!one, !one) -> !two"},
        {0, "%r = stablehlo.reverse %j, dims = [0] : !one\n"
            "%p = stablehlo.concatenate %i, %r, dim = 1 : (!one, !one) -> !two"},
        {1, "%c = stablehlo.concatenate %i, %j, dim = 0 : (!one, !one) -> tensor<80x1xi32>\n"
            "%p = stablehlo.reshape %c : (tensor<80x1xi32>) -> !two"},
        {1, "%c = stablehlo.concatenate %i, %j, dim = 1 : (!one, !one) -> !two\n"
            "%p = stablehlo.reverse %c, dims = [1] : !two"},
        {1, "%p = stablehlo.pad %i, %at, low = [0, 1], high = [0, 0], interior = [0, 0] :\n"
            "  (!one, tensor<i32>) -> !two"},
        {1, "%p = stablehlo.dynamic_update_slice %both, %i, %at, %at :\n"
            "  (!two, !one, tensor<i32>, tensor<i32>) -> !two"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!t = tensor<4x4xf32>\n!one = tensor<40x1xi32>\n!two = tensor<40x2xi32>\n"
                 "func.func @main(%%t: !t, %%i: !one, %%j: !one, %%both: !two, %%at: tensor<i32>)\n"
                 "    -> tensor<40xf32> {\n%s\n"
                 "  %%g = \"stablehlo.gather\"(%%t, %%p) <{slice_sizes = array<i64: 1, 1>,\n"
                 "    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1],\n"
                 "    start_index_map = [0, 1], index_vector_dim = 1>}> : (!t, !two) -> "
                 "tensor<40xf32>\n  return %%g : tensor<40xf32>\n}",
                 cases[i].pairs);
        expect_rewrite("gather_of_elements", true, text);
        cr_expect_eq(count_in_plan(text, "rewrite", "= copy"), 1 + cases[i].copies, "%s", text);
    }
}

typedef struct gather_case {
    bool applies;
    const char *table, *indices, *sizes, *numbers, *result;
} gather_case;

static void expect_gathers(const char *rewrite, const gather_case *cases, size_t count)
{
    for (const gather_case *c = cases; c < cases + count; c++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!t = tensor<%sxf32>\n!i = tensor<%s>\n!r = tensor<%sxf32>\n"
                 "func.func @main(%%t: !t, %%i: !i) -> !r {\n"
                 "  %%g = \"stablehlo.gather\"(%%t, %%i) <{slice_sizes = array<i64: %s>,\n"
                 "    dimension_numbers = #stablehlo.gather<%s, index_vector_dim = 1>}> :\n"
                 "    (!t, !i) -> !r\n"
                 "  %%n = stablehlo.negate %%g : !r\n  return %%n : !r\n}",
                 c->table, c->indices, c->result, c->sizes, c->numbers);
        expect_rewrite(rewrite, c->applies, text);
    }
}

Test(rewrites, gather_of_elements)
{
    static const gather_case cases[] = {
        {true, "3x5", "70x1xi32", "1, 1", "collapsed_slice_dims = [0, 1], start_index_map = [1]",
         "70"},
        {true, "3x5", "70x2xui64", "1, 1",
         "offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1, 0]", "1x70"},
        {false, "3x5", "70x1xi32", "1, 2",
         "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [1]", "70x2"},
        {false, "300", "70x1xi8", "1", "collapsed_slice_dims = [0], start_index_map = [0]", "70"},
        {false, "1", "70x1xi32", "1", "collapsed_slice_dims = [0], start_index_map = [0]", "70"},
        {false, "70x5", "70x1xi32", "1, 1",
         "collapsed_slice_dims = [1], operand_batching_dims = [0], "
         "start_indices_batching_dims = [0], start_index_map = [1]",
         "70"},
    };
    expect_gathers("gather_of_elements", cases, sizeof cases / sizeof *cases);
}

Test(rewrites, gather_of_rows)
{
    static const gather_case cases[] = {
        {true, "3x20", "20x1xi32", "1, 20",
         "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0]", "20x20"},
        {true, "3x4x5", "9xi8", "1, 4, 5",
         "offset_dims = [1, 2], collapsed_slice_dims = [0], start_index_map = [0]", "9x4x5"},
        {false, "3x20", "20x1xi32", "1, 20",
         "offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]", "20x20"},
        {false, "3x20", "20x1xi32", "1, 19",
         "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0]", "20x19"},
        {false, "3x20", "20x1xi32", "1, 20",
         "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [1]", "20x20"},
        {false, "3x20", "20x2xi32", "1, 20",
         "offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1]", "20x20"},
        {false, "3x20", "20x1xi32", "2, 20", "offset_dims = [1, 2], start_index_map = [0]",
         "20x2x20"},
    };
    expect_gathers("gather_of_rows", cases, sizeof cases / sizeof *cases);
}

Test(rewrites, narrow_operands)
{
    static const struct {
        bool applies;
        const char *stored, *widening;
    } cases[] = {
        {true, "bf16", "%wide = stablehlo.convert %w : (!w) -> !x"},
        {true, "i8",
         "%c = stablehlo.convert %w : (!w) -> !x\n"
         "%wide = stablehlo.transpose %c, dims = [1, 0] : (!x) -> !x"},
        {false, "ui8", "%wide = stablehlo.convert %w : (!w) -> !x"},
        {false, "bf16", "%c = stablehlo.convert %w : (!w) -> !x\n%wide = stablehlo.negate %c : !x"},
        {false, "i8",
         "%c = stablehlo.convert %w : (!w) -> tensor<24x24xi32>\n"
         "%a = stablehlo.abs %c : tensor<24x24xi32>\n"
         "%z = stablehlo.subtract %a, %a : tensor<24x24xi32>\n"
         "%wide = stablehlo.bitcast_convert %z : (tensor<24x24xi32>) -> !x"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!x = tensor<24x24xf32>\n!w = tensor<24x24x%s>\n"
                 "func.func @main(%%x: !x, %%w: !w) -> !x {\n%s\n"
                 "  %%y = stablehlo.dot_general %%x, %%wide, contracting_dims = [1] x [0] :\n"
                 "    (!x, !x) -> !x\n  return %%y : !x\n}",
                 cases[i].stored, cases[i].widening);
        expect_rewrite("narrow_operands", cases[i].applies, text);
    }
}

Test(rewrites, floor_division)
{
    static const struct {
        bool applies;
        const char *type, *first, *second;
    } cases[] = {
        {true, "i32", "LT, %r, %zero", "NE, %r, %zero"},
        {true, "i64", "NE, %r, %zero", "GT, %zero, %r"},
        {true, "i8", "NE, %sign, %one", "NE, %r, %zero"},
        {false, "i32", "EQ, %sign, %one", "NE, %r, %zero"},
        {false, "f32", "NE, %sign, %one", "NE, %r, %zero"},
        {false, "i32", "LE, %r, %zero", "NE, %r, %one"},
        {false, "i32", "LT, %r, %one", "NE, %r, %zero"},
        {false, "i32", "LT, %x, %zero", "NE, %y, %zero"},
        {false, "i32", "LT, %turned, %zero", "NE, %r, %zero"},
        {false, "i32", "NE, %sign, %zero", "NE, %r, %zero"},
        {false, "i32", "NE, %x, %one", "NE, %r, %zero"},
        {false, "i32", "NE, %sign, %one", "NE, %other, %zero"},
        {false, "i32", "NE, %sign, %one", "NE, %turned, %zero"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *point = *cases[i].type == 'f' ? ".0" : "";
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!t = tensor<9x9x%s>\n!b = tensor<9x9xi1>\n"
                 "func.func @main(%%x: !t, %%y: !t) -> !b {\n"
                 "  %%zero = stablehlo.constant dense<0%s> : !t\n"
                 "  %%one = stablehlo.constant dense<1%s> : !t\n"
                 "  %%sign = stablehlo.sign %%x : !t\n"
                 "  %%r = stablehlo.remainder %%x, %%y : !t\n"
                 "  %%other = stablehlo.remainder %%y, %%x : !t\n"
                 "  %%turned = stablehlo.transpose %%r, dims = [1, 0] : (!t) -> !t\n"
                 "  %%p = stablehlo.compare %s : (!t, !t) -> !b\n"
                 "  %%q = stablehlo.compare %s : (!t, !t) -> !b\n"
                 "  %%z = stablehlo.and %%p, %%q : !b\n  return %%z : !b\n}",
                 cases[i].type, point, point, cases[i].first, cases[i].second);
        expect_rewrite("any_floor_division", cases[i].applies, text);
    }
}

Test(rewrites, floor_division_drops_only_a_comparison_with_false)
{
    static const char *const cases[][2] = {{"NE", "false"}, {"NE", "true"}, {"EQ", "false"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!b = tensor<70xi1>\nfunc.func @main(%%x: !b) -> !b {\n"
                 "  %%c = stablehlo.constant dense<%s> : !b\n"
                 "  %%z = stablehlo.compare %s, %%x, %%c : (!b, !b) -> !b\n  return %%z : !b\n}",
                 cases[i][1], cases[i][0]);
        expect_rewrite("any_floor_division", i == 0, text);
    }
}
