/* Recognises argmax and argmin, however their body is spelled. Such a body only compares and
 * chooses, so trying it on each way that two values and two positions can be ordered shows all that
 * it does. The position of the first extreme then takes two folds by one op:
 *
 *     m = fold maximum(x);    fold minimum(x == m or x is NaN ? iota : the last position)
 */
#include <math.h>

#include "plan/trace/trace.h"

typedef enum sort { VALUE, POSITION, TRUTH, OTHER } sort;

static bool is_plain_comparison(thlo_scalar function)
{
    return function == THLO_SCALAR_LESS || function == THLO_SCALAR_AT_MOST ||
           function == THLO_SCALAR_EQUAL || function == THLO_SCALAR_UNEQUAL;
}

static sort sort_of(const thlo_circuit *body, const sort *sorts, size_t n)
{
    const thlo_gate *gate = &body->gates[n];
    const size_t *in = gate->operands;
    if (gate->kind == THLO_GATE_ARGUMENT)
        return n % 2 ? POSITION : VALUE;
    if (gate->kind == THLO_GATE_SELECT)
        return sorts[in[0]] == TRUTH && sorts[in[1]] == sorts[in[2]] ? sorts[in[1]] : OTHER;
    if (gate->kind == THLO_GATE_CONVERT)
        return gate->dtype == thlo_dtypes[body->gates[in[0]].dtype].lane ? sorts[in[0]] : OTHER;
    if (gate->compares && is_plain_comparison(gate->function))
        return sorts[in[0]] == sorts[in[1]] && sorts[in[0]] != OTHER ? TRUTH : OTHER;
    bool is_logic = gate->dtype == THLO_I1 && gate->kind != THLO_GATE_OUTER;
    for (size_t k = 0; k < gate->operand_count; k++)
        is_logic &= sorts[in[k]] == TRUTH;
    return is_logic ? TRUTH : OTHER;
}

static bool only_compares_and_chooses(thlo_graph *g, const thlo_circuit *body)
{
    sort *sorts = THLO_MAKE(g, sort, body->gate_count);
    for (size_t n = 0; n < body->gate_count; n++)
        if ((sorts[n] = sort_of(body, sorts, n)) == OTHER)
            return false;
    return sorts[body->results[0]] == VALUE && sorts[body->results[1]] == POSITION;
}

/* Trial `n` has digit k of n, in base 3, as its argument k. The digit 2 is a NaN among floats. */
enum { TRIALS = 3 * 3 * 3 * 3 };

static thlo_view trial_argument(thlo_graph *g, thlo_dtype dtype, size_t k)
{
    static const int64_t size = TRIALS;
    static const size_t weights[] = {1, 3, 9, 27};
    char *data = THLO_MAKE(g, char, (size_t)TRIALS *thlo_dtypes[dtype].size);
    for (size_t n = 0; n < TRIALS; n++) {
        const size_t digit = n / weights[k] % 3;
        const bool is_nan = digit == 2 && thlo_dtypes[dtype].kind == THLO_KIND_FLOAT;
        thlo_store(dtype, data, n, thlo_number_real(is_nan ? NAN : (double)digit + 1));
    }
    return thlo_add_constant(g, dtype, (thlo_dims){&size, 1}, data);
}

static double number_at(thlo_view view, size_t n)
{
    const thlo_number number =
        thlo_load(view.dtype, thlo_view_constant(view), n * (size_t)view.strides[0]);
    return number.kind == THLO_KIND_FLOAT ? number.real : (double)number.bits;
}

/* The first pair must win if it is a NaN, is further that way, or is equal and comes first. */
static bool finds_first_extreme(const thlo_view *trials, const thlo_view *results, double way)
{
    for (size_t n = 0; n < TRIALS; n++) {
        const double a = number_at(trials[0], n), b = number_at(trials[2], n);
        const bool first_wins = isnan(a) || way * a > way * b ||
                                (a == b && number_at(trials[1], n) < number_at(trials[3], n));
        const double value = number_at(results[0], n), wanted = first_wins ? a : b;
        if ((value != wanted && !(isnan(value) && isnan(wanted))) ||
            number_at(results[1], n) != number_at(trials[first_wins ? 1 : 3], n))
            return false;
    }
    return true;
}

thlo_scalar thlo_extreme_sought_by(thlo_graph *g, const thlo_circuit *body)
{
    if (body->argument_count != 4 || !only_compares_and_chooses(g, body))
        return THLO_SCALAR_NONE;
    const thlo_dtype value = body->gates[0].dtype, position = body->gates[1].dtype;
    if (thlo_dtypes[value].bits < 8 || thlo_dtypes[value].kind == THLO_KIND_COMPLEX ||
        !thlo_dtype_is_integer(position) || thlo_dtypes[position].bits < 32)
        return THLO_SCALAR_NONE;
    thlo_view trials[4];
    for (size_t k = 0; k < 4; k++)
        trials[k] = trial_argument(g, body->gates[k].dtype, k);
    const thlo_view *results = thlo_add_circuit(g, body, trials, NULL);
    return finds_first_extreme(trials, results, 1)    ? THLO_SCALAR_MAXIMUM
           : finds_first_extreme(trials, results, -1) ? THLO_SCALAR_MINIMUM
                                                      : THLO_SCALAR_NONE;
}

bool thlo_view_counts_along(thlo_view view, size_t axis)
{
    const thlo_node *producer = view.array->producer;
    bool counts = !view.offset && view.dims[axis] <= INT32_MAX;
    for (size_t i = 0; i < view.rank; i++)
        counts &= view.dims[i] == 1 || view.strides[i] == (i == axis);
    if (!view.array->constant)
        return counts && producer && producer->kind == THLO_NODE_MAP &&
               producer->function.kind == THLO_MAP_IOTA;
    for (int64_t i = 0; counts && i < view.dims[axis]; i++)
        counts = thlo_load_index(view.dtype, view.array->constant, (size_t)i) == i;
    return counts;
}
