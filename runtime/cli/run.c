/* `tablehlo run`. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/cli.h"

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

exit_status run_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    OR_RETURN(report(j, compile_entry(j)));
    OR_RETURN(load_inputs(j));
    OR_RETURN(report(j, run_once(j)));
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
