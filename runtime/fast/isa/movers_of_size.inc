/* The movers for elements of SIZE bytes, which this file undefines. */
#define SIZED(name) THLO_JOIN_(name, SIZE)
#define ELEMENT SIZED(thlo_word)

static void SIZED(copy)(void *to, const void *from, const thlo_course *rows, const thlo_course *run)
{
    copy_rows(to, from, rows, run, SIZE);
}

THLO_FOR_SIZE(SIZE)
static void SIZED(take)(void *result, const void *operand, const int64_t *offsets, size_t count,
                        const thlo_course *given)
{
    ELEMENT *restrict to = result;
    const ELEMENT *restrict from = operand;
    const thlo_course run = *given;
    if (run.count == 1) {
        for (size_t i = 0; i < count; i++)
            to[i] = from[offsets[i]];
    } else if (run.from == 1 && run.count > 4) {
        for (size_t i = 0; i < count; i++, to += run.count) {
            if (i + ROWS_AHEAD < count)
                thlo_prefetch_run(from + offsets[i + ROWS_AHEAD], (size_t)run.count * SIZE);
            copy_bytes(to, from + offsets[i], (size_t)run.count * SIZE);
        }
    } else if (run.count > 4) {
        for (size_t i = 0; i < count; i++, to += run.count)
            for (int64_t j = 0; j < run.count; j++)
                to[j] = from[offsets[i] + j * run.from];
    } else if (run.from == 1) {
        for (size_t i = 0; run.count == 2 && i < count; i++)
            memcpy(to + 2 * i, from + offsets[i], sizeof(ELEMENT[2]));
        for (size_t i = 0; run.count == 3 && i < count; i++)
            memcpy(to + 3 * i, from + offsets[i], sizeof(ELEMENT[3]));
        for (size_t i = 0; run.count == 4 && i < count; i++)
            memcpy(to + 4 * i, from + offsets[i], sizeof(ELEMENT[4]));
    } else {
        for (int64_t j = 0; j < run.count; j++)
            for (int64_t i = 0; i < (int64_t)count; i++)
                to[i * run.count + j] = from[offsets[i] + j * run.from];
    }
}

THLO_FOR_SIZE(SIZE)
static void SIZED(choose)(void *result, const uint8_t *pred, const void *on_true,
                          const void *on_false, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const ELEMENT yes = ((const ELEMENT *)on_true)[i], no = ((const ELEMENT *)on_false)[i];
        ((ELEMENT *)result)[i] = pred[i] ? yes : no;
    }
}

#undef ELEMENT
#undef SIZED
#undef SIZE
