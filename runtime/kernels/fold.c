#include "kernels/fold.h"

thlo_status thlo_fold_start(thlo_fold *fold, thlo_call *call, size_t region)
{
    const thlo_region *body = call->op->regions[region];
    const size_t count = body->argument_count / 2;
    *fold = (thlo_fold){call, region, count, THLO_NEW(call->scratch, thlo_tensor *, 3 * count)};
    if (!fold->scalars)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < 3 * count; i++) {
        const thlo_type *type =
            i < 2 * count ? body->arguments[i].type : body->last->operands[i - 2 * count]->type;
        if (type->rank)
            return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                                "%s runs only with a body on scalars", call->op->name);
        if (!(fold->scalars[i] = thlo_scratch_tensor(call, type->element, (thlo_dims){0})))
            return thlo_out_of_memory(call->diag);
    }
    return THLO_OK;
}

void thlo_fold_load(thlo_fold *fold, thlo_tensors from, size_t index)
{
    for (size_t i = 0; i < fold->count; i++)
        thlo_assign(fold->scalars[i], 0, from.at[i], index);
}

thlo_status thlo_fold_add(thlo_fold *fold, thlo_tensors from, size_t index)
{
    thlo_tensor *const *results = fold->scalars + 2 * fold->count;
    for (size_t i = 0; i < fold->count; i++)
        thlo_assign(fold->scalars[fold->count + i], 0, from.at[i], index);
    THLO_TRY(fold->call->apply(fold->call, fold->region, fold->scalars, results));
    thlo_fold_load(fold, (thlo_tensors){results, fold->count}, 0);
    return THLO_OK;
}

void thlo_fold_store(const thlo_fold *fold, thlo_tensors to, size_t index)
{
    for (size_t i = 0; i < fold->count; i++)
        thlo_assign(to.at[i], index, fold->scalars[i], 0);
}
