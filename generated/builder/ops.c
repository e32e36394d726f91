/* Generated from spec/ by templates/builder/ops.c.j2. Edit those. */
#include <tablehlo/ops.h>

#include "builder/builder.h"
#include "ir/attrs.h"

const thlo_value *thlo_build_arith_constant(thlo_builder *builder, const thlo_attr *value)
{
    thlo_give_attr(builder, &thlo_ops[THLO_OP_ARITH_CONSTANT].attrs[THLO_ARITH_CONSTANT_ATTR_VALUE],
        value);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_CONSTANT), 0);
}

const thlo_value *thlo_build_arith_addi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_ADDI), 0);
}

const thlo_value *thlo_build_arith_subi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_SUBI), 0);
}

const thlo_value *thlo_build_arith_muli(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_MULI), 0);
}

const thlo_value *thlo_build_arith_divsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_DIVSI), 0);
}

const thlo_value *thlo_build_arith_divui(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_DIVUI), 0);
}

const thlo_value *thlo_build_arith_remsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_REMSI), 0);
}

const thlo_value *thlo_build_arith_maxsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_MAXSI), 0);
}

const thlo_value *thlo_build_arith_minsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_MINSI), 0);
}

const thlo_value *thlo_build_arith_andi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_ANDI), 0);
}

const thlo_value *thlo_build_arith_ori(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_ORI), 0);
}

const thlo_value *thlo_build_arith_cmpi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, int64_t predicate, const thlo_type *result_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_ARITH_CMPI].attrs[THLO_ARITH_CMPI_ATTR_PREDICATE],
        predicate);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_CMPI), 0);
}

const thlo_value *thlo_build_arith_select(thlo_builder *builder, const thlo_value *condition,
    const thlo_value *on_true, const thlo_value *on_false)
{
    thlo_give_operands(builder, &condition, 1);
    thlo_give_operands(builder, &on_true, 1);
    thlo_give_operands(builder, &on_false, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_SELECT), 0);
}

const thlo_value *thlo_build_arith_index_cast(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_INDEX_CAST), 0);
}

const thlo_value *thlo_build_arith_extsi(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_EXTSI), 0);
}

const thlo_value *thlo_build_arith_extui(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_EXTUI), 0);
}

const thlo_value *thlo_build_arith_trunci(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_TRUNCI), 0);
}

const thlo_value *thlo_build_arith_sitofp(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ARITH_SITOFP), 0);
}

const thlo_value *thlo_build_and(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_AND), 0);
}

const thlo_value *thlo_build_or(thlo_builder *builder, const thlo_value *lhs, const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_OR), 0);
}

const thlo_value *thlo_build_xor(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_XOR), 0);
}

const thlo_value *thlo_build_not(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_NOT), 0);
}

const thlo_value *thlo_build_shift_left(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHIFT_LEFT), 0);
}

const thlo_value *thlo_build_shift_right_logical(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHIFT_RIGHT_LOGICAL), 0);
}

const thlo_value *thlo_build_shift_right_arithmetic(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHIFT_RIGHT_ARITHMETIC), 0);
}

const thlo_value *thlo_build_popcnt(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_POPCNT), 0);
}

const thlo_value *thlo_build_count_leading_zeros(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_COUNT_LEADING_ZEROS), 0);
}

const thlo_op *thlo_build_check_expect_eq(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_add_op(builder, THLO_OP_CHECK_EXPECT_EQ);
}

const thlo_op *thlo_build_check_expect_eq_const(thlo_builder *builder, const thlo_value *lhs,
    const thlo_attr *value)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_CHECK_EXPECT_EQ_CONST].attrs[THLO_CHECK_EXPECT_EQ_CONST_ATTR_VALUE],
        value);
    return thlo_add_op(builder, THLO_OP_CHECK_EXPECT_EQ_CONST);
}

const thlo_op *thlo_build_check_expect_almost_eq(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_add_op(builder, THLO_OP_CHECK_EXPECT_ALMOST_EQ);
}

const thlo_op *thlo_build_check_expect_almost_eq_const(thlo_builder *builder, const thlo_value *lhs,
    const thlo_attr *value)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST].attrs[THLO_CHECK_EXPECT_ALMOST_EQ_CONST_ATTR_VALUE],
        value);
    return thlo_add_op(builder, THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST);
}

const thlo_op *thlo_build_check_expect_close(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_add_op(builder, THLO_OP_CHECK_EXPECT_CLOSE);
}

const thlo_op *thlo_build_interpreter_print(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_add_op(builder, THLO_OP_INTERPRETER_PRINT);
}

const thlo_value *thlo_build_interpreter_probe(thlo_builder *builder, const thlo_value *operand,
    const char *probe_id)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_text(builder,
        &thlo_ops[THLO_OP_INTERPRETER_PROBE].attrs[THLO_INTERPRETER_PROBE_ATTR_PROBE_ID], probe_id);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_INTERPRETER_PROBE), 0);
}

const thlo_value *thlo_build_chlo_square(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_SQUARE), 0);
}

const thlo_value *thlo_build_chlo_conj(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_CONJ), 0);
}

const thlo_value *thlo_build_chlo_tan(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_TAN), 0);
}

const thlo_value *thlo_build_chlo_asin(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ASIN), 0);
}

const thlo_value *thlo_build_chlo_acos(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ACOS), 0);
}

const thlo_value *thlo_build_chlo_atan(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ATAN), 0);
}

const thlo_value *thlo_build_chlo_sinh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_SINH), 0);
}

const thlo_value *thlo_build_chlo_cosh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_COSH), 0);
}

const thlo_value *thlo_build_chlo_asinh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ASINH), 0);
}

const thlo_value *thlo_build_chlo_acosh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ACOSH), 0);
}

const thlo_value *thlo_build_chlo_atanh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ATANH), 0);
}

const thlo_value *thlo_build_chlo__asin_acos_kernel(thlo_builder *builder,
    const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO__ASIN_ACOS_KERNEL), 0);
}

const thlo_value *thlo_build_chlo_erf(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ERF), 0);
}

const thlo_value *thlo_build_chlo_erfc(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ERFC), 0);
}

const thlo_value *thlo_build_chlo_erf_inv(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ERF_INV), 0);
}

const thlo_value *thlo_build_chlo_lgamma(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_LGAMMA), 0);
}

const thlo_value *thlo_build_chlo_digamma(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_DIGAMMA), 0);
}

const thlo_value *thlo_build_chlo_bessel_i1e(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BESSEL_I1E), 0);
}

const thlo_value *thlo_build_chlo_is_inf(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_IS_INF), 0);
}

const thlo_value *thlo_build_chlo_is_neg_inf(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_IS_NEG_INF), 0);
}

const thlo_value *thlo_build_chlo_is_pos_inf(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_IS_POS_INF), 0);
}

const thlo_value *thlo_build_chlo_next_after(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_NEXT_AFTER), 0);
}

const thlo_value *thlo_build_chlo_polygamma(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_POLYGAMMA), 0);
}

const thlo_value *thlo_build_chlo_zeta(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_ZETA), 0);
}

const thlo_value *thlo_build_chlo_mulhi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_MULHI), 0);
}

const thlo_value *thlo_build_chlo_constant(thlo_builder *builder, const thlo_attr *value)
{
    thlo_give_attr(builder, &thlo_ops[THLO_OP_CHLO_CONSTANT].attrs[THLO_CHLO_CONSTANT_ATTR_VALUE],
        value);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_CONSTANT), 0);
}

const thlo_value *thlo_build_chlo_constant_like(thlo_builder *builder, const thlo_value *operand,
    const thlo_attr *value)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_CHLO_CONSTANT_LIKE].attrs[THLO_CHLO_CONSTANT_LIKE_ATTR_VALUE], value);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_CONSTANT_LIKE), 0);
}

const thlo_value *thlo_build_chlo_broadcast_add(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_ADD), 0);
}

const thlo_value *thlo_build_chlo_broadcast_subtract(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_SUBTRACT), 0);
}

const thlo_value *thlo_build_chlo_broadcast_multiply(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_MULTIPLY), 0);
}

const thlo_value *thlo_build_chlo_broadcast_divide(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_DIVIDE), 0);
}

const thlo_value *thlo_build_chlo_broadcast_remainder(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_REMAINDER), 0);
}

const thlo_value *thlo_build_chlo_broadcast_maximum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_MAXIMUM), 0);
}

const thlo_value *thlo_build_chlo_broadcast_minimum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_MINIMUM), 0);
}

const thlo_value *thlo_build_chlo_broadcast_power(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_POWER), 0);
}

const thlo_value *thlo_build_chlo_broadcast_atan2(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_ATAN2), 0);
}

const thlo_value *thlo_build_chlo_broadcast_and(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_AND), 0);
}

const thlo_value *thlo_build_chlo_broadcast_or(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_OR), 0);
}

const thlo_value *thlo_build_chlo_broadcast_xor(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_XOR), 0);
}

const thlo_value *thlo_build_chlo_broadcast_shift_left(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_SHIFT_LEFT), 0);
}

const thlo_value *thlo_build_chlo_broadcast_shift_right_arithmetic(thlo_builder *builder,
    const thlo_value *lhs, const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC), 0);
}

const thlo_value *thlo_build_chlo_broadcast_shift_right_logical(thlo_builder *builder,
    const thlo_value *lhs, const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL), 0);
}

const thlo_value *thlo_build_chlo_broadcast_next_after(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_NEXT_AFTER), 0);
}

const thlo_value *thlo_build_chlo_broadcast_polygamma(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_POLYGAMMA), 0);
}

const thlo_value *thlo_build_chlo_broadcast_zeta(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_ZETA), 0);
}

const thlo_value *thlo_build_chlo_broadcast_complex(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_COMPLEX), 0);
}

const thlo_value *thlo_build_chlo_broadcast_compare(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, thlo_chlo_comparison_direction comparison_direction)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CHLO_BROADCAST_COMPARE].attrs[THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARISON_DIRECTION],
        comparison_direction);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_COMPARE), 0);
}

const thlo_value *thlo_build_chlo_broadcast_select(thlo_builder *builder, const thlo_value *pred,
    const thlo_value *on_true, const thlo_value *on_false)
{
    thlo_give_operands(builder, &pred, 1);
    thlo_give_operands(builder, &on_true, 1);
    thlo_give_operands(builder, &on_false, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_BROADCAST_SELECT), 0);
}

const thlo_op *thlo_build_all_gather(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t all_gather_dim, const thlo_attr *replica_groups)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_ALL_GATHER].attrs[THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM], all_gather_dim);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_ALL_GATHER].attrs[THLO_ALL_GATHER_ATTR_REPLICA_GROUPS], replica_groups);
    return thlo_add_op(builder, THLO_OP_ALL_GATHER);
}

const thlo_op *thlo_build_all_reduce(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, const thlo_attr *replica_groups, const thlo_region *computation)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_ALL_REDUCE].attrs[THLO_ALL_REDUCE_ATTR_REPLICA_GROUPS], replica_groups);
    thlo_give_regions(builder, &computation, 1);
    return thlo_add_op(builder, THLO_OP_ALL_REDUCE);
}

const thlo_op *thlo_build_all_to_all(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t split_dimension, int64_t concat_dimension, int64_t split_count,
    const thlo_attr *replica_groups)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_ALL_TO_ALL].attrs[THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION], split_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_ALL_TO_ALL].attrs[THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION],
        concat_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_ALL_TO_ALL].attrs[THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT], split_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_ALL_TO_ALL].attrs[THLO_ALL_TO_ALL_ATTR_REPLICA_GROUPS], replica_groups);
    return thlo_add_op(builder, THLO_OP_ALL_TO_ALL);
}

const thlo_value *thlo_build_reduce_scatter(thlo_builder *builder, const thlo_value *operand,
    int64_t scatter_dimension, const thlo_attr *replica_groups, const thlo_region *computation)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_REDUCE_SCATTER].attrs[THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION],
        scatter_dimension);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_REDUCE_SCATTER].attrs[THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS],
        replica_groups);
    thlo_give_regions(builder, &computation, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REDUCE_SCATTER), 0);
}

const thlo_op *thlo_build_collective_broadcast(thlo_builder *builder,
    const thlo_value *const *operands, size_t operands_count, const thlo_attr *replica_groups)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_COLLECTIVE_BROADCAST].attrs[THLO_COLLECTIVE_BROADCAST_ATTR_REPLICA_GROUPS],
        replica_groups);
    return thlo_add_op(builder, THLO_OP_COLLECTIVE_BROADCAST);
}

const thlo_op *thlo_build_collective_reduce(thlo_builder *builder,
    const thlo_value *const *operands, size_t operands_count, const thlo_attr *replica_groups,
    const thlo_region *computation)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_COLLECTIVE_REDUCE].attrs[THLO_COLLECTIVE_REDUCE_ATTR_REPLICA_GROUPS],
        replica_groups);
    thlo_give_regions(builder, &computation, 1);
    return thlo_add_op(builder, THLO_OP_COLLECTIVE_REDUCE);
}

const thlo_value *thlo_build_collective_permute(thlo_builder *builder, const thlo_value *operand,
    const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_matrix(builder,
        &thlo_ops[THLO_OP_COLLECTIVE_PERMUTE].attrs[THLO_COLLECTIVE_PERMUTE_ATTR_SOURCE_TARGET_PAIRS],
        source_target_pairs, source_target_pairs_rows, source_target_pairs_columns);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_COLLECTIVE_PERMUTE), 0);
}

const thlo_value *thlo_build_cross_replica_sum(thlo_builder *builder, const thlo_value *operand,
    const int64_t *replica_groups, size_t replica_groups_rows, size_t replica_groups_columns)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_matrix(builder,
        &thlo_ops[THLO_OP_CROSS_REPLICA_SUM].attrs[THLO_CROSS_REPLICA_SUM_ATTR_REPLICA_GROUPS],
        replica_groups, replica_groups_rows, replica_groups_columns);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CROSS_REPLICA_SUM), 0);
}

const thlo_value *thlo_build_dot_general(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const int64_t *lhs_batching_dimensions,
    size_t lhs_batching_dimensions_count, const int64_t *rhs_batching_dimensions,
    size_t rhs_batching_dimensions_count, const int64_t *lhs_contracting_dimensions,
    size_t lhs_contracting_dimensions_count, const int64_t *rhs_contracting_dimensions,
    size_t rhs_contracting_dimensions_count, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DOT_GENERAL].attrs[THLO_DOT_GENERAL_ATTR_LHS_BATCHING_DIMENSIONS],
        lhs_batching_dimensions, lhs_batching_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DOT_GENERAL].attrs[THLO_DOT_GENERAL_ATTR_RHS_BATCHING_DIMENSIONS],
        rhs_batching_dimensions, rhs_batching_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DOT_GENERAL].attrs[THLO_DOT_GENERAL_ATTR_LHS_CONTRACTING_DIMENSIONS],
        lhs_contracting_dimensions, lhs_contracting_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DOT_GENERAL].attrs[THLO_DOT_GENERAL_ATTR_RHS_CONTRACTING_DIMENSIONS],
        rhs_contracting_dimensions, rhs_contracting_dimensions_count);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DOT_GENERAL), 0);
}

const thlo_value *thlo_build_dot(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DOT), 0);
}

const thlo_value *thlo_build_einsum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const char *einsum_config, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_text(builder, &thlo_ops[THLO_OP_EINSUM].attrs[THLO_EINSUM_ATTR_EINSUM_CONFIG],
        einsum_config);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_EINSUM), 0);
}

const thlo_value *thlo_build_unary_einsum(thlo_builder *builder, const thlo_value *operand,
    const char *einsum_config, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_text(builder,
        &thlo_ops[THLO_OP_UNARY_EINSUM].attrs[THLO_UNARY_EINSUM_ATTR_EINSUM_CONFIG], einsum_config);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_UNARY_EINSUM), 0);
}

const thlo_value *thlo_build_chlo_ragged_dot(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_value *group_sizes, const int64_t *lhs_batching_dimensions,
    size_t lhs_batching_dimensions_count, const int64_t *rhs_batching_dimensions,
    size_t rhs_batching_dimensions_count, const int64_t *lhs_contracting_dimensions,
    size_t lhs_contracting_dimensions_count, const int64_t *rhs_contracting_dimensions,
    size_t rhs_contracting_dimensions_count, const int64_t *lhs_ragged_dimensions,
    size_t lhs_ragged_dimensions_count, const int64_t *rhs_group_dimensions,
    size_t rhs_group_dimensions_count, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_operands(builder, &group_sizes, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_LHS_BATCHING_DIMENSIONS],
        lhs_batching_dimensions, lhs_batching_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_RHS_BATCHING_DIMENSIONS],
        rhs_batching_dimensions, rhs_batching_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_LHS_CONTRACTING_DIMENSIONS],
        lhs_contracting_dimensions, lhs_contracting_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_RHS_CONTRACTING_DIMENSIONS],
        rhs_contracting_dimensions, rhs_contracting_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_LHS_RAGGED_DIMENSIONS],
        lhs_ragged_dimensions, lhs_ragged_dimensions_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CHLO_RAGGED_DOT].attrs[THLO_CHLO_RAGGED_DOT_ATTR_RHS_GROUP_DIMENSIONS],
        rhs_group_dimensions, rhs_group_dimensions_count);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHLO_RAGGED_DOT), 0);
}

const thlo_op *thlo_build_while(thlo_builder *builder, const thlo_value *const *operand,
    size_t operand_count, const thlo_region *cond, const thlo_region *body)
{
    thlo_give_operands(builder, operand, operand_count);
    thlo_give_regions(builder, &cond, 1);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_WHILE);
}

const thlo_op *thlo_build_if(thlo_builder *builder, const thlo_value *pred,
    const thlo_region *true_branch, const thlo_region *false_branch)
{
    thlo_give_operands(builder, &pred, 1);
    thlo_give_regions(builder, &true_branch, 1);
    thlo_give_regions(builder, &false_branch, 1);
    return thlo_add_op(builder, THLO_OP_IF);
}

const thlo_op *thlo_build_case(thlo_builder *builder, const thlo_value *index,
    const thlo_region *const *branches, size_t branches_count)
{
    thlo_give_operands(builder, &index, 1);
    thlo_give_regions(builder, branches, branches_count);
    return thlo_add_op(builder, THLO_OP_CASE);
}

const thlo_op *thlo_build_composite(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const char *name, const char *decomposition,
    const thlo_region *const *regions, size_t regions_count)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_text(builder, &thlo_ops[THLO_OP_COMPOSITE].attrs[THLO_COMPOSITE_ATTR_NAME], name);
    thlo_give_text(builder, &thlo_ops[THLO_OP_COMPOSITE].attrs[THLO_COMPOSITE_ATTR_DECOMPOSITION],
        decomposition);
    thlo_give_regions(builder, regions, regions_count);
    return thlo_add_op(builder, THLO_OP_COMPOSITE);
}

const thlo_value *thlo_build_tuple(thlo_builder *builder, const thlo_value *const *val,
    size_t val_count)
{
    thlo_give_operands(builder, val, val_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TUPLE), 0);
}

const thlo_value *thlo_build_get_tuple_element(thlo_builder *builder, const thlo_value *operand,
    int32_t index)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_GET_TUPLE_ELEMENT].attrs[THLO_GET_TUPLE_ELEMENT_ATTR_INDEX], index);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_GET_TUPLE_ELEMENT), 0);
}

const thlo_op *thlo_build_optimization_barrier(thlo_builder *builder,
    const thlo_value *const *operand, size_t operand_count)
{
    thlo_give_operands(builder, operand, operand_count);
    return thlo_add_op(builder, THLO_OP_OPTIMIZATION_BARRIER);
}

const thlo_value *thlo_build_after_all(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count)
{
    thlo_give_operands(builder, inputs, inputs_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_AFTER_ALL), 0);
}

const thlo_value *thlo_build_create_token(thlo_builder *builder)
{
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CREATE_TOKEN), 0);
}

const thlo_value *thlo_build_convert(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CONVERT), 0);
}

const thlo_value *thlo_build_bitcast_convert(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_BITCAST_CONVERT), 0);
}

const thlo_value *thlo_build_reduce_precision(thlo_builder *builder, const thlo_value *operand,
    int32_t exponent_bits, int32_t mantissa_bits)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_REDUCE_PRECISION].attrs[THLO_REDUCE_PRECISION_ATTR_EXPONENT_BITS],
        exponent_bits);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_REDUCE_PRECISION].attrs[THLO_REDUCE_PRECISION_ATTR_MANTISSA_BITS],
        mantissa_bits);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REDUCE_PRECISION), 0);
}

const thlo_value *thlo_build_uniform_quantize(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_UNIFORM_QUANTIZE), 0);
}

const thlo_value *thlo_build_uniform_dequantize(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_UNIFORM_DEQUANTIZE), 0);
}

const thlo_value *thlo_build_convolution(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const int64_t *lhs_dilation, size_t lhs_dilation_count,
    const int64_t *rhs_dilation, size_t rhs_dilation_count, const int64_t *window_reversal,
    size_t window_reversal_count, int64_t input_batch_dimension, int64_t input_feature_dimension,
    const int64_t *input_spatial_dimensions, size_t input_spatial_dimensions_count,
    int64_t kernel_input_feature_dimension, int64_t kernel_output_feature_dimension,
    const int64_t *kernel_spatial_dimensions, size_t kernel_spatial_dimensions_count,
    int64_t output_batch_dimension, int64_t output_feature_dimension,
    const int64_t *output_spatial_dimensions, size_t output_spatial_dimensions_count,
    int64_t feature_group_count, int64_t batch_group_count, const int64_t *window_strides,
    size_t window_strides_count, const int64_t *padding, size_t padding_rows,
    size_t padding_columns, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    if (lhs_dilation)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_LHS_DILATION], lhs_dilation,
            lhs_dilation_count);
    if (rhs_dilation)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_RHS_DILATION], rhs_dilation,
            rhs_dilation_count);
    if (window_reversal)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_WINDOW_REVERSAL],
            window_reversal, window_reversal_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_INPUT_BATCH_DIMENSION],
        input_batch_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_INPUT_FEATURE_DIMENSION],
        input_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_INPUT_SPATIAL_DIMENSIONS],
        input_spatial_dimensions, input_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_KERNEL_INPUT_FEATURE_DIMENSION],
        kernel_input_feature_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION],
        kernel_output_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_KERNEL_SPATIAL_DIMENSIONS],
        kernel_spatial_dimensions, kernel_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_OUTPUT_BATCH_DIMENSION],
        output_batch_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_OUTPUT_FEATURE_DIMENSION],
        output_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_OUTPUT_SPATIAL_DIMENSIONS],
        output_spatial_dimensions, output_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_FEATURE_GROUP_COUNT],
        feature_group_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_BATCH_GROUP_COUNT],
        batch_group_count);
    if (window_strides)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_WINDOW_STRIDES],
            window_strides, window_strides_count);
    if (padding)
        thlo_give_matrix(builder,
            &thlo_ops[THLO_OP_CONVOLUTION].attrs[THLO_CONVOLUTION_ATTR_PADDING], padding,
            padding_rows, padding_columns);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CONVOLUTION), 0);
}

const thlo_value *thlo_build_dynamic_conv(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_value *padding, const int64_t *lhs_dilation,
    size_t lhs_dilation_count, const int64_t *rhs_dilation, size_t rhs_dilation_count,
    const int64_t *window_reversal, size_t window_reversal_count, int64_t input_batch_dimension,
    int64_t input_feature_dimension, const int64_t *input_spatial_dimensions,
    size_t input_spatial_dimensions_count, int64_t kernel_input_feature_dimension,
    int64_t kernel_output_feature_dimension, const int64_t *kernel_spatial_dimensions,
    size_t kernel_spatial_dimensions_count, int64_t output_batch_dimension,
    int64_t output_feature_dimension, const int64_t *output_spatial_dimensions,
    size_t output_spatial_dimensions_count, int64_t feature_group_count, int64_t batch_group_count,
    const int64_t *window_strides, size_t window_strides_count,
    const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_operands(builder, &padding, 1);
    if (lhs_dilation)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_LHS_DILATION],
            lhs_dilation, lhs_dilation_count);
    if (rhs_dilation)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_RHS_DILATION],
            rhs_dilation, rhs_dilation_count);
    if (window_reversal)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_WINDOW_REVERSAL],
            window_reversal, window_reversal_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_INPUT_BATCH_DIMENSION],
        input_batch_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_INPUT_FEATURE_DIMENSION],
        input_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_INPUT_SPATIAL_DIMENSIONS],
        input_spatial_dimensions, input_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_KERNEL_INPUT_FEATURE_DIMENSION],
        kernel_input_feature_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_KERNEL_OUTPUT_FEATURE_DIMENSION],
        kernel_output_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_KERNEL_SPATIAL_DIMENSIONS],
        kernel_spatial_dimensions, kernel_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_OUTPUT_BATCH_DIMENSION],
        output_batch_dimension);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_OUTPUT_FEATURE_DIMENSION],
        output_feature_dimension);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_OUTPUT_SPATIAL_DIMENSIONS],
        output_spatial_dimensions, output_spatial_dimensions_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_FEATURE_GROUP_COUNT],
        feature_group_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_BATCH_GROUP_COUNT],
        batch_group_count);
    if (window_strides)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_CONV].attrs[THLO_DYNAMIC_CONV_ATTR_WINDOW_STRIDES],
            window_strides, window_strides_count);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_CONV), 0);
}

const thlo_op *thlo_build_custom_call(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const char *call_target_name, const thlo_type *const *results_types,
    size_t results_types_count)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_text(builder,
        &thlo_ops[THLO_OP_CUSTOM_CALL].attrs[THLO_CUSTOM_CALL_ATTR_CALL_TARGET_NAME],
        call_target_name);
    thlo_give_result_types(builder, results_types, results_types_count);
    return thlo_add_op(builder, THLO_OP_CUSTOM_CALL);
}

const thlo_value *thlo_build_add(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ADD), 0);
}

const thlo_value *thlo_build_subtract(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SUBTRACT), 0);
}

const thlo_value *thlo_build_multiply(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_MULTIPLY), 0);
}

const thlo_value *thlo_build_fma(thlo_builder *builder, const thlo_value *a, const thlo_value *b,
    const thlo_value *c)
{
    thlo_give_operands(builder, &a, 1);
    thlo_give_operands(builder, &b, 1);
    thlo_give_operands(builder, &c, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_FMA), 0);
}

const thlo_value *thlo_build_divide(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DIVIDE), 0);
}

const thlo_value *thlo_build_maximum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_MAXIMUM), 0);
}

const thlo_value *thlo_build_minimum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_MINIMUM), 0);
}

const thlo_value *thlo_build_remainder(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REMAINDER), 0);
}

const thlo_value *thlo_build_negate(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_NEGATE), 0);
}

const thlo_value *thlo_build_sign(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SIGN), 0);
}

const thlo_value *thlo_build_floor(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_FLOOR), 0);
}

const thlo_value *thlo_build_ceil(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CEIL), 0);
}

const thlo_value *thlo_build_round_nearest_afz(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ROUND_NEAREST_AFZ), 0);
}

const thlo_value *thlo_build_round_nearest_even(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ROUND_NEAREST_EVEN), 0);
}

const thlo_value *thlo_build_abs(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ABS), 0);
}

const thlo_value *thlo_build_real(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REAL), 0);
}

const thlo_value *thlo_build_imag(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_IMAG), 0);
}

const thlo_value *thlo_build_complex(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_COMPLEX), 0);
}

const thlo_value *thlo_build_is_finite(thlo_builder *builder, const thlo_value *x)
{
    thlo_give_operands(builder, &x, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_IS_FINITE), 0);
}

const thlo_value *thlo_build_clamp(thlo_builder *builder, const thlo_value *min,
    const thlo_value *operand, const thlo_value *max)
{
    thlo_give_operands(builder, &min, 1);
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &max, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CLAMP), 0);
}

const thlo_value *thlo_build_compare(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, thlo_comparison_direction comparison_direction)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_COMPARE].attrs[THLO_COMPARE_ATTR_COMPARISON_DIRECTION],
        comparison_direction);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_COMPARE), 0);
}

const thlo_value *thlo_build_select(thlo_builder *builder, const thlo_value *pred,
    const thlo_value *on_true, const thlo_value *on_false)
{
    thlo_give_operands(builder, &pred, 1);
    thlo_give_operands(builder, &on_true, 1);
    thlo_give_operands(builder, &on_false, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SELECT), 0);
}

const thlo_value *thlo_build_gather(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const int64_t *offset_dims, size_t offset_dims_count,
    const int64_t *collapsed_slice_dims, size_t collapsed_slice_dims_count,
    const int64_t *operand_batching_dims, size_t operand_batching_dims_count,
    const int64_t *start_indices_batching_dims, size_t start_indices_batching_dims_count,
    const int64_t *start_index_map, size_t start_index_map_count, int64_t index_vector_dim,
    const int64_t *slice_sizes, size_t slice_sizes_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &start_indices, 1);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_OFFSET_DIMS],
        offset_dims, offset_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS],
        collapsed_slice_dims, collapsed_slice_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS],
        operand_batching_dims, operand_batching_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_START_INDICES_BATCHING_DIMS],
        start_indices_batching_dims, start_indices_batching_dims_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_START_INDEX_MAP],
        start_index_map, start_index_map_count);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_INDEX_VECTOR_DIM],
        index_vector_dim);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_GATHER].attrs[THLO_GATHER_ATTR_SLICE_SIZES],
        slice_sizes, slice_sizes_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_GATHER), 0);
}

const thlo_value *thlo_build_dynamic_gather(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const thlo_value *slice_sizes, const int64_t *offset_dims,
    size_t offset_dims_count, const int64_t *collapsed_slice_dims,
    size_t collapsed_slice_dims_count, const int64_t *start_index_map, size_t start_index_map_count,
    int64_t index_vector_dim, const int64_t *operand_batching_dims,
    size_t operand_batching_dims_count, const int64_t *start_indices_batching_dims,
    size_t start_indices_batching_dims_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &start_indices, 1);
    thlo_give_operands(builder, &slice_sizes, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS], offset_dims,
        offset_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS],
        collapsed_slice_dims, collapsed_slice_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_START_INDEX_MAP],
        start_index_map, start_index_map_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM],
        index_vector_dim);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS],
        operand_batching_dims, operand_batching_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_GATHER].attrs[THLO_DYNAMIC_GATHER_ATTR_START_INDICES_BATCHING_DIMS],
        start_indices_batching_dims, start_indices_batching_dims_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_GATHER), 0);
}

const thlo_value *thlo_build_torch_index_select(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *index, int64_t dim, int64_t batch_dims)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &index, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TORCH_INDEX_SELECT].attrs[THLO_TORCH_INDEX_SELECT_ATTR_DIM], dim);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TORCH_INDEX_SELECT].attrs[THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS],
        batch_dims);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TORCH_INDEX_SELECT), 0);
}

const thlo_op *thlo_build_scatter(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *scatter_indices, const thlo_value *const *updates,
    size_t updates_count, const int64_t *update_window_dims, size_t update_window_dims_count,
    const int64_t *inserted_window_dims, size_t inserted_window_dims_count,
    const int64_t *input_batching_dims, size_t input_batching_dims_count,
    const int64_t *scatter_indices_batching_dims, size_t scatter_indices_batching_dims_count,
    const int64_t *scatter_dims_to_operand_dims, size_t scatter_dims_to_operand_dims_count,
    int64_t index_vector_dim, const thlo_region *update_computation)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_operands(builder, &scatter_indices, 1);
    thlo_give_operands(builder, updates, updates_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_UPDATE_WINDOW_DIMS], update_window_dims,
        update_window_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_INSERTED_WINDOW_DIMS],
        inserted_window_dims, inserted_window_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_INPUT_BATCHING_DIMS],
        input_batching_dims, input_batching_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_SCATTER_INDICES_BATCHING_DIMS],
        scatter_indices_batching_dims, scatter_indices_batching_dims_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_SCATTER_DIMS_TO_OPERAND_DIMS],
        scatter_dims_to_operand_dims, scatter_dims_to_operand_dims_count);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_SCATTER].attrs[THLO_SCATTER_ATTR_INDEX_VECTOR_DIM],
        index_vector_dim);
    thlo_give_regions(builder, &update_computation, 1);
    return thlo_add_op(builder, THLO_OP_SCATTER);
}

const thlo_value *thlo_build_map(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const int64_t *dimensions, size_t dimensions_count,
    const thlo_region *computation)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_MAP].attrs[THLO_MAP_ATTR_DIMENSIONS], dimensions,
        dimensions_count);
    thlo_give_regions(builder, &computation, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_MAP), 0);
}

const thlo_op *thlo_build_chlo_scan(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t dimension, const thlo_attr *operand_groups,
    const thlo_attr *result_groups, const thlo_region *body)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_CHLO_SCAN].attrs[THLO_CHLO_SCAN_ATTR_DIMENSION],
        dimension);
    thlo_give_attr(builder, &thlo_ops[THLO_OP_CHLO_SCAN].attrs[THLO_CHLO_SCAN_ATTR_OPERAND_GROUPS],
        operand_groups);
    thlo_give_attr(builder, &thlo_ops[THLO_OP_CHLO_SCAN].attrs[THLO_CHLO_SCAN_ATTR_RESULT_GROUPS],
        result_groups);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_CHLO_SCAN);
}

const thlo_value *thlo_build_cholesky(thlo_builder *builder, const thlo_value *a)
{
    thlo_give_operands(builder, &a, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CHOLESKY), 0);
}

const thlo_value *thlo_build_triangular_solve(thlo_builder *builder, const thlo_value *a,
    const thlo_value *b, int left_side, int lower, int unit_diagonal, thlo_transpose transpose_a)
{
    thlo_give_operands(builder, &a, 1);
    thlo_give_operands(builder, &b, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TRIANGULAR_SOLVE].attrs[THLO_TRIANGULAR_SOLVE_ATTR_LEFT_SIDE], left_side);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TRIANGULAR_SOLVE].attrs[THLO_TRIANGULAR_SOLVE_ATTR_LOWER], lower);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TRIANGULAR_SOLVE].attrs[THLO_TRIANGULAR_SOLVE_ATTR_UNIT_DIAGONAL],
        unit_diagonal);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_TRIANGULAR_SOLVE].attrs[THLO_TRIANGULAR_SOLVE_ATTR_TRANSPOSE_A],
        transpose_a);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TRIANGULAR_SOLVE), 0);
}

const thlo_value *thlo_build_fft(thlo_builder *builder, const thlo_value *operand,
    thlo_fft_type fft_type, const int64_t *fft_length, size_t fft_length_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_FFT].attrs[THLO_FFT_ATTR_FFT_TYPE], fft_type);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_FFT].attrs[THLO_FFT_ATTR_FFT_LENGTH], fft_length,
        fft_length_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_FFT), 0);
}

const thlo_value *thlo_build_batch_norm_inference(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *offset, const thlo_value *mean,
    const thlo_value *variance, float epsilon, int64_t feature_index)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &scale, 1);
    thlo_give_operands(builder, &offset, 1);
    thlo_give_operands(builder, &mean, 1);
    thlo_give_operands(builder, &variance, 1);
    thlo_give_real(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_INFERENCE].attrs[THLO_BATCH_NORM_INFERENCE_ATTR_EPSILON],
        epsilon);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_INFERENCE].attrs[THLO_BATCH_NORM_INFERENCE_ATTR_FEATURE_INDEX],
        feature_index);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_BATCH_NORM_INFERENCE), 0);
}

const thlo_op *thlo_build_batch_norm_training(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *offset, float epsilon, int64_t feature_index)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &scale, 1);
    thlo_give_operands(builder, &offset, 1);
    thlo_give_real(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_TRAINING].attrs[THLO_BATCH_NORM_TRAINING_ATTR_EPSILON],
        epsilon);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_TRAINING].attrs[THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX],
        feature_index);
    return thlo_add_op(builder, THLO_OP_BATCH_NORM_TRAINING);
}

const thlo_op *thlo_build_batch_norm_grad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *mean, const thlo_value *variance,
    const thlo_value *grad_output, float epsilon, int64_t feature_index)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &scale, 1);
    thlo_give_operands(builder, &mean, 1);
    thlo_give_operands(builder, &variance, 1);
    thlo_give_operands(builder, &grad_output, 1);
    thlo_give_real(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_GRAD].attrs[THLO_BATCH_NORM_GRAD_ATTR_EPSILON], epsilon);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_BATCH_NORM_GRAD].attrs[THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX],
        feature_index);
    return thlo_add_op(builder, THLO_OP_BATCH_NORM_GRAD);
}

const thlo_value *thlo_build_replica_id(thlo_builder *builder)
{
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REPLICA_ID), 0);
}

const thlo_value *thlo_build_partition_id(thlo_builder *builder)
{
    return thlo_op_result(thlo_add_op(builder, THLO_OP_PARTITION_ID), 0);
}

const thlo_value *thlo_build_send(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *token, int64_t channel_id, int64_t channel_type,
    const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_operands(builder, &token, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_SEND].attrs[THLO_SEND_ATTR_CHANNEL_ID],
        channel_id);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_SEND].attrs[THLO_SEND_ATTR_CHANNEL_TYPE],
        channel_type);
    if (source_target_pairs)
        thlo_give_matrix(builder, &thlo_ops[THLO_OP_SEND].attrs[THLO_SEND_ATTR_SOURCE_TARGET_PAIRS],
            source_target_pairs, source_target_pairs_rows, source_target_pairs_columns);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SEND), 0);
}

const thlo_op *thlo_build_recv(thlo_builder *builder, const thlo_value *token, int64_t channel_id,
    int64_t channel_type, const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns, const thlo_type *const *results_types,
    size_t results_types_count)
{
    thlo_give_operands(builder, &token, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_RECV].attrs[THLO_RECV_ATTR_CHANNEL_ID],
        channel_id);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_RECV].attrs[THLO_RECV_ATTR_CHANNEL_TYPE],
        channel_type);
    if (source_target_pairs)
        thlo_give_matrix(builder, &thlo_ops[THLO_OP_RECV].attrs[THLO_RECV_ATTR_SOURCE_TARGET_PAIRS],
            source_target_pairs, source_target_pairs_rows, source_target_pairs_columns);
    thlo_give_result_types(builder, results_types, results_types_count);
    return thlo_add_op(builder, THLO_OP_RECV);
}

const thlo_op *thlo_build_infeed(thlo_builder *builder, const thlo_value *token,
    const thlo_type *const *results_types, size_t results_types_count)
{
    thlo_give_operands(builder, &token, 1);
    thlo_give_result_types(builder, results_types, results_types_count);
    return thlo_add_op(builder, THLO_OP_INFEED);
}

const thlo_value *thlo_build_outfeed(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *token)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_operands(builder, &token, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_OUTFEED), 0);
}

const thlo_value *thlo_build_async_start(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, const thlo_region *body)
{
    thlo_give_operands(builder, operands, operands_count);
    thlo_give_regions(builder, &body, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ASYNC_START), 0);
}

const thlo_value *thlo_build_async_done(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ASYNC_DONE), 0);
}

const thlo_op *thlo_build_interpreter_run_parallel(thlo_builder *builder,
    const thlo_value *const *inputs, size_t inputs_count, const thlo_attr *programs)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_INTERPRETER_RUN_PARALLEL].attrs[THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS],
        programs);
    return thlo_add_op(builder, THLO_OP_INTERPRETER_RUN_PARALLEL);
}

const thlo_op *thlo_build_func_func(thlo_builder *builder, const char *sym_name,
    const thlo_type *function_type, const thlo_region *body)
{
    thlo_give_text(builder, &thlo_ops[THLO_OP_FUNC_FUNC].attrs[THLO_FUNC_FUNC_ATTR_SYM_NAME],
        sym_name);
    thlo_give_type(builder, &thlo_ops[THLO_OP_FUNC_FUNC].attrs[THLO_FUNC_FUNC_ATTR_FUNCTION_TYPE],
        function_type);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_FUNC_FUNC);
}

const thlo_op *thlo_build_func_call(thlo_builder *builder, const thlo_value *const *arguments,
    size_t arguments_count, const char *callee)
{
    thlo_give_operands(builder, arguments, arguments_count);
    thlo_give_text(builder, &thlo_ops[THLO_OP_FUNC_CALL].attrs[THLO_FUNC_CALL_ATTR_CALLEE], callee);
    return thlo_add_op(builder, THLO_OP_FUNC_CALL);
}

const thlo_op *thlo_build_func_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count)
{
    thlo_give_operands(builder, values, values_count);
    return thlo_add_op(builder, THLO_OP_FUNC_RETURN);
}

const thlo_op *thlo_build_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count)
{
    thlo_give_operands(builder, values, values_count);
    return thlo_add_op(builder, THLO_OP_RETURN);
}

const thlo_value *thlo_build_rng(thlo_builder *builder, const thlo_value *a, const thlo_value *b,
    const thlo_value *shape, thlo_rng_distribution rng_distribution)
{
    thlo_give_operands(builder, &a, 1);
    thlo_give_operands(builder, &b, 1);
    thlo_give_operands(builder, &shape, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_RNG].attrs[THLO_RNG_ATTR_RNG_DISTRIBUTION],
        rng_distribution);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_RNG), 0);
}

const thlo_op *thlo_build_rng_bit_generator(thlo_builder *builder, const thlo_value *initial_state,
    thlo_rng_algorithm rng_algorithm, const thlo_type *output_state_type,
    const thlo_type *output_type)
{
    thlo_give_operands(builder, &initial_state, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_RNG_BIT_GENERATOR].attrs[THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM],
        rng_algorithm);
    thlo_give_result_types(builder, &output_state_type, 1);
    thlo_give_result_types(builder, &output_type, 1);
    return thlo_add_op(builder, THLO_OP_RNG_BIT_GENERATOR);
}

const thlo_op *thlo_build_reduce(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *const *init_values, size_t init_values_count,
    const int64_t *dimensions, size_t dimensions_count, const thlo_region *body)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_operands(builder, init_values, init_values_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_REDUCE].attrs[THLO_REDUCE_ATTR_DIMENSIONS],
        dimensions, dimensions_count);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_REDUCE);
}

const thlo_op *thlo_build_reduce_window(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *const *init_values, size_t init_values_count,
    const int64_t *window_dimensions, size_t window_dimensions_count, const int64_t *window_strides,
    size_t window_strides_count, const int64_t *base_dilations, size_t base_dilations_count,
    const int64_t *window_dilations, size_t window_dilations_count, const int64_t *padding,
    size_t padding_rows, size_t padding_columns, const thlo_region *body)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_operands(builder, init_values, init_values_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_REDUCE_WINDOW].attrs[THLO_REDUCE_WINDOW_ATTR_WINDOW_DIMENSIONS],
        window_dimensions, window_dimensions_count);
    if (window_strides)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_REDUCE_WINDOW].attrs[THLO_REDUCE_WINDOW_ATTR_WINDOW_STRIDES],
            window_strides, window_strides_count);
    if (base_dilations)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_REDUCE_WINDOW].attrs[THLO_REDUCE_WINDOW_ATTR_BASE_DILATIONS],
            base_dilations, base_dilations_count);
    if (window_dilations)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_REDUCE_WINDOW].attrs[THLO_REDUCE_WINDOW_ATTR_WINDOW_DILATIONS],
            window_dilations, window_dilations_count);
    if (padding)
        thlo_give_matrix(builder,
            &thlo_ops[THLO_OP_REDUCE_WINDOW].attrs[THLO_REDUCE_WINDOW_ATTR_PADDING], padding,
            padding_rows, padding_columns);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_REDUCE_WINDOW);
}

const thlo_value *thlo_build_select_and_scatter(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *source, const thlo_value *init_value, const int64_t *window_dimensions,
    size_t window_dimensions_count, const int64_t *window_strides, size_t window_strides_count,
    const int64_t *padding, size_t padding_rows, size_t padding_columns, const thlo_region *select,
    const thlo_region *scatter)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &source, 1);
    thlo_give_operands(builder, &init_value, 1);
    if (window_dimensions)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_SELECT_AND_SCATTER].attrs[THLO_SELECT_AND_SCATTER_ATTR_WINDOW_DIMENSIONS],
            window_dimensions, window_dimensions_count);
    if (window_strides)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_SELECT_AND_SCATTER].attrs[THLO_SELECT_AND_SCATTER_ATTR_WINDOW_STRIDES],
            window_strides, window_strides_count);
    if (padding)
        thlo_give_matrix(builder,
            &thlo_ops[THLO_OP_SELECT_AND_SCATTER].attrs[THLO_SELECT_AND_SCATTER_ATTR_PADDING],
            padding, padding_rows, padding_columns);
    thlo_give_regions(builder, &select, 1);
    thlo_give_regions(builder, &scatter, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SELECT_AND_SCATTER), 0);
}

const thlo_value *thlo_build_constant(thlo_builder *builder, const thlo_attr *value)
{
    thlo_give_attr(builder, &thlo_ops[THLO_OP_CONSTANT].attrs[THLO_CONSTANT_ATTR_VALUE], value);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CONSTANT), 0);
}

const thlo_value *thlo_build_iota(thlo_builder *builder, int64_t iota_dimension,
    const thlo_type *output_type)
{
    thlo_give_integer(builder, &thlo_ops[THLO_OP_IOTA].attrs[THLO_IOTA_ATTR_IOTA_DIMENSION],
        iota_dimension);
    thlo_give_result_types(builder, &output_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_IOTA), 0);
}

const thlo_value *thlo_build_broadcast_in_dim(thlo_builder *builder, const thlo_value *operand,
    const int64_t *broadcast_dimensions, size_t broadcast_dimensions_count,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_BROADCAST_IN_DIM].attrs[THLO_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS],
        broadcast_dimensions, broadcast_dimensions_count);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_BROADCAST_IN_DIM), 0);
}

const thlo_value *thlo_build_reshape(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_RESHAPE), 0);
}

const thlo_value *thlo_build_transpose(thlo_builder *builder, const thlo_value *operand,
    const int64_t *permutation, size_t permutation_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_TRANSPOSE].attrs[THLO_TRANSPOSE_ATTR_PERMUTATION],
        permutation, permutation_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TRANSPOSE), 0);
}

const thlo_value *thlo_build_reverse(thlo_builder *builder, const thlo_value *operand,
    const int64_t *dimensions, size_t dimensions_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_REVERSE].attrs[THLO_REVERSE_ATTR_DIMENSIONS],
        dimensions, dimensions_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REVERSE), 0);
}

const thlo_value *thlo_build_concatenate(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, int64_t dimension)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_CONCATENATE].attrs[THLO_CONCATENATE_ATTR_DIMENSION], dimension);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CONCATENATE), 0);
}

const thlo_value *thlo_build_broadcast(thlo_builder *builder, const thlo_value *operand,
    const int64_t *broadcast_sizes, size_t broadcast_sizes_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_BROADCAST].attrs[THLO_BROADCAST_ATTR_BROADCAST_SIZES], broadcast_sizes,
        broadcast_sizes_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_BROADCAST), 0);
}

const thlo_value *thlo_build_tensor_dim(thlo_builder *builder, const thlo_value *source,
    const thlo_value *position, const thlo_type *result_type)
{
    thlo_give_operands(builder, &source, 1);
    thlo_give_operands(builder, &position, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TENSOR_DIM), 0);
}

const thlo_value *thlo_build_tensor_extract(thlo_builder *builder, const thlo_value *source,
    const thlo_value *const *indices, size_t indices_count, const thlo_type *result_type)
{
    thlo_give_operands(builder, &source, 1);
    thlo_give_operands(builder, indices, indices_count);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TENSOR_EXTRACT), 0);
}

const thlo_value *thlo_build_tensor_from_elements(thlo_builder *builder,
    const thlo_value *const *elements, size_t elements_count, const thlo_type *result_type)
{
    thlo_give_operands(builder, elements, elements_count);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TENSOR_FROM_ELEMENTS), 0);
}

const thlo_value *thlo_build_tensor_cast(thlo_builder *builder, const thlo_value *source)
{
    thlo_give_operands(builder, &source, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TENSOR_CAST), 0);
}

const thlo_value *thlo_build_shape_shape_of(thlo_builder *builder, const thlo_value *source)
{
    thlo_give_operands(builder, &source, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_SHAPE_OF), 0);
}

const thlo_value *thlo_build_shape_const_shape(thlo_builder *builder, const thlo_attr *extents)
{
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_SHAPE_CONST_SHAPE].attrs[THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS], extents);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_CONST_SHAPE), 0);
}

const thlo_value *thlo_build_shape_num_elements(thlo_builder *builder, const thlo_value *sizes,
    const thlo_type *result_type)
{
    thlo_give_operands(builder, &sizes, 1);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_NUM_ELEMENTS), 0);
}

const thlo_value *thlo_build_shape_broadcast(thlo_builder *builder, const thlo_value *const *shapes,
    size_t shapes_count)
{
    thlo_give_operands(builder, shapes, shapes_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_BROADCAST), 0);
}

const thlo_value *thlo_build_shape_cstr_broadcastable(thlo_builder *builder,
    const thlo_value *const *shapes, size_t shapes_count, const thlo_type *result_type)
{
    thlo_give_operands(builder, shapes, shapes_count);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_CSTR_BROADCASTABLE), 0);
}

const thlo_value *thlo_build_shape_const_witness(thlo_builder *builder, int passing,
    const thlo_type *result_type)
{
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_SHAPE_CONST_WITNESS].attrs[THLO_SHAPE_CONST_WITNESS_ATTR_PASSING],
        passing);
    thlo_give_result_types(builder, &result_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SHAPE_CONST_WITNESS), 0);
}

const thlo_op *thlo_build_shape_assuming(thlo_builder *builder, const thlo_value *witness,
    const thlo_region *body)
{
    thlo_give_operands(builder, &witness, 1);
    thlo_give_regions(builder, &body, 1);
    return thlo_add_op(builder, THLO_OP_SHAPE_ASSUMING);
}

const thlo_op *thlo_build_shape_assuming_yield(thlo_builder *builder,
    const thlo_value *const *values, size_t values_count)
{
    thlo_give_operands(builder, values, values_count);
    return thlo_add_op(builder, THLO_OP_SHAPE_ASSUMING_YIELD);
}

const thlo_op *thlo_build_cf_assert(thlo_builder *builder, const thlo_value *condition,
    const char *msg)
{
    thlo_give_operands(builder, &condition, 1);
    thlo_give_text(builder, &thlo_ops[THLO_OP_CF_ASSERT].attrs[THLO_CF_ASSERT_ATTR_MSG], msg);
    return thlo_add_op(builder, THLO_OP_CF_ASSERT);
}

const thlo_op *thlo_build_builtin_unrealized_conversion_cast(thlo_builder *builder,
    const thlo_value *const *inputs, size_t inputs_count, const thlo_type *const *results_types,
    size_t results_types_count)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_result_types(builder, results_types, results_types_count);
    return thlo_add_op(builder, THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST);
}

const thlo_op *thlo_build_sdy_mesh(thlo_builder *builder, const char *sym_name,
    const thlo_attr *mesh)
{
    thlo_give_text(builder, &thlo_ops[THLO_OP_SDY_MESH].attrs[THLO_SDY_MESH_ATTR_SYM_NAME],
        sym_name);
    thlo_give_attr(builder, &thlo_ops[THLO_OP_SDY_MESH].attrs[THLO_SDY_MESH_ATTR_MESH], mesh);
    return thlo_add_op(builder, THLO_OP_SDY_MESH);
}

const thlo_value *thlo_build_sdy_constant(thlo_builder *builder, const thlo_attr *value)
{
    thlo_give_attr(builder, &thlo_ops[THLO_OP_SDY_CONSTANT].attrs[THLO_SDY_CONSTANT_ATTR_VALUE],
        value);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SDY_CONSTANT), 0);
}

const thlo_value *thlo_build_sdy_sharding_constraint(thlo_builder *builder, const thlo_value *input,
    const thlo_attr *sharding)
{
    thlo_give_operands(builder, &input, 1);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_SDY_SHARDING_CONSTRAINT].attrs[THLO_SDY_SHARDING_CONSTRAINT_ATTR_SHARDING],
        sharding);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SDY_SHARDING_CONSTRAINT), 0);
}

const thlo_value *thlo_build_sdy_reshard(thlo_builder *builder, const thlo_value *input,
    const thlo_attr *sharding)
{
    thlo_give_operands(builder, &input, 1);
    thlo_give_attr(builder, &thlo_ops[THLO_OP_SDY_RESHARD].attrs[THLO_SDY_RESHARD_ATTR_SHARDING],
        sharding);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SDY_RESHARD), 0);
}

const thlo_value *thlo_build_sdy_propagation_barrier(thlo_builder *builder, const thlo_value *input,
    int32_t allowed_direction)
{
    thlo_give_operands(builder, &input, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_SDY_PROPAGATION_BARRIER].attrs[THLO_SDY_PROPAGATION_BARRIER_ATTR_ALLOWED_DIRECTION],
        allowed_direction);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SDY_PROPAGATION_BARRIER), 0);
}

const thlo_op *thlo_build_sdy_sharding_group(thlo_builder *builder, const thlo_value *input,
    int64_t group_id)
{
    thlo_give_operands(builder, &input, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_SDY_SHARDING_GROUP].attrs[THLO_SDY_SHARDING_GROUP_ATTR_GROUP_ID],
        group_id);
    return thlo_add_op(builder, THLO_OP_SDY_SHARDING_GROUP);
}

const thlo_op *thlo_build_sdy_manual_computation(thlo_builder *builder,
    const thlo_value *const *tensors, size_t tensors_count, const thlo_attr *in_shardings,
    const thlo_attr *out_shardings, const thlo_attr *manual_axes, const thlo_region *body,
    const thlo_type *const *results_types, size_t results_types_count)
{
    thlo_give_operands(builder, tensors, tensors_count);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_SDY_MANUAL_COMPUTATION].attrs[THLO_SDY_MANUAL_COMPUTATION_ATTR_IN_SHARDINGS],
        in_shardings);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_SDY_MANUAL_COMPUTATION].attrs[THLO_SDY_MANUAL_COMPUTATION_ATTR_OUT_SHARDINGS],
        out_shardings);
    thlo_give_attr(builder,
        &thlo_ops[THLO_OP_SDY_MANUAL_COMPUTATION].attrs[THLO_SDY_MANUAL_COMPUTATION_ATTR_MANUAL_AXES],
        manual_axes);
    thlo_give_regions(builder, &body, 1);
    thlo_give_result_types(builder, results_types, results_types_count);
    return thlo_add_op(builder, THLO_OP_SDY_MANUAL_COMPUTATION);
}

const thlo_op *thlo_build_sdy_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count)
{
    thlo_give_operands(builder, values, values_count);
    return thlo_add_op(builder, THLO_OP_SDY_RETURN);
}

const thlo_value *thlo_build_get_dimension_size(thlo_builder *builder, const thlo_value *operand,
    int64_t dimension)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_GET_DIMENSION_SIZE].attrs[THLO_GET_DIMENSION_SIZE_ATTR_DIMENSION],
        dimension);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_GET_DIMENSION_SIZE), 0);
}

const thlo_value *thlo_build_set_dimension_size(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *size, int64_t dimension)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &size, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_SET_DIMENSION_SIZE].attrs[THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION],
        dimension);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SET_DIMENSION_SIZE), 0);
}

const thlo_value *thlo_build_dynamic_iota(thlo_builder *builder, const thlo_value *output_shape,
    int64_t iota_dimension, const thlo_type *result_element_type)
{
    thlo_give_operands(builder, &output_shape, 1);
    thlo_give_integer(builder,
        &thlo_ops[THLO_OP_DYNAMIC_IOTA].attrs[THLO_DYNAMIC_IOTA_ATTR_IOTA_DIMENSION],
        iota_dimension);
    thlo_give_result_types(builder, &result_element_type, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_IOTA), 0);
}

const thlo_value *thlo_build_dynamic_broadcast_in_dim(thlo_builder *builder,
    const thlo_value *operand, const thlo_value *output_dimensions,
    const int64_t *broadcast_dimensions, size_t broadcast_dimensions_count,
    const int64_t *known_expanding_dimensions, size_t known_expanding_dimensions_count,
    const int64_t *known_nonexpanding_dimensions, size_t known_nonexpanding_dimensions_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &output_dimensions, 1);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_BROADCAST_IN_DIM].attrs[THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS],
        broadcast_dimensions, broadcast_dimensions_count);
    if (known_expanding_dimensions)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_BROADCAST_IN_DIM].attrs[THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_EXPANDING_DIMENSIONS],
            known_expanding_dimensions, known_expanding_dimensions_count);
    if (known_nonexpanding_dimensions)
        thlo_give_integers(builder,
            &thlo_ops[THLO_OP_DYNAMIC_BROADCAST_IN_DIM].attrs[THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_NONEXPANDING_DIMENSIONS],
            known_nonexpanding_dimensions, known_nonexpanding_dimensions_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_BROADCAST_IN_DIM), 0);
}

const thlo_value *thlo_build_dynamic_reshape(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *output_shape)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &output_shape, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_RESHAPE), 0);
}

const thlo_value *thlo_build_slice(thlo_builder *builder, const thlo_value *operand,
    const int64_t *start_indices, size_t start_indices_count, const int64_t *limit_indices,
    size_t limit_indices_count, const int64_t *strides, size_t strides_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_SLICE].attrs[THLO_SLICE_ATTR_START_INDICES],
        start_indices, start_indices_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_SLICE].attrs[THLO_SLICE_ATTR_LIMIT_INDICES],
        limit_indices, limit_indices_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_SLICE].attrs[THLO_SLICE_ATTR_STRIDES], strides,
        strides_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SLICE), 0);
}

const thlo_value *thlo_build_real_dynamic_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const thlo_value *limit_indices, const thlo_value *strides)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &start_indices, 1);
    thlo_give_operands(builder, &limit_indices, 1);
    thlo_give_operands(builder, &strides, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_REAL_DYNAMIC_SLICE), 0);
}

const thlo_value *thlo_build_dynamic_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *const *start_indices, size_t start_indices_count, const int64_t *slice_sizes,
    size_t slice_sizes_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, start_indices, start_indices_count);
    thlo_give_integers(builder,
        &thlo_ops[THLO_OP_DYNAMIC_SLICE].attrs[THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES], slice_sizes,
        slice_sizes_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_SLICE), 0);
}

const thlo_value *thlo_build_dynamic_update_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *update, const thlo_value *const *start_indices, size_t start_indices_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &update, 1);
    thlo_give_operands(builder, start_indices, start_indices_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_UPDATE_SLICE), 0);
}

const thlo_value *thlo_build_pad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *padding_value, const int64_t *edge_padding_low, size_t edge_padding_low_count,
    const int64_t *edge_padding_high, size_t edge_padding_high_count,
    const int64_t *interior_padding, size_t interior_padding_count)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &padding_value, 1);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_PAD].attrs[THLO_PAD_ATTR_EDGE_PADDING_LOW],
        edge_padding_low, edge_padding_low_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_PAD].attrs[THLO_PAD_ATTR_EDGE_PADDING_HIGH],
        edge_padding_high, edge_padding_high_count);
    thlo_give_integers(builder, &thlo_ops[THLO_OP_PAD].attrs[THLO_PAD_ATTR_INTERIOR_PADDING],
        interior_padding, interior_padding_count);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_PAD), 0);
}

const thlo_value *thlo_build_dynamic_pad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *padding_value, const thlo_value *edge_padding_low,
    const thlo_value *edge_padding_high, const thlo_value *interior_padding)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_operands(builder, &padding_value, 1);
    thlo_give_operands(builder, &edge_padding_low, 1);
    thlo_give_operands(builder, &edge_padding_high, 1);
    thlo_give_operands(builder, &interior_padding, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_DYNAMIC_PAD), 0);
}

const thlo_op *thlo_build_sort(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_region *comparator)
{
    thlo_give_operands(builder, inputs, inputs_count);
    thlo_give_regions(builder, &comparator, 1);
    return thlo_add_op(builder, THLO_OP_SORT);
}

const thlo_op *thlo_build_chlo_top_k(thlo_builder *builder, const thlo_value *operand, int64_t k)
{
    thlo_give_operands(builder, &operand, 1);
    thlo_give_integer(builder, &thlo_ops[THLO_OP_CHLO_TOP_K].attrs[THLO_CHLO_TOP_K_ATTR_K], k);
    return thlo_add_op(builder, THLO_OP_CHLO_TOP_K);
}

const thlo_value *thlo_build_exponential(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_EXPONENTIAL), 0);
}

const thlo_value *thlo_build_exponential_minus_one(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_EXPONENTIAL_MINUS_ONE), 0);
}

const thlo_value *thlo_build_exp2(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_EXP2), 0);
}

const thlo_value *thlo_build_log(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_LOG), 0);
}

const thlo_value *thlo_build_log_plus_one(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_LOG_PLUS_ONE), 0);
}

const thlo_value *thlo_build_log2(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_LOG2), 0);
}

const thlo_value *thlo_build_logistic(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_LOGISTIC), 0);
}

const thlo_value *thlo_build_sqrt(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SQRT), 0);
}

const thlo_value *thlo_build_rsqrt(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_RSQRT), 0);
}

const thlo_value *thlo_build_cbrt(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_CBRT), 0);
}

const thlo_value *thlo_build_sine(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_SINE), 0);
}

const thlo_value *thlo_build_cosine(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_COSINE), 0);
}

const thlo_value *thlo_build_tan(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TAN), 0);
}

const thlo_value *thlo_build_tanh(thlo_builder *builder, const thlo_value *operand)
{
    thlo_give_operands(builder, &operand, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_TANH), 0);
}

const thlo_value *thlo_build_atan2(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_ATAN2), 0);
}

const thlo_value *thlo_build_power(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs)
{
    thlo_give_operands(builder, &lhs, 1);
    thlo_give_operands(builder, &rhs, 1);
    return thlo_op_result(thlo_add_op(builder, THLO_OP_POWER), 0);
}
