/* What the machine offers: instruction sets and CPUs. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */

#include <sched.h>
#include <unistd.h>

#include "base/cgroup.h"
#include "fast/instruction_sets.h"
#include "fast/pool.h"

#ifdef __x86_64__
/* Older compilers cannot ask for F16C, which every CPU with AVX2 has. */
#if __GNUC__ >= 11 || __clang_major__ >= 19
#define HAS_F16C __builtin_cpu_supports("f16c")
#else
#define HAS_F16C true
#endif

/* These ask for each flag that meson.build compiles with. */
#define HAS_AVX2                                                                                   \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&                            \
     __builtin_cpu_supports("bmi2") && HAS_F16C)
#define HAS_AVX512                                                                                 \
    (HAS_AVX2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&        \
     __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
#endif

thlo_isa thlo_isa_of(const thlo_context *ctx)
{
    thlo_isa best = THLO_ISA_BASELINE;
    (void)ctx;
    THLO_IF_AVX2(if (ctx->max_isa >= THLO_ISA_AVX2 && HAS_AVX2) best = THLO_ISA_AVX2;)
    THLO_IF_AVX512(if (ctx->max_isa >= THLO_ISA_AVX512 && HAS_AVX512) best = THLO_ISA_AVX512;)
    /* It is built only if the compiler's target has it, and then all the code counts on that. */
    THLO_IF_NEON(if (ctx->max_isa != THLO_ISA_BASELINE) best = THLO_ISA_NEON;)
    return best;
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
    if (thlo_cgroup_limit(THLO_CPUS) < count)
        count = (long)thlo_cgroup_limit(THLO_CPUS);
    return count > 1 ? (size_t)count : 1;
}
