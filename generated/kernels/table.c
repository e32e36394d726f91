/* Generated from spec/ by templates/kernels/table.c.j2. Edit those. */
#include "kernels/elementwise.h"
#include "kernels/prototypes.h"

static thlo_status run_dot_general(thlo_call *call)
{
    return thlo_kernel_dot_general(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_convolution(thlo_call *call)
{
    return thlo_kernel_convolution(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_compare(thlo_call *call)
{
    return thlo_kernel_compare(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_select(thlo_call *call)
{
    return thlo_kernel_select(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_convert(thlo_call *call)
{
    return thlo_kernel_convert(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_gather(thlo_call *call)
{
    return thlo_kernel_gather(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_reduce(thlo_call *call)
{
    return thlo_kernel_reduce(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_operands(call, 1), thlo_call_results(call, 0));
}

static thlo_status run_reduce_window(thlo_call *call)
{
    return thlo_kernel_reduce_window(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_operands(call, 1), thlo_call_results(call, 0));
}

static thlo_status run_constant(thlo_call *call)
{
    return thlo_kernel_constant(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_iota(thlo_call *call)
{
    return thlo_kernel_iota(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_broadcast_in_dim(thlo_call *call)
{
    return thlo_kernel_broadcast_in_dim(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_reshape(thlo_call *call)
{
    return thlo_kernel_reshape(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_transpose(thlo_call *call)
{
    return thlo_kernel_transpose(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_slice(thlo_call *call)
{
    return thlo_kernel_slice(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

const thlo_kernel thlo_kernels[29] = {
    [THLO_OP_CHLO_SQUARE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_SQUARE},
    [THLO_OP_DOT_GENERAL] = {.run = run_dot_general},
    [THLO_OP_CONVOLUTION] = {.run = run_convolution},
    [THLO_OP_ADD] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ADD},
    [THLO_OP_SUBTRACT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SUBTRACT},
    [THLO_OP_MULTIPLY] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MULTIPLY},
    [THLO_OP_DIVIDE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_DIVIDE},
    [THLO_OP_MAXIMUM] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MAXIMUM},
    [THLO_OP_EXPONENTIAL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_EXPONENTIAL},
    [THLO_OP_RSQRT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_RSQRT},
    [THLO_OP_TANH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_TANH},
    [THLO_OP_COMPARE] = {.run = run_compare},
    [THLO_OP_SELECT] = {.run = run_select},
    [THLO_OP_CONVERT] = {.run = run_convert},
    [THLO_OP_GATHER] = {.run = run_gather},
    [THLO_OP_FUNC_CALL] = {.run = thlo_control_func_call, .makes_results = true},
    [THLO_OP_REDUCE] = {.run = run_reduce},
    [THLO_OP_REDUCE_WINDOW] = {.run = run_reduce_window},
    [THLO_OP_CONSTANT] = {.run = run_constant},
    [THLO_OP_IOTA] = {.run = run_iota},
    [THLO_OP_BROADCAST_IN_DIM] = {.run = run_broadcast_in_dim},
    [THLO_OP_RESHAPE] = {.run = run_reshape},
    [THLO_OP_TRANSPOSE] = {.run = run_transpose},
    [THLO_OP_SLICE] = {.run = run_slice},
};
