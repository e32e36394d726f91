/* Built-ins that find their way through nested tuples. */
#include "rules/support.h"

static size_t count_leaves(const thlo_type *type)
{
    size_t count = type->kind != THLO_TYPE_TUPLE;
    for (size_t i = 0; type->kind == THLO_TYPE_TUPLE && i < type->members.count; i++)
        count += count_leaves(type->members.at[i]);
    return count;
}

static thlo_term *add_leaves(thlo_rules *r, const thlo_type *type, thlo_term *next)
{
    if (type->kind != THLO_TYPE_TUPLE)
        *next++ = thlo_type_term(r, type);
    for (size_t i = 0; type->kind == THLO_TYPE_TUPLE && i < type->members.count; i++)
        next = add_leaves(r, type->members.at[i], next);
    return next;
}

thlo_term thlo_f_leaves(thlo_rules *r, thlo_term value)
{
    THLO_PASS_FAULT(value);
    const size_t count = count_leaves(value->type);
    thlo_term *items = thlo_items(r, count);
    if (items)
        add_leaves(r, value->type, items);
    return thlo_list(r, items, count);
}

thlo_term thlo_f_member_at(thlo_rules *r, thlo_term value, thlo_term path)
{
    THLO_PASS_FAULT(value);
    THLO_PASS_FAULT(path);
    const thlo_type *type = value->type;
    for (size_t i = 0; i < path->count; i++) {
        const int64_t position = path->items[i]->low;
        if (type->kind != THLO_TYPE_TUPLE || position < 0 ||
            (size_t)position >= type->members.count)
            return THLO_FAULT("a position is out of range");
        type = type->members.at[position];
    }
    return thlo_type_term(r, type);
}

thlo_term thlo_f_leaves_before(thlo_rules *r, thlo_term value, thlo_term path)
{
    const thlo_term end = thlo_f_member_at(r, value, path);
    THLO_PASS_FAULT(end);
    const thlo_type *type = value->type;
    size_t count = 0;
    for (size_t i = 0; i < path->count; type = type->members.at[path->items[i++]->low])
        for (int64_t earlier = 0; earlier < path->items[i]->low; earlier++)
            count += count_leaves(type->members.at[earlier]);
    return thlo_int(r, (int64_t)count);
}

thlo_term thlo_f_is_buffer(thlo_rules *r, thlo_term value)
{
    (void)r;
    THLO_PASS_FAULT(value);
    return thlo_bool(value->type->kind == THLO_TYPE_BUFFER);
}
