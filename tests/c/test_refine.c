/* Refinement through the library: for one function, and when memory runs out. */
#include <stdlib.h>
#include <string.h>

#include "refine/refine.h"
#include "support/programs.h"

static const char program[] =
    "func.func @main(%x: tensor<?xf32>, %go: tensor<i1>) -> tensor<?xf32> {\n"
    "  %n = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xf32>) -> tensor<i32>\n"
    "  %fine = stablehlo.compare GE, %n, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
    "  stablehlo.custom_call @shape_assertion(%fine) {error_message = \"\"} : (tensor<i1>) -> ()\n"
    "  %t = stablehlo.tuple %x : tuple<tensor<?xf32>>\n"
    "  call @declared(%t) : (tuple<tensor<?xf32>>) -> ()\n"
    "  %grown = stablehlo.while(%v = %x) : tensor<?xf32> cond { stablehlo.return %go : tensor<i1> "
    "}\n"
    "  do { %w = stablehlo.concatenate %v, %v, dim = 0 : (tensor<?xf32>, tensor<?xf32>) -> "
    "tensor<?xf32>\n"
    "       stablehlo.return %w : tensor<?xf32> }\n"
    "  %m = stablehlo.add %n, %n : tensor<i32>\n"
    "  %other = call @count(%m) : (tensor<i32>) -> tensor<?xf32>\n"
    "  %r = \"stablehlo.if\"(%go) ({ stablehlo.return %x : tensor<?xf32> }, {\n"
    "    %i = func.call @count(%n) : (tensor<i32>) -> tensor<?xf32>\n"
    "    stablehlo.return %i : tensor<?xf32> }) : (tensor<i1>) -> tensor<?xf32>\n"
    "  return %r : tensor<?xf32>\n"
    "}\n"
    "func.func private @count(%n: tensor<i32>) -> tensor<?xf32> {\n"
    "  %s = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>\n"
    "  %i = stablehlo.dynamic_iota %s, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>\n"
    "  return %i : tensor<?xf32>\n"
    "}\n"
    "func.func private @declared(tuple<tensor<?xf32>>)\n"
    "func.func @unrelated() { return }\n";

Test(refine, specializing_keeps_only_what_the_function_reaches)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    const thlo_op *function, *specialized;
    cr_assert_eq(thlo_entry_find(f.module, NULL, &function, NULL), THLO_OK);
    const thlo_type *five =
        thlo_tensor_type(&f.module->arena, THLO_F32, (thlo_dims){&(int64_t){5}, 1});
    thlo_module *module;
    cr_assert_eq(thlo_specialize(function, (thlo_types){&five, 1}, &module, &specialized, f.diag),
                 THLO_OK);
    cr_expect(thlo_type_equal(thlo_function_type(specialized)->outputs.at[0], five));
    cr_expect_null(thlo_symbol_find(specialized, thlo_string_of("unrelated")));
    cr_expect_not_null(thlo_symbol_find(specialized, thlo_string_of("count_1")));
    thlo_module_free(module);
    close_program(&f);
}

typedef struct budget {
    size_t until_failure, outstanding; /* 0 never fails */
} budget;

static void *allocate(void *user, size_t size, size_t alignment)
{
    budget *b = user;
    if (b->until_failure && !--b->until_failure)
        return NULL;
    b->outstanding++;
    return aligned_alloc(alignment, size);
}

static void release(void *user, void *memory)
{
    ((budget *)user)->outstanding--;
    free(memory);
}

Test(refine, survives_the_failure_of_any_allocation)
{
    budget b = {0};
    thlo_context *ctx;
    thlo_module *module, *exact;
    cr_assert_eq(thlo_context_new(allocate, release, &b, &ctx), THLO_OK);
    cr_assert_eq(thlo_parse(ctx, "test", program, strlen(program), &module, NULL), THLO_OK);
    const size_t before = b.outstanding;
    size_t failures = 0;
    for (size_t failing = 1; !b.until_failure; failing++) {
        b.until_failure = failing;
        const thlo_status status =
            thlo_infer(module, NULL, &(const char *){"tensor<5xf32>"}, 1, &exact, NULL);
        cr_assert(status == THLO_OK || (status == THLO_NO_MEMORY && !b.until_failure && !exact),
                  "allocation %zu gave %d", failing, status);
        failures += status != THLO_OK;
        thlo_module_free(exact);
        cr_assert_eq(b.outstanding, before, "allocation %zu leaked", failing);
    }
    cr_expect_gt(failures, 0);
    thlo_module_free(module);
    thlo_context_free(ctx);
}
