/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/sharding.yaml, row `sdy.mesh` ==== */

static void sdy_mesh_check_s1(thlo_rules *r, thlo_term mesh)
{
    const char *rule = "0 < mesh_size(mesh)";
    const thlo_term mesh_mesh_size = thlo_f_mesh_size(r, mesh);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), mesh_mesh_size);
    if (thlo_breaks(r, THLO_SDY_MESH_S1, rule, holds)) {
        thlo_show(r, "mesh", mesh);
        thlo_show(r, "mesh_size(mesh)", mesh_mesh_size);
    }
}

void thlo_verify_sdy_mesh(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_SDY_MESH_X1, "sym_name", "a string", THLO_SDY_MESH_ATTR_SYM_NAME,
        true);
    thlo_expect_attribute(r, THLO_SDY_MESH_X2, "mesh", "an attribute", THLO_SDY_MESH_ATTR_MESH,
        true);
    const thlo_term mesh = thlo_attribute(r, THLO_SDY_MESH_ATTR_MESH);
    sdy_mesh_check_s1(r, mesh);
}

const void *thlo_decode_sdy_mesh(thlo_rules *r)
{
    thlo_sdy_mesh_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term sym_name = thlo_attribute(r, THLO_SDY_MESH_ATTR_SYM_NAME);
    attrs->sym_name = thlo_as_string(sym_name);
    attrs->mesh = thlo_as_written(r, THLO_SDY_MESH_ATTR_MESH);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.constant` ==== */

static void sdy_constant_check_s1(thlo_rules *r, thlo_term output, thlo_term value)
{
    const char *rule = "type(output) = type(value) and is_identical(output, value) when not "
                       "(is_quantized(output) and is_static(output) and bits(value) == "
                       "bits(output) and shape(value) == shape(output) and (is_signed(value) or "
                       "element_type(value) == storage_type(output)))";
    const thlo_term value_bits_is_output_bits = thlo_f_equal(r, thlo_f_bits(r, value),
        thlo_f_bits(r, output));
    const thlo_term value_shape_is_output_shape = thlo_f_equal(r, thlo_f_shape(r, value),
        thlo_f_shape(r, output));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, value),
        thlo_f_storage_type(r, output));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_signed(r, value), are_equal);
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_quantized(r, output),
        thlo_f_is_static(r, output), value_bits_is_output_bits, value_shape_is_output_shape,
        one_holds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    if (!thlo_applies(r, not_all_hold))
        return;
    const thlo_term output_type_fits = thlo_fits(r, thlo_f_type(r, output), thlo_f_type(r, value));
    const thlo_term holds = thlo_f_and(r, output_type_fits, thlo_f_is_identical(r, output, value));
    if (thlo_breaks(r, THLO_SDY_CONSTANT_S1, rule, holds)) {
        thlo_show(r, "output", output);
        thlo_show(r, "value", value);
    }
}

static void sdy_constant_define_s1(thlo_rules *r, thlo_term output, thlo_term value)
{
    const thlo_term value_bits_is_output_bits = thlo_f_equal(r, thlo_f_bits(r, value),
        thlo_f_bits(r, output));
    const thlo_term value_shape_is_output_shape = thlo_f_equal(r, thlo_f_shape(r, value),
        thlo_f_shape(r, output));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, value),
        thlo_f_storage_type(r, output));
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_signed(r, value), are_equal);
    const thlo_term all_hold = THLO_AND(r, thlo_f_is_quantized(r, output),
        thlo_f_is_static(r, output), value_bits_is_output_bits, value_shape_is_output_shape,
        one_holds);
    const thlo_term not_all_hold = thlo_f_not(r, all_hold);
    if (!thlo_applies(r, not_all_hold))
        return;
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, value));
}

void thlo_verify_sdy_constant(thlo_rules *r)
{
    thlo_expect_attribute(r, THLO_SDY_CONSTANT_X1, "value", "dense elements",
        THLO_SDY_CONSTANT_ATTR_VALUE, true);
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, THLO_SDY_CONSTANT_ATTR_VALUE);
    sdy_constant_check_s1(r, output, value);
    thlo_expect_values(r, THLO_SDY_CONSTANT_O1, "output", "a tensor, not quantized per axis",
        output, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_sdy_constant(thlo_rules *r)
{
    const thlo_term output = thlo_result(r, 0);
    const thlo_term value = thlo_attribute(r, THLO_SDY_CONSTANT_ATTR_VALUE);
    sdy_constant_define_s1(r, output, value);
}

const void *thlo_decode_sdy_constant(thlo_rules *r)
{
    thlo_sdy_constant_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->value = thlo_as_written(r, THLO_SDY_CONSTANT_ATTR_VALUE);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.sharding_constraint` ==== */

static void sdy_sharding_constraint_check_s1(thlo_rules *r, thlo_term result, thlo_term input)
{
    const char *rule = "type(result) = type(input) and is_identical(result, input)";
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input));
    const thlo_term holds = thlo_f_and(r, result_type_fits, thlo_f_is_identical(r, result, input));
    if (thlo_breaks(r, THLO_SDY_SHARDING_CONSTRAINT_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }
}

static void sdy_sharding_constraint_check_s2(thlo_rules *r, thlo_term sharding, thlo_term input)
{
    const char *rule = "sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or "
                       "mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]";
    const thlo_term sharding_sharded_ranks = thlo_f_sharded_ranks(r, sharding);
    const thlo_term input_rank = thlo_f_rank(r, input);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_tensor(r, input), input_rank, thlo_int(r, 0));
    const thlo_term just_chosen = THLO_LIST(r, chosen);
    const thlo_term are_equal = thlo_f_equal(r, sharding_sharded_ranks, just_chosen);
    const thlo_term sharding_mesh_sizes = thlo_f_mesh_sizes(r, sharding);
    const thlo_term are_equal_2 = thlo_f_equal(r, sharding_mesh_sizes,
        THLO_LIST(r, thlo_int(r, 1)));
    const thlo_term are_equal_3 = thlo_f_equal(r, sharding_sharded_ranks,
        THLO_LIST(r, thlo_int(r, 0)));
    const thlo_term all_hold = thlo_f_and(r, are_equal_2, are_equal_3);
    const thlo_term holds = thlo_f_or(r, are_equal, all_hold);
    if (thlo_breaks(r, THLO_SDY_SHARDING_CONSTRAINT_S2, rule, holds)) {
        thlo_show(r, "sharding", sharding);
        thlo_show(r, "sharded_ranks(sharding)", sharding_sharded_ranks);
        thlo_show(r, "input", input);
        thlo_show(r, "rank(input)", input_rank);
        thlo_show(r, "mesh_sizes(sharding)", sharding_mesh_sizes);
    }
}

static void sdy_sharding_constraint_define_s1(thlo_rules *r, thlo_term input)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

void thlo_verify_sdy_sharding_constraint(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_SHARDING_CONSTRAINT_X1, "input",
        "a tensor of usual, per_axis or index or token", input,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
    thlo_expect_attribute(r, THLO_SDY_SHARDING_CONSTRAINT_X2, "sharding", "an attribute",
        THLO_SDY_SHARDING_CONSTRAINT_ATTR_SHARDING, true);
    const thlo_term result = thlo_result(r, 0);
    sdy_sharding_constraint_check_s1(r, result, input);
    const thlo_term sharding = thlo_attribute(r, THLO_SDY_SHARDING_CONSTRAINT_ATTR_SHARDING);
    sdy_sharding_constraint_check_s2(r, sharding, input);
    thlo_expect_values(r, THLO_SDY_SHARDING_CONSTRAINT_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_sharding_constraint(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    sdy_sharding_constraint_define_s1(r, input);
}

const void *thlo_decode_sdy_sharding_constraint(thlo_rules *r)
{
    thlo_sdy_sharding_constraint_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->sharding = thlo_as_written(r, THLO_SDY_SHARDING_CONSTRAINT_ATTR_SHARDING);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.reshard` ==== */

static void sdy_reshard_check_s1(thlo_rules *r, thlo_term result, thlo_term input)
{
    const char *rule = "type(result) = type(input) and is_identical(result, input)";
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input));
    const thlo_term holds = thlo_f_and(r, result_type_fits, thlo_f_is_identical(r, result, input));
    if (thlo_breaks(r, THLO_SDY_RESHARD_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }
}

static void sdy_reshard_check_s2(thlo_rules *r, thlo_term sharding, thlo_term input)
{
    const char *rule = "sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or "
                       "mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]";
    const thlo_term sharding_sharded_ranks = thlo_f_sharded_ranks(r, sharding);
    const thlo_term input_rank = thlo_f_rank(r, input);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_tensor(r, input), input_rank, thlo_int(r, 0));
    const thlo_term just_chosen = THLO_LIST(r, chosen);
    const thlo_term are_equal = thlo_f_equal(r, sharding_sharded_ranks, just_chosen);
    const thlo_term sharding_mesh_sizes = thlo_f_mesh_sizes(r, sharding);
    const thlo_term are_equal_2 = thlo_f_equal(r, sharding_mesh_sizes,
        THLO_LIST(r, thlo_int(r, 1)));
    const thlo_term are_equal_3 = thlo_f_equal(r, sharding_sharded_ranks,
        THLO_LIST(r, thlo_int(r, 0)));
    const thlo_term all_hold = thlo_f_and(r, are_equal_2, are_equal_3);
    const thlo_term holds = thlo_f_or(r, are_equal, all_hold);
    if (thlo_breaks(r, THLO_SDY_RESHARD_S2, rule, holds)) {
        thlo_show(r, "sharding", sharding);
        thlo_show(r, "sharded_ranks(sharding)", sharding_sharded_ranks);
        thlo_show(r, "input", input);
        thlo_show(r, "rank(input)", input_rank);
        thlo_show(r, "mesh_sizes(sharding)", sharding_mesh_sizes);
    }
}

static void sdy_reshard_define_s1(thlo_rules *r, thlo_term input)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

void thlo_verify_sdy_reshard(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_RESHARD_X1, "input",
        "a tensor of usual, per_axis or index or token", input,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
    thlo_expect_attribute(r, THLO_SDY_RESHARD_X2, "sharding", "an attribute",
        THLO_SDY_RESHARD_ATTR_SHARDING, true);
    const thlo_term result = thlo_result(r, 0);
    sdy_reshard_check_s1(r, result, input);
    const thlo_term sharding = thlo_attribute(r, THLO_SDY_RESHARD_ATTR_SHARDING);
    sdy_reshard_check_s2(r, sharding, input);
    thlo_expect_values(r, THLO_SDY_RESHARD_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_reshard(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    sdy_reshard_define_s1(r, input);
}

const void *thlo_decode_sdy_reshard(thlo_rules *r)
{
    thlo_sdy_reshard_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->sharding = thlo_as_written(r, THLO_SDY_RESHARD_ATTR_SHARDING);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.propagation_barrier` ==== */

static void sdy_propagation_barrier_check_s1(thlo_rules *r, thlo_term result, thlo_term input)
{
    const char *rule = "type(result) = type(input) and is_identical(result, input)";
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input));
    const thlo_term holds = thlo_f_and(r, result_type_fits, thlo_f_is_identical(r, result, input));
    if (thlo_breaks(r, THLO_SDY_PROPAGATION_BARRIER_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }
}

static void sdy_propagation_barrier_check_s2(thlo_rules *r, thlo_term allowed_direction)
{
    const char *rule = "0 <= allowed_direction <= 2";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), allowed_direction),
        thlo_f_at_most(r, allowed_direction, thlo_int(r, 2)));
    if (thlo_breaks(r, THLO_SDY_PROPAGATION_BARRIER_S2, rule, holds)) {
        thlo_show(r, "allowed_direction", allowed_direction);
    }
}

static void sdy_propagation_barrier_define_s1(thlo_rules *r, thlo_term input)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

void thlo_verify_sdy_propagation_barrier(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_PROPAGATION_BARRIER_X1, "input",
        "a tensor of usual, per_axis or index", input, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
    thlo_expect_attribute(r, THLO_SDY_PROPAGATION_BARRIER_X2, "allowed_direction", "an i32",
        THLO_SDY_PROPAGATION_BARRIER_ATTR_ALLOWED_DIRECTION, true);
    const thlo_term result = thlo_result(r, 0);
    sdy_propagation_barrier_check_s1(r, result, input);
    const thlo_term allowed_direction = thlo_attribute(r,
        THLO_SDY_PROPAGATION_BARRIER_ATTR_ALLOWED_DIRECTION);
    sdy_propagation_barrier_check_s2(r, allowed_direction);
    thlo_expect_values(r, THLO_SDY_PROPAGATION_BARRIER_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_propagation_barrier(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    sdy_propagation_barrier_define_s1(r, input);
}

const void *thlo_decode_sdy_propagation_barrier(thlo_rules *r)
{
    thlo_sdy_propagation_barrier_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term allowed_direction = thlo_attribute(r,
        THLO_SDY_PROPAGATION_BARRIER_ATTR_ALLOWED_DIRECTION);
    attrs->allowed_direction = thlo_as_int(allowed_direction);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.sharding_group` ==== */

void thlo_verify_sdy_sharding_group(thlo_rules *r)
{
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_SHARDING_GROUP_X1, "input",
        "a tensor of usual, per_axis or index", input, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
    thlo_expect_attribute(r, THLO_SDY_SHARDING_GROUP_X2, "group_id", "an i64",
        THLO_SDY_SHARDING_GROUP_ATTR_GROUP_ID, true);
}

const void *thlo_decode_sdy_sharding_group(thlo_rules *r)
{
    thlo_sdy_sharding_group_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term group_id = thlo_attribute(r, THLO_SDY_SHARDING_GROUP_ATTR_GROUP_ID);
    attrs->group_id = thlo_as_int(group_id);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.manual_computation` ==== */

static void sdy_manual_computation_check_s1(thlo_rules *r, thlo_term body, thlo_term tensors,
    thlo_term in_shardings, thlo_term manual_axes)
{
    const char *rule = "are_pieces(input_types(body), tensors, pieces(in_shardings, manual_axes))";
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term in_shardings_pieces = thlo_f_pieces(r, in_shardings, manual_axes);
    const thlo_term holds = thlo_f_are_pieces(r, body_input_types, tensors, in_shardings_pieces);
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S1, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
        thlo_show(r, "tensors", tensors);
        thlo_show(r, "in_shardings", in_shardings);
        thlo_show(r, "manual_axes", manual_axes);
        thlo_show(r, "pieces(in_shardings, manual_axes)", in_shardings_pieces);
    }
}

static void sdy_manual_computation_check_s2(thlo_rules *r, thlo_term body, thlo_term results,
    thlo_term out_shardings, thlo_term manual_axes)
{
    const char *rule = "are_pieces(output_types(body), results, pieces(out_shardings, "
                       "manual_axes))";
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term out_shardings_pieces = thlo_f_pieces(r, out_shardings, manual_axes);
    const thlo_term holds = thlo_f_are_pieces(r, body_output_types, results, out_shardings_pieces);
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S2, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "results", results);
        thlo_show(r, "out_shardings", out_shardings);
        thlo_show(r, "manual_axes", manual_axes);
        thlo_show(r, "pieces(out_shardings, manual_axes)", out_shardings_pieces);
    }
}

static void sdy_manual_computation_check_s3(thlo_rules *r, thlo_term devices)
{
    const char *rule = "same(devices)";
    const thlo_term holds = thlo_f_same(r, devices);
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S3, rule, holds)) {
        thlo_show(r, "devices", devices);
    }
}

static thlo_term sdy_manual_computation_let_devices(thlo_rules *r, thlo_term in_shardings,
    thlo_term out_shardings)
{
    const thlo_term items = THLO_LIST(r, thlo_f_mesh_sizes(r, in_shardings),
        thlo_f_mesh_sizes(r, out_shardings));
    return thlo_f_flatten(r, items);
}

static void sdy_manual_computation_check_s4(thlo_rules *r, thlo_term devices,
    thlo_term num_processes)
{
    const char *rule = "devices == 1 or num_processes == 1 or devices == num_processes";
    const thlo_term holds = THLO_OR(r, thlo_f_equal(r, devices, thlo_int(r, 1)),
        thlo_f_equal(r, num_processes, thlo_int(r, 1)), thlo_f_equal(r, devices, num_processes));
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S4, rule, holds)) {
        thlo_show(r, "devices", devices);
        thlo_show(r, "num_processes", num_processes);
    }
}

void thlo_verify_sdy_manual_computation(thlo_rules *r)
{
    const thlo_term tensors = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_MANUAL_COMPUTATION_X1, "tensors",
        "any number, each a tensor of usual or per_axis or token", tensors,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X2, "in_shardings", "an attribute",
        THLO_SDY_MANUAL_COMPUTATION_ATTR_IN_SHARDINGS, true);
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X3, "out_shardings", "an attribute",
        THLO_SDY_MANUAL_COMPUTATION_ATTR_OUT_SHARDINGS, true);
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X4, "manual_axes", "an attribute",
        THLO_SDY_MANUAL_COMPUTATION_ATTR_MANUAL_AXES, true);
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SDY_MANUAL_COMPUTATION_X5, "body", body);
    const thlo_term in_shardings = thlo_attribute(r, THLO_SDY_MANUAL_COMPUTATION_ATTR_IN_SHARDINGS);
    const thlo_term manual_axes = thlo_attribute(r, THLO_SDY_MANUAL_COMPUTATION_ATTR_MANUAL_AXES);
    sdy_manual_computation_check_s1(r, body, tensors, in_shardings, manual_axes);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term out_shardings = thlo_attribute(r,
        THLO_SDY_MANUAL_COMPUTATION_ATTR_OUT_SHARDINGS);
    sdy_manual_computation_check_s2(r, body, results, out_shardings, manual_axes);
    const thlo_term devices = sdy_manual_computation_let_devices(r, in_shardings, out_shardings);
    sdy_manual_computation_check_s3(r, devices);
    const thlo_term num_processes = thlo_f_times(r, thlo_f_num_replicas(r),
        thlo_f_num_partitions(r));
    sdy_manual_computation_check_s4(r, devices, num_processes);
    thlo_expect_values(r, THLO_SDY_MANUAL_COMPUTATION_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_sdy_manual_computation(thlo_rules *r)
{
    thlo_sdy_manual_computation_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->in_shardings = thlo_as_written(r, THLO_SDY_MANUAL_COMPUTATION_ATTR_IN_SHARDINGS);
    attrs->out_shardings = thlo_as_written(r, THLO_SDY_MANUAL_COMPUTATION_ATTR_OUT_SHARDINGS);
    attrs->manual_axes = thlo_as_written(r, THLO_SDY_MANUAL_COMPUTATION_ATTR_MANUAL_AXES);
    return attrs;
}

/* ==== spec/ops/sharding.yaml, row `sdy.return` ==== */

void thlo_verify_sdy_return(thlo_rules *r)
{
    (void)r;
}
