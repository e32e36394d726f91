/* Built-ins that ask whether one value fits several terms, which may hold unknown sizes. */
#include <string.h>

#include "rules/support.h"

typedef enum merging { MEET, MEET_WITHIN_BOUNDS, COVER } merging;

static thlo_term merge(thlo_rules *r, thlo_term a, thlo_term b, merging how);

static thlo_term conflict(void)
{
    return THLO_FAULT("no one value fits them all");
}

static thlo_term merge_ints(thlo_rules *r, thlo_term a, thlo_term b, merging how)
{
    if (a->known && b->known && a->low == b->low)
        return a;
    if (how == COVER)
        return thlo_unknown(r, a->low < b->low ? a->low : b->low,
                            a->high > b->high ? a->high : b->high);
    if (!a->known && !b->known) {
        const thlo_term tighter = a->high <= b->high ? a : b, looser = tighter == a ? b : a;
        const bool negative_size = tighter->high < 0 && looser->low >= 0;
        return how == MEET_WITHIN_BOUNDS && negative_size ? conflict() : tighter;
    }
    const thlo_term number = a->known ? a : b, other = a->known ? b : a;
    return other->known || (how == MEET_WITHIN_BOUNDS && number->low > other->high) ? conflict()
                                                                                    : number;
}

static thlo_term merge_lists(thlo_rules *r, thlo_term a, thlo_term b, merging how)
{
    const bool left = a->kind == THLO_TERM_LIST, right = b->kind == THLO_TERM_LIST;
    if (left && right && a->count != b->count)
        return conflict();
    const size_t count = left ? a->count : b->count;
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0; items && i < count; i++)
        items[i] = merge(r, left ? a->items[i] : a, right ? b->items[i] : b, how);
    return thlo_list(r, items, count);
}

static thlo_term merge_types(thlo_rules *r, thlo_term a, thlo_term b, merging how)
{
    const thlo_type *left = a->type, *right = b->type;
    if (thlo_type_equal(left, right))
        return a;
    if (left->kind != right->kind)
        return conflict();
    if (left->kind == THLO_TYPE_TUPLE || left->kind == THLO_TYPE_FUTURE) {
        const thlo_term members = merge(r, thlo_f_members(r, a), thlo_f_members(r, b), how);
        return left->kind == THLO_TYPE_TUPLE ? thlo_f_tuple(r, members) : thlo_f_future(r, members);
    }
    if (left->kind != THLO_TYPE_TENSOR || !thlo_element_equal(left->element, right->element))
        return conflict();
    return thlo_f_tensor(r, merge(r, thlo_f_shape(r, a), thlo_f_shape(r, b), how),
                         thlo_element_of(r, a));
}

static bool equal_atoms(thlo_term a, thlo_term b)
{
    switch (a->kind) {
    case THLO_TERM_TRUTH:
        return a->truth == b->truth;
    case THLO_TERM_REAL:
        return a->real == b->real;
    case THLO_TERM_STRING:
        return a->string.size == b->string.size &&
               memcmp(a->string.at, b->string.at, a->string.size) == 0;
    case THLO_TERM_ELEMENT:
        return thlo_element_equal(a->element, b->element);
    case THLO_TERM_FUNCTION:
        return thlo_type_equal(a->type, b->type);
    default:
        return a->attr == b->attr;
    }
}

static thlo_term merge(thlo_rules *r, thlo_term a, thlo_term b, merging how)
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    if (a->kind == THLO_TERM_LIST || b->kind == THLO_TERM_LIST)
        return merge_lists(r, a, b, how);
    if (a->kind != b->kind)
        return conflict();
    if (a->kind == THLO_TERM_INT)
        return merge_ints(r, a, b, how);
    if (a->kind == THLO_TERM_TYPE)
        return merge_types(r, a, b, how);
    if (equal_atoms(a, b))
        return a;
    if (a->kind == THLO_TERM_TRUTH &&
        (how == COVER || a->truth == THLO_MAYBE || b->truth == THLO_MAYBE))
        return thlo_truth_term(THLO_MAYBE);
    return conflict();
}

static thlo_term merge_all(thlo_rules *r, thlo_term list, merging how)
{
    THLO_PASS_FAULT(list);
    if (!list->count)
        return THLO_FAULT("a list is empty");
    thlo_term merged = list->items[0];
    for (size_t i = 1; i < list->count; i++)
        merged = merge(r, merged, list->items[i], how);
    return merged;
}

thlo_term thlo_meet(thlo_rules *r, thlo_term lhs, thlo_term rhs, bool bounds)
{
    return merge(r, lhs, rhs, bounds ? MEET_WITHIN_BOUNDS : MEET);
}

thlo_term thlo_f_common(thlo_rules *r, thlo_term values)
{
    return merge_all(r, values, r->bounds == THLO_BOUNDS_IGNORED ? MEET : MEET_WITHIN_BOUNDS);
}

thlo_term thlo_f_either(thlo_rules *r, thlo_term values)
{
    return merge_all(r, values, COVER);
}

static bool is_certain(thlo_term term)
{
    switch (term->kind) {
    case THLO_TERM_INT:
        return term->known;
    case THLO_TERM_TRUTH:
        return term->truth != THLO_MAYBE;
    case THLO_TERM_TYPE:
        return thlo_type_is_static(term->type);
    case THLO_TERM_LIST:
        for (size_t i = 0; i < term->count; i++)
            if (!is_certain(term->items[i]))
                return false;
        return true;
    default:
        return true;
    }
}

thlo_term thlo_f_same(thlo_rules *r, thlo_term values)
{
    THLO_PASS_FAULT(values);
    const merging how = r->bounds == THLO_BOUNDS_ENFORCED ? MEET_WITHIN_BOUNDS : MEET;
    if (values->count && merge_all(r, values, how)->kind == THLO_TERM_FAULT)
        return thlo_bool(false);
    return thlo_truth_term(is_certain(values) ? THLO_TRUE : THLO_MAYBE);
}

thlo_term thlo_f_equal(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_same(r, THLO_LIST(r, a, b));
}

thlo_term thlo_f_is_identical(thlo_rules *r, thlo_term a, thlo_term b)
{
    (void)r;
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    return thlo_bool(thlo_type_equal(a->type, b->type));
}

/* Under mixed precision every real float stands for any other. */
static thlo_term without_precision(thlo_rules *r, thlo_term term)
{
    if (term->kind == THLO_TERM_INT || thlo_is_in(term, THLO_SET_FLOAT) != thlo_bool(true))
        return term;
    const thlo_term f32 = thlo_dtype_term(r, THLO_F32);
    return term->kind == THLO_TERM_TYPE ? thlo_f_tensor(r, thlo_f_shape(r, term), f32) : f32;
}

thlo_term thlo_fits(thlo_rules *r, thlo_term declared, thlo_term defined)
{
    THLO_PASS_FAULT(defined);
    THLO_PASS_FAULT(declared);
    if (r->profile == THLO_PROFILE_HLO && thlo_op_has(r->op, THLO_TRAIT_MIXED_PRECISION)) {
        declared = thlo_map1(r, without_precision, declared);
        defined = thlo_map1(r, without_precision, defined);
    }
    const thlo_term met = thlo_meet(r, declared, defined, r->bounds != THLO_BOUNDS_IGNORED);
    return thlo_bool(met->kind != THLO_TERM_FAULT);
}
