#include "interpret/user_targets.h"

#include <string.h>

#include <tablehlo/custom_calls.h>

#include "base/float_mode.h"
#include "interpret/interpreter.h"
#include "ir/attrs.h"

struct thlo_user_target {
    thlo_custom_call_fn *function;
    void *user;
};

typedef struct registry {
    thlo_arena arena;
    thlo_map targets;
} registry;

typedef THLO_VECTOR(thlo_tensor *) tensor_list;

struct thlo_custom_call {
    thlo_call *call;
    tensor_list inputs, outputs;
    const char *message; /* of a failure, or NULL */
};

static void release_registry(const thlo_context *ctx, void *state)
{
    thlo_arena_free(&((registry *)state)->arena);
    thlo_release(ctx, state);
}

static registry *registry_of(thlo_context *ctx)
{
    thlo_attachment *attached = &ctx->attached[THLO_ATTACHED_TARGETS];
    registry *found = attached->state;
    if (!found && (found = thlo_allocate(ctx, sizeof *found))) {
        *found = (registry){.arena = {.ctx = ctx}};
        attached->release = release_registry;
        attached->state = found;
    }
    return found;
}

thlo_status thlo_custom_call_register(thlo_context *ctx, const char *name,
                                      thlo_custom_call_fn *function, void *user, thlo_diag *diag)
{
    if (!name || !function)
        return thlo_fail(diag, THLO_USAGE, "a target needs a name and a function");
    registry *kept = registry_of(ctx);
    const thlo_user_target given = {function, user};
    void *target = kept ? thlo_arena_copy(&kept->arena, &given, sizeof given) : NULL;
    const char *key = target ? thlo_arena_string(&kept->arena, name, strlen(name)) : NULL;
    void **slot = key ? thlo_map_slot(&kept->targets, &kept->arena, thlo_string_of(key)) : NULL;
    if (!slot)
        return thlo_out_of_memory(diag);
    *slot = target;
    return THLO_OK;
}

const thlo_user_target *thlo_user_target_find(const thlo_context *ctx, thlo_string name)
{
    const registry *kept = ctx->attached[THLO_ATTACHED_TARGETS].state;
    return kept ? thlo_map_find(&kept->targets, name) : NULL;
}

static bool add_leaves(thlo_arena *arena, tensor_list *list, thlo_tensor *const *values,
                       size_t count)
{
    bool added = true;
    for (size_t i = 0; added && i < count; i++)
        added = thlo_type_is_shaped(values[i]->type)
                    ? THLO_PUSH(arena, *list, values[i])
                    : add_leaves(arena, list, thlo_members(values[i]), values[i]->count);
    return added;
}

static thlo_status call_out(const thlo_user_target *target, thlo_custom_call *handle)
{
    THLO_IN_CALLERS_FLOAT_MODE;
    return thlo_known_status(target->function(target->user, handle));
}

thlo_status thlo_user_target_run(const thlo_user_target *target, thlo_call *call)
{
    const thlo_op *op = call->op;
    thlo_custom_call handle = {.call = call};
    if (!add_leaves(call->scratch, &handle.inputs, call->operands, op->operand_count) ||
        !add_leaves(call->scratch, &handle.outputs, call->results, op->result_count))
        return thlo_out_of_memory(call->diag);
    const thlo_status status = call_out(target, &handle);
    for (size_t i = 0; i < handle.outputs.count; i++)
        thlo_clear_stray_bits(handle.outputs.at[i]);
    if (status == THLO_OK)
        return THLO_OK;
    const thlo_custom_call_attrs *attrs = call->attrs;
    return thlo_op_fail(call->diag, op, status, "custom_call", "@%.*s failed%s%s",
                        THLO_SPAN(attrs->call_target_name), handle.message ? ": " : "",
                        handle.message ? handle.message : "");
}

size_t thlo_custom_call_input_count(const thlo_custom_call *call)
{
    return call ? call->inputs.count : 0;
}

size_t thlo_custom_call_output_count(const thlo_custom_call *call)
{
    return call ? call->outputs.count : 0;
}

const thlo_tensor *thlo_custom_call_input(const thlo_custom_call *call, size_t index)
{
    return call && index < call->inputs.count ? call->inputs.at[index] : NULL;
}

thlo_tensor *thlo_custom_call_output(const thlo_custom_call *call, size_t index)
{
    return call && index < call->outputs.count ? call->outputs.at[index] : NULL;
}

/* JAX writes the dictionary as `mhlo.backend_config`, beside an empty string. */
const thlo_attr *thlo_custom_call_config(const thlo_custom_call *call, const char *key)
{
    const thlo_entries attrs = call ? call->call->op->attrs : (thlo_entries){0};
    const thlo_attr *config = thlo_entries_find(attrs, "mhlo.backend_config");
    if (!config)
        config = thlo_entries_find(attrs, "backend_config");
    if (!config || !key)
        return config;
    return config->kind == THLO_ATTR_DICTIONARY ? thlo_entries_find(config->entries, key) : NULL;
}

const thlo_op *thlo_custom_call_op(const thlo_custom_call *call)
{
    return call ? call->call->op : NULL;
}

void *thlo_custom_call_run_data(const thlo_custom_call *call)
{
    const thlo_run_options *options = call ? call->call->frame->machine->options : NULL;
    return options ? options->data : NULL;
}

thlo_status thlo_custom_call_fail(thlo_custom_call *call, const char *message)
{
    call->message =
        message ? thlo_arena_string(call->call->scratch, message, strlen(message)) : NULL;
    return THLO_CHECK_FAILED;
}
