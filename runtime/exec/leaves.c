#include "exec/leaves.h"

#include <string.h>

thlo_status thlo_add_leaves(thlo_arena *arena, const thlo_op *function, thlo_types types,
                            thlo_leaves *leaves, thlo_diag *diag)
{
    for (size_t i = 0; i < types.count; i++) {
        const thlo_type *type = types.at[i];
        if (type->kind == THLO_TYPE_TUPLE)
            THLO_TRY(thlo_add_leaves(arena, function, type->members, leaves, diag));
        else if (type->kind != THLO_TYPE_TENSOR && type->kind != THLO_TYPE_TOKEN)
            return thlo_op_fail(diag, function, THLO_UNSUPPORTED, NULL,
                                "an entry takes and gives only ranked tensors, tuples and tokens");
        else if (type->kind == THLO_TYPE_TENSOR && !THLO_PUSH(arena, *leaves, type))
            return thlo_out_of_memory(diag);
    }
    return THLO_OK;
}

bool thlo_set_leaf_shapes(thlo_arena *arena, thlo_types *types, const int64_t **dims)
{
    const thlo_type **list = THLO_NEW(arena, const thlo_type *, types->count);
    thlo_type *shaped = THLO_NEW(arena, thlo_type, types->count);
    for (size_t i = 0; i < types->count && list && shaped; i++) {
        shaped[i] = *types->at[i];
        shaped[i].dims = *dims, shaped[i].bounds = NULL;
        *dims += shaped[i].rank;
        list[i] = &shaped[i];
        if (!thlo_set_leaf_shapes(arena, &shaped[i].members, dims))
            return false;
    }
    types->at = list;
    return list && shaped;
}

thlo_status thlo_check_tensor(const thlo_tensor *tensor, const thlo_type *wanted, const char *role,
                              size_t index, thlo_diag *diag)
{
    if (!tensor)
        return thlo_fail(diag, THLO_USAGE, "%s %zu is NULL", role, index);
    if (thlo_tensor_dtype(tensor) == wanted->element.dtype &&
        thlo_shape_suits(thlo_type_shape(tensor->type), wanted))
        return THLO_OK;
    thlo_text text = {.ctx = tensor->ctx};
    thlo_text_type(&text, wanted);
    thlo_text_add(&text, ", but is ");
    thlo_text_type(&text, tensor->type);
    thlo_fail(diag, THLO_BAD_INPUT, "%s %zu should be %s", role, index, thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_BAD_INPUT;
}

static thlo_type storage_type(const thlo_type *type)
{
    return (thlo_type){.kind = THLO_TYPE_TENSOR,
                       .element = {.dtype = type->element.dtype},
                       .rank = type->rank,
                       .dims = type->dims};
}

thlo_status thlo_prepare_output(const thlo_context *ctx, const thlo_type *type, size_t index,
                                thlo_tensor **output, thlo_diag *diag)
{
    if (*output)
        return thlo_check_tensor(*output, type, "output", index, diag);
    const thlo_type stored = storage_type(type);
    return thlo_tensor_create(ctx, &stored, NULL, output, diag);
}

thlo_status thlo_borrow_tensor(const thlo_context *ctx, const thlo_tensor *given, thlo_tensor **out,
                               thlo_diag *diag)
{
    const thlo_type stored = storage_type(given->type);
    const bool copies = thlo_has_stray_bits(given);
    THLO_TRY(thlo_tensor_create(ctx, &stored, copies ? NULL : given->data, out, diag));
    if (copies) {
        memcpy((*out)->data, given->data, thlo_tensor_bytes(given));
        thlo_clear_stray_bits(*out);
    }
    return THLO_OK;
}
