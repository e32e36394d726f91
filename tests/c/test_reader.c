/* Reading a module: accessors, the visitor, patterns and op facts. */
#include <string.h>

#include <tablehlo.h>

#include "support/programs.h"

static const char program[] =
    "func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<f32> {\n"
    "  %0 = stablehlo.multiply %b, %a : tensor<2xf32>\n"
    "  %1 = stablehlo.subtract %0, %a : tensor<2xf32>\n"
    "  %2 = stablehlo.tanh %1 : tensor<2xf32> loc(\"here\")\n"
    "  %3 = \"my.op\"() {d = {k = [1.5, \"s\"]}, e = #stablehlo<precision HIGH>,\n"
    "    v = dense<[3, -4]> : tensor<2xi8>} : () -> tuple<tensor<?x2xf16>>\n"
    "  %4 = stablehlo.dot_general %2, %a, contracting_dims = [0] x [0]\n"
    "    : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>\n"
    "  return %4 : tensor<f32>\n"
    "}\n";

static fixture f;
static const thlo_region *body;

static void open_main(void)
{
    f = open_program(program, THLO_PROFILE_UPSTREAM);
    body = thlo_op_region(thlo_module_function(f.module, NULL), 0);
}

static void close_main(void)
{
    close_program(&f);
}

TestSuite(reader, .init = open_main, .fini = close_main);

static const thlo_op *op_at(size_t index)
{
    const thlo_op *op = thlo_region_first_op(body);
    while (index--)
        op = thlo_op_next(op);
    return op;
}

Test(reader, ops_values_and_types)
{
    cr_expect_null(thlo_module_function(f.module, "absent"));
    cr_expect_eq(thlo_op_operand(op_at(0), 0), thlo_region_argument(body, 1));
    cr_expect_null(thlo_op_operand(op_at(0), 2));
    cr_expect_eq(thlo_value_op(thlo_op_operand(op_at(1), 0)), op_at(0));
    cr_expect_eq(thlo_op_line(op_at(2)), 4);
    cr_expect_str_eq(thlo_op_location(op_at(2)), "\"here\"");
    cr_expect_eq(thlo_op_opcode(op_at(3)), THLO_OP_UNKNOWN);
    const thlo_type *tuple = thlo_value_type(thlo_op_result(op_at(3), 0));
    cr_expect_eq(thlo_type_kind_of(tuple), THLO_TYPE_TUPLE);
    cr_expect_eq(thlo_type_dtype(thlo_type_member(tuple, 0)), THLO_F16);
    cr_expect_eq(thlo_type_dims(thlo_type_member(tuple, 0))[0], -1);
    cr_expect_null(thlo_type_member(tuple, 1));
}

Test(reader, attributes)
{
    const thlo_attr *dictionary = thlo_op_attr(op_at(3), "d"),
                    *list = thlo_attr_item(dictionary, 0);
    cr_expect_str_eq(thlo_attr_item_name(dictionary, 0), "k");
    cr_expect_eq(thlo_attr_count(list), 2);
    cr_expect_eq(thlo_attr_real(thlo_attr_item(list, 0), 0), 1.5);
    cr_expect_str_eq(thlo_attr_text(thlo_attr_item(list, 1)), "s");
    cr_expect_eq(thlo_attr_integer(thlo_op_attr(op_at(3), "e"), 0), THLO_PRECISION_HIGH);
    cr_expect_str_eq(thlo_attr_text(thlo_op_attr(op_at(3), "e")), "HIGH");
    cr_expect_eq(thlo_attr_integer(thlo_op_attr(op_at(3), "v"), 1), -4);
    cr_expect_eq(thlo_attr_integer(thlo_op_attr(op_at(3), "v"), 2), 0);
    cr_expect_eq(thlo_attr_count(thlo_op_attr(op_at(4), "lhs_contracting_dimensions")), 1);
    cr_expect_null(thlo_op_attr(op_at(4), "absent"));
}

#define HANDLER(name, letter, outcome)                                                             \
    static int name(void *trace, const thlo_op *op)                                                \
    {                                                                                              \
        (void)op;                                                                                  \
        ((char *)trace)[strlen(trace)] = letter;                                                   \
        return outcome;                                                                            \
    }
HANDLER(on_any, '.', 0)
HANDLER(on_unary, 'u', 0)
HANDLER(on_binary, 'b', 0)
HANDLER(on_subtract, 's', 0)
HANDLER(on_dot, 'd', 7)

Test(reader, a_visitor_falls_back_and_stops)
{
    const thlo_visitor visitor = {.on_any = on_any,
                                  .on_elementwise_unary = on_unary,
                                  .on_elementwise_binary = on_binary,
                                  .on_subtract = on_subtract,
                                  .on_dot_general = on_dot};
    char trace[16] = "", older[16] = "";
    cr_expect_eq(thlo_visit(thlo_module_body(f.module), &visitor, sizeof visitor, trace), 7);
    cr_expect_str_eq(trace, ".bsu.d");
    cr_expect_eq(thlo_visit(body, &visitor, 3 * sizeof(void *), older), 0);
    cr_expect_str_eq(older, "bbu...");
}

Test(reader, patterns_commute_and_go_back_on_a_choice)
{
    thlo_pattern_set *set;
    cr_assert_eq(thlo_pattern_set_new(f.ctx, &set), THLO_OK);
    const thlo_pattern *any = thlo_pattern_any(set);
    const thlo_pattern *x = thlo_pattern_capture(set, 0, any),
                       *y = thlo_pattern_capture(set, 1, any);
    const thlo_pattern *product = thlo_match_multiply(set, x, y);
    const thlo_value *value = thlo_op_result(op_at(1), 0), *found[2];

    /* The product's first order fits, until the subtraction's `x` is reached. */
    cr_assert(thlo_pattern_matches(thlo_match_subtract(set, product, x), value, found, 2));
    cr_expect_eq(found[0], thlo_region_argument(body, 0));
    cr_expect_eq(found[1], thlo_region_argument(body, 1));
    cr_expect_not(thlo_pattern_matches(thlo_match_subtract(set, x, product), value, found, 2));
    cr_expect_null(found[0]);
    cr_expect_not(thlo_pattern_matches(
        thlo_match_subtract(set, thlo_match_multiply(set, x, x), any), value, found, 2));
    cr_expect_not(thlo_pattern_matches(y, value, found, 1));

    const thlo_pattern *deep = any;
    for (int size = 1; size < THLO_LARGEST_PATTERN; size++)
        deep = thlo_match_tanh(set, deep);
    cr_expect(deep);
    cr_expect_null(thlo_match_tanh(set, deep));
    thlo_pattern_set_free(set);
}

Test(reader, op_facts)
{
    cr_expect(thlo_opcode_has_trait(THLO_OP_ADD, "commutative"));
    cr_expect_not(thlo_opcode_has_trait(THLO_OP_SUBTRACT, "commutative"));
    cr_expect_not(thlo_opcode_has_trait(THLO_OP_UNKNOWN, "commutative"));
    cr_expect_str_eq(thlo_opcode_cost(THLO_OP_DOT_GENERAL), "contraction");
    cr_expect_eq(thlo_opcode_operand_count(THLO_OP_SELECT), 3);
    cr_expect_str_eq(thlo_opcode_operand_name(THLO_OP_SELECT, 0), "pred");
    cr_expect_null(thlo_opcode_operand_name(THLO_OP_SELECT, 3));
    cr_expect(thlo_opcode_operand_is_variadic(THLO_OP_REDUCE, 1));
    cr_expect(thlo_opcode_operand_takes(THLO_OP_TANH, 0, THLO_BF16));
    cr_expect_not(thlo_opcode_operand_takes(THLO_OP_TANH, 0, THLO_I32));
}
