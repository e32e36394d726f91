/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/chlo.yaml, row `chlo.square` */
void thlo_verify_chlo_square(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_SQUARE_X1, "operand", "a tensor of integer, float or complex",
        operand, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CHLO_SQUARE_S1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_SQUARE_O1, "result", "a tensor of integer, float or complex",
        result, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_square(thlo_rules *r)
{
    /* (S1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}
