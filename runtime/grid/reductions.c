/* The collectives that fold. Unless the transport can do it, each member folds one part of the
 * tensor, in the order of the group, so that its work does not grow with the group. */
#include "grid/reductions.h"

#include <string.h>

#include "grid/groups.h"
#include "grid/parts.h"
#include "kernels/elementwise.h"
#include "kernels/fold.h"
#include "kernels/prototypes.h"

typedef struct reduction {
    thlo_call *call;
    thlo_group group;
    thlo_element element; /* that the body works in */
    thlo_scalar simple;   /* the one function that the body applies to its arguments, or 0 */
} reduction;

static bool is_float_sum(const reduction *r)
{
    return thlo_is_float_sum(r->simple, r->element);
}

static thlo_status start(reduction *r, thlo_call *call, const thlo_attr *replica_groups,
                         thlo_strategy strategy)
{
    const thlo_region *body = call->op->regions[0];
    *r = (reduction){.call = call,
                     .element = body->last->operands[0]->type->element,
                     .simple = thlo_kernels[thlo_sole_op(body)].scalar};
    return thlo_find_group(call, replica_groups, strategy, &r->group);
}

/* Folds `next` into `total`, element by element. */
static thlo_status fold_in(const reduction *r, thlo_tensor *total, thlo_tensor *next)
{
    if (!r->simple) {
        thlo_fold fold;
        THLO_TRY(thlo_fold_start(&fold, r->call, 0));
        for (size_t i = 0; i < total->count; i++)
            THLO_TRY(
                thlo_fold_into(&fold, (thlo_tensors){&total, 1}, i, (thlo_tensors){&next, 1}, i));
        return THLO_OK;
    }
    const thlo_scalar scalar = r->simple;
    const thlo_loop loop = thlo_loops[scalar][r->element.dtype];
    if (r->element.quant || !loop.run)
        return thlo_map_scalar(r->call, scalar, (const thlo_tensor *[]){total, next}, 2, total);
    loop.run(total->data, (const void *[]){total->data, next->data}, total->count);
    return THLO_OK;
}

/* Adds up the members' parts, which lie `size` bytes apart, for a narrow float or a large group. */
static void sum_parts(const reduction *r, const char *parts, size_t size, size_t count,
                      void *target)
{
    const thlo_dtype dtype = r->element.dtype;
    for (size_t i = 0; i < count; i++) {
        thlo_sum sum;
        thlo_sum_start(&sum, dtype, thlo_load(dtype, parts, i));
        for (size_t member = 1; member < r->group.count; member++)
            thlo_sum_add(&sum, thlo_load(dtype, parts + member * size, i));
        thlo_store(dtype, target, i, thlo_sum_total(&sum));
    }
}

/* Deals out parts of `size` bytes, and folds the first `count` elements of those that come. */
static thlo_status deal_and_fold(const reduction *r, const thlo_type *type, const void *parts,
                                 size_t size, size_t count, void *target)
{
    thlo_call *call = r->call;
    char *received = thlo_arena_take(call->scratch, size * r->group.count);
    if (!received)
        return thlo_out_of_memory(call->diag);
    const thlo_exchange exchange = {THLO_DEAL, r->group, .source = parts, .target = received,
                                    .size = size};
    THLO_TRY(thlo_communicate(call, type, exchange));
    if (!count)
        return THLO_OK;
    const bool is_narrow = thlo_dtypes[r->element.dtype].lane != r->element.dtype;
    if (is_float_sum(r) && (is_narrow || r->group.count > THLO_LONGEST_RUN)) {
        sum_parts(r, received, size, count, target);
        return THLO_OK;
    }
    const thlo_type flat = {.element = r->element, .rank = 1, .dims = &(int64_t){(int64_t)count}};
    thlo_tensor total = {.type = &flat, .data = target, .count = count}, next = total;
    memcpy(target, received, thlo_tensor_bytes(&total));
    for (size_t i = 1; i < r->group.count; i++) {
        next.data = received + i * size;
        THLO_TRY(fold_in(r, &total, &next));
    }
    return THLO_OK;
}

/* `root` serves only to keep apart processes that disagree on it. */
static thlo_status fold_for_all(const reduction *r, const thlo_tensor *operand, size_t root,
                                void *target)
{
    thlo_arena *scratch = r->call->scratch;
    const size_t members = r->group.count, bytes = thlo_tensor_bytes(operand);
    const size_t share = (operand->count + members - 1) / members, first = share * r->group.index;
    const size_t size = share * thlo_element_size(operand);
    const size_t left = first < operand->count ? operand->count - first : 0;
    const bool even = size * members == bytes;
    void *own = thlo_arena_take(scratch, size);
    void *padded = even ? NULL : thlo_arena_array(scratch, members, size);
    if (!own || (!even && !padded))
        return thlo_out_of_memory(r->call->diag);
    if (!even) {
        memcpy(padded, operand->data, bytes);
        memset(own, 0, size);
    }
    THLO_TRY(deal_and_fold(r, operand->type, even ? operand->data : padded, size,
                           left < share ? left : share, own));
    const thlo_exchange exchange = {
        THLO_GATHER, r->group, root, .source = own, .target = even ? target : padded, .size = size};
    THLO_TRY(thlo_communicate(r->call, operand->type, exchange));
    if (!even)
        memcpy(target, padded, bytes);
    return THLO_OK;
}

/* A transport folds in an order of its own, which the plain kernels do not allow, and which may
 * be one long run. */
static bool transport_can_fold(const reduction *r, const thlo_exchange *exchange)
{
    const thlo_process *process = r->call->frame->machine->process;
    if (is_float_sum(r) && r->group.count > THLO_LONGEST_RUN)
        return false;
    return process && process->transport->can_fold && r->simple && !r->element.quant &&
           !process->machine.ctx->reference && process->transport->can_fold(exchange);
}

/* `exchange` gives the pattern and the root; only THLO_FOLD_AND_DEAL has a `dimension`. */
static thlo_status reduce(const reduction *r, thlo_exchange exchange, const thlo_tensor *operand,
                          int64_t dimension, thlo_tensor *result)
{
    thlo_call *call = r->call;
    const thlo_mark mark = thlo_arena_mark(call->scratch);
    thlo_tensor *folded =
        thlo_element_equal(result->type->element, r->element)
            ? result
            : thlo_scratch_tensor(call, r->element, thlo_type_shape(result->type));
    operand = thlo_with_element(call, operand, r->element);
    exchange.source = operand ? thlo_split_parts(call, operand, dimension, r->group.count) : NULL;
    if (!folded || !exchange.source)
        return thlo_out_of_memory(call->diag);
    exchange.group = r->group;
    exchange.target = folded->data;
    exchange.size = thlo_tensor_bytes(folded);
    exchange.fold = r->simple;
    exchange.dtype = r->element.dtype;
    if (transport_can_fold(r, &exchange))
        THLO_TRY(thlo_communicate(call, operand->type, exchange));
    else if (exchange.pattern == THLO_FOLD_AND_DEAL)
        THLO_TRY(deal_and_fold(r, operand->type, exchange.source, exchange.size, folded->count,
                               folded->data));
    else
        THLO_TRY(fold_for_all(r, operand, exchange.root, folded->data));
    const bool gets_result =
        exchange.pattern != THLO_FOLD_FOR_ROOT || exchange.root == r->group.index;
    if (!gets_result)
        thlo_fill_with_zeros(result);
    for (size_t i = 0; gets_result && folded != result && i < result->count; i++)
        thlo_assign(result, i, folded, i);
    thlo_arena_rewind(call->scratch, mark);
    return THLO_OK;
}

thlo_status thlo_fold_among(thlo_call *call, thlo_group group, thlo_scalar function,
                            thlo_tensor *tensor)
{
    const reduction r = {call, group, tensor->type->element, function};
    thlo_tensor *own = thlo_view(call->scratch, tensor->type, NULL);
    if (!own)
        return thlo_out_of_memory(call->diag);
    memcpy(own->data, tensor->data, thlo_tensor_bytes(tensor));
    return reduce(&r, (thlo_exchange){.pattern = THLO_FOLD_FOR_ALL}, own, 0, tensor);
}

thlo_status thlo_kernel_all_reduce(thlo_call *call, const thlo_all_reduce_attrs *attrs,
                                   thlo_tensors operands, thlo_tensors results)
{
    reduction r;
    THLO_TRY(start(&r, call, attrs->replica_groups,
                   thlo_joint_strategy(attrs->channel_id, attrs->use_global_device_ids)));
    for (size_t i = 0; i < results.count; i++)
        THLO_TRY(reduce(&r, (thlo_exchange){.pattern = THLO_FOLD_FOR_ALL}, operands.at[i], 0,
                        results.at[i]));
    return THLO_OK;
}

thlo_status thlo_kernel_cross_replica_sum(thlo_call *call,
                                          const thlo_cross_replica_sum_attrs *attrs,
                                          const thlo_tensor *operand, thlo_tensor *result)
{
    (void)attrs;
    reduction r = {.call = call, .element = result->type->element, .simple = THLO_SCALAR_ADD};
    THLO_TRY(thlo_find_group(call, thlo_entries_find(call->op->attrs, "replica_groups"),
                             THLO_CROSS_REPLICA, &r.group));
    return reduce(&r, (thlo_exchange){.pattern = THLO_FOLD_FOR_ALL}, operand, 0, result);
}

thlo_status thlo_kernel_reduce_scatter(thlo_call *call, const thlo_reduce_scatter_attrs *attrs,
                                       const thlo_tensor *operand, thlo_tensor *result)
{
    reduction r;
    THLO_TRY(start(&r, call, attrs->replica_groups,
                   thlo_joint_strategy(attrs->channel_id, attrs->use_global_device_ids)));
    return reduce(&r, (thlo_exchange){.pattern = THLO_FOLD_AND_DEAL}, operand,
                  attrs->scatter_dimension, result);
}

thlo_status thlo_kernel_collective_reduce(thlo_call *call,
                                          const thlo_collective_reduce_attrs *attrs,
                                          thlo_tensors operands, thlo_tensors results)
{
    reduction r;
    THLO_TRY(start(&r, call, attrs->replica_groups,
                   attrs->use_global_device_ids ? THLO_FLATTENED_IDS
                                                : thlo_channel_strategy(attrs->channel_id)));
    for (size_t i = 0; i < results.count; i++) {
        if (!r.group.count) {
            thlo_fill_with_zeros(results.at[i]);
            continue;
        }
        const int64_t root =
            attrs->has_dynamic_root ? thlo_index_at(operands.at[results.count], i) : 0;
        if (root < 0 || (size_t)root >= r.group.count)
            return thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                                "%s is given the root %lld for a group of %zu", call->op->name,
                                (long long)root, r.group.count);
        const thlo_exchange exchange = {THLO_FOLD_FOR_ROOT, .root = (size_t)root};
        THLO_TRY(reduce(&r, exchange, operands.at[i], 0, results.at[i]));
    }
    return THLO_OK;
}
