/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/collectives.yaml, row `all_gather` ==== */

static void all_gather_check_i3(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_ALL_GATHER_I3, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void all_gather_check_c1(thlo_rules *r, thlo_term all_gather_dim, thlo_term operands)
{
    const char *rule = "0 <= all_gather_dim and all_gather_dim < rank(operands)";
    const thlo_term operands_rank = thlo_map1(r, thlo_f_rank, operands);
    const thlo_term is_below = thlo_f_less(r, all_gather_dim, operands_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), all_gather_dim),
        is_below);
    if (thlo_breaks(r, THLO_ALL_GATHER_C1, rule, holds)) {
        thlo_show(r, "all_gather_dim", all_gather_dim);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", operands_rank);
    }
}

static void all_gather_check_c2(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_ALL_GATHER_C2, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void all_gather_check_c3_spec(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "len(ids) == num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_equal(r, ids_count, num_ids);
    if (thlo_breaks(r, THLO_ALL_GATHER_C3, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
        thlo_show(r, "num_ids", num_ids);
    }
}

static thlo_term all_gather_let_num_ids(thlo_rules *r, thlo_term use_global_device_ids)
{
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term product = thlo_f_times(r, num_replicas, thlo_f_num_partitions(r));
    return thlo_f_if(r, use_global_device_ids, product, num_replicas);
}

static void all_gather_check_c3_upstream(thlo_rules *r, thlo_term groups, thlo_term num_ids,
    thlo_term ids)
{
    const char *rule = "len(ids) in [0, num_ids] when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids), ids_count);
    if (thlo_breaks(r, THLO_ALL_GATHER_C3, rule, holds)) {
        thlo_show(r, "num_ids", num_ids);
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void all_gather_check_c4(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "0 <= ids < len(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term ids_below_ids_count = thlo_f_less(r, ids, ids_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        ids_below_ids_count);
    if (thlo_breaks(r, THLO_ALL_GATHER_C4, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void all_gather_check_c5_spec(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const char *rule = "0 < channel_id when use_global_device_ids";
    if (!thlo_applies(r, use_global_device_ids))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), channel_id);
    if (thlo_breaks(r, THLO_ALL_GATHER_C5, rule, holds)) {
        thlo_show(r, "channel_id", channel_id);
    }
}

static void all_gather_check_c5_upstream(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const char *rule = "0 <= channel_id when use_global_device_ids";
    if (!thlo_applies(r, use_global_device_ids))
        return;
    const thlo_term holds = thlo_f_at_most(r, thlo_int(r, 0), channel_id);
    if (thlo_breaks(r, THLO_ALL_GATHER_C5, rule, holds)) {
        thlo_show(r, "channel_id", channel_id);
    }
}

static void all_gather_check_c6_spec(thlo_rules *r, thlo_term results, thlo_term operands,
    thlo_term all_gather_dim, thlo_term factor)
{
    const char *rule = "element_type(results) = element_type(operands) and shape(results) = "
                       "[with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor) for t in "
                       "operands]";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term operands_element_type = thlo_map1(r, thlo_f_element_type, operands);
    const thlo_term results_element_type_fits = thlo_fits(r, results_element_type,
        operands_element_type);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor);
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, all_gather_dim, product);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    const thlo_term results_shape_fits = thlo_fits(r, results_shape, each_t_with_dim);
    const thlo_term holds = thlo_f_and(r, results_element_type_fits, results_shape_fits);
    if (thlo_breaks(r, THLO_ALL_GATHER_C6, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", operands_element_type);
        thlo_show(r, "shape(results)", results_shape);
    }
}

static thlo_term all_gather_let_group_size(thlo_rules *r, thlo_term channel_id,
    thlo_term use_global_device_ids, thlo_term columns)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_not(r, use_global_device_ids));
    const thlo_term columns_times_num_partitions = thlo_f_times(r, columns,
        thlo_f_num_partitions(r));
    return thlo_f_if(r, all_hold, columns_times_num_partitions, columns);
}

static thlo_term all_gather_let_columns(thlo_rules *r, thlo_term ids, thlo_term groups,
    thlo_term num_ids)
{
    const thlo_term zero_below_ids_count = thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids));
    const thlo_term groups_at_0_count = thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0)));
    return thlo_f_if(r, zero_below_ids_count, groups_at_0_count, num_ids);
}

static void all_gather_check_c6_upstream(thlo_rules *r, thlo_term results, thlo_term operands,
    thlo_term all_gather_dim, thlo_term factor)
{
    const char *rule = "element_type(results) = element_type(operands) and shape(results) = "
                       "[with_dim(t, all_gather_dim, dim(t, all_gather_dim) * factor if "
                       "is_running else any_size) for t in operands] and "
                       "all(is_multiple(dim(results, all_gather_dim), dim(operands, "
                       "all_gather_dim)))";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term operands_element_type = thlo_map1(r, thlo_f_element_type, operands);
    const thlo_term results_element_type_fits = thlo_fits(r, results_element_type,
        operands_element_type);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor);
        const thlo_term chosen = thlo_f_if(r, thlo_f_is_running(r), product, thlo_f_any_size(r));
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, all_gather_dim, chosen);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    const thlo_term results_shape_fits = thlo_fits(r, results_shape, each_t_with_dim);
    const thlo_term results_dim_all_gather_dim = thlo_map2(r, thlo_f_dim, results, all_gather_dim);
    const thlo_term operands_dim_all_gather_dim = thlo_map2(r, thlo_f_dim, operands,
        all_gather_dim);
    const thlo_term is_multiple = thlo_map2(r, thlo_f_is_multiple, results_dim_all_gather_dim,
        operands_dim_all_gather_dim);
    const thlo_term every_is_multiple = thlo_f_all(r, is_multiple);
    const thlo_term holds = THLO_AND(r, results_element_type_fits, results_shape_fits,
        every_is_multiple);
    if (thlo_breaks(r, THLO_ALL_GATHER_C6, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", operands_element_type);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "all_gather_dim", all_gather_dim);
        thlo_show(r, "dim(results, all_gather_dim)", results_dim_all_gather_dim);
        thlo_show(r, "dim(operands, all_gather_dim)", operands_dim_all_gather_dim);
    }
}

static void all_gather_check_u1(thlo_rules *r, thlo_term operands, thlo_term all_gather_dim)
{
    const char *rule = "0 < dim(operands, all_gather_dim) when not is_running";
    const thlo_term not_is_running = thlo_f_not(r, thlo_f_is_running(r));
    if (!thlo_applies(r, not_is_running))
        return;
    const thlo_term operands_dim_all_gather_dim = thlo_map2(r, thlo_f_dim, operands,
        all_gather_dim);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), operands_dim_all_gather_dim);
    if (thlo_breaks(r, THLO_ALL_GATHER_U1, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "all_gather_dim", all_gather_dim);
        thlo_show(r, "dim(operands, all_gather_dim)", operands_dim_all_gather_dim);
    }
}

static void all_gather_check_u2(thlo_rules *r, thlo_term use_global_device_ids, thlo_term groups)
{
    const char *rule = "0 < len(flatten(groups)) when use_global_device_ids and "
                       "is_defined(groups)";
    const thlo_term all_hold = thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term joined = thlo_f_flatten(r, groups);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), joined_count);
    if (thlo_breaks(r, THLO_ALL_GATHER_U2, rule, holds)) {
        thlo_show(r, "groups", groups);
        thlo_show(r, "flatten(groups)", joined);
        thlo_show(r, "len(flatten(groups))", joined_count);
    }
}

static void all_gather_define_c6_spec(thlo_rules *r, thlo_term operands, thlo_term all_gather_dim,
    thlo_term factor)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor);
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, all_gather_dim, product);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    thlo_define_each(r, 0, THLO_PART_SHAPE, each_t_with_dim);
}

static void all_gather_define_c6_upstream(thlo_rules *r, thlo_term operands,
    thlo_term all_gather_dim, thlo_term factor)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, all_gather_dim), factor);
        const thlo_term chosen = thlo_f_if(r, thlo_f_is_running(r), product, thlo_f_any_size(r));
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, all_gather_dim, chosen);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    thlo_define_each(r, 0, THLO_PART_SHAPE, each_t_with_dim);
    r->bounds = THLO_BOUNDS_USUAL;
}

void thlo_verify_all_gather(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_GATHER_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_ALL_GATHER_I2, "all_gather_dim", "an i64",
        THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM, true);
    thlo_expect_attribute(r, THLO_ALL_GATHER_I3, "replica_groups", "an attribute",
        THLO_ALL_GATHER_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r, THLO_ALL_GATHER_ATTR_REPLICA_GROUPS);
    all_gather_check_i3(r, replica_groups);
    thlo_expect_attribute(r, THLO_ALL_GATHER_I4, "channel_id", "an i64",
        THLO_ALL_GATHER_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_ALL_GATHER_I5, "use_global_device_ids", "a unit attribute",
        THLO_ALL_GATHER_ATTR_USE_GLOBAL_DEVICE_IDS, false);
    thlo_expect_attribute(r, THLO_ALL_GATHER_X1, "channel_type", "an i64",
        THLO_ALL_GATHER_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_ALL_GATHER_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_ALL_GATHER_ATTR_CHANNEL_HANDLE, false);
    const thlo_term all_gather_dim = thlo_attribute(r, THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM);
    all_gather_check_c1(r, all_gather_dim, operands);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    all_gather_check_c2(r, groups, ids);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_ALL_GATHER_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term num_ids = all_gather_let_num_ids(r, use_global_device_ids);
    if (r->profile == THLO_PROFILE_SPEC)
        all_gather_check_c3_spec(r, groups, ids, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_check_c3_upstream(r, groups, num_ids, ids);
    all_gather_check_c4(r, groups, ids);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_GATHER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    if (r->profile == THLO_PROFILE_SPEC)
        all_gather_check_c5_spec(r, use_global_device_ids, channel_id);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_check_c5_upstream(r, use_global_device_ids, channel_id);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term columns = all_gather_let_columns(r, ids, groups, num_ids);
    const thlo_term group_size = all_gather_let_group_size(r, channel_id, use_global_device_ids,
        columns);
    const thlo_term factor = thlo_f_if(r, thlo_f_is_defined(r, groups), group_size,
        thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC)
        all_gather_check_c6_spec(r, results, operands, all_gather_dim, factor);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_check_c6_upstream(r, results, operands, all_gather_dim, factor);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_check_u1(r, operands, all_gather_dim);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_check_u2(r, use_global_device_ids, groups);
    thlo_expect_values(r, THLO_ALL_GATHER_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_gather(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term all_gather_dim = thlo_attribute(r, THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM);
    const thlo_term replica_groups = thlo_attribute(r, THLO_ALL_GATHER_ATTR_REPLICA_GROUPS);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_GATHER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_ALL_GATHER_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = all_gather_let_num_ids(r, use_global_device_ids);
    const thlo_term columns = all_gather_let_columns(r, ids, groups, num_ids);
    const thlo_term group_size = all_gather_let_group_size(r, channel_id, use_global_device_ids,
        columns);
    const thlo_term factor = thlo_f_if(r, thlo_f_is_defined(r, groups), group_size,
        thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC)
        all_gather_define_c6_spec(r, operands, all_gather_dim, factor);
    if (r->profile != THLO_PROFILE_SPEC)
        all_gather_define_c6_upstream(r, operands, all_gather_dim, factor);
}

const void *thlo_decode_all_gather(thlo_rules *r)
{
    thlo_all_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_ALL_GATHER_ATTR_CHANNEL_TYPE, false,
        thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_ALL_GATHER_ATTR_CHANNEL_HANDLE);
    const thlo_term all_gather_dim = thlo_attribute(r, THLO_ALL_GATHER_ATTR_ALL_GATHER_DIM);
    attrs->all_gather_dim = thlo_as_int(all_gather_dim);
    attrs->replica_groups = thlo_as_written(r, THLO_ALL_GATHER_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_GATHER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_ALL_GATHER_ATTR_USE_GLOBAL_DEVICE_IDS);
    attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `all_reduce` ==== */

static void all_reduce_check_i2(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_ALL_REDUCE_I2, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void all_reduce_check_c1_spec(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C1, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void all_reduce_check_c1_upstream(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(without_padding(ids)) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_without_padding = thlo_f_without_padding(r, ids);
    const thlo_term holds = thlo_f_is_unique(r, ids_without_padding);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C1, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "without_padding(ids)", ids_without_padding);
    }
}

static void all_reduce_check_c2_spec(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "len(ids) == num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_equal(r, ids_count, num_ids);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C2, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
        thlo_show(r, "num_ids", num_ids);
    }
}

static thlo_term all_reduce_let_num_ids(thlo_rules *r, thlo_term use_global_device_ids)
{
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term product = thlo_f_times(r, num_replicas, thlo_f_num_partitions(r));
    return thlo_f_if(r, use_global_device_ids, product, num_replicas);
}

static void all_reduce_check_c2_upstream(thlo_rules *r, thlo_term groups, thlo_term num_ids,
    thlo_term ids)
{
    const char *rule = "len(without_padding(ids)) in [0, num_ids] when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_without_padding = thlo_f_without_padding(r, ids);
    const thlo_term ids_without_padding_count = thlo_f_len(r, ids_without_padding);
    const thlo_term holds = thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids),
        ids_without_padding_count);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C2, rule, holds)) {
        thlo_show(r, "num_ids", num_ids);
        thlo_show(r, "ids", ids);
        thlo_show(r, "without_padding(ids)", ids_without_padding);
        thlo_show(r, "len(without_padding(ids))", ids_without_padding_count);
    }
}

static void all_reduce_check_c3_spec(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "0 <= ids < len(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term ids_below_ids_count = thlo_f_less(r, ids, ids_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        ids_below_ids_count);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C3, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void all_reduce_check_c3_upstream(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term use_global_device_ids)
{
    const char *rule = "-1 <= ids < len(without_padding(ids)) and (0 < len(ids) or not "
                       "use_global_device_ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_without_padding = thlo_f_without_padding(r, ids);
    const thlo_term ids_without_padding_count = thlo_f_len(r, ids_without_padding);
    const thlo_term is_below = thlo_f_less(r, ids, ids_without_padding_count);
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term zero_below_ids_count = thlo_f_less(r, thlo_int(r, 0), ids_count);
    const thlo_term one_holds = thlo_f_or(r, zero_below_ids_count,
        thlo_f_not(r, use_global_device_ids));
    const thlo_term holds = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, -1), ids), is_below,
        one_holds);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C3, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "without_padding(ids)", ids_without_padding);
        thlo_show(r, "len(without_padding(ids))", ids_without_padding_count);
        thlo_show(r, "len(ids)", ids_count);
        thlo_show(r, "use_global_device_ids", use_global_device_ids);
    }
}

static void all_reduce_check_c4(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const char *rule = "0 < channel_id when use_global_device_ids";
    if (!thlo_applies(r, use_global_device_ids))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), channel_id);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C4, rule, holds)) {
        thlo_show(r, "channel_id", channel_id);
    }
}

static void all_reduce_check_c5_spec(thlo_rules *r, thlo_term computation, thlo_term operands,
    thlo_term E)
{
    const char *rule = "is_exact_fold(computation) and len(output_types(computation)) == 1 and "
                       "all(is_promotable(operands, E))";
    const thlo_term computation_output_types = thlo_f_output_types(r, computation);
    const thlo_term count = thlo_f_len(r, computation_output_types);
    const thlo_term count_is_1 = thlo_f_equal(r, count, thlo_int(r, 1));
    const thlo_term every_operands_is_promotable = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_promotable, operands, E));
    const thlo_term holds = THLO_AND(r, thlo_f_is_exact_fold(r, computation), count_is_1,
        every_operands_is_promotable);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C5, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "output_types(computation)", computation_output_types);
        thlo_show(r, "len(output_types(computation))", count);
        thlo_show(r, "operands", operands);
        thlo_show(r, "E", E);
    }
}

static thlo_term all_reduce_let_E(thlo_rules *r, thlo_term computation)
{
    const thlo_term item = thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0));
    return thlo_f_element_type(r, item);
}

static void all_reduce_check_c5_upstream(thlo_rules *r, thlo_term computation, thlo_term operands,
    thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and all(is_accumulable(operands, E))";
    const thlo_term holds_for_all = thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, operands, E));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation), holds_for_all);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C5, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "operands", operands);
        thlo_show(r, "E", E);
    }
}

static void all_reduce_check_c5_hlo(thlo_rules *r, thlo_term computation, thlo_term operands,
    thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and all(is_alike(operands, E))";
    const thlo_term every_operands_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, operands, E));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
        every_operands_is_alike);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C5, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "operands", operands);
        thlo_show(r, "E", E);
    }
}

static void all_reduce_check_c6(thlo_rules *r, thlo_term results, thlo_term operands)
{
    const char *rule = "shape(results) = shape(operands)";
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term operands_shape = thlo_map1(r, thlo_f_shape, operands);
    const thlo_term holds = thlo_fits(r, results_shape, operands_shape);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C6, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "operands", operands);
        thlo_show(r, "shape(operands)", operands_shape);
    }
}

static void all_reduce_check_c7_spec(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "element_type(results) = E";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term E_repeated = thlo_f_repeat(r, E, thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, results_element_type, E_repeated);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C7, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "E", E);
    }
}

static void all_reduce_check_c7_upstream(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "baseline_element_type(results) = baseline_element_type(E)";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term E_baseline_element_type = thlo_f_baseline_element_type(r, E);
    const thlo_term repeated = thlo_f_repeat(r, E_baseline_element_type, thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, baseline_element_type, repeated);
    if (thlo_breaks(r, THLO_ALL_REDUCE_C7, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "E", E);
        thlo_show(r, "baseline_element_type(E)", E_baseline_element_type);
    }
}

static void all_reduce_define_c6(thlo_rules *r, thlo_term operands)
{
    thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_map1(r, thlo_f_shape, operands));
}

static void all_reduce_define_c7_spec(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void all_reduce_define_c7_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_baseline_element_type(r, E));
}

void thlo_verify_all_reduce(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_REDUCE_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I2, "replica_groups", "an attribute",
        THLO_ALL_REDUCE_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r, THLO_ALL_REDUCE_ATTR_REPLICA_GROUPS);
    all_reduce_check_i2(r, replica_groups);
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I3, "channel_id", "an i64",
        THLO_ALL_REDUCE_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_ALL_REDUCE_I4, "use_global_device_ids", "a unit attribute",
        THLO_ALL_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS, false);
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_ALL_REDUCE_I5, "computation", computation);
    thlo_expect_attribute(r, THLO_ALL_REDUCE_X1, "channel_type", "an i64",
        THLO_ALL_REDUCE_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_ALL_REDUCE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_ALL_REDUCE_ATTR_CHANNEL_HANDLE, false);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_check_c1_spec(r, groups, ids);
    if (r->profile != THLO_PROFILE_SPEC)
        all_reduce_check_c1_upstream(r, groups, ids);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_ALL_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term num_ids = all_reduce_let_num_ids(r, use_global_device_ids);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_check_c2_spec(r, groups, ids, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        all_reduce_check_c2_upstream(r, groups, num_ids, ids);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_check_c3_spec(r, groups, ids);
    if (r->profile != THLO_PROFILE_SPEC)
        all_reduce_check_c3_upstream(r, groups, ids, use_global_device_ids);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_REDUCE_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    all_reduce_check_c4(r, use_global_device_ids, channel_id);
    const thlo_term E = all_reduce_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_check_c5_spec(r, computation, operands, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        all_reduce_check_c5_upstream(r, computation, operands, E);
    if (r->profile == THLO_PROFILE_HLO)
        all_reduce_check_c5_hlo(r, computation, operands, E);
    const thlo_term results = thlo_result(r, 0);
    all_reduce_check_c6(r, results, operands);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_check_c7_spec(r, results, E);
    if (r->profile != THLO_PROFILE_SPEC)
        all_reduce_check_c7_upstream(r, results, E);
    thlo_expect_values(r, THLO_ALL_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_reduce(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    all_reduce_define_c6(r, operands);
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = all_reduce_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        all_reduce_define_c7_spec(r, E);
    if (r->profile != THLO_PROFILE_SPEC)
        all_reduce_define_c7_upstream(r, E);
}

const void *thlo_decode_all_reduce(thlo_rules *r)
{
    thlo_all_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_ALL_REDUCE_ATTR_CHANNEL_TYPE, false,
        thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_ALL_REDUCE_ATTR_CHANNEL_HANDLE);
    attrs->replica_groups = thlo_as_written(r, THLO_ALL_REDUCE_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_REDUCE_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_ALL_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS);
    attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `all_to_all` ==== */

static void all_to_all_check_i5(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_I5, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void all_to_all_check_c1(thlo_rules *r, thlo_term split_dimension, thlo_term operands)
{
    const char *rule = "0 <= split_dimension and split_dimension < rank(operands)";
    const thlo_term operands_rank = thlo_map1(r, thlo_f_rank, operands);
    const thlo_term is_below = thlo_f_less(r, split_dimension, operands_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), split_dimension),
        is_below);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C1, rule, holds)) {
        thlo_show(r, "split_dimension", split_dimension);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", operands_rank);
    }
}

static void all_to_all_check_c2(thlo_rules *r, thlo_term operands, thlo_term split_dimension,
    thlo_term split_count)
{
    const char *rule = "dim(operands, split_dimension) % split_count == 0";
    const thlo_term operands_dim_split_dimension = thlo_map2(r, thlo_f_dim, operands,
        split_dimension);
    const thlo_term remainder = thlo_map2(r, thlo_f_modulo, operands_dim_split_dimension,
        split_count);
    const thlo_term holds = thlo_f_equal(r, remainder, thlo_int(r, 0));
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C2, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "split_dimension", split_dimension);
        thlo_show(r, "dim(operands, split_dimension)", operands_dim_split_dimension);
        thlo_show(r, "split_count", split_count);
    }
}

static void all_to_all_check_c3(thlo_rules *r, thlo_term concat_dimension, thlo_term operands)
{
    const char *rule = "0 <= concat_dimension and concat_dimension < rank(operands)";
    const thlo_term operands_rank = thlo_map1(r, thlo_f_rank, operands);
    const thlo_term is_below = thlo_f_less(r, concat_dimension, operands_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), concat_dimension),
        is_below);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C3, rule, holds)) {
        thlo_show(r, "concat_dimension", concat_dimension);
        thlo_show(r, "operands", operands);
        thlo_show(r, "rank(operands)", operands_rank);
    }
}

static void all_to_all_check_c4(thlo_rules *r, thlo_term split_count)
{
    const char *rule = "0 < split_count";
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), split_count);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C4, rule, holds)) {
        thlo_show(r, "split_count", split_count);
    }
}

static void all_to_all_check_c5(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C5, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void all_to_all_check_c6(thlo_rules *r, thlo_term groups, thlo_term ids, thlo_term num_ids)
{
    const char *rule = "len(ids) == num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_equal(r, ids_count, num_ids);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C6, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void all_to_all_check_c7(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "0 <= ids < len(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term ids_below_ids_count = thlo_f_less(r, ids, ids_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        ids_below_ids_count);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C7, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void all_to_all_check_c8_spec(thlo_rules *r, thlo_term groups, thlo_term columns,
    thlo_term split_count)
{
    const char *rule = "columns == split_count when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_equal(r, columns, split_count);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C8, rule, holds)) {
        thlo_show(r, "columns", columns);
        thlo_show(r, "split_count", split_count);
    }
}

static thlo_term all_to_all_let_columns(thlo_rules *r, thlo_term ids, thlo_term groups)
{
    const thlo_term zero_below_ids_count = thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids));
    const thlo_term groups_at_0_count = thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0)));
    return thlo_f_if(r, zero_below_ids_count, groups_at_0_count, thlo_int(r, 0));
}

static void all_to_all_check_c8_upstream(thlo_rules *r, thlo_term groups, thlo_term replica_groups,
    thlo_term columns, thlo_term split_count)
{
    const char *rule = "columns == split_count when is_defined(groups) and "
                       "(is_dense(replica_groups) or is_running)";
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_dense(r, replica_groups),
        thlo_f_is_running(r));
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, groups), one_holds);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_equal(r, columns, split_count);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C8, rule, holds)) {
        thlo_show(r, "columns", columns);
        thlo_show(r, "split_count", split_count);
    }
}

static void all_to_all_check_c9(thlo_rules *r, thlo_term results, thlo_term operands,
    thlo_term parts, thlo_term concat_dimension, thlo_term split_count)
{
    const char *rule = "element_type(results) = element_type(operands) and shape(results) = "
                       "[with_dim(t, concat_dimension, dim(t, concat_dimension) * split_count) "
                       "for t in parts]";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term operands_element_type = thlo_map1(r, thlo_f_element_type, operands);
    const thlo_term results_element_type_fits = thlo_fits(r, results_element_type,
        operands_element_type);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, parts));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, concat_dimension), split_count);
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, concat_dimension, product);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    const thlo_term results_shape_fits = thlo_fits(r, results_shape, each_t_with_dim);
    const thlo_term holds = thlo_f_and(r, results_element_type_fits, results_shape_fits);
    if (thlo_breaks(r, THLO_ALL_TO_ALL_C9, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "operands", operands);
        thlo_show(r, "element_type(operands)", operands_element_type);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "parts", parts);
    }
}

static thlo_term all_to_all_let_parts(thlo_rules *r, thlo_term operands, thlo_term split_dimension,
    thlo_term split_count)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, operands));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term quotient = thlo_f_quotient(r, thlo_f_dim(r, t, split_dimension),
            split_count);
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, split_dimension, quotient);
        const thlo_term t_with_dim_tensor = thlo_f_tensor(r, t_with_dim, thlo_f_element_type(r, t));
        thlo_yield(&each, t_with_dim_tensor);
    }
    return thlo_collected(r, &each);
}

static void all_to_all_define_c9(thlo_rules *r, thlo_term operands, thlo_term parts,
    thlo_term concat_dimension, thlo_term split_count)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, operands));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, parts));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term product = thlo_f_times(r, thlo_f_dim(r, t, concat_dimension), split_count);
        const thlo_term t_with_dim = thlo_f_with_dim(r, t, concat_dimension, product);
        thlo_yield(&each, t_with_dim);
    }
    const thlo_term each_t_with_dim = thlo_collected(r, &each);
    thlo_define_each(r, 0, THLO_PART_SHAPE, each_t_with_dim);
}

void thlo_verify_all_to_all(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ALL_TO_ALL_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I2, "split_dimension", "an i64",
        THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION, true);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I3, "concat_dimension", "an i64",
        THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION, true);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I4, "split_count", "an i64",
        THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT, true);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I5, "replica_groups", "an attribute",
        THLO_ALL_TO_ALL_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_REPLICA_GROUPS);
    all_to_all_check_i5(r, replica_groups);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_I6, "channel_id", "an i64",
        THLO_ALL_TO_ALL_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_X1, "channel_type", "an i64",
        THLO_ALL_TO_ALL_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_ALL_TO_ALL_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_ALL_TO_ALL_ATTR_CHANNEL_HANDLE, false);
    const thlo_term split_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION);
    all_to_all_check_c1(r, split_dimension, operands);
    const thlo_term split_count = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT);
    all_to_all_check_c2(r, operands, split_dimension, split_count);
    const thlo_term concat_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION);
    all_to_all_check_c3(r, concat_dimension, operands);
    all_to_all_check_c4(r, split_count);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    all_to_all_check_c5(r, groups, ids);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_TO_ALL_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    all_to_all_check_c6(r, groups, ids, num_ids);
    all_to_all_check_c7(r, groups, ids);
    const thlo_term columns = all_to_all_let_columns(r, ids, groups);
    if (r->profile == THLO_PROFILE_SPEC)
        all_to_all_check_c8_spec(r, groups, columns, split_count);
    if (r->profile != THLO_PROFILE_SPEC)
        all_to_all_check_c8_upstream(r, groups, replica_groups, columns, split_count);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term parts = all_to_all_let_parts(r, operands, split_dimension, split_count);
    all_to_all_check_c9(r, results, operands, parts, concat_dimension, split_count);
    thlo_expect_values(r, THLO_ALL_TO_ALL_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_all_to_all(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term split_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION);
    const thlo_term split_count = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT);
    const thlo_term parts = all_to_all_let_parts(r, operands, split_dimension, split_count);
    const thlo_term concat_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION);
    all_to_all_define_c9(r, operands, parts, concat_dimension, split_count);
}

const void *thlo_decode_all_to_all(thlo_rules *r)
{
    thlo_all_to_all_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_ALL_TO_ALL_ATTR_CHANNEL_TYPE, false,
        thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_ALL_TO_ALL_ATTR_CHANNEL_HANDLE);
    const thlo_term split_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_DIMENSION);
    attrs->split_dimension = thlo_as_int(split_dimension);
    const thlo_term concat_dimension = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_CONCAT_DIMENSION);
    attrs->concat_dimension = thlo_as_int(concat_dimension);
    const thlo_term split_count = thlo_attribute(r, THLO_ALL_TO_ALL_ATTR_SPLIT_COUNT);
    attrs->split_count = thlo_as_int(split_count);
    attrs->replica_groups = thlo_as_written(r, THLO_ALL_TO_ALL_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_ALL_TO_ALL_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `reduce_scatter` ==== */

static void reduce_scatter_check_i3(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_I3, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void reduce_scatter_check_c1_spec(thlo_rules *r, thlo_term groups, thlo_term whole,
    thlo_term group_size)
{
    const char *rule = "whole % group_size == 0 when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, whole, group_size), thlo_int(r, 0));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C1, rule, holds)) {
        thlo_show(r, "whole", whole);
        thlo_show(r, "group_size", group_size);
    }
}

static thlo_term reduce_scatter_let_group_size(thlo_rules *r, thlo_term channel_id,
    thlo_term use_global_device_ids, thlo_term columns)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_not(r, use_global_device_ids));
    const thlo_term columns_times_num_partitions = thlo_f_times(r, columns,
        thlo_f_num_partitions(r));
    return thlo_f_if(r, all_hold, columns_times_num_partitions, columns);
}

static thlo_term reduce_scatter_let_columns(thlo_rules *r, thlo_term ids, thlo_term groups,
    thlo_term num_ids)
{
    const thlo_term zero_below_ids_count = thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids));
    const thlo_term groups_at_0_count = thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0)));
    return thlo_f_if(r, zero_below_ids_count, groups_at_0_count, num_ids);
}

static thlo_term reduce_scatter_let_num_ids(thlo_rules *r, thlo_term use_global_device_ids)
{
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term product = thlo_f_times(r, num_replicas, thlo_f_num_partitions(r));
    return thlo_f_if(r, use_global_device_ids, product, num_replicas);
}

static void reduce_scatter_check_c1_upstream(thlo_rules *r, thlo_term groups, thlo_term whole,
    thlo_term group_size)
{
    const char *rule = "whole % group_size == 0 when is_defined(groups) and is_running";
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_defined(r, groups), thlo_f_is_running(r));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_equal(r, thlo_f_modulo(r, whole, group_size), thlo_int(r, 0));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C1, rule, holds)) {
        thlo_show(r, "whole", whole);
        thlo_show(r, "group_size", group_size);
    }
}

static void reduce_scatter_check_c2(thlo_rules *r, thlo_term scatter_dimension, thlo_term operand)
{
    const char *rule = "0 <= scatter_dimension < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, scatter_dimension, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), scatter_dimension),
        is_below);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C2, rule, holds)) {
        thlo_show(r, "scatter_dimension", scatter_dimension);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void reduce_scatter_check_c3(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C3, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void reduce_scatter_check_c4_spec(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "len(ids) == num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_equal(r, ids_count, num_ids);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C4, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void reduce_scatter_check_c4_upstream(thlo_rules *r, thlo_term groups, thlo_term num_ids,
    thlo_term ids)
{
    const char *rule = "len(ids) in [0, num_ids] when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term holds = thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 0), num_ids), ids_count);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C4, rule, holds)) {
        thlo_show(r, "num_ids", num_ids);
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void reduce_scatter_check_c5(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "0 <= ids < len(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_count = thlo_f_len(r, ids);
    const thlo_term ids_below_ids_count = thlo_f_less(r, ids, ids_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        ids_below_ids_count);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C5, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "len(ids)", ids_count);
    }
}

static void reduce_scatter_check_c6(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const char *rule = "0 < channel_id when use_global_device_ids";
    if (!thlo_applies(r, use_global_device_ids))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), channel_id);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C6, rule, holds)) {
        thlo_show(r, "channel_id", channel_id);
    }
}

static void reduce_scatter_check_c7_spec(thlo_rules *r, thlo_term computation, thlo_term operand,
    thlo_term E)
{
    const char *rule = "is_exact_fold(computation) and len(output_types(computation)) == 1 and "
                       "is_promotable(operand, E)";
    const thlo_term computation_output_types = thlo_f_output_types(r, computation);
    const thlo_term count = thlo_f_len(r, computation_output_types);
    const thlo_term count_is_1 = thlo_f_equal(r, count, thlo_int(r, 1));
    const thlo_term holds = THLO_AND(r, thlo_f_is_exact_fold(r, computation), count_is_1,
        thlo_f_is_promotable(r, operand, E));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "output_types(computation)", computation_output_types);
        thlo_show(r, "len(output_types(computation))", count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "E", E);
    }
}

static thlo_term reduce_scatter_let_E(thlo_rules *r, thlo_term computation)
{
    const thlo_term item = thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0));
    return thlo_f_element_type(r, item);
}

static void reduce_scatter_check_c7_upstream(thlo_rules *r, thlo_term computation,
    thlo_term operand, thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and is_accumulable(operand, E)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
        thlo_f_is_accumulable(r, operand, E));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "operand", operand);
        thlo_show(r, "E", E);
    }
}

static void reduce_scatter_check_c7_hlo(thlo_rules *r, thlo_term computation, thlo_term operand,
    thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and is_alike(operand, E)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
        thlo_f_is_alike(r, operand, E));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C7, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "operand", operand);
        thlo_show(r, "E", E);
    }
}

static void reduce_scatter_check_c8_spec(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term scatter_dimension, thlo_term part)
{
    const char *rule = "shape(result) = with_dim(operand, scatter_dimension, part)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term operand_with_dim = thlo_f_with_dim(r, operand, scatter_dimension, part);
    const thlo_term holds = thlo_fits(r, result_shape, operand_with_dim);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C8, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "scatter_dimension", scatter_dimension);
        thlo_show(r, "part", part);
        thlo_show(r, "with_dim(operand, scatter_dimension, part)", operand_with_dim);
    }
}

static void reduce_scatter_check_c8_upstream(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term scatter_dimension, thlo_term part, thlo_term whole)
{
    const char *rule = "shape(result) = with_dim(operand, scatter_dimension, part if is_running "
                       "else any_size) and is_multiple(whole, dim(result, scatter_dimension))";
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term any_size = thlo_f_any_size(r);
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_running(r), part, any_size);
    const thlo_term operand_with_dim = thlo_f_with_dim(r, operand, scatter_dimension, chosen);
    const thlo_term result_shape_fits = thlo_fits(r, result_shape, operand_with_dim);
    const thlo_term result_dim_scatter_dimension = thlo_f_dim(r, result, scatter_dimension);
    const thlo_term whole_is_multiple = thlo_f_is_multiple(r, whole, result_dim_scatter_dimension);
    const thlo_term holds = thlo_f_and(r, result_shape_fits, whole_is_multiple);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C8, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "operand", operand);
        thlo_show(r, "scatter_dimension", scatter_dimension);
        thlo_show(r, "part", part);
        thlo_show(r, "any_size", any_size);
        thlo_show(r, "with_dim(operand, scatter_dimension, part if is_running else any_size)",
            operand_with_dim);
        thlo_show(r, "whole", whole);
        thlo_show(r, "dim(result, scatter_dimension)", result_dim_scatter_dimension);
    }
}

static void reduce_scatter_check_c9(thlo_rules *r, thlo_term result, thlo_term E)
{
    const char *rule = "element_type(result) = E";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term holds = thlo_fits(r, result_element_type, E);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_C9, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "E", E);
    }
}

static void reduce_scatter_check_u1(thlo_rules *r, thlo_term whole, thlo_term result,
    thlo_term scatter_dimension)
{
    const char *rule = "0 < whole and 0 < dim(result, scatter_dimension) when not is_running and "
                       "is_known(whole) and is_known(dim(result, scatter_dimension))";
    const thlo_term not_is_running = thlo_f_not(r, thlo_f_is_running(r));
    const thlo_term result_dim_scatter_dimension = thlo_f_dim(r, result, scatter_dimension);
    const thlo_term is_known = thlo_f_is_known(r, result_dim_scatter_dimension);
    const thlo_term all_hold = THLO_AND(r, not_is_running, thlo_f_is_known(r, whole), is_known);
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), whole),
        thlo_f_less(r, thlo_int(r, 0), result_dim_scatter_dimension));
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_U1, rule, holds)) {
        thlo_show(r, "whole", whole);
        thlo_show(r, "result", result);
        thlo_show(r, "scatter_dimension", scatter_dimension);
        thlo_show(r, "dim(result, scatter_dimension)", result_dim_scatter_dimension);
    }
}

static void reduce_scatter_check_u2(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term groups)
{
    const char *rule = "0 < len(flatten(groups)) when use_global_device_ids and "
                       "is_defined(groups)";
    const thlo_term all_hold = thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term joined = thlo_f_flatten(r, groups);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), joined_count);
    if (thlo_breaks(r, THLO_REDUCE_SCATTER_U2, rule, holds)) {
        thlo_show(r, "groups", groups);
        thlo_show(r, "flatten(groups)", joined);
        thlo_show(r, "len(flatten(groups))", joined_count);
    }
}

static void reduce_scatter_define_c8_spec(thlo_rules *r, thlo_term operand,
    thlo_term scatter_dimension, thlo_term part)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_with_dim(r, operand, scatter_dimension, part));
}

static void reduce_scatter_define_c8_upstream(thlo_rules *r, thlo_term operand,
    thlo_term scatter_dimension, thlo_term part)
{
    r->bounds = THLO_BOUNDS_IGNORED;
    const thlo_term chosen = thlo_f_if(r, thlo_f_is_running(r), part, thlo_f_any_size(r));
    const thlo_term operand_with_dim = thlo_f_with_dim(r, operand, scatter_dimension, chosen);
    thlo_define(r, 0, THLO_PART_SHAPE, operand_with_dim);
    r->bounds = THLO_BOUNDS_USUAL;
}

static void reduce_scatter_define_c9(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

void thlo_verify_reduce_scatter(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_REDUCE_SCATTER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I2, "scatter_dimension", "an i64",
        THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION, true);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I3, "replica_groups", "an attribute",
        THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r, THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS);
    reduce_scatter_check_i3(r, replica_groups);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I4, "channel_id", "an i64",
        THLO_REDUCE_SCATTER_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_I5, "use_global_device_ids", "a unit attribute",
        THLO_REDUCE_SCATTER_ATTR_USE_GLOBAL_DEVICE_IDS, false);
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_REDUCE_SCATTER_I6, "computation", computation);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_X1, "channel_type", "an i64",
        THLO_REDUCE_SCATTER_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_REDUCE_SCATTER_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_REDUCE_SCATTER_ATTR_CHANNEL_HANDLE, false);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term scatter_dimension = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION);
    const thlo_term whole = thlo_f_dim(r, operand, scatter_dimension);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_REDUCE_SCATTER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = reduce_scatter_let_num_ids(r, use_global_device_ids);
    const thlo_term columns = reduce_scatter_let_columns(r, ids, groups, num_ids);
    const thlo_term group_size = reduce_scatter_let_group_size(r, channel_id, use_global_device_ids,
        columns);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_scatter_check_c1_spec(r, groups, whole, group_size);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_check_c1_upstream(r, groups, whole, group_size);
    reduce_scatter_check_c2(r, scatter_dimension, operand);
    reduce_scatter_check_c3(r, groups, ids);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_scatter_check_c4_spec(r, groups, ids, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_check_c4_upstream(r, groups, num_ids, ids);
    reduce_scatter_check_c5(r, groups, ids);
    reduce_scatter_check_c6(r, use_global_device_ids, channel_id);
    const thlo_term E = reduce_scatter_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_scatter_check_c7_spec(r, computation, operand, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        reduce_scatter_check_c7_upstream(r, computation, operand, E);
    if (r->profile == THLO_PROFILE_HLO)
        reduce_scatter_check_c7_hlo(r, computation, operand, E);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term part = thlo_f_if(r, thlo_f_is_defined(r, groups),
        thlo_f_quotient(r, whole, group_size), thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_scatter_check_c8_spec(r, result, operand, scatter_dimension, part);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_check_c8_upstream(r, result, operand, scatter_dimension, part, whole);
    reduce_scatter_check_c9(r, result, E);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_check_u1(r, whole, result, scatter_dimension);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_check_u2(r, use_global_device_ids, groups);
    thlo_expect_values(r, THLO_REDUCE_SCATTER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_reduce_scatter(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term scatter_dimension = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION);
    const thlo_term replica_groups = thlo_attribute(r, THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term whole = thlo_f_dim(r, operand, scatter_dimension);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_REDUCE_SCATTER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term ids = thlo_f_flatten(r, groups);
    const thlo_term num_ids = reduce_scatter_let_num_ids(r, use_global_device_ids);
    const thlo_term columns = reduce_scatter_let_columns(r, ids, groups, num_ids);
    const thlo_term group_size = reduce_scatter_let_group_size(r, channel_id, use_global_device_ids,
        columns);
    const thlo_term part = thlo_f_if(r, thlo_f_is_defined(r, groups),
        thlo_f_quotient(r, whole, group_size), thlo_f_any_size(r));
    if (r->profile == THLO_PROFILE_SPEC)
        reduce_scatter_define_c8_spec(r, operand, scatter_dimension, part);
    if (r->profile != THLO_PROFILE_SPEC)
        reduce_scatter_define_c8_upstream(r, operand, scatter_dimension, part);
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = reduce_scatter_let_E(r, computation);
    reduce_scatter_define_c9(r, E);
}

const void *thlo_decode_reduce_scatter(thlo_rules *r)
{
    thlo_reduce_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_REDUCE_SCATTER_ATTR_CHANNEL_TYPE,
        false, thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_REDUCE_SCATTER_ATTR_CHANNEL_HANDLE);
    const thlo_term scatter_dimension = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_SCATTER_DIMENSION);
    attrs->scatter_dimension = thlo_as_int(scatter_dimension);
    attrs->replica_groups = thlo_as_written(r, THLO_REDUCE_SCATTER_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_REDUCE_SCATTER_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_REDUCE_SCATTER_ATTR_USE_GLOBAL_DEVICE_IDS);
    attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `collective_broadcast` ==== */

static void collective_broadcast_check_i2(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_I2, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void collective_broadcast_check_c1(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C1, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void collective_broadcast_check_c2(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "0 <= ids < num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        thlo_f_less(r, ids, num_ids));
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C2, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void collective_broadcast_check_c3(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands, thlo_term results)
{
    const char *rule = "1 <= len(operands) and type(results) = type(operands) when not "
                       "has_dynamic_root";
    if (!thlo_applies(r, thlo_f_not(r, has_dynamic_root)))
        return;
    const thlo_term operands_count = thlo_f_len(r, operands);
    const thlo_term one_at_most_operands_count = thlo_f_at_most(r, thlo_int(r, 1), operands_count);
    const thlo_term results_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        thlo_map1(r, thlo_f_type, operands));
    const thlo_term holds = thlo_f_and(r, one_at_most_operands_count, results_type_fits);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C3, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", operands_count);
        thlo_show(r, "results", results);
    }
}

static void collective_broadcast_check_c4(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands, thlo_term results)
{
    const char *rule = "has_roots(operands) and type(results) = type(operands[:-1]) when "
                       "has_dynamic_root";
    if (!thlo_applies(r, has_dynamic_root))
        return;
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1));
    const thlo_term operands_part = thlo_f_between(r, operands, thlo_int(r, 0), last_index);
    const thlo_term operands_part_type = thlo_map1(r, thlo_f_type, operands_part);
    const thlo_term results_type_fits = thlo_fits(r, thlo_map1(r, thlo_f_type, results),
        operands_part_type);
    const thlo_term holds = thlo_f_and(r, thlo_f_has_roots(r, operands), results_type_fits);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C4, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "results", results);
    }
}

static void collective_broadcast_check_c5(thlo_rules *r, thlo_term results, thlo_term operands,
    thlo_term has_dynamic_root)
{
    const char *rule = "len(results) == len(operands) - (1 if has_dynamic_root else 0)";
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term operands_count = thlo_f_len(r, operands);
    const thlo_term operands_count_minus_chosen = thlo_f_minus(r, operands_count,
        thlo_f_if(r, has_dynamic_root, thlo_int(r, 1), thlo_int(r, 0)));
    const thlo_term holds = thlo_f_equal(r, results_count, operands_count_minus_chosen);
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C5, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", operands_count);
        thlo_show(r, "has_dynamic_root", has_dynamic_root);
    }
}

static void collective_broadcast_check_c6_spec(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term groups, thlo_term operands, thlo_term columns)
{
    const char *rule = "0 <= value(operands[-1]) < columns when has_dynamic_root and "
                       "is_defined(groups)";
    const thlo_term all_hold = thlo_f_and(r, has_dynamic_root, thlo_f_is_defined(r, groups));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1));
    const thlo_term operands_last = thlo_f_at(r, operands, last_index);
    const thlo_term operands_last_value = thlo_f_value(r, operands_last);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), operands_last_value);
    const thlo_term holds = thlo_f_and(r, is_at_most, thlo_f_less(r, operands_last_value, columns));
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C6, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "operands[-1]", operands_last);
        thlo_show(r, "value(operands[-1])", operands_last_value);
        thlo_show(r, "columns", columns);
    }
}

static thlo_term collective_broadcast_let_columns(thlo_rules *r, thlo_term ids, thlo_term groups,
    thlo_term num_ids)
{
    const thlo_term zero_below_ids_count = thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, ids));
    const thlo_term groups_at_0_count = thlo_f_len(r, thlo_f_at(r, groups, thlo_int(r, 0)));
    return thlo_f_if(r, zero_below_ids_count, groups_at_0_count, num_ids);
}

static void collective_broadcast_check_c6_upstream(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term groups, thlo_term operands, thlo_term columns)
{
    const char *rule = "0 <= value(operands[-1]) < columns when has_dynamic_root and "
                       "is_defined(groups) and is_running";
    const thlo_term all_hold = THLO_AND(r, has_dynamic_root, thlo_f_is_defined(r, groups),
        thlo_f_is_running(r));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1));
    const thlo_term operands_last = thlo_f_at(r, operands, last_index);
    const thlo_term operands_last_value = thlo_f_value(r, operands_last);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 0), operands_last_value);
    const thlo_term holds = thlo_f_and(r, is_at_most, thlo_f_less(r, operands_last_value, columns));
    if (thlo_breaks(r, THLO_COLLECTIVE_BROADCAST_C6, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "operands[-1]", operands_last);
        thlo_show(r, "value(operands[-1])", operands_last_value);
        thlo_show(r, "columns", columns);
    }
}

static void collective_broadcast_define_c3(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands)
{
    if (!thlo_applies(r, thlo_f_not(r, has_dynamic_root)))
        return;
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_map1(r, thlo_f_type, operands));
}

static void collective_broadcast_define_c4(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands)
{
    if (!thlo_applies(r, has_dynamic_root))
        return;
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1));
    const thlo_term operands_part = thlo_f_between(r, operands, thlo_int(r, 0), last_index);
    const thlo_term operands_part_type = thlo_map1(r, thlo_f_type, operands_part);
    thlo_define_each(r, 0, THLO_PART_TYPE, operands_part_type);
}

void thlo_verify_collective_broadcast(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_BROADCAST_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I2, "replica_groups", "an attribute",
        THLO_COLLECTIVE_BROADCAST_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r,
        THLO_COLLECTIVE_BROADCAST_ATTR_REPLICA_GROUPS);
    collective_broadcast_check_i2(r, replica_groups);
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I3, "channel_id", "an i64",
        THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_I4, "has_dynamic_root", "a unit attribute",
        THLO_COLLECTIVE_BROADCAST_ATTR_HAS_DYNAMIC_ROOT, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_X1, "channel_type", "an i64",
        THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_BROADCAST_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_HANDLE, false);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    collective_broadcast_check_c1(r, groups, ids);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_ID,
        false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    collective_broadcast_check_c2(r, groups, ids, num_ids);
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_BROADCAST_ATTR_HAS_DYNAMIC_ROOT);
    const thlo_term results = thlo_result(r, 0);
    collective_broadcast_check_c3(r, has_dynamic_root, operands, results);
    collective_broadcast_check_c4(r, has_dynamic_root, operands, results);
    collective_broadcast_check_c5(r, results, operands, has_dynamic_root);
    const thlo_term columns = collective_broadcast_let_columns(r, ids, groups, num_ids);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_broadcast_check_c6_spec(r, has_dynamic_root, groups, operands, columns);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_broadcast_check_c6_upstream(r, has_dynamic_root, groups, operands, columns);
    thlo_expect_values(r, THLO_COLLECTIVE_BROADCAST_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_collective_broadcast(thlo_rules *r)
{
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_BROADCAST_ATTR_HAS_DYNAMIC_ROOT);
    const thlo_term operands = thlo_operand(r, 0);
    collective_broadcast_define_c3(r, has_dynamic_root, operands);
    collective_broadcast_define_c4(r, has_dynamic_root, operands);
}

const void *thlo_decode_collective_broadcast(thlo_rules *r)
{
    thlo_collective_broadcast_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_TYPE,
        false, thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_HANDLE);
    attrs->replica_groups = thlo_as_written(r, THLO_COLLECTIVE_BROADCAST_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_BROADCAST_ATTR_CHANNEL_ID,
        false, thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_BROADCAST_ATTR_HAS_DYNAMIC_ROOT);
    attrs->has_dynamic_root = thlo_as_int(has_dynamic_root);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `collective_reduce` ==== */

static void collective_reduce_check_i2(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_replica_groups(replica_groups)";
    const thlo_term holds = thlo_f_is_replica_groups(r, replica_groups);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_I2, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
    }
}

static void collective_reduce_check_c1_spec(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(ids) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_is_unique(r, ids);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C1, rule, holds)) {
        thlo_show(r, "ids", ids);
    }
}

static void collective_reduce_check_c1_upstream(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "is_unique(without_padding(ids)) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_without_padding = thlo_f_without_padding(r, ids);
    const thlo_term holds = thlo_f_is_unique(r, ids_without_padding);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C1, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "without_padding(ids)", ids_without_padding);
    }
}

static void collective_reduce_check_c2_spec(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "0 <= ids < num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), ids),
        thlo_f_less(r, ids, num_ids));
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C2, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "num_ids", num_ids);
    }
}

static thlo_term collective_reduce_let_num_ids(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term num_partitions = thlo_f_num_partitions(r);
    const thlo_term product = thlo_f_times(r, num_replicas, num_partitions);
    const thlo_term chosen = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        num_partitions, num_replicas);
    return thlo_f_if(r, use_global_device_ids, product, chosen);
}

static void collective_reduce_check_c2_upstream(thlo_rules *r, thlo_term groups, thlo_term ids,
    thlo_term num_ids)
{
    const char *rule = "-1 <= ids < num_ids when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, -1), ids),
        thlo_f_less(r, ids, num_ids));
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C2, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void collective_reduce_check_c3(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands, thlo_term results, thlo_term data)
{
    const char *rule = "has_roots(operands) if has_dynamic_root else 1 <= len(operands) and "
                       "shape(results) = shape(data)";
    const thlo_term operands_count = thlo_f_len(r, operands);
    const thlo_term one_at_most_operands_count = thlo_f_at_most(r, thlo_int(r, 1), operands_count);
    const thlo_term chosen = thlo_f_if(r, has_dynamic_root, thlo_f_has_roots(r, operands),
        one_at_most_operands_count);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term data_shape = thlo_map1(r, thlo_f_shape, data);
    const thlo_term results_shape_fits = thlo_fits(r, results_shape, data_shape);
    const thlo_term holds = thlo_f_and(r, chosen, results_shape_fits);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C3, rule, holds)) {
        thlo_show(r, "has_dynamic_root", has_dynamic_root);
        thlo_show(r, "operands", operands);
        thlo_show(r, "len(operands)", operands_count);
        thlo_show(r, "results", results);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "data", data);
        thlo_show(r, "shape(data)", data_shape);
    }
}

static thlo_term collective_reduce_let_data(thlo_rules *r, thlo_term has_dynamic_root,
    thlo_term operands)
{
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1));
    const thlo_term operands_part = thlo_f_between(r, operands, thlo_int(r, 0), last_index);
    return thlo_f_if(r, has_dynamic_root, operands_part, operands);
}

static void collective_reduce_check_c4_spec(thlo_rules *r, thlo_term computation, thlo_term data,
    thlo_term E)
{
    const char *rule = "is_exact_fold(computation) and len(output_types(computation)) == 1 and "
                       "all(is_promotable(data, E))";
    const thlo_term computation_output_types = thlo_f_output_types(r, computation);
    const thlo_term count = thlo_f_len(r, computation_output_types);
    const thlo_term count_is_1 = thlo_f_equal(r, count, thlo_int(r, 1));
    const thlo_term every_data_is_promotable = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_promotable, data, E));
    const thlo_term holds = THLO_AND(r, thlo_f_is_exact_fold(r, computation), count_is_1,
        every_data_is_promotable);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "output_types(computation)", computation_output_types);
        thlo_show(r, "len(output_types(computation))", count);
        thlo_show(r, "data", data);
        thlo_show(r, "E", E);
    }
}

static thlo_term collective_reduce_let_E(thlo_rules *r, thlo_term computation)
{
    const thlo_term item = thlo_f_at(r, thlo_f_output_types(r, computation), thlo_int(r, 0));
    return thlo_f_element_type(r, item);
}

static void collective_reduce_check_c4_upstream(thlo_rules *r, thlo_term computation,
    thlo_term data, thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and all(is_accumulable(data, E))";
    const thlo_term every_data_is_accumulable = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_accumulable, data, E));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
        every_data_is_accumulable);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "data", data);
        thlo_show(r, "E", E);
    }
}

static void collective_reduce_check_c4_hlo(thlo_rules *r, thlo_term computation, thlo_term data,
    thlo_term E)
{
    const char *rule = "is_scalar_fold(computation) and all(is_alike(data, E))";
    const thlo_term every_data_is_alike = thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, data, E));
    const thlo_term holds = thlo_f_and(r, thlo_f_is_scalar_fold(r, computation),
        every_data_is_alike);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_C4, rule, holds)) {
        thlo_show(r, "computation", computation);
        thlo_show(r, "data", data);
        thlo_show(r, "E", E);
    }
}

static void collective_reduce_check_s1_spec(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "element_type(results) = E";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term E_repeated = thlo_f_repeat(r, E, thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, results_element_type, E_repeated);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_S1, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "E", E);
    }
}

static void collective_reduce_check_s1_upstream(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "baseline_element_type(results) = baseline_element_type(E)";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term E_baseline_element_type = thlo_f_baseline_element_type(r, E);
    const thlo_term repeated = thlo_f_repeat(r, E_baseline_element_type, thlo_f_len(r, results));
    const thlo_term holds = thlo_fits(r, baseline_element_type, repeated);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_S1, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "E", E);
        thlo_show(r, "baseline_element_type(E)", E_baseline_element_type);
    }
}

static void collective_reduce_check_u1(thlo_rules *r, thlo_term groups, thlo_term ids)
{
    const char *rule = "ids < len(without_padding(ids)) when is_defined(groups)";
    if (!thlo_applies(r, thlo_f_is_defined(r, groups)))
        return;
    const thlo_term ids_without_padding = thlo_f_without_padding(r, ids);
    const thlo_term ids_without_padding_count = thlo_f_len(r, ids_without_padding);
    const thlo_term holds = thlo_f_less(r, ids, ids_without_padding_count);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U1, rule, holds)) {
        thlo_show(r, "ids", ids);
        thlo_show(r, "without_padding(ids)", ids_without_padding);
        thlo_show(r, "len(without_padding(ids))", ids_without_padding_count);
    }
}

static void collective_reduce_check_u2(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term groups)
{
    const char *rule = "0 < len(flatten(groups)) when use_global_device_ids and "
                       "is_defined(groups)";
    const thlo_term all_hold = thlo_f_and(r, use_global_device_ids, thlo_f_is_defined(r, groups));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term joined = thlo_f_flatten(r, groups);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), joined_count);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U2, rule, holds)) {
        thlo_show(r, "groups", groups);
        thlo_show(r, "flatten(groups)", joined);
        thlo_show(r, "len(flatten(groups))", joined_count);
    }
}

static void collective_reduce_check_u3(thlo_rules *r, thlo_term use_global_device_ids,
    thlo_term channel_id)
{
    const char *rule = "0 < channel_id when use_global_device_ids";
    if (!thlo_applies(r, use_global_device_ids))
        return;
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), channel_id);
    if (thlo_breaks(r, THLO_COLLECTIVE_REDUCE_U3, rule, holds)) {
        thlo_show(r, "channel_id", channel_id);
    }
}

static void collective_reduce_define_c3(thlo_rules *r, thlo_term data)
{
    thlo_define_each(r, 0, THLO_PART_SHAPE, thlo_map1(r, thlo_f_shape, data));
}

static void collective_reduce_define_s1_spec(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, E);
}

static void collective_reduce_define_s1_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_baseline_element_type(r, E));
}

void thlo_verify_collective_reduce(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_REDUCE_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I2, "replica_groups", "an attribute",
        THLO_COLLECTIVE_REDUCE_ATTR_REPLICA_GROUPS, true);
    const thlo_term replica_groups = thlo_attribute(r, THLO_COLLECTIVE_REDUCE_ATTR_REPLICA_GROUPS);
    collective_reduce_check_i2(r, replica_groups);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I3, "channel_id", "an i64",
        THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_I4, "has_dynamic_root", "a unit attribute",
        THLO_COLLECTIVE_REDUCE_ATTR_HAS_DYNAMIC_ROOT, false);
    const thlo_term computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_COLLECTIVE_REDUCE_I5, "computation", computation);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X1, "channel_type", "an i64",
        THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_HANDLE, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_REDUCE_X3, "use_global_device_ids", "a unit attribute",
        THLO_COLLECTIVE_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS, false);
    const thlo_term groups = thlo_f_groups_of(r, replica_groups);
    const thlo_term ids = thlo_f_flatten(r, groups);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_reduce_check_c1_spec(r, groups, ids);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_c1_upstream(r, groups, ids);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_COLLECTIVE_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    const thlo_term num_ids = collective_reduce_let_num_ids(r, use_global_device_ids, channel_id);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_reduce_check_c2_spec(r, groups, ids, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_c2_upstream(r, groups, ids, num_ids);
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_REDUCE_ATTR_HAS_DYNAMIC_ROOT);
    const thlo_term results = thlo_result(r, 0);
    const thlo_term data = collective_reduce_let_data(r, has_dynamic_root, operands);
    collective_reduce_check_c3(r, has_dynamic_root, operands, results, data);
    const thlo_term E = collective_reduce_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_reduce_check_c4_spec(r, computation, data, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        collective_reduce_check_c4_upstream(r, computation, data, E);
    if (r->profile == THLO_PROFILE_HLO)
        collective_reduce_check_c4_hlo(r, computation, data, E);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_reduce_check_s1_spec(r, results, E);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_s1_upstream(r, results, E);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_u1(r, groups, ids);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_u2(r, use_global_device_ids, groups);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_check_u3(r, use_global_device_ids, channel_id);
    thlo_expect_values(r, THLO_COLLECTIVE_REDUCE_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_collective_reduce(thlo_rules *r)
{
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_REDUCE_ATTR_HAS_DYNAMIC_ROOT);
    const thlo_term operands = thlo_operand(r, 0);
    const thlo_term data = collective_reduce_let_data(r, has_dynamic_root, operands);
    collective_reduce_define_c3(r, data);
    const thlo_term computation = thlo_body(r, 0);
    const thlo_term E = collective_reduce_let_E(r, computation);
    if (r->profile == THLO_PROFILE_SPEC)
        collective_reduce_define_s1_spec(r, E);
    if (r->profile != THLO_PROFILE_SPEC)
        collective_reduce_define_s1_upstream(r, E);
}

const void *thlo_decode_collective_reduce(thlo_rules *r)
{
    thlo_collective_reduce_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_TYPE,
        false, thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_HANDLE);
    attrs->replica_groups = thlo_as_written(r, THLO_COLLECTIVE_REDUCE_ATTR_REPLICA_GROUPS);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_REDUCE_ATTR_CHANNEL_ID, false,
        thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term has_dynamic_root = thlo_attribute(r,
        THLO_COLLECTIVE_REDUCE_ATTR_HAS_DYNAMIC_ROOT);
    attrs->has_dynamic_root = thlo_as_int(has_dynamic_root);
    const thlo_term use_global_device_ids = thlo_attribute(r,
        THLO_COLLECTIVE_REDUCE_ATTR_USE_GLOBAL_DEVICE_IDS);
    attrs->use_global_device_ids = thlo_as_int(use_global_device_ids);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `collective_permute` ==== */

static void collective_permute_check_c1(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "all([len(pair) == 2 for pair in source_target_pairs])";
    thlo_each each = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
    while (thlo_more(&each)) {
        const thlo_term pair = thlo_current(&each, 0);
        const thlo_term pair_count_is_2 = thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2));
        thlo_yield(&each, pair_count_is_2);
    }
    const thlo_term each_pair_count_is_2 = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_pair_count_is_2);
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C1, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }
}

static void collective_permute_check_c2(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 0))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 0));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C2, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)", source_target_pairs_column);
    }
}

static void collective_permute_check_c3(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 1))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C3, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)", source_target_pairs_column);
    }
}

static void collective_permute_check_c4(thlo_rules *r, thlo_term source_target_pairs,
    thlo_term num_ids)
{
    const char *rule = "0 <= source_target_pairs < num_ids";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
        thlo_f_less(r, source_target_pairs, num_ids));
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C4, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void collective_permute_check_c5(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), thlo_f_type(r, operand));
    if (thlo_breaks(r, THLO_COLLECTIVE_PERMUTE_C5, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void collective_permute_define_c5(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_type(r, operand));
}

void thlo_verify_collective_permute(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_COLLECTIVE_PERMUTE_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_I2, "source_target_pairs",
        "dense i64 elements of rank 2", THLO_COLLECTIVE_PERMUTE_ATTR_SOURCE_TARGET_PAIRS, true);
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_I3, "channel_id", "an i64",
        THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_ID, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_X1, "channel_type", "an i64",
        THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_TYPE, false);
    thlo_expect_attribute(r, THLO_COLLECTIVE_PERMUTE_X2, "channel_handle",
        "a whole #stablehlo.channel_handle", THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_HANDLE, false);
    const thlo_term source_target_pairs = thlo_attribute(r,
        THLO_COLLECTIVE_PERMUTE_ATTR_SOURCE_TARGET_PAIRS);
    collective_permute_check_c1(r, source_target_pairs);
    collective_permute_check_c2(r, source_target_pairs);
    collective_permute_check_c3(r, source_target_pairs);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_ID,
        false, thlo_int(r, 0));
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    collective_permute_check_c4(r, source_target_pairs, num_ids);
    const thlo_term result = thlo_result(r, 0);
    collective_permute_check_c5(r, result, operand);
    thlo_expect_values(r, THLO_COLLECTIVE_PERMUTE_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_collective_permute(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    collective_permute_define_c5(r, operand);
}

const void *thlo_decode_collective_permute(thlo_rules *r)
{
    thlo_collective_permute_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term channel_type = thlo_attribute_or(r, THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_TYPE,
        false, thlo_int(r, 0));
    attrs->channel_type = thlo_as_int(channel_type);
    attrs->channel_handle = thlo_as_written(r, THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_HANDLE);
    const thlo_term source_target_pairs = thlo_attribute(r,
        THLO_COLLECTIVE_PERMUTE_ATTR_SOURCE_TARGET_PAIRS);
    attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
    const thlo_term channel_id = thlo_attribute_or(r, THLO_COLLECTIVE_PERMUTE_ATTR_CHANNEL_ID,
        false, thlo_int(r, 0));
    attrs->channel_id = thlo_as_int(channel_id);
    return attrs;
}

/* ==== spec/ops/collectives.yaml, row `cross-replica-sum` ==== */

static void cross_replica_sum_check_s1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "baseline_type(result) = baseline_type(operand)";
    const thlo_term holds = thlo_fits(r, thlo_f_baseline_type(r, result),
        thlo_f_baseline_type(r, operand));
    if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
    }
}

static void cross_replica_sum_check_s2_spec(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas"
                       " and len(flatten(replica_groups)) in [0, num_replicas]";
    const thlo_term joined = thlo_f_flatten(r, replica_groups);
    const thlo_term joined_is_unique = thlo_f_is_unique(r, joined);
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term is_below = thlo_f_less(r, replica_groups, num_replicas);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), replica_groups),
        is_below);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term joined_count_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_int(r, 0), num_replicas), joined_count);
    const thlo_term holds = THLO_AND(r, joined_is_unique, all_hold, joined_count_is_listed);
    if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S2, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
        thlo_show(r, "flatten(replica_groups)", joined);
        thlo_show(r, "num_replicas", num_replicas);
        thlo_show(r, "len(flatten(replica_groups))", joined_count);
    }
}

static void cross_replica_sum_check_s2_upstream(thlo_rules *r, thlo_term replica_groups)
{
    const char *rule = "is_unique(flatten(replica_groups)) and 0 <= replica_groups < num_replicas"
                       " and len(flatten(replica_groups)) in [0, num_replicas] when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term joined = thlo_f_flatten(r, replica_groups);
    const thlo_term joined_is_unique = thlo_f_is_unique(r, joined);
    const thlo_term num_replicas = thlo_f_num_replicas(r);
    const thlo_term is_below = thlo_f_less(r, replica_groups, num_replicas);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), replica_groups),
        is_below);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term joined_count_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_int(r, 0), num_replicas), joined_count);
    const thlo_term holds = THLO_AND(r, joined_is_unique, all_hold, joined_count_is_listed);
    if (thlo_breaks(r, THLO_CROSS_REPLICA_SUM_S2, rule, holds)) {
        thlo_show(r, "replica_groups", replica_groups);
        thlo_show(r, "flatten(replica_groups)", joined);
        thlo_show(r, "num_replicas", num_replicas);
        thlo_show(r, "len(flatten(replica_groups))", joined_count);
    }
}

static void cross_replica_sum_define_s1(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_baseline_type(r, operand));
}

void thlo_verify_cross_replica_sum(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_CROSS_REPLICA_SUM_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_CROSS_REPLICA_SUM_X2, "replica_groups",
        "dense i64 elements of rank 2", THLO_CROSS_REPLICA_SUM_ATTR_REPLICA_GROUPS, true);
    const thlo_term result = thlo_result(r, 0);
    cross_replica_sum_check_s1(r, result, operand);
    const thlo_term replica_groups = thlo_attribute(r, THLO_CROSS_REPLICA_SUM_ATTR_REPLICA_GROUPS);
    if (r->profile == THLO_PROFILE_SPEC)
        cross_replica_sum_check_s2_spec(r, replica_groups);
    if (r->profile != THLO_PROFILE_SPEC)
        cross_replica_sum_check_s2_upstream(r, replica_groups);
    thlo_expect_values(r, THLO_CROSS_REPLICA_SUM_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_cross_replica_sum(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    cross_replica_sum_define_s1(r, operand);
}

const void *thlo_decode_cross_replica_sum(thlo_rules *r)
{
    thlo_cross_replica_sum_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term replica_groups = thlo_attribute(r, THLO_CROSS_REPLICA_SUM_ATTR_REPLICA_GROUPS);
    attrs->replica_groups = thlo_as_matrix(r, replica_groups);
    return attrs;
}
