/* Copying between strided layouts. */
#ifndef THLO_FAST_TILES_COPY_H
#define THLO_FAST_TILES_COPY_H

#include "fast/tiles/vectors.h"

/* One dimension of a copy, with strides in elements. */
typedef struct thlo_stride {
    size_t size;
    ptrdiff_t to, from;
} thlo_stride;

/* A copy is cut into patches of two dimensions, which tasks share out. */
typedef struct thlo_copy {
    thlo_plane_fn *copy_plane;
    size_t element_size;
    thlo_plane plane;
    size_t patch_rows, patch_columns, patches, patches_per_task;
    const thlo_stride *outer;
    size_t outer_count;
} thlo_copy;

/* Drops dimensions of size 1 and joins those that follow on in memory. Returns how many remain. */
size_t thlo_join_spans(thlo_stride *spans, size_t count);

/* `spans`, of which none is empty, are rearranged, and must outlive the copy. */
thlo_copy thlo_copy_prepare(thlo_stride *spans, size_t count, size_t element_size, thlo_isa isa);
void thlo_copy_run(const thlo_copy *copy, void *to, const void *from, thlo_pool *pool);

#endif
