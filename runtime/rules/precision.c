/* Built-ins on numbers in attributes, and on the widths of elements. */
#include <math.h>

#include "rules/support.h"

thlo_term thlo_f_sign(thlo_rules *r, thlo_term number)
{
    THLO_PASS_FAULT(number);
    return thlo_int(r, signbit(number->real) ? -1 : number->real != 0);
}

thlo_term thlo_f_result_bits(thlo_rules *r)
{
    return thlo_f_bits(r, thlo_result(r, 0));
}

thlo_term thlo_f_scalar_type(thlo_rules *r, thlo_term number)
{
    THLO_PASS_FAULT(number);
    if (number->attr->kind != THLO_ATTR_SCALAR)
        return THLO_FAULT("the attribute is not a number");
    return thlo_dtype_term(r, number->attr->type->element.dtype);
}
