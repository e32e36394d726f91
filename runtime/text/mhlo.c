/* MHLO is XLA's own copy of StableHLO and CHLO. An op of it that has a twin of the same name is
 * read as that twin, and is printed so. */
#include <stdio.h>
#include <string.h>

#include "text/syntax.h"

enum { LONGEST_NAME = 64 };

static thlo_opcode find_in(const char *dialect, thlo_string mnemonic)
{
    char name[LONGEST_NAME];
    const int size = snprintf(name, sizeof name, "%s.%.*s", dialect, THLO_SPAN(mnemonic));
    return size < LONGEST_NAME ? thlo_opcode_find((thlo_string){name, (size_t)size})
                               : THLO_OP_UNKNOWN;
}

/* CHLO's other ops differ from MHLO's of the same name. */
thlo_opcode thlo_twin_of_mhlo(thlo_string name)
{
    const size_t start = strlen("mhlo.");
    if (name.size <= start || memcmp(name.at, "mhlo.", start) != 0)
        return THLO_OP_UNKNOWN;
    const thlo_string mnemonic = {name.at + start, name.size - start};
    const thlo_opcode own = find_in("stablehlo", mnemonic), chlo = find_in("chlo", mnemonic);
    return own || !(thlo_ops[chlo].traits & THLO_TRAIT_ELEMENTWISE) ? own : chlo;
}

/* MHLO spells all such ops as StableHLO does, also those whose twin is in CHLO. */
void thlo_parse_mhlo_elementwise(thlo_parser *p, thlo_draft *draft)
{
    extern const thlo_directive thlo_directive_same_type;
    thlo_parse_operands(p, draft);
    thlo_parse_other_attrs(p, draft, "");
    thlo_expect(p, ":");
    thlo_directive_same_type.parse(p, draft);
}

static const thlo_attr *as_array(thlo_parser *p, const thlo_attr *elements)
{
    if (elements->kind != THLO_ATTR_ELEMENTS || !elements->data || elements->type->rank != 1 ||
        elements->type->dims[0] > THLO_MAX_RANK ||
        thlo_dtypes[elements->type->element.dtype].kind >= THLO_KIND_FLOAT)
        return elements;
    int64_t values[THLO_MAX_RANK];
    const size_t count = (size_t)elements->type->dims[0];
    for (size_t i = 0; i < count; i++)
        values[i] = thlo_attr_int(elements, i);
    return thlo_need(p,
                     thlo_attr_new_ints(p->arena, THLO_ATTR_DENSE_ARRAY,
                                        elements->type->element.dtype, (thlo_dims){values, count}));
}

/* MHLO writes a list of dimensions as dense elements, where StableHLO has an array. */
void thlo_adapt_mhlo(thlo_parser *p, thlo_draft *draft)
{
    const thlo_op_info *op = &thlo_ops[draft->opcode];
    for (thlo_entry *entry = draft->attrs.at;
         entry != NULL && entry < draft->attrs.at + draft->attrs.count; entry++)
        for (size_t i = 0; i < op->attr_count; i++)
            if ((op->attrs[i].form == THLO_AS_INTS || op->attrs[i].form == THLO_AS_BOOLS) &&
                !op->attrs[i].field && strcmp(op->attrs[i].name, entry->name) == 0)
                entry->value = as_array(p, entry->value);
}
