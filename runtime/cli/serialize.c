/* `tablehlo serialize`. A file that is there stays whole until the new one is. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

static exit_status cannot_write(const char *path)
{
    return complain(EXIT_USAGE, "cannot write %s: %s", path, strerror(errno));
}

static exit_status write_and_close(job *j, FILE *file)
{
    const thlo_status status =
        thlo_serialize(j->module, j->options.target_version, write_to_file, file, j->diag);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    errno = status == THLO_IO ? cause : errno;
    if (status == THLO_IO || (status == THLO_OK && !closed))
        return cannot_write(j->options.output);
    return report(j, status);
}

static exit_status write_beside(job *j, const char *partial)
{
    FILE *file = fopen(partial, "wbx");
    if (!file)
        return cannot_write(j->options.output);
    exit_status status = write_and_close(j, file);
    if (status == EXIT_FINE && rename(partial, j->options.output) != 0)
        status = cannot_write(j->options.output);
    if (status != EXIT_FINE)
        remove(partial);
    return status;
}

/* A pipe, a device or a link is written through, and not replaced. */
static exit_status write_through(job *j)
{
    OR_RETURN(report(j, thlo_serialize(j->module, j->options.target_version, NULL, NULL, j->diag)));
    FILE *file = fopen(j->options.output, "wb");
    return file ? write_and_close(j, file) : cannot_write(j->options.output);
}

exit_status serialize_command(job *j)
{
    const char *path = j->options.output;
    if (!path)
        return complain(EXIT_USAGE, "serialize needs --output OUT, or - for standard output");
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    if (strcmp(path, "-") == 0)
        return report(j, thlo_serialize(j->module, j->options.target_version, write_to_file, stdout,
                                        j->diag));
    struct stat there;
    if (lstat(path, &there) == 0 && !S_ISREG(there.st_mode))
        return write_through(j);
    const size_t size = strlen(path) + sizeof ".2147483647.partial";
    char *partial = malloc(size);
    if (!partial)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    snprintf(partial, size, "%s.%d.partial", path, (int)getpid());
    const exit_status status = write_beside(j, partial);
    free(partial);
    return status;
}
