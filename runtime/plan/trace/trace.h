/* Tracing: walking a function's ops with views in place of values, to build its graph.
 *
 * The `plan` column of an op's row says how it is traced. Where that takes code, the generator
 * finds it by its name, in this folder or among a dialect's kernels:
 *
 *     view         thlo_view thlo_rearrange_<op>(const thlo_trace_site *site)
 *     elementwise  thlo_view thlo_compute_<op>(const thlo_trace_site *site), or a scalar function
 *     traced       bool thlo_trace_<op>(const thlo_trace_site *site)
 *
 * `identity` passes the operands on. `kernel` leaves the op to a kernel, and so does code that
 * declines it. */
#ifndef THLO_PLAN_TRACE_TRACE_H
#define THLO_PLAN_TRACE_TRACE_H

#include "plan/circuits.h"
#include "plan/plan.h"

/* What is known of the functions that the entry reaches. The plans of callees share it. */
typedef struct thlo_callees {
    thlo_arena *arena;
    thlo_map by_body;
    bool are_too_large; /* to inline them all */
    thlo_plan *owner;   /* of the callees' plans */
} thlo_callees;

typedef struct thlo_open_call {
    const thlo_region *body;
    const struct thlo_open_call *outer;
} thlo_open_call;

/* The state of the walk. */
typedef struct thlo_tracer {
    thlo_graph *g;
    const thlo_plan_givens *givens;
    thlo_callees *callees;
    const thlo_open_call *calls; /* the functions that are being traced, the innermost first */
    size_t depth, first_depth;   /* of regions and calls; and that of this plan's own function */
    size_t work;                 /* ops, operands and results met so far */
    size_t unrolling; /* how many times the op at hand is traced for the loops around it */
} thlo_tracer;

/* An op that is being traced. */
typedef struct thlo_trace_site {
    thlo_graph *g;
    const thlo_op *op;
    const void *attrs;
    thlo_view *frame; /* the values of its function, by id */
    const thlo_view *operands;
    thlo_view *results;
    thlo_tracer *tracer;
} thlo_trace_site;

/* Gives the one result, which is not empty and has the elements of the first operand. A view
 * without an array declines. */
typedef thlo_view thlo_rearrange_fn(const thlo_trace_site *site);

/* Gives the one result, which is then converted to its declared dtype. The operands have one shape,
 * and none is empty or quantized. */
typedef thlo_view thlo_compute_fn(const thlo_trace_site *site);

/* Sets the results, or returns false to decline. */
typedef bool thlo_trace_fn(const thlo_trace_site *site);

typedef enum thlo_planned_as {
    THLO_PLANNED_AS_KERNEL,
    THLO_PLANNED_AS_IDENTITY,
    THLO_PLANNED_AS_VIEW,
    THLO_PLANNED_AS_ELEMENTWISE,
    THLO_PLANNED_AS_TRACED,
} thlo_planned_as;

typedef struct thlo_tracing {
    thlo_planned_as planned_as;
    thlo_rearrange_fn *rearrange;
    thlo_compute_fn *compute;
    thlo_trace_fn *trace;
} thlo_tracing;

/* Generated, by opcode. */
extern const thlo_tracing thlo_tracings[];

/* Sets the graph's inputs and outputs, and all between. */
void thlo_trace_entry(thlo_tracer *tracer, const thlo_region *body, const thlo_type *signature);

/* Sets the op's results in `frame`. */
void thlo_trace_one_op(thlo_tracer *tracer, thlo_view *frame, const thlo_op *op);

/* Returns the views that the region gives. */
thlo_view *thlo_trace_region(thlo_tracer *tracer, thlo_view *frame, const thlo_region *region,
                             const thlo_view *arguments);

/* takeover.c: for a branch whose blocks have just been closed by the jumps `exits`. */
void thlo_take_over_outer_arrays(thlo_graph *g, thlo_node *branch, thlo_node *const *exits);

/* extremes.c: maximum or minimum for the body of an argmax or an argmin, or THLO_SCALAR_NONE; and
 * whether each element of a view is known to be its own index along `axis`. */
thlo_scalar thlo_extreme_sought_by(thlo_graph *g, const thlo_circuit *body);
bool thlo_view_counts_along(thlo_view view, size_t axis);

const void *thlo_attrs_of(thlo_graph *g, const thlo_op *op, thlo_arena *arena);

/* Whether the op, with its types, becomes maps. */
bool thlo_is_fusable(const thlo_op *op);

/* For a scalar function that takes the op's attributes after its operands. */
thlo_view thlo_add_scalar_with_parameters(const thlo_trace_site *site, thlo_scalar scalar,
                                          const thlo_number *parameters, size_t count);

/* These return false if the op is not for them. */
bool thlo_trace_as_view(const thlo_trace_site *site);
bool thlo_trace_as_elementwise(const thlo_trace_site *site);
bool thlo_trace_as_broadcasting(const thlo_trace_site *site);

/* With a `reason`, or if it finds one, the op goes to the interpreter instead. */
thlo_node *thlo_trace_as_kernel(const thlo_trace_site *site, const char *reason);
#define THLO_READS_A_BOX "it reads a value that only the interpreter can hold"

/* Why a value of this type cannot be an array, a token or a tuple of those; or NULL. */
const char *thlo_reason_to_box(const thlo_type *type);

/* Under mixed precision the interpreter may give another dtype than the declared one, which a plan
 * could not take over. Then this leaves the whole function to it. */
void thlo_require_exact_dtypes(thlo_graph *g, const char *reason);

/* calls.c */
const thlo_region *thlo_called_body(const thlo_op *op); /* NULL if the op is no call */
void thlo_survey_calls(thlo_graph *g, const thlo_region *entry, thlo_callees *all);

/* plan.c: a plan for a function that `caller` meets, or NULL if it is one for the interpreter. */
thlo_plan *thlo_plan_callee(const thlo_tracer *caller, const thlo_region *body);

static inline thlo_dims thlo_result_shape(const thlo_trace_site *site)
{
    return thlo_type_shape(site->op->results[0].type);
}

static inline void thlo_pass_on(const thlo_trace_site *site, const thlo_view *views)
{
    for (size_t k = 0; k < site->op->result_count; k++)
        site->results[k] = views[k];
}

/* Sets the op's one result and returns true if that has no elements. */
bool thlo_give_if_empty(const thlo_trace_site *site);

#endif
