#include "kernels/elementwise.h"

#include "kernels/prototypes.h"

enum { CHUNK = 64 };

thlo_dtype thlo_loop_result(thlo_loop loop, thlo_dtype lane)
{
    switch (loop.gives) {
    case THLO_GIVES_BOOL:
        return THLO_I1;
    case THLO_GIVES_REAL:
        return thlo_dtypes[lane].part;
    case THLO_GIVES_COMPLEX:
        return thlo_dtypes[lane].part == THLO_F32 ? THLO_C64 : THLO_C128;
    default:
        return lane;
    }
}

thlo_status thlo_map_scalar(thlo_call *call, thlo_scalar scalar, const thlo_tensor *const *operands,
                            size_t count, thlo_tensor *result)
{
    thlo_dtype lane = thlo_lane_of(operands[0]);
    for (size_t i = 1; i < count; i++) /* they differ only under mixed precision */
        lane = thlo_lane_of(operands[i]) == THLO_F64 ? THLO_F64 : lane;
    const thlo_loop loop = thlo_loops[thlo_scalar_for(scalar, thlo_tensor_dtype(result))][lane];
    if (!loop.run || count > THLO_MOST_SCALAR_OPERANDS)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL, "%s has no kernel for %s",
                            call->op->name, thlo_dtypes[lane].name);

    double _Complex chunks[THLO_MOST_SCALAR_OPERANDS + 1][CHUNK];
    const void *const inputs[] = {chunks[1], chunks[2], chunks[3]};
    for (size_t first = 0; first < result->count; first += CHUNK) {
        const size_t size = result->count - first < CHUNK ? result->count - first : CHUNK;
        for (size_t i = 0; i < count; i++) {
            if (operands[i]->type->rank)
                thlo_read(operands[i], first, size, lane, chunks[i + 1]);
            for (size_t j = 0; !operands[i]->type->rank && j < size; j++)
                thlo_read(operands[i], 0, 1, lane,
                          (char *)chunks[i + 1] + j * thlo_dtypes[lane].size);
        }
        loop.run(chunks[0], inputs, size);
        thlo_write(result, first, size, thlo_loop_result(loop, lane), chunks[0]);
    }
    return THLO_OK;
}

thlo_status thlo_run_elementwise(thlo_call *call)
{
    return thlo_map_scalar(call, thlo_kernels[call->op->opcode].scalar,
                           (const thlo_tensor *const *)call->operands, call->op->operand_count,
                           call->results[0]);
}

thlo_status thlo_kernel_select(thlo_call *call, const thlo_tensor *pred, const thlo_tensor *on_true,
                               const thlo_tensor *on_false, thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        thlo_assign(result, i, thlo_index_at(pred, pred->type->rank ? i : 0) ? on_true : on_false,
                    i);
    return THLO_OK;
}
