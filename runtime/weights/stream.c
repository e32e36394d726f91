/* Reading in order from a file, from memory, or through zlib. */
#include <limits.h>
#include <string.h>

#include "weights/weights.h"

/* Deflate spends at least two bits on 258 bytes. */
enum { MOST_INFLATION = 1032 };

#ifdef THLO_WITH_ZLIB

#include <zlib.h>

typedef struct thlo_inflater {
    z_stream zlib;
    thlo_arena arena;
} inflater;

static void *take_for_zlib(void *arena, unsigned count, unsigned size)
{
    return thlo_arena_array(arena, count, size);
}

static void leave_to_arena(void *arena, void *memory)
{
    (void)arena, (void)memory;
}

static thlo_status start_inflating(const thlo_context *ctx, thlo_stream *stream, thlo_diag *diag)
{
    inflater *made = stream->inflater = thlo_allocate(ctx, sizeof *made);
    if (!made)
        return thlo_out_of_memory(diag);
    *made = (inflater){{.zalloc = take_for_zlib, .zfree = leave_to_arena, .opaque = &made->arena},
                       {.ctx = ctx}};
    /* An empty dictionary has zlib allocate its window now, so that reading cannot run out. */
    return inflateInit2(&made->zlib, -MAX_WBITS) == Z_OK &&
                   inflateSetDictionary(&made->zlib, (const Bytef *)"", 0) == Z_OK
               ? THLO_OK
               : thlo_out_of_memory(diag);
}

static bool read_inflated(thlo_stream *stream, uint8_t *to, size_t size)
{
    z_stream *zlib = &stream->inflater->zlib;
    for (int outcome = Z_OK; size && outcome == Z_OK;) {
        zlib->next_in = stream->rest.at, zlib->next_out = to;
        zlib->avail_in = stream->rest.size < UINT_MAX ? (unsigned)stream->rest.size : UINT_MAX;
        zlib->avail_out = size < UINT_MAX ? (unsigned)size : UINT_MAX;
        outcome = inflate(zlib, Z_NO_FLUSH);
        stream->rest.size -= (size_t)(zlib->next_in - stream->rest.at);
        size -= (size_t)(zlib->next_out - to);
        stream->rest.at = zlib->next_in, to = zlib->next_out;
    }
    return !size;
}

void thlo_stream_close(const thlo_context *ctx, thlo_stream *stream)
{
    if (stream->inflater)
        thlo_arena_free(&stream->inflater->arena);
    thlo_release(ctx, stream->inflater);
}

#else

static thlo_status start_inflating(const thlo_context *ctx, thlo_stream *stream, thlo_diag *diag)
{
    (void)ctx;
    return thlo_fail(diag, THLO_UNSUPPORTED,
                     "%s is compressed, which needs a build with -Dzlib=enabled; numpy.savez "
                     "writes a file that is not",
                     stream->where);
}

static bool read_inflated(thlo_stream *stream, const uint8_t *to, size_t size)
{
    (void)stream, (void)to, (void)size;
    return false;
}

void thlo_stream_close(const thlo_context *ctx, thlo_stream *stream)
{
    (void)ctx, (void)stream;
}

#endif

thlo_status thlo_stream_open(const thlo_context *ctx, const thlo_stored *entry, thlo_stream *out,
                             thlo_diag *diag)
{
    const bool deflated = entry->form == THLO_STORED_DEFLATED;
    *out = (thlo_stream){.where = entry->where,
                         .rest = entry->bytes,
                         .checks = deflated || entry->form == THLO_STORED_ZIPPED};
    return deflated ? start_inflating(ctx, out, diag) : THLO_OK;
}

static bool read_memory(thlo_bytes *rest, void *to, size_t size)
{
    if (size > rest->size)
        return false;
    if (size && to != rest->at)
        memcpy(to, rest->at, size);
    rest->at += size, rest->size -= size;
    return true;
}

bool thlo_stream_read(thlo_stream *stream, void *to, size_t size)
{
    const bool whole = stream->file       ? fread(to, 1, size, stream->file) == size
                       : stream->inflater ? read_inflated(stream, to, size)
                                          : read_memory(&stream->rest, to, size);
    if (whole && stream->checks)
        stream->checksum = thlo_crc32(stream->checksum, to, size);
    return whole;
}

size_t thlo_stream_most(const thlo_stream *stream)
{
    const size_t held_back = 16; /* zlib reads a little ahead */
    if (stream->file || (stream->inflater && stream->rest.size > SIZE_MAX / 2 / MOST_INFLATION))
        return SIZE_MAX;
    return stream->inflater ? (stream->rest.size + held_back) * MOST_INFLATION : stream->rest.size;
}

/* Zip's checksum, which a build without zlib needs too. Table k steps a byte past k zeros. */
uint32_t thlo_crc32(uint32_t so_far, const void *bytes, size_t size)
{
    enum { AT_ONCE = 8, WORTH_TABLES = 1024 };
    const uint32_t polynomial = 0xEDB88320;
    const uint8_t *next = bytes;
    uint32_t crc = ~so_far, tables[AT_ONCE][256];
    if (size >= WORTH_TABLES) {
        for (uint32_t byte = 0; byte < 256; byte++)
            tables[0][byte] = ~thlo_crc32(UINT32_MAX, &(uint8_t){(uint8_t)byte}, 1);
        for (size_t k = 1; k < AT_ONCE; k++)
            for (size_t byte = 0; byte < 256; byte++)
                tables[k][byte] = tables[k - 1][byte] >> 8 ^ tables[0][tables[k - 1][byte] & 0xFF];
        for (uint64_t word; size >= AT_ONCE; next += AT_ONCE, size -= AT_ONCE) {
            memcpy(&word, next, sizeof word);
            word ^= crc, crc = 0;
#pragma GCC unroll 8
            for (size_t k = 0; k < AT_ONCE; k++)
                crc ^= tables[AT_ONCE - 1 - k][word >> 8 * k & 0xFF];
        }
    }
    for (; size; size--) {
        crc ^= *next++;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? polynomial : 0);
    }
    return ~crc;
}
