/* The instruction sets that this build has loops for, beside the baseline. Each THLO_IF_ macro
 * gives its argument or nothing. meson.build defines THLO_WITHOUT_ for those that -Disas omits. */
#ifndef THLO_FAST_INSTRUCTION_SETS_H
#define THLO_FAST_INSTRUCTION_SETS_H

#include <tablehlo/tablehlo.h>

/* It stands beside x86's, not above them: any THLO_OPTION_MAX_ISA but the baseline allows it. */
#define THLO_ISA_NEON ((thlo_isa)(THLO_ISA_AMX + 1))

#if defined(__x86_64__) && !defined(THLO_WITHOUT_AVX2)
#define THLO_IF_AVX2(...) __VA_ARGS__
#else
#define THLO_IF_AVX2(...)
#endif

#if defined(__x86_64__) && !defined(THLO_WITHOUT_AVX512)
#define THLO_IF_AVX512(...) __VA_ARGS__
#else
#define THLO_IF_AVX512(...)
#endif

#if defined(__aarch64__) && !defined(THLO_WITHOUT_NEON)
#define THLO_IF_NEON(...) __VA_ARGS__
#else
#define THLO_IF_NEON(...)
#endif

#endif
