/* Generated from spec/ by templates/include/tablehlo/enums.h.j2. Edit those. */
#ifndef TABLEHLO_ENUMS_H
#define TABLEHLO_ENUMS_H

typedef enum thlo_chlo_comparison_direction {
    THLO_CHLO_COMPARISON_DIRECTION_EQ = 0,
    THLO_CHLO_COMPARISON_DIRECTION_NE = 1,
    THLO_CHLO_COMPARISON_DIRECTION_GE = 2,
    THLO_CHLO_COMPARISON_DIRECTION_GT = 3,
    THLO_CHLO_COMPARISON_DIRECTION_LE = 4,
    THLO_CHLO_COMPARISON_DIRECTION_LT = 5,
} thlo_chlo_comparison_direction;

typedef enum thlo_chlo_comparison_type {
    THLO_CHLO_COMPARISON_TYPE_NOTYPE = 0,
    THLO_CHLO_COMPARISON_TYPE_FLOAT = 1,
    THLO_CHLO_COMPARISON_TYPE_TOTALORDER = 2,
    THLO_CHLO_COMPARISON_TYPE_SIGNED = 3,
    THLO_CHLO_COMPARISON_TYPE_UNSIGNED = 4,
    THLO_CHLO_COMPARISON_TYPE_WEAKORDER = 5,
} thlo_chlo_comparison_type;

typedef enum thlo_precision {
    THLO_PRECISION_DEFAULT = 0,
    THLO_PRECISION_HIGH = 1,
    THLO_PRECISION_HIGHEST = 2,
} thlo_precision;

typedef enum thlo_chlo_precision {
    THLO_CHLO_PRECISION_DEFAULT = 0,
    THLO_CHLO_PRECISION_HIGH = 1,
    THLO_CHLO_PRECISION_HIGHEST = 2,
} thlo_chlo_precision;

typedef enum thlo_comparison_direction {
    THLO_COMPARISON_DIRECTION_EQ = 0,
    THLO_COMPARISON_DIRECTION_NE = 1,
    THLO_COMPARISON_DIRECTION_GE = 2,
    THLO_COMPARISON_DIRECTION_GT = 3,
    THLO_COMPARISON_DIRECTION_LE = 4,
    THLO_COMPARISON_DIRECTION_LT = 5,
} thlo_comparison_direction;

typedef enum thlo_comparison_type {
    THLO_COMPARISON_TYPE_NOTYPE = 0,
    THLO_COMPARISON_TYPE_FLOAT = 1,
    THLO_COMPARISON_TYPE_TOTALORDER = 2,
    THLO_COMPARISON_TYPE_SIGNED = 3,
    THLO_COMPARISON_TYPE_UNSIGNED = 4,
    THLO_COMPARISON_TYPE_WEAKORDER = 5,
} thlo_comparison_type;

typedef enum thlo_transpose {
    THLO_TRANSPOSE_NO_TRANSPOSE = 0,
    THLO_TRANSPOSE_TRANSPOSE = 1,
    THLO_TRANSPOSE_ADJOINT = 2,
} thlo_transpose;

typedef enum thlo_fft_type {
    THLO_FFT_TYPE_FFT = 0,
    THLO_FFT_TYPE_IFFT = 1,
    THLO_FFT_TYPE_RFFT = 2,
    THLO_FFT_TYPE_IRFFT = 3,
} thlo_fft_type;

typedef enum thlo_rng_distribution {
    THLO_RNG_DISTRIBUTION_UNIFORM = 0,
    THLO_RNG_DISTRIBUTION_NORMAL = 1,
} thlo_rng_distribution;

typedef enum thlo_rng_algorithm {
    THLO_RNG_ALGORITHM_DEFAULT = 0,
    THLO_RNG_ALGORITHM_THREE_FRY = 1,
    THLO_RNG_ALGORITHM_PHILOX = 2,
} thlo_rng_algorithm;

typedef enum thlo_result_accuracy_mode {
    THLO_RESULT_ACCURACY_MODE_DEFAULT = 0,
    THLO_RESULT_ACCURACY_MODE_HIGHEST = 1,
    THLO_RESULT_ACCURACY_MODE_TOLERANCE = 2,
} thlo_result_accuracy_mode;

#endif
