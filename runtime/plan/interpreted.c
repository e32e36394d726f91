/* Running one op of a plan on the interpreter: its operands become values as the interpreter keeps
 * them, and its results go to their buffers or stay in boxes. */
#include <string.h>

#include "plan/steps.h"

typedef struct passer {
    const thlo_plan_step *step;
    char *const *slots;
    thlo_machine *machine;
    size_t next; /* of the step's addresses */
    bool copies;
} passer;

static thlo_status wrap(passer *p, const thlo_type *type, thlo_tensor **out)
{
    const bool is_tuple = type->kind == THLO_TYPE_TUPLE, is_tensor = type->kind == THLO_TYPE_TENSOR;
    char *data = is_tuple ? NULL : thlo_resolve(p->slots, p->step->addresses[p->next++]);
    THLO_TRY(thlo_tensor_create(p->machine->ctx, type, is_tensor && !p->copies ? data : NULL, out,
                                p->machine->diag));
    if (is_tensor && p->copies)
        memcpy((*out)->data, data, thlo_tensor_bytes(*out));
    for (size_t k = 0; k < type->members.count; k++)
        THLO_TRY(wrap(p, type->members.at[k], &thlo_members(*out)[k]));
    return THLO_OK;
}

static thlo_status gather_values(passer *p, thlo_tensor **boxes, thlo_tensor **values)
{
    const thlo_interpreted_op *interpreted = p->step->interpreted;
    for (size_t k = 0; k < interpreted->read_count; k++) {
        if (interpreted->read_types[k]) {
            THLO_TRY(wrap(p, interpreted->read_types[k], &values[k]));
            continue;
        }
        const thlo_box_use use = interpreted->boxes[p->next++];
        values[k] = thlo_tensor_share(boxes[use.box]);
        if (use.is_last)
            thlo_drop_all(&boxes[use.box], 1);
    }
    return THLO_OK;
}

static void deliver(const passer *p, thlo_tensor **boxes, thlo_tensor **results)
{
    for (size_t k = 0, at = p->next; k < p->step->op->result_count; k++, at++) {
        const size_t box = p->step->interpreted->boxes[at].box;
        if (box) {
            thlo_tensor_free(boxes[box]);
            boxes[box] = thlo_tensor_share(results[k]);
        } else if (results[k]->type->kind == THLO_TYPE_TENSOR && results[k]->count) {
            memcpy(thlo_resolve(p->slots, p->step->addresses[at]), results[k]->data,
                   thlo_tensor_bytes(results[k]));
        }
    }
}

thlo_status thlo_run_interpreted(const thlo_plan_step *step, char *const *slots,
                                 thlo_tensor **boxes, thlo_frame *frame)
{
    const thlo_op *op = step->op;
    const thlo_interpreted_op *interpreted = step->interpreted;
    const size_t count = interpreted->read_count;
    thlo_machine *machine = frame->machine;
    const thlo_mark mark = thlo_arena_mark(&machine->scratch);
    thlo_tensor **values = THLO_NEW(&machine->scratch, thlo_tensor *, count + op->result_count);
    if (!values)
        return thlo_out_of_memory(machine->diag);
    passer p = {step, slots, machine, 0, interpreted->keeps_operands};
    thlo_status status = gather_values(&p, boxes, values);
    for (size_t k = op->operand_count; k < count; k++)
        frame->values[interpreted->read[k]->id] = values[k];
    if (status == THLO_OK)
        status = thlo_eval_op(frame, op, values, values + count);
    if (status == THLO_OK)
        deliver(&p, boxes, values + count);
    for (size_t k = op->operand_count; k < count; k++)
        frame->values[interpreted->read[k]->id] = NULL;
    thlo_drop_all(values, count + op->result_count);
    thlo_arena_rewind(&machine->scratch, mark);
    return status;
}

thlo_status thlo_give_boxed_output(thlo_machine *machine, const thlo_tensor *boxed,
                                   thlo_tensor **output)
{
    const thlo_type stored = {.kind = THLO_TYPE_TENSOR,
                              .element = {.dtype = boxed->type->element.dtype},
                              .rank = boxed->type->rank,
                              .dims = boxed->type->dims};
    THLO_TRY(thlo_tensor_create(machine->ctx, &stored, NULL, output, machine->diag));
    memcpy((*output)->data, boxed->data, thlo_tensor_bytes(boxed));
    return THLO_OK;
}
