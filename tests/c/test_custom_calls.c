/* Custom calls: the targets that compute nothing, and a user's own. */
#include <stdlib.h>
#include <string.h>

#include <tablehlo/custom_calls.h>

#include "support/outcomes.h"

Test(op_custom_call, an_unknown_target_is_refused_before_anything_runs)
{
    expect_outcome(
        "func.func private @later() { stablehlo.custom_call @mystery() : () -> () return }",
        "%no = stablehlo.constant dense<false> : tensor<i1>\n"
        "check.expect_eq_const %no, dense<true> : tensor<i1>\n"
        "call @later() : () -> ()",
        THLO_UNSUPPORTED, "@mystery");
}

#define ASSERTION(truth, message)                                                                  \
    "%p = stablehlo.constant dense<" truth "> : tensor<i1>\n"                                      \
    "%a = stablehlo.constant dense<7> : tensor<i32>\n"                                             \
    "%b = stablehlo.constant dense<-8> : tensor<i64>\n"                                            \
    "stablehlo.custom_call @shape_assertion(%p, %a, %b) {error_message = \"" message "\"}"         \
    " : (tensor<i1>, tensor<i32>, tensor<i64>) -> ()"

Test(op_custom_call, shape_assertion_fills_in_its_placeholders)
{
    expect_passes(ASSERTION("true", "unseen"));
    expect_outcome("", ASSERTION("false", "{1} < {0}, {0:d} {2} {} %s {0"), THLO_CHECK_FAILED,
                   "]: -8 < 7, 7 {2} {} %s {0");
    expect_outcome("", "stablehlo.custom_call @shape_assertion() : () -> ()", THLO_INVALID,
                   "error_message");
}

Test(op_custom_call, identities_keep_a_dynamic_shape_and_refuse_another_type)
{
    expect_passes("%s = stablehlo.constant dense<2> : tensor<1xi32>\n"
                  "%x = stablehlo.dynamic_iota %s, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>\n"
                  "%y = stablehlo.custom_call @Sharding(%x) : (tensor<?xi32>) -> tensor<?xi32>\n"
                  "%b = stablehlo.custom_call @Pin(%y) : (tensor<?xi32>) -> memref<2xi32>\n"
                  "%z = stablehlo.custom_call @Unpin(%b) : (memref<2xi32>) -> tensor<2xi32>\n"
                  "check.expect_eq_const %z, dense<[0, 1]> : tensor<2xi32>");
    expect_outcome("",
                   "%x = stablehlo.constant dense<1> : tensor<2xi8>\n"
                   "%y = stablehlo.custom_call @Sharding(%x) : (tensor<2xi8>) -> tensor<2xi64>",
                   THLO_INVALID, "same type");
}

Test(op_custom_call, a_new_buffer_holds_zeros)
{
    expect_passes("%b = stablehlo.custom_call @CreateBuffer() : () -> memref<2xf32>\n"
                  "%z = stablehlo.custom_call @Unpin(%b) : (memref<2xf32>) -> tensor<2xf32>\n"
                  "check.expect_eq_const %z, dense<0.0> : tensor<2xf32>");
    expect_outcome("", "%b = stablehlo.custom_call @CreateBuffer() : () -> memref<?xf32>",
                   THLO_UNSUPPORTED, "shape");
}

Test(op_custom_call, a_dynamic_target_is_checked_as_its_static_op)
{
#define TOP_K(k)                                                                                   \
    "%x = stablehlo.constant dense<[1.0, 3.0, 2.0]> : tensor<3xf32>\n"                             \
    "%k = stablehlo.constant dense<" k "> : tensor<i32>\n"                                         \
    "%r:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%x, %k)"                                \
    " : (tensor<3xf32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xi32>)\n"                          \
    "%at = stablehlo.convert %r#1 : (tensor<?xi32>) -> tensor<2xi32>\n"                            \
    "check.expect_eq_const %at, dense<[1, 2]> : tensor<2xi32>"
    expect_passes(TOP_K("2"));
    expect_outcome("", TOP_K("4"), THLO_INVALID, "top_k");
    expect_outcome("", "stablehlo.custom_call @stablehlo.dynamic_top_k() : () -> ()", THLO_INVALID,
                   "size operand");
}

/* Adds `amount` to every i32 of every output, and counts the inputs. */
static thlo_status add_amount(void *user, thlo_custom_call *call)
{
    const thlo_attr *amount = thlo_custom_call_config(call, "amount");
    if (!amount)
        return thlo_custom_call_fail(call, thlo_attr_text(thlo_custom_call_config(call, NULL)));
    *(size_t *)user = thlo_custom_call_input_count(call);
    cr_expect_null(thlo_custom_call_input(call, *(size_t *)user));
    cr_expect_eq(thlo_op_opcode(thlo_custom_call_op(call)), THLO_OP_CUSTOM_CALL);
    for (size_t i = 0; i < thlo_custom_call_output_count(call); i++) {
        thlo_tensor *output = thlo_custom_call_output(call, i);
        for (size_t j = 0; j < thlo_tensor_bytes(output) / sizeof(int32_t); j++)
            ((int32_t *)thlo_tensor_data(output))[j] += (int32_t)thlo_attr_integer(amount, 0);
    }
    return THLO_OK;
}

static void expect_with_target(const char *name, const char *program, size_t inputs,
                               const char *complaint)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    size_t seen = 0;
    cr_assert_eq(thlo_custom_call_register(f.ctx, name, add_amount, &seen, f.diag), THLO_OK);
    const thlo_status status = run_checks(&f);
    char *said = diagnostics(&f);
    cr_expect_eq(status, *complaint ? THLO_CHECK_FAILED : THLO_OK, "%s", said);
    cr_expect(strstr(said, complaint), "%s", said);
    cr_expect_eq(seen, inputs);
    free(said);
    close_program(&f);
}

#define MAIN(body)                                                                                 \
    "func.func @main() {\n%x = stablehlo.constant dense<[1, 2]> : tensor<2xi32>\n" body "\nreturn" \
    " }"

Test(op_custom_call, an_aliased_output_starts_as_a_copy_and_another_as_zeros)
{
    expect_with_target(
        "add",
        MAIN("%t = stablehlo.tuple %x, %x : tuple<tensor<2xi32>, tensor<2xi32>>\n"
             "%r:2 = stablehlo.custom_call @add(%t) {api_version = 4 : i32, backend_config = "
             "{amount = 10},"
             " output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = "
             "[1], operand_index = 0,"
             " operand_tuple_indices = [1]>]} : (tuple<tensor<2xi32>, tensor<2xi32>>) -> "
             "(tensor<i32>, tensor<2xi32>)\n"
             "check.expect_eq_const %r#0, dense<10> : tensor<i32>\n"
             "check.expect_eq_const %r#1, dense<[11, 12]> : tensor<2xi32>\n"
             "check.expect_eq_const %x, dense<[1, 2]> : tensor<2xi32>"),
        2, "");
}

Test(op_custom_call, shape_operands_size_the_outputs_and_stay_hidden)
{
    expect_with_target(
        "add",
        MAIN(
            "%t = stablehlo.custom_call @add(%x, %x) {mhlo.backend_config = {amount = 3 : ui8},"
            " indices_of_shape_operands = dense<1> : tensor<1xi64>} : (tensor<2xi32>, "
            "tensor<2xi32>) -> tuple<tensor<?x?xi32>>\n"
            "%r = stablehlo.get_tuple_element %t[0] : (tuple<tensor<?x?xi32>>) -> tensor<1x2xi32>\n"
            "check.expect_eq_const %r, dense<3> : tensor<1x2xi32>"),
        1, "");
}

Test(op_custom_call, a_registered_target_replaces_a_built_in_one_and_may_fail)
{
    expect_with_target(
        "Sharding",
        MAIN("%r = stablehlo.custom_call @Sharding(%x) {backend_config = \"100% wrong\"}"
             " : (tensor<2xi32>) -> tensor<2xi32>"),
        0, "@Sharding failed: 100% wrong");
}

Test(op_custom_call, registering_needs_a_name_and_a_function)
{
    fixture f = open_program("module {}", THLO_PROFILE_UPSTREAM);
    cr_expect_eq(thlo_custom_call_register(f.ctx, NULL, add_amount, NULL, NULL), THLO_USAGE);
    cr_expect_eq(thlo_custom_call_register(f.ctx, "add", NULL, NULL, NULL), THLO_USAGE);
    close_program(&f);
}
