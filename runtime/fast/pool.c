/* A job's tasks are dealt out in equal runs, so that a worker meets the same data in one job after
 * another; a worker that has done its own takes the others'. A job therefore never waits for a
 * thread to arrive, be it asleep, never started, or lost in a fork. */
#include "fast/pool.h"

#include "base/float_mode.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <tablehlo/serving.h>

/* Waking a thread takes tens of microseconds, which is longer than many jobs. */
enum { PAUSES_PER_YIELD = 256, SPIN_NANOSECONDS = 300000, STACK_SIZE = 512 << 10 };

typedef struct member {
    alignas(THLO_CACHE_LINE) atomic_size_t next; /* of its run of tasks */
    size_t end;
    thlo_pool *pool;
    pthread_t thread;
} member;

struct thlo_pool {
    thlo_pool *older; /* made for an earlier value of the option, and maybe still in use */
    size_t option, workers;
    pthread_mutex_t lock;
    pthread_cond_t changed;

    /* These belong to the caller that has set `busy`. */
    alignas(THLO_CACHE_LINE) atomic_bool busy;
    pid_t process; /* that started the threads, or 0 */
    size_t threads;

    alignas(THLO_CACHE_LINE) atomic_size_t job; /* counts up; odd while a job may be joined */
    atomic_size_t joined, sleepers;
    atomic_bool stopping;
    thlo_task_fn *task;
    void *state;
    size_t runs;

    member members[]; /* the first stands for the caller */
};

typedef bool condition_fn(thlo_pool *pool, size_t last_job);

static bool has_news(thlo_pool *pool, size_t last_job)
{
    const size_t job = pool->job;
    return (job % 2 && job != last_job) || pool->stopping;
}

static bool all_have_left(thlo_pool *pool, size_t last_job)
{
    (void)last_job;
    return !pool->joined;
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* False if the condition did not come true soon. */
static bool spin_until(condition_fn *holds, thlo_pool *pool, size_t last_job)
{
    for (int64_t deadline = 0;; sched_yield()) {
        for (int i = 0; i < PAUSES_PER_YIELD; i++) {
            if (holds(pool, last_job))
                return true;
#ifdef __x86_64__
            __builtin_ia32_pause();
#elif defined(__aarch64__)
            __asm__ volatile("yield");
#endif
        }
        if (!deadline)
            deadline = nanoseconds() + SPIN_NANOSECONDS;
        else if (nanoseconds() > deadline)
            return false;
    }
}

static void sleep_until(condition_fn *holds, thlo_pool *pool, size_t last_job)
{
    pthread_mutex_lock(&pool->lock);
    pool->sleepers++;
    while (!holds(pool, last_job))
        pthread_cond_wait(&pool->changed, &pool->lock);
    pool->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

/* The child of a fork has none of the threads, and one of them may have held the lock. */
static bool has_threads(const thlo_pool *pool)
{
    return pool->process == getpid();
}

static void wake_sleepers(thlo_pool *pool)
{
    if (!pool->sleepers || !has_threads(pool))
        return;
    pthread_mutex_lock(&pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
}

static void do_tasks(thlo_pool *pool, size_t worker)
{
    thlo_task_fn *const task = pool->task;
    void *const state = pool->state;
    const size_t runs = pool->runs;
    for (size_t i = 0; i < runs; i++) {
        member *owner = &pool->members[(worker + i) % runs];
        while (atomic_load_explicit(&owner->next, memory_order_relaxed) < owner->end) {
            const size_t index = atomic_fetch_add_explicit(&owner->next, 1, memory_order_relaxed);
            if (index < owner->end)
                task(state, index, worker);
        }
    }
}

static void *serve(void *argument)
{
    THLO_IN_OWN_FLOAT_MODE;
    const member *self = argument;
    thlo_pool *pool = self->pool;
    for (size_t last_job = 0;;) {
        if (!spin_until(has_news, pool, last_job))
            sleep_until(has_news, pool, last_job);
        if (pool->stopping)
            return NULL;
        pool->joined++;
        last_job = pool->job;
        if (last_job % 2)
            do_tasks(pool, (size_t)(self - pool->members));
        if (!--pool->joined && pool->job % 2 == 0)
            wake_sleepers(pool);
    }
}

/* Starts as many as it can. They block signals, which are the application's business. */
static void start_threads(thlo_pool *pool)
{
    pool->process = getpid();
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes))
        return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (; pool->threads + 1 < pool->workers; pool->threads++) {
        member *next = &pool->members[pool->threads + 1];
        next->pool = pool;
        if (pthread_create(&next->thread, &attributes, serve, next))
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

void thlo_parallel_for(thlo_pool *pool, size_t count, thlo_task_fn *task, void *state)
{
    if (!pool || count < 2 || atomic_exchange(&pool->busy, true)) {
        for (size_t index = 0; index < count; index++)
            task(state, index, 0);
        return;
    }
    if (!pool->process)
        start_threads(pool);
    const size_t runs = count < pool->workers ? count : pool->workers;
    for (size_t i = 0, first = 0; i < runs; i++) {
        atomic_store_explicit(&pool->members[i].next, first, memory_order_relaxed);
        first += count / runs + (i < count % runs);
        pool->members[i].end = first;
    }
    pool->task = task;
    pool->state = state;
    pool->runs = runs;
    pool->job++;
    wake_sleepers(pool);
    do_tasks(pool, 0);
    pool->job++;
    if (!spin_until(all_have_left, pool, 0)) {
        if (!has_threads(pool))
            return; /* It stays busy, so later jobs run on their callers. */
        sleep_until(all_have_left, pool, 0);
    }
    atomic_store_explicit(&pool->busy, false, memory_order_release);
}

static void free_pools(const thlo_context *ctx, void *newest)
{
    for (thlo_pool *pool = newest, *older; pool; pool = older) {
        older = pool->older;
        if (!pool->process || has_threads(pool)) {
            pool->stopping = true;
            wake_sleepers(pool);
            for (size_t i = 1; i <= pool->threads; i++)
                pthread_join(pool->members[i].thread, NULL);
            pthread_cond_destroy(&pool->changed);
            pthread_mutex_destroy(&pool->lock);
        }
        thlo_release(ctx, pool);
    }
}

static thlo_pool *new_pool(const thlo_context *ctx, size_t option)
{
    const size_t workers = option ? option : thlo_usable_cpus();
    const size_t size = sizeof(thlo_pool) + workers * sizeof(member);
    thlo_pool *pool = thlo_allocate(ctx, size);
    if (!pool)
        return NULL;
    memset(pool, 0, size);
    pool->option = option;
    pool->workers = workers;
    if (!pthread_mutex_init(&pool->lock, NULL)) {
        if (!pthread_cond_init(&pool->changed, NULL))
            return pool;
        pthread_mutex_destroy(&pool->lock);
    }
    thlo_release(ctx, pool);
    return NULL;
}

thlo_pool *thlo_pool_of(const thlo_context *ctx)
{
    if (ctx->threads == 1)
        return NULL;
    const thlo_context *owner = ctx->thread_owner ? ctx->thread_owner : ctx;
    thlo_attachment *attachment = (thlo_attachment *)&owner->attached[THLO_ATTACHED_POOL];
    for (;;) {
        void *newest = attachment->state;
        for (thlo_pool *pool = newest; pool; pool = pool->older)
            if (pool->option == ctx->threads)
                return pool->workers > 1 ? pool : NULL;
        thlo_pool *made = new_pool(owner, ctx->threads);
        if (!made)
            return NULL;
        made->older = newest;
        attachment->release = free_pools;
        if (!atomic_compare_exchange_strong(&attachment->state, &newest, made)) {
            made->older = NULL;
            free_pools(owner, made);
        }
    }
}

size_t thlo_pool_workers(const thlo_pool *pool)
{
    return pool ? pool->workers : 1;
}

void thlo_context_share_threads(thlo_context *ctx, thlo_context *owner)
{
    ctx->thread_owner = owner && owner->thread_owner ? owner->thread_owner : owner;
}
