/* Each routine's arguments, as LAPACK's documents order them. */
#include <math.h>
#include <string.h>

#include "fast/pool.h"
#include "ir/number.h"
#include "kernels/lapack/lapack.h"

typedef thlo_lapack_job job;

#define CALL(j, ...) thlo_fortran_call((j)->fortran, (const void *[]){__VA_ARGS__, NULL})
#define MATRIX(value) (value).at, &(value).leading
#define SPACE(space) (space).at, &(space).size

static char other(char letter, char first, char second)
{
    return (char)(letter == first ? second : first);
}

static void potrf(job *j)
{
    const char uplo = other(j->letter[0], 'L', 'U');
    CALL(j, &uplo, &j->n, MATRIX(j->out[0]), &j->info);
    /* Some versions of OpenBLAS take a NaN for a positive pivot. */
    for (size_t i = 0, n = (size_t)j->n; i < n && !j->info; i++)
        j->info = isnan(thlo_load(j->dtype, j->out[0].at, i * n + i).real) ? (int32_t)i + 1 : 0;
}

/* Right-hand sides are solved in groups of one size, whatever the number of threads. */
enum { SIDES_AT_ONCE = 128 };

static void solve_some(void *state, size_t index, size_t worker)
{
    (void)worker;
    const job *j = state;
    const bool left = j->letter[0] == 'L';
    const int32_t first = (int32_t)index * SIDES_AT_ONCE, rest = (left ? j->n : j->m) - first;
    const int32_t count = rest < SIDES_AT_ONCE ? rest : SIDES_AT_ONCE;
    const size_t skipped = (size_t)first * (left ? 1 : (size_t)j->n);
    const char side = other(j->letter[0], 'L', 'R'), uplo = other(j->letter[1], 'L', 'U');
    double one[2];
    thlo_store(j->dtype, one, 0, thlo_number_real(1));
    CALL(j, &side, &uplo, &j->letter[2], &j->letter[3], left ? &count : &j->n,
         left ? &j->m : &count, one, j->in[0].at, &j->in[0].rows,
         (char *)j->out[0].at + skipped * thlo_dtypes[j->dtype].size, &j->n);
}

static void trsm(job *j)
{
    const size_t sides = (size_t)(j->letter[0] == 'L' ? j->n : j->m);
    const size_t groups = (sides + SIDES_AT_ONCE - 1) / SIDES_AT_ONCE;
    const bool shared = groups > 1 && !j->ctx->reference;
    thlo_parallel_for(shared ? thlo_pool_of(j->ctx) : NULL, groups, solve_some, j);
}

static void getrf(job *j)
{
    CALL(j, &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at, &j->info);
}

/* XLA counts pivots from 0, and also gives the order of rows that they come to. */
static void lu_decomposition(job *j)
{
    int32_t *pivots = j->out[1].at, *rows = j->out[2].at;
    if (j->k)
        getrf(j);
    for (int32_t i = 0; i < j->m; i++)
        rows[i] = i;
    for (int32_t i = 0; i < j->k; i++) {
        const int32_t row = rows[--pivots[i]];
        rows[pivots[i]] = rows[i];
        rows[i] = row;
    }
}

/* JAX pads the lower diagonal at its start, and the upper one at its end. */
static void gtsv(job *j)
{
    CALL(j, &j->m, &j->n, (char *)j->out[0].at + thlo_dtypes[j->dtype].size, j->out[1].at,
         j->out[2].at, MATRIX(j->out[3]), &j->info);
}

static void geqrf(job *j)
{
    CALL(j, &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at, SPACE(j->work), &j->info);
}

/* Enough for geqp3, geev and gees on complex numbers. */
static bool prepare_norms(job *j)
{
    j->real_work.size = 2 * j->n;
    return true;
}

/* In this and its like, the real routine's `info` stands where the complex one's `rwork` does. */
static void *real_work_or_info(job *j)
{
    return j->is_complex ? j->real_work.at : &j->info;
}

/* Then this is its `info`; NULL ends the real routine's arguments. */
static void *complex_info(job *j)
{
    return j->is_complex ? &j->info : NULL;
}

static void geqp3(job *j)
{
    CALL(j, &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at, j->out[2].at, SPACE(j->work),
         real_work_or_info(j), complex_info(j));
}

static void orgqr(job *j)
{
    CALL(j, &j->m, &j->n, &j->k, MATRIX(j->out[0]), j->in[1].at, SPACE(j->work), &j->info);
}

static void ormqr(job *j)
{
    const char *adjoint = j->is_complex ? "C" : "T";
    CALL(j, j->number[0] ? "L" : "R", j->number[1] ? adjoint : "N", &j->m, &j->n, &j->k,
         MATRIX(j->in[0]), j->in[1].at, MATRIX(j->out[0]), SPACE(j->work), &j->info);
}

static bool prepare_syevd(job *j)
{
    j->integer_work.size = -1;
    j->real_work.size = j->is_complex ? -1 : 0;
    return true;
}

static void syevd(job *j)
{
    if (j->is_complex)
        CALL(j, &j->letter[0], &j->letter[1], &j->n, MATRIX(j->out[0]), j->out[1].at,
             SPACE(j->work), SPACE(j->real_work), SPACE(j->integer_work), &j->info);
    else
        CALL(j, &j->letter[0], &j->letter[1], &j->n, MATRIX(j->out[0]), j->out[1].at,
             SPACE(j->work), SPACE(j->integer_work), &j->info);
}

/* XLA's settings are a string whose first number says whether the lower triangle is the one read.
 */
static bool prepare_eigh(job *j)
{
    const thlo_attr *config = thlo_entries_find(j->op->attrs, "backend_config");
    const char *text = config && config->kind == THLO_ATTR_STRING ? config->text.at : "";
    j->letter[0] = 'V';
    j->letter[1] = *text == '1' ? 'L' : 'U';
    return (*text == '0' || *text == '1') && text[1] == ',' && prepare_syevd(j);
}

/* It has no `info` to tell of a failure, and a negative one makes the results NaN. */
static void eigh(job *j)
{
    syevd(j);
    j->info = j->info ? -1 : 0;
}

static bool prepare_gesvd(job *j)
{
    j->real_work.size = 5 * j->k;
    return true;
}

static void gesvd(job *j)
{
    CALL(j, &j->letter[0], &j->letter[0], &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at,
         MATRIX(j->out[2]), MATRIX(j->out[3]), SPACE(j->work), real_work_or_info(j),
         complex_info(j));
}

static bool prepare_gesdd(job *j)
{
    const int32_t k = j->k, square = 5 * k * k + 7 * k, oblong = 2 * j->m * j->n + 2 * k * k + k;
    if (j->is_complex)
        j->real_work.size = j->letter[0] == 'N' ? 7 * k : square > oblong ? square : oblong;
    j->integer_work.size = 8 * k;
    return true;
}

static void gesdd(job *j)
{
    CALL(j, &j->letter[0], &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at, MATRIX(j->out[2]),
         MATRIX(j->out[3]), SPACE(j->work), j->is_complex ? j->real_work.at : j->integer_work.at,
         j->is_complex ? j->integer_work.at : &j->info, complex_info(j));
}

static bool prepare_real_geev(job *j)
{
    j->real_work.size = 2 * j->n * j->n;
    return true;
}

/* For a conjugate pair of eigenvalues, LAPACK gives one vector's two parts in two columns. */
static void unpack_vectors(const job *j, const void *packed, void *vectors)
{
    const size_t n = (size_t)j->n;
    for (size_t column = 0; column < n; column++) {
        const bool paired = column + 1 < n && thlo_load(j->dtype, j->out[1].at, column).real != 0;
        for (size_t at = column * n; at < (column + 1) * n; at++) {
            const thlo_number real = thlo_load(j->dtype, packed, at);
            thlo_store(j->dtype, vectors, 2 * at, real);
            if (!paired)
                continue;
            const double imaginary = thlo_load(j->dtype, packed, at + n).real;
            thlo_store(j->dtype, vectors, 2 * at + 1, thlo_number_real(imaginary));
            thlo_store(j->dtype, vectors, 2 * (at + n), real);
            thlo_store(j->dtype, vectors, 2 * (at + n) + 1, thlo_number_real(-imaginary));
        }
        column += paired;
    }
}

static void real_geev(job *j)
{
    const size_t bytes = (size_t)j->n * (size_t)j->n * thlo_dtypes[j->dtype].size;
    char *const packed[] = {j->real_work.at, (char *)j->real_work.at + bytes};
    CALL(j, &j->letter[0], &j->letter[1], &j->n, MATRIX(j->in[0]), j->out[0].at, j->out[1].at,
         packed[0], &j->n, packed[1], &j->n, SPACE(j->work), &j->info);
    for (size_t side = 0; side < 2 && j->work.size >= 0 && !j->info; side++)
        if (j->letter[side] == 'V')
            unpack_vectors(j, packed[side], j->out[2 + side].at);
}

static void complex_geev(job *j)
{
    CALL(j, &j->letter[0], &j->letter[1], &j->n, MATRIX(j->in[0]), j->out[0].at, MATRIX(j->out[1]),
         MATRIX(j->out[2]), SPACE(j->work), j->real_work.at, &j->info);
}

/* Without sorting, neither `select` nor `bwork` is used. */
static void gees(job *j)
{
    const int32_t unused = 0;
    if (j->is_complex)
        CALL(j, &j->letter[0], "N", &unused, &j->n, MATRIX(j->out[0]), j->out[3].at, j->out[2].at,
             MATRIX(j->out[1]), SPACE(j->work), j->real_work.at, &unused, &j->info);
    else
        CALL(j, &j->letter[0], "N", &unused, &j->n, MATRIX(j->out[0]), j->out[4].at, j->out[2].at,
             j->out[3].at, MATRIX(j->out[1]), SPACE(j->work), &unused, &j->info);
}

static void gehrd(job *j)
{
    CALL(j, &j->n, &j->number[0], &j->number[1], MATRIX(j->out[0]), j->out[1].at, SPACE(j->work),
         &j->info);
}

static void sytrd(job *j)
{
    CALL(j, &j->letter[0], &j->n, MATRIX(j->out[0]), j->out[1].at, j->out[2].at, j->out[3].at,
         SPACE(j->work), &j->info);
}

// clang-format off
static const thlo_lapack_routine routines[] = {
    {"potrf", "potrf", "potrf", .run = potrf, .row_major = true},
    {"trsm", "trsm", "trsm", .run = trsm, .row_major = true},
    {"getrf", "getrf", "getrf", .run = getrf},
    {"lu_decomposition", "getrf", "getrf", .run = lu_decomposition, .runs_when_empty = true},
    {"gtsv", "gtsv", "gtsv", .run = gtsv},
    {"geqrf", "geqrf", "geqrf", .run = geqrf, .queries = true},
    {"geqp3", "geqp3", "geqp3", prepare_norms, geqp3, .queries = true},
    {"orgqr", "orgqr", "ungqr", .run = orgqr, .queries = true},
    {"ormqr", "ormqr", "unmqr", .run = ormqr, .queries = true},
    {"syevd", "syevd", "heevd", prepare_syevd, syevd, .queries = true, .iterative = -4, .reads_triangle = true},
    {"eigh", "syevd", "heevd", prepare_eigh, eigh, .queries = true, .iterative = -4, .reads_triangle = true},
    {"gesdd", "gesdd", "gesdd", prepare_gesdd, gesdd, .queries = true, .iterative = -4},
    {"gesvd", "gesvd", "gesvd", prepare_gesvd, gesvd, .queries = true, .iterative = -5},
    {"real_geev", "geev", NULL, prepare_real_geev, real_geev, .queries = true, .iterative = -4},
    {"complex_geev", NULL, "geev", prepare_norms, complex_geev, .queries = true, .iterative = -4},
    {"gees", "gees", "gees", prepare_norms, gees, .queries = true, .iterative = -5},
    {"gehrd", "gehrd", "gehrd", .run = gehrd, .queries = true},
    {"sytrd", "sytrd", "hetrd", .run = sytrd, .queries = true},
};
// clang-format on

const thlo_lapack_routine *thlo_lapack_routine_find(const char *name)
{
    for (size_t i = 0; i < THLO_COUNT_OF(routines); i++)
        if (strcmp(name, routines[i].name) == 0)
            return &routines[i];
    return NULL;
}
