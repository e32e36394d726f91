#include "rules/rules.h"

thlo_term thlo_no_memory(thlo_rules *r)
{
    r->out_of_memory = true;
    return THLO_FAULT("out of memory");
}

thlo_term thlo_new_term(thlo_rules *r, struct thlo_term_data data)
{
    struct thlo_term_data *term = thlo_arena_take(r->arena, sizeof *term);
    if (!term)
        return thlo_no_memory(r);
    *term = data;
    return term;
}

thlo_term thlo_truth_term(thlo_truth truth)
{
    static const struct thlo_term_data truths[] = {
        {.kind = THLO_TERM_TRUTH, .truth = THLO_FALSE},
        {.kind = THLO_TERM_TRUTH, .truth = THLO_MAYBE},
        {.kind = THLO_TERM_TRUTH, .truth = THLO_TRUE},
    };
    return &truths[truth];
}

thlo_term thlo_bool(bool value)
{
    return thlo_truth_term(value ? THLO_TRUE : THLO_FALSE);
}

thlo_term thlo_int(thlo_rules *r, int64_t value)
{
    return thlo_new_term(r, (struct thlo_term_data){
                                .kind = THLO_TERM_INT, .known = true, .low = value, .high = value});
}

thlo_term thlo_unknown(thlo_rules *r, int64_t low, int64_t high)
{
    return thlo_new_term(r,
                         (struct thlo_term_data){.kind = THLO_TERM_INT, .low = low, .high = high});
}

thlo_term thlo_real(thlo_rules *r, double value)
{
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_REAL, .real = value});
}

thlo_term thlo_string_term(thlo_rules *r, thlo_string string)
{
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_STRING, .string = string});
}

thlo_term thlo_word(thlo_rules *r, const char *text)
{
    return thlo_string_term(r, thlo_string_of(text));
}

thlo_term thlo_element_term(thlo_rules *r, thlo_element element)
{
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_ELEMENT, .element = element});
}

thlo_term thlo_dtype_term(thlo_rules *r, thlo_dtype dtype)
{
    return thlo_element_term(r, (thlo_element){.dtype = dtype});
}

thlo_term thlo_type_term(thlo_rules *r, const thlo_type *type)
{
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_TYPE, .type = type});
}

thlo_term thlo_new_type(thlo_rules *r, const thlo_type *type)
{
    const thlo_type *copy = thlo_arena_copy(r->arena, type, sizeof *type);
    return copy ? thlo_type_term(r, copy) : thlo_no_memory(r);
}

thlo_term thlo_types_term(thlo_rules *r, thlo_types types)
{
    thlo_term *items = thlo_items(r, types.count);
    for (size_t i = 0; items && i < types.count; i++)
        items[i] = thlo_type_term(r, types.at[i]);
    return thlo_list(r, items, types.count);
}

thlo_term *thlo_items(thlo_rules *r, size_t count)
{
    return thlo_arena_take(r->arena, count * sizeof(thlo_term));
}

thlo_term thlo_list(thlo_rules *r, thlo_term *items, size_t count)
{
    if (!items)
        return thlo_no_memory(r);
    for (size_t i = 0; i < count; i++)
        THLO_PASS_FAULT(items[i]);
    return thlo_new_term(
        r, (struct thlo_term_data){.kind = THLO_TERM_LIST, .items = items, .count = count});
}

thlo_term thlo_list_of(thlo_rules *r, const thlo_term *items, size_t count)
{
    return thlo_list(r, thlo_arena_copy(r->arena, items, count * sizeof(thlo_term)), count);
}

thlo_term thlo_empty_list(void)
{
    static const struct thlo_term_data empty = {.kind = THLO_TERM_LIST};
    return &empty;
}

/* The first list among `terms`, the first term if none is a list, or a fault. */
static thlo_term leading_list(const thlo_term *terms, size_t count)
{
    thlo_term leader = terms[0];
    for (size_t i = 0; i < count; i++) {
        THLO_PASS_FAULT(terms[i]);
        if (terms[i]->kind != THLO_TERM_LIST)
            continue;
        if (leader->kind != THLO_TERM_LIST)
            leader = terms[i];
        if (terms[i]->count != leader->count)
            return THLO_FAULT("lists differ in length");
    }
    return leader;
}

thlo_each thlo_each_of(thlo_rules *r, thlo_term sources)
{
    const thlo_term leader =
        sources->kind == THLO_TERM_LIST ? leading_list(sources->items, sources->count) : sources;
    if (leader->kind == THLO_TERM_FAULT)
        return (thlo_each){.sources = leader};
    return (thlo_each){sources, thlo_items(r, leader->count), 0, leader->count};
}

bool thlo_more(const thlo_each *each)
{
    return each->results && each->index < each->count;
}

thlo_term thlo_current(const thlo_each *each, size_t source)
{
    return each->sources->items[source]->items[each->index];
}

void thlo_yield(thlo_each *each, thlo_term result)
{
    each->results[each->index++] = result;
}

thlo_term thlo_collected(thlo_rules *r, const thlo_each *each)
{
    THLO_PASS_FAULT(each->sources);
    return thlo_list(r, each->results, each->count);
}

static thlo_term item_or_self(thlo_term term, size_t index)
{
    return term->kind == THLO_TERM_LIST ? term->items[index] : term;
}

thlo_term thlo_map1(thlo_rules *r, thlo_unary *function, thlo_term a)
{
    if (a->kind != THLO_TERM_LIST)
        return function(r, a);
    thlo_term *items = thlo_items(r, a->count);
    for (size_t i = 0; items && i < a->count; i++)
        items[i] = thlo_map1(r, function, a->items[i]);
    return thlo_list(r, items, a->count);
}

thlo_term thlo_map2(thlo_rules *r, thlo_binary *function, thlo_term a, thlo_term b)
{
    const thlo_term leader = leading_list((thlo_term[]){a, b}, 2);
    THLO_PASS_FAULT(leader);
    if (leader->kind != THLO_TERM_LIST)
        return function(r, a, b);
    thlo_term *items = thlo_items(r, leader->count);
    for (size_t i = 0; items && i < leader->count; i++)
        items[i] = thlo_map2(r, function, item_or_self(a, i), item_or_self(b, i));
    return thlo_list(r, items, leader->count);
}

thlo_term thlo_map3(thlo_rules *r, thlo_ternary *function, thlo_term a, thlo_term b, thlo_term c)
{
    const thlo_term leader = leading_list((thlo_term[]){a, b, c}, 3);
    THLO_PASS_FAULT(leader);
    if (leader->kind != THLO_TERM_LIST)
        return function(r, a, b, c);
    thlo_term *items = thlo_items(r, leader->count);
    for (size_t i = 0; items && i < leader->count; i++)
        items[i] =
            thlo_map3(r, function, item_or_self(a, i), item_or_self(b, i), item_or_self(c, i));
    return thlo_list(r, items, leader->count);
}
