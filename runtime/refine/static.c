/* Replacing a dynamic op by a static one. */
#include <string.h>

#include "interpret/static_form.h"
#include "ir/entries.h"
#include "kernels/elements.h"
#include "refine/refiner.h"
#include "rules/rules.h"

/* A convert and a reshape for each dimension, and then some. */
enum { MOST_STEPS = 3 * THLO_MAX_RANK };

/* Replaces the site's op by `parts`, with inferred results, if that makes a valid op. */
static thlo_status try_instead(thlo_cursor *at, const thlo_refine_site *site,
                               const thlo_op_parts *parts, bool *done)
{
    thlo_refiner *r = at->r;
    const thlo_op *trial = thlo_op_create(at->region, parts);
    const thlo_type **types = thlo_arena_copy(&r->scratch, site->result_types,
                                              parts->result_types.count * sizeof(void *));
    if (!trial || !types)
        return thlo_out_of_memory(r->diag);
    thlo_rules rules;
    thlo_rules_start(&rules, trial, &r->scratch);
    const thlo_status status = thlo_infer_op(&rules, NULL);
    *done = status == THLO_OK;
    if (!*done)
        return status == THLO_NO_MEMORY ? thlo_out_of_memory(r->diag) : THLO_OK;
    for (size_t i = 0; i < trial->result_count; i++)
        THLO_TRY(thlo_sharpen(r, site->op, rules.result_types.at[i], &types[i]));
    thlo_op_parts exact = *parts;
    exact.result_types.at = types;
    THLO_TRY(thlo_keep_mentioned(at, site->op, exact.attrs));
    return thlo_replace(at, site->op, &exact);
}

static thlo_status use_static_form(thlo_cursor *at, const thlo_refine_site *site, bool *done)
{
    thlo_refiner *r = at->r;
    thlo_static_form form;
    THLO_TRY(thlo_static_form_of(site->op, site->contents, &r->copy->arena, &form, r->diag));
    if (form.opcode == THLO_OP_UNKNOWN ||
        (form.body && (r->depth >= r->copy->ctx->max_nesting || r->visits > r->allowance)))
        return THLO_OK;
    thlo_cursor inner = {0};
    if (form.body) {
        THLO_TRY(thlo_open_region(at, form.body, false, NULL, &inner));
        THLO_TRY(thlo_refine_ops(&inner, form.body));
        THLO_TRY(thlo_close_region(&inner, form.body, NULL));
    }
    thlo_op_parts parts = thlo_site_parts(site);
    parts.opcode = form.opcode;
    parts.operand_count = form.operand_count;
    parts.attrs = form.attrs;
    parts.regions = &inner.region;
    parts.region_count = form.body != NULL;
    return try_instead(at, site, &parts, done);
}

static bool set_ints(thlo_refiner *r, thlo_entries *attrs, const char *name, const int64_t *values,
                     size_t count)
{
    thlo_arena *arena = &r->copy->arena;
    return thlo_entries_set(
        arena, attrs, name,
        thlo_attr_new_ints(arena, THLO_ATTR_DENSE_ARRAY, THLO_I64, (thlo_dims){values, count}));
}

/* Makes `parts` a slice of its first operand, from `first` up to `limit` along one dimension. */
static thlo_status slice_along(thlo_refiner *r, size_t axis, int64_t first, int64_t limit,
                               thlo_op_parts *parts)
{
    const thlo_type *type = parts->operands[0]->type;
    int64_t *starts = THLO_NEW(&r->scratch, int64_t, 3 * type->rank);
    if (!starts)
        return thlo_out_of_memory(r->diag);
    int64_t *limits = starts + type->rank, *strides = limits + type->rank;
    for (size_t i = 0; i < type->rank; i++) {
        starts[i] = i == axis ? first : 0;
        limits[i] = i == axis ? limit : type->dims[i];
        strides[i] = 1;
    }
    parts->opcode = THLO_OP_SLICE;
    parts->operand_count = 1;
    parts->attrs = (thlo_entries){0};
    return set_ints(r, &parts->attrs, "start_indices", starts, type->rank) &&
                   set_ints(r, &parts->attrs, "limit_indices", limits, type->rank) &&
                   set_ints(r, &parts->attrs, "strides", strides, type->rank)
               ? THLO_OK
               : thlo_out_of_memory(r->diag);
}

thlo_status thlo_make_static_set_dimension_size(thlo_cursor *at, const thlo_refine_site *site,
                                                bool *done)
{
    if (!site->contents[1] || !thlo_type_is_static(site->operand_types[0]))
        return THLO_OK;
    const int64_t axis = thlo_attr_int(thlo_entries_find(site->op->attrs, "dimension"), 0);
    thlo_op_parts parts = thlo_site_parts(site);
    THLO_TRY(slice_along(at->r, (size_t)axis, 0, thlo_index_at(site->contents[1], 0), &parts));
    return try_instead(at, site, &parts, done);
}

/* The ops have one opcode. Attributes count as the same only if they are equal integers. */
static bool is_same_pure_function(const thlo_op *left, const thlo_op *right)
{
    bool same = left->result_count == 1 && !left->region_count &&
                left->attrs.count == right->attrs.count && thlo_kernels[left->opcode].run &&
                !thlo_kernels[left->opcode].makes_results &&
                !thlo_op_has(left, THLO_TRAIT_SIDE_EFFECTS | THLO_TRAIT_COMMUNICATES);
    for (size_t i = 0; same && i < left->attrs.count; i++) {
        const thlo_attr *a = left->attrs.at[i].value, *b = right->attrs.at[i].value;
        same = strcmp(left->attrs.at[i].name, right->attrs.at[i].name) == 0 &&
               a->kind == THLO_ATTR_SCALAR && b->kind == THLO_ATTR_SCALAR &&
               thlo_dtype_is_integer(a->type->element.dtype) && thlo_type_equal(a->type, b->type) &&
               thlo_attr_int(a, 0) == thlo_attr_int(b, 0);
    }
    return same;
}

/* Whether two vectors are put together in the same way from the same scalars. Each step is paid for
 * from *steps, so that the answer is quick. */
static bool are_built_alike(const thlo_value *lhs, const thlo_value *rhs, size_t *steps)
{
    const thlo_op *left = lhs->op, *right = rhs->op;
    if (lhs == rhs)
        return true;
    bool alike = left && right && *steps && left->opcode == right->opcode &&
                 is_same_pure_function(left, right) &&
                 left->operand_count == right->operand_count && lhs->type->rank <= 1 &&
                 thlo_type_equal(lhs->type, rhs->type);
    *steps -= alike;
    for (size_t i = 0; alike && i < left->operand_count; i++)
        alike = are_built_alike(left->operands[i], right->operands[i], steps);
    return alike;
}

/* The known sizes of a real_dynamic_slice whose limit is `start + sizes` and whose strides are 1.
 * That is how JAX writes a dynamic_slice with symbolic sizes. */
static const thlo_tensor *window_sizes(const thlo_cursor *at, const thlo_refine_site *site)
{
    const thlo_op *sum = site->op->operands[2]->op;
    const thlo_tensor *strides = site->contents[3];
    if (!strides || !sum || thlo_kernels[sum->opcode].scalar != THLO_SCALAR_ADD)
        return NULL;
    for (size_t i = 0; i < strides->count; i++)
        if (thlo_index_at(strides, i) != 1)
            return NULL;
    const size_t known = thlo_fact_of(at, sum->operands[0])->contents ? 0 : 1;
    size_t steps = MOST_STEPS;
    return are_built_alike(site->op->operands[1], sum->operands[1 - known], &steps)
               ? thlo_fact_of(at, sum->operands[known])->contents
               : NULL;
}

static thlo_status pick_start(thlo_cursor *at, const thlo_refine_site *site, size_t axis,
                              thlo_value **out)
{
    thlo_arena *arena = &at->r->copy->arena;
    const thlo_dtype dtype = site->operand_types[1]->element.dtype;
    const thlo_type *single = thlo_tensor_type(arena, dtype, (thlo_dims){&(int64_t){1}, 1});
    const thlo_type *scalar = thlo_tensor_type(arena, dtype, (thlo_dims){0});
    if (!single || !scalar)
        return thlo_out_of_memory(at->r->diag);
    thlo_op_parts parts = {.operands = &site->operands[1]};
    THLO_TRY(slice_along(at->r, 0, (int64_t)axis, (int64_t)axis + 1, &parts));
    THLO_TRY(thlo_emit_one(at, site->op, parts, single, out));
    parts = (thlo_op_parts){.opcode = THLO_OP_RESHAPE, .operand_count = 1, .operands = out};
    return thlo_emit_one(at, site->op, parts, scalar, out);
}

thlo_status thlo_make_static_real_dynamic_slice(thlo_cursor *at, const thlo_refine_site *site,
                                                bool *done)
{
    thlo_refiner *r = at->r;
    const thlo_tensor *window = window_sizes(at, site);
    const size_t rank = site->operand_types[0]->rank;
    if (site->contents[1] || !window || window->count != rank)
        return THLO_OK;
    int64_t *sizes = THLO_NEW(&r->scratch, int64_t, rank);
    thlo_value **operands = THLO_NEW(&r->scratch, thlo_value *, 1 + rank);
    if (!sizes || !operands)
        return thlo_out_of_memory(r->diag);
    operands[0] = site->operands[0];
    for (size_t axis = 0; axis < rank; axis++) {
        sizes[axis] = thlo_index_at(window, axis);
        THLO_TRY(pick_start(at, site, axis, &operands[1 + axis]));
    }
    thlo_op_parts parts = thlo_site_parts(site);
    parts.opcode = THLO_OP_DYNAMIC_SLICE;
    parts.operands = operands;
    parts.operand_count = 1 + rank;
    if (!set_ints(r, &parts.attrs, "slice_sizes", sizes, rank))
        return thlo_out_of_memory(r->diag);
    return try_instead(at, site, &parts, done);
}

thlo_status thlo_make_static(thlo_cursor *at, const thlo_refine_site *site, bool *done)
{
    *done = false;
    thlo_make_static_fn *hook = thlo_hooks_of_refining[site->op->opcode].make_static;
    if (hook)
        THLO_TRY(hook(at, site, done));
    return *done ? THLO_OK : use_static_form(at, site, done);
}
