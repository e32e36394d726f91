/* The loops that f32 and f64 both have. */
#include "fast/isa/vector_math.h"

/* Defines a thlo_vector_fn, where `expression` reads the vectors x and y. */
/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types */
#define DEFINE_LOOP(name, arity, T, V, expression)                                                 \
    static void name(void *result, const thlo_stream *streams, const uint16_t *operands,           \
                     size_t count)                                                                 \
    {                                                                                              \
        thlo_stream a = streams[operands[0]], b = streams[operands[(arity)-1]];                    \
        for (T *out = result, *end = out + count; out < end; out += THLO_BLOCK) {                  \
            for (size_t i = 0; i < THLO_BLOCK * sizeof(T) / sizeof(V); i++) {                      \
                const V x = ((const V *)a.at)[i], y = ((const V *)b.at)[i];                        \
                (void)y;                                                                           \
                ((V *)out)[i] = expression;                                                        \
            }                                                                                      \
            a.at += a.step, b.at += b.step;                                                        \
        }                                                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define DEFINE_UNARY(name, T, V, expression) DEFINE_LOOP(name, 1, T, V, expression)

#ifdef THLO_HAS_FMA
DEFINE_UNARY(sine_loop, T, V, v_sine_after(x, 0))
DEFINE_UNARY(cosine_loop, T, V, v_sine_after(x, 1))
#endif

DEFINE_UNARY(exp_loop, T, V, v_exp(x))
DEFINE_UNARY(exp2_loop, T, V, v_exp2(x))
DEFINE_UNARY(log2_loop, T, V, v_log2(x))
DEFINE_UNARY(expm1_loop, T, V, v_expm1(x))
DEFINE_UNARY(tanh_loop, T, V, v_tanh(x))
DEFINE_UNARY(logistic_loop, T, V, v_logistic(x))
DEFINE_UNARY(log_loop, T, V, v_log(x))
DEFINE_UNARY(log1p_loop, T, V, v_log1p(x))
DEFINE_UNARY(sqrt_loop, T, V, v_sqrt(x))
DEFINE_UNARY(rsqrt_loop, T, V, v_rsqrt(x))

static thlo_vector_fn *find(thlo_scalar scalar)
{
    switch (scalar) {
    case THLO_SCALAR_EXPONENTIAL:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_EXPONENTIAL) ? exp_loop : NULL;
    case THLO_SCALAR_EXPONENTIAL_MINUS_ONE:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_EXPONENTIAL_MINUS_ONE) ? expm1_loop : NULL;
    case THLO_SCALAR_EXP2:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_EXP2) ? exp2_loop : NULL;
    case THLO_SCALAR_LOG2:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_LOG2) ? log2_loop : NULL;
    case THLO_SCALAR_TANH:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_TANH) ? tanh_loop : NULL;
    case THLO_SCALAR_LOGISTIC:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_LOGISTIC) ? logistic_loop : NULL;
    case THLO_SCALAR_LOG:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_LOG) ? log_loop : NULL;
    case THLO_SCALAR_LOG_PLUS_ONE:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_LOG_PLUS_ONE) ? log1p_loop : NULL;
    case THLO_SCALAR_SQRT:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_SQRT) ? sqrt_loop : NULL;
    case THLO_SCALAR_RSQRT:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_RSQRT) ? rsqrt_loop : NULL;
#ifdef THLO_HAS_FMA
    case THLO_SCALAR_SINE:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_SINE) ? sine_loop : NULL;
    case THLO_SCALAR_COSINE:
        return THLO_KEEPS_SCALAR(THLO_SCALAR_COSINE) ? cosine_loop : NULL;
#endif
    default:
        return NULL;
    }
}
