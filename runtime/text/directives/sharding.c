/* The pretty forms of Shardy's ops. They write an attribute without the name that it starts with,
 * and it is kept as text, name and all. */
#include <string.h>

#include "text/syntax.h"

typedef struct wrapping {
    const char *before, *after;
    char opening; /* what the part between them starts with */
} wrapping;

static const wrapping mesh = {"#sdy.mesh", "", '<'}, sharding = {"#sdy.sharding", "", '<'},
                      shardings = {"#sdy.sharding_per_value<", ">", '['},
                      axes = {"#sdy<manual_axes", ">", '{'};

static void parse_wrapped(thlo_parser *p, thlo_draft *draft, const char *name, const wrapping *w)
{
    if (thlo_peek(p) == '#') {
        thlo_set_attr(p, draft, name, thlo_parse_attr(p));
        return;
    }
    if (thlo_peek(p) != w->opening)
        THLO_SYNTAX_ERROR(p, "expected `%c` to start the %s", w->opening, name);
    const char *from = p->at;
    thlo_skip_brackets(p);
    const size_t before = strlen(w->before), size = (size_t)(p->at - from);
    const size_t total = before + size + strlen(w->after);
    char *text = thlo_need(p, thlo_arena_take(&p->scratch, total + 1));
    memcpy(text, w->before, before + 1);
    memcpy(text + before, from, size);
    memcpy(text + before + size, w->after, strlen(w->after) + 1);
    const thlo_attr *attr =
        thlo_attr_new_text(p->arena, THLO_ATTR_OPAQUE, (thlo_string){text, total});
    thlo_set_attr(p, draft, name, thlo_need(p, attr));
}

/* Empty if the op has no such attribute. */
static thlo_string unwrapped(const thlo_op *op, const char *name, const wrapping *w)
{
    const thlo_attr *attr = thlo_entries_find(op->attrs, name);
    const size_t before = strlen(w->before), after = strlen(w->after);
    if (!attr || attr->kind != THLO_ATTR_OPAQUE || attr->text.size <= before + after ||
        memcmp(attr->text.at, w->before, before) != 0 || attr->text.at[before] != w->opening ||
        attr->text.at[attr->text.size - 1] != '>')
        return (thlo_string){0};
    return (thlo_string){attr->text.at + before, attr->text.size - before - after};
}

static void put_unwrapped(thlo_printer *out, const thlo_op *op, const char *name, const wrapping *w)
{
    const thlo_string text = unwrapped(op, name, w);
    thlo_text_bytes(&out->text, text.at, text.size);
}

static void parse_mesh(thlo_parser *p, thlo_draft *draft)
{
    const thlo_attr *name = thlo_attr_new_text(p->arena, THLO_ATTR_STRING, thlo_read_symbol(p));
    thlo_set_attr(p, draft, "sym_name", thlo_need(p, name));
    thlo_expect(p, "=");
    parse_wrapped(p, draft, "mesh", &mesh);
}

static void print_mesh(thlo_printer *out, const thlo_op *op)
{
    thlo_text_symbol(&out->text, thlo_op_symbol(op));
    thlo_put(out, " = ");
    put_unwrapped(out, op, "mesh", &mesh);
}

static bool can_print_mesh(const thlo_op *op)
{
    return thlo_op_symbol(op).at && unwrapped(op, "mesh", &mesh).size;
}

const thlo_directive thlo_directive_mesh = {.parse = parse_mesh,
                                            .print = print_mesh,
                                            .can_print = can_print_mesh,
                                            THLO_SPELLS("sym_name", "mesh")};

static void parse_sharding(thlo_parser *p, thlo_draft *draft)
{
    parse_wrapped(p, draft, "sharding", &sharding);
}

static void print_sharding(thlo_printer *out, const thlo_op *op)
{
    put_unwrapped(out, op, "sharding", &sharding);
}

static bool can_print_sharding(const thlo_op *op)
{
    return unwrapped(op, "sharding", &sharding).size;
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
    const wrapping *wrapping;
} manual_attrs[] = {
    {"in_shardings", &shardings}, {"out_shardings", &shardings}, {"manual_axes", &axes}};

static void parse_manual(thlo_parser *p, thlo_draft *draft)
{
    for (size_t i = 0; i < THLO_COUNT_OF(manual_attrs); i++) {
        thlo_expect(p, manual_attrs[i].name);
        thlo_expect(p, "=");
        parse_wrapped(p, draft, manual_attrs[i].name, manual_attrs[i].wrapping);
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
        put_unwrapped(out, op, manual_attrs[i].name, manual_attrs[i].wrapping);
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
        if (!unwrapped(op, manual_attrs[i].name, manual_attrs[i].wrapping).size)
            return false;
    return true;
}

const thlo_directive thlo_directive_manual = {
    .parse = parse_manual,
    .print = print_manual,
    .can_print = can_print_manual,
    THLO_SPELLS("in_shardings", "out_shardings", "manual_axes")};
