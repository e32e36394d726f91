/* Generated from spec/ by templates/kernels/target_table.c.j2. Edit those. */
#include "kernels/targets.h"

thlo_target_finder thlo_find_target_annotations;
thlo_target_finder thlo_find_target_check;
thlo_target_finder thlo_find_target_gspmd;
thlo_target_finder thlo_find_target_lapack;
thlo_target_finder thlo_find_target_shardy_markers;
thlo_target_finder thlo_find_target_sparse_dense;
thlo_target_finder thlo_find_target_top_k;
thlo_target_finder thlo_find_target_tridiagonal;

thlo_target_finder *const thlo_target_finders[] = {
    thlo_find_target_annotations,
    thlo_find_target_check,
    thlo_find_target_gspmd,
    thlo_find_target_lapack,
    thlo_find_target_shardy_markers,
    thlo_find_target_sparse_dense,
    thlo_find_target_top_k,
    thlo_find_target_tridiagonal,
    NULL,
};
