/* From Shardy's shardings to cuts, and from cuts to XLA's. */
#include <stdlib.h>

#include <tablehlo/grid.h>

#include "elements.h"
#include "executable.h"
#include "protobuf.h"

/* Fields of OpSharding, and cases of its type. */
enum {
    TYPE = 1,
    TILE_COUNTS = 3,
    TILE_DEVICES = 4,
    LAST_COUNT_IS_OF_COPIES = 6,
    KINDS_OF_LAST_COUNTS = 8
};
enum { REPLICATED = 0, TILED = 3, UNREDUCED = 6 };

pjrt_error *read_sharding(pjrt_executable *executable, const thlo_attr *attr, size_t index,
                          const thlo_type *type, const cut **out)
{
    *out = NULL;
    if (thlo_type_kind_of(type) != THLO_TYPE_TENSOR)
        return NULL;
    const size_t rank = thlo_type_rank(type), partitions = executable->partitions;
    int64_t counts[MOST_RANK + 1];
    int64_t *pieces = keep(executable, (rank + 1) * partitions, sizeof *pieces);
    cut *cuts = keep(executable, rank + 1, sizeof *cuts);
    thlo_diag *diag;
    if (!pieces || !cuts || thlo_diag_new(executable->client->ctx, &diag) != THLO_OK)
        return out_of_memory();
    pjrt_error *error = error_from(thlo_sharding_pieces(executable->function, attr, index, rank,
                                                        partitions, counts, pieces, diag),
                                   diag);
    thlo_diag_free(diag);
    TRY(error);
    bool is_cut = false;
    for (size_t axis = 0; axis <= rank; axis++) {
        const int64_t size = axis < rank ? thlo_type_dims(type)[axis] : 0;
        if (size < 0 || size % counts[axis] != 0)
            return fail(PJRT_UNIMPLEMENTED, "a size of %lld cannot be cut into %lld equal pieces",
                        (long long)size, (long long)counts[axis]);
        cuts[axis] = (cut){counts[axis], counts[axis] > 1 ? pieces + axis * partitions : NULL};
        is_cut |= counts[axis] > 1;
    }
    *out = is_cut ? cuts : NULL;
    return NULL;
}

size_t term_of(const port *p, size_t partition)
{
    const cut *terms = &p->cuts[thlo_type_rank(p->type)];
    return terms->piece_of ? (size_t)terms->piece_of[partition] : 0;
}

size_t tile_of(const port *p, size_t partition)
{
    int64_t tile = 0;
    for (const cut *c = p->cuts; c < p->cuts + thlo_type_rank(p->type); c++)
        tile = tile * c->pieces + (c->piece_of ? c->piece_of[partition] : 0);
    return (size_t)tile;
}

void write_op_sharding(const pjrt_executable *executable, const port *of, text *to)
{
    const size_t partitions = executable->partitions;
    const size_t terms = of->cuts ? (size_t)of->cuts[thlo_type_rank(of->type)].pieces : 1;
    write_number(to, TYPE, !of->cuts ? REPLICATED : terms == partitions ? UNREDUCED : TILED);
    if (!of->cuts || terms == partitions)
        return;
    size_t tiles = 1;
    for (size_t axis = 0; axis < thlo_type_rank(of->type); axis++) {
        write_number(to, TILE_COUNTS, (uint64_t)of->cuts[axis].pieces);
        tiles *= (size_t)of->cuts[axis].pieces;
    }
    if (terms > 1) {
        write_number(to, TILE_COUNTS, terms);
        write_number(to, KINDS_OF_LAST_COUNTS, UNREDUCED);
    }
    if (tiles * terms < partitions) {
        write_number(to, TILE_COUNTS, partitions / tiles / terms);
        if (terms > 1)
            write_number(to, KINDS_OF_LAST_COUNTS, REPLICATED);
        else
            write_number(to, LAST_COUNT_IS_OF_COPIES, true);
    }
    for (size_t part = 0; part < tiles * terms; part++) {
        for (size_t partition = 0; partition < partitions; partition++) {
            if (tile_of(of, partition) * terms + term_of(of, partition) == part)
                write_number(to, TILE_DEVICES, partition);
        }
    }
}
