/* Ops that pass values on, or choose what runs next, rather than compute. */
#include "exec/interpreter.h"
#include "kernels/prototypes.h"

thlo_status thlo_control_func_call(thlo_call *call)
{
    const thlo_func_call_attrs *attrs = call->attrs;
    const thlo_op *callee = thlo_symbol_find(call->op, attrs->callee->text);
    return thlo_eval_function(call->frame->machine, callee, call->operands, call->results);
}
