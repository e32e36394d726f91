#include "support/tuned.h"

#include <math.h>
#include <string.h>

#include <tablehlo/serving.h>

#include "exec/program.h"
#include "ir/number.h"

enum { MOST_TENSORS = 8 };

typedef struct outcome {
    fixture f;
    thlo_tensor *outputs[MOST_TENSORS];
    size_t count;
} outcome;

static thlo_tensor *seeded_tensor(const fixture *f, const thlo_type *type, uint64_t *state)
{
    thlo_tensor *tensor;
    cr_assert_eq(thlo_tensor_create(f->ctx, type, NULL, &tensor, NULL), THLO_OK);
    for (size_t i = 0; i < tensor->count; i++) {
        *state = *state * 6364136223846793005U + 1442695040888963407U;
        thlo_store(type->element.dtype, tensor->data, i,
                   thlo_number_int((int64_t)(*state >> 61) - 3));
    }
    return tensor;
}

/* With no threads, it runs the plain kernels. The tuned path runs twice, to use its memory again.
 */
static outcome run_with(const char *text, uint64_t seed, thlo_isa isa, int threads, path way)
{
    outcome o = {.f = open_program(text, THLO_PROFILE_UPSTREAM)};
    take_path(&o.f, way);
    thlo_context_set(o.f.ctx, THLO_OPTION_MAX_ISA, isa);
    thlo_context_set(o.f.ctx, THLO_OPTION_THREADS, threads);
    thlo_program *program;
    if (thlo_compile(o.f.module, NULL, &program, o.f.diag) != THLO_OK)
        cr_assert_fail("%s%s", diagnostics(&o.f), text);
    cr_assert(!threads || program->plan || strstr(text, "tensor<?"), "not planned:\n%s", text);
    thlo_tensor *inputs[MOST_TENSORS];
    for (size_t i = 0; i < program->inputs.count; i++)
        inputs[i] = seeded_tensor(&o.f, program->inputs.at[i], &seed);
    o.count = program->outputs.count;
    for (int run = 0; run < (threads ? 2 : 1); run++)
        cr_assert_eq(thlo_run(program, inputs, program->inputs.count, o.outputs, o.count, NULL),
                     THLO_OK, "%s", text);
    thlo_drop_all(inputs, program->inputs.count);
    thlo_program_free(program);
    return o;
}

static void end(outcome *o)
{
    thlo_drop_all(o->outputs, o->count);
    close_program(&o->f);
}

/* The first element that differs, or the count. */
static size_t first_difference(const thlo_tensor *a, const thlo_tensor *b)
{
    const thlo_dtype dtype = a->type->element.dtype;
    size_t i = memcmp(a->data, b->data, thlo_tensor_bytes(a)) ? 0 : a->count;
    while (i < a->count &&
           (!memcmp(thlo_element_at(a, i), thlo_element_at(b, i), thlo_element_size(a)) ||
            (isnan(thlo_load(dtype, a->data, i).real) && isnan(thlo_load(dtype, b->data, i).real))))
        i++;
    return i;
}

static void expect_as_plain(const char *program, uint64_t seed, path way)
{
    outcome plain = run_with(program, seed, THLO_ISA_BASELINE, 0, PLAIN_PATH);
    for (thlo_isa isa = THLO_ISA_BASELINE; isa <= THLO_ISA_AMX; isa++) {
        const int threads = (seed + isa) % 2 ? 3 : 1;
        outcome tuned = run_with(program, seed, isa, threads, way);
        for (size_t k = 0; k < plain.count; k++) {
            const size_t at = first_difference(tuned.outputs[k], plain.outputs[k]);
            if (at != plain.outputs[k]->count)
                cr_assert_fail(
                    "seed %d, instruction set %d, %d threads: output %zu differs at %zu\n%s",
                    (int)seed, isa, threads, k, at, program);
        }
        end(&tuned);
    }
    end(&plain);
}

void expect_tuned_as_plain(const char *program, uint64_t seed)
{
    expect_as_plain(program, seed, TUNED_PATH);
}

void expect_as_plain_without_thresholds(const char *program, uint64_t seed)
{
    expect_as_plain(program, seed, TUNED_WITHOUT_THRESHOLDS);
}

static thlo_tensor *take_donor(thlo_tensor **free_inputs, size_t count, const thlo_type *type)
{
    for (size_t i = 0; i < count; i++) {
        thlo_tensor *donor = free_inputs[i];
        if (donor && thlo_type_equal(donor->type, type)) {
            free_inputs[i] = NULL;
            return thlo_tensor_share(donor);
        }
    }
    return NULL;
}

void expect_served_as_plain(const char *text, uint64_t seed, uint64_t bound)
{
    outcome plain = run_with(text, seed, THLO_ISA_BASELINE, 0, PLAIN_PATH);
    outcome served = {.f = open_program(text, THLO_PROFILE_UPSTREAM), .count = plain.count};
    const thlo_op *function;
    cr_assert_eq(thlo_entry_find(served.f.module, NULL, &function, NULL), THLO_OK);
    const thlo_type *type = thlo_function_type(function);
    thlo_tensor *all[MOST_TENSORS], *fixed[MOST_TENSORS] = {0}, *inputs[MOST_TENSORS] = {0},
                                    *donors[MOST_TENSORS];
    size_t count = 0;
    for (size_t i = 0; i < type->members.count; i++) {
        all[i] = seeded_tensor(&served.f, type->members.at[i], &seed);
        *(bound >> i & 1 ? &fixed[i] : &inputs[count++]) = all[i];
    }
    memcpy(donors, inputs, sizeof donors);
    for (size_t k = 0; k < served.count; k++)
        served.outputs[k] = take_donor(donors, count, type->outputs.at[k]);

    thlo_program *program;
    if (thlo_compile_bound(served.f.module, NULL, fixed, type->members.count, &program,
                           served.f.diag) != THLO_OK ||
        thlo_run(program, inputs, count, served.outputs, served.count, served.f.diag) != THLO_OK)
        cr_assert_fail("%s%s", diagnostics(&served.f), text);
    for (size_t k = 0; k < plain.count; k++)
        if (first_difference(served.outputs[k], plain.outputs[k]) != plain.outputs[k]->count)
            cr_assert_fail("bound %#x: output %zu differs\n%s", (unsigned)bound, k, text);
    thlo_program_free(program);
    thlo_drop_all(all, type->members.count);
    end(&served);
    end(&plain);
}
