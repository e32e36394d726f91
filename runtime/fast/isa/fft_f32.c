/* The tuned FFT in f32, a vector of lines at a time. */
#define REAL float
#define REAL_SIZE 4
#define LOOPS THLO_FOR_ISA(thlo_fft_f32)
#include "fast/isa/fft_pass.inc"
