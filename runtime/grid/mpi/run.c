/* A run over MPI from start to end, after which every rank knows how it went. */
#include <stdio.h>

#include "exec/program.h"
#include "grid/mpi/state.h"

enum { CHECKS_BETWEEN_LOOKS = 64, LONGEST_TEXT = 1024, MOST_VALUES = 8 };
enum {
    LABEL,
    OP,
    FILE_NAME,
    ORIGIN,
    MESSAGE,
    FIRST_VALUE,
    TEXT_COUNT = FIRST_VALUE + 2 * MOST_VALUES
};

/* Ordered by who has the most to tell. */
typedef enum ending { FINE, LEFT_UNREAD, STUCK, FAILED } ending;

typedef struct thlo_outcome {
    uint32_t ending;
    thlo_wait wait;
} outcome;

/* An error in a form that can travel. */
typedef struct thlo_report {
    uint32_t status, line, column, value_count;
    char texts[TEXT_COUNT][LONGEST_TEXT];
} report;

static thlo_status take(thlo_process *process, const thlo_op *op, thlo_postmark mark,
                        thlo_letter **out)
{
    return thlo_mpi_wait((thlo_mpi *)process, op, mark, out);
}

static const thlo_transport transport = {thlo_mpi_exchange, thlo_mpi_can_fold, thlo_mpi_post, take};

static thlo_status check_grid(thlo_machine *machine)
{
    thlo_mpi *mpi = (thlo_mpi *)machine->process;
    if (++mpi->checks % CHECKS_BETWEEN_LOOKS == 0)
        THLO_TRY(thlo_mpi_collect(mpi));
    return mpi->told_to_stop ? THLO_CANCELLED : THLO_OK;
}

static thlo_status connect_world(thlo_mpi *mpi, MPI_Comm communicator)
{
    int rank;
    THLO_MPI_TRY(mpi, MPI_Comm_dup(communicator, &mpi->world));
    THLO_MPI_TRY(mpi, MPI_Comm_set_errhandler(mpi->world, MPI_ERRORS_RETURN));
    THLO_MPI_TRY(mpi, MPI_Comm_dup(mpi->world, &mpi->census_world));
    THLO_MPI_TRY(mpi, MPI_Comm_size(mpi->world, &mpi->size));
    THLO_MPI_TRY(mpi, MPI_Comm_rank(mpi->world, &rank));
    mpi->process.rank = (uint32_t)rank;
    mpi->outcomes = THLO_NEW(&mpi->arena, outcome, (size_t)mpi->size);
    mpi->report = THLO_NEW(&mpi->arena, report, 1);
    if (mpi->outcomes && mpi->report)
        return THLO_OK;
    return thlo_mpi_abandon(mpi, thlo_out_of_memory(mpi->process.machine.diag));
}

thlo_status thlo_mpi_new(thlo_context *ctx, MPI_Comm communicator, thlo_mpi **out, thlo_diag *diag)
{
    thlo_mpi *mpi = thlo_allocate(ctx, sizeof *mpi);
    *out = NULL;
    if (!mpi)
        return thlo_out_of_memory(diag);
    *mpi = (thlo_mpi){.process = {.transport = &transport,
                                  .machine = {.ctx = ctx, .diag = diag, .scratch = {.ctx = ctx}}},
                      .arena = {.ctx = ctx}};
    mpi->process.machine.process = &mpi->process;
    mpi->process.machine.check_grid = check_grid;
    const thlo_status status = connect_world(mpi, communicator);
    if (status == THLO_OK)
        *out = mpi;
    else
        thlo_mpi_free(mpi);
    return status;
}

void thlo_mpi_free(thlo_mpi *mpi)
{
    if (!mpi)
        return;
    if (!mpi->abandoned) {
        thlo_mpi_free_subgroups(mpi);
        MPI_Comm_free(&mpi->census_world);
        MPI_Comm_free(&mpi->world);
    }
    thlo_mpi_drop_letters(mpi);
    thlo_arena_free(&mpi->process.machine.scratch);
    thlo_arena_free(&mpi->arena);
    thlo_release(mpi->arena.ctx, mpi);
}

/* Of those stuck on the way to one exchange, the one to hear waits for someone outside it. */
static int weight_of(const thlo_mpi *mpi, const outcome *own)
{
    const bool for_outsider =
        own->ending == STUCK &&
        (own->wait.peer == THLO_HOST ||
         mpi->outcomes[own->wait.peer].wait.purpose.fingerprint != own->wait.purpose.fingerprint);
    return 2 * (int)own->ending + for_outsider;
}

static void write_report(thlo_mpi *mpi, ending own)
{
    thlo_diag *diag = mpi->process.machine.diag;
    const uint32_t peer = mpi->stuck.peer;
    if (own == STUCK)
        thlo_fail_stuck(diag, mpi->stuck_at, mpi->stuck,
                        peer == THLO_HOST ? (thlo_purpose){0} : mpi->outcomes[peer].wait.purpose);
    else if (own == LEFT_UNREAD)
        thlo_fail_unread(diag, mpi->mailbox.first);
    const thlo_diag_entry *entry = thlo_diag_at(diag, 0);
    const thlo_error *error = &entry->error;
    const char *texts[TEXT_COUNT] = {error->label, error->op, error->file, error->origin,
                                     entry->message};
    report *r = mpi->report;
    r->status = error->status;
    r->line = (uint32_t)error->line;
    r->column = (uint32_t)error->column;
    r->value_count =
        entry->values.count < MOST_VALUES ? (uint32_t)entry->values.count : MOST_VALUES;
    for (size_t i = 0; i < r->value_count; i++) {
        texts[FIRST_VALUE + 2 * i] = entry->values.at[i].name;
        texts[FIRST_VALUE + 2 * i + 1] = entry->values.at[i].text;
    }
    for (size_t i = 0; i < TEXT_COUNT; i++)
        snprintf(r->texts[i], LONGEST_TEXT, "%s", texts[i] ? texts[i] : "");
}

static thlo_status read_report(const thlo_mpi *mpi, uint32_t culprit, thlo_diag *diag)
{
    const report *r = mpi->report;
    thlo_named_value values[MOST_VALUES];
    for (size_t i = 0; i < r->value_count; i++)
        values[i] =
            (thlo_named_value){r->texts[FIRST_VALUE + 2 * i], r->texts[FIRST_VALUE + 2 * i + 1]};
    const thlo_diag_entry entry = {.error = {.status = (thlo_status)r->status,
                                             .label = r->texts[LABEL],
                                             .op = r->texts[OP],
                                             .file = r->texts[FILE_NAME],
                                             .origin = r->texts[ORIGIN],
                                             .line = r->line,
                                             .column = r->column},
                                   .message = r->texts[MESSAGE],
                                   .values = {values, r->value_count, MOST_VALUES}};
    return thlo_relay_error(diag, &entry, &mpi->process.machine, culprit);
}

/* Only a process's own failure leaves an error in its list: one that is stopped has none. */
static thlo_status conclude(thlo_mpi *mpi, thlo_diag *diag)
{
    const bool failed = thlo_diag_count(mpi->process.machine.diag);
    for (int rank = 0; failed && !mpi->told_to_stop && rank < mpi->size; rank++)
        if ((uint32_t)rank != mpi->process.rank)
            THLO_TRY(thlo_mpi_signal(mpi, (uint32_t)rank, THLO_LETTER_STOP, 0));
    THLO_TRY(thlo_mpi_wait_for_end(mpi));
    const outcome own = {failed               ? FAILED
                         : mpi->stuck_at      ? STUCK
                         : mpi->mailbox.first ? LEFT_UNREAD
                                              : FINE,
                         mpi->stuck};
    uint32_t worst;
    THLO_MPI_TRY(mpi, MPI_Allreduce(&own.ending, &worst, 1, MPI_UINT32_T, MPI_MAX, mpi->world));
    if (worst == FINE)
        return THLO_OK;
    THLO_MPI_TRY(mpi, MPI_Allgather(&own, sizeof own, MPI_BYTE, mpi->outcomes, sizeof own, MPI_BYTE,
                                    mpi->world));
    int culprit = 0;
    for (int rank = 1; rank < mpi->size; rank++)
        if (weight_of(mpi, &mpi->outcomes[rank]) > weight_of(mpi, &mpi->outcomes[culprit]))
            culprit = rank;
    if ((uint32_t)culprit == mpi->process.rank)
        write_report(mpi, (ending)own.ending);
    THLO_MPI_TRY(mpi, MPI_Bcast(mpi->report, sizeof(report), MPI_BYTE, culprit, mpi->world));
    return read_report(mpi, (uint32_t)culprit, diag);
}

static thlo_status start(thlo_mpi *mpi, size_t replicas, size_t partitions)
{
    thlo_machine *machine = &mpi->process.machine;
    const size_t size = (size_t)mpi->size;
    const bool fits = partitions && size % partitions == 0 && size / partitions == replicas;
    machine->num_replicas = (int64_t)(fits ? replicas : size);
    machine->num_partitions = (int64_t)(fits ? partitions : 1);
    mpi->sent = mpi->received = 0;
    mpi->census = (thlo_census){.request = MPI_REQUEST_NULL};
    mpi->told_to_stop = mpi->ended = false;
    mpi->stuck = (thlo_wait){0};
    mpi->stuck_at = NULL;
    return fits ? THLO_OK
                : thlo_fail(machine->diag, THLO_USAGE,
                            "a grid of %zu by %zu does not fit the %zu processes of MPI", replicas,
                            partitions, size);
}

/* With no word from the others, all that can be told is this rank's own error. */
static thlo_status report_alone(thlo_mpi *mpi, thlo_diag *diag)
{
    const thlo_machine *machine = &mpi->process.machine;
    if (!thlo_diag_count(machine->diag))
        thlo_fail(machine->diag, THLO_CANCELLED, "the run was cancelled while others went on");
    thlo_status status = THLO_OK;
    for (size_t i = 0; i < thlo_diag_count(machine->diag); i++)
        status = thlo_relay_error(diag, thlo_diag_at(machine->diag, i), machine, mpi->process.rank);
    return status == THLO_NO_MEMORY || status == THLO_IO ? status : THLO_CANCELLED;
}

thlo_status thlo_mpi_run(thlo_mpi *mpi, thlo_program *program, size_t replicas, size_t partitions,
                         thlo_tensor *const *inputs, size_t input_count, thlo_tensor **outputs,
                         size_t output_count, thlo_diag *diag)
{
    if (mpi->abandoned)
        return thlo_fail(diag, THLO_USAGE, "an earlier run left the other ranks behind");
    thlo_machine *machine = &mpi->process.machine;
    const thlo_mark mark = thlo_arena_mark(&machine->scratch);
    thlo_diag own = {.arena = {.ctx = machine->ctx}};
    machine->diag = &own;
    thlo_tensor **staged = THLO_NEW(&machine->scratch, thlo_tensor *, output_count);
    for (size_t i = 0; staged && i < output_count; i++)
        staged[i] = outputs[i];
    if (!staged)
        thlo_out_of_memory(&own);
    if (start(mpi, replicas, partitions) == THLO_OK && staged)
        thlo_run_on(program, machine, inputs, input_count, staged, output_count);
    thlo_status status = mpi->abandoned ? THLO_CANCELLED : conclude(mpi, diag);
    if (mpi->abandoned)
        status = report_alone(mpi, diag);
    else
        thlo_mpi_drop_letters(mpi);
    for (size_t i = 0; staged && i < output_count; i++) {
        if (status == THLO_OK)
            outputs[i] = staged[i];
        else if (!outputs[i])
            thlo_tensor_free(staged[i]);
    }
    thlo_arena_rewind(&machine->scratch, mark);
    thlo_arena_free(&own.arena);
    machine->diag = NULL;
    return status;
}
