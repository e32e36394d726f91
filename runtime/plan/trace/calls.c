/* Ops that only hand values about: calls are inlined, and tuples are resolved. */
#include "interpret/custom_call.h"
#include "plan/trace/trace.h"

static bool trace_call(const thlo_trace_site *site, const thlo_attr *name)
{
    const thlo_region *body = thlo_symbol_find(site->op, name->text)->regions[0];
    thlo_view *frame = THLO_MAKE(site->g, thlo_view, body->value_count);
    thlo_pass_on(site, thlo_trace_region(site->tracer, frame, body, site->operands));
    return true;
}

bool thlo_trace_func_call(const thlo_trace_site *site)
{
    const thlo_func_call_attrs *attrs = site->attrs;
    return trace_call(site, attrs->callee);
}

bool thlo_trace_composite(const thlo_trace_site *site)
{
    const thlo_composite_attrs *attrs = site->attrs;
    return trace_call(site, attrs->decomposition);
}

bool thlo_trace_custom_call(const thlo_trace_site *site)
{
    if (!thlo_custom_call_is_identity(site->op))
        return false;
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
