/* Each routine's signature as jaxlib has it, and its arguments as LAPACK's documents order them. */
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
}

static const char *prepare_trsm(job *j)
{
    return j->in[0].rows == (j->letter[0] == 'L' ? j->m : j->n) ? NULL : "a that fits b's side";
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
static const char *prepare_norms(job *j)
{
    j->real_work.size = 2 * j->n;
    return NULL;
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

static const char *prepare_orgqr(job *j)
{
    return j->m >= j->n && j->n >= j->k ? NULL : "m >= n >= k";
}

static void orgqr(job *j)
{
    CALL(j, &j->m, &j->n, &j->k, MATRIX(j->out[0]), j->in[1].at, SPACE(j->work), &j->info);
}

static const char *prepare_ormqr(job *j)
{
    const thlo_lapack_value *a = &j->in[0];
    const bool fits = a->rows == (j->number[0] ? j->m : j->n);
    return fits && j->k <= a->rows && j->k <= a->columns ? NULL : "reflectors that fit c's side";
}

static void ormqr(job *j)
{
    const char *adjoint = j->is_complex ? "C" : "T";
    CALL(j, j->number[0] ? "L" : "R", j->number[1] ? adjoint : "N", &j->m, &j->n, &j->k,
         MATRIX(j->in[0]), j->in[1].at, MATRIX(j->out[0]), SPACE(j->work), &j->info);
}

static const char *prepare_syevd(job *j)
{
    j->integer_work.size = -1;
    j->real_work.size = j->is_complex ? -1 : 0;
    return NULL;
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

static const char *prepare_gesvd(job *j)
{
    const bool all = j->letter[0] == 'A';
    j->real_work.size = 5 * j->k;
    if (j->letter[0] == 'N' ||
        (j->out[2].columns == (all ? j->m : j->k) && j->out[3].rows == (all ? j->n : j->k)))
        return NULL;
    return "singular vectors that suit its mode";
}

static void gesvd(job *j)
{
    CALL(j, &j->letter[0], &j->letter[0], &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at,
         MATRIX(j->out[2]), MATRIX(j->out[3]), SPACE(j->work), real_work_or_info(j),
         complex_info(j));
}

static const char *prepare_gesdd(job *j)
{
    const char *objection = prepare_gesvd(j);
    const int32_t k = j->k, square = 5 * k * k + 7 * k, oblong = 2 * j->m * j->n + 2 * k * k + k;
    if (j->is_complex)
        j->real_work.size = j->letter[0] == 'N' ? 7 * k : square > oblong ? square : oblong;
    j->integer_work.size = 8 * k;
    return objection;
}

static void gesdd(job *j)
{
    CALL(j, &j->letter[0], &j->m, &j->n, MATRIX(j->out[0]), j->out[1].at, MATRIX(j->out[2]),
         MATRIX(j->out[3]), SPACE(j->work), j->is_complex ? j->real_work.at : j->integer_work.at,
         j->is_complex ? j->integer_work.at : &j->info, complex_info(j));
}

static const char *prepare_real_geev(job *j)
{
    j->real_work.size = 2 * j->n * j->n;
    return NULL;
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

static const char *prepare_gehrd(job *j)
{
    const int32_t low = j->number[0], high = j->number[1];
    return !j->n || (1 <= low && low <= high && high <= j->n) ? NULL : "1 <= low <= high <= n";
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
#define UPLO {"uplo", "LU"}
#define SVD "sdcz", "Tmn", "Tmn0 Rk Tmu Tvn S", {{"mode", "ASN"}}
#define GEEV {{"compute_left", "NV"}, {"compute_right", "NV"}}
#define GEES {{"mode", "NV"}, {"sort", "N"}}, prepare_norms, gees, .queries = true, .iterative = -5
#define ORGQR "Tmn Tk", "Tmn0", .prepare = prepare_orgqr, .run = orgqr, .queries = true
#define ORMQR "Tqr Tk Tmn", "Tmn2", {{"left", NULL}, {"transpose", NULL}}, prepare_ormqr, ormqr, .queries = true
#define SYEVD "Tnn", "Tnn0 Rn S", {{"mode", "NV"}, UPLO}, prepare_syevd, syevd, .queries = true, .iterative = -4
#define SYTRD "Tnn", "Tnn0 Rn Rp Tp S", {UPLO}, .run = sytrd, .queries = true

static const thlo_lapack_routine routines[] = {
    {"potrf", "sdcz", "Tnn", "Tnn0 S", {UPLO}, .run = potrf, .row_major = true},
    {"trsm", "sdcz", "Tqq Tmn", "Tmn1", {{"side", "LR"}, UPLO, {"trans_x", "NTC"}, {"diag", "NU"}},
     prepare_trsm, trsm, .row_major = true},
    {"getrf", "sdcz", "Tmn", "Tmn0 Ik S", .run = getrf},
    {"gtsv", "sdcz", "Tm Tm Tm Tmn", "Tm0 Tm1 Tm2 Tmn3 S", .run = gtsv},
    {"geqrf", "sdcz", "Tmn", "Tmn0 Tk", .run = geqrf, .queries = true},
    {"geqp3", "sdcz", "Tmn In", "Tmn0 In1 Tk", .prepare = prepare_norms, .run = geqp3, .queries = true},
    {"orgqr", "sd", ORGQR},
    {"ungqr", "cz", ORGQR},
    {"ormqr", "sd", ORMQR},
    {"unmqr", "cz", ORMQR},
    {"syevd", "sd", SYEVD},
    {"heevd", "cz", SYEVD},
    {"gesdd", SVD, prepare_gesdd, gesdd, .queries = true, .iterative = -4},
    {"gesvd", SVD, prepare_gesvd, gesvd, .queries = true, .iterative = -5},
    {"geev", "sd", "Tnn", "Rn Rn Cnn Cnn S", GEEV, prepare_real_geev, real_geev, .queries = true, .iterative = -4},
    {"geev", "cz", "Tnn", "Tn Tnn Tnn S", GEEV, prepare_norms, complex_geev, .queries = true, .iterative = -4},
    {"gees", "sd", "Tnn", "Tnn0 Tnn Rn Rn I S", GEES},
    {"gees", "cz", "Tnn", "Tnn0 Tnn Tn I S", GEES},
    {"gehrd", "sdcz", "Tnn", "Tnn0 Tp S", {{"low", NULL}, {"high", NULL}}, prepare_gehrd, gehrd, .queries = true},
    {"sytrd", "sd", SYTRD},
    {"hetrd", "cz", SYTRD},
};
// clang-format on

const thlo_lapack_routine *thlo_lapack_routine_find(char prefix, thlo_string name)
{
    for (size_t i = 0; prefix && i < THLO_COUNT_OF(routines); i++)
        if (strchr(routines[i].prefixes, prefix) && thlo_string_is(name, routines[i].name))
            return &routines[i];
    return NULL;
}
