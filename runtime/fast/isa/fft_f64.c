/* The tuned FFT in f64, a vector of lines at a time. */
#define REAL double
#define REAL_SIZE 8
#define LOOPS THLO_FOR_ISA(thlo_fft_f64)
#include "fast/isa/fft_pass.inc"
