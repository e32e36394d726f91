/* Looking at single numbers of any dtype, and at the source line that an op came from. */
#ifndef TABLEHLO_VALUES_H
#define TABLEHLO_VALUES_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A complex element counts as two numbers, its real part first. Numbers are converted as `convert`
 * would. An index out of range reads as 0 and is not written. */
size_t thlo_tensor_number_count(const thlo_tensor *tensor);
double thlo_tensor_number(const thlo_tensor *tensor, size_t index);
void thlo_tensor_set_number(thlo_tensor *tensor, size_t index, double value);

/* Writes what thlo_diag_origin gives for an error at `op`, such as "model.py:12:9"; maybe nothing.
 */
thlo_status thlo_op_write_origin(const thlo_op *op, thlo_write_fn *write, void *user);

#ifdef __cplusplus
}
#endif

#endif
