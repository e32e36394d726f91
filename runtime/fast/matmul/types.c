/* Which microkernels serve which element types. */
#include "fast/matmul/matmul.h"

enum { BYTE_VALUES = 256 };

THLO_DECLARE_FOR_ISAS(const thlo_microkernels, thlo_microkernels_i64);

/* False if `dtype` cannot be widened to `sum`. */
static bool choose_widening(thlo_dtype dtype, thlo_dtype sum, thlo_widening *out)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const bool is_float = info->kind == THLO_KIND_FLOAT, is_signed = info->kind == THLO_KIND_SIGNED;
    if (info->size < sizeof(float) && !THLO_KEEPS_NARROW)
        return false;
    if (is_float ? thlo_dtype_is_integer(sum) : !thlo_dtype_is_integer(dtype) && dtype != THLO_I1)
        return false;
    if (dtype == sum || (thlo_dtype_is_integer(sum) && info->bits == thlo_dtypes[sum].bits))
        *out = THLO_WIDEN_NOTHING;
    else if (dtype == THLO_F16)
        *out = THLO_WIDEN_F16;
    else if (dtype == THLO_BF16)
        *out = THLO_WIDEN_BF16;
    else if (dtype == THLO_F32)
        *out = THLO_WIDEN_F32;
    else if (dtype == THLO_I1 || (!is_float && info->bits == 8))
        *out = is_signed ? THLO_WIDEN_I8 : THLO_WIDEN_UI8;
    else if (!is_float && info->bits == 16)
        *out = is_signed ? THLO_WIDEN_I16 : THLO_WIDEN_UI16;
    else if (info->size == 1)
        *out = THLO_WIDEN_BY_TABLE;
    else
        return false;
    return true;
}

static thlo_status finish_encoding(const thlo_request *request, thlo_dtype dtype, thlo_dtype sum,
                                   thlo_encoding *encoding)
{
    encoding->size = thlo_dtypes[dtype].size;
    if (encoding->widening != THLO_WIDEN_BY_TABLE)
        return THLO_OK;
    void *table = thlo_arena_array(request->arena, BYTE_VALUES, thlo_dtypes[sum].size);
    if (!table)
        return thlo_out_of_memory(request->diag);
    for (size_t i = 0; i < BYTE_VALUES; i++)
        thlo_store(sum, table, i, thlo_load(dtype, &(uint8_t){(uint8_t)i}, 0));
    encoding->table = table;
    return THLO_OK;
}

#define KEEPS_EITHER(a, b) (THLO_KEEPS_LANE(a) || THLO_KEEPS_LANE(b))

/* NULL if this build leaves them out. */
static const thlo_microkernels *kernels_for(thlo_dtype sum, thlo_isa isa)
{
    if (sum == THLO_UI64 && KEEPS_EITHER(THLO_I64, THLO_UI64))
        return THLO_PICK_FOR_ISA(thlo_microkernels_i64, isa);
    /* NOLINTNEXTLINE(misc-redundant-expression): both are true in a build that keeps everything */
    if (sum == THLO_UI32 && (THLO_KEEPS_NARROW || KEEPS_EITHER(THLO_I32, THLO_UI32)))
        return THLO_PICK_FOR_ISA(thlo_microkernels_i32, isa);
    if (sum == THLO_F64 && THLO_KEEPS_LANE(THLO_F64))
        return THLO_PICK_FOR_ISA(thlo_microkernels_f64, isa);
    return sum == THLO_F32 ? THLO_PICK_FOR_ISA(thlo_microkernels_f32, isa) : NULL;
}

thlo_status thlo_matmul_choose_types(const thlo_request *request, thlo_element lhs,
                                     thlo_element rhs, thlo_element result, bool in_order,
                                     thlo_matmul_types *out)
{
    const thlo_dtype_info *info = &thlo_dtypes[result.dtype];
    /* A sum of booleans is true if the count of true products is not 0. */
    const bool counts = result.dtype == THLO_I1 && lhs.dtype == THLO_I1 && rhs.dtype == THLO_I1;
    const bool wraps = counts || thlo_dtype_is_integer(result.dtype);
    const thlo_dtype sum = !wraps ? info->lane : info->bits > 32 ? THLO_UI64 : THLO_UI32;
    *out = (thlo_matmul_types){.lhs_dtype = lhs.dtype,
                               .rhs_dtype = rhs.dtype,
                               .result = result.dtype,
                               .in_order = in_order && !wraps};
    if (lhs.quant || rhs.quant || result.quant || !(wraps || info->kind == THLO_KIND_FLOAT) ||
        !choose_widening(lhs.dtype, sum, &out->lhs.widening) ||
        !choose_widening(rhs.dtype, sum, &out->rhs.widening))
        return THLO_OK;
    THLO_TRY(finish_encoding(request, lhs.dtype, sum, &out->lhs));
    THLO_TRY(finish_encoding(request, rhs.dtype, sum, &out->rhs));
    const thlo_isa isa = out->in_order ? THLO_ISA_BASELINE : request->isa;
    out->kernels = kernels_for(sum, isa);
    return THLO_OK;
}
