/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/shape.yaml, row `constant` */
void thlo_verify_constant(thlo_rules *r)
{
    /* (I1) value */
    thlo_expect_attribute(r, THLO_CONSTANT_I1, "value", "dense elements", 0, true);

    /* (C1) */
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CONSTANT_C1, "type(output) = type(value)",
            thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value)))) {
            thlo_show(r, "output", output);
            thlo_show(r, "value", value);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_not(r,
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_and(r, thlo_f_is_quantized(r, output),
                            thlo_f_equal(r, thlo_f_bits(r, value), thlo_f_bits(r, output))),
                        thlo_f_equal(r, thlo_f_shape(r, value), thlo_f_shape(r, output))),
                    thlo_f_or(r, thlo_f_is_signed(r, value),
                        thlo_f_equal(r, thlo_f_element_type(r, value),
                            thlo_f_storage_type(r, output))))))) {
            if (thlo_breaks(r, THLO_CONSTANT_C1,
                "type(output) = type(value) when not (is_quantized(output) and bits(value) == bits(output) and shape(value) == shape(output) and (is_signed(value) or element_type(value) == storage_type(output)))",
                thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value)))) {
                thlo_show(r, "output", output);
                thlo_show(r, "value", value);
            }
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CONSTANT_U1, "is_static(output)", thlo_f_is_static(r, output))) {
            thlo_show(r, "output", output);
        }
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_CONSTANT_O1, "output", "a tensor of unquantized or quantized",
        output, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_constant(thlo_rules *r)
{
    /* (C1) type(output) = type(value) */
    const thlo_term value = thlo_attribute(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
    }

    /* (C1) type(output) = type(value) when not (is_quantized(output) and bits(value) == bits(output) and shape(value) == shape(output) and (is_signed(value) or element_type(value) == storage_type(output))) */
    const thlo_term output = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_not(r,
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_and(r, thlo_f_is_quantized(r, output),
                            thlo_f_equal(r, thlo_f_bits(r, value), thlo_f_bits(r, output))),
                        thlo_f_equal(r, thlo_f_shape(r, value), thlo_f_shape(r, output))),
                    thlo_f_or(r, thlo_f_is_signed(r, value),
                        thlo_f_equal(r, thlo_f_element_type(r, value),
                            thlo_f_storage_type(r, output))))))) {
            thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
        }
    }
}

const void *thlo_decode_constant(thlo_rules *r)
{
    thlo_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->value = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `iota` */
void thlo_verify_iota(thlo_rules *r)
{
    /* (I1) iota_dimension */
    thlo_expect_attribute(r, THLO_IOTA_I1, "iota_dimension", "an i64", 0, true);

    /* (C1) */
    const thlo_term iota_dimension = thlo_attribute(r, 0);
    const thlo_term output = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_IOTA_C1, "0 <= iota_dimension < rank(output)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
            thlo_f_less(r, iota_dimension, thlo_f_rank(r, output))))) {
        thlo_show(r, "iota_dimension", iota_dimension);
        thlo_show(r, "output", output);
        thlo_show(r, "rank(output)", thlo_f_rank(r, output));
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_IOTA_U1, "is_static(output)", thlo_f_is_static(r, output))) {
            thlo_show(r, "output", output);
        }
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_IOTA_O1, "output",
        "a tensor of integer, float, complex or per_tensor", output, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

const void *thlo_decode_iota(thlo_rules *r)
{
    thlo_iota_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term iota_dimension = thlo_attribute(r, 0);
        attrs->iota_dimension = thlo_as_int(iota_dimension);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `broadcast_in_dim` */
void thlo_verify_broadcast_in_dim(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BROADCAST_IN_DIM_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_BROADCAST_IN_DIM_I2, "broadcast_dimensions", "an array<i64>", 0,
        true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C1,
        "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
                thlo_f_element_type(r, operand))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", thlo_f_baseline_element_type(r, operand));
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (C2) */
    const thlo_term broadcast_dimensions = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C2, "len(broadcast_dimensions) == rank(operand)",
        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_rank(r, operand)))) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C3, "0 <= broadcast_dimensions < rank(result)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
            thlo_f_less(r, broadcast_dimensions, thlo_f_rank(r, result))))) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", thlo_f_rank(r, result));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C4, "is_unique(broadcast_dimensions)",
        thlo_f_is_unique(r, broadcast_dimensions))) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
    }

    /* (C5) */
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r,
            THLO_LIST(r, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_dim, result, broadcast_dimensions)));
        while (thlo_more(&thlo_each1)) {
            const thlo_term n = thlo_current(&thlo_each1, 0);
            const thlo_term m = thlo_current(&thlo_each1, 1);
            thlo_yield(&thlo_each1,
                thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)), thlo_f_equal(r, n, m)));
        }
        if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C5,
            "all([n == 1 or n == m for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "result", result);
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "dim(result, broadcast_dimensions)",
                thlo_map2(r, thlo_f_dim, result, broadcast_dimensions));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_each thlo_each2 = thlo_each_of(r,
            THLO_LIST(r, thlo_f_shape(r, operand),
                thlo_map2(r, thlo_f_dim, result, broadcast_dimensions)));
        while (thlo_more(&thlo_each2)) {
            const thlo_term n = thlo_current(&thlo_each2, 0);
            const thlo_term m = thlo_current(&thlo_each2, 1);
            thlo_yield(&thlo_each2,
                thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)),
                    thlo_f_and(r, thlo_f_equal(r, n, m),
                        thlo_f_or(r, thlo_f_is_known(r, m),
                            thlo_f_not(r, thlo_f_is_known(r, n))))));
        }
        if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C5,
            "all([n == 1 or n == m and (is_known(m) or not is_known(n)) for n, m in zip(shape(operand), dim(result, broadcast_dimensions))])",
            thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "result", result);
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "dim(result, broadcast_dimensions)",
                thlo_map2(r, thlo_f_dim, result, broadcast_dimensions));
        }
    }

    /* (C6) */
    const thlo_term axis = thlo_f_quantization_dimension(r, operand);
    if (thlo_applies(r, thlo_f_is_per_axis(r, result))) {
        if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_C6,
            "quantization_dimension(result) == broadcast_dimensions[axis] and (dim(operand, axis) != 1 or scales(result) == scales(operand)[0] and zero_points(result) == zero_points(operand)[0]) when is_per_axis(result)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_quantization_dimension(r, result),
                    thlo_f_at(r, broadcast_dimensions, axis)),
                thlo_f_or(r,
                    thlo_f_not(r, thlo_f_equal(r, thlo_f_dim(r, operand, axis), thlo_int(r, 1))),
                    thlo_f_and(r,
                        thlo_f_equal(r, thlo_f_scales(r, result),
                            thlo_f_at(r, thlo_f_scales(r, operand), thlo_int(r, 0))),
                        thlo_f_equal(r, thlo_f_zero_points(r, result),
                            thlo_f_at(r, thlo_f_zero_points(r, operand), thlo_int(r, 0)))))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
            thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
            thlo_show(r, "axis", axis);
            thlo_show(r, "broadcast_dimensions[axis]", thlo_f_at(r, broadcast_dimensions, axis));
            thlo_show(r, "operand", operand);
            thlo_show(r, "dim(operand, axis)", thlo_f_dim(r, operand, axis));
            thlo_show(r, "scales(result)", thlo_f_scales(r, result));
            thlo_show(r, "scales(operand)", thlo_f_scales(r, operand));
            thlo_show(r, "scales(operand)[0]",
                thlo_f_at(r, thlo_f_scales(r, operand), thlo_int(r, 0)));
            thlo_show(r, "zero_points(result)", thlo_f_zero_points(r, result));
            thlo_show(r, "zero_points(operand)", thlo_f_zero_points(r, operand));
            thlo_show(r, "zero_points(operand)[0]",
                thlo_f_at(r, thlo_f_zero_points(r, operand), thlo_int(r, 0)));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_BROADCAST_IN_DIM_U1, "is_static_or_bounded_once(result)",
            thlo_f_is_static_or_bounded_once(r, result))) {
            thlo_show(r, "result", result);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_BROADCAST_IN_DIM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_broadcast_in_dim(thlo_rules *r)
{
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
            thlo_f_element_type(r, operand)));
}

const void *thlo_decode_broadcast_in_dim(thlo_rules *r)
{
    thlo_broadcast_in_dim_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term broadcast_dimensions = thlo_attribute(r, 0);
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `reshape` */
void thlo_verify_reshape(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RESHAPE_I1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_RESHAPE_C1,
        "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)",
        thlo_f_and(r,
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand))),
            thlo_f_or(r, thlo_f_not(r, thlo_f_is_per_axis(r, operand)),
                thlo_f_and(r, thlo_f_equal(r, thlo_f_scales(r, result), thlo_f_scales(r, operand)),
                    thlo_f_equal(r, thlo_f_zero_points(r, result),
                        thlo_f_zero_points(r, operand))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", thlo_f_baseline_element_type(r, operand));
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        thlo_show(r, "scales(result)", thlo_f_scales(r, result));
        thlo_show(r, "scales(operand)", thlo_f_scales(r, operand));
        thlo_show(r, "zero_points(result)", thlo_f_zero_points(r, result));
        thlo_show(r, "zero_points(operand)", thlo_f_zero_points(r, operand));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_RESHAPE_C2, "size(operand) == size(result)",
        thlo_f_equal(r, thlo_f_size(r, operand), thlo_f_size(r, result)))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", thlo_f_size(r, operand));
        thlo_show(r, "result", result);
        thlo_show(r, "size(result)", thlo_f_size(r, result));
    }

    /* (C3) */
    const thlo_term old_axis = thlo_f_quantization_dimension(r, operand);
    const thlo_term new_axis = thlo_f_quantization_dimension(r, result);
    if (thlo_applies(r, thlo_f_is_per_axis(r, operand))) {
        if (thlo_breaks(r, THLO_RESHAPE_C3,
            "product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) and dim(operand, old_axis) == dim(result, new_axis) when is_per_axis(operand)",
            thlo_f_and(r,
                thlo_f_equal(r,
                    thlo_f_product(r,
                        thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), old_axis)),
                    thlo_f_product(r,
                        thlo_f_between(r, thlo_f_shape(r, result), thlo_int(r, 0), new_axis))),
                thlo_f_equal(r, thlo_f_dim(r, operand, old_axis),
                    thlo_f_dim(r, result, new_axis))))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "old_axis", old_axis);
            thlo_show(r, "product(shape(operand)[:old_axis])",
                thlo_f_product(r,
                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), old_axis)));
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "new_axis", new_axis);
            thlo_show(r, "product(shape(result)[:new_axis])",
                thlo_f_product(r,
                    thlo_f_between(r, thlo_f_shape(r, result), thlo_int(r, 0), new_axis)));
            thlo_show(r, "dim(operand, old_axis)", thlo_f_dim(r, operand, old_axis));
            thlo_show(r, "dim(result, new_axis)", thlo_f_dim(r, result, new_axis));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RESHAPE_U1, "is_static_or_bounded_once(result)",
            thlo_f_is_static_or_bounded_once(r, result))) {
            thlo_show(r, "result", result);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_RESHAPE_O1, "result", "a tensor of unquantized or quantized", result,
        THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_reshape(thlo_rules *r)
{
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
            thlo_f_element_type(r, operand)));
}

/* spec/ops/shape.yaml, row `transpose` */
void thlo_verify_transpose(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TRANSPOSE_I1, "operand", "a tensor of unquantized or quantized",
        operand, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) permutation */
    thlo_expect_attribute(r, THLO_TRANSPOSE_I2, "permutation", "an array<i64>", 0, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_TRANSPOSE_C1,
        "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand)",
        thlo_f_and(r,
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand))),
            thlo_f_or(r, thlo_f_not(r, thlo_f_is_per_axis(r, operand)),
                thlo_f_and(r, thlo_f_equal(r, thlo_f_scales(r, result), thlo_f_scales(r, operand)),
                    thlo_f_equal(r, thlo_f_zero_points(r, result),
                        thlo_f_zero_points(r, operand))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", thlo_f_baseline_element_type(r, operand));
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        thlo_show(r, "scales(result)", thlo_f_scales(r, result));
        thlo_show(r, "scales(operand)", thlo_f_scales(r, operand));
        thlo_show(r, "zero_points(result)", thlo_f_zero_points(r, result));
        thlo_show(r, "zero_points(operand)", thlo_f_zero_points(r, operand));
    }

    /* (C2) */
    const thlo_term permutation = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_TRANSPOSE_C2,
        "len(permutation) == rank(operand) and 0 <= permutation < rank(operand) and is_unique(permutation)",
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, permutation), thlo_f_rank(r, operand)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), permutation),
                    thlo_f_less(r, permutation, thlo_f_rank(r, operand)))),
            thlo_f_is_unique(r, permutation)))) {
        thlo_show(r, "permutation", permutation);
        thlo_show(r, "len(permutation)", thlo_f_len(r, permutation));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_TRANSPOSE_C3, "shape(result) = dim(operand, permutation)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_map2(r, thlo_f_dim, operand, permutation)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "permutation", permutation);
        thlo_show(r, "dim(operand, permutation)", thlo_map2(r, thlo_f_dim, operand, permutation));
    }

    /* (C4) */
    if (thlo_applies(r, thlo_f_is_per_axis(r, result))) {
        if (thlo_breaks(r, THLO_TRANSPOSE_C4,
            "quantization_dimension(operand) == permutation[quantization_dimension(result)] when is_per_axis(result)",
            thlo_f_equal(r, thlo_f_quantization_dimension(r, operand),
                thlo_f_at(r, permutation, thlo_f_quantization_dimension(r, result))))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "quantization_dimension(operand)",
                thlo_f_quantization_dimension(r, operand));
            thlo_show(r, "permutation", permutation);
            thlo_show(r, "result", result);
            thlo_show(r, "quantization_dimension(result)",
                thlo_f_quantization_dimension(r, result));
            thlo_show(r, "permutation[quantization_dimension(result)]",
                thlo_f_at(r, permutation, thlo_f_quantization_dimension(r, result)));
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TRANSPOSE_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_transpose(thlo_rules *r)
{
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) and not is_per_axis(operand) or scales(result) == scales(operand) and zero_points(result) == zero_points(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
            thlo_f_element_type(r, operand)));

    /* (C3) shape(result) = dim(operand, permutation) */
    const thlo_term permutation = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_map2(r, thlo_f_dim, operand, permutation));
}

const void *thlo_decode_transpose(thlo_rules *r)
{
    thlo_transpose_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term permutation = thlo_attribute(r, 0);
        attrs->permutation = thlo_as_dims(r, permutation);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `reverse` */
void thlo_verify_reverse(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REVERSE_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) dimensions */
    thlo_expect_attribute(r, THLO_REVERSE_I2, "dimensions", "an array<i64>", 0, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REVERSE_C1, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (C2) */
    const thlo_term dimensions = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_REVERSE_C2, "is_unique(dimensions)", thlo_f_is_unique(r, dimensions))) {
        thlo_show(r, "dimensions", dimensions);
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_REVERSE_C3, "0 <= dimensions < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimensions),
            thlo_f_less(r, dimensions, thlo_f_rank(r, operand))))) {
        thlo_show(r, "dimensions", dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_REVERSE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_reverse(thlo_rules *r)
{
    /* (C1) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

const void *thlo_decode_reverse(thlo_rules *r)
{
    thlo_reverse_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimensions = thlo_attribute(r, 0);
        attrs->dimensions = thlo_as_dims(r, dimensions);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `concatenate` */
void thlo_verify_concatenate(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CONCATENATE_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) dimension */
    thlo_expect_attribute(r, THLO_CONCATENATE_I2, "dimension", "an i64", 0, true);

    /* (C1) */
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_CONCATENATE_C1, "same(element_type(inputs))",
            thlo_f_same(r, thlo_map1(r, thlo_f_element_type, inputs)))) {
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, inputs));
        while (thlo_more(&thlo_each1)) {
            const thlo_term t = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1, thlo_f_is_uniform(r, t, thlo_f_at(r, inputs, thlo_int(r, 0))));
        }
        if (thlo_breaks(r, THLO_CONCATENATE_C1, "all([is_uniform(t, inputs[0]) for t in inputs])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "inputs", inputs);
        }
    }

    /* (C2) */
    const thlo_term dimension = thlo_attribute(r, 0);
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2, thlo_f_drop(r, thlo_f_shape(r, t), THLO_LIST(r, dimension)));
    }
    const thlo_term other_sizes = thlo_collected(r, &thlo_each2);
    if (thlo_breaks(r, THLO_CONCATENATE_C2, "same(rank(inputs)) and same(other_sizes)",
        thlo_f_and(r, thlo_f_same(r, thlo_map1(r, thlo_f_rank, inputs)),
            thlo_f_same(r, other_sizes)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rank(inputs)", thlo_map1(r, thlo_f_rank, inputs));
        thlo_show(r, "other_sizes", other_sizes);
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_CONCATENATE_C3, "0 < len(inputs)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "len(inputs)", thlo_f_len(r, inputs));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_CONCATENATE_C4, "0 <= dimension < rank(inputs[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
            thlo_f_less(r, dimension, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C5) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_CONCATENATE_C5, "element_type(result) = element_type(inputs[0])",
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_element_type(r, thlo_f_at(r, inputs, thlo_int(r, 0)))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
            thlo_show(r, "element_type(inputs[0])",
                thlo_f_element_type(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_CONCATENATE_C5,
            "element_type(result) = widest(element_type(inputs))",
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_widest(r, thlo_map1(r, thlo_f_element_type, inputs))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "widest(element_type(inputs))",
                thlo_f_widest(r, thlo_map1(r, thlo_f_element_type, inputs)));
        }
    }

    /* (C6) */
    thlo_each thlo_each3 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each3)) {
        const thlo_term t = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3, thlo_f_dim(r, t, dimension));
    }
    if (thlo_breaks(r, THLO_CONCATENATE_C6,
        "shape(result) = weave(common(other_sizes), [dimension], [sum([dim(t, dimension) for t in inputs])])",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_weave(r, thlo_f_common(r, other_sizes), THLO_LIST(r, dimension),
                THLO_LIST(r, thlo_f_sum(r, thlo_collected(r, &thlo_each3))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "other_sizes", other_sizes);
        thlo_show(r, "common(other_sizes)", thlo_f_common(r, other_sizes));
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "inputs", inputs);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CONCATENATE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_concatenate(thlo_rules *r)
{
    /* (C5) element_type(result) = element_type(inputs[0]) */
    const thlo_term inputs = thlo_operand(r, 0);
    if (r->profile != THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_element_type(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C5) element_type(result) = widest(element_type(inputs)) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_widest(r, thlo_map1(r, thlo_f_element_type, inputs)));
    }

    /* (C6) shape(result) = weave(common(other_sizes), [dimension], [sum([dim(t, dimension) for t in inputs])]) */
    const thlo_term dimension = thlo_attribute(r, 0);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_drop(r, thlo_f_shape(r, t), THLO_LIST(r, dimension)));
    }
    const thlo_term other_sizes = thlo_collected(r, &thlo_each1);
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, inputs));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2, thlo_f_dim(r, t, dimension));
    }
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_weave(r, thlo_f_common(r, other_sizes), THLO_LIST(r, dimension),
            THLO_LIST(r, thlo_f_sum(r, thlo_collected(r, &thlo_each2)))));
}

const void *thlo_decode_concatenate(thlo_rules *r)
{
    thlo_concatenate_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimension = thlo_attribute(r, 0);
        attrs->dimension = thlo_as_int(dimension);
    }
    return attrs;
}

/* spec/ops/shape.yaml, row `broadcast` */
void thlo_verify_broadcast(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BROADCAST_X1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) broadcast_sizes */
    thlo_expect_attribute(r, THLO_BROADCAST_X2, "broadcast_sizes", "an array<i64>", 0, true);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_BROADCAST_S1, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (S2) */
    const thlo_term broadcast_sizes = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_BROADCAST_S2, "0 <= broadcast_sizes",
        thlo_f_at_most(r, thlo_int(r, 0), broadcast_sizes))) {
        thlo_show(r, "broadcast_sizes", broadcast_sizes);
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_BROADCAST_S3,
        "shape(result) = [*broadcast_sizes, *unbounded(shape(operand))]",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_flatten(r,
                THLO_LIST(r, broadcast_sizes,
                    thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, operand))))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "broadcast_sizes", broadcast_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "unbounded(shape(operand))",
            thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, operand)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_BROADCAST_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_broadcast(thlo_rules *r)
{
    /* (S1) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));

    /* (S3) shape(result) = [*broadcast_sizes, *unbounded(shape(operand))] */
    const thlo_term broadcast_sizes = thlo_attribute(r, 0);
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_flatten(r,
            THLO_LIST(r, broadcast_sizes,
                thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, operand)))));
}

const void *thlo_decode_broadcast(thlo_rules *r)
{
    thlo_broadcast_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term broadcast_sizes = thlo_attribute(r, 0);
        attrs->broadcast_sizes = thlo_as_dims(r, broadcast_sizes);
    }
    return attrs;
}
