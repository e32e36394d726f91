#ifndef THLO_KERNELS_ANNOTATIONS_H
#define THLO_KERNELS_ANNOTATIONS_H

#include "base/map.h"

/* Whether the custom call target gives its one operand back, as `Sharding` does. */
bool thlo_target_is_identity(thlo_string name);

#endif
