/* Regrouping a problem so that one element holds several steps of a sum. */
#include <stdlib.h>

#include "fast/matmul/matmul.h"

/* How the steps of one element are read, if they lie apart and if they lie side by side. */
typedef struct grouping {
    thlo_widening apart, side_by_side;
} grouping;

static bool is_byte(thlo_encoding encoding)
{
    return encoding.widening == THLO_WIDEN_I8 || encoding.widening == THLO_WIDEN_UI8;
}

size_t thlo_matmul_steps_in_word(const thlo_matmul_types *types)
{
    if (types->in_order || types->kernels->size != sizeof(uint32_t))
        return 0;
    if (types->lhs.widening == THLO_WIDEN_BF16 && types->rhs.widening == THLO_WIDEN_BF16)
        return 2;
    const bool wraps = thlo_dtypes[types->result].kind != THLO_KIND_FLOAT;
    return wraps && is_byte(types->lhs) && is_byte(types->rhs) ? 4 : 0;
}

static ptrdiff_t *stride_of(thlo_matmul_loop *loop, bool right)
{
    return right ? &loop->rhs : &loop->lhs;
}

/* Of the summed loops that `steps` divides, the one whose steps lie closest. Or NULL. */
static thlo_matmul_loop *loop_to_group(thlo_matmul_nest *loops, size_t steps)
{
    thlo_matmul_loop *best = NULL;
    for (thlo_matmul_loop *loop = loops->at; loop < loops->at + loops->count; loop++)
        if (!loop->result && loop->size % steps == 0 &&
            (!best || labs(loop->lhs) + labs(loop->rhs) < labs(best->lhs) + labs(best->rhs)))
            best = loop;
    return best;
}

static void group_operand(thlo_matmul_problem *problem, thlo_matmul_loop *grouped, bool right,
                          ptrdiff_t steps, grouping how)
{
    thlo_matmul_nest *loops = &problem->loops;
    thlo_encoding *encoding = right ? &problem->types.rhs : &problem->types.lhs;
    encoding->partner = *stride_of(grouped, right);
    *stride_of(grouped, right) *= steps;
    bool side_by_side = encoding->partner == 1;
    for (size_t i = 0; i < loops->count; i++)
        side_by_side &= *stride_of(&loops->at[i], right) % steps == 0;
    encoding->widening = side_by_side ? how.side_by_side : how.apart;
    if (!side_by_side)
        return;
    encoding->size *= (size_t)steps;
    for (size_t i = 0; i < loops->count; i++)
        *stride_of(&loops->at[i], right) /= steps;
}

static bool regroup(thlo_matmul_problem *problem, size_t steps, grouping lhs, grouping rhs)
{
    thlo_matmul_loop *grouped = loop_to_group(&problem->loops, steps);
    if (!grouped)
        return false;
    grouped->size /= steps;
    group_operand(problem, grouped, false, (ptrdiff_t)steps, lhs);
    group_operand(problem, grouped, true, (ptrdiff_t)steps, rhs);
    return true;
}

bool thlo_matmul_make_words(thlo_matmul_problem *problem)
{
    const size_t steps = thlo_matmul_steps_in_word(&problem->types);
    const grouping how = {steps == 2 ? THLO_WIDEN_TWO_HALVES : THLO_WIDEN_FOUR_BYTES,
                          THLO_WIDEN_WORD};
    return steps && regroup(problem, steps, how, how);
}

/* NULL if the instruction set cannot multiply pairs. */
static const thlo_microkernels *kernels_for_pairs(thlo_isa isa)
{
    if (!THLO_KEEPS_SIZE(1))
        return NULL;
    THLO_IF_AVX2(if (isa == THLO_ISA_AVX2) return &thlo_microkernels_pairs_avx2;)
    THLO_IF_AVX512(if (isa == THLO_ISA_AVX512) return &thlo_microkernels_pairs_avx512;)
    (void)isa;
    return NULL;
}

static grouping pairs_of(thlo_encoding bytes)
{
    return bytes.widening == THLO_WIDEN_I8
               ? (grouping){THLO_WIDEN_I8_PAIR, THLO_WIDEN_I8_NEIGHBOURS}
               : (grouping){THLO_WIDEN_UI8_PAIR, THLO_WIDEN_UI8_NEIGHBOURS};
}

bool thlo_matmul_pairs_bytes(thlo_isa isa)
{
    return kernels_for_pairs(isa);
}

void thlo_matmul_make_pairs(thlo_matmul_problem *problem, thlo_isa isa)
{
    thlo_matmul_types *types = &problem->types;
    if (kernels_for_pairs(isa) && thlo_matmul_steps_in_word(types) == 4 &&
        regroup(problem, 2, pairs_of(types->lhs), pairs_of(types->rhs)))
        types->kernels = kernels_for_pairs(isa);
}
