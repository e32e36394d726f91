/* Runs the stages of planning in turn. docs/execution.md follows a small program through them. */
#include <string.h>

#include "plan/bind/bind.h"
#include "plan/rewrite.h"
#include "plan/stages.h"
#include "plan/trace/trace.h"

const char *const thlo_plan_stages[] = {"trace", "rewrite", "constants", "kernels", "hoist",
                                        "fuse",  "buffers", "steps",     NULL};

typedef struct planner {
    thlo_graph graph;
    thlo_plan *plan;
    thlo_plan_target target;
    thlo_draft draft;

    thlo_graph_builder *build;
    void *user;

    const char *shown; /* the stage to print and stop at, or NULL */
    thlo_text *listing;
} planner;

static bool shows(const planner *p, const char *stage)
{
    return p->shown && strcmp(p->shown, stage) == 0;
}

static void end_stage(planner *p, const char *stage)
{
    if (p->shown || p->graph.arena.ctx->checks_plans)
        thlo_check_draft(&p->draft, stage);
    if (shows(p, stage)) {
        thlo_print_draft(&p->draft, p->listing);
        thlo_give_up(&p->graph, THLO_OK);
    }
}

static thlo_status run_stages(planner *p)
{
    thlo_graph *g = &p->graph;
    thlo_draft *draft = &p->draft;
    jmp_buf escape;
    g->escape = &escape;
    if (setjmp(escape))
        return g->failure;
    g->block = THLO_MAKE(g, thlo_block, 1);
    p->build(g, p->user);
    thlo_choose_kernels(g, &p->target);
    thlo_copy_while_narrow(g);
    end_stage(p, "kernels");
    thlo_hoist(g);
    end_stage(p, "hoist");
    draft->grouping = thlo_fuse(g);
    end_stage(p, "fuse");
    draft->placement = thlo_assign_buffers(g, draft->grouping);
    end_stage(p, "buffers");
    draft->first_steps =
        thlo_write_steps(g, draft->grouping, draft->placement, p->target.isa, p->plan);
    draft->plan = p->plan;
    if (p->shown)
        end_stage(p, "steps");
    return THLO_OK;
}

static thlo_status make_plan(planner *p, const thlo_context *ctx, thlo_cache *cache,
                             thlo_plan **out, thlo_diag *diag)
{
    thlo_plan *plan = p->plan = thlo_allocate(ctx, sizeof *plan);
    *out = NULL;
    if (!plan)
        return thlo_out_of_memory(diag);
    *plan = (thlo_plan){.arena = {.ctx = ctx}, .pool = thlo_pool_of(ctx)};
    thlo_cache_start_lease(ctx, cache, &plan->cache);
    p->graph = (thlo_graph){
        .arena = {.ctx = ctx}, .terms = {.ctx = ctx}, .kept = &plan->arena, .diag = diag};
    p->target = (thlo_plan_target){thlo_isa_of(ctx), thlo_pool_workers(plan->pool), &plan->cache};
    p->draft.g = &p->graph;
    const thlo_status status = run_stages(p);
    p->graph.escape = NULL;
    thlo_arena_free(&p->graph.arena);
    thlo_arena_free(&p->graph.terms);
    if (status == THLO_OK && !p->shown)
        *out = plan;
    else
        thlo_plan_free(plan);
    return status;
}

thlo_status thlo_plan_of_graph(const thlo_context *ctx, thlo_graph_builder *build, void *user,
                               thlo_plan **out, thlo_diag *diag)
{
    return make_plan(&(planner){.build = build, .user = user}, ctx, NULL, out, diag);
}

typedef struct function_planner {
    planner planner;
    const thlo_region *body;
    const thlo_type *signature;
    thlo_plan_givens givens;
    const thlo_tracer *caller; /* if it is planned for the calls of another plan */
} function_planner;

static void build_from_function(thlo_graph *g, void *user)
{
    function_planner *f = user;
    planner *p = &f->planner;
    thlo_callees callees = {.arena = &g->arena, .owner = p->plan};
    const thlo_open_call entry = {f->body, f->caller ? f->caller->calls : NULL};
    thlo_tracer tracer = {
        .g = g, .givens = &f->givens, .callees = &callees, .calls = &entry, .unrolling = 1};
    if (f->caller) {
        tracer.callees = f->caller->callees;
        tracer.depth = tracer.first_depth = f->caller->depth;
    } else {
        thlo_survey_calls(g, f->body, &callees);
    }
    thlo_trace_entry(&tracer, f->body, f->signature);
    end_stage(p, "trace");
    thlo_rewrite_graph(g, shows(p, "rewrite") ? p->listing : NULL);
    end_stage(p, "rewrite");
    thlo_precompute(g, &p->target);
    end_stage(p, "constants");
}

/* Sets *reason if the function is one for the interpreter. */
static thlo_status plan_function(function_planner *f, const thlo_plan_givens *givens,
                                 thlo_plan **out, const char **reason, thlo_diag *diag)
{
    f->givens = givens ? *givens : (thlo_plan_givens){0};
    f->planner.build = build_from_function, f->planner.user = f;
    const thlo_context *ctx = f->body->module->ctx;
    const thlo_status status = make_plan(&f->planner, ctx, f->givens.store, out, diag);
    *reason = status == THLO_UNSUPPORTED ? f->planner.graph.reason : NULL;
    if (status == THLO_NO_MEMORY && ctx->met_memory_limit && !f->caller) {
        *reason = "its plan needs more than the limit on all memory (max-memory)";
        if (diag)
            diag->out_of_memory = false;
    }
    return *reason ? THLO_OK : status;
}

thlo_status thlo_plan_new(const thlo_region *body, const thlo_type *signature,
                          const thlo_plan_givens *givens, thlo_plan **out, const char **reason,
                          thlo_diag *diag)
{
    return plan_function(&(function_planner){.body = body, .signature = signature}, givens, out,
                         reason, diag);
}

thlo_plan *thlo_plan_callee(const thlo_tracer *caller, const thlo_region *body)
{
    function_planner *f = THLO_MAKE(caller->g, function_planner, 1);
    *f = (function_planner){
        .body = body, .signature = thlo_function_type(body->owner), .caller = caller};
    const thlo_plan_givens givens = {.store = caller->givens->store,
                                     .refined = caller->givens->refined};
    const char *reason;
    thlo_plan *plan, *owner = caller->callees->owner;
    thlo_ensure(caller->g, plan_function(f, &givens, &plan, &reason, caller->g->diag));
    if (plan)
        plan->next_callee = owner->next_callee, owner->next_callee = plan;
    return plan;
}

thlo_status thlo_plan_print(const thlo_region *body, const thlo_type *signature,
                            const thlo_plan_givens *givens, const char *stage, thlo_text *out,
                            const char **reason, thlo_diag *diag)
{
    function_planner f = {{.shown = stage, .listing = out}, body, signature, {0}, NULL};
    thlo_plan *none;
    return plan_function(&f, givens, &none, reason, diag);
}
