#include <math.h>

#include "kernels/elements.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_acme_rms_norm(thlo_call *call, const thlo_acme_rms_norm_attrs *attrs,
                                      const thlo_tensor *operand, const thlo_tensor *scale,
                                      const thlo_tensor *bias, thlo_tensor *result)
{
    (void)call;
    const double added = attrs->mode == THLO_ACME_NORM_MODE_PLUS_ONE;
    for (size_t row = 0; row < operand->count; row += scale->count) {
        double squares = 0;
        for (size_t i = 0; i < scale->count; i++)
            squares += pow(thlo_get(operand, row + i).real, 2);
        const double norm = sqrt(squares / (double)scale->count + attrs->epsilon);
        for (size_t i = 0; i < scale->count; i++) {
            const double scaled =
                thlo_get(operand, row + i).real / norm * (thlo_get(scale, i).real + added);
            thlo_set(result, row + i,
                     thlo_number_real(scaled + (bias ? thlo_get(bias, i).real : 0)));
        }
    }
    return THLO_OK;
}
