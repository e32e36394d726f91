/* Sort. Where the comparator is an order of keys, each element's keys are computed once and radix
 * sorted. Otherwise, and for a line with a NaN that the order has no place for, the plain kernel's
 * merge sort calls the compiled comparator. */
#include "fast/regions/lanes.h"
#include "fast/sorting/order_keys.h"
#include "fast/sorting/sort_order.h"
#include "kernels/sorting.h"

enum { MOST_INPUTS = THLO_MOST_LANEWISE_ARGUMENTS / 2 };

typedef struct key {
    const thlo_lanewise *program;
    thlo_key_format format;
    const thlo_key_loops *loops;
} key;

typedef struct input {
    thlo_layout layout;
    const thlo_movers *movers;
    size_t packed; /* in a task's scratch */
} input;

typedef struct sort {
    thlo_lines lines;
    size_t axis, input_count, key_count; /* no keys, if the comparator is no order of them */
    input inputs[MOST_INPUTS];
    key keys[THLO_MOST_SORT_KEYS];
    bool reverses_ties;
    const thlo_lanewise *comparator;
    size_t lanes, items, spare, encoded, slot_size; /* in a task's scratch, after the programs' */
} sort;

typedef struct line {
    const sort *s;
    char *scratch;
    const char *starts[MOST_INPUTS];
} line;

static const char *element_of(const line *l, size_t n, size_t position)
{
    const input *in = &l->s->inputs[n];
    return l->starts[n] +
           (int64_t)position * in->layout.strides[l->s->axis] * (int64_t)in->movers->size;
}

static bool encode(const line *l, const key *k, uint64_t *keys)
{
    const sort *s = l->s;
    bool ordered = true;
    for (size_t first = 0; first < s->lines.length; first += THLO_MOST_LANES) {
        const size_t count = thlo_at_most(THLO_MOST_LANES, s->lines.length - first);
        const void *arguments[2 * MOST_INPUTS] = {0};
        for (size_t n = 0; n < s->input_count; n++)
            if (k->program->arguments_read >> 2 * n & 1)
                arguments[2 * n] = thlo_packed(
                    s->inputs[n].movers, l->scratch + s->inputs[n].packed, element_of(l, n, first),
                    s->inputs[n].layout.strides[s->axis], count);
        void *lanes = l->scratch + s->lanes;
        thlo_run_lanewise(k->program, l->scratch, arguments, &lanes, count);
        ordered &= k->loops->encode(keys + first, lanes, count, &k->format);
    }
    return ordered;
}

/* Both ways of sorting set `positions` to where each element of the result comes from. */
static bool sort_by_keys(const line *l, int64_t *positions)
{
    const sort *s = l->s;
    const size_t length = s->lines.length;
    uint64_t *items = (uint64_t *)(l->scratch + s->items), *keys = (uint64_t *)positions;
    for (size_t i = 0; i < length; i++)
        items[i] = s->reverses_ties ? length - 1 - i : i;
    for (size_t k = s->key_count; k-- > 0;) {
        if (!encode(l, &s->keys[k], keys))
            return false;
        thlo_sort_by_keys(items, (uint64_t *)(l->scratch + s->spare), length, keys,
                          s->keys[k].format.size);
    }
    for (size_t i = 0; i < length; i++)
        positions[i] = (uint32_t)items[i];
    return true;
}

static thlo_status ask_comparator(void *state, size_t lhs, size_t rhs, bool *before)
{
    const line *l = state;
    const void *arguments[2 * MOST_INPUTS];
    for (size_t n = 0; n < l->s->input_count; n++) {
        arguments[2 * n] = element_of(l, n, lhs);
        arguments[2 * n + 1] = element_of(l, n, rhs);
    }
    uint8_t answer = 0;
    thlo_run_lanewise(l->s->comparator, l->scratch, arguments, &(void *){&answer}, 1);
    *before = answer;
    return THLO_OK;
}

static void sort_by_comparing(line *l, int64_t *positions)
{
    const size_t length = l->s->lines.length;
    size_t *items = (size_t *)(l->scratch + l->s->items);
    size_t *spare = (size_t *)(l->scratch + l->s->spare);
    for (size_t i = 0; i < length; i++)
        items[i] = i;
    (void)thlo_merge_sort(&(thlo_comparison){ask_comparator, l}, &items, &spare, length, length);
    for (size_t i = 0; i < length; i++)
        positions[i] = (int64_t)items[i];
}

static void write_line(const line *l, size_t n, const int64_t *positions, void *to)
{
    const sort *s = l->s;
    const input *in = &s->inputs[n];
    const size_t length = s->lines.length;
    void *spare = l->scratch + s->spare, *sorted = s->lines.inner == 1 ? to : spare;
    const int64_t step = in->layout.strides[s->axis];
    int64_t *offsets = (int64_t *)(l->scratch + s->items);
    for (size_t i = 0; step != 1 && i < length; i++)
        offsets[i] = positions[i] * step;
    in->movers->take(sorted, l->starts[n], step == 1 ? positions : offsets, length,
                     &(thlo_course){1, 1, 1});
    if (sorted != to)
        in->movers->copy(to, sorted, &(thlo_course){1, 0, 0},
                         &(thlo_course){(int64_t)length, (int64_t)s->lines.inner, 1});
}

static void sort_lines(void *work, size_t task, size_t worker)
{
    const sort *s = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    const thlo_lines *lines = &s->lines;
    line l = {s, (char *)buffers->scratch + thlo_slot_of(lines, task, worker) * s->slot_size, {0}};
    int64_t *positions = (int64_t *)(l.scratch + s->encoded);
    const size_t end = thlo_at_most((task + 1) * lines->per_task, lines->count);
    for (size_t i = task * lines->per_task; i < end; i++) {
        for (size_t n = 0; n < s->input_count; n++)
            l.starts[n] = (const char *)buffers->operands[n] +
                          thlo_line_start(&s->inputs[n].layout, s->axis, i) *
                              (int64_t)s->inputs[n].movers->size;
        if (!s->key_count || !sort_by_keys(&l, positions))
            sort_by_comparing(&l, positions);
        const size_t first = i / lines->inner * lines->length * lines->inner + i % lines->inner;
        for (size_t n = 0; n < s->input_count; n++)
            write_line(&l, n, positions,
                       (char *)buffers->results[n] + first * s->inputs[n].movers->size);
    }
}

static void run_sort(const void *state, const thlo_buffers *buffers)
{
    const sort *s = state;
    thlo_parallel_for(buffers->pool, s->lines.tasks, sort_lines, &(thlo_work){state, buffers});
}

static thlo_status find_keys(const thlo_request *request, const thlo_circuit *circuit, sort *s)
{
    thlo_sort_order order;
    if (!thlo_find_sort_order(circuit, &order))
        return THLO_OK;
    for (size_t k = 0; k < order.count; k++) {
        const thlo_sort_key *found = &order.keys[k];
        key *own = &s->keys[k];
        THLO_TRY(thlo_bind_lanes(request, circuit, &found->gate, 1, THLO_LANES_GIVE_AN_ORDER,
                                 &own->program));
        if (!own->program || !thlo_key_format_of(circuit->gates[found->gate].dtype, found->total,
                                                 found->descending, &own->format))
            return THLO_OK;
        own->loops = thlo_key_loops_for(request->isa, &own->format);
    }
    s->key_count = order.count;
    s->reverses_ties = order.reverses_ties;
    return THLO_OK;
}

/* A key's program is a part of the comparator's, and needs no more scratch. */
static void lay_out_scratch(sort *s)
{
    size_t widest = sizeof(uint64_t);
    s->slot_size = s->comparator->scratch_size;
    for (size_t n = 0; n < s->input_count; n++) {
        const size_t size = s->inputs[n].movers->size;
        s->inputs[n].packed = thlo_reserve(&s->slot_size, THLO_MOST_LANES * size);
        widest = size > widest ? size : widest;
    }
    s->lanes = thlo_reserve(&s->slot_size, THLO_MOST_LANES * sizeof(uint64_t));
    s->items = thlo_reserve(&s->slot_size, s->lines.length * sizeof(uint64_t));
    s->encoded = thlo_reserve(&s->slot_size, s->lines.length * sizeof(uint64_t));
    s->spare = thlo_reserve(&s->slot_size, s->lines.length * widest);
}

static bool suits(const thlo_request *request, size_t axis)
{
    const thlo_value *arguments = request->op->regions[0]->arguments;
    const thlo_type *first = request->results.at[0];
    bool suited = request->results.count <= MOST_INPUTS && thlo_count_of(first) &&
                  first->dims[axis] <= THLO_MOST_KEYS_IN_A_LINE;
    for (size_t n = 0; suited && n < request->results.count; n++) {
        const thlo_element element = request->operands[n].type->element;
        suited = thlo_element_equal(element, request->results.at[n]->element) &&
                 thlo_element_equal(element, arguments[2 * n].type->element) &&
                 thlo_element_equal(element, arguments[2 * n + 1].type->element);
    }
    return suited;
}

thlo_status thlo_fast_sort(const thlo_request *request, thlo_fast *out)
{
    const thlo_sort_attrs *attrs = request->attrs;
    const int64_t rank = (int64_t)request->results.at[0]->rank;
    sort s = {.axis = (size_t)((attrs->dimension + rank) % rank),
              .input_count = request->results.count};
    if (!suits(request, s.axis))
        return THLO_OK;
    const thlo_circuit *circuit;
    THLO_TRY(thlo_compile_region(request->arena, request->op->regions[0], &circuit, request->diag));
    if (circuit)
        THLO_TRY(thlo_bind_lanes(request, circuit, circuit->results, 1, THLO_LANES_GIVE_AN_ORDER,
                                 &s.comparator));
    if (!s.comparator)
        return THLO_OK;
    THLO_TRY(find_keys(request, circuit, &s));
    s.lines = thlo_lines_of(request->results.at[0], s.axis, request->workers);
    for (size_t n = 0; n < s.input_count; n++) {
        THLO_TRY(thlo_keep_layout(request, n, &s.inputs[n].layout));
        s.inputs[n].movers = thlo_movers_for(request->isa, request->results.at[n]->element.dtype);
    }
    lay_out_scratch(&s);
    out->scratch_size = s.slot_size * s.lines.slots;
    return thlo_offer(request, out, run_sort, &s, sizeof s);
}
