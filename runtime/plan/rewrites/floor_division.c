/* Python's `//` and `%` round down, where StableHLO's ops round toward zero. Frameworks correct the
 * result if the remainder is not 0 and the signs differ. With a positive constant as the divisor,
 * that test is just whether the remainder is negative. For signed integers, and r = remainder(x,
 * d):
 *
 *     unequal(truth, false)                       =>   truth
 *     and(less(r, 0), unequal(r, 0))              =>   less(r, 0)
 *     and(unequal(sign(x), 1), unequal(r, 0))     =>   less(r, 0)
 *
 * The last holds for any d, since a remainder that is not 0 has the sign of x. */
#include "plan/rewrite.h"

static bool is_number(thlo_view view, int64_t number)
{
    const void *splat = thlo_view_splat(view);
    return splat && thlo_load_index(view.dtype, splat, 0) == number;
}

static bool are_one(thlo_view a, thlo_view b)
{
    return a.array == b.array && a.dtype == b.dtype && thlo_view_is_whole(a) &&
           thlo_view_is_whole(b);
}

/* The node that gives all of `view` by that function of signed integers; or NULL. */
static const thlo_node *made_by(thlo_view view, thlo_scalar scalar)
{
    const thlo_node *node = thlo_view_is_whole(view) ? thlo_made_by_scalar(view, scalar) : NULL;
    return node && thlo_dtypes[node->function.from].kind == THLO_KIND_SIGNED ? node : NULL;
}

static const thlo_node *compared_with(thlo_view view, thlo_scalar comparison, int64_t number)
{
    const thlo_node *node = made_by(view, comparison);
    return node && is_number(node->operands[1], number) ? node : NULL;
}

/* Whether `truth` holds just where `value`, which is not 0, is negative. */
static bool says_negative(thlo_view truth, thlo_view value)
{
    const thlo_node *less = compared_with(truth, THLO_SCALAR_LESS, 0);
    if (less)
        return are_one(less->operands[0], value);
    const thlo_node *unequal = compared_with(truth, THLO_SCALAR_UNEQUAL, 1);
    const thlo_node *sign = unequal ? made_by(unequal->operands[0], THLO_SCALAR_SIGN) : NULL;
    const thlo_node *remainder = made_by(value, THLO_SCALAR_REMAINDER);
    return sign && remainder && are_one(sign->operands[0], remainder->operands[0]);
}

static bool test_sign(thlo_rewriter *r, const thlo_node *node, thlo_view first, thlo_view second)
{
    const thlo_node *nonzero = compared_with(second, THLO_SCALAR_UNEQUAL, 0);
    if (!nonzero || !says_negative(first, nonzero->operands[0]))
        return false;
    thlo_replace_result(r, node, 0, thlo_add_scalar(r->g, THLO_SCALAR_LESS, nonzero->operands, 2));
    return true;
}

bool thlo_rewrite_any_floor_division(thlo_rewriter *r, thlo_node *node)
{
    if (node->kind != THLO_NODE_MAP || node->function.kind != THLO_MAP_SCALAR ||
        node->function.from != THLO_I1)
        return false;
    const thlo_view *operands = node->operands;
    if (node->function.scalar == THLO_SCALAR_AND)
        return test_sign(r, node, operands[0], operands[1]) ||
               test_sign(r, node, operands[1], operands[0]);
    const uint8_t *other =
        node->function.scalar == THLO_SCALAR_UNEQUAL ? thlo_view_splat(operands[1]) : NULL;
    if (!other || *other)
        return false;
    thlo_replace_result(r, node, 0, operands[0]);
    return true;
}
