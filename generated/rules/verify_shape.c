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
                        thlo_f_and(r, thlo_f_is_quantized(r, output), thlo_f_is_integer(r, value)),
                        thlo_f_equal(r, thlo_f_bits(r, value), thlo_f_bits(r, output))),
                    thlo_f_equal(r, thlo_f_shape(r, value), thlo_f_shape(r, output)))))) {
            if (thlo_breaks(r, THLO_CONSTANT_C1,
                "type(output) = type(value) when not (is_quantized(output) and is_integer(value) and bits(value) == bits(output) and shape(value) == shape(output))",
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

    /* (C1) type(output) = type(value) when not (is_quantized(output) and is_integer(value) and bits(value) == bits(output) and shape(value) == shape(output)) */
    const thlo_term output = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_not(r,
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_and(r, thlo_f_is_quantized(r, output), thlo_f_is_integer(r, value)),
                        thlo_f_equal(r, thlo_f_bits(r, value), thlo_f_bits(r, output))),
                    thlo_f_equal(r, thlo_f_shape(r, value), thlo_f_shape(r, output)))))) {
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
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) */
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
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) */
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

/* spec/ops/shape.yaml, row `slice` */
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
