/* Generated from spec/ by templates/plan/table.c.j2. Edit those. */
#include "plan/rewrite.h"
#include "plan/trace/trace.h"

thlo_trace_fn thlo_trace_while;
thlo_trace_fn thlo_trace_if;
thlo_trace_fn thlo_trace_case;
thlo_trace_fn thlo_trace_composite;
thlo_trace_fn thlo_trace_tuple;
thlo_trace_fn thlo_trace_get_tuple_element;
thlo_compute_fn thlo_compute_convert;
thlo_compute_fn thlo_compute_bitcast_convert;
thlo_trace_fn thlo_trace_custom_call;
thlo_compute_fn thlo_compute_clamp;
thlo_compute_fn thlo_compute_compare;
thlo_compute_fn thlo_compute_select;
thlo_trace_fn thlo_trace_map;
thlo_trace_fn thlo_trace_batch_norm_inference;
thlo_trace_fn thlo_trace_func_call;
thlo_trace_fn thlo_trace_reduce;
thlo_rearrange_fn thlo_rearrange_constant;
thlo_rearrange_fn thlo_rearrange_iota;
thlo_rearrange_fn thlo_rearrange_broadcast_in_dim;
thlo_rearrange_fn thlo_rearrange_reshape;
thlo_rearrange_fn thlo_rearrange_transpose;
thlo_rearrange_fn thlo_rearrange_reverse;
thlo_rearrange_fn thlo_rearrange_concatenate;
thlo_rearrange_fn thlo_rearrange_slice;
thlo_rearrange_fn thlo_rearrange_dynamic_slice;
thlo_rearrange_fn thlo_rearrange_dynamic_update_slice;
thlo_rearrange_fn thlo_rearrange_pad;

const thlo_tracing thlo_tracings[225] = {
    [THLO_OP_AND] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_OR] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_XOR] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_NOT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SHIFT_LEFT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_POPCNT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_COUNT_LEADING_ZEROS] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_INTERPRETER_PRINT] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_INTERPRETER_PROBE] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_CHLO_SQUARE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_CONJ] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_TAN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ASIN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ACOS] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ATAN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_SINH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_COSH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ASINH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ACOSH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ATANH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO__ASIN_ACOS_KERNEL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ERF] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ERFC] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ERF_INV] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_LGAMMA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_DIGAMMA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BESSEL_I1E] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_IS_INF] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_IS_NEG_INF] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_IS_POS_INF] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_NEXT_AFTER] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_POLYGAMMA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_ZETA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_MULHI] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_ADD] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_SUBTRACT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_MULTIPLY] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_DIVIDE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_REMAINDER] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_MAXIMUM] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_MINIMUM] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_POWER] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_ATAN2] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_AND] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_OR] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_XOR] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_SHIFT_LEFT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_POLYGAMMA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_ZETA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CHLO_BROADCAST_COMPLEX] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_WHILE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_while},
    [THLO_OP_IF] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_if},
    [THLO_OP_CASE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_case},
    [THLO_OP_COMPOSITE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_composite},
    [THLO_OP_TUPLE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_tuple},
    [THLO_OP_GET_TUPLE_ELEMENT] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_get_tuple_element},
    [THLO_OP_OPTIMIZATION_BARRIER] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_CONVERT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE, .compute = thlo_compute_convert},
    [THLO_OP_BITCAST_CONVERT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE, .compute = thlo_compute_bitcast_convert},
    [THLO_OP_REDUCE_PRECISION] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_UNIFORM_QUANTIZE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_UNIFORM_DEQUANTIZE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CUSTOM_CALL] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_custom_call},
    [THLO_OP_ADD] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SUBTRACT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_MULTIPLY] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_FMA] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_DIVIDE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_MAXIMUM] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_MINIMUM] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_REMAINDER] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_NEGATE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SIGN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_FLOOR] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CEIL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_ROUND_NEAREST_AFZ] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_ROUND_NEAREST_EVEN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_ABS] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_REAL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_IMAG] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_COMPLEX] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_IS_FINITE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CLAMP] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE, .compute = thlo_compute_clamp},
    [THLO_OP_COMPARE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE, .compute = thlo_compute_compare},
    [THLO_OP_SELECT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE, .compute = thlo_compute_select},
    [THLO_OP_MAP] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_map},
    [THLO_OP_BATCH_NORM_INFERENCE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_batch_norm_inference},
    [THLO_OP_FUNC_CALL] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_func_call},
    [THLO_OP_REDUCE] = {.planned_as = THLO_PLANNED_AS_TRACED, .trace = thlo_trace_reduce},
    [THLO_OP_CONSTANT] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_constant},
    [THLO_OP_IOTA] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_iota},
    [THLO_OP_BROADCAST_IN_DIM] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_broadcast_in_dim},
    [THLO_OP_RESHAPE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_reshape},
    [THLO_OP_TRANSPOSE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_transpose},
    [THLO_OP_REVERSE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_reverse},
    [THLO_OP_CONCATENATE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_concatenate},
    [THLO_OP_TENSOR_CAST] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_SDY_SHARDING_CONSTRAINT] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_SDY_RESHARD] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_SDY_PROPAGATION_BARRIER] = {.planned_as = THLO_PLANNED_AS_IDENTITY},
    [THLO_OP_SLICE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_slice},
    [THLO_OP_DYNAMIC_SLICE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_dynamic_slice},
    [THLO_OP_DYNAMIC_UPDATE_SLICE] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_dynamic_update_slice},
    [THLO_OP_PAD] = {.planned_as = THLO_PLANNED_AS_VIEW, .rearrange = thlo_rearrange_pad},
    [THLO_OP_EXPONENTIAL] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_EXPONENTIAL_MINUS_ONE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_EXP2] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_LOG] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_LOG_PLUS_ONE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_LOG2] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_LOGISTIC] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SQRT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_RSQRT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_CBRT] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_SINE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_COSINE] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_TAN] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_TANH] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_ATAN2] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
    [THLO_OP_POWER] = {.planned_as = THLO_PLANNED_AS_ELEMENTWISE},
};

thlo_rewrite_fn thlo_rewrite_any_floor_division;
thlo_rewrite_fn thlo_rewrite_any_interleaving;
thlo_rewrite_fn thlo_rewrite_any_memory_order;
thlo_rewrite_fn thlo_rewrite_any_rotation;
thlo_rewrite_fn thlo_rewrite_any_square;
thlo_rewrite_fn thlo_rewrite_chlo_next_after_on_bits;
thlo_rewrite_fn thlo_rewrite_convolution_common_type;
thlo_rewrite_fn thlo_rewrite_convolution_features_last;
thlo_rewrite_fn thlo_rewrite_convolution_narrow_operands;
thlo_rewrite_fn thlo_rewrite_custom_call_triangular;
thlo_rewrite_fn thlo_rewrite_dot_common_type;
thlo_rewrite_fn thlo_rewrite_dot_general_common_type;
thlo_rewrite_fn thlo_rewrite_dot_general_decoded_weights;
thlo_rewrite_fn thlo_rewrite_dot_general_in_bands;
thlo_rewrite_fn thlo_rewrite_dot_general_looped_repeats;
thlo_rewrite_fn thlo_rewrite_dot_general_narrow_operands;
thlo_rewrite_fn thlo_rewrite_dot_general_of_few_products;
thlo_rewrite_fn thlo_rewrite_dot_general_turned_matrix;
thlo_rewrite_fn thlo_rewrite_dot_general_whole_words;
thlo_rewrite_fn thlo_rewrite_gather_at_one_index;
thlo_rewrite_fn thlo_rewrite_gather_of_elements;
thlo_rewrite_fn thlo_rewrite_gather_of_rows;
thlo_rewrite_fn thlo_rewrite_reduce_precision_on_bits;
thlo_rewrite_fn thlo_rewrite_reduce_window_features_last;
thlo_rewrite_fn thlo_rewrite_scatter_at_one_index;
thlo_rewrite_fn thlo_rewrite_uniform_dequantize_by_element;
thlo_rewrite_fn thlo_rewrite_uniform_quantize_by_element;

const thlo_rewrite thlo_rewrites[] = {
    {"any_floor_division", THLO_OP_UNKNOWN, thlo_rewrite_any_floor_division},
    {"any_interleaving", THLO_OP_UNKNOWN, thlo_rewrite_any_interleaving},
    {"any_memory_order", THLO_OP_UNKNOWN, thlo_rewrite_any_memory_order},
    {"any_rotation", THLO_OP_UNKNOWN, thlo_rewrite_any_rotation},
    {"any_square", THLO_OP_UNKNOWN, thlo_rewrite_any_square},
    {"chlo_next_after_on_bits", THLO_OP_CHLO_NEXT_AFTER, thlo_rewrite_chlo_next_after_on_bits},
    {"convolution_common_type", THLO_OP_CONVOLUTION, thlo_rewrite_convolution_common_type},
    {"convolution_features_last", THLO_OP_CONVOLUTION, thlo_rewrite_convolution_features_last},
    {"convolution_narrow_operands", THLO_OP_CONVOLUTION, thlo_rewrite_convolution_narrow_operands},
    {"custom_call_triangular", THLO_OP_CUSTOM_CALL, thlo_rewrite_custom_call_triangular},
    {"dot_common_type", THLO_OP_DOT, thlo_rewrite_dot_common_type},
    {"dot_general_common_type", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_common_type},
    {"dot_general_decoded_weights", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_decoded_weights},
    {"dot_general_in_bands", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_in_bands},
    {"dot_general_looped_repeats", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_looped_repeats},
    {"dot_general_narrow_operands", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_narrow_operands},
    {"dot_general_of_few_products", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_of_few_products},
    {"dot_general_turned_matrix", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_turned_matrix},
    {"dot_general_whole_words", THLO_OP_DOT_GENERAL, thlo_rewrite_dot_general_whole_words},
    {"gather_at_one_index", THLO_OP_GATHER, thlo_rewrite_gather_at_one_index},
    {"gather_of_elements", THLO_OP_GATHER, thlo_rewrite_gather_of_elements},
    {"gather_of_rows", THLO_OP_GATHER, thlo_rewrite_gather_of_rows},
    {"reduce_precision_on_bits", THLO_OP_REDUCE_PRECISION, thlo_rewrite_reduce_precision_on_bits},
    {"reduce_window_features_last", THLO_OP_REDUCE_WINDOW, thlo_rewrite_reduce_window_features_last},
    {"scatter_at_one_index", THLO_OP_SCATTER, thlo_rewrite_scatter_at_one_index},
    {"uniform_dequantize_by_element", THLO_OP_UNIFORM_DEQUANTIZE, thlo_rewrite_uniform_dequantize_by_element},
    {"uniform_quantize_by_element", THLO_OP_UNIFORM_QUANTIZE, thlo_rewrite_uniform_quantize_by_element},
    {NULL, THLO_OP_UNKNOWN, NULL},
};
