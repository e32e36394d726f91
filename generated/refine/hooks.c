/* Generated from spec/ by templates/refine/hooks.c.j2. Edit those. */
#include "refine/refiner.h"

thlo_refine_fn thlo_refine_while;
thlo_refine_fn thlo_refine_if;
thlo_refine_fn thlo_refine_case;
thlo_refine_fn thlo_refine_composite;
thlo_refine_fn thlo_refine_custom_call;
thlo_refine_fn thlo_refine_func_func;
thlo_refine_fn thlo_refine_func_call;
thlo_fold_shape_fn thlo_fold_shape_tensor_dim;
thlo_fold_shape_fn thlo_fold_shape_shape_shape_of;
thlo_refine_fn thlo_refine_shape_cstr_broadcastable;
thlo_refine_fn thlo_refine_shape_assuming;
thlo_refine_fn thlo_refine_cf_assert;
thlo_fold_shape_fn thlo_fold_shape_get_dimension_size;
thlo_make_static_fn thlo_make_static_set_dimension_size;
thlo_make_static_fn thlo_make_static_real_dynamic_slice;

const thlo_refine_hooks thlo_hooks_of_refining[225] = {
    [THLO_OP_WHILE].refine = thlo_refine_while,
    [THLO_OP_IF].refine = thlo_refine_if,
    [THLO_OP_CASE].refine = thlo_refine_case,
    [THLO_OP_COMPOSITE].refine = thlo_refine_composite,
    [THLO_OP_CUSTOM_CALL].refine = thlo_refine_custom_call,
    [THLO_OP_FUNC_FUNC].refine = thlo_refine_func_func,
    [THLO_OP_FUNC_CALL].refine = thlo_refine_func_call,
    [THLO_OP_TENSOR_DIM].fold_shape = thlo_fold_shape_tensor_dim,
    [THLO_OP_SHAPE_SHAPE_OF].fold_shape = thlo_fold_shape_shape_shape_of,
    [THLO_OP_SHAPE_CSTR_BROADCASTABLE].refine = thlo_refine_shape_cstr_broadcastable,
    [THLO_OP_SHAPE_ASSUMING].refine = thlo_refine_shape_assuming,
    [THLO_OP_CF_ASSERT].refine = thlo_refine_cf_assert,
    [THLO_OP_GET_DIMENSION_SIZE].fold_shape = thlo_fold_shape_get_dimension_size,
    [THLO_OP_SET_DIMENSION_SIZE].make_static = thlo_make_static_set_dimension_size,
    [THLO_OP_REAL_DYNAMIC_SLICE].make_static = thlo_make_static_real_dynamic_slice,
};
