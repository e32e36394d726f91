/* Generated from spec/ by templates/include/tablehlo/visitor.h.j2. Edit those. */
/* Visiting every op with the most particular handler that is set. */
#ifndef TABLEHLO_VISITOR_H
#define TABLEHLO_VISITOR_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns 0 to go on, or anything else to stop. */
typedef int thlo_handler_fn(void *user, const thlo_op *op);

/* An op without its own handler goes to that of its class, and failing that to `on_any`. Members
 * are only ever added, at the end. */
typedef struct thlo_visitor {
    thlo_handler_fn *on_any;
    thlo_handler_fn *on_elementwise_unary;
    thlo_handler_fn *on_elementwise_binary;

    thlo_handler_fn *on_chlo_square;
    thlo_handler_fn *on_dot_general;
    thlo_handler_fn *on_convolution;
    thlo_handler_fn *on_add;
    thlo_handler_fn *on_subtract;
    thlo_handler_fn *on_multiply;
    thlo_handler_fn *on_divide;
    thlo_handler_fn *on_maximum;
    thlo_handler_fn *on_exponential;
    thlo_handler_fn *on_rsqrt;
    thlo_handler_fn *on_tanh;
    thlo_handler_fn *on_compare;
    thlo_handler_fn *on_select;
    thlo_handler_fn *on_convert;
    thlo_handler_fn *on_gather;
    thlo_handler_fn *on_builtin_module;
    thlo_handler_fn *on_func_func;
    thlo_handler_fn *on_func_call;
    thlo_handler_fn *on_func_return;
    thlo_handler_fn *on_return;
    thlo_handler_fn *on_reduce;
    thlo_handler_fn *on_reduce_window;
    thlo_handler_fn *on_constant;
    thlo_handler_fn *on_iota;
    thlo_handler_fn *on_broadcast_in_dim;
    thlo_handler_fn *on_reshape;
    thlo_handler_fn *on_transpose;
    thlo_handler_fn *on_slice;
    thlo_handler_fn *on_and;
    thlo_handler_fn *on_or;
    thlo_handler_fn *on_xor;
    thlo_handler_fn *on_not;
    thlo_handler_fn *on_shift_left;
    thlo_handler_fn *on_shift_right_logical;
    thlo_handler_fn *on_shift_right_arithmetic;
    thlo_handler_fn *on_popcnt;
    thlo_handler_fn *on_count_leading_zeros;
    thlo_handler_fn *on_bitcast_convert;
    thlo_handler_fn *on_reduce_precision;
    thlo_handler_fn *on_uniform_quantize;
    thlo_handler_fn *on_uniform_dequantize;
    thlo_handler_fn *on_minimum;
    thlo_handler_fn *on_remainder;
    thlo_handler_fn *on_negate;
    thlo_handler_fn *on_sign;
    thlo_handler_fn *on_floor;
    thlo_handler_fn *on_ceil;
    thlo_handler_fn *on_round_nearest_afz;
    thlo_handler_fn *on_round_nearest_even;
    thlo_handler_fn *on_abs;
    thlo_handler_fn *on_real;
    thlo_handler_fn *on_imag;
    thlo_handler_fn *on_complex;
    thlo_handler_fn *on_is_finite;
    thlo_handler_fn *on_clamp;
    thlo_handler_fn *on_exponential_minus_one;
    thlo_handler_fn *on_log;
    thlo_handler_fn *on_log_plus_one;
    thlo_handler_fn *on_logistic;
    thlo_handler_fn *on_sqrt;
    thlo_handler_fn *on_cbrt;
    thlo_handler_fn *on_sine;
    thlo_handler_fn *on_cosine;
    thlo_handler_fn *on_tan;
    thlo_handler_fn *on_atan2;
    thlo_handler_fn *on_power;
    thlo_handler_fn *on_dynamic_gather;
    thlo_handler_fn *on_torch_index_select;
    thlo_handler_fn *on_scatter;
    thlo_handler_fn *on_map;
    thlo_handler_fn *on_select_and_scatter;
    thlo_handler_fn *on_reverse;
    thlo_handler_fn *on_concatenate;
    thlo_handler_fn *on_broadcast;
    thlo_handler_fn *on_real_dynamic_slice;
    thlo_handler_fn *on_dynamic_slice;
    thlo_handler_fn *on_dynamic_update_slice;
    thlo_handler_fn *on_pad;
    thlo_handler_fn *on_dynamic_pad;
    thlo_handler_fn *on_sort;
    thlo_handler_fn *on_chlo_top_k;
    thlo_handler_fn *on_chlo_conj;
    thlo_handler_fn *on_chlo_tan;
    thlo_handler_fn *on_chlo_asin;
    thlo_handler_fn *on_chlo_acos;
    thlo_handler_fn *on_chlo_atan;
    thlo_handler_fn *on_chlo_sinh;
    thlo_handler_fn *on_chlo_cosh;
    thlo_handler_fn *on_chlo_asinh;
    thlo_handler_fn *on_chlo_acosh;
    thlo_handler_fn *on_chlo_atanh;
    thlo_handler_fn *on_chlo__asin_acos_kernel;
    thlo_handler_fn *on_chlo_erf;
    thlo_handler_fn *on_chlo_erfc;
    thlo_handler_fn *on_chlo_erf_inv;
    thlo_handler_fn *on_chlo_lgamma;
    thlo_handler_fn *on_chlo_digamma;
    thlo_handler_fn *on_chlo_bessel_i1e;
    thlo_handler_fn *on_chlo_is_inf;
    thlo_handler_fn *on_chlo_is_neg_inf;
    thlo_handler_fn *on_chlo_is_pos_inf;
    thlo_handler_fn *on_chlo_next_after;
    thlo_handler_fn *on_chlo_polygamma;
    thlo_handler_fn *on_chlo_zeta;
    thlo_handler_fn *on_chlo_mulhi;
    thlo_handler_fn *on_chlo_constant;
    thlo_handler_fn *on_chlo_constant_like;
    thlo_handler_fn *on_chlo_broadcast_add;
    thlo_handler_fn *on_chlo_broadcast_subtract;
    thlo_handler_fn *on_chlo_broadcast_multiply;
    thlo_handler_fn *on_chlo_broadcast_divide;
    thlo_handler_fn *on_chlo_broadcast_remainder;
    thlo_handler_fn *on_chlo_broadcast_maximum;
    thlo_handler_fn *on_chlo_broadcast_minimum;
    thlo_handler_fn *on_chlo_broadcast_power;
    thlo_handler_fn *on_chlo_broadcast_atan2;
    thlo_handler_fn *on_chlo_broadcast_and;
    thlo_handler_fn *on_chlo_broadcast_or;
    thlo_handler_fn *on_chlo_broadcast_xor;
    thlo_handler_fn *on_chlo_broadcast_shift_left;
    thlo_handler_fn *on_chlo_broadcast_shift_right_arithmetic;
    thlo_handler_fn *on_chlo_broadcast_shift_right_logical;
    thlo_handler_fn *on_chlo_broadcast_next_after;
    thlo_handler_fn *on_chlo_broadcast_polygamma;
    thlo_handler_fn *on_chlo_broadcast_zeta;
    thlo_handler_fn *on_chlo_broadcast_complex;
    thlo_handler_fn *on_chlo_broadcast_compare;
    thlo_handler_fn *on_chlo_broadcast_select;
    thlo_handler_fn *on_check_expect_eq;
    thlo_handler_fn *on_check_expect_eq_const;
    thlo_handler_fn *on_check_expect_almost_eq;
    thlo_handler_fn *on_check_expect_almost_eq_const;
    thlo_handler_fn *on_check_expect_close;
    thlo_handler_fn *on_while;
    thlo_handler_fn *on_if;
    thlo_handler_fn *on_case;
    thlo_handler_fn *on_composite;
    thlo_handler_fn *on_tuple;
    thlo_handler_fn *on_get_tuple_element;
    thlo_handler_fn *on_optimization_barrier;
    thlo_handler_fn *on_after_all;
    thlo_handler_fn *on_create_token;
    thlo_handler_fn *on_custom_call;
    thlo_handler_fn *on_get_dimension_size;
    thlo_handler_fn *on_set_dimension_size;
    thlo_handler_fn *on_dynamic_iota;
    thlo_handler_fn *on_dynamic_broadcast_in_dim;
    thlo_handler_fn *on_dynamic_reshape;
    thlo_handler_fn *on_arith_constant;
    thlo_handler_fn *on_all_gather;
    thlo_handler_fn *on_all_reduce;
    thlo_handler_fn *on_all_to_all;
    thlo_handler_fn *on_reduce_scatter;
    thlo_handler_fn *on_collective_broadcast;
    thlo_handler_fn *on_collective_reduce;
    thlo_handler_fn *on_collective_permute;
    thlo_handler_fn *on_cross_replica_sum;
    thlo_handler_fn *on_replica_id;
    thlo_handler_fn *on_partition_id;
    thlo_handler_fn *on_send;
    thlo_handler_fn *on_recv;
    thlo_handler_fn *on_infeed;
    thlo_handler_fn *on_outfeed;
    thlo_handler_fn *on_async_start;
    thlo_handler_fn *on_async_done;
    thlo_handler_fn *on_interpreter_run_parallel;
    thlo_handler_fn *on_sdy_mesh;
    thlo_handler_fn *on_sdy_sharding_constraint;
    thlo_handler_fn *on_sdy_reshard;
    thlo_handler_fn *on_sdy_propagation_barrier;
    thlo_handler_fn *on_sdy_sharding_group;
    thlo_handler_fn *on_sdy_manual_computation;
    thlo_handler_fn *on_sdy_return;
    thlo_handler_fn *on_dot;
    thlo_handler_fn *on_einsum;
    thlo_handler_fn *on_unary_einsum;
    thlo_handler_fn *on_chlo_ragged_dot;
    thlo_handler_fn *on_dynamic_conv;
    thlo_handler_fn *on_cholesky;
    thlo_handler_fn *on_triangular_solve;
    thlo_handler_fn *on_fft;
    thlo_handler_fn *on_batch_norm_inference;
    thlo_handler_fn *on_batch_norm_training;
    thlo_handler_fn *on_batch_norm_grad;
    thlo_handler_fn *on_rng;
    thlo_handler_fn *on_rng_bit_generator;
    thlo_handler_fn *on_chlo_scan;
    thlo_handler_fn *on_fma;
    thlo_handler_fn *on_exp2;
    thlo_handler_fn *on_log2;
} thlo_visitor;

/* Visits the ops of `region` in order, each before those inside it. `size` is sizeof(thlo_visitor).
 * Returns what the handler that stopped it did, or 0. */
int thlo_visit(const thlo_region *region, const thlo_visitor *visitor, size_t size, void *user);

#ifdef __cplusplus
}
#endif

#endif
