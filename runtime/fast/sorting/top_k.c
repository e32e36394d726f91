/* Top k. Each block of a line gives its best key, and the k-th best of those is a bar that the
 * answer must reach. Only the few elements that do reach it are sorted. */
#include "fast/sorting/order_keys.h"
#include "fast/sorting/sort_order.h"
#include "kernels/top_k_calls.h"

enum { BLOCKS_PER_PLACE = 8, SHORTEST_BLOCK = 16, FEW_PLACES = 16, MOST_INPUTS = 4 };

typedef struct top_k {
    thlo_lines lines;
    size_t k, block; /* no blocks, if the line is too short for them to help */
    thlo_key_format format;
    const thlo_key_loops *loops;
    size_t input_count; /* the first holds the keys */
    bool gives_positions;
    thlo_layout inputs[MOST_INPUTS];
    const thlo_movers *movers[MOST_INPUTS];
    size_t keys, items, spare, bests, positions, slot_size; /* in a task's scratch */
} top_k;

/* Sets the first k items to the positions of the least keys; of equals, the earliest. */
static void rank_keys(const top_k *t, char *scratch, const uint64_t *keys, size_t count)
{
    uint64_t *items = (uint64_t *)(scratch + t->items);
    if (t->k > FEW_PLACES) {
        for (size_t i = 0; i < count; i++)
            items[i] = i;
        thlo_sort_by_keys(items, (uint64_t *)(scratch + t->spare), count, keys, t->format.size);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (i >= t->k && keys[i] >= keys[items[t->k - 1]])
            continue;
        size_t place = thlo_at_most(i, t->k - 1);
        for (; place && keys[items[place - 1]] > keys[i]; place--)
            items[place] = items[place - 1];
        items[place] = i;
    }
}

/* Keeps the keys and positions of the elements that reach the bar, and returns how many do. */
static size_t find_candidates(const top_k *t, char *scratch, const char *line)
{
    uint64_t *keys = (uint64_t *)(scratch + t->keys), *bests = (uint64_t *)(scratch + t->bests);
    uint32_t *positions = (uint32_t *)(scratch + t->positions);
    const size_t length = t->lines.length, blocks = thlo_pieces(length, t->block);
    for (size_t b = 0, first = 0; b < blocks; b++, first += t->block)
        bests[b] = t->loops->least(line + first * t->format.size,
                                   thlo_at_most(t->block, length - first), &t->format);
    rank_keys(t, scratch, bests, blocks);
    const size_t last = (uint32_t)((uint64_t *)(scratch + t->items))[t->k - 1];
    const uint64_t bar = bests[last];
    size_t count = 0;
    for (size_t b = 0, first = 0; b < blocks; b++, first += t->block) {
        if (bests[b] > bar || (bests[b] == bar && b > last))
            continue;
        const size_t size = thlo_at_most(t->block, length - first);
        uint64_t *fresh = keys + count;
        t->loops->encode(fresh, line + first * t->format.size, size, &t->format);
        for (size_t i = 0; i < size; i++)
            if (fresh[i] <= bar) {
                keys[count] = fresh[i];
                positions[count++] = (uint32_t)(first + i);
            }
    }
    return count;
}

/* Where the k best elements of a line are, best first. */
static const int64_t *find_best(const top_k *t, char *scratch, const char *line)
{
    uint64_t *keys = (uint64_t *)(scratch + t->keys);
    const uint32_t *positions = (uint32_t *)(scratch + t->positions);
    const uint64_t *items = (uint64_t *)(scratch + t->items);
    int64_t *best = (int64_t *)(scratch + t->spare);
    if (!t->block)
        t->loops->encode(keys, line, t->lines.length, &t->format);
    rank_keys(t, scratch, keys, t->block ? find_candidates(t, scratch, line) : t->lines.length);
    for (size_t i = 0; i < t->k; i++)
        best[i] = t->block ? positions[(uint32_t)items[i]] : (uint32_t)items[i];
    return best;
}

static const char *line_of(const top_k *t, const thlo_buffers *buffers, size_t n, size_t line)
{
    return (const char *)buffers->operands[n] +
           thlo_line_start(&t->inputs[n], t->inputs[n].type->rank - 1, line) *
               (int64_t)t->movers[n]->size;
}

static void top_of_lines(void *work, size_t task, size_t worker)
{
    const top_k *t = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    char *scratch = (char *)buffers->scratch + thlo_slot_of(&t->lines, task, worker) * t->slot_size;
    const size_t end = thlo_at_most((task + 1) * t->lines.per_task, t->lines.count);
    for (size_t line = task * t->lines.per_task; line < end; line++) {
        const int64_t *best = find_best(t, scratch, line_of(t, buffers, 0, line));
        for (size_t n = 0; n < t->input_count; n++)
            t->movers[n]->take((char *)buffers->results[n] + line * t->k * t->movers[n]->size,
                               line_of(t, buffers, n, line), best, t->k, &(thlo_course){1, 1, 1});
        for (size_t i = 0; t->gives_positions && i < t->k; i++)
            ((int32_t *)buffers->results[1])[line * t->k + i] = (int32_t)best[i];
    }
}

static void run_top_k(const void *state, const thlo_buffers *buffers)
{
    const top_k *t = state;
    thlo_parallel_for(buffers->pool, t->lines.tasks, top_of_lines, &(thlo_work){state, buffers});
}

static void lay_out_scratch(top_k *t)
{
    const size_t length = t->lines.length;
    const size_t block = length / (BLOCKS_PER_PLACE * t->k) / SHORTEST_BLOCK * SHORTEST_BLOCK;
    t->block = block || length < 2 * t->k * SHORTEST_BLOCK ? block : SHORTEST_BLOCK;
    const size_t blocks = t->block ? thlo_pieces(length, t->block) : 0;
    const size_t candidates = t->block ? t->k * t->block : length;
    const size_t ranked = candidates > blocks ? candidates : blocks;
    t->keys = thlo_reserve(&t->slot_size, candidates * sizeof(uint64_t));
    t->positions = thlo_reserve(&t->slot_size, t->block ? candidates * sizeof(uint32_t) : 0);
    t->bests = thlo_reserve(&t->slot_size, blocks * sizeof(uint64_t));
    t->items = thlo_reserve(&t->slot_size, ranked * sizeof(uint64_t));
    t->spare = thlo_reserve(&t->slot_size, ranked * sizeof(uint64_t));
}

static thlo_status prepare(const thlo_request *request, top_k t, bool total, bool descending,
                           thlo_fast *out)
{
    const thlo_type *type = request->operands[0].type;
    const size_t axis = type->rank - 1;
    if (!thlo_count_of(request->results.at[0]) || type->dims[axis] > INT32_MAX ||
        type->element.quant ||
        !thlo_key_format_of(type->element.dtype, total, descending, &t.format))
        return THLO_OK;
    for (size_t n = 0; n < t.input_count; n++) {
        if (request->operands[n].strides[axis] != 1)
            return THLO_OK;
        THLO_TRY(thlo_keep_layout(request, n, &t.inputs[n]));
        t.movers[n] = thlo_movers_for(request->isa, t.inputs[n].type->element.dtype);
    }
    t.k = (size_t)request->results.at[0]->dims[axis];
    t.loops = thlo_key_loops_for(request->isa, &t.format);
    t.lines = thlo_lines_of(type, axis, request->workers);
    lay_out_scratch(&t);
    out->scratch_size = t.slot_size * t.lines.slots;
    return thlo_offer(request, out, run_top_k, &t, sizeof t);
}

thlo_status thlo_fast_chlo_top_k(const thlo_request *request, thlo_fast *out)
{
    return prepare(request, (top_k){.input_count = 1, .gives_positions = true}, true, true, out);
}

/* Where a comparator has no place for a NaN, it goes where the total order puts it. */
thlo_status thlo_fast_custom_call(const thlo_request *request, thlo_fast *out)
{
    const thlo_op *op = request->op;
    const thlo_type *operands[2 * MOST_INPUTS];
    thlo_top_k_call call;
    const bool may_be_replaced = request->arena->ctx->attached[THLO_ATTACHED_TARGETS].state;
    if (may_be_replaced || op->operand_count > 2 * (size_t)MOST_INPUTS)
        return THLO_OK;
    for (size_t n = 0; n < op->operand_count; n++)
        operands[n] = request->operands[n].type;
    if (thlo_read_top_k_call(op, operands, request->results.at, &call) ||
        call.axis + 1 != request->results.at[0]->rank)
        return THLO_OK;
    if (!call.comparator)
        return thlo_fast_chlo_top_k(request, out);
    const thlo_circuit *circuit;
    thlo_sort_order order;
    THLO_TRY(thlo_compile_region(request->arena, call.comparator, &circuit, request->diag));
    if (!circuit || !thlo_find_sort_order(circuit, &order) || order.count != 1 ||
        order.reverses_ties || order.keys[0].gate != 0)
        return THLO_OK;
    return prepare(request, (top_k){.input_count = op->result_count}, order.keys[0].total,
                   order.keys[0].descending, out);
}
