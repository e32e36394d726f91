#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for madvise */

#include "base/context.h"

#include "base/cgroup.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    DEFAULT_MAX_DIAGNOSTICS = 20,
    DEFAULT_MAX_NESTING = 128,
    DEFAULT_MAX_TENSOR_GIB = 64,
    MOST_THREADS = 1024
};

/* Faulting a large block in by small pages can take longer than the work done in it. */
static void *prefer_huge_pages(char *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20, before = -(uintptr_t)memory % huge_page;
    if (memory && size >= before + huge_page)
        madvise(memory + before, (size - before) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    (void)size;
    return memory;
}

static void *allocate_from_libc(void *user, size_t size, size_t alignment)
{
    (void)user;
    return prefer_huge_pages(aligned_alloc(alignment, size), size);
}

static void release_to_libc(void *user, void *memory)
{
    (void)user;
    free(memory);
}

const char *thlo_version(void)
{
    return THLO_VERSION;
}

/* It stands just before each block, so that the memory held can be counted. */
typedef struct block_header {
    size_t size, offset; /* of the whole allocation, and of the block in it */
} block_header;

void *thlo_allocate(const thlo_context *ctx, size_t size)
{
    thlo_context *counted = (thlo_context *)ctx;
    const size_t alignment = size < THLO_CACHE_LINE ? sizeof(block_header) : THLO_CACHE_LINE;
    const size_t whole =
        size <= ctx->max_memory ? (size + 2 * alignment - 1) / alignment * alignment : 0;
    const bool allowed =
        atomic_fetch_add(&counted->memory_held, whole) + whole <= ctx->max_memory && whole;
    char *memory = allowed ? ctx->allocate(ctx->user, whole, alignment) : NULL;
    if (!memory) {
        counted->memory_held -= whole;
        counted->met_memory_limit = !allowed;
        return NULL;
    }
    block_header *block = (block_header *)(memory + alignment);
    block[-1] = (block_header){whole, alignment};
    return block;
}

void thlo_release(const thlo_context *ctx, void *memory)
{
    if (!memory)
        return;
    const block_header header = ((block_header *)memory)[-1];
    ((thlo_context *)ctx)->memory_held -= header.size;
    ctx->release(ctx->user, (char *)memory - header.offset);
}

/* Past this the system would rather end the process than refuse an allocation. */
static size_t usable_memory(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    const int64_t physical =
        pages > 0 && pages < PTRDIFF_MAX / 2 / page_size ? pages * page_size : PTRDIFF_MAX / 2;
    const int64_t allowed = thlo_cgroup_limit(THLO_BYTES);
    return (size_t)(allowed < physical ? allowed : physical);
}

thlo_status thlo_context_new(thlo_allocate_fn *allocate, thlo_release_fn *release, void *user,
                             thlo_context **out)
{
    *out = NULL;
    if (!allocate != !release)
        return THLO_USAGE;
    thlo_context defaults = {
        .allocate = allocate ? allocate : allocate_from_libc,
        .release = release ? release : release_to_libc,
        .user = user,
        .max_diagnostics = DEFAULT_MAX_DIAGNOSTICS,
        .max_nesting = DEFAULT_MAX_NESTING,
        .max_isa = THLO_ISA_AMX,
        .max_rank = THLO_MAX_RANK,
        .max_tensor_bytes =
            sizeof(size_t) > 4 ? (size_t)DEFAULT_MAX_TENSOR_GIB << 30 : PTRDIFF_MAX / 2,
        .max_memory = usable_memory(),
    };
    thlo_context *ctx = thlo_allocate(&defaults, sizeof *ctx);
    if (!ctx)
        return THLO_NO_MEMORY;
    *ctx = defaults;
    *out = ctx;
    return THLO_OK;
}

void thlo_context_free(thlo_context *ctx)
{
    if (!ctx)
        return;
    for (int id = 0; id < THLO_ATTACHMENT_COUNT; id++)
        if (ctx->attached[id].state)
            ctx->attached[id].release(ctx, ctx->attached[id].state);
    thlo_release(ctx, ctx);
}

void thlo_context_cancel(thlo_context *ctx, int cancelled)
{
    ctx->cancelled = cancelled != 0;
}

static thlo_status set_size(size_t *field, int64_t value, int64_t least, int64_t most)
{
    if (value < least || value > most)
        return THLO_USAGE;
    *field = (size_t)value;
    return THLO_OK;
}

thlo_status thlo_context_set(thlo_context *ctx, thlo_option option, int64_t value)
{
    switch (option) {
    case THLO_OPTION_PROFILE:
        if (value < THLO_PROFILE_UPSTREAM || value > THLO_PROFILE_HLO)
            return THLO_USAGE;
        ctx->profile = (thlo_profile)value;
        return THLO_OK;
    case THLO_OPTION_REFERENCE:
        ctx->reference = value != 0;
        return THLO_OK;
    case THLO_OPTION_NO_THRESHOLDS:
        ctx->no_thresholds = value != 0;
        return THLO_OK;
    case THLO_OPTION_THREADS:
        return set_size(&ctx->threads, value, 0, MOST_THREADS);
    case THLO_OPTION_MAX_DIAGNOSTICS:
        return set_size(&ctx->max_diagnostics, value, 1, INT32_MAX);
    case THLO_OPTION_MAX_NESTING:
        return set_size(&ctx->max_nesting, value, 1, INT32_MAX);
    case THLO_OPTION_MAX_RANK:
        return set_size(&ctx->max_rank, value, 0, THLO_MAX_RANK);
    case THLO_OPTION_MAX_TENSOR_BYTES:
        return set_size(&ctx->max_tensor_bytes, value, 1, PTRDIFF_MAX / 2);
    case THLO_OPTION_MAX_MEMORY:
        return set_size(&ctx->max_memory, value, 1, PTRDIFF_MAX / 2);
    case THLO_OPTION_MAX_ISA:
        return set_size(&ctx->max_isa, value, THLO_ISA_BASELINE, THLO_ISA_AMX);
    }
    return THLO_USAGE;
}
