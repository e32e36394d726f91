/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/processes.yaml, row `replica_id` */
void thlo_verify_replica_id(thlo_rules *r)
{
    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_REPLICA_ID_S1, "type(result) = tensor([], ui32)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], ui32)",
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_REPLICA_ID_O1, "result", "a tensor of ui32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_UI32));
}

void thlo_infer_of_replica_id(thlo_rules *r)
{
    /* (S1) type(result) = tensor([], ui32) */
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
}

/* spec/ops/processes.yaml, row `partition_id` */
void thlo_verify_partition_id(thlo_rules *r)
{
    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_PARTITION_ID_S1, "type(result) = tensor([], ui32)",
        thlo_fits(r, thlo_f_type(r, result),
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "tensor([], ui32)",
            thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_PARTITION_ID_O1, "result", "a tensor of ui32", result,
        THLO_ALLOW(TENSOR), THLO_ONLY(THLO_UI32));
}

void thlo_infer_of_partition_id(thlo_rules *r)
{
    /* (S1) type(result) = tensor([], ui32) */
    thlo_define(r, 0, THLO_PART_TYPE,
        thlo_f_tensor(r, thlo_empty_list(), thlo_dtype_term(r, THLO_UI32)));
}

/* spec/ops/processes.yaml, row `send` */
void thlo_verify_send(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SEND_I1, "inputs", "any number, each a tensor of usual or per_axis",
        inputs, THLO_ALLOW(TENSOR), THLO_SET_USUAL | THLO_SET_PER_AXIS);

    /* (I2) token */
    const thlo_term token = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SEND_I2, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);

    /* (I3) channel_id */
    thlo_expect_attribute(r, THLO_SEND_I3, "channel_id", "an i64", 1, true);

    /* (I4) channel_type */
    thlo_expect_attribute(r, THLO_SEND_I4, "channel_type", "an i64", 2, true);

    /* (I5) is_host_transfer */
    thlo_expect_attribute(r, THLO_SEND_I5, "is_host_transfer", "true or false", 3, false);

    /* (I6) source_target_pairs */
    thlo_expect_attribute(r, THLO_SEND_I6, "source_target_pairs", "dense i64 elements of rank 2", 4,
        false);

    /* (X1) channel_handle */
    thlo_expect_attribute(r, THLO_SEND_X1, "channel_handle", "a whole #stablehlo.channel_handle", 0,
        true);

    /* (C1) */
    const thlo_term source_target_pairs = thlo_attribute_or(r, 4, false, thlo_empty_list());
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
        while (thlo_more(&thlo_each1)) {
            const thlo_term pair = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1, thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2)));
        }
        if (thlo_breaks(r, THLO_SEND_C1, "all([len(pair) == 2 for pair in source_target_pairs])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
            while (thlo_more(&thlo_each2)) {
                const thlo_term pair = thlo_current(&thlo_each2, 0);
                thlo_yield(&thlo_each2, thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2)));
            }
            if (thlo_breaks(r, THLO_SEND_C1,
                "all([len(pair) == 2 for pair in source_target_pairs]) when is_running",
                thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
            }
        }
    }

    /* (C2) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SEND_C2, "is_unique(column(source_target_pairs, 0))",
            thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 0))))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "column(source_target_pairs, 0)",
                thlo_f_column(r, source_target_pairs, thlo_int(r, 0)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_SEND_C2,
                "is_unique(column(source_target_pairs, 0)) when is_running",
                thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 0))))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "column(source_target_pairs, 0)",
                    thlo_f_column(r, source_target_pairs, thlo_int(r, 0)));
            }
        }
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SEND_C3, "is_unique(column(source_target_pairs, 1))",
            thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 1))))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "column(source_target_pairs, 1)",
                thlo_f_column(r, source_target_pairs, thlo_int(r, 1)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_SEND_C3,
                "is_unique(column(source_target_pairs, 1)) when is_running",
                thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 1))))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "column(source_target_pairs, 1)",
                    thlo_f_column(r, source_target_pairs, thlo_int(r, 1)));
            }
        }
    }

    /* (C4) */
    const thlo_term channel_id = thlo_attribute(r, 1);
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SEND_C4, "0 <= source_target_pairs < num_ids",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
                thlo_f_less(r, source_target_pairs, num_ids)))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "num_ids", num_ids);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_SEND_C4, "0 <= source_target_pairs < num_ids when is_running",
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
                    thlo_f_less(r, source_target_pairs, num_ids)))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }

    /* (C5) */
    const thlo_term channel_type = thlo_attribute(r, 2);
    const thlo_term is_host_transfer = thlo_attribute_or(r, 3, false, thlo_bool(false));
    if (thlo_breaks(r, THLO_SEND_C5, "channel_type == (2 if is_host_transfer else 1)",
        thlo_f_equal(r, channel_type,
            thlo_f_if(r, is_host_transfer, thlo_int(r, 2), thlo_int(r, 1))))) {
        thlo_show(r, "channel_type", channel_type);
        thlo_show(r, "is_host_transfer", is_host_transfer);
    }

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SEND_S1, "type(result) = token_type",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_token_type(r)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", thlo_f_token_type(r));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_SEND_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_send(thlo_rules *r)
{
    /* (S1) type(result) = token_type */
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

const void *thlo_decode_send(thlo_rules *r)
{
    thlo_send_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->channel_handle = thlo_as_written(r, 0);
        const thlo_term channel_id = thlo_attribute(r, 1);
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term channel_type = thlo_attribute(r, 2);
        attrs->channel_type = thlo_as_int(channel_type);
        const thlo_term is_host_transfer = thlo_attribute_or(r, 3, false, thlo_bool(false));
        attrs->is_host_transfer = thlo_as_int(is_host_transfer);
        const thlo_term source_target_pairs = thlo_attribute_or(r, 4, false, thlo_empty_list());
        attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
    }
    return attrs;
}

/* spec/ops/processes.yaml, row `recv` */
void thlo_verify_recv(thlo_rules *r)
{
    /* (I1) token */
    const thlo_term token = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_RECV_I1, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);

    /* (I2) channel_id */
    thlo_expect_attribute(r, THLO_RECV_I2, "channel_id", "an i64", 1, true);

    /* (I3) channel_type */
    thlo_expect_attribute(r, THLO_RECV_I3, "channel_type", "an i64", 2, true);

    /* (I4) is_host_transfer */
    thlo_expect_attribute(r, THLO_RECV_I4, "is_host_transfer", "true or false", 3, false);

    /* (I5) source_target_pairs */
    thlo_expect_attribute(r, THLO_RECV_I5, "source_target_pairs", "dense i64 elements of rank 2", 4,
        false);

    /* (X1) channel_handle */
    thlo_expect_attribute(r, THLO_RECV_X1, "channel_handle", "a whole #stablehlo.channel_handle", 0,
        true);

    /* (C1) */
    const thlo_term source_target_pairs = thlo_attribute_or(r, 4, false, thlo_empty_list());
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
        while (thlo_more(&thlo_each1)) {
            const thlo_term pair = thlo_current(&thlo_each1, 0);
            thlo_yield(&thlo_each1, thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2)));
        }
        if (thlo_breaks(r, THLO_RECV_C1, "all([len(pair) == 2 for pair in source_target_pairs])",
            thlo_f_all(r, thlo_collected(r, &thlo_each1)))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, source_target_pairs));
            while (thlo_more(&thlo_each2)) {
                const thlo_term pair = thlo_current(&thlo_each2, 0);
                thlo_yield(&thlo_each2, thlo_f_equal(r, thlo_f_len(r, pair), thlo_int(r, 2)));
            }
            if (thlo_breaks(r, THLO_RECV_C1,
                "all([len(pair) == 2 for pair in source_target_pairs]) when is_running",
                thlo_f_all(r, thlo_collected(r, &thlo_each2)))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
            }
        }
    }

    /* (C2) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RECV_C2, "is_unique(column(source_target_pairs, 0))",
            thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 0))))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "column(source_target_pairs, 0)",
                thlo_f_column(r, source_target_pairs, thlo_int(r, 0)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_RECV_C2,
                "is_unique(column(source_target_pairs, 0)) when is_running",
                thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 0))))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "column(source_target_pairs, 0)",
                    thlo_f_column(r, source_target_pairs, thlo_int(r, 0)));
            }
        }
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RECV_C3, "is_unique(column(source_target_pairs, 1))",
            thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 1))))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "column(source_target_pairs, 1)",
                thlo_f_column(r, source_target_pairs, thlo_int(r, 1)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_RECV_C3,
                "is_unique(column(source_target_pairs, 1)) when is_running",
                thlo_f_is_unique(r, thlo_f_column(r, source_target_pairs, thlo_int(r, 1))))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "column(source_target_pairs, 1)",
                    thlo_f_column(r, source_target_pairs, thlo_int(r, 1)));
            }
        }
    }

    /* (C4) */
    const thlo_term channel_id = thlo_attribute(r, 1);
    const thlo_term num_ids = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), channel_id),
        thlo_f_num_partitions(r), thlo_f_num_replicas(r));
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RECV_C4, "0 <= source_target_pairs < num_ids",
            thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
                thlo_f_less(r, source_target_pairs, num_ids)))) {
            thlo_show(r, "source_target_pairs", source_target_pairs);
            thlo_show(r, "num_ids", num_ids);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_RECV_C4, "0 <= source_target_pairs < num_ids when is_running",
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), source_target_pairs),
                    thlo_f_less(r, source_target_pairs, num_ids)))) {
                thlo_show(r, "source_target_pairs", source_target_pairs);
                thlo_show(r, "num_ids", num_ids);
            }
        }
    }

    /* (C5) */
    const thlo_term channel_type = thlo_attribute(r, 2);
    const thlo_term is_host_transfer = thlo_attribute_or(r, 3, false, thlo_bool(false));
    if (thlo_breaks(r, THLO_RECV_C5, "channel_type == (3 if is_host_transfer else 1)",
        thlo_f_equal(r, channel_type,
            thlo_f_if(r, is_host_transfer, thlo_int(r, 3), thlo_int(r, 1))))) {
        thlo_show(r, "channel_type", channel_type);
        thlo_show(r, "is_host_transfer", is_host_transfer);
    }

    /* (U1) */
    const thlo_term results = thlo_result(r, 0);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RECV_U1,
            "0 < len(results) and all(is_tensor(results[:-1])) and is_token(results[-1])",
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, results)),
                    thlo_f_all(r,
                        thlo_map1(r, thlo_f_is_tensor,
                            thlo_f_between(r, results, thlo_int(r, 0),
                                thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1)))))),
                thlo_f_is_token(r,
                    thlo_f_at(r, results,
                        thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1))))))) {
            thlo_show(r, "results", results);
            thlo_show(r, "len(results)", thlo_f_len(r, results));
            thlo_show(r, "results[-1]",
                thlo_f_at(r, results, thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1))));
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_RECV_U2, "are_static(results)", thlo_f_are_static(r, results))) {
            thlo_show(r, "results", results);
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_RECV_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_recv(thlo_rules *r)
{
    thlo_recv_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->channel_handle = thlo_as_written(r, 0);
        const thlo_term channel_id = thlo_attribute(r, 1);
        attrs->channel_id = thlo_as_int(channel_id);
        const thlo_term channel_type = thlo_attribute(r, 2);
        attrs->channel_type = thlo_as_int(channel_type);
        const thlo_term is_host_transfer = thlo_attribute_or(r, 3, false, thlo_bool(false));
        attrs->is_host_transfer = thlo_as_int(is_host_transfer);
        const thlo_term source_target_pairs = thlo_attribute_or(r, 4, false, thlo_empty_list());
        attrs->source_target_pairs = thlo_as_matrix(r, source_target_pairs);
    }
    return attrs;
}

/* spec/ops/processes.yaml, row `infeed` */
void thlo_verify_infeed(thlo_rules *r)
{
    /* (I1) token */
    const thlo_term token = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INFEED_I1, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);

    /* (I2) infeed_config */
    thlo_expect_attribute(r, THLO_INFEED_I2, "infeed_config", "a string", 0, false);

    /* (X1) layout */
    thlo_expect_attribute(r, THLO_INFEED_X1, "layout", "an array, each item an attribute", 1,
        false);

    /* (C1) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_INFEED_C1, "0 < len(results)",
        thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, results)))) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", thlo_f_len(r, results));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_INFEED_C2, "all(is_tensor(results[:-1]))",
        thlo_f_all(r,
            thlo_map1(r, thlo_f_is_tensor,
                thlo_f_between(r, results, thlo_int(r, 0),
                    thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1))))))) {
        thlo_show(r, "results", results);
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_INFEED_C3, "is_token(results[-1])",
        thlo_f_is_token(r,
            thlo_f_at(r, results, thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1)))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "results[-1]",
            thlo_f_at(r, results, thlo_f_plus(r, thlo_f_len(r, results), thlo_int(r, -1))));
    }

    /* (U1) */
    const thlo_term layout = thlo_attribute(r, 1);
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_has_attribute(r, 1))) {
            if (thlo_breaks(r, THLO_INFEED_U1,
                "len(layout) == len(results) - 1 and all(is_int_array(layout)) when is_present(layout)",
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, layout),
                        thlo_f_minus(r, thlo_f_len(r, results), thlo_int(r, 1))),
                    thlo_f_all(r, thlo_map1(r, thlo_f_is_int_array, layout))))) {
                thlo_show(r, "layout", layout);
                thlo_show(r, "len(layout)", thlo_f_len(r, layout));
                thlo_show(r, "results", results);
                thlo_show(r, "len(results)", thlo_f_len(r, results));
            }
        }
    }

    /* (U2) */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_INFEED_U2, "are_static(results)", thlo_f_are_static(r, results))) {
            thlo_show(r, "results", results);
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_INFEED_O1, "results",
        "any number, each a tensor of usual or per_axis or token", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

const void *thlo_decode_infeed(thlo_rules *r)
{
    thlo_infeed_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term infeed_config = thlo_attribute_or(r, 0, false, thlo_word(r, ""));
        attrs->infeed_config = thlo_as_string(infeed_config);
        attrs->layout = thlo_as_written(r, 1);
    }
    return attrs;
}

/* spec/ops/processes.yaml, row `outfeed` */
void thlo_verify_outfeed(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_OUTFEED_I1, "inputs",
        "any number, each a tensor of usual or per_axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);

    /* (I2) token */
    const thlo_term token = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_OUTFEED_I2, "token", "a token", token, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);

    /* (I3) outfeed_config */
    thlo_expect_attribute(r, THLO_OUTFEED_I3, "outfeed_config", "a string", 0, false);

    /* (S1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_OUTFEED_S1, "type(result) = token_type",
        thlo_fits(r, thlo_f_type(r, result), thlo_f_token_type(r)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "token_type", thlo_f_token_type(r));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_OUTFEED_O1, "result", "a token", result, THLO_ALLOW(TOKEN),
        THLO_SET_USUAL);
}

void thlo_infer_of_outfeed(thlo_rules *r)
{
    /* (S1) type(result) = token_type */
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_token_type(r));
}

const void *thlo_decode_outfeed(thlo_rules *r)
{
    thlo_outfeed_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term outfeed_config = thlo_attribute_or(r, 0, false, thlo_word(r, ""));
        attrs->outfeed_config = thlo_as_string(outfeed_config);
    }
    return attrs;
}

/* spec/ops/processes.yaml, row `async_start` */
void thlo_verify_async_start(thlo_rules *r)
{
    /* (I1) operands */
    const thlo_term operands = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ASYNC_START_I1, "operands",
        "any number, each a tensor, not quantized per axis", operands, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) body */
    const thlo_term body = thlo_body(r, 0);
    thlo_expect_region(r, THLO_ASYNC_START_I2, "body", body);

    /* (C1) */
    if (thlo_breaks(r, THLO_ASYNC_START_C1, "len(op_names(body)) == 2",
        thlo_f_equal(r, thlo_f_len(r, thlo_f_op_names(r, body)), thlo_int(r, 2)))) {
        thlo_show(r, "body", body);
        thlo_show(r, "op_names(body)", thlo_f_op_names(r, body));
        thlo_show(r, "len(op_names(body))", thlo_f_len(r, thlo_f_op_names(r, body)));
    }

    /* (C2) */
    if (thlo_breaks(r, THLO_ASYNC_START_C2,
        "op_names(body)[0] in [\"stablehlo.all_gather\", \"stablehlo.all_reduce\", \"stablehlo.all_to_all\", \"stablehlo.collective_broadcast\", \"stablehlo.collective_permute\", \"stablehlo.collective_reduce\", \"stablehlo.reduce_scatter\", \"stablehlo.slice\", \"stablehlo.dynamic_slice\", \"stablehlo.dynamic_update_slice\"]",
        thlo_f_contains(r,
            THLO_LIST(r, thlo_word(r, "stablehlo.all_gather"), thlo_word(r, "stablehlo.all_reduce"),
                thlo_word(r, "stablehlo.all_to_all"),
                thlo_word(r, "stablehlo.collective_broadcast"),
                thlo_word(r, "stablehlo.collective_permute"),
                thlo_word(r, "stablehlo.collective_reduce"),
                thlo_word(r, "stablehlo.reduce_scatter"), thlo_word(r, "stablehlo.slice"),
                thlo_word(r, "stablehlo.dynamic_slice"),
                thlo_word(r, "stablehlo.dynamic_update_slice")),
            thlo_f_at(r, thlo_f_op_names(r, body), thlo_int(r, 0))))) {
        thlo_show(r, "body", body);
        thlo_show(r, "op_names(body)", thlo_f_op_names(r, body));
        thlo_show(r, "op_names(body)[0]", thlo_f_at(r, thlo_f_op_names(r, body), thlo_int(r, 0)));
    }

    /* (C3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_ASYNC_START_C3,
            "are_identical(operands, input_types(body)) and forwards_inputs(body)",
            thlo_f_and(r, thlo_f_are_identical(r, operands, thlo_f_input_types(r, body)),
                thlo_f_forwards_inputs(r, body)))) {
            thlo_show(r, "operands", operands);
            thlo_show(r, "body", body);
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_ASYNC_START_C3, "are_identical(operands, input_types(body))",
            thlo_f_are_identical(r, operands, thlo_f_input_types(r, body)))) {
            thlo_show(r, "operands", operands);
            thlo_show(r, "body", body);
            thlo_show(r, "input_types(body)", thlo_f_input_types(r, body));
        }
    }

    /* (C4) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ASYNC_START_C4,
        "type(result) = future(output_types(body)) and len(output_types(body)) == 1 and are_identical(members(result), output_types(body))",
        thlo_f_and(r,
            thlo_fits(r, thlo_f_type(r, result), thlo_f_future(r, thlo_f_output_types(r, body))),
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, body)), thlo_int(r, 1)),
                thlo_f_are_identical(r, thlo_f_members(r, result),
                    thlo_f_output_types(r, body)))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "body", body);
        thlo_show(r, "output_types(body)", thlo_f_output_types(r, body));
        thlo_show(r, "future(output_types(body))", thlo_f_future(r, thlo_f_output_types(r, body)));
        thlo_show(r, "len(output_types(body))", thlo_f_len(r, thlo_f_output_types(r, body)));
        thlo_show(r, "members(result)", thlo_f_members(r, result));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ASYNC_START_O1, "result", "a future", result, THLO_ALLOW(FUTURE),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);
}

void thlo_infer_of_async_start(thlo_rules *r)
{
    /* (C4) type(result) = future(output_types(body)) and len(output_types(body)) == 1 and are_identical(members(result), output_types(body)) */
    const thlo_term body = thlo_body(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_future(r, thlo_f_output_types(r, body)));
}

/* spec/ops/processes.yaml, row `async_done` */
void thlo_verify_async_done(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_ASYNC_DONE_I1, "operand", "a future", operand, THLO_ALLOW(FUTURE),
        THLO_SET_USUAL | THLO_SET_PER_AXIS);

    /* (C1) */
    const thlo_term result = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_ASYNC_DONE_C1,
        "type(result) = members(operand)[0] and len(members(operand)) == 1",
        thlo_f_and(r,
            thlo_fits(r, thlo_f_type(r, result),
                thlo_f_at(r, thlo_f_members(r, operand), thlo_int(r, 0))),
            thlo_f_equal(r, thlo_f_len(r, thlo_f_members(r, operand)), thlo_int(r, 1))))) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "members(operand)", thlo_f_members(r, operand));
        thlo_show(r, "members(operand)[0]",
            thlo_f_at(r, thlo_f_members(r, operand), thlo_int(r, 0)));
        thlo_show(r, "len(members(operand))", thlo_f_len(r, thlo_f_members(r, operand)));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_ASYNC_DONE_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_async_done(thlo_rules *r)
{
    /* (C1) type(result) = members(operand)[0] and len(members(operand)) == 1 */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_TYPE, thlo_f_at(r, thlo_f_members(r, operand), thlo_int(r, 0)));
}

/* spec/ops/processes.yaml, row `interpreter.run_parallel` */
void thlo_verify_interpreter_run_parallel(thlo_rules *r)
{
    /* (X1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_INTERPRETER_RUN_PARALLEL_X1, "inputs",
        "any number, each a tensor or token, not quantized per axis", inputs,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);

    /* (X2) programs */
    thlo_expect_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_X2, "programs",
        "an array, each item an attribute", 0, true);

    /* (X3) infeed */
    thlo_expect_attribute(r, THLO_INTERPRETER_RUN_PARALLEL_X3, "infeed",
        "an array, each item a function's @name", 1, false);

    /* (S1) */
    const thlo_term programs = thlo_attribute(r, 0);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, programs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term row = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_functions_in(r, row));
    }
    const thlo_term rows = thlo_collected(r, &thlo_each1);
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, rows));
    while (thlo_more(&thlo_each2)) {
        const thlo_term row = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2, thlo_f_len(r, row));
    }
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S1,
        "0 < len(flatten(rows)) and same([len(row) for row in rows])",
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, thlo_f_flatten(r, rows))),
            thlo_f_same(r, thlo_collected(r, &thlo_each2))))) {
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", thlo_f_flatten(r, rows));
        thlo_show(r, "len(flatten(rows))", thlo_f_len(r, thlo_f_flatten(r, rows)));
    }

    /* (S2) */
    thlo_each thlo_each3 = thlo_each_of(r, THLO_LIST(r, thlo_f_flatten(r, rows)));
    while (thlo_more(&thlo_each3)) {
        const thlo_term program = thlo_current(&thlo_each3, 0);
        thlo_yield(&thlo_each3, thlo_f_input_types(r, program));
    }
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S2,
        "inputs == flatten([input_types(program) for program in flatten(rows)])",
        thlo_f_equal(r, inputs, thlo_f_flatten(r, thlo_collected(r, &thlo_each3))))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", thlo_f_flatten(r, rows));
    }

    /* (S3) */
    const thlo_term results = thlo_result(r, 0);
    thlo_each thlo_each4 = thlo_each_of(r, THLO_LIST(r, thlo_f_flatten(r, rows)));
    while (thlo_more(&thlo_each4)) {
        const thlo_term program = thlo_current(&thlo_each4, 0);
        thlo_yield(&thlo_each4, thlo_f_output_types(r, program));
    }
    if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S3,
        "type(results) = flatten([output_types(program) for program in flatten(rows)])",
        thlo_fits(r, thlo_map1(r, thlo_f_type, results),
            thlo_f_flatten(r, thlo_collected(r, &thlo_each4))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "rows", rows);
        thlo_show(r, "flatten(rows)", thlo_f_flatten(r, rows));
    }

    /* (S4) */
    const thlo_term infeed = thlo_attribute(r, 1);
    if (thlo_applies(r, thlo_has_attribute(r, 1))) {
        thlo_each thlo_each5 = thlo_each_of(r, THLO_LIST(r, infeed));
        while (thlo_more(&thlo_each5)) {
            const thlo_term f = thlo_current(&thlo_each5, 0);
            thlo_yield(&thlo_each5,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_input_types(r, f)), thlo_int(r, 0)),
                    thlo_f_equal(r, thlo_map1(r, thlo_f_is_tensor, thlo_f_output_types(r, f)),
                        THLO_LIST(r, thlo_bool(true)))));
        }
        if (thlo_breaks(r, THLO_INTERPRETER_RUN_PARALLEL_S4,
            "0 < len(infeed) and all([len(input_types(f)) == 0 and is_tensor(output_types(f)) == [True] for f in infeed]) when is_present(infeed)",
            thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), thlo_f_len(r, infeed)),
                thlo_f_all(r, thlo_collected(r, &thlo_each5))))) {
            thlo_show(r, "infeed", infeed);
            thlo_show(r, "len(infeed)", thlo_f_len(r, infeed));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_INTERPRETER_RUN_PARALLEL_O1, "results",
        "any number, each a tensor or token, not quantized per axis", results,
        THLO_ALLOW(TENSOR) | THLO_ALLOW(TOKEN), THLO_SET_USUAL);
}

void thlo_infer_of_interpreter_run_parallel(thlo_rules *r)
{
    /* (S3) type(results) = flatten([output_types(program) for program in flatten(rows)]) */
    const thlo_term programs = thlo_attribute(r, 0);
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, programs));
    while (thlo_more(&thlo_each1)) {
        const thlo_term row = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_functions_in(r, row));
    }
    const thlo_term rows = thlo_collected(r, &thlo_each1);
    thlo_each thlo_each2 = thlo_each_of(r, THLO_LIST(r, thlo_f_flatten(r, rows)));
    while (thlo_more(&thlo_each2)) {
        const thlo_term program = thlo_current(&thlo_each2, 0);
        thlo_yield(&thlo_each2, thlo_f_output_types(r, program));
    }
    thlo_define_each(r, 0, THLO_PART_TYPE, thlo_f_flatten(r, thlo_collected(r, &thlo_each2)));
}

const void *thlo_decode_interpreter_run_parallel(thlo_rules *r)
{
    thlo_interpreter_run_parallel_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        attrs->programs = thlo_as_written(r, 0);
        attrs->infeed = thlo_as_written(r, 1);
    }
    return attrs;
}
