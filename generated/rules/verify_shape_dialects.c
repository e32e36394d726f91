/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/shape_dialects.yaml, row `tensor.dim` ==== */

static void tensor_dim_check_s1(thlo_rules *r, thlo_term source)
{
    const char *rule = "0 < rank(source)";
    const thlo_term source_rank = thlo_f_rank(r, source);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), source_rank);
    if (thlo_breaks(r, THLO_TENSOR_DIM_S1, rule, holds)) {
        thlo_show(r, "source", source);
        thlo_show(r, "rank(source)", source_rank);
    }
}

void thlo_verify_tensor_dim(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TENSOR_DIM_X1, "source",
        "a tensor of unquantized, quantized or index", source, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term position = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TENSOR_DIM_X2, "position", "a number of index", position,
        THLO_ALLOW(NUMBER), THLO_ONLY(THLO_INDEX));
    tensor_dim_check_s1(r, source);
    const thlo_term result = thlo_result(r, 0);
    thlo_expect_values(r, THLO_TENSOR_DIM_O1, "result", "a number of index", result,
        THLO_ALLOW(NUMBER), THLO_ONLY(THLO_INDEX));
}

/* ==== spec/ops/shape_dialects.yaml, row `tensor.extract` ==== */

static void tensor_extract_check_s1(thlo_rules *r, thlo_term indices, thlo_term source)
{
    const char *rule = "len(indices) == rank(source)";
    const thlo_term indices_count = thlo_f_len(r, indices);
    const thlo_term source_rank = thlo_f_rank(r, source);
    const thlo_term holds = thlo_f_equal(r, indices_count, source_rank);
    if (thlo_breaks(r, THLO_TENSOR_EXTRACT_S1, rule, holds)) {
        thlo_show(r, "indices", indices);
        thlo_show(r, "len(indices)", indices_count);
        thlo_show(r, "source", source);
        thlo_show(r, "rank(source)", source_rank);
    }
}

static void tensor_extract_check_s2(thlo_rules *r, thlo_term result, thlo_term source)
{
    const char *rule = "element_type(result) == element_type(source)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term source_element_type = thlo_f_element_type(r, source);
    const thlo_term holds = thlo_f_equal(r, result_element_type, source_element_type);
    if (thlo_breaks(r, THLO_TENSOR_EXTRACT_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "source", source);
        thlo_show(r, "element_type(source)", source_element_type);
    }
}

void thlo_verify_tensor_extract(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TENSOR_EXTRACT_X1, "source", "a tensor of unquantized or index",
        source, THLO_ALLOW(TENSOR), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TENSOR_EXTRACT_X2, "indices", "any number, each a number of index",
        indices, THLO_ALLOW(NUMBER), THLO_ONLY(THLO_INDEX));
    tensor_extract_check_s1(r, indices, source);
    const thlo_term result = thlo_result(r, 0);
    tensor_extract_check_s2(r, result, source);
    thlo_expect_values(r, THLO_TENSOR_EXTRACT_O1, "result", "a number of unquantized or index",
        result, THLO_ALLOW(NUMBER), THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

/* ==== spec/ops/shape_dialects.yaml, row `tensor.from_elements` ==== */

static void tensor_from_elements_check_s1(thlo_rules *r, thlo_term result, thlo_term elements)
{
    const char *rule = "is_static(result) and size(result) == len(elements)";
    const thlo_term result_size = thlo_f_size(r, result);
    const thlo_term elements_count = thlo_f_len(r, elements);
    const thlo_term are_equal = thlo_f_equal(r, result_size, elements_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_is_static(r, result), are_equal);
    if (thlo_breaks(r, THLO_TENSOR_FROM_ELEMENTS_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "size(result)", result_size);
        thlo_show(r, "elements", elements);
        thlo_show(r, "len(elements)", elements_count);
    }
}

static void tensor_from_elements_check_s2(thlo_rules *r, thlo_term elements, thlo_term result)
{
    const char *rule = "all([element_type(each) == element_type(result) for each in elements])";
    thlo_each each_2 = thlo_each_of(r, THLO_LIST(r, elements));
    while (thlo_more(&each_2)) {
        const thlo_term each = thlo_current(&each_2, 0);
        const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, each),
            thlo_f_element_type(r, result));
        thlo_yield(&each_2, are_equal);
    }
    const thlo_term each_are_equal = thlo_collected(r, &each_2);
    const thlo_term holds = thlo_f_all(r, each_are_equal);
    if (thlo_breaks(r, THLO_TENSOR_FROM_ELEMENTS_S2, rule, holds)) {
        thlo_show(r, "elements", elements);
    }
}

void thlo_verify_tensor_from_elements(thlo_rules *r)
{
    const thlo_term elements = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TENSOR_FROM_ELEMENTS_X1, "elements",
        "any number, each a number of unquantized or index", elements, THLO_ALLOW(NUMBER),
        THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    tensor_from_elements_check_s1(r, result, elements);
    tensor_from_elements_check_s2(r, elements, result);
    thlo_expect_values(r, THLO_TENSOR_FROM_ELEMENTS_O1, "result",
        "a tensor of unquantized or index", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_ONLY(THLO_INDEX));
}

/* ==== spec/ops/shape_dialects.yaml, row `tensor.cast` ==== */

static void tensor_cast_check_s1(thlo_rules *r, thlo_term result, thlo_term source)
{
    const char *rule = "type(result) = type(source)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, source));
    if (thlo_breaks(r, THLO_TENSOR_CAST_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "source", source);
    }
}

static void tensor_cast_define_s1(thlo_rules *r, thlo_term source)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, source));
}

void thlo_verify_tensor_cast(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TENSOR_CAST_X1, "source",
        "a tensor of unquantized, quantized or index", source, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    tensor_cast_check_s1(r, result, source);
    thlo_expect_values(r, THLO_TENSOR_CAST_O1, "result",
        "a tensor of unquantized, quantized or index", result, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_tensor_cast(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    tensor_cast_define_s1(r, source);
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.shape_of` ==== */

static void shape_shape_of_check_s1(thlo_rules *r, thlo_term result, thlo_term source)
{
    const char *rule = "type(result) = tensor([rank(source)], index)";
    const thlo_term source_rank = thlo_f_rank(r, source);
    const thlo_term just_source_rank = THLO_LIST(r, source_rank);
    const thlo_term just_source_rank_tensor = thlo_f_tensor(r, just_source_rank,
        thlo_dtype_term(r, THLO_INDEX));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), just_source_rank_tensor);
    if (thlo_breaks(r, THLO_SHAPE_SHAPE_OF_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "source", source);
        thlo_show(r, "rank(source)", source_rank);
        thlo_show(r, "tensor([rank(source)], index)", just_source_rank_tensor);
    }
}

static void shape_shape_of_define_s1(thlo_rules *r, thlo_term source)
{
    const thlo_term just_source_rank = THLO_LIST(r, thlo_f_rank(r, source));
    const thlo_term just_source_rank_tensor = thlo_f_tensor(r, just_source_rank,
        thlo_dtype_term(r, THLO_INDEX));
    thlo_define(r, 0, THLO_PART_TYPE, just_source_rank_tensor);
}

void thlo_verify_shape_shape_of(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHAPE_SHAPE_OF_X1, "source",
        "a tensor of unquantized, quantized or index", source, THLO_ALLOW(TENSOR),
        THLO_SET_UNQUANTIZED | THLO_SET_QUANTIZED | THLO_ONLY(THLO_INDEX));
    const thlo_term result = thlo_result(r, 0);
    shape_shape_of_check_s1(r, result, source);
    thlo_expect_values(r, THLO_SHAPE_SHAPE_OF_O1, "result", "a tensor of index", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_shape_shape_of(thlo_rules *r)
{
    const thlo_term source = thlo_operand(r, 0);
    shape_shape_of_define_s1(r, source);
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.const_shape` ==== */

static void shape_const_shape_check_s1(thlo_rules *r, thlo_term extents, thlo_term result)
{
    const char *rule = "rank(extents) == 1 and type(result) = type(extents) and "
                       "is_identical(result, extents)";
    const thlo_term extents_rank = thlo_f_rank(r, extents);
    const thlo_term extents_rank_is_1 = thlo_f_equal(r, extents_rank, thlo_int(r, 1));
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result),
        thlo_f_type(r, extents));
    const thlo_term holds = THLO_AND(r, extents_rank_is_1, result_type_fits,
        thlo_f_is_identical(r, result, extents));
    if (thlo_breaks(r, THLO_SHAPE_CONST_SHAPE_S1, rule, holds)) {
        thlo_show(r, "extents", extents);
        thlo_show(r, "rank(extents)", extents_rank);
        thlo_show(r, "result", result);
    }
}

static void shape_const_shape_define_s1(thlo_rules *r, thlo_term extents)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, extents));
}

void thlo_verify_shape_const_shape(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_SHAPE_CONST_SHAPE_X1, "extents", "dense elements",
        THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS, true);
    const thlo_term extents = thlo_attribute(r, THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS);
    const thlo_term result = thlo_result(r, 0);
    shape_const_shape_check_s1(r, extents, result);
    thlo_expect_values(r, THLO_SHAPE_CONST_SHAPE_O1, "result", "a tensor of index", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_shape_const_shape(thlo_rules *r)
{
    const thlo_term extents = thlo_attribute(r, THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS);
    shape_const_shape_define_s1(r, extents);
}

const void *thlo_decode_shape_const_shape(thlo_rules *r)
{
    thlo_shape_const_shape_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->extents = thlo_as_written(r, THLO_SHAPE_CONST_SHAPE_ATTR_EXTENTS);
    return attrs;
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.num_elements` ==== */

static void shape_num_elements_check_s1(thlo_rules *r, thlo_term sizes)
{
    const char *rule = "rank(sizes) == 1";
    const thlo_term sizes_rank = thlo_f_rank(r, sizes);
    const thlo_term holds = thlo_f_equal(r, sizes_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_SHAPE_NUM_ELEMENTS_S1, rule, holds)) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "rank(sizes)", sizes_rank);
    }
}

void thlo_verify_shape_num_elements(thlo_rules *r)
{
    const thlo_term sizes = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHAPE_NUM_ELEMENTS_X1, "sizes", "a tensor of index", sizes,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
    shape_num_elements_check_s1(r, sizes);
    const thlo_term result = thlo_result(r, 0);
    thlo_expect_values(r, THLO_SHAPE_NUM_ELEMENTS_O1, "result", "a number of index", result,
        THLO_ALLOW(NUMBER), THLO_ONLY(THLO_INDEX));
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.broadcast` ==== */

static void shape_broadcast_check_s1(thlo_rules *r, thlo_term shapes)
{
    const char *rule = "rank(shapes) == 1";
    const thlo_term shapes_rank = thlo_map1(r, thlo_f_rank, shapes);
    const thlo_term holds = thlo_f_equal(r, shapes_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_SHAPE_BROADCAST_S1, rule, holds)) {
        thlo_show(r, "shapes", shapes);
        thlo_show(r, "rank(shapes)", shapes_rank);
    }
}

static void shape_broadcast_check_s2_spec(thlo_rules *r, thlo_term ranks, thlo_term result)
{
    const char *rule = "type(result) = tensor([common(flatten([[n] if ranks <= n else [] for n in"
                       " ranks]))], index) when is_known(sum(ranks))";
    const thlo_term ranks_sum_is_known = thlo_f_is_known(r, thlo_f_sum(r, ranks));
    if (!thlo_applies(r, ranks_sum_is_known))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, ranks));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_at_most(r, ranks, n), THLO_LIST(r, n),
            thlo_empty_list());
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term joined = thlo_f_flatten(r, each_chosen);
    const thlo_term common = thlo_f_common(r, joined);
    const thlo_term just_common = THLO_LIST(r, common);
    const thlo_term just_common_tensor = thlo_f_tensor(r, just_common,
        thlo_dtype_term(r, THLO_INDEX));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), just_common_tensor);
    if (thlo_breaks(r, THLO_SHAPE_BROADCAST_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "ranks", ranks);
    }
}

static void shape_broadcast_check_s2_upstream(thlo_rules *r, thlo_term ranks, thlo_term result)
{
    const char *rule = "type(result) = tensor([common(flatten([[n] if ranks <= n else [] for n in"
                       " ranks]))], index) when is_known(sum(ranks)) and (is_running or not "
                       "is_defined(result))";
    const thlo_term ranks_sum_is_known = thlo_f_is_known(r, thlo_f_sum(r, ranks));
    const thlo_term not_result_is_defined = thlo_f_not(r, thlo_f_is_defined(r, result));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), not_result_is_defined);
    const thlo_term all_hold = thlo_f_and(r, ranks_sum_is_known, one_holds);
    if (!thlo_applies(r, all_hold))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, ranks));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_at_most(r, ranks, n), THLO_LIST(r, n),
            thlo_empty_list());
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term joined = thlo_f_flatten(r, each_chosen);
    const thlo_term common = thlo_f_common(r, joined);
    const thlo_term just_common = THLO_LIST(r, common);
    const thlo_term just_common_tensor = thlo_f_tensor(r, just_common,
        thlo_dtype_term(r, THLO_INDEX));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), just_common_tensor);
    if (thlo_breaks(r, THLO_SHAPE_BROADCAST_S2, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "ranks", ranks);
    }
}

static void shape_broadcast_check_s3(thlo_rules *r, thlo_term result)
{
    const char *rule = "rank(result) == 1";
    const thlo_term result_rank = thlo_f_rank(r, result);
    const thlo_term holds = thlo_f_equal(r, result_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_SHAPE_BROADCAST_S3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "rank(result)", result_rank);
    }
}

static void shape_broadcast_define_s2_spec(thlo_rules *r, thlo_term ranks)
{
    const thlo_term ranks_sum_is_known = thlo_f_is_known(r, thlo_f_sum(r, ranks));
    if (!thlo_applies(r, ranks_sum_is_known))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, ranks));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_at_most(r, ranks, n), THLO_LIST(r, n),
            thlo_empty_list());
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term joined = thlo_f_flatten(r, each_chosen);
    const thlo_term common = thlo_f_common(r, joined);
    const thlo_term just_common = THLO_LIST(r, common);
    const thlo_term just_common_tensor = thlo_f_tensor(r, just_common,
        thlo_dtype_term(r, THLO_INDEX));
    thlo_define(r, 0, THLO_PART_TYPE, just_common_tensor);
}

static void shape_broadcast_define_s2_upstream(thlo_rules *r, thlo_term ranks, thlo_term result)
{
    const thlo_term ranks_sum_is_known = thlo_f_is_known(r, thlo_f_sum(r, ranks));
    const thlo_term not_result_is_defined = thlo_f_not(r, thlo_f_is_defined(r, result));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_running(r), not_result_is_defined);
    const thlo_term all_hold = thlo_f_and(r, ranks_sum_is_known, one_holds);
    if (!thlo_applies(r, all_hold))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, ranks));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_at_most(r, ranks, n), THLO_LIST(r, n),
            thlo_empty_list());
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term joined = thlo_f_flatten(r, each_chosen);
    const thlo_term common = thlo_f_common(r, joined);
    const thlo_term just_common = THLO_LIST(r, common);
    const thlo_term just_common_tensor = thlo_f_tensor(r, just_common,
        thlo_dtype_term(r, THLO_INDEX));
    thlo_define(r, 0, THLO_PART_TYPE, just_common_tensor);
}

void thlo_verify_shape_broadcast(thlo_rules *r)
{
    const thlo_term shapes = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHAPE_BROADCAST_X1, "shapes", "any number, each a tensor of index",
        shapes, THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
    shape_broadcast_check_s1(r, shapes);
    const thlo_term ranks = thlo_map2(r, thlo_f_dim, shapes, thlo_int(r, 0));
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        shape_broadcast_check_s2_spec(r, ranks, result);
    if (r->profile != THLO_PROFILE_SPEC)
        shape_broadcast_check_s2_upstream(r, ranks, result);
    shape_broadcast_check_s3(r, result);
    thlo_expect_values(r, THLO_SHAPE_BROADCAST_O1, "result", "a tensor of index", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_shape_broadcast(thlo_rules *r)
{
    const thlo_term shapes = thlo_operand(r, 0);
    const thlo_term ranks = thlo_map2(r, thlo_f_dim, shapes, thlo_int(r, 0));
    if (r->profile == THLO_PROFILE_SPEC)
        shape_broadcast_define_s2_spec(r, ranks);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        shape_broadcast_define_s2_upstream(r, ranks, result);
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.cstr_broadcastable` ==== */

static void shape_cstr_broadcastable_check_s1(thlo_rules *r, thlo_term shapes)
{
    const char *rule = "rank(shapes) == 1";
    const thlo_term shapes_rank = thlo_map1(r, thlo_f_rank, shapes);
    const thlo_term holds = thlo_f_equal(r, shapes_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_SHAPE_CSTR_BROADCASTABLE_S1, rule, holds)) {
        thlo_show(r, "shapes", shapes);
        thlo_show(r, "rank(shapes)", shapes_rank);
    }
}

static void shape_cstr_broadcastable_check_s2(thlo_rules *r, thlo_term shapes)
{
    const char *rule = "2 <= len(shapes)";
    const thlo_term shapes_count = thlo_f_len(r, shapes);
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 2), shapes_count);
    if (thlo_breaks(r, THLO_SHAPE_CSTR_BROADCASTABLE_S2, rule, holds)) {
        thlo_show(r, "shapes", shapes);
        thlo_show(r, "len(shapes)", shapes_count);
    }
}

void thlo_verify_shape_cstr_broadcastable(thlo_rules *r)
{
    const thlo_term shapes = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SHAPE_CSTR_BROADCASTABLE_X1, "shapes",
        "any number, each a tensor of index", shapes, THLO_ALLOW(TENSOR), THLO_ONLY(THLO_INDEX));
    shape_cstr_broadcastable_check_s1(r, shapes);
    shape_cstr_broadcastable_check_s2(r, shapes);
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.const_witness` ==== */

void thlo_verify_shape_const_witness(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_SHAPE_CONST_WITNESS_X1, "passing", "true or false",
        THLO_SHAPE_CONST_WITNESS_ATTR_PASSING, true);
}

const void *thlo_decode_shape_const_witness(thlo_rules *r)
{
    thlo_shape_const_witness_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term passing = thlo_attribute(r, THLO_SHAPE_CONST_WITNESS_ATTR_PASSING);
    attrs->passing = thlo_as_int(passing);
    return attrs;
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.assuming` ==== */

static void shape_assuming_check_s1(thlo_rules *r, thlo_term body, thlo_term results)
{
    const char *rule = "len(input_types(body)) == 0 and type(results) = output_types(body)";
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term body_input_types_count = thlo_f_len(r, body_input_types);
    const thlo_term body_input_types_count_is_0 = thlo_f_equal(r, body_input_types_count,
        thlo_int(r, 0));
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term results_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        body_output_types);
    const thlo_term holds = thlo_f_and(r, body_input_types_count_is_0, results_type_fits);
    if (thlo_breaks(r, THLO_SHAPE_ASSUMING_S1, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "len(input_types(body))", body_input_types_count);
        thlo_show(r, "results", results);
        thlo_show(r, "output_types(body)", body_output_types);
    }
}

static void shape_assuming_check_s2(thlo_rules *r, thlo_term results, thlo_term body)
{
    const char *rule = "are_identical(results, output_types(body))";
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term holds = thlo_f_are_identical(r, results, body_output_types);
    if (thlo_breaks(r, THLO_SHAPE_ASSUMING_S2, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
    }
}

static void shape_assuming_define_s1(thlo_rules *r, thlo_term body)
{
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_output_types(r, body));
}

void thlo_verify_shape_assuming(thlo_rules *r)
{
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SHAPE_ASSUMING_X2, "body", body);
    const thlo_term results = thlo_result(r, 0);
    shape_assuming_check_s1(r, body, results);
    shape_assuming_check_s2(r, results, body);
}

void thlo_infer_of_shape_assuming(thlo_rules *r)
{
    const thlo_term body = thlo_body(r, 0);
    shape_assuming_define_s1(r, body);
}

/* ==== spec/ops/shape_dialects.yaml, row `shape.assuming_yield` ==== */

void thlo_verify_shape_assuming_yield(thlo_rules *r)
{
    (void)r;
}

/* ==== spec/ops/shape_dialects.yaml, row `cf.assert` ==== */

void thlo_verify_cf_assert(thlo_rules *r)
{
    const thlo_term condition = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CF_ASSERT_X1, "condition", "a number of boolean", condition,
        THLO_ALLOW(NUMBER), THLO_SET_BOOLEAN);
    thlo_expect_attribute(r, THLO_CF_ASSERT_X2, "msg", "a string", THLO_CF_ASSERT_ATTR_MSG, true);
}

const void *thlo_decode_cf_assert(thlo_rules *r)
{
    thlo_cf_assert_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term msg = thlo_attribute(r, THLO_CF_ASSERT_ATTR_MSG);
    attrs->msg = thlo_as_string(msg);
    return attrs;
}

/* ==== spec/ops/shape_dialects.yaml, row `builtin.unrealized_conversion_cast` ==== */

static void builtin_unrealized_conversion_cast_check_s1(thlo_rules *r, thlo_term results)
{
    const char *rule = "0 < len(results)";
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), results_count);
    if (thlo_breaks(r, THLO_BUILTIN_UNREALIZED_CONVERSION_CAST_S1, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
    }
}

void thlo_verify_builtin_unrealized_conversion_cast(thlo_rules *r)
{
    const thlo_term results = thlo_result(r, 0);
    builtin_unrealized_conversion_cast_check_s1(r, results);
}
