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
extern const thlo_struct_info thlo_struct_tensor_block_scaling_config;
extern const thlo_struct_info thlo_struct_block_scaling_config;
extern const thlo_struct_info thlo_struct_tensor_sparsity_config;
extern const thlo_struct_info thlo_struct_sparsity_config;
extern const thlo_struct_info thlo_struct_chlo_ragged_dot;
extern const thlo_struct_info thlo_struct_conv;
extern const thlo_struct_info thlo_struct_output_operand_alias;
extern const thlo_struct_info thlo_struct_gather;
extern const thlo_struct_info thlo_struct_scatter;
extern const thlo_struct_info thlo_struct_result_accuracy;

/* Each op's attributes: their places in its row, and their plain values with defaults applied. */

enum {
    THLO_ARITH_CONSTANT_ATTR_VALUE,
};

typedef struct thlo_arith_constant_attrs {
    const thlo_attr *value;
} thlo_arith_constant_attrs;

enum {
    THLO_ARITH_CMPI_ATTR_PREDICATE,
};

typedef struct thlo_arith_cmpi_attrs {
    int64_t predicate;
} thlo_arith_cmpi_attrs;

enum {
    THLO_CHECK_EXPECT_EQ_CONST_ATTR_VALUE,
};

typedef struct thlo_check_expect_eq_const_attrs {
    const thlo_attr *value;
} thlo_check_expect_eq_const_attrs;

enum {
    THLO_CHECK_EXPECT_ALMOST_EQ_ATTR_TOLERANCE,
};

typedef struct thlo_check_expect_almost_eq_attrs {
    double tolerance;
} thlo_check_expect_almost_eq_attrs;

enum {
    THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_VALUE,
    THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_TOLERANCE,
};

typedef struct thlo_check_expect_almost_eq_const_attrs {
    const thlo_attr *value;
    double tolerance;
} thlo_check_expect_almost_eq_const_attrs;

enum {
    THLO_CHECK_EXPECT_CLOSE_ATTR_MAX_ULP_DIFFERENCE,
    THLO_CHECK_EXPECT_CLOSE_ATTR_MIN_ULP_DIFFERENCE,
};

typedef struct thlo_check_expect_close_attrs {
    const thlo_attr *max_ulp_difference;
    const thlo_attr *min_ulp_difference;
} thlo_check_expect_close_attrs;

enum {
    THLO_INTERPRETER_PROBE_ATTR_PROBE_ID,
};

typedef struct thlo_interpreter_probe_attrs {
    thlo_string probe_id;
} thlo_interpreter_probe_attrs;

enum {
    THLO_CHLO_CONSTANT_ATTR_VALUE,
};

typedef struct thlo_chlo_constant_attrs {
    const thlo_attr *value;
} thlo_chlo_constant_attrs;

enum {
    THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE,
};

typedef struct thlo_chlo_constant_like_attrs {
    const thlo_attr *value;
} thlo_chlo_constant_like_attrs;

enum {
    THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_add_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_add_attrs;

enum {
    THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_subtract_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_subtract_attrs;

enum {
    THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_multiply_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_multiply_attrs;

enum {
    THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_divide_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_divide_attrs;

enum {
    THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_remainder_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_remainder_attrs;

enum {
    THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_maximum_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_maximum_attrs;

enum {
    THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_minimum_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_minimum_attrs;

enum {
    THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_power_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_power_attrs;

enum {
    THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_atan2_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_atan2_attrs;

enum {
    THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_and_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_and_attrs;

enum {
    THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_or_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_or_attrs;

enum {
    THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_xor_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_xor_attrs;

enum {
    THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_shift_left_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_left_attrs;

enum {
    THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_shift_right_arithmetic_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_right_arithmetic_attrs;

enum {
    THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_shift_right_logical_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_shift_right_logical_attrs;

enum {
    THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_next_after_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_next_after_attrs;

enum {
    THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_polygamma_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_polygamma_attrs;

enum {
    THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_zeta_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_zeta_attrs;

enum {
    THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_chlo_broadcast_complex_attrs {
    thlo_dims broadcast_dimensions;
} thlo_chlo_broadcast_complex_attrs;

enum {
    THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS,
    THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARISON_DIRECTION,
    THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARE_TYPE,
};

typedef struct thlo_chlo_broadcast_compare_attrs {
    thlo_dims broadcast_dimensions;
    thlo_chlo_comparison_direction comparison_direction;
    thlo_chlo_comparison_type compare_type;
} thlo_chlo_broadcast_compare_attrs;

enum {
    THLO_ALL_GATHER_ATTR_CHANNEL_TYPE,
    THLO_ALL_GATHER_ATTR_CHANNEL_HANDLE,
    THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM,
    THLO_ALL_GATHER_ATTR_REPLICA_GROUPS,
    THLO_ALL_GATHER_ATTR_CHANNEL_ID,
    THLO_ALL_GATHER_ATTR_USE_GLOBAL_DEVICE_IDS,
};

typedef struct thlo_all_gather_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t all_gather_dim;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_all_gather_attrs;

enum {
    THLO_ALL_REDUCE_ATTR_CHANNEL_TYPE,
    THLO_ALL_REDUCE_ATTR_CHANNEL_HANDLE,
    THLO_ALL_REDUCE_ATTR_REPLICA_GROUPS,
    THLO_ALL_REDUCE_ATTR_CHANNEL_ID,
    THLO_ALL_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS,
};

typedef struct thlo_all_reduce_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_all_reduce_attrs;

enum {
    THLO_ALL_TO_ALL_ATTR_CHANNEL_TYPE,
    THLO_ALL_TO_ALL_ATTR_CHANNEL_HANDLE,
    THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION,
    THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION,
    THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT,
    THLO_ALL_TO_ALL_ATTR_REPLICA_GROUPS,
    THLO_ALL_TO_ALL_ATTR_CHANNEL_ID,
};

typedef struct thlo_all_to_all_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t split_dimension;
    int64_t concat_dimension;
    int64_t split_count;
    const thlo_attr *replica_groups;
    int64_t channel_id;
} thlo_all_to_all_attrs;

enum {
    THLO_REDUCE_SCATTER_ATTR_CHANNEL_TYPE,
    THLO_REDUCE_SCATTER_ATTR_CHANNEL_HANDLE,
    THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION,
    THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS,
    THLO_REDUCE_SCATTER_ATTR_CHANNEL_ID,
    THLO_REDUCE_SCATTER_ATTR_USE_GLOBAL_DEVICE_IDS,
};

typedef struct thlo_reduce_scatter_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    int64_t scatter_dimension;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool use_global_device_ids;
} thlo_reduce_scatter_attrs;

enum {
    THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_TYPE,
    THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_HANDLE,
    THLO_COLLECTIVE_BROADCAST_ATTR_REPLICA_GROUPS,
    THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_ID,
    THLO_COLLECTIVE_BROADCAST_ATTR_HAS_DYNAMIC_ROOT,
};

typedef struct thlo_collective_broadcast_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool has_dynamic_root;
} thlo_collective_broadcast_attrs;

enum {
    THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_TYPE,
    THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_HANDLE,
    THLO_COLLECTIVE_REDUCE_ATTR_REPLICA_GROUPS,
    THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_ID,
    THLO_COLLECTIVE_REDUCE_ATTR_HAS_DYNAMIC_ROOT,
    THLO_COLLECTIVE_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS,
};

typedef struct thlo_collective_reduce_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    const thlo_attr *replica_groups;
    int64_t channel_id;
    bool has_dynamic_root;
    bool use_global_device_ids;
} thlo_collective_reduce_attrs;

enum {
    THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_TYPE,
    THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_HANDLE,
    THLO_COLLECTIVE_PERMUTE_ATTR_SOURCE_TARGET_PAIRS,
    THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_ID,
};

typedef struct thlo_collective_permute_attrs {
    int64_t channel_type;
    const thlo_attr *channel_handle;
    thlo_matrix source_target_pairs;
    int64_t channel_id;
} thlo_collective_permute_attrs;

enum {
    THLO_CROSS_REPLICA_SUM_ATTR_REPLICA_GROUPS,
};

typedef struct thlo_cross_replica_sum_attrs {
    thlo_matrix replica_groups;
} thlo_cross_replica_sum_attrs;

enum {
    THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS,
    THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS,
    THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS,
    THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS,
    THLO_DOT_GENERAL_ATTR_PRECISION_CONFIG,
    THLO_DOT_GENERAL_ATTR_LHS_PRECISION_TYPE,
    THLO_DOT_GENERAL_ATTR_RHS_PRECISION_TYPE,
    THLO_DOT_GENERAL_ATTR_ACCUMULATION_TYPE,
    THLO_DOT_GENERAL_ATTR_LHS_COMPONENT_COUNT,
    THLO_DOT_GENERAL_ATTR_RHS_COMPONENT_COUNT,
    THLO_DOT_GENERAL_ATTR_NUM_PRIMITIVE_OPERATIONS,
    THLO_DOT_GENERAL_ATTR_ALLOW_IMPRECISE_ACCUMULATION,
    THLO_DOT_GENERAL_ATTR_DOT_DIMENSION_NUMBERS,
    THLO_DOT_GENERAL_ATTR_ALGORITHM,
    THLO_DOT_GENERAL_ATTR_BLOCK_SCALING_CONFIG,
    THLO_DOT_GENERAL_ATTR_SPARSITY_CONFIG,
};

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
    const thlo_attr *block_scaling_config;
    const thlo_attr *sparsity_config;
} thlo_dot_general_attrs;

enum {
    THLO_DOT_ATTR_PRECISION_CONFIG,
};

typedef struct thlo_dot_attrs {
    const thlo_attr *precision_config;
} thlo_dot_attrs;

enum {
    THLO_EINSUM_ATTR_EINSUM_CONFIG,
};

typedef struct thlo_einsum_attrs {
    thlo_string einsum_config;
} thlo_einsum_attrs;

enum {
    THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG,
};

typedef struct thlo_unary_einsum_attrs {
    thlo_string einsum_config;
} thlo_unary_einsum_attrs;

enum {
    THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS,
    THLO_CHLO_RAGGED_DOT_ATTR_PRECISION_CONFIG,
    THLO_CHLO_RAGGED_DOT_ATTR_RAGGED_DOT_DIMENSION_NUMBERS,
};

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

enum {
    THLO_COMPOSITE_ATTR_NAME,
    THLO_COMPOSITE_ATTR_COMPOSITE_ATTRIBUTES,
    THLO_COMPOSITE_ATTR_DECOMPOSITION,
    THLO_COMPOSITE_ATTR_VERSION,
};

typedef struct thlo_composite_attrs {
    thlo_string name;
    const thlo_attr *composite_attributes;
    const thlo_attr *decomposition;
    int64_t version;
} thlo_composite_attrs;

enum {
    THLO_GET_TUPLE_ELEMENT_ATTR_INDEX,
};

typedef struct thlo_get_tuple_element_attrs {
    int64_t index;
} thlo_get_tuple_element_attrs;

enum {
    THLO_REDUCE_PRECISION_ATTR_EXPONENT_BITS,
    THLO_REDUCE_PRECISION_ATTR_MANTISSA_BITS,
};

typedef struct thlo_reduce_precision_attrs {
    int64_t exponent_bits;
    int64_t mantissa_bits;
} thlo_reduce_precision_attrs;

enum {
    THLO_CONVOLUTION_ATTR_LHS_DILATION,
    THLO_CONVOLUTION_ATTR_RHS_DILATION,
    THLO_CONVOLUTION_ATTR_WINDOW_REVERSAL,
    THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION,
    THLO_CONVOLUTION_ATTR_INPUT_FEATURE_DIMENSION,
    THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS,
    THLO_CONVOLUTION_ATTR_KERNEL_INPUT_FEATURE_DIMENSION,
    THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION,
    THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS,
    THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION,
    THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION,
    THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS,
    THLO_CONVOLUTION_ATTR_FEATURE_GROUP_COUNT,
    THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT,
    THLO_CONVOLUTION_ATTR_PRECISION_CONFIG,
    THLO_CONVOLUTION_ATTR_DIMENSION_NUMBERS,
    THLO_CONVOLUTION_ATTR_WINDOW_STRIDES,
    THLO_CONVOLUTION_ATTR_PADDING,
};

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

enum {
    THLO_DYNAMIC_CONV_ATTR_LHS_DILATION,
    THLO_DYNAMIC_CONV_ATTR_RHS_DILATION,
    THLO_DYNAMIC_CONV_ATTR_WINDOW_REVERSAL,
    THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_INPUT_FEATURE_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS,
    THLO_DYNAMIC_CONV_ATTR_KERNEL_INPUT_FEATURE_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS,
    THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION,
    THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS,
    THLO_DYNAMIC_CONV_ATTR_FEATURE_GROUP_COUNT,
    THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT,
    THLO_DYNAMIC_CONV_ATTR_PRECISION_CONFIG,
    THLO_DYNAMIC_CONV_ATTR_DIMENSION_NUMBERS,
    THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES,
};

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

enum {
    THLO_CUSTOM_CALL_ATTR_CALL_TARGET_NAME,
    THLO_CUSTOM_CALL_ATTR_HAS_SIDE_EFFECT,
    THLO_CUSTOM_CALL_ATTR_BACKEND_CONFIG,
    THLO_CUSTOM_CALL_ATTR_API_VERSION,
    THLO_CUSTOM_CALL_ATTR_CALLED_COMPUTATIONS,
    THLO_CUSTOM_CALL_ATTR_OUTPUT_OPERAND_ALIASES,
    THLO_CUSTOM_CALL_ATTR_OPERAND_LAYOUTS,
    THLO_CUSTOM_CALL_ATTR_RESULT_LAYOUTS,
    THLO_CUSTOM_CALL_ATTR_RESULT_TILINGS,
};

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

enum {
    THLO_COMPARE_ATTR_COMPARISON_DIRECTION,
    THLO_COMPARE_ATTR_COMPARE_TYPE,
};

typedef struct thlo_compare_attrs {
    thlo_comparison_direction comparison_direction;
    thlo_comparison_type compare_type;
} thlo_compare_attrs;

enum {
    THLO_GATHER_ATTR_OFFSET_DIMS,
    THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS,
    THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS,
    THLO_GATHER_ATTR_START_INDICES_BATCHING_DIMS,
    THLO_GATHER_ATTR_START_INDEX_MAP,
    THLO_GATHER_ATTR_INDEX_VECTOR_DIM,
    THLO_GATHER_ATTR_SLICE_SIZES,
    THLO_GATHER_ATTR_INDICES_ARE_SORTED,
    THLO_GATHER_ATTR_DIMENSION_NUMBERS,
};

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

enum {
    THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS,
    THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS,
    THLO_DYNAMIC_GATHER_ATTR_START_INDEX_MAP,
    THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM,
    THLO_DYNAMIC_GATHER_ATTR_INDICES_ARE_SORTED,
    THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS,
    THLO_DYNAMIC_GATHER_ATTR_START_INDICES_BATCHING_DIMS,
    THLO_DYNAMIC_GATHER_ATTR_DIMENSION_NUMBERS,
};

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

enum {
    THLO_TORCH_INDEX_SELECT_ATTR_DIM,
    THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS,
};

typedef struct thlo_torch_index_select_attrs {
    int64_t dim;
    int64_t batch_dims;
} thlo_torch_index_select_attrs;

enum {
    THLO_SCATTER_ATTR_UPDATE_WINDOW_DIMS,
    THLO_SCATTER_ATTR_INSERTED_WINDOW_DIMS,
    THLO_SCATTER_ATTR_INPUT_BATCHING_DIMS,
    THLO_SCATTER_ATTR_SCATTER_INDICES_BATCHING_DIMS,
    THLO_SCATTER_ATTR_SCATTER_DIMS_TO_OPERAND_DIMS,
    THLO_SCATTER_ATTR_INDEX_VECTOR_DIM,
    THLO_SCATTER_ATTR_INDICES_ARE_SORTED,
    THLO_SCATTER_ATTR_UNIQUE_INDICES,
    THLO_SCATTER_ATTR_SCATTER_DIMENSION_NUMBERS,
};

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

enum {
    THLO_MAP_ATTR_DIMENSIONS,
};

typedef struct thlo_map_attrs {
    thlo_dims dimensions;
} thlo_map_attrs;

enum {
    THLO_CHLO_SCAN_ATTR_DIMENSION,
    THLO_CHLO_SCAN_ATTR_SCAN_DIM_SIZE,
    THLO_CHLO_SCAN_ATTR_IS_REVERSE,
    THLO_CHLO_SCAN_ATTR_IS_ASSOCIATIVE,
    THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS,
    THLO_CHLO_SCAN_ATTR_RESULT_GROUPS,
};

typedef struct thlo_chlo_scan_attrs {
    int64_t dimension;
    int64_t scan_dim_size;
    bool is_reverse;
    bool is_associative;
    const thlo_attr *operand_groups;
    const thlo_attr *result_groups;
} thlo_chlo_scan_attrs;

enum {
    THLO_CHOLESKY_ATTR_LOWER,
};

typedef struct thlo_cholesky_attrs {
    bool lower;
} thlo_cholesky_attrs;

enum {
    THLO_TRIANGULAR_SOLVE_ATTR_LEFT_SIDE,
    THLO_TRIANGULAR_SOLVE_ATTR_LOWER,
    THLO_TRIANGULAR_SOLVE_ATTR_UNIT_DIAGONAL,
    THLO_TRIANGULAR_SOLVE_ATTR_TRANSPOSE_A,
};

typedef struct thlo_triangular_solve_attrs {
    bool left_side;
    bool lower;
    bool unit_diagonal;
    thlo_transpose transpose_a;
} thlo_triangular_solve_attrs;

enum {
    THLO_FFT_ATTR_FFT_TYPE,
    THLO_FFT_ATTR_FFT_LENGTH,
};

typedef struct thlo_fft_attrs {
    thlo_fft_type fft_type;
    thlo_dims fft_length;
} thlo_fft_attrs;

enum {
    THLO_BATCH_NORM_INFERENCE_ATTR_EPSILON,
    THLO_BATCH_NORM_INFERENCE_ATTR_FEATURE_INDEX,
};

typedef struct thlo_batch_norm_inference_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_inference_attrs;

enum {
    THLO_BATCH_NORM_TRAINING_ATTR_EPSILON,
    THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX,
};

typedef struct thlo_batch_norm_training_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_training_attrs;

enum {
    THLO_BATCH_NORM_GRAD_ATTR_EPSILON,
    THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX,
};

typedef struct thlo_batch_norm_grad_attrs {
    double epsilon;
    int64_t feature_index;
} thlo_batch_norm_grad_attrs;

enum {
    THLO_SEND_ATTR_CHANNEL_HANDLE,
    THLO_SEND_ATTR_CHANNEL_ID,
    THLO_SEND_ATTR_CHANNEL_TYPE,
    THLO_SEND_ATTR_IS_HOST_TRANSFER,
    THLO_SEND_ATTR_SOURCE_TARGET_PAIRS,
};

typedef struct thlo_send_attrs {
    const thlo_attr *channel_handle;
    int64_t channel_id;
    int64_t channel_type;
    bool is_host_transfer;
    thlo_matrix source_target_pairs;
} thlo_send_attrs;

enum {
    THLO_RECV_ATTR_CHANNEL_HANDLE,
    THLO_RECV_ATTR_CHANNEL_ID,
    THLO_RECV_ATTR_CHANNEL_TYPE,
    THLO_RECV_ATTR_IS_HOST_TRANSFER,
    THLO_RECV_ATTR_SOURCE_TARGET_PAIRS,
};

typedef struct thlo_recv_attrs {
    const thlo_attr *channel_handle;
    int64_t channel_id;
    int64_t channel_type;
    bool is_host_transfer;
    thlo_matrix source_target_pairs;
} thlo_recv_attrs;

enum {
    THLO_INFEED_ATTR_INFEED_CONFIG,
    THLO_INFEED_ATTR_LAYOUT,
};

typedef struct thlo_infeed_attrs {
    thlo_string infeed_config;
    const thlo_attr *layout;
} thlo_infeed_attrs;

enum {
    THLO_OUTFEED_ATTR_OUTFEED_CONFIG,
};

typedef struct thlo_outfeed_attrs {
    thlo_string outfeed_config;
} thlo_outfeed_attrs;

enum {
    THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS,
    THLO_INTERPRETER_RUN_PARALLEL_ATTR_INFEED,
};

typedef struct thlo_interpreter_run_parallel_attrs {
    const thlo_attr *programs;
    const thlo_attr *infeed;
} thlo_interpreter_run_parallel_attrs;

enum {
    THLO_BUILTIN_MODULE_ATTR_SYM_NAME,
    THLO_BUILTIN_MODULE_ATTR_SYM_VISIBILITY,
};

typedef struct thlo_builtin_module_attrs {
    thlo_string sym_name;
    thlo_string sym_visibility;
} thlo_builtin_module_attrs;

enum {
    THLO_FUNC_FUNC_ATTR_SYM_NAME,
    THLO_FUNC_FUNC_ATTR_FUNCTION_TYPE,
    THLO_FUNC_FUNC_ATTR_SYM_VISIBILITY,
    THLO_FUNC_FUNC_ATTR_ARG_ATTRS,
    THLO_FUNC_FUNC_ATTR_RES_ATTRS,
};

typedef struct thlo_func_func_attrs {
    thlo_string sym_name;
    const thlo_attr *function_type;
    thlo_string sym_visibility;
    const thlo_attr *arg_attrs;
    const thlo_attr *res_attrs;
} thlo_func_func_attrs;

enum {
    THLO_FUNC_CALL_ATTR_CALLEE,
};

typedef struct thlo_func_call_attrs {
    const thlo_attr *callee;
} thlo_func_call_attrs;

enum {
    THLO_RNG_ATTR_RNG_DISTRIBUTION,
};

typedef struct thlo_rng_attrs {
    thlo_rng_distribution rng_distribution;
} thlo_rng_attrs;

enum {
    THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM,
};

typedef struct thlo_rng_bit_generator_attrs {
    thlo_rng_algorithm rng_algorithm;
} thlo_rng_bit_generator_attrs;

enum {
    THLO_REDUCE_ATTR_DIMENSIONS,
};

typedef struct thlo_reduce_attrs {
    thlo_dims dimensions;
} thlo_reduce_attrs;

enum {
    THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS,
    THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES,
    THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS,
    THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS,
    THLO_REDUCE_WINDOW_ATTR_PADDING,
};

typedef struct thlo_reduce_window_attrs {
    thlo_dims window_dimensions;
    thlo_dims window_strides;
    thlo_dims base_dilations;
    thlo_dims window_dilations;
    thlo_matrix padding;
} thlo_reduce_window_attrs;

enum {
    THLO_SELECT_AND_SCATTER_ATTR_WINDOW_DIMENSIONS,
    THLO_SELECT_AND_SCATTER_ATTR_WINDOW_STRIDES,
    THLO_SELECT_AND_SCATTER_ATTR_PADDING,
};

typedef struct thlo_select_and_scatter_attrs {
    thlo_dims window_dimensions;
    thlo_dims window_strides;
    thlo_matrix padding;
} thlo_select_and_scatter_attrs;

enum {
    THLO_CONSTANT_ATTR_VALUE,
};

typedef struct thlo_constant_attrs {
    const thlo_attr *value;
} thlo_constant_attrs;

enum {
    THLO_IOTA_ATTR_IOTA_DIMENSION,
};

typedef struct thlo_iota_attrs {
    int64_t iota_dimension;
} thlo_iota_attrs;

enum {
    THLO_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS,
};

typedef struct thlo_broadcast_in_dim_attrs {
    thlo_dims broadcast_dimensions;
} thlo_broadcast_in_dim_attrs;

enum {
    THLO_TRANSPOSE_ATTR_PERMUTATION,
};

typedef struct thlo_transpose_attrs {
    thlo_dims permutation;
} thlo_transpose_attrs;

enum {
    THLO_REVERSE_ATTR_DIMENSIONS,
};

typedef struct thlo_reverse_attrs {
    thlo_dims dimensions;
} thlo_reverse_attrs;

enum {
    THLO_CONCATENATE_ATTR_DIMENSION,
};

typedef struct thlo_concatenate_attrs {
    int64_t dimension;
} thlo_concatenate_attrs;

enum {
    THLO_BROADCAST_ATTR_BROADCAST_SIZES,
};

typedef struct thlo_broadcast_attrs {
    thlo_dims broadcast_sizes;
} thlo_broadcast_attrs;

enum {
    THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS,
};

typedef struct thlo_shape_const_shape_attrs {
    const thlo_attr *extents;
} thlo_shape_const_shape_attrs;

enum {
    THLO_SHAPE_CONST_WITNESS_ATTR_PASSING,
};

typedef struct thlo_shape_const_witness_attrs {
    bool passing;
} thlo_shape_const_witness_attrs;

enum {
    THLO_CF_ASSERT_ATTR_MSG,
};

typedef struct thlo_cf_assert_attrs {
    thlo_string msg;
} thlo_cf_assert_attrs;

enum {
    THLO_SDY_MESH_ATTR_SYM_NAME,
    THLO_SDY_MESH_ATTR_MESH,
};

typedef struct thlo_sdy_mesh_attrs {
    thlo_string sym_name;
    const thlo_attr *mesh;
} thlo_sdy_mesh_attrs;

enum {
    THLO_SDY_CONSTANT_ATTR_VALUE,
};

typedef struct thlo_sdy_constant_attrs {
    const thlo_attr *value;
} thlo_sdy_constant_attrs;

enum {
    THLO_SDY_SHARDING_CONSTRAINT_ATTR_SHARDING,
};

typedef struct thlo_sdy_sharding_constraint_attrs {
    const thlo_attr *sharding;
} thlo_sdy_sharding_constraint_attrs;

enum {
    THLO_SDY_RESHARD_ATTR_SHARDING,
};

typedef struct thlo_sdy_reshard_attrs {
    const thlo_attr *sharding;
} thlo_sdy_reshard_attrs;

enum {
    THLO_SDY_PROPAGATION_BARRIER_ATTR_ALLOWED_DIRECTION,
};

typedef struct thlo_sdy_propagation_barrier_attrs {
    int64_t allowed_direction;
} thlo_sdy_propagation_barrier_attrs;

enum {
    THLO_SDY_SHARDING_GROUP_ATTR_GROUP_ID,
};

typedef struct thlo_sdy_sharding_group_attrs {
    int64_t group_id;
} thlo_sdy_sharding_group_attrs;

enum {
    THLO_SDY_MANUAL_COMPUTATION_ATTR_IN_SHARDINGS,
    THLO_SDY_MANUAL_COMPUTATION_ATTR_OUT_SHARDINGS,
    THLO_SDY_MANUAL_COMPUTATION_ATTR_MANUAL_AXES,
};

typedef struct thlo_sdy_manual_computation_attrs {
    const thlo_attr *in_shardings;
    const thlo_attr *out_shardings;
    const thlo_attr *manual_axes;
} thlo_sdy_manual_computation_attrs;

enum {
    THLO_GET_DIMENSION_SIZE_ATTR_DIMENSION,
};

typedef struct thlo_get_dimension_size_attrs {
    int64_t dimension;
} thlo_get_dimension_size_attrs;

enum {
    THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION,
};

typedef struct thlo_set_dimension_size_attrs {
    int64_t dimension;
} thlo_set_dimension_size_attrs;

enum {
    THLO_DYNAMIC_IOTA_ATTR_IOTA_DIMENSION,
};

typedef struct thlo_dynamic_iota_attrs {
    int64_t iota_dimension;
} thlo_dynamic_iota_attrs;

enum {
    THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS,
    THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_EXPANDING_DIMENSIONS,
    THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_NONEXPANDING_DIMENSIONS,
};

typedef struct thlo_dynamic_broadcast_in_dim_attrs {
    thlo_dims broadcast_dimensions;
    thlo_dims known_expanding_dimensions;
    thlo_dims known_nonexpanding_dimensions;
} thlo_dynamic_broadcast_in_dim_attrs;

enum {
    THLO_SLICE_ATTR_START_INDICES,
    THLO_SLICE_ATTR_LIMIT_INDICES,
    THLO_SLICE_ATTR_STRIDES,
};

typedef struct thlo_slice_attrs {
    thlo_dims start_indices;
    thlo_dims limit_indices;
    thlo_dims strides;
} thlo_slice_attrs;

enum {
    THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES,
};

typedef struct thlo_dynamic_slice_attrs {
    thlo_dims slice_sizes;
} thlo_dynamic_slice_attrs;

enum {
    THLO_PAD_ATTR_EDGE_PADDING_LOW,
    THLO_PAD_ATTR_EDGE_PADDING_HIGH,
    THLO_PAD_ATTR_INTERIOR_PADDING,
};

typedef struct thlo_pad_attrs {
    thlo_dims edge_padding_low;
    thlo_dims edge_padding_high;
    thlo_dims interior_padding;
} thlo_pad_attrs;

enum {
    THLO_SORT_ATTR_DIMENSION,
    THLO_SORT_ATTR_IS_STABLE,
};

typedef struct thlo_sort_attrs {
    int64_t dimension;
    bool is_stable;
} thlo_sort_attrs;

enum {
    THLO_CHLO_TOP_K_ATTR_K,
    THLO_CHLO_TOP_K_ATTR_IS_STABLE,
};

typedef struct thlo_chlo_top_k_attrs {
    int64_t k;
    bool is_stable;
} thlo_chlo_top_k_attrs;

enum {
    THLO_EXPONENTIAL_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_exponential_attrs {
    const thlo_attr *result_accuracy;
} thlo_exponential_attrs;

enum {
    THLO_EXPONENTIAL_MINUS_ONE_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_exponential_minus_one_attrs {
    const thlo_attr *result_accuracy;
} thlo_exponential_minus_one_attrs;

enum {
    THLO_EXP2_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_exp2_attrs {
    const thlo_attr *result_accuracy;
} thlo_exp2_attrs;

enum {
    THLO_LOG_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_log_attrs {
    const thlo_attr *result_accuracy;
} thlo_log_attrs;

enum {
    THLO_LOG_PLUS_ONE_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_log_plus_one_attrs {
    const thlo_attr *result_accuracy;
} thlo_log_plus_one_attrs;

enum {
    THLO_LOG2_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_log2_attrs {
    const thlo_attr *result_accuracy;
} thlo_log2_attrs;

enum {
    THLO_LOGISTIC_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_logistic_attrs {
    const thlo_attr *result_accuracy;
} thlo_logistic_attrs;

enum {
    THLO_SQRT_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_sqrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_sqrt_attrs;

enum {
    THLO_RSQRT_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_rsqrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_rsqrt_attrs;

enum {
    THLO_CBRT_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_cbrt_attrs {
    const thlo_attr *result_accuracy;
} thlo_cbrt_attrs;

enum {
    THLO_SINE_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_sine_attrs {
    const thlo_attr *result_accuracy;
} thlo_sine_attrs;

enum {
    THLO_COSINE_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_cosine_attrs {
    const thlo_attr *result_accuracy;
} thlo_cosine_attrs;

enum {
    THLO_TAN_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_tan_attrs {
    const thlo_attr *result_accuracy;
} thlo_tan_attrs;

enum {
    THLO_TANH_ATTR_RESULT_ACCURACY,
};

typedef struct thlo_tanh_attrs {
    const thlo_attr *result_accuracy;
} thlo_tanh_attrs;

#endif
