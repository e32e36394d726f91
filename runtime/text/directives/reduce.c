/* The two pretty forms of a reduction: `applies` one op, or with a `reducer` region. */
#include <string.h>

#include "text/syntax.h"

static const thlo_opcode terminator = THLO_OP_RETURN;

static bool can_apply(thlo_opcode opcode)
{
    static const char dialect[] = "stablehlo.";
    return (thlo_ops[opcode].traits & THLO_TRAIT_COMMUTATIVE) &&
           strncmp(thlo_ops[opcode].name, dialect, strlen(dialect)) == 0;
}

static thlo_op *append(thlo_parser *p, thlo_region *body, const thlo_op_parts *parts)
{
    thlo_op *op = thlo_need(p, thlo_op_create(body, parts));
    thlo_locate(p, p->at, &op->line, &op->column);
    if (!thlo_op_append(op))
        thlo_parser_out_of_memory(p);
    return op;
}

/* The body works on scalars of the input's element type. */
static void add_applied_body(thlo_parser *p, thlo_draft *draft, thlo_opcode applied)
{
    if (draft->operands.count != 2 || draft->operands.at[0]->type->kind != THLO_TYPE_TENSOR)
        THLO_SYNTAX_ERROR(p, "`applies` reduces one tensor");
    const thlo_type scalar = {.kind = THLO_TYPE_TENSOR,
                              .element = draft->operands.at[0]->type->element};
    const thlo_type *type = thlo_need(p, thlo_type_copy(p->arena, &scalar));
    thlo_region *body = thlo_add_region(p, draft);
    if (!thlo_region_set_arguments(body, (thlo_types){(const thlo_type *[]){type, type}, 2}))
        thlo_parser_out_of_memory(p);
    thlo_value *const arguments[] = {&body->arguments[0], &body->arguments[1]};
    thlo_op *op = append(p, body,
                         &(thlo_op_parts){.opcode = applied,
                                          .operands = arguments,
                                          .operand_count = 2,
                                          .result_types = {&type, 1}});
    append(p, body,
           &(thlo_op_parts){.opcode = terminator, .operands = &op->results, .operand_count = 1});
}

static void parse_reducer(thlo_parser *p, thlo_draft *draft)
{
    thlo_argument_list arguments = {0}, second_half = {0};
    thlo_expect(p, "reducer");
    while (thlo_accept(p, "(")) {
        THLO_KEEP(p, arguments, thlo_parse_argument(p));
        thlo_expect(p, ",");
        THLO_KEEP(p, second_half, thlo_parse_argument(p));
        thlo_expect(p, ")");
    }
    for (size_t i = 0; i < second_half.count; i++)
        THLO_KEEP(p, arguments, second_half.at[i]);
    thlo_parse_region(p, draft, &arguments);
}

static void parse_reduce(thlo_parser *p, thlo_draft *draft)
{
    THLO_VECTOR(thlo_value *) init_values = {0};
    for (; thlo_accept(p, "("); thlo_accept(p, ",")) {
        THLO_KEEP(p, draft->operands, thlo_parse_operand(p));
        thlo_expect(p, "init:");
        THLO_KEEP(p, init_values, thlo_parse_operand(p));
        thlo_expect(p, ")");
    }
    for (size_t i = 0; i < init_values.count; i++)
        THLO_KEEP(p, draft->operands, init_values.at[i]);
    const bool applies = thlo_accept(p, "applies");
    const thlo_opcode applied = applies ? thlo_opcode_find(thlo_read_word(p)) : THLO_OP_UNKNOWN;
    if (applies && !can_apply(applied))
        THLO_SYNTAX_ERROR(p,
                          "`applies` takes a commutative op of StableHLO, such as stablehlo.add");
    thlo_expect(p, "across dimensions =");
    thlo_set_attr(p, draft, "dimensions", thlo_ints_attr(p, thlo_parse_ints(p)));
    thlo_parse_other_attrs(p, draft, "");
    thlo_expect(p, ":");
    thlo_parse_signature(p, draft);
    if (applied)
        add_applied_body(p, draft, applied);
    else
        parse_reducer(p, draft);
}

/* The op that the body consists of, if `applies` can stand for it. */
static const thlo_op *applied_op(const thlo_op *reduce)
{
    const thlo_region *body = reduce->regions[0];
    const thlo_op *op = body->first, *last = body->last;
    if (reduce->operand_count != 2 || !op || op->next != last || last->opcode != terminator ||
        !can_apply(op->opcode) || op->operand_count != 2 || op->result_count != 1 ||
        op->attrs.count || last->attrs.count || op->loc || last->operand_count != 1 ||
        last->operands[0] != op->results)
        return NULL;
    const thlo_type scalar = {.kind = THLO_TYPE_TENSOR,
                              .element = reduce->operands[0]->type->element};
    for (size_t i = 0; i < 2; i++)
        if (op->operands[i] != &body->arguments[i] ||
            !thlo_type_equal(op->operands[i]->type, &scalar))
            return NULL;
    return thlo_type_equal(op->results[0].type, &scalar) ? op : NULL;
}

static void print_reducer(thlo_printer *out, const thlo_region *body)
{
    const size_t count = body->argument_count / 2;
    thlo_name_arguments(out, body);
    thlo_put_newline(out);
    thlo_put(out, "reducer");
    for (size_t i = 0; i < count; i++) {
        thlo_put(out, "(");
        thlo_put_argument(out, &body->arguments[i]);
        thlo_put(out, ", ");
        thlo_put_argument(out, &body->arguments[count + i]);
        thlo_put(out, ") ");
    }
    thlo_put_region(out, body, false);
}

static void print_reduce(thlo_printer *out, const thlo_op *op)
{
    const size_t count = op->operand_count / 2;
    const thlo_op *applied = applied_op(op);
    out->text.size -= !out->text.failed; /* no space after the op's name */
    for (size_t i = 0; i < count; i++) {
        thlo_put(out, i ? ", (" : "(");
        thlo_put_value(out, op->operands[i]);
        thlo_put(out, " init: ");
        thlo_put_value(out, op->operands[count + i]);
        thlo_put(out, ")");
    }
    if (applied)
        thlo_text_format(&out->text, " applies %s", applied->name);
    thlo_put(out, " across dimensions = ");
    thlo_text_bare(&out->text, thlo_entries_find(op->attrs, "dimensions"));
    thlo_put_other_attrs(out, op, "");
    thlo_put(out, " : ");
    thlo_put_signature(out, op);
    if (!applied)
        print_reducer(out, op->regions[0]);
}

static bool can_print_reduce(const thlo_op *op)
{
    return op->operand_count && op->operand_count % 2 == 0 &&
           op->regions[0]->argument_count == op->operand_count &&
           thlo_entries_find(op->attrs, "dimensions");
}

const thlo_directive thlo_directive_reduce = {.parse = parse_reduce,
                                              .print = print_reduce,
                                              .can_print = can_print_reduce,
                                              THLO_SPELLS("dimensions")};
