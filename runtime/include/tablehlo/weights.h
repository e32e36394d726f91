/* Named tensors in files: `.safetensors`, `.npz`, `.npy`, and folders of `.npy`. */
#ifndef TABLEHLO_WEIGHTS_H
#define TABLEHLO_WEIGHTS_H

#include <tablehlo/signature.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The entries of any number of files. It owns every name and tensor that it hands out. One thread
 * per set at a time, though any number may read its tensors. */
typedef struct thlo_weights thlo_weights;

thlo_status thlo_weights_new(thlo_context *ctx, thlo_weights **out);
void thlo_weights_free(thlo_weights *weights);

/* Adds the entries of a file, whose format is told by its content, or of a folder. A `.npy` file is
 * one entry, named as the file is without that ending. Files are mapped into memory, so they must
 * not be cut short or written to while the set lives; writing to a tensor never changes its file.
 * THLO_IO if the file cannot be read and THLO_BAD_INPUT if it is damaged; the set is then as it
 * was. */
thlo_status thlo_weights_read(thlo_weights *weights, const char *path, thlo_diag *diag);

size_t thlo_weights_count(const thlo_weights *weights);
const char *thlo_weights_name(const thlo_weights *weights, size_t index); /* "" if out of range */

/* An entry as its file has it. It is unpacked or copied now, if it is deflated, unaligned or not in
 * our order. NumPy stores a dtype that it lacks as bare bytes, which come as unsigned integers. */
thlo_status thlo_weights_tensor(thlo_weights *weights, size_t index, thlo_tensor **out,
                                thlo_diag *diag);

/* Sets each of `inputs`, which has room for all of the signature's, to the entry meant for it or
 * else to NULL. That is the entry of its name, or `input_N` or `arr_N` for input N. The name
 * "params['a']['b']" may also be spelled "params.a.b" or "a.b", with "." or "/".
 *
 * THLO_BAD_INPUT, with an error for each, if entries do not fit their inputs, if entries that are
 * not from a folder have no input, or if more than `most_missing` inputs have no entry. */
thlo_status thlo_weights_match(thlo_weights *weights, const thlo_signature *signature,
                               size_t most_missing, thlo_tensor **inputs, thlo_diag *diag);

/* Reads one `.npy` file, which may be a pipe, into a new tensor that the caller frees. Bare bytes
 * are taken to be of `wanted`, if NumPy lacks that dtype and it has their size. */
thlo_status thlo_tensor_read_npy(thlo_context *ctx, const char *path, thlo_dtype wanted,
                                 thlo_tensor **out, thlo_diag *diag);

/* Writes a file in the format that `path` ends in: `.safetensors`, `.npz` or, for one tensor,
 * `.npy`, which has no use for `names`. An older file of that name is replaced only once the new
 * one is whole. */
thlo_status thlo_weights_write(thlo_context *ctx, const char *path, const char *const *names,
                               thlo_tensor *const *tensors, size_t count, thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
