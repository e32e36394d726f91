/* A contraction whose types no tuned kernel takes is done as the plain kernel does it: the factors
 * are brought to the type of the sums first, and the sums to the result's type after.
 *
 *     dot(x, w: quantized)                =>   dot(x, dequantize(w))
 *     dot(x, y), algorithm bf16 to f32    =>   dot(convert(x) to bf16, convert(y) to bf16) to f32
 *     convolution(a + ib, c + id)         =>   four real convolutions
 */
#include "kernels/dot_factors.h"
#include "kernels/products.h"
#include "plan/rewrites/contraction.h"

/* A complex convolution of up to this many products keeps the plain kernel's order. */
enum { IN_ORDER_PRODUCTS = 1 << 16 };

typedef struct contraction {
    thlo_rewriter *r;
    const thlo_node *node;
    const void *attrs; /* without any algorithm */
    bool convolves;
    thlo_dtype lane;
    thlo_dtype factors[2]; /* what each operand is rounded to */
} contraction;

static thlo_tensor tensor_like(const thlo_value *value)
{
    return (thlo_tensor){.type = value->type};
}

static contraction start(thlo_rewriter *r, const thlo_node *node)
{
    const thlo_op *op = node->op;
    const thlo_tensor tensors[] = {tensor_like(op->operands[0]), tensor_like(op->operands[1]),
                                   tensor_like(op->results)};
    const thlo_dtype lane = thlo_product_lane(tensors, tensors + 1, tensors + 2);
    return (contraction){r, node, node->call->attrs, false, lane, {lane, lane}};
}

static thlo_proposal kernel_for(const contraction *c, thlo_view *operands)
{
    return (thlo_proposal){.name = "common_type",
                           .prepare = thlo_fast_kernels[c->node->op->opcode],
                           .attrs = c->attrs,
                           .operands = operands,
                           .operand_count = 2};
}

static bool accepts(const contraction *c, thlo_view lhs, thlo_view rhs, thlo_dtype dtype)
{
    const thlo_proposal kernel = kernel_for(c, (thlo_view[]){lhs, rhs});
    return thlo_would_accept(c->r->g, &kernel, dtype, c->node->results[0]->shape);
}

static bool needs_no_help(const contraction *c)
{
    const thlo_view *operands = c->node->operands;
    const thlo_dtype dtype = c->node->results[0]->dtype;
    const bool is_usual = operands[0].dtype == dtype && operands[1].dtype == dtype &&
                          thlo_dtypes[dtype].kind != THLO_KIND_COMPLEX;
    return !thlo_has_quantized_values(c->node->op) &&
           (is_usual || accepts(c, operands[0], operands[1], dtype));
}

static thlo_view factor(const contraction *c, size_t side)
{
    thlo_graph *g = c->r->g;
    const thlo_quant *quant = c->node->op->operands[side]->type->element.quant;
    const thlo_dtype rounded = c->factors[side];
    thlo_view view = c->node->operands[side];
    view = quant ? thlo_add_dequantize(g, view, quant) : view;
    if (view.dtype != rounded)
        view = thlo_add_convert(g, thlo_add_convert(g, view, c->lane), rounded);
    /* The kernels widen these as they read them. */
    return rounded == THLO_BF16 || rounded == THLO_F16 ? view : thlo_add_convert(g, view, c->lane);
}

/* Nothing that a rewrite adds is offered again, so this offers it to those that may do better. */
static thlo_view add_sums(const contraction *c, thlo_view lhs, thlo_view rhs, thlo_dtype dtype)
{
    const thlo_proposal kernel = kernel_for(c, (thlo_view[]){lhs, rhs});
    thlo_graph *g = c->r->g;
    const thlo_view sums = thlo_add_kernel(g, kernel, dtype, c->node->results[0]->shape);
    thlo_node *added = sums.array->producer;
    added->call->attrs = c->attrs;
    added->call->proposals = NULL;
    if (c->convolves)
        thlo_keep_kernel(rhs);
    else if (!thlo_rewrite_dot_general_decoded_weights(c->r, added))
        thlo_rewrite_dot_general_in_bands(c->r, added);
    thlo_propose(c->r, added, kernel);
    return sums;
}

static bool finish(const contraction *c, thlo_view sums)
{
    const thlo_element result = c->node->op->results[0].type->element;
    thlo_replace_result(c->r, c->node, 0,
                        result.quant ? thlo_add_quantize(c->r->g, sums, result)
                                     : thlo_add_convert(c->r->g, sums, result.dtype));
    return true;
}

static bool multiply_in_lane(const contraction *c)
{
    const thlo_view lhs = factor(c, 0), rhs = factor(c, 1);
    return accepts(c, lhs, rhs, c->lane) && finish(c, add_sums(c, lhs, rhs, c->lane));
}

static bool multiply_by_parts(const contraction *c)
{
    thlo_graph *g = c->r->g;
    const thlo_dtype part = thlo_dtypes[c->lane].part;
    thlo_view real[2], imaginary[2];
    for (size_t side = 0; side < 2; side++) {
        const thlo_view whole = factor(c, side);
        real[side] = thlo_add_scalar(g, THLO_SCALAR_REAL, &whole, 1);
        imaginary[side] = thlo_add_scalar(g, THLO_SCALAR_IMAG, &whole, 1);
    }
    if (!accepts(c, real[0], real[1], part))
        return false;
    thlo_view terms[2], parts[2];
    terms[0] = add_sums(c, real[0], real[1], part);
    terms[1] = add_sums(c, imaginary[0], imaginary[1], part);
    parts[0] = thlo_add_scalar(g, THLO_SCALAR_SUBTRACT, terms, 2);
    terms[0] = add_sums(c, real[0], imaginary[1], part);
    terms[1] = add_sums(c, imaginary[0], real[1], part);
    parts[1] = thlo_add_scalar(g, THLO_SCALAR_ADD, terms, 2);
    return finish(c, thlo_add_scalar(g, THLO_SCALAR_COMPLEX, parts, 2));
}

static bool has_two_factors(const thlo_node *node)
{
    return node->operand_count == 2 && node->results[0]->count &&
           thlo_view_count(node->operands[0]) && thlo_view_count(node->operands[1]);
}

/* One pass rounds the factors. Several stand in for f32, which is then used as it is. */
static void follow_algorithm(contraction *c)
{
    thlo_dot_general_attrs *attrs = THLO_MAKE_KEPT(c->r->g, thlo_dot_general_attrs, 1);
    *attrs = *(const thlo_dot_general_attrs *)c->attrs;
    attrs->algorithm = NULL;
    c->attrs = attrs;
    if (c->lane == THLO_F32 && attrs->accumulation_type->type->element.dtype == THLO_F64)
        c->lane = c->factors[0] = c->factors[1] = THLO_F64;
    if (attrs->num_primitive_operations == 1 && thlo_dtypes[c->lane].kind == THLO_KIND_FLOAT) {
        c->factors[0] = attrs->lhs_precision_type->type->element.dtype;
        c->factors[1] = attrs->rhs_precision_type->type->element.dtype;
    }
}

bool thlo_rewrite_dot_general_common_type(thlo_rewriter *r, thlo_node *node)
{
    if (!has_two_factors(node) || thlo_dot_is_compressed(node->call->attrs))
        return false;
    contraction c = start(r, node);
    thlo_matmul_problem loops;
    const bool has_algorithm = ((const thlo_dot_general_attrs *)c.attrs)->algorithm;
    if ((!has_algorithm || thlo_loops_of_dot(r->g, node, &loops)) && needs_no_help(&c))
        return false;
    if (has_algorithm)
        follow_algorithm(&c);
    return multiply_in_lane(&c);
}

bool thlo_rewrite_dot_common_type(thlo_rewriter *r, thlo_node *node)
{
    const contraction c = start(r, node);
    return has_two_factors(node) && !needs_no_help(&c) && multiply_in_lane(&c);
}

bool thlo_rewrite_convolution_common_type(thlo_rewriter *r, thlo_node *node)
{
    contraction c = start(r, node);
    c.convolves = true;
    if (!has_two_factors(node) || needs_no_help(&c))
        return false;
    if (thlo_dtypes[c.lane].kind != THLO_KIND_COMPLEX)
        return multiply_in_lane(&c);
    const thlo_convolution_attrs *attrs = c.attrs;
    const thlo_view kernel = node->operands[1];
    const double products = (double)node->results[0]->count * (double)thlo_view_count(kernel) /
                            (double)kernel.dims[attrs->kernel_output_feature_dimension];
    return products > thlo_matmul_threshold(r->g->arena.ctx, IN_ORDER_PRODUCTS) &&
           multiply_by_parts(&c);
}
