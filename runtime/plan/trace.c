#include "plan/trace.h"

#include <string.h>

#include "rules/rules.h"

/* Inlining can multiply a program's size. Past this many ops and operands, it is interpreted. */
enum { MOST_WORK = 1 << 22 };

static void require(thlo_graph *g, bool condition)
{
    if (!condition)
        thlo_give_up(g, THLO_UNSUPPORTED);
}

static void require_plannable(thlo_graph *g, const thlo_type *type)
{
    size_t count = 0;
    require(g, type->kind == THLO_TYPE_TUPLE || type->kind == THLO_TYPE_TOKEN ||
                   (type->kind == THLO_TYPE_TENSOR && thlo_type_is_static(type) &&
                    thlo_shape_count(thlo_type_shape(type), &count)));
}

/* Mixed precision and `?` let a value differ from the type that it is passed as. */
static void require_fit(thlo_graph *g, thlo_view view, const thlo_type *type)
{
    require_plannable(g, type);
    if (type->kind == THLO_TYPE_TENSOR)
        require(g, view.array && view.dtype == type->element.dtype && view.rank == type->rank &&
                       (!view.rank || !memcmp(view.dims, type->dims, view.rank * sizeof(int64_t))));
}

const void *thlo_attrs_of(thlo_graph *g, const thlo_op *op, thlo_arena *arena)
{
    const void *attrs = NULL;
    if (thlo_ops[op->opcode].attr_count) {
        thlo_rules rules;
        thlo_rules_start(&rules, op, arena);
        thlo_need(g, thlo_decode_op(&rules, &attrs, g->diag));
    }
    return attrs;
}

static void trace_op(thlo_graph *g, thlo_view *frame, const thlo_op *op)
{
    require(g, (g->work += 1 + op->operand_count + op->result_count) < MOST_WORK);
    thlo_view *operands = THLO_MAKE(g, thlo_view, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        operands[i] = frame[op->operands[i]->id];
    for (size_t i = 0; i < op->result_count; i++)
        require_plannable(g, op->results[i].type);
    const thlo_site site = {.g = g,
                            .op = op,
                            .attrs = thlo_attrs_of(g, op, &g->arena),
                            .frame = frame,
                            .operands = operands,
                            .results = frame + (op->result_count ? op->results->id : 0)};
    g->op = op;
    if (!thlo_trace_control(&site) && !thlo_trace_shape(&site) && !thlo_trace_elementwise(&site) &&
        !thlo_trace_compound(&site) && !thlo_trace_gather(&site) && !thlo_trace_reduce(&site) &&
        !thlo_trace_tuned(&site))
        thlo_trace_plain(&site);
    for (size_t i = 0; i < op->result_count; i++)
        require_fit(g, site.results[i], op->results[i].type);
}

static thlo_view *given_by(thlo_graph *g, const thlo_view *frame, const thlo_region *region)
{
    thlo_view *given = THLO_MAKE(g, thlo_view, region->last->operand_count);
    for (size_t i = 0; i < region->last->operand_count; i++)
        given[i] = frame[region->last->operands[i]->id];
    return given;
}

thlo_view *thlo_trace_region(thlo_graph *g, thlo_view *frame, const thlo_region *region,
                             const thlo_view *arguments)
{
    const thlo_op *caller = g->op;
    require(g, g->depth++ < g->arena.ctx->max_nesting);
    for (size_t i = 0; i < region->argument_count; i++) {
        require_fit(g, arguments[i], region->arguments[i].type);
        frame[region->arguments[i].id] = arguments[i];
    }
    for (const thlo_op *op = region->first; op != region->last; op = op->next)
        trace_op(g, frame, op);
    g->depth--;
    g->op = caller;
    return given_by(g, frame, region);
}

static bool is_plain_scalar(const thlo_value *value)
{
    const thlo_type *type = value->type;
    return type->kind == THLO_TYPE_TENSOR && !type->rank && !type->element.quant;
}

bool thlo_region_is_lanewise(const thlo_region *region)
{
    bool lanewise = true;
    for (size_t i = 0; i < region->argument_count; i++)
        lanewise &= is_plain_scalar(&region->arguments[i]);
    for (const thlo_op *op = region->first; op && lanewise; op = op->next) {
        lanewise = op == region->last || op->opcode == THLO_OP_CONSTANT || thlo_is_fusable(op);
        for (size_t i = 0; i < op->operand_count; i++)
            lanewise &= is_plain_scalar(op->operands[i]);
    }
    return lanewise;
}

thlo_view *thlo_trace_lanes(const thlo_site *site, const thlo_region *region,
                            const thlo_view *arguments)
{
    thlo_graph *g = site->g;
    thlo_view *frame = site->frame;
    const thlo_dims shape = thlo_view_shape(arguments[0]);
    for (size_t i = 0; i < region->argument_count; i++)
        frame[region->arguments[i].id] =
            thlo_add_convert(g, arguments[i], region->arguments[i].type->element.dtype);
    for (const thlo_op *op = region->first; op != region->last; op = op->next) {
        thlo_view operands[THLO_MOST_SCALAR_OPERANDS];
        for (size_t i = 0; i < op->operand_count; i++)
            operands[i] = thlo_view_expand(g, frame[op->operands[i]->id], shape);
        const thlo_site lanes = {g,     op,       thlo_attrs_of(g, op, &g->arena),
                                 frame, operands, frame + op->results->id};
        require(g, ++g->work < MOST_WORK);
        require(g, op->operand_count ? thlo_trace_elementwise(&lanes) : thlo_trace_shape(&lanes));
    }
    thlo_view *given = given_by(g, frame, region);
    for (size_t i = 0; i < region->last->operand_count; i++)
        given[i] = thlo_view_expand(g, given[i], shape);
    return given;
}

static thlo_view *add_inputs(thlo_graph *g, thlo_types types)
{
    thlo_view *views = THLO_MAKE(g, thlo_view, types.count);
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        require_plannable(g, type);
        if (type->kind == THLO_TYPE_TUPLE) {
            views[i] =
                (thlo_view){.rank = type->members.count, .members = add_inputs(g, type->members)};
        } else if (type->kind == THLO_TYPE_TOKEN) {
            views[i] = thlo_add_empty(g, THLO_I1, (thlo_dims){(const int64_t[]){0}, 1});
        } else {
            thlo_array *array = thlo_add_array(g, type->element.dtype, thlo_type_shape(type));
            views[i] = array->count
                           ? thlo_view_of(g, array, type->element.dtype, thlo_type_shape(type))
                           : thlo_add_empty(g, type->element.dtype, thlo_type_shape(type));
            THLO_APPEND(g, g->inputs, array);
        }
    }
    return views;
}

static void add_outputs(thlo_graph *g, thlo_types types, const thlo_view *views)
{
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        require_fit(g, views[i], type);
        if (type->kind == THLO_TYPE_TUPLE)
            add_outputs(g, type->members, views[i].members);
        if (type->kind != THLO_TYPE_TENSOR)
            continue;
        thlo_array *output = thlo_add_array(g, views[i].dtype, thlo_type_shape(type));
        THLO_APPEND(g, g->outputs, output);
        if (output->count)
            thlo_add_copy(g, views[i]).array->pinned = output;
    }
}

void thlo_trace_entry(thlo_graph *g, const thlo_region *body, const thlo_type *signature)
{
    g->block = THLO_MAKE(g, thlo_block, 1);
    g->op = body->last;
    g->unrolling = 1;
    thlo_view *frame = THLO_MAKE(g, thlo_view, body->value_count);
    const thlo_view *arguments = add_inputs(g, signature->members);
    add_outputs(g, signature->outputs, thlo_trace_region(g, frame, body, arguments));
}
