/* Generated from spec/ by templates/ir/matchers.c.j2. Edit those. */
#include <tablehlo/matchers.h>

const thlo_pattern *thlo_match_arith_constant(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_CONSTANT, NULL, 0);
}

const thlo_pattern *thlo_match_arith_addi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_ADDI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_subi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_SUBI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_muli(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_MULI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_divsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_DIVSI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_divui(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_DIVUI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_remsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_REMSI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_maxsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_MAXSI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_minsi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_MINSI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_andi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_ANDI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_ori(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_ORI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_cmpi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_CMPI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_arith_select(thlo_pattern_set *set, const thlo_pattern *condition,
    const thlo_pattern *on_true, const thlo_pattern *on_false)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_SELECT,
        (const thlo_pattern *[]){condition, on_true, on_false}, 3);
}

const thlo_pattern *thlo_match_arith_index_cast(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_INDEX_CAST, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_arith_extsi(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_EXTSI, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_arith_extui(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_EXTUI, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_arith_trunci(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_TRUNCI, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_arith_sitofp(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ARITH_SITOFP, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_and(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_AND, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_or(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_OR, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_xor(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_XOR, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_not(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_NOT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_shift_left(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_SHIFT_LEFT, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_shift_right_logical(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_SHIFT_RIGHT_LOGICAL, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_shift_right_arithmetic(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_SHIFT_RIGHT_ARITHMETIC, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_popcnt(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_POPCNT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_count_leading_zeros(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_COUNT_LEADING_ZEROS, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_interpreter_probe(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_INTERPRETER_PROBE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_square(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_SQUARE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_conj(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_CONJ, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_tan(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_TAN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_asin(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ASIN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_acos(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ACOS, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_atan(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ATAN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_sinh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_SINH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_cosh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_COSH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_asinh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ASINH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_acosh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ACOSH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_atanh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ATANH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo__asin_acos_kernel(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO__ASIN_ACOS_KERNEL, (const thlo_pattern *[]){operand},
        1);
}

const thlo_pattern *thlo_match_chlo_erf(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ERF, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_erfc(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ERFC, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_erf_inv(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ERF_INV, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_lgamma(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_LGAMMA, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_digamma(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_DIGAMMA, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_bessel_i1e(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BESSEL_I1E, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_is_inf(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_IS_INF, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_is_neg_inf(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_IS_NEG_INF, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_is_pos_inf(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_IS_POS_INF, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_next_after(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_NEXT_AFTER, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_polygamma(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_POLYGAMMA, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_zeta(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_ZETA, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_mulhi(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_MULHI, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_constant(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_CONSTANT, NULL, 0);
}

const thlo_pattern *thlo_match_chlo_constant_like(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_CONSTANT_LIKE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_broadcast_add(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_ADD, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_subtract(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_SUBTRACT, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_multiply(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_MULTIPLY, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_divide(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_DIVIDE, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_remainder(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_REMAINDER,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_maximum(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_MAXIMUM, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_minimum(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_MINIMUM, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_power(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_POWER, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_atan2(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_ATAN2, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_and(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_AND, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_or(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_OR, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_xor(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_XOR, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_shift_left(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_SHIFT_LEFT,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_shift_right_arithmetic(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_shift_right_logical(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_next_after(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_NEXT_AFTER,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_polygamma(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_POLYGAMMA,
        (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_zeta(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_ZETA, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_chlo_broadcast_complex(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_COMPLEX, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_compare(thlo_pattern_set *set,
    const thlo_pattern *lhs, const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_COMPARE, (const thlo_pattern *[]){lhs, rhs},
        2);
}

const thlo_pattern *thlo_match_chlo_broadcast_select(thlo_pattern_set *set,
    const thlo_pattern *pred, const thlo_pattern *on_true, const thlo_pattern *on_false)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_BROADCAST_SELECT,
        (const thlo_pattern *[]){pred, on_true, on_false}, 3);
}

const thlo_pattern *thlo_match_all_gather(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_ALL_GATHER, operands, count);
}

const thlo_pattern *thlo_match_all_reduce(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_ALL_REDUCE, operands, count);
}

const thlo_pattern *thlo_match_all_to_all(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_ALL_TO_ALL, operands, count);
}

const thlo_pattern *thlo_match_reduce_scatter(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_REDUCE_SCATTER, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_collective_broadcast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_COLLECTIVE_BROADCAST, operands, count);
}

const thlo_pattern *thlo_match_collective_reduce(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_COLLECTIVE_REDUCE, operands, count);
}

const thlo_pattern *thlo_match_collective_permute(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_COLLECTIVE_PERMUTE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_cross_replica_sum(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CROSS_REPLICA_SUM, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_dot_general(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_DOT_GENERAL, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_dot(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_DOT, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_einsum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_EINSUM, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_unary_einsum(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_UNARY_EINSUM, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_chlo_ragged_dot(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs, const thlo_pattern *group_sizes)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_RAGGED_DOT,
        (const thlo_pattern *[]){lhs, rhs, group_sizes}, 3);
}

const thlo_pattern *thlo_match_while(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_WHILE, operands, count);
}

const thlo_pattern *thlo_match_if(thlo_pattern_set *set, const thlo_pattern *pred)
{
    return thlo_pattern_op(set, THLO_OP_IF, (const thlo_pattern *[]){pred}, 1);
}

const thlo_pattern *thlo_match_case(thlo_pattern_set *set, const thlo_pattern *index)
{
    return thlo_pattern_op(set, THLO_OP_CASE, (const thlo_pattern *[]){index}, 1);
}

const thlo_pattern *thlo_match_composite(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_COMPOSITE, operands, count);
}

const thlo_pattern *thlo_match_tuple(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_TUPLE, operands, count);
}

const thlo_pattern *thlo_match_get_tuple_element(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_GET_TUPLE_ELEMENT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_optimization_barrier(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_OPTIMIZATION_BARRIER, operands, count);
}

const thlo_pattern *thlo_match_after_all(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_AFTER_ALL, operands, count);
}

const thlo_pattern *thlo_match_create_token(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_CREATE_TOKEN, NULL, 0);
}

const thlo_pattern *thlo_match_convert(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CONVERT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_bitcast_convert(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_BITCAST_CONVERT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_reduce_precision(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_REDUCE_PRECISION, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_uniform_quantize(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_UNIFORM_QUANTIZE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_uniform_dequantize(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_UNIFORM_DEQUANTIZE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_convolution(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_CONVOLUTION, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_dynamic_conv(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs, const thlo_pattern *padding)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_CONV, (const thlo_pattern *[]){lhs, rhs, padding},
        3);
}

const thlo_pattern *thlo_match_custom_call(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_CUSTOM_CALL, operands, count);
}

const thlo_pattern *thlo_match_add(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ADD, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_subtract(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_SUBTRACT, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_multiply(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_MULTIPLY, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_fma(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b, const thlo_pattern *c)
{
    return thlo_pattern_op(set, THLO_OP_FMA, (const thlo_pattern *[]){a, b, c}, 3);
}

const thlo_pattern *thlo_match_divide(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_DIVIDE, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_maximum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_MAXIMUM, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_minimum(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_MINIMUM, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_remainder(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_REMAINDER, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_negate(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_NEGATE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_sign(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_SIGN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_floor(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_FLOOR, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_ceil(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CEIL, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_round_nearest_afz(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ROUND_NEAREST_AFZ, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_round_nearest_even(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ROUND_NEAREST_EVEN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_abs(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ABS, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_real(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_REAL, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_imag(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_IMAG, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_complex(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_COMPLEX, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_is_finite(thlo_pattern_set *set, const thlo_pattern *x)
{
    return thlo_pattern_op(set, THLO_OP_IS_FINITE, (const thlo_pattern *[]){x}, 1);
}

const thlo_pattern *thlo_match_clamp(thlo_pattern_set *set, const thlo_pattern *min,
    const thlo_pattern *operand, const thlo_pattern *max)
{
    return thlo_pattern_op(set, THLO_OP_CLAMP, (const thlo_pattern *[]){min, operand, max}, 3);
}

const thlo_pattern *thlo_match_compare(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_COMPARE, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_select(thlo_pattern_set *set, const thlo_pattern *pred,
    const thlo_pattern *on_true, const thlo_pattern *on_false)
{
    return thlo_pattern_op(set, THLO_OP_SELECT, (const thlo_pattern *[]){pred, on_true, on_false},
        3);
}

const thlo_pattern *thlo_match_gather(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *start_indices)
{
    return thlo_pattern_op(set, THLO_OP_GATHER, (const thlo_pattern *[]){operand, start_indices},
        2);
}

const thlo_pattern *thlo_match_dynamic_gather(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *start_indices, const thlo_pattern *slice_sizes)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_GATHER,
        (const thlo_pattern *[]){operand, start_indices, slice_sizes}, 3);
}

const thlo_pattern *thlo_match_torch_index_select(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *index)
{
    return thlo_pattern_op(set, THLO_OP_TORCH_INDEX_SELECT,
        (const thlo_pattern *[]){operand, index}, 2);
}

const thlo_pattern *thlo_match_scatter(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SCATTER, operands, count);
}

const thlo_pattern *thlo_match_map(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_MAP, operands, count);
}

const thlo_pattern *thlo_match_chlo_scan(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_SCAN, operands, count);
}

const thlo_pattern *thlo_match_cholesky(thlo_pattern_set *set, const thlo_pattern *a)
{
    return thlo_pattern_op(set, THLO_OP_CHOLESKY, (const thlo_pattern *[]){a}, 1);
}

const thlo_pattern *thlo_match_triangular_solve(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b)
{
    return thlo_pattern_op(set, THLO_OP_TRIANGULAR_SOLVE, (const thlo_pattern *[]){a, b}, 2);
}

const thlo_pattern *thlo_match_fft(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_FFT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_batch_norm_inference(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *scale, const thlo_pattern *offset,
    const thlo_pattern *mean, const thlo_pattern *variance)
{
    return thlo_pattern_op(set, THLO_OP_BATCH_NORM_INFERENCE,
        (const thlo_pattern *[]){operand, scale, offset, mean, variance}, 5);
}

const thlo_pattern *thlo_match_batch_norm_training(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *scale, const thlo_pattern *offset)
{
    return thlo_pattern_op(set, THLO_OP_BATCH_NORM_TRAINING,
        (const thlo_pattern *[]){operand, scale, offset}, 3);
}

const thlo_pattern *thlo_match_batch_norm_grad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *scale, const thlo_pattern *mean, const thlo_pattern *variance,
    const thlo_pattern *grad_output)
{
    return thlo_pattern_op(set, THLO_OP_BATCH_NORM_GRAD,
        (const thlo_pattern *[]){operand, scale, mean, variance, grad_output}, 5);
}

const thlo_pattern *thlo_match_replica_id(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_REPLICA_ID, NULL, 0);
}

const thlo_pattern *thlo_match_partition_id(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_PARTITION_ID, NULL, 0);
}

const thlo_pattern *thlo_match_send(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SEND, operands, count);
}

const thlo_pattern *thlo_match_recv(thlo_pattern_set *set, const thlo_pattern *token)
{
    return thlo_pattern_op(set, THLO_OP_RECV, (const thlo_pattern *[]){token}, 1);
}

const thlo_pattern *thlo_match_infeed(thlo_pattern_set *set, const thlo_pattern *token)
{
    return thlo_pattern_op(set, THLO_OP_INFEED, (const thlo_pattern *[]){token}, 1);
}

const thlo_pattern *thlo_match_outfeed(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_OUTFEED, operands, count);
}

const thlo_pattern *thlo_match_async_start(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_ASYNC_START, operands, count);
}

const thlo_pattern *thlo_match_async_done(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_ASYNC_DONE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_interpreter_run_parallel(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_INTERPRETER_RUN_PARALLEL, operands, count);
}

const thlo_pattern *thlo_match_func_call(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_FUNC_CALL, operands, count);
}

const thlo_pattern *thlo_match_rng(thlo_pattern_set *set, const thlo_pattern *a,
    const thlo_pattern *b, const thlo_pattern *shape)
{
    return thlo_pattern_op(set, THLO_OP_RNG, (const thlo_pattern *[]){a, b, shape}, 3);
}

const thlo_pattern *thlo_match_rng_bit_generator(thlo_pattern_set *set,
    const thlo_pattern *initial_state)
{
    return thlo_pattern_op(set, THLO_OP_RNG_BIT_GENERATOR, (const thlo_pattern *[]){initial_state},
        1);
}

const thlo_pattern *thlo_match_reduce(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_REDUCE, operands, count);
}

const thlo_pattern *thlo_match_reduce_window(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_REDUCE_WINDOW, operands, count);
}

const thlo_pattern *thlo_match_select_and_scatter(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *source, const thlo_pattern *init_value)
{
    return thlo_pattern_op(set, THLO_OP_SELECT_AND_SCATTER,
        (const thlo_pattern *[]){operand, source, init_value}, 3);
}

const thlo_pattern *thlo_match_constant(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_CONSTANT, NULL, 0);
}

const thlo_pattern *thlo_match_iota(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_IOTA, NULL, 0);
}

const thlo_pattern *thlo_match_broadcast_in_dim(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_BROADCAST_IN_DIM, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_reshape(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_RESHAPE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_transpose(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_TRANSPOSE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_reverse(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_REVERSE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_concatenate(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_CONCATENATE, operands, count);
}

const thlo_pattern *thlo_match_broadcast(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_BROADCAST, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_tensor_dim(thlo_pattern_set *set, const thlo_pattern *source,
    const thlo_pattern *position)
{
    return thlo_pattern_op(set, THLO_OP_TENSOR_DIM, (const thlo_pattern *[]){source, position}, 2);
}

const thlo_pattern *thlo_match_tensor_extract(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_TENSOR_EXTRACT, operands, count);
}

const thlo_pattern *thlo_match_tensor_from_elements(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_TENSOR_FROM_ELEMENTS, operands, count);
}

const thlo_pattern *thlo_match_tensor_cast(thlo_pattern_set *set, const thlo_pattern *source)
{
    return thlo_pattern_op(set, THLO_OP_TENSOR_CAST, (const thlo_pattern *[]){source}, 1);
}

const thlo_pattern *thlo_match_shape_shape_of(thlo_pattern_set *set, const thlo_pattern *source)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_SHAPE_OF, (const thlo_pattern *[]){source}, 1);
}

const thlo_pattern *thlo_match_shape_const_shape(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_CONST_SHAPE, NULL, 0);
}

const thlo_pattern *thlo_match_shape_num_elements(thlo_pattern_set *set, const thlo_pattern *sizes)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_NUM_ELEMENTS, (const thlo_pattern *[]){sizes}, 1);
}

const thlo_pattern *thlo_match_shape_broadcast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_BROADCAST, operands, count);
}

const thlo_pattern *thlo_match_shape_cstr_broadcastable(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_CSTR_BROADCASTABLE, operands, count);
}

const thlo_pattern *thlo_match_shape_const_witness(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_CONST_WITNESS, NULL, 0);
}

const thlo_pattern *thlo_match_shape_assuming(thlo_pattern_set *set, const thlo_pattern *witness)
{
    return thlo_pattern_op(set, THLO_OP_SHAPE_ASSUMING, (const thlo_pattern *[]){witness}, 1);
}

const thlo_pattern *thlo_match_builtin_unrealized_conversion_cast(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST, operands, count);
}

const thlo_pattern *thlo_match_sdy_constant(thlo_pattern_set *set)
{
    return thlo_pattern_op(set, THLO_OP_SDY_CONSTANT, NULL, 0);
}

const thlo_pattern *thlo_match_sdy_sharding_constraint(thlo_pattern_set *set,
    const thlo_pattern *input)
{
    return thlo_pattern_op(set, THLO_OP_SDY_SHARDING_CONSTRAINT, (const thlo_pattern *[]){input},
        1);
}

const thlo_pattern *thlo_match_sdy_reshard(thlo_pattern_set *set, const thlo_pattern *input)
{
    return thlo_pattern_op(set, THLO_OP_SDY_RESHARD, (const thlo_pattern *[]){input}, 1);
}

const thlo_pattern *thlo_match_sdy_propagation_barrier(thlo_pattern_set *set,
    const thlo_pattern *input)
{
    return thlo_pattern_op(set, THLO_OP_SDY_PROPAGATION_BARRIER, (const thlo_pattern *[]){input},
        1);
}

const thlo_pattern *thlo_match_sdy_manual_computation(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SDY_MANUAL_COMPUTATION, operands, count);
}

const thlo_pattern *thlo_match_get_dimension_size(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_GET_DIMENSION_SIZE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_set_dimension_size(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *size)
{
    return thlo_pattern_op(set, THLO_OP_SET_DIMENSION_SIZE, (const thlo_pattern *[]){operand, size},
        2);
}

const thlo_pattern *thlo_match_dynamic_iota(thlo_pattern_set *set, const thlo_pattern *output_shape)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_IOTA, (const thlo_pattern *[]){output_shape}, 1);
}

const thlo_pattern *thlo_match_dynamic_broadcast_in_dim(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *output_dimensions)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_BROADCAST_IN_DIM,
        (const thlo_pattern *[]){operand, output_dimensions}, 2);
}

const thlo_pattern *thlo_match_dynamic_reshape(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *output_shape)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_RESHAPE,
        (const thlo_pattern *[]){operand, output_shape}, 2);
}

const thlo_pattern *thlo_match_slice(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_SLICE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_real_dynamic_slice(thlo_pattern_set *set,
    const thlo_pattern *operand, const thlo_pattern *start_indices,
    const thlo_pattern *limit_indices, const thlo_pattern *strides)
{
    return thlo_pattern_op(set, THLO_OP_REAL_DYNAMIC_SLICE,
        (const thlo_pattern *[]){operand, start_indices, limit_indices, strides}, 4);
}

const thlo_pattern *thlo_match_dynamic_slice(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_SLICE, operands, count);
}

const thlo_pattern *thlo_match_dynamic_update_slice(thlo_pattern_set *set,
    const thlo_pattern *const *operands, size_t count)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_UPDATE_SLICE, operands, count);
}

const thlo_pattern *thlo_match_pad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *padding_value)
{
    return thlo_pattern_op(set, THLO_OP_PAD, (const thlo_pattern *[]){operand, padding_value}, 2);
}

const thlo_pattern *thlo_match_dynamic_pad(thlo_pattern_set *set, const thlo_pattern *operand,
    const thlo_pattern *padding_value, const thlo_pattern *edge_padding_low,
    const thlo_pattern *edge_padding_high, const thlo_pattern *interior_padding)
{
    return thlo_pattern_op(set, THLO_OP_DYNAMIC_PAD,
        (const thlo_pattern *[]){operand, padding_value, edge_padding_low, edge_padding_high, interior_padding},
        5);
}

const thlo_pattern *thlo_match_sort(thlo_pattern_set *set, const thlo_pattern *const *operands,
    size_t count)
{
    return thlo_pattern_op(set, THLO_OP_SORT, operands, count);
}

const thlo_pattern *thlo_match_chlo_top_k(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CHLO_TOP_K, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_exponential(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_EXPONENTIAL, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_exponential_minus_one(thlo_pattern_set *set,
    const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_EXPONENTIAL_MINUS_ONE, (const thlo_pattern *[]){operand},
        1);
}

const thlo_pattern *thlo_match_exp2(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_EXP2, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_log(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_LOG, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_log_plus_one(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_LOG_PLUS_ONE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_log2(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_LOG2, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_logistic(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_LOGISTIC, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_sqrt(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_SQRT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_rsqrt(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_RSQRT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_cbrt(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_CBRT, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_sine(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_SINE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_cosine(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_COSINE, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_tan(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_TAN, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_tanh(thlo_pattern_set *set, const thlo_pattern *operand)
{
    return thlo_pattern_op(set, THLO_OP_TANH, (const thlo_pattern *[]){operand}, 1);
}

const thlo_pattern *thlo_match_atan2(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_ATAN2, (const thlo_pattern *[]){lhs, rhs}, 2);
}

const thlo_pattern *thlo_match_power(thlo_pattern_set *set, const thlo_pattern *lhs,
    const thlo_pattern *rhs)
{
    return thlo_pattern_op(set, THLO_OP_POWER, (const thlo_pattern *[]){lhs, rhs}, 2);
}
