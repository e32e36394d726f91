/* Sums of bytes with VNNI. Its instruction is written out, so that the file needs no flag. */
#include "fast/matmul/units.h"

#if defined(THLO_UNITS) && defined(__AVX2__)
#define SUM uint32_t
#define SUM_BITS 32
#include "fast/isa/matmul_vector.inc"

enum { ROWS = THLO_TILE_ROWS, PANEL = VECTORS * WIDTH };

INLINE vector add_products(vector sum, vector unsigned_bytes, vector signed_bytes)
{
#if VECTOR_BYTES == 64
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(unsigned_bytes), "v"(signed_bytes));
#else
    __asm__("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sum) : "x"(unsigned_bytes), "x"(signed_bytes));
#endif
    return sum;
}

INLINE vector add_word(vector sum, vector a, vector b, bool b_is_signed)
{
    return b_is_signed ? add_products(sum, a, b) : add_products(sum, b, a);
}

/* A flipped byte is off by what a flipped zero reads as, so the sums start below 0 by that much. */
INLINE void find_starts(const thlo_word_block *block, vector *starts, size_t vectors,
                        bool b_is_signed)
{
    vector excess[VECTORS];
    EACH(v, vectors) excess[v] = (vector){0};
    for (size_t k = 0; block->a_is_signed == b_is_signed && k < block->depth; k++) {
        EACH(v, vectors)
        excess[v] = add_word(excess[v], splat(THLO_TOP_BITS),
                             load(block->b + (k * vectors + v) * WIDTH), b_is_signed);
    }
    EACH(v, vectors) starts[v] = -excess[v];
}

/* Takes a whole tile of rows from `row`, and stores those that the block has. */
INLINE void multiply_tile(const thlo_word_block *block, size_t row, const vector *starts,
                          const char *ahead, size_t ahead_step, size_t vectors, bool b_is_signed)
{
    const size_t a_pitch = block->a_pitch, c_pitch = block->c_pitch, rows = block->rows - row;
    const uint32_t *a = block->a + row * a_pitch, *b = block->b;
    vector sums[ROWS][VECTORS];
    EACH(i, ROWS)
    {
        EACH(v, vectors) sums[i][v] = starts[v];
    }
    for (const uint32_t *end = a + block->depth; a < end; a++, b += vectors * WIDTH) {
        __builtin_prefetch(ahead, 0, 2);
        ahead += ahead_step;
        vector across[VECTORS];
        EACH(v, vectors) across[v] = load(b + v * WIDTH);
        EACH(i, ROWS)
        {
            const vector down = splat(a[i * a_pitch]);
            EACH(v, vectors) sums[i][v] = add_word(sums[i][v], down, across[v], b_is_signed);
        }
    }
    const size_t rest = block->columns - (vectors - 1) * WIDTH;
    const bool resume = block->resume;
    uint32_t *const first = block->c + row * c_pitch;
    EACH(i, ROWS)
    {
        if (i == rows)
            return;
        EACH(v, vectors)
        {
            uint32_t *c = first + i * c_pitch + v * WIDTH;
            const size_t count = v + 1 < vectors ? WIDTH : rest;
            store_first(c, resume ? load_first(c, count) + sums[i][v] : sums[i][v], count);
        }
    }
}

INLINE void multiply_panel(const thlo_word_block *block, size_t vectors, bool b_is_signed)
{
    vector starts[VECTORS];
    find_starts(block, starts, vectors, b_is_signed);
    const size_t tiles = thlo_matmul_ceil(block->rows, ROWS);
    const size_t step = lesser(block->ahead_size / (tiles * block->depth), THLO_CACHE_LINE);
    for (size_t i = 0; i < tiles; i++)
        multiply_tile(block, i * ROWS, starts, block->ahead + i * block->depth * step, step,
                      vectors, b_is_signed);
}

static void multiply(const thlo_word_block *block)
{
    EACH(v, VECTORS)
    {
        if (block->b_pitch == (v + 1) * WIDTH && block->b_is_signed)
            multiply_panel(block, v + 1, true);
        else if (block->b_pitch == (v + 1) * WIDTH)
            multiply_panel(block, v + 1, false);
    }
}

const thlo_unit THLO_FOR_ISA(thlo_vnni) = {
    .tile_rows = ROWS,
    .panel = PANEL,
    .depth_block = 256,
    .step_cost = 1,
    .pack = THLO_FOR_ISA(thlo_pack_words),
    .multiply = multiply,
    .needs_unlike_signs = true,
};
#endif
