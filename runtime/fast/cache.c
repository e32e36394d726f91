#include "fast/cache.h"

struct thlo_cache {
    const thlo_context *ctx;
    thlo_cache_lease *leases;
};

/* Its contents start one cache line on. */
typedef struct thlo_cache_entry {
    size_t holders;
} entry;

thlo_cache *thlo_cache_new(const thlo_context *ctx)
{
    thlo_cache *cache = thlo_allocate(ctx, sizeof *cache);
    if (cache)
        *cache = (thlo_cache){.ctx = ctx};
    return cache;
}

void thlo_cache_free(thlo_cache *cache)
{
    if (cache)
        thlo_release(cache->ctx, cache);
}

void thlo_cache_start_lease(const thlo_context *ctx, thlo_cache *cache, thlo_cache_lease *lease)
{
    *lease = (thlo_cache_lease){.cache = cache, .arena = {.ctx = ctx}};
    if (cache)
        lease->next = cache->leases, cache->leases = lease;
}

void thlo_cache_end_lease(thlo_cache_lease *lease)
{
    if (lease->cache) {
        thlo_cache_lease **link = &lease->cache->leases;
        while (*link != lease)
            link = &(*link)->next;
        *link = lease->next;
    }
    for (size_t i = 0; i < lease->entries.count; i++)
        if (!--lease->entries.at[i]->holders)
            thlo_release(lease->arena.ctx, lease->entries.at[i]);
    thlo_arena_free(&lease->arena);
}

static entry *held_by_another(const thlo_cache_lease *lease, thlo_string key)
{
    entry *found = NULL;
    for (const thlo_cache_lease *other = lease->cache ? lease->cache->leases : NULL;
         other && !found; other = other->next)
        found = thlo_map_find(&other->by_key, key);
    return found;
}

void *thlo_cache_take(thlo_cache_lease *lease, thlo_string key, size_t size, bool *is_new)
{
    *is_new = false;
    entry *found = thlo_map_find(&lease->by_key, key);
    if (found)
        return (char *)found + THLO_CACHE_LINE;

    key.at = thlo_arena_copy(&lease->arena, key.at, key.size);
    void **slot = key.at ? thlo_map_slot(&lease->by_key, &lease->arena, key) : NULL;
    if (!slot || size > PTRDIFF_MAX || !THLO_PUSH(&lease->arena, lease->entries, NULL))
        return NULL;
    found = held_by_another(lease, key);
    if (!found && (found = thlo_allocate(lease->arena.ctx, THLO_CACHE_LINE + size)))
        found->holders = 0, *is_new = true;
    if (!found) {
        lease->entries.count--;
        return NULL;
    }
    found->holders++;
    *slot = lease->entries.at[lease->entries.count - 1] = found;
    return (char *)found + THLO_CACHE_LINE;
}
