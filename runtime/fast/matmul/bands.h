/* A dot whose operand is made a band of rows at a time, and so never leaves the cache. A fusion
 * makes the band: from quantized weights, say, or from the same band of an earlier dot.
 *
 *     for each band of rows:   scores = q[band] . k;   p = softmax(scores);   out[band] = p . v
 */
#ifndef THLO_FAST_MATMUL_BANDS_H
#define THLO_FAST_MATMUL_BANDS_H

#include "fast/matmul/matmul.h"
#include "fast/tiles/tiles.h"

/* The fusion's slots start with the kernel's operands. */
enum {
    THLO_BAND_OTHER,     /* the last dot's operand that is not made in bands */
    THLO_BAND_FIRST_LHS, /* those of the first dot, if there is one */
    THLO_BAND_FIRST_RHS,
};

/* The dots have all their rows, and read and write the fusion's arrays as if those were whole. */
typedef struct thlo_band_attrs {
    const thlo_matmul_problem *first, *last; /* `first` may be NULL */
    size_t side;                             /* the operand of `last` that the fusion makes */
    const thlo_fusion *fusion;               /* accumulates nothing */
    size_t operand_count, slot_count;
    const void *const *constants; /* by slot, for those after the operands */
    size_t scores_slot;           /* what `first` makes */
    size_t made_slot;             /* what the fusion makes */
} thlo_band_attrs;

/* Declines unless both dots can be cut along the same rows. */
thlo_prepare_fn thlo_prepare_banded_dot;

#endif
