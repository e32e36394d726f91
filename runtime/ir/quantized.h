/* The specification's constraints on quantized element types and tensor types. */
#ifndef THLO_IR_QUANTIZED_H
#define THLO_IR_QUANTIZED_H

#include "ir/type.h"

typedef struct thlo_type_fault {
    const char *label, *message; /* both NULL if there is no fault */
} thlo_type_fault;

/* Whether quantized types may be stored as `dtype`; if so, gives its least and greatest values. */
bool thlo_storage_limits(thlo_dtype dtype, int64_t *least, int64_t *greatest);

/* The first constraint that a quantized element type, or a tensor of one, breaks. */
thlo_type_fault thlo_quantized_fault(const thlo_type *type);

#endif
