/* A convolution without holes in its input is a matrix multiplication whose loops overlap, so no
 * windows are ever laid out. Where they reach past the input, a padded copy of it is staged. */
#ifndef THLO_FAST_CONVOLUTION_CONVOLUTION_H
#define THLO_FAST_CONVOLUTION_CONVOLUTION_H

#include "fast/matmul/matmul.h"

enum { THLO_SLIDE_MOST_AXES = 10 };

/* These follow the spatial axes. */
enum {
    THLO_GROUP_AXIS,
    THLO_BATCH_AXIS,
    THLO_INPUT_FEATURE_AXIS,
    THLO_OUTPUT_FEATURE_AXIS,
    THLO_OTHER_AXES
};

/* Output `o` and tap `t` meet the input at `start + o * output_step + t * tap_step`. Batches,
 * features and groups are axes too, with a single tap or a single output. */
typedef struct thlo_slide_axis {
    int64_t size, start; /* of the input */
    int64_t outputs, output_step, taps, tap_step;
    ptrdiff_t input_stride, result_stride, kernel_per_tap, kernel_per_output;
} thlo_slide_axis;

typedef struct thlo_slide_shape {
    size_t count;
    thlo_slide_axis at[THLO_SLIDE_MOST_AXES]; /* in the order of the plain kernel's sums */
    ptrdiff_t kernel_first, result_first;
} thlo_slide_shape;

typedef struct thlo_slide thlo_slide;

/* Raises `fast->scratch_size` and clears `fast->takes_epilogue` as the slide needs. `*out` stays
 * NULL if it would need far more memory than the operands and the result. */
thlo_status thlo_slide_prepare(const thlo_request *request, const thlo_matmul_types *types,
                               const thlo_slide_shape *shape, thlo_fast *fast,
                               const thlo_slide **out);
void thlo_slide_run(const thlo_slide *slide, const thlo_buffers *buffers);

/* What the holes of a dilated input add to sums of floats: nothing, unless the kernel is not
 * finite. */
typedef struct thlo_holes thlo_holes;

thlo_status thlo_holes_prepare(const thlo_request *request, const thlo_matmul_types *types,
                               const thlo_slide_shape *shape, thlo_fast *fast,
                               const thlo_holes **out);
bool thlo_holes_matter(const thlo_holes *holes, const thlo_buffers *buffers);
void thlo_holes_spoil(const thlo_holes *holes, const thlo_buffers *buffers);

#endif
