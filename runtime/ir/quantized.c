#include "ir/quantized.h"

#include <math.h>

#include "ir/number.h"

enum { WIDEST_STORAGE = 32 };

#define FAULT(number, message) ((thlo_type_fault){"quantized_type_" #number, message})

bool thlo_storage_limits(thlo_dtype dtype, int64_t *least, int64_t *greatest)
{
    if (!thlo_dtype_is_integer(dtype) || thlo_dtypes[dtype].bits > WIDEST_STORAGE)
        return false;
    const bool is_signed = thlo_dtypes[dtype].kind == THLO_KIND_SIGNED;
    const int64_t span = (int64_t)1 << (thlo_dtypes[dtype].bits - is_signed);
    *least = is_signed ? -span : 0;
    *greatest = span - 1;
    return true;
}

/* Whether a positive number lies between the least and the greatest that a float type holds. */
static bool is_within_range(thlo_dtype dtype, double value)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    uint64_t greatest = ((uint64_t)1 << (info->exponent + info->mantissa)) - 1;
    if (!isfinite(thlo_float_decode(dtype, greatest)))
        greatest -= info->specials == THLO_SPECIALS_IEEE ? (uint64_t)1 << info->mantissa : 1;
    const uint64_t least = info->specials != THLO_SPECIALS_EXPONENT_ONLY;
    return thlo_float_decode(dtype, least) <= value && value <= thlo_float_decode(dtype, greatest);
}

static thlo_type_fault parameter_fault(const thlo_quant *quant, size_t index)
{
    const double scale = quant->scales[index];
    const int64_t zero_point = quant->zero_points[index];
    if (!(scale > 0))
        return FAULT(c5, "a scale must be positive");
    if (isinf(scale))
        return FAULT(c6, "a scale must be finite");
    if (!is_within_range(quant->expressed, scale))
        return FAULT(c4, "a scale must be within the range of the expressed type");
    if (zero_point < quant->storage_min || zero_point > quant->storage_max)
        return FAULT(c7, "a zero point must be within the storage limits");
    return (thlo_type_fault){0};
}

static thlo_type_fault axis_fault(const thlo_type *type)
{
    const thlo_quant *quant = type->element.quant;
    if (quant->dimension == THLO_PER_TENSOR)
        return quant->count == 1
                   ? (thlo_type_fault){0}
                   : FAULT(c10, "without a quantization dimension there is one scale");
    if (quant->dimension < 0)
        return FAULT(c11, "a quantization dimension cannot be negative");
    if (!thlo_type_is_shaped(type))
        return (thlo_type_fault){0};
    if ((size_t)quant->dimension >= type->rank)
        return FAULT(c12, "a quantization dimension must be less than the rank");
    const int64_t size = type->dims[quant->dimension];
    if (size != THLO_DYNAMIC && (size_t)size != quant->count)
        return FAULT(c13, "each index of the quantization dimension needs one scale");
    return (thlo_type_fault){0};
}

thlo_type_fault thlo_quantized_fault(const thlo_type *type)
{
    const thlo_quant *quant = type->element.quant;
    int64_t least, greatest;
    if (!quant)
        return (thlo_type_fault){0};
    if (!thlo_storage_limits(type->element.dtype, &least, &greatest) ||
        quant->storage_min < least || quant->storage_min >= quant->storage_max ||
        quant->storage_max > greatest)
        return FAULT(c3,
                     "the storage limits must be a range within an integer type of 2 to 32 bits");
    if (thlo_dtypes[quant->expressed].kind != THLO_KIND_FLOAT)
        return FAULT(c4, "the expressed type must be a float type");
    for (size_t i = 0; i < quant->count; i++) {
        const thlo_type_fault fault = parameter_fault(quant, i);
        if (fault.label)
            return fault;
    }
    return axis_fault(type);
}
