/* Orders the instructions of a fusion. Loads come first, and of those the ones that a tile can
 * often skip. Then a map follows its operand where it can, so that a chain keeps that in registers:
 *
 *     a = x * s;  b = y * s;  c = a * a;  d = b * b    =>    a;  c;  b;  d
 */
#include "plan/bind/bind.h"

enum { LOOK_AHEAD = 8, UNPLACED = UINT16_MAX };

typedef enum role { SCALAR_LOAD, PERIODIC_LOAD, OTHER_LOAD, WORK } role;

typedef struct sorter {
    const thlo_instruction *all;
    size_t count;
    thlo_instruction *ordered;
    size_t ordered_count;
    uint16_t *places; /* in `ordered`, or UNPLACED */
} sorter;

static role role_of(const thlo_fusion *f, const thlo_instruction *in)
{
    if (in->action != THLO_DO_LOAD)
        return WORK;
    if (in->spans[0].from)
        return OTHER_LOAD;
    if (in->span_count == 1)
        return in->unrolled ? OTHER_LOAD : SCALAR_LOAD;
    return in->span_count == 2 && !in->by_row && in->spans[1].size == f->period ? PERIODIC_LOAD
                                                                                : OTHER_LOAD;
}

static void place(sorter *s, size_t k)
{
    s->places[k] = (uint16_t)s->ordered_count;
    thlo_instruction *in = &s->ordered[s->ordered_count++];
    *in = s->all[k];
    for (size_t i = 0; i < thlo_operand_count(in); i++)
        in->operands[i] = s->places[in->operands[i]];
}

static bool is_link(const thlo_instruction *in)
{
    return in->action == THLO_DO_MAP && in->operation.link.as_first != THLO_LINK_END;
}

static bool can_follow(const sorter *s, size_t k, size_t latest)
{
    const thlo_instruction *in = &s->all[k];
    bool is_ready = s->places[k] == UNPLACED && is_link(in), reads_latest = false;
    for (size_t i = 0; is_ready && i < THLO_MOST_SCALAR_OPERANDS; i++) {
        is_ready = s->places[in->operands[i]] != UNPLACED;
        reads_latest |= in->operands[i] == latest;
    }
    return is_ready && reads_latest;
}

/* The instruction to put right after `latest`, or 0. One that is stored keeps its place, since it
 * may overwrite what those before it read. */
static size_t follower_of(const sorter *s, size_t latest)
{
    for (size_t k = latest + 1;
         is_link(&s->all[latest]) && k < s->count && k <= latest + LOOK_AHEAD; k++)
        if (can_follow(s, k, latest))
            return s->all[k].stored ? 0 : k;
    return 0;
}

thlo_instruction *thlo_order_instructions(thlo_graph *g, thlo_fusion *f,
                                          const thlo_instruction *all, size_t count)
{
    sorter s = {all, count, THLO_MAKE_KEPT(g, thlo_instruction, count), 0,
                THLO_MAKE(g, uint16_t, count)};
    for (size_t k = 0; k < count; k++)
        s.places[k] = UNPLACED;
    size_t ends[WORK + 1];
    for (role each = SCALAR_LOAD; each <= WORK; ends[each++] = s.ordered_count)
        for (size_t k = 0; k < count; k++) {
            if (s.places[k] != UNPLACED || role_of(f, &all[k]) != each)
                continue;
            place(&s, k);
            for (size_t next = follower_of(&s, k); next; next = follower_of(&s, next))
                place(&s, next);
        }
    f->scalar_count = ends[SCALAR_LOAD];
    f->steady_count = ends[PERIODIC_LOAD];
    f->instruction_count = count;
    f->period = f->steady_count > f->scalar_count ? f->period : 0;
    return s.ordered;
}
