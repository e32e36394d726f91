/* NumPy's .npy files, versions 1 to 3. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

enum { MAGIC_SIZE = 6, HEADER_ALIGNMENT = 64, LONGEST_HEADER = 1 << 14, MOST_DIMENSIONS = 64 };

static const char magic[] = "\x93NUMPY";

/* The dtypes that NumPy has by itself. It saves those of ml_dtypes as raw bytes. */
static const struct native {
    const char *code;
    thlo_dtype dtype;
} natives[] = {
    {"b1", THLO_I1},  {"i1", THLO_I8},   {"i2", THLO_I16},  {"i4", THLO_I32},   {"i8", THLO_I64},
    {"u1", THLO_UI8}, {"u2", THLO_UI16}, {"u4", THLO_UI32}, {"u8", THLO_UI64},  {"f2", THLO_F16},
    {"f4", THLO_F32}, {"f8", THLO_F64},  {"c8", THLO_C64},  {"c16", THLO_C128},
};

typedef struct header {
    char code[16];
    bool big_endian, column_major;
    size_t rank;
    int64_t shape[MOST_DIMENSIONS];
} header;

static const char *native_code(thlo_dtype dtype)
{
    for (size_t i = 0; i < sizeof natives / sizeof *natives; i++)
        if (natives[i].dtype == dtype)
            return natives[i].code;
    return NULL;
}

static const char *value_of(const char *text, const char *key)
{
    const char *at = strstr(text, key);
    at = at ? strchr(at, ':') : NULL;
    return at ? at + 1 + strspn(at + 1, " ") : "";
}

static bool parse_header(const char *text, header *out)
{
    const char *descr = value_of(text, "descr"), *order = value_of(text, "fortran_order");
    const char *at = value_of(text, "shape");
    if ((*descr != '\'' && *descr != '"') || (*order != 'T' && *order != 'F') || *at++ != '(')
        return false;
    out->big_endian = descr[1] == '>';
    out->column_major = *order == 'T';
    descr += 1 + strspn(descr + 1, "<>|=");
    snprintf(out->code, sizeof out->code, "%.*s", (int)strcspn(descr, "'\""), descr);
    for (char *end; *(at += strspn(at, " ,L")) != ')'; at = end) {
        const long long size = strtoll(at, &end, 10);
        if (end == at || size < 0 || out->rank == MOST_DIMENSIONS)
            return false;
        out->shape[out->rank++] = size;
    }
    return true;
}

static exit_status read_header(FILE *file, const char *path, header *out)
{
    unsigned char start[MAGIC_SIZE + 2] = {0};
    char text[LONGEST_HEADER + 1] = {0};
    uint32_t size = 0;
    const bool whole = fread(start, sizeof start, 1, file) == 1;
    if (ferror(file))
        return complain(EXIT_USAGE, "cannot read %s: %s", path, strerror(errno));
    if (!whole || memcmp(start, magic, MAGIC_SIZE) != 0)
        return complain(EXIT_INVALID, "%s is not a .npy file: save one array with numpy.save",
                        path);
    const int version = start[MAGIC_SIZE];
    if (version < 1 || version > 3)
        return complain(EXIT_UNSUPPORTED, "%s is version %d of the .npy format, not 1 to 3", path,
                        version);
    if (fread(&size, version == 1 ? 2 : 4, 1, file) != 1 || size > LONGEST_HEADER ||
        fread(text, 1, size, file) != size || !parse_header(text, out))
        return complain(EXIT_INVALID, "%s has a damaged header, or holds a structured array", path);
    return EXIT_FINE;
}

static exit_status find_dtype(const header *found, const char *path, thlo_dtype wanted,
                              thlo_dtype *out)
{
    for (size_t i = 0; i < sizeof natives / sizeof *natives; i++) {
        *out = natives[i].dtype;
        if (strcmp(found->code, natives[i].code) == 0)
            return EXIT_FINE;
    }
    *out = wanted;
    const bool raw = found->code[0] == 'V' || strcmp(found->code, "f1") == 0;
    if (raw && !native_code(wanted) &&
        strtoul(found->code + 1, NULL, 10) == thlo_dtype_size(wanted))
        return EXIT_FINE;
    return complain(EXIT_INVALID, "%s holds NumPy's `%s`, but %s is wanted: cast it with astype",
                    path, found->code, thlo_dtype_name(wanted));
}

static void swap_bytes(thlo_tensor *tensor)
{
    const thlo_dtype dtype = thlo_tensor_dtype(tensor);
    const size_t size = thlo_dtype_size(dtype) / (dtype == THLO_C64 || dtype == THLO_C128 ? 2 : 1);
    char *bytes = thlo_tensor_data(tensor);
    for (size_t first = 0; first < thlo_tensor_bytes(tensor); first += size) {
        for (size_t low = first, high = first + size - 1; low < high; low++, high--) {
            const char kept = bytes[low];
            bytes[low] = bytes[high];
            bytes[high] = kept;
        }
    }
}

static bool read_elements(FILE *file, const header *found, thlo_tensor *tensor)
{
    const size_t size = thlo_dtype_size(thlo_tensor_dtype(tensor));
    const size_t count = thlo_tensor_bytes(tensor) / size;
    char *data = thlo_tensor_data(tensor);
    if (!found->column_major)
        return fread(data, size, count, file) == count;
    for (size_t i = 0; i < count; i++) {
        size_t offset = 0;
        for (size_t axis = 0, rest = i; axis < found->rank; rest /= (size_t)found->shape[axis++])
            offset = offset * (size_t)found->shape[axis] + rest % (size_t)found->shape[axis];
        if (fread(data + offset * size, size, 1, file) != 1)
            return false;
    }
    return true;
}

static exit_status read_array(job *j, FILE *file, const char *path, thlo_dtype wanted,
                              thlo_tensor **out)
{
    header found = {0};
    thlo_dtype dtype;
    OR_RETURN(read_header(file, path, &found));
    OR_RETURN(find_dtype(&found, path, wanted, &dtype));
    OR_RETURN(
        report(j, thlo_tensor_new(j->ctx, dtype, found.shape, found.rank, NULL, out, j->diag)));
    if (!read_elements(file, &found, *out))
        return complain(EXIT_INVALID, "%s is cut off: it has fewer elements than its shape", path);
    if (found.big_endian)
        swap_bytes(*out);
    return EXIT_FINE;
}

exit_status read_npy(job *j, const char *path, thlo_dtype wanted, thlo_tensor **out)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return complain(EXIT_USAGE, "cannot read %s: %s", path, strerror(errno));
    const exit_status status = read_array(j, file, path, wanted, out);
    fclose(file);
    return status;
}

static bool write_array(FILE *file, const thlo_tensor *tensor)
{
    const thlo_dtype dtype = thlo_tensor_dtype(tensor);
    const size_t size = thlo_dtype_size(dtype), bytes = thlo_tensor_bytes(tensor);
    const char *code = native_code(dtype);
    char text[LONGEST_HEADER];
    int used = sprintf(text, "{'descr': '%c", size == 1 ? '|' : '<');
    used += code ? sprintf(text + used, "%s", code) : sprintf(text + used, "V%zu", size);
    used += sprintf(text + used, "', 'fortran_order': False, 'shape': (");
    for (size_t axis = 0; axis < thlo_tensor_rank(tensor); axis++)
        used += sprintf(text + used, "%lld, ", (long long)thlo_tensor_shape(tensor)[axis]);
    used += sprintf(text + used, "), }");
    const int before = MAGIC_SIZE + 4;
    const int padded =
        (before + used) / HEADER_ALIGNMENT * HEADER_ALIGNMENT + HEADER_ALIGNMENT - before;
    return fprintf(file, "%s%c%c%c%c%-*s\n", magic, 1, 0, padded & UCHAR_MAX, padded >> CHAR_BIT,
                   padded - 1, text) > 0 &&
           fwrite(thlo_tensor_data(tensor), 1, bytes, file) == bytes;
}

/* The file appears whole or not at all. */
exit_status write_npy(const char *path, const thlo_tensor *tensor)
{
    char partial[PATH_MAX + 64];
    snprintf(partial, sizeof partial, "%s.%ld.partial", path, (long)getpid());
    FILE *file = fopen(partial, "wbx");
    if (!file)
        return complain(EXIT_USAGE, "cannot write %s: %s", path, strerror(errno));
    const bool written = write_array(file, tensor);
    if (fclose(file) == 0 && written && rename(partial, path) == 0)
        return EXIT_FINE;
    const int error = errno;
    remove(partial);
    return complain(EXIT_USAGE, "cannot write %s: %s", path, strerror(error));
}
