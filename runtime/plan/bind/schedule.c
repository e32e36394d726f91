/* Where the values of a fusion are kept: in registers along a chain, or else in a worker's memory.
 */
#include "plan/bind/bind.h"

/* Operands this large are not in the nearer caches. */
enum { DISTANT_BYTES = 1 << 21 };

typedef struct scheduler {
    thlo_graph *g;
    thlo_fusion *fusion;
    thlo_instruction *all;
    size_t *last_reader; /* of each instruction's stream */
} scheduler;

static bool has_link(const thlo_instruction *in)
{
    return in->action == THLO_DO_MAP && in->operation.link.as_first != THLO_LINK_END;
}

/* A link that does not need a stream names its first again, which is then safe to read. */
static thlo_link link_of(const thlo_instruction *in, uint16_t code, size_t other)
{
    const uint16_t stream = in->operands[other];
    return (thlo_link){code, stream,
                       in->operation.link.operand_count > 2 ? in->operands[2] : stream};
}

/* The link for instruction k if the value before it is one of its first two operands, or
 * THLO_LINK_END. */
static thlo_link continuation(const thlo_instruction *in, size_t k)
{
    if (in->operands[0] + 1U == k)
        return link_of(in, in->operation.link.as_first, 1);
    return link_of(in, in->operands[1] + 1U == k ? in->operation.link.as_second : THLO_LINK_END, 0);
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
    thlo_link *links =
        THLO_MAKE_KEPT(s->g, thlo_link, 3 * (end - first) + (prefetches ? end : end - first) + 1);
    s->all[first].links = links;
    s->all[first].chain_length = end - first;
    for (size_t k = prefetches ? 0 : first; k < end; k++)
        if (is_distant(s, &s->all[k]) && s->all[k].element_size == sizeof(float))
            *links++ = (thlo_link){THLO_LINK_PREFETCH, .stream = (uint16_t)k};
    for (size_t k = first; k < end; k++) {
        const thlo_instruction *in = &s->all[k];
        thlo_link link = continuation(in, k);
        if (k == first || link.code == THLO_LINK_END) {
            *links++ = (thlo_link){THLO_LINK_LOAD, in->operands[0], in->operands[0]};
            link = link_of(in, in->operation.link.as_first, 1);
        }
        *links++ = link;
        if (!stays_in_registers(s, k, end))
            *links++ = (thlo_link){THLO_LINK_STORE, .stream = (uint16_t)k};
    }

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

static void make_chains(const scheduler *s)
{
    const size_t count = s->fusion->instruction_count;
    bool prefetches = true;
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && has_link(&s->all[first]) && has_link(&s->all[end]) &&
                              s->all[end].by_row == s->all[first].by_row;)
            end++;
        /* One op alone gains from a chain only by its prefetching. */
        if (end - first < 2 && !(has_link(&s->all[first]) && is_distant(s, &s->all[first])))
            continue;
        make_chain(s, first, end, prefetches && !s->all[first].by_row);
        prefetches &= s->all[first].by_row;
    }
}

static size_t home_size(const scheduler *s, size_t k)
{
    const thlo_fusion *f = s->fusion;
    const size_t tile = f->tile < f->count ? f->tile : f->count;
    const size_t count = k < f->scalar_count ? 1 : s->all[k].by_row ? tile / f->row : tile;
    return thlo_whole_blocks(count) * s->all[k].element_size;
}

/* A map may overwrite an operand that it is the last to read, unless that may be a repeating block.
 */
static bool may_take_home(const scheduler *s, size_t k, size_t old)
{
    const bool in_place = s->last_reader[old] == k && s->all[k].action == THLO_DO_MAP &&
                          s->all[old].action == THLO_DO_MAP;
    return (s->last_reader[old] < k || in_place) && home_size(s, old) == home_size(s, k);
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
    const scheduler s = {g, f, all, THLO_MAKE(g, size_t, f->instruction_count)};
    for (size_t k = 0; k < f->instruction_count; k++) {
        s.last_reader[k] = k;
        for (size_t i = 0; i < thlo_operand_count(&all[k]); i++)
            s.last_reader[all[k].operands[i]] = k;
    }
    f->run_chain = THLO_PICK_FOR_ISA(thlo_vector_chain, isa)();
    if (f->run_chain)
        make_chains(&s);
    find_homes(&s);
}
