/* Decoding numbers: one, a dense array, or the elements of a constant. */
#include <string.h>

#include "bytecode/reader.h"
#include "ir/number.h"

/* A smaller constant is not worth a page that stays mapped. */
enum { LEAST_BORROWED = 1 << 12, BYTE_BITS = 8 };

static thlo_attr *new_numbers(thlo_reader *r, thlo_attr_kind kind, const thlo_type *type,
                              size_t count)
{
    thlo_attr *attr = THLO_TAKE(r, r->arena, thlo_attr, 1);
    *attr = (thlo_attr){.kind = kind, .type = type, .count = count};
    return attr;
}

static uint8_t low_bits(const thlo_dtype_info *info)
{
    return info->bits < BYTE_BITS ? (uint8_t)((1 << info->bits) - 1) : UINT8_MAX;
}

static const void *copied(thlo_reader *r, const thlo_dtype_info *info, thlo_cursor blob)
{
    const size_t size = thlo_cursor_size(blob);
    thlo_spend(r, size, 1);
    uint8_t *data = thlo_have(r, thlo_arena_copy(r->arena, blob.at, size));
    for (size_t i = 0; info->bits < BYTE_BITS && i < size; i++)
        data[i] = info->bits == 1 ? data[i] != 0 : data[i] & low_bits(info);
    return data;
}

/* MLIR does not align a constant's elements. But the bytes before them, which say what they are,
 * have been read by now, so the elements can slide back over those. NULL if they are too few. */
static const void *borrowed(const thlo_dtype_info *info, thlo_cursor blob, const uint8_t *room)
{
    const size_t size = thlo_cursor_size(blob);
    const size_t excess = (uintptr_t)blob.at % thlo_dtypes[info->part].size;
    if (excess > (size_t)(blob.at - room))
        return NULL;
    for (size_t i = 0; info->bits < BYTE_BITS && i < size; i++)
        if (blob.at[i] & ~low_bits(info))
            return NULL;
    return excess ? memmove((void *)(blob.at - excess), blob.at, size) : blob.at;
}

static const void *unpacked(thlo_reader *r, thlo_cursor blob, size_t count)
{
    uint8_t *data = THLO_TAKE(r, r->arena, uint8_t, count);
    for (size_t i = 0; i < count; i++)
        data[i] = blob.at[i / BYTE_BITS] >> i % BYTE_BITS & 1;
    return data;
}

/* Booleans are packed into bits, though some releases wrote a byte each: the length tells. */
static bool is_packed(const thlo_dtype_info *info, thlo_cursor blob, size_t count)
{
    const size_t size = thlo_cursor_size(blob);
    const bool splat = size == 1 && (*blob.at == 0 || *blob.at == UINT8_MAX);
    return info->bits == 1 && !splat && size != count && size == (count + 7) / BYTE_BITS;
}

thlo_attr *thlo_decode_elements(thlo_reader *r, const thlo_type *type, thlo_cursor blob,
                                const uint8_t *room)
{
    size_t count;
    if (type->kind != THLO_TYPE_TENSOR || !thlo_type_is_static(type) ||
        !thlo_shape_count(thlo_type_shape(type), &count))
        thlo_corrupt(r, "a constant is not a tensor of a known size");
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    thlo_attr *attr = new_numbers(r, THLO_ATTR_ELEMENTS, type, count);
    if (!blob.at)
        return attr;
    if (is_packed(info, blob, count)) {
        attr->data = unpacked(r, blob, count);
        return attr;
    }
    const size_t size = thlo_cursor_size(blob);
    if (size == info->size && count)
        attr->count = 1;
    else if (size != info->size && (size % info->size || size / info->size != count))
        thlo_corrupt(r, "a constant has more or fewer bytes than its type");
    if (r->file.lent && size >= LEAST_BORROWED)
        attr->data = borrowed(info, blob, room);
    if (!attr->data)
        attr->data = copied(r, info, blob);
    return attr;
}

static const thlo_type *take_dtype(thlo_reader *r, thlo_cursor *from)
{
    const thlo_type *type = thlo_take_type(r, from);
    const bool plain = type->kind == THLO_TYPE_ELEMENT && !type->element.quant &&
                       thlo_dtypes[type->element.dtype].kind != THLO_KIND_COMPLEX;
    if (!plain && type->kind != THLO_TYPE_OPAQUE)
        thlo_corrupt(r, "a number's type is not that of a number");
    return type;
}

/* An integer of a type that StableHLO lacks, such as i3, is kept as text. */
static const thlo_attr *foreign_integer(thlo_reader *r, thlo_cursor *from, const char *type)
{
    int bits = 0;
    const char *digits = type + strspn(type, "sui");
    for (const char *at = digits; *at >= '0' && *at <= '9' && bits <= 64; at++)
        bits = 10 * bits + *at - '0';
    if (digits == type || bits < 1 || bits > 64)
        thlo_reject(r, THLO_UNSUPPORTED, "%s holds a number of the type %.80s", r->op_name, type);
    const uint64_t value =
        bits <= BYTE_BITS ? thlo_take_byte(r, from) : (uint64_t)thlo_take_signed(r, from);
    const uint64_t sign = *type == 'u' ? 0 : (uint64_t)1 << (bits - 1);
    const bool negative = value & sign;
    thlo_text_format(&r->text, "%s%llu : %s", negative ? "-" : "",
                     (unsigned long long)(negative ? sign - (value & (sign - 1)) : value), type);
    thlo_attr *attr = new_numbers(r, THLO_ATTR_OPAQUE, NULL, 0);
    attr->text = thlo_keep_spelling(r);
    return attr;
}

const thlo_attr *thlo_decode_scalar(thlo_reader *r, thlo_cursor *from)
{
    const thlo_type *type = take_dtype(r, from);
    if (type->kind == THLO_TYPE_OPAQUE)
        return foreign_integer(r, from, type->text);
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    const uint64_t bits = info->bits <= BYTE_BITS ? thlo_take_byte(r, from) & low_bits(info)
                                                  : (uint64_t)thlo_take_signed(r, from);
    thlo_attr *attr = new_numbers(r, THLO_ATTR_SCALAR, type, 1);
    void *data = THLO_TAKE(r, r->arena, uint64_t, 1);
    thlo_store_bits(info->size, data, 0, bits);
    attr->data = data;
    return attr;
}

const thlo_attr *thlo_decode_dense_array(thlo_reader *r, thlo_cursor *from)
{
    const thlo_type *type = take_dtype(r, from);
    const thlo_dtype_info *info = &thlo_dtypes[type->element.dtype];
    const size_t count = thlo_take_count(r, from);
    const thlo_cursor blob = thlo_take_blob(r, from);
    if (type->kind == THLO_TYPE_OPAQUE)
        thlo_reject(r, THLO_UNSUPPORTED, "%s holds an array of %.80s", r->op_name, type->text);
    if (thlo_cursor_size(blob) != count * info->size)
        thlo_corrupt(r, "an array has more or fewer bytes than its type");
    thlo_attr *attr = new_numbers(r, THLO_ATTR_DENSE_ARRAY, type, count);
    attr->data = copied(r, info, blob);
    return attr;
}
