/* Sums of doubles. */
#define SUM double
#define SUM_DTYPE THLO_F64
#define SUM_BITS 64
#define SUM_SUFFIX pd
#define MICROKERNELS thlo_microkernels_f64
#include "fast/isa/matmul_tiles.inc"
