#include "kernels/index.h"
#include "kernels/prototypes.h"
#include "plan/trace/trace.h"

thlo_status thlo_kernel_acme_diagonal(thlo_call *call, const thlo_tensor *operand,
                                      thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        thlo_move(result, i, operand, i * (result->count + 1));
    return THLO_OK;
}

thlo_view thlo_rearrange_acme_diagonal(const thlo_trace_site *site)
{
    int64_t *dims, *strides;
    thlo_view view = thlo_view_edit(site->g, site->operands[0], &dims, &strides);
    strides[0] += strides[1];
    view.rank = 1;
    return view;
}
