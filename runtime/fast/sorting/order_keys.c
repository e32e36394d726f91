#include "fast/sorting/order_keys.h"

#include <string.h>

enum { SHORT_LINE = 40, DIGITS = 256, HALF = 32, ELEMENTS_PER_TASK = 4096 };

bool thlo_key_format_of(thlo_dtype dtype, bool total, bool descending, thlo_key_format *out)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const bool is_float = info->kind == THLO_KIND_FLOAT;
    if (info->kind == THLO_KIND_COMPLEX || (is_float && info->specials != THLO_SPECIALS_IEEE))
        return false;
    const uint64_t top = UINT64_C(1) << (info->bits - 1);
    const bool is_signed = is_float || info->kind == THLO_KIND_SIGNED;
    *out = (thlo_key_format){
        .size = info->size,
        .sign = is_float ? top : 0,
        .flipped = (is_signed ? top : 0) ^ (descending ? top | (top - 1) : 0),
        .infinity = is_float && !total ? top - (UINT64_C(1) << info->mantissa) : 0,
    };
    return true;
}

static void insertion_sort(uint64_t *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const uint64_t item = items[i], ceiling = item | UINT32_MAX;
        size_t j = i;
        for (; j && items[j - 1] > ceiling; j--)
            items[j] = items[j - 1];
        items[j] = item;
    }
}

static void distribute(uint64_t *to, const uint64_t *from, size_t count, uint32_t *counts,
                       size_t shift)
{
    for (uint32_t digit = 0, before = 0; digit < DIGITS; digit++) {
        const uint32_t own = counts[digit];
        counts[digit] = before;
        before += own;
    }
    for (size_t i = 0; i < count; i++)
        to[counts[from[i] >> shift & (DIGITS - 1)]++] = from[i];
}

/* By the items' high halves, a byte at a time, leaving out the bytes that all share. */
static void radix_sort(uint64_t *items, uint64_t *spare, size_t count)
{
    uint32_t counts[4][DIGITS] = {{0}};
    for (size_t i = 0; i < count; i++)
        for (size_t byte = 0; byte < 4; byte++)
            counts[byte][items[i] >> (HALF + 8 * byte) & (DIGITS - 1)]++;
    uint64_t *from = items;
    for (size_t byte = 0; byte < 4; byte++) {
        const size_t shift = HALF + 8 * byte;
        if (counts[byte][from[0] >> shift & (DIGITS - 1)] == count)
            continue;
        uint64_t *to = from == items ? spare : items;
        distribute(to, from, count, counts[byte], shift);
        from = to;
    }
    if (from != items)
        memcpy(items, from, count * sizeof *items);
}

void thlo_sort_by_keys(uint64_t *items, uint64_t *spare, size_t count, const uint64_t *keys,
                       size_t key_size)
{
    for (size_t shift = 0; shift < 8 * key_size; shift += HALF) {
        for (size_t i = 0; i < count; i++)
            items[i] = keys[(uint32_t)items[i]] >> shift << HALF | (uint32_t)items[i];
        if (count <= SHORT_LINE)
            insertion_sort(items, count);
        else
            radix_sort(items, spare, count);
    }
}

thlo_lines thlo_lines_of(const thlo_type *type, size_t axis, size_t workers)
{
    thlo_lines lines = {
        .length = (size_t)type->dims[axis],
        .inner = thlo_index_count((thlo_dims){type->dims + axis + 1, type->rank - axis - 1})};
    lines.count = thlo_count_of(type) / lines.length;
    lines.per_task = thlo_pieces(ELEMENTS_PER_TASK, lines.length);
    if (lines.inner > 1) /* keeps tasks off each other's cache lines */
        lines.per_task = thlo_pieces(lines.per_task, 16) * 16;
    lines.tasks = thlo_pieces(lines.count, lines.per_task);
    lines.slots = thlo_at_most(lines.tasks, workers);
    return lines;
}

int64_t thlo_line_start(const thlo_layout *layout, size_t axis, size_t line)
{
    int64_t offset = 0;
    for (size_t i = layout->type->rank; line && i-- > 0;) {
        const size_t size = i == axis ? 1 : (size_t)layout->type->dims[i];
        offset += (int64_t)(line % size) * layout->strides[i];
        line /= size;
    }
    return offset;
}
