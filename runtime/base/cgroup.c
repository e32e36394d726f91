/* /proc/self/cgroup names the process's group in each hierarchy, and /proc/self/mountinfo says
 * where that hierarchy, or the part of it that a container may see, is mounted. */
#include "base/cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 4096, MOUNT_ROOT_FIELD = 3 };

typedef struct hierarchy {
    const char *root;
    thlo_resource resource;
    const char *controller; /* of version 1; "" for version 2, which has one hierarchy for all */
    char group[LINE_SIZE];
} hierarchy;

static FILE *open_in(const char *folder, const char *name)
{
    char path[2 * LINE_SIZE];
    const size_t size = (size_t)snprintf(path, sizeof path, "%s/%s", folder, name);
    return size < sizeof path ? fopen(path, "re") : NULL;
}

/* The number that is word `index`, 0 or 1, of a file. A missing file or "max" gives 0. */
static int64_t number_in(const char *folder, const char *name, int index)
{
    char line[64] = "", *next = line;
    FILE *file = open_in(folder, name);
    if (!file)
        return 0;
    const bool read = fgets(line, sizeof line, file);
    fclose(file);
    const int64_t first = strtoll(line, &next, 10);
    return !read ? 0 : index ? strtoll(next, NULL, 10) : first;
}

static int64_t limit_in(const hierarchy *h, const char *folder)
{
    const bool old = *h->controller;
    if (h->resource == THLO_BYTES) {
        const int64_t bytes = number_in(folder, old ? "memory.limit_in_bytes" : "memory.max", 0);
        return bytes > 0 ? bytes : INT64_MAX;
    }
    const int64_t quota = number_in(folder, old ? "cpu.cfs_quota_us" : "cpu.max", 0);
    const int64_t period = number_in(folder, old ? "cpu.cfs_period_us" : "cpu.max", !old);
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
}

/* Whether a list with commas between its items has `item`. */
static bool lists(const char *list, const char *item)
{
    for (size_t size;; list += size + 1) {
        size = strcspn(list, ",");
        if (size == strlen(item) && strncmp(list, item, size) == 0)
            return true;
        if (!list[size])
            return false;
    }
}

/* Cuts the field up to `separator` off the start of *rest. */
static char *cut(char **rest, const char *separator)
{
    char *field = *rest, *end = field + strcspn(field, separator);
    *rest = end + (*end != '\0');
    *end = '\0';
    return field;
}

/* A line is `number:controllers:group`. */
static bool find_group(hierarchy *h)
{
    FILE *file = open_in(h->root, "proc/self/cgroup");
    bool found = false;
    for (char line[LINE_SIZE]; file && !found && fgets(line, sizeof line, file);) {
        char *rest = line;
        cut(&rest, ":");
        found = lists(cut(&rest, ":"), h->controller);
        snprintf(h->group, sizeof h->group, "%s", cut(&rest, "\n"));
    }
    if (file)
        fclose(file);
    return found;
}

/* mountinfo spells a space or a backslash in a path as a backslash and three octal digits. */
static char *unescaped(char *path)
{
    char *to = path;
    for (const char *from = path; *from; to++) {
        const bool escaped = *from == '\\' && strspn(from + 1, "01234567") >= 3;
        *to =
            (char)(escaped ? (from[1] - '0') << 6 | (from[2] - '0') << 3 | (from[3] - '0') : *from);
        from += escaped ? 4 : 1;
    }
    *to = '\0';
    return path;
}

/* A line is `id parent device top-group folder ... - type source options`. */
static int64_t limit_under_mount(const hierarchy *h, char *line)
{
    char *rest = strstr(line, " - ");
    if (!rest)
        return INT64_MAX;
    rest += strlen(" - ");
    const char *type = cut(&rest, " ");
    cut(&rest, " ");
    if (*h->controller ? strcmp(type, "cgroup") != 0 || !lists(cut(&rest, "\n"), h->controller)
                       : strcmp(type, "cgroup2") != 0)
        return INT64_MAX;
    for (int field = 0; field < MOUNT_ROOT_FIELD; field++)
        cut(&line, " ");
    const char *top = unescaped(cut(&line, " ")), *mount = unescaped(cut(&line, " "));
    const size_t shared = strcmp(top, "/") == 0 ? 0 : strlen(top);
    if (strncmp(h->group, top, shared) != 0 || (h->group[shared] && h->group[shared] != '/'))
        return INT64_MAX;

    char folder[2 * LINE_SIZE];
    if ((size_t)snprintf(folder, sizeof folder, "%s%s%s/", h->root, mount, h->group + shared) >=
        sizeof folder)
        return INT64_MAX;
    int64_t least = INT64_MAX;
    for (char *slash; (slash = strrchr(folder + strlen(h->root) + strlen(mount), '/'));) {
        *slash = '\0';
        const int64_t limit = limit_in(h, folder);
        least = limit < least ? limit : least;
    }
    return least;
}

int64_t thlo_read_cgroup_limit(const char *root, thlo_resource resource)
{
    hierarchy h = {root, resource, resource == THLO_CPUS ? "cpu" : "memory", ""};
    if (!find_group(&h)) {
        h.controller = "";
        if (!find_group(&h))
            return INT64_MAX;
    }
    int64_t least = INT64_MAX;
    FILE *mounts = open_in(root, "proc/self/mountinfo");
    for (char line[LINE_SIZE]; mounts && fgets(line, sizeof line, mounts);) {
        const int64_t limit = limit_under_mount(&h, line);
        least = limit < least ? limit : least;
    }
    if (mounts)
        fclose(mounts);
    return least;
}

int64_t thlo_cgroup_limit(thlo_resource resource)
{
    static _Atomic int64_t known[2];
    if (!known[resource])
        known[resource] = thlo_read_cgroup_limit("", resource);
    return known[resource];
}
