/* The graph that a function is traced into: a list of nodes, in an order in which they can run.
 * A node makes dense arrays, and reads others through strided views. Calls, tuples and the ops that
 * only rearrange elements leave no node. `tablehlo plan --stage trace` prints it:
 *
 *     %0: f32[8,4] = input 0
 *     %1: f32[4,8] = map negate(%0 as [4,8] by [1,4])
 *
 * Nodes say what is computed, not by which loop. What a pass finds out stays in tables of its own,
 * by a node's `index` or an array's `id`. */
#ifndef THLO_PLAN_GRAPH_H
#define THLO_PLAN_GRAPH_H

#include <setjmp.h>

#include "fast/tiles/tiles.h"

typedef struct thlo_array thlo_array;
typedef struct thlo_node thlo_node;

/* The nodes of the function itself, of a loop, or of one branch. */
typedef struct thlo_block {
    struct thlo_block *parent;
    thlo_node *end; /* where the loop or the branches end; NULL until that is traced */
    thlo_node *top; /* the label that a loop starts with; NULL for any other block */
} thlo_block;

struct thlo_array {
    size_t id;
    thlo_node *producer; /* NULL for an input, an output or a constant */
    thlo_block *block;
    thlo_dtype dtype; /* as it was made; a view may read it as another of the same size */
    thlo_dims shape;
    size_t count, element_size;
    const void *constant;
    size_t inherited_reads; /* of the array that a rewrite has replaced with it, or 0 */
    bool is_worth_keeping;  /* as a constant, though it is larger than what it is made from */
    thlo_array *within;     /* a window is no memory of its own, but a place in this array */
    thlo_array *pinned;     /* the array whose buffer it must have */
    size_t box; /* 0; or it is empty, and stands for the value in the box of this number */
};

/* A value of the program. A tuple has no array, and `rank` members. A token is an empty array. */
typedef struct thlo_view {
    thlo_array *array;
    thlo_dtype dtype;
    int64_t offset; /* in elements, as the strides are */
    size_t rank;
    const int64_t *dims, *strides;
    const struct thlo_view *members;
    const thlo_op *through; /* the last op that rearranged it, or NULL; only for printing */
} thlo_view;

typedef enum thlo_map_kind {
    THLO_MAP_SCALAR,  /* the function `scalar`, on operands of the dtype `from` */
    THLO_MAP_CONVERT, /* from `from` */
    THLO_MAP_SELECT,
    THLO_MAP_IOTA,   /* has no operands */
    THLO_MAP_ROTATE, /* 32 bits to the left, by 1 to 31 */
    THLO_MAP_TAKE,   /* reads at I32 offsets from the first element of its second operand */
} thlo_map_kind;

/* What a map does to each element. */
typedef struct thlo_map_function {
    thlo_map_kind kind;
    thlo_scalar scalar;
    thlo_dtype from, to;
} thlo_map_function;

/* Where operand k of a THLO_NODE_PLACE goes in the result. */
typedef struct thlo_piece {
    int64_t offset;
    const int64_t *strides;
} thlo_piece;

/* A position that a scalar operand gives at run time. It is clamped, and counts `stride`. */
typedef struct thlo_start {
    int64_t most, stride;
    bool drops; /* instead of being clamped, a piece that would lie outside is not placed */
} thlo_start;

/* A tuned kernel that a rewrite has found for a node's results. It is asked as an op's own would
 * be, with these operands and attributes. */
typedef struct thlo_proposal {
    const char *name;
    thlo_prepare_fn *prepare;
    const void *attrs; /* must outlive the plan */
    thlo_view *operands;
    size_t operand_count;
    struct thlo_proposal *next;
} thlo_proposal;

/* What it takes to run an op on a kernel. */
typedef struct thlo_kernel_call {
    const void *attrs;
    thlo_types result_types;
    const thlo_value **read; /* the op's operands, and then the outer values that its regions use */
    size_t read_count;
    const thlo_type **read_types; /* if it is interpreted; NULL for a box */
    size_t depth;                 /* of the regions and calls around it */
    struct thlo_plan *callee;     /* for a call that is not inlined */
    thlo_proposal *proposals;     /* tried in turn before the op's own kernels */
    bool is_proposed_only;        /* it is not its op, whose own kernels therefore cannot serve */
    size_t looked_up_row;         /* for a gather of whole rows, their length; or 0 */

    /* Once a kernel is chosen. */
    thlo_fast tuned;
    const char *note; /* the proposal's name, or why it is not tuned; or NULL */
} thlo_kernel_call;

typedef enum thlo_node_kind {
    THLO_NODE_MAP,        /* `function` on each element */
    THLO_NODE_FOLD_ROWS,  /* rows of `accumulation.length`, each short enough for a tile */
    THLO_NODE_ACCUMULATE, /* any other reduction */
    THLO_NODE_PLACE,      /* copies operands into the result; the last piece moves by `starts` */
    THLO_NODE_WINDOW,     /* its operand, moved by `starts` */
    THLO_NODE_OP,         /* left to a kernel; kernels.c makes it one of the next two */
    THLO_NODE_TUNED,
    THLO_NODE_PLAIN,
    THLO_NODE_INTERPRETED, /* its operands are the tensors, tokens and boxes that it reads */
    THLO_NODE_LOOK_UP,     /* a gather of whole rows that has joined the group that reads it */
    THLO_NODE_BRANCH,      /* goes to the target that its first operand picks */
    THLO_NODE_JUMP,
    THLO_NODE_LABEL,
    THLO_NODE_JOIN, /* a label whose results are its operands, as control flow has left them */
} thlo_node_kind;

struct thlo_node {
    thlo_node_kind kind;
    const thlo_op *op; /* that it was traced from */
    thlo_block *block;
    size_t index;
    thlo_view *operands; /* the last `start_count` are the indices of `starts` */
    thlo_array **results;
    size_t operand_count, result_count;
    bool needed;     /* even if no result is */
    bool overwrites; /* its first result may have the buffer of its first operand */
    bool direct;     /* a map of so few elements that the register machine beats any tile */

    union {
        thlo_map_function function;
        struct {
            thlo_scalar folds_by; /* in the operand's dtype */
            thlo_accumulation accumulation;
        };
        struct {
            thlo_piece *pieces;
            thlo_start *starts;
            size_t start_count;
        };
        thlo_kernel_call *call;
        struct {
            thlo_node **targets;
            size_t target_count;
        };
    };
};

typedef THLO_VECTOR(thlo_node *) thlo_nodes;

typedef struct thlo_graph {
    thlo_nodes nodes;
    THLO_VECTOR(thlo_array *) inputs, outputs;
    bool stays_in_cache; /* it runs a band at a time, however large its arrays are */
    size_t array_count, box_count;

    /* For adding nodes: where they go, and what they are from. */
    thlo_block *block;
    const thlo_op *op;
    thlo_map known; /* arrays by what they are computed from, so that nothing is added twice */

    thlo_arena arena; /* for planning alone */
    thlo_arena terms; /* for decoding the attributes of one op */
    thlo_arena *kept; /* for what the plan needs */
    thlo_diag *diag;
    jmp_buf *escape;
    thlo_status failure;
    const char *reason; /* of a failure that is THLO_UNSUPPORTED and not in `diag` */
} thlo_graph;

/* These end planning at once: all its memory is in arenas, so nothing needs undoing. While tracing,
 * only the op at hand is left to the interpreter. */
_Noreturn void thlo_give_up(thlo_graph *g, thlo_status status);
_Noreturn void thlo_leave_to_interpreter(thlo_graph *g, const char *reason);
void thlo_ensure(thlo_graph *g, thlo_status status); /* gives up unless it is THLO_OK */
void *thlo_ensure_memory(thlo_graph *g, void *memory);

/* Zeroed items that last while planning, or as long as the plan. */
#define THLO_MAKE(g, type, count)                                                                  \
    ((type *)thlo_ensure_memory(g, THLO_NEW(&(g)->arena, type, count)))
#define THLO_MAKE_KEPT(g, type, count)                                                             \
    ((type *)thlo_ensure_memory(g, THLO_NEW((g)->kept, type, count)))
#define THLO_APPEND(g, vector, item)                                                               \
    thlo_ensure_memory(g, THLO_PUSH(&(g)->arena, vector, item) ? (g) : NULL)

enum {
    THLO_MOST_FOLDED = 256, /* elements of a constant that is computed as its node is added */
    THLO_FEW_ELEMENTS =
        8, /* the register machine does these faster than a vector loop does a block */
    THLO_TILE = 1024,
    THLO_LONGEST_FUSED_ROW = 8192,
};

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
static inline bool thlo_view_is_box(thlo_view view)
{
    return view.array && view.array->box;
}
size_t thlo_view_count(thlo_view view);
const int64_t *thlo_dense_strides(thlo_graph *g, thlo_dims shape);
thlo_view thlo_view_of(thlo_graph *g, thlo_array *array, thlo_dtype dtype, thlo_dims shape);
bool thlo_view_is_dense(thlo_view view);
bool thlo_view_is_whole(thlo_view view);        /* dense, and all of its array */
const void *thlo_view_constant(thlo_view view); /* its first element, or NULL */
const void *thlo_view_splat(thlo_view view);    /* the constant that each element is, or NULL */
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
/* Shrinks to size 1 each dimension along which all the views repeat. */
void thlo_drop_repeats(thlo_graph *g, thlo_view *views, size_t count);
/* `outer` reads an array whose elements, in row-major order, are those of `inner`. Sets *out to
 * read the same from the array of `inner`, with the dtype of `outer`. False if strides cannot say
 * that. So with `inner` an operand of a map, *out is what a reader of the map's result depends on.
 */
bool thlo_view_compose(thlo_graph *g, thlo_view outer, thlo_view inner, thlo_view *out);

/* graph.c */
thlo_view thlo_add_array(thlo_graph *g, thlo_dtype dtype, thlo_dims shape); /* made by no node */
thlo_node *thlo_add_node(thlo_graph *g, thlo_node_kind kind, const thlo_view *operands,
                         size_t operand_count, size_t result_count);
thlo_view thlo_add_result(thlo_graph *g, thlo_node *node, size_t index, thlo_dtype dtype,
                          thlo_dims shape);
/* `data` outlives the plan. */
thlo_view thlo_add_constant(thlo_graph *g, thlo_dtype dtype, thlo_dims shape, const void *data);
thlo_view thlo_add_number(thlo_graph *g, thlo_dtype dtype, thlo_number value);
thlo_view thlo_add_empty(thlo_graph *g, thlo_dtype dtype, thlo_dims shape);
thlo_view thlo_add_iota(thlo_graph *g, thlo_dtype dtype, int64_t size);
thlo_view thlo_add_place(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                         const thlo_piece *pieces, size_t count);
thlo_view thlo_add_copy(thlo_graph *g, thlo_view view); /* always a new array */
thlo_view thlo_make_dense(thlo_graph *g, thlo_view view);
void thlo_copy_constant(char *to, const int64_t *to_strides, thlo_view from); /* at once */
bool thlo_is_dense_copy(const thlo_node *node); /* as thlo_make_dense adds */

/* moved.c: a part of `whole`, and `whole` with a part replaced, given an index for each dimension.
 */
thlo_view thlo_add_window(thlo_graph *g, thlo_view whole, const int64_t *sizes,
                          const thlo_view *indices);
thlo_view thlo_add_update(thlo_graph *g, thlo_view whole, thlo_view update,
                          const thlo_view *indices, bool drops);

/* The operands of each of these have one shape. */
thlo_view thlo_add_map(thlo_graph *g, thlo_map_function function, const thlo_view *operands,
                       size_t count);
thlo_view thlo_add_convert(thlo_graph *g, thlo_view view, thlo_dtype to);
/* Widens narrow floats first, and leaves the result wide. */
thlo_view thlo_add_scalar(thlo_graph *g, thlo_scalar scalar, const thlo_view *operands,
                          size_t count);

/* The plain loop of a function. It has none for an iota, a rotation or a take. */
bool thlo_has_plain_loop(thlo_map_function function);
thlo_operation thlo_plain_operation(thlo_map_function function);

/* A pass that adds or drops nodes takes them all out, and puts back in order those that stay. What
 * it adds after thlo_go_to_node comes before that node, in its block. */
thlo_nodes thlo_take_nodes(thlo_graph *g);
void thlo_go_to_node(thlo_graph *g, const thlo_node *node);
void thlo_put_back(thlo_graph *g, thlo_node *node);

/* Calls `visit` on each view that a node may read, those of its proposals included. */
typedef void thlo_view_visitor(void *user, thlo_view *view);
void thlo_visit_reads(const thlo_node *node, thlo_view_visitor *visit, void *user);

/* Whether the node must run, given for each array by id whether it is read. */
bool thlo_node_is_live(const thlo_node *node, const bool *is_read);
void thlo_drop_dead_nodes(thlo_graph *g);

/* Whether an array that is made in `block` can be read in `from`. */
bool thlo_block_is_in_scope(const thlo_block *block, const thlo_block *from);

#endif
