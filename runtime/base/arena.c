#include "base/arena.h"

#include <stdalign.h>
#include <string.h>

enum { FIRST_CHUNK = 4096, LARGEST_SHARED_CHUNK = 1 << 24 };

struct thlo_chunk {
    thlo_chunk *older;
    size_t size;
    alignas(THLO_ARENA_ALIGNMENT) char bytes[];
};

/* A spare chunk that is too small is released, so that spares never pile up. */
static thlo_chunk *take_spare(thlo_arena *arena, size_t size)
{
    while (arena->spare) {
        thlo_chunk *chunk = arena->spare;
        arena->spare = chunk->older;
        if (chunk->size >= size && !arena->ctx->unpooled)
            return chunk;
        thlo_release(arena->ctx, chunk);
    }
    return NULL;
}

static thlo_chunk *new_chunk(const thlo_arena *arena, size_t size)
{
    size_t usual = arena->chunk ? 2 * arena->chunk->size : FIRST_CHUNK;
    if (usual > LARGEST_SHARED_CHUNK)
        usual = LARGEST_SHARED_CHUNK;
    if (size < usual && !arena->ctx->unpooled)
        size = usual;
    thlo_chunk *chunk = thlo_allocate(arena->ctx, sizeof *chunk + size);
    if (chunk)
        chunk->size = size;
    return chunk;
}

void *thlo_arena_take_slowly(thlo_arena *arena, size_t size)
{
    if (size > PTRDIFF_MAX / 2)
        return NULL;
    const size_t rounded = ((size - (size != 0)) / THLO_ARENA_ALIGNMENT + 1) * THLO_ARENA_ALIGNMENT;
    thlo_chunk *chunk = take_spare(arena, rounded);
    if (!chunk)
        chunk = new_chunk(arena, rounded);
    if (!chunk)
        return NULL;
    chunk->older = arena->chunk;
    arena->chunk = chunk;
    arena->next = chunk->bytes + rounded;
    arena->room = chunk->size - rounded;
    return chunk->bytes;
}

void *thlo_arena_array(thlo_arena *arena, size_t count, size_t item_size)
{
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size))
        return NULL;
    void *items = thlo_arena_take(arena, size);
    return items ? memset(items, 0, size) : NULL;
}

void *thlo_arena_copy(thlo_arena *arena, const void *bytes, size_t size)
{
    void *copy = thlo_arena_take(arena, size);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

char *thlo_arena_string(thlo_arena *arena, const char *text, size_t size)
{
    char *copy = thlo_arena_take(arena, size + 1);
    if (!copy)
        return NULL;
    if (size)
        memcpy(copy, text, size);
    copy[size] = '\0';
    return copy;
}

void thlo_arena_rewind(thlo_arena *arena, thlo_mark mark)
{
    while (arena->chunk != mark.chunk) {
        thlo_chunk *chunk = arena->chunk;
        arena->chunk = chunk->older;
        chunk->older = arena->spare;
        arena->spare = chunk;
    }
    arena->next = mark.next;
    arena->room = mark.room;
}

void thlo_arena_free(thlo_arena *arena)
{
    thlo_arena_rewind(arena, (thlo_mark){0});
    take_spare(arena, SIZE_MAX);
}

bool thlo_arena_grow(thlo_arena *arena, void *items_pointer, size_t *capacity, size_t item_size)
{
    const size_t larger = *capacity ? 2 * *capacity : 4;
    void *items = thlo_arena_array(arena, larger, item_size);
    if (!items)
        return false;
    void *old;
    memcpy(&old, items_pointer, sizeof old);
    if (*capacity)
        memcpy(items, old, *capacity * item_size);
    memcpy(items_pointer, &items, sizeof items);
    *capacity = larger;
    return true;
}
