/* A complex product as a real one. If z = x + iy, then z w = x w + y (i w): so one operand is laid
 * out twice, as w and as i w, and the parts of the other become one more loop of the sum. */
#include "fast/matmul/dot.h"

enum { LOPSIDED = 8 }; /* The right operand is the better one to lay out, up to this ratio. */

typedef struct complex_dot {
    const thlo_matmul *matmul;
    size_t side, count; /* of the operand that is laid out */
    bool doubles;
    size_t copy_size;
} complex_dot;

#define DEFINE_LAY_OUT(part)                                                                       \
    static void lay_out_##part(void *copy, const void *operand, size_t count)                      \
    {                                                                                              \
        typedef part number[2]; /* NOLINT(bugprone-macro-parentheses) */                           \
        number *restrict to = copy;                                                                \
        const number *restrict from = operand;                                                     \
        for (size_t i = 0; i < count; i++) {                                                       \
            to[i][0] = to[count + i][1] = from[i][0];                                              \
            to[i][1] = from[i][1];                                                                 \
            to[count + i][0] = -from[i][1];                                                        \
        }                                                                                          \
    }
DEFINE_LAY_OUT(float)
DEFINE_LAY_OUT(double)

static void run(const void *state, const thlo_buffers *buffers)
{
    const complex_dot *dot = state;
    const void *operands[] = {buffers->operands[0], buffers->operands[1]};
    (dot->doubles ? lay_out_double : lay_out_float)(buffers->scratch, operands[dot->side],
                                                    dot->count);
    operands[dot->side] = buffers->scratch;
    thlo_matmul_run(dot->matmul, &(thlo_matmul_call){
                                     .lhs = operands[0],
                                     .rhs = operands[1],
                                     .result = buffers->results[0],
                                     .scratch = (char *)buffers->scratch + dot->copy_size,
                                     .pool = buffers->pool,
                                 });
}

/* True if the elements fill their memory, in whatever order. */
static bool is_compact(const thlo_layout *layout, size_t count)
{
    size_t last = 0;
    for (size_t i = 0; i < layout->type->rank; i++) {
        if (layout->type->dims[i] > 1 && layout->strides[i] < 0)
            return false;
        last += (size_t)((layout->type->dims[i] - 1) * layout->strides[i]);
    }
    return last + 1 == count;
}

thlo_status thlo_prepare_complex_dot(const thlo_request *request,
                                     const thlo_matmul_problem *problem, thlo_fast *out)
{
    const thlo_layout *operands = request->operands;
    const thlo_dtype dtype = request->results.at[0]->element.dtype, part = thlo_dtypes[dtype].part;
    const size_t counts[] = {thlo_index_count(thlo_type_shape(operands[0].type)),
                             thlo_index_count(thlo_type_shape(operands[1].type))};
    const size_t side = counts[1] / LOPSIDED <= counts[0];
    if (operands[0].type->element.dtype != dtype || operands[1].type->element.dtype != dtype ||
        thlo_dtypes[dtype].lane != dtype || !is_compact(&operands[side], counts[side]))
        return THLO_OK;

    thlo_matmul_problem real = {.too_deep = problem->too_deep};
    for (size_t i = 0; i < problem->loops.count; i++) {
        const thlo_matmul_loop loop = problem->loops.at[i];
        thlo_matmul_add_loop(
            &real, (thlo_matmul_loop){loop.size, 2 * loop.lhs, 2 * loop.rhs, 2 * loop.result});
    }
    const ptrdiff_t apart = 2 * (ptrdiff_t)counts[side];
    thlo_matmul_add_loop(&real, (thlo_matmul_loop){2, side ? 1 : apart, side ? apart : 1, 0});
    thlo_matmul_add_loop(&real, (thlo_matmul_loop){2, side == 0, side == 1, 1});
    const thlo_element element = {.dtype = part};
    THLO_TRY(thlo_matmul_choose_types(request, element, element, element, false, &real.types));

    complex_dot *dot = THLO_NEW(request->arena, complex_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    *dot = (complex_dot){
        .side = side,
        .count = counts[side],
        .doubles = part == THLO_F64,
        .copy_size = thlo_matmul_round(2 * counts[side] * thlo_dtypes[dtype].size, THLO_CACHE_LINE),
    };
    THLO_TRY(thlo_matmul_prepare(request, &real, request->workers, &dot->matmul));
    if (dot->matmul)
        *out = (thlo_fast){.run = run,
                           .state = dot,
                           .scratch_size = dot->copy_size + thlo_matmul_scratch_size(dot->matmul)};
    return THLO_OK;
}
