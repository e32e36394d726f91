#define SUM double
#define SUM_BITS 64
#define SUM_SUFFIX pd
#define LOOPS thlo_triangular_loops_f64
#include "fast/isa/triangular.inc"
