/* What is computed ahead of time, what is left to the interpreter, and what is not inlined. */
#include <stdio.h>
#include <string.h>

#include "support/failures.h"
#include "support/plans.h"
#include "support/tuned.h"

enum { TEXT_SIZE = 8192 };

Test(plan_stages, name_ops_shapes_and_lines)
{
    static const char *const program =
        "!t = tensor<20x30xf32>\n"
        "func.func @main(%x: tensor<30x20xf32>) -> !t {\n"
        "  %t = stablehlo.transpose %x, dims = [1, 0] : (tensor<30x20xf32>) -> !t\n"
        "  %y = stablehlo.tanh %t : !t\n  return %y : !t\n}";
    static const char *const stages[] = {"trace", "rewrite", "constants", "kernels",
                                         "fuse",  "buffers", "steps"};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        cr_expect_eq(count_in_plan(program, stages[i], "%1: f32[20,30]"), 1, "%s", stages[i]);
        cr_expect_eq(count_in_plan(program, stages[i],
                                   "map tanh(%0 as [20,30] by [1,20] via stablehlo.transpose)  "
                                   "// stablehlo.tanh, line 4"),
                     1, "%s", stages[i]);
    }
}

Test(plan_stages, work_on_constants_leaves_a_loop_and_the_run)
{
    static const char *const program =
        "!v = tensor<1000xi32>\n!n = tensor<i32>\n"
        "func.func @main(%x: !v, %turns: !n) -> !v {\n"
        "  %one = stablehlo.constant dense<1> : !n\n"
        "  %r:2 = stablehlo.while(%v = %x, %left = %turns) : !v, !n cond {\n"
        "    %more = stablehlo.compare GE, %left, %one : (!n, !n) -> tensor<i1>\n"
        "    stablehlo.return %more : tensor<i1>\n  } do {\n"
        "    %i = stablehlo.iota dim = 0 : !v\n"
        "    %squares = stablehlo.multiply %i, %i : !v\n"
        "    %sum = stablehlo.add %v, %squares : !v\n"
        "    %less = stablehlo.subtract %left, %one : !n\n"
        "    stablehlo.return %sum, %less : !v, !n\n  }\n  return %r#0 : !v\n}";
    cr_expect_eq(count_in_plan(program, "rewrite", "stablehlo.multiply"), 1);
    cr_expect_eq(count_in_plan(program, "constants", "stablehlo.multiply"), 0);
    for (uint64_t seed = 0; seed < 4; seed++)
        expect_tuned_as_plain(program, seed);
}

Test(plan_stages, compiling_works_while_runs_are_cancelled)
{
    fixture f = open_program("!v = tensor<300xi32>\nfunc.func @main() -> !v {\n"
                             "  %i = stablehlo.iota dim = 0 : !v\n  return %i : !v\n}",
                             THLO_PROFILE_UPSTREAM);
    thlo_program *program;
    thlo_tensor *output = NULL;
    thlo_context_cancel(f.ctx, true);
    cr_assert_eq(thlo_compile(f.module, NULL, &program, NULL), THLO_OK);
    cr_expect_eq(thlo_run(program, NULL, 0, &output, 1, NULL), THLO_CANCELLED);
    thlo_context_cancel(f.ctx, false);
    cr_assert_eq(thlo_run(program, NULL, 0, &output, 1, NULL), THLO_OK);
    cr_expect_eq(((const int32_t *)thlo_tensor_data(output))[299], 299);
    thlo_tensor_free(output);
    thlo_program_free(program);
    close_program(&f);
}

Test(plan_stages, a_large_mask_is_not_stored)
{
    cr_expect_eq(
        count_in_plan("!m = tensor<900x900xi32>\n"
                      "func.func @main(%x: !m) -> !m {\n"
                      "  %i = stablehlo.iota dim = 0 : !m\n  %j = stablehlo.iota dim = 1 : !m\n"
                      "  %d = stablehlo.subtract %i, %j : !m\n"
                      "  %y = stablehlo.and %x, %d : !m\n  return %y : !m\n}",
                      "constants", "stablehlo.subtract"),
        1);
}

#define SOME                                                                                       \
    "%count = stablehlo.abs %n : !n\n"                                                             \
    "%size = stablehlo.reshape %count : (!n) -> tensor<1xi32>\n"                                   \
    "%some = stablehlo.dynamic_iota %size, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>\n"

/* Each has one part that cannot be planned, and a multiplication that must still be fused. */
Test(plan_stages, only_the_op_that_cannot_be_planned_is_interpreted)
{
    static const struct {
        const char *reason, *ops;
    } cases[] = {
        {"it is recursive", "%y = call @countdown(%x, %n) : (!v, !n) -> !v"},
        {"a size is not known before the run", SOME

         "%twice = stablehlo.add %some, %some : tensor<?xi32>\n"
         "%sum = stablehlo.reduce(%twice init: %n) applies stablehlo.add across dimensions = [0] "
         ":\n"
         "  (tensor<?xi32>, !n) -> !n\n"
         "%y = stablehlo.broadcast_in_dim %sum, dims = [] : (!n) -> !v"},
        {"only the interpreter can hold", /* a box from outside a loop, read in each turn */
         SOME "%one = stablehlo.constant dense<1> : !n\n"
              "%r:2 = stablehlo.while(%v = %x, %left = %count) : !v, !n cond {\n"
              "  %more = stablehlo.compare GE, %left, %one : (!n, !n) -> tensor<i1>\n"
              "  stablehlo.return %more : tensor<i1>\n} do {\n"
              "  %twice = stablehlo.add %some, %some : tensor<?xi32>\n"
              "  %sum = stablehlo.reduce(%twice init: %left) applies stablehlo.add\n"
              "    across dimensions = [0] : (tensor<?xi32>, !n) -> !n\n"
              "  %all = stablehlo.broadcast_in_dim %sum, dims = [] : (!n) -> !v\n"
              "  %w = stablehlo.add %v, %all : !v\n"
              "  %less = stablehlo.subtract %left, %one : !n\n"
              "  stablehlo.return %w, %less : !v, !n\n}\n"
              "%y = stablehlo.negate %r#0 : !v"},
        {"only the interpreter can hold", /* a tuple keeps %a after its buffer has been reused */
         SOME "%a = stablehlo.negate %x : !v\n"
              "%t = stablehlo.tuple %a, %some : tuple<!v, tensor<?xi32>>\n"
              "%b = stablehlo.add %a, %a : !v\n"
              "%c = call @countdown(%b, %n) : (!v, !n) -> !v\n"
              "%kept = stablehlo.get_tuple_element %t[0] : (tuple<!v, tensor<?xi32>>) -> !v\n"
              "%y = stablehlo.subtract %c, %kept : !v"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text,
                 "!v = tensor<100xi32>\n!n = tensor<i32>\n"
                 "func.func @main(%%x: !v, %%n: !n) -> !v {\n%s\n"
                 "  %%z = stablehlo.multiply %%x, %%y : !v\n  return %%z : !v\n}\n"
                 "func.func private @countdown(%%x: !v, %%n: !n) -> !v {\n"
                 "  %%one = stablehlo.constant dense<1> : !n\n"
                 "  %%more = stablehlo.compare GE, %%n, %%one : (!n, !n) -> tensor<i1>\n"
                 "  %%r = \"stablehlo.if\"(%%more) ({\n"
                 "    %%less = stablehlo.subtract %%n, %%one : !n\n"
                 "    %%twice = stablehlo.add %%x, %%x : !v\n"
                 "    %%deeper = func.call @countdown(%%twice, %%less) : (!v, !n) -> !v\n"
                 "    stablehlo.return %%deeper : !v\n"
                 "  }, { stablehlo.return %%x : !v }) : (tensor<i1>) -> !v\n"
                 "  return %%r : !v\n}",
                 cases[i].ops);
        cr_expect_gt(count_in_plan(text, NULL, cases[i].reason), 0, "%s", text);
        cr_expect_eq(count_in_plan(text, NULL, "map multiply"), 1, "%s", text);
        for (uint64_t seed = 0; seed < 4; seed++)
            expect_tuned_as_plain(text, seed);
    }
}

Test(plan_stages, any_allocation_may_fail)
{
    expect_failures_survived(
        "!v = tensor<300xi32>\n!n = tensor<i32>\n"
        "func.func @main() -> (tensor<?xi32>, !v) {\n"
        "  %i = stablehlo.iota dim = 0 : !v\n  %squares = stablehlo.multiply %i, %i : !v\n"
        "  %id = stablehlo.replica_id : tensor<ui32>\n"
        "  %size = stablehlo.reshape %id : (tensor<ui32>) -> tensor<1xui32>\n"
        "  %some = stablehlo.dynamic_iota %size, dim = 0 : (tensor<1xui32>) -> tensor<?xi32>\n"
        "  %twice = stablehlo.add %some, %some : tensor<?xi32>\n"
        "  return %twice, %squares : tensor<?xi32>, !v\n}",
        true);
}

/* Inlined, it would be 2^17 ops. */
Test(plan_stages, a_tree_of_calls_is_not_inlined)
{
    enum { LEVELS = 17 };
    char text[TEXT_SIZE];
    int size = snprintf(text, sizeof text,
                        "!v = tensor<3xi32>\nfunc.func private @f0(%%x: !v) -> !v {\n"
                        "  %%one = stablehlo.constant dense<1> : !v\n"
                        "  %%y = stablehlo.add %%x, %%one : !v\n  return %%y : !v\n}\n");
    for (int level = 1; level <= LEVELS; level++)
        size += snprintf(text + size, sizeof text - (size_t)size,
                         "func.func private @f%d(%%x: !v) -> !v {\n"
                         "  %%y = call @f%d(%%x) : (!v) -> !v\n"
                         "  %%z = call @f%d(%%y) : (!v) -> !v\n  return %%z : !v\n}\n",
                         level, level - 1, level - 1);
    snprintf(text + size, sizeof text - (size_t)size,
             "func.func @main() -> !v {\n  %%x = stablehlo.iota dim = 0 : !v\n"
             "  %%y = call @f%d(%%x) : (!v) -> !v\n  return %%y : !v\n}",
             LEVELS);
    cr_expect_eq(count_in_plan(text, NULL, "has a plan of its own"), 2);

    fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
    thlo_context_set(f.ctx, THLO_OPTION_MAX_MEMORY, 1 << 21);
    thlo_tensor *output = NULL;
    cr_assert_eq(run_entry(&f, "main", &output, 1), 1);
    cr_expect_eq(((const int32_t *)thlo_tensor_data(output))[2], 2 + (1 << LEVELS));
    thlo_tensor_free(output);
    close_program(&f);
}
