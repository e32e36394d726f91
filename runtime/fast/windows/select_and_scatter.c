/* select_and_scatter with any elementwise bodies. A tile of windows selects tap by tap, and then
 * scatters in the plain kernel's order. Tasks share a leading axis that windows do not span. */
#include <string.h>

#include "fast/regions/serial_folds.h"
#include "fast/windows/window_tiles.h"

enum { NO_TAP = UINT16_MAX, TILES_PER_TASK = 4 };

typedef struct selection {
    thlo_windows windows;
    const thlo_lanewise *select;
    thlo_scatterer scatter;
    const thlo_movers *movers, *byte_movers;
    const int64_t *tap_offsets; /* from a window's corner */
    size_t count, tiles_per_task;
    size_t room, held, next, worker_size; /* in a worker's scratch, after the bodies' */
} selection;

typedef struct room {
    uint8_t keeps[THLO_MOST_LANES], is_inside[THLO_MOST_LANES];
    uint16_t selected[THLO_MOST_LANES];
    int64_t targets[THLO_MOST_LANES], sources[THLO_MOST_LANES];
} room;

/* Padding never wins, and the first element that is none always does. */
static void note_winners(room *restrict r, size_t count, uint16_t tap)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t wins = r->is_inside[i] & ((r->selected[i] == NO_TAP) | (r->keeps[i] == 0));
        const uint16_t mask = (uint16_t)-wins; /* a branch here could not be predicted */
        r->selected[i] = (tap & mask) | (r->selected[i] & ~mask);
        r->keeps[i] = wins ^ 1;
    }
}

static void select_in_tile(const selection *s, char *scratch, const void *operand,
                           thlo_window_tile *tile)
{
    room *r = (room *)(scratch + s->room);
    void *held = scratch + s->held, *keeps = r->keeps;
    memset(r->selected, UINT8_MAX, tile->count * sizeof *r->selected);
    memset(held, 0, tile->count * s->movers->size);
    for (size_t i = 0; i < s->windows.taps; i++) {
        thlo_tap tap;
        thlo_next_tap(&s->windows, tile, &tap);
        if (!tap.count)
            continue;
        memset(r->is_inside, tap.count == tile->count, tile->count);
        if (tap.count < tile->count)
            thlo_mark_tap(&tap, s->byte_movers, &(uint8_t){1}, r->is_inside);
        const void *const pair[] = {
            held, thlo_read_tap(tile, &tap, s->movers, operand, operand, scratch + s->next)};
        thlo_run_lanewise(s->select, scratch, pair, &keeps, tile->count);
        note_winners(r, tile->count, (uint16_t)i);
        s->movers->choose(held, r->keeps, held, pair[1], tile->count);
    }
}

static void find_targets(const selection *s, const thlo_window_tile *tile, room *r)
{
    const thlo_window_axis *axes = s->windows.axes;
    const size_t last = s->windows.rank - 1, length = (size_t)tile->shape[last];
    const int64_t step = axes[last].step * axes[last].stride;
    int64_t index[THLO_MOST_WINDOW_AXES] = {0};
    for (size_t first = 0; first < tile->count; first += length) {
        int64_t corner = 0;
        for (size_t i = 0; i <= last; i++)
            corner += ((tile->start[i] + index[i]) * axes[i].step - axes[i].low) * axes[i].stride;
        for (size_t i = first; i < first + length; i++, corner += step)
            r->targets[i] = r->selected[i] == NO_TAP ? -1 : corner + s->tap_offsets[r->selected[i]];
        thlo_next_index(index, (thlo_dims){tile->shape, last});
    }
}

/* Where the part of the result starts that tiles from `index` on write to. */
static size_t result_start(const selection *s, size_t index)
{
    if (index == s->windows.tile_count)
        return s->count;
    return (size_t)(thlo_window_tile_at(&s->windows, index).start[0] * s->windows.axes[0].stride);
}

static void select_and_scatter(void *work, size_t task, size_t worker)
{
    const selection *s = ((thlo_work *)work)->state;
    const thlo_buffers *buffers = ((thlo_work *)work)->buffers;
    char *scratch = (char *)buffers->scratch + worker * s->worker_size;
    room *r = (room *)(scratch + s->room);
    const size_t first = task * s->tiles_per_task, size = s->movers->size;
    const size_t end = thlo_at_most(first + s->tiles_per_task, s->windows.tile_count);
    const size_t low = result_start(s, first), high = result_start(s, end);
    thlo_fill_with(s->movers, (char *)buffers->results[0] + low * size, buffers->operands[2],
                   high - low);
    for (int64_t i = 0; i < THLO_MOST_LANES; i++)
        r->sources[i] = i;
    for (size_t index = first; index < end; index++) {
        thlo_window_tile tile = thlo_window_tile_at(&s->windows, index);
        select_in_tile(s, scratch, buffers->operands[0], &tile);
        find_targets(s, &tile, r);
        thlo_scatter_elements(&s->scatter, scratch, buffers->results[0], r->targets,
                              (const char *)buffers->operands[1] + tile.first * size, r->sources,
                              tile.count, (int64_t)low, (int64_t)high);
    }
}

static void run_selection(const void *state, const thlo_buffers *buffers)
{
    const selection *s = state;
    thlo_parallel_for(buffers->pool, thlo_pieces(s->windows.tile_count, s->tiles_per_task),
                      select_and_scatter, &(thlo_work){state, buffers});
}

static size_t tiles_per_task(const thlo_windows *windows)
{
    if (!thlo_axis_is_unspanned(&windows->axes[0]))
        return windows->tile_count;
    const size_t together =
        windows->split ? windows->tile_count / (size_t)windows->axes[0].count : 1;
    return thlo_pieces(TILES_PER_TASK, together) * together;
}

static const int64_t *tap_offsets(const thlo_windows *windows, thlo_arena *arena)
{
    int64_t *offsets = THLO_NEW(arena, int64_t, windows->taps);
    for (size_t tap = 0; offsets && tap < windows->taps; tap++)
        for (size_t i = windows->rank, rest = tap; i-- > 0; rest /= (size_t)windows->axes[i].taps)
            offsets[tap] +=
                (int64_t)(rest % (size_t)windows->axes[i].taps) * windows->axes[i].stride;
    return offsets;
}

static bool suits(const thlo_request *request)
{
    const thlo_layout *operands = request->operands;
    const thlo_region *select = request->op->regions[0], *scatter = request->op->regions[1];
    bool suited = thlo_folds_as_is(select, 0, operands[0].type) &&
                  thlo_folds_as_is(scatter, 0, request->results.at[0]);
    for (size_t i = 0; i < request->op->operand_count; i++)
        suited &= thlo_is_packed(&operands[i]) && thlo_folds_as_is(scatter, 0, operands[i].type);
    return suited;
}

thlo_status thlo_fast_select_and_scatter(const thlo_request *request, thlo_fast *out)
{
    const thlo_select_and_scatter_attrs *attrs = request->attrs;
    const thlo_type *result = request->results.at[0];
    const thlo_window_shape shape = {.dimensions = attrs->window_dimensions.at,
                                     .strides = attrs->window_strides.at,
                                     .padding = attrs->padding.at};
    selection s = {.movers = thlo_movers_for(request->isa, result->element.dtype),
                   .byte_movers = thlo_movers_for(request->isa, THLO_I1),
                   .count = thlo_count_of(result)};
    if (!suits(request) ||
        !thlo_plan_windows(&s.windows, &request->operands[0],
                           thlo_type_shape(request->operands[1].type), &shape) ||
        s.windows.taps > NO_TAP)
        return THLO_OK;
    THLO_TRY(thlo_compile_body(request, 0, THLO_LANES_GIVE_AN_ORDER, &s.select));
    const thlo_lanewise *scatter;
    THLO_TRY(thlo_compile_body(request, 1, THLO_LANES_GIVE_VALUES, &scatter));
    if (!s.select || !scatter)
        return THLO_OK;
    if (!(s.tap_offsets = tap_offsets(&s.windows, request->arena)))
        return thlo_out_of_memory(request->diag);
    s.scatter = thlo_scatterer_of(scatter, request->isa, result->element.dtype);
    s.tiles_per_task = tiles_per_task(&s.windows);
    s.worker_size = s.select->scratch_size + s.scatter.body->scratch_size;
    s.room = thlo_reserve(&s.worker_size, sizeof(room));
    s.held = thlo_reserve(&s.worker_size, THLO_MOST_LANES * s.movers->size);
    s.next = thlo_reserve(&s.worker_size, THLO_MOST_LANES * s.movers->size);
    out->scratch_size = s.worker_size * request->workers;
    return thlo_offer(request, out, run_selection, &s, sizeof s);
}
