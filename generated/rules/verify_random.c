/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/random.yaml, row `rng` */
void thlo_verify_rng(thlo_rules *r)
{
    /* (I1) a */
    const thlo_term a = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RNG_I1, "a", "a tensor of boolean, integer or float", a,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
    if (thlo_breaks(r, THLO_RNG_I1, "rank(a) == 0",
        thlo_f_equal(r, thlo_f_rank(r, a), thlo_int(r, 0)))) {
        thlo_show(r, "a", a);
        thlo_show(r, "rank(a)", thlo_f_rank(r, a));
    }

    /* (I2) b */
    const thlo_term b = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_RNG_I2, "b", "a tensor of boolean, integer or float", b,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
    if (thlo_breaks(r, THLO_RNG_I2, "rank(b) == 0",
        thlo_f_equal(r, thlo_f_rank(r, b), thlo_int(r, 0)))) {
        thlo_show(r, "b", b);
        thlo_show(r, "rank(b)", thlo_f_rank(r, b));
    }

    /* (I3) shape */
    const thlo_term shape = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_RNG_I3, "shape",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer or index" : "a tensor of i64", shape,
        THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_ONLY(THLO_INDEX) : THLO_ONLY(THLO_I64));
    if (thlo_breaks(r, THLO_RNG_I3, "rank(shape) == 1 and is_static(shape)",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_rank(r, shape), thlo_int(r, 1)),
            thlo_f_is_static(r, shape)))) {
        thlo_show(r, "shape", shape);
        thlo_show(r, "rank(shape)", thlo_f_rank(r, shape));
    }

    /* (I4) rng_distribution */
    thlo_expect_attribute(r, THLO_RNG_I4, "rng_distribution", "one of UNIFORM, NORMAL", 0, true);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_RNG_C1, "element_type(result) = common(element_type([a, b]))",
        thlo_fits(r, thlo_f_element_type(r, result),
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "a", a);
        thlo_show(r, "b", b);
        thlo_show(r, "element_type([a, b])", thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b)));
        thlo_show(r, "common(element_type([a, b]))",
            thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b))));
    }

    /* (C2) */
    const thlo_term rng_distribution = thlo_attribute(r, 0);
    if (thlo_applies(r, thlo_f_equal(r, rng_distribution, thlo_word(r, "NORMAL")))) {
        if (thlo_breaks(r, THLO_RNG_C2, "is_float(a) when rng_distribution == NORMAL",
            thlo_f_is_float(r, a))) {
            thlo_show(r, "a", a);
        }
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_RNG_C3, "shape(result) = value(shape)",
        thlo_fits(r, thlo_f_shape(r, result), thlo_f_value(r, shape)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "shape", shape);
        thlo_show(r, "value(shape)", thlo_f_value(r, shape));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_RNG_O1, "result", "a tensor of boolean, integer or float", result,
        THLO_ALLOW(TENSOR), THLO_SET_BOOLEAN | THLO_SET_INTEGER | THLO_SET_FLOAT);
}

void thlo_infer_of_rng(thlo_rules *r)
{
    /* (C1) element_type(result) = common(element_type([a, b])) */
    const thlo_term a = thlo_operand(r, 0);
    const thlo_term b = thlo_operand(r, 1);
    thlo_define(r, 0, THLO_PART_ELEMENT,
        thlo_f_common(r, thlo_map1(r, thlo_f_element_type, THLO_LIST(r, a, b))));

    /* (C3) shape(result) = value(shape) */
    const thlo_term shape = thlo_operand(r, 2);
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_value(r, shape));
}

const void *thlo_decode_rng(thlo_rules *r)
{
    thlo_rng_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term rng_distribution = thlo_attribute(r, 0);
        attrs->rng_distribution = (thlo_rng_distribution)thlo_as_case(r, 0, rng_distribution);
    }
    return attrs;
}

/* spec/ops/random.yaml, row `rng_bit_generator` */
void thlo_verify_rng_bit_generator(thlo_rules *r)
{
    /* (I1) rng_algorithm */
    thlo_expect_attribute(r, THLO_RNG_BIT_GENERATOR_I1, "rng_algorithm",
        "one of DEFAULT, THREE_FRY, PHILOX", 0, true);

    /* (I2) initial_state */
    const thlo_term initial_state = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_I2, "initial_state",
        "a tensor of integer or float", initial_state, THLO_ALLOW(TENSOR),
        THLO_SET_INTEGER | THLO_SET_FLOAT);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_I2,
            "rank(initial_state) == 1 and element_type(initial_state) == ui64",
            thlo_f_and(r, thlo_f_equal(r, thlo_f_rank(r, initial_state), thlo_int(r, 1)),
                thlo_f_equal(r, thlo_f_element_type(r, initial_state),
                    thlo_dtype_term(r, THLO_UI64))))) {
            thlo_show(r, "initial_state", initial_state);
            thlo_show(r, "rank(initial_state)", thlo_f_rank(r, initial_state));
            thlo_show(r, "element_type(initial_state)", thlo_f_element_type(r, initial_state));
        }
    }

    /* (C1) */
    const thlo_term output_state = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C1, "type(output_state) = type(initial_state)",
            thlo_fits(r, thlo_f_type(r, output_state), thlo_f_type(r, initial_state)))) {
            thlo_show(r, "output_state", output_state);
            thlo_show(r, "initial_state", initial_state);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C1, "shape(output_state) = shape(initial_state)",
            thlo_fits(r, thlo_f_shape(r, output_state), thlo_f_shape(r, initial_state)))) {
            thlo_show(r, "output_state", output_state);
            thlo_show(r, "shape(output_state)", thlo_f_shape(r, output_state));
            thlo_show(r, "initial_state", initial_state);
            thlo_show(r, "shape(initial_state)", thlo_f_shape(r, initial_state));
        }
    }

    /* (C2) */
    const thlo_term rng_algorithm = thlo_attribute(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_not(r, thlo_f_equal(r, rng_algorithm, thlo_word(r, "DEFAULT"))))) {
            if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_C2,
                "size(initial_state) == 2 or size(initial_state) == 3 and rng_algorithm == PHILOX when rng_algorithm != DEFAULT",
                thlo_f_or(r, thlo_f_equal(r, thlo_f_size(r, initial_state), thlo_int(r, 2)),
                    thlo_f_and(r, thlo_f_equal(r, thlo_f_size(r, initial_state), thlo_int(r, 3)),
                        thlo_f_equal(r, rng_algorithm, thlo_word(r, "PHILOX")))))) {
                thlo_show(r, "initial_state", initial_state);
                thlo_show(r, "size(initial_state)", thlo_f_size(r, initial_state));
                thlo_show(r, "rng_algorithm", rng_algorithm);
            }
        }
    }

    /* (U1) */
    const thlo_term output = thlo_result(r, 1);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RNG_BIT_GENERATOR_U1, "is_static(output)",
            thlo_f_is_static(r, output))) {
            thlo_show(r, "output", output);
        }
    }

    /* (O1) output_state */
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_O1, "output_state", "a tensor of integer or float",
        output_state, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT);

    /* (O2) output */
    thlo_expect_values(r, THLO_RNG_BIT_GENERATOR_O2, "output", "a tensor of integer or float",
        output, THLO_ALLOW(TENSOR), THLO_SET_INTEGER | THLO_SET_FLOAT);
}

void thlo_infer_of_rng_bit_generator(thlo_rules *r)
{
    /* (C1) type(output_state) = type(initial_state) */
    const thlo_term initial_state = thlo_operand(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, initial_state));
    }

    /* (C1) shape(output_state) = shape(initial_state) */
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_shape(r, initial_state));
        r->bounds = THLO_BOUNDS_USUAL;
    }
}

const void *thlo_decode_rng_bit_generator(thlo_rules *r)
{
    thlo_rng_bit_generator_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term rng_algorithm = thlo_attribute(r, 0);
        attrs->rng_algorithm = (thlo_rng_algorithm)thlo_as_case(r, 0, rng_algorithm);
    }
    return attrs;
}
