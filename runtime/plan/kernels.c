/* Takes a graph whose nodes say only what they compute, and chooses how. An op goes to the first
 * kernel that accepts it: one that a rewrite proposed, its own tuned kernel, or the plain one. Each
 * operand that the choice cannot read as it lies is copied first:
 *
 *     %1 = cholesky(%0 transposed)    =>    %2 = copy(%0 transposed);  %1 = plain cholesky(%2)
 *
 * Choices are made from the last node to the first, so nothing is prepared that is then dropped. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "plan/bind/bind.h"
#include "plan/stages.h"

/* A tile would take a cache line for each element of a large transposed operand. */
enum { LARGE_TRANSPOSE = 1 << 14, FAR_STRIDE = 16 };

enum { QUOTIENT_DISTANCE = 16 }; /* in nodes, from a remainder back to its division */

typedef struct chooser {
    thlo_graph *g;
    const thlo_plan_target *target;
    bool *is_read;     /* by array */
    bool *needs_dense; /* by node */
} chooser;

/* An op's own type for the operand is kept if it fits, since only that can be quantized. */
static const thlo_type *type_of(thlo_graph *g, const thlo_op *op, size_t k, thlo_view view)
{
    const thlo_type *own = op && k < op->operand_count ? op->operands[k]->type : NULL;
    if (own && own->element.dtype == view.dtype && own->rank == view.rank &&
        (!view.rank || !memcmp(own->dims, view.dims, view.rank * sizeof *view.dims)))
        return own;
    return thlo_ensure_memory(g,
                              (void *)thlo_tensor_type(g->kept, view.dtype, thlo_view_shape(view)));
}

/* A constant is copied now, and once for all plans, unless its view repeats elements. Gives the
 * dense contents, or else NULL. */
static const void *dense_constant(const chooser *c, thlo_view view)
{
    const size_t count = thlo_view_count(view);
    if (!view.array->constant || thlo_view_is_dense(view))
        return thlo_view_constant(view);
    if (count > view.array->count || count <= THLO_MOST_FOLDED || !c->target->cache)
        return NULL;
    const size_t size = view.array->element_size, word_count = 3 + 2 * view.rank;
    int64_t *words = THLO_MAKE(c->g, int64_t, word_count);
    memcpy(words, "dense", sizeof "dense");
    words[1] = (int64_t)(uintptr_t)thlo_view_constant(view), words[2] = (int64_t)size;
    for (size_t i = 0; i < view.rank; i++)
        words[3 + 2 * i] = view.dims[i], words[4 + 2 * i] = view.strides[i];
    const int64_t *strides = thlo_dense_strides(c->g, thlo_view_shape(view));
    const thlo_string key = {(const char *)words, word_count * sizeof *words};
    bool is_new;
    char *data =
        thlo_ensure_memory(c->g, thlo_cache_take(c->target->cache, key, count * size, &is_new));
    if (is_new)
        thlo_copy_constant(data, strides, view);
    return data;
}

static thlo_view make_dense(const chooser *c, thlo_view view)
{
    const void *data = thlo_view_is_dense(view) ? NULL : dense_constant(c, view);
    return data ? thlo_add_constant(c->g, view.dtype, thlo_view_shape(view), data)
                : thlo_make_dense(c->g, view);
}

static thlo_fast ask(const chooser *c, const thlo_node *node, const thlo_proposal *kernel,
                     bool as_dense)
{
    thlo_graph *g = c->g;
    thlo_layout *layouts = THLO_MAKE_KEPT(g, thlo_layout, kernel->operand_count);
    for (size_t k = 0; k < kernel->operand_count; k++) {
        const thlo_view view = kernel->operands[k];
        const bool is_copied = as_dense && !thlo_view_is_dense(view);
        const int64_t *dense = thlo_dense_strides(g, thlo_view_shape(view));
        int64_t *strides = THLO_MAKE_KEPT(g, int64_t, view.rank);
        for (size_t i = 0; i < view.rank; i++)
            strides[i] =
                is_copied || view.dims[i] == 1 || !view.array->count ? dense[i] : view.strides[i];
        layouts[k] = (thlo_layout){type_of(g, kernel->name ? NULL : node->op, k, view), strides,
                                   is_copied ? dense_constant(c, view) : thlo_view_constant(view)};
    }
    const thlo_request request = {.op = node->op,
                                  .attrs = kernel->attrs,
                                  .operands = layouts,
                                  .results = node->call->result_types,
                                  .arena = g->kept,
                                  .isa = c->target->isa,
                                  .workers = c->target->workers,
                                  .diag = g->diag,
                                  .cache = c->target->cache};
    thlo_fast fast = {0};
    thlo_ensure(g, kernel->prepare(&request, &fast));
    return fast;
}

static bool try_tuned(const chooser *c, thlo_node *node, const thlo_proposal *kernel)
{
    bool strided = false;
    for (size_t k = 0; k < kernel->operand_count; k++)
        strided |= !thlo_view_is_dense(kernel->operands[k]);
    thlo_fast fast = ask(c, node, kernel, false);
    c->needs_dense[node->index] = !fast.run;
    if (!fast.run && strided)
        fast = ask(c, node, kernel, true);
    if (!fast.run)
        return false;
    node->kind = THLO_NODE_TUNED;
    node->operands = kernel->operands, node->operand_count = kernel->operand_count;
    node->overwrites = fast.in_place;
    node->needed = thlo_op_has(node->op, THLO_TRAIT_SIDE_EFFECTS);
    node->call->tuned = fast;
    node->call->note = kernel->name;
    return true;
}

/* Why the op's tuned kernel is not even asked, or NULL. */
static const char *bar_to_tuning(const thlo_op *op)
{
    if (!thlo_fast_kernels[op->opcode])
        return "it has no tuned form for these types";
    if (thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN))
        return "its rules are checked as it runs";
    for (size_t k = 0; k < op->operand_count; k++)
        if (op->operands[k]->type->kind != THLO_TYPE_TENSOR)
            return "an operand is no tensor";
    return NULL;
}

static void choose_for_op(const chooser *c, thlo_node *node)
{
    const thlo_op *op = node->op;
    for (const thlo_proposal *each = node->call->proposals; each; each = each->next)
        if (try_tuned(c, node, each))
            return;
    if (node->call->callee) {
        node->kind = THLO_NODE_PLAIN;
        c->needs_dense[node->index] = true;
        return;
    }
    if (node->call->is_proposed_only)
        thlo_leave_to_interpreter(c->g, "the kernel of a rewrite declined");
    const char *bar = bar_to_tuning(op);
    const thlo_proposal own = {.prepare = thlo_fast_kernels[op->opcode],
                               .attrs = node->call->attrs,
                               .operands = node->operands,
                               .operand_count = op->operand_count};
    if (!bar && try_tuned(c, node, &own))
        return;
    node->kind = THLO_NODE_PLAIN;
    node->call->note =
        bar ? bar : "its tuned kernel does not take these types, sizes or attributes";
    c->needs_dense[node->index] = true;
}

static thlo_view make_readable(const chooser *c, thlo_view view)
{
    thlo_graph *g = c->g;
    thlo_stride spans[THLO_MAX_RANK];
    if (thlo_view_count(view) < LARGE_TRANSPOSE)
        return view;
    const size_t count = thlo_view_spans(view, spans);
    if (count == 1 || labs(spans[count - 1].from) < FAR_STRIDE)
        return view;
    thlo_view distinct = view;
    thlo_drop_repeats(g, &distinct, 1);
    return thlo_view_expand(g, make_dense(c, distinct), thlo_view_shape(view));
}

static bool is_under_a_byte(thlo_dtype dtype)
{
    return thlo_dtype_is_integer(dtype) && thlo_dtypes[dtype].bits < CHAR_BIT;
}

/* A conversion without a vector loop may have two, through a type that holds its operand exactly or
 * keeps the bits that an integer wraps to. Returns that type, or else the operand's. */
static thlo_dtype halfway_type(thlo_map_function function, thlo_isa isa)
{
    const thlo_operation loops = thlo_vector_operation(function, isa);
    const thlo_dtype_info *source = &thlo_dtypes[function.from];
    if (loops.vector || loops.small_convert)
        return function.from;
    if (is_under_a_byte(function.from) ||
        (source->size > 1 && thlo_dtype_is_integer(function.from) && is_under_a_byte(function.to)))
        return THLO_I8;
    if (source->size == 4 && thlo_dtype_is_integer(function.from) &&
        thlo_vector_operation(
            (thlo_map_function){THLO_MAP_CONVERT, .from = THLO_F64, .to = function.to}, isa)
            .small_convert)
        return THLO_F64;
    const bool has_floats =
        source->kind == THLO_KIND_FLOAT || thlo_dtypes[function.to].kind == THLO_KIND_FLOAT;
    return source->size <= 2 && has_floats && function.to != THLO_F32 ? THLO_F32 : function.from;
}

static bool are_same(thlo_view a, thlo_view b)
{
    const size_t size = a.rank * sizeof(int64_t);
    return a.array == b.array && a.dtype == b.dtype && a.offset == b.offset && a.rank == b.rank &&
           (!size || (!memcmp(a.dims, b.dims, size) && !memcmp(a.strides, b.strides, size)));
}

static bool is_integer_map(const thlo_node *node, thlo_scalar scalar)
{
    return node->kind == THLO_NODE_MAP && node->function.kind == THLO_MAP_SCALAR &&
           node->function.scalar == scalar && thlo_dtype_is_integer(node->function.from);
}

/* Python's `//` and `divmod` ask for both, and one division is enough: x - x / d * d wraps to the
 * remainder even where d is 0 or -1. */
static void reuse_quotient(thlo_graph *g, thlo_node *remainder)
{
    const size_t count = g->nodes.count;
    for (size_t i = count; i-- && i + QUOTIENT_DISTANCE >= count;) {
        const thlo_node *divide = g->nodes.at[i];
        if (!is_integer_map(divide, THLO_SCALAR_DIVIDE) || divide->block != remainder->block ||
            !are_same(divide->operands[0], remainder->operands[0]) ||
            !are_same(divide->operands[1], remainder->operands[1]))
            continue;
        const thlo_view factors[] = {thlo_view_of(g, divide->results[0], divide->function.to,
                                                  thlo_view_shape(remainder->operands[0])),
                                     remainder->operands[1]};
        remainder->operands[1] = thlo_add_scalar(g, THLO_SCALAR_MULTIPLY, factors, 2);
        remainder->function.scalar = THLO_SCALAR_SUBTRACT;
        return;
    }
}

static void choose_for_map(const chooser *c, thlo_node *node)
{
    thlo_graph *g = c->g;
    const thlo_array *result = node->results[0];
    node->direct = thlo_has_plain_loop(node->function) && result->count <= THLO_FEW_ELEMENTS &&
                   result->element_size <= THLO_REGISTER_SIZE &&
                   node->operands[0].array->element_size <= THLO_REGISTER_SIZE;
    for (size_t k = 0; k < node->operand_count; k++)
        node->operands[k] = make_readable(c, node->operands[k]);
    if (!node->direct && is_integer_map(node, THLO_SCALAR_REMAINDER))
        reuse_quotient(g, node);
    while (!node->direct && node->function.kind == THLO_MAP_CONVERT) {
        const thlo_dtype halfway = halfway_type(node->function, c->target->isa);
        if (halfway == node->function.from || halfway == node->function.to)
            break;
        node->operands[0] = thlo_add_convert(g, node->operands[0], halfway);
        node->function.from = halfway;
    }
}

void thlo_choose_kernels(thlo_graph *g, const thlo_plan_target *target)
{
    const thlo_nodes nodes = thlo_take_nodes(g);
    const chooser c = {g, target, THLO_MAKE(g, bool, g->array_count),
                       THLO_MAKE(g, bool, nodes.count)};
    for (size_t i = nodes.count; i--;) {
        thlo_node *node = nodes.at[i];
        thlo_go_to_node(g, node);
        if (node->kind == THLO_NODE_OP && thlo_node_is_live(node, c.is_read))
            choose_for_op(&c, node);
        if (!thlo_node_is_live(node, c.is_read))
            continue;
        for (size_t k = 0; k < node->operand_count; k++)
            c.is_read[node->operands[k].array->id] = true;
    }
    for (size_t i = 0; i < nodes.count; i++) {
        thlo_node *node = nodes.at[i];
        if (!thlo_node_is_live(node, c.is_read))
            continue;
        thlo_go_to_node(g, node);
        if (node->kind == THLO_NODE_MAP)
            choose_for_map(&c, node);
        for (size_t k = 0;
             k < node->operand_count && (c.needs_dense[i] || node->kind == THLO_NODE_INTERPRETED);
             k++)
            node->operands[k] = make_dense(&c, node->operands[k]);
        thlo_put_back(g, node);
    }
}
