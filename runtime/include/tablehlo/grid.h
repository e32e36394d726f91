/* Running a program as a grid of processes, each on a thread, and feeding it from the host.
 *
 * Processes are numbered `replica * partitions + partition`. When one fails, or they wait for each
 * other in vain, all stop, and the error names the process. */
#ifndef TABLEHLO_GRID_H
#define TABLEHLO_GRID_H

#include <tablehlo/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { THLO_MOST_PROCESSES = 4096 }; /* on threads */

/* Non-zero if the program spreads itself over a mesh, as JAX's exports do. Its inputs and outputs
 * are then whole tensors, the same on every process, and thlo_run starts the threads it needs. */
int thlo_program_is_sharded(const thlo_program *program);

/* The grid to use if the user names none: for a program that communicates and is not sharded, its
 * module's `mhlo.num_replicas` and `mhlo.num_partitions`, and otherwise 1 by 1. */
void thlo_program_grid(const thlo_program *program, size_t *replicas, size_t *partitions);

/* As thlo_run, on each process. `inputs` holds either one set, which all of them read, or
 * a set for each in turn. `outputs` takes either the first process's set or a set for each. */
thlo_status thlo_run_grid(thlo_program *program, size_t replicas, size_t partitions,
                          thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                          size_t output_count, thlo_diag *diag);

/* How one of Shardy's shardings cuts a tensor of `rank` dimensions among `devices`. `sharding`
 * belongs to `op`, and `index` picks from a list of them. Dimension d is cut into counts[d] equal
 * pieces, of which device p holds number pieces[d * devices + p]. Both arrays have room for one
 * more dimension, d = rank. It numbers the terms of which an unreduced tensor is the sum. */
thlo_status thlo_sharding_pieces(const thlo_op *op, const thlo_attr *sharding, size_t index,
                                 size_t rank, size_t devices, int64_t *counts, int64_t *pieces,
                                 thlo_diag *diag);

/* Fills or reads `tensors`, which are borrowed for the call. `channel` is that of a host transfer,
 * or 0 for infeed and outfeed. Each process calls from its own thread. Returns 0, or anything else
 * to stop with THLO_IO. */
typedef int thlo_feed_fn(void *user, size_t process, int64_t channel, thlo_tensor *const *tensors,
                         size_t count);

/* `provide` serves infeed and a recv from the host; `consume` serves outfeed and a send to it.
 * Either may be NULL. Set them before other threads use `ctx`. */
thlo_status thlo_context_set_feeds(thlo_context *ctx, thlo_feed_fn *provide, thlo_feed_fn *consume,
                                   void *user);

#ifdef __cplusplus
}
#endif

#endif
