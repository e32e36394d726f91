/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/sizes.yaml, row `get_dimension_size` */
void thlo_verify_get_dimension_size(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GET_DIMENSION_SIZE_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) dimension */
    thlo_expect_attribute(r, THLO_GET_DIMENSION_SIZE_I2, "dimension", "an i64", 0, true);

    /* (C1) */
    const thlo_term dimension = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_GET_DIMENSION_SIZE_C1, "0 <= dimension < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
            thlo_f_less(r, dimension, thlo_f_rank(r, operand))))) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_GET_DIMENSION_SIZE_S1, "type(result) = tensor([], i32)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I32))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], i32)",
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I32)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_GET_DIMENSION_SIZE_O1, "result", "a tensor of i32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_I32));
}

void thlo_infer_of_get_dimension_size(thlo_rules *r)
{
    /* (S1) type(result) = tensor([], i32) */
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I32)));
}

const void *thlo_decode_get_dimension_size(thlo_rules *r)
{
    thlo_get_dimension_size_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimension = thlo_attribute(r, 0);
        attrs->dimension = thlo_as_int(dimension);
    }
    return attrs;
}

/* spec/ops/sizes.yaml, row `set_dimension_size` */
void thlo_verify_set_dimension_size(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) size */
    const thlo_term size = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_X2, "size", "a tensor of i32", size,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_I32));
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_X2, "rank(size) == 0",
        thlo_f_equal(r, thlo_f_rank(r, size), thlo_int(r, 0)))) {
        thlo_show(r, "size", size);
        thlo_show(r, "rank(size)", thlo_f_rank(r, size));
    }

    /* (X3) dimension */
    thlo_expect_attribute(r, THLO_SET_DIMENSION_SIZE_X3, "dimension", "an i64", 0, true);

    /* (S1) */
    const thlo_term dimension = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S1, "0 <= dimension < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
            thlo_f_less(r, dimension, thlo_f_rank(r, operand))))) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term wanted = thlo_f_at(r, thlo_f_value(r, size), thlo_int(r, 0));
    const thlo_term most = thlo_f_bound_of(r, thlo_f_dim(r, operand, dimension));
    const thlo_term new_size = thlo_f_if(r,
        thlo_f_or(r, thlo_f_is_running(r),
            thlo_f_and(r, thlo_f_and(r, thlo_f_is_known(r, wanted), thlo_f_is_known(r, most)),
                thlo_f_equal(r, wanted, most))),
        wanted, thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), most)));
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S2,
        "shape(result) = put(shape(operand), [dimension], [new_size]) and not is_running or 0 <= wanted",
        thlo_f_and(r,
            thlo_fits(r, thlo_f_shape(r, result),
                thlo_f_put(r, thlo_f_shape(r, operand), THLO_LIST(r, dimension),
                    THLO_LIST(r, new_size))),
            thlo_f_or(r, thlo_f_not(r, thlo_f_is_running(r)),
                thlo_f_at_most(r, thlo_int(r, 0), wanted))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "new_size", new_size);
        thlo_show(r, "put(shape(operand), [dimension], [new_size])",
            thlo_f_put(r, thlo_f_shape(r, operand), THLO_LIST(r, dimension),
                THLO_LIST(r, new_size)));
        thlo_show(r, "wanted", wanted);
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S3, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_set_dimension_size(thlo_rules *r)
{
    /* (S2) shape(result) = put(shape(operand), [dimension], [new_size]) and not is_running or 0 <= wanted */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term dimension = thlo_attribute(r, 0);
    const thlo_term size = thlo_operand(r, 1);
    const thlo_term wanted = thlo_f_at(r, thlo_f_value(r, size), thlo_int(r, 0));
    const thlo_term most = thlo_f_bound_of(r, thlo_f_dim(r, operand, dimension));
    const thlo_term new_size = thlo_f_if(r,
        thlo_f_or(r, thlo_f_is_running(r),
            thlo_f_and(r, thlo_f_and(r, thlo_f_is_known(r, wanted), thlo_f_is_known(r, most)),
                thlo_f_equal(r, wanted, most))),
        wanted, thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), most)));
    thlo_define(r, 0, THLO_PART_SHAPE,
        thlo_f_put(r, thlo_f_shape(r, operand), THLO_LIST(r, dimension), THLO_LIST(r, new_size)));

    /* (S3) element_type(result) = element_type(operand) */
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

const void *thlo_decode_set_dimension_size(thlo_rules *r)
{
    thlo_set_dimension_size_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dimension = thlo_attribute(r, 0);
        attrs->dimension = thlo_as_int(dimension);
    }
    return attrs;
}

/* spec/ops/sizes.yaml, row `dynamic_iota` */
void thlo_verify_dynamic_iota(thlo_rules *r)
{
    /* (I1) output_shape */
    const thlo_term output_shape = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_IOTA_I1, "output_shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_shape, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_I1, "rank(output_shape) == 1",
        thlo_f_equal(r, thlo_f_rank(r, output_shape), thlo_int(r, 1)))) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "rank(output_shape)", thlo_f_rank(r, output_shape));
    }

    /* (I2) iota_dimension */
    thlo_expect_attribute(r, THLO_DYNAMIC_IOTA_I2, "iota_dimension", "an i64", 0, true);

    /* (C1) */
    const thlo_term iota_dimension = thlo_attribute(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C1, "0 <= iota_dimension < size(output_shape)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
                thlo_f_less(r, iota_dimension, thlo_f_size(r, output_shape))))) {
            thlo_show(r, "iota_dimension", iota_dimension);
            thlo_show(r, "output_shape", output_shape);
            thlo_show(r, "size(output_shape)", thlo_f_size(r, output_shape));
        }
    }
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C1, "0 <= iota_dimension < rank(result)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
                thlo_f_less(r, iota_dimension, thlo_f_rank(r, result))))) {
            thlo_show(r, "iota_dimension", iota_dimension);
            thlo_show(r, "result", result);
            thlo_show(r, "rank(result)", thlo_f_rank(r, result));
        }
    }

    /* (C2) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C2, "rank(result) == size(output_shape)",
            thlo_f_equal(r, thlo_f_rank(r, result), thlo_f_size(r, output_shape)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "rank(result)", thlo_f_rank(r, result));
            thlo_show(r, "output_shape", output_shape);
            thlo_show(r, "size(output_shape)", thlo_f_size(r, output_shape));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_given(r, output_shape))) {
            if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C2,
                "rank(result) == size(output_shape) when is_given(output_shape)",
                thlo_f_equal(r, thlo_f_rank(r, result), thlo_f_size(r, output_shape)))) {
                thlo_show(r, "result", result);
                thlo_show(r, "rank(result)", thlo_f_rank(r, result));
                thlo_show(r, "output_shape", output_shape);
                thlo_show(r, "size(output_shape)", thlo_f_size(r, output_shape));
            }
        }
    }

    /* (S1) */
    if (thlo_applies(r, thlo_f_equal(r, thlo_f_size(r, output_shape), thlo_f_rank(r, result)))) {
        if (thlo_breaks(r, THLO_DYNAMIC_IOTA_S1,
            "shape(result) = value(output_shape) and 0 <= value(output_shape) when size(output_shape) == rank(result)",
            thlo_f_and(r, thlo_fits(r, thlo_f_shape(r, result), thlo_f_value(r, output_shape)),
                thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, output_shape))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "output_shape", output_shape);
            thlo_show(r, "value(output_shape)", thlo_f_value(r, output_shape));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_IOTA_U1, "is_static(output_shape)",
            thlo_f_is_static(r, output_shape))) {
            thlo_show(r, "output_shape", output_shape);
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_IOTA_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor, not quantized per axis" : "a tensor of integer, float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_USUAL : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_dynamic_iota(thlo_rules *r)
{
    /* (S1) shape(result) = value(output_shape) and 0 <= value(output_shape) when size(output_shape) == rank(result) */
    const thlo_term output_shape = thlo_operand(r, 0);
    const thlo_term result = thlo_result(r, 0);
    if (thlo_applies(r, thlo_f_equal(r, thlo_f_size(r, output_shape), thlo_f_rank(r, result)))) {
        thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_shape));
    }
}

const void *thlo_decode_dynamic_iota(thlo_rules *r)
{
    thlo_dynamic_iota_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term iota_dimension = thlo_attribute(r, 0);
        attrs->iota_dimension = thlo_as_int(iota_dimension);
    }
    return attrs;
}

/* spec/ops/sizes.yaml, row `dynamic_broadcast_in_dim` */
void thlo_verify_dynamic_broadcast_in_dim(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) output_dimensions */
    const thlo_term output_dimensions = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I2, "output_dimensions",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_dimensions, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I2, "rank(output_dimensions) == 1",
        thlo_f_equal(r, thlo_f_rank(r, output_dimensions), thlo_int(r, 1)))) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "rank(output_dimensions)", thlo_f_rank(r, output_dimensions));
    }

    /* (I3) broadcast_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I3, "broadcast_dimensions",
        "an array<i64>", 0, true);

    /* (I4) known_expanding_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I4, "known_expanding_dimensions",
        "an array<i64>", 1, false);

    /* (I5) known_nonexpanding_dimensions */
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I5, "known_nonexpanding_dimensions",
        "an array<i64>", 2, false);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C1,
            "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)",
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "baseline_element_type(operand)",
                thlo_f_baseline_element_type(r, operand));
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_not(r,
                    thlo_f_or(r, thlo_f_is_quantized(r, result),
                        thlo_f_is_quantized(r, operand)))))) {
            if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C1,
                "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) when is_running or not (is_quantized(result) or is_quantized(operand))",
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                        thlo_f_baseline_element_type(r, operand),
                        thlo_f_element_type(r, operand))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
                thlo_show(r, "operand", operand);
                thlo_show(r, "baseline_element_type(operand)",
                    thlo_f_baseline_element_type(r, operand));
                thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            }
        }
    }

    /* (C2) */
    const thlo_term broadcast_dimensions = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C2,
        "len(broadcast_dimensions) == rank(operand)",
        thlo_f_equal(r, thlo_f_len(r, broadcast_dimensions), thlo_f_rank(r, operand)))) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", thlo_f_len(r, broadcast_dimensions));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C3, "0 <= broadcast_dimensions < rank(result)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
            thlo_f_less(r, broadcast_dimensions, thlo_f_rank(r, result))))) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", thlo_f_rank(r, result));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C4, "is_unique(broadcast_dimensions)",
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
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C5,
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
        if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C6,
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

    /* (C7) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C7,
            "size(output_dimensions) == rank(result)",
            thlo_f_equal(r, thlo_f_size(r, output_dimensions), thlo_f_rank(r, result)))) {
            thlo_show(r, "output_dimensions", output_dimensions);
            thlo_show(r, "size(output_dimensions)", thlo_f_size(r, output_dimensions));
            thlo_show(r, "result", result);
            thlo_show(r, "rank(result)", thlo_f_rank(r, result));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_given(r, output_dimensions))) {
            if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C7,
                "size(output_dimensions) == rank(result) when is_given(output_dimensions)",
                thlo_f_equal(r, thlo_f_size(r, output_dimensions), thlo_f_rank(r, result)))) {
                thlo_show(r, "output_dimensions", output_dimensions);
                thlo_show(r, "size(output_dimensions)", thlo_f_size(r, output_dimensions));
                thlo_show(r, "result", result);
                thlo_show(r, "rank(result)", thlo_f_rank(r, result));
            }
        }
    }

    /* (C8) */
    const thlo_term known_expanding_dimensions = thlo_attribute_or(r, 1, false, thlo_empty_list());
    const thlo_term known_nonexpanding_dimensions = thlo_attribute_or(r, 2, false,
        thlo_empty_list());
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C8,
        "is_unique([*known_expanding_dimensions, *known_nonexpanding_dimensions])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r,
                THLO_LIST(r, known_expanding_dimensions, known_nonexpanding_dimensions))))) {
        thlo_show(r, "known_expanding_dimensions", known_expanding_dimensions);
        thlo_show(r, "known_nonexpanding_dimensions", known_nonexpanding_dimensions);
    }

    /* (C9) */
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C9,
        "0 <= known_expanding_dimensions < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), known_expanding_dimensions),
            thlo_f_less(r, known_expanding_dimensions, thlo_f_rank(r, operand))))) {
        thlo_show(r, "known_expanding_dimensions", known_expanding_dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C10) */
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C10,
        "0 <= known_nonexpanding_dimensions < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), known_nonexpanding_dimensions),
            thlo_f_less(r, known_nonexpanding_dimensions, thlo_f_rank(r, operand))))) {
        thlo_show(r, "known_nonexpanding_dimensions", known_nonexpanding_dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S1) */
    if (thlo_applies(r,
        thlo_f_equal(r, thlo_f_size(r, output_dimensions), thlo_f_rank(r, result)))) {
        if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_S1,
            "shape(result) = value(output_dimensions) and 0 <= value(output_dimensions) when size(output_dimensions) == rank(result)",
            thlo_f_and(r, thlo_fits(r, thlo_f_shape(r, result), thlo_f_value(r, output_dimensions)),
                thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, output_dimensions))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "output_dimensions", output_dimensions);
            thlo_show(r, "value(output_dimensions)", thlo_f_value(r, output_dimensions));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_U1, "is_static(output_dimensions)",
            thlo_f_is_static(r, output_dimensions))) {
            thlo_show(r, "output_dimensions", output_dimensions);
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_static(r, operand), thlo_f_is_given(r, output_dimensions)),
                thlo_f_equal(r, thlo_f_size(r, output_dimensions), thlo_f_rank(r, result))))) {
            thlo_each thlo_each2 = thlo_each_of(r,
                THLO_LIST(r, thlo_f_shape(r, operand),
                    thlo_f_at(r, thlo_f_value(r, output_dimensions), broadcast_dimensions)));
            while (thlo_more(&thlo_each2)) {
                const thlo_term n = thlo_current(&thlo_each2, 0);
                const thlo_term m = thlo_current(&thlo_each2, 1);
                thlo_yield(&thlo_each2,
                    thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)), thlo_f_equal(r, n, m)));
            }
            if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_U2,
                "all([n == 1 or n == m for n, m in zip(shape(operand), value(output_dimensions)[broadcast_dimensions])]) when is_static(operand) and is_given(output_dimensions) and size(output_dimensions) == rank(result)",
                thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
                thlo_show(r, "operand", operand);
                thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
                thlo_show(r, "output_dimensions", output_dimensions);
                thlo_show(r, "value(output_dimensions)", thlo_f_value(r, output_dimensions));
                thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
                thlo_show(r, "value(output_dimensions)[broadcast_dimensions]",
                    thlo_f_at(r, thlo_f_value(r, output_dimensions), broadcast_dimensions));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_broadcast_in_dim(thlo_rules *r)
{
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
                thlo_f_element_type(r, operand)));
    }

    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) when is_running or not (is_quantized(result) or is_quantized(operand)) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_not(r,
                    thlo_f_or(r, thlo_f_is_quantized(r, result),
                        thlo_f_is_quantized(r, operand)))))) {
            thlo_define(r, 0, THLO_PART_ELEMENT,
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand)));
        }
    }

    /* (S1) shape(result) = value(output_dimensions) and 0 <= value(output_dimensions) when size(output_dimensions) == rank(result) */
    const thlo_term output_dimensions = thlo_operand(r, 1);
    if (thlo_applies(r,
        thlo_f_equal(r, thlo_f_size(r, output_dimensions), thlo_f_rank(r, result)))) {
        thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_dimensions));
    }
}

const void *thlo_decode_dynamic_broadcast_in_dim(thlo_rules *r)
{
    thlo_dynamic_broadcast_in_dim_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term broadcast_dimensions = thlo_attribute(r, 0);
        attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
        const thlo_term known_expanding_dimensions = thlo_attribute_or(r, 1, false, thlo_empty_list());
        attrs->known_expanding_dimensions = thlo_as_dims(r, known_expanding_dimensions);
        const thlo_term known_nonexpanding_dimensions = thlo_attribute_or(r, 2, false,
            thlo_empty_list());
        attrs->known_nonexpanding_dimensions = thlo_as_dims(r, known_nonexpanding_dimensions);
    }
    return attrs;
}

/* spec/ops/sizes.yaml, row `dynamic_reshape` */
void thlo_verify_dynamic_reshape(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);

    /* (I2) output_shape */
    const thlo_term output_shape = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_I2, "output_shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_shape, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_I2, "rank(output_shape) == 1",
        thlo_f_equal(r, thlo_f_rank(r, output_shape), thlo_int(r, 1)))) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "rank(output_shape)", thlo_f_rank(r, output_shape));
    }

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C1,
            "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand)",
            thlo_fits(r, thlo_f_element_type(r, result),
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "baseline_element_type(operand)",
                thlo_f_baseline_element_type(r, operand));
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_is_per_axis(r, result), thlo_f_is_per_axis(r, operand)),
                    thlo_f_equal(r, thlo_f_is_per_tensor(r, result),
                        thlo_f_is_per_tensor(r, operand)))))) {
            if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C1,
                "element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) when is_running or is_per_axis(result) == is_per_axis(operand) and is_per_tensor(result) == is_per_tensor(operand)",
                thlo_fits(r, thlo_f_element_type(r, result),
                    thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                        thlo_f_baseline_element_type(r, operand),
                        thlo_f_element_type(r, operand))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
                thlo_show(r, "operand", operand);
                thlo_show(r, "baseline_element_type(operand)",
                    thlo_f_baseline_element_type(r, operand));
                thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            }
        }
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C2, "size(operand) == size(result)",
        thlo_f_equal(r, thlo_f_size(r, operand), thlo_f_size(r, result)))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", thlo_f_size(r, operand));
        thlo_show(r, "result", result);
        thlo_show(r, "size(result)", thlo_f_size(r, result));
    }

    /* (C3) */
    const thlo_term old_axis = thlo_f_quantization_dimension(r, operand);
    const thlo_term new_axis = thlo_f_quantization_dimension(r, result);
    if (thlo_applies(r,
        thlo_f_and(r, thlo_f_is_per_axis(r, operand), thlo_f_is_per_axis(r, result)))) {
        if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C3,
            "product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) and dim(operand, old_axis) == dim(result, new_axis) when is_per_axis(operand) and is_per_axis(result)",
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

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C4, "size(output_shape) == rank(result)",
        thlo_f_equal(r, thlo_f_size(r, output_shape), thlo_f_rank(r, result)))) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "size(output_shape)", thlo_f_size(r, output_shape));
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", thlo_f_rank(r, result));
    }

    /* (S1) */
    if (thlo_applies(r, thlo_f_is_static(r, output_shape))) {
        if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_S1,
            "shape(result) = value(output_shape) and 0 <= value(output_shape) when is_static(output_shape)",
            thlo_f_and(r, thlo_fits(r, thlo_f_shape(r, result), thlo_f_value(r, output_shape)),
                thlo_f_at_most(r, thlo_int(r, 0), thlo_f_value(r, output_shape))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "output_shape", output_shape);
            thlo_show(r, "value(output_shape)", thlo_f_value(r, output_shape));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_U1, "is_static(output_shape)",
            thlo_f_is_static(r, output_shape))) {
            thlo_show(r, "output_shape", output_shape);
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_and(r, thlo_f_is_static(r, operand), thlo_f_is_given(r, output_shape)))) {
            if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_U2,
                "size(operand) == product(value(output_shape)) when is_static(operand) and is_given(output_shape)",
                thlo_f_equal(r, thlo_f_size(r, operand),
                    thlo_f_product(r, thlo_f_value(r, output_shape))))) {
                thlo_show(r, "operand", operand);
                thlo_show(r, "size(operand)", thlo_f_size(r, operand));
                thlo_show(r, "output_shape", output_shape);
                thlo_show(r, "value(output_shape)", thlo_f_value(r, output_shape));
                thlo_show(r, "product(value(output_shape))",
                    thlo_f_product(r, thlo_f_value(r, output_shape)));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_reshape(thlo_rules *r)
{
    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT,
            thlo_f_if(r, thlo_f_is_per_axis(r, operand), thlo_f_baseline_element_type(r, operand),
                thlo_f_element_type(r, operand)));
    }

    /* (C1) element_type(result) = baseline_element_type(operand) if is_per_axis(operand) else element_type(operand) when is_running or is_per_axis(result) == is_per_axis(operand) and is_per_tensor(result) == is_per_tensor(operand) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_or(r, thlo_f_is_running(r),
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_is_per_axis(r, result), thlo_f_is_per_axis(r, operand)),
                    thlo_f_equal(r, thlo_f_is_per_tensor(r, result),
                        thlo_f_is_per_tensor(r, operand)))))) {
            thlo_define(r, 0, THLO_PART_ELEMENT,
                thlo_f_if(r, thlo_f_is_per_axis(r, operand),
                    thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand)));
        }
    }

    /* (S1) shape(result) = value(output_shape) and 0 <= value(output_shape) when is_static(output_shape) */
    const thlo_term output_shape = thlo_operand(r, 1);
    if (thlo_applies(r, thlo_f_is_static(r, output_shape))) {
        thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_shape));
    }
}
