/* Collecting the inputs of the next op. */
#include <string.h>

#include "builder/builder.h"

/* Appends to a vector of the next op, which a NULL `handle` or a lack of memory spoils. */
#define GIVE(builder, vector, handle, item)                                                        \
    ((builder)->next.spoiled |= !thlo_builder_got(builder, handle) ||                              \
                                !(THLO_PUSH(&(builder)->scratch, (builder)->next.vector, item) ||  \
                                  thlo_builder_need(builder, NULL)))

void thlo_give_operands(thlo_builder *builder, const thlo_value *const *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        GIVE(builder, operands, values[i], (thlo_value *)values[i]);
    GIVE(builder, group_sizes, builder, count);
}

void thlo_give_regions(thlo_builder *builder, const thlo_region *const *regions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        GIVE(builder, regions, regions[i], (thlo_region *)regions[i]);
}

void thlo_give_result_types(thlo_builder *builder, const thlo_type *const *types, size_t count)
{
    for (size_t i = 0; i < count; i++)
        GIVE(builder, result_types, types[i], types[i]);
}

void thlo_builder_set_result_types(thlo_builder *builder, const thlo_type *const *types,
                                   size_t count)
{
    builder->next.result_types.count = 0;
    thlo_give_result_types(builder, types, count);
}

void thlo_builder_set_attr(thlo_builder *builder, const char *name, const thlo_attr *value)
{
    const char *kept = name && *name
                           ? thlo_builder_need(builder, thlo_arena_string(&builder->module->arena,
                                                                          name, strlen(name)))
                           : THLO_MISUSE(builder, "an attribute needs a name");
    GIVE(builder, attrs, kept ? value : NULL, ((thlo_given_attr){kept, NULL, value}));
}

void thlo_give_attr(thlo_builder *builder, const thlo_attr_info *info, const thlo_attr *value)
{
    GIVE(builder, attrs, value, ((thlo_given_attr){info->name, info, value}));
}

static const thlo_attr *make(thlo_builder *builder, thlo_attr attr)
{
    return thlo_builder_need(builder, thlo_arena_copy(&builder->module->arena, &attr, sizeof attr));
}

static const thlo_attr *make_case(thlo_builder *builder, const thlo_enum_info *info, int64_t value)
{
    if (value < 0 || (size_t)value >= info->count)
        return THLO_MISUSE(builder, "%lld is not a %s", (long long)value, info->name);
    return make(builder,
                (thlo_attr){.kind = THLO_ATTR_ENUM, .enumeration = info, .count = (size_t)value});
}

void thlo_give_integer(thlo_builder *builder, const thlo_attr_info *info, int64_t value)
{
    const thlo_attr *attr;
    if (info->form == THLO_AS_ENUM)
        attr = make_case(builder, info->enumeration, value);
    else if (info->form == THLO_AS_BOOL)
        attr = thlo_make_integer(builder, THLO_I1, value != 0);
    else
        attr = thlo_make_integer(builder, info->form == THLO_AS_INT32 ? THLO_I32 : THLO_I64, value);
    thlo_give_attr(builder, info, attr);
}

void thlo_give_real(thlo_builder *builder, const thlo_attr_info *info, double value)
{
    const thlo_dtype dtype = info->form == THLO_AS_FLOAT32 ? THLO_F32 : THLO_F64;
    thlo_give_attr(builder, info, thlo_make_real(builder, dtype, value));
}

void thlo_give_integers(thlo_builder *builder, const thlo_attr_info *info, const int64_t *values,
                        size_t count)
{
    const thlo_dtype dtype = info->form == THLO_AS_BOOLS ? THLO_I1 : THLO_I64;
    const thlo_attr *attr = thlo_attr_new_ints(&builder->module->arena, THLO_ATTR_DENSE_ARRAY,
                                               dtype, (thlo_dims){values, count});
    thlo_give_attr(builder, info, thlo_builder_need(builder, attr));
}

void thlo_give_matrix(thlo_builder *builder, const thlo_attr_info *info, const int64_t *values,
                      size_t rows, size_t columns)
{
    const int64_t shape[] = {(int64_t)rows, (int64_t)columns};
    const thlo_type *type = thlo_make_tensor_type(builder, THLO_I64, shape, 2);
    thlo_give_attr(builder, info,
                   thlo_make_elements(builder, type, values, rows * columns * sizeof *values));
}

void thlo_give_text(thlo_builder *builder, const thlo_attr_info *info, const char *text)
{
    const thlo_attr_kind kind = info->form == THLO_AS_SYMBOL ? THLO_ATTR_SYMBOL : THLO_ATTR_STRING;
    const thlo_attr *attr =
        text ? thlo_builder_need(
                   builder, thlo_attr_new_text(&builder->module->arena, kind, thlo_string_of(text)))
             : NULL;
    thlo_give_attr(builder, info, attr);
}

void thlo_give_type(thlo_builder *builder, const thlo_attr_info *info, const thlo_type *type)
{
    thlo_give_attr(builder, info,
                   type ? make(builder, (thlo_attr){.kind = THLO_ATTR_TYPE, .type = type}) : NULL);
}

/* An attribute's own name comes before a field's. */
static const thlo_attr_info *field_named(const thlo_op_info *op, const char *name)
{
    const thlo_attr_info *found = NULL;
    for (size_t i = 0; i < op->attr_count; i++) {
        if (strcmp(op->attrs[i].name, name) == 0)
            return NULL;
        if (!found && op->attrs[i].field && strcmp(op->attrs[i].field, name) == 0)
            found = &op->attrs[i];
    }
    return found;
}

/* Sets a field in a new copy of the struct, since the caller may hold the old one. */
static thlo_status set_field(thlo_builder *builder, thlo_entries *entries,
                             const thlo_attr_info *info, const thlo_attr *value)
{
    thlo_entry *entry = entries->at;
    while (entry < entries->at + entries->count && strcmp(entry->name, info->name) != 0)
        entry++;
    const thlo_attr *old = entry < entries->at + entries->count ? entry->value : NULL;
    if (old && old->structure != info->structure)
        return thlo_fail(builder->diag, THLO_USAGE, "`%s` has no field `%s`", info->name,
                         info->field);
    thlo_attr *holder = thlo_attr_new_struct(&builder->module->arena, info->structure);
    if (!holder)
        return thlo_out_of_memory(builder->diag);
    for (size_t i = 0; i < holder->entries.count; i++) {
        thlo_entry *field = &holder->entries.at[i];
        if (strcmp(field->name, info->field) == 0)
            field->value = value;
        else if (old)
            field->value = old->entries.at[i].value;
    }
    *entry = (thlo_entry){info->name, holder};
    entries->count += !old;
    return THLO_OK;
}

thlo_status thlo_gather_attrs_given(thlo_builder *builder, thlo_opcode opcode, thlo_entries *out)
{
    const size_t count = builder->next.attrs.count;
    thlo_given_attr *given = builder->next.attrs.at;
    *out = (thlo_entries){THLO_NEW(&builder->scratch, thlo_entry, count), 0};
    if (!out->at)
        return thlo_out_of_memory(builder->diag);
    for (size_t i = 0; i < count; i++) {
        if (!given[i].info)
            given[i].info = field_named(&thlo_ops[opcode], given[i].name);
        if (!given[i].info || !given[i].info->field)
            out->at[out->count++] = (thlo_entry){given[i].name, given[i].value};
    }
    thlo_entries_sort(*out);
    for (size_t i = 1; i < out->count; i++)
        if (strcmp(out->at[i - 1].name, out->at[i].name) == 0)
            return thlo_fail(builder->diag, THLO_USAGE, "the attribute `%.200s` is given twice",
                             out->at[i].name);
    for (size_t i = 0; i < count; i++)
        if (given[i].info && given[i].info->field)
            THLO_TRY(set_field(builder, out, given[i].info, given[i].value));
    return THLO_OK;
}
