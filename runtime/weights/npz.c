/* NumPy's .npz files: zip archives of .npy files. A directory at the archive's end lists them. A
 * field that is all ones stands for a wider one of Zip64, kept elsewhere. */
#include <string.h>

#include "ir/number.h"
#include "weights/weights.h"

enum {
    LOCAL_MARK = 0x04034B50,
    LISTED_MARK = 0x02014B50,
    END_MARK = 0x06054B50,
    END64_MARK = 0x06064B50,
    LOCATOR_MARK = 0x07064B50,
    LOCAL_SIZE = 30,
    LISTED_SIZE = 46,
    END_SIZE = 22,
    END64_SIZE = 56,
    LOCATOR_SIZE = 20,
    ZIP64_EXTRA = 1,
    ZIP64_VERSION = 45,
    STORED = 0,
    DEFLATED = 8,
    ENCRYPTED = 1,
    UTF8_NAME = 1 << 11,
    FIRST_DATE = 1 << 5 | 1, /* 1 January 1980 */
};

static bool has(thlo_bytes bytes, uint64_t offset, uint64_t size)
{
    return offset <= bytes.size && size <= bytes.size - offset;
}

/* 0 if it lies outside. */
static uint64_t field(thlo_bytes bytes, uint64_t offset, size_t size)
{
    return has(bytes, offset, size) ? thlo_load_bits(size, bytes.at + offset, 0) : 0;
}

static bool has_record(thlo_bytes bytes, uint64_t offset, uint32_t mark, size_t size)
{
    return has(bytes, offset, size) && field(bytes, offset, 4) == mark;
}

bool thlo_is_zip(thlo_bytes bytes)
{
    return field(bytes, 0, 4) == LOCAL_MARK || field(bytes, 0, 4) == END_MARK;
}

static bool find_directory(thlo_bytes zip, uint64_t *offset, uint64_t *count)
{
    uint64_t end = zip.size - END_SIZE; /* a comment may follow */
    for (size_t tried = 0; !has_record(zip, end, END_MARK, END_SIZE); end--)
        if (tried++ > UINT16_MAX)
            return false;
    *count = field(zip, end + 10, 2), *offset = field(zip, end + 16, 4);
    if (!has_record(zip, end - LOCATOR_SIZE, LOCATOR_MARK, LOCATOR_SIZE))
        return true;
    end = field(zip, end - LOCATOR_SIZE + 8, 8);
    *count = field(zip, end + 32, 8), *offset = field(zip, end + 48, 8);
    return has_record(zip, end, END64_MARK, END64_SIZE);
}

/* `numbers` are the size, the compressed size and the offset. */
static void widen(thlo_bytes extras, uint64_t numbers[3])
{
    uint64_t at = 0;
    while (at < extras.size && field(extras, at, 2) != ZIP64_EXTRA)
        at += 4 + field(extras, at + 2, 2);
    at += 4;
    for (size_t i = 0; i < 3; i++)
        if (numbers[i] == UINT32_MAX)
            numbers[i] = field(extras, at, 8), at += 8;
}

static thlo_status fail_damaged(const char *file, thlo_diag *diag)
{
    return thlo_fail(diag, THLO_BAD_INPUT,
                     "%s is cut off or damaged: it is not a whole zip archive", file);
}

/* Moves *at past the directory's record. */
static thlo_status list_member(thlo_weights *weights, const char *file, thlo_bytes zip,
                               uint64_t *at, thlo_diag *diag)
{
    if (!has_record(zip, *at, LISTED_MARK, LISTED_SIZE))
        return fail_damaged(file, diag);
    const thlo_bytes record = {zip.at + *at, zip.size - *at};
    const size_t name_size = field(record, 28, 2), extra_size = field(record, 30, 2);
    if (!has(record, LISTED_SIZE, name_size + extra_size))
        return fail_damaged(file, diag);
    *at += LISTED_SIZE + name_size + extra_size + field(record, 32, 2);

    uint64_t numbers[] = {field(record, 24, 4), field(record, 20, 4), field(record, 42, 4)};
    widen((thlo_bytes){record.at + LISTED_SIZE + name_size, extra_size}, numbers);
    const uint64_t size = numbers[1], local = numbers[2], method = field(record, 10, 2);
    const uint64_t data =
        local + LOCAL_SIZE + field(zip, local + 26, 2) + field(zip, local + 28, 2);
    if (!has_record(zip, local, LOCAL_MARK, LOCAL_SIZE) || !has(zip, data, size))
        return fail_damaged(file, diag);

    const thlo_string member = {(const char *)record.at + LISTED_SIZE, name_size};
    const thlo_string name = thlo_without_ending(member, ".npy");
    if (thlo_without_ending(member, "/").size < member.size)
        return THLO_OK; /* a folder */
    if (thlo_without_ending(member, "/data.pkl").size < member.size)
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%s is PyTorch's pickle: save it with safetensors.torch.save_file", file);
    if (field(record, 8, 2) & ENCRYPTED || (method != STORED && method != DEFLATED))
        return thlo_fail(diag, THLO_UNSUPPORTED,
                         "%.*s in %s is encrypted, or compressed otherwise than by deflate",
                         THLO_SPAN(name), file);
    return thlo_add_stored(
        weights,
        (thlo_stored){.name = thlo_arena_string(&weights->arena, name.at, name.size),
                      .file = file,
                      .form = method == STORED ? THLO_STORED_ZIPPED : THLO_STORED_DEFLATED,
                      .bytes = {zip.at + data, size},
                      .checksum = (uint32_t)field(record, 16, 4)},
        diag);
}

thlo_status thlo_list_npz(thlo_weights *weights, const char *file, thlo_bytes bytes,
                          thlo_diag *diag)
{
    uint64_t at, count;
    if (!find_directory(bytes, &at, &count))
        return fail_damaged(file, diag);
    for (; count; count--)
        THLO_TRY(list_member(weights, file, bytes, &at, diag));
    return THLO_OK;
}

/* ---- Writing. Members are stored, aligned so that they can be mapped, and always Zip64. ---- */

static void put(thlo_text *text, uint64_t value, size_t size)
{
    thlo_text_bytes(text, (const char *)&value, size);
}

typedef struct member {
    const char *name;
    uint64_t size, offset;
    uint32_t checksum;
} member;

/* A member's own header and its record in the directory are much alike. */
static void put_record(thlo_text *text, const member *m, bool listed)
{
    const size_t wide_size = listed ? 24 : 16;
    put(text, listed ? LISTED_MARK : LOCAL_MARK, 4);
    if (listed)
        put(text, ZIP64_VERSION, 2);
    put(text, ZIP64_VERSION, 2), put(text, UTF8_NAME, 2), put(text, STORED, 2);
    put(text, 0, 2), put(text, FIRST_DATE, 2), put(text, m->checksum, 4);
    put(text, UINT64_MAX, 8); /* both sizes */
    put(text, strlen(m->name) + strlen(".npy"), 2), put(text, 4 + wide_size, 2);
    if (listed) /* no comment, disk or attributes; and the offset */
        put(text, 0, 2), put(text, 0, 8), put(text, UINT32_MAX, 4);
    thlo_text_format(text, "%s.npy", m->name);
    put(text, ZIP64_EXTRA, 2), put(text, wide_size, 2);
    put(text, m->size, 8), put(text, m->size, 8);
    if (listed)
        put(text, m->offset, 8);
}

static void put_end(thlo_text *directory, uint64_t offset, uint64_t count)
{
    const uint64_t size = directory->size;
    put(directory, END64_MARK, 4), put(directory, END64_SIZE - 12, 8);
    put(directory, ZIP64_VERSION, 2), put(directory, ZIP64_VERSION, 2), put(directory, 0, 8);
    put(directory, count, 8), put(directory, count, 8);
    put(directory, size, 8), put(directory, offset, 8);
    put(directory, LOCATOR_MARK, 4), put(directory, 0, 4), put(directory, offset + size, 8);
    put(directory, 1, 4);
    put(directory, END_MARK, 4), put(directory, 0, 4);
    put(directory, UINT32_MAX, 4), put(directory, UINT64_MAX, 8), put(directory, 0, 2);
}

/* Returns how many bytes it takes. */
static uint64_t write_member(FILE *file, member m, const thlo_tensor *tensor, thlo_text *directory)
{
    thlo_text local = {.ctx = directory->ctx}, header = {.ctx = directory->ctx};
    put_record(&local, &m, false);
    thlo_text_npy_header(&header, tensor, m.offset + local.size);
    const size_t bytes = thlo_tensor_bytes(tensor);
    m.size = header.size + bytes;
    m.checksum = thlo_crc32(thlo_crc32(0, header.at, header.size), tensor->data, bytes);
    local.size = 0;
    put_record(&local, &m, false);
    put_record(directory, &m, true);
    directory->failed |= local.failed || header.failed;
    if (!directory->failed) {
        fwrite(local.at, 1, local.size, file);
        fwrite(header.at, 1, header.size, file);
        fwrite(tensor->data, 1, bytes, file);
    }
    const uint64_t taken = local.size + m.size;
    thlo_text_free(&local), thlo_text_free(&header);
    return taken;
}

thlo_status thlo_write_npz(FILE *file, thlo_named_tensors tensors, thlo_diag *diag)
{
    for (size_t i = 0; i < tensors.count; i++)
        if (strlen(tensors.names[i]) + strlen(".npy") > UINT16_MAX)
            return thlo_fail(diag, THLO_LIMIT, "name %zu is too long for a zip archive", i);
    thlo_text directory = {.ctx = tensors.ctx};
    uint64_t offset = 0;
    for (size_t i = 0; i < tensors.count; i++)
        offset += write_member(file, (member){.name = tensors.names[i], .offset = offset},
                               tensors.at[i], &directory);
    if (tensors.count) /* NumPy knows an empty archive by its plain end alone */
        put_end(&directory, offset, tensors.count);
    else
        thlo_text_bytes(&directory, (const char[END_SIZE]){'P', 'K', 5, 6}, END_SIZE);
    const bool failed = directory.failed;
    if (!failed)
        fwrite(directory.at, 1, directory.size, file);
    thlo_text_free(&directory);
    return failed ? thlo_out_of_memory(diag) : THLO_OK;
}
