/* The ops that go from one process to another. */
#include <string.h>

#include "grid/feeds.h"
#include "grid/parts.h"
#include "kernels/prototypes.h"

enum { SOURCE, TARGET };

/* The rank at the other end of the pair in which this process is on `side`. False if none. */
static bool find_peer(thlo_place place, thlo_matrix pairs, int64_t channel, size_t side,
                      uint32_t *peer)
{
    const thlo_strategy strategy = thlo_channel_strategy(channel);
    for (size_t i = 0; i < pairs.rows; i++) {
        if (pairs.at[2 * i + side] == thlo_own_id(place, strategy)) {
            *peer = thlo_rank_of_id(place, strategy, pairs.at[2 * i + !side]);
            return true;
        }
    }
    return false;
}

static thlo_envelope envelope_for(const thlo_op *op, thlo_postmark mark, thlo_tensors tensors)
{
    thlo_envelope envelope = {mark, {.opcode = op->opcode, .line = op->line}, 0};
    for (size_t i = 0; i < tensors.count; i++) {
        envelope.purpose.fingerprint =
            thlo_mix_type(envelope.purpose.fingerprint, tensors.at[i]->type);
        envelope.size += thlo_tensor_bytes(tensors.at[i]);
    }
    return envelope;
}

static thlo_status post(thlo_call *call, uint32_t to, thlo_postmark mark, thlo_tensors tensors)
{
    thlo_letter *letter =
        thlo_letter_new(call->scratch->ctx, envelope_for(call->op, mark, tensors));
    if (!letter)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0, at = 0; i < tensors.count; at += thlo_tensor_bytes(tensors.at[i++]))
        if (tensors.at[i]->count)
            memcpy(letter->data + at, tensors.at[i]->data, thlo_tensor_bytes(tensors.at[i]));
    thlo_process *process = thlo_place_of(call).process;
    return process->transport->post(process, to, letter);
}

static thlo_status take(thlo_call *call, thlo_postmark mark, thlo_tensors tensors)
{
    thlo_process *process = thlo_place_of(call).process;
    thlo_letter *letter;
    THLO_TRY(process->transport->take(process, call->op, mark, &letter));
    const thlo_envelope wanted = envelope_for(call->op, mark, tensors), found = letter->envelope;
    const bool fits =
        found.size == wanted.size && found.purpose.fingerprint == wanted.purpose.fingerprint;
    for (size_t i = 0, at = 0; fits && i < tensors.count; at += thlo_tensor_bytes(tensors.at[i++]))
        if (tensors.at[i]->count)
            memcpy(tensors.at[i]->data, letter->data + at, thlo_tensor_bytes(tensors.at[i]));
    thlo_release(call->scratch->ctx, letter);
    return fits ? THLO_OK
                : thlo_op_fail(call->diag, call->op, THLO_INVALID, "grid",
                               "%s expects other types than were sent on line %u", call->op->name,
                               found.purpose.line);
}

/* The receipt keeps a source from running ahead of its target, and filling memory with letters. */
thlo_status thlo_kernel_collective_permute(thlo_call *call,
                                           const thlo_collective_permute_attrs *attrs,
                                           const thlo_tensor *operand, thlo_tensor *result)
{
    const thlo_place place = thlo_place_of(call);
    const thlo_matrix pairs = attrs->source_target_pairs;
    uint32_t source, target;
    const bool sends = find_peer(place, pairs, attrs->channel_id, SOURCE, &target);
    const bool receives = find_peer(place, pairs, attrs->channel_id, TARGET, &source);
    thlo_tensor *sent = (thlo_tensor *)thlo_with_element(call, operand, result->type->element);
    if (!sent)
        return thlo_out_of_memory(call->diag);
    if (sends && target == place.rank) {
        if (result->count)
            memcpy(result->data, sent->data, thlo_tensor_bytes(result));
        return THLO_OK;
    }
    const uint64_t key = thlo_purpose_of(call->op).fingerprint;
    const thlo_tensors nothing = {0};
    if (sends)
        THLO_TRY(post(call, target, (thlo_postmark){place.rank, THLO_LETTER_PERMUTED, key},
                      (thlo_tensors){&sent, 1}));
    if (receives) {
        THLO_TRY(take(call, (thlo_postmark){source, THLO_LETTER_PERMUTED, key},
                      (thlo_tensors){&result, 1}));
        THLO_TRY(
            post(call, source, (thlo_postmark){place.rank, THLO_LETTER_RECEIPT, key}, nothing));
    } else {
        thlo_fill_with_zeros(result);
    }
    return sends ? take(call, (thlo_postmark){target, THLO_LETTER_RECEIPT, key}, nothing) : THLO_OK;
}

static thlo_status need_grid(thlo_call *call)
{
    if (thlo_place_of(call).process)
        return THLO_OK;
    return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                        "%s needs a grid or a host; see thlo_run_grid and thlo_context_set_feeds",
                        call->op->name);
}

/* Without pairs or a callback, a channel is a queue that any process may use. */
thlo_status thlo_kernel_send(thlo_call *call, const thlo_send_attrs *attrs, thlo_tensors inputs,
                             const thlo_tensor *token, thlo_tensor *result)
{
    (void)token;
    (void)result;
    if (attrs->is_host_transfer && thlo_has_feed(call->scratch->ctx, THLO_TO_HOST))
        return thlo_call_feed(call, THLO_TO_HOST, attrs->channel_id, inputs);
    THLO_TRY(need_grid(call));
    const thlo_place place = thlo_place_of(call);
    const bool paired = !attrs->is_host_transfer && attrs->source_target_pairs.rows;
    uint32_t to = THLO_HOST;
    if (paired && !find_peer(place, attrs->source_target_pairs, attrs->channel_id, SOURCE, &to))
        return THLO_OK;
    const thlo_postmark mark = {paired ? place.rank : THLO_HOST, THLO_LETTER_SENT,
                                (uint64_t)attrs->channel_id};
    return post(call, to, mark, inputs);
}

thlo_status thlo_kernel_recv(thlo_call *call, const thlo_recv_attrs *attrs,
                             const thlo_tensor *token, thlo_tensors results)
{
    (void)token;
    thlo_tensor **tensors = THLO_NEW(call->scratch, thlo_tensor *, results.count);
    if (!tensors)
        return thlo_out_of_memory(call->diag);
    thlo_tensors payload = {tensors, 0};
    for (size_t i = 0; i < results.count; i++)
        if (results.at[i]->type->kind == THLO_TYPE_TENSOR)
            tensors[payload.count++] = results.at[i];
    if (attrs->is_host_transfer && thlo_has_feed(call->scratch->ctx, THLO_FROM_HOST))
        return thlo_call_feed(call, THLO_FROM_HOST, attrs->channel_id, payload);
    THLO_TRY(need_grid(call));
    const thlo_matrix pairs = attrs->source_target_pairs;
    thlo_postmark mark = {THLO_HOST, THLO_LETTER_SENT, (uint64_t)attrs->channel_id};
    if (attrs->is_host_transfer || !pairs.rows ||
        find_peer(thlo_place_of(call), pairs, attrs->channel_id, TARGET, &mark.from))
        return take(call, mark, payload);
    for (size_t i = 0; i < payload.count; i++)
        thlo_fill_with_zeros(tensors[i]);
    return THLO_OK;
}
