/* What is worked out ahead of time from constants, such as packed weights. The plans of one program
 * share it, and an entry lasts as long as a plan that has taken it. One thread at a time. */
#ifndef THLO_FAST_CACHE_H
#define THLO_FAST_CACHE_H

#include "base/map.h"

typedef struct thlo_cache thlo_cache;

/* NULL when memory has run out. A cache is freed after all its leases have ended. */
thlo_cache *thlo_cache_new(const thlo_context *ctx);
void thlo_cache_free(thlo_cache *cache);

/* The entries that one plan has taken. */
typedef struct thlo_cache_lease {
    thlo_cache *cache; /* NULL if it shares with no other */
    struct thlo_cache_lease *next;
    thlo_arena arena;
    thlo_map by_key;
    THLO_VECTOR(struct thlo_cache_entry *) entries;
} thlo_cache_lease;

/* A lease stays where it is until it ends. */
void thlo_cache_start_lease(const thlo_context *ctx, thlo_cache *cache, thlo_cache_lease *lease);
void thlo_cache_end_lease(thlo_cache_lease *lease);

/* Gives `size` bytes, aligned to a cache line, or NULL when memory has run out. If *is_new, the
 * caller fills them or fails its plan. `key` is copied, and must hold all that the contents depend
 * on. It may hold the address of anything that outlives the plan. */
void *thlo_cache_take(thlo_cache_lease *lease, thlo_string key, size_t size, bool *is_new);

#endif
