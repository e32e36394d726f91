/* Nesting at and past the limit on a small stack, failing allocations, and cancellation. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/failures.h"
#include "support/programs.h"

/* Sanitizers make frames several times larger. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { SMALL_STACK = 8 << 20 };
#else
enum { SMALL_STACK = 512 << 10 };
#endif
enum { WITHIN_LIMIT = 120, FAR_PAST_LIMIT = 20000 };

/* The text is `before`, `opening` so many times, `middle`, as many `closing`, and `after`. In
 * `opening`, each `#` is the level's number and each `~` the next. */
typedef struct nesting {
    const char *before, *opening, *middle, *closing, *after;
    int weight; /* the levels that one counts for */
} nesting;

#define MAIN                                                                                       \
    "func.func @main() -> tensor<f32> { %p = stablehlo.constant dense<true> : tensor<i1>\n"        \
    "%x = stablehlo.constant dense<1.0> : tensor<f32>\n"
#define RETURN "stablehlo.return %x : tensor<f32> }"

static const nesting nestings[] = {
    {"func.func @main() attributes {a.b = ", "[", "", "]", "} { return }", 1},
    {"func.func @main() attributes {a.b = ", "{c = ", "1", "}", "} { return }", 1},
    {"func.func @main() { return } func.func private @f(", "tuple<", "", ">", ")", 1},
    {"", "module {", "func.func @main() { return }", "}", "", 1},
    {MAIN, "%r = \"stablehlo.if\"(%p) ({", RETURN,
     ", {" RETURN ") : (tensor<i1>) -> tensor<f32> stablehlo.return %r : tensor<f32> }", "", 1},
    {MAIN,
     "%r = stablehlo.reduce(%x init: %x) across dimensions = [] : (tensor<f32>, tensor<f32>) -> "
     "tensor<f32> reducer(%a#: tensor<f32>, %b#: tensor<f32>) {",
     RETURN, "stablehlo.return %r : tensor<f32> }", "", 5},
    {"func.func @main() {", "call @f#() : () -> () return } func.func @f#() {", "return }", "", "",
     1},
    {"!t0 = tensor<f32>\n", "!t~ = tuple<!t#>\n", "func.func @main() { return }", "", "", 1},
};

static char *nested(const nesting *shape, int depth)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(shape->before, stream);
    for (int level = 0; level < depth; level++)
        for (const char *at = shape->opening; *at; at++)
            if (*at == '#' || *at == '~')
                fprintf(stream, "%d", level + (*at == '~'));
            else
                fputc(*at, stream);
    fputs(shape->middle, stream);
    for (int level = 0; level < depth; level++)
        fputs(shape->closing, stream);
    fputs(shape->after, stream);
    fclose(stream);
    return text;
}

static thlo_status run_main(fixture *f)
{
    thlo_program *program;
    thlo_tensor *output = NULL;
    THLO_TRY(thlo_compile(f->module, "main", &program, f->diag));
    const thlo_status status =
        thlo_run(program, NULL, 0, &output, thlo_program_output_count(program), f->diag);
    thlo_tensor_free(output);
    thlo_program_free(program);
    return status;
}

static thlo_status use_fully(fixture *f, const char *text)
{
    thlo_module *exact;
    THLO_TRY(thlo_parse(f->ctx, "test", text, strlen(text), &f->module, f->diag));
    free(printed(f->module, THLO_FORM_PRETTY));
    const thlo_status inferred = thlo_infer(f->module, "main", NULL, 0, &exact, f->diag);
    thlo_module_free(exact);
    const thlo_status tuned = run_main(f);
    thlo_context_set(f->ctx, THLO_OPTION_REFERENCE, true);
    THLO_TRY(run_main(f));
    return inferred ? inferred : tuned;
}

static void *try_nestings(void *depth)
{
    for (size_t i = 0; i < THLO_COUNT_OF(nestings); i++) {
        char *text = nested(&nestings[i], *(int *)depth / nestings[i].weight);
        fixture f = {0};
        cr_assert(!thlo_context_new(NULL, NULL, NULL, &f.ctx) && !thlo_diag_new(f.ctx, &f.diag));
        const thlo_status wanted = *(int *)depth == WITHIN_LIMIT ? THLO_OK : THLO_LIMIT;
        cr_expect_eq(use_fully(&f, text), wanted, "nesting %zu: %.300s", i, diagnostics(&f));
        close_program(&f);
        free(text);
    }
    return NULL;
}

static void on_small_stack(int depth)
{
    pthread_attr_t attributes;
    pthread_t thread;
    cr_assert(!pthread_attr_init(&attributes) &&
              !pthread_attr_setstacksize(&attributes, SMALL_STACK));
    cr_assert(!pthread_create(&thread, &attributes, try_nestings, &depth));
    cr_assert(!pthread_join(thread, NULL));
    pthread_attr_destroy(&attributes);
}

Test(limits, nesting_within_the_limit_fits_a_small_stack)
{
    on_small_stack(WITHIN_LIMIT);
}

Test(limits, nesting_past_the_limit_is_refused)
{
    on_small_stack(FAR_PAST_LIMIT);
}

Test(limits, a_cancelled_context_stops_runs_until_it_is_resumed)
{
    fixture f = open_program(MAIN RETURN, THLO_PROFILE_UPSTREAM);
    thlo_context_cancel(f.ctx, 1);
    cr_expect_eq(run_main(&f), THLO_CANCELLED);
    thlo_context_cancel(f.ctx, 0);
    cr_expect_eq(run_main(&f), THLO_OK);
    close_program(&f);
}

Test(limits, every_allocation_of_a_valid_program_can_fail)
{
    expect_failures_survived(
        "#l = loc(\"f.py\":1:2) !t = tensor<2xf32>\n"
        "func.func private @twice(%x: tensor<?xf32> {a.b}) -> tensor<?xf32> {\n"
        "  %0 = stablehlo.add %x, %x : tensor<?xf32> loc(#l) return %0 : tensor<?xf32> }\n"
        "func.func @main() -> tensor<f32> {\n"
        "  %w = stablehlo.constant dense_resource<w> : !t\n"
        "  %z = stablehlo.constant dense<0.5> : tensor<f32>\n"
        "  %0 = stablehlo.convert %w : (!t) -> tensor<?xf32>\n"
        "  %1 = call @twice(%0) : (tensor<?xf32>) -> tensor<?xf32>\n"
        "  %2 = stablehlo.reduce(%1 init: %z) applies stablehlo.add across dimensions = [0]\n"
        "    : (tensor<?xf32>, tensor<f32>) -> tensor<f32> return %2 : tensor<f32> }\n"
        "{-# dialect_resources: {builtin: {w: \"0x040000000000803F00000040\"}} #-}",
        true);
}

Test(limits, every_allocation_of_a_diagnostic_can_fail)
{
    expect_failures_survived(
        MAIN "%0 = stablehlo.iota dim = 3 : tensor<2xi32> loc(\"f\":1:1)" RETURN, true);
    expect_failures_survived(MAIN "%0 = stablehlo.abs %x : tensor<i8>" RETURN, true);
}
