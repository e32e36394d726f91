/* The tuned FFT makes one pass for each dimension. A pass transforms several lines at once, one in
 * each lane of a vector, so its arithmetic needs no shuffles. */
#ifndef THLO_FAST_FFT_FFT_H
#define THLO_FAST_FFT_FFT_H

#include "fast/fast.h"

enum { THLO_FFT_LARGEST_RADIX = 37, THLO_FFT_MOST_STAGES = 64 };

/* Room for the last term of a half spectrum, in a size that keeps vectors aligned. */
enum { THLO_FFT_SLACK = 8 };

/* Tables hold complex numbers in the precision of the transform. */
typedef struct thlo_fft_stages {
    size_t size;
    const void *roots;
    uint8_t radices[THLO_FFT_MOST_STAGES]; /* the outermost first */
} thlo_fft_stages;

/* One line can fill a vector too, if the lanes' square divides its size. Lane i transforms every
 * point from the ith on, `lanes` apart, and transforms across the lanes then join the results. */
typedef struct thlo_fft_spread {
    void (*run)(const struct thlo_fft_spread *spread, void *out, void *in);
    thlo_fft_stages along, across;
    const void *twiddles; /* for each step along, the lanes' real parts and then the imaginary */
} thlo_fft_spread;

typedef struct thlo_fft_pass {
    thlo_fft_type type;
    size_t length;        /* of the signal */
    size_t given, wanted; /* elements in a line, before and after */
    size_t stride, lines; /* a line's elements lie `stride` apart */

    /* A real signal of even length is transformed as a complex one of half that. */
    size_t points;
    const void *untangle; /* then the roots of `length` up to a quarter turn; otherwise NULL */

    /* The size is `points` or, if that has a large prime factor, the length of Bluestein's
     * convolution. */
    thlo_fft_stages stages;
    const void *chirp, *filter; /* as in thlo_dft, or NULL */
    thlo_fft_spread spread;     /* if it has a `run`, that takes the place of the stages */
} thlo_fft_pass;

typedef struct thlo_fft_loops {
    size_t lanes;

    /* Transforms `lanes` lines from `first` on, or those that are left. `from` may be `to`. The
     * scratch holds 2 * (size + THLO_FFT_SLACK) complex numbers for each lane. */
    void (*run)(const thlo_fft_pass *pass, size_t first, const void *from, void *to, void *scratch);
    void (*run_spread)(const thlo_fft_spread *spread, void *out, void *in);
} thlo_fft_loops;

THLO_DECLARE_FOR_ISAS(const thlo_fft_loops, thlo_fft_f32);
THLO_DECLARE_FOR_ISAS(const thlo_fft_loops, thlo_fft_f64);

/* With one lane, for too few lines to fill a vector. */
extern const thlo_fft_loops thlo_fft_single_f32, thlo_fft_single_f64;

#endif
