/* Sums of 64-bit integers, which wrap. Multiplying them is so slow that narrow tiles keep up. */
#define SUM uint64_t
#define SUM_DTYPE THLO_UI64
#define SUM_BITS 64
#define NARROW_TILES
#define MICROKERNELS thlo_microkernels_i64
#include "fast/isa/matmul_tiles.inc"
