/* Sums of bytes. Each lane holds two steps of the depth, as 16-bit integers. */
#include "fast/matmul/microkernels.h"

#ifdef __AVX2__
#define SUM uint32_t
#define SUM_DTYPE THLO_UI32
#define SUM_BITS 32
#define SUM_OF_PAIRS
#define MICROKERNELS thlo_microkernels_pairs
#include "fast/isa/matmul_tiles.inc"
#endif
