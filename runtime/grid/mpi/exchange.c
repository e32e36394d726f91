/* Exchanges as MPI's own collectives. */
#include <string.h>

#include "grid/mpi/state.h"

typedef struct thlo_subgroup {
    struct thlo_subgroup *next;
    MPI_Comm communicator; /* MPI_COMM_NULL until its members first meet */
    size_t count;
    int ranks[];
} subgroup;

static subgroup *find_subgroup(thlo_mpi *mpi, thlo_group group)
{
    _Static_assert(sizeof(int) == sizeof *group.ranks, "ranks are copied as bytes");
    const size_t bytes = group.count * sizeof(int);
    for (subgroup *known = mpi->subgroups; known; known = known->next)
        if (known->count == group.count && memcmp(known->ranks, group.ranks, bytes) == 0)
            return known;
    subgroup *made = thlo_arena_take(&mpi->arena, sizeof *made + bytes);
    if (!made)
        return NULL;
    *made = (subgroup){mpi->subgroups, MPI_COMM_NULL, group.count};
    memcpy(made->ranks, group.ranks, bytes);
    return mpi->subgroups = made;
}

static thlo_status connect_subgroup(thlo_mpi *mpi, subgroup *s)
{
    enum { TAG = 2 };
    MPI_Group all, chosen;
    THLO_MPI_TRY(mpi, MPI_Comm_group(mpi->world, &all));
    THLO_MPI_TRY(mpi, MPI_Group_incl(all, (int)s->count, s->ranks, &chosen));
    THLO_MPI_TRY(mpi, MPI_Comm_create_group(mpi->world, chosen, TAG, &s->communicator));
    MPI_Group_free(&chosen);
    MPI_Group_free(&all);
    return thlo_mpi_check(mpi, MPI_Comm_set_errhandler(s->communicator, MPI_ERRORS_RETURN));
}

void thlo_mpi_free_subgroups(thlo_mpi *mpi)
{
    for (subgroup *s = mpi->subgroups; s; s = s->next)
        if (s->communicator != MPI_COMM_NULL)
            MPI_Comm_free(&s->communicator);
}

/* A dissemination barrier: after log2(n) rounds each has heard, at some remove, from all. */
static thlo_status meet(thlo_mpi *mpi, const thlo_op *op, const thlo_exchange *exchange)
{
    const thlo_group group = exchange->group;
    const uint64_t key = exchange->purpose.fingerprint;
    for (size_t distance = 1; distance < group.count; distance *= 2) {
        const uint32_t to = group.ranks[(group.index + distance) % group.count];
        const uint32_t from = group.ranks[(group.index + group.count - distance) % group.count];
        thlo_letter *letter;
        THLO_TRY(thlo_mpi_signal(mpi, to, THLO_LETTER_ARRIVAL, key));
        THLO_TRY(thlo_mpi_wait(mpi, op, (thlo_postmark){from, THLO_LETTER_ARRIVAL, key}, &letter));
        thlo_release(mpi->process.machine.ctx, letter);
    }
    return THLO_OK;
}

/* Only where MPI's answer is StableHLO's: not the extremes of floats, for the sake of NaN and -0,
 * nor narrow integers, whose sums Open MPI's vector code saturates. */
static MPI_Op operation_for(thlo_scalar fold, thlo_dtype dtype)
{
    const thlo_dtype_kind kind = thlo_dtypes[dtype].kind;
    const bool integer = kind == THLO_KIND_SIGNED || kind == THLO_KIND_UNSIGNED;
    const bool bits = integer || dtype == THLO_I1;
    switch (fold) {
    case THLO_SCALAR_ADD:
        return dtype == THLO_I1 ? MPI_BOR : MPI_SUM;
    case THLO_SCALAR_MULTIPLY:
        return integer || kind == THLO_KIND_FLOAT ? MPI_PROD : MPI_OP_NULL;
    case THLO_SCALAR_MAXIMUM:
        return kind == THLO_KIND_SIGNED ? MPI_MAX : MPI_OP_NULL;
    case THLO_SCALAR_MINIMUM:
        return kind == THLO_KIND_SIGNED ? MPI_MIN : MPI_OP_NULL;
    case THLO_SCALAR_AND:
        return bits ? MPI_BAND : MPI_OP_NULL;
    case THLO_SCALAR_OR:
        return bits ? MPI_BOR : MPI_OP_NULL;
    case THLO_SCALAR_XOR:
        return bits ? MPI_BXOR : MPI_OP_NULL;
    default:
        return MPI_OP_NULL;
    }
}

/* Integers count as unsigned, so that they wrap, unless they are compared. */
static MPI_Datatype datatype_for(thlo_scalar fold, thlo_dtype dtype)
{
    const bool compares = fold == THLO_SCALAR_MAXIMUM || fold == THLO_SCALAR_MINIMUM;
    switch (dtype) {
    case THLO_I1:
        return MPI_UINT8_T;
    case THLO_I32:
    case THLO_UI32:
        return compares ? MPI_INT32_T : MPI_UINT32_T;
    case THLO_I64:
    case THLO_UI64:
        return compares ? MPI_INT64_T : MPI_UINT64_T;
    case THLO_F32:
        return MPI_FLOAT;
    case THLO_F64:
        return MPI_DOUBLE;
    case THLO_C64:
        return MPI_C_FLOAT_COMPLEX;
    case THLO_C128:
        return MPI_C_DOUBLE_COMPLEX;
    default:
        return MPI_DATATYPE_NULL;
    }
}

bool thlo_mpi_can_fold(const thlo_exchange *exchange)
{
    const bool fits = exchange->pattern != THLO_FOLD_AND_DEAL ||
                      exchange->size <= THLO_MPI_MOST_BYTES / exchange->group.count;
    return fits && operation_for(exchange->fold, exchange->dtype) != MPI_OP_NULL &&
           datatype_for(exchange->fold, exchange->dtype) != MPI_DATATYPE_NULL;
}

/* `size` bytes of each part, from `at` on. A datatype skips the rest of the part. */
static thlo_status move_slices(thlo_mpi *mpi, MPI_Comm communicator, const thlo_exchange *exchange,
                               size_t at, int size)
{
    const bool whole = (size_t)size == exchange->size;
    MPI_Datatype slice = MPI_BYTE, run;
    if (!whole) {
        THLO_MPI_TRY(mpi, MPI_Type_contiguous(size, MPI_BYTE, &run));
        THLO_MPI_TRY(mpi, MPI_Type_create_resized(run, 0, (MPI_Aint)exchange->size, &slice));
        THLO_MPI_TRY(mpi, MPI_Type_commit(&slice));
        MPI_Type_free(&run);
    }
    const char *source = (const char *)exchange->source + at;
    char *target = (char *)exchange->target + at;
    const int count = whole ? size : 1;
    const int code = exchange->pattern == THLO_GATHER
                         ? MPI_Allgather(source, count, slice, target, count, slice, communicator)
                         : MPI_Alltoall(source, count, slice, target, count, slice, communicator);
    if (!whole)
        MPI_Type_free(&slice);
    return thlo_mpi_check(mpi, code);
}

static int fold(MPI_Comm communicator, const thlo_exchange *exchange, size_t at, int size)
{
    const char *source = (const char *)exchange->source + at;
    char *target = (char *)exchange->target + at;
    const int count = size / (int)thlo_dtypes[exchange->dtype].size;
    MPI_Datatype datatype = datatype_for(exchange->fold, exchange->dtype);
    MPI_Op operation = operation_for(exchange->fold, exchange->dtype);
    if (exchange->pattern == THLO_FOLD_FOR_ALL)
        return MPI_Allreduce(source, target, count, datatype, operation, communicator);
    if (exchange->pattern == THLO_FOLD_AND_DEAL)
        return MPI_Reduce_scatter_block(source, target, count, datatype, operation, communicator);
    return MPI_Reduce(source, target, count, datatype, operation, (int)exchange->root,
                      communicator);
}

static thlo_status transfer(thlo_mpi *mpi, MPI_Comm communicator, const thlo_exchange *exchange)
{
    const bool in_parts = exchange->pattern == THLO_GATHER || exchange->pattern == THLO_DEAL;
    const size_t most = THLO_MPI_MOST_BYTES / (in_parts ? exchange->group.count : 1);
    if (exchange->pattern == THLO_BROADCAST && exchange->root == exchange->group.index)
        memcpy(exchange->target, exchange->source, exchange->size);
    for (size_t at = 0; at < exchange->size; at += most) {
        const int size = (int)(exchange->size - at < most ? exchange->size - at : most);
        if (in_parts)
            THLO_TRY(move_slices(mpi, communicator, exchange, at, size));
        else if (exchange->pattern == THLO_BROADCAST)
            THLO_MPI_TRY(mpi, MPI_Bcast((char *)exchange->target + at, size, MPI_BYTE,
                                        (int)exchange->root, communicator));
        else
            THLO_MPI_TRY(mpi, fold(communicator, exchange, at, size));
    }
    return THLO_OK;
}

thlo_status thlo_mpi_exchange(thlo_process *process, const thlo_op *op,
                              const thlo_exchange *exchange)
{
    thlo_mpi *mpi = (thlo_mpi *)process;
    subgroup *s = find_subgroup(mpi, exchange->group);
    if (!s)
        return thlo_mpi_abandon(mpi, thlo_out_of_memory(process->machine.diag));
    if (mpi->told_to_stop)
        return THLO_CANCELLED;
    THLO_TRY(meet(mpi, op, exchange));
    if (!exchange->size)
        return THLO_OK;
    if (s->communicator == MPI_COMM_NULL)
        THLO_TRY(connect_subgroup(mpi, s));
    return transfer(mpi, s->communicator, exchange);
}
