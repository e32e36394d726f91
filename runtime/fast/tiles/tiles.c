#include "fast/tiles/tiles.h"

#include <string.h>

#include "kernels/sum.h"

/* An epilogue's rows are packed into tiles if they are shorter than this. */
enum { LONG_ROW = 256 };

enum { LARGE_EPILOGUE = 1 << 16 }; /* elements, of arrays that may have left the cache */

enum { FEW_ROWS = 16, PARTED_AT_ONCE = 1024 /* elements */ };

/* The processor cannot foresee which rows of a table will be read. */
enum { ROWS_AHEAD = 6, BYTES_AHEAD = 512 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Many processors divide 64 bits in three times as long as 32, which a small fusion feels. */
static size_t over(size_t a, size_t b)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no size here is 0 */
    return a < b ? 0 : a <= UINT32_MAX ? (uint32_t)a / (uint32_t)b : a / b;
}

static size_t modulo(size_t a, size_t b)
{
    return a - over(a, b) * b;
}

static size_t pieces(size_t total, size_t piece)
{
    return over(total + piece - 1, piece);
}

/* `runs` runs of `count` elements, which start at `first` and lie `stride` apart. */
typedef struct tile {
    size_t first, count, runs, stride;
} tile;

typedef struct worker {
    const thlo_fusion *fusion;
    char *const *slots;
    char *memory;
    size_t end; /* of the range that it is working through, or 0 */
    size_t tiles_done;
    tile steady;       /* the tile that the periodic loads were last done for */
    char *accumulator; /* with the two below, for an accumulation */
    size_t width;
    bool starts;
} worker;

static worker worker_of(const thlo_fusion_job *job, size_t index)
{
    return (worker){.fusion = job->fusion,
                    .slots = job->slots,
                    .memory = job->memory + index * job->worker_stride};
}

/* The offset of an element, and how many elements its innermost span has from there on. */
static ptrdiff_t locate(const thlo_instruction *load, size_t position, size_t *rest)
{
    ptrdiff_t offset = 0;
    size_t innermost = position;
    for (size_t i = load->span_count - 1; i > 0; position = over(position, load->spans[i--].size)) {
        const size_t index = modulo(position, load->spans[i].size);
        innermost = i + 1 == load->span_count ? index : innermost;
        offset += (ptrdiff_t)index * load->spans[i].from;
    }
    *rest = load->spans[load->span_count - 1].size - innermost;
    return offset + (ptrdiff_t)position * load->spans[0].from;
}

/* Copies up to the end of the two innermost spans at a time. */
static void gather(const thlo_instruction *load, char *to, const char *base, size_t first,
                   size_t count)
{
    const thlo_stride *inner = &load->spans[load->span_count - 1];
    while (count) {
        size_t rest;
        const ptrdiff_t offset = locate(load, first, &rest);
        thlo_plane plane = {1, least(rest, count), (ptrdiff_t)inner->size, 1, 0, inner->from};
        if (rest == inner->size && count > rest) {
            const thlo_stride *next = inner - 1;
            plane.rows =
                least(over(count, rest), next->size - modulo(over(first, rest), next->size));
            plane.from_row = next->from;
        }
        load->copy_plane(to, base + offset * (ptrdiff_t)load->element_size, &plane);
        const size_t done = plane.rows * plane.columns;
        to += done * load->element_size, first += done, count -= done;
    }
}

static thlo_stream repeat(const thlo_instruction *in, char *home, const char *element)
{
    static const thlo_plane block = {.rows = 1, .columns = THLO_BLOCK, .to_column = 1};
    in->copy_plane(home, element, &block);
    return (thlo_stream){home, 0};
}

/* Memory is read where it lies, if it can be. */
static thlo_stream load(const thlo_instruction *in, char *home, const char *base, const tile *t)
{
    const size_t size = in->element_size;
    const thlo_stride *inner = &in->spans[in->span_count - 1];
    if (in->span_count == 1 && !inner->from && !in->unrolled)
        return repeat(in, home, base);
    size_t rest;
    const ptrdiff_t offset = locate(in, t->first, &rest);
    const char *first = base + offset * (ptrdiff_t)size;
    if (t->runs == 1 && t->count <= rest) {
        const bool ragged = t->count % THLO_BLOCK != 0;
        if (inner->from == 1 &&
            (!ragged || offset + (ptrdiff_t)thlo_whole_blocks(t->count) <= in->reach))
            return (thlo_stream){first, THLO_BLOCK * size};
        if (inner->from == 0 && !in->unrolled)
            return repeat(in, home, first);
    }
    const bool is_matrix = in->span_count == 2 && inner->size == t->stride && t->count <= rest;
    if (in->span_count == 1 || is_matrix) {
        const ptrdiff_t down = is_matrix ? in->spans[0].from : inner->from * (ptrdiff_t)t->stride;
        const thlo_plane plane = {t->runs, t->count, (ptrdiff_t)t->count, 1, down, inner->from};
        in->copy_plane(home, first, &plane);
    } else {
        for (size_t run = 0; run < t->runs; run++)
            gather(in, home + run * t->count * size, base, t->first + run * t->stride, t->count);
    }
    return (thlo_stream){home, THLO_BLOCK * size};
}

static const char *picked_row(const worker *w, const thlo_instruction *in, size_t position)
{
    const thlo_table *table = in->table;
    const int64_t index =
        thlo_load_index(table->index_dtype, thlo_resolve(w->slots, table->indices), position);
    return thlo_resolve(w->slots, table->rows) +
           (size_t)thlo_clamp_index(index, 0, table->last_row) * table->row_length *
               in->element_size;
}

static void look_up(const worker *w, const thlo_instruction *in, char *to, size_t first,
                    size_t count)
{
    const size_t size = in->element_size, length = in->table->row_length;
    for (size_t position = first / length, column = first % length; count; position++, column = 0) {
        const size_t taken = least(length - column, count);
        const char *later =
            picked_row(w, in, least(position + ROWS_AHEAD, in->table->index_count - 1));
        for (size_t i = 0; i < least(length * size, BYTES_AHEAD); i += THLO_CACHE_LINE)
            __builtin_prefetch(later + i);
        memcpy(to, picked_row(w, in, position) + column * size, taken * size);
        to += taken * size, count -= taken;
    }
}

/* A row of few elements fills no vector. So the columns are parted, and folded as long rows. */
static void fold_rows(const thlo_instruction *in, char *out, const char *matrix, size_t rows,
                      size_t length)
{
    if (length < 2 || length > THLO_SHORT_FOLD || rows < FEW_ROWS) {
        in->folder.each_row(out, matrix, rows, length);
        return;
    }
    const size_t size = in->element_size, at_once = over(PARTED_AT_ONCE, length);
    _Alignas(THLO_CACHE_LINE) char columns[PARTED_AT_ONCE * sizeof(uint64_t)];
    for (size_t first = 0; first < rows; first += at_once) {
        const size_t count = least(at_once, rows - first);
        const thlo_plane parting = {length, count, (ptrdiff_t)count, 1, 1, (ptrdiff_t)length};
        in->copy_plane(columns, matrix + first * length * size, &parting);
        memcpy(out + first * size, columns, count * size);
        in->folder.each_column(out + first * size, columns + count * size, length - 1, count);
    }
}

/* Folds many narrow rows into one at `home`: first as fewer and wider rows, and then by halves. */
static void fold_narrow_rows(const thlo_instruction *in, char *home, const char *matrix,
                             size_t rows, size_t width)
{
    const size_t row_size = width * in->element_size;
    size_t together = THLO_SHORT_FOLD;
    const size_t wide_rows = rows / together, rest = rows % together;
    memcpy(home, matrix, together * row_size);
    in->folder.each_column(home, matrix + together * row_size, wide_rows - 1, together * width);
    in->folder.each_column(home, matrix + (rows - rest) * row_size, 1, rest * width);
    while (together /= 2)
        in->folder.each_column(home, home + together * row_size, 1, together * width);
}

static void accumulate(const worker *w, const thlo_instruction *in, char *home, const char *matrix,
                       size_t count)
{
    const size_t row_size = w->width * in->element_size;
    size_t rows = over(count, w->width);
    if (w->width == 1) {
        in->folder.each_row(home, matrix, 1, rows);
        matrix = home, rows = 1;
    } else if (rows > THLO_SHORT_FOLD) {
        fold_narrow_rows(in, home, matrix, rows, w->width);
        matrix = home, rows = 1;
    }
    if (w->starts) {
        memcpy(w->accumulator, matrix, row_size);
        matrix += row_size, rows--;
    }
    in->folder.each_column(w->accumulator, matrix, rows, w->width);
}

static size_t first_needed(worker *w, const tile *t)
{
    const thlo_fusion *f = w->fusion;
    const tile *last = &w->steady;
    if (w->tiles_done == 0) {
        w->steady = *t;
        return 0;
    }
    if (!f->period || (t->count == last->count && t->runs <= last->runs &&
                       modulo(t->first, f->period) == modulo(last->first, f->period)))
        return f->steady_count;
    w->steady = *t;
    return f->scalar_count;
}

static char *target_of(const worker *w, const thlo_instruction *in, const tile *t)
{
    return thlo_resolve(w->slots, in->address) + t->first * in->element_size;
}

/* A map's tile is made straight in memory if it is stored, and whole blocks will do there. */
static char *place_of(const worker *w, const thlo_instruction *in, const tile *t)
{
    const bool direct = in->stored && t->runs == 1 &&
                        (t->count % THLO_BLOCK == 0 ||
                         (in->overshoots && t->first + thlo_whole_blocks(t->count) <= w->end));
    return direct ? target_of(w, in, t) : w->memory + in->home;
}

static void store(const worker *w, const thlo_instruction *in, const tile *t, const char *made)
{
    if (!in->stored || made != w->memory + in->home)
        return;
    const thlo_plane plane = {t->runs, t->count, (ptrdiff_t)t->stride, 1, (ptrdiff_t)t->count, 1};
    in->copy_plane(target_of(w, in, t), made, &plane);
}

/* What is not stored lies in the same place for every tile. */
static void run_chain(const worker *w, size_t first, const tile *t)
{
    const thlo_instruction *all = w->fusion->instructions;
    const thlo_chain *chain = all[first].chain;
    thlo_stream *streams = (thlo_stream *)w->memory;
    for (size_t k = first; k < first + chain->length && w->tiles_done == 0; k++)
        streams[k] = (thlo_stream){w->memory + all[k].home, THLO_BLOCK * all[k].element_size};
    for (const uint16_t *k = chain->stored; k < chain->stored + chain->stored_count; k++)
        streams[*k].at = place_of(w, &all[*k], t);
    chain->run(chain->links, streams, t->count * t->runs);
    for (const uint16_t *k = chain->stored; k < chain->stored + chain->stored_count; k++)
        store(w, &all[*k], t, streams[*k].at);
}

static thlo_stream run_instruction(const worker *w, const thlo_instruction *in, const tile *t)
{
    const thlo_stream *streams = (thlo_stream *)w->memory;
    const size_t count = t->count * t->runs, row = w->fusion->row;
    const char *operand = streams[in->operands[0]].at;
    char *out = w->memory + in->home;
    switch (in->action) {
    case THLO_DO_MAP:
        out = place_of(w, in, t);
        thlo_operation_apply(&in->operation, out, streams, in->operands, count);
        break;
    case THLO_DO_LOAD:
        return load(in, out, thlo_resolve(w->slots, in->address), t);
    case THLO_DO_LOOK_UP:
        for (size_t run = 0; run < t->runs; run++)
            look_up(w, in, out + run * t->count * in->element_size, t->first + run * t->stride,
                    t->count);
        break;
    case THLO_DO_POINT:
        return (thlo_stream){thlo_resolve(w->slots, in->address), 0};
    case THLO_DO_POSITION:
        *(int64_t *)out = (int64_t)t->first;
        break;
    case THLO_DO_FOLD_ROWS:
        fold_rows(in, out, operand, count, row);
        break;
    case THLO_DO_SPREAD:
        if (count == row)
            return repeat(in, out, operand);
        in->copy_plane(out, operand, &(thlo_plane){over(count, row), row, (ptrdiff_t)row, 1, 1, 0});
        break;
    case THLO_DO_ACCUMULATE:
        accumulate(w, in, out, operand, count);
        break;
    }
    store(w, in, t, out);
    return (thlo_stream){out, THLO_BLOCK * in->element_size};
}

static void fetch(const worker *w, size_t first, size_t end)
{
    const thlo_fusion *f = w->fusion;
    for (size_t n = 0; n < f->fetched_count; n++) {
        const thlo_instruction *in = &f->instructions[f->fetched[n]];
        const char *array = thlo_resolve(w->slots, in->address);
        for (size_t at = first * in->element_size; at < end * in->element_size;
             at += THLO_CACHE_LINE)
            __builtin_prefetch(array + at, 0, 2);
    }
}

static void run_tile(worker *w, size_t first, size_t count, size_t runs, size_t stride)
{
    const thlo_fusion *f = w->fusion;
    thlo_stream *streams = (thlo_stream *)w->memory;
    const tile elements = {first, count, runs, stride};
    const tile rows = {f->row ? over(first, f->row) : 0, f->row ? over(count, f->row) : 0, 1, 0};
    const size_t last_fetched =
        f->fetched_count && runs == 1 ? least(first + 2 * count, w->end ? w->end : f->count) : 0;
    for (size_t k = first_needed(w, &elements), fetched = first + count;
         k < f->instruction_count;) {
        const thlo_instruction *in = &f->instructions[k];
        if (fetched < last_fetched && in->action != THLO_DO_LOAD && !in->by_row) {
            const size_t from = fetched;
            fetched = least(from + f->fetched_elements, last_fetched);
            fetch(w, from, fetched);
        }
        const tile *t = in->by_row ? &rows : &elements;
        if (in->chain)
            run_chain(w, k, t), k += in->chain->length;
        else
            streams[k++] = run_instruction(w, in, t);
    }
    w->tiles_done++;
}

static void run_range(worker *w, size_t first, size_t count)
{
    const thlo_fusion *f = w->fusion;
    w->end = first + count;
    while (count) {
        size_t size = least(count, f->tile);
        if (f->segment < f->count)
            size = least(size, f->segment - modulo(first, f->segment));
        run_tile(w, first, size, 1, 0);
        first += size, count -= size;
    }
    w->end = 0;
}

static void run_task(void *state, size_t index, size_t worker_index)
{
    worker w = worker_of(state, worker_index);
    const size_t first = index * w.fusion->grain;
    run_range(&w, first, least(w.fusion->grain, w.fusion->count - first));
}

/* Rows of whole blocks are read and written where they lie, so after the first only the streams
 * that move need any work. */
static void chain_each_row(worker *w, size_t first, size_t count, size_t rows, size_t stride)
{
    const thlo_fusion *f = w->fusion;
    const thlo_chain *chain = f->instructions[f->only_chain].chain;
    thlo_stream *streams = (thlo_stream *)w->memory;
    const size_t step = stride * f->instructions[f->only_chain].element_size;
    run_tile(w, first, count, 1, 0);
    while (--rows) {
        for (size_t k = f->steady_count; k < f->only_chain; k++) {
            const size_t size = f->instructions[k].element_size;
            streams[k].at += stride * size;
            /* The processor does not foresee rows that lie apart. */
            for (size_t at = 0; rows > 2 && at < count * size; at += THLO_CACHE_LINE)
                __builtin_prefetch(streams[k].at + 2 * stride * size + at);
        }
        for (size_t i = 0; i < chain->stored_count; i++)
            streams[chain->stored[i]].at += step;
        chain->run(chain->links, streams, count);
    }
}

void thlo_fusion_run_part(const void *job, size_t worker_index, size_t first, size_t count,
                          size_t rows, size_t stride)
{
    worker w = worker_of(job, worker_index);
    const thlo_fusion *f = w.fusion;
    const bool rows_are_alike = f->period ? modulo(stride, f->period) == 0 : count != stride;
    if (f->only_chain && rows > 1 && rows_are_alike && count % THLO_BLOCK == 0 &&
        count <= f->tile && count >= (count == stride ? LONG_ROW : THLO_BLOCK)) {
        chain_each_row(&w, first, count, rows, stride);
        return;
    }
    if (count == stride || rows == 1 || !count) {
        run_range(&w, first, count * rows);
        return;
    }
    const size_t packed = count < LONG_ROW ? w.fusion->tile / count : 1;
    for (size_t row = 0; row<rows; row += packed> 1 ? packed : 1) {
        if (packed > 1)
            run_tile(&w, first + row * stride, count, least(packed, rows - row), stride);
        else
            run_range(&w, first + row * stride, count);
    }
}

thlo_epilogue thlo_fusion_as_epilogue(const thlo_fusion_job *job, const void *result)
{
    const thlo_fusion *f = job->fusion;
    thlo_epilogue epilogue = {.run = thlo_fusion_run_part, .state = job};
    for (size_t k = f->steady_count; f->count >= LARGE_EPILOGUE && k < f->instruction_count; k++) {
        const thlo_instruction *in = &f->instructions[k];
        if (thlo_is_dense_load(in) && thlo_resolve(job->slots, in->address) != result) {
            epilogue.addend = thlo_resolve(job->slots, in->address);
            epilogue.addend_size = in->element_size;
        }
    }
    return epilogue;
}

/* A unit of an accumulation is a strip, at most a tile wide, of one chunk. Each element of the
 * result belongs to one unit, so the order of folding does not depend on the threads. */
static size_t unit_count(const thlo_fusion *f)
{
    const thlo_accumulation *a = &f->accumulation;
    return over(f->count, a->length * a->width) * pieces(a->length, a->chunk) *
           pieces(a->width, f->tile);
}

static size_t units_per_task(const thlo_fusion *f)
{
    return pieces(f->grain, f->accumulation.chunk * least(f->accumulation.width, f->tile));
}

static void accumulate_unit(worker *w, size_t unit)
{
    const thlo_fusion *f = w->fusion;
    const thlo_accumulation *a = &f->accumulation;
    const thlo_instruction *last = &f->instructions[f->instruction_count - 1];
    const size_t strips = pieces(a->width, f->tile), chunks = pieces(a->length, a->chunk);
    const size_t column = modulo(unit, strips) * f->tile, part = over(unit, strips);
    const size_t begin = modulo(part, chunks) * a->chunk, end = least(begin + a->chunk, a->length);
    const size_t rows = strips == 1 ? over(f->tile, a->width) : 1;
    w->width = least(a->width - column, f->tile);
    w->accumulator =
        thlo_resolve(w->slots, last->address) + (part * a->width + column) * last->element_size;
    for (size_t row = begin; row < end; row += rows) {
        const size_t first = (over(part, chunks) * a->length + row) * a->width + column;
        w->starts = row == begin;
        run_tile(w, first, least(rows, end - row) * w->width, 1, 0);
    }
}

static void accumulate_task(void *state, size_t index, size_t worker_index)
{
    worker w = worker_of(state, worker_index);
    const size_t each = units_per_task(w.fusion);
    const size_t end = least((index + 1) * each, unit_count(w.fusion));
    for (size_t unit = index * each; unit < end; unit++)
        accumulate_unit(&w, unit);
}

void thlo_fusion_run(thlo_fusion_job *job, thlo_pool *pool)
{
    const thlo_fusion *f = job->fusion;
    if (f->accumulation.length)
        thlo_parallel_for(pool, pieces(unit_count(f), units_per_task(f)), accumulate_task, job);
    else if (f->count <= f->grain)
        run_task(job, 0, 0);
    else
        thlo_parallel_for(pool, pieces(f->count, f->grain), run_task, job);
}
