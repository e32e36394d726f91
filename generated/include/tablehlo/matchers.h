/* Generated from spec/ by templates/include/tablehlo/matchers.h.j2. Edit those. */
/* A pattern for each op that has results; see <tablehlo/patterns.h>. */
#ifndef TABLEHLO_MATCHERS_H
#define TABLEHLO_MATCHERS_H

#include <tablehlo/patterns.h>

#ifdef __cplusplus
extern "C" {
#endif

const thlo_pattern *thlo_match_arith_constant(thlo_pattern_set *set);
const thlo_pattern *thlo_match_arith_addi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_subi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_muli(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_divsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_divui(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_remsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_maxsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_minsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_andi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_ori(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_cmpi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_arith_select(thlo_pattern_set *set, const thlo_pattern *condition,
    const thlo_pattern *on_true, const thlo_pattern *on_false);
const thlo_pattern *thlo_match_arith_index_cast(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_arith_extsi(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_arith_extui(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_arith_trunci(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_arith_sitofp(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_and(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_or(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_xor(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_not(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_shift_left(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_shift_right_logical(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_shift_right_arithmetic(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_popcnt(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_count_leading_zeros(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_interpreter_probe(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_square(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_conj(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_tan(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_asin(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_acos(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_atan(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_sinh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_cosh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_asinh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_acosh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_atanh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo__asin_acos_kernel(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_erf(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_erfc(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_erf_inv(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_lgamma(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_digamma(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_bessel_i1e(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_is_inf(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_is_neg_inf(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_is_pos_inf(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_next_after(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_polygamma(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_zeta(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_mulhi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_constant(thlo_pattern_set *set);
const thlo_pattern *thlo_match_chlo_constant_like(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_broadcast_add(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_subtract(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_multiply(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_divide(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_remainder(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_maximum(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_minimum(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_power(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_atan2(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_and(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_or(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_xor(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_shift_left(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_shift_right_arithmetic(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_shift_right_logical(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_next_after(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_polygamma(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_zeta(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_complex(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_compare(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs);
const thlo_pattern *thlo_match_chlo_broadcast_select(thlo_pattern_set *set,
    const thlo_pattern *pred, const thlo_pattern *on_true, const thlo_pattern *on_false);
const thlo_pattern *thlo_match_all_gather(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_all_reduce(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_all_to_all(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_reduce_scatter(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_collective_broadcast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_collective_reduce(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_collective_permute(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_cross_replica_sum(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_dot_general(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_dot(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_einsum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_unary_einsum(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_chlo_ragged_dot(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs, const thlo_pattern *group_sizes);
const thlo_pattern *thlo_match_while(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_if(thlo_pattern_set *set, const thlo_pattern *pred);
const thlo_pattern *thlo_match_case(thlo_pattern_set *set, const thlo_pattern *index);
const thlo_pattern *thlo_match_composite(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_tuple(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_get_tuple_element(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_optimization_barrier(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_after_all(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_create_token(thlo_pattern_set *set);
const thlo_pattern *thlo_match_convert(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_bitcast_convert(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_reduce_precision(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_uniform_quantize(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_uniform_dequantize(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_convolution(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_dynamic_conv(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs, const thlo_pattern *padding);
const thlo_pattern *thlo_match_custom_call(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_add(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_subtract(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_multiply(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_fma(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b, const thlo_pattern *c);
const thlo_pattern *thlo_match_divide(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_maximum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_minimum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_remainder(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_negate(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_sign(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_floor(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_ceil(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_round_nearest_afz(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_round_nearest_even(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_abs(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_real(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_imag(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_complex(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_is_finite(thlo_pattern_set *set, const thlo_pattern *x);
const thlo_pattern *thlo_match_clamp(thlo_pattern_set *set, const thlo_pattern *min,
    const thlo_pattern *operand, const thlo_pattern *max);
const thlo_pattern *thlo_match_compare(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_select(thlo_pattern_set *set, const thlo_pattern *pred,
    const thlo_pattern *on_true, const thlo_pattern *on_false);
const thlo_pattern *thlo_match_gather(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *start_indices);
const thlo_pattern *thlo_match_dynamic_gather(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *start_indices, const thlo_pattern *slice_sizes);
const thlo_pattern *thlo_match_torch_index_select(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *index);
const thlo_pattern *thlo_match_scatter(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_map(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_chlo_scan(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_cholesky(thlo_pattern_set *set, const thlo_pattern *a);
const thlo_pattern *thlo_match_triangular_solve(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b);
const thlo_pattern *thlo_match_fft(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_batch_norm_inference(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *scale, const thlo_pattern *offset,
    const thlo_pattern *mean, const thlo_pattern *variance);
const thlo_pattern *thlo_match_batch_norm_training(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *scale, const thlo_pattern *offset);
const thlo_pattern *thlo_match_batch_norm_grad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *scale, const thlo_pattern *mean, const thlo_pattern *variance,
    const thlo_pattern *grad_output);
const thlo_pattern *thlo_match_replica_id(thlo_pattern_set *set);
const thlo_pattern *thlo_match_partition_id(thlo_pattern_set *set);
const thlo_pattern *thlo_match_send(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_recv(thlo_pattern_set *set, const thlo_pattern *token);
const thlo_pattern *thlo_match_infeed(thlo_pattern_set *set, const thlo_pattern *token);
const thlo_pattern *thlo_match_outfeed(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_async_start(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_async_done(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_interpreter_run_parallel(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_func_call(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_rng(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b, const thlo_pattern *shape);
const thlo_pattern *thlo_match_rng_bit_generator(thlo_pattern_set *set,
    const thlo_pattern *initial_state);
const thlo_pattern *thlo_match_reduce(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_reduce_window(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_select_and_scatter(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *source, const thlo_pattern *init_value);
const thlo_pattern *thlo_match_constant(thlo_pattern_set *set);
const thlo_pattern *thlo_match_iota(thlo_pattern_set *set);
const thlo_pattern *thlo_match_broadcast_in_dim(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_reshape(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_transpose(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_reverse(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_concatenate(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_broadcast(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_tensor_dim(thlo_pattern_set *set, const thlo_pattern *source,
    const thlo_pattern *position);
const thlo_pattern *thlo_match_tensor_extract(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_tensor_from_elements(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_tensor_cast(thlo_pattern_set *set, const thlo_pattern *source);
const thlo_pattern *thlo_match_shape_shape_of(thlo_pattern_set *set, const thlo_pattern *source);
const thlo_pattern *thlo_match_shape_const_shape(thlo_pattern_set *set);
const thlo_pattern *thlo_match_shape_num_elements(thlo_pattern_set *set, const thlo_pattern *sizes);
const thlo_pattern *thlo_match_shape_broadcast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_shape_cstr_broadcastable(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_shape_const_witness(thlo_pattern_set *set);
const thlo_pattern *thlo_match_shape_assuming(thlo_pattern_set *set, const thlo_pattern *witness);
const thlo_pattern *thlo_match_builtin_unrealized_conversion_cast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_sdy_constant(thlo_pattern_set *set);
const thlo_pattern *thlo_match_sdy_sharding_constraint(thlo_pattern_set *set,
    const thlo_pattern *input);
const thlo_pattern *thlo_match_sdy_reshard(thlo_pattern_set *set, const thlo_pattern *input);
const thlo_pattern *thlo_match_sdy_propagation_barrier(thlo_pattern_set *set,
    const thlo_pattern *input);
const thlo_pattern *thlo_match_sdy_manual_computation(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_get_dimension_size(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_set_dimension_size(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *size);
const thlo_pattern *thlo_match_dynamic_iota(thlo_pattern_set *set,
    const thlo_pattern *output_shape);
const thlo_pattern *thlo_match_dynamic_broadcast_in_dim(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *output_dimensions);
const thlo_pattern *thlo_match_dynamic_reshape(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *output_shape);
const thlo_pattern *thlo_match_slice(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_real_dynamic_slice(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *start_indices,
    const thlo_pattern *limit_indices, const thlo_pattern *strides);
const thlo_pattern *thlo_match_dynamic_slice(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_dynamic_update_slice(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count);
const thlo_pattern *thlo_match_pad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *padding_value);
const thlo_pattern *thlo_match_dynamic_pad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *padding_value, const thlo_pattern *edge_padding_low,
    const thlo_pattern *edge_padding_high, const thlo_pattern *interior_padding);
const thlo_pattern *thlo_match_sort(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count);
const thlo_pattern *thlo_match_chlo_top_k(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_exponential(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_exponential_minus_one(thlo_pattern_set *set,
    const thlo_pattern *operand);
const thlo_pattern *thlo_match_exp2(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_log(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_log_plus_one(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_log2(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_logistic(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_sqrt(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_rsqrt(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_cbrt(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_sine(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_cosine(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_tan(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_tanh(thlo_pattern_set *set, const thlo_pattern *operand);
const thlo_pattern *thlo_match_atan2(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);
const thlo_pattern *thlo_match_power(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs);

#ifdef __cplusplus
}
#endif

#endif
