/* The two halves of the tuned reduce_window. Like a tuned kernel, each may decline. */
#ifndef THLO_FAST_WINDOWS_REDUCE_WINDOW_H
#define THLO_FAST_WINDOWS_REDUCE_WINDOW_H

#include "fast/regions/lanes.h"

/* With a body that works in the dtypes of the request's operands and results. */
thlo_status thlo_prepare_windows(const thlo_request *request, const thlo_lanewise *body,
                                 thlo_fast *out);

/* For a sum of floats that are narrower than f32. */
thlo_status thlo_prepare_narrow_sums(const thlo_request *request, thlo_fast *out);

#endif
