/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/sizes.yaml, row `get_dimension_size` ==== */

static void get_dimension_size_check_c1(thlo_rules *r, thlo_term dimension, thlo_term operand)
{
    const char *rule = "0 <= dimension < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term dimension_below_operand_rank = thlo_f_less(r, dimension, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
        dimension_below_operand_rank);
    if (thlo_breaks(r, THLO_GET_DIMENSION_SIZE_C1, rule, holds)) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void get_dimension_size_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = tensor([], i32)";
    const thlo_term empty_tensor = thlo_f_tensor(r, thlo_empty_list(),
        thlo_dtype_term(r, THLO_I32));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), empty_tensor);
    if (thlo_breaks(r, THLO_GET_DIMENSION_SIZE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], i32)", empty_tensor);
    }
}

static void get_dimension_size_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_I32)));
}

void thlo_verify_get_dimension_size(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GET_DIMENSION_SIZE_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    thlo_expect_attribute(r, THLO_GET_DIMENSION_SIZE_I2, "dimension", "an i64",
        THLO_GET_DIMENSION_SIZE_ATTR_DIMENSION, true);
    const thlo_term dimension = thlo_attribute(r, THLO_GET_DIMENSION_SIZE_ATTR_DIMENSION);
    get_dimension_size_check_c1(r, dimension, operand);
    const thlo_term result = thlo_result(r, 0);
    get_dimension_size_check_s1(r, result);
    thlo_expect_values(r, THLO_GET_DIMENSION_SIZE_O1, "result", "a tensor of i32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_I32));
}

void thlo_infer_of_get_dimension_size(thlo_rules *r)
{
    get_dimension_size_define_s1(r);
}

const void *thlo_decode_get_dimension_size(thlo_rules *r)
{
    thlo_get_dimension_size_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimension = thlo_attribute(r, THLO_GET_DIMENSION_SIZE_ATTR_DIMENSION);
    attrs->dimension = thlo_as_int(dimension);
    return attrs;
}

/* ==== spec/ops/sizes.yaml, row `set_dimension_size` ==== */

static void set_dimension_size_check_x2(thlo_rules *r, thlo_term size)
{
    const char *rule = "rank(size) == 0";
    const thlo_term size_rank = thlo_f_rank(r, size);
    const thlo_term holds = thlo_f_equal(r, size_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_X2, rule, holds)) {
        thlo_show(r, "size", size);
        thlo_show(r, "rank(size)", size_rank);
    }
}

static void set_dimension_size_check_s1(thlo_rules *r, thlo_term dimension, thlo_term operand)
{
    const char *rule = "0 <= dimension < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term dimension_below_operand_rank = thlo_f_less(r, dimension, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), dimension),
        dimension_below_operand_rank);
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S1, rule, holds)) {
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void set_dimension_size_check_s2(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term dimension, thlo_term new_size, thlo_term wanted)
{
    const char *rule = "shape(result) = put(shape(operand), [dimension], [new_size]) and not "
                       "is_running or 0 <= wanted";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_put = thlo_f_put(r, operand_shape, THLO_LIST(r, dimension),
        THLO_LIST(r, new_size));
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, operand_shape_put);
    const thlo_term not_is_running = thlo_f_not(r, thlo_f_is_running(r));
    const thlo_term one_holds = thlo_f_or(r, not_is_running,
        thlo_f_at_most(r, thlo_int(r, 0), wanted));
    const thlo_term holds = thlo_f_and(r, result_shape_fits, one_holds);
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "dimension", dimension);
        thlo_show(r, "new_size", new_size);
        thlo_show(r, "put(shape(operand), [dimension], [new_size])", operand_shape_put);
        thlo_show(r, "wanted", wanted);
    }
}

static thlo_term set_dimension_size_let_new_size(thlo_rules *r, thlo_term wanted, thlo_term most)
{
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_known(r, wanted), thlo_f_is_known(r, most),
        thlo_f_equal(r, wanted, most));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    const thlo_term zero_and_most_either = thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), most));
    return thlo_f_if(r, one_holds, wanted, zero_and_most_either);
}

static void set_dimension_size_check_s3(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_SET_DIMENSION_SIZE_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void set_dimension_size_define_s2(thlo_rules *r, thlo_term operand, thlo_term dimension,
    thlo_term new_size)
{
    const thlo_term operand_shape_put = thlo_f_put(r, thlo_f_shape(r, operand),
        THLO_LIST(r, dimension), THLO_LIST(r, new_size));
    thlo_define(r, 0, THLO_PART_SHAPE, operand_shape_put);
}

static void set_dimension_size_define_s3(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

void thlo_verify_set_dimension_size(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term size = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_X2, "size", "a tensor of i32", size,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_I32));
    set_dimension_size_check_x2(r, size);
    thlo_expect_attribute(r, THLO_SET_DIMENSION_SIZE_X3, "dimension", "an i64",
        THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION, true);
    const thlo_term dimension = thlo_attribute(r, THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION);
    set_dimension_size_check_s1(r, dimension, operand);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term wanted = thlo_f_at(r, thlo_f_value(r, size), thlo_int(r, 0));
    const thlo_term most = thlo_f_bound_of(r, thlo_f_dim(r, operand, dimension));
    const thlo_term new_size = set_dimension_size_let_new_size(r, wanted, most);
    set_dimension_size_check_s2(r, result, operand, dimension, new_size, wanted);
    set_dimension_size_check_s3(r, result, operand);
    thlo_expect_values(r, THLO_SET_DIMENSION_SIZE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_set_dimension_size(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term dimension = thlo_attribute(r, THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION);
    const thlo_term size = thlo_operand(r, 1);
    const thlo_term wanted = thlo_f_at(r, thlo_f_value(r, size), thlo_int(r, 0));
    const thlo_term most = thlo_f_bound_of(r, thlo_f_dim(r, operand, dimension));
    const thlo_term new_size = set_dimension_size_let_new_size(r, wanted, most);
    set_dimension_size_define_s2(r, operand, dimension, new_size);
    set_dimension_size_define_s3(r, operand);
}

const void *thlo_decode_set_dimension_size(thlo_rules *r)
{
    thlo_set_dimension_size_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dimension = thlo_attribute(r, THLO_SET_DIMENSION_SIZE_ATTR_DIMENSION);
    attrs->dimension = thlo_as_int(dimension);
    return attrs;
}

/* ==== spec/ops/sizes.yaml, row `dynamic_iota` ==== */

static void dynamic_iota_check_i1(thlo_rules *r, thlo_term output_shape)
{
    const char *rule = "rank(output_shape) == 1";
    const thlo_term output_shape_rank = thlo_f_rank(r, output_shape);
    const thlo_term holds = thlo_f_equal(r, output_shape_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_I1, rule, holds)) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "rank(output_shape)", output_shape_rank);
    }
}

static void dynamic_iota_check_c1_spec(thlo_rules *r, thlo_term iota_dimension,
    thlo_term output_shape)
{
    const char *rule = "0 <= iota_dimension < size(output_shape)";
    const thlo_term output_shape_size = thlo_f_size(r, output_shape);
    const thlo_term is_below = thlo_f_less(r, iota_dimension, output_shape_size);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C1, rule, holds)) {
        thlo_show(r, "iota_dimension", iota_dimension);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "size(output_shape)", output_shape_size);
    }
}

static void dynamic_iota_check_c1_upstream(thlo_rules *r, thlo_term iota_dimension,
    thlo_term result)
{
    const char *rule = "0 <= iota_dimension < rank(result)";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term is_below = thlo_f_less(r, iota_dimension, result_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), iota_dimension),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C1, rule, holds)) {
        thlo_show(r, "iota_dimension", iota_dimension);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void dynamic_iota_check_c2_spec(thlo_rules *r, thlo_term result, thlo_term output_shape)
{
    const char *rule = "rank(result) == size(output_shape)";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term output_shape_size = thlo_f_size(r, output_shape);
    const thlo_term holds = thlo_f_equal(r, result_rank, output_shape_size);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "size(output_shape)", output_shape_size);
    }
}

static void dynamic_iota_check_c2_upstream(thlo_rules *r, thlo_term output_shape, thlo_term result)
{
    const char *rule = "rank(result) == size(output_shape) when is_given(output_shape)";
    if (!thlo_applies(r, thlo_f_is_given(r, output_shape)))
        return;
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term output_shape_size = thlo_f_size(r, output_shape);
    const thlo_term holds = thlo_f_equal(r, result_rank, output_shape_size);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_C2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "size(output_shape)", output_shape_size);
    }
}

static void dynamic_iota_check_s1(thlo_rules *r, thlo_term output_shape, thlo_term result)
{
    const char *rule = "shape(result) = value(output_shape) and 0 <= value(output_shape) when "
                       "size(output_shape) == rank(result)";
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_size(r, output_shape),
        thlo_f_rank(r, result));
    if (!thlo_applies(r, are_equal))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term output_shape_value = thlo_f_value(r, output_shape);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, output_shape_value);
    const thlo_term holds = thlo_f_and(r, result_shape_fits,
        thlo_f_at_most(r, thlo_int(r, 0), output_shape_value));
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "value(output_shape)", output_shape_value);
    }
}

static void dynamic_iota_check_u1(thlo_rules *r, thlo_term output_shape)
{
    const char *rule = "is_static(output_shape)";
    const thlo_term holds = thlo_f_is_static(r, output_shape);
    if (thlo_breaks(r, THLO_DYNAMIC_IOTA_U1, rule, holds)) {
        thlo_show(r, "output_shape", output_shape);
    }
}

static void dynamic_iota_define_s1(thlo_rules *r, thlo_term output_shape, thlo_term result)
{
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_size(r, output_shape),
        thlo_f_rank(r, result));
    if (!thlo_applies(r, are_equal))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_shape));
}

void thlo_verify_dynamic_iota(thlo_rules *r)
{
    const thlo_term output_shape = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_IOTA_I1, "output_shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_shape, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_iota_check_i1(r, output_shape);
    thlo_expect_attribute(r, THLO_DYNAMIC_IOTA_I2, "iota_dimension", "an i64",
        THLO_DYNAMIC_IOTA_ATTR_IOTA_DIMENSION, true);
    const thlo_term iota_dimension = thlo_attribute(r, THLO_DYNAMIC_IOTA_ATTR_IOTA_DIMENSION);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_iota_check_c1_spec(r, iota_dimension, output_shape);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_iota_check_c1_upstream(r, iota_dimension, result);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_iota_check_c2_spec(r, result, output_shape);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_iota_check_c2_upstream(r, output_shape, result);
    dynamic_iota_check_s1(r, output_shape, result);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_iota_check_u1(r, output_shape);
    thlo_expect_values(r, THLO_DYNAMIC_IOTA_O1, "result",
        r->profile != THLO_PROFILE_SPEC ? "a tensor, not quantized per axis" : "a tensor of integer, float, complex or per_tensor",
        result, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_USUAL : THLO_SET_INTEGER | THLO_SET_FLOAT | THLO_SET_COMPLEX | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_dynamic_iota(thlo_rules *r)
{
    const thlo_term output_shape = thlo_operand(r, 0);
    const thlo_term result = thlo_result(r, 0);
    dynamic_iota_define_s1(r, output_shape, result);
}

const void *thlo_decode_dynamic_iota(thlo_rules *r)
{
    thlo_dynamic_iota_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term iota_dimension = thlo_attribute(r, THLO_DYNAMIC_IOTA_ATTR_IOTA_DIMENSION);
    attrs->iota_dimension = thlo_as_int(iota_dimension);
    return attrs;
}

/* ==== spec/ops/sizes.yaml, row `dynamic_broadcast_in_dim` ==== */

static void dynamic_broadcast_in_dim_check_i2(thlo_rules *r, thlo_term output_dimensions)
{
    const char *rule = "rank(output_dimensions) == 1";
    const thlo_term output_dimensions_rank = thlo_f_rank(r, output_dimensions);
    const thlo_term holds = thlo_f_equal(r, output_dimensions_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I2, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "rank(output_dimensions)", output_dimensions_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c1_spec(thlo_rules *r, thlo_term result,
    thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand), baseline_element_type,
        operand_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, chosen);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", baseline_element_type);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void dynamic_broadcast_in_dim_check_c1_upstream(thlo_rules *r, thlo_term result,
    thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand) when is_running or not "
                       "(is_quantized(result) or is_quantized(operand))";
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_quantized(r, result),
        thlo_f_is_quantized(r, operand));
    const thlo_term not_one_holds = thlo_f_not(r, one_holds);
    const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_is_running(r), not_one_holds);
    if (!thlo_applies(r, one_holds_2))
        return;
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand), baseline_element_type,
        operand_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, chosen);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "baseline_element_type(operand)", baseline_element_type);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void dynamic_broadcast_in_dim_check_c2(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term operand)
{
    const char *rule = "len(broadcast_dimensions) == rank(operand)";
    const thlo_term broadcast_dimensions_count = thlo_f_len(r, broadcast_dimensions);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, broadcast_dimensions_count, operand_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C2, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "len(broadcast_dimensions)", broadcast_dimensions_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c3(thlo_rules *r, thlo_term broadcast_dimensions,
    thlo_term result)
{
    const char *rule = "0 <= broadcast_dimensions < rank(result)";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term is_below = thlo_f_less(r, broadcast_dimensions, result_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), broadcast_dimensions),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C3, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c4(thlo_rules *r, thlo_term broadcast_dimensions)
{
    const char *rule = "is_unique(broadcast_dimensions)";
    const thlo_term holds = thlo_f_is_unique(r, broadcast_dimensions);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C4, rule, holds)) {
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
    }
}

static void dynamic_broadcast_in_dim_check_c5(thlo_rules *r, thlo_term operand, thlo_term result,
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
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C5, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "result", result);
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "dim(result, broadcast_dimensions)", dim);
    }
}

static void dynamic_broadcast_in_dim_check_c6(thlo_rules *r, thlo_term result,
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
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C6, rule, holds)) {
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

static void dynamic_broadcast_in_dim_check_c7_spec(thlo_rules *r, thlo_term output_dimensions,
    thlo_term result)
{
    const char *rule = "size(output_dimensions) == rank(result)";
    const thlo_term output_dimensions_size = thlo_f_size(r, output_dimensions);
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, output_dimensions_size, result_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C7, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "size(output_dimensions)", output_dimensions_size);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c7_upstream(thlo_rules *r, thlo_term output_dimensions,
    thlo_term result)
{
    const char *rule = "size(output_dimensions) == rank(result) when is_given(output_dimensions)";
    if (!thlo_applies(r, thlo_f_is_given(r, output_dimensions)))
        return;
    const thlo_term output_dimensions_size = thlo_f_size(r, output_dimensions);
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, output_dimensions_size, result_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C7, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "size(output_dimensions)", output_dimensions_size);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c8(thlo_rules *r, thlo_term known_expanding_dimensions,
    thlo_term known_nonexpanding_dimensions)
{
    const char *rule = "is_unique([*known_expanding_dimensions, *known_nonexpanding_dimensions])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, known_expanding_dimensions, known_nonexpanding_dimensions));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C8, rule, holds)) {
        thlo_show(r, "known_expanding_dimensions", known_expanding_dimensions);
        thlo_show(r, "known_nonexpanding_dimensions", known_nonexpanding_dimensions);
    }
}

static void dynamic_broadcast_in_dim_check_c9(thlo_rules *r, thlo_term known_expanding_dimensions,
    thlo_term operand)
{
    const char *rule = "0 <= known_expanding_dimensions < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, known_expanding_dimensions, operand_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), known_expanding_dimensions), is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C9, rule, holds)) {
        thlo_show(r, "known_expanding_dimensions", known_expanding_dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_broadcast_in_dim_check_c10(thlo_rules *r,
    thlo_term known_nonexpanding_dimensions, thlo_term operand)
{
    const char *rule = "0 <= known_nonexpanding_dimensions < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, known_nonexpanding_dimensions, operand_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), known_nonexpanding_dimensions), is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_C10, rule, holds)) {
        thlo_show(r, "known_nonexpanding_dimensions", known_nonexpanding_dimensions);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_broadcast_in_dim_check_s1(thlo_rules *r, thlo_term output_dimensions,
    thlo_term result)
{
    const char *rule = "shape(result) = value(output_dimensions) and 0 <= "
                       "value(output_dimensions) when size(output_dimensions) == rank(result)";
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_size(r, output_dimensions),
        thlo_f_rank(r, result));
    if (!thlo_applies(r, are_equal))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term output_dimensions_value = thlo_f_value(r, output_dimensions);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, output_dimensions_value);
    const thlo_term holds = thlo_f_and(r, result_shape_fits,
        thlo_f_at_most(r, thlo_int(r, 0), output_dimensions_value));
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "value(output_dimensions)", output_dimensions_value);
    }
}

static void dynamic_broadcast_in_dim_check_u1(thlo_rules *r, thlo_term output_dimensions)
{
    const char *rule = "is_static(output_dimensions)";
    const thlo_term holds = thlo_f_is_static(r, output_dimensions);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_U1, rule, holds)) {
        thlo_show(r, "output_dimensions", output_dimensions);
    }
}

static void dynamic_broadcast_in_dim_check_u2(thlo_rules *r, thlo_term operand,
    thlo_term output_dimensions, thlo_term result, thlo_term broadcast_dimensions)
{
    const char *rule = "all([n == 1 or n == m for n, m in zip(shape(operand), "
                       "value(output_dimensions)[broadcast_dimensions])]) when is_static(operand)"
                       " and is_given(output_dimensions) and size(output_dimensions) == "
                       "rank(result)";
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_size(r, output_dimensions),
        thlo_f_rank(r, result));
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_static(r, operand),
        thlo_f_is_given(r, output_dimensions), are_equal);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term output_dimensions_value = thlo_f_value(r, output_dimensions);
    const thlo_term item = thlo_f_at(r, output_dimensions_value, broadcast_dimensions);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operand_shape, item));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term m = thlo_current(&each, 1);
        const thlo_term one_holds = thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 1)),
            thlo_f_equal(r, n, m));
        thlo_yield(&each, one_holds);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_one_holds);
    if (thlo_breaks(r, THLO_DYNAMIC_BROADCAST_IN_DIM_U2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "output_dimensions", output_dimensions);
        thlo_show(r, "value(output_dimensions)", output_dimensions_value);
        thlo_show(r, "broadcast_dimensions", broadcast_dimensions);
        thlo_show(r, "value(output_dimensions)[broadcast_dimensions]", item);
    }
}

static void dynamic_broadcast_in_dim_define_c1_spec(thlo_rules *r, thlo_term operand)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void dynamic_broadcast_in_dim_define_c1_upstream(thlo_rules *r, thlo_term result,
    thlo_term operand)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_quantized(r, result),
        thlo_f_is_quantized(r, operand));
    const thlo_term not_one_holds = thlo_f_not(r, one_holds);
    const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_is_running(r), not_one_holds);
    if (!thlo_applies(r, one_holds_2))
        return;
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void dynamic_broadcast_in_dim_define_s1(thlo_rules *r, thlo_term output_dimensions,
    thlo_term result)
{
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_size(r, output_dimensions),
        thlo_f_rank(r, result));
    if (!thlo_applies(r, are_equal))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_dimensions));
}

void thlo_verify_dynamic_broadcast_in_dim(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term output_dimensions = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I2, "output_dimensions",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_dimensions, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_broadcast_in_dim_check_i2(r, output_dimensions);
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I3, "broadcast_dimensions",
        "an array<i64>", THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I4, "known_expanding_dimensions",
        "an array<i64>", THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_EXPANDING_DIMENSIONS, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_BROADCAST_IN_DIM_I5, "known_nonexpanding_dimensions",
        "an array<i64>", THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_NONEXPANDING_DIMENSIONS, false);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_c1_spec(r, result, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_c1_upstream(r, result, operand);
    const thlo_term broadcast_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS);
    dynamic_broadcast_in_dim_check_c2(r, broadcast_dimensions, operand);
    dynamic_broadcast_in_dim_check_c3(r, broadcast_dimensions, result);
    dynamic_broadcast_in_dim_check_c4(r, broadcast_dimensions);
    dynamic_broadcast_in_dim_check_c5(r, operand, result, broadcast_dimensions);
    const thlo_term axis = thlo_f_quantization_dimension(r, operand);
    dynamic_broadcast_in_dim_check_c6(r, result, broadcast_dimensions, axis, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_c7_spec(r, output_dimensions, result);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_c7_upstream(r, output_dimensions, result);
    const thlo_term known_expanding_dimensions = thlo_attribute_or(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_EXPANDING_DIMENSIONS, false, thlo_empty_list());
    const thlo_term known_nonexpanding_dimensions = thlo_attribute_or(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_NONEXPANDING_DIMENSIONS, false, thlo_empty_list());
    dynamic_broadcast_in_dim_check_c8(r, known_expanding_dimensions, known_nonexpanding_dimensions);
    dynamic_broadcast_in_dim_check_c9(r, known_expanding_dimensions, operand);
    dynamic_broadcast_in_dim_check_c10(r, known_nonexpanding_dimensions, operand);
    dynamic_broadcast_in_dim_check_s1(r, output_dimensions, result);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_u1(r, output_dimensions);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_check_u2(r, operand, output_dimensions, result,
            broadcast_dimensions);
    thlo_expect_values(r, THLO_DYNAMIC_BROADCAST_IN_DIM_O1, "result",
        "a tensor of unquantized or quantized", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_broadcast_in_dim(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_define_c1_spec(r, operand);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_broadcast_in_dim_define_c1_upstream(r, result, operand);
    const thlo_term output_dimensions = thlo_operand(r, 1);
    dynamic_broadcast_in_dim_define_s1(r, output_dimensions, result);
}

const void *thlo_decode_dynamic_broadcast_in_dim(thlo_rules *r)
{
    thlo_dynamic_broadcast_in_dim_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term broadcast_dimensions = thlo_attribute(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_BROADCAST_DIMENSIONS);
    attrs->broadcast_dimensions = thlo_as_dims(r, broadcast_dimensions);
    const thlo_term known_expanding_dimensions = thlo_attribute_or(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_EXPANDING_DIMENSIONS, false, thlo_empty_list());
    attrs->known_expanding_dimensions = thlo_as_dims(r, known_expanding_dimensions);
    const thlo_term known_nonexpanding_dimensions = thlo_attribute_or(r,
        THLO_DYNAMIC_BROADCAST_IN_DIM_ATTR_KNOWN_NONEXPANDING_DIMENSIONS, false, thlo_empty_list());
    attrs->known_nonexpanding_dimensions = thlo_as_dims(r, known_nonexpanding_dimensions);
    return attrs;
}

/* ==== spec/ops/sizes.yaml, row `dynamic_reshape` ==== */

static void dynamic_reshape_check_i2(thlo_rules *r, thlo_term output_shape)
{
    const char *rule = "rank(output_shape) == 1";
    const thlo_term output_shape_rank = thlo_f_rank(r, output_shape);
    const thlo_term holds = thlo_f_equal(r, output_shape_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_I2, rule, holds)) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "rank(output_shape)", output_shape_rank);
    }
}

static void dynamic_reshape_check_c1_spec(thlo_rules *r, thlo_term result, thlo_term operand)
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
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C1, rule, holds)) {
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

static void dynamic_reshape_check_c1_upstream(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = baseline_element_type(operand) if "
                       "is_per_axis(operand) else element_type(operand) and not "
                       "is_per_axis(operand) or scales(result) == scales(operand) and "
                       "zero_points(result) == zero_points(operand) when is_running or "
                       "is_per_axis(result) == is_per_axis(operand) and is_per_tensor(result) == "
                       "is_per_tensor(operand)";
    const thlo_term operand_is_per_axis = thlo_f_is_per_axis(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_is_per_axis(r, result), operand_is_per_axis);
    const thlo_term are_equal_2 = thlo_f_equal(r, thlo_f_is_per_tensor(r, result),
        thlo_f_is_per_tensor(r, operand));
    const thlo_term all_hold = thlo_f_and(r, are_equal, are_equal_2);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term baseline_element_type = thlo_f_baseline_element_type(r, operand);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term chosen = thlo_f_if(r, operand_is_per_axis, baseline_element_type,
        operand_element_type);
    const thlo_term result_element_type_fits = thlo_fits(r, result_element_type, chosen);
    const thlo_term result_scales = thlo_f_scales(r, result);
    const thlo_term operand_scales = thlo_f_scales(r, operand);
    const thlo_term are_equal_3 = thlo_f_equal(r, result_scales, operand_scales);
    const thlo_term result_zero_points = thlo_f_zero_points(r, result);
    const thlo_term operand_zero_points = thlo_f_zero_points(r, operand);
    const thlo_term are_equal_4 = thlo_f_equal(r, result_zero_points, operand_zero_points);
    const thlo_term all_hold_2 = thlo_f_and(r, are_equal_3, are_equal_4);
    const thlo_term one_holds_2 = thlo_f_or(r, thlo_f_not(r, operand_is_per_axis), all_hold_2);
    const thlo_term holds = thlo_f_and(r, result_element_type_fits, one_holds_2);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C1, rule, holds)) {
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

static void dynamic_reshape_check_c2(thlo_rules *r, thlo_term operand, thlo_term result)
{
    const char *rule = "size(operand) == size(result)";
    const thlo_term operand_size = thlo_f_size(r, operand);
    const thlo_term result_size = thlo_f_size(r, result);
    const thlo_term holds = thlo_f_equal(r, operand_size, result_size);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", operand_size);
        thlo_show(r, "result", result);
        thlo_show(r, "size(result)", result_size);
    }
}

static void dynamic_reshape_check_c3(thlo_rules *r, thlo_term operand, thlo_term result,
    thlo_term old_axis, thlo_term new_axis)
{
    const char *rule = "product(shape(operand)[:old_axis]) == product(shape(result)[:new_axis]) "
                       "and dim(operand, old_axis) == dim(result, new_axis) when "
                       "is_per_axis(operand) and is_per_axis(result)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_per_axis(r, operand),
        thlo_f_is_per_axis(r, result));
    if (!thlo_applies(r, all_hold))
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
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C3, rule, holds)) {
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

static void dynamic_reshape_check_c4(thlo_rules *r, thlo_term output_shape, thlo_term result)
{
    const char *rule = "size(output_shape) == rank(result)";
    const thlo_term output_shape_size = thlo_f_size(r, output_shape);
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, output_shape_size, result_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_C4, rule, holds)) {
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "size(output_shape)", output_shape_size);
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void dynamic_reshape_check_s1(thlo_rules *r, thlo_term output_shape, thlo_term result)
{
    const char *rule = "shape(result) = value(output_shape) and 0 <= value(output_shape) when "
                       "is_static(output_shape)";
    if (!thlo_applies(r, thlo_f_is_static(r, output_shape)))
        return;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term output_shape_value = thlo_f_value(r, output_shape);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, output_shape_value);
    const thlo_term holds = thlo_f_and(r, result_shape_fits,
        thlo_f_at_most(r, thlo_int(r, 0), output_shape_value));
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "value(output_shape)", output_shape_value);
    }
}

static void dynamic_reshape_check_u1(thlo_rules *r, thlo_term output_shape)
{
    const char *rule = "is_static(output_shape)";
    const thlo_term holds = thlo_f_is_static(r, output_shape);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_U1, rule, holds)) {
        thlo_show(r, "output_shape", output_shape);
    }
}

static void dynamic_reshape_check_u2(thlo_rules *r, thlo_term operand, thlo_term output_shape)
{
    const char *rule = "size(operand) == product(value(output_shape)) when is_static(operand) and"
                       " is_given(output_shape)";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_static(r, operand),
        thlo_f_is_given(r, output_shape));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term operand_size = thlo_f_size(r, operand);
    const thlo_term output_shape_value = thlo_f_value(r, output_shape);
    const thlo_term output_shape_value_product = thlo_f_product(r, output_shape_value);
    const thlo_term holds = thlo_f_equal(r, operand_size, output_shape_value_product);
    if (thlo_breaks(r, THLO_DYNAMIC_RESHAPE_U2, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "size(operand)", operand_size);
        thlo_show(r, "output_shape", output_shape);
        thlo_show(r, "value(output_shape)", output_shape_value);
        thlo_show(r, "product(value(output_shape))", output_shape_value_product);
    }
}

static void dynamic_reshape_define_c1_spec(thlo_rules *r, thlo_term operand)
{
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_per_axis(r, operand),
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void dynamic_reshape_define_c1_upstream(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const thlo_term operand_is_per_axis = thlo_f_is_per_axis(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_is_per_axis(r, result), operand_is_per_axis);
    const thlo_term are_equal_2 = thlo_f_equal(r, thlo_f_is_per_tensor(r, result),
        thlo_f_is_per_tensor(r, operand));
    const thlo_term all_hold = thlo_f_and(r, are_equal, are_equal_2);
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), all_hold);
    if (!thlo_applies(r, one_holds))
        return;
    const thlo_term chosen = thlo_f_if(r, operand_is_per_axis,
        thlo_f_baseline_element_type(r, operand), thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_ELEMENT, chosen);
}

static void dynamic_reshape_define_s1(thlo_rules *r, thlo_term output_shape)
{
    if (!thlo_applies(r, thlo_f_is_static(r, output_shape)))
        return;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, output_shape));
}

void thlo_verify_dynamic_reshape(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_I1, "operand",
        "a tensor of unquantized or quantized", operand, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
    const thlo_term output_shape = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_I2, "output_shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of integer",
        output_shape, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);
    dynamic_reshape_check_i2(r, output_shape);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_reshape_check_c1_spec(r, result, operand);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_reshape_check_c1_upstream(r, result, operand);
    dynamic_reshape_check_c2(r, operand, result);
    const thlo_term old_axis = thlo_f_quantization_dimension(r, operand);
    const thlo_term new_axis = thlo_f_quantization_dimension(r, result);
    dynamic_reshape_check_c3(r, operand, result, old_axis, new_axis);
    dynamic_reshape_check_c4(r, output_shape, result);
    dynamic_reshape_check_s1(r, output_shape, result);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_reshape_check_u1(r, output_shape);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_reshape_check_u2(r, operand, output_shape);
    thlo_expect_values(r, THLO_DYNAMIC_RESHAPE_O1, "result", "a tensor of unquantized or quantized",
        result, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED);
}

void thlo_infer_of_dynamic_reshape(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        dynamic_reshape_define_c1_spec(r, operand);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        dynamic_reshape_define_c1_upstream(r, result, operand);
    const thlo_term output_shape = thlo_operand(r, 1);
    dynamic_reshape_define_s1(r, output_shape);
}
