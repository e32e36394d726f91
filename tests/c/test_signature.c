/* Asking a function what it takes and gives. */
#include <string.h>

#include <tablehlo/signature.h>

#include "support/failures.h"
#include "support/programs.h"

static const char model[] =
    "!q = tensor<2x3x!quant.uniform<i8:f16:0, {0.5:1, 0.25:-2}>>\n"
    "!batch = tensor<?x3xf32, #stablehlo.bounds<8, ?>>\n"
    "#w = loc(\"params[\\22w\\22]\")\n"
    "func.func @main(%t: !stablehlo.token, %w: !q loc(#w), %x: !batch loc(\"x\"),\n"
    "    %spare: tensor<2xf32> {jax.buffer_donor = true} loc(\"f.py\":3:4),\n"
    "    %state: tensor<2xf32> {tf.aliasing_output = 1 : i32},\n"
    "    %pair: tuple<tensor<i1>, tensor<i8>> loc(\"pair\"))\n"
    "    -> (!stablehlo.token, tensor<2xf32> {jax.result_info = \"result[0]\"}, tensor<?x3xf32>,\n"
    "        tensor<2xf32>) {\n"
    "  %y = stablehlo.concatenate %x, %x, dim = 0 : (!batch, !batch) -> tensor<?x3xf32>\n"
    "  return %t, %state, %y, %spare\n"
    "    : !stablehlo.token, tensor<2xf32>, tensor<?x3xf32>, tensor<2xf32>\n}";

static thlo_signature *signature_of(const fixture *f)
{
    thlo_signature *s;
    cr_assert_eq(thlo_signature_new(f->module, NULL, &s, f->diag), THLO_OK, "%s", diagnostics(f));
    return s;
}

Test(signature, gives_names_types_and_donation)
{
    fixture f = open_program(model, THLO_PROFILE_UPSTREAM);
    thlo_signature *s = signature_of(&f);
    const char *const names[] = {"params[\"w\"]", "x", "", "", "pair[0]", "pair[1]", ""};
    const int64_t aliases[] = {-1, -1, 2, 0, -1, -1, -1};
    cr_assert_eq(thlo_signature_count(s, THLO_INPUTS), 6);
    cr_assert_eq(thlo_signature_count(s, THLO_OUTPUTS), 3);
    for (size_t i = 0; i <= 6; i++) {
        cr_expect_str_eq(thlo_signature_name(s, THLO_INPUTS, i), names[i]);
        cr_expect_eq(thlo_signature_alias(s, i), aliases[i]);
        cr_expect_eq(thlo_signature_is_donated(s, i), aliases[i] >= 0);
    }
    cr_expect_str_eq(thlo_signature_name(s, THLO_OUTPUTS, 0), "result[0]");

    const thlo_type *w = thlo_signature_type(s, THLO_INPUTS, 0);
    const thlo_type *x = thlo_signature_type(s, THLO_INPUTS, 1);
    cr_expect(thlo_type_dtype(w) == THLO_I8 && thlo_type_expressed_dtype(w) == THLO_F16);
    cr_assert(thlo_type_scale_count(w) == 2 && thlo_type_quantized_dimension(w) == 0);
    cr_expect(thlo_type_scales(w)[1] == 0.25 && thlo_type_zero_points(w)[1] == -2);
    cr_expect(thlo_type_scale_count(x) == 0 && thlo_type_expressed_dtype(x) == THLO_F32);
    cr_expect(thlo_type_bound(x, 0) == 8 && thlo_type_bound(x, 1) == -1);
    thlo_signature_free(s);
    close_program(&f);
}

Test(signature, infers_the_outputs_shapes)
{
    fixture f = open_program(model, THLO_PROFILE_UPSTREAM);
    thlo_signature *s = signature_of(&f), *exact;
    const int64_t *shapes[6] = {NULL, (const int64_t[]){9, 3}};
    cr_expect_eq(thlo_signature_infer(s, shapes, 6, &exact, NULL), THLO_BAD_INPUT);
    shapes[1] = (const int64_t[]){5, 3};
    cr_expect_eq(thlo_signature_infer(s, shapes, 5, &exact, NULL), THLO_BAD_INPUT);
    cr_assert_eq(thlo_signature_infer(s, shapes, 6, &exact, f.diag), THLO_OK, "%s",
                 diagnostics(&f));
    thlo_signature_free(s);
    cr_expect_eq(thlo_type_dims(thlo_signature_type(exact, THLO_OUTPUTS, 1))[0], 10);
    cr_expect_str_eq(thlo_signature_name(exact, THLO_INPUTS, 1), "x");

    shapes[1] = NULL;
    cr_assert_eq(thlo_signature_infer(exact, shapes, 6, &s, f.diag), THLO_OK);
    thlo_signature_free(exact);
    cr_expect_eq(thlo_type_dims(thlo_signature_type(s, THLO_OUTPUTS, 1))[0], 10);
    thlo_signature_free(s);
    close_program(&f);
}

static thlo_status describe_and_infer(thlo_context *ctx, thlo_diag *diag, const void *text)
{
    thlo_module *module = NULL;
    thlo_signature *s = NULL, *exact = NULL;
    const int64_t *shapes[6] = {NULL, (const int64_t[]){5, 3}};
    thlo_status status = thlo_parse(ctx, "", text, strlen(text), &module, diag);
    status = status ? status : thlo_signature_new(module, NULL, &s, diag);
    status = status ? status : thlo_signature_infer(s, shapes, 6, &exact, diag);
    thlo_signature_free(exact), thlo_signature_free(s);
    thlo_module_free(module);
    return status;
}

Test(signature, survives_any_failed_allocation)
{
    sweep_failures(describe_and_infer, model, false);
}
