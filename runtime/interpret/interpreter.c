#include "interpret/interpreter.h"

#include <string.h>

#include "interpret/fit.h"
#include "rules/rules.h"

void thlo_drop_all(thlo_tensor **tensors, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        thlo_tensor_free(tensors[i]);
        tensors[i] = NULL;
    }
}

static bool is_settled(const thlo_rules *r)
{
    bool settled = !thlo_op_has(r->op, THLO_TRAIT_CHECKED_AT_RUN);
    for (size_t i = 0; i < r->operand_types.count; i++)
        settled &= thlo_type_is_static(r->operand_types.at[i]);
    for (size_t i = 0; i < r->result_types.count; i++)
        settled &= thlo_type_is_static(r->result_types.at[i]);
    return settled;
}

/* Verification left open all that depends on a `?` or on an operand's contents. */
static thlo_status settle(thlo_rules *r, thlo_tensor *const *operands, thlo_diag *diag)
{
    const thlo_type **types = THLO_NEW(r->arena, const thlo_type *, r->operand_types.count);
    if (!types)
        return thlo_out_of_memory(diag);
    for (size_t i = 0; i < r->operand_types.count; i++)
        types[i] = operands[i]->type;
    r->operand_types.at = types;
    r->operand_values = operands;
    r->running = true;
    THLO_TRY(thlo_infer_op(r, diag));
    for (size_t i = 0; i < r->result_types.count; i++) {
        const thlo_type *found = r->result_types.at[i], *declared = r->op->results[i].type;
        if (thlo_type_is_shaped(found) && !thlo_type_is_static(found))
            return thlo_op_fail(diag, r->op, THLO_UNSUPPORTED, NULL,
                                "the shape of a result of %s does not follow from its inputs",
                                r->op->name);
        if (!thlo_shapes_agree(found, declared))
            return thlo_fail_misfit(r->op, found, declared, diag);
    }
    return THLO_OK;
}

static thlo_status run_kernel(thlo_call *call)
{
    const thlo_op *op = call->op;
    const thlo_kernel *kernel = &thlo_kernels[op->opcode];
    thlo_rules rules;
    thlo_rules_start(&rules, op, call->scratch);
    const thlo_machine *machine = call->frame->machine;
    rules.num_replicas = machine->num_replicas ? machine->num_replicas : 1;
    rules.num_partitions = machine->num_partitions ? machine->num_partitions : 1;
    if (!kernel->makes_results && !is_settled(&rules))
        THLO_TRY(settle(&rules, call->operands, call->diag));
    THLO_TRY(thlo_decode_op(&rules, &call->attrs, call->diag));
    for (size_t i = 0; i < op->result_count && !kernel->makes_results; i++)
        THLO_TRY(thlo_tensor_create(call->scratch->ctx, rules.result_types.at[i], NULL,
                                    &call->results[i], call->diag));
    THLO_TRY(kernel->run(call));
    for (size_t i = 0; i < op->result_count && kernel->makes_results; i++)
        THLO_TRY(thlo_check_fit(op, call->results[i], op->results[i].type, call->diag));
    return THLO_OK;
}

thlo_status thlo_eval_op(thlo_frame *frame, const thlo_op *op, thlo_tensor *const *operands,
                         thlo_tensor **results)
{
    thlo_machine *machine = frame->machine;
    const thlo_mark mark = thlo_arena_mark(&machine->scratch);
    thlo_call call = {.op = op,
                      .operands = operands,
                      .results = results,
                      .scratch = &machine->scratch,
                      .diag = machine->diag,
                      .random_streams = &machine->random_streams,
                      .apply = thlo_apply_region,
                      .frame = frame};
    for (size_t i = 0; i < op->result_count; i++)
        results[i] = NULL;
    const thlo_status status = run_kernel(&call);
    if (status != THLO_OK)
        thlo_drop_all(results, op->result_count);
    thlo_arena_rewind(&machine->scratch, mark);
    return status;
}

static void drop_unless_needed(thlo_frame *frame, const thlo_value *value, const thlo_op *after)
{
    if (!value->captured && value->region == after->parent &&
        (!value->last_user || value->last_user == after))
        thlo_drop_all(&frame->values[value->id], 1);
}

static thlo_status step(thlo_frame *frame, const thlo_op *op)
{
    thlo_machine *machine = frame->machine;
    thlo_arena *scratch = &machine->scratch;
    const thlo_mark mark = thlo_arena_mark(scratch);
    thlo_tensor **operands = THLO_NEW(scratch, thlo_tensor *, op->operand_count);
    if (!operands)
        return thlo_out_of_memory(machine->diag);
    for (size_t i = 0; i < op->operand_count; i++)
        operands[i] = frame->values[op->operands[i]->id];
    thlo_tensor **results = frame->values + (op->result_count ? op->results->id : 0);
    thlo_status status = thlo_eval_op(frame, op, operands, results);
    if (status == THLO_OK && !machine->kernel_depth)
        status =
            thlo_report_values(machine->options, op, operands, results, scratch, machine->diag);
    if (status == THLO_OK && !machine->kernel_depth)
        status = thlo_check_machine(machine);
    thlo_arena_rewind(scratch, mark);
    for (size_t i = 0; i < op->operand_count; i++)
        drop_unless_needed(frame, op->operands[i], op);
    for (size_t i = 0; i < op->result_count; i++)
        drop_unless_needed(frame, &op->results[i], op);
    return status;
}

thlo_status thlo_eval_region(thlo_frame *frame, const thlo_region *region,
                             thlo_tensor *const *arguments, thlo_tensor **results)
{
    thlo_machine *machine = frame->machine;
    if (machine->depth >= machine->ctx->max_nesting)
        return thlo_op_fail(machine->diag, region->owner, THLO_LIMIT, NULL,
                            "calls and regions nest past the limit of %zu levels",
                            machine->ctx->max_nesting);
    THLO_TRY(thlo_check_machine(machine));
    for (size_t i = 0; i < region->argument_count; i++)
        THLO_TRY(
            thlo_check_fit(region->owner, arguments[i], region->arguments[i].type, machine->diag));
    machine->depth++;
    for (size_t i = 0; i < region->argument_count; i++)
        frame->values[region->arguments[i].id] = thlo_tensor_share(arguments[i]);
    thlo_status status = THLO_OK;
    for (const thlo_op *op = region->first; op != region->last && status == THLO_OK; op = op->next)
        status = step(frame, op);
    for (size_t i = 0; i < region->last->operand_count && status == THLO_OK; i++)
        results[i] = thlo_tensor_share(frame->values[region->last->operands[i]->id]);

    for (size_t i = 0; i < region->argument_count; i++)
        thlo_drop_all(&frame->values[region->arguments[i].id], 1);
    for (const thlo_op *op = region->first; op; op = op->next)
        if (op->result_count)
            thlo_drop_all(&frame->values[op->results->id], op->result_count);
    machine->depth--;
    return status;
}

thlo_status thlo_eval_function(thlo_machine *machine, const thlo_op *function,
                               thlo_tensor *const *arguments, thlo_tensor **results)
{
    const thlo_region *body = function->regions[0];
    const thlo_mark mark = thlo_arena_mark(&machine->scratch);
    thlo_frame frame = {machine, THLO_NEW(&machine->scratch, thlo_tensor *, body->value_count)};
    const thlo_status status = frame.values ? thlo_eval_region(&frame, body, arguments, results)
                                            : thlo_out_of_memory(machine->diag);
    thlo_arena_rewind(&machine->scratch, mark);
    return status;
}

/* A kernel keeps its indices on the stack, which takes as much as this many levels of control. */
enum { KERNEL_LEVELS = 4 };

thlo_status thlo_apply_region(thlo_call *call, size_t region, thlo_tensor *const *arguments,
                              thlo_tensor *const *results)
{
    const thlo_region *body = call->op->regions[region];
    const size_t count = body->last->operand_count;
    const thlo_mark mark = thlo_arena_mark(call->scratch);
    thlo_tensor **returned = THLO_NEW(call->scratch, thlo_tensor *, count);
    thlo_frame frame = *call->frame;
    if (body->scope == body) /* an isolated region numbers its own values */
        frame.values = THLO_NEW(call->scratch, thlo_tensor *, body->value_count);
    if (!returned || (body->scope == body && !frame.values))
        return thlo_out_of_memory(call->diag);
    frame.machine->depth += KERNEL_LEVELS, frame.machine->kernel_depth++;
    thlo_status status = thlo_eval_region(&frame, body, arguments, returned);
    frame.machine->depth -= KERNEL_LEVELS, frame.machine->kernel_depth--;
    for (size_t i = 0; i < count && status == THLO_OK; i++)
        status = thlo_check_fit(call->op, returned[i], results[i]->type, call->diag);
    for (size_t i = 0; i < count && status == THLO_OK; i++)
        memmove(results[i]->data, returned[i]->data, thlo_tensor_bytes(results[i]));
    thlo_drop_all(returned, count);
    thlo_arena_rewind(call->scratch, mark);
    return status;
}
