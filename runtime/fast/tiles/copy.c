#include "fast/tiles/copy.h"

#include <stdlib.h>
#include <string.h>

/* A transposition reads a cache line for each column of a patch, and all must stay in the cache
 * even if they fall into few of its sets. */
enum { TASK_BYTES = 1 << 17, TRANSPOSED_ROWS = 256, TRANSPOSED_COLUMNS = 16 };
enum { SMALL_PATCH = 64 };

/* Short rows are read once for each of their columns, so a patch must stay in the cache. */
enum { SHORT_ROWS_BYTES = 1 << 12 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t pieces(size_t total, size_t piece)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no span is empty */
    return (total + piece - 1) / piece;
}

size_t thlo_join_spans(thlo_stride *spans, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const thlo_stride span = spans[i];
        const ptrdiff_t size = (ptrdiff_t)span.size;
        if (size == 1)
            continue;
        if (kept && spans[kept - 1].to == span.to * size &&
            spans[kept - 1].from == span.from * size)
            spans[kept - 1] = (thlo_stride){spans[kept - 1].size * span.size, span.to, span.from};
        else
            spans[kept++] = span;
    }
    return kept;
}

static thlo_stride take_span(thlo_stride *spans, size_t *count, size_t index)
{
    if (!*count)
        return (thlo_stride){1, 1, 1};
    const thlo_stride taken = spans[index];
    memmove(spans + index, spans + index + 1, (--*count - index) * sizeof *spans);
    return taken;
}

thlo_copy thlo_copy_prepare(thlo_stride *spans, size_t count, size_t element_size, thlo_isa isa)
{
    count = thlo_join_spans(spans, count);
    thlo_stride columns = take_span(spans, &count, count - 1);
    size_t second = count - 1;
    bool transposes = false;
    for (size_t i = 0; i < count && labs(columns.from) > 1; i++)
        if (labs(spans[i].from) == 1)
            second = i, transposes = true;
    /* A patch of few elements costs more to find than to copy. */
    if (!transposes && count > 1 && spans[second].size <= THLO_SHORT_ROW &&
        spans[second].size * columns.size <= SMALL_PATCH &&
        spans[second - 1].size > spans[second].size)
        second--;
    thlo_stride rows = take_span(spans, &count, second);
    const bool parts_short_rows = transposes && labs(columns.from) <= THLO_SHORT_ROW;
    transposes &= columns.size > THLO_SHORT_ROW && !parts_short_rows;

    const size_t task = TASK_BYTES / element_size;
    const size_t widest = parts_short_rows  ? SHORT_ROWS_BYTES / element_size
                          : transposes      ? TRANSPOSED_COLUMNS
                          : columns.to == 1 ? task
                                            : task / 32;
    thlo_copy copy = {
        .copy_plane = THLO_PICK_FOR_ISA(thlo_vector_plane, isa)(element_size),
        .element_size = element_size,
        .plane = {rows.size, columns.size, rows.to, columns.to, rows.from, columns.from},
        .patch_columns = least(columns.size, widest),
        .outer = spans,
        .outer_count = count};
    copy.patch_rows = least(rows.size, transposes ? TRANSPOSED_ROWS : task / copy.patch_columns);
    copy.patches = pieces(rows.size, copy.patch_rows) * pieces(columns.size, copy.patch_columns);
    for (size_t i = 0; i < count; i++)
        copy.patches *= spans[i].size;
    copy.patches_per_task = pieces(task, copy.patch_rows * copy.patch_columns);
    return copy;
}

typedef struct job {
    const thlo_copy *copy;
    char *to;
    const char *from;
} job;

static void copy_patch(const job *j, size_t patch)
{
    const thlo_copy *copy = j->copy;
    thlo_plane plane = copy->plane;
    const size_t across = pieces(plane.columns, copy->patch_columns);
    const size_t down = pieces(plane.rows, copy->patch_rows);
    const size_t column = patch % across * copy->patch_columns;
    const size_t row = patch / across % down * copy->patch_rows;
    ptrdiff_t to = (ptrdiff_t)row * plane.to_row + (ptrdiff_t)column * plane.to_column;
    ptrdiff_t from = (ptrdiff_t)row * plane.from_row + (ptrdiff_t)column * plane.from_column;
    patch /= across * down;
    for (size_t i = copy->outer_count; i--; patch /= copy->outer[i].size) {
        const ptrdiff_t index = (ptrdiff_t)(patch % copy->outer[i].size);
        to += index * copy->outer[i].to;
        from += index * copy->outer[i].from;
    }
    plane.rows = least(plane.rows - row, copy->patch_rows);
    plane.columns = least(plane.columns - column, copy->patch_columns);
    const ptrdiff_t size = (ptrdiff_t)copy->element_size;
    copy->copy_plane(j->to + to * size, j->from + from * size, &plane);
}

static void copy_patches(void *state, size_t index, size_t worker)
{
    (void)worker;
    const job *j = state;
    const size_t each = j->copy->patches_per_task;
    for (size_t i = index * each; i < least((index + 1) * each, j->copy->patches); i++)
        copy_patch(j, i);
}

void thlo_copy_run(const thlo_copy *copy, void *to, const void *from, thlo_pool *pool)
{
    job j = {copy, to, from};
    if (copy->patches == 1)
        copy->copy_plane(to, from, &copy->plane);
    else
        thlo_parallel_for(pool, pieces(copy->patches, copy->patches_per_task), copy_patches, &j);
}
