#include "support/artifacts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int write_to_stream(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) != size;
}

artifact serialized(const fixture *f, const char *version)
{
    artifact made;
    FILE *stream = open_memstream(&made.bytes, &made.size);
    const thlo_status status = thlo_serialize(f->module, version, write_to_stream, stream, f->diag);
    fclose(stream);
    cr_assert_eq(status, THLO_OK, "%s", diagnostics(f));
    return made;
}

static char *read_back(const fixture *f, const char *version)
{
    const artifact made = serialized(f, version);
    thlo_module *module;
    thlo_status status = thlo_parse(f->ctx, "artifact", made.bytes, made.size, &module, f->diag);
    free(made.bytes);
    status = status == THLO_OK ? thlo_verify(module, f->diag) : status;
    cr_assert_eq(status, THLO_OK, "%s", diagnostics(f));
    char *text = printed(module, THLO_FORM_GENERIC);
    thlo_module_free(module);
    return text;
}

void expect_stored(const char *program, const char *version, const char *op_name)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    char *older = read_back(&f, version), *newest = read_back(&f, thlo_artifact_version());
    cr_expect_str_eq(older, newest);
    cr_expect_not_null(strstr(newest, op_name), "%s", newest);
    free(older);
    free(newest);
    close_program(&f);
}

void expect_too_new(const char *program, const char *version)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    cr_expect_eq(thlo_serialize(f.module, version, NULL, NULL, f.diag), THLO_UNSUPPORTED);
    cr_expect_str_eq(thlo_diag_label(f.diag, 0), "version");
    close_program(&f);
}
