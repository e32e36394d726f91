/* Units: instructions that sum several narrow products at once, x86's VNNI and AMX. They work on
 * words of 32 bits, each holding four bytes or two bf16 that follow one another in a sum. So a
 * problem is first regrouped into one over words, and is then blocked and packed like any other:
 *
 *     i8[128, 576] times i8[576, 1536]   =>   word[128, 144] times word[144, 1536]
 */
#ifndef THLO_FAST_MATMUL_UNITS_H
#define THLO_FAST_MATMUL_UNITS_H

#include "fast/matmul/matmul.h"

/* The words of a sum that AMX takes at once. Blocks of the depth start at multiples of it. */
enum { THLO_UNIT_DEPTH = 16 };

#define THLO_TOP_BITS 0x80808080U /* of a word's bytes */

/* c[i * c_pitch + j] = the sum over k of a[i * a_pitch + k] * b[k * b_pitch + j].
 * `a` may be read up to a whole tile of rows, and its rows end in zeros up to a THLO_UNIT_DEPTH.
 * `b_pitch` is `columns`, rounded up to whole vectors. */
typedef struct thlo_word_block {
    const uint32_t *a, *b;
    uint32_t *c;
    size_t a_pitch, b_pitch, c_pitch;
    size_t rows, columns, depth;
    bool resume;                   /* the sums start from `c` */
    bool a_is_signed, b_is_signed; /* of bytes */

    const char *ahead; /* to be fetched into the cache meanwhile */
    size_t ahead_size;
} thlo_word_block;

typedef void thlo_word_block_fn(const thlo_word_block *block);

typedef void thlo_pack_fn(const thlo_packing *packing);

/* The least exponent, as stored, of the bf16 that are not zero, in rows of `count` words, which are
 * whole vectors. An infinity or a NaN gives 0, as a subnormal does. */
typedef unsigned thlo_least_exponent_fn(const uint32_t *words, size_t rows, size_t pitch,
                                        size_t count);

typedef struct thlo_unit {
    size_t tile_rows, panel, depth_block;
    double step_cost; /* of a vector of words, where a fused multiply-add of vectors costs 1 */
    thlo_pack_fn *pack;
    thlo_word_block_fn *multiply;

    /* VNNI multiplies only signed bytes by unsigned ones. Where both are alike, it takes A with
     * its top bits flipped, and corrects the sums. */
    bool needs_unlike_signs;

    /* AMX flushes subnormals to zero. Where any could arise, vectors take the sums in just the same
     * order, so that results do not depend on which blocks those are. NULL for bytes. */
    thlo_least_exponent_fn *least_exponent;
    thlo_word_block_fn *multiply_with_subnormals;
} thlo_unit;

extern const thlo_unit thlo_vnni_avx2, thlo_vnni_avx512, thlo_amx_bytes, thlo_amx_bf16;

/* Parts of those, from other files. */
thlo_pack_fn thlo_pack_words_avx2, thlo_pack_words_avx512;
thlo_least_exponent_fn thlo_least_bf16_exponent;
thlo_word_block_fn thlo_multiply_bf16_as_amx;

/* The best unit for these types that the CPU has and the context allows, or NULL. */
const thlo_unit *thlo_unit_for(const thlo_request *request, const thlo_matmul_types *types);

#endif
