/* Any bytes as a file of tensors. What is read must be written and read back unchanged. */
#include <string.h>
#include <unistd.h>

#include "fuzz.h"
#include "weights/weights.h"

static const char program[] =
    "func.func @main(%a: tensor<2x3xf32> loc(\"p['a']\"), %b: tensor<?x3xbf16> loc(\"p['b']\"),\n"
    "                %c: tensor<2x3xi1>) { return }";

static void match(thlo_context *ctx, thlo_weights *weights, thlo_diag *diag)
{
    thlo_module *module;
    thlo_signature *signature;
    thlo_tensor *inputs[3];
    REQUIRE(!thlo_parse(ctx, "", program, strlen(program), &module, NULL) &&
                !thlo_signature_new(module, NULL, &signature, NULL),
            "no signature\n");
    if (thlo_weights_match(weights, signature, 2, inputs, diag) == THLO_OK)
        for (size_t i = 0; i < 3; i++)
            REQUIRE(!inputs[i] ||
                        thlo_tensor_dtype(inputs[i]) ==
                            thlo_type_dtype(thlo_signature_type(signature, THLO_INPUTS, i)),
                    "a match has another dtype\n");
    thlo_signature_free(signature);
    thlo_module_free(module);
}

static void write_and_read(thlo_context *ctx, const char *name, thlo_tensor *tensor,
                           const char *ending)
{
    char path[64];
    snprintf(path, sizeof path, "/tmp/tablehlo-fuzz-%ld%s", (long)getpid(), ending);
    if (thlo_weights_write(ctx, path, &name, &tensor, 1, NULL) != THLO_OK)
        return;
    thlo_weights *weights;
    thlo_tensor *again;
    REQUIRE(!thlo_weights_new(ctx, &weights) && !thlo_weights_read(weights, path, NULL) &&
                !thlo_weights_tensor(weights, 0, &again, NULL),
            "cannot read %s back\n", ending);
    REQUIRE(thlo_type_equal(again->type, tensor->type) &&
                !memcmp(again->data, tensor->data, thlo_tensor_bytes(tensor)) &&
                (!strcmp(ending, ".npy") || !strcmp(thlo_weights_name(weights, 0), name)),
            "%s reads back changed\n", ending);
    thlo_weights_free(weights);
    unlink(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* On the heap, unlike a mapping, ASan sees a read past the end. */
    const thlo_bytes bytes = {memcpy(malloc(size), data, size), size};
    thlo_context *ctx = new_context();
    thlo_weights *weights;
    thlo_diag *diag;
    REQUIRE(!thlo_weights_new(ctx, &weights) && !thlo_diag_new(ctx, &diag), "no memory\n");
    if (thlo_add_file_entries(weights, "a.npy", bytes, diag) == THLO_OK) {
        match(ctx, weights, diag);
        for (size_t i = 0; i < thlo_weights_count(weights); i++) {
            thlo_tensor *tensor;
            if (thlo_weights_tensor(weights, i, &tensor, diag) != THLO_OK)
                continue;
            const bool is_numpys = weights->entries.at[i].form != THLO_STORED_ELEMENTS;
            write_and_read(ctx, thlo_weights_name(weights, i), tensor,
                           !is_numpys || size % 3 == 0 ? ".safetensors"
                           : size % 3 == 1             ? ".npz"
                                                       : ".npy");
        }
    }
    thlo_diag_free(diag);
    thlo_weights_free(weights);
    thlo_context_free(ctx);
    free(bytes.at);
    return 0;
}
