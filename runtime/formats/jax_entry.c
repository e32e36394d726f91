/* Gives an export's `main` the inputs of the function that was exported. JAX's own `main` takes the
 * platform's index if there are several, then a token for each ordered effect, and then only those
 * inputs that it uses:
 *
 *     @main(%platform, %x, %z) { ... }   =>   @main(%x, %y, %z) { %platform = constant 0; ... }
 */
#include "formats/jax_export.h"
#include "ir/entries.h"

typedef struct adapter {
    thlo_export *export;
    thlo_arena *arena;
    thlo_op *main;
    thlo_region *body;
    size_t platforms, tokens; /* how many arguments are each */
    thlo_export_arrays inputs;
    thlo_flat_vector kept;
    size_t count;              /* of the new arguments */
    const thlo_value **origin; /* for each new argument, the old one or NULL */
} adapter;

static thlo_status mismatch(const adapter *a)
{
    return thlo_export_fail(a->export, THLO_INVALID,
                            "this JAX export is corrupt: its `main` does not take its inputs");
}

static thlo_status match_arguments(adapter *a)
{
    const size_t leading = a->platforms + a->tokens;
    if (a->body->argument_count != leading + a->kept.count || a->kept.count > a->inputs.count)
        return mismatch(a);
    a->count = a->tokens + a->inputs.count;
    if (!(a->origin = THLO_NEW(a->arena, const thlo_value *, a->count)))
        return thlo_out_of_memory(a->export->diag);
    for (size_t i = 0; i < a->tokens; i++)
        a->origin[i] = &a->body->arguments[a->platforms + i];
    for (size_t i = 0, least = 0; i < a->kept.count; i++) {
        const size_t input = thlo_flat_number_at(&a->export->buffer, a->kept, i);
        if (input < least || input >= a->inputs.count)
            return mismatch(a);
        a->origin[a->tokens + input] = &a->body->arguments[leading + i];
        least = input + 1;
    }
    return THLO_OK;
}

/* A size is a number, or an expression in the names of sizes. */
static int64_t size_from(thlo_string text)
{
    int64_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] < '0' || text.at[i] > '9' || size > INT64_MAX / 100)
            return THLO_DYNAMIC;
        size = 10 * size + text.at[i] - '0';
    }
    return size;
}

static thlo_status type_of_unused(const adapter *a, size_t input, const thlo_type **out)
{
    thlo_flatbuffer *buffer = &a->export->buffer;
    const thlo_flat_table array = thlo_export_array(a->export, a->inputs, input);
    const thlo_export_dtype *written = thlo_export_dtype_of(a->export, array);
    const thlo_flat_vector shape =
        thlo_flat_list(buffer, array, THLO_ARRAY_SHAPE, THLO_FLAT_OFFSET);
    thlo_dtype dtype;
    if (!written || !thlo_dtype_find(thlo_string_of(written->stored_as), &dtype))
        return thlo_export_fail(a->export, THLO_UNSUPPORTED,
                                "input %zu of this JAX export has a dtype that is not known",
                                input);
    const size_t rank = shape.count + (written->words != 0);
    if (rank > a->export->module->ctx->max_rank)
        return thlo_export_fail(a->export, THLO_LIMIT,
                                "this rank is past the limit of %zu (max-rank)",
                                a->export->module->ctx->max_rank);
    int64_t dims[THLO_MAX_RANK];
    for (size_t i = 0; i < rank; i++)
        dims[i] =
            i < shape.count ? size_from(thlo_flat_string_at(buffer, shape, i)) : written->words;
    *out = thlo_tensor_type(a->arena, dtype, (thlo_dims){dims, rank});
    return *out ? THLO_OK : thlo_out_of_memory(a->export->diag);
}

/* The CPU's; or else the first, whose program may well need nothing of that platform. */
static int64_t platform_index(thlo_export *export)
{
    const thlo_flat_vector platforms =
        thlo_flat_list(&export->buffer, export->root, THLO_EXPORT_PLATFORMS, THLO_FLAT_OFFSET);
    for (size_t i = 0; i < platforms.count; i++)
        if (thlo_string_is(thlo_flat_string_at(&export->buffer, platforms, i), "cpu"))
            return (int64_t)i;
    return 0;
}

/* Puts a constant of the old first argument's type at the start of the body. */
static thlo_status supply_platform(const adapter *a, const thlo_value *argument, thlo_value **out)
{
    const thlo_type *type = argument->type;
    if (type->kind != THLO_TYPE_TENSOR || type->rank || !thlo_dtype_is_integer(type->element.dtype))
        return mismatch(a);
    const int64_t index = platform_index(a->export);
    thlo_attr *value = thlo_attr_new_ints(a->arena, THLO_ATTR_ELEMENTS, type->element.dtype,
                                          (thlo_dims){&index, 1});
    if (!value)
        return thlo_out_of_memory(a->export->diag);
    value->type = type;
    const thlo_op_parts parts = {.opcode = THLO_OP_CONSTANT,
                                 .result_types = {&type, 1},
                                 .attrs = {&(thlo_entry){"value", value}, 1}};
    thlo_op *constant = thlo_op_create(a->body, &parts);
    if (!constant)
        return thlo_out_of_memory(a->export->diag);
    constant->next = a->body->first;
    a->body->first = constant;
    *out = constant->results;
    return THLO_OK;
}

static void redirect_uses(const thlo_region *region, const thlo_region *body, const thlo_value *old,
                          thlo_value *const *successors)
{
    for (const thlo_op *op = region->first; op; op = op->next) {
        for (size_t i = 0; i < op->operand_count; i++)
            if (!op->operands[i]->op && op->operands[i]->region == body)
                op->operands[i] = successors[op->operands[i] - old];
        for (size_t i = 0; i < op->region_count; i++)
            redirect_uses(op->regions[i], body, old, successors);
    }
}

static thlo_status replace_arguments(const adapter *a, thlo_types types)
{
    const thlo_value *old = a->body->arguments;
    const size_t old_count = a->body->argument_count;
    thlo_value **successors = THLO_NEW(a->arena, thlo_value *, old_count);
    if (!successors || !thlo_region_set_arguments(a->body, types))
        return thlo_out_of_memory(a->export->diag);
    if (a->platforms)
        THLO_TRY(supply_platform(a, old, &successors[0]));
    for (size_t i = 0; i < a->count; i++) {
        if (a->origin[i]) {
            successors[a->origin[i] - old] = &a->body->arguments[i];
            a->body->arguments[i].loc = a->origin[i]->loc;
        }
    }
    for (size_t i = 0; i < old_count; i++) {
        successors[i]->last_user = old[i].last_user;
        successors[i]->captured = old[i].captured;
    }
    redirect_uses(a->body, a->body, old, successors);
    return THLO_OK;
}

static bool replace_argument_attrs(const adapter *a)
{
    static const thlo_attr none = {.kind = THLO_ATTR_DICTIONARY};
    const thlo_attr *old = thlo_entries_find(a->main->attrs, "arg_attrs");
    if (!old || old->kind != THLO_ATTR_ARRAY || old->entries.count != a->body->argument_count)
        return true;
    thlo_attr *array = thlo_attr_new(a->arena, THLO_ATTR_ARRAY);
    thlo_entry *items = THLO_NEW(a->arena, thlo_entry, a->count);
    if (!array || !items)
        return false;
    bool says_something = false;
    for (size_t i = 0; i < a->count; i++) {
        items[i].value =
            a->origin[i] ? old->entries.at[a->origin[i] - a->body->arguments].value : &none;
        says_something |= items[i].value->entries.count != 0;
    }
    array->entries = (thlo_entries){items, a->count};
    return says_something ? thlo_entries_set(a->arena, &a->main->attrs, "arg_attrs", array)
                          : thlo_entries_remove(a->arena, &a->main->attrs, "arg_attrs");
}

static bool replace_type(const adapter *a, thlo_types inputs)
{
    thlo_type type = *thlo_function_type(a->main);
    type.members = inputs;
    thlo_attr *attr = thlo_attr_new(a->arena, THLO_ATTR_TYPE);
    return attr && (attr->type = thlo_arena_copy(a->arena, &type, sizeof type)) &&
           thlo_entries_set(a->arena, &a->main->attrs, "function_type", attr);
}

thlo_status thlo_adapt_export_entry(thlo_export *export)
{
    thlo_flatbuffer *buffer = &export->buffer;
    const thlo_flat_table root = export->root;
    adapter a = {
        .export = export,
        .arena = &export->module->arena,
        .main = (thlo_op *)thlo_module_function(export->module, "main"),
        .platforms =
            thlo_flat_list(buffer, root, THLO_EXPORT_PLATFORMS, THLO_FLAT_OFFSET).count > 1,
        .tokens = thlo_flat_list(buffer, root, THLO_EXPORT_ORDERED_EFFECTS, THLO_FLAT_OFFSET).count,
        .inputs = thlo_export_side(export, false),
        .kept = thlo_flat_list(buffer, root, THLO_EXPORT_KEPT, sizeof(uint16_t)),
    };
    if (!a.main)
        return mismatch(&a);
    a.body = a.main->regions[0];
    THLO_TRY(match_arguments(&a));
    if (!a.platforms && a.kept.count == a.inputs.count)
        return THLO_OK;
    const thlo_type **types = THLO_NEW(a.arena, const thlo_type *, a.count);
    if (!types)
        return thlo_out_of_memory(export->diag);
    for (size_t i = 0; i < a.count; i++) {
        if (a.origin[i])
            types[i] = a.origin[i]->type;
        else
            THLO_TRY(type_of_unused(&a, i - a.tokens, &types[i]));
    }
    if (!replace_argument_attrs(&a) || !replace_type(&a, (thlo_types){types, a.count}))
        return thlo_out_of_memory(export->diag);
    return replace_arguments(&a, (thlo_types){types, a.count});
}
