/* The pretty forms of loops, tuples, barriers, composites and custom calls. */
#include "text/syntax.h"

static void parse_while(thlo_parser *p, thlo_draft *draft)
{
    thlo_argument_list arguments = {0};
    thlo_expect(p, "(");
    while (thlo_next_item(p, arguments.count, ")")) {
        THLO_KEEP(p, arguments, ((thlo_argument){.name = thlo_read_sigil_name(p, '%')}));
        thlo_expect(p, "=");
        THLO_KEEP(p, draft->operands, thlo_parse_operand(p));
    }
    if (arguments.count) {
        thlo_expect(p, ":");
        thlo_parse_types(p, &draft->operand_types);
    }
    if (draft->operand_types.count != arguments.count)
        THLO_SYNTAX_ERROR(p, "this loop has %zu operands, but %zu types", arguments.count,
                          draft->operand_types.count);
    for (size_t i = 0; i < arguments.count; i++) {
        arguments.at[i].type = draft->operand_types.at[i];
        THLO_KEEP(p, draft->result_types, arguments.at[i].type);
    }
    thlo_parse_other_attrs(p, draft, "attributes");
    thlo_expect(p, "cond");
    thlo_parse_region(p, draft, &arguments);
    thlo_expect(p, "do");
    thlo_parse_region(p, draft, &arguments);
}

static void print_while(thlo_printer *out, const thlo_op *op)
{
    const thlo_region *cond = op->regions[0], *body = op->regions[1];
    thlo_name_arguments(out, cond);
    thlo_put(out, "(");
    for (size_t i = 0; i < op->operand_count; i++) {
        out->numbers[body->arguments[i].id] = out->numbers[cond->arguments[i].id];
        thlo_text_comma(&out->text, i);
        thlo_put_value(out, &cond->arguments[i]);
        thlo_put(out, " = ");
        thlo_put_value(out, op->operands[i]);
    }
    thlo_put(out, op->operand_count ? ") : " : ")");
    thlo_put_operand_types(out, op);
    thlo_put_other_attrs(out, op, "attributes");
    thlo_put_newline(out);
    thlo_put(out, "cond ");
    thlo_put_region(out, cond, false);
    thlo_put(out, " do ");
    thlo_put_region(out, body, false);
}

static bool results_match_operands(const thlo_op *op)
{
    bool match = op->result_count == op->operand_count;
    for (size_t i = 0; match && i < op->operand_count; i++)
        match = thlo_type_equal(op->operands[i]->type, op->results[i].type);
    return match;
}

static bool arguments_match_operands(const thlo_op *op, const thlo_region *region)
{
    bool match = region->argument_count == op->operand_count;
    for (size_t i = 0; match && i < op->operand_count; i++)
        match = thlo_type_equal(op->operands[i]->type, region->arguments[i].type) &&
                !region->arguments[i].loc;
    return match;
}

static bool can_print_while(const thlo_op *op)
{
    return results_match_operands(op) && arguments_match_operands(op, op->regions[0]) &&
           arguments_match_operands(op, op->regions[1]);
}

const thlo_directive thlo_directive_while = {
    .parse = parse_while, .print = print_while, .can_print = can_print_while};

/* The result's type, whose members are the operands' types. */
static void parse_tuple_type(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = thlo_parse_type(p);
    if (type->kind != THLO_TYPE_TUPLE)
        THLO_SYNTAX_ERROR(p, "this op gives a tuple");
    for (size_t i = 0; i < type->members.count; i++)
        THLO_KEEP(p, draft->operand_types, type->members.at[i]);
    THLO_KEEP(p, draft->result_types, type);
}

static bool is_tuple_of_operands(const thlo_op *op)
{
    const thlo_type *type = op->results[0].type;
    bool match = type->kind == THLO_TYPE_TUPLE && type->members.count == op->operand_count;
    for (size_t i = 0; match && i < op->operand_count; i++)
        match = thlo_type_equal(op->operands[i]->type, type->members.at[i]);
    return match;
}

const thlo_directive thlo_directive_tuple_type = {
    .parse = parse_tuple_type, .print = thlo_put_result_types, .can_print = is_tuple_of_operands};

/* Operands and the types that they share with the results, or `()`. */
static void parse_passed_values(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_accept(p, "( )"))
        return;
    thlo_parse_operands(p, draft);
    thlo_expect(p, ":");
    thlo_parse_types(p, &draft->operand_types);
    draft->result_types = draft->operand_types;
}

static void print_passed_values(thlo_printer *out, const thlo_op *op)
{
    thlo_put_values(out, op->operands, op->operand_count);
    thlo_put(out, op->operand_count ? " : " : "()");
    thlo_put_operand_types(out, op);
}

const thlo_directive thlo_directive_passed_values = {.parse = parse_passed_values,
                                                     .print = print_passed_values,
                                                     .can_print = results_match_operands};

static void parse_optional_regions(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_accept(p, "("))
        while (thlo_next_item(p, draft->regions.count, ")"))
            thlo_parse_region(p, draft, NULL);
}

static void print_optional_regions(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; i < op->region_count; i++) {
        thlo_put(out, i ? ", " : "(");
        thlo_put_region(out, op->regions[i], true);
    }
    thlo_put(out, op->region_count ? ")" : "");
}

const thlo_directive thlo_directive_optional_regions = {.parse = parse_optional_regions,
                                                        .print = print_optional_regions};

/* A string that is written as a symbol. */
static void parse_call_target(thlo_parser *p, thlo_draft *draft)
{
    const thlo_string name = thlo_read_symbol(p);
    thlo_set_attr(p, draft, "call_target_name",
                  thlo_need(p, thlo_attr_new_text(p->arena, THLO_ATTR_STRING, name)));
}

static void print_call_target(thlo_printer *out, const thlo_op *op)
{
    thlo_text_symbol(&out->text, thlo_entries_find(op->attrs, "call_target_name")->text);
}

static bool has_call_target(const thlo_op *op)
{
    const thlo_attr *name = thlo_entries_find(op->attrs, "call_target_name");
    return name && name->text.size;
}

const thlo_directive thlo_directive_call_target = {.parse = parse_call_target,
                                                   .print = print_call_target,
                                                   .can_print = has_call_target,
                                                   THLO_SPELLS("call_target_name")};
