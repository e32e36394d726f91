/* A gather or a scatter with one index is a dynamic slice or a dynamic update. Loops use these on
 * each turn, where preparing to walk many indices would cost more than the elements do:
 *
 *     gather(x, i)              =>    window(x, i)
 *     scatter(x, i, u, body)    =>    x with body(window(x, i), u) placed at i, unless i is outside
 */
#include "kernels/indexing.h"
#include "plan/circuits.h"
#include "plan/rewrite.h"

static bool has_one_index(const thlo_node *node, const thlo_indexing *numbers, size_t indices)
{
    return numbers->start_dims.count &&
           thlo_view_count(node->operands[indices]) == numbers->start_dims.count &&
           !numbers->operand_batching_dims.count && !thlo_has_quantized_values(node->op) &&
           node->results[0]->count && thlo_view_count(node->operands[0]) &&
           node->results[0]->dtype == node->operands[0].dtype;
}

/* An index for each dimension of the operand. */
static const thlo_view *start_indices(thlo_graph *g, const thlo_indexing *numbers, size_t rank,
                                      thlo_view indices)
{
    thlo_view *starts = THLO_MAKE(g, thlo_view, rank);
    for (size_t i = 0; i < rank; i++)
        starts[i] = thlo_add_number(g, indices.dtype, thlo_number_int(0));
    const int64_t step =
        numbers->vector_dim < indices.rank ? indices.strides[numbers->vector_dim] : 0;
    indices.rank = 0;
    for (size_t part = 0; part < numbers->start_dims.count; part++, indices.offset += step)
        starts[numbers->start_dims.at[part]] = indices;
    return starts;
}

bool thlo_rewrite_gather_at_one_index(thlo_rewriter *r, thlo_node *node)
{
    const thlo_gather_attrs *attrs = node->call->attrs;
    const thlo_indexing numbers = THLO_GATHER_INDEXING(attrs);
    const thlo_view operand = node->operands[0];
    if (!has_one_index(node, &numbers, 1) || thlo_dims_contain(attrs->slice_sizes, 0))
        return false;
    const thlo_view *starts = start_indices(r->g, &numbers, operand.rank, node->operands[1]);
    thlo_replace_result(r, node, 0, thlo_add_window(r->g, operand, attrs->slice_sizes.at, starts));
    return true;
}

/* The sizes of the updates along each dimension of the operand. */
static thlo_dims window_shape(thlo_graph *g, const thlo_indexing *numbers, size_t rank,
                              thlo_view updates)
{
    int64_t *sizes = THLO_MAKE(g, int64_t, rank);
    for (size_t i = 0, next = 0; i < rank; i++)
        sizes[i] = thlo_dims_contain(numbers->collapsed_dims, (int64_t)i)
                       ? 1
                       : updates.dims[numbers->window_dims.at[next++]];
    return (thlo_dims){sizes, rank};
}

static bool reads_outer_values(const thlo_circuit *circuit)
{
    bool reads = false;
    for (size_t n = 0; n < circuit->gate_count; n++)
        reads |= circuit->gates[n].kind == THLO_GATE_OUTER;
    return reads;
}

/* A window that is longer than 1 along an indexed dimension may lie only partly outside. */
bool thlo_rewrite_scatter_at_one_index(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_indexing numbers = thlo_scatter_indexing(node->call->attrs);
    if (node->result_count != 1 || !has_one_index(node, &numbers, 1) ||
        !thlo_view_count(node->operands[2]))
        return false;
    const thlo_view operand = node->operands[0];
    const thlo_dims shape = window_shape(g, &numbers, operand.rank, node->operands[2]);
    for (size_t part = 0; part < numbers.start_dims.count; part++)
        if (shape.at[numbers.start_dims.at[part]] != 1)
            return false;
    const thlo_circuit *body = thlo_circuit_of(g, node->op->regions[0]);
    if (!body || reads_outer_values(body))
        return false;
    const thlo_view *starts = start_indices(g, &numbers, operand.rank, node->operands[1]);
    const thlo_view pair[] = {thlo_add_window(g, operand, shape.at, starts),
                              thlo_view_reshape(g, node->operands[2], shape)};
    const thlo_view update =
        thlo_add_convert(g, *thlo_add_circuit(g, body, pair, NULL), operand.dtype);
    thlo_replace_result(r, node, 0, thlo_add_update(g, operand, update, starts, true));
    return true;
}
