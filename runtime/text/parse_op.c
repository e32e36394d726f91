/* Reading ops and regions, and keeping track of the names of values. */
#include <string.h>

#include "text/syntax.h"

struct thlo_binding {
    thlo_value *values;
    size_t count;
    thlo_binding *hidden, *older;
    bool ended; /* its region has */
};

typedef struct result_name {
    thlo_string name;
    size_t count;
} result_name;

typedef THLO_VECTOR(result_name) result_names;

static thlo_binding *in_force(thlo_binding *binding)
{
    while (binding && binding->ended)
        binding = binding->hidden;
    return binding;
}

static bool is_visible(const thlo_parser *p, const thlo_binding *binding)
{
    return binding && binding->values->region->scope == p->region->scope;
}

static void bind(thlo_parser *p, thlo_string name, thlo_value *values, size_t count)
{
    void **slot = thlo_need(p, thlo_map_slot(&p->values, &p->tables, name));
    if (is_visible(p, in_force(*slot))) {
        p->at = name.at;
        THLO_SYNTAX_ERROR(p, "%.*s is defined twice", THLO_SPAN(name));
    }
    const thlo_binding binding = {values, count, in_force(*slot), p->newest_binding, false};
    *slot = p->newest_binding = thlo_need(p, thlo_arena_copy(&p->tables, &binding, sizeof binding));
}

static void unbind_since(thlo_parser *p, const thlo_binding *kept)
{
    for (; p->newest_binding != kept; p->newest_binding = p->newest_binding->older)
        p->newest_binding->ended = true;
}

static bool comes_again(const thlo_parser *p, thlo_string name)
{
    for (const char *at = name.at + name.size; (size_t)(p->end - at) >= name.size; at++)
        if (*at == '%' && memcmp(at, name.at, name.size) == 0)
            return true;
    return false;
}

thlo_value *thlo_parse_operand(thlo_parser *p)
{
    const thlo_string name = thlo_read_sigil_name(p, '%');
    const thlo_binding *binding = in_force(thlo_map_find(&p->values, name));
    const size_t index = thlo_accept(p, "#") ? (size_t)thlo_read_int(p) : 0;
    if (is_visible(p, binding) && index < binding->count)
        return &binding->values[index];
    p->at = name.at;
    if (is_visible(p, binding))
        THLO_SYNTAX_ERROR(p, "%.*s has only %zu results", THLO_SPAN(name), binding->count);
    if (p->may_use_later_values && comes_again(p, name))
        thlo_refuse(p, THLO_UNSUPPORTED, NULL,
                    "%.*s is not defined before this use, and TableHLO reads no forward references",
                    THLO_SPAN(name));
    THLO_SYNTAX_ERROR(p, "%.*s is not defined before this use", THLO_SPAN(name));
}

void thlo_parse_operands(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) != '%')
        return;
    do
        THLO_KEEP(p, draft->operands, thlo_parse_operand(p));
    while (thlo_sees(p, ", %") && thlo_accept(p, ","));
}

thlo_argument thlo_parse_argument(thlo_parser *p)
{
    thlo_argument argument = {.name = thlo_read_sigil_name(p, '%')};
    thlo_expect(p, ":");
    argument.type = thlo_parse_type(p);
    argument.loc = thlo_parse_loc(p);
    return argument;
}

void thlo_set_attr(thlo_parser *p, thlo_draft *draft, const char *name, const thlo_attr *value)
{
    THLO_KEEP(p, draft->attrs, ((thlo_entry){name, value}));
}

static thlo_argument_list parse_block_header(thlo_parser *p)
{
    thlo_argument_list arguments = {0};
    if (thlo_peek(p) != '^')
        return arguments;
    thlo_read_sigil_name(p, '^');
    if (thlo_accept(p, "("))
        while (thlo_next_item(p, arguments.count, ")"))
            THLO_KEEP(p, arguments, thlo_parse_argument(p));
    thlo_expect(p, ":");
    return arguments;
}

static void bind_arguments(thlo_parser *p, thlo_argument_list arguments)
{
    thlo_type_list types = {0};
    for (size_t i = 0; i < arguments.count; i++)
        THLO_KEEP(p, types, arguments.at[i].type);
    if (!thlo_region_set_arguments(p->region, (thlo_types){types.at, types.count}))
        thlo_parser_out_of_memory(p);
    for (size_t i = 0; i < arguments.count; i++) {
        p->region->arguments[i].loc = arguments.at[i].loc;
        bind(p, arguments.at[i].name, &p->region->arguments[i], 1);
    }
}

thlo_region *thlo_add_region(thlo_parser *p, thlo_draft *draft)
{
    const bool isolated = thlo_ops[draft->opcode].traits & THLO_TRAIT_ISOLATED;
    thlo_region *region = thlo_need(p, thlo_region_create(p->region, isolated));
    THLO_KEEP(p, draft->regions, region);
    return region;
}

/* A function may have several, and so may an op of another dialect. */
static void refuse_second_block(thlo_parser *p, thlo_opcode owner)
{
    if (owner && (thlo_ops[owner].traits & (THLO_TRAIT_ISOLATED | THLO_TRAIT_SYMBOL_TABLE)) !=
                     THLO_TRAIT_ISOLATED)
        thlo_refuse(p, THLO_INVALID, "structure", "a region has one block in StableHLO");
    thlo_refuse(p, THLO_UNSUPPORTED, NULL, "TableHLO reads only regions of one block");
}

/* MLIR lets the ops of a module come in any order, and so may another dialect's op. */
static bool may_use_later_values_in(thlo_opcode owner, bool could_outside)
{
    if (!owner || thlo_ops[owner].traits & THLO_TRAIT_SYMBOL_TABLE)
        return true;
    return could_outside && !(thlo_ops[owner].traits & THLO_TRAIT_ISOLATED);
}

void thlo_parse_region(thlo_parser *p, thlo_draft *draft, const thlo_argument_list *arguments)
{
    thlo_region *const enclosing = p->region;
    const thlo_binding *const outer_names = p->newest_binding;
    thlo_expect(p, "{");
    thlo_nest(p);
    p->region = thlo_add_region(p, draft);
    const bool could_outside = p->may_use_later_values;
    p->may_use_later_values = may_use_later_values_in(draft->opcode, could_outside);
    bind_arguments(p, arguments && arguments->count ? *arguments : parse_block_header(p));
    thlo_parse_ops(p, false);
    if (thlo_peek(p) == '^')
        refuse_second_block(p, draft->opcode);
    thlo_expect(p, "}");
    unbind_since(p, outer_names);
    p->region = enclosing;
    p->may_use_later_values = could_outside;
    p->depth--;
}

static void refuse_unknown(thlo_parser *p, const char *at, thlo_string name)
{
    /* `func` has two ops for functions as values, which may go without their dialect too. */
    const bool may_be_foreign = memchr(name.at, '.', name.size) ||
                                thlo_string_is(name, "call_indirect") ||
                                (thlo_string_is(name, "constant") && thlo_peek(p) == '@');
    p->at = at;
    if (thlo_dialect_is_known(name) || !may_be_foreign)
        thlo_refuse(p, THLO_INVALID, "unknown_op",
                    "there is no op called %.*s in StableHLO %s, which this TableHLO follows",
                    THLO_SPAN(name), thlo_table_version);
    thlo_refuse(p, THLO_UNSUPPORTED, NULL,
                "TableHLO does not know %.*s, so it can neither run it nor read its pretty form",
                THLO_SPAN(name));
}

/* MLIR lets the ops of `func` and `builtin` go without their dialect. */
thlo_opcode thlo_parse_op_name(thlo_parser *p)
{
    static const char dialects[][12] = {"func.", "builtin."};
    const thlo_string name = thlo_read_word(p);
    if (!name.size)
        thlo_expected(p, "an op");
    const thlo_op_info *known = thlo_map_find(&p->known_ops, name);
    if (known)
        return (thlo_opcode)(known - thlo_ops);
    thlo_opcode opcode = thlo_opcode_find(name);
    for (size_t i = 0; !opcode && i < THLO_COUNT_OF(dialects) && name.size < sizeof *dialects;
         i++) {
        char full[2 * sizeof *dialects];
        const size_t size = strlen(dialects[i]);
        memcpy(full, dialects[i], size);
        memcpy(full + size, name.at, name.size);
        opcode = thlo_opcode_find((thlo_string){full, size + name.size});
    }
    const thlo_opcode twin = opcode ? THLO_OP_UNKNOWN : thlo_twin_of_mhlo(name);
    if (twin) {
        p->in_mhlo = true;
        return twin;
    }
    if (!opcode)
        refuse_unknown(p, name.at, name);
    *(const void **)thlo_need(p, thlo_map_slot(&p->known_ops, &p->tables, name)) =
        &thlo_ops[opcode];
    return opcode;
}

static void parse_properties(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) != '#') {
        thlo_parse_entries(p, &draft->attrs);
        return;
    }
    const thlo_attr *aliased = thlo_parse_attr(p);
    if (aliased->kind != THLO_ATTR_DICTIONARY)
        THLO_SYNTAX_ERROR(p, "an op's properties are a dictionary");
    for (size_t i = 0; i < aliased->entries.count; i++)
        THLO_KEEP(p, draft->attrs, aliased->entries.at[i]);
}

static void parse_generic(thlo_parser *p, thlo_draft *draft)
{
    thlo_expect(p, "(");
    thlo_parse_operands(p, draft);
    thlo_expect(p, ")");
    if (thlo_sees(p, "[ ^"))
        thlo_refuse(p, THLO_UNSUPPORTED, NULL, "TableHLO reads no branches between blocks");
    const bool has_properties = thlo_accept(p, "<");
    if (draft->opcode && thlo_dialect_is_for_testing(thlo_string_of(thlo_ops[draft->opcode].name)))
        draft->spelling =
            has_properties ? THLO_SPELLED_WITH_PROPERTIES : THLO_SPELLED_WITHOUT_PROPERTIES;
    if (has_properties) {
        if (draft->opcode == THLO_OP_UNKNOWN)
            thlo_set_attr(p, draft, THLO_UNKNOWN_PROPERTIES, thlo_parse_attr(p));
        else
            parse_properties(p, draft);
        thlo_expect(p, ">");
    }
    if (thlo_accept(p, "("))
        while (thlo_next_item(p, draft->regions.count, ")"))
            thlo_parse_region(p, draft, NULL);
    if (thlo_peek(p) == '{')
        thlo_parse_entries(p, &draft->attrs);
    thlo_expect(p, ":");
    thlo_parse_signature(p, draft);
}

/* Returns the op's name if the table lacks it. */
static const char *parse_operation(thlo_parser *p, thlo_draft *draft)
{
    const char *from = p->at;
    if (*from == '"') {
        const thlo_mark mark = thlo_arena_mark(p->arena);
        const thlo_string name = thlo_read_string(p);
        draft->opcode = thlo_opcode_find(name);
        if (!draft->opcode)
            p->in_mhlo = (draft->opcode = thlo_twin_of_mhlo(name)) != THLO_OP_UNKNOWN;
        if (!draft->opcode && (thlo_dialect_is_known(name) || !name.size))
            refuse_unknown(p, from, name);
        if (draft->opcode)
            thlo_arena_rewind(p->arena, mark);
        parse_generic(p, draft);
        return draft->opcode ? NULL : name.at;
    }
    draft->opcode = thlo_parse_op_name(p);
    if (thlo_ops[draft->opcode].is_left_out) {
        p->at = from;
        thlo_refuse(p, THLO_UNSUPPORTED, NULL, THLO_LEFT_OUT, thlo_ops[draft->opcode].name);
    }
    if (draft->opcode == THLO_OP_CONSTANT && thlo_peek(p) == '(')
        parse_generic(p, draft);
    else if (p->in_mhlo && strncmp(thlo_ops[draft->opcode].name, "chlo.", 5) == 0)
        thlo_parse_mhlo_elementwise(p, draft);
    else if (thlo_syntax[draft->opcode])
        thlo_parse_pretty(p, draft);
    else
        THLO_SYNTAX_ERROR(p, "%s has only the generic form, with its name in quotes",
                          thlo_ops[draft->opcode].name);
    return NULL;
}

static void check_operand_types(thlo_parser *p, const thlo_draft *draft)
{
    if (draft->operand_types.count != draft->operands.count)
        THLO_SYNTAX_ERROR(p, "this op has %zu operands, but %zu operand types",
                          draft->operands.count, draft->operand_types.count);
    for (size_t i = 0; i < draft->operands.count; i++) {
        if (thlo_type_equal(draft->operands.at[i]->type, draft->operand_types.at[i]))
            continue;
        thlo_text text = {.ctx = p->module->ctx};
        thlo_text_type(&text, draft->operands.at[i]->type);
        thlo_text_add(&text, ", but is used as ");
        thlo_text_type(&text, draft->operand_types.at[i]);
        const char *both = thlo_arena_string(&p->scratch, text.at, text.size);
        thlo_text_free(&text);
        THLO_SYNTAX_ERROR(p, "operand %zu is %s", i, (char *)thlo_need(p, both));
    }
}

static const char *text_of(thlo_parser *p, const thlo_attr *attr)
{
    thlo_text text = {.ctx = p->module->ctx};
    thlo_text_attr(&text, attr);
    return thlo_keep_made_text(p, &text);
}

/* An op's dictionary may say again what its pretty form or its properties have said. */
static void drop_repeats(thlo_parser *p, thlo_entry_list *attrs)
{
    thlo_entries_sort((thlo_entries){attrs->at, attrs->count});
    size_t kept = 0;
    for (size_t i = 0; i < attrs->count; i++) {
        const thlo_entry entry = attrs->at[i], *before = kept ? &attrs->at[kept - 1] : NULL;
        if (!before || strcmp(before->name, entry.name) != 0)
            attrs->at[kept++] = entry;
        else if (strcmp(text_of(p, before->value), text_of(p, entry.value)) != 0)
            thlo_refuse(p, THLO_UNSUPPORTED, NULL,
                        "the attribute `%.200s` is given twice, with two values", entry.name);
    }
    attrs->count = kept;
}

static result_names parse_result_names(thlo_parser *p)
{
    result_names names = {0};
    if (thlo_peek(p) != '%')
        return names;
    do {
        result_name next = {.name = thlo_read_sigil_name(p, '%')};
        const int64_t count = thlo_accept(p, ":") ? thlo_read_int(p) : 1;
        if (count < 1 || count > INT32_MAX)
            THLO_SYNTAX_ERROR(p, "a name stands for at least one result");
        next.count = (size_t)count;
        THLO_KEEP(p, names, next);
    } while (thlo_next_item(p, names.count, "="));
    return names;
}

static void bind_results(thlo_parser *p, thlo_op *op, result_names names)
{
    size_t named = 0;
    for (size_t i = 0; i < names.count; i++)
        named += names.at[i].count;
    if (names.count && named != op->result_count)
        THLO_SYNTAX_ERROR(p, "this op has %zu results, but names for %zu", op->result_count, named);
    for (size_t i = 0, first = 0; i < names.count; first += names.at[i++].count)
        bind(p, names.at[i].name, &op->results[first], names.at[i].count);
}

static void parse_op(thlo_parser *p)
{
    const thlo_mark mark = thlo_arena_mark(&p->scratch);
    const result_names names = parse_result_names(p);
    if (!thlo_peek(p))
        thlo_expected(p, "an op");
    const char *from = p->at;
    uint32_t line, column;
    thlo_locate(p, from, &line, &column);
    thlo_draft draft = {0};
    const bool within_mhlo = p->in_mhlo;
    p->in_mhlo = false;
    const char *name = parse_operation(p, &draft);
    if (p->in_mhlo)
        thlo_adapt_mhlo(p, &draft);
    p->in_mhlo = within_mhlo;
    const thlo_location *loc = thlo_parse_loc(p);
    const char *after = p->at;

    p->at = from; /* where the errors below point */
    check_operand_types(p, &draft);
    drop_repeats(p, &draft.attrs);
    const thlo_op_parts parts = {
        .opcode = draft.opcode,
        .name = name,
        .operands = draft.operands.at,
        .operand_count = draft.operands.count,
        .regions = draft.regions.at,
        .region_count = draft.regions.count,
        .result_types = {draft.result_types.at, draft.result_types.count},
        .attrs = {draft.attrs.at, draft.attrs.count},
    };
    thlo_op *op = thlo_need(p, thlo_op_create(p->region, &parts));
    op->spelling = draft.spelling;
    op->line = line;
    op->column = column;
    op->loc = loc;
    if (!thlo_op_append(op))
        thlo_parser_out_of_memory(p);
    bind_results(p, op, names);
    p->at = after;
    thlo_arena_rewind(&p->scratch, mark);
}

void thlo_parse_ops(thlo_parser *p, bool at_top)
{
    for (char next = thlo_peek(p); p->at < p->end && (at_top || next != '}'); next = thlo_peek(p)) {
        if (next == '^' && !at_top)
            return;
        if (at_top && (next == '#' || next == '!'))
            thlo_parse_alias(p);
        else if (at_top && next == '{')
            thlo_parse_resources(p);
        else
            parse_op(p);
    }
}
