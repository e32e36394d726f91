/* A contraction widens its operands as it packs them, so it can read what was widened for it:
 *
 *     dot(x, convert(w: bf16) to f32)   =>   dot(x, w)
 */
#include "plan/rewrite.h"

static thlo_view before_widening(thlo_view view)
{
    const thlo_node *convert = thlo_made_by_map(view, THLO_MAP_CONVERT);
    if (!convert || view.dtype != THLO_F32 || !thlo_view_is_whole(convert->operands[0]))
        return view;
    const thlo_dtype narrow = convert->function.from;
    if (narrow == THLO_BF16 || narrow == THLO_F16 || narrow == THLO_I8)
        view.array = convert->operands[0].array, view.dtype = narrow;
    return view;
}

static bool propose_narrow_operands(thlo_rewriter *r, thlo_node *node)
{
    thlo_prepare_fn *tuned = thlo_fast_kernels[node->op->opcode];
    if (!tuned || node->operand_count != 2 || node->results[0]->dtype != THLO_F32 ||
        thlo_has_quantized_values(node->op))
        return false;
    thlo_view operands[] = {before_widening(node->operands[0]), before_widening(node->operands[1])};
    if (operands[0].array == node->operands[0].array &&
        operands[1].array == node->operands[1].array)
        return false;
    thlo_propose(r, node,
                 (thlo_proposal){"narrow_operands", tuned, node->call->attrs, operands, 2, NULL});
    return true;
}

bool thlo_rewrite_dot_general_narrow_operands(thlo_rewriter *r, thlo_node *node)
{
    return propose_narrow_operands(r, node);
}

bool thlo_rewrite_convolution_narrow_operands(thlo_rewriter *r, thlo_node *node)
{
    return propose_narrow_operands(r, node);
}
