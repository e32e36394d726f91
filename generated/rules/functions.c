/* Generated from spec/ by templates/rules/functions.c.j2. Edit those. */
#include "rules/support.h"

thlo_term thlo_f_any_size(thlo_rules *r)
{
    return thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 9223372036854775807)));
}

thlo_term thlo_f_are_identical(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, a), thlo_f_len(r, b)),
        thlo_f_all(r, thlo_map2(r, thlo_f_is_identical, a, b)));
}

thlo_term thlo_f_are_layouts_of(thlo_rules *r, thlo_term layouts, thlo_term types)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, layouts, types));
    while (thlo_more(&thlo_each1)) {
        const thlo_term a = thlo_current(&thlo_each1, 0);
        const thlo_term t = thlo_current(&thlo_each1, 1);
        thlo_yield(&thlo_each1, thlo_f_is_layout_of(r, thlo_f_index_elements(r, a), t));
    }
    return thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, layouts), thlo_f_len(r, types)),
        thlo_f_all(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_are_pieces(thlo_rules *r, thlo_term parts, thlo_term wholes, thlo_term cuts)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, parts, wholes, cuts));
    while (thlo_more(&thlo_each1)) {
        const thlo_term part = thlo_current(&thlo_each1, 0);
        const thlo_term whole = thlo_current(&thlo_each1, 1);
        const thlo_term counts = thlo_current(&thlo_each1, 2);
        thlo_yield(&thlo_each1, thlo_f_is_piece(r, part, whole, counts));
    }
    return thlo_f_and(r,
        thlo_f_same(r,
            THLO_LIST(r, thlo_f_len(r, parts), thlo_f_len(r, wholes), thlo_f_len(r, cuts))),
        thlo_f_all(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_are_static(thlo_rules *r, thlo_term values)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, values));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_or(r, thlo_f_not(r, thlo_f_is_tensor(r, t)), thlo_f_is_static(r, t)));
    }
    return thlo_f_all(r, thlo_collected(r, &thlo_each1));
}

thlo_term thlo_f_batch_shape(thlo_rules *r, thlo_term indices, thlo_term vector_dim)
{
    return thlo_f_drop(r, thlo_f_shape(r, indices),
        thlo_f_if(r, thlo_f_less(r, vector_dim, thlo_f_rank(r, indices)), THLO_LIST(r, vector_dim),
            thlo_empty_list()));
}

thlo_term thlo_f_ceil_div(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_minus(r, thlo_int(r, 0),
        thlo_f_quotient(r, thlo_f_minus(r, thlo_int(r, 0), a), b));
}

thlo_term thlo_f_column(thlo_rules *r, thlo_term matrix, thlo_term position)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, matrix));
    while (thlo_more(&thlo_each1)) {
        const thlo_term row = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_at(r, row, position));
    }
    return thlo_collected(r, &thlo_each1);
}

thlo_term thlo_f_dilate(thlo_rules *r, thlo_term length, thlo_term dilation)
{
    return thlo_f_max(r,
        thlo_f_plus(r, thlo_f_times(r, thlo_f_minus(r, length, thlo_int(r, 1)), dilation),
            thlo_int(r, 1)),
        thlo_int(r, 0));
}

thlo_term thlo_f_folds_alike(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    return thlo_f_and(r,
        thlo_f_and(r, thlo_f_is_loose_fold(r, body, thlo_f_len(r, inputs)),
            thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)),
                thlo_int(r, 0))),
        thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, inputs, thlo_f_output_types(r, body))));
}

thlo_term thlo_f_folds_exactly(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    return thlo_f_and(r,
        thlo_f_and(r, thlo_f_is_exact_fold(r, body),
            thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, body)), thlo_f_len(r, inputs))),
        thlo_f_all(r, thlo_map2(r, thlo_f_is_promotable, inputs, thlo_f_output_types(r, body))));
}

thlo_term thlo_f_folds_loosely(thlo_rules *r, thlo_term body, thlo_term inputs, thlo_term sizes)
{
    thlo_each thlo_each1 = thlo_each_of(r,
        THLO_LIST(r,
            thlo_f_between(r, thlo_f_input_types(r, body), thlo_f_len(r, inputs),
                thlo_f_len(r, thlo_f_input_types(r, body)))));
    while (thlo_more(&thlo_each1)) {
        const thlo_term t = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_is_subsequence(r, thlo_f_shape(r, t), sizes));
    }
    return thlo_f_and(r,
        thlo_f_and(r, thlo_f_is_loose_fold(r, body, thlo_f_len(r, inputs)),
            thlo_f_all(r,
                thlo_map2(r, thlo_f_is_accumulable, inputs, thlo_f_output_types(r, body)))),
        thlo_f_all(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_half_spectrum(thlo_rules *r, thlo_term length)
{
    return thlo_f_if(r, thlo_f_equal(r, length, thlo_int(r, 0)), thlo_int(r, 0),
        thlo_f_plus(r, thlo_f_quotient(r, length, thlo_int(r, 2)), thlo_int(r, 1)));
}

thlo_term thlo_f_has_roots(thlo_rules *r, thlo_term operands)
{
    return thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 2), thlo_f_len(r, operands)),
        thlo_f_is_identical(r,
            thlo_f_at(r, operands, thlo_f_plus(r, thlo_f_len(r, operands), thlo_int(r, -1))),
            thlo_f_tensor(r, THLO_LIST(r, thlo_f_minus(r, thlo_f_len(r, operands), thlo_int(r, 1))),
                thlo_dtype_term(r, THLO_I32))));
}

thlo_term thlo_f_index_length(thlo_rules *r, thlo_term indices, thlo_term vector_dim)
{
    return thlo_f_if(r, thlo_f_less(r, vector_dim, thlo_f_rank(r, indices)),
        thlo_f_dim(r, indices, vector_dim), thlo_int(r, 1));
}

thlo_term thlo_f_is_accumulable(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_or(r,
        thlo_f_or(r, thlo_f_is_promotable(r, a, b),
            thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b))),
        thlo_f_and(r, thlo_f_is_boolean(r, a), thlo_f_is_integer(r, b)));
}

thlo_term thlo_f_is_alike(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_or(r, thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b)),
        thlo_f_equal(r, thlo_f_baseline_element_type(r, a), thlo_f_baseline_element_type(r, b)));
}

thlo_term thlo_f_is_boolean(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_BOOLEAN);
}

thlo_term thlo_f_is_complex(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_COMPLEX);
}

thlo_term thlo_f_is_exact_fold(thlo_rules *r, thlo_term body)
{
    return thlo_f_and(r,
        thlo_f_equal(r, thlo_f_input_types(r, body),
            thlo_f_flatten(r,
                THLO_LIST(r, thlo_f_output_types(r, body), thlo_f_output_types(r, body)))),
        thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)), thlo_int(r, 0)));
}

thlo_term thlo_f_is_float(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_FLOAT);
}

thlo_term thlo_f_is_integer(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_INTEGER);
}

thlo_term thlo_f_is_known_precision(thlo_rules *r, thlo_term t, thlo_term total, thlo_term passes)
{
    return thlo_f_or(r,
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_equal(r, t, total),
                thlo_f_contains(r,
                    THLO_LIST(r, thlo_dtype_term(r, THLO_F16), thlo_dtype_term(r, THLO_BF16),
                        thlo_dtype_term(r, THLO_F32), thlo_dtype_term(r, THLO_F64)),
                    t)),
            thlo_f_equal(r, passes, thlo_int(r, 1))),
        thlo_f_and(r, thlo_f_equal(r, total, thlo_dtype_term(r, THLO_F32)),
            thlo_f_or(r,
                thlo_f_or(r,
                    thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_F16)),
                        thlo_f_equal(r, passes, thlo_int(r, 1))),
                    thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_BF16)),
                        thlo_f_contains(r,
                            THLO_LIST(r, thlo_int(r, 1), thlo_int(r, 3), thlo_int(r, 6),
                                thlo_int(r, 9)),
                            passes))),
                thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_TF32)),
                    thlo_f_contains(r, THLO_LIST(r, thlo_int(r, 1), thlo_int(r, 3)), passes)))));
}

thlo_term thlo_f_is_layout_of(thlo_rules *r, thlo_term layout, thlo_term t)
{
    return thlo_f_if(r, thlo_f_or(r, thlo_f_is_tensor(r, t), thlo_f_is_buffer(r, t)),
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, layout), thlo_f_rank(r, t)),
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), layout),
                    thlo_f_less(r, layout, thlo_f_rank(r, t)))),
            thlo_f_is_unique(r, layout)),
        thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, layout), thlo_int(r, 0)),
            thlo_f_not(r, thlo_f_is_tuple(r, t))));
}

thlo_term thlo_f_is_loose_fold(thlo_rules *r, thlo_term body, thlo_term count)
{
    return thlo_f_and(r,
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_input_types(r, body)),
                        thlo_f_times(r, thlo_int(r, 2), count)),
                    thlo_f_equal(r, thlo_f_len(r, thlo_f_output_types(r, body)), count)),
                thlo_f_equal(r,
                    thlo_map1(r, thlo_f_baseline_type,
                        thlo_f_between(r, thlo_f_input_types(r, body), thlo_int(r, 0), count)),
                    thlo_map1(r, thlo_f_baseline_type, thlo_f_output_types(r, body)))),
            thlo_f_equal(r,
                thlo_map1(r, thlo_f_shape,
                    thlo_f_between(r, thlo_f_input_types(r, body), count,
                        thlo_f_len(r, thlo_f_input_types(r, body)))),
                thlo_map1(r, thlo_f_shape, thlo_f_output_types(r, body)))),
        thlo_f_all(r,
            thlo_map2(r, thlo_f_is_alike,
                thlo_f_between(r, thlo_f_input_types(r, body), count,
                    thlo_f_len(r, thlo_f_input_types(r, body))),
                thlo_f_output_types(r, body))));
}

thlo_term thlo_f_is_multiple(thlo_rules *r, thlo_term length, thlo_term part)
{
    return thlo_f_or(r, thlo_f_equal(r, part, thlo_int(r, 0)),
        thlo_f_equal(r, thlo_f_modulo(r, length, part), thlo_int(r, 0)));
}

thlo_term thlo_f_is_padding(thlo_rules *r, thlo_term matrix, thlo_term count)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, matrix));
    while (thlo_more(&thlo_each1)) {
        const thlo_term row = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1, thlo_f_equal(r, thlo_f_len(r, row), thlo_int(r, 2)));
    }
    return thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, matrix), count),
        thlo_f_all(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_is_per_axis(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_PER_AXIS);
}

thlo_term thlo_f_is_per_tensor(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_PER_TENSOR);
}

thlo_term thlo_f_is_piece(thlo_rules *r, thlo_term piece, thlo_term whole, thlo_term cuts)
{
    return thlo_f_if(r, thlo_f_equal(r, thlo_f_len(r, cuts), thlo_int(r, 0)),
        thlo_f_equal(r, piece, whole),
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_element_type(r, piece), thlo_f_element_type(r, whole)),
                thlo_f_equal(r, thlo_map2(r, thlo_f_times, thlo_f_shape(r, piece), cuts),
                    thlo_f_shape(r, whole))),
            thlo_f_equal(r, thlo_map1(r, thlo_f_is_known, thlo_f_shape(r, piece)),
                thlo_map1(r, thlo_f_is_known, thlo_f_shape(r, whole)))));
}

thlo_term thlo_f_is_pinned_as(thlo_rules *r, thlo_term tensors, thlo_term buffers)
{
    return thlo_f_and(r,
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_same(r,
                        THLO_LIST(r, thlo_f_len(r, tensors), thlo_f_len(r, buffers),
                            thlo_int(r, 1))),
                    thlo_f_is_tensor(r, thlo_f_at(r, tensors, thlo_int(r, 0)))),
                thlo_f_is_buffer(r, thlo_f_at(r, buffers, thlo_int(r, 0)))),
            thlo_f_equal(r, thlo_map1(r, thlo_f_shape, tensors),
                thlo_map1(r, thlo_f_shape, buffers))),
        thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, tensors),
            thlo_map1(r, thlo_f_element_type, buffers)));
}

thlo_term thlo_f_is_precision(thlo_rules *r, thlo_term t)
{
    return thlo_f_or(r, thlo_f_is_float(r, t),
        thlo_f_and(r, thlo_f_is_defined(r, thlo_f_element_type(r, t)),
            thlo_f_equal(r, thlo_f_element_type(r, t), thlo_dtype_term(r, THLO_TF32))));
}

thlo_term thlo_f_is_predicate(thlo_rules *r, thlo_term body, thlo_term count)
{
    return thlo_f_and(r,
        thlo_f_and(r,
            thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, thlo_f_input_types(r, body)), count),
                thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_input_types(r, body)),
                    thlo_int(r, 0))),
            thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)),
                THLO_LIST(r, thlo_int(r, 0)))),
        thlo_f_all(r, thlo_map1(r, thlo_f_is_boolean, thlo_f_output_types(r, body))));
}

thlo_term thlo_f_is_promotable(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_and(r, thlo_f_is_same_kind(r, a, b),
        thlo_f_at_most(r, thlo_f_bits(r, a), thlo_f_bits(r, b)));
}

thlo_term thlo_f_is_quantized(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_QUANTIZED);
}

thlo_term thlo_f_is_same_kind(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_or(r,
        thlo_f_or(r,
            thlo_f_or(r,
                thlo_f_or(r, thlo_f_and(r, thlo_f_is_boolean(r, a), thlo_f_is_boolean(r, b)),
                    thlo_f_and(r, thlo_f_is_integer(r, a), thlo_f_is_integer(r, b))),
                thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b))),
            thlo_f_and(r, thlo_f_is_complex(r, a), thlo_f_is_complex(r, b))),
        thlo_f_and(r, thlo_f_and(r, thlo_f_is_quantized(r, a), thlo_f_is_quantized(r, b)),
            thlo_f_equal(r, thlo_f_expressed_type(r, a), thlo_f_expressed_type(r, b))));
}

thlo_term thlo_f_is_scalar_fold(thlo_rules *r, thlo_term body)
{
    return thlo_f_and(r, thlo_f_is_loose_fold(r, body, thlo_int(r, 1)),
        thlo_f_equal(r, thlo_map1(r, thlo_f_rank, thlo_f_output_types(r, body)), thlo_int(r, 0)));
}

thlo_term thlo_f_is_signed(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_SIGNED);
}

thlo_term thlo_f_is_signed_f8(thlo_rules *r, thlo_term t)
{
    return thlo_f_and(r,
        thlo_f_and(r, thlo_f_is_float(r, t), thlo_f_equal(r, thlo_f_bits(r, t), thlo_int(r, 8))),
        thlo_f_not(r,
            thlo_f_equal(r, thlo_f_element_type(r, t), thlo_dtype_term(r, THLO_F8E8M0FNU))));
}

thlo_term thlo_f_is_static(thlo_rules *r, thlo_term t)
{
    return thlo_f_all(r, thlo_map1(r, thlo_f_is_known, thlo_f_shape(r, t)));
}

thlo_term thlo_f_is_static_or_bounded_once(thlo_rules *r, thlo_term t)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, thlo_f_shape(r, t)));
    while (thlo_more(&thlo_each1)) {
        const thlo_term n = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_if(r, thlo_f_is_known(r, n), thlo_int(r, 0),
                thlo_f_if(r, thlo_f_is_bounded(r, n), thlo_int(r, 1), thlo_int(r, 2))));
    }
    return thlo_f_at_most(r, thlo_f_sum(r, thlo_collected(r, &thlo_each1)), thlo_int(r, 1));
}

thlo_term thlo_f_is_uniform(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_or(r, thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b)),
        thlo_f_equal(r, thlo_f_element_type(r, a), thlo_f_element_type(r, b)));
}

thlo_term thlo_f_is_unquantized(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_UNQUANTIZED);
}

thlo_term thlo_f_is_unsigned(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_UNSIGNED);
}

thlo_term thlo_f_is_usual(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_USUAL);
}

thlo_term thlo_f_is_visibility(thlo_rules *r, thlo_term text)
{
    return thlo_f_contains(r,
        THLO_LIST(r, thlo_word(r, "public"), thlo_word(r, "private"), thlo_word(r, "nested")),
        text);
}

thlo_term thlo_f_items_before(thlo_rules *r, thlo_term items, thlo_term item)
{
    thlo_each thlo_each1 = thlo_each_of(r,
        THLO_LIST(r, thlo_f_range(r, thlo_f_len(r, items)), items));
    while (thlo_more(&thlo_each1)) {
        const thlo_term i = thlo_current(&thlo_each1, 0);
        const thlo_term each = thlo_current(&thlo_each1, 1);
        thlo_yield(&thlo_each1, thlo_f_if(r, thlo_f_equal(r, each, item), i, thlo_int(r, 0)));
    }
    return thlo_f_between(r, items, thlo_int(r, 0), thlo_f_sum(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_labelled_size(thlo_rules *r, thlo_term label, thlo_term labels, thlo_term sizes)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, labels, sizes));
    while (thlo_more(&thlo_each1)) {
        const thlo_term each = thlo_current(&thlo_each1, 0);
        const thlo_term n = thlo_current(&thlo_each1, 1);
        thlo_yield(&thlo_each1,
            thlo_f_if(r, thlo_f_equal(r, each, label), THLO_LIST(r, n), thlo_empty_list()));
    }
    return thlo_f_common(r, thlo_f_flatten(r, thlo_collected(r, &thlo_each1)));
}

thlo_term thlo_f_may_have_shape(thlo_rules *r, thlo_term t, thlo_term sizes)
{
    return thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), thlo_f_rank(r, t)),
        thlo_f_is_defined(r,
            thlo_f_common(r,
                THLO_LIST(r, thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, t)),
                    thlo_map1(r, thlo_f_unbounded, sizes)))));
}

thlo_term thlo_f_pad_size(thlo_rules *r, thlo_term length, thlo_term edges, thlo_term interior)
{
    return thlo_f_plus(r,
        thlo_f_plus(r, length,
            thlo_f_times(r, thlo_f_max(r, thlo_f_minus(r, length, thlo_int(r, 1)), thlo_int(r, 0)),
                interior)),
        edges);
}

thlo_term thlo_f_stretched(thlo_rules *r, thlo_term a, thlo_term b)
{
    return thlo_f_if(r, thlo_f_equal(r, a, thlo_int(r, 1)), b,
        thlo_f_if(r, thlo_f_equal(r, b, thlo_int(r, 1)), a, thlo_f_common(r, THLO_LIST(r, a, b))));
}

thlo_term thlo_f_windows(thlo_rules *r, thlo_term length, thlo_term window, thlo_term stride)
{
    return thlo_f_if(r,
        thlo_f_or(r, thlo_f_at_most(r, length, thlo_int(r, 0)), thlo_f_less(r, length, window)),
        thlo_int(r, 0),
        thlo_f_plus(r, thlo_f_quotient(r, thlo_f_minus(r, length, window), stride),
            thlo_int(r, 1)));
}

thlo_term thlo_f_with_dim(thlo_rules *r, thlo_term t, thlo_term dimension, thlo_term length)
{
    return thlo_f_put(r, thlo_f_shape(r, t), THLO_LIST(r, dimension), THLO_LIST(r, length));
}

thlo_term thlo_f_with_rank(thlo_rules *r, thlo_term sizes, thlo_term count)
{
    return thlo_f_flatten(r,
        THLO_LIST(r, thlo_f_repeat(r, thlo_int(r, 1), thlo_f_minus(r, count, thlo_f_len(r, sizes))),
            sizes));
}

thlo_term thlo_f_without_padding(thlo_rules *r, thlo_term padded)
{
    thlo_each thlo_each1 = thlo_each_of(r, THLO_LIST(r, padded));
    while (thlo_more(&thlo_each1)) {
        const thlo_term id = thlo_current(&thlo_each1, 0);
        thlo_yield(&thlo_each1,
            thlo_f_if(r, thlo_f_equal(r, id, thlo_int(r, -1)), thlo_empty_list(),
                THLO_LIST(r, id)));
    }
    return thlo_f_flatten(r, thlo_collected(r, &thlo_each1));
}
