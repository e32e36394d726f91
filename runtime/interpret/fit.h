/* Holding what has become known of a shape against what a program declares. Verification has
 * compared all else, but lets a `?` on either side pass. */
#ifndef THLO_INTERPRET_FIT_H
#define THLO_INTERPRET_FIT_H

#include "ir/module.h"
#include "ir/tensor.h"

/* Whether some shape suits both types. Sizes must keep to bounds, and to the number of scales. */
bool thlo_shapes_agree(const thlo_type *found, const thlo_type *declared);

/* Reports, at `op`, that a value of type `found` stands where `declared` is wanted. */
thlo_status thlo_fail_misfit(const thlo_op *op, const thlo_type *found, const thlo_type *declared,
                             thlo_diag *diag);

/* Refuses a value whose shape, or a member's, is not one that `declared` allows. */
thlo_status thlo_check_fit(const thlo_op *op, const thlo_tensor *value, const thlo_type *declared,
                           thlo_diag *diag);

/* Gives *type the sizes that only `found` knows. A new type is in `arena`, and borrows from the
 * old one. */
thlo_status thlo_narrow_type(const thlo_op *op, thlo_arena *arena, const thlo_type *found,
                             const thlo_type **type, thlo_diag *diag);

#endif
