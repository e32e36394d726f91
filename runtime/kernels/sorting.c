/* Kernels that put elements in order. */
#include "kernels/sorting.h"

#include <math.h>

#include "kernels/body.h"
#include "kernels/prototypes.h"

static thlo_status merge(const thlo_sorter *sorter, const size_t *from, size_t middle, size_t end,
                         size_t *to)
{
    for (size_t left = 0, right = middle; left < middle || right < end;) {
        bool takes_right = left == middle;
        if (left < middle && right < end)
            THLO_TRY(sorter->goes_before(sorter->state, from[right], from[left], &takes_right));
        *to++ = from[takes_right ? right++ : left++];
    }
    return THLO_OK;
}

static size_t lesser(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* A merge sort gives a permutation even if the comparison is no order. It may swap the arrays. */
static thlo_status merge_sort(const thlo_sorter *sorter, size_t **offsets, size_t **spare,
                              size_t count)
{
    for (size_t run = 1; run < count; run *= 2) {
        size_t *from = *offsets, *to = *spare;
        for (size_t first = 0; first < count; first += 2 * run)
            THLO_TRY(merge(sorter, from + first, lesser(run, count - first),
                           lesser(2 * run, count - first), to + first));
        *offsets = to;
        *spare = from;
    }
    return THLO_OK;
}

thlo_status thlo_sort_lines(thlo_call *call, const thlo_sorter *sorter)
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
        THLO_TRY(merge_sort(sorter, &offsets, &spare, length));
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

static thlo_status ask_comparator(void *state, size_t lhs, size_t rhs, bool *before)
{
    thlo_body *comparator = state;
    for (size_t n = 0; n < comparator->call->op->operand_count; n++) {
        thlo_assign(comparator->arguments[2 * n], 0, comparator->call->operands[n], lhs);
        thlo_assign(comparator->arguments[2 * n + 1], 0, comparator->call->operands[n], rhs);
    }
    THLO_TRY(thlo_body_run(comparator));
    *before = thlo_body_holds(comparator);
    return THLO_OK;
}

thlo_status thlo_kernel_sort(thlo_call *call, const thlo_sort_attrs *attrs, thlo_tensors inputs,
                             thlo_tensors results)
{
    const int64_t rank = (int64_t)inputs.at[0]->type->rank;
    const size_t axis = (size_t)((attrs->dimension + rank) % rank);
    thlo_body comparator;
    THLO_TRY(thlo_body_start(&comparator, call, 0, (thlo_dims){0}));
    return thlo_sort_lines(
        call, &(thlo_sorter){ask_comparator, &comparator, axis, inputs, results, NULL});
}

/* An unsigned number that grows with the element's place in the total order. Scales are positive,
 * so a quantized element ranks as its storage does. */
static uint64_t rank_in_total_order(const thlo_tensor *tensor, size_t index)
{
    const thlo_dtype dtype = tensor->type->element.dtype;
    const thlo_number number = thlo_load(dtype, tensor->data, index);
    const uint64_t middle = UINT64_C(1) << 63;
    if (number.kind != THLO_KIND_FLOAT)
        return number.bits + (number.kind == THLO_KIND_SIGNED ? middle : 0);
    const uint64_t bits = thlo_load_bits(thlo_element_size(tensor), tensor->data, index);
    const uint64_t sign = UINT64_C(1) << (thlo_dtypes[dtype].bits - 1);
    if (!signbit(number.real))
        return middle + bits;
    return bits == sign && isnan(number.real) ? 0 : middle - 1 - (bits - sign);
}

static thlo_status is_greater(void *state, size_t lhs, size_t rhs, bool *before)
{
    *before = rank_in_total_order(state, lhs) > rank_in_total_order(state, rhs);
    return THLO_OK;
}

thlo_status thlo_top_k(thlo_call *call, thlo_tensor *operand, thlo_tensor *values,
                       thlo_tensor *indices)
{
    const thlo_element element = operand->type->element;
    if (thlo_dtypes[element.dtype].kind == THLO_KIND_COMPLEX ||
        (element.quant && element.quant->dimension == (int64_t)operand->type->rank - 1))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "top k needs real elements, of one scale along the last dimension");
    const thlo_sorter sorter = {is_greater,    operand,      operand->type->rank - 1,
                                {&operand, 1}, {&values, 1}, indices};
    return thlo_sort_lines(call, &sorter);
}

thlo_status thlo_kernel_chlo_top_k(thlo_call *call, const thlo_chlo_top_k_attrs *attrs,
                                   const thlo_tensor *operand, thlo_tensor *values,
                                   thlo_tensor *indices)
{
    (void)attrs;
    (void)operand;
    return thlo_top_k(call, thlo_call_operand(call, 0), values, indices);
}
