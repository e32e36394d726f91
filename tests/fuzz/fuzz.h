/* What the fuzzers share. */
#ifndef THLO_TESTS_FUZZ_H
#define THLO_TESTS_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, __VA_ARGS__);                                                          \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* Limits keep each input quick, and unpooled arenas let ASan see an overrun. */
static inline thlo_context *new_context(void)
{
    thlo_context *ctx;
    REQUIRE(thlo_context_new(NULL, NULL, NULL, &ctx) == THLO_OK, "no context\n");
    thlo_context_set(ctx, THLO_OPTION_THREADS, 1);
    thlo_context_set(ctx, THLO_OPTION_MAX_TENSOR_BYTES, 1 << 16);
    thlo_context_set(ctx, THLO_OPTION_MAX_MEMORY, 1 << 26);
    ctx->unpooled = true;
    return ctx;
}

static inline int collect(void *text, const char *piece, size_t size)
{
    thlo_text_bytes(text, piece, size);
    return 0;
}

#endif
