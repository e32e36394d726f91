/* What all parts of the reader use: errors, limits, memory and numbers. */
#include <stdio.h>
#include <string.h>

#include "bytecode/reader.h"

/* A small op of 5 bytes takes about 250 in memory. The rest is room for what ops share. */
enum { MOST_EXPANSION = 256, LEAST_ALLOWANCE = 1 << 20, LONGEST_MESSAGE = 1024 };

void thlo_reject(thlo_reader *r, thlo_status status, const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const thlo_op op = {.name = r->op_name, .parent = r->module->top, .loc = r->op_location};
    const char *label = status == THLO_INVALID ? "bytecode" : NULL;
    r->status = thlo_op_fail(r->diag, &op, status, label, "%s", message);
    longjmp(r->bail, 1);
}

void thlo_corrupt(thlo_reader *r, const char *what)
{
    thlo_reject(r, THLO_INVALID, "this artifact is corrupt: %s", what);
}

void thlo_too_new(thlo_reader *r, const char *what)
{
    const size_t prefix = strlen(THLO_PRODUCER_PREFIX);
    const bool has_version = strncmp(r->producer, THLO_PRODUCER_PREFIX, prefix) == 0;
    thlo_reject(r, THLO_UNSUPPORTED,
                "%s is not known: this artifact is from %s%.80s, and TableHLO knows StableHLO up "
                "to %s",
                what, has_version ? "StableHLO " : "", r->producer + (has_version ? prefix : 0),
                thlo_newest_opset_text);
}

void thlo_unknown_code(thlo_reader *r, const char *dialect, const char *what, uint64_t code)
{
    char subject[LONGEST_MESSAGE / 2];
    snprintf(subject, sizeof subject, "%s %llu of the dialect `%.80s`, in %.200s,", what,
             (unsigned long long)code, dialect, r->op_name);
    thlo_too_new(r, subject);
}

void *thlo_have(thlo_reader *r, const void *memory)
{
    if (!memory) {
        r->status = thlo_out_of_memory(r->diag);
        longjmp(r->bail, 1);
    }
    return (void *)memory;
}

static void charge(thlo_reader *r, size_t *account, size_t count, size_t size)
{
    size_t cost;
    if (__builtin_mul_overflow(count, size, &cost) ||
        __builtin_add_overflow(*account, cost, account) ||
        (*account > LEAST_ALLOWANCE && *account / MOST_EXPANSION > r->file.size))
        thlo_reject(r, THLO_LIMIT,
                    "what this artifact stands for is past the limit of %d times its size",
                    MOST_EXPANSION);
}

void thlo_spend(thlo_reader *r, size_t count, size_t size)
{
    charge(r, &r->spent, count, size);
}

void thlo_add_weight(thlo_reader *r, size_t weight)
{
    charge(r, &r->weight, weight, 1);
}

void thlo_descend(thlo_reader *r, size_t levels)
{
    r->depth += levels;
    r->deepest = r->depth > r->deepest ? r->depth : r->deepest;
    if (r->depth > r->module->ctx->max_nesting)
        thlo_reject(r, THLO_LIMIT, "nesting is past the limit of %zu levels (max-nesting)",
                    r->module->ctx->max_nesting);
}

void *thlo_take_items(thlo_reader *r, thlo_arena *arena, size_t count, size_t size)
{
    thlo_spend(r, count, size);
    return thlo_have(r, thlo_arena_array(arena, count, size));
}

thlo_string thlo_keep_spelling(thlo_reader *r)
{
    const size_t size = r->text.size;
    thlo_spend(r, size, 1);
    r->text.size = 0;
    const char *kept = r->text.failed ? NULL : thlo_arena_string(r->arena, r->text.at, size);
    return (thlo_string){thlo_have(r, kept), size};
}

thlo_cursor thlo_take_bytes(thlo_reader *r, thlo_cursor *from, uint64_t size)
{
    if (size > thlo_cursor_size(*from) && from->end == r->file.at + r->file.size)
        thlo_reject(r, THLO_INVALID, "this artifact ends too soon: is the file cut off?");
    if (size > thlo_cursor_size(*from))
        thlo_corrupt(r, "a part of it runs past its end");
    from->at += size;
    return (thlo_cursor){from->at - size, from->at};
}

uint8_t thlo_take_byte(thlo_reader *r, thlo_cursor *from)
{
    return from->at < from->end ? *from->at++ : *thlo_take_bytes(r, from, 1).at;
}

uint64_t thlo_take_long_number(thlo_reader *r, thlo_cursor *from)
{
    const uint8_t first = thlo_take_byte(r, from);
    const size_t more = first ? (size_t)__builtin_ctz(first) : sizeof(uint64_t);
    const uint8_t *rest = thlo_take_bytes(r, from, more).at;
    uint64_t value = 0;
    for (size_t i = more; i--;)
        value = value << 8 | rest[i];
    return first ? (value << 8 | first) >> (more + 1) : value;
}

int64_t thlo_take_signed(thlo_reader *r, thlo_cursor *from)
{
    const uint64_t zigzag = thlo_take_number(r, from);
    return (int64_t)(zigzag >> 1 ^ (0 - (zigzag & 1)));
}

double thlo_take_double(thlo_reader *r, thlo_cursor *from)
{
    const int64_t bits = thlo_take_signed(r, from);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

size_t thlo_check_count(thlo_reader *r, const thlo_cursor *from, uint64_t count)
{
    if (count > thlo_cursor_size(*from))
        thlo_corrupt(r, "a list has more items than there are bytes for");
    return (size_t)count;
}

size_t thlo_take_count(thlo_reader *r, thlo_cursor *from)
{
    return thlo_check_count(r, from, thlo_take_number(r, from));
}

size_t thlo_check_index(thlo_reader *r, uint64_t index, size_t count)
{
    if (index >= count)
        thlo_corrupt(r, "it refers to something that it does not hold");
    return (size_t)index;
}

thlo_string thlo_take_string(thlo_reader *r, thlo_cursor *from)
{
    return r->strings[thlo_take_index(r, from, r->string_count)];
}

thlo_dims thlo_take_integers(thlo_reader *r, thlo_cursor *from)
{
    const size_t count = thlo_take_count(r, from);
    int64_t *values = THLO_TAKE(r, r->arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = thlo_take_signed(r, from);
    return (thlo_dims){values, count};
}

thlo_cursor thlo_take_blob(thlo_reader *r, thlo_cursor *from)
{
    return thlo_take_bytes(r, from, thlo_take_number(r, from));
}
