/* The plain dot: a batch of matrix products, each sum taken in index order. */
#include "kernels/products.h"
#include "kernels/prototypes.h"

static size_t extent(const thlo_tensor *tensor, thlo_dims dimensions)
{
    const thlo_axes shape = thlo_pick(thlo_shape_of(tensor), dimensions);
    return thlo_index_count(thlo_dims_of(&shape));
}

thlo_status thlo_kernel_dot_general(thlo_call *call, const thlo_dot_general_attrs *attrs,
                                    const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const thlo_dims lhs_batch = attrs->lhs_batching_dimensions,
                    lhs_inner = attrs->lhs_contracting_dimensions;
    const thlo_dims rhs_batch = attrs->rhs_batching_dimensions,
                    rhs_inner = attrs->rhs_contracting_dimensions;
    const thlo_axes lhs_outer = thlo_other_dimensions(lhs->type->rank, lhs_batch, lhs_inner);
    const thlo_axes rhs_outer = thlo_other_dimensions(rhs->type->rank, rhs_batch, rhs_inner);
    const size_t rows = extent(lhs, thlo_dims_of(&lhs_outer)), depth = extent(lhs, lhs_inner);
    const size_t columns = extent(rhs, thlo_dims_of(&rhs_outer));

    const thlo_dtype lane = thlo_lane_of(result);
    const thlo_tensor *a =
        thlo_arranged(call, lhs, lane, lhs_batch, thlo_dims_of(&lhs_outer), lhs_inner);
    const thlo_tensor *b =
        thlo_arranged(call, rhs, lane, rhs_batch, rhs_inner, thlo_dims_of(&rhs_outer));
    if (!a || !b)
        return thlo_out_of_memory(call->diag);
    thlo_sums sums;
    THLO_TRY(thlo_sums_start(&sums, call, lane, columns));
    for (size_t row = 0; row < result->count / columns; row++) {
        thlo_sums_clear(&sums);
        for (size_t k = 0; k < depth; k++)
            thlo_sums_add(&sums, thlo_element_at(a, row * depth + k),
                          thlo_element_at(b, (row / rows * depth + k) * columns));
        thlo_write(result, row * columns, columns, lane, sums.sums);
    }
    return THLO_OK;
}
