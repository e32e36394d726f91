/* The public way to compile and run. */
#include "exec/program.h"

#include "exec/runnable.h"

static thlo_status add_leaves(thlo_program *program, thlo_types types, thlo_leaves *leaves,
                              thlo_diag *diag)
{
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        if (type->kind == THLO_TYPE_TUPLE)
            THLO_TRY(add_leaves(program, type->members, leaves, diag));
        else if (type->kind != THLO_TYPE_TENSOR && type->kind != THLO_TYPE_TOKEN)
            return thlo_op_fail(diag, program->function, THLO_UNSUPPORTED, NULL,
                                "an entry takes and gives only ranked tensors, tuples and tokens");
        else if (type->kind == THLO_TYPE_TENSOR && !THLO_PUSH(&program->arena, *leaves, type))
            return thlo_out_of_memory(diag);
    }
    return THLO_OK;
}

static thlo_status set_signature(thlo_program *program, const thlo_region *body, thlo_diag *diag)
{
    const thlo_type *declared = thlo_function_type(body->owner);
    if (declared) {
        program->signature = *declared;
        return THLO_OK;
    }
    const size_t inputs = body->argument_count, outputs = body->last->operand_count;
    const thlo_type **types = THLO_NEW(&program->arena, const thlo_type *, inputs + outputs);
    if (!types)
        return thlo_out_of_memory(diag);
    for (size_t i = 0; i < inputs + outputs; i++)
        types[i] = i < inputs ? body->arguments[i].type : body->last->operands[i - inputs]->type;
    program->signature = (thlo_type){.kind = THLO_TYPE_FUNCTION,
                                     .members = {types, inputs},
                                     .outputs = {types + inputs, outputs}};
    return THLO_OK;
}

static thlo_status prepare(thlo_program *program, const thlo_region *body, thlo_diag *diag)
{
    THLO_TRY(set_signature(program, body, diag));
    THLO_TRY(add_leaves(program, program->signature.members, &program->inputs, diag));
    THLO_TRY(add_leaves(program, program->signature.outputs, &program->outputs, diag));
    if (program->arena.ctx->reference)
        return THLO_OK;
    return thlo_plan_new(body, &program->signature, NULL, &program->plan, diag);
}

thlo_status thlo_program_of_region(const thlo_region *body, thlo_program **out, thlo_diag *diag)
{
    *out = NULL;
    thlo_program *program = thlo_allocate(body->module->ctx, sizeof *program);
    if (!program)
        return thlo_out_of_memory(diag);
    *program = (thlo_program){.arena = {.ctx = body->module->ctx},
                              .function = body->owner,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    const thlo_status status = prepare(program, body, diag);
    if (status == THLO_OK)
        *out = program;
    else
        thlo_program_free(program);
    return status;
}

thlo_status thlo_compile(const thlo_module *module, const char *entry, thlo_program **out,
                         thlo_diag *diag)
{
    const thlo_op *function;
    *out = NULL;
    THLO_TRY(thlo_verify(module, diag));
    THLO_TRY(thlo_entry_find(module, entry, &function, diag));
    THLO_TRY(thlo_check_runnable(function, diag));
    return thlo_program_of_region(function->regions[0], out, diag);
}

void thlo_program_free(thlo_program *program)
{
    if (!program)
        return;
    thlo_free_variants(program);
    thlo_plan_free(program->plan);
    pthread_mutex_destroy(&program->lock);
    thlo_arena_free(&program->arena);
    thlo_release(program->arena.ctx, program);
}

size_t thlo_program_input_count(const thlo_program *program)
{
    return program->inputs.count;
}

size_t thlo_program_output_count(const thlo_program *program)
{
    return program->outputs.count;
}

thlo_dtype thlo_program_input_dtype(const thlo_program *program, size_t index)
{
    return index < program->inputs.count ? program->inputs.at[index]->element.dtype : THLO_I1;
}

static bool suits(const thlo_type *found, const thlo_type *wanted)
{
    bool suited = found->element.dtype == wanted->element.dtype && found->rank == wanted->rank;
    for (size_t i = 0; suited && i < wanted->rank; i++) {
        const int64_t bound = wanted->bounds ? wanted->bounds[i] : THLO_DYNAMIC;
        suited = wanted->dims[i] == THLO_DYNAMIC ? bound == THLO_DYNAMIC || found->dims[i] <= bound
                                                 : found->dims[i] == wanted->dims[i];
    }
    return suited;
}

static thlo_status check_tensor(const thlo_tensor *tensor, const thlo_type *wanted,
                                const char *role, size_t index, thlo_diag *diag)
{
    if (!tensor)
        return thlo_fail(diag, THLO_USAGE, "%s %zu is NULL", role, index);
    if (suits(tensor->type, wanted))
        return THLO_OK;
    thlo_text text = {.ctx = tensor->ctx};
    thlo_text_type(&text, wanted);
    thlo_text_add(&text, ", but is ");
    thlo_text_type(&text, tensor->type);
    thlo_fail(diag, THLO_BAD_INPUT, "%s %zu should be %s", role, index, thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_BAD_INPUT;
}

thlo_status thlo_prepare_output(const thlo_context *ctx, const thlo_type *type, size_t index,
                                thlo_tensor **output, thlo_diag *diag)
{
    if (*output)
        return check_tensor(*output, type, "output", index, diag);
    const thlo_type stored = {.kind = THLO_TYPE_TENSOR,
                              .element = {.dtype = type->element.dtype},
                              .rank = type->rank,
                              .dims = type->dims};
    return thlo_tensor_create(ctx, &stored, NULL, output, diag);
}

/* Outputs that the caller has not given are made first, and taken back if the run fails. */
static thlo_status run_planned(const thlo_program *program, thlo_machine *machine,
                               thlo_tensor *const *inputs, thlo_tensor **outputs,
                               thlo_observer observer)
{
    const size_t count = program->outputs.count;
    thlo_tensor **staged = outputs;
    for (size_t i = 0; i < count && staged == outputs; i++)
        if (!outputs[i] &&
            !(staged = thlo_arena_copy(&machine->scratch, outputs, count * sizeof(void *))))
            return thlo_out_of_memory(machine->diag);
    thlo_status status = THLO_OK;
    for (size_t i = 0; i < count && status == THLO_OK; i++)
        status =
            thlo_prepare_output(machine->ctx, program->outputs.at[i], i, &staged[i], machine->diag);
    if (status == THLO_OK)
        status = thlo_plan_run(program->plan, machine, inputs, staged, observer);
    for (size_t i = 0; i < count; i++) {
        if (status == THLO_OK)
            outputs[i] = staged[i];
        else if (!outputs[i])
            thlo_tensor_free(staged[i]);
    }
    return status;
}

static thlo_status run_checked(thlo_program *program, thlo_machine *machine,
                               thlo_tensor *const *inputs, thlo_tensor **outputs,
                               thlo_observer observer)
{
    const thlo_program *planned = program->plan ? program : NULL;
    struct thlo_variant *loan = NULL;
    if (!planned && !machine->ctx->reference && thlo_function_type(program->function))
        THLO_TRY(thlo_borrow_variant(program, inputs, &loan, &planned, machine->diag));
    const thlo_status status = planned ? run_planned(planned, machine, inputs, outputs, observer)
                                       : thlo_interpret(program, machine, inputs, outputs);
    if (!planned && status == THLO_OK && observer.after_step)
        observer.after_step(observer.user, 0, program->function->name, program->function->line,
                            "interpreted");
    if (loan)
        thlo_return_variant(program, loan);
    return status;
}

static thlo_status check_call(const thlo_program *program, thlo_tensor *const *inputs,
                              size_t input_count, size_t output_count, thlo_diag *diag)
{
    const thlo_string name = thlo_op_symbol(program->function);
    if (input_count != program->inputs.count)
        return thlo_fail(diag, THLO_BAD_INPUT, "@%.*s takes %zu inputs, but is given %zu",
                         THLO_SPAN(name), program->inputs.count, input_count);
    if (output_count != program->outputs.count)
        return thlo_fail(diag, THLO_USAGE, "@%.*s has %zu outputs, not %zu", THLO_SPAN(name),
                         program->outputs.count, output_count);
    for (size_t i = 0; i < input_count; i++)
        THLO_TRY(check_tensor(inputs[i], program->inputs.at[i], "argument", i, diag));
    return THLO_OK;
}

thlo_status thlo_run_on(thlo_program *program, thlo_machine *machine, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count)
{
    THLO_TRY(check_call(program, inputs, input_count, output_count, machine->diag));
    return run_checked(program, machine, inputs, outputs, (thlo_observer){0});
}

thlo_status thlo_run_observed(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                              thlo_tensor **outputs, size_t output_count, thlo_step_fn *after_step,
                              void *user, thlo_diag *diag)
{
    THLO_TRY(check_call(program, inputs, input_count, output_count, diag));
    const thlo_context *ctx = program->arena.ctx;
    thlo_machine machine = {.ctx = ctx, .diag = diag, .scratch = {.ctx = ctx}};
    const thlo_status status =
        run_checked(program, &machine, inputs, outputs, (thlo_observer){after_step, user});
    thlo_arena_free(&machine.scratch);
    return status;
}

thlo_status thlo_run(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                     thlo_tensor **outputs, size_t output_count, thlo_diag *diag)
{
    return thlo_run_observed(program, inputs, input_count, outputs, output_count, NULL, NULL, diag);
}
