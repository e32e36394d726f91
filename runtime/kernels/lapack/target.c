/* Running a LAPACK routine over the batch of a call that fits its row. LAPACK prints and may stop
 * the process when it dislikes an argument, so the row's rules rule out all that it would. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "kernels/index.h"
#include "kernels/lapack/lapack.h"
#include "kernels/targets.h"

/* LAPACK counts in 32 bits. Its workspaces take up to 64 elements for each row or column and, in
 * the iterative routines, up to 7 for each element. */
enum { LONGEST_SIDE = 1 << 24, MOST_ITERATED = 1 << 28 };

typedef struct checked_call {
    thlo_call *call;
    const thlo_target_match *match;
    const thlo_lapack_routine *routine;
    thlo_lapack_job job;
} checked_call;

static thlo_status refuse(const checked_call *c, thlo_status status, const char *need)
{
    const thlo_op *op = c->call->op;
    return thlo_op_fail(c->call->diag, op, status, NULL, "@%.*s needs %s",
                        THLO_SPAN(thlo_entries_find(op->attrs, "call_target_name")->text), need);
}

/* Of a workspace: the call's own, its real counterpart, or integers. */
static thlo_dtype dtype_of(const checked_call *c, char kind)
{
    return kind == 'T' ? c->job.dtype : kind == 'R' ? thlo_dtypes[c->job.dtype].part : THLO_I32;
}

static thlo_status measure(const checked_call *c, const thlo_target_value *described,
                           thlo_lapack_value *values)
{
    for (size_t i = 0; described[i].name; i++) {
        const char *letters = described[i].sizes + 1; /* after the batch */
        const int64_t rows = *letters ? thlo_size_named(c->match, letters[0]) : 1;
        const int64_t columns = *letters && letters[1] ? thlo_size_named(c->match, letters[1]) : 1;
        if (rows > LONGEST_SIDE || columns > LONGEST_SIDE ||
            rows * columns > (c->routine->iterative ? MOST_ITERATED : INT32_MAX))
            return refuse(c, THLO_LIMIT, "smaller matrices, since LAPACK's sizes have 32 bits");
        values[i] =
            (thlo_lapack_value){NULL, (int32_t)rows, (int32_t)columns, rows ? (int32_t)rows : 1};
    }
    return THLO_OK;
}

/* A row without an `m` has square matrices. */
static thlo_status describe_job(checked_call *c)
{
    const thlo_target_match *match = c->match;
    thlo_lapack_job *job = &c->job;
    THLO_TRY(measure(c, match->row->operands, job->in));
    THLO_TRY(measure(c, match->row->results, job->out));
    job->n = (int32_t)thlo_size_named(match, 'n');
    job->m = thlo_size_named(match, 'm') < 0 ? job->n : (int32_t)thlo_size_named(match, 'm');
    job->k = (int32_t)thlo_size_named(match, 'k');
    for (size_t i = 0; i < THLO_MOST_TARGET_SETTINGS; i++)
        job->letter[i] = (char)(job->number[i] = match->settings[i]);
    return !c->routine->prepare || c->routine->prepare(job)
               ? THLO_OK
               : refuse(c, THLO_INVALID, "its settings in backend_config");
}

static size_t count_of(const thlo_lapack_value *value)
{
    return (size_t)value->rows * (size_t)value->columns;
}

/* Even a value without columns gets one, which gtsv writes to. */
static bool allocate_value(checked_call *c, thlo_lapack_value *value, const thlo_tensor *tensor)
{
    const size_t count = count_of(value) + (size_t)value->leading;
    value->at = thlo_arena_array(c->call->scratch, count, thlo_element_size(tensor));
    return value->at != NULL;
}

static bool allocate_space(checked_call *c, thlo_lapack_space *space, char kind)
{
    const size_t count = space->size > 0 ? (size_t)space->size : 1;
    space->at = thlo_arena_array(c->call->scratch, count, thlo_dtypes[dtype_of(c, kind)].size);
    return space->at != NULL;
}

/* A size that is given as an f32 may have been rounded down. */
static bool take_answer(checked_call *c, thlo_lapack_space *space, char kind)
{
    if (space->size >= 0)
        return true;
    double wanted;
    thlo_store(THLO_F64, &wanted, 0, thlo_load(dtype_of(c, kind), space->at, 0));
    space->size = (int32_t)fmin(fmax(wanted * (1 + 2 * FLT_EPSILON), 1), INT32_MAX);
    return allocate_space(c, space, kind);
}

static bool allocate_all(checked_call *c)
{
    const thlo_call *call = c->call;
    thlo_lapack_job *job = &c->job;
    bool done = true;
    for (size_t i = 0; i < call->op->operand_count; i++)
        done &= allocate_value(c, &job->in[i], call->operands[i]);
    for (size_t i = 0; i < call->op->result_count; i++)
        done &= allocate_value(c, &job->out[i], call->results[i]);
    job->work.size = c->routine->queries ? -1 : 0;
    if (!done || !allocate_space(c, &job->work, 'T') || !allocate_space(c, &job->real_work, 'R') ||
        !allocate_space(c, &job->integer_work, 'I'))
        return false;
    if (c->routine->queries && count_of(&job->in[0]))
        c->routine->run(job);
    return take_answer(c, &job->work, 'T') && take_answer(c, &job->real_work, 'R') &&
           take_answer(c, &job->integer_work, 'I');
}

static inline void transpose_elements(char *to, const char *from, size_t rows, size_t columns,
                                      size_t size)
{
    enum { BAND = 16 };
    for (size_t first = 0; first < rows; first += BAND)
        for (size_t column = 0; column < columns; column++)
            for (size_t row = first; row < rows && row < first + BAND; row++)
                memcpy(to + (column * rows + row) * size, from + (row * columns + column) * size,
                       size);
}

/* Constant sizes let the compiler make each copy one move. */
static void transpose(void *to, const void *from, int32_t rows, int32_t columns, size_t size)
{
    if (size == sizeof(float))
        transpose_elements(to, from, (size_t)rows, (size_t)columns, sizeof(float));
    else if (size == sizeof(double))
        transpose_elements(to, from, (size_t)rows, (size_t)columns, sizeof(double));
    else
        transpose_elements(to, from, (size_t)rows, (size_t)columns, THLO_LARGEST_ELEMENT);
}

static void read_item(checked_call *c, size_t item)
{
    const thlo_call *call = c->call;
    const bool row_major = c->routine->row_major;
    for (size_t i = 0; i < call->op->operand_count; i++) {
        thlo_lapack_value *in = &c->job.in[i];
        void *source = thlo_element_at(call->operands[i], item * count_of(in));
        if (row_major)
            in->at = source;
        else
            transpose(in->at, source, in->rows, in->columns, thlo_element_size(call->operands[i]));
    }
    for (size_t i = 0; i < call->op->result_count; i++) {
        thlo_lapack_value *out = &c->job.out[i];
        const size_t bytes = count_of(out) * thlo_element_size(call->results[i]);
        const int start = c->match->row->results[i].starts_as;
        if (row_major)
            out->at = thlo_element_at(call->results[i], item * count_of(out));
        if (start >= 0)
            memcpy(out->at, c->job.in[start].at, bytes);
        else
            memset(out->at, 0, bytes);
    }
}

/* Of the part of the first operand that the routine reads. LAPACK takes absolute values, which
 * must be finite too. */
static bool is_finite(const checked_call *c)
{
    const thlo_lapack_job *job = &c->job;
    const int uplo = c->routine->reads_triangle ? job->letter[1] : 0;
    const double largest = thlo_dtypes[job->dtype].part == THLO_F32 ? FLT_MAX : DBL_MAX;
    for (size_t column = 0, rows = (size_t)job->m; column < (size_t)job->n; column++)
        for (size_t row = uplo == 'L' ? column : 0; row < (uplo == 'U' ? column + 1 : rows);
             row++) {
            const thlo_number x = thlo_load(job->dtype, job->in[0].at, column * rows + row);
            if (!((job->is_complex ? hypot(x.real, x.imaginary) : fabs(x.real)) <= largest))
                return false;
        }
    return true;
}

static void write_item(const checked_call *c, size_t item)
{
    const thlo_number nan = {.kind = THLO_KIND_COMPLEX, .real = NAN, .imaginary = NAN};
    for (size_t i = 0; i < c->call->op->result_count; i++) {
        thlo_tensor *result = c->call->results[i];
        const thlo_lapack_value *out = &c->job.out[i];
        const size_t count = count_of(out);
        const thlo_target_value *described = &c->match->row->results[i];
        if (strcmp(described->name, "info") == 0)
            thlo_set(result, item, thlo_number_int(c->job.info));
        else if (c->job.info < 0 && described->holds != THLO_HOLDS_I32)
            for (size_t k = 0; k < count; k++)
                thlo_set(result, item * count + k, nan);
        else if (!c->routine->row_major)
            transpose(thlo_element_at(result, item * count), out->at, out->columns, out->rows,
                      thlo_element_size(result));
    }
}

static thlo_status run_batch(checked_call *c)
{
    bool is_empty = true;
    for (size_t i = 0; i < c->call->op->result_count; i++)
        is_empty &= !c->call->results[i]->count;
    if (is_empty)
        return THLO_OK;
    if (!c->routine->row_major && !allocate_all(c))
        return thlo_out_of_memory(c->call->diag);
    for (size_t item = 0, items = thlo_index_count(c->match->batch); item < items; item++) {
        THLO_TRY(thlo_check_cancelled(c->job.ctx, c->call->diag));
        read_item(c, item);
        c->job.info = c->routine->iterative && !is_finite(c) ? c->routine->iterative : 0;
        if (!c->job.info && (count_of(&c->job.in[0]) || c->routine->runs_when_empty))
            c->routine->run(&c->job);
        write_item(c, item);
    }
    return THLO_OK;
}

static thlo_status run(thlo_call *call)
{
    const thlo_target_match *match = call->attrs;
    const thlo_dtype_info *info = &thlo_dtypes[match->dtype];
    const bool is_complex = info->kind == THLO_KIND_COMPLEX;
    checked_call c = {.call = call,
                      .match = match,
                      .routine = thlo_lapack_routine_find(match->row->lapack),
                      .job = {.ctx = call->scratch->ctx,
                              .op = call->op,
                              .dtype = match->dtype,
                              .is_complex = is_complex}};
    const char *name = !c.routine ? NULL : is_complex ? c.routine->complex_ : c.routine->real;
    if (!name || thlo_dtypes[info->part].kind != THLO_KIND_FLOAT || info->lane != match->dtype)
        return refuse(&c, THLO_UNSUPPORTED, "a routine that LAPACK does not have");
    THLO_TRY(describe_job(&c));
    char symbol[16];
    snprintf(symbol, sizeof symbol, "%c%s_", "sdcz"[2 * is_complex + (info->part == THLO_F64)],
             name);
    THLO_TRY(thlo_lapack_load(call, symbol, &c.job.fortran));
    return run_batch(&c);
}

thlo_target_fn *thlo_find_target_lapack(thlo_string name)
{
    return thlo_string_is(name, THLO_LAPACK_FAMILY) ? run : NULL;
}
