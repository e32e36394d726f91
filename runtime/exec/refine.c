/* Copying a module with types as exact as inference makes them. */
#include <string.h>

#include "rules/rules.h"
#include "text/text.h"

typedef struct refiner {
    thlo_module *copy;
    thlo_arena scratch;
    thlo_diag *diag;
    const thlo_op *entry;
    thlo_types entry_types; /* for its first arguments */
} refiner;

static thlo_status refine_region(refiner *r, const thlo_region *from, thlo_region *to,
                                 thlo_value **copies);

static thlo_status retype_function(refiner *r, thlo_op *function)
{
    const thlo_region *body = function->regions[0];
    const size_t inputs = body->argument_count, outputs = body->last->operand_count;
    const thlo_type **types = THLO_NEW(&r->copy->arena, const thlo_type *, inputs + outputs);
    thlo_attr *attr = thlo_attr_new(&r->copy->arena, THLO_ATTR_TYPE);
    const thlo_type type = {.kind = THLO_TYPE_FUNCTION,
                            .members = {types, inputs},
                            .outputs = {types + inputs, outputs}};
    if (!types || !attr || !(attr->type = thlo_arena_copy(&r->copy->arena, &type, sizeof type)))
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < inputs + outputs; i++)
        types[i] = i < inputs ? body->arguments[i].type : body->last->operands[i - inputs]->type;
    for (size_t i = 0; i < function->attrs.count; i++)
        if (strcmp(function->attrs.at[i].name, "function_type") == 0)
            function->attrs.at[i].value = attr;
    return THLO_OK;
}

static thlo_status refine_results(refiner *r, thlo_op *op)
{
    thlo_rules rules;
    thlo_rules_start(&rules, op, &r->scratch);
    THLO_TRY(thlo_infer_op(&rules, r->diag));
    for (size_t i = 0; i < op->result_count; i++)
        if (!(op->results[i].type = thlo_type_copy(&r->copy->arena, rules.result_types.at[i])))
            return thlo_out_of_memory(r->diag);
    return THLO_OK;
}

static thlo_status refine_op(refiner *r, const thlo_op *from, thlo_region *to, thlo_value **copies)
{
    thlo_rules declared;
    thlo_rules_start(&declared, from, &r->scratch);
    const thlo_op_parts parts = {from->opcode,          from->name,     from->operand_count,
                                 from->region_count,    from->operands, from->regions,
                                 declared.result_types, from->attrs};
    thlo_op *op = declared.out_of_memory ? NULL : thlo_op_create(to, &parts);
    if (!op)
        return thlo_out_of_memory(r->diag);
    op->line = from->line;
    op->column = from->column;
    op->loc = from->loc;
    for (size_t i = 0; i < op->operand_count; i++)
        op->operands[i] = copies[from->operands[i]->id];
    for (size_t i = 0; i < op->region_count; i++) {
        if (!(op->regions[i] = thlo_region_create(to, thlo_op_has(op, THLO_TRAIT_ISOLATED))))
            return thlo_out_of_memory(r->diag);
        THLO_TRY(refine_region(r, from->regions[i], op->regions[i], copies));
    }
    if (from == r->entry)
        THLO_TRY(retype_function(r, op));
    else if (op->result_count && thlo_ops[op->opcode].cost != THLO_COST_CONTROL)
        THLO_TRY(refine_results(r, op));
    for (size_t i = 0; i < op->result_count; i++)
        copies[from->results[i].id] = &op->results[i];
    return thlo_op_append(op) ? THLO_OK : thlo_out_of_memory(r->diag);
}

static thlo_status refine_region(refiner *r, const thlo_region *from, thlo_region *to,
                                 thlo_value **copies)
{
    const thlo_type **types = THLO_NEW(&r->scratch, const thlo_type *, from->argument_count);
    if (from->scope == from)
        copies = THLO_NEW(&r->scratch, thlo_value *, from->value_count);
    if (!types || !copies)
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < from->argument_count; i++)
        types[i] = from->owner == r->entry && i < r->entry_types.count ? r->entry_types.at[i]
                                                                       : from->arguments[i].type;
    if (!thlo_region_set_arguments(to, (thlo_types){types, from->argument_count}))
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < from->argument_count; i++) {
        to->arguments[i].loc = from->arguments[i].loc;
        copies[from->arguments[i].id] = &to->arguments[i];
    }
    for (const thlo_op *op = from->first; op; op = op->next) {
        const thlo_mark mark = thlo_arena_mark(&r->scratch);
        THLO_TRY(refine_op(r, op, to, copies));
        thlo_arena_rewind(&r->scratch, mark);
    }
    return THLO_OK;
}

static thlo_status refine(refiner *r, const thlo_module *module, const char *entry,
                          const char *const *texts, size_t count)
{
    const thlo_type **types = THLO_NEW(&r->scratch, const thlo_type *, count);
    if (!r->copy || !types)
        return thlo_out_of_memory(r->diag);
    THLO_TRY(thlo_verify(module, r->diag));
    THLO_TRY(thlo_entry_find(module, entry, &r->entry, r->diag));
    for (size_t i = 0; i < count; i++)
        THLO_TRY(thlo_parse_type_text(r->copy, texts[i], &types[i], r->diag));
    r->entry_types = (thlo_types){types, count};
    THLO_TRY(refine_region(r, module->top, r->copy->top, NULL));
    return thlo_verify(r->copy, r->diag);
}

thlo_status thlo_infer(const thlo_module *module, const char *entry,
                       const char *const *argument_types, size_t count, thlo_module **out,
                       thlo_diag *diag)
{
    refiner r = {.copy = thlo_module_derive(module), .scratch = {.ctx = module->ctx}, .diag = diag};
    const thlo_status status = refine(&r, module, entry, argument_types, count);
    thlo_arena_free(&r.scratch);
    if (status != THLO_OK)
        thlo_module_free(r.copy);
    *out = status == THLO_OK ? r.copy : NULL;
    return status;
}
