/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/slicing.yaml, row `slice` */
void thlo_verify_slice(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SLICE_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) start_indices */
    thlo_expect_attribute(r, THLO_SLICE_I2, "start_indices", "an array<i64>", 0, true);

    /* (I3) limit_indices */
    thlo_expect_attribute(r, THLO_SLICE_I3, "limit_indices", "an array<i64>", 1, true);

    /* (I4) strides */
    thlo_expect_attribute(r, THLO_SLICE_I4, "strides", "an array<i64>", 2, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SLICE_C1, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (C2) */
    const thlo_term start_indices = thlo_attribute(r, 0);
    const thlo_term limit_indices = thlo_attribute(r, 1);
    const thlo_term strides = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_SLICE_C2,
        "len(start_indices) == len(limit_indices) == len(strides) == rank(operand)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_len(r, start_indices), thlo_f_len(r, limit_indices),
                thlo_f_len(r, strides), thlo_f_rank(r, operand))))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", thlo_f_len(r, start_indices));
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "len(limit_indices)", thlo_f_len(r, limit_indices));
        thlo_show(r, "strides", strides);
        thlo_show(r, "len(strides)", thlo_f_len(r, strides));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    r->bounds = THLO_BOUNDS_ENFORCED;
    if (thlo_breaks(r, THLO_SLICE_C3, "0 <= start_indices <= limit_indices <= shape(operand)",
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_indices),
                thlo_f_at_most(r, start_indices, limit_indices)),
            thlo_f_at_most(r, limit_indices, thlo_f_shape(r, operand))))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_SLICE_C4, "0 < strides", thlo_f_less(r, thlo_int(r, 0), strides))) {
        thlo_show(r, "strides", strides);
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_SLICE_C5,
        "shape(result) = ceil_div(limit_indices - start_indices, strides)",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_map2(r, thlo_f_ceil_div, thlo_map2(r, thlo_f_minus, limit_indices, start_indices),
                strides)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "strides", strides);
        thlo_show(r, "ceil_div(limit_indices - start_indices, strides)",
            thlo_map2(r, thlo_f_ceil_div, thlo_map2(r, thlo_f_minus, limit_indices, start_indices),
                strides));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SLICE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_slice(thlo_rules *r)
{
    /* (C1) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));

    /* (C5) shape(result) = ceil_div(limit_indices - start_indices, strides) */
    const thlo_term limit_indices = thlo_attribute(r, 1);
    const thlo_term start_indices = thlo_attribute(r, 0);
    const thlo_term strides = thlo_attribute(r, 2);
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_map2(r, thlo_f_ceil_div, thlo_map2(r, thlo_f_minus, limit_indices, start_indices),
            strides));
}

const void *thlo_decode_slice(thlo_rules *r)
{
    thlo_slice_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term start_indices = thlo_attribute(r, 0);
        attrs->start_indices = thlo_as_dims(r, start_indices);
        const thlo_term limit_indices = thlo_attribute(r, 1);
        attrs->limit_indices = thlo_as_dims(r, limit_indices);
        const thlo_term strides = thlo_attribute(r, 2);
        attrs->strides = thlo_as_dims(r, strides);
    }
    return attrs;
}

/* spec/ops/slicing.yaml, row `real_dynamic_slice` */
void thlo_verify_real_dynamic_slice(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) start_indices */
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X2, "start_indices",
        "a tensor of integer or index", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));

    /* (X3) limit_indices */
    const thlo_term limit_indices = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X3, "limit_indices",
        "a tensor of integer or index", limit_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));

    /* (X4) strides */
    const thlo_term strides = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X4, "strides", "a tensor of integer or index",
        strides, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S1, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S2,
        "is_identical(start_indices, limit_indices) and is_identical(start_indices, strides)",
        thlo_f_and(r, thlo_f_is_identical(r, start_indices, limit_indices),
            thlo_f_is_identical(r, start_indices, strides)))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "strides", strides);
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S3,
        "shape(start_indices) == [rank(operand)] and is_static(start_indices)",
        thlo_f_and(r,
            thlo_f_equal(r, thlo_f_shape(r, start_indices), THLO_LIST(r, thlo_f_rank(r, operand))),
            thlo_f_is_static(r, start_indices)))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "shape(start_indices)", thlo_f_shape(r, start_indices));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S4) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S4,
            "0 <= value(start_indices) <= value(limit_indices) <= shape(operand)",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, start_indices)),
                    thlo_f_at_most(r, thlo_f_value(r, start_indices),
                        thlo_f_value(r, limit_indices))),
                thlo_f_at_most(r, thlo_f_value(r, limit_indices), thlo_f_shape(r, operand))))) {
            thlo_show(r, "start_indices", start_indices);
            thlo_show(r, "value(start_indices)", thlo_f_value(r, start_indices));
            thlo_show(r, "limit_indices", limit_indices);
            thlo_show(r, "value(limit_indices)", thlo_f_value(r, limit_indices));
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S4,
                "0 <= value(start_indices) <= value(limit_indices) <= shape(operand) when is_running",
                thlo_f_and(r,
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, start_indices)),
                        thlo_f_at_most(r, thlo_f_value(r, start_indices),
                            thlo_f_value(r, limit_indices))),
                    thlo_f_at_most(r, thlo_f_value(r, limit_indices), thlo_f_shape(r, operand))))) {
                thlo_show(r, "start_indices", start_indices);
                thlo_show(r, "value(start_indices)", thlo_f_value(r, start_indices));
                thlo_show(r, "limit_indices", limit_indices);
                thlo_show(r, "value(limit_indices)", thlo_f_value(r, limit_indices));
                thlo_show(r, "operand", operand);
                thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            }
        }
    }

    /* (S5) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S5, "0 < value(strides)",
            thlo_f_less(r, thlo_int(r, 0), thlo_f_value(r, strides)))) {
            thlo_show(r, "strides", strides);
            thlo_show(r, "value(strides)", thlo_f_value(r, strides));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S5, "0 < value(strides) when is_running",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_value(r, strides)))) {
                thlo_show(r, "strides", strides);
                thlo_show(r, "value(strides)", thlo_f_value(r, strides));
            }
        }
    }

    /* (S6) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S6,
            "shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides))",
            thlo_fits(r, thlo_f_shape(r, result),
                thlo_map2(r, thlo_f_ceil_div,
                    thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                        thlo_f_value(r, start_indices)),
                    thlo_f_value(r, strides))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "limit_indices", limit_indices);
            thlo_show(r, "value(limit_indices)", thlo_f_value(r, limit_indices));
            thlo_show(r, "start_indices", start_indices);
            thlo_show(r, "value(start_indices)", thlo_f_value(r, start_indices));
            thlo_show(r, "strides", strides);
            thlo_show(r, "value(strides)", thlo_f_value(r, strides));
            thlo_show(r, "ceil_div(value(limit_indices) - value(start_indices), value(strides))",
                thlo_map2(r, thlo_f_ceil_div,
                    thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                        thlo_f_value(r, start_indices)),
                    thlo_f_value(r, strides)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S6,
                "shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides)) when is_running",
                thlo_fits(r, thlo_f_shape(r, result),
                    thlo_map2(r, thlo_f_ceil_div,
                        thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                            thlo_f_value(r, start_indices)),
                        thlo_f_value(r, strides))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "shape(result)", thlo_f_shape(r, result));
                thlo_show(r, "limit_indices", limit_indices);
                thlo_show(r, "value(limit_indices)", thlo_f_value(r, limit_indices));
                thlo_show(r, "start_indices", start_indices);
                thlo_show(r, "value(start_indices)", thlo_f_value(r, start_indices));
                thlo_show(r, "strides", strides);
                thlo_show(r, "value(strides)", thlo_f_value(r, strides));
                thlo_show(r,
                    "ceil_div(value(limit_indices) - value(start_indices), value(strides))",
                    thlo_map2(r, thlo_f_ceil_div,
                        thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                            thlo_f_value(r, start_indices)),
                        thlo_f_value(r, strides)));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_real_dynamic_slice(thlo_rules *r)
{
    /* (S1) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));

    /* (S6) shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides)) */
    const thlo_term limit_indices = thlo_operand(r, 2);
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term strides = thlo_operand(r, 3);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_map2(r, thlo_f_ceil_div,
                thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                    thlo_f_value(r, start_indices)),
                thlo_f_value(r, strides)));
    }

    /* (S6) shape(result) = ceil_div(value(limit_indices) - value(start_indices), value(strides)) when is_running */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_define(r, 0, THLO_PART_SHAPE,
                thlo_map2(r, thlo_f_ceil_div,
                    thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
                        thlo_f_value(r, start_indices)),
                    thlo_f_value(r, strides)));
        }
    }
}

/* spec/ops/slicing.yaml, row `dynamic_slice` */
void thlo_verify_dynamic_slice(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) start_indices */
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_I2, "start_indices",
        "any number, each a tensor of integer", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_I2, "rank(start_indices) == 0",
        thlo_f_equal(r, thlo_map1(r, thlo_f_rank, start_indices), thlo_int(r, 0)))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_map1(r, thlo_f_rank, start_indices));
    }

    /* (I3) slice_sizes */
    thlo_expect_attribute(r, THLO_DYNAMIC_SLICE_I3, "slice_sizes", "an array<i64>", 0, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C1, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (C2) */
    const thlo_term slice_sizes = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C2,
        "len(start_indices) == len(slice_sizes) == rank(operand)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_len(r, start_indices), thlo_f_len(r, slice_sizes),
                thlo_f_rank(r, operand))))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", thlo_f_len(r, start_indices));
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "len(slice_sizes)", thlo_f_len(r, slice_sizes));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C3, "same(type(start_indices))",
        thlo_f_same(r, thlo_map1(r, thlo_f_type, start_indices)))) {
        thlo_show(r, "start_indices", start_indices);
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C4, "0 <= slice_sizes <= shape(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), slice_sizes),
            thlo_f_at_most(r, slice_sizes, thlo_f_shape(r, operand))))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C5, "shape(result) = slice_sizes",
        thlo_fits(r, thlo_f_shape(r, result), slice_sizes))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "slice_sizes", slice_sizes);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_slice(thlo_rules *r)
{
    /* (C1) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));

    /* (C5) shape(result) = slice_sizes */
    const thlo_term slice_sizes = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, slice_sizes);
}

const void *thlo_decode_dynamic_slice(thlo_rules *r)
{
    thlo_dynamic_slice_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term slice_sizes = thlo_attribute(r, 0);
        attrs->slice_sizes = thlo_as_dims(r, slice_sizes);
    }
    return attrs;
}

/* spec/ops/slicing.yaml, row `dynamic_update_slice` */
void thlo_verify_dynamic_update_slice(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I1, "operand",
        "a tensor, not quantized per axis", operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) update */
    const thlo_term update = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I2, "update",
        "a tensor, not quantized per axis", update, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I3) start_indices */
    const thlo_term start_indices = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I3, "start_indices",
        "any number, each a tensor of integer", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_I3, "rank(start_indices) == 0",
        thlo_f_equal(r, thlo_map1(r, thlo_f_rank, start_indices), thlo_int(r, 0)))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_map1(r, thlo_f_rank, start_indices));
    }

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (C2) */
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C2,
            "element_type(update) == element_type(operand)",
            thlo_f_equal(r, thlo_f_element_type(r, update), thlo_f_element_type(r, operand)))) {
            thlo_show(r, "update", update);
            thlo_show(r, "element_type(update)", thlo_f_element_type(r, update));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C2, "is_uniform(update, operand)",
            thlo_f_is_uniform(r, update, operand))) {
            thlo_show(r, "update", update);
            thlo_show(r, "operand", operand);
        }
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C3, "rank(update) == rank(operand)",
        thlo_f_equal(r, thlo_f_rank(r, update), thlo_f_rank(r, operand)))) {
        thlo_show(r, "update", update);
        thlo_show(r, "rank(update)", thlo_f_rank(r, update));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C4, "len(start_indices) == rank(operand)",
        thlo_f_equal(r, thlo_f_len(r, start_indices), thlo_f_rank(r, operand)))) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", thlo_f_len(r, start_indices));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C5, "same(type(start_indices))",
        thlo_f_same(r, thlo_map1(r, thlo_f_type, start_indices)))) {
        thlo_show(r, "start_indices", start_indices);
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C6, "shape(update) <= shape(operand)",
        thlo_f_at_most(r, thlo_f_shape(r, update), thlo_f_shape(r, operand)))) {
        thlo_show(r, "update", update);
        thlo_show(r, "shape(update)", thlo_f_shape(r, update));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_O1, "result",
        "a tensor, not quantized per axis", result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_update_slice(thlo_rules *r)
{
    /* (C1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

/* spec/ops/slicing.yaml, row `pad` */
void thlo_verify_pad(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_PAD_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) padding_value */
    const thlo_term padding_value = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_PAD_I2, "padding_value", "a tensor, not quantized per axis",
        padding_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    if (thlo_breaks(r, THLO_PAD_I2, "rank(padding_value) == 0",
        thlo_f_equal(r, thlo_f_rank(r, padding_value), thlo_int(r, 0)))) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "rank(padding_value)", thlo_f_rank(r, padding_value));
    }

    /* (I3) edge_padding_low */
    thlo_expect_attribute(r, THLO_PAD_I3, "edge_padding_low", "an array<i64>", 0, true);

    /* (I4) edge_padding_high */
    thlo_expect_attribute(r, THLO_PAD_I4, "edge_padding_high", "an array<i64>", 1, true);

    /* (I5) interior_padding */
    thlo_expect_attribute(r, THLO_PAD_I5, "interior_padding", "an array<i64>", 2, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_PAD_C1,
            "element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_element_type(r, padding_value),
                    thlo_f_element_type(r, operand)),
                thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand))))) {
            thlo_show(r, "padding_value", padding_value);
            thlo_show(r, "element_type(padding_value)", thlo_f_element_type(r, padding_value));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_PAD_C1,
            "is_uniform(padding_value, operand) and element_type(result) = widest(element_type([operand, padding_value]))",
            thlo_f_and(r, thlo_f_is_uniform(r, padding_value, operand),
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_element_type,
                            THLO_LIST(r, operand, padding_value))))))) {
            thlo_show(r, "padding_value", padding_value);
            thlo_show(r, "operand", operand);
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "element_type([operand, padding_value])",
                thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value)));
            thlo_show(r, "widest(element_type([operand, padding_value]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value))));
        }
    }

    /* (C2) */
    const thlo_term edge_padding_low = thlo_attribute(r, 0);
    const thlo_term edge_padding_high = thlo_attribute(r, 1);
    const thlo_term interior_padding = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_PAD_C2,
        "len(edge_padding_low) == len(edge_padding_high) == len(interior_padding) == rank(operand)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_len(r, edge_padding_low), thlo_f_len(r, edge_padding_high),
                thlo_f_len(r, interior_padding), thlo_f_rank(r, operand))))) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "len(edge_padding_low)", thlo_f_len(r, edge_padding_low));
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "len(edge_padding_high)", thlo_f_len(r, edge_padding_high));
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "len(interior_padding)", thlo_f_len(r, interior_padding));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_PAD_C3, "0 <= interior_padding",
        thlo_f_at_most(r, thlo_int(r, 0), interior_padding))) {
        thlo_show(r, "interior_padding", interior_padding);
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_PAD_C4,
        "shape(result) = pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding)",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_plus, edge_padding_low, edge_padding_high),
                interior_padding)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r,
            "pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding)",
            thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_plus, edge_padding_low, edge_padding_high), interior_padding));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_PAD_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_pad(thlo_rules *r)
{
    /* (C1) element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
    }

    /* (C1) is_uniform(padding_value, operand) and element_type(result) = widest(element_type([operand, padding_value])) */
    const thlo_term padding_value = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_widest(r,
                thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value))));
    }

    /* (C4) shape(result) = pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding) */
    const thlo_term edge_padding_low = thlo_attribute(r, 0);
    const thlo_term edge_padding_high = thlo_attribute(r, 1);
    const thlo_term interior_padding = thlo_attribute(r, 2);
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
            thlo_map2(r, thlo_f_plus, edge_padding_low, edge_padding_high), interior_padding));
}

const void *thlo_decode_pad(thlo_rules *r)
{
    thlo_pad_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term edge_padding_low = thlo_attribute(r, 0);
        attrs->edge_padding_low = thlo_as_dims(r, edge_padding_low);
        const thlo_term edge_padding_high = thlo_attribute(r, 1);
        attrs->edge_padding_high = thlo_as_dims(r, edge_padding_high);
        const thlo_term interior_padding = thlo_attribute(r, 2);
        attrs->interior_padding = thlo_as_dims(r, interior_padding);
    }
    return attrs;
}

/* spec/ops/slicing.yaml, row `dynamic_pad` */
void thlo_verify_dynamic_pad(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) padding_value */
    const thlo_term padding_value = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I2, "padding_value", "a tensor, not quantized per axis",
        padding_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I2, "rank(padding_value) == 0",
        thlo_f_equal(r, thlo_f_rank(r, padding_value), thlo_int(r, 0)))) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "rank(padding_value)", thlo_f_rank(r, padding_value));
    }

    /* (I3) edge_padding_low */
    const thlo_term edge_padding_low = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I3, "edge_padding_low",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        edge_padding_low, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I3, "rank(edge_padding_low) == 1",
        thlo_f_equal(r, thlo_f_rank(r, edge_padding_low), thlo_int(r, 1)))) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "rank(edge_padding_low)", thlo_f_rank(r, edge_padding_low));
    }

    /* (I4) edge_padding_high */
    const thlo_term edge_padding_high = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I4, "edge_padding_high",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        edge_padding_high, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I4, "rank(edge_padding_high) == 1",
        thlo_f_equal(r, thlo_f_rank(r, edge_padding_high), thlo_int(r, 1)))) {
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "rank(edge_padding_high)", thlo_f_rank(r, edge_padding_high));
    }

    /* (I5) interior_padding */
    const thlo_term interior_padding = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I5, "interior_padding",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        interior_padding, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I5, "rank(interior_padding) == 1",
        thlo_f_equal(r, thlo_f_rank(r, interior_padding), thlo_int(r, 1)))) {
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "rank(interior_padding)", thlo_f_rank(r, interior_padding));
    }

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_DYNAMIC_PAD_C1,
            "element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_element_type(r, padding_value),
                    thlo_f_element_type(r, operand)),
                thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand))))) {
            thlo_show(r, "padding_value", padding_value);
            thlo_show(r, "element_type(padding_value)", thlo_f_element_type(r, padding_value));
            thlo_show(r, "operand", operand);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_DYNAMIC_PAD_C1,
            "is_uniform(padding_value, operand) and element_type(result) = widest(element_type([operand, padding_value]))",
            thlo_f_and(r, thlo_f_is_uniform(r, padding_value, operand),
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_widest(r,
                        thlo_map1(r, thlo_f_element_type,
                            THLO_LIST(r, operand, padding_value))))))) {
            thlo_show(r, "padding_value", padding_value);
            thlo_show(r, "operand", operand);
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "element_type([operand, padding_value])",
                thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value)));
            thlo_show(r, "widest(element_type([operand, padding_value]))",
                thlo_f_widest(r,
                    thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value))));
        }
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C2,
        "size(edge_padding_low) == size(edge_padding_high) == size(interior_padding) == rank(operand)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_size(r, edge_padding_low), thlo_f_size(r, edge_padding_high),
                thlo_f_size(r, interior_padding), thlo_f_rank(r, operand))))) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "size(edge_padding_low)", thlo_f_size(r, edge_padding_low));
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "size(edge_padding_high)", thlo_f_size(r, edge_padding_high));
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "size(interior_padding)", thlo_f_size(r, interior_padding));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C3, "0 <= value(interior_padding)",
        thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, interior_padding)))) {
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "value(interior_padding)", thlo_f_value(r, interior_padding));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C4,
        "shape(result) = pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding))",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_plus, thlo_f_value(r, edge_padding_low),
                    thlo_f_value(r, edge_padding_high)),
                thlo_f_value(r, interior_padding))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "value(edge_padding_low)", thlo_f_value(r, edge_padding_low));
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "value(edge_padding_high)", thlo_f_value(r, edge_padding_high));
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "value(interior_padding)", thlo_f_value(r, interior_padding));
        thlo_show(r,
            "pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding))",
            thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_plus, thlo_f_value(r, edge_padding_low),
                    thlo_f_value(r, edge_padding_high)),
                thlo_f_value(r, interior_padding)));
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_PAD_U1,
            "is_static(edge_padding_low) and is_identical(edge_padding_low, edge_padding_high) and is_identical(edge_padding_low, interior_padding)",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_static(r, edge_padding_low),
                    thlo_f_is_identical(r, edge_padding_low, edge_padding_high)),
                thlo_f_is_identical(r, edge_padding_low, interior_padding)))) {
            thlo_show(r, "edge_padding_low", edge_padding_low);
            thlo_show(r, "edge_padding_high", edge_padding_high);
            thlo_show(r, "interior_padding", interior_padding);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_PAD_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_pad(thlo_rules *r)
{
    /* (C1) element_type(padding_value) == element_type(operand) and element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
    }

    /* (C1) is_uniform(padding_value, operand) and element_type(result) = widest(element_type([operand, padding_value])) */
    const thlo_term padding_value = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_widest(r,
                thlo_map1(r, thlo_f_element_type, THLO_LIST(r, operand, padding_value))));
    }

    /* (C4) shape(result) = pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding)) */
    const thlo_term edge_padding_low = thlo_operand(r, 2);
    const thlo_term edge_padding_high = thlo_operand(r, 3);
    const thlo_term interior_padding = thlo_operand(r, 4);
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
            thlo_map2(r, thlo_f_plus, thlo_f_value(r, edge_padding_low),
                thlo_f_value(r, edge_padding_high)),
            thlo_f_value(r, interior_padding)));
}
