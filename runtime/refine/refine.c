/* The two ways into refinement: for a whole module, and for one function that is about to run. */
#include "refine/refine.h"

#include "base/float_mode.h"
#include "interpret/fit.h"
#include "interpret/static_form.h"
#include "refine/refiner.h"
#include "text/text.h"

enum { FREE_VISITS = 1 << 17, VISITS_PER_VALUE = 32 };

/* Bare numbers and witnesses are made only to compute sizes and to check them. */
static bool has_dynamic_value(const thlo_value *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!thlo_type_is_static(values[i].type) || values[i].type->kind == THLO_TYPE_ELEMENT ||
            values[i].type->kind == THLO_TYPE_OPAQUE)
            return true;
    return false;
}

static void survey(thlo_refiner *r, const thlo_region *region)
{
    r->folds |= has_dynamic_value(region->arguments, region->argument_count);
    for (const thlo_op *op = region->first; op; op = op->next) {
        r->allowance += VISITS_PER_VALUE * (1 + op->operand_count + op->result_count);
        r->folds |= has_dynamic_value(op->results, op->result_count) || thlo_has_static_form(op) ||
                    thlo_hooks_of_refining[op->opcode].fold_shape;
        for (size_t i = 0; i < op->region_count; i++)
            survey(r, op->regions[i]);
    }
}

static thlo_refiner start(const thlo_module *module, thlo_diag *diag)
{
    const thlo_context *ctx = module->ctx;
    return (thlo_refiner){.copy = thlo_module_derive(module),
                          .diag = diag,
                          .kept = {.ctx = ctx},
                          .scratch = {.ctx = ctx},
                          .machine = {.ctx = ctx, .scratch = {.ctx = ctx}},
                          .allowance = FREE_VISITS};
}

static thlo_status finish(thlo_refiner *r, thlo_status status, thlo_module **out)
{
    thlo_arena_free(&r->kept);
    thlo_arena_free(&r->scratch);
    thlo_arena_free(&r->machine.scratch);
    if (status != THLO_OK)
        thlo_module_free(r->copy);
    *out = status == THLO_OK ? r->copy : NULL;
    return status;
}

static thlo_status refuse_argument(thlo_refiner *r, const thlo_op *entry, size_t index,
                                   const thlo_type *given)
{
    thlo_text text = {.ctx = r->copy->ctx};
    thlo_text_type(&text, thlo_function_type(entry)->members.at[index]);
    thlo_text_add(&text, ", so it cannot be ");
    thlo_text_type(&text, given);
    thlo_op_fail(r->diag, entry, THLO_BAD_INPUT, NULL, "argument %zu of @%.*s is declared as %s",
                 index, THLO_SPAN(thlo_op_symbol(entry)), thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_BAD_INPUT;
}

/* A quantized tensor may be given as its storage integers, as it is to a run. */
static bool holds_same_elements(const thlo_type *given, const thlo_type *declared)
{
    bool same = given->kind == declared->kind && given->members.count == declared->members.count &&
                given->element.dtype == declared->element.dtype &&
                (!given->element.quant || thlo_element_equal(given->element, declared->element));
    for (size_t i = 0; same && i < given->members.count; i++)
        same = holds_same_elements(given->members.at[i], declared->members.at[i]);
    return same;
}

static thlo_status refine_entry(thlo_refiner *r, const thlo_op *entry, thlo_types given)
{
    const thlo_types declared = thlo_function_type(entry)->members;
    if (given.count > declared.count)
        return thlo_op_fail(r->diag, entry, THLO_BAD_INPUT, NULL,
                            "@%.*s takes %zu arguments, but is given %zu types",
                            THLO_SPAN(thlo_op_symbol(entry)), declared.count, given.count);
    const thlo_type **types =
        thlo_arena_copy(&r->kept, declared.at, declared.count * sizeof(void *));
    if (!types)
        return thlo_out_of_memory(r->diag);
    for (size_t i = 0; i < given.count; i++) {
        if (!holds_same_elements(given.at[i], types[i]) ||
            !thlo_shapes_agree(given.at[i], types[i]))
            return refuse_argument(r, entry, i, given.at[i]);
        THLO_TRY(thlo_sharpen(r, entry, given.at[i], &types[i]));
    }
    r->entry = thlo_instantiate(r, &r->roots, entry, types, NULL);
    return r->entry ? thlo_finish_waiting(r) : thlo_out_of_memory(r->diag);
}

static bool is_public(const thlo_op *function)
{
    const thlo_attr *visibility = thlo_entries_find(function->attrs, "sym_visibility");
    return !visibility || !thlo_string_is(visibility->text, "private");
}

/* Keeps the public functions or, with `strays`, those that nothing has called. */
static thlo_status keep_functions(thlo_refiner *r, const thlo_region *table, bool strays)
{
    for (const thlo_op *op = table->first; op; op = op->next) {
        if (thlo_op_has(op, THLO_TRAIT_SYMBOL_TABLE) && op->region_count == 1)
            THLO_TRY(keep_functions(r, op->regions[0], strays));
        if (!thlo_is_refinable(op) || (r->entry && r->entry->family->function == op) ||
            !(strays ? !thlo_family_find(r, op) : is_public(op)))
            continue;
        if (!thlo_instantiate(r, &r->roots, op, NULL, NULL))
            return thlo_out_of_memory(r->diag);
        THLO_TRY(thlo_finish_waiting(r));
    }
    return THLO_OK;
}

/* `entry` may be NULL. With `whole`, the functions that it does not reach are kept too. */
static thlo_status refine(thlo_refiner *r, const thlo_module *module, const thlo_op *entry,
                          thlo_types given, bool whole)
{
    thlo_cursor top = {r, &r->roots, r->copy ? r->copy->top : NULL,
                       THLO_NEW(&r->kept, thlo_fact, module->top->value_count)};
    if (!top.region || !top.facts)
        return thlo_out_of_memory(r->diag);
    survey(r, module->top);
    if (entry)
        THLO_TRY(refine_entry(r, entry, given));
    THLO_TRY(thlo_refine_ops(&top, module->top));
    THLO_TRY(thlo_finish_waiting(r));
    if (whole) {
        THLO_TRY(keep_functions(r, module->top, false));
        THLO_TRY(keep_functions(r, module->top, true));
    }
    THLO_TRY(thlo_link(r, module));
    return thlo_verify(r->copy, r->diag);
}

thlo_status thlo_specialize(const thlo_op *function, thlo_types argument_types,
                            thlo_module **module, const thlo_op **specialized, thlo_diag *diag)
{
    thlo_refiner r = start(function->parent->module, diag);
    const thlo_status status =
        refine(&r, function->parent->module, function, argument_types, false);
    *specialized = status == THLO_OK ? r.entry->body->owner : NULL;
    return finish(&r, status, module);
}

static thlo_status infer(thlo_refiner *r, const thlo_module *module, const char *name,
                         const char *const *texts, size_t count)
{
    const thlo_type **types = THLO_NEW(&r->kept, const thlo_type *, count);
    if (!r->copy || !types)
        return thlo_out_of_memory(r->diag);
    THLO_TRY(thlo_verify(module, r->diag));
    const thlo_op *entry = NULL;
    if (name || count)
        THLO_TRY(thlo_entry_find(module, name, &entry, r->diag));
    for (size_t i = 0; i < count; i++)
        THLO_TRY(thlo_parse_type_text(r->copy, texts[i], &types[i], r->diag));
    return refine(r, module, entry, (thlo_types){types, count}, true);
}

thlo_status thlo_infer(const thlo_module *module, const char *entry,
                       const char *const *argument_types, size_t count, thlo_module **out,
                       thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    thlo_refiner r = start(module, diag);
    return finish(&r, infer(&r, module, entry, argument_types, count), out);
}
