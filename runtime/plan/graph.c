/* Adding to the graph. What is small and constant is computed here, and nothing is added twice. */
#include "plan/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FOLDED = 256, /* elements */
    FEW_ELEMENTS = 8,  /* a plain loop does these faster than a vector loop does a block */
    LARGE_TRANSPOSE = 1 << 14,
    FAR_STRIDE = 16,
};

/* Past this, sums of sizes could overflow. No machine has the memory. */
static const size_t most_elements = SIZE_MAX >> (sizeof(size_t) > 4 ? 24 : 5);

_Noreturn void thlo_give_up(thlo_graph *g, thlo_status status)
{
    g->failure = status;
    longjmp(g->escape, 1);
}

void thlo_need(thlo_graph *g, thlo_status status)
{
    if (status != THLO_OK)
        thlo_give_up(g, status);
}

void *thlo_need_memory(thlo_graph *g, void *memory)
{
    if (!memory)
        thlo_give_up(g, thlo_out_of_memory(g->diag));
    return memory;
}

thlo_array *thlo_add_array(thlo_graph *g, thlo_dtype dtype, thlo_dims shape)
{
    thlo_array *array = THLO_MAKE(g, thlo_array, 1);
    if (!thlo_shape_count(shape, &array->count) || array->count > most_elements)
        thlo_give_up(g, THLO_UNSUPPORTED);
    array->block = g->block;
    array->element_size = thlo_dtypes[dtype].size;
    return array;
}

thlo_node *thlo_add_node(thlo_graph *g, thlo_node_kind kind, const thlo_view *operands,
                         size_t operand_count, size_t result_count)
{
    thlo_node *node = THLO_MAKE(g, thlo_node, 1);
    node->kind = kind;
    node->op = g->op;
    node->block = g->block;
    node->index = g->nodes.count;
    node->operands =
        thlo_need_memory(g, thlo_arena_copy(&g->arena, operands, operand_count * sizeof *operands));
    node->operand_count = operand_count;
    node->results = THLO_MAKE(g, thlo_array *, result_count);
    node->result_count = result_count;
    THLO_APPEND(g, g->nodes, node);
    return node;
}

thlo_view thlo_add_result(thlo_graph *g, thlo_node *node, size_t index, thlo_dtype dtype,
                          thlo_dims shape)
{
    thlo_array *array = node->results[index] = thlo_add_array(g, dtype, shape);
    array->producer = node;
    return thlo_view_of(g, array, dtype, shape);
}

/* Where the array that `words` describe is remembered. It holds NULL unless one is in scope. */
static thlo_array **recall(thlo_graph *g, const int64_t *words, size_t count)
{
    const thlo_string key = {(const char *)words, count * sizeof *words};
    thlo_array **slot = thlo_need_memory(g, thlo_map_slot(&g->known, &g->arena, key));
    if (*slot && (*slot)->block->closed && !(*slot)->constant)
        *slot = NULL;
    return slot;
}

static thlo_array **recall_node(thlo_graph *g, thlo_operation operation, const thlo_view *operands,
                                size_t count)
{
    int64_t *words = THLO_MAKE(g, int64_t, 3 + count * (3 + 2 * operands->rank)), *next = words;
    *next++ = (int64_t)(uintptr_t)operation.vector;
    *next++ = (int64_t)(uintptr_t)operation.plain;
    *next++ = (int64_t)operation.to * THLO_DTYPE_COUNT + operation.from;
    for (const thlo_view *view = operands; view < operands + count; view++) {
        *next++ = (int64_t)(uintptr_t)view->array;
        *next++ = view->offset;
        for (size_t i = 0; i < view->rank; i++)
            if (view->dims[i] != 1)
                *next++ = view->dims[i], *next++ = view->strides[i];
    }
    return recall(g, words, (size_t)(next - words));
}

thlo_view thlo_add_constant(thlo_graph *g, thlo_dtype dtype, thlo_dims shape, const void *data)
{
    thlo_array *array = thlo_add_array(g, dtype, shape);
    array->constant = data;
    if (array->count == 1) {
        int64_t words[THLO_LARGEST_ELEMENT / sizeof(int64_t)] = {0};
        memcpy(words, data, array->element_size);
        int64_t *key = THLO_MAKE(g, int64_t, 3);
        key[0] = -(int64_t)array->element_size, key[1] = words[0], key[2] = words[1];
        thlo_array **known = recall(g, key, 3);
        array = *known = *known ? *known : array;
    }
    return thlo_view_of(g, array, dtype, shape);
}

thlo_view thlo_add_number(thlo_graph *g, thlo_dtype dtype, thlo_number value)
{
    char *data = THLO_KEEP(g, char, thlo_dtypes[dtype].size);
    thlo_store(dtype, data, 0, value);
    return thlo_add_constant(g, dtype, (thlo_dims){0}, data);
}

thlo_view thlo_add_empty(thlo_graph *g, thlo_dtype dtype, thlo_dims shape)
{
    thlo_view view = thlo_view_expand(g, (thlo_view){.dtype = dtype}, shape);
    view.array = thlo_add_array(g, dtype, (thlo_dims){(const int64_t[]){0}, 1});
    view.array->constant = THLO_KEEP(g, char, 0);
    return view;
}

static void copy_constant(thlo_graph *g, char *to, const int64_t *to_strides, thlo_view from)
{
    thlo_stride spans[THLO_MAX_RANK];
    for (size_t i = 0; i < from.rank; i++)
        spans[i] = (thlo_stride){(size_t)from.dims[i], to_strides[i], from.strides[i]};
    const thlo_copy copy = thlo_copy_prepare(spans, from.rank, from.array->element_size, g->isa);
    thlo_copy_run(&copy, to, thlo_view_constant(from), NULL);
}

static bool can_fold(const thlo_view *operands, size_t count, size_t elements)
{
    bool constant = elements <= MOST_FOLDED;
    for (size_t k = 0; k < count; k++)
        constant &= operands[k].array->constant != NULL;
    return constant;
}

static thlo_view fold_map(thlo_graph *g, thlo_operation operation, const thlo_view *operands,
                          size_t count)
{
    const thlo_dims shape = thlo_view_shape(operands[0]);
    const size_t elements = thlo_view_count(operands[0]), room = thlo_whole_blocks(elements);
    const size_t size = thlo_dtypes[operation.to].size;
    const thlo_mark mark = thlo_arena_mark(&g->arena);
    thlo_stream streams[THLO_MOST_SCALAR_OPERANDS];
    uint16_t indices[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < count; k++) {
        char *dense = THLO_MAKE(g, char, room *operands[k].array->element_size);
        copy_constant(g, dense, thlo_dense_strides(g, shape), operands[k]);
        streams[k] = (thlo_stream){dense, THLO_BLOCK * operands[k].array->element_size};
        indices[k] = (uint16_t)k;
    }
    char *result = THLO_MAKE(g, char, room *size);
    thlo_operation_apply(&operation, result, streams, indices, elements);
    const void *data = thlo_need_memory(g, thlo_arena_copy(g->kept, result, elements * size));
    thlo_arena_rewind(&g->arena, mark);
    return thlo_add_constant(g, operation.to, shape, data);
}

/* Shrinks to size 1 each dimension along which all the views repeat. */
static void drop_repeats(thlo_graph *g, thlo_view *views, size_t count)
{
    for (size_t i = 0; i < views[0].rank; i++) {
        bool repeats = views[0].dims[i] != 1;
        for (size_t k = 0; k < count; k++)
            repeats &= views[k].strides[i] == 0;
        for (size_t k = 0; k < count && repeats; k++)
            views[k] = thlo_view_slice(g, views[k], i, 0, 1, 1);
    }
}

/* A tile would take a cache line for each element of a large transposed operand. */
static thlo_view make_readable(thlo_graph *g, thlo_view view)
{
    thlo_stride spans[THLO_MAX_RANK];
    const size_t count = thlo_view_spans(view, spans);
    if (count == 1 || labs(spans[count - 1].from) < FAR_STRIDE ||
        thlo_view_count(view) < LARGE_TRANSPOSE)
        return view;
    thlo_view distinct = view;
    drop_repeats(g, &distinct, 1);
    return thlo_view_expand(g, thlo_make_dense(g, distinct), thlo_view_shape(view));
}

static thlo_array *add_map_node(thlo_graph *g, thlo_operation operation, const thlo_view *operands,
                                size_t count)
{
    thlo_node *node = thlo_add_node(g, THLO_NODE_MAP, operands, count, 1);
    thlo_array *array = thlo_add_result(g, node, 0, operation.to, thlo_view_shape(*operands)).array;
    node->operation = operation;
    for (size_t k = 0; k < count; k++)
        if (operands[k].array->row && thlo_view_is_whole(operands[k]))
            array->row = operands[k].array->row;
    return array;
}

thlo_view thlo_add_map(thlo_graph *g, thlo_operation operation, const thlo_view *operands,
                       size_t count)
{
    thlo_view views[THLO_MOST_SCALAR_OPERANDS] = {operands[0]};
    memcpy(views, operands, count * sizeof *views);
    drop_repeats(g, views, count);
    const size_t elements = thlo_view_count(views[0]);
    const bool folds = can_fold(views, count, elements);
    if (operation.plain && (folds || elements <= FEW_ELEMENTS))
        operation.vector = NULL, operation.link = THLO_LINK_END;
    if (folds)
        return thlo_view_expand(g, fold_map(g, operation, views, count),
                                thlo_view_shape(*operands));
    const bool direct = !operation.vector && elements <= FEW_ELEMENTS;
    for (size_t k = 0; k < count; k++)
        views[k] = direct ? thlo_make_dense(g, views[k]) : make_readable(g, views[k]);
    thlo_array **known = recall_node(g, operation, views, count);
    if (!*known)
        *known = add_map_node(g, operation, views, count);
    (*known)->producer->direct = direct;
    const thlo_view result = thlo_view_of(g, *known, operation.to, thlo_view_shape(views[0]));
    return thlo_view_expand(g, result, thlo_view_shape(*operands));
}

thlo_view thlo_add_iota(thlo_graph *g, thlo_dtype dtype, int64_t size)
{
    const thlo_dims shape = {&size, 1};
    if (size <= MOST_FOLDED) {
        char *data = THLO_KEEP(g, char, (size_t)size *thlo_dtypes[dtype].size);
        for (int64_t i = 0; i < size; i++)
            thlo_store(dtype, data, (size_t)i, thlo_number_int(i));
        return thlo_add_constant(g, dtype, shape, data);
    }
    thlo_node *node = thlo_add_node(g, THLO_NODE_MAP, NULL, 0, 1);
    node->operation.vector = THLO_PICK_FOR_ISA(thlo_vector_iota, g->isa)(dtype);
    node->operation.to = dtype;
    return thlo_add_result(g, node, 0, dtype, shape);
}

static thlo_view add_place_node(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                                const thlo_piece *pieces, size_t count)
{
    thlo_node *node = thlo_add_node(g, THLO_NODE_PLACE, operands, count, 1);
    node->pieces = thlo_need_memory(g, thlo_arena_copy(&g->arena, pieces, count * sizeof *pieces));
    return thlo_add_result(g, node, 0, operands[0].dtype, shape);
}

thlo_view thlo_add_place(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                         const thlo_piece *pieces, size_t count)
{
    const thlo_array *result = thlo_add_array(g, operands[0].dtype, shape);
    if (!can_fold(operands, count, result->count))
        return add_place_node(g, shape, operands, pieces, count);
    char *data = THLO_KEEP(g, char, result->count * result->element_size);
    for (size_t k = 0; k < count; k++)
        copy_constant(g, data + pieces[k].offset * (int64_t)result->element_size, pieces[k].strides,
                      operands[k]);
    return thlo_add_constant(g, operands[0].dtype, shape, data);
}

thlo_view thlo_add_copy(thlo_graph *g, thlo_view view)
{
    const thlo_piece piece = {0, thlo_dense_strides(g, thlo_view_shape(view))};
    const thlo_view copy = add_place_node(g, thlo_view_shape(view), &view, &piece, 1);
    copy.array->producer->overwrites = true;
    return copy;
}

thlo_view thlo_make_dense(thlo_graph *g, thlo_view view)
{
    if (thlo_view_is_dense(view))
        return view;
    const thlo_dims shape = thlo_view_shape(view);
    const thlo_piece piece = {0, thlo_dense_strides(g, shape)};
    thlo_array *dense = *recall_node(g, (thlo_operation){0}, &view, 1);
    if (!dense) {
        dense = thlo_add_place(g, shape, &view, &piece, 1).array;
        *recall_node(g, (thlo_operation){0}, &view, 1) = dense;
    }
    return thlo_view_of(g, dense, view.dtype, shape);
}
