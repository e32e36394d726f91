#define THLO_VECTOR_F64
#include "fast/isa/vector_angles.inc"

thlo_vector_fn *THLO_FOR_ISA(thlo_vector_angles_f64)(thlo_scalar scalar, thlo_dtype lane)
{
    return find(scalar, lane);
}
