/* Refining the ops with which other producers read and check sizes. Once the sizes are known, none
 * of them is left:
 *
 *     %s = shape.shape_of %x;  %w = shape.cstr_broadcastable %s, %t;  shape.assuming %w { body }
 *
 * becomes just the body. */
#include "kernels/elements.h"
#include "refine/refiner.h"

static thlo_status give_sizes(thlo_refiner *r, const thlo_refine_site *site, thlo_dims sizes,
                              thlo_tensor **out)
{
    for (size_t i = 0; i < sizes.count; i++)
        if (sizes.at[i] == THLO_DYNAMIC)
            return THLO_OK;
    if (!(*out = thlo_new_contents(r, site->result_types[0])))
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < sizes.count; i++)
        thlo_set(*out, i, thlo_number_int(sizes.at[i]));
    return THLO_OK;
}

thlo_status thlo_fold_shape_tensor_dim(thlo_refiner *r, const thlo_refine_site *site,
                                       thlo_tensor **out)
{
    const thlo_type *source = site->operand_types[0];
    const uint64_t axis =
        site->contents[1] ? (uint64_t)thlo_index_at(site->contents[1], 0) : UINT64_MAX;
    return axis < source->rank ? give_sizes(r, site, (thlo_dims){source->dims + axis, 1}, out)
                               : THLO_OK;
}

thlo_status thlo_fold_shape_shape_shape_of(thlo_refiner *r, const thlo_refine_site *site,
                                           thlo_tensor **out)
{
    return give_sizes(r, site, thlo_type_shape(site->operand_types[0]), out);
}

/* A check whose operands are all known either fails now or is not needed. */
static thlo_status check_now(thlo_refiner *r, const thlo_refine_site *site, bool *done)
{
    *done = true;
    for (size_t i = 0; i < site->op->operand_count; i++)
        *done &= site->contents[i] != NULL;
    thlo_tensor *witness = NULL;
    r->machine.diag = r->diag;
    if (*done)
        THLO_TRY(thlo_eval_op(&(thlo_frame){.machine = &r->machine}, site->op, site->contents,
                              &witness));
    thlo_tensor_free(witness);
    return THLO_OK;
}

thlo_status thlo_refine_cf_assert(thlo_cursor *at, thlo_refine_site *site)
{
    bool done;
    THLO_TRY(check_now(at->r, site, &done));
    return done ? THLO_OK : thlo_refine_op(at, site);
}

/* Linking drops a witness of constants once nothing uses it. */
thlo_status thlo_refine_shape_cstr_broadcastable(thlo_cursor *at, thlo_refine_site *site)
{
    bool done;
    THLO_TRY(check_now(at->r, site, &done));
    return thlo_refine_op(at, site);
}

/* Outside functions, linking counts on the ops staying in their regions. */
thlo_status thlo_refine_shape_assuming(thlo_cursor *at, thlo_refine_site *site)
{
    return at->instance->family ? thlo_inline_region(at, site->op, site->op->regions[0])
                                : thlo_keep_op(at, site);
}
