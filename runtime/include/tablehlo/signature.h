/* Asking a function what it takes and gives, without compiling it. */
#ifndef TABLEHLO_SIGNATURE_H
#define TABLEHLO_SIGNATURE_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The inputs and outputs as thlo_run counts them: tuples are flattened and tokens left out. Strings
 * and types live as long as the signature. An index out of range gives "", NULL, 0 or -1. */
typedef struct thlo_signature thlo_signature;

typedef enum thlo_side { THLO_INPUTS = 0, THLO_OUTPUTS = 1 } thlo_side;

/* Verifies `module`, which must outlive the signature, and describes `entry` (NULL: `main`, or the
 * only function). */
thlo_status thlo_signature_new(const thlo_module *module, const char *entry, thlo_signature **out,
                               thlo_diag *diag);
void thlo_signature_free(thlo_signature *signature);

/* A new signature, for inputs of the given shapes. There is one for each input: as many sizes as
 * its rank, or NULL to keep what it has. An output's size stays -1 if it depends on data. */
thlo_status thlo_signature_infer(const thlo_signature *signature, const int64_t *const *shapes,
                                 size_t count, thlo_signature **out, thlo_diag *diag);

size_t thlo_signature_count(const thlo_signature *signature, thlo_side side);

/* What the program's producer called it, such as "params['bias']"; "" if it has no name. */
const char *thlo_signature_name(const thlo_signature *signature, thlo_side side, size_t index);

/* <tablehlo/reader.h> gives its dtype, rank and sizes, and the functions below give the rest. */
const thlo_type *thlo_signature_type(const thlo_signature *signature, thlo_side side, size_t index);

/* 1 if the program marks the input as one that its caller gives up, by `tf.aliasing_output` or
 * `jax.buffer_donor`. */
int thlo_signature_is_donated(const thlo_signature *signature, size_t input);

/* The output that is to take a donated input's place, or -1. For `jax.buffer_donor` it is the first
 * of the same type that no other input has. */
int64_t thlo_signature_alias(const thlo_signature *signature, size_t input);

/* The largest that a dimension of unknown size may be; -1 if it has no bound. */
int64_t thlo_type_bound(const thlo_type *type, size_t dimension);

/* A quantized element stands for (stored - zero point) * scale. There are no scales if the type is
 * not quantized, and one for each slice along the quantized dimension unless that is -1. */
size_t thlo_type_scale_count(const thlo_type *type);
const double *thlo_type_scales(const thlo_type *type);
const int64_t *thlo_type_zero_points(const thlo_type *type);
int64_t thlo_type_quantized_dimension(const thlo_type *type);
thlo_dtype thlo_type_expressed_dtype(const thlo_type *type); /* its dtype, if not quantized */

#ifdef __cplusplus
}
#endif

#endif
