/* `tablehlo bench`. */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "cli/cli.h"

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static long peak_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024;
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

exit_status bench_command(job *j)
{
    double parse_ms, compile_ms, first_run_ms, median_ms = 0;
    OR_RETURN(read_source(j));
    OR_RETURN(timed(j, parse_source, &parse_ms));
    OR_RETURN(timed(j, compile_entry, &compile_ms));
    OR_RETURN(load_inputs(j));
    const long loaded = peak_bytes();
    OR_RETURN(timed(j, run_once, &first_run_ms));
    OR_RETURN(time_warm_runs(j, &median_ms));
    printf(j->options.json ? "{\"parse_ms\": %.4f, \"compile_ms\": %.4f, \"first_run_ms\": %.4f, "
                             "\"median_ms\": %.6f, \"peak_bytes\": %ld}\n"
                           : "parse      %10.3f ms\ncompile    %10.3f ms\nfirst run  %10.3f "
                             "ms\nmedian run %10.3f ms\npeak growth %9ld bytes\n",
           parse_ms, compile_ms, first_run_ms, median_ms, peak_bytes() - loaded);
    return EXIT_FINE;
}
