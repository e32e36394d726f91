/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/normalization.yaml, row `batch_norm_inference` ==== */

static void batch_norm_inference_check_i2(thlo_rules *r, thlo_term scale)
{
    const char *rule = "rank(scale) == 1";
    const thlo_term scale_rank = thlo_f_rank(r, scale);
    const thlo_term holds = thlo_f_equal(r, scale_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I2, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", scale_rank);
    }
}

static void batch_norm_inference_check_i3(thlo_rules *r, thlo_term offset)
{
    const char *rule = "rank(offset) == 1";
    const thlo_term offset_rank = thlo_f_rank(r, offset);
    const thlo_term holds = thlo_f_equal(r, offset_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I3, rule, holds)) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "rank(offset)", offset_rank);
    }
}

static void batch_norm_inference_check_i4(thlo_rules *r, thlo_term mean)
{
    const char *rule = "rank(mean) == 1";
    const thlo_term mean_rank = thlo_f_rank(r, mean);
    const thlo_term holds = thlo_f_equal(r, mean_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I4, rule, holds)) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "rank(mean)", mean_rank);
    }
}

static void batch_norm_inference_check_i5(thlo_rules *r, thlo_term variance)
{
    const char *rule = "rank(variance) == 1";
    const thlo_term variance_rank = thlo_f_rank(r, variance);
    const thlo_term holds = thlo_f_equal(r, variance_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I5, rule, holds)) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "rank(variance)", variance_rank);
    }
}

static void batch_norm_inference_check_c1(thlo_rules *r, thlo_term feature_index, thlo_term operand)
{
    const char *rule = "0 <= feature_index < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, feature_index, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
        is_below);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C1, rule, holds)) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void batch_norm_inference_check_c2_spec(thlo_rules *r, thlo_term others, thlo_term element)
{
    const char *rule = "baseline_element_type(others) == element";
    const thlo_term others_baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        others);
    const thlo_term holds = thlo_f_equal(r, others_baseline_element_type, element);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "baseline_element_type(others)", others_baseline_element_type);
        thlo_show(r, "element", element);
    }
}

static void batch_norm_inference_check_c2_hlo(thlo_rules *r, thlo_term others, thlo_term operand)
{
    const char *rule = "all(is_alike(others, operand))";
    const thlo_term holds = thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "operand", operand);
    }
}

static void batch_norm_inference_check_c3(thlo_rules *r, thlo_term scale, thlo_term features)
{
    const char *rule = "dim(scale, 0) == features";
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term holds = thlo_f_equal(r, scale_dim_0, features);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C3, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
        thlo_show(r, "features", features);
    }
}

static void batch_norm_inference_check_c4(thlo_rules *r, thlo_term offset, thlo_term scale)
{
    const char *rule = "dim(offset, 0) == dim(scale, 0)";
    const thlo_term offset_dim_0 = thlo_f_dim(r, offset, thlo_int(r, 0));
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term holds = thlo_f_equal(r, offset_dim_0, scale_dim_0);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C4, rule, holds)) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", offset_dim_0);
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
    }
}

static void batch_norm_inference_check_c5(thlo_rules *r, thlo_term mean, thlo_term offset,
    thlo_term scale)
{
    const char *rule = "dim(mean, 0) == dim(offset, 0) == dim(scale, 0)";
    const thlo_term mean_dim_0 = thlo_f_dim(r, mean, thlo_int(r, 0));
    const thlo_term offset_dim_0 = thlo_f_dim(r, offset, thlo_int(r, 0));
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term items = THLO_LIST(r, mean_dim_0, offset_dim_0, scale_dim_0);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C5, rule, holds)) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "dim(mean, 0)", mean_dim_0);
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", offset_dim_0);
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
    }
}

static void batch_norm_inference_check_c6(thlo_rules *r, thlo_term variance, thlo_term mean,
    thlo_term offset, thlo_term scale)
{
    const char *rule = "dim(variance, 0) == dim(mean, 0) == dim(offset, 0) == dim(scale, 0)";
    const thlo_term variance_dim_0 = thlo_f_dim(r, variance, thlo_int(r, 0));
    const thlo_term mean_dim_0 = thlo_f_dim(r, mean, thlo_int(r, 0));
    const thlo_term offset_dim_0 = thlo_f_dim(r, offset, thlo_int(r, 0));
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term items = THLO_LIST(r, variance_dim_0, mean_dim_0, offset_dim_0, scale_dim_0);
    const thlo_term holds = thlo_f_same(r, items);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C6, rule, holds)) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "dim(variance, 0)", variance_dim_0);
        thlo_show(r, "mean", mean);
        thlo_show(r, "dim(mean, 0)", mean_dim_0);
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", offset_dim_0);
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
    }
}

static void batch_norm_inference_check_c7(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C7, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void batch_norm_inference_define_c7(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_batch_norm_inference(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I1, "operand",
        "a tensor of float or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_inference_check_i2(r, scale);
    const thlo_term offset = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I3, "offset", "a tensor of float or per_tensor",
        offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_inference_check_i3(r, offset);
    const thlo_term mean = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I4, "mean", "a tensor of float or per_tensor",
        mean, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_inference_check_i4(r, mean);
    const thlo_term variance = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I5, "variance",
        "a tensor of float or per_tensor", variance, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_inference_check_i5(r, variance);
    thlo_expect_attribute(r, THLO_BATCH_NORM_INFERENCE_I6, "epsilon", "an f32",
        THLO_BATCH_NORM_INFERENCE_ATTR_EPSILON, true);
    thlo_expect_attribute(r, THLO_BATCH_NORM_INFERENCE_I7, "feature_index", "an i64",
        THLO_BATCH_NORM_INFERENCE_ATTR_FEATURE_INDEX, true);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_INFERENCE_ATTR_FEATURE_INDEX);
    batch_norm_inference_check_c1(r, feature_index, operand);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term others = THLO_LIST(r, scale, offset, mean, variance, result);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO)
        batch_norm_inference_check_c2_spec(r, others, element);
    if (r->profile == THLO_PROFILE_HLO)
        batch_norm_inference_check_c2_hlo(r, others, operand);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    batch_norm_inference_check_c3(r, scale, features);
    batch_norm_inference_check_c4(r, offset, scale);
    batch_norm_inference_check_c5(r, mean, offset, scale);
    batch_norm_inference_check_c6(r, variance, mean, offset, scale);
    batch_norm_inference_check_c7(r, result, operand);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_inference(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    batch_norm_inference_define_c7(r, operand);
}

const void *thlo_decode_batch_norm_inference(thlo_rules *r)
{
    thlo_batch_norm_inference_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term epsilon = thlo_attribute(r, THLO_BATCH_NORM_INFERENCE_ATTR_EPSILON);
    attrs->epsilon = thlo_as_real(epsilon);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_INFERENCE_ATTR_FEATURE_INDEX);
    attrs->feature_index = thlo_as_int(feature_index);
    return attrs;
}

/* ==== spec/ops/normalization.yaml, row `batch_norm_training` ==== */

static void batch_norm_training_check_i2(thlo_rules *r, thlo_term scale)
{
    const char *rule = "rank(scale) == 1";
    const thlo_term scale_rank = thlo_f_rank(r, scale);
    const thlo_term holds = thlo_f_equal(r, scale_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_I2, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", scale_rank);
    }
}

static void batch_norm_training_check_i3(thlo_rules *r, thlo_term offset)
{
    const char *rule = "rank(offset) == 1";
    const thlo_term offset_rank = thlo_f_rank(r, offset);
    const thlo_term holds = thlo_f_equal(r, offset_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_I3, rule, holds)) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "rank(offset)", offset_rank);
    }
}

static void batch_norm_training_check_c1(thlo_rules *r, thlo_term feature_index, thlo_term operand)
{
    const char *rule = "0 <= feature_index < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, feature_index, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
        is_below);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C1, rule, holds)) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void batch_norm_training_check_c2_spec(thlo_rules *r, thlo_term others, thlo_term element)
{
    const char *rule = "baseline_element_type(others) == element";
    const thlo_term others_baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        others);
    const thlo_term holds = thlo_f_equal(r, others_baseline_element_type, element);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "baseline_element_type(others)", others_baseline_element_type);
        thlo_show(r, "element", element);
    }
}

static void batch_norm_training_check_c2_hlo(thlo_rules *r, thlo_term others, thlo_term operand)
{
    const char *rule = "all(is_alike(others, operand))";
    const thlo_term holds = thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand));
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "operand", operand);
    }
}

static void batch_norm_training_check_c3(thlo_rules *r, thlo_term scale, thlo_term features)
{
    const char *rule = "dim(scale, 0) == features";
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term holds = thlo_f_equal(r, scale_dim_0, features);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C3, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
        thlo_show(r, "features", features);
    }
}

static void batch_norm_training_check_c4(thlo_rules *r, thlo_term offset, thlo_term scale)
{
    const char *rule = "dim(offset, 0) == dim(scale, 0)";
    const thlo_term offset_dim_0 = thlo_f_dim(r, offset, thlo_int(r, 0));
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term holds = thlo_f_equal(r, offset_dim_0, scale_dim_0);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C4, rule, holds)) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", offset_dim_0);
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
    }
}

static void batch_norm_training_check_c5(thlo_rules *r, thlo_term batch_mean, thlo_term features,
    thlo_term element)
{
    const char *rule = "baseline_type(batch_mean) = tensor([features], element)";
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, batch_mean), just_features_tensor);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C5, rule, holds)) {
        thlo_show(r, "batch_mean", batch_mean);
        thlo_show(r, "features", features);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)", just_features_tensor);
    }
}

static void batch_norm_training_check_c6(thlo_rules *r, thlo_term batch_var, thlo_term features,
    thlo_term element)
{
    const char *rule = "baseline_type(batch_var) = tensor([features], element)";
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, batch_var), just_features_tensor);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C6, rule, holds)) {
        thlo_show(r, "batch_var", batch_var);
        thlo_show(r, "features", features);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)", just_features_tensor);
    }
}

static void batch_norm_training_check_c7(thlo_rules *r, thlo_term output, thlo_term operand)
{
    const char *rule = "baseline_type(output) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, output),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C7, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "operand", operand);
    }
}

static void batch_norm_training_define_c5(thlo_rules *r, thlo_term features, thlo_term element)
{
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    thlo_define(r, 1, THLO_PART_TYPE, just_features_tensor);
}

static void batch_norm_training_define_c6(thlo_rules *r, thlo_term features, thlo_term element)
{
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    thlo_define(r, 2, THLO_PART_TYPE, just_features_tensor);
}

static void batch_norm_training_define_c7(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_batch_norm_training(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_training_check_i2(r, scale);
    const thlo_term offset = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I3, "offset", "a tensor of float or per_tensor",
        offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_training_check_i3(r, offset);
    thlo_expect_attribute(r, THLO_BATCH_NORM_TRAINING_I4, "epsilon", "an f32",
        THLO_BATCH_NORM_TRAINING_ATTR_EPSILON, true);
    thlo_expect_attribute(r, THLO_BATCH_NORM_TRAINING_I5, "feature_index", "an i64",
        THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX, true);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX);
    batch_norm_training_check_c1(r, feature_index, operand);
    const thlo_term output = thlo_result(r, 0);
    const thlo_term batch_mean = thlo_result(r, 1);
    const thlo_term batch_var = thlo_result(r, 2);
    const thlo_term others = THLO_LIST(r, scale, offset, output, batch_mean, batch_var);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO)
        batch_norm_training_check_c2_spec(r, others, element);
    if (r->profile == THLO_PROFILE_HLO)
        batch_norm_training_check_c2_hlo(r, others, operand);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    batch_norm_training_check_c3(r, scale, features);
    batch_norm_training_check_c4(r, offset, scale);
    batch_norm_training_check_c5(r, batch_mean, features, element);
    batch_norm_training_check_c6(r, batch_var, features, element);
    batch_norm_training_check_c7(r, output, operand);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O1, "output", "a tensor of float or per_tensor",
        output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O2, "batch_mean",
        "a tensor of float or per_tensor", batch_mean, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O3, "batch_var",
        "a tensor of float or per_tensor", batch_var, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_training(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    batch_norm_training_define_c5(r, features, element);
    batch_norm_training_define_c6(r, features, element);
    batch_norm_training_define_c7(r, operand);
}

const void *thlo_decode_batch_norm_training(thlo_rules *r)
{
    thlo_batch_norm_training_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term epsilon = thlo_attribute(r, THLO_BATCH_NORM_TRAINING_ATTR_EPSILON);
    attrs->epsilon = thlo_as_real(epsilon);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_TRAINING_ATTR_FEATURE_INDEX);
    attrs->feature_index = thlo_as_int(feature_index);
    return attrs;
}

/* ==== spec/ops/normalization.yaml, row `batch_norm_grad` ==== */

static void batch_norm_grad_check_i2(thlo_rules *r, thlo_term scale)
{
    const char *rule = "rank(scale) == 1";
    const thlo_term scale_rank = thlo_f_rank(r, scale);
    const thlo_term holds = thlo_f_equal(r, scale_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I2, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", scale_rank);
    }
}

static void batch_norm_grad_check_i3(thlo_rules *r, thlo_term mean)
{
    const char *rule = "rank(mean) == 1";
    const thlo_term mean_rank = thlo_f_rank(r, mean);
    const thlo_term holds = thlo_f_equal(r, mean_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I3, rule, holds)) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "rank(mean)", mean_rank);
    }
}

static void batch_norm_grad_check_i4(thlo_rules *r, thlo_term variance)
{
    const char *rule = "rank(variance) == 1";
    const thlo_term variance_rank = thlo_f_rank(r, variance);
    const thlo_term holds = thlo_f_equal(r, variance_rank, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I4, rule, holds)) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "rank(variance)", variance_rank);
    }
}

static void batch_norm_grad_check_c1(thlo_rules *r, thlo_term feature_index, thlo_term operand)
{
    const char *rule = "0 <= feature_index < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, feature_index, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
        is_below);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C1, rule, holds)) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void batch_norm_grad_check_c2_spec(thlo_rules *r, thlo_term others, thlo_term element)
{
    const char *rule = "baseline_element_type(others) == element";
    const thlo_term others_baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type,
        others);
    const thlo_term holds = thlo_f_equal(r, others_baseline_element_type, element);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "baseline_element_type(others)", others_baseline_element_type);
        thlo_show(r, "element", element);
    }
}

static void batch_norm_grad_check_c2_hlo(thlo_rules *r, thlo_term others, thlo_term operand)
{
    const char *rule = "all(is_alike(others, operand))";
    const thlo_term holds = thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand));
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C2, rule, holds)) {
        thlo_show(r, "others", others);
        thlo_show(r, "operand", operand);
    }
}

static void batch_norm_grad_check_c3(thlo_rules *r, thlo_term grad_output, thlo_term operand,
    thlo_term grad_operand)
{
    const char *rule = "shape(grad_output) == shape(operand) and baseline_type(grad_operand) = "
                       "baseline_type(operand)";
    const thlo_term grad_output_shape = thlo_f_shape(r, grad_output);
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term are_equal = thlo_f_equal(r, grad_output_shape, operand_shape);
    const thlo_term fits = thlo_fits(r, thlo_f_baseline_type(r, grad_operand),
        thlo_f_baseline_type(r, operand));
    const thlo_term holds = thlo_f_and(r, are_equal, fits);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C3, rule, holds)) {
        thlo_show(r, "grad_output", grad_output);
        thlo_show(r, "shape(grad_output)", grad_output_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "grad_operand", grad_operand);
    }
}

static void batch_norm_grad_check_c4(thlo_rules *r, thlo_term scale, thlo_term mean,
    thlo_term variance, thlo_term grad_scale, thlo_term grad_offset)
{
    const char *rule = "same(shape([scale, mean, variance, grad_scale, grad_offset]))";
    const thlo_term items_shape = thlo_map1(r, thlo_f_shape,
        THLO_LIST(r, scale, mean, variance, grad_scale, grad_offset));
    const thlo_term holds = thlo_f_same(r, items_shape);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C4, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "mean", mean);
        thlo_show(r, "variance", variance);
        thlo_show(r, "grad_scale", grad_scale);
        thlo_show(r, "grad_offset", grad_offset);
        thlo_show(r, "shape([scale, mean, variance, grad_scale, grad_offset])", items_shape);
    }
}

static void batch_norm_grad_check_c5(thlo_rules *r, thlo_term scale, thlo_term features,
    thlo_term grad_scale, thlo_term element, thlo_term grad_offset)
{
    const char *rule = "dim(scale, 0) == features and baseline_type(grad_scale) = "
                       "tensor([features], element) and baseline_type(grad_offset) = "
                       "tensor([features], element)";
    const thlo_term scale_dim_0 = thlo_f_dim(r, scale, thlo_int(r, 0));
    const thlo_term scale_dim_0_is_features = thlo_f_equal(r, scale_dim_0, features);
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    const thlo_term fits = thlo_fits(r, thlo_f_baseline_type(r, grad_scale), just_features_tensor);
    const thlo_term fits_2 = thlo_fits(r, thlo_f_baseline_type(r, grad_offset),
        just_features_tensor);
    const thlo_term holds = THLO_AND(r, scale_dim_0_is_features, fits, fits_2);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C5, rule, holds)) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", scale_dim_0);
        thlo_show(r, "features", features);
        thlo_show(r, "grad_scale", grad_scale);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)", just_features_tensor);
        thlo_show(r, "grad_offset", grad_offset);
    }
}

static void batch_norm_grad_define_c3(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

static void batch_norm_grad_define_c5(thlo_rules *r, thlo_term features, thlo_term element)
{
    const thlo_term just_features_tensor = thlo_f_tensor(r, THLO_LIST(r, features), element);
    thlo_define(r, 1, THLO_PART_TYPE, just_features_tensor);
    thlo_define(r, 2, THLO_PART_TYPE, just_features_tensor);
}

void thlo_verify_batch_norm_grad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_grad_check_i2(r, scale);
    const thlo_term mean = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I3, "mean", "a tensor of float or per_tensor", mean,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_grad_check_i3(r, mean);
    const thlo_term variance = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I4, "variance", "a tensor of float or per_tensor",
        variance, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    batch_norm_grad_check_i4(r, variance);
    const thlo_term grad_output = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I5, "grad_output", "a tensor of float or per_tensor",
        grad_output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_attribute(r, THLO_BATCH_NORM_GRAD_I6, "epsilon", "an f32",
        THLO_BATCH_NORM_GRAD_ATTR_EPSILON, true);
    thlo_expect_attribute(r, THLO_BATCH_NORM_GRAD_I7, "feature_index", "an i64",
        THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX, true);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX);
    batch_norm_grad_check_c1(r, feature_index, operand);
    const thlo_term grad_operand = thlo_result(r, 0);
    const thlo_term grad_scale = thlo_result(r, 1);
    const thlo_term grad_offset = thlo_result(r, 2);
    const thlo_term others = THLO_LIST(r, scale, mean, variance, grad_output, grad_operand,
        grad_scale, grad_offset);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO)
        batch_norm_grad_check_c2_spec(r, others, element);
    if (r->profile == THLO_PROFILE_HLO)
        batch_norm_grad_check_c2_hlo(r, others, operand);
    batch_norm_grad_check_c3(r, grad_output, operand, grad_operand);
    batch_norm_grad_check_c4(r, scale, mean, variance, grad_scale, grad_offset);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    batch_norm_grad_check_c5(r, scale, features, grad_scale, element, grad_offset);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O1, "grad_operand",
        "a tensor of float or per_tensor", grad_operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O2, "grad_scale", "a tensor of float or per_tensor",
        grad_scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O3, "grad_offset", "a tensor of float or per_tensor",
        grad_offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_grad(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    batch_norm_grad_define_c3(r, operand);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    batch_norm_grad_define_c5(r, features, element);
}

const void *thlo_decode_batch_norm_grad(thlo_rules *r)
{
    thlo_batch_norm_grad_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term epsilon = thlo_attribute(r, THLO_BATCH_NORM_GRAD_ATTR_EPSILON);
    attrs->epsilon = thlo_as_real(epsilon);
    const thlo_term feature_index = thlo_attribute(r, THLO_BATCH_NORM_GRAD_ATTR_FEATURE_INDEX);
    attrs->feature_index = thlo_as_int(feature_index);
    return attrs;
}
