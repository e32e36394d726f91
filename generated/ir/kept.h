/* Generated from spec/ by templates/ir/kept.h.j2. Edit those. */
/* What this build keeps: everything, unless it was made with -Dops_from. Given constants, these
 * are constant, so that the compiler drops the code that they guard. */
#ifndef THLO_IR_KEPT_H
#define THLO_IR_KEPT_H

#include "ir/dtype_sets.h"

#define THLO_KEEPS_ALL 1
#define THLO_KEEPS_DTYPE(dtype) 1
#define THLO_KEEPS_LANE(dtype) 1
#define THLO_KEEPS_SIZE(bytes) 1
#define THLO_KEEPS_SCALAR(scalar) 1
#define THLO_KEEPS_TRUTHS 1
#define THLO_KEEPS_TARGETS 1 /* of custom calls */

/* Before a function on elements of that size: compiles it for size if no kept dtype has it. */
#define THLO_FOR_SIZE(bytes) THLO_FOR_SIZE_(bytes)
#define THLO_FOR_SIZE_(bytes) THLO_FOR_SIZE_##bytes
#define THLO_FOR_SIZE_1
#define THLO_FOR_SIZE_2
#define THLO_FOR_SIZE_4
#define THLO_FOR_SIZE_8
#define THLO_FOR_SIZE_16

/* `loop`, or NULL if no program of this build can ask for it. */
#define THLO_IF_KEPT(scalar, lane, loop)                                                           \
    (THLO_KEEPS_SCALAR(scalar) && THLO_KEEPS_LANE(lane) ? (loop) : NULL)

#endif
