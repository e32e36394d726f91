/* The host's side of infeed, outfeed and host transfers. */
#ifndef THLO_GRID_FEEDS_H
#define THLO_GRID_FEEDS_H

#include <tablehlo/grid.h>

#include "grid/groups.h"

/* The functions whose results interpreter.run_parallel feeds in, one for each infeed. */
typedef struct thlo_infeed {
    const thlo_op *op;
    thlo_entries names;
    _Atomic size_t next;
} thlo_infeed;

typedef enum thlo_feed_direction { THLO_FROM_HOST, THLO_TO_HOST } thlo_feed_direction;

bool thlo_has_feed(const thlo_context *ctx, thlo_feed_direction direction);
thlo_status thlo_call_feed(thlo_call *call, thlo_feed_direction direction, int64_t channel,
                           thlo_tensors tensors);

#endif
