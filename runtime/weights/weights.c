/* A set of entries: mapping files, walking folders, and loading an entry. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */

#include "weights/weights.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

thlo_status thlo_weights_new(thlo_context *ctx, thlo_weights **out)
{
    *out = thlo_allocate(ctx, sizeof **out);
    if (!*out)
        return THLO_NO_MEMORY;
    **out = (thlo_weights){.arena = {.ctx = ctx}};
    return THLO_OK;
}

static void unmap_from(thlo_weights *weights, size_t first)
{
    for (size_t i = first; i < weights->mappings.count; i++)
        munmap(weights->mappings.at[i].at, weights->mappings.at[i].size);
    weights->mappings.count = first;
}

void thlo_weights_free(thlo_weights *weights)
{
    if (!weights)
        return;
    for (size_t i = 0; i < weights->retyped.count; i++)
        thlo_tensor_free(weights->retyped.at[i]);
    for (size_t i = 0; i < weights->entries.count; i++)
        thlo_tensor_free(weights->entries.at[i].tensor);
    unmap_from(weights, 0);
    thlo_arena_free(&weights->arena);
    thlo_release(weights->arena.ctx, weights);
}

thlo_status thlo_fail_errno(thlo_diag *diag, const char *verb, const char *path, int error)
{
    return thlo_fail(diag, THLO_IO, "cannot %s %s: %s", verb, path, strerror(error));
}

thlo_string thlo_without_ending(thlo_string text, const char *ending)
{
    const size_t size = strlen(ending);
    if (text.size >= size && memcmp(text.at + text.size - size, ending, size) == 0)
        text.size -= size;
    return text;
}

static const char *joined(thlo_arena *arena, const char *first, const char *between,
                          const char *last)
{
    const size_t size = strlen(first) + strlen(between) + strlen(last) + 1;
    char *text = thlo_arena_take(arena, size);
    if (text)
        snprintf(text, size, "%s%s%s", first, between, last);
    return text;
}

thlo_status thlo_add_stored(thlo_weights *weights, thlo_stored entry, thlo_diag *diag)
{
    if (entry.name && entry.file)
        entry.where = entry.form == THLO_STORED_NPY
                          ? entry.file
                          : joined(&weights->arena, entry.name, " in ", entry.file);
    return entry.where && THLO_PUSH(&weights->arena, weights->entries, entry)
               ? THLO_OK
               : thlo_out_of_memory(diag);
}

/* The mapping is private and writable, so that an entry can be donated to a run. */
static thlo_status map_open_file(thlo_weights *weights, int file, const char *path, thlo_bytes *out,
                                 thlo_diag *diag)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return thlo_fail_errno(diag, "read", path, errno);
    if (!S_ISREG(facts.st_mode))
        return thlo_fail(diag, THLO_IO, "cannot map %s: it is not a regular file", path);
    if (!facts.st_size)
        return thlo_fail(diag, THLO_BAD_INPUT, "%s is empty", path);
    const size_t size = (size_t)facts.st_size;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, file, 0);
    if (memory == MAP_FAILED)
        return thlo_fail_errno(diag, "map", path, errno);
    if (!THLO_PUSH(&weights->arena, weights->mappings, ((thlo_bytes){memory, size}))) {
        munmap(memory, size);
        return thlo_out_of_memory(diag);
    }
    *out = (thlo_bytes){memory, size};
    return THLO_OK;
}

static thlo_status map_file(thlo_weights *weights, const char *path, thlo_bytes *out,
                            thlo_diag *diag)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return thlo_fail_errno(diag, "read", path, errno);
    const thlo_status status = map_open_file(weights, file, path, out, diag);
    close(file);
    return status;
}

static thlo_stored npy_entry(thlo_weights *weights, const char *file)
{
    const char *slash = file ? strrchr(file, '/') : NULL;
    const thlo_string name = thlo_without_ending(thlo_string_of(slash  ? slash + 1
                                                                : file ? file
                                                                       : ""),
                                                 ".npy");
    return (thlo_stored){.name = thlo_arena_string(&weights->arena, name.at, name.size),
                         .file = file,
                         .form = THLO_STORED_NPY};
}

thlo_status thlo_add_file_entries(thlo_weights *weights, const char *file, thlo_bytes bytes,
                                  thlo_diag *diag)
{
    static const char pointer[] = "version https://git-lfs";
    if (thlo_is_zip(bytes))
        return thlo_list_npz(weights, file, bytes, diag);
    if (thlo_is_npy(bytes)) {
        thlo_stored entry = npy_entry(weights, file);
        entry.bytes = bytes;
        return thlo_add_stored(weights, entry, diag);
    }
    if (thlo_is_safetensors(bytes))
        return thlo_list_safetensors(weights, file, bytes, diag);
    if (bytes.size >= strlen(pointer) && memcmp(bytes.at, pointer, strlen(pointer)) == 0)
        return thlo_fail(diag, THLO_BAD_INPUT,
                         "%s is only a pointer to a file in Git LFS: run `git lfs pull`", file);
    return thlo_fail(diag, THLO_BAD_INPUT, "%s is not a .safetensors, .npz or .npy file", file);
}

static int by_name(const void *lhs, const void *rhs)
{
    return strcmp(((const thlo_stored *)lhs)->name, ((const thlo_stored *)rhs)->name);
}

static thlo_status add_folder_entries(thlo_weights *weights, const char *path, DIR *folder,
                                      thlo_diag *diag)
{
    const size_t first = weights->entries.count;
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (const struct dirent *item; errno = 0, item = readdir(folder);) {
        const thlo_string name = thlo_string_of(item->d_name);
        if (thlo_without_ending(name, ".npy").size == name.size || name.at[0] == '.')
            continue;
        thlo_stored entry = npy_entry(weights, joined(&weights->arena, path, slash, name.at));
        entry.in_folder = true;
        THLO_TRY(thlo_add_stored(weights, entry, diag));
    }
    if (errno)
        return thlo_fail_errno(diag, "read", path, errno);
    if (weights->entries.count > first)
        qsort(weights->entries.at + first, weights->entries.count - first, sizeof(thlo_stored),
              by_name);
    return THLO_OK;
}

static thlo_status add_entries(thlo_weights *weights, const char *path, thlo_diag *diag)
{
    DIR *folder = opendir(path);
    if (folder) {
        const thlo_status status = add_folder_entries(weights, path, folder, diag);
        closedir(folder);
        return status;
    }
    thlo_bytes bytes = {0};
    const char *file = thlo_arena_string(&weights->arena, path, strlen(path));
    if (!file)
        return thlo_out_of_memory(diag);
    THLO_TRY(map_file(weights, file, &bytes, diag));
    return thlo_add_file_entries(weights, file, bytes, diag);
}

thlo_status thlo_weights_read(thlo_weights *weights, const char *path, thlo_diag *diag)
{
    const size_t entries = weights->entries.count, mappings = weights->mappings.count;
    const thlo_status status = add_entries(weights, path, diag);
    if (status != THLO_OK) {
        weights->entries.count = entries;
        unmap_from(weights, mappings);
    }
    return status;
}

size_t thlo_weights_count(const thlo_weights *weights)
{
    return weights ? weights->entries.count : 0;
}

const char *thlo_weights_name(const thlo_weights *weights, size_t index)
{
    return index < thlo_weights_count(weights) ? weights->entries.at[index].name : "";
}

/* Leaves `stream` at the entry's elements. It is to be closed whatever the outcome. */
static thlo_status open_elements(thlo_weights *weights, thlo_stored *entry, thlo_stream *stream,
                                 thlo_diag *diag)
{
    *stream = (thlo_stream){0};
    if (entry->in_folder && !entry->bytes.at)
        THLO_TRY(map_file(weights, entry->file, &entry->bytes, diag));
    THLO_TRY(thlo_stream_open(weights->arena.ctx, entry, stream, diag));
    if (entry->form != THLO_STORED_ELEMENTS)
        THLO_TRY(thlo_read_npy_header(stream, &weights->arena, &entry->header, diag));
    entry->is_described = true;
    return THLO_OK;
}

thlo_status thlo_describe_stored(thlo_weights *weights, thlo_stored *entry, thlo_diag *diag)
{
    thlo_stream stream;
    if (entry->is_described)
        return THLO_OK;
    const thlo_status status = open_elements(weights, entry, &stream, diag);
    thlo_stream_close(weights->arena.ctx, &stream);
    return status;
}

/* Or an entry that had to be copied would count twice in the process's memory. */
static void forget_pages(const thlo_weights *weights, thlo_bytes bytes)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), before = -(uintptr_t)bytes.at % page;
    if (weights->mappings.count && bytes.size >= before + page)
        madvise(bytes.at + before, (bytes.size - before) / page * page, MADV_DONTNEED);
}

static thlo_status load(thlo_weights *weights, thlo_stored *entry, thlo_stream *stream,
                        thlo_diag *diag)
{
    thlo_tensor *tensor;
    THLO_TRY(open_elements(weights, entry, stream, diag));
    THLO_TRY(thlo_read_elements((thlo_context *)weights->arena.ctx, stream, &entry->header, &tensor,
                                diag));
    if (stream->checks && stream->checksum != entry->checksum) {
        thlo_tensor_free(tensor);
        return thlo_fail(diag, THLO_BAD_INPUT, "%s is damaged: its checksum is wrong",
                         entry->where);
    }
    if ((uintptr_t)tensor->data - (uintptr_t)entry->bytes.at >= entry->bytes.size)
        forget_pages(weights, entry->bytes);
    entry->tensor = tensor;
    return THLO_OK;
}

thlo_status thlo_weights_tensor(thlo_weights *weights, size_t index, thlo_tensor **out,
                                thlo_diag *diag)
{
    *out = NULL;
    if (index >= thlo_weights_count(weights))
        return thlo_fail(diag, THLO_USAGE, "there is no entry %zu", index);
    thlo_stored *entry = &weights->entries.at[index];
    thlo_stream stream = {0};
    const thlo_status status = entry->tensor ? THLO_OK : load(weights, entry, &stream, diag);
    thlo_stream_close(weights->arena.ctx, &stream);
    *out = entry->tensor;
    return status;
}
