/* An op's attributes. VHLO stores every one, flattens structs, and has fewer kinds of attribute:
 *
 *     gather_v2 <offset_dims = dense<2> : tensor<1xi64>, ..., indices_are_sorted = false>
 *     =>  gather {dimension_numbers = #stablehlo.gather<offset_dims = [2], ...>}
 *
 * The op's row says how. What has not the form that it asks for is left for the verifier. */
#include <string.h>

#include "bytecode/reader.h"
#include "ir/number.h"

static thlo_attr *copy_of(thlo_reader *r, const thlo_attr *attr)
{
    thlo_attr *copy = THLO_TAKE(r, r->arena, thlo_attr, 1);
    *copy = *attr;
    return copy;
}

/* From elements or, inside a dictionary that stands for a struct, from an array of integers. */
static const thlo_attr *as_dense_array(thlo_reader *r, const thlo_attr *attr, thlo_dtype dtype)
{
    static const thlo_attr_info integers = {.form = THLO_AS_INT, .list = true};
    size_t count = attr->entries.count;
    const bool is_listed = dtype == THLO_I64 && thlo_attr_fits(attr, &integers);
    if (!is_listed &&
        (attr->kind != THLO_ATTR_ELEMENTS || !attr->data || attr->type->element.dtype != dtype ||
         !thlo_shape_count(thlo_type_shape(attr->type), &count)))
        return attr;
    int64_t *values = THLO_TAKE(r, &r->scratch, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = thlo_attr_int(is_listed ? attr->entries.at[i].value : attr, i);
    const thlo_dims all = {values, count};
    return thlo_have(r, thlo_attr_new_ints(r->arena, THLO_ATTR_DENSE_ARRAY, dtype, all));
}

static const thlo_attr *as_form(thlo_reader *r, const thlo_attr *attr, const thlo_attr_info *info);

static void set_field(thlo_attr *holder, const char *name, const thlo_attr *value)
{
    for (size_t i = 0; i < holder->entries.count; i++)
        if (strcmp(holder->entries.at[i].name, name) == 0)
            holder->entries.at[i].value = value;
}

/* A struct that has no code, and is not flattened, is stored as a dictionary. */
static const thlo_attr *as_struct(thlo_reader *r, const thlo_attr *attr,
                                  const thlo_struct_info *info)
{
    if (attr->kind != THLO_ATTR_DICTIONARY)
        return attr;
    thlo_attr *made = thlo_have(r, thlo_attr_new_struct(r->arena, info));
    size_t used = 0;
    for (size_t i = 0; i < info->count; i++) {
        const thlo_attr *value = thlo_entries_find(attr->entries, info->fields[i].name);
        if (value)
            made->entries.at[i].value = as_form(r, value, &info->fields[i]);
        used += value != NULL;
    }
    return used == attr->entries.count ? made : attr;
}

static const thlo_attr *item_as_form(thlo_reader *r, const thlo_attr *attr,
                                     const thlo_attr_info *info)
{
    static const thlo_attr_info truth = {.form = THLO_AS_BOOL};
    static const thlo_attr unit = {.kind = THLO_ATTR_UNIT};
    switch (info->form) {
    case THLO_AS_INTS:
        return as_dense_array(r, attr, THLO_I64);
    case THLO_AS_BOOLS:
        return as_dense_array(r, attr, THLO_I1);
    case THLO_AS_FLAG:
        return thlo_attr_fits(attr, &truth) && thlo_attr_int(attr, 0) ? &unit : attr;
    case THLO_AS_STRUCT:
        return as_struct(r, attr, info->structure);
    case THLO_AS_SYMBOL:
        if (attr->kind == THLO_ATTR_STRING) {
            thlo_attr *symbol = copy_of(r, attr);
            symbol->kind = THLO_ATTR_SYMBOL;
            return symbol;
        }
        return attr;
    default:
        return attr;
    }
}

static const thlo_attr *as_form(thlo_reader *r, const thlo_attr *attr, const thlo_attr_info *info)
{
    if (!info->list)
        return item_as_form(r, attr, info);
    if (attr->kind != THLO_ATTR_ARRAY || thlo_attr_fits(attr, info))
        return attr;
    thlo_attr *array = copy_of(r, attr);
    array->entries.at = THLO_TAKE(r, r->arena, thlo_entry, attr->entries.count);
    for (size_t i = 0; i < attr->entries.count; i++)
        array->entries.at[i].value = item_as_form(r, attr->entries.at[i].value, info);
    return array;
}

/* One op's attributes on their way: `stored` by their place in the row, and `made` so far. */
typedef struct restoring {
    const thlo_stored_op *row;
    const thlo_attr *stored[THLO_MOST_STORED_ATTRS];
    thlo_entries made;
} restoring;

static void add(restoring *op, const char *name, const thlo_attr *value)
{
    op->made.at[op->made.count++] = (thlo_entry){name, value};
}

static bool says_something(const restoring *op, size_t i)
{
    return op->stored[i] && !thlo_is_blank(&op->row->attrs[i], op->stored[i]);
}

static bool is_kept(const restoring *op, size_t i)
{
    const char *other = op->stored[i] ? op->row->attrs[i].kept_with : NULL;
    for (size_t j = 0; other && j < op->row->attr_count; j++)
        if (strcmp(op->row->attrs[j].name, other) == 0 && says_something(op, j))
            return true;
    return says_something(op, i);
}

/* Makes the struct that the stored attribute `first` is a field of, unless all of it is blank. */
static void restore_holder(thlo_reader *r, restoring *op, size_t first)
{
    const thlo_stored_attr *attrs = op->row->attrs;
    const thlo_attr_info *info = &attrs[first].info;
    if (thlo_entries_find(op->made, info->name) ||
        (!attrs[first].holder_required && !says_something(op, first)))
        return;
    thlo_attr *holder = thlo_have(r, thlo_attr_new_struct(r->arena, info->structure));
    thlo_spend(r, 1 + info->structure->count, sizeof *holder);
    for (size_t i = 0; i < op->row->attr_count; i++) {
        if (!attrs[i].info.field || strcmp(attrs[i].info.name, info->name) != 0)
            continue;
        if (op->stored[i])
            set_field(holder, attrs[i].info.field, as_form(r, op->stored[i], &attrs[i].info));
        else if (attrs[i].blank == THLO_BLANK_VALUE)
            set_field(holder, attrs[i].info.field,
                      thlo_have(r, thlo_blank_attr(r->arena, &attrs[i], 0)));
    }
    add(op, info->name, holder);
}

static void restore(thlo_reader *r, restoring *op)
{
    for (size_t i = 0; i < op->row->attr_count; i++) {
        const thlo_attr_info *info = &op->row->attrs[i].info;
        if (op->stored[i] && op->row->attrs[i].blank) /* telling a blank reads all its elements */
            thlo_add_weight(r, op->stored[i]->count);
        if (!op->row->is_vhlo && op->stored[i])
            add(op, info->name, op->stored[i]);
        else if (info->field)
            restore_holder(r, op, i);
        else if (info->name && is_kept(op, i))
            add(op, info->name, as_form(r, op->stored[i], info));
    }
}

/* Properties have no names. An optional one, which only other dialects have, carries a flag. */
static void take_properties(thlo_reader *r, restoring *op, thlo_opset version, thlo_cursor from)
{
    for (size_t i = 0; i < op->row->attr_count; i++) {
        if (!thlo_is_stored_in(&op->row->attrs[i], version))
            continue;
        const uint64_t number = thlo_take_number(r, &from);
        if (op->row->is_vhlo || op->row->attrs[i].blank == THLO_BLANK_NEVER)
            op->stored[i] = thlo_attr_at(r, number);
        else if (number & 1)
            op->stored[i] = thlo_attr_at(r, number >> 1);
    }
    if (from.at != from.end)
        thlo_too_new(r, "a property of this op");
}

/* Before there were properties, the dictionary held them too. */
static void sort_dictionary(restoring *op, thlo_opset version, thlo_entries dictionary)
{
    for (size_t i = 0; i < dictionary.count; i++) {
        size_t j = 0;
        while (j < op->row->attr_count &&
               (op->stored[j] || !thlo_is_stored_in(&op->row->attrs[j], version) ||
                strcmp(op->row->attrs[j].name, dictionary.at[i].name) != 0))
            j++;
        if (j < op->row->attr_count)
            op->stored[j] = dictionary.at[i].value;
        else
            add(op, dictionary.at[i].name, dictionary.at[i].value);
    }
}

static thlo_entries dictionary_at(thlo_reader *r, uint64_t index)
{
    const thlo_attr *attr = thlo_attr_at(r, index);
    if (attr->kind != THLO_ATTR_DICTIONARY)
        thlo_corrupt(r, "an op's attributes are not a dictionary");
    return attr->entries;
}

static thlo_entries read_attrs(thlo_reader *r, const thlo_op_kind *kind, size_t properties,
                               size_t dictionary)
{
    restoring op = {.row = &thlo_stored_ops[kind->opcode]};
    const thlo_entries others =
        dictionary == THLO_NO_INDEX ? (thlo_entries){0} : dictionary_at(r, dictionary);
    op.made.at = THLO_TAKE(r, &r->tables, thlo_entry, op.row->attr_count + others.count + 1);
    if (properties != THLO_NO_INDEX) {
        thlo_cursor from = r->properties[properties];
        if (op.row->since)
            take_properties(r, &op, kind->version, from);
        else if (!kind->registered)
            add(&op, THLO_UNKNOWN_PROPERTIES, thlo_take_attr(r, &from));
        else
            thlo_reject(r, THLO_UNSUPPORTED,
                        "%s is no part of StableHLO, and TableHLO does not know how its dialect "
                        "stores it; give the program as text",
                        kind->name);
    }
    sort_dictionary(&op, kind->version, others);
    restore(r, &op);
    thlo_sort_names(r, op.made);
    return op.made;
}

thlo_entries thlo_attrs_of_op(thlo_reader *r, const thlo_op_kind *kind, size_t properties,
                              size_t dictionary)
{
    if (properties == THLO_NO_INDEX && dictionary == THLO_NO_INDEX)
        return (thlo_entries){0};
    thlo_known_attrs *known =
        &r->known_attrs[properties == THLO_NO_INDEX ? r->property_count + dictionary : properties];
    if (known->kind == kind && known->dictionary == dictionary) {
        thlo_add_weight(r, known->weight);
        return known->attrs;
    }
    const size_t weight = r->weight;
    const thlo_entries attrs = read_attrs(r, kind, properties, dictionary);
    *known = (thlo_known_attrs){kind, dictionary, r->weight - weight, attrs};
    return attrs;
}
