/* The `tablehlo` command. It is written on the public API alone. */
#ifndef THLO_CLI_CLI_H
#define THLO_CLI_CLI_H

#include <stdbool.h>
#include <stdio.h>

#include <tablehlo/artifacts.h>
#include <tablehlo/weights.h>

enum { MOST_DIMENSIONS = 64, MOST_ELEMENTS_PRINTED = 256, LONGEST_SHOWN = 1024 };

typedef enum exit_status { EXIT_FINE, EXIT_INVALID, EXIT_USAGE, EXIT_UNSUPPORTED } exit_status;

typedef struct words {
    const char **at;
    size_t count;
} words;

typedef struct options {
    const char *subject; /* the FILE, or what to explain */
    char **command_line; /* as `main` got it */
    const char *entry, *output_dir;
    const char *stage;
    const char *target, *target_version;
    const char *output, *trace;
    words inputs, sources, argument_types, saved;
    enum { STOP_AT_NOTHING, STOP_AT_NAN, STOP_AT_NON_FINITE } stop_at;
    thlo_profile profile;
    thlo_isa max_isa;
    bool no_thresholds;
    double timeout;                                           /* in seconds; 0 for none */
    long max_nesting, max_rank, max_tensor_bytes, max_memory; /* 0 if not given */
    long threads, runs;
    long replicas, partitions; /* 0 if not given */
    bool json, generic, reference, per_op, mpi, hlo, help;
} options;

/* A command's program and all that it has made, so that one place frees it. */
typedef struct job {
    options options;
    thlo_context *ctx;
    thlo_diag *diag;
    char *source;
    size_t source_size;
    thlo_module *module;
    thlo_program *program;
    thlo_signature *signature;
    thlo_weights *weights;
    thlo_tensor **entries; /* NULL, or for each input the tensor that --inputs has for it */
    thlo_tensor **inputs, **outputs;
    size_t input_count, output_count;
} job;

typedef struct command {
    const char *name;
    const char *subject; /* NULL if it takes none */
    const char *flags;   /* those it takes, with a space before and after each */
    const char *summary, *example;
    exit_status (*run)(job *j);
} command;

/* Returns from the calling function unless `step` gives EXIT_FINE. */
#define OR_RETURN(step)                                                                            \
    do {                                                                                           \
        const exit_status stepped_ = (step);                                                       \
        if (stepped_ != EXIT_FINE)                                                                 \
            return stepped_;                                                                       \
    } while (0)

/* options.c. `arguments` points into `main`'s, at the command's name. */
exit_status read_options(const command *chosen, int count, char **arguments, options *out);
void print_command_help(const command *chosen);

/* report.c */
exit_status complain(exit_status status, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
exit_status report(const job *j, thlo_status status); /* prints the diagnostics, if any */
int write_to_file(void *file, const char *text, size_t size);
void print_json_string(FILE *file, const char *text);
void print_json_diagnostics(const job *j);

/* Text from a program that is safe to show: cut to a length, and without control characters. */
typedef struct shown {
    char text[LONGEST_SHOWN];
    size_t size;
} shown;

thlo_write_fn add_to_shown;
char *made_harmless(char *text);
shown origin_of(const thlo_op *op);
shown place_of(const thlo_op *op); /* its origin, or else its line */

/* progress.c. `total` is 0 where there is nothing to count. Hide the line before any output. */
void show_progress(const char *activity, size_t done, size_t total);
void hide_progress(void);
double now_ms(void);

/* interrupt.c. From the first call to the second, Ctrl-C and --timeout cancel what `j` runs. */
void watch_for_interrupts(const job *j);
bool was_interrupted(void);
void stop_watching(void);
exit_status explain_cancellation(void);

/* job.c */
exit_status start_job(job *j);
exit_status read_source(job *j);
thlo_status parse_source(job *j);
thlo_status apply_argument_types(job *j); /* those of --arg-type, to j->module */
thlo_status compile_entry(job *j);        /* with j->entries bound */
void end_job(job *j);

/* prints.c */
thlo_status stand_in_for_prints(job *j);

/* target.c */
thlo_status verify_for_target(job *j);
void summarize_lacks(const job *j);

/* The commands. */
exit_status verify_command(job *j);
exit_status infer_command(job *j);
exit_status print_command(job *j);
exit_status serialize_command(job *j);
exit_status signature_command(job *j);
exit_status run_command(job *j);
exit_status bench_command(job *j);
exit_status plan_command(job *j);
exit_status ops_command(job *j);
exit_status explain_command(job *j);

#endif
