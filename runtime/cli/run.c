/* `tablehlo run`. */
#include "cli/run.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

exit_status make_folders(const char *folder)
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
        show_progress("writing the results", i, j->output_count);
        OR_RETURN(report(j, thlo_weights_write(j->ctx, path, NULL, &j->outputs[i], 1, j->diag)));
    }
    return EXIT_FINE;
}

static exit_status save_outputs_together(const job *j)
{
    char(*texts)[sizeof "output_18446744073709551615"] = calloc(j->output_count + 1, sizeof *texts);
    const char **names = calloc(j->output_count + 1, sizeof *names);
    for (size_t i = 0; texts && names && i < j->output_count; i++) {
        snprintf(texts[i], sizeof *texts, "output_%zu", i);
        names[i] = texts[i];
    }
    show_progress("writing the results", 0, 0);
    const exit_status status =
        texts && names ? report(j, thlo_weights_write(j->ctx, j->options.output, names, j->outputs,
                                                      j->output_count, j->diag))
                       : complain(EXIT_UNSUPPORTED, "out of memory");
    free(texts);
    free(names);
    return status;
}

exit_status emit_outputs(const job *j)
{
    if (j->options.output_dir)
        OR_RETURN(save_outputs(j));
    if (j->options.output)
        OR_RETURN(save_outputs_together(j));
    hide_progress();
    if (j->options.output_dir || j->options.output)
        return EXIT_FINE;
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

exit_status expect_output_sets(job *j, size_t processes)
{
    const size_t sets = thlo_program_is_sharded(j->program) ? 1 : processes;
    const size_t count = thlo_program_output_count(j->program);
    if (!(j->outputs = calloc(sets, (count + 1) * sizeof(thlo_tensor *))))
        return complain(EXIT_UNSUPPORTED, "out of memory");
    j->output_count = sets * count;
    return EXIT_FINE;
}

static bool is_watched(const job *j)
{
    return j->options.saved.count || j->options.stop_at;
}

static exit_status run_on_threads(job *j)
{
    OR_RETURN(prepare_program(j));
    size_t replicas, partitions;
    thlo_program_grid(j->program, &replicas, &partitions);
    replicas = j->options.replicas ? (size_t)j->options.replicas : replicas;
    partitions = j->options.partitions ? (size_t)j->options.partitions : partitions;
    if (replicas > THLO_MOST_PROCESSES / partitions)
        return complain(EXIT_UNSUPPORTED, "a grid of %zu by %zu is past the limit of %d threads",
                        replicas, partitions, THLO_MOST_PROCESSES);
    const size_t processes = replicas * partitions;
    if (is_watched(j) && processes > 1)
        return complain(EXIT_USAGE, "--save and --stop-at need a grid of one process");
    OR_RETURN(load_input_sets(j, processes, 0, processes));
    OR_RETURN(expect_output_sets(j, processes));
    show_progress("running", 0, 0);
    OR_RETURN(is_watched(j)
                  ? run_watched(j)
                  : report(j, thlo_run_grid(j->program, replicas, partitions, j->inputs,
                                            j->input_count, j->outputs, j->output_count, j->diag)));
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

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && strcmp(dot, ending) == 0;
}

exit_status run_command(job *j)
{
    const char *output = j->options.output; /* refused now, and not after a long run */
    if (output && !ends_in(output, ".safetensors") && !ends_in(output, ".npz") &&
        !ends_in(output, ".npy"))
        return complain(EXIT_USAGE,
                        "--output takes a .safetensors, .npz or .npy file, not `%s`; "
                        "for a folder there is --output-dir",
                        output);
    if (is_watched(j) && j->options.mpi)
        return complain(EXIT_USAGE, "--save and --stop-at do not work with --mpi");
    return j->options.mpi ? run_with_mpi(j) : run_on_threads(j);
}
