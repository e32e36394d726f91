/* Inferring, checking and adding one op. The module changes only once every check has passed. */
#include <string.h>

#include "base/float_mode.h"
#include "builder/builder.h"
#include "rules/rules.h"

static bool is_visible(const thlo_open_body *body, const thlo_value *value)
{
    for (; body; body = body->function_name ? NULL : body->outer)
        if (value->region == body->region)
            return true;
    return false;
}

/* Moves the op's regions to the end of those that wait, where adding the op takes them from. */
static bool claim_regions(thlo_open_body *body, const thlo_op *op)
{
    size_t unclaimed = body->ended.count;
    for (size_t i = op->region_count; i-- > 0;) {
        size_t place = unclaimed;
        while (place && body->ended.at[place - 1] != op->regions[i])
            place--;
        if (!place)
            return false;
        body->ended.at[place - 1] = body->ended.at[--unclaimed];
        body->ended.at[unclaimed] = op->regions[i];
    }
    return true;
}

/* A value inside `region` is newer than any that it could see from outside. */
static bool uses_older(const thlo_region *region, uint32_t *oldest_inside)
{
    if (region->argument_count && *oldest_inside == UINT32_MAX)
        *oldest_inside = region->arguments[0].id;
    for (const thlo_op *op = region->first; op; op = op->next) {
        for (size_t i = 0; i < op->operand_count; i++)
            if (op->operands[i]->id < *oldest_inside)
                return true;
        for (size_t i = 0; i < op->region_count && !thlo_op_has(op, THLO_TRAIT_ISOLATED); i++)
            if (uses_older(op->regions[i], oldest_inside))
                return true;
        if (op->result_count && op->results[0].id < *oldest_inside)
            *oldest_inside = op->results[0].id;
    }
    return false;
}

/* A region learns that it is isolated only when its op is known, and then numbers its own values.
 */
static void renumber(thlo_region *region, thlo_region *scope)
{
    region->scope = scope;
    for (size_t i = 0; i < region->argument_count; i++)
        region->arguments[i].id = scope->value_count++;
    for (thlo_op *op = region->first; op; op = op->next) {
        for (size_t i = 0; i < op->region_count && !thlo_op_has(op, THLO_TRAIT_ISOLATED); i++)
            renumber(op->regions[i], scope);
        for (size_t i = 0; i < op->result_count; i++)
            op->results[i].id = scope->value_count++;
    }
}

static thlo_status check_inputs(thlo_builder *builder, const thlo_op *op)
{
    const thlo_groups groups = thlo_ops[op->opcode].operands;
    for (size_t i = 0; i < builder->next.group_sizes.count; i++)
        if (thlo_group_range(groups, op->operand_count, i).count != builder->next.group_sizes.at[i])
            return thlo_op_fail(builder->diag, op, THLO_INVALID, "structure",
                                "%s needs its lists of operands to be equally long", op->name);
    if (!claim_regions(builder->body, op))
        return thlo_op_fail(builder->diag, op, THLO_USAGE, NULL,
                            "a region of %s did not end in this body, or is already used",
                            op->name);
    for (size_t i = 0; i < op->region_count && thlo_op_has(op, THLO_TRAIT_ISOLATED); i++)
        if (op->regions[i]->scope != op->regions[i] &&
            uses_older(op->regions[i], &(uint32_t){UINT32_MAX}))
            return thlo_op_fail(builder->diag, op, THLO_INVALID, "structure",
                                "a region of %s cannot use the values around it", op->name);
    return THLO_OK;
}

static thlo_status check_place(const thlo_builder *builder, const thlo_op *op)
{
    const thlo_open_body *body = builder->body;
    const thlo_string symbol = thlo_op_symbol(op);
    for (size_t i = 0; i < op->operand_count; i++)
        if (!is_visible(body, op->operands[i]))
            return thlo_op_fail(builder->diag, op, THLO_USAGE, NULL,
                                "operand %zu of %s belongs to another body", i, op->name);
    if (thlo_region_terminator(body->region))
        return thlo_op_fail(builder->diag, op, THLO_INVALID, "structure",
                            "%s cannot follow the return of a body", op->name);
    if (!body->outer && thlo_op_has(op, THLO_TRAIT_TERMINATOR))
        return thlo_op_fail(builder->diag, op, THLO_INVALID, "structure",
                            "%s must be the last op of a body", op->name);
    if (!body->outer && symbol.at && thlo_map_find(&body->region->symbols, symbol))
        return thlo_op_fail(builder->diag, op, THLO_INVALID, "structure", "@%.*s is defined twice",
                            THLO_SPAN(symbol));
    return THLO_OK;
}

static bool nests_within(const thlo_type *type, size_t depth)
{
    for (size_t i = 0; depth && i < type->members.count; i++)
        if (!nests_within(type->members.at[i], depth - 1))
            return false;
    return depth > 0;
}

/* Sets *out to the result types, which live in the scratch arena. */
static thlo_status infer_results(thlo_builder *builder, const thlo_op *op, thlo_types *out)
{
    const thlo_types declared = {builder->next.result_types.at, builder->next.result_types.count};
    const size_t limit = builder->module->ctx->max_nesting;
    thlo_rules rules;
    thlo_rules_start(&rules, op, &builder->scratch);
    rules.result_types = declared;
    bool whole = declared.count > 0 || !thlo_ops[op->opcode].results.count;
    for (size_t i = 0; i < declared.count; i++)
        whole &= declared.at[i]->kind != THLO_TYPE_ELEMENT;
    THLO_TRY(whole ? thlo_check_op(&rules, builder->diag) : thlo_infer_op(&rules, builder->diag));
    *out = rules.result_types;
    for (size_t i = 0; i < out->count; i++)
        if (!nests_within(out->at[i], limit))
            return thlo_op_fail(builder->diag, op, THLO_LIMIT, NULL,
                                "a type nests past the limit of %zu", limit);
    return THLO_OK;
}

/* Fills in `parts` from what was given, and checks them on an op that is then thrown away. */
static thlo_status try_op(thlo_builder *builder, thlo_op_parts *parts, bool to_add)
{
    THLO_IN_OWN_FLOAT_MODE;
    thlo_arena *arena = &builder->module->arena;
    if (builder->next.spoiled || builder->failed_bodies) {
        thlo_builder_got(builder, NULL);
        return builder->status;
    }
    parts->operands = builder->next.operands.at;
    parts->operand_count = builder->next.operands.count;
    parts->regions = builder->next.regions.at;
    parts->region_count = builder->next.regions.count;
    THLO_TRY(thlo_gather_attrs_given(builder, parts->opcode, &parts->attrs));
    const thlo_mark mark = thlo_arena_mark(arena);
    thlo_op *op = thlo_op_create(builder->body->region, parts);
    if (!op)
        return thlo_out_of_memory(builder->diag);
    op->loc = builder->loc;
    thlo_status status = to_add ? check_place(builder, op) : THLO_OK;
    if (status == THLO_OK)
        status = check_inputs(builder, op);
    if (status == THLO_OK)
        status = infer_results(builder, op, &parts->result_types);
    thlo_arena_rewind(arena, mark);
    return status;
}

/* Most results have the type of the first operand, and share it. */
static const thlo_type *keep_type(thlo_arena *arena, const thlo_op_parts *parts, size_t index)
{
    const thlo_type *type = parts->result_types.at[index];
    if (parts->operand_count && thlo_type_equal(type, parts->operands[0]->type))
        return parts->operands[0]->type;
    return thlo_type_copy(arena, type);
}

static thlo_op *append(thlo_builder *builder, thlo_op_parts *parts)
{
    const thlo_type **types =
        THLO_NEW(&builder->scratch, const thlo_type *, parts->result_types.count);
    if (!types)
        return NULL;
    for (size_t i = 0; i < parts->result_types.count; i++) {
        types[i] = keep_type(&builder->module->arena, parts, i);
        if (!types[i])
            return NULL;
    }
    parts->result_types.at = types;
    thlo_op *op = thlo_op_create(builder->body->region, parts);
    if (!op || !thlo_op_append(op))
        return NULL;
    op->loc = builder->loc;
    builder->body->ended.count -= op->region_count;
    for (size_t i = 0; i < op->region_count && thlo_op_has(op, THLO_TRAIT_ISOLATED); i++)
        if (op->regions[i]->scope != op->regions[i])
            renumber(op->regions[i], op->regions[i]);
    return op;
}

static const thlo_op *add(thlo_builder *builder, thlo_op_parts parts)
{
    const bool valid = thlo_builder_note(builder, try_op(builder, &parts, true));
    const thlo_op *op = valid ? thlo_builder_need(builder, append(builder, &parts)) : NULL;
    thlo_builder_drop_next(builder);
    return op;
}

const thlo_op *thlo_add_op(thlo_builder *builder, thlo_opcode opcode)
{
    return add(builder, (thlo_op_parts){.opcode = opcode});
}

/* A name that is no op's spoils the next op. */
static thlo_op_parts parts_named(thlo_builder *builder, const char *name, bool foreign_too)
{
    const thlo_string text = thlo_string_of(name);
    thlo_op_parts parts = {.opcode = thlo_opcode_find(text)};
    if (parts.opcode)
        return parts;
    if (foreign_too && strchr(name, '.') && !thlo_dialect_is_known(text))
        parts.name =
            thlo_builder_need(builder, thlo_arena_string(&builder->module->arena, name, text.size));
    else
        thlo_builder_note(
            builder,
            thlo_op_fail(
                builder->diag,
                &(thlo_op){.name = name, .parent = builder->body->region, .loc = builder->loc},
                THLO_INVALID, "unknown_op", "there is no op called %.*s", THLO_SPAN(text)));
    builder->next.spoiled |= !parts.name;
    return parts;
}

const thlo_op *thlo_build(thlo_builder *builder, const char *name,
                          const thlo_value *const *operands, size_t operand_count,
                          const thlo_region *const *regions, size_t region_count)
{
    thlo_give_operands(builder, operands, operand_count);
    thlo_give_regions(builder, regions, region_count);
    builder->next.group_sizes.count = 0;
    return add(builder, parts_named(builder, name, true));
}

const thlo_type *thlo_builder_infer(thlo_builder *builder, const char *name,
                                    const thlo_type *const *operand_types, size_t operand_count,
                                    const thlo_region *const *regions, size_t region_count)
{
    thlo_value *values =
        thlo_builder_need(builder, THLO_NEW(&builder->scratch, thlo_value, operand_count));
    builder->next.spoiled |= !values;
    for (size_t i = 0; values && i < operand_count; i++) {
        values[i] = (thlo_value){.type = operand_types[i], .region = builder->body->region};
        thlo_give_operands(builder, &(const thlo_value *){operand_types[i] ? &values[i] : NULL}, 1);
    }
    thlo_give_regions(builder, regions, region_count);
    builder->next.group_sizes.count = 0;
    thlo_op_parts parts = parts_named(builder, name, false);
    const thlo_type *signature = NULL;
    if (thlo_builder_note(builder, try_op(builder, &parts, false))) {
        const thlo_type found = {.kind = THLO_TYPE_FUNCTION,
                                 .members = {operand_types, operand_count},
                                 .outputs = parts.result_types};
        signature = thlo_builder_need(builder, thlo_type_copy(&builder->module->arena, &found));
    }
    thlo_builder_drop_next(builder);
    return signature;
}
