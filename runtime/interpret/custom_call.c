#include "interpret/custom_call.h"

#include <string.h>

#include "interpret/fit.h"
#include "interpret/interpreter.h"
#include "interpret/stand_in.h"
#include "interpret/static_form.h"
#include "interpret/target_rows.h"
#include "interpret/user_targets.h"
#include "kernels/annotations.h"
#include "kernels/elements.h"
#include "kernels/prototypes.h"
#include "kernels/targets.h"
#include "rules/rules.h"

thlo_string thlo_target_name(const thlo_op *op)
{
    return thlo_entries_find(op->attrs, "call_target_name")->text;
}

static const thlo_user_target *user_target(const thlo_op *op)
{
    return thlo_user_target_find(op->parent->module->ctx, thlo_target_name(op));
}

static thlo_target_fn *built_in_target(const thlo_op *op)
{
    const thlo_named_target *named = thlo_target_named(thlo_target_name(op));
    const thlo_string name =
        named && named->row->lapack ? thlo_string_of(THLO_LAPACK_FAMILY) : thlo_target_name(op);
    thlo_target_fn *target = NULL;
    for (thlo_target_finder *const *finder = thlo_target_finders; *finder && !target; finder++)
        target = (*finder)(name);
    return named || !thlo_string_is(name, THLO_LAPACK_FAMILY) ? target : NULL;
}

const thlo_named_target *thlo_row_called(const thlo_op *op)
{
    return user_target(op) ? NULL : thlo_target_named(thlo_target_name(op));
}

thlo_opcode thlo_opcode_called(const thlo_op *op)
{
    const thlo_named_target *named = thlo_row_called(op);
    return named ? named->row->opcode : THLO_OP_UNKNOWN;
}

thlo_status thlo_check_target(const thlo_op *op, thlo_diag *diag)
{
    if (user_target(op) || built_in_target(op) || thlo_opcode_called(op) ||
        thlo_has_static_form(op))
        return THLO_OK;
    return thlo_op_fail(diag, op, THLO_UNSUPPORTED, NULL,
                        "the custom call target @%.*s is neither built in nor registered",
                        THLO_SPAN(thlo_target_name(op)));
}

/* The number of shape operands: one for each tensor among the results, after all the others. */
static size_t shape_operand_count(const thlo_op *op)
{
    const thlo_attr *indices = thlo_entries_find(op->attrs, THLO_SHAPE_OPERANDS);
    if (!indices || indices->kind != THLO_ATTR_ELEMENTS || !indices->data ||
        !thlo_dtype_is_integer(indices->type->element.dtype) || indices->type->rank != 1 ||
        (size_t)indices->type->dims[0] > op->operand_count)
        return 0;
    const size_t count = (size_t)indices->type->dims[0];
    for (size_t i = 0; i < count; i++)
        if (thlo_attr_int(indices, i) != (int64_t)(op->operand_count - count + i))
            return 0;
    return count;
}

size_t thlo_target_operand_count(const thlo_op *op)
{
    return op->operand_count - shape_operand_count(op);
}

bool thlo_custom_call_is_identity(const thlo_op *op)
{
    return thlo_target_is_identity(thlo_target_name(op)) && !user_target(op) &&
           thlo_target_operand_count(op) == 1 && op->result_count == 1 &&
           thlo_type_is_shaped(op->operands[0]->type) && thlo_type_is_shaped(op->results[0].type);
}

/* An alias between two whole values, or parts of them. */
typedef struct alias {
    size_t operand, result;
    thlo_dims operand_path, result_path;
} alias;

static thlo_entries aliases_of(const thlo_op *op)
{
    const thlo_attr *aliases = thlo_entries_find(op->attrs, "output_operand_aliases");
    return aliases ? aliases->entries : (thlo_entries){0};
}

/* False if the alias is of all the results at once. */
static bool read_alias(const thlo_op *op, const thlo_attr *written, alias *out)
{
    const thlo_attr *from = thlo_entries_find(written->entries, "operand_tuple_indices");
    const thlo_attr *to = thlo_entries_find(written->entries, "output_tuple_indices");
    *out = (alias){
        .operand = (size_t)thlo_attr_int(thlo_entries_find(written->entries, "operand_index"), 0),
        .operand_path = {from->data, from->count},
        .result_path = {to->data, to->count}};
    if (op->result_count == 1)
        return true;
    if (!to->count)
        return false;
    out->result = (size_t)*out->result_path.at++;
    out->result_path.count--;
    return true;
}

typedef struct shape_source {
    const thlo_op *op;
    thlo_tensor *const *values;
    size_t next; /* the operand that holds the next tensor's shape */
    thlo_arena *arena;
    thlo_diag *diag;
} shape_source;

static thlo_status take_shape(shape_source *source, const thlo_type **type)
{
    const thlo_tensor *shape = source->values[source->next++];
    if (!shape)
        return THLO_OK;
    bool valid = shape->type->kind == THLO_TYPE_TENSOR && shape->count == (*type)->rank &&
                 thlo_dtype_is_integer(thlo_tensor_dtype(shape));
    int64_t dims[THLO_MAX_RANK];
    for (size_t i = 0; valid && i < shape->count; i++)
        valid = (dims[i] = thlo_index_at(shape, i)) >= 0;
    if (!valid)
        return thlo_op_fail(source->diag, source->op, THLO_INVALID, "shape",
                            "operand %zu is not the shape of a tensor of rank %zu",
                            source->next - 1, (*type)->rank);
    const thlo_type given = {
        .kind = (*type)->kind, .element = (*type)->element, .rank = shape->count, .dims = dims};
    return thlo_narrow_type(source->op, source->arena, &given, type, source->diag);
}

static thlo_status take_shapes(shape_source *source, const thlo_type **types, size_t count)
{
    for (size_t i = 0; i < count && source->next < source->op->operand_count; i++) {
        if (thlo_type_is_shaped(types[i]))
            THLO_TRY(take_shape(source, &types[i]));
        if (types[i]->kind != THLO_TYPE_TUPLE)
            continue;
        const size_t size = types[i]->members.count;
        const thlo_type **members =
            thlo_arena_copy(source->arena, types[i]->members.at, size * sizeof(void *));
        const thlo_type tuple = {.kind = THLO_TYPE_TUPLE, .members = {members, size}};
        if (!members || !(types[i] = thlo_arena_copy(source->arena, &tuple, sizeof tuple)))
            return thlo_out_of_memory(source->diag);
        THLO_TRY(take_shapes(source, members, size));
    }
    return THLO_OK;
}

thlo_status thlo_infer_custom_call(const thlo_op *op, thlo_types operands,
                                   thlo_tensor *const *values, thlo_arena *arena,
                                   const thlo_type **results, thlo_diag *diag)
{
    for (size_t i = 0; i < op->result_count; i++)
        results[i] = op->results[i].type;
    shape_source source = {op, values, thlo_target_operand_count(op), arena, diag};
    THLO_TRY(take_shapes(&source, results, op->result_count));
    if (thlo_string_is(thlo_target_name(op), THLO_DYNAMIC_RNG) && op->result_count == 2) {
        source.next = 1;
        THLO_TRY(take_shapes(&source, results + 1, 1));
    }
    const bool keeps_shape = (thlo_ops[thlo_opcode_called(op)].traits & THLO_TRAIT_ELEMENTWISE) &&
                             op->operand_count && op->result_count == 1;
    if (keeps_shape || thlo_custom_call_is_identity(op))
        THLO_TRY(thlo_narrow_type(op, arena, operands.at[0], results, diag));
    const thlo_entries aliases = aliases_of(op);
    for (size_t i = 0; i < aliases.count; i++) {
        alias each;
        if (read_alias(op, aliases.at[i].value, &each) && !each.operand_path.count &&
            !each.result_path.count)
            THLO_TRY(thlo_narrow_type(op, arena, operands.at[each.operand], &results[each.result],
                                      diag));
    }
    return THLO_OK;
}

/* The value borrows from `declared`, which outlives it, and takes only its shape from `exact`. */
static thlo_status allocate(thlo_call *call, const thlo_type *declared, const thlo_type *exact,
                            bool zeroed, thlo_tensor **out)
{
    thlo_type type = *declared;
    type.dims = exact->dims;
    if (type.kind == THLO_TYPE_OPAQUE ||
        (thlo_type_is_shaped(exact) && !thlo_type_is_static(exact)))
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "nothing gives the shape of a result of @%.*s",
                            THLO_SPAN(thlo_target_name(call->op)));
    THLO_TRY(thlo_tensor_create(call->scratch->ctx, &type, NULL, out, call->diag));
    if (zeroed && thlo_type_is_shaped(&type))
        memset((*out)->data, 0, thlo_tensor_bytes(*out));
    for (size_t i = 0; i < type.members.count; i++)
        THLO_TRY(allocate(call, type.members.at[i], exact->members.at[i], zeroed,
                          &thlo_members(*out)[i]));
    return THLO_OK;
}

static thlo_status infer_results(thlo_call *call, const thlo_type **results)
{
    const thlo_op *op = call->op;
    const thlo_type **types = THLO_NEW(call->scratch, const thlo_type *, op->operand_count);
    if (!types)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < op->operand_count; i++)
        types[i] = call->operands[i]->type;
    return thlo_infer_custom_call(op, (thlo_types){types, op->operand_count}, call->operands,
                                  call->scratch, results, call->diag);
}

/* Checks and runs the op that one of JAX's dynamic targets stands for. */
static thlo_status run_static_form(thlo_call *call, const thlo_type *const *result_types)
{
    thlo_static_form form;
    THLO_TRY(thlo_static_form_of(call->op, call->operands, call->scratch, &form, call->diag));
    if (form.opcode == THLO_OP_UNKNOWN)
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL,
                            "@%.*s lacks a size operand or its function",
                            THLO_SPAN(thlo_target_name(call->op)));
    thlo_op op = *call->op;
    op.opcode = form.opcode;
    op.name = thlo_ops[form.opcode].name;
    op.operand_count = form.operand_count;
    op.attrs = form.attrs;
    op.region_count = form.body != NULL;
    op.regions = (thlo_region **)&form.body;
    op.results = thlo_arena_copy(call->scratch, op.results, op.result_count * sizeof *op.results);
    thlo_frame frame = {
        .machine = call->frame->machine,
        .values = THLO_NEW(call->scratch, thlo_tensor *, form.body ? form.body->value_count : 0)};
    if (!op.results || !frame.values)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; i < op.result_count; i++)
        if (op.results[i].type->kind == THLO_TYPE_TENSOR)
            op.results[i].type = result_types[i];
    thlo_rules rules;
    thlo_rules_start(&rules, &op, call->scratch);
    THLO_TRY(thlo_check_op(&rules, call->diag));
    return thlo_eval_op(&frame, &op, call->operands, call->results);
}

static thlo_tensor *follow(thlo_tensor *value, thlo_dims path)
{
    for (size_t i = 0; i < path.count; i++)
        value = thlo_members(value)[path.at[i]];
    return value;
}

static void copy_value(thlo_tensor *to, const thlo_tensor *from)
{
    if (!thlo_type_is_shaped(to->type))
        for (size_t i = 0; i < to->count; i++)
            copy_value(thlo_members(to)[i], thlo_members(from)[i]);
    else if (to->count == from->count)
        memcpy(to->data, from->data, thlo_tensor_bytes(to));
}

static void copy_aliased(thlo_call *call)
{
    const thlo_entries aliases = aliases_of(call->op);
    for (size_t i = 0; i < aliases.count; i++) {
        alias each;
        const bool single = read_alias(call->op, aliases.at[i].value, &each);
        const thlo_tensor *from = follow(call->operands[each.operand], each.operand_path);
        if (single)
            copy_value(follow(call->results[each.result], each.result_path), from);
        for (size_t result = 0; !single && result < call->op->result_count; result++)
            copy_value(call->results[result], thlo_members(from)[result]);
    }
}

thlo_status thlo_control_custom_call(thlo_call *call)
{
    const thlo_op *meant;
    THLO_TRY(thlo_op_for_custom_call(call->op, call->scratch, &meant, call->diag));
    if (meant)
        return thlo_eval_op(call->frame, meant, call->operands, call->results);
    const thlo_user_target *registered = user_target(call->op);
    thlo_target_fn *built_in = registered ? NULL : built_in_target(call->op);
    const thlo_type **types = THLO_NEW(call->scratch, const thlo_type *, call->op->result_count);
    if (!types)
        return thlo_out_of_memory(call->diag);
    THLO_TRY(infer_results(call, types));
    if (!registered && !built_in) {
        THLO_TRY(thlo_check_target(call->op, call->diag));
        return run_static_form(call, types);
    }
    for (size_t i = 0; i < call->op->result_count; i++)
        THLO_TRY(allocate(call, call->op->results[i].type, types[i], registered != NULL,
                          &call->results[i]));
    thlo_op without_shapes = *call->op;
    without_shapes.operand_count = thlo_target_operand_count(call->op);
    thlo_call seen = *call;
    seen.op = &without_shapes;
    const thlo_named_target *named = thlo_target_named(thlo_target_name(call->op));
    if (built_in)
        return named ? thlo_run_with_row(&seen, named, built_in) : built_in(&seen);
    copy_aliased(call);
    return thlo_user_target_run(registered, &seen);
}
