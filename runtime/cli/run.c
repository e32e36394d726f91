/* `tablehlo run`. */
#include "cli/run.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ELEMENTS_PRINTED = 256 };

static exit_status make_folders(const char *folder)
{
    char path[PATH_MAX];
    const size_t size = (size_t)snprintf(path, sizeof path, "%s/", folder);
    if (size >= sizeof path)
        return complain(EXIT_USAGE, "the path of --output-dir is too long");
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
            return complain(EXIT_USAGE, "cannot make the folder %s: %s", path, strerror(errno));
    }
    return EXIT_FINE;
}

static exit_status save_outputs(const job *j)
{
    OR_RETURN(make_folders(j->options.output_dir));
    for (size_t i = 0; i < j->output_count; i++) {
        char path[PATH_MAX + 32];
        snprintf(path, sizeof path, "%s/output_%zu.npy", j->options.output_dir, i);
        OR_RETURN(write_npy(path, j->outputs[i]));
    }
    return EXIT_FINE;
}

exit_status emit_outputs(const job *j)
{
    if (j->options.output_dir)
        return save_outputs(j);
    for (size_t i = 0; i < j->output_count; i++) {
        if (thlo_tensor_write(j->outputs[i], MOST_ELEMENTS_PRINTED, write_to_file, stdout) ==
            THLO_NO_MEMORY)
            return complain(EXIT_UNSUPPORTED, "out of memory");
        putchar('\n');
    }
    return EXIT_FINE;
}

exit_status prepare_program(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    return report(j, compile_entry(j));
}

exit_status load_input_sets(job *j, size_t processes, size_t first, size_t count, size_t *loaded)
{
    const words paths = j->options.inputs;
    const size_t takes = thlo_program_input_count(j->program);
    const bool one_each = processes > 1 && !thlo_program_is_sharded(j->program);
    if (paths.count != takes && !one_each)
        return complain(EXIT_INVALID, "the program takes %zu inputs, but --input gives %zu", takes,
                        paths.count);
    if (paths.count != takes && paths.count != takes * processes)
        return complain(
            EXIT_INVALID,
            "the program takes %zu inputs, or %zu for %zu processes, but --input gives %zu", takes,
            takes * processes, processes, paths.count);
    const char **chosen = paths.count == takes ? paths.at : paths.at + first * takes;
    *loaded = paths.count == takes ? takes : count * takes;
    if (!(j->inputs = calloc(paths.count + 1, sizeof(thlo_tensor *))))
        return complain(EXIT_UNSUPPORTED, "out of memory");
    for (size_t i = 0; i < *loaded; i++)
        OR_RETURN(
            read_npy(j, chosen[i], thlo_program_input_dtype(j->program, i % takes), &j->inputs[i]));
    return EXIT_FINE;
}

exit_status expect_output_sets(job *j, size_t processes)
{
    const size_t sets = thlo_program_is_sharded(j->program) ? 1 : processes;
    const size_t count = thlo_program_output_count(j->program);
    if (!(j->outputs = calloc(sets, (count + 1) * sizeof(thlo_tensor *))))
        return complain(EXIT_UNSUPPORTED, "out of memory");
    j->output_count = sets * count;
    return EXIT_FINE;
}

static exit_status run_on_threads(job *j)
{
    OR_RETURN(prepare_program(j));
    size_t replicas, partitions, input_count = 0;
    thlo_program_grid(j->program, &replicas, &partitions);
    replicas = j->options.replicas ? (size_t)j->options.replicas : replicas;
    partitions = j->options.partitions ? (size_t)j->options.partitions : partitions;
    if (replicas > THLO_MOST_PROCESSES / partitions)
        return complain(EXIT_UNSUPPORTED, "a grid of %zu by %zu is past the limit of %d threads",
                        replicas, partitions, THLO_MOST_PROCESSES);
    const size_t processes = replicas * partitions;
    OR_RETURN(load_input_sets(j, processes, 0, processes, &input_count));
    OR_RETURN(expect_output_sets(j, processes));
    OR_RETURN(report(j, thlo_run_grid(j->program, replicas, partitions, j->inputs, input_count,
                                      j->outputs, j->output_count, j->diag)));
    return emit_outputs(j);
}

#ifndef THLO_WITH_MPI
exit_status run_with_mpi(job *j)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s-mpi", j->options.command_line[0]);
    execvp(path, j->options.command_line);
    return complain(EXIT_UNSUPPORTED, "--mpi needs the command %s, which -Dmpi=enabled builds: %s",
                    path, strerror(errno));
}
#endif

exit_status run_command(job *j)
{
    return j->options.mpi ? run_with_mpi(j) : run_on_threads(j);
}
