/* Moving lines between a tensor and vectors that hold one line in each lane. */
#include "kernels/unrolling.h"

#ifndef LANES
#if defined __AVX512F__
#define LANES (64 / REAL_SIZE)
#elif defined __AVX2__
#define LANES (32 / REAL_SIZE)
#else
#define LANES (16 / REAL_SIZE)
#endif
#endif

/* EACH_PAIR(f, 0) lists f(i) for the first half of the lanes, and EACH_PAIR(f, LANES / 2) for the
 * second. */
#if LANES == 16
#define EACH_PAIR(f, i)                                                                            \
    f(i), f((i) + 1), f((i) + 2), f((i) + 3), f((i) + 4), f((i) + 5), f((i) + 6), f((i) + 7)
#elif LANES == 8
#define EACH_PAIR(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#elif LANES == 4
#define EACH_PAIR(f, i) f(i), f((i) + 1)
#else
#define EACH_PAIR(f, i) f(i)
#endif
#define ZIPPED(i) (i), (i) + LANES

#if LANES == 1
typedef REAL vector;
#define ZIP(a, b, half) ((half) ? (b) : (a))
#else
typedef REAL vector __attribute__((vector_size(LANES * sizeof(REAL))));
#define ZIP(a, b, half) __builtin_shufflevector(a, b, EACH_PAIR(ZIPPED, (half)*LANES / 2))
#endif

/* Where up to LANES lines lie, in reals. Each has `count` elements of `parts` reals. */
typedef struct lines {
    size_t start[LANES], lanes;
    size_t count, parts, step;
} lines;

static lines find_lines(const thlo_fft_pass *pass, size_t first, size_t count, size_t parts)
{
    lines found = {.lanes = pass->lines - first < LANES ? pass->lines - first : LANES,
                   .count = count,
                   .parts = parts,
                   .step = pass->stride * parts};
    size_t outer = first / pass->stride, inner = first % pass->stride;
    for (size_t lane = 0; lane < LANES; lane++) {
        found.start[lane] = (outer * count * pass->stride + inner) * parts;
        if (lane + 1 < found.lanes && ++inner == pass->stride) { /* idle lanes repeat the last */
            inner = 0;
            outer++;
        }
    }
    return found;
}

/* Whether each element of the lines makes one run of LANES complex numbers. */
static bool are_side_by_side(const lines *l)
{
    return l->parts == 2 && l->lanes == LANES &&
           l->start[LANES - 1] == l->start[0] + 2 * (size_t)(LANES - 1);
}

INLINE void transpose(vector *tile)
{
    UNROLLED
    for (size_t round = 1; round < LANES; round *= 2) {
        vector zipped[LANES + 1];
        UNROLLED
        for (size_t i = 0; 2 * i < LANES; i++) {
            zipped[2 * i] = ZIP(tile[i], tile[i + LANES / 2], 0);
            zipped[2 * i + 1] = ZIP(tile[i], tile[i + LANES / 2], 1);
        }
        UNROLLED
        for (size_t i = 0; i < LANES; i++)
            tile[i] = zipped[i];
    }
}

/* Part p of element i goes to to[i * parts + p]. */
static void load_lines(vector *to, const REAL *from, const lines *l)
{
    const size_t reals = l->count * l->parts;
    size_t done = 0;
    for (; l->step == l->parts && done + LANES <= reals; done += LANES) {
        vector tile[LANES];
        UNROLLED
        for (size_t lane = 0; lane < LANES; lane++)
            memcpy(&tile[lane], from + l->start[lane] + done, sizeof(vector));
        transpose(tile);
        UNROLLED
        for (size_t i = 0; i < LANES; i++)
            to[done + i] = tile[i];
    }
    for (const bool runs = l->step > l->parts && are_side_by_side(l); runs && done < reals;
         done += 2) {
        const REAL *run = from + l->start[0] + done / 2 * l->step;
        REAL *restrict parts = (REAL *)(to + done);
        for (size_t lane = 0; lane < LANES; lane++) {
            parts[lane] = run[2 * lane];
            parts[LANES + lane] = run[2 * lane + 1];
        }
    }
    for (; done < reals; done++) {
        const REAL *at = from + done / l->parts * l->step + done % l->parts;
        for (size_t lane = 0; lane < LANES; lane++)
            ((REAL *)(to + done))[lane] = at[l->start[lane]];
    }
}

static void store_lines(REAL *to, const vector *from, const lines *l)
{
    const size_t reals = l->count * l->parts;
    size_t done = 0;
    for (; l->step == l->parts && done + LANES <= reals; done += LANES) {
        vector tile[LANES];
        UNROLLED
        for (size_t i = 0; i < LANES; i++)
            tile[i] = from[done + i];
        transpose(tile);
        UNROLLED
        for (size_t lane = 0; lane < LANES; lane++)
            memcpy(to + l->start[lane] + done, &tile[lane], sizeof(vector));
    }
    for (const bool runs = l->step > l->parts && are_side_by_side(l); runs && done < reals;
         done += 2) {
        const vector run[] = {ZIP(from[done], from[done + 1], 0),
                              ZIP(from[done], from[done + 1], 1)};
        memcpy(to + l->start[0] + done / 2 * l->step, run, sizeof run);
    }
    for (; done < reals; done++) {
        REAL *at = to + done / l->parts * l->step + done % l->parts;
        for (size_t lane = 0; lane < l->lanes; lane++)
            at[l->start[lane]] = ((const REAL *)(from + done))[lane];
    }
}
