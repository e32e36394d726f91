/* The type of `complex`, and the `e5m10` of `reduce_precision`. */
#include "text/syntax.h"

/* NULL unless `type` is a tensor of complex numbers. */
static const thlo_type *type_of_parts(const thlo_type *type, thlo_type *storage)
{
    if (type->kind != THLO_TYPE_TENSOR ||
        thlo_dtypes[type->element.dtype].kind != THLO_KIND_COMPLEX)
        return NULL;
    *storage = *type;
    storage->element.dtype = thlo_dtypes[type->element.dtype].part;
    return storage;
}

/* The result's type where the operands are its parts, and otherwise the signature. */
static void parse_complex_type(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) == '(') {
        thlo_parse_signature(p, draft);
        return;
    }
    const thlo_type *result = thlo_parse_type(p);
    const thlo_type *part = type_of_parts(result, thlo_need(p, THLO_NEW(p->arena, thlo_type, 1)));
    if (!part)
        THLO_SYNTAX_ERROR(p, "expected a tensor of complex numbers, or a signature");
    THLO_KEEP(p, draft->operand_types, part);
    THLO_KEEP(p, draft->operand_types, part);
    THLO_KEEP(p, draft->result_types, result);
}

static void print_complex_type(thlo_printer *out, const thlo_op *op)
{
    thlo_type storage;
    const thlo_type *part = type_of_parts(op->results[0].type, &storage);
    const bool implied = part && thlo_type_equal(op->operands[0]->type, part) &&
                         thlo_type_equal(op->operands[1]->type, part);
    (implied ? thlo_put_result_types : thlo_put_signature)(out, op);
}

const thlo_directive thlo_directive_complex_type = {.parse = parse_complex_type,
                                                    .print = print_complex_type};

static const char *const widths[] = {"exponent_bits", "mantissa_bits", NULL};
static const char letters[] = "em";

static void parse_float_format(thlo_parser *p, thlo_draft *draft)
{
    const thlo_string word = thlo_read_word(p);
    size_t at = 0;
    for (size_t i = 0; widths[i]; i++) {
        const bool has_letter = at < word.size && word.at[at] == letters[i];
        const size_t first_digit = ++at;
        int64_t width = 0;
        while (at < word.size && word.at[at] >= '0' && word.at[at] <= '9' && width <= INT32_MAX)
            width = width * 10 + (word.at[at++] - '0');
        if (!has_letter || at == first_digit || width > INT32_MAX ||
            (!widths[i + 1] && at != word.size))
            THLO_SYNTAX_ERROR(p, "expected numbers of exponent and mantissa bits, such as e5m10");
        const thlo_attr *value =
            thlo_attr_new_ints(p->arena, THLO_ATTR_SCALAR, THLO_I32, (thlo_dims){&width, 1});
        thlo_set_attr(p, draft, widths[i], thlo_need(p, value));
    }
}

static void print_float_format(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0; widths[i]; i++)
        thlo_text_format(&out->text, "%c%lld", letters[i],
                         (long long)thlo_attr_int(thlo_entries_find(op->attrs, widths[i]), 0));
}

static bool has_float_format(const thlo_op *op)
{
    for (size_t i = 0; widths[i]; i++) {
        const thlo_attr *width = thlo_entries_find(op->attrs, widths[i]);
        if (!width || thlo_attr_int(width, 0) < 0)
            return false;
    }
    return true;
}

const thlo_directive thlo_directive_float_format = {.parse = parse_float_format,
                                                    .print = print_float_format,
                                                    .can_print = has_float_format,
                                                    .attrs = widths};
