/* One small product of f32 matrices, as a recurrent cell or a filter has on each turn of its loop.
 * It has no tasks and no tables to set up, and takes each sum just as the plain kernel takes it. */
#include "fast/matmul/dot_small.h"
#include "fast/matmul/dot.h"

typedef struct small_dot {
    thlo_small_product shape;
    thlo_small_product_fn *multiply;
    size_t b_side;
} small_dot;

static void run(const void *state, const thlo_buffers *buffers)
{
    const small_dot *dot = state;
    dot->multiply(&dot->shape, buffers->operands[!dot->b_side], buffers->operands[dot->b_side],
                  buffers->results[0]);
    const size_t count = dot->shape.rows * dot->shape.columns;
    if (buffers->epilogue)
        buffers->epilogue->run(buffers->epilogue->state, 0, 0, count, 1, count);
}

/* False unless the loops are one of columns, along which B is dense, and at most one each of rows
 * and of the depth. */
static bool find_shape(const thlo_matmul_nest *loops, size_t b_side, thlo_small_product *out)
{
    *out = (thlo_small_product){.rows = 1, .columns = 1, .depth = 1};
    for (const thlo_matmul_loop *loop = loops->at; loop < loops->at + loops->count; loop++) {
        const ptrdiff_t a = b_side ? loop->lhs : loop->rhs, b = b_side ? loop->rhs : loop->lhs;
        if (!loop->result && out->depth == 1)
            out->depth = loop->size, out->a_step = a, out->b_step = b;
        else if (loop->result == 1 && !a && b == 1)
            out->columns = loop->size;
        else if (loop->result > 1 && !b && out->rows == 1)
            out->rows = loop->size, out->a_row = a;
        else
            return false;
    }
    return out->columns > 1;
}

static bool is_f32(const thlo_type *type)
{
    return type->element.dtype == THLO_F32 && !type->element.quant;
}

thlo_status thlo_prepare_small_dot(const thlo_request *request, const thlo_matmul_problem *problem,
                                   thlo_fast *out)
{
    if (problem->too_deep || !is_f32(request->operands[0].type) ||
        !is_f32(request->operands[1].type) || !is_f32(request->results.at[0]))
        return THLO_OK;
    small_dot found = {.multiply = THLO_PICK_FOR_ISA(thlo_multiply_small, request->isa)};
    while (!find_shape(&problem->loops, found.b_side, &found.shape))
        if (found.b_side++)
            return THLO_OK;
    small_dot *dot = THLO_NEW(request->arena, small_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    *dot = found;
    *out = (thlo_fast){.run = run, .state = dot, .takes_epilogue = true};
    return THLO_OK;
}
