/* Adding to the graph. What is small and constant is computed here, and nothing is added twice. */
#include "plan/graph.h"

#include <string.h>

/* Past this, sums of sizes could overflow. No machine has the memory. */
static const size_t most_elements = SIZE_MAX >> (sizeof(size_t) > 4 ? 24 : 5);

_Noreturn void thlo_give_up(thlo_graph *g, thlo_status status)
{
    g->failure = status;
    longjmp(*g->escape, 1);
}

_Noreturn void thlo_leave_to_interpreter(thlo_graph *g, const char *reason)
{
    g->reason = reason;
    thlo_give_up(g, THLO_UNSUPPORTED);
}

void thlo_ensure(thlo_graph *g, thlo_status status)
{
    if (status != THLO_OK)
        thlo_give_up(g, status);
}

void *thlo_ensure_memory(thlo_graph *g, void *memory)
{
    if (!memory)
        thlo_give_up(g, thlo_out_of_memory(g->diag));
    return memory;
}

static size_t count_of(thlo_graph *g, thlo_dims shape)
{
    size_t count;
    if (!thlo_shape_count(shape, &count) || count > most_elements)
        thlo_leave_to_interpreter(g, "a tensor is too large for any memory");
    return count;
}

thlo_view thlo_add_array(thlo_graph *g, thlo_dtype dtype, thlo_dims shape)
{
    const size_t count = count_of(g, shape);
    const thlo_view view = thlo_view_of(g, THLO_MAKE(g, thlo_array, 1), dtype, shape);
    *view.array = (thlo_array){.id = g->array_count++,
                               .block = g->block,
                               .dtype = dtype,
                               .shape = thlo_view_shape(view),
                               .count = count,
                               .element_size = thlo_dtypes[dtype].size};
    return view;
}

thlo_node *thlo_add_node(thlo_graph *g, thlo_node_kind kind, const thlo_view *operands,
                         size_t operand_count, size_t result_count)
{
    thlo_node *node = THLO_MAKE(g, thlo_node, 1);
    node->kind = kind;
    node->op = g->op;
    node->block = g->block;
    node->index = g->nodes.count;
    node->operands = thlo_ensure_memory(
        g, thlo_arena_copy(&g->arena, operands, operand_count * sizeof *operands));
    node->operand_count = operand_count;
    node->results = THLO_MAKE(g, thlo_array *, result_count);
    node->result_count = result_count;
    THLO_APPEND(g, g->nodes, node);
    return node;
}

thlo_view thlo_add_result(thlo_graph *g, thlo_node *node, size_t index, thlo_dtype dtype,
                          thlo_dims shape)
{
    const thlo_view result = thlo_add_array(g, dtype, shape);
    node->results[index] = result.array;
    result.array->producer = node;
    return result;
}

bool thlo_block_is_in_scope(const thlo_block *block, const thlo_block *from)
{
    while (from && from != block)
        from = from->parent;
    return from != NULL;
}

/* Where the array that `words` describe is remembered. It holds NULL unless one is in scope. */
static thlo_array **recall(thlo_graph *g, const int64_t *words, size_t count)
{
    const thlo_string key = {(const char *)words, count * sizeof *words};
    thlo_array **slot = thlo_ensure_memory(g, thlo_map_slot(&g->known, &g->arena, key));
    if (*slot && !(*slot)->constant && !thlo_block_is_in_scope((*slot)->block, g->block))
        *slot = NULL;
    return slot;
}

/* A NULL `function` stands for a dense copy. */
static thlo_array **recall_node(thlo_graph *g, const thlo_map_function *function,
                                const thlo_view *operands, size_t count)
{
    int64_t *words = THLO_MAKE(g, int64_t, 1 + count * (2 + 2 * operands->rank)), *next = words;
    *next++ = function ? (int64_t)(function->kind + 1) << 48 | (int64_t)function->scalar << 32 |
                             (int64_t)function->from << 16 | (int64_t)function->to
                       : 0;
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
    thlo_view view = thlo_add_array(g, dtype, shape);
    view.array->constant = data;
    if (view.array->count == 1) {
        int64_t *key = THLO_MAKE(g, int64_t, 1 + THLO_LARGEST_ELEMENT / sizeof(int64_t));
        key[0] = -(int64_t)view.array->element_size;
        memcpy(key + 1, data, view.array->element_size);
        thlo_array **known = recall(g, key, 1 + THLO_LARGEST_ELEMENT / sizeof(int64_t));
        view.array = *known = *known ? *known : view.array;
    }
    return view;
}

thlo_view thlo_add_number(thlo_graph *g, thlo_dtype dtype, thlo_number value)
{
    char *data = THLO_MAKE_KEPT(g, char, thlo_dtypes[dtype].size);
    thlo_store(dtype, data, 0, value);
    return thlo_add_constant(g, dtype, (thlo_dims){0}, data);
}

thlo_view thlo_add_empty(thlo_graph *g, thlo_dtype dtype, thlo_dims shape)
{
    thlo_view view = thlo_view_expand(g, (thlo_view){.dtype = dtype}, shape);
    view.array = thlo_add_array(g, dtype, (thlo_dims){(const int64_t[]){0}, 1}).array;
    view.array->constant = THLO_MAKE_KEPT(g, char, 0);
    return view;
}

void thlo_copy_constant(char *to, const int64_t *to_strides, thlo_view from)
{
    thlo_stride spans[THLO_MAX_RANK];
    for (size_t i = 0; i < from.rank; i++)
        spans[i] = (thlo_stride){(size_t)from.dims[i], to_strides[i], from.strides[i]};
    const thlo_copy copy =
        thlo_copy_prepare(spans, from.rank, from.array->element_size, THLO_ISA_BASELINE);
    thlo_copy_run(&copy, to, thlo_view_constant(from), NULL);
}

static bool can_fold(const thlo_view *operands, size_t count, size_t elements)
{
    bool constant = elements <= THLO_MOST_FOLDED;
    for (size_t k = 0; k < count; k++)
        constant &= operands[k].array->constant != NULL;
    return constant;
}

bool thlo_has_plain_loop(thlo_map_function function)
{
    return function.kind == THLO_MAP_SCALAR || function.kind == THLO_MAP_CONVERT ||
           function.kind == THLO_MAP_SELECT;
}

thlo_operation thlo_plain_operation(thlo_map_function function)
{
    thlo_operation operation = {.to = function.to, .from = function.from};
    if (function.kind == THLO_MAP_SCALAR)
        operation.plain = thlo_loops[function.scalar][function.from].run;
    else if (function.kind == THLO_MAP_SELECT)
        operation.plain = thlo_select_loop(thlo_dtypes[function.to].size);
    return operation;
}

static thlo_view fold_map(thlo_graph *g, thlo_map_function function, const thlo_view *operands,
                          size_t count)
{
    const thlo_dims shape = thlo_view_shape(operands[0]);
    const size_t elements = thlo_view_count(operands[0]);
    const thlo_mark mark = thlo_arena_mark(&g->arena);
    const void *sources[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < count; k++) {
        char *dense = THLO_MAKE(g, char, elements *operands[k].array->element_size);
        thlo_copy_constant(dense, thlo_dense_strides(g, shape), operands[k]);
        sources[k] = dense;
    }
    char *result = THLO_MAKE_KEPT(g, char, elements *thlo_dtypes[function.to].size);
    const thlo_operation operation = thlo_plain_operation(function);
    thlo_operation_apply_plain(&operation, result, sources, elements);
    thlo_arena_rewind(&g->arena, mark);
    return thlo_add_constant(g, function.to, shape, result);
}

thlo_view thlo_add_map(thlo_graph *g, thlo_map_function function, const thlo_view *operands,
                       size_t count)
{
    thlo_view views[THLO_MOST_SCALAR_OPERANDS] = {operands[0]}, result;
    memcpy(views, operands, count * sizeof *views);
    thlo_drop_repeats(g, views, count);
    if (thlo_has_plain_loop(function) && can_fold(views, count, thlo_view_count(views[0])))
        return thlo_view_expand(g, fold_map(g, function, views, count), thlo_view_shape(*operands));

    thlo_array **known = recall_node(g, &function, views, count);
    if (*known) {
        result = thlo_view_of(g, *known, function.to, thlo_view_shape(views[0]));
    } else {
        thlo_node *node = thlo_add_node(g, THLO_NODE_MAP, views, count, 1);
        node->function = function;
        result = thlo_add_result(g, node, 0, function.to, thlo_view_shape(views[0]));
        *known = result.array;
    }
    return thlo_view_expand(g, result, thlo_view_shape(*operands));
}

thlo_view thlo_add_convert(thlo_graph *g, thlo_view view, thlo_dtype to)
{
    const thlo_dtype_info *source = &thlo_dtypes[view.dtype], *target = &thlo_dtypes[to];
    if (view.dtype == to || (thlo_dtype_is_integer(view.dtype) && thlo_dtype_is_integer(to) &&
                             source->bits == target->bits)) {
        view.dtype = to;
        return view;
    }
    if (target->kind == THLO_KIND_COMPLEX && source->kind != THLO_KIND_COMPLEX) {
        const thlo_view zero = thlo_add_number(g, target->part, thlo_number_real(0));
        const thlo_view parts[] = {thlo_add_convert(g, view, target->part),
                                   thlo_view_expand(g, zero, thlo_view_shape(view))};
        return thlo_add_convert(g, thlo_add_scalar(g, THLO_SCALAR_COMPLEX, parts, 2), to);
    }
    const thlo_map_function function = {.kind = THLO_MAP_CONVERT, .from = view.dtype, .to = to};
    return thlo_add_map(g, function, &view, 1);
}

thlo_view thlo_add_scalar(thlo_graph *g, thlo_scalar scalar, const thlo_view *operands,
                          size_t count)
{
    scalar = thlo_scalar_for(scalar, operands[0].dtype);
    const thlo_dtype lane = thlo_dtypes[operands[0].dtype].lane;
    thlo_view widened[THLO_MOST_SCALAR_OPERANDS] = {0};
    for (size_t k = 0; k < count; k++)
        widened[k] = thlo_add_convert(g, operands[k], lane);
    const thlo_map_function function = {THLO_MAP_SCALAR, scalar, lane,
                                        thlo_loop_result(thlo_loops[scalar][lane], lane)};
    return thlo_add_map(g, function, widened, count);
}

thlo_view thlo_add_iota(thlo_graph *g, thlo_dtype dtype, int64_t size)
{
    const thlo_dims shape = {&size, 1};
    if (size <= THLO_MOST_FOLDED) {
        char *data = THLO_MAKE_KEPT(g, char, (size_t)size *thlo_dtypes[dtype].size);
        for (int64_t i = 0; i < size; i++)
            thlo_store(dtype, data, (size_t)i, thlo_number_int(i));
        return thlo_add_constant(g, dtype, shape, data);
    }
    thlo_node *node = thlo_add_node(g, THLO_NODE_MAP, NULL, 0, 1);
    node->function = (thlo_map_function){.kind = THLO_MAP_IOTA, .to = dtype};
    return thlo_add_result(g, node, 0, dtype, shape);
}

static thlo_view add_place_node(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                                const thlo_piece *pieces, size_t count)
{
    thlo_node *node = thlo_add_node(g, THLO_NODE_PLACE, operands, count, 1);
    node->pieces =
        thlo_ensure_memory(g, thlo_arena_copy(&g->arena, pieces, count * sizeof *pieces));
    return thlo_add_result(g, node, 0, operands[0].dtype, shape);
}

thlo_view thlo_add_place(thlo_graph *g, thlo_dims shape, const thlo_view *operands,
                         const thlo_piece *pieces, size_t count)
{
    const size_t elements = count_of(g, shape), size = operands[0].array->element_size;
    if (!can_fold(operands, count, elements))
        return add_place_node(g, shape, operands, pieces, count);
    char *data = THLO_MAKE_KEPT(g, char, elements *size);
    for (size_t k = 0; k < count; k++)
        thlo_copy_constant(data + pieces[k].offset * (int64_t)size, pieces[k].strides, operands[k]);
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
    thlo_array *dense = *recall_node(g, NULL, &view, 1);
    if (!dense) {
        dense = thlo_add_place(g, shape, &view, &piece, 1).array;
        *recall_node(g, NULL, &view, 1) = dense;
    }
    return thlo_view_of(g, dense, view.dtype, shape);
}

thlo_nodes thlo_take_nodes(thlo_graph *g)
{
    const thlo_nodes nodes = g->nodes;
    const size_t room = nodes.count + nodes.count / 8;
    g->nodes = (thlo_nodes){THLO_MAKE(g, thlo_node *, room), 0, room};
    g->known = (thlo_map){0};
    return nodes;
}

void thlo_go_to_node(thlo_graph *g, const thlo_node *node)
{
    g->block = node->block;
    g->op = node->op;
}

bool thlo_is_dense_copy(const thlo_node *node)
{
    if (node->kind != THLO_NODE_PLACE || node->operand_count != 1 || node->overwrites)
        return false;
    thlo_view placed = node->operands[0];
    placed.array = node->results[0];
    placed.offset = node->pieces->offset, placed.strides = node->pieces->strides;
    return thlo_view_is_whole(placed);
}

void thlo_put_back(thlo_graph *g, thlo_node *node)
{
    node->index = g->nodes.count;
    THLO_APPEND(g, g->nodes, node);
    if (thlo_is_dense_copy(node))
        *recall_node(g, NULL, node->operands, 1) = node->results[0];
}

void thlo_visit_reads(const thlo_node *node, thlo_view_visitor *visit, void *user)
{
    for (size_t k = 0; k < node->operand_count; k++)
        visit(user, &node->operands[k]);
    if (node->kind != THLO_NODE_OP)
        return;
    for (const thlo_proposal *each = node->call->proposals; each; each = each->next)
        for (size_t k = 0; k < each->operand_count; k++)
            visit(user, &each->operands[k]);
}

bool thlo_node_is_live(const thlo_node *node, const bool *is_read)
{
    bool live = node->needed;
    for (size_t k = 0; k < node->result_count; k++)
        live |= is_read[node->results[k]->id] || node->results[k]->pinned;
    return live;
}

static void mark_as_read(void *is_read, thlo_view *view)
{
    ((bool *)is_read)[view->array->id] = true;
}

void thlo_drop_dead_nodes(thlo_graph *g)
{
    bool *is_read = THLO_MAKE(g, bool, g->array_count);
    for (size_t i = g->nodes.count; i--;)
        if (thlo_node_is_live(g->nodes.at[i], is_read))
            thlo_visit_reads(g->nodes.at[i], mark_as_read, is_read);
    size_t count = 0;
    for (size_t i = 0; i < g->nodes.count; i++) {
        thlo_node *node = g->nodes.at[i];
        if (thlo_node_is_live(node, is_read))
            node->index = count, g->nodes.at[count++] = node;
    }
    g->nodes.count = count;
    g->known = (thlo_map){0};
}
