#include "grid/crossing.h"

#include <string.h>

#include "grid/groups.h"
#include "grid/reductions.h"
#include "ir/placement.h"
#include "kernels/index.h"

static bool is_unreduced(const thlo_crossing *c)
{
    return thlo_mesh_axes_size(c->sharding->unreduced) > 1;
}

thlo_status thlo_crossing_cut(thlo_call *call, thlo_crossing *c, bool enters)
{
    if (enters && is_unreduced(c))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "per-device code cannot take an unreduced tensor: reduce it first");
    c->piece = *c->whole->type;
    int64_t *dims = thlo_arena_copy(call->scratch, c->piece.dims, c->piece.rank * sizeof *dims);
    if (!(c->piece.dims = dims))
        return thlo_out_of_memory(call->diag);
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

thlo_status thlo_check_mesh_devices(thlo_call *call, const thlo_mesh *mesh)
{
    bool *seen = THLO_NEW(call->scratch, bool, mesh->device_ids.count);
    if (!seen)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; mesh->size > 1 && i < mesh->device_ids.count; i++) {
        const int64_t id = mesh->device_ids.at[i];
        if (id < 0 || id >= mesh->size || seen[id])
            return thlo_op_fail(call->diag, call->op, THLO_INVALID, "grid",
                                "the mesh of %s must list each of its %lld devices once",
                                call->op->name, (long long)mesh->size);
        seen[id] = true;
    }
    return THLO_OK;
}

int64_t thlo_place_of_device(const thlo_mesh *mesh, uint32_t device)
{
    int64_t place = mesh->device_ids.count ? 0 : device;
    while (thlo_mesh_device(mesh, place) != device)
        place++;
    return place;
}

static char *piece_start(const thlo_crossing *c, int64_t place)
{
    const thlo_axes strides = thlo_strides_of(c->whole);
    int64_t first = 0;
    for (size_t i = 0; i < c->sharding->dimensions.count; i++)
        first += thlo_mesh_axes_index(c->sharding->dimensions.at[i], place) * c->piece.dims[i] *
                 strides.at[i];
    return thlo_element_at(c->whole, (size_t)first);
}

static size_t run_count(const thlo_crossing *c)
{
    return c->whole->count ? thlo_index_count((thlo_dims){c->piece.dims, c->last_cut}) : 0;
}

void *thlo_piece_within_whole(const thlo_crossing *c, int64_t place)
{
    return run_count(c) == 1 && !is_unreduced(c) ? piece_start(c, place) : NULL;
}

bool thlo_writes_piece(const thlo_crossing *c, int64_t place)
{
    return thlo_mesh_axes_move(c->axes, place, 0) == 0;
}

static void copy_piece(const thlo_crossing *c, int64_t place, char *piece, bool into_whole)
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

void thlo_take_piece(const thlo_crossing *c, int64_t place, thlo_tensor *piece)
{
    copy_piece(c, place, piece->data, false);
}

void thlo_put_piece(const thlo_crossing *c, int64_t place, const thlo_tensor *piece)
{
    copy_piece(c, place, piece->data, true);
}

/* The processes whose places differ from `place` only along `axes`. */
static thlo_status group_along(thlo_call *call, const thlo_mesh *mesh, thlo_mesh_axes axes,
                               int64_t place, thlo_group *group)
{
    const size_t count = (size_t)thlo_mesh_axes_size(axes);
    uint32_t *ranks = THLO_NEW(call->scratch, uint32_t, count);
    if (!ranks)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < count; i++)
        ranks[i] = (uint32_t)thlo_mesh_device(mesh, thlo_mesh_axes_move(axes, place, (int64_t)i));
    *group = (thlo_group){ranks, count, (size_t)thlo_mesh_axes_index(axes, place)};
    return THLO_OK;
}

thlo_status thlo_reduce_piece(thlo_call *call, const thlo_crossing *c, int64_t place,
                              thlo_tensor *piece)
{
    static const thlo_scalar functions[THLO_UNREDUCED_KINDS] = {
        [THLO_UNREDUCED_SUM] = THLO_SCALAR_ADD,
        [THLO_UNREDUCED_MAX] = THLO_SCALAR_MAXIMUM,
        [THLO_UNREDUCED_MIN] = THLO_SCALAR_MINIMUM,
    };
    if (!is_unreduced(c))
        return THLO_OK;
    thlo_group group;
    THLO_TRY(group_along(call, &c->sharding->mesh, c->sharding->unreduced, place, &group));
    return thlo_fold_among(call, group, functions[c->sharding->unreduced_kind], piece);
}

thlo_status thlo_gather_pieces(thlo_call *call, const thlo_crossing *c, int64_t place,
                               const thlo_tensor *piece)
{
    thlo_group group;
    THLO_TRY(group_along(call, &c->sharding->mesh, c->axes, place, &group));
    const size_t size = thlo_tensor_bytes(piece);
    const bool in_order = run_count(c) == 1;
    char *pieces = in_order ? c->whole->data : thlo_arena_take(call->scratch, group.count * size);
    if (!pieces)
        return thlo_out_of_memory(call->diag);
    const thlo_exchange exchange = {THLO_GATHER, group, .source = piece->data, .target = pieces,
                                    .size = size};
    THLO_TRY(thlo_communicate(call, piece->type, exchange));
    for (size_t i = 0; !in_order && i < group.count; i++)
        copy_piece(c, thlo_mesh_axes_move(c->axes, place, (int64_t)i), pieces + i * size, true);
    return THLO_OK;
}
