/* Takes the groups and their buffers, and gives the steps that run them. A group is one step, but
 * for a copy, which is a step for each piece that is not in its place already. What is small, and
 * all control flow, goes to scalars.c, and a run of such groups is one direct step. */
#include "plan/bind/scalars.h"

typedef struct writer {
    thlo_graph *g;
    const thlo_binder *binder;
    thlo_scalar_writer scalars;
    size_t written_count; /* of the instructions, those that are in a step */
    thlo_plan *plan;
    THLO_VECTOR(thlo_plan_step) steps;
    thlo_box_use **latest_uses; /* by box */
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

static bool is_in_direct_step(const writer *w)
{
    return w->steps.count && w->steps.at[w->steps.count - 1].kind == THLO_RUN_DIRECT;
}

/* Puts the newest instructions into a direct step. A label needs one to fall out of, and that of a
 * loop a new one, where a run that has paused can go on. */
static void note_instructions(writer *w, const thlo_node *node)
{
    const size_t count = w->scalars.assembler.code.count;
    const bool is_label = node->kind == THLO_NODE_LABEL || node->kind == THLO_NODE_JOIN;
    if (node->block->top == node ||
        (!is_in_direct_step(w) && (is_label || count > w->written_count))) {
        const thlo_plan_step step = {THLO_RUN_DIRECT, node->op,
                                     .first_instruction = w->written_count};
        THLO_APPEND(w->g, w->steps, step);
    }
    w->written_count = count;
}

static void end_direct_step(writer *w)
{
    if (is_in_direct_step(w))
        thlo_assemble(
            &w->scalars.assembler,
            (thlo_machine_instruction){THLO_CODE_EXIT, .number = (uint32_t)w->steps.count});
    w->written_count = w->scalars.assembler.code.count;
}

/* Its addresses are those of `operands`, of the node's results, and of any scratch. */
static thlo_plan_step *add_step(writer *w, thlo_plan_step_kind kind, const thlo_node *node,
                                const thlo_view *operands, size_t operand_count)
{
    end_direct_step(w);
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

static void write_copies(writer *w, const thlo_node *node)
{
    const thlo_array *result = node->results[0];
    const size_t count = node->operand_count - node->start_count;
    for (size_t k = 0; k < count; k++) {
        const thlo_view from = node->operands[k];
        if (buffer_of(w, from.array) == buffer_of(w, result))
            continue;
        const bool is_small = thlo_write_small_piece(&w->scalars, node, k);
        const thlo_register shift = is_small ? 0 : thlo_write_shift(&w->scalars, node, k);
        note_instructions(w, node);
        if (is_small)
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
        step->shift = shift;
        thlo_keep_register(&w->scalars.assembler, shift);
    }
}

static void write_plain(writer *w, const thlo_node *node)
{
    const thlo_op *op = node->op;
    thlo_plan_step *step = add_step(w, THLO_RUN_PLAIN, node, node->operands, node->operand_count);
    const thlo_value **values = THLO_MAKE_KEPT(w->g, const thlo_value *, step->address_count);
    for (size_t k = 0; k < step->address_count; k++)
        values[k] =
            k < node->operand_count ? node->call->read[k] : &op->results[k - node->operand_count];
    step->attrs = node->call->attrs;
    step->values = values;
    step->callee = node->call->callee;
    step->depth = node->call->depth;
    step->note = node->call->note;
    if (op->region_count)
        raise_to(&w->plan->frame_size, op->parent->scope->value_count);
}

/* A box that is read from inside a loop is read again in the next turn. */
static void write_interpreted(writer *w, const thlo_node *node)
{
    thlo_graph *g = w->g;
    const thlo_kernel_call *call = node->call;
    thlo_plan_step *step =
        add_step(w, THLO_RUN_INTERPRETED, node, node->operands, node->operand_count);
    thlo_box_use *boxes = THLO_MAKE_KEPT(g, thlo_box_use, step->address_count);
    for (size_t k = 0; k < node->operand_count; k++) {
        const thlo_array *array = node->operands[k].array;
        if (!array->box)
            continue;
        if (w->latest_uses[array->box])
            w->latest_uses[array->box]->is_last = false;
        boxes[k] = (thlo_box_use){array->box, array->block == node->block};
        w->latest_uses[array->box] = &boxes[k];
    }
    bool gives_box = false;
    for (size_t k = 0; k < node->result_count; k++)
        gives_box |= (boxes[node->operand_count + k].box = node->results[k]->box) != 0;
    thlo_interpreted_op *interpreted = THLO_MAKE_KEPT(g, thlo_interpreted_op, 1);
    *interpreted = (thlo_interpreted_op){
        thlo_ensure_memory(g,
                           thlo_arena_copy(g->kept, call->read, call->read_count * sizeof(void *))),
        call->read_types, call->read_count, boxes,
        gives_box && thlo_kernels[node->op->opcode].makes_results};
    step->interpreted = interpreted;
    step->note = call->note;
    step->depth = call->depth;
    if (node->op->region_count)
        raise_to(&w->plan->frame_size, node->op->parent->scope->value_count);
}

static void keep_boxed_outputs(const writer *w)
{
    const thlo_graph *g = w->g;
    size_t *boxes = THLO_MAKE_KEPT(w->g, size_t, g->outputs.count);
    for (size_t i = 0; i < g->outputs.count; i++)
        if ((boxes[i] = g->outputs.at[i]->box) && w->latest_uses[boxes[i]])
            w->latest_uses[boxes[i]]->is_last = false;
    w->plan->output_boxes = boxes;
    w->plan->box_count = g->box_count;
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
        set_fusion(w, add_step(w, THLO_RUN_FUSION, node, NULL, 0), group);
        break;
    case THLO_NODE_PLACE:
        write_copies(w, node);
        break;
    case THLO_NODE_TUNED:
        step = add_step(w, THLO_RUN_TUNED, node, node->operands, node->operand_count);
        step->fast = node->call->tuned;
        step->operand_count = node->operand_count;
        step->note = node->call->note;
        if (group->kernel)
            set_fusion(w, step, group);
        break;
    case THLO_NODE_INTERPRETED:
        write_interpreted(w, node);
        break;
    case THLO_NODE_PLAIN:
        write_plain(w, node);
        break;
    default:
        break;
    }
}

const size_t *thlo_write_steps(thlo_graph *g, const thlo_grouping *grouping,
                               const thlo_placement *placement, thlo_isa isa, thlo_plan *plan)
{
    const thlo_binder binder = {g,
                                grouping,
                                placement,
                                isa,
                                THLO_MAKE(g, uint16_t, g->array_count),
                                THLO_MAKE(g, uint8_t, g->array_count)};
    writer w = {.g = g, .binder = &binder, .scalars = thlo_start_scalars(&binder), .plan = plan};
    w.latest_uses = THLO_MAKE(g, thlo_box_use *, g->box_count + 1);
    size_t *first_steps = THLO_MAKE(g, size_t, grouping->groups.count + 1);
    for (size_t i = 0; i < grouping->groups.count; i++) {
        first_steps[i] = w.steps.count;
        const thlo_group *group = grouping->groups.at[i];
        if (thlo_is_scalar_group(group)) {
            thlo_write_scalar_group(&w.scalars, group, first_steps);
            note_instructions(&w, group->last);
        } else {
            write_group(&w, group);
        }
    }
    end_direct_step(&w);
    first_steps[grouping->groups.count] = w.steps.count;
    thlo_plan_step *steps = THLO_MAKE_KEPT(g, thlo_plan_step, w.steps.count);
    for (size_t i = 0; i < w.steps.count; i++)
        steps[i] = w.steps.at[i];
    thlo_finish_assembly(&w.scalars.assembler, plan, steps, w.steps.count);
    thlo_slot_source *slots = THLO_MAKE_KEPT(g, thlo_slot_source, placement->buffers.count);
    for (size_t i = 0; i < placement->buffers.count; i++)
        slots[i] = (thlo_slot_source){placement->buffers.at[i]->constant,
                                      placement->buffers.at[i]->offset};
    keep_boxed_outputs(&w);
    plan->steps = steps, plan->step_count = w.steps.count;
    plan->slots = slots, plan->slot_count = placement->buffers.count;
    plan->input_count = g->inputs.count, plan->output_count = g->outputs.count;
    plan->arena_size = placement->arena_size;
    return first_steps;
}
