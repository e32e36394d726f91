/* A dot of bytes or of bf16 can be several times as fast if its sums fill whole words of 32 bits
 * (fast/matmul/units.h). Zeros on both sides add nothing, and a large dot repays the copies:
 *
 *     dot(x: i8[512, 785], w: i8[785, 256])   =>   dot(x padded to [512, 788], w to [788, 256])
 */
#include "fast/matmul/units.h"
#include "plan/rewrites/contraction.h"

enum { LEAST_USES = 32, LEAST_DEPTH = 16 };

/* The steps of a sum that this machine would take at once. */
static int64_t steps_at_once(thlo_graph *g, const thlo_node *node)
{
    const thlo_request request = {
        .arena = &g->arena, .isa = thlo_isa_of(g->arena.ctx), .diag = g->diag};
    thlo_matmul_types types;
    thlo_ensure(g, thlo_matmul_choose_types(
                       &request, (thlo_element){.dtype = node->operands[0].dtype},
                       (thlo_element){.dtype = node->operands[1].dtype},
                       (thlo_element){.dtype = node->results[0]->dtype}, false, &types));
    const size_t steps = types.kernels ? thlo_matmul_steps_in_word(&types) : 0;
    if (steps && thlo_unit_for(&request, &types))
        return (int64_t)steps;
    return steps == 4 && thlo_matmul_pairs_bytes(request.isa) ? 2 : 1;
}

static bool gains_from_padding(const thlo_graph *g, const thlo_matmul_nest *loops, int64_t steps)
{
    double uses[] = {1, 1}; /* of each element, by operand */
    for (const thlo_matmul_loop *loop = loops->at; loop < loops->at + loops->count; loop++) {
        if (!loop->result && loop->size % (size_t)steps == 0)
            return false;
        uses[0] *= loop->result && !loop->lhs ? (double)loop->size : 1;
        uses[1] *= loop->result && !loop->rhs ? (double)loop->size : 1;
    }
    const double least = thlo_matmul_threshold(g->arena.ctx, LEAST_USES);
    return uses[0] >= least && uses[1] >= least;
}

static size_t longest_of(thlo_view view, thlo_dims axes)
{
    size_t longest = 0;
    for (size_t i = 1; i < axes.count; i++)
        longest = view.dims[axes.at[i]] > view.dims[axes.at[longest]] ? i : longest;
    return longest;
}

static thlo_view padded(thlo_graph *g, thlo_view view, size_t axis, int64_t added)
{
    int64_t *dims, *strides;
    const thlo_view whole = thlo_view_edit(g, view, &dims, &strides);
    dims[axis] += added;
    const thlo_dims shape = thlo_view_shape(whole);
    const thlo_view zeros =
        thlo_view_expand(g, thlo_add_number(g, view.dtype, thlo_number_int(0)), shape);
    const thlo_view parts[] = {view, thlo_view_slice(g, zeros, axis, 0, added, 1)};
    const int64_t *dense = thlo_dense_strides(g, shape);
    const thlo_piece pieces[] = {{0, dense}, {view.dims[axis] * dense[axis], dense}};
    return thlo_add_place(g, shape, parts, pieces, 2);
}

bool thlo_rewrite_dot_general_whole_words(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_dot_general_attrs *attrs = node->call->attrs;
    thlo_matmul_problem problem;
    if (!THLO_KEEPS_NARROW || thlo_dtypes[node->operands[0].dtype].size > 2 ||
        !thlo_loops_of_dot(g, node, &problem) || !attrs->lhs_contracting_dimensions.count)
        return false;
    const size_t which = longest_of(node->operands[0], attrs->lhs_contracting_dimensions);
    const size_t axes[] = {(size_t)attrs->lhs_contracting_dimensions.at[which],
                           (size_t)attrs->rhs_contracting_dimensions.at[which]};
    const int64_t depth = node->operands[0].dims[axes[0]];
    if (depth < LEAST_DEPTH || depth % 4 == 0)
        return false;
    const int64_t steps = steps_at_once(g, node);
    if (depth % steps == 0 || !gains_from_padding(g, &problem.loops, steps))
        return false;
    thlo_view operands[2];
    for (size_t side = 0; side < 2; side++)
        operands[side] = padded(g, node->operands[side], axes[side], steps - depth % steps);
    thlo_propose(r, node,
                 (thlo_proposal){"whole_words", thlo_fast_dot_general, attrs, operands, 2, NULL});
    return true;
}
