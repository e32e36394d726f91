/* The loops around a unit: packing, and keeping subnormals from it. */
#include <string.h>

#include "fast/matmul/task.h"

/* A bf16 with the stored exponent e is a multiple of 2^(e - 134). If the exponents of two add up to
 * this, their product is a multiple of 2^-126, the least normal f32, and so is any sum of such. */
enum { SAFE_EXPONENTS = 2 * 134 - 126 };

static void pack_a(task *t, const void *a, span depth, thlo_word_block *block)
{
    const thlo_matmul *m = t->m;
    uint32_t *packed = (uint32_t *)(t->scratch + m->packed_a_at);
    const size_t padded = thlo_matmul_round(depth.count, THLO_UNIT_DEPTH);
    /* An odd number of cache lines spreads the rows over all the cache's sets. */
    block->a = packed, block->a_pitch = padded | THLO_PACKED_SLACK;
    for (size_t i = 0; depth.count < padded && i < t->rows.count; i++)
        memset(packed + i * block->a_pitch + padded - THLO_UNIT_DEPTH, 0,
               THLO_UNIT_DEPTH * sizeof *packed);
    m->unit->pack(&(thlo_packing){
        .to = packed,
        .pitch = block->a_pitch,
        .from = a,
        .encoding = &m->a,
        .rows = offsets(&t->a_rows, &m->a_rows, t->rows),
        .columns = offsets(&t->a_depth, &m->a_depth, depth),
        .row_count = t->rows.count,
        .column_count = depth.count,
    });
}

static void take_b(task *t, const void *b, span depth, span panel, thlo_word_block *block)
{
    block->columns = panel.count;
    block->b_pitch = thlo_matmul_round(panel.count, t->m->kernels->width);
    void *packed = t->scratch + t->m->packed_b_at;
    block->b = t->panels ? thlo_matmul_packed_panel(t, depth, panel) : packed;
    block->ahead = (const char *)block->b, block->ahead_size = 0;
    if (!t->panels)
        thlo_matmul_pack_b(t, b, depth, panel, packed);
    else if (t->m->fetch_b && !t->call->panels && thlo_matmul_find_next_b(t, &depth, &panel)) {
        block->ahead = thlo_matmul_packed_panel(t, depth, panel);
        block->ahead_size = depth.count * panel.count * sizeof *block->b;
    }
}

static bool are_safe(unsigned a_exponent, unsigned b_exponent)
{
    return a_exponent && b_exponent && a_exponent + b_exponent >= SAFE_EXPONENTS;
}

static bool keeps_to_normals(const task *t, unsigned a_exponent, const thlo_word_block *block)
{
    const thlo_matmul *m = t->m;
    return are_safe(a_exponent, m->least_b_exponent) ||
           are_safe(a_exponent,
                    m->unit->least_exponent(block->b, 1, 0, block->depth * block->b_pitch));
}

void thlo_matmul_multiply_words(task *t, const void *a, const void *b, void *sums,
                                const ptrdiff_t *sum_rows)
{
    const thlo_matmul *m = t->m;
    const thlo_unit *unit = m->unit;
    const size_t end = t->slice.first + t->slice.count;
    thlo_word_block block = {
        .c_pitch = t->rows.count > 1 ? (size_t)(sum_rows[1] - sum_rows[0]) : 0,
        .rows = t->rows.count,
        .a_is_signed = thlo_dtypes[m->a_dtype].kind == THLO_KIND_SIGNED,
        .b_is_signed = thlo_dtypes[m->b_dtype].kind == THLO_KIND_SIGNED,
    };
    /* Once the sums may hold a subnormal, the unit must not resume from them. */
    bool is_safe = true;
    for (size_t k = t->slice.first; k < end; k += m->depth_block) {
        const span depth = span_within(k, m->depth_block, end);
        block.depth = depth.count, block.resume = k > t->slice.first;
        pack_a(t, a, depth, &block);
        const unsigned a_exponent =
            unit->least_exponent
                ? unit->least_exponent(block.a, block.rows, block.a_pitch,
                                       thlo_matmul_round(depth.count, THLO_UNIT_DEPTH))
                : 0;
        for (size_t done = 0; done < t->columns.count; done += m->panel) {
            const size_t column = t->columns.first + done;
            take_b(t, b, depth, span_within(column, m->panel, t->columns.first + t->columns.count),
                   &block);
            block.c = (uint32_t *)sums + sum_rows[0] + done;
            is_safe = is_safe && (!unit->least_exponent || keeps_to_normals(t, a_exponent, &block));
            (is_safe ? unit->multiply : unit->multiply_with_subnormals)(&block);
        }
    }
}
