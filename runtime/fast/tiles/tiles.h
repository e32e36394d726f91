/* Fused loops. A fusion is a list of instructions over the elements of a shape in row-major order.
 * It is run a tile at a time, so that values pass between instructions in the first-level cache. */
#ifndef THLO_FAST_TILES_TILES_H
#define THLO_FAST_TILES_TILES_H

#include "fast/tiles/copy.h"
#include "fast/tiles/operation.h"

/* So many bytes into the buffer that a run keeps in its table under `slot`. */
typedef struct thlo_address {
    size_t slot;
    ptrdiff_t offset;
} thlo_address;

static inline char *thlo_resolve(char *const *slots, thlo_address address)
{
    return slots[address.slot] + address.offset;
}

typedef enum thlo_action {
    THLO_DO_MAP,        /* applies `operation` */
    THLO_DO_LOAD,       /* reads memory through `spans` */
    THLO_DO_LOOK_UP,    /* reads rows of `table` */
    THLO_DO_POINT,      /* gives `address` itself */
    THLO_DO_POSITION,   /* gives the tile's first position, for an iota */
    THLO_DO_FOLD_ROWS,  /* folds each row into one element */
    THLO_DO_SPREAD,     /* repeats each element along its row */
    THLO_DO_ACCUMULATE, /* folds the tile into the fusion's one result */
} thlo_action;

/* The rows of a dense matrix that a dense list of indices picks. */
typedef struct thlo_table {
    thlo_address rows, indices;
    thlo_dtype index_dtype;
    int64_t last_row;
    size_t row_length, index_count;
} thlo_table;

/* Instruction k gives stream k. */
typedef struct thlo_instruction {
    thlo_action action;
    bool by_row;     /* has an element for each row of the tile, not for each of its elements */
    bool stored;     /* is written to `address` too */
    bool overshoots; /* may be stored in whole blocks, over what the next tile will write */
    bool unrolled;   /* a load that may not give a repeating block */
    uint16_t operands[THLO_MOST_SCALAR_OPERANDS];
    size_t element_size;
    size_t home; /* where its tile lies in a worker's memory */
    thlo_operation operation;
    const thlo_chain *chain; /* NULL, or a chain that does this map and those after it */
    thlo_address address;
    thlo_plane_fn *copy_plane;
    thlo_folder folder;
    const thlo_table *table;
    const thlo_stride *spans; /* at least one */
    size_t span_count;
    ptrdiff_t
        reach; /* a load may read ahead of its tile, up to this many elements from `address` */
} thlo_instruction;

/* A map with fewer operands repeats its first. */
static inline size_t thlo_operand_count(const thlo_instruction *in)
{
    if (in->action == THLO_DO_LOAD || in->action == THLO_DO_LOOK_UP ||
        in->action == THLO_DO_POINT || in->action == THLO_DO_POSITION)
        return 0;
    return in->action == THLO_DO_MAP ? THLO_MOST_SCALAR_OPERANDS : 1;
}

static inline bool thlo_is_dense_load(const thlo_instruction *in)
{
    return in->action == THLO_DO_LOAD && in->span_count == 1 && in->spans[0].from == 1;
}

/* An accumulation sees [outer, length, width], and folds each `chunk` of `length` by itself. */
typedef struct thlo_accumulation {
    size_t length, width, chunk;
} thlo_accumulation;

typedef struct thlo_fusion {
    /* Loads of scalars come first, and then loads that repeat with `period`. A tile skips those
     * that the tile before has left ready. */
    const thlo_instruction *instructions;
    size_t scalar_count, steady_count, instruction_count;
    size_t period;

    /* If all the rest are dense loads and then one chain, that chain's first instruction; else 0.
     */
    size_t only_chain;

    /* The loads and stores of large arrays. Their next tiles are fetched a little with each
     * instruction, so that the wait for memory passes while those compute. */
    const uint16_t *fetched;
    size_t fetched_count;
    size_t fetched_elements; /* of each, with each instruction */

    size_t count;                   /* of elements */
    size_t row;                     /* elements in a row; 0 if nothing is done by row */
    size_t tile;                    /* the most elements in a tile */
    size_t segment;                 /* no tile crosses a multiple of this */
    size_t grain;                   /* elements in a task */
    thlo_accumulation accumulation; /* zeros, unless the last instruction accumulates */
    size_t worker_size;             /* bytes: the streams, and then the tiles */
} thlo_fusion;

typedef struct thlo_fusion_job {
    const thlo_fusion *fusion;
    char *const *slots;
    char *memory; /* `worker_stride` bytes for each worker */
    size_t worker_stride;
} thlo_fusion_job;

void thlo_fusion_run(thlo_fusion_job *job, thlo_pool *pool);

/* The job as work on `result`. Its fusion folds nothing. */
thlo_epilogue thlo_fusion_as_epilogue(const thlo_fusion_job *job, const void *result);

/* That epilogue's `run`. */
void thlo_fusion_run_part(const void *job, size_t worker, size_t first, size_t count, size_t rows,
                          size_t stride);

#endif
