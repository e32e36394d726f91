#include "support/dtypes.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/grid.h"

enum { MOST_TENSORS = 16, LONGEST_NOTE = 256 };

typedef struct choice {
    const char *name, *type;
    thlo_dtype storage;
} choice;

static const char *one_of(thlo_dtype dtype)
{
    const thlo_dtype_kind kind = thlo_dtypes[dtype].kind;
    return kind == THLO_KIND_COMPLEX ? "(1.0, 0.0)" : kind == THLO_KIND_FLOAT ? "1.0" : "1";
}

static void fill_in(FILE *stream, const char *text, const choice *chosen, const char *result)
{
    for (; *text; text++) {
        const char *next = *text == '$' ? text + 1 : "";
        if (*next == 'T' || *next == 'S')
            fputs(*next == 'T' ? chosen->type : thlo_dtypes[chosen->storage].name, stream);
        else if (*next == 'R')
            fill_in(stream, result, chosen, "");
        else if (*next == 'O')
            fputs(one_of(chosen->storage), stream);
        else
            fputc(*text, stream);
        text += *next == 'O' ? strlen("ONE") : *next && strchr("TSR", *next);
    }
}

/* Two roundings of the result's type, and what a reordered sum or a vector function adds. */
static double tolerance_for(thlo_dtype dtype)
{
    const int mantissa = thlo_dtypes[thlo_dtypes[dtype].part].mantissa;
    return ldexp(mantissa >= thlo_dtypes[THLO_F32].mantissa ? 8 : 1, -mantissa);
}

static size_t run_main(fixture *f, path way, thlo_tensor *const *inputs, size_t input_count,
                       thlo_tensor **outputs, const char *text)
{
    thlo_program *program;
    take_path(f, way);
    cr_assert_eq(thlo_compile(f->module, "main", &program, f->diag), THLO_OK, "%s%s",
                 diagnostics(f), text);
    const size_t count = thlo_program_output_count(program);
    cr_assert_leq(count, MOST_TENSORS);
    cr_assert_eq(run_example(f, program, inputs, input_count, outputs, count), THLO_OK, "%s%s",
                 diagnostics(f), text);
    thlo_program_free(program);
    return count;
}

static void expect_paths_agree(fixture *f, const char *text)
{
    thlo_tensor *inputs[MOST_TENSORS], *plain[MOST_TENSORS] = {0}, *tuned[MOST_TENSORS] = {0};
    thlo_context_set(f->ctx, THLO_OPTION_REFERENCE, true);
    const size_t input_count = run_entry(f, "inputs", inputs, MOST_TENSORS);
    const size_t count = run_main(f, PLAIN_PATH, inputs, input_count, plain, text);
    for (path way = TUNED_PATH; way < PATH_COUNT; way++) {
        run_main(f, way, inputs, input_count, tuned, text);
        for (size_t i = 0; i < count; i++) {
            expect_close(tuned[i], plain[i], tolerance_for(thlo_tensor_dtype(plain[i])));
            thlo_tensor_free(tuned[i]);
            tuned[i] = NULL;
        }
    }
    for (size_t i = 0; i < count; i++)
        thlo_tensor_free(plain[i]);
    for (size_t i = 0; i < input_count; i++)
        thlo_tensor_free(inputs[i]);
}

/* False if the program is invalid; `refusal` then gets the reason, unless it has one. */
static bool try_program(const char *open_text, const choice *chosen, const char *result,
                        char *refusal)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fill_in(stream, open_text, chosen, result);
    fclose(stream);
    fixture f = {0};
    cr_assert_eq(thlo_context_new(NULL, NULL, NULL, &f.ctx), THLO_OK);
    cr_assert_eq(thlo_diag_new(f.ctx, &f.diag), THLO_OK);
    const bool valid =
        thlo_parse(f.ctx, "test", text, size, &f.module, f.diag) == THLO_OK && is_fit_to_run(&f);
    if (valid)
        expect_paths_agree(&f, text);
    else if (!*refusal)
        snprintf(refusal, LONGEST_NOTE, "%s %s %s", chosen->name, thlo_diag_label(f.diag, 0),
                 thlo_diag_op(f.diag, 0));
    close_program(&f);
    free(text);
    return valid;
}

static bool try_choice(const char *op, const dtype_program *programs, const choice *chosen)
{
    char refusal[LONGEST_NOTE] = "";
    for (const dtype_program *program = programs; program->text; program++) {
        bool ran = try_program(program->text, chosen, program->result, refusal) ||
                   try_program(program->text, chosen, "$T", refusal);
        for (int dtype = 0; !ran && *program->result && dtype < THLO_DTYPE_COUNT; dtype++)
            ran = try_program(program->text, chosen, thlo_dtypes[dtype].name, refusal);
        if (ran) {
            record_evidence("dtype", op, chosen->name);
            return true;
        }
    }
    record_evidence("refused", op, refusal);
    return false;
}

void expect_each_dtype_runs(const char *op, const dtype_program *programs, uint64_t dtypes)
{
    bool any_ran = false;
    for (int dtype = 0; dtype < THLO_DTYPE_COUNT; dtype++)
        if (dtypes & THLO_ONLY(dtype))
            any_ran |= try_choice(
                op, programs,
                &(choice){thlo_dtypes[dtype].name, thlo_dtypes[dtype].name, (thlo_dtype)dtype});
    if (dtypes & THLO_SET_PER_TENSOR)
        any_ran |= try_choice(op, programs,
                              &(choice){"per_tensor", "!quant.uniform<i8:f32, 0.25>", THLO_I8});
    cr_expect(any_ran, "no dtype makes this valid:\n%s", programs->text);
}
