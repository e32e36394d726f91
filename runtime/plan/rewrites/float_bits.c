/* Two ops are easiest on the bits of a float, where the next magnitude has the next pattern. So
 * they become integer ops, which fuse:
 *
 *     reduce_precision(x), 7 mantissa bits   =>   (bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000
 *     next_after(x, toward)                  =>   bits + 1, or bits - 1
 */
#include <math.h>

#include "plan/rewrite.h"

/* Makes nodes on the bits of an operand. */
typedef struct patterns {
    thlo_graph *g;
    thlo_dtype real, integer;
    thlo_dims shape;
    uint64_t sign;
} patterns;

/* False unless the operands and the result are of one IEEE type of 16 bits or more. */
static bool start(thlo_rewriter *r, const thlo_node *node, patterns *out)
{
    const thlo_array *result = node->results[0];
    const thlo_dtype_info *info = &thlo_dtypes[result->dtype];
    if (!result->count || info->kind != THLO_KIND_FLOAT || info->size == 1 ||
        thlo_has_quantized_values(node->op))
        return false;
    for (size_t k = 0; k < node->operand_count; k++)
        if (node->operands[k].dtype != result->dtype)
            return false;
    const thlo_dtype integer = info->size == 2   ? THLO_UI16
                               : info->size == 4 ? THLO_UI32
                                                 : THLO_UI64;
    if (!thlo_loops[THLO_SCALAR_AND][integer].run) /* a build for other dtypes alone */
        return false;
    *out = (patterns){r->g, result->dtype, integer, result->shape, (uint64_t)1 << (info->bits - 1)};
    return true;
}

static thlo_view viewed_as(thlo_view view, thlo_dtype dtype)
{
    view.dtype = dtype;
    return view;
}

static thlo_view pattern(const patterns *p, uint64_t bits)
{
    const thlo_number number = {.kind = THLO_KIND_UNSIGNED, .bits = bits};
    return thlo_view_expand(p->g, thlo_add_number(p->g, p->integer, number), p->shape);
}

static thlo_view pattern_of(const patterns *p, double value)
{
    return pattern(p, thlo_float_encode(p->real, value));
}

static thlo_view apply(const patterns *p, thlo_scalar scalar, thlo_view lhs, thlo_view rhs)
{
    return thlo_add_scalar(p->g, scalar, (const thlo_view[]){lhs, rhs}, 2);
}

/* `test` compares `lhs` with `rhs`. */
static thlo_view choose(const patterns *p, thlo_view lhs, thlo_scalar test, thlo_view rhs,
                        thlo_view if_so, thlo_view otherwise)
{
    const thlo_map_function select = {.kind = THLO_MAP_SELECT, .to = p->integer};
    const thlo_view operands[] = {apply(p, test, lhs, rhs), if_so, otherwise};
    return thlo_add_map(p->g, select, operands, 3);
}

static thlo_view rounded_to_even(const patterns *p, thlo_view size, int64_t dropped)
{
    const uint64_t unit = (uint64_t)1 << dropped;
    const thlo_view kept =
        apply(p, THLO_SCALAR_SHIFT_RIGHT_LOGICAL, size, pattern(p, (uint64_t)dropped));
    const thlo_view odd = apply(p, THLO_SCALAR_AND, kept, pattern(p, 1));
    const thlo_view half = apply(p, THLO_SCALAR_ADD, odd, pattern(p, unit / 2 - 1));
    const thlo_view raised = apply(p, THLO_SCALAR_ADD, half, size);
    return apply(p, THLO_SCALAR_AND, raised, pattern(p, -unit));
}

static thlo_view within_exponents(const patterns *p, thlo_view size, int exponent_bits)
{
    const int bias = (1 << (exponent_bits - 1)) - 1;
    const thlo_view least = pattern_of(p, ldexp(2, -bias)), beyond = pattern_of(p, ldexp(2, bias));
    size = choose(p, size, THLO_SCALAR_LESS, least, pattern(p, 0), size);
    return choose(p, size, THLO_SCALAR_LESS, beyond, size, pattern_of(p, INFINITY));
}

bool thlo_rewrite_reduce_precision_on_bits(thlo_rewriter *r, thlo_node *node)
{
    patterns p;
    if (!start(r, node, &p))
        return false;
    const thlo_reduce_precision_attrs *attrs = node->call->attrs;
    const thlo_dtype_info *info = &thlo_dtypes[p.real];
    if (attrs->mantissa_bits >= info->mantissa && attrs->exponent_bits >= info->exponent) {
        thlo_replace_result(r, node, 0, node->operands[0]);
        return true;
    }
    const thlo_view bits = viewed_as(node->operands[0], p.integer);
    const thlo_view size = apply(&p, THLO_SCALAR_AND, bits, pattern(&p, p.sign - 1));
    thlo_view reduced = size;
    if (attrs->mantissa_bits < info->mantissa)
        reduced = rounded_to_even(&p, reduced, info->mantissa - attrs->mantissa_bits);
    if (attrs->exponent_bits < info->exponent)
        reduced = within_exponents(&p, reduced, (int)attrs->exponent_bits);
    /* Only its mantissa tells a NaN from an infinity. */
    const thlo_view nan = pattern_of(&p, attrs->mantissa_bits ? NAN : INFINITY);
    reduced = choose(&p, pattern_of(&p, INFINITY), THLO_SCALAR_LESS, size, nan, reduced);
    const thlo_view sign = apply(&p, THLO_SCALAR_XOR, bits, size);
    thlo_replace_result(r, node, 0, viewed_as(apply(&p, THLO_SCALAR_OR, sign, reduced), p.real));
    return true;
}

bool thlo_rewrite_chlo_next_after_on_bits(thlo_rewriter *r, thlo_node *node)
{
    patterns p;
    if (!start(r, node, &p))
        return false;
    const thlo_view from = node->operands[0], toward = node->operands[1];
    const thlo_view bits = viewed_as(from, p.integer), goal = viewed_as(toward, p.integer);
    const thlo_view zero = viewed_as(pattern(&p, 0), p.real);
    const thlo_view up = pattern(&p, 1), down = pattern(&p, UINT64_MAX);

    /* A negative number falls as its pattern rises. */
    const thlo_view rising = choose(&p, from, THLO_SCALAR_LESS, zero, down, up);
    const thlo_view above = apply(&p, THLO_SCALAR_ADD, bits, rising);
    const thlo_view below = apply(&p, THLO_SCALAR_SUBTRACT, bits, rising);
    const thlo_view side = apply(&p, THLO_SCALAR_AND, goal, pattern(&p, p.sign));
    const thlo_view least = apply(&p, THLO_SCALAR_OR, side, up);

    thlo_view next = choose(&p, from, THLO_SCALAR_LESS, toward, above, below);
    next = choose(&p, from, THLO_SCALAR_EQUAL, zero, least, next);
    next = choose(&p, from, THLO_SCALAR_EQUAL, toward, goal, next);
    next = choose(&p, from, THLO_SCALAR_EQUAL, from, next, pattern_of(&p, NAN));
    next = choose(&p, toward, THLO_SCALAR_EQUAL, toward, next, pattern_of(&p, NAN));
    thlo_replace_result(r, node, 0, viewed_as(next, p.real));
    return true;
}
