#include <criterion/criterion.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "fast/pool.h"
#include "support/programs.h"

enum { WORKERS = 4, MOST_TASKS = 100 };

TestSuite(pool, .timeout = TIME_LIMIT);

typedef struct tally {
    thlo_pool *nested;
    int calls[MOST_TASKS];
    atomic_bool working[WORKERS], wrong;
} tally;

static thlo_context *context_with(int threads)
{
    thlo_context *ctx;
    cr_assert_eq(thlo_context_new(NULL, NULL, NULL, &ctx), THLO_OK);
    cr_assert_eq(thlo_context_set(ctx, THLO_OPTION_THREADS, threads), THLO_OK);
    return ctx;
}

static bool does_each_once(thlo_pool *pool, size_t count, bool nest);

static void count_call(void *state, size_t index, size_t worker)
{
    tally *t = state;
    if (atomic_exchange(&t->working[worker], true) ||
        (t->nested && !does_each_once(t->nested, 3, false)))
        t->wrong = true;
    t->calls[index]++;
    t->working[worker] = false;
}

static bool does_each_once(thlo_pool *pool, size_t count, bool nest)
{
    tally t = {.nested = nest ? pool : NULL};
    thlo_parallel_for(pool, count, count_call, &t);
    for (size_t i = 0; i < MOST_TASKS; i++)
        if (t.calls[i] != (i < count))
            return false;
    return !t.wrong;
}

/* NULL on failure. */
static void *run_many_jobs(void *ctx)
{
    for (size_t job = 0; job < 1000; job++)
        if (!does_each_once(thlo_pool_of(ctx), job % MOST_TASKS, job % 7 == 0))
            return NULL;
    return ctx;
}

Test(pool, serves_concurrent_and_nested_callers)
{
    thlo_context *ctx = context_with(WORKERS);
    pthread_t callers[3];
    for (size_t i = 0; i < THLO_COUNT_OF(callers); i++)
        cr_assert_eq(pthread_create(&callers[i], NULL, run_many_jobs, ctx), 0);
    for (size_t i = 0; i < THLO_COUNT_OF(callers); i++) {
        void *passed;
        pthread_join(callers[i], &passed);
        cr_expect_not_null(passed);
    }
    thlo_context_free(ctx);
}

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
}

/* Returns only if all the workers are in the job at once; the caller is the first to finish. */
static void meet(void *state, size_t index, size_t worker)
{
    (void)index;
    atomic_int *arrived = state;
    for (++*arrived; *arrived < WORKERS;)
        sched_yield();
    if (worker)
        nap();
}

Test(pool, wakes_sleeping_workers_and_a_sleeping_caller)
{
    thlo_context *ctx = context_with(WORKERS);
    for (int round = 0; round < 3; round++, nap()) {
        atomic_int arrived = 0;
        thlo_parallel_for(thlo_pool_of(ctx), WORKERS, meet, &arrived);
        cr_expect_eq(arrived, WORKERS);
    }
    thlo_context_free(ctx);
}

Test(pool, follows_the_option)
{
    thlo_context *ctx = context_with(3);
    thlo_pool *first = thlo_pool_of(ctx);
    cr_expect_eq(thlo_pool_workers(first), 3);
    const size_t wanted[] = {thlo_usable_cpus(), 1, 2, 3};
    for (int threads = 0; threads <= 3; threads++) {
        thlo_context_set(ctx, THLO_OPTION_THREADS, threads);
        cr_expect_eq(thlo_pool_workers(thlo_pool_of(ctx)), wanted[threads]);
    }
    cr_expect_eq(thlo_pool_of(ctx), first);
    thlo_context_free(ctx);
}

static void expect_jobs_run_in_child(thlo_context *ctx, bool without_memory)
{
    const pid_t child = fork();
    cr_assert_geq(child, 0);
    if (!child) {
        if (without_memory && setrlimit(RLIMIT_AS, &(struct rlimit){0, 0}))
            _exit(2);
        const bool passed = run_many_jobs(ctx);
        thlo_context_free(ctx);
        _exit(!passed);
    }
    int status;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_expect_eq(status, 0);
}

Test(pool, survives_a_fork)
{
    thlo_context *ctx = context_with(WORKERS);
    for (int round = 0; round < 4; round++) {
        cr_assert(does_each_once(thlo_pool_of(ctx), MOST_TASKS, false));
        if (round % 2)
            nap();
        expect_jobs_run_in_child(ctx, false);
    }
    thlo_context_free(ctx);
}

/* The sanitizers themselves cannot work without address space. */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
Test(pool, survives_threads_that_cannot_start)
{
    thlo_context *ctx = context_with(WORKERS);
    cr_assert_not_null(thlo_pool_of(ctx));
    expect_jobs_run_in_child(ctx, true);
    thlo_context_free(ctx);
}
#endif
