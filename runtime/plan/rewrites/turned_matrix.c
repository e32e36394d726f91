/* A small dot takes vectors along the rows of its result. If the operand that has those lies the
 * other way, it is copied first, which a loop that does not change it then does only once:
 *
 *     dot(w: [96, 32], h: [32])   =>   dot(copy(transpose(w)) as [96, 32] by [1, 96], h)
 */
#include "plan/rewrites/contraction.h"

static bool is_small_f32_dot(thlo_graph *g, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const thlo_dot_general_attrs *attrs = node->call->attrs;
    if (result->dtype != THLO_F32 || attrs->lhs_batching_dimensions.count ||
        attrs->lhs_contracting_dimensions.count != 1)
        return false;
    const int64_t depth = node->operands[0].dims[attrs->lhs_contracting_dimensions.at[0]];
    thlo_matmul_problem problem;
    return (double)result->count * (double)depth <=
               thlo_matmul_threshold(g->arena.ctx, THLO_IN_ORDER_PRODUCTS) &&
           node->operands[0].dtype == THLO_F32 && node->operands[1].dtype == THLO_F32 &&
           thlo_loops_of_dot(g, node, &problem);
}

bool thlo_rewrite_dot_general_turned_matrix(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    if (!is_small_f32_dot(g, node))
        return false;
    const thlo_dot_general_attrs *attrs = node->call->attrs;
    thlo_view operands[] = {node->operands[0], node->operands[1]};
    const size_t side = operands[1].rank > 1;
    const thlo_view matrix = operands[side];
    const int64_t summed =
        (side ? attrs->rhs_contracting_dimensions : attrs->lhs_contracting_dimensions).at[0];
    if (matrix.rank != 2 || matrix.dims[!summed] < 2 || matrix.strides[!summed] == 1 ||
        matrix.strides[!summed] == 0)
        return false;
    const thlo_dims order = {(const int64_t[]){summed, !summed}, 2};
    operands[side] =
        thlo_view_permute(g, thlo_add_copy(g, thlo_view_permute(g, matrix, order)), order);
    thlo_propose(r, node,
                 (thlo_proposal){"turned_matrix", thlo_fast_dot_general, attrs, operands, 2, NULL});
    return true;
}
