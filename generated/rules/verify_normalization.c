/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/normalization.yaml, row `batch_norm_inference` */
void thlo_verify_batch_norm_inference(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I1, "operand",
        "a tensor of float or per_tensor", operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (I2) scale */
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I2, "rank(scale) == 1",
        thlo_f_equal(r, thlo_f_rank(r, scale), thlo_int(r, 1)))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", thlo_f_rank(r, scale));
    }

    /* (I3) offset */
    const thlo_term offset = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I3, "offset", "a tensor of float or per_tensor",
        offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I3, "rank(offset) == 1",
        thlo_f_equal(r, thlo_f_rank(r, offset), thlo_int(r, 1)))) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "rank(offset)", thlo_f_rank(r, offset));
    }

    /* (I4) mean */
    const thlo_term mean = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I4, "mean", "a tensor of float or per_tensor",
        mean, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I4, "rank(mean) == 1",
        thlo_f_equal(r, thlo_f_rank(r, mean), thlo_int(r, 1)))) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "rank(mean)", thlo_f_rank(r, mean));
    }

    /* (I5) variance */
    const thlo_term variance = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_I5, "variance",
        "a tensor of float or per_tensor", variance, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_I5, "rank(variance) == 1",
        thlo_f_equal(r, thlo_f_rank(r, variance), thlo_int(r, 1)))) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "rank(variance)", thlo_f_rank(r, variance));
    }

    /* (I6) epsilon */
    thlo_expect_attribute(r, THLO_BATCH_NORM_INFERENCE_I6, "epsilon", "an f32", 0, true);

    /* (I7) feature_index */
    thlo_expect_attribute(r, THLO_BATCH_NORM_INFERENCE_I7, "feature_index", "an i64", 1, true);

    /* (C1) */
    const thlo_term feature_index = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C1, "0 <= feature_index < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
            thlo_f_less(r, feature_index, thlo_f_rank(r, operand))))) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C2) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term others = THLO_LIST(r, scale, offset, mean, variance, result);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C2, "baseline_element_type(others) == element",
            thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_element_type, others), element))) {
            thlo_show(r, "others", others);
            thlo_show(r, "baseline_element_type(others)",
                thlo_map1(r, thlo_f_baseline_element_type, others));
            thlo_show(r, "element", element);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C2, "all(is_alike(others, operand))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand)))) {
            thlo_show(r, "others", others);
            thlo_show(r, "operand", operand);
        }
    }

    /* (C3) */
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C3, "dim(scale, 0) == features",
        thlo_f_equal(r, thlo_f_dim(r, scale, thlo_int(r, 0)), features))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
        thlo_show(r, "features", features);
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C4, "dim(offset, 0) == dim(scale, 0)",
        thlo_f_equal(r, thlo_f_dim(r, offset, thlo_int(r, 0)),
            thlo_f_dim(r, scale, thlo_int(r, 0))))) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", thlo_f_dim(r, offset, thlo_int(r, 0)));
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C5,
        "dim(mean, 0) == dim(offset, 0) == dim(scale, 0)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_dim(r, mean, thlo_int(r, 0)), thlo_f_dim(r, offset, thlo_int(r, 0)),
                thlo_f_dim(r, scale, thlo_int(r, 0)))))) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "dim(mean, 0)", thlo_f_dim(r, mean, thlo_int(r, 0)));
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", thlo_f_dim(r, offset, thlo_int(r, 0)));
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C6,
        "dim(variance, 0) == dim(mean, 0) == dim(offset, 0) == dim(scale, 0)",
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_dim(r, variance, thlo_int(r, 0)),
                thlo_f_dim(r, mean, thlo_int(r, 0)), thlo_f_dim(r, offset, thlo_int(r, 0)),
                thlo_f_dim(r, scale, thlo_int(r, 0)))))) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "dim(variance, 0)", thlo_f_dim(r, variance, thlo_int(r, 0)));
        thlo_show(r, "mean", mean);
        thlo_show(r, "dim(mean, 0)", thlo_f_dim(r, mean, thlo_int(r, 0)));
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", thlo_f_dim(r, offset, thlo_int(r, 0)));
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_BATCH_NORM_INFERENCE_C7,
        "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_BATCH_NORM_INFERENCE_O1, "result", "a tensor of float or per_tensor",
        result, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_inference(thlo_rules *r)
{
    /* (C7) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_batch_norm_inference(thlo_rules *r)
{
    thlo_batch_norm_inference_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term epsilon = thlo_attribute(r, 0);
        attrs->epsilon = thlo_as_real(epsilon);
        const thlo_term feature_index = thlo_attribute(r, 1);
        attrs->feature_index = thlo_as_int(feature_index);
    }
    return attrs;
}

/* spec/ops/normalization.yaml, row `batch_norm_training` */
void thlo_verify_batch_norm_training(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (I2) scale */
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_I2, "rank(scale) == 1",
        thlo_f_equal(r, thlo_f_rank(r, scale), thlo_int(r, 1)))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", thlo_f_rank(r, scale));
    }

    /* (I3) offset */
    const thlo_term offset = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_I3, "offset", "a tensor of float or per_tensor",
        offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_I3, "rank(offset) == 1",
        thlo_f_equal(r, thlo_f_rank(r, offset), thlo_int(r, 1)))) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "rank(offset)", thlo_f_rank(r, offset));
    }

    /* (I4) epsilon */
    thlo_expect_attribute(r, THLO_BATCH_NORM_TRAINING_I4, "epsilon", "an f32", 0, true);

    /* (I5) feature_index */
    thlo_expect_attribute(r, THLO_BATCH_NORM_TRAINING_I5, "feature_index", "an i64", 1, true);

    /* (C1) */
    const thlo_term feature_index = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C1, "0 <= feature_index < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
            thlo_f_less(r, feature_index, thlo_f_rank(r, operand))))) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C2) */
    const thlo_term output = thlo_result(r, 0);
    const thlo_term batch_mean = thlo_result(r, 1);
    const thlo_term batch_var = thlo_result(r, 2);
    const thlo_term others = THLO_LIST(r, scale, offset, output, batch_mean, batch_var);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C2, "baseline_element_type(others) == element",
            thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_element_type, others), element))) {
            thlo_show(r, "others", others);
            thlo_show(r, "baseline_element_type(others)",
                thlo_map1(r, thlo_f_baseline_element_type, others));
            thlo_show(r, "element", element);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C2, "all(is_alike(others, operand))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand)))) {
            thlo_show(r, "others", others);
            thlo_show(r, "operand", operand);
        }
    }

    /* (C3) */
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C3, "dim(scale, 0) == features",
        thlo_f_equal(r, thlo_f_dim(r, scale, thlo_int(r, 0)), features))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
        thlo_show(r, "features", features);
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C4, "dim(offset, 0) == dim(scale, 0)",
        thlo_f_equal(r, thlo_f_dim(r, offset, thlo_int(r, 0)),
            thlo_f_dim(r, scale, thlo_int(r, 0))))) {
        thlo_show(r, "offset", offset);
        thlo_show(r, "dim(offset, 0)", thlo_f_dim(r, offset, thlo_int(r, 0)));
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C5,
        "baseline_type(batch_mean) = tensor([features], element)",
        thlo_fits(r, thlo_f_baseline_type(r, batch_mean),
            thlo_f_tensor(r, THLO_LIST(r, features), element)))) {
        thlo_show(r, "batch_mean", batch_mean);
        thlo_show(r, "features", features);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)",
            thlo_f_tensor(r, THLO_LIST(r, features), element));
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C6,
        "baseline_type(batch_var) = tensor([features], element)",
        thlo_fits(r, thlo_f_baseline_type(r, batch_var),
            thlo_f_tensor(r, THLO_LIST(r, features), element)))) {
        thlo_show(r, "batch_var", batch_var);
        thlo_show(r, "features", features);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)",
            thlo_f_tensor(r, THLO_LIST(r, features), element));
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_BATCH_NORM_TRAINING_C7,
        "baseline_type(output) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, output), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "output", output);
        thlo_show(r, "operand", operand);
    }

    /* (O1) output */
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O1, "output", "a tensor of float or per_tensor",
        output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (O2) batch_mean */
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O2, "batch_mean",
        "a tensor of float or per_tensor", batch_mean, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (O3) batch_var */
    thlo_expect_values(r, THLO_BATCH_NORM_TRAINING_O3, "batch_var",
        "a tensor of float or per_tensor", batch_var, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_training(thlo_rules *r)
{
    /* (C5) baseline_type(batch_mean) = tensor([features], element) */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term feature_index = thlo_attribute(r, 1);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    thlo_define(r, 1, THLO_PART_TYPE, thlo_f_tensor(r, THLO_LIST(r, features), element));

    /* (C6) baseline_type(batch_var) = tensor([features], element) */
    thlo_define(r, 2, THLO_PART_TYPE, thlo_f_tensor(r, THLO_LIST(r, features), element));

    /* (C7) baseline_type(output) = baseline_type(operand) */
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_batch_norm_training(thlo_rules *r)
{
    thlo_batch_norm_training_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term epsilon = thlo_attribute(r, 0);
        attrs->epsilon = thlo_as_real(epsilon);
        const thlo_term feature_index = thlo_attribute(r, 1);
        attrs->feature_index = thlo_as_int(feature_index);
    }
    return attrs;
}

/* spec/ops/normalization.yaml, row `batch_norm_grad` */
void thlo_verify_batch_norm_grad(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I1, "operand", "a tensor of float or per_tensor",
        operand, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (I2) scale */
    const thlo_term scale = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I2, "scale", "a tensor of float or per_tensor",
        scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I2, "rank(scale) == 1",
        thlo_f_equal(r, thlo_f_rank(r, scale), thlo_int(r, 1)))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "rank(scale)", thlo_f_rank(r, scale));
    }

    /* (I3) mean */
    const thlo_term mean = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I3, "mean", "a tensor of float or per_tensor", mean,
        THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I3, "rank(mean) == 1",
        thlo_f_equal(r, thlo_f_rank(r, mean), thlo_int(r, 1)))) {
        thlo_show(r, "mean", mean);
        thlo_show(r, "rank(mean)", thlo_f_rank(r, mean));
    }

    /* (I4) variance */
    const thlo_term variance = thlo_operand(r, 3);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I4, "variance", "a tensor of float or per_tensor",
        variance, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_I4, "rank(variance) == 1",
        thlo_f_equal(r, thlo_f_rank(r, variance), thlo_int(r, 1)))) {
        thlo_show(r, "variance", variance);
        thlo_show(r, "rank(variance)", thlo_f_rank(r, variance));
    }

    /* (I5) grad_output */
    const thlo_term grad_output = thlo_operand(r, 4);
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_I5, "grad_output", "a tensor of float or per_tensor",
        grad_output, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (I6) epsilon */
    thlo_expect_attribute(r, THLO_BATCH_NORM_GRAD_I6, "epsilon", "an f32", 0, true);

    /* (I7) feature_index */
    thlo_expect_attribute(r, THLO_BATCH_NORM_GRAD_I7, "feature_index", "an i64", 1, true);

    /* (C1) */
    const thlo_term feature_index = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C1, "0 <= feature_index < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), feature_index),
            thlo_f_less(r, feature_index, thlo_f_rank(r, operand))))) {
        thlo_show(r, "feature_index", feature_index);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C2) */
    const thlo_term grad_operand = thlo_result(r, 0);
    const thlo_term grad_scale = thlo_result(r, 1);
    const thlo_term grad_offset = thlo_result(r, 2);
    const thlo_term others = THLO_LIST(r, scale, mean, variance, grad_output, grad_operand,
        grad_scale, grad_offset);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    if (r->profile != THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C2, "baseline_element_type(others) == element",
            thlo_f_equal(r, thlo_map1(r, thlo_f_baseline_element_type, others), element))) {
            thlo_show(r, "others", others);
            thlo_show(r, "baseline_element_type(others)",
                thlo_map1(r, thlo_f_baseline_element_type, others));
            thlo_show(r, "element", element);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C2, "all(is_alike(others, operand))",
            thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, others, operand)))) {
            thlo_show(r, "others", others);
            thlo_show(r, "operand", operand);
        }
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C3,
        "shape(grad_output) == shape(operand) and baseline_type(grad_operand) = baseline_type(operand)",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_shape(r, grad_output), thlo_f_shape(r, operand)),
            thlo_fits(r, thlo_f_baseline_type(r, grad_operand),
                thlo_f_baseline_type(r, operand))))) {
        thlo_show(r, "grad_output", grad_output);
        thlo_show(r, "shape(grad_output)", thlo_f_shape(r, grad_output));
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
        thlo_show(r, "grad_operand", grad_operand);
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C4,
        "same(shape([scale, mean, variance, grad_scale, grad_offset]))",
        thlo_f_same(r,
            thlo_map1(r, thlo_f_shape,
                THLO_LIST(r, scale, mean, variance, grad_scale, grad_offset))))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "mean", mean);
        thlo_show(r, "variance", variance);
        thlo_show(r, "grad_scale", grad_scale);
        thlo_show(r, "grad_offset", grad_offset);
        thlo_show(r, "shape([scale, mean, variance, grad_scale, grad_offset])",
            thlo_map1(r, thlo_f_shape,
                THLO_LIST(r, scale, mean, variance, grad_scale, grad_offset)));
    }

    /* (C5) */
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    if (thlo_breaks(r, THLO_BATCH_NORM_GRAD_C5,
        "dim(scale, 0) == features and baseline_type(grad_scale) = tensor([features], element) and baseline_type(grad_offset) = tensor([features], element)",
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_equal(r, thlo_f_dim(r, scale, thlo_int(r, 0)), features),
                thlo_fits(r, thlo_f_baseline_type(r, grad_scale),
                    thlo_f_tensor(r, THLO_LIST(r, features), element))),
            thlo_fits(r, thlo_f_baseline_type(r, grad_offset),
                thlo_f_tensor(r, THLO_LIST(r, features), element))))) {
        thlo_show(r, "scale", scale);
        thlo_show(r, "dim(scale, 0)", thlo_f_dim(r, scale, thlo_int(r, 0)));
        thlo_show(r, "features", features);
        thlo_show(r, "grad_scale", grad_scale);
        thlo_show(r, "element", element);
        thlo_show(r, "tensor([features], element)",
            thlo_f_tensor(r, THLO_LIST(r, features), element));
        thlo_show(r, "grad_offset", grad_offset);
    }

    /* (O1) grad_operand */
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O1, "grad_operand",
        "a tensor of float or per_tensor", grad_operand, THLO_ALLOW(TENSOR),
        THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (O2) grad_scale */
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O2, "grad_scale", "a tensor of float or per_tensor",
        grad_scale, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);

    /* (O3) grad_offset */
    thlo_expect_values(r, THLO_BATCH_NORM_GRAD_O3, "grad_offset", "a tensor of float or per_tensor",
        grad_offset, THLO_ALLOW(TENSOR), THLO_SET_FLOAT | THLO_SET_PER_TENSOR);
}

void thlo_infer_of_batch_norm_grad(thlo_rules *r)
{
    /* (C3) shape(grad_output) == shape(operand) and baseline_type(grad_operand) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));

    /* (C5) dim(scale, 0) == features and baseline_type(grad_scale) = tensor([features], element) and baseline_type(grad_offset) = tensor([features], element) */
    const thlo_term feature_index = thlo_attribute(r, 1);
    const thlo_term features = thlo_f_dim(r, operand, feature_index);
    const thlo_term element = thlo_f_baseline_element_type(r, operand);
    thlo_define(r, 1, THLO_PART_TYPE, thlo_f_tensor(r, THLO_LIST(r, features), element));
    thlo_define(r, 2, THLO_PART_TYPE, thlo_f_tensor(r, THLO_LIST(r, features), element));
}

const void *thlo_decode_batch_norm_grad(thlo_rules *r)
{
    thlo_batch_norm_grad_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term epsilon = thlo_attribute(r, 0);
        attrs->epsilon = thlo_as_real(epsilon);
        const thlo_term feature_index = thlo_attribute(r, 1);
        attrs->feature_index = thlo_as_int(feature_index);
    }
    return attrs;
}
