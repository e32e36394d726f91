/* A grid whose processes are threads. */
#ifndef THLO_GRID_THREADS_H
#define THLO_GRID_THREADS_H

#include <tablehlo/grid.h>

#include "grid/transport.h"

typedef struct thlo_grid_job {
    size_t replicas, partitions;
    thlo_status (*run)(thlo_process *process, void *user);
    void *user;
    struct thlo_infeed *infeed;
} thlo_grid_job;

thlo_status thlo_check_grid_size(size_t replicas, size_t partitions, thlo_diag *diag);

/* Returns when every process has, with the first error. The caller's thread is process 0. */
thlo_status thlo_run_threads(const thlo_machine *parent, const thlo_grid_job *job);

#endif
