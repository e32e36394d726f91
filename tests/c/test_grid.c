/* The grid through its C API: the host's callbacks, cancelling, running out of memory, and the
 * paths of each op that its example does not take. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>

#include "support/programs.h"

#define CHANNEL(kind) "channel_handle = #stablehlo.channel_handle<handle = 7, type = " #kind ">"
#define PAIR_1_TO_0 "source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>"
#define GROUP(ids, shape) "replica_groups = dense<" ids "> : tensor<" shape "xi64>"
#define SUM_IN(type)                                                                               \
    "({ ^bb0(%a: tensor<" type ">, %b: tensor<" type ">):"                                         \
    "  %c = stablehlo.add %a, %b : tensor<" type ">  stablehlo.return %c : tensor<" type "> })"
#define SEND(attributes)                                                                           \
    "%sent = \"stablehlo.send\"(%x, %token) {" attributes "}"                                      \
    " : (tensor<i32>, !stablehlo.token) -> !stablehlo.token\n"
#define RECV(attributes, type)                                                                     \
    "%y, %got = \"stablehlo.recv\"(%token) {" attributes "}"                                       \
    " : (!stablehlo.token) -> (tensor<" type ">, !stablehlo.token)\n"
#define INFEED                                                                                     \
    "%y, %fed = \"stablehlo.infeed\"(%token) : (!stablehlo.token) -> (tensor<i32>, "               \
    "!stablehlo.token)\n"

/* %x is 10 in the first process and 11 in the second, and the lines define %y. */
#define PROGRAM(lines)                                                                             \
    "func.func @main(%x: tensor<i32>) -> tensor<i32> {\n"                                          \
    "%token = stablehlo.after_all : !stablehlo.token\n" lines "\nreturn %y : tensor<i32> }"

static thlo_status run_pair(fixture *f, int32_t results[2])
{
    int32_t values[] = {10, 11};
    thlo_tensor *inputs[2] = {0}, *outputs[2] = {0};
    thlo_program *program;
    thlo_status status = thlo_compile(f->module, NULL, &program, f->diag);
    for (size_t i = 0; i < 2 && status == THLO_OK; i++)
        status = thlo_tensor_new(f->ctx, THLO_I32, NULL, 0, &values[i], &inputs[i], f->diag);
    if (status == THLO_OK)
        status = thlo_run_grid(program, 1, 2, inputs, 2, outputs, 2, f->diag);
    for (size_t i = 0; i < 2; i++) {
        cr_assert_eq(outputs[i] != NULL, status == THLO_OK);
        results[i] = outputs[i] ? *(int32_t *)thlo_tensor_data(outputs[i]) : -1;
        thlo_tensor_free(inputs[i]);
        thlo_tensor_free(outputs[i]);
    }
    thlo_program_free(program);
    return status;
}

static void expect_pair(const char *text, int32_t first, int32_t second)
{
    for (int reference = 0; reference <= 1; reference++) {
        fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
        thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, reference);
        int32_t found[2];
        cr_assert_eq(run_pair(&f, found), THLO_OK, "%s", diagnostics(&f));
        cr_expect(found[0] == first && found[1] == second, "found %d and %d", found[0], found[1]);
        close_program(&f);
    }
}

static void expect_failure(const char *text, thlo_status status, const char *phrase)
{
    fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
    int32_t found[2];
    cr_expect_eq(run_pair(&f, found), status, "%s", diagnostics(&f));
    cr_expect(strstr(thlo_diag_message(f.diag, 0), phrase), "%s", diagnostics(&f));
    close_program(&f);
}

#define BY_PAIRS PROGRAM(SEND(CHANNEL(1) ", " PAIR_1_TO_0) RECV(CHANNEL(1) ", " PAIR_1_TO_0, "i32"))

Test(op_send, goes_to_the_target_of_its_pair, .timeout = TIME_LIMIT)
{
    expect_pair(BY_PAIRS, 11, 0);
}

Test(op_recv, gives_zeros_to_a_process_that_is_no_target, .timeout = TIME_LIMIT)
{
    expect_pair(BY_PAIRS, 11, 0);
}

Test(op_recv, refuses_another_type_than_was_sent, .timeout = TIME_LIMIT)
{
    expect_failure("func.func @main(%x: tensor<i32>) -> tensor<f32> {"
                   "%token = stablehlo.after_all : !stablehlo.token\n" SEND(CHANNEL(1))
                       RECV(CHANNEL(1), "f32") "return %y : tensor<f32> }",
                   THLO_INVALID, "other types than were sent");
}

Test(op_recv, from_a_silent_host_is_an_error, .timeout = TIME_LIMIT)
{
    expect_failure(PROGRAM(RECV(CHANNEL(3) ", is_host_transfer = true", "i32")), THLO_INVALID,
                   "nothing is sent");
}

Test(op_infeed, without_a_host_is_an_error, .timeout = TIME_LIMIT)
{
    expect_failure(PROGRAM(INFEED), THLO_UNSUPPORTED, "thlo_context_set_feeds");
}

/* Notes each process's value plus the channel, and fails on seeing a second. */
static int consume(void *user, size_t process, int64_t channel, thlo_tensor *const *tensors,
                   size_t count)
{
    int64_t *seen = (int64_t *)user + process;
    const bool fresh = !*seen && count == 1;
    *seen = *(int32_t *)thlo_tensor_data(tensors[0]) + 100 * channel;
    return !fresh;
}

static void expect_consumed(const char *text, int64_t channel)
{
    fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
    int64_t seen[2] = {0};
    int32_t found[2];
    cr_assert_eq(thlo_context_set_feeds(f.ctx, NULL, consume, seen), THLO_OK);
    cr_assert_eq(run_pair(&f, found), THLO_OK, "%s", diagnostics(&f));
    cr_expect(seen[0] == 10 + 100 * channel && seen[1] == 11 + 100 * channel);
    cr_expect_eq(run_pair(&f, found), THLO_IO);
    close_program(&f);
}

#define KEEP_X "%y = stablehlo.abs %x : tensor<i32>"

Test(op_outfeed, reaches_the_callback, .timeout = TIME_LIMIT)
{
    expect_consumed(PROGRAM("%fed = \"stablehlo.outfeed\"(%x, %token)"
                            " : (tensor<i32>, !stablehlo.token) -> !stablehlo.token\n" KEEP_X),
                    0);
}

Test(op_send, to_the_host_reaches_the_callback, .timeout = TIME_LIMIT)
{
    expect_consumed(PROGRAM(SEND(CHANNEL(2) ", is_host_transfer = true") KEEP_X), 7);
}

#define ROOTED(op, region, root, groups)                                                           \
    PROGRAM("%root = stablehlo.constant dense<" #root "> : tensor<1xi32>\n"                        \
            "%y = \"stablehlo." op "\"(%x, %root) " region                                         \
            " {has_dynamic_root, " CHANNEL(1) ", " groups                                          \
                                              "} : (tensor<i32>, tensor<1xi32>) -> tensor<i32>")

Test(op_collective_broadcast, takes_its_root_from_an_operand, .timeout = TIME_LIMIT)
{
    expect_pair(ROOTED("collective_broadcast", "", 1, GROUP("[[0, 1]]", "1x2")), 11, 11);
    expect_pair(ROOTED("collective_broadcast", "", 0, GROUP("[[1]]", "1x1")), 0, 11);
    expect_failure(ROOTED("collective_broadcast", "", 2, GROUP("[[0, 1]]", "1x2")), THLO_INVALID,
                   "value(operands[-1])");
}

Test(op_collective_reduce, takes_its_root_from_an_operand, .timeout = TIME_LIMIT)
{
    expect_pair(ROOTED("collective_reduce", SUM_IN("i32"), 1, GROUP("[[0, 1]]", "1x2")), 0, 21);
    expect_pair(ROOTED("collective_reduce", SUM_IN("i32"), 0, GROUP("[[0]]", "1x1")), 10, 0);
    expect_failure(ROOTED("collective_reduce", SUM_IN("i32"), -1, GROUP("[[0, 1]]", "1x2")),
                   THLO_BAD_INPUT, "the root -1 for a group of 2");
}

Test(op_collective_permute, may_keep_a_value_where_it_is, .timeout = TIME_LIMIT)
{
    expect_pair(PROGRAM("%y = \"stablehlo.collective_permute\"(%x) {" CHANNEL(
                    1) ", source_target_pairs = dense<1> : tensor<1x2xi64>}"
                       " : (tensor<i32>) -> tensor<i32>"),
                0, 11);
}

#define WIDE_SUM                                                                                   \
    PROGRAM("%narrow = stablehlo.constant dense<100> : tensor<i8>\n"                               \
            "%y = \"stablehlo.all_reduce\"(%narrow) " SUM_IN("i32") " {" CHANNEL(1) ", " GROUP(    \
                "[[0]]", "1x1") "} : (tensor<i8>) -> tensor<i32>")

Test(op_all_reduce, folds_in_the_type_of_its_body, .timeout = TIME_LIMIT)
{
    expect_pair(WIDE_SUM, 200, 200);
}

Test(op_all_gather, needs_its_mesh_to_run, .timeout = TIME_LIMIT)
{
    expect_failure(
        "func.func private @mesh()\n" PROGRAM(
            "%v = stablehlo.reshape %x : (tensor<i32>) -> tensor<1xi32>\n"
            "%all = \"stablehlo.all_gather\"(%v) {all_gather_dim = 0 : i64, "
            "replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = []>"
            "} : (tensor<1xi32>) -> tensor<2xi32>\n" KEEP_X),
        THLO_INVALID, "no mesh has that name");
}

Test(op_async_start, runs_a_collective, .timeout = TIME_LIMIT)
{
    expect_pair(PROGRAM("%future = \"stablehlo.async_start\"(%x) ({ ^bb0(%v: tensor<i32>):\n"
                        "%moved = \"stablehlo.collective_permute\"(%v) {" CHANNEL(
                            1) ", " PAIR_1_TO_0 "} : (tensor<i32>) -> tensor<i32>\n"
                               "stablehlo.return %moved : tensor<i32>\n"
                               "}) : (tensor<i32>) -> !stablehlo.future<tensor<i32>>\n"
                               "%y = \"stablehlo.async_done\"(%future)"
                               " : (!stablehlo.future<tensor<i32>>) -> tensor<i32>"),
                11, 0);
}

Test(op_sdy_sharding_group, does_nothing, .timeout = TIME_LIMIT)
{
    expect_pair(PROGRAM("sdy.sharding_group %x group_id=0 : tensor<i32>\n" KEEP_X), 10, 11);
}

static const char fed_in_parallel[] =
    "func.func @item() -> tensor<i32> {\n"
    "  %item = stablehlo.constant dense<5> : tensor<i32>  return %item : tensor<i32> }\n"
    "func.func @read(%token: !stablehlo.token) -> (tensor<i32>, !stablehlo.token) {\n" INFEED
    "  return %y, %token : tensor<i32>, !stablehlo.token }\n"
    "func.func @main() -> tensor<i32> { %token = stablehlo.after_all : !stablehlo.token\n"
    "  %y:2 = \"interpreter.run_parallel\"(%token) {programs = [[@read]], infeed = [@item]}\n"
    "      : (!stablehlo.token) -> (tensor<i32>, !stablehlo.token)\n"
    "  return %y#0 : tensor<i32> }\n"
    "func.func @expected() -> tensor<i32> { %y = call @item() : () -> tensor<i32>\n"
    "  return %y : tensor<i32> }";

Test(op_infeed, reads_the_queue_of_run_parallel, .timeout = TIME_LIMIT)
{
    expect_example_runs(fed_in_parallel);
}

Test(op_interpreter_run_parallel, feeds_its_processes, .timeout = TIME_LIMIT)
{
    expect_example_runs(fed_in_parallel);
}

Test(op_interpreter_run_parallel, starts_no_grid_inside_another, .timeout = TIME_LIMIT)
{
    expect_failure(PROGRAM("%y = \"interpreter.run_parallel\"(%x) {programs = [[@main]]}"
                           " : (tensor<i32>) -> tensor<i32>"),
                   THLO_UNSUPPORTED, "inside another");
}

/* Each device multiplies a column by its id. The result is the lower left element. */
#define SHARDED(device_ids)                                                                        \
    "sdy.mesh @mesh = <[\"x\"=2]" device_ids ">\n" PROGRAM(                                        \
        "%all = stablehlo.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xui32>\n"                   \
        "%r = sdy.manual_computation(%all) in_shardings=[<@mesh, [{}, {\"x\"}]>]"                  \
        " out_shardings=[<@mesh, [{}, {\"x\"}]>] manual_axes={\"x\"} (%c: tensor<2x1xui32>) {\n"   \
        "  %id = stablehlo.partition_id : tensor<ui32>\n"                                          \
        "  %ids = stablehlo.broadcast_in_dim %id, dims = [] : (tensor<ui32>) -> "                  \
        "tensor<2x1xui32>\n"                                                                       \
        "  %s = stablehlo.multiply %c, %ids : tensor<2x1xui32>  sdy.return %s : "                  \
        "tensor<2x1xui32>\n"                                                                       \
        "} : (tensor<2x2xui32>) -> tensor<2x2xui32>\n"                                             \
        "%e = stablehlo.slice %r [1:2, 0:1] : (tensor<2x2xui32>) -> tensor<1x1xui32>\n"            \
        "%u = stablehlo.reshape %e : (tensor<1x1xui32>) -> tensor<ui32>\n"                         \
        "%y = stablehlo.convert %u : (tensor<ui32>) -> tensor<i32>")
#define REVERSED SHARDED(", device_ids=[1, 0]")

Test(op_sdy_manual_computation, joins_on_every_process_of_a_grid, .timeout = TIME_LIMIT)
{
    expect_pair(SHARDED(""), 0, 0);
    expect_pair(REVERSED, 3, 3);
    expect_failure(SHARDED(", device_ids=[1, 1]"), THLO_INVALID, "devices once");
}

static void *cancel(void *ctx)
{
    nanosleep(&(struct timespec){.tv_nsec = 20 * 1000 * 1000}, NULL);
    thlo_context_cancel(ctx, 1);
    return NULL;
}

Test(grid, cancelling_stops_a_process_that_waits, .timeout = TIME_LIMIT)
{
    fixture f = open_program(
        PROGRAM("%eleven = stablehlo.constant dense<11> : tensor<i32>\n"
                "stablehlo.while(%v = %x) : tensor<i32> cond {\n"
                "  %more = stablehlo.compare EQ, %v, %eleven : (tensor<i32>, tensor<i32>) -> "
                "tensor<i1>\n  stablehlo.return %more : tensor<i1>\n"
                "} do { check.expect_eq %v, %v : tensor<i32>  stablehlo.return %v : tensor<i32> "
                "}\n" RECV(CHANNEL(1) ", " PAIR_1_TO_0, "i32")),
        THLO_PROFILE_UPSTREAM);
    pthread_t thread;
    int32_t found[2];
    cr_assert_eq(pthread_create(&thread, NULL, cancel, f.ctx), 0);
    cr_expect_eq(run_pair(&f, found), THLO_CANCELLED);
    pthread_join(thread, NULL);
    close_program(&f);
}

typedef struct budget {
    _Atomic long left, live;
} budget;

static void *allocate(void *user, size_t size, size_t alignment)
{
    budget *b = user;
    if (b->left-- == 0)
        return NULL;
    b->live++;
    return aligned_alloc(alignment, size);
}

static void release(void *user, void *memory)
{
    ((budget *)user)->live -= memory != NULL;
    free(memory);
}

Test(grid, any_allocation_may_fail, .timeout = TIME_LIMIT)
{
    const char *const programs[] = {BY_PAIRS, WIDE_SUM, REVERSED};
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) {
        budget b = {-1, 0};
        for (long failing = 0; b.left < 0; failing++) {
            fixture f;
            int32_t found[2];
            b.left = -1;
            cr_assert_eq(thlo_context_new(allocate, release, &b, &f.ctx), THLO_OK);
            cr_assert_eq(thlo_diag_new(f.ctx, &f.diag), THLO_OK);
            cr_assert_eq(thlo_parse(f.ctx, "", programs[i], strlen(programs[i]), &f.module, f.diag),
                         THLO_OK);
            b.left = failing;
            const thlo_status status = run_pair(&f, found);
            cr_assert(status == THLO_OK || (status == THLO_NO_MEMORY && b.left < 0),
                      "program %zu, allocation %ld: %s", i, failing, diagnostics(&f));
            close_program(&f);
            cr_assert_eq(b.live, 0, "program %zu leaks when allocation %ld fails", i, failing);
        }
    }
}
