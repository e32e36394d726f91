/* Custom call targets that compute nothing: they assert a fact, or pass a value on. */
#include "kernels/annotations.h"

#include <string.h>

#include "kernels/elements.h"
#include "kernels/targets.h"

/* Reads `{N}` or `{N:format}` at the start of `text`. Returns its length, or 0 if there is none. */
static size_t read_placeholder(thlo_string text, size_t count, size_t *number)
{
    size_t end = 1;
    for (*number = 0; end < text.size && *number < count; end++) {
        if (text.at[end] < '0' || text.at[end] > '9')
            break;
        *number = 10 * *number + (size_t)(text.at[end] - '0');
    }
    const bool numbered = text.at[0] == '{' && end > 1 && *number < count;
    if (numbered && end < text.size && text.at[end] == ':')
        while (end < text.size && text.at[end] != '}' && text.at[end] != '{')
            end++;
    return numbered && end < text.size && text.at[end] == '}' ? end + 1 : 0;
}

static thlo_status fail_assertion(thlo_call *call, thlo_string message)
{
    thlo_text text = {.ctx = call->scratch->ctx};
    for (size_t at = 0, number; at < message.size;) {
        const thlo_string rest = {message.at + at, message.size - at};
        const size_t length = read_placeholder(rest, call->op->operand_count - 1, &number);
        if (length) {
            const thlo_tensor *value = call->operands[1 + number];
            thlo_text_element(&text, thlo_tensor_dtype(value), value->data, 0, true);
        } else {
            thlo_text_bytes(&text, rest.at, 1);
        }
        at += length ? length : 1;
    }
    thlo_op_fail(call->diag, call->op, THLO_CHECK_FAILED, "shape_assertion", "%s",
                 thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_CHECK_FAILED;
}

static thlo_status shape_assertion(thlo_call *call)
{
    const thlo_op *op = call->op;
    const thlo_attr *message = thlo_entries_find(op->attrs, "error_message");
    bool valid = op->operand_count && !op->result_count && message &&
                 message->kind == THLO_ATTR_STRING &&
                 thlo_tensor_dtype(call->operands[0]) == THLO_I1;
    for (size_t i = 0; i < op->operand_count; i++)
        valid &= call->operands[i]->type->kind == THLO_TYPE_TENSOR && call->operands[i]->count == 1;
    if (!valid)
        return thlo_op_fail(call->diag, op, THLO_INVALID, "shape_assertion",
                            "@shape_assertion takes a tensor<i1>, further scalars and an "
                            "error_message, and gives nothing");
    return thlo_index_at(call->operands[0], 0) ? THLO_OK : fail_assertion(call, message->text);
}

static thlo_status pass_on(thlo_call *call)
{
    const thlo_op *op = call->op;
    if (op->operand_count == 1 && !op->result_count) /* as a sharding group may be written */
        return THLO_OK;
    const thlo_type *from = op->operand_count == 1 ? call->operands[0]->type : NULL;
    const thlo_type *to = op->result_count == 1 ? call->results[0]->type : NULL;
    if (!from || !to || !thlo_type_is_shaped(from) || !thlo_type_is_shaped(to) ||
        !thlo_element_equal(from->element, to->element) || from->rank != to->rank ||
        memcmp(from->dims, to->dims, from->rank * sizeof *from->dims) != 0)
        return thlo_op_fail(call->diag, op, THLO_INVALID, NULL,
                            "this target takes one tensor, and gives one of the same type");
    memcpy(call->results[0]->data, call->operands[0]->data, thlo_tensor_bytes(call->results[0]));
    return THLO_OK;
}

static thlo_status create_buffer(thlo_call *call)
{
    if (call->op->result_count != 1 || call->results[0]->type->kind != THLO_TYPE_BUFFER)
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL,
                            "@CreateBuffer gives one buffer");
    memset(call->results[0]->data, 0, thlo_tensor_bytes(call->results[0]));
    return THLO_OK;
}

/* What it holds is left open, and here that is zeros. */
static thlo_status allocate_buffer(thlo_call *call)
{
    if (call->op->result_count != 1 || !thlo_type_is_shaped(call->results[0]->type))
        return thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL,
                            "@AllocateBuffer gives one tensor");
    memset(call->results[0]->data, 0, thlo_tensor_bytes(call->results[0]));
    return THLO_OK;
}

/* It only keeps a compiler from dropping the work that made its operands. */
static thlo_status sink(thlo_call *call)
{
    return call->op->result_count
               ? thlo_op_fail(call->diag, call->op, THLO_INVALID, NULL, "@dce_sink gives nothing")
               : THLO_OK;
}

bool thlo_target_is_identity(thlo_string name)
{
    static const char identities[][32] = {"Sharding",
                                          "LayoutConstraint",
                                          "annotate_device_placement",
                                          "Pin",
                                          "Unpin",
                                          "MoveToHost",
                                          "MoveToDevice",
                                          "xla.sdy.FuncResultSharding",
                                          "xla.sdy.PropagationBarrier",
                                          "xla.sdy.ShardingGroup"};
    for (size_t i = 0; i < THLO_COUNT_OF(identities); i++)
        if (thlo_string_is(name, identities[i]))
            return true;
    return false;
}

thlo_target_fn *thlo_find_target_annotations(thlo_string name)
{
    return thlo_target_is_identity(name)             ? pass_on
           : thlo_string_is(name, "shape_assertion") ? shape_assertion
           : thlo_string_is(name, "CreateBuffer")    ? create_buffer
           : thlo_string_is(name, "AllocateBuffer")  ? allocate_buffer
           : thlo_string_is(name, "dce_sink")        ? sink
                                                     : NULL;
}
