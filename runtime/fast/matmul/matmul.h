/* The one matrix multiplication behind tuned dots and convolutions. A problem is a nest of loops
 * around `result[...] += lhs[...] * rhs[...]`, each with a stride in the three arrays.
 *
 * The order of a sum depends on the problem and the instruction set, never on the workers. */
#ifndef THLO_FAST_MATMUL_MATMUL_H
#define THLO_FAST_MATMUL_MATMUL_H

#include "fast/matmul/microkernels.h"

enum { THLO_MATMUL_MOST_LOOPS = 16 };

/* Whether this build has any type that is narrower than a sum. */
#define THLO_KEEPS_NARROW (THLO_KEEPS_SIZE(1) || THLO_KEEPS_SIZE(2))

typedef struct thlo_matmul_loop {
    size_t size;
    ptrdiff_t lhs, rhs, result; /* in elements; `result` is 0 if the loop is summed over */
} thlo_matmul_loop;

/* The outermost loop comes first. */
typedef struct thlo_matmul_nest {
    size_t count;
    thlo_matmul_loop at[THLO_MATMUL_MOST_LOOPS];
} thlo_matmul_nest;

/* Offsets in the three arrays. */
typedef struct thlo_matmul_place {
    ptrdiff_t lhs, rhs, result;
} thlo_matmul_place;

/* Whether the two are one loop. */
bool thlo_matmul_continues(thlo_matmul_loop outer, thlo_matmul_loop inner);
size_t thlo_matmul_size_of(const thlo_matmul_nest *nest);
thlo_matmul_place thlo_matmul_step(thlo_matmul_place from, thlo_matmul_loop loop, size_t count);
thlo_matmul_place thlo_matmul_walk(thlo_matmul_place from, const thlo_matmul_nest *nest,
                                   size_t index);

/* The types of a problem, and the microkernels that serve them. */
typedef struct thlo_matmul_types {
    const thlo_microkernels *kernels;
    thlo_encoding lhs, rhs;
    thlo_dtype lhs_dtype, rhs_dtype, result;
    bool in_order; /* each sum is taken just as the plain kernel takes it */
} thlo_matmul_types;

typedef struct thlo_matmul_problem {
    thlo_matmul_types types;
    thlo_matmul_nest loops; /* the result is not empty */
    bool too_deep;
    const void *lhs_constant, *rhs_constant; /* if known; they may then be packed once */
} thlo_matmul_problem;

typedef struct thlo_matmul thlo_matmul;

typedef struct thlo_matmul_call {
    const void *lhs, *rhs;
    void *result;
    size_t first; /* where in `result` the problem starts */
    void *scratch;
    thlo_pool *pool;
    size_t worker; /* the caller's own number, for the epilogue, if `pool` is NULL */
    const thlo_epilogue *epilogue;
    const void *panels; /* NULL, or what thlo_matmul_pack_panels made of an operand */
} thlo_matmul_call;

/* `kernels` stays NULL if none serve. */
thlo_status thlo_matmul_choose_types(const thlo_request *request, thlo_element lhs,
                                     thlo_element rhs, thlo_element result, bool in_order,
                                     thlo_matmul_types *out);

/* Where both operands are bytes, some instruction sets take two steps of a sum as one. */
bool thlo_matmul_pairs_bytes(thlo_isa isa);
void thlo_matmul_make_pairs(thlo_matmul_problem *problem, thlo_isa isa);

/* How many steps of a sum one word of 32 bits holds: 4 of bytes, 2 of bf16, or else 0. */
size_t thlo_matmul_steps_in_word(const thlo_matmul_types *types);

/* Makes the problem one over such words, for a unit. False if no summed loop has whole words. */
bool thlo_matmul_make_words(thlo_matmul_problem *problem);

void thlo_matmul_add_loop(thlo_matmul_problem *problem, thlo_matmul_loop loop);

/* `*out` stays NULL if the problem is too deep. */
thlo_status thlo_matmul_prepare(const thlo_request *request, const thlo_matmul_problem *problem,
                                size_t workers, const thlo_matmul **out);
size_t thlo_matmul_scratch_size(const thlo_matmul *matmul); /* whole cache lines */
bool thlo_matmul_takes_epilogue(const thlo_matmul *matmul);
void thlo_matmul_run(const thlo_matmul *matmul, const thlo_matmul_call *call);

/* An operand that several calls share can be packed once, unless this gives 0 for its side. */
size_t thlo_matmul_panels_size(const thlo_matmul *matmul, size_t side);
void thlo_matmul_pack_panels(const thlo_matmul *m, const void *b, void *panels, void *scratch);
bool thlo_matmul_packs_alike(const thlo_matmul *first, const thlo_matmul *second);

/* A size from which some way of multiplying pays; 0 if a test wants that way for all sizes. */
static inline double thlo_matmul_threshold(const thlo_context *ctx, double size)
{
    return ctx->no_thresholds ? 0 : size;
}

static inline size_t thlo_matmul_ceil(size_t size, size_t part)
{
    return (size + part - 1) / part;
}

static inline size_t thlo_matmul_round(size_t size, size_t part)
{
    return thlo_matmul_ceil(size, part) * part;
}

static inline size_t thlo_matmul_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

#endif
