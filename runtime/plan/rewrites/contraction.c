#include "plan/rewrites/contraction.h"

enum { MOST_KERNEL_MAPS = 32 };

static const thlo_type *type_in(thlo_graph *g, thlo_arena *arena, thlo_dtype dtype, thlo_dims shape)
{
    return thlo_ensure_memory(g, (void *)thlo_tensor_type(arena, dtype, shape));
}

thlo_request thlo_request_for(thlo_graph *g, thlo_arena *arena, const thlo_proposal *kernel,
                              thlo_dtype dtype, thlo_dims shape)
{
    thlo_layout *layouts =
        thlo_ensure_memory(g, THLO_NEW(arena, thlo_layout, kernel->operand_count));
    for (size_t k = 0; k < kernel->operand_count; k++) {
        const thlo_view view = kernel->operands[k];
        layouts[k] = (thlo_layout){.type = type_in(g, arena, view.dtype, thlo_view_shape(view)),
                                   .strides = view.strides};
    }
    const thlo_type **result = thlo_ensure_memory(g, THLO_NEW(arena, const thlo_type *, 1));
    *result = type_in(g, arena, dtype, shape);
    return (thlo_request){.op = g->op,
                          .attrs = kernel->attrs,
                          .operands = layouts,
                          .results = {result, 1},
                          .arena = arena,
                          .isa = thlo_isa_of(arena->ctx),
                          .workers = 1,
                          .diag = g->diag};
}

bool thlo_would_accept(thlo_graph *g, const thlo_proposal *kernel, thlo_dtype dtype,
                       thlo_dims shape)
{
    const thlo_mark mark = thlo_arena_mark(&g->arena);
    const thlo_request request = thlo_request_for(g, &g->arena, kernel, dtype, shape);
    thlo_fast fast = {0};
    if (kernel->prepare)
        thlo_ensure(g, kernel->prepare(&request, &fast));
    thlo_arena_rewind(&g->arena, mark);
    return fast.run != NULL;
}

bool thlo_loops_of_dot(thlo_graph *g, const thlo_node *node, thlo_matmul_problem *out)
{
    if (!node || node->kind != THLO_NODE_OP || node->operand_count != 2 || !node->call->attrs ||
        thlo_fast_kernels[node->op->opcode] != thlo_fast_dot_general ||
        (thlo_has_quantized_values(node->op) && !node->call->is_proposed_only))
        return false;
    const thlo_mark mark = thlo_arena_mark(&g->arena);
    const thlo_proposal own = {
        .attrs = node->call->attrs, .operands = node->operands, .operand_count = 2};
    const thlo_request request =
        thlo_request_for(g, &g->arena, &own, node->results[0]->dtype, node->results[0]->shape);
    const bool described = thlo_describe_dot(&request, out);
    thlo_arena_rewind(&g->arena, mark);
    return described && !out->too_deep;
}

bool thlo_start_space(thlo_graph *g, const thlo_node *node, thlo_space *out)
{
    thlo_matmul_problem problem;
    if (!thlo_loops_of_dot(g, node, &problem))
        return false;
    const size_t rank = problem.loops.count;
    int64_t *dims = THLO_MAKE(g, int64_t, 4 * rank), *strides = dims + rank;
    for (size_t i = 0; i < rank; i++) {
        const thlo_matmul_loop loop = problem.loops.at[i];
        dims[i] = (int64_t)loop.size;
        strides[i] = loop.lhs, strides[rank + i] = loop.rhs, strides[2 * rank + i] = loop.result;
    }
    out->g = g;
    for (out->count = 0; out->count <= THLO_SPACE_RESULT; out->count++) {
        thlo_view *view = &out->views[out->count];
        *view = out->count == THLO_SPACE_RESULT ? (thlo_view){0} : node->operands[out->count];
        view->rank = rank, view->dims = dims, view->strides = strides + out->count * rank;
    }
    return true;
}

/* Makes two loops of one, of which the inner has `size` steps. */
static void split_loop(thlo_space *space, size_t loop, int64_t size)
{
    for (thlo_view *view = space->views; view < space->views + space->count; view++) {
        const size_t rank = view->rank + 1;
        int64_t *dims = THLO_MAKE(space->g, int64_t, 2 * rank), *strides = dims + rank;
        for (size_t i = 0; i < rank; i++)
            dims[i] = view->dims[i - (i > loop)], strides[i] = view->strides[i - (i > loop)];
        dims[loop] /= size, strides[loop] *= size, dims[loop + 1] = size;
        view->rank = rank, view->dims = dims, view->strides = strides;
    }
}

bool thlo_look_back(thlo_space *space, size_t from, thlo_view inner, size_t *added)
{
    if (space->count == THLO_MOST_SPACE_VIEWS)
        return false;
    const thlo_view *outer = &space->views[from];
    thlo_stride spans[THLO_MAX_RANK];
    const size_t count = thlo_view_spans(inner, spans);
    for (size_t j = 0; j < count; j++)
        for (size_t i = 0; i < outer->rank && outer->rank < THLO_MATMUL_MOST_LOOPS; i++) {
            const int64_t stride = outer->strides[i];
            const int64_t steps =
                stride > 0 && spans[j].to % stride == 0 ? spans[j].to / stride : 0;
            if (steps > 1 && steps < outer->dims[i] && outer->dims[i] % steps == 0)
                split_loop(space, i, steps);
        }
    if (!thlo_view_compose(space->g, *outer, inner, &space->views[space->count]))
        return false;
    space->views[space->count].dtype = inner.dtype;
    *added = space->count++;
    return true;
}

const int64_t *thlo_kept_strides(thlo_graph *g, thlo_view view)
{
    return thlo_ensure_memory(g,
                              thlo_arena_copy(g->kept, view.strides, view.rank * sizeof(int64_t)));
}

/* Gives up when `budget` has run out. */
static bool is_made_of_constants(const thlo_array *array, int *budget)
{
    const thlo_node *node = array->producer;
    if (array->constant)
        return true;
    bool all = node && --*budget > 0 && (node->kind == THLO_NODE_MAP || thlo_is_dense_copy(node));
    for (size_t k = 0; all && k < node->operand_count; k++)
        all = is_made_of_constants(node->operands[k].array, budget);
    return all;
}

bool thlo_keep_kernel(thlo_view kernel)
{
    return kernel.array->is_worth_keeping =
               is_made_of_constants(kernel.array, &(int){MOST_KERNEL_MAPS});
}
