/* What the plain and the tuned FFT share. */
#ifndef THLO_KERNELS_FOURIER_H
#define THLO_KERNELS_FOURIER_H

#include "base/arena.h"

typedef struct thlo_phasor {
    double real, imaginary;
} thlo_phasor;

/* exp(-2 pi i * step / steps), exact at the quarter turns. */
thlo_phasor thlo_root_of_unity(size_t step, size_t steps);

/* A forward transform of one length, in f64. A length that is no power of two is done by
 * Bluestein's method: as a circular convolution with a chirp, of a length that is one. */
typedef struct thlo_dft {
    size_t length, padded;
    thlo_phasor *roots;  /* half a turn, in `padded` steps to the whole */
    thlo_phasor *chirp;  /* `length` of them; NULL for a power of two */
    thlo_phasor *filter; /* the transform of the chirp's conjugate, over `padded` */
} thlo_dft;

/* `length` is not 0. False when memory has run out. */
bool thlo_dft_prepare(thlo_dft *dft, thlo_arena *arena, size_t length);

/* In place; `line` has room for `padded` values. */
void thlo_dft_run(const thlo_dft *dft, thlo_phasor *line);

#endif
