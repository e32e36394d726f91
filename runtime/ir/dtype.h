/* Facts about element types. The rows are generated from spec/dtypes.yaml. */
#ifndef THLO_IR_DTYPE_H
#define THLO_IR_DTYPE_H

#include "base/map.h"
#include "ir/dtype_sets.h"

typedef enum thlo_dtype_kind {
    THLO_KIND_BOOLEAN,
    THLO_KIND_SIGNED,
    THLO_KIND_UNSIGNED,
    THLO_KIND_FLOAT,
    THLO_KIND_COMPLEX,
} thlo_dtype_kind;

/* How a float spends the bit patterns that are not ordinary numbers. */
typedef enum thlo_specials {
    THLO_SPECIALS_IEEE,          /* infinities and NaNs under the largest exponent */
    THLO_SPECIALS_NAN_ONLY,      /* no infinity; all ones is NaN */
    THLO_SPECIALS_UNSIGNED_ZERO, /* no infinity; the pattern of -0 is NaN */
    THLO_SPECIALS_FINITE,        /* neither infinity nor NaN */
    THLO_SPECIALS_EXPONENT_ONLY, /* no sign and no zero; all ones is NaN */
} thlo_specials;

typedef struct thlo_dtype_info {
    const char *name;
    thlo_dtype_kind kind;
    int bits;
    size_t size;
    int exponent, mantissa, bias;
    thlo_specials specials;
    thlo_dtype lane; /* what its arithmetic is done in: f32 for narrower floats */
    thlo_dtype part; /* a complex type's real part; otherwise the type itself */
} thlo_dtype_info;

extern const thlo_dtype_info thlo_dtypes[THLO_DTYPE_COUNT];

/* False if no dtype has that name. */
bool thlo_dtype_find(thlo_string name, thlo_dtype *out);

/* Of a float: whether a bit is left for a sign. */
static inline bool thlo_has_sign_bit(const thlo_dtype_info *info)
{
    return info->exponent + info->mantissa < info->bits;
}

static inline bool thlo_dtype_is_integer(thlo_dtype dtype)
{
    const thlo_dtype_kind kind = thlo_dtypes[dtype].kind;
    return kind == THLO_KIND_SIGNED || kind == THLO_KIND_UNSIGNED;
}

#endif
