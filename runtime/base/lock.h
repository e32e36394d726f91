/* A lock that a fork cannot leave held. */
#ifndef THLO_BASE_LOCK_H
#define THLO_BASE_LOCK_H

#include <stdbool.h>

/* Starts zeroed, and needs no freeing. */
typedef struct thlo_mutex {
    _Atomic unsigned holder;
} thlo_mutex;

/* Takes the lock. False if its holder was a thread of the parent process, which this one lacks:
 * what the lock guards may then be half changed, and must be abandoned unread. */
__attribute__((warn_unused_result)) bool thlo_lock(thlo_mutex *mutex);
void thlo_unlock(thlo_mutex *mutex);

#endif
