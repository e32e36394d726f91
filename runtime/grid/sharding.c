/* Shardy's ops. Outside a manual computation every process holds whole tensors, so annotations do
 * nothing. Inside, each holds the pieces that belong to its place in the mesh. */
#include "exec/program.h"
#include "grid/crossing.h"
#include "grid/groups.h"
#include "grid/parts.h"
#include "grid/threads.h"
#include "kernels/prototypes.h"

thlo_status thlo_control_sdy_sharding_constraint(thlo_call *call)
{
    call->results[0] = thlo_tensor_share(call->operands[0]);
    return THLO_OK;
}

thlo_status thlo_control_sdy_reshard(thlo_call *call)
{
    return thlo_control_sdy_sharding_constraint(call);
}

thlo_status thlo_control_sdy_propagation_barrier(thlo_call *call)
{
    return thlo_control_sdy_sharding_constraint(call);
}

thlo_status thlo_kernel_sdy_constant(thlo_call *call, const thlo_sdy_constant_attrs *attrs,
                                     thlo_tensor *output)
{
    return thlo_kernel_constant(call, &(thlo_constant_attrs){.value = attrs->value}, output);
}

thlo_status thlo_control_sdy_sharding_group(thlo_call *call)
{
    (void)call;
    return THLO_OK;
}

typedef THLO_VECTOR(thlo_crossing) crossings;

typedef struct manual {
    thlo_call *call;
    thlo_program *body;
    thlo_mesh mesh;
    crossings inputs, outputs;
    bool shares_results; /* whether the processes write into the same whole tensors */
} manual;

static thlo_status read_side(manual *m, const thlo_attr *shardings, const thlo_attr *manual_axes,
                             thlo_tensors values, crossings *side)
{
    thlo_mesh_reader reader = {.op = m->call->op, .arena = m->call->scratch};
    const thlo_shardings all = thlo_read_shardings(&reader, shardings, manual_axes);
    if (reader.fault) /* the rules have read the same text */
        return thlo_out_of_memory(m->call->diag);
    for (size_t i = 0; i < values.count; i++) {
        m->mesh = all.at[i].mesh;
        thlo_crossing c = {.whole = values.at[i], .sharding = &all.at[i]};
        if (c.whole->type->kind != THLO_TYPE_TENSOR)
            continue;
        THLO_TRY(thlo_crossing_cut(m->call, &c, side == &m->inputs));
        if (!THLO_PUSH(m->call->scratch, *side, c))
            return thlo_out_of_memory(m->call->diag);
    }
    return THLO_OK;
}

/* A piece that is one run of the whole is used where it lies. */
static thlo_status run_place(const manual *m, thlo_machine *machine, int64_t place)
{
    const size_t input_count = m->inputs.count, output_count = m->outputs.count;
    thlo_tensor **inputs = THLO_NEW(&machine->scratch, thlo_tensor *, input_count + output_count);
    if (!inputs)
        return thlo_out_of_memory(machine->diag);
    thlo_tensor **outputs = inputs + input_count;
    for (size_t i = 0; i < input_count + output_count; i++) {
        const bool enters = i < input_count;
        const thlo_crossing *c = enters ? &m->inputs.at[i] : &m->outputs.at[i - input_count];
        void *within = enters || (m->shares_results && thlo_writes_piece(c, place))
                           ? thlo_piece_within_whole(c, place)
                           : NULL;
        if (!(inputs[i] = thlo_view(&machine->scratch, &c->piece, within)))
            return thlo_out_of_memory(machine->diag);
        if (enters && !within)
            thlo_take_piece(c, place, inputs[i]);
    }
    THLO_TRY(thlo_run_on(m->body, machine, inputs, input_count, outputs, output_count));
    thlo_call own = *m->call; /* as this process would make it */
    own.frame = &(thlo_frame){.machine = machine};
    own.scratch = &machine->scratch;
    own.diag = machine->diag;
    for (size_t i = 0; i < output_count; i++) {
        const thlo_crossing *c = &m->outputs.at[i];
        THLO_TRY(thlo_reduce_piece(&own, c, place, outputs[i]));
        if (!m->shares_results)
            THLO_TRY(thlo_gather_pieces(&own, c, place, outputs[i]));
        else if (thlo_writes_piece(c, place) && !thlo_piece_within_whole(c, place))
            thlo_put_piece(c, place, outputs[i]);
    }
    return THLO_OK;
}

static thlo_status run_process(thlo_process *process, void *user)
{
    const manual *m = user;
    return run_place(m, &process->machine, thlo_place_of_device(&m->mesh, process->rank));
}

static thlo_status run_body(manual *m)
{
    thlo_machine *machine = m->call->frame->machine;
    const thlo_place place = thlo_place_of(m->call);
    m->shares_results = m->mesh.size == 1 || place.replicas * place.partitions == 1;
    if (m->mesh.size == 1)
        return run_place(m, machine, 0);
    if (!m->shares_results)
        return run_process(place.process, m);
    const thlo_grid_job job = {1, (size_t)m->mesh.size, run_process, m,
                               place.process ? place.process->infeed : NULL};
    return thlo_run_threads(machine, &job);
}

thlo_status thlo_kernel_sdy_manual_computation(thlo_call *call,
                                               const thlo_sdy_manual_computation_attrs *attrs,
                                               thlo_tensors tensors, thlo_tensors results)
{
    manual m = {.call = call, .mesh = {.size = 1}};
    THLO_TRY(read_side(&m, attrs->in_shardings, attrs->manual_axes, tensors, &m.inputs));
    THLO_TRY(read_side(&m, attrs->out_shardings, attrs->manual_axes, results, &m.outputs));
    THLO_TRY(thlo_check_mesh_devices(call, &m.mesh));
    thlo_machine *machine = call->frame->machine;
    THLO_TRY(thlo_program_of_region(call->op->regions[0], &m.body, call->diag));
    machine->depth++; /* a body may call the function that holds it */
    const thlo_status status =
        machine->depth < machine->ctx->max_nesting
            ? run_body(&m)
            : thlo_op_fail(call->diag, call->op, THLO_LIMIT, NULL,
                           "calls and regions nest past the limit of %zu levels",
                           machine->ctx->max_nesting);
    machine->depth--;
    thlo_program_free(m.body);
    return status;
}
