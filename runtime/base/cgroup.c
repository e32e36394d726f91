/* /proc/self/cgroup names the process's group in each hierarchy, and /proc/self/mountinfo says
 * where that hierarchy, or the part of it that a container may see, is mounted. */
#include "base/cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 4096, MOUNT_ROOT_FIELD = 3 };

typedef struct hierarchy {
    thlo_resource resource;
    const char *controller; /* of version 1; "" for version 2; NULL if the process is in neither */
    char group[LINE_SIZE];  /* "" for the topmost */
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
    if (quota <= 0)
        return INT64_MAX;
    const int64_t period = number_in(folder, old ? "cpu.cfs_period_us" : "cpu.max", !old);
    return period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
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

/* A line is `number:controllers:group`. A controller of version 1 outranks version 2. */
static void note_group(hierarchy *all, char *line)
{
    static const char *const controllers[] = {[THLO_CPUS] = "cpu", [THLO_BYTES] = "memory"};
    cut(&line, ":");
    const char *listed = cut(&line, ":"), *group = cut(&line, "\n");
    for (hierarchy *h = all; h < all + THLO_RESOURCE_COUNT; h++) {
        const bool is_old = lists(listed, controllers[h->resource]);
        if (is_old || (!*listed && !h->controller)) {
            h->controller = is_old ? controllers[h->resource] : "";
            snprintf(h->group, sizeof h->group, "%s", strcmp(group, "/") == 0 ? "" : group);
        }
    }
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

typedef struct mount {
    const char *type, *options;
    const char *top, *folder; /* the group that it shows, and where */
} mount;

/* A line is `id parent device top-group folder ... - type source options`. */
static bool read_mount(char *line, mount *out)
{
    char *rest = strstr(line, " - ");
    if (!rest)
        return false;
    rest += strlen(" - ");
    out->type = cut(&rest, " ");
    cut(&rest, " ");
    out->options = cut(&rest, "\n");
    for (int field = 0; field < MOUNT_ROOT_FIELD; field++)
        cut(&line, " ");
    out->top = unescaped(cut(&line, " "));
    out->folder = unescaped(cut(&line, " "));
    return true;
}

static int64_t limit_under_mount(const hierarchy *h, const char *root, const mount *m)
{
    if (!h->controller || strcmp(m->type, *h->controller ? "cgroup" : "cgroup2") != 0 ||
        (*h->controller && !lists(m->options, h->controller)))
        return INT64_MAX;
    const size_t shared = strcmp(m->top, "/") == 0 ? 0 : strlen(m->top);
    if (strncmp(h->group, m->top, shared) != 0 || (h->group[shared] && h->group[shared] != '/'))
        return INT64_MAX;

    char folder[2 * LINE_SIZE];
    if ((size_t)snprintf(folder, sizeof folder, "%s%s%s/", root, m->folder, h->group + shared) >=
        sizeof folder)
        return INT64_MAX;
    int64_t least = INT64_MAX;
    for (char *slash; (slash = strrchr(folder + strlen(root) + strlen(m->folder), '/'));) {
        *slash = '\0';
        const int64_t limit = limit_in(h, folder);
        least = limit < least ? limit : least;
    }
    return least;
}

void thlo_read_cgroup_limits(const char *root, int64_t limits[THLO_RESOURCE_COUNT])
{
    hierarchy all[THLO_RESOURCE_COUNT];
    for (thlo_resource each = 0; each < THLO_RESOURCE_COUNT; each++)
        all[each].resource = each, all[each].controller = NULL, limits[each] = INT64_MAX;
    char line[LINE_SIZE];
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return;
    while (fgets(line, sizeof line, groups))
        note_group(all, line);
    fclose(groups);

    FILE *mounts = open_in(root, "proc/self/mountinfo");
    if (!mounts)
        return;
    for (mount m = {0}; fgets(line, sizeof line, mounts);) {
        const bool is_read = read_mount(line, &m);
        for (thlo_resource each = 0; is_read && each < THLO_RESOURCE_COUNT; each++) {
            const int64_t limit = limit_under_mount(&all[each], root, &m);
            limits[each] = limit < limits[each] ? limit : limits[each];
        }
    }
    fclose(mounts);
}

int64_t thlo_cgroup_limit(thlo_resource resource)
{
    static _Atomic int64_t known[THLO_RESOURCE_COUNT];
    if (!known[resource]) {
        int64_t limits[THLO_RESOURCE_COUNT];
        thlo_read_cgroup_limits("", limits);
        for (thlo_resource each = 0; each < THLO_RESOURCE_COUNT; each++)
            known[each] = limits[each];
    }
    return known[resource];
}
