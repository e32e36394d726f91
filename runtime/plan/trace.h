/* Tracing: walking a function's ops with views in place of values, to build its graph. */
#ifndef THLO_PLAN_TRACE_H
#define THLO_PLAN_TRACE_H

#include "plan/graph.h"

/* An op that is being traced. */
typedef struct thlo_site {
    thlo_graph *g;
    const thlo_op *op;
    const void *attrs;
    thlo_view *frame; /* the values of its function, by id */
    const thlo_view *operands;
    thlo_view *results;
} thlo_site;

/* Sets the graph's inputs and outputs, and all between. */
void thlo_trace_entry(thlo_graph *g, const thlo_region *body, const thlo_type *signature);

/* Returns the views that the region gives. */
thlo_view *thlo_trace_region(thlo_graph *g, thlo_view *frame, const thlo_region *region,
                             const thlo_view *arguments);

/* Whether `region` works on scalars with fusable ops alone, so that it can be traced on whole
 * tensors of one shape by thlo_trace_lanes. */
bool thlo_region_is_lanewise(const thlo_region *region);
thlo_view *thlo_trace_lanes(const thlo_site *site, const thlo_region *region,
                            const thlo_view *arguments);

const void *thlo_attrs_of(thlo_graph *g, const thlo_op *op, thlo_arena *arena);

/* Each of these sets the results, or returns false if the op is not for it. */
bool thlo_trace_control(const thlo_site *site);
bool thlo_trace_shape(const thlo_site *site);
bool thlo_trace_elementwise(const thlo_site *site);
bool thlo_trace_compound(const thlo_site *site);
bool thlo_trace_gather(const thlo_site *site);
bool thlo_trace_reduce(const thlo_site *site);
bool thlo_trace_tuned(const thlo_site *site);
void thlo_trace_plain(const thlo_site *site);

/* trace_elementwise.c */
bool thlo_is_fusable(const thlo_op *op);
thlo_view thlo_add_convert(thlo_graph *g, thlo_view view, thlo_dtype to);
thlo_view thlo_add_scalar(thlo_graph *g, thlo_scalar scalar, const thlo_view *operands,
                          size_t count);

static inline thlo_dims thlo_result_shape(const thlo_site *site)
{
    return thlo_type_shape(site->op->results[0].type);
}

#endif
