/* The directives that most rows use: the attribute dictionary, and ways to write types. */
#include "text/syntax.h"

static void parse_attributes(thlo_parser *p, thlo_draft *draft)
{
    thlo_parse_other_attrs(p, draft, "");
}

static void print_attributes(thlo_printer *out, const thlo_op *op)
{
    thlo_put_other_attrs(out, op, "");
}

const thlo_directive thlo_directive_attributes = {.parse = parse_attributes,
                                                  .print = print_attributes};

const thlo_directive thlo_directive_signature = {.parse = thlo_parse_signature,
                                                 .print = thlo_put_signature};

static void parse_operand_types(thlo_parser *p, thlo_draft *draft)
{
    thlo_parse_types(p, &draft->operand_types);
}

const thlo_directive thlo_directive_operand_types = {.parse = parse_operand_types,
                                                     .print = thlo_put_operand_types};

static void parse_result_types(thlo_parser *p, thlo_draft *draft)
{
    thlo_parse_types(p, &draft->result_types);
}

const thlo_directive thlo_directive_result_types = {.parse = parse_result_types,
                                                    .print = thlo_put_result_types};

/* Gives `type` to the result and to the operands that have none yet. */
static void share_type(thlo_parser *p, thlo_draft *draft, const thlo_type *type)
{
    while (draft->operand_types.count < draft->operands.count)
        THLO_KEEP(p, draft->operand_types, type);
    THLO_KEEP(p, draft->result_types, type);
}

static bool shares_type(const thlo_op *op, size_t first_operand)
{
    for (size_t i = first_operand; i < op->operand_count; i++)
        if (!thlo_type_equal(op->operands[i]->type, op->results[0].type))
            return false;
    return op->results[0].type->kind != THLO_TYPE_FUNCTION;
}

/* One type where operands and result share it, and otherwise the signature. */
static void parse_same_type(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) == '(') {
        thlo_parse_signature(p, draft);
        return;
    }
    const thlo_type *type = thlo_parse_type(p);
    if (!thlo_take_signature(p, draft, type))
        share_type(p, draft, type);
}

static void print_same_type(thlo_printer *out, const thlo_op *op)
{
    (shares_type(op, 0) ? thlo_put_result_types : thlo_put_signature)(out, op);
}

const thlo_directive thlo_directive_same_type = {.parse = parse_same_type,
                                                 .print = print_same_type};

/* The same, after the first operand's own type. */
static void parse_select_types(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) == '(') {
        thlo_parse_signature(p, draft);
        return;
    }
    const thlo_type *first = thlo_parse_type(p);
    if (thlo_take_signature(p, draft, first))
        return;
    THLO_KEEP(p, draft->operand_types, first);
    thlo_expect(p, ",");
    share_type(p, draft, thlo_parse_type(p));
}

static void print_select_types(thlo_printer *out, const thlo_op *op)
{
    if (!shares_type(op, 1)) {
        thlo_put_signature(out, op);
        return;
    }
    thlo_text_type(&out->text, op->operands[0]->type);
    thlo_put(out, ", ");
    thlo_put_result_types(out, op);
}

const thlo_directive thlo_directive_select_types = {.parse = parse_select_types,
                                                    .print = print_select_types};

/* No text: the result has the type of the `value` attribute. */
static void parse_type_of_value(thlo_parser *p, thlo_draft *draft)
{
    const thlo_attr *value =
        thlo_entries_find((thlo_entries){draft->attrs.at, draft->attrs.count}, "value");
    if (!value || value->kind != THLO_ATTR_ELEMENTS)
        THLO_SYNTAX_ERROR(p, "a constant holds dense elements of one of StableHLO's types");
    THLO_KEEP(p, draft->result_types, value->type);
}

static void print_nothing(thlo_printer *out, const thlo_op *op)
{
    (void)out;
    (void)op;
}

static bool has_type_of_value(const thlo_op *op)
{
    return thlo_type_equal(thlo_entries_find(op->attrs, "value")->type, op->results[0].type);
}

const thlo_directive thlo_directive_type_of_value = {
    .parse = parse_type_of_value, .print = print_nothing, .can_print = has_type_of_value};
