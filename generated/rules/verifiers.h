/* Generated from spec/ by templates/rules/verifiers.h.j2. Edit those. */
#ifndef THLO_RULES_VERIFIERS_H
#define THLO_RULES_VERIFIERS_H

#include "rules/term.h"

void thlo_verify_chlo_square(thlo_rules *r);
void thlo_infer_of_chlo_square(thlo_rules *r);
void thlo_verify_dot_general(thlo_rules *r);
void thlo_infer_of_dot_general(thlo_rules *r);
const void *thlo_decode_dot_general(thlo_rules *r);
void thlo_verify_convolution(thlo_rules *r);
void thlo_infer_of_convolution(thlo_rules *r);
const void *thlo_decode_convolution(thlo_rules *r);
void thlo_verify_add(thlo_rules *r);
void thlo_infer_of_add(thlo_rules *r);
void thlo_verify_subtract(thlo_rules *r);
void thlo_infer_of_subtract(thlo_rules *r);
void thlo_verify_multiply(thlo_rules *r);
void thlo_infer_of_multiply(thlo_rules *r);
void thlo_verify_divide(thlo_rules *r);
void thlo_infer_of_divide(thlo_rules *r);
void thlo_verify_maximum(thlo_rules *r);
void thlo_infer_of_maximum(thlo_rules *r);
void thlo_verify_exponential(thlo_rules *r);
void thlo_infer_of_exponential(thlo_rules *r);
const void *thlo_decode_exponential(thlo_rules *r);
void thlo_verify_rsqrt(thlo_rules *r);
void thlo_infer_of_rsqrt(thlo_rules *r);
const void *thlo_decode_rsqrt(thlo_rules *r);
void thlo_verify_tanh(thlo_rules *r);
void thlo_infer_of_tanh(thlo_rules *r);
const void *thlo_decode_tanh(thlo_rules *r);
void thlo_verify_compare(thlo_rules *r);
void thlo_infer_of_compare(thlo_rules *r);
const void *thlo_decode_compare(thlo_rules *r);
void thlo_verify_select(thlo_rules *r);
void thlo_infer_of_select(thlo_rules *r);
void thlo_verify_convert(thlo_rules *r);
void thlo_infer_of_convert(thlo_rules *r);
void thlo_verify_gather(thlo_rules *r);
void thlo_infer_of_gather(thlo_rules *r);
const void *thlo_decode_gather(thlo_rules *r);
void thlo_verify_builtin_module(thlo_rules *r);
const void *thlo_decode_builtin_module(thlo_rules *r);
void thlo_verify_func_func(thlo_rules *r);
const void *thlo_decode_func_func(thlo_rules *r);
void thlo_verify_func_call(thlo_rules *r);
void thlo_infer_of_func_call(thlo_rules *r);
const void *thlo_decode_func_call(thlo_rules *r);
void thlo_verify_func_return(thlo_rules *r);
void thlo_verify_return(thlo_rules *r);
void thlo_verify_reduce(thlo_rules *r);
void thlo_infer_of_reduce(thlo_rules *r);
const void *thlo_decode_reduce(thlo_rules *r);
void thlo_verify_reduce_window(thlo_rules *r);
void thlo_infer_of_reduce_window(thlo_rules *r);
const void *thlo_decode_reduce_window(thlo_rules *r);
void thlo_verify_constant(thlo_rules *r);
void thlo_infer_of_constant(thlo_rules *r);
const void *thlo_decode_constant(thlo_rules *r);
void thlo_verify_iota(thlo_rules *r);
const void *thlo_decode_iota(thlo_rules *r);
void thlo_verify_broadcast_in_dim(thlo_rules *r);
void thlo_infer_of_broadcast_in_dim(thlo_rules *r);
const void *thlo_decode_broadcast_in_dim(thlo_rules *r);
void thlo_verify_reshape(thlo_rules *r);
void thlo_infer_of_reshape(thlo_rules *r);
void thlo_verify_transpose(thlo_rules *r);
void thlo_infer_of_transpose(thlo_rules *r);
const void *thlo_decode_transpose(thlo_rules *r);
void thlo_verify_slice(thlo_rules *r);
void thlo_infer_of_slice(thlo_rules *r);
const void *thlo_decode_slice(thlo_rules *r);

#endif
