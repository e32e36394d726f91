/* Any bytes as an artifact or a JAX export. What verifies must print as text that reads back, and
 * what can be written again must read back as a valid program. */
#include <string.h>

#include <tablehlo/artifacts.h>

#include "fuzz.h"

static void check_reads_back(thlo_context *ctx, const thlo_text *written, const char *form)
{
    thlo_module *again = NULL;
    thlo_diag *diag;
    if (written->failed || thlo_diag_new(ctx, &diag) != THLO_OK)
        return;
    thlo_status status = thlo_parse(ctx, "", written->at, written->size, &again, diag);
    status = status == THLO_OK ? thlo_verify(again, diag) : status;
    REQUIRE(status != THLO_INVALID, "it does not read back from %s: %s\n", form,
            thlo_diag_message(diag, 0));
    thlo_module_free(again);
    thlo_diag_free(diag);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!memchr(data, '\0', size)) /* text has a fuzzer of its own */
        return -1;
    thlo_context *ctx = new_context();
    thlo_text text = {.ctx = ctx}, artifact = {.ctx = ctx};
    void *bytes = memcpy(malloc(size), data, size);
    thlo_module *module;
    thlo_diag *diag;
    REQUIRE(thlo_diag_new(ctx, &diag) == THLO_OK, "no diagnostics\n");
    if (thlo_parse_in_place(ctx, "", bytes, size, &module, diag) == THLO_OK) {
        const thlo_status printed = thlo_print(module, THLO_FORM_PRETTY, collect, &text, diag);
        if (thlo_serialize(module, NULL, collect, &artifact, diag) == THLO_OK) {
            check_reads_back(ctx, &artifact, "an artifact");
            if (printed == THLO_OK)
                check_reads_back(ctx, &text, "text");
        }
    } else {
        REQUIRE(thlo_diag_count(diag), "it is refused without a reason\n");
    }
    thlo_diag_write(diag, bytes, size, collect, &text);
    thlo_text_free(&text);
    thlo_text_free(&artifact);
    thlo_module_free(module);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    free(bytes);
    return 0;
}
