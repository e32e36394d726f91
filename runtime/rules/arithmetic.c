/* Built-ins on integers. Known numbers are checked for overflow; unknowns carry a range, which
 * saturates. */
#include "rules/support.h"

static bool is_endless(int64_t limit)
{
    return limit == INT64_MAX || limit == INT64_MIN;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t add_limits(int64_t a, int64_t b)
{
    int64_t sum;
    if (is_endless(a) || is_endless(b))
        return is_endless(a) ? a : b;
    if (__builtin_add_overflow(a, b, &sum))
        return a < 0 ? INT64_MIN : INT64_MAX;
    return sum;
}

static int64_t multiply_limits(int64_t a, int64_t b)
{
    int64_t product;
    if (a == 0 || b == 0)
        return 0;
    if (is_endless(a) || is_endless(b) || __builtin_mul_overflow(a, b, &product))
        return (a < 0) != (b < 0) ? INT64_MIN : INT64_MAX;
    return product;
}

static int64_t floor_divide(int64_t a, int64_t b)
{
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static thlo_term checked(thlo_rules *r, bool overflowed, const int64_t *value)
{
    return overflowed ? THLO_FAULT("a number overflows 64 bits") : thlo_int(r, *value);
}

thlo_term thlo_f_plus(thlo_rules *r, thlo_term a, thlo_term b)
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    int64_t sum;
    if (a->known && b->known)
        return checked(r, __builtin_add_overflow(a->low, b->low, &sum), &sum);
    return thlo_unknown(r, add_limits(a->low, b->low), add_limits(a->high, b->high));
}

thlo_term thlo_f_minus(thlo_rules *r, thlo_term a, thlo_term b)
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    int64_t difference;
    if (a->known && b->known)
        return checked(r, __builtin_sub_overflow(a->low, b->low, &difference), &difference);
    return thlo_unknown(r, add_limits(a->low, multiply_limits(b->high, -1)),
                        add_limits(a->high, multiply_limits(b->low, -1)));
}

thlo_term thlo_f_times(thlo_rules *r, thlo_term a, thlo_term b)
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    int64_t product;
    if (a->known && b->known)
        return checked(r, __builtin_mul_overflow(a->low, b->low, &product), &product);
    const int64_t p = multiply_limits(a->low, b->low), q = multiply_limits(a->low, b->high);
    const int64_t s = multiply_limits(a->high, b->low), t = multiply_limits(a->high, b->high);
    return thlo_unknown(r, least(least(p, q), least(s, t)),
                        greatest(greatest(p, q), greatest(s, t)));
}

thlo_term thlo_f_quotient(thlo_rules *r, thlo_term a, thlo_term b)
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    if (b->known && b->low == 0)
        return THLO_FAULT("a divisor is zero");
    if (b->known && b->low == -1)
        return thlo_f_minus(r, thlo_int(r, 0), a);
    if (a->known && b->known)
        return thlo_int(r, floor_divide(a->low, b->low));
    if (!b->known || b->low < 0)
        return thlo_unknown(r, INT64_MIN, INT64_MAX);
    return thlo_unknown(r, is_endless(a->low) ? a->low : floor_divide(a->low, b->low),
                        is_endless(a->high) ? a->high : floor_divide(a->high, b->low));
}

thlo_term thlo_f_modulo(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term quotient = thlo_f_quotient(r, a, b);
    THLO_PASS_FAULT(quotient);
    if (!quotient->known)
        return thlo_unknown(r, INT64_MIN, INT64_MAX);
    const int64_t remainder = a->low % b->low;
    return thlo_int(r,
                    remainder && (remainder < 0) != (b->low < 0) ? remainder + b->low : remainder);
}

static thlo_term pick(thlo_rules *r, thlo_term a, thlo_term b, int64_t (*choose)(int64_t, int64_t))
{
    THLO_PASS_FAULT(a);
    THLO_PASS_FAULT(b);
    if (a->known && b->known)
        return thlo_int(r, choose(a->low, b->low));
    return thlo_unknown(r, choose(a->low, b->low), choose(a->high, b->high));
}

thlo_term thlo_f_max(thlo_rules *r, thlo_term a, thlo_term b)
{
    return pick(r, a, b, greatest);
}

thlo_term thlo_f_min(thlo_rules *r, thlo_term a, thlo_term b)
{
    return pick(r, a, b, least);
}

static thlo_term fold(thlo_rules *r, thlo_binary *step, thlo_term total, thlo_term list)
{
    THLO_PASS_FAULT(list);
    for (size_t i = 0; i < list->count; i++)
        total = step(r, total, list->items[i]);
    return total;
}

thlo_term thlo_f_sum(thlo_rules *r, thlo_term numbers)
{
    return fold(r, thlo_f_plus, thlo_int(r, 0), numbers);
}

thlo_term thlo_f_product(thlo_rules *r, thlo_term numbers)
{
    return fold(r, thlo_f_times, thlo_int(r, 1), numbers);
}

thlo_term thlo_f_is_known(thlo_rules *r, thlo_term number)
{
    (void)r;
    THLO_PASS_FAULT(number);
    return thlo_bool(number->known);
}

thlo_term thlo_f_is_bounded(thlo_rules *r, thlo_term number)
{
    (void)r;
    THLO_PASS_FAULT(number);
    return thlo_bool(!number->known && number->high != INT64_MAX);
}

thlo_term thlo_f_unbounded(thlo_rules *r, thlo_term number)
{
    THLO_PASS_FAULT(number);
    return number->known ? number : thlo_unknown(r, 0, INT64_MAX);
}
