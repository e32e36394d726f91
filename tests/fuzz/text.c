/* Any bytes as a program. What verifies must print as text that reads back as the same program. */
#include <string.h>

#include "fuzz.h"

static void check_round_trip(thlo_context *ctx, const thlo_module *module, thlo_form form)
{
    thlo_text text = {.ctx = ctx}, wanted = {.ctx = ctx}, found = {.ctx = ctx};
    thlo_module *again = NULL;
    if (!thlo_print(module, form, collect, &text, NULL) && !text.failed) {
        const thlo_status read = thlo_parse(ctx, "", text.at, text.size, &again, NULL);
        REQUIRE(read != THLO_INVALID && read != THLO_UNSUPPORTED, "cannot read back:\n%s",
                thlo_text_string(&text));
    }
    if (again && !thlo_print(module, THLO_FORM_GENERIC, collect, &wanted, NULL) &&
        !thlo_print(again, THLO_FORM_GENERIC, collect, &found, NULL) && !wanted.failed &&
        !found.failed)
        REQUIRE(strcmp(thlo_text_string(&found), thlo_text_string(&wanted)) == 0,
                "%s\nreads back as\n%s", wanted.at, found.at);
    thlo_module_free(again);
    thlo_text_free(&text);
    thlo_text_free(&wanted);
    thlo_text_free(&found);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    thlo_context *ctx = new_context();
    thlo_text text = {.ctx = ctx};
    thlo_module *module;
    thlo_diag *diag;
    REQUIRE(thlo_diag_new(ctx, &diag) == THLO_OK, "no diagnostics\n");
    if (thlo_parse(ctx, "", (const char *)data, size, &module, diag) == THLO_OK) {
        thlo_print(module, THLO_FORM_PRETTY, collect, &text, diag); /* valid or not */
        if (thlo_verify(module, diag) == THLO_OK) {
            check_round_trip(ctx, module, THLO_FORM_PRETTY);
            check_round_trip(ctx, module, THLO_FORM_GENERIC);
        }
    }
    thlo_diag_write(diag, (const char *)data, size, collect, &text);
    thlo_text_free(&text);
    thlo_module_free(module);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    return 0;
}
