/* Sorts the loops of a matrix times a vector into those that an inner loop does and those around
 * it, and shares the columns out as tasks. */
#include "fast/matmul/matvec.h"

#include <stdlib.h>
#include <string.h>

enum {
    VECTOR = THLO_MATVEC_VECTOR,
    MATRIX = THLO_MATVEC_MATRIX,
    PARAMETERS = THLO_MATVEC_PARAMETERS,
    SHIFT = THLO_MATVEC_SHIFT,
    RESULT = THLO_MATVEC_RESULT,
};

enum {
    MOST_VECTORS = 3,          /* each decodes the matrix again; with more, packing it pays */
    MOST_VECTORS_ACROSS = 12,  /* of weights that could not be made in bands instead */
    LEAST_SIDE = 16,           /* of the columns, and of a run */
    LEAST_F32_BYTES = 1 << 18, /* less than this is likely to be in the cache */
    LEAST_TASK_BYTES = 1 << 15,
    MOST_TASK_BYTES = 1 << 19, /* so that a second pass finds them in the cache */
    STRIP_COLUMNS = 1024,      /* their sums stay in the first-level cache */
    COLUMN_UNIT = 16,          /* the widest vector */
    LEAST_SLICE_STEPS = 64,
    ENOUGH_TASKS = 8,
};

typedef struct matvec {
    const thlo_microkernels *kernels; /* to widen the vector and narrow the result */
    thlo_encoding vector;
    thlo_dtype result;
    size_t matrix_size;
    bool swapped; /* the matrix is the first operand */
    bool has_parameters;

    thlo_matvec_fn *multiply;
    thlo_matvec_block block; /* what all blocks share */
    thlo_matvec_loop column, group, run;
    thlo_matvec_nest batches; /* the other loops of the result, that move through the matrix... */
    thlo_matvec_nest repeats; /* ...and that read the same bytes again */
    thlo_matvec_nest passes;  /* the other loops of the sum */
    size_t batch_count, repeat_count, pass_count;

    /* A task does a strip of the columns of one batch, over a slice of the groups or the run. */
    size_t strip, strips, slice, slices;
    bool parallel;
    size_t sums_at; /* in the scratch, after the vectors */
} matvec;

typedef struct job {
    const matvec *m;
    const thlo_buffers *buffers;
} job;

typedef struct place {
    ptrdiff_t in[THLO_MATVEC_ARRAYS];
} place;

static place step(place from, const thlo_matvec_loop *loop, size_t count)
{
    for (size_t i = 0; i < THLO_MATVEC_ARRAYS; i++)
        from.in[i] += (ptrdiff_t)count * loop->strides[i];
    return from;
}

static place walk(place from, const thlo_matvec_nest *nest, size_t index)
{
    for (size_t i = nest->count; index && i--; index /= nest->at[i].size)
        from = step(from, &nest->at[i], index % nest->at[i].size);
    return from;
}

/* An output is a batch and a repeat: it has a vector and a row of sums. */
static place place_of_output(const matvec *m, size_t output)
{
    return walk(walk((place){0}, &m->batches, output / m->repeat_count), &m->repeats,
                output % m->repeat_count);
}

/* Copies the vectors to the scratch, in f32 and in the order that the loops read them. */
static void gather_vectors(const matvec *m, const char *vector, float *to)
{
    for (size_t output = 0; output < m->batch_count * m->repeat_count; output++)
        for (size_t pass = 0; pass < m->pass_count; pass++) {
            ptrdiff_t first = walk(place_of_output(m, output), &m->passes, pass).in[VECTOR];
            for (size_t g = 0; g < m->group.size; g++, to += m->run.size) {
                m->kernels->widen(to, vector + first * (ptrdiff_t)m->vector.size,
                                  m->run.strides[VECTOR], m->run.size, &m->vector);
                first += m->group.strides[VECTOR];
            }
        }
}

static float *sums_of(const job *j, size_t slice, size_t output, size_t column)
{
    const matvec *m = j->m;
    const size_t row = slice * m->batch_count * m->repeat_count + output;
    return (float *)((char *)j->buffers->scratch + m->sums_at) + row * m->column.size + column;
}

static void add_pass(const job *j, thlo_matvec_block block, place at)
{
    const matvec *m = j->m;
    const void *const *operands = j->buffers->operands;
    block.matrix = (const char *)operands[!m->swapped] + at.in[MATRIX] * (ptrdiff_t)m->matrix_size;
    block.field.shift += (int32_t)at.in[SHIFT];
    for (size_t i = 0; i < THLO_PARAMETERS && m->has_parameters; i++)
        block.parameters[i].first = (const float *)operands[PARAMETERS + i] + at.in[PARAMETERS + i];
    m->multiply(&block);
}

static void deliver_strip(void *state, size_t task, size_t worker)
{
    const job *j = state;
    const matvec *m = j->m;
    const thlo_epilogue *epilogue = j->buffers->epilogue;
    const size_t batch = task / m->strips, column = task % m->strips * m->strip;
    const size_t count = thlo_matmul_min(m->strip, m->column.size - column);
    for (size_t output = batch * m->repeat_count; output < (batch + 1) * m->repeat_count;
         output++) {
        float *sums = sums_of(j, 0, output, column);
        for (size_t slice = 1; slice < m->slices; slice++)
            m->kernels->add(sums, sums_of(j, slice, output, column), count);
        const size_t first =
            (size_t)step(place_of_output(m, output), &m->column, column).in[RESULT];
        m->kernels->narrow((char *)j->buffers->results[0] + first * thlo_dtypes[m->result].size,
                           m->result, m->column.strides[RESULT], sums, count);
        if (epilogue)
            epilogue->run(epilogue->state, worker, first, count, 1, count);
    }
}

static void do_task(void *state, size_t task, size_t worker)
{
    const job *j = state;
    const matvec *m = j->m;
    const size_t tasks = m->batch_count * m->strips, slice = task / tasks;
    const size_t batch = task % tasks / m->strips, column = task % m->strips * m->strip;
    const bool by_groups = m->group.size > 1;
    const thlo_matvec_loop *sliced = by_groups ? &m->group : &m->run;
    const size_t first = slice * m->slice, depth = m->group.size * m->run.size;
    thlo_matvec_block block = m->block;
    block.columns = thlo_matmul_min(m->strip, m->column.size - column);
    *(by_groups ? &block.groups : &block.run) = thlo_matmul_min(m->slice, sliced->size - first);
    for (size_t output = batch * m->repeat_count; output < (batch + 1) * m->repeat_count;
         output++) {
        const place at = step(step(place_of_output(m, output), &m->column, column), sliced, first);
        block.sums = memset(sums_of(j, slice, output, column), 0, block.columns * sizeof(float));
        block.vector = (const float *)j->buffers->scratch + output * m->pass_count * depth +
                       first * (by_groups ? m->run.size : 1);
        for (size_t pass = 0; pass < m->pass_count; pass++, block.vector += depth)
            add_pass(j, block, walk(at, &m->passes, pass));
    }
    if (m->slices == 1)
        deliver_strip(state, task, worker);
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const matvec *m = state;
    job j = {m, buffers};
    const size_t tasks = m->batch_count * m->strips;
    gather_vectors(m, buffers->operands[m->swapped], buffers->scratch);
    thlo_parallel_for(m->parallel ? buffers->pool : NULL, m->slices * tasks, do_task, &j);
    if (m->slices > 1)
        thlo_parallel_for(m->parallel && m->repeat_count > 1 ? buffers->pool : NULL, tasks,
                          deliver_strip, &j);
}

/* ---- Preparing ---- */

static bool continues(const thlo_matvec_loop *outer, const thlo_matvec_loop *inner)
{
    bool all = true;
    for (size_t i = 0; i < THLO_MATVEC_ARRAYS; i++)
        all &= outer->strides[i] == inner->strides[i] * (ptrdiff_t)inner->size;
    return all;
}

static thlo_matvec_loop remove_loop(thlo_matvec_nest *nest, size_t index)
{
    const thlo_matvec_loop loop = nest->at[index];
    memmove(nest->at + index, nest->at + index + 1, (--nest->count - index) * sizeof loop);
    return loop;
}

/* Merges it with those that it continues, or that continue it. */
static void add_loop(thlo_matvec_nest *nest, thlo_matvec_loop loop)
{
    for (size_t i = 0; i < nest->count; i++) {
        const bool is_inner = continues(&nest->at[i], &loop);
        if (is_inner || continues(&loop, &nest->at[i])) {
            const thlo_matvec_loop other = remove_loop(nest, i);
            thlo_matvec_loop merged = is_inner ? loop : other;
            merged.size = loop.size * other.size;
            add_loop(nest, merged);
            return;
        }
    }
    if (loop.size > 1)
        nest->at[nest->count++] = loop;
}

typedef bool role_fn(const ptrdiff_t *strides);

static bool can_be_column(const ptrdiff_t *strides)
{
    return strides[RESULT] && !strides[VECTOR] && !strides[SHIFT];
}

static bool can_be_group(const ptrdiff_t *strides)
{
    return !strides[RESULT] && !strides[SHIFT];
}

static bool moves_parameters_past(const ptrdiff_t *strides, size_t most)
{
    bool any = false;
    for (size_t i = PARAMETERS; i < PARAMETERS + THLO_PARAMETERS; i++)
        any |= (size_t)strides[i] > most;
    return any;
}

static bool can_be_run(const ptrdiff_t *strides)
{
    return can_be_group(strides) && !moves_parameters_past(strides, 0);
}

static bool can_be_dense_run(const ptrdiff_t *strides)
{
    return strides[MATRIX] == 1 && can_be_run(strides);
}

static bool can_be_dense_column(const ptrdiff_t *strides)
{
    return strides[MATRIX] == 1 && can_be_column(strides) && !moves_parameters_past(strides, 1);
}

/* Takes out the longest loop that suits a role; one of size 1 if none does. */
static thlo_matvec_loop take_loop(thlo_matvec_nest *nest, role_fn *suits)
{
    size_t best = nest->count;
    for (size_t i = 0; i < nest->count; i++)
        if (suits(nest->at[i].strides) &&
            (best == nest->count || nest->at[i].size > nest->at[best].size))
            best = i;
    return best < nest->count ? remove_loop(nest, best) : (thlo_matvec_loop){.size = 1};
}

/* Gives each loop its role, and picks the inner loop. False if that would not pay. */
static bool arrange(matvec *m, thlo_matvec_nest loops, thlo_matvec_loops inner, double least_side)
{
    m->run = take_loop(&loops, can_be_dense_run);
    const bool along = m->run.size > 1;
    m->multiply = along ? inner.along : inner.across;
    m->column = take_loop(&loops, along ? can_be_column : can_be_dense_column);
    if (!along)
        m->run = take_loop(&loops, can_be_run);
    m->group = take_loop(&loops, can_be_group);
    m->batch_count = m->repeat_count = m->pass_count = 1;
    size_t vectors = 1;
    for (const thlo_matvec_loop *loop = loops.at; loop < loops.at + loops.count; loop++) {
        const bool sums = !loop->strides[RESULT], moves = loop->strides[MATRIX];
        thlo_matvec_nest *nest = sums ? &m->passes : moves ? &m->batches : &m->repeats;
        nest->at[nest->count++] = *loop;
        *(sums ? &m->pass_count : moves ? &m->batch_count : &m->repeat_count) *= loop->size;
        vectors *= moves || loop->strides[SHIFT] ? 1 : loop->size;
    }
    const size_t most = !along && m->has_parameters ? MOST_VECTORS_ACROSS : MOST_VECTORS;
    return m->multiply && vectors <= most && (double)m->column.size >= least_side &&
           (double)m->run.size >= least_side;
}

static size_t bytes_of_batch(const matvec *m)
{
    return m->column.size * m->pass_count * m->group.size * m->run.size * m->matrix_size;
}

/* How a sum is cut must not depend on the workers. How the columns are, may. */
static void choose_tasks(matvec *m, size_t workers)
{
    const size_t bytes = bytes_of_batch(m),
                 sliced = m->group.size > 1 ? m->group.size : m->run.size;
    m->parallel = m->batch_count * bytes >= 2 * (size_t)LEAST_TASK_BYTES;
    size_t strips = thlo_matmul_ceil(m->column.size, STRIP_COLUMNS), slices = 1;
    if (m->run.strides[MATRIX] == 1) {
        const size_t sharers = m->parallel ? thlo_matmul_ceil(workers, m->batch_count) : 1;
        strips = thlo_matmul_round(thlo_matmul_ceil(bytes, MOST_TASK_BYTES), sharers);
    } else {
        while ((m->batch_count * strips * slices < ENOUGH_TASKS ||
                (m->repeat_count > 1 && bytes > slices * strips * MOST_TASK_BYTES)) &&
               m->group.size * m->run.size >= 2 * slices * LEAST_SLICE_STEPS &&
               bytes >= 2 * slices * strips * LEAST_TASK_BYTES)
            slices *= 2;
    }
    m->strip = thlo_matmul_round(thlo_matmul_ceil(m->column.size, strips), COLUMN_UNIT);
    m->strips = thlo_matmul_ceil(m->column.size, m->strip);
    m->slice = thlo_matmul_ceil(sliced, slices);
    m->slices = thlo_matmul_ceil(sliced, m->slice);
}

static void describe_block(matvec *m)
{
    static const float one = 1;
    thlo_matvec_block *block = &m->block;
    block->groups = m->group.size;
    block->run = m->run.size;
    block->per_column = m->column.strides[MATRIX];
    block->per_group = m->group.strides[MATRIX];
    block->per_step = m->run.strides[MATRIX];
    for (size_t i = 0; i < THLO_PARAMETERS; i++)
        block->parameters[i] = (thlo_parameter){&one, m->column.strides[PARAMETERS + i],
                                                m->group.strides[PARAMETERS + i]};
}

thlo_field thlo_field_of(thlo_dtype dtype)
{
    const int32_t values = 1 << thlo_dtypes[dtype].bits;
    const int32_t sign = thlo_dtypes[dtype].kind == THLO_KIND_SIGNED ? values / 2 : 0;
    return (thlo_field){.mask = values - 1, .sign = sign, .base = sign};
}

static bool choose_storage(thlo_dtype dtype, thlo_matvec_block *block)
{
    const thlo_field i8 = thlo_field_of(THLO_I8);
    block->storage = dtype == THLO_F32                        ? THLO_STORED_F32
                     : dtype == THLO_BF16                     ? THLO_STORED_BF16
                     : dtype == THLO_F16                      ? THLO_STORED_F16
                     : !memcmp(&block->field, &i8, sizeof i8) ? THLO_STORED_I8
                                                              : THLO_STORED_FIELD;
    return block->storage < THLO_STORED_I8 || block->field.mask;
}

/* `m` has its coding, and says which operand is the matrix. */
static thlo_status prepare(const thlo_request *request, matvec *m, const thlo_matvec_nest *loops,
                           thlo_fast *out)
{
    const thlo_context *ctx = request->arena->ctx;
    const thlo_element vector = request->operands[m->swapped].type->element;
    const thlo_element matrix = request->operands[!m->swapped].type->element;
    const thlo_element result = request->results.at[0]->element;
    m->result = result.dtype;
    m->matrix_size = thlo_dtypes[matrix.dtype].size;
    if (thlo_dtypes[result.dtype].lane != THLO_F32 || !choose_storage(matrix.dtype, &m->block))
        return THLO_OK;
    const thlo_matvec_loops inner =
        THLO_PICK_FOR_ISA(thlo_find_matvec_loops, request->isa)(m->block.storage, m->block.scaling);
    if (!arrange(m, *loops, inner, thlo_matmul_threshold(ctx, LEAST_SIDE - 2) + 2) ||
        (matrix.dtype == THLO_F32 &&
         (m->repeat_count > 1 ||
          (double)bytes_of_batch(m) < thlo_matmul_threshold(ctx, LEAST_F32_BYTES))))
        return THLO_OK;
    thlo_matmul_types types;
    THLO_TRY(thlo_matmul_choose_types(request, vector, matrix, result, false, &types));
    if (!types.kernels)
        return THLO_OK;
    m->kernels = types.kernels;
    m->vector = types.lhs;
    choose_tasks(m, request->workers);
    describe_block(m);

    const size_t floats = m->batch_count * m->repeat_count * sizeof(float);
    m->sums_at =
        thlo_matmul_round(floats * m->pass_count * m->group.size * m->run.size, THLO_CACHE_LINE);
    const matvec *kept = thlo_arena_copy(request->arena, m, sizeof *m);
    if (!kept)
        return thlo_out_of_memory(request->diag);
    *out = (thlo_fast){.run = run,
                       .state = kept,
                       .scratch_size = m->sums_at + floats * m->slices * m->column.size,
                       .takes_epilogue = m->column.strides[RESULT] == 1};
    return THLO_OK;
}

thlo_status thlo_prepare_matvec(const thlo_request *request, const thlo_matmul_problem *problem,
                                thlo_fast *out)
{
    for (int swapped = 0; swapped < 2 && !out->run && !problem->too_deep; swapped++) {
        matvec m = {.swapped = swapped};
        const thlo_dtype dtype = request->operands[!swapped].type->element.dtype;
        if (thlo_dtype_is_integer(dtype) && thlo_dtypes[dtype].size == 1)
            m.block.field = thlo_field_of(dtype);
        thlo_matvec_nest loops = {0};
        for (size_t i = 0; i < problem->loops.count; i++) {
            const thlo_matmul_loop loop = problem->loops.at[i];
            add_loop(&loops, (thlo_matvec_loop){loop.size,
                                                {[VECTOR] = swapped ? loop.rhs : loop.lhs,
                                                 [MATRIX] = swapped ? loop.lhs : loop.rhs,
                                                 [RESULT] = loop.result}});
        }
        THLO_TRY(prepare(request, &m, &loops, out));
    }
    return THLO_OK;
}

thlo_status thlo_prepare_dequantizing_dot(const thlo_request *request, thlo_fast *out)
{
    const thlo_dequantizing_attrs *attrs = request->attrs;
    const thlo_type *space = request->operands[MATRIX].type;
    if (space->rank > THLO_MATMUL_MOST_LOOPS)
        return THLO_OK;
    thlo_matvec_nest loops = {0};
    for (size_t i = 0; i < space->rank; i++) {
        thlo_matvec_loop loop = {
            (size_t)space->dims[i],
            {[SHIFT] = attrs->shift_strides[i], [RESULT] = attrs->result_strides[i]}};
        for (size_t k = 0; k < SHIFT; k++)
            loop.strides[k] = request->operands[k].strides[i];
        add_loop(&loops, loop);
    }
    matvec m = {.has_parameters = true,
                .block = {.scaling = attrs->scaling, .field = attrs->field}};
    return prepare(request, &m, &loops, out);
}
