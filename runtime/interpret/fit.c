#include "interpret/fit.h"

static int64_t bound_at(const thlo_type *type, size_t axis)
{
    return type->bounds ? type->bounds[axis] : THLO_DYNAMIC;
}

static bool allows_size(const thlo_type *type, size_t axis, int64_t size)
{
    const thlo_quant *quant = type->element.quant;
    if (size == THLO_DYNAMIC)
        return true;
    if (type->dims[axis] != THLO_DYNAMIC)
        return size == type->dims[axis];
    if (quant && quant->dimension == (int64_t)axis && (size_t)size != quant->count)
        return false;
    return bound_at(type, axis) == THLO_DYNAMIC || size <= bound_at(type, axis);
}

bool thlo_shapes_agree(const thlo_type *found, const thlo_type *declared)
{
    bool agree = found->rank == declared->rank && found->members.count == declared->members.count;
    for (size_t i = 0; agree && i < found->rank; i++)
        agree =
            allows_size(declared, i, found->dims[i]) && allows_size(found, i, declared->dims[i]);
    for (size_t i = 0; agree && i < found->members.count; i++)
        agree = thlo_shapes_agree(found->members.at[i], declared->members.at[i]);
    return agree;
}

thlo_status thlo_fail_misfit(const thlo_op *op, const thlo_type *found, const thlo_type *declared,
                             thlo_diag *diag)
{
    thlo_text text = {.ctx = op->parent->module->ctx};
    thlo_text_type(&text, declared);
    thlo_text_add(&text, " turns out to be ");
    thlo_text_type(&text, found);
    thlo_op_fail(diag, op, THLO_INVALID, "shape", "in %s, a value declared as %s", op->name,
                 thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_INVALID;
}

thlo_status thlo_check_fit(const thlo_op *op, const thlo_tensor *value, const thlo_type *declared,
                           thlo_diag *diag)
{
    if (thlo_type_is_shaped(declared))
        return thlo_shapes_agree(value->type, declared)
                   ? THLO_OK
                   : thlo_fail_misfit(op, value->type, declared, diag);
    for (size_t i = 0; i < declared->members.count; i++)
        THLO_TRY(thlo_check_fit(op, thlo_members(value)[i], declared->members.at[i], diag));
    return THLO_OK;
}

static bool narrow_shape(thlo_arena *arena, const thlo_type *found, thlo_type *type)
{
    int64_t *dims = THLO_NEW(arena, int64_t, 2 * type->rank);
    if (!dims)
        return false;
    int64_t *bounds = dims + type->rank;
    bool bounded = false;
    for (size_t i = 0; i < type->rank; i++) {
        const int64_t own = bound_at(type, i), other = bound_at(found, i);
        const bool keeps_own = other == THLO_DYNAMIC || (own != THLO_DYNAMIC && own < other);
        dims[i] = type->dims[i] == THLO_DYNAMIC ? found->dims[i] : type->dims[i];
        bounds[i] = dims[i] != THLO_DYNAMIC ? THLO_DYNAMIC : keeps_own ? own : other;
        bounded |= bounds[i] != THLO_DYNAMIC;
    }
    type->dims = dims;
    type->bounds = bounded && type->kind == THLO_TYPE_TENSOR && !type->text ? bounds : NULL;
    return true;
}

/* NULL when memory has run out. */
static const thlo_type *narrowed(thlo_arena *arena, const thlo_type *found, const thlo_type *type)
{
    if (thlo_type_is_static(type))
        return type;
    thlo_type *made = thlo_arena_copy(arena, type, sizeof *type);
    const thlo_type **members = THLO_NEW(arena, const thlo_type *, type->members.count);
    if (!made || !members || !narrow_shape(arena, found, made))
        return NULL;
    for (size_t i = 0; i < type->members.count; i++)
        if (!(members[i] = narrowed(arena, found->members.at[i], type->members.at[i])))
            return NULL;
    made->members.at = members;
    return made;
}

thlo_status thlo_narrow_type(const thlo_op *op, thlo_arena *arena, const thlo_type *found,
                             const thlo_type **type, thlo_diag *diag)
{
    if (!thlo_shapes_agree(found, *type))
        return thlo_fail_misfit(op, found, *type, diag);
    *type = narrowed(arena, found, *type);
    return *type ? THLO_OK : thlo_out_of_memory(diag);
}
