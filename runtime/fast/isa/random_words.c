#include "fast/random/random_bits.h"

void THLO_FOR_ISA(thlo_threefry_words)(uint32_t *words, uint64_t key, thlo_bits128 counter)
{
    for (size_t i = 0; i < THLO_RANDOM_WORDS / 2; i++) {
        const uint64_t bits = thlo_threefry(key, counter.low + i);
        words[2 * i] = (uint32_t)bits;
        words[2 * i + 1] = (uint32_t)(bits >> 32);
    }
}

void THLO_FOR_ISA(thlo_philox_words)(uint32_t *words, uint64_t key, thlo_bits128 counter)
{
    for (size_t i = 0; i < THLO_RANDOM_WORDS / 4; i++) {
        const thlo_bits128 bits = thlo_philox(key, thlo_bits128_add(counter, i));
        words[4 * i] = (uint32_t)bits.low;
        words[4 * i + 1] = (uint32_t)(bits.low >> 32);
        words[4 * i + 2] = (uint32_t)bits.high;
        words[4 * i + 3] = (uint32_t)(bits.high >> 32);
    }
}
