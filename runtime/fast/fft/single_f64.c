/* The tuned FFT in f64, one line at a time. */
#define REAL double
#define LANES 1
#define LOOPS thlo_fft_single_f64
#include "fast/isa/fft_pass.inc"
