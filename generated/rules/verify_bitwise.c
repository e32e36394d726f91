/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/bitwise.yaml, row `and` */
void thlo_verify_and(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_AND_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_AND_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_AND_C1, "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_AND_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_AND_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_and(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `or` */
void thlo_verify_or(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OR_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_OR_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_OR_C1, "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_OR_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_OR_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_or(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `xor` */
void thlo_verify_xor(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_XOR_I1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_XOR_I2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_XOR_C1, "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_XOR_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_XOR_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_xor(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `not` */
void thlo_verify_not(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_NOT_X1, "operand", "a tensor of boolean or integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_NOT_C1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_NOT_O1, "result", "a tensor of boolean or integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_not(thlo_rules *r)
{
    /* (C1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/bitwise.yaml, row `shift_left` */
void thlo_verify_shift_left(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_LEFT_I1, "lhs", "a tensor of integer", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_LEFT_I2, "rhs", "a tensor of integer", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_LEFT_C1,
            "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_LEFT_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SHIFT_LEFT_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_left(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `shift_right_logical` */
void thlo_verify_shift_right_logical(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_I1, "lhs", "a tensor of integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_I2, "rhs", "a tensor of integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_RIGHT_LOGICAL_C1,
            "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_RIGHT_LOGICAL_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SHIFT_RIGHT_LOGICAL_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_right_logical(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `shift_right_arithmetic` */
void thlo_verify_shift_right_arithmetic(thlo_rules *r)
{
    /* (I1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_I1, "lhs", "a tensor of integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (I2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_I2, "rhs", "a tensor of integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_RIGHT_ARITHMETIC_C1,
            "baseline_type(result) = common(baseline_type([lhs, rhs]))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "common(baseline_type([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SHIFT_RIGHT_ARITHMETIC_C1,
            "baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
            thlo_fits(r, thlo_f_baseline_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "lhs", lhs);
            thlo_show(r, "rhs", rhs);
            thlo_show(r, "shape([lhs, rhs])", thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "common(shape([lhs, rhs]))",
                thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))));
            thlo_show(r, "baseline_element_type([lhs, rhs])",
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
            thlo_show(r, "widest(baseline_element_type([lhs, rhs]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
            thlo_show(r,
                "tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs])))",
                thlo_f_tensor(r,
                    thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SHIFT_RIGHT_ARITHMETIC_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_shift_right_arithmetic(thlo_rules *r)
{
    /* (C1) baseline_type(result) = common(baseline_type([lhs, rhs])) */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (C1) baseline_type(result) = tensor(common(shape([lhs, rhs])), widest(baseline_element_type([lhs, rhs]))) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r, thlo_f_common(r, thlo_map1(r, thlo_f_shape, THLO_LIST(r, lhs, rhs))),
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))));
    }
}

/* spec/ops/bitwise.yaml, row `popcnt` */
void thlo_verify_popcnt(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_POPCNT_I1, "operand", "a tensor of integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_POPCNT_C1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_POPCNT_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_popcnt(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

/* spec/ops/bitwise.yaml, row `count_leading_zeros` */
void thlo_verify_count_leading_zeros(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COUNT_LEADING_ZEROS_I1, "operand", "a tensor of integer", operand,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COUNT_LEADING_ZEROS_C1,
        "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_COUNT_LEADING_ZEROS_O1, "result", "a tensor of integer", result,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
}

void thlo_infer_of_count_leading_zeros(thlo_rules *r)
{
    /* (C1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}
