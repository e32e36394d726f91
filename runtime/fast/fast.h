/* Tuned kernels. One is prepared once for an op's static shapes and layouts, and then run many
 * times, maybe from several threads at once. Defining
 *
 *     thlo_status thlo_fast_<op>(const thlo_request *request, thlo_fast *out)
 *
 * anywhere in this folder offers it to the planner. */
#ifndef THLO_FAST_FAST_H
#define THLO_FAST_FAST_H

#include "fast/cache.h"
#include "fast/instruction_sets.h"
#include "fast/pool.h"
#include "ir/attrs.h"
#include "ir/kept.h"
#include "kernels/index.h"

typedef struct thlo_layout {
    const thlo_type *type;  /* static */
    const int64_t *strides; /* in elements; 0 along a broadcast, and maybe negative */
    const void
        *constant; /* the first element, if the contents are known; they outlive the kernel */
} thlo_layout;

typedef struct thlo_request {
    const thlo_op *op;
    const void *attrs; /* the op's thlo_<op>_attrs, which outlive the kernel */
    const thlo_layout *operands;
    thlo_types results;
    thlo_arena *arena; /* for `state` */
    thlo_isa isa;
    size_t workers;
    thlo_diag *diag;
    thlo_cache_lease *cache; /* for what is made of constant operands */
} thlo_request;

/* Elementwise work on the first result, to be done while it is still in the cache. It is given each
 * element once: `rows` runs of `count`, which start at `first` and lie `stride` elements apart. */
typedef struct thlo_epilogue {
    void (*run)(const void *state, size_t worker, size_t first, size_t count, size_t rows,
                size_t stride);
    const void *state;

    /* NULL, or another array of the result's shape that it reads, such as a residual. A kernel may
     * fetch that while it computes. */
    const void *addend;
    size_t addend_size; /* of an element */
} thlo_epilogue;

typedef struct thlo_buffers {
    const void *const *operands; /* the first element of each */
    void *const *results;        /* dense and row-major */
    void *scratch;               /* aligned to a cache line */
    thlo_pool *pool;
    const thlo_epilogue *epilogue; /* or NULL */
} thlo_buffers;

/* Starts zeroed. */
typedef struct thlo_fast {
    /* Allocates nothing and cannot fail. Left NULL to decline: the planner then asks again with
     * dense operands and, failing that, takes the plain kernel. */
    void (*run)(const void *state, const thlo_buffers *buffers);
    const void *state;
    size_t scratch_size; /* for all workers together */
    bool takes_epilogue;
    bool in_place; /* the first result may be the very buffer of a dense first operand */
} thlo_fast;

typedef thlo_status thlo_prepare_fn(const thlo_request *request, thlo_fast *out);

/* Generated, by opcode; NULL for an op without a tuned kernel. */
extern thlo_prepare_fn *const thlo_fast_kernels[];

/* In a file of isa/, the name that `name` has for this instruction set: `name_avx2`. */
#define THLO_FOR_ISA(name) THLO_JOIN_(name, THLO_ISA)
#define THLO_JOIN_(name, isa) THLO_PASTE_(name, isa)
#define THLO_PASTE_(name, isa) name##_##isa

/* Declares the versions of `name`, as in THLO_DECLARE_FOR_ISAS(const table, thlo_name), and picks
 * one's address. A version that is not built is declared, and never used. */
#define THLO_DECLARE_FOR_ISAS(type, name)                                                          \
    extern type name##_baseline, name##_avx2, name##_avx512, name##_neon
/* The same for a function that only finds a loop. The linker sets these side by side, or else the
 * first plan would fault in a page of the program for each that it asks. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): an argument is a type */
#define THLO_DECLARE_FINDER(type, name) THLO_DECLARE_FOR_ISAS(__attribute__((hot)) type, name)
/* clang-format off */
#define THLO_PICK_FOR_ISA(name, isa)                                                               \
    (THLO_IF_AVX512((isa) == THLO_ISA_AVX512 ? &name##_avx512 :)                                   \
     THLO_IF_AVX2((isa) == THLO_ISA_AVX2 ? &name##_avx2 :)                                         \
     THLO_IF_NEON((isa) == THLO_ISA_NEON ? &name##_neon :)                                         \
     ((void)(isa), &name##_baseline))
/* clang-format on */

#endif
