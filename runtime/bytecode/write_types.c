/* Encoding types: as VHLO's, or as MLIR's own for the ops of other dialects. */
#include <string.h>

#include "bytecode/writer.h"

static size_t finish(thlo_writer *w, size_t mark)
{
    return thlo_pool_top(w, &w->types, mark, THLO_IN_VHLO);
}

static size_t store_dtype(thlo_writer *w, thlo_dtype dtype)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const size_t mark = w->out.size;
    if (info->kind == THLO_KIND_COMPLEX) {
        thlo_emit_number(w, THLO_VHLO_TYPE_COMPLEX);
        thlo_emit_number(w, store_dtype(w, info->part));
        return finish(w, mark);
    }
    if (!thlo_stored_dtypes[dtype].since)
        thlo_cannot_write(w, "%s cannot be written: no version of StableHLO has the type %s",
                          w->op->name, info->name);
    thlo_require(w, thlo_stored_dtypes[dtype].since, info->name);
    thlo_emit_number(w, thlo_stored_dtypes[dtype].code);
    return finish(w, mark);
}

static void require(thlo_writer *w, thlo_feature feature, const char *what)
{
    thlo_require(w, thlo_feature_since[feature], what);
}

/* A type that is stored as `u8` is stored as `i8`, with a flag that says how it is meant. */
static thlo_dtype written_storage(thlo_element element)
{
    const char *name = thlo_dtypes[element.dtype].name;
    thlo_dtype dtype = element.dtype;
    if (*name == 'u' && !element.quant->names_sign)
        thlo_dtype_find(thlo_string_of(name + 1), &dtype);
    return dtype;
}

static void emit_limits(thlo_writer *w, const thlo_quant *quant)
{
    thlo_emit_signed(w, quant->storage_min);
    thlo_emit_signed(w, quant->storage_max);
}

static size_t store_element(thlo_writer *w, thlo_element element)
{
    const thlo_quant *quant = element.quant;
    if (!quant)
        return store_dtype(w, element.dtype);
    const size_t mark = w->out.size;
    const bool per_axis = quant->dimension != THLO_PER_TENSOR;
    thlo_emit_number(w, per_axis ? THLO_VHLO_TYPE_PER_AXIS : THLO_VHLO_TYPE_PER_TENSOR);
    thlo_emit_number(w, thlo_dtypes[element.dtype].kind == THLO_KIND_SIGNED);
    thlo_emit_number(w, store_dtype(w, written_storage(element)));
    thlo_emit_number(w, store_dtype(w, quant->expressed));
    if (!per_axis) {
        thlo_emit_double(w, quant->scales[0]);
        thlo_emit_signed(w, quant->zero_points[0]);
        emit_limits(w, quant);
        return finish(w, mark);
    }
    require(w, THLO_FEATURE_PER_AXIS, "quantization per axis");
    thlo_emit_number(w, (uint64_t)quant->dimension);
    emit_limits(w, quant);
    thlo_emit_number(w, quant->count);
    for (size_t i = 0; i < quant->count; i++)
        thlo_emit_double(w, quant->scales[i]);
    thlo_emit_number(w, quant->count);
    for (size_t i = 0; i < quant->count; i++)
        thlo_emit_signed(w, quant->zero_points[i]);
    return finish(w, mark);
}

static void emit_sizes(thlo_writer *w, const int64_t *sizes, size_t rank)
{
    thlo_emit_number(w, rank);
    for (size_t i = 0; i < rank; i++)
        thlo_emit_signed(w, sizes[i] == THLO_DYNAMIC ? THLO_STORED_DYNAMIC : sizes[i]);
}

static void emit_types(thlo_writer *w, thlo_types types)
{
    thlo_emit_number(w, types.count);
    for (size_t i = 0; i < types.count; i++)
        thlo_emit_number(w, thlo_store_vhlo_type(w, types.at[i]));
}

static size_t store_bounds(thlo_writer *w, const thlo_type *type)
{
    const size_t mark = w->out.size;
    thlo_emit_number(w, THLO_VHLO_BOUNDS);
    emit_sizes(w, type->bounds, type->rank);
    return thlo_pool_top(w, &w->attrs, mark, THLO_IN_VHLO);
}

_Noreturn static void refuse(thlo_writer *w, const char *text)
{
    thlo_cannot_write(w, "%s cannot be written: no version of StableHLO has types with `%.200s`",
                      w->op->name, text);
}

static void emit_shaped(thlo_writer *w, const thlo_type *type)
{
    const bool is_buffer = type->kind == THLO_TYPE_BUFFER;
    if (type->text || (is_buffer && type->bounds))
        refuse(w, type->text ? type->text : "bounds");
    if (is_buffer)
        require(w, THLO_FEATURE_BUFFER, "the buffer type");
    const unsigned tensor = type->bounds ? THLO_VHLO_TYPE_ENCODED_TENSOR : THLO_VHLO_TYPE_TENSOR;
    thlo_emit_number(w, is_buffer ? THLO_VHLO_TYPE_BUFFER : tensor);
    if (type->bounds)
        thlo_emit_number(w, store_bounds(w, type));
    emit_sizes(w, type->dims, type->rank);
    thlo_emit_number(w, store_element(w, type->element));
}

/* The element type of `tensor<*xf32>`. */
static bool is_unranked(const char *text, thlo_dtype *dtype)
{
    static const char start[] = "tensor<*x";
    const size_t before = sizeof start - 1, size = strlen(text);
    return size > before && memcmp(text, start, before) == 0 &&
           thlo_dtype_find((thlo_string){text + before, size - before - 1}, dtype);
}

static void emit_opaque(thlo_writer *w, const thlo_type *type)
{
    thlo_dtype dtype;
    if (thlo_is_none_type(type)) {
        require(w, THLO_FEATURE_NONE_TYPE, "the type `none`");
        thlo_emit_number(w, THLO_VHLO_TYPE_NONE);
    } else if (is_unranked(type->text, &dtype)) {
        thlo_emit_number(w, THLO_VHLO_TYPE_UNRANKED);
        thlo_emit_number(w, store_dtype(w, dtype));
    } else if (strcmp(type->text, "!shape.witness") == 0) {
        thlo_emit_number(w, THLO_VHLO_TYPE_WITNESS);
    } else {
        refuse(w, type->text);
    }
}

static size_t store_afresh(thlo_writer *w, const thlo_type *type)
{
    const size_t mark = w->out.size;
    switch (type->kind) {
    case THLO_TYPE_ELEMENT:
        return store_element(w, type->element);
    case THLO_TYPE_TENSOR:
    case THLO_TYPE_BUFFER:
        emit_shaped(w, type);
        break;
    case THLO_TYPE_TOKEN:
        thlo_emit_number(w, THLO_VHLO_TYPE_TOKEN);
        break;
    case THLO_TYPE_TUPLE:
        thlo_emit_number(w, THLO_VHLO_TYPE_TUPLE);
        emit_types(w, type->members);
        break;
    case THLO_TYPE_FUTURE:
        require(w, THLO_FEATURE_FUTURE, "the future type");
        thlo_emit_number(w, THLO_VHLO_TYPE_FUTURE);
        emit_types(w, type->members);
        break;
    case THLO_TYPE_FUNCTION:
        thlo_emit_number(w, THLO_VHLO_TYPE_FUNCTION);
        emit_types(w, type->members);
        emit_types(w, type->outputs);
        break;
    case THLO_TYPE_OPAQUE:
        emit_opaque(w, type);
        break;
    }
    return finish(w, mark);
}

/* Only a type that is quantized per axis, or has members, can be long enough to be worth knowing
 * by its address; and those are never made on the way, so their addresses are their own. */
size_t thlo_store_vhlo_type(thlo_writer *w, const thlo_type *type)
{
    size_t index;
    if (!type->element.quant && !type->members.count)
        return store_afresh(w, type);
    return thlo_recall(&w->types, type, &index)
               ? index
               : thlo_remember(w, &w->types, type, store_afresh(w, type));
}

size_t thlo_store_builtin_type(thlo_writer *w, const thlo_type *type)
{
    const size_t mark = w->out.size;
    thlo_text_type(&w->out, type);
    return thlo_store_text(w, &w->types, mark);
}
