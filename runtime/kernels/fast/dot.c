/* The tuned dot: each dimension is one loop of a matrix multiplication. */
#include "kernels/fast/matmul.h"

/* Up to this many products, the results are the plain kernel's bit for bit. */
enum { IN_ORDER_PRODUCTS = 4096 };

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

thlo_status thlo_fast_dot_general(const thlo_request *request, thlo_fast *out)
{
    const thlo_dot_general_attrs *attrs = request->attrs;
    const thlo_layout *operands = request->operands;
    const thlo_dims batch[] = {attrs->lhs_batching_dimensions, attrs->rhs_batching_dimensions};
    const thlo_dims inner[] = {attrs->lhs_contracting_dimensions,
                               attrs->rhs_contracting_dimensions};
    size_t left = thlo_index_count(thlo_type_shape(request->results.at[0]));
    if (!left || !thlo_index_count(thlo_type_shape(operands[0].type)))
        return THLO_OK;

    thlo_matmul_problem problem = {.lhs_constant = operands[0].constant,
                                   .rhs_constant = operands[1].constant};
    double products = (double)left;
    for (size_t i = 0; i < inner[0].count; i++) {
        thlo_matmul_add_loop(&problem, shared_loop(operands, inner[0].at[i], inner[1].at[i]));
        products *= (double)operands[0].type->dims[inner[0].at[i]];
    }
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

    const thlo_matmul *matmul = NULL;
    THLO_TRY(thlo_matmul_choose_types(request, products <= IN_ORDER_PRODUCTS, &problem.types));
    if (problem.types.kernels)
        THLO_TRY(thlo_matmul_prepare(request, &problem, request->workers, &matmul));
    if (matmul)
        *out = (thlo_fast){.run = run,
                           .state = matmul,
                           .scratch_size = thlo_matmul_scratch_size(matmul),
                           .takes_epilogue = thlo_matmul_takes_epilogue(matmul)};
    return THLO_OK;
}
