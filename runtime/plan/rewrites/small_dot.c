/* A dot of very few products, as a Kalman filter or a sampler has on each turn of its loop, becomes
 * multiplications and additions, which then stay in registers:
 *
 *     dot(a: [2,2], x: [2])    =>    (0 + a[:,0] * x[0]) + a[:,1] * x[1]
 *
 * That is the plain kernel's order, so the bits are the same. */
#include "plan/rewrite.h"

enum { LONGEST_SUM = 8 };

static bool is_plain_arithmetic(const thlo_node *node, const thlo_dot_general_attrs *attrs)
{
    const thlo_dtype dtype = node->results[0]->dtype;
    return node->operand_count == 2 && !thlo_has_quantized_values(node->op) &&
           !thlo_entries_find(node->op->attrs, "algorithm") && thlo_dtypes[dtype].lane == dtype &&
           thlo_dtypes[dtype].kind != THLO_KIND_COMPLEX && node->operands[0].dtype == dtype &&
           node->operands[1].dtype == dtype && attrs->lhs_contracting_dimensions.count == 1;
}

/* One factor of the first term, in the result's shape. Its free dimensions start at `first_free`.
 */
static thlo_view factor_of(thlo_graph *g, thlo_view operand, thlo_dims batching,
                           thlo_dims contracting, thlo_dims shape, size_t first_free)
{
    const thlo_axes free = thlo_other_dimensions(operand.rank, batching, contracting);
    int64_t *strides = THLO_MAKE(g, int64_t, shape.count);
    for (size_t i = 0; i < batching.count; i++)
        strides[i] = operand.strides[batching.at[i]];
    for (size_t i = 0; i < free.count; i++)
        strides[first_free + i] = operand.strides[free.at[i]];
    operand.rank = shape.count, operand.dims = shape.at, operand.strides = strides;
    return operand;
}

bool thlo_rewrite_dot_general_of_few_products(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_dot_general_attrs *attrs = node->call->attrs;
    const thlo_array *result = node->results[0];
    if (!result->count || result->count > THLO_FEW_ELEMENTS || !is_plain_arithmetic(node, attrs))
        return false;
    const thlo_view lhs = node->operands[0], rhs = node->operands[1];
    const int64_t lhs_axis = attrs->lhs_contracting_dimensions.at[0];
    const int64_t rhs_axis = attrs->rhs_contracting_dimensions.at[0];
    if (lhs.dims[lhs_axis] > LONGEST_SUM)
        return false;
    thlo_view factors[] = {
        factor_of(g, lhs, attrs->lhs_batching_dimensions, attrs->lhs_contracting_dimensions,
                  result->shape, attrs->lhs_batching_dimensions.count),
        factor_of(g, rhs, attrs->rhs_batching_dimensions, attrs->rhs_contracting_dimensions,
                  result->shape, lhs.rank - 1)};
    thlo_view sum =
        thlo_view_expand(g, thlo_add_number(g, result->dtype, thlo_number_int(0)), result->shape);
    for (int64_t term = 0; term < lhs.dims[lhs_axis]; term++) {
        const thlo_view product = thlo_add_scalar(g, THLO_SCALAR_MULTIPLY, factors, 2);
        sum = thlo_add_scalar(g, THLO_SCALAR_ADD, (thlo_view[]){sum, product}, 2);
        factors[0].offset += lhs.strides[lhs_axis];
        factors[1].offset += rhs.strides[rhs_axis];
    }
    thlo_replace_result(r, node, 0, sum);
    return true;
}
