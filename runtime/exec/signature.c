/* What a function takes and gives, for callers who have not read it. */
#include <string.h>

#include <tablehlo/signature.h>

#include "base/float_mode.h"
#include "exec/leaves.h"
#include "ir/location.h"
#include "refine/refine.h"

enum { MOST_WRAPPERS = 2 };

typedef struct port {
    const char *name;
    const thlo_type *type;
    size_t place; /* of the argument or result that it is, or is a part of */
    bool is_donated;
    int64_t alias; /* the port on the other side that shares its memory, or -1 */
} port;

typedef THLO_VECTOR(port) ports;

struct thlo_signature {
    thlo_arena arena;
    const thlo_op *function; /* as it was written, whatever shapes have been inferred since */
    thlo_module *refined;    /* NULL, or the owner of the inferred types */
    ports sides[2];
};

/* An attribute of the function's argument or result, or NULL. */
static const thlo_attr *attr_of(const thlo_op *function, thlo_side side, size_t place,
                                const char *name)
{
    const thlo_attr *all = thlo_op_attr(function, side == THLO_INPUTS ? "arg_attrs" : "res_attrs");
    const thlo_attr *own = thlo_attr_item(all, place);
    return own ? thlo_entries_find(own->entries, name) : NULL;
}

static thlo_string name_in_attributes(const thlo_op *function, thlo_side side, size_t place)
{
    static const char *const attributes[] = {"jax.result_info", "jax.arg_info",
                                             "tf_saved_model.index_path", "ml_program.identifier"};
    for (size_t i = 0; i < THLO_COUNT_OF(attributes); i++) {
        const thlo_attr *name = attr_of(function, side, place, attributes[i]);
        if (name && name->kind == THLO_ATTR_ARRAY && name->entries.count == 1)
            name = thlo_attr_item(name, 0);
        if (name && name->kind == THLO_ATTR_STRING)
            return name->text;
    }
    return thlo_string_of("");
}

/* The last op of a function that calls another, or NULL. */
static const thlo_op *last_call(const thlo_op *function)
{
    const thlo_op *call = NULL;
    for (const thlo_op *op = function->regions[0]->first; op; op = op->next)
        call = thlo_attr_kind_of(thlo_op_attr(op, "callee")) == THLO_ATTR_SYMBOL ? op : call;
    return call;
}

/* The names that locations give a function's arguments; NULL when memory has run out. For symbolic
 * sizes or effects, jax.export wraps the function in one without names, so they are sought there.
 */
static const thlo_string *argument_names(thlo_arena *arena, const thlo_op *function, int wrappers)
{
    const thlo_region *body = function->regions[0];
    thlo_string *names = THLO_NEW(arena, thlo_string, thlo_function_type(function)->members.count);
    bool any = false;
    for (size_t i = 0; names && i < body->argument_count; i++)
        any |= (names[i] = thlo_location_name(body->arguments[i].loc)).size != 0;
    const thlo_op *call = names && !any && wrappers ? last_call(function) : NULL;
    const thlo_op *callee =
        call ? thlo_symbol_find(call, thlo_op_attr(call, "callee")->text) : NULL;
    if (!callee || !thlo_function_type(callee) ||
        thlo_function_type(callee)->members.count != call->operand_count)
        return names;
    const thlo_string *inner = argument_names(arena, callee, wrappers - 1);
    for (size_t i = 0; inner && i < call->operand_count; i++)
        if (!call->operands[i]->op && call->operands[i]->region == body)
            names[call->operands[i] - body->arguments] = inner[i];
    return inner ? names : NULL;
}

/* The members of a named tuple `x` are `x[0]`, `x[1]` and so on. */
static const char *port_name(thlo_arena *arena, thlo_string name, bool is_whole, size_t member)
{
    thlo_text text = {.ctx = arena->ctx};
    if (name.size)
        thlo_text_bytes(&text, name.at, name.size);
    if (name.size && !is_whole)
        thlo_text_format(&text, "[%zu]", member);
    const char *kept =
        text.failed ? NULL : thlo_arena_string(arena, thlo_text_string(&text), text.size);
    thlo_text_free(&text);
    return kept;
}

static thlo_status add_ports(thlo_signature *s, thlo_side side, thlo_types types, thlo_diag *diag)
{
    thlo_leaves leaves = {0};
    const thlo_string *located = NULL;
    if (side == THLO_INPUTS && !(located = argument_names(&s->arena, s->function, MOST_WRAPPERS)))
        return thlo_out_of_memory(diag);
    for (size_t place = 0; place < types.count; place++) {
        leaves.count = 0;
        THLO_TRY(thlo_add_leaves(&s->arena, s->function, (thlo_types){types.at + place, 1}, &leaves,
                                 diag));
        thlo_string name = name_in_attributes(s->function, side, place);
        if (!name.size && located)
            name = located[place];
        const bool is_whole = types.at[place]->kind == THLO_TYPE_TENSOR;
        for (size_t i = 0; i < leaves.count; i++) {
            const port made = {port_name(&s->arena, name, is_whole, i), leaves.at[i], place, false,
                               -1};
            if (!made.name || !THLO_PUSH(&s->arena, s->sides[side], made))
                return thlo_out_of_memory(diag);
        }
    }
    return THLO_OK;
}

/* Pairs an input with the first free output that is result `place` or, for -1, has its type. */
static void pair(thlo_signature *s, size_t input, int64_t place)
{
    port *from = &s->sides[THLO_INPUTS].at[input];
    from->is_donated = true;
    for (size_t i = 0; i < s->sides[THLO_OUTPUTS].count && from->alias < 0; i++) {
        port *to = &s->sides[THLO_OUTPUTS].at[i];
        if (to->alias < 0 &&
            (place < 0 ? thlo_type_equal(from->type, to->type) : to->place == (size_t)place)) {
            from->alias = (int64_t)i;
            to->alias = (int64_t)input;
        }
    }
}

static void find_aliases(thlo_signature *s)
{
    const ports inputs = s->sides[THLO_INPUTS];
    for (size_t i = 0; i < inputs.count; i++) {
        const thlo_attr *output =
            attr_of(s->function, THLO_INPUTS, inputs.at[i].place, "tf.aliasing_output");
        if (output && output->kind == THLO_ATTR_SCALAR && thlo_attr_integer(output, 0) >= 0)
            pair(s, i, thlo_attr_integer(output, 0));
    }
    for (size_t i = 0; i < inputs.count; i++) {
        const thlo_attr *donor =
            attr_of(s->function, THLO_INPUTS, inputs.at[i].place, "jax.buffer_donor");
        if (donor && (donor->kind == THLO_ATTR_UNIT || thlo_attr_integer(donor, 0)))
            pair(s, i, -1);
    }
}

static thlo_status describe(thlo_signature *s, const thlo_type *type, thlo_diag *diag)
{
    THLO_TRY(add_ports(s, THLO_INPUTS, type->members, diag));
    THLO_TRY(add_ports(s, THLO_OUTPUTS, type->outputs, diag));
    find_aliases(s);
    return THLO_OK;
}

static thlo_signature *start(const thlo_op *function)
{
    const thlo_context *ctx = function->parent->module->ctx;
    thlo_signature *s = thlo_allocate(ctx, sizeof *s);
    if (s)
        *s = (thlo_signature){.arena = {.ctx = ctx}, .function = function};
    return s;
}

static thlo_status finish(thlo_signature *s, thlo_status status, thlo_signature **out)
{
    if (status == THLO_OK)
        *out = s;
    else
        thlo_signature_free(s);
    return status;
}

thlo_status thlo_signature_new(const thlo_module *module, const char *entry, thlo_signature **out,
                               thlo_diag *diag)
{
    const thlo_op *function;
    *out = NULL;
    THLO_TRY(thlo_verify(module, diag));
    THLO_TRY(thlo_entry_find(module, entry, &function, diag));
    thlo_signature *s = start(function);
    if (!s)
        return thlo_out_of_memory(diag);
    return finish(s, describe(s, thlo_function_type(function), diag), out);
}

void thlo_signature_free(thlo_signature *signature)
{
    if (!signature)
        return;
    thlo_module_free(signature->refined);
    thlo_arena_free(&signature->arena);
    thlo_release(signature->arena.ctx, signature);
}

static thlo_status infer(thlo_signature *s, ports inputs, const int64_t *const *shapes,
                         thlo_diag *diag)
{
    THLO_VECTOR(int64_t) sizes = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        const int64_t *shape = shapes[i] ? shapes[i] : inputs.at[i].type->dims;
        for (size_t axis = 0; axis < inputs.at[i].type->rank; axis++) {
            if (shape[axis] < THLO_DYNAMIC)
                return thlo_fail(diag, THLO_USAGE, "input %zu has a negative size", i);
            if (!THLO_PUSH(&s->arena, sizes, shape[axis]))
                return thlo_out_of_memory(diag);
        }
    }
    thlo_types types = thlo_function_type(s->function)->members;
    const int64_t *next = sizes.count ? sizes.at : (const int64_t[]){0};
    if (!thlo_set_leaf_shapes(&s->arena, &types, &next))
        return thlo_out_of_memory(diag);
    const thlo_op *refined;
    THLO_TRY(thlo_specialize(s->function, types, &s->refined, &refined, diag));
    return describe(s, thlo_function_type(refined), diag);
}

thlo_status thlo_signature_infer(const thlo_signature *signature, const int64_t *const *shapes,
                                 size_t count, thlo_signature **out, thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    const ports inputs = signature->sides[THLO_INPUTS];
    *out = NULL;
    if (count != inputs.count)
        return thlo_fail(diag, THLO_BAD_INPUT, "@%.*s takes %zu inputs, but is given %zu shapes",
                         THLO_SPAN(thlo_op_symbol(signature->function)), inputs.count, count);
    thlo_signature *s = start(signature->function);
    if (!s)
        return thlo_out_of_memory(diag);
    return finish(s, infer(s, inputs, shapes, diag), out);
}

size_t thlo_signature_count(const thlo_signature *signature, thlo_side side)
{
    return signature && (size_t)side <= THLO_OUTPUTS ? signature->sides[side].count : 0;
}

static const port *port_at(const thlo_signature *signature, thlo_side side, size_t index)
{
    static const port none = {.name = "", .alias = -1};
    return index < thlo_signature_count(signature, side) ? &signature->sides[side].at[index]
                                                         : &none;
}

const char *thlo_signature_name(const thlo_signature *signature, thlo_side side, size_t index)
{
    return port_at(signature, side, index)->name;
}

const thlo_type *thlo_signature_type(const thlo_signature *signature, thlo_side side, size_t index)
{
    return port_at(signature, side, index)->type;
}

int thlo_signature_is_donated(const thlo_signature *signature, size_t input)
{
    return port_at(signature, THLO_INPUTS, input)->is_donated;
}

int64_t thlo_signature_alias(const thlo_signature *signature, size_t input)
{
    return port_at(signature, THLO_INPUTS, input)->alias;
}

int64_t thlo_type_bound(const thlo_type *type, size_t dimension)
{
    return dimension < thlo_type_rank(type) && type->bounds ? type->bounds[dimension] : -1;
}

static const thlo_quant *quant_of(const thlo_type *type)
{
    static const thlo_quant none = {.dimension = THLO_PER_TENSOR};
    return type && type->element.quant ? type->element.quant : &none;
}

size_t thlo_type_scale_count(const thlo_type *type)
{
    return quant_of(type)->count;
}

const double *thlo_type_scales(const thlo_type *type)
{
    return quant_of(type)->scales;
}

const int64_t *thlo_type_zero_points(const thlo_type *type)
{
    return quant_of(type)->zero_points;
}

int64_t thlo_type_quantized_dimension(const thlo_type *type)
{
    return quant_of(type)->dimension;
}

thlo_dtype thlo_type_expressed_dtype(const thlo_type *type)
{
    return thlo_type_scale_count(type) ? quant_of(type)->expressed : thlo_type_dtype(type);
}
