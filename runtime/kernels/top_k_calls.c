#include "kernels/top_k_calls.h"

/* An integer or a boolean in one of the op's dictionaries, or -1. */
static int64_t setting(const thlo_op *op, const char *dictionary, const char *name)
{
    const thlo_attr *holder = thlo_entries_find(op->attrs, dictionary);
    const thlo_attr *value = holder && holder->kind == THLO_ATTR_DICTIONARY
                                 ? thlo_entries_find(holder->entries, name)
                                 : NULL;
    if (!value || value->kind != THLO_ATTR_SCALAR)
        return -1;
    const thlo_dtype dtype = value->type->element.dtype;
    return dtype == THLO_I1 || thlo_dtype_is_integer(dtype) ? thlo_attr_int(value, 0) : -1;
}

/* Whether `type` holds `element` in the shape of `model`, but cut to `length` along `axis`. */
static bool is_cut(const thlo_type *type, thlo_element element, const thlo_type *model, size_t axis,
                   int64_t length)
{
    bool is = type->kind == THLO_TYPE_TENSOR && model->kind == THLO_TYPE_TENSOR &&
              thlo_element_equal(type->element, element) && type->rank == model->rank &&
              axis < model->rank && length <= model->dims[axis];
    for (size_t i = 0; is && i < model->rank; i++)
        is = type->dims[i] == (i == axis ? length : model->dims[i]);
    return is;
}

static const char *read_exact(const thlo_op *op, const thlo_type *const *operands,
                              const thlo_type *const *results, thlo_top_k_call *out)
{
    if (op->operand_count != 1 || op->result_count != 2)
        return "one operand and two results";
    const int64_t k = setting(op, "mhlo.attributes", "k");
    out->axis = operands[0]->rank - 1;
    if (!is_cut(results[0], operands[0]->element, operands[0], out->axis, k) ||
        !is_cut(results[1], (thlo_element){THLO_I32, NULL}, operands[0], out->axis, k))
        return "values and i32 indices shaped as the operand, but cut to the `k` of "
               "mhlo.attributes";
    return setting(op, "mhlo.attributes", "largest") ? NULL : "`largest` to be true";
}

static bool is_scalar_of(const thlo_type *type, thlo_element element)
{
    return type->kind == THLO_TYPE_TENSOR && !type->rank &&
           thlo_element_equal(type->element, element);
}

/* The body of the one called function, if that compares elements of the inputs; or else NULL. */
static thlo_region *comparator_of(const thlo_op *op, const thlo_type *const *inputs)
{
    const thlo_attr *called = thlo_entries_find(op->attrs, "called_computations");
    const thlo_op *function = called && called->entries.count == 1
                                  ? thlo_symbol_find(op, called->entries.at[0].value->text)
                                  : NULL;
    thlo_region *body = function && thlo_function_type(function) ? function->regions[0] : NULL;
    bool compares = body && thlo_region_terminator(body) &&
                    body->argument_count == 2 * op->result_count &&
                    body->last->operand_count == 1 &&
                    is_scalar_of(body->last->operands[0]->type, (thlo_element){THLO_I1, NULL});
    for (size_t i = 0; compares && i < body->argument_count; i++)
        compares = is_scalar_of(body->arguments[i].type, inputs[i / 2]->element);
    return compares ? body : NULL;
}

/* The answer will be exact, which meets any recall target; so the init values are not needed. */
static const char *read_approximate(const thlo_op *op, const thlo_type *const *operands,
                                    const thlo_type *const *results, thlo_top_k_call *out)
{
    if (!op->result_count || op->operand_count != 2 * op->result_count)
        return "an input and an init value for each result";
    const size_t axis = out->axis = (size_t)setting(op, "mhlo.backend_config", "reduction_dim");
    if (axis >= operands[0]->rank || axis >= results[0]->rank)
        return "a `reduction_dim` of its inputs in mhlo.backend_config";
    const int64_t length = operands[0]->dims[axis], kept = results[0]->dims[axis];
    for (size_t n = 0; n < op->result_count; n++)
        if (!is_cut(operands[n], results[n]->element, operands[0], axis, length) ||
            !is_cut(results[n], operands[n]->element, operands[0], axis, kept) ||
            kept < setting(op, "mhlo.backend_config", "top_k"))
            return "inputs of one shape, and results like them, cut to `top_k` or more";
    out->comparator = comparator_of(op, operands);
    return out->comparator ? NULL
                           : "one called function, which compares two elements of each input";
}

const char *thlo_read_top_k_call(const thlo_op *op, const thlo_type *const *operands,
                                 const thlo_type *const *results, thlo_top_k_call *out)
{
    const thlo_string name = thlo_entries_find(op->attrs, "call_target_name")->text;
    *out = (thlo_top_k_call){0};
    if (thlo_string_is(name, THLO_TOP_K_TARGET))
        return read_exact(op, operands, results, out);
    return thlo_string_is(name, THLO_APPROXIMATE_TOP_K_TARGET)
               ? read_approximate(op, operands, results, out)
               : "another target";
}
