/* What all parts of the writer use: errors, numbers and pools. */
#include <stdio.h>
#include <string.h>

#include "bytecode/writer.h"

enum { LONGEST_MESSAGE = 1024, BITS_PER_BYTE_USED = 7, WIDEST_NUMBER = 9 };

void thlo_cannot_write(thlo_writer *w, const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    w->status = thlo_op_fail(w->diag, w->op, THLO_UNSUPPORTED, "version", "%s", message);
    longjmp(w->bail, 1);
}

void *thlo_got(thlo_writer *w, const void *memory)
{
    if (!memory) {
        w->status = thlo_out_of_memory(w->diag);
        longjmp(w->bail, 1);
    }
    return (void *)memory;
}

void thlo_require(thlo_writer *w, thlo_opset since, const char *feature)
{
    w->needed = since > w->needed ? since : w->needed;
    if (since > w->target)
        thlo_cannot_write(w,
                          "%s cannot be written for StableHLO " THLO_OPSET_FORMAT
                          ": %s came with " THLO_OPSET_FORMAT,
                          w->op->name, THLO_OPSET_PARTS(w->target), feature,
                          THLO_OPSET_PARTS(since));
}

size_t thlo_encode_number(char bytes[9], uint64_t number, size_t least_size)
{
    size_t size = least_size;
    while (size < WIDEST_NUMBER && number >> (BITS_PER_BYTE_USED * size))
        size++;
    const bool is_widest = size == WIDEST_NUMBER;
    const uint64_t coded = is_widest ? number : (number << 1 | 1) << (size - 1);
    bytes[0] = 0;
    memcpy(bytes + is_widest, &coded, size - is_widest);
    return size;
}

void thlo_emit_byte(thlo_writer *w, uint8_t byte)
{
    thlo_text_bytes(&w->out, (const char *)&byte, 1);
}

void thlo_emit_number(thlo_writer *w, uint64_t number)
{
    char bytes[WIDEST_NUMBER];
    thlo_text_bytes(&w->out, bytes, thlo_encode_number(bytes, number, 1));
}

void thlo_emit_signed(thlo_writer *w, int64_t number)
{
    thlo_emit_number(w, (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0));
}

void thlo_emit_double(thlo_writer *w, double number)
{
    int64_t bits;
    memcpy(&bits, &number, sizeof bits);
    thlo_emit_signed(w, bits);
}

void thlo_emit_string(thlo_writer *w, thlo_string string)
{
    thlo_emit_number(w, thlo_pool_string(w, &w->strings, string));
}

size_t thlo_pool_append(thlo_writer *w, thlo_entry_pool *pool, thlo_encoded entry)
{
    if (!THLO_PUSH(&w->arena, pool->entries, entry))
        thlo_got(w, NULL);
    return pool->entries.count - 1;
}

/* Gives the copy of `key` that the map holds. */
static thlo_string set_index(thlo_writer *w, thlo_map *map, thlo_string key, size_t index)
{
    size_t *kept = thlo_got(w, thlo_arena_take(&w->arena, sizeof *kept + key.size));
    *kept = index;
    key.at = memcpy(kept + 1, key.at, key.size);
    *(size_t **)thlo_got(w, thlo_map_slot(map, &w->arena, key)) = kept;
    return key;
}

size_t thlo_pool_string(thlo_writer *w, thlo_entry_pool *pool, thlo_string string)
{
    const size_t *known = thlo_map_find(&pool->by_bytes, string);
    if (known)
        return *known;
    const thlo_string kept = set_index(w, &pool->by_bytes, string, pool->entries.count);
    return thlo_pool_append(w, pool, (thlo_encoded){.bytes = kept});
}

size_t thlo_pool_top(thlo_writer *w, thlo_entry_pool *pool, size_t mark, thlo_encoding encoding)
{
    thlo_emit_byte(w, (uint8_t)encoding); /* part of the key alone */
    if (w->out.failed)
        thlo_got(w, NULL);
    const size_t count = pool->entries.count;
    const size_t index =
        thlo_pool_string(w, pool, (thlo_string){w->out.at + mark, w->out.size - mark});
    if (index == count) {
        pool->entries.at[index].encoding = encoding;
        pool->entries.at[index].bytes.size--;
    }
    w->out.size = mark;
    return index;
}

bool thlo_recall(const thlo_entry_pool *pool, const void *address, size_t *index)
{
    const size_t *known =
        thlo_map_find(&pool->by_address, (thlo_string){(const char *)&address, sizeof address});
    *index = known ? *known : 0;
    return known != NULL;
}

size_t thlo_remember(thlo_writer *w, thlo_entry_pool *pool, const void *address, size_t index)
{
    set_index(w, &pool->by_address, (thlo_string){(const char *)&address, sizeof address}, index);
    return index;
}

/* An artifact has no aliases, so text that was kept as it was written may not use one. */
static void refuse_aliases(thlo_writer *w, const char *text)
{
    static const char name_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.-";
    bool quoted = false;
    for (const char *at = text; *at; at++) {
        quoted ^= *at == '"';
        if (quoted && *at == '\\' && at[1])
            at++;
        if (quoted || (*at != '#' && *at != '!'))
            continue;
        const thlo_string name = {at, 1 + strspn(at + 1, name_characters)};
        if (thlo_map_find(&w->aliases, name))
            thlo_cannot_write(w, "%s cannot be written: it holds text that uses the alias %.*s",
                              w->op->name, THLO_SPAN(name));
    }
}

size_t thlo_store_text(thlo_writer *w, thlo_entry_pool *pool, size_t mark)
{
    thlo_emit_byte(w, 0);
    if (!w->out.failed)
        refuse_aliases(w, w->out.at + mark);
    return thlo_pool_top(w, pool, mark, THLO_IN_TEXT);
}
