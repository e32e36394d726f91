#include "fast/tiles/vectors.h"

static thlo_vector_fn *first_found(thlo_find_vector_fn *const *families, thlo_scalar scalar,
                                   thlo_dtype lane)
{
    thlo_vector_fn *found = NULL;
    for (; *families && !found; families++)
        found = (*families)(scalar, lane);
    return found;
}

/* The generated loops come last, so that one written by hand takes their place. */
thlo_vector_fn *thlo_exact_loop(thlo_isa isa, thlo_scalar scalar, thlo_dtype lane)
{
    thlo_find_vector_fn *const families[] = {
        THLO_PICK_FOR_ISA(thlo_vector_compare, isa),
        THLO_PICK_FOR_ISA(thlo_vector_division, isa),
        THLO_PICK_FOR_ISA(thlo_vector_remainder, isa),
        THLO_PICK_FOR_ISA(thlo_vector_c64, isa),
        THLO_PICK_FOR_ISA(thlo_vector_c128, isa),
        THLO_PICK_FOR_ISA(thlo_vector_loop, isa),
        NULL,
    };
    return first_found(families, scalar, lane);
}

thlo_vector_fn *thlo_approximate_loop(thlo_isa isa, thlo_scalar scalar, thlo_dtype lane)
{
    thlo_find_vector_fn *const families[] = {
        THLO_PICK_FOR_ISA(thlo_vector_math, isa),
        THLO_PICK_FOR_ISA(thlo_vector_angles_f32, isa),
        THLO_PICK_FOR_ISA(thlo_vector_angles_f64, isa),
        THLO_PICK_FOR_ISA(thlo_vector_gamma, isa),
        THLO_PICK_FOR_ISA(thlo_vector_math_c64, isa),
        THLO_PICK_FOR_ISA(thlo_vector_math_c128, isa),
        NULL,
    };
    return first_found(families, scalar, lane);
}
