/* The one thread pool of a context, and what the CPU offers. */
#ifndef THLO_FAST_POOL_H
#define THLO_FAST_POOL_H

#include "base/context.h"

typedef struct thlo_pool thlo_pool;

/* The best instruction set that both the CPU and the context allow. */
thlo_isa thlo_isa_of(const thlo_context *ctx);

/* How many CPUs this process may use, given its affinity and its container's quota. */
size_t thlo_usable_cpus(void);

/* Makes the pool at first use; its threads start with its first job. NULL, which is a pool of the
 * calling thread alone, if one thread is all that is wanted or all that can be had. Keep the
 * answer: after a want of memory, the next one may have more workers. */
thlo_pool *thlo_pool_of(const thlo_context *ctx);
size_t thlo_pool_workers(const thlo_pool *pool);

/* Calls `task` for each index below `count`, and returns when all are done. No two calls at one
 * time share a `worker`. If the pool is busy, as it is inside a task, the caller does them all as
 * worker 0. */
typedef void thlo_task_fn(void *state, size_t index, size_t worker);
void thlo_parallel_for(thlo_pool *pool, size_t count, thlo_task_fn *task, void *state);

#endif
