/* The allocator and options behind everything else. */
#ifndef THLO_BASE_CONTEXT_H
#define THLO_BASE_CONTEXT_H

#include <stdbool.h>

#include <tablehlo/tablehlo.h>

#define THLO_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define THLO_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns from the calling function unless `call` gives THLO_OK. */
#define THLO_TRY(call)                                                                             \
    do {                                                                                           \
        const thlo_status tried_ = (call);                                                         \
        if (tried_ != THLO_OK)                                                                     \
            return tried_;                                                                         \
    } while (0)

enum { THLO_CACHE_LINE = 64, THLO_MAX_RANK = 64 };

/* State that a higher layer keeps in a context, so that the core need not link that layer. */
typedef enum thlo_attachment_id {
    THLO_ATTACHED_POOL,
    THLO_ATTACHED_TARGETS,
    THLO_ATTACHED_FEEDS,
    THLO_ATTACHMENT_COUNT
} thlo_attachment_id;

typedef struct thlo_attachment {
    void *_Atomic state;
    void (*_Atomic release)(const thlo_context *ctx, void *state); /* when the context is freed */
} thlo_attachment;

struct thlo_context {
    thlo_allocate_fn *allocate;
    thlo_release_fn *release;
    void *user;
    thlo_profile profile;
    bool reference;
    bool no_thresholds;
    size_t threads;
    size_t max_diagnostics;
    size_t max_nesting;
    size_t max_isa;
    size_t max_rank, max_tensor_bytes, max_memory;
    _Atomic size_t memory_held;
    _Atomic bool met_memory_limit; /* the last allocation to fail did so for that reason */
    bool checks_plans;             /* for tests: the planner checks its work after each stage */
    bool unpooled; /* for tests: each piece of an arena is an allocation, to fail or to overrun */
    _Atomic bool cancelled;
    thlo_context *thread_owner; /* NULL, or the context whose pools this one uses */
    thlo_attachment attached[THLO_ATTACHMENT_COUNT];
};

/* Uninitialised memory, or NULL. Blocks of a cache line or more are aligned to one. */
void *thlo_allocate(const thlo_context *ctx, size_t size);
void thlo_release(const thlo_context *ctx, void *memory);

#endif
