/* The graph that a function is traced into. It is a list of nodes, which make dense arrays and read
 * them through strided views. Calls, tuples and the ops that only rearrange leave no node. */
#ifndef THLO_PLAN_GRAPH_H
#define THLO_PLAN_GRAPH_H

#include <setjmp.h>

#include "fast/tiles/tiles.h"

typedef struct thlo_array thlo_array;
typedef struct thlo_node thlo_node;
typedef struct thlo_group thlo_group;
typedef struct thlo_buffer thlo_buffer;

/* The nodes of the function itself, of a loop, or of one branch. */
typedef struct thlo_block {
    struct thlo_block *parent;
    thlo_node *end; /* where the loop or the branches end; NULL until that is traced */
    bool closed;
} thlo_block;

struct thlo_array {
    thlo_node *producer; /* NULL for an argument or a constant */
    thlo_block *block;
    size_t count, element_size;
    const void *constant;
    thlo_array *within; /* a window is no memory of its own, but a place in this array */
    thlo_array *pinned; /* the array whose buffer it must have */
    size_t row;         /* the length of the rows that it is derived from by folding, or 0 */

    /* Found by fuse.c: the first group that reads it, and how. */
    thlo_group *reader;
    size_t read_as; /* THLO_READ_*, or the length of the rows that it is spread along */
    bool read_later, stored;

    /* Found by buffers.c. */
    size_t last_step, last_node;
    bool tangled;     /* its last step reads it in a way that forbids overwriting it */
    thlo_array *wish; /* if it has this array's buffer, a copy is saved */
    bool reserved;    /* only an array that wishes for its buffer may take that over */
    thlo_buffer *buffer;

    /* Set by fusion.c, for the group that makes it. */
    uint16_t stream;
};

enum { THLO_READ_OTHERWISE = 0, THLO_READ_WHOLE = 1 };

/* A value of the program. A tuple has no array, and `rank` members. A token is an empty array. */
typedef struct thlo_view {
    thlo_array *array;
    thlo_dtype dtype;
    int64_t offset; /* in elements, as the strides are */
    size_t rank;
    const int64_t *dims, *strides;
    const struct thlo_view *members;
} thlo_view;

/* Where operand k of a THLO_NODE_PLACE goes in the result. */
typedef struct thlo_piece {
    int64_t offset;
    const int64_t *strides;
} thlo_piece;

/* A position that scalar operands give at run time. Each is clamped, and counts `stride`. */
typedef struct thlo_start {
    thlo_view index;
    int64_t most, stride;
} thlo_start;

typedef enum thlo_node_kind {
    THLO_NODE_MAP,        /* `operation` on each element; without operands, an iota */
    THLO_NODE_FOLD_ROWS,  /* rows of `accumulation.length`, each short enough for a tile */
    THLO_NODE_ACCUMULATE, /* any other reduction */
    THLO_NODE_LOOK_UP, /* a tuned gather of whole rows, once it has joined the group that reads it
                        */
    THLO_NODE_PLACE,   /* copies operands into the result; the last piece moves by `starts` */
    THLO_NODE_WINDOW,  /* its operand, moved by `starts` */
    THLO_NODE_TUNED,
    THLO_NODE_PLAIN,
    THLO_NODE_BRANCH, /* goes to the target that its first operand picks */
    THLO_NODE_JUMP,
    THLO_NODE_LABEL,
    THLO_NODE_JOIN, /* a label whose results are its operands, as control flow has left them */
} thlo_node_kind;

struct thlo_node {
    thlo_node_kind kind;
    const thlo_op *op; /* that it was traced from */
    thlo_block *block;
    size_t index;
    thlo_view *operands; /* and after them, the index of each start */
    thlo_array **results;
    size_t operand_count, result_count;
    bool needed;     /* even if no result is */
    bool overwrites; /* its first result may have the buffer of its first operand */
    bool direct;     /* a map of so few elements that one call of its plain loop beats any tile */
    bool takes;      /* a map that needs the address of its second operand, not its elements */
    thlo_group *group;
    thlo_node *next; /* in its group */

    union {
        thlo_operation operation;
        struct {
            thlo_folder folder;
            thlo_accumulation accumulation;
        };
        struct {
            thlo_piece *pieces;
            thlo_start *starts;
            size_t start_count;
        };
        struct {
            thlo_fast fast;
            size_t looks_up; /* for a gather of whole rows, their length */
        };
        struct {
            const void *attrs;
            const thlo_value **captured; /* the outer values that its last operands stand for */
        };
        struct {
            thlo_node **targets;
            size_t target_count;
        };
    };
};

/* Nodes that run as one step, at the place of the last of them. */
struct thlo_group {
    thlo_node *first, *last;
    thlo_node *kernel; /* a tuned kernel that has the other nodes as its epilogue */
    bool counts;       /* holds an iota */
    size_t size;
    size_t count, row; /* as in thlo_fusion */
    size_t step;
    thlo_buffer *scratch;
};

struct thlo_buffer {
    size_t slot, size;
    size_t first_step, last_step;
    bool in_arena;
    size_t offset;        /* in the arena */
    const void *constant; /* or else it is an input, an output or a window */
    thlo_array *occupant;
};

typedef struct thlo_graph {
    thlo_arena arena; /* for planning alone */
    thlo_arena *kept; /* for what the plan needs */
    thlo_diag *diag;
    thlo_isa isa;
    size_t workers;
    jmp_buf escape;
    thlo_status failure;

    THLO_VECTOR(thlo_node *) nodes;
    THLO_VECTOR(thlo_array *) inputs, outputs;
    THLO_VECTOR(thlo_group *) steps;
    THLO_VECTOR(thlo_buffer *) buffers;
    size_t arena_size;

    /* While tracing. */
    thlo_block *block;
    const thlo_op *op;
    thlo_map known; /* arrays by what they are computed from */
    size_t depth, work, unrolling;
} thlo_graph;

/* Ends planning at once: all its memory is in arenas, so nothing needs undoing. THLO_UNSUPPORTED
 * leaves the function to the interpreter. */
_Noreturn void thlo_give_up(thlo_graph *g, thlo_status status);
void thlo_need(thlo_graph *g, thlo_status status); /* gives up unless it is THLO_OK */
void *thlo_need_memory(thlo_graph *g, void *memory);

#define THLO_MAKE(g, type, count) ((type *)thlo_need_memory(g, THLO_NEW(&(g)->arena, type, count)))
#define THLO_KEEP(g, type, count) ((type *)thlo_need_memory(g, THLO_NEW((g)->kept, type, count)))
#define THLO_APPEND(g, vector, item)                                                               \
    thlo_need_memory(g, THLO_PUSH(&(g)->arena, vector, item) ? (g) : NULL)

/* A true predicate takes the first branch, and an index out of range the last. */
static inline size_t thlo_branch_taken(thlo_dtype dtype, const void *choice, size_t count)
{
    if (dtype == THLO_I1)
        return *(const uint8_t *)choice == 0;
    const uint64_t index = (uint64_t)thlo_load_index(dtype, choice, 0);
    return index < count ? (size_t)index : count - 1;
}

/* view.c */
static inline thlo_dims thlo_view_shape(thlo_view view)
{
    return (thlo_dims){view.dims, view.rank};
}
size_t thlo_view_count(thlo_view view);
const int64_t *thlo_dense_strides(thlo_graph *g, thlo_dims shape);
thlo_view thlo_view_of(thlo_graph *g, thlo_array *array, thlo_dtype dtype, thlo_dims shape);
bool thlo_view_is_dense(thlo_view view);
bool thlo_view_is_whole(thlo_view view);        /* dense, and all of its array */
const void *thlo_view_constant(thlo_view view); /* its first element, or NULL */
/* Fills `spans`, which has room for THLO_MAX_RANK, with at least one; `to` is row-major. */
size_t thlo_view_spans(thlo_view view, thlo_stride *spans);
/* A copy whose `dims` and `strides` the caller may change through the pointers. */
thlo_view thlo_view_edit(thlo_graph *g, thlo_view view, int64_t **dims, int64_t **strides);
thlo_view thlo_view_permute(thlo_graph *g, thlo_view view, thlo_dims permutation);
thlo_view thlo_view_slice(thlo_graph *g, thlo_view view, size_t axis, int64_t start, int64_t size,
                          int64_t step);
/* Repeats along dimensions of size 1; a scalar may take any rank. */
thlo_view thlo_view_expand(thlo_graph *g, thlo_view view, thlo_dims shape);
thlo_view thlo_view_broadcast(thlo_graph *g, thlo_view view, thlo_dims shape, thlo_dims dimensions);
thlo_view thlo_view_reshape(thlo_graph *g, thlo_view view, thlo_dims shape); /* may copy */

/* graph.c */
thlo_array *thlo_add_array(thlo_graph *g, thlo_dtype dtype, thlo_dims shape);
thlo_node *thlo_add_node(thlo_graph *g, thlo_node_kind kind, const thlo_view *operands,
                         size_t operand_count, size_t result_count);
thlo_view thlo_add_result(thlo_graph *g, thlo_node *node, size_t index, thlo_dtype dtype,
                          thlo_dims shape);
/* `data` outlives the plan. */
thlo_view thlo_add_constant(thlo_graph *g, thlo_dtype dtype, thlo_dims shape, const void *data);
thlo_view thlo_add_number(thlo_graph *g, thlo_dtype dtype, thlo_number value);
thlo_view thlo_add_empty(thlo_graph *g, thlo_dtype dtype, thlo_dims shape);
/* Operands have one shape. `vector` is for tiles, and `plain` for constants and few elements. */
thlo_view thlo_add_map(thlo_graph *g, thlo_operation operation, const thlo_view *operands,
                       size_t count);
thlo_view thlo_add_iota(thlo_graph *g, thlo_dtype dtype, int64_t size);
thlo_view thlo_add_place(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                         const thlo_piece *pieces, size_t count);
thlo_view thlo_add_copy(thlo_graph *g, thlo_view view); /* always a new array */
thlo_view thlo_make_dense(thlo_graph *g, thlo_view view);

/* The passes after tracing, in order. */
void thlo_fuse(thlo_graph *g);
void thlo_assign_buffers(thlo_graph *g);
void thlo_lay_out_arena(thlo_graph *g);

static inline thlo_address thlo_address_of(thlo_view view)
{
    return (thlo_address){view.array->buffer->slot,
                          view.offset * (ptrdiff_t)view.array->element_size};
}

/* fusion.c */
enum { THLO_TILE = 1024, THLO_LONGEST_FUSED_ROW = 8192 };
const thlo_fusion *thlo_build_fusion(thlo_graph *g, const thlo_group *group);

/* schedule.c: makes the chains, and gives each instruction's tile a home. */
void thlo_schedule_tiles(thlo_graph *g, thlo_fusion *f, thlo_instruction *all);

#endif
