/* The container: its header, its sections, and the tables that ops refer to by index. */
#include <string.h>

#include "bytecode/reader.h"

enum { MAGIC_SIZE = sizeof THLO_BYTECODE_MAGIC - 1, RESOURCE_BLOB = 0 };

static void skip_padding(thlo_reader *r, thlo_cursor *from, uint64_t alignment)
{
    if (!alignment || alignment & (alignment - 1))
        thlo_corrupt(r, "an alignment is not a power of two");
    thlo_take_bytes(r, from, (0 - (uint64_t)(from->at - r->file.at)) & (alignment - 1));
}

thlo_cursor thlo_take_section(thlo_reader *r, thlo_cursor *from, unsigned *id)
{
    const unsigned head = thlo_take_byte(r, from);
    const uint64_t size = thlo_take_number(r, from);
    if (head & THLO_SECTION_IS_ALIGNED)
        skip_padding(r, from, thlo_take_number(r, from));
    *id = head & ~(unsigned)THLO_SECTION_IS_ALIGNED;
    return thlo_take_bytes(r, from, size);
}

static void find_sections(thlo_reader *r)
{
    thlo_cursor file = {r->file.at + MAGIC_SIZE, r->file.at + r->file.size};
    r->format = thlo_take_number(r, &file);
    r->producer = (const char *)file.at;
    while (thlo_take_byte(r, &file))
        continue;
    if (r->format > THLO_FORMAT_NEWEST)
        thlo_too_new(r, "this version of MLIR's bytecode");
    while (file.at < file.end) {
        unsigned id;
        const thlo_cursor section = thlo_take_section(r, &file, &id);
        if (id >= THLO_SECTION_COUNT || r->sections[id].at)
            thlo_corrupt(r, "a section is unknown, or is there twice");
        r->sections[id] = section;
    }
    for (unsigned id = 0; id < THLO_SECTION_COUNT; id++) {
        const bool needed = id == THLO_SECTION_PROPERTIES ? r->format >= THLO_FORMAT_PROPERTIES
                                                          : id <= THLO_SECTION_OPS;
        if (needed && !r->sections[id].at)
            thlo_reject(r, THLO_INVALID, "this artifact lacks a section: is the file cut off?");
    }
}

/* Their sizes come first, from the last string to the first. Each ends in a NUL. */
static void read_strings(thlo_reader *r)
{
    const thlo_cursor section = r->sections[THLO_SECTION_STRINGS];
    const char *copy =
        thlo_have(r, thlo_arena_copy(r->arena, section.at, thlo_cursor_size(section)));
    thlo_cursor rest = section;
    r->string_count = thlo_take_count(r, &rest);
    r->strings = THLO_TAKE(r, &r->tables, thlo_string, r->string_count);
    for (size_t i = r->string_count; i--;) {
        const size_t size = thlo_take_count(r, &rest);
        if (!size || rest.end[-1])
            thlo_corrupt(r, "a string has no end");
        rest.end -= size;
        r->strings[i] = (thlo_string){copy + (rest.end - section.at), size - 1};
    }
}

static thlo_string take_flagged_string(thlo_reader *r, thlo_cursor *from, bool flagged, bool *flag)
{
    const uint64_t number = thlo_take_number(r, from);
    *flag = flagged && number & 1;
    return r->strings[thlo_check_index(r, number >> flagged, r->string_count)];
}

static const char *take_dialect(thlo_reader *r, thlo_cursor *from)
{
    return r->dialects[thlo_take_index(r, from, r->dialect_count)];
}

static void read_dialects(thlo_reader *r)
{
    thlo_cursor from = r->sections[THLO_SECTION_DIALECTS];
    r->dialect_count = thlo_take_count(r, &from);
    r->dialects = THLO_TAKE(r, &r->tables, const char *, r->dialect_count);
    for (size_t i = 0; i < r->dialect_count; i++) {
        bool has_version;
        unsigned id;
        r->dialects[i] =
            take_flagged_string(r, &from, r->format >= THLO_FORMAT_DIALECT_VERSIONS, &has_version)
                .at;
        if (has_version)
            thlo_take_section(r, &from, &id);
    }
    if (r->format >= THLO_FORMAT_OPTIONAL_LOCATIONS)
        thlo_take_number(r, &from); /* the count of names, as a hint */
    r->kinds = THLO_TAKE(r, &r->tables, thlo_op_kind, thlo_cursor_size(from));
    while (from.at < from.end) {
        const char *dialect = take_dialect(r, &from);
        for (size_t left = thlo_take_count(r, &from); left; left--) {
            bool registered;
            const thlo_string mnemonic =
                take_flagged_string(r, &from, r->format >= THLO_FORMAT_PROPERTIES, &registered);
            r->kinds[r->kind_count++] =
                (thlo_op_kind){.dialect = dialect, .mnemonic = mnemonic, .registered = registered};
        }
    }
}

/* Runs of entries, each run of one dialect. */
static void place_entries(thlo_reader *r, thlo_cursor *sizes, thlo_cursor *contents,
                          thlo_coded_list *list)
{
    list->at = THLO_TAKE(r, &r->tables, thlo_coded, list->count);
    for (size_t i = 0; i < list->count;) {
        const char *dialect = take_dialect(r, sizes);
        for (size_t left = thlo_take_index(r, sizes, list->count - i + 1); left; left--) {
            const uint64_t size = thlo_take_number(r, sizes);
            list->at[i++] = (thlo_coded){.bytes = thlo_take_bytes(r, contents, size >> 1),
                                         .dialect = dialect,
                                         .is_text = !(size & 1)};
        }
    }
}

static void read_entry_sizes(thlo_reader *r)
{
    thlo_cursor sizes = r->sections[THLO_SECTION_ENTRY_SIZES];
    thlo_cursor contents = r->sections[THLO_SECTION_ENTRIES];
    r->attrs.count = thlo_take_count(r, &sizes);
    r->types.count = thlo_take_count(r, &sizes);
    place_entries(r, &sizes, &contents, &r->attrs);
    place_entries(r, &sizes, &contents, &r->types);
}

static void read_properties(thlo_reader *r)
{
    thlo_cursor from = r->sections[THLO_SECTION_PROPERTIES];
    r->property_count = from.at < from.end ? thlo_take_count(r, &from) : 0;
    r->properties = THLO_TAKE(r, &r->tables, thlo_cursor, r->property_count);
    for (size_t i = 0; i < r->property_count; i++)
        r->properties[i] = thlo_take_blob(r, &from);
    r->known_attrs = THLO_TAKE(r, &r->tables, thlo_known_attrs, r->property_count + r->attrs.count);
}

/* Groups of resources: first those of tools, then those of dialects, which attributes count. */
static void read_resources(thlo_reader *r)
{
    thlo_cursor sizes = r->sections[THLO_SECTION_RESOURCE_SIZES];
    thlo_cursor contents = r->sections[THLO_SECTION_RESOURCES];
    if (!sizes.at || !contents.at)
        return;
    const size_t of_tools = thlo_take_count(r, &sizes);
    for (size_t group = 0; sizes.at < sizes.end; group++) {
        thlo_take_number(r, &sizes); /* whose they are */
        for (size_t left = thlo_take_count(r, &sizes); left; left--) {
            thlo_resource resource = {.name = thlo_take_string(r, &sizes)};
            thlo_cursor bytes = thlo_take_bytes(r, &contents, thlo_take_number(r, &sizes));
            if (thlo_take_byte(r, &sizes) == RESOURCE_BLOB && bytes.at < bytes.end) {
                const uint64_t alignment = thlo_take_number(r, &bytes);
                const uint64_t size = thlo_take_number(r, &bytes);
                skip_padding(r, &bytes, alignment);
                resource.blob = thlo_take_bytes(r, &bytes, size);
            }
            if (group >= of_tools && !THLO_PUSH(&r->tables, r->resources, resource))
                thlo_have(r, NULL);
        }
    }
}

static void read_sections(thlo_reader *r)
{
    find_sections(r);
    read_strings(r);
    read_dialects(r);
    read_entry_sizes(r);
    read_properties(r);
    read_resources(r);
}

bool thlo_is_bytecode(thlo_bytes bytes)
{
    return bytes.size >= MAGIC_SIZE && memcmp(bytes.at, THLO_BYTECODE_MAGIC, MAGIC_SIZE) == 0;
}

/* The reader is the caller's, so that its fields are still good after the jump. */
static void read_guarded(thlo_reader *r)
{
    if (setjmp(r->bail) == 0) {
        read_sections(r);
        thlo_read_ops(r);
    }
}

thlo_status thlo_read_bytecode(thlo_module *module, thlo_bytes bytes,
                               const thlo_embedded_text *text, thlo_diag *diag)
{
    thlo_reader reader = {
        .file = bytes,
        .embedded = text,
        .module = module,
        .arena = &module->arena,
        .tables = {.ctx = module->ctx},
        .scratch = {.ctx = module->ctx},
        .text = {.ctx = module->ctx},
        .diag = diag,
    };
    read_guarded(&reader);
    thlo_arena_free(&reader.tables);
    thlo_arena_free(&reader.scratch);
    thlo_text_free(&reader.text);
    return reader.status;
}
