/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/random.yaml, row `rng` ==== */

static void rng_check_i1(thlo_rules *r, thlo_term a)
{
    const char *rule = "rank(a) == 0";
    const thlo_term a_rank = thlo_f_rank(r, a);
    const thlo_term holds = thlo_f_equal(r, a_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_RNG_I1, rule, holds)) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", a_rank);
    }
}

static void rng_check_i2(thlo_rules *r, thlo_term b)
{
    const char *rule = "rank(b) == 0";
    const thlo_term b_rank = thlo_f_rank(r, b);
    const thlo_term holds = thlo_f_equal(r, b_rank, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_RNG_I2, rule, holds)) {
        thlo_show(r, "b", b);
        thlo_show(r, "rank(b)", b_rank);
    }
}

static void rng_check_i3(thlo_rules *r, thlo_term shape)
{
    const char *rule = "rank(shape) == 1 and is_static(shape)";
    const thlo_term shape_rank = thlo_f_rank(r, shape);
    const thlo_term shape_rank_is_1 = thlo_f_equal(r, shape_rank, thlo_int(r, 1));
    const thlo_term holds = thlo_f_and(r, shape_rank_is_1, thlo_f_is_static(r, shape));
    if (thlo_breaks(r, THLO_RNG_I3, rule, holds)) {
        thlo_show(r, "shape", shape);
        thlo_show(r, "rank(shape)", shape_rank);
    }
}

static void rng_check_c1(thlo_rules *r, thlo_term result, thlo_term a, thlo_term b)
{
    const char *rule = "element_type(result) = common(element_type([a, b]))";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term a_and_b_element_type = thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b));
    const thlo_term common = thlo_f_common(r, a_and_b_element_type);
    const thlo_term holds = thlo_fits(r, result_element_type, common);
    if (thlo_breaks(r, THLO_RNG_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "a", a);
        thlo_show(r, "b", b);
        thlo_show(r, "element_type([a, b])", a_and_b_element_type);
        thlo_show(r, "common(element_type([a, b]))", common);
    }
}

static void rng_check_c2(thlo_rules *r, thlo_term rng_distribution, thlo_term a)
{
    const char *rule = "is_float(a) when rng_distribution == NORMAL";
    if (!thlo_applies(r, thlo_f_equal(r, rng_distribution, thlo_word(r, "NORMAL"))))
        return;
    const thlo_term holds = thlo_f_is_float(r, a);
    if (thlo_breaks(r, THLO_RNG_C2, rule, holds)) {
        thlo_show(r, "a", a);
    }
}

static void rng_check_c3(thlo_rules *r, thlo_term result, thlo_term shape)
{
    const char *rule = "shape(result) = value(shape)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term shape_value = thlo_f_value(r, shape);
    const thlo_term holds = thlo_fits(r, result_shape, shape_value);
    if (thlo_breaks(r, THLO_RNG_C3, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "shape", shape);
        thlo_show(r, "value(shape)", shape_value);
    }
}

static void rng_define_c1(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term a_and_b_element_type = thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b));
    const thlo_term common = thlo_f_common(r, a_and_b_element_type);
    thlo_define(r, 0, THLO_PART_ELEMENT, common);
}

static void rng_define_c3(thlo_rules *r, thlo_term shape)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, shape));
}

void thlo_verify_rng(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RNG_I1, "a", "a tensor of boolean, integer or float", a,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
    rng_check_i1(r, a);
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_RNG_I2, "b", "a tensor of boolean, integer or float", b,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
    rng_check_i2(r, b);
    const thlo_term shape = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_RNG_I3, "shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of i64", shape,
        THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_ONLY(THLO_I64));
    rng_check_i3(r, shape);
    thlo_expect_attribute(r, THLO_RNG_I4, "rng_distribution", "one of UNIFORM, NORMAL",
        THLO_RNG_ATTR_RNG_DISTRIBUTION, true);
    const thlo_term result = thlo_result(r, 0);
    rng_check_c1(r, result, a, b);
    const thlo_term rng_distribution = thlo_attribute(r, THLO_RNG_ATTR_RNG_DISTRIBUTION);
    rng_check_c2(r, rng_distribution, a);
    rng_check_c3(r, result, shape);
    thlo_expect_values(r, THLO_RNG_O1, "result", "a tensor of boolean, integer or float", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
}

void thlo_infer_of_rng(thlo_rules *r)
{
    const thlo_term a = thlo_operand(r, 0);
    const thlo_term b = thlo_operand(r, 1);
    rng_define_c1(r, a, b);
    const thlo_term shape = thlo_operand(r, 2);
    rng_define_c3(r, shape);
}

const void *thlo_decode_rng(thlo_rules *r)
{
    thlo_rng_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term rng_distribution = thlo_attribute(r, THLO_RNG_ATTR_RNG_DISTRIBUTION);
    attrs->rng_distribution = (thlo_rng_distribution)thlo_as_case(r, THLO_RNG_ATTR_RNG_DISTRIBUTION,
        rng_distribution);
    return attrs;
}

/* ==== spec/ops/random.yaml, row `rng_bit_generator` ==== */

static void rng_bit_generator_check_i2(thlo_rules *r, thlo_term initial_state)
{
    const char *rule = "rank(initial_state) == 1 and element_type(initial_state) == ui64";
    const thlo_term initial_state_rank = thlo_f_rank(r, initial_state);
    const thlo_term initial_state_rank_is_1 = thlo_f_equal(r, initial_state_rank, thlo_int(r, 1));
    const thlo_term initial_state_element_type = thlo_f_element_type(r, initial_state);
    const thlo_term is_ui64 = thlo_f_equal(r, initial_state_element_type,
        thlo_dtype_term(r, THLO_UI64));
    const thlo_term holds = thlo_f_and(r, initial_state_rank_is_1, is_ui64);
    if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_I2, rule, holds)) {
        thlo_show(r, "initial_state", initial_state);
        thlo_show(r, "rank(initial_state)", initial_state_rank);
        thlo_show(r, "element_type(initial_state)", initial_state_element_type);
    }
}

static void rng_bit_generator_check_c1_spec(thlo_rules *r, thlo_term output_state,
    thlo_term initial_state)
{
    const char *rule = "type(output_state) = type(initial_state)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, output_state),
        thlo_f_type(r, initial_state));
    if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C1, rule, holds)) {
        thlo_show(r, "output_state", output_state);
        thlo_show(r, "initial_state", initial_state);
    }
}

static void rng_bit_generator_check_c1_upstream(thlo_rules *r, thlo_term output_state,
    thlo_term initial_state)
{
    const char *rule = "shape(output_state) = shape(initial_state)";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term output_state_shape = thlo_f_shape(r, output_state);
    const thlo_term initial_state_shape = thlo_f_shape(r, initial_state);
    const thlo_term holds = thlo_fits(r, output_state_shape, initial_state_shape);
    if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C1, rule, holds)) {
        thlo_show(r, "output_state", output_state);
        thlo_show(r, "shape(output_state)", output_state_shape);
        thlo_show(r, "initial_state", initial_state);
        thlo_show(r, "shape(initial_state)", initial_state_shape);
    }
}

static void rng_bit_generator_check_c2(thlo_rules *r, thlo_term rng_algorithm,
    thlo_term initial_state)
{
    const char *rule = "size(initial_state) == 2 or size(initial_state) == 3 and rng_algorithm =="
                       " PHILOX when rng_algorithm != DEFAULT";
    const thlo_term not_is_default = thlo_f_not(r,
        thlo_f_equal(r, rng_algorithm, thlo_word(r, "DEFAULT")));
    if (!thlo_applies(r, not_is_default))
        return;
    const thlo_term initial_state_size = thlo_f_size(r, initial_state);
    const thlo_term initial_state_size_is_2 = thlo_f_equal(r, initial_state_size, thlo_int(r, 2));
    const thlo_term all_hold = thlo_f_and(r, thlo_f_equal(r, initial_state_size, thlo_int(r, 3)),
        thlo_f_equal(r, rng_algorithm, thlo_word(r, "PHILOX")));
    const thlo_term holds = thlo_f_or(r, initial_state_size_is_2, all_hold);
    if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C2, rule, holds)) {
        thlo_show(r, "initial_state", initial_state);
        thlo_show(r, "size(initial_state)", initial_state_size);
        thlo_show(r, "rng_algorithm", rng_algorithm);
    }
}

static void rng_bit_generator_check_u1(thlo_rules *r, thlo_term output)
{
    const char *rule = "is_static(output)";
    const thlo_term holds = thlo_f_is_static(r, output);
    if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_U1, rule, holds)) {
        thlo_show(r, "output", output);
    }
}

static void rng_bit_generator_define_c1_spec(thlo_rules *r, thlo_term initial_state)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, initial_state));
}

static void rng_bit_generator_define_c1_upstream(thlo_rules *r, thlo_term initial_state)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, initial_state));
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_rng_bit_generator(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_RNG_BIT_GENERATOR_I1, "rng_algorithm",
        "one of DEFAULT, THREE_FRY, PHILOX", THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM, true);
    const thlo_term initial_state = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_I2, "initial_state",
        "a tensor of integer or float", initial_state, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT);
    if (r->profile == THLO_PROFILE_SPEC)
        rng_bit_generator_check_i2(r, initial_state);
    const thlo_term output_state = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        rng_bit_generator_check_c1_spec(r, output_state, initial_state);
    if (r->profile != THLO_PROFILE_SPEC)
        rng_bit_generator_check_c1_upstream(r, output_state, initial_state);
    const thlo_term rng_algorithm = thlo_attribute(r, THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM);
    if (r->profile == THLO_PROFILE_SPEC)
        rng_bit_generator_check_c2(r, rng_algorithm, initial_state);
    const thlo_term output = thlo_result(r, 1);
    if (r->profile != THLO_PROFILE_SPEC)
        rng_bit_generator_check_u1(r, output);
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_O1, "output_state", "a tensor of integer or float",
        output_state, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT);
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_O2, "output", "a tensor of integer or float",
        output, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT);
}

void thlo_infer_of_rng_bit_generator(thlo_rules *r)
{
    const thlo_term initial_state = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        rng_bit_generator_define_c1_spec(r, initial_state);
    if (r->profile != THLO_PROFILE_SPEC)
        rng_bit_generator_define_c1_upstream(r, initial_state);
}

const void *thlo_decode_rng_bit_generator(thlo_rules *r)
{
    thlo_rng_bit_generator_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term rng_algorithm = thlo_attribute(r, THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM);
    attrs->rng_algorithm = (thlo_rng_algorithm)thlo_as_case(r,
        THLO_RNG_BIT_GENERATOR_ATTR_RNG_ALGORITHM, rng_algorithm);
    return attrs;
}
