/* An op's operands, results, regions and attributes as terms. */
#include "ir/number.h"
#include "rules/support.h"

static const thlo_op_info *info_of(const thlo_rules *r)
{
    return &thlo_ops[r->op->opcode];
}

typedef thlo_term term_at(thlo_rules *r, size_t index);

static thlo_term group_term(thlo_rules *r, thlo_groups groups, size_t total, size_t group,
                            term_at *at)
{
    const thlo_range range = thlo_group_range(groups, total, group);
    if (!(groups.variadic >> group & 1))
        return at(r, range.first);
    if (groups.at_most_one)
        return range.count ? at(r, range.first) : THLO_FAULT("it is absent");
    thlo_term *items = thlo_items(r, range.count);
    for (size_t i = 0; items && i < range.count; i++)
        items[i] = at(r, range.first + i);
    return thlo_list(r, items, range.count);
}

static thlo_term operand_at(thlo_rules *r, size_t index)
{
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_TYPE,
                                                    .type = r->operand_types.at[index],
                                                    .operand = index + 1});
}

static thlo_term result_at(thlo_rules *r, size_t index)
{
    return thlo_type_term(r, r->result_types.at[index]);
}

static thlo_term function_term(thlo_rules *r, const thlo_type *type, const thlo_region *body)
{
    return thlo_new_term(
        r, (struct thlo_term_data){.kind = THLO_TERM_FUNCTION, .type = type, .body = body});
}

static thlo_term body_at(thlo_rules *r, size_t index)
{
    const thlo_region *body = r->op->regions[index];
    const thlo_op *terminator = thlo_region_terminator(body);
    if (!terminator)
        return THLO_FAULT("a region is empty");
    const size_t inputs = body->argument_count, outputs = terminator->operand_count;
    const thlo_type **types = THLO_NEW(r->arena, const thlo_type *, inputs + outputs);
    thlo_type *type = THLO_NEW(r->arena, thlo_type, 1);
    if (!types || !type)
        return thlo_no_memory(r);
    for (size_t i = 0; i < inputs; i++)
        types[i] = body->arguments[i].type;
    for (size_t i = 0; i < outputs; i++)
        types[inputs + i] = terminator->operands[i]->type;
    *type = (thlo_type){.kind = THLO_TYPE_FUNCTION,
                        .members = {types, inputs},
                        .outputs = {types + inputs, outputs}};
    return function_term(r, type, body);
}

thlo_term thlo_operand(thlo_rules *r, size_t group)
{
    return group_term(r, info_of(r)->operands, r->operand_types.count, group, operand_at);
}

thlo_term thlo_has_operand(thlo_rules *r, size_t group)
{
    return thlo_bool(thlo_group_range(info_of(r)->operands, r->operand_types.count, group).count);
}

thlo_term thlo_result(thlo_rules *r, size_t group)
{
    if (r->inferring && !r->result_types.count)
        return THLO_FAULT("the results are not known");
    return group_term(r, info_of(r)->results, r->result_types.count, group, result_at);
}

thlo_term thlo_body(thlo_rules *r, size_t group)
{
    return group_term(r, info_of(r)->regions, r->op->region_count, group, body_at);
}

thlo_term thlo_has_body(thlo_rules *r, size_t group)
{
    const thlo_range range = thlo_group_range(info_of(r)->regions, r->op->region_count, group);
    return thlo_bool(range.count && r->op->regions[range.first]->first);
}

static thlo_term number_term(thlo_rules *r, const thlo_attr *attr, size_t index)
{
    const thlo_dtype dtype = attr->type->element.dtype;
    if (thlo_dtypes[dtype].kind == THLO_KIND_FLOAT)
        return thlo_real(r, thlo_load(dtype, attr->data, index).real);
    const int64_t value = thlo_attr_int(attr, index);
    return dtype == THLO_I1 ? thlo_bool(value != 0) : thlo_int(r, value);
}

static thlo_term numbers_term(thlo_rules *r, const thlo_attr *attr, size_t first, size_t count)
{
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0; items && i < count; i++)
        items[i] = number_term(r, attr, first + i);
    return thlo_list(r, items, count);
}

static thlo_term matrix_term(thlo_rules *r, const thlo_attr *attr)
{
    const size_t rows = (size_t)attr->type->dims[0], columns = (size_t)attr->type->dims[1];
    if (rows > THLO_LONGEST_LIST / (columns ? columns : 1))
        return THLO_FAULT("a matrix attribute is too large");
    thlo_term *items = thlo_items(r, rows);
    for (size_t i = 0; items && i < rows; i++)
        items[i] = numbers_term(r, attr, i * columns, columns);
    return thlo_list(r, items, rows);
}

static thlo_term callee_term(thlo_rules *r, const thlo_attr *symbol)
{
    const thlo_op *callee = thlo_symbol_find(thlo_op_in_place(r), symbol->text);
    const thlo_type *type = callee ? thlo_function_type(callee) : NULL;
    return type ? function_term(r, type, callee->regions[0])
                : THLO_FAULT("no function has that name");
}

static thlo_term item_term(thlo_rules *r, const thlo_attr *attr, thlo_form_kind form)
{
    switch (form) {
    case THLO_AS_INT:
    case THLO_AS_INT32:
    case THLO_AS_BOOL:
    case THLO_AS_FLOAT32:
    case THLO_AS_FLOAT64:
        return number_term(r, attr, 0);
    case THLO_AS_INTS:
    case THLO_AS_BOOLS:
        return numbers_term(r, attr, 0, attr->count);
    case THLO_AS_MATRIX:
        return matrix_term(r, attr);
    case THLO_AS_FLAG:
        return thlo_bool(true);
    case THLO_AS_ELEMENTS:
    case THLO_AS_TYPE:
        return thlo_type_term(r, attr->type);
    case THLO_AS_STRING:
        return thlo_string_term(r, attr->text);
    case THLO_AS_ENUM:
        return thlo_word(r, attr->enumeration->cases[attr->count]);
    case THLO_AS_SYMBOL:
        return callee_term(r, attr);
    case THLO_AS_SIGNATURE:
        return function_term(r, attr->type, NULL);
    case THLO_AS_ANY:
    case THLO_AS_DICTIONARY:
    case THLO_AS_STRUCT:
        break;
    }
    return thlo_new_term(r, (struct thlo_term_data){.kind = THLO_TERM_ATTR, .attr = attr});
}

thlo_term thlo_attr_term(thlo_rules *r, const thlo_attr *attr, const thlo_attr_info *info)
{
    if (!attr)
        return info->form == THLO_AS_FLAG ? thlo_bool(false) : THLO_FAULT("it is absent");
    if (!thlo_attr_fits(attr, info))
        return THLO_FAULT("it is another kind of attribute");
    if (!info->list)
        return item_term(r, attr, info->form);
    thlo_term *items = thlo_items(r, attr->entries.count);
    for (size_t i = 0; items && i < attr->entries.count; i++)
        items[i] = item_term(r, attr->entries.at[i].value, info->form);
    return thlo_list(r, items, attr->entries.count);
}

const thlo_attr *thlo_as_written(thlo_rules *r, size_t index)
{
    return thlo_attr_find(r->op->attrs, &info_of(r)->attrs[index]);
}

thlo_term thlo_attribute(thlo_rules *r, size_t index)
{
    return thlo_attr_term(r, thlo_as_written(r, index), &info_of(r)->attrs[index]);
}

thlo_term thlo_has_attribute(thlo_rules *r, size_t index)
{
    return thlo_bool(thlo_as_written(r, index) != NULL);
}

bool thlo_has_no_rows(thlo_rules *r, size_t index)
{
    const thlo_attr *attr = thlo_as_written(r, index);
    return attr && info_of(r)->attrs[index].form == THLO_AS_MATRIX &&
           attr->kind == THLO_ATTR_ELEMENTS && attr->type->element.dtype == THLO_I64 &&
           attr->type->rank == 1 && attr->type->dims[0] == 0;
}

thlo_term thlo_attribute_or(thlo_rules *r, size_t index, bool empty_too, thlo_term fallback)
{
    if (!thlo_as_written(r, index) || thlo_has_no_rows(r, index))
        return fallback;
    const thlo_term value = thlo_attribute(r, index);
    return empty_too && value->kind == THLO_TERM_LIST && !value->count ? fallback : value;
}

thlo_term thlo_f_field(thlo_rules *r, thlo_term structure, thlo_term name)
{
    THLO_PASS_FAULT(structure);
    THLO_PASS_FAULT(name);
    const thlo_struct_info *info = structure->attr->structure;
    for (size_t i = 0; info && i < info->count; i++)
        if (thlo_string_is(name->string, info->fields[i].name))
            return thlo_attr_term(r, structure->attr->entries.at[i].value, &info->fields[i]);
    return THLO_FAULT("the attribute has no such field");
}

thlo_term thlo_f_value(thlo_rules *r, thlo_term operand)
{
    const thlo_term size = thlo_f_size(r, operand);
    THLO_PASS_FAULT(size);
    if (!operand->operand || !size->known || size->low > THLO_LONGEST_LIST)
        return THLO_FAULT("the contents of an operand cannot be listed");
    const size_t index = operand->operand - 1, count = (size_t)size->low;
    const thlo_tensor *value = r->operand_values ? r->operand_values[index] : NULL;
    const thlo_op *source = thlo_op_in_place(r)->operands[index]->op;
    const thlo_attr *constant = source && thlo_op_has(source, THLO_TRAIT_CONSTANT)
                                    ? thlo_entries_find(source->attrs, "value")
                                    : NULL;
    const bool listed = constant && constant->kind == THLO_ATTR_ELEMENTS && constant->data &&
                        (constant->count == 1 || constant->count == count);
    thlo_term *items = thlo_items(r, count);
    for (size_t i = 0; items && i < count; i++) {
        if (value)
            items[i] = thlo_int(r, thlo_load_index(thlo_tensor_dtype(value), value->data, i));
        else if (listed)
            items[i] = thlo_int(r, thlo_attr_int(constant, i));
        else
            items[i] = thlo_unknown(r, INT64_MIN, INT64_MAX);
    }
    return thlo_list(r, items, count);
}

thlo_term thlo_f_is_running(thlo_rules *r)
{
    return thlo_bool(r->running);
}

static thlo_term grid_size(thlo_rules *r, int64_t size)
{
    return size ? thlo_int(r, size) : thlo_unknown(r, 1, INT64_MAX);
}

thlo_term thlo_f_num_replicas(thlo_rules *r)
{
    return grid_size(r, r->num_replicas);
}

thlo_term thlo_f_num_partitions(thlo_rules *r)
{
    return grid_size(r, r->num_partitions);
}
