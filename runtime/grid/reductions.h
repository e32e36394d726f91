/* Folding across processes, for ops that have no body to say how. */
#ifndef THLO_GRID_REDUCTIONS_H
#define THLO_GRID_REDUCTIONS_H

#include "grid/transport.h"

/* Replaces each member's `tensor` with the fold of them all. */
thlo_status thlo_fold_among(thlo_call *call, thlo_group group, thlo_scalar function,
                            thlo_tensor *tensor);

#endif
