#define SUM float
#define SUM_BITS 32
#define SUM_SUFFIX ps
#define LOOPS thlo_triangular_loops_f32
#include "fast/isa/triangular.inc"
