/* Kernels that change the type or the precision of elements. */
#include <limits.h>
#include <math.h>
#include <string.h>

#include "kernels/elements.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_convert(thlo_call *call, const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        thlo_assign(result, i, operand, i);
    return THLO_OK;
}

thlo_status thlo_kernel_uniform_quantize(thlo_call *call, const thlo_tensor *operand,
                                         thlo_tensor *result)
{
    return thlo_kernel_convert(call, operand, result);
}

thlo_status thlo_kernel_uniform_dequantize(thlo_call *call, const thlo_tensor *operand,
                                           thlo_tensor *result)
{
    return thlo_kernel_convert(call, operand, result);
}

/* Where bit `position` of a tensor lies in memory, in which narrow elements are padded to bytes. */
static size_t stored_bit(const thlo_dtype_info *info, size_t position)
{
    const size_t bits = (size_t)info->bits;
    return position / bits * info->size * CHAR_BIT + position % bits;
}

thlo_status thlo_kernel_bitcast_convert(thlo_call *call, const thlo_tensor *operand,
                                        thlo_tensor *result)
{
    (void)call;
    const thlo_dtype_info *from = &thlo_dtypes[operand->type->element.dtype];
    const thlo_dtype_info *to = &thlo_dtypes[result->type->element.dtype];
    const unsigned char *in = operand->data;
    unsigned char *out = result->data;
    if (!result->count)
        return THLO_OK;
    if (from->bits >= CHAR_BIT && to->bits >= CHAR_BIT) {
        memcpy(out, in, result->count * to->size);
        return THLO_OK;
    }
    memset(out, 0, result->count * to->size);
    for (size_t position = 0; position < result->count * (size_t)to->bits; position++) {
        const size_t source = stored_bit(from, position), target = stored_bit(to, position);
        if ((in[source / CHAR_BIT] >> source % CHAR_BIT) & 1)
            out[target / CHAR_BIT] |= (unsigned char)(1U << target % CHAR_BIT);
    }
    return THLO_OK;
}

/* Rounds to nearest, and a tie to the even bit pattern. With no mantissa bits, the bit that must be
 * even is the exponent's last. */
static double round_mantissa(const thlo_dtype_info *info, double magnitude, int bits)
{
    const int least = 1 - info->bias;
    const int exponent = ilogb(magnitude) > least ? ilogb(magnitude) : least;
    const double steps = ldexp(magnitude, bits - exponent);
    const bool is_even_below = bits == 0 && steps == 1.5 && (exponent + info->bias) % 2 == 0;
    return ldexp(is_even_below ? 1 : nearbyint(steps), exponent - bits);
}

static double limit_exponent(double magnitude, int bits)
{
    const int bias = (1 << (bits - 1)) - 1;
    if (magnitude >= ldexp(2, bias))
        return INFINITY;
    return magnitude < ldexp(2, -bias) ? 0 : magnitude;
}

thlo_status thlo_kernel_reduce_precision(thlo_call *call, const thlo_reduce_precision_attrs *attrs,
                                         const thlo_tensor *operand, thlo_tensor *output)
{
    (void)call;
    const thlo_element element = operand->type->element;
    const thlo_dtype_info *info =
        &thlo_dtypes[element.quant ? element.quant->expressed : element.dtype];
    for (size_t i = 0; i < output->count; i++) {
        const double value = thlo_get(operand, i).real;
        double magnitude = fabs(value);
        if (isfinite(value) && value != 0 && attrs->mantissa_bits < info->mantissa)
            magnitude = round_mantissa(info, magnitude, (int)attrs->mantissa_bits);
        if (isnan(value) && attrs->mantissa_bits == 0 && info->mantissa > 0)
            magnitude = INFINITY; /* only its mantissa told it from one */
        if (attrs->exponent_bits < info->exponent)
            magnitude = limit_exponent(magnitude, (int)attrs->exponent_bits);
        thlo_set(output, i, thlo_number_real(copysign(magnitude, value)));
    }
    return THLO_OK;
}
