/* Finding a target's file, and reading it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "targets/target.h"

enum { FORMAT = 1, LARGEST_FILE = 1 << 24 };

static const char suffix[] = ".target";

static thlo_status adopt(thlo_module *file, const char *name, thlo_target **out, thlo_diag *diag)
{
    const thlo_op *op = file ? thlo_region_first_op(thlo_module_body(file)) : NULL;
    const thlo_attr *format =
        op && strcmp(op->name, "tablehlo.target") == 0 ? thlo_op_attr(op, "format") : NULL;
    if (!format || format->kind != THLO_ATTR_SCALAR)
        return thlo_fail(diag, THLO_USAGE,
                         "%s is not a compiled target; make one from a target's YAML with "
                         "`tablehlo-gen --extra FOLDER --output DIR`",
                         name);
    if (thlo_attr_integer(format, 0) != FORMAT)
        return thlo_fail(diag, THLO_USAGE,
                         "%s is in a format that this version cannot read; generate it again",
                         name);
    const thlo_target target = {file, thlo_item_text(thlo_op_attr(op, "name")),
                                thlo_op_attr(op, "dtypes"), thlo_op_attr(op, "rules"),
                                thlo_op_attr(op, "ops")};
    if (!*target.name || !target.dtypes || !target.rules || !target.ops)
        return thlo_fail(diag, THLO_USAGE, "%s is damaged; generate it again", name);
    *out = thlo_arena_copy(&file->arena, &target, sizeof target);
    return *out ? THLO_OK : thlo_out_of_memory(diag);
}

static thlo_status read_text(thlo_context *ctx, const char *name, thlo_string text,
                             thlo_target **out, thlo_diag *diag)
{
    thlo_module *file;
    thlo_status status = thlo_parse(ctx, name, text.at, text.size, &file, NULL);
    if (status == THLO_NO_MEMORY)
        return thlo_out_of_memory(diag);
    if (status == THLO_LIMIT)
        return thlo_fail(diag, status, "%s is past a limit, such as max-nesting", name);
    status = adopt(file, name, out, diag);
    if (status != THLO_OK)
        thlo_module_free(file);
    return status;
}

static thlo_status read_file(thlo_context *ctx, const char *path, thlo_target **out,
                             thlo_diag *diag)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return thlo_fail(diag, THLO_IO, "cannot read the target %s: %s", path, strerror(errno));
    thlo_text text = {.ctx = ctx};
    char piece[BUFSIZ];
    while (!text.failed && text.size <= LARGEST_FILE && !feof(file) && !ferror(file))
        thlo_text_bytes(&text, piece, fread(piece, 1, sizeof piece, file));
    thlo_status status;
    if (ferror(file))
        status = thlo_fail(diag, THLO_IO, "cannot read the target %s: %s", path, strerror(errno));
    else if (text.size > LARGEST_FILE)
        status = thlo_fail(diag, THLO_LIMIT, "%s is past a target's limit of 16 MiB", path);
    else if (text.failed)
        status = thlo_out_of_memory(diag);
    else
        status = read_text(ctx, path, (thlo_string){thlo_text_string(&text), text.size}, out, diag);
    fclose(file);
    thlo_text_free(&text);
    return status;
}

/* Leaves in `path` the first NAME.target that there is. */
static bool search(const char *name, thlo_text *path)
{
    const char *folders = getenv("TABLEHLO_TARGETS");
    for (const char *folder = folders ? folders : "";; folder += strspn(folder, ":")) {
        const size_t size = strcspn(folder, ":");
        path->size = 0;
        thlo_text_format(path, "%.*s%s%s%s", (int)size, folder, size ? "/" : "", name, suffix);
        if (access(thlo_text_string(path), F_OK) == 0)
            return true;
        if (!*folder)
            return false;
        folder += size;
    }
}

thlo_status thlo_target_open(thlo_context *ctx, const char *name, thlo_target **out,
                             thlo_diag *diag)
{
    *out = NULL;
    if (strchr(name, '/') || strchr(name, '.'))
        return read_file(ctx, name, out, diag);
    for (const thlo_built_in_target *each = thlo_built_in_targets; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return read_text(ctx, name, thlo_string_of(each->text), out, diag);
    thlo_text path = {.ctx = ctx};
    thlo_status status;
    if (search(name, &path))
        status = read_file(ctx, thlo_text_string(&path), out, diag);
    else if (path.failed)
        status = thlo_out_of_memory(diag);
    else
        status = thlo_fail(diag, THLO_IO,
                           "there is no target `%s`: none is built in, and there is no %s%s here "
                           "or in the folders of TABLEHLO_TARGETS",
                           name, name, suffix);
    thlo_text_free(&path);
    return status;
}

void thlo_target_free(thlo_target *target)
{
    if (target)
        thlo_module_free(target->file);
}
