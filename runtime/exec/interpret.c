/* A run on the interpreter: from the caller's flat tensors to a function's values, and back. */
#include <string.h>

#include "exec/program.h"

/* Sets `values` for `types`, borrowing the data of the inputs from *next on. */
static thlo_status wrap(thlo_machine *machine, thlo_types types, thlo_tensor *const **next,
                        thlo_tensor **values)
{
    for (size_t i = 0; i < types.count; i++) {
        thlo_type type = *types.at[i];
        const thlo_tensor *input = type.kind == THLO_TYPE_TENSOR ? *(*next)++ : NULL;
        type.dims = input ? input->type->dims : NULL;
        THLO_TRY(thlo_tensor_create(machine->ctx, &type, input ? input->data : NULL, &values[i],
                                    machine->diag));
        THLO_TRY(wrap(machine, type.members, next, thlo_members(values[i])));
    }
    return THLO_OK;
}

static thlo_status unwrap(thlo_machine *machine, thlo_tensors values, thlo_tensor **outputs,
                          size_t *filled)
{
    for (size_t i = 0; i < values.count; i++) {
        const thlo_tensor *value = values.at[i];
        if (value->type->kind != THLO_TYPE_TENSOR) {
            THLO_TRY(unwrap(machine, (thlo_tensors){thlo_members(value), value->count}, outputs,
                            filled));
            continue;
        }
        THLO_TRY(thlo_prepare_output(machine->ctx, value->type, *filled, &outputs[*filled],
                                     machine->diag));
        memcpy(outputs[(*filled)++]->data, value->data, thlo_tensor_bytes(value));
    }
    return THLO_OK;
}

/* `values` has room for the arguments and then the results. */
static thlo_status run(thlo_machine *machine, const thlo_program *program,
                       thlo_tensor *const *inputs, thlo_tensor **values, thlo_tensor **outputs)
{
    const thlo_type *type = &program->signature;
    thlo_tensor **results = values + type->members.count;
    size_t filled = 0;
    THLO_TRY(wrap(machine, type->members, &inputs, values));
    THLO_TRY(thlo_eval_function(machine, program->function, values, results));
    return unwrap(machine, (thlo_tensors){results, type->outputs.count}, outputs, &filled);
}

thlo_status thlo_interpret(const thlo_program *program, thlo_machine *machine,
                           thlo_tensor *const *arguments, thlo_tensor **outputs)
{
    const thlo_type *type = &program->signature;
    const size_t value_count = type->members.count + type->outputs.count;
    thlo_tensor **values = THLO_NEW(&machine->scratch, thlo_tensor *, value_count);
    if (!values)
        return thlo_out_of_memory(machine->diag);
    const thlo_status status = run(machine, program, arguments, values, outputs);
    thlo_drop_all(values, value_count);
    return status;
}
