/* Files of tensors, from C. tests/python/test_weights.py holds them against other writers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tablehlo/weights.h>

#include "base/diag.h"
#include "support/failures.h"
#include "support/floats.h"

static const char *const endings[] = {".safetensors", ".npz", ".npy"};
static const char program[] = "func.func @main(%x: tensor<3xf32>, %y: tensor<i1>) { return }";

static const char *path_with(const char *ending)
{
    static char path[64];
    snprintf(path, sizeof path, "/tmp/tablehlo-weights-%ld%s", (long)getpid(), ending);
    return path;
}

Test(weights, an_entry_is_mapped_and_writing_to_it_leaves_the_file_alone)
{
    enum { COUNT = 1 << 16 };
    static float values[COUNT] = {1, 2, 3};
    for (size_t i = 0; i < THLO_COUNT_OF(endings); i++) {
        fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
        thlo_tensor *given = floats(&f, values, COUNT), *read;
        const char *path = path_with(endings[i]);
        cr_assert_eq(thlo_weights_write(f.ctx, path, (const char *[]){"odd"}, &given, 1, NULL), 0);
        thlo_context_set(f.ctx, THLO_OPTION_MAX_MEMORY, sizeof values);
        for (int turn = 0; turn < 2; turn++) {
            thlo_weights *weights;
            cr_assert_eq(thlo_weights_new(f.ctx, &weights), THLO_OK);
            cr_assert_eq(thlo_weights_read(weights, path, NULL), THLO_OK);
            cr_assert_eq(thlo_weights_read(weights, path_with(".absent"), NULL), THLO_IO);
            cr_assert_eq(thlo_weights_count(weights), 1);
            cr_assert_eq(thlo_weights_tensor(weights, 0, &read, NULL), THLO_OK);
            expect_floats(thlo_tensor_data(read), 1, 2, 3);
            *(float *)thlo_tensor_data(read) = 9;
            thlo_weights_free(weights);
            path = path_with(endings[i]);
        }
        remove(path);
        thlo_tensor_free(given);
        close_program(&f);
    }
}

static thlo_status write_read_and_match(thlo_context *ctx, thlo_diag *diag, const void *path)
{
    thlo_module *module = NULL;
    thlo_signature *signature = NULL;
    thlo_weights *weights = NULL;
    thlo_tensor *given = NULL, *inputs[2];
    float values[] = {1, 2, 3};
    const char *name = "input_0";
    thlo_status status = thlo_parse(ctx, "", program, strlen(program), &module, diag);
    status = status ? status : thlo_signature_new(module, NULL, &signature, diag);
    status =
        status ? status : thlo_tensor_new(ctx, THLO_F32, (int64_t[]){3}, 1, values, &given, diag);
    status = status ? status : thlo_weights_write(ctx, path, &name, &given, 1, diag);
    if (status == THLO_OK && thlo_weights_new(ctx, &weights) != THLO_OK)
        status = thlo_out_of_memory(diag);
    status = status ? status : thlo_weights_read(weights, path, diag);
    status = status ? status : thlo_weights_match(weights, signature, 1, inputs, diag);
    if (status == THLO_OK)
        expect_floats(thlo_tensor_data(inputs[0]), 1, 2, 3);
    thlo_weights_free(weights);
    thlo_tensor_free(given);
    thlo_signature_free(signature);
    thlo_module_free(module);
    remove(path);
    return status;
}

Test(weights, survive_any_failed_allocation)
{
    sweep_failures(write_read_and_match, path_with(".safetensors"), true);
    sweep_failures(write_read_and_match, path_with(".npz"), true);
}
