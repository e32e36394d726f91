/* `tablehlo bench`. */
#include <stdlib.h>
#include <string.h>

#include "cli/inputs.h"
#include "cli/step_times.h"

enum { KILOBYTE = 1024, LINE_SIZE = 256, SMALLEST_PAGE = 4096 };

typedef struct bench {
    job *j;
    thlo_tensor **passed; /* the job's inputs, but for those donated, which are its outputs */
    thlo_run_options *watching;
    step_times steps;
} bench;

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

/* Reading a mapped file belongs neither in the times nor in the growth of memory. */
static void page_in(const thlo_tensor *tensor)
{
    const volatile char *data = thlo_tensor_data(tensor);
    for (size_t at = 0; at < thlo_tensor_bytes(tensor); at += SMALLEST_PAGE)
        (void)data[at];
}

static bool has_type(const thlo_tensor *tensor, const thlo_type *type)
{
    bool has = type && thlo_tensor_dtype(tensor) == thlo_type_dtype(type) &&
               thlo_tensor_rank(tensor) == thlo_type_rank(type);
    for (size_t axis = 0; has && axis < thlo_type_rank(type); axis++)
        has = thlo_tensor_shape(tensor)[axis] == thlo_type_dims(type)[axis];
    return has;
}

/* An input that the program marks as donated is passed in the tensor of its output. */
static exit_status arrange_tensors(bench *b)
{
    job *j = b->j;
    const size_t outputs = thlo_signature_count(j->signature, THLO_OUTPUTS);
    b->passed = calloc(j->input_count + 1, sizeof(thlo_tensor *));
    if (!b->passed || !(j->outputs = calloc(outputs + 1, sizeof(thlo_tensor *))))
        return complain(EXIT_UNSUPPORTED, "out of memory");
    j->output_count = outputs;
    for (size_t i = 0, next = 0; i < thlo_signature_count(j->signature, THLO_INPUTS); i++) {
        if (j->entries && j->entries[i]) {
            page_in(j->entries[i]);
            continue;
        }
        const size_t alias = (size_t)thlo_signature_alias(j->signature, i);
        const thlo_tensor *input = b->passed[next] = j->inputs[next];
        if (has_type(input, thlo_signature_type(j->signature, THLO_OUTPUTS, alias))) {
            OR_RETURN(report(j, thlo_tensor_new(j->ctx, thlo_tensor_dtype(input),
                                                thlo_tensor_shape(input), thlo_tensor_rank(input),
                                                NULL, &j->outputs[alias], j->diag)));
            b->passed[next] = j->outputs[alias];
        }
        next++;
    }
    return EXIT_FINE;
}

static void restore_donated(const bench *b)
{
    for (size_t i = 0; i < b->j->input_count; i++)
        if (b->passed[i] != b->j->inputs[i])
            memcpy(thlo_tensor_data(b->passed[i]), thlo_tensor_data(b->j->inputs[i]),
                   thlo_tensor_bytes(b->passed[i]));
}

static exit_status load(bench *b)
{
    job *j = b->j;
    OR_RETURN(read_signature(j));
    OR_RETURN(read_entries(j, j->options.inputs.count));
    OR_RETURN(j->entries || j->options.inputs.count ? load_unbound_inputs(j) : make_up_inputs(j));
    OR_RETURN(arrange_tensors(b));
    restore_donated(b);
    return EXIT_FINE;
}

static exit_status time_run(bench *b, double *ms)
{
    job *j = b->j;
    restore_donated(b);
    if (b->watching)
        start_timing_steps(&b->steps);
    const double start = now_ms();
    const thlo_status status = thlo_run_with(j->program, b->watching, b->passed, j->input_count,
                                             j->outputs, j->output_count, j->diag);
    *ms = now_ms() - start;
    return status == THLO_OK ? EXIT_FINE : report(j, status);
}

static int by_value(const void *lhs, const void *rhs)
{
    const double a = *(const double *)lhs, b = *(const double *)rhs;
    return (a > b) - (a < b);
}

static exit_status time_warm_runs(bench *b, double *median_ms)
{
    const size_t runs = (size_t)b->j->options.runs;
    double *times = calloc(runs, sizeof *times);
    if (!times)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    exit_status status = EXIT_FINE;
    for (size_t i = 0; i < runs && status == EXIT_FINE; i++) {
        show_progress(b->watching ? "timing steps" : "timing runs", i, runs);
        status = time_run(b, &times[i]);
    }
    hide_progress();
    qsort(times, runs, sizeof *times, by_value);
    *median_ms = (times[(runs - 1) / 2] + times[runs / 2]) / 2;
    free(times);
    return status;
}

/* These runs are apart from the timed ones, which the clock would slow. */
static exit_status time_steps(bench *b)
{
    double median_ms;
    if (thlo_run_options_new(b->j->ctx, &b->watching) != THLO_OK)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    thlo_run_options_watch_steps(b->watching, note_step, &b->steps);
    OR_RETURN(time_warm_runs(b, &median_ms));
    if (b->steps.out_of_memory)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    return b->j->options.trace ? write_trace(&b->steps, b->j->options.trace) : EXIT_FINE;
}

static exit_status measure(bench *b)
{
    job *j = b->j;
    double parse_ms, compile_ms, first_run_ms, median_ms = 0;
    OR_RETURN(read_source(j));
    OR_RETURN(timed(j, parse_source, &parse_ms));
    OR_RETURN(load(b));
    const long baseline = memory_bytes("VmRSS:");
    OR_RETURN(timed(j, compile_entry, &compile_ms));
    show_progress("running", 0, 0);
    OR_RETURN(time_run(b, &first_run_ms));
    OR_RETURN(time_warm_runs(b, &median_ms));
    const long growth = memory_bytes("VmHWM:") - baseline;

    if (j->options.per_op || j->options.trace)
        OR_RETURN(time_steps(b));
    printf(j->options.json ? "{\"parse_ms\": %.4f, \"compile_ms\": %.4f, \"first_run_ms\": %.4f, "
                             "\"median_ms\": %.6f, \"peak_bytes\": %ld"
                           : "parse      %10.3f ms\ncompile    %10.3f ms\nfirst run  %10.3f "
                             "ms\nmedian run %10.3f ms\npeak growth %9ld bytes\n",
           parse_ms, compile_ms, first_run_ms, median_ms, growth > 0 ? growth : 0);
    if (j->options.per_op)
        print_step_times(&b->steps);
    printf("%s", j->options.json ? "}\n" : "");
    return EXIT_FINE;
}

exit_status bench_command(job *j)
{
    bench b = {.j = j, .steps = {.j = j}};
    const exit_status status = measure(&b);
    thlo_run_options_free(b.watching);
    free_step_times(&b.steps);
    free(b.passed);
    return status;
}
