/* The movers for elements of SIZE bytes, which this file undefines. */
#define SIZED(name) THLO_JOIN_(name, SIZE)
#define ELEMENT SIZED(word)

/* A call with constant steps becomes a vector loop. */
static inline void SIZED(copy_run)(ELEMENT *restrict to, int64_t to_step,
                                   const ELEMENT *restrict from, int64_t from_step, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        to[i * to_step] = from[i * from_step];
}

static void SIZED(copy)(void *result, const void *operand, const thlo_course *outer,
                        const thlo_course *inner)
{
    const bool turned = inner->count < 8 && outer->count > inner->count;
    const thlo_course rows = turned ? *inner : *outer, run = turned ? *outer : *inner;
    for (int64_t row = 0; row < rows.count; row++) {
        ELEMENT *to = (ELEMENT *)result + row * rows.to;
        const ELEMENT *from = (const ELEMENT *)operand + row * rows.from;
        if (run.to == 1 && run.from == 1)
            copy_bytes(to, from, (size_t)run.count * SIZE);
        else if (run.to == 1 && run.from == 0)
            SIZED(copy_run)(to, 1, from, 0, run.count);
        else if (run.to == 1 && run.from == 2)
            SIZED(copy_run)(to, 1, from, 2, run.count);
        else
            SIZED(copy_run)(to, run.to, from, run.from, run.count);
    }
}

static void SIZED(take)(void *result, const void *operand, const int64_t *offsets, size_t count,
                        const thlo_course *given)
{
    ELEMENT *restrict to = result;
    const ELEMENT *restrict from = operand;
    const thlo_course run = *given;
    if (run.from == 1 && run.count > 4) {
        for (size_t i = 0; i < count; i++, to += run.count) {
            if (i + ROWS_AHEAD < count)
                thlo_prefetch_run(from + offsets[i + ROWS_AHEAD], (size_t)run.count * SIZE);
            copy_bytes(to, from + offsets[i], (size_t)run.count * SIZE);
        }
    } else if (run.count > 4) {
        for (size_t i = 0; i < count; i++, to += run.count)
            SIZED(copy_run)(to, 1, from + offsets[i], run.from, run.count);
    } else {
        for (int64_t j = 0; j < run.count; j++)
            for (int64_t i = 0; i < (int64_t)count; i++)
                to[i * run.count + j] = from[offsets[i] + j * run.from];
    }
}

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
