/* Windows, taken a tile at a time. A tile is a stretch of the windows in row-major order, and a tap
 * is one place within a window; a kernel reads one tap of all of a tile's windows as one array. */
#ifndef THLO_FAST_WINDOWS_WINDOW_TILES_H
#define THLO_FAST_WINDOWS_WINDOW_TILES_H

#include "fast/regions/lanes.h"

enum { THLO_MOST_WINDOW_AXES = 8 };

typedef struct thlo_window_axis {
    int64_t size, stride; /* of the operand */
    int64_t count;        /* of windows */
    int64_t taps, step, low, base_dilation, window_dilation;
} thlo_window_axis;

typedef struct thlo_windows {
    size_t rank, taps;
    thlo_window_axis axes[THLO_MOST_WINDOW_AXES];
    size_t split;  /* a tile has one window along the axes before this, and all along those after */
    int64_t chunk; /* and this many along this one */
    size_t tile_count;
} thlo_windows;

/* As in the attributes of reduce_window, but the dilations may be NULL. */
typedef struct thlo_window_shape {
    const int64_t *dimensions, *strides, *padding, *base_dilations, *window_dilations;
} thlo_window_shape;

/* Neighbouring axes that windows do not span become one. False for empty tensors, and for ranks
 * and attributes too great to be usual. */
bool thlo_plan_windows(thlo_windows *windows, const thlo_layout *operand, thlo_dims counts,
                       const thlo_window_shape *shape);

/* Whether each window holds just the operand's element at its own index. */
bool thlo_axis_is_unspanned(const thlo_window_axis *axis);

typedef struct thlo_window_tile {
    size_t first, count;
    int64_t start[THLO_MOST_WINDOW_AXES], shape[THLO_MOST_WINDOW_AXES];
    int64_t tap[THLO_MOST_WINDOW_AXES]; /* the next */
} thlo_window_tile;

thlo_window_tile thlo_window_tile_at(const thlo_windows *windows, size_t index);

/* The windows of a tile whose tap lies in the operand, not in padding or in a hole. */
typedef struct thlo_tap {
    size_t count, rank;
    int64_t to, from; /* offsets in the tile and in the operand */
    thlo_course axes[THLO_MOST_WINDOW_AXES];
} thlo_tap;

void thlo_next_tap(const thlo_windows *windows, thlo_window_tile *tile, thlo_tap *tap);

/* The tap's elements as an array: in the operand itself, or else in `room`, with `padding` where
 * the operand has none. */
const void *thlo_read_tap(const thlo_window_tile *tile, const thlo_tap *tap,
                          const thlo_movers *movers, const void *operand, const void *padding,
                          void *room);

/* Writes `element` for each window that has the tap, and leaves the rest. */
void thlo_mark_tap(const thlo_tap *tap, const thlo_movers *movers, const void *element, void *to);

#endif
