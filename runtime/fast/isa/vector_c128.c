#define THLO_VECTOR_F64
#include "fast/isa/vector_complex.inc"

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_c128)(thlo_scalar scalar, thlo_dtype lane)
{
    return find_exact(scalar, lane);
}

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_math_c128)(thlo_scalar scalar, thlo_dtype lane)
{
    return find_approximate(scalar, lane);
}
