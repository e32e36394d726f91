/* Running an executable.
 *
 * A program for several partitions is written on whole tensors. So the devices' parts of each
 * argument are joined, the library runs it once, and each result is split again. Only what is
 * inside a `shard_map` runs as a thread for each device. Replicas each have their own tensors
 * instead. */
#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>

#include "elements.h"
#include "events.h"
#include "executable.h"

typedef struct run {
    const pjrt_execute *args;
    pjrt_executable *executable;
    storage **held;    /* by device and argument */
    storage **inputs;  /* by replica and tensor; these are whole */
    storage **outputs; /* the same */
    thlo_tensor **input_tensors, **output_tensors;
    size_t held_count, input_count, output_count;
} run;

/* Where a partition's part starts in the whole tensor, in bytes. */
static int64_t start_of_part(const port *p, size_t partition, const int64_t *whole_strides)
{
    int64_t start = 0;
    for (size_t axis = 0; axis < thlo_type_rank(p->type); axis++) {
        const cut *c = &p->cuts[axis];
        if (c->piece_of)
            start += c->piece_of[partition] * (thlo_type_dims(p->type)[axis] / c->pieces) *
                     whole_strides[axis];
    }
    return start;
}

static bool is_part_of(const thlo_tensor *part, const port *p)
{
    bool fits = thlo_tensor_dtype(part) == thlo_type_dtype(p->type) &&
                thlo_tensor_rank(part) == thlo_type_rank(p->type);
    for (size_t axis = 0; fits && axis < thlo_tensor_rank(part); axis++)
        fits =
            thlo_tensor_shape(part)[axis] == thlo_type_dims(p->type)[axis] / p->cuts[axis].pieces;
    return fits;
}

static pjrt_error *new_stored(run *r, const port *p, const int64_t *dims, storage **out)
{
    thlo_tensor *tensor;
    TRY(new_tensor(r->executable->client, thlo_type_dtype(p->type), dims, thlo_type_rank(p->type),
                   NULL, &tensor));
    return (*out = new_storage(tensor)) ? NULL : out_of_memory();
}

static pjrt_error *cut_part(run *r, const port *p, size_t partition, const thlo_tensor *from,
                            storage **out)
{
    int64_t dims[MOST_RANK], whole[MOST_RANK], dense[MOST_RANK];
    for (size_t axis = 0; axis < thlo_tensor_rank(from); axis++)
        dims[axis] = thlo_tensor_shape(from)[axis] / p->cuts[axis].pieces;
    TRY(new_stored(r, p, dims, out));
    thlo_tensor *part = (*out)->tensor;
    row_major_strides(from, whole);
    row_major_strides(part, dense);
    if (thlo_tensor_bytes(part))
        copy_elements(thlo_tensor_data(part), dense,
                      (const char *)thlo_tensor_data(from) + start_of_part(p, partition, whole),
                      whole, part);
    return NULL;
}

static void place_part(const port *p, size_t partition, const thlo_tensor *part, thlo_tensor *into)
{
    int64_t whole[MOST_RANK], dense[MOST_RANK];
    row_major_strides(into, whole);
    row_major_strides(part, dense);
    if (thlo_tensor_bytes(part))
        copy_elements((char *)thlo_tensor_data(into) + start_of_part(p, partition, whole), whole,
                      thlo_tensor_data(part), dense, part);
}

static pjrt_error *add_part(run *r, const port *p, size_t partition, const thlo_tensor *part,
                            thlo_tensor *into)
{
    for (size_t earlier = 0; earlier < partition; earlier++)
        if (tile_of(p, earlier) == tile_of(p, partition) &&
            term_of(p, earlier) == term_of(p, partition))
            return NULL; /* it is a copy */
    storage *sum = NULL;
    TRY(cut_part(r, p, partition, into, &sum));
    add_elements(sum->tensor, part);
    place_part(p, partition, sum->tensor, into);
    release_storage(sum);
    return NULL;
}

static pjrt_error *join_parts(run *r, size_t argument, storage **out)
{
    const port *p = &r->executable->arguments.at[argument];
    const size_t partitions = r->executable->partitions, step = r->args->argument_count;
    TRY(new_stored(r, p, thlo_type_dims(p->type), out));
    for (size_t partition = 0; partition < partitions; partition++) {
        const thlo_tensor *part = r->held[partition * step + argument]->tensor;
        if (!is_part_of(part, p))
            return fail(PJRT_INVALID_ARGUMENT,
                        "the part of argument %zu on partition %zu does not fit its sharding",
                        argument, partition);
        if (!term_of(p, partition))
            place_part(p, partition, part, (*out)->tensor);
    }
    for (size_t partition = 0; partition < partitions; partition++)
        if (term_of(p, partition))
            TRY(add_part(r, p, partition, r->held[partition * step + argument]->tensor,
                         (*out)->tensor));
    return NULL;
}

/* Leaves the run with one share of each input, and of nothing else. */
static pjrt_error *gather_inputs(run *r)
{
    const pjrt_executable *e = r->executable;
    const size_t count = e->arguments.count;
    for (size_t i = 0; i < r->held_count; i++)
        TRY(hold_buffer(r->args->arguments[i / count][i % count], &r->held[i]));
    for (size_t i = 0; i < e->replicas * count; i++) {
        const port *p = &e->arguments.at[i % count];
        if (p->is_token)
            continue;
        const size_t at = i / count * e->arguments.tensor_count + p->tensor;
        if (p->cuts) {
            TRY(join_parts(r, i, &r->inputs[at]));
        } else {
            r->inputs[at] = r->held[i];
            r->held[i] = NULL;
        }
        r->input_tensors[at] = r->inputs[at]->tensor;
    }
    for (size_t i = 0; i < r->held_count; i++) {
        release_storage(r->held[i]);
        r->held[i] = NULL;
    }
    return NULL;
}

static bool gives_up(const run *r, size_t argument)
{
    const pjrt_execute_options *options = r->args->options;
    const size_t kept = options && PJRT_HAS(options, kept_count) ? options->kept_count : 0;
    if (!r->executable->arguments.at[argument].is_donated)
        return false;
    for (size_t i = 0; i < kept; i++) {
        if (options->kept_arguments[i] == (int64_t)argument)
            return false;
    }
    return true;
}

static bool has_type(const thlo_tensor *tensor, const thlo_type *type)
{
    const size_t rank = thlo_tensor_rank(tensor);
    return thlo_tensor_dtype(tensor) == thlo_type_dtype(type) && rank == thlo_type_rank(type) &&
           (!rank ||
            memcmp(thlo_tensor_shape(tensor), thlo_type_dims(type), rank * sizeof(int64_t)) == 0);
}

static const port *result_for(const pjrt_executable *e, size_t tensor)
{
    const port *p = &e->results.at[tensor];
    while (p->is_token || p->tensor != tensor)
        p++;
    return p;
}

static void donate(run *r)
{
    const pjrt_executable *e = r->executable;
    for (size_t i = 0; i < e->arguments.count; i++) {
        if (!gives_up(r, i))
            continue;
        for (size_t device = 0; device < e->device_count; device++)
            delete_buffer(r->args->arguments[device][i]);
        const port *p = &e->arguments.at[i];
        storage *input = r->inputs[p->tensor];
        if (p->alias < 0 || e->replicas > 1 || input->shares > 1 || input->is_borrowed ||
            r->outputs[p->alias] || !has_type(input->tensor, result_for(e, (size_t)p->alias)->type))
            continue;
        input->shares++;
        r->outputs[p->alias] = input;
        r->output_tensors[p->alias] = input->tensor;
    }
}

static pjrt_error *call_library(run *r)
{
    const pjrt_executable *e = r->executable;
    thlo_diag *diag;
    if (thlo_diag_new(e->client->ctx, &diag) != THLO_OK)
        return out_of_memory();
    const thlo_status status =
        e->replicas > 1 ? thlo_run_grid(e->program, e->replicas, 1, r->input_tensors,
                                        r->input_count, r->output_tensors, r->output_count, diag)
                        : thlo_run(e->program, r->input_tensors, r->input_count, r->output_tensors,
                                   r->output_count, diag);
    pjrt_error *error = error_from(status, diag);
    thlo_diag_free(diag);
    for (size_t i = 0; i < r->output_count && status == THLO_OK; i++) {
        if (!r->outputs[i] && !(r->outputs[i] = new_storage(r->output_tensors[i])))
            error = out_of_memory();
    }
    return error;
}

static pjrt_error *make_result(run *r, size_t device, size_t index, pjrt_buffer **out)
{
    const pjrt_executable *e = r->executable;
    const port *p = &e->results.at[index];
    pjrt_device *on = r->args->only_device ? r->args->only_device : e->devices[device];
    pjrt_memory *memory = &on->memories[p->memory_kind];
    if (p->is_token)
        return new_token(memory, out);
    storage *whole = r->outputs[device / e->partitions * e->results.tensor_count + p->tensor];
    if (!p->cuts)
        return new_buffer(memory, whole, e->results.element_types[index], out);
    storage *part = NULL;
    TRY(cut_part(r, p, device, whole->tensor, &part));
    if (term_of(p, device) && thlo_tensor_bytes(part->tensor)) /* the first term is all of a sum */
        memset(thlo_tensor_data(part->tensor), 0, thlo_tensor_bytes(part->tensor));
    pjrt_error *error = new_buffer(memory, part, e->results.element_types[index], out);
    release_storage(part);
    return error;
}

static pjrt_error *make_results(run *r)
{
    pjrt_buffer **const *results = r->args->results;
    const size_t count = r->executable->results.count;
    for (size_t made = 0; made < r->executable->device_count * count; made++) {
        const size_t device = made / count, index = made % count;
        pjrt_error *error = make_result(r, device, index, &results[device][index]);
        if (!error)
            continue;
        while (made-- > 0)
            free_buffer(results[made / count][made % count]);
        return error;
    }
    for (size_t device = 0; r->args->done && device < r->executable->device_count; device++)
        r->args->done[device] = ready_event();
    return NULL;
}

static pjrt_error *take_steps(run *r)
{
    TRY(gather_inputs(r));
    donate(r);
    TRY(call_library(r));
    return make_results(r);
}

pjrt_error *execute(pjrt_execute *args)
{
    pjrt_executable *e = args->executable;
    if (e->is_deleted)
        return fail(PJRT_INVALID_ARGUMENT, "the executable has been deleted");
    if (args->only_device && e->device_count > 1)
        return fail(PJRT_UNIMPLEMENTED, "TableHLO runs all the devices of a program in one call");
    if (args->device_count != e->device_count || args->argument_count != e->arguments.count)
        return fail(PJRT_INVALID_ARGUMENT,
                    "the program takes %zu arguments on each of %zu devices, not %zu on %zu",
                    e->arguments.count, e->device_count, args->argument_count, args->device_count);
    run r = {
        .args = args,
        .executable = e,
        .held_count = e->device_count * e->arguments.count,
        .input_count = e->replicas * e->arguments.tensor_count,
        .output_count = e->replicas * e->results.tensor_count,
    };
    const size_t tensor_count = r.input_count + r.output_count;
    storage **stored = calloc(r.held_count + tensor_count + 1, sizeof(storage *));
    thlo_tensor **tensors = calloc(tensor_count + 1, sizeof(thlo_tensor *));
    pjrt_error *error = out_of_memory();
    if (stored && tensors) {
        r.held = stored;
        r.inputs = r.held + r.held_count;
        r.outputs = r.inputs + r.input_count;
        r.input_tensors = tensors;
        r.output_tensors = tensors + r.input_count;
        error = take_steps(&r);
        for (size_t i = 0; i < r.held_count + tensor_count; i++)
            release_storage(stored[i]);
    }
    free(stored);
    free(tensors);
    return error;
}
