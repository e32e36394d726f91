/* The floating-point environment that the library computes in: round to nearest, subnormals kept,
 * no traps. A thread's own mode and flags are put aside while it is in the library. */
#ifndef THLO_BASE_FLOAT_MODE_H
#define THLO_BASE_FLOAT_MODE_H

#include <stdbool.h>

/* Each returns whether it changed anything, and so has to be undone by the other. */
bool thlo_use_own_float_mode(void);
bool thlo_use_callers_float_mode(void);

static inline void thlo_undo_own_float_mode(const bool *changed)
{
    if (*changed)
        thlo_use_callers_float_mode();
}

static inline void thlo_undo_callers_float_mode(const bool *changed)
{
    if (*changed)
        thlo_use_own_float_mode();
}

/* Each of these statements holds to the end of its block, which no longjmp may leave. The first is
 * for a way into the library that may compute with floats, and the second for a callback. */
#define THLO_IN_OWN_FLOAT_MODE                                                                     \
    __attribute__((unused, cleanup(thlo_undo_own_float_mode))) const bool own_float_mode_ =        \
        thlo_use_own_float_mode()
#define THLO_IN_CALLERS_FLOAT_MODE                                                                 \
    __attribute__((unused, cleanup(thlo_undo_callers_float_mode)))                                 \
    const bool callers_float_mode_ = thlo_use_callers_float_mode()

#endif
