/* Shardy's ops. Outside a manual computation every process holds whole tensors, so annotations do
 * nothing. Inside, each holds the pieces that belong to its place in the mesh. */
#include <string.h>

#include "exec/program.h"
#include "grid/groups.h"
#include "grid/parts.h"
#include "grid/threads.h"
#include "ir/mesh.h"
#include "kernels/index.h"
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

/* A tensor that enters or leaves a manual computation. */
typedef struct crossing {
    thlo_tensor *whole;
    const thlo_sharding *sharding;
    thlo_type piece;
    thlo_mesh_axes axes; /* all that cut it */
    size_t last_cut;     /* from this dimension on, a piece is contiguous in the whole */
} crossing;

typedef THLO_VECTOR(crossing) crossings;

typedef struct manual {
    thlo_call *call;
    thlo_program *body;
    thlo_mesh mesh;
    crossings inputs, outputs;
    bool shares_results; /* whether the processes write into the same whole tensors */
} manual;

static thlo_status cut(const manual *m, crossing *c)
{
    thlo_call *call = m->call;
    c->piece = *c->whole->type;
    int64_t *dims = thlo_arena_copy(call->scratch, c->piece.dims, c->piece.rank * sizeof *dims);
    if (!(c->piece.dims = dims))
        return thlo_out_of_memory(call->diag);
    if (thlo_mesh_axes_size(c->sharding->unreduced) > 1)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "%s cannot take or give unreduced tensors", call->op->name);
    for (size_t i = 0; i < c->sharding->dimensions.count; i++) {
        const thlo_mesh_axes axes = c->sharding->dimensions.at[i];
        dims[i] /= thlo_mesh_axes_size(axes);
        if (dims[i] * thlo_mesh_axes_size(axes) != c->whole->type->dims[i])
            return thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                                "%s cannot cut a size of %lld into %lld pieces", call->op->name,
                                (long long)c->whole->type->dims[i],
                                (long long)thlo_mesh_axes_size(axes));
        c->last_cut = thlo_mesh_axes_size(axes) > 1 ? i : c->last_cut;
        for (size_t j = 0; j < axes.count; j++)
            if (!THLO_PUSH(call->scratch, c->axes, axes.at[j]))
                return thlo_out_of_memory(call->diag);
    }
    return THLO_OK;
}

static thlo_status read_side(manual *m, const thlo_attr *shardings, const thlo_attr *manual_axes,
                             thlo_tensors values, crossings *side)
{
    thlo_mesh_reader reader = {.op = m->call->op, .arena = m->call->scratch};
    const thlo_shardings all = thlo_read_shardings(&reader, shardings, manual_axes);
    if (reader.fault) /* the rules have read the same text */
        return thlo_out_of_memory(m->call->diag);
    for (size_t i = 0; i < values.count; i++) {
        m->mesh = all.at[i].mesh;
        crossing c = {.whole = values.at[i], .sharding = &all.at[i]};
        if (c.whole->type->kind != THLO_TYPE_TENSOR)
            continue;
        THLO_TRY(cut(m, &c));
        if (!THLO_PUSH(m->call->scratch, *side, c))
            return thlo_out_of_memory(m->call->diag);
    }
    return THLO_OK;
}

static thlo_status check_devices(const manual *m)
{
    thlo_call *call = m->call;
    bool *seen = THLO_NEW(call->scratch, bool, m->mesh.device_ids.count);
    if (!seen)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; m->mesh.size > 1 && i < m->mesh.device_ids.count; i++) {
        const int64_t id = m->mesh.device_ids.at[i];
        if (id < 0 || id >= m->mesh.size || seen[id])
            return thlo_op_fail(call->diag, call->op, THLO_INVALID, "grid",
                                "the mesh of %s must list each of its %lld devices once",
                                call->op->name, (long long)m->mesh.size);
        seen[id] = true;
    }
    return THLO_OK;
}

/* Where the piece of `place` starts in the whole. */
static char *piece_start(const crossing *c, int64_t place)
{
    const thlo_axes strides = thlo_strides_of(c->whole);
    int64_t first = 0;
    for (size_t i = 0; i < c->sharding->dimensions.count; i++)
        first += thlo_mesh_axes_index(c->sharding->dimensions.at[i], place) * c->piece.dims[i] *
                 strides.at[i];
    return thlo_element_at(c->whole, (size_t)first);
}

static size_t run_count(const crossing *c)
{
    return c->whole->count ? thlo_index_count((thlo_dims){c->piece.dims, c->last_cut}) : 0;
}

static void copy_piece(const crossing *c, int64_t place, char *piece, bool into_whole)
{
    const thlo_axes strides = thlo_strides_of(c->whole);
    const size_t runs = run_count(c), pieces = (size_t)thlo_mesh_axes_size(c->axes);
    char *start = piece_start(c, place);
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < runs; i++) {
        const size_t size = thlo_tensor_bytes(c->whole) / pieces / runs;
        const int64_t offset = thlo_offset(index, (thlo_dims){strides.at, c->last_cut});
        char *there = start + (size_t)offset * thlo_element_size(c->whole),
             *here = piece + i * size;
        memcpy(into_whole ? there : here, into_whole ? here : there, size);
        thlo_next_index(index, (thlo_dims){c->piece.dims, c->last_cut});
    }
}

/* Of the places that hold the same piece, one writes it. */
static bool writes(const crossing *c, int64_t place)
{
    return thlo_mesh_axes_move(c->axes, place, 0) == 0;
}

static thlo_status gather_pieces(const manual *m, const crossing *c, int64_t place,
                                 const thlo_tensor *piece)
{
    thlo_call *call = m->call;
    const size_t count = (size_t)thlo_mesh_axes_size(c->axes), size = thlo_tensor_bytes(piece);
    const bool in_order = run_count(c) == 1;
    uint32_t *ranks = THLO_NEW(call->scratch, uint32_t, count);
    char *pieces = in_order ? c->whole->data : thlo_arena_take(call->scratch, count * size);
    if (!ranks || !pieces)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < count; i++)
        ranks[i] =
            (uint32_t)thlo_mesh_device(&m->mesh, thlo_mesh_axes_move(c->axes, place, (int64_t)i));
    const thlo_group group = {ranks, count, (size_t)thlo_mesh_axes_index(c->axes, place)};
    const thlo_exchange exchange = {THLO_GATHER, group, .source = piece->data, .target = pieces,
                                    .size = size};
    THLO_TRY(thlo_communicate(call, piece->type, exchange));
    for (size_t i = 0; !in_order && i < count; i++)
        copy_piece(c, thlo_mesh_axes_move(c->axes, place, (int64_t)i), pieces + i * size, true);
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
        const crossing *c = enters ? &m->inputs.at[i] : &m->outputs.at[i - input_count];
        const bool in_place =
            run_count(c) == 1 && (enters || (m->shares_results && writes(c, place)));
        inputs[i] =
            thlo_view(&machine->scratch, &c->piece, in_place ? piece_start(c, place) : NULL);
        if (!inputs[i])
            return thlo_out_of_memory(machine->diag);
        if (enters && !in_place)
            copy_piece(c, place, inputs[i]->data, false);
    }
    THLO_TRY(thlo_run_on(m->body, machine, inputs, input_count, outputs, output_count));
    for (size_t i = 0; i < output_count; i++) {
        const crossing *c = &m->outputs.at[i];
        if (!m->shares_results)
            THLO_TRY(gather_pieces(m, c, place, outputs[i]));
        else if (writes(c, place) && run_count(c) != 1)
            copy_piece(c, place, outputs[i]->data, true);
    }
    return THLO_OK;
}

static int64_t place_of_device(const thlo_mesh *mesh, uint32_t device)
{
    int64_t place = mesh->device_ids.count ? 0 : device;
    while (thlo_mesh_device(mesh, place) != device)
        place++;
    return place;
}

static thlo_status run_process(thlo_process *process, void *user)
{
    const manual *m = user;
    return run_place(m, &process->machine, place_of_device(&m->mesh, process->rank));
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
    THLO_TRY(check_devices(&m));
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
