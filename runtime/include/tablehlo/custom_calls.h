/* Your own targets for `stablehlo.custom_call`. */
#ifndef TABLEHLO_CUSTOM_CALLS_H
#define TABLEHLO_CUSTOM_CALLS_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One call of a target. It, and all that it hands out, is valid until the target returns. */
typedef struct thlo_custom_call thlo_custom_call;

/* Reads the inputs and fills the outputs. Any status but THLO_OK ends the run with that status.
 * Nothing vouches for the number and the types of the tensors, so check them. A target may be
 * called from several threads at once. */
typedef thlo_status thlo_custom_call_fn(void *user, thlo_custom_call *call);

/* Makes `function` the target called `name`, which is copied, for programs that are compiled under
 * `ctx` from now on. It takes the place of an earlier or a built-in target of that name. Register
 * targets before other threads use `ctx`. */
thlo_status thlo_custom_call_register(thlo_context *ctx, const char *name,
                                      thlo_custom_call_fn *function, void *user, thlo_diag *diag);

/* Tuples are flattened and tokens left out. An index out of range gives NULL. An output that
 * aliases an input starts as a copy of it, and any other as zeros. Do not write to an input. */
size_t thlo_custom_call_input_count(const thlo_custom_call *call);
size_t thlo_custom_call_output_count(const thlo_custom_call *call);
const thlo_tensor *thlo_custom_call_input(const thlo_custom_call *call, size_t index);
thlo_tensor *thlo_custom_call_output(const thlo_custom_call *call, size_t index);

/* The entry `key` of a `backend_config` that is a dictionary or, for a NULL `key`, the whole of it.
 * NULL if there is none. <tablehlo/reader.h> reads it, and the op's other attributes. */
const thlo_attr *thlo_custom_call_config(const thlo_custom_call *call, const char *key);
const thlo_op *thlo_custom_call_op(const thlo_custom_call *call);

/* Records `message`, which is copied, as the reason for failing. Returns THLO_CHECK_FAILED. */
thlo_status thlo_custom_call_fail(thlo_custom_call *call, const char *message);

#ifdef __cplusplus
}
#endif

#endif
