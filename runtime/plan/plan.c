/* Runs the passes, and writes the graph's groups out as steps. */
#include "plan/steps.h"
#include "plan/trace.h"

typedef struct writer {
    thlo_graph *g;
    thlo_plan *plan;
    THLO_VECTOR(thlo_step) steps;
} writer;

static void raise_to(size_t *most, size_t value)
{
    *most = value > *most ? value : *most;
}

/* Its addresses are those of `operands`, of the node's results, and of any scratch. */
static thlo_step *add_step(writer *w, thlo_step_kind kind, const thlo_node *node,
                           const thlo_view *operands, size_t operand_count)
{
    const size_t count = operand_count + node->result_count + (kind == THLO_STEP_TUNED);
    thlo_address *addresses = THLO_KEEP(w->g, thlo_address, count);
    for (size_t k = 0; k < operand_count; k++)
        addresses[k] = thlo_address_of(operands[k]);
    for (size_t k = 0; k < node->result_count; k++)
        addresses[operand_count + k].slot = node->results[k]->buffer->slot;
    if (kind == THLO_STEP_TUNED)
        addresses[count - 1].slot = node->group->scratch->slot;
    raise_to(&w->plan->most_addresses, count);
    const thlo_step step = {kind, node->op, addresses, count, .fusion = NULL};
    THLO_APPEND(w->g, w->steps, step);
    return &w->steps.at[w->steps.count - 1];
}

static void set_shifts(writer *w, thlo_step *step, const thlo_node *node)
{
    thlo_shift *shifts = THLO_KEEP(w->g, thlo_shift, node->start_count);
    for (size_t i = 0; i < node->start_count; i++) {
        const thlo_start *start = &node->starts[i];
        shifts[i] = (thlo_shift){thlo_address_of(start->index), start->index.dtype, start->most,
                                 start->stride * (int64_t)node->results[0]->element_size};
    }
    step->shifts = shifts;
    step->shift_count = node->start_count;
}

static void write_copies(writer *w, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const size_t count = node->operand_count - node->start_count;
    for (size_t k = 0; k < count; k++) {
        const thlo_view from = node->operands[k];
        if (from.array->buffer == result->buffer)
            continue;
        thlo_stride *spans = THLO_KEEP(w->g, thlo_stride, from.rank);
        for (size_t i = 0; i < from.rank; i++)
            spans[i] =
                (thlo_stride){(size_t)from.dims[i], node->pieces[k].strides[i], from.strides[i]};
        thlo_copy *copy = THLO_KEEP(w->g, thlo_copy, 1);
        *copy = thlo_copy_prepare(spans, from.rank, result->element_size, w->g->isa);
        thlo_step *step = add_step(w, THLO_STEP_COPY, node, &from, 1);
        step->addresses[1].offset = node->pieces[k].offset * (ptrdiff_t)result->element_size;
        step->copy = copy;
        if (k + 1 == count)
            set_shifts(w, step, node);
    }
}

static void write_direct_map(writer *w, const thlo_node *node)
{
    thlo_view operands[THLO_MOST_SCALAR_OPERANDS];
    for (size_t k = 0; k < THLO_MOST_SCALAR_OPERANDS; k++)
        operands[k] = node->operands[k < node->operand_count ? k : 0];
    thlo_step *step = add_step(w, THLO_STEP_MAP, node, operands, THLO_MOST_SCALAR_OPERANDS);
    step->operation = node->operation;
    step->element_count = node->results[0]->count;
}

static void write_plain(writer *w, const thlo_node *node)
{
    const thlo_op *op = node->op;
    thlo_step *step = add_step(w, THLO_STEP_PLAIN, node, node->operands, node->operand_count);
    const thlo_value **values = THLO_KEEP(w->g, const thlo_value *, step->address_count);
    for (size_t k = 0; k < step->address_count; k++)
        values[k] = k < op->operand_count     ? op->operands[k]
                    : k < node->operand_count ? node->captured[k - op->operand_count]
                                              : &op->results[k - node->operand_count];
    step->attrs = node->attrs;
    step->values = values;
    if (op->region_count)
        raise_to(&w->plan->frame_size, op->parent->scope->value_count);
}

/* Targets are the indices of groups, until all steps are written. */
static void write_jump(writer *w, const thlo_node *node)
{
    const bool branches = node->kind == THLO_NODE_BRANCH;
    thlo_step *step =
        add_step(w, branches ? THLO_STEP_BRANCH : THLO_STEP_JUMP, node, node->operands, branches);
    step->dtype = branches ? node->operands[0].dtype : THLO_I1;
    step->targets = THLO_KEEP(w->g, size_t, node->target_count);
    step->target_count = node->target_count;
    for (size_t i = 0; i < node->target_count; i++)
        step->targets[i] = node->targets[i]->group->step;
}

static void set_fusion(writer *w, thlo_step *step, const thlo_group *group)
{
    step->fusion = thlo_build_fusion(w->g, group);
    raise_to(&w->plan->worker_size, step->fusion->worker_size);
}

static void write_group(writer *w, const thlo_group *group)
{
    const thlo_node *node = group->kernel ? group->kernel : group->last;
    thlo_step *step;
    switch (node->kind) {
    case THLO_NODE_MAP:
    case THLO_NODE_FOLD_ROWS:
    case THLO_NODE_ACCUMULATE:
    case THLO_NODE_LOOK_UP:
        if (node->direct)
            write_direct_map(w, node);
        else
            set_fusion(w, add_step(w, THLO_STEP_FUSION, node, NULL, 0), group);
        break;
    case THLO_NODE_PLACE:
        write_copies(w, node);
        break;
    case THLO_NODE_WINDOW:
        set_shifts(w, add_step(w, THLO_STEP_WINDOW, node, node->operands, 1), node);
        break;
    case THLO_NODE_TUNED:
        step = add_step(w, THLO_STEP_TUNED, node, node->operands, node->operand_count);
        step->fast = node->fast;
        if (group->kernel)
            set_fusion(w, step, group);
        break;
    case THLO_NODE_PLAIN:
        write_plain(w, node);
        break;
    case THLO_NODE_BRANCH:
    case THLO_NODE_JUMP:
        write_jump(w, node);
        break;
    case THLO_NODE_LABEL:
    case THLO_NODE_JOIN:
        break;
    }
}

static void write_plan(thlo_graph *g, thlo_plan *plan)
{
    writer w = {.g = g, .plan = plan};
    size_t *first_steps = THLO_MAKE(g, size_t, g->steps.count);
    for (size_t i = 0; i < g->steps.count; i++) {
        first_steps[i] = w.steps.count;
        write_group(&w, g->steps.at[i]);
    }
    thlo_step *steps = THLO_KEEP(g, thlo_step, w.steps.count);
    for (size_t i = 0; i < w.steps.count; i++) {
        steps[i] = w.steps.at[i];
        const bool jumps = steps[i].kind == THLO_STEP_BRANCH || steps[i].kind == THLO_STEP_JUMP;
        for (size_t k = 0; jumps && k < steps[i].target_count; k++)
            steps[i].targets[k] = first_steps[steps[i].targets[k]];
    }
    thlo_slot_source *slots = THLO_KEEP(g, thlo_slot_source, g->buffers.count);
    for (size_t i = 0; i < g->buffers.count; i++)
        slots[i] = (thlo_slot_source){g->buffers.at[i]->constant, g->buffers.at[i]->offset};
    plan->steps = steps, plan->step_count = w.steps.count;
    plan->slots = slots, plan->slot_count = g->buffers.count;
    plan->input_count = g->inputs.count, plan->output_count = g->outputs.count;
    plan->arena_size = g->arena_size;
}

static thlo_status compile(thlo_graph *g, const thlo_region *body, const thlo_type *signature,
                           thlo_plan *plan)
{
    if (setjmp(g->escape))
        return g->failure;
    thlo_trace_entry(g, body, signature);
    thlo_fuse(g);
    thlo_assign_buffers(g);
    thlo_lay_out_arena(g);
    write_plan(g, plan);
    return THLO_OK;
}

thlo_status thlo_plan_new(const thlo_region *body, const thlo_type *signature, thlo_plan **out,
                          thlo_diag *diag)
{
    const thlo_context *ctx = body->module->ctx;
    thlo_plan *plan = thlo_allocate(ctx, sizeof *plan);
    *out = NULL;
    if (!plan)
        return thlo_out_of_memory(diag);
    *plan = (thlo_plan){
        .arena = {.ctx = ctx}, .pool = thlo_pool_of(ctx), .lock = PTHREAD_MUTEX_INITIALIZER};
    thlo_graph g = {.arena = {.ctx = ctx},
                    .kept = &plan->arena,
                    .diag = diag,
                    .isa = thlo_isa_of(ctx),
                    .workers = thlo_pool_workers(plan->pool)};
    const thlo_status status = compile(&g, body, signature, plan);
    thlo_arena_free(&g.arena);
    if (status == THLO_OK)
        *out = plan;
    else
        thlo_plan_free(plan);
    return status == THLO_UNSUPPORTED ? THLO_OK : status;
}
