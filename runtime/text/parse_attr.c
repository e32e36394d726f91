/* Reading attributes: in full, and bare, as pretty forms and struct fields write them. One that the
 * table does not describe is kept as text. */
#include <string.h>

#include "ir/attrs.h"
#include "text/syntax.h"

const thlo_attr *thlo_opaque_attr(thlo_parser *p, const char *from)
{
    const thlo_string text = {from, (size_t)(p->at - from)};
    return thlo_need(p, thlo_attr_new_text(p->arena, THLO_ATTR_OPAQUE, text));
}

static const thlo_attr *text_attr(thlo_parser *p, thlo_attr_kind kind, thlo_string text)
{
    return thlo_need(p, thlo_attr_new_text(p->arena, kind, text));
}

static void check_entries(thlo_parser *p, thlo_entries entries)
{
    thlo_entries_sort(entries);
    for (size_t i = 1; i < entries.count; i++)
        if (strcmp(entries.at[i - 1].name, entries.at[i].name) == 0)
            THLO_SYNTAX_ERROR(p, "the attribute `%.200s` is given twice", entries.at[i].name);
}

const thlo_attr *thlo_collection_attr(thlo_parser *p, thlo_attr_kind kind, thlo_entry_list items)
{
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, kind));
    attr->entries.at =
        thlo_need(p, thlo_arena_copy(p->arena, items.at, items.count * sizeof *items.at));
    attr->entries.count = items.count;
    if (kind == THLO_ATTR_DICTIONARY)
        check_entries(p, attr->entries);
    return attr;
}

void thlo_parse_entries(thlo_parser *p, thlo_entry_list *list)
{
    const size_t first = list->count;
    thlo_expect(p, "{");
    for (size_t i = 0; thlo_next_item(p, i, "}"); i++) {
        const thlo_string name = thlo_peek(p) == '"' ? thlo_read_string(p) : thlo_read_word(p);
        if (!name.size || memchr(name.at, '\0', name.size))
            thlo_expected(p, "an attribute's name");
        thlo_entry entry = {.name = thlo_need(p, thlo_arena_string(p->arena, name.at, name.size))};
        entry.value = thlo_accept(p, "=") ? thlo_parse_attr(p)
                                          : thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_UNIT));
        THLO_KEEP(p, *list, entry);
    }
    if (list->count > first)
        check_entries(p, (thlo_entries){list->at + first, list->count - first});
}

thlo_int_list thlo_parse_ints(thlo_parser *p)
{
    thlo_int_list values = {0};
    thlo_expect(p, "[");
    while (thlo_next_item(p, values.count, "]"))
        THLO_KEEP(p, values, thlo_read_int(p));
    return values;
}

const thlo_attr *thlo_ints_attr(thlo_parser *p, thlo_int_list values)
{
    const thlo_dims dims = {values.at, values.count};
    return thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_DENSE_ARRAY, THLO_I64, dims));
}

static const thlo_attr *parse_bools(thlo_parser *p)
{
    thlo_int_list values = {0};
    thlo_expect(p, "[");
    while (thlo_next_item(p, values.count, "]")) {
        uint8_t value;
        thlo_parse_element(p, THLO_I1, &value, 0);
        THLO_KEEP(p, values, value);
    }
    const thlo_dims dims = {values.at, values.count};
    return thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_DENSE_ARRAY, THLO_I1, dims));
}

static const thlo_attr *parse_case(thlo_parser *p, const thlo_enum_info *info)
{
    const bool quoted = thlo_peek(p) == '"';
    const char *from = p->at;
    const thlo_string word = quoted ? thlo_read_string(p) : thlo_read_word(p);
    for (size_t i = 0; i < info->count; i++) {
        if (thlo_string_is(word, info->cases[i])) {
            thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_ENUM));
            attr->enumeration = info;
            attr->count = i;
            return attr;
        }
    }
    p->at = from;
    THLO_SYNTAX_ERROR(p, "`%.*s` is not a %s, such as %s", THLO_SPAN(word), info->name,
                      info->cases[info->count - 1]);
}

/* Reads `name = value, ... >`. */
static const thlo_attr *parse_fields(thlo_parser *p, const thlo_struct_info *info)
{
    thlo_attr *attr = thlo_need(p, thlo_attr_new_struct(p->arena, info));
    bool *seen = thlo_need(p, THLO_NEW(&p->scratch, bool, info->count));
    for (size_t count = 0; thlo_next_item(p, count, ">"); count++) {
        if (thlo_accept(p, ">"))
            break;
        const thlo_string name = thlo_read_word(p);
        size_t i = 0;
        while (i < info->count && !thlo_string_is(name, info->fields[i].name))
            i++;
        if (i == info->count || seen[i]) {
            p->at = name.at;
            THLO_SYNTAX_ERROR(p, "#%s.%s has %s field `%.*s`", info->dialect, info->name,
                              i == info->count ? "no" : "only one", THLO_SPAN(name));
        }
        seen[i] = true;
        thlo_expect(p, "=");
        attr->entries.at[i].value = thlo_parse_bare(p, &info->fields[i]);
    }
    return attr;
}

static const thlo_attr *parse_struct(thlo_parser *p, const thlo_struct_info *info)
{
    if (info == &thlo_struct_conv && thlo_peek(p) == '[')
        return thlo_parse_conv_layout(p);
    thlo_expect(p, "<");
    if (info == &thlo_struct_conv && thlo_peek(p) == '[') {
        const thlo_attr *layout = thlo_parse_conv_layout(p);
        thlo_expect(p, ">");
        return layout;
    }
    thlo_accept(p, "raw");
    return parse_fields(p, info);
}

static const thlo_attr *parse_bare_scalar(thlo_parser *p, thlo_dtype dtype)
{
    const thlo_type type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}};
    return thlo_parse_scalar(p, thlo_need(p, thlo_arena_copy(p->arena, &type, sizeof type)));
}

static const thlo_attr *parse_bare_item(thlo_parser *p, const thlo_attr_info *info)
{
    if (thlo_peek(p) == '"') /* a `:` after it belongs to the op */
        return text_attr(p, THLO_ATTR_STRING, thlo_read_string(p));
    if (thlo_peek(p) == '#')
        return thlo_parse_attr(p);
    switch (info->form) {
    case THLO_AS_INT:
        return parse_bare_scalar(p, THLO_I64);
    case THLO_AS_INT32:
        return parse_bare_scalar(p, THLO_I32);
    case THLO_AS_FLOAT32:
        return parse_bare_scalar(p, THLO_F32);
    case THLO_AS_FLOAT64:
        return parse_bare_scalar(p, THLO_F64);
    case THLO_AS_INTS:
        return thlo_peek(p) == '[' ? thlo_ints_attr(p, thlo_parse_ints(p)) : thlo_parse_attr(p);
    case THLO_AS_BOOLS:
        return thlo_peek(p) == '[' ? parse_bools(p) : thlo_parse_attr(p);
    case THLO_AS_ENUM:
        return parse_case(p, info->enumeration);
    case THLO_AS_STRUCT:
        return parse_struct(p, info->structure);
    default:
        return thlo_parse_attr(p);
    }
}

const thlo_attr *thlo_parse_bare(thlo_parser *p, const thlo_attr_info *info)
{
    if (!info->list || !thlo_accept(p, "["))
        return parse_bare_item(p, info);
    thlo_entry_list items = {0};
    while (thlo_next_item(p, items.count, "]"))
        THLO_KEEP(p, items, ((thlo_entry){.value = parse_bare_item(p, info)}));
    return thlo_collection_attr(p, THLO_ATTR_ARRAY, items);
}

/* Reads `dialect.name`, or `dialect<name`, if that is what follows the `#`. */
static bool accept_mnemonic(thlo_parser *p, thlo_string written, const char *dialect,
                            const char *name, bool *dotted)
{
    if (p->in_mhlo && *written.at == 'm' && strcmp(dialect, "stablehlo") == 0)
        dialect = "mhlo";
    const size_t size = strlen(dialect);
    if (written.size < size || memcmp(written.at, dialect, size) != 0)
        return false;
    *dotted = written.size > size;
    if (*dotted)
        return written.at[size] == '.' &&
               thlo_string_is((thlo_string){written.at + size + 1, written.size - size - 1}, name);
    const char *from = p->at;
    if (thlo_accept(p, "<") && thlo_accept(p, name))
        return true;
    p->at = from;
    return false;
}

static const thlo_attr *parse_described(thlo_parser *p, thlo_string written)
{
    bool dotted;
    for (const thlo_enum_info *const *info = thlo_enums; *info; info++) {
        if (accept_mnemonic(p, written, (*info)->dialect, (*info)->name, &dotted)) {
            thlo_expect(p, dotted ? "<" : "");
            const thlo_attr *attr = parse_case(p, *info);
            thlo_expect(p, ">");
            return attr;
        }
    }
    for (const thlo_struct_info *const *info = thlo_structs; *info; info++) {
        if (accept_mnemonic(p, written, (*info)->dialect, (*info)->name, &dotted)) {
            const thlo_attr *attr = parse_struct(p, *info);
            thlo_expect(p, dotted ? "" : ">");
            return attr;
        }
    }
    return NULL;
}

static const thlo_attr *finish_opaque(thlo_parser *p, const char *from)
{
    while (p->at < p->end && (*p->at == '<' || *p->at == '(' || *p->at == '['))
        thlo_skip_brackets(p);
    const char *end = p->at;
    if (thlo_accept(p, ":"))
        thlo_parse_type(p);
    else
        p->at = end;
    return thlo_opaque_attr(p, from);
}

/* Reads the `<:f32` after `#complex.number`, if there is a complex type with such parts. */
static bool accept_complex_part(thlo_parser *p, thlo_dtype *dtype)
{
    const char *from = p->at;
    for (int each = 0; each < THLO_DTYPE_COUNT; each++, p->at = from) {
        *dtype = (thlo_dtype)each;
        if (thlo_dtypes[each].kind == THLO_KIND_COMPLEX && thlo_accept(p, "< :") &&
            thlo_accept(p, thlo_dtypes[thlo_dtypes[each].part].name))
            return true;
    }
    return false;
}

/* The `1.0, 2.0> : complex<f32>` that follows. */
static const thlo_attr *parse_complex_number(thlo_parser *p, thlo_dtype dtype)
{
    const thlo_type type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}};
    void *parts = thlo_need(p, THLO_NEW(p->arena, double, 2));
    thlo_parse_element(p, thlo_dtypes[dtype].part, parts, 0);
    thlo_expect(p, ",");
    thlo_parse_element(p, thlo_dtypes[dtype].part, parts, 1);
    thlo_expect(p, ">");
    if (thlo_accept(p, ":") && !thlo_type_equal(thlo_parse_type(p), &type))
        THLO_SYNTAX_ERROR(p, "this number's type is %s", thlo_dtypes[dtype].name);
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_SCALAR));
    attr->type = thlo_need(p, thlo_arena_copy(p->arena, &type, sizeof type));
    attr->data = parts;
    attr->count = 1;
    return attr;
}

static const thlo_attr *parse_dialect_attr(thlo_parser *p)
{
    const thlo_string name = thlo_read_sigil_name(p, '#');
    const thlo_attr *attr = thlo_expand_alias(p, name);
    if (attr || (attr = parse_described(p, (thlo_string){name.at + 1, name.size - 1})))
        return attr;
    if ((attr = thlo_parse_placement(p, name)))
        return attr;
    thlo_dtype dtype;
    if (thlo_string_is(name, "#complex.number") && accept_complex_part(p, &dtype))
        return parse_complex_number(p, dtype);
    if (!memchr(name.at, '.', name.size) && (p->at == p->end || *p->at != '<'))
        THLO_SYNTAX_ERROR(p, "the attribute alias %.*s is not defined", THLO_SPAN(name));
    return finish_opaque(p, name.at);
}

static const thlo_attr *parse_symbol(thlo_parser *p)
{
    const char *from = p->at;
    const thlo_string name = thlo_read_symbol(p);
    if (!thlo_sees(p, "::"))
        return text_attr(p, THLO_ATTR_SYMBOL, name);
    while (thlo_accept(p, "::"))
        thlo_read_symbol(p);
    return thlo_opaque_attr(p, from);
}

static const thlo_attr *parse_keyword_attr(thlo_parser *p)
{
    static const char opaque_keywords[][12] = {"affine_map", "affine_set", "distinct", "loc",
                                               "strided"};
    if (thlo_sees(p, "dense") || thlo_sees(p, "dense_resource") || thlo_sees(p, "sparse"))
        return thlo_parse_dense(p);
    if (thlo_sees(p, "array"))
        return thlo_parse_dense_array(p);
    if (thlo_sees(p, "true") || thlo_sees(p, "false"))
        return thlo_parse_scalar(p, NULL);
    if (thlo_accept(p, "unit"))
        return thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_UNIT));
    const char *from = p->at;
    for (size_t i = 0; i < THLO_COUNT_OF(opaque_keywords); i++)
        if (thlo_accept(p, opaque_keywords[i]))
            return finish_opaque(p, from);
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_TYPE));
    attr->type = thlo_parse_type(p);
    return attr;
}

static const thlo_attr *parse_string(thlo_parser *p)
{
    const char *from = p->at;
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_STRING));
    attr->text = thlo_read_string(p);
    return thlo_sees(p, ":") ? finish_opaque(p, from) : attr;
}

static const thlo_attr *parse_any(thlo_parser *p)
{
    const char first = thlo_peek(p);
    thlo_entry_list items = {0};
    switch (first) {
    case '#':
        return parse_dialect_attr(p);
    case '@':
        return parse_symbol(p);
    case '"':
        return parse_string(p);
    case '{':
        thlo_parse_entries(p, &items);
        return thlo_collection_attr(p, THLO_ATTR_DICTIONARY, items);
    case '[':
        p->at++;
        while (thlo_next_item(p, items.count, "]"))
            THLO_KEEP(p, items, ((thlo_entry){.value = thlo_parse_attr(p)}));
        return thlo_collection_attr(p, THLO_ATTR_ARRAY, items);
    default:
        return first == '-' || (first >= '0' && first <= '9') ? thlo_parse_scalar(p, NULL)
                                                              : parse_keyword_attr(p);
    }
}

const thlo_attr *thlo_parse_attr(thlo_parser *p)
{
    thlo_nest(p);
    const thlo_attr *attr = parse_any(p);
    p->depth--;
    return attr;
}
