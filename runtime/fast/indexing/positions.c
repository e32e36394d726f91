#include "fast/indexing/positions.h"

enum { SHORT_ROW = 8 };

static int place_in(thlo_dims dims, int64_t value)
{
    for (size_t i = 0; i < dims.count; i++)
        if (dims.at[i] == value)
            return (int)i;
    return THLO_NO_PART;
}

static bool continues(const thlo_position_axis *outer, const thlo_position_axis *inner)
{
    return outer->part == THLO_NO_PART && inner->part == THLO_NO_PART &&
           outer->operand == inner->operand * inner->size &&
           outer->indices == inner->indices * inner->size &&
           outer->windows == inner->windows * inner->size;
}

static void append_axis(thlo_positions *positions, thlo_position_axis axis)
{
    if (axis.size == 1)
        return;
    if (positions->rank && continues(&positions->axes[positions->rank - 1], &axis))
        axis.size *= positions->axes[--positions->rank].size;
    positions->axes[positions->rank++] = axis;
}

static void describe_axes(thlo_positions *positions, const thlo_indexing *numbers,
                          const thlo_layout *operand, const thlo_layout *indices,
                          const thlo_layout *windows)
{
    const thlo_axes sliced = thlo_other_dimensions(operand->type->rank, numbers->collapsed_dims,
                                                   numbers->operand_batching_dims);
    thlo_position_axis overlapping[THLO_MOST_POSITION_AXES];
    size_t overlapping_count = 0, window_rank = 0;
    for (size_t i = 0; i < windows->type->rank; i++) {
        thlo_position_axis axis = {windows->type->dims[i], 0, 0, windows->strides[i], THLO_NO_PART};
        if (thlo_dims_contain(numbers->window_dims, (int64_t)i)) {
            const int64_t along = sliced.at[window_rank++];
            axis.part = positions->clamps ? THLO_NO_PART : place_in(numbers->start_dims, along);
            axis.operand = axis.part == THLO_NO_PART ? operand->strides[along] : 0;
        } else {
            const size_t batch = i - window_rank, along = batch + (batch >= numbers->vector_dim);
            const int pair = place_in(numbers->indices_batching_dims, (int64_t)along);
            axis.indices = indices->strides[along];
            axis.operand = pair < 0 ? 0 : operand->strides[numbers->operand_batching_dims.at[pair]];
        }
        if (axis.part == THLO_NO_PART)
            append_axis(positions, axis);
        else
            overlapping[overlapping_count++] = axis;
    }
    /* Windows may overlap along these, and must then be taken one after another. */
    for (size_t i = 0; i < overlapping_count; i++)
        append_axis(positions, overlapping[i]);
}

static int64_t stride_in_operand(const thlo_positions *positions, const thlo_position_axis *axis)
{
    return axis->part == THLO_NO_PART ? axis->operand : positions->parts[axis->part].stride;
}

/* Takes the run out of the axes. Only in a gather does it have to be the last of them. */
static void choose_run(thlo_positions *positions)
{
    positions->run = (thlo_position_axis){1, 1, 0, 1, THLO_NO_PART};
    for (size_t i = positions->rank; i-- > 0;) {
        const thlo_position_axis axis = positions->axes[i];
        if (!axis.indices && (positions->clamps ? i + 1 == positions->rank
                                                : stride_in_operand(positions, &axis) == 1)) {
            positions->run = axis;
            for (positions->rank--; i < positions->rank; i++)
                positions->axes[i] = positions->axes[i + 1];
            break;
        }
    }
    if (!positions->rank)
        positions->axes[positions->rank++] = (thlo_position_axis){1, 0, 0, 0, THLO_NO_PART};
}

static bool indices_run_on(const thlo_positions *positions)
{
    const thlo_position_axis *axes = positions->axes;
    for (size_t i = 0; i < positions->rank; i++)
        if (axes[i].part != THLO_NO_PART ||
            (i && axes[i - 1].indices != axes[i].indices * axes[i].size))
            return false;
    return true;
}

bool thlo_plan_positions(thlo_positions *positions, thlo_isa isa, const thlo_indexing *numbers,
                         const thlo_layout *operand, const thlo_layout *indices,
                         const thlo_layout *windows, const int64_t *slice_sizes)
{
    if (windows->type->rank > THLO_MOST_POSITION_AXES ||
        numbers->start_dims.count > THLO_MOST_POSITION_AXES || !thlo_count_of(operand->type) ||
        !thlo_count_of(windows->type))
        return false;
    *positions = (thlo_positions){
        .movers = THLO_PICK_FOR_ISA(thlo_mover_table, isa),
        .clamps = slice_sizes != NULL,
        .part_count = numbers->start_dims.count,
        .part_stride =
            numbers->vector_dim < indices->type->rank ? indices->strides[numbers->vector_dim] : 0,
    };
    for (size_t i = 0; i < positions->part_count; i++) {
        const int64_t along = numbers->start_dims.at[i];
        positions->parts[i] = (thlo_index_part){
            .dtype = indices->type->element.dtype,
            .most = operand->type->dims[along] - (slice_sizes ? slice_sizes[along] : 1),
            .stride = operand->strides[along],
        };
    }
    describe_axes(positions, numbers, operand, indices, windows);
    choose_run(positions);
    positions->indices_run_on = indices_run_on(positions);
    positions->count = thlo_count_of(windows->type) / (size_t)positions->run.size;
    return true;
}

/* Cuts each run down to what lies inside, along the dimension that `part` is for. */
static void clip_runs(const thlo_position_axis *run, const thlo_index_part *part, thlo_runs *runs,
                      size_t first, size_t count)
{
    const int64_t step = part->step * (int64_t)thlo_dtypes[part->dtype].size;
    const char *index = part->first;
    int64_t start = 0;
    thlo_span inside = {0};
    for (size_t i = first; i < first + count; i++, index += step) {
        if (step || i == first) {
            start = thlo_clamp_index(thlo_load_index(part->dtype, index, 0), -run->size,
                                     part->most + 1);
            inside = thlo_window_span(start, run->size, 0, part->most + 1);
        }
        runs->operand[i] =
            runs->operand[i] >= 0 && inside.count ? runs->operand[i] + inside.first : -1;
        runs->windows[i] += (inside.first - start) * run->windows;
        runs->length[i] = inside.count;
    }
}

static int64_t step_for_part(const thlo_positions *positions, const int64_t *index, int part)
{
    for (size_t axis = 0; axis < positions->rank; axis++)
        if (positions->axes[axis].part == part)
            return index[axis];
    return 0;
}

/* A run's index, and its offsets before any start is added. */
typedef struct cursor {
    int64_t index[THLO_MOST_POSITION_AXES];
    int64_t operand, indices, windows;
} cursor;

static inline void move(cursor *at, const thlo_position_axis *axes, size_t axis, int64_t steps)
{
    at->index[axis] += steps;
    at->operand += steps * axes[axis].operand;
    at->indices += steps * axes[axis].indices;
    at->windows += steps * axes[axis].windows;
}

/* Writes the offsets of the next `count` runs of a row, and moves past them. */
static inline void pass_row(const thlo_positions *positions, cursor *at, thlo_runs *runs,
                            size_t first, size_t count)
{
    const thlo_position_axis *axes = positions->axes;
    size_t axis = positions->rank - 1;
    if (count < SHORT_ROW) {
        for (size_t i = 0; i < count; i++) {
            runs->operand[first + i] = at->operand + (int64_t)i * axes[axis].operand;
            runs->windows[first + i] = at->windows + (int64_t)i * axes[axis].windows;
        }
    } else {
        positions->movers->count_up(runs->operand + first, count, at->operand, axes[axis].operand);
        if (!positions->clamps)
            positions->movers->count_up(runs->windows + first, count, at->windows,
                                        axes[axis].windows);
    }
    move(at, axes, axis, (int64_t)count);
    for (; axis && at->index[axis] == axes[axis].size; axis--) {
        move(at, axes, axis, -axes[axis].size);
        move(at, axes, axis - 1, 1);
    }
}

/* Adds their starts to runs whose indices lie evenly apart, from the one at `from` on. */
static void add_starts(const thlo_positions *positions, const char *indices, const cursor *from,
                       thlo_runs *runs, size_t first, size_t count)
{
    const thlo_position_axis *last = &positions->axes[positions->rank - 1];
    for (int n = 0; n < (int)positions->part_count; n++) {
        thlo_index_part part = positions->parts[n];
        part.first = indices + (from->indices + n * positions->part_stride) *
                                   (int64_t)thlo_dtypes[part.dtype].size;
        part.step = last->indices;
        if (positions->clamps)
            positions->movers->add_clamped(runs->operand + first, count, &part);
        else if (n == positions->run.part)
            clip_runs(&positions->run, &part, runs, first, count);
        else
            positions->movers->add_checked(runs->operand + first, count, &part,
                                           step_for_part(positions, from->index, n),
                                           n == last->part);
    }
}

void thlo_find_runs(const thlo_positions *positions, const void *indices, size_t first,
                    size_t count, thlo_runs *runs)
{
    const thlo_position_axis *axes = positions->axes;
    const size_t last = positions->rank - 1;
    cursor at = {0};
    for (size_t axis = positions->rank; first && axis-- > 0; first /= (size_t)axes[axis].size)
        move(&at, axes, axis, (int64_t)(first % (size_t)axes[axis].size));
    for (size_t done = 0; done < count;) {
        const cursor from = at;
        const size_t begun = done;
        do {
            const size_t row =
                thlo_at_most((size_t)(axes[last].size - at.index[last]), count - done);
            pass_row(positions, &at, runs, done, row);
            done += row;
        } while (positions->indices_run_on && done < count);
        add_starts(positions, indices, &from, runs, begun, done - begun);
    }
}
