/* Making one list of attributes from another. */
#ifndef THLO_IR_ENTRIES_H
#define THLO_IR_ENTRIES_H

#include "ir/attr.h"

/* These leave the old list as it was, keep the new one sorted, and put it in `arena`. They return
 * false when memory has run out, which a NULL `value` also stands for. */
bool thlo_entries_set(thlo_arena *arena, thlo_entries *entries, const char *name,
                      const thlo_attr *value);
bool thlo_entries_remove(thlo_arena *arena, thlo_entries *entries, const char *name);

#endif
