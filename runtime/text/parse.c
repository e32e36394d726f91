/* Reading a whole text: what may stand at its top besides ops. */
#include <string.h>

#include "base/float_mode.h"
#include "text/parser.h"
#include "text/text.h"

/* Aliases of aliases could make a short text stand for one that no walk over it would finish. */
enum { MOST_EXPANSION = 256, LEAST_EXPANSION_ALLOWED = 1 << 24 };

typedef struct expansion {
    const void *meaning;
    size_t depth, size; /* when written out in full */
} expansion;

const void *thlo_expand_alias(thlo_parser *p, thlo_string name)
{
    const expansion *found = thlo_map_find(&p->aliases, name);
    if (!found)
        return NULL;
    p->aliased += found->size;
    if (p->aliased > LEAST_EXPANSION_ALLOWED &&
        p->aliased / MOST_EXPANSION > (size_t)(p->end - p->start))
        thlo_refuse(p, THLO_LIMIT, NULL,
                    "aliases are past the limit of %d times the size of the text", MOST_EXPANSION);
    const size_t depth = p->depth;
    p->depth = depth - 1 + found->depth - 1; /* its outermost level is the one being read */
    thlo_nest(p);
    p->depth = depth;
    return found->meaning;
}

void thlo_parse_alias(thlo_parser *p)
{
    const bool is_type = thlo_peek(p) == '!';
    const thlo_string name = thlo_read_sigil_name(p, is_type ? '!' : '#');
    thlo_alias alias = {.name = thlo_keep_text(p, name.at)};
    if (thlo_map_find(&p->aliases, name))
        THLO_SYNTAX_ERROR(p, "%.*s is defined twice", THLO_SPAN(name));
    thlo_expect(p, "=");
    thlo_peek(p);
    const char *from = p->at;
    const size_t aliased = p->aliased;
    expansion *meaning = thlo_need(p, THLO_NEW(&p->tables, expansion, 1));
    p->deepest = 1;
    if (is_type)
        meaning->meaning = thlo_parse_type(p);
    else if (thlo_sees(p, "loc("))
        meaning->meaning = thlo_parse_location_alias(p, name);
    else
        meaning->meaning = thlo_parse_attr(p);
    meaning->depth = p->deepest;
    meaning->size = (size_t)(p->at - from) + p->aliased - aliased;
    alias.text = thlo_keep_text(p, from);
    *(const void **)thlo_need(p, thlo_map_slot(&p->aliases, &p->tables, name)) = meaning;
    if (!THLO_PUSH(p->arena, p->module->aliases, alias))
        thlo_parser_out_of_memory(p);
}

static void parse_text(thlo_parser *p, void *unused)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    (void)unused;
    if (p->end - p->at >= 3 && memcmp(p->at, byte_order_mark, 3) == 0)
        p->at += 3;
    thlo_refuse_foreign(p);
    p->may_use_later_values = true;
    thlo_parse_ops(p, true);
    if (!p->module->top->first)
        THLO_SYNTAX_ERROR(p, "there is no program here: the text is empty");
    thlo_fill_resources(p);
}

static void parse_lone_type(thlo_parser *p, void *out)
{
    *(const thlo_type **)out = thlo_parse_type(p);
    if (thlo_peek(p) || p->at != p->end)
        thlo_expected(p, "the end of the type");
}

static void parse_lone_attr(thlo_parser *p, void *out)
{
    *(const thlo_attr **)out = thlo_parse_attr(p);
    if (thlo_peek(p) || p->at != p->end)
        thlo_expected(p, "the end of the attribute");
}

/* The parser is the caller's, so that its fields are still good after the jump. */
static void run_guarded(thlo_parser *p, void (*step)(thlo_parser *, void *), void *out)
{
    if (setjmp(p->bail) == 0)
        step(p, out);
}

bool thlo_attempt(thlo_parser *p, void (*step)(thlo_parser *, void *), void *out)
{
    jmp_buf outer;
    memcpy(outer, p->bail, sizeof outer);
    thlo_diag *const diag = p->diag;
    const char *const from = p->at;
    const size_t depth = p->depth;
    p->diag = NULL;
    run_guarded(p, step, out);
    p->diag = diag;
    memcpy(p->bail, outer, sizeof outer);
    if (p->status == THLO_OK)
        return true;
    if (p->status == THLO_NO_MEMORY)
        thlo_parser_out_of_memory(p);
    p->status = THLO_OK;
    p->at = from;
    p->depth = depth;
    return false;
}

static thlo_status parse_into(thlo_module *module, thlo_string text,
                              void (*step)(thlo_parser *, void *), void *out, thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    thlo_parser parser = {
        .start = text.at,
        .at = text.at,
        .end = text.at + text.size,
        .counted = text.at,
        .line_start = text.at,
        .line = 1,
        .module = module,
        .arena = &module->arena,
        .tables = {.ctx = module->ctx},
        .scratch = {.ctx = module->ctx},
        .region = module->top,
        .diag = diag,
    };
    run_guarded(&parser, step, out);
    thlo_arena_free(&parser.tables);
    thlo_arena_free(&parser.scratch);
    return parser.status;
}

thlo_status thlo_parse_type_text(thlo_module *module, const char *text, const thlo_type **out,
                                 thlo_diag *diag)
{
    return parse_into(module, thlo_string_of(text), parse_lone_type, out, diag);
}

thlo_status thlo_parse_attr_text(thlo_module *module, const char *text, const thlo_attr **out,
                                 thlo_diag *diag)
{
    return parse_into(module, thlo_string_of(text), parse_lone_attr, out, diag);
}

thlo_status thlo_parse_module_text(thlo_module *module, thlo_string text, thlo_diag *diag)
{
    return parse_into(module, text, parse_text, NULL, diag);
}
