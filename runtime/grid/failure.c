/* The words for what goes wrong between processes. */
#include "grid/transport.h"

static thlo_status fail_as(thlo_diag *diag, thlo_error error, const char *format, ...)
    THLO_PRINTF(3);

static thlo_status fail_as(thlo_diag *diag, thlo_error error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    thlo_vfail(diag, error, format, arguments);
    va_end(arguments);
    return error.status;
}

static const char *name_of(thlo_purpose purpose)
{
    const char *name = thlo_opcode_name((thlo_opcode)purpose.opcode);
    return name ? name : "an unknown op";
}

thlo_status thlo_fail_stuck(thlo_diag *diag, const thlo_op *op, thlo_wait wait, thlo_purpose peer)
{
    if (wait.peer == THLO_HOST)
        return thlo_op_fail(diag, op, THLO_INVALID, "grid",
                            "%s waits on a channel that nothing is sent on", op->name);
    if (!peer.opcode)
        return thlo_op_fail(diag, op, THLO_INVALID, "grid",
                            "%s waits for process %u, which has finished", op->name, wait.peer);
    const bool alike = peer.opcode == wait.purpose.opcode && peer.opcode != THLO_OP_RECV;
    return thlo_op_fail(diag, op, THLO_INVALID, "grid",
                        "%s waits for process %u, which waits at %s on line %u%s", op->name,
                        wait.peer, name_of(peer), peer.line,
                        alike ? " with other types, attributes or groups" : "");
}

thlo_status thlo_fail_cancelled(thlo_diag *diag, const thlo_op *op, uint32_t peer)
{
    if (peer == THLO_HOST)
        return thlo_op_fail(diag, op, THLO_CANCELLED, NULL, "%s was stopped as it waited",
                            op->name);
    return thlo_op_fail(diag, op, THLO_CANCELLED, NULL,
                        "%s was stopped as it waited for process %u", op->name, peer);
}

thlo_status thlo_fail_unread(thlo_diag *diag, const thlo_letter *letter)
{
    const thlo_purpose sender = letter->envelope.purpose;
    return fail_as(diag,
                   (thlo_error){.status = THLO_INVALID, .label = "grid", .op = name_of(sender)},
                   "it finished without receiving what process %u sent with %s on line %u",
                   letter->envelope.mark.from, name_of(sender), sender.line);
}

thlo_status thlo_relay_error(thlo_diag *diag, const thlo_diag_entry *entry,
                             const thlo_machine *grid, uint32_t rank)
{
    const uint32_t partitions = (uint32_t)grid->num_partitions;
    if (grid->num_replicas * grid->num_partitions == 1)
        fail_as(diag, entry->error, "%s", entry->message);
    else
        fail_as(diag, entry->error, "process %u (replica %u, partition %u): %s", rank,
                rank / partitions, rank % partitions, entry->message);
    thlo_text text = {.ctx = grid->ctx};
    for (size_t i = 0; i < entry->values.count; i++) {
        thlo_text_add(&text, entry->values.at[i].text);
        thlo_diag_show(diag, entry->values.at[i].name, &text);
    }
    thlo_text_free(&text);
    return entry->error.status;
}
