/* PyTorch spells the square in an RMS norm as a power. A product gives the same, correctly rounded,
 * in a small part of the time:
 *
 *     power(x, 2.0)   =>   multiply(x, x)
 */
#include "plan/rewrite.h"

bool thlo_rewrite_any_square(thlo_rewriter *r, thlo_node *node)
{
    if (node->kind != THLO_NODE_MAP || node->function.kind != THLO_MAP_SCALAR ||
        node->function.scalar != THLO_SCALAR_POWER ||
        thlo_dtypes[node->function.from].kind != THLO_KIND_FLOAT)
        return false;
    const void *exponent = thlo_view_splat(node->operands[1]);
    if (!exponent || thlo_load(node->function.from, exponent, 0).real != 2)
        return false;
    const thlo_view twice[] = {node->operands[0], node->operands[0]};
    thlo_replace_result(r, node, 0, thlo_add_scalar(r->g, THLO_SCALAR_MULTIPLY, twice, 2));
    return true;
}
