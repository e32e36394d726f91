/* The plain ragged dot. What lies past the last group adds nothing to the result. */
#include "kernels/products.h"
#include "kernels/prototypes.h"

/* Finds the group of an index that runs, in row-major order, over the batch and then over some
 * other dimensions of lhs, among them the ragged one. */
typedef struct grouping {
    size_t *groups; /* for each index up to and including the ragged dimension */
    size_t inner;   /* the indices after it */
} grouping;

static const size_t no_group = SIZE_MAX;

static thlo_status find_groups(thlo_call *call, const thlo_tensor *lhs, thlo_dims others,
                               int64_t ragged, size_t batches, const thlo_tensor *sizes,
                               grouping *out)
{
    size_t place = 0;
    while (others.at[place] != ragged)
        place++;
    const size_t outer = batches * thlo_extent(lhs, (thlo_dims){others.at, place});
    const size_t length = (size_t)lhs->type->dims[ragged];
    const size_t count = (size_t)sizes->type->dims[sizes->type->rank - 1];
    out->inner = thlo_extent(lhs, (thlo_dims){others.at + place + 1, others.count - place - 1});
    out->groups = THLO_NEW(call->scratch, size_t, outer * length);
    if (!out->groups)
        return thlo_out_of_memory(call->diag);
    for (size_t line = 0; line < outer; line++) {
        const size_t first = sizes->type->rank == 1 ? 0 : line * count;
        size_t done = 0;
        for (size_t group = 0; group < count; group++)
            for (int64_t left = thlo_index_at(sizes, first + group); left > 0 && done < length;
                 left--)
                out->groups[line * length + done++] = group;
        while (done < length)
            out->groups[line * length + done++] = no_group;
    }
    return THLO_OK;
}

thlo_status thlo_kernel_chlo_ragged_dot(thlo_call *call, const thlo_chlo_ragged_dot_attrs *attrs,
                                        const thlo_tensor *lhs, const thlo_tensor *rhs,
                                        const thlo_tensor *group_sizes, thlo_tensor *result)
{
    if (!result->count || !lhs->count) {
        for (size_t i = 0; i < result->count; i++)
            thlo_set(result, i, thlo_number_int(0));
        return THLO_OK;
    }
    const thlo_dims lhs_batch = attrs->lhs_batching_dimensions,
                    lhs_inner = attrs->lhs_contracting_dimensions;
    const thlo_dims rhs_inner = attrs->rhs_contracting_dimensions;
    thlo_axes rhs_leading = {0};
    for (size_t i = 0; i < attrs->rhs_group_dimensions.count; i++)
        rhs_leading.at[rhs_leading.count++] = attrs->rhs_group_dimensions.at[i];
    for (size_t i = 0; i < attrs->rhs_batching_dimensions.count; i++)
        rhs_leading.at[rhs_leading.count++] = attrs->rhs_batching_dimensions.at[i];
    const thlo_axes lhs_outer = thlo_other_dimensions(lhs->type->rank, lhs_batch, lhs_inner);
    const thlo_axes rhs_outer =
        thlo_other_dimensions(rhs->type->rank, thlo_dims_of(&rhs_leading), rhs_inner);
    const size_t batches = thlo_extent(lhs, lhs_batch), depth = thlo_extent(lhs, lhs_inner);
    const size_t rows = thlo_extent(lhs, thlo_dims_of(&lhs_outer));
    const size_t columns = thlo_extent(rhs, thlo_dims_of(&rhs_outer));

    const thlo_dtype lane = thlo_product_lane(lhs, rhs, result);
    const thlo_tensor *a =
        thlo_arranged(call, lhs, lane, lhs_batch, thlo_dims_of(&lhs_outer), lhs_inner);
    const thlo_tensor *b = thlo_arranged(call, rhs, lane, thlo_dims_of(&rhs_leading), rhs_inner,
                                         thlo_dims_of(&rhs_outer));
    if (!a || !b)
        return thlo_out_of_memory(call->diag);
    const int64_t ragged = attrs->lhs_ragged_dimensions.at[0];
    if (thlo_dims_contain(lhs_batch, ragged))
        return thlo_multiply_matrices(call, a, b, rows, depth, columns, result);

    /* Ragged rows pick their group's part of rhs; a ragged depth picks a part of the result. */
    const bool by_row = !thlo_dims_contain(lhs_inner, ragged);
    grouping found;
    thlo_sums sums;
    THLO_TRY(find_groups(call, lhs, by_row ? thlo_dims_of(&lhs_outer) : lhs_inner, ragged, batches,
                         group_sizes, &found));
    THLO_TRY(thlo_sums_start(&sums, call, lane, columns));
    for (size_t line = 0; line < result->count / columns; line++) {
        const size_t row = line % (batches * rows), part = line / (batches * rows);
        thlo_sums_clear(&sums);
        for (size_t k = 0; k < depth; k++) {
            const size_t rhs_row = row / rows * depth + k;
            const size_t group = found.groups[(by_row ? row : rhs_row) / found.inner];
            const size_t skipped = by_row ? group * batches * depth : 0;
            if (by_row ? group != no_group : group == part)
                thlo_sums_add(&sums, thlo_element_at(a, row * depth + k),
                              thlo_element_at(b, (skipped + rhs_row) * columns));
        }
        thlo_write(result, line * columns, columns, lane, sums.sums);
    }
    return THLO_OK;
}
