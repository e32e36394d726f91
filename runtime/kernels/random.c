/* The plain rng and rng_bit_generator. */
#include "kernels/random.h"

#include <math.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"

enum { WORD = sizeof(uint64_t), STATE_WORDS = 3, MOST_REDRAWS = 64 };

thlo_pairing thlo_threefry_pairing(thlo_dims shape)
{
    size_t chosen = 0;
    for (size_t axis = 1; axis < shape.count && shape.at[chosen] % 2; axis++)
        if (shape.at[axis] % 2 == 0 || shape.at[axis] > shape.at[chosen])
            chosen = axis;
    if (!shape.count)
        return (thlo_pairing){1, 1};
    const thlo_dims later = {shape.at + chosen + 1, shape.count - chosen - 1};
    return (thlo_pairing){(size_t)shape.at[chosen], thlo_index_count(later)};
}

thlo_random_state thlo_random_state_read(const uint64_t *words, size_t count)
{
    return (thlo_random_state){words[0], {words[1], words[count >= STATE_WORDS ? 2 : 0]}};
}

void thlo_random_state_step(uint64_t *words, size_t count, bool philox, uint64_t steps)
{
    const thlo_bits128 next = thlo_bits128_add(thlo_random_state_read(words, count).counter, steps);
    words[1] = next.low;
    if (philox && count >= STATE_WORDS)
        words[2] = next.high;
}

/* An element of under 32 bits takes the low bits of a word to itself. */
static void store_bits(thlo_tensor *output, size_t index, uint64_t bits)
{
    const int width = thlo_dtypes[output->type->element.dtype].bits;
    thlo_store_bits(thlo_element_size(output), output->data, index,
                    bits & UINT64_MAX >> (64 - width));
}

/* These return how many counters they used. */
static size_t fill_by_threefry(thlo_tensor *output, thlo_random_state state)
{
    if (thlo_element_size(output) == WORD || !output->count) {
        for (size_t i = 0; i < output->count; i++)
            store_bits(output, i, thlo_threefry(state.key, state.counter.low + i));
        return output->count;
    }
    const thlo_pairing pairing = thlo_threefry_pairing(thlo_shape_of(output));
    const size_t pairs = (pairing.length + 1) / 2;
    for (size_t i = 0; i < output->count; i++) {
        const size_t line = i / pairing.stride, along = line % pairing.length;
        const size_t step =
            (line / pairing.length * pairs + along / 2) * pairing.stride + i % pairing.stride;
        store_bits(output, i, thlo_threefry(state.key, state.counter.low + step) >> along % 2 * 32);
    }
    return output->count / pairing.length * pairs;
}

static size_t fill_by_philox(thlo_tensor *output, thlo_random_state state)
{
    const size_t per_block = thlo_element_size(output) == WORD ? 2 : 4;
    for (size_t i = 0; i < output->count; i++) {
        const thlo_bits128 block =
            thlo_philox(state.key, thlo_bits128_add(state.counter, i / per_block));
        const size_t bit = i % per_block * (128 / per_block);
        store_bits(output, i, (bit < 64 ? block.low : block.high) >> bit % 64);
    }
    return (output->count + per_block - 1) / per_block;
}

/* A state of under 128 bits has no room for a key, and is all counter. */
thlo_status thlo_kernel_rng_bit_generator(thlo_call *call,
                                          const thlo_rng_bit_generator_attrs *attrs,
                                          const thlo_tensor *initial_state,
                                          thlo_tensor *output_state, thlo_tensor *output)
{
    (void)call;
    const size_t size = thlo_element_size(initial_state);
    const size_t width = (size_t)thlo_dtypes[initial_state->type->element.dtype].bits;
    const size_t bits = initial_state->count * width, first = bits < 128 ? 64 : 0;
    const size_t count = bits / 64 < STATE_WORDS ? 2 : STATE_WORDS;
    const size_t used = bits < 64 * count - first ? bits : 64 * count - first;
    uint64_t words[STATE_WORDS] = {0};
    for (size_t bit = 0, at = first; bit < used; bit++, at++)
        words[at / 64] |=
            (thlo_load_bits(size, initial_state->data, bit / width) >> bit % width & 1) << at % 64;

    const thlo_random_state state = thlo_random_state_read(words, count);
    const bool philox = attrs->rng_algorithm != THLO_RNG_ALGORITHM_THREE_FRY;
    const size_t steps = (philox ? fill_by_philox : fill_by_threefry)(output, state);
    thlo_random_state_step(words, count, philox, steps);

    for (size_t i = 0, at = first; i < output_state->count; i++) {
        uint64_t element = thlo_load_bits(size, initial_state->data, i);
        for (size_t bit = 0; bit < width && at < first + used; bit++, at++)
            element ^= ((element >> bit ^ words[at / 64] >> at % 64) & 1) << bit;
        store_bits(output_state, i, element);
    }
    return THLO_OK;
}

/* From 0 up to but not including 1. */
static double fraction(uint64_t bits)
{
    return (double)(bits >> 11) * 0x1p-53;
}

static uint64_t draw_below(uint64_t key, thlo_bits128 counter, uint64_t limit)
{
    const uint64_t biased = -limit % limit;
    uint64_t bits = thlo_philox(key, counter).low;
    while (bits < biased)
        bits = thlo_philox(++key, counter).low;
    return bits % limit;
}

/* Rounding may carry a draw up to `high`, which is not in the range. */
static void set_uniform(thlo_tensor *result, size_t index, double low, double high, uint64_t key,
                        thlo_bits128 counter)
{
    for (int redraws = 0; redraws < MOST_REDRAWS && low < high; redraws++) {
        const double part = fraction(thlo_philox(key++, counter).low);
        thlo_set(result, index, thlo_number_real(fmax(low, low * (1 - part) + high * part)));
        if (thlo_get(result, index).real < high)
            return;
    }
    thlo_set(result, index, thlo_number_real(low));
}

/* Box and Muller's method. */
static double draw_normal(uint64_t key, thlo_bits128 counter)
{
    const double turn = 6.283185307179586;
    const thlo_bits128 bits = thlo_philox(key, counter);
    return sqrt(-2 * log(1 - fraction(bits.low))) * cos(turn * fraction(bits.high));
}

thlo_status thlo_kernel_rng(thlo_call *call, const thlo_rng_attrs *attrs, const thlo_tensor *a,
                            const thlo_tensor *b, const thlo_tensor *shape, thlo_tensor *result)
{
    (void)shape;
    const thlo_number first = thlo_get(a, 0), second = thlo_get(b, 0);
    const uint64_t key = 0, range = second.bits - first.bits;
    const uint64_t stream = (*call->random_streams)++;
    for (size_t i = 0; i < result->count; i++) {
        const thlo_bits128 counter = {i, stream};
        thlo_number drawn = first;
        if (attrs->rng_distribution == THLO_RNG_DISTRIBUTION_NORMAL) {
            drawn.real += second.real * draw_normal(key, counter);
        } else if (first.kind == THLO_KIND_FLOAT) {
            set_uniform(result, i, first.real, second.real, key, counter);
            continue;
        } else if (range) {
            drawn.bits += draw_below(key, counter, range);
        }
        thlo_set(result, i, drawn);
    }
    return THLO_OK;
}
