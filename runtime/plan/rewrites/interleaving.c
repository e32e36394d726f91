/* Two arrays are interleaved, as in each round of an associative scan, by padding each with holes
 * for the other and combining the two. The padded arrays need never be written:
 *
 *     add(pad(a, 0) to the even places, pad(b, 0) to the odd)    =>    place(a + 0, 0 + b)
 */
#include "plan/rewrite.h"

/* The node that fills all of `view` with one element and then places one piece; or NULL. */
static const thlo_node *made_by_padding(thlo_view view)
{
    const thlo_node *node = view.array->producer;
    if (!node || node->kind != THLO_NODE_PLACE || node->operand_count != 2 || node->start_count ||
        !thlo_view_is_whole(view) || view.dtype != view.array->dtype)
        return NULL;
    const thlo_view filling = node->operands[0];
    bool pads = thlo_view_count(filling) == view.array->count && filling.dtype == view.dtype &&
                node->operands[1].dtype == view.dtype &&
                node->operands[1].rank == view.array->shape.count;
    for (size_t i = 0; i < filling.rank; i++)
        pads &= filling.dims[i] == 1 || !filling.strides[i];
    return pads ? node : NULL;
}

/* Whether the piece is every other slice of `shape` along `axis`, from slice `first` on. */
static bool fills_every_other(const thlo_node *pad, thlo_dims shape, const int64_t *dense,
                              size_t axis, int64_t first)
{
    const thlo_view part = pad->operands[1];
    bool fills = part.rank == shape.count && pad->pieces[1].offset == first * dense[axis];
    for (size_t i = 0; fills && i < shape.count; i++)
        fills = part.dims[i] == (i == axis ? (shape.at[i] + 1 - first) / 2 : shape.at[i]) &&
                (part.dims[i] == 1 || pad->pieces[1].strides[i] == (i == axis ? 2 : 1) * dense[i]);
    return fills;
}

bool thlo_rewrite_any_interleaving(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    if (node->kind != THLO_NODE_MAP || node->function.kind != THLO_MAP_SCALAR ||
        node->operand_count != 2)
        return false;
    const thlo_node *pads[] = {made_by_padding(node->operands[0]),
                               made_by_padding(node->operands[1])};
    if (!pads[0] || !pads[1])
        return false;
    const thlo_dims shape = pads[0]->results[0]->shape;
    const int64_t *dense = thlo_dense_strides(g, shape), first = pads[0]->pieces[1].offset != 0;
    size_t axis = 0;
    while (axis < shape.count && !(fills_every_other(pads[0], shape, dense, axis, first) &&
                                   fills_every_other(pads[1], shape, dense, axis, 1 - first)))
        axis++;
    if (axis == shape.count)
        return false;
    thlo_view parts[2];
    for (size_t k = 0; k < 2; k++) {
        thlo_view operands[2], filling = pads[1 - k]->operands[0];
        filling.rank = 0;
        operands[k] = pads[k]->operands[1];
        operands[1 - k] = thlo_view_expand(g, filling, thlo_view_shape(operands[k]));
        parts[k] = thlo_add_map(g, node->function, operands, 2);
    }
    const thlo_piece pieces[] = {pads[0]->pieces[1], pads[1]->pieces[1]};
    thlo_replace_result(r, node, 0, thlo_add_place(g, shape, parts, pieces, 2));
    return true;
}
