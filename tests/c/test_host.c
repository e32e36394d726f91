/* The host must not leak into results: its floating-point mode, its booleans, forks and limits. */
#include <fenv.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tablehlo.h>

#include "base/cgroup.h"
#include "support/floats.h"

TestSuite(host, .timeout = TIME_LIMIT);

#ifdef __x86_64__
enum { FLUSH_TO_ZERO = 0x8040 };
static void flush_to_zero(void)
{
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | FLUSH_TO_ZERO);
}
static bool flushes_to_zero(void)
{
    return (__builtin_ia32_stmxcsr() & FLUSH_TO_ZERO) == FLUSH_TO_ZERO;
}
#else
static void flush_to_zero(void)
{
}
static bool flushes_to_zero(void)
{
    return true;
}
#endif

/* Notes the mode that it is called in, and leaves another behind. */
static thlo_status meddle(void *found_callers, thlo_custom_call *call)
{
    (void)call;
    *(bool *)found_callers = fegetround() == FE_UPWARD && flushes_to_zero();
    fesetround(FE_DOWNWARD);
    return THLO_OK;
}

Test(host, the_floating_point_mode_is_ours_inside_and_the_callers_outside)
{
    enum { SIZE = 1 << 17 };
    static const char text[] =
        "func.func @main(%x: tensor<131072xf32>) -> (tensor<131072xf32>, tensor<4xf32>) {\n"
        "  stablehlo.custom_call @meddle() {has_side_effect = true} : () -> ()\n"
        "  %y = stablehlo.add %x, %x : tensor<131072xf32>\n"
        "  %a = stablehlo.constant dense<[0.7, 1.0, 1.0, 1.0e-45]> : tensor<4xf32>\n"
        "  %b = stablehlo.constant dense<[0.0, 1.0e-9, -1.0e-9, 0.0]> : tensor<4xf32>\n"
        "  %c = stablehlo.add %a, %b : tensor<4xf32>\n"
        "  return %y, %c : tensor<131072xf32>, tensor<4xf32>\n}";
    static uint32_t x[SIZE], y[SIZE];
    for (size_t i = 0; i < SIZE; i++)
        x[i] = 100; /* a subnormal */
    for (int reference = 0; reference < 2; reference++) {
        float c[4];
        bool found_callers = false;
        fesetround(FE_UPWARD), flush_to_zero();
        fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
        char *shown = printed(f.module, THLO_FORM_PRETTY);
        thlo_context_set(f.ctx, THLO_OPTION_THREADS, 3);
        thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, reference);
        thlo_custom_call_register(f.ctx, "meddle", meddle, &found_callers, NULL);
        thlo_program *program = compiled(&f);
        feclearexcept(FE_ALL_EXCEPT);
        cr_assert_eq(thlo_run_buffers(program, NULL, (void *[]){x, y, c}, 3, f.diag), THLO_OK);
        cr_expect(!fetestexcept(FE_INEXACT));
        cr_expect(found_callers && fegetround() == FE_DOWNWARD && flushes_to_zero());
        fesetenv(FE_DFL_ENV);

        size_t wrong = 0;
        for (size_t i = 0; i < SIZE; i++)
            wrong += y[i] != 200;
        cr_expect_eq(wrong, 0);
        expect_floats(c, 0.7F, 1, 1, 1e-45F);
        cr_expect(strstr(shown, "[0.7, 1.0, 1.0, 1.0e-45]"), "%s", shown);
        free(shown);
        thlo_program_free(program);
        close_program(&f);
    }
}

static thlo_status give_twos(void *user, thlo_custom_call *call)
{
    (void)user;
    memset(thlo_tensor_data(thlo_custom_call_output(call, 0)), 2, 9);
    return THLO_OK;
}

Test(host, any_byte_but_zero_is_true)
{
    static const char text[] =
        "!flags = tensor<9xi1>\n"
        "func.func @main(%free: !flags, %bound: !flags) -> (tensor<9xf32>, !flags) {\n"
        "  %made = stablehlo.custom_call @twos() : () -> !flags\n"
        "  %0 = stablehlo.and %free, %bound : !flags\n"
        "  %1 = stablehlo.and %0, %made : !flags\n"
        "  %2 = stablehlo.convert %1 : (!flags) -> tensor<9xf32>\n"
        "  %3 = stablehlo.not %free : !flags\n"
        "  return %2, %3 : tensor<9xf32>, !flags\n}";
    for (int reference = 0; reference < 2; reference++) {
        fixture f = open_program(text, THLO_PROFILE_UPSTREAM);
        thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, reference);
        thlo_custom_call_register(f.ctx, "twos", give_twos, NULL, NULL);
        uint8_t given[9] = {0, 1, 2, 255, 128}, fixed[9] = {1, 1, 1, 1, 1, 1, 1, 1, 4};
        given[8] = 1;
        thlo_tensor *bound[2] = {0};
        thlo_program *program;
        thlo_tensor_new(f.ctx, THLO_I1, (int64_t[]){9}, 1, fixed, &bound[1], NULL);
        cr_assert_eq(thlo_compile_bound(f.module, NULL, bound, 2, &program, f.diag), THLO_OK);
        float all[9];
        cr_assert_eq(thlo_run_buffers(program, NULL, (void *[]){given, all, given}, 3, NULL),
                     THLO_OK);
        expect_floats(all, 0, 1, 1, 1, 1, 0, 0, 0, 1);
        cr_expect_arr_eq(given, ((uint8_t[]){1, 0, 0, 0, 0, 1, 1, 1, 0}), 9);
        cr_expect_eq(fixed[8], 4);
        thlo_tensor_free(bound[1]);
        thlo_program_free(program);
        close_program(&f);
    }
}

/* An allocator that keeps one thread waiting, wherever in the library that is. */
static _Thread_local int allocations_before_pause = -1;
static atomic_bool paused, finished;

static void *allocate_or_pause(void *user, size_t size, size_t alignment)
{
    (void)user;
    if (allocations_before_pause >= 0 && !allocations_before_pause--)
        for (paused = true; paused;)
            sched_yield();
    return aligned_alloc(alignment, size);
}

static void release(void *user, void *memory)
{
    (void)user;
    free(memory);
}

typedef struct server {
    fixture f;
    thlo_program *program;
    int pause_at;
} server;

static bool negates(const server *s, int64_t size)
{
    float data[] = {1, 2, 3};
    thlo_tensor *x = floats(&s->f, data, size);
    const thlo_status status = thlo_run(s->program, &x, 1, &x, 1, NULL);
    thlo_tensor_free(x);
    return status == THLO_OK && data[0] == -1;
}

static void *serve(void *argument)
{
    server *s = argument;
    allocations_before_pause = s->pause_at;
    negates(s, 2);
    finished = true;
    return NULL;
}

Test(host, a_child_forked_during_a_call_can_run_the_program)
{
    static const char text[] = "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
                               "  %0 = stablehlo.negate %x : tensor<?xf32>\n"
                               "  return %0 : tensor<?xf32>\n}";
    server s = {0};
    cr_assert_eq(thlo_context_new(allocate_or_pause, release, NULL, &s.f.ctx), THLO_OK);
    cr_assert_eq(thlo_parse(s.f.ctx, "", text, strlen(text), &s.f.module, NULL), THLO_OK);
    for (bool reached = true; reached; s.pause_at += 3) {
        s.program = compiled(&s.f);
        cr_assert(negates(&s, 1));
        pthread_t thread;
        finished = false;
        cr_assert_eq(pthread_create(&thread, NULL, serve, &s), 0);
        while (!(reached = paused) && !finished)
            sched_yield();
        const pid_t child = fork();
        if (!child) {
            alarm(TIME_LIMIT / 2);
            const bool ran = negates(&s, 1) && negates(&s, 2) && negates(&s, 3);
            thlo_program_free(s.program);
            _exit(!ran);
        }
        int status = 1;
        waitpid(child, &status, 0);
        paused = false;
        pthread_join(thread, NULL);
        thlo_program_free(s.program);
        cr_assert_eq(status, 0, "at allocation %d", s.pause_at);
    }
    cr_expect_gt(s.pause_at, 6);
    close_program(&s.f);
}

/* `files` has each path and then its text, and ends in NULL. */
static void expect_limits(const char *const *files, int64_t cpus, int64_t bytes)
{
    char root[] = "/tmp/tablehlo-cgroup-XXXXXX", paths[32][256];
    size_t made = 0;
    cr_assert(mkdtemp(root));
    for (; *files; files += 2) {
        for (const char *end = *files; (end = strchr(end + 1, '/'));) {
            snprintf(paths[made], sizeof *paths, "%s/%.*s", root, (int)(end - *files), *files);
            made += mkdir(paths[made], S_IRWXU) == 0;
        }
        snprintf(paths[made], sizeof *paths, "%s/%s", root, *files);
        FILE *file = fopen(paths[made++], "w");
        cr_assert(file && fputs(files[1], file) >= 0 && fclose(file) == 0);
    }
    int64_t limits[THLO_RESOURCE_COUNT];
    thlo_read_cgroup_limits(root, limits);
    cr_expect_eq(limits[THLO_CPUS], cpus);
    cr_expect_eq(limits[THLO_BYTES], bytes);
    while (made)
        remove(paths[--made]);
    remove(root);
}

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a file has several lines */
Test(host, limits_are_the_tightest_of_the_own_cgroup_and_those_above)
{
    expect_limits((const char *[]){NULL}, INT64_MAX, INT64_MAX);
    expect_limits((const char *[]){"proc/self/cgroup", "0::/jobs/a:b\n", "proc/self/mountinfo",
                                   "21 1 8:1 / / rw - ext4 /dev/root rw\n"
                                   "30 21 0:26 / /my\\040groups rw shared:4 - cgroup2 cgroup2 rw\n",
                                   "my groups/jobs/cpu.max", "250000 100000\n",
                                   "my groups/jobs/memory.max", "max\n",
                                   "my groups/jobs/a:b/cpu.max", "max 100000\n",
                                   "my groups/jobs/a:b/memory.max", "4096000\n",
                                   "my groups/other/cpu.max", "100000 100000\n", NULL},
                  3, 4096000);
    /* Version 1 beside an empty version 2, in a container that sees only its own part. */
    expect_limits(
        (const char *[]){
            "proc/self/cgroup", "5:cpuset:/\n4:cpuacct,cpu:/box/app\n3:memory:/box\n0::/\n",
            "proc/self/mountinfo",
            "31 30 0:27 / /unified rw - cgroup2 none rw\n"
            "32 30 0:28 /box /cpu rw - cgroup none rw,cpuacct,cpu\n"
            "33 30 0:29 /bo /wrong rw - cgroup none rw,memory\n"
            "34 30 0:29 /box /memory rw - cgroup none rw,memory\n",
            "cpu/cpu.cfs_quota_us", "-1\n", "cpu/cpu.cfs_period_us", "100000\n",
            "cpu/app/cpu.cfs_quota_us", "50000\n", "cpu/app/cpu.cfs_period_us", "100000\n",
            "wrong/memory.limit_in_bytes", "1\n", "memory/memory.limit_in_bytes", "8192\n", NULL},
        1, 8192);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
