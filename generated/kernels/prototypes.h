/* Generated from spec/ by templates/kernels/prototypes.h.j2. Edit those. */
/* Define one of these anywhere under runtime/kernels/ and regenerate: its op then runs. */
#ifndef THLO_KERNELS_PROTOTYPES_H
#define THLO_KERNELS_PROTOTYPES_H

#include "ir/attrs.h"
#include "kernels/call.h"

thlo_status thlo_kernel_arith_constant(
    thlo_call *call, const thlo_arith_constant_attrs *attrs, thlo_tensor *output);
thlo_status thlo_kernel_arith_addi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_subi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_muli(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_divsi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_divui(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_remsi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_maxsi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_minsi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_andi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_ori(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_cmpi(
    thlo_call *call, const thlo_arith_cmpi_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_arith_select(
    thlo_call *call, const thlo_tensor *condition, const thlo_tensor *on_true, const thlo_tensor *on_false, thlo_tensor *result);
thlo_status thlo_kernel_arith_index_cast(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_arith_extsi(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_arith_extui(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_arith_trunci(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_arith_sitofp(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_and(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_or(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_xor(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_not(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_shift_left(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_shift_right_logical(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_shift_right_arithmetic(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_popcnt(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_count_leading_zeros(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_check_expect_eq(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs);
thlo_status thlo_kernel_check_expect_eq_const(
    thlo_call *call, const thlo_check_expect_eq_const_attrs *attrs, const thlo_tensor *lhs);
thlo_status thlo_kernel_check_expect_almost_eq(
    thlo_call *call, const thlo_check_expect_almost_eq_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs);
thlo_status thlo_kernel_check_expect_almost_eq_const(
    thlo_call *call, const thlo_check_expect_almost_eq_const_attrs *attrs, const thlo_tensor *lhs);
thlo_status thlo_kernel_check_expect_close(
    thlo_call *call, const thlo_check_expect_close_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs);
thlo_status thlo_kernel_interpreter_print(
    thlo_call *call, const thlo_tensor *operand);
thlo_status thlo_kernel_interpreter_probe(
    thlo_call *call, const thlo_interpreter_probe_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_square(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_conj(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_tan(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_asin(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_acos(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_atan(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_sinh(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_cosh(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_asinh(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_acosh(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_atanh(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo__asin_acos_kernel(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_erf(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_erfc(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_erf_inv(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_lgamma(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_digamma(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_bessel_i1e(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_is_inf(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_is_neg_inf(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_is_pos_inf(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_next_after(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_polygamma(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_zeta(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_mulhi(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_constant(
    thlo_call *call, const thlo_chlo_constant_attrs *attrs, thlo_tensor *output);
thlo_status thlo_kernel_chlo_constant_like(
    thlo_call *call, const thlo_chlo_constant_like_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_add(
    thlo_call *call, const thlo_chlo_broadcast_add_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_subtract(
    thlo_call *call, const thlo_chlo_broadcast_subtract_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_multiply(
    thlo_call *call, const thlo_chlo_broadcast_multiply_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_divide(
    thlo_call *call, const thlo_chlo_broadcast_divide_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_remainder(
    thlo_call *call, const thlo_chlo_broadcast_remainder_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_maximum(
    thlo_call *call, const thlo_chlo_broadcast_maximum_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_minimum(
    thlo_call *call, const thlo_chlo_broadcast_minimum_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_power(
    thlo_call *call, const thlo_chlo_broadcast_power_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_atan2(
    thlo_call *call, const thlo_chlo_broadcast_atan2_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_and(
    thlo_call *call, const thlo_chlo_broadcast_and_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_or(
    thlo_call *call, const thlo_chlo_broadcast_or_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_xor(
    thlo_call *call, const thlo_chlo_broadcast_xor_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_shift_left(
    thlo_call *call, const thlo_chlo_broadcast_shift_left_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_shift_right_arithmetic(
    thlo_call *call, const thlo_chlo_broadcast_shift_right_arithmetic_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_shift_right_logical(
    thlo_call *call, const thlo_chlo_broadcast_shift_right_logical_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_next_after(
    thlo_call *call, const thlo_chlo_broadcast_next_after_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_polygamma(
    thlo_call *call, const thlo_chlo_broadcast_polygamma_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_zeta(
    thlo_call *call, const thlo_chlo_broadcast_zeta_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_complex(
    thlo_call *call, const thlo_chlo_broadcast_complex_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_compare(
    thlo_call *call, const thlo_chlo_broadcast_compare_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_broadcast_select(
    thlo_call *call, const thlo_tensor *pred, const thlo_tensor *on_true, const thlo_tensor *on_false, thlo_tensor *result);
thlo_status thlo_kernel_all_gather(
    thlo_call *call, const thlo_all_gather_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_all_reduce(
    thlo_call *call, const thlo_all_reduce_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_all_to_all(
    thlo_call *call, const thlo_all_to_all_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_reduce_scatter(
    thlo_call *call, const thlo_reduce_scatter_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_collective_broadcast(
    thlo_call *call, const thlo_collective_broadcast_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_collective_reduce(
    thlo_call *call, const thlo_collective_reduce_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_collective_permute(
    thlo_call *call, const thlo_collective_permute_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_cross_replica_sum(
    thlo_call *call, const thlo_cross_replica_sum_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_dot_general(
    thlo_call *call, const thlo_dot_general_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensors ext_operands, thlo_tensor *result);
thlo_status thlo_kernel_dot(
    thlo_call *call, const thlo_dot_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_einsum(
    thlo_call *call, const thlo_einsum_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_unary_einsum(
    thlo_call *call, const thlo_unary_einsum_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_chlo_ragged_dot(
    thlo_call *call, const thlo_chlo_ragged_dot_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, const thlo_tensor *group_sizes, thlo_tensor *result);
thlo_status thlo_control_while(thlo_call *call);
thlo_status thlo_control_if(thlo_call *call);
thlo_status thlo_control_case(thlo_call *call);
thlo_status thlo_control_composite(thlo_call *call);
thlo_status thlo_control_tuple(thlo_call *call);
thlo_status thlo_control_get_tuple_element(thlo_call *call);
thlo_status thlo_control_optimization_barrier(thlo_call *call);
thlo_status thlo_control_after_all(thlo_call *call);
thlo_status thlo_control_create_token(thlo_call *call);
thlo_status thlo_kernel_convert(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_bitcast_convert(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_reduce_precision(
    thlo_call *call, const thlo_reduce_precision_attrs *attrs, const thlo_tensor *operand, thlo_tensor *output);
thlo_status thlo_kernel_uniform_quantize(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_uniform_dequantize(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_convolution(
    thlo_call *call, const thlo_convolution_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_conv(
    thlo_call *call, const thlo_dynamic_conv_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, const thlo_tensor *padding, thlo_tensor *result);
thlo_status thlo_control_custom_call(thlo_call *call);
thlo_status thlo_kernel_add(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_subtract(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_multiply(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_fma(
    thlo_call *call, const thlo_tensor *a, const thlo_tensor *b, const thlo_tensor *c, thlo_tensor *result);
thlo_status thlo_kernel_divide(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_maximum(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_minimum(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_remainder(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_negate(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_sign(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_floor(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_ceil(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_round_nearest_afz(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_round_nearest_even(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_abs(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_real(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_imag(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_complex(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_is_finite(
    thlo_call *call, const thlo_tensor *x, thlo_tensor *y);
thlo_status thlo_kernel_clamp(
    thlo_call *call, const thlo_tensor *min, const thlo_tensor *operand, const thlo_tensor *max, thlo_tensor *result);
thlo_status thlo_kernel_compare(
    thlo_call *call, const thlo_compare_attrs *attrs, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_select(
    thlo_call *call, const thlo_tensor *pred, const thlo_tensor *on_true, const thlo_tensor *on_false, thlo_tensor *result);
thlo_status thlo_kernel_gather(
    thlo_call *call, const thlo_gather_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *start_indices, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_gather(
    thlo_call *call, const thlo_dynamic_gather_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *start_indices, const thlo_tensor *slice_sizes, thlo_tensor *result);
thlo_status thlo_kernel_torch_index_select(
    thlo_call *call, const thlo_torch_index_select_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *index, thlo_tensor *result);
thlo_status thlo_kernel_scatter(
    thlo_call *call, const thlo_scatter_attrs *attrs, thlo_tensors inputs, const thlo_tensor *scatter_indices, thlo_tensors updates, thlo_tensors results);
thlo_status thlo_kernel_map(
    thlo_call *call, const thlo_map_attrs *attrs, thlo_tensors inputs, thlo_tensor *result);
thlo_status thlo_kernel_chlo_scan(
    thlo_call *call, const thlo_chlo_scan_attrs *attrs, thlo_tensors operands, thlo_tensors results);
thlo_status thlo_kernel_cholesky(
    thlo_call *call, const thlo_cholesky_attrs *attrs, const thlo_tensor *a, thlo_tensor *result);
thlo_status thlo_kernel_triangular_solve(
    thlo_call *call, const thlo_triangular_solve_attrs *attrs, const thlo_tensor *a, const thlo_tensor *b, thlo_tensor *result);
thlo_status thlo_kernel_fft(
    thlo_call *call, const thlo_fft_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_batch_norm_inference(
    thlo_call *call, const thlo_batch_norm_inference_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *scale, const thlo_tensor *offset, const thlo_tensor *mean, const thlo_tensor *variance, thlo_tensor *result);
thlo_status thlo_kernel_batch_norm_training(
    thlo_call *call, const thlo_batch_norm_training_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *scale, const thlo_tensor *offset, thlo_tensor *output, thlo_tensor *batch_mean, thlo_tensor *batch_var);
thlo_status thlo_kernel_batch_norm_grad(
    thlo_call *call, const thlo_batch_norm_grad_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *scale, const thlo_tensor *mean, const thlo_tensor *variance, const thlo_tensor *grad_output, thlo_tensor *grad_operand, thlo_tensor *grad_scale, thlo_tensor *grad_offset);
thlo_status thlo_kernel_replica_id(
    thlo_call *call, thlo_tensor *result);
thlo_status thlo_kernel_partition_id(
    thlo_call *call, thlo_tensor *result);
thlo_status thlo_kernel_send(
    thlo_call *call, const thlo_send_attrs *attrs, thlo_tensors inputs, const thlo_tensor *token, thlo_tensor *result);
thlo_status thlo_kernel_recv(
    thlo_call *call, const thlo_recv_attrs *attrs, const thlo_tensor *token, thlo_tensors results);
thlo_status thlo_kernel_infeed(
    thlo_call *call, const thlo_infeed_attrs *attrs, const thlo_tensor *token, thlo_tensors results);
thlo_status thlo_kernel_outfeed(
    thlo_call *call, const thlo_outfeed_attrs *attrs, thlo_tensors inputs, const thlo_tensor *token, thlo_tensor *result);
thlo_status thlo_control_async_start(thlo_call *call);
thlo_status thlo_control_async_done(thlo_call *call);
thlo_status thlo_control_interpreter_run_parallel(thlo_call *call);
thlo_status thlo_kernel_builtin_module(
    thlo_call *call, const thlo_builtin_module_attrs *attrs);
thlo_status thlo_kernel_func_func(
    thlo_call *call, const thlo_func_func_attrs *attrs);
thlo_status thlo_control_func_call(thlo_call *call);
thlo_status thlo_kernel_func_return(
    thlo_call *call, thlo_tensors values);
thlo_status thlo_kernel_return(
    thlo_call *call, thlo_tensors values);
thlo_status thlo_kernel_rng(
    thlo_call *call, const thlo_rng_attrs *attrs, const thlo_tensor *a, const thlo_tensor *b, const thlo_tensor *shape, thlo_tensor *result);
thlo_status thlo_kernel_rng_bit_generator(
    thlo_call *call, const thlo_rng_bit_generator_attrs *attrs, const thlo_tensor *initial_state, thlo_tensor *output_state, thlo_tensor *output);
thlo_status thlo_kernel_reduce(
    thlo_call *call, const thlo_reduce_attrs *attrs, thlo_tensors inputs, thlo_tensors init_values, thlo_tensors results);
thlo_status thlo_kernel_reduce_window(
    thlo_call *call, const thlo_reduce_window_attrs *attrs, thlo_tensors inputs, thlo_tensors init_values, thlo_tensors results);
thlo_status thlo_kernel_select_and_scatter(
    thlo_call *call, const thlo_select_and_scatter_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *source, const thlo_tensor *init_value, thlo_tensor *result);
thlo_status thlo_kernel_constant(
    thlo_call *call, const thlo_constant_attrs *attrs, thlo_tensor *output);
thlo_status thlo_kernel_iota(
    thlo_call *call, const thlo_iota_attrs *attrs, thlo_tensor *output);
thlo_status thlo_kernel_broadcast_in_dim(
    thlo_call *call, const thlo_broadcast_in_dim_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_reshape(
    thlo_call *call, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_transpose(
    thlo_call *call, const thlo_transpose_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_reverse(
    thlo_call *call, const thlo_reverse_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_concatenate(
    thlo_call *call, const thlo_concatenate_attrs *attrs, thlo_tensors inputs, thlo_tensor *result);
thlo_status thlo_kernel_broadcast(
    thlo_call *call, const thlo_broadcast_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_tensor_dim(
    thlo_call *call, const thlo_tensor *source, const thlo_tensor *position, thlo_tensor *result);
thlo_status thlo_kernel_tensor_extract(
    thlo_call *call, const thlo_tensor *source, thlo_tensors indices, thlo_tensor *result);
thlo_status thlo_kernel_tensor_from_elements(
    thlo_call *call, thlo_tensors elements, thlo_tensor *result);
thlo_status thlo_kernel_tensor_cast(
    thlo_call *call, const thlo_tensor *source, thlo_tensor *result);
thlo_status thlo_kernel_shape_shape_of(
    thlo_call *call, const thlo_tensor *source, thlo_tensor *result);
thlo_status thlo_kernel_shape_const_shape(
    thlo_call *call, const thlo_shape_const_shape_attrs *attrs, thlo_tensor *result);
thlo_status thlo_kernel_shape_num_elements(
    thlo_call *call, const thlo_tensor *sizes, thlo_tensor *result);
thlo_status thlo_kernel_shape_broadcast(
    thlo_call *call, thlo_tensors shapes, thlo_tensor *result);
thlo_status thlo_kernel_shape_cstr_broadcastable(
    thlo_call *call, thlo_tensors shapes, thlo_tensor *result);
thlo_status thlo_kernel_shape_const_witness(
    thlo_call *call, const thlo_shape_const_witness_attrs *attrs, thlo_tensor *result);
thlo_status thlo_control_shape_assuming(thlo_call *call);
thlo_status thlo_kernel_shape_assuming_yield(
    thlo_call *call, thlo_tensors values);
thlo_status thlo_kernel_cf_assert(
    thlo_call *call, const thlo_cf_assert_attrs *attrs, const thlo_tensor *condition);
thlo_status thlo_kernel_builtin_unrealized_conversion_cast(
    thlo_call *call, thlo_tensors inputs, thlo_tensors results);
thlo_status thlo_kernel_sdy_mesh(
    thlo_call *call, const thlo_sdy_mesh_attrs *attrs);
thlo_status thlo_kernel_sdy_constant(
    thlo_call *call, const thlo_sdy_constant_attrs *attrs, thlo_tensor *output);
thlo_status thlo_control_sdy_sharding_constraint(thlo_call *call);
thlo_status thlo_control_sdy_reshard(thlo_call *call);
thlo_status thlo_control_sdy_propagation_barrier(thlo_call *call);
thlo_status thlo_control_sdy_sharding_group(thlo_call *call);
thlo_status thlo_kernel_sdy_manual_computation(
    thlo_call *call, const thlo_sdy_manual_computation_attrs *attrs, thlo_tensors tensors, thlo_tensors results);
thlo_status thlo_kernel_sdy_return(
    thlo_call *call, thlo_tensors values);
thlo_status thlo_kernel_get_dimension_size(
    thlo_call *call, const thlo_get_dimension_size_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_set_dimension_size(
    thlo_call *call, const thlo_set_dimension_size_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *size, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_iota(
    thlo_call *call, const thlo_dynamic_iota_attrs *attrs, const thlo_tensor *output_shape, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_broadcast_in_dim(
    thlo_call *call, const thlo_dynamic_broadcast_in_dim_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *output_dimensions, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_reshape(
    thlo_call *call, const thlo_tensor *operand, const thlo_tensor *output_shape, thlo_tensor *result);
thlo_status thlo_kernel_slice(
    thlo_call *call, const thlo_slice_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_real_dynamic_slice(
    thlo_call *call, const thlo_tensor *operand, const thlo_tensor *start_indices, const thlo_tensor *limit_indices, const thlo_tensor *strides, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_slice(
    thlo_call *call, const thlo_dynamic_slice_attrs *attrs, const thlo_tensor *operand, thlo_tensors start_indices, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_update_slice(
    thlo_call *call, const thlo_tensor *operand, const thlo_tensor *update, thlo_tensors start_indices, thlo_tensor *result);
thlo_status thlo_kernel_pad(
    thlo_call *call, const thlo_pad_attrs *attrs, const thlo_tensor *operand, const thlo_tensor *padding_value, thlo_tensor *result);
thlo_status thlo_kernel_dynamic_pad(
    thlo_call *call, const thlo_tensor *operand, const thlo_tensor *padding_value, const thlo_tensor *edge_padding_low, const thlo_tensor *edge_padding_high, const thlo_tensor *interior_padding, thlo_tensor *result);
thlo_status thlo_kernel_sort(
    thlo_call *call, const thlo_sort_attrs *attrs, thlo_tensors inputs, thlo_tensors results);
thlo_status thlo_kernel_chlo_top_k(
    thlo_call *call, const thlo_chlo_top_k_attrs *attrs, const thlo_tensor *operand, thlo_tensor *values, thlo_tensor *indices);
thlo_status thlo_kernel_exponential(
    thlo_call *call, const thlo_exponential_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_exponential_minus_one(
    thlo_call *call, const thlo_exponential_minus_one_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_exp2(
    thlo_call *call, const thlo_exp2_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_log(
    thlo_call *call, const thlo_log_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_log_plus_one(
    thlo_call *call, const thlo_log_plus_one_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_log2(
    thlo_call *call, const thlo_log2_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_logistic(
    thlo_call *call, const thlo_logistic_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_sqrt(
    thlo_call *call, const thlo_sqrt_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_rsqrt(
    thlo_call *call, const thlo_rsqrt_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_cbrt(
    thlo_call *call, const thlo_cbrt_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_sine(
    thlo_call *call, const thlo_sine_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_cosine(
    thlo_call *call, const thlo_cosine_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_tan(
    thlo_call *call, const thlo_tan_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_tanh(
    thlo_call *call, const thlo_tanh_attrs *attrs, const thlo_tensor *operand, thlo_tensor *result);
thlo_status thlo_kernel_atan2(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);
thlo_status thlo_kernel_power(
    thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result);

#endif
