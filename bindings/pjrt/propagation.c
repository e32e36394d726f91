/* Choosing how to split the results whose sharding a program leaves open.
 *
 * Any choice gives the right values, since results are made whole and split afterwards. But users
 * expect what XLA gives, where shardings flow from operands to results. So a value has the sharding
 * that its op states or, failing that, the cuts of an operand that has the same sizes in the same
 * places:
 *
 *     y = tanh(x @ w), with x cut into rows   =>   y is cut into the same rows */
#include <stdlib.h>

#include "executable.h"

/* Calls are followed anew each time, so the work on a tree of them must be bounded. */
enum { MOST_OPS = 1 << 20, DEEPEST_CALL = 64 };

typedef struct flow {
    pjrt_executable *executable;
    size_t ops_seen, depth;
} flow;

static pjrt_error *follow_function(flow *f, const thlo_op *function, const cut *const *arguments,
                                   const cut **results);

static const thlo_attr *stated_sharding(const thlo_op *op)
{
    static const char *const names[] = {"out_shardings", "sharding", "out_sharding",
                                        "sdy.sharding"};
    const thlo_attr *found = NULL;
    for (size_t i = 0; i < sizeof names / sizeof *names && !found; i++)
        found = thlo_op_attr(op, names[i]);
    return found;
}

static pjrt_error *inherit(flow *f, const thlo_type *from, const cut *cuts, const thlo_type *to,
                           const cut **out)
{
    if (!cuts || thlo_type_kind_of(to) != THLO_TYPE_TENSOR)
        return NULL;
    const size_t rank = thlo_type_rank(to);
    bool keeps_all = rank == thlo_type_rank(from), keeps_any = false;
    for (size_t axis = 0; axis < thlo_type_rank(from); axis++) {
        const bool fits = axis < rank && thlo_type_dims(to)[axis] == thlo_type_dims(from)[axis];
        keeps_all &= fits || cuts[axis].pieces == 1;
        keeps_any |= fits && cuts[axis].pieces > 1;
    }
    if (keeps_all || !keeps_any) {
        *out = keeps_any ? cuts : NULL;
        return NULL;
    }
    cut *kept = keep(f->executable, rank + 1, sizeof *kept);
    for (size_t axis = 0; kept && axis < rank; axis++) {
        const bool fits =
            axis < thlo_type_rank(from) && thlo_type_dims(to)[axis] == thlo_type_dims(from)[axis];
        kept[axis] = fits ? cuts[axis] : (cut){1, NULL};
    }
    if (kept)
        kept[rank] = (cut){1, NULL}; /* it is not left unreduced */
    *out = kept;
    return kept ? NULL : out_of_memory();
}

static pjrt_error *follow_op(flow *f, const thlo_op *op, const cut *const *operands,
                             const cut **results)
{
    const size_t count = thlo_op_operand_count(op);
    const thlo_attr *stated = stated_sharding(op), *name = thlo_op_attr(op, "callee");
    const thlo_op *callee = name ? find_symbol(f->executable, thlo_attr_text(name)) : NULL;
    if (callee && !stated && f->depth < DEEPEST_CALL)
        return follow_function(f, callee, operands, results);
    for (size_t i = 0; i < thlo_op_result_count(op); i++) {
        const thlo_type *type = thlo_value_type(thlo_op_result(op, i));
        if (stated) /* one that we cannot use is no error, since any choice is right */
            discard_error(read_sharding(f->executable, stated, i, type, &results[i]));
        /* A loop's result is like the operand in its own place. */
        const bool goes_in_pairs = count > 1 && count == thlo_op_result_count(op);
        const size_t end = stated ? 0 : goes_in_pairs ? i + 1 : count;
        for (size_t k = goes_in_pairs ? i : 0; k < end && !results[i]; k++)
            TRY(inherit(f, thlo_value_type(thlo_op_operand(op, k)), operands[k], type,
                        &results[i]));
    }
    return NULL;
}

static pjrt_error *follow_body(flow *f, const thlo_region *body, const cut **by_value,
                               const cut **results)
{
    pjrt_error *error = NULL;
    for (const thlo_op *op = thlo_region_first_op(body); op && !error && f->ops_seen++ < MOST_OPS;
         op = thlo_op_next(op)) {
        const size_t count = thlo_op_operand_count(op);
        const cut **operands = calloc(count + thlo_op_result_count(op) + 1, sizeof(cut *));
        if (!operands)
            return out_of_memory();
        const cut **gathered = thlo_op_next(op) ? operands : results; /* the last one returns */
        for (size_t i = 0; i < count; i++)
            gathered[i] = by_value[thlo_value_id(thlo_op_operand(op, i))];
        error = follow_op(f, op, operands, operands + count);
        for (size_t i = 0; i < thlo_op_result_count(op); i++)
            by_value[thlo_value_id(thlo_op_result(op, i))] = operands[count + i];
        free(operands);
    }
    return error;
}

static size_t count_after(size_t count, const thlo_value *value)
{
    return thlo_value_id(value) < count ? count : thlo_value_id(value) + 1;
}

static pjrt_error *follow_function(flow *f, const thlo_op *function, const cut *const *arguments,
                                   const cut **results)
{
    const thlo_region *body = thlo_op_region(function, 0);
    size_t count = 1;
    if (f->ops_seen >= MOST_OPS)
        return NULL;
    for (size_t i = 0; i < thlo_region_argument_count(body); i++)
        count = count_after(count, thlo_region_argument(body, i));
    for (const thlo_op *op = thlo_region_first_op(body); op; op = thlo_op_next(op)) {
        for (size_t i = 0; i < thlo_op_result_count(op); i++)
            count = count_after(count, thlo_op_result(op, i));
    }
    const cut **by_value = calloc(count, sizeof(cut *));
    if (!by_value)
        return out_of_memory();
    for (size_t i = 0; i < thlo_region_argument_count(body); i++)
        by_value[thlo_value_id(thlo_region_argument(body, i))] = arguments[i];
    f->depth++;
    pjrt_error *error = follow_body(f, body, by_value, results);
    f->depth--;
    free(by_value);
    return error;
}

pjrt_error *propagate_shardings(pjrt_executable *executable, const cut **of_results)
{
    const cut **arguments = keep(executable, executable->arguments.count, sizeof(cut *));
    if (!arguments)
        return out_of_memory();
    for (size_t i = 0; i < executable->arguments.count; i++)
        arguments[i] = executable->arguments.at[i].cuts;
    return follow_function(&(flow){.executable = executable}, executable->function, arguments,
                           of_results);
}
