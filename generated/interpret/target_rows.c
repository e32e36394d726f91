/* Generated from spec/custom_calls.yaml by templates/interpret/target_rows.c.j2. Edit those. */
#include "interpret/target_rows.h"

#include "rules/support.h"

static const thlo_target_row row_mhlo_acos = {
    .opcode = THLO_OP_CHLO_ACOS,
};

static const thlo_target_row row_mhlo_acosh = {
    .opcode = THLO_OP_CHLO_ACOSH,
};

static const thlo_target_row row_mhlo_asin = {
    .opcode = THLO_OP_CHLO_ASIN,
};

static const thlo_target_row row_mhlo_asinh = {
    .opcode = THLO_OP_CHLO_ASINH,
};

static const thlo_target_row row_mhlo_atanh = {
    .opcode = THLO_OP_CHLO_ATANH,
};

static const thlo_target_row row_mhlo_cosh = {
    .opcode = THLO_OP_CHLO_COSH,
};

static const thlo_target_row row_mhlo_erf = {
    .opcode = THLO_OP_CHLO_ERF,
};

static const thlo_target_row row_mhlo_sinh = {
    .opcode = THLO_OP_CHLO_SINH,
};

static const thlo_target_row row_mhlo_tan = {
    .opcode = THLO_OP_TAN,
};

static const thlo_target_row row_cpu_digamma_ffi = {
    .opcode = THLO_OP_CHLO_DIGAMMA,
};

static const thlo_target_row row_cpu_lgamma_ffi = {
    .opcode = THLO_OP_CHLO_LGAMMA,
};

static const thlo_target_row row_lapack_spotrf_ffi = {
    .lapack = "potrf",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"factor", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"uplo", "LU"},
};

/* q == (m if side == "L" else n) */
static thlo_term row_lapack_strsm_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term q = thlo_int(r, thlo_size_named(match, 'q'));
    const thlo_term side = thlo_string_term(r, thlo_letter_of(&match->settings[0]));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, side, thlo_word(r, "L")), m, n);
    return thlo_f_equal(r, q, chosen);
}

static const thlo_target_row row_lapack_strsm_ffi = {
    .lapack = "trsm",
    .operands = {
        {"a", ".qq", "[..., q, q]", THLO_HOLDS_T, -1},
        {"b", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"x", ".mn", "[..., m, n]", THLO_HOLDS_T, 1},
    },
    .settings[0] = {"side", "LR"},
    .settings[1] = {"uplo", "LU"},
    .settings[2] = {"trans_x", "NTC"},
    .settings[3] = {"diag", "NU"},
    .rules = (const thlo_target_rule[]){
        {"q == (m if side == \"L\" else n)", row_lapack_strsm_ffi_1},
        {NULL, NULL},
    },
};

/* k == min(m, n) */
static thlo_term row_lapack_sgetrf_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

static const thlo_target_row row_lapack_sgetrf_ffi = {
    .lapack = "getrf",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"lu", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"pivots", ".k", "[..., k]", THLO_HOLDS_I32, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_lapack_sgetrf_ffi_1},
        {NULL, NULL},
    },
};

static const thlo_target_row row_lapack_sgtsv_ffi = {
    .lapack = "gtsv",
    .operands = {
        {"dl", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"d", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"du", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"b", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"lower", ".m", "[..., m]", THLO_HOLDS_T, 0},
        {"main", ".m", "[..., m]", THLO_HOLDS_T, 1},
        {"upper", ".m", "[..., m]", THLO_HOLDS_T, 2},
        {"x", ".mn", "[..., m, n]", THLO_HOLDS_T, 3},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
};

/* k == min(m, n) */
static thlo_term row_lapack_sgeqrf_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

static const thlo_target_row row_lapack_sgeqrf_ffi = {
    .lapack = "geqrf",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"reflectors", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"tau", ".k", "[..., k]", THLO_HOLDS_T, -1},
    },
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_lapack_sgeqrf_ffi_1},
        {NULL, NULL},
    },
};

/* k == min(m, n) */
static thlo_term row_lapack_sgeqp3_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

static const thlo_target_row row_lapack_sgeqp3_ffi = {
    .lapack = "geqp3",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
        {"fixed", ".n", "[..., n]", THLO_HOLDS_I32, -1},
    },
    .results = {
        {"reflectors", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"pivots", ".n", "[..., n]", THLO_HOLDS_I32, 1},
        {"tau", ".k", "[..., k]", THLO_HOLDS_T, -1},
    },
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_lapack_sgeqp3_ffi_1},
        {NULL, NULL},
    },
};

/* m >= n >= k */
static thlo_term row_lapack_sorgqr_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    return thlo_f_and(r, thlo_f_at_most(r, n, m), thlo_f_at_most(r, k, n));
}

static const thlo_target_row row_lapack_sorgqr_ffi = {
    .lapack = "orgqr",
    .operands = {
        {"reflectors", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
        {"tau", ".k", "[..., k]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"q", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
    },
    .rules = (const thlo_target_rule[]){
        {"m >= n >= k", row_lapack_sorgqr_ffi_1},
        {NULL, NULL},
    },
};

/* q == (m if left > 0 else n) */
static thlo_term row_lapack_sormqr_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term q = thlo_int(r, thlo_size_named(match, 'q'));
    const thlo_term left = thlo_int(r, match->settings[0]);
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term chosen = thlo_f_if(r, thlo_f_less(r, thlo_int(r, 0), left), m, n);
    return thlo_f_equal(r, q, chosen);
}

/* k <= min(q, r) */
static thlo_term row_lapack_sormqr_ffi_2(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term q = thlo_int(r, thlo_size_named(match, 'q'));
    const thlo_term r_ = thlo_int(r, thlo_size_named(match, 'r'));
    return thlo_f_at_most(r, k, thlo_f_min(r, q, r_));
}

static const thlo_target_row row_lapack_sormqr_ffi = {
    .lapack = "ormqr",
    .operands = {
        {"reflectors", ".qr", "[..., q, r]", THLO_HOLDS_T, -1},
        {"tau", ".k", "[..., k]", THLO_HOLDS_T, -1},
        {"c", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"product", ".mn", "[..., m, n]", THLO_HOLDS_T, 2},
    },
    .settings[0] = {"left", NULL},
    .settings[1] = {"transpose", NULL},
    .rules = (const thlo_target_rule[]){
        {"q == (m if left > 0 else n)", row_lapack_sormqr_ffi_1},
        {"k <= min(q, r)", row_lapack_sormqr_ffi_2},
        {NULL, NULL},
    },
};

static const thlo_target_row row_lapack_ssyevd_ffi = {
    .lapack = "syevd",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"vectors", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"values", ".n", "[..., n]", THLO_HOLDS_REAL, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"mode", "NV"},
    .settings[1] = {"uplo", "LU"},
};

/* k == min(m, n) */
static thlo_term row_lapack_sgesdd_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

/* mode == "N" or [u, v] == ([m, n] if mode == "A" else [k, k]) */
static thlo_term row_lapack_sgesdd_ffi_2(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term mode = thlo_string_term(r, thlo_letter_of(&match->settings[0]));
    const thlo_term u = thlo_int(r, thlo_size_named(match, 'u'));
    const thlo_term v = thlo_int(r, thlo_size_named(match, 'v'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, mode, thlo_word(r, "A")),
        THLO_LIST(r, m, n), THLO_LIST(r, k, k));
    const thlo_term u_and_v_is_chosen = thlo_f_equal(r, THLO_LIST(r, u, v), chosen);
    return thlo_f_or(r, thlo_f_equal(r, mode, thlo_word(r, "N")), u_and_v_is_chosen);
}

static const thlo_target_row row_lapack_sgesdd_ffi = {
    .lapack = "gesdd",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"scratch", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"s", ".k", "[..., k]", THLO_HOLDS_REAL, -1},
        {"left", ".mu", "[..., m, u]", THLO_HOLDS_T, -1},
        {"right", ".vn", "[..., v, n]", THLO_HOLDS_T, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"mode", "ASN"},
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_lapack_sgesdd_ffi_1},
        {"mode == \"N\" or [u, v] == ([m, n] if mode == \"A\" else [k, k])", row_lapack_sgesdd_ffi_2},
        {NULL, NULL},
    },
};

/* k == min(m, n) */
static thlo_term row_lapack_sgesvd_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

/* mode == "N" or [u, v] == ([m, n] if mode == "A" else [k, k]) */
static thlo_term row_lapack_sgesvd_ffi_2(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term mode = thlo_string_term(r, thlo_letter_of(&match->settings[0]));
    const thlo_term u = thlo_int(r, thlo_size_named(match, 'u'));
    const thlo_term v = thlo_int(r, thlo_size_named(match, 'v'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, mode, thlo_word(r, "A")),
        THLO_LIST(r, m, n), THLO_LIST(r, k, k));
    const thlo_term u_and_v_is_chosen = thlo_f_equal(r, THLO_LIST(r, u, v), chosen);
    return thlo_f_or(r, thlo_f_equal(r, mode, thlo_word(r, "N")), u_and_v_is_chosen);
}

static const thlo_target_row row_lapack_sgesvd_ffi = {
    .lapack = "gesvd",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"scratch", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"s", ".k", "[..., k]", THLO_HOLDS_REAL, -1},
        {"left", ".mu", "[..., m, u]", THLO_HOLDS_T, -1},
        {"right", ".vn", "[..., v, n]", THLO_HOLDS_T, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"mode", "ASN"},
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_lapack_sgesvd_ffi_1},
        {"mode == \"N\" or [u, v] == ([m, n] if mode == \"A\" else [k, k])", row_lapack_sgesvd_ffi_2},
        {NULL, NULL},
    },
};

static const thlo_target_row row_lapack_sgeev_ffi = {
    .lapack = "real_geev",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"real", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"imaginary", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"left", ".nn", "[..., n, n]", THLO_HOLDS_COMPLEX, -1},
        {"right", ".nn", "[..., n, n]", THLO_HOLDS_COMPLEX, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"compute_left", "NV"},
    .settings[1] = {"compute_right", "NV"},
};

static const thlo_target_row row_lapack_cgeev_ffi = {
    .lapack = "complex_geev",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"values", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"left", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
        {"right", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"compute_left", "NV"},
    .settings[1] = {"compute_right", "NV"},
};

static const thlo_target_row row_lapack_sgees_ffi = {
    .lapack = "gees",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"form", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"vectors", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
        {"real", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"imaginary", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"count", ".", "[...]", THLO_HOLDS_I32, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"mode", "NV"},
    .settings[1] = {"sort", "N"},
};

static const thlo_target_row row_lapack_cgees_ffi = {
    .lapack = "gees",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"form", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"vectors", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
        {"values", ".n", "[..., n]", THLO_HOLDS_T, -1},
        {"count", ".", "[...]", THLO_HOLDS_I32, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"mode", "NV"},
    .settings[1] = {"sort", "N"},
};

/* p == max(n - 1, 0) */
static thlo_term row_lapack_sgehrd_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term p = thlo_int(r, thlo_size_named(match, 'p'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term n_minus_1_max = thlo_f_max(r, thlo_f_minus(r, n, thlo_int(r, 1)),
        thlo_int(r, 0));
    return thlo_f_equal(r, p, n_minus_1_max);
}

/* n == 0 or 1 <= low <= high <= n */
static thlo_term row_lapack_sgehrd_ffi_2(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term low = thlo_int(r, match->settings[0]);
    const thlo_term high = thlo_int(r, match->settings[1]);
    const thlo_term all_hold = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, 1), low),
        thlo_f_at_most(r, low, high), thlo_f_at_most(r, high, n));
    return thlo_f_or(r, thlo_f_equal(r, n, thlo_int(r, 0)), all_hold);
}

static const thlo_target_row row_lapack_sgehrd_ffi = {
    .lapack = "gehrd",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"reflectors", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"tau", ".p", "[..., p]", THLO_HOLDS_T, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"low", NULL},
    .settings[1] = {"high", NULL},
    .rules = (const thlo_target_rule[]){
        {"p == max(n - 1, 0)", row_lapack_sgehrd_ffi_1},
        {"n == 0 or 1 <= low <= high <= n", row_lapack_sgehrd_ffi_2},
        {NULL, NULL},
    },
};

/* p == max(n - 1, 0) */
static thlo_term row_lapack_ssytrd_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term p = thlo_int(r, thlo_size_named(match, 'p'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    const thlo_term n_minus_1_max = thlo_f_max(r, thlo_f_minus(r, n, thlo_int(r, 1)),
        thlo_int(r, 0));
    return thlo_f_equal(r, p, n_minus_1_max);
}

static const thlo_target_row row_lapack_ssytrd_ffi = {
    .lapack = "sytrd",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"reflectors", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"d", ".n", "[..., n]", THLO_HOLDS_REAL, -1},
        {"e", ".p", "[..., p]", THLO_HOLDS_REAL, -1},
        {"tau", ".p", "[..., p]", THLO_HOLDS_T, -1},
        {"info", ".", "[...]", THLO_HOLDS_I32, -1},
    },
    .settings[0] = {"uplo", "LU"},
    .rules = (const thlo_target_rule[]){
        {"p == max(n - 1, 0)", row_lapack_ssytrd_ffi_1},
        {NULL, NULL},
    },
};

static const thlo_target_row row_tridiagonal_solve_perturbed_ffi = {
    .operands = {
        {"dl", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"d", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"du", ".m", "[..., m]", THLO_HOLDS_T, -1},
        {"b", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"x", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
};

/* p == m + 1 */
static thlo_term row_cpu_csr_sparse_dense_ffi_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term p = thlo_int(r, thlo_size_named(match, 'p'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    return thlo_f_equal(r, p, thlo_f_plus(r, m, thlo_int(r, 1)));
}

static const thlo_target_row row_cpu_csr_sparse_dense_ffi = {
    .operands = {
        {"values", "z", "[z]", THLO_HOLDS_T, -1},
        {"row_starts", "p", "[p]", THLO_HOLDS_INTEGER, -1},
        {"columns", "z", "[z]", THLO_HOLDS_INTEGER, -1},
        {"dense", "k.", "[k, ...]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"product", "m.", "[m, ...]", THLO_HOLDS_T, -1},
    },
    .rules = (const thlo_target_rule[]){
        {"p == m + 1", row_cpu_csr_sparse_dense_ffi_1},
        {NULL, NULL},
    },
};

/* k == min(m, n) */
static thlo_term row_LuDecomposition_1(thlo_rules *r, const thlo_target_match *match)
{
    const thlo_term k = thlo_int(r, thlo_size_named(match, 'k'));
    const thlo_term m = thlo_int(r, thlo_size_named(match, 'm'));
    const thlo_term n = thlo_int(r, thlo_size_named(match, 'n'));
    return thlo_f_equal(r, k, thlo_f_min(r, m, n));
}

static const thlo_target_row row_LuDecomposition = {
    .lapack = "lu_decomposition",
    .operands = {
        {"a", ".mn", "[..., m, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"lu", ".mn", "[..., m, n]", THLO_HOLDS_T, 0},
        {"pivots", ".k", "[..., k]", THLO_HOLDS_I32, -1},
        {"permutation", ".m", "[..., m]", THLO_HOLDS_I32, -1},
    },
    .rules = (const thlo_target_rule[]){
        {"k == min(m, n)", row_LuDecomposition_1},
        {NULL, NULL},
    },
};

static const thlo_target_row row_Eigh = {
    .lapack = "eigh",
    .operands = {
        {"a", ".nn", "[..., n, n]", THLO_HOLDS_T, -1},
    },
    .results = {
        {"vectors", ".nn", "[..., n, n]", THLO_HOLDS_T, 0},
        {"values", ".n", "[..., n]", THLO_HOLDS_REAL, -1},
    },
};

const thlo_named_target thlo_named_targets[] = {
    {"mhlo.acos", &row_mhlo_acos, 0},
    {"mhlo.acosh", &row_mhlo_acosh, 0},
    {"mhlo.asin", &row_mhlo_asin, 0},
    {"mhlo.asinh", &row_mhlo_asinh, 0},
    {"mhlo.atanh", &row_mhlo_atanh, 0},
    {"mhlo.cosh", &row_mhlo_cosh, 0},
    {"mhlo.erf", &row_mhlo_erf, 0},
    {"mhlo.sinh", &row_mhlo_sinh, 0},
    {"mhlo.tan", &row_mhlo_tan, 0},
    {"cpu_digamma_ffi", &row_cpu_digamma_ffi, 0},
    {"cpu_lgamma_ffi", &row_cpu_lgamma_ffi, 0},
    {"lapack_spotrf_ffi", &row_lapack_spotrf_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dpotrf_ffi", &row_lapack_spotrf_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cpotrf_ffi", &row_lapack_spotrf_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zpotrf_ffi", &row_lapack_spotrf_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_strsm_ffi", &row_lapack_strsm_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dtrsm_ffi", &row_lapack_strsm_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_ctrsm_ffi", &row_lapack_strsm_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_ztrsm_ffi", &row_lapack_strsm_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgetrf_ffi", &row_lapack_sgetrf_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgetrf_ffi", &row_lapack_sgetrf_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgetrf_ffi", &row_lapack_sgetrf_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgetrf_ffi", &row_lapack_sgetrf_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgtsv_ffi", &row_lapack_sgtsv_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgtsv_ffi", &row_lapack_sgtsv_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgtsv_ffi", &row_lapack_sgtsv_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgtsv_ffi", &row_lapack_sgtsv_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgeqrf_ffi", &row_lapack_sgeqrf_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgeqrf_ffi", &row_lapack_sgeqrf_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgeqrf_ffi", &row_lapack_sgeqrf_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgeqrf_ffi", &row_lapack_sgeqrf_ffi, THLO_ONLY(THLO_C128)},
    {"Qr", &row_lapack_sgeqrf_ffi, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64)},
    {"lapack_sgeqp3_ffi", &row_lapack_sgeqp3_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgeqp3_ffi", &row_lapack_sgeqp3_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgeqp3_ffi", &row_lapack_sgeqp3_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgeqp3_ffi", &row_lapack_sgeqp3_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sorgqr_ffi", &row_lapack_sorgqr_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dorgqr_ffi", &row_lapack_sorgqr_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cungqr_ffi", &row_lapack_sorgqr_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zungqr_ffi", &row_lapack_sorgqr_ffi, THLO_ONLY(THLO_C128)},
    {"ProductOfElementaryHouseholderReflectors", &row_lapack_sorgqr_ffi, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64)},
    {"lapack_sormqr_ffi", &row_lapack_sormqr_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dormqr_ffi", &row_lapack_sormqr_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cunmqr_ffi", &row_lapack_sormqr_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zunmqr_ffi", &row_lapack_sormqr_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_ssyevd_ffi", &row_lapack_ssyevd_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dsyevd_ffi", &row_lapack_ssyevd_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cheevd_ffi", &row_lapack_ssyevd_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zheevd_ffi", &row_lapack_ssyevd_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgesdd_ffi", &row_lapack_sgesdd_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgesdd_ffi", &row_lapack_sgesdd_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgesdd_ffi", &row_lapack_sgesdd_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgesdd_ffi", &row_lapack_sgesdd_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgesvd_ffi", &row_lapack_sgesvd_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgesvd_ffi", &row_lapack_sgesvd_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgesvd_ffi", &row_lapack_sgesvd_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgesvd_ffi", &row_lapack_sgesvd_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgeev_ffi", &row_lapack_sgeev_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgeev_ffi", &row_lapack_sgeev_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgeev_ffi", &row_lapack_cgeev_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgeev_ffi", &row_lapack_cgeev_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgees_ffi", &row_lapack_sgees_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgees_ffi", &row_lapack_sgees_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgees_ffi", &row_lapack_cgees_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgees_ffi", &row_lapack_cgees_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_sgehrd_ffi", &row_lapack_sgehrd_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dgehrd_ffi", &row_lapack_sgehrd_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_cgehrd_ffi", &row_lapack_sgehrd_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zgehrd_ffi", &row_lapack_sgehrd_ffi, THLO_ONLY(THLO_C128)},
    {"lapack_ssytrd_ffi", &row_lapack_ssytrd_ffi, THLO_ONLY(THLO_F32)},
    {"lapack_dsytrd_ffi", &row_lapack_ssytrd_ffi, THLO_ONLY(THLO_F64)},
    {"lapack_chetrd_ffi", &row_lapack_ssytrd_ffi, THLO_ONLY(THLO_C64)},
    {"lapack_zhetrd_ffi", &row_lapack_ssytrd_ffi, THLO_ONLY(THLO_C128)},
    {"tridiagonal_solve_perturbed_ffi", &row_tridiagonal_solve_perturbed_ffi, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64)},
    {"cpu_csr_sparse_dense_ffi", &row_cpu_csr_sparse_dense_ffi, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64) | THLO_ONLY(THLO_I32) | THLO_ONLY(THLO_I64)},
    {"LuDecomposition", &row_LuDecomposition, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64)},
    {"Eigh", &row_Eigh, THLO_ONLY(THLO_C128) | THLO_ONLY(THLO_C64) | THLO_ONLY(THLO_F32) | THLO_ONLY(THLO_F64)},
    {NULL, NULL, 0},
};
