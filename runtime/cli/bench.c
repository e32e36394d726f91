/* `tablehlo bench`. */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <tablehlo/steps.h>

#include "cli/cli.h"

enum { KILOBYTE = 1024, LINE_SIZE = 256 };

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* A size from Linux's account of this process, or 0 on a system without one. The peak that
 * getrusage gives will not do, as a process inherits it from its parent. */
static long memory_bytes(const char *field)
{
    FILE *file = fopen("/proc/self/status", "r");
    char line[LINE_SIZE];
    long size = 0;
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, field, strlen(field)) == 0)
            size = strtol(line + strlen(field), NULL, 10) * KILOBYTE;
    if (file)
        fclose(file);
    return size;
}

static exit_status timed(job *j, thlo_status (*step)(job *), double *ms)
{
    const double start = now_ms();
    const thlo_status status = step(j);
    *ms = now_ms() - start;
    return report(j, status);
}

static int by_value(const void *lhs, const void *rhs)
{
    const double a = *(const double *)lhs, b = *(const double *)rhs;
    return (a > b) - (a < b);
}

static exit_status time_warm_runs(job *j, double *median_ms)
{
    const size_t runs = (size_t)j->options.runs;
    double *times = calloc(runs, sizeof *times);
    if (!times)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    exit_status status = EXIT_FINE;
    for (size_t i = 0; i < runs && status == EXIT_FINE; i++)
        status = timed(j, run_once, &times[i]);
    qsort(times, runs, sizeof *times, by_value);
    *median_ms = (times[(runs - 1) / 2] + times[runs / 2]) / 2;
    free(times);
    return status;
}

typedef struct step_time {
    const char *op, *method; /* NULL for a step that never ran */
    size_t line, turns;
    double ms;
} step_time;

typedef struct profile {
    step_time *steps;
    size_t capacity;
    double last_ms;
    bool out_of_memory;
} profile;

static void note_step(void *user, size_t step, const char *op, size_t line, const char *method)
{
    profile *p = user;
    const double ms = now_ms() - p->last_ms;
    if (step >= p->capacity) {
        step_time *larger = realloc(p->steps, 2 * (step + 1) * sizeof *larger);
        p->out_of_memory |= !larger;
        if (!larger)
            return;
        memset(larger + p->capacity, 0, (2 * (step + 1) - p->capacity) * sizeof *larger);
        p->steps = larger, p->capacity = 2 * (step + 1);
    }
    const step_time before = p->steps[step];
    p->steps[step] = (step_time){op, method, line, before.turns + 1, before.ms + ms};
    p->last_ms = now_ms();
}

static int slowest_first(const void *lhs, const void *rhs)
{
    return by_value(&((const step_time *)rhs)->ms, &((const step_time *)lhs)->ms);
}

/* These runs are apart from the timed ones, which the clock would slow. */
static exit_status time_steps(job *j, profile *p)
{
    for (long run = 0; run < j->options.runs; run++) {
        p->last_ms = now_ms();
        OR_RETURN(report(j, thlo_run_observed(j->program, j->inputs, j->options.inputs.count,
                                              j->outputs, j->output_count, note_step, p, j->diag)));
    }
    if (p->steps)
        qsort(p->steps, p->capacity, sizeof *p->steps, slowest_first);
    return p->out_of_memory ? complain(EXIT_UNSUPPORTED, "out of memory") : EXIT_FINE;
}

static void print_steps(const job *j, const profile *p)
{
    const size_t runs = (size_t)j->options.runs;
    const char *separator = "";
    printf(j->options.json ? ", \"per_op\": [" : "\n   mean ms    turns   line  method       op\n");
    for (size_t i = 0; i < p->capacity; i++) {
        const step_time *s = &p->steps[i];
        if (s->op && j->options.json) {
            printf("%s{\"op\": ", separator);
            print_json_string(s->op);
            printf(", \"line\": %zu, \"method\": \"%s\", \"turns\": %zu, \"mean_ms\": %.6f}",
                   s->line, s->method, s->turns / runs, s->ms / (double)runs);
            separator = ", ";
        } else if (s->op) {
            printf("%10.4f %8zu %6zu  %-12s %s\n", s->ms / (double)runs, s->turns / runs, s->line,
                   s->method, s->op);
        }
    }
    printf("%s", j->options.json ? "]" : "");
}

static exit_status measure(job *j, profile *p)
{
    double parse_ms, compile_ms, first_run_ms, median_ms = 0;
    OR_RETURN(read_source(j));
    OR_RETURN(timed(j, parse_source, &parse_ms));

    /* Reading the inputs takes a compiled program, but compiling belongs in the peak. So the
     * growth is taken from here, less what loading the inputs adds. */
    const long parsed = memory_bytes("VmRSS:");
    OR_RETURN(timed(j, compile_entry, &compile_ms));
    const long compiled = memory_bytes("VmRSS:");
    OR_RETURN(load_inputs(j));
    const long baseline = parsed + memory_bytes("VmRSS:") - compiled;
    OR_RETURN(timed(j, run_once, &first_run_ms));
    OR_RETURN(time_warm_runs(j, &median_ms));
    const long growth = memory_bytes("VmHWM:") - baseline;

    if (j->options.per_op)
        OR_RETURN(time_steps(j, p));
    printf(j->options.json ? "{\"parse_ms\": %.4f, \"compile_ms\": %.4f, \"first_run_ms\": %.4f, "
                             "\"median_ms\": %.6f, \"peak_bytes\": %ld"
                           : "parse      %10.3f ms\ncompile    %10.3f ms\nfirst run  %10.3f "
                             "ms\nmedian run %10.3f ms\npeak growth %9ld bytes\n",
           parse_ms, compile_ms, first_run_ms, median_ms, growth > 0 ? growth : 0);
    if (j->options.per_op)
        print_steps(j, p);
    printf("%s", j->options.json ? "}\n" : "");
    return EXIT_FINE;
}

exit_status bench_command(job *j)
{
    profile p = {0};
    const exit_status status = measure(j, &p);
    free(p.steps);
    return status;
}
