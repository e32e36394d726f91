#include "support/programs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ir/number.h"
#include "rules/rules.h"
#include "support/grid.h"

enum { MOST_OUTPUTS = 16 };

static const double example_tolerance = 1e-6;

static int write_to_stream(void *stream, const char *text, size_t size)
{
    return fwrite(text, 1, size, stream) != size;
}

void record_evidence(const char *kind, const char *op, const char *detail)
{
    const char *path = getenv("THLO_EVIDENCE");
    if (!path)
        return;
    FILE *file = fopen(path, "a");
    cr_assert_not_null(file);
    fprintf(file, "%s/%s\t%s\t%s\t%s\n", criterion_current_suite->name,
            criterion_current_test->name, kind, op, detail);
    cr_assert_eq(fclose(file), 0);
}

char *printed(const thlo_module *module, thlo_form form)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    cr_assert_eq(thlo_print(module, form, write_to_stream, stream, NULL), THLO_OK);
    fclose(stream);
    return text;
}

char *diagnostics(const fixture *f)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    cr_assert_eq(thlo_diag_write(f->diag, NULL, 0, write_to_stream, stream), THLO_OK);
    fclose(stream);
    return text;
}

fixture open_program(const char *program, thlo_profile profile)
{
    fixture f;
    cr_assert_eq(thlo_context_new(NULL, NULL, NULL, &f.ctx), THLO_OK);
    cr_assert_eq(thlo_context_set(f.ctx, THLO_OPTION_PROFILE, profile), THLO_OK);
    f.ctx->checks_plans = true;
    cr_assert_eq(thlo_diag_new(f.ctx, &f.diag), THLO_OK);
    const thlo_status status =
        thlo_parse(f.ctx, "test", program, strlen(program), &f.module, f.diag);
    cr_assert_eq(status, THLO_OK, "%s%s", diagnostics(&f), program);
    return f;
}

void close_program(fixture *f)
{
    thlo_module_free(f->module);
    thlo_diag_free(f->diag);
    thlo_context_free(f->ctx);
}

typedef thlo_status op_check(thlo_rules *rules, thlo_diag *diag);

/* Verifies, and then checks the ops of `@main` again, knowing the size of the grid. */
static thlo_status check_main(fixture *f, grid_size grid, op_check *check)
{
    thlo_status status = thlo_verify(f->module, f->diag);
    const thlo_op *entry;
    if (status != THLO_OK)
        return status;
    cr_assert_eq(thlo_entry_find(f->module, "main", &entry, NULL), THLO_OK);
    thlo_arena arena = {.ctx = f->ctx};
    for (const thlo_op *op = entry->regions[0]->first; op && status == THLO_OK; op = op->next) {
        thlo_rules rules;
        thlo_rules_start(&rules, op, &arena);
        rules.num_replicas = grid.replicas;
        rules.num_partitions = grid.partitions;
        status = check(&rules, f->diag);
    }
    thlo_arena_free(&arena);
    return status;
}

static thlo_status verify_on(fixture *f, grid_size grid)
{
    return grid.replicas || grid.partitions ? check_main(f, grid, thlo_check_op)
                                            : thlo_verify(f->module, f->diag);
}

static thlo_status check_as_running(thlo_rules *rules, thlo_diag *diag)
{
    rules->running = true;
    return thlo_check_op(rules, diag);
}

bool is_fit_to_run(fixture *f)
{
    return check_main(f, (grid_size){0}, check_as_running) == THLO_OK;
}

static thlo_status infer_and_decode(thlo_rules *rules, thlo_diag *diag)
{
    const thlo_types declared = rules->result_types;
    const void *attrs;
    THLO_TRY(thlo_infer_op(rules, diag));
    cr_assert_eq(rules->result_types.count, declared.count);
    for (size_t i = 0; i < declared.count; i++)
        cr_expect(!thlo_type_is_static(declared.at[i]) ||
                  thlo_type_equal(rules->result_types.at[i], declared.at[i]));
    return rules->op->opcode == THLO_OP_UNKNOWN ? THLO_OK : thlo_decode_op(rules, &attrs, diag);
}

static void expect_round_trip(const thlo_module *module, thlo_form form)
{
    char *text = printed(module, form), *wanted = printed(module, THLO_FORM_GENERIC);
    fixture again = open_program(text, THLO_PROFILE_UPSTREAM);
    char *found = printed(again.module, THLO_FORM_GENERIC);
    cr_expect(strcmp(found, wanted) == 0, "printed as\n%s\nit reads back as\n%s\nand not as\n%s",
              text, found, wanted);
    close_program(&again);
    free(text);
    free(wanted);
    free(found);
}

void expect_valid(const char *program, thlo_profile profile, grid_size grid)
{
    fixture f = open_program(program, profile);
    cr_assert_eq(verify_on(&f, grid), THLO_OK, "profile %d: %s%s", profile, diagnostics(&f),
                 program);
    expect_round_trip(f.module, THLO_FORM_PRETTY);
    expect_round_trip(f.module, THLO_FORM_GENERIC);
    close_program(&f);
}

void expect_refused(const char *program, thlo_profile profile, grid_size grid, const char *label)
{
    fixture f = open_program(program, profile);
    cr_assert_eq(verify_on(&f, grid), THLO_INVALID, "profile %d accepts\n%s", profile, program);
    record_evidence("label", thlo_diag_op(f.diag, 0), thlo_diag_label(f.diag, 0));
    if (*label)
        cr_expect(strcmp(thlo_diag_label(f.diag, 0), label) == 0, "wanted %s, but %s", label,
                  diagnostics(&f));
    close_program(&f);
}

void expect_refused_when_run(const char *program, thlo_profile profile, grid_size grid)
{
    fixture f = open_program(program, profile);
    cr_expect_eq(check_main(&f, grid, check_as_running), THLO_INVALID, "this would run:\n%s",
                 program);
    close_program(&f);
}

void expect_inferred(const char *program, thlo_profile profile, grid_size grid)
{
    fixture f = open_program(program, profile);
    cr_expect_eq(check_main(&f, grid, infer_and_decode), THLO_OK, "profile %d: %s%s", profile,
                 diagnostics(&f), program);
    close_program(&f);
}

size_t run_entry(fixture *f, const char *entry, thlo_tensor **outputs, size_t capacity)
{
    thlo_program *program;
    cr_assert_eq(thlo_compile(f->module, entry, &program, f->diag), THLO_OK, "%s", diagnostics(f));
    const size_t count = thlo_program_output_count(program);
    cr_assert_leq(count, capacity);
    memset(outputs, 0, count * sizeof(void *));
    cr_assert_eq(run_example(f, program, NULL, 0, outputs, count), THLO_OK, "%s", diagnostics(f));
    thlo_program_free(program);
    return count;
}

static bool is_close(double found, double wanted, double tolerance)
{
    if (!isfinite(wanted))
        return isnan(wanted) ? isnan(found) : found == wanted;
    return fabs(found - wanted) <= tolerance * fmax(1, fabs(wanted));
}

void expect_close(const thlo_tensor *found, const thlo_tensor *wanted, double tolerance)
{
    cr_assert(thlo_type_equal(found->type, wanted->type), "the types differ");
    for (size_t i = 0; i < found->count; i++) {
        const thlo_number a = thlo_load(thlo_tensor_dtype(found), found->data, i);
        const thlo_number b = thlo_load(thlo_tensor_dtype(wanted), wanted->data, i);
        if (a.bits != b.bits || !is_close(a.real, b.real, tolerance) ||
            !is_close(a.imaginary, b.imaginary, tolerance))
            cr_assert_fail("element %zu is %lld or (%.9g, %.9g), not %lld or (%.9g, %.9g)", i,
                           (long long)a.bits, a.real, a.imaginary, (long long)b.bits, b.real,
                           b.imaginary);
    }
}

void take_path(const fixture *f, path way)
{
    thlo_context_set(f->ctx, THLO_OPTION_REFERENCE, way == PLAIN_PATH);
    thlo_context_set(f->ctx, THLO_OPTION_NO_THRESHOLDS, way == TUNED_WITHOUT_THRESHOLDS);
}

void expect_example_runs(const char *program)
{
    for (path way = 0; way < PATH_COUNT; way++) {
        fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
        take_path(&f, way);
        thlo_tensor *found[MOST_OUTPUTS], *wanted[MOST_OUTPUTS];
        const size_t count = run_entry(&f, "main", found, MOST_OUTPUTS);
        cr_assert_eq(run_entry(&f, "expected", wanted, MOST_OUTPUTS), count);
        for (size_t i = 0; i < count; i++) {
            expect_close(found[i], wanted[i], example_tolerance);
            thlo_tensor_free(found[i]);
            thlo_tensor_free(wanted[i]);
        }
        close_program(&f);
    }
}
