/* The pretty forms of the check ops. */
#include "text/syntax.h"

/* One type for all operands. */
static void parse_operands_type(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = thlo_parse_type(p);
    while (draft->operand_types.count < draft->operands.count)
        THLO_KEEP(p, draft->operand_types, type);
}

static void print_operands_type(thlo_printer *out, const thlo_op *op)
{
    thlo_text_type(&out->text, op->operands[0]->type);
}

static bool operands_share_type(const thlo_op *op)
{
    for (size_t i = 1; i < op->operand_count; i++)
        if (!thlo_type_equal(op->operands[0]->type, op->operands[i]->type))
            return false;
    return true;
}

const thlo_directive thlo_directive_operands_type = {
    .parse = parse_operands_type, .print = print_operands_type, .can_print = operands_share_type};

/* No text: the operand has the type of the `value` attribute. */
static void parse_operand_like_value(thlo_parser *p, thlo_draft *draft)
{
    const thlo_attr *value =
        thlo_entries_find((thlo_entries){draft->attrs.at, draft->attrs.count}, "value");
    if (!value || value->kind != THLO_ATTR_ELEMENTS)
        THLO_SYNTAX_ERROR(p, "the expected value is written as dense elements");
    THLO_KEEP(p, draft->operand_types, value->type);
}

static void print_nothing(thlo_printer *out, const thlo_op *op)
{
    (void)out;
    (void)op;
}

static bool is_operand_like_value(const thlo_op *op)
{
    return thlo_type_equal(thlo_entries_find(op->attrs, "value")->type, op->operands[0]->type);
}

const thlo_directive thlo_directive_operand_like_value = {
    .parse = parse_operand_like_value, .print = print_nothing, .can_print = is_operand_like_value};

static const char ulp_limits[][20] = {"max_ulp_difference", "min_ulp_difference"};

/* The first limit is always written, and the second may be. */
static void parse_ulp_range(thlo_parser *p, thlo_draft *draft)
{
    static const thlo_type ui64 = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_UI64}};
    for (size_t i = 0; i < THLO_COUNT_OF(ulp_limits) && (!i || thlo_peek(p) == ','); i++) {
        thlo_expect(p, ",");
        thlo_expect(p, ulp_limits[i]);
        thlo_expect(p, "=");
        thlo_set_attr(p, draft, ulp_limits[i], thlo_parse_scalar(p, &ui64));
    }
}

static void print_ulp_range(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; i < THLO_COUNT_OF(ulp_limits); i++) {
        const thlo_attr *limit = thlo_entries_find(op->attrs, ulp_limits[i]);
        if (limit) {
            thlo_text_format(&out->text, ", %s = ", ulp_limits[i]);
            thlo_text_bare(&out->text, limit);
        }
    }
}

static bool has_ulp_range(const thlo_op *op)
{
    for (size_t i = 0; i < THLO_COUNT_OF(ulp_limits); i++) {
        const thlo_attr *limit = thlo_entries_find(op->attrs, ulp_limits[i]);
        if (limit ? limit->kind != THLO_ATTR_SCALAR || limit->type->element.dtype != THLO_UI64 : !i)
            return false;
    }
    return true;
}

const thlo_directive thlo_directive_ulp_range = {
    .parse = parse_ulp_range,
    .print = print_ulp_range,
    .can_print = has_ulp_range,
    THLO_SPELLS("max_ulp_difference", "min_ulp_difference"),
};
