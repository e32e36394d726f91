/* @cpu_csr_sparse_dense_ffi: a matrix in compressed sparse rows, times a dense vector or matrix. */
#include "kernels/products.h"
#include "kernels/targets.h"

enum { VALUES, ROW_STARTS, COLUMNS, DENSE };

static thlo_status refuse(thlo_call *call, const char *what, size_t row)
{
    return thlo_op_fail(call->diag, call->op, THLO_BAD_INPUT, NULL,
                        "row %zu of the sparse matrix has %s", row, what);
}

static thlo_status multiply(thlo_call *call)
{
    const thlo_target_match *match = call->attrs;
    thlo_tensor *const *in = call->operands;
    if (!call->results[0]->count)
        return THLO_OK;
    const size_t rows = (size_t)thlo_size_named(match, 'm'), width = call->results[0]->count / rows;
    thlo_sums sums;
    THLO_TRY(thlo_sums_start(&sums, call, match->dtype, width));
    for (size_t row = 0; row < rows; row++) {
        const int64_t first = thlo_index_at(in[ROW_STARTS], row),
                      end = thlo_index_at(in[ROW_STARTS], row + 1);
        if (first < 0 || end < first || end > thlo_size_named(match, 'z'))
            return refuse(call, "a start or an end outside the values", row);
        thlo_sums_clear(&sums);
        for (size_t at = (size_t)first; at < (size_t)end; at++) {
            const int64_t column = thlo_index_at(in[COLUMNS], at);
            if (column < 0 || column >= thlo_size_named(match, 'k'))
                return refuse(call, "a column outside the matrix", row);
            thlo_sums_add(&sums, thlo_element_at(in[VALUES], at),
                          thlo_element_at(in[DENSE], (size_t)column * width));
        }
        thlo_write(call->results[0], row * width, width, sums.lane, sums.sums);
    }
    return THLO_OK;
}

thlo_target_fn *thlo_find_target_sparse_dense(thlo_string name)
{
    return thlo_string_is(name, "cpu_csr_sparse_dense_ffi") ? multiply : NULL;
}
