/* What the instruction set being compiled for can do. Code asks for a feature, not for a CPU. */
#ifndef THLO_FAST_ISA_FEATURES_H
#define THLO_FAST_ISA_FEATURES_H

/* THLO_NEON comes from meson.build. Arm's baseline goes without it, and so rounds a product before
 * it adds, as the plain kernels do. */
#ifdef THLO_NEON
#include <arm_neon.h>

/* The files here name their elements as x86 does. */
#define THLO_NEON_FMA_ps(a, b, sum)                                                                \
    vfmaq_f32((float32x4_t)(sum), (float32x4_t)(a), (float32x4_t)(b))
#define THLO_NEON_FMA_pd(a, b, sum)                                                                \
    vfmaq_f64((float64x2_t)(sum), (float64x2_t)(a), (float64x2_t)(b))
#define THLO_NEON_SQRT_ps(x) vsqrtq_f32((float32x4_t)(x))
#define THLO_NEON_SQRT_pd(x) vsqrtq_f64((float64x2_t)(x))
#endif

/* A multiplication and an addition of vectors that round once. */
#if defined(__FMA__) || defined(THLO_NEON)
#define THLO_HAS_FMA
#endif

#endif
