/* What the files of this folder may use. Each is included once for every lane of the kind that its
 * name starts with (boolean, integer, float, complex, or any), with these defined:
 *
 *   T              the lane's C type             SCALAR(name)  this lane's function `name`
 *   U              for integers, an unsigned     PART(name)    that of a complex lane's parts
 *                  type of 32 bits or more       BITS, IS_SIGNED
 *   REAL, COMPLEX  for floats and complex numbers
 *
 * A function that starts a line `static inline T SCALAR(name)(` gets a loop for each lane, and if
 * an elementwise op is called `name`, it is that op's kernel. A helper starts `static inline` and
 * then HELPER(name). Maths functions are type-generic.
 *
 * Floats narrower than f32 compute in f32, and are rounded after. Where rounding twice would show,
 * define `name_before_narrowing` too, and it takes the place of `name` for those types. */
#ifndef THLO_KERNELS_SCALAR_PRELUDE_H
#define THLO_KERNELS_SCALAR_PRELUDE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <tgmath.h>

#include "kernels/special.h"

#define HELPER(name) SCALAR(name)

/* The unsigned integer that holds a float's bits. */
#define WORD __typeof__(_Generic((T)0, float : (uint32_t)0, default : (uint64_t)0))

#define THLO_LN_2 0.6931471805599453
#define WIDE(number) ((double _Complex)(number))

/* Integers under 8 bits are stored in the low bits of a byte, with the rest zero. */
#define THLO_NARROW_INTEGER(lane, type, bits, sign)                                                \
    static inline type thlo_widen_##lane(type stored)                                              \
    {                                                                                              \
        return (type)(((stored & ((1 << (bits)) - 1)) ^ (sign)) - (sign));                         \
    }                                                                                              \
    static inline type thlo_narrow_##lane(type value)                                              \
    {                                                                                              \
        return (type)(value & ((1 << (bits)) - 1));                                                \
    }

#endif
