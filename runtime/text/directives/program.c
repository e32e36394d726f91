/* The pretty forms of modules and functions. */
#include "text/syntax.h"

static const char visibilities[][8] = {"public", "private", "nested"};

static void set_string(thlo_parser *p, thlo_draft *draft, const char *name, thlo_string value)
{
    thlo_set_attr(p, draft, name,
                  thlo_need(p, thlo_attr_new_text(p->arena, THLO_ATTR_STRING, value)));
}

static void parse_module(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) == '@')
        set_string(p, draft, "sym_name", thlo_read_symbol(p));
    thlo_parse_other_attrs(p, draft, "attributes");
    thlo_parse_region(p, draft, NULL);
}

static void print_module(thlo_printer *out, const thlo_op *op)
{
    if (thlo_op_symbol(op).at)
        thlo_text_symbol(&out->text, thlo_op_symbol(op));
    thlo_put_other_attrs(out, op, "attributes");
    thlo_put(out, " ");
    thlo_put_region(out, op->regions[0], true);
}

const thlo_directive thlo_directive_module = {
    .parse = parse_module, .print = print_module, THLO_SPELLS("sym_name")};

/* The types of a function's arguments or results, each with its dictionary. */
typedef struct side {
    thlo_type_list types;
    thlo_entry_list dictionaries;
    bool annotated;
} side;

static const thlo_type *parse_annotated_type(thlo_parser *p, side *into)
{
    const thlo_type *type = thlo_parse_type(p);
    thlo_entry_list entries = {0};
    if (thlo_peek(p) == '{')
        thlo_parse_entries(p, &entries);
    into->annotated |= entries.count > 0;
    THLO_KEEP(p, into->types, type);
    THLO_KEEP(p, into->dictionaries,
              ((thlo_entry){.value = thlo_collection_attr(p, THLO_ATTR_DICTIONARY, entries)}));
    return type;
}

static void set_dictionaries(thlo_parser *p, thlo_draft *draft, const char *name, const side *of)
{
    if (of->annotated)
        thlo_set_attr(p, draft, name, thlo_collection_attr(p, THLO_ATTR_ARRAY, of->dictionaries));
}

static thlo_argument_list parse_arguments(thlo_parser *p, side *inputs)
{
    thlo_argument_list arguments = {0};
    thlo_expect(p, "(");
    const bool named = thlo_peek(p) == '%';
    while (thlo_next_item(p, inputs->types.count, ")")) {
        thlo_argument argument = {0};
        if (named) {
            argument.name = thlo_read_sigil_name(p, '%');
            thlo_expect(p, ":");
        }
        argument.type = parse_annotated_type(p, inputs);
        argument.loc = thlo_parse_loc(p);
        if (named)
            THLO_KEEP(p, arguments, argument);
    }
    return arguments;
}

static void parse_function(thlo_parser *p, thlo_draft *draft)
{
    for (size_t i = 0; i < THLO_COUNT_OF(visibilities); i++)
        if (thlo_accept(p, visibilities[i]))
            set_string(p, draft, "sym_visibility", thlo_string_of(visibilities[i]));
    set_string(p, draft, "sym_name", thlo_read_symbol(p));
    side inputs = {0}, outputs = {0};
    const thlo_argument_list arguments = parse_arguments(p, &inputs);
    if (thlo_accept(p, "-> ("))
        while (thlo_next_item(p, outputs.types.count, ")"))
            parse_annotated_type(p, &outputs);
    else if (thlo_accept(p, "->"))
        THLO_KEEP(p, outputs.types, thlo_parse_type(p));

    thlo_attr *type = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_TYPE));
    type->type = thlo_function_type_of(p, inputs.types, outputs.types);
    thlo_set_attr(p, draft, "function_type", type);
    set_dictionaries(p, draft, "arg_attrs", &inputs);
    set_dictionaries(p, draft, "res_attrs", &outputs);
    thlo_parse_other_attrs(p, draft, "attributes");
    if (thlo_peek(p) == '{' && !thlo_sees(p, "{-#"))
        thlo_parse_region(p, draft, &arguments);
    else
        thlo_add_region(p, draft);
}

static void put_annotated_type(thlo_printer *out, const thlo_type *type,
                               const thlo_attr *dictionaries, size_t index)
{
    thlo_text_type(&out->text, type);
    if (dictionaries && dictionaries->entries.at[index].value->entries.count) {
        thlo_put(out, " ");
        thlo_text_attr(&out->text, dictionaries->entries.at[index].value);
    }
}

static void put_arguments(thlo_printer *out, const thlo_op *op, thlo_types types)
{
    const thlo_region *body = op->regions[0];
    thlo_name_arguments(out, body);
    thlo_put(out, "(");
    for (size_t i = 0; i < types.count; i++) {
        thlo_text_comma(&out->text, i);
        if (body->first) {
            thlo_put_value(out, &body->arguments[i]);
            thlo_put(out, ": ");
        }
        put_annotated_type(out, types.at[i], thlo_entries_find(op->attrs, "arg_attrs"), i);
        thlo_put_loc(out, body->first ? body->arguments[i].loc : NULL);
    }
    thlo_put(out, ")");
}

static void put_results(thlo_printer *out, const thlo_op *op, thlo_types types)
{
    const thlo_attr *dictionaries = thlo_entries_find(op->attrs, "res_attrs");
    if (!types.count)
        return;
    const bool bare = types.count == 1 && !dictionaries && types.at[0]->kind != THLO_TYPE_FUNCTION;
    thlo_put(out, bare ? " -> " : " -> (");
    for (size_t i = 0; i < types.count; i++) {
        thlo_text_comma(&out->text, i);
        put_annotated_type(out, types.at[i], dictionaries, i);
    }
    thlo_put(out, bare ? "" : ")");
}

static void print_function(thlo_printer *out, const thlo_op *op)
{
    const thlo_attr *visibility = thlo_entries_find(op->attrs, "sym_visibility");
    thlo_put(out, visibility ? visibility->text.at : "");
    thlo_put(out, " ");
    thlo_text_symbol(&out->text, thlo_op_symbol(op));
    put_arguments(out, op, thlo_function_type(op)->members);
    put_results(out, op, thlo_function_type(op)->outputs);
    thlo_put_other_attrs(out, op, "attributes");
    if (op->regions[0]->first) {
        thlo_put(out, " ");
        thlo_put_region(out, op->regions[0], false);
    }
}

static bool can_annotate(const thlo_op *op, const char *name, size_t count)
{
    const thlo_attr *dictionaries = thlo_entries_find(op->attrs, name);
    bool annotated = false;
    for (size_t i = 0; dictionaries && i < dictionaries->entries.count; i++)
        annotated |= dictionaries->entries.at[i].value->entries.count > 0;
    return !dictionaries || (annotated && dictionaries->entries.count == count);
}

static bool can_print_function(const thlo_op *op)
{
    const thlo_type *type = thlo_function_type(op);
    const thlo_attr *visibility = thlo_entries_find(op->attrs, "sym_visibility");
    bool known = !visibility;
    for (size_t i = 0; visibility && i < THLO_COUNT_OF(visibilities); i++)
        known |= thlo_string_is(visibility->text, visibilities[i]);
    return known && type && thlo_op_symbol(op).at &&
           op->regions[0]->argument_count == (op->regions[0]->first ? type->members.count : 0) &&
           can_annotate(op, "arg_attrs", type->members.count) &&
           can_annotate(op, "res_attrs", type->outputs.count);
}

const thlo_directive thlo_directive_function = {
    .parse = parse_function,
    .print = print_function,
    .can_print = can_print_function,
    THLO_SPELLS("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"),
};
