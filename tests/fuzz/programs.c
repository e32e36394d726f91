/* Mutants of valid programs. Whatever verifies, in any profile, is inferred and run, and the tuned
 * path must end as the plain kernels do. */
#include <ctype.h>
#include <math.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

#include "exec/program.h"
#include "fuzz.h"
#include "ir/number.h"

enum { MOST_TENSORS = 16, LONGEST_WORD = 64, PATIENCE_SECONDS = 1 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

static size_t replace(char *text, size_t size, size_t capacity, size_t at, size_t old_size,
                      const char *word)
{
    const size_t new_size = strlen(word);
    if (size - old_size + new_size > capacity)
        return size;
    memmove(text + at + new_size, text + at + old_size, size - at - old_size);
    for (size_t i = 0; i < new_size; i++)
        text[at + i] = word[i];
    return size - old_size + new_size;
}

static size_t replace_all(char *text, size_t size, size_t capacity, const char *old,
                          const char *word)
{
    const size_t old_size = strlen(old);
    for (size_t at = 0; at + old_size <= size; at++) {
        if (memcmp(text + at, old, old_size) == 0) {
            size = replace(text, size, capacity, at, old_size, word);
            at += strlen(word) - 1;
        }
    }
    return size;
}

/* A type is changed wherever it stands, or the program would seldom parse. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    static const char *const numbers[] = {"0",
                                          "1",
                                          "2",
                                          "3",
                                          "4",
                                          "5",
                                          "7",
                                          "17",
                                          "33",
                                          "65",
                                          "?",
                                          "-1",
                                          "-3",
                                          "2147483648",
                                          "9223372036854775807",
                                          "-9223372036854775808"};
    char *text = (char *)data, old[LONGEST_WORD], word[2 * LONGEST_WORD];
    size_t at = size ? (size_t)rand_r(&seed) % size : 0, end;
    while (at < size && (!isdigit(text[at]) || (at && !strchr("<x[ -(if", text[at - 1]))))
        at++;
    for (end = at; end < size && isdigit(text[end]);)
        end++;
    if (!at || end == size || end - at > LONGEST_WORD / 2 || rand_r(&seed) % 8 == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    const char *number = numbers[(size_t)rand_r(&seed) % THLO_COUNT_OF(numbers)];
    const bool is_element = text[at - 1] == 'i' || text[at - 1] == 'f';
    if (!is_element && text[end] != 'x')
        return replace(text, size, capacity, at, end - at, number);
    size_t first = at - 1, last = end + 1;
    for (const bool whole_type = rand_r(&seed) % 2;
         whole_type && first && text[first] != '<' && at - first < LONGEST_WORD / 4;)
        first--;
    snprintf(old, sizeof old, "%.*s", (int)(last - first), text + first);
    const char *element = thlo_dtypes[rand_r(&seed) % THLO_DTYPE_COUNT].name;
    snprintf(word, sizeof word, "%.*s%s%c", (int)(at - first - is_element), text + first,
             is_element ? element : number, text[end]);
    return *old && *word ? replace_all(text, size, capacity, old, word) : size;
}

/* Ends the endless loops and the vast windows that mutation makes. */
typedef struct watch {
    thlo_context *ctx;
    pthread_mutex_t done;
} watch;

static void *cancel_if_slow(void *state)
{
    watch *w = state;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += PATIENCE_SECONDS;
    if (pthread_mutex_timedlock(&w->done, &deadline) == 0)
        pthread_mutex_unlock(&w->done);
    else
        thlo_context_cancel(w->ctx, 1);
    return NULL;
}

typedef struct outcome {
    thlo_status status;
    thlo_tensor *inputs[MOST_TENSORS], *outputs[MOST_TENSORS];
} outcome;

/* Small whole numbers, whose sums are exact in any order. */
static thlo_status make_input(thlo_context *ctx, const thlo_type *type, thlo_tensor **out)
{
    int64_t shape[THLO_MAX_RANK];
    for (size_t i = 0; i < type->rank; i++)
        shape[i] = type->dims[i] == THLO_DYNAMIC ? 2 : type->dims[i];
    THLO_TRY(thlo_tensor_new(ctx, type->element.dtype, shape, type->rank, NULL, out, NULL));
    for (size_t i = 0; i < (*out)->count; i++)
        thlo_store(type->element.dtype, (*out)->data, i, thlo_number_int((int64_t)(i * 7 % 5) - 1));
    return THLO_OK;
}

static outcome run(thlo_context *ctx, const thlo_module *module, bool reference)
{
    outcome ran = {0};
    thlo_program *program;
    thlo_context_set(ctx, THLO_OPTION_REFERENCE, reference);
    ctx->checks_plans = true;
    thlo_diag *diag;
    if ((ran.status = thlo_diag_new(ctx, &diag)) != THLO_OK)
        return ran;
    ran.status = thlo_compile(module, "main", &program, diag);
    const char *message = thlo_diag_message(diag, 0);
    REQUIRE(!strstr(message, THLO_PLANNER_FAULT), "%s\n", message);
    thlo_diag_free(diag);
    if (ran.status != THLO_OK)
        return ran;
    if (program->inputs.count > MOST_TENSORS || program->outputs.count > MOST_TENSORS)
        ran.status = THLO_LIMIT;
    for (size_t i = 0; i < program->inputs.count && !ran.status; i++)
        ran.status = make_input(ctx, program->inputs.at[i], &ran.inputs[i]);
    if (!ran.status)
        ran.status = thlo_run(program, ran.inputs, program->inputs.count, ran.outputs,
                              program->outputs.count, NULL);
    thlo_program_free(program);
    return ran;
}

/* Sums may be reordered, so floats need only be near, and overflow on the way may differ. */
static bool is_near(double a, double b)
{
    return !isfinite(a) || !isfinite(b) || fabs(a - b) <= 0.5 * fmax(1, fmax(fabs(a), fabs(b)));
}

static void compare(const thlo_tensor *tuned, const thlo_tensor *plain)
{
    REQUIRE(thlo_type_equal(tuned->type, plain->type), "the types differ\n");
    for (size_t i = 0; i < plain->count; i++) {
        const thlo_number a = thlo_load(thlo_tensor_dtype(plain), tuned->data, i);
        const thlo_number b = thlo_load(thlo_tensor_dtype(plain), plain->data, i);
        REQUIRE(a.bits == b.bits && is_near(a.real, b.real) && is_near(a.imaginary, b.imaginary),
                "element %zu is %lld or %g tuned, but %lld or %g plain\n", i, (long long)a.bits,
                a.real, (long long)b.bits, b.real);
    }
}

static void infer_and_run(thlo_context *ctx, const thlo_module *module)
{
    thlo_module *exact;
    thlo_infer(module, NULL, NULL, 0, &exact, NULL);
    thlo_module_free(exact);
    const outcome plain = run(ctx, module, true), tuned = run(ctx, module, false);
    /* The tuned path may skip a dead op that fails, but not fail where the plain kernels do not. */
    REQUIRE(plain.status || !tuned.status || tuned.status >= THLO_LIMIT,
            "only the tuned path fails, with %d\n", tuned.status);
    for (size_t i = 0; i < MOST_TENSORS; i++) {
        if (tuned.outputs[i] && plain.outputs[i])
            compare(tuned.outputs[i], plain.outputs[i]);
        thlo_tensor *const all[] = {plain.inputs[i], plain.outputs[i], tuned.inputs[i],
                                    tuned.outputs[i]};
        for (size_t j = 0; j < THLO_COUNT_OF(all); j++)
            thlo_tensor_free(all[j]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    watch w = {.ctx = new_context(), .done = PTHREAD_MUTEX_INITIALIZER};
    thlo_module *module;
    thlo_parse(w.ctx, "", (const char *)data, size, &module, NULL);
    for (int profile = 0; module && profile <= THLO_PROFILE_HLO; profile++) {
        pthread_t watcher;
        thlo_context_set(w.ctx, THLO_OPTION_PROFILE, profile);
        thlo_context_set(w.ctx, THLO_OPTION_MAX_ISA, profile); /* each of the three in turn */
        if (thlo_verify(module, NULL) != THLO_OK)
            continue;
        pthread_mutex_lock(&w.done);
        REQUIRE(pthread_create(&watcher, NULL, cancel_if_slow, &w) == 0, "no thread\n");
        infer_and_run(w.ctx, module);
        pthread_mutex_unlock(&w.done);
        pthread_join(watcher, NULL);
    }
    thlo_module_free(module);
    thlo_context_free(w.ctx);
    return 0;
}
