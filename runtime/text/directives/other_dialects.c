/* The pretty forms of MLIR's `arith`, `tensor` and `shape` dialects, which leave out each type that
 * follows from another. An op whose types do not follow so is printed in generic form. */
#include "text/syntax.h"

static const thlo_type index_type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_INDEX}};
static const thlo_type boolean_type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_I1}};
static const thlo_type witness_type = {.kind = THLO_TYPE_OPAQUE, .text = "!shape.witness"};

static void print_nothing(thlo_printer *out, const thlo_op *op)
{
    (void)out;
    (void)op;
}

static void print_first_type(thlo_printer *out, const thlo_op *op)
{
    thlo_text_type(&out->text, op->operands[0]->type);
}

static void give_other_operands(thlo_parser *p, thlo_draft *draft, const thlo_type *type)
{
    while (draft->operand_types.count < draft->operands.count)
        THLO_KEEP(p, draft->operand_types, type);
}

static bool operands_are(const thlo_op *op, size_t first, const thlo_type *type)
{
    for (size_t i = first; i < op->operand_count; i++)
        if (!thlo_type_equal(op->operands[i]->type, type))
            return false;
    return true;
}

/* The type that all others follow from must be one that can be looked into. */
static const thlo_type *parse_known_type(thlo_parser *p)
{
    const thlo_type *type = thlo_parse_type(p);
    if (type->kind == THLO_TYPE_OPAQUE)
        thlo_refuse(p, THLO_UNSUPPORTED, NULL, "TableHLO does not handle this op on %.200s",
                    type->text);
    return type;
}

static const thlo_type *keep(thlo_parser *p, thlo_type type)
{
    return thlo_need(p, thlo_arena_copy(p->arena, &type, sizeof type));
}

static thlo_type element_of(const thlo_type *type)
{
    return (thlo_type){.kind = THLO_TYPE_ELEMENT, .element = type->element};
}

static thlo_type booleans_like(const thlo_type *type)
{
    thlo_type like = *type;
    like.element = boolean_type.element;
    return like;
}

/* These only allow a compiler to assume more, so they are dropped. */
static void parse_arith_flags(thlo_parser *p, thlo_draft *draft)
{
    (void)draft;
    while (thlo_accept(p, "exact") || thlo_accept(p, "nneg"))
        ;
    if (thlo_accept(p, "overflow") && thlo_peek(p) == '<')
        thlo_skip_brackets(p);
}

const thlo_directive thlo_directive_arith_flags = {
    .parse = parse_arith_flags,
    .print = print_nothing,
    THLO_SPELLS("overflowFlags", "isExact", "nonNeg")};

/* `3 : index`, `true` or `dense<3> : tensor<2xi32>`. */
static void parse_typed_value(thlo_parser *p, thlo_draft *draft)
{
    const thlo_attr *value = thlo_parse_attr(p);
    if (value->kind == THLO_ATTR_OPAQUE)
        thlo_refuse(p, THLO_UNSUPPORTED, NULL, "TableHLO does not handle a constant of this type");
    if (value->kind != THLO_ATTR_ELEMENTS && value->kind != THLO_ATTR_SCALAR)
        THLO_SYNTAX_ERROR(p, "a constant holds a number or dense elements");
    thlo_set_attr(p, draft, "value", value);
    THLO_KEEP(p, draft->result_types, value->type);
}

static void print_typed_value(thlo_printer *out, const thlo_op *op)
{
    thlo_text_attr(&out->text, thlo_entries_find(op->attrs, "value"));
}

static bool has_typed_value(const thlo_op *op)
{
    const thlo_attr *value = thlo_entries_find(op->attrs, "value");
    return value && thlo_type_equal(value->type, op->results[0].type);
}

const thlo_directive thlo_directive_typed_value = {.parse = parse_typed_value,
                                                   .print = print_typed_value,
                                                   .can_print = has_typed_value,
                                                   THLO_SPELLS("value")};

static const char predicates[][4] = {"eq",  "ne",  "slt", "sle", "sgt",
                                     "sge", "ult", "ule", "ugt", "uge"};

static void parse_predicate(thlo_parser *p, thlo_draft *draft)
{
    const thlo_string word = thlo_peek(p) == '"' ? thlo_read_string(p) : thlo_read_word(p);
    for (int64_t i = 0; i < (int64_t)THLO_COUNT_OF(predicates); i++) {
        if (thlo_string_is(word, predicates[i])) {
            thlo_set_attr(p, draft, "predicate",
                          thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_SCALAR, THLO_I64,
                                                          (thlo_dims){&i, 1})));
            return;
        }
    }
    THLO_SYNTAX_ERROR(p, "`%.*s` is not a predicate, such as slt", THLO_SPAN(word));
}

static void print_predicate(thlo_printer *out, const thlo_op *op)
{
    thlo_put(out, predicates[thlo_attr_int(thlo_entries_find(op->attrs, "predicate"), 0)]);
}

static bool has_predicate(const thlo_op *op)
{
    const thlo_attr *predicate = thlo_entries_find(op->attrs, "predicate");
    return predicate && (uint64_t)thlo_attr_int(predicate, 0) < THLO_COUNT_OF(predicates);
}

const thlo_directive thlo_directive_predicate = {.parse = parse_predicate,
                                                 .print = print_predicate,
                                                 .can_print = has_predicate,
                                                 THLO_SPELLS("predicate")};

/* The operands' type. The result has booleans in its shape. */
static void parse_compared_type(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = parse_known_type(p);
    give_other_operands(p, draft, type);
    THLO_KEEP(p, draft->result_types, keep(p, booleans_like(type)));
}

static bool has_compared_type(const thlo_op *op)
{
    const thlo_type result = booleans_like(op->operands[0]->type);
    return operands_are(op, 1, op->operands[0]->type) &&
           thlo_type_equal(op->results[0].type, &result);
}

const thlo_directive thlo_directive_compared_type = {
    .parse = parse_compared_type, .print = print_first_type, .can_print = has_compared_type};

/* The result's type, after the condition's unless that is a bare i1. */
static void parse_selected_type(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = thlo_parse_type(p);
    const bool both = thlo_accept(p, ",");
    THLO_KEEP(p, draft->operand_types, both ? type : &boolean_type);
    type = both ? thlo_parse_type(p) : type;
    give_other_operands(p, draft, type);
    THLO_KEEP(p, draft->result_types, type);
}

static void print_selected_type(thlo_printer *out, const thlo_op *op)
{
    if (!thlo_type_equal(op->operands[0]->type, &boolean_type)) {
        print_first_type(out, op);
        thlo_put(out, ", ");
    }
    thlo_put_result_types(out, op);
}

static bool has_selected_type(const thlo_op *op)
{
    return operands_are(op, 1, op->results[0].type);
}

const thlo_directive thlo_directive_selected_type = {
    .parse = parse_selected_type, .print = print_selected_type, .can_print = has_selected_type};

/* The first operand's type. The others and the result are indices. */
static void parse_type_among_indices(thlo_parser *p, thlo_draft *draft)
{
    THLO_KEEP(p, draft->operand_types, thlo_parse_type(p));
    give_other_operands(p, draft, &index_type);
    THLO_KEEP(p, draft->result_types, &index_type);
}

static bool has_type_among_indices(const thlo_op *op)
{
    return operands_are(op, 1, &index_type) && thlo_type_equal(op->results[0].type, &index_type);
}

const thlo_directive thlo_directive_type_among_indices = {.parse = parse_type_among_indices,
                                                          .print = print_first_type,
                                                          .can_print = has_type_among_indices};

/* The same, but the result is an element of the first. */
static void parse_extracted_type(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = parse_known_type(p);
    THLO_KEEP(p, draft->operand_types, type);
    give_other_operands(p, draft, &index_type);
    THLO_KEEP(p, draft->result_types, keep(p, element_of(type)));
}

static bool has_extracted_type(const thlo_op *op)
{
    const thlo_type element = element_of(op->operands[0]->type);
    return operands_are(op, 1, &index_type) && thlo_type_equal(op->results[0].type, &element);
}

const thlo_directive thlo_directive_extracted_type = {
    .parse = parse_extracted_type, .print = print_first_type, .can_print = has_extracted_type};

/* The result's type. The operands are its elements. */
static void parse_type_of_elements(thlo_parser *p, thlo_draft *draft)
{
    const thlo_type *type = parse_known_type(p);
    give_other_operands(p, draft, keep(p, element_of(type)));
    THLO_KEEP(p, draft->result_types, type);
}

static bool has_type_of_elements(const thlo_op *op)
{
    const thlo_type element = element_of(op->results[0].type);
    return operands_are(op, 0, &element);
}

const thlo_directive thlo_directive_type_of_elements = {.parse = parse_type_of_elements,
                                                        .print = thlo_put_result_types,
                                                        .can_print = has_type_of_elements};

/* `[2, 3]`, for `shape = dense<[2, 3]> : tensor<2xindex>`. */
static void parse_extents(thlo_parser *p, thlo_draft *draft)
{
    const thlo_int_list sizes = thlo_parse_ints(p);
    thlo_attr *attr = thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_ELEMENTS, THLO_INDEX,
                                                      (thlo_dims){sizes.at, sizes.count}));
    attr->type = thlo_need(p, thlo_tensor_type(p->arena, THLO_INDEX,
                                               (thlo_dims){&(int64_t){(int64_t)sizes.count}, 1}));
    thlo_set_attr(p, draft, "shape", attr);
}

static void print_extents(thlo_printer *out, const thlo_op *op)
{
    const thlo_attr *attr = thlo_entries_find(op->attrs, "shape");
    thlo_put(out, "[");
    for (size_t i = 0; i < (size_t)attr->type->dims[0]; i++) {
        thlo_text_comma(&out->text, i);
        thlo_text_int(&out->text, thlo_attr_int(attr, i));
    }
    thlo_put(out, "]");
}

static bool has_extents(const thlo_op *op)
{
    const thlo_attr *attr = thlo_entries_find(op->attrs, "shape");
    return attr && attr->data && attr->type->rank == 1 && attr->type->dims[0] <= THLO_MAX_RANK &&
           attr->type->element.dtype == THLO_INDEX;
}

const thlo_directive thlo_directive_extents = {
    .parse = parse_extents, .print = print_extents, .can_print = has_extents, THLO_SPELLS("shape")};

/* No text: the result is a witness. */
static void parse_witness(thlo_parser *p, thlo_draft *draft)
{
    THLO_KEEP(p, draft->result_types, &witness_type);
}

static bool gives_witness(const thlo_op *op)
{
    return thlo_type_equal(op->results[0].type, &witness_type);
}

const thlo_directive thlo_directive_witness = {
    .parse = parse_witness, .print = print_nothing, .can_print = gives_witness};

/* `-> (types)` if there are results. The operand is a witness. */
static void parse_yielded_types(thlo_parser *p, thlo_draft *draft)
{
    give_other_operands(p, draft, &witness_type);
    if (thlo_accept(p, "-> ("))
        while (thlo_next_item(p, draft->result_types.count, ")"))
            THLO_KEEP(p, draft->result_types, thlo_parse_type(p));
    else if (thlo_accept(p, "->"))
        THLO_KEEP(p, draft->result_types, thlo_parse_type(p));
}

static void print_yielded_types(thlo_printer *out, const thlo_op *op)
{
    thlo_put(out, "-> (");
    thlo_put_result_types(out, op);
    thlo_put(out, ")");
}

static bool takes_witness(const thlo_op *op)
{
    return operands_are(op, 0, &witness_type);
}

const thlo_directive thlo_directive_yielded_types = {
    .parse = parse_yielded_types, .print = print_yielded_types, .can_print = takes_witness};

/* No text: the operand is a bare i1. */
static void parse_condition(thlo_parser *p, thlo_draft *draft)
{
    give_other_operands(p, draft, &boolean_type);
}

static bool takes_condition(const thlo_op *op)
{
    return operands_are(op, 0, &boolean_type);
}

const thlo_directive thlo_directive_condition = {
    .parse = parse_condition, .print = print_nothing, .can_print = takes_condition};
