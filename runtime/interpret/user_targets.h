/* The custom call targets that a user has registered on a context. */
#ifndef THLO_INTERPRET_USER_TARGETS_H
#define THLO_INTERPRET_USER_TARGETS_H

#include "kernels/call.h"

typedef struct thlo_user_target thlo_user_target;

/* NULL if none has that name. */
const thlo_user_target *thlo_user_target_find(const thlo_context *ctx, thlo_string name);

/* The call's results are allocated, and filled as <tablehlo/custom_calls.h> promises. */
thlo_status thlo_user_target_run(const thlo_user_target *target, thlo_call *call);

#endif
