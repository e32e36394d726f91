/* Decoding types: VHLO's, and those of MLIR's own that the ops of other dialects have. */
#include <string.h>

#include "bytecode/reader.h"
#include "ir/quantized.h"

enum { SIGNLESS = 0, UNSIGNED = 2, SIGNEDNESS_BITS = 2, QUANTIZED_SIGNED = 1 };

static const thlo_type *keep(thlo_reader *r, thlo_type type)
{
    const thlo_type_fault fault = thlo_quantized_fault(&type);
    if (fault.label)
        thlo_reject(r, THLO_INVALID, "a type breaks %s: %s", fault.label, fault.message);
    thlo_type *kept = THLO_TAKE(r, r->arena, thlo_type, 1);
    *kept = type;
    return kept;
}

static const thlo_type *element(thlo_reader *r, thlo_dtype dtype)
{
    return keep(r, (thlo_type){.kind = THLO_TYPE_ELEMENT, .element = {.dtype = dtype}});
}

static const thlo_type *opaque(thlo_reader *r, const char *text)
{
    return keep(r, (thlo_type){.kind = THLO_TYPE_OPAQUE, .text = text});
}

/* A type that TableHLO has no use for, around another. */
static const thlo_type *opaque_around(thlo_reader *r, const char *before, const thlo_type *inner)
{
    thlo_text_add(&r->text, before);
    thlo_text_type(&r->text, inner);
    thlo_text_add(&r->text, ">");
    return opaque(r, thlo_keep_spelling(r).at);
}

static thlo_types take_types(thlo_reader *r, thlo_cursor *from)
{
    const size_t count = thlo_take_count(r, from);
    const thlo_type **types = THLO_TAKE(r, r->arena, const thlo_type *, count);
    for (size_t i = 0; i < count; i++)
        types[i] = thlo_take_type(r, from);
    return (thlo_types){types, count};
}

static const thlo_type *members(thlo_reader *r, thlo_cursor *from, thlo_type_kind kind)
{
    thlo_type type = {.kind = kind, .members = take_types(r, from)};
    if (kind == THLO_TYPE_FUNCTION)
        type.outputs = take_types(r, from);
    for (size_t i = 0; kind == THLO_TYPE_FUTURE && i < type.members.count; i++)
        if (type.members.at[i]->kind != THLO_TYPE_TENSOR)
            thlo_reject(r, THLO_INVALID, "a future holds only ranked tensors");
    return keep(r, type);
}

static thlo_dims take_sizes(thlo_reader *r, thlo_cursor *from)
{
    const thlo_dims sizes = thlo_take_integers(r, from);
    if (sizes.count > r->module->ctx->max_rank)
        thlo_reject(r, THLO_LIMIT, "this rank is past the limit of %zu (max-rank)",
                    r->module->ctx->max_rank);
    int64_t *at = (int64_t *)sizes.at;
    for (size_t i = 0; i < sizes.count; i++) {
        if (at[i] < 0 && at[i] != THLO_STORED_DYNAMIC)
            thlo_corrupt(r, "a size is negative");
        at[i] = at[i] < 0 ? THLO_DYNAMIC : at[i];
    }
    return sizes;
}

static void set_bounds(thlo_reader *r, thlo_type *type, thlo_dims bounds)
{
    if (bounds.count != type->rank)
        thlo_reject(r, THLO_INVALID, "a tensor of rank %zu has %zu bounds", type->rank,
                    bounds.count);
    for (size_t i = 0; i < bounds.count; i++) {
        if (bounds.at[i] == THLO_DYNAMIC)
            continue;
        if (type->dims[i] != THLO_DYNAMIC)
            thlo_reject(r, THLO_INVALID, "dimension %zu is static, so its bound must be `?`", i);
        type->bounds = bounds.at;
    }
}

/* VHLO's bounds are an attribute of its own. Beside another dialect they are StableHLO's, which
 * have a code of their own again. */
static void set_encoding(thlo_reader *r, thlo_type *type, uint64_t index)
{
    const thlo_coded *entry = &r->attrs.at[thlo_check_index(r, index, r->attrs.count)];
    const bool is_vhlo = strcmp(entry->dialect, "vhlo") == 0;
    if (!entry->is_text && (is_vhlo || strcmp(entry->dialect, "stablehlo") == 0)) {
        thlo_cursor bounds = thlo_open_part(r, index, entry->dialect,
                                            is_vhlo ? THLO_VHLO_BOUNDS : THLO_STABLEHLO_BOUNDS);
        set_bounds(r, type, take_sizes(r, &bounds));
    } else {
        r->embedded->add_attr(&r->text, thlo_attr_at(r, index));
        type->text = thlo_keep_spelling(r).at;
    }
}

static const thlo_type *shaped(thlo_reader *r, thlo_cursor *from, thlo_type_kind kind, bool encoded)
{
    const uint64_t encoding = encoded ? thlo_take_number(r, from) : 0;
    const thlo_dims shape = take_sizes(r, from);
    const thlo_type *of = thlo_take_type(r, from);
    if (of->kind != THLO_TYPE_ELEMENT)
        thlo_reject(r, THLO_UNSUPPORTED, "a tensor in %s has elements that StableHLO lacks",
                    r->op_name);
    thlo_type type = {.kind = kind, .element = of->element, .rank = shape.count, .dims = shape.at};
    if (encoded)
        set_encoding(r, &type, encoding);
    return keep(r, type);
}

static const thlo_type *complex_of(thlo_reader *r, const thlo_type *part)
{
    const bool plain = part->kind == THLO_TYPE_ELEMENT && !part->element.quant;
    for (int dtype = 0; plain && dtype < THLO_DTYPE_COUNT; dtype++)
        if (thlo_dtypes[dtype].kind == THLO_KIND_COMPLEX &&
            thlo_dtypes[dtype].part == part->element.dtype)
            return element(r, (thlo_dtype)dtype);
    return opaque_around(r, "complex<", part);
}

static const thlo_type *integer(thlo_reader *r, const char *prefix, uint64_t bits)
{
    thlo_text_format(&r->text, "%s%llu", prefix, (unsigned long long)bits);
    const thlo_string name = thlo_keep_spelling(r);
    thlo_dtype dtype;
    return thlo_dtype_find(name, &dtype) ? element(r, dtype) : opaque(r, name.at);
}

static thlo_dtype plain_dtype(thlo_reader *r, const thlo_type *type)
{
    if (type->kind != THLO_TYPE_ELEMENT || type->element.quant)
        thlo_corrupt(r, "a quantized type is made of other than numbers");
    return type->element.dtype;
}

static void take_scales(thlo_reader *r, thlo_cursor *from, thlo_quant *quant, size_t count)
{
    double *scales = THLO_TAKE(r, r->arena, double, count);
    for (size_t i = 0; i < count; i++)
        scales[i] = thlo_take_double(r, from);
    quant->scales = scales;
    quant->count = count;
}

static void take_limits(thlo_reader *r, thlo_cursor *from, thlo_quant *quant)
{
    quant->storage_min = thlo_take_signed(r, from);
    quant->storage_max = thlo_take_signed(r, from);
}

/* The storage type is signless, and a flag says how it is meant. */
static const thlo_type *quantized(thlo_reader *r, thlo_cursor *from, bool per_axis)
{
    thlo_quant *quant = THLO_TAKE(r, r->arena, thlo_quant, 1);
    const bool is_signed = thlo_take_number(r, from) & QUANTIZED_SIGNED;
    const thlo_dtype_info *written = &thlo_dtypes[plain_dtype(r, thlo_take_type(r, from))];
    quant->expressed = plain_dtype(r, thlo_take_type(r, from));
    quant->names_sign = !is_signed && written->kind == THLO_KIND_UNSIGNED;
    if (per_axis) {
        quant->dimension = (int64_t)thlo_take_index(r, from, INT32_MAX);
        take_limits(r, from, quant);
        take_scales(r, from, quant, thlo_take_count(r, from));
        const thlo_dims zero_points = thlo_take_integers(r, from);
        if (zero_points.count != quant->count || !quant->count)
            thlo_corrupt(r, "a quantized type lacks a zero point for each scale");
        quant->zero_points = zero_points.at;
    } else {
        int64_t *zero_point = THLO_TAKE(r, r->arena, int64_t, 1);
        quant->dimension = THLO_PER_TENSOR;
        take_scales(r, from, quant, 1);
        *zero_point = thlo_take_signed(r, from);
        quant->zero_points = zero_point;
        take_limits(r, from, quant);
    }
    const thlo_type *storage = integer(r, is_signed ? "i" : "ui", (uint64_t)written->bits);
    int64_t least, greatest;
    if (storage->kind != THLO_TYPE_ELEMENT ||
        !thlo_dtype_is_integer((thlo_dtype)(written - thlo_dtypes)) ||
        !thlo_storage_limits(storage->element.dtype, &least, &greatest))
        thlo_reject(r, THLO_INVALID, "a quantized type cannot be stored as %s", written->name);
    return keep(r,
                (thlo_type){.kind = THLO_TYPE_ELEMENT, .element = {storage->element.dtype, quant}});
}

const thlo_type *thlo_decode_vhlo_type(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    switch (code) {
    case THLO_VHLO_TYPE_COMPLEX:
        return complex_of(r, thlo_take_type(r, from));
    case THLO_VHLO_TYPE_FUNCTION:
        return members(r, from, THLO_TYPE_FUNCTION);
    case THLO_VHLO_TYPE_TUPLE:
        return members(r, from, THLO_TYPE_TUPLE);
    case THLO_VHLO_TYPE_FUTURE:
        return members(r, from, THLO_TYPE_FUTURE);
    case THLO_VHLO_TYPE_TENSOR:
    case THLO_VHLO_TYPE_ENCODED_TENSOR:
        return shaped(r, from, THLO_TYPE_TENSOR, code == THLO_VHLO_TYPE_ENCODED_TENSOR);
    case THLO_VHLO_TYPE_BUFFER:
        return shaped(r, from, THLO_TYPE_BUFFER, false);
    case THLO_VHLO_TYPE_TOKEN:
        return keep(r, (thlo_type){.kind = THLO_TYPE_TOKEN});
    case THLO_VHLO_TYPE_PER_TENSOR:
    case THLO_VHLO_TYPE_PER_AXIS:
        return quantized(r, from, code == THLO_VHLO_TYPE_PER_AXIS);
    case THLO_VHLO_TYPE_UNRANKED:
        return opaque_around(r, "tensor<*x", thlo_take_type(r, from));
    case THLO_VHLO_TYPE_WITNESS:
        return opaque(r, "!shape.witness");
    case THLO_VHLO_TYPE_NONE:
        return opaque(r, "none");
    default:
        for (int dtype = 0; dtype < THLO_DTYPE_COUNT; dtype++)
            if (thlo_stored_dtypes[dtype].since && thlo_stored_dtypes[dtype].code == code)
                return element(r, (thlo_dtype)dtype);
        return NULL;
    }
}

static const thlo_type *builtin_integer(thlo_reader *r, thlo_cursor *from)
{
    const uint64_t both = thlo_take_number(r, from);
    const uint64_t signedness = both & ((1 << SIGNEDNESS_BITS) - 1);
    const char *with_sign = signedness == UNSIGNED ? "ui" : "si";
    return integer(r, signedness == SIGNLESS ? "i" : with_sign, both >> SIGNEDNESS_BITS);
}

const thlo_type *thlo_decode_builtin_type(thlo_reader *r, thlo_cursor *from, uint64_t code)
{
    switch (code) {
    case THLO_BUILTIN_TYPE_INTEGER:
        return builtin_integer(r, from);
    case THLO_BUILTIN_TYPE_COMPLEX:
        return complex_of(r, thlo_take_type(r, from));
    case THLO_BUILTIN_TYPE_NONE:
        return opaque(r, "none");
    case THLO_BUILTIN_TYPE_FUNCTION:
        return members(r, from, THLO_TYPE_FUNCTION);
    case THLO_BUILTIN_TYPE_TUPLE:
        return members(r, from, THLO_TYPE_TUPLE);
    case THLO_BUILTIN_TYPE_TENSOR:
    case THLO_BUILTIN_TYPE_ENCODED_TENSOR:
        return shaped(r, from, THLO_TYPE_TENSOR, code == THLO_BUILTIN_TYPE_ENCODED_TENSOR);
    default:
        for (int dtype = 0; dtype < THLO_DTYPE_COUNT; dtype++)
            if (thlo_stored_dtypes[dtype].mlir_code == code)
                return element(r, (thlo_dtype)dtype);
        return NULL;
    }
}
