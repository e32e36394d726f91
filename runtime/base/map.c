#include "base/map.h"

#include <string.h>

typedef struct thlo_map_entry {
    thlo_string key; /* `at` is NULL in a free entry */
    uint64_t hash;
    void *value;
} entry;

thlo_string thlo_string_of(const char *text)
{
    return (thlo_string){text, strlen(text)};
}

bool thlo_string_is(thlo_string string, const char *text)
{
    return strlen(text) == string.size && memcmp(string.at, text, string.size) == 0;
}

/* FNV-1a, with the high half folded into the bits that pick an entry. The last byte is only added,
 * so that a program's %10, %11, %12 lie side by side, and a large table seldom misses the cache. */
static uint64_t hash_of(thlo_string key)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i + 1 < key.size; i++)
        hash = (hash ^ (unsigned char)key.at[i]) * 0x100000001B3U;
    return (hash ^ (hash >> 32)) + (key.size ? (unsigned char)key.at[key.size - 1] : 0);
}

static entry *probe(const thlo_map *map, thlo_string key, uint64_t hash)
{
    for (size_t i = hash;; i++) {
        entry *found = &map->entries[i & (map->capacity - 1)];
        if (!found->key.at || (found->hash == hash && found->key.size == key.size &&
                               memcmp(found->key.at, key.at, key.size) == 0))
            return found;
    }
}

static bool grow(thlo_map *map, thlo_arena *arena)
{
    thlo_map larger = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
    larger.entries = THLO_NEW(arena, entry, larger.capacity);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key.at)
            *probe(&larger, map->entries[i].key, map->entries[i].hash) = map->entries[i];
    *map = larger;
    return true;
}

void *thlo_map_find(const thlo_map *map, thlo_string key)
{
    return map->count ? probe(map, key, hash_of(key))->value : NULL;
}

void **thlo_map_slot(thlo_map *map, thlo_arena *arena, thlo_string key)
{
    if (2 * map->count >= map->capacity && !grow(map, arena))
        return NULL;
    const uint64_t hash = hash_of(key);
    entry *found = probe(map, key, hash);
    if (!found->key.at) {
        *found = (entry){.key = key, .hash = hash};
        map->count++;
    }
    return &found->value;
}
