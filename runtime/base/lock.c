/* A held lock bears the generation of its holder's process, and each fork starts a generation. */
#include "base/lock.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <time.h>

/* A lock is mostly held for a few instructions, but sometimes while a program is planned. */
enum { YIELDS = 32, NAP_NANOSECONDS = 100000 };

static atomic_uint generation = 1;

static void start_generation(void)
{
    generation++;
}

static void watch_for_forks(void)
{
    pthread_atfork(NULL, NULL, start_generation);
}

bool thlo_lock(thlo_mutex *mutex)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    const unsigned ours = generation;
    for (unsigned tries = 0;; tries++) {
        unsigned holder = atomic_load_explicit(&mutex->holder, memory_order_relaxed);
        if (holder != ours && atomic_compare_exchange_strong(&mutex->holder, &holder, ours))
            return !holder;
        if (tries < YIELDS)
            sched_yield();
        else
            nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    }
}

void thlo_unlock(thlo_mutex *mutex)
{
    atomic_store_explicit(&mutex->holder, 0, memory_order_release);
}
