/* Generated from spec/ by templates/include/tablehlo/dtypes.h.j2. Edit those. */
#ifndef TABLEHLO_DTYPES_H
#define TABLEHLO_DTYPES_H

/* The numbers never change. */
typedef enum thlo_dtype {
    THLO_I1 = 0,
    THLO_I2 = 1,
    THLO_I4 = 2,
    THLO_I8 = 3,
    THLO_I16 = 4,
    THLO_I32 = 5,
    THLO_I64 = 6,
    THLO_UI2 = 7,
    THLO_UI4 = 8,
    THLO_UI8 = 9,
    THLO_UI16 = 10,
    THLO_UI32 = 11,
    THLO_UI64 = 12,
    THLO_F4E2M1FN = 13,
    THLO_F6E2M3FN = 14,
    THLO_F6E3M2FN = 15,
    THLO_F8E3M4 = 16,
    THLO_F8E4M3 = 17,
    THLO_F8E4M3FN = 18,
    THLO_F8E4M3FNUZ = 19,
    THLO_F8E4M3B11FNUZ = 20,
    THLO_F8E5M2 = 21,
    THLO_F8E5M2FNUZ = 22,
    THLO_F8E5M3FNU = 32,
    THLO_F8E8M0FNU = 23,
    THLO_BF16 = 24,
    THLO_F16 = 25,
    THLO_F32 = 26,
    THLO_F64 = 27,
    THLO_C32 = 33,
    THLO_BC32 = 34,
    THLO_C64 = 28,
    THLO_C128 = 29,
    THLO_INDEX = 30,
    THLO_SI8 = 35,
    THLO_SI16 = 36,
    THLO_SI32 = 37,
    THLO_SI64 = 38,
    THLO_TF32 = 31,
} thlo_dtype;

#endif
