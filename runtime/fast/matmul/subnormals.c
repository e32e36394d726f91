/* Finding subnormals in A, and multiplying without them. subnormals.h says why. */
#include <string.h>

#include "fast/matmul/task.h"

enum { SAMPLE_LENGTH = 64 };

static bool is_subnormal(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (bits & 0x7fffffff) - 1 < 0x007fffff;
}

static bool has_subnormal(const float *first, ptrdiff_t step, size_t length)
{
    unsigned found = 0;
    if (step == 1 && length == SAMPLE_LENGTH) /* the usual case, which so takes vectors */
        for (size_t k = 0; k < SAMPLE_LENGTH; k++)
            found |= is_subnormal(first[k]);
    else
        for (size_t k = 0; k < length; k++)
            found |= is_subnormal(first[(ptrdiff_t)k * step]);
    return found;
}

/* Where it looks depends on the problem alone, so the answer does not depend on the workers. */
bool thlo_matmul_finds_subnormals(const thlo_matmul *m, const float *a)
{
    const size_t run = m->a_depth.at[m->a_depth.count - 1].size, runs = m->depth / run;
    const size_t length = thlo_matmul_min(SAMPLE_LENGTH, run);
    uint64_t random = 0;
    bool found = false;
    for (size_t i = 0; i < m->samples; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        const size_t pick = (size_t)(random >> 33);
        const size_t row = i * m->batches * m->rows / m->samples;
        const float *first =
            a + offset_of(&m->a_batch, row / m->rows) + offset_of(&m->a_rows, row % m->rows) +
            offset_of(&m->a_depth, pick % runs * run + pick / runs % (run - length + 1));
        found |= has_subnormal(first, thlo_walk_step(&m->a_depth), length);
    }
    return found;
}

void thlo_matmul_multiply_lifted(task *t, size_t batch, float *sums, const ptrdiff_t *sum_rows)
{
    const thlo_matmul *m = t->m;
    const span rows = t->rows, columns = t->columns;
    t->lifts = true;
    thlo_matmul_multiply_block(t, batch, sums, sum_rows);
    t->lifts = false;
    for (size_t i = 0; i < rows.count; i++)
        for (size_t done = 0; done < columns.count; done += m->panel) {
            t->rows = (span){rows.first + i, 1};
            t->columns = span_within(columns.first + done, m->panel, columns.first + columns.count);
            if (!m->lifting->lower(sums + sum_rows[i] + done, t->columns.count))
                thlo_matmul_multiply_block(t, batch, sums + done, sum_rows + i);
        }
    t->rows = rows, t->columns = columns;
}
