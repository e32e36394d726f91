/* The generators of kernels/random.h on a run of counters, for each instruction set. */
#ifndef THLO_FAST_RANDOM_RANDOM_BITS_H
#define THLO_FAST_RANDOM_RANDOM_BITS_H

#include "fast/fast.h"
#include "kernels/random.h"

enum { THLO_RANDOM_WORDS = 1024 };

/* Fills THLO_RANDOM_WORDS words, with two for each counter of Threefry and four for Philox. */
typedef void thlo_random_words_fn(uint32_t *words, uint64_t key, thlo_bits128 counter);

THLO_DECLARE_FOR_ISAS(thlo_random_words_fn, thlo_threefry_words);
THLO_DECLARE_FOR_ISAS(thlo_random_words_fn, thlo_philox_words);

#endif
