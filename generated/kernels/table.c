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

static thlo_status run_convert(thlo_call *call)
{
    return thlo_kernel_convert(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_bitcast_convert(thlo_call *call)
{
    return thlo_kernel_bitcast_convert(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_reduce_precision(thlo_call *call)
{
    return thlo_kernel_reduce_precision(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_uniform_quantize(thlo_call *call)
{
    return thlo_kernel_uniform_quantize(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_uniform_dequantize(thlo_call *call)
{
    return thlo_kernel_uniform_dequantize(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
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

static thlo_status run_gather(thlo_call *call)
{
    return thlo_kernel_gather(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_gather(thlo_call *call)
{
    return thlo_kernel_dynamic_gather(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_torch_index_select(thlo_call *call)
{
    return thlo_kernel_torch_index_select(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_scatter(thlo_call *call)
{
    return thlo_kernel_scatter(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_operand(call, 1), thlo_call_operands(call, 2), thlo_call_results(call, 0));
}

static thlo_status run_map(thlo_call *call)
{
    return thlo_kernel_map(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_result(call, 0));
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

static thlo_status run_select_and_scatter(thlo_call *call)
{
    return thlo_kernel_select_and_scatter(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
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

static thlo_status run_reverse(thlo_call *call)
{
    return thlo_kernel_reverse(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_concatenate(thlo_call *call)
{
    return thlo_kernel_concatenate(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_broadcast(thlo_call *call)
{
    return thlo_kernel_broadcast(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_slice(thlo_call *call)
{
    return thlo_kernel_slice(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_real_dynamic_slice(thlo_call *call)
{
    return thlo_kernel_real_dynamic_slice(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_operand(call, 3), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_slice(thlo_call *call)
{
    return thlo_kernel_dynamic_slice(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operands(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_update_slice(thlo_call *call)
{
    return thlo_kernel_dynamic_update_slice(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operands(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_pad(thlo_call *call)
{
    return thlo_kernel_pad(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_pad(thlo_call *call)
{
    return thlo_kernel_dynamic_pad(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_operand(call, 3), thlo_call_operand(call, 4), thlo_call_result(call, 0));
}

static thlo_status run_sort(thlo_call *call)
{
    return thlo_kernel_sort(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_chlo_top_k(thlo_call *call)
{
    return thlo_kernel_chlo_top_k(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0), thlo_call_result(call, 1));
}

const thlo_kernel thlo_kernels[82] = {
    [THLO_OP_OR] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_OR},
    [THLO_OP_SHIFT_LEFT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_LEFT},
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_RIGHT_LOGICAL},
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC},
    [THLO_OP_POPCNT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_POPCNT},
    [THLO_OP_COUNT_LEADING_ZEROS] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_COUNT_LEADING_ZEROS},
    [THLO_OP_CHLO_SQUARE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_SQUARE},
    [THLO_OP_DOT_GENERAL] = {.run = run_dot_general},
    [THLO_OP_CONVOLUTION] = {.run = run_convolution},
    [THLO_OP_CONVERT] = {.run = run_convert},
    [THLO_OP_BITCAST_CONVERT] = {.run = run_bitcast_convert},
    [THLO_OP_REDUCE_PRECISION] = {.run = run_reduce_precision},
    [THLO_OP_UNIFORM_QUANTIZE] = {.run = run_uniform_quantize},
    [THLO_OP_UNIFORM_DEQUANTIZE] = {.run = run_uniform_dequantize},
    [THLO_OP_ADD] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ADD},
    [THLO_OP_SUBTRACT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SUBTRACT},
    [THLO_OP_MULTIPLY] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MULTIPLY},
    [THLO_OP_DIVIDE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_DIVIDE},
    [THLO_OP_MAXIMUM] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MAXIMUM},
    [THLO_OP_MINIMUM] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MINIMUM},
    [THLO_OP_REMAINDER] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_REMAINDER},
    [THLO_OP_NEGATE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_NEGATE},
    [THLO_OP_SIGN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SIGN},
    [THLO_OP_FLOOR] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_FLOOR},
    [THLO_OP_CEIL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CEIL},
    [THLO_OP_ROUND_NEAREST_AFZ] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ROUND_NEAREST_AFZ},
    [THLO_OP_ROUND_NEAREST_EVEN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ROUND_NEAREST_EVEN},
    [THLO_OP_ABS] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ABS},
    [THLO_OP_REAL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_REAL},
    [THLO_OP_IMAG] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_IMAG},
    [THLO_OP_COMPLEX] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_COMPLEX},
    [THLO_OP_IS_FINITE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_IS_FINITE},
    [THLO_OP_CLAMP] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CLAMP},
    [THLO_OP_COMPARE] = {.run = run_compare},
    [THLO_OP_SELECT] = {.run = run_select},
    [THLO_OP_GATHER] = {.run = run_gather},
    [THLO_OP_DYNAMIC_GATHER] = {.run = run_dynamic_gather},
    [THLO_OP_TORCH_INDEX_SELECT] = {.run = run_torch_index_select},
    [THLO_OP_SCATTER] = {.run = run_scatter},
    [THLO_OP_MAP] = {.run = run_map},
    [THLO_OP_FUNC_CALL] = {.run = thlo_control_func_call, .makes_results = true},
    [THLO_OP_REDUCE] = {.run = run_reduce},
    [THLO_OP_REDUCE_WINDOW] = {.run = run_reduce_window},
    [THLO_OP_SELECT_AND_SCATTER] = {.run = run_select_and_scatter},
    [THLO_OP_CONSTANT] = {.run = run_constant},
    [THLO_OP_IOTA] = {.run = run_iota},
    [THLO_OP_BROADCAST_IN_DIM] = {.run = run_broadcast_in_dim},
    [THLO_OP_RESHAPE] = {.run = run_reshape},
    [THLO_OP_TRANSPOSE] = {.run = run_transpose},
    [THLO_OP_REVERSE] = {.run = run_reverse},
    [THLO_OP_CONCATENATE] = {.run = run_concatenate},
    [THLO_OP_BROADCAST] = {.run = run_broadcast},
    [THLO_OP_SLICE] = {.run = run_slice},
    [THLO_OP_REAL_DYNAMIC_SLICE] = {.run = run_real_dynamic_slice},
    [THLO_OP_DYNAMIC_SLICE] = {.run = run_dynamic_slice},
    [THLO_OP_DYNAMIC_UPDATE_SLICE] = {.run = run_dynamic_update_slice},
    [THLO_OP_PAD] = {.run = run_pad},
    [THLO_OP_DYNAMIC_PAD] = {.run = run_dynamic_pad},
    [THLO_OP_SORT] = {.run = run_sort},
    [THLO_OP_CHLO_TOP_K] = {.run = run_chlo_top_k},
    [THLO_OP_EXPONENTIAL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_EXPONENTIAL},
    [THLO_OP_EXPONENTIAL_MINUS_ONE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_EXPONENTIAL_MINUS_ONE},
    [THLO_OP_LOG] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOG},
    [THLO_OP_LOG_PLUS_ONE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOG_PLUS_ONE},
    [THLO_OP_LOGISTIC] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOGISTIC},
    [THLO_OP_SQRT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SQRT},
    [THLO_OP_RSQRT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_RSQRT},
    [THLO_OP_CBRT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CBRT},
    [THLO_OP_SINE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SINE},
    [THLO_OP_COSINE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_COSINE},
    [THLO_OP_TAN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_TAN},
    [THLO_OP_TANH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_TANH},
    [THLO_OP_ATAN2] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ATAN2},
    [THLO_OP_POWER] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_POWER},
};
