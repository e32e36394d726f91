/* Ops that only hand values about: calls are inlined, and tuples are resolved.
 *
 * Inlining can multiply a program's size: twenty functions that each call the next twice make a
 * million ops. So the size is worked out first. If it is too large, a function that is called from
 * several places gets a plan of its own, which each of its calls runs. */
#include "interpret/custom_call.h"
#include "interpret/stand_in.h"
#include "plan/trace/trace.h"

/* In ops, operands and results, with all calls inlined. */
enum { LARGEST_INLINED_PROGRAM = 1 << 18, ALWAYS_INLINED = 256 };

typedef struct thlo_callee {
    const thlo_region *body;
    size_t size, call_count;
    bool is_planned;
    thlo_plan *plan; /* NULL if it cannot be planned by itself */
} callee;

const thlo_region *thlo_called_body(const thlo_op *op)
{
    const thlo_op_info *info = &thlo_ops[op->opcode];
    if (thlo_tracings[op->opcode].planned_as != THLO_PLANNED_AS_TRACED)
        return NULL;
    for (size_t i = 0; i < info->attr_count; i++) {
        const thlo_attr_info *attr = &info->attrs[i];
        if (attr->form == THLO_AS_SYMBOL && !attr->list)
            return thlo_symbol_find(op, thlo_attr_find(op->attrs, attr)->text)->regions[0];
    }
    return NULL;
}

static callee *callee_of(thlo_graph *g, thlo_callees *all, const thlo_region *body)
{
    callee *found =
        thlo_map_find(&all->by_body, (thlo_string){(const char *)&body, sizeof(void *)});
    if (found)
        return found;
    found = thlo_ensure_memory(g, THLO_NEW(all->arena, callee, 1));
    found->body = body;
    const thlo_string key = {(const char *)&found->body, sizeof(void *)};
    *(void **)thlo_ensure_memory(g, thlo_map_slot(&all->by_body, all->arena, key)) = found;
    return found;
}

/* Stops counting a little past LARGEST_INLINED_PROGRAM. */
static size_t measure(thlo_graph *g, thlo_callees *all, const thlo_region *region, size_t depth)
{
    size_t size = 0;
    if (depth > g->arena.ctx->max_nesting)
        return 0;
    for (const thlo_op *op = region->first; op; op = op->next) {
        const thlo_region *body = thlo_called_body(op);
        callee *called = body ? callee_of(g, all, body) : NULL;
        if (called && !called->call_count++)
            called->size = measure(g, all, body, depth + 1);
        size += 1 + op->operand_count + op->result_count + (called ? called->size : 0);
        for (size_t i = 0; i < op->region_count && !called; i++)
            size += measure(g, all, op->regions[i], depth + 1);
        size = size > LARGEST_INLINED_PROGRAM ? LARGEST_INLINED_PROGRAM + 1 : size;
    }
    return size;
}

void thlo_survey_calls(thlo_graph *g, const thlo_region *entry, thlo_callees *all)
{
    all->are_too_large = measure(g, all, entry, 0) > LARGEST_INLINED_PROGRAM;
}

static bool are_static_tensors(thlo_types types)
{
    bool are = true;
    for (size_t i = 0; i < types.count; i++)
        are &= types.at[i]->kind == THLO_TYPE_TENSOR && thlo_type_is_static(types.at[i]);
    return are;
}

static bool passes_as_declared(const thlo_op *call, const thlo_type *signature)
{
    bool same = are_static_tensors(signature->members) && are_static_tensors(signature->outputs);
    for (size_t k = 0; k < call->operand_count; k++)
        same &= thlo_type_equal(call->operands[k]->type, signature->members.at[k]);
    for (size_t k = 0; k < call->result_count; k++)
        same &= thlo_type_equal(call->results[k].type, signature->outputs.at[k]);
    return same;
}

static void call_its_own_plan(const thlo_trace_site *site, callee *called)
{
    const bool fits = passes_as_declared(site->op, thlo_function_type(called->body->owner));
    if (fits && !called->is_planned) {
        called->plan = thlo_plan_callee(site->tracer, called->body);
        called->is_planned = true;
    }
    if (!fits || !called->plan)
        thlo_leave_to_interpreter(site->g, "it is too large to inline");
    thlo_kernel_call *call = thlo_trace_as_kernel(site, NULL)->call;
    call->callee = called->plan;
    call->note = "it is too large to inline, and has a plan of its own";
}

static bool trace_call(const thlo_trace_site *site)
{
    thlo_graph *g = site->g;
    thlo_tracer *tracer = site->tracer;
    const thlo_open_call call = {thlo_called_body(site->op), tracer->calls};
    callee *called = callee_of(g, tracer->callees, call.body);
    for (const thlo_open_call *outer = call.outer; outer; outer = outer->outer)
        if (outer->body == call.body)
            thlo_leave_to_interpreter(g, "it is recursive");
    if (tracer->callees->are_too_large && called->call_count > 1 && called->size > ALWAYS_INLINED) {
        call_its_own_plan(site, called);
        return true;
    }
    thlo_view *frame = THLO_MAKE(g, thlo_view, call.body->value_count);
    tracer->calls = &call;
    thlo_pass_on(site, thlo_trace_region(tracer, frame, call.body, site->operands));
    tracer->calls = call.outer;
    return true;
}

/* A call that breaks the rules of the op that it names is left to fail in the run. */
static bool trace_op_meant(const thlo_trace_site *site, thlo_op_finder *find)
{
    const thlo_op *meant;
    if (find(site->op, site->g->kept, &meant, NULL) == THLO_NO_MEMORY)
        thlo_ensure(site->g, thlo_out_of_memory(site->g->diag));
    if (meant)
        thlo_trace_one_op(site->tracer, site->frame, meant);
    return meant != NULL;
}

bool thlo_trace_func_call(const thlo_trace_site *site)
{
    return trace_call(site);
}

bool thlo_trace_composite(const thlo_trace_site *site)
{
    return trace_op_meant(site, thlo_op_for_composite) || trace_call(site);
}

bool thlo_trace_custom_call(const thlo_trace_site *site)
{
    if (!thlo_custom_call_is_identity(site->op))
        return trace_op_meant(site, thlo_op_for_custom_call);
    thlo_pass_on(site, site->operands);
    return true;
}

bool thlo_trace_tuple(const thlo_trace_site *site)
{
    site->results[0] = (thlo_view){.rank = site->op->operand_count, .members = site->operands};
    return true;
}

bool thlo_trace_get_tuple_element(const thlo_trace_site *site)
{
    const thlo_get_tuple_element_attrs *attrs = site->attrs;
    thlo_pass_on(site, site->operands[0].members + attrs->index);
    return true;
}
