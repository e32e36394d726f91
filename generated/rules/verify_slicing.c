/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/slicing.yaml, row `slice` ==== */

static void slice_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_SLICE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void slice_check_c2(thlo_rules *r, thlo_term start_indices, thlo_term limit_indices,
    thlo_term strides, thlo_term operand)
{
    const char *rule = "len(start_indices) == len(limit_indices) == len(strides) == rank(operand)";
    const thlo_term start_indices_count = thlo_f_len(r, start_indices);
    const thlo_term limit_indices_count = thlo_f_len(r, limit_indices);
    const thlo_term strides_count = thlo_f_len(r, strides);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term items = THLO_LIST(r, start_indices_count, limit_indices_count, strides_count,
        operand_rank);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_SLICE_C2, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", start_indices_count);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "len(limit_indices)", limit_indices_count);
        thlo_show(r, "strides", strides);
        thlo_show(r, "len(strides)", strides_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void slice_check_c3(thlo_rules *r, thlo_term start_indices, thlo_term limit_indices,
    thlo_term operand)
{
    const char *rule = "0 <= start_indices <= limit_indices <= shape(operand)";
    r->bounds = THLO_BOUNDS_ENFORCED;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term is_at_most = thlo_f_at_most(r, limit_indices, operand_shape);
    const thlo_term holds = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, 0), start_indices),
        thlo_f_at_most(r, start_indices, limit_indices), is_at_most);
    if (thlo_breaks(r, THLO_SLICE_C3, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void slice_check_c4(thlo_rules *r, thlo_term strides)
{
    const char *rule = "0 < strides";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), strides);
    if (thlo_breaks(r, THLO_SLICE_C4, rule, holds)) {
        thlo_show(r, "strides", strides);
    }
}

static void slice_check_c5(thlo_rules *r, thlo_term result, thlo_term limit_indices,
    thlo_term start_indices, thlo_term strides)
{
    const char *rule = "shape(result) = ceil_div(limit_indices - start_indices, strides)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div,
        thlo_map2(r, thlo_f_minus, limit_indices, start_indices), strides);
    const thlo_term holds = thlo_fits(r, result_shape, difference_ceil_div);
    if (thlo_breaks(r, THLO_SLICE_C5, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "strides", strides);
        thlo_show(r, "ceil_div(limit_indices - start_indices, strides)", difference_ceil_div);
    }
}

static void slice_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void slice_define_c5(thlo_rules *r, thlo_term limit_indices, thlo_term start_indices,
    thlo_term strides)
{
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div,
        thlo_map2(r, thlo_f_minus, limit_indices, start_indices), strides);
    thlo_define(r, 0, THLO_PART_SHAPE, difference_ceil_div);
}

void thlo_verify_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SLICE_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_SLICE_I2, "start_indices", "an array<i64>",
        THLO_SLICE_ATTR_START_INDICES, true);
    thlo_expect_attribute(r, THLO_SLICE_I3, "limit_indices", "an array<i64>",
        THLO_SLICE_ATTR_LIMIT_INDICES, true);
    thlo_expect_attribute(r, THLO_SLICE_I4, "strides", "an array<i64>", THLO_SLICE_ATTR_STRIDES,
        true);
    const thlo_term result = thlo_result(r, 0);
    slice_check_c1(r, result, operand);
    const thlo_term start_indices = thlo_attribute(r, THLO_SLICE_ATTR_START_INDICES);
    const thlo_term limit_indices = thlo_attribute(r, THLO_SLICE_ATTR_LIMIT_INDICES);
    const thlo_term strides = thlo_attribute(r, THLO_SLICE_ATTR_STRIDES);
    slice_check_c2(r, start_indices, limit_indices, strides, operand);
    slice_check_c3(r, start_indices, limit_indices, operand);
    slice_check_c4(r, strides);
    slice_check_c5(r, result, limit_indices, start_indices, strides);
    thlo_expect_values(r, THLO_SLICE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    slice_define_c1(r, operand);
    const thlo_term limit_indices = thlo_attribute(r, THLO_SLICE_ATTR_LIMIT_INDICES);
    const thlo_term start_indices = thlo_attribute(r, THLO_SLICE_ATTR_START_INDICES);
    const thlo_term strides = thlo_attribute(r, THLO_SLICE_ATTR_STRIDES);
    slice_define_c5(r, limit_indices, start_indices, strides);
}

const void *thlo_decode_slice(thlo_rules *r)
{
    thlo_slice_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term start_indices = thlo_attribute(r, THLO_SLICE_ATTR_START_INDICES);
    attrs->start_indices = thlo_as_dims(r, start_indices);
    const thlo_term limit_indices = thlo_attribute(r, THLO_SLICE_ATTR_LIMIT_INDICES);
    attrs->limit_indices = thlo_as_dims(r, limit_indices);
    const thlo_term strides = thlo_attribute(r, THLO_SLICE_ATTR_STRIDES);
    attrs->strides = thlo_as_dims(r, strides);
    return attrs;
}

/* ==== spec/ops/slicing.yaml, row `real_dynamic_slice` ==== */

static void real_dynamic_slice_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void real_dynamic_slice_check_s2(thlo_rules *r, thlo_term start_indices,
    thlo_term limit_indices, thlo_term strides)
{
    const char *rule = "is_identical(start_indices, limit_indices) and "
                       "is_identical(start_indices, strides)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_identical(r, start_indices, limit_indices),
        thlo_f_is_identical(r, start_indices, strides));
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S2, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "strides", strides);
    }
}

static void real_dynamic_slice_check_s3(thlo_rules *r, thlo_term start_indices, thlo_term operand)
{
    const char *rule = "shape(start_indices) == [rank(operand)] and is_static(start_indices)";
    const thlo_term start_indices_shape = thlo_f_shape(r, start_indices);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term just_operand_rank = THLO_LIST(r, operand_rank);
    const thlo_term are_equal = thlo_f_equal(r, start_indices_shape, just_operand_rank);
    const thlo_term holds = thlo_f_and(r, are_equal, thlo_f_is_static(r, start_indices));
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S3, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "shape(start_indices)", start_indices_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void real_dynamic_slice_check_s4_spec(thlo_rules *r, thlo_term start_indices,
    thlo_term limit_indices, thlo_term operand)
{
    const char *rule = "0 <= value(start_indices) <= value(limit_indices) <= shape(operand)";
    const thlo_term start_indices_value = thlo_f_value(r, start_indices);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), start_indices_value);
    const thlo_term limit_indices_value = thlo_f_value(r, limit_indices);
    const thlo_term is_at_most_2 = thlo_f_at_most(r, start_indices_value, limit_indices_value);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term is_at_most_3 = thlo_f_at_most(r, limit_indices_value, operand_shape);
    const thlo_term holds = THLO_AND(r, is_at_most, is_at_most_2, is_at_most_3);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S4, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "value(start_indices)", start_indices_value);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "value(limit_indices)", limit_indices_value);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void real_dynamic_slice_check_s4_upstream(thlo_rules *r, thlo_term start_indices,
    thlo_term limit_indices, thlo_term operand)
{
    const char *rule = "0 <= value(start_indices) <= value(limit_indices) <= shape(operand) when "
                       "is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term start_indices_value = thlo_f_value(r, start_indices);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), start_indices_value);
    const thlo_term limit_indices_value = thlo_f_value(r, limit_indices);
    const thlo_term is_at_most_2 = thlo_f_at_most(r, start_indices_value, limit_indices_value);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term is_at_most_3 = thlo_f_at_most(r, limit_indices_value, operand_shape);
    const thlo_term holds = THLO_AND(r, is_at_most, is_at_most_2, is_at_most_3);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S4, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "value(start_indices)", start_indices_value);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "value(limit_indices)", limit_indices_value);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void real_dynamic_slice_check_s5_spec(thlo_rules *r, thlo_term strides)
{
    const char *rule = "0 < value(strides)";
    const thlo_term strides_value = thlo_f_value(r, strides);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), strides_value);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S5, rule, holds)) {
        thlo_show(r, "strides", strides);
        thlo_show(r, "value(strides)", strides_value);
    }
}

static void real_dynamic_slice_check_s5_upstream(thlo_rules *r, thlo_term strides)
{
    const char *rule = "0 < value(strides) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term strides_value = thlo_f_value(r, strides);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), strides_value);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S5, rule, holds)) {
        thlo_show(r, "strides", strides);
        thlo_show(r, "value(strides)", strides_value);
    }
}

static void real_dynamic_slice_check_s6_spec(thlo_rules *r, thlo_term result,
    thlo_term limit_indices, thlo_term start_indices, thlo_term strides)
{
    const char *rule = "shape(result) = ceil_div(value(limit_indices) - value(start_indices), "
                       "value(strides))";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term limit_indices_value = thlo_f_value(r, limit_indices);
    const thlo_term start_indices_value = thlo_f_value(r, start_indices);
    const thlo_term difference = thlo_map2(r, thlo_f_minus, limit_indices_value,
        start_indices_value);
    const thlo_term strides_value = thlo_f_value(r, strides);
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div, difference, strides_value);
    const thlo_term holds = thlo_fits(r, result_shape, difference_ceil_div);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S6, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "value(limit_indices)", limit_indices_value);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "value(start_indices)", start_indices_value);
        thlo_show(r, "strides", strides);
        thlo_show(r, "value(strides)", strides_value);
        thlo_show(r, "ceil_div(value(limit_indices) - value(start_indices), value(strides))",
            difference_ceil_div);
    }
}

static void real_dynamic_slice_check_s6_upstream(thlo_rules *r, thlo_term result,
    thlo_term limit_indices, thlo_term start_indices, thlo_term strides)
{
    const char *rule = "shape(result) = ceil_div(value(limit_indices) - value(start_indices), "
                       "value(strides)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term limit_indices_value = thlo_f_value(r, limit_indices);
    const thlo_term start_indices_value = thlo_f_value(r, start_indices);
    const thlo_term difference = thlo_map2(r, thlo_f_minus, limit_indices_value,
        start_indices_value);
    const thlo_term strides_value = thlo_f_value(r, strides);
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div, difference, strides_value);
    const thlo_term holds = thlo_fits(r, result_shape, difference_ceil_div);
    if (thlo_breaks(r, THLO_REAL_DYNAMIC_SLICE_S6, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "limit_indices", limit_indices);
        thlo_show(r, "value(limit_indices)", limit_indices_value);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "value(start_indices)", start_indices_value);
        thlo_show(r, "strides", strides);
        thlo_show(r, "value(strides)", strides_value);
        thlo_show(r, "ceil_div(value(limit_indices) - value(start_indices), value(strides))",
            difference_ceil_div);
    }
}

static void real_dynamic_slice_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void real_dynamic_slice_define_s6_spec(thlo_rules *r, thlo_term limit_indices,
    thlo_term start_indices, thlo_term strides)
{
    const thlo_term difference = thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
        thlo_f_value(r, start_indices));
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div, difference,
        thlo_f_value(r, strides));
    thlo_define(r, 0, THLO_PART_SHAPE, difference_ceil_div);
}

static void real_dynamic_slice_define_s6_upstream(thlo_rules *r, thlo_term limit_indices,
    thlo_term start_indices, thlo_term strides)
{
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term difference = thlo_map2(r, thlo_f_minus, thlo_f_value(r, limit_indices),
        thlo_f_value(r, start_indices));
    const thlo_term difference_ceil_div = thlo_map2(r, thlo_f_ceil_div, difference,
        thlo_f_value(r, strides));
    thlo_define(r, 0, THLO_PART_SHAPE, difference_ceil_div);
}

void thlo_verify_real_dynamic_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X2, "start_indices",
        "a tensor of integer or index", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));
    const thlo_term limit_indices = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X3, "limit_indices",
        "a tensor of integer or index", limit_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));
    const thlo_term strides = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_X4, "strides", "a tensor of integer or index",
        strides, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    real_dynamic_slice_check_s1(r, result, operand);
    real_dynamic_slice_check_s2(r, start_indices, limit_indices, strides);
    real_dynamic_slice_check_s3(r, start_indices, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s4_spec(r, start_indices, limit_indices, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s4_upstream(r, start_indices, limit_indices, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s5_spec(r, strides);
    if (r->profile != THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s5_upstream(r, strides);
    if (r->profile == THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s6_spec(r, result, limit_indices, start_indices, strides);
    if (r->profile != THLO_PROFILE_SPEC)
        real_dynamic_slice_check_s6_upstream(r, result, limit_indices, start_indices, strides);
    thlo_expect_values(r, THLO_REAL_DYNAMIC_SLICE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_real_dynamic_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    real_dynamic_slice_define_s1(r, operand);
    const thlo_term limit_indices = thlo_operand(r, 2);
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term strides = thlo_operand(r, 3);
    if (r->profile == THLO_PROFILE_SPEC)
        real_dynamic_slice_define_s6_spec(r, limit_indices, start_indices, strides);
    if (r->profile != THLO_PROFILE_SPEC)
        real_dynamic_slice_define_s6_upstream(r, limit_indices, start_indices, strides);
}

/* ==== spec/ops/slicing.yaml, row `dynamic_slice` ==== */

static void dynamic_slice_check_i2(thlo_rules *r, thlo_term start_indices)
{
    const char *rule = "rank(start_indices) == 0";
    const thlo_term start_indices_rank = thlo_map1(r, thlo_f_rank, start_indices);
    const thlo_term holds = thlo_f_equal(r, start_indices_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_I2, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void dynamic_slice_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void dynamic_slice_check_c2(thlo_rules *r, thlo_term start_indices, thlo_term slice_sizes,
    thlo_term operand)
{
    const char *rule = "len(start_indices) == len(slice_sizes) == rank(operand)";
    const thlo_term start_indices_count = thlo_f_len(r, start_indices);
    const thlo_term slice_sizes_count = thlo_f_len(r, slice_sizes);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term items = THLO_LIST(r, start_indices_count, slice_sizes_count, operand_rank);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C2, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", start_indices_count);
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "len(slice_sizes)", slice_sizes_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_slice_check_c3(thlo_rules *r, thlo_term start_indices)
{
    const char *rule = "same(type(start_indices))";
    const thlo_term holds = thlo_f_same(r, thlo_map1(r, thlo_f_type, start_indices));
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C3, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
    }
}

static void dynamic_slice_check_c4(thlo_rules *r, thlo_term slice_sizes, thlo_term operand)
{
    const char *rule = "0 <= slice_sizes <= shape(operand)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term is_at_most = thlo_f_at_most(r, slice_sizes, operand_shape);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), slice_sizes),
        is_at_most);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C4, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void dynamic_slice_check_c5(thlo_rules *r, thlo_term result, thlo_term slice_sizes)
{
    const char *rule = "shape(result) = slice_sizes";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, slice_sizes);
    if (thlo_breaks(r, THLO_DYNAMIC_SLICE_C5, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "slice_sizes", slice_sizes);
    }
}

static void dynamic_slice_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void dynamic_slice_define_c5(thlo_rules *r, thlo_term slice_sizes)
{
    thlo_define(r, 0, THLO_PART_SHAPE, slice_sizes);
}

void thlo_verify_dynamic_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_I2, "start_indices",
        "any number, each a tensor of integer", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    dynamic_slice_check_i2(r, start_indices);
    thlo_expect_attribute(r, THLO_DYNAMIC_SLICE_I3, "slice_sizes", "an array<i64>",
        THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES, true);
    const thlo_term result = thlo_result(r, 0);
    dynamic_slice_check_c1(r, result, operand);
    const thlo_term slice_sizes = thlo_attribute(r, THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES);
    dynamic_slice_check_c2(r, start_indices, slice_sizes, operand);
    dynamic_slice_check_c3(r, start_indices);
    dynamic_slice_check_c4(r, slice_sizes, operand);
    dynamic_slice_check_c5(r, result, slice_sizes);
    thlo_expect_values(r, THLO_DYNAMIC_SLICE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    dynamic_slice_define_c1(r, operand);
    const thlo_term slice_sizes = thlo_attribute(r, THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES);
    dynamic_slice_define_c5(r, slice_sizes);
}

const void *thlo_decode_dynamic_slice(thlo_rules *r)
{
    thlo_dynamic_slice_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term slice_sizes = thlo_attribute(r, THLO_DYNAMIC_SLICE_ATTR_SLICE_SIZES);
    attrs->slice_sizes = thlo_as_dims(r, slice_sizes);
    return attrs;
}

/* ==== spec/ops/slicing.yaml, row `dynamic_update_slice` ==== */

static void dynamic_update_slice_check_i3(thlo_rules *r, thlo_term start_indices)
{
    const char *rule = "rank(start_indices) == 0";
    const thlo_term start_indices_rank = thlo_map1(r, thlo_f_rank, start_indices);
    const thlo_term holds = thlo_f_equal(r, start_indices_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_I3, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void dynamic_update_slice_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void dynamic_update_slice_check_c2_spec(thlo_rules *r, thlo_term update, thlo_term operand)
{
    const char *rule = "element_type(update) == element_type(operand)";
    const thlo_term update_element_type = thlo_f_element_type(r, update);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_f_equal(r, update_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C2, rule, holds)) {
        thlo_show(r, "update", update);
        thlo_show(r, "element_type(update)", update_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void dynamic_update_slice_check_c2_hlo(thlo_rules *r, thlo_term update, thlo_term operand)
{
    const char *rule = "is_uniform(update, operand)";
    const thlo_term holds = thlo_f_is_uniform(r, update, operand);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C2, rule, holds)) {
        thlo_show(r, "update", update);
        thlo_show(r, "operand", operand);
    }
}

static void dynamic_update_slice_check_c3(thlo_rules *r, thlo_term update, thlo_term operand)
{
    const char *rule = "rank(update) == rank(operand)";
    const thlo_term update_rank = thlo_f_rank(r, update);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, update_rank, operand_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C3, rule, holds)) {
        thlo_show(r, "update", update);
        thlo_show(r, "rank(update)", update_rank);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_update_slice_check_c4(thlo_rules *r, thlo_term start_indices, thlo_term operand)
{
    const char *rule = "len(start_indices) == rank(operand)";
    const thlo_term start_indices_count = thlo_f_len(r, start_indices);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, start_indices_count, operand_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C4, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "len(start_indices)", start_indices_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_update_slice_check_c5(thlo_rules *r, thlo_term start_indices)
{
    const char *rule = "same(type(start_indices))";
    const thlo_term holds = thlo_f_same(r, thlo_map1(r, thlo_f_type, start_indices));
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C5, rule, holds)) {
        thlo_show(r, "start_indices", start_indices);
    }
}

static void dynamic_update_slice_check_c6(thlo_rules *r, thlo_term update, thlo_term operand)
{
    const char *rule = "shape(update) <= shape(operand)";
    const thlo_term update_shape = thlo_f_shape(r, update);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term holds = thlo_f_at_most(r, update_shape, operand_shape);
    if (thlo_breaks(r, THLO_DYNAMIC_UPDATE_SLICE_C6, rule, holds)) {
        thlo_show(r, "update", update);
        thlo_show(r, "shape(update)", update_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void dynamic_update_slice_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_dynamic_update_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I1, "operand",
        "a tensor, not quantized per axis", operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term update = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I2, "update",
        "a tensor, not quantized per axis", update, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term start_indices = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_I3, "start_indices",
        "any number, each a tensor of integer", start_indices, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER);
    dynamic_update_slice_check_i3(r, start_indices);
    const thlo_term result = thlo_result(r, 0);
    dynamic_update_slice_check_c1(r, result, operand);
    if (r->profile != THLO_PROFILE_HLO)
        dynamic_update_slice_check_c2_spec(r, update, operand);
    if (r->profile == THLO_PROFILE_HLO)
        dynamic_update_slice_check_c2_hlo(r, update, operand);
    dynamic_update_slice_check_c3(r, update, operand);
    dynamic_update_slice_check_c4(r, start_indices, operand);
    dynamic_update_slice_check_c5(r, start_indices);
    dynamic_update_slice_check_c6(r, update, operand);
    thlo_expect_values(r, THLO_DYNAMIC_UPDATE_SLICE_O1, "result",
        "a tensor, not quantized per axis", result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_update_slice(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    dynamic_update_slice_define_c1(r, operand);
}

/* ==== spec/ops/slicing.yaml, row `pad` ==== */

static void pad_check_i2(thlo_rules *r, thlo_term padding_value)
{
    const char *rule = "rank(padding_value) == 0";
    const thlo_term padding_value_rank = thlo_f_rank(r, padding_value);
    const thlo_term holds = thlo_f_equal(r, padding_value_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_PAD_I2, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "rank(padding_value)", padding_value_rank);
    }
}

static void pad_check_c1_spec(thlo_rules *r, thlo_term padding_value, thlo_term operand,
    thlo_term result)
{
    const char *rule = "element_type(padding_value) == element_type(operand) and "
                       "element_type(result) = element_type(operand)";
    const thlo_term padding_value_element_type = thlo_f_element_type(r, padding_value);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, padding_value_element_type, operand_element_type);
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type,
        operand_element_type);
    const thlo_term holds = thlo_f_and(r, are_equal, result_element_type_fits);
    if (thlo_breaks(r, THLO_PAD_C1, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "element_type(padding_value)", padding_value_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void pad_check_c1_hlo(thlo_rules *r, thlo_term padding_value, thlo_term operand,
    thlo_term result)
{
    const char *rule = "is_uniform(padding_value, operand) and element_type(result) = "
                       "widest(element_type([operand, padding_value]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, operand, padding_value));
    const thlo_term element_type_widest = thlo_f_widest(r, element_type);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type,
        element_type_widest);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_uniform(r, padding_value, operand),
        result_element_type_fits);
    if (thlo_breaks(r, THLO_PAD_C1, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "operand", operand);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "element_type([operand, padding_value])", element_type);
        thlo_show(r, "widest(element_type([operand, padding_value]))", element_type_widest);
    }
}

static void pad_check_c2(thlo_rules *r, thlo_term edge_padding_low, thlo_term edge_padding_high,
    thlo_term interior_padding, thlo_term operand)
{
    const char *rule = "len(edge_padding_low) == len(edge_padding_high) == len(interior_padding) "
                       "== rank(operand)";
    const thlo_term edge_padding_low_count = thlo_f_len(r, edge_padding_low);
    const thlo_term edge_padding_high_count = thlo_f_len(r, edge_padding_high);
    const thlo_term interior_padding_count = thlo_f_len(r, interior_padding);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term items = THLO_LIST(r, edge_padding_low_count, edge_padding_high_count,
        interior_padding_count, operand_rank);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_PAD_C2, rule, holds)) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "len(edge_padding_low)", edge_padding_low_count);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "len(edge_padding_high)", edge_padding_high_count);
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "len(interior_padding)", interior_padding_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void pad_check_c3(thlo_rules *r, thlo_term interior_padding)
{
    const char *rule = "0 <= interior_padding";
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), interior_padding);
    if (thlo_breaks(r, THLO_PAD_C3, rule, holds)) {
        thlo_show(r, "interior_padding", interior_padding);
    }
}

static void pad_check_c4(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term edge_padding_low, thlo_term edge_padding_high, thlo_term interior_padding)
{
    const char *rule = "shape(result) = pad_size(shape(operand), edge_padding_low + "
                       "edge_padding_high, interior_padding)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_pad_size = thlo_map3(r, thlo_f_pad_size, operand_shape,
        thlo_map2(r, thlo_f_plus, edge_padding_low, edge_padding_high), interior_padding);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape_pad_size);
    if (thlo_breaks(r, THLO_PAD_C4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r,
            "pad_size(shape(operand), edge_padding_low + edge_padding_high, interior_padding)",
            operand_shape_pad_size);
    }
}

static void pad_define_c1_spec(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void pad_define_c1_hlo(thlo_rules *r, thlo_term operand, thlo_term padding_value)
{
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, operand, padding_value));
    const thlo_term element_type_widest = thlo_f_widest(r, element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, element_type_widest);
}

static void pad_define_c4(thlo_rules *r, thlo_term operand, thlo_term edge_padding_low,
    thlo_term edge_padding_high, thlo_term interior_padding)
{
    const thlo_term operand_shape_pad_size = thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
        thlo_map2(r, thlo_f_plus, edge_padding_low, edge_padding_high), interior_padding);
    thlo_define(r, 0, THLO_PART_SHAPE, operand_shape_pad_size);
}

void thlo_verify_pad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_PAD_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term padding_value = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_PAD_I2, "padding_value", "a tensor, not quantized per axis",
        padding_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    pad_check_i2(r, padding_value);
    thlo_expect_attribute(r, THLO_PAD_I3, "edge_padding_low", "an array<i64>",
        THLO_PAD_ATTR_EDGE_PADDING_LOW, true);
    thlo_expect_attribute(r, THLO_PAD_I4, "edge_padding_high", "an array<i64>",
        THLO_PAD_ATTR_EDGE_PADDING_HIGH, true);
    thlo_expect_attribute(r, THLO_PAD_I5, "interior_padding", "an array<i64>",
        THLO_PAD_ATTR_INTERIOR_PADDING, true);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        pad_check_c1_spec(r, padding_value, operand, result);
    if (r->profile == THLO_PROFILE_HLO)
        pad_check_c1_hlo(r, padding_value, operand, result);
    const thlo_term edge_padding_low = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_LOW);
    const thlo_term edge_padding_high = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_HIGH);
    const thlo_term interior_padding = thlo_attribute(r, THLO_PAD_ATTR_INTERIOR_PADDING);
    pad_check_c2(r, edge_padding_low, edge_padding_high, interior_padding, operand);
    pad_check_c3(r, interior_padding);
    pad_check_c4(r, result, operand, edge_padding_low, edge_padding_high, interior_padding);
    thlo_expect_values(r, THLO_PAD_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_pad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        pad_define_c1_spec(r, operand);
    const thlo_term padding_value = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO)
        pad_define_c1_hlo(r, operand, padding_value);
    const thlo_term edge_padding_low = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_LOW);
    const thlo_term edge_padding_high = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_HIGH);
    const thlo_term interior_padding = thlo_attribute(r, THLO_PAD_ATTR_INTERIOR_PADDING);
    pad_define_c4(r, operand, edge_padding_low, edge_padding_high, interior_padding);
}

const void *thlo_decode_pad(thlo_rules *r)
{
    thlo_pad_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term edge_padding_low = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_LOW);
    attrs->edge_padding_low = thlo_as_dims(r, edge_padding_low);
    const thlo_term edge_padding_high = thlo_attribute(r, THLO_PAD_ATTR_EDGE_PADDING_HIGH);
    attrs->edge_padding_high = thlo_as_dims(r, edge_padding_high);
    const thlo_term interior_padding = thlo_attribute(r, THLO_PAD_ATTR_INTERIOR_PADDING);
    attrs->interior_padding = thlo_as_dims(r, interior_padding);
    return attrs;
}

/* ==== spec/ops/slicing.yaml, row `dynamic_pad` ==== */

static void dynamic_pad_check_i2(thlo_rules *r, thlo_term padding_value)
{
    const char *rule = "rank(padding_value) == 0";
    const thlo_term padding_value_rank = thlo_f_rank(r, padding_value);
    const thlo_term holds = thlo_f_equal(r, padding_value_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I2, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "rank(padding_value)", padding_value_rank);
    }
}

static void dynamic_pad_check_i3(thlo_rules *r, thlo_term edge_padding_low)
{
    const char *rule = "rank(edge_padding_low) == 1";
    const thlo_term edge_padding_low_rank = thlo_f_rank(r, edge_padding_low);
    const thlo_term holds = thlo_f_equal(r, edge_padding_low_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I3, rule, holds)) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "rank(edge_padding_low)", edge_padding_low_rank);
    }
}

static void dynamic_pad_check_i4(thlo_rules *r, thlo_term edge_padding_high)
{
    const char *rule = "rank(edge_padding_high) == 1";
    const thlo_term edge_padding_high_rank = thlo_f_rank(r, edge_padding_high);
    const thlo_term holds = thlo_f_equal(r, edge_padding_high_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I4, rule, holds)) {
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "rank(edge_padding_high)", edge_padding_high_rank);
    }
}

static void dynamic_pad_check_i5(thlo_rules *r, thlo_term interior_padding)
{
    const char *rule = "rank(interior_padding) == 1";
    const thlo_term interior_padding_rank = thlo_f_rank(r, interior_padding);
    const thlo_term holds = thlo_f_equal(r, interior_padding_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_I5, rule, holds)) {
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "rank(interior_padding)", interior_padding_rank);
    }
}

static void dynamic_pad_check_c1_spec(thlo_rules *r, thlo_term padding_value, thlo_term operand,
    thlo_term result)
{
    const char *rule = "element_type(padding_value) == element_type(operand) and "
                       "element_type(result) = element_type(operand)";
    const thlo_term padding_value_element_type = thlo_f_element_type(r, padding_value);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, padding_value_element_type, operand_element_type);
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type,
        operand_element_type);
    const thlo_term holds = thlo_f_and(r, are_equal, result_element_type_fits);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C1, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "element_type(padding_value)", padding_value_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void dynamic_pad_check_c1_hlo(thlo_rules *r, thlo_term padding_value, thlo_term operand,
    thlo_term result)
{
    const char *rule = "is_uniform(padding_value, operand) and element_type(result) = "
                       "widest(element_type([operand, padding_value]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, operand, padding_value));
    const thlo_term element_type_widest = thlo_f_widest(r, element_type);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type,
        element_type_widest);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_uniform(r, padding_value, operand),
        result_element_type_fits);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C1, rule, holds)) {
        thlo_show(r, "padding_value", padding_value);
        thlo_show(r, "operand", operand);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "element_type([operand, padding_value])", element_type);
        thlo_show(r, "widest(element_type([operand, padding_value]))", element_type_widest);
    }
}

static void dynamic_pad_check_c2(thlo_rules *r, thlo_term edge_padding_low,
    thlo_term edge_padding_high, thlo_term interior_padding, thlo_term operand)
{
    const char *rule = "size(edge_padding_low) == size(edge_padding_high) == "
                       "size(interior_padding) == rank(operand)";
    const thlo_term edge_padding_low_size = thlo_f_size(r, edge_padding_low);
    const thlo_term edge_padding_high_size = thlo_f_size(r, edge_padding_high);
    const thlo_term interior_padding_size = thlo_f_size(r, interior_padding);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term items = THLO_LIST(r, edge_padding_low_size, edge_padding_high_size,
        interior_padding_size, operand_rank);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C2, rule, holds)) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "size(edge_padding_low)", edge_padding_low_size);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "size(edge_padding_high)", edge_padding_high_size);
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "size(interior_padding)", interior_padding_size);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_pad_check_c3(thlo_rules *r, thlo_term interior_padding)
{
    const char *rule = "0 <= value(interior_padding)";
    const thlo_term interior_padding_value = thlo_f_value(r, interior_padding);
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), interior_padding_value);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C3, rule, holds)) {
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "value(interior_padding)", interior_padding_value);
    }
}

static void dynamic_pad_check_c4(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term edge_padding_low, thlo_term edge_padding_high, thlo_term interior_padding)
{
    const char *rule = "shape(result) = pad_size(shape(operand), value(edge_padding_low) + "
                       "value(edge_padding_high), value(interior_padding))";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term edge_padding_low_value = thlo_f_value(r, edge_padding_low);
    const thlo_term edge_padding_high_value = thlo_f_value(r, edge_padding_high);
    const thlo_term total = thlo_map2(r, thlo_f_plus, edge_padding_low_value,
        edge_padding_high_value);
    const thlo_term interior_padding_value = thlo_f_value(r, interior_padding);
    const thlo_term operand_shape_pad_size = thlo_map3(r, thlo_f_pad_size, operand_shape, total,
        interior_padding_value);
    const thlo_term holds = thlo_fits(r, result_shape, operand_shape_pad_size);
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_C4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "value(edge_padding_low)", edge_padding_low_value);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "value(edge_padding_high)", edge_padding_high_value);
        thlo_show(r, "interior_padding", interior_padding);
        thlo_show(r, "value(interior_padding)", interior_padding_value);
        thlo_show(r,
            "pad_size(shape(operand), value(edge_padding_low) + value(edge_padding_high), value(interior_padding))",
            operand_shape_pad_size);
    }
}

static void dynamic_pad_check_u1(thlo_rules *r, thlo_term edge_padding_low,
    thlo_term edge_padding_high, thlo_term interior_padding)
{
    const char *rule = "is_static(edge_padding_low) and is_identical(edge_padding_low, "
                       "edge_padding_high) and is_identical(edge_padding_low, interior_padding)";
    const thlo_term holds = THLO_AND(r, thlo_f_is_static(r, edge_padding_low),
        thlo_f_is_identical(r, edge_padding_low, edge_padding_high),
        thlo_f_is_identical(r, edge_padding_low, interior_padding));
    if (thlo_breaks(r, THLO_DYNAMIC_PAD_U1, rule, holds)) {
        thlo_show(r, "edge_padding_low", edge_padding_low);
        thlo_show(r, "edge_padding_high", edge_padding_high);
        thlo_show(r, "interior_padding", interior_padding);
    }
}

static void dynamic_pad_define_c1_spec(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void dynamic_pad_define_c1_hlo(thlo_rules *r, thlo_term operand, thlo_term padding_value)
{
    const thlo_term element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, operand, padding_value));
    const thlo_term element_type_widest = thlo_f_widest(r, element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, element_type_widest);
}

static void dynamic_pad_define_c4(thlo_rules *r, thlo_term operand, thlo_term edge_padding_low,
    thlo_term edge_padding_high, thlo_term interior_padding)
{
    const thlo_term total = thlo_map2(r, thlo_f_plus, thlo_f_value(r, edge_padding_low),
        thlo_f_value(r, edge_padding_high));
    const thlo_term operand_shape_pad_size = thlo_map3(r, thlo_f_pad_size, thlo_f_shape(r, operand),
        total, thlo_f_value(r, interior_padding));
    thlo_define(r, 0, THLO_PART_SHAPE, operand_shape_pad_size);
}

void thlo_verify_dynamic_pad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term padding_value = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I2, "padding_value", "a tensor, not quantized per axis",
        padding_value, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    dynamic_pad_check_i2(r, padding_value);
    const thlo_term edge_padding_low = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I3, "edge_padding_low",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        edge_padding_low, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_pad_check_i3(r, edge_padding_low);
    const thlo_term edge_padding_high = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I4, "edge_padding_high",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        edge_padding_high, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_pad_check_i4(r, edge_padding_high);
    const thlo_term interior_padding = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_I5, "interior_padding",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        interior_padding, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_pad_check_i5(r, interior_padding);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        dynamic_pad_check_c1_spec(r, padding_value, operand, result);
    if (r->profile == THLO_PROFILE_HLO)
        dynamic_pad_check_c1_hlo(r, padding_value, operand, result);
    dynamic_pad_check_c2(r, edge_padding_low, edge_padding_high, interior_padding, operand);
    dynamic_pad_check_c3(r, interior_padding);
    dynamic_pad_check_c4(r, result, operand, edge_padding_low, edge_padding_high, interior_padding);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_pad_check_u1(r, edge_padding_low, edge_padding_high, interior_padding);
    thlo_expect_values(r, THLO_DYNAMIC_PAD_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_pad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        dynamic_pad_define_c1_spec(r, operand);
    const thlo_term padding_value = thlo_operand(r, 1);
    if (r->profile == THLO_PROFILE_HLO)
        dynamic_pad_define_c1_hlo(r, operand, padding_value);
    const thlo_term edge_padding_low = thlo_operand(r, 2);
    const thlo_term edge_padding_high = thlo_operand(r, 3);
    const thlo_term interior_padding = thlo_operand(r, 4);
    dynamic_pad_define_c4(r, operand, edge_padding_low, edge_padding_high, interior_padding);
}
