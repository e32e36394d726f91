/* GSPMD's form of per-device code, which JAX wrote before Shardy. Every process runs the whole
 * program on whole tensors. @SPMDFullToShardShape gives each its own piece of one, and
 * @SPMDShardToFullShape joins everyone's pieces again. */
#ifndef THLO_GRID_GSPMD_H
#define THLO_GRID_GSPMD_H

#include "ir/module.h"

/* The number of devices among which the op splits or joins a tensor; 1 if it is a marker that does
 * not say, and 0 if it is no such marker. */
size_t thlo_gspmd_devices(const thlo_op *op);

#endif
