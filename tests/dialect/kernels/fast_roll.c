/* The tuned kernel of docs/dialects.md, under the header's name of version 0.1. */
#include <string.h>

#include "kernels/fast/fast.h"

typedef struct roll {
    size_t bytes, wrapped;
} roll;

static void run(const void *state, const thlo_buffers *buffers)
{
    const roll *r = state;
    const char *from = buffers->operands[0];
    char *to = buffers->results[0];
    memcpy(to + r->wrapped, from, r->bytes - r->wrapped);
    memcpy(to, from + r->bytes - r->wrapped, r->wrapped);
}

thlo_status thlo_fast_acme_roll(const thlo_request *request, thlo_fast *out)
{
    const thlo_acme_roll_attrs *attrs = request->attrs;
    const thlo_layout *operand = &request->operands[0];
    const int64_t size = operand->type->dims[0];
    if (operand->type->rank != 1 || operand->strides[0] != 1 || !size)
        return THLO_OK; /* declines */
    roll *r = THLO_NEW(request->arena, roll, 1);
    if (!r)
        return thlo_out_of_memory(request->diag);
    const size_t element = thlo_dtype_size(operand->type->element.dtype);
    *r = (roll){(size_t)size * element, (size_t)((attrs->shift % size + size) % size) * element};
    *out = (thlo_fast){.run = run, .state = r};
    return THLO_OK;
}
