/* Folding the arithmetic on sizes into constants, on the plain kernels. */
#include <string.h>

#include "ir/number.h"
#include "refine/refiner.h"

/* A low and a high padding for each dimension. */
enum { MOST_ELEMENTS = 2 * THLO_MAX_RANK };

/* StableHLO's own constant holds neither a bare number nor an `index`. */
static thlo_opcode constant_for(const thlo_type *type)
{
    return type->kind == THLO_TYPE_ELEMENT || type->element.dtype == THLO_INDEX
               ? thlo_constant_of_numbers
               : THLO_OP_CONSTANT;
}

/* torch-mlir finds the length of a range by dividing single f64. */
static bool could_hold_sizes(const thlo_type *type)
{
    size_t count;
    const thlo_dtype dtype = type->element.dtype;
    return (type->kind == THLO_TYPE_TENSOR || type->kind == THLO_TYPE_ELEMENT) &&
           !type->element.quant && !type->text &&
           (thlo_dtype_is_integer(dtype) || dtype == THLO_I1 ||
            (!type->rank && (dtype == THLO_F64 || type->kind == THLO_TYPE_ELEMENT))) &&
           thlo_type_is_static(type) && thlo_shape_count(thlo_type_shape(type), &count) &&
           count <= MOST_ELEMENTS;
}

static bool is_size_arithmetic(const thlo_op *op, const thlo_type *result)
{
    const thlo_kernel *kernel = &thlo_kernels[op->opcode];
    return kernel->run && !kernel->makes_results && !op->region_count &&
           !thlo_op_has(op, THLO_TRAIT_SIDE_EFFECTS | THLO_TRAIT_COMMUNICATES) &&
           could_hold_sizes(result) &&
           (thlo_op_has(op, THLO_TRAIT_CONSTANT) || constant_for(result));
}

thlo_tensor *thlo_new_contents(thlo_refiner *r, const thlo_type *type)
{
    thlo_tensor view = {.type = type, .ctx = r->copy->ctx};
    thlo_shape_count(thlo_type_shape(type), &view.count);
    view.data = thlo_arena_array(&r->copy->arena, view.count, thlo_element_size(&view));
    return view.data ? thlo_arena_copy(&r->kept, &view, sizeof view) : NULL;
}

thlo_status thlo_fold_shape_get_dimension_size(thlo_refiner *r, const thlo_refine_site *site,
                                               thlo_tensor **out)
{
    const int64_t axis = thlo_attr_int(thlo_entries_find(site->op->attrs, "dimension"), 0);
    const int64_t size = site->operand_types[0]->dims[axis];
    if (size == THLO_DYNAMIC || size > INT32_MAX)
        return THLO_OK;
    if (!(*out = thlo_new_contents(r, site->result_types[0])))
        return thlo_out_of_memory(r->diag);
    thlo_store(THLO_I32, (*out)->data, 0, thlo_number_int(size));
    return THLO_OK;
}

/* An op that fails is left to fail in the run. */
static thlo_status evaluate(thlo_refiner *r, const thlo_refine_site *site, thlo_tensor **out)
{
    for (size_t i = 0; i < site->op->operand_count; i++)
        if (!site->contents[i])
            return THLO_OK;
    thlo_tensor *result;
    r->machine.diag = NULL;
    const thlo_status status =
        thlo_eval_op(&(thlo_frame){.machine = &r->machine}, site->op, site->contents, &result);
    if (status != THLO_OK)
        return status == THLO_NO_MEMORY ? thlo_out_of_memory(r->diag) : THLO_OK;
    if ((*out = thlo_new_contents(r, site->result_types[0])))
        memcpy((*out)->data, result->data, thlo_tensor_bytes(*out));
    thlo_tensor_free(result);
    return *out ? THLO_OK : thlo_out_of_memory(r->diag);
}

thlo_status thlo_fold(thlo_cursor *at, const thlo_refine_site *site, bool *done)
{
    thlo_refiner *r = at->r;
    const thlo_op *op = site->op;
    thlo_fold_shape_fn *hook = thlo_hooks_of_refining[op->opcode].fold_shape;
    thlo_tensor *contents = NULL;
    if (op->result_count == 1 && is_size_arithmetic(op, site->result_types[0]))
        THLO_TRY((hook ? hook : evaluate)(r, site, &contents));
    *done = contents != NULL;
    if (!contents)
        return THLO_OK;

    const thlo_attr elements = {
        .kind = contents->type->kind == THLO_TYPE_ELEMENT ? THLO_ATTR_SCALAR : THLO_ATTR_ELEMENTS,
        .type = contents->type,
        .data = contents->data,
        .count = contents->count};
    thlo_entry value = {"value", NULL};
    thlo_op_parts parts = thlo_site_parts(site);
    if (!thlo_op_has(op, THLO_TRAIT_CONSTANT)) {
        if (!(value.value = thlo_arena_copy(&r->copy->arena, &elements, sizeof elements)))
            return thlo_out_of_memory(r->diag);
        parts = (thlo_op_parts){.opcode = constant_for(contents->type),
                                .result_types = parts.result_types,
                                .attrs = {&value, 1}};
    }
    THLO_TRY(thlo_replace(at, op, &parts));
    thlo_fact_of(at, op->results)->contents = contents;
    return THLO_OK;
}
