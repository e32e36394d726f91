#include "ir/entries.h"

#include <string.h>

/* The new list has room for one more. */
bool thlo_entries_remove(thlo_arena *arena, thlo_entries *entries, const char *name)
{
    thlo_entries kept = {THLO_NEW(arena, thlo_entry, entries->count + 1), 0};
    if (!kept.at)
        return false;
    for (size_t i = 0; i < entries->count; i++)
        if (strcmp(entries->at[i].name, name) != 0)
            kept.at[kept.count++] = entries->at[i];
    *entries = kept;
    return true;
}

bool thlo_entries_set(thlo_arena *arena, thlo_entries *entries, const char *name,
                      const thlo_attr *value)
{
    if (!value || !thlo_entries_remove(arena, entries, name))
        return false;
    entries->at[entries->count++] = (thlo_entry){name, value};
    thlo_entries_sort(*entries);
    return true;
}
