/* A .safetensors file is the size of a header in 8 bytes, that header, and the elements:
 *
 *     {"w": {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]}, "__metadata__": {...}} */
#include <string.h>

#include "ir/number.h"
#include "weights/json.h"
#include "weights/weights.h"

enum { SIZE_SIZE = 8, LONGEST_HEADER = 100000000, ALIGNMENT = 64, DEEPEST_SKIPPED = 32 };

static const char metadata[] = "__metadata__";

/* Its floats of 4 and 6 bits are packed, which ours are not. */
static const struct code {
    const char *name;
    thlo_dtype dtype;
} codes[] = {
    {"BOOL", THLO_I1},
    {"I8", THLO_I8},
    {"I16", THLO_I16},
    {"I32", THLO_I32},
    {"I64", THLO_I64},
    {"U8", THLO_UI8},
    {"U16", THLO_UI16},
    {"U32", THLO_UI32},
    {"U64", THLO_UI64},
    {"F8_E4M3", THLO_F8E4M3FN},
    {"F8_E4M3FNUZ", THLO_F8E4M3FNUZ},
    {"F8_E5M2", THLO_F8E5M2},
    {"F8_E5M2FNUZ", THLO_F8E5M2FNUZ},
    {"F8_E8M0", THLO_F8E8M0FNU},
    {"BF16", THLO_BF16},
    {"F16", THLO_F16},
    {"F32", THLO_F32},
    {"F64", THLO_F64},
    {"C64", THLO_C64},
};

bool thlo_is_safetensors(thlo_bytes bytes)
{
    return bytes.size > SIZE_SIZE && bytes.at[SIZE_SIZE - 1] == 0 && bytes.at[SIZE_SIZE] == '{';
}

typedef struct reader {
    thlo_weights *weights;
    const char *file;
    thlo_diag *diag;
    thlo_json json;
    thlo_bytes data;
    size_t claimed; /* of its bytes, by the entries so far */
} reader;

static void read_dtype(thlo_json *json, thlo_array_header *header)
{
    const char *name = thlo_json_string(json);
    snprintf(header->code, sizeof header->code, "%s", name);
    header->elements = THLO_FOREIGN;
    for (size_t i = 0; i < THLO_COUNT_OF(codes); i++)
        if (strcmp(name, codes[i].name) == 0)
            header->elements = THLO_TYPED, header->dtype = codes[i].dtype;
}

/* Keeps the first `most`, and returns how many there are. */
static size_t read_sizes(thlo_json *json, int64_t *sizes, size_t most)
{
    size_t count = 0;
    for (; thlo_json_has_item(json, "[]", count); count++) {
        const int64_t size = thlo_json_size(json);
        if (count < most)
            sizes[count] = size;
    }
    return count;
}

static thlo_status place_entry(reader *r, thlo_stored *entry, int64_t first, int64_t end)
{
    const thlo_array_header *header = &entry->header;
    const size_t size = (size_t)(end - first), each = thlo_dtypes[header->dtype].size;
    size_t count;
    if ((uint64_t)end > r->data.size)
        return thlo_fail(r->diag, THLO_BAD_INPUT, "%s is cut off: it ends before %s does", r->file,
                         entry->name);
    if (first > end || !thlo_shape_count(header->shape, &count) ||
        (header->elements == THLO_TYPED && (size % each || size / each != count)))
        return thlo_fail(r->diag, THLO_BAD_INPUT,
                         "%s in %s is damaged: its size does not fit its shape", entry->name,
                         r->file);
    entry->bytes = (thlo_bytes){r->data.at + first, size};
    r->claimed += size;
    return THLO_OK;
}

static thlo_status read_entry(reader *r)
{
    thlo_json *json = &r->json;
    thlo_arena *arena = &r->weights->arena;
    thlo_stored entry = {
        .name = thlo_arena_string(arena, thlo_text_string(&json->string), json->string.size),
        .file = r->file,
        .form = THLO_STORED_ELEMENTS};
    int64_t dims[THLO_MAX_RANK], offsets[2] = {0};
    size_t rank = SIZE_MAX, offset_count = 0;
    for (size_t i = 0; thlo_json_has_item(json, "{}", i); i++) {
        const char *key = thlo_text_string(&json->string);
        if (strcmp(key, "dtype") == 0)
            read_dtype(json, &entry.header);
        else if (strcmp(key, "shape") == 0)
            rank = read_sizes(json, dims, THLO_MAX_RANK);
        else if (strcmp(key, "data_offsets") == 0)
            offset_count = read_sizes(json, offsets, 2);
        else
            thlo_json_skip(json, DEEPEST_SKIPPED);
    }
    json->failed |= !entry.header.code[0] || rank == SIZE_MAX || offset_count != 2;
    if (json->failed)
        return THLO_OK;
    if (!entry.name)
        return thlo_out_of_memory(r->diag);
    if (rank > arena->ctx->max_rank)
        return thlo_fail(r->diag, THLO_LIMIT,
                         "%s in %s has rank %zu, past the limit of %zu (max-rank)", entry.name,
                         r->file, rank, arena->ctx->max_rank);
    entry.header.shape = (thlo_dims){thlo_arena_copy(arena, dims, rank * sizeof *dims), rank};
    if (!entry.header.shape.at)
        return thlo_out_of_memory(r->diag);
    THLO_TRY(place_entry(r, &entry, offsets[0], offsets[1]));
    return thlo_add_stored(r->weights, entry, r->diag);
}

static thlo_status read_header(reader *r)
{
    thlo_json *json = &r->json;
    const char *start = json->at;
    for (size_t i = 0; thlo_json_has_item(json, "{}", i); i++) {
        if (strcmp(thlo_text_string(&json->string), metadata) == 0)
            thlo_json_skip(json, DEEPEST_SKIPPED);
        else
            THLO_TRY(read_entry(r));
    }
    thlo_json_takes(json, '\0'); /* passes the spaces that pad it */
    if (json->string.failed)
        return thlo_out_of_memory(r->diag);
    if (json->failed || json->at != json->end)
        return thlo_fail(r->diag, THLO_BAD_INPUT, "%s has a damaged header, at byte %zu", r->file,
                         SIZE_SIZE + (size_t)(json->at - start));
    if (r->claimed != r->data.size)
        return thlo_fail(r->diag, THLO_BAD_INPUT,
                         "%s is damaged: its entries take %zu bytes, but it has %zu", r->file,
                         r->claimed, r->data.size);
    return THLO_OK;
}

thlo_status thlo_list_safetensors(thlo_weights *weights, const char *file, thlo_bytes bytes,
                                  thlo_diag *diag)
{
    const uint64_t size = thlo_load_bits(SIZE_SIZE, bytes.at, 0);
    if (size > bytes.size - SIZE_SIZE)
        return thlo_fail(diag, THLO_BAD_INPUT, "%s is cut off: it ends inside its header", file);
    if (size > LONGEST_HEADER)
        return thlo_fail(diag, THLO_LIMIT, "the header of %s is past the limit of %d bytes", file,
                         LONGEST_HEADER);
    const char *header = (const char *)bytes.at + SIZE_SIZE;
    reader r = {.weights = weights,
                .file = file,
                .diag = diag,
                .json = {.at = header, .end = header + size, .string = {.ctx = weights->arena.ctx}},
                .data = {bytes.at + SIZE_SIZE + size, bytes.size - SIZE_SIZE - size}};
    const thlo_status status = read_header(&r);
    thlo_text_free(&r.json.string);
    return status;
}

/* ---- Writing. The format allows no gaps, so wide elements go first to keep all aligned. ---- */

enum { WIDEST = 8 };

static const char *code_of(thlo_dtype dtype)
{
    for (size_t i = 0; i < THLO_COUNT_OF(codes); i++)
        if (codes[i].dtype == dtype)
            return codes[i].name;
    return NULL;
}

static void add_header(thlo_text *text, thlo_named_tensors tensors)
{
    size_t offset = 0, listed = 0;
    thlo_text_add(text, "{");
    for (size_t size = WIDEST; size; size /= 2) {
        for (size_t i = 0; i < tensors.count; i++) {
            const thlo_tensor *tensor = tensors.at[i];
            if (thlo_element_size(tensor) != size)
                continue;
            thlo_text_comma(text, listed++);
            thlo_text_json_string(text, tensors.names[i]);
            thlo_text_format(
                text, ": {\"dtype\": \"%s\", \"shape\": ", code_of(thlo_tensor_dtype(tensor)));
            thlo_text_dims(text, thlo_type_shape(tensor->type));
            thlo_text_format(text, ", \"data_offsets\": [%zu, %zu]}", offset,
                             offset + thlo_tensor_bytes(tensor));
            offset += thlo_tensor_bytes(tensor);
        }
    }
    thlo_text_format(text, "}%*s", (int)(ALIGNMENT - 1 - (SIZE_SIZE + text->size) % ALIGNMENT), "");
}

thlo_status thlo_write_safetensors(FILE *file, thlo_named_tensors tensors, thlo_diag *diag)
{
    for (size_t i = 0; i < tensors.count; i++) {
        const thlo_dtype dtype = thlo_tensor_dtype(tensors.at[i]);
        if (strcmp(tensors.names[i], metadata) == 0)
            return thlo_fail(diag, THLO_USAGE, "safetensors keeps the name %s to itself", metadata);
        if (!code_of(dtype))
            return thlo_fail(diag, THLO_UNSUPPORTED,
                             "%s is of %s, which safetensors cannot hold: write a .npz file",
                             tensors.names[i], thlo_dtype_name(dtype));
    }
    thlo_text header = {.ctx = tensors.ctx};
    add_header(&header, tensors);
    const bool failed = header.failed;
    if (!failed) {
        fwrite(&(uint64_t){header.size}, SIZE_SIZE, 1, file);
        fwrite(header.at, 1, header.size, file);
    }
    thlo_text_free(&header);
    if (failed)
        return thlo_out_of_memory(diag);
    for (size_t size = WIDEST; size; size /= 2)
        for (size_t i = 0; i < tensors.count; i++)
            if (thlo_element_size(tensors.at[i]) == size)
                fwrite(tensors.at[i]->data, size, tensors.at[i]->count, file);
    return THLO_OK;
}
