/* The built-in that reads how an op divides its operands or results. */
#include "rules/support.h"

thlo_term thlo_f_group_sizes(thlo_rules *r, thlo_term sizes)
{
    THLO_PASS_FAULT(sizes);
    const thlo_attr *attr = sizes->attr;
    if (attr->kind != THLO_ATTR_DENSE_ARRAY || attr->type->element.dtype != THLO_I32)
        return THLO_FAULT("it is no array<i32>");
    thlo_term *items = thlo_items(r, attr->count);
    for (size_t i = 0; items && i < attr->count; i++)
        items[i] = thlo_int(r, thlo_attr_int(attr, i));
    return thlo_list(r, items, attr->count);
}
