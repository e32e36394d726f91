/* A builder's life, and the bodies that are open in it. */
#include "builder/builder.h"

#include <string.h>

bool thlo_builder_note(thlo_builder *builder, thlo_status status)
{
    if (builder->status == THLO_OK)
        builder->status = status;
    return status == THLO_OK;
}

void *thlo_builder_need(thlo_builder *builder, const void *memory)
{
    if (!memory)
        thlo_builder_note(builder, thlo_out_of_memory(builder->diag));
    return (void *)memory;
}

bool thlo_builder_got(thlo_builder *builder, const void *handle)
{
    if (!handle && builder->status == THLO_OK)
        (void)THLO_MISUSE(builder, "the builder was given NULL for an input");
    return handle != NULL;
}

void thlo_builder_drop_next(thlo_builder *builder)
{
    builder->next = (thlo_next_op){0};
    thlo_arena_rewind(&builder->scratch, (thlo_mark){0});
}

thlo_status thlo_builder_new(thlo_context *ctx, const char *name, thlo_builder **out,
                             thlo_diag *diag)
{
    thlo_module *module = thlo_module_create(ctx, name ? name : "");
    thlo_open_body *top = module ? THLO_NEW(&module->arena, thlo_open_body, 1) : NULL;
    *out = top ? thlo_allocate(ctx, sizeof **out) : NULL;
    if (!*out) {
        thlo_module_free(module);
        return thlo_out_of_memory(diag);
    }
    *top = (thlo_open_body){.region = module->top, .depth = 1};
    **out = (thlo_builder){.module = module, .scratch = {.ctx = ctx}, .diag = diag, .body = top};
    return THLO_OK;
}

void thlo_builder_free(thlo_builder *builder)
{
    if (!builder)
        return;
    thlo_module_free(builder->module);
    thlo_arena_free(&builder->scratch);
    thlo_release(builder->scratch.ctx, builder);
}

thlo_status thlo_builder_take_status(thlo_builder *builder)
{
    const thlo_status status = builder->status;
    builder->status = THLO_OK;
    return status;
}

void thlo_builder_set_location(thlo_builder *builder, const char *file, size_t line, size_t column)
{
    builder->loc = NULL;
    if (!file)
        return;
    thlo_arena *arena = &builder->module->arena;
    thlo_location *loc =
        thlo_builder_need(builder, thlo_location_new(arena, THLO_LOCATION_FILE, 0));
    if (!loc)
        return;
    loc->name = thlo_string_of(file);
    loc->end_line = loc->line = line < UINT32_MAX ? (uint32_t)line : UINT32_MAX;
    loc->end_column = loc->column = column < UINT32_MAX ? (uint32_t)column : UINT32_MAX;
    thlo_text text = {.ctx = builder->module->ctx};
    thlo_text_location(&text, loc, NULL);
    loc->name.at = thlo_arena_string(arena, file, loc->name.size);
    loc->text = text.failed ? NULL : thlo_arena_string(arena, text.at, text.size);
    builder->loc = thlo_builder_need(builder, loc->name.at && loc->text ? loc : NULL);
    thlo_text_free(&text);
}

static thlo_open_body *new_body(thlo_builder *builder, const thlo_attr *function_name,
                                thlo_types types)
{
    thlo_arena *arena = &builder->module->arena;
    const size_t depth = builder->body->depth + 1, limit = arena->ctx->max_nesting;
    if (depth > limit) {
        thlo_builder_note(builder, thlo_fail(builder->diag, THLO_LIMIT,
                                             "bodies nest past the limit of %zu", limit));
        return NULL;
    }
    for (size_t i = 0; i < types.count; i++)
        if (!thlo_builder_got(builder, types.at[i]))
            return NULL;
    thlo_region *region = thlo_region_create(builder->body->region, function_name != NULL);
    if (!region || !thlo_region_set_arguments(region, types))
        return thlo_builder_need(builder, NULL);
    const thlo_open_body body = {
        .region = region, .function_name = function_name, .outer = builder->body, .depth = depth};
    return thlo_builder_need(builder, thlo_arena_copy(arena, &body, sizeof body));
}

static const thlo_region *enter(thlo_builder *builder, thlo_open_body *body)
{
    if (!body || builder->failed_bodies) {
        builder->failed_bodies++;
        thlo_builder_got(builder, NULL);
        return NULL;
    }
    builder->body = body;
    return body->region;
}

const thlo_region *thlo_begin_region(thlo_builder *builder, const thlo_type *const *argument_types,
                                     size_t count)
{
    return enter(builder, new_body(builder, NULL, (thlo_types){argument_types, count}));
}

const thlo_region *thlo_begin_function(thlo_builder *builder, const char *name,
                                       const thlo_type *const *argument_types, size_t count)
{
    const thlo_attr *symbol =
        thlo_builder_got(builder, name) ? thlo_make_string(builder, name, strlen(name)) : NULL;
    return enter(builder,
                 symbol ? new_body(builder, symbol, (thlo_types){argument_types, count}) : NULL);
}

/* The body that an `end` refers to, or NULL. */
static thlo_open_body *body_to_end(thlo_builder *builder, bool function)
{
    if (builder->failed_bodies) {
        builder->failed_bodies--;
        thlo_builder_got(builder, NULL);
        return NULL;
    }
    if (!builder->body->outer || (builder->body->function_name != NULL) != function)
        return THLO_MISUSE(builder, "there is no %s to end here", function ? "function" : "region");
    return builder->body;
}

static bool offer(thlo_builder *builder, thlo_region *region)
{
    return THLO_PUSH(&builder->module->arena, builder->body->ended, region) ||
           thlo_builder_need(builder, NULL);
}

const thlo_region *thlo_end_region(thlo_builder *builder)
{
    const thlo_open_body *body = body_to_end(builder, false);
    if (!body)
        return NULL;
    builder->body = body->outer;
    /* After a failure, a missing return is no news. */
    if (builder->status != THLO_OK && !thlo_region_terminator(body->region))
        return NULL;
    return offer(builder, body->region) ? body->region : NULL;
}

static const thlo_attr *signature_of(thlo_builder *builder, const thlo_region *body)
{
    thlo_arena *arena = &builder->module->arena;
    const size_t inputs = body->argument_count, outputs = body->last->operand_count;
    const thlo_type **types = THLO_NEW(arena, const thlo_type *, inputs + outputs);
    thlo_type *type = THLO_NEW(arena, thlo_type, 1);
    thlo_attr *attr = thlo_attr_new(arena, THLO_ATTR_TYPE);
    if (!types || !type || !attr)
        return thlo_builder_need(builder, NULL);
    for (size_t i = 0; i < inputs; i++)
        types[i] = body->arguments[i].type;
    for (size_t i = 0; i < outputs; i++)
        types[inputs + i] = body->last->operands[i]->type;
    *type = (thlo_type){.kind = THLO_TYPE_FUNCTION,
                        .members = {types, inputs},
                        .outputs = {types + inputs, outputs}};
    attr->type = type;
    return attr;
}

/* Adds the op that holds `region` to the current body. */
static bool add_holder(thlo_builder *builder, thlo_opcode opcode, thlo_region *region)
{
    builder->next.spoiled |= !offer(builder, region);
    thlo_give_regions(builder, &(const thlo_region *){region}, 1);
    return thlo_add_op(builder, opcode) != NULL;
}

static bool add_function(thlo_builder *builder, const thlo_open_body *body,
                         const thlo_value *const *results, size_t count)
{
    /* The caller's settings are for the function, so the return is built in scratch of its own. */
    const thlo_next_op settings = builder->next;
    const thlo_arena kept = builder->scratch;
    builder->next = (thlo_next_op){0};
    builder->scratch = (thlo_arena){.ctx = kept.ctx};
    thlo_give_operands(builder, results, count);
    const bool returns = thlo_add_op(builder, THLO_OP_FUNC_RETURN) != NULL;
    thlo_arena_free(&builder->scratch);
    builder->scratch = kept;
    builder->next = settings;
    if (!returns)
        return false;
    while (builder->body->outer)
        builder->body = builder->body->outer;
    thlo_builder_set_attr(builder, "sym_name", body->function_name);
    thlo_builder_set_attr(builder, "function_type", signature_of(builder, body->region));
    return add_holder(builder, THLO_OP_FUNC_FUNC, body->region);
}

const thlo_region *thlo_end_function(thlo_builder *builder, const thlo_value *const *results,
                                     size_t count)
{
    const thlo_open_body *body = body_to_end(builder, true);
    const bool added = body && add_function(builder, body, results, count);
    if (body)
        builder->body = body->outer;
    thlo_builder_drop_next(builder);
    return added ? body->region : NULL;
}

static void wrap_in_module(thlo_builder *builder)
{
    thlo_region *functions = builder->module->top;
    thlo_region *top = thlo_builder_need(builder, thlo_region_create(functions, true));
    if (!top)
        return;
    builder->module->top = builder->body->region = top;
    add_holder(builder, THLO_OP_BUILTIN_MODULE, functions);
}

thlo_status thlo_builder_finish(thlo_builder *builder, thlo_module **out)
{
    if (builder->body->outer || builder->failed_bodies)
        (void)THLO_MISUSE(builder, "a function or a region was begun and not ended");
    if (builder->status == THLO_OK)
        wrap_in_module(builder);
    const thlo_status status = builder->status;
    *out = status == THLO_OK ? builder->module : NULL;
    if (*out)
        builder->module = NULL;
    thlo_builder_free(builder);
    return status;
}
