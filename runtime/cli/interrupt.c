/* Ctrl-C and --timeout. Both cancel the run, so that it ends in good order. One long kernel, or a
 * read that blocks, never looks at that flag, so a moment later the process ends regardless. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for setitimer */

#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "cli/cli.h"

enum { GRACE_MICROSECONDS = 500000, MICROSECONDS = 1000000 };

static thlo_context *volatile watched;
static volatile sig_atomic_t cause;

static void set_alarm(long long microseconds)
{
    const struct itimerval once = {
        .it_value = {microseconds / MICROSECONDS, microseconds % MICROSECONDS}};
    setitimer(ITIMER_REAL, &once, NULL);
}

bool was_interrupted(void)
{
    return cause;
}

/* Safe in a signal handler. */
exit_status explain_cancellation(void)
{
    const char *message = cause == SIGINT ? "tablehlo: interrupted\n"
                                          : "tablehlo: stopped at the limit of --timeout\n";
    if (write(STDERR_FILENO, message, strlen(message)) < 0)
        return EXIT_USAGE;
    return EXIT_UNSUPPORTED;
}

/* A shell stops its script only if the command died of the interrupt. */
static void die_if_interrupted(void)
{
    signal(SIGINT, SIG_DFL);
    if (cause == SIGINT)
        raise(SIGINT);
}

static void on_signal(int number)
{
    if (cause) {
        const exit_status status = explain_cancellation();
        die_if_interrupted();
        _exit((int)status);
    }
    cause = number;
    thlo_context_cancel(watched, 1);
    set_alarm(GRACE_MICROSECONDS);
}

void watch_for_interrupts(const job *j)
{
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    watched = j->ctx;
    sigaction(SIGALRM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
    if (j->options.timeout > 0)
        set_alarm((long long)(j->options.timeout * MICROSECONDS) + 1);
}

void stop_watching(void)
{
    set_alarm(0);
    die_if_interrupted();
}
