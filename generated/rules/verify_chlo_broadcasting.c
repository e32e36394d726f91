/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_add` */
void thlo_verify_chlo_broadcast_add(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_X1, "lhs", "a tensor of unquantized or quantized",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_X2, "rhs", "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ADD_X3, "broadcast_dimensions", "an array<i64>", 0,
        false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S3,
        "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_baseline_element_type(r, result),
            thlo_f_common(r,
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_add(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_add(thlo_rules *r)
{
    thlo_chlo_broadcast_add_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_subtract` */
void thlo_verify_chlo_broadcast_subtract(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SUBTRACT_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_subtract(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_subtract(thlo_rules *r)
{
    thlo_chlo_broadcast_subtract_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_multiply` */
void thlo_verify_chlo_broadcast_multiply(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MULTIPLY_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_multiply(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_multiply(thlo_rules *r)
{
    thlo_chlo_broadcast_multiply_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_divide` */
void thlo_verify_chlo_broadcast_divide(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_DIVIDE_X3, "broadcast_dimensions", "an array<i64>",
        0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_divide(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_divide(thlo_rules *r)
{
    thlo_chlo_broadcast_divide_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_remainder` */
void thlo_verify_chlo_broadcast_remainder(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_REMAINDER_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_remainder(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_remainder(thlo_rules *r)
{
    thlo_chlo_broadcast_remainder_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_maximum` */
void thlo_verify_chlo_broadcast_maximum(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MAXIMUM_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S3,
        "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_baseline_element_type(r, result),
            thlo_f_common(r,
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_maximum(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_maximum(thlo_rules *r)
{
    thlo_chlo_broadcast_maximum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_minimum` */
void thlo_verify_chlo_broadcast_minimum(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MINIMUM_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S3,
        "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_baseline_element_type(r, result),
            thlo_f_common(r,
                thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", thlo_f_baseline_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_minimum(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) baseline_element_type(result) = common(baseline_element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_baseline_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_minimum(thlo_rules *r)
{
    thlo_chlo_broadcast_minimum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_power` */
void thlo_verify_chlo_broadcast_power(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_POWER_X3, "broadcast_dimensions", "an array<i64>",
        0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_power(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_power(thlo_rules *r)
{
    thlo_chlo_broadcast_power_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_atan2` */
void thlo_verify_chlo_broadcast_atan2(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ATAN2_X3, "broadcast_dimensions", "an array<i64>",
        0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_atan2(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_atan2(thlo_rules *r)
{
    thlo_chlo_broadcast_atan2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_and` */
void thlo_verify_chlo_broadcast_and(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_AND_X3, "broadcast_dimensions", "an array<i64>", 0,
        false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_and(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_and(thlo_rules *r)
{
    thlo_chlo_broadcast_and_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_or` */
void thlo_verify_chlo_broadcast_or(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_OR_X3, "broadcast_dimensions", "an array<i64>", 0,
        false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_or(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_or(thlo_rules *r)
{
    thlo_chlo_broadcast_or_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_xor` */
void thlo_verify_chlo_broadcast_xor(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_XOR_X3, "broadcast_dimensions", "an array<i64>", 0,
        false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_xor(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_xor(thlo_rules *r)
{
    thlo_chlo_broadcast_xor_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_left` */
void thlo_verify_chlo_broadcast_shift_left(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_left(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_shift_left(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_left_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_right_arithmetic` */
void thlo_verify_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_right_arithmetic_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_right_logical` */
void thlo_verify_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_right_logical_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_next_after` */
void thlo_verify_chlo_broadcast_next_after(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_next_after(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_next_after(thlo_rules *r)
{
    thlo_chlo_broadcast_next_after_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_polygamma` */
void thlo_verify_chlo_broadcast_polygamma(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_POLYGAMMA_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_polygamma(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_polygamma(thlo_rules *r)
{
    thlo_chlo_broadcast_polygamma_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_zeta` */
void thlo_verify_chlo_broadcast_zeta(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ZETA_X3, "broadcast_dimensions", "an array<i64>",
        0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S3,
        "element_type(result) = common(element_type([lhs, rhs]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_zeta(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = common(element_type([lhs, rhs])) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
}

const void *thlo_decode_chlo_broadcast_zeta(thlo_rules *r)
{
    thlo_chlo_broadcast_zeta_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_complex` */
void thlo_verify_chlo_broadcast_complex(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_X1, "lhs", "a tensor of f32 or f64", lhs,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_X2, "rhs", "a tensor of f32 or f64", rhs,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPLEX_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S3,
        "element_type(result) = complex_of(common(element_type([lhs, rhs])))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_complex_of(r,
                thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])",
            thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)));
        thlo_show(r, "common(element_type([lhs, rhs]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs))));
        thlo_show(r, "complex_of(common(element_type([lhs, rhs])))",
            thlo_f_complex_of(r,
                thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_O1, "result", "a tensor of complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_broadcast_complex(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = complex_of(common(element_type([lhs, rhs]))) */
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_complex_of(r,
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, lhs, rhs)))));
}

const void *thlo_decode_chlo_broadcast_complex(thlo_rules *r)
{
    thlo_chlo_broadcast_complex_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_compare` */
void thlo_verify_chlo_broadcast_compare(thlo_rules *r)
{
    /* (X1) lhs */
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X2) rhs */
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X3, "broadcast_dimensions",
        "an array<i64>", 0, false);

    /* (X4) comparison_direction */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X4, "comparison_direction",
        "one of EQ, NE, GE, GT, LE, LT", 1, true);

    /* (X5) compare_type */
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X5, "compare_type",
        "one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED", 2, false);

    /* (S1) */
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S1,
            "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_is_unique(r, broadcast_dimensions)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                    thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
            thlo_show(r, "lower", lower);
            thlo_show(r, "len(lower)", thlo_f_len(r, lower));
            thlo_show(r, "higher", higher);
            thlo_show(r, "len(higher)", thlo_f_len(r, higher));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                    thlo_f_not(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions)))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S1,
                "len(broadcast_dimensions) == len(lower) and is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < len(higher) when is_running or (len(broadcast_dimensions) == len(lower) and not 0 <= broadcast_dimensions)",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_len(r, lower)),
                        thlo_f_is_unique(r, broadcast_dimensions)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
                        thlo_f_less(r, broadcast_dimensions, thlo_f_len(r, higher)))))) {
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
                thlo_show(r, "lower", lower);
                thlo_show(r, "len(lower)", thlo_f_len(r, lower));
                thlo_show(r, "higher", higher);
                thlo_show(r, "len(higher)", thlo_f_len(r, higher));
            }
        }
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S2, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S2,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S3,
        "baseline_element_type(lhs) == baseline_element_type(rhs) and element_type(result) = i1",
        thlo_f_and(r,
            thlo_f_equal(r, thlo_f_baseline_element_type(r, lhs),
                thlo_f_baseline_element_type(r, rhs)),
            thlo_fits(r, thlo_f_element_type(r, result), thlo_dtype_term(r, THLO_I1))))) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "baseline_element_type(lhs)", thlo_f_baseline_element_type(r, lhs));
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type(rhs)", thlo_f_baseline_element_type(r, rhs));
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_broadcast_compare(thlo_rules *r)
{
    /* (S2) shape(result) = extent */
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
        thlo_f_shape(r, lhs));
    const thlo_term lower = thlo_f_if(r,
        thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
        thlo_f_shape(r, rhs));
    const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
        thlo_map2(r, thlo_f_minus,
            thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
            thlo_f_len(r, lower)));
    const thlo_term extent = thlo_f_put(r, higher, broadcast_dimensions,
        thlo_map2(r, thlo_f_stretched, lower, thlo_f_at(r, higher, broadcast_dimensions)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S2) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) baseline_element_type(lhs) == baseline_element_type(rhs) and element_type(result) = i1 */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_dtype_term(r, THLO_I1));
}

const void *thlo_decode_chlo_broadcast_compare(thlo_rules *r)
{
    thlo_chlo_broadcast_compare_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term lhs = thlo_operand(r, 0);
        const thlo_term rhs = thlo_operand(r, 1);
        const thlo_term lower = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, lhs),
            thlo_f_shape(r, rhs));
        const thlo_term higher = thlo_f_if(r,
            thlo_f_at_most(r, thlo_f_rank(r, lhs), thlo_f_rank(r, rhs)), thlo_f_shape(r, rhs),
            thlo_f_shape(r, lhs));
        const thlo_term broadcast_dimensions = thlo_attribute_or(r, 0, false,
            thlo_map2(r, thlo_f_minus,
                thlo_map2(r, thlo_f_plus, thlo_f_range(r, thlo_f_len(r, lower)), thlo_f_len(r, higher)),
                thlo_f_len(r, lower)));
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
        const thlo_term comparison_direction = thlo_attribute(r, 1);
        attrs->comparison_direction = (thlo_chlo_comparison_direction)thlo_as_case(r, 1,
            comparison_direction);
        const thlo_term compare_type = thlo_attribute(r, 2);
        attrs->compare_type = (thlo_chlo_comparison_type)thlo_as_case(r, 2, compare_type);
    }
    return attrs;
}

/* spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_select` */
void thlo_verify_chlo_broadcast_select(thlo_rules *r)
{
    /* (X1) pred */
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X1, "pred", "a tensor of boolean", pred,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);

    /* (X2) on_true */
    const thlo_term on_true = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X2, "on_true",
        "a tensor of unquantized or quantized", on_true, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (X3) on_false */
    const thlo_term on_false = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X3, "on_false",
        "a tensor of unquantized or quantized", on_false, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term highest = thlo_f_max(r, thlo_f_rank(r, pred),
        thlo_f_max(r, thlo_f_rank(r, on_true), thlo_f_rank(r, on_false)));
    const thlo_term picked = thlo_map2(r, thlo_f_stretched,
        thlo_f_with_rank(r, thlo_f_shape(r, on_true), highest),
        thlo_f_with_rank(r, thlo_f_shape(r, on_false), highest));
    const thlo_term extent = thlo_map2(r, thlo_f_stretched,
        thlo_f_with_rank(r, thlo_f_shape(r, pred), highest), picked);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S1, "shape(result) = extent",
            thlo_fits(r, thlo_f_shape(r, result), extent))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "extent", extent);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S1,
                "shape(result) = extent when is_running or is_defined(extent)",
                thlo_fits(r, thlo_f_shape(r, result), extent))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "extent", extent);
            }
        }
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S2,
        "element_type(on_true) == element_type(on_false)",
        thlo_f_equal(r, thlo_f_element_type(r, on_true), thlo_f_element_type(r, on_false)))) {
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "element_type(on_true)", thlo_f_element_type(r, on_true));
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "element_type(on_false)", thlo_f_element_type(r, on_false));
    }

    /* (S3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S3,
            "element_type(result) = element_type(on_true)",
            thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, on_true)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "on_true", on_true);
            thlo_show(r, "element_type(on_true)", thlo_f_element_type(r, on_true));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_not(r, thlo_f_is_defined(r, result))))) {
            if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S3,
                "element_type(result) = element_type(on_true) when is_running or not is_defined(result)",
                thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, on_true)))) {
                thlo_show(r, "result", result);
                thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
                thlo_show(r, "on_true", on_true);
                thlo_show(r, "element_type(on_true)", thlo_f_element_type(r, on_true));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_select(thlo_rules *r)
{
    /* (S1) shape(result) = extent */
    const thlo_term pred = thlo_operand(r, 0);
    const thlo_term on_true = thlo_operand(r, 1);
    const thlo_term on_false = thlo_operand(r, 2);
    const thlo_term highest = thlo_f_max(r, thlo_f_rank(r, pred),
        thlo_f_max(r, thlo_f_rank(r, on_true), thlo_f_rank(r, on_false)));
    const thlo_term picked = thlo_map2(r, thlo_f_stretched,
        thlo_f_with_rank(r, thlo_f_shape(r, on_true), highest),
        thlo_f_with_rank(r, thlo_f_shape(r, on_false), highest));
    const thlo_term extent = thlo_map2(r, thlo_f_stretched,
        thlo_f_with_rank(r, thlo_f_shape(r, pred), highest), picked);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, extent);
    }

    /* (S1) shape(result) = extent when is_running or is_defined(extent) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent)))) {
            thlo_define(r, 0, THLO_PART_SHAPE, extent);
        }
    }

    /* (S3) element_type(result) = element_type(on_true) */
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, on_true));
    }

    /* (S3) element_type(result) = element_type(on_true) when is_running or not is_defined(result) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r), thlo_f_not(r, thlo_f_is_defined(r, result))))) {
            thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, on_true));
        }
    }
}
