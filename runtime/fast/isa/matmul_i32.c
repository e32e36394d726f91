/* Sums of integers of up to 32 bits, which wrap. */
#define SUM uint32_t
#define SUM_DTYPE THLO_UI32
#define SUM_BITS 32
#define MICROKERNELS thlo_microkernels_i32
#include "fast/isa/matmul_tiles.inc"
