/* Takes a function, and gives its graph. This file walks the ops, and hands each to the code that
 * its row names. Small constants are computed on the way, and no work is added twice:
 *
 *     %t = transpose %x;  %n = negate %t;  %m = negate %t   =>   one map, on a view of %x
 */
#include "plan/trace/trace.h"

#include <string.h>

#include "rules/rules.h"

/* Inlining can multiply a program's size. Past this many ops and operands, it is interpreted. */
enum { MOST_WORK = 1 << 22 };

static void require(thlo_graph *g, bool condition, const char *reason)
{
    if (!condition)
        thlo_leave_to_interpreter(g, reason);
}

static void spend(thlo_tracer *tracer, size_t work)
{
    require(tracer->g, (tracer->work += work) < MOST_WORK, "it has too many ops once inlined");
}

static const char unknown_size[] = "a size is not known before the run";

const char *thlo_reason_to_box(const thlo_type *type)
{
    size_t count;
    if (type->kind == THLO_TYPE_TOKEN)
        return NULL;
    if (type->kind == THLO_TYPE_TUPLE)
        return thlo_type_is_static(type) ? NULL : unknown_size;
    if (type->kind == THLO_TYPE_TENSOR)
        return thlo_type_is_static(type) && thlo_shape_count(thlo_type_shape(type), &count)
                   ? NULL
                   : unknown_size;
    /* Bare scalars are arithmetic on sizes, which inference folds away where it can. */
    return type->kind == THLO_TYPE_ELEMENT ? unknown_size : "a value is no ranked tensor";
}

static void require_plannable(thlo_graph *g, const thlo_type *type)
{
    const char *reason = thlo_reason_to_box(type);
    require(g, !reason, reason);
}

void thlo_require_exact_dtypes(thlo_graph *g, const char *reason)
{
    require(g, g->arena.ctx->profile != THLO_PROFILE_HLO, reason);
}

/* Mixed precision and `?` let a value differ from the type that it is passed as. */
static void require_fit(thlo_graph *g, thlo_view view, const thlo_type *type)
{
    if (thlo_view_is_box(view)) {
        require(g, type->kind == THLO_TYPE_TUPLE || thlo_reason_to_box(type), THLO_READS_A_BOX);
        return;
    }
    require_plannable(g, type);
    if (type->kind == THLO_TYPE_TENSOR)
        require(g,
                view.array && view.dtype == type->element.dtype && view.rank == type->rank &&
                    (!view.rank || !memcmp(view.dims, type->dims, view.rank * sizeof(int64_t))),
                "a value is passed as another type than its own");
}

const void *thlo_attrs_of(thlo_graph *g, const thlo_op *op, thlo_arena *arena)
{
    const void *attrs = NULL;
    if (thlo_ops[op->opcode].attr_count) {
        thlo_rules rules;
        thlo_arena_rewind(&g->terms, (thlo_mark){0});
        thlo_rules_start(&rules, op, &g->terms);
        rules.attrs_arena = arena;
        thlo_ensure(g, thlo_decode_op(&rules, &attrs, g->diag));
    }
    return attrs;
}

bool thlo_give_if_empty(const thlo_trace_site *site)
{
    size_t count;
    if (!thlo_shape_count(thlo_result_shape(site), &count) || count)
        return false;
    site->results[0] =
        thlo_add_empty(site->g, site->op->results[0].type->element.dtype, thlo_result_shape(site));
    return true;
}

static bool trace_as_its_row_says(const thlo_trace_site *site)
{
    const thlo_tracing *tracing = &thlo_tracings[site->op->opcode];
    switch (tracing->planned_as) {
    case THLO_PLANNED_AS_IDENTITY:
        thlo_pass_on(site, site->operands);
        return true;
    case THLO_PLANNED_AS_VIEW:
        return thlo_trace_as_view(site);
    case THLO_PLANNED_AS_ELEMENTWISE:
        return thlo_trace_as_elementwise(site) || thlo_trace_as_broadcasting(site);
    case THLO_PLANNED_AS_TRACED:
        return tracing->trace(site);
    default:
        return false;
    }
}

/* Only a call can be traced with boxes going in or out. */
static const char *reason_to_interpret(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    const char *reason = NULL;
    for (size_t k = 0; k < op->result_count && !reason; k++)
        reason = thlo_reason_to_box(op->results[k].type);
    for (size_t k = 0; k < op->operand_count && !reason; k++)
        reason = thlo_view_is_box(site->operands[k]) ? THLO_READS_A_BOX : NULL;
    return reason && !thlo_called_body(op) ? reason : NULL;
}

static void trace_or_leave_to_kernel(const thlo_trace_site *site)
{
    if (!trace_as_its_row_says(site))
        thlo_trace_as_kernel(site, NULL);
    for (size_t k = 0; k < site->op->result_count; k++)
        require_fit(site->g, site->results[k], site->op->results[k].type);
}

/* Returns NULL; or else why the op cannot be traced, with all that it had added taken back. */
static const char *try_to_trace(const thlo_trace_site *site)
{
    thlo_graph *g = site->g;
    const thlo_tracer before = *site->tracer;
    thlo_block *const block = g->block;
    jmp_buf *const outer = g->escape;
    const size_t node_count = g->nodes.count;
    jmp_buf escape;
    if (!setjmp(escape)) {
        g->escape = &escape;
        trace_or_leave_to_kernel(site);
        g->escape = outer;
        return NULL;
    }
    g->escape = outer;
    if (g->failure != THLO_UNSUPPORTED || !g->reason || site->tracer->work >= MOST_WORK)
        thlo_give_up(g, g->failure);
    const char *reason = g->reason;
    const size_t work = site->tracer->work;
    *site->tracer = before;
    site->tracer->work = work;
    g->block = block, g->op = site->op, g->reason = NULL;
    if (g->nodes.count > node_count)
        g->nodes.count = node_count, g->known = (thlo_map){0};
    return reason;
}

void thlo_trace_one_op(thlo_tracer *tracer, thlo_view *frame, const thlo_op *op)
{
    thlo_graph *g = tracer->g;
    g->op = op;
    spend(tracer, 1 + op->operand_count + op->result_count);
    thlo_view *operands = THLO_MAKE(g, thlo_view, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        operands[i] = frame[op->operands[i]->id];

    const thlo_trace_site site = {.g = g,
                                  .op = op,
                                  .attrs = thlo_attrs_of(g, op, &g->arena),
                                  .frame = frame,
                                  .operands = operands,
                                  .results = frame + (op->result_count ? op->results->id : 0),
                                  .tracer = tracer};
    const char *reason = reason_to_interpret(&site);
    if (!reason && !(reason = try_to_trace(&site)))
        return;
    /* Inference may yet find the sizes, and then the function is planned again. */
    require(g, reason != unknown_size || tracer->givens->refined, reason);
    thlo_trace_as_kernel(&site, reason);
}

static thlo_view *given_by(thlo_graph *g, const thlo_view *frame, const thlo_region *region)
{
    thlo_view *given = THLO_MAKE(g, thlo_view, region->last->operand_count);
    for (size_t i = 0; i < region->last->operand_count; i++)
        given[i] = frame[region->last->operands[i]->id];
    return given;
}

thlo_view *thlo_trace_region(thlo_tracer *tracer, thlo_view *frame, const thlo_region *region,
                             const thlo_view *arguments)
{
    thlo_graph *g = tracer->g;
    const thlo_op *caller = g->op;
    require(g, tracer->depth++ < g->arena.ctx->max_nesting, "calls nest too deeply");
    for (size_t i = 0; i < region->argument_count; i++) {
        require_fit(g, arguments[i], region->arguments[i].type);
        frame[region->arguments[i].id] = arguments[i];
    }
    for (const thlo_op *op = region->first; op != region->last; op = op->next)
        thlo_trace_one_op(tracer, frame, op);
    tracer->depth--;
    g->op = caller;
    thlo_view *given = given_by(g, frame, region);
    for (size_t i = 0; i < region->last->operand_count && region->scope != region; i++)
        require(g, !thlo_view_is_box(given[i]), THLO_READS_A_BOX);
    return given;
}

/* The tensors at the two ends of the function. */
typedef struct ends {
    thlo_graph *g;
    const thlo_plan_givens *givens;
    THLO_VECTOR(thlo_view *) arguments;
    THLO_VECTOR(thlo_view) results;
} ends;

static thlo_view *add_inputs(ends *e, thlo_types types)
{
    thlo_graph *g = e->g;
    thlo_view *views = THLO_MAKE(g, thlo_view, types.count);
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        require_plannable(g, type);
        if (type->kind == THLO_TYPE_TUPLE) {
            views[i] =
                (thlo_view){.rank = type->members.count, .members = add_inputs(e, type->members)};
        } else if (type->kind == THLO_TYPE_TOKEN) {
            views[i] = thlo_add_empty(g, THLO_I1, (thlo_dims){(const int64_t[]){0}, 1});
        } else {
            const thlo_dtype dtype = type->element.dtype;
            const void *bound = e->givens->bound ? e->givens->bound[g->inputs.count] : NULL;
            views[i] = thlo_add_array(g, dtype, thlo_type_shape(type));
            THLO_APPEND(g, g->inputs, views[i].array);
            THLO_APPEND(g, e->arguments, &views[i]);
            if (!views[i].array->count)
                views[i] = thlo_add_empty(g, dtype, thlo_type_shape(type));
            else if (bound)
                views[i] = thlo_add_constant(g, dtype, thlo_type_shape(type), bound);
        }
    }
    return views;
}

static bool is_donated_to(const ends *e, size_t output)
{
    return e->givens->donors && e->givens->donors[output] != THLO_NO_DONOR &&
           e->g->outputs.at[output]->count;
}

/* A donated argument is what its output holds at the start, just as in a turn of a loop. */
static void add_outputs(ends *e, thlo_types types)
{
    thlo_graph *g = e->g;
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        if (type->kind == THLO_TYPE_TENSOR && !thlo_type_is_static(type) && e->givens->refined) {
            THLO_APPEND(g, g->outputs,
                        thlo_add_array(g, THLO_I1, (thlo_dims){(int64_t[]){0}, 1}).array);
            continue;
        }
        require_plannable(g, type);
        if (type->kind == THLO_TYPE_TUPLE)
            add_outputs(e, type->members);
        if (type->kind != THLO_TYPE_TENSOR)
            continue;
        thlo_array *output = thlo_add_array(g, type->element.dtype, thlo_type_shape(type)).array;
        THLO_APPEND(g, g->outputs, output);
        if (!is_donated_to(e, g->outputs.count - 1))
            continue;
        thlo_view *argument = e->arguments.at[e->givens->donors[g->outputs.count - 1]];
        thlo_node *start = thlo_add_node(g, THLO_NODE_LABEL, NULL, 0, 1);
        *argument = thlo_add_result(g, start, 0, argument->dtype, thlo_view_shape(*argument));
        argument->array->pinned = output;
    }
}

static void gather_results(ends *e, thlo_types types, const thlo_view *views)
{
    for (size_t i = 0; i < types.count; i++) {
        require_fit(e->g, views[i], types.at[i]);
        require(e->g, types.at[i]->kind == THLO_TYPE_TENSOR || !thlo_view_is_box(views[i]),
                "it returns a tuple that only the interpreter can hold");
        if (types.at[i]->kind == THLO_TYPE_TUPLE)
            gather_results(e, types.at[i]->members, views[i].members);
        else if (types.at[i]->kind == THLO_TYPE_TENSOR)
            THLO_APPEND(e->g, e->results, views[i]);
    }
}

/* A result may be read from a donated argument, so all are copied before one of those is assigned.
 * buffers.c makes most of the copies vanish. */
static void assign_outputs(ends *e)
{
    thlo_graph *g = e->g;
    thlo_view *results = e->results.at;
    for (size_t i = 0; i < e->results.count; i++)
        g->outputs.at[i]->box = results[i].array->box;
    for (size_t i = 0; i < e->results.count; i++)
        if (g->outputs.at[i]->count && !is_donated_to(e, i))
            thlo_add_copy(g, results[i]).array->pinned = g->outputs.at[i];
    for (size_t i = 0; i < e->results.count; i++)
        if (is_donated_to(e, i))
            results[i] = thlo_add_copy(g, results[i]);
    for (size_t i = 0; i < e->results.count; i++)
        if (is_donated_to(e, i))
            thlo_add_copy(g, results[i]).array->pinned = g->outputs.at[i];
}

void thlo_trace_entry(thlo_tracer *tracer, const thlo_region *body, const thlo_type *signature)
{
    thlo_graph *g = tracer->g;
    ends e = {.g = g, .givens = tracer->givens};
    g->op = body->last;
    thlo_view *frame = THLO_MAKE(g, thlo_view, body->value_count);
    const thlo_view *arguments = add_inputs(&e, signature->members);
    add_outputs(&e, signature->outputs);
    gather_results(&e, signature->outputs, thlo_trace_region(tracer, frame, body, arguments));
    assign_outputs(&e);
}
