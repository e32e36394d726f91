/* Generated from spec/ by templates/kernels/fast/fast_table.c.j2. Edit those. */
#include "kernels/fast/fast.h"


thlo_prepare_fn *const thlo_fast_kernels[150] = {
    [THLO_OP_UNKNOWN] = NULL,
};
