/* The built-in that reads an einsum's configuration. */
#include "ir/subscripts.h"

#include "rules/support.h"

enum { MOST_OPERANDS = 2 };

thlo_term thlo_f_subscripts(thlo_rules *r, thlo_term text, thlo_term ranks)
{
    THLO_PASS_FAULT(text);
    THLO_PASS_FAULT(ranks);
    const thlo_dims numbers = thlo_as_dims(r, ranks);
    thlo_subscripts read[MOST_OPERANDS + 1];
    if (r->out_of_memory || numbers.count > MOST_OPERANDS ||
        !thlo_read_subscripts(text->string, numbers, read))
        return THLO_FAULT("the subscripts are malformed or do not suit the operands' ranks");
    thlo_term terms[MOST_OPERANDS + 1];
    for (size_t term = 0; term <= numbers.count; term++) {
        thlo_term *labels = thlo_items(r, read[term].count);
        for (size_t i = 0; labels && i < read[term].count; i++)
            labels[i] = thlo_int(r, read[term].at[i]);
        terms[term] = thlo_list(r, labels, read[term].count);
    }
    return thlo_list_of(r, terms, numbers.count + 1);
}
