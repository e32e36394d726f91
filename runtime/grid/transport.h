/* What the grid's kernels ask of whatever carries their data, and what transports have in common.
 *
 * A transport never lets a process wait in vain. Processes that disagree simply do not find each
 * other; once none can go on, the transport stops them all and says who waited for whom. */
#ifndef THLO_GRID_TRANSPORT_H
#define THLO_GRID_TRANSPORT_H

#include "interpret/interpreter.h"

/* In place of a rank: the mailbox that the processes in one address space share. */
#define THLO_HOST UINT32_MAX

typedef struct thlo_process thlo_process;

/* What a process is doing, in a form that can travel. */
typedef struct thlo_purpose {
    uint64_t fingerprint; /* of all that the processes must agree on */
    uint32_t opcode, line;
} thlo_purpose;

typedef struct thlo_group {
    const uint32_t *ranks;
    size_t count; /* 0 if this process is in no group */
    size_t index; /* of this process */
} thlo_group;

/* With n members, and in parts of `size` bytes. */
typedef enum thlo_pattern {
    THLO_GATHER,    /* one part from each becomes n for each */
    THLO_DEAL,      /* part j of member i becomes part i of member j */
    THLO_BROADCAST, /* the root's part becomes everyone's */

    /* Only where `can_fold` allows. */
    THLO_FOLD_FOR_ALL,
    THLO_FOLD_AND_DEAL, /* member i gets the fold of everyone's part i */
    THLO_FOLD_FOR_ROOT,
} thlo_pattern;

typedef struct thlo_exchange {
    thlo_pattern pattern;
    thlo_group group;
    size_t root; /* an index into the group */
    const void *source;
    void *target; /* overlaps no source */
    size_t size;
    thlo_scalar fold;
    thlo_dtype dtype;
    thlo_purpose purpose;
} thlo_exchange;

typedef enum thlo_letter_kind {
    THLO_LETTER_SENT,     /* by a send */
    THLO_LETTER_PERMUTED, /* by a collective_permute */
    THLO_LETTER_RECEIPT,  /* for that */
    THLO_LETTER_ARRIVAL,  /* a transport's own: its sender has come to an exchange */
    THLO_LETTER_STOP,     /* a transport's own: its sender has failed */
} thlo_letter_kind;

/* Letters with the same mark are taken in the order that they were posted. */
typedef struct thlo_postmark {
    uint32_t from, kind;
    uint64_t key;
} thlo_postmark;

typedef struct thlo_envelope {
    thlo_postmark mark;
    thlo_purpose purpose;
    uint64_t size;
} thlo_envelope;

typedef struct thlo_letter {
    struct thlo_letter *next;
    thlo_envelope envelope;
    char data[];
} thlo_letter;

typedef struct thlo_transport {
    thlo_status (*exchange)(thlo_process *process, const thlo_op *op,
                            const thlo_exchange *exchange);
    bool (*can_fold)(const thlo_exchange *exchange); /* NULL if it never can */

    /* Does not wait, and takes the letter over, also on failure. */
    thlo_status (*post)(thlo_process *process, uint32_t to, thlo_letter *letter);
    /* Waits. The caller passes *out to thlo_release. */
    thlo_status (*take)(thlo_process *process, const thlo_op *op, thlo_postmark mark,
                        thlo_letter **out);
} thlo_transport;

/* A transport's own state for a process starts with this. */
struct thlo_process {
    const thlo_transport *transport;
    thlo_machine machine;
    uint32_t rank;
    struct thlo_infeed *infeed; /* what interpreter.run_parallel provides, or NULL */
};

/* mailbox.c */

typedef struct thlo_mailbox {
    thlo_letter *first, *last;
} thlo_mailbox;

thlo_letter *thlo_letter_new(const thlo_context *ctx, thlo_envelope envelope); /* or NULL */
bool thlo_postmark_equal(thlo_postmark lhs, thlo_postmark rhs);
void thlo_mailbox_add(thlo_mailbox *mailbox, thlo_letter *letter);
thlo_letter *thlo_mailbox_take(thlo_mailbox *mailbox, thlo_postmark mark); /* or NULL */
void thlo_mailbox_empty(thlo_mailbox *mailbox, const thlo_context *ctx);

/* failure.c */

/* A process that cannot go on. */
typedef struct thlo_wait {
    thlo_purpose purpose; /* its opcode is 0 if the process is not waiting */
    uint32_t peer;
} thlo_wait;

/* `peer` is what the process that it waits for is doing. */
thlo_status thlo_fail_stuck(thlo_diag *diag, const thlo_op *op, thlo_wait wait, thlo_purpose peer);
thlo_status thlo_fail_cancelled(thlo_diag *diag, const thlo_op *op, uint32_t peer);
thlo_status thlo_fail_unread(thlo_diag *diag, const thlo_letter *letter);

/* Adds an error of process `rank` to `diag`, saying whose it is. */
thlo_status thlo_relay_error(thlo_diag *diag, const thlo_diag_entry *entry,
                             const thlo_machine *grid, uint32_t rank);

#endif
