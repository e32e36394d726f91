/* Reading numbers, and the attributes that hold them. A literal comes before its type, so it is
 * skipped at first and read once the type is known. */
#include <string.h>

#include "ir/number.h"
#include "text/parser.h"

enum { USUAL_LITERAL = 64 };

typedef struct literal {
    thlo_string text; /* without the sign */
    bool negative, hex, has_point;
} literal;

static void skip_digits(thlo_parser *p, int base)
{
    while (p->at < p->end && (unsigned)thlo_hex_digit(*p->at) < (unsigned)base)
        p->at++;
}

static bool step_over(thlo_parser *p, const char *choices)
{
    const bool found = p->at < p->end && *p->at && strchr(choices, *p->at);
    p->at += found;
    return found;
}

static literal read_literal(thlo_parser *p)
{
    literal found = {.negative = thlo_accept(p, "-")};
    if (thlo_peek(p) < '0' || thlo_peek(p) > '9')
        thlo_expected(p, "a number");
    const char *from = p->at;
    found.hex =
        p->end - from > 2 && from[0] == '0' && from[1] == 'x' && thlo_hex_digit(from[2]) >= 0;
    p->at += found.hex ? 2 : 0;
    skip_digits(p, found.hex ? 16 : 10);
    found.has_point = !found.hex && step_over(p, ".");
    if (found.has_point) {
        skip_digits(p, 10);
        if (step_over(p, "eE")) {
            step_over(p, "+-");
            skip_digits(p, 10);
        }
    }
    found.text = (thlo_string){from, (size_t)(p->at - from)};
    return found;
}

_Noreturn static void refuse_literal(thlo_parser *p, literal found, thlo_dtype dtype,
                                     const char *hint)
{
    p->at = found.text.at;
    THLO_SYNTAX_ERROR(p, "%s%.*s is not a value of %s%s", found.negative ? "-" : "",
                      THLO_SPAN(found.text), thlo_dtypes[dtype].name, hint);
}

/* As in MLIR, a signless integer may be written as its signed or its unsigned value. */
static uint64_t integer_bits(thlo_parser *p, literal found, thlo_dtype dtype)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const uint64_t ones = UINT64_MAX >> (64 - info->bits);
    uint64_t magnitude = 0;
    bool fits = !found.has_point;
    for (size_t i = found.hex ? 2 : 0; fits && i < found.text.size; i++)
        fits = !__builtin_mul_overflow(magnitude, found.hex ? 16 : 10, &magnitude) &&
               !__builtin_add_overflow(magnitude, thlo_hex_digit(found.text.at[i]), &magnitude);
    const bool may_be_negative = info->kind == THLO_KIND_SIGNED || info->kind == THLO_KIND_BOOLEAN;
    if (!fits || (found.negative ? !may_be_negative || magnitude > ones / 2 + 1 : magnitude > ones))
        refuse_literal(p, found, dtype, "");
    return (found.negative ? 0 - magnitude : magnitude) & ones;
}

static uint64_t float_bits(thlo_parser *p, literal found, thlo_dtype dtype)
{
    if (found.hex)
        return integer_bits(p, found, dtype);
    if (!found.has_point)
        refuse_literal(p, found, dtype, ": a float needs a decimal point");
    if (found.negative && !thlo_has_sign_bit(&thlo_dtypes[dtype]))
        refuse_literal(p, found, dtype, ", which has no sign");
    char usual[USUAL_LITERAL];
    char *text = found.text.size < sizeof usual
                     ? usual
                     : thlo_need(p, thlo_arena_take(&p->scratch, found.text.size + 1));
    memcpy(text, found.text.at, found.text.size);
    text[found.text.size] = '\0';
    double value;
    if (!thlo_read_double(text, &value))
        thlo_parser_out_of_memory(p);
    return thlo_float_encode(dtype, found.negative ? -value : value);
}

void thlo_parse_element(thlo_parser *p, thlo_dtype dtype, void *data, size_t index)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    uint64_t bits;
    if (info->kind == THLO_KIND_COMPLEX) {
        thlo_expect(p, "(");
        thlo_parse_element(p, info->part, data, 2 * index);
        thlo_expect(p, ",");
        thlo_parse_element(p, info->part, data, 2 * index + 1);
        thlo_expect(p, ")");
        return;
    }
    if (info->kind == THLO_KIND_BOOLEAN && (thlo_sees(p, "true") || thlo_sees(p, "false")))
        bits = thlo_string_is(thlo_read_word(p), "true");
    else if (info->kind == THLO_KIND_FLOAT)
        bits = float_bits(p, read_literal(p), dtype);
    else
        bits = integer_bits(p, read_literal(p), dtype);
    thlo_store_bits(info->size, data, index, bits);
}

static thlo_attr *new_attr(thlo_parser *p, thlo_attr_kind kind, const thlo_type *type, size_t count)
{
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, kind));
    attr->type = type;
    attr->count = count;
    attr->data =
        thlo_need(p, thlo_arena_take(p->arena, count * thlo_dtypes[type->element.dtype].size));
    return attr;
}

static const thlo_type *parse_scalar_type(thlo_parser *p)
{
    static const thlo_type i1 = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_I1}};
    static const thlo_type i64 = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_I64}};
    static const thlo_type f64 = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = THLO_F64}};
    if (thlo_read_word(p).size)
        return &i1;
    const literal found = read_literal(p);
    if (thlo_accept(p, ":"))
        return thlo_parse_type(p);
    return found.has_point ? &f64 : &i64;
}

const thlo_attr *thlo_parse_scalar(thlo_parser *p, const thlo_type *type)
{
    thlo_peek(p);
    const char *from = p->at, *after = NULL;
    if (!type) {
        type = parse_scalar_type(p);
        if (type->kind == THLO_TYPE_OPAQUE)
            return thlo_opaque_attr(p, from);
        if (type->kind != THLO_TYPE_ELEMENT || type->element.quant)
            THLO_SYNTAX_ERROR(p, "a number's type is an integer or a float type");
        after = p->at;
        p->at = from;
    }
    thlo_attr *attr = new_attr(p, THLO_ATTR_SCALAR, type, 1);
    thlo_parse_element(p, type->element.dtype, (void *)attr->data, 0);
    p->at = after ? after : p->at;
    return attr;
}

const thlo_attr *thlo_parse_dense_array(thlo_parser *p)
{
    const char *from = p->at;
    thlo_expect(p, "array");
    const char *opening = p->at;
    thlo_expect(p, "<");
    const thlo_type *type = thlo_parse_type(p);
    if (type->kind != THLO_TYPE_ELEMENT || type->element.quant) {
        p->at = opening;
        thlo_skip_brackets(p);
        return thlo_opaque_attr(p, from);
    }
    typedef struct {
        char bytes[THLO_LARGEST_ELEMENT];
    } element;
    THLO_VECTOR(element) elements = {0};
    for (bool more = thlo_accept(p, ":"); more; more = thlo_accept(p, ",")) {
        element next = {0};
        thlo_parse_element(p, type->element.dtype, &next, 0);
        THLO_KEEP(p, elements, next);
    }
    thlo_expect(p, ">");
    thlo_attr *attr = new_attr(p, THLO_ATTR_DENSE_ARRAY, type, elements.count);
    const size_t size = thlo_dtypes[type->element.dtype].size;
    for (size_t i = 0; i < elements.count; i++)
        memcpy((char *)attr->data + i * size, &elements.at[i], size);
    return attr;
}

static void parse_nested(thlo_parser *p, thlo_attr *attr, size_t axis, size_t *filled)
{
    const thlo_type *type = attr->type;
    if (axis == type->rank) {
        thlo_parse_element(p, type->element.dtype, (void *)attr->data, (*filled)++);
        return;
    }
    thlo_expect(p, "[");
    size_t count = 0;
    for (; thlo_next_item(p, count, "]"); count++) {
        if (count == (size_t)type->dims[axis])
            THLO_SYNTAX_ERROR(p, "dimension %zu has only %zu elements", axis, count);
        parse_nested(p, attr, axis + 1, filled);
    }
    if (count != (size_t)type->dims[axis])
        THLO_SYNTAX_ERROR(p, "dimension %zu has %lld elements, but this list has %zu", axis,
                          (long long)type->dims[axis], count);
}

/* Without branches, since constants can be gigabytes of digits in no order. */
static uint8_t hex_value(uint8_t digit, bool *valid)
{
    *valid &= ((uint8_t)(digit - '0') < 10) | ((uint8_t)((digit | 0x20) - 'a') < 6);
    return (uint8_t)((digit & 15) + 9 * (digit >> 6));
}

static uint8_t hex_byte(const char *digits, bool *valid)
{
    return (uint8_t)(16 * hex_value((uint8_t)digits[0], valid) +
                     hex_value((uint8_t)digits[1], valid));
}

static size_t count_of(const thlo_type *type)
{
    size_t count;
    return thlo_shape_count(thlo_type_shape(type), &count) ? count : SIZE_MAX;
}

/* Booleans take a byte each or, from older MLIR, a bit. */
const thlo_attr *thlo_elements_from_hex(thlo_parser *p, const thlo_type *type, thlo_string digits)
{
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    const size_t count = count_of(type), bytes = digits.size / 2;
    if (digits.size % 2)
        THLO_SYNTAX_ERROR(p, "these elements end in half a byte");
    const bool whole = bytes % info->size == 0 && bytes / info->size == count;
    const bool packed = !whole && info->bits == 1 && bytes == count / 8 + (count % 8 != 0);
    if (!whole && !packed && bytes != info->size)
        THLO_SYNTAX_ERROR(p, "%zu bytes are not %zu elements of %s", bytes, count, info->name);
    thlo_attr *attr = new_attr(p, THLO_ATTR_ELEMENTS, type, whole || packed ? count : 1);
    uint8_t *data = (uint8_t *)attr->data;
    const uint8_t mask = info->bits < 8 ? (uint8_t)((1 << info->bits) - 1) : UINT8_MAX;
    const size_t size = attr->count * info->size;
    bool valid = true;
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = hex_byte(digits.at + 2 * (packed ? i / 8 : i), &valid);
        data[i] = (packed ? byte >> i % 8 : byte) & mask;
    }
    if (!valid)
        THLO_SYNTAX_ERROR(p, "these elements are not hexadecimal bytes");
    return attr;
}

static const thlo_attr *parse_hex(thlo_parser *p, const thlo_type *type)
{
    const char *quote = memchr(p->at + 1, '"', (size_t)(p->end - p->at - 1));
    if (quote - p->at < 3 || memcmp(p->at, "\"0x", 3) != 0)
        THLO_SYNTAX_ERROR(p, "elements in a string are `0x` and then hexadecimal bytes");
    const thlo_attr *attr =
        thlo_elements_from_hex(p, type, (thlo_string){p->at + 3, (size_t)(quote - p->at) - 3});
    p->at = quote + 1;
    return attr;
}

const thlo_attr *thlo_parse_contents(thlo_parser *p, const thlo_type *type, size_t text_size)
{
    const size_t count = count_of(type);
    size_t filled = 0;
    if (thlo_peek(p) == '"')
        return parse_hex(p, type);
    if (thlo_peek(p) != '[' && thlo_peek(p) != '>') {
        thlo_attr *splat = new_attr(p, THLO_ATTR_ELEMENTS, type, 1);
        thlo_parse_element(p, type->element.dtype, (void *)splat->data, 0);
        return splat;
    }
    if (count > text_size || (count && thlo_peek(p) == '>'))
        THLO_SYNTAX_ERROR(p, "there are too few elements here for the type that follows");
    thlo_attr *attr = new_attr(p, THLO_ATTR_ELEMENTS, type, count);
    if (!count && thlo_accept(p, "[]")) /* stands for any empty shape */
        return attr;
    if (thlo_peek(p) == '[')
        parse_nested(p, attr, 0, &filled);
    return attr;
}

const thlo_attr *thlo_parse_dense(thlo_parser *p)
{
    const thlo_string keyword = thlo_read_word(p);
    if (thlo_peek(p) != '<')
        thlo_expected(p, "`<`");
    if (thlo_sees(p, "< tensor <") || thlo_sees(p, "< vector <"))
        thlo_refuse(p, THLO_UNSUPPORTED, NULL,
                    "TableHLO reads elements only before their type: `dense<1> : tensor<i32>`");
    const char *contents = p->at + 1;
    thlo_skip_brackets(p);
    thlo_expect(p, ":");
    const thlo_type *type = thlo_parse_type(p);
    if (type->kind == THLO_TYPE_OPAQUE || type->kind == THLO_TYPE_BUFFER)
        return thlo_opaque_attr(p, keyword.at);
    if (type->kind != THLO_TYPE_TENSOR || !thlo_type_is_static(type) || type->element.quant)
        THLO_SYNTAX_ERROR(p, "dense elements need a static tensor type that is not quantized");
    const char *after = p->at;
    p->at = contents;
    const thlo_attr *attr;
    if (thlo_string_is(keyword, "dense")) {
        attr = thlo_parse_contents(p, type, (size_t)(after - contents));
    } else if (thlo_string_is(keyword, "sparse")) {
        attr = thlo_parse_sparse(p, type, (size_t)(after - contents));
    } else {
        const thlo_string name = thlo_peek(p) == '"' ? thlo_read_string(p) : thlo_read_word(p);
        thlo_attr *resource = thlo_need(p, thlo_attr_new_text(p->arena, THLO_ATTR_ELEMENTS, name));
        resource->type = type;
        if (!THLO_PUSH(&p->tables, p->resource_users, resource))
            thlo_parser_out_of_memory(p);
        attr = resource;
    }
    thlo_expect(p, ">");
    p->at = after;
    return attr;
}
