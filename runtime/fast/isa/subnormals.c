#include "fast/matmul/subnormals.h"

enum { EXPONENT = 0x7f800000, MANTISSA = 0x007fffff };

typedef union number {
    float value;
    uint32_t bits;
} number;

/* A subnormal is its mantissa times 2^-149, which takes no arithmetic on the subnormal itself. */
static void lift(float *factors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = (number){factors[i]}.bits,
                       is_normal = -(uint32_t)((bits & EXPONENT) != 0);
        const float normal = (number){.bits = bits & is_normal}.value * 0x1p40F;
        const float small = (float)(int32_t)(bits & MANTISSA & ~is_normal) * 0x1p-109F;
        factors[i] =
            (number){.bits = (number){normal}.bits | (number){small}.bits | (bits & 1U << 31)}
                .value;
    }
}

static bool lower(float *sums, size_t count)
{
    uint32_t special = 0;
    for (size_t i = 0; i < count; i++) {
        special |= ((number){sums[i]}.bits & EXPONENT) == EXPONENT;
        sums[i] *= 0x1p-40F;
    }
    return !special;
}

const thlo_lifting THLO_FOR_ISA(thlo_lifting_loops) = {lift, lower};
