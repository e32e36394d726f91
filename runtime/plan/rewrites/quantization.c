/* Quantizing and dequantizing are elementwise ops, which fuse as any others do:
 *
 *     uniform_dequantize(q)   =>   (convert(q) - zero_point) * scale
 *     uniform_quantize(x)     =>   convert(round(clamp(min, x / scale + zero_point, max)))
 */
#include "plan/rewrites/contraction.h"

enum { EXACT_IN_F32 = 16 }; /* bits of storage, with room for a zero point */

static thlo_view binary(thlo_graph *g, thlo_scalar scalar, thlo_view lhs, thlo_view rhs)
{
    return thlo_add_scalar(g, scalar, (const thlo_view[]){lhs, rhs}, 2);
}

typedef enum parameter { SCALE, ZERO_POINT, EXPRESSED_ZERO_POINT } parameter;

static thlo_number parameter_at(const thlo_quant *quant, parameter which, size_t index)
{
    if (which == SCALE)
        return thlo_number_real(quant->scales[index]);
    const int64_t zero = quant->zero_points[index];
    if (which == ZERO_POINT || zero == 0) /* f8E8M0FNU has no 0 to round it to */
        return thlo_number_int(zero);
    const thlo_dtype type = quant->expressed;
    return thlo_number_real(thlo_float_decode(type, thlo_float_encode(type, (double)zero)));
}

/* The scale or the zero point of each element of `like`. */
static thlo_view parameters(thlo_graph *g, const thlo_quant *quant, parameter which,
                            thlo_dtype dtype, thlo_view like)
{
    char *data = THLO_MAKE_KEPT(g, char, quant->count *thlo_dtypes[dtype].size);
    for (size_t i = 0; i < quant->count; i++)
        thlo_store(dtype, data, i, parameter_at(quant, which, i));
    const size_t rank = quant->dimension != THLO_PER_TENSOR;
    const thlo_view list =
        thlo_add_constant(g, dtype, (thlo_dims){&(int64_t){(int64_t)quant->count}, rank}, data);
    return thlo_view_broadcast(g, list, thlo_view_shape(like),
                               (thlo_dims){&quant->dimension, rank});
}

static bool has_zero_points(const thlo_quant *quant)
{
    bool any = false;
    for (size_t i = 0; i < quant->count; i++)
        any |= quant->zero_points[i] != 0;
    return any;
}

thlo_view thlo_add_dequantize(thlo_graph *g, thlo_view stored, const thlo_quant *quant)
{
    const thlo_dtype exact = thlo_dtypes[stored.dtype].bits <= EXACT_IN_F32 ? THLO_F32 : THLO_F64;
    thlo_view steps = thlo_add_convert(g, stored, exact);
    if (has_zero_points(quant))
        steps =
            binary(g, THLO_SCALAR_SUBTRACT, steps, parameters(g, quant, ZERO_POINT, exact, stored));
    steps = thlo_add_convert(g, steps, quant->expressed);
    const thlo_view scales = parameters(g, quant, SCALE, quant->expressed, stored);
    return thlo_add_convert(g, binary(g, THLO_SCALAR_MULTIPLY, steps, scales), quant->expressed);
}

static thlo_view limit(thlo_graph *g, int64_t value, thlo_view like)
{
    return thlo_view_expand(g, thlo_add_number(g, like.dtype, thlo_number_int(value)),
                            thlo_view_shape(like));
}

thlo_view thlo_add_quantize(thlo_graph *g, thlo_view values, thlo_element element)
{
    const thlo_quant *quant = element.quant;
    const thlo_dtype expressed = quant->expressed;
    /* The limits of the storage type must be exact, though the expressed type may not hold them. */
    const thlo_dtype wide = expressed == THLO_F32 && thlo_dtypes[element.dtype].bits <= EXACT_IN_F32
                                ? THLO_F32
                                : THLO_F64;
    thlo_view x = binary(g, THLO_SCALAR_DIVIDE, thlo_add_convert(g, values, expressed),
                         parameters(g, quant, SCALE, expressed, values));
    x = thlo_add_convert(g, thlo_add_convert(g, x, expressed), wide);
    x = binary(g, THLO_SCALAR_ADD, x, parameters(g, quant, EXPRESSED_ZERO_POINT, wide, values));
    x = thlo_add_convert(g, thlo_add_convert(g, x, expressed), wide);
    x = binary(g, THLO_SCALAR_MAXIMUM, x, limit(g, quant->storage_min, x));
    x = binary(g, THLO_SCALAR_MINIMUM, x, limit(g, quant->storage_max, x));
    return thlo_add_convert(g, thlo_add_scalar(g, THLO_SCALAR_ROUND_NEAREST_EVEN, &x, 1),
                            element.dtype);
}

static bool convert_by_element(thlo_rewriter *r, thlo_node *node)
{
    const thlo_quant *from = node->op->operands[0]->type->element.quant;
    const thlo_element to = node->op->results[0].type->element;
    if (!node->results[0]->count)
        return false;
    thlo_view x = from ? thlo_add_dequantize(r->g, node->operands[0], from) : node->operands[0];
    x = to.quant ? thlo_add_quantize(r->g, x, to) : thlo_add_convert(r->g, x, to.dtype);
    thlo_replace_result(r, node, 0, x);
    return true;
}

bool thlo_rewrite_uniform_dequantize_by_element(thlo_rewriter *r, thlo_node *node)
{
    return convert_by_element(r, node);
}

bool thlo_rewrite_uniform_quantize_by_element(thlo_rewriter *r, thlo_node *node)
{
    return convert_by_element(r, node);
}
