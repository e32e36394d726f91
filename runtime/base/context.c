#include "base/context.h"

#include <stdalign.h>
#include <stdlib.h>

enum { DEFAULT_MAX_DIAGNOSTICS = 20, DEFAULT_MAX_NESTING = 128, MOST_THREADS = 1024 };

static void *allocate_from_libc(void *user, size_t size, size_t alignment)
{
    (void)user;
    return aligned_alloc(alignment, size);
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

void *thlo_allocate(const thlo_context *ctx, size_t size)
{
    const size_t alignment = size < THLO_CACHE_LINE ? alignof(max_align_t) : THLO_CACHE_LINE;
    if (size > PTRDIFF_MAX - alignment)
        return NULL;
    const size_t rounded = size ? (size + alignment - 1) / alignment * alignment : alignment;
    return ctx->allocate(ctx->user, rounded, alignment);
}

void thlo_release(const thlo_context *ctx, void *memory)
{
    if (memory)
        ctx->release(ctx->user, memory);
}

thlo_status thlo_context_new(thlo_allocate_fn *allocate, thlo_release_fn *release, void *user,
                             thlo_context **out)
{
    *out = NULL;
    if (!allocate != !release)
        return THLO_USAGE;
    const thlo_context defaults = {
        .allocate = allocate ? allocate : allocate_from_libc,
        .release = release ? release : release_to_libc,
        .user = user,
        .max_diagnostics = DEFAULT_MAX_DIAGNOSTICS,
        .max_nesting = DEFAULT_MAX_NESTING,
        .max_isa = THLO_ISA_AVX512,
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
    case THLO_OPTION_THREADS:
        return set_size(&ctx->threads, value, 0, MOST_THREADS);
    case THLO_OPTION_MAX_DIAGNOSTICS:
        return set_size(&ctx->max_diagnostics, value, 1, INT32_MAX);
    case THLO_OPTION_MAX_NESTING:
        return set_size(&ctx->max_nesting, value, 1, INT32_MAX);
    case THLO_OPTION_MAX_ISA:
        return set_size(&ctx->max_isa, value, THLO_ISA_BASELINE, THLO_ISA_AVX512);
    }
    return THLO_USAGE;
}
