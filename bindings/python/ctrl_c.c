#include "ctrl_c.h"

#include <signal.h>
#include <stdatomic.h>

static _Atomic(thlo_run_options *) watched;
static atomic_int running_handlers;
static atomic_bool was_pressed;
static void (*handler_of_python)(int);

static void on_interrupt(int number)
{
    running_handlers++;
    thlo_run_options *options = watched;
    if (options) {
        was_pressed = true;
        thlo_run_options_cancel(options, 1);
    }
    running_handlers--;
    handler_of_python(number);
}

/* Our handler stays in front of Python's between runs, since a system call costs as much as a small
 * run. It never goes in front of a later one, which might call ours in its turn. */
static bool install_handler(void)
{
    struct sigaction action;
    if (sigaction(SIGINT, NULL, &action) != 0 || (action.sa_flags & SA_SIGINFO))
        return false;
    void (*const found)(int) = action.sa_handler;
    if (found == on_interrupt)
        return true;
    if (found == SIG_DFL || found == SIG_IGN || (handler_of_python && found != handler_of_python))
        return false;
    handler_of_python = found;
    action.sa_handler = on_interrupt;
    return sigaction(SIGINT, &action, NULL) == 0;
}

bool begin_watching_ctrl_c(thlo_run_options *options)
{
    if (watched || !install_handler())
        return false;
    was_pressed = false;
    watched = options;
    return true;
}

bool end_watching_ctrl_c(void)
{
    watched = NULL;
    while (running_handlers) /* one on another thread may still hold the options */
        continue;
    return was_pressed;
}
