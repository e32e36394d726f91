/* Hashes and random generators spell a rotation with three ops, where the CPU has one:
 *
 *     x << n | x >> (32 - n)   =>   rotate(x, n)
 */
#include "plan/rewrite.h"

enum { BITS = 32 };

/* The node that shifts a whole array of 32 bits by a constant to give `view`; or NULL. */
static const thlo_node *find_shift(thlo_view view, thlo_scalar direction, uint64_t *distance)
{
    const thlo_node *node = view.array->producer;
    if (!node || node->kind != THLO_NODE_MAP || node->function.kind != THLO_MAP_SCALAR ||
        node->function.scalar != direction || thlo_dtypes[node->function.from].bits != BITS ||
        !thlo_view_is_whole(view) || !thlo_view_is_whole(node->operands[0]) ||
        !thlo_view_splat(node->operands[1]))
        return NULL;
    *distance = thlo_load_bits(sizeof(uint32_t), thlo_view_splat(node->operands[1]), 0);
    return *distance && *distance < BITS ? node : NULL;
}

static bool rotate(thlo_rewriter *r, const thlo_node *node, thlo_view lhs, thlo_view rhs)
{
    uint64_t up = 0, down = 0;
    const thlo_node *left = find_shift(lhs, THLO_SCALAR_SHIFT_LEFT, &up);
    const thlo_node *right = find_shift(rhs, THLO_SCALAR_SHIFT_RIGHT_LOGICAL, &down);
    if (!left || !right || up + down != BITS || left->operands->array != right->operands->array)
        return false;
    const thlo_map_function rotation = {.kind = THLO_MAP_ROTATE, .to = lhs.dtype};
    thlo_replace_result(r, node, 0, thlo_add_map(r->g, rotation, left->operands, 2));
    return true;
}

bool thlo_rewrite_any_rotation(thlo_rewriter *r, thlo_node *node)
{
    const thlo_view *operands = node->operands;
    return node->kind == THLO_NODE_MAP && node->function.kind == THLO_MAP_SCALAR &&
           node->function.scalar == THLO_SCALAR_OR && node->results[0]->count > THLO_FEW_ELEMENTS &&
           (rotate(r, node, operands[0], operands[1]) || rotate(r, node, operands[1], operands[0]));
}
