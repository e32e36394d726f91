/* The tuned FFT in f32, one line at a time. */
#define REAL float
#define LANES 1
#define LOOPS thlo_fft_single_f32
#include "fast/isa/fft_pass.inc"
