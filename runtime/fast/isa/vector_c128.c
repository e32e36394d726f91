#define THLO_VECTOR_F64
#include "fast/isa/vector_complex.inc"

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_c128)(thlo_scalar scalar, thlo_dtype lane)
{
    return THLO_KEEPS_LANE(THLO_C128) ? find_exact(scalar, lane) : NULL;
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_math_c128)(thlo_scalar scalar, thlo_dtype lane)
{
    return THLO_KEEPS_LANE(THLO_C128) ? find_approximate(scalar, lane) : NULL;
}
