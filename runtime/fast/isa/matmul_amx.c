/* Sums of bytes and of bf16 with AMX, whose eight registers each hold 16 rows of 16 words. Four
 * keep a square of sums, which two of A and two of B add to:
 *
 *           6  7
 *        4  0  1
 *        5  2  3
 *
 * The instructions are written out, since GCC's intrinsics hide that they read memory. */
#include "fast/matmul/units.h"

#if defined(THLO_UNITS) && defined(__AVX512F__)
#define SUM uint32_t
#define SUM_BITS 32
#include "fast/isa/matmul_vector.inc"

enum { SIDE = 16, SQUARE = 2 * SIDE };

#define LOAD(tile, from, pitch)                                                                    \
    __asm__ volatile("tileloadd (%0,%1,4), %%tmm" #tile ::"r"(from), "r"((size_t)(pitch))          \
                     : "memory")
/* For what is not read again soon, so that it does not push B out of the first-level cache. */
#define STREAM(tile, from, pitch)                                                                  \
    __asm__ volatile("tileloaddt1 (%0,%1,4), %%tmm" #tile ::"r"(from), "r"((size_t)(pitch))        \
                     : "memory")
#define STORE(tile, to, pitch)                                                                     \
    __asm__ volatile("tilestored %%tmm" #tile ", (%0,%1,4)" ::"r"(to), "r"((size_t)(pitch))        \
                     : "memory")
#define CLEAR(tile) __asm__ volatile("tilezero %%tmm" #tile ::)
#define APPLY(instruction, c, a, b)                                                                \
    __asm__ volatile(instruction " %%tmm" #b ", %%tmm" #a ", %%tmm" #c ::)

typedef enum factors { BOTH_UNSIGNED, B_SIGNED, A_SIGNED, BOTH_SIGNED, BF16 } factors;

#define ADD_PRODUCTS(kind, c, a, b)                                                                \
    do {                                                                                           \
        if ((kind) == BF16)                                                                        \
            APPLY("tdpbf16ps", c, a, b);                                                           \
        else if ((kind) == BOTH_SIGNED)                                                            \
            APPLY("tdpbssd", c, a, b);                                                             \
        else if ((kind) == A_SIGNED)                                                               \
            APPLY("tdpbsud", c, a, b);                                                             \
        else if ((kind) == B_SIGNED)                                                               \
            APPLY("tdpbusd", c, a, b);                                                             \
        else                                                                                       \
            APPLY("tdpbuud", c, a, b);                                                             \
    } while (0)

static const struct {
    uint8_t palette, reserved[15];
    uint16_t row_bytes[16];
    uint8_t rows[16];
} configuration = {1, {0}, {64, 64, 64, 64, 64, 64, 64, 64}, {16, 16, 16, 16, 16, 16, 16, 16}};

/* A block, as its squares share it. */
typedef struct sweep {
    thlo_word_block block;
    size_t lines_in_step;                       /* to fetch ahead */
    _Alignas(64) uint32_t last_b[SIDE][SQUARE]; /* B's last rows, if too few, and then zeros */
} sweep;

/* Adds to the sums in the registers. Without `tall` or `wide`, the square's second half is idle. */
INLINE void sum_square(sweep *s, const uint32_t *a, factors kind, bool tall, bool wide)
{
    const size_t depth = s->block.depth, a_pitch = s->block.a_pitch, lines = s->lines_in_step;
    const size_t b_pitch = wide ? SQUARE : SIDE;
    const char *ahead = s->block.ahead;
    for (size_t k = 0; k < depth; k += SIDE) {
        const uint32_t *b = k + SIDE <= depth ? s->block.b + k * b_pitch : s->last_b[0];
        STREAM(4, a + k, a_pitch);
        LOAD(6, b, b_pitch);
        ADD_PRODUCTS(kind, 0, 4, 6);
        if (wide) {
            LOAD(7, b + SIDE, b_pitch);
            ADD_PRODUCTS(kind, 1, 4, 7);
        }
        if (tall) {
            STREAM(5, a + SIDE * a_pitch + k, a_pitch);
            ADD_PRODUCTS(kind, 2, 5, 6);
        }
        if (tall && wide)
            ADD_PRODUCTS(kind, 3, 5, 7);
        for (size_t line = 0; line < lines; line++, ahead += THLO_CACHE_LINE)
            __builtin_prefetch(ahead, 0, 2);
    }
    s->block.ahead = ahead;
}

static void copy_rows(uint32_t *to, size_t to_pitch, const uint32_t *from, size_t from_pitch,
                      size_t rows, size_t columns)
{
    for (size_t i = 0; i < rows; i++, to += to_pitch, from += from_pitch)
        for (size_t j = 0; j < columns; j += SIDE) {
            const size_t count = lesser(SIDE, columns - j);
            store_first(to + j, load_first(from + j, count), count);
        }
}

/* The sums of a square that C only partly has pass through a copy. */
INLINE void multiply_square(sweep *s, size_t row, factors kind)
{
    const thlo_word_block *block = &s->block;
    const size_t rows = lesser(SQUARE, block->rows - row), columns = block->columns;
    const bool is_whole = rows == SQUARE && columns == SQUARE;
    _Alignas(64) uint32_t copy[SQUARE * SQUARE];
    uint32_t *const own = block->c + row * block->c_pitch, *const c = is_whole ? own : copy;
    const size_t pitch = is_whole ? block->c_pitch : SQUARE;
    if (block->resume) {
        if (!is_whole)
            copy_rows(copy, SQUARE, own, block->c_pitch, rows, columns);
        LOAD(0, c, pitch);
        LOAD(1, c + SIDE, pitch);
        LOAD(2, c + SIDE * pitch, pitch);
        LOAD(3, c + SIDE * pitch + SIDE, pitch);
    } else {
        CLEAR(0);
        CLEAR(1);
        CLEAR(2);
        CLEAR(3);
    }
    sum_square(s, block->a + row * block->a_pitch, kind, rows > SIDE, columns > SIDE);
    STORE(0, c, pitch);
    STORE(1, c + SIDE, pitch);
    STORE(2, c + SIDE * pitch, pitch);
    STORE(3, c + SIDE * pitch + SIDE, pitch);
    if (!is_whole)
        copy_rows(own, block->c_pitch, copy, SQUARE, rows, columns);
}

INLINE void multiply(const thlo_word_block *block, factors kind)
{
    sweep s;
    s.block = *block;
    const size_t steps =
        thlo_matmul_ceil(block->rows, SQUARE) * thlo_matmul_ceil(block->depth, SIDE);
    s.lines_in_step = thlo_matmul_ceil(block->ahead_size, steps * THLO_CACHE_LINE);
    const size_t rest = block->depth % SIDE;
    if (rest) {
        memset(s.last_b, 0, sizeof s.last_b);
        memcpy(s.last_b, block->b + (block->depth - rest) * block->b_pitch,
               rest * block->b_pitch * sizeof *block->b);
    }
    __asm__ volatile("ldtilecfg %0" ::"m"(configuration));
    for (size_t row = 0; row < block->rows; row += SQUARE)
        multiply_square(&s, row, kind);
    /* Or the system would save the tiles whenever it switches threads. */
    __asm__ volatile("tilerelease" ::);
}

static void multiply_bytes(const thlo_word_block *block)
{
    multiply(block, (factors)(A_SIGNED * block->a_is_signed + B_SIGNED * block->b_is_signed));
}

static void multiply_bf16(const thlo_word_block *block)
{
    multiply(block, BF16);
}

const thlo_unit thlo_amx_bytes = {
    .tile_rows = SQUARE,
    .panel = SQUARE,
    .depth_block = 256,
    .step_cost = 0.2,
    .pack = thlo_pack_words_avx512,
    .multiply = multiply_bytes,
};

const thlo_unit thlo_amx_bf16 = {
    .tile_rows = SQUARE,
    .panel = SQUARE,
    .depth_block = 256,
    .step_cost = 0.2,
    .pack = thlo_pack_words_avx512,
    .multiply = multiply_bf16,
    .least_exponent = thlo_least_bf16_exponent,
    .multiply_with_subnormals = thlo_multiply_bf16_as_amx,
};
#endif
