/* Where the values of a fusion are kept: in registers along a chain, or else in a worker's memory.
 */
#include "plan/bind/bind.h"

/* Operands this large are not in the nearer caches. */
enum { DISTANT_BYTES = 1 << 21 };

/* Among this many loops, fetching can be spread finely enough not to stall any. */
enum { MANY_LOOPS = 6 };

typedef struct scheduler {
    thlo_graph *g;
    thlo_isa isa;
    thlo_fusion *fusion;
    thlo_instruction *all;
    size_t *last_reader; /* of each instruction's stream */
    bool *is_local;      /* only its own chain reads it */
} scheduler;

static bool has_link(const scheduler *s, const thlo_instruction *in)
{
    return in->action == THLO_DO_MAP && in->operation.link.as_first != THLO_LINK_END &&
           thlo_chain_for_size(s->isa, in->element_size);
}

/* The link for when operand `latest` is the latest value. One that does not need a stream names its
 * first again, which is then safe to read. */
static thlo_link link_of(const thlo_instruction *in, size_t latest)
{
    const thlo_link_choice choice = in->operation.link;
    const uint8_t codes[] = {choice.as_first, choice.as_second, choice.as_third};
    const uint16_t stream = in->operands[latest == 0];
    return (thlo_link){.code = codes[latest],
                       .stream = stream,
                       .last_stream =
                           choice.operand_count > 2 ? in->operands[latest == 2 ? 1 : 2] : stream};
}

/* The link for instruction k if the value before it is one of its operands, or THLO_LINK_END. */
static thlo_link continuation(const thlo_instruction *in, size_t k)
{
    for (size_t latest = 0; latest < THLO_MOST_SCALAR_OPERANDS; latest++)
        if (in->operands[latest] + 1U == k)
            return link_of(in, latest);
    return (thlo_link){.code = THLO_LINK_END};
}

/* Whether only the next link needs the value of instruction k, and as its latest value. */
static bool stays_in_registers(const scheduler *s, size_t k, size_t end)
{
    if (k + 1 == end || s->all[k].stored || s->last_reader[k] != k + 1)
        return false;
    const thlo_link next = continuation(&s->all[k + 1], k + 1);
    return next.code != THLO_LINK_END && ((next.stream != k && next.last_stream != k) ||
                                          s->all[k + 1].operation.link.operand_count == 1);
}

static bool is_distant(const scheduler *s, const thlo_instruction *in)
{
    return !s->g->stays_in_cache && !in->by_row &&
           s->fusion->count * in->element_size >= DISTANT_BYTES &&
           (in->stored || (in->action == THLO_DO_LOAD && in->spans[0].from));
}

static void make_chain(const scheduler *s, size_t first, size_t end, bool prefetches)
{
    thlo_link *const start =
        THLO_MAKE_KEPT(s->g, thlo_link, 3 * (end - first) + (prefetches ? end : end - first) + 1);
    thlo_link *links = start;
    for (size_t k = prefetches ? 0 : first; k < end && !s->fusion->fetched_count; k++)
        if (is_distant(s, &s->all[k]) && s->all[k].element_size == s->all[first].element_size)
            *links++ = (thlo_link){THLO_LINK_PREFETCH, .stream = (uint16_t)k};
    for (size_t k = first; k < end; k++) {
        const thlo_instruction *in = &s->all[k];
        thlo_link link = continuation(in, k);
        if (k == first || link.code == THLO_LINK_END) {
            *links++ = (thlo_link){THLO_LINK_LOAD, .stream = in->operands[0],
                                   .last_stream = in->operands[0]};
            link = link_of(in, 0);
        }
        *links++ = link;
        if (!stays_in_registers(s, k, end))
            *links++ = (thlo_link){THLO_LINK_STORE, .stream = (uint16_t)k};
        s->is_local[k] = !in->stored && s->last_reader[k] < end;
    }
    for (thlo_link *link = start; link < links; link++) {
        link->moves = s->is_local[link->stream] ? 0 : -1;
        link->last_moves = s->is_local[link->last_stream] ? 0 : -1;
    }
    thlo_chain *chain = THLO_MAKE_KEPT(s->g, thlo_chain, 1);
    *chain = (thlo_chain){.run = thlo_chain_for_size(s->isa, s->all[first].element_size),
                          .links = start,
                          .length = end - first};
    uint16_t *stored = THLO_MAKE_KEPT(s->g, uint16_t, end - first);
    for (size_t k = first; k < end; k++)
        if (s->all[k].stored)
            stored[chain->stored_count++] = (uint16_t)k;
    chain->stored = stored;
    s->all[first].chain = chain;

    /* A chain reads a repeating block, and leaves a ragged tile to be stored, up to its end. */
    for (size_t k = first; k < end; k++) {
        for (size_t i = 0; i < THLO_MOST_SCALAR_OPERANDS; i++) {
            const size_t operand = s->all[k].operands[i];
            if (s->all[operand].action != THLO_DO_MAP && s->last_reader[operand] < end)
                s->last_reader[operand] = end - 1;
        }
    }
    for (size_t k = first; k < end; k++)
        if (s->all[k].stored && s->last_reader[k] < end)
            s->last_reader[k] = end;
}

/* One past the instructions from `first` on that could be one chain. */
static size_t end_of_chain(const scheduler *s, size_t first)
{
    const thlo_instruction *all = s->all;
    size_t end = first + 1;
    while (end < s->fusion->instruction_count && has_link(s, &all[first]) &&
           has_link(s, &all[end]) && all[end].by_row == all[first].by_row &&
           all[end].element_size == all[first].element_size)
        end++;
    return end;
}

/* A fusion that is mostly one chain leaves this to the chain. */
static void choose_what_to_fetch(const scheduler *s)
{
    thlo_fusion *f = s->fusion;
    size_t loops = 0;
    for (size_t k = 0; k < f->instruction_count; k = end_of_chain(s, k))
        loops += s->all[k].action != THLO_DO_LOAD && !s->all[k].by_row;
    if (loops < MANY_LOOPS || f->accumulation.width > f->tile)
        return;
    uint16_t *fetched = THLO_MAKE_KEPT(s->g, uint16_t, f->instruction_count);
    for (size_t k = 0; k < f->instruction_count; k++) {
        const thlo_instruction *in = &s->all[k];
        if (!in->by_row && f->count * in->element_size >= DISTANT_BYTES &&
            (in->stored || thlo_is_dense_load(in)))
            fetched[f->fetched_count++] = (uint16_t)k;
    }
    f->fetched = fetched;
    f->fetched_elements = (f->tile / loops / 16 + 1) * 16;
}

static void make_chains(const scheduler *s)
{
    bool prefetches = true;
    for (size_t first = 0, end; first < s->fusion->instruction_count; first = end) {
        end = end_of_chain(s, first);
        /* One op alone gains from a chain only by its prefetching, but one on masks has no loop. */
        const thlo_instruction *in = &s->all[first];
        const bool has_loop = in->operation.vector || in->operation.plain;
        if (end - first < 2 && !(has_link(s, in) && (is_distant(s, in) || !has_loop)))
            continue;
        make_chain(s, first, end, prefetches && !s->all[first].by_row);
        prefetches &= s->all[first].by_row;
    }
}

static size_t find_only_chain(const thlo_fusion *f, const thlo_instruction *all)
{
    size_t k = f->steady_count;
    while (k < f->instruction_count && thlo_is_dense_load(&all[k]))
        k++;
    const thlo_chain *chain = k < f->instruction_count ? all[k].chain : NULL;
    return chain && k + chain->length == f->instruction_count && !f->row ? k : 0;
}

static size_t home_size(const scheduler *s, size_t k)
{
    const thlo_fusion *f = s->fusion;
    const size_t tile = f->tile < f->count ? f->tile : f->count;
    const size_t count = k < f->scalar_count ? 1
                         : s->is_local[k]    ? (size_t)THLO_CHAIN_BLOCKS * THLO_BLOCK
                         : s->all[k].by_row  ? tile / f->row
                                             : tile;
    /* An odd line keeps the first lines of many small homes out of each other's sets in the cache.
     */
    return thlo_whole_blocks(count) * s->all[k].element_size +
           (k < f->scalar_count || s->is_local[k] ? THLO_CACHE_LINE : 0);
}

/* A map may overwrite an operand that it is the last to read, unless that may be a repeating block.
 */
static bool may_take_home(const scheduler *s, size_t k, size_t old)
{
    const bool in_place = s->last_reader[old] == k && s->all[k].action == THLO_DO_MAP &&
                          s->all[old].action == THLO_DO_MAP;
    return (s->last_reader[old] < k || in_place) && s->is_local[old] == s->is_local[k] &&
           home_size(s, old) == home_size(s, k);
}

static void find_homes(const scheduler *s)
{
    thlo_fusion *f = s->fusion;
    bool *taken = THLO_MAKE(s->g, bool, f->instruction_count);
    f->worker_size =
        (f->instruction_count * sizeof(thlo_stream) / THLO_CACHE_LINE + 1) * THLO_CACHE_LINE;
    for (size_t k = 0; k < f->instruction_count; k++) {
        size_t after = k;
        while (after > f->steady_count && (taken[after - 1] || !may_take_home(s, k, after - 1)))
            after--;
        if (after > f->steady_count)
            s->all[k].home = s->all[after - 1].home, taken[after - 1] = true;
        else
            s->all[k].home = f->worker_size, f->worker_size += home_size(s, k);
    }
}

void thlo_schedule_tiles(thlo_graph *g, thlo_isa isa, thlo_fusion *f, thlo_instruction *all)
{
    const scheduler s = {g,
                         isa,
                         f,
                         all,
                         THLO_MAKE(g, size_t, f->instruction_count),
                         THLO_MAKE(g, bool, f->instruction_count)};
    for (size_t k = 0; k < f->instruction_count; k++) {
        s.last_reader[k] = k;
        for (size_t i = 0; i < thlo_operand_count(&all[k]); i++)
            s.last_reader[all[k].operands[i]] = k;
    }
    choose_what_to_fetch(&s);
    make_chains(&s);
    f->only_chain = find_only_chain(f, all);
    find_homes(&s);
}
