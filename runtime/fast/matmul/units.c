/* Which units this machine has. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall */

#include "fast/matmul/units.h"

#if defined(THLO_UNITS) && THLO_KEEPS_NARROW
#include <cpuid.h>
#include <stdatomic.h>
#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

enum { KNOWN = 1, AVX_VNNI = 2, AVX512_VNNI = 4, AMX = 8, AMX_GRANTED = 16 };

/* Asking takes tens of microseconds in a virtual machine, so the answers are kept. */
static atomic_uint features;

/* A CPU with AVX2 has this leaf. Not all compilers have names for its bits. */
static unsigned ask_cpu(void)
{
    unsigned subleaves, ebx, ecx, edx, more = 0;
    __cpuid_count(7, 0, subleaves, ebx, ecx, edx);
    const unsigned amx = 1U << 22 | 1U << 24 | 1U << 25; /* bf16, tiles and bytes */
    const unsigned found =
        KNOWN | (ecx >> 11 & 1 ? AVX512_VNNI : 0) | ((edx & amx) == amx ? AMX : 0);
    if (subleaves)
        __cpuid_count(7, 1, more, ebx, ecx, edx);
    return found | (more >> 4 & 1 ? AVX_VNNI : 0);
}

static bool has(unsigned feature)
{
    if (!features)
        features |= ask_cpu();
    return features & feature;
}

/* Linux lets a process use the tiles only once it has asked, since they enlarge signal frames. */
static bool may_use_amx(void)
{
#ifdef __linux__
    enum { REQUEST_PERMISSION = 0x1023, TILE_DATA = 18 };
    if (has(AMX) && !has(AMX_GRANTED) && !syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA))
        features |= AMX_GRANTED;
#endif
    return has(AMX_GRANTED);
}

/* NULL if the CPU has none, or the build leaves it out. */
static const thlo_unit *unit_for_bytes(thlo_isa isa, bool with_amx)
{
    const thlo_unit *amx = NULL, *wide = NULL, *narrow = NULL;
    THLO_IF_AVX512(amx = &thlo_amx_bytes, wide = &thlo_vnni_avx512;)
    THLO_IF_AVX2(narrow = &thlo_vnni_avx2;)
    if (isa == THLO_ISA_AVX512)
        return with_amx ? amx : has(AVX512_VNNI) ? wide : NULL;
    return isa == THLO_ISA_AVX2 && has(AVX_VNNI) ? narrow : NULL;
}

const thlo_unit *thlo_unit_for(const thlo_request *request, const thlo_matmul_types *types)
{
    const size_t most = request->arena->ctx->max_isa, steps = thlo_matmul_steps_in_word(types);
    if (!steps || most < THLO_ISA_AVX512)
        return NULL;
    const bool with_amx = request->isa == THLO_ISA_AVX512 && most >= THLO_ISA_AMX && may_use_amx();
    if (THLO_KEEPS_SIZE(1) && steps == 4)
        return unit_for_bytes(request->isa, with_amx);
    THLO_IF_AVX512(if (THLO_KEEPS_SIZE(2) && with_amx) return &thlo_amx_bf16;)
    return NULL;
}
#else
const thlo_unit *thlo_unit_for(const thlo_request *request, const thlo_matmul_types *types)
{
    (void)request, (void)types;
    return NULL;
}
#endif
