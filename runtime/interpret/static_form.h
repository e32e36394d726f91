/* The static op that a dynamic one amounts to once its size operands are known. */
#ifndef THLO_INTERPRET_STATIC_FORM_H
#define THLO_INTERPRET_STATIC_FORM_H

#include "ir/module.h"
#include "ir/tensor.h"

/* The custom call by which JAX asks for random bits of a shape that its second operand gives. */
#define THLO_DYNAMIC_RNG "stablehlo.dynamic_rng_bit_generator"

/* A row's `static_form`. The op's last operands hold sizes. Each becomes the attribute named here
 * or, if the name is "", is spent on the result's type. */
typedef struct thlo_counterpart {
    thlo_opcode dynamic, fixed;
    const char *target; /* of a custom call */
    size_t size_count;
    const char *const *sizes;
} thlo_counterpart;

/* Generated; ends with the unknown op. */
extern const thlo_counterpart thlo_counterparts[];

/* Nothing vouches for a form: check it as any other op. */
typedef struct thlo_static_form {
    thlo_opcode opcode;   /* THLO_OP_UNKNOWN if there is none */
    size_t operand_count; /* the op's first operands, which stay operands */
    thlo_entries attrs;
    const thlo_region *body; /* NULL, or the function body that serves as its region */
} thlo_static_form;

/* Whether `op` is a dynamic op, or one of the custom calls that JAX uses as such. */
bool thlo_has_static_form(const thlo_op *op);

/* `values` holds each operand's contents or NULL. New attributes are in `arena`. */
thlo_status thlo_static_form_of(const thlo_op *op, thlo_tensor *const *values, thlo_arena *arena,
                                thlo_static_form *out, thlo_diag *diag);

#endif
