#include "interpret/static_form.h"

#include <string.h>

#include "interpret/custom_call.h"
#include "ir/entries.h"
#include "kernels/elements.h"

static const thlo_counterpart *counterpart_of(const thlo_op *op)
{
    for (const thlo_counterpart *each = thlo_counterparts; each->dynamic; each++)
        if (each->dynamic == op->opcode &&
            (!each->target || thlo_string_is(thlo_target_name(op), each->target)))
            return each;
    return NULL;
}

bool thlo_has_static_form(const thlo_op *op)
{
    return counterpart_of(op) != NULL;
}

static bool holds_sizes(const thlo_tensor *value)
{
    return value && value->type->kind == THLO_TYPE_TENSOR &&
           thlo_dtype_is_integer(thlo_tensor_dtype(value));
}

/* A number, an array or a matrix, by the tensor's rank. NULL when memory has run out. */
static const thlo_attr *sizes_attr(thlo_arena *arena, const thlo_tensor *sizes)
{
    int64_t *values = THLO_NEW(arena, int64_t, sizes->count);
    thlo_attr *attr = thlo_attr_new(arena, THLO_ATTR_ELEMENTS);
    if (!values || !attr)
        return NULL;
    for (size_t i = 0; i < sizes->count; i++)
        values[i] = thlo_index_at(sizes, i);
    if (sizes->type->rank < 2)
        return thlo_attr_new_ints(arena,
                                  sizes->type->rank ? THLO_ATTR_DENSE_ARRAY : THLO_ATTR_SCALAR,
                                  THLO_I64, (thlo_dims){values, sizes->count});
    attr->data = values;
    attr->count = sizes->count;
    attr->type = thlo_tensor_type(arena, THLO_I64, thlo_type_shape(sizes->type));
    return attr->type ? attr : NULL;
}

static bool has_attr(thlo_opcode opcode, const char *name)
{
    for (size_t i = 0; i < thlo_ops[opcode].attr_count; i++)
        if (strcmp(thlo_ops[opcode].attrs[i].name, name) == 0)
            return true;
    return false;
}

static bool drop_dynamic_attrs(const thlo_op *op, thlo_arena *arena, thlo_static_form *form)
{
    bool kept = thlo_entries_remove(arena, &form->attrs, THLO_SHAPE_OPERANDS);
    for (size_t i = 0; kept && i < op->attrs.count; i++)
        if (has_attr(op->opcode, op->attrs.at[i].name) &&
            !has_attr(form->opcode, op->attrs.at[i].name))
            kept = thlo_entries_remove(arena, &form->attrs, op->attrs.at[i].name);
    return kept;
}

/* `@ApproxTopK` wants `top_k` among its settings. */
static bool configure_approx_top_k(thlo_arena *arena, thlo_entries *attrs)
{
    static const char config[] = "mhlo.backend_config";
    const thlo_attr *old = thlo_entries_find(*attrs, config);
    thlo_attr *settings = thlo_attr_new(arena, THLO_ATTR_DICTIONARY);
    if (settings && old && old->kind == THLO_ATTR_DICTIONARY)
        settings->entries = old->entries;
    return settings &&
           thlo_entries_set(arena, &settings->entries, "top_k",
                            thlo_entries_find(*attrs, "top_k")) &&
           thlo_entries_remove(arena, attrs, "top_k") &&
           thlo_entries_set(arena, attrs, config, settings) &&
           thlo_entries_set(
               arena, attrs, "call_target_name",
               thlo_attr_new_text(arena, THLO_ATTR_STRING, thlo_string_of("ApproxTopK")));
}

static const thlo_region *called_body(const thlo_op *op)
{
    const thlo_attr *called = thlo_entries_find(op->attrs, "called_computations");
    const thlo_op *function = called && called->entries.count == 1
                                  ? thlo_symbol_find(op, called->entries.at[0].value->text)
                                  : NULL;
    return function && thlo_function_type(function) && function->regions[0]->first
               ? function->regions[0]
               : NULL;
}

thlo_status thlo_static_form_of(const thlo_op *op, thlo_tensor *const *values, thlo_arena *arena,
                                thlo_static_form *out, thlo_diag *diag)
{
    *out = (thlo_static_form){.opcode = THLO_OP_UNKNOWN};
    const thlo_counterpart *found = counterpart_of(op);
    const size_t size_count = found ? found->size_count : 0;
    const size_t total = found && found->target ? thlo_target_operand_count(op) : op->operand_count;
    if (!found || total < size_count)
        return THLO_OK;
    thlo_static_form form = {found->fixed, total - size_count, op->attrs, NULL};
    if (thlo_ops[form.opcode].regions.count && !(form.body = called_body(op)))
        return THLO_OK;
    for (size_t i = form.operand_count; i < op->operand_count; i++)
        if (!holds_sizes(values[i]))
            return THLO_OK;

    bool made = drop_dynamic_attrs(op, arena, &form);
    for (size_t i = 0; made && i < size_count; i++)
        if (*found->sizes[i])
            made = thlo_entries_set(arena, &form.attrs, found->sizes[i],
                                    sizes_attr(arena, values[form.operand_count + i]));
    if (!made || (form.opcode == op->opcode && !configure_approx_top_k(arena, &form.attrs)))
        return thlo_out_of_memory(diag);
    *out = form;
    return THLO_OK;
}
