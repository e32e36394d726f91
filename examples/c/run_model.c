/* Runs the JAX export model.mlir on the caller's own buffers, and supplies its custom call.
 * usage: run_model < model.mlir */
#include <stdio.h>

#include <tablehlo.h>

static int to_file(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) != size;
}

static thlo_status leaky_relu(void *user, thlo_custom_call *call)
{
    (void)user;
    const thlo_tensor *input = thlo_custom_call_input(call, 0);
    thlo_tensor *output = thlo_custom_call_output(call, 0);
    const thlo_attr *slope = thlo_custom_call_config(call, "slope");
    if (!input || !output || thlo_tensor_dtype(input) != THLO_F32 ||
        thlo_tensor_bytes(input) != thlo_tensor_bytes(output) || !slope)
        return thlo_custom_call_fail(call, "leaky_relu takes one f32 tensor and a slope");
    const float *x = thlo_tensor_data(input);
    float *y = thlo_tensor_data(output);
    for (size_t i = 0; i < thlo_tensor_bytes(input) / sizeof *x; i++)
        y[i] = x[i] < 0 ? (float)thlo_attr_real(slope, 0) * x[i] : x[i];
    return THLO_OK;
}

int main(void)
{
    static char text[1 << 16];
    const size_t size = fread(text, 1, sizeof text, stdin);
    thlo_context *ctx;
    thlo_diag *diag;
    if (thlo_context_new(NULL, NULL, NULL, &ctx) || thlo_diag_new(ctx, &diag))
        return 1;

    float x[3] = {1, 1, 0}, y[2];
    thlo_module *module = NULL;
    thlo_program *program = NULL;
    thlo_tensor *input = NULL, *output = NULL;
    int failed = thlo_custom_call_register(ctx, "leaky_relu", leaky_relu, NULL, diag) ||
                 thlo_parse(ctx, "model.mlir", text, size, &module, diag) ||
                 thlo_compile(module, NULL, &program, diag) ||
                 thlo_tensor_new(ctx, THLO_F32, (int64_t[]){3}, 1, x, &input, diag) ||
                 thlo_tensor_new(ctx, THLO_F32, (int64_t[]){2}, 1, y, &output, diag);
    for (int step = 0; step < 2 && !failed; step++) { /* compiled once, run many times */
        x[2] = (float)step;
        failed = thlo_run(program, &input, 1, &output, 1, diag) != THLO_OK;
        if (!failed)
            printf("%g %g\n", y[0], y[1]);
    }
    thlo_diag_write(diag, text, size, to_file, stderr);

    thlo_tensor_free(output);
    thlo_tensor_free(input);
    thlo_program_free(program);
    thlo_module_free(module);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    return failed;
}
