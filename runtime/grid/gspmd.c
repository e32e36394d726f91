#include "grid/gspmd.h"

#include <stdlib.h>
#include <string.h>
#include <tablehlo/grid.h>

#include "grid/groups.h"
#include "kernels/index.h"
#include "kernels/targets.h"

#define SPLIT "SPMDFullToShardShape"
#define JOIN "SPMDShardToFullShape"

/* `{devices=[2,2]0,1,3,2}` or `{devices=[2,1,2]<=[2,2]T(1,0) last_tile_dim_replicate}`: a grid of
 * tiles, and the device at each. A last dimension of copies does not cut the tensor. */
typedef struct tiling {
    thlo_axes tiles;
    size_t count;       /* of devices; 1 for `{replicated}` */
    const char *listed; /* the devices; NULL if they are `iota` with its dimensions in `order` */
    thlo_axes iota, order;
    size_t rank; /* of the tensor */
} tiling;

static bool accept(const char **at, const char *text)
{
    const bool seen = strncmp(*at, text, strlen(text)) == 0;
    *at += seen ? strlen(text) : 0;
    return seen;
}

/* -1 if there is none that could count devices. */
static int64_t read_number(const char **at)
{
    char *end;
    if (**at < '0' || **at > '9')
        return -1;
    const long long value = strtoll(*at, &end, 10);
    *at = end;
    return value <= THLO_MOST_PROCESSES ? value : -1;
}

static bool read_list(const char **at, const char *closing, thlo_axes *list)
{
    do
        if (list->count == THLO_MAX_RANK || (list->at[list->count++] = read_number(at)) < 0)
            return false;
    while (accept(at, ","));
    return accept(at, closing);
}

/* 0 if that is no number of devices. */
static size_t product_of(const thlo_axes *sizes)
{
    size_t count;
    return thlo_shape_count(thlo_dims_of(sizes), &count) && count <= THLO_MOST_PROCESSES ? count
                                                                                         : 0;
}

static bool read_iota(const char **at, tiling *t)
{
    if (!read_list(at, "]", &t->iota) || product_of(&t->iota) != t->count)
        return false;
    if (accept(at, "T(")) {
        bool permutes = read_list(at, ")", &t->order) && t->order.count == t->iota.count;
        for (size_t i = 0; i < t->iota.count; i++)
            permutes &= thlo_dims_contain(thlo_dims_of(&t->order), (int64_t)i);
        return permutes;
    }
    for (; t->order.count < t->iota.count; t->order.count++)
        t->order.at[t->order.count] = (int64_t)t->order.count;
    return true;
}

static bool read_tiling(const thlo_op *op, tiling *t)
{
    const thlo_attr *sharding = op ? thlo_entries_find(op->attrs, "mhlo.sharding") : NULL;
    const char *at = sharding && sharding->kind == THLO_ATTR_STRING ? sharding->text.at : "";
    *t = (tiling){.count = 1};
    if (accept(&at, "{replicated}"))
        return true;
    if (!accept(&at, "{devices=[") || !read_list(&at, "]", &t->tiles) ||
        !(t->count = product_of(&t->tiles)))
        return false;
    t->listed = accept(&at, "<=[") ? NULL : at;
    if (!t->listed && !read_iota(&at, t))
        return false;
    for (size_t i = 0; t->listed && i < t->count; i++)
        if ((i && !accept(&at, ",")) || read_number(&at) < 0)
            return false;
    t->rank = t->tiles.count - (accept(&at, " last_tile_dim_replicate") ||
                                accept(&at, " last_tile_dims={replicated}"));
    return accept(&at, "}");
}

/* The device at each tile, in row-major order. False unless each stands there once. */
static bool list_devices(const tiling *t, uint32_t *devices, bool *seen)
{
    const thlo_axes shape = thlo_pick(thlo_dims_of(&t->iota), thlo_dims_of(&t->order));
    int64_t index[THLO_MAX_RANK] = {0}, unpermuted[THLO_MAX_RANK] = {0};
    const char *at = t->listed;
    for (size_t tile = 0; tile < t->count; tile++, thlo_next_index(index, thlo_dims_of(&shape))) {
        int64_t device = 0;
        if (at) {
            device = read_number(&at);
            accept(&at, ",");
        }
        for (size_t i = 0; i < shape.count; i++)
            unpermuted[t->order.at[i]] = index[i];
        for (size_t i = 0; i < shape.count; i++)
            device = device * t->iota.at[i] + unpermuted[i];
        if ((size_t)device >= t->count || seen[device])
            return false;
        seen[device] = true;
        devices[tile] = (uint32_t)device;
    }
    return true;
}

static bool calls(const thlo_op *op, const char *target)
{
    const thlo_attr *name = thlo_entries_find(op->attrs, "call_target_name");
    return name && name->kind == THLO_ATTR_STRING && thlo_string_is(name->text, target);
}

/* A split takes its tiling from the @Sharding before it, and a join has its own. */
static const thlo_op *bearer_of_tiling(const thlo_op *op)
{
    return calls(op, JOIN) ? op : op->operand_count ? op->operands[0]->op : NULL;
}

size_t thlo_gspmd_devices(const thlo_op *op)
{
    tiling t;
    if (!calls(op, SPLIT) && !calls(op, JOIN))
        return 0;
    return read_tiling(bearer_of_tiling(op), &t) ? t.count : 1;
}

/* A whole tensor and one piece of it, as a marker has them. */
typedef struct crossing {
    tiling tiling;
    thlo_tensor *whole, *piece;
    thlo_group group; /* its ranks are by tile */
} crossing;

static bool cuts_evenly(const crossing *c)
{
    const thlo_type *whole = c->whole->type, *piece = c->piece->type;
    bool fits = whole->kind == THLO_TYPE_TENSOR && piece->kind == THLO_TYPE_TENSOR &&
                thlo_element_equal(whole->element, piece->element) && whole->rank == piece->rank &&
                (!c->tiling.tiles.count || c->tiling.rank == whole->rank);
    for (size_t i = 0; fits && i < whole->rank; i++) {
        const int64_t tiles = i < c->tiling.rank ? c->tiling.tiles.at[i] : 1;
        fits = whole->dims[i] % tiles == 0 && whole->dims[i] / tiles == piece->dims[i];
    }
    return fits;
}

static thlo_status read_crossing(thlo_call *call, bool joins, crossing *c)
{
    const thlo_op *op = call->op;
    if (op->operand_count != 1 || op->result_count != 1)
        return thlo_op_fail(call->diag, op, THLO_INVALID, NULL,
                            "this target takes one tensor, and gives one");
    c->whole = joins ? call->results[0] : call->operands[0];
    c->piece = joins ? call->operands[0] : call->results[0];
    if (!read_tiling(bearer_of_tiling(op), &c->tiling) || !cuts_evenly(c))
        return thlo_op_fail(call->diag, op, THLO_UNSUPPORTED, NULL,
                            "this target runs only with an mhlo.sharding that cuts the whole "
                            "tensor evenly into such pieces, and has no manual dimension");
    const thlo_place place = thlo_place_of(call);
    const size_t count = c->tiling.count;
    if (count > 1 && (size_t)place.replicas * place.partitions != count)
        return thlo_op_fail(call->diag, op, THLO_UNSUPPORTED, "grid",
                            "this program is split over %zu devices, so it needs a grid of as many "
                            "processes",
                            count);
    uint32_t *devices = THLO_NEW(call->scratch, uint32_t, count);
    bool *seen = THLO_NEW(call->scratch, bool, count);
    if (!devices || !seen)
        return thlo_out_of_memory(call->diag);
    if (!list_devices(&c->tiling, devices, seen))
        return thlo_op_fail(call->diag, op, THLO_INVALID, "grid",
                            "a sharding must list each of its %zu devices once", count);
    c->group = (thlo_group){devices, count, 0};
    while (count > 1 && devices[c->group.index] != place.rank)
        c->group.index++;
    return THLO_OK;
}

/* Where a tile's piece starts in the whole. */
static int64_t start_of(const crossing *c, size_t tile, const thlo_axes *strides)
{
    int64_t start = 0, rest = (int64_t)tile;
    for (size_t i = c->tiling.tiles.count; i--; rest /= c->tiling.tiles.at[i])
        if (i < c->tiling.rank)
            start += rest % c->tiling.tiles.at[i] * c->piece->type->dims[i] * strides->at[i];
    return start;
}

static thlo_status split(thlo_call *call)
{
    crossing c;
    THLO_TRY(read_crossing(call, false, &c));
    const thlo_axes strides = thlo_strides_of(c.whole);
    thlo_copy_strided(c.piece, c.whole, start_of(&c, c.group.index, &strides),
                      thlo_dims_of(&strides));
    return THLO_OK;
}

static thlo_status join(thlo_call *call)
{
    crossing c;
    THLO_TRY(read_crossing(call, true, &c));
    const size_t size = thlo_tensor_bytes(c.piece);
    char *pieces = c.piece->data;
    if (c.group.count > 1) {
        if (!(pieces = thlo_arena_array(call->scratch, c.group.count, size)))
            return thlo_out_of_memory(call->diag);
        THLO_TRY(thlo_communicate(call, c.piece->type,
                                  (thlo_exchange){THLO_GATHER, c.group, .source = c.piece->data,
                                                  .target = pieces, .size = size}));
    }
    const thlo_axes strides = thlo_strides_of(c.whole);
    thlo_tensor each = *c.piece;
    for (size_t tile = c.group.count; tile--;) { /* of copies, the first stays */
        each.data = pieces + tile * size;
        thlo_place_strided(c.whole, &each, start_of(&c, tile, &strides), thlo_dims_of(&strides));
    }
    return THLO_OK;
}

thlo_target_fn *thlo_find_target_gspmd(thlo_string name)
{
    return thlo_string_is(name, SPLIT) ? split : thlo_string_is(name, JOIN) ? join : NULL;
}
