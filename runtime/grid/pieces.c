/* Telling a caller which piece of a sharded tensor each device holds. */
#include <tablehlo/grid.h>

#include "ir/mesh.h"
#include "ir/placement.h"

static bool cuts_anything(const thlo_sharding *sharding)
{
    bool found = thlo_mesh_axes_size(sharding->unreduced) > 1;
    for (size_t axis = 0; axis < sharding->dimensions.count; axis++)
        found |= thlo_mesh_axes_size(sharding->dimensions.at[axis]) > 1;
    return found;
}

static thlo_status fill(const thlo_op *op, const thlo_sharding *sharding, size_t rank,
                        size_t devices, int64_t *counts, int64_t *pieces, thlo_diag *diag)
{
    if (thlo_mesh_axes_size(sharding->unreduced) > 1 &&
        sharding->unreduced_kind != THLO_UNREDUCED_SUM)
        return thlo_op_fail(diag, op, THLO_UNSUPPORTED, NULL,
                            "only a sum can be left unreduced here");
    for (size_t axis = 0; axis <= rank; axis++)
        counts[axis] = 1;
    for (size_t i = 0; i < (rank + 1) * devices; i++)
        pieces[i] = 0;
    if (!cuts_anything(sharding))
        return THLO_OK;
    if (sharding->dimensions.count != rank)
        return thlo_op_fail(diag, op, THLO_INVALID, "sharding",
                            "a sharding of %zu dimensions is given for a tensor of %zu",
                            sharding->dimensions.count, rank);
    for (int64_t place = 0; place < sharding->mesh.size; place++) {
        const size_t device = (size_t)thlo_mesh_device(&sharding->mesh, place);
        if ((size_t)sharding->mesh.size != devices || device >= devices)
            return thlo_op_fail(diag, op, THLO_BAD_INPUT, "sharding",
                                "the mesh does not consist of the %zu devices given", devices);
        for (size_t axis = 0; axis <= rank; axis++) {
            const thlo_mesh_axes along =
                axis < rank ? sharding->dimensions.at[axis] : sharding->unreduced;
            counts[axis] = thlo_mesh_axes_size(along);
            pieces[axis * devices + device] = thlo_mesh_axes_index(along, place);
        }
    }
    return THLO_OK;
}

thlo_status thlo_sharding_pieces(const thlo_op *op, const thlo_attr *sharding, size_t index,
                                 size_t rank, size_t devices, int64_t *counts, int64_t *pieces,
                                 thlo_diag *diag)
{
    if (!op || !sharding)
        return THLO_USAGE;
    thlo_arena arena = {.ctx = op->parent->module->ctx};
    thlo_mesh_reader reader = {.op = op, .arena = &arena};
    const thlo_shardings all = thlo_read_shardings(&reader, sharding, NULL);
    thlo_status status;
    if (reader.out_of_memory)
        status = thlo_out_of_memory(diag);
    else if (reader.fault || index >= all.count)
        status = thlo_op_fail(diag, op, THLO_INVALID, "sharding", "%s",
                              reader.fault ? reader.fault : "a value has no sharding");
    else
        status = fill(op, &all.at[index], rank, devices, counts, pieces, diag);
    thlo_arena_free(&arena);
    return status;
}
