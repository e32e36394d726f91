/* Generated from spec/ by templates/rules/functions.h.j2. Edit those. */
#ifndef THLO_RULES_FUNCTIONS_H
#define THLO_RULES_FUNCTIONS_H

#include "rules/term.h"

/* Whether every item holds. */
thlo_term thlo_f_all(thlo_rules *r, thlo_term a);
/* `a and b`. */
thlo_term thlo_f_and(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether some item holds. */
thlo_term thlo_f_any(thlo_rules *r, thlo_term a);
/* A size that only a run knows. */
thlo_term thlo_f_any_size(thlo_rules *r);
/* Whether two lists hold identical types. */
thlo_term thlo_f_are_identical(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether there is one layout for each value, and it suits the value. */
thlo_term thlo_f_are_layouts_of(thlo_rules *r, thlo_term layouts, thlo_term types);
/* Whether each value is a piece of its counterpart. */
thlo_term thlo_f_are_pieces(thlo_rules *r, thlo_term parts, thlo_term wholes, thlo_term cuts);
/* Whether every size of every tensor among some values is known. */
thlo_term thlo_f_are_static(thlo_rules *r, thlo_term values);
/* `xs[i]`, or `xs[positions]`. */
thlo_term thlo_f_at(thlo_rules *r, thlo_term a, thlo_term b);
/* `a <= b`, for every element. */
thlo_term thlo_f_at_most(thlo_rules *r, thlo_term a, thlo_term b);
/* The items of an array attribute. */
thlo_term thlo_f_attribute_items(thlo_rules *r, thlo_term a);
/* An element type with any scales and zero points. */
thlo_term thlo_f_baseline_element_type(thlo_rules *r, thlo_term a);
/* A type with any scales and zero points. */
thlo_term thlo_f_baseline_type(thlo_rules *r, thlo_term a);
/* The shape of a tensor of indices, without the dimension that holds each index's parts. */
thlo_term thlo_f_batch_shape(thlo_rules *r, thlo_term indices, thlo_term vector_dim);
/* `xs[a:b]`. */
thlo_term thlo_f_between(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c);
/* The bits that an element takes; for a quantized one its storage's. */
thlo_term thlo_f_bits(thlo_rules *r, thlo_term a);
/* Whether scales of some shape have one block, of the given sizes or else of even ones, for each element. */
thlo_term thlo_f_blocks_cover(thlo_rules *r, thlo_term sizes, thlo_term scales, thlo_term blocks);
/* Whether a factor's strides and steps are both left out, or suit its blocks. */
thlo_term thlo_f_blocks_interleave(thlo_rules *r, thlo_term sizes, thlo_term scales, thlo_term scaling);
/* The most that a size can be; unknown for a `?` without a bound. */
thlo_term thlo_f_bound_of(thlo_rules *r, thlo_term a);
/* Whether a bounded size meets a known size or another bound, and neither is 1. */
thlo_term thlo_f_bounds_clash(thlo_rules *r, thlo_term a, thlo_term b);
/* The quotient, rounded up. */
thlo_term thlo_f_ceil_div(thlo_rules *r, thlo_term a, thlo_term b);
/* One column of a matrix attribute. */
thlo_term thlo_f_column(thlo_rules *r, thlo_term matrix, thlo_term position);
/* The most specific value that fits all the items. */
thlo_term thlo_f_common(thlo_rules *r, thlo_term a);
/* The complex type with such parts. */
thlo_term thlo_f_complex_of(thlo_rules *r, thlo_term a);
/* `x in xs`. */
thlo_term thlo_f_contains(thlo_rules *r, thlo_term a, thlo_term b);
/* The shape that the op declares for its result, with a lone `?` set to give so many elements. */
thlo_term thlo_f_declared_shape_for(thlo_rules *r, thlo_term a);
/* A factor's shape, with the elements that its sparsity leaves out. */
thlo_term thlo_f_dense_shape(thlo_rules *r, thlo_term factor, thlo_term sparsity);
/* A size after holes are put between its elements. */
thlo_term thlo_f_dilate(thlo_rules *r, thlo_term length, thlo_term dilation);
/* The size of one dimension. */
thlo_term thlo_f_dim(thlo_rules *r, thlo_term a, thlo_term b);
/* A list without the given positions. */
thlo_term thlo_f_drop(thlo_rules *r, thlo_term a, thlo_term b);
/* The most specific value that covers each item. */
thlo_term thlo_f_either(thlo_rules *r, thlo_term a);
/* The type of a tensor's elements. */
thlo_term thlo_f_element_type(thlo_rules *r, thlo_term a);
/* `a == b`: one value fits both. */
thlo_term thlo_f_equal(thlo_rules *r, thlo_term a, thlo_term b);
/* The floats that a quantized type stands for. */
thlo_term thlo_f_expressed_type(thlo_rules *r, thlo_term a);
/* `attribute.name`. */
thlo_term thlo_f_field(thlo_rules *r, thlo_term a, thlo_term b);
/* The lists one after another. */
thlo_term thlo_f_flatten(thlo_rules *r, thlo_term a);
/* Whether a body folds these inputs as XLA asks. */
thlo_term thlo_f_folds_alike(thlo_rules *r, thlo_term body, thlo_term inputs);
/* Whether a body folds these inputs as the specification asks. */
thlo_term thlo_f_folds_exactly(thlo_rules *r, thlo_term body, thlo_term inputs);
/* Whether a body folds these inputs as upstream asks, on scalars or on some of the given sizes. */
thlo_term thlo_f_folds_loosely(thlo_rules *r, thlo_term body, thlo_term inputs, thlo_term sizes);
/* Whether the operands of a body's first op are the body's arguments, in order. */
thlo_term thlo_f_forwards_inputs(thlo_rules *r, thlo_term a);
/* The functions that a list of symbols names. */
thlo_term thlo_f_functions_in(thlo_rules *r, thlo_term a);
/* The future of some types. */
thlo_term thlo_f_future(thlo_rules *r, thlo_term a);
/* The numbers in an `array<i32>`, such as `operandSegmentSizes`. */
thlo_term thlo_f_group_sizes(thlo_rules *r, thlo_term a);
/* Replica groups as lists of ids, also where the axes of a mesh give them. */
thlo_term thlo_f_groups_of(thlo_rules *r, thlo_term a);
/* How many terms of a real signal's transform do not follow from the others. */
thlo_term thlo_f_half_spectrum(thlo_rules *r, thlo_term length);
/* Whether two tensors of one rank have the same bounds on the same dimensions. */
thlo_term thlo_f_has_bounds_of(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether every name in a dictionary starts with a dialect. */
thlo_term thlo_f_has_dialect_keys(thlo_rules *r, thlo_term a);
/* Whether two values are both bare numbers, or tensors of one shape, in which `2` does not fit `?`. */
thlo_term thlo_f_has_form_of(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether the last operand holds a root for each of the others. */
thlo_term thlo_f_has_roots(thlo_rules *r, thlo_term operands);
/* Whether two tensors have one shape, so that `2` does not fit `?`. */
thlo_term thlo_f_has_same_sizes(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether an attribute is a dictionary. */
thlo_term thlo_f_holds_dictionary(thlo_rules *r, thlo_term a);
/* Whether an attribute is a string. */
thlo_term thlo_f_holds_string(thlo_rules *r, thlo_term a);
/* Whether an attribute is a ui64. */
thlo_term thlo_f_holds_ui64(thlo_rules *r, thlo_term a);
/* `a if c else b`. */
thlo_term thlo_f_if(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c);
/* A list of one number, or an empty one if that is left out. */
thlo_term thlo_f_if_given(thlo_rules *r, thlo_term number);
/* The numbers in dense `index` elements of rank 1. */
thlo_term thlo_f_index_elements(thlo_rules *r, thlo_term a);
/* How many parts each index has in a tensor of indices. */
thlo_term thlo_f_index_length(thlo_rules *r, thlo_term indices, thlo_term vector_dim);
/* The argument types of a region or a function. */
thlo_term thlo_f_input_types(thlo_rules *r, thlo_term a);
/* Upstream's relation, which lets floats narrow and counts booleans as integers. */
thlo_term thlo_f_is_accumulable(thlo_rules *r, thlo_term a, thlo_term b);
/* XLA's relation, under which only real floats may differ. */
thlo_term thlo_f_is_alike(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether an element type is in the set `boolean`. */
thlo_term thlo_f_is_boolean(thlo_rules *r, thlo_term a);
/* Whether a size is a `?` with a bound. */
thlo_term thlo_f_is_bounded(thlo_rules *r, thlo_term a);
/* Whether a value is a buffer. */
thlo_term thlo_f_is_buffer(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `complex`. */
thlo_term thlo_f_is_complex(thlo_rules *r, thlo_term a);
/* Whether there is a value, and no fault. */
thlo_term thlo_f_is_defined(thlo_rules *r, thlo_term a);
/* Whether an attribute lists its elements. */
thlo_term thlo_f_is_dense(thlo_rules *r, thlo_term a);
/* Whether a body takes two of each scalar that it returns. */
thlo_term thlo_f_is_exact_fold(thlo_rules *r, thlo_term body);
/* Whether an element type is in the set `float`. */
thlo_term thlo_f_is_float(thlo_rules *r, thlo_term a);
/* Whether an operand is a constant, or the op is running. */
thlo_term thlo_f_is_given(thlo_rules *r, thlo_term a);
/* Whether two types are one, so that `2` does not fit `?`. */
thlo_term thlo_f_is_identical(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether an attribute is a list of integers in square brackets. */
thlo_term thlo_f_is_int_array(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `integer`. */
thlo_term thlo_f_is_integer(thlo_rules *r, thlo_term a);
/* Whether a size is a number, not `?`. */
thlo_term thlo_f_is_known(thlo_rules *r, thlo_term a);
/* Whether some hardware multiplies in one type, adds in another, and takes so many passes. */
thlo_term thlo_f_is_known_precision(thlo_rules *r, thlo_term t, thlo_term total, thlo_term passes);
/* Whether a layout orders all the dimensions of a value. A token has none, and a tuple no layout. */
thlo_term thlo_f_is_layout_of(thlo_rules *r, thlo_term layout, thlo_term t);
/* Whether a body takes what it returns, and then the same again in any precision. */
thlo_term thlo_f_is_loose_fold(thlo_rules *r, thlo_term body, thlo_term count);
/* Whether a size is a whole number of times another, which says nothing if that is zero. */
thlo_term thlo_f_is_multiple(thlo_rules *r, thlo_term length, thlo_term part);
/* Whether a name has the form `dialect.op`. */
thlo_term thlo_f_is_namespaced(thlo_rules *r, thlo_term a);
/* Whether a value is a bare number, such as an `index`. */
thlo_term thlo_f_is_number(thlo_rules *r, thlo_term a);
/* Whether a factor keeps one element of each group, along one of its contracting dimensions. */
thlo_term thlo_f_is_one_in_many(thlo_rules *r, thlo_term factor, thlo_term contracting, thlo_term sparsity);
/* Whether a matrix has a low and a high amount for each of so many dimensions. */
thlo_term thlo_f_is_padding(thlo_rules *r, thlo_term matrix, thlo_term count);
/* Whether an element type is in the set `per_axis`. */
thlo_term thlo_f_is_per_axis(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `per_tensor`. */
thlo_term thlo_f_is_per_tensor(thlo_rules *r, thlo_term a);
/* Whether a value is one piece of another that is cut so many times along each dimension. */
thlo_term thlo_f_is_piece(thlo_rules *r, thlo_term piece, thlo_term whole, thlo_term cuts);
/* Whether two lists hold just a tensor, and just the buffer for it. */
thlo_term thlo_f_is_pinned_as(thlo_rules *r, thlo_term tensors, thlo_term buffers);
/* Whether a dot may compute in a type. */
thlo_term thlo_f_is_precision(thlo_rules *r, thlo_term t);
/* Whether a region takes so many scalars and returns one boolean. */
thlo_term thlo_f_is_predicate(thlo_rules *r, thlo_term body, thlo_term count);
/* The specification's relation between a reduction's input and its body. */
thlo_term thlo_f_is_promotable(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether an element type is in the set `quantized`. */
thlo_term thlo_f_is_quantized(thlo_rules *r, thlo_term a);
/* Whether an attribute is a matrix of ids, or names axes of a mesh. */
thlo_term thlo_f_is_replica_groups(thlo_rules *r, thlo_term a);
/* Whether the op is about to run. */
thlo_term thlo_f_is_running(thlo_rules *r);
/* Whether two element types are both booleans, integers, floats, complex, or quantized alike. */
thlo_term thlo_f_is_same_kind(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether a body folds one scalar, in any precision, into another. */
thlo_term thlo_f_is_scalar_fold(thlo_rules *r, thlo_term body);
/* Whether an element type is in the set `signed`. */
thlo_term thlo_f_is_signed(thlo_rules *r, thlo_term a);
/* Whether a type is one of the 8-bit floats that have a sign. */
thlo_term thlo_f_is_signed_f8(thlo_rules *r, thlo_term t);
/* Whether the numbers never fall. */
thlo_term thlo_f_is_sorted(thlo_rules *r, thlo_term a);
/* Whether every size of a tensor is known. */
thlo_term thlo_f_is_static(thlo_rules *r, thlo_term t);
/* Whether a tensor is static but for at most one dimension, which has a bound. */
thlo_term thlo_f_is_static_or_bounded_once(thlo_rules *r, thlo_term t);
/* Whether the first list occurs in the second, gaps allowed. */
thlo_term thlo_f_is_subsequence(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether a value is a tensor. */
thlo_term thlo_f_is_tensor(thlo_rules *r, thlo_term a);
/* Whether a value is a token. */
thlo_term thlo_f_is_token(thlo_rules *r, thlo_term a);
/* Whether a value is a tuple. */
thlo_term thlo_f_is_tuple(thlo_rules *r, thlo_term a);
/* Whether two element types are one, or else both real floats, as XLA asks of operands. */
thlo_term thlo_f_is_uniform(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether no number occurs twice. */
thlo_term thlo_f_is_unique(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `unquantized`. */
thlo_term thlo_f_is_unquantized(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `unsigned`. */
thlo_term thlo_f_is_unsigned(thlo_rules *r, thlo_term a);
/* Whether an element type is in the set `usual`. */
thlo_term thlo_f_is_usual(thlo_rules *r, thlo_term a);
/* Whether a string says who may refer to a symbol. */
thlo_term thlo_f_is_visibility(thlo_rules *r, thlo_term text);
/* The items of a list that come before a given one. */
thlo_term thlo_f_items_before(thlo_rules *r, thlo_term items, thlo_term item);
/* The size of all the dimensions that bear one label. */
thlo_term thlo_f_labelled_size(thlo_rules *r, thlo_term label, thlo_term labels, thlo_term sizes);
/* All that a value holds once its tuples are opened. */
thlo_term thlo_f_leaves(thlo_rules *r, thlo_term a);
/* How many leaves of nested tuples come before the end of a path. */
thlo_term thlo_f_leaves_before(thlo_rules *r, thlo_term a, thlo_term b);
/* The number of items. */
thlo_term thlo_f_len(thlo_rules *r, thlo_term a);
/* `a < b`, for every element. */
thlo_term thlo_f_less(thlo_rules *r, thlo_term a, thlo_term b);
/* The greater of two numbers. */
thlo_term thlo_f_max(thlo_rules *r, thlo_term a, thlo_term b);
/* Whether a tensor's sizes leave room for a shape. */
thlo_term thlo_f_may_have_shape(thlo_rules *r, thlo_term t, thlo_term sizes);
/* What a path of positions leads to inside nested tuples. */
thlo_term thlo_f_member_at(thlo_rules *r, thlo_term a, thlo_term b);
/* The types inside a tuple or a future. */
thlo_term thlo_f_members(thlo_rules *r, thlo_term a);
/* The number of devices in a mesh. */
thlo_term thlo_f_mesh_size(thlo_rules *r, thlo_term a);
/* For each sharding, the number of devices in its mesh. */
thlo_term thlo_f_mesh_sizes(thlo_rules *r, thlo_term a);
/* The lesser of two numbers. */
thlo_term thlo_f_min(thlo_rules *r, thlo_term a, thlo_term b);
/* `a - b`. */
thlo_term thlo_f_minus(thlo_rules *r, thlo_term a, thlo_term b);
/* `a % b`, with the sign of `b`. */
thlo_term thlo_f_modulo(thlo_rules *r, thlo_term a, thlo_term b);
/* `not a`. */
thlo_term thlo_f_not(thlo_rules *r, thlo_term a);
/* The partitions of the process grid; unknown until a run. */
thlo_term thlo_f_num_partitions(thlo_rules *r);
/* The replicas of the process grid; unknown until a run. */
thlo_term thlo_f_num_replicas(thlo_rules *r);
/* The names of the ops of a body, its return included. */
thlo_term thlo_f_op_names(thlo_rules *r, thlo_term a);
/* The positions of the operands that describe one factor of a dot. */
thlo_term thlo_f_operands_named(thlo_rules *r, thlo_term scaling, thlo_term sparsity);
/* `a or b`. */
thlo_term thlo_f_or(thlo_rules *r, thlo_term a, thlo_term b);
/* A list, or an empty one if it is left out. */
thlo_term thlo_f_or_empty(thlo_rules *r, thlo_term numbers);
/* The op's attributes that its row does not name, as a dictionary. */
thlo_term thlo_f_other_attributes(thlo_rules *r);
/* The result types of a region or a function. */
thlo_term thlo_f_output_types(thlo_rules *r, thlo_term a);
/* A size after padding at its edges, by so much in all, and between its elements. */
thlo_term thlo_f_pad_size(thlo_rules *r, thlo_term length, thlo_term edges, thlo_term interior);
/* The name of the op around this one, or an empty string. */
thlo_term thlo_f_parent_name(thlo_rules *r);
/* For each sharding, into how many pieces the manual axes cut each dimension. */
thlo_term thlo_f_pieces(thlo_rules *r, thlo_term a, thlo_term b);
/* `a + b`. */
thlo_term thlo_f_plus(thlo_rules *r, thlo_term a, thlo_term b);
/* The product of a list. */
thlo_term thlo_f_product(thlo_rules *r, thlo_term a);
/* A list with the given positions overwritten. */
thlo_term thlo_f_put(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c);
/* The axis of a per-axis quantized type. */
thlo_term thlo_f_quantization_dimension(thlo_rules *r, thlo_term a);
/* `a // b`, rounded down. */
thlo_term thlo_f_quotient(thlo_rules *r, thlo_term a, thlo_term b);
/* The numbers from 0 up to a limit. */
thlo_term thlo_f_range(thlo_rules *r, thlo_term a);
/* The number of dimensions. */
thlo_term thlo_f_rank(thlo_rules *r, thlo_term a);
/* The type of a complex number's parts; any other type itself. */
thlo_term thlo_f_real_of(thlo_rules *r, thlo_term a);
/* One item a number of times. */
thlo_term thlo_f_repeat(thlo_rules *r, thlo_term a, thlo_term b);
/* The bits of an element of the result, for an op whose caller always chooses that type. */
thlo_term thlo_f_result_bits(thlo_rules *r);
/* Whether blocks can be cut into runs of `step` elements that start `stride` apart. */
thlo_term thlo_f_runs_interleave(thlo_rules *r, thlo_term length, thlo_term block, thlo_term stride, thlo_term step);
/* Whether one value fits all the items. */
thlo_term thlo_f_same(thlo_rules *r, thlo_term a);
/* The type of a number written as an attribute, such as `2.0 : f32`. */
thlo_term thlo_f_scalar_type(thlo_rules *r, thlo_term a);
/* A quantized type's scales. */
thlo_term thlo_f_scales(thlo_rules *r, thlo_term a);
/* The sizes of a tensor's dimensions. */
thlo_term thlo_f_shape(thlo_rules *r, thlo_term a);
/* For each sharding, the number of dimensions that it lists. */
thlo_term thlo_f_sharded_ranks(thlo_rules *r, thlo_term a);
/* -1 if a float's sign bit is set, or else 0 for zero and 1 for the rest. */
thlo_term thlo_f_sign(thlo_rules *r, thlo_term a);
/* The number of elements. */
thlo_term thlo_f_size(thlo_rules *r, thlo_term a);
/* The least and the greatest stored value. */
thlo_term thlo_f_storage_range(thlo_rules *r, thlo_term a);
/* The integers that a quantized type is stored in. */
thlo_term thlo_f_storage_type(thlo_rules *r, thlo_term a);
/* The size that two sizes broadcast to; a 1 gives way to the other. */
thlo_term thlo_f_stretched(thlo_rules *r, thlo_term a, thlo_term b);
/* An einsum's labels as numbers: a list for each operand, given their ranks, and one for the result. */
thlo_term thlo_f_subscripts(thlo_rules *r, thlo_term a, thlo_term b);
/* The sum of a list. */
thlo_term thlo_f_sum(thlo_rules *r, thlo_term a);
/* The tensor type with a shape and an element type. */
thlo_term thlo_f_tensor(thlo_rules *r, thlo_term a, thlo_term b);
/* `a * b`. */
thlo_term thlo_f_times(thlo_rules *r, thlo_term a, thlo_term b);
/* The token type. */
thlo_term thlo_f_token_type(thlo_rules *r);
/* The tuple of some types. */
thlo_term thlo_f_tuple(thlo_rules *r, thlo_term a);
/* A value's type. */
thlo_term thlo_f_type(thlo_rules *r, thlo_term a);
/* A size without its bound. */
thlo_term thlo_f_unbounded(thlo_rules *r, thlo_term a);
/* An integer operand's contents: unknowns, unless it is a constant or the op is running. */
thlo_term thlo_f_value(thlo_rules *r, thlo_term a);
/* The last list at the given positions, with the first in the gaps. */
thlo_term thlo_f_weave(thlo_rules *r, thlo_term a, thlo_term b, thlo_term c);
/* The widest of real floats; other types must be the same. */
thlo_term thlo_f_widest(thlo_rules *r, thlo_term a);
/* How many windows fit along a dimension. */
thlo_term thlo_f_windows(thlo_rules *r, thlo_term length, thlo_term window, thlo_term stride);
/* A tensor's shape with one size replaced. */
thlo_term thlo_f_with_dim(thlo_rules *r, thlo_term t, thlo_term dimension, thlo_term length);
/* A shape with sizes of 1 put before it. */
thlo_term thlo_f_with_rank(thlo_rules *r, thlo_term sizes, thlo_term count);
/* Ids without the -1 that fills up the shorter groups. */
thlo_term thlo_f_without_padding(thlo_rules *r, thlo_term padded);
/* A quantized type's zero points. */
thlo_term thlo_f_zero_points(thlo_rules *r, thlo_term a);

#endif
