/* What the machine offers: instruction sets and CPUs. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */

#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "fast/pool.h"

#ifdef __x86_64__
/* Older compilers cannot ask for F16C, which every CPU with AVX2 has. */
#if __GNUC__ >= 11 || __clang_major__ >= 19
#define HAS_F16C __builtin_cpu_supports("f16c")
#else
#define HAS_F16C true
#endif

/* Asks for each flag that meson.build compiles with. */
static thlo_isa best_isa(void)
{
    if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
          __builtin_cpu_supports("bmi2") && HAS_F16C))
        return THLO_ISA_BASELINE;
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                   __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")
               ? THLO_ISA_AVX512
               : THLO_ISA_AVX2;
}
#else
static thlo_isa best_isa(void)
{
    return THLO_ISA_BASELINE;
}
#endif

thlo_isa thlo_isa_of(const thlo_context *ctx)
{
    const thlo_isa best = best_isa();
    return best < ctx->max_isa ? best : (thlo_isa)ctx->max_isa;
}

/* Reads the numbers that a file starts with. One that is missing, or is a word, gives 0. */
static void read_numbers(const char *path, long *numbers, size_t count)
{
    char text[64] = {0}, *next = text;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        if (read(file, text, sizeof text - 1) < 0)
            text[0] = 0;
        close(file);
    }
    for (size_t i = 0; i < count; i++)
        numbers[i] = strtol(next, &next, 10);
}

/* A container's share of CPU time in whole CPUs, from either version of cgroups; 0 if unlimited. */
static long container_quota(void)
{
    long share[2];
    read_numbers("/sys/fs/cgroup/cpu.max", share, 2);
    if (share[0] <= 0) {
        read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", &share[0], 1);
        read_numbers("/sys/fs/cgroup/cpu/cpu.cfs_period_us", &share[1], 1);
    }
    return share[0] > 0 && share[1] > 0 ? (share[0] - 1) / share[1] + 1 : 0;
}

size_t thlo_usable_cpus(void)
{
    long count = 0;
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    if (!count)
        count = sysconf(_SC_NPROCESSORS_ONLN);
    const long quota = container_quota();
    if (quota && quota < count)
        count = quota;
    return count > 1 ? (size_t)count : 1;
}
