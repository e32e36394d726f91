/* Upstream's assertions, as ops and as custom call targets, with upstream's tolerances. */
#include <inttypes.h>
#include <math.h>

#include "kernels/index.h"
#include "kernels/prototypes.h"
#include "kernels/targets.h"

static const double op_tolerance = 1e-4, target_tolerance = 1e-3;
enum { OP_MOST_ULPS = 1, TARGET_MOST_ULPS = 3 };

typedef struct closeness {
    enum { EQUAL, ABSOLUTE, ULPS } measure;
    double tolerance;
    uint64_t least_ulps, most_ulps;
} closeness;

/* A float's place among the values of its dtype; the two zeros share one. */
static uint64_t magnitude_rank(thlo_dtype dtype, double value)
{
    return value == 0 ? 0 : thlo_float_encode(dtype, fabs(value));
}

static uint64_t ulps_apart(thlo_dtype dtype, double lhs, double rhs)
{
    if (!isfinite(lhs) || !isfinite(rhs))
        return lhs == rhs || (isnan(lhs) && isnan(rhs)) ? 0 : UINT64_MAX;
    const uint64_t left = magnitude_rank(dtype, lhs), right = magnitude_rank(dtype, rhs);
    if (!signbit(lhs) != !signbit(rhs))
        return left + right;
    return left > right ? left - right : right - left;
}

static bool is_within(double lhs, double rhs, double tolerance)
{
    if (lhs == rhs || (isnan(lhs) && isnan(rhs)))
        return true;
    return isfinite(lhs) && isfinite(rhs) && fabs(lhs - rhs) <= tolerance;
}

static bool are_close(thlo_dtype dtype, thlo_number lhs, thlo_number rhs, const closeness *wanted)
{
    if (lhs.kind != THLO_KIND_FLOAT && lhs.kind != THLO_KIND_COMPLEX)
        return lhs.bits == rhs.bits;
    if (wanted->measure == EQUAL)
        return lhs.real == rhs.real && lhs.imaginary == rhs.imaginary;
    if (wanted->measure == ABSOLUTE)
        return is_within(lhs.real, rhs.real, wanted->tolerance) &&
               is_within(lhs.imaginary, rhs.imaginary, wanted->tolerance);
    const thlo_dtype part = thlo_dtypes[dtype].part;
    const uint64_t real = ulps_apart(part, lhs.real, rhs.real);
    const uint64_t imaginary = ulps_apart(part, lhs.imaginary, rhs.imaginary);
    const uint64_t ulps = real > imaginary ? real : imaginary;
    return wanted->least_ulps <= ulps && ulps <= wanted->most_ulps;
}

static thlo_status report(thlo_call *call, const thlo_tensor *actual, const thlo_tensor *expected,
                          size_t position, const closeness *wanted)
{
    const thlo_dtype dtype = thlo_tensor_dtype(actual);
    thlo_axes index = {.count = actual->type->rank};
    for (size_t axis = index.count, rest = position; axis--;) {
        index.at[axis] = (int64_t)(rest % (size_t)actual->type->dims[axis]);
        rest /= (size_t)actual->type->dims[axis];
    }
    thlo_text text = {.ctx = call->scratch->ctx};
    thlo_text_dims(&text, thlo_dims_of(&index));
    thlo_text_add(&text, " is ");
    thlo_text_element(&text, dtype, actual->data, position, true);
    thlo_text_add(&text, ", but should be ");
    if (wanted->measure == ABSOLUTE) {
        thlo_text_add(&text, "within ");
        thlo_text_element(&text, THLO_F64, &wanted->tolerance, 0, true);
        thlo_text_add(&text, " of ");
    } else if (wanted->measure == ULPS) {
        thlo_text_format(&text, "%" PRIu64 " to %" PRIu64 " ULP from ", wanted->least_ulps,
                         wanted->most_ulps);
    }
    thlo_text_element(&text, dtype, expected->data, expected->count == 1 ? 0 : position, true);
    thlo_op_fail(call->diag, call->op, THLO_CHECK_FAILED, NULL, "element %s",
                 thlo_text_string(&text));
    thlo_text_free(&text);
    return THLO_CHECK_FAILED;
}

/* `expected` has the type of `actual`, and may hold one element that stands for all. */
static thlo_status expect(thlo_call *call, const thlo_tensor *actual, const thlo_tensor *expected,
                          closeness wanted)
{
    const thlo_dtype dtype = thlo_tensor_dtype(actual);
    if (thlo_dtypes[dtype].kind != THLO_KIND_FLOAT && thlo_dtypes[dtype].kind != THLO_KIND_COMPLEX)
        wanted.measure = EQUAL;
    for (size_t i = 0; i < actual->count; i++)
        if (!are_close(dtype, thlo_load(dtype, actual->data, i),
                       thlo_load(dtype, expected->data, expected->count == 1 ? 0 : i), &wanted))
            return report(call, actual, expected, i, &wanted);
    return THLO_OK;
}

static thlo_status expect_constant(thlo_call *call, const thlo_tensor *actual,
                                   const thlo_attr *value, closeness wanted)
{
    if (!value->data)
        return thlo_op_fail(call->diag, call->op, THLO_UNSUPPORTED, NULL,
                            "the resource %.*s has no contents here", THLO_SPAN(value->text));
    const thlo_tensor expected = {.data = (void *)value->data, .count = value->count};
    return expect(call, actual, &expected, wanted);
}

static closeness within_tolerance(const thlo_call *call, double written)
{
    const bool is_written = thlo_entries_find(call->op->attrs, "tolerance") != NULL;
    return (closeness){.measure = ABSOLUTE, .tolerance = is_written ? written : op_tolerance};
}

thlo_status thlo_kernel_check_expect_eq(thlo_call *call, const thlo_tensor *lhs,
                                        const thlo_tensor *rhs)
{
    return expect(call, lhs, rhs, (closeness){.measure = EQUAL});
}

thlo_status thlo_kernel_check_expect_eq_const(thlo_call *call,
                                              const thlo_check_expect_eq_const_attrs *attrs,
                                              const thlo_tensor *lhs)
{
    return expect_constant(call, lhs, attrs->value, (closeness){.measure = EQUAL});
}

thlo_status thlo_kernel_check_expect_almost_eq(thlo_call *call,
                                               const thlo_check_expect_almost_eq_attrs *attrs,
                                               const thlo_tensor *lhs, const thlo_tensor *rhs)
{
    return expect(call, lhs, rhs, within_tolerance(call, attrs->tolerance));
}

thlo_status thlo_kernel_check_expect_almost_eq_const(
    thlo_call *call, const thlo_check_expect_almost_eq_const_attrs *attrs, const thlo_tensor *lhs)
{
    return expect_constant(call, lhs, attrs->value, within_tolerance(call, attrs->tolerance));
}

static uint64_t ulps_or(const thlo_attr *written, uint64_t fallback)
{
    return written ? thlo_load(THLO_UI64, written->data, 0).bits : fallback;
}

thlo_status thlo_kernel_check_expect_close(thlo_call *call,
                                           const thlo_check_expect_close_attrs *attrs,
                                           const thlo_tensor *lhs, const thlo_tensor *rhs)
{
    return expect(call, lhs, rhs,
                  (closeness){.measure = ULPS,
                              .least_ulps = ulps_or(attrs->min_ulp_difference, 0),
                              .most_ulps = ulps_or(attrs->max_ulp_difference, OP_MOST_ULPS)});
}

/* A target may have a result, which is then true: a false one would have ended the run. */
static thlo_status expect_operands(thlo_call *call, closeness wanted)
{
    const thlo_op *op = call->op;
    const thlo_type truth = {.kind = THLO_TYPE_TENSOR, .element = {.dtype = THLO_I1}};
    if (op->operand_count != 2 || call->operands[0]->type->kind != THLO_TYPE_TENSOR ||
        op->result_count > 1 ||
        (op->result_count && !thlo_type_equal(call->results[0]->type, &truth)))
        return thlo_op_fail(call->diag, op, THLO_INVALID, NULL,
                            "a check takes two tensors, and gives nothing or a tensor<i1>");
    if (!thlo_type_equal(call->operands[0]->type, call->operands[1]->type))
        return thlo_op_fail(call->diag, op, THLO_CHECK_FAILED, NULL,
                            "the two tensors differ in shape or element type");
    if (op->result_count)
        thlo_set(call->results[0], 0, thlo_number_int(1));
    return expect(call, call->operands[0], call->operands[1], wanted);
}

static thlo_status target_eq(thlo_call *call)
{
    return expect_operands(call, (closeness){.measure = ABSOLUTE, .tolerance = op_tolerance});
}

static thlo_status target_expect_eq(thlo_call *call)
{
    return expect_operands(call, (closeness){.measure = EQUAL});
}

static thlo_status target_expect_almost_eq(thlo_call *call)
{
    return expect_operands(call, (closeness){.measure = ABSOLUTE, .tolerance = target_tolerance});
}

static thlo_status target_expect_close(thlo_call *call)
{
    return expect_operands(call, (closeness){.measure = ULPS, .most_ulps = TARGET_MOST_ULPS});
}

thlo_target_fn *thlo_find_target_check(thlo_string name)
{
    return thlo_string_is(name, "check.eq")                 ? target_eq
           : thlo_string_is(name, "check.expect_eq")        ? target_expect_eq
           : thlo_string_is(name, "check.expect_almost_eq") ? target_expect_almost_eq
           : thlo_string_is(name, "check.expect_close")     ? target_expect_close
                                                            : NULL;
}

thlo_status thlo_kernel_interpreter_print(thlo_call *call, const thlo_tensor *operand)
{
    (void)call;
    (void)operand;
    return THLO_OK;
}

thlo_status thlo_kernel_interpreter_probe(thlo_call *call,
                                          const thlo_interpreter_probe_attrs *attrs,
                                          const thlo_tensor *operand, thlo_tensor *result)
{
    (void)attrs;
    return thlo_kernel_reshape(call, operand, result);
}
