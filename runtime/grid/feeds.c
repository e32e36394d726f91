#include "grid/feeds.h"

#include <string.h>

#include "base/float_mode.h"
#include "kernels/prototypes.h"

typedef struct feeds {
    thlo_feed_fn *by_direction[2];
    void *user;
} feeds;

thlo_status thlo_context_set_feeds(thlo_context *ctx, thlo_feed_fn *provide, thlo_feed_fn *consume,
                                   void *user)
{
    thlo_attachment *attached = &ctx->attached[THLO_ATTACHED_FEEDS];
    feeds *kept = attached->state ? attached->state : thlo_allocate(ctx, sizeof *kept);
    if (!kept)
        return THLO_NO_MEMORY;
    *kept = (feeds){{[THLO_FROM_HOST] = provide, [THLO_TO_HOST] = consume}, user};
    attached->state = kept;
    attached->release = thlo_release;
    return THLO_OK;
}

bool thlo_has_feed(const thlo_context *ctx, thlo_feed_direction direction)
{
    const feeds *set = ctx->attached[THLO_ATTACHED_FEEDS].state;
    return set && set->by_direction[direction];
}

thlo_status thlo_call_feed(thlo_call *call, thlo_feed_direction direction, int64_t channel,
                           thlo_tensors tensors)
{
    const feeds *set = call->scratch->ctx->attached[THLO_ATTACHED_FEEDS].state;
    THLO_IN_CALLERS_FLOAT_MODE;
    if (set->by_direction[direction](set->user, thlo_place_of(call).rank, channel, tensors.at,
                                     tensors.count) == 0) {
        for (size_t i = 0; i < tensors.count && direction == THLO_FROM_HOST; i++)
            thlo_clear_stray_bits(tensors.at[i]);
        return THLO_OK;
    }
    return thlo_op_fail(call->diag, call->op, THLO_IO, NULL, "the host's callback for %s failed",
                        call->op->name);
}

static thlo_status take_from_queue(thlo_call *call, thlo_infeed *queue, thlo_tensors payload)
{
    const size_t turn = queue->next++;
    if (turn >= queue->names.count)
        return thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                            "%s finds all %zu items of the infeed taken", call->op->name,
                            queue->names.count);
    const thlo_op *function = thlo_symbol_find(queue->op, queue->names.at[turn].value->text);
    thlo_tensor *item = NULL;
    THLO_TRY(thlo_eval_function(call->frame->machine, function, NULL, &item));
    const bool fits = payload.count == 1 && thlo_type_equal(item->type, payload.at[0]->type);
    if (fits && item->count)
        memcpy(payload.at[0]->data, item->data, thlo_tensor_bytes(item));
    thlo_tensor_free(item);
    return fits ? THLO_OK
                : thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                               "item %zu of the infeed is not of the type that %s gives", turn,
                               call->op->name);
}

thlo_status thlo_kernel_infeed(thlo_call *call, const thlo_infeed_attrs *attrs,
                               const thlo_tensor *token, thlo_tensors results)
{
    (void)attrs;
    (void)token;
    const thlo_tensors payload = {results.at, results.count - 1};
    const thlo_process *process = thlo_place_of(call).process;
    if (process && process->infeed)
        return take_from_queue(call, process->infeed, payload);
    if (!thlo_has_feed(call->scratch->ctx, THLO_FROM_HOST))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "%s has no host to read from; see thlo_context_set_feeds",
                            call->op->name);
    return thlo_call_feed(call, THLO_FROM_HOST, 0, payload);
}

thlo_status thlo_kernel_outfeed(thlo_call *call, const thlo_outfeed_attrs *attrs,
                                thlo_tensors inputs, const thlo_tensor *token, thlo_tensor *result)
{
    (void)attrs;
    (void)token;
    (void)result;
    return thlo_has_feed(call->scratch->ctx, THLO_TO_HOST)
               ? thlo_call_feed(call, THLO_TO_HOST, 0, inputs)
               : THLO_OK;
}
