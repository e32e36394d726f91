/* An einsum's configuration, such as `ab,bc->ac` or `...ii`. */
#ifndef THLO_IR_SUBSCRIPTS_H
#define THLO_IR_SUBSCRIPTS_H

#include "ir/type.h"

/* A label is a letter's code or, for the dimensions under `...`, THLO_ELLIPSIS and up. */
enum { THLO_ELLIPSIS = 128, THLO_LABEL_LIMIT = THLO_ELLIPSIS + THLO_MAX_RANK };

typedef struct thlo_subscripts {
    size_t count;
    int64_t at[THLO_MAX_RANK];
} thlo_subscripts;

/* Fills one item of `out` for each operand, and then one for the result. Without `->`, the result
 * has the dimensions under `...` and then the letters that occur once, in order. False if the text
 * is malformed or does not suit the operands' ranks. */
bool thlo_read_subscripts(thlo_string text, thlo_dims ranks, thlo_subscripts *out);

#endif
