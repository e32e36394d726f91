/* What a kernel is given. By then the op has been checked on the very shapes that it runs on, and
 * its results are allocated, overlap nothing, and hold no particular values. */
#ifndef THLO_KERNELS_CALL_H
#define THLO_KERNELS_CALL_H

#include "ir/module.h"
#include "ir/tensor.h"
#include "kernels/scalar_ids.h"

typedef struct thlo_call thlo_call;

struct thlo_call {
    const thlo_op *op;
    const void *attrs; /* the op's thlo_<op>_attrs */
    thlo_tensor *const *operands;
    thlo_tensor **results;
    thlo_arena *scratch; /* taken back when the kernel returns */
    thlo_diag *diag;
    uint64_t *random_streams; /* counts the times that `rng` has run in this run */

    /* Runs one of the op's regions, and writes what it returns into `results`. */
    thlo_status (*apply)(thlo_call *call, size_t region, thlo_tensor *const *arguments,
                         thlo_tensor *const *results);
    struct thlo_frame *frame; /* the caller's own, for `apply` */
};

typedef struct thlo_kernel {
    thlo_status (*run)(thlo_call *call); /* NULL if the op cannot run */
    thlo_scalar scalar;                  /* of an op that is just a scalar function */
    thlo_scalar broadcasts;              /* of an op that is one after its operands are stretched */

    /* A thlo_control_<op> of runtime/exec/, which is given no results and sets each to a reference
     * of its own. Such an op's rules are not checked again. */
    bool makes_results;
} thlo_kernel;

/* Generated, by opcode. */
extern const thlo_kernel thlo_kernels[];

/* Operands and results by their place in the row. An optional operand may be NULL. */
thlo_tensors thlo_call_operands(const thlo_call *call, size_t group);
thlo_tensors thlo_call_results(const thlo_call *call, size_t group);
thlo_tensor *thlo_call_operand(const thlo_call *call, size_t group);
thlo_tensor *thlo_call_result(const thlo_call *call, size_t group);

/* A zeroed tensor in the scratch arena, or NULL. */
thlo_tensor *thlo_scratch_tensor(thlo_call *call, thlo_element element, thlo_dims shape);

#endif
