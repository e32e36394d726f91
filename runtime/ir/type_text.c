/* Types as MLIR spells them. Diagnostics need this too, so it sits below the printer. */
#include "ir/number.h"
#include "ir/type.h"

static void add_storage(thlo_text *text, thlo_dtype dtype, const thlo_quant *quant)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const bool is_signed = info->kind == THLO_KIND_SIGNED;
    const int64_t span = (int64_t)1 << (info->bits - is_signed);
    const char *letters = is_signed ? "i" : quant->names_sign ? "ui" : "u";
    thlo_text_format(text, "%s%d", letters, info->bits);
    if (quant->storage_min != (is_signed ? -span : 0) || quant->storage_max != span - 1)
        thlo_text_format(text, "<%lld:%lld>", (long long)quant->storage_min,
                         (long long)quant->storage_max);
}

void thlo_text_element_type(thlo_text *text, thlo_element element)
{
    const thlo_quant *quant = element.quant;
    if (!quant) {
        thlo_text_add(text, thlo_dtypes[element.dtype].name);
        return;
    }
    const bool per_axis = quant->dimension != THLO_PER_TENSOR;
    thlo_text_add(text, "!quant.uniform<");
    add_storage(text, element.dtype, quant);
    thlo_text_format(text, ":%s", thlo_dtypes[quant->expressed].name);
    if (per_axis)
        thlo_text_format(text, ":%lld", (long long)quant->dimension);
    thlo_text_add(text, per_axis ? ", {" : ", ");
    for (size_t i = 0; i < quant->count; i++) {
        thlo_text_comma(text, i);
        thlo_text_element(text, THLO_F64, quant->scales, i, false);
        if (quant->zero_points[i])
            thlo_text_format(text, ":%lld", (long long)quant->zero_points[i]);
    }
    thlo_text_add(text, per_axis ? "}>" : ">");
}

static void add_size(thlo_text *text, int64_t size)
{
    if (size == THLO_DYNAMIC)
        thlo_text_add(text, "?");
    else
        thlo_text_int(text, size);
}

void thlo_text_shaped(thlo_text *text, const thlo_type *type, bool unranked,
                      const thlo_type *element)
{
    thlo_text_add(text, type->kind == THLO_TYPE_BUFFER ? "memref<" : "tensor<");
    if (unranked)
        thlo_text_add(text, "*x");
    for (size_t i = 0; !unranked && i < type->rank; i++) {
        add_size(text, type->dims[i]);
        thlo_text_add(text, "x");
    }
    if (element)
        thlo_text_type(text, element);
    else
        thlo_text_element_type(text, type->element);
    if (type->bounds) {
        thlo_text_add(text, ", #stablehlo.bounds<");
        for (size_t i = 0; i < type->rank; i++) {
            thlo_text_comma(text, i);
            add_size(text, type->bounds[i]);
        }
        thlo_text_add(text, ">");
    } else if (type->text) {
        thlo_text_add(text, ", ");
        thlo_text_kept(text, type->text);
    }
    thlo_text_add(text, ">");
}

static void add_enclosed(thlo_text *text, const char *opening, thlo_types types,
                         const char *closing)
{
    thlo_text_add(text, opening);
    thlo_text_types(text, types);
    thlo_text_add(text, closing);
}

void thlo_text_type(thlo_text *text, const thlo_type *type)
{
    switch (type->kind) {
    case THLO_TYPE_TENSOR:
    case THLO_TYPE_BUFFER:
        thlo_text_shaped(text, type, false, NULL);
        break;
    case THLO_TYPE_ELEMENT:
        thlo_text_element_type(text, type->element);
        break;
    case THLO_TYPE_TOKEN:
        thlo_text_add(text, "!stablehlo.token");
        break;
    case THLO_TYPE_TUPLE:
        add_enclosed(text, "tuple<", type->members, ">");
        break;
    case THLO_TYPE_FUTURE:
        add_enclosed(text, "!stablehlo.future<", type->members, ">");
        break;
    case THLO_TYPE_FUNCTION:
        thlo_text_signature(text, type->members, type->outputs);
        break;
    case THLO_TYPE_OPAQUE:
        thlo_text_kept(text, type->text);
        break;
    }
}

void thlo_text_types(thlo_text *text, thlo_types types)
{
    for (size_t i = 0; i < types.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_type(text, types.at[i]);
    }
}

void thlo_text_signature(thlo_text *text, thlo_types inputs, thlo_types outputs)
{
    add_enclosed(text, "(", inputs, ") -> ");
    if (outputs.count == 1 && outputs.at[0]->kind != THLO_TYPE_FUNCTION)
        thlo_text_type(text, outputs.at[0]);
    else
        add_enclosed(text, "(", outputs, ")");
}

void thlo_text_dims(thlo_text *text, thlo_dims dims)
{
    thlo_text_add(text, "[");
    for (size_t i = 0; i < dims.count; i++) {
        thlo_text_comma(text, i);
        thlo_text_int(text, dims.at[i]);
    }
    thlo_text_add(text, "]");
}
