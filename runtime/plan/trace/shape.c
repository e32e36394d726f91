/* Ops that make or rearrange elements without computing on them. */
#include "plan/trace/trace.h"

static const thlo_view declined = {0};

/* Whether the first `count` operands hold elements of the result's very type. */
static bool moves_bits(const thlo_op *op, size_t count)
{
    const thlo_element element = op->results[0].type->element;
    bool same = !element.quant || element.quant->dimension == THLO_PER_TENSOR;
    for (size_t k = 0; k < count; k++)
        same &= thlo_element_equal(op->operands[k]->type->element, element);
    return same;
}

bool thlo_trace_as_view(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    if (op->result_count != 1 || op->results[0].type->kind != THLO_TYPE_TENSOR ||
        (op->operand_count && !moves_bits(op, 1)))
        return false;
    if (!thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN) && thlo_give_if_empty(site))
        return true;
    thlo_view result = thlo_tracings[op->opcode].rearrange(site);
    result.through = op->operand_count && result.array == site->operands[0].array ? op : NULL;
    site->results[0] = result;
    return result.array != NULL;
}

thlo_view thlo_rearrange_broadcast_in_dim(const thlo_trace_site *site)
{
    const thlo_broadcast_in_dim_attrs *attrs = site->attrs;
    return thlo_view_broadcast(site->g, site->operands[0], thlo_result_shape(site),
                               attrs->broadcast_dimensions);
}

thlo_view thlo_rearrange_reshape(const thlo_trace_site *site)
{
    return thlo_view_reshape(site->g, site->operands[0], thlo_result_shape(site));
}

thlo_view thlo_rearrange_transpose(const thlo_trace_site *site)
{
    const thlo_transpose_attrs *attrs = site->attrs;
    return thlo_view_permute(site->g, site->operands[0], attrs->permutation);
}

thlo_view thlo_rearrange_constant(const thlo_trace_site *site)
{
    const thlo_constant_attrs *attrs = site->attrs;
    const thlo_dtype dtype = site->op->results[0].type->element.dtype;
    const thlo_dims shape = thlo_result_shape(site);
    const thlo_attr *value = attrs->value;
    if (!value->data || thlo_dtypes[value->type->element.dtype].size != thlo_dtypes[dtype].size)
        thlo_leave_to_interpreter(site->g, "a constant is stored as another type");
    const thlo_view stored =
        thlo_add_constant(site->g, dtype, value->count == 1 ? (thlo_dims){0} : shape, value->data);
    return thlo_view_expand(site->g, stored, shape);
}

thlo_view thlo_rearrange_iota(const thlo_trace_site *site)
{
    const thlo_iota_attrs *attrs = site->attrs;
    if (site->op->results[0].type->element.quant)
        return declined;
    const int64_t size = thlo_result_shape(site).at[attrs->iota_dimension];
    const thlo_dtype dtype = site->op->results[0].type->element.dtype;
    const bool wide = size > INT32_MAX || dtype == THLO_I64 || dtype == THLO_UI64;
    const thlo_view line = thlo_add_iota(site->g, wide ? THLO_I64 : THLO_I32, size);
    return thlo_view_broadcast(site->g, thlo_add_convert(site->g, line, dtype),
                               thlo_result_shape(site), (thlo_dims){&attrs->iota_dimension, 1});
}

thlo_view thlo_rearrange_slice(const thlo_trace_site *site)
{
    const thlo_slice_attrs *attrs = site->attrs;
    thlo_view view = site->operands[0];
    for (size_t i = 0; i < view.rank; i++)
        view = thlo_view_slice(site->g, view, i, attrs->start_indices.at[i],
                               thlo_result_shape(site).at[i], attrs->strides.at[i]);
    return view;
}

thlo_view thlo_rearrange_reverse(const thlo_trace_site *site)
{
    const thlo_reverse_attrs *attrs = site->attrs;
    thlo_view view = site->operands[0];
    for (size_t i = 0; i < attrs->dimensions.count; i++) {
        const size_t axis = (size_t)attrs->dimensions.at[i];
        view = thlo_view_slice(site->g, view, axis, view.dims[axis] - 1, view.dims[axis], -1);
    }
    return view;
}

thlo_view thlo_rearrange_concatenate(const thlo_trace_site *site)
{
    const thlo_concatenate_attrs *attrs = site->attrs;
    if (!moves_bits(site->op, site->op->operand_count))
        return declined;
    thlo_view *parts = THLO_MAKE(site->g, thlo_view, site->op->operand_count);
    thlo_piece *pieces = THLO_MAKE(site->g, thlo_piece, site->op->operand_count);
    const int64_t *strides = thlo_dense_strides(site->g, thlo_result_shape(site));
    size_t count = 0;
    int64_t offset = 0;
    for (size_t k = 0; k < site->op->operand_count; k++) {
        if (!thlo_view_count(site->operands[k]))
            continue;
        parts[count] = site->operands[k];
        pieces[count++] = (thlo_piece){offset, strides};
        offset += site->operands[k].dims[attrs->dimension] * strides[attrs->dimension];
    }
    return count == 1 ? parts[0]
                      : thlo_add_place(site->g, thlo_result_shape(site), parts, pieces, count);
}

/* How many elements, `step` apart, an edge padding of `padding` cuts off. */
static int64_t cut_by(int64_t padding, int64_t step)
{
    return padding < 0 ? (-padding + step - 1) / step : 0;
}

/* Sums of larger paddings could overflow. */
static bool has_modest_padding(const thlo_pad_attrs *attrs)
{
    bool modest = true;
    for (size_t i = 0; i < attrs->interior_padding.count; i++)
        modest &= attrs->edge_padding_low.at[i] > INT32_MIN &&
                  attrs->edge_padding_high.at[i] > INT32_MIN &&
                  attrs->interior_padding.at[i] < INT32_MAX;
    return modest;
}

thlo_view thlo_rearrange_pad(const thlo_trace_site *site)
{
    const thlo_pad_attrs *attrs = site->attrs;
    if (!moves_bits(site->op, 2) || !has_modest_padding(attrs))
        return declined;
    thlo_graph *g = site->g;
    const thlo_dims shape = thlo_result_shape(site);
    const int64_t *dense = thlo_dense_strides(g, shape);
    int64_t *strides = THLO_MAKE(g, int64_t, shape.count);
    thlo_view parts[] = {thlo_view_expand(g, site->operands[1], shape), site->operands[0]};
    thlo_piece pieces[] = {{0, dense}, {0, strides}};
    for (size_t i = 0; i < shape.count; i++) {
        const int64_t low = attrs->edge_padding_low.at[i], step = attrs->interior_padding.at[i] + 1;
        const int64_t first = cut_by(low, step);
        const int64_t size =
            parts[1].dims[i] - first - cut_by(attrs->edge_padding_high.at[i], step);
        if (size <= 0)
            return parts[0];
        parts[1] = thlo_view_slice(g, parts[1], i, first, size, 1);
        pieces[1].offset += (low + first * step) * dense[i];
        strides[i] = size > 1 ? step * dense[i] : 0;
    }
    if (thlo_view_count(parts[1]) == thlo_view_count(parts[0]))
        return parts[1];
    return thlo_add_place(g, shape, parts, pieces, 2);
}

thlo_view thlo_rearrange_dynamic_slice(const thlo_trace_site *site)
{
    return thlo_add_window(site->g, site->operands[0], thlo_result_shape(site).at,
                           site->operands + 1);
}

thlo_view thlo_rearrange_dynamic_update_slice(const thlo_trace_site *site)
{
    if (!moves_bits(site->op, 2))
        return declined;
    const thlo_view whole = site->operands[0], update = site->operands[1];
    if (!thlo_view_count(update) || thlo_view_count(update) == thlo_view_count(whole))
        return thlo_view_count(update) ? update : whole;
    return thlo_add_update(site->g, whole, update, site->operands + 2, false);
}
