/* Running a program as one process of a grid over MPI. Link libtablehlo-mpi as well.
 * Every function here is collective: each rank of the communicator calls it. */
#ifndef TABLEHLO_MPI_H
#define TABLEHLO_MPI_H

#include <mpi.h>

#include <tablehlo/grid.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct thlo_mpi thlo_mpi;

/* MPI must be initialised, with MPI_THREAD_FUNNELED or more, and stay so until thlo_mpi_free.
 * `communicator` is duplicated. Only the calling thread uses MPI. */
thlo_status thlo_mpi_new(thlo_context *ctx, MPI_Comm communicator, thlo_mpi **out, thlo_diag *diag);
void thlo_mpi_free(thlo_mpi *mpi);

/* As thlo_run, with this rank's own inputs and outputs; a process's number is its rank. If any
 * process fails, all return the same error, and `mpi` can run again.
 *
 * After THLO_CANCELLED, THLO_NO_MEMORY or THLO_IO, from here or from thlo_mpi_new, other ranks may
 * still be waiting for this one: end the job with MPI_Abort. */
thlo_status thlo_mpi_run(thlo_mpi *mpi, thlo_program *program, size_t replicas, size_t partitions,
                         thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                         size_t output_count, thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
