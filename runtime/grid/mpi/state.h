/* The MPI transport.
 *
 * A blocking MPI call can wait for ever, so none is made until every party is known to be coming.
 * Processes find that out by letters, which are always received, whoever they wait for. So when all
 * are idle and as many letters have been received as sent, none can ever go on: a census that idle
 * processes take in the background sees that, with no timeout to guess. */
#ifndef THLO_GRID_MPI_STATE_H
#define THLO_GRID_MPI_STATE_H

#include <tablehlo/mpi.h>

#include "grid/transport.h"

/* MPI counts in ints, so more than this goes in several calls. */
enum { THLO_MPI_MOST_BYTES = 1 << 30 };

typedef struct thlo_census {
    MPI_Request request;
    uint64_t given[2], totals[2]; /* letters sent and received */
    uint64_t received_before;     /* in the round before */
    size_t rounds;
} thlo_census;

struct thlo_mpi {
    thlo_process process;
    MPI_Comm world, census_world; /* the second for nothing but the census */
    int size;
    thlo_arena arena;
    struct thlo_subgroup *subgroups;
    struct thlo_outcome *outcomes; /* room for every rank's */
    struct thlo_report *report;
    bool abandoned; /* this rank has left a run without the others */

    /* Of the current run. */
    thlo_mailbox mailbox, host;
    struct thlo_sending *oldest, *newest;
    uint64_t sent, received;
    thlo_census census;
    bool told_to_stop, ended;
    thlo_wait stuck; /* what it was waiting for when the run ended */
    const thlo_op *stuck_at;
    unsigned checks;
};

/* letters.c */
thlo_status thlo_mpi_check(thlo_mpi *mpi, int code); /* of an MPI call */
#define THLO_MPI_TRY(mpi, call) THLO_TRY(thlo_mpi_check(mpi, call))
thlo_status thlo_mpi_abandon(thlo_mpi *mpi, thlo_status status);

thlo_status thlo_mpi_post(thlo_process *process, uint32_t to, thlo_letter *letter);
thlo_status thlo_mpi_signal(thlo_mpi *mpi, uint32_t to, thlo_letter_kind kind, uint64_t key);
thlo_status thlo_mpi_collect(thlo_mpi *mpi); /* receives the letters that have come */
thlo_status thlo_mpi_wait(thlo_mpi *mpi, const thlo_op *op, thlo_postmark mark, thlo_letter **out);
thlo_status thlo_mpi_wait_for_end(thlo_mpi *mpi);
void thlo_mpi_drop_letters(thlo_mpi *mpi);

/* exchange.c */
thlo_status thlo_mpi_exchange(thlo_process *process, const thlo_op *op,
                              const thlo_exchange *exchange);
bool thlo_mpi_can_fold(const thlo_exchange *exchange);
void thlo_mpi_free_subgroups(thlo_mpi *mpi);

#endif
