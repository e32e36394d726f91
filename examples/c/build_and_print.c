/* Builds the row sums of tanh(x @ w), and prints the program. Each result's type is inferred. */
#include <stdio.h>

#include <tablehlo.h>

static int to_file(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) != size;
}

static const thlo_value *sum_rows(thlo_builder *b, const thlo_value *x)
{
    const thlo_type *scalar = thlo_make_tensor_type(b, THLO_F32, NULL, 0);
    const thlo_value *zero =
        thlo_build_constant(b, thlo_make_elements(b, scalar, &(float){0}, sizeof(float)));

    const thlo_region *body = thlo_begin_region(b, (const thlo_type *[]){scalar, scalar}, 2);
    const thlo_value *sum =
        thlo_build_add(b, thlo_region_argument(body, 0), thlo_region_argument(body, 1));
    thlo_build_return(b, &sum, 1);
    body = thlo_end_region(b);

    return thlo_op_result(thlo_build_reduce(b, &x, 1, &zero, 1, (int64_t[]){1}, 1, body), 0);
}

static void build_main(thlo_builder *b)
{
    const thlo_type *types[] = {thlo_make_tensor_type(b, THLO_F32, (int64_t[]){8, 4}, 2),
                                thlo_make_type(b, "tensor<4x16xf32>")};
    const thlo_region *body = thlo_begin_function(b, "main", types, 2);
    const thlo_value *x = thlo_region_argument(body, 0), *w = thlo_region_argument(body, 1);
    const thlo_value *product = thlo_build_dot_general(
        b, x, w, /* batching */ NULL, 0, NULL, 0, /* contracting */ (int64_t[]){1}, 1,
        (int64_t[]){0}, 1, thlo_make_element_type(b, THLO_F32));
    const thlo_value *result = sum_rows(b, thlo_build_tanh(b, product));
    thlo_end_function(b, &result, 1);
}

int main(void)
{
    thlo_context *ctx;
    thlo_diag *diag;
    thlo_builder *b;
    if (thlo_context_new(NULL, NULL, NULL, &ctx) || thlo_diag_new(ctx, &diag) ||
        thlo_builder_new(ctx, "layer", &b, diag))
        return 1;

    build_main(b);
    thlo_module *module;
    thlo_status status = thlo_builder_finish(b, &module); /* the one check that building needs */
    if (status == THLO_OK)
        status = thlo_print(module, THLO_FORM_PRETTY, to_file, stdout, diag);
    thlo_diag_write(diag, NULL, 0, to_file, stderr);

    thlo_module_free(module);
    thlo_diag_free(diag);
    thlo_context_free(ctx);
    return status != THLO_OK;
}
