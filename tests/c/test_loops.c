/* Loops and branches on the tuned path: the register machine, hoisting, and updates in place. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/steps.h>

#include "exec/program.h"
#include "support/tuned.h"

/* A loop of 40 turns, which counts in %i and carries %a and %b. The body gives %a2 and %b2. It can
 * read the arguments %x, of the type of %a, and %k, a list of 40 integers from -3 to 4. */
static const char *loop(const char *a, const char *b, const char *body)
{
    static char text[8192];
    snprintf(text, sizeof text,
             "!A = tensor<%s>\n!B = tensor<%s>\n!I = tensor<i32>\n"
             "func.func @main(%%x: !A, %%y: !B, %%k: tensor<40xi32>) -> (!A, !B) {\n"
             "  %%zero = stablehlo.constant dense<0> : !I\n"
             "  %%one = stablehlo.constant dense<1> : !I\n"
             "  %%r:3 = stablehlo.while(%%i = %%zero, %%a = %%x, %%b = %%y) : !I, !A, !B\n"
             "  cond { %%n = stablehlo.constant dense<40> : !I\n"
             "    %%go = stablehlo.compare LT, %%i, %%n : (!I, !I) -> tensor<i1>\n"
             "    stablehlo.return %%go : tensor<i1>\n"
             "  } do { %%i2 = stablehlo.add %%i, %%one : !I\n"
             "    %%ks = stablehlo.dynamic_slice %%k, %%i, sizes = [1]\n"
             "      : (tensor<40xi32>, !I) -> tensor<1xi32>\n"
             "    %%j = stablehlo.reshape %%ks : (tensor<1xi32>) -> !I\n"
             "    %s\n"
             "    stablehlo.return %%i2, %%a2, %%b2 : !I, !A, !B }\n"
             "  return %%r#1, %%r#2 : !A, !B }",
             a, b, body);
    return text;
}

typedef struct tally {
    const char *method;
    size_t count;
} tally;

static void count_step(void *user, size_t step, const char *op, size_t line, const char *method)
{
    (void)step, (void)op, (void)line;
    tally *t = user;
    t->count += strstr(method, t->method) != NULL;
}

/* Checks the results, and returns how often a step of that method runs on inputs of zeros. */
static size_t runs_of(const char *method, const char *text)
{
    expect_tuned_as_plain(text, 1);
    fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
    thlo_program *program;
    thlo_tensor *inputs[3], *outputs[2] = {0};
    cr_assert_eq(thlo_compile(f.module, NULL, &program, f.diag), THLO_OK);
    for (size_t i = 0; i < 3; i++) {
        cr_assert_eq(thlo_tensor_create(f.ctx, program->inputs.at[i], NULL, &inputs[i], NULL),
                     THLO_OK);
        memset(inputs[i]->data, 0, thlo_tensor_bytes(inputs[i]));
    }
    tally t = {method, 0};
    cr_assert_eq(thlo_run_observed(program, inputs, 3, outputs, 2, count_step, &t, NULL), THLO_OK);
    thlo_drop_all(inputs, 3);
    thlo_drop_all(outputs, 2);
    thlo_program_free(program);
    close_program(&f);
    return t.count;
}

Test(loops, small_states_stay_in_registers)
{
    static const char *const types[] = {"3xi1",  "3xi4",   "3xi16",         "3xui64",
                                        "3xf32", "3xbf16", "3xcomplex<f32>"};
    static const char *const bodies[] = {
        "%a2 = stablehlo.reshape %b : (!A) -> !A  %b2 = stablehlo.reshape %a : (!A) -> !A",
        "%a2 = stablehlo.add %a, %b : !A  %b2 = stablehlo.reverse %a, dims = [0] : !A",
        "%a2 = stablehlo.add %a, %x : !A  %b2 = stablehlo.add %b, %a : !A",
        "%a2 = stablehlo.add %a, %x : !A  %b2 = stablehlo.reshape %a2 : (!A) -> !A",
        ("%c = stablehlo.broadcast_in_dim %j, dims = [] : (!I) -> tensor<3xi32>"
         "%a2 = stablehlo.convert %c : (tensor<3xi32>) -> !A  %b2 = stablehlo.add %a, %b : !A"),
    };
    for (size_t t = 0; t < THLO_COUNT_OF(types); t++)
        for (size_t i = 0; i < THLO_COUNT_OF(bodies); i++)
            cr_expect_eq(runs_of("", loop(types[t], types[t], bodies[i])), 1, "%s", bodies[i]);
    expect_tuned_as_plain(loop("3xcomplex<f64>", "3xcomplex<f64>", bodies[1]), 1);
}

Test(loops, a_small_array_can_be_indexed)
{
    const char *body = "%e = stablehlo.dynamic_slice %a, %j, sizes = [2] : (!A, !I) -> !B"
                       "%b2 = stablehlo.add %e, %b : !B"
                       "%a2 = stablehlo.dynamic_update_slice %a, %b, %i : (!A, !B, !I) -> !A";
    cr_expect_eq(runs_of("", loop("5xi32", "2xi32", body)), 1);
}

#define SCATTER(into, index, index_type, numbers, body)                                            \
    "\"stablehlo.scatter\"(" into ", " index ", %b) ({ ^bb0(%old: !I, %new: !I): " body " })"      \
    "{scatter_dimension_numbers = #stablehlo.scatter<" numbers ">} : (!A, " index_type             \
    ", !B) -> !A "
#define ROW                                                                                        \
    "update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]"
#define SUBTRACTS "%d = stablehlo.subtract %new, %old : !I  stablehlo.return %d : !I"
#define SETS "stablehlo.return %new : !I"
#define NEXT_B " %b2 = stablehlo.not %b : !B "

Test(loops, one_index_needs_no_kernel)
{
    const char *sets = "%a2 = " SCATTER("%a", "%ks", "tensor<1xi32>", ROW, SETS) NEXT_B;
    const char *subtracts = "%a2 = " SCATTER("%a", "%ks", "tensor<1xi32>", ROW, SUBTRACTS) NEXT_B;
    const char *gathers =
        "%a2 = stablehlo.negate %a : !A  %b2 = \"stablehlo.gather\"(%a, %ks) {slice_sizes = "
        "array<i64: 2, 1>, dimension_numbers = #stablehlo.gather<offset_dims = [0], "
        "collapsed_slice_dims = [1], start_index_map = [1]>} : (!A, tensor<1xi32>) -> !B";
    cr_expect_eq(runs_of("tuned", loop("3x20xi32", "20xi32", sets)), 0);
    cr_expect_eq(runs_of("tuned", loop("3x20xi32", "15xi32", subtracts)), 0);
    cr_expect_eq(runs_of("tuned", loop("1x20xi32", "2xi32", subtracts)), 0);
    cr_expect_eq(runs_of("tuned", loop("2x2xi32", "2xi32", subtracts)), 0);
    cr_expect_eq(runs_of("tuned", loop("5x3xi32", "2xi32", gathers)), 0);
}

Test(loops, a_window_that_may_lie_partly_outside_keeps_its_kernel)
{
    const char *body =
        "%a2 = " SCATTER("%a", "%ks", "tensor<1xi32>",
                         "update_window_dims = [0], scatter_dims_to_operand_dims = [0]", SUBTRACTS)
            NEXT_B;
    cr_expect_eq(runs_of("tuned", loop("5xi32", "3xi32", body)), 40);
}

#define UPDATE(name, of)                                                                           \
    name " = stablehlo.dynamic_update_slice " of ", %b, %i : (!A, !B, !I) -> !A "
#define CASE(index, first, second)                                                                 \
    "\"stablehlo.case\"(" index ") ({ " first " }, { " second " }) : (!I) -> !A "
#define GIVE(value) " stablehlo.return " value " : !A "

Test(loops, branches_update_what_is_carried_in_place)
{
    static const char *const bodies[] = {
        "%a2 = " CASE("%j", GIVE("%a"), UPDATE("%u", "%a") GIVE("%u")) NEXT_B,
        "%a2 = " CASE("%j", UPDATE("%u", "%a") GIVE("%u"), GIVE("%x")) NEXT_B,
        "%a2 = " CASE("%j",
                      "%c = " CASE("%i", GIVE("%a"), UPDATE("%u", "%a") GIVE("%u")) GIVE("%c"),
                      GIVE("%a")) NEXT_B,
    };
    for (size_t i = 0; i < THLO_COUNT_OF(bodies); i++)
        cr_expect_leq(runs_of("copy", loop("100xi32", "2xi32", bodies[i])), 1, "%s", bodies[i]);
}

Test(loops, what_is_read_after_a_branch_is_not_overwritten)
{
    static const char *const bodies[] = {
        "%c = " CASE("%j", GIVE("%a"), UPDATE("%u", "%a") GIVE("%u")) NEXT_B
        "%a2 = stablehlo.subtract %c, %a : !A",
        "%a2 = " CASE("%j", GIVE("%a"),
                      UPDATE("%u", "%a") "%v = stablehlo.add %u, %a : !A" GIVE("%v")) NEXT_B,
        "%a2 = " CASE(
            "%j", GIVE("%a"),
            UPDATE("%u", "%a")
                GIVE("%u")) "%b2 = stablehlo.dynamic_slice %a, %i, sizes = [2] : (!A, !I) -> !B",
        "%c:2 = \"stablehlo.case\"(%j) ({ stablehlo.return %a, %a : !A, !A }, {" UPDATE(
            "%u", "%a") "stablehlo.return %u, %a : !A, !A }) : (!I) -> (!A, !A)"
                        "%a2 = stablehlo.add %c#0, %c#1 : !A" NEXT_B,
    };
    for (size_t i = 0; i < THLO_COUNT_OF(bodies); i++)
        expect_tuned_as_plain(loop("100xi32", "2xi32", bodies[i]), i);
}

#define SORTED_X                                                                                   \
    "%s = \"stablehlo.sort\"(%x) ({ ^bb0(%p: !I, %q: !I):"                                         \
    "%less = stablehlo.compare LT, %p, %q : (!I, !I) -> tensor<i1>"                                \
    "stablehlo.return %less : tensor<i1> }) {dimension = 0 : i64} : (!A) -> !A "

Test(loops, what_does_not_change_is_done_once)
{
    const char *always =
        SORTED_X "%t = stablehlo.negate %s : !A  %a2 = stablehlo.xor %t, %a : !A" NEXT_B;
    const char *in_a_branch = "%a2 = " CASE("%j", GIVE("%a"), SORTED_X GIVE("%s")) NEXT_B;
    const char *given_on = SORTED_X UPDATE("%a2", "%s") NEXT_B;
    cr_expect_eq(runs_of("tuned", loop("100xi32", "2xi32", always)), 1);
    cr_expect_eq(runs_of("tuned", loop("100xi32", "2xi32", given_on)), 1);
    cr_expect_eq(runs_of("tuned", loop("100xi32", "2xi32", in_a_branch)), 0);
}

Test(loops, a_negative_index_counts_from_the_end_only_where_the_program_says_so)
{
#define PICKS(test, sum)                                                                           \
    "%n = stablehlo.constant dense<20> : !I"                                                       \
    "%below = stablehlo.compare LT, " test " : (!I, !I) -> tensor<i1>"                             \
    "%moved = stablehlo.add " sum " : !I"                                                          \
    "%at = stablehlo.select %below, %moved, %j : tensor<i1>, !I"                                   \
    "%e = stablehlo.dynamic_slice %x, %at, sizes = [2] : (!A, !I) -> !B"                           \
    "%b2 = stablehlo.add %e, %b : !B " UPDATE("%a2", "%a")
    static const char *const bodies[] = {PICKS("%j, %zero", "%j, %n"), PICKS("%j, %one", "%j, %n"),
                                         PICKS("%j, %zero", "%i, %n"),
                                         PICKS("%i, %zero", "%j, %n")};
    for (size_t i = 0; i < THLO_COUNT_OF(bodies); i++)
        expect_tuned_as_plain(loop("20xi32", "2xi32", bodies[i]), i);
}

Test(loops, what_a_turn_hands_on_is_made_in_one_pass)
{
    const char *body = "%a2 = stablehlo.subtract %b, %x : !A  %b2 = stablehlo.maximum %a, %x : !A";
    cr_expect_eq(runs_of("fused", loop("100xf64", "100xf64", body)), 40);
}
