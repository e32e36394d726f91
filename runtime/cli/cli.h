/* The `tablehlo` command. It is written on the public API alone. */
#ifndef THLO_CLI_CLI_H
#define THLO_CLI_CLI_H

#include <stdbool.h>
#include <stdio.h>

#include <tablehlo/tablehlo.h>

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
    words inputs, argument_types;
    const char *target;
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
    thlo_tensor **inputs, **outputs;
    size_t output_count;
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
void print_json_string(const char *text);
void print_json_diagnostics(const job *j);

/* interrupt.c. From the first call to the second, Ctrl-C and --timeout cancel what `j` runs. */
void watch_for_interrupts(const job *j);
bool was_interrupted(void);
void stop_watching(void);
exit_status explain_cancellation(void);

/* job.c */
exit_status start_job(job *j);
exit_status read_source(job *j);
thlo_status parse_source(job *j);
thlo_status compile_entry(job *j);
exit_status load_inputs(job *j);
thlo_status run_once(job *j);
void end_job(job *j);

/* npy.c. `wanted` says what a file of raw bytes holds, as NumPy saves the types of ml_dtypes. */
exit_status read_npy(job *j, const char *path, thlo_dtype wanted, thlo_tensor **out);
exit_status write_npy(const char *path, const thlo_tensor *tensor);

/* target.c */
thlo_status verify_for_target(job *j);
void summarize_lacks(const job *j);

/* The commands. */
exit_status verify_command(job *j);
exit_status infer_command(job *j);
exit_status print_command(job *j);
exit_status run_command(job *j);
exit_status bench_command(job *j);
exit_status plan_command(job *j);
exit_status ops_command(job *j);
exit_status explain_command(job *j);

#endif
