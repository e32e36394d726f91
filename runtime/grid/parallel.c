/* interpreter.run_parallel, with which upstream's tests start a grid. */
#include "exec/runnable.h"
#include "grid/feeds.h"
#include "grid/threads.h"
#include "kernels/prototypes.h"

typedef struct assignment {
    const thlo_op *function;
    thlo_tensor **arguments, **results;
} assignment;

/* References are not counted across threads, so a process borrows its arguments through views, and
 * a result that is such a view is traded back for the operand. */
static thlo_status run_assignment(thlo_process *process, void *assignments)
{
    const assignment *own = (const assignment *)assignments + process->rank;
    return thlo_eval_function(&process->machine, own->function, own->arguments, own->results);
}

static thlo_status assign(thlo_call *call, const thlo_attr *programs, thlo_tensor **views,
                          assignment *assignments)
{
    thlo_tensor **results = call->results;
    for (size_t replica = 0; replica < programs->entries.count; replica++) {
        const thlo_entries row = programs->entries.at[replica].value->entries;
        for (size_t partition = 0; partition < row.count; partition++) {
            const thlo_string name = row.at[partition].value->text;
            const thlo_op *function = thlo_symbol_find(call->op, name);
            if (!function->regions[0]->first)
                return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                                    "@%.*s is declared without a body", THLO_SPAN(name));
            THLO_TRY(thlo_check_runnable(function, call->diag));
            *assignments++ = (assignment){function, views, results};
            views += thlo_function_type(function)->members.count;
            results += thlo_function_type(function)->outputs.count;
        }
    }
    return THLO_OK;
}

thlo_status thlo_control_interpreter_run_parallel(thlo_call *call)
{
    const thlo_interpreter_run_parallel_attrs *attrs = call->attrs;
    const thlo_op *op = call->op;
    const thlo_place place = thlo_place_of(call);
    if (place.replicas * place.partitions > 1)
        return thlo_op_fail(call->diag, op, THLO_UNSUPPORTED, NULL,
                            "%s cannot start a grid inside another", op->name);
    thlo_infeed infeed = {op, attrs->infeed ? attrs->infeed->entries : (thlo_entries){0}, 0};
    thlo_grid_job job = {.replicas = attrs->programs->entries.count,
                         .partitions = attrs->programs->entries.at[0].value->entries.count,
                         .run = run_assignment,
                         .infeed = attrs->infeed ? &infeed : NULL};
    thlo_tensor *views = THLO_NEW(call->scratch, thlo_tensor, op->operand_count);
    thlo_tensor **arguments = THLO_NEW(call->scratch, thlo_tensor *, op->operand_count);
    job.user = THLO_NEW(call->scratch, assignment, job.replicas * job.partitions);
    if (!views || !arguments || !job.user)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < op->operand_count; i++) {
        views[i] = *call->operands[i];
        views[i].references = 0;
        arguments[i] = &views[i];
    }
    THLO_TRY(assign(call, attrs->programs, arguments, job.user));
    THLO_TRY(thlo_run_threads(call->frame->machine, &job));
    for (size_t i = 0; i < op->result_count; i++) {
        const size_t index = ((uintptr_t)call->results[i] - (uintptr_t)views) / sizeof *views;
        if (index < op->operand_count)
            call->results[i] = thlo_tensor_share(call->operands[index]);
    }
    return THLO_OK;
}
