/* The tuned rng_bit_generator, for a state of ui64 and elements of whole bytes. */
#include "fast/random/random_bits.h"

#include <string.h>

enum { RUNS_PER_TASK = 16, FEWEST_ELEMENTS = 16 };

typedef struct plan {
    thlo_random_words_fn *generate;
    bool philox;
    size_t state_words, element_size, count, counters, counters_per_run;
    thlo_pairing pairing; /* of no length where the elements simply take the words in order */
} plan;

typedef struct work {
    const plan *plan;
    thlo_random_state state;
    char *output;
} work;

/* Every `gap`th word, or its low bits. */
static inline void store(char *to, size_t size, const uint32_t *words, size_t gap, size_t count)
{
    if (size == 1)
        for (size_t i = 0; i < count; i++)
            ((uint8_t *)to)[i] = (uint8_t)words[i * gap];
    else if (size == 2)
        for (size_t i = 0; i < count; i++)
            ((uint16_t *)to)[i] = (uint16_t)words[i * gap];
    else
        for (size_t i = 0; i < count * (size / 4); i++)
            ((uint32_t *)to)[i] = words[i * gap];
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static void store_pairs(const work *w, const uint32_t *words, size_t first, size_t end)
{
    const size_t size = w->plan->element_size, length = w->plan->pairing.length;
    const size_t stride = w->plan->pairing.stride, pairs = (length + 1) / 2;
    size_t inner = first % stride, along = first / stride % pairs * 2;
    char *line = w->output + first / stride / pairs * length * stride * size;
    for (size_t count; first < end; first += count, words += 2 * count, inner = 0) {
        char *to = line + (along * stride + inner) * size;
        count = least(stride - inner, end - first);
        store(to, size, words, 2, count);
        if (along + 1 < length)
            store(to + stride * size, size, words + 1, 2, count);
        along = along + 2 < length ? along + 2 : 0;
        line += along ? 0 : length * stride * size;
    }
}

static void run_task(void *state, size_t index, size_t worker)
{
    (void)worker;
    const work *w = state;
    const plan *p = w->plan;
    const size_t elements = p->element_size == 8 ? THLO_RANDOM_WORDS / 2 : THLO_RANDOM_WORDS;
    _Alignas(THLO_CACHE_LINE) uint32_t words[THLO_RANDOM_WORDS];
    for (size_t run = index * RUNS_PER_TASK; run < (index + 1) * RUNS_PER_TASK; run++) {
        const size_t first = run * p->counters_per_run;
        if (first >= p->counters)
            return;
        p->generate(words, w->state.key, thlo_bits128_add(w->state.counter, first));
        if (p->pairing.length)
            store_pairs(w, words, first, least(first + p->counters_per_run, p->counters));
        else
            store(w->output + run * elements * p->element_size, p->element_size, words, 1,
                  least(elements, p->count - run * elements));
    }
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const plan *p = state;
    work w = {p, thlo_random_state_read(buffers->operands[0], p->state_words), buffers->results[1]};
    const size_t per_task = RUNS_PER_TASK * p->counters_per_run;
    thlo_parallel_for(buffers->pool, (p->counters + per_task - 1) / per_task, run_task, &w);
    memcpy(buffers->results[0], buffers->operands[0], p->state_words * sizeof(uint64_t));
    thlo_random_state_step(buffers->results[0], p->state_words, p->philox, p->counters);
}

thlo_status thlo_fast_rng_bit_generator(const thlo_request *request, thlo_fast *out)
{
    const thlo_rng_bit_generator_attrs *attrs = request->attrs;
    const thlo_type *state = request->operands[0].type, *output = request->results.at[1];
    const thlo_dtype_info *element = &thlo_dtypes[output->element.dtype];
    const size_t count = thlo_index_count(thlo_type_shape(output));
    if (state->element.dtype != THLO_UI64 || request->results.at[0]->element.dtype != THLO_UI64 ||
        state->rank != 1 || state->dims[0] < 2 || request->operands[0].strides[0] != 1 ||
        element->bits % 8 || count < FEWEST_ELEMENTS)
        return THLO_OK;
    const bool philox = attrs->rng_algorithm != THLO_RNG_ALGORITHM_THREE_FRY;
    const size_t words_per_counter = philox ? 4 : 2, words = element->size == 8 ? 2 * count : count;
    plan p = {.generate = philox ? THLO_PICK_FOR_ISA(thlo_philox_words, request->isa)
                                 : THLO_PICK_FOR_ISA(thlo_threefry_words, request->isa),
              .philox = philox,
              .state_words = (size_t)state->dims[0],
              .element_size = element->size,
              .count = count,
              .counters = (words + words_per_counter - 1) / words_per_counter,
              .counters_per_run = THLO_RANDOM_WORDS / words_per_counter};
    const thlo_pairing pairing = thlo_threefry_pairing(thlo_type_shape(output));
    const bool in_order =
        pairing.stride == 1 && (pairing.length % 2 == 0 || pairing.length == count);
    if (!philox && element->size < 8 && !in_order) {
        p.pairing = pairing;
        p.counters = count / pairing.length * ((pairing.length + 1) / 2);
    }
    *out = (thlo_fast){.run = run, .state = thlo_arena_copy(request->arena, &p, sizeof p)};
    return out->state ? THLO_OK : thlo_out_of_memory(request->diag);
}
