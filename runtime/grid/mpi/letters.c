/* Posting letters and waiting for them, and the census that ends a wait in vain. */
#include <time.h>

#include "grid/mpi/state.h"

enum { ENVELOPE_TAG, DATA_TAG };
enum { SENT, RECEIVED };

/* A wait spins at first, for the sake of short ones. Only a long one joins the census. */
static const double spin_seconds = 0.002;
enum { NAP_NANOSECONDS = 50 * 1000 };

typedef struct thlo_sending {
    struct thlo_sending *next;
    thlo_letter *letter;
    int count;
    MPI_Request requests[];
} sending;

thlo_status thlo_mpi_abandon(thlo_mpi *mpi, thlo_status status)
{
    mpi->abandoned = true;
    return status;
}

thlo_status thlo_mpi_check(thlo_mpi *mpi, int code)
{
    if (code == MPI_SUCCESS)
        return THLO_OK;
    char text[MPI_MAX_ERROR_STRING] = "";
    int size;
    MPI_Error_string(code, text, &size);
    return thlo_mpi_abandon(mpi,
                            thlo_fail(mpi->process.machine.diag, THLO_IO, "MPI failed: %s", text));
}

static int chunk_at(uint64_t at, uint64_t size)
{
    return (int)(size - at < THLO_MPI_MOST_BYTES ? size - at : THLO_MPI_MOST_BYTES);
}

thlo_status thlo_mpi_post(thlo_process *process, uint32_t to, thlo_letter *letter)
{
    thlo_mpi *mpi = (thlo_mpi *)process;
    if (to == THLO_HOST || to == process->rank) {
        thlo_mailbox_add(to == THLO_HOST ? &mpi->host : &mpi->mailbox, letter);
        return THLO_OK;
    }
    const uint64_t size = letter->envelope.size;
    const size_t most_requests = 2 + size / THLO_MPI_MOST_BYTES;
    sending *s =
        thlo_allocate(process->machine.ctx, sizeof *s + most_requests * sizeof(MPI_Request));
    if (!s) {
        thlo_release(process->machine.ctx, letter);
        return thlo_mpi_abandon(mpi, thlo_out_of_memory(process->machine.diag));
    }
    *s = (sending){.letter = letter};
    *(mpi->oldest ? &mpi->newest->next : &mpi->oldest) = s;
    mpi->newest = s;
    mpi->sent++;
    THLO_MPI_TRY(mpi, MPI_Isend(&letter->envelope, sizeof letter->envelope, MPI_BYTE, (int)to,
                                ENVELOPE_TAG, mpi->world, &s->requests[s->count++]));
    for (uint64_t at = 0; at < size; at += THLO_MPI_MOST_BYTES)
        THLO_MPI_TRY(mpi, MPI_Isend(letter->data + at, chunk_at(at, size), MPI_BYTE, (int)to,
                                    DATA_TAG, mpi->world, &s->requests[s->count++]));
    return THLO_OK;
}

thlo_status thlo_mpi_signal(thlo_mpi *mpi, uint32_t to, thlo_letter_kind kind, uint64_t key)
{
    const thlo_machine *machine = &mpi->process.machine;
    thlo_letter *letter =
        thlo_letter_new(machine->ctx, (thlo_envelope){.mark = {mpi->process.rank, kind, key}});
    return letter ? thlo_mpi_post(&mpi->process, to, letter)
                  : thlo_mpi_abandon(mpi, thlo_out_of_memory(machine->diag));
}

static void drop_oldest(thlo_mpi *mpi)
{
    sending *s = mpi->oldest;
    mpi->oldest = s->next;
    thlo_release(mpi->process.machine.ctx, s->letter);
    thlo_release(mpi->process.machine.ctx, s);
}

static thlo_status drop_delivered(thlo_mpi *mpi)
{
    for (int done = true; done && mpi->oldest;) {
        THLO_MPI_TRY(mpi, MPI_Testall(mpi->oldest->count, mpi->oldest->requests, &done,
                                      MPI_STATUSES_IGNORE));
        if (done)
            drop_oldest(mpi);
    }
    return THLO_OK;
}

static thlo_status receive(thlo_mpi *mpi, int from)
{
    const thlo_machine *machine = &mpi->process.machine;
    thlo_envelope envelope;
    THLO_MPI_TRY(mpi, MPI_Recv(&envelope, sizeof envelope, MPI_BYTE, from, ENVELOPE_TAG, mpi->world,
                               MPI_STATUS_IGNORE));
    mpi->received++;
    if (envelope.mark.kind == THLO_LETTER_STOP) {
        mpi->told_to_stop = true;
        return THLO_OK;
    }
    thlo_letter *letter = thlo_letter_new(machine->ctx, envelope);
    if (!letter)
        return thlo_mpi_abandon(mpi, thlo_out_of_memory(machine->diag));
    thlo_mailbox_add(&mpi->mailbox, letter);
    for (uint64_t at = 0; at < envelope.size; at += THLO_MPI_MOST_BYTES)
        THLO_MPI_TRY(mpi, MPI_Recv(letter->data + at, chunk_at(at, envelope.size), MPI_BYTE, from,
                                   DATA_TAG, mpi->world, MPI_STATUS_IGNORE));
    return THLO_OK;
}

thlo_status thlo_mpi_collect(thlo_mpi *mpi)
{
    for (;;) {
        int found;
        MPI_Status probed;
        THLO_MPI_TRY(mpi, MPI_Iprobe(MPI_ANY_SOURCE, ENVELOPE_TAG, mpi->world, &found, &probed));
        if (!found)
            return drop_delivered(mpi);
        THLO_TRY(receive(mpi, probed.MPI_SOURCE));
    }
}

/* Mattern's four counters: if one round has counted as many letters received as the next counts
 * sent, then between the two every process was idle, with nothing on its way to wake one. */
static thlo_status take_census(thlo_mpi *mpi)
{
    thlo_census *census = &mpi->census;
    if (census->request == MPI_REQUEST_NULL) {
        census->given[SENT] = mpi->sent;
        census->given[RECEIVED] = mpi->received;
        THLO_MPI_TRY(mpi, MPI_Iallreduce(census->given, census->totals, 2, MPI_UINT64_T, MPI_SUM,
                                         mpi->census_world, &census->request));
    }
    int done;
    THLO_MPI_TRY(mpi, MPI_Test(&census->request, &done, MPI_STATUS_IGNORE));
    if (done) {
        mpi->ended = census->rounds++ && census->received_before == census->totals[SENT];
        census->received_before = census->totals[RECEIVED];
    }
    return THLO_OK;
}

/* True if the wait has become a long one. */
static bool rest(double since)
{
    if (MPI_Wtime() - since < spin_seconds)
        return false;
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    return true;
}

/* Leaving on news of a failure is safe, except halfway to an exchange: others may think it agreed.
 */
thlo_status thlo_mpi_wait(thlo_mpi *mpi, const thlo_op *op, thlo_postmark mark, thlo_letter **out)
{
    const thlo_machine *machine = &mpi->process.machine;
    thlo_mailbox *mailbox = mark.from == THLO_HOST ? &mpi->host : &mpi->mailbox;
    for (const double since = MPI_Wtime(); !mpi->ended;) {
        if ((*out = thlo_mailbox_take(mailbox, mark)))
            return THLO_OK;
        if (mpi->told_to_stop && mark.kind != THLO_LETTER_ARRIVAL)
            return THLO_CANCELLED;
        if (machine->ctx->cancelled)
            return thlo_mpi_abandon(mpi, thlo_fail_cancelled(machine->diag, op, mark.from));
        if (rest(since))
            THLO_TRY(take_census(mpi));
        THLO_TRY(thlo_mpi_collect(mpi));
    }
    const uint64_t fingerprint = mark.kind == THLO_LETTER_ARRIVAL ? mark.key : 0;
    mpi->stuck = (thlo_wait){{fingerprint, op->opcode, op->line}, mark.from};
    mpi->stuck_at = op;
    return THLO_CANCELLED;
}

thlo_status thlo_mpi_wait_for_end(thlo_mpi *mpi)
{
    const thlo_machine *machine = &mpi->process.machine;
    for (const double since = MPI_Wtime(); !mpi->ended || mpi->oldest;) {
        if (machine->ctx->cancelled)
            return thlo_mpi_abandon(mpi, THLO_CANCELLED);
        rest(since);
        THLO_TRY(thlo_mpi_collect(mpi));
        if (!mpi->ended)
            THLO_TRY(take_census(mpi));
    }
    return THLO_OK;
}

void thlo_mpi_drop_letters(thlo_mpi *mpi)
{
    while (mpi->oldest)
        drop_oldest(mpi);
    thlo_mailbox_empty(&mpi->mailbox, mpi->process.machine.ctx);
    thlo_mailbox_empty(&mpi->host, mpi->process.machine.ctx);
}
