/* Types and attributes from plain C values. */
#include "base/float_mode.h"
#include "builder/builder.h"
#include "ir/number.h"

static bool is_dtype(thlo_builder *builder, thlo_dtype dtype)
{
    return thlo_dtype_name(dtype) || THLO_MISUSE(builder, "%d is not a dtype", (int)dtype);
}

const thlo_type *thlo_make_element_type(thlo_builder *builder, thlo_dtype dtype)
{
    const thlo_type type = {.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}};
    if (!is_dtype(builder, dtype))
        return NULL;
    return thlo_builder_need(builder, thlo_type_copy(&builder->module->arena, &type));
}

const thlo_type *thlo_make_tensor_type(thlo_builder *builder, thlo_dtype dtype,
                                       const int64_t *shape, size_t rank)
{
    if (!is_dtype(builder, dtype))
        return NULL;
    if (rank > THLO_MAX_RANK) {
        thlo_builder_note(builder,
                          thlo_fail(builder->diag, THLO_LIMIT, "rank %zu is past the limit of %d",
                                    rank, THLO_MAX_RANK));
        return NULL;
    }
    for (size_t i = 0; i < rank; i++)
        if (shape[i] < THLO_DYNAMIC)
            return THLO_MISUSE(builder, "dimension %zu has a negative size", i);
    return thlo_builder_need(
        builder, thlo_tensor_type(&builder->module->arena, dtype, (thlo_dims){shape, rank}));
}

const thlo_attr *thlo_make_integer(thlo_builder *builder, thlo_dtype dtype, int64_t value)
{
    if (!is_dtype(builder, dtype))
        return NULL;
    if (dtype != THLO_I1 && !thlo_dtype_is_integer(dtype))
        return THLO_MISUSE(builder, "%s is not an integer type", thlo_dtype_name(dtype));
    const thlo_attr *attr =
        thlo_builder_need(builder, thlo_attr_new_ints(&builder->module->arena, THLO_ATTR_SCALAR,
                                                      dtype, (thlo_dims){&value, 1}));
    if (attr && thlo_attr_int(attr, 0) != value)
        return THLO_MISUSE(builder, "%lld does not fit in %s", (long long)value,
                           thlo_dtype_name(dtype));
    return attr;
}

static thlo_attr *numbers(thlo_builder *builder, thlo_attr made)
{
    return thlo_builder_need(
        builder, made.data ? thlo_arena_copy(&builder->module->arena, &made, sizeof made) : NULL);
}

const thlo_attr *thlo_make_real(thlo_builder *builder, thlo_dtype dtype, double value)
{
    THLO_IN_OWN_FLOAT_MODE;
    const thlo_type *type = thlo_make_element_type(builder, dtype);
    if (!type)
        return NULL;
    if (thlo_dtypes[dtype].kind != THLO_KIND_FLOAT)
        return THLO_MISUSE(builder, "%s is not a float type", thlo_dtype_name(dtype));
    void *data = thlo_arena_take(&builder->module->arena, thlo_dtypes[dtype].size);
    if (data)
        thlo_store(dtype, data, 0, thlo_number_real(value));
    return numbers(builder,
                   (thlo_attr){.kind = THLO_ATTR_SCALAR, .type = type, .data = data, .count = 1});
}

const thlo_attr *thlo_make_integers(thlo_builder *builder, const int64_t *values, size_t count)
{
    return thlo_builder_need(builder,
                             thlo_attr_new_ints(&builder->module->arena, THLO_ATTR_DENSE_ARRAY,
                                                THLO_I64, (thlo_dims){values, count}));
}

const thlo_attr *thlo_make_string(thlo_builder *builder, const char *text, size_t size)
{
    return thlo_builder_need(builder, thlo_attr_new_text(&builder->module->arena, THLO_ATTR_STRING,
                                                         (thlo_string){text, size}));
}

const thlo_attr *thlo_make_elements(thlo_builder *builder, const thlo_type *type, const void *data,
                                    size_t size)
{
    if (!thlo_builder_got(builder, type))
        return NULL;
    size_t count;
    if (type->kind != THLO_TYPE_TENSOR || type->element.quant || !thlo_type_is_static(type) ||
        !thlo_shape_count(thlo_type_shape(type), &count))
        return THLO_MISUSE(builder, "elements need a static tensor type that is not quantized");
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    const size_t given = size / info->size;
    if (size % info->size || (given != count && given != 1))
        return THLO_MISUSE(builder, "%zu bytes are neither one nor %zu elements of %s", size, count,
                           info->name);
    for (size_t i = 0; info->bits < 8 && i < size; i++)
        if (((const uint8_t *)data)[i] >> info->bits)
            return THLO_MISUSE(builder, "element %zu has more bits than %s", i, info->name);
    return numbers(builder,
                   (thlo_attr){.kind = THLO_ATTR_ELEMENTS,
                               .type = type,
                               .data = thlo_arena_copy(&builder->module->arena, data, size),
                               .count = count ? given : 0});
}
