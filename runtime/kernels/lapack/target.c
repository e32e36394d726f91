/* Checking a LAPACK call against its routine's signature, and running it over the batch. LAPACK
 * prints and may stop the process when it dislikes an argument, so it is never given such a one. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "kernels/index.h"
#include "kernels/lapack/lapack.h"
#include "kernels/targets.h"

/* LAPACK counts in 32 bits. Its workspaces take up to 64 elements for each row or column and, in
 * the iterative routines, up to 7 for each element. */
enum { LONGEST_SIDE = 1 << 24, MOST_ITERATED = 1 << 28, LETTERS = 26, UNKNOWN = -1 };

typedef struct checked_call {
    thlo_call *call;
    thlo_string target;
    const thlo_lapack_routine *routine;
    thlo_dims batch;
    int64_t sizes[LETTERS];
    const char *roles[THLO_LAPACK_MOST_VALUES]; /* each result's word in the signature */
    thlo_lapack_job job;
} checked_call;

static const char name_start[] = "lapack_", name_end[] = "_ffi";

static const thlo_lapack_routine *routine_of(thlo_string target)
{
    const size_t start = strlen(name_start), end = strlen(name_end);
    if (target.size <= start + end || memcmp(target.at, name_start, start) != 0 ||
        memcmp(target.at + target.size - end, name_end, end) != 0)
        return NULL;
    return thlo_lapack_routine_find(
        target.at[start], (thlo_string){target.at + start + 1, target.size - start - 1 - end});
}

static thlo_status refuse(const checked_call *c, thlo_status status, const char *need)
{
    return thlo_op_fail(c->call->diag, c->call->op, status, NULL, "@%.*s needs %s",
                        THLO_SPAN(c->target), need);
}

static thlo_dtype dtype_of(const checked_call *c, char kind)
{
    const thlo_dtype real = thlo_dtypes[c->job.dtype].part;
    if (kind == 'C')
        return real == THLO_F32 ? THLO_C64 : THLO_C128;
    return kind == 'T' ? c->job.dtype : kind == 'R' ? real : THLO_I32;
}

static size_t rank_of(const char *word)
{
    return strcspn(word + 1, " 0123456789");
}

static int64_t *size_of(checked_call *c, char letter)
{
    return &c->sizes[letter - 'a'];
}

static bool matches(checked_call *c, const char *word, const thlo_type *type)
{
    if (type->kind != THLO_TYPE_TENSOR || type->element.quant ||
        type->element.dtype != dtype_of(c, *word) || type->rank != c->batch.count + rank_of(word))
        return false;
    for (size_t axis = 0; axis < type->rank; axis++) {
        int64_t *named = axis < c->batch.count ? NULL : size_of(c, word[1 + axis - c->batch.count]);
        if (named && *named == UNKNOWN)
            *named = type->dims[axis];
        if (type->dims[axis] != (named ? *named : c->batch.at[axis]))
            return false;
    }
    return true;
}

static thlo_status refuse_value(const checked_call *c, const char *noun, size_t index,
                                const char *word)
{
    char need[128], shape[8] = "";
    for (size_t i = 0; i < rank_of(word); i++)
        snprintf(shape + 3 * i, sizeof shape - 3 * i, ", %c", word[1 + i]);
    snprintf(need, sizeof need, "%s %zu to hold %s, with shape [batch...%s]", noun, index,
             thlo_dtypes[dtype_of(c, *word)].name, shape);
    return refuse(c, THLO_INVALID, need);
}

static thlo_status check_values(checked_call *c, const char *noun, const char *words,
                                thlo_tensors tensors, thlo_lapack_value *values)
{
    size_t i = 0;
    for (; *words && i < tensors.count; i++, words += strspn(words, " ")) {
        if (!matches(c, words, tensors.at[i]->type))
            return refuse_value(c, noun, i, words);
        const int64_t rows = rank_of(words) > 0 ? *size_of(c, words[1]) : 1;
        const int64_t columns = rank_of(words) > 1 ? *size_of(c, words[2]) : 1;
        if (rows > LONGEST_SIDE || columns > LONGEST_SIDE ||
            rows * columns > (c->routine->iterative ? MOST_ITERATED : INT32_MAX))
            return refuse(c, THLO_LIMIT, "smaller matrices, since LAPACK's sizes have 32 bits");
        values[i] =
            (thlo_lapack_value){NULL, (int32_t)rows, (int32_t)columns, rows ? (int32_t)rows : 1};
        c->roles[i] = words;
        words += strcspn(words, " ");
    }
    if (!*words && i == tensors.count)
        return THLO_OK;
    char need[32];
    snprintf(need, sizeof need, "%s %ss", *words ? "more" : "fewer", noun);
    return refuse(c, THLO_INVALID, need);
}

static int32_t size_or(checked_call *c, char letter, int32_t otherwise)
{
    int64_t *size = size_of(c, letter);
    return (int32_t)(*size = *size == UNKNOWN ? otherwise : *size);
}

static thlo_status check_signature(checked_call *c)
{
    const thlo_call *call = c->call;
    const thlo_tensors operands = {call->operands, call->op->operand_count};
    const thlo_tensors results = {call->results, call->op->result_count};
    const size_t own_rank = rank_of(c->routine->operands);
    if (operands.count && operands.at[0]->type->rank >= own_rank)
        c->batch = (thlo_dims){operands.at[0]->type->dims, operands.at[0]->type->rank - own_rank};
    for (size_t i = 0; i < LETTERS; i++)
        c->sizes[i] = UNKNOWN;
    thlo_lapack_job *job = &c->job;
    THLO_TRY(check_values(c, "operand", c->routine->operands, operands, job->in));
    job->n = size_or(c, 'n', 0);
    job->m = size_or(c, 'm', job->n);
    job->k = size_or(c, 'k', job->m < job->n ? job->m : job->n);
    size_or(c, 'p', job->n ? job->n - 1 : 0);
    return check_values(c, "result", c->routine->results, results, job->out);
}

static const thlo_attr *setting_of(const thlo_op *op, const char *name)
{
    const thlo_attr *config = thlo_entries_find(op->attrs, "backend_config");
    if (!config || config->kind != THLO_ATTR_DICTIONARY)
        config = thlo_entries_find(op->attrs, "mhlo.backend_config");
    return config && config->kind == THLO_ATTR_DICTIONARY ? thlo_entries_find(config->entries, name)
                                                          : NULL;
}

static thlo_status read_settings(checked_call *c)
{
    for (size_t i = 0; i < THLO_LAPACK_MOST_SETTINGS && c->routine->settings[i].name; i++) {
        const thlo_lapack_setting *setting = &c->routine->settings[i];
        const thlo_attr *attr = setting_of(c->call->op, setting->name);
        const bool is_number = attr && attr->kind == THLO_ATTR_SCALAR &&
                               thlo_dtypes[attr->type->element.dtype].kind < THLO_KIND_FLOAT;
        const int64_t value = is_number ? thlo_attr_int(attr, 0) : -1;
        if (value < 0 || value > (setting->letters ? 'Z' : INT32_MAX) ||
            (setting->letters && !memchr(setting->letters, (int)value, strlen(setting->letters)))) {
            char need[128];
            snprintf(need, sizeof need, "`%s` in its backend_config to be %s%s", setting->name,
                     setting->letters ? "the ASCII code of one of "
                                      : "a natural number or a boolean",
                     setting->letters ? setting->letters : "");
            return refuse(c, THLO_INVALID, need);
        }
        c->job.letter[i] = (char)value;
        c->job.number[i] = (int32_t)value;
    }
    return THLO_OK;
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
        const char start = c->roles[i][1 + rank_of(c->roles[i])];
        if (row_major)
            out->at = thlo_element_at(call->results[i], item * count_of(out));
        if (start >= '0')
            memcpy(out->at, c->job.in[start - '0'].at, bytes);
        else
            memset(out->at, 0, bytes);
    }
}

/* Of the part of the first operand that the routine reads. LAPACK takes absolute values, which
 * must be finite too. */
static bool is_finite(const checked_call *c)
{
    const thlo_lapack_job *job = &c->job;
    const char *second = c->routine->settings[1].name;
    const int uplo = second && strcmp(second, "uplo") == 0 ? job->letter[1] : 0;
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
        if (*c->roles[i] == 'S')
            thlo_set(result, item, thlo_number_int(c->job.info));
        else if (c->job.info < 0 && *c->roles[i] != 'I')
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
    for (size_t item = 0, items = thlo_index_count(c->batch); item < items; item++) {
        THLO_TRY(thlo_check_cancelled(c->job.ctx, c->call->diag));
        read_item(c, item);
        c->job.info = c->routine->iterative && !is_finite(c) ? c->routine->iterative : 0;
        if (!c->job.info && count_of(&c->job.in[0]))
            c->routine->run(&c->job);
        write_item(c, item);
    }
    return THLO_OK;
}

static thlo_status run(thlo_call *call)
{
    static const char prefixes[] = "sdcz";
    static const thlo_dtype dtypes[] = {THLO_F32, THLO_F64, THLO_C64, THLO_C128};
    const thlo_string target = thlo_entries_find(call->op->attrs, "call_target_name")->text;
    const char prefix = target.at[strlen(name_start)];
    const thlo_dtype dtype = dtypes[strchr(prefixes, prefix) - prefixes];
    checked_call c = {.call = call,
                      .target = target,
                      .routine = routine_of(target),
                      .job = {.ctx = call->scratch->ctx,
                              .dtype = dtype,
                              .is_complex = thlo_dtypes[dtype].kind == THLO_KIND_COMPLEX}};
    THLO_TRY(check_signature(&c));
    THLO_TRY(read_settings(&c));
    const char *objection = c.routine->prepare ? c.routine->prepare(&c.job) : NULL;
    if (objection)
        return refuse(&c, THLO_INVALID, objection);
    char symbol[16];
    snprintf(symbol, sizeof symbol, "%c%s_", prefix, c.routine->name);
    THLO_TRY(thlo_lapack_load(call, symbol, &c.job.fortran));
    return run_batch(&c);
}

thlo_target_fn *thlo_find_target_lapack(thlo_string name)
{
    return routine_of(name) ? run : NULL;
}
