#include "base/float_mode.h"

#ifdef __x86_64__

/* <fenv.h> saves and loads the whole x87 state, which takes longer than a small program does. */
typedef struct environment {
    unsigned sse;
    unsigned short x87; /* by which strtod and printf round */
} environment;

enum { DEFAULT_SSE = 0x1F80, SSE_FLAGS = 0x3F, DEFAULT_X87 = 0x37F };

static environment current(void)
{
    environment now;
    __asm__ volatile("stmxcsr %0; fnstcw %1" : "=m"(now.sse), "=m"(now.x87));
    return now;
}

static void change(environment from, environment to)
{
    if (from.sse != to.sse)
        __asm__ volatile("ldmxcsr %0" : : "m"(to.sse));
    if (from.x87 != to.x87) /* A flag left raised would trap as soon as it was unmasked. */
        __asm__ volatile("fnclex; fldcw %0" : : "m"(to.x87));
}

static void put_aside(environment *kept)
{
    *kept = current();
    change(*kept, (environment){DEFAULT_SSE | (kept->sse & SSE_FLAGS), DEFAULT_X87});
}

static void put_back(const environment *kept)
{
    change(current(), *kept);
}

#else

#include <fenv.h>

typedef fenv_t environment;

static void put_aside(environment *kept)
{
    fegetenv(kept);
    fesetenv(FE_DFL_ENV);
}

static void put_back(const environment *kept)
{
    fesetenv(kept);
}

#endif

static _Thread_local struct {
    bool is_aside;
    environment kept;
} callers;

bool thlo_use_own_float_mode(void)
{
    if (callers.is_aside)
        return false;
    put_aside(&callers.kept);
    callers.is_aside = true;
    return true;
}

bool thlo_use_callers_float_mode(void)
{
    if (!callers.is_aside)
        return false;
    put_back(&callers.kept);
    callers.is_aside = false;
    return true;
}
