#include "kernels/sum.h"

static thlo_partial_sum plus(const thlo_sum *sum, thlo_partial_sum lhs, thlo_partial_sum rhs)
{
    if (sum->in_f32)
        return (thlo_partial_sum){(float)lhs.real + (float)rhs.real,
                                  (float)lhs.imaginary + (float)rhs.imaginary};
    return (thlo_partial_sum){lhs.real + rhs.real, lhs.imaginary + rhs.imaginary};
}

void thlo_sum_start(thlo_sum *sum, thlo_dtype dtype, thlo_number first)
{
    sum->in_f32 = thlo_dtypes[thlo_dtypes[dtype].lane].part == THLO_F32;
    sum->run_length = 0;
    sum->finished_runs = 0;
    sum->run = (thlo_partial_sum){first.real, first.imaginary};
}

static void finish_run(thlo_sum *sum)
{
    size_t level = 0;
    for (; sum->finished_runs >> level & 1; level++)
        sum->run = plus(sum, sum->levels[level], sum->run);
    sum->levels[level] = sum->run;
    sum->finished_runs++;
    sum->run_length = 0;
    sum->run = (thlo_partial_sum){-0.0, -0.0}; /* +0 would turn a sum of -0s into +0 */
}

void thlo_sum_add(thlo_sum *sum, thlo_number term)
{
    if (sum->run_length == THLO_SHORT_FOLD)
        finish_run(sum);
    sum->run = plus(sum, sum->run, (thlo_partial_sum){term.real, term.imaginary});
    sum->run_length++;
}

thlo_number thlo_sum_total(const thlo_sum *sum)
{
    thlo_partial_sum total = sum->run;
    for (uint64_t left = sum->finished_runs; left; left &= left - 1)
        total = plus(sum, sum->levels[__builtin_ctzll(left)], total);
    return (thlo_number){
        .kind = THLO_KIND_COMPLEX, .real = total.real, .imaginary = total.imaginary};
}
