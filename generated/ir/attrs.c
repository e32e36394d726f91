/* Generated from spec/ by templates/ir/attrs.c.j2. Edit those. */
#include "ir/attrs.h"

const thlo_enum_info thlo_enum_chlo_comparison_direction = {
    "chlo", "comparison_direction", .dotted = false, .count = 6,
    .cases = (const char *const[]){"EQ", "NE", "GE", "GT", "LE", "LT"},
};

const thlo_enum_info thlo_enum_chlo_comparison_type = {
    "chlo", "comparison_type", .dotted = false, .count = 6,
    .cases = (const char *const[]){"NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", "WEAKORDER"},
};

const thlo_enum_info thlo_enum_precision = {
    "stablehlo", "precision", .dotted = false, .count = 3,
    .cases = (const char *const[]){"DEFAULT", "HIGH", "HIGHEST"},
};

const thlo_enum_info thlo_enum_chlo_precision = {
    "chlo", "precision", .dotted = false, .count = 3,
    .cases = (const char *const[]){"DEFAULT", "HIGH", "HIGHEST"},
};

const thlo_enum_info thlo_enum_comparison_direction = {
    "stablehlo", "comparison_direction", .dotted = false, .count = 6,
    .cases = (const char *const[]){"EQ", "NE", "GE", "GT", "LE", "LT"},
};

const thlo_enum_info thlo_enum_comparison_type = {
    "stablehlo", "comparison_type", .dotted = false, .count = 6,
    .cases = (const char *const[]){"NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", "WEAKORDER"},
};

const thlo_enum_info thlo_enum_transpose = {
    "stablehlo", "transpose", .dotted = false, .count = 3,
    .cases = (const char *const[]){"NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"},
};

const thlo_enum_info thlo_enum_fft_type = {
    "stablehlo", "fft_type", .dotted = false, .count = 4,
    .cases = (const char *const[]){"FFT", "IFFT", "RFFT", "IRFFT"},
};

const thlo_enum_info thlo_enum_rng_distribution = {
    "stablehlo", "rng_distribution", .dotted = false, .count = 2,
    .cases = (const char *const[]){"UNIFORM", "NORMAL"},
};

const thlo_enum_info thlo_enum_rng_algorithm = {
    "stablehlo", "rng_algorithm", .dotted = false, .count = 3,
    .cases = (const char *const[]){"DEFAULT", "THREE_FRY", "PHILOX"},
};

const thlo_enum_info thlo_enum_result_accuracy_mode = {
    "stablehlo", "result_accuracy_mode", .dotted = true, .count = 3,
    .cases = (const char *const[]){"DEFAULT", "HIGHEST", "TOLERANCE"},
};

const thlo_struct_info thlo_struct_channel_handle = {
    "stablehlo", "channel_handle", .sparse = false, .count = 2,
    .fields = (const thlo_attr_info[]){
        {.name = "handle", .form = THLO_AS_INT},
        {.name = "type", .form = THLO_AS_INT},
    },
};

const thlo_struct_info thlo_struct_dot = {
    "stablehlo", "dot", .sparse = true, .count = 4,
    .fields = (const thlo_attr_info[]){
        {.name = "lhs_batching_dimensions", .form = THLO_AS_INTS},
        {.name = "rhs_batching_dimensions", .form = THLO_AS_INTS},
        {.name = "lhs_contracting_dimensions", .form = THLO_AS_INTS},
        {.name = "rhs_contracting_dimensions", .form = THLO_AS_INTS},
    },
};

const thlo_struct_info thlo_struct_dot_algorithm = {
    "stablehlo", "dot_algorithm", .sparse = false, .count = 7,
    .fields = (const thlo_attr_info[]){
        {.name = "lhs_precision_type", .form = THLO_AS_TYPE},
        {.name = "rhs_precision_type", .form = THLO_AS_TYPE},
        {.name = "accumulation_type", .form = THLO_AS_TYPE},
        {.name = "lhs_component_count", .form = THLO_AS_INT},
        {.name = "rhs_component_count", .form = THLO_AS_INT},
        {.name = "num_primitive_operations", .form = THLO_AS_INT},
        {.name = "allow_imprecise_accumulation", .form = THLO_AS_BOOL},
    },
};

const thlo_struct_info thlo_struct_tensor_block_scaling_config = {
    "stablehlo", "tensor_block_scaling_config", .sparse = false, .count = 5,
    .optional = 0x1e,
    .fields = (const thlo_attr_info[]){
        {.name = "scale_idx", .form = THLO_AS_INT},
        {.name = "zero_idx", .form = THLO_AS_INT},
        {.name = "strides", .form = THLO_AS_INTS},
        {.name = "steps", .form = THLO_AS_INTS},
        {.name = "block_sizes", .form = THLO_AS_INTS},
    },
};

const thlo_struct_info thlo_struct_block_scaling_config = {
    "stablehlo", "block_scaling_config", .sparse = false, .count = 2,
    .optional = 0x3,
    .fields = (const thlo_attr_info[]){
        {.name = "lhs", .form = THLO_AS_STRUCT, .structure = &thlo_struct_tensor_block_scaling_config},
        {.name = "rhs", .form = THLO_AS_STRUCT, .structure = &thlo_struct_tensor_block_scaling_config},
    },
};

const thlo_struct_info thlo_struct_tensor_sparsity_config = {
    "stablehlo", "tensor_sparsity_config", .sparse = false, .count = 5,
    .fields = (const thlo_attr_info[]){
        {.name = "num_non_zero", .form = THLO_AS_INT},
        {.name = "block_size", .form = THLO_AS_INT},
        {.name = "dimension", .form = THLO_AS_INT},
        {.name = "stride", .form = THLO_AS_INT},
        {.name = "idx", .form = THLO_AS_INT},
    },
};

const thlo_struct_info thlo_struct_sparsity_config = {
    "stablehlo", "sparsity_config", .sparse = false, .count = 2,
    .optional = 0x3,
    .fields = (const thlo_attr_info[]){
        {.name = "lhs", .form = THLO_AS_STRUCT, .structure = &thlo_struct_tensor_sparsity_config},
        {.name = "rhs", .form = THLO_AS_STRUCT, .structure = &thlo_struct_tensor_sparsity_config},
    },
};

const thlo_struct_info thlo_struct_chlo_ragged_dot = {
    "chlo", "ragged_dot", .sparse = true, .count = 6,
    .fields = (const thlo_attr_info[]){
        {.name = "lhs_batching_dimensions", .form = THLO_AS_INTS},
        {.name = "rhs_batching_dimensions", .form = THLO_AS_INTS},
        {.name = "lhs_contracting_dimensions", .form = THLO_AS_INTS},
        {.name = "rhs_contracting_dimensions", .form = THLO_AS_INTS},
        {.name = "lhs_ragged_dimensions", .form = THLO_AS_INTS},
        {.name = "rhs_group_dimensions", .form = THLO_AS_INTS},
    },
};

const thlo_struct_info thlo_struct_conv = {
    "stablehlo", "conv", .sparse = true, .count = 9,
    .fields = (const thlo_attr_info[]){
        {.name = "input_batch_dimension", .form = THLO_AS_INT},
        {.name = "input_feature_dimension", .form = THLO_AS_INT},
        {.name = "input_spatial_dimensions", .form = THLO_AS_INTS},
        {.name = "kernel_input_feature_dimension", .form = THLO_AS_INT},
        {.name = "kernel_output_feature_dimension", .form = THLO_AS_INT},
        {.name = "kernel_spatial_dimensions", .form = THLO_AS_INTS},
        {.name = "output_batch_dimension", .form = THLO_AS_INT},
        {.name = "output_feature_dimension", .form = THLO_AS_INT},
        {.name = "output_spatial_dimensions", .form = THLO_AS_INTS},
    },
};

const thlo_struct_info thlo_struct_output_operand_alias = {
    "stablehlo", "output_operand_alias", .sparse = false, .count = 3,
    .fields = (const thlo_attr_info[]){
        {.name = "output_tuple_indices", .form = THLO_AS_INTS},
        {.name = "operand_index", .form = THLO_AS_INT},
        {.name = "operand_tuple_indices", .form = THLO_AS_INTS},
    },
};

const thlo_struct_info thlo_struct_gather = {
    "stablehlo", "gather", .sparse = true, .count = 6,
    .fields = (const thlo_attr_info[]){
        {.name = "offset_dims", .form = THLO_AS_INTS},
        {.name = "collapsed_slice_dims", .form = THLO_AS_INTS},
        {.name = "operand_batching_dims", .form = THLO_AS_INTS},
        {.name = "start_indices_batching_dims", .form = THLO_AS_INTS},
        {.name = "start_index_map", .form = THLO_AS_INTS},
        {.name = "index_vector_dim", .form = THLO_AS_INT},
    },
};

const thlo_struct_info thlo_struct_scatter = {
    "stablehlo", "scatter", .sparse = true, .count = 6,
    .fields = (const thlo_attr_info[]){
        {.name = "update_window_dims", .form = THLO_AS_INTS},
        {.name = "inserted_window_dims", .form = THLO_AS_INTS},
        {.name = "input_batching_dims", .form = THLO_AS_INTS},
        {.name = "scatter_indices_batching_dims", .form = THLO_AS_INTS},
        {.name = "scatter_dims_to_operand_dims", .form = THLO_AS_INTS},
        {.name = "index_vector_dim", .form = THLO_AS_INT},
    },
};

const thlo_struct_info thlo_struct_result_accuracy = {
    "stablehlo", "result_accuracy", .sparse = true, .count = 4,
    .fields = (const thlo_attr_info[]){
        {.name = "atol", .form = THLO_AS_FLOAT64},
        {.name = "rtol", .form = THLO_AS_FLOAT64},
        {.name = "ulps", .form = THLO_AS_INT},
        {.name = "mode", .form = THLO_AS_ENUM, .enumeration = &thlo_enum_result_accuracy_mode},
    },
};

const thlo_enum_info *const thlo_enums[] = {
    &thlo_enum_chlo_comparison_direction,
    &thlo_enum_chlo_comparison_type,
    &thlo_enum_precision,
    &thlo_enum_chlo_precision,
    &thlo_enum_comparison_direction,
    &thlo_enum_comparison_type,
    &thlo_enum_transpose,
    &thlo_enum_fft_type,
    &thlo_enum_rng_distribution,
    &thlo_enum_rng_algorithm,
    &thlo_enum_result_accuracy_mode,
    NULL,
};

const thlo_struct_info *const thlo_structs[] = {
    &thlo_struct_channel_handle,
    &thlo_struct_dot,
    &thlo_struct_dot_algorithm,
    &thlo_struct_tensor_block_scaling_config,
    &thlo_struct_block_scaling_config,
    &thlo_struct_tensor_sparsity_config,
    &thlo_struct_sparsity_config,
    &thlo_struct_chlo_ragged_dot,
    &thlo_struct_conv,
    &thlo_struct_output_operand_alias,
    &thlo_struct_gather,
    &thlo_struct_scatter,
    &thlo_struct_result_accuracy,
    NULL,
};
