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

static thlo_status prepare(thlo_program *program, const thlo_module *module, const char *entry,
                           thlo_diag *diag)
{
    THLO_TRY(thlo_verify(module, diag));
    THLO_TRY(thlo_entry_find(module, entry, &program->function, diag));
    const thlo_type *type = thlo_function_type(program->function);
    THLO_TRY(add_leaves(program, type->members, &program->inputs, diag));
    THLO_TRY(add_leaves(program, type->outputs, &program->outputs, diag));
    return thlo_check_runnable(program->function, diag);
}

thlo_status thlo_compile(const thlo_module *module, const char *entry, thlo_program **out,
                         thlo_diag *diag)
{
    *out = NULL;
    thlo_program *program = thlo_allocate(module->ctx, sizeof *program);
    if (!program)
        return thlo_out_of_memory(diag);
    *program = (thlo_program){.arena = {.ctx = module->ctx}};
    const thlo_status status = prepare(program, module, entry, diag);
    if (status == THLO_OK)
        *out = program;
    else
        thlo_program_free(program);
    return status;
}

void thlo_program_free(thlo_program *program)
{
    if (!program)
        return;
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

thlo_status thlo_run_on(thlo_program *program, thlo_machine *machine, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count)
{
    thlo_diag *diag = machine->diag;
    const thlo_string name = thlo_op_symbol(program->function);
    if (input_count != program->inputs.count)
        return thlo_fail(diag, THLO_BAD_INPUT, "@%.*s takes %zu inputs, but is given %zu",
                         THLO_SPAN(name), program->inputs.count, input_count);
    if (output_count != program->outputs.count)
        return thlo_fail(diag, THLO_USAGE, "@%.*s has %zu outputs, not %zu", THLO_SPAN(name),
                         program->outputs.count, output_count);
    for (size_t i = 0; i < input_count; i++)
        THLO_TRY(check_tensor(inputs[i], program->inputs.at[i], "argument", i, diag));
    return thlo_interpret(program, machine, inputs, outputs);
}

thlo_status thlo_run(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                     thlo_tensor **outputs, size_t output_count, thlo_diag *diag)
{
    const thlo_context *ctx = program->arena.ctx;
    thlo_machine machine = {.ctx = ctx, .diag = diag, .scratch = {.ctx = ctx}};
    const thlo_status status =
        thlo_run_on(program, &machine, inputs, input_count, outputs, output_count);
    thlo_arena_free(&machine.scratch);
    return status;
}
