#include "ir/module.h"

#include <string.h>

thlo_module *thlo_module_create(const thlo_context *ctx, const char *file)
{
    thlo_module *module = thlo_allocate(ctx, sizeof *module);
    if (!module)
        return NULL;
    *module = (thlo_module){.arena = {.ctx = ctx}, .ctx = ctx};
    module->file = thlo_arena_string(&module->arena, file, strlen(file));
    module->top = thlo_region_create(&(thlo_region){.module = module}, true);
    if (module->file && module->top)
        return module;
    thlo_module_free(module);
    return NULL;
}

thlo_module *thlo_module_derive(const thlo_module *source)
{
    thlo_module *module = thlo_module_create(source->ctx, source->file);
    if (!module)
        return NULL;
    module->aliases = source->aliases;
    module->resources = source->resources;
    module->source = (thlo_module *)source;
    module->source->sharers++;
    return module;
}

void thlo_module_free(thlo_module *module)
{
    while (module && module->sharers-- == 0) {
        thlo_module *source = module->source;
        thlo_arena_free(&module->arena);
        thlo_release(module->ctx, module);
        module = source;
    }
}

thlo_region *thlo_region_create(thlo_region *enclosing, bool isolated)
{
    thlo_region *region = THLO_NEW(&enclosing->module->arena, thlo_region, 1);
    if (region) {
        region->module = enclosing->module;
        region->scope = isolated ? region : enclosing->scope;
    }
    return region;
}

static thlo_value *new_values(thlo_region *region, thlo_op *op, thlo_types types)
{
    thlo_value *values = THLO_NEW(&region->module->arena, thlo_value, types.count);
    for (size_t i = 0; values && i < types.count; i++)
        values[i] = (thlo_value){
            .type = types.at[i], .op = op, .region = region, .id = region->scope->value_count++};
    return values;
}

bool thlo_region_set_arguments(thlo_region *region, thlo_types types)
{
    region->arguments = new_values(region, NULL, types);
    region->argument_count = region->arguments ? types.count : 0;
    return region->arguments != NULL;
}

thlo_op *thlo_op_create(thlo_region *region, const thlo_op_parts *parts)
{
    thlo_arena *arena = &region->module->arena;
    thlo_op *op = thlo_arena_take(arena, sizeof *op);
    if (!op)
        return NULL;
    *op = (thlo_op){
        .opcode = parts->opcode,
        .name = parts->opcode == THLO_OP_UNKNOWN ? parts->name : thlo_ops[parts->opcode].name,
        .parent = region,
        .operand_count = parts->operand_count,
        .result_count = parts->result_types.count,
        .region_count = parts->region_count,
        .attrs.count = parts->attrs.count,
    };
    op->operands = thlo_arena_copy(arena, parts->operands, op->operand_count * sizeof(void *));
    op->regions = thlo_arena_copy(arena, parts->regions, op->region_count * sizeof(void *));
    op->attrs.at = thlo_arena_copy(arena, parts->attrs.at, op->attrs.count * sizeof(thlo_entry));
    op->results = new_values(region, op, parts->result_types);
    if (!op->operands || !op->regions || !op->attrs.at || !op->results)
        return NULL;
    thlo_entries_sort(op->attrs);
    return op;
}

bool thlo_op_append(thlo_op *op)
{
    thlo_region *region = op->parent;
    const thlo_string symbol = thlo_op_symbol(op);
    if (symbol.at) {
        void **slot = thlo_map_slot(&region->symbols, &region->module->arena, symbol);
        if (!slot)
            return false;
        *slot = *slot ? *slot : op;
    }
    for (size_t i = 0; i < op->operand_count; i++) {
        if (op->operands[i]->region == region)
            op->operands[i]->last_user = op;
        else
            op->operands[i]->captured = true;
    }
    for (size_t i = 0; i < op->region_count; i++)
        op->regions[i]->owner = op;
    *(region->last ? &region->last->next : &region->first) = op;
    region->last = op;
    return true;
}
