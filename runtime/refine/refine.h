/* Making a program's shapes as static as its argument types allow. */
#ifndef THLO_REFINE_REFINE_H
#define THLO_REFINE_REFINE_H

#include "ir/module.h"

/* Makes a verified module in which *specialized is `function`, of a verified module, for arguments
 * with the shapes of `argument_types`. It holds the functions that this one can reach, and shares
 * types and attributes with the old module, which it keeps alive. The caller frees *module.
 *
 * A `?` stays where a size depends on data. An op that cannot run on these shapes is an error even
 * in a branch or a loop that a run would pass by. */
thlo_status thlo_specialize(const thlo_op *function, thlo_types argument_types,
                            thlo_module **module, const thlo_op **specialized, thlo_diag *diag);

#endif
