/* A gather of single elements, as arithmetic on its indices and then a map that reads a table. It
 * so fuses with what makes the indices and with what uses the elements. */
#include "plan/trace.h"

static bool takes_elements(const thlo_site *site, const thlo_gather_attrs *attrs)
{
    const thlo_view table = site->operands[0], indices = site->operands[1];
    const thlo_array *memory = table.array->within ? table.array->within : table.array;
    bool single = true;
    for (size_t i = 0; i < table.rank; i++)
        single &= attrs->slice_sizes.at[i] == 1;
    return single && attrs->start_index_map.count && !attrs->operand_batching_dims.count &&
           !site->op->operands[0]->type->element.quant &&
           site->op->results[0].type->element.dtype == table.dtype &&
           thlo_dtypes[indices.dtype].size >= sizeof(int32_t) && thlo_view_count(table) > 1 &&
           table.array->count > 1 && memory->count <= INT32_MAX &&
           thlo_view_count(indices) > THLO_BLOCK;
}

/* Indices are often concatenated only to be taken apart again here. */
static thlo_view index_part(thlo_graph *g, thlo_view indices, size_t axis, size_t part)
{
    if (axis == indices.rank)
        return indices;
    const thlo_node *node = indices.array->producer;
    bool joined = node && node->kind == THLO_NODE_PLACE &&
                  node->op->opcode == THLO_OP_CONCATENATE && thlo_view_is_whole(indices) &&
                  node->operand_count == (size_t)indices.dims[axis];
    for (size_t k = 0; joined && k < node->operand_count; k++) {
        joined = node->operands[k].rank == indices.rank;
        for (size_t i = 0; joined && i < indices.rank; i++)
            joined = node->operands[k].dims[i] == (i == axis ? 1 : indices.dims[i]);
    }
    if (!joined)
        return thlo_view_slice(g, indices, axis, (int64_t)part, 1, 1);
    thlo_view given = node->operands[part];
    given.dtype = indices.dtype;
    return given;
}

static thlo_view with_number(thlo_graph *g, thlo_scalar scalar, thlo_view view, int64_t number)
{
    const thlo_view constant = thlo_add_number(g, view.dtype, thlo_number_int(number));
    const thlo_view operands[] = {view, thlo_view_expand(g, constant, thlo_view_shape(view))};
    return thlo_add_scalar(g, scalar, operands, 2);
}

static thlo_view offsets_along(const thlo_site *site, const thlo_gather_attrs *attrs, size_t part)
{
    thlo_graph *g = site->g;
    const thlo_view table = site->operands[0];
    const int64_t along = attrs->start_index_map.at[part], stride = table.strides[along];
    thlo_view index = index_part(g, site->operands[1], (size_t)attrs->index_vector_dim, part);
    index = with_number(g, THLO_SCALAR_MAXIMUM, index, 0);
    index = with_number(g, THLO_SCALAR_MINIMUM, index, stride ? table.dims[along] - 1 : 0);
    index = thlo_add_convert(g, index, THLO_I32);
    return stride == 1 ? index : with_number(g, THLO_SCALAR_MULTIPLY, index, stride);
}

bool thlo_trace_gather(const thlo_site *site)
{
    thlo_graph *g = site->g;
    const thlo_gather_attrs *attrs = site->attrs;
    if (site->op->opcode != THLO_OP_GATHER || !takes_elements(site, attrs))
        return false;
    thlo_view operands[] = {offsets_along(site, attrs, 0), site->operands[0]};
    for (size_t part = 1; part < attrs->start_index_map.count; part++)
        operands[0] = thlo_add_scalar(
            g, THLO_SCALAR_ADD, (thlo_view[]){operands[0], offsets_along(site, attrs, part)}, 2);

    /* As a repeat of its first element, the table is neither fused nor overwritten. */
    const thlo_dims shape = thlo_view_shape(operands[0]);
    operands[1].rank = 0;
    operands[1] = thlo_view_expand(g, operands[1], shape);
    const thlo_dtype dtype = operands[1].dtype;
    thlo_node *node = thlo_add_node(g, THLO_NODE_MAP, operands, 2, 1);
    node->operation = (thlo_operation){
        .vector = THLO_PICK_FOR_ISA(thlo_vector_take, g->isa)(thlo_dtypes[dtype].size),
        .to = dtype};
    node->takes = true;
    site->results[0] =
        thlo_view_reshape(g, thlo_add_result(g, node, 0, dtype, shape), thlo_result_shape(site));
    return true;
}
