/* Generated from spec/ by templates/interpret/static_forms.c.j2. Edit those. */
#include "interpret/static_form.h"

const thlo_counterpart thlo_counterparts[] = {
    {
        .dynamic = THLO_OP_DYNAMIC_CONV,
        .fixed = THLO_OP_CONVOLUTION,
        .size_count = 1,
        .sizes = (const char *const[]){ "padding" },
    },
    {
        .dynamic = THLO_OP_CUSTOM_CALL,
        .target = "stablehlo.dynamic_rng_bit_generator",
        .fixed = THLO_OP_RNG_BIT_GENERATOR,
        .size_count = 1,
        .sizes = (const char *const[]){ "" },
    },
    {
        .dynamic = THLO_OP_CUSTOM_CALL,
        .target = "stablehlo.dynamic_top_k",
        .fixed = THLO_OP_CHLO_TOP_K,
        .size_count = 1,
        .sizes = (const char *const[]){ "k" },
    },
    {
        .dynamic = THLO_OP_CUSTOM_CALL,
        .target = "stablehlo.dynamic_approx_top_k",
        .fixed = THLO_OP_CUSTOM_CALL,
        .size_count = 1,
        .sizes = (const char *const[]){ "top_k" },
    },
    {
        .dynamic = THLO_OP_CUSTOM_CALL,
        .target = "stablehlo.dynamic_reduce_window",
        .fixed = THLO_OP_REDUCE_WINDOW,
        .size_count = 5,
        .sizes = (const char *const[]){ "window_dimensions", "window_strides", "base_dilations", "window_dilations", "padding" },
    },
    {
        .dynamic = THLO_OP_DYNAMIC_GATHER,
        .fixed = THLO_OP_GATHER,
        .size_count = 1,
        .sizes = (const char *const[]){ "slice_sizes" },
    },
    {
        .dynamic = THLO_OP_DYNAMIC_IOTA,
        .fixed = THLO_OP_IOTA,
        .size_count = 1,
        .sizes = (const char *const[]){ "" },
    },
    {
        .dynamic = THLO_OP_DYNAMIC_BROADCAST_IN_DIM,
        .fixed = THLO_OP_BROADCAST_IN_DIM,
        .size_count = 1,
        .sizes = (const char *const[]){ "" },
    },
    {
        .dynamic = THLO_OP_DYNAMIC_RESHAPE,
        .fixed = THLO_OP_RESHAPE,
        .size_count = 1,
        .sizes = (const char *const[]){ "" },
    },
    {
        .dynamic = THLO_OP_REAL_DYNAMIC_SLICE,
        .fixed = THLO_OP_SLICE,
        .size_count = 3,
        .sizes = (const char *const[]){ "start_indices", "limit_indices", "strides" },
    },
    {
        .dynamic = THLO_OP_DYNAMIC_PAD,
        .fixed = THLO_OP_PAD,
        .size_count = 3,
        .sizes = (const char *const[]){ "edge_padding_low", "edge_padding_high", "interior_padding" },
    },
    {.dynamic = THLO_OP_UNKNOWN},
};
