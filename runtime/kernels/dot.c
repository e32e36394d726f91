/* The plain dot: a batch of matrix products, each sum taken in index order. */
#include "kernels/dot_factors.h"
#include "kernels/products.h"
#include "kernels/prototypes.h"

/* An algorithm of one pass rounds the factors to its precision type. One of several passes stands
 * in for f32, which is then used as it is. */
static void round_factors(thlo_tensor *factors, const thlo_attr *precision, int64_t passes)
{
    const thlo_dtype lane = thlo_lane_of(factors);
    if (passes != 1 || thlo_dtypes[lane].kind != THLO_KIND_FLOAT)
        return;
    const thlo_dtype dtype = precision->type->element.dtype;
    for (size_t i = 0; i < factors->count; i++) {
        const uint64_t bits = thlo_float_encode(dtype, thlo_get(factors, i).real);
        thlo_set(factors, i, thlo_number_real(thlo_float_decode(dtype, bits)));
    }
}

static thlo_status multiply(thlo_call *call, const thlo_dot_general_attrs *attrs,
                            const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const thlo_dims lhs_batch = attrs->lhs_batching_dimensions,
                    lhs_inner = attrs->lhs_contracting_dimensions;
    const thlo_dims rhs_batch = attrs->rhs_batching_dimensions,
                    rhs_inner = attrs->rhs_contracting_dimensions;
    const thlo_axes lhs_outer = thlo_other_dimensions(lhs->type->rank, lhs_batch, lhs_inner);
    const thlo_axes rhs_outer = thlo_other_dimensions(rhs->type->rank, rhs_batch, rhs_inner);

    thlo_dtype lane = thlo_product_lane(lhs, rhs, result);
    if (attrs->algorithm && lane == THLO_F32 &&
        attrs->accumulation_type->type->element.dtype == THLO_F64)
        lane = THLO_F64;
    thlo_tensor *a = thlo_arranged(call, lhs, lane, lhs_batch, thlo_dims_of(&lhs_outer), lhs_inner);
    thlo_tensor *b = thlo_arranged(call, rhs, lane, rhs_batch, rhs_inner, thlo_dims_of(&rhs_outer));
    if (!a || !b)
        return thlo_out_of_memory(call->diag);
    round_factors(a, attrs->lhs_precision_type, attrs->num_primitive_operations);
    round_factors(b, attrs->rhs_precision_type, attrs->num_primitive_operations);
    return thlo_multiply_matrices(call, a, b, thlo_extent(lhs, thlo_dims_of(&lhs_outer)),
                                  thlo_extent(lhs, lhs_inner),
                                  thlo_extent(rhs, thlo_dims_of(&rhs_outer)), result);
}

thlo_status thlo_kernel_dot_general(thlo_call *call, const thlo_dot_general_attrs *attrs,
                                    const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensors ext_operands, thlo_tensor *result)
{
    if (!ext_operands.count)
        return multiply(call, attrs, lhs, rhs, result);
    const thlo_tensor *const *operands = (const thlo_tensor *const *)call->operands;
    thlo_dtype lane = thlo_product_lane(lhs, rhs, result);
    thlo_factor factors[2];
    if (!thlo_describe_factors(attrs, operands, factors, &lane))
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL,
                            "the indices of a sparse operand are integers, and have its shape");
    thlo_tensor *expanded[2];
    for (size_t side = 0; side < 2; side++) {
        expanded[side] = thlo_scratch_tensor(call, (thlo_element){.dtype = lane},
                                             thlo_dims_of(&factors[side].shape));
        if (!expanded[side])
            return thlo_out_of_memory(call->diag);
        thlo_expand_factor(&factors[side], operands, expanded[side]);
    }
    return multiply(call, attrs, expanded[0], expanded[1], result);
}

thlo_status thlo_kernel_dot(thlo_call *call, const thlo_dot_attrs *attrs, const thlo_tensor *lhs,
                            const thlo_tensor *rhs, thlo_tensor *result)
{
    const int64_t first = 0, last = (int64_t)lhs->type->rank - 1;
    const thlo_dot_general_attrs general = {.lhs_contracting_dimensions = {&last, 1},
                                            .rhs_contracting_dimensions = {&first, 1},
                                            .precision_config = attrs->precision_config};
    return multiply(call, &general, lhs, rhs, result);
}
