#include "fast/windows/window_tiles.h"

bool thlo_axis_is_unspanned(const thlo_window_axis *axis)
{
    return axis->taps == 1 && axis->step == 1 && axis->base_dilation == 1 && !axis->low &&
           axis->count == axis->size;
}

/* Products and sums of a few such numbers cannot overflow. */
static bool is_modest(const thlo_window_axis *axis)
{
    const int64_t most = INT64_C(1) << 30;
    return axis->taps < most && axis->step < most && axis->low > -most && axis->low < most &&
           axis->base_dilation < most && axis->window_dilation < most && axis->count < most &&
           axis->size < most;
}

static bool append_axis(thlo_windows *windows, thlo_window_axis axis)
{
    if (thlo_axis_is_unspanned(&axis)) {
        const thlo_window_axis *before = windows->rank ? &windows->axes[windows->rank - 1] : NULL;
        if (axis.size == 1)
            return true;
        if (before && thlo_axis_is_unspanned(before) && before->stride == axis.stride * axis.size)
            axis.count = axis.size *= windows->axes[--windows->rank].size;
    } else if (!is_modest(&axis)) {
        return false;
    }
    if (windows->rank == THLO_MOST_WINDOW_AXES)
        return false;
    windows->axes[windows->rank++] = axis;
    return !__builtin_mul_overflow(windows->taps, (size_t)axis.taps, &windows->taps);
}

static void choose_tiles(thlo_windows *windows)
{
    size_t split = windows->rank - 1, inner = 1;
    for (; split && inner * (size_t)windows->axes[split].count <= THLO_MOST_LANES; split--)
        inner *= (size_t)windows->axes[split].count;
    const size_t count = (size_t)windows->axes[split].count;
    const size_t chunk = thlo_pieces(count, thlo_pieces(count, THLO_MOST_LANES / inner));
    windows->split = split;
    windows->chunk = (int64_t)chunk;
    windows->tile_count = thlo_pieces(count, chunk);
    for (size_t axis = 0; axis < split; axis++)
        windows->tile_count *= (size_t)windows->axes[axis].count;
}

bool thlo_plan_windows(thlo_windows *windows, const thlo_layout *operand, thlo_dims counts,
                       const thlo_window_shape *shape)
{
    *windows = (thlo_windows){.taps = 1};
    if (!thlo_count_of(operand->type) || !thlo_index_count(counts))
        return false;
    for (size_t i = 0; i < counts.count; i++) {
        const thlo_window_axis axis = {
            .size = operand->type->dims[i],
            .stride = operand->strides[i],
            .count = counts.at[i],
            .taps = shape->dimensions[i],
            .step = shape->strides[i],
            .low = shape->padding[2 * i],
            .base_dilation = shape->base_dilations ? shape->base_dilations[i] : 1,
            .window_dilation = shape->window_dilations ? shape->window_dilations[i] : 1,
        };
        if (!append_axis(windows, axis))
            return false;
    }
    if (!windows->rank)
        windows->axes[windows->rank++] = (thlo_window_axis){1, 1, 1, 1, 1, 0, 1, 1};
    choose_tiles(windows);
    return true;
}

thlo_window_tile thlo_window_tile_at(const thlo_windows *windows, size_t index)
{
    thlo_window_tile tile = {.count = 1};
    size_t stride = 1;
    for (size_t i = windows->rank; i-- > 0; stride *= (size_t)windows->axes[i].count) {
        const size_t count = (size_t)windows->axes[i].count;
        const size_t chunk = i > windows->split    ? count
                             : i == windows->split ? (size_t)windows->chunk
                                                   : 1;
        const size_t pieces = thlo_pieces(count, chunk), start = index % pieces * chunk;
        index /= pieces;
        tile.start[i] = (int64_t)start;
        tile.shape[i] = (int64_t)thlo_at_most(chunk, count - start);
        tile.first += start * stride;
        tile.count *= (size_t)tile.shape[i];
    }
    return tile;
}

/* Which of `count` windows along an axis have their tap in the operand. The first has it at
 * `place` of the dilated operand. Sets the first such window and the element under its tap. */
static thlo_course hits_along(const thlo_window_axis *axis, int64_t place, int64_t count,
                              int64_t *window, int64_t *element)
{
    const int64_t step = axis->step, holes = axis->base_dilation, last = (axis->size - 1) * holes;
    int64_t first = place < 0 ? (step - 1 - place) / step : 0, period = 1;
    if (place + (count - 1) * step > last)
        count = place > last ? 0 : (last - place) / step + 1;
    if (holes == 1) {
        *window = first;
        *element = place + first * step;
        return (thlo_course){first < count ? count - first : 0, 1, step};
    }
    while (first < count && (place + first * step) % holes)
        first++;
    while (period < count && period * step % holes)
        period++;
    *window = first;
    *element = (place + first * step) / holes;
    return (thlo_course){first < count ? (count - first + period - 1) / period : 0, period,
                         period * step / holes};
}

/* Axes come innermost first. */
static void widen_tap(thlo_tap *tap, thlo_course axis)
{
    thlo_course *inner = tap->rank ? &tap->axes[tap->rank - 1] : NULL;
    if (inner && axis.to == inner->to * inner->count && axis.from == inner->from * inner->count)
        inner->count *= axis.count;
    else
        tap->axes[tap->rank++] = axis;
}

void thlo_next_tap(const thlo_windows *windows, thlo_window_tile *tile, thlo_tap *tap)
{
    tap->count = 1;
    tap->rank = 0;
    tap->to = tap->from = 0;
    tap->axes[0] = tap->axes[1] = (thlo_course){1, 1, 1};
    int64_t stride = 1, window, element;
    for (size_t i = windows->rank; tap->count && i-- > 0; stride *= tile->shape[i]) {
        const thlo_window_axis *axis = &windows->axes[i];
        const int64_t place =
            tile->start[i] * axis->step + tile->tap[i] * axis->window_dilation - axis->low;
        const thlo_course hits = hits_along(axis, place, tile->shape[i], &window, &element);
        tap->count *= (size_t)hits.count;
        tap->to += hits.count ? window * stride : 0;
        tap->from += hits.count ? element * axis->stride : 0;
        if (hits.count > 1)
            widen_tap(tap, (thlo_course){hits.count, hits.to * stride, hits.from * axis->stride});
    }
    for (size_t i = windows->rank; i-- > 0 && ++tile->tap[i] == windows->axes[i].taps;)
        tile->tap[i] = 0;
}

/* `from_scale` is 1 to copy, or 0 to repeat one element. */
static void copy_planes(const thlo_tap *tap, const thlo_movers *movers, char *to, const char *from,
                        int64_t from_scale)
{
    const int64_t size = (int64_t)movers->size;
    thlo_course run = tap->axes[0], rows = tap->axes[1];
    run.from *= from_scale;
    rows.from *= from_scale;
    int64_t index[THLO_MOST_WINDOW_AXES] = {0};
    for (size_t done = 0; done < tap->count; done += (size_t)(run.count * rows.count)) {
        int64_t target = tap->to, source = tap->from;
        for (size_t i = 2; i < tap->rank; i++) {
            target += index[i] * tap->axes[i].to;
            source += index[i] * tap->axes[i].from;
        }
        movers->copy(to + target * size, from + source * from_scale * size, &rows, &run);
        for (size_t i = 2; i < tap->rank && ++index[i] == tap->axes[i].count; i++)
            index[i] = 0;
    }
}

const void *thlo_read_tap(const thlo_window_tile *tile, const thlo_tap *tap,
                          const thlo_movers *movers, const void *operand, const void *padding,
                          void *room)
{
    if (tap->count < tile->count)
        thlo_fill_with(movers, room, padding, tile->count);
    else if (tap->rank <= 1 && tap->axes[0].from == 1)
        return (const char *)operand + tap->from * (int64_t)movers->size;
    copy_planes(tap, movers, room, operand, 1);
    return room;
}

void thlo_mark_tap(const thlo_tap *tap, const thlo_movers *movers, const void *element, void *to)
{
    copy_planes(tap, movers, to, element, 0);
}
