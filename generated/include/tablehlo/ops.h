/* Generated from spec/ by templates/include/tablehlo/ops.h.j2. Edit those. */
/* A typed builder for each op; <tablehlo/builder.h> says how they fail. A list is a pointer and a
 * count, and a matrix is row-major. A result type is a parameter only if no rule defines it. */
#ifndef TABLEHLO_OPS_H
#define TABLEHLO_OPS_H

#include <tablehlo/builder.h>
#include <tablehlo/enums.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives a number or a tensor that is written in the program. */
const thlo_value *thlo_build_arith_constant(thlo_builder *builder, const thlo_attr *value);

/* Adds integers. */
const thlo_value *thlo_build_arith_addi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Subtracts integers. */
const thlo_value *thlo_build_arith_subi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Multiplies integers. */
const thlo_value *thlo_build_arith_muli(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Divides signed integers, toward zero. A divisor of 0 gives -1. */
const thlo_value *thlo_build_arith_divsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Divides unsigned integers. A divisor of 0 gives all ones. */
const thlo_value *thlo_build_arith_divui(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes what is left after `arith.divsi`. */
const thlo_value *thlo_build_arith_remsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes the greater of signed integers. */
const thlo_value *thlo_build_arith_maxsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes the lesser of signed integers. */
const thlo_value *thlo_build_arith_minsi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Keeps the bits that both integers have. */
const thlo_value *thlo_build_arith_andi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Keeps the bits that either integer has. */
const thlo_value *thlo_build_arith_ori(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Compares integers. The predicates count from 0: eq, ne, slt, sle, sgt, sge, ult, ule, ugt,
 * uge. */
const thlo_value *thlo_build_arith_cmpi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, int64_t predicate, const thlo_type *result_type);

/* Takes one value or the other, as a whole or element by element. */
const thlo_value *thlo_build_arith_select(thlo_builder *builder, const thlo_value *condition,
    const thlo_value *on_true, const thlo_value *on_false);

/* Turns a signed integer into an `index`, or back. */
const thlo_value *thlo_build_arith_index_cast(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Widens a signed integer. */
const thlo_value *thlo_build_arith_extsi(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Widens an unsigned integer. */
const thlo_value *thlo_build_arith_extui(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Keeps an integer's low bits. */
const thlo_value *thlo_build_arith_trunci(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Turns a signed integer into a float. */
const thlo_value *thlo_build_arith_sitofp(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Keeps the bits that both operands have. */
const thlo_value *thlo_build_and(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Keeps the bits that either operand has. */
const thlo_value *thlo_build_or(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Keeps the bits that just one operand has. */
const thlo_value *thlo_build_xor(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Flips every bit. */
const thlo_value *thlo_build_not(thlo_builder *builder, const thlo_value *operand);

/* Shifts toward the top bit; a count that is negative, or the width or more, gives 0. */
const thlo_value *thlo_build_shift_left(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Shifts toward the low bit, filling with zeros. */
const thlo_value *thlo_build_shift_right_logical(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Shifts toward the low bit, filling with copies of the top bit. */
const thlo_value *thlo_build_shift_right_arithmetic(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Counts the bits that are set. */
const thlo_value *thlo_build_popcnt(thlo_builder *builder, const thlo_value *operand);

/* Counts the clear bits above the highest set one. */
const thlo_value *thlo_build_count_leading_zeros(thlo_builder *builder, const thlo_value *operand);

/* Fails the run unless two tensors are equal. A NaN equals nothing. */
const thlo_op *thlo_build_check_expect_eq(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Fails the run unless a tensor equals a constant. A NaN equals nothing. */
const thlo_op *thlo_build_check_expect_eq_const(thlo_builder *builder, const thlo_value *lhs,
    const thlo_attr *value);

/* Fails the run if two tensors differ by more than a tolerance, 0.0001 by default. Optional, by
 * name: tolerance. */
const thlo_op *thlo_build_check_expect_almost_eq(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Fails the run if a tensor differs from a constant by more than a tolerance, 0.0001 by default.
 * Optional, by name: tolerance. */
const thlo_op *thlo_build_check_expect_almost_eq_const(thlo_builder *builder, const thlo_value *lhs,
    const thlo_attr *value);

/* Fails the run unless two tensors lie within a range of ULPs of each other, 0 to 1 by default.
 * Optional, by name: max_ulp_difference, min_ulp_difference. */
const thlo_op *thlo_build_check_expect_close(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Marks a value that upstream's interpreter would print. It does nothing here, since the library
 * never prints. */
const thlo_op *thlo_build_interpreter_print(thlo_builder *builder, const thlo_value *operand);

/* Passes on a value that upstream's interpreter would also save to a file. */
const thlo_value *thlo_build_interpreter_probe(thlo_builder *builder, const thlo_value *operand,
    const char *probe_id);

/* Multiplies each element by itself. */
const thlo_value *thlo_build_chlo_square(thlo_builder *builder, const thlo_value *operand);

/* Changes the sign of the imaginary part; a float stays as it is. */
const thlo_value *thlo_build_chlo_conj(thlo_builder *builder, const thlo_value *operand);

/* Takes the tangent of an angle in radians. */
const thlo_value *thlo_build_chlo_tan(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse sine. */
const thlo_value *thlo_build_chlo_asin(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse cosine. */
const thlo_value *thlo_build_chlo_acos(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse tangent. */
const thlo_value *thlo_build_chlo_atan(thlo_builder *builder, const thlo_value *operand);

/* Takes the hyperbolic sine. */
const thlo_value *thlo_build_chlo_sinh(thlo_builder *builder, const thlo_value *operand);

/* Takes the hyperbolic cosine. */
const thlo_value *thlo_build_chlo_cosh(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse hyperbolic sine. */
const thlo_value *thlo_build_chlo_asinh(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse hyperbolic cosine. */
const thlo_value *thlo_build_chlo_acosh(thlo_builder *builder, const thlo_value *operand);

/* Takes the inverse hyperbolic tangent. */
const thlo_value *thlo_build_chlo_atanh(thlo_builder *builder, const thlo_value *operand);

/* Gives the real part of sqrt(1 - z^2) and the size of the imaginary part of asin(z), from which
 * the inverse sines and cosines follow. */
const thlo_value *thlo_build_chlo__asin_acos_kernel(thlo_builder *builder,
    const thlo_value *operand);

/* Computes the error function. */
const thlo_value *thlo_build_chlo_erf(thlo_builder *builder, const thlo_value *operand);

/* Computes 1 minus the error function, without losing digits in its tail. */
const thlo_value *thlo_build_chlo_erfc(thlo_builder *builder, const thlo_value *operand);

/* Computes the inverse of the error function. */
const thlo_value *thlo_build_chlo_erf_inv(thlo_builder *builder, const thlo_value *operand);

/* Takes the logarithm of the gamma function's magnitude. */
const thlo_value *thlo_build_chlo_lgamma(thlo_builder *builder, const thlo_value *operand);

/* Computes the derivative of the gamma function's logarithm. */
const thlo_value *thlo_build_chlo_digamma(thlo_builder *builder, const thlo_value *operand);

/* Computes the modified Bessel function I1, times exp(-|x|). */
const thlo_value *thlo_build_chlo_bessel_i1e(thlo_builder *builder, const thlo_value *operand);

/* Tells which elements are infinite. */
const thlo_value *thlo_build_chlo_is_inf(thlo_builder *builder, const thlo_value *operand);

/* Tells which elements are minus infinity. */
const thlo_value *thlo_build_chlo_is_neg_inf(thlo_builder *builder, const thlo_value *operand);

/* Tells which elements are plus infinity. */
const thlo_value *thlo_build_chlo_is_pos_inf(thlo_builder *builder, const thlo_value *operand);

/* Steps from the first operand to its neighbour on the second operand's side. */
const thlo_value *thlo_build_chlo_next_after(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Computes a derivative of the digamma function at the second operand; the first is its order. */
const thlo_value *thlo_build_chlo_polygamma(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Computes Hurwitz's zeta function, the sum of (rhs + k)^-lhs for k from 0 up. */
const thlo_value *thlo_build_chlo_zeta(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Multiplies integers in twice their width, and keeps the upper half. */
const thlo_value *thlo_build_chlo_mulhi(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Gives a tensor written in the program. */
const thlo_value *thlo_build_chlo_constant(thlo_builder *builder, const thlo_attr *value);

/* Fills the operand's shape with one number. */
const thlo_value *thlo_build_chlo_constant_like(thlo_builder *builder, const thlo_value *operand,
    const thlo_attr *value);

/* Broadcasts, and then does as `add`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_add(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `subtract`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_subtract(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `multiply`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_multiply(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `divide`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_divide(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `remainder`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_remainder(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `maximum`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_maximum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `minimum`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_minimum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `power`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_power(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `atan2`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_atan2(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `and`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_and(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `or`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_or(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `xor`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_xor(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `shift_left`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_shift_left(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `shift_right_arithmetic`. Optional, by name:
 * broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_shift_right_arithmetic(thlo_builder *builder,
    const thlo_value *lhs, const thlo_value *rhs);

/* Broadcasts, and then does as `shift_right_logical`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_shift_right_logical(thlo_builder *builder,
    const thlo_value *lhs, const thlo_value *rhs);

/* Broadcasts, and then does as `chlo.next_after`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_next_after(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `chlo.polygamma`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_polygamma(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `chlo.zeta`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_zeta(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `complex`. Optional, by name: broadcast_dimensions. */
const thlo_value *thlo_build_chlo_broadcast_complex(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Broadcasts, and then does as `compare`. Optional, by name: broadcast_dimensions, compare_type. */
const thlo_value *thlo_build_chlo_broadcast_compare(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, thlo_chlo_comparison_direction comparison_direction);

/* Broadcasts, aligning the last dimensions, and then does as `select`. */
const thlo_value *thlo_build_chlo_broadcast_select(thlo_builder *builder, const thlo_value *pred,
    const thlo_value *on_true, const thlo_value *on_false);

/* Gives each process of a group the operands of all, joined along a dimension. Optional, by
 * name: type, handle, use_global_device_ids. */
const thlo_op *thlo_build_all_gather(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t all_gather_dim, const thlo_attr *replica_groups);

/* Gives each process of a group the fold of the operands of all. Optional, by name: type,
 * handle, use_global_device_ids. */
const thlo_op *thlo_build_all_reduce(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, const thlo_attr *replica_groups, const thlo_region *computation);

/* Splits each process's operands, deals the parts out to its group, and joins what each is
 * dealt. Optional, by name: type, handle. */
const thlo_op *thlo_build_all_to_all(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t split_dimension, int64_t concat_dimension, int64_t split_count,
    const thlo_attr *replica_groups);

/* Folds the operands of a group, and gives each process one part of the result. Optional, by
 * name: type, handle, use_global_device_ids. */
const thlo_value *thlo_build_reduce_scatter(thlo_builder *builder, const thlo_value *operand,
    int64_t scatter_dimension, const thlo_attr *replica_groups, const thlo_region *computation);

/* Gives each process of a group the operands of its root, and any other process zeros. Optional,
 * by name: type, handle, has_dynamic_root. */
const thlo_op *thlo_build_collective_broadcast(thlo_builder *builder,
    const thlo_value *const *operands, size_t operands_count, const thlo_attr *replica_groups);

/* Gives the root of a group the fold of the operands of all, and every other process zeros.
 * Optional, by name: type, handle, has_dynamic_root, use_global_device_ids. */
const thlo_op *thlo_build_collective_reduce(thlo_builder *builder,
    const thlo_value *const *operands, size_t operands_count, const thlo_attr *replica_groups,
    const thlo_region *computation);

/* Sends each source's operand to its target. A process that is no target gets zeros. Optional,
 * by name: type, handle. */
const thlo_value *thlo_build_collective_permute(thlo_builder *builder, const thlo_value *operand,
    const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns);

/* Gives each replica of a group the sum of the operands of all. Deprecated in favour of
 * all_reduce. */
const thlo_value *thlo_build_cross_replica_sum(thlo_builder *builder, const thlo_value *operand,
    const int64_t *replica_groups, size_t replica_groups_rows, size_t replica_groups_columns);

/* Multiplies and sums over the contracting dimensions, once for each batch. Further operands may
 * give each block of a factor a scale and a zero point, or say where the elements of a sparse
 * factor stand. Optional, by name: precision_config, lhs_precision_type, rhs_precision_type,
 * accumulation_type, lhs_component_count, rhs_component_count, num_primitive_operations,
 * allow_imprecise_accumulation, block_scaling_config, sparsity_config. */
const thlo_value *thlo_build_dot_general(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const int64_t *lhs_batching_dimensions,
    size_t lhs_batching_dimensions_count, const int64_t *rhs_batching_dimensions,
    size_t rhs_batching_dimensions_count, const int64_t *lhs_contracting_dimensions,
    size_t lhs_contracting_dimensions_count, const int64_t *rhs_contracting_dimensions,
    size_t rhs_contracting_dimensions_count, const thlo_type *result_element_type);

/* Multiplies vectors or matrices. Deprecated in favour of dot_general. Optional, by name:
 * precision_config. */
const thlo_value *thlo_build_dot(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_type *result_element_type);

/* Multiplies two tensors and sums over the labels that the result lacks. Deprecated in favour of
 * dot_general. */
const thlo_value *thlo_build_einsum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const char *einsum_config, const thlo_type *result_element_type);

/* Transposes, takes diagonals, and sums over the labels that the result lacks. Deprecated. */
const thlo_value *thlo_build_unary_einsum(thlo_builder *builder, const thlo_value *operand,
    const char *einsum_config, const thlo_type *result_element_type);

/* A dot in which one dimension of lhs is cut into groups, each with a part of rhs or of the
 * result to itself. Optional, by name: precision_config. */
const thlo_value *thlo_build_chlo_ragged_dot(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_value *group_sizes, const int64_t *lhs_batching_dimensions,
    size_t lhs_batching_dimensions_count, const int64_t *rhs_batching_dimensions,
    size_t rhs_batching_dimensions_count, const int64_t *lhs_contracting_dimensions,
    size_t lhs_contracting_dimensions_count, const int64_t *rhs_contracting_dimensions,
    size_t rhs_contracting_dimensions_count, const int64_t *lhs_ragged_dimensions,
    size_t lhs_ragged_dimensions_count, const int64_t *rhs_group_dimensions,
    size_t rhs_group_dimensions_count, const thlo_type *result_element_type);

/* Runs a body on the values it carries for as long as a condition holds. */
const thlo_op *thlo_build_while(thlo_builder *builder, const thlo_value *const *operand,
    size_t operand_count, const thlo_region *cond, const thlo_region *body);

/* Runs one of two branches. */
const thlo_op *thlo_build_if(thlo_builder *builder, const thlo_value *pred,
    const thlo_region *true_branch, const thlo_region *false_branch);

/* Runs the branch with the given number, or the last if there is none such. */
const thlo_op *thlo_build_case(thlo_builder *builder, const thlo_value *index,
    const thlo_region *const *branches, size_t branches_count);

/* Stands for a named op, whose meaning is that of a function. Optional, by name:
 * composite_attributes, version. */
const thlo_op *thlo_build_composite(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const char *name, const char *decomposition,
    const thlo_region *const *regions, size_t regions_count);

/* Packs values into one. */
const thlo_value *thlo_build_tuple(thlo_builder *builder, const thlo_value *const *val,
    size_t val_count);

/* Takes one value out of a tuple. */
const thlo_value *thlo_build_get_tuple_element(thlo_builder *builder, const thlo_value *operand,
    int32_t index);

/* Passes values on, and keeps a compiler from moving work across it. */
const thlo_op *thlo_build_optimization_barrier(thlo_builder *builder,
    const thlo_value *const *operand, size_t operand_count);

/* Gives a token that is ready once all of its inputs are. */
const thlo_value *thlo_build_after_all(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count);

/* Gives a token that waits for nothing. */
const thlo_value *thlo_build_create_token(thlo_builder *builder);

/* Converts each element to another type. */
const thlo_value *thlo_build_convert(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type);

/* Reads the same bits as another type; narrower elements fill a last dimension, low bits first. */
const thlo_value *thlo_build_bitcast_convert(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type);

/* Rounds each element as if it were stored in a float with fewer bits, and no subnormals. */
const thlo_value *thlo_build_reduce_precision(thlo_builder *builder, const thlo_value *operand,
    int32_t exponent_bits, int32_t mantissa_bits);

/* Stores floats, or the values of another quantized tensor, as steps of a scale. */
const thlo_value *thlo_build_uniform_quantize(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_element_type);

/* Gives the floats that a quantized tensor stands for. */
const thlo_value *thlo_build_uniform_dequantize(thlo_builder *builder, const thlo_value *operand);

/* Slides a kernel over the padded and dilated input, and takes a dot at each place. NULL leaves
 * out: lhs_dilation, rhs_dilation, window_reversal, window_strides, padding. Optional, by name:
 * precision_config. */
const thlo_value *thlo_build_convolution(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const int64_t *lhs_dilation, size_t lhs_dilation_count,
    const int64_t *rhs_dilation, size_t rhs_dilation_count, const int64_t *window_reversal,
    size_t window_reversal_count, int64_t input_batch_dimension, int64_t input_feature_dimension,
    const int64_t *input_spatial_dimensions, size_t input_spatial_dimensions_count,
    int64_t kernel_input_feature_dimension, int64_t kernel_output_feature_dimension,
    const int64_t *kernel_spatial_dimensions, size_t kernel_spatial_dimensions_count,
    int64_t output_batch_dimension, int64_t output_feature_dimension,
    const int64_t *output_spatial_dimensions, size_t output_spatial_dimensions_count,
    int64_t feature_group_count, int64_t batch_group_count, const int64_t *window_strides,
    size_t window_strides_count, const int64_t *padding, size_t padding_rows,
    size_t padding_columns, const thlo_type *result_element_type);

/* A convolution whose padding is an operand. NULL leaves out: lhs_dilation, rhs_dilation,
 * window_reversal, window_strides. Optional, by name: precision_config. */
const thlo_value *thlo_build_dynamic_conv(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, const thlo_value *padding, const int64_t *lhs_dilation,
    size_t lhs_dilation_count, const int64_t *rhs_dilation, size_t rhs_dilation_count,
    const int64_t *window_reversal, size_t window_reversal_count, int64_t input_batch_dimension,
    int64_t input_feature_dimension, const int64_t *input_spatial_dimensions,
    size_t input_spatial_dimensions_count, int64_t kernel_input_feature_dimension,
    int64_t kernel_output_feature_dimension, const int64_t *kernel_spatial_dimensions,
    size_t kernel_spatial_dimensions_count, int64_t output_batch_dimension,
    int64_t output_feature_dimension, const int64_t *output_spatial_dimensions,
    size_t output_spatial_dimensions_count, int64_t feature_group_count, int64_t batch_group_count,
    const int64_t *window_strides, size_t window_strides_count,
    const thlo_type *result_element_type);

/* Calls a target that the implementation or its user provides. Optional, by name:
 * has_side_effect, backend_config, api_version, called_computations, output_operand_aliases,
 * operand_layouts, result_layouts, result_tilings. */
const thlo_op *thlo_build_custom_call(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const char *call_target_name, const thlo_type *const *results_types,
    size_t results_types_count);

/* Adds; on booleans it is logical or. */
const thlo_value *thlo_build_add(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Subtracts the second operand from the first. */
const thlo_value *thlo_build_subtract(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Multiplies; on booleans it is logical and. */
const thlo_value *thlo_build_multiply(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Computes `a * b + c`, and rounds only once. */
const thlo_value *thlo_build_fma(thlo_builder *builder, const thlo_value *a, const thlo_value *b,
    const thlo_value *c);

/* Divides; integers round toward zero. */
const thlo_value *thlo_build_divide(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes the greater; a NaN wins, and complex numbers go by their real parts first. */
const thlo_value *thlo_build_maximum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes the lesser; a NaN wins, and complex numbers go by their real parts first. */
const thlo_value *thlo_build_minimum(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Takes what is left after dividing toward zero, so it has the first operand's sign. */
const thlo_value *thlo_build_remainder(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Changes each element's sign; integers wrap. */
const thlo_value *thlo_build_negate(thlo_builder *builder, const thlo_value *operand);

/* Scales each element to magnitude 1, but leaves zeros and NaNs as they are. */
const thlo_value *thlo_build_sign(thlo_builder *builder, const thlo_value *operand);

/* Rounds down to a whole number. */
const thlo_value *thlo_build_floor(thlo_builder *builder, const thlo_value *operand);

/* Rounds up to a whole number. */
const thlo_value *thlo_build_ceil(thlo_builder *builder, const thlo_value *operand);

/* Rounds to the nearest whole number, and halves away from zero. */
const thlo_value *thlo_build_round_nearest_afz(thlo_builder *builder, const thlo_value *operand);

/* Rounds to the nearest whole number, and halves to the even one. */
const thlo_value *thlo_build_round_nearest_even(thlo_builder *builder, const thlo_value *operand);

/* Takes the magnitude; the least integer wraps to itself. */
const thlo_value *thlo_build_abs(thlo_builder *builder, const thlo_value *operand);

/* Takes the real part; a float is its own. */
const thlo_value *thlo_build_real(thlo_builder *builder, const thlo_value *operand);

/* Takes the imaginary part; a float's is zero. */
const thlo_value *thlo_build_imag(thlo_builder *builder, const thlo_value *operand);

/* Joins real and imaginary parts. */
const thlo_value *thlo_build_complex(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Tells which elements are neither infinite nor NaN. */
const thlo_value *thlo_build_is_finite(thlo_builder *builder, const thlo_value *x);

/* Raises each element to a lower limit, and then lowers it to an upper one. */
const thlo_value *thlo_build_clamp(thlo_builder *builder, const thlo_value *min,
    const thlo_value *operand, const thlo_value *max);

/* Compares two tensors element by element. Optional, by name: compare_type. */
const thlo_value *thlo_build_compare(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs, thlo_comparison_direction comparison_direction);

/* Picks each element from one of two tensors. */
const thlo_value *thlo_build_select(thlo_builder *builder, const thlo_value *pred,
    const thlo_value *on_true, const thlo_value *on_false);

/* Takes a slice at each of many start indices, which are clamped to keep it inside. Optional, by
 * name: indices_are_sorted. */
const thlo_value *thlo_build_gather(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const int64_t *offset_dims, size_t offset_dims_count,
    const int64_t *collapsed_slice_dims, size_t collapsed_slice_dims_count,
    const int64_t *operand_batching_dims, size_t operand_batching_dims_count,
    const int64_t *start_indices_batching_dims, size_t start_indices_batching_dims_count,
    const int64_t *start_index_map, size_t start_index_map_count, int64_t index_vector_dim,
    const int64_t *slice_sizes, size_t slice_sizes_count);

/* Gathers slices whose sizes are an operand. Optional, by name: indices_are_sorted. */
const thlo_value *thlo_build_dynamic_gather(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const thlo_value *slice_sizes, const int64_t *offset_dims,
    size_t offset_dims_count, const int64_t *collapsed_slice_dims,
    size_t collapsed_slice_dims_count, const int64_t *start_index_map, size_t start_index_map_count,
    int64_t index_vector_dim, const int64_t *operand_batching_dims,
    size_t operand_batching_dims_count, const int64_t *start_indices_batching_dims,
    size_t start_indices_batching_dims_count);

/* Picks positions along one dimension, which are clamped. Deprecated in favour of gather. */
const thlo_value *thlo_build_torch_index_select(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *index, int64_t dim, int64_t batch_dims);

/* Folds updates into the inputs at many start indices, dropping each element that falls outside.
 * Optional, by name: indices_are_sorted, unique_indices. */
const thlo_op *thlo_build_scatter(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *scatter_indices, const thlo_value *const *updates,
    size_t updates_count, const int64_t *update_window_dims, size_t update_window_dims_count,
    const int64_t *inserted_window_dims, size_t inserted_window_dims_count,
    const int64_t *input_batching_dims, size_t input_batching_dims_count,
    const int64_t *scatter_indices_batching_dims, size_t scatter_indices_batching_dims_count,
    const int64_t *scatter_dims_to_operand_dims, size_t scatter_dims_to_operand_dims_count,
    int64_t index_vector_dim, const thlo_region *update_computation);

/* Applies a region to the inputs' elements at each index. */
const thlo_value *thlo_build_map(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const int64_t *dimensions, size_t dimensions_count,
    const thlo_region *computation);

/* Steps along a dimension. The body turns a slice of each input, and the carries, into a slice
 * of each output and new carries. Optional, by name: scan_dim_size, is_reverse, is_associative. */
const thlo_op *thlo_build_chlo_scan(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, int64_t dimension, const thlo_attr *operand_groups,
    const thlo_attr *result_groups, const thlo_region *body);

/* Factors each Hermitian matrix into a triangle and its adjoint. One that is not positive
 * definite gives NaNs. Optional, by name: lower. */
const thlo_value *thlo_build_cholesky(thlo_builder *builder, const thlo_value *a);

/* Solves `op(a) * x = b` or `x * op(a) = b` for each triangular matrix. */
const thlo_value *thlo_build_triangular_solve(thlo_builder *builder, const thlo_value *a,
    const thlo_value *b, int left_side, int lower, int unit_diagonal, thlo_transpose transpose_a);

/* The discrete Fourier transform or its inverse, over the last one to three dimensions. */
const thlo_value *thlo_build_fft(thlo_builder *builder, const thlo_value *operand,
    thlo_fft_type fft_type, const int64_t *fft_length, size_t fft_length_count);

/* Normalizes each feature by a given mean and variance, then scales and shifts it. */
const thlo_value *thlo_build_batch_norm_inference(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *offset, const thlo_value *mean,
    const thlo_value *variance, float epsilon, int64_t feature_index);

/* Finds each feature's mean and variance, and normalizes by them. */
const thlo_op *thlo_build_batch_norm_training(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *offset, float epsilon, int64_t feature_index);

/* The gradients of batch_norm_training with respect to its operand, scale and offset. */
const thlo_op *thlo_build_batch_norm_grad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *scale, const thlo_value *mean, const thlo_value *variance,
    const thlo_value *grad_output, float epsilon, int64_t feature_index);

/* Gives the number of the process's replica. */
const thlo_value *thlo_build_replica_id(thlo_builder *builder);

/* Gives the number of the process's partition. */
const thlo_value *thlo_build_partition_id(thlo_builder *builder);

/* Sends tensors on a channel, to another process or to the host, without waiting. NULL leaves
 * out: source_target_pairs. Optional, by name: is_host_transfer. */
const thlo_value *thlo_build_send(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *token, int64_t channel_id, int64_t channel_type,
    const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns);

/* Waits for tensors on a channel, from another process or from the host. NULL leaves out:
 * source_target_pairs. Optional, by name: is_host_transfer. */
const thlo_op *thlo_build_recv(thlo_builder *builder, const thlo_value *token, int64_t channel_id,
    int64_t channel_type, const int64_t *source_target_pairs, size_t source_target_pairs_rows,
    size_t source_target_pairs_columns, const thlo_type *const *results_types,
    size_t results_types_count);

/* Reads tensors that the host provides. Optional, by name: infeed_config, layout. */
const thlo_op *thlo_build_infeed(thlo_builder *builder, const thlo_value *token,
    const thlo_type *const *results_types, size_t results_types_count);

/* Hands tensors to the host. Optional, by name: outfeed_config. */
const thlo_value *thlo_build_outfeed(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *token);

/* Starts a collective or a slice, and gives a future of its result. */
const thlo_value *thlo_build_async_start(thlo_builder *builder, const thlo_value *const *operands,
    size_t operands_count, const thlo_region *body);

/* Waits for a future, and gives its value. */
const thlo_value *thlo_build_async_done(thlo_builder *builder, const thlo_value *operand);

/* Runs a matrix of functions as the processes of a grid, a row for each replica. Optional, by
 * name: infeed. */
const thlo_op *thlo_build_interpreter_run_parallel(thlo_builder *builder,
    const thlo_value *const *inputs, size_t inputs_count, const thlo_attr *programs);

/* Defines a function, or declares one without a body. Optional, by name: sym_visibility,
 * arg_attrs, res_attrs. */
const thlo_op *thlo_build_func_func(thlo_builder *builder, const char *sym_name,
    const thlo_type *function_type, const thlo_region *body);

/* Calls a function. */
const thlo_op *thlo_build_func_call(thlo_builder *builder, const thlo_value *const *arguments,
    size_t arguments_count, const char *callee);

/* Ends a function and gives its results. */
const thlo_op *thlo_build_func_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count);

/* Ends a region and gives its results. */
const thlo_op *thlo_build_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count);

/* Draws numbers that are uniform from `a` up to `b`, or normal with mean `a` and deviation `b`. */
const thlo_value *thlo_build_rng(thlo_builder *builder, const thlo_value *a, const thlo_value *b,
    const thlo_value *shape, thlo_rng_distribution rng_distribution);

/* Makes random bits from a key and a counter, and steps the counter. The default algorithm is
 * Philox. */
const thlo_op *thlo_build_rng_bit_generator(thlo_builder *builder, const thlo_value *initial_state,
    thlo_rng_algorithm rng_algorithm, const thlo_type *output_state_type,
    const thlo_type *output_type);

/* Folds whole dimensions away, starting from the init values. */
const thlo_op *thlo_build_reduce(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *const *init_values, size_t init_values_count,
    const int64_t *dimensions, size_t dimensions_count, const thlo_region *body);

/* Folds each window of the padded and dilated inputs, starting from the init values. NULL leaves
 * out: window_strides, base_dilations, window_dilations, padding. */
const thlo_op *thlo_build_reduce_window(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_value *const *init_values, size_t init_values_count,
    const int64_t *window_dimensions, size_t window_dimensions_count, const int64_t *window_strides,
    size_t window_strides_count, const int64_t *base_dilations, size_t base_dilations_count,
    const int64_t *window_dilations, size_t window_dilations_count, const int64_t *padding,
    size_t padding_rows, size_t padding_columns, const thlo_region *body);

/* Selects one element in each window of the operand, and folds that window's source value into
 * its place. NULL leaves out: window_dimensions, window_strides, padding. */
const thlo_value *thlo_build_select_and_scatter(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *source, const thlo_value *init_value, const int64_t *window_dimensions,
    size_t window_dimensions_count, const int64_t *window_strides, size_t window_strides_count,
    const int64_t *padding, size_t padding_rows, size_t padding_columns, const thlo_region *select,
    const thlo_region *scatter);

/* Gives a tensor written in the program. */
const thlo_value *thlo_build_constant(thlo_builder *builder, const thlo_attr *value);

/* Counts from zero along one dimension. */
const thlo_value *thlo_build_iota(thlo_builder *builder, int64_t iota_dimension,
    const thlo_type *output_type);

/* Repeats a tensor along new dimensions, and along those of size 1. */
const thlo_value *thlo_build_broadcast_in_dim(thlo_builder *builder, const thlo_value *operand,
    const int64_t *broadcast_dimensions, size_t broadcast_dimensions_count,
    const thlo_type *result_type);

/* Gives the same elements, in the same order, another shape. */
const thlo_value *thlo_build_reshape(thlo_builder *builder, const thlo_value *operand,
    const thlo_type *result_type);

/* Reorders the dimensions. */
const thlo_value *thlo_build_transpose(thlo_builder *builder, const thlo_value *operand,
    const int64_t *permutation, size_t permutation_count);

/* Reverses the order of the elements along some dimensions. */
const thlo_value *thlo_build_reverse(thlo_builder *builder, const thlo_value *operand,
    const int64_t *dimensions, size_t dimensions_count);

/* Joins tensors end to end along one dimension. */
const thlo_value *thlo_build_concatenate(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, int64_t dimension);

/* Repeats a tensor along new leading dimensions. Deprecated in favour of broadcast_in_dim. */
const thlo_value *thlo_build_broadcast(thlo_builder *builder, const thlo_value *operand,
    const int64_t *broadcast_sizes, size_t broadcast_sizes_count);

/* Gives the size of one dimension. */
const thlo_value *thlo_build_tensor_dim(thlo_builder *builder, const thlo_value *source,
    const thlo_value *position, const thlo_type *result_type);

/* Gives one element of a tensor as a bare number. */
const thlo_value *thlo_build_tensor_extract(thlo_builder *builder, const thlo_value *source,
    const thlo_value *const *indices, size_t indices_count, const thlo_type *result_type);

/* Makes a tensor of bare numbers, in row-major order. */
const thlo_value *thlo_build_tensor_from_elements(thlo_builder *builder,
    const thlo_value *const *elements, size_t elements_count, const thlo_type *result_type);

/* Gives a tensor a type with more or fewer known sizes. */
const thlo_value *thlo_build_tensor_cast(thlo_builder *builder, const thlo_value *source);

/* Gives the sizes of a tensor's dimensions. */
const thlo_value *thlo_build_shape_shape_of(thlo_builder *builder, const thlo_value *source);

/* Gives sizes that are written in the program. */
const thlo_value *thlo_build_shape_const_shape(thlo_builder *builder, const thlo_attr *extents);

/* Multiplies the sizes of a shape. */
const thlo_value *thlo_build_shape_num_elements(thlo_builder *builder, const thlo_value *sizes,
    const thlo_type *result_type);

/* Gives the shape that some shapes broadcast to, as in NumPy. The run fails if there is none. */
const thlo_value *thlo_build_shape_broadcast(thlo_builder *builder, const thlo_value *const *shapes,
    size_t shapes_count);

/* Fails the run unless some shapes broadcast together, and gives a witness of that. */
const thlo_value *thlo_build_shape_cstr_broadcastable(thlo_builder *builder,
    const thlo_value *const *shapes, size_t shapes_count, const thlo_type *result_type);

/* Gives a witness. The run fails if it is false. */
const thlo_value *thlo_build_shape_const_witness(thlo_builder *builder, int passing,
    const thlo_type *result_type);

/* Runs a body that counts on what a witness stands for. */
const thlo_op *thlo_build_shape_assuming(thlo_builder *builder, const thlo_value *witness,
    const thlo_region *body);

/* Ends the body of a `shape.assuming` and gives its results. */
const thlo_op *thlo_build_shape_assuming_yield(thlo_builder *builder,
    const thlo_value *const *values, size_t values_count);

/* Fails the run with a message unless a bare boolean is true. */
const thlo_op *thlo_build_cf_assert(thlo_builder *builder, const thlo_value *condition,
    const char *msg);

/* Gives values other types, as an unfinished pass leaves them. It runs where one value of
 * integers becomes as many others, as between an `index` and a `tensor<i32>`. */
const thlo_op *thlo_build_builtin_unrealized_conversion_cast(thlo_builder *builder,
    const thlo_value *const *inputs, size_t inputs_count, const thlo_type *const *results_types,
    size_t results_types_count);

/* Names an arrangement of devices along axes. */
const thlo_op *thlo_build_sdy_mesh(thlo_builder *builder, const char *sym_name,
    const thlo_attr *mesh);

/* Gives a tensor written in the program. Shardy's passes put it in the place of `constant`. */
const thlo_value *thlo_build_sdy_constant(thlo_builder *builder, const thlo_attr *value);

/* Passes a value on, and tells a partitioner how it should be split. */
const thlo_value *thlo_build_sdy_sharding_constraint(thlo_builder *builder, const thlo_value *input,
    const thlo_attr *sharding);

/* Passes a value on, and tells a partitioner to split it anew. */
const thlo_value *thlo_build_sdy_reshard(thlo_builder *builder, const thlo_value *input,
    const thlo_attr *sharding);

/* Passes a value on, and lets shardings spread through it one way at most. */
const thlo_value *thlo_build_sdy_propagation_barrier(thlo_builder *builder, const thlo_value *input,
    int32_t allowed_direction);

/* Tells a partitioner to split all the values of a group alike. */
const thlo_op *thlo_build_sdy_sharding_group(thlo_builder *builder, const thlo_value *input,
    int64_t group_id);

/* Gives each device of a mesh its piece of the inputs, runs a body there, and joins the results. */
const thlo_op *thlo_build_sdy_manual_computation(thlo_builder *builder,
    const thlo_value *const *tensors, size_t tensors_count, const thlo_attr *in_shardings,
    const thlo_attr *out_shardings, const thlo_attr *manual_axes, const thlo_region *body,
    const thlo_type *const *results_types, size_t results_types_count);

/* Ends the body of a manual computation and gives its results. */
const thlo_op *thlo_build_sdy_return(thlo_builder *builder, const thlo_value *const *values,
    size_t values_count);

/* Gives the size of one dimension. */
const thlo_value *thlo_build_get_dimension_size(thlo_builder *builder, const thlo_value *operand,
    int64_t dimension);

/* Gives one dimension another size. Elements past the old size are zero. */
const thlo_value *thlo_build_set_dimension_size(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *size, int64_t dimension);

/* Counts from zero along one dimension of a shape that an operand gives. */
const thlo_value *thlo_build_dynamic_iota(thlo_builder *builder, const thlo_value *output_shape,
    int64_t iota_dimension, const thlo_type *result_element_type);

/* Repeats a tensor to fill a shape that an operand gives. NULL leaves out:
 * known_expanding_dimensions, known_nonexpanding_dimensions. */
const thlo_value *thlo_build_dynamic_broadcast_in_dim(thlo_builder *builder,
    const thlo_value *operand, const thlo_value *output_dimensions,
    const int64_t *broadcast_dimensions, size_t broadcast_dimensions_count,
    const int64_t *known_expanding_dimensions, size_t known_expanding_dimensions_count,
    const int64_t *known_nonexpanding_dimensions, size_t known_nonexpanding_dimensions_count);

/* Gives the same elements, in the same order, a shape that an operand gives. */
const thlo_value *thlo_build_dynamic_reshape(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *output_shape);

/* Takes a strided box out of a tensor. */
const thlo_value *thlo_build_slice(thlo_builder *builder, const thlo_value *operand,
    const int64_t *start_indices, size_t start_indices_count, const int64_t *limit_indices,
    size_t limit_indices_count, const int64_t *strides, size_t strides_count);

/* Takes a strided box whose corners and strides are operands. Not in the specification. */
const thlo_value *thlo_build_real_dynamic_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *start_indices, const thlo_value *limit_indices, const thlo_value *strides);

/* Takes a box of a fixed size at a computed corner, which is clamped to keep it inside. */
const thlo_value *thlo_build_dynamic_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *const *start_indices, size_t start_indices_count, const int64_t *slice_sizes,
    size_t slice_sizes_count);

/* Overwrites a box at a computed corner, which is clamped to keep it inside. */
const thlo_value *thlo_build_dynamic_update_slice(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *update, const thlo_value *const *start_indices, size_t start_indices_count);

/* Puts a value around and between the elements; a negative amount at an edge cuts. */
const thlo_value *thlo_build_pad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *padding_value, const int64_t *edge_padding_low, size_t edge_padding_low_count,
    const int64_t *edge_padding_high, size_t edge_padding_high_count,
    const int64_t *interior_padding, size_t interior_padding_count);

/* Pads by amounts that are operands. */
const thlo_value *thlo_build_dynamic_pad(thlo_builder *builder, const thlo_value *operand,
    const thlo_value *padding_value, const thlo_value *edge_padding_low,
    const thlo_value *edge_padding_high, const thlo_value *interior_padding);

/* Sorts the inputs together along one dimension. It is stable, whatever `is_stable` says.
 * Optional, by name: dimension, is_stable. */
const thlo_op *thlo_build_sort(thlo_builder *builder, const thlo_value *const *inputs,
    size_t inputs_count, const thlo_region *comparator);

/* Gives the `k` greatest elements along the last dimension, in total order, and their positions.
 * Of equals, the earlier comes first. Optional, by name: is_stable. */
const thlo_op *thlo_build_chlo_top_k(thlo_builder *builder, const thlo_value *operand, int64_t k);

/* Raises e to each element. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_exponential(thlo_builder *builder, const thlo_value *operand);

/* Raises e to each element and subtracts 1, without losing digits near 0. Optional, by name:
 * result_accuracy. */
const thlo_value *thlo_build_exponential_minus_one(thlo_builder *builder,
    const thlo_value *operand);

/* Raises 2 to each element. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_exp2(thlo_builder *builder, const thlo_value *operand);

/* Takes the natural logarithm. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_log(thlo_builder *builder, const thlo_value *operand);

/* Takes the natural logarithm of 1 more than each element, without losing digits near 0.
 * Optional, by name: result_accuracy. */
const thlo_value *thlo_build_log_plus_one(thlo_builder *builder, const thlo_value *operand);

/* Takes the logarithm to base 2. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_log2(thlo_builder *builder, const thlo_value *operand);

/* Computes the sigmoid, 1 / (1 + exp(-x)). Optional, by name: result_accuracy. */
const thlo_value *thlo_build_logistic(thlo_builder *builder, const thlo_value *operand);

/* Takes the square root. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_sqrt(thlo_builder *builder, const thlo_value *operand);

/* Takes the reciprocal of the square root. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_rsqrt(thlo_builder *builder, const thlo_value *operand);

/* Takes the cube root. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_cbrt(thlo_builder *builder, const thlo_value *operand);

/* Takes the sine of an angle in radians. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_sine(thlo_builder *builder, const thlo_value *operand);

/* Takes the cosine of an angle in radians. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_cosine(thlo_builder *builder, const thlo_value *operand);

/* Takes the tangent of an angle in radians. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_tan(thlo_builder *builder, const thlo_value *operand);

/* Takes the hyperbolic tangent. Optional, by name: result_accuracy. */
const thlo_value *thlo_build_tanh(thlo_builder *builder, const thlo_value *operand);

/* Finds the angle of the point whose y is the first operand and whose x is the second. */
const thlo_value *thlo_build_atan2(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

/* Raises the first operand to the second. */
const thlo_value *thlo_build_power(thlo_builder *builder, const thlo_value *lhs,
    const thlo_value *rhs);

#ifdef __cplusplus
}
#endif

#endif
