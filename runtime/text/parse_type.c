/* Reading types. One that TableHLO has no use for is kept as text. */
#include <string.h>

#include "ir/quantized.h"
#include "text/parse_quantized.h"
#include "text/parser.h"

enum { LONGEST_REMEMBERED = 96 };

static const thlo_type *keep(thlo_parser *p, const thlo_type *type)
{
    return thlo_need(p, thlo_arena_copy(p->arena, type, sizeof *type));
}

static const thlo_type *opaque_type(thlo_parser *p, const char *from)
{
    return keep(p, &(thlo_type){.kind = THLO_TYPE_OPAQUE, .text = thlo_keep_text(p, from)});
}

static thlo_types keep_list(thlo_parser *p, thlo_type_list list)
{
    const size_t size = list.count * sizeof(void *);
    return (thlo_types){thlo_need(p, thlo_arena_copy(p->arena, list.at, size)), list.count};
}

static thlo_type_list parse_until(thlo_parser *p, const char *closing)
{
    thlo_type_list list = {0};
    while (thlo_next_item(p, list.count, closing))
        THLO_KEEP(p, list, thlo_parse_type(p));
    return list;
}

const thlo_type *thlo_function_type_of(thlo_parser *p, thlo_type_list inputs,
                                       thlo_type_list outputs)
{
    return keep(p, &(thlo_type){.kind = THLO_TYPE_FUNCTION,
                                .members = keep_list(p, inputs),
                                .outputs = keep_list(p, outputs)});
}

static const thlo_type *parse_function(thlo_parser *p)
{
    thlo_draft signature = {0};
    thlo_parse_signature(p, &signature);
    return thlo_function_type_of(p, signature.operand_types, signature.result_types);
}

static const thlo_type *parse_members(thlo_parser *p, thlo_type_kind kind)
{
    thlo_expect(p, "<");
    return keep(p, &(thlo_type){.kind = kind, .members = keep_list(p, parse_until(p, ">"))});
}

static const thlo_type *keep_checked(thlo_parser *p, const thlo_type *type)
{
    const thlo_type_fault fault = thlo_quantized_fault(type);
    if (fault.label)
        thlo_refuse(p, THLO_INVALID, fault.label, "%s", fault.message);
    return keep(p, type);
}

const char *thlo_keep_made_text(thlo_parser *p, thlo_text *text)
{
    const char *kept = text->failed ? NULL : thlo_arena_string(p->arena, text->at, text->size);
    thlo_text_free(text);
    return thlo_need(p, kept);
}

/* Types that are kept as text are compared as text, so each is spelled as MLIR would print it. */
static const thlo_type *respelled(thlo_parser *p, thlo_text *text)
{
    return keep(p, &(thlo_type){.kind = THLO_TYPE_OPAQUE, .text = thlo_keep_made_text(p, text)});
}

static const thlo_type *foreign_shaped(thlo_parser *p, const thlo_type *shape, bool unranked,
                                       const thlo_type *element)
{
    thlo_text text = {.ctx = p->module->ctx};
    thlo_text_shaped(&text, shape, unranked, element);
    return respelled(p, &text);
}

/* The `x` after a size runs into the next word. */
static void expect_x(thlo_parser *p)
{
    if (thlo_peek(p) != 'x')
        thlo_expected(p, "`x`");
    p->at++;
}

static const thlo_type *parse_shaped(thlo_parser *p, thlo_type_kind kind)
{
    thlo_int_list dims = {0};
    thlo_expect(p, "<");
    const bool unranked = thlo_accept(p, "*");
    for (char c = thlo_peek(p); (unranked && !dims.count) || c == '?' || (c >= '0' && c <= '9');
         c = thlo_peek(p)) {
        if (dims.count == p->module->ctx->max_rank)
            thlo_refuse(p, THLO_LIMIT, NULL, "this rank is past the limit of %zu (max-rank)",
                        dims.count);
        THLO_KEEP(p, dims, unranked ? THLO_DYNAMIC : thlo_read_size(p));
        expect_x(p);
    }
    const thlo_type *element = thlo_parse_type(p);
    thlo_type type = {.kind = kind, .element = element->element, .rank = dims.count};
    type.dims = thlo_need(p, thlo_arena_copy(p->arena, dims.at, dims.count * sizeof(int64_t)));
    if (thlo_accept(p, ","))
        thlo_parse_encoding(p, &type);
    thlo_expect(p, ">");
    if (unranked || element->kind != THLO_TYPE_ELEMENT)
        return foreign_shaped(p, &type, unranked, element);
    return keep_checked(p, &type);
}

/* `vector<2x[4]xf32>`, in which the 4 is scalable. */
static const thlo_type *parse_vector(thlo_parser *p)
{
    thlo_int_list sizes = {0}, scalable = {0};
    thlo_expect(p, "<");
    for (char c = thlo_peek(p); c == '[' || (c >= '0' && c <= '9'); c = thlo_peek(p)) {
        THLO_KEEP(p, scalable, thlo_accept(p, "["));
        THLO_KEEP(p, sizes, thlo_read_size(p));
        thlo_expect(p, c == '[' ? "]" : "");
        expect_x(p);
    }
    const thlo_type *element = thlo_parse_type(p);
    thlo_expect(p, ">");
    thlo_text text = {.ctx = p->module->ctx};
    thlo_text_add(&text, "vector<");
    for (size_t i = 0; i < sizes.count; i++)
        thlo_text_format(&text, scalable.at[i] ? "[%lld]x" : "%lldx", (long long)sizes.at[i]);
    thlo_text_type(&text, element);
    thlo_text_add(&text, ">");
    return respelled(p, &text);
}

static const thlo_type *parse_future(thlo_parser *p)
{
    const thlo_type *future = parse_members(p, THLO_TYPE_FUTURE);
    for (size_t i = 0; i < future->members.count; i++)
        if (future->members.at[i]->kind != THLO_TYPE_TENSOR)
            THLO_SYNTAX_ERROR(p, "a future holds only ranked tensors");
    return future;
}

/* What follows a type's name. NULL if it is none that TableHLO has a use for. */
static const thlo_type *parse_known(thlo_parser *p, thlo_string dialect, thlo_string name)
{
    const bool own = thlo_string_is(dialect, "stablehlo");
    if ((own || thlo_string_is(dialect, "mhlo")) && thlo_string_is(name, "token"))
        return keep(p, &(thlo_type){.kind = THLO_TYPE_TOKEN});
    if (own && thlo_string_is(name, "future"))
        return parse_future(p);
    if (own)
        THLO_SYNTAX_ERROR(p, "there is no type called !stablehlo.%.*s", THLO_SPAN(name));
    thlo_type type = {.kind = THLO_TYPE_ELEMENT};
    const bool quantized = thlo_string_is(dialect, "quant") && thlo_string_is(name, "uniform");
    return quantized && thlo_parse_quantized(p, &type.element) ? keep_checked(p, &type) : NULL;
}

/* Whether the body that has just been skipped is `word` or `word<...>`, and nothing else. */
static bool can_follow_a_dot(thlo_parser *p, thlo_string word, const char *body)
{
    const char *after = p->at;
    if (!word.size || word.at != body)
        return false;
    p->at = word.at + word.size;
    if (*p->at == '<')
        thlo_skip_brackets(p);
    const bool is_all = p->at + 1 == after;
    p->at = after;
    return is_all;
}

/* `!dialect.name` and `!dialect<name>` are one type. */
static const thlo_type *parse_dialect_type(thlo_parser *p)
{
    const thlo_string name = thlo_read_sigil_name(p, '!');
    const thlo_type *type = thlo_expand_alias(p, name);
    if (type)
        return type;
    const char *dot = memchr(name.at, '.', name.size), *end = p->at;
    const thlo_string dialect = {name.at + 1, (size_t)((dot ? dot : end) - name.at - 1)};
    const bool has_body = end < p->end && *end == '<';
    if (!dot && !has_body)
        THLO_SYNTAX_ERROR(p, "the type alias %.*s is not defined", THLO_SPAN(name));
    p->at += !dot;
    const thlo_string word =
        dot ? (thlo_string){dot + 1, (size_t)(end - dot - 1)} : thlo_read_word(p);
    type = parse_known(p, dialect, word);
    if (type) {
        thlo_expect(p, dot ? "" : ">");
        return type;
    }
    p->at = end;
    if (has_body)
        thlo_skip_brackets(p);
    if (dot || !can_follow_a_dot(p, word, end + 1))
        return opaque_type(p, name.at);
    thlo_text text = {.ctx = p->module->ctx};
    thlo_text_bytes(&text, name.at, name.size);
    thlo_text_add(&text, ".");
    thlo_text_bytes(&text, word.at, (size_t)(p->at - 1 - word.at));
    return respelled(p, &text);
}

static const thlo_type *element_type(thlo_parser *p, thlo_dtype dtype)
{
    return keep(p, &(thlo_type){.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}});
}

static const thlo_type *parse_complex(thlo_parser *p)
{
    thlo_expect(p, "<");
    const thlo_type *part = thlo_parse_type(p);
    thlo_expect(p, ">");
    for (int dtype = 0; part->kind == THLO_TYPE_ELEMENT && dtype < THLO_DTYPE_COUNT; dtype++)
        if (thlo_dtypes[dtype].kind == THLO_KIND_COMPLEX &&
            thlo_dtypes[dtype].part == part->element.dtype)
            return element_type(p, (thlo_dtype)dtype);
    thlo_text text = {.ctx = p->module->ctx};
    thlo_text_add(&text, "complex<");
    thlo_text_type(&text, part);
    thlo_text_add(&text, ">");
    return respelled(p, &text);
}

/* MLIR's own types that StableHLO does not use: i3, si4, f80, none. */
static bool is_foreign_scalar(thlo_string word)
{
    size_t letters = 0;
    while (letters < word.size && word.at[letters] > '9')
        letters++;
    for (size_t i = letters; i < word.size; i++)
        if (word.at[i] < '0' || word.at[i] > '9')
            return false;
    const thlo_string prefix = {word.at, letters};
    return thlo_string_is(word, "none") || thlo_string_is(word, "token") ||
           thlo_string_is(word, "f80") || thlo_string_is(word, "f128") ||
           (letters < word.size && (thlo_string_is(prefix, "i") || thlo_string_is(prefix, "si") ||
                                    thlo_string_is(prefix, "ui")));
}

static const thlo_type *parse_afresh(thlo_parser *p)
{
    if (thlo_peek(p) == '(')
        return parse_function(p);
    if (thlo_peek(p) == '!')
        return parse_dialect_type(p);
    const thlo_string word = thlo_read_word(p);
    thlo_dtype dtype;
    if (thlo_string_is(word, "tensor"))
        return parse_shaped(p, THLO_TYPE_TENSOR);
    if (thlo_dtype_find(word, &dtype))
        return element_type(p, dtype);
    if (thlo_string_is(word, "memref"))
        return parse_shaped(p, THLO_TYPE_BUFFER);
    if (thlo_string_is(word, "tuple"))
        return parse_members(p, THLO_TYPE_TUPLE);
    if (thlo_string_is(word, "complex"))
        return parse_complex(p);
    if (thlo_string_is(word, "vector"))
        return parse_vector(p);
    if (!is_foreign_scalar(word)) {
        p->at = word.at;
        thlo_expected(p, "a type");
    }
    return opaque_type(p, word.at);
}

/* A program repeats a few tensor types many times, so each spelling is read once. */
const thlo_type *thlo_parse_type(thlo_parser *p)
{
    const bool may_be_tensor = thlo_peek(p) == 't';
    const size_t left = (size_t)(p->end - p->at);
    const char *closing =
        may_be_tensor ? memchr(p->at, '>', left < LONGEST_REMEMBERED ? left : LONGEST_REMEMBERED)
                      : NULL;
    const thlo_string spelling = {p->at, closing ? (size_t)(closing - p->at) + 1 : 0};
    const thlo_type *type = closing ? thlo_map_find(&p->known_types, spelling) : NULL;
    if (type) {
        p->at += spelling.size;
        return type;
    }
    thlo_nest(p);
    type = parse_afresh(p);
    p->depth--;
    if (closing && p->at == closing + 1)
        *(void **)thlo_need(p, thlo_map_slot(&p->known_types, &p->tables, spelling)) = (void *)type;
    return type;
}

void thlo_parse_types(thlo_parser *p, thlo_type_list *list)
{
    do
        THLO_KEEP(p, *list, thlo_parse_type(p));
    while (thlo_accept(p, ","));
}

bool thlo_take_signature(thlo_parser *p, thlo_draft *draft, const thlo_type *function)
{
    if (function->kind != THLO_TYPE_FUNCTION)
        return false;
    for (size_t i = 0; i < function->members.count; i++)
        THLO_KEEP(p, draft->operand_types, function->members.at[i]);
    for (size_t i = 0; i < function->outputs.count; i++)
        THLO_KEEP(p, draft->result_types, function->outputs.at[i]);
    return true;
}

void thlo_parse_signature(thlo_parser *p, thlo_draft *draft)
{
    if (thlo_peek(p) == '!') {
        const char *from = p->at;
        if (thlo_take_signature(p, draft, thlo_parse_type(p)))
            return;
        p->at = from;
    }
    thlo_expect(p, "(");
    draft->operand_types = parse_until(p, ")");
    thlo_expect(p, "->");
    if (thlo_accept(p, "("))
        draft->result_types = parse_until(p, ")");
    else
        THLO_KEEP(p, draft->result_types, thlo_parse_type(p));
}
