/* Gather's result, or scatter's updates, as a sequence of runs, and where each lies in the operand.
 * Elements that meet in the operand keep the order that the plain kernels give them. */
#ifndef THLO_FAST_INDEXING_POSITIONS_H
#define THLO_FAST_INDEXING_POSITIONS_H

#include "fast/indexing/movers.h"
#include "kernels/indexing.h"

enum { THLO_MOST_POSITION_AXES = 12, THLO_POSITIONS_AT_ONCE = 256, THLO_NO_PART = -1 };

typedef struct thlo_position_axis {
    int64_t size;
    int64_t operand, indices, windows; /* strides in each */
    int part; /* scatter: the part of the index that a step along this axis adds to */
} thlo_position_axis;

typedef struct thlo_positions {
    const thlo_mover_table *movers;
    bool clamps;
    bool indices_run_on; /* evenly, from each row of runs into the next */
    size_t rank, count, part_count;
    thlo_position_axis axes[THLO_MOST_POSITION_AXES], run;
    thlo_index_part parts[THLO_MOST_POSITION_AXES]; /* without `first` */
    int64_t part_stride;                            /* from one part of an index to the next */
} thlo_positions;

typedef struct thlo_runs {
    int64_t operand[THLO_POSITIONS_AT_ONCE]; /* scatter: -1 for a run that is wholly outside */
    int64_t windows[THLO_POSITIONS_AT_ONCE]; /* scatter only */
    int64_t length[THLO_POSITIONS_AT_ONCE];  /* only of runs along an indexed dimension */
} thlo_runs;

/* With `slice_sizes` starts are clamped, and runs come in the windows' row-major order. Without,
 * runs are contiguous in the operand, which must be dense. False if a tensor is empty or a rank
 * too high. */
bool thlo_plan_positions(thlo_positions *positions, thlo_isa isa, const thlo_indexing *numbers,
                         const thlo_layout *operand, const thlo_layout *indices,
                         const thlo_layout *windows, const int64_t *slice_sizes);

/* At most THLO_POSITIONS_AT_ONCE runs, from run `first` on. */
void thlo_find_runs(const thlo_positions *positions, const void *indices, size_t first,
                    size_t count, thlo_runs *runs);

/* Row-major strides, for a type that is not empty. */
static inline thlo_axes thlo_packed_strides(const thlo_type *type)
{
    return thlo_strides_of(&(thlo_tensor){.type = type, .count = thlo_count_of(type)});
}

#endif
