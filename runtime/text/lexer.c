/* Reading characters, words, strings and integers. */
#include <string.h>

#include "text/parser.h"

enum { QUOTED_IN_ERRORS = 24 };

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool starts_word(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static inline bool continues_word(char c)
{
    return starts_word(c) || is_digit(c) || c == '$' || c == '.';
}

int thlo_hex_digit(char character)
{
    const int lower = character | 0x20;
    if (is_digit(character))
        return character - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

void thlo_locate(thlo_parser *p, const char *at, uint32_t *line, uint32_t *column)
{
    if (at < p->counted) {
        p->counted = p->line_start = p->start;
        p->line = 1;
    }
    for (const char *newline; (newline = memchr(p->counted, '\n', (size_t)(at - p->counted)));) {
        p->counted = p->line_start = newline + 1;
        p->line++;
    }
    p->counted = at;
    *line = (uint32_t)p->line;
    *column = (uint32_t)(at - p->line_start) + 1;
}

/* An error on the last line, which has no end, is most likely where a copy stopped. */
static bool seems_cut_off(const thlo_parser *p)
{
    const char *last = p->end;
    while (last > p->start && (unsigned char)last[-1] <= ' ')
        last--;
    return last > p->start && last[-1] != '}' && !memchr(p->at, '\n', (size_t)(p->end - p->at));
}

void thlo_refuse(thlo_parser *p, thlo_status status, const char *label, const char *format, ...)
{
    if (!p->diag) {
        p->status = status;
        longjmp(p->bail, 1);
    }
    uint32_t line, column;
    thlo_locate(p, p->at, &line, &column);
    const thlo_error error = {
        .status = status, .label = label, .file = p->module->file, .line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    p->status = thlo_vfail(p->diag, error, format, arguments);
    va_end(arguments);
    if (p->status == THLO_INVALID && strcmp(label, "format") != 0 && seems_cut_off(p)) {
        thlo_text hint = {.ctx = p->module->ctx};
        thlo_text_add(&hint, "the text ends on this line, so the file may be cut off");
        thlo_diag_show(p->diag, "note", &hint);
        thlo_text_free(&hint);
    }
    longjmp(p->bail, 1);
}

void thlo_parser_out_of_memory(thlo_parser *p)
{
    p->status = thlo_out_of_memory(p->diag);
    longjmp(p->bail, 1);
}

void thlo_expected(thlo_parser *p, const char *what)
{
    thlo_peek(p);
    if (p->at == p->end)
        THLO_SYNTAX_ERROR(p, "expected %s, but the text ends here: is the file cut off?", what);
    // These would not show between quotes. Text from a web page often has the second.
    if (*p->at == '\0')
        THLO_SYNTAX_ERROR(p, "expected %s, but found a NUL byte", what);
    if (p->end - p->at >= 2 && !memcmp(p->at, "\xC2\xA0", 2))
        THLO_SYNTAX_ERROR(p, "expected %s, but found a no-break space: type a plain one", what);
    int size = 1;
    while (size < QUOTED_IN_ERRORS && p->at + size < p->end && (unsigned char)p->at[size] > ' ')
        size++;
    THLO_SYNTAX_ERROR(p, "expected %s, but found `%.*s`", what, size, p->at);
}

void thlo_nest(thlo_parser *p)
{
    p->deepest = ++p->depth > p->deepest ? p->depth : p->deepest;
    if (p->depth > p->module->ctx->max_nesting)
        thlo_refuse(p, THLO_LIMIT, NULL, "nesting is past the limit of %zu levels (max-nesting)",
                    p->module->ctx->max_nesting);
}

char thlo_skip_blanks(thlo_parser *p)
{
    const char *from = p->at;
    for (; p->at < p->end; p->at++) {
        const char c = *p->at;
        if (c == '/' && p->at + 1 < p->end && p->at[1] == '/') {
            while (p->at + 1 < p->end && p->at[1] != '\n' && p->at[1] != '\r')
                p->at++;
        } else if (c != ' ' && c != '\n' && c != '\t' && c != '\r') {
            break;
        }
    }
    if (p->at != from)
        p->skipped = (thlo_string){from, (size_t)(p->at - from)};
    if (p->at == p->end)
        return '\0';
    return *p->at;
}

static bool match(thlo_parser *p, const char *text)
{
    for (char before = ' '; *text; before = *text++) {
        if (*text == ' ')
            continue;
        const bool inside_token =
            (continues_word(before) && continues_word(*text)) || before == '-';
        if (!inside_token)
            thlo_peek(p);
        if (p->at == p->end || *p->at != *text)
            return false;
        p->at++;
        if (continues_word(*text) && !continues_word(text[1]) && p->at < p->end &&
            continues_word(*p->at))
            return false;
    }
    return true;
}

/* Most tries fail on the first character. */
static inline bool may_match(thlo_parser *p, const char *text)
{
    return thlo_peek(p) == *text || *text <= ' ';
}

bool thlo_accept(thlo_parser *p, const char *text)
{
    if (!may_match(p, text))
        return false;
    const char *from = p->at;
    if (match(p, text))
        return true;
    p->at = from;
    return false;
}

bool thlo_sees(thlo_parser *p, const char *text)
{
    if (!may_match(p, text))
        return false;
    const char *from = p->at;
    const bool seen = match(p, text);
    p->at = from;
    return seen;
}

void thlo_expect(thlo_parser *p, const char *text)
{
    if (thlo_accept(p, text))
        return;
    text += strspn(text, " ");
    size_t size = strlen(text);
    while (size && text[size - 1] == ' ')
        size--;
    char *quoted = thlo_need(p, thlo_arena_array(&p->scratch, size + 3, 1));
    quoted[0] = quoted[size + 1] = '`';
    memcpy(quoted + 1, text, size);
    quoted[size + 2] = '\0';
    thlo_expected(p, quoted);
}

bool thlo_next_item(thlo_parser *p, size_t index, const char *closing)
{
    if (!index)
        return !thlo_accept(p, closing);
    if (thlo_accept(p, ","))
        return true;
    thlo_expect(p, closing);
    return false;
}

thlo_string thlo_read_word(thlo_parser *p)
{
    const bool found = starts_word(thlo_peek(p));
    const char *from = p->at, *at = from;
    while (found && at < p->end && continues_word(*at))
        at++;
    p->at = at;
    return (thlo_string){from, (size_t)(p->at - from)};
}

thlo_string thlo_read_sigil_name(thlo_parser *p, char sigil)
{
    if (thlo_peek(p) != sigil)
        thlo_expected(p, sigil == '%' ? "a value, such as %0" : "a name");
    const char *from = p->at++;
    while (p->at < p->end && (continues_word(*p->at) || *p->at == '-') &&
           !(*p->at == '-' && p->at + 1 < p->end && p->at[1] == '>'))
        p->at++;
    if (p->at == from + 1)
        THLO_SYNTAX_ERROR(p, "expected a name after `%c`; names are ASCII", sigil);
    return (thlo_string){from, (size_t)(p->at - from)};
}

/* Leaves `at` after the closing quote. */
static void skip_string(thlo_parser *p)
{
    const char *at = p->at + 1, *quote = memchr(at, '"', (size_t)(p->end - at));
    if (quote) /* which also ends strcspn, the quick way over a long constant */
        at += strcspn(at, "\"\\\n\r");
    while (at < p->end && *at != '"' && *at != '\n' && *at != '\r' && *at)
        at += *at == '\\' && at + 1 < p->end && at[1] >= ' ' ? 2 : 1;
    if (at == p->end || *at != '"')
        THLO_SYNTAX_ERROR(p, "this string has no closing quote%s",
                          at == p->end ? ": is the file cut off?" : "");
    p->at = at + 1;
}

static char read_escape(thlo_parser *p, const char **at)
{
    const char first = *(*at)++;
    if (first == 'n' || first == 't')
        return first == 'n' ? '\n' : '\t';
    if (first == '"' || first == '\\')
        return first;
    if (thlo_hex_digit(first) < 0 || thlo_hex_digit(**at) < 0) {
        p->at = *at - 2;
        THLO_SYNTAX_ERROR(p, "unknown escape in a string");
    }
    return (char)(16 * thlo_hex_digit(first) + thlo_hex_digit(*(*at)++));
}

thlo_string thlo_read_string(thlo_parser *p)
{
    if (thlo_peek(p) != '"')
        thlo_expected(p, "a string");
    const char *at = p->at + 1;
    skip_string(p);
    char *text = thlo_need(p, thlo_arena_take(p->arena, (size_t)(p->at - at)));
    size_t size = 0;
    while (at < p->at - 1) {
        text[size] = *at++;
        if (text[size] == '\\')
            text[size] = read_escape(p, &at);
        size++;
    }
    text[size] = '\0';
    return (thlo_string){text, size};
}

thlo_string thlo_read_symbol(thlo_parser *p)
{
    thlo_expect(p, "@");
    if (p->at < p->end && *p->at == '"')
        return thlo_read_string(p);
    if (p->at == p->end || !starts_word(*p->at))
        thlo_expected(p, "a name after `@`");
    return thlo_read_word(p);
}

static uint64_t read_digits(thlo_parser *p, unsigned base, uint64_t largest)
{
    const char *from = p->at;
    uint64_t value = 0;
    for (unsigned digit; p->at < p->end && (digit = (unsigned)thlo_hex_digit(*p->at)) < base;
         p->at++) {
        if (value > (largest - digit) / base) {
            p->at = from;
            THLO_SYNTAX_ERROR(p, "this number does not fit in 64 bits");
        }
        value = value * base + digit;
    }
    if (p->at == from)
        thlo_expected(p, "an integer");
    return value;
}

int64_t thlo_read_int(thlo_parser *p)
{
    const bool negative = thlo_accept(p, "-");
    const bool hex = thlo_peek(p) == '0' && p->end - p->at > 2 && p->at[1] == 'x' &&
                     thlo_hex_digit(p->at[2]) >= 0;
    p->at += hex ? 2 : 0;
    const uint64_t magnitude = read_digits(p, hex ? 16 : 10, (uint64_t)INT64_MAX + negative);
    return (int64_t)(negative ? 0 - magnitude : magnitude);
}

int64_t thlo_read_size(thlo_parser *p)
{
    return thlo_accept(p, "?") ? THLO_DYNAMIC : (int64_t)read_digits(p, 10, INT64_MAX);
}

/* Whether the `<` here follows a `#name` or a `!name`. */
static bool opens_dialect_body(const thlo_parser *p)
{
    const char *at = p->at;
    while (at > p->start && continues_word(at[-1]))
        at--;
    return at > p->start && at < p->at && (at[-1] == '#' || at[-1] == '!');
}

/* Inside other brackets, `<` and `>` may be comparisons, and are not counted. What a dialect puts
 * between its own is not made of MLIR's tokens, so `//` starts no comment there. */
static void skip_nested(thlo_parser *p, bool in_dialect)
{
    size_t angles = 0, others = 0;
    do {
        const char c = (char)(!in_dialect ? thlo_peek(p) : p->at < p->end ? *p->at : '\0');
        if (c == '\0')
            thlo_expected(p, "a closing bracket");
        if (c == '"') {
            skip_string(p);
        } else if (c == '<' && !in_dialect && opens_dialect_body(p)) {
            skip_nested(p, true);
        } else {
            others += c == '(' || c == '[' || c == '{';
            others -= others && (c == ')' || c == ']' || c == '}');
            angles += !others && c == '<';
            angles -= !others && angles && c == '>' && p->at[-1] != '-';
            p->at++;
        }
    } while (angles || others);
}

void thlo_skip_brackets(thlo_parser *p)
{
    skip_nested(p, false);
}

const char *thlo_keep_text(thlo_parser *p, const char *from)
{
    /* Looking for what else might follow may have passed blanks, which are no part of it. */
    const bool looked_ahead =
        p->skipped.size && p->skipped.at >= from && p->skipped.at + p->skipped.size == p->at;
    const char *end = looked_ahead ? p->skipped.at : p->at;
    return thlo_need(p, thlo_arena_string(p->arena, from, (size_t)(end - from)));
}
