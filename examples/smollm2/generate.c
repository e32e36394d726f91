/* Greedy generation with the language model that export.py writes, from token ids to token ids.
 *
 *     generate [--bind] model.mlirbc weights.safetensors COUNT TOKEN... */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo.h>

static thlo_context *ctx;
static thlo_diag *diag;

static int to_stderr(void *unused, const char *text, size_t size)
{
    (void)unused;
    return fwrite(text, 1, size, stderr) != size;
}

static void require(bool condition, const char *otherwise)
{
    if (condition)
        return;
    thlo_diag_write(diag, NULL, 0, to_stderr, NULL);
    fprintf(stderr, "generate: %s\n", otherwise);
    exit(1);
}

static void check(thlo_status status)
{
    require(status == THLO_OK, "stopped");
}

static void *zeros(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    require(memory, "out of memory");
    return memory;
}

static int32_t number(const char *text, int64_t limit, const char *otherwise)
{
    char *end;
    const long value = strtol(text, &end, 10);
    require(*text && !*end && value >= 0 && value < limit, otherwise);
    return (int32_t)value;
}

static thlo_module *read_module(const char *path)
{
    FILE *file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    require(size >= 0 && fseek(file, 0, SEEK_SET) == 0, "cannot open the program");
    char *bytes = zeros((size_t)size, 1);
    require(fread(bytes, 1, (size_t)size, file) == (size_t)size, "cannot read the program");
    thlo_module *module;
    check(thlo_parse(ctx, path, bytes, (size_t)size, &module, diag));
    fclose(file);
    free(bytes);
    return module;
}

static thlo_tensor *zeroed_tensor(const thlo_type *type)
{
    thlo_tensor *tensor;
    check(thlo_tensor_new(ctx, thlo_type_dtype(type), thlo_type_dims(type), thlo_type_rank(type),
                          NULL, &tensor, diag));
    memset(thlo_tensor_data(tensor), 0, thlo_tensor_bytes(tensor));
    return tensor;
}

static int32_t likeliest(const thlo_tensor *logits)
{
    const float *scores = thlo_tensor_data(logits);
    int32_t best = 0;
    for (int32_t token = 1; token < thlo_tensor_shape(logits)[0]; token++)
        best = scores[token] > scores[best] ? token : best;
    return best;
}

int main(int argc, char **argv)
{
    /* Bound weights are packed once for all prompts, which pays only if there are many. */
    const bool binds = argc > 1 && strcmp(argv[1], "--bind") == 0;
    argc -= binds, argv += binds;
    require(argc > 4, "usage: generate [--bind] PROGRAM WEIGHTS COUNT TOKEN...");
    check(thlo_context_new(NULL, NULL, NULL, &ctx));
    check(thlo_diag_new(ctx, &diag));

    /* The inputs are the weights, the cache, the tokens and their position. The outputs are the
     * logits and the cache. */
    thlo_module *module = read_module(argv[1]);
    thlo_signature *signature;
    check(thlo_signature_new(module, NULL, &signature, diag));
    const size_t all = thlo_signature_count(signature, THLO_INPUTS);
    const size_t output_count = thlo_signature_count(signature, THLO_OUTPUTS);
    const size_t state_count = output_count - 1, weight_count = all - state_count - 2;
    require(output_count > 1 && all >= state_count + 2, "the program is not one of export.py's");

    thlo_weights *weights;
    thlo_program *program;
    thlo_tensor **inputs = zeros(all, sizeof(thlo_tensor *));
    check(thlo_weights_new(ctx, &weights));
    check(thlo_weights_read(weights, argv[2], diag));
    check(thlo_weights_match(weights, signature, all - weight_count, inputs, diag));
    check(binds ? thlo_compile_bound(module, NULL, inputs, all, &program, diag)
                : thlo_compile(module, NULL, &program, diag));
    const size_t first = binds ? weight_count : 0; /* a program does not take what is bound */

    /* A tensor that is both an input and an output is updated in place. */
    thlo_tensor **outputs = zeros(output_count, sizeof(thlo_tensor *));
    outputs[0] = zeroed_tensor(thlo_signature_type(signature, THLO_OUTPUTS, 0));
    for (size_t i = weight_count; i < weight_count + state_count; i++) {
        require(thlo_signature_alias(signature, i) > 0, "the program's cache is not donated");
        inputs[i] = zeroed_tensor(thlo_signature_type(signature, THLO_INPUTS, i));
        outputs[thlo_signature_alias(signature, i)] = inputs[i];
    }

    /* Indices out of range would be clamped, and give wrong tokens with no error. */
    int64_t fresh = argc - 4; /* the whole prompt, and then one token at a time */
    const int64_t slots = thlo_tensor_shape(outputs[1])[1];
    const int32_t count = number(argv[3], slots - fresh + 2, "so many tokens do not fit the cache");
    int32_t *tokens = zeros((size_t)fresh, sizeof *tokens), position = 0;
    for (int i = 0; i < fresh; i++)
        tokens[i] = number(argv[4 + i], thlo_tensor_shape(outputs[0])[0], "there is no such token");

    check(thlo_tensor_new(ctx, THLO_I32, NULL, 0, &position, &inputs[all - 1], diag));
    for (int32_t made = 0; made < count; made++) {
        check(thlo_tensor_new(ctx, THLO_I32, &fresh, 1, tokens, &inputs[all - 2], diag));
        check(thlo_run(program, inputs + first, all - first, outputs, output_count, diag));
        thlo_tensor_free(inputs[all - 2]);
        position += (int32_t)fresh;
        tokens[0] = likeliest(outputs[0]), fresh = 1;
        printf("%d%c", tokens[0], made + 1 < count ? ' ' : '\n');
        fflush(stdout);
    }

    thlo_tensor_free(inputs[all - 1]);
    for (size_t i = 0; i < output_count; i++)
        thlo_tensor_free(outputs[i]);
    free(tokens), free(outputs), free(inputs);
    thlo_program_free(program);
    thlo_weights_free(weights);
    thlo_signature_free(signature);
    thlo_module_free(module);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    return 0;
}
