/* Takes the graph, and computes ahead of time what depends on constants and bound inputs alone:
 *
 *     %1 = rsqrt(variance);  %2 = multiply(%1, scale);  %3 = multiply(x, %2)
 *         =>    %2 = constant;  %3 = multiply(x, %2)
 *
 * The nodes concerned are copied into a plan of their own, which runs once. Its results lie in the
 * cache, under a description of how they came about, where other plans of the program find them.
 *
 * Two kinds of array are left to the run, since they are larger than what they are made from:
 * weights that are widened or dequantized for a dot, and large arrays that are cheap to
 * make, such as a mask. Reading either would take longer than making it again. */
#include <string.h>

#include "plan/stages.h"

enum {
    SMALL_BYTES = 1 << 16, /* an array may always grow to this */
    MOST_DECODING = 64,    /* times its size that a stored weight grows; more is a broadcast */
    CHEAP_EFFORT = 8,      /* simple ops for each element */
};

/* What is known of one array. */
typedef struct facts {
    bool is_fixed;          /* the same in every run */
    bool feeds_contraction; /* element by element */
    bool is_read;           /* by a node that runs each time */
    bool is_result;         /* it is to become a constant */
    bool is_ingredient;     /* it is a result, or a result is made from it */
    bool is_missing;        /* it has to be computed now */
    size_t effort;
    const thlo_array *source; /* the largest stored array that it is made from, or NULL */
    size_t source_bytes;
    const void *identity; /* equal for arrays that came about in the same way, in any plan */
    void *memory;         /* of a result */
    thlo_array *copy;     /* in the graph that computes the results */
} facts;

typedef struct precomputer {
    thlo_graph *g;
    thlo_cache_lease *cache;
    facts *facts;
    THLO_VECTOR(thlo_array *) missing; /* the results that no other plan has */
} precomputer;

static facts *facts_of(const precomputer *p, const thlo_array *array)
{
    return &p->facts[array->id];
}

static size_t bytes_of(const thlo_array *array)
{
    return array->count * array->element_size;
}

static bool goes_by_element(const thlo_node *node)
{
    return node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_PLACE;
}

/* A lone copy that may overwrite belongs to control flow or to an output. */
static bool is_pure(const thlo_node *node)
{
    if (node->kind == THLO_NODE_OP)
        return !node->needed && !node->call->is_proposed_only;
    return node->kind == THLO_NODE_MAP || node->kind == THLO_NODE_FOLD_ROWS ||
           node->kind == THLO_NODE_ACCUMULATE ||
           (node->kind == THLO_NODE_PLACE && (node->operand_count > 1 || !node->overwrites));
}

static void add_source(const precomputer *p, const thlo_node *node, const thlo_array *operand)
{
    facts *made = facts_of(p, node->results[0]);
    const facts from = operand->constant
                           ? (facts){.source = operand, .source_bytes = bytes_of(operand)}
                           : *facts_of(p, operand);
    const bool adds_up = node->kind == THLO_NODE_PLACE && from.source != made->source;
    const size_t before = made->source_bytes;
    if (from.source_bytes > before)
        made->source = from.source, made->source_bytes = from.source_bytes;
    if (adds_up)
        made->source_bytes = before + from.source_bytes;
    made->effort = from.effort > made->effort ? from.effort : made->effort;
}

static bool find_if_fixed(const precomputer *p, const thlo_node *node)
{
    bool fixed = is_pure(node);
    for (size_t k = 0; fixed && k < node->operand_count; k++)
        fixed = node->operands[k].array->constant || facts_of(p, node->operands[k].array)->is_fixed;
    if (!fixed)
        return false;
    for (size_t k = 0; k < node->result_count; k++) {
        const thlo_array *result = node->results[k];
        *facts_of(p, result) = (facts){.is_fixed = true};
        if (!goes_by_element(node))
            facts_of(p, result)->source = result,
                        facts_of(p, result)->source_bytes = bytes_of(result);
    }
    for (size_t k = 0; k < node->operand_count && goes_by_element(node); k++)
        add_source(p, node, node->operands[k].array);
    const bool is_dear = thlo_ops[node->op->opcode].cost == THLO_COST_TRANSCENDENTAL;
    if (goes_by_element(node))
        facts_of(p, node->results[0])->effort += is_dear ? CHEAP_EFFORT + 1 : 1;
    return true;
}

static bool is_better_made_again(const precomputer *p, const thlo_array *array)
{
    const facts *f = facts_of(p, array);
    const size_t bytes = bytes_of(array);
    const bool is_decoded = f->feeds_contraction && bytes / MOST_DECODING <= f->source_bytes;
    return !array->is_worth_keeping && bytes > SMALL_BYTES && bytes > f->source_bytes &&
           (is_decoded || f->effort <= CHEAP_EFFORT);
}

/* Is given the nodes from last to first. Of a node with proposals, the first is expected to run. */
static void find_results(const precomputer *p, const thlo_node *node)
{
    bool runs = node->needed, feeds = false;
    for (size_t k = 0; k < node->result_count; k++) {
        facts *f = facts_of(p, node->results[k]);
        f->is_result = f->is_read && f->is_fixed && !is_better_made_again(p, node->results[k]);
        f->is_ingredient |= f->is_result;
        runs |= (f->is_read && !f->is_result) || node->results[k]->pinned;
        feeds |= f->feeds_contraction && goes_by_element(node);
    }
    const thlo_proposal *proposal = node->kind == THLO_NODE_OP ? node->call->proposals : NULL;
    const thlo_view *operands = proposal ? proposal->operands : node->operands;
    const bool contracts =
        node->kind == THLO_NODE_OP && thlo_ops[node->op->opcode].cost == THLO_COST_CONTRACTION;
    for (size_t k = 0; runs && k < (proposal ? proposal->operand_count : node->operand_count);
         k++) {
        facts *f = facts_of(p, operands[k].array);
        f->is_read = true;
        f->feeds_contraction |= contracts || feeds;
    }
}

typedef bool facts_test(const facts *f);

static bool is_ingredient(const facts *f)
{
    return f->is_ingredient;
}

static bool is_missing(const facts *f)
{
    return f->is_missing;
}

static bool makes_any(const precomputer *p, const thlo_node *node, facts_test *test)
{
    bool found = false;
    for (size_t k = 0; k < node->result_count; k++)
        found |= test(facts_of(p, node->results[k]));
    return found;
}

static void add_word(thlo_text *key, int64_t word)
{
    thlo_text_bytes(key, (const char *)&word, sizeof word);
}

static void add_address(thlo_text *key, const void *address)
{
    add_word(key, (int64_t)(uintptr_t)address);
}

static void add_words(thlo_text *key, const int64_t *words, size_t count)
{
    add_word(key, (int64_t)count);
    for (size_t i = 0; i < count; i++)
        add_word(key, words[i]);
}

/* Each plan has small constants of its own, so those go by their contents. */
static void describe_view(const precomputer *p, thlo_view view, thlo_text *key)
{
    const thlo_array *array = view.array;
    const bool by_contents = array->constant && array->count <= THLO_MOST_FOLDED;
    add_word(key, by_contents ? (int64_t)bytes_of(array) : -1);
    if (by_contents)
        thlo_text_bytes(key, array->constant, bytes_of(array));
    else
        add_address(key, array->constant ? array->constant : facts_of(p, array)->identity);
    add_word(key, view.dtype);
    add_word(key, view.offset);
    add_words(key, view.dims, view.rank);
    add_words(key, view.strides, view.rank);
}

/* The copies of an op in modules for other shapes share its attributes, but not its regions. */
static void describe_op(const thlo_op *op, thlo_text *key)
{
    add_word(key, op->opcode);
    add_address(key, op->region_count ? op : NULL);
    for (size_t i = 0; i < op->attrs.count; i++) {
        thlo_text_bytes(key, op->attrs.at[i].name, strlen(op->attrs.at[i].name) + 1);
        add_address(key, op->attrs.at[i].value);
    }
    for (size_t k = 0; k < op->operand_count; k++)
        add_address(key, op->operands[k]->type->element.quant);
    for (size_t k = 0; k < op->result_count; k++)
        add_address(key, op->results[k].type->element.quant);
}

static void describe_node(const precomputer *p, const thlo_node *node, thlo_text *key)
{
    add_word(key, node->kind);
    add_word(key, (int64_t)node->operand_count);
    for (size_t k = 0; k < node->operand_count; k++)
        describe_view(p, node->operands[k], key);
    if (node->kind == THLO_NODE_MAP) {
        add_words(key, (int64_t[]){node->function.kind, node->function.scalar}, 2);
    } else if (node->kind == THLO_NODE_OP) {
        describe_op(node->op, key);
    } else if (node->kind == THLO_NODE_PLACE) {
        for (size_t k = 0; k < node->operand_count - node->start_count; k++) {
            add_word(key, node->pieces[k].offset);
            add_words(key, node->pieces[k].strides, node->operands[k].rank);
        }
        for (size_t i = 0; i < node->start_count; i++)
            add_words(
                key,
                (int64_t[]){node->starts[i].most, node->starts[i].stride, node->starts[i].drops},
                3);
    } else {
        add_word(key, node->folds_by);
        thlo_text_bytes(key, (const char *)&node->accumulation, sizeof node->accumulation);
    }
}

/* Sets the identity of result k and, if it is to be a constant, finds it a place. */
static void look_up(precomputer *p, const thlo_node *node, size_t k)
{
    thlo_array *array = node->results[k];
    facts *f = facts_of(p, array);
    thlo_text key = {.ctx = p->g->arena.ctx};
    thlo_text_add(&key, "array");
    add_words(&key, (int64_t[]){(int64_t)k, array->dtype}, 2);
    add_words(&key, array->shape.at, array->shape.count);
    describe_node(p, node, &key);
    bool is_new;
    void *identity =
        key.failed ? NULL : thlo_cache_take(p->cache, (thlo_string){key.at, key.size}, 0, &is_new);
    thlo_text_free(&key);
    f->identity = thlo_ensure_memory(p->g, identity);
    if (!f->is_result)
        return;
    const thlo_string by_identity = {(const char *)&f->identity, sizeof f->identity};
    f->memory =
        thlo_ensure_memory(p->g, thlo_cache_take(p->cache, by_identity, bytes_of(array), &is_new));
    if ((f->is_missing = is_new && array->count))
        THLO_APPEND(p->g, p->missing, array);
}

static thlo_view copy_view(const precomputer *p, thlo_graph *to, thlo_view view)
{
    const thlo_array *array = view.array;
    facts *f = facts_of(p, array);
    if (!f->copy)
        f->copy = thlo_add_constant(to, array->dtype, array->shape, array->constant).array;
    view.array = f->copy;
    return view;
}

static void copy_node(const precomputer *p, thlo_graph *to, const thlo_node *node)
{
    thlo_go_to_node(to, &(thlo_node){.op = node->op, .block = to->block});
    thlo_node *copy =
        thlo_add_node(to, node->kind, node->operands, node->operand_count, node->result_count);
    const thlo_node blank = *copy;
    *copy = *node;
    copy->block = blank.block, copy->index = blank.index;
    copy->operands = blank.operands, copy->results = blank.results;
    if (node->kind == THLO_NODE_OP) {
        copy->call = THLO_MAKE(to, thlo_kernel_call, 1);
        *copy->call = *node->call;
        copy->call->proposals = NULL;
    }
    for (size_t k = 0; k < node->operand_count; k++)
        copy->operands[k] = copy_view(p, to, node->operands[k]);
    for (size_t k = 0; k < node->result_count; k++) {
        const thlo_array *result = node->results[k];
        facts_of(p, result)->copy =
            thlo_add_result(to, copy, k, result->dtype, result->shape).array;
    }
}

static void build_graph_of_missing(thlo_graph *to, void *user)
{
    const precomputer *p = user;
    for (size_t i = 0; i < p->g->nodes.count; i++)
        if (makes_any(p, p->g->nodes.at[i], is_missing))
            copy_node(p, to, p->g->nodes.at[i]);
    for (size_t i = 0; i < p->missing.count; i++) {
        const thlo_array *array = p->missing.at[i];
        thlo_array *output = thlo_add_array(to, array->dtype, array->shape).array;
        THLO_APPEND(to, to->outputs, output);
        const thlo_view made =
            thlo_view_of(to, facts_of(p, array)->copy, array->dtype, array->shape);
        thlo_add_copy(to, made).array->pinned = output;
    }
}

static void compute_missing(precomputer *p)
{
    thlo_graph *g = p->g;
    for (size_t i = g->nodes.count; i--;) {
        const thlo_node *node = g->nodes.at[i];
        for (size_t k = 0; makes_any(p, node, is_missing) && k < node->operand_count; k++)
            facts_of(p, node->operands[k].array)->is_missing = true;
    }
    thlo_tensor *tensors = THLO_MAKE(g, thlo_tensor, p->missing.count);
    thlo_tensor **outputs = THLO_MAKE(g, thlo_tensor *, p->missing.count);
    for (size_t i = 0; i < p->missing.count; i++) {
        tensors[i].data = facts_of(p, p->missing.at[i])->memory;
        outputs[i] = &tensors[i];
    }
    const thlo_context *ctx = g->arena.ctx;
    thlo_plan *plan;
    thlo_ensure(g, thlo_plan_of_graph(ctx, build_graph_of_missing, p, &plan, g->diag));
    thlo_machine machine = {.ctx = ctx, .scratch = {.ctx = ctx}};
    const thlo_status status = thlo_plan_run(plan, &machine, NULL, outputs);
    thlo_plan_free(plan);
    if (status == THLO_NO_MEMORY)
        thlo_give_up(g, thlo_out_of_memory(g->diag));
    if (status == THLO_CANCELLED)
        thlo_give_up(g, thlo_fail(g->diag, status, "compiling was cancelled"));
    if (status != THLO_OK) /* It is for a run to report that, if it gets there. */
        thlo_leave_to_interpreter(g, "an op fails on its constant operands");
}

/* The node keeps an array in its place, in case it has to run for another result. */
static void make_constant(const precomputer *p, thlo_node *node, size_t k)
{
    thlo_array *array = node->results[k];
    thlo_go_to_node(p->g, node);
    thlo_add_result(p->g, node, k, array->dtype, array->shape);
    array->constant = facts_of(p, array)->memory;
    array->producer = NULL;
}

void thlo_precompute(thlo_graph *g, const thlo_plan_target *target)
{
    precomputer p = {.g = g, .cache = target->cache, .facts = THLO_MAKE(g, facts, g->array_count)};
    const thlo_nodes nodes = g->nodes;
    bool any = false;
    for (size_t i = 0; i < nodes.count; i++)
        any |= find_if_fixed(&p, nodes.at[i]);
    if (!any || g->arena.ctx->cancelled) /* compiling works while runs are being stopped */
        return;
    for (size_t i = nodes.count; i--;) {
        const thlo_node *node = nodes.at[i];
        find_results(&p, node);
        for (size_t k = 0; makes_any(&p, node, is_ingredient) && k < node->operand_count; k++)
            facts_of(&p, node->operands[k].array)->is_ingredient = true;
    }
    for (size_t i = 0; i < nodes.count; i++)
        for (size_t k = 0; k < nodes.at[i]->result_count; k++)
            if (facts_of(&p, nodes.at[i]->results[k])->is_ingredient)
                look_up(&p, nodes.at[i], k);
    if (p.missing.count)
        compute_missing(&p);
    for (size_t i = 0; i < nodes.count; i++)
        for (size_t k = 0; k < nodes.at[i]->result_count; k++)
            if (facts_of(&p, nodes.at[i]->results[k])->is_result)
                make_constant(&p, nodes.at[i], k);
    thlo_drop_dead_nodes(g);
}
