/* `(%input, ...) inits (%init, ...) dimension = 0 attributes {...} {body} : signature`. */
#include "text/syntax.h"

static const char *const names[] = {"operandSegmentSizes", "resultSegmentSizes", "dimension", NULL};

static void parse_group(thlo_parser *p, thlo_draft *draft)
{
    thlo_expect(p, "(");
    thlo_parse_operands(p, draft);
    thlo_expect(p, ")");
}

static void set_groups(thlo_parser *p, thlo_draft *draft, const char *name, size_t total,
                       size_t carries)
{
    const int64_t sizes[] = {(int64_t)total - (int64_t)carries, (int64_t)carries};
    thlo_set_attr(p, draft, name,
                  thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_DENSE_ARRAY, THLO_I32,
                                                  (thlo_dims){sizes, 2})));
}

static void parse_scan(thlo_parser *p, thlo_draft *draft)
{
    parse_group(p, draft);
    const size_t inputs = draft->operands.count;
    thlo_expect(p, "inits");
    parse_group(p, draft);
    const size_t carries = draft->operands.count - inputs;
    thlo_expect(p, "dimension =");
    const int64_t dimension = thlo_read_int(p);
    thlo_set_attr(p, draft, names[2],
                  thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_SCALAR, THLO_I64,
                                                  (thlo_dims){&dimension, 1})));
    thlo_parse_other_attrs(p, draft, "attributes");
    thlo_parse_region(p, draft, NULL);
    thlo_expect(p, ":");
    thlo_parse_signature(p, draft);
    set_groups(p, draft, names[0], draft->operands.count, carries);
    set_groups(p, draft, names[1], draft->result_types.count, carries);
}

/* How many carries the attribute `name` gives to `total` values; -1 if it does not divide them. */
static int64_t carries_in(const thlo_op *op, const char *name, size_t total)
{
    const thlo_attr *sizes = thlo_entries_find(op->attrs, name);
    const bool divides = sizes && sizes->kind == THLO_ATTR_DENSE_ARRAY && sizes->count == 2 &&
                         sizes->type->element.dtype == THLO_I32 && thlo_attr_int(sizes, 0) >= 0 &&
                         thlo_attr_int(sizes, 0) + thlo_attr_int(sizes, 1) == (int64_t)total;
    return divides ? thlo_attr_int(sizes, 1) : -1;
}

static bool can_print_scan(const thlo_op *op)
{
    const int64_t carries = carries_in(op, names[0], op->operand_count);
    return carries >= 0 && carries == carries_in(op, names[1], op->result_count) &&
           thlo_entries_find(op->attrs, names[2]);
}

static void print_scan(thlo_printer *out, const thlo_op *op)
{
    const size_t carries = (size_t)carries_in(op, names[0], op->operand_count);
    thlo_put(out, "(");
    thlo_put_values(out, op->operands, op->operand_count - carries);
    thlo_put(out, ") inits (");
    thlo_put_values(out, op->operands + op->operand_count - carries, carries);
    thlo_text_format(&out->text, ") dimension = %lld ",
                     (long long)thlo_attr_int(thlo_entries_find(op->attrs, names[2]), 0));
    thlo_put_other_attrs(out, op, "attributes");
    thlo_put(out, " ");
    thlo_put_region(out, op->regions[0], true);
    thlo_put(out, " : ");
    thlo_put_signature(out, op);
}

const thlo_directive thlo_directive_scan = {
    .parse = parse_scan, .print = print_scan, .can_print = can_print_scan, .attrs = names};
