/* Refining calls: a function is copied once for each distinct set of argument shapes and sizes. */
#include "ir/entries.h"
#include "refine/refiner.h"

bool thlo_is_refinable(const thlo_op *op)
{
    if (!op || !thlo_function_type(op) || !op->regions[0]->first)
        return false;
    for (const thlo_op *outer = op->parent->owner; outer; outer = outer->parent->owner)
        if (!thlo_op_has(outer, THLO_TRAIT_SYMBOL_TABLE))
            return false;
    return true;
}

static thlo_string address_key(const thlo_op *const *function)
{
    return (thlo_string){(const char *)function, sizeof(void *)};
}

thlo_family *thlo_family_find(const thlo_refiner *r, const thlo_op *function)
{
    return thlo_map_find(&r->families, address_key(&function));
}

/* NULL when memory has run out. */
static thlo_family *family_of(thlo_refiner *r, const thlo_op *function)
{
    thlo_family *family = thlo_family_find(r, function);
    if (family || !(family = THLO_NEW(&r->kept, thlo_family, 1)))
        return family;
    family->function = function;
    void **slot = thlo_map_slot(&r->families, &r->kept, address_key(&family->function));
    return slot ? *slot = family : NULL;
}

/* What sets these arguments apart from the declared ones: nothing, for the general instance. The
 * key is in the scratch arena, and its `at` is NULL when memory has run out. */
static thlo_string key_of(thlo_refiner *r, thlo_types declared, const thlo_type *const *types,
                          thlo_tensor *const *contents)
{
    thlo_text text = {.ctx = r->copy->ctx};
    for (size_t i = 0; types && i < declared.count; i++) {
        const thlo_tensor *known = contents ? contents[i] : NULL;
        if (!known && thlo_type_equal(types[i], declared.at[i]))
            continue;
        thlo_text_format(&text, "%zu%c", i, known ? '=' : ':');
        thlo_text_type(&text, types[i]);
        if (known)
            thlo_text_bytes(&text, known->data, thlo_tensor_bytes(known));
    }
    const thlo_string key = {text.failed ? NULL : thlo_arena_copy(&r->scratch, text.at, text.size),
                             text.size};
    thlo_text_free(&text);
    return key;
}

static thlo_instance *new_instance(thlo_refiner *r, thlo_family *family, thlo_string key,
                                   const thlo_type *const *types, thlo_tensor *const *contents)
{
    const thlo_type *declared = thlo_function_type(family->function);
    const size_t inputs = declared->members.count, outputs = declared->outputs.count;
    thlo_arena *lasting = &r->copy->arena;
    const thlo_instance made = {
        .family = family,
        .inputs =
            thlo_arena_copy(lasting, types ? types : declared->members.at, inputs * sizeof(void *)),
        .outputs = thlo_arena_copy(lasting, declared->outputs.at, outputs * sizeof(void *)),
        .given = contents ? thlo_arena_copy(&r->kept, contents, inputs * sizeof(void *))
                          : THLO_NEW(&r->kept, thlo_tensor *, inputs),
        .returned = THLO_NEW(&r->kept, thlo_tensor *, outputs),
        .symbol = thlo_attr_new(lasting, THLO_ATTR_SYMBOL)};
    thlo_instance *instance = thlo_arena_copy(&r->kept, &made, sizeof made);
    key.at = thlo_arena_copy(&r->kept, key.at, key.size);
    if (!made.inputs || !made.outputs || !made.given || !made.returned || !made.symbol ||
        !instance || !key.at || !THLO_PUSH(&r->kept, r->waiting, instance))
        return NULL;
    void **slot = thlo_map_slot(&family->instances, &r->kept, key);
    if (!slot)
        return NULL;
    *(family->last ? &family->last->next : &family->first) = instance;
    family->last = instance;
    family->general = key.size ? family->general : instance;
    return *slot = instance;
}

thlo_instance *thlo_instantiate(thlo_refiner *r, thlo_instance *caller, const thlo_op *function,
                                const thlo_type *const *types, thlo_tensor *const *contents)
{
    thlo_family *family = family_of(r, function);
    const thlo_string key = key_of(r, thlo_function_type(function)->members, types, contents);
    if (!family || !key.at)
        return NULL;
    thlo_instance *instance = thlo_map_find(&family->instances, key);
    /* A recursion could ask for ever new instances, and a tree of calls for exponentially many. */
    if (!instance && key.size && (family->busy || r->visits > r->allowance))
        return thlo_instantiate(r, caller, function, NULL, NULL);
    if (!instance)
        instance = new_instance(r, family, key, types, contents);
    return instance && THLO_PUSH(&r->kept, caller->callees, instance) ? instance : NULL;
}

static thlo_status refine_body(thlo_refiner *r, thlo_instance *instance)
{
    const thlo_region *from = instance->family->function->regions[0];
    const thlo_mark mark = thlo_arena_mark(&r->scratch);
    const thlo_cursor outside = {.r = r, .instance = instance, .region = r->copy->top};
    thlo_cursor at;
    THLO_TRY(thlo_open_region(&outside, from, true, instance->inputs, &at));
    for (size_t i = 0; i < from->argument_count; i++)
        thlo_fact_of(&at, &from->arguments[i])->contents = instance->given[i];
    instance->body = at.region;
    const bool was_busy = instance->family->busy;
    instance->family->busy = true;
    THLO_TRY(thlo_refine_ops(&at, from));
    instance->family->busy = was_busy;
    for (size_t i = 0; i < from->last->operand_count && !instance->keeps_outputs; i++) {
        const thlo_fact *fact = thlo_fact_of(&at, from->last->operands[i]);
        instance->outputs[i] = fact->copy->type;
        instance->returned[i] = fact->contents;
    }
    THLO_TRY(thlo_close_region(&at, from, instance->outputs));
    instance->done = true;
    thlo_arena_rewind(&r->scratch, mark);
    return THLO_OK;
}

thlo_status thlo_finish_waiting(thlo_refiner *r)
{
    while (r->waiting.count) {
        thlo_instance *instance = r->waiting.at[--r->waiting.count];
        if (!instance->body)
            THLO_TRY(refine_body(r, instance));
    }
    return THLO_OK;
}

static thlo_status refine_call(thlo_cursor *at, thlo_refine_site *site, const char *attribute)
{
    thlo_refiner *r = at->r;
    const thlo_op *op = site->op;
    const thlo_op *function = thlo_symbol_find(op, thlo_entries_find(op->attrs, attribute)->text);
    if (!thlo_is_refinable(function))
        return thlo_keep_op(at, site);
    thlo_instance *callee =
        thlo_instantiate(r, at->instance, function, site->operand_types, site->contents);
    if (!callee)
        return thlo_out_of_memory(r->diag);
    if (!callee->body && r->depth < r->copy->ctx->max_nesting)
        THLO_TRY(refine_body(r, callee));
    callee->keeps_outputs |= !callee->done;

    THLO_TRY(thlo_loosen(at, site, callee->inputs));
    thlo_op_parts parts = thlo_site_parts(site);
    parts.result_types.at = callee->outputs;
    if (!thlo_entries_set(&r->scratch, &parts.attrs, attribute, callee->symbol))
        return thlo_out_of_memory(r->diag);
    THLO_TRY(thlo_replace_with_regions(at, site, parts));
    for (size_t i = 0; i < op->result_count; i++)
        thlo_fact_of(at, &op->results[i])->contents = callee->returned[i];
    return THLO_OK;
}

/* The symbol of an instance has no text yet, and so mentions nothing. */
thlo_status thlo_keep_mentioned(thlo_cursor *at, const thlo_op *op, thlo_entries attrs)
{
    for (size_t i = 0; i < attrs.count; i++) {
        const thlo_attr *attr = attrs.at[i].value;
        if (!attr)
            continue;
        THLO_TRY(thlo_keep_mentioned(at, op, attr->entries));
        const thlo_op *function = attr->kind == THLO_ATTR_SYMBOL && attr->text.at
                                      ? thlo_symbol_find(op, attr->text)
                                      : NULL;
        if (!thlo_is_refinable(function))
            continue;
        thlo_instance *mentioned = thlo_instantiate(at->r, at->instance, function, NULL, NULL);
        if (!mentioned)
            return thlo_out_of_memory(at->r->diag);
        mentioned->keeps_outputs |= !mentioned->done;
    }
    return THLO_OK;
}

thlo_status thlo_refine_func_call(thlo_cursor *at, thlo_refine_site *site)
{
    return refine_call(at, site, "callee");
}

thlo_status thlo_refine_composite(thlo_cursor *at, thlo_refine_site *site)
{
    return refine_call(at, site, "decomposition");
}

/* A function without regions marks the place for its instances. */
thlo_status thlo_refine_func_func(thlo_cursor *at, thlo_refine_site *site)
{
    const thlo_op *op = site->op;
    return thlo_is_refinable(op) ? thlo_replace(at, op, &(thlo_op_parts){.opcode = op->opcode})
                                 : thlo_keep_op(at, site);
}
