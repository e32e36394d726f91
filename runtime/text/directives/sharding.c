/* The pretty forms of Shardy's ops. They write an attribute without the name that it starts with.
 */
#include <string.h>

#include "text/syntax.h"

/* One that is not understood is kept as text, for the op's rules to refuse. */
static const thlo_attr *parse_placement(thlo_parser *p, const char *name, thlo_placement_kind kind)
{
    if (thlo_peek(p) == '#')
        return thlo_parse_attr(p);
    const thlo_attr *attr = thlo_parse_bare_placement(p, kind);
    if (attr)
        return attr;
    const char *from = p->at;
    if (p->at == p->end || !strchr("<[{", *p->at))
        THLO_SYNTAX_ERROR(p, "expected a bracket to start the %s", name);
    thlo_skip_brackets(p);
    return thlo_opaque_attr(p, from);
}

static void parse_named(thlo_parser *p, thlo_draft *draft, const char *name,
                        thlo_placement_kind kind)
{
    thlo_set_attr(p, draft, name, parse_placement(p, name, kind));
}

static bool has_placement(const thlo_op *op, const char *name, thlo_placement_kind kind)
{
    return thlo_placement_of(thlo_entries_find(op->attrs, name), kind) != NULL;
}

static void put_placement(thlo_printer *out, const thlo_op *op, const char *name)
{
    thlo_text_bare_placement(&out->text, thlo_entries_find(op->attrs, name)->placement);
}

static void parse_mesh(thlo_parser *p, thlo_draft *draft)
{
    const thlo_attr *name = thlo_attr_new_text(p->arena, THLO_ATTR_STRING, thlo_read_symbol(p));
    thlo_set_attr(p, draft, "sym_name", thlo_need(p, name));
    thlo_expect(p, "=");
    parse_named(p, draft, "mesh", THLO_PLACEMENT_MESH);
}

static void print_mesh(thlo_printer *out, const thlo_op *op)
{
    thlo_text_symbol(&out->text, thlo_op_symbol(op));
    thlo_put(out, " = ");
    put_placement(out, op, "mesh");
}

static bool can_print_mesh(const thlo_op *op)
{
    return thlo_op_symbol(op).at && has_placement(op, "mesh", THLO_PLACEMENT_MESH);
}

const thlo_directive thlo_directive_mesh = {.parse = parse_mesh,
                                            .print = print_mesh,
                                            .can_print = can_print_mesh,
                                            THLO_SPELLS("sym_name", "mesh")};

static void parse_sharding(thlo_parser *p, thlo_draft *draft)
{
    parse_named(p, draft, "sharding", THLO_PLACEMENT_SHARDING);
}

static void print_sharding(thlo_printer *out, const thlo_op *op)
{
    put_placement(out, op, "sharding");
}

static bool can_print_sharding(const thlo_op *op)
{
    return has_placement(op, "sharding", THLO_PLACEMENT_SHARDING);
}

const thlo_directive thlo_directive_sharding = {.parse = parse_sharding,
                                                .print = print_sharding,
                                                .can_print = can_print_sharding,
                                                THLO_SPELLS("sharding")};

static const char directions[][12] = {"NONE", "FORWARD", "BACKWARD", "BOTH"};

static void parse_direction(thlo_parser *p, thlo_draft *draft)
{
    for (int64_t i = 0; i < (int64_t)THLO_COUNT_OF(directions); i++) {
        if (thlo_accept(p, directions[i])) {
            const thlo_attr *attr =
                thlo_attr_new_ints(p->arena, THLO_ATTR_SCALAR, THLO_I32, (thlo_dims){&i, 1});
            thlo_set_attr(p, draft, "allowed_direction", thlo_need(p, attr));
            return;
        }
    }
    thlo_expected(p, "NONE, FORWARD or BACKWARD");
}

static size_t direction_of(const thlo_op *op)
{
    const thlo_attr *attr = thlo_entries_find(op->attrs, "allowed_direction");
    return attr ? (size_t)thlo_attr_int(attr, 0) : SIZE_MAX;
}

static void print_direction(thlo_printer *out, const thlo_op *op)
{
    thlo_put(out, directions[direction_of(op)]);
}

static bool can_print_direction(const thlo_op *op)
{
    return direction_of(op) < THLO_COUNT_OF(directions);
}

const thlo_directive thlo_directive_direction = {.parse = parse_direction,
                                                 .print = print_direction,
                                                 .can_print = can_print_direction,
                                                 THLO_SPELLS("allowed_direction")};

static const struct {
    const char *name;
    thlo_placement_kind kind;
} manual_attrs[] = {{"in_shardings", THLO_PLACEMENT_SHARDINGS},
                    {"out_shardings", THLO_PLACEMENT_SHARDINGS},
                    {"manual_axes", THLO_PLACEMENT_MANUAL_AXES}};

static void parse_manual(thlo_parser *p, thlo_draft *draft)
{
    for (size_t i = 0; i < THLO_COUNT_OF(manual_attrs); i++) {
        thlo_expect(p, manual_attrs[i].name);
        thlo_expect(p, "=");
        parse_named(p, draft, manual_attrs[i].name, manual_attrs[i].kind);
    }
    thlo_argument_list arguments = {0};
    thlo_expect(p, "(");
    while (thlo_next_item(p, arguments.count, ")"))
        THLO_KEEP(p, arguments, thlo_parse_argument(p));
    thlo_parse_region(p, draft, &arguments);
}

static void print_manual(thlo_printer *out, const thlo_op *op)
{
    const thlo_region *body = op->regions[0];
    for (size_t i = 0; i < THLO_COUNT_OF(manual_attrs); i++) {
        thlo_text_format(&out->text, "%s=", manual_attrs[i].name);
        put_placement(out, op, manual_attrs[i].name);
        thlo_put(out, " ");
    }
    thlo_name_arguments(out, body);
    thlo_put(out, "(");
    for (size_t i = 0; i < body->argument_count; i++) {
        thlo_text_comma(&out->text, i);
        thlo_put_argument(out, &body->arguments[i]);
    }
    thlo_put(out, ") ");
    thlo_put_region(out, body, false);
}

static bool can_print_manual(const thlo_op *op)
{
    for (size_t i = 0; i < THLO_COUNT_OF(manual_attrs); i++)
        if (!has_placement(op, manual_attrs[i].name, manual_attrs[i].kind))
            return false;
    return true;
}

const thlo_directive thlo_directive_manual = {
    .parse = parse_manual,
    .print = print_manual,
    .can_print = can_print_manual,
    THLO_SPELLS("in_shardings", "out_shardings", "manual_axes")};
