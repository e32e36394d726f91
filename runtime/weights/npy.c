/* NumPy's .npy files, versions 1 to 3, and the elements of any format's entry. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "weights/weights.h"

enum { MAGIC_SIZE = 6, ALIGNMENT = 64, LONGEST_HEADER = 1 << 14, PIECE_SIZE = 1 << 14 };

static const char magic[] = "\x93NUMPY";

/* The dtypes that NumPy has by itself. It saves those of ml_dtypes as bare bytes. */
static const struct native {
    const char *code;
    thlo_dtype dtype;
} natives[] = {
    {"b1", THLO_I1},  {"i1", THLO_I8},   {"i2", THLO_I16},  {"i4", THLO_I32},   {"i8", THLO_I64},
    {"u1", THLO_UI8}, {"u2", THLO_UI16}, {"u4", THLO_UI32}, {"u8", THLO_UI64},  {"f2", THLO_F16},
    {"f4", THLO_F32}, {"f8", THLO_F64},  {"c8", THLO_C64},  {"c16", THLO_C128},
};

static const char *native_code(thlo_dtype dtype)
{
    for (size_t i = 0; i < THLO_COUNT_OF(natives); i++)
        if (natives[i].dtype == dtype)
            return natives[i].code;
    return NULL;
}

bool thlo_is_npy(thlo_bytes bytes)
{
    return bytes.size >= MAGIC_SIZE && memcmp(bytes.at, magic, MAGIC_SIZE) == 0;
}

static void find_dtype(thlo_array_header *header)
{
    char code[sizeof header->code];
    memcpy(code, header->code, sizeof code);
    const bool bare = code[0] == 'V' || strcmp(code, "f1") == 0;
    if (bare)
        code[0] = 'u';
    header->elements = THLO_FOREIGN;
    for (size_t i = 0; i < THLO_COUNT_OF(natives); i++) {
        if (strcmp(code, natives[i].code) == 0) {
            header->elements = bare ? THLO_BARE : THLO_TYPED;
            header->dtype = natives[i].dtype;
        }
    }
}

bool thlo_header_holds(const thlo_array_header *header, thlo_dtype dtype)
{
    if (header->elements == THLO_BARE)
        return !native_code(dtype) && thlo_dtype_size(dtype) == thlo_dtype_size(header->dtype);
    return header->elements == THLO_TYPED && header->dtype == dtype;
}

static const char *value_of(const char *text, const char *key)
{
    const char *at = strstr(text, key);
    at = at ? strchr(at, ':') : NULL;
    return at ? at + 1 + strspn(at + 1, " ") : "";
}

static bool parse_header(const char *text, int64_t *dims, thlo_array_header *out)
{
    const char *descr = value_of(text, "descr"), *order = value_of(text, "fortran_order");
    const char *at = value_of(text, "shape");
    if ((*descr != '\'' && *descr != '"') || (*order != 'T' && *order != 'F') || *at++ != '(')
        return false;
    *out = (thlo_array_header){.big_endian = descr[1] == '>', .column_major = *order == 'T'};
    descr += 1 + strspn(descr + 1, "<>|=");
    snprintf(out->code, sizeof out->code, "%.*s", (int)strcspn(descr, "'\""), descr);
    find_dtype(out);
    for (char *end; *(at += strspn(at, " ,L")) != ')'; at = end) {
        const long long size = strtoll(at, &end, 10);
        if (end == at || size < 0 || out->shape.count == THLO_MAX_RANK)
            return false;
        dims[out->shape.count++] = size;
    }
    return true;
}

thlo_status thlo_read_npy_header(thlo_stream *stream, thlo_arena *arena, thlo_array_header *out,
                                 thlo_diag *diag)
{
    uint8_t start[MAGIC_SIZE + 2] = {0};
    char text[LONGEST_HEADER + 1] = {0};
    int64_t dims[THLO_MAX_RANK];
    uint32_t size = 0;
    const bool whole = thlo_stream_read(stream, start, sizeof start);
    if (stream->file && ferror(stream->file))
        return thlo_fail_errno(diag, "read", stream->where, errno);
    if (!whole || !thlo_is_npy((thlo_bytes){start, sizeof start}))
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%s is not a .npy file: save one array with numpy.save", stream->where);
    const int version = start[MAGIC_SIZE];
    if (version < 1 || version > 3)
        return thlo_fail(diag, THLO_UNSUPPORTED, "%s is version %d of the .npy format, not 1 to 3",
                         stream->where, version);
    thlo_array_header found;
    if (!thlo_stream_read(stream, &size, version == 1 ? 2 : 4) || size > LONGEST_HEADER ||
        !thlo_stream_read(stream, text, size) || !parse_header(text, dims, &found))
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%s has a damaged header, or holds a structured array", stream->where);
    if (!(found.shape.at = thlo_arena_copy(arena, dims, found.shape.count * sizeof *dims)))
        return thlo_out_of_memory(diag);
    *out = found;
    return THLO_OK;
}

static void swap_bytes(thlo_tensor *tensor)
{
    const size_t size = thlo_dtypes[thlo_dtypes[thlo_tensor_dtype(tensor)].part].size;
    char *bytes = tensor->data;
    for (size_t first = 0, end = thlo_tensor_bytes(tensor); first < end; first += size) {
        for (size_t low = first, high = first + size - 1; low < high; low++, high--) {
            const char kept = bytes[low];
            bytes[low] = bytes[high];
            bytes[high] = kept;
        }
    }
}

/* The file's first index moves fastest. */
static bool read_columns(thlo_stream *stream, thlo_tensor *tensor)
{
    const size_t size = thlo_element_size(tensor), rank = tensor->type->rank;
    const int64_t *dims = tensor->type->dims;
    int64_t index[THLO_MAX_RANK] = {0}, strides[THLO_MAX_RANK], offset = 0;
    for (size_t axis = rank; axis--;)
        strides[axis] = axis + 1 < rank ? strides[axis + 1] * dims[axis + 1] : 1;
    char piece[PIECE_SIZE];
    for (size_t left = thlo_tensor_bytes(tensor), taken; left; left -= taken) {
        taken = left < sizeof piece ? left : sizeof piece;
        if (!thlo_stream_read(stream, piece, taken))
            return false;
        for (size_t at = 0; at < taken; at += size) {
            memcpy(thlo_element_at(tensor, (size_t)offset), piece + at, size);
            for (size_t axis = 0; axis < rank; index[axis++] = 0) {
                offset += strides[axis];
                if (++index[axis] < dims[axis])
                    break;
                offset -= strides[axis] * dims[axis];
            }
        }
    }
    return true;
}

static thlo_status fail_cut_off(const thlo_stream *stream, thlo_diag *diag)
{
    return thlo_fail(diag, THLO_BAD_INPUT, "%s is cut off%s: it has fewer elements than its shape",
                     stream->where, stream->inflater ? " or damaged" : "");
}

thlo_status thlo_read_elements(thlo_context *ctx, thlo_stream *stream,
                               const thlo_array_header *header, thlo_tensor **out, thlo_diag *diag)
{
    *out = NULL;
    if (header->elements == THLO_FOREIGN)
        return thlo_fail(diag, THLO_UNSUPPORTED, "%s holds `%s`, which TableHLO cannot read",
                         stream->where, header->code);
    const thlo_dtype_info *info = &thlo_dtypes[header->dtype];
    size_t count = 0;
    if (!stream->file &&
        (!thlo_shape_count(header->shape, &count) || count > thlo_stream_most(stream) / info->size))
        return fail_cut_off(stream, diag);
    const bool in_place = count && !stream->inflater && !header->big_endian &&
                          !header->column_major &&
                          (uintptr_t)stream->rest.at % thlo_dtypes[info->part].size == 0;
    thlo_tensor *tensor;
    THLO_TRY(thlo_tensor_new(ctx, header->dtype, header->shape.at, header->shape.count,
                             in_place ? stream->rest.at : NULL, &tensor, diag));
    if (!(header->column_major && tensor->count
              ? read_columns(stream, tensor)
              : thlo_stream_read(stream, tensor->data, thlo_tensor_bytes(tensor)))) {
        thlo_tensor_free(tensor);
        return fail_cut_off(stream, diag);
    }
    if (header->big_endian)
        swap_bytes(tensor);
    *out = tensor;
    return THLO_OK;
}

static thlo_status read_file(thlo_context *ctx, thlo_stream *stream, thlo_arena *arena,
                             thlo_dtype wanted, thlo_tensor **out, thlo_diag *diag)
{
    thlo_array_header header = {0};
    THLO_TRY(thlo_read_npy_header(stream, arena, &header, diag));
    if (thlo_header_holds(&header, wanted))
        header.dtype = wanted;
    else if (header.elements != THLO_TYPED)
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%s holds NumPy's `%s`, but %s is wanted: cast it with astype",
                         stream->where, header.code, thlo_dtype_name(wanted));
    return thlo_read_elements(ctx, stream, &header, out, diag);
}

thlo_status thlo_tensor_read_npy(thlo_context *ctx, const char *path, thlo_dtype wanted,
                                 thlo_tensor **out, thlo_diag *diag)
{
    *out = NULL;
    if (!thlo_dtype_name(wanted))
        return thlo_fail(diag, THLO_USAGE, "%d is not a dtype", (int)wanted);
    thlo_stream stream = {.where = path, .file = fopen(path, "rbe")};
    if (!stream.file)
        return thlo_fail_errno(diag, "read", path, errno);
    thlo_arena arena = {.ctx = ctx};
    const thlo_status status = read_file(ctx, &stream, &arena, wanted, out, diag);
    thlo_arena_free(&arena);
    fclose(stream.file);
    return status;
}

void thlo_text_npy_header(thlo_text *text, const thlo_tensor *tensor, uint64_t offset)
{
    const size_t size = thlo_element_size(tensor), start = text->size, before = MAGIC_SIZE + 4;
    const char *code = native_code(thlo_tensor_dtype(tensor));
    thlo_text_bytes(text, "\x93NUMPY\1\0\0\0", before);
    thlo_text_format(text, "{'descr': '%c", size == 1 ? '|' : '<');
    if (code)
        thlo_text_add(text, code);
    else
        thlo_text_format(text, "V%zu", size);
    thlo_text_add(text, "', 'fortran_order': False, 'shape': (");
    for (size_t axis = 0; axis < tensor->type->rank; axis++)
        thlo_text_format(text, "%lld, ", (long long)tensor->type->dims[axis]);
    thlo_text_add(text, "), }");
    thlo_text_format(text, "%*s\n",
                     (int)(ALIGNMENT - 1 - (offset + text->size - start) % ALIGNMENT), "");
    if (!text->failed)
        memcpy(text->at + start + before - 2, &(uint16_t){(uint16_t)(text->size - start - before)},
               2);
}
