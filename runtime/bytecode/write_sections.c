/* Choosing the version, and putting the container around what has been encoded. */
#include <string.h>

#include "bytecode/writer.h"

/* Upstream promises five years of readers to artifacts from this version on. */
#define OLDEST_BY_DEFAULT THLO_OPSET(1, 0)

enum { ELEMENT_ALIGNMENT = 8, WIDEST_NUMBER = 9, FLUSH_SIZE = 1 << 16 };

typedef struct output {
    thlo_write_fn *write;
    void *user;
    size_t mark; /* above which the stack holds what is not yet written */
} output;

static void send(thlo_writer *w, const output *to, const char *bytes, size_t size)
{
    if (size && to->write(to->user, bytes, size) != 0) {
        w->status = thlo_fail(w->diag, THLO_IO, "the artifact could not be written");
        longjmp(w->bail, 1);
    }
}

static void flush(thlo_writer *w, const output *to)
{
    if (w->out.failed)
        thlo_got(w, NULL);
    send(w, to, w->out.at + to->mark, w->out.size - to->mark);
    w->out.size = to->mark;
}

static void emit_bytes(thlo_writer *w, thlo_string bytes)
{
    thlo_text_bytes(&w->out, bytes.at, bytes.size);
}

static size_t size_of(const thlo_encoded *entry)
{
    return entry->padding + entry->bytes.size + entry->elements.size;
}

/* A number may take more bytes than it needs. So widening a constant's code aligns its elements,
 * and a reader can use them where they lie. Gives the offset after the last entry. */
static size_t lay_out(thlo_entry_pool *pool, size_t offset)
{
    for (size_t i = 0; i < pool->entries.count; i++) {
        thlo_encoded *entry = &pool->entries.at[i];
        if (entry->elements.at)
            entry->padding = (0 - (offset + entry->bytes.size)) % ELEMENT_ALIGNMENT;
        offset += size_of(entry);
    }
    return offset;
}

static void send_entries(thlo_writer *w, const output *to, const thlo_entry_pool *pool)
{
    for (size_t i = 0; i < pool->entries.count; i++) {
        const thlo_encoded *entry = &pool->entries.at[i];
        if (entry->elements.at) {
            char code[WIDEST_NUMBER];
            const size_t size = thlo_encode_number(code, THLO_VHLO_TENSOR, 1 + entry->padding);
            thlo_text_bytes(&w->out, code, size);
            thlo_text_bytes(&w->out, entry->bytes.at + 1, entry->bytes.size - 1);
            flush(w, to);
            send(w, to, entry->elements.at, entry->elements.size);
        } else {
            emit_bytes(w, entry->bytes);
        }
        if (w->out.size - to->mark > FLUSH_SIZE)
            flush(w, to);
    }
}

/* The entries come first, so that their offsets depend on nothing else. */
static void send_header_and_entries(thlo_writer *w, const output *to, const char *version)
{
    thlo_text_add(&w->out, THLO_BYTECODE_MAGIC);
    thlo_emit_number(w, w->format);
    thlo_text_add(&w->out, THLO_PRODUCER_PREFIX);
    if (version)
        thlo_text_add(&w->out, version);
    else
        thlo_text_format(&w->out, THLO_OPSET_FORMAT, THLO_OPSET_PARTS(w->target));
    thlo_emit_byte(w, 0);
    thlo_emit_byte(w, THLO_SECTION_ENTRIES);
    const size_t start = w->out.size - to->mark + WIDEST_NUMBER;
    const size_t end = lay_out(&w->types, lay_out(&w->attrs, start));
    char size[WIDEST_NUMBER];
    thlo_text_bytes(&w->out, size, thlo_encode_number(size, end - start, WIDEST_NUMBER));
    send_entries(w, to, &w->attrs);
    send_entries(w, to, &w->types);
    flush(w, to);
}

static void send_section_head(thlo_writer *w, const output *to, uint8_t id, size_t size)
{
    char head[1 + WIDEST_NUMBER] = {(char)id};
    send(w, to, head, 1 + thlo_encode_number(head + 1, size, 1));
}

static void send_section(thlo_writer *w, const output *to, uint8_t id, void (*emit)(thlo_writer *))
{
    emit(w);
    send_section_head(w, to, id, w->out.size - to->mark);
    flush(w, to);
}

static size_t dialect_of(const thlo_encoded *entry)
{
    return entry->encoding == THLO_IN_VHLO ? THLO_IN_VHLO : THLO_IN_BUILTIN;
}

static void emit_runs(thlo_writer *w, const thlo_entry_pool *pool)
{
    const thlo_encoded *entries = pool->entries.at;
    for (size_t first = 0, end = 0; first < pool->entries.count; first = end) {
        while (end < pool->entries.count &&
               dialect_of(&entries[end]) == dialect_of(&entries[first]))
            end++;
        thlo_emit_number(w, dialect_of(&entries[first]));
        thlo_emit_number(w, end - first);
        for (size_t i = first; i < end; i++)
            thlo_emit_number(w, size_of(&entries[i]) << 1 | (entries[i].encoding != THLO_IN_TEXT));
    }
}

static void emit_entry_sizes(thlo_writer *w)
{
    thlo_emit_number(w, w->attrs.entries.count);
    thlo_emit_number(w, w->types.entries.count);
    emit_runs(w, &w->attrs);
    emit_runs(w, &w->types);
}

static void emit_dialects(thlo_writer *w)
{
    thlo_emit_number(w, w->dialects.entries.count);
    for (size_t i = 0; i < w->dialects.entries.count; i++)
        thlo_emit_number(w, thlo_pool_string(w, &w->strings, w->dialects.entries.at[i].bytes)
                                << (w->format >= THLO_FORMAT_DIALECT_VERSIONS));
    if (w->format >= THLO_FORMAT_OPTIONAL_LOCATIONS)
        thlo_emit_number(w, w->op_names.entries.count);
    for (size_t i = 0; i < w->op_names.entries.count; i++)
        emit_bytes(w, w->op_names.entries.at[i].bytes);
}

static void emit_strings(thlo_writer *w)
{
    thlo_emit_number(w, w->strings.entries.count);
    for (size_t i = w->strings.entries.count; i--;)
        thlo_emit_number(w, w->strings.entries.at[i].bytes.size + 1);
    for (size_t i = 0; i < w->strings.entries.count; i++) {
        emit_bytes(w, w->strings.entries.at[i].bytes);
        thlo_emit_byte(w, 0);
    }
}

static void emit_properties(thlo_writer *w)
{
    thlo_emit_number(w, w->properties.entries.count);
    for (size_t i = 0; i < w->properties.entries.count; i++) {
        thlo_emit_number(w, w->properties.entries.at[i].bytes.size);
        emit_bytes(w, w->properties.entries.at[i].bytes);
    }
}

static void send_all(thlo_writer *w, output to, const char *version)
{
    to.mark = w->out.size;
    send_header_and_entries(w, &to, version);
    send_section(w, &to, THLO_SECTION_ENTRY_SIZES, emit_entry_sizes);
    send_section(w, &to, THLO_SECTION_DIALECTS, emit_dialects);
    send_section_head(w, &to, THLO_SECTION_OPS, to.mark);
    send(w, &to, w->out.at, to.mark);
    send_section(w, &to, THLO_SECTION_STRINGS, emit_strings);
    if (w->format >= THLO_FORMAT_PROPERTIES)
        send_section(w, &to, THLO_SECTION_PROPERTIES, emit_properties);
}

static void encode(thlo_writer *w)
{
    for (const thlo_opset_info *each = thlo_opsets; each->version; each++)
        if (each->version <= w->target)
            w->format = each->format;
    for (size_t i = 0; i < w->module->aliases.count; i++) {
        const thlo_alias *alias = &w->module->aliases.at[i];
        if (alias->text)
            *(const void **)thlo_got(
                w, thlo_map_slot(&w->aliases, &w->arena, thlo_string_of(alias->name))) = alias;
    }
    thlo_pool_string(w, &w->dialects, thlo_string_of("builtin"));
    thlo_pool_string(w, &w->dialects, thlo_string_of("vhlo"));
    thlo_emit_ops(w);
    thlo_finish_locations(w);
    if (w->out.failed)
        thlo_got(w, NULL);
}

/* The writer is the caller's, so that its fields are still good after the jump. */
static void write_guarded(thlo_writer *w, const output *to, const char *version)
{
    if (setjmp(w->bail) == 0) {
        encode(w);
        if (to->write)
            send_all(w, *to, version);
    }
}

/* Gives the oldest version that would have done, or 0 on failure. */
static thlo_opset write_once(thlo_writer w, output to, const char *version, thlo_status *status)
{
    write_guarded(&w, &to, version);
    thlo_arena_free(&w.arena);
    thlo_arena_free(&w.scratch);
    thlo_text_free(&w.out);
    *status = w.status;
    return w.status == THLO_OK ? w.needed : 0;
}

thlo_status thlo_write_bytecode(const thlo_module *module, const char *target_version,
                                const thlo_embedded_text *text, thlo_write_fn *write, void *user,
                                thlo_diag *diag)
{
    thlo_writer fresh = {.module = module,
                         .embedded = text,
                         .arena = {.ctx = module->ctx},
                         .scratch = {.ctx = module->ctx},
                         .out = {.ctx = module->ctx},
                         .target = thlo_newest_opset,
                         .diag = diag};
    thlo_status status = THLO_OK;
    if (!target_version) {
        const thlo_opset needed = write_once(fresh, (output){0}, NULL, &status);
        if (status != THLO_OK || !write)
            return status;
        fresh.target = needed > OLDEST_BY_DEFAULT ? needed : OLDEST_BY_DEFAULT;
    } else if (!thlo_opset_read(target_version, &fresh.target) ||
               fresh.target < thlo_opsets[0].version || fresh.target > thlo_newest_opset) {
        return thlo_fail(
            diag, THLO_USAGE,
            "a target version is three numbers, from " THLO_OPSET_FORMAT " to %s, not `%.80s`",
            THLO_OPSET_PARTS(thlo_opsets[0].version), thlo_newest_opset_text, target_version);
    }
    write_once(fresh, (output){write, user, 0}, target_version, &status);
    return status;
}
