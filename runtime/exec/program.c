/* The public way to compile. */
#include "exec/program.h"

#include "base/float_mode.h"
#include "exec/runnable.h"
#include "ir/kept.h"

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

/* `given` is NULL if nothing is to be bound. */
static thlo_status bind(thlo_program *program, const thlo_tensors *given, thlo_diag *diag)
{
    const thlo_leaves arguments = program->arguments;
    if (given && given->count != arguments.count)
        return thlo_fail(diag, THLO_BAD_INPUT, "@%.*s takes %zu inputs, but is given %zu",
                         THLO_SPAN(thlo_op_symbol(program->function)), arguments.count,
                         given->count);
    if (!(program->bound = THLO_NEW(&program->arena, thlo_tensor *, arguments.count)) ||
        (given && !(program->bound_data = THLO_NEW(&program->arena, const void *, given->count))))
        return thlo_out_of_memory(diag);
    for (size_t i = 0; i < arguments.count; i++) {
        if (given && given->at[i]) {
            THLO_TRY(thlo_check_tensor(given->at[i], arguments.at[i], "argument", i, diag));
            THLO_TRY(
                thlo_borrow_tensor(program->arena.ctx, given->at[i], &program->bound[i], diag));
            program->bound_data[i] = program->bound[i]->data;
        } else if (!THLO_PUSH(&program->arena, program->inputs, arguments.at[i])) {
            return thlo_out_of_memory(diag);
        }
    }
    return THLO_OK;
}

static thlo_status prepare(thlo_program *program, const thlo_region *body,
                           const thlo_tensors *bound, thlo_diag *diag)
{
    const thlo_type *type = &program->signature;
    thlo_arena *arena = &program->arena;
    THLO_TRY(set_signature(program, body, diag));
    THLO_TRY(thlo_add_leaves(arena, body->owner, type->members, &program->arguments, diag));
    THLO_TRY(thlo_add_leaves(arena, body->owner, type->outputs, &program->outputs, diag));
    THLO_TRY(bind(program, bound, diag));
    if (arena->ctx->reference)
        return THLO_OK;
    if (!(program->store = thlo_cache_new(arena->ctx)))
        return thlo_out_of_memory(diag);
    const thlo_plan_givens givens = {.bound = program->bound_data, .store = program->store};
    return thlo_plan_new(body, type, &givens, &program->plan, &program->reason, diag);
}

static thlo_status new_program(const thlo_region *body, const thlo_tensors *bound,
                               thlo_program **out, thlo_diag *diag)
{
    *out = NULL;
    thlo_program *program = thlo_allocate(body->module->ctx, sizeof *program);
    if (!program)
        return thlo_out_of_memory(diag);
    *program = (thlo_program){.arena = {.ctx = body->module->ctx}, .function = body->owner};
    const thlo_status status = prepare(program, body, bound, diag);
    if (status == THLO_OK)
        *out = program;
    else
        thlo_program_free(program);
    return status;
}

thlo_status thlo_program_of_region(const thlo_region *body, thlo_program **out, thlo_diag *diag)
{
    return new_program(body, NULL, out, diag);
}

static thlo_status compile(const thlo_module *module, const char *entry, const thlo_tensors *bound,
                           thlo_program **out, thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    const thlo_op *function;
    *out = NULL;
    THLO_TRY(thlo_verify(module, diag));
    THLO_TRY(thlo_entry_find(module, entry, &function, diag));
    THLO_TRY(thlo_check_runnable(function, diag));
    THLO_TRY(new_program(function->regions[0], bound, out, diag));
    (*out)->marked_devices = THLO_KEEPS_TARGETS ? thlo_marked_devices(*out) : 0;
    return THLO_OK;
}

thlo_status thlo_compile(const thlo_module *module, const char *entry, thlo_program **out,
                         thlo_diag *diag)
{
    return compile(module, entry, NULL, out, diag);
}

thlo_status thlo_compile_bound(const thlo_module *module, const char *entry,
                               thlo_tensor *const *inputs, size_t count, thlo_program **out,
                               thlo_diag *diag)
{
    return compile(module, entry, &(thlo_tensors){inputs, count}, out, diag);
}

void thlo_program_free(thlo_program *program)
{
    if (!program)
        return;
    thlo_free_invocations(program);
    thlo_free_plans(program);
    if (program->bound)
        thlo_drop_all(program->bound, program->arguments.count);
    thlo_arena_free(&program->arena);
    thlo_release(program->arena.ctx, program);
}

size_t thlo_program_input_count(const thlo_program *program)
{
    return program ? program->inputs.count : 0;
}

size_t thlo_program_output_count(const thlo_program *program)
{
    return program ? program->outputs.count : 0;
}

thlo_dtype thlo_program_input_dtype(const thlo_program *program, size_t index)
{
    return index < thlo_program_input_count(program) ? program->inputs.at[index]->element.dtype
                                                     : THLO_I1;
}
