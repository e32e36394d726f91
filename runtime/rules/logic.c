/* Built-ins of three-valued logic, and the ordering of numbers. */
#include "rules/support.h"

static bool is(thlo_term term, thlo_truth truth)
{
    return term->kind == THLO_TERM_TRUTH && term->truth == truth;
}

thlo_term thlo_f_not(thlo_rules *r, thlo_term a)
{
    (void)r;
    THLO_PASS_FAULT(a);
    return thlo_truth_term((thlo_truth)(THLO_TRUE - a->truth));
}

/* Terms are computed eagerly, so short-circuiting means that a decisive side hides a fault. */
thlo_term thlo_f_and(thlo_rules *r, thlo_term a, thlo_term b)
{
    (void)r;
    if (is(a, THLO_FALSE) || is(b, THLO_FALSE))
        return thlo_bool(false);
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    return a->truth < b->truth ? a : b;
}

thlo_term thlo_f_or(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_not(r, thlo_f_and(r, thlo_f_not(r, a), thlo_f_not(r, b)));
}

thlo_term thlo_and_each(thlo_rules *r, const thlo_term *truths)
{
    thlo_term total = *truths;
    while (*++truths)
        total = thlo_f_and(r, total, *truths);
    return total;
}

thlo_term thlo_or_each(thlo_rules *r, const thlo_term *truths)
{
    thlo_term total = *truths;
    while (*++truths)
        total = thlo_f_or(r, total, *truths);
    return total;
}

thlo_term thlo_f_all(thlo_rules *r, thlo_term truths)
{
    if (truths->kind != THLO_TERM_LIST)
        return truths;
    thlo_term total = thlo_bool(true);
    for (size_t i = 0; i < truths->count; i++)
        total = thlo_f_and(r, total, thlo_f_all(r, truths->items[i]));
    return total;
}

thlo_term thlo_f_any(thlo_rules *r, thlo_term truths)
{
    return thlo_f_not(r, thlo_f_all(r, thlo_map1(r, thlo_f_not, truths)));
}

thlo_term thlo_f_if(thlo_rules *r, thlo_term condition, thlo_term then, thlo_term otherwise)
{
    THLO_PASS_FAULT(condition);
    if (condition->truth != THLO_MAYBE)
        return condition->truth == THLO_TRUE ? then : otherwise;
    if (then->kind == THLO_TERM_FAULT || otherwise->kind == THLO_TERM_FAULT)
        return then->kind == THLO_TERM_FAULT ? otherwise : then;
    return thlo_f_either(r, THLO_LIST(r, then, otherwise));
}

static thlo_term ordered(const thlo_rules *r, thlo_term a, thlo_term b, bool strictly)
{
    if (a->kind == THLO_TERM_REAL)
        return thlo_bool(strictly ? a->real < b->real : a->real <= b->real);
    const bool possible = strictly ? a->low < b->high : a->low <= b->high;
    if (a->known && b->known)
        return thlo_bool(possible);
    return thlo_truth_term(possible || r->bounds != THLO_BOUNDS_ENFORCED ? THLO_MAYBE : THLO_FALSE);
}

static thlo_term is_less(thlo_rules *r, thlo_term a, thlo_term b)
{
    return ordered(r, a, b, true);
}

static thlo_term is_at_most(thlo_rules *r, thlo_term a, thlo_term b)
{
    return ordered(r, a, b, false);
}

thlo_term thlo_f_less(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_all(r, thlo_map2(r, is_less, a, b));
}

thlo_term thlo_f_at_most(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_all(r, thlo_map2(r, is_at_most, a, b));
}

thlo_term thlo_f_is_defined(thlo_rules *r, thlo_term value)
{
    (void)r;
    return thlo_bool(value->kind != THLO_TERM_FAULT);
}
