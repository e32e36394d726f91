/* Sums of floats of up to 32 bits. */
#define SUM float
#define SUM_DTYPE THLO_F32
#define SUM_BITS 32
#define SUM_SUFFIX ps
#define MICROKERNELS thlo_microkernels_f32
#include "fast/isa/matmul_tiles.inc"
