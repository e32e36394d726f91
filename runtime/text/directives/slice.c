/* A slice's `[start:limit:stride, ...]`. */
#include "text/syntax.h"

enum { START, LIMIT, STRIDE, PART_COUNT };

static const char *const names[] = {"start_indices", "limit_indices", "strides", NULL};

static void parse_ranges(thlo_parser *p, thlo_draft *draft)
{
    thlo_int_list parts[PART_COUNT] = {0};
    thlo_expect(p, "[");
    while (thlo_next_item(p, parts[START].count, "]")) {
        THLO_KEEP(p, parts[START], thlo_read_int(p));
        thlo_expect(p, ":");
        THLO_KEEP(p, parts[LIMIT], thlo_read_int(p));
        THLO_KEEP(p, parts[STRIDE], thlo_accept(p, ":") ? thlo_read_int(p) : 1);
    }
    for (int part = 0; part < PART_COUNT; part++)
        thlo_set_attr(p, draft, names[part], thlo_ints_attr(p, parts[part]));
}

static void print_ranges(thlo_printer *out, const thlo_op *op)
{
    thlo_put(out, "[");
    for (size_t i = 0; i < thlo_entries_find(op->attrs, names[START])->count; i++) {
        thlo_text_comma(&out->text, i);
        for (int part = 0; part < PART_COUNT; part++) {
            const int64_t value = thlo_attr_int(thlo_entries_find(op->attrs, names[part]), i);
            if (part != STRIDE || value != 1)
                thlo_text_format(&out->text, part == START ? "%lld" : ":%lld", (long long)value);
        }
    }
    thlo_put(out, "]");
}

static bool has_ranges(const thlo_op *op)
{
    const thlo_attr *starts = thlo_entries_find(op->attrs, names[START]);
    for (int part = 0; part < PART_COUNT; part++) {
        const thlo_attr *values = thlo_entries_find(op->attrs, names[part]);
        if (!starts || !values || values->count != starts->count)
            return false;
    }
    return true;
}

const thlo_directive thlo_directive_slice_ranges = {
    .parse = parse_ranges, .print = print_ranges, .can_print = has_ranges, .attrs = names};
