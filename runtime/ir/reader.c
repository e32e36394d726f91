/* The public view of a module. */
#include <string.h>

#include "base/float_mode.h"
#include "ir/module.h"
#include "ir/number.h"

const thlo_region *thlo_module_body(const thlo_module *module)
{
    return module ? module->top : NULL;
}

const thlo_op *thlo_module_function(const thlo_module *module, const char *entry)
{
    const thlo_op *function;
    return module && thlo_entry_find(module, entry, &function, NULL) == THLO_OK ? function : NULL;
}

size_t thlo_region_argument_count(const thlo_region *region)
{
    return region ? region->argument_count : 0;
}

const thlo_value *thlo_region_argument(const thlo_region *region, size_t index)
{
    return region && index < region->argument_count ? &region->arguments[index] : NULL;
}

const thlo_op *thlo_region_first_op(const thlo_region *region)
{
    return region ? region->first : NULL;
}

const thlo_op *thlo_op_next(const thlo_op *op)
{
    return op ? op->next : NULL;
}

thlo_opcode thlo_op_opcode(const thlo_op *op)
{
    return op ? op->opcode : THLO_OP_UNKNOWN;
}

const char *thlo_op_name(const thlo_op *op)
{
    return op ? op->name : "";
}

size_t thlo_op_line(const thlo_op *op)
{
    return op ? op->line : 0;
}

const char *thlo_op_location(const thlo_op *op)
{
    return op && op->loc ? op->loc->text : "";
}

size_t thlo_op_operand_count(const thlo_op *op)
{
    return op ? op->operand_count : 0;
}

const thlo_value *thlo_op_operand(const thlo_op *op, size_t index)
{
    return op && index < op->operand_count ? op->operands[index] : NULL;
}

size_t thlo_op_result_count(const thlo_op *op)
{
    return op ? op->result_count : 0;
}

const thlo_value *thlo_op_result(const thlo_op *op, size_t index)
{
    return op && index < op->result_count ? &op->results[index] : NULL;
}

size_t thlo_op_region_count(const thlo_op *op)
{
    return op ? op->region_count : 0;
}

const thlo_region *thlo_op_region(const thlo_op *op, size_t index)
{
    return op && index < op->region_count ? op->regions[index] : NULL;
}

size_t thlo_op_attr_count(const thlo_op *op)
{
    return op ? op->attrs.count : 0;
}

const char *thlo_op_attr_name(const thlo_op *op, size_t index)
{
    return op && index < op->attrs.count ? op->attrs.at[index].name : NULL;
}

const thlo_attr *thlo_op_attr(const thlo_op *op, const char *name)
{
    if (!op || !name)
        return NULL;
    const thlo_op_info *info = &thlo_ops[op->opcode];
    const thlo_attr *found = thlo_entries_find(op->attrs, name);
    for (size_t i = 0; !found && i < info->attr_count; i++)
        if (info->attrs[i].field && strcmp(info->attrs[i].field, name) == 0)
            found = thlo_attr_find(op->attrs, &info->attrs[i]);
    return found;
}

const thlo_type *thlo_value_type(const thlo_value *value)
{
    return value ? value->type : NULL;
}

const thlo_op *thlo_value_op(const thlo_value *value)
{
    return value ? value->op : NULL;
}

size_t thlo_value_id(const thlo_value *value)
{
    return value ? value->id : 0;
}

thlo_type_kind thlo_type_kind_of(const thlo_type *type)
{
    return type ? type->kind : THLO_TYPE_OPAQUE;
}

thlo_dtype thlo_type_dtype(const thlo_type *type)
{
    return type ? type->element.dtype : THLO_I1;
}

size_t thlo_type_rank(const thlo_type *type)
{
    return type ? type->rank : 0;
}

const int64_t *thlo_type_dims(const thlo_type *type)
{
    return type ? type->dims : NULL;
}

size_t thlo_type_member_count(const thlo_type *type)
{
    return type ? type->members.count : 0;
}

const thlo_type *thlo_type_member(const thlo_type *type, size_t index)
{
    return type && index < type->members.count ? type->members.at[index] : NULL;
}

size_t thlo_type_output_count(const thlo_type *type)
{
    return type ? type->outputs.count : 0;
}

const thlo_type *thlo_type_output(const thlo_type *type, size_t index)
{
    return type && index < type->outputs.count ? type->outputs.at[index] : NULL;
}

thlo_attr_kind thlo_attr_kind_of(const thlo_attr *attr)
{
    return attr ? attr->kind : THLO_ATTR_OPAQUE;
}

const thlo_type *thlo_attr_type(const thlo_attr *attr)
{
    return attr ? attr->type : NULL;
}

size_t thlo_attr_count(const thlo_attr *attr)
{
    if (!attr)
        return 0;
    switch (attr->kind) {
    case THLO_ATTR_SCALAR:
    case THLO_ATTR_DENSE_ARRAY:
    case THLO_ATTR_ELEMENTS:
        return attr->data ? attr->count : 0;
    case THLO_ATTR_STRING:
    case THLO_ATTR_SYMBOL:
    case THLO_ATTR_OPAQUE:
        return attr->text.size;
    case THLO_ATTR_ENUM:
        return 1;
    default:
        return attr->entries.count;
    }
}

const void *thlo_attr_data(const thlo_attr *attr)
{
    return attr ? attr->data : NULL;
}

static thlo_number number_at(const thlo_attr *attr, size_t index)
{
    if (thlo_attr_kind_of(attr) == THLO_ATTR_ENUM && index == 0)
        return thlo_number_int((int64_t)attr->count);
    if (!thlo_attr_data(attr) || index >= attr->count)
        return thlo_number_int(0);
    return thlo_load(attr->type->element.dtype, attr->data, index);
}

int64_t thlo_attr_integer(const thlo_attr *attr, size_t index)
{
    THLO_IN_OWN_FLOAT_MODE;
    int64_t value;
    thlo_store(THLO_I64, &value, 0, number_at(attr, index));
    return value;
}

double thlo_attr_real(const thlo_attr *attr, size_t index)
{
    THLO_IN_OWN_FLOAT_MODE;
    double value;
    thlo_store(THLO_F64, &value, 0, number_at(attr, index));
    return value;
}

const char *thlo_attr_text(const thlo_attr *attr)
{
    if (thlo_attr_kind_of(attr) == THLO_ATTR_ENUM)
        return attr->enumeration->cases[attr->count];
    return attr && attr->text.at ? attr->text.at : "";
}

const thlo_attr *thlo_attr_item(const thlo_attr *attr, size_t index)
{
    return attr && index < attr->entries.count ? attr->entries.at[index].value : NULL;
}

const char *thlo_attr_item_name(const thlo_attr *attr, size_t index)
{
    return attr && index < attr->entries.count ? attr->entries.at[index].name : NULL;
}
