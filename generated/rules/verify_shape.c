/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/shape.yaml, row `constant` ==== */

static void constant_check_c1_spec(thlo_rules *r, thlo_term output, thlo_term value)
{
    const char *rule = "type(output) = type(value)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value));
    if (thlo_breaks(r, THLO_CONSTANT_C1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }
}

static void constant_check_c1_upstream(thlo_rules *r, thlo_term output, thlo_term value)
{
    const char *rule = "type(output) = type(value) when not (is_quantized(output) and bits(value)"
                       " == bits(output) and shape(value) == shape(output) and (is_signed(value) "
                       "or element_type(value) == storage_type(output)))";
    const thlo_term value_bits_is_output_bits = thlo_f_equal(r, thlo_f_bits(r, value),
        thlo_f_bits(r, output));
    const thlo_term value_shape_is_output_shape = thlo_f_equal(r, thlo_f_shape(r, value),
        thlo_f_shape(r, output));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, value),
        thlo_f_storage_type(r, output));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_signed(r, value), are_equal);
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_quantized(r, output),
        value_bits_is_output_bits, value_shape_is_output_shape, one_holds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    if (!thlo_applies(r, not_all_hold))
        return;
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value));
    if (thlo_breaks(r, THLO_CONSTANT_C1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }
}

static void constant_check_u1(thlo_rules *r, thlo_term output)
{
    const char *rule = "is_static(output)";
    const thlo_term holds = thlo_f_is_static(r, output);
    if (thlo_breaks(r, THLO_CONSTANT_U1, rule, holds)) {
        thlo_show(r, "output", output);
    }
}

static void constant_define_c1_spec(thlo_rules *r, thlo_term value)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

static void constant_define_c1_upstream(thlo_rules *r, thlo_term output, thlo_term value)
{
    const thlo_term value_bits_is_output_bits = thlo_f_equal(r, thlo_f_bits(r, value),
        thlo_f_bits(r, output));
    const thlo_term value_shape_is_output_shape = thlo_f_equal(r, thlo_f_shape(r, value),
        thlo_f_shape(r, output));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, value),
        thlo_f_storage_type(r, output));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_signed(r, value), are_equal);
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_quantized(r, output),
        value_bits_is_output_bits, value_shape_is_output_shape, one_holds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    if (!thlo_applies(r, not_all_hold))
        return;
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

void thlo_verify_constant(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_CONSTANT_I1, "value", "dense elements", THLO_CONSTANT_ATTR_VALUE,
        true);
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, THLO_CONSTANT_ATTR_VALUE);
    if (r->profile == THLO_PROFILE_SPEC)
        constant_check_c1_spec(r, output, value);
    if (r->profile != THLO_PROFILE_SPEC)
        constant_check_c1_upstream(r, output, value);
    if (r->profile != THLO_PROFILE_SPEC)
        constant_check_u1(r, output);
    thlo_expect_values(r, THLO_CONSTANT_O1, "output", "a tensor of unquantized or quantized",
        output, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_constant(thlo_rules *r)
{
    const thlo_term value = thlo_attribute(r, THLO_CONSTANT_ATTR_VALUE);
    if (r->profile == THLO_PROFILE_SPEC)
        constant_define_c1_spec(r, value);
    const thlo_term output = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        constant_define_c1_upstream(r, output, value);
}

const void *thlo_decode_constant(thlo_rules *r)
{
    thlo_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_CONSTANT_ATTR_VALUE);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `iota` ==== */

static void iota_check_c1(thlo_rules *r, thlo_term iota_dimension, thlo_term output)
{
    const char *rule = "0 <= iota_dimension < rank(output)";
    const thlo_term output_rank = thlo_f_rank(r, output);
    const thlo_term is_below = thlo_f_less(r, iota_dimension, output_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
        is_below);
    if (thlo_breaks(r, THLO_IOTA_C1, rule, holds)) {
        thlo_show(r, "iota_dimension", iota_dimension);
        thlo_show(r, "output", output);
        thlo_show(r, "rank(output)", output_rank);
    }
}

static void iota_check_u1(thlo_rules *r, thlo_term output)
{
    const char *rule = "is_static(output)";
    const thlo_term holds = thlo_f_is_static(r, output);
    if (thlo_breaks(r, THLO_IOTA_U1, rule, holds)) {
        thlo_show(r, "output", output);
    }
}

void thlo_verify_iota(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_IOTA_I1, "iota_dimension", "an i64",
        THLO_IOTA_ATTR_IOTA_DIMENSION, true);
    const thlo_term iota_dimension = thlo_attribute(r, THLO_IOTA_ATTR_IOTA_DIMENSION);
    const thlo_term output = thlo_result(r, 0);
    iota_check_c1(r, iota_dimension, output);
    if (r->profile != THLO_PROFILE_SPEC)
        iota_check_u1(r, output);
    thlo_expect_values(r, THLO_IOTA_O1, "output",
        "a tensor of integer, float, complex or per_tensor", output, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

const void *thlo_decode_iota(thlo_rules *r)
{
    thlo_iota_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term iota_dimension = thlo_attribute(r, THLO_IOTA_ATTR_IOTA_DIMENSION);
    attrs->iota_dimension = thlo_as_int(iota_dimension);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `broadcast_in_dim` ==== */

static void broadcast_in_dim_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand), baseline_element_type,
        operand_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, chosen);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", baseline_element_type);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void broadcast_in_dim_check_c2(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term operand)
{
    const char *rule = "len(broadcast_dimensions) == rank(operand)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, broadcast_dimensions_count, operand_rank);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C2, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void broadcast_in_dim_check_c3(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term result)
{
    const char *rule = "0 <= broadcast_dimensions < rank(result)";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, result_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
        is_below);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C3, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void broadcast_in_dim_check_c4(thlo_rules *r, thlo_term broadcast_dimensions)
{
    const char *rule = "is_unique(broadcast_dimensions)";
    const thlo_term holds = thlo_f_is_unique(r, broadcast_dimensions);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C4, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
    }
}

static void broadcast_in_dim_check_c5_spec(thlo_rules *r, thlo_term operand, thlo_term result,
    thlo_term broadcast_dimensions)
{
    const char *rule = "all([n == 1 or n == m for n, m in zip(shape(operand), dim(result, "
                       "broadcast_dimensions))])";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term dim = thlo_map2(r, thlo_f_dim, result, broadcast_dimensions);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operand_shape, dim));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term m = thlo_current(&each, 1);
        const thlo_term one_holds = thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)),
            thlo_f_equal(r, n, m));
        thlo_yield(&each, one_holds);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_one_holds);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C5, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result", result);
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "dim(result, broadcast_dimensions)", dim);
    }
}

static void broadcast_in_dim_check_c5_upstream(thlo_rules *r, thlo_term operand, thlo_term result,
    thlo_term broadcast_dimensions)
{
    const char *rule = "all([n == 1 or n == m and (is_known(m) or not is_known(n)) for n, m in "
                       "zip(shape(operand), dim(result, broadcast_dimensions))])";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term dim = thlo_map2(r, thlo_f_dim, result, broadcast_dimensions);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operand_shape, dim));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term m = thlo_current(&each, 1);
        const thlo_term not_n_is_known = thlo_f_not(r, thlo_f_is_known(r, n));
        const thlo_term one_holds = thlo_f_or(r, thlo_f_is_known(r, m), not_n_is_known);
        const thlo_term all_hold = thlo_f_and(r, thlo_f_equal(r, n, m), one_holds);
        const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)), all_hold);
        thlo_yield(&each, one_holds_2);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_one_holds);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C5, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result", result);
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "dim(result, broadcast_dimensions)", dim);
    }
}

static void broadcast_in_dim_check_c6(thlo_rules *r, thlo_term result,
    thlo_term broadcast_dimensions, thlo_term axis, thlo_term operand)
{
    const char *rule = "quantization_dimension(result) == broadcast_dimensions[axis] and "
                       "(dim(operand, axis) != 1 or scales(result) == scales(operand)[0] and "
                       "zero_points(result) == zero_points(operand)[0]) when is_per_axis(result)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, result)))
        return;
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, result);
    const thlo_term broadcast_dimensions_at_axis = thlo_f_at(r, broadcast_dimensions, axis);
    const thlo_term are_equal = thlo_f_equal(r, quantization_dimension,
        broadcast_dimensions_at_axis);
    const thlo_term operand_dim_axis = thlo_f_dim(r, operand, axis);
    const thlo_term operand_dim_axis_is_1 = thlo_f_equal(r, operand_dim_axis, thlo_int(r, 1));
    const thlo_term not_operand_dim_axis_is_1 = thlo_f_not(r, operand_dim_axis_is_1);
    const thlo_term result_scales = thlo_f_scales(r, result);
    const thlo_term operand_scales = thlo_f_scales(r, operand);
    const thlo_term operand_scales_at_0 = thlo_f_at(r, operand_scales, thlo_int(r, 0));
    const thlo_term are_equal_2 = thlo_f_equal(r, result_scales, operand_scales_at_0);
    const thlo_term result_zero_points = thlo_f_zero_points(r, result);
    const thlo_term operand_zero_points = thlo_f_zero_points(r, operand);
    const thlo_term operand_zero_points_at_0 = thlo_f_at(r, operand_zero_points, thlo_int(r, 0));
    const thlo_term are_equal_3 = thlo_f_equal(r, result_zero_points, operand_zero_points_at_0);
    const thlo_term all_hold = thlo_f_and(r, are_equal_2, are_equal_3);
    const thlo_term one_holds = thlo_f_or(r, not_operand_dim_axis_is_1, all_hold);
    const thlo_term holds = thlo_f_and(r, are_equal, one_holds);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C6, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension);
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "axis", axis);
        thlo_show(r, "broadcast_dimensions[axis]", broadcast_dimensions_at_axis);
        thlo_show(r, "operand", operand);
        thlo_show(r, "dim(operand, axis)", operand_dim_axis);
        thlo_show(r, "scales(result)", result_scales);
        thlo_show(r, "scales(operand)", operand_scales);
        thlo_show(r, "scales(operand)[0]", operand_scales_at_0);
        thlo_show(r, "zero_points(result)", result_zero_points);
        thlo_show(r, "zero_points(operand)", operand_zero_points);
        thlo_show(r, "zero_points(operand)[0]", operand_zero_points_at_0);
    }
}

static void broadcast_in_dim_check_u1(thlo_rules *r, thlo_term result)
{
    const char *rule = "is_static_or_bounded_once(result)";
    const thlo_term holds = thlo_f_is_static_or_bounded_once(r, result);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_U1, rule, holds)) {
        thlo_show(r, "result", result);
    }
}

static void broadcast_in_dim_define_c1(thlo_rules *r, thlo_term operand)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

void thlo_verify_broadcast_in_dim(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BROADCAST_IN_DIM_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_BROADCAST_IN_DIM_I2, "broadcast_dimensions", "an array<i64>",
        THLO_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS, true);
    const thlo_term result = thlo_result(r, 0);
    broadcast_in_dim_check_c1(r, result, operand);
    const thlo_term broadcast_dimensions = thlo_attribute(r,
        THLO_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS);
    broadcast_in_dim_check_c2(r, broadcast_dimensions, operand);
    broadcast_in_dim_check_c3(r, broadcast_dimensions, result);
    broadcast_in_dim_check_c4(r, broadcast_dimensions);
    if (r->profile == THLO_PROFILE_SPEC)
        broadcast_in_dim_check_c5_spec(r, operand, result, broadcast_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        broadcast_in_dim_check_c5_upstream(r, operand, result, broadcast_dimensions);
    const thlo_term axis = thlo_f_quantization_dimension(r, operand);
    broadcast_in_dim_check_c6(r, result, broadcast_dimensions, axis, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        broadcast_in_dim_check_u1(r, result);
    thlo_expect_values(r, THLO_BROADCAST_IN_DIM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_broadcast_in_dim(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    broadcast_in_dim_define_c1(r, operand);
}

const void *thlo_decode_broadcast_in_dim(thlo_rules *r)
{
    thlo_broadcast_in_dim_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term broadcast_dimensions = thlo_attribute(r,
        THLO_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS);
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `reshape` ==== */

static void reshape_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand) and not "
                       "is_per_axis(operand) or scales(result) == scales(operand) and "
                       "zero_points(result) == zero_points(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_is_per_axis = thlo_f_is_per_axis(r, operand);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, operand_is_per_axis, baseline_element_type,
        operand_element_type);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type, chosen);
    const thlo_term result_scales = thlo_f_scales(r, result);
    const thlo_term operand_scales = thlo_f_scales(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, result_scales, operand_scales);
    const thlo_term result_zero_points = thlo_f_zero_points(r, result);
    const thlo_term operand_zero_points = thlo_f_zero_points(r, operand);
    const thlo_term are_equal_2 = thlo_f_equal(r, result_zero_points, operand_zero_points);
    const thlo_term all_hold = thlo_f_and(r, are_equal, are_equal_2);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_not(r, operand_is_per_axis), all_hold);
    const thlo_term holds = thlo_f_and(r, result_element_type_fits, one_holds);
    if (thlo_breaks(r, THLO_RESHAPE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", baseline_element_type);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "scales(result)", result_scales);
        thlo_show(r, "scales(operand)", operand_scales);
        thlo_show(r, "zero_points(result)", result_zero_points);
        thlo_show(r, "zero_points(operand)", operand_zero_points);
    }
}

static void reshape_check_c2(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "size(operand) == size(result)";
    const thlo_term operand_size = thlo_f_size(r, operand);
    const thlo_term result_size = thlo_f_size(r, result);
    const thlo_term holds = thlo_f_equal(r, operand_size, result_size);
    if (thlo_breaks(r, THLO_RESHAPE_C2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", operand_size);
        thlo_show(r, "result", result);
        thlo_show(r, "size(result)", result_size);
    }
}

static void reshape_check_c3(thlo_rules *r, thlo_term operand, thlo_term old_axis, thlo_term result,
    thlo_term new_axis)
{
    const char *rule = "product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) "
                       "and dim(operand, old_axis) == dim(result, new_axis) when "
                       "is_per_axis(operand)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, operand)))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), old_axis);
    const thlo_term operand_shape_part_product = thlo_f_product(r, operand_shape_part);
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term result_shape_part = thlo_f_between(r, result_shape, thlo_int(r, 0), new_axis);
    const thlo_term result_shape_part_product = thlo_f_product(r, result_shape_part);
    const thlo_term are_equal = thlo_f_equal(r, operand_shape_part_product,
        result_shape_part_product);
    const thlo_term operand_dim_old_axis = thlo_f_dim(r, operand, old_axis);
    const thlo_term result_dim_new_axis = thlo_f_dim(r, result, new_axis);
    const thlo_term are_equal_2 = thlo_f_equal(r, operand_dim_old_axis, result_dim_new_axis);
    const thlo_term holds = thlo_f_and(r, are_equal, are_equal_2);
    if (thlo_breaks(r, THLO_RESHAPE_C3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "old_axis", old_axis);
        thlo_show(r, "product(shape(operand)[:old_axis])", operand_shape_part_product);
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "new_axis", new_axis);
        thlo_show(r, "product(shape(result)[:new_axis])", result_shape_part_product);
        thlo_show(r, "dim(operand, old_axis)", operand_dim_old_axis);
        thlo_show(r, "dim(result, new_axis)", result_dim_new_axis);
    }
}

static void reshape_check_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "shape(result) = declared_shape_for(size(operand)) when is_static(operand)"
                       " and not is_static(result)";
    const thlo_term not_result_is_static = thlo_f_not(r, thlo_f_is_static(r, result));
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_static(r, operand), not_result_is_static);
    if (!thlo_applies(r, all_hold))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_size = thlo_f_size(r, operand);
    const thlo_term declared_shape_for = thlo_f_declared_shape_for(r, operand_size);
    const thlo_term holds = thlo_fits(r, result_shape, declared_shape_for);
    if (thlo_breaks(r, THLO_RESHAPE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", operand_size);
        thlo_show(r, "declared_shape_for(size(operand))", declared_shape_for);
    }
}

static void reshape_check_u1(thlo_rules *r, thlo_term result)
{
    const char *rule = "is_static_or_bounded_once(result)";
    const thlo_term holds = thlo_f_is_static_or_bounded_once(r, result);
    if (thlo_breaks(r, THLO_RESHAPE_U1, rule, holds)) {
        thlo_show(r, "result", result);
    }
}

static void reshape_define_c1(thlo_rules *r, thlo_term operand)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void reshape_define_s1(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const thlo_term not_result_is_static = thlo_f_not(r, thlo_f_is_static(r, result));
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_static(r, operand), not_result_is_static);
    if (!thlo_applies(r, all_hold))
        return;
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term declared_shape_for = thlo_f_declared_shape_for(r, thlo_f_size(r, operand));
    thlo_define(r, 0, THLO_PART_SHAPE, declared_shape_for);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_reshape(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RESHAPE_I1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term result = thlo_result(r, 0);
    reshape_check_c1(r, result, operand);
    reshape_check_c2(r, operand, result);
    const thlo_term old_axis = thlo_f_quantization_dimension(r, operand);
    const thlo_term new_axis = thlo_f_quantization_dimension(r, result);
    reshape_check_c3(r, operand, old_axis, result, new_axis);
    reshape_check_s1(r, operand, result);
    if (r->profile != THLO_PROFILE_SPEC)
        reshape_check_u1(r, result);
    thlo_expect_values(r, THLO_RESHAPE_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_reshape(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    reshape_define_c1(r, operand);
    const thlo_term result = thlo_result(r, 0);
    reshape_define_s1(r, operand, result);
}

/* ==== spec/ops/shape.yaml, row `transpose` ==== */

static void transpose_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand) and not "
                       "is_per_axis(operand) or scales(result) == scales(operand) and "
                       "zero_points(result) == zero_points(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_is_per_axis = thlo_f_is_per_axis(r, operand);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, operand_is_per_axis, baseline_element_type,
        operand_element_type);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type, chosen);
    const thlo_term result_scales = thlo_f_scales(r, result);
    const thlo_term operand_scales = thlo_f_scales(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, result_scales, operand_scales);
    const thlo_term result_zero_points = thlo_f_zero_points(r, result);
    const thlo_term operand_zero_points = thlo_f_zero_points(r, operand);
    const thlo_term are_equal_2 = thlo_f_equal(r, result_zero_points, operand_zero_points);
    const thlo_term all_hold = thlo_f_and(r, are_equal, are_equal_2);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_not(r, operand_is_per_axis), all_hold);
    const thlo_term holds = thlo_f_and(r, result_element_type_fits, one_holds);
    if (thlo_breaks(r, THLO_TRANSPOSE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", baseline_element_type);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r, "scales(result)", result_scales);
        thlo_show(r, "scales(operand)", operand_scales);
        thlo_show(r, "zero_points(result)", result_zero_points);
        thlo_show(r, "zero_points(operand)", operand_zero_points);
    }
}

static void transpose_check_c2(thlo_rules *r, thlo_term permutation, thlo_term operand)
{
    const char *rule = "len(permutation) == rank(operand) and 0 <= permutation < rank(operand) "
                       "and is_unique(permutation)";
    const thlo_term permutation_count = thlo_f_len(r, permutation);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, permutation_count, operand_rank);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), permutation),
        thlo_f_less(r, permutation, operand_rank));
    const thlo_term holds = THLO_AND(r, are_equal, all_hold, thlo_f_is_unique(r, permutation));
    if (thlo_breaks(r, THLO_TRANSPOSE_C2, rule, holds)) {
        thlo_show(r, "permutation", permutation);
        thlo_show(r, "len(permutation)", permutation_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void transpose_check_c3(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term permutation)
{
    const char *rule = "shape(result) = dim(operand, permutation)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_dim_permutation = thlo_map2(r, thlo_f_dim, operand, permutation);
    const thlo_term holds = thlo_fits(r, result_shape, operand_dim_permutation);
    if (thlo_breaks(r, THLO_TRANSPOSE_C3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "permutation", permutation);
        thlo_show(r, "dim(operand, permutation)", operand_dim_permutation);
    }
}

static void transpose_check_c4(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term permutation)
{
    const char *rule = "quantization_dimension(operand) == "
                       "permutation[quantization_dimension(result)] when is_per_axis(result)";
    if (!thlo_applies(r, thlo_f_is_per_axis(r, result)))
        return;
    const thlo_term quantization_dimension = thlo_f_quantization_dimension(r, operand);
    const thlo_term quantization_dimension_2 = thlo_f_quantization_dimension(r, result);
    const thlo_term item = thlo_f_at(r, permutation, quantization_dimension_2);
    const thlo_term holds = thlo_f_equal(r, quantization_dimension, item);
    if (thlo_breaks(r, THLO_TRANSPOSE_C4, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "quantization_dimension(operand)", quantization_dimension);
        thlo_show(r, "permutation", permutation);
        thlo_show(r, "result", result);
        thlo_show(r, "quantization_dimension(result)", quantization_dimension_2);
        thlo_show(r, "permutation[quantization_dimension(result)]", item);
    }
}

static void transpose_define_c1(thlo_rules *r, thlo_term operand)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void transpose_define_c3(thlo_rules *r, thlo_term operand, thlo_term permutation)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_map2(r, thlo_f_dim, operand, permutation));
}

void thlo_verify_transpose(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TRANSPOSE_I1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_TRANSPOSE_I2, "permutation", "an array<i64>",
        THLO_TRANSPOSE_ATTR_PERMUTATION, true);
    const thlo_term result = thlo_result(r, 0);
    transpose_check_c1(r, result, operand);
    const thlo_term permutation = thlo_attribute(r, THLO_TRANSPOSE_ATTR_PERMUTATION);
    transpose_check_c2(r, permutation, operand);
    transpose_check_c3(r, result, operand, permutation);
    transpose_check_c4(r, result, operand, permutation);
    thlo_expect_values(r, THLO_TRANSPOSE_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_transpose(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    transpose_define_c1(r, operand);
    const thlo_term permutation = thlo_attribute(r, THLO_TRANSPOSE_ATTR_PERMUTATION);
    transpose_define_c3(r, operand, permutation);
}

const void *thlo_decode_transpose(thlo_rules *r)
{
    thlo_transpose_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term permutation = thlo_attribute(r, THLO_TRANSPOSE_ATTR_PERMUTATION);
    attrs->permutation = thlo_as_dims(r, permutation);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `reverse` ==== */

static void reverse_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_REVERSE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void reverse_check_c2(thlo_rules *r, thlo_term dimensions)
{
    const char *rule = "is_unique(dimensions)";
    const thlo_term holds = thlo_f_is_unique(r, dimensions);
    if (thlo_breaks(r, THLO_REVERSE_C2, rule, holds)) {
        thlo_show(r, "dimensions", dimensions);
    }
}

static void reverse_check_c3(thlo_rules *r, thlo_term dimensions, thlo_term operand)
{
    const char *rule = "0 <= dimensions < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, dimensions, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimensions), is_below);
    if (thlo_breaks(r, THLO_REVERSE_C3, rule, holds)) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void reverse_define_c1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_reverse(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REVERSE_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_REVERSE_I2, "dimensions", "an array<i64>",
        THLO_REVERSE_ATTR_DIMENSIONS, true);
    const thlo_term result = thlo_result(r, 0);
    reverse_check_c1(r, result, operand);
    const thlo_term dimensions = thlo_attribute(r, THLO_REVERSE_ATTR_DIMENSIONS);
    reverse_check_c2(r, dimensions);
    reverse_check_c3(r, dimensions, operand);
    thlo_expect_values(r, THLO_REVERSE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_reverse(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    reverse_define_c1(r, operand);
}

const void *thlo_decode_reverse(thlo_rules *r)
{
    thlo_reverse_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimensions = thlo_attribute(r, THLO_REVERSE_ATTR_DIMENSIONS);
    attrs->dimensions = thlo_as_dims(r, dimensions);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `concatenate` ==== */

static void concatenate_check_c1_spec(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "same(element_type(inputs))";
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term holds = thlo_f_same(r, inputs_element_type);
    if (thlo_breaks(r, THLO_CONCATENATE_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
    }
}

static void concatenate_check_c1_hlo(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "all([is_uniform(t, inputs[0]) for t in inputs])";
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term t_is_uniform = thlo_f_is_uniform(r, t,
            thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_yield(&each, t_is_uniform);
    }
    const thlo_term each_t_is_uniform = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_t_is_uniform);
    if (thlo_breaks(r, THLO_CONCATENATE_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
    }
}

static void concatenate_check_c2(thlo_rules *r, thlo_term inputs, thlo_term other_sizes)
{
    const char *rule = "same(rank(inputs)) and same(other_sizes)";
    const thlo_term inputs_rank = thlo_map1(r, thlo_f_rank, inputs);
    const thlo_term are_same = thlo_f_same(r, inputs_rank);
    const thlo_term holds = thlo_f_and(r, are_same, thlo_f_same(r, other_sizes));
    if (thlo_breaks(r, THLO_CONCATENATE_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rank(inputs)", inputs_rank);
        thlo_show(r, "other_sizes", other_sizes);
    }
}

static thlo_term concatenate_let_other_sizes(thlo_rules *r, thlo_term inputs, thlo_term dimension)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term t_shape_kept = thlo_f_drop(r, thlo_f_shape(r, t), THLO_LIST(r, dimension));
        thlo_yield(&each, t_shape_kept);
    }
    return thlo_collected(r, &each);
}

static void concatenate_check_c3(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "0 < len(inputs)";
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), inputs_count);
    if (thlo_breaks(r, THLO_CONCATENATE_C3, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", inputs_count);
    }
}

static void concatenate_check_c4(thlo_rules *r, thlo_term dimension, thlo_term inputs)
{
    const char *rule = "0 <= dimension < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term is_below = thlo_f_less(r, dimension, inputs_at_0_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension), is_below);
    if (thlo_breaks(r, THLO_CONCATENATE_C4, rule, holds)) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
    }
}

static void concatenate_check_c5_spec(thlo_rules *r, thlo_term result, thlo_term inputs)
{
    const char *rule = "element_type(result) = element_type(inputs[0])";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_element_type = thlo_f_element_type(r, inputs_at_0);
    const thlo_term holds = thlo_fits(r, result_element_type, inputs_at_0_element_type);
    if (thlo_breaks(r, THLO_CONCATENATE_C5, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "element_type(inputs[0])", inputs_at_0_element_type);
    }
}

static void concatenate_check_c5_hlo(thlo_rules *r, thlo_term result, thlo_term inputs)
{
    const char *rule = "element_type(result) = widest(element_type(inputs))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term inputs_element_type_widest = thlo_f_widest(r, inputs_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, inputs_element_type_widest);
    if (thlo_breaks(r, THLO_CONCATENATE_C5, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "widest(element_type(inputs))", inputs_element_type_widest);
    }
}

static void concatenate_check_c6(thlo_rules *r, thlo_term result, thlo_term other_sizes,
    thlo_term dimension, thlo_term inputs)
{
    const char *rule = "shape(result) = weave(common(other_sizes), [dimension], [sum([dim(t, "
                       "dimension) for t in inputs])])";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term common = thlo_f_common(r, other_sizes);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_dim(r, t, dimension));
    }
    const thlo_term each_t_dim_dimension = thlo_collected(r, &each);
    const thlo_term each_t_dim_dimension_sum = thlo_f_sum(r, each_t_dim_dimension);
    const thlo_term items = THLO_LIST(r, each_t_dim_dimension_sum);
    const thlo_term common_weave = thlo_f_weave(r, common, THLO_LIST(r, dimension), items);
    const thlo_term holds = thlo_fits(r, result_shape, common_weave);
    if (thlo_breaks(r, THLO_CONCATENATE_C6, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "other_sizes", other_sizes);
        thlo_show(r, "common(other_sizes)", common);
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
    }
}

static void concatenate_define_c5_spec(thlo_rules *r, thlo_term inputs)
{
    const thlo_term inputs_at_0_element_type = thlo_f_element_type(r,
        thlo_f_at(r, inputs, thlo_int(r, 0)));
    thlo_define(r, 0, THLO_PART_ELEMENT, inputs_at_0_element_type);
}

static void concatenate_define_c5_hlo(thlo_rules *r, thlo_term inputs)
{
    const thlo_term inputs_element_type_widest = thlo_f_widest(r,
        thlo_map1(r, thlo_f_element_type, inputs));
    thlo_define(r, 0, THLO_PART_ELEMENT, inputs_element_type_widest);
}

static void concatenate_define_c6(thlo_rules *r, thlo_term other_sizes, thlo_term dimension,
    thlo_term inputs)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_dim(r, t, dimension));
    }
    const thlo_term each_t_dim_dimension = thlo_collected(r, &each);
    const thlo_term each_t_dim_dimension_sum = thlo_f_sum(r, each_t_dim_dimension);
    const thlo_term items = THLO_LIST(r, each_t_dim_dimension_sum);
    const thlo_term common_weave = thlo_f_weave(r, thlo_f_common(r, other_sizes),
        THLO_LIST(r, dimension), items);
    thlo_define(r, 0, THLO_PART_SHAPE, common_weave);
}

void thlo_verify_concatenate(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONCATENATE_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_CONCATENATE_I2, "dimension", "an i64",
        THLO_CONCATENATE_ATTR_DIMENSION, true);
    if (r->profile != THLO_PROFILE_HLO)
        concatenate_check_c1_spec(r, inputs);
    if (r->profile == THLO_PROFILE_HLO)
        concatenate_check_c1_hlo(r, inputs);
    const thlo_term dimension = thlo_attribute(r, THLO_CONCATENATE_ATTR_DIMENSION);
    const thlo_term other_sizes = concatenate_let_other_sizes(r, inputs, dimension);
    concatenate_check_c2(r, inputs, other_sizes);
    concatenate_check_c3(r, inputs);
    concatenate_check_c4(r, dimension, inputs);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        concatenate_check_c5_spec(r, result, inputs);
    if (r->profile == THLO_PROFILE_HLO)
        concatenate_check_c5_hlo(r, result, inputs);
    concatenate_check_c6(r, result, other_sizes, dimension, inputs);
    thlo_expect_values(r, THLO_CONCATENATE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_concatenate(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO)
        concatenate_define_c5_spec(r, inputs);
    if (r->profile == THLO_PROFILE_HLO)
        concatenate_define_c5_hlo(r, inputs);
    const thlo_term dimension = thlo_attribute(r, THLO_CONCATENATE_ATTR_DIMENSION);
    const thlo_term other_sizes = concatenate_let_other_sizes(r, inputs, dimension);
    concatenate_define_c6(r, other_sizes, dimension, inputs);
}

const void *thlo_decode_concatenate(thlo_rules *r)
{
    thlo_concatenate_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimension = thlo_attribute(r, THLO_CONCATENATE_ATTR_DIMENSION);
    attrs->dimension = thlo_as_int(dimension);
    return attrs;
}

/* ==== spec/ops/shape.yaml, row `broadcast` ==== */

static void broadcast_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_BROADCAST_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void broadcast_check_s2(thlo_rules *r, thlo_term broadcast_sizes)
{
    const char *rule = "0 <= broadcast_sizes";
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), broadcast_sizes);
    if (thlo_breaks(r, THLO_BROADCAST_S2, rule, holds)) {
        thlo_show(r, "broadcast_sizes", broadcast_sizes);
    }
}

static void broadcast_check_s3(thlo_rules *r, thlo_term result, thlo_term broadcast_sizes,
    thlo_term operand)
{
    const char *rule = "shape(result) = [*broadcast_sizes, *unbounded(shape(operand))]";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_unbounded = thlo_map1(r, thlo_f_unbounded, operand_shape);
    const thlo_term items = THLO_LIST(r, broadcast_sizes, operand_shape_unbounded);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term holds = thlo_fits(r, result_shape, joined);
    if (thlo_breaks(r, THLO_BROADCAST_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "broadcast_sizes", broadcast_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "unbounded(shape(operand))", operand_shape_unbounded);
    }
}

static void broadcast_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

static void broadcast_define_s3(thlo_rules *r, thlo_term broadcast_sizes, thlo_term operand)
{
    const thlo_term operand_shape_unbounded = thlo_map1(r, thlo_f_unbounded,
        thlo_f_shape(r, operand));
    const thlo_term items = THLO_LIST(r, broadcast_sizes, operand_shape_unbounded);
    const thlo_term joined = thlo_f_flatten(r, items);
    thlo_define(r, 0, THLO_PART_SHAPE, joined);
}

void thlo_verify_broadcast(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BROADCAST_X1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_BROADCAST_X2, "broadcast_sizes", "an array<i64>",
        THLO_BROADCAST_ATTR_BROADCAST_SIZES, true);
    const thlo_term result = thlo_result(r, 0);
    broadcast_check_s1(r, result, operand);
    const thlo_term broadcast_sizes = thlo_attribute(r, THLO_BROADCAST_ATTR_BROADCAST_SIZES);
    broadcast_check_s2(r, broadcast_sizes);
    broadcast_check_s3(r, result, broadcast_sizes, operand);
    thlo_expect_values(r, THLO_BROADCAST_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_broadcast(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    broadcast_define_s1(r, operand);
    const thlo_term broadcast_sizes = thlo_attribute(r, THLO_BROADCAST_ATTR_BROADCAST_SIZES);
    broadcast_define_s3(r, broadcast_sizes, operand);
}

const void *thlo_decode_broadcast(thlo_rules *r)
{
    thlo_broadcast_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term broadcast_sizes = thlo_attribute(r, THLO_BROADCAST_ATTR_BROADCAST_SIZES);
    attrs->broadcast_sizes = thlo_as_dims(r, broadcast_sizes);
    return attrs;
}
