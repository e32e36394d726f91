/* A gather of single elements becomes arithmetic on its indices, and then a map that reads a table.
 * It so fuses with what makes the indices and with what uses the elements:
 *
 *     gather(table, concatenate(i, j))   =>   take(clamp(i) * columns + clamp(j), table)
 */
#include "plan/rewrite.h"

static bool takes_elements(const thlo_node *node, const thlo_gather_attrs *attrs)
{
    const thlo_view table = node->operands[0], indices = node->operands[1];
    const thlo_array *memory = table.array->within ? table.array->within : table.array;
    bool single = true;
    for (size_t i = 0; i < table.rank; i++)
        single &= attrs->slice_sizes.at[i] == 1;
    return single && attrs->start_index_map.count && !attrs->operand_batching_dims.count &&
           !thlo_has_quantized_values(node->op) && node->results[0]->dtype == table.dtype &&
           thlo_dtypes[indices.dtype].size >= sizeof(int32_t) && thlo_view_count(table) > 1 &&
           table.array->count > 1 && memory->count <= INT32_MAX &&
           thlo_view_count(indices) > THLO_BLOCK;
}

/* Whether operand k of a place node fills just the elements that `part` reads of its result. */
static bool is_placed_as(const thlo_node *place, size_t k, thlo_view part)
{
    const thlo_view given = place->operands[k];
    bool same = given.rank == part.rank && place->pieces[k].offset == part.offset;
    for (size_t i = 0; same && i < part.rank; i++)
        same = given.dims[i] == part.dims[i] &&
               (part.dims[i] == 1 || place->pieces[k].strides[i] == part.strides[i]);
    return same;
}

/* Indices are often concatenated only to be taken apart again here. A later piece could overwrite
 * an earlier one, so each must be where its own coordinate is read. */
static thlo_view coordinate(thlo_graph *g, thlo_view indices, size_t axis, size_t k)
{
    if (axis == indices.rank)
        return indices;
    const thlo_node *place = indices.array->producer;
    bool joined = place && place->kind == THLO_NODE_PLACE && !place->start_count &&
                  thlo_view_is_whole(indices) && place->operand_count == (size_t)indices.dims[axis];
    for (size_t each = 0; joined && each < place->operand_count; each++)
        joined = is_placed_as(place, each, thlo_view_slice(g, indices, axis, (int64_t)each, 1, 1));
    if (!joined)
        return thlo_view_slice(g, indices, axis, (int64_t)k, 1, 1);
    thlo_view given = place->operands[k];
    given.dtype = indices.dtype;
    return given;
}

static thlo_view with_number(thlo_graph *g, thlo_scalar scalar, thlo_view view, int64_t number)
{
    const thlo_view constant = thlo_add_number(g, view.dtype, thlo_number_int(number));
    const thlo_view operands[] = {view, thlo_view_expand(g, constant, thlo_view_shape(view))};
    return thlo_add_scalar(g, scalar, operands, 2);
}

static thlo_view offsets_along(thlo_graph *g, const thlo_node *node, size_t part)
{
    const thlo_gather_attrs *attrs = node->call->attrs;
    const thlo_view table = node->operands[0];
    const int64_t along = attrs->start_index_map.at[part], stride = table.strides[along];
    thlo_view index = coordinate(g, node->operands[1], (size_t)attrs->index_vector_dim, part);
    index = with_number(g, THLO_SCALAR_MAXIMUM, index, 0);
    index = with_number(g, THLO_SCALAR_MINIMUM, index, stride ? table.dims[along] - 1 : 0);
    index = thlo_add_convert(g, index, THLO_I32);
    return stride == 1 ? index : with_number(g, THLO_SCALAR_MULTIPLY, index, stride);
}

bool thlo_rewrite_gather_of_elements(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    const thlo_gather_attrs *attrs = node->call->attrs;
    if (!takes_elements(node, attrs))
        return false;
    thlo_view offsets = offsets_along(g, node, 0), table = node->operands[0];
    for (size_t part = 1; part < attrs->start_index_map.count; part++)
        offsets = thlo_add_scalar(g, THLO_SCALAR_ADD,
                                  (thlo_view[]){offsets, offsets_along(g, node, part)}, 2);

    /* As a repeat of its first element, the table is neither fused nor overwritten. */
    const thlo_dims shape = thlo_view_shape(offsets);
    table.rank = 0;
    const thlo_view operands[] = {offsets, thlo_view_expand(g, table, shape)};
    thlo_node *take = thlo_add_node(g, THLO_NODE_MAP, operands, 2, 1);
    take->function = (thlo_map_function){.kind = THLO_MAP_TAKE, .to = table.dtype};
    thlo_replace_result(r, node, 0, thlo_add_result(g, take, 0, table.dtype, shape));
    return true;
}
