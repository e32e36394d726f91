#include "fast/isa/vector_complex.inc"

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_c64)(thlo_scalar scalar, thlo_dtype lane)
{
    return THLO_KEEPS_LANE(THLO_C64) ? find_exact(scalar, lane) : NULL;
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_math_c64)(thlo_scalar scalar, thlo_dtype lane)
{
    return THLO_KEEPS_LANE(THLO_C64) ? find_approximate(scalar, lane) : NULL;
}
