#include "kernels/elements.h"

#include <math.h>
#include <string.h>

thlo_dtype thlo_lane_of(const thlo_tensor *tensor)
{
    const thlo_element element = tensor->type->element;
    return thlo_dtypes[element.quant ? element.quant->expressed : element.dtype].lane;
}

static bool is_stored_as(const thlo_tensor *tensor, thlo_dtype dtype)
{
    return tensor->type->element.dtype == dtype && !tensor->type->element.quant;
}

/* Which scale and zero point serve an element. */
static size_t parameter_index(const thlo_type *type, size_t index)
{
    const thlo_quant *quant = type->element.quant;
    if (quant->dimension == THLO_PER_TENSOR)
        return 0;
    for (size_t axis = (size_t)quant->dimension + 1; axis < type->rank; axis++)
        index /= (size_t)type->dims[axis];
    return index % quant->count;
}

static double expressed(const thlo_quant *quant, double value)
{
    return thlo_float_decode(quant->expressed, thlo_float_encode(quant->expressed, value));
}

thlo_number thlo_get(const thlo_tensor *tensor, size_t index)
{
    const thlo_quant *quant = tensor->type->element.quant;
    if (!quant)
        return thlo_load(tensor->type->element.dtype, tensor->data, index);
    const size_t at = parameter_index(tensor->type, index);
    const double steps = (double)thlo_index_at(tensor, index) - (double)quant->zero_points[at];
    return thlo_number_real(
        expressed(quant, expressed(quant, steps) * expressed(quant, quant->scales[at])));
}

void thlo_set(thlo_tensor *tensor, size_t index, thlo_number value)
{
    const thlo_quant *quant = tensor->type->element.quant;
    if (quant) {
        const size_t at = parameter_index(tensor->type, index);
        double real;
        thlo_store(THLO_F64, &real, 0, value);
        const double steps =
            expressed(quant, expressed(quant, real) / expressed(quant, quant->scales[at]));
        const double zero = (double)quant->zero_points[at]; /* f8E8M0FNU has no 0 to round it to */
        const double stored = expressed(quant, steps + (zero == 0 ? 0 : expressed(quant, zero)));
        const double limited =
            fmin(fmax(stored, (double)quant->storage_min), (double)quant->storage_max);
        value = thlo_number_real(isnan(stored) ? 0 : nearbyint(limited)); /* as `convert` has it */
    }
    thlo_store(tensor->type->element.dtype, tensor->data, index, value);
}

void thlo_read(const thlo_tensor *tensor, size_t first, size_t count, thlo_dtype lane, void *out)
{
    if (is_stored_as(tensor, lane))
        memcpy(out, thlo_element_at(tensor, first), count * thlo_element_size(tensor));
    else
        for (size_t i = 0; i < count; i++)
            thlo_store(lane, out, i, thlo_get(tensor, first + i));
}

void thlo_write(thlo_tensor *tensor, size_t first, size_t count, thlo_dtype lane, const void *in)
{
    if (is_stored_as(tensor, lane))
        memcpy(thlo_element_at(tensor, first), in, count * thlo_element_size(tensor));
    else
        for (size_t i = 0; i < count; i++)
            thlo_set(tensor, first + i, thlo_load(lane, in, i));
}

const thlo_tensor *thlo_in_lane(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane)
{
    if (is_stored_as(tensor, lane))
        return tensor;
    thlo_tensor *copy =
        thlo_scratch_tensor(call, (thlo_element){.dtype = lane}, thlo_type_shape(tensor->type));
    if (copy)
        thlo_read(tensor, 0, tensor->count, lane, copy->data);
    return copy;
}

void thlo_move(thlo_tensor *to, size_t to_index, const thlo_tensor *from, size_t from_index)
{
    if (to->type->element.dtype == from->type->element.dtype)
        memmove(thlo_element_at(to, to_index), thlo_element_at(from, from_index),
                thlo_element_size(to));
    else
        thlo_set(to, to_index, thlo_get(from, from_index));
}

void thlo_assign(thlo_tensor *to, size_t to_index, const thlo_tensor *from, size_t from_index)
{
    if (thlo_element_equal(to->type->element, from->type->element))
        thlo_move(to, to_index, from, from_index);
    else
        thlo_set(to, to_index, thlo_get(from, from_index));
}
