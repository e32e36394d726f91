/* The plain einsums. One of two operands is a batch of matrix products between unary ones. */
#include <string.h>

#include "ir/subscripts.h"
#include "kernels/elementwise.h"
#include "kernels/products.h"
#include "kernels/prototypes.h"

typedef struct labelled {
    const thlo_tensor *tensor; /* in a lane; NULL when memory has run out */
    thlo_subscripts labels;
} labelled;

static bool has_label(const thlo_subscripts *labels, int64_t label)
{
    return thlo_dims_contain((thlo_dims){labels->at, labels->count}, label);
}

/* Adds, once each, those of `candidates` whose presence in `filter` is as `wanted`. */
static void add_labels(thlo_subscripts *to, const thlo_subscripts *candidates,
                       const thlo_subscripts *filter, bool wanted)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (has_label(filter, candidates->at[i]) == wanted && !has_label(to, candidates->at[i]))
            to->at[to->count++] = candidates->at[i];
}

static thlo_subscripts selected(const thlo_subscripts *candidates, const thlo_subscripts *filter,
                                bool wanted)
{
    thlo_subscripts labels = {0};
    add_labels(&labels, candidates, filter, wanted);
    return labels;
}

static thlo_subscripts joined(thlo_subscripts first, const thlo_subscripts *second,
                              const thlo_subscripts *third)
{
    add_labels(&first, second, second, true);
    add_labels(&first, third, third, true);
    return first;
}

/* The sizes and strides along some labels. A repeated label walks a diagonal. */
typedef struct walk {
    thlo_axes shape, strides;
} walk;

static walk walk_along(const labelled *source, const thlo_subscripts *labels)
{
    const thlo_axes strides = thlo_strides_of(source->tensor);
    walk found = {.shape.count = labels->count, .strides.count = labels->count};
    for (size_t i = 0; i < labels->count; i++)
        for (size_t axis = 0; axis < strides.count; axis++)
            if (source->labels.at[axis] == labels->at[i]) {
                found.shape.at[i] = source->tensor->type->dims[axis];
                found.strides.at[i] += strides.at[axis];
            }
    return found;
}

/* Sums over the labels that are not `kept`, into a tensor that has those in order. */
static void sum_into(thlo_tensor *result, const labelled *source, const thlo_subscripts *kept)
{
    const thlo_subscripts summed = selected(&source->labels, kept, false);
    const walk outer = walk_along(source, kept), inner = walk_along(source, &summed);
    const size_t terms = source->tensor->count ? thlo_index_count(thlo_dims_of(&inner.shape)) : 0;
    const thlo_dtype lane = thlo_lane_of(source->tensor);
    int64_t index[THLO_MAX_RANK] = {0}, step[THLO_MAX_RANK] = {0};
    for (size_t i = 0; i < result->count; i++, thlo_next_index(index, thlo_dims_of(&outer.shape))) {
        _Alignas(double) char sum[THLO_LARGEST_ELEMENT] = {0};
        for (size_t k = 0; k < terms; k++, thlo_next_index(step, thlo_dims_of(&inner.shape))) {
            const int64_t offset = thlo_offset(index, thlo_dims_of(&outer.strides)) +
                                   thlo_offset(step, thlo_dims_of(&inner.strides));
            const void *term = thlo_element_at(source->tensor, (size_t)offset);
            if (k)
                thlo_loops[THLO_SCALAR_ADD][lane].run(sum, (const void *[]){sum, term}, 1);
            else
                memcpy(sum, term, thlo_dtypes[lane].size);
        }
        thlo_write(result, i, 1, lane, sum);
    }
}

static const thlo_tensor *summed_to(thlo_call *call, const labelled *source, thlo_subscripts kept)
{
    const walk outer = walk_along(source, &kept);
    thlo_tensor *copy =
        thlo_scratch_tensor(call, source->tensor->type->element, thlo_dims_of(&outer.shape));
    if (copy)
        sum_into(copy, source, &kept);
    return copy;
}

static size_t count_along(const labelled *source, const thlo_subscripts *labels)
{
    const walk along = walk_along(source, labels);
    return thlo_index_count(thlo_dims_of(&along.shape));
}

thlo_status thlo_kernel_unary_einsum(thlo_call *call, const thlo_unary_einsum_attrs *attrs,
                                     const thlo_tensor *operand, thlo_tensor *result)
{
    thlo_subscripts terms[2];
    const int64_t rank = (int64_t)operand->type->rank;
    thlo_read_subscripts(attrs->einsum_config, (thlo_dims){&rank, 1}, terms);
    const thlo_dtype lane = thlo_product_lane(operand, operand, result);
    const labelled source = {thlo_in_lane(call, operand, lane), terms[0]};
    if (!source.tensor)
        return thlo_out_of_memory(call->diag);
    sum_into(result, &source, &terms[1]);
    return THLO_OK;
}

thlo_status thlo_kernel_einsum(thlo_call *call, const thlo_einsum_attrs *attrs,
                               const thlo_tensor *lhs, const thlo_tensor *rhs, thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    thlo_subscripts terms[3];
    const int64_t ranks[] = {(int64_t)lhs->type->rank, (int64_t)rhs->type->rank};
    thlo_read_subscripts(attrs->einsum_config, (thlo_dims){ranks, 2}, terms);
    const thlo_dtype lane = thlo_product_lane(lhs, rhs, result);
    const labelled left = {thlo_in_lane(call, lhs, lane), terms[0]};
    const labelled right = {thlo_in_lane(call, rhs, lane), terms[1]};
    if (!left.tensor || !right.tensor)
        return thlo_out_of_memory(call->diag);

    const thlo_subscripts *kept = &terms[2], shared = selected(&left.labels, &right.labels, true);
    const thlo_subscripts batch = selected(&shared, kept, true),
                          inner = selected(&shared, kept, false);
    const thlo_subscripts rows = selected(kept, &right.labels, false),
                          columns = selected(kept, &left.labels, false);
    const thlo_tensor *a = summed_to(call, &left, joined(batch, &rows, &inner));
    const thlo_tensor *b = summed_to(call, &right, joined(batch, &inner, &columns));
    const thlo_subscripts order = joined(batch, &rows, &columns);
    const walk outer = walk_along(&(labelled){result, *kept}, &order);
    thlo_tensor *products =
        thlo_scratch_tensor(call, (thlo_element){.dtype = lane}, thlo_dims_of(&outer.shape));
    if (!a || !b || !products)
        return thlo_out_of_memory(call->diag);
    THLO_TRY(thlo_multiply_matrices(call, a, b, count_along(&left, &rows),
                                    count_along(&left, &inner), count_along(&right, &columns),
                                    products));
    sum_into(result, &(labelled){products, order}, kept);
    return THLO_OK;
}
