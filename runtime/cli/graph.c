/* Drawing a program as Graphviz DOT. */
#include "cli/graph.h"

#include <string.h>

#include <tablehlo/reader.h>

enum { LONGEST_NAME = 60 };

/* A node joins every cluster that mentions it, so edges wait for a second pass, outside them all.
 */
typedef struct drawing {
    thlo_context *ctx;
    bool edges;
    size_t serial; /* numbers what has no value to be named after, alike in both passes */
    thlo_status status;
} drawing;

typedef struct node {
    char name[48];
} node;

static const char *colour_of(thlo_opcode opcode)
{
    static const char *const by_cost[][2] = {
        {"free", "#f0f0f0"},           {"memory", "#cfe2f7"},        {"arithmetic", "#d3ecc8"},
        {"transcendental", "#9ed6a8"}, {"reduction", "#fbe3a4"},     {"contraction", "#f7b59b"},
        {"control", "#dccdf0"},        {"communication", "#f7c6e0"},
    };
    const char *cost = thlo_opcode_cost(opcode);
    for (size_t i = 0; cost && i < sizeof by_cost / sizeof *by_cost; i++)
        if (strcmp(cost, by_cost[i][0]) == 0)
            return by_cost[i][1];
    return "white";
}

/* The bytes of the printable UTF-8 character at `text`, or 0. */
static size_t character_size(const unsigned char *text, size_t size)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    const size_t needed = text[0] < 0xE0 ? 2 : text[0] < 0xF0 ? 3 : 4;
    if (text[0] < 0xC2 || text[0] > 0xF4 || needed > size)
        return 0;
    for (size_t i = 1; i < needed; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    return text[0] == 0xC2 && text[1] < 0xA0 ? 0 : needed; /* those are controls too */
}

/* Writes into a quoted label, where Graphviz reads backslashes and HTML's entities. */
static int put_text(void *unused, const char *text, size_t size)
{
    (void)unused;
    size_t at = 0;
    while (at < size && at < LONGEST_NAME) {
        const size_t step = character_size((const unsigned char *)text + at, size - at);
        if (!step)
            printf("\\\\%02X", (unsigned char)text[at]);
        else if (text[at] == '&')
            fputs("&amp;", stdout);
        else
            printf("%s%.*s", text[at] == '"' || text[at] == '\\' ? "\\" : "", (int)step, text + at);
        at += step ? step : 1;
    }
    fputs(at < size ? "..." : "", stdout);
    return 0;
}

static int put_type_text(void *unused, const char *text, size_t size)
{
    static const char prefix[] = "tensor<";
    const size_t skipped = sizeof prefix - 1;
    if (size > skipped && memcmp(text, prefix, skipped) == 0)
        return put_text(unused, text + skipped, size - skipped - 1);
    return put_text(unused, text, size);
}

static void note(drawing *d, thlo_status status)
{
    d->status = d->status == THLO_OK ? status : d->status;
}

/* The name, and under it the symbols that the op defines or refers to. */
static void put_title(const thlo_op *op, const char *separator)
{
    static const char home[] = "stablehlo.";
    const char *name = thlo_op_name(op);
    name += strncmp(name, home, sizeof home - 1) == 0 ? sizeof home - 1 : 0;
    put_text(NULL, name, strlen(name));
    for (size_t i = 0; i < thlo_op_attr_count(op); i++) {
        const char *key = thlo_op_attr_name(op, i);
        const thlo_attr *attr = thlo_op_attr(op, key);
        if (thlo_attr_kind_of(attr) == THLO_ATTR_SYMBOL || strcmp(key, "sym_name") == 0 ||
            strcmp(key, "call_target_name") == 0) {
            printf("%s@", separator);
            put_text(NULL, thlo_attr_text(attr), strlen(thlo_attr_text(attr)));
        }
    }
}

static node node_of(const thlo_value *value, size_t scope)
{
    const thlo_op *op = thlo_value_op(value);
    node found;
    snprintf(found.name, sizeof found.name, "v%zu_%zu", scope,
             thlo_value_id(op ? thlo_op_result(op, 0) : value));
    return found;
}

static node draw_op(drawing *d, const thlo_op *op, size_t scope);

/* Gives the node of the region's terminator, whose name is "" if there is none. */
static node draw_region(drawing *d, const thlo_region *region, size_t scope)
{
    for (size_t i = 0; !d->edges && i < thlo_region_argument_count(region); i++)
        printf("%s [label=\"arg %zu\", shape=ellipse, fillcolor=white];\n",
               node_of(thlo_region_argument(region, i), scope).name, i);
    node terminator = {""};
    for (const thlo_op *op = thlo_region_first_op(region); op; op = thlo_op_next(op)) {
        const node drawn = draw_op(d, op, scope);
        if (thlo_opcode_has_trait(thlo_op_opcode(op), "terminator"))
            terminator = drawn;
    }
    return terminator;
}

static void draw_regions(drawing *d, const thlo_op *op, size_t scope, const node *owner)
{
    const size_t count = thlo_op_region_count(op);
    for (size_t i = 0; i < count; i++) {
        const size_t serial = ++d->serial;
        if (!d->edges) {
            printf("subgraph cluster_%zu {\nlabel=\"", serial);
            put_title(op, " ");
            if (count > 1)
                printf(", region %zu", i);
            printf("\"; style=\"%s\";\n", owner ? "rounded,dashed" : "rounded");
        }
        const bool isolated = thlo_opcode_has_trait(thlo_op_opcode(op), "isolated");
        const node last = draw_region(d, thlo_op_region(op, i), isolated ? serial : scope);
        if (!d->edges)
            puts("}");
        else if (owner && last.name[0])
            printf("%s -> %s [style=dashed];\n", last.name, owner->name);
    }
}

static node draw_op(drawing *d, const thlo_op *op, size_t scope)
{
    node own;
    if (thlo_op_result_count(op))
        own = node_of(thlo_op_result(op, 0), scope);
    else
        snprintf(own.name, sizeof own.name, "op%zu", ++d->serial);
    const bool only_holds =
        thlo_op_region_count(op) && !thlo_op_operand_count(op) && !thlo_op_result_count(op);
    draw_regions(d, op, scope, only_holds ? NULL : &own);
    if (!d->edges && !only_holds) {
        printf("%s [label=\"", own.name);
        put_title(op, "\\n");
        printf("\", fillcolor=\"%s\"];\n", colour_of(thlo_op_opcode(op)));
    }
    for (size_t i = 0; d->edges && i < thlo_op_operand_count(op); i++) {
        const thlo_value *operand = thlo_op_operand(op, i);
        printf("%s -> %s [label=\" ", node_of(operand, scope).name, own.name);
        note(d, thlo_type_write(d->ctx, thlo_value_type(operand), put_type_text, NULL));
        puts("\"];");
    }
    return own;
}

exit_status graph_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    OR_RETURN(report(j, thlo_verify(j->module, j->diag)));
    const char *entry = j->options.entry;
    const thlo_op *function = entry ? thlo_module_function(j->module, entry) : NULL;
    if (entry && !function)
        return complain(EXIT_USAGE, "%s defines no function @%s", j->options.subject, entry);
    puts("digraph program {\n"
         "graph [fontname=Helvetica, fontsize=12, labeljust=l, color=gray60, ranksep=0.3, "
         "nslimit=4];\n"
         "node [fontname=Helvetica, fontsize=11, shape=box, style=\"rounded,filled\", "
         "color=gray40, height=0.3];\n"
         "edge [fontname=Helvetica, fontsize=9, color=gray40, fontcolor=gray25, arrowsize=0.6];");
    thlo_status status = THLO_OK;
    for (int pass = 0; pass < 2; pass++) {
        drawing d = {.ctx = j->ctx, .edges = pass == 1};
        if (function)
            draw_op(&d, function, 0);
        else
            draw_region(&d, thlo_module_body(j->module), 0);
        status = d.status;
    }
    puts("}");
    return status == THLO_OK ? EXIT_FINE : complain(EXIT_UNSUPPORTED, "out of memory");
}
