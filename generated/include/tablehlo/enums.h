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
} thlo_chlo_comparison_type;

typedef enum thlo_precision {
    THLO_PRECISION_DEFAULT = 0,
    THLO_PRECISION_HIGH = 1,
    THLO_PRECISION_HIGHEST = 2,
} thlo_precision;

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
} thlo_comparison_type;

typedef enum thlo_result_accuracy_mode {
    THLO_RESULT_ACCURACY_MODE_DEFAULT = 0,
    THLO_RESULT_ACCURACY_MODE_HIGHEST = 1,
    THLO_RESULT_ACCURACY_MODE_TOLERANCE = 2,
} thlo_result_accuracy_mode;

#endif
