/* Printing ops, regions and modules. */
#include <string.h>

#include "text/syntax.h"

enum { FLUSH_SIZE = 1 << 16 };

static bool ends_in_space(const thlo_text *text)
{
    return text->size && text->at[text->size - 1] == ' ';
}

void thlo_put(thlo_printer *out, const char *text)
{
    thlo_text_add(&out->text, text + (text[0] == ' ' && ends_in_space(&out->text)));
}

void thlo_put_newline(thlo_printer *out)
{
    out->text.size -= ends_in_space(&out->text);
    thlo_text_add(&out->text, "\n");
    if (out->text.size > FLUSH_SIZE && out->status == THLO_OK)
        out->status = thlo_text_flush(&out->text, out->write, out->user);
    thlo_text_format(&out->text, "%*s", 2 * (int)out->indent, "");
}

void thlo_put_value(thlo_printer *out, const thlo_value *value)
{
    const bool inside = value->region->scope->owner == out->isolating;
    const uint32_t number = (inside ? out->numbers : out->outer_numbers)[value->id];
    thlo_text_format(&out->text, value->op ? "%%%u" : "%%arg%u", number);
    if (value->op && value->op->result_count > 1)
        thlo_text_format(&out->text, "#%td", value - value->op->results);
}

void thlo_put_values(thlo_printer *out, thlo_value *const *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        thlo_text_comma(&out->text, i);
        thlo_put_value(out, values[i]);
    }
}

void thlo_put_operand_types(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        thlo_text_comma(&out->text, i);
        thlo_text_type(&out->text, op->operands[i]->type);
    }
}

void thlo_put_result_types(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; i < op->result_count; i++) {
        thlo_text_comma(&out->text, i);
        thlo_text_type(&out->text, op->results[i].type);
    }
}

void thlo_put_signature(thlo_printer *out, const thlo_op *op)
{
    const bool bare = op->result_count == 1 && op->results[0].type->kind != THLO_TYPE_FUNCTION;
    thlo_put(out, "(");
    thlo_put_operand_types(out, op);
    thlo_put(out, bare ? ") -> " : ") -> (");
    thlo_put_result_types(out, op);
    thlo_put(out, bare ? "" : ")");
}

void thlo_put_loc(thlo_printer *out, const thlo_location *loc)
{
    if (!loc)
        return;
    thlo_put(out, " loc(");
    thlo_text_kept(&out->text, loc->text);
    thlo_put(out, ")");
}

void thlo_name_arguments(thlo_printer *out, const thlo_region *region)
{
    for (size_t i = 0; i < region->argument_count; i++)
        out->numbers[region->arguments[i].id] = out->next_argument++;
}

void thlo_put_argument(thlo_printer *out, const thlo_value *argument)
{
    thlo_put_value(out, argument);
    thlo_put(out, ": ");
    thlo_text_type(&out->text, argument->type);
    thlo_put_loc(out, argument->loc);
}

static bool is_property(const thlo_op *op, const char *name)
{
    if (op->spelling == THLO_SPELLED_WITHOUT_PROPERTIES)
        return false;
    for (size_t i = 0; i < thlo_ops[op->opcode].attr_count; i++)
        if (strcmp(thlo_ops[op->opcode].attrs[i].name, name) == 0)
            return true;
    return false;
}

/* As in MLIR, the attributes that an op's row names are its properties. */
static void put_attrs(thlo_printer *out, const thlo_op *op, bool properties)
{
    THLO_VECTOR(thlo_entry) chosen = {0};
    for (size_t i = 0; i < op->attrs.count; i++)
        if (*op->attrs.at[i].name && is_property(op, op->attrs.at[i].name) == properties)
            out->text.failed |= !THLO_PUSH(&out->scratch, chosen, op->attrs.at[i]);
    if (!chosen.count)
        return;
    thlo_put(out, properties ? " <" : " ");
    thlo_text_entries(&out->text, (thlo_entries){chosen.at, chosen.count});
    thlo_put(out, properties ? ">" : "");
}

static void put_generic_head(thlo_printer *out, const thlo_op *op)
{
    thlo_text_quote(&out->text, thlo_string_of(op->name));
    thlo_put(out, "(");
    thlo_put_values(out, op->operands, op->operand_count);
    thlo_put(out, ")");
    put_attrs(out, op, true);
    const thlo_attr *properties = thlo_entries_find(op->attrs, THLO_UNKNOWN_PROPERTIES);
    if (properties) {
        thlo_put(out, " <");
        thlo_text_attr(&out->text, properties);
        thlo_put(out, ">");
    }
}

static void put_generic_tail(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; i < op->region_count; i++) {
        thlo_put(out, i ? ", " : " (");
        thlo_put_region(out, op->regions[i], true);
    }
    thlo_put(out, op->region_count ? ")" : "");
    put_attrs(out, op, false);
    thlo_put(out, " : ");
    thlo_put_signature(out, op);
}

/* Functions number their values afresh. An isolated op among others' values counts on, since MLIR
 * does not let it use their names. False when memory has run out. */
static bool open_scope(thlo_printer *out, thlo_region *const *regions, size_t count)
{
    size_t most = 0;
    for (size_t i = 0; i < count; i++)
        most = regions[i]->value_count > most ? regions[i]->value_count : most;
    out->outer_numbers = out->numbers;
    out->numbers = THLO_NEW(&out->scratch, uint32_t, most);
    out->isolating = count ? regions[0]->owner : NULL;
    if (!out->isolating || !out->isolating->parent->scope->value_count)
        out->next_result = out->next_argument = 0;
    out->text.failed |= !out->numbers;
    return out->numbers != NULL;
}

static void put_result_names(thlo_printer *out, const thlo_op *op)
{
    if (!op->result_count)
        return;
    for (size_t i = 0; i < op->result_count; i++)
        out->numbers[op->results[i].id] = out->next_result;
    thlo_text_format(&out->text, "%%%u", out->next_result++);
    if (op->result_count > 1)
        thlo_text_format(&out->text, ":%zu", op->result_count);
    thlo_put(out, " = ");
}

static void put_op(thlo_printer *out, const thlo_op *op)
{
    const thlo_mark mark = thlo_arena_mark(&out->scratch);
    const bool pretty = out->form == THLO_FORM_PRETTY && thlo_can_print_pretty(op);
    const bool isolated = thlo_op_has(op, THLO_TRAIT_ISOLATED);
    put_result_names(out, op);
    if (pretty)
        thlo_put(out, op->opcode == THLO_OP_BUILTIN_MODULE ? "module" : op->name);
    else
        put_generic_head(out, op);
    const thlo_printer outer = *out;
    if (!isolated || open_scope(out, op->regions, op->region_count))
        (pretty ? thlo_print_pretty : put_generic_tail)(out, op);
    if (isolated) {
        out->numbers = outer.numbers;
        out->outer_numbers = outer.outer_numbers;
        out->isolating = outer.isolating;
        out->next_result = outer.next_result;
        out->next_argument = outer.next_argument;
    }
    thlo_put_loc(out, op->loc);
    thlo_arena_rewind(&out->scratch, mark);
}

void thlo_put_region(thlo_printer *out, const thlo_region *region, bool header)
{
    thlo_put(out, "{");
    if (out->form == THLO_FORM_GENERIC && !region->first && !region->argument_count &&
        thlo_op_has(region->owner, THLO_TRAIT_SYMBOL_TABLE))
        thlo_put(out, "^bb0:"); /* an empty module still has its block */
    if (header && region->argument_count) {
        thlo_name_arguments(out, region);
        thlo_put_newline(out);
        for (size_t i = 0; i < region->argument_count; i++) {
            thlo_put(out, i ? ", " : "^bb0(");
            thlo_put_argument(out, &region->arguments[i]);
        }
        thlo_put(out, "):");
    }
    out->indent++;
    for (const thlo_op *op = region->first; op && out->status == THLO_OK; op = op->next) {
        thlo_put_newline(out);
        put_op(out, op);
    }
    out->indent--;
    thlo_put_newline(out);
    thlo_put(out, "}");
}

static void put_alias(thlo_printer *out, const thlo_alias *alias)
{
    thlo_text_format(&out->text, "%s = ", alias->name);
    if (alias->location) {
        thlo_put(out, "loc(");
        thlo_text_location(&out->text, alias->location, thlo_text_attr);
        thlo_put(out, ")");
    } else {
        thlo_text_kept(&out->text, alias->text);
    }
    thlo_put_newline(out);
}

static void put_module(thlo_printer *out, const thlo_module *module)
{
    for (size_t i = 0; i < module->aliases.count && out->status == THLO_OK; i++)
        put_alias(out, &module->aliases.at[i]);
    if (!open_scope(out, &module->top, 1))
        return;
    for (const thlo_op *op = module->top->first; op && out->status == THLO_OK; op = op->next) {
        put_op(out, op);
        thlo_put_newline(out);
    }
    if (module->resources) {
        thlo_text_kept(&out->text, module->resources);
        thlo_put_newline(out);
    }
}

thlo_status thlo_print(const thlo_module *module, thlo_form form, thlo_write_fn *write, void *user,
                       thlo_diag *diag)
{
    thlo_printer out = {.text = {.ctx = module->ctx},
                        .scratch = {.ctx = module->ctx},
                        .form = form,
                        .write = write,
                        .user = user};
    put_module(&out, module);
    if (out.status == THLO_OK)
        out.status = thlo_text_flush(&out.text, write, user);
    thlo_text_free(&out.text);
    thlo_arena_free(&out.scratch);
    if (out.status == THLO_IO)
        return thlo_fail(diag, THLO_IO, "the program could not be written");
    return out.status == THLO_OK ? THLO_OK : thlo_out_of_memory(diag);
}
