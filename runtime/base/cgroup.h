/* The limits that Linux's control groups, of either version, put on this process. */
#ifndef THLO_BASE_CGROUP_H
#define THLO_BASE_CGROUP_H

#include <stdint.h>

typedef enum thlo_resource { THLO_CPUS, THLO_BYTES, THLO_RESOURCE_COUNT } thlo_resource;

/* The tightest limits of the process's own group and those above it, in whole CPUs or in bytes;
 * INT64_MAX if there is none. `root` goes before every path, and is "" but in tests. */
void thlo_read_cgroup_limits(const char *root, int64_t limits[THLO_RESOURCE_COUNT]);

/* One of them. They are read only once in the life of the process. */
int64_t thlo_cgroup_limit(thlo_resource resource);

#endif
