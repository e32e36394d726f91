/* Finishing the refined copy: naming the instances that are still called, putting them in place,
 * and dropping the constants that nothing uses any more. */
#include "ir/entries.h"
#include "refine/refiner.h"

static thlo_status mark_live(thlo_refiner *r)
{
    THLO_VECTOR(thlo_instance *) pending = {0};
    for (thlo_instance *caller = &r->roots; caller;
         caller = pending.count ? pending.at[--pending.count] : NULL) {
        for (size_t i = 0; i < caller->callees.count; i++) {
            thlo_instance *callee = caller->callees.at[i];
            if (!callee->live && !THLO_PUSH(&r->kept, pending, callee))
                return thlo_out_of_memory(r->diag);
            callee->live = true;
        }
    }
    return THLO_OK;
}

/* Empties the region, and returns its ops from the last to the first. */
static thlo_op *take_reversed(thlo_region *region)
{
    thlo_op *reversed = NULL;
    for (thlo_op *op = region->first, *next; op; op = next) {
        next = op->next;
        op->next = reversed;
        reversed = op;
    }
    region->first = region->last = NULL;
    return reversed;
}

static void forget_uses(thlo_value *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        values[i].last_user = NULL;
        values[i].captured = false;
    }
}

/* Discarded attempts at loops have left their uses behind too. */
static void forget_all_uses(thlo_region *region)
{
    forget_uses(region->arguments, region->argument_count);
    for (thlo_op *op = region->first; op; op = op->next) {
        forget_uses(op->results, op->result_count);
        for (size_t i = 0; i < op->region_count; i++)
            forget_all_uses(op->regions[i]);
    }
}

/* Refinement has run its check. */
static bool is_witness_of_constants(const thlo_op *op)
{
    bool is = op->opcode && op->operand_count && !op->region_count &&
              op->results->type->kind == THLO_TYPE_OPAQUE &&
              thlo_hooks_of_refining[op->opcode].refine && !thlo_kernels[op->opcode].makes_results;
    for (size_t i = 0; is && i < op->operand_count; i++)
        is = op->operands[i]->op && thlo_op_has(op->operands[i]->op, THLO_TRAIT_CONSTANT);
    return is;
}

static bool is_unused_constant(const thlo_op *op)
{
    return op->result_count == 1 && !op->results->last_user && !op->results->captured &&
           !thlo_op_symbol(op).at &&
           (thlo_op_has(op, THLO_TRAIT_CONSTANT) || is_witness_of_constants(op));
}

/* Going backwards, the first user met is a value's last, and all users precede its op. */
static void sweep(thlo_region *region)
{
    for (thlo_op *op = take_reversed(region), *earlier; op; op = earlier) {
        earlier = op->next;
        if (is_unused_constant(op))
            continue;
        for (size_t i = 0; i < op->operand_count; i++) {
            thlo_value *operand = op->operands[i];
            if (operand->region != region)
                operand->captured = true;
            else if (!operand->last_user)
                operand->last_user = op;
        }
        for (size_t i = 0; i < op->region_count; i++)
            sweep(op->regions[i]);
        op->next = region->first;
        region->first = op;
        region->last = region->last ? region->last : op;
    }
}

/* The instance that goes by the function's own name. */
static thlo_instance *heir_of(const thlo_refiner *r, const thlo_family *family)
{
    if (r->entry && r->entry->family == family)
        return r->entry;
    thlo_instance *heir =
        family->general && family->general->live ? family->general : family->first;
    while (heir && !heir->live)
        heir = heir->next;
    return heir;
}

/* `name_N` for the next N that the original has no use for; NULL when memory has run out. */
static const thlo_attr *fresh_name(thlo_refiner *r, const thlo_op *function, size_t *number)
{
    const thlo_string own = thlo_op_symbol(function);
    thlo_text text = {.ctx = r->copy->ctx};
    do {
        text.size = 0;
        thlo_text_bytes(&text, own.at, own.size);
        thlo_text_format(&text, "_%zu", ++*number);
    } while (!text.failed && thlo_symbol_find(function, (thlo_string){text.at, text.size}));
    const thlo_attr *name = text.failed ? NULL
                                        : thlo_attr_new_text(&r->copy->arena, THLO_ATTR_STRING,
                                                             (thlo_string){text.at, text.size});
    thlo_text_free(&text);
    return name;
}

static const thlo_attr *signature_attr(thlo_arena *arena, const thlo_instance *instance)
{
    thlo_type type = *thlo_function_type(instance->family->function);
    type.members.at = instance->inputs;
    type.outputs.at = instance->outputs;
    const thlo_attr attr = {.kind = THLO_ATTR_TYPE,
                            .type = thlo_arena_copy(arena, &type, sizeof type)};
    return attr.type ? thlo_arena_copy(arena, &attr, sizeof attr) : NULL;
}

static thlo_status link_family(thlo_cursor *at, const thlo_family *family)
{
    static const thlo_attr hidden = {.kind = THLO_ATTR_STRING,
                                     .text = {"private", sizeof "private" - 1}};
    thlo_refiner *r = at->r;
    const thlo_instance *heir = heir_of(r, family);
    size_t number = 0;
    for (thlo_instance *instance = family->first; instance; instance = instance->next) {
        if (!instance->live)
            continue;
        thlo_op_parts parts = {.opcode = family->function->opcode,
                               .region_count = 1,
                               .regions = &instance->body,
                               .attrs = family->function->attrs};
        bool made = thlo_entries_set(&r->kept, &parts.attrs, "function_type",
                                     signature_attr(&r->copy->arena, instance));
        if (made && instance != heir)
            made = thlo_entries_set(&r->kept, &parts.attrs, "sym_name",
                                    fresh_name(r, family->function, &number)) &&
                   thlo_entries_set(&r->kept, &parts.attrs, "sym_visibility", &hidden);
        if (!made)
            return thlo_out_of_memory(r->diag);
        if (r->folds) {
            forget_all_uses(instance->body);
            sweep(instance->body);
        }
        thlo_op *function;
        THLO_TRY(thlo_emit(at, family->function, &parts, &function));
        instance->symbol->text = thlo_op_symbol(function);
    }
    return THLO_OK;
}

static bool holds_functions(const thlo_op *op)
{
    return thlo_op_has(op, THLO_TRAIT_SYMBOL_TABLE) && op->region_count == 1;
}

/* Marks and inner modules stand in the copy in the order of their originals. */
static thlo_status link_table(thlo_refiner *r, const thlo_region *from, thlo_region *to)
{
    thlo_cursor at = {.r = r, .region = to};
    const thlo_op *original = from->first;
    thlo_op *op = to->first;
    to->first = to->last = NULL;
    for (thlo_op *next; op; op = next) {
        next = op->next;
        op->next = NULL;
        const bool is_mark = thlo_op_has(op, THLO_TRAIT_ISOLATED) && !op->region_count &&
                             thlo_ops[op->opcode].regions.count &&
                             !thlo_ops[op->opcode].regions.variadic;
        if (!is_mark && !thlo_op_append(op))
            return thlo_out_of_memory(r->diag);
        if (!is_mark && !holds_functions(op))
            continue;
        while (original && !thlo_is_refinable(original) && !holds_functions(original))
            original = original->next;
        if (!original)
            continue;
        const thlo_family *family = thlo_family_find(r, original);
        if (is_mark && family)
            THLO_TRY(link_family(&at, family));
        else if (!is_mark)
            THLO_TRY(link_table(r, original->regions[0], op->regions[0]));
        original = original->next;
    }
    return THLO_OK;
}

thlo_status thlo_link(thlo_refiner *r, const thlo_module *original)
{
    THLO_TRY(mark_live(r));
    return link_table(r, original->top, r->copy->top);
}
