#include "kernels/fast/pool.h"

thlo_isa thlo_isa_of(const thlo_context *ctx)
{
    thlo_isa best = THLO_ISA_BASELINE;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2"))
        best = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                       __builtin_cpu_supports("avx512vl")
                   ? THLO_ISA_AVX512
                   : THLO_ISA_AVX2;
#endif
    return best < ctx->max_isa ? best : (thlo_isa)ctx->max_isa;
}

thlo_pool *thlo_pool_of(const thlo_context *ctx)
{
    return ctx->attached[THLO_ATTACHED_POOL].state;
}

size_t thlo_pool_workers(const thlo_pool *pool)
{
    (void)pool;
    return 1;
}

void thlo_parallel_for(thlo_pool *pool, size_t count, thlo_task_fn *task, void *state)
{
    (void)pool;
    for (size_t index = 0; index < count; index++)
        task(state, index, 0);
}
