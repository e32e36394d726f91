/* Kernels that put elements in order. */
#include "kernels/sorting.h"

#include <string.h>

#include "kernels/body.h"
#include "kernels/prototypes.h"

static size_t lesser(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Merges the first `kept` of two sorted runs, which start at 0 and at `middle`. */
static thlo_status merge(const thlo_comparison *order, const size_t *from, size_t middle,
                         size_t end, size_t kept, size_t *to)
{
    for (size_t i = 0, left = 0, right = middle; i < lesser(kept, end); i++) {
        bool takes_right = left == middle;
        if (left < middle && right < end)
            THLO_TRY(order->goes_before(order->state, from[right], from[left], &takes_right));
        to[i] = from[takes_right ? right++ : left++];
    }
    return THLO_OK;
}

thlo_status thlo_merge_sort(const thlo_comparison *order, size_t **items, size_t **spare,
                            size_t count, size_t kept)
{
    for (size_t run = 1; run < count; run *= 2) {
        size_t *from = *items, *to = *spare;
        for (size_t first = 0; first < count; first += 2 * run)
            THLO_TRY(merge(order, from + first, lesser(run, count - first),
                           lesser(2 * run, count - first), kept, to + first));
        *items = to;
        *spare = from;
    }
    return THLO_OK;
}

typedef struct line_sorter {
    thlo_comparison order; /* of offsets in the inputs */
    size_t axis;
    thlo_tensors inputs, results;
    thlo_tensor *positions; /* NULL, or one more result: where each element came from */
} line_sorter;

static thlo_status sort_lines(thlo_call *call, const line_sorter *sorter)
{
    const thlo_tensor *input = sorter->inputs.at[0], *result = sorter->results.at[0];
    if (!result->count)
        return THLO_OK;
    const size_t length = (size_t)input->type->dims[sorter->axis];
    const size_t kept = (size_t)result->type->dims[sorter->axis];
    const size_t stride = (size_t)thlo_strides_of(input).at[sorter->axis];
    size_t *offsets = THLO_NEW(call->scratch, size_t, length);
    size_t *spare = THLO_NEW(call->scratch, size_t, length);
    if (!offsets || !spare)
        return thlo_out_of_memory(call->diag);
    for (size_t line = 0; line < input->count / length; line++) {
        const size_t from = line / stride * length * stride + line % stride;
        const size_t to = line / stride * kept * stride + line % stride;
        for (size_t i = 0; i < length; i++)
            offsets[i] = from + i * stride;
        THLO_TRY(thlo_merge_sort(&sorter->order, &offsets, &spare, length, kept));
        for (size_t n = 0; n < sorter->results.count; n++)
            for (size_t i = 0; i < kept; i++)
                thlo_assign(sorter->results.at[n], to + i * stride, sorter->inputs.at[n],
                            offsets[i]);
        for (size_t i = 0; sorter->positions && i < kept; i++)
            thlo_set(sorter->positions, to + i * stride,
                     thlo_number_int((int64_t)((offsets[i] - from) / stride)));
    }
    return THLO_OK;
}

typedef struct comparator {
    thlo_body body;
    thlo_tensors inputs;
} comparator;

static thlo_status ask_comparator(void *state, size_t lhs, size_t rhs, bool *before)
{
    comparator *c = state;
    for (size_t n = 0; n < c->inputs.count; n++) {
        thlo_assign(c->body.arguments[2 * n], 0, c->inputs.at[n], lhs);
        thlo_assign(c->body.arguments[2 * n + 1], 0, c->inputs.at[n], rhs);
    }
    THLO_TRY(thlo_body_run(&c->body));
    *before = thlo_body_holds(&c->body);
    return THLO_OK;
}

thlo_status thlo_sort_by_region(thlo_call *call, size_t axis, thlo_tensors inputs,
                                thlo_tensors results)
{
    comparator c = {.inputs = inputs};
    THLO_TRY(thlo_body_start(&c.body, call, 0, (thlo_dims){0}));
    return sort_lines(call, &(line_sorter){{ask_comparator, &c}, axis, inputs, results, NULL});
}

thlo_status thlo_kernel_sort(thlo_call *call, const thlo_sort_attrs *attrs, thlo_tensors inputs,
                             thlo_tensors results)
{
    const int64_t rank = (int64_t)inputs.at[0]->type->rank;
    return thlo_sort_by_region(call, (size_t)((attrs->dimension + rank) % rank), inputs, results);
}

/* An unsigned number that grows with a float's place in the total order. */
static uint64_t total_rank(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

/* Complex numbers go by their real parts first. */
static thlo_status is_greater(void *state, size_t lhs, size_t rhs, bool *before)
{
    const thlo_number a = thlo_get(state, lhs), b = thlo_get(state, rhs);
    if (a.kind == THLO_KIND_SIGNED)
        *before = (int64_t)a.bits > (int64_t)b.bits;
    else if (a.kind != THLO_KIND_FLOAT && a.kind != THLO_KIND_COMPLEX)
        *before = a.bits > b.bits;
    else if (total_rank(a.real) != total_rank(b.real))
        *before = total_rank(a.real) > total_rank(b.real);
    else
        *before = total_rank(a.imaginary) > total_rank(b.imaginary);
    return THLO_OK;
}

thlo_status thlo_top_k(thlo_call *call)
{
    thlo_tensor *operand = call->operands[0];
    return sort_lines(call, &(line_sorter){{is_greater, operand},
                                           operand->type->rank - 1,
                                           {call->operands, 1},
                                           {call->results, 1},
                                           call->results[1]});
}

thlo_status thlo_kernel_chlo_top_k(thlo_call *call, const thlo_chlo_top_k_attrs *attrs,
                                   const thlo_tensor *operand, thlo_tensor *values,
                                   thlo_tensor *indices)
{
    (void)attrs, (void)operand, (void)values, (void)indices;
    return thlo_top_k(call);
}
