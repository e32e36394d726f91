/* The thread transport. One lock guards who waits for what, so it is known at once when no process
 * can go on. Data is copied outside the lock, straight from one process's memory to another's. */
#include "grid/threads.h"

#include "base/float_mode.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

typedef struct grid grid;

typedef struct member {
    thlo_process process;
    grid *grid;
    pthread_t thread;
    pthread_cond_t woken;
    thlo_diag diag;
    thlo_status status;

    thlo_mailbox mailbox;
    const thlo_op *waiting_at;     /* NULL while it runs, and when it has finished */
    thlo_postmark awaited;         /* of a letter, if `exchange` is NULL */
    const thlo_exchange *exchange; /* that it waits for others to come to */
    const char *source;            /* of its latest exchange, ... */
    size_t readers;                /* ... which so many still copy from */
} member;

struct grid {
    const thlo_grid_job *job;
    pthread_mutex_t lock;
    member *members;
    size_t count, running;
    thlo_mailbox host;
    member *_Atomic culprit; /* the first to fail */
};

static void wake(member *m)
{
    m->waiting_at = NULL;
    m->exchange = NULL;
    m->grid->running++;
    pthread_cond_signal(&m->woken);
}

static void blame(member *culprit, thlo_status status)
{
    grid *g = culprit->grid;
    if (g->culprit)
        return;
    culprit->status = status;
    g->culprit = culprit;
    for (size_t i = 0; i < g->count; i++)
        pthread_cond_signal(&g->members[i].woken);
}

/* The first of a group that has not come to the same exchange, or NULL. */
static member *first_missing(const grid *g, const thlo_exchange *exchange)
{
    for (size_t i = 0; i < exchange->group.count; i++) {
        member *other = &g->members[exchange->group.ranks[i]];
        if (!other->exchange || other->exchange->size != exchange->size ||
            other->exchange->purpose.fingerprint != exchange->purpose.fingerprint)
            return other;
    }
    return NULL;
}

static thlo_purpose purpose_of(const member *m)
{
    const thlo_op *op = m->waiting_at;
    return op ? (thlo_purpose){.opcode = op->opcode, .line = op->line} : (thlo_purpose){0};
}

/* Notes that one more process waits or has finished. If it was the last, any wait is in vain. */
static void stop_running(grid *g)
{
    if (--g->running || g->culprit)
        return;
    for (member *m = g->members; m < g->members + g->count; m++) {
        if (!m->waiting_at)
            continue;
        const uint32_t peer =
            m->exchange ? first_missing(g, m->exchange)->process.rank : m->awaited.from;
        const thlo_purpose other =
            peer == THLO_HOST ? (thlo_purpose){0} : purpose_of(&g->members[peer]);
        blame(m, thlo_fail_stuck(&m->diag, m->waiting_at, (thlo_wait){purpose_of(m), peer}, other));
        return;
    }
}

/* False if the grid has failed instead. A cancelled run needs no care here: either some process is
 * running and will fail, or none is. */
static bool sleep_until_woken(member *m, const thlo_op *op)
{
    grid *g = m->grid;
    m->waiting_at = op;
    stop_running(g);
    while (m->waiting_at && !g->culprit)
        pthread_cond_wait(&m->woken, &g->lock);
    if (!m->waiting_at)
        return true;
    wake(m);
    return false;
}

static bool meet(member *m, const thlo_op *op, const thlo_exchange *exchange)
{
    grid *g = m->grid;
    if (g->culprit)
        return false;
    m->exchange = exchange;
    m->source = exchange->source;
    m->readers = exchange->group.count;
    if (first_missing(g, exchange))
        return sleep_until_woken(m, op);
    m->exchange = NULL;
    for (size_t i = 0; i < exchange->group.count; i++)
        if (i != exchange->group.index)
            wake(&g->members[exchange->group.ranks[i]]);
    return true;
}

/* Those who have met always come here, so this wait cannot be in vain. */
static void part(member *m, thlo_group group)
{
    for (size_t i = 0; i < group.count; i++) {
        member *other = &m->grid->members[group.ranks[i]];
        if (!--other->readers)
            pthread_cond_signal(&other->woken);
    }
    while (m->readers)
        pthread_cond_wait(&m->woken, &m->grid->lock);
}

static void copy_parts(const grid *g, const thlo_exchange *exchange)
{
    const thlo_group group = exchange->group;
    const size_t size = exchange->size;
    if (exchange->pattern == THLO_BROADCAST) {
        memcpy(exchange->target, g->members[group.ranks[exchange->root]].source, size);
        return;
    }
    const size_t offset = exchange->pattern == THLO_DEAL ? group.index * size : 0;
    for (size_t i = 0; i < group.count; i++)
        memcpy((char *)exchange->target + i * size, g->members[group.ranks[i]].source + offset,
               size);
}

static thlo_status run_exchange(thlo_process *process, const thlo_op *op,
                                const thlo_exchange *exchange)
{
    member *m = (member *)process;
    pthread_mutex_lock(&m->grid->lock);
    const bool met = meet(m, op, exchange);
    pthread_mutex_unlock(&m->grid->lock);
    if (!met)
        return THLO_CANCELLED;
    if (exchange->size)
        copy_parts(m->grid, exchange);
    pthread_mutex_lock(&m->grid->lock);
    part(m, exchange->group);
    pthread_mutex_unlock(&m->grid->lock);
    return THLO_OK;
}

static thlo_status post(thlo_process *process, uint32_t to, thlo_letter *letter)
{
    grid *g = ((member *)process)->grid;
    const bool to_host = to == THLO_HOST;
    pthread_mutex_lock(&g->lock);
    thlo_mailbox_add(to_host ? &g->host : &g->members[to].mailbox, letter);
    for (size_t i = to_host ? 0 : to; i < (to_host ? g->count : to + 1); i++) {
        member *m = &g->members[i];
        if (m->waiting_at && !m->exchange && thlo_postmark_equal(m->awaited, letter->envelope.mark))
            wake(m);
    }
    pthread_mutex_unlock(&g->lock);
    return THLO_OK;
}

static thlo_status take(thlo_process *process, const thlo_op *op, thlo_postmark mark,
                        thlo_letter **out)
{
    member *m = (member *)process;
    thlo_mailbox *mailbox = mark.from == THLO_HOST ? &m->grid->host : &m->mailbox;
    pthread_mutex_lock(&m->grid->lock);
    m->awaited = mark;
    do
        *out = thlo_mailbox_take(mailbox, mark);
    while (!*out && sleep_until_woken(m, op));
    pthread_mutex_unlock(&m->grid->lock);
    return *out ? THLO_OK : THLO_CANCELLED;
}

static const thlo_transport transport = {.exchange = run_exchange, .post = post, .take = take};

/* Only the culprit's error is reported, so the others need no words. */
static thlo_status check_grid(thlo_machine *machine)
{
    const grid *g = ((member *)machine->process)->grid;
    return atomic_load_explicit(&g->culprit, memory_order_relaxed) ? THLO_CANCELLED : THLO_OK;
}

static void finish(member *m, thlo_status status)
{
    pthread_mutex_lock(&m->grid->lock);
    if (status != THLO_OK)
        blame(m, status);
    stop_running(m->grid);
    pthread_mutex_unlock(&m->grid->lock);
}

static void *live(void *argument)
{
    THLO_IN_OWN_FLOAT_MODE;
    member *m = argument;
    const thlo_status status = m->grid->job->run(&m->process, m->grid->job->user);
    thlo_arena_free(&m->process.machine.scratch);
    finish(m, status);
    return NULL;
}

static void enrol(grid *g, const thlo_machine *parent, uint32_t rank)
{
    member *m = &g->members[rank];
    const thlo_context *ctx = parent->ctx;
    *m = (member){.process = {&transport, *parent, rank, g->job->infeed},
                  .grid = g,
                  .woken = PTHREAD_COND_INITIALIZER,
                  .diag = {.arena = {.ctx = ctx}}};
    thlo_machine *machine = &m->process.machine;
    machine->diag = &m->diag;
    machine->scratch = (thlo_arena){.ctx = ctx};
    machine->process = &m->process;
    machine->num_replicas = (int64_t)g->job->replicas;
    machine->num_partitions = (int64_t)g->job->partitions;
    machine->check_grid = check_grid;
}

static void run_members(grid *g)
{
    size_t started = 1;
    while (started < g->count &&
           pthread_create(&g->members[started].thread, NULL, live, &g->members[started]) == 0)
        started++;
    if (started < g->count) {
        member *m = &g->members[started];
        finish(m, thlo_fail(&m->diag, THLO_LIMIT, "the system cannot start another thread"));
    } else {
        live(g->members);
    }
    for (size_t i = 1; i < started; i++)
        pthread_join(g->members[i].thread, NULL);
}

static thlo_status conclude(grid *g, thlo_diag *diag)
{
    for (member *m = g->members; m < g->members + g->count && !g->culprit; m++)
        if (m->mailbox.first)
            blame(m, thlo_fail_unread(&m->diag, m->mailbox.first));
    const member *culprit = g->culprit;
    if (!culprit)
        return THLO_OK;
    for (size_t i = 0; i < thlo_diag_count(&culprit->diag); i++)
        thlo_relay_error(diag, thlo_diag_at(&culprit->diag, i), &culprit->process.machine,
                         culprit->process.rank);
    return culprit->status;
}

thlo_status thlo_check_grid_size(size_t replicas, size_t partitions, thlo_diag *diag)
{
    if (!replicas || !partitions)
        return thlo_fail(diag, THLO_USAGE, "a grid has at least one replica and one partition");
    if (replicas > THLO_MOST_PROCESSES / partitions)
        return thlo_fail(diag, THLO_LIMIT, "a grid of %zu by %zu is past the limit of %d threads",
                         replicas, partitions, THLO_MOST_PROCESSES);
    return THLO_OK;
}

thlo_status thlo_run_threads(const thlo_machine *parent, const thlo_grid_job *job)
{
    THLO_TRY(thlo_check_grid_size(job->replicas, job->partitions, parent->diag));
    grid g = {.job = job, .lock = PTHREAD_MUTEX_INITIALIZER};
    g.count = g.running = job->replicas * job->partitions;
    if (!(g.members = thlo_allocate(parent->ctx, g.count * sizeof *g.members)))
        return thlo_out_of_memory(parent->diag);
    for (uint32_t rank = 0; rank < g.count; rank++)
        enrol(&g, parent, rank);
    run_members(&g);
    const thlo_status status = conclude(&g, parent->diag);
    for (member *m = g.members; m < g.members + g.count; m++) {
        thlo_mailbox_empty(&m->mailbox, parent->ctx);
        thlo_arena_free(&m->diag.arena);
        pthread_cond_destroy(&m->woken);
    }
    thlo_mailbox_empty(&g.host, parent->ctx);
    pthread_mutex_destroy(&g.lock);
    thlo_release(parent->ctx, g.members);
    return status;
}
