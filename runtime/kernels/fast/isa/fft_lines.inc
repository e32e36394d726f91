/* Moving lines between a tensor and vectors that hold one line in each lane. */
#include "kernels/unrolling.h"
#ifndef LANES
#include "kernels/unrolling.h"
#if defined __AVX512F__
#include "kernels/unrolling.h"
#define LANES (64 / REAL_SIZE)
#include "kernels/unrolling.h"
#elif defined __AVX2__
#include "kernels/unrolling.h"
#define LANES (32 / REAL_SIZE)
#include "kernels/unrolling.h"
#else
#include "kernels/unrolling.h"
#define LANES (16 / REAL_SIZE)
#include "kernels/unrolling.h"
#endif
#include "kernels/unrolling.h"
#endif
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
/* EACH_PAIR(f, 0) lists f(i) for the first half of the lanes, and EACH_PAIR(f, LANES / 2) for the
#include "kernels/unrolling.h"
 * second. */
#include "kernels/unrolling.h"
#if LANES == 16
#include "kernels/unrolling.h"
#define EACH_PAIR(f, i) f(i), f(i + 1), f(i + 2), f(i + 3), f(i + 4), f(i + 5), f(i + 6), f(i + 7)
#include "kernels/unrolling.h"
#elif LANES == 8
#include "kernels/unrolling.h"
#define EACH_PAIR(f, i) f(i), f(i + 1), f(i + 2), f(i + 3)
#include "kernels/unrolling.h"
#elif LANES == 4
#include "kernels/unrolling.h"
#define EACH_PAIR(f, i) f(i), f(i + 1)
#include "kernels/unrolling.h"
#else
#include "kernels/unrolling.h"
#define EACH_PAIR(f, i) f(i)
#include "kernels/unrolling.h"
#endif
#include "kernels/unrolling.h"
#define ZIPPED(i) (i), (i) + LANES
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
#if LANES == 1
#include "kernels/unrolling.h"
typedef REAL vector;
#include "kernels/unrolling.h"
#define ZIP(a, b, half) ((half) ? (b) : (a))
#include "kernels/unrolling.h"
#else
#include "kernels/unrolling.h"
typedef REAL vector __attribute__((vector_size(LANES * sizeof(REAL))));
#include "kernels/unrolling.h"
#define ZIP(a, b, half) __builtin_shufflevector(a, b, EACH_PAIR(ZIPPED, (half)*LANES / 2))
#include "kernels/unrolling.h"
#endif
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
/* Where up to LANES lines lie, in reals. Each has `count` elements of `parts` reals. */
#include "kernels/unrolling.h"
typedef struct lines {
#include "kernels/unrolling.h"
    size_t start[LANES], lanes;
#include "kernels/unrolling.h"
    size_t count, parts, step;
#include "kernels/unrolling.h"
} lines;
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
static lines find_lines(const thlo_fft_pass *pass, size_t first, size_t count, size_t parts)
#include "kernels/unrolling.h"
{
#include "kernels/unrolling.h"
    lines found = {.lanes = pass->lines - first < LANES ? pass->lines - first : LANES,
#include "kernels/unrolling.h"
                   .count = count,
#include "kernels/unrolling.h"
                   .parts = parts,
#include "kernels/unrolling.h"
                   .step = pass->stride * parts};
#include "kernels/unrolling.h"
    size_t outer = first / pass->stride, inner = first % pass->stride;
#include "kernels/unrolling.h"
    for (size_t lane = 0; lane < LANES; lane++) {
#include "kernels/unrolling.h"
        found.start[lane] = (outer * count * pass->stride + inner) * parts;
#include "kernels/unrolling.h"
        if (lane + 1 < found.lanes && ++inner == pass->stride) { /* idle lanes repeat the last */
#include "kernels/unrolling.h"
            inner = 0;
#include "kernels/unrolling.h"
            outer++;
#include "kernels/unrolling.h"
        }
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
    return found;
#include "kernels/unrolling.h"
}
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
/* Whether each element of the lines makes one run of LANES complex numbers. */
#include "kernels/unrolling.h"
static bool are_side_by_side(const lines *l)
#include "kernels/unrolling.h"
{
#include "kernels/unrolling.h"
    return l->parts == 2 && l->lanes == LANES &&
#include "kernels/unrolling.h"
           l->start[LANES - 1] == l->start[0] + 2 * (size_t)(LANES - 1);
#include "kernels/unrolling.h"
}
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
INLINE void transpose(vector *tile)
#include "kernels/unrolling.h"
{
#include "kernels/unrolling.h"
    UNROLLED
#include "kernels/unrolling.h"
    for (size_t round = 1; round < LANES; round *= 2) {
#include "kernels/unrolling.h"
        vector zipped[LANES + 1];
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t i = 0; 2 * i < LANES; i++) {
#include "kernels/unrolling.h"
            zipped[2 * i] = ZIP(tile[i], tile[i + LANES / 2], 0);
#include "kernels/unrolling.h"
            zipped[2 * i + 1] = ZIP(tile[i], tile[i + LANES / 2], 1);
#include "kernels/unrolling.h"
        }
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t i = 0; i < LANES; i++)
#include "kernels/unrolling.h"
            tile[i] = zipped[i];
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
}
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
/* Part p of element i goes to to[i * parts + p]. */
#include "kernels/unrolling.h"
static void load_lines(vector *to, const REAL *from, const lines *l)
#include "kernels/unrolling.h"
{
#include "kernels/unrolling.h"
    const size_t reals = l->count * l->parts;
#include "kernels/unrolling.h"
    size_t done = 0;
#include "kernels/unrolling.h"
    for (; l->step == l->parts && done + LANES <= reals; done += LANES) {
#include "kernels/unrolling.h"
        vector tile[LANES];
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t lane = 0; lane < LANES; lane++)
#include "kernels/unrolling.h"
            memcpy(&tile[lane], from + l->start[lane] + done, sizeof(vector));
#include "kernels/unrolling.h"
        transpose(tile);
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t i = 0; i < LANES; i++)
#include "kernels/unrolling.h"
            to[done + i] = tile[i];
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
    for (const bool runs = l->step > l->parts && are_side_by_side(l); runs && done < reals;
#include "kernels/unrolling.h"
         done += 2) {
#include "kernels/unrolling.h"
        const REAL *run = from + l->start[0] + done / 2 * l->step;
#include "kernels/unrolling.h"
        REAL *restrict parts = (REAL *)(to + done);
#include "kernels/unrolling.h"
        for (size_t lane = 0; lane < LANES; lane++) {
#include "kernels/unrolling.h"
            parts[lane] = run[2 * lane];
#include "kernels/unrolling.h"
            parts[LANES + lane] = run[2 * lane + 1];
#include "kernels/unrolling.h"
        }
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
    for (; done < reals; done++) {
#include "kernels/unrolling.h"
        const REAL *at = from + done / l->parts * l->step + done % l->parts;
#include "kernels/unrolling.h"
        for (size_t lane = 0; lane < LANES; lane++)
#include "kernels/unrolling.h"
            ((REAL *)(to + done))[lane] = at[l->start[lane]];
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
}
#include "kernels/unrolling.h"

#include "kernels/unrolling.h"
static void store_lines(REAL *to, const vector *from, const lines *l)
#include "kernels/unrolling.h"
{
#include "kernels/unrolling.h"
    const size_t reals = l->count * l->parts;
#include "kernels/unrolling.h"
    size_t done = 0;
#include "kernels/unrolling.h"
    for (; l->step == l->parts && done + LANES <= reals; done += LANES) {
#include "kernels/unrolling.h"
        vector tile[LANES];
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t i = 0; i < LANES; i++)
#include "kernels/unrolling.h"
            tile[i] = from[done + i];
#include "kernels/unrolling.h"
        transpose(tile);
#include "kernels/unrolling.h"
        UNROLLED
#include "kernels/unrolling.h"
        for (size_t lane = 0; lane < LANES; lane++)
#include "kernels/unrolling.h"
            memcpy(to + l->start[lane] + done, &tile[lane], sizeof(vector));
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
    for (const bool runs = l->step > l->parts && are_side_by_side(l); runs && done < reals;
#include "kernels/unrolling.h"
         done += 2) {
#include "kernels/unrolling.h"
        const vector run[] = {ZIP(from[done], from[done + 1], 0),
#include "kernels/unrolling.h"
                              ZIP(from[done], from[done + 1], 1)};
#include "kernels/unrolling.h"
        memcpy(to + l->start[0] + done / 2 * l->step, run, sizeof run);
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
    for (; done < reals; done++) {
#include "kernels/unrolling.h"
        REAL *at = to + done / l->parts * l->step + done % l->parts;
#include "kernels/unrolling.h"
        for (size_t lane = 0; lane < l->lanes; lane++)
#include "kernels/unrolling.h"
            at[l->start[lane]] = ((const REAL *)(from + done))[lane];
#include "kernels/unrolling.h"
    }
#include "kernels/unrolling.h"
}
#include "kernels/unrolling.h"
