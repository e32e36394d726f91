#include "grid/shardy_markers.h"

#include <string.h>

#include "grid/crossing.h"
#include "grid/groups.h"
#include "grid/parts.h"
#include "ir/placement.h"
#include "kernels/targets.h"
#include "text/text.h"

#define SPLIT "xla.sdy.GlobalToLocalShape"
#define JOIN "xla.sdy.LocalToGlobalShape"

static bool calls(const thlo_op *op, const char *target)
{
    const thlo_attr *name = thlo_entries_find(op->attrs, "call_target_name");
    return name && name->kind == THLO_ATTR_STRING && thlo_string_is(name->text, target);
}

static const thlo_attr *entry_of(const thlo_attr *dictionary, const char *name)
{
    return dictionary && dictionary->kind == THLO_ATTR_DICTIONARY
               ? thlo_entries_find(dictionary->entries, name)
               : NULL;
}

/* What a frontend attribute's string spells, or NULL. It is kept in `store`. */
static const thlo_attr *spelled_by(const thlo_op *op, const char *name, thlo_module *store,
                                   bool *out_of_memory)
{
    const thlo_attr *found = NULL;
    const thlo_attr *text =
        op ? entry_of(thlo_entries_find(op->attrs, "mhlo.frontend_attributes"), name) : NULL;
    if (text && text->kind == THLO_ATTR_STRING) {
        const thlo_status status = thlo_parse_attr_text(store, text->text.at, &found, NULL);
        *out_of_memory |= status == THLO_NO_MEMORY;
        found = status == THLO_OK ? found : NULL;
    }
    return found;
}

/* Sets the reader's fault if the marker does not say how it cuts its tensors. */
static thlo_shardings read_marker(thlo_mesh_reader *reader, thlo_module *store)
{
    const thlo_op *op = reader->op, *module = op;
    while (module && !thlo_op_has(module, THLO_TRAIT_SYMBOL_TABLE))
        module = module->parent->owner;
    const char *side = calls(op, JOIN) ? "xla.sdy.out_shardings" : "xla.sdy.in_shardings";
    const thlo_attr *shardings = spelled_by(op, side, store, &reader->out_of_memory);
    const thlo_attr *axes = spelled_by(op, "xla.sdy.manual_axes", store, &reader->out_of_memory);
    reader->meshes = spelled_by(module, "xla.sdy.meshes", store, &reader->out_of_memory);
    if (shardings && axes && !reader->out_of_memory)
        return thlo_read_shardings(reader, shardings, axes);
    reader->fault = "it does not have its own shardings and manual axes";
    return (thlo_shardings){0};
}

size_t thlo_shardy_marker_devices(const thlo_op *op)
{
    if (!calls(op, SPLIT) && !calls(op, JOIN))
        return 0;
    thlo_module *store = thlo_module_create(op->parent->module->ctx, "");
    size_t devices = 1;
    if (store) {
        thlo_mesh_reader reader = {.op = op, .arena = &store->arena};
        const thlo_shardings all = read_marker(&reader, store);
        devices = all.count && !reader.fault ? (size_t)all.at[0].mesh.size : 1;
    }
    thlo_module_free(store);
    return devices;
}

static thlo_status find_place(thlo_call *call, const thlo_mesh *mesh, int64_t *place)
{
    const thlo_place own = thlo_place_of(call);
    if (mesh->size > 1 && (int64_t)own.replicas * own.partitions != mesh->size)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, "grid",
                            "this program is split over %lld devices, so it needs a grid of as "
                            "many processes",
                            (long long)mesh->size);
    THLO_TRY(thlo_check_mesh_devices(call, mesh));
    *place = mesh->size > 1 ? thlo_place_of_device(mesh, own.rank) : 0;
    return THLO_OK;
}

static thlo_status join_pieces(thlo_call *call, const thlo_crossing *c, int64_t place,
                               const thlo_tensor *piece)
{
    if (c->sharding->mesh.size == 1) {
        thlo_put_piece(c, place, piece);
        return THLO_OK;
    }
    thlo_tensor *own = thlo_view(call->scratch, piece->type, NULL); /* the operand must stay */
    if (!own)
        return thlo_out_of_memory(call->diag);
    memcpy(own->data, piece->data, thlo_tensor_bytes(piece));
    THLO_TRY(thlo_reduce_piece(call, c, place, own));
    return thlo_gather_pieces(call, c, place, own);
}

static thlo_status cross(thlo_call *call, const thlo_sharding *sharding, size_t index)
{
    const bool joins = calls(call->op, JOIN);
    thlo_crossing c = {.whole = (joins ? call->results : call->operands)[index],
                       .sharding = sharding};
    thlo_tensor *piece = (joins ? call->operands : call->results)[index];
    if (c.whole->type->kind == THLO_TYPE_TOKEN && piece->type->kind == THLO_TYPE_TOKEN)
        return THLO_OK;
    const bool has_rank = c.whole->type->kind == THLO_TYPE_TENSOR &&
                          c.whole->type->rank == sharding->dimensions.count;
    if (has_rank)
        THLO_TRY(thlo_crossing_cut(call, &c, !joins));
    if (!has_rank || !thlo_type_equal(&c.piece, piece->type))
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, "sharding",
                            "the sharding of value %zu does not cut it into such pieces", index);
    int64_t place = 0;
    THLO_TRY(find_place(call, &sharding->mesh, &place));
    if (joins)
        return join_pieces(call, &c, place, piece);
    thlo_take_piece(&c, place, piece);
    return THLO_OK;
}

static thlo_status cross_all(thlo_call *call, thlo_module *store)
{
    const thlo_op *op = call->op;
    thlo_mesh_reader reader = {.op = op, .arena = &store->arena};
    const thlo_shardings all = read_marker(&reader, store);
    if (reader.out_of_memory)
        return thlo_out_of_memory(call->diag);
    if (reader.fault)
        return thlo_op_fail(call->diag, op, THLO_UNSUPPORTED, "sharding",
                            "this target cannot run: %s", reader.fault);
    if (op->operand_count != all.count || op->result_count != all.count)
        return thlo_op_fail(call->diag, op, THLO_INVALID, "sharding",
                            "this target takes and gives one value for each sharding");
    for (size_t i = 0; i < all.count; i++)
        THLO_TRY(cross(call, &all.at[i], i));
    return THLO_OK;
}

static thlo_status run_marker(thlo_call *call)
{
    thlo_module *store = thlo_module_create(call->scratch->ctx, "");
    const thlo_status status = store ? cross_all(call, store) : thlo_out_of_memory(call->diag);
    thlo_module_free(store);
    return status;
}

thlo_target_fn *thlo_find_target_shardy_markers(thlo_string name)
{
    return thlo_string_is(name, SPLIT) || thlo_string_is(name, JOIN) ? run_marker : NULL;
}
