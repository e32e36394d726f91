#include "kernels/index.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_acme_roll(thlo_call *call, const thlo_acme_roll_attrs *attrs,
                                  const thlo_tensor *operand, thlo_tensor *result)
{
    (void)call;
    const int64_t size = operand->type->dims[attrs->dimension];
    const int64_t stride = thlo_strides_of(operand).at[attrs->dimension];
    for (size_t i = 0; i < result->count; i++) {
        const int64_t from = (int64_t)i / stride % size;
        const int64_t to = (from + attrs->shift % size + size) % size;
        thlo_move(result, (size_t)((int64_t)i + (to - from) * stride), operand, i);
    }
    return THLO_OK;
}
