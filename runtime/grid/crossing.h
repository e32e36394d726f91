/* A tensor that enters or leaves per-device code. Outside, every process holds it whole. Inside,
 * each holds the piece that belongs to its place in the mesh.
 *
 * Along an unreduced axis, the places hold partial values, and the whole is what they reduce to.
 * So such a tensor may leave, but not enter: the partial values are no longer known. */
#ifndef THLO_GRID_CROSSING_H
#define THLO_GRID_CROSSING_H

#include "ir/mesh.h"
#include "kernels/call.h"

typedef struct thlo_crossing {
    thlo_tensor *whole;
    const thlo_sharding *sharding;
    thlo_type piece;
    thlo_mesh_axes axes; /* all that cut it */
    size_t last_cut;     /* from this dimension on, a piece is contiguous in the whole */
} thlo_crossing;

/* Works out the rest of `c` from its whole and its sharding. */
thlo_status thlo_crossing_cut(thlo_call *call, thlo_crossing *c, bool enters);

thlo_status thlo_check_mesh_devices(thlo_call *call, const thlo_mesh *mesh);
int64_t thlo_place_of_device(const thlo_mesh *mesh, uint32_t device);

/* Where the piece of `place` lies in the whole; NULL unless it is one run of it. */
void *thlo_piece_within_whole(const thlo_crossing *c, int64_t place);

/* Whether `place` is the one, of those with the same piece, that writes it to a shared whole. */
bool thlo_writes_piece(const thlo_crossing *c, int64_t place);

void thlo_take_piece(const thlo_crossing *c, int64_t place, thlo_tensor *piece);
void thlo_put_piece(const thlo_crossing *c, int64_t place, const thlo_tensor *piece);

/* Every process calls these. The first reduces `piece` along the unreduced axes, and the second
 * fills the process's own whole from everyone's pieces. */
thlo_status thlo_reduce_piece(thlo_call *call, const thlo_crossing *c, int64_t place,
                              thlo_tensor *piece);
thlo_status thlo_gather_pieces(thlo_call *call, const thlo_crossing *c, int64_t place,
                               const thlo_tensor *piece);

#endif
