/* A whole call of a program in one crossing from Python, since ctypes charges for each.
 *
 * Both ways, tensors travel as runs of 64-bit words: the address of the data, the dtype, the rank,
 * and then the sizes. */
#ifndef TABLEHLO_PYTHON_CALL_H
#define TABLEHLO_PYTHON_CALL_H

#include <stdint.h>

/* `request` is a header and then every input and output. On success `reply` gets each output, after
 * a word for its thlo_tensor. Otherwise its first word is a thlo_diag, or 0. The caller frees
 * those. Gives a thlo_status, or -1 after Ctrl-C. */
int thlo_python_call(const int64_t *request, int64_t *reply);

/* For a program of static shapes, with at most 64 inputs and outputs. `request` is the header and
 * then the address of each. Gives THLO_OK, THLO_NO_MEMORY, -1 after Ctrl-C, or else a thlo_diag. */
int64_t thlo_python_call_buffers(const int64_t *request);

#endif
