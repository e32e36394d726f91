/* The public way to single numbers of a tensor. */
#include <tablehlo/values.h>

#include "base/float_mode.h"
#include "ir/number.h"
#include "ir/tensor.h"

static thlo_dtype part_of(const thlo_tensor *tensor)
{
    return thlo_dtypes[thlo_tensor_dtype(tensor)].part;
}

size_t thlo_tensor_number_count(const thlo_tensor *tensor)
{
    return tensor ? tensor->count << (part_of(tensor) != thlo_tensor_dtype(tensor)) : 0;
}

double thlo_tensor_number(const thlo_tensor *tensor, size_t index)
{
    THLO_IN_OWN_FLOAT_MODE;
    double value = 0;
    if (index >= thlo_tensor_number_count(tensor))
        return value;
    if (part_of(tensor) == THLO_I1)
        return ((const uint8_t *)tensor->data)[index] != 0;
    thlo_store(THLO_F64, &value, 0, thlo_load(part_of(tensor), tensor->data, index));
    return value;
}

void thlo_tensor_set_number(thlo_tensor *tensor, size_t index, double value)
{
    THLO_IN_OWN_FLOAT_MODE;
    if (index < thlo_tensor_number_count(tensor))
        thlo_store(part_of(tensor), tensor->data, index, thlo_number_real(value));
}
