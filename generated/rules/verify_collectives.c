/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/collectives.yaml, row `all_gather` */
void thlo_verify_all_gather(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_GATHER_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) all_gather_dim */
    thlo_expect_attribute(r, THLO_ALL_GATHER_I2, "all_gather_dim", "an i64", 2, true);

    /* (I3) replica_groups */
    thlo_expect_attribute(r, THLO_ALL_GATHER_I3, "replica_groups", "an attribute", 3, true);
    const thlo_term replica_groups = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_ALL_GATHER_I3, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I4) channel_id */
    thlo_expect_attribute(r, THLO_ALL_GATHER_I4, "channel_id", "an i64", 4, false);

    /* (I5) use_global_device_ids */
    thlo_expect_attribute(r, THLO_ALL_GATHER_I5, "use_global_device_ids", "a unit attribute", 5,
        false);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_ALL_GATHER_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_ALL_GATHER_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term all_gather_dim = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_ALL_GATHER_C1,
        "0 <= all_gather_dim and all_gather_dim < rank(operands)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), all_gather_dim),
            thlo_f_less(r, all_gather_dim, thlo_map1(r, thlo_f_rank, operands))))) {
        thlo_show(r, "all_gather_dim", all_gather_dim);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", thlo_map1(r, thlo_f_rank, operands));
    }

    /* (C2) */
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_ALL_GATHER_C2, "is_unique(ids) when is_defined(groups)",
            thlo_f_is_unique(r, ids))) {
            thlo_show(r, "ids", ids);
        }
    }

    /* (C3) */
    const thlo_term use_global_device_ids = thlo_attribute(r, 5);
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_GATHER_C3, "len(ids) == num_ids when is_defined(groups)",
                thlo_f_equal(r, thlo_f_len(r, ids), num_ids))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_GATHER_C3,
                "len(ids) in [0, num_ids] when is_defined(groups)",
                thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids), thlo_f_len(r, ids)))) {
                thlo_show(r, "num_ids", num_ids);
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
            }
        }
    }

    /* (C4) */
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_ALL_GATHER_C4, "0 <= ids < len(ids) when is_defined(groups)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
                thlo_f_less(r, ids, thlo_f_len(r, ids))))) {
            thlo_show(r, "ids", ids);
            thlo_show(r, "len(ids)", thlo_f_len(r, ids));
        }
    }

    /* (C5) */
    const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, use_global_device_ids)) {
            if (thlo_breaks(r, THLO_ALL_GATHER_C5, "0 < channel_id when use_global_device_ids",
                thlo_f_less(r, thlo_int(r, 0), channel_id))) {
                thlo_show(r, "channel_id", channel_id);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, use_global_device_ids)) {
            if (thlo_breaks(r, THLO_ALL_GATHER_C5, "0 <= channel_id when use_global_device_ids",
                thlo_f_at_most(r, thlo_int(r, 0), channel_id))) {
                thlo_show(r, "channel_id", channel_id);
            }
        }
    }

    /* (C6) */
    const thlo_term results = thlo_result(r, 0);
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), num_ids);
    const thlo_term group_size = thlo_f_if(r,
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
            thlo_f_not(r, use_global_device_ids)),
        thlo_f_times(r, columns, thlo_f_num_partitions(r)), columns);
    const thlo_term factor = thlo_f_if(r, thlo_f_is_defined(r, groups), group_size,
        thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, operands));
        while (thlo_more(&thlo_each1)) {
            const thlo_term t = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_with_dim(r, t, all_gather_dim,
                    thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor)));
        }
        if (thlo_breaks(r, THLO_ALL_GATHER_C6,
            "element_type(results) = element_type(operands) and shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor) for t in operands]",
            thlo_f_and(r,
                thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                    thlo_map1(r, thlo_f_element_type, operands)),
                thlo_fits(r, thlo_map1(r, thlo_f_shape, results),
                    thlo_collected(r, &thlo_each1))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "operands", operands);
            thlo_show(r, "element_type(operands)", thlo_map1(r, thlo_f_element_type, operands));
            thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, operands));
        while (thlo_more(&thlo_each2)) {
            const thlo_term t = thlo_current(&thlo_each2, 0);
            thlo_yield(&thlo_each2,
                thlo_f_with_dim(r, t, all_gather_dim,
                    thlo_f_if(r, thlo_f_is_running(r),
                        thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor),
                        thlo_f_any_size(r))));
        }
        if (thlo_breaks(r, THLO_ALL_GATHER_C6,
            "element_type(results) = element_type(operands) and shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor if is_running else any_size) for t in operands] and all(is_multiple(dim(results, all_gather_dim), dim(operands, all_gather_dim)))",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                        thlo_map1(r, thlo_f_element_type, operands)),
                    thlo_fits(r, thlo_map1(r, thlo_f_shape, results),
                        thlo_collected(r, &thlo_each2))),
                thlo_f_all(r,
                    thlo_map2(r, thlo_f_is_multiple,
                        thlo_map2(r, thlo_f_dim, results, all_gather_dim),
                        thlo_map2(r, thlo_f_dim, operands, all_gather_dim)))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "operands", operands);
            thlo_show(r, "element_type(operands)", thlo_map1(r, thlo_f_element_type, operands));
            thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
            thlo_show(r, "all_gather_dim", all_gather_dim);
            thlo_show(r, "dim(results, all_gather_dim)",
                thlo_map2(r, thlo_f_dim, results, all_gather_dim));
            thlo_show(r, "dim(operands, all_gather_dim)",
                thlo_map2(r, thlo_f_dim, operands, all_gather_dim));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_not(r, thlo_f_is_running(r)))) {
            if (thlo_breaks(r, THLO_ALL_GATHER_U1,
                "0 < dim(operands, all_gather_dim) when not is_running",
                thlo_f_less(r, thlo_int(r, 0),
                    thlo_map2(r, thlo_f_dim, operands, all_gather_dim)))) {
                thlo_show(r, "operands", operands);
                thlo_show(r, "all_gather_dim", all_gather_dim);
                thlo_show(r, "dim(operands, all_gather_dim)",
                    thlo_map2(r, thlo_f_dim, operands, all_gather_dim));
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups)))) {
            if (thlo_breaks(r, THLO_ALL_GATHER_U2,
                "0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, thlo_f_flatten(r, groups))))) {
                thlo_show(r, "groups", groups);
                thlo_show(r, "flatten(groups)", thlo_f_flatten(r, groups));
                thlo_show(r, "len(flatten(groups))", thlo_f_len(r, thlo_f_flatten(r, groups)));
            }
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_ALL_GATHER_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_gather(thlo_rules *r)
{
    /* (C6) element_type(results) = element_type(operands) and shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor) for t in operands] */
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term all_gather_dim = thlo_attribute(r, 2);
    const thlo_term replica_groups = thlo_attribute(r, 3);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r, 5);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)), thlo_f_num_replicas(r));
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), num_ids);
    const thlo_term group_size = thlo_f_if(r,
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
            thlo_f_not(r, use_global_device_ids)),
        thlo_f_times(r, columns, thlo_f_num_partitions(r)), columns);
    const thlo_term factor = thlo_f_if(r, thlo_f_is_defined(r, groups), group_size,
        thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, operands));
        while (thlo_more(&thlo_each1)) {
            const thlo_term t = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1,
                thlo_f_with_dim(r, t, all_gather_dim,
                    thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor)));
        }
        thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_collected(r, &thlo_each1));
    }

    /* (C6) element_type(results) = element_type(operands) and shape(results) = [with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor if is_running else any_size) for t in operands] and all(is_multiple(dim(results, all_gather_dim), dim(operands, all_gather_dim))) */
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
        thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, operands));
        while (thlo_more(&thlo_each2)) {
            const thlo_term t = thlo_current(&thlo_each2, 0);
            thlo_yield(&thlo_each2,
                thlo_f_with_dim(r, t, all_gather_dim,
                    thlo_f_if(r, thlo_f_is_running(r),
                        thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor),
                        thlo_f_any_size(r))));
        }
        thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_collected(r, &thlo_each2));
        r->bounds = THLO_BOUNDS_USUAL;
    }
}

const void *thlo_decode_all_gather(thlo_rules *r)
{
    thlo_all_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        const thlo_term all_gather_dim = thlo_attribute(r, 2);
        attrs->all_gather_dim = thlo_as_int(all_gather_dim);
        attrs->replica_groups = thlo_as_written(r, 3);
        const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term use_global_device_ids = thlo_attribute(r, 5);
        attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `all_reduce` */
void thlo_verify_all_reduce(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_REDUCE_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) replica_groups */
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I2, "replica_groups", "an attribute", 2, true);
    const thlo_term replica_groups = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_ALL_REDUCE_I2, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I3) channel_id */
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I3, "channel_id", "an i64", 3, false);

    /* (I4) use_global_device_ids */
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I4, "use_global_device_ids", "a unit attribute", 4,
        false);

    /* (I5) computation */
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_ALL_REDUCE_I5, "computation", computation);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_ALL_REDUCE_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_ALL_REDUCE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C1, "is_unique(ids) when is_defined(groups)",
                thlo_f_is_unique(r, ids))) {
                thlo_show(r, "ids", ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C1,
                "is_unique(without_padding(ids)) when is_defined(groups)",
                thlo_f_is_unique(r, thlo_f_without_padding(r, ids)))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "without_padding(ids)", thlo_f_without_padding(r, ids));
            }
        }
    }

    /* (C2) */
    const thlo_term use_global_device_ids = thlo_attribute(r, 4);
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C2, "len(ids) == num_ids when is_defined(groups)",
                thlo_f_equal(r, thlo_f_len(r, ids), num_ids))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C2,
                "len(without_padding(ids)) in [0, num_ids] when is_defined(groups)",
                thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids),
                    thlo_f_len(r, thlo_f_without_padding(r, ids))))) {
                thlo_show(r, "num_ids", num_ids);
                thlo_show(r, "ids", ids);
                thlo_show(r, "without_padding(ids)", thlo_f_without_padding(r, ids));
                thlo_show(r, "len(without_padding(ids))",
                    thlo_f_len(r, thlo_f_without_padding(r, ids)));
            }
        }
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C3, "0 <= ids < len(ids) when is_defined(groups)",
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
                    thlo_f_less(r, ids, thlo_f_len(r, ids))))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_REDUCE_C3,
                "-1 <= ids < len(without_padding(ids)) and (0 < len(ids) or not use_global_device_ids) when is_defined(groups)",
                thlo_f_and(r,
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, -1), ids),
                        thlo_f_less(r, ids, thlo_f_len(r, thlo_f_without_padding(r, ids)))),
                    thlo_f_or(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
                        thlo_f_not(r, use_global_device_ids))))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "without_padding(ids)", thlo_f_without_padding(r, ids));
                thlo_show(r, "len(without_padding(ids))",
                    thlo_f_len(r, thlo_f_without_padding(r, ids)));
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
                thlo_show(r, "use_global_device_ids", use_global_device_ids);
            }
        }
    }

    /* (C4) */
    const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
    if (thlo_applies(r, use_global_device_ids)) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C4, "0 < channel_id when use_global_device_ids",
            thlo_f_less(r, thlo_int(r, 0), channel_id))) {
            thlo_show(r, "channel_id", channel_id);
        }
    }

    /* (C5) */
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C5,
            "is_exact_fold(computation) and len(output_types(computation)) == 1 and all(is_promotable(operands, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_exact_fold(r, computation),
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, computation)),
                        thlo_int(r, 1))),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_promotable, operands, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "output_types(computation)", thlo_f_output_types(r, computation));
            thlo_show(r, "len(output_types(computation))",
                thlo_f_len(r, thlo_f_output_types(r, computation)));
            thlo_show(r, "operands", operands);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C5,
            "is_scalar_fold(computation) and all(is_accumulable(operands, E))",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, operands, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "operands", operands);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C5,
            "is_scalar_fold(computation) and all(is_alike(operands, E))",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, operands, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "operands", operands);
            thlo_show(r, "E", E);
        }
    }

    /* (C6) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C6, "shape(results) = shape(operands)",
        thlo_fits(r, thlo_map1(r, thlo_f_shape, results), thlo_map1(r, thlo_f_shape, operands)))) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "operands", operands);
        thlo_show(r, "shape(operands)", thlo_map1(r, thlo_f_shape, operands));
    }

    /* (C7) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C7, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                thlo_f_repeat(r, E, thlo_f_len(r, results))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_ALL_REDUCE_C7,
            "baseline_element_type(results) = baseline_element_type(E)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results),
                thlo_f_repeat(r, thlo_f_baseline_element_type(r, E), thlo_f_len(r, results))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "E", E);
            thlo_show(r, "baseline_element_type(E)", thlo_f_baseline_element_type(r, E));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_ALL_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_reduce(thlo_rules *r)
{
    /* (C6) shape(results) = shape(operands) */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_map1(r, thlo_f_shape, operands));

    /* (C7) element_type(results) = E */
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C7) baseline_element_type(results) = baseline_element_type(E) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_baseline_element_type(r, E));
    }
}

const void *thlo_decode_all_reduce(thlo_rules *r)
{
    thlo_all_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        attrs->replica_groups = thlo_as_written(r, 2);
        const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term use_global_device_ids = thlo_attribute(r, 4);
        attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `all_to_all` */
void thlo_verify_all_to_all(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_TO_ALL_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) split_dimension */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I2, "split_dimension", "an i64", 2, true);

    /* (I3) concat_dimension */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I3, "concat_dimension", "an i64", 3, true);

    /* (I4) split_count */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I4, "split_count", "an i64", 4, true);

    /* (I5) replica_groups */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I5, "replica_groups", "an attribute", 5, true);
    const thlo_term replica_groups = thlo_attribute(r, 5);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_I5, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I6) channel_id */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I6, "channel_id", "an i64", 6, false);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term split_dimension = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C1,
        "0 <= split_dimension and split_dimension < rank(operands)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), split_dimension),
            thlo_f_less(r, split_dimension, thlo_map1(r, thlo_f_rank, operands))))) {
        thlo_show(r, "split_dimension", split_dimension);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", thlo_map1(r, thlo_f_rank, operands));
    }

    /* (C2) */
    const thlo_term split_count = thlo_attribute(r, 4);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C2, "dim(operands, split_dimension) % split_count == 0",
        thlo_f_equal(r,
            thlo_map2(r, thlo_f_modulo, thlo_map2(r, thlo_f_dim, operands, split_dimension),
                split_count),
            thlo_int(r, 0)))) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "split_dimension", split_dimension);
        thlo_show(r, "dim(operands, split_dimension)",
            thlo_map2(r, thlo_f_dim, operands, split_dimension));
        thlo_show(r, "split_count", split_count);
    }

    /* (C3) */
    const thlo_term concat_dimension = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C3,
        "0 <= concat_dimension and concat_dimension < rank(operands)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), concat_dimension),
            thlo_f_less(r, concat_dimension, thlo_map1(r, thlo_f_rank, operands))))) {
        thlo_show(r, "concat_dimension", concat_dimension);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", thlo_map1(r, thlo_f_rank, operands));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C4, "0 < split_count",
        thlo_f_less(r, thlo_int(r, 0), split_count))) {
        thlo_show(r, "split_count", split_count);
    }

    /* (C5) */
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_ALL_TO_ALL_C5, "is_unique(ids) when is_defined(groups)",
            thlo_f_is_unique(r, ids))) {
            thlo_show(r, "ids", ids);
        }
    }

    /* (C6) */
    const thlo_term channel_id = thlo_attribute_or(r, 6, false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_ALL_TO_ALL_C6, "len(ids) == num_ids when is_defined(groups)",
            thlo_f_equal(r, thlo_f_len(r, ids), num_ids))) {
            thlo_show(r, "ids", ids);
            thlo_show(r, "len(ids)", thlo_f_len(r, ids));
            thlo_show(r, "num_ids", num_ids);
        }
    }

    /* (C7) */
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_ALL_TO_ALL_C7, "0 <= ids < len(ids) when is_defined(groups)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
                thlo_f_less(r, ids, thlo_f_len(r, ids))))) {
            thlo_show(r, "ids", ids);
            thlo_show(r, "len(ids)", thlo_f_len(r, ids));
        }
    }

    /* (C8) */
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), thlo_int(r, 0));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_ALL_TO_ALL_C8, "columns == split_count when is_defined(groups)",
                thlo_f_equal(r, columns, split_count))) {
                thlo_show(r, "columns", columns);
                thlo_show(r, "split_count", split_count);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_and(r, thlo_f_is_defined(r, groups),
                thlo_f_or(r, thlo_f_is_dense(r, replica_groups), thlo_f_is_running(r))))) {
            if (thlo_breaks(r, THLO_ALL_TO_ALL_C8,
                "columns == split_count when is_defined(groups) and (is_dense(replica_groups) or is_running)",
                thlo_f_equal(r, columns, split_count))) {
                thlo_show(r, "columns", columns);
                thlo_show(r, "split_count", split_count);
            }
        }
    }

    /* (C9) */
    const thlo_term results = thlo_result(r, 0);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_tensor(r,
                thlo_f_with_dim(r, t, split_dimension,
                    thlo_f_quotient(r, thlo_f_dim(r, t, split_dimension), split_count)),
                thlo_f_element_type(r, t)));
    }
    const thlo_term parts = thlo_collected(r, &thlo_each1);
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, parts));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2,
            thlo_f_with_dim(r, t, concat_dimension,
                thlo_f_times(r, thlo_f_dim(r, t, concat_dimension), split_count)));
    }
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C9,
        "element_type(results) = element_type(operands) and shape(results) = [with_dim(t, concat_dimension, dim(t, concat_dimension) * split_count) for t in parts]",
        thlo_f_and(r,
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                thlo_map1(r, thlo_f_element_type, operands)),
            thlo_fits(r, thlo_map1(r, thlo_f_shape, results), thlo_collected(r, &thlo_each2))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", thlo_map1(r, thlo_f_element_type, operands));
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "parts", parts);
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_ALL_TO_ALL_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_to_all(thlo_rules *r)
{
    /* (C9) element_type(results) = element_type(operands) and shape(results) = [with_dim(t, concat_dimension, dim(t, concat_dimension) * split_count) for t in parts] */
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term split_dimension = thlo_attribute(r, 2);
    const thlo_term split_count = thlo_attribute(r, 4);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_tensor(r,
                thlo_f_with_dim(r, t, split_dimension,
                    thlo_f_quotient(r, thlo_f_dim(r, t, split_dimension), split_count)),
                thlo_f_element_type(r, t)));
    }
    const thlo_term parts = thlo_collected(r, &thlo_each1);
    const thlo_term concat_dimension = thlo_attribute(r, 3);
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, parts));
    while (thlo_more(&thlo_each2)) {
        const thlo_term t = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2,
            thlo_f_with_dim(r, t, concat_dimension,
                thlo_f_times(r, thlo_f_dim(r, t, concat_dimension), split_count)));
    }
    thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_collected(r, &thlo_each2));
}

const void *thlo_decode_all_to_all(thlo_rules *r)
{
    thlo_all_to_all_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        const thlo_term split_dimension = thlo_attribute(r, 2);
        attrs->split_dimension = thlo_as_int(split_dimension);
        const thlo_term concat_dimension = thlo_attribute(r, 3);
        attrs->concat_dimension = thlo_as_int(concat_dimension);
        const thlo_term split_count = thlo_attribute(r, 4);
        attrs->split_count = thlo_as_int(split_count);
        attrs->replica_groups = thlo_as_written(r, 5);
        const thlo_term channel_id = thlo_attribute_or(r, 6, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `reduce_scatter` */
void thlo_verify_reduce_scatter(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_SCATTER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) scatter_dimension */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I2, "scatter_dimension", "an i64", 2, true);

    /* (I3) replica_groups */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I3, "replica_groups", "an attribute", 3, true);
    const thlo_term replica_groups = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_I3, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I4) channel_id */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I4, "channel_id", "an i64", 4, false);

    /* (I5) use_global_device_ids */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I5, "use_global_device_ids", "a unit attribute", 5,
        false);

    /* (I6) computation */
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_REDUCE_SCATTER_I6, "computation", computation);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term scatter_dimension = thlo_attribute(r, 2);
    const thlo_term whole = thlo_f_dim(r, operand, scatter_dimension);
    const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r, 5);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)), thlo_f_num_replicas(r));
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), num_ids);
    const thlo_term group_size = thlo_f_if(r,
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
            thlo_f_not(r, use_global_device_ids)),
        thlo_f_times(r, columns, thlo_f_num_partitions(r)), columns);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_C1,
                "whole % group_size == 0 when is_defined(groups)",
                thlo_f_equal(r, thlo_f_modulo(r, whole, group_size), thlo_int(r, 0)))) {
                thlo_show(r, "whole", whole);
                thlo_show(r, "group_size", group_size);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_and(r, thlo_f_is_defined(r, groups), thlo_f_is_running(r)))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_C1,
                "whole % group_size == 0 when is_defined(groups) and is_running",
                thlo_f_equal(r, thlo_f_modulo(r, whole, group_size), thlo_int(r, 0)))) {
                thlo_show(r, "whole", whole);
                thlo_show(r, "group_size", group_size);
            }
        }
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C2, "0 <= scatter_dimension < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), scatter_dimension),
            thlo_f_less(r, scatter_dimension, thlo_f_rank(r, operand))))) {
        thlo_show(r, "scatter_dimension", scatter_dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C3) */
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C3, "is_unique(ids) when is_defined(groups)",
            thlo_f_is_unique(r, ids))) {
            thlo_show(r, "ids", ids);
        }
    }

    /* (C4) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_C4,
                "len(ids) == num_ids when is_defined(groups)",
                thlo_f_equal(r, thlo_f_len(r, ids), num_ids))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_C4,
                "len(ids) in [0, num_ids] when is_defined(groups)",
                thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids), thlo_f_len(r, ids)))) {
                thlo_show(r, "num_ids", num_ids);
                thlo_show(r, "ids", ids);
                thlo_show(r, "len(ids)", thlo_f_len(r, ids));
            }
        }
    }

    /* (C5) */
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C5, "0 <= ids < len(ids) when is_defined(groups)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
                thlo_f_less(r, ids, thlo_f_len(r, ids))))) {
            thlo_show(r, "ids", ids);
            thlo_show(r, "len(ids)", thlo_f_len(r, ids));
        }
    }

    /* (C6) */
    if (thlo_applies(r, use_global_device_ids)) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C6, "0 < channel_id when use_global_device_ids",
            thlo_f_less(r, thlo_int(r, 0), channel_id))) {
            thlo_show(r, "channel_id", channel_id);
        }
    }

    /* (C7) */
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7,
            "is_exact_fold(computation) and len(output_types(computation)) == 1 and is_promotable(operand, E)",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_exact_fold(r, computation),
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, computation)),
                        thlo_int(r, 1))),
                thlo_f_is_promotable(r, operand, E)))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "output_types(computation)", thlo_f_output_types(r, computation));
            thlo_show(r, "len(output_types(computation))",
                thlo_f_len(r, thlo_f_output_types(r, computation)));
            thlo_show(r, "operand", operand);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7,
            "is_scalar_fold(computation) and is_accumulable(operand, E)",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
                thlo_f_is_accumulable(r, operand, E)))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "operand", operand);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7,
            "is_scalar_fold(computation) and is_alike(operand, E)",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation), thlo_f_is_alike(r, operand, E)))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "operand", operand);
            thlo_show(r, "E", E);
        }
    }

    /* (C8) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term part = thlo_f_if(r, thlo_f_is_defined(r, groups),
        thlo_f_quotient(r, whole, group_size), thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C8,
            "shape(result) = with_dim(operand, scatter_dimension, part)",
            thlo_fits(r, thlo_f_shape(r, result),
                thlo_f_with_dim(r, operand, scatter_dimension, part)))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "scatter_dimension", scatter_dimension);
            thlo_show(r, "part", part);
            thlo_show(r, "with_dim(operand, scatter_dimension, part)",
                thlo_f_with_dim(r, operand, scatter_dimension, part));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        if (thlo_breaks(r, THLO_REDUCE_SCATTER_C8,
            "shape(result) = with_dim(operand, scatter_dimension, part if is_running else any_size) and is_multiple(whole, dim(result, scatter_dimension))",
            thlo_f_and(r,
                thlo_fits(r, thlo_f_shape(r, result),
                    thlo_f_with_dim(r, operand, scatter_dimension,
                        thlo_f_if(r, thlo_f_is_running(r), part, thlo_f_any_size(r)))),
                thlo_f_is_multiple(r, whole, thlo_f_dim(r, result, scatter_dimension))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "shape(result)", thlo_f_shape(r, result));
            thlo_show(r, "operand", operand);
            thlo_show(r, "scatter_dimension", scatter_dimension);
            thlo_show(r, "part", part);
            thlo_show(r, "any_size", thlo_f_any_size(r));
            thlo_show(r, "with_dim(operand, scatter_dimension, part if is_running else any_size)",
                thlo_f_with_dim(r, operand, scatter_dimension,
                    thlo_f_if(r, thlo_f_is_running(r), part, thlo_f_any_size(r))));
            thlo_show(r, "whole", whole);
            thlo_show(r, "dim(result, scatter_dimension)",
                thlo_f_dim(r, result, scatter_dimension));
        }
    }

    /* (C9) */
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C9, "element_type(result) = E",
        thlo_fits(r, thlo_f_element_type(r, result), E))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "E", E);
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_not(r, thlo_f_is_running(r)), thlo_f_is_known(r, whole)),
                thlo_f_is_known(r, thlo_f_dim(r, result, scatter_dimension))))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_U1,
                "0 < whole and 0 < dim(result, scatter_dimension) when not is_running and is_known(whole) and is_known(dim(result, scatter_dimension))",
                thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), whole),
                    thlo_f_less(r, thlo_int(r, 0), thlo_f_dim(r, result, scatter_dimension))))) {
                thlo_show(r, "whole", whole);
                thlo_show(r, "result", result);
                thlo_show(r, "scatter_dimension", scatter_dimension);
                thlo_show(r, "dim(result, scatter_dimension)",
                    thlo_f_dim(r, result, scatter_dimension));
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups)))) {
            if (thlo_breaks(r, THLO_REDUCE_SCATTER_U2,
                "0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, thlo_f_flatten(r, groups))))) {
                thlo_show(r, "groups", groups);
                thlo_show(r, "flatten(groups)", thlo_f_flatten(r, groups));
                thlo_show(r, "len(flatten(groups))", thlo_f_len(r, thlo_f_flatten(r, groups)));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_REDUCE_SCATTER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_reduce_scatter(thlo_rules *r)
{
    /* (C8) shape(result) = with_dim(operand, scatter_dimension, part) */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term scatter_dimension = thlo_attribute(r, 2);
    const thlo_term replica_groups = thlo_attribute(r, 3);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term whole = thlo_f_dim(r, operand, scatter_dimension);
    const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r, 5);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)), thlo_f_num_replicas(r));
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), num_ids);
    const thlo_term group_size = thlo_f_if(r,
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
            thlo_f_not(r, use_global_device_ids)),
        thlo_f_times(r, columns, thlo_f_num_partitions(r)), columns);
    const thlo_term part = thlo_f_if(r, thlo_f_is_defined(r, groups),
        thlo_f_quotient(r, whole, group_size), thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_with_dim(r, operand, scatter_dimension, part));
    }

    /* (C8) shape(result) = with_dim(operand, scatter_dimension, part if is_running else any_size) and is_multiple(whole, dim(result, scatter_dimension)) */
    if (r->profile != THLO_PROFILE_SPEC) {
        r->bounds = THLO_BOUNDS_IGNORED;
        thlo_define(r, 0, THLO_PART_SHAPE,
            thlo_f_with_dim(r, operand, scatter_dimension,
                thlo_f_if(r, thlo_f_is_running(r), part, thlo_f_any_size(r))));
        r->bounds = THLO_BOUNDS_USUAL;
    }

    /* (C9) element_type(result) = E */
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

const void *thlo_decode_reduce_scatter(thlo_rules *r)
{
    thlo_reduce_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        const thlo_term scatter_dimension = thlo_attribute(r, 2);
        attrs->scatter_dimension = thlo_as_int(scatter_dimension);
        attrs->replica_groups = thlo_as_written(r, 3);
        const thlo_term channel_id = thlo_attribute_or(r, 4, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term use_global_device_ids = thlo_attribute(r, 5);
        attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `collective_broadcast` */
void thlo_verify_collective_broadcast(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_BROADCAST_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) replica_groups */
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I2, "replica_groups", "an attribute", 2,
        true);
    const thlo_term replica_groups = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_I2, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I3) channel_id */
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I3, "channel_id", "an i64", 3, false);

    /* (I4) has_dynamic_root */
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I4, "has_dynamic_root", "a unit attribute",
        4, false);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C1, "is_unique(ids) when is_defined(groups)",
            thlo_f_is_unique(r, ids))) {
            thlo_show(r, "ids", ids);
        }
    }

    /* (C2) */
    const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
        if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C2,
            "0 <= ids < num_ids when is_defined(groups)",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids), thlo_f_less(r, ids, num_ids)))) {
            thlo_show(r, "ids", ids);
            thlo_show(r, "num_ids", num_ids);
        }
    }

    /* (C3) */
    const thlo_term results = thlo_result(r, 0);
    const thlo_term has_dynamic_root = thlo_attribute(r, 4);
    if (thlo_applies(r, thlo_f_not(r, has_dynamic_root))) {
        if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C3,
            "1 <= len(operands) and type(results) = type(operands) when not has_dynamic_root",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 1), thlo_f_len(r, operands)),
                thlo_fits(r, thlo_map1(r, thlo_f_type, results),
                    thlo_map1(r, thlo_f_type, operands))))) {
            thlo_show(r, "operands", operands);
            thlo_show(r, "len(operands)", thlo_f_len(r, operands));
            thlo_show(r, "results", results);
        }
    }

    /* (C4) */
    if (thlo_applies(r, has_dynamic_root)) {
        if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C4,
            "has_roots(operands) and type(results) = type(operands[:-1]) when has_dynamic_root",
            thlo_f_and(r, thlo_f_has_roots(r, operands),
                thlo_fits(r, thlo_map1(r, thlo_f_type, results),
                    thlo_map1(r, thlo_f_type,
                        thlo_f_between(r, operands, thlo_int(r, 0),
                            thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))))))) {
            thlo_show(r, "operands", operands);
            thlo_show(r, "results", results);
        }
    }

    /* (C5) */
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C5,
        "len(results) == len(operands) - (1 if has_dynamic_root else 0)",
        thlo_f_equal(r, thlo_f_len(r, results),
            thlo_f_minus(r, thlo_f_len(r, operands),
                thlo_f_if(r, has_dynamic_root, thlo_int(r, 1), thlo_int(r, 0)))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", thlo_f_len(r, results));
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", thlo_f_len(r, operands));
        thlo_show(r, "has_dynamic_root", has_dynamic_root);
    }

    /* (C6) */
    const thlo_term columns = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids)),
        thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0))), num_ids);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_and(r, has_dynamic_root, thlo_f_is_defined(r, groups)))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C6,
                "0 <= value(operands[-1]) < columns when has_dynamic_root and is_defined(groups)",
                thlo_f_and(r,
                    thlo_f_at_most(r, thlo_int(r, 0),
                        thlo_f_value(r,
                            thlo_f_at(r, operands,
                                thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))))),
                    thlo_f_less(r,
                        thlo_f_value(r,
                            thlo_f_at(r, operands,
                                thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))),
                        columns)))) {
                thlo_show(r, "operands", operands);
                thlo_show(r, "operands[-1]",
                    thlo_f_at(r, operands,
                        thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))));
                thlo_show(r, "value(operands[-1])",
                    thlo_f_value(r,
                        thlo_f_at(r, operands,
                            thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))));
                thlo_show(r, "columns", columns);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r,
            thlo_f_and(r, thlo_f_and(r, has_dynamic_root, thlo_f_is_defined(r, groups)),
                thlo_f_is_running(r)))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C6,
                "0 <= value(operands[-1]) < columns when has_dynamic_root and is_defined(groups) and is_running",
                thlo_f_and(r,
                    thlo_f_at_most(r, thlo_int(r, 0),
                        thlo_f_value(r,
                            thlo_f_at(r, operands,
                                thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))))),
                    thlo_f_less(r,
                        thlo_f_value(r,
                            thlo_f_at(r, operands,
                                thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))),
                        columns)))) {
                thlo_show(r, "operands", operands);
                thlo_show(r, "operands[-1]",
                    thlo_f_at(r, operands,
                        thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))));
                thlo_show(r, "value(operands[-1])",
                    thlo_f_value(r,
                        thlo_f_at(r, operands,
                            thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))));
                thlo_show(r, "columns", columns);
            }
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_COLLECTIVE_BROADCAST_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_collective_broadcast(thlo_rules *r)
{
    /* (C3) 1 <= len(operands) and type(results) = type(operands) when not has_dynamic_root */
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term has_dynamic_root = thlo_attribute(r, 4);
    if (thlo_applies(r, thlo_f_not(r, has_dynamic_root))) {
        thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operands));
    }

    /* (C4) has_roots(operands) and type(results) = type(operands[:-1]) when has_dynamic_root */
    if (thlo_applies(r, has_dynamic_root)) {
        thlo_define_each(r, 0, THLO_PART_TYPE,
            thlo_map1(r, thlo_f_type,
                thlo_f_between(r, operands, thlo_int(r, 0),
                    thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1)))));
    }
}

const void *thlo_decode_collective_broadcast(thlo_rules *r)
{
    thlo_collective_broadcast_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        attrs->replica_groups = thlo_as_written(r, 2);
        const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term has_dynamic_root = thlo_attribute(r, 4);
        attrs->has_dynamic_root = thlo_as_int(has_dynamic_root);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `collective_reduce` */
void thlo_verify_collective_reduce(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_REDUCE_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) replica_groups */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I2, "replica_groups", "an attribute", 2, true);
    const thlo_term replica_groups = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_I2, "is_replica_groups(replica_groups)",
        thlo_f_is_replica_groups(r, replica_groups))) {
        thlo_show(r, "replica_groups", replica_groups);
    }

    /* (I3) channel_id */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I3, "channel_id", "an i64", 3, false);

    /* (I4) has_dynamic_root */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I4, "has_dynamic_root", "a unit attribute", 4,
        false);

    /* (I5) computation */
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_COLLECTIVE_REDUCE_I5, "computation", computation);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (X3) use_global_device_ids */
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X3, "use_global_device_ids", "a unit attribute",
        5, false);

    /* (C1) */
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C1, "is_unique(ids) when is_defined(groups)",
                thlo_f_is_unique(r, ids))) {
                thlo_show(r, "ids", ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C1,
                "is_unique(without_padding(ids)) when is_defined(groups)",
                thlo_f_is_unique(r, thlo_f_without_padding(r, ids)))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "without_padding(ids)", thlo_f_without_padding(r, ids));
            }
        }
    }

    /* (C2) */
    const thlo_term use_global_device_ids = thlo_attribute(r, 5);
    const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, use_global_device_ids,
        thlo_f_times(r, thlo_f_num_replicas(r), thlo_f_num_partitions(r)),
        thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id), thlo_f_num_partitions(r),
            thlo_f_num_replicas(r)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C2,
                "0 <= ids < num_ids when is_defined(groups)",
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
                    thlo_f_less(r, ids, num_ids)))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C2,
                "-1 <= ids < num_ids when is_defined(groups)",
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, -1), ids),
                    thlo_f_less(r, ids, num_ids)))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }

    /* (C3) */
    const thlo_term has_dynamic_root = thlo_attribute(r, 4);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term data = thlo_f_if(r, has_dynamic_root,
        thlo_f_between(r, operands, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))),
        operands);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C3,
        "has_roots(operands) if has_dynamic_root else 1 <= len(operands) and shape(results) = shape(data)",
        thlo_f_and(r,
            thlo_f_if(r, has_dynamic_root, thlo_f_has_roots(r, operands),
                thlo_f_at_most(r, thlo_int(r, 1), thlo_f_len(r, operands))),
            thlo_fits(r, thlo_map1(r, thlo_f_shape, results), thlo_map1(r, thlo_f_shape, data))))) {
        thlo_show(r, "has_dynamic_root", has_dynamic_root);
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", thlo_f_len(r, operands));
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "data", data);
        thlo_show(r, "shape(data)", thlo_map1(r, thlo_f_shape, data));
    }

    /* (C4) */
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4,
            "is_exact_fold(computation) and len(output_types(computation)) == 1 and all(is_promotable(data, E))",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_exact_fold(r, computation),
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, computation)),
                        thlo_int(r, 1))),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_promotable, data, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "output_types(computation)", thlo_f_output_types(r, computation));
            thlo_show(r, "len(output_types(computation))",
                thlo_f_len(r, thlo_f_output_types(r, computation)));
            thlo_show(r, "data", data);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4,
            "is_scalar_fold(computation) and all(is_accumulable(data, E))",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, data, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "data", data);
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4,
            "is_scalar_fold(computation) and all(is_alike(data, E))",
            thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, data, E))))) {
            thlo_show(r, "computation", computation);
            thlo_show(r, "data", data);
            thlo_show(r, "E", E);
        }
    }

    /* (S1) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_S1, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results),
                thlo_f_repeat(r, E, thlo_f_len(r, results))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_S1,
            "baseline_element_type(results) = baseline_element_type(E)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results),
                thlo_f_repeat(r, thlo_f_baseline_element_type(r, E), thlo_f_len(r, results))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "E", E);
            thlo_show(r, "baseline_element_type(E)", thlo_f_baseline_element_type(r, E));
        }
    }

    /* (U1) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_defined(r, groups))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U1,
                "ids < len(without_padding(ids)) when is_defined(groups)",
                thlo_f_less(r, ids, thlo_f_len(r, thlo_f_without_padding(r, ids))))) {
                thlo_show(r, "ids", ids);
                thlo_show(r, "without_padding(ids)", thlo_f_without_padding(r, ids));
                thlo_show(r, "len(without_padding(ids))",
                    thlo_f_len(r, thlo_f_without_padding(r, ids)));
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups)))) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U2,
                "0 < len(flatten(groups)) when use_global_device_ids and is_defined(groups)",
                thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, thlo_f_flatten(r, groups))))) {
                thlo_show(r, "groups", groups);
                thlo_show(r, "flatten(groups)", thlo_f_flatten(r, groups));
                thlo_show(r, "len(flatten(groups))", thlo_f_len(r, thlo_f_flatten(r, groups)));
            }
        }
    }

    /* (U3) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, use_global_device_ids)) {
            if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U3,
                "0 < channel_id when use_global_device_ids",
                thlo_f_less(r, thlo_int(r, 0), channel_id))) {
                thlo_show(r, "channel_id", channel_id);
            }
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_COLLECTIVE_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_collective_reduce(thlo_rules *r)
{
    /* (C3) has_roots(operands) if has_dynamic_root else 1 <= len(operands) and shape(results) = shape(data) */
    const thlo_term has_dynamic_root = thlo_attribute(r, 4);
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term data = thlo_f_if(r, has_dynamic_root,
        thlo_f_between(r, operands, thlo_int(r, 0),
            thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))),
        operands);
    thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_map1(r, thlo_f_shape, data));

    /* (S1) element_type(results) = E */
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = thlo_f_element_type(r,
        thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0)));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (S1) baseline_element_type(results) = baseline_element_type(E) */
    if (r->profile != THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_baseline_element_type(r, E));
    }
}

const void *thlo_decode_collective_reduce(thlo_rules *r)
{
    thlo_collective_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        attrs->replica_groups = thlo_as_written(r, 2);
        const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term has_dynamic_root = thlo_attribute(r, 4);
        attrs->has_dynamic_root = thlo_as_int(has_dynamic_root);
        const thlo_term use_global_device_ids = thlo_attribute(r, 5);
        attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `collective_permute` */
void thlo_verify_collective_permute(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_PERMUTE_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) source_target_pairs */
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_I2, "source_target_pairs",
        "dense i64 elements of rank 2", 2, true);

    /* (I3) channel_id */
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_I3, "channel_id", "an i64", 3, false);

    /* (X1) channel_type */
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_X1, "channel_type", "an i64", 0, false);

    /* (X2) channel_handle */
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", 1, false);

    /* (C1) */
    const thlo_term source_target_pairs = thlo_attribute(r, 2);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term pair = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2)));
    }
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C1,
        "all([len(pair) == 2 for pair in source_target_pairs])",
        thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C2, "is_unique(column(source_target_pairs, 0))",
        thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 0))))) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)",
            thlo_f_column(r, source_target_pairs, thlo_int(r, 0)));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C3, "is_unique(column(source_target_pairs, 1))",
        thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 1))))) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)",
            thlo_f_column(r, source_target_pairs, thlo_int(r, 1)));
    }

    /* (C4) */
    const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C4, "0 <= source_target_pairs < num_ids",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
            thlo_f_less(r, source_target_pairs, num_ids)))) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }

    /* (C5) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C5, "type(result) = type(operand)",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_COLLECTIVE_PERMUTE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_collective_permute(thlo_rules *r)
{
    /* (C5) type(result) = type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

const void *thlo_decode_collective_permute(thlo_rules *r)
{
    thlo_collective_permute_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term channel_type = thlo_attribute_or(r, 0, false, thlo_int(r, 0));
        attrs->channel_type = thlo_as_int(channel_type);
        attrs->channel_handle = thlo_as_written(r, 1);
        const thlo_term source_target_pairs = thlo_attribute(r, 2);
        attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
        const thlo_term channel_id = thlo_attribute_or(r, 3, false, thlo_int(r, 0));
        attrs->channel_id = thlo_as_int(channel_id);
    }
    return attrs;
}

/* spec/ops/collectives.yaml, row `cross-replica-sum` */
void thlo_verify_cross_replica_sum(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CROSS_REPLICA_SUM_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) replica_groups */
    thlo_expect_attribute(r, THLO_CROSS_REPLICA_SUM_X2, "replica_groups",
        "dense i64 elements of rank 2", 0, true);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S1, "baseline_type(result) = baseline_type(operand)",
        thlo_fits(r, thlo_f_baseline_type(r, result), thlo_f_baseline_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }

    /* (S2) */
    const thlo_term replica_groups = thlo_attribute(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S2,
            "is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas and len(flatten(replica_groups)) in [0, num_replicas]",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_is_unique(r, thlo_f_flatten(r, replica_groups)),
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), replica_groups),
                        thlo_f_less(r, replica_groups, thlo_f_num_replicas(r)))),
                thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), thlo_f_num_replicas(r)),
                    thlo_f_len(r, thlo_f_flatten(r, replica_groups)))))) {
            thlo_show(r, "replica_groups", replica_groups);
            thlo_show(r, "flatten(replica_groups)", thlo_f_flatten(r, replica_groups));
            thlo_show(r, "num_replicas", thlo_f_num_replicas(r));
            thlo_show(r, "len(flatten(replica_groups))",
                thlo_f_len(r, thlo_f_flatten(r, replica_groups)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S2,
                "is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas and len(flatten(replica_groups)) in [0, num_replicas] when is_running",
                thlo_f_and(r,
                    thlo_f_and(r, thlo_f_is_unique(r, thlo_f_flatten(r, replica_groups)),
                        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), replica_groups),
                            thlo_f_less(r, replica_groups, thlo_f_num_replicas(r)))),
                    thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), thlo_f_num_replicas(r)),
                        thlo_f_len(r, thlo_f_flatten(r, replica_groups)))))) {
                thlo_show(r, "replica_groups", replica_groups);
                thlo_show(r, "flatten(replica_groups)", thlo_f_flatten(r, replica_groups));
                thlo_show(r, "num_replicas", thlo_f_num_replicas(r));
                thlo_show(r, "len(flatten(replica_groups))",
                    thlo_f_len(r, thlo_f_flatten(r, replica_groups)));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_CROSS_REPLICA_SUM_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_cross_replica_sum(thlo_rules *r)
{
    /* (S1) baseline_type(result) = baseline_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

const void *thlo_decode_cross_replica_sum(thlo_rules *r)
{
    thlo_cross_replica_sum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term replica_groups = thlo_attribute(r, 0);
        attrs->replica_groups = thlo_as_matrix(r, replica_groups);
    }
    return attrs;
}
