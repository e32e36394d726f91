/* Ops that are broadcasts and elementwise ops in one, and are traced as those. */
#include "plan/trace/trace.h"

/* Up to this many elements, a batch norm is left to its plain kernel, which works in f64. */
enum { SMALL_BATCH_NORM = 4096 };

/* Whether no tensor is quantized or empty, and the operands share a dtype. */
static bool is_ordinary(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    bool ordinary = !op->results[0].type->element.quant;
    for (size_t k = 0; k < op->operand_count; k++)
        ordinary &= !op->operands[k]->type->element.quant && thlo_view_count(site->operands[k]) &&
                    site->operands[k].dtype == site->operands[0].dtype;
    return ordinary;
}

static bool give(const thlo_trace_site *site, thlo_view result)
{
    site->results[0] = thlo_add_convert(site->g, result, site->op->results[0].type->element.dtype);
    return true;
}

static thlo_view binary(thlo_graph *g, thlo_scalar scalar, thlo_view lhs, thlo_view rhs)
{
    return thlo_add_scalar(g, scalar, (const thlo_view[]){lhs, rhs}, 2);
}

/* Without explicit dimensions, the operands' last dimensions line up. */
bool thlo_trace_as_broadcasting(const thlo_trace_site *site)
{
    const thlo_scalar scalar = thlo_kernels[site->op->opcode].broadcasts;
    const thlo_dims *explicit_dimensions = site->attrs; /* the only attribute of such an op */
    if (scalar == THLO_SCALAR_NONE || explicit_dimensions->count || !is_ordinary(site) ||
        !thlo_loops[scalar][thlo_dtypes[site->operands->dtype].lane].run)
        return false;
    const thlo_dims shape = thlo_result_shape(site);
    thlo_view stretched[2];
    for (size_t k = 0; k < 2; k++) {
        thlo_axes last = {.count = site->operands[k].rank};
        for (size_t i = 0; i < last.count; i++)
            last.at[i] = (int64_t)(shape.count - last.count + i);
        stretched[k] = thlo_view_broadcast(site->g, site->operands[k], shape, thlo_dims_of(&last));
    }
    return give(site, thlo_add_scalar(site->g, scalar, stretched, 2));
}

static thlo_view normalize(const thlo_trace_site *site,
                           const thlo_batch_norm_inference_attrs *attrs)
{
    enum { OPERAND, SCALE, OFFSET, MEAN, VARIANCE };
    thlo_graph *g = site->g;
    const thlo_dims shape = thlo_result_shape(site), feature = {&attrs->feature_index, 1};
    thlo_view views[VARIANCE + 1] = {site->operands[OPERAND]};
    for (size_t k = SCALE; k <= VARIANCE; k++)
        views[k] = thlo_view_broadcast(g, site->operands[k], shape, feature);
    const thlo_view epsilon = thlo_view_expand(
        g, thlo_add_number(g, thlo_dtypes[views->dtype].lane, thlo_number_real(attrs->epsilon)),
        shape);
    const thlo_view variance = binary(g, THLO_SCALAR_ADD, views[VARIANCE], epsilon);
    const thlo_view factor = binary(g, THLO_SCALAR_DIVIDE, views[SCALE],
                                    thlo_add_scalar(g, THLO_SCALAR_SQRT, &variance, 1));
    const thlo_view centred = binary(g, THLO_SCALAR_SUBTRACT, views[OPERAND], views[MEAN]);
    return binary(g, THLO_SCALAR_ADD, binary(g, THLO_SCALAR_MULTIPLY, centred, factor),
                  views[OFFSET]);
}

bool thlo_trace_batch_norm_inference(const thlo_trace_site *site)
{
    return is_ordinary(site) && thlo_view_count(site->operands[0]) > SMALL_BATCH_NORM &&
           give(site, normalize(site, site->attrs));
}
