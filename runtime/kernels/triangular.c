/* The plain Cholesky factorization and triangular solve. Both find one row at a time, by taking
 * away multiples of the rows already found. */
#include <math.h>

#include "kernels/products.h"
#include "kernels/prototypes.h"

/* A scratch copy in `lane`, with each matrix transposed if `transpose`. */
static thlo_tensor *matrices_of(thlo_call *call, const thlo_tensor *tensor, thlo_dtype lane,
                                bool transpose)
{
    const int64_t last = (int64_t)tensor->type->rank - 1;
    const int64_t order[] = {last - !transpose, last - transpose};
    const thlo_dims matrix = {order, 2}, none = {0};
    const thlo_axes batch = thlo_other_dimensions(tensor->type->rank, matrix, none);
    return thlo_arranged(call, tensor, lane, thlo_dims_of(&batch), matrix, none);
}

static void write_matrices(thlo_tensor *result, const thlo_tensor *matrices, bool transpose)
{
    const int64_t *shape = result->type->dims + result->type->rank - 2;
    const size_t rows = (size_t)shape[0], columns = (size_t)shape[1];
    for (size_t i = 0; i < result->count; i++) {
        const size_t within = i % (rows * columns);
        const size_t source =
            transpose ? i - within + within % columns * rows + within / columns : i;
        thlo_set(result, i, thlo_get(matrices, source));
    }
}

static thlo_number conjugate(thlo_number number)
{
    number.imaginary = -number.imaginary;
    return number;
}

/* Turns the upper triangle of the matrix at `first` into U, where adjoint(U) * U is that matrix. */
static bool factor_upper(thlo_tensor *matrices, size_t first, size_t size, thlo_sums *sums)
{
    _Alignas(double) char factor[THLO_LARGEST_ELEMENT];
    for (size_t i = 0; i < size; i++) {
        const size_t diagonal = first + i * size + i;
        sums->count = size - i;
        thlo_sums_clear(sums);
        for (size_t k = 0; k < i; k++) {
            const size_t above = first + k * size + i;
            thlo_store(sums->lane, factor, 0, conjugate(thlo_get(matrices, above)));
            thlo_sums_add(sums, factor, thlo_element_at(matrices, above));
            thlo_set(matrices, first + i * size + k, thlo_number_int(0));
        }
        thlo_sums_subtract(sums, thlo_element_at(matrices, diagonal));
        const double pivot = thlo_get(matrices, diagonal).real;
        if (!(pivot > 0))
            return false;
        thlo_store(sums->lane, factor, 0, thlo_number_real(sqrt(pivot)));
        thlo_sums_divide(sums, thlo_element_at(matrices, diagonal), factor);
        thlo_set(matrices, diagonal, thlo_number_real(sqrt(pivot)));
    }
    return true;
}

thlo_status thlo_kernel_cholesky(thlo_call *call, const thlo_cholesky_attrs *attrs,
                                 const thlo_tensor *a, thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const size_t size = (size_t)a->type->dims[a->type->rank - 1];
    const thlo_dtype lane = thlo_product_lane(a, a, result);
    thlo_tensor *matrices = matrices_of(call, a, lane, attrs->lower);
    if (!matrices)
        return thlo_out_of_memory(call->diag);
    thlo_sums sums;
    THLO_TRY(thlo_sums_start(&sums, call, lane, size));
    const thlo_number nan = {.kind = THLO_KIND_COMPLEX, .real = NAN, .imaginary = NAN};
    for (size_t first = 0; first < matrices->count; first += size * size)
        if (!factor_upper(matrices, first, size, &sums))
            for (size_t i = 0; i < size * size; i++)
                thlo_set(matrices, first + i, nan);
    write_matrices(result, matrices, attrs->lower);
    return THLO_OK;
}

/* `x * a = b` is solved as `transpose(a) * transpose(x) = transpose(b)`. */
thlo_status thlo_kernel_triangular_solve(thlo_call *call, const thlo_triangular_solve_attrs *attrs,
                                         const thlo_tensor *a, const thlo_tensor *b,
                                         thlo_tensor *result)
{
    if (!result->count)
        return THLO_OK;
    const bool transpose = (attrs->transpose_a != THLO_TRANSPOSE_NO_TRANSPOSE) == attrs->left_side;
    const bool lower = attrs->lower != transpose;
    const thlo_dtype lane = thlo_product_lane(a, b, result);
    thlo_tensor *factors = matrices_of(call, a, lane, transpose);
    thlo_tensor *x = matrices_of(call, b, lane, !attrs->left_side);
    if (!factors || !x)
        return thlo_out_of_memory(call->diag);
    for (size_t i = 0; attrs->transpose_a == THLO_TRANSPOSE_ADJOINT && i < factors->count; i++)
        thlo_set(factors, i, conjugate(thlo_get(factors, i)));

    const int64_t *shape = x->type->dims + x->type->rank - 2;
    const size_t size = (size_t)shape[0], columns = (size_t)shape[1];
    thlo_sums sums;
    THLO_TRY(thlo_sums_start(&sums, call, lane, columns));
    for (size_t line = 0; line < x->count / columns; line++) {
        const size_t solved = line % size, first = line - solved;
        const size_t i = lower ? solved : size - 1 - solved;
        void *row = thlo_element_at(x, (first + i) * columns);
        thlo_sums_clear(&sums);
        for (size_t step = 0; step < solved; step++) {
            const size_t k = lower ? step : size - 1 - step;
            thlo_sums_add(&sums, thlo_element_at(factors, (first + i) * size + k),
                          thlo_element_at(x, (first + k) * columns));
        }
        thlo_sums_subtract(&sums, row);
        if (!attrs->unit_diagonal)
            thlo_sums_divide(&sums, row, thlo_element_at(factors, (first + i) * size + i));
    }
    write_matrices(result, x, !attrs->left_side);
    return THLO_OK;
}
