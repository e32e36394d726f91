/* Evaluates a target's formulas with the built-ins that generated verifiers call. Those count on
 * their arguments' sorts, which a file cannot be trusted for, so each call checks them here. */
#include <stdlib.h>
#include <string.h>

#include "rules/support.h"
#include "targets/target.h"

enum { MOST_VARIABLES = 32 };

/* The items that the comprehensions around a formula stand at, outermost first. */
typedef struct variables {
    thlo_term at[MOST_VARIABLES];
    size_t count;
} variables;

static thlo_term evaluate(thlo_rules *r, const thlo_attr *formula, variables *bound);

static thlo_term misfit(void)
{
    return THLO_FAULT("the target does not fit this version's table; generate it again");
}

typedef THLO_VECTOR(thlo_term) term_list;

static void gather_tensors(thlo_rules *r, const thlo_type *type, term_list *out)
{
    if (thlo_type_is_shaped(type))
        r->out_of_memory |= !THLO_PUSH(r->arena, *out, thlo_type_term(r, type));
    for (size_t i = 0; i < type->members.count; i++)
        gather_tensors(r, type->members.at[i], out);
}

/* The tensors among the op's operands, results and regions' arguments, and inside those. */
static thlo_term tensors_term(thlo_rules *r)
{
    term_list found = {0};
    for (size_t i = 0; i < r->operand_types.count; i++)
        gather_tensors(r, r->operand_types.at[i], &found);
    for (size_t i = 0; i < r->result_types.count; i++)
        gather_tensors(r, r->result_types.at[i], &found);
    for (size_t i = 0; i < r->op->region_count; i++)
        for (size_t j = 0; j < r->op->regions[i]->argument_count; j++)
            gather_tensors(r, r->op->regions[i]->arguments[j].type, &found);
    return found.count ? thlo_list_of(r, found.at, found.count) : thlo_empty_list();
}

static size_t index_in(const thlo_attr *node, size_t place)
{
    const thlo_attr *index = thlo_item_at(node, place);
    return index && index->kind == THLO_ATTR_SCALAR ? (size_t)thlo_attr_integer(index, 0)
                                                    : SIZE_MAX;
}

/* The items of `node` from `first` on, as a list. */
static thlo_term evaluate_items(thlo_rules *r, const thlo_attr *node, size_t first,
                                variables *bound)
{
    const size_t count = thlo_item_count(node) > first ? thlo_item_count(node) - first : 0;
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0; items && i < count; i++)
        items[i] = evaluate(r, thlo_item_at(node, first + i), bound);
    return thlo_list(r, items, count);
}

static bool has_sort(thlo_term term, unsigned kinds, size_t depth, bool may_be_deeper)
{
    if (term->kind == THLO_TERM_FAULT)
        return true;
    if (term->kind != THLO_TERM_LIST)
        return !depth && (kinds == THLO_TAKES_ANY || kinds >> term->kind & 1);
    if (!depth && kinds == THLO_TAKES_ANY)
        return true;
    for (size_t i = 0; i < term->count; i++)
        if (!has_sort(term->items[i], kinds, depth - (depth > 0), may_be_deeper))
            return false;
    return depth || may_be_deeper;
}

static int compare_with_name(const void *name, const void *function)
{
    return strcmp(name, ((const thlo_formula_function *)function)->name);
}

static thlo_term apply(thlo_rules *r, const thlo_attr *node, variables *bound, bool mapped)
{
    const thlo_formula_function *f =
        bsearch(thlo_item_text(thlo_item_at(node, 1)), thlo_formula_functions,
                thlo_formula_function_count, sizeof *f, compare_with_name);
    if (!f || thlo_item_count(node) != f->count + 2)
        return misfit();
    thlo_term a[THLO_MOST_PARAMETERS];
    for (size_t i = 0; i < f->count; i++) {
        a[i] = evaluate(r, thlo_item_at(node, i + 2), bound);
        const struct thlo_parameter_sort sort = f->parameters[i];
        if ((mapped && sort.depth) ||
            !has_sort(a[i], sort.kinds, sort.depth, mapped || sort.or_deeper))
            return misfit();
    }
    switch (f->count) {
    case 0:
        return f->call.of0(r);
    case 1:
        return mapped ? thlo_map1(r, f->call.of1, a[0]) : f->call.of1(r, a[0]);
    case 2:
        return mapped ? thlo_map2(r, f->call.of2, a[0], a[1]) : f->call.of2(r, a[0], a[1]);
    case 3:
        return mapped ? thlo_map3(r, f->call.of3, a[0], a[1], a[2])
                      : f->call.of3(r, a[0], a[1], a[2]);
    case 4:
        return mapped ? misfit() : f->call.of4(r, a[0], a[1], a[2], a[3]);
    case 5:
        return mapped ? misfit() : f->call.of5(r, a[0], a[1], a[2], a[3], a[4]);
    default:
        return mapped ? misfit() : f->call.of6(r, a[0], a[1], a[2], a[3], a[4], a[5]);
    }
}

static thlo_term comprehension(thlo_rules *r, const thlo_attr *node, variables *bound)
{
    const thlo_term sources = evaluate_items(r, node, 2, bound);
    THLO_PASS_FAULT(sources);
    const size_t outer = bound->count;
    if (!sources->count || sources->count > MOST_VARIABLES - outer ||
        !has_sort(sources, THLO_TAKES_ANY, 2, true))
        return misfit();
    thlo_each each = thlo_each_of(r, sources);
    while (thlo_more(&each)) {
        for (size_t i = 0; i < sources->count; i++)
            bound->at[bound->count++] = thlo_current(&each, i);
        thlo_yield(&each, evaluate(r, thlo_item_at(node, 1), bound));
        bound->count = outer;
    }
    return thlo_collected(r, &each);
}

/* [word, name, field], and for one with a default, [..., whether empty means absent, formula]. */
static thlo_term attribute(thlo_rules *r, const thlo_attr *node, variables *bound, bool presence)
{
    const thlo_op_info *op = &thlo_ops[r->op->opcode];
    const char *name = thlo_item_text(thlo_item_at(node, 1));
    const char *field = thlo_item_text(thlo_item_at(node, 2));
    for (size_t i = 0; i < op->attr_count; i++) {
        if (strcmp(op->attrs[i].name, name) != 0 ||
            strcmp(op->attrs[i].field ? op->attrs[i].field : "", field) != 0)
            continue;
        if (presence || !thlo_item_at(node, 4))
            return presence ? thlo_has_attribute(r, i) : thlo_attribute(r, i);
        const bool empty_too = index_in(node, 3) && r->profile != THLO_PROFILE_SPEC;
        return thlo_attribute_or(r, i, empty_too, evaluate(r, thlo_item_at(node, 4), bound));
    }
    return misfit();
}

static thlo_term port(thlo_rules *r, const char *word, size_t group)
{
    const thlo_op_info *op = &thlo_ops[r->op->opcode];
    const struct {
        const char *word;
        size_t groups;
        thlo_term (*get)(thlo_rules *, size_t);
    } ports[] = {
        {"operand", op->operands.count, thlo_operand},
        {"has_operand", op->operands.count, thlo_has_operand},
        {"result", op->results.count, thlo_result},
        {"region", op->regions.count, thlo_body},
        {"has_region", op->regions.count, thlo_has_body},
    };
    for (size_t i = 0; i < THLO_COUNT_OF(ports); i++)
        if (strcmp(word, ports[i].word) == 0 && group < ports[i].groups)
            return ports[i].get(r, group);
    return misfit();
}

static thlo_term literal(thlo_rules *r, const thlo_attr *attr)
{
    if (attr && attr->kind == THLO_ATTR_STRING)
        return thlo_string_term(r, attr->text);
    if (!attr || attr->kind != THLO_ATTR_SCALAR)
        return misfit();
    const thlo_dtype dtype = attr->type->element.dtype;
    if (dtype == THLO_F64)
        return thlo_real(r, thlo_attr_real(attr, 0));
    const int64_t value = thlo_attr_integer(attr, 0);
    return dtype == THLO_I1 ? thlo_bool(value != 0) : thlo_int(r, value);
}

static thlo_term evaluate(thlo_rules *r, const thlo_attr *formula, variables *bound)
{
    if (!thlo_item_count(formula))
        return literal(r, formula);
    const thlo_string word = thlo_string_of(thlo_item_text(thlo_item_at(formula, 0)));
    const size_t index = index_in(formula, 1);
    thlo_dtype dtype;
    if (thlo_string_is(word, "call") || thlo_string_is(word, "map"))
        return apply(r, formula, bound, thlo_string_is(word, "map"));
    if (thlo_string_is(word, "attribute") || thlo_string_is(word, "has_attribute"))
        return attribute(r, formula, bound, thlo_string_is(word, "has_attribute"));
    if (thlo_string_is(word, "list"))
        return evaluate_items(r, formula, 1, bound);
    if (thlo_string_is(word, "each"))
        return comprehension(r, formula, bound);
    if (thlo_string_is(word, "item"))
        return index < bound->count ? bound->at[index] : misfit();
    if (thlo_string_is(word, "let")) /* sees none of the variables around it */
        return thlo_evaluate(r, thlo_item_at(formula, 1));
    if (thlo_string_is(word, "tensors"))
        return tensors_term(r);
    if (thlo_string_is(word, "dtype"))
        return thlo_dtype_find(thlo_string_of(thlo_item_text(thlo_item_at(formula, 1))), &dtype)
                   ? thlo_dtype_term(r, dtype)
                   : misfit();
    return port(r, word.at, index);
}

thlo_term thlo_evaluate(thlo_rules *r, const thlo_attr *formula)
{
    variables none = {.count = 0};
    return evaluate(r, formula, &none);
}
