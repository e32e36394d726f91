/* Finding functions and other named ops. */
#include "ir/module.h"

thlo_string thlo_op_symbol(const thlo_op *op)
{
    const thlo_attr *name = thlo_entries_find(op->attrs, "sym_name");
    return name && name->kind == THLO_ATTR_STRING ? name->text : (thlo_string){0};
}

const thlo_op *thlo_symbol_find(const thlo_op *from, thlo_string name)
{
    const thlo_region *region = from->parent;
    while (region->owner && !thlo_op_has(region->owner, THLO_TRAIT_SYMBOL_TABLE))
        region = region->owner->parent;
    /* A region under construction has no owner yet, and will end up under the top. */
    return thlo_map_find(region->owner ? &region->symbols : &region->module->top->symbols, name);
}

const thlo_type *thlo_function_type(const thlo_op *op)
{
    if (op->opcode != THLO_OP_FUNC_FUNC || op->region_count != 1)
        return NULL;
    const thlo_attr *attr = thlo_entries_find(op->attrs, "function_type");
    const bool typed =
        attr && attr->kind == THLO_ATTR_TYPE && attr->type->kind == THLO_TYPE_FUNCTION;
    return typed ? attr->type : NULL;
}

typedef struct search {
    const char *name;
    const thlo_op *named, *rival, *any; /* the outermost with the name, and another as far out */
    size_t depth, count;
} search;

static void search_region(search *found, const thlo_region *region, size_t depth)
{
    for (const thlo_op *op = region->first; op; op = op->next) {
        if (thlo_op_has(op, THLO_TRAIT_SYMBOL_TABLE) && op->region_count == 1)
            search_region(found, op->regions[0], depth + 1);
        if (!thlo_function_type(op) || !op->regions[0]->first || !thlo_op_symbol(op).at)
            continue;
        const bool has_name = thlo_string_is(thlo_op_symbol(op), found->name);
        if (has_name && (!found->named || depth < found->depth))
            found->named = op, found->rival = NULL, found->depth = depth;
        else if (has_name && depth == found->depth)
            found->rival = op;
        found->any = op;
        found->count++;
    }
}

thlo_status thlo_entry_find(const thlo_module *module, const char *name, const thlo_op **out,
                            thlo_diag *diag)
{
    search found = {.name = name ? name : "main"};
    search_region(&found, module->top, 0);
    *out = found.rival ? NULL : !name && found.count == 1 ? found.any : found.named;
    if (found.rival)
        return thlo_op_fail(
            diag, found.rival, THLO_INVALID, "entry",
            "line %u defines a @%s too, in another module, so the entry is not clear: "
            "give each module a file of its own",
            (unsigned)found.named->line, found.name);
    if (*out)
        return THLO_OK;
    if (name || !found.count)
        return thlo_fail(diag, THLO_USAGE, "%s defines no function @%s", module->file, found.name);
    return thlo_fail(diag, THLO_USAGE, "%s has %zu functions and no @main: name the entry",
                     module->file, found.count);
}
