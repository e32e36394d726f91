/* Generated from spec/ by templates/fast/fast_table.c.j2. Edit those. */
#include "fast/fast.h"

thlo_prepare_fn thlo_fast_chlo_top_k;
thlo_prepare_fn thlo_fast_cholesky;
thlo_prepare_fn thlo_fast_convolution;
thlo_prepare_fn thlo_fast_custom_call;
thlo_prepare_fn thlo_fast_dot;
thlo_prepare_fn thlo_fast_dot_general;
thlo_prepare_fn thlo_fast_fft;
thlo_prepare_fn thlo_fast_gather;
thlo_prepare_fn thlo_fast_reduce_window;
thlo_prepare_fn thlo_fast_rng_bit_generator;
thlo_prepare_fn thlo_fast_scatter;
thlo_prepare_fn thlo_fast_select_and_scatter;
thlo_prepare_fn thlo_fast_sort;
thlo_prepare_fn thlo_fast_triangular_solve;

thlo_prepare_fn *const thlo_fast_kernels[225] = {
    [THLO_OP_UNKNOWN] = NULL,
    [THLO_OP_CHLO_TOP_K] = thlo_fast_chlo_top_k,
    [THLO_OP_CHOLESKY] = thlo_fast_cholesky,
    [THLO_OP_CONVOLUTION] = thlo_fast_convolution,
    [THLO_OP_CUSTOM_CALL] = thlo_fast_custom_call,
    [THLO_OP_DOT] = thlo_fast_dot,
    [THLO_OP_DOT_GENERAL] = thlo_fast_dot_general,
    [THLO_OP_FFT] = thlo_fast_fft,
    [THLO_OP_GATHER] = thlo_fast_gather,
    [THLO_OP_REDUCE_WINDOW] = thlo_fast_reduce_window,
    [THLO_OP_RNG_BIT_GENERATOR] = thlo_fast_rng_bit_generator,
    [THLO_OP_SCATTER] = thlo_fast_scatter,
    [THLO_OP_SELECT_AND_SCATTER] = thlo_fast_select_and_scatter,
    [THLO_OP_SORT] = thlo_fast_sort,
    [THLO_OP_TRIANGULAR_SOLVE] = thlo_fast_triangular_solve,
};
