/* The public way to run on a grid of threads. */
#include <tablehlo/grid.h>

#include "exec/program.h"
#include "grid/gspmd.h"
#include "grid/shardy_markers.h"
#include "grid/threads.h"
#include "ir/kept.h"

typedef struct contents {
    bool has_mesh, has_manual_computation, communicates;
    size_t marked_devices; /* over which custom calls split and join its tensors */
} contents;

static void survey(const thlo_region *region, contents *found)
{
    for (const thlo_op *op = region->first; op; op = op->next) {
        found->has_mesh |= op->opcode == THLO_OP_SDY_MESH;
        found->has_manual_computation |= op->opcode == THLO_OP_SDY_MANUAL_COMPUTATION;
        found->communicates |= thlo_op_has(op, THLO_TRAIT_COMMUNICATES);
        const size_t devices =
            THLO_KEEPS_TARGETS ? thlo_gspmd_devices(op) + thlo_shardy_marker_devices(op) : 0;
        if (devices > found->marked_devices)
            found->marked_devices = devices;
        for (size_t i = 0; i < op->region_count; i++)
            survey(op->regions[i], found);
    }
}

static contents contents_of(const thlo_program *program)
{
    contents found = {0};
    if (program)
        survey(program->function->parent, &found);
    return found;
}

int thlo_program_is_sharded(const thlo_program *program)
{
    const contents found = contents_of(program);
    return found.has_manual_computation || found.marked_devices ||
           (found.has_mesh && !found.communicates);
}

size_t thlo_marked_devices(const thlo_program *program)
{
    return contents_of(program).marked_devices;
}

static size_t declared_count(const thlo_op *module, const char *name)
{
    const thlo_attr *attr = module ? thlo_entries_find(module->attrs, name) : NULL;
    const bool is_int = attr && attr->kind == THLO_ATTR_SCALAR &&
                        thlo_dtypes[attr->type->element.dtype].kind != THLO_KIND_FLOAT;
    return is_int && thlo_attr_int(attr, 0) > 0 ? (size_t)thlo_attr_int(attr, 0) : 1;
}

void thlo_program_grid(const thlo_program *program, size_t *replicas, size_t *partitions)
{
    const contents found = contents_of(program);
    const thlo_op *module = found.communicates && !found.has_manual_computation
                                ? program->function->parent->owner
                                : NULL;
    *replicas = declared_count(module, "mhlo.num_replicas");
    *partitions = declared_count(module, "mhlo.num_partitions");
    if (found.marked_devices > *replicas * *partitions)
        *replicas = 1, *partitions = found.marked_devices;
}

typedef struct grid_run {
    thlo_program *program;
    thlo_tensor *const *inputs;
    size_t input_step; /* from one process's set to the next */
    thlo_tensor **outputs;
} grid_run;

static thlo_status run_process(thlo_process *process, void *user)
{
    const grid_run *run = user;
    const size_t inputs = run->program->inputs.count, outputs = run->program->outputs.count;
    return thlo_run_on(run->program, &process->machine,
                       inputs ? run->inputs + process->rank * run->input_step : NULL, inputs,
                       run->outputs + process->rank * outputs, outputs);
}

static thlo_status refuse_donation(thlo_tensor *const *inputs, size_t input_count,
                                   thlo_tensor *const *outputs, size_t output_count,
                                   thlo_diag *diag)
{
    for (size_t i = 0; i < output_count; i++)
        for (size_t k = 0; k < input_count && thlo_tensor_bytes(outputs[i]); k++)
            if (outputs[i]->data == thlo_tensor_data(inputs[k]) && inputs[k]->count)
                return thlo_fail(diag, THLO_USAGE,
                                 "output %zu is an input that every process reads", i);
    return THLO_OK;
}

/* `outputs` takes the first `output_count` of all the processes' results. */
static thlo_status run_all(thlo_program *program, const thlo_machine *parent, size_t replicas,
                           size_t partitions, grid_run run, thlo_tensor **outputs,
                           size_t output_count)
{
    const size_t all_outputs = replicas * partitions * program->outputs.count;
    thlo_tensor **staged = thlo_allocate(parent->ctx, (all_outputs + 1) * sizeof(void *));
    if (!staged)
        return thlo_out_of_memory(parent->diag);
    for (size_t i = 0; i < all_outputs; i++)
        staged[i] = i < output_count ? outputs[i] : NULL;
    run.outputs = staged;
    const thlo_status status =
        thlo_run_threads(parent, &(thlo_grid_job){replicas, partitions, run_process, &run, NULL});
    for (size_t i = 0; i < all_outputs; i++) {
        if (i < output_count && status == THLO_OK)
            outputs[i] = staged[i];
        else if (i >= output_count || !outputs[i])
            thlo_tensor_free(staged[i]);
    }
    thlo_release(parent->ctx, staged);
    return status;
}

thlo_status thlo_run_on_devices(thlo_program *program, const thlo_machine *machine,
                                thlo_tensor *const *inputs, thlo_tensor **outputs)
{
    size_t replicas, partitions;
    thlo_program_grid(program, &replicas, &partitions);
    THLO_TRY(thlo_check_grid_size(replicas, partitions, machine->diag));
    return run_all(program, machine, replicas, partitions, (grid_run){program, inputs, 0, NULL},
                   outputs, program->outputs.count);
}

thlo_status thlo_run_grid(thlo_program *program, size_t replicas, size_t partitions,
                          thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                          size_t output_count, thlo_diag *diag)
{
    THLO_TRY(thlo_check_grid_size(replicas, partitions, diag));
    const size_t processes = replicas * partitions, takes = program->inputs.count;
    const size_t all_outputs = processes * program->outputs.count;
    if (input_count != takes && input_count != processes * takes)
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%zu processes take %zu inputs, or %zu between them, but are given %zu",
                         processes, takes, processes * takes, input_count);
    if (output_count != program->outputs.count && output_count != all_outputs)
        return thlo_fail(diag, THLO_USAGE, "there are %zu outputs, or %zu in all, not %zu",
                         program->outputs.count, all_outputs, output_count);
    if (processes > 1 && input_count == takes)
        THLO_TRY(refuse_donation(inputs, input_count, outputs, output_count, diag));
    const grid_run run = {program, inputs, input_count == takes ? 0 : takes, NULL};
    return run_all(program, &(thlo_machine){.ctx = program->arena.ctx, .diag = diag}, replicas,
                   partitions, run, outputs, output_count);
}
