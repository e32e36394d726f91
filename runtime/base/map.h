/* A hash map from byte strings to pointers, in an arena. Keys are borrowed. */
#ifndef THLO_BASE_MAP_H
#define THLO_BASE_MAP_H

#include "base/arena.h"

typedef struct thlo_string {
    const char *at;
    size_t size;
} thlo_string;

/* For printf's "%.*s", cut to a length that suits a message. */
#define THLO_SPAN(string) (int)((string).size < 200 ? (string).size : 200), (string).at

thlo_string thlo_string_of(const char *text);
bool thlo_string_is(thlo_string string, const char *text);

/* Starts zeroed. */
typedef struct thlo_map {
    struct thlo_map_entry *entries;
    size_t count, capacity;
} thlo_map;

void *thlo_map_find(const thlo_map *map, thlo_string key);

/* Where the key's value is kept, NULL-valued if the key is new; valid until the next call.
 * NULL when memory has run out. */
void **thlo_map_slot(thlo_map *map, thlo_arena *arena, thlo_string key);

#endif
