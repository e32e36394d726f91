#include "events.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct listener {
    pjrt_listener_fn *call;
    void *user;
    struct listener *next;
} listener;

struct pjrt_event {
    atomic_bool is_ready;
    atomic_int holders;
    listener *listeners;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t finished = PTHREAD_COND_INITIALIZER;

pjrt_event *ready_event(void)
{
    static pjrt_event event = {.is_ready = true};
    return &event;
}

pjrt_event *pending_event(void)
{
    pjrt_event *event = calloc(1, sizeof *event);
    if (event)
        event->holders = 2;
    return event;
}

static void let_go(pjrt_event *event)
{
    if (event && event != ready_event() && --event->holders == 0)
        free(event);
}

void finish_event(pjrt_event *event)
{
    pthread_mutex_lock(&lock);
    event->is_ready = true;
    pthread_cond_broadcast(&finished);
    pthread_mutex_unlock(&lock);
    for (listener *each = event->listeners, *next; each; each = next) {
        next = each->next;
        each->call(NULL, each->user);
        free(each);
    }
    let_go(event);
}

pjrt_error *event_destroy(pjrt_subject *args)
{
    let_go(args->subject);
    return NULL;
}

pjrt_error *event_is_ready(pjrt_ask_flag *args)
{
    args->answer = ((pjrt_event *)args->subject)->is_ready;
    return NULL;
}

pjrt_error *event_await(pjrt_subject *args)
{
    pjrt_event *event = args->subject;
    pthread_mutex_lock(&lock);
    while (!event->is_ready)
        pthread_cond_wait(&finished, &lock);
    pthread_mutex_unlock(&lock);
    return NULL;
}

pjrt_error *event_on_ready(pjrt_listen *args)
{
    pjrt_event *event = args->event;
    pthread_mutex_lock(&lock);
    const bool is_ready = event->is_ready;
    listener *added = is_ready ? NULL : malloc(sizeof *added);
    if (added) {
        *added = (listener){args->listener, args->user, event->listeners};
        event->listeners = added;
    }
    pthread_mutex_unlock(&lock);
    if (is_ready)
        args->listener(NULL, args->user);
    return is_ready || added ? NULL : out_of_memory();
}
