/* The custom calls by which frameworks ask for the first few elements of a sort. */
#include "exec/interpreter.h"
#include "kernels/sorting.h"
#include "kernels/targets.h"

static thlo_status refuse(const thlo_call *call, const char *wanted)
{
    return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL, "@%.*s needs %s",
                        THLO_SPAN(thlo_entries_find(call->op->attrs, "call_target_name")->text),
                        wanted);
}

/* An integer in one of the op's dictionaries, or -1. */
static int64_t setting(const thlo_op *op, const char *dictionary, const char *name)
{
    const thlo_attr *holder = thlo_entries_find(op->attrs, dictionary);
    const thlo_attr *value = holder && holder->kind == THLO_ATTR_DICTIONARY
                                 ? thlo_entries_find(holder->entries, name)
                                 : NULL;
    return value && value->kind == THLO_ATTR_SCALAR &&
                   thlo_dtype_is_integer(value->type->element.dtype)
               ? thlo_attr_int(value, 0)
               : -1;
}

/* Whether `tensor` has the shape of `model`, but `length` elements along `axis`. */
static bool has_shape(const thlo_tensor *tensor, const thlo_tensor *model, size_t axis,
                      int64_t length)
{
    bool has = tensor->type->kind == THLO_TYPE_TENSOR && model->type->kind == THLO_TYPE_TENSOR &&
               tensor->type->rank == model->type->rank && axis < model->type->rank &&
               length <= model->type->dims[axis];
    for (size_t i = 0; has && i < model->type->rank; i++)
        has = tensor->type->dims[i] == (i == axis ? length : model->type->dims[i]);
    return has;
}

static thlo_status top_k(thlo_call *call)
{
    if (call->op->operand_count != 1 || call->op->result_count != 2)
        return refuse(call, "one operand and two results");
    const thlo_tensor *operand = call->operands[0], *values = call->results[0];
    const thlo_tensor *indices = call->results[1];
    const size_t axis = operand->type->rank - 1;
    const int64_t k = setting(call->op, "mhlo.attributes", "k");
    if (!has_shape(values, operand, axis, k) || !has_shape(indices, operand, axis, k))
        return refuse(call, "results shaped as the operand, but cut to the `k` of mhlo.attributes");
    if (!thlo_element_equal(values->type->element, operand->type->element) ||
        !thlo_element_equal(indices->type->element, (thlo_element){THLO_I32, NULL}))
        return refuse(call, "values of the operand's type, and indices of i32");
    const thlo_attr *largest = thlo_entries_find(
        thlo_entries_find(call->op->attrs, "mhlo.attributes")->entries, "largest");
    if (largest && largest->kind == THLO_ATTR_SCALAR && !thlo_attr_int(largest, 0))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "@mhlo.topk finds only the largest elements");
    return thlo_top_k(call);
}

static bool is_scalar_of(const thlo_type *type, thlo_element element)
{
    return type->kind == THLO_TYPE_TENSOR && !type->rank &&
           thlo_element_equal(type->element, element);
}

/* The body of the one called function, if that compares elements of `inputs`; or else NULL. */
static thlo_region *comparator_of(const thlo_op *op, thlo_tensors inputs)
{
    const thlo_attr *called = thlo_entries_find(op->attrs, "called_computations");
    const thlo_op *function = called && called->entries.count == 1
                                  ? thlo_symbol_find(op, called->entries.at[0].value->text)
                                  : NULL;
    thlo_region *body = function && thlo_function_type(function) ? function->regions[0] : NULL;
    bool compares = body && thlo_region_terminator(body) &&
                    body->argument_count == 2 * inputs.count && body->last->operand_count == 1 &&
                    is_scalar_of(body->last->operands[0]->type, (thlo_element){THLO_I1, NULL});
    for (size_t i = 0; compares && i < body->argument_count; i++)
        compares = is_scalar_of(body->arguments[i].type, inputs.at[i / 2]->type->element);
    return compares ? body : NULL;
}

/* The answer is exact, which meets any recall target; so the init values are not needed. */
static thlo_status approximate_top_k(thlo_call *call)
{
    const size_t count = call->op->result_count;
    if (!count || call->op->operand_count != 2 * count)
        return refuse(call, "an input and an init value for each result");
    const thlo_tensors inputs = {call->operands, count}, results = {call->results, count};
    const size_t axis = (size_t)setting(call->op, "mhlo.backend_config", "reduction_dim");
    const thlo_tensor *first = inputs.at[0];
    if (axis >= first->type->rank || axis >= results.at[0]->type->rank)
        return refuse(call, "a `reduction_dim` of its inputs in mhlo.backend_config");
    const int64_t kept = results.at[0]->type->dims[axis];
    for (size_t n = 0; n < count; n++)
        if (!has_shape(inputs.at[n], first, axis, first->type->dims[axis]) ||
            !has_shape(results.at[n], first, axis, kept) ||
            kept < setting(call->op, "mhlo.backend_config", "top_k") ||
            !thlo_element_equal(inputs.at[n]->type->element, results.at[n]->type->element))
            return refuse(call,
                          "inputs of one shape, and results like them, cut to `top_k` or more");
    thlo_region *body = comparator_of(call->op, inputs);
    if (!body)
        return refuse(call, "one called function, which compares two elements of each input");

    thlo_op with_region = *call->op;
    with_region.regions = &body;
    with_region.region_count = 1;
    thlo_frame frame = {.machine = call->frame->machine,
                        .values = THLO_NEW(call->scratch, thlo_tensor *, body->value_count)};
    if (!frame.values)
        return thlo_out_of_memory(call->diag);
    thlo_call sorting = *call;
    sorting.frame = &frame;
    sorting.apply = thlo_apply_region;
    sorting.op = &with_region;
    return thlo_sort_by_region(&sorting, axis, inputs, results);
}

thlo_target_fn *thlo_find_target_top_k(thlo_string name)
{
    return thlo_string_is(name, "mhlo.topk")    ? top_k
           : thlo_string_is(name, "ApproxTopK") ? approximate_top_k
                                                : NULL;
}
