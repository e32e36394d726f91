/* Kernels that apply a region to each element. */
#include "kernels/body.h"
#include "kernels/prototypes.h"

thlo_status thlo_kernel_map(thlo_call *call, const thlo_map_attrs *attrs, thlo_tensors inputs,
                            thlo_tensor *result)
{
    (void)attrs;
    thlo_body computation;
    THLO_TRY(thlo_body_start(&computation, call, 0, (thlo_dims){0}));
    for (size_t i = 0; i < result->count; i++) {
        for (size_t n = 0; n < inputs.count; n++)
            thlo_assign(computation.arguments[n], 0, inputs.at[n], i);
        THLO_TRY(thlo_body_run(&computation));
        thlo_assign(result, i, computation.results[0], 0);
    }
    return THLO_OK;
}
