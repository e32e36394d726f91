#include "support/failures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/programs.h"

enum { MOST_OUTPUTS = 16 };

typedef struct allocator {
    _Atomic size_t calls, live;
    size_t first_failure, last_failure;
} allocator;

static void *allocate(void *user, size_t size, size_t alignment)
{
    allocator *a = user;
    const size_t call = a->calls++;
    if (call >= a->first_failure && call <= a->last_failure)
        return NULL;
    a->live++;
    return aligned_alloc(alignment, size);
}

static void release(void *user, void *memory)
{
    ((allocator *)user)->live--;
    free(memory);
}

static thlo_status attempt(allocator *a, fallible_fn *work, const void *subject, bool unpooled)
{
    thlo_context *ctx;
    thlo_diag *diag = NULL;
    thlo_status status = thlo_context_new(allocate, release, a, &ctx);
    if (status == THLO_OK) {
        ctx->unpooled = unpooled;
        status = thlo_diag_new(ctx, &diag);
    }
    if (status == THLO_OK) {
        status = work(ctx, diag, subject);
        if (status != THLO_OK && !thlo_diag_count(diag))
            cr_assert_fail("no diagnostic when allocation %zu fails", a->first_failure);
    }
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    if (a->live)
        cr_assert_fail("%zu blocks leak when allocation %zu fails", (size_t)a->live,
                       a->first_failure);
    return status;
}

void sweep_failures(fallible_fn *work, const void *subject, bool unpooled)
{
    unpooled |= getenv("THLO_UNPOOLED") != NULL;
    allocator plenty = {.first_failure = SIZE_MAX};
    const thlo_status usual = attempt(&plenty, work, subject, unpooled);
    cr_assert_neq(usual, THLO_NO_MEMORY);
    for (size_t n = 0; n < 2 * plenty.calls; n++) {
        allocator scarce = {.first_failure = n / 2, .last_failure = n % 2 ? SIZE_MAX : n / 2};
        const thlo_status status = attempt(&scarce, work, subject, unpooled);
        if (status != usual && status != THLO_NO_MEMORY)
            cr_assert_fail("status %d, not %d, when allocation %zu fails", status, usual, n / 2);
    }
    char count[32];
    snprintf(count, sizeof count, "%zu", 2 * plenty.calls);
    record_evidence("failures", "", count);
}

static int discard(void *user, const char *text, size_t size)
{
    (void)user;
    (void)text;
    (void)size;
    return 0;
}

static thlo_status compile_and_run(const thlo_module *module, thlo_diag *diag)
{
    thlo_program *program;
    thlo_tensor *outputs[MOST_OUTPUTS] = {0};
    THLO_TRY(thlo_compile(module, "main", &program, diag));
    const size_t count = thlo_program_output_count(program);
    const thlo_status status = thlo_run(program, NULL, 0, outputs, count, diag);
    for (size_t i = 0; i < count; i++) {
        if (!outputs[i] != (status != THLO_OK))
            cr_assert_fail("output %zu is half made", i);
        thlo_tensor_free(outputs[i]);
    }
    thlo_program_free(program);
    return status;
}

static thlo_status use_module(thlo_context *ctx, const thlo_module *module, thlo_diag *diag)
{
    thlo_module *exact;
    THLO_TRY(thlo_print(module, THLO_FORM_GENERIC, discard, NULL, diag));
    THLO_TRY(thlo_infer(module, "main", NULL, 0, &exact, diag));
    const thlo_status printed = thlo_print(exact, THLO_FORM_PRETTY, discard, NULL, diag);
    thlo_module_free(exact);
    THLO_TRY(printed);
    THLO_TRY(compile_and_run(module, diag));
    thlo_context_set(ctx, THLO_OPTION_REFERENCE, true);
    return compile_and_run(module, diag);
}

static thlo_status use_program(thlo_context *ctx, thlo_diag *diag, const void *text)
{
    thlo_module *module;
    thlo_context_set(ctx, THLO_OPTION_THREADS, 1);
    THLO_TRY(thlo_parse(ctx, "test", text, strlen(text), &module, diag));
    const thlo_status status = use_module(ctx, module, diag);
    thlo_module_free(module);
    return status;
}

void expect_failures_survived(const char *program, bool unpooled)
{
    sweep_failures(use_program, program, unpooled);
}
