/* One line on a terminal that says what is being done, once the command has taken a while. A thread
 * of its own draws it, so that the clock goes on during one long step. */
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"

enum { QUIET_MS = 1000, TICK_NANOSECONDS = 200000000 };

static struct {
    pthread_mutex_t lock;
    const char *activity; /* NULL while the line is to stay clear */
    size_t done, total;
    int width; /* of what is on the terminal */
} line = {.lock = PTHREAD_MUTEX_INITIALIZER};

static pthread_once_t once = PTHREAD_ONCE_INIT;
static _Atomic bool is_drawn_by_thread;

double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void draw(double elapsed_ms)
{
    char count[64] = "", text[128];
    if (line.total)
        snprintf(count, sizeof count, ", %zu of %zu", line.done + 1, line.total);
    const int width = snprintf(text, sizeof text, "tablehlo: %s%s (%.0f s)", line.activity, count,
                               elapsed_ms / 1e3);
    line.width = width > line.width ? width : line.width;
    fprintf(stderr, "\r%-*s", line.width, text);
}

static void *keep_drawing(void *unused)
{
    for (const double start = now_ms();;) {
        nanosleep(&(struct timespec){.tv_nsec = TICK_NANOSECONDS}, NULL);
        pthread_mutex_lock(&line.lock);
        const pid_t foreground = tcgetpgrp(STDERR_FILENO);
        if (line.activity && now_ms() - start >= QUIET_MS &&
            (foreground <= 0 || foreground == getpgrp()))
            draw(now_ms() - start);
        pthread_mutex_unlock(&line.lock);
    }
    return unused;
}

static void start_drawing(void)
{
    if (!isatty(STDERR_FILENO))
        return;
    sigset_t all, before;
    pthread_t thread;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    is_drawn_by_thread = pthread_create(&thread, NULL, keep_drawing, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (is_drawn_by_thread)
        pthread_detach(thread);
}

void show_progress(const char *activity, size_t done, size_t total)
{
    pthread_once(&once, start_drawing);
    if (!is_drawn_by_thread)
        return;
    pthread_mutex_lock(&line.lock);
    line.activity = activity, line.done = done, line.total = total;
    pthread_mutex_unlock(&line.lock);
}

void hide_progress(void)
{
    if (!is_drawn_by_thread)
        return;
    pthread_mutex_lock(&line.lock);
    if (line.width)
        fprintf(stderr, "\r%*s\r", line.width, "");
    line.activity = NULL, line.width = 0;
    pthread_mutex_unlock(&line.lock);
}
