/* MLIR's `arith` dialect. These ops compute sizes, so they go one element at a time. */
#include "kernels/elements.h"
#include "kernels/prototypes.h"

static int bits_of(const thlo_tensor *tensor)
{
    return thlo_dtypes[thlo_tensor_dtype(tensor)].bits;
}

static uint64_t low_bits(const thlo_tensor *tensor, uint64_t value)
{
    return value & UINT64_MAX >> (64 - bits_of(tensor));
}

static uint64_t unsigned_at(const thlo_tensor *tensor, size_t index)
{
    return low_bits(tensor, thlo_get(tensor, index).bits);
}

/* As a signed integer of one bit, true is -1. */
static int64_t signed_at(const thlo_tensor *tensor, size_t index)
{
    const int64_t value = thlo_index_at(tensor, index);
    return bits_of(tensor) == 1 ? -value : value;
}

static void put(thlo_tensor *tensor, size_t index, uint64_t value)
{
    thlo_store_bits(thlo_element_size(tensor), tensor->data, index, low_bits(tensor, value));
}

thlo_status thlo_kernel_arith_constant(thlo_call *call, const thlo_arith_constant_attrs *attrs,
                                       thlo_tensor *output)
{
    return thlo_kernel_constant(call, &(thlo_constant_attrs){attrs->value}, output);
}

/* `expression` reads the operands' elements as `a` and `b`. */
#define EACH_PAIR(Type, read, expression)                                                          \
    (void)call;                                                                                    \
    for (size_t i = 0; i < result->count; i++) {                                                   \
        const Type a = read(lhs, i), b = read(rhs, i);                                             \
        put(result, i, (uint64_t)(expression));                                                    \
    }                                                                                              \
    return THLO_OK

thlo_status thlo_kernel_arith_addi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, a + b);
}

thlo_status thlo_kernel_arith_subi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, a - b);
}

thlo_status thlo_kernel_arith_muli(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, a * b);
}

thlo_status thlo_kernel_arith_divsi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    EACH_PAIR(int64_t, signed_at, !b ? UINT64_MAX : b == -1 ? 0 - (uint64_t)a : (uint64_t)(a / b));
}

thlo_status thlo_kernel_arith_divui(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, b ? a / b : UINT64_MAX);
}

thlo_status thlo_kernel_arith_remsi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    EACH_PAIR(int64_t, signed_at, !b ? a : b == -1 ? 0 : a % b);
}

thlo_status thlo_kernel_arith_maxsi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    EACH_PAIR(int64_t, signed_at, a > b ? a : b);
}

thlo_status thlo_kernel_arith_minsi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                    thlo_tensor *result)
{
    EACH_PAIR(int64_t, signed_at, a < b ? a : b);
}

thlo_status thlo_kernel_arith_andi(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, a & b);
}

thlo_status thlo_kernel_arith_ori(thlo_call *call, const thlo_tensor *lhs, const thlo_tensor *rhs,
                                  thlo_tensor *result)
{
    EACH_PAIR(uint64_t, unsigned_at, a | b);
}

thlo_status thlo_kernel_arith_cmpi(thlo_call *call, const thlo_arith_cmpi_attrs *attrs,
                                   const thlo_tensor *lhs, const thlo_tensor *rhs,
                                   thlo_tensor *result)
{
    enum { LESS = 1, EQUAL = 2, GREATER = 4, FIRST_UNSIGNED = 6 };
    static const int holds_when[] = {EQUAL,   LESS | GREATER,  LESS, LESS | EQUAL,
                                     GREATER, GREATER | EQUAL, LESS, LESS | EQUAL,
                                     GREATER, GREATER | EQUAL};
    /* Flipping the sign bit puts signed integers in the order of unsigned ones. */
    const uint64_t flip = attrs->predicate < FIRST_UNSIGNED ? (uint64_t)1 << (bits_of(lhs) - 1) : 0;
    const int wanted = holds_when[attrs->predicate];
    EACH_PAIR(uint64_t, unsigned_at,
              (wanted & (a == b                    ? EQUAL
                         : (a ^ flip) < (b ^ flip) ? LESS
                                                   : GREATER)) != 0);
}

thlo_status thlo_kernel_arith_select(thlo_call *call, const thlo_tensor *condition,
                                     const thlo_tensor *on_true, const thlo_tensor *on_false,
                                     thlo_tensor *result)
{
    return thlo_kernel_select(call, condition, on_true, on_false, result);
}

thlo_status thlo_kernel_arith_extsi(thlo_call *call, const thlo_tensor *operand,
                                    thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        put(result, i, (uint64_t)signed_at(operand, i));
    return THLO_OK;
}

thlo_status thlo_kernel_arith_index_cast(thlo_call *call, const thlo_tensor *operand,
                                         thlo_tensor *result)
{
    return thlo_kernel_arith_extsi(call, operand, result);
}

thlo_status thlo_kernel_arith_trunci(thlo_call *call, const thlo_tensor *operand,
                                     thlo_tensor *result)
{
    return thlo_kernel_arith_extsi(call, operand, result);
}

thlo_status thlo_kernel_arith_extui(thlo_call *call, const thlo_tensor *operand,
                                    thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        put(result, i, unsigned_at(operand, i));
    return THLO_OK;
}

thlo_status thlo_kernel_arith_sitofp(thlo_call *call, const thlo_tensor *operand,
                                     thlo_tensor *result)
{
    (void)call;
    for (size_t i = 0; i < result->count; i++)
        thlo_set(result, i, thlo_number_int(signed_at(operand, i)));
    return THLO_OK;
}
