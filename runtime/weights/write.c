/* Writing a file of tensors, which appears whole or not at all. */
#include <errno.h>
#include <unistd.h>

#include "weights/weights.h"

typedef thlo_status writer_fn(FILE *file, thlo_named_tensors tensors, thlo_diag *diag);

static thlo_status write_npy(FILE *file, thlo_named_tensors tensors, thlo_diag *diag)
{
    thlo_text header = {.ctx = tensors.ctx};
    thlo_text_npy_header(&header, tensors.at[0], 0);
    const bool failed = header.failed;
    if (!failed) {
        fwrite(header.at, 1, header.size, file);
        fwrite(tensors.at[0]->data, 1, thlo_tensor_bytes(tensors.at[0]), file);
    }
    thlo_text_free(&header);
    return failed ? thlo_out_of_memory(diag) : THLO_OK;
}

static bool ends_in(const char *path, const char *ending)
{
    return thlo_without_ending(thlo_string_of(path), ending).size < thlo_string_of(path).size;
}

static thlo_status check_names(thlo_named_tensors tensors, thlo_arena *arena, thlo_diag *diag)
{
    thlo_map seen = {0};
    for (size_t i = 0; i < tensors.count; i++) {
        if (!tensors.names || !tensors.names[i])
            return thlo_fail(diag, THLO_USAGE, "tensor %zu has no name", i);
        void **slot = thlo_map_slot(&seen, arena, thlo_string_of(tensors.names[i]));
        if (!slot)
            return thlo_out_of_memory(diag);
        if (*slot)
            return thlo_fail(diag, THLO_USAGE, "two tensors are named %s", tensors.names[i]);
        *slot = arena;
    }
    return THLO_OK;
}

static thlo_status write_by_way_of(const char *partial, const char *path, writer_fn *writer,
                                   thlo_named_tensors tensors, thlo_diag *diag)
{
    FILE *file = fopen(partial, "wbxe");
    if (!file)
        return thlo_fail_errno(diag, "write", path, errno);
    thlo_status status = writer(file, tensors, diag);
    if (status == THLO_OK && ferror(file))
        status = thlo_fail_errno(diag, "write", path, errno);
    if ((fclose(file) != 0 && status == THLO_OK) ||
        (status == THLO_OK && rename(partial, path) != 0))
        status = thlo_fail_errno(diag, "write", path, errno);
    if (status != THLO_OK)
        remove(partial);
    return status;
}

thlo_status thlo_weights_write(thlo_context *ctx, const char *path, const char *const *names,
                               thlo_tensor *const *tensors, size_t count, thlo_diag *diag)
{
    const thlo_named_tensors named = {ctx, names, tensors, count};
    writer_fn *writer = ends_in(path, ".safetensors")         ? thlo_write_safetensors
                        : ends_in(path, ".npz")               ? thlo_write_npz
                        : ends_in(path, ".npy") && count == 1 ? write_npy
                                                              : NULL;
    if (!writer)
        return thlo_fail(diag, THLO_USAGE,
                         "%s must end in .safetensors or .npz or, for one tensor, in .npy", path);
    for (size_t i = 0; i < count; i++)
        if (!tensors[i])
            return thlo_fail(diag, THLO_USAGE, "tensor %zu is NULL", i);
    thlo_arena arena = {.ctx = ctx};
    thlo_status status = writer == write_npy ? THLO_OK : check_names(named, &arena, diag);
    thlo_arena_free(&arena);

    /* An address on the stack tells this thread's file from another's. */
    thlo_text partial = {.ctx = ctx};
    thlo_text_format(&partial, "%s.%ld.%zx.partial", path, (long)getpid(),
                     (size_t)(uintptr_t)&partial);
    if (status == THLO_OK)
        status = partial.failed
                     ? thlo_out_of_memory(diag)
                     : write_by_way_of(thlo_text_string(&partial), path, writer, named, diag);
    thlo_text_free(&partial);
    return status;
}
