/* Takes the groups and their buffers, and gives the steps that run them. A group is one step, but
 * for a copy, which is a step for each piece that is not in its place already, and a label. */
#include "plan/bind/bind.h"

typedef struct writer {
    thlo_graph *g;
    const thlo_binder *binder;
    thlo_plan *plan;
    THLO_VECTOR(thlo_plan_step) steps;
} writer;

static const thlo_buffer *buffer_of(const writer *w, const thlo_array *array)
{
    return w->binder->placement->buffer_of[array->id];
}

static size_t step_of(const writer *w, const thlo_node *node)
{
    return thlo_group_of(w->binder->grouping, node)->step;
}

static void raise_to(size_t *most, size_t value)
{
    *most = value > *most ? value : *most;
}

/* Its addresses are those of `operands`, of the node's results, and of any scratch. */
static thlo_plan_step *add_step(writer *w, thlo_plan_step_kind kind, const thlo_node *node,
                                const thlo_view *operands, size_t operand_count)
{
    const size_t count = operand_count + node->result_count + (kind == THLO_RUN_TUNED);
    thlo_address *addresses = THLO_MAKE_KEPT(w->g, thlo_address, count);
    for (size_t k = 0; k < operand_count; k++)
        addresses[k] = thlo_address_of(w->binder, operands[k]);
    for (size_t k = 0; k < node->result_count; k++)
        addresses[operand_count + k].slot = buffer_of(w, node->results[k])->slot;
    if (kind == THLO_RUN_TUNED)
        addresses[count - 1].slot = w->binder->placement->scratch_of[step_of(w, node)]->slot;
    raise_to(&w->plan->most_addresses, count);
    const thlo_plan_step step = {kind, node->op, addresses, count, .fusion = NULL};
    THLO_APPEND(w->g, w->steps, step);
    return &w->steps.at[w->steps.count - 1];
}

static void set_shifts(writer *w, thlo_plan_step *step, const thlo_node *node)
{
    thlo_shift *shifts = THLO_MAKE_KEPT(w->g, thlo_shift, node->start_count);
    for (size_t i = 0; i < node->start_count; i++) {
        const thlo_start *start = &node->starts[i];
        const thlo_view index = node->operands[node->operand_count - node->start_count + i];
        shifts[i] = (thlo_shift){thlo_address_of(w->binder, index), index.dtype, start->most,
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
        if (buffer_of(w, from.array) == buffer_of(w, result))
            continue;
        thlo_stride *spans = THLO_MAKE_KEPT(w->g, thlo_stride, from.rank);
        for (size_t i = 0; i < from.rank; i++)
            spans[i] =
                (thlo_stride){(size_t)from.dims[i], node->pieces[k].strides[i], from.strides[i]};
        thlo_copy *copy = THLO_MAKE_KEPT(w->g, thlo_copy, 1);
        *copy = thlo_copy_prepare(spans, from.rank, result->element_size, w->binder->isa);
        thlo_plan_step *step = add_step(w, THLO_RUN_COPY, node, &from, 1);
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
    thlo_plan_step *step = add_step(w, THLO_RUN_MAP, node, operands, THLO_MOST_SCALAR_OPERANDS);
    step->operation = thlo_plain_operation(node->function);
    step->element_count = node->results[0]->count;
}

static void write_plain(writer *w, const thlo_node *node)
{
    const thlo_op *op = node->op;
    thlo_plan_step *step = add_step(w, THLO_RUN_PLAIN, node, node->operands, node->operand_count);
    const thlo_value **values = THLO_MAKE_KEPT(w->g, const thlo_value *, step->address_count);
    for (size_t k = 0; k < step->address_count; k++)
        values[k] = k < op->operand_count     ? op->operands[k]
                    : k < node->operand_count ? node->call->captured[k - op->operand_count]
                                              : &op->results[k - node->operand_count];
    step->attrs = node->call->attrs;
    step->values = values;
    step->note = node->call->note;
    if (op->region_count)
        raise_to(&w->plan->frame_size, op->parent->scope->value_count);
}

/* Targets are the indices of groups, until all steps are written. */
static void write_jump(writer *w, const thlo_node *node)
{
    const bool branches = node->kind == THLO_NODE_BRANCH;
    thlo_plan_step *step =
        add_step(w, branches ? THLO_RUN_BRANCH : THLO_RUN_JUMP, node, node->operands, branches);
    step->dtype = branches ? node->operands[0].dtype : THLO_I1;
    step->targets = THLO_MAKE_KEPT(w->g, size_t, node->target_count);
    step->target_count = node->target_count;
    for (size_t i = 0; i < node->target_count; i++)
        step->targets[i] = step_of(w, node->targets[i]);
}

static void set_fusion(writer *w, thlo_plan_step *step, const thlo_group *group)
{
    step->fusion = thlo_build_fusion(w->binder, group);
    raise_to(&w->plan->worker_size, step->fusion->worker_size);
}

static void write_group(writer *w, const thlo_group *group)
{
    const thlo_node *node = group->kernel ? group->kernel : group->last;
    thlo_plan_step *step;
    switch (node->kind) {
    case THLO_NODE_MAP:
    case THLO_NODE_FOLD_ROWS:
    case THLO_NODE_ACCUMULATE:
    case THLO_NODE_LOOK_UP:
        if (node->direct)
            write_direct_map(w, node);
        else
            set_fusion(w, add_step(w, THLO_RUN_FUSION, node, NULL, 0), group);
        break;
    case THLO_NODE_PLACE:
        write_copies(w, node);
        break;
    case THLO_NODE_WINDOW:
        set_shifts(w, add_step(w, THLO_RUN_WINDOW, node, node->operands, 1), node);
        break;
    case THLO_NODE_TUNED:
        step = add_step(w, THLO_RUN_TUNED, node, node->operands, node->operand_count);
        step->fast = node->call->tuned;
        step->operand_count = node->operand_count;
        step->note = node->call->note;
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
    case THLO_NODE_OP:
    case THLO_NODE_LABEL:
    case THLO_NODE_JOIN:
        break;
    }
}

const size_t *thlo_write_steps(thlo_graph *g, const thlo_grouping *grouping,
                               const thlo_placement *placement, thlo_isa isa, thlo_plan *plan)
{
    const thlo_binder binder = {g, grouping, placement, isa,
                                THLO_MAKE(g, uint16_t, g->array_count)};
    writer w = {.g = g, .binder = &binder, .plan = plan};
    size_t *first_steps = THLO_MAKE(g, size_t, grouping->groups.count + 1);
    for (size_t i = 0; i < grouping->groups.count; i++) {
        first_steps[i] = w.steps.count;
        write_group(&w, grouping->groups.at[i]);
    }
    first_steps[grouping->groups.count] = w.steps.count;
    thlo_plan_step *steps = THLO_MAKE_KEPT(g, thlo_plan_step, w.steps.count);
    for (size_t i = 0; i < w.steps.count; i++) {
        steps[i] = w.steps.at[i];
        const bool jumps = steps[i].kind == THLO_RUN_BRANCH || steps[i].kind == THLO_RUN_JUMP;
        for (size_t k = 0; jumps && k < steps[i].target_count; k++)
            steps[i].targets[k] = first_steps[steps[i].targets[k]];
    }
    thlo_slot_source *slots = THLO_MAKE_KEPT(g, thlo_slot_source, placement->buffers.count);
    for (size_t i = 0; i < placement->buffers.count; i++)
        slots[i] = (thlo_slot_source){placement->buffers.at[i]->constant,
                                      placement->buffers.at[i]->offset};
    plan->steps = steps, plan->step_count = w.steps.count;
    plan->slots = slots, plan->slot_count = placement->buffers.count;
    plan->input_count = g->inputs.count, plan->output_count = g->outputs.count;
    plan->arena_size = placement->arena_size;
    return first_steps;
}
