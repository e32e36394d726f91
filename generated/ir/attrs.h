/* Generated from spec/ by templates/ir/attrs.h.j2. Edit those. */
#ifndef THLO_IR_ATTRS_H
#define THLO_IR_ATTRS_H

#include <tablehlo/enums.h>

#include "ir/attr.h"

extern const thlo_enum_info thlo_enum_chlo_comparison_direction;
extern const thlo_enum_info thlo_enum_chlo_comparison_type;
extern const thlo_enum_info thlo_enum_precision;
extern const thlo_enum_info thlo_enum_chlo_precision;
extern const thlo_enum_info thlo_enum_comparison_direction;
extern const thlo_enum_info thlo_enum_comparison_type;
extern const thlo_enum_info thlo_enum_transpose;
extern const thlo_enum_info thlo_enum_fft_type;
extern const thlo_enum_info thlo_enum_rng_distribution;
extern const thlo_enum_info thlo_enum_rng_algorithm;
extern const thlo_enum_info thlo_enum_result_accuracy_mode;
extern const thlo_struct_info thlo_struct_channel_handle;
extern const thlo_struct_info thlo_struct_dot;
extern const thlo_struct_info thlo_struct_dot_algorithm;
extern const thlo_struct_info thlo_struct_chlo_ragged_dot;
extern const thlo_struct_info thlo_struct_conv;
extern const thlo_struct_info thlo_struct_output_operand_alias;
extern const thlo_struct_info thlo_struct_gather;
extern const thlo_struct_info thlo_struct_scatter;
extern const thlo_struct_info thlo_struct_result_accuracy;

/* Each op's attributes as plain values, with defaults applied. */

typedef struct thlo_check_expect_eq_const_attrs {
    const thlo_attr *value;
} thlo_check_expect_eq_const_attrs;

typedef struct thlo_check_expect_almost_eq_attrs {
    double tolerance;
} thlo_check_expect_almost_eq_attrs;

typedef struct thlo_check_expect_almost_eq_const_attrs {
    const thlo_attr *value;
    double tolerance;
} thlo_check_expect_almost_eq_const_attrs;

typedef struct thlo_check_expect_close_attrs {
    const thlo_attr *max_ulp_difference;
    const thlo_attr *min_ulp_difference;
} thlo_check_expect_close_attrs;

typedef struct thlo_chlo_constant_attrs {
    const thlo_attr *value;
} thlo_chlo_constant_attrs;

typedef struct thlo_chlo_constant_like_attrs {
    const thlo_attr *value;
} thlo_chlo_constant_like_attrs;

typedef struct thlo_chlo_broadcast_add_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_add_attrs;

typedef struct thlo_chlo_broadcast_subtract_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_subtract_attrs;

typedef struct thlo_chlo_broadcast_multiply_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_multiply_attrs;

typedef struct thlo_chlo_broadcast_divide_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_divide_attrs;

typedef struct thlo_chlo_broadcast_remainder_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_remainder_attrs;

typedef struct thlo_chlo_broadcast_maximum_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_maximum_attrs;

typedef struct thlo_chlo_broadcast_minimum_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_minimum_attrs;

typedef struct thlo_chlo_broadcast_power_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_power_attrs;

typedef struct thlo_chlo_broadcast_atan2_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_atan2_attrs;

typedef struct thlo_chlo_broadcast_and_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_and_attrs;

typedef struct thlo_chlo_broadcast_or_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_or_attrs;

typedef struct thlo_chlo_broadcast_xor_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_xor_attrs;

typedef struct thlo_chlo_broadcast_shift_left_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_left_attrs;

typedef struct thlo_chlo_broadcast_shift_right_arithmetic_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_right_arithmetic_attrs;

typedef struct thlo_chlo_broadcast_shift_right_logical_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_right_logical_attrs;

typedef struct thlo_chlo_broadcast_next_after_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_next_after_attrs;

typedef struct thlo_chlo_broadcast_polygamma_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_polygamma_attrs;

typedef struct thlo_chlo_broadcast_zeta_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_zeta_attrs;

typedef struct thlo_chlo_broadcast_complex_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_complex_attrs;

typedef struct thlo_chlo_broadcast_compare_attrs {
    thlo_dims broadcast_dimensions;
    thlo_chlo_comparison_direction comparison_direction;
    thlo_chlo_comparison_type compare_type;
} thlo_chlo_broadcast_compare_attrs;

typedef struct thlo_all_gather_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t all_gather_dim;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_all_gather_attrs;

typedef struct thlo_all_reduce_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_all_reduce_attrs;

typedef struct thlo_all_to_all_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t split_dimension;
    int64_t concat_dimension;
    int64_t split_count;
    const thlo_attr *replica_groups;
    int64_t channel_id;
} thlo_all_to_all_attrs;

typedef struct thlo_reduce_scatter_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t scatter_dimension;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_reduce_scatter_attrs;

typedef struct thlo_collective_broadcast_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool has_dynamic_root;
} thlo_collective_broadcast_attrs;

typedef struct thlo_collective_reduce_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool has_dynamic_root;
    bool use_global_device_ids;
} thlo_collective_reduce_attrs;

typedef struct thlo_collective_permute_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    thlo_matrix source_target_pairs;
    int64_t channel_id;
} thlo_collective_permute_attrs;

typedef struct thlo_cross_replica_sum_attrs {
    thlo_matrix replica_groups;
} thlo_cross_replica_sum_attrs;

typedef struct thlo_dot_general_attrs {
    thlo_dims lhs_batching_dimensions;
    thlo_dims rhs_batching_dimensions;
    thlo_dims lhs_contracting_dimensions;
    thlo_dims rhs_contracting_dimensions;
    const thlo_attr *precision_config;
    const thlo_attr *lhs_precision_type;
    const thlo_attr *rhs_precision_type;
    const thlo_attr *accumulation_type;
    int64_t lhs_component_count;
    int64_t rhs_component_count;
    int64_t num_primitive_operations;
    bool allow_imprecise_accumulation;
    const thlo_attr *dot_dimension_numbers;
    const thlo_attr *algorithm;
} thlo_dot_general_attrs;

typedef struct thlo_dot_attrs {
    const thlo_attr *precision_config;
} thlo_dot_attrs;

typedef struct thlo_einsum_attrs {
    thlo_string einsum_config;
} thlo_einsum_attrs;

typedef struct thlo_unary_einsum_attrs {
    thlo_string einsum_config;
} thlo_unary_einsum_attrs;

typedef struct thlo_chlo_ragged_dot_attrs {
    thlo_dims lhs_batching_dimensions;
    thlo_dims rhs_batching_dimensions;
    thlo_dims lhs_contracting_dimensions;
    thlo_dims rhs_contracting_dimensions;
    thlo_dims lhs_ragged_dimensions;
    thlo_dims rhs_group_dimensions;
    const thlo_attr *precision_config;
    const thlo_attr *ragged_dot_dimension_numbers;
} thlo_chlo_ragged_dot_attrs;

typedef struct thlo_composite_attrs {
    thlo_string name;
    const thlo_attr *composite_attributes;
    const thlo_attr *decomposition;
    int64_t version;
} thlo_composite_attrs;

typedef struct thlo_get_tuple_element_attrs {
    int64_t index;
} thlo_get_tuple_element_attrs;

typedef struct thlo_reduce_precision_attrs {
    int64_t exponent_bits;
    int64_t mantissa_bits;
} thlo_reduce_precision_attrs;

typedef struct thlo_convolution_attrs {
    thlo_dims lhs_dilation;
    thlo_dims rhs_dilation;
    thlo_dims window_reversal;
    int64_t input_batch_dimension;
    int64_t input_feature_dimension;
    thlo_dims input_spatial_dimensions;
    int64_t kernel_input_feature_dimension;
    int64_t kernel_output_feature_dimension;
    thlo_dims kernel_spatial_dimensions;
    int64_t output_batch_dimension;
    int64_t output_feature_dimension;
    thlo_dims output_spatial_dimensions;
    int64_t feature_group_count;
    int64_t batch_group_count;
    const thlo_attr *precision_config;
    const thlo_attr *dimension_numbers;
    thlo_dims window_strides;
    thlo_matrix padding;
} thlo_convolution_attrs;

typedef struct thlo_dynamic_conv_attrs {
    thlo_dims lhs_dilation;
    thlo_dims rhs_dilation;
    thlo_dims window_reversal;
    int64_t input_batch_dimension;
    int64_t input_feature_dimension;
    thlo_dims input_spatial_dimensions;
    int64_t kernel_input_feature_dimension;
    int64_t kernel_output_feature_dimension;
    thlo_dims kernel_spatial_dimensions;
    int64_t output_batch_dimension;
    int64_t output_feature_dimension;
    thlo_dims output_spatial_dimensions;
    int64_t feature_group_count;
    int64_t batch_group_count;
    const thlo_attr *precision_config;
    const thlo_attr *dimension_numbers;
    thlo_dims window_strides;
} thlo_dynamic_conv_attrs;

typedef struct thlo_custom_call_attrs {
    thlo_string call_target_name;
    bool has_side_effect;
    const thlo_attr *backend_config;
    int64_t api_version;
    const thlo_attr *called_computations;
    const thlo_attr *output_operand_aliases;
    const thlo_attr *operand_layouts;
    const thlo_attr *result_layouts;
    const thlo_attr *result_tilings;
} thlo_custom_call_attrs;

typedef struct thlo_compare_attrs {
    thlo_comparison_direction comparison_direction;
    thlo_comparison_type compare_type;
} thlo_compare_attrs;

typedef struct thlo_gather_attrs {
    thlo_dims offset_dims;
    thlo_dims collapsed_slice_dims;
    thlo_dims operand_batching_dims;
    thlo_dims start_indices_batching_dims;
    thlo_dims start_index_map;
    int64_t index_vector_dim;
    thlo_dims slice_sizes;
    bool indices_are_sorted;
    const thlo_attr *dimension_numbers;
} thlo_gather_attrs;

typedef struct thlo_dynamic_gather_attrs {
    thlo_dims offset_dims;
    thlo_dims collapsed_slice_dims;
    thlo_dims start_index_map;
    int64_t index_vector_dim;
    bool indices_are_sorted;
    thlo_dims operand_batching_dims;
    thlo_dims start_indices_batching_dims;
    const thlo_attr *dimension_numbers;
} thlo_dynamic_gather_attrs;

typedef struct thlo_torch_index_select_attrs {
    int64_t dim;
    int64_t batch_dims;
} thlo_torch_index_select_attrs;

typedef struct thlo_scatter_attrs {
    thlo_dims update_window_dims;
    thlo_dims inserted_window_dims;
    thlo_dims input_batching_dims;
    thlo_dims scatter_indices_batching_dims;
    thlo_dims scatter_dims_to_operand_dims;
    int64_t index_vector_dim;
    bool indices_are_sorted;
    bool unique_indices;
    const thlo_attr *scatter_dimension_numbers;
} thlo_scatter_attrs;

typedef struct thlo_map_attrs {
    thlo_dims dimensions;
} thlo_map_attrs;

typedef struct thlo_chlo_scan_attrs {
    int64_t dimension;
    int64_t scan_dim_size;
    bool is_reverse;
    bool is_associative;
    const thlo_attr *operand_groups;
    const thlo_attr *result_groups;
} thlo_chlo_scan_attrs;

typedef struct thlo_cholesky_attrs {
    bool lower;
} thlo_cholesky_attrs;

typedef struct thlo_triangular_solve_attrs {
    bool left_side;
    bool lower;
    bool unit_diagonal;
    thlo_transpose transpose_a;
} thlo_triangular_solve_attrs;

typedef struct thlo_fft_attrs {
    thlo_fft_type fft_type;
    thlo_dims fft_length;
} thlo_fft_attrs;

typedef struct thlo_batch_norm_inference_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_inference_attrs;

typedef struct thlo_batch_norm_training_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_training_attrs;

typedef struct thlo_batch_norm_grad_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_grad_attrs;

typedef struct thlo_send_attrs {
    const thlo_attr *channel_handle;
    int64_t channel_id;
    int64_t channel_type;
    bool is_host_transfer;
    thlo_matrix source_target_pairs;
} thlo_send_attrs;

typedef struct thlo_recv_attrs {
    const thlo_attr *channel_handle;
    int64_t channel_id;
    int64_t channel_type;
    bool is_host_transfer;
    thlo_matrix source_target_pairs;
} thlo_recv_attrs;

typedef struct thlo_infeed_attrs {
    thlo_string infeed_config;
    const thlo_attr *layout;
} thlo_infeed_attrs;

typedef struct thlo_outfeed_attrs {
    thlo_string outfeed_config;
} thlo_outfeed_attrs;

typedef struct thlo_interpreter_run_parallel_attrs {
    const thlo_attr *programs;
    const thlo_attr *infeed;
} thlo_interpreter_run_parallel_attrs;

typedef struct thlo_builtin_module_attrs {
    thlo_string sym_name;
    thlo_string sym_visibility;
} thlo_builtin_module_attrs;

typedef struct thlo_func_func_attrs {
    thlo_string sym_name;
    const thlo_attr *function_type;
    thlo_string sym_visibility;
    const thlo_attr *arg_attrs;
    const thlo_attr *res_attrs;
} thlo_func_func_attrs;

typedef struct thlo_func_call_attrs {
    const thlo_attr *callee;
} thlo_func_call_attrs;

typedef struct thlo_arith_constant_attrs {
    const thlo_attr *value;
} thlo_arith_constant_attrs;

typedef struct thlo_rng_attrs {
    thlo_rng_distribution rng_distribution;
} thlo_rng_attrs;

typedef struct thlo_rng_bit_generator_attrs {
    thlo_rng_algorithm rng_algorithm;
} thlo_rng_bit_generator_attrs;

typedef struct thlo_reduce_attrs {
    thlo_dims dimensions;
} thlo_reduce_attrs;

typedef struct thlo_reduce_window_attrs {
    thlo_dims window_dimensions;
    thlo_dims window_strides;
    thlo_dims base_dilations;
    thlo_dims window_dilations;
    thlo_matrix padding;
} thlo_reduce_window_attrs;

typedef struct thlo_select_and_scatter_attrs {
    thlo_dims window_dimensions;
    thlo_dims window_strides;
    thlo_matrix padding;
} thlo_select_and_scatter_attrs;

typedef struct thlo_constant_attrs {
    const thlo_attr *value;
} thlo_constant_attrs;

typedef struct thlo_iota_attrs {
    int64_t iota_dimension;
} thlo_iota_attrs;

typedef struct thlo_broadcast_in_dim_attrs {
    thlo_dims broadcast_dimensions;
} thlo_broadcast_in_dim_attrs;

typedef struct thlo_transpose_attrs {
    thlo_dims permutation;
} thlo_transpose_attrs;

typedef struct thlo_reverse_attrs {
    thlo_dims dimensions;
} thlo_reverse_attrs;

typedef struct thlo_concatenate_attrs {
    int64_t dimension;
} thlo_concatenate_attrs;

typedef struct thlo_broadcast_attrs {
    thlo_dims broadcast_sizes;
} thlo_broadcast_attrs;

typedef struct thlo_sdy_mesh_attrs {
    thlo_string sym_name;
    const thlo_attr *mesh;
} thlo_sdy_mesh_attrs;

typedef struct thlo_sdy_sharding_constraint_attrs {
    const thlo_attr *sharding;
} thlo_sdy_sharding_constraint_attrs;

typedef struct thlo_sdy_reshard_attrs {
    const thlo_attr *sharding;
} thlo_sdy_reshard_attrs;

typedef struct thlo_sdy_propagation_barrier_attrs {
    int64_t allowed_direction;
} thlo_sdy_propagation_barrier_attrs;

typedef struct thlo_sdy_sharding_group_attrs {
    int64_t group_id;
} thlo_sdy_sharding_group_attrs;

typedef struct thlo_sdy_manual_computation_attrs {
    const thlo_attr *in_shardings;
    const thlo_attr *out_shardings;
    const thlo_attr *manual_axes;
} thlo_sdy_manual_computation_attrs;

typedef struct thlo_get_dimension_size_attrs {
    int64_t dimension;
} thlo_get_dimension_size_attrs;

typedef struct thlo_set_dimension_size_attrs {
    int64_t dimension;
} thlo_set_dimension_size_attrs;

typedef struct thlo_dynamic_iota_attrs {
    int64_t iota_dimension;
} thlo_dynamic_iota_attrs;

typedef struct thlo_dynamic_broadcast_in_dim_attrs {
    thlo_dims broadcast_dimensions;
    thlo_dims known_expanding_dimensions;
    thlo_dims known_nonexpanding_dimensions;
} thlo_dynamic_broadcast_in_dim_attrs;

typedef struct thlo_slice_attrs {
    thlo_dims start_indices;
    thlo_dims limit_indices;
    thlo_dims strides;
} thlo_slice_attrs;

typedef struct thlo_dynamic_slice_attrs {
    thlo_dims slice_sizes;
} thlo_dynamic_slice_attrs;

typedef struct thlo_pad_attrs {
    thlo_dims edge_padding_low;
    thlo_dims edge_padding_high;
    thlo_dims interior_padding;
} thlo_pad_attrs;

typedef struct thlo_sort_attrs {
    int64_t dimension;
    bool is_stable;
} thlo_sort_attrs;

typedef struct thlo_chlo_top_k_attrs {
    int64_t k;
    bool is_stable;
} thlo_chlo_top_k_attrs;

typedef struct thlo_exponential_attrs {
    const thlo_attr *result_accuracy;
} thlo_exponential_attrs;

typedef struct thlo_exponential_minus_one_attrs {
    const thlo_attr *result_accuracy;
} thlo_exponential_minus_one_attrs;

typedef struct thlo_exp2_attrs {
    const thlo_attr *result_accuracy;
} thlo_exp2_attrs;

typedef struct thlo_log_attrs {
    const thlo_attr *result_accuracy;
} thlo_log_attrs;

typedef struct thlo_log_plus_one_attrs {
    const thlo_attr *result_accuracy;
} thlo_log_plus_one_attrs;

typedef struct thlo_log2_attrs {
    const thlo_attr *result_accuracy;
} thlo_log2_attrs;

typedef struct thlo_logistic_attrs {
    const thlo_attr *result_accuracy;
} thlo_logistic_attrs;

typedef struct thlo_sqrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_sqrt_attrs;

typedef struct thlo_rsqrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_rsqrt_attrs;

typedef struct thlo_cbrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_cbrt_attrs;

typedef struct thlo_sine_attrs {
    const thlo_attr *result_accuracy;
} thlo_sine_attrs;

typedef struct thlo_cosine_attrs {
    const thlo_attr *result_accuracy;
} thlo_cosine_attrs;

typedef struct thlo_tan_attrs {
    const thlo_attr *result_accuracy;
} thlo_tan_attrs;

typedef struct thlo_tanh_attrs {
    const thlo_attr *result_accuracy;
} thlo_tanh_attrs;

#endif
