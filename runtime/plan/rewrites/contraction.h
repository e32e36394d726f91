/* What the rewrites of dots and convolutions share. */
#ifndef THLO_PLAN_REWRITES_CONTRACTION_H
#define THLO_PLAN_REWRITES_CONTRACTION_H

#include "fast/matmul/dot.h"
#include "plan/rewrite.h"

/* What a kernel would be asked, for operands that are not constant. It is made in `arena`. */
thlo_request thlo_request_for(thlo_graph *g, thlo_arena *arena, const thlo_proposal *kernel,
                              thlo_dtype dtype, thlo_dims shape);

/* Whether the kernel takes its operands as they lie, to give such a result. */
bool thlo_would_accept(thlo_graph *g, const thlo_proposal *kernel, thlo_dtype dtype,
                       thlo_dims shape);

/* Whether the node is a dot_general of two operands whose views hold their very values. If so, it
 * gives the loops, without types. */
bool thlo_loops_of_dot(thlo_graph *g, const thlo_node *node, thlo_matmul_problem *out);

/* The loops of a dot as one shape, and views of that shape. Looking back through a reshape may
 * split a loop, in all the views at once:
 *
 *     w: [8, 64] made from q: [8, 2, 32] * scale: [8, 2, 1]   =>   the depth 64 becomes [2, 32] */
enum { THLO_MOST_SPACE_VIEWS = 48 };
enum { THLO_SPACE_LHS, THLO_SPACE_RHS, THLO_SPACE_RESULT }; /* the first views */

typedef struct thlo_space {
    thlo_graph *g;
    size_t count;
    thlo_view views[THLO_MOST_SPACE_VIEWS];
} thlo_space;

/* False if the node is no such dot as above. */
bool thlo_start_space(thlo_graph *g, const thlo_node *node, thlo_space *out);

/* The array of view `from` holds the elements of `inner`, in row-major order. Adds the view that
 * reads the same from the array of `inner`, and sets *added to its index. */
bool thlo_look_back(thlo_space *space, size_t from, thlo_view inner, size_t *added);

/* The strides of a view, in memory that outlives the plan. */
const int64_t *thlo_kept_strides(thlo_graph *g, thlo_view view);

/* Whether the view is a transpose of all of an array that a rewrite has made; and in what order
 * its dimensions lie in memory. */
bool thlo_is_reordered(const thlo_rewriter *r, thlo_view view, thlo_axes *order);

/* `made` has the dimensions of the node's result in `order`. Returns true. */
bool thlo_replace_by_transpose(thlo_rewriter *r, const thlo_node *node, thlo_view made,
                               const thlo_axes *order);

/* A convolution uses each weight many times, so a kernel that is widened or dequantized from
 * constants is best made, and packed, ahead of time. Returns whether it will be a constant. */
bool thlo_keep_kernel(thlo_view kernel);

/* The values that a view of quantized elements stands for, in the expressed type; and the reverse.
 * Both round as the plain kernels do. */
thlo_view thlo_add_dequantize(thlo_graph *g, thlo_view stored, const thlo_quant *quant);
thlo_view thlo_add_quantize(thlo_graph *g, thlo_view values, thlo_element element);

thlo_rewrite_fn thlo_rewrite_dot_general_decoded_weights, thlo_rewrite_dot_general_in_bands;

#endif
