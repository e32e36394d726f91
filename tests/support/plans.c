#include "support/plans.h"

#include <string.h>

#include <tablehlo/plans.h>

#include "base/text.h"
#include "support/tuned.h"

static int append(void *text, const char *bytes, size_t size)
{
    thlo_text_bytes(text, bytes, size);
    return 0;
}

size_t count_in_plan(const char *program, const char *stage, const char *words)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    thlo_text text = {.ctx = f.ctx};
    thlo_program *compiled;
    if (thlo_compile(f.module, NULL, &compiled, f.diag) != THLO_OK ||
        thlo_program_write_plan(compiled, stage, append, &text, f.diag) != THLO_OK)
        cr_assert_fail("%s%s", diagnostics(&f), program);
    size_t count = 0;
    for (const char *at = thlo_text_string(&text); (at = strstr(at, words)); at++)
        count++;
    thlo_text_free(&text);
    thlo_program_free(compiled);
    close_program(&f);
    return count;
}

void expect_rewrite(const char *name, bool applies, const char *program)
{
    cr_expect_eq(count_in_plan(program, "rewrite", name) != 0, applies, "%s %s:\n%s", name,
                 applies ? "does not apply to" : "applies to", program);
    expect_tuned_as_plain(program, strlen(program));
}
