/* @tridiagonal_solve_perturbed_ffi solves a tridiagonal system that may be singular, as inverse
 * iteration needs: a pivot that would make the solution overflow is moved a little away from 0.
 * All is computed in complex doubles, against the limits of the call's own dtype. */
#include <complex.h>
#include <float.h>
#include <math.h>

#include "kernels/index.h"
#include "kernels/targets.h"

enum { LOWER, MAIN, UPPER, SIDES };

typedef double _Complex number;

/* A row of the matrix from its diagonal on, and its part of the right-hand sides. */
typedef struct row {
    number at[3];
    number *sides;
} row;

typedef struct band {
    row *rows;
    size_t count, width;
    double epsilon, largest;
} band;

static number element(const thlo_tensor *tensor, size_t index)
{
    number value;
    thlo_read(tensor, index, 1, THLO_C128, &value);
    return value;
}

/* How much of its row a candidate for the pivot is. */
static double weight(const row *r)
{
    return r->at[0] == 0 ? 0 : cabs(r->at[0]) / (cabs(r->at[0]) + cabs(r->at[1]) + cabs(r->at[2]));
}

static void eliminate(const band *s, thlo_tensor *const *in, size_t first)
{
    for (size_t i = 0; i < s->count; i++) {
        row *r = &s->rows[i];
        const number upper = i + 1 < s->count ? element(in[UPPER], first + i) : 0;
        thlo_read(in[SIDES], (first + i) * s->width, s->width, THLO_C128, r->sides);
        if (!i) {
            *r = (row){{element(in[MAIN], first), upper}, r->sides};
            continue;
        }
        row pivot = r[-1];
        row other = {{element(in[LOWER], first + i), element(in[MAIN], first + i), upper},
                     r->sides};
        if (weight(&other) > weight(&pivot)) {
            pivot = other;
            other = r[-1];
        }
        const number factor = other.at[0] == 0 ? 0 : other.at[0] / pivot.at[0];
        for (size_t k = 0; k < s->width; k++)
            other.sides[k] -= factor * pivot.sides[k];
        r[-1] = pivot;
        *r = (row){{other.at[1] - factor * pivot.at[1], other.at[2] - factor * pivot.at[2]},
                   other.sides};
    }
}

static number safe_pivot(const band *s, const row *r, double nudge)
{
    double greatest = 0;
    for (size_t k = 0; k < s->width; k++)
        greatest = fmax(greatest, cabs(r->sides[k]));
    number pivot = r->at[0];
    nudge = copysign(fmax(nudge, 1 / s->largest), creal(pivot));
    while (cabs(pivot) < 1 && (pivot == 0 || greatest > cabs(pivot) * s->largest)) {
        pivot += nudge;
        nudge *= 2;
    }
    return pivot;
}

static void substitute(const band *s)
{
    double greatest = 0;
    for (size_t i = 0; i < s->count; i++)
        for (size_t k = 0; k < 3; k++)
            greatest = fmax(greatest, cabs(s->rows[i].at[k]));
    for (size_t i = s->count; i--;) {
        const row *r = &s->rows[i];
        for (size_t ahead = 1; ahead < 3 && i + ahead < s->count; ahead++)
            for (size_t k = 0; k < s->width; k++)
                r->sides[k] -= r->at[ahead] * r[ahead].sides[k];
        const number pivot = safe_pivot(s, r, s->epsilon * greatest);
        for (size_t k = 0; k < s->width; k++)
            r->sides[k] /= pivot;
    }
}

static thlo_status solve(thlo_call *call)
{
    const thlo_target_match *match = call->attrs;
    thlo_tensor *result = call->results[0];
    if (!result->count)
        return THLO_OK;
    const bool doubles = thlo_dtypes[match->dtype].part == THLO_F64;
    band s = {.count = (size_t)thlo_size_named(match, 'm'),
              .width = (size_t)thlo_size_named(match, 'n'),
              .epsilon = doubles ? DBL_EPSILON : FLT_EPSILON,
              .largest = 1 / (doubles ? DBL_MIN : FLT_MIN)};
    number *sides = THLO_NEW(call->scratch, number, s.count * s.width);
    if (!sides || !(s.rows = THLO_NEW(call->scratch, row, s.count)))
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < s.count; i++)
        s.rows[i].sides = sides + i * s.width;
    for (size_t first = 0; first < call->operands[MAIN]->count; first += s.count) {
        eliminate(&s, call->operands, first);
        substitute(&s);
        for (size_t i = 0; i < s.count; i++)
            thlo_write(result, (first + i) * s.width, s.width, THLO_C128, s.rows[i].sides);
    }
    return THLO_OK;
}

thlo_target_fn *thlo_find_target_tridiagonal(thlo_string name)
{
    return thlo_string_is(name, "tridiagonal_solve_perturbed_ffi") ? solve : NULL;
}
