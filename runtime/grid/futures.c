/* An asynchronous op runs when it is started, so a future always holds its value. */
#include "interpret/interpreter.h"
#include "kernels/prototypes.h"

thlo_status thlo_control_async_start(thlo_call *call)
{
    THLO_TRY(thlo_tensor_create(call->scratch->ctx, call->op->results[0].type, NULL, call->results,
                                call->diag));
    return thlo_eval_function(call->frame->machine, call->op, call->operands,
                              thlo_members(call->results[0]));
}

thlo_status thlo_control_async_done(thlo_call *call)
{
    call->results[0] = thlo_tensor_share(thlo_members(call->operands[0])[0]);
    return THLO_OK;
}
