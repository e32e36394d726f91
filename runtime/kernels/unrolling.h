/* For loops whose counts are constants once they are inlined, so that their values stay in
 * registers. With a sanitizer's checks in each copy, one file would take minutes to compile. */
#ifndef THLO_KERNELS_UNROLLING_H
#define THLO_KERNELS_UNROLLING_H

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define THLO_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) ||                         \
    __has_feature(undefined_behavior_sanitizer)
#define THLO_SANITIZED
#endif
#endif

#if defined(THLO_SANITIZED) || !defined(__OPTIMIZE__)
#define INLINE static inline
#define UNROLLED
#elif defined(__clang__)
#define INLINE static inline __attribute__((always_inline))
/* Given a number, clang would unroll before it inlines, and so before it knows the count. */
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 20")
#endif

#endif
