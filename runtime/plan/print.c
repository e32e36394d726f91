/* Prints what the stages have made so far, for `tablehlo plan`. docs/execution.md explains it. */
#include <tablehlo/values.h>

#include "plan/bind/scalars.h"
#include "plan/stages.h"

typedef struct printer {
    const thlo_draft *draft;
    thlo_text *out;
    size_t *names; /* by array: one more than the number that it is shown by, or 0 */
    size_t name_count;
} printer;

static void print_dims(thlo_text *out, const int64_t *dims, size_t count)
{
    thlo_text_add(out, "[");
    for (size_t i = 0; i < count; i++)
        thlo_text_format(out, "%s%lld", i ? "," : "", (long long)dims[i]);
    thlo_text_add(out, "]");
}

static void print_name(printer *p, const thlo_array *array)
{
    if (!p->names[array->id])
        p->names[array->id] = ++p->name_count;
    thlo_text_format(p->out, "%%%zu", p->names[array->id] - 1);
}

static void print_home(const printer *p, const thlo_array *array)
{
    const thlo_graph *g = p->draft->g;
    const thlo_buffer *buffer = p->draft->placement->buffer_of[array->id];
    if (!buffer)
        thlo_text_add(p->out, " in a tile");
    else if (buffer->in_arena)
        thlo_text_format(p->out, " at arena+%zu", buffer->offset);
    else if (buffer->slot >= g->inputs.count && buffer->slot < g->inputs.count + g->outputs.count)
        thlo_text_format(p->out, " in output %zu", buffer->slot - g->inputs.count);
}

static void print_definition(printer *p, const thlo_array *array)
{
    print_name(p, array);
    if (array->box) {
        thlo_text_add(p->out, ": box");
        return;
    }
    thlo_text_format(p->out, ": %s", thlo_dtypes[array->dtype].name);
    print_dims(p->out, array->shape.at, array->shape.count);
    if (p->draft->placement && array->producer)
        print_home(p, array);
}

static void print_view(printer *p, thlo_view view)
{
    const thlo_array *array = view.array;
    if (array->constant && array->count == 1) {
        thlo_text_element(p->out, view.dtype, array->constant, 0, false);
        return;
    }
    print_name(p, array);
    if (view.dtype != array->dtype)
        thlo_text_format(p->out, " as %s", thlo_dtypes[view.dtype].name);
    if (view.offset)
        thlo_text_format(p->out, " from %lld", (long long)view.offset);
    if (thlo_view_count(view) != array->count || !thlo_view_is_dense(view)) {
        thlo_text_add(p->out, " as ");
        print_dims(p->out, view.dims, view.rank);
        thlo_text_add(p->out, " by ");
        print_dims(p->out, view.strides, view.rank);
    }
    if (view.through)
        thlo_text_format(p->out, " via %s", view.through->name);
}

static void print_views(printer *p, const thlo_view *views, size_t count)
{
    thlo_text_add(p->out, "(");
    for (size_t k = 0; k < count; k++) {
        thlo_text_comma(p->out, k);
        print_view(p, views[k]);
    }
    thlo_text_add(p->out, ")");
}

static const char *name_of_function(thlo_map_function function)
{
    static const char *const names[] = {[THLO_MAP_CONVERT] = "conversion",
                                        [THLO_MAP_SELECT] = "choice",
                                        [THLO_MAP_IOTA] = "position",
                                        [THLO_MAP_ROTATE] = "rotation",
                                        [THLO_MAP_TAKE] = "take"};
    return function.kind == THLO_MAP_SCALAR ? thlo_scalar_names[function.scalar]
                                            : names[function.kind];
}

static void print_action(const printer *p, const thlo_node *node)
{
    static const char *const kinds[] = {
        [THLO_NODE_MAP] = "map",         [THLO_NODE_FOLD_ROWS] = "fold",
        [THLO_NODE_ACCUMULATE] = "fold", [THLO_NODE_PLACE] = "copy",
        [THLO_NODE_WINDOW] = "window",   [THLO_NODE_OP] = "kernel",
        [THLO_NODE_TUNED] = "tuned",     [THLO_NODE_PLAIN] = "plain",
        [THLO_NODE_LOOK_UP] = "rows",    [THLO_NODE_BRANCH] = "branch",
        [THLO_NODE_JUMP] = "jump",       [THLO_NODE_LABEL] = "label",
        [THLO_NODE_JOIN] = "join",       [THLO_NODE_INTERPRETED] = "interpreted"};
    const bool calls = node->kind == THLO_NODE_PLAIN && node->call->callee;
    thlo_text_add(p->out, calls ? "plan" : kinds[node->kind]);
    if (node->kind == THLO_NODE_MAP)
        thlo_text_format(p->out, " %s", name_of_function(node->function));
    else if (node->kind == THLO_NODE_FOLD_ROWS || node->kind == THLO_NODE_ACCUMULATE)
        thlo_text_format(p->out, " %zu by %s", node->accumulation.chunk,
                         thlo_scalar_names[node->folds_by]);
    else if (node->kind == THLO_NODE_LABEL || node->kind == THLO_NODE_JOIN)
        thlo_text_format(p->out, " L%zu", node->index);
}

static void print_constant(void *user, thlo_view *view)
{
    printer *p = user;
    if (!view->array->constant || view->array->count == 1 || p->names[view->array->id])
        return;
    print_definition(p, view->array);
    thlo_text_add(p->out, " = constant\n");
}

static int add_origin(void *text, const char *origin, size_t size)
{
    thlo_text_add(text, size ? ", from " : "");
    thlo_text_bytes(text, origin, size);
    return 0;
}

/* An artifact has no lines of its own, but may have its producer's. */
static void print_source(const printer *p, const thlo_op *op)
{
    if (op->line)
        thlo_text_format(p->out, ", line %u", op->line);
    else
        p->out->failed |= thlo_op_write_origin(op, add_origin, p->out) != THLO_OK;
}

static void print_node(printer *p, const thlo_node *node)
{
    const bool is_kernel = node->kind == THLO_NODE_TUNED || node->kind == THLO_NODE_PLAIN ||
                           node->kind == THLO_NODE_INTERPRETED;
    const bool jumps = node->kind == THLO_NODE_BRANCH || node->kind == THLO_NODE_JUMP;
    thlo_text_add(p->out, p->draft->grouping ? "  " : "");
    for (size_t k = 0; k < node->result_count; k++) {
        print_definition(p, node->results[k]);
        thlo_text_add(p->out, k + 1 < node->result_count ? ", " : " = ");
    }
    print_action(p, node);
    if (node->operand_count)
        print_views(p, node->operands, node->operand_count);
    for (size_t i = 0; jumps && i < node->target_count; i++)
        thlo_text_format(p->out, " %s L%zu", i ? "or" : "to", node->targets[i]->index);
    for (const thlo_proposal *each = node->kind == THLO_NODE_OP ? node->call->proposals : NULL;
         each; each = each->next) {
        thlo_text_format(p->out, " or %s", each->name);
        print_views(p, each->operands, each->operand_count);
    }
    thlo_text_format(p->out, "  // %s", node->op->name);
    print_source(p, node->op);
    if (is_kernel && node->call->note)
        thlo_text_format(p->out, ": %s", node->call->note);
    thlo_text_add(p->out, "\n");
}

static void print_heading(const printer *p, const thlo_group *group)
{
    const thlo_draft *draft = p->draft;
    if (!draft->plan) {
        thlo_text_format(p->out, "group %zu\n", group->step);
        return;
    }
    const size_t first = draft->first_steps[group->step], end = draft->first_steps[group->step + 1];
    if (first == end && first && draft->plan->steps[first - 1].kind == THLO_RUN_DIRECT &&
        thlo_is_scalar_group(group))
        return; /* it continues that step */
    if (first == end)
        thlo_text_add(p->out, "no step\n");
    else if (first + 1 == end)
        thlo_text_format(p->out, "step %zu: ", first);
    else
        thlo_text_format(p->out, "steps %zu to %zu: ", first, end - 1);
    if (first != end)
        thlo_text_format(p->out, "%s\n", thlo_method_of(&draft->plan->steps[first]));
}

void thlo_print_draft(const thlo_draft *draft, thlo_text *out)
{
    thlo_graph *g = draft->g;
    printer p = {draft, out, THLO_MAKE(g, size_t, g->array_count), 0};
    for (size_t i = 0; i < g->inputs.count; i++) {
        print_definition(&p, g->inputs.at[i]);
        thlo_text_format(out, " = input %zu\n", i);
    }
    for (size_t i = 0; i < g->nodes.count; i++)
        thlo_visit_reads(g->nodes.at[i], print_constant, &p);
    for (size_t i = 0; i < g->nodes.count && !draft->grouping; i++)
        print_node(&p, g->nodes.at[i]);
    for (size_t step = 0; draft->grouping && step < draft->grouping->groups.count; step++) {
        const thlo_group *group = draft->grouping->groups.at[step];
        print_heading(&p, group);
        for (size_t i = 0; i < group->size; i++)
            print_node(&p, group->nodes[i]);
    }
    if (draft->placement)
        thlo_text_format(out, "arena: %zu bytes\n", draft->placement->arena_size);
}
