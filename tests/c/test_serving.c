/* Bound inputs, donation, and the options of one run. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>
#include <tablehlo/serving.h>

#include "fast/pool.h"
#include "support/failures.h"
#include "support/floats.h"

TestSuite(serving, .timeout = TIME_LIMIT);

/* Gives b, a - b and a reversed: each output would spoil an input that another still needs. */
#define SHUFFLE(T)                                                                                 \
    "func.func @main(%a: " T ", %b: " T ") -> (" T ", " T ", " T ") {\n"                           \
    "  %d = stablehlo.subtract %a, %b : " T "\n"                                                   \
    "  %r = stablehlo.reverse %a, dims = [0] : " T "\n"                                            \
    "  return %b, %d, %r : " T ", " T ", " T "\n}"

/* A fixed plan, a plan for each shape, and the interpreter. */
enum { WAYS = 3 };

static fixture open_shuffle(int way)
{
    fixture f = open_program(way == 1 ? SHUFFLE("tensor<?xf32>") : SHUFFLE("tensor<3xf32>"),
                             THLO_PROFILE_UPSTREAM);
    thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, way == 2);
    return f;
}

static void free_all(thlo_tensor **tensors, size_t count)
{
    for (size_t i = 0; i < count; i++)
        thlo_tensor_free(tensors[i]);
}

Test(serving, any_input_can_be_donated_to_any_output)
{
    for (int way = 0; way < WAYS; way++) {
        fixture f = open_shuffle(way);
        thlo_program *program = compiled(&f);
        for (size_t a_to = 0; a_to <= 3; a_to++) {
            for (size_t b_to = 0; b_to <= 3; b_to++) {
                float a[] = {1, 2, 3}, b[] = {10, 20, 30};
                thlo_tensor *in[] = {floats(&f, a, 3), floats(&f, b, 3)}, *out[4] = {0};
                out[a_to] = in[0], out[b_to] = in[1];
                cr_assert_eq(thlo_run(program, in, 2, out, 3, f.diag), THLO_OK);
                expect_floats(thlo_tensor_data(out[0]), 10, 20, 30);
                expect_floats(thlo_tensor_data(out[1]), -9, -18, -27);
                expect_floats(thlo_tensor_data(out[2]), 3, 2, 1);
                if (a_to == 3 || a_to == b_to)
                    expect_floats(a, 1, 2, 3);
                out[a_to] = out[b_to] = NULL;
                free_all(out, 3), free_all(in, 2);
            }
        }
        thlo_program_free(program);
        close_program(&f);
    }
}

Test(serving, a_donated_tensor_may_be_two_inputs_but_not_two_outputs)
{
    for (int way = 0; way < WAYS; way++) {
        fixture f = open_shuffle(way);
        thlo_program *program = compiled(&f);
        float a[] = {1, 2, 3}, b[3] = {0};
        thlo_tensor *x = floats(&f, a, 3), *y = floats(&f, b, 3), *out[] = {NULL, x, NULL};
        cr_assert_eq(thlo_run(program, (thlo_tensor *[]){x, x}, 2, out, 3, f.diag), THLO_OK);
        expect_floats(thlo_tensor_data(out[0]), 1, 2, 3);
        expect_floats(a, 0, 0, 0);
        expect_floats(thlo_tensor_data(out[2]), 3, 2, 1);
        thlo_tensor *in[] = {x, y};
        cr_expect_eq(thlo_run(program, in, 2, (thlo_tensor *[]){x, x, NULL}, 3, NULL), THLO_USAGE);
        cr_expect_eq(thlo_run_grid(program, 2, 1, in, 2, out, 3, NULL), THLO_USAGE);
        free_all(out, 3), thlo_tensor_free(y);
        thlo_program_free(program);
        close_program(&f);
    }
}

Test(serving, a_donated_tensor_must_have_the_outputs_type)
{
    fixture f = open_program("func.func @main(%a: tensor<3xf32>) -> tensor<6xf32> {\n"
                             "  %0 = stablehlo.concatenate %a, %a, dim = 0"
                             " : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>\n"
                             "  return %0 : tensor<6xf32>\n}",
                             THLO_PROFILE_UPSTREAM);
    thlo_program *program = compiled(&f);
    float data[6] = {1, 2, 3};
    thlo_tensor *start = floats(&f, data, 3), *whole = floats(&f, data, 6);
    cr_expect_eq(thlo_run(program, &start, 1, &start, 1, NULL), THLO_BAD_INPUT);
    cr_expect_eq(thlo_run(program, &start, 1, &whole, 1, NULL), THLO_OK);
    expect_floats(data, 1, 2, 3, 1, 2, 3);
    thlo_tensor_free(start), thlo_tensor_free(whole);
    thlo_program_free(program);
    close_program(&f);
}

Test(serving, a_bound_program_takes_the_other_inputs)
{
    for (int way = 0; way < WAYS; way++) {
        fixture f = open_shuffle(way);
        float a[] = {1, 2, 3}, b[] = {10, 20, 30};
        thlo_tensor *bound[] = {floats(&f, a, 3), NULL}, *y = floats(&f, b, 3);
        thlo_program *program;
        cr_expect_eq(thlo_compile_bound(f.module, NULL, bound, 1, &program, NULL), THLO_BAD_INPUT);
        cr_assert_eq(thlo_compile_bound(f.module, NULL, bound, 2, &program, f.diag), THLO_OK);
        cr_expect_eq(thlo_program_input_count(program), 1);
        cr_expect_eq(thlo_run(program, &y, 1, (thlo_tensor *[]){bound[0], NULL, NULL}, 3, NULL),
                     THLO_USAGE);
        thlo_tensor_free(bound[0]); /* only its data is borrowed */
        thlo_tensor *out[] = {NULL, y, NULL};
        cr_assert_eq(thlo_run(program, &y, 1, out, 3, f.diag), THLO_OK);
        cr_assert_eq(thlo_run(program, &y, 1, out, 3, f.diag), THLO_OK);
        expect_floats(thlo_tensor_data(out[0]), -9, -18, -27);
        expect_floats(b, 10, 20, 30);
        expect_floats(thlo_tensor_data(out[2]), 3, 2, 1);
        expect_floats(a, 1, 2, 3);
        free_all(out, 3);
        thlo_program_free(program);
        close_program(&f);
    }
}

static void count_sines(void *count, size_t step, const thlo_op *op, const char *method,
                        const char *note)
{
    (void)step, (void)method, (void)note;
    *(int *)count += thlo_op_opcode(op) == THLO_OP_SINE;
}

Test(serving, a_token_repeats_no_bound_work_and_copies_no_cache)
{
    enum { SIZE = 1 << 20 };
    static float cache[SIZE];
    fixture f = open_program(
        "!cache = tensor<1048576xf32>\n"
        "func.func @main(%w: tensor<4096xf32>, %cache: !cache, %at: tensor<i32>) -> !cache {\n"
        "  %row = stablehlo.sine %w : tensor<4096xf32>\n"
        "  %0 = stablehlo.dynamic_update_slice %cache, %row, %at"
        " : (!cache, tensor<4096xf32>, tensor<i32>) -> !cache\n"
        "  return %0 : !cache\n}",
        THLO_PROFILE_UPSTREAM);
    thlo_context_set(f.ctx, THLO_OPTION_MAX_MEMORY, sizeof cache / 2);
    static float w[4096] = {1.5707964F, -1.5707964F};
    thlo_tensor *bound[3] = {floats(&f, w, 4096)};
    thlo_program *unbound = compiled(&f), *program;
    cr_assert_eq(thlo_compile_bound(f.module, NULL, bound, 3, &program, f.diag), THLO_OK);
    thlo_run_options *options;
    cr_assert_eq(thlo_run_options_new(f.ctx, &options), THLO_OK);
    int32_t sines = 0, at = 0;
    thlo_run_options_watch_steps(options, count_sines, &sines);
    void *buffers[] = {w, cache, &at, cache};
    cr_assert_eq(thlo_run_buffers(unbound, options, buffers, 4, f.diag), THLO_OK);
    cr_expect_eq(sines, 1);
    at = 3;
    cr_assert_eq(thlo_run_buffers(program, options, buffers + 1, 3, f.diag), THLO_OK);
    cr_expect_eq(sines, 1);
    cr_expect(cache[0] > 0.99F && cache[2] == 0 && cache[3] > 0.99F && cache[4] < -0.99F);
    thlo_run_options_free(options);
    thlo_program_free(program), thlo_program_free(unbound);
    thlo_tensor_free(bound[0]);
    close_program(&f);
}

static thlo_status bind_and_donate(thlo_context *ctx, thlo_diag *diag, const void *text)
{
    float a[] = {1, 2, 3}, b[] = {10, 20, 30};
    thlo_module *module = NULL;
    thlo_program *program = NULL;
    thlo_tensor *bound[2] = {0}, *out[3] = {0};
    const int64_t size = 3;
    thlo_status status = thlo_parse(ctx, "", text, strlen(text), &module, diag);
    status = status ? status : thlo_tensor_new(ctx, THLO_F32, &size, 1, a, &bound[0], diag);
    status = status ? status : thlo_tensor_new(ctx, THLO_F32, &size, 1, b, &out[1], diag);
    status = status ? status : thlo_compile_bound(module, NULL, bound, 2, &program, diag);
    status = status ? status : thlo_run(program, &out[1], 1, out, 3, diag);
    free_all(out, 3), free_all(bound, 2);
    thlo_program_free(program);
    thlo_module_free(module);
    return status;
}

Test(serving, binding_and_donating_survive_any_failed_allocation)
{
    sweep_failures(bind_and_donate, SHUFFLE("tensor<3xf32>"), false);
    sweep_failures(bind_and_donate, SHUFFLE("tensor<?xf32>"), false);
}

Test(serving, bare_buffers_serve_a_program_of_fixed_sizes)
{
    for (int way = 0; way < WAYS; way++) {
        fixture f = open_shuffle(way);
        thlo_program *program = compiled(&f);
        float a[] = {1, 2, 3}, b[] = {10, 20, 30}, c[3], d[3];
        void *buffers[] = {a, b, c, d, a};
        cr_expect_eq(thlo_run_buffers(program, NULL, buffers, 4, NULL), THLO_USAGE);
        cr_assert_eq(thlo_run_buffers(program, NULL, buffers, 5, NULL),
                     way == 1 ? THLO_USAGE : THLO_OK);
        if (way != 1) {
            expect_floats(d, -9, -18, -27);
            expect_floats(a, 3, 2, 1);
        }
        buffers[2] = (char *)c + 1;
        cr_expect_eq(thlo_run_buffers(program, NULL, buffers, 5, NULL), THLO_USAGE);
        thlo_program_free(program);
        close_program(&f);
    }
}

static const char endless[] =
    "func.func @main() {\n"
    "  %yes = stablehlo.constant dense<true> : tensor<i1>\n"
    "  %0 = stablehlo.while(%go = %yes) : tensor<i1>\n"
    "  cond { stablehlo.return %go : tensor<i1> } do {\n"
    "    %again = stablehlo.custom_call @tick(%go) {has_side_effect = true}"
    " : (tensor<i1>) -> tensor<i1>\n"
    "    stablehlo.return %again : tensor<i1>\n"
    "  }\n  return\n}";

/* Cancels the options that are the run's data. A run without data ends by itself. */
static thlo_status tick(void *goes_on, thlo_custom_call *call)
{
    thlo_run_options *options = thlo_custom_call_run_data(call);
    if (options)
        thlo_run_options_cancel(options, 1);
    *(bool *)thlo_tensor_data(thlo_custom_call_output(call, 0)) = options || *(bool *)goes_on;
    return THLO_OK;
}

Test(serving, options_stop_their_own_run_alone)
{
    for (int reference = 0; reference < 2; reference++) {
        fixture f = open_program(endless, THLO_PROFILE_UPSTREAM);
        bool goes_on = false;
        thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, reference);
        thlo_custom_call_register(f.ctx, "tick", tick, &goes_on, NULL);
        thlo_program *program = compiled(&f);
        thlo_run_options *options;
        cr_assert_eq(thlo_run_options_new(f.ctx, &options), THLO_OK);
        thlo_run_options_set_data(options, options);
        cr_expect_eq(thlo_run_with(program, options, NULL, 0, NULL, 0, f.diag), THLO_CANCELLED);
        cr_expect_str_eq(thlo_diag_label(f.diag, 0), "cancelled");
        cr_expect_eq(thlo_run(program, NULL, 0, NULL, 0, NULL), THLO_OK);

        goes_on = true;
        thlo_run_options_cancel(options, 0);
        thlo_run_options_set_data(options, NULL);
        thlo_run_options_set_deadline(options, 0.002);
        cr_expect_eq(thlo_run_with(program, options, NULL, 0, NULL, 0, f.diag), THLO_CANCELLED);
        cr_expect_str_eq(thlo_diag_label(f.diag, 1), "deadline");

        goes_on = false;
        thlo_run_options_set_deadline(options, INFINITY);
        cr_expect_eq(thlo_run_with(program, options, NULL, 0, NULL, 0, NULL), THLO_OK);
        thlo_run_options_free(options);
        thlo_program_free(program);
        close_program(&f);
    }
}

static thlo_status stop_at_reverse(void *seen, const thlo_op *op,
                                   const thlo_tensor *const *operands,
                                   const thlo_tensor *const *results, const char **reason)
{
    *(float *)seen =
        *(float *)thlo_tensor_data(operands[0]) * 100 + *(float *)thlo_tensor_data(results[0]);
    *reason = "far %s enough";
    return thlo_op_opcode(op) == THLO_OP_REVERSE ? THLO_CHECK_FAILED : THLO_OK;
}

Test(serving, a_watcher_sees_values_and_can_end_the_run)
{
    fixture f = open_shuffle(0);
    thlo_program *program = compiled(&f);
    thlo_run_options *options;
    cr_assert_eq(thlo_run_options_new(f.ctx, &options), THLO_OK);
    float a[] = {1, 2, 3}, b[3], c[3], d[3], seen = 0;
    thlo_run_options_watch_values(options, stop_at_reverse, &seen);
    cr_expect_eq(thlo_run_buffers(program, options, (void *[]){a, a, b, c, d}, 5, f.diag),
                 THLO_CHECK_FAILED);
    cr_expect_eq(seen, 103);
    cr_expect_eq(thlo_diag_line(f.diag, 0), 3);
    cr_expect_str_eq(thlo_diag_message(f.diag, 0), "far %s enough");
    thlo_run_options_free(options);
    thlo_program_free(program);
    close_program(&f);
}

static void note_release(void *released, void *data)
{
    *(void **)released = data;
}

Test(serving, a_tensor_releases_its_data_when_it_is_freed)
{
    fixture f = open_shuffle(0);
    float a[3];
    void *released = NULL;
    thlo_tensor *tensor = floats(&f, a, 3);
    thlo_tensor_on_free(tensor, note_release, &released);
    cr_expect_null(released);
    thlo_tensor_free(tensor);
    cr_expect_eq(released, a);
    close_program(&f);
}

Test(serving, contexts_share_threads_and_keep_their_options)
{
    fixture owner = open_shuffle(0), first = open_shuffle(0), second = open_shuffle(2);
    thlo_context_set(owner.ctx, THLO_OPTION_THREADS, 1);
    thlo_context_set(first.ctx, THLO_OPTION_THREADS, 3);
    thlo_context_set(second.ctx, THLO_OPTION_THREADS, 3);
    thlo_context_share_threads(first.ctx, owner.ctx);
    thlo_context_share_threads(second.ctx, first.ctx);
    thlo_pool *pool = thlo_pool_of(first.ctx);
    close_program(&first);
    cr_expect_eq(thlo_pool_workers(pool), 3);
    cr_expect_eq(thlo_pool_of(second.ctx), pool);
    cr_expect_null(thlo_pool_of(owner.ctx));
    close_program(&second), close_program(&owner);
}
