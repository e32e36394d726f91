/* Rewrites: patterns that find a better way to compute a node's results. Each has a file in
 * rewrites/ and tests in tests/c/test_rewrites.c. The generator finds it by its name:
 *
 *     bool thlo_rewrite_<op>_<what>(thlo_rewriter *r, thlo_node *node)
 *     bool thlo_rewrite_any_<what>(thlo_rewriter *r, thlo_node *node)
 *
 * The first is offered each THLO_NODE_OP of that op, and the second every node that computes or
 * moves elements. Nodes come first to last, so a node's operands are final; rewrites come in the
 * order of their names, until one replaces a result. What a rewrite adds is not offered again.
 *
 * A rewrite looks back through `view.array->producer`, checks all that it relies on, and returns
 * whether it applied. It may add nodes, which come before `node`. What nothing reads is dropped. */
#ifndef THLO_PLAN_REWRITE_H
#define THLO_PLAN_REWRITE_H

#include "plan/graph.h"

typedef struct thlo_rewriter {
    thlo_graph *g;

    /* By id, for the arrays that there were at the start. */
    size_t old_array_count;
    size_t *read_counts;
    const thlo_view **replacements;
} thlo_rewriter;

typedef bool thlo_rewrite_fn(thlo_rewriter *r, thlo_node *node);

typedef struct thlo_rewrite {
    const char *name;
    thlo_opcode opcode; /* THLO_OP_UNKNOWN if it is for any node */
    thlo_rewrite_fn *apply;
} thlo_rewrite;

/* Generated; ends with a NULL name. */
extern const thlo_rewrite thlo_rewrites[];

/* Adds to `log`, unless that is NULL, a line for each time that a rewrite applies. */
void thlo_rewrite_graph(thlo_graph *g, thlo_text *log);

/* From here on, readers of result k get `view`, which has the same elements in row-major order. It
 * may have any shape and strides: a copy is made only for a reader whose strides cannot follow. */
void thlo_replace_result(thlo_rewriter *r, const thlo_node *node, size_t k, thlo_view view);

/* Offers a tuned kernel for a THLO_NODE_OP, to be tried after those offered before and ahead of the
 * op's own. Whatever the one that accepts does not read is dropped. The operands are copied. */
void thlo_propose(thlo_rewriter *r, thlo_node *node, thlo_proposal proposal);

/* A new node for a tuned kernel that gives one result. Should it decline even dense operands, the
 * function is interpreted. */
thlo_view thlo_add_kernel(thlo_graph *g, thlo_proposal proposal, thlo_dtype dtype, thlo_dims shape);

/* How many operands of nodes read the array, before rewriting. A hint of what is worth doing. */
size_t thlo_read_count(const thlo_rewriter *r, const thlo_array *array);

/* The map that makes the array of `view`, if it is of that kind and `view` reads its very dtype. */
const thlo_node *thlo_made_by_map(thlo_view view, thlo_map_kind kind);
const thlo_node *thlo_made_by_scalar(thlo_view view, thlo_scalar scalar);

/* Views hold only the storage type of a quantized tensor. */
bool thlo_has_quantized_values(const thlo_op *op);

#endif
