/* The tuned dot: each dimension is one loop of a matrix multiplication. */
#include "fast/matmul/dot.h"

#include <stdlib.h>

#include "kernels/dot_factors.h"

#include "fast/matmul/matvec.h"

enum {
    SHORT_COMPLEX_SUM = 4, /* does not repay making a complex dot a real one */
    TINY_MATRICES = 64,    /* products in one of a batch, which would leave a vector mostly empty */
    MANY_MATRICES = 16,
};

static void run(const void *state, const thlo_buffers *buffers)
{
    thlo_matmul_run(state, &(thlo_matmul_call){
                               .lhs = buffers->operands[0],
                               .rhs = buffers->operands[1],
                               .result = buffers->results[0],
                               .scratch = buffers->scratch,
                               .pool = buffers->pool,
                               .epilogue = buffers->epilogue,
                           });
}

static thlo_matmul_loop shared_loop(const thlo_layout *operands, int64_t lhs, int64_t rhs)
{
    return (thlo_matmul_loop){.size = (size_t)operands[0].type->dims[lhs],
                              .lhs = operands[0].strides[lhs],
                              .rhs = operands[1].strides[rhs]};
}

/* Takes the result's dimensions in order; `left` counts the elements under those not yet taken. */
static void add_result_loop(thlo_matmul_problem *problem, thlo_matmul_loop loop, size_t *left)
{
    *left /= loop.size;
    loop.result = (ptrdiff_t)*left;
    thlo_matmul_add_loop(problem, loop);
}

/* True if the op's algorithm rounds the factors, or sums them in more than the result's type. */
static bool changes_precision(const thlo_request *request)
{
    const thlo_dot_general_attrs *attrs = request->attrs;
    if (!attrs->algorithm)
        return false;
    if (attrs->accumulation_type->type->element.dtype == THLO_F64 &&
        request->results.at[0]->element.dtype != THLO_F64)
        return true;
    return attrs->num_primitive_operations == 1 &&
           (attrs->lhs_precision_type->type->element.dtype !=
                request->operands[0].type->element.dtype ||
            attrs->rhs_precision_type->type->element.dtype !=
                request->operands[1].type->element.dtype);
}

bool thlo_describe_dot(const thlo_request *request, thlo_matmul_problem *out)
{
    const thlo_dot_general_attrs *attrs = request->attrs;
    const thlo_layout *operands = request->operands;
    const thlo_dims batch[] = {attrs->lhs_batching_dimensions, attrs->rhs_batching_dimensions};
    const thlo_dims inner[] = {attrs->lhs_contracting_dimensions,
                               attrs->rhs_contracting_dimensions};
    size_t left = thlo_index_count(thlo_type_shape(request->results.at[0]));
    if (!left || !thlo_index_count(thlo_type_shape(operands[0].type)) ||
        changes_precision(request) || thlo_dot_is_compressed(attrs))
        return false;

    thlo_matmul_problem problem = {.lhs_constant = operands[0].constant,
                                   .rhs_constant = operands[1].constant};
    for (size_t i = 0; i < inner[0].count; i++)
        thlo_matmul_add_loop(&problem, shared_loop(operands, inner[0].at[i], inner[1].at[i]));
    for (size_t i = 0; i < batch[0].count; i++)
        add_result_loop(&problem, shared_loop(operands, batch[0].at[i], batch[1].at[i]), &left);
    for (size_t side = 0; side < 2; side++) {
        const thlo_layout *operand = &operands[side];
        const thlo_axes own = thlo_other_dimensions(operand->type->rank, batch[side], inner[side]);
        for (size_t i = 0; i < own.count; i++) {
            thlo_matmul_loop loop = {.size = (size_t)operand->type->dims[own.at[i]]};
            *(side ? &loop.rhs : &loop.lhs) = operand->strides[own.at[i]];
            add_result_loop(&problem, loop, &left);
        }
    }
    *out = problem;
    return true;
}

typedef struct extents {
    double depth, batches;
} extents;

static extents extents_of(const thlo_matmul_nest *loops)
{
    extents e = {1, 1};
    for (const thlo_matmul_loop *loop = loops->at; loop < loops->at + loops->count; loop++) {
        e.depth *= loop->result ? 1 : (double)loop->size;
        e.batches *=
            loop->result && labs(loop->lhs) > 1 && labs(loop->rhs) > 1 ? (double)loop->size : 1;
    }
    return e;
}

static thlo_status prepare(const thlo_request *request, thlo_matmul_problem problem, thlo_fast *out)
{
    const thlo_context *ctx = request->arena->ctx;
    const thlo_type *result = request->results.at[0];
    const extents sizes = extents_of(&problem.loops);
    const double depth = sizes.depth;
    const double products = depth * (double)thlo_index_count(thlo_type_shape(result));
    const bool in_order = products <= thlo_matmul_threshold(ctx, THLO_IN_ORDER_PRODUCTS);
    if (thlo_dtypes[result->element.dtype].kind == THLO_KIND_COMPLEX)
        return in_order || depth <= thlo_matmul_threshold(ctx, SHORT_COMPLEX_SUM)
                   ? thlo_prepare_direct_dot(request, &problem, out)
                   : thlo_prepare_complex_dot(request, &problem, out);
    if (result->element.dtype == THLO_I1 && depth > UINT32_MAX)
        return THLO_OK; /* the count of true products could wrap to 0 */
    if (sizes.batches >= MANY_MATRICES && products <= TINY_MATRICES * sizes.batches)
        THLO_TRY(thlo_prepare_direct_dot(request, &problem, out));
    if (!out->run)
        THLO_TRY((in_order ? thlo_prepare_small_dot : thlo_prepare_matvec)(request, &problem, out));
    if (out->run)
        return THLO_OK;
    const thlo_matmul *matmul = NULL;
    THLO_TRY(thlo_matmul_choose_types(request, request->operands[0].type->element,
                                      request->operands[1].type->element,
                                      request->results.at[0]->element, in_order, &problem.types));
    if (problem.types.kernels)
        THLO_TRY(thlo_matmul_prepare(request, &problem, request->workers, &matmul));
    if (matmul)
        *out = (thlo_fast){.run = run,
                           .state = matmul,
                           .scratch_size = thlo_matmul_scratch_size(matmul),
                           .takes_epilogue = thlo_matmul_takes_epilogue(matmul)};
    return THLO_OK;
}

thlo_status thlo_fast_dot_general(const thlo_request *request, thlo_fast *out)
{
    if (thlo_dot_is_compressed(request->attrs))
        return thlo_prepare_compressed_dot(request, out);
    thlo_matmul_problem problem;
    return thlo_describe_dot(request, &problem) ? prepare(request, problem, out) : THLO_OK;
}

thlo_status thlo_prepare_dot_of_loops(const thlo_request *request, thlo_fast *out)
{
    const thlo_layout *operands = request->operands;
    const int64_t *result_strides = request->attrs;
    thlo_matmul_problem problem = {.lhs_constant = operands[0].constant,
                                   .rhs_constant = operands[1].constant};
    for (size_t i = 0; i < operands->type->rank; i++) {
        thlo_matmul_loop loop = shared_loop(operands, (int64_t)i, (int64_t)i);
        loop.result = result_strides[i];
        thlo_matmul_add_loop(&problem, loop);
    }
    return prepare(request, problem, out);
}

thlo_status thlo_fast_dot(const thlo_request *request, thlo_fast *out)
{
    const int64_t first = 0, last = (int64_t)request->operands[0].type->rank - 1;
    const thlo_dot_general_attrs attrs = {.lhs_contracting_dimensions = {&last, 1},
                                          .rhs_contracting_dimensions = {&first, 1}};
    thlo_request general = *request;
    general.attrs = &attrs;
    return thlo_fast_dot_general(&general, out);
}
