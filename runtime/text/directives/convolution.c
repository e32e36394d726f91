/* A convolution's `[b, 0, f]x[0, i, o]->[b, 0, f]` and its `stride = [...], pad = [...]`. */
#include "ir/attrs.h"
#include "text/syntax.h"

/* The struct has three fields for each of input, kernel and output: two dimensions with a letter,
 * and then the spatial ones. */
enum { TENSORS = 3, FIELDS_EACH = 3, LETTERS = 2, NO_ROLE = -3 };

static const char letters[TENSORS][LETTERS][2] = {{"b", "f"}, {"i", "o"}, {"b", "f"}};
static const char separators[TENSORS][4] = {"[", "x[", "->["};

/* A role is a spatial dimension's number, or -1 and -2 for the two letters. */
static thlo_int_list parse_roles(thlo_parser *p, size_t tensor)
{
    thlo_int_list roles = {0};
    thlo_expect(p, separators[tensor]);
    while (thlo_next_item(p, roles.count, "]")) {
        int64_t role = -1;
        while (role > NO_ROLE && !thlo_accept(p, letters[tensor][-role - 1]))
            role--;
        if (role == NO_ROLE && (role = thlo_read_int(p)) < 0)
            THLO_SYNTAX_ERROR(p, "a spatial dimension's number cannot be negative");
        THLO_KEEP(p, roles, role);
    }
    return roles;
}

const thlo_attr *thlo_parse_conv_layout(thlo_parser *p)
{
    thlo_attr *attr = thlo_need(p, thlo_attr_new_struct(p->arena, &thlo_struct_conv));
    for (size_t tensor = 0; tensor < TENSORS; tensor++) {
        const thlo_int_list roles = parse_roles(p, tensor);
        int64_t *places = thlo_need(p, THLO_NEW(&p->scratch, int64_t, roles.count));
        bool *seen = thlo_need(p, THLO_NEW(&p->scratch, bool, roles.count));
        bool whole = roles.count >= LETTERS;
        for (size_t i = 0; whole && i < roles.count; i++) {
            const size_t slot =
                roles.at[i] < 0 ? (size_t)(-roles.at[i] - 1) : (size_t)roles.at[i] + LETTERS;
            whole = slot < roles.count && !seen[slot];
            if (whole) {
                seen[slot] = true;
                places[slot] = (int64_t)i;
            }
        }
        if (!whole)
            THLO_SYNTAX_ERROR(p, "this list needs `%s`, `%s` and the numbers from 0, once each",
                              letters[tensor][0], letters[tensor][1]);
        thlo_entry *fields = attr->entries.at + tensor * FIELDS_EACH;
        for (size_t i = 0; i < LETTERS; i++)
            fields[i].value = thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_SCALAR, THLO_I64,
                                                              (thlo_dims){&places[i], 1}));
        fields[LETTERS].value = thlo_ints_attr(
            p, (thlo_int_list){.at = places + LETTERS, .count = roles.count - LETTERS});
    }
    return attr;
}

static int64_t role_of(const thlo_entry *fields, int64_t dimension)
{
    for (int64_t i = 0; i < LETTERS; i++)
        if (thlo_attr_int(fields[i].value, 0) == dimension)
            return -i - 1;
    for (size_t i = 0; i < fields[LETTERS].value->count; i++)
        if (thlo_attr_int(fields[LETTERS].value, i) == dimension)
            return (int64_t)i;
    return NO_ROLE;
}

bool thlo_text_conv_layout(thlo_text *text, const thlo_attr *numbers)
{
    const size_t size_before = text->size;
    bool whole = thlo_attr_fits(
        numbers, &(thlo_attr_info){.form = THLO_AS_STRUCT, .structure = &thlo_struct_conv});
    for (size_t tensor = 0; whole && tensor < TENSORS; tensor++) {
        const thlo_entry *fields = numbers->entries.at + tensor * FIELDS_EACH;
        thlo_text_add(text, separators[tensor]);
        whole = fields[LETTERS].value->count <= THLO_MAX_RANK;
        for (size_t i = 0; whole && i < LETTERS + fields[LETTERS].value->count; i++) {
            const int64_t role = role_of(fields, (int64_t)i);
            whole = role != NO_ROLE;
            thlo_text_comma(text, i);
            if (role >= 0)
                thlo_text_int(text, role);
            else if (whole)
                thlo_text_add(text, letters[tensor][-role - 1]);
        }
        thlo_text_add(text, "]");
    }
    text->size = whole ? text->size : size_before;
    return whole;
}

static const char keywords[][12] = {"stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"};
static const char *const names[] = {"window_strides", "padding",         "lhs_dilation",
                                    "rhs_dilation",   "window_reversal", NULL};
enum { PAD = 1, REVERSE = 4 };

static const thlo_attr *parse_padding(thlo_parser *p)
{
    thlo_int_list amounts = {0};
    thlo_expect(p, "[");
    while (thlo_next_item(p, amounts.count, "]")) {
        const thlo_int_list pair = thlo_parse_ints(p);
        if (pair.count != 2)
            THLO_SYNTAX_ERROR(p, "padding is a low and a high amount for each dimension");
        THLO_KEEP(p, amounts, pair.at[0]);
        THLO_KEEP(p, amounts, pair.at[1]);
    }
    const int64_t shape[] = {(int64_t)amounts.count / 2, 2};
    thlo_attr *attr = thlo_need(p, thlo_attr_new_ints(p->arena, THLO_ATTR_ELEMENTS, THLO_I64,
                                                      (thlo_dims){amounts.at, amounts.count}));
    attr->type = thlo_need(p, thlo_tensor_type(p->arena, THLO_I64, (thlo_dims){shape, 2}));
    return attr;
}

static void parse_window(thlo_parser *p, thlo_draft *draft)
{
    for (; thlo_peek(p) != '}'; thlo_accept(p, ",")) {
        size_t i = 0;
        while (i < THLO_COUNT_OF(keywords) && !thlo_accept(p, keywords[i]))
            i++;
        if (i == THLO_COUNT_OF(keywords))
            thlo_expected(p, "stride, pad, lhs_dilate, rhs_dilate or reverse");
        thlo_expect(p, "=");
        const thlo_attr_info list = {.form = i == REVERSE ? THLO_AS_BOOLS : THLO_AS_INTS};
        thlo_set_attr(p, draft, names[i], i == PAD ? parse_padding(p) : thlo_parse_bare(p, &list));
    }
}

static void put_padding(thlo_text *text, const thlo_attr *padding)
{
    thlo_text_add(text, "[");
    for (size_t i = 0; i < (size_t)padding->type->dims[0]; i++) {
        const int64_t pair[] = {thlo_attr_int(padding, 2 * i), thlo_attr_int(padding, 2 * i + 1)};
        thlo_text_comma(text, i);
        thlo_text_dims(text, (thlo_dims){pair, 2});
    }
    thlo_text_add(text, "]");
}

static void print_window(thlo_printer *out, const thlo_op *op)
{
    for (size_t i = 0, written = 0; i < THLO_COUNT_OF(keywords); i++) {
        const thlo_attr *attr = thlo_entries_find(op->attrs, names[i]);
        if (!attr)
            continue;
        thlo_text_comma(&out->text, written++);
        thlo_text_format(&out->text, "%s = ", keywords[i]);
        (i == PAD ? put_padding : thlo_text_bare)(&out->text, attr);
    }
}

static bool can_print_window(const thlo_op *op)
{
    const thlo_attr *padding = thlo_entries_find(op->attrs, names[PAD]);
    /* A list cannot hold the value of a splat without elements. */
    return !padding || (padding->kind == THLO_ATTR_ELEMENTS && padding->data &&
                        padding->type->rank == 2 && padding->type->dims[0] <= THLO_MAX_RANK &&
                        padding->type->dims[1] == 2 && (padding->type->dims[0] || !padding->count));
}

const thlo_directive thlo_directive_window = {
    .parse = parse_window, .print = print_window, .can_print = can_print_window, .attrs = names};
