/* `tablehlo run --mpi`. A rank that gives up alone exits without MPI_Finalize, which makes the
 * launcher stop the others. */
#include "cli/run.h"

#include <signal.h>

#include <tablehlo/mpi.h>

enum { MOST_BYTES = 1 << 30 };

static thlo_context *_Atomic running; /* for the signal handler */

/* The launcher sends this when another rank has died. The error then says where this one was. */
static void stop(int signal_number)
{
    thlo_context *ctx = running;
    if (ctx) {
        thlo_context_cancel(ctx, true);
    } else {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

/* Flags decide first, then the program, and what they leave open follows from the ranks. */
static void choose_grid(const job *j, size_t ranks, size_t *replicas, size_t *partitions)
{
    *replicas = (size_t)j->options.replicas;
    *partitions = (size_t)j->options.partitions;
    if (!*replicas && !*partitions) {
        thlo_program_grid(j->program, replicas, partitions);
        if (*replicas == 1 && *partitions == 1)
            *(thlo_program_is_sharded(j->program) ? partitions : replicas) = ranks;
    } else if (!*replicas) {
        *replicas = (ranks + *partitions - 1) / *partitions;
    } else if (!*partitions) {
        *partitions = (ranks + *replicas - 1) / *replicas;
    }
}

static void pass_data(thlo_tensor *tensor, int peer, bool sending)
{
    const size_t bytes = thlo_tensor_bytes(tensor);
    for (size_t at = 0; at < bytes; at += MOST_BYTES) {
        char *data = (char *)thlo_tensor_data(tensor) + at;
        const int size = (int)(bytes - at < MOST_BYTES ? bytes - at : MOST_BYTES);
        if (sending)
            MPI_Ssend(data, size, MPI_BYTE, peer, 0, MPI_COMM_WORLD);
        else
            MPI_Recv(data, size, MPI_BYTE, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
}

static void send_outputs(const job *j)
{
    for (size_t i = 0; i < j->output_count; i++) {
        MPI_Send(thlo_tensor_shape(j->outputs[i]), (int)thlo_tensor_rank(j->outputs[i]),
                 MPI_INT64_T, 0, 0, MPI_COMM_WORLD);
        pass_data(j->outputs[i], 0, true);
    }
}

/* Only sizes can differ from rank 0's own outputs. */
static exit_status receive_outputs(job *j, size_t each)
{
    for (size_t i = each; i < j->output_count; i++) {
        const thlo_tensor *own = j->outputs[i % each];
        int64_t shape[MOST_DIMENSIONS];
        MPI_Recv(shape, (int)thlo_tensor_rank(own), MPI_INT64_T, (int)(i / each), 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
        OR_RETURN(report(j, thlo_tensor_new(j->ctx, thlo_tensor_dtype(own), shape,
                                            thlo_tensor_rank(own), NULL, &j->outputs[i], j->diag)));
        pass_data(j->outputs[i], (int)(i / each), false);
    }
    return EXIT_FINE;
}

/* Every rank has the same error, so one tells it, and the others leave the exit status to that. */
static exit_status finish(job *j, thlo_status status, int rank)
{
    if (status == THLO_CANCELLED || status == THLO_NO_MEMORY || status == THLO_IO)
        return report(j, status);
    if (status == THLO_OK && rank == 0)
        OR_RETURN(receive_outputs(j, thlo_program_output_count(j->program)));
    else if (status == THLO_OK && !thlo_program_is_sharded(j->program))
        send_outputs(j);
    MPI_Finalize();
    if (rank != 0)
        return EXIT_FINE;
    OR_RETURN(report(j, status));
    return emit_outputs(j);
}

exit_status run_with_mpi(job *j)
{
    OR_RETURN(prepare_program(j));
    int provided, rank, ranks;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    size_t replicas, partitions;
    choose_grid(j, (size_t)ranks, &replicas, &partitions);
    OR_RETURN(load_input_sets(j, (size_t)ranks, (size_t)rank, 1));
    OR_RETURN(expect_output_sets(j, rank == 0 ? (size_t)ranks : 1));
    thlo_mpi *mpi;
    OR_RETURN(report(j, thlo_mpi_new(j->ctx, MPI_COMM_WORLD, &mpi, j->diag)));
    running = j->ctx;
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = stop, .sa_flags = SA_RESTART}, NULL);
    const thlo_status status =
        thlo_mpi_run(mpi, j->program, replicas, partitions, j->inputs, j->input_count, j->outputs,
                     thlo_program_output_count(j->program), j->diag);
    running = NULL;
    thlo_mpi_free(mpi);
    return finish(j, status, rank);
}
