/* The public ways to run: from what the caller gives to a plan's or the interpreter's arguments.
 *
 * A tensor that is given as both an input and an output is donated. A plan made for just that
 * donation works in it. Failing that, the result is made elsewhere and copied there at the end. */
#include <string.h>

#include <tablehlo/steps.h>

#include "base/float_mode.h"
#include "exec/program.h"
#include "ir/kept.h"

/* The lists of one run. They are kept for the next, which then allocates nothing. */
typedef struct thlo_invocation {
    struct thlo_invocation *next;
    thlo_arena arena;
    thlo_tensor **arguments; /* the caller's inputs and the bound ones, in the function's order */
    thlo_tensor **cleaned;   /* NULL, or for an argument a copy without stray bits */
    thlo_tensor **results;   /* the caller's outputs, or new tensors */
    size_t *donors;          /* for each output, the argument whose memory it is */
    thlo_tensor *views, **viewed; /* of bare buffers */
} invocation;

static void free_invocation(invocation *call)
{
    thlo_arena arena = call->arena;
    thlo_arena_free(&arena);
}

void thlo_free_invocations(thlo_program *program)
{
    if (!thlo_lock(&program->idle_lock))
        return;
    for (invocation *call = program->idle, *next; call; call = next) {
        next = call->next;
        free_invocation(call);
    }
}

static invocation *new_invocation(const thlo_program *program)
{
    const size_t arguments = program->arguments.count, outputs = program->outputs.count;
    thlo_arena arena = {.ctx = program->arena.ctx};
    invocation lists = {0}, *call = THLO_NEW(&arena, invocation, 1);
    lists.arguments = THLO_NEW(&arena, thlo_tensor *, arguments);
    lists.cleaned = THLO_NEW(&arena, thlo_tensor *, arguments);
    lists.results = THLO_NEW(&arena, thlo_tensor *, outputs);
    lists.donors = THLO_NEW(&arena, size_t, outputs);
    lists.views = THLO_NEW(&arena, thlo_tensor, program->inputs.count + outputs);
    lists.viewed = THLO_NEW(&arena, thlo_tensor *, program->inputs.count + outputs);
    if (!call || !lists.arguments || !lists.cleaned || !lists.results || !lists.donors ||
        !lists.views || !lists.viewed) {
        thlo_arena_free(&arena);
        return NULL;
    }
    *call = lists;
    call->arena = arena;
    return call;
}

static invocation *take_invocation(thlo_program *program)
{
    invocation *call = thlo_lock(&program->idle_lock) ? program->idle : NULL;
    program->idle = call ? call->next : NULL;
    thlo_unlock(&program->idle_lock);
    return call ? call : new_invocation(program);
}

static void put_invocation_back(thlo_program *program, invocation *call)
{
    call->next = thlo_lock(&program->idle_lock) ? program->idle : NULL;
    program->idle = call;
    thlo_unlock(&program->idle_lock);
}

static thlo_status gather_arguments(const thlo_program *program, invocation *call,
                                    thlo_tensor *const *inputs, thlo_diag *diag)
{
    for (size_t i = 0, next = 0; i < program->arguments.count; i++) {
        if ((call->arguments[i] = program->bound[i]))
            continue;
        thlo_tensor *input = inputs[next];
        THLO_TRY(thlo_check_tensor(input, program->arguments.at[i], "argument", next++, diag));
        if (thlo_has_stray_bits(input))
            THLO_TRY(thlo_borrow_tensor(program->arena.ctx, input, &call->cleaned[i], diag));
        call->arguments[i] = call->cleaned[i] ? call->cleaned[i] : input;
    }
    return THLO_OK;
}

/* A set of addresses that may wrongly say yes. It spares comparing each output with each input. */
enum { FILTER_BITS_LOG = 13 };
typedef struct address_filter {
    uint8_t bytes[(1 << FILTER_BITS_LOG) / 8];
} address_filter;

static size_t filter_bit(const void *address)
{
    return (size_t)((uint64_t)(uintptr_t)address * 0x9E3779B97F4A7C15 >> (64 - FILTER_BITS_LOG));
}

static bool shares_memory(const thlo_tensor *a, const thlo_tensor *b)
{
    return a->data == b->data && a->count && b->count;
}

/* Finds the argument, if any, that `output` was also given as. A plan can only work in it if it is
 * that of one argument alone, with the same type; if not, the result is to be made elsewhere. */
static thlo_status find_donor(const thlo_program *program, invocation *call, size_t output,
                              thlo_diag *diag)
{
    const thlo_tensor *given = call->results[output];
    size_t sharers = 0, donor = THLO_NO_DONOR;
    for (size_t i = 0; i < program->arguments.count; i++) {
        if (!shares_memory(call->arguments[i], given))
            continue;
        if (program->bound[i])
            return thlo_fail(diag, THLO_USAGE, "output %zu would overwrite a bound input", output);
        sharers++, donor = i;
    }
    for (size_t i = 0; sharers && i < output; i++)
        if (call->donors[i] == donor)
            return thlo_fail(diag, THLO_USAGE, "outputs %zu and %zu are one tensor", i, output);
    if (sharers == 1 && thlo_type_equal(call->arguments[donor]->type, given->type))
        call->donors[output] = donor;
    else if (sharers)
        call->results[output] = NULL;
    return THLO_OK;
}

static thlo_status find_donors(const thlo_program *program, invocation *call, bool *any,
                               thlo_diag *diag)
{
    address_filter inputs = {0};
    for (size_t i = 0; i < program->arguments.count; i++) {
        const size_t bit = filter_bit(call->arguments[i]->data);
        inputs.bytes[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    for (size_t i = 0; i < program->outputs.count; i++) {
        call->donors[i] = THLO_NO_DONOR;
        const size_t bit = call->results[i] ? filter_bit(call->results[i]->data) : 0;
        if (call->results[i] && inputs.bytes[bit / 8] >> bit % 8 & 1)
            THLO_TRY(find_donor(program, call, i, diag));
        *any |= call->donors[i] != THLO_NO_DONOR;
    }
    return THLO_OK;
}

/* Runs the plan or, if there is none, the interpreter. */
static thlo_status run(const thlo_program *program, thlo_planned planned, thlo_machine *machine,
                       invocation *call)
{
    for (size_t i = 0; i < program->outputs.count; i++)
        if (call->donors[i] != (planned.donors ? planned.donors[i] : THLO_NO_DONOR))
            call->results[i] = NULL;
    if (!planned.plan) {
        THLO_TRY(thlo_interpret(program, machine, call->arguments, call->results));
        if (!machine->depth)
            thlo_report_step(machine->options, 0, program->function, "interpreted", planned.reason);
        return THLO_OK;
    }
    for (size_t i = 0; i < planned.outputs.count; i++) {
        if (thlo_type_is_static(planned.outputs.at[i]))
            THLO_TRY(thlo_prepare_output(machine->ctx, planned.outputs.at[i], i, &call->results[i],
                                         machine->diag));
        else
            call->results[i] = NULL; /* the plan makes it */
    }
    return thlo_plan_run(planned.plan, machine, call->arguments, call->results);
}

static thlo_status compute(thlo_program *program, thlo_machine *machine, invocation *call)
{
    bool donates = false;
    THLO_TRY(find_donors(program, call, &donates, machine->diag));
    if (machine->options && machine->options->value_watcher)
        return run(program, (thlo_planned){0}, machine, call);
    thlo_planned planned = {
        .plan = program->plan, .outputs = program->outputs, .reason = program->reason};
    struct thlo_variant *loan = NULL;
    if (program->plan ? donates : !machine->ctx->reference && thlo_function_type(program->function))
        THLO_TRY(thlo_borrow_variant(program, call->arguments, call->donors, &loan, &planned,
                                     machine->diag));
    const thlo_status status = run(program, planned, machine, call);
    if (loan)
        thlo_return_variant(program, loan);
    return status;
}

/* Copies the results that were made elsewhere into the tensors that the caller gave for them. */
static thlo_status copy_back(const invocation *call, thlo_tensor *const *outputs, size_t count,
                             thlo_diag *diag)
{
    for (size_t i = 0; i < count; i++)
        if (outputs[i] && outputs[i] != call->results[i])
            THLO_TRY(thlo_check_tensor(outputs[i], call->results[i]->type, "output", i, diag));
    for (size_t i = 0; i < count; i++)
        if (outputs[i] && outputs[i] != call->results[i])
            memcpy(outputs[i]->data, call->results[i]->data, thlo_tensor_bytes(outputs[i]));
    return THLO_OK;
}

static thlo_status invoke(thlo_program *program, thlo_machine *machine, invocation *call,
                          thlo_tensor *const *inputs, thlo_tensor **outputs)
{
    THLO_IN_OWN_FLOAT_MODE;
    const size_t count = program->outputs.count;
    const bool spreads = THLO_KEEPS_TARGETS && program->marked_devices > 1 && !machine->process;
    for (size_t i = 0; i < count; i++)
        call->results[i] = spreads ? NULL : outputs[i];
    thlo_status status = gather_arguments(program, call, inputs, machine->diag);
    if (status == THLO_OK)
        status = spreads ? thlo_run_on_devices(program, machine, inputs, call->results)
                         : compute(program, machine, call);
    if (status == THLO_OK)
        status = copy_back(call, outputs, count, machine->diag);
    for (size_t i = 0; i < count; i++) {
        if (status == THLO_OK && !outputs[i])
            outputs[i] = call->results[i];
        else if (outputs[i] != call->results[i])
            thlo_tensor_free(call->results[i]);
    }
    thlo_drop_all(call->cleaned, program->arguments.count);
    return status;
}

thlo_status thlo_run_on(thlo_program *program, thlo_machine *machine, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count)
{
    if (input_count != program->inputs.count)
        return thlo_fail(machine->diag, THLO_BAD_INPUT, "@%.*s takes %zu inputs, but is given %zu",
                         THLO_SPAN(thlo_op_symbol(program->function)), program->inputs.count,
                         input_count);
    if (output_count != program->outputs.count)
        return thlo_fail(machine->diag, THLO_USAGE, "@%.*s has %zu outputs, not %zu",
                         THLO_SPAN(thlo_op_symbol(program->function)), program->outputs.count,
                         output_count);
    invocation *call = take_invocation(program);
    if (!call)
        return thlo_out_of_memory(machine->diag);
    const thlo_status status = invoke(program, machine, call, inputs, outputs);
    put_invocation_back(program, call);
    return status;
}

static thlo_machine machine_for(const thlo_program *program, const thlo_run_options *options,
                                thlo_diag *diag)
{
    const thlo_context *ctx = program->arena.ctx;
    return (thlo_machine){.ctx = ctx, .options = options, .diag = diag, .scratch = {.ctx = ctx}};
}

thlo_status thlo_run_with(thlo_program *program, const thlo_run_options *options,
                          thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                          size_t output_count, thlo_diag *diag)
{
    thlo_machine machine = machine_for(program, options, diag);
    const thlo_status status =
        thlo_run_on(program, &machine, inputs, input_count, outputs, output_count);
    thlo_arena_free(&machine.scratch);
    return status;
}

thlo_status thlo_run(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                     thlo_tensor **outputs, size_t output_count, thlo_diag *diag)
{
    return thlo_run_with(program, NULL, inputs, input_count, outputs, output_count, diag);
}

typedef struct observer {
    thlo_step_fn *after_step;
    void *user;
} observer;

static void observe(void *user, size_t step, const thlo_op *op, const char *method,
                    const char *note)
{
    (void)note;
    const observer *o = user;
    o->after_step(o->user, step, op->name, op->line, method);
}

thlo_status thlo_run_observed(thlo_program *program, thlo_tensor *const *inputs, size_t input_count,
                              thlo_tensor **outputs, size_t output_count, thlo_step_fn *after_step,
                              void *user, thlo_diag *diag)
{
    const thlo_run_options options = {.step_watcher = after_step ? observe : NULL,
                                      .step_user = &(observer){after_step, user}};
    return thlo_run_with(program, &options, inputs, input_count, outputs, output_count, diag);
}

static thlo_status view_buffers(const thlo_program *program, invocation *call, void *const *buffers,
                                thlo_diag *diag)
{
    const size_t inputs = program->inputs.count;
    for (size_t i = 0; i < inputs + program->outputs.count; i++) {
        const thlo_type *type =
            i < inputs ? program->inputs.at[i] : program->outputs.at[i - inputs];
        thlo_tensor *view = call->viewed[i] = &call->views[i];
        *view = (thlo_tensor){.type = type, .data = buffers[i], .ctx = program->arena.ctx};
        if (!thlo_type_is_static(type) || !thlo_shape_count(thlo_type_shape(type), &view->count))
            return thlo_fail(diag, THLO_USAGE, "buffer %zu has no fixed size: pass tensors", i);
        const size_t alignment = thlo_dtypes[thlo_dtypes[type->element.dtype].part].size;
        if (!view->count)
            view->data = view;
        else if (!view->data || (uintptr_t)view->data & (alignment - 1))
            return thlo_fail(diag, THLO_USAGE, "buffer %zu is NULL, or not aligned to %zu bytes", i,
                             alignment);
    }
    return THLO_OK;
}

thlo_status thlo_run_buffers(thlo_program *program, const thlo_run_options *options,
                             void *const *buffers, size_t count, thlo_diag *diag)
{
    const size_t inputs = program->inputs.count, outputs = program->outputs.count;
    if (count != inputs + outputs)
        return thlo_fail(diag, THLO_USAGE, "%zu inputs and %zu outputs do not make %zu buffers",
                         inputs, outputs, count);
    invocation *call = take_invocation(program);
    if (!call)
        return thlo_out_of_memory(diag);
    thlo_machine machine = machine_for(program, options, diag);
    thlo_status status = view_buffers(program, call, buffers, diag);
    if (status == THLO_OK)
        status = invoke(program, &machine, call, call->viewed, call->viewed + inputs);
    thlo_arena_free(&machine.scratch);
    put_invocation_back(program, call);
    return status;
}
