/* Generated from spec/ by templates/kernels/table.c.j2. Edit those. */
#include "kernels/parameters.h"
#include "kernels/prototypes.h"

static thlo_status run_arith_constant(thlo_call *call)
{
    return thlo_kernel_arith_constant(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_arith_addi(thlo_call *call)
{
    return thlo_kernel_arith_addi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_subi(thlo_call *call)
{
    return thlo_kernel_arith_subi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_muli(thlo_call *call)
{
    return thlo_kernel_arith_muli(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_divsi(thlo_call *call)
{
    return thlo_kernel_arith_divsi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_divui(thlo_call *call)
{
    return thlo_kernel_arith_divui(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_remsi(thlo_call *call)
{
    return thlo_kernel_arith_remsi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_maxsi(thlo_call *call)
{
    return thlo_kernel_arith_maxsi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_minsi(thlo_call *call)
{
    return thlo_kernel_arith_minsi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_andi(thlo_call *call)
{
    return thlo_kernel_arith_andi(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_ori(thlo_call *call)
{
    return thlo_kernel_arith_ori(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_cmpi(thlo_call *call)
{
    return thlo_kernel_arith_cmpi(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_arith_select(thlo_call *call)
{
    return thlo_kernel_arith_select(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_arith_index_cast(thlo_call *call)
{
    return thlo_kernel_arith_index_cast(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_arith_extsi(thlo_call *call)
{
    return thlo_kernel_arith_extsi(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_arith_extui(thlo_call *call)
{
    return thlo_kernel_arith_extui(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_arith_trunci(thlo_call *call)
{
    return thlo_kernel_arith_trunci(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_arith_sitofp(thlo_call *call)
{
    return thlo_kernel_arith_sitofp(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_check_expect_eq(thlo_call *call)
{
    return thlo_kernel_check_expect_eq(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1));
}

static thlo_status run_check_expect_eq_const(thlo_call *call)
{
    return thlo_kernel_check_expect_eq_const(
        call, call->attrs, thlo_call_operand(call, 0));
}

static thlo_status run_check_expect_almost_eq(thlo_call *call)
{
    return thlo_kernel_check_expect_almost_eq(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1));
}

static thlo_status run_check_expect_almost_eq_const(thlo_call *call)
{
    return thlo_kernel_check_expect_almost_eq_const(
        call, call->attrs, thlo_call_operand(call, 0));
}

static thlo_status run_check_expect_close(thlo_call *call)
{
    return thlo_kernel_check_expect_close(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1));
}

static thlo_status run_interpreter_print(thlo_call *call)
{
    return thlo_kernel_interpreter_print(
        call, thlo_call_operand(call, 0));
}

static thlo_status run_interpreter_probe(thlo_call *call)
{
    return thlo_kernel_interpreter_probe(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_chlo_next_after(thlo_call *call)
{
    return thlo_kernel_chlo_next_after(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_chlo_constant(thlo_call *call)
{
    return thlo_kernel_chlo_constant(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_chlo_constant_like(thlo_call *call)
{
    return thlo_kernel_chlo_constant_like(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_chlo_broadcast_next_after(thlo_call *call)
{
    return thlo_kernel_chlo_broadcast_next_after(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_chlo_broadcast_compare(thlo_call *call)
{
    return thlo_kernel_chlo_broadcast_compare(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_chlo_broadcast_select(thlo_call *call)
{
    return thlo_kernel_chlo_broadcast_select(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_all_gather(thlo_call *call)
{
    return thlo_kernel_all_gather(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_all_reduce(thlo_call *call)
{
    return thlo_kernel_all_reduce(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_all_to_all(thlo_call *call)
{
    return thlo_kernel_all_to_all(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_reduce_scatter(thlo_call *call)
{
    return thlo_kernel_reduce_scatter(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_collective_broadcast(thlo_call *call)
{
    return thlo_kernel_collective_broadcast(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_collective_reduce(thlo_call *call)
{
    return thlo_kernel_collective_reduce(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_collective_permute(thlo_call *call)
{
    return thlo_kernel_collective_permute(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_cross_replica_sum(thlo_call *call)
{
    return thlo_kernel_cross_replica_sum(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_dot_general(thlo_call *call)
{
    return thlo_kernel_dot_general(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operands(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_dot(thlo_call *call)
{
    return thlo_kernel_dot(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_einsum(thlo_call *call)
{
    return thlo_kernel_einsum(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_unary_einsum(thlo_call *call)
{
    return thlo_kernel_unary_einsum(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_chlo_ragged_dot(thlo_call *call)
{
    return thlo_kernel_chlo_ragged_dot(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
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

static thlo_status run_convolution(thlo_call *call)
{
    return thlo_kernel_convolution(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_conv(thlo_call *call)
{
    return thlo_kernel_dynamic_conv(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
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

static thlo_status run_chlo_scan(thlo_call *call)
{
    return thlo_kernel_chlo_scan(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_cholesky(thlo_call *call)
{
    return thlo_kernel_cholesky(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_triangular_solve(thlo_call *call)
{
    return thlo_kernel_triangular_solve(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_fft(thlo_call *call)
{
    return thlo_kernel_fft(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_batch_norm_inference(thlo_call *call)
{
    return thlo_kernel_batch_norm_inference(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_operand(call, 3), thlo_call_operand(call, 4), thlo_call_result(call, 0));
}

static thlo_status run_batch_norm_training(thlo_call *call)
{
    return thlo_kernel_batch_norm_training(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0), thlo_call_result(call, 1), thlo_call_result(call, 2));
}

static thlo_status run_batch_norm_grad(thlo_call *call)
{
    return thlo_kernel_batch_norm_grad(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_operand(call, 3), thlo_call_operand(call, 4), thlo_call_result(call, 0), thlo_call_result(call, 1), thlo_call_result(call, 2));
}

static thlo_status run_replica_id(thlo_call *call)
{
    return thlo_kernel_replica_id(
        call, thlo_call_result(call, 0));
}

static thlo_status run_partition_id(thlo_call *call)
{
    return thlo_kernel_partition_id(
        call, thlo_call_result(call, 0));
}

static thlo_status run_send(thlo_call *call)
{
    return thlo_kernel_send(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_recv(thlo_call *call)
{
    return thlo_kernel_recv(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_infeed(thlo_call *call)
{
    return thlo_kernel_infeed(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_outfeed(thlo_call *call)
{
    return thlo_kernel_outfeed(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_rng(thlo_call *call)
{
    return thlo_kernel_rng(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_operand(call, 2), thlo_call_result(call, 0));
}

static thlo_status run_rng_bit_generator(thlo_call *call)
{
    return thlo_kernel_rng_bit_generator(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0), thlo_call_result(call, 1));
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

static thlo_status run_tensor_dim(thlo_call *call)
{
    return thlo_kernel_tensor_dim(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_tensor_extract(thlo_call *call)
{
    return thlo_kernel_tensor_extract(
        call, thlo_call_operand(call, 0), thlo_call_operands(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_tensor_from_elements(thlo_call *call)
{
    return thlo_kernel_tensor_from_elements(
        call, thlo_call_operands(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_tensor_cast(thlo_call *call)
{
    return thlo_kernel_tensor_cast(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_shape_shape_of(thlo_call *call)
{
    return thlo_kernel_shape_shape_of(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_shape_const_shape(thlo_call *call)
{
    return thlo_kernel_shape_const_shape(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_shape_num_elements(thlo_call *call)
{
    return thlo_kernel_shape_num_elements(
        call, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_shape_broadcast(thlo_call *call)
{
    return thlo_kernel_shape_broadcast(
        call, thlo_call_operands(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_shape_cstr_broadcastable(thlo_call *call)
{
    return thlo_kernel_shape_cstr_broadcastable(
        call, thlo_call_operands(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_shape_const_witness(thlo_call *call)
{
    return thlo_kernel_shape_const_witness(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_cf_assert(thlo_call *call)
{
    return thlo_kernel_cf_assert(
        call, call->attrs, thlo_call_operand(call, 0));
}

static thlo_status run_builtin_unrealized_conversion_cast(thlo_call *call)
{
    return thlo_kernel_builtin_unrealized_conversion_cast(
        call, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_sdy_constant(thlo_call *call)
{
    return thlo_kernel_sdy_constant(
        call, call->attrs, thlo_call_result(call, 0));
}

static thlo_status run_sdy_manual_computation(thlo_call *call)
{
    return thlo_kernel_sdy_manual_computation(
        call, call->attrs, thlo_call_operands(call, 0), thlo_call_results(call, 0));
}

static thlo_status run_get_dimension_size(thlo_call *call)
{
    return thlo_kernel_get_dimension_size(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_set_dimension_size(thlo_call *call)
{
    return thlo_kernel_set_dimension_size(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_iota(thlo_call *call)
{
    return thlo_kernel_dynamic_iota(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_broadcast_in_dim(thlo_call *call)
{
    return thlo_kernel_dynamic_broadcast_in_dim(
        call, call->attrs, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
}

static thlo_status run_dynamic_reshape(thlo_call *call)
{
    return thlo_kernel_dynamic_reshape(
        call, thlo_call_operand(call, 0), thlo_call_operand(call, 1), thlo_call_result(call, 0));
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

const thlo_kernel thlo_kernels[225] = {
    [THLO_OP_ARITH_CONSTANT] = {.run = run_arith_constant},
    [THLO_OP_ARITH_ADDI] = {.run = run_arith_addi},
    [THLO_OP_ARITH_SUBI] = {.run = run_arith_subi},
    [THLO_OP_ARITH_MULI] = {.run = run_arith_muli},
    [THLO_OP_ARITH_DIVSI] = {.run = run_arith_divsi},
    [THLO_OP_ARITH_DIVUI] = {.run = run_arith_divui},
    [THLO_OP_ARITH_REMSI] = {.run = run_arith_remsi},
    [THLO_OP_ARITH_MAXSI] = {.run = run_arith_maxsi},
    [THLO_OP_ARITH_MINSI] = {.run = run_arith_minsi},
    [THLO_OP_ARITH_ANDI] = {.run = run_arith_andi},
    [THLO_OP_ARITH_ORI] = {.run = run_arith_ori},
    [THLO_OP_ARITH_CMPI] = {.run = run_arith_cmpi},
    [THLO_OP_ARITH_SELECT] = {.run = run_arith_select},
    [THLO_OP_ARITH_INDEX_CAST] = {.run = run_arith_index_cast},
    [THLO_OP_ARITH_EXTSI] = {.run = run_arith_extsi},
    [THLO_OP_ARITH_EXTUI] = {.run = run_arith_extui},
    [THLO_OP_ARITH_TRUNCI] = {.run = run_arith_trunci},
    [THLO_OP_ARITH_SITOFP] = {.run = run_arith_sitofp},
    [THLO_OP_AND] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_AND},
    [THLO_OP_OR] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_OR},
    [THLO_OP_XOR] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_XOR},
    [THLO_OP_NOT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_NOT},
    [THLO_OP_SHIFT_LEFT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_LEFT},
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_RIGHT_LOGICAL},
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC},
    [THLO_OP_POPCNT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_POPCNT},
    [THLO_OP_COUNT_LEADING_ZEROS] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_COUNT_LEADING_ZEROS},
    [THLO_OP_CHECK_EXPECT_EQ] = {.run = run_check_expect_eq},
    [THLO_OP_CHECK_EXPECT_EQ_CONST] = {.run = run_check_expect_eq_const},
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ] = {.run = run_check_expect_almost_eq},
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST] = {.run = run_check_expect_almost_eq_const},
    [THLO_OP_CHECK_EXPECT_CLOSE] = {.run = run_check_expect_close},
    [THLO_OP_INTERPRETER_PRINT] = {.run = run_interpreter_print},
    [THLO_OP_INTERPRETER_PROBE] = {.run = run_interpreter_probe},
    [THLO_OP_CHLO_SQUARE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_SQUARE},
    [THLO_OP_CHLO_CONJ] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_CONJ},
    [THLO_OP_CHLO_TAN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_TAN},
    [THLO_OP_CHLO_ASIN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ASIN},
    [THLO_OP_CHLO_ACOS] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ACOS},
    [THLO_OP_CHLO_ATAN] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ATAN},
    [THLO_OP_CHLO_SINH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_SINH},
    [THLO_OP_CHLO_COSH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_COSH},
    [THLO_OP_CHLO_ASINH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ASINH},
    [THLO_OP_CHLO_ACOSH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ACOSH},
    [THLO_OP_CHLO_ATANH] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ATANH},
    [THLO_OP_CHLO__ASIN_ACOS_KERNEL] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO__ASIN_ACOS_KERNEL},
    [THLO_OP_CHLO_ERF] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ERF},
    [THLO_OP_CHLO_ERFC] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ERFC},
    [THLO_OP_CHLO_ERF_INV] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ERF_INV},
    [THLO_OP_CHLO_LGAMMA] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_LGAMMA},
    [THLO_OP_CHLO_DIGAMMA] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_DIGAMMA},
    [THLO_OP_CHLO_BESSEL_I1E] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_BESSEL_I1E},
    [THLO_OP_CHLO_IS_INF] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_IS_INF},
    [THLO_OP_CHLO_IS_NEG_INF] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_IS_NEG_INF},
    [THLO_OP_CHLO_IS_POS_INF] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_IS_POS_INF},
    [THLO_OP_CHLO_NEXT_AFTER] = {.run = run_chlo_next_after},
    [THLO_OP_CHLO_POLYGAMMA] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_POLYGAMMA},
    [THLO_OP_CHLO_ZETA] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_ZETA},
    [THLO_OP_CHLO_MULHI] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_CHLO_MULHI},
    [THLO_OP_CHLO_CONSTANT] = {.run = run_chlo_constant},
    [THLO_OP_CHLO_CONSTANT_LIKE] = {.run = run_chlo_constant_like},
    [THLO_OP_CHLO_BROADCAST_ADD] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_ADD},
    [THLO_OP_CHLO_BROADCAST_SUBTRACT] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_SUBTRACT},
    [THLO_OP_CHLO_BROADCAST_MULTIPLY] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_MULTIPLY},
    [THLO_OP_CHLO_BROADCAST_DIVIDE] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_DIVIDE},
    [THLO_OP_CHLO_BROADCAST_REMAINDER] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_REMAINDER},
    [THLO_OP_CHLO_BROADCAST_MAXIMUM] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_MAXIMUM},
    [THLO_OP_CHLO_BROADCAST_MINIMUM] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_MINIMUM},
    [THLO_OP_CHLO_BROADCAST_POWER] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_POWER},
    [THLO_OP_CHLO_BROADCAST_ATAN2] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_ATAN2},
    [THLO_OP_CHLO_BROADCAST_AND] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_AND},
    [THLO_OP_CHLO_BROADCAST_OR] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_OR},
    [THLO_OP_CHLO_BROADCAST_XOR] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_XOR},
    [THLO_OP_CHLO_BROADCAST_SHIFT_LEFT] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_SHIFT_LEFT},
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC},
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_SHIFT_RIGHT_LOGICAL},
    [THLO_OP_CHLO_BROADCAST_NEXT_AFTER] = {.run = run_chlo_broadcast_next_after},
    [THLO_OP_CHLO_BROADCAST_POLYGAMMA] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_CHLO_POLYGAMMA},
    [THLO_OP_CHLO_BROADCAST_ZETA] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_CHLO_ZETA},
    [THLO_OP_CHLO_BROADCAST_COMPLEX] = {.run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_COMPLEX},
    [THLO_OP_CHLO_BROADCAST_COMPARE] = {.run = run_chlo_broadcast_compare},
    [THLO_OP_CHLO_BROADCAST_SELECT] = {.run = run_chlo_broadcast_select},
    [THLO_OP_ALL_GATHER] = {.run = run_all_gather},
    [THLO_OP_ALL_REDUCE] = {.run = run_all_reduce},
    [THLO_OP_ALL_TO_ALL] = {.run = run_all_to_all},
    [THLO_OP_REDUCE_SCATTER] = {.run = run_reduce_scatter},
    [THLO_OP_COLLECTIVE_BROADCAST] = {.run = run_collective_broadcast},
    [THLO_OP_COLLECTIVE_REDUCE] = {.run = run_collective_reduce},
    [THLO_OP_COLLECTIVE_PERMUTE] = {.run = run_collective_permute},
    [THLO_OP_CROSS_REPLICA_SUM] = {.run = run_cross_replica_sum},
    [THLO_OP_DOT_GENERAL] = {.run = run_dot_general},
    [THLO_OP_DOT] = {.run = run_dot},
    [THLO_OP_EINSUM] = {.run = run_einsum},
    [THLO_OP_UNARY_EINSUM] = {.run = run_unary_einsum},
    [THLO_OP_CHLO_RAGGED_DOT] = {.run = run_chlo_ragged_dot},
    [THLO_OP_WHILE] = {.run = thlo_control_while, .makes_results = true},
    [THLO_OP_IF] = {.run = thlo_control_if, .makes_results = true},
    [THLO_OP_CASE] = {.run = thlo_control_case, .makes_results = true},
    [THLO_OP_COMPOSITE] = {.run = thlo_control_composite, .makes_results = true},
    [THLO_OP_TUPLE] = {.run = thlo_control_tuple, .makes_results = true},
    [THLO_OP_GET_TUPLE_ELEMENT] = {.run = thlo_control_get_tuple_element, .makes_results = true},
    [THLO_OP_OPTIMIZATION_BARRIER] = {.run = thlo_control_optimization_barrier, .makes_results = true},
    [THLO_OP_AFTER_ALL] = {.run = thlo_control_after_all, .makes_results = true},
    [THLO_OP_CREATE_TOKEN] = {.run = thlo_control_create_token, .makes_results = true},
    [THLO_OP_CONVERT] = {.run = run_convert},
    [THLO_OP_BITCAST_CONVERT] = {.run = run_bitcast_convert},
    [THLO_OP_REDUCE_PRECISION] = {.run = run_reduce_precision},
    [THLO_OP_UNIFORM_QUANTIZE] = {.run = run_uniform_quantize},
    [THLO_OP_UNIFORM_DEQUANTIZE] = {.run = run_uniform_dequantize},
    [THLO_OP_CONVOLUTION] = {.run = run_convolution},
    [THLO_OP_DYNAMIC_CONV] = {.run = run_dynamic_conv},
    [THLO_OP_CUSTOM_CALL] = {.run = thlo_control_custom_call, .makes_results = true},
    [THLO_OP_ADD] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_ADD},
    [THLO_OP_SUBTRACT] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_SUBTRACT},
    [THLO_OP_MULTIPLY] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_MULTIPLY},
    [THLO_OP_FMA] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_FMA},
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
    [THLO_OP_CHLO_SCAN] = {.run = run_chlo_scan},
    [THLO_OP_CHOLESKY] = {.run = run_cholesky},
    [THLO_OP_TRIANGULAR_SOLVE] = {.run = run_triangular_solve},
    [THLO_OP_FFT] = {.run = run_fft},
    [THLO_OP_BATCH_NORM_INFERENCE] = {.run = run_batch_norm_inference},
    [THLO_OP_BATCH_NORM_TRAINING] = {.run = run_batch_norm_training},
    [THLO_OP_BATCH_NORM_GRAD] = {.run = run_batch_norm_grad},
    [THLO_OP_REPLICA_ID] = {.run = run_replica_id},
    [THLO_OP_PARTITION_ID] = {.run = run_partition_id},
    [THLO_OP_SEND] = {.run = run_send},
    [THLO_OP_RECV] = {.run = run_recv},
    [THLO_OP_INFEED] = {.run = run_infeed},
    [THLO_OP_OUTFEED] = {.run = run_outfeed},
    [THLO_OP_ASYNC_START] = {.run = thlo_control_async_start, .makes_results = true},
    [THLO_OP_ASYNC_DONE] = {.run = thlo_control_async_done, .makes_results = true},
    [THLO_OP_INTERPRETER_RUN_PARALLEL] = {.run = thlo_control_interpreter_run_parallel, .makes_results = true},
    [THLO_OP_FUNC_CALL] = {.run = thlo_control_func_call, .makes_results = true},
    [THLO_OP_RNG] = {.run = run_rng},
    [THLO_OP_RNG_BIT_GENERATOR] = {.run = run_rng_bit_generator},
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
    [THLO_OP_TENSOR_DIM] = {.run = run_tensor_dim},
    [THLO_OP_TENSOR_EXTRACT] = {.run = run_tensor_extract},
    [THLO_OP_TENSOR_FROM_ELEMENTS] = {.run = run_tensor_from_elements},
    [THLO_OP_TENSOR_CAST] = {.run = run_tensor_cast},
    [THLO_OP_SHAPE_SHAPE_OF] = {.run = run_shape_shape_of},
    [THLO_OP_SHAPE_CONST_SHAPE] = {.run = run_shape_const_shape},
    [THLO_OP_SHAPE_NUM_ELEMENTS] = {.run = run_shape_num_elements},
    [THLO_OP_SHAPE_BROADCAST] = {.run = run_shape_broadcast},
    [THLO_OP_SHAPE_CSTR_BROADCASTABLE] = {.run = run_shape_cstr_broadcastable},
    [THLO_OP_SHAPE_CONST_WITNESS] = {.run = run_shape_const_witness},
    [THLO_OP_SHAPE_ASSUMING] = {.run = thlo_control_shape_assuming, .makes_results = true},
    [THLO_OP_CF_ASSERT] = {.run = run_cf_assert},
    [THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST] = {.run = run_builtin_unrealized_conversion_cast},
    [THLO_OP_SDY_CONSTANT] = {.run = run_sdy_constant},
    [THLO_OP_SDY_SHARDING_CONSTRAINT] = {.run = thlo_control_sdy_sharding_constraint, .makes_results = true},
    [THLO_OP_SDY_RESHARD] = {.run = thlo_control_sdy_reshard, .makes_results = true},
    [THLO_OP_SDY_PROPAGATION_BARRIER] = {.run = thlo_control_sdy_propagation_barrier, .makes_results = true},
    [THLO_OP_SDY_SHARDING_GROUP] = {.run = thlo_control_sdy_sharding_group, .makes_results = true},
    [THLO_OP_SDY_MANUAL_COMPUTATION] = {.run = run_sdy_manual_computation},
    [THLO_OP_GET_DIMENSION_SIZE] = {.run = run_get_dimension_size},
    [THLO_OP_SET_DIMENSION_SIZE] = {.run = run_set_dimension_size},
    [THLO_OP_DYNAMIC_IOTA] = {.run = run_dynamic_iota},
    [THLO_OP_DYNAMIC_BROADCAST_IN_DIM] = {.run = run_dynamic_broadcast_in_dim},
    [THLO_OP_DYNAMIC_RESHAPE] = {.run = run_dynamic_reshape},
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
    [THLO_OP_EXP2] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_EXP2},
    [THLO_OP_LOG] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOG},
    [THLO_OP_LOG_PLUS_ONE] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOG_PLUS_ONE},
    [THLO_OP_LOG2] = {.run = thlo_run_elementwise, .scalar = THLO_SCALAR_LOG2},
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
