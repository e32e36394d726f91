/* Letters that wait to be taken. */
#include "grid/transport.h"

thlo_letter *thlo_letter_new(const thlo_context *ctx, thlo_envelope envelope)
{
    thlo_letter *letter = thlo_allocate(ctx, sizeof *letter + envelope.size);
    if (letter)
        *letter = (thlo_letter){.envelope = envelope};
    return letter;
}

bool thlo_postmark_equal(thlo_postmark lhs, thlo_postmark rhs)
{
    return lhs.from == rhs.from && lhs.kind == rhs.kind && lhs.key == rhs.key;
}

void thlo_mailbox_add(thlo_mailbox *mailbox, thlo_letter *letter)
{
    *(mailbox->last ? &mailbox->last->next : &mailbox->first) = letter;
    mailbox->last = letter;
}

thlo_letter *thlo_mailbox_take(thlo_mailbox *mailbox, thlo_postmark mark)
{
    thlo_letter *before = NULL, *letter = mailbox->first;
    for (; letter && !thlo_postmark_equal(letter->envelope.mark, mark); letter = letter->next)
        before = letter;
    if (!letter)
        return NULL;
    *(before ? &before->next : &mailbox->first) = letter->next;
    mailbox->last = mailbox->last == letter ? before : mailbox->last;
    return letter;
}

void thlo_mailbox_empty(thlo_mailbox *mailbox, const thlo_context *ctx)
{
    while (mailbox->first)
        thlo_release(ctx, thlo_mailbox_take(mailbox, mailbox->first->envelope.mark));
}
