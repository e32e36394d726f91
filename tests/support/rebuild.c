#include "support/rebuild.h"

#include <stdlib.h>
#include <string.h>

#include "ir/module.h"
#include "text/printer.h"

typedef struct rebuilding {
    fixture parsed;
    example e;
    thlo_arena arena;
    thlo_map copies; /* of values, by the bytes of the original's address */
    typed_builder typed;
    const thlo_op *subject;
    const thlo_value **operands;
    const thlo_region **regions;
} rebuilding;

static void remember(rebuilding *r, const thlo_value *original, const thlo_value *copy)
{
    const thlo_string key = {thlo_arena_copy(&r->arena, &original, sizeof(void *)), sizeof(void *)};
    *(const void **)thlo_map_slot(&r->copies, &r->arena, key) = copy;
}

static const thlo_value **copy_operands(rebuilding *r, const thlo_op *op)
{
    const thlo_value **copies = THLO_NEW(&r->arena, const thlo_value *, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        copies[i] =
            thlo_map_find(&r->copies, (thlo_string){(char *)&op->operands[i], sizeof(void *)});
    return copies;
}

static const thlo_type *copy_type(rebuilding *r, const thlo_type *type)
{
    thlo_text text = {.ctx = r->parsed.ctx};
    thlo_text_type(&text, type);
    const thlo_type *copy = thlo_make_type(r->e.builder, thlo_text_string(&text));
    thlo_text_free(&text);
    return copy;
}

static const thlo_attr *copy_attr(rebuilding *r, const thlo_attr *attr)
{
    thlo_text text = {.ctx = r->parsed.ctx};
    thlo_text_attr(&text, attr);
    const thlo_attr *copy = thlo_make_attr(r->e.builder, thlo_text_string(&text));
    thlo_text_free(&text);
    return copy;
}

static const thlo_type **copy_types(rebuilding *r, const thlo_value *values, size_t count)
{
    const thlo_type **copies = THLO_NEW(&r->arena, const thlo_type *, count);
    for (size_t i = 0; i < count; i++)
        copies[i] = copy_type(r, values[i].type);
    return copies;
}

static void copy_op(rebuilding *r, const thlo_op *op);

/* Leaves a function's return to the caller. */
static void copy_body(rebuilding *r, const thlo_region *region, const thlo_region *copy,
                      const thlo_op *end)
{
    for (size_t i = 0; i < region->argument_count; i++)
        remember(r, &region->arguments[i], thlo_region_argument(copy, i));
    for (const thlo_op *op = region->first; op != end; op = op->next)
        copy_op(r, op);
}

static void copy_function(rebuilding *r, const thlo_op *op)
{
    const thlo_region *body = op->regions[0];
    const thlo_type **types = copy_types(r, body->arguments, body->argument_count);
    copy_body(r, body,
              thlo_begin_function(r->e.builder, thlo_op_symbol(op).at, types, body->argument_count),
              body->last);
    for (size_t i = 0; i < op->attrs.count; i++) {
        const thlo_entry entry = op->attrs.at[i];
        if (strcmp(entry.name, "sym_name") != 0 && strcmp(entry.name, "function_type") != 0)
            thlo_builder_set_attr(r->e.builder, entry.name, copy_attr(r, entry.value));
    }
    thlo_end_function(r->e.builder, copy_operands(r, body->last), body->last->operand_count);
}

/* Whether inference alone must give the written types: it cannot know scales, and may know more
 * or less than the text of sizes that depend on values. */
static bool results_follow(const thlo_op *op)
{
    bool follow = !thlo_op_has(op, THLO_TRAIT_CHECKED_AT_RUN);
    for (size_t i = 0; i < op->result_count; i++)
        follow &= !op->results[i].type->element.quant && thlo_type_is_static(op->results[i].type);
    return follow;
}

/* A struct whose fields are all inputs of the row is given field by field. */
static void set_attr_of_subject(rebuilding *r, thlo_entry entry)
{
    const thlo_op_info *info = &thlo_ops[r->subject->opcode];
    size_t fields = 0;
    for (size_t i = 0; i < info->attr_count; i++) {
        if (strcmp(info->attrs[i].name, entry.name) != 0)
            continue;
        const bool is_parameter = r->typed.passed_attributes >> i & 1;
        if (!info->attrs[i].field && is_parameter)
            return;
        fields += info->attrs[i].field != NULL;
        if (info->attrs[i].field && !is_parameter)
            thlo_builder_set_attr(r->e.builder, info->attrs[i].field, example_attr(&r->e, i));
    }
    if (!fields || fields < entry.value->entries.count)
        thlo_builder_set_attr(r->e.builder, entry.name, copy_attr(r, entry.value));
}

static void copy_op(rebuilding *r, const thlo_op *op)
{
    thlo_builder *builder = r->e.builder;
    const bool typed = op == r->subject;
    if (op->opcode == THLO_OP_FUNC_FUNC && !typed && op->regions[0]->first &&
        op->regions[0]->last != r->subject) {
        copy_function(r, op);
        return;
    }
    const thlo_region **regions = THLO_NEW(&r->arena, const thlo_region *, op->region_count);
    for (size_t i = 0; i < op->region_count; i++) {
        const thlo_region *region = op->regions[i];
        const thlo_type **types = copy_types(r, region->arguments, region->argument_count);
        copy_body(r, region, thlo_begin_region(builder, types, region->argument_count), NULL);
        regions[i] = thlo_end_region(builder);
    }
    for (size_t i = 0; i < op->attrs.count; i++) {
        if (typed)
            set_attr_of_subject(r, op->attrs.at[i]);
        else
            thlo_builder_set_attr(builder, op->attrs.at[i].name,
                                  copy_attr(r, op->attrs.at[i].value));
    }
    if (!typed || (!r->typed.declares_results && !results_follow(op)))
        thlo_builder_set_result_types(builder, copy_types(r, op->results, op->result_count),
                                      op->result_count);
    r->operands = copy_operands(r, op);
    r->regions = regions;
    const thlo_op *copy = typed ? r->typed.build(&r->e)
                                : thlo_build(builder, op->name, r->operands, op->operand_count,
                                             regions, op->region_count);
    cr_assert(copy, "%s", diagnostics(&r->parsed));
    for (size_t i = 0; i < op->result_count; i++)
        remember(r, &op->results[i], thlo_op_result(copy, i));
}

static const thlo_op *find_last(const thlo_region *region, thlo_opcode opcode)
{
    const thlo_op *found = NULL;
    for (const thlo_op *op = region->first; op; op = op->next) {
        for (size_t i = 0; i < op->region_count && !found; i++)
            found = find_last(op->regions[i], opcode);
        found = op->opcode == opcode ? op : found;
    }
    return found;
}

/* A built op has no text whose spelling it could keep. */
static void forget_spelling(thlo_region *region)
{
    for (thlo_op *op = region->first; op; op = op->next) {
        op->spelling = THLO_SPELLED_FREELY;
        for (size_t i = 0; i < op->region_count; i++)
            forget_spelling(op->regions[i]);
    }
}

void expect_builds(const char *program, typed_builder typed)
{
    rebuilding r = {.parsed = open_program(program, THLO_PROFILE_UPSTREAM), .typed = typed};
    r.arena.ctx = r.parsed.ctx;
    r.e.state = &r;
    cr_assert_eq(thlo_builder_new(r.parsed.ctx, "built", &r.e.builder, r.parsed.diag), THLO_OK);
    const thlo_region *body = thlo_module_function(r.parsed.module, "main")->regions[0];
    r.subject = find_last(body, typed.opcode);
    cr_assert(r.subject);
    for (const thlo_op *op = r.parsed.module->top->first; op; op = op->next)
        copy_op(&r, op);
    thlo_module *built;
    cr_assert_eq(thlo_builder_finish(r.e.builder, &built), THLO_OK, "%s", diagnostics(&r.parsed));
    cr_expect_eq(thlo_verify(built, r.parsed.diag), THLO_OK, "%s", diagnostics(&r.parsed));

    thlo_text wrapped = {.ctx = r.parsed.ctx};
    thlo_text_format(&wrapped, "module {\n%s}", program);
    fixture wanted = open_program(thlo_text_string(&wrapped), THLO_PROFILE_UPSTREAM);
    forget_spelling(wanted.module->top);
    char *found_text = printed(built, THLO_FORM_GENERIC);
    char *wanted_text = printed(wanted.module, THLO_FORM_GENERIC);
    cr_expect(strcmp(found_text, wanted_text) == 0, "built\n%s\nand not\n%s", found_text,
              wanted_text);
    free(found_text);
    free(wanted_text);
    close_program(&wanted);
    thlo_text_free(&wrapped);
    thlo_module_free(built);
    thlo_arena_free(&r.arena);
    close_program(&r.parsed);
}

value_list example_operands(example *e, size_t group)
{
    const thlo_op *op = e->state->subject;
    const thlo_range range =
        thlo_group_range(thlo_ops[op->opcode].operands, op->operand_count, group);
    return (value_list){e->state->operands + range.first, range.count};
}

region_list example_regions(example *e, size_t group)
{
    const thlo_op *op = e->state->subject;
    const thlo_range range =
        thlo_group_range(thlo_ops[op->opcode].regions, op->region_count, group);
    return (region_list){e->state->regions + range.first, range.count};
}

type_list example_result_types(example *e, size_t group)
{
    const thlo_op *op = e->state->subject;
    const thlo_range range =
        thlo_group_range(thlo_ops[op->opcode].results, op->result_count, group);
    return (type_list){copy_types(e->state, op->results + range.first, range.count), range.count};
}

type_list example_result_elements(example *e, size_t group)
{
    const type_list whole = example_result_types(e, group);
    const thlo_type **types = (const thlo_type **)whole.at;
    for (size_t i = 0; i < whole.count && results_follow(e->state->subject); i++)
        if (types[i]->kind == THLO_TYPE_TENSOR)
            types[i] = thlo_make_element_type(e->builder, thlo_type_dtype(types[i]));
    return whole;
}

static const thlo_attr *written(const example *e, size_t index)
{
    const thlo_op *op = e->state->subject;
    return thlo_attr_find(op->attrs, &thlo_ops[op->opcode].attrs[index]);
}

const thlo_attr *example_attr(example *e, size_t index)
{
    return copy_attr(e->state, written(e, index));
}

int64_t example_integer(example *e, size_t index)
{
    return thlo_attr_integer(written(e, index), 0);
}

double example_real(example *e, size_t index)
{
    return thlo_attr_real(written(e, index), 0);
}

const char *example_text(example *e, size_t index)
{
    return thlo_attr_text(written(e, index));
}

const thlo_type *example_type(example *e, size_t index)
{
    return copy_type(e->state, thlo_attr_type(written(e, index)));
}

static const int64_t *integers_of(example *e, const thlo_attr *attr, size_t count)
{
    int64_t *values = THLO_NEW(&e->state->arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = thlo_attr_int(attr, i);
    return values;
}

integer_list example_integers(example *e, size_t index)
{
    const thlo_attr *attr = written(e, index);
    return attr ? (integer_list){.at = integers_of(e, attr, attr->count), .count = attr->count}
                : (integer_list){0};
}

integer_list example_matrix(example *e, size_t index)
{
    const thlo_attr *attr = written(e, index);
    if (!attr)
        return (integer_list){0};
    const size_t rows = (size_t)attr->type->dims[0], columns = (size_t)attr->type->dims[1];
    return (integer_list){
        .at = integers_of(e, attr, rows * columns), .rows = rows, .columns = columns};
}
