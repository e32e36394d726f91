/* The two counter-based generators of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3"
 * (2011), and the way that XLA lays their words out in a tensor. */
#ifndef THLO_KERNELS_RANDOM_H
#define THLO_KERNELS_RANDOM_H

#include "ir/type.h"
#include "kernels/unrolling.h"

typedef struct thlo_bits128 {
    uint64_t low, high;
} thlo_bits128;

static inline thlo_bits128 thlo_bits128_add(thlo_bits128 value, uint64_t amount)
{
    return (thlo_bits128){value.low + amount, value.high + (value.low + amount < amount)};
}

/* Threefry-2x32 with 20 rounds. The first word is in the low half. */
static inline uint64_t thlo_threefry(uint64_t key, uint64_t counter)
{
    const int rotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
    const uint32_t keys[] = {(uint32_t)key, (uint32_t)(key >> 32),
                             (uint32_t)key ^ (uint32_t)(key >> 32) ^ 0x1BD11BDA};
    uint32_t x = (uint32_t)counter + keys[0], y = (uint32_t)(counter >> 32) + keys[1];
    UNROLLED
    for (uint32_t round = 0; round < 20; round++) {
        x += y;
        y = (y << rotations[round % 8] | y >> (32 - rotations[round % 8])) ^ x;
        if (round % 4 == 3) {
            x += keys[(round / 4 + 1) % 3];
            y += keys[(round / 4 + 2) % 3] + round / 4 + 1;
        }
    }
    return x | (uint64_t)y << 32;
}

/* Philox-4x32 with 10 rounds. */
static inline thlo_bits128 thlo_philox(uint64_t key, thlo_bits128 counter)
{
    uint32_t x[] = {(uint32_t)counter.low, (uint32_t)(counter.low >> 32), (uint32_t)counter.high,
                    (uint32_t)(counter.high >> 32)};
    UNROLLED
    for (uint32_t round = 0; round < 10; round++) {
        const uint64_t first = (uint64_t)x[0] * 0xD2511F53, second = (uint64_t)x[2] * 0xCD9E8D57;
        x[0] = (uint32_t)(second >> 32) ^ x[1] ^ ((uint32_t)key + round * 0x9E3779B9);
        x[1] = (uint32_t)second;
        x[2] = (uint32_t)(first >> 32) ^ x[3] ^ ((uint32_t)(key >> 32) + round * 0xBB67AE85);
        x[3] = (uint32_t)first;
    }
    return (thlo_bits128){x[0] | (uint64_t)x[1] << 32, x[2] | (uint64_t)x[3] << 32};
}

/* Threefry's two words go to neighbours along one dimension, which has `length` indices that lie
 * `stride` elements apart. */
typedef struct thlo_pairing {
    size_t length, stride;
} thlo_pairing;

/* For a shape that is not empty: the first even dimension, or else the first of the longest. */
thlo_pairing thlo_threefry_pairing(thlo_dims shape);

/* A state's bits, whatever its type, are a 64-bit key and then a counter. Philox's counter has 128
 * bits; if the state lacks the higher half, the key stands in. */
typedef struct thlo_random_state {
    uint64_t key;
    thlo_bits128 counter;
} thlo_random_state;

/* For a state of `count` words, which is 2 or more. The second adds to the counter in place. */
thlo_random_state thlo_random_state_read(const uint64_t *words, size_t count);
void thlo_random_state_step(uint64_t *words, size_t count, bool philox, uint64_t steps);

#endif
