/* Convolutions are fastest with the features innermost: vectors then run along a kernel that was
 * packed ahead of time, whatever the image's size. So a convolution with a constant kernel makes
 * its result that way, and hands on a transposed view. Poolings, and the maps of memory_order.c,
 * follow that order, and stay its epilogue; only what cannot read the view makes a copy.
 *
 *     conv -> [1, 64, 56, 56];  relu;  conv    =>    conv -> [1, 56, 56, 64];  relu;  conv
 */
#include "plan/rewrites/contraction.h"

enum { LEAST_FEATURES = 16 }; /* fewer do not fill a vector */

static int64_t *kept_in_order(thlo_graph *g, const int64_t *numbers, const thlo_axes *order,
                              size_t each)
{
    int64_t *ordered = THLO_MAKE_KEPT(g, int64_t, order->count * each);
    for (size_t i = 0; i < order->count * each; i++)
        ordered[i] = numbers[(size_t)order->at[i / each] * each + i % each];
    return ordered;
}

static bool replace_by_kernel(thlo_rewriter *r, const thlo_node *node, const void *attrs,
                              thlo_view *operands, const thlo_axes *order)
{
    const thlo_array *result = node->results[0];
    const thlo_axes shape = thlo_pick(result->shape, thlo_dims_of(order));
    const thlo_proposal kernel = {.name = "features_last",
                                  .prepare = thlo_fast_kernels[node->op->opcode],
                                  .attrs = attrs,
                                  .operands = operands,
                                  .operand_count = 2};
    return !thlo_has_quantized_values(node->op) &&
           thlo_would_accept(r->g, &kernel, result->dtype, thlo_dims_of(&shape)) &&
           thlo_replace_by_transpose(
               r, node, thlo_add_kernel(r->g, kernel, result->dtype, thlo_dims_of(&shape)), order);
}

bool thlo_rewrite_convolution_features_last(thlo_rewriter *r, thlo_node *node)
{
    const thlo_convolution_attrs *old = node->call->attrs;
    const thlo_dims shape = node->results[0]->shape;
    const size_t feature = (size_t)old->output_feature_dimension,
                 spatial = old->output_spatial_dimensions.count;
    const double pixels =
        (double)thlo_index_count((thlo_dims){shape.at + feature + 1, shape.count - feature - 1});
    if (!thlo_keep_kernel(node->operands[1]) || node->operands[0].array->constant || pixels <= 1 ||
        (double)shape.at[feature] < thlo_matmul_threshold(r->g->arena.ctx, LEAST_FEATURES))
        return false;
    thlo_convolution_attrs *attrs = THLO_MAKE_KEPT(r->g, thlo_convolution_attrs, 1);
    int64_t *middle = THLO_MAKE_KEPT(r->g, int64_t, spatial);
    thlo_axes order = {.count = 1, .at = {old->output_batch_dimension}};
    for (size_t i = 0; i < spatial; i++) {
        middle[i] = (int64_t)order.count;
        order.at[order.count++] = old->output_spatial_dimensions.at[i];
    }
    *attrs = *old;
    attrs->output_batch_dimension = 0;
    attrs->output_spatial_dimensions.at = middle;
    attrs->output_feature_dimension = (int64_t)order.count;
    order.at[order.count++] = (int64_t)feature;
    return replace_by_kernel(r, node, attrs, node->operands, &order);
}

bool thlo_rewrite_reduce_window_features_last(thlo_rewriter *r, thlo_node *node)
{
    thlo_graph *g = r->g;
    thlo_axes order;
    if (node->operand_count != 2 || node->needed ||
        !thlo_is_reordered(r, node->operands[0], &order))
        return false;
    thlo_reduce_window_attrs *attrs = THLO_MAKE_KEPT(g, thlo_reduce_window_attrs, 1);
    *attrs = *(const thlo_reduce_window_attrs *)node->call->attrs;
    /* The body meets a window's elements in the order of the dimensions, which must not change. */
    for (int64_t i = 0, last = -1; i < (int64_t)order.count; i++) {
        const int64_t axis = order.at[i];
        if (attrs->window_dimensions.at[axis] > 1 && axis < last)
            return false;
        last = attrs->window_dimensions.at[axis] > 1 ? axis : last;
    }
    attrs->window_dimensions.at = kept_in_order(g, attrs->window_dimensions.at, &order, 1);
    attrs->window_strides.at = kept_in_order(g, attrs->window_strides.at, &order, 1);
    attrs->base_dilations.at = kept_in_order(g, attrs->base_dilations.at, &order, 1);
    attrs->window_dilations.at = kept_in_order(g, attrs->window_dilations.at, &order, 1);
    attrs->padding.at = kept_in_order(g, attrs->padding.at, &order, 2);
    thlo_view operands[] = {thlo_view_permute(g, node->operands[0], thlo_dims_of(&order)),
                            node->operands[1]};
    return replace_by_kernel(r, node, attrs, operands, &order);
}
