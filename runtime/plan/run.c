/* Running a plan's steps. */
#include <string.h>

#include "plan/graph.h"
#include "plan/steps.h"
#include "rules/rules.h"

/* All the memory of one run. It is kept for the next, which then allocates nothing. */
typedef struct thlo_workspace {
    struct thlo_workspace *next;
    char *memory; /* the planned arena, and then each worker's tiles */
    char **slots;
    char *registers;
    void **pointers;      /* for one step's addresses */
    thlo_tensor *tensors; /* likewise */
    thlo_tensor **given, **made, **frame, **boxes;
    thlo_arena arena;   /* holds the lists above */
    thlo_arena scratch; /* for plain kernels */
} workspace;

typedef struct run {
    const thlo_plan *plan;
    workspace *space;
    thlo_machine *machine;
} run;

static void free_workspace(const thlo_context *ctx, workspace *space)
{
    thlo_arena_free(&space->arena);
    thlo_arena_free(&space->scratch);
    thlo_release(ctx, space->memory);
    thlo_release(ctx, space);
}

static void free_one_plan(thlo_plan *plan)
{
    for (workspace *space = thlo_lock(&plan->lock) ? plan->idle : NULL, *next; space;
         space = next) {
        next = space->next;
        free_workspace(plan->arena.ctx, space);
    }
    thlo_cache_end_lease(&plan->cache);
    thlo_arena_free(&plan->arena);
    thlo_release(plan->arena.ctx, plan);
}

void thlo_plan_free(thlo_plan *plan)
{
    for (thlo_plan *next; plan; plan = next) {
        next = plan->next_callee;
        free_one_plan(plan);
    }
}

static workspace *new_workspace(const thlo_plan *plan)
{
    const thlo_context *ctx = plan->arena.ctx;
    workspace *space = thlo_allocate(ctx, sizeof *space);
    if (!space)
        return NULL;
    *space = (workspace){.arena = {.ctx = ctx}, .scratch = {.ctx = ctx}};
    space->memory =
        thlo_allocate(ctx, plan->arena_size + thlo_pool_workers(plan->pool) * plan->worker_size);
    space->slots = THLO_NEW(&space->arena, char *, plan->slot_count);
    space->registers =
        thlo_arena_copy(&space->arena, plan->registers, plan->register_count * THLO_REGISTER_SIZE);
    space->pointers = THLO_NEW(&space->arena, void *, plan->most_addresses);
    space->tensors = THLO_NEW(&space->arena, thlo_tensor, plan->most_addresses);
    space->given = THLO_NEW(&space->arena, thlo_tensor *, plan->most_addresses);
    space->made = THLO_NEW(&space->arena, thlo_tensor *, plan->most_addresses);
    space->frame = THLO_NEW(&space->arena, thlo_tensor *, plan->frame_size);
    space->boxes = THLO_NEW(&space->arena, thlo_tensor *, plan->box_count + 1);
    if (!space->boxes || !space->memory || !space->slots || !space->registers || !space->pointers ||
        !space->tensors || !space->given || !space->made || !space->frame) {
        free_workspace(ctx, space);
        return NULL;
    }

    /* Loops compute on whole blocks, and so on the unused ends of tiles. */
    memset(space->memory + plan->arena_size, 0, thlo_pool_workers(plan->pool) * plan->worker_size);
    for (size_t i = 0; i < plan->slot_count; i++) {
        const thlo_slot_source source = plan->slots[i];
        space->slots[i] = source.constant ? (char *)source.constant : space->memory + source.offset;
    }
    return space;
}

static char *address(const run *r, const thlo_plan_step *step, size_t index)
{
    return thlo_resolve(r->space->slots, step->addresses[index]);
}

static void run_copy(const run *r, const thlo_plan_step *step)
{
    int64_t shift;
    memcpy(&shift, r->space->registers + step->shift, sizeof shift);
    if (shift >= 0)
        thlo_copy_run(step->copy, address(r, step, 1) + shift, address(r, step, 0), r->plan->pool);
}

static thlo_fusion_job job_of(const run *r, const thlo_plan_step *step)
{
    return (thlo_fusion_job){step->fusion, r->space->slots, r->space->memory + r->plan->arena_size,
                             r->plan->worker_size};
}

static void run_tuned(const run *r, const thlo_plan_step *step)
{
    void **pointers = r->space->pointers;
    for (size_t k = 0; k < step->address_count; k++)
        pointers[k] = address(r, step, k);
    const thlo_fusion_job job = job_of(r, step);
    const thlo_epilogue epilogue =
        step->fusion ? thlo_fusion_as_epilogue(&job, pointers[step->operand_count])
                     : (thlo_epilogue){0};
    const thlo_buffers buffers = {.operands = (const void *const *)pointers,
                                  .results = pointers + step->operand_count,
                                  .scratch = pointers[step->address_count - 1],
                                  .pool = r->plan->pool,
                                  .epilogue = step->fusion ? &epilogue : NULL};
    step->fast.run(step->fast.state, &buffers);
}

/* For a collective, whose rules read the size of the grid. */
static thlo_status check_now(const thlo_call *call)
{
    const thlo_machine *machine = call->frame->machine;
    thlo_rules rules;
    thlo_rules_start(&rules, call->op, call->scratch);
    rules.running = true;
    rules.operand_values = call->operands;
    rules.num_replicas = machine->num_replicas ? machine->num_replicas : 1;
    rules.num_partitions = machine->num_partitions ? machine->num_partitions : 1;
    return thlo_check_op(&rules, call->diag);
}

/* For an op that makes its own results, or whose shapes follow from its operands' contents. */
static thlo_status interpret(thlo_frame *frame, const thlo_op *op, const workspace *space,
                             thlo_tensor *const *results)
{
    THLO_TRY(thlo_eval_op(frame, op, space->given, space->made));
    for (size_t k = 0; k < op->result_count; k++)
        if (results[k]->count)
            memcpy(results[k]->data, space->made[k]->data, thlo_tensor_bytes(results[k]));
    thlo_drop_all(space->made, op->result_count);
    return THLO_OK;
}

static thlo_status run_callee(const thlo_plan_step *step, const thlo_call *call)
{
    thlo_machine *machine = call->frame->machine;
    if (machine->depth >= machine->ctx->max_nesting)
        return thlo_op_fail(machine->diag, step->op, THLO_LIMIT, NULL,
                            "calls and regions nest past the limit of %zu levels",
                            machine->ctx->max_nesting);
    return thlo_plan_run(step->callee, machine, call->operands, call->results);
}

static thlo_status run_plain(const run *r, const thlo_plan_step *step)
{
    const thlo_op *op = step->op;
    const workspace *space = r->space;
    thlo_machine *machine = r->machine;
    const size_t first_result = step->address_count - op->result_count;
    for (size_t k = 0; k < step->address_count; k++) {
        const thlo_type *type = step->values[k]->type;
        const size_t count =
            thlo_type_is_shaped(type) ? thlo_index_count(thlo_type_shape(type)) : 0;
        space->tensors[k] = (thlo_tensor){type, address(r, step, k), count, machine->ctx, 0};
        space->given[k] = &space->tensors[k];
    }
    for (size_t k = op->operand_count; k < first_result; k++)
        space->frame[step->values[k]->id] = space->given[k];

    thlo_frame frame = {machine, space->frame};
    thlo_call call = {.op = op,
                      .attrs = step->attrs,
                      .operands = space->given,
                      .results = space->given + first_result,
                      .scratch = &machine->scratch,
                      .diag = machine->diag,
                      .apply = thlo_apply_region,
                      .frame = &frame};
    if (step->callee)
        return run_callee(step, &call);
    const thlo_kernel *kernel = &thlo_kernels[op->opcode];
    const thlo_mark mark = thlo_arena_mark(&machine->scratch);
    const bool checks = thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN);
    const bool in_place =
        !kernel->makes_results && (!checks || thlo_op_has(op, THLO_TRAIT_COMMUNICATES));
    thlo_status status = in_place && checks ? check_now(&call) : THLO_OK;
    if (status == THLO_OK)
        status = in_place ? kernel->run(&call) : interpret(&frame, op, space, call.results);
    thlo_arena_rewind(&machine->scratch, mark);
    for (size_t k = op->operand_count; k < first_result; k++)
        space->frame[step->values[k]->id] = NULL;
    return status;
}

static thlo_status run_op(const run *r, const thlo_plan_step *step)
{
    const workspace *space = r->space;
    r->machine->depth += step->depth;
    const thlo_status status = step->kind == THLO_RUN_PLAIN
                                   ? run_plain(r, step)
                                   : thlo_run_interpreted(step, space->slots, space->boxes,
                                                          &(thlo_frame){r->machine, space->frame});
    r->machine->depth -= step->depth;
    return status;
}

static thlo_status run_step(const run *r, const thlo_plan_step *step, size_t *next)
{
    thlo_fusion_job job;
    switch (step->kind) {
    case THLO_RUN_FUSION:
        job = job_of(r, step);
        thlo_fusion_run(&job, r->plan->pool);
        break;
    case THLO_RUN_DIRECT:
        *next = thlo_run_instructions(r->plan->code, step->first_instruction, r->space->registers,
                                      r->space->slots);
        break;
    case THLO_RUN_COPY:
        run_copy(r, step);
        break;
    case THLO_RUN_TUNED:
        run_tuned(r, step);
        break;
    case THLO_RUN_PLAIN:
    case THLO_RUN_INTERPRETED:
        return run_op(r, step);
    }
    return THLO_OK;
}

const char *thlo_method_of(const thlo_plan_step *step)
{
    static const char *const names[] = {
        [THLO_RUN_FUSION] = "fused",  [THLO_RUN_COPY] = "copy",
        [THLO_RUN_TUNED] = "tuned",   [THLO_RUN_PLAIN] = "plain",
        [THLO_RUN_DIRECT] = "direct", [THLO_RUN_INTERPRETED] = "interpreted"};
    if (step->kind == THLO_RUN_PLAIN && step->callee)
        return "plan";
    return step->kind == THLO_RUN_TUNED && step->fusion ? "tuned+fused" : names[step->kind];
}

static thlo_status run_steps(const run *r)
{
    THLO_TRY(thlo_check_machine(r->machine));
    for (size_t next = 0; next < r->plan->step_count;) {
        const size_t index = next++;
        const thlo_plan_step *step = &r->plan->steps[index];
        THLO_TRY(run_step(r, step, &next));
        if (r->machine->options && !r->machine->depth) /* a plan within a step is part of it */
            thlo_report_step(r->machine->options, index, step->op, thlo_method_of(step),
                             step->note);
        THLO_TRY(thlo_check_machine(r->machine));
    }
    return THLO_OK;
}

static void swap_arenas(thlo_arena *a, thlo_arena *b)
{
    const thlo_arena first = *a;
    *a = *b, *b = first;
}

thlo_status thlo_plan_run(thlo_plan *plan, thlo_machine *machine, thlo_tensor *const *inputs,
                          thlo_tensor **outputs)
{
    workspace *space = thlo_lock(&plan->lock) ? plan->idle : NULL;
    plan->idle = space ? space->next : NULL;
    thlo_unlock(&plan->lock);
    if (!space && !(space = new_workspace(plan)))
        return thlo_out_of_memory(machine->diag);

    for (size_t i = 0; i < plan->input_count; i++)
        space->slots[i] = inputs[i]->data;
    for (size_t i = 0; i < plan->output_count; i++)
        space->slots[plan->input_count + i] = plan->output_boxes[i] ? NULL : outputs[i]->data;
    swap_arenas(&machine->scratch, &space->scratch);
    thlo_status status = run_steps(&(run){plan, space, machine});
    for (size_t i = 0; i < plan->output_count && status == THLO_OK; i++)
        if (plan->output_boxes[i])
            status =
                thlo_give_boxed_output(machine, space->boxes[plan->output_boxes[i]], &outputs[i]);
    thlo_drop_all(space->boxes, plan->box_count + 1);
    swap_arenas(&machine->scratch, &space->scratch);

    space->next = thlo_lock(&plan->lock) ? plan->idle : NULL;
    plan->idle = space;
    thlo_unlock(&plan->lock);
    return status;
}
