/* Several threads compile and run under one context, for ThreadSanitizer to watch. It is a program
 * of its own because Criterion does not start under that sanitizer. */
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <tablehlo.h>

/* More shapes than a program keeps plans for, so that plans are dropped while others run. */
enum { THREADS = 4, ROUNDS = 3, SHAPES = 11, ROWS_STEP = 40, COLUMNS = 128 };

static const char text[] =
    "!rows = tensor<?x128xf32> !sums = tensor<?xf32> !one = tensor<f32>\n"
    "func.func @main(%x: !rows) -> !sums {\n"
    "  %w = stablehlo.iota dim = 1 : tensor<128x128xf32>\n"
    "  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]\n"
    "    : (!rows, tensor<128x128xf32>) -> !rows\n"
    "  %1 = stablehlo.sine %0 : !rows\n"
    "  %zero = stablehlo.constant dense<0.0> : !one\n"
    "  %2 = stablehlo.reduce(%1 init: %zero) applies stablehlo.add across dimensions = [1]\n"
    "    : (!rows, !one) -> !sums\n"
    "  return %2 : !sums }";

static struct {
    thlo_context *ctx;
    thlo_module *module;
    thlo_program *program;
    thlo_tensor *inputs[SHAPES], *wanted[SHAPES];
} shared;

static bool runs_right(thlo_program *program, size_t shape)
{
    thlo_tensor *found = NULL;
    const bool right = thlo_run(program, &shared.inputs[shape], 1, &found, 1, NULL) == THLO_OK &&
                       memcmp(thlo_tensor_data(found), thlo_tensor_data(shared.wanted[shape]),
                              thlo_tensor_bytes(found)) == 0;
    thlo_tensor_free(found);
    return right;
}

typedef struct worker {
    pthread_t thread;
    size_t number;
    bool right;
} worker;

static void *work(void *state)
{
    worker *w = state;
    thlo_program *own;
    w->right = thlo_compile(shared.module, NULL, &own, NULL) == THLO_OK && runs_right(own, 0);
    thlo_program_free(own);
    for (size_t turn = 0; turn < (size_t)ROUNDS * SHAPES; turn++)
        w->right &= runs_right(shared.program, turn * (w->number + 1) % SHAPES);
    return NULL;
}

static bool run_alone(size_t shape)
{
    const int64_t sizes[] = {(int64_t)(shape + 1) * ROWS_STEP, COLUMNS};
    if (thlo_tensor_new(shared.ctx, THLO_F32, sizes, 2, NULL, &shared.inputs[shape], NULL))
        return false;
    float *elements = thlo_tensor_data(shared.inputs[shape]);
    for (int64_t i = 0; i < sizes[0] * sizes[1]; i++)
        elements[i] = (float)(i % 13) / COLUMNS;
    return !thlo_run(shared.program, &shared.inputs[shape], 1, &shared.wanted[shape], 1, NULL);
}

int main(void)
{
    bool right = !thlo_context_new(NULL, NULL, NULL, &shared.ctx) &&
                 !thlo_context_set(shared.ctx, THLO_OPTION_THREADS, THREADS) &&
                 !thlo_parse(shared.ctx, "", text, strlen(text), &shared.module, NULL) &&
                 !thlo_compile(shared.module, NULL, &shared.program, NULL);
    for (size_t shape = 0; shape < SHAPES; shape++)
        right = right && run_alone(shape);

    worker workers[THREADS] = {0};
    size_t started = 0;
    while (right && started < THREADS) {
        workers[started].number = started;
        right = pthread_create(&workers[started].thread, NULL, work, &workers[started]) == 0;
        started += right;
    }
    for (size_t i = 0; i < started; i++)
        right &= pthread_join(workers[i].thread, NULL) == 0 && workers[i].right;

    for (size_t shape = 0; shape < SHAPES; shape++) {
        thlo_tensor_free(shared.inputs[shape]);
        thlo_tensor_free(shared.wanted[shape]);
    }
    thlo_program_free(shared.program);
    thlo_module_free(shared.module);
    thlo_context_free(shared.ctx);
    puts(right ? "concurrent runs agree with runs alone" : "a run failed or gave another result");
    return !right;
}
