/* Memory that is handed out in pieces and given back all at once. */
#ifndef THLO_BASE_ARENA_H
#define THLO_BASE_ARENA_H

#include "base/context.h"

enum { THLO_ARENA_ALIGNMENT = 16 };

typedef struct thlo_chunk thlo_chunk;

/* Starts as `(thlo_arena){.ctx = ctx}`. */
typedef struct thlo_arena {
    const thlo_context *ctx;
    thlo_chunk *chunk; /* the newest in use */
    thlo_chunk *spare; /* kept by a rewind, so that repeating some work allocates nothing */
    char *next;
    size_t room;
} thlo_arena;

typedef struct thlo_mark {
    thlo_chunk *chunk;
    char *next;
    size_t room;
} thlo_mark;

void *thlo_arena_take_slowly(thlo_arena *arena, size_t size);

/* Uninitialised bytes, or NULL when memory has run out. A size of 0 still gives a pointer. */
static inline void *thlo_arena_take(thlo_arena *arena, size_t size)
{
    if (size >= arena->room)
        return thlo_arena_take_slowly(arena, size);
    const size_t rounded = (size + THLO_ARENA_ALIGNMENT - 1) & ~(size_t)(THLO_ARENA_ALIGNMENT - 1);
    void *memory = arena->next;
    arena->next += rounded;
    arena->room -= rounded;
    return memory;
}

/* `count` zeroed items, or NULL. */
void *thlo_arena_array(thlo_arena *arena, size_t count, size_t item_size);
#define THLO_NEW(arena, type, count) ((type *)thlo_arena_array(arena, count, sizeof(type)))

void *thlo_arena_copy(thlo_arena *arena, const void *bytes, size_t size);
char *thlo_arena_string(thlo_arena *arena, const char *text, size_t size); /* adds a NUL */

static inline thlo_mark thlo_arena_mark(const thlo_arena *arena)
{
    return (thlo_mark){arena->chunk, arena->next, arena->room};
}

/* Takes back all that was handed out since `mark`. */
void thlo_arena_rewind(thlo_arena *arena, thlo_mark mark);
void thlo_arena_free(thlo_arena *arena);

/* A growing array in an arena, for any item type: `THLO_VECTOR(int) numbers = {0};` */
#define THLO_VECTOR(type)                                                                          \
    struct {                                                                                       \
        type *at; /* NOLINT(bugprone-macro-parentheses) */                                         \
        size_t count, capacity;                                                                    \
    }

/* Appends `item`. False when memory has run out, and the vector is then as it was. */
#define THLO_PUSH(arena, vector, item)                                                             \
    (((vector).count < (vector).capacity ||                                                        \
      thlo_arena_grow(arena, &(vector).at, &(vector).capacity, sizeof *(vector).at)) &&            \
     ((vector).at[(vector).count++] = (item), true))

bool thlo_arena_grow(thlo_arena *arena, void *items_pointer, size_t *capacity, size_t item_size);

#endif
