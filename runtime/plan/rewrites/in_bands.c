/* A large array that is made only for one dot is made a band of rows at a time, in the cache:
 *
 *     dot(softmax(dot(q, k) * scale + mask), v)   =>   one kernel on q, k, v and mask
 *     dot(x, table_or_any_formula(bytes))         =>   one kernel on x and bytes
 *
 * The maps and row folds behind the operand, whatever they compute, are copied into a graph of
 * their own. The rewrite applies if that plans to a single fusion. Since they are copied, another
 * reader of one of them costs time but can never go wrong. */
#include "fast/matmul/bands.h"
#include "plan/bind/bind.h"
#include "plan/rewrites/contraction.h"
#include "plan/stages.h"

enum {
    MOST_ARRAYS = 96,
    LEAST_BYTES = 256 << 10,  /* a smaller array stays in the cache as it is */
    STEADY_BYTES = 512 << 10, /* what every band reads again has to stay there too... */
    THIN_SIDE = 256,          /* ...unless it is this thin, and so cheaper to read than the band */
    FOLD_DISTANCE = 8,        /* maps between a fold and what is spread along the rows */
};

/* An array that the operand depends on. It is a member if it is to be made in bands. */
typedef struct source {
    thlo_array *array;
    size_t reads; /* by members */
    bool is_read_in_part, is_visited, is_member;
    thlo_array *copy;
} source;

typedef struct bander {
    thlo_rewriter *r;
    thlo_node *dot;
    size_t count;    /* of the operand's elements */
    source *sources; /* room for MOST_ARRAYS, as have the members */
    size_t source_count;
    source **members; /* from the last to the first */
    size_t member_count;
    source *scores; /* what a first dot makes, or NULL */
    THLO_VECTOR(thlo_view) operands;
    thlo_band_attrs attrs;
} bander;

static source *source_of(bander *b, thlo_array *array)
{
    for (source *s = b->sources; s < b->sources + b->source_count; s++)
        if (s->array == array)
            return s;
    if (b->source_count == MOST_ARRAYS)
        return NULL;
    b->sources[b->source_count] = (source){.array = array};
    return &b->sources[b->source_count++];
}

static bool is_ordinary_map(const thlo_node *node)
{
    return node->kind == THLO_NODE_MAP && thlo_has_plain_loop(node->function);
}

static bool comes_from_fold(const thlo_node *node, size_t count, int distance)
{
    if (node->kind == THLO_NODE_FOLD_ROWS)
        return thlo_view_count(node->operands[0]) == count;
    bool found = false;
    for (size_t k = 0; distance && is_ordinary_map(node) && k < node->operand_count && !found;
         k++) {
        const thlo_view operand = node->operands[k];
        found = operand.array->producer && thlo_view_is_whole(operand) &&
                comes_from_fold(operand.array->producer, count, distance - 1);
    }
    return found;
}

static bool is_private(const bander *b, const source *s)
{
    return s->array->producer->block == b->dot->block &&
           s->reads >= thlo_read_count(b->r, s->array) &&
           (s->array->count != b->count || !s->is_read_in_part);
}

static source *latest_unvisited(bander *b)
{
    source *latest = NULL;
    for (source *s = b->sources; s < b->sources + b->source_count; s++)
        if (!s->is_visited && s->array->producer &&
            (!latest || s->array->producer->index > latest->array->producer->index))
            latest = s;
    return latest;
}

/* Goes from the last node to the first, so that all of an array's readers have been counted. */
static bool find_members(bander *b, thlo_array *operand)
{
    source_of(b, operand)->reads = 1;
    for (source *s; (s = latest_unvisited(b));) {
        const thlo_node *node = s->array->producer;
        const bool is_full = s->array->count == b->count;
        s->is_visited = true;
        if (!is_private(b, s))
            continue;
        if (is_full && node->kind == THLO_NODE_OP && !b->scores)
            b->scores = s;
        if (!(is_full ? is_ordinary_map(node) : comes_from_fold(node, b->count, FOLD_DISTANCE)))
            continue;
        s->is_member = true;
        b->members[b->member_count++] = s;
        for (size_t k = 0; k < node->operand_count; k++) {
            source *read = source_of(b, node->operands[k].array);
            if (!read)
                return false;
            read->reads++;
            read->is_read_in_part |= !thlo_view_is_whole(node->operands[k]);
        }
    }
    return b->member_count > 0;
}

/* A dot's loops with their types, in memory that outlives the plan; or NULL. */
static const thlo_matmul_problem *problem_of(thlo_graph *g, const thlo_node *node)
{
    thlo_matmul_problem problem;
    if (!thlo_loops_of_dot(g, node, &problem) ||
        thlo_dtypes[node->results[0]->dtype].kind != THLO_KIND_FLOAT)
        return NULL;
    const thlo_request request = {
        .arena = g->kept, .isa = thlo_isa_of(g->arena.ctx), .diag = g->diag};
    thlo_ensure(g, thlo_matmul_choose_types(
                       &request, (thlo_element){.dtype = node->operands[0].dtype},
                       (thlo_element){.dtype = node->operands[1].dtype},
                       (thlo_element){.dtype = node->results[0]->dtype}, false, &problem.types));
    return problem.types.kernels
               ? thlo_ensure_memory(g, thlo_arena_copy(g->kept, &problem, sizeof problem))
               : NULL;
}

/* The sizes of a dot, for its operand `side`: the other operand's own loops, and the depth. */
typedef struct sizes {
    double other, depth;
} sizes;

static sizes sizes_of(const thlo_matmul_problem *problem, size_t side)
{
    sizes s = {1, 1};
    for (const thlo_matmul_loop *loop = problem->loops.at;
         loop < problem->loops.at + problem->loops.count; loop++) {
        s.depth *= loop->result ? 1 : (double)loop->size;
        s.other *= loop->result && !(side ? loop->rhs : loop->lhs) ? (double)loop->size : 1;
    }
    return s;
}

static bool pays(const bander *b)
{
    const sizes last = sizes_of(b->attrs.last, b->attrs.side);
    const double thickness = last.other + (b->scores ? sizes_of(b->attrs.first, 0).depth : 0);
    if (thickness > THIN_SIDE && thickness * last.depth * sizeof(float) > STEADY_BYTES)
        return false;
    if (b->scores)
        return true;
    /* Without a first dot, only what grows is worth it; and a dot widens some types itself. */
    const thlo_dtype narrow = b->sources->array->producer->operands->dtype;
    const bool only_widens = b->member_count == 1 &&
                             b->sources->array->producer->function.kind == THLO_MAP_CONVERT &&
                             (narrow == THLO_BF16 || narrow == THLO_F16 || narrow == THLO_I8);
    size_t read_bytes = 0;
    for (const source *s = b->sources; s < b->sources + b->source_count; s++)
        read_bytes +=
            s->is_member ? 0 : thlo_matmul_min(s->array->count, b->count) * s->array->element_size;
    return !only_widens && 4 * read_bytes < 3 * b->count * b->sources->array->element_size;
}

/* Makes an operand of the memory that the view spans, which no later stage has cause to copy, and
 * returns its slot; SIZE_MAX if the view runs backwards. */
static size_t add_operand(bander *b, thlo_view view, bool may_share)
{
    int64_t *span = THLO_MAKE(b->r->g, int64_t, 2);
    span[0] = span[1] = 1;
    for (size_t i = 0; i < view.rank; i++) {
        if (view.dims[i] > 1 && view.strides[i] < 0)
            return SIZE_MAX;
        span[0] += (view.dims[i] - 1) * view.strides[i];
    }
    view.rank = 1, view.dims = span, view.strides = span + 1;
    for (size_t slot = 0; may_share && slot < b->operands.count; slot++) {
        const thlo_view old = b->operands.at[slot];
        if (old.array == view.array && old.offset == view.offset && old.dims[0] == span[0])
            return slot;
    }
    THLO_APPEND(b->r->g, b->operands, view);
    return b->operands.count - 1;
}

static bool is_outside(bander *b, thlo_view view)
{
    const source *s = source_of(b, view.array);
    return !s->is_member && s != b->scores && !view.array->constant;
}

static bool list_operands(bander *b)
{
    bool all = add_operand(b, b->dot->operands[!b->attrs.side], false) != SIZE_MAX;
    for (size_t k = 0; k < 2 && b->scores; k++)
        all &= add_operand(b, b->scores->array->producer->operands[k], false) != SIZE_MAX;
    for (size_t i = 0; i < b->member_count; i++) {
        const thlo_node *node = b->members[i]->array->producer;
        for (size_t k = 0; k < node->operand_count; k++)
            all &= !is_outside(b, node->operands[k]) ||
                   add_operand(b, node->operands[k], true) != SIZE_MAX;
    }
    return all;
}

static void copy_member(bander *b, source *member)
{
    thlo_graph *g = b->r->g;
    const thlo_node *node = member->array->producer;
    thlo_node *copy = thlo_add_node(g, node->kind, node->operands, node->operand_count, 1);
    const thlo_node blank = *copy;
    *copy = *node;
    copy->index = blank.index, copy->operands = blank.operands, copy->results = blank.results;
    for (thlo_view *view = copy->operands; view < copy->operands + copy->operand_count; view++) {
        source *s = source_of(b, view->array);
        if (view->array->constant && !s->copy)
            s->copy =
                thlo_add_constant(g, s->array->dtype, s->array->shape, s->array->constant).array;
        if (is_outside(b, *view))
            view->array = g->inputs.at[add_operand(b, *view, true)], view->offset = 0;
        else
            view->array = s->copy;
    }
    member->copy = thlo_add_result(g, copy, 0, member->array->dtype, member->array->shape).array;
}

static thlo_array *add_input(thlo_graph *g, thlo_dtype dtype, thlo_dims shape)
{
    thlo_array *array = thlo_add_array(g, dtype, shape).array;
    THLO_APPEND(g, g->inputs, array);
    return array;
}

/* Fills the empty graph with the members. Its inputs are the operands, and then any scores. */
static void copy_members(bander *b)
{
    thlo_graph *g = b->r->g;
    for (size_t slot = 0; slot < b->operands.count; slot++)
        add_input(g, b->operands.at[slot].dtype, thlo_view_shape(b->operands.at[slot]));
    if (b->scores)
        b->scores->copy = add_input(g, b->scores->array->dtype, b->scores->array->shape);
    for (size_t i = b->member_count; i--;)
        copy_member(b, b->members[i]);
    thlo_array *made = b->members[0]->copy;
    made->pinned = thlo_add_array(g, made->dtype, made->shape).array;
    THLO_APPEND(g, g->outputs, made->pinned);
}

/* The members' graph borrows the place of the function's, and so its memory and its way out. */
static thlo_plan plan_members(bander *b)
{
    thlo_graph *g = b->r->g;
    thlo_graph outer = *g;
    *g = (thlo_graph){.stays_in_cache = true,
                      .block = g->block,
                      .op = g->op,
                      .arena = g->arena,
                      .kept = g->kept,
                      .diag = g->diag,
                      .escape = g->escape};
    copy_members(b);
    const thlo_plan_target target = {.isa = thlo_isa_of(g->arena.ctx), .workers = 1};
    thlo_choose_kernels(g, &target);
    const thlo_grouping *grouping = thlo_fuse(g);
    thlo_plan plan = {0};
    thlo_write_steps(g, grouping, thlo_assign_buffers(g, grouping), target.isa, &plan);
    outer.arena = g->arena;
    *g = outer;
    return plan;
}

static bool make_fusion(bander *b)
{
    const thlo_plan plan = plan_members(b);
    if (plan.step_count != 1 || plan.steps->kind != THLO_RUN_FUSION || plan.arena_size)
        return false;
    const void **constants = THLO_MAKE_KEPT(b->r->g, const void *, plan.slot_count);
    for (size_t slot = 0; slot < plan.slot_count; slot++)
        constants[slot] = plan.slots[slot].constant;
    b->attrs.fusion = plan.steps->fusion;
    b->attrs.constants = constants;
    b->attrs.slot_count = plan.slot_count;
    b->attrs.operand_count = b->attrs.scores_slot = b->operands.count;
    b->attrs.made_slot = plan.input_count;
    return true;
}

static bool propose_for_side(thlo_rewriter *r, thlo_node *node, size_t side)
{
    thlo_graph *g = r->g;
    const thlo_view made = node->operands[side];
    const double bytes = (double)made.array->count * (double)made.array->element_size;
    if (!made.array->producer || made.offset ||
        bytes <= thlo_matmul_threshold(g->arena.ctx, LEAST_BYTES))
        return false;
    source sources[MOST_ARRAYS], *members[MOST_ARRAYS];
    bander b = {.r = r,
                .sources = sources,
                .members = members,
                .dot = node,
                .count = made.array->count,
                .attrs = {.side = side}};
    if (!find_members(&b, made.array) || !(b.attrs.last = problem_of(g, node)))
        return false;
    if (b.scores && !(b.attrs.first = problem_of(g, b.scores->array->producer)))
        b.scores = NULL;
    if (!pays(&b) || !list_operands(&b) || !make_fusion(&b))
        return false;
    const thlo_proposal kernel = {
        .name = "in_bands",
        .prepare = thlo_prepare_banded_dot,
        .attrs = thlo_ensure_memory(g, thlo_arena_copy(g->kept, &b.attrs, sizeof b.attrs)),
        .operands = b.operands.at,
        .operand_count = b.operands.count};
    if (!thlo_would_accept(g, &kernel, node->results[0]->dtype, node->results[0]->shape))
        return false;
    thlo_propose(r, node, kernel);
    return true;
}

bool thlo_rewrite_dot_general_in_bands(thlo_rewriter *r, thlo_node *node)
{
    return !node->call->proposals && (propose_for_side(r, node, 0) || propose_for_side(r, node, 1));
}
