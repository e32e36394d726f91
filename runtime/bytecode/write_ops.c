/* Writing ops and regions. VHLO's ops have VHLO's types, and those of other dialects have MLIR's
 * own, so a value that goes from one kind to the other passes through a cast. */
#include <string.h>

#include "bytecode/writer.h"

/* The numbers of the values of one isolated region, by their ids. */
typedef struct numbering {
    size_t *of_values;
    size_t next;
} numbering;

static bool is_vhlo(const thlo_op *op)
{
    return thlo_stored_ops[op->opcode].is_vhlo || thlo_stored_ops[op->opcode].stand_in;
}

static bool needs_cast(const thlo_op *user, const thlo_value *value)
{
    return is_vhlo(user) != is_vhlo(value->op ? value->op : value->region->owner);
}

static size_t store_type(thlo_writer *w, const thlo_op *op, const thlo_type *type)
{
    return is_vhlo(op) ? thlo_store_vhlo_type(w, type) : thlo_store_builtin_type(w, type);
}

/* An entry of w->op_names is the index of its dialect, and then that of its string. */
static size_t store_name(thlo_writer *w, const char *name, size_t revision)
{
    const char *dot = strchr(name, '.');
    const thlo_string dialect = {name, (size_t)(dot - name)};
    const size_t mark = w->out.size;
    thlo_text_add(&w->out, dot + 1);
    if (revision)
        thlo_text_bytes(&w->out, (const char[]){'_', 'v', (char)('0' + revision)}, 3);
    if (w->out.failed)
        thlo_got(w, NULL);
    const size_t string =
        thlo_pool_string(w, &w->strings, (thlo_string){w->out.at + mark, w->out.size - mark});
    w->out.size = mark;
    thlo_emit_number(w, revision ? THLO_IN_VHLO : thlo_pool_string(w, &w->dialects, dialect));
    thlo_emit_number(w, 1);
    thlo_emit_number(w, w->format >= THLO_FORMAT_PROPERTIES ? string << 1 | 1 : string);
    return thlo_pool_top(w, &w->op_names, mark, THLO_IN_BUILTIN);
}

static size_t store_name_of(thlo_writer *w, const thlo_op *op)
{
    const thlo_stored_op *row = &thlo_stored_ops[op->opcode];
    if (!row->since)
        thlo_cannot_write(w, "%s cannot be written: no version of StableHLO has this op%s",
                          op->name,
                          thlo_dialect_is_known(thlo_string_of(op->name))
                              ? ". Have its producer expand it, as jax.export does"
                              : "");
    thlo_require(w, row->since, row->is_vhlo ? "this op" : "holding ops of other dialects");
    size_t revision = 0;
    while (revision < row->revision_count && row->revisions[revision] <= w->target)
        revision++;
    return store_name(w, thlo_ops[op->opcode].name, revision);
}

static size_t emit_cast(thlo_writer *w, const thlo_op *user, const thlo_value *value,
                        numbering *numbers)
{
    thlo_emit_number(w, store_name(w, THLO_CAST_NAME, 0));
    thlo_emit_byte(w, THLO_HAS_RESULTS | THLO_HAS_OPERANDS);
    thlo_emit_number(w, thlo_store_location(w, user->loc));
    thlo_emit_number(w, 1);
    thlo_emit_number(w, store_type(w, user, value->type));
    thlo_emit_number(w, 1);
    thlo_emit_number(w, numbers->of_values[value->id]);
    return numbers->next++;
}

static void emit_op(thlo_writer *w, const thlo_op *op, numbering *numbers, size_t region_end);

static size_t cast_count(const thlo_op *op)
{
    size_t count = 0;
    for (size_t i = 0; i < op->operand_count; i++)
        count += needs_cast(op, op->operands[i]);
    return count;
}

static void emit_arguments(thlo_writer *w, const thlo_op *owner, const thlo_region *region,
                           numbering *numbers)
{
    thlo_emit_number(w, region->argument_count);
    for (size_t i = 0; i < region->argument_count; i++) {
        const thlo_value *argument = &region->arguments[i];
        const size_t type = store_type(w, owner, argument->type);
        const bool flagged = w->format >= THLO_FORMAT_OPTIONAL_LOCATIONS;
        thlo_emit_number(w, flagged ? type << 1 | (argument->loc != NULL) : type);
        if (!flagged || argument->loc)
            thlo_emit_number(w, thlo_store_location(w, argument->loc));
        numbers->of_values[argument->id] = numbers->next++;
    }
    if (w->format >= THLO_FORMAT_USE_ORDERS)
        thlo_emit_byte(w, 0);
}

static void emit_region(thlo_writer *w, const thlo_op *owner, const thlo_region *region,
                        numbering numbers)
{
    const bool has_block =
        region->first || region->argument_count || thlo_op_has(owner, THLO_TRAIT_SYMBOL_TABLE);
    thlo_emit_number(w, has_block);
    if (!has_block)
        return;
    size_t op_count = 0, value_count = region->argument_count;
    for (const thlo_op *op = region->first; op; op = op->next) {
        const size_t casts = cast_count(op);
        op_count += casts + 1;
        value_count += casts + op->result_count;
    }
    const size_t end = numbers.next + value_count;
    thlo_emit_number(w, value_count);
    thlo_emit_number(w, op_count << 1 | (region->argument_count != 0));
    if (region->argument_count)
        emit_arguments(w, owner, region, &numbers);
    for (const thlo_op *op = region->first; op; op = op->next)
        emit_op(w, op, &numbers, end);
}

/* Makes a section of what is above `mark` on the stack. */
static void wrap_in_section(thlo_writer *w, size_t mark)
{
    const size_t size = w->out.size - mark;
    char head[10] = {THLO_SECTION_OPS};
    const size_t head_size = 1 + thlo_encode_number(head + 1, size, 1);
    thlo_text_bytes(&w->out, head, head_size);
    if (w->out.failed)
        thlo_got(w, NULL);
    memmove(w->out.at + mark + head_size, w->out.at + mark, size);
    memcpy(w->out.at + mark, head, head_size);
}

static void emit_regions(thlo_writer *w, const thlo_op *op, numbering numbers)
{
    const bool isolated = thlo_op_has(op, THLO_TRAIT_ISOLATED);
    thlo_emit_number(w, op->region_count << 1 | isolated);
    const size_t mark = w->out.size;
    for (size_t i = 0; i < op->region_count; i++) {
        if (isolated) {
            const size_t count = op->regions[i]->scope->value_count;
            numbers = (numbering){thlo_got(w, THLO_NEW(&w->scratch, size_t, count)), 0};
        }
        w->op = op;
        emit_region(w, op, op->regions[i], numbers);
    }
    if (isolated && w->format >= THLO_FORMAT_REGION_SECTIONS)
        wrap_in_section(w, mark);
}

static uint8_t parts_of(const thlo_op *op, thlo_stored_attrs attrs)
{
    return (attrs.dictionary != SIZE_MAX ? THLO_HAS_DICTIONARY : 0) |
           (attrs.properties != SIZE_MAX ? THLO_HAS_PROPERTIES : 0) |
           (op->result_count ? THLO_HAS_RESULTS : 0) | (op->operand_count ? THLO_HAS_OPERANDS : 0) |
           (op->region_count ? THLO_HAS_REGIONS : 0);
}

/* The op's own regions number their values from `region_end`, past all of those around them. */
static void emit_op(thlo_writer *w, const thlo_op *op, numbering *numbers, size_t region_end)
{
    const thlo_mark mark = thlo_arena_mark(&w->scratch);
    const thlo_op *own = w->op = op;
    w->op = op = thlo_stand_in_for(w, op);
    const size_t name = store_name_of(w, op);
    const thlo_stored_attrs attrs = thlo_store_attrs_of_op(w, op);
    size_t *operands = thlo_got(w, THLO_NEW(&w->scratch, size_t, op->operand_count));
    for (size_t i = 0; i < op->operand_count; i++)
        operands[i] = needs_cast(op, op->operands[i]) ? emit_cast(w, op, op->operands[i], numbers)
                                                      : numbers->of_values[op->operands[i]->id];
    thlo_emit_number(w, name);
    thlo_emit_byte(w, parts_of(op, attrs));
    thlo_emit_number(w, thlo_store_location(w, op->loc));
    if (attrs.dictionary != SIZE_MAX)
        thlo_emit_number(w, attrs.dictionary);
    if (attrs.properties != SIZE_MAX)
        thlo_emit_number(w, attrs.properties);
    if (op->result_count)
        thlo_emit_number(w, op->result_count);
    for (size_t i = 0; i < op->result_count; i++) {
        thlo_emit_number(w, store_type(w, op, op->results[i].type));
        numbers->of_values[op->results[i].id] = numbers->next++;
    }
    if (op->operand_count)
        thlo_emit_number(w, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        thlo_emit_number(w, operands[i]);
    if (op->region_count)
        emit_regions(w, op, (numbering){numbers->of_values, region_end});
    w->op = own;
    thlo_arena_rewind(&w->scratch, mark);
}

/* An artifact is one module. As in MLIR, anything else at the top of a text is put into one. */
void thlo_emit_ops(thlo_writer *w)
{
    const thlo_opcode module = THLO_OP_BUILTIN_MODULE;
    thlo_region *top = w->module->top;
    thlo_op *around = thlo_got(w, THLO_NEW(&w->arena, thlo_op, 1));
    *around = (thlo_op){.opcode = module,
                        .name = thlo_ops[module].name,
                        .parent = top,
                        .region_count = 1,
                        .regions = thlo_got(w, thlo_arena_copy(&w->arena, &top, sizeof(void *)))};
    const bool is_module = top->first && !top->first->next && top->first->opcode == around->opcode;
    size_t no_values[1];
    thlo_emit_number(w, 1 << 1); /* one op, and no arguments */
    emit_op(w, is_module ? top->first : around, &(numbering){no_values, 0}, 0);
}
