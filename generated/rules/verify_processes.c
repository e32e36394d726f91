/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/processes.yaml, row `replica_id` ==== */

static void replica_id_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = tensor([], ui32)";
    const thlo_term empty_tensor = thlo_f_tensor(r, thlo_empty_list(),
        thlo_dtype_term(r, THLO_UI32));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), empty_tensor);
    if (thlo_breaks(r, THLO_REPLICA_ID_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], ui32)", empty_tensor);
    }
}

static void replica_id_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
}

void thlo_verify_replica_id(thlo_rules *r)
{
    const thlo_term result = thlo_result(r, 0);
    replica_id_check_s1(r, result);
    thlo_expect_values(r, THLO_REPLICA_ID_O1, "result", "a tensor of ui32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_UI32));
}

void thlo_infer_of_replica_id(thlo_rules *r)
{
    replica_id_define_s1(r);
}

/* ==== spec/ops/processes.yaml, row `partition_id` ==== */

static void partition_id_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = tensor([], ui32)";
    const thlo_term empty_tensor = thlo_f_tensor(r, thlo_empty_list(),
        thlo_dtype_term(r, THLO_UI32));
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), empty_tensor);
    if (thlo_breaks(r, THLO_PARTITION_ID_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], ui32)", empty_tensor);
    }
}

static void partition_id_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
}

void thlo_verify_partition_id(thlo_rules *r)
{
    const thlo_term result = thlo_result(r, 0);
    partition_id_check_s1(r, result);
    thlo_expect_values(r, THLO_PARTITION_ID_O1, "result", "a tensor of ui32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_UI32));
}

void thlo_infer_of_partition_id(thlo_rules *r)
{
    partition_id_define_s1(r);
}

/* ==== spec/ops/processes.yaml, row `send` ==== */

static void send_check_c1_spec(thlo_rules *r, thlo_term source_target_pairs)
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
    if (thlo_breaks(r, THLO_SEND_C1, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }
}

static void send_check_c1_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "all([len(pair) == 2 for pair in source_target_pairs]) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
    while (thlo_more(&each)) {
        const thlo_term pair = thlo_current(&each, 0);
        const thlo_term pair_count_is_2 = thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2));
        thlo_yield(&each, pair_count_is_2);
    }
    const thlo_term each_pair_count_is_2 = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_pair_count_is_2);
    if (thlo_breaks(r, THLO_SEND_C1, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }
}

static void send_check_c2_spec(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 0))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 0));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_SEND_C2, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)", source_target_pairs_column);
    }
}

static void send_check_c2_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 0)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 0));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_SEND_C2, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)", source_target_pairs_column);
    }
}

static void send_check_c3_spec(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 1))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_SEND_C3, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)", source_target_pairs_column);
    }
}

static void send_check_c3_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 1)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_SEND_C3, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)", source_target_pairs_column);
    }
}

static void send_check_c4_spec(thlo_rules *r, thlo_term source_target_pairs, thlo_term num_ids)
{
    const char *rule = "0 <= source_target_pairs < num_ids";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
        thlo_f_less(r, source_target_pairs, num_ids));
    if (thlo_breaks(r, THLO_SEND_C4, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void send_check_c4_upstream(thlo_rules *r, thlo_term source_target_pairs, thlo_term num_ids)
{
    const char *rule = "0 <= source_target_pairs < num_ids when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
        thlo_f_less(r, source_target_pairs, num_ids));
    if (thlo_breaks(r, THLO_SEND_C4, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void send_check_c5(thlo_rules *r, thlo_term channel_type, thlo_term is_host_transfer)
{
    const char *rule = "channel_type == (2 if is_host_transfer else 1)";
    const thlo_term holds = thlo_f_equal(r, channel_type,
        thlo_f_if(r, is_host_transfer, thlo_int(r, 2), thlo_int(r, 1)));
    if (thlo_breaks(r, THLO_SEND_C5, rule, holds)) {
        thlo_show(r, "channel_type", channel_type);
        thlo_show(r, "is_host_transfer", is_host_transfer);
    }
}

static void send_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = token_type";
    const thlo_term token_type = thlo_f_token_type(r);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), token_type);
    if (thlo_breaks(r, THLO_SEND_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", token_type);
    }
}

static void send_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

void thlo_verify_send(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SEND_I1, "inputs", "any number, each a tensor of usual or per_axis",
        inputs, THLO_ALLOW(TENSOR), THLO_SET_USUAL | THLO_SET_PER_AXIS);
    const thlo_term token = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SEND_I2, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_SEND_I3, "channel_id", "an i64", THLO_SEND_ATTR_CHANNEL_ID, true);
    thlo_expect_attribute(r, THLO_SEND_I4, "channel_type", "an i64", THLO_SEND_ATTR_CHANNEL_TYPE,
        true);
    thlo_expect_attribute(r, THLO_SEND_I5, "is_host_transfer", "true or false",
        THLO_SEND_ATTR_IS_HOST_TRANSFER, false);
    if (!thlo_has_no_rows(r, THLO_SEND_ATTR_SOURCE_TARGET_PAIRS))
        thlo_expect_attribute(r, THLO_SEND_I6, "source_target_pairs",
            "dense i64 elements of rank 2", THLO_SEND_ATTR_SOURCE_TARGET_PAIRS, false);
    thlo_expect_attribute(r, THLO_SEND_X1, "channel_handle", "a whole #stablehlo.channel_handle",
        THLO_SEND_ATTR_CHANNEL_HANDLE, true);
    const thlo_term source_target_pairs = thlo_attribute_or(r, THLO_SEND_ATTR_SOURCE_TARGET_PAIRS,
        false, thlo_empty_list());
    if (r->profile == THLO_PROFILE_SPEC)
        send_check_c1_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        send_check_c1_upstream(r, source_target_pairs);
    if (r->profile == THLO_PROFILE_SPEC)
        send_check_c2_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        send_check_c2_upstream(r, source_target_pairs);
    if (r->profile == THLO_PROFILE_SPEC)
        send_check_c3_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        send_check_c3_upstream(r, source_target_pairs);
    const thlo_term channel_id = thlo_attribute(r, THLO_SEND_ATTR_CHANNEL_ID);
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC)
        send_check_c4_spec(r, source_target_pairs, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        send_check_c4_upstream(r, source_target_pairs, num_ids);
    const thlo_term channel_type = thlo_attribute(r, THLO_SEND_ATTR_CHANNEL_TYPE);
    const thlo_term is_host_transfer = thlo_attribute_or(r, THLO_SEND_ATTR_IS_HOST_TRANSFER, false,
        thlo_bool(false));
    send_check_c5(r, channel_type, is_host_transfer);
    const thlo_term result = thlo_result(r, 0);
    send_check_s1(r, result);
    thlo_expect_values(r, THLO_SEND_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_send(thlo_rules *r)
{
    send_define_s1(r);
}

const void *thlo_decode_send(thlo_rules *r)
{
    thlo_send_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->channel_handle = thlo_as_written(r, THLO_SEND_ATTR_CHANNEL_HANDLE);
    const thlo_term channel_id = thlo_attribute(r, THLO_SEND_ATTR_CHANNEL_ID);
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term channel_type = thlo_attribute(r, THLO_SEND_ATTR_CHANNEL_TYPE);
    attrs->channel_type = thlo_as_int(channel_type);
    const thlo_term is_host_transfer = thlo_attribute_or(r, THLO_SEND_ATTR_IS_HOST_TRANSFER, false,
        thlo_bool(false));
    attrs->is_host_transfer = thlo_as_int(is_host_transfer);
    const thlo_term source_target_pairs = thlo_attribute_or(r, THLO_SEND_ATTR_SOURCE_TARGET_PAIRS,
        false, thlo_empty_list());
    attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
    return attrs;
}

/* ==== spec/ops/processes.yaml, row `recv` ==== */

static void recv_check_c1_spec(thlo_rules *r, thlo_term source_target_pairs)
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
    if (thlo_breaks(r, THLO_RECV_C1, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }
}

static void recv_check_c1_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "all([len(pair) == 2 for pair in source_target_pairs]) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    thlo_each each = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
    while (thlo_more(&each)) {
        const thlo_term pair = thlo_current(&each, 0);
        const thlo_term pair_count_is_2 = thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2));
        thlo_yield(&each, pair_count_is_2);
    }
    const thlo_term each_pair_count_is_2 = thlo_collected(r, &each);
    const thlo_term holds = thlo_f_all(r, each_pair_count_is_2);
    if (thlo_breaks(r, THLO_RECV_C1, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
    }
}

static void recv_check_c2_spec(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 0))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 0));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_RECV_C2, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)", source_target_pairs_column);
    }
}

static void recv_check_c2_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 0)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 0));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_RECV_C2, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 0)", source_target_pairs_column);
    }
}

static void recv_check_c3_spec(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 1))";
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_RECV_C3, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)", source_target_pairs_column);
    }
}

static void recv_check_c3_upstream(thlo_rules *r, thlo_term source_target_pairs)
{
    const char *rule = "is_unique(column(source_target_pairs, 1)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term source_target_pairs_column = thlo_f_column(r, source_target_pairs,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_is_unique(r, source_target_pairs_column);
    if (thlo_breaks(r, THLO_RECV_C3, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "column(source_target_pairs, 1)", source_target_pairs_column);
    }
}

static void recv_check_c4_spec(thlo_rules *r, thlo_term source_target_pairs, thlo_term num_ids)
{
    const char *rule = "0 <= source_target_pairs < num_ids";
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
        thlo_f_less(r, source_target_pairs, num_ids));
    if (thlo_breaks(r, THLO_RECV_C4, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void recv_check_c4_upstream(thlo_rules *r, thlo_term source_target_pairs, thlo_term num_ids)
{
    const char *rule = "0 <= source_target_pairs < num_ids when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
        thlo_f_less(r, source_target_pairs, num_ids));
    if (thlo_breaks(r, THLO_RECV_C4, rule, holds)) {
        thlo_show(r, "source_target_pairs", source_target_pairs);
        thlo_show(r, "num_ids", num_ids);
    }
}

static void recv_check_c5(thlo_rules *r, thlo_term channel_type, thlo_term is_host_transfer)
{
    const char *rule = "channel_type == (3 if is_host_transfer else 1)";
    const thlo_term holds = thlo_f_equal(r, channel_type,
        thlo_f_if(r, is_host_transfer, thlo_int(r, 3), thlo_int(r, 1)));
    if (thlo_breaks(r, THLO_RECV_C5, rule, holds)) {
        thlo_show(r, "channel_type", channel_type);
        thlo_show(r, "is_host_transfer", is_host_transfer);
    }
}

static void recv_check_u1(thlo_rules *r, thlo_term results)
{
    const char *rule = "0 < len(results) and all(is_tensor(results[:-1])) and "
                       "is_token(results[-1])";
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term zero_below_results_count = thlo_f_less(r, thlo_int(r, 0), results_count);
    const thlo_term last_index = thlo_f_plus(r, results_count, thlo_int(r, -1));
    const thlo_term results_part = thlo_f_between(r, results, thlo_int(r, 0), last_index);
    const thlo_term results_part_is_tensor = thlo_map1(r, thlo_f_is_tensor, results_part);
    const thlo_term every_results_part_is_tensor = thlo_f_all(r, results_part_is_tensor);
    const thlo_term results_last = thlo_f_at(r, results, last_index);
    const thlo_term results_last_is_token = thlo_f_is_token(r, results_last);
    const thlo_term holds = THLO_AND(r, zero_below_results_count, every_results_part_is_tensor,
        results_last_is_token);
    if (thlo_breaks(r, THLO_RECV_U1, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
        thlo_show(r, "results[-1]", results_last);
    }
}

static void recv_check_u2(thlo_rules *r, thlo_term results)
{
    const char *rule = "are_static(results)";
    const thlo_term holds = thlo_f_are_static(r, results);
    if (thlo_breaks(r, THLO_RECV_U2, rule, holds)) {
        thlo_show(r, "results", results);
    }
}

void thlo_verify_recv(thlo_rules *r)
{
    const thlo_term token = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RECV_I1, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_RECV_I2, "channel_id", "an i64", THLO_RECV_ATTR_CHANNEL_ID, true);
    thlo_expect_attribute(r, THLO_RECV_I3, "channel_type", "an i64", THLO_RECV_ATTR_CHANNEL_TYPE,
        true);
    thlo_expect_attribute(r, THLO_RECV_I4, "is_host_transfer", "true or false",
        THLO_RECV_ATTR_IS_HOST_TRANSFER, false);
    if (!thlo_has_no_rows(r, THLO_RECV_ATTR_SOURCE_TARGET_PAIRS))
        thlo_expect_attribute(r, THLO_RECV_I5, "source_target_pairs",
            "dense i64 elements of rank 2", THLO_RECV_ATTR_SOURCE_TARGET_PAIRS, false);
    thlo_expect_attribute(r, THLO_RECV_X1, "channel_handle", "a whole #stablehlo.channel_handle",
        THLO_RECV_ATTR_CHANNEL_HANDLE, true);
    const thlo_term source_target_pairs = thlo_attribute_or(r, THLO_RECV_ATTR_SOURCE_TARGET_PAIRS,
        false, thlo_empty_list());
    if (r->profile == THLO_PROFILE_SPEC)
        recv_check_c1_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_c1_upstream(r, source_target_pairs);
    if (r->profile == THLO_PROFILE_SPEC)
        recv_check_c2_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_c2_upstream(r, source_target_pairs);
    if (r->profile == THLO_PROFILE_SPEC)
        recv_check_c3_spec(r, source_target_pairs);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_c3_upstream(r, source_target_pairs);
    const thlo_term channel_id = thlo_attribute(r, THLO_RECV_ATTR_CHANNEL_ID);
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC)
        recv_check_c4_spec(r, source_target_pairs, num_ids);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_c4_upstream(r, source_target_pairs, num_ids);
    const thlo_term channel_type = thlo_attribute(r, THLO_RECV_ATTR_CHANNEL_TYPE);
    const thlo_term is_host_transfer = thlo_attribute_or(r, THLO_RECV_ATTR_IS_HOST_TRANSFER, false,
        thlo_bool(false));
    recv_check_c5(r, channel_type, is_host_transfer);
    const thlo_term results = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_u1(r, results);
    if (r->profile != THLO_PROFILE_SPEC)
        recv_check_u2(r, results);
    thlo_expect_values(r, THLO_RECV_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_recv(thlo_rules *r)
{
    thlo_recv_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->channel_handle = thlo_as_written(r, THLO_RECV_ATTR_CHANNEL_HANDLE);
    const thlo_term channel_id = thlo_attribute(r, THLO_RECV_ATTR_CHANNEL_ID);
    attrs->channel_id = thlo_as_int(channel_id);
    const thlo_term channel_type = thlo_attribute(r, THLO_RECV_ATTR_CHANNEL_TYPE);
    attrs->channel_type = thlo_as_int(channel_type);
    const thlo_term is_host_transfer = thlo_attribute_or(r, THLO_RECV_ATTR_IS_HOST_TRANSFER, false,
        thlo_bool(false));
    attrs->is_host_transfer = thlo_as_int(is_host_transfer);
    const thlo_term source_target_pairs = thlo_attribute_or(r, THLO_RECV_ATTR_SOURCE_TARGET_PAIRS,
        false, thlo_empty_list());
    attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
    return attrs;
}

/* ==== spec/ops/processes.yaml, row `infeed` ==== */

static void infeed_check_c1(thlo_rules *r, thlo_term results)
{
    const char *rule = "0 < len(results)";
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term holds = thlo_f_less(r, thlo_int(r, 0), results_count);
    if (thlo_breaks(r, THLO_INFEED_C1, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
    }
}

static void infeed_check_c2(thlo_rules *r, thlo_term results)
{
    const char *rule = "all(is_tensor(results[:-1]))";
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1));
    const thlo_term results_part = thlo_f_between(r, results, thlo_int(r, 0), last_index);
    const thlo_term results_part_is_tensor = thlo_map1(r, thlo_f_is_tensor, results_part);
    const thlo_term holds = thlo_f_all(r, results_part_is_tensor);
    if (thlo_breaks(r, THLO_INFEED_C2, rule, holds)) {
        thlo_show(r, "results", results);
    }
}

static void infeed_check_c3(thlo_rules *r, thlo_term results)
{
    const char *rule = "is_token(results[-1])";
    const thlo_term last_index = thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1));
    const thlo_term results_last = thlo_f_at(r, results, last_index);
    const thlo_term holds = thlo_f_is_token(r, results_last);
    if (thlo_breaks(r, THLO_INFEED_C3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "results[-1]", results_last);
    }
}

static void infeed_check_u1(thlo_rules *r, thlo_term layout, thlo_term results)
{
    const char *rule = "len(layout) == len(results) - 1 and all(is_int_array(layout)) when "
                       "is_present(layout)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_INFEED_ATTR_LAYOUT)))
        return;
    const thlo_term layout_count = thlo_f_len(r, layout);
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term results_count_minus_1 = thlo_f_minus(r, results_count, thlo_int(r, 1));
    const thlo_term are_equal = thlo_f_equal(r, layout_count, results_count_minus_1);
    const thlo_term every_layout_is_int_array = thlo_f_all(r,
        thlo_map1(r, thlo_f_is_int_array, layout));
    const thlo_term holds = thlo_f_and(r, are_equal, every_layout_is_int_array);
    if (thlo_breaks(r, THLO_INFEED_U1, rule, holds)) {
        thlo_show(r, "layout", layout);
        thlo_show(r, "len(layout)", layout_count);
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
    }
}

static void infeed_check_u2(thlo_rules *r, thlo_term results)
{
    const char *rule = "are_static(results)";
    const thlo_term holds = thlo_f_are_static(r, results);
    if (thlo_breaks(r, THLO_INFEED_U2, rule, holds)) {
        thlo_show(r, "results", results);
    }
}

void thlo_verify_infeed(thlo_rules *r)
{
    const thlo_term token = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INFEED_I1, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_INFEED_I2, "infeed_config", "a string",
        THLO_INFEED_ATTR_INFEED_CONFIG, false);
    thlo_expect_attribute(r, THLO_INFEED_X1, "layout", "an array, each item an attribute",
        THLO_INFEED_ATTR_LAYOUT, false);
    const thlo_term results = thlo_result(r, 0);
    infeed_check_c1(r, results);
    infeed_check_c2(r, results);
    infeed_check_c3(r, results);
    const thlo_term layout = thlo_attribute(r, THLO_INFEED_ATTR_LAYOUT);
    if (r->profile != THLO_PROFILE_SPEC)
        infeed_check_u1(r, layout, results);
    if (r->profile != THLO_PROFILE_SPEC)
        infeed_check_u2(r, results);
    thlo_expect_values(r, THLO_INFEED_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_infeed(thlo_rules *r)
{
    thlo_infeed_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term infeed_config = thlo_attribute_or(r, THLO_INFEED_ATTR_INFEED_CONFIG, false,
        thlo_word(r, ""));
    attrs->infeed_config = thlo_as_string(infeed_config);
    attrs->layout = thlo_as_written(r, THLO_INFEED_ATTR_LAYOUT);
    return attrs;
}

/* ==== spec/ops/processes.yaml, row `outfeed` ==== */

static void outfeed_check_s1(thlo_rules *r, thlo_term result)
{
    const char *rule = "type(result) = token_type";
    const thlo_term token_type = thlo_f_token_type(r);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), token_type);
    if (thlo_breaks(r, THLO_OUTFEED_S1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", token_type);
    }
}

static void outfeed_define_s1(thlo_rules *r)
{
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

void thlo_verify_outfeed(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OUTFEED_I1, "inputs",
        "any number, each a tensor of usual or per_axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);
    const thlo_term token = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_OUTFEED_I2, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_OUTFEED_I3, "outfeed_config", "a string",
        THLO_OUTFEED_ATTR_OUTFEED_CONFIG, false);
    const thlo_term result = thlo_result(r, 0);
    outfeed_check_s1(r, result);
    thlo_expect_values(r, THLO_OUTFEED_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_outfeed(thlo_rules *r)
{
    outfeed_define_s1(r);
}

const void *thlo_decode_outfeed(thlo_rules *r)
{
    thlo_outfeed_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term outfeed_config = thlo_attribute_or(r, THLO_OUTFEED_ATTR_OUTFEED_CONFIG, false,
        thlo_word(r, ""));
    attrs->outfeed_config = thlo_as_string(outfeed_config);
    return attrs;
}

/* ==== spec/ops/processes.yaml, row `async_start` ==== */

static void async_start_check_c1(thlo_rules *r, thlo_term body)
{
    const char *rule = "len(op_names(body)) == 2";
    const thlo_term body_op_names = thlo_f_op_names(r, body);
    const thlo_term body_op_names_count = thlo_f_len(r, body_op_names);
    const thlo_term holds = thlo_f_equal(r, body_op_names_count, thlo_int(r, 2));
    if (thlo_breaks(r, THLO_ASYNC_START_C1, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "op_names(body)", body_op_names);
        thlo_show(r, "len(op_names(body))", body_op_names_count);
    }
}

static void async_start_check_c2(thlo_rules *r, thlo_term body)
{
    const char *rule = "op_names(body)[0] in [\"stablehlo.all_gather\", \"stablehlo.all_reduce\", "
                       "\"stablehlo.all_to_all\", \"stablehlo.collective_broadcast\", "
                       "\"stablehlo.collective_permute\", \"stablehlo.collective_reduce\", "
                       "\"stablehlo.reduce_scatter\", \"stablehlo.slice\", \"stablehlo.dynamic_slice\","
                       " \"stablehlo.dynamic_update_slice\"]";
    const thlo_term body_op_names = thlo_f_op_names(r, body);
    const thlo_term body_op_names_at_0 = thlo_f_at(r, body_op_names, thlo_int(r, 0));
    const thlo_term holds = thlo_f_contains(r,
        THLO_LIST(r, thlo_word(r, "stablehlo.all_gather"), thlo_word(r, "stablehlo.all_reduce"),
            thlo_word(r, "stablehlo.all_to_all"), thlo_word(r, "stablehlo.collective_broadcast"),
            thlo_word(r, "stablehlo.collective_permute"),
            thlo_word(r, "stablehlo.collective_reduce"), thlo_word(r, "stablehlo.reduce_scatter"),
            thlo_word(r, "stablehlo.slice"), thlo_word(r, "stablehlo.dynamic_slice"),
            thlo_word(r, "stablehlo.dynamic_update_slice")),
        body_op_names_at_0);
    if (thlo_breaks(r, THLO_ASYNC_START_C2, rule, holds)) {
        thlo_show(r, "body", body);
        thlo_show(r, "op_names(body)", body_op_names);
        thlo_show(r, "op_names(body)[0]", body_op_names_at_0);
    }
}

static void async_start_check_c3_spec(thlo_rules *r, thlo_term operands, thlo_term body)
{
    const char *rule = "are_identical(operands, input_types(body)) and forwards_inputs(body)";
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term operands_are_identical = thlo_f_are_identical(r, operands, body_input_types);
    const thlo_term holds = thlo_f_and(r, operands_are_identical, thlo_f_forwards_inputs(r, body));
    if (thlo_breaks(r, THLO_ASYNC_START_C3, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
    }
}

static void async_start_check_c3_upstream(thlo_rules *r, thlo_term operands, thlo_term body)
{
    const char *rule = "are_identical(operands, input_types(body))";
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term holds = thlo_f_are_identical(r, operands, body_input_types);
    if (thlo_breaks(r, THLO_ASYNC_START_C3, rule, holds)) {
        thlo_show(r, "operands", operands);
        thlo_show(r, "body", body);
        thlo_show(r, "input_types(body)", body_input_types);
    }
}

static void async_start_check_c4(thlo_rules *r, thlo_term result, thlo_term body)
{
    const char *rule = "type(result) = future(output_types(body)) and len(output_types(body)) == "
                       "1 and are_identical(members(result), output_types(body))";
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_future = thlo_f_future(r, body_output_types);
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result),
        body_output_types_future);
    const thlo_term body_output_types_count = thlo_f_len(r, body_output_types);
    const thlo_term body_output_types_count_is_1 = thlo_f_equal(r, body_output_types_count,
        thlo_int(r, 1));
    const thlo_term result_members = thlo_f_members(r, result);
    const thlo_term result_members_are_identical = thlo_f_are_identical(r, result_members,
        body_output_types);
    const thlo_term all_hold = thlo_f_and(r, body_output_types_count_is_1,
        result_members_are_identical);
    const thlo_term holds = thlo_f_and(r, result_type_fits, all_hold);
    if (thlo_breaks(r, THLO_ASYNC_START_C4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", body_output_types);
        thlo_show(r, "future(output_types(body))", body_output_types_future);
        thlo_show(r, "len(output_types(body))", body_output_types_count);
        thlo_show(r, "members(result)", result_members);
    }
}

static void async_start_define_c4(thlo_rules *r, thlo_term body)
{
    const thlo_term body_output_types_future = thlo_f_future(r, thlo_f_output_types(r, body));
    thlo_define(r, 0, THLO_PART_TYPE, body_output_types_future);
}

void thlo_verify_async_start(thlo_rules *r)
{
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ASYNC_START_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_ASYNC_START_I2, "body", body);
    async_start_check_c1(r, body);
    async_start_check_c2(r, body);
    if (r->profile == THLO_PROFILE_SPEC)
        async_start_check_c3_spec(r, operands, body);
    if (r->profile != THLO_PROFILE_SPEC)
        async_start_check_c3_upstream(r, operands, body);
    const thlo_term result = thlo_result(r, 0);
    async_start_check_c4(r, result, body);
    thlo_expect_values(r, THLO_ASYNC_START_O1, "result", "a future", result, THLO_ALLOW(FUTURE),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

void thlo_infer_of_async_start(thlo_rules *r)
{
    const thlo_term body = thlo_body(r, 0);
    async_start_define_c4(r, body);
}

/* ==== spec/ops/processes.yaml, row `async_done` ==== */

static void async_done_check_c1(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "type(result) = members(operand)[0] and len(members(operand)) == 1";
    const thlo_term operand_members = thlo_f_members(r, operand);
    const thlo_term operand_members_at_0 = thlo_f_at(r, operand_members, thlo_int(r, 0));
    const thlo_term result_type_fits = thlo_fits(r, thlo_f_type(r, result), operand_members_at_0);
    const thlo_term operand_members_count = thlo_f_len(r, operand_members);
    const thlo_term operand_members_count_is_1 = thlo_f_equal(r, operand_members_count,
        thlo_int(r, 1));
    const thlo_term holds = thlo_f_and(r, result_type_fits, operand_members_count_is_1);
    if (thlo_breaks(r, THLO_ASYNC_DONE_C1, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "members(operand)", operand_members);
        thlo_show(r, "members(operand)[0]", operand_members_at_0);
        thlo_show(r, "len(members(operand))", operand_members_count);
    }
}

static void async_done_define_c1(thlo_rules *r, thlo_term operand)
{
    const thlo_term operand_members_at_0 = thlo_f_at(r, thlo_f_members(r, operand), thlo_int(r, 0));
    thlo_define(r, 0, THLO_PART_TYPE, operand_members_at_0);
}

void thlo_verify_async_done(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ASYNC_DONE_I1, "operand", "a future", operand, THLO_ALLOW(FUTURE),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);
    const thlo_term result = thlo_result(r, 0);
    async_done_check_c1(r, result, operand);
    thlo_expect_values(r, THLO_ASYNC_DONE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_async_done(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    async_done_define_c1(r, operand);
}

/* ==== spec/ops/processes.yaml, row `interpreter.run_parallel` ==== */

static void interpreter_run_parallel_check_s1(thlo_rules *r, thlo_term rows)
{
    const char *rule = "0 < len(flatten(rows)) and same([len(row) for row in rows])";
    const thlo_term joined = thlo_f_flatten(r, rows);
    const thlo_term joined_count = thlo_f_len(r, joined);
    const thlo_term zero_below_joined_count = thlo_f_less(r, thlo_int(r, 0), joined_count);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, rows));
    while (thlo_more(&each)) {
        const thlo_term row = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_len(r, row));
    }
    const thlo_term each_row_count = thlo_collected(r, &each);
    const thlo_term are_same = thlo_f_same(r, each_row_count);
    const thlo_term holds = thlo_f_and(r, zero_below_joined_count, are_same);
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S1, rule, holds)) {
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", joined);
        thlo_show(r, "len(flatten(rows))", joined_count);
    }
}

static thlo_term interpreter_run_parallel_let_rows(thlo_rules *r, thlo_term programs)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, programs));
    while (thlo_more(&each)) {
        const thlo_term row = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_functions_in(r, row));
    }
    return thlo_collected(r, &each);
}

static void interpreter_run_parallel_check_s2(thlo_rules *r, thlo_term inputs, thlo_term rows)
{
    const char *rule = "inputs == flatten([input_types(program) for program in flatten(rows)])";
    const thlo_term joined = thlo_f_flatten(r, rows);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, joined));
    while (thlo_more(&each)) {
        const thlo_term program = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_input_types(r, program));
    }
    const thlo_term each_program_input_types = thlo_collected(r, &each);
    const thlo_term joined_2 = thlo_f_flatten(r, each_program_input_types);
    const thlo_term holds = thlo_f_equal(r, inputs, joined_2);
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", joined);
    }
}

static void interpreter_run_parallel_check_s3(thlo_rules *r, thlo_term results, thlo_term rows)
{
    const char *rule = "type(results) = flatten([output_types(program) for program in "
                       "flatten(rows)])";
    const thlo_term joined = thlo_f_flatten(r, rows);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, joined));
    while (thlo_more(&each)) {
        const thlo_term program = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_output_types(r, program));
    }
    const thlo_term each_program_output_types = thlo_collected(r, &each);
    const thlo_term joined_2 = thlo_f_flatten(r, each_program_output_types);
    const thlo_term holds = thlo_fits(r, thlo_map1(r, thlo_f_type, results), joined_2);
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S3, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", joined);
    }
}

static void interpreter_run_parallel_check_s4(thlo_rules *r, thlo_term infeed)
{
    const char *rule = "0 < len(infeed) and all([len(input_types(f)) == 0 and "
                       "is_tensor(output_types(f)) == [True] for f in infeed]) when "
                       "is_present(infeed)";
    if (!thlo_applies(r, thlo_has_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_INFEED)))
        return;
    const thlo_term infeed_count = thlo_f_len(r, infeed);
    const thlo_term zero_below_infeed_count = thlo_f_less(r, thlo_int(r, 0), infeed_count);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, infeed));
    while (thlo_more(&each)) {
        const thlo_term f = thlo_current(&each, 0);
        const thlo_term f_input_types_count = thlo_f_len(r, thlo_f_input_types(r, f));
        const thlo_term f_input_types_count_is_0 = thlo_f_equal(r, f_input_types_count,
            thlo_int(r, 0));
        const thlo_term f_output_types_is_tensor = thlo_map1(r, thlo_f_is_tensor,
            thlo_f_output_types(r, f));
        const thlo_term are_equal = thlo_f_equal(r, f_output_types_is_tensor,
            THLO_LIST(r, thlo_bool(true)));
        const thlo_term all_hold = thlo_f_and(r, f_input_types_count_is_0, are_equal);
        thlo_yield(&each, all_hold);
    }
    const thlo_term each_all_hold = thlo_collected(r, &each);
    const thlo_term every_each_all_hold = thlo_f_all(r, each_all_hold);
    const thlo_term holds = thlo_f_and(r, zero_below_infeed_count, every_each_all_hold);
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S4, rule, holds)) {
        thlo_show(r, "infeed", infeed);
        thlo_show(r, "len(infeed)", infeed_count);
    }
}

static void interpreter_run_parallel_define_s3(thlo_rules *r, thlo_term rows)
{
    const thlo_term joined = thlo_f_flatten(r, rows);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, joined));
    while (thlo_more(&each)) {
        const thlo_term program = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_output_types(r, program));
    }
    const thlo_term each_program_output_types = thlo_collected(r, &each);
    const thlo_term joined_2 = thlo_f_flatten(r, each_program_output_types);
    thlo_define_each(r, 0, THLO_PART_TYPE, joined_2);
}

void thlo_verify_interpreter_run_parallel(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INTERPRETER_RUN_PARALLEL_X1, "inputs",
        "any number, each a tensor or token, not quantized per axis", inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_X2, "programs",
        "an array, each item an attribute", THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS, true);
    thlo_expect_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_X3, "infeed",
        "an array, each item a function's @name", THLO_INTERPRETER_RUN_PARALLEL_ATTR_INFEED, false);
    const thlo_term programs = thlo_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS);
    const thlo_term rows = interpreter_run_parallel_let_rows(r, programs);
    interpreter_run_parallel_check_s1(r, rows);
    interpreter_run_parallel_check_s2(r, inputs, rows);
    const thlo_term results = thlo_result(r, 0);
    interpreter_run_parallel_check_s3(r, results, rows);
    const thlo_term infeed = thlo_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_INFEED);
    interpreter_run_parallel_check_s4(r, infeed);
    thlo_expect_values(r, THLO_INTERPRETER_RUN_PARALLEL_O1, "results",
        "any number, each a tensor or token, not quantized per axis", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
}

void thlo_infer_of_interpreter_run_parallel(thlo_rules *r)
{
    const thlo_term programs = thlo_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS);
    const thlo_term rows = interpreter_run_parallel_let_rows(r, programs);
    interpreter_run_parallel_define_s3(r, rows);
}

const void *thlo_decode_interpreter_run_parallel(thlo_rules *r)
{
    thlo_interpreter_run_parallel_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    attrs->programs = thlo_as_written(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_PROGRAMS);
    attrs->infeed = thlo_as_written(r, THLO_INTERPRETER_RUN_PARALLEL_ATTR_INFEED);
    return attrs;
}
