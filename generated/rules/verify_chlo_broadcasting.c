/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_add` ==== */

static void chlo_broadcast_add_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_add_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_add_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_add_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_add_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_add_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_add_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_add_check_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_add_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_add_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ADD_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_add_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_add_define_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_add_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_add(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_X1, "lhs", "a tensor of unquantized or quantized",
        lhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_X2, "rhs", "a tensor of unquantized or quantized",
        rhs, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ADD_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_add_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_add_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_add_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_add_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_add_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_add_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_add_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_add_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_add_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_add_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ADD_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_add(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_add_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_add_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_add_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_add_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_add_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_add_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_add_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_add_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_add(thlo_rules *r)
{
    thlo_chlo_broadcast_add_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_add_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_add_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ADD_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_add_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_subtract` ==== */

static void chlo_broadcast_subtract_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_subtract_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_subtract_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_subtract_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_subtract_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_subtract_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_subtract_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_subtract_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_subtract_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_subtract_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SUBTRACT_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_subtract_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_subtract_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_subtract_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_subtract(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SUBTRACT_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_subtract_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_subtract_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_subtract_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_subtract_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_subtract_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_subtract_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SUBTRACT_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_subtract(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_subtract_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_subtract_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_subtract_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_subtract_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_subtract_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_subtract_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_subtract_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_subtract(thlo_rules *r)
{
    thlo_chlo_broadcast_subtract_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_subtract_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_subtract_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SUBTRACT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_subtract_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_multiply` ==== */

static void chlo_broadcast_multiply_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_multiply_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_multiply_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_multiply_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_multiply_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_multiply_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_multiply_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_multiply_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_multiply_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_multiply_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MULTIPLY_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_multiply_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_multiply_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_multiply_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_multiply(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MULTIPLY_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_multiply_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_multiply_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_multiply_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_multiply_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_multiply_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_multiply_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MULTIPLY_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_multiply(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_multiply_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_multiply_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_multiply_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_multiply_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_multiply_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_multiply_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_multiply_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_multiply(thlo_rules *r)
{
    thlo_chlo_broadcast_multiply_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_multiply_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_multiply_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MULTIPLY_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_multiply_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_divide` ==== */

static void chlo_broadcast_divide_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_divide_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_divide_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_divide_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_divide_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_divide_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_divide_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_divide_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_divide_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_divide_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_DIVIDE_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_divide_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_divide_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_divide_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_divide(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_DIVIDE_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_divide_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_divide_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_divide_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_divide_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_divide_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_divide_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_divide_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_divide_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_divide_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_divide_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_DIVIDE_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_divide(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_divide_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_divide_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_divide_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_divide_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_divide_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_divide_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_divide_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_divide_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_divide(thlo_rules *r)
{
    thlo_chlo_broadcast_divide_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_divide_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_divide_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_DIVIDE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_divide_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_remainder` ==== */

static void chlo_broadcast_remainder_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_remainder_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_remainder_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_remainder_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_remainder_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_remainder_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_remainder_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_remainder_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_remainder_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_remainder_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_REMAINDER_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_remainder_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_remainder_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_remainder_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_remainder(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_REMAINDER_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_remainder_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_remainder_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_remainder_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_remainder_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_remainder_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_remainder_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_REMAINDER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_remainder(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_remainder_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_remainder_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_remainder_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_remainder_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_remainder_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_remainder_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_remainder_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_remainder(thlo_rules *r)
{
    thlo_chlo_broadcast_remainder_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_remainder_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_remainder_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_REMAINDER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_remainder_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_maximum` ==== */

static void chlo_broadcast_maximum_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_maximum_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_maximum_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_maximum_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_maximum_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_maximum_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_maximum_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_maximum_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_maximum_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_maximum_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MAXIMUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_maximum_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_maximum_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_maximum_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_maximum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MAXIMUM_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_maximum_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_maximum_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_maximum_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_maximum_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_maximum_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_maximum_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MAXIMUM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_maximum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_maximum_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_maximum_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_maximum_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_maximum_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_maximum_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_maximum_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_maximum_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_maximum(thlo_rules *r)
{
    thlo_chlo_broadcast_maximum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_maximum_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_maximum_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MAXIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_maximum_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_minimum` ==== */

static void chlo_broadcast_minimum_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_minimum_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_minimum_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_minimum_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_minimum_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_minimum_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_minimum_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_minimum_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_minimum_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_minimum_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "baseline_element_type(result) = common(baseline_element_type([lhs, rhs]))";
    const thlo_term result_baseline_element_type = thlo_f_baseline_element_type(r, result);
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    const thlo_term holds = thlo_fits(r, result_baseline_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_MINIMUM_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "baseline_element_type(result)", result_baseline_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type([lhs, rhs])", baseline_element_type);
        thlo_show(r, "common(baseline_element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_minimum_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_minimum_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_minimum_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, baseline_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_minimum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_MINIMUM_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_minimum_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_minimum_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_minimum_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_minimum_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_minimum_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_minimum_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_MINIMUM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_minimum(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_minimum_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_minimum_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_minimum_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_minimum_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_minimum_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_minimum_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_minimum_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_minimum(thlo_rules *r)
{
    thlo_chlo_broadcast_minimum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_minimum_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_minimum_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_MINIMUM_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_minimum_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_power` ==== */

static void chlo_broadcast_power_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_power_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_power_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_power_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_power_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_power_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_power_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_power_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_power_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_power_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POWER_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_power_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_power_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_power_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_power(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_POWER_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_power_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_power_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_power_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_power_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_power_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_power_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_power_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_power_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_power_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_power_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POWER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer, float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_power(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_power_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_power_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_power_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_power_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_power_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_power_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_power_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_power_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_power(thlo_rules *r)
{
    thlo_chlo_broadcast_power_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_power_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_power_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POWER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_power_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_atan2` ==== */

static void chlo_broadcast_atan2_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_atan2_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_atan2_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_atan2_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_atan2_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_atan2_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_atan2_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_atan2_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_atan2_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_atan2_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ATAN2_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_atan2_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_atan2_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_atan2_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_atan2(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ATAN2_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_atan2_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_atan2_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_atan2_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_atan2_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_atan2_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_atan2_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ATAN2_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float, complex or quantized",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_atan2(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_atan2_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_atan2_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_atan2_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_atan2_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_atan2_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_atan2_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_atan2_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_atan2(thlo_rules *r)
{
    thlo_chlo_broadcast_atan2_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_atan2_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_atan2_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ATAN2_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_atan2_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_and` ==== */

static void chlo_broadcast_and_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_and_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_and_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_and_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_and_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_and_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_and_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_and_check_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_and_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_and_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_AND_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_and_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_and_define_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_and_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_and(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_AND_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_and_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_and_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_and_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_and_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_and_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_and_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_and_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_and_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_and_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_and_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_AND_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_and(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_and_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_and_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_and_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_and_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_and_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_and_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_and_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_and_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_and(thlo_rules *r)
{
    thlo_chlo_broadcast_and_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_and_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_and_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_AND_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_and_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_or` ==== */

static void chlo_broadcast_or_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_or_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_or_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_or_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_or_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_or_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_or_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_or_check_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_or_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_or_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_OR_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_or_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_or_define_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_or_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_or(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_OR_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_or_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_or_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_or_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_or_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_or_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_or_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_or_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_or_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_or_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_or_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_OR_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_or(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_or_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_or_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_or_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_or_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_or_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_or_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_or_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_or_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_or(thlo_rules *r)
{
    thlo_chlo_broadcast_or_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_or_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_or_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_OR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_or_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_xor` ==== */

static void chlo_broadcast_xor_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_xor_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_xor_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_xor_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_xor_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_xor_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_xor_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_xor_check_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_xor_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_xor_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_XOR_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_xor_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_xor_define_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_xor_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_xor(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_X1, "lhs", "a tensor of boolean or integer", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_X2, "rhs", "a tensor of boolean or integer", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_XOR_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_xor_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_xor_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_xor_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_xor_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_xor_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_xor_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_xor_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_xor_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_xor_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_xor_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_XOR_O1, "result", "a tensor of boolean or integer",
        result, THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_xor(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_xor_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_xor_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_xor_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_xor_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_xor_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_xor_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_xor_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_xor_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_xor(thlo_rules *r)
{
    thlo_chlo_broadcast_xor_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_xor_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_xor_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_XOR_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_xor_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_left` ==== */

static void chlo_broadcast_shift_left_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_shift_left_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_shift_left_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_shift_left_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_shift_left_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_shift_left_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_left_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_shift_left_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_left_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_shift_left_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_shift_left_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_left_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_left_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_shift_left(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_shift_left_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_left_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_left_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_shift_left_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_shift_left_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_left_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_LEFT_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_left(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_shift_left_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_shift_left_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_left_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_shift_left_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_shift_left_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_left_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_left_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_shift_left(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_left_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_shift_left_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_left_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_LEFT_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_left_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_right_arithmetic` ==== */

static void chlo_broadcast_shift_right_arithmetic_check_s1_spec(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_shift_right_arithmetic_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_shift_right_arithmetic_let_lower(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_shift_right_arithmetic_let_higher(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_shift_right_arithmetic_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_shift_right_arithmetic_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_right_arithmetic_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_shift_right_arithmetic_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_right_arithmetic_let_mixes_bounds(thlo_rules *r,
    thlo_term lower, thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r,
            THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_shift_right_arithmetic_check_s3(thlo_rules *r, thlo_term result,
    thlo_term lhs, thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_shift_right_arithmetic_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_right_arithmetic_define_s2_upstream(thlo_rules *r,
    thlo_term extent, thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_right_arithmetic_define_s3(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS,
        false);
    const thlo_term lower = chlo_broadcast_shift_right_arithmetic_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_right_arithmetic_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_arithmetic_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_check_s1_upstream(r, broadcast_dimensions, lower,
            higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_shift_right_arithmetic_let_extent(r, higher,
        broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_shift_right_arithmetic_let_mixes_bounds(r, lower,
        higher, broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_right_arithmetic_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_shift_right_arithmetic_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_shift_right_arithmetic_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_arithmetic_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_shift_right_arithmetic_let_extent(r, higher,
        broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_shift_right_arithmetic_let_mixes_bounds(r, lower,
        higher, broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_arithmetic_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_right_arithmetic_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_shift_right_arithmetic(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_right_arithmetic_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_shift_right_arithmetic_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_right_arithmetic_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_arithmetic_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_shift_right_logical` ==== */

static void chlo_broadcast_shift_right_logical_check_s1_spec(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_shift_right_logical_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_shift_right_logical_let_lower(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_shift_right_logical_let_higher(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_shift_right_logical_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_shift_right_logical_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_right_logical_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_shift_right_logical_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_shift_right_logical_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_shift_right_logical_check_s3(thlo_rules *r, thlo_term result,
    thlo_term lhs, thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_shift_right_logical_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_right_logical_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_shift_right_logical_define_s3(thlo_rules *r, thlo_term lhs,
    thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_shift_right_logical_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_right_logical_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_logical_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_check_s1_upstream(r, broadcast_dimensions, lower,
            higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_shift_right_logical_let_extent(r, higher,
        broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_shift_right_logical_let_mixes_bounds(r, lower,
        higher, broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_right_logical_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of integer",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_INTEGER);
}

void thlo_infer_of_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_shift_right_logical_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_shift_right_logical_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_logical_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_shift_right_logical_let_extent(r, higher,
        broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_shift_right_logical_let_mixes_bounds(r, lower,
        higher, broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_shift_right_logical_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_shift_right_logical_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_shift_right_logical(thlo_rules *r)
{
    thlo_chlo_broadcast_shift_right_logical_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_shift_right_logical_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_shift_right_logical_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_shift_right_logical_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_next_after` ==== */

static void chlo_broadcast_next_after_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_next_after_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_next_after_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_next_after_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_next_after_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_next_after_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_next_after_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_next_after_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_next_after_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_next_after_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_NEXT_AFTER_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_next_after_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_next_after_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_next_after_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_next_after(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_NEXT_AFTER_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_next_after_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_next_after_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_next_after_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_next_after_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_next_after_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_next_after_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_NEXT_AFTER_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_next_after(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_next_after_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_next_after_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_next_after_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_next_after_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_next_after_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_next_after_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_next_after_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_next_after(thlo_rules *r)
{
    thlo_chlo_broadcast_next_after_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_next_after_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_next_after_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_NEXT_AFTER_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_next_after_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_polygamma` ==== */

static void chlo_broadcast_polygamma_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_polygamma_default_broadcast_dimensions(thlo_rules *r,
    thlo_term lower, thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_polygamma_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_polygamma_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_polygamma_check_s1_upstream(thlo_rules *r,
    thlo_term broadcast_dimensions, thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_polygamma_check_s2_spec(thlo_rules *r, thlo_term result,
    thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_polygamma_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_polygamma_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_polygamma_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_polygamma_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_POLYGAMMA_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_polygamma_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_polygamma_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_polygamma_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_polygamma(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_X1, "lhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        lhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_X2, "rhs",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        rhs, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_POLYGAMMA_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_polygamma_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_polygamma_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_polygamma_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_polygamma_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_polygamma_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_polygamma_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_POLYGAMMA_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of unquantized or quantized" : "a tensor of float",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED : THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_polygamma(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_polygamma_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_polygamma_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_polygamma_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_polygamma_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_polygamma_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_polygamma_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_polygamma_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_polygamma(thlo_rules *r)
{
    thlo_chlo_broadcast_polygamma_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_polygamma_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_polygamma_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_POLYGAMMA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_polygamma_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_zeta` ==== */

static void chlo_broadcast_zeta_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_zeta_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_zeta_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_zeta_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_zeta_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_zeta_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_zeta_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_zeta_check_s2_upstream(thlo_rules *r, thlo_term extent, thlo_term result,
    thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_zeta_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_zeta_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = common(element_type([lhs, rhs]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_ZETA_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
    }
}

static void chlo_broadcast_zeta_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_zeta_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_zeta_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

void thlo_verify_chlo_broadcast_zeta(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_X1, "lhs", "a tensor of float", lhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_X2, "rhs", "a tensor of float", rhs,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_ZETA_X3, "broadcast_dimensions", "an array<i64>",
        THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_zeta_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_zeta_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_zeta_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_zeta_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_zeta_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_zeta_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_ZETA_O1, "result", "a tensor of float", result,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT);
}

void thlo_infer_of_chlo_broadcast_zeta(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_zeta_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_zeta_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_zeta_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_zeta_let_extent(r, higher, broadcast_dimensions, lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_zeta_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_zeta_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_zeta_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_zeta(thlo_rules *r)
{
    thlo_chlo_broadcast_zeta_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_zeta_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_zeta_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_ZETA_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_zeta_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_complex` ==== */

static void chlo_broadcast_complex_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_complex_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_complex_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_complex_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_complex_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_complex_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_complex_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_complex_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_complex_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_complex_check_s3(thlo_rules *r, thlo_term result, thlo_term lhs,
    thlo_term rhs)
{
    const char *rule = "element_type(result) = complex_of(common(element_type([lhs, rhs])))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term complex_of_common = thlo_f_complex_of(r, common);
    const thlo_term holds = thlo_fits(r, result_element_type, complex_of_common);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPLEX_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "element_type([lhs, rhs])", lhs_and_rhs_element_type);
        thlo_show(r, "common(element_type([lhs, rhs]))", common);
        thlo_show(r, "complex_of(common(element_type([lhs, rhs])))", complex_of_common);
    }
}

static void chlo_broadcast_complex_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_complex_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_complex_define_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_and_rhs_element_type = thlo_map1(r, thlo_f_element_type,
        THLO_LIST(r, lhs, rhs));
    const thlo_term common = thlo_f_common(r, lhs_and_rhs_element_type);
    const thlo_term complex_of_common = thlo_f_complex_of(r, common);
    thlo_define(r, 0, THLO_PART_ELEMENT, complex_of_common);
}

void thlo_verify_chlo_broadcast_complex(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_X1, "lhs",
        "a tensor of bf16, f16, f32 or f64", lhs, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_X2, "rhs",
        "a tensor of bf16, f16, f32 or f64", rhs, THLO_ALLOW(TENSOR),
        THLO_ONLY(THLO_BF16) | THLO_ONLY(THLO_F16) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64));
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPLEX_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS, false);
    const thlo_term lower = chlo_broadcast_complex_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_complex_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_complex_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_complex_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_complex_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_complex_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_complex_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_complex_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_complex_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_complex_check_s3(r, result, lhs, rhs);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPLEX_O1, "result", "a tensor of complex", result,
        THLO_ALLOW(TENSOR), THLO_SET_COMPLEX);
}

void thlo_infer_of_chlo_broadcast_complex(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_complex_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_complex_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_complex_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_complex_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_complex_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_complex_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_complex_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_complex_define_s3(r, lhs, rhs);
}

const void *thlo_decode_chlo_broadcast_complex(thlo_rules *r)
{
    thlo_chlo_broadcast_complex_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_complex_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_complex_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPLEX_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_complex_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_compare` ==== */

static void chlo_broadcast_compare_check_s1_spec(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions), is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static thlo_term chlo_broadcast_compare_default_broadcast_dimensions(thlo_rules *r, thlo_term lower,
    thlo_term higher)
{
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term up_to_lower_count = thlo_f_range(r, lower_count);
    const thlo_term total = thlo_map2(r, thlo_f_plus, up_to_lower_count, thlo_f_len(r, higher));
    return thlo_map2(r, thlo_f_minus, total, lower_count);
}

static thlo_term chlo_broadcast_compare_let_lower(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, lhs), thlo_f_shape(r, rhs));
}

static thlo_term chlo_broadcast_compare_let_higher(thlo_rules *r, thlo_term lhs, thlo_term rhs)
{
    const thlo_term lhs_rank_at_most_rhs_rank = thlo_f_at_most(r, thlo_f_rank(r, lhs),
        thlo_f_rank(r, rhs));
    return thlo_f_if(r, lhs_rank_at_most_rhs_rank, thlo_f_shape(r, rhs), thlo_f_shape(r, lhs));
}

static void chlo_broadcast_compare_check_s1_upstream(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term lower, thlo_term higher)
{
    const char *rule = "len(broadcast_dimensions) == len(lower) and "
                       "is_unique(broadcast_dimensions) and 0 <= broadcast_dimensions < "
                       "len(higher) when is_running or (len(broadcast_dimensions) == len(lower) "
                       "and not 0 <= broadcast_dimensions)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term lower_count = thlo_f_len(r, lower);
    const thlo_term are_equal = thlo_f_equal(r, broadcast_dimensions_count, lower_count);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions);
    const thlo_term not_is_at_most = thlo_f_not(r, is_at_most);
    const thlo_term all_hold = thlo_f_and(r, are_equal, not_is_at_most);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term higher_count = thlo_f_len(r, higher);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, higher_count);
    const thlo_term all_hold_2 = thlo_f_and(r, is_at_most, is_below);
    const thlo_term holds = THLO_AND(r, are_equal, thlo_f_is_unique(r, broadcast_dimensions),
        all_hold_2);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S1, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "lower", lower);
        thlo_show(r, "len(lower)", lower_count);
        thlo_show(r, "higher", higher);
        thlo_show(r, "len(higher)", higher_count);
    }
}

static void chlo_broadcast_compare_check_s2_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_compare_let_extent(thlo_rules *r, thlo_term higher,
    thlo_term broadcast_dimensions, thlo_term lower)
{
    const thlo_term lower_stretched = thlo_map2(r, thlo_f_stretched, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    return thlo_f_put(r, higher, broadcast_dimensions, lower_stretched);
}

static void chlo_broadcast_compare_check_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent) and not "
                       "(is_defined(result) and mixes_bounds)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_compare_let_mixes_bounds(thlo_rules *r, thlo_term lower,
    thlo_term higher, thlo_term broadcast_dimensions)
{
    const thlo_term not_has_broadcast_dimensions = thlo_f_not(r,
        thlo_has_attribute(r, THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS));
    const thlo_term joined = thlo_f_flatten(r, THLO_LIST(r, lower, higher));
    const thlo_term bound_of_joined = thlo_map1(r, thlo_f_bound_of, joined);
    const thlo_term bound_of_joined_is_known = thlo_map1(r, thlo_f_is_known, bound_of_joined);
    const thlo_term holds_for_all = thlo_f_all(r, bound_of_joined_is_known);
    const thlo_term lower_bounds_clash = thlo_map2(r, thlo_f_bounds_clash, lower,
        thlo_f_at(r, higher, broadcast_dimensions));
    const thlo_term some_lower_bounds_clash = thlo_f_any(r, lower_bounds_clash);
    return THLO_AND(r, not_has_broadcast_dimensions, holds_for_all, some_lower_bounds_clash);
}

static void chlo_broadcast_compare_check_s3(thlo_rules *r, thlo_term lhs, thlo_term rhs,
    thlo_term result)
{
    const char *rule = "baseline_element_type(lhs) == baseline_element_type(rhs) and "
                       "element_type(result) = i1";
    const thlo_term lhs_baseline_element_type = thlo_f_baseline_element_type(r, lhs);
    const thlo_term rhs_baseline_element_type = thlo_f_baseline_element_type(r, rhs);
    const thlo_term are_equal = thlo_f_equal(r, lhs_baseline_element_type,
        rhs_baseline_element_type);
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type,
        thlo_dtype_term(r, THLO_I1));
    const thlo_term holds = thlo_f_and(r, are_equal, result_element_type_fits);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_COMPARE_S3, rule, holds)) {
        thlo_show(r, "lhs", lhs);
        thlo_show(r, "baseline_element_type(lhs)", lhs_baseline_element_type);
        thlo_show(r, "rhs", rhs);
        thlo_show(r, "baseline_element_type(rhs)", rhs_baseline_element_type);
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
    }
}

static void chlo_broadcast_compare_define_s2_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_compare_define_s2_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result, thlo_term mixes_bounds)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, result), mixes_bounds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_defined(r, extent), not_all_hold);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold_2);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_compare_define_s3(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_dtype_term(r, THLO_I1));
}

void thlo_verify_chlo_broadcast_compare(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_X1, "lhs",
        "a tensor of unquantized or quantized", lhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term rhs = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_X2, "rhs",
        "a tensor of unquantized or quantized", rhs, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X3, "broadcast_dimensions",
        "an array<i64>", THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS, false);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X4, "comparison_direction",
        "one of EQ, NE, GE, GT, LE, LT", THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARISON_DIRECTION,
        true);
    thlo_expect_attribute(r, THLO_CHLO_BROADCAST_COMPARE_X5, "compare_type",
        "one of NOTYPE, FLOAT, TOTALORDER, SIGNED, UNSIGNED, WEAKORDER",
        THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARE_TYPE, false);
    const thlo_term lower = chlo_broadcast_compare_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_compare_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_compare_default_broadcast_dimensions(r, lower, higher));
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_compare_check_s1_spec(r, broadcast_dimensions, lower, higher);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_compare_check_s1_upstream(r, broadcast_dimensions, lower, higher);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term extent = chlo_broadcast_compare_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_compare_check_s2_spec(r, result, extent);
    const thlo_term mixes_bounds = chlo_broadcast_compare_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_compare_check_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_compare_check_s3(r, lhs, rhs, result);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_COMPARE_O1, "result", "a tensor of boolean", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
}

void thlo_infer_of_chlo_broadcast_compare(thlo_rules *r)
{
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term higher = chlo_broadcast_compare_let_higher(r, lhs, rhs);
    const thlo_term lower = chlo_broadcast_compare_let_lower(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_compare_default_broadcast_dimensions(r, lower, higher));
    const thlo_term extent = chlo_broadcast_compare_let_extent(r, higher, broadcast_dimensions,
        lower);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_compare_define_s2_spec(r, extent);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term mixes_bounds = chlo_broadcast_compare_let_mixes_bounds(r, lower, higher,
        broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_compare_define_s2_upstream(r, extent, result, mixes_bounds);
    chlo_broadcast_compare_define_s3(r);
}

const void *thlo_decode_chlo_broadcast_compare(thlo_rules *r)
{
    thlo_chlo_broadcast_compare_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term lhs = thlo_operand(r, 0);
    const thlo_term rhs = thlo_operand(r, 1);
    const thlo_term lower = chlo_broadcast_compare_let_lower(r, lhs, rhs);
    const thlo_term higher = chlo_broadcast_compare_let_higher(r, lhs, rhs);
    const thlo_term broadcast_dimensions = thlo_attribute_or(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_BROADCAST_DIMENSIONS, false,
        chlo_broadcast_compare_default_broadcast_dimensions(r, lower, higher));
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    const thlo_term comparison_direction = thlo_attribute(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARISON_DIRECTION);
    attrs->comparison_direction = (thlo_chlo_comparison_direction)thlo_as_case(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARISON_DIRECTION, comparison_direction);
    const thlo_term compare_type = thlo_attribute(r, THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARE_TYPE);
    attrs->compare_type = (thlo_chlo_comparison_type)thlo_as_case(r,
        THLO_CHLO_BROADCAST_COMPARE_ATTR_COMPARE_TYPE, compare_type);
    return attrs;
}

/* ==== spec/ops/chlo_broadcasting.yaml, row `chlo.broadcast_select` ==== */

static void chlo_broadcast_select_check_s1_spec(thlo_rules *r, thlo_term result, thlo_term extent)
{
    const char *rule = "shape(result) = extent";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static thlo_term chlo_broadcast_select_let_extent(thlo_rules *r, thlo_term pred, thlo_term highest,
    thlo_term picked)
{
    const thlo_term pred_shape_with_rank = thlo_f_with_rank(r, thlo_f_shape(r, pred), highest);
    return thlo_map2(r, thlo_f_stretched, pred_shape_with_rank, picked);
}

static thlo_term chlo_broadcast_select_let_highest(thlo_rules *r, thlo_term pred, thlo_term on_true,
    thlo_term on_false)
{
    const thlo_term on_true_rank_max = thlo_f_max(r, thlo_f_rank(r, on_true),
        thlo_f_rank(r, on_false));
    return thlo_f_max(r, thlo_f_rank(r, pred), on_true_rank_max);
}

static thlo_term chlo_broadcast_select_let_picked(thlo_rules *r, thlo_term on_true,
    thlo_term highest, thlo_term on_false)
{
    const thlo_term on_true_shape_with_rank = thlo_f_with_rank(r, thlo_f_shape(r, on_true),
        highest);
    const thlo_term on_false_shape_with_rank = thlo_f_with_rank(r, thlo_f_shape(r, on_false),
        highest);
    return thlo_map2(r, thlo_f_stretched, on_true_shape_with_rank, on_false_shape_with_rank);
}

static void chlo_broadcast_select_check_s1_upstream(thlo_rules *r, thlo_term extent,
    thlo_term result)
{
    const char *rule = "shape(result) = extent when is_running or is_defined(extent)";
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent));
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term holds = thlo_fits(r, result_shape, extent);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "extent", extent);
    }
}

static void chlo_broadcast_select_check_s2(thlo_rules *r, thlo_term on_true, thlo_term on_false)
{
    const char *rule = "element_type(on_true) == element_type(on_false)";
    const thlo_term on_true_element_type = thlo_f_element_type(r, on_true);
    const thlo_term on_false_element_type = thlo_f_element_type(r, on_false);
    const thlo_term holds = thlo_f_equal(r, on_true_element_type, on_false_element_type);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S2, rule, holds)) {
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "element_type(on_true)", on_true_element_type);
        thlo_show(r, "on_false", on_false);
        thlo_show(r, "element_type(on_false)", on_false_element_type);
    }
}

static void chlo_broadcast_select_check_s3_spec(thlo_rules *r, thlo_term result, thlo_term on_true)
{
    const char *rule = "element_type(result) = element_type(on_true)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term on_true_element_type = thlo_f_element_type(r, on_true);
    const thlo_term holds = thlo_fits(r, result_element_type, on_true_element_type);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "element_type(on_true)", on_true_element_type);
    }
}

static void chlo_broadcast_select_check_s3_upstream(thlo_rules *r, thlo_term result,
    thlo_term on_true)
{
    const char *rule = "element_type(result) = element_type(on_true) when is_running or not "
                       "is_defined(result)";
    const thlo_term not_result_is_defined = thlo_f_not(r, thlo_f_is_defined(r, result));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), not_result_is_defined);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term on_true_element_type = thlo_f_element_type(r, on_true);
    const thlo_term holds = thlo_fits(r, result_element_type, on_true_element_type);
    if (thlo_breaks(r, THLO_CHLO_BROADCAST_SELECT_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "on_true", on_true);
        thlo_show(r, "element_type(on_true)", on_true_element_type);
    }
}

static void chlo_broadcast_select_define_s1_spec(thlo_rules *r, thlo_term extent)
{
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_select_define_s1_upstream(thlo_rules *r, thlo_term extent)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), thlo_f_is_defined(r, extent));
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, extent);
}

static void chlo_broadcast_select_define_s3_spec(thlo_rules *r, thlo_term on_true)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, on_true));
}

static void chlo_broadcast_select_define_s3_upstream(thlo_rules *r, thlo_term result,
    thlo_term on_true)
{
    const thlo_term not_result_is_defined = thlo_f_not(r, thlo_f_is_defined(r, result));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), not_result_is_defined);
    if (!thlo_applies(r, one_holds))
        return;
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, on_true));
}

void thlo_verify_chlo_broadcast_select(thlo_rules *r)
{
    const thlo_term pred = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X1, "pred", "a tensor of boolean", pred,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN);
    const thlo_term on_true = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X2, "on_true",
        "a tensor of unquantized or quantized", on_true, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term on_false = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_X3, "on_false",
        "a tensor of unquantized or quantized", on_false, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term highest = chlo_broadcast_select_let_highest(r, pred, on_true, on_false);
    const thlo_term picked = chlo_broadcast_select_let_picked(r, on_true, highest, on_false);
    const thlo_term extent = chlo_broadcast_select_let_extent(r, pred, highest, picked);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_select_check_s1_spec(r, result, extent);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_select_check_s1_upstream(r, extent, result);
    chlo_broadcast_select_check_s2(r, on_true, on_false);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_select_check_s3_spec(r, result, on_true);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_select_check_s3_upstream(r, result, on_true);
    thlo_expect_values(r, THLO_CHLO_BROADCAST_SELECT_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_chlo_broadcast_select(thlo_rules *r)
{
    const thlo_term pred = thlo_operand(r, 0);
    const thlo_term on_true = thlo_operand(r, 1);
    const thlo_term on_false = thlo_operand(r, 2);
    const thlo_term highest = chlo_broadcast_select_let_highest(r, pred, on_true, on_false);
    const thlo_term picked = chlo_broadcast_select_let_picked(r, on_true, highest, on_false);
    const thlo_term extent = chlo_broadcast_select_let_extent(r, pred, highest, picked);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_select_define_s1_spec(r, extent);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_select_define_s1_upstream(r, extent);
    if (r->profile == THLO_PROFILE_SPEC)
        chlo_broadcast_select_define_s3_spec(r, on_true);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        chlo_broadcast_select_define_s3_upstream(r, result, on_true);
}
