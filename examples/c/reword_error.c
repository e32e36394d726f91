/* What a binding does: infers an op by name, and puts a refusal in the words of its own language,
 * here one that counts from 1. */
#include <stdio.h>
#include <string.h>

#include <tablehlo.h>

static void explain(const thlo_diag *diag)
{
    if (strcmp(thlo_diag_label(diag, 0), "transpose_c2") == 0)
        printf("%s: `perm` must name each axis once\n", thlo_diag_origin(diag, 0));
    else
        printf("%s\n", thlo_diag_message(diag, 0));
    for (size_t i = 0; i < thlo_diag_value_count(diag, 0); i++)
        printf("  (%s saw %s = %s)\n", thlo_diag_op(diag, 0), thlo_diag_value_name(diag, 0, i),
               thlo_diag_value_text(diag, 0, i));
}

static void transpose(thlo_builder *b, thlo_diag *diag, int64_t first, int64_t second)
{
    const thlo_type *matrix = thlo_make_type(b, "tensor<2x3xf32>");
    thlo_builder_set_attr(b, "permutation",
                          thlo_make_integers(b, (int64_t[]){first - 1, second - 1}, 2));
    const thlo_type *signature = thlo_builder_infer(b, "stablehlo.transpose", &matrix, 1, NULL, 0);
    if (thlo_builder_take_status(b) == THLO_OK) {
        const int64_t *dims = thlo_type_dims(thlo_type_output(signature, 0));
        printf("a %d by %d matrix\n", (int)dims[0], (int)dims[1]);
    } else {
        explain(diag);
        thlo_diag_clear(diag);
    }
}

int main(void)
{
    thlo_context *ctx;
    thlo_diag *diag;
    thlo_builder *b;
    if (thlo_context_new(NULL, NULL, NULL, &ctx) || thlo_diag_new(ctx, &diag) ||
        thlo_builder_new(ctx, "notebook", &b, diag))
        return 1;

    thlo_builder_set_location(b, "model.R", 12, 3);
    transpose(b, diag, 1, 1);
    transpose(b, diag, 2, 1);

    thlo_builder_free(b);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    return 0;
}
