/* A reshape of a broadcast makes a copy, but a dot can split its loop instead. Attention whose
 * heads share their keys and values so reads each once:
 *
 *     dot(q: [9, 1, 64], reshape(broadcast(k: [3, 256, 64]) to [3, 3, 256, 64]) to [9, 256, 64])
 *         =>   3 batches of 3 rows, on k itself
 */
#include "plan/rewrites/contraction.h"

static bool repeats(thlo_view view)
{
    bool any = false;
    for (size_t i = 0; i < view.rank; i++)
        any |= view.dims[i] > 1 && !view.strides[i];
    return any;
}

static const thlo_node *made_by_repeating(thlo_view view)
{
    const thlo_node *node = view.array->producer;
    return node && thlo_is_dense_copy(node) && node->operands[0].dtype == view.dtype &&
                   repeats(node->operands[0])
               ? node
               : NULL;
}

static const thlo_node *made_by_widening(thlo_view view)
{
    const thlo_node *node =
        view.dtype == THLO_F32 ? thlo_made_by_map(view, THLO_MAP_CONVERT) : NULL;
    return node && (node->function.from == THLO_BF16 || node->function.from == THLO_F16) ? node
                                                                                         : NULL;
}

/* The index of the view that reads what the operand repeats, or else `side` itself. */
static size_t before_repeating(thlo_space *space, size_t side)
{
    size_t at = side;
    const thlo_node *widening = made_by_widening(space->views[side]);
    if (widening && !thlo_look_back(space, side, widening->operands[0], &at))
        return side;
    const thlo_node *copy = made_by_repeating(space->views[at]);
    return copy && thlo_look_back(space, at, copy->operands[0], &at) ? at : side;
}

bool thlo_rewrite_dot_general_looped_repeats(thlo_rewriter *r, thlo_node *node)
{
    thlo_space space;
    const thlo_array *result = node->results[0];
    if (thlo_dtypes[result->dtype].kind != THLO_KIND_FLOAT || !thlo_start_space(r->g, node, &space))
        return false;
    const size_t lhs = before_repeating(&space, THLO_SPACE_LHS);
    const size_t rhs = before_repeating(&space, THLO_SPACE_RHS);
    if (lhs == THLO_SPACE_LHS && rhs == THLO_SPACE_RHS)
        return false;
    const thlo_proposal kernel = {.name = "looped_repeats",
                                  .prepare = thlo_prepare_dot_of_loops,
                                  .attrs = thlo_kept_strides(r->g, space.views[THLO_SPACE_RESULT]),
                                  .operands = (thlo_view[]){space.views[lhs], space.views[rhs]},
                                  .operand_count = 2};
    if (!thlo_would_accept(r->g, &kernel, result->dtype, result->shape))
        return false;
    thlo_propose(r, node, kernel);
    return true;
}
