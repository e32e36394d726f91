#include "fast/sorting/order_keys.h"

#define DEFINE_KEY_LOOPS(bits)                                                                     \
    typedef uint##bits##_t __attribute__((may_alias)) word_##bits;                                 \
    static inline word_##bits key_##bits(word_##bits element, word_##bits sign,                    \
                                         word_##bits flipped)                                      \
    {                                                                                              \
        return (word_##bits)(element ^ flipped ^ (element & sign ? sign - 1 : 0));                 \
    }                                                                                              \
    static bool encode_##bits(uint64_t *restrict keys, const void *elements, size_t count,         \
                              const thlo_key_format *format)                                       \
    {                                                                                              \
        const word_##bits sign = (word_##bits)format->sign,                                        \
                          flipped = (word_##bits)format->flipped;                                  \
        const word_##bits other_zero = format->infinity ? sign : 0;                                \
        word_##bits greatest = 0;                                                                  \
        for (size_t i = 0; i < count; i++) {                                                       \
            const word_##bits element = ((const word_##bits *)elements)[i];                        \
            const word_##bits magnitude = (word_##bits)(element & ~sign);                          \
            greatest = magnitude > greatest ? magnitude : greatest;                                \
            keys[i] = key_##bits(element == other_zero ? 0 : element, sign, flipped);              \
        }                                                                                          \
        return !format->infinity || greatest <= format->infinity;                                  \
    }                                                                                              \
    static uint64_t least_##bits(const void *elements, size_t count,                               \
                                 const thlo_key_format *format)                                    \
    {                                                                                              \
        const word_##bits sign = (word_##bits)format->sign,                                        \
                          flipped = (word_##bits)format->flipped;                                  \
        const word_##bits other_zero = format->infinity ? sign : 0;                                \
        uint##bits##_t least = UINT##bits##_MAX;                                                   \
        for (size_t i = 0; i < count; i++) {                                                       \
            const word_##bits element = ((const word_##bits *)elements)[i];                        \
            const uint##bits##_t key =                                                             \
                key_##bits(element == other_zero ? 0 : element, sign, flipped);                    \
            least = key < least ? key : least;                                                     \
        }                                                                                          \
        return least;                                                                              \
    }

DEFINE_KEY_LOOPS(8)
DEFINE_KEY_LOOPS(16)
DEFINE_KEY_LOOPS(32)
DEFINE_KEY_LOOPS(64)

const thlo_key_loops_by_size THLO_FOR_ISA(thlo_key_loops) = {
    {encode_8, least_8}, {encode_16, least_16}, {encode_32, least_32}, {encode_64, least_64}};
