#include "exec/runnable.h"

#include "interpret/custom_call.h"
#include "plan/trace/trace.h"

typedef struct search {
    thlo_arena arena;
    thlo_diag *diag;
    thlo_map seen; /* by name */
    THLO_VECTOR(const thlo_op *) functions;
    bool serves_several_platforms;
} search;

static thlo_status reach(search *s, const thlo_op *function)
{
    void **seen = thlo_map_slot(&s->seen, &s->arena, thlo_op_symbol(function));
    if (!seen || (!*seen && !THLO_PUSH(&s->arena, s->functions, function)))
        return thlo_out_of_memory(s->diag);
    *seen = s;
    return THLO_OK;
}

/* `name` is a symbol, or an array of them. */
static thlo_status reach_named(search *s, const thlo_op *op, const thlo_attr *name)
{
    for (size_t i = 0; name->kind == THLO_ATTR_ARRAY && i < name->entries.count; i++)
        THLO_TRY(reach_named(s, op, name->entries.at[i].value));
    const thlo_op *callee =
        name->kind == THLO_ATTR_SYMBOL ? thlo_symbol_find(op, name->text) : NULL;
    if (!callee || !thlo_function_type(callee))
        return THLO_OK;
    if (!callee->regions[0]->first)
        return thlo_op_fail(s->diag, op, THLO_UNSUPPORTED, NULL, "@%.*s is declared without a body",
                            THLO_SPAN(name->text));
    return reach(s, callee);
}

static thlo_status reach_callees(search *s, const thlo_op *op)
{
    const thlo_op_info *info = &thlo_ops[op->opcode];
    for (size_t i = 0; i < info->attr_count; i++) {
        const thlo_attr *name = info->attrs[i].form == THLO_AS_SYMBOL
                                    ? thlo_attr_find(op->attrs, &info->attrs[i])
                                    : NULL;
        if (name)
            THLO_TRY(reach_named(s, op, name));
    }
    return THLO_OK;
}

static thlo_status check_sizes(const search *s, const thlo_op *op)
{
    const thlo_context *ctx = s->arena.ctx;
    for (size_t i = 0, count; i < op->result_count; i++) {
        const thlo_type *type = op->results[i].type;
        if (thlo_type_is_shaped(type) && thlo_type_is_static(type) &&
            !thlo_tensor_fits(ctx, type, &count))
            return thlo_op_fail(s->diag, op, THLO_LIMIT, NULL, THLO_TENSOR_TOO_LARGE,
                                ctx->max_tensor_bytes);
    }
    return THLO_OK;
}

static thlo_status check_region(search *s, const thlo_region *region)
{
    for (const thlo_op *op = region->first; op && op != thlo_region_terminator(region);
         op = op->next) {
        if (!thlo_kernels[op->opcode].run)
            return thlo_op_fail(s->diag, op, THLO_UNSUPPORTED, NULL, "%s has no kernel", op->name);
        if (op->opcode == THLO_OP_CUSTOM_CALL && !s->serves_several_platforms)
            THLO_TRY(thlo_check_target(op, s->diag));
        THLO_TRY(check_sizes(s, op));
        THLO_TRY(reach_callees(s, op));
        /* The regions of a call, such as a composite, only describe it. */
        for (size_t i = 0; i < op->region_count && !thlo_called_body(op); i++)
            THLO_TRY(check_region(s, op->regions[i]));
    }
    return THLO_OK;
}

/* JAX exports one program for several platforms by branching on an argument. The other platforms'
 * custom calls are never reached, so an unknown target is an error only if a run comes to it. */
static bool takes_platform_index(const thlo_op *function)
{
    const thlo_attr *all = thlo_entries_find(function->attrs, "arg_attrs");
    const thlo_attr *first =
        all && all->kind == THLO_ATTR_ARRAY && all->entries.count ? all->entries.at[0].value : NULL;
    const thlo_attr *name = first && first->kind == THLO_ATTR_DICTIONARY
                                ? thlo_entries_find(first->entries, "jax.global_constant")
                                : NULL;
    return name && name->kind == THLO_ATTR_STRING && thlo_string_is(name->text, "_platform_index");
}

thlo_status thlo_check_runnable(const thlo_op *function, thlo_diag *diag)
{
    search s = {.arena = {.ctx = function->parent->module->ctx}, .diag = diag};
    thlo_status status = reach(&s, function);
    for (size_t i = 0; i < s.functions.count && status == THLO_OK; i++) {
        s.serves_several_platforms |= takes_platform_index(s.functions.at[i]);
        status = check_region(&s, s.functions.at[i]->regions[0]);
    }
    thlo_arena_free(&s.arena);
    return status;
}
