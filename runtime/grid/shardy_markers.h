/* Shardy's per-device code, as it is written where Shardy's own ops cannot be: in XLA's HLO, and in
 * the exports of JAX 0.6. It runs as GSPMD's form does. @xla.sdy.GlobalToLocalShape gives each
 * process its pieces, and @xla.sdy.LocalToGlobalShape joins them again. Their shardings, and the
 * module's meshes, are strings among the `mhlo.frontend_attributes`. */
#ifndef THLO_GRID_SHARDY_MARKERS_H
#define THLO_GRID_SHARDY_MARKERS_H

#include "ir/module.h"

/* As thlo_gspmd_devices. */
size_t thlo_shardy_marker_devices(const thlo_op *op);

#endif
