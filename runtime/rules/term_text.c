/* Terms as a diagnostic shows them. */
#include "ir/number.h"
#include "rules/term.h"

enum { MOST_ITEMS_SHOWN = 64 };

static void add_int(thlo_text *text, thlo_term term)
{
    if (term->known)
        thlo_text_int(text, term->low);
    else if (term->high == INT64_MAX)
        thlo_text_add(text, "?");
    else
        thlo_text_format(text, "? (at most %lld)", (long long)term->high);
}

static void add_list(thlo_text *text, thlo_term list)
{
    thlo_text_add(text, "[");
    for (size_t i = 0; i < list->count && i < MOST_ITEMS_SHOWN; i++) {
        thlo_text_comma(text, i);
        thlo_text_term(text, list->items[i]);
    }
    thlo_text_add(text, list->count > MOST_ITEMS_SHOWN ? ", ...]" : "]");
}

void thlo_text_term(thlo_text *text, thlo_term term)
{
    static const char truths[][6] = {"false", "maybe", "true"};
    switch (term->kind) {
    case THLO_TERM_FAULT:
        thlo_text_format(text, "nothing (%s)", term->fault);
        break;
    case THLO_TERM_TRUTH:
        thlo_text_add(text, truths[term->truth]);
        break;
    case THLO_TERM_INT:
        add_int(text, term);
        break;
    case THLO_TERM_REAL:
        thlo_text_element(text, THLO_F64, &term->real, 0, true);
        break;
    case THLO_TERM_STRING:
        thlo_text_format(text, "%.*s", THLO_SPAN(term->string));
        break;
    case THLO_TERM_ELEMENT:
        thlo_text_element_type(text, term->element);
        break;
    case THLO_TERM_TYPE:
    case THLO_TERM_FUNCTION:
        thlo_text_type(text, term->type);
        break;
    case THLO_TERM_ATTR:
        thlo_text_add(text, "(as written)");
        break;
    case THLO_TERM_LIST:
        add_list(text, term);
        break;
    }
}
