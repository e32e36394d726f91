/* Checks on whole programs, for generated and hand-written tests. */
#ifndef THLO_TESTS_PROGRAMS_H
#define THLO_TESTS_PROGRAMS_H

#include <criterion/criterion.h>

#include <tablehlo/tablehlo.h>

/* Seconds. It only ends a test that hangs, so it allows for a slow machine and a debug build. */
enum { TIME_LIMIT = 900 };

/* 0 where unknown. */
typedef struct grid_size {
    int64_t replicas, partitions;
} grid_size;

/* Also that printing it, in either form, and reading that back gives the same program. */
void expect_valid(const char *program, thlo_profile profile, grid_size grid);

/* The first diagnostic has `label`, or any label if that is "". */
void expect_refused(const char *program, thlo_profile profile, grid_size grid, const char *label);

/* The program verifies, but is refused when the ops of `@main` are about to run. */
void expect_refused_when_run(const char *program, thlo_profile profile, grid_size grid);

/* For each op of `@main`, inference agrees with the declared types, and its attributes decode. */
void expect_inferred(const char *program, thlo_profile profile, grid_size grid);

/* `@main` gives what `@expected` does, on each path. */
void expect_example_runs(const char *program);

/* Notes what the running test saw, in the file that THLO_EVIDENCE names, for the audit. */
void record_evidence(const char *kind, const char *op, const char *detail);

/* A context, a list of diagnostics and a parsed program. Each step asserts that it worked. */
typedef struct fixture {
    thlo_context *ctx;
    thlo_diag *diag;
    thlo_module *module;
} fixture;

fixture open_program(const char *program, thlo_profile profile);
void close_program(fixture *f);

/* The ways to run a program. */
typedef enum path { PLAIN_PATH, TUNED_PATH, TUNED_WITHOUT_THRESHOLDS, PATH_COUNT } path;
void take_path(const fixture *f, path way);

/* Whether it verifies, and `@main` also keeps the rules that wait until an op runs. */
bool is_fit_to_run(fixture *f);

/* The caller frees these. */
char *printed(const thlo_module *module, thlo_form form);
char *diagnostics(const fixture *f);

/* Runs an entry without inputs, and returns how many `outputs` it set. */
size_t run_entry(fixture *f, const char *entry, thlo_tensor **outputs, size_t capacity);

/* Integers must be equal, and floats close by `tolerance`, relative or absolute. */
void expect_close(const thlo_tensor *found, const thlo_tensor *wanted, double tolerance);

#endif
