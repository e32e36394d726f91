/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/sharding.yaml, row `sdy.mesh` */
void thlo_verify_sdy_mesh(thlo_rules *r)
{
    /* (X1) sym_name */
    thlo_expect_attribute(r, THLO_SDY_MESH_X1, "sym_name", "a string", 0, true);

    /* (X2) mesh */
    thlo_expect_attribute(r, THLO_SDY_MESH_X2, "mesh", "an attribute", 1, true);

    /* (S1) */
    const thlo_term mesh = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_SDY_MESH_S1, "0 < mesh_size(mesh)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_mesh_size(r, mesh)))) {
        thlo_show(r, "mesh", mesh);
        thlo_show(r, "mesh_size(mesh)", thlo_f_mesh_size(r, mesh));
    }
}

const void *thlo_decode_sdy_mesh(thlo_rules *r)
{
    thlo_sdy_mesh_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term sym_name = thlo_attribute(r, 0);
        attrs->sym_name = thlo_as_string(sym_name);
        attrs->mesh = thlo_as_written(r, 1);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.sharding_constraint` */
void thlo_verify_sdy_sharding_constraint(thlo_rules *r)
{
    /* (X1) input */
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_SHARDING_CONSTRAINT_X1, "input",
        "a tensor of usual, per_axis or index or token", input,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));

    /* (X2) sharding */
    thlo_expect_attribute(r, THLO_SDY_SHARDING_CONSTRAINT_X2, "sharding", "an attribute", 0, true);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SDY_SHARDING_CONSTRAINT_S1,
        "type(result) = type(input) and is_identical(result, input)",
        thlo_f_and(r, thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input)),
            thlo_f_is_identical(r, result, input)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }

    /* (S2) */
    const thlo_term sharding = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_SDY_SHARDING_CONSTRAINT_S2,
        "sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]",
        thlo_f_or(r,
            thlo_f_equal(r, thlo_f_sharded_ranks(r, sharding),
                THLO_LIST(r,
                    thlo_f_if(r, thlo_f_is_tensor(r, input), thlo_f_rank(r, input),
                        thlo_int(r, 0)))),
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_mesh_sizes(r, sharding), THLO_LIST(r, thlo_int(r, 1))),
                thlo_f_equal(r, thlo_f_sharded_ranks(r, sharding),
                    THLO_LIST(r, thlo_int(r, 0))))))) {
        thlo_show(r, "sharding", sharding);
        thlo_show(r, "sharded_ranks(sharding)", thlo_f_sharded_ranks(r, sharding));
        thlo_show(r, "input", input);
        thlo_show(r, "rank(input)", thlo_f_rank(r, input));
        thlo_show(r, "mesh_sizes(sharding)", thlo_f_mesh_sizes(r, sharding));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SDY_SHARDING_CONSTRAINT_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_sharding_constraint(thlo_rules *r)
{
    /* (S1) type(result) = type(input) and is_identical(result, input) */
    const thlo_term input = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

const void *thlo_decode_sdy_sharding_constraint(thlo_rules *r)
{
    thlo_sdy_sharding_constraint_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->sharding = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.reshard` */
void thlo_verify_sdy_reshard(thlo_rules *r)
{
    /* (X1) input */
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_RESHARD_X1, "input",
        "a tensor of usual, per_axis or index or token", input,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));

    /* (X2) sharding */
    thlo_expect_attribute(r, THLO_SDY_RESHARD_X2, "sharding", "an attribute", 0, true);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SDY_RESHARD_S1,
        "type(result) = type(input) and is_identical(result, input)",
        thlo_f_and(r, thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input)),
            thlo_f_is_identical(r, result, input)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }

    /* (S2) */
    const thlo_term sharding = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_SDY_RESHARD_S2,
        "sharded_ranks(sharding) == [rank(input) if is_tensor(input) else 0] or mesh_sizes(sharding) == [1] and sharded_ranks(sharding) == [0]",
        thlo_f_or(r,
            thlo_f_equal(r, thlo_f_sharded_ranks(r, sharding),
                THLO_LIST(r,
                    thlo_f_if(r, thlo_f_is_tensor(r, input), thlo_f_rank(r, input),
                        thlo_int(r, 0)))),
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_mesh_sizes(r, sharding), THLO_LIST(r, thlo_int(r, 1))),
                thlo_f_equal(r, thlo_f_sharded_ranks(r, sharding),
                    THLO_LIST(r, thlo_int(r, 0))))))) {
        thlo_show(r, "sharding", sharding);
        thlo_show(r, "sharded_ranks(sharding)", thlo_f_sharded_ranks(r, sharding));
        thlo_show(r, "input", input);
        thlo_show(r, "rank(input)", thlo_f_rank(r, input));
        thlo_show(r, "mesh_sizes(sharding)", thlo_f_mesh_sizes(r, sharding));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SDY_RESHARD_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_reshard(thlo_rules *r)
{
    /* (S1) type(result) = type(input) and is_identical(result, input) */
    const thlo_term input = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

const void *thlo_decode_sdy_reshard(thlo_rules *r)
{
    thlo_sdy_reshard_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->sharding = thlo_as_written(r, 0);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.propagation_barrier` */
void thlo_verify_sdy_propagation_barrier(thlo_rules *r)
{
    /* (X1) input */
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_PROPAGATION_BARRIER_X1, "input",
        "a tensor of usual, per_axis or index or token", input,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));

    /* (X2) allowed_direction */
    thlo_expect_attribute(r, THLO_SDY_PROPAGATION_BARRIER_X2, "allowed_direction", "an i32", 0,
        true);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SDY_PROPAGATION_BARRIER_S1,
        "type(result) = type(input) and is_identical(result, input)",
        thlo_f_and(r, thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, input)),
            thlo_f_is_identical(r, result, input)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "input", input);
    }

    /* (S2) */
    const thlo_term allowed_direction = thlo_attribute(r, 0);
    if (thlo_breaks(r, THLO_SDY_PROPAGATION_BARRIER_S2, "0 <= allowed_direction <= 2",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), allowed_direction),
            thlo_f_at_most(r, allowed_direction, thlo_int(r, 2))))) {
        thlo_show(r, "allowed_direction", allowed_direction);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SDY_PROPAGATION_BARRIER_O1, "result",
        "a tensor of usual, per_axis or index or token", result,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));
}

void thlo_infer_of_sdy_propagation_barrier(thlo_rules *r)
{
    /* (S1) type(result) = type(input) and is_identical(result, input) */
    const thlo_term input = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, input));
}

const void *thlo_decode_sdy_propagation_barrier(thlo_rules *r)
{
    thlo_sdy_propagation_barrier_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term allowed_direction = thlo_attribute(r, 0);
        attrs->allowed_direction = thlo_as_int(allowed_direction);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.sharding_group` */
void thlo_verify_sdy_sharding_group(thlo_rules *r)
{
    /* (X1) input */
    const thlo_term input = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_SHARDING_GROUP_X1, "input",
        "a tensor of usual, per_axis or index", input, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL | THLO_SET_PER_AXIS | THLO_ONLY(THLO_INDEX));

    /* (X2) group_id */
    thlo_expect_attribute(r, THLO_SDY_SHARDING_GROUP_X2, "group_id", "an i64", 0, true);
}

const void *thlo_decode_sdy_sharding_group(thlo_rules *r)
{
    thlo_sdy_sharding_group_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term group_id = thlo_attribute(r, 0);
        attrs->group_id = thlo_as_int(group_id);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.manual_computation` */
void thlo_verify_sdy_manual_computation(thlo_rules *r)
{
    /* (X1) tensors */
    const thlo_term tensors = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SDY_MANUAL_COMPUTATION_X1, "tensors",
        "any number, each a tensor of usual or per_axis or token", tensors,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);

    /* (X2) in_shardings */
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X2, "in_shardings", "an attribute", 0,
        true);

    /* (X3) out_shardings */
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X3, "out_shardings", "an attribute", 1,
        true);

    /* (X4) manual_axes */
    thlo_expect_attribute(r, THLO_SDY_MANUAL_COMPUTATION_X4, "manual_axes", "an attribute", 2,
        true);

    /* (X5) body */
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SDY_MANUAL_COMPUTATION_X5, "body", body);

    /* (S1) */
    const thlo_term in_shardings = thlo_attribute(r, 0);
    const thlo_term manual_axes = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S1,
        "are_pieces(input_types(body), tensors, pieces(in_shardings, manual_axes))",
        thlo_f_are_pieces(r, thlo_f_input_types(r, body), tensors,
            thlo_f_pieces(r, in_shardings, manual_axes)))) {
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
        thlo_show(r, "tensors", tensors);
        thlo_show(r, "in_shardings", in_shardings);
        thlo_show(r, "manual_axes", manual_axes);
        thlo_show(r, "pieces(in_shardings, manual_axes)",
            thlo_f_pieces(r, in_shardings, manual_axes));
    }

    /* (S2) */
    const thlo_term results = thlo_result(r, 0);
    const thlo_term out_shardings = thlo_attribute(r, 1);
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S2,
        "are_pieces(output_types(body), results, pieces(out_shardings, manual_axes))",
        thlo_f_are_pieces(r, thlo_f_output_types(r, body), results,
            thlo_f_pieces(r, out_shardings, manual_axes)))) {
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        thlo_show(r, "results", results);
        thlo_show(r, "out_shardings", out_shardings);
        thlo_show(r, "manual_axes", manual_axes);
        thlo_show(r, "pieces(out_shardings, manual_axes)",
            thlo_f_pieces(r, out_shardings, manual_axes));
    }

    /* (S3) */
    const thlo_term devices = thlo_f_flatten(r,
        THLO_LIST(r, thlo_f_mesh_sizes(r, in_shardings), thlo_f_mesh_sizes(r, out_shardings)));
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S3, "same(devices)", thlo_f_same(r, devices))) {
        thlo_show(r, "devices", devices);
    }

    /* (S4) */
    const thlo_term num_processes = thlo_f_times(r, thlo_f_num_replicas(r),
        thlo_f_num_partitions(r));
    if (thlo_breaks(r, THLO_SDY_MANUAL_COMPUTATION_S4,
        "devices == 1 or num_processes == 1 or devices == num_processes",
        thlo_f_or(r,
            thlo_f_or(r, thlo_f_equal(r, devices, thlo_int(r, 1)),
                thlo_f_equal(r, num_processes, thlo_int(r, 1))),
            thlo_f_equal(r, devices, num_processes)))) {
        thlo_show(r, "devices", devices);
        thlo_show(r, "num_processes", num_processes);
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_SDY_MANUAL_COMPUTATION_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_sdy_manual_computation(thlo_rules *r)
{
    thlo_sdy_manual_computation_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->in_shardings = thlo_as_written(r, 0);
        attrs->out_shardings = thlo_as_written(r, 1);
        attrs->manual_axes = thlo_as_written(r, 2);
    }
    return attrs;
}

/* spec/ops/sharding.yaml, row `sdy.return` */
void thlo_verify_sdy_return(thlo_rules *r)
{
    /* (X1) values */
    (void)r;
}
