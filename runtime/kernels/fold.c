#include "kernels/fold.h"

#include "kernels/index.h"

thlo_status thlo_fold_start_rows(thlo_fold *fold, thlo_call *call, size_t region, thlo_dims shape)
{
    fold->sums = NULL;
    fold->count = call->op->regions[region]->argument_count / 2;
    return thlo_body_start(&fold->body, call, region, shape);
}

thlo_status thlo_fold_sum_accurately(thlo_fold *fold)
{
    thlo_call *call = fold->body.call;
    if (!thlo_body_is_float_sum(call->op->regions[fold->body.region]))
        return THLO_OK;
    fold->sums = THLO_NEW(call->scratch, thlo_sum, fold->body.arguments[0]->count);
    return fold->sums ? THLO_OK : thlo_out_of_memory(call->diag);
}

/* How far element `position` of a row lies from the first. */
static int64_t offset_in_row(const thlo_tensor *row, size_t position, thlo_dims strides)
{
    int64_t offset = 0;
    for (size_t axis = strides.count; axis-- > 0; position /= (size_t)row->type->dims[axis])
        offset += (int64_t)(position % (size_t)row->type->dims[axis]) * strides.at[axis];
    return offset;
}

static void read_rows(thlo_tensor *const *rows, thlo_tensors from, int64_t first, thlo_dims strides)
{
    for (size_t i = 0; i < from.count; i++)
        for (size_t j = 0; j < rows[i]->count; j++)
            thlo_assign(rows[i], j, from.at[i],
                        (size_t)(first + offset_in_row(rows[i], j, strides)));
}

void thlo_fold_load_rows(thlo_fold *fold, thlo_tensors from, int64_t first, thlo_dims strides)
{
    const thlo_tensor *held = fold->body.arguments[0];
    read_rows(fold->body.arguments, from, first, strides);
    for (size_t j = 0; fold->sums && j < held->count; j++)
        thlo_sum_start(&fold->sums[j], held->type->element.dtype, thlo_get(held, j));
}

thlo_status thlo_fold_add_rows(thlo_fold *fold, thlo_tensors from, int64_t first, thlo_dims strides)
{
    thlo_body *body = &fold->body;
    read_rows(body->arguments + fold->count, from, first, strides);
    if (fold->sums) {
        const thlo_tensor *terms = body->arguments[1];
        for (size_t j = 0; j < terms->count; j++)
            thlo_sum_add(&fold->sums[j], thlo_get(terms, j));
        return thlo_check_cancelled(body->call->scratch->ctx, body->call->diag);
    }
    THLO_TRY(thlo_body_run(body));
    for (size_t i = 0; i < fold->count; i++)
        for (size_t j = 0; j < body->results[i]->count; j++)
            thlo_assign(body->arguments[i], j, body->results[i], j);
    return THLO_OK;
}

void thlo_fold_store_rows(const thlo_fold *fold, thlo_tensors to, int64_t first, thlo_dims strides)
{
    thlo_tensor *const *rows = fold->body.arguments;
    for (size_t j = 0; fold->sums && j < rows[0]->count; j++)
        thlo_set(rows[0], j, thlo_sum_total(&fold->sums[j]));
    for (size_t i = 0; i < fold->count; i++)
        for (size_t j = 0; j < rows[i]->count; j++)
            thlo_assign(to.at[i], (size_t)(first + offset_in_row(rows[i], j, strides)), rows[i], j);
}

thlo_status thlo_fold_start(thlo_fold *fold, thlo_call *call, size_t region)
{
    return thlo_fold_start_rows(fold, call, region, (thlo_dims){0});
}

void thlo_fold_load(thlo_fold *fold, thlo_tensors from, size_t index)
{
    thlo_fold_load_rows(fold, from, (int64_t)index, (thlo_dims){0});
}

thlo_status thlo_fold_add(thlo_fold *fold, thlo_tensors from, size_t index)
{
    return thlo_fold_add_rows(fold, from, (int64_t)index, (thlo_dims){0});
}

void thlo_fold_store(const thlo_fold *fold, thlo_tensors to, size_t index)
{
    thlo_fold_store_rows(fold, to, (int64_t)index, (thlo_dims){0});
}

thlo_status thlo_fold_into(thlo_fold *fold, thlo_tensors to, size_t to_index, thlo_tensors from,
                           size_t from_index)
{
    thlo_fold_load(fold, to, to_index);
    THLO_TRY(thlo_fold_add(fold, from, from_index));
    thlo_fold_store(fold, to, to_index);
    return THLO_OK;
}
