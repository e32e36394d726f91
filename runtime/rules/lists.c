/* Built-ins on lists. */
#include <stdlib.h>

#include "rules/support.h"

static thlo_term bad_position(void)
{
    return THLO_FAULT("a position is out of range");
}

static bool is_position(thlo_term position, size_t count)
{
    return position->known && position->low >= 0 && (uint64_t)position->low < count;
}

static bool is_length(thlo_term length)
{
    return is_position(length, THLO_LONGEST_LIST);
}

thlo_term thlo_f_len(thlo_rules *r, thlo_term list)
{
    THLO_PASS_FAULT(list);
    return thlo_int(r, (int64_t)list->count);
}

thlo_term thlo_f_at(thlo_rules *r, thlo_term list, thlo_term position)
{
    THLO_PASS_FAULT(list);
    THLO_PASS_FAULT(position);
    if (position->kind == THLO_TERM_INT)
        return is_position(position, list->count) ? list->items[position->low] : bad_position();
    thlo_term *items = thlo_items(r, position->count);
    for (size_t i = 0; items && i < position->count; i++)
        items[i] = thlo_f_at(r, list, position->items[i]);
    return thlo_list(r, items, position->count);
}

thlo_term thlo_f_between(thlo_rules *r, thlo_term list, thlo_term start, thlo_term stop)
{
    THLO_PASS_FAULT(list);
    THLO_PASS_FAULT(start);
    THLO_PASS_FAULT(stop);
    if (!is_position(stop, list->count + 1) || !is_position(start, (size_t)stop->low + 1))
        return bad_position();
    if (start->low == stop->low)
        return thlo_empty_list();
    return thlo_list(r, list->items + start->low, (size_t)(stop->low - start->low));
}

thlo_term thlo_f_flatten(thlo_rules *r, thlo_term lists)
{
    THLO_PASS_FAULT(lists);
    size_t count = 0;
    for (size_t i = 0; i < lists->count; i++)
        count += lists->items[i]->count;
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0, filled = 0; items && i < lists->count; i++)
        for (size_t j = 0; j < lists->items[i]->count; j++)
            items[filled++] = lists->items[i]->items[j];
    return thlo_list(r, items, count);
}

thlo_term thlo_f_repeat(thlo_rules *r, thlo_term item, thlo_term count)
{
    THLO_PASS_FAULT(item);
    THLO_PASS_FAULT(count);
    if (!is_length(count))
        return THLO_FAULT("a length is out of range");
    thlo_term *items = thlo_items(r, (size_t)count->low);
    for (int64_t i = 0; items && i < count->low; i++)
        items[i] = item;
    return thlo_list(r, items, (size_t)count->low);
}

thlo_term thlo_f_range(thlo_rules *r, thlo_term count)
{
    const thlo_term list = thlo_f_repeat(r, count, count);
    THLO_PASS_FAULT(list);
    for (size_t i = 0; i < list->count; i++)
        list->items[i] = thlo_int(r, (int64_t)i);
    return thlo_list(r, list->items, list->count);
}

/* Sets `count` slots: `values` at `positions`, and NULL elsewhere. Gives a fault, or NULL. */
static thlo_term place(thlo_rules *r, thlo_term **slots, size_t count, thlo_term positions,
                       thlo_term values)
{
    THLO_PASS_FAULT(positions);
    THLO_PASS_FAULT(values);
    if (positions->count != values->count)
        return THLO_FAULT("lists differ in length");
    *slots = THLO_NEW(r->arena, thlo_term, count);
    if (!*slots)
        return thlo_no_memory(r);
    for (size_t i = 0; i < positions->count; i++) {
        if (!is_position(positions->items[i], count))
            return bad_position();
        if ((*slots)[positions->items[i]->low])
            return THLO_FAULT("a position is repeated");
        (*slots)[positions->items[i]->low] = values->items[i];
    }
    return NULL;
}

thlo_term thlo_f_drop(thlo_rules *r, thlo_term list, thlo_term positions)
{
    THLO_PASS_FAULT(list);
    thlo_term *slots = NULL;
    const thlo_term fault = place(r, &slots, list->count, positions, positions);
    if (fault)
        return fault;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!slots[i])
            slots[kept++] = list->items[i];
    return thlo_list(r, slots, kept);
}

thlo_term thlo_f_put(thlo_rules *r, thlo_term list, thlo_term positions, thlo_term values)
{
    return thlo_f_weave(r, thlo_f_drop(r, list, positions), positions, values);
}

thlo_term thlo_f_weave(thlo_rules *r, thlo_term list, thlo_term positions, thlo_term values)
{
    THLO_PASS_FAULT(list);
    THLO_PASS_FAULT(values);
    const size_t count = list->count + values->count;
    thlo_term *slots = NULL;
    const thlo_term fault = place(r, &slots, count, positions, values);
    if (fault)
        return fault;
    for (size_t i = 0, taken = 0; i < count; i++)
        if (!slots[i])
            slots[i] = list->items[taken++];
    return thlo_list(r, slots, count);
}

thlo_term thlo_f_contains(thlo_rules *r, thlo_term list, thlo_term item)
{
    THLO_PASS_FAULT(list);
    THLO_PASS_FAULT(item);
    thlo_term found = thlo_bool(false);
    for (size_t i = 0; i < list->count; i++)
        found = thlo_f_or(r, found, thlo_f_equal(r, list->items[i], item));
    return found;
}

static int by_value(const void *lhs, const void *rhs)
{
    const int64_t a = *(const int64_t *)lhs, b = *(const int64_t *)rhs;
    return (a > b) - (a < b);
}

thlo_term thlo_f_is_unique(thlo_rules *r, thlo_term numbers)
{
    THLO_PASS_FAULT(numbers);
    int64_t *known = THLO_NEW(r->arena, int64_t, numbers->count);
    if (!known)
        return thlo_no_memory(r);
    size_t count = 0;
    for (size_t i = 0; i < numbers->count; i++)
        if (numbers->items[i]->known)
            known[count++] = numbers->items[i]->low;
    qsort(known, count, sizeof *known, by_value);
    for (size_t i = 1; i < count; i++)
        if (known[i - 1] == known[i])
            return thlo_bool(false);
    return thlo_truth_term(count == numbers->count ? THLO_TRUE : THLO_MAYBE);
}

thlo_term thlo_f_is_sorted(thlo_rules *r, thlo_term numbers)
{
    THLO_PASS_FAULT(numbers);
    thlo_term sorted = thlo_bool(true);
    for (size_t i = 1; i < numbers->count; i++)
        sorted = thlo_f_and(r, sorted, thlo_f_at_most(r, numbers->items[i - 1], numbers->items[i]));
    return sorted;
}

thlo_term thlo_f_is_subsequence(thlo_rules *r, thlo_term part, thlo_term whole)
{
    THLO_PASS_FAULT(part);
    THLO_PASS_FAULT(whole);
    size_t matched = 0;
    for (size_t i = 0; i < whole->count && matched < part->count; i++)
        matched += thlo_f_equal(r, part->items[matched], whole->items[i]) != thlo_bool(false);
    return thlo_bool(matched == part->count);
}
