/* The custom call targets that are built in. Defining
 *
 *     thlo_target_fn *thlo_find_target_<family>(thlo_string name)
 *
 * anywhere in the runtime adds a family of them; it returns NULL for a name that is not its own. */
#ifndef THLO_KERNELS_TARGETS_H
#define THLO_KERNELS_TARGETS_H

#include "kernels/call.h"

/* Results are allocated as declared. No rule vouches for any type or count here, so it checks them.
 */
typedef thlo_status thlo_target_fn(thlo_call *call);
typedef thlo_target_fn *thlo_target_finder(thlo_string name);

/* Generated, ending in NULL. */
extern thlo_target_finder *const thlo_target_finders[];

#endif
