/* Generated from spec/ by templates/rules/functions.c.j2. Edit those. */
#include "rules/support.h"

thlo_term thlo_f_any_size(thlo_rules *r)
{
    return thlo_f_either(r, THLO_LIST(r, thlo_int(r, 0), thlo_int(r, 9223372036854775807)));
}

thlo_term thlo_f_are_identical(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term a_count_is_b_count = thlo_f_equal(r, thlo_f_len(r, a), thlo_f_len(r, b));
    const thlo_term every_a_is_identical = thlo_f_all(r, thlo_map2(r, thlo_f_is_identical, a, b));
    return thlo_f_and(r, a_count_is_b_count, every_a_is_identical);
}

thlo_term thlo_f_are_layouts_of(thlo_rules *r, thlo_term layouts, thlo_term types)
{
    const thlo_term layouts_count_is_types_count = thlo_f_equal(r, thlo_f_len(r, layouts),
        thlo_f_len(r, types));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, layouts, types));
    while (thlo_more(&each)) {
        const thlo_term a = thlo_current(&each, 0);
        const thlo_term t = thlo_current(&each, 1);
        const thlo_term is_layout = thlo_f_is_layout_of(r, thlo_f_index_elements(r, a), t);
        thlo_yield(&each, is_layout);
    }
    const thlo_term each_is_layout = thlo_collected(r, &each);
    const thlo_term every_each_is_layout = thlo_f_all(r, each_is_layout);
    return thlo_f_and(r, layouts_count_is_types_count, every_each_is_layout);
}

thlo_term thlo_f_are_pieces(thlo_rules *r, thlo_term parts, thlo_term wholes, thlo_term cuts)
{
    const thlo_term items = THLO_LIST(r, thlo_f_len(r, parts), thlo_f_len(r, wholes),
        thlo_f_len(r, cuts));
    const thlo_term are_same = thlo_f_same(r, items);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, parts, wholes, cuts));
    while (thlo_more(&each)) {
        const thlo_term part = thlo_current(&each, 0);
        const thlo_term whole = thlo_current(&each, 1);
        const thlo_term counts = thlo_current(&each, 2);
        thlo_yield(&each, thlo_f_is_piece(r, part, whole, counts));
    }
    const thlo_term each_part_is_piece = thlo_collected(r, &each);
    const thlo_term every_each_part_is_piece = thlo_f_all(r, each_part_is_piece);
    return thlo_f_and(r, are_same, every_each_part_is_piece);
}

thlo_term thlo_f_are_static(thlo_rules *r, thlo_term values)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, values));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term not_t_is_tensor = thlo_f_not(r, thlo_f_is_tensor(r, t));
        const thlo_term one_holds = thlo_f_or(r, not_t_is_tensor, thlo_f_is_static(r, t));
        thlo_yield(&each, one_holds);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    return thlo_f_all(r, each_one_holds);
}

thlo_term thlo_f_batch_shape(thlo_rules *r, thlo_term indices, thlo_term vector_dim)
{
    const thlo_term is_below = thlo_f_less(r, vector_dim, thlo_f_rank(r, indices));
    const thlo_term chosen = thlo_f_if(r, is_below, THLO_LIST(r, vector_dim), thlo_empty_list());
    return thlo_f_drop(r, thlo_f_shape(r, indices), chosen);
}

thlo_term thlo_f_blocks_cover(thlo_rules *r, thlo_term sizes, thlo_term scales, thlo_term blocks)
{
    const thlo_term sizes_count = thlo_f_len(r, sizes);
    const thlo_term scales_count_is_sizes_count = thlo_f_equal(r, thlo_f_len(r, scales),
        sizes_count);
    const thlo_term blocks_count = thlo_f_len(r, blocks);
    const thlo_term blocks_count_is_0 = thlo_f_equal(r, blocks_count, thlo_int(r, 0));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, sizes, scales));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term count = thlo_current(&each, 1);
        const thlo_term not_n_is_known = thlo_f_not(r, thlo_f_is_known(r, n));
        const thlo_term not_count_is_known = thlo_f_not(r, thlo_f_is_known(r, count));
        const thlo_term one_holds = thlo_f_or(r, thlo_f_less(r, thlo_int(r, 0), count),
            not_count_is_known);
        const thlo_term n_modulo_count_max = thlo_f_modulo(r, n,
            thlo_f_max(r, count, thlo_int(r, 1)));
        const thlo_term n_modulo_count_max_is_0 = thlo_f_equal(r, n_modulo_count_max,
            thlo_int(r, 0));
        const thlo_term all_hold = thlo_f_and(r, one_holds, n_modulo_count_max_is_0);
        const thlo_term one_holds_2 = THLO_OR(r, thlo_f_equal(r, n, thlo_int(r, 0)), not_n_is_known,
            all_hold);
        thlo_yield(&each, one_holds_2);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    const thlo_term every_each_one_holds = thlo_f_all(r, each_one_holds);
    const thlo_term is_at_most = thlo_f_at_most(r, sizes,
        thlo_map2(r, thlo_f_times, scales, blocks));
    const thlo_term all_hold_2 = THLO_AND(r, thlo_f_equal(r, blocks_count, sizes_count),
        thlo_f_less(r, thlo_int(r, 0), blocks), is_at_most);
    const thlo_term chosen = thlo_f_if(r, blocks_count_is_0, every_each_one_holds, all_hold_2);
    return thlo_f_and(r, scales_count_is_sizes_count, chosen);
}

thlo_term thlo_f_blocks_interleave(thlo_rules *r, thlo_term sizes, thlo_term scales, thlo_term scaling)
{
    const thlo_term scaling_strides = thlo_f_field(r, scaling, thlo_word(r, "strides"));
    const thlo_term scaling_strides_or_empty = thlo_f_or_empty(r, scaling_strides);
    const thlo_term count = thlo_f_len(r, scaling_strides_or_empty);
    const thlo_term scaling_steps = thlo_f_field(r, scaling, thlo_word(r, "steps"));
    const thlo_term scaling_steps_or_empty = thlo_f_or_empty(r, scaling_steps);
    const thlo_term scaling_steps_or_empty_count = thlo_f_len(r, scaling_steps_or_empty);
    const thlo_term items = THLO_LIST(r, count, scaling_steps_or_empty_count, thlo_int(r, 0));
    const thlo_term are_same = thlo_f_same(r, items);
    const thlo_term items_2 = THLO_LIST(r, count, scaling_steps_or_empty_count,
        thlo_f_len(r, sizes));
    const thlo_term are_same_2 = thlo_f_same(r, items_2);
    const thlo_term scaling_block_sizes = thlo_f_field(r, scaling, thlo_word(r, "block_sizes"));
    const thlo_term scaling_block_sizes_or_empty = thlo_f_or_empty(r, scaling_block_sizes);
    const thlo_term count_2 = thlo_f_len(r, scaling_block_sizes_or_empty);
    const thlo_term zero_below_count_2 = thlo_f_less(r, thlo_int(r, 0), count_2);
    const thlo_term sizes_over_scales_max = thlo_map2(r, thlo_f_quotient, sizes,
        thlo_map2(r, thlo_f_max, scales, thlo_int(r, 1)));
    const thlo_term chosen = thlo_f_if(r, zero_below_count_2, scaling_block_sizes,
        sizes_over_scales_max);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, sizes, chosen, scaling_strides, scaling_steps));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term block = thlo_current(&each, 1);
        const thlo_term stride = thlo_current(&each, 2);
        const thlo_term step = thlo_current(&each, 3);
        thlo_yield(&each, thlo_f_runs_interleave(r, n, block, stride, step));
    }
    const thlo_term each_n_runs_interleave = thlo_collected(r, &each);
    const thlo_term every_each_n_runs_interleave = thlo_f_all(r, each_n_runs_interleave);
    const thlo_term all_hold = thlo_f_and(r, are_same_2, every_each_n_runs_interleave);
    return thlo_f_or(r, are_same, all_hold);
}

thlo_term thlo_f_bounds_clash(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term bound_of_a = thlo_f_bound_of(r, a);
    const thlo_term bound_of_a_is_1 = thlo_f_equal(r, bound_of_a, thlo_int(r, 1));
    const thlo_term not_bound_of_a_is_1 = thlo_f_not(r, bound_of_a_is_1);
    const thlo_term bound_of_b = thlo_f_bound_of(r, b);
    const thlo_term bound_of_b_is_1 = thlo_f_equal(r, bound_of_b, thlo_int(r, 1));
    const thlo_term not_bound_of_b_is_1 = thlo_f_not(r, bound_of_b_is_1);
    const thlo_term a_is_bounded = thlo_f_is_bounded(r, a);
    const thlo_term b_is_bounded = thlo_f_is_bounded(r, b);
    const thlo_term all_hold = thlo_f_and(r, a_is_bounded, b_is_bounded);
    const thlo_term not_bound_of_a_is_bound_of_b = thlo_f_not(r,
        thlo_f_equal(r, bound_of_a, bound_of_b));
    const thlo_term chosen = thlo_f_if(r, all_hold, not_bound_of_a_is_bound_of_b,
        thlo_f_or(r, a_is_bounded, b_is_bounded));
    return THLO_AND(r, not_bound_of_a_is_1, not_bound_of_b_is_1, chosen);
}

thlo_term thlo_f_ceil_div(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term zero_minus_a_over_b = thlo_f_quotient(r, thlo_f_minus(r, thlo_int(r, 0), a), b);
    return thlo_f_minus(r, thlo_int(r, 0), zero_minus_a_over_b);
}

thlo_term thlo_f_column(thlo_rules *r, thlo_term matrix, thlo_term position)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, matrix));
    while (thlo_more(&each)) {
        const thlo_term row = thlo_current(&each, 0);
        thlo_yield(&each, thlo_f_at(r, row, position));
    }
    return thlo_collected(r, &each);
}

thlo_term thlo_f_dense_shape(thlo_rules *r, thlo_term factor, thlo_term sparsity)
{
    const thlo_term factor_shape = thlo_f_shape(r, factor);
    const thlo_term sparsity_dimension = thlo_f_field(r, sparsity, thlo_word(r, "dimension"));
    const thlo_term just_sparsity_dimension = THLO_LIST(r, sparsity_dimension);
    const thlo_term product = thlo_f_times(r, thlo_f_dim(r, factor, sparsity_dimension),
        thlo_f_field(r, sparsity, thlo_word(r, "block_size")));
    const thlo_term just_product = THLO_LIST(r, product);
    const thlo_term factor_shape_put = thlo_f_put(r, factor_shape, just_sparsity_dimension,
        just_product);
    return thlo_f_if(r, thlo_f_is_defined(r, sparsity), factor_shape_put, factor_shape);
}

thlo_term thlo_f_dilate(thlo_rules *r, thlo_term length, thlo_term dilation)
{
    const thlo_term product = thlo_f_times(r, thlo_f_minus(r, length, thlo_int(r, 1)), dilation);
    const thlo_term product_plus_1 = thlo_f_plus(r, product, thlo_int(r, 1));
    return thlo_f_max(r, product_plus_1, thlo_int(r, 0));
}

thlo_term thlo_f_folds_alike(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const thlo_term body_is_loose_fold = thlo_f_is_loose_fold(r, body, thlo_f_len(r, inputs));
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_rank = thlo_map1(r, thlo_f_rank, body_output_types);
    const thlo_term body_output_types_rank_is_0 = thlo_f_equal(r, body_output_types_rank,
        thlo_int(r, 0));
    const thlo_term every_inputs_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, inputs, body_output_types));
    return THLO_AND(r, body_is_loose_fold, body_output_types_rank_is_0, every_inputs_is_alike);
}

thlo_term thlo_f_folds_exactly(thlo_rules *r, thlo_term body, thlo_term inputs)
{
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_count = thlo_f_len(r, body_output_types);
    const thlo_term are_equal = thlo_f_equal(r, body_output_types_count, thlo_f_len(r, inputs));
    const thlo_term every_inputs_is_promotable = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_promotable, inputs, body_output_types));
    return THLO_AND(r, thlo_f_is_exact_fold(r, body), are_equal, every_inputs_is_promotable);
}

thlo_term thlo_f_folds_loosely(thlo_rules *r, thlo_term body, thlo_term inputs, thlo_term sizes)
{
    const thlo_term inputs_count = thlo_f_len(r, inputs);
    const thlo_term body_is_loose_fold = thlo_f_is_loose_fold(r, body, inputs_count);
    const thlo_term inputs_is_accumulable = thlo_map2(r, thlo_f_is_accumulable, inputs,
        thlo_f_output_types(r, body));
    const thlo_term every_inputs_is_accumulable = thlo_f_all(r, inputs_is_accumulable);
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term body_input_types_part = thlo_f_between(r, body_input_types, inputs_count,
        thlo_f_len(r, body_input_types));
    thlo_each each = thlo_each_of(r, THLO_LIST(r, body_input_types_part));
    while (thlo_more(&each)) {
        const thlo_term t = thlo_current(&each, 0);
        const thlo_term t_shape_is_subsequence = thlo_f_is_subsequence(r, thlo_f_shape(r, t),
            sizes);
        thlo_yield(&each, t_shape_is_subsequence);
    }
    const thlo_term each_t_shape_is_subsequence = thlo_collected(r, &each);
    const thlo_term holds_for_all = thlo_f_all(r, each_t_shape_is_subsequence);
    return THLO_AND(r, body_is_loose_fold, every_inputs_is_accumulable, holds_for_all);
}

thlo_term thlo_f_half_spectrum(thlo_rules *r, thlo_term length)
{
    const thlo_term length_over_2_plus_1 = thlo_f_plus(r,
        thlo_f_quotient(r, length, thlo_int(r, 2)), thlo_int(r, 1));
    return thlo_f_if(r, thlo_f_equal(r, length, thlo_int(r, 0)), thlo_int(r, 0),
        length_over_2_plus_1);
}

thlo_term thlo_f_has_bounds_of(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term a_shape = thlo_f_shape(r, a);
    const thlo_term b_shape = thlo_f_shape(r, b);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, a_shape, b_shape));
    while (thlo_more(&each)) {
        const thlo_term m = thlo_current(&each, 0);
        const thlo_term n = thlo_current(&each, 1);
        const thlo_term not_m_is_bounded = thlo_f_not(r, thlo_f_is_bounded(r, m));
        const thlo_term not_n_is_bounded = thlo_f_not(r, thlo_f_is_bounded(r, n));
        const thlo_term all_hold = thlo_f_and(r, not_m_is_bounded, not_n_is_bounded);
        const thlo_term just_m_tensor = thlo_f_tensor(r, THLO_LIST(r, m),
            thlo_dtype_term(r, THLO_I1));
        const thlo_term just_n_tensor = thlo_f_tensor(r, THLO_LIST(r, n),
            thlo_dtype_term(r, THLO_I1));
        const thlo_term just_m_tensor_is_identical = thlo_f_is_identical(r, just_m_tensor,
            just_n_tensor);
        const thlo_term one_holds = thlo_f_or(r, all_hold, just_m_tensor_is_identical);
        thlo_yield(&each, one_holds);
    }
    const thlo_term each_one_holds = thlo_collected(r, &each);
    return thlo_f_all(r, each_one_holds);
}

thlo_term thlo_f_has_form_of(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_number(r, a), thlo_f_is_number(r, b));
    const thlo_term a_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, a),
        thlo_dtype_term(r, THLO_I1));
    const thlo_term b_shape_tensor = thlo_f_tensor(r, thlo_f_shape(r, b),
        thlo_dtype_term(r, THLO_I1));
    const thlo_term a_shape_tensor_is_identical = thlo_f_is_identical(r, a_shape_tensor,
        b_shape_tensor);
    const thlo_term all_hold_2 = THLO_AND(r, thlo_f_is_tensor(r, a), thlo_f_is_tensor(r, b),
        a_shape_tensor_is_identical);
    return thlo_f_or(r, all_hold, all_hold_2);
}

thlo_term thlo_f_has_roots(thlo_rules *r, thlo_term operands)
{
    const thlo_term operands_count = thlo_f_len(r, operands);
    const thlo_term is_at_most = thlo_f_at_most(r, thlo_int(r, 2), operands_count);
    const thlo_term operands_last = thlo_f_at(r, operands,
        thlo_f_plus(r, operands_count, thlo_int(r, -1)));
    const thlo_term just_operands_count_minus_1 = THLO_LIST(r,
        thlo_f_minus(r, operands_count, thlo_int(r, 1)));
    const thlo_term tensor = thlo_f_tensor(r, just_operands_count_minus_1,
        thlo_dtype_term(r, THLO_I32));
    const thlo_term operands_last_is_identical = thlo_f_is_identical(r, operands_last, tensor);
    return thlo_f_and(r, is_at_most, operands_last_is_identical);
}

thlo_term thlo_f_has_same_sizes(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term a_shape = thlo_f_shape(r, a);
    const thlo_term b_shape = thlo_f_shape(r, b);
    const thlo_term a_shape_is_b_shape = thlo_f_equal(r, a_shape, b_shape);
    const thlo_term are_equal = thlo_f_equal(r, thlo_map1(r, thlo_f_is_known, a_shape),
        thlo_map1(r, thlo_f_is_known, b_shape));
    return thlo_f_and(r, a_shape_is_b_shape, are_equal);
}

thlo_term thlo_f_if_given(thlo_rules *r, thlo_term number)
{
    return thlo_f_if(r, thlo_f_is_defined(r, number), THLO_LIST(r, number), thlo_empty_list());
}

thlo_term thlo_f_index_length(thlo_rules *r, thlo_term indices, thlo_term vector_dim)
{
    const thlo_term is_below = thlo_f_less(r, vector_dim, thlo_f_rank(r, indices));
    return thlo_f_if(r, is_below, thlo_f_dim(r, indices, vector_dim), thlo_int(r, 1));
}

thlo_term thlo_f_is_accumulable(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b));
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_boolean(r, a), thlo_f_is_integer(r, b));
    return THLO_OR(r, thlo_f_is_promotable(r, a, b), all_hold, all_hold_2);
}

thlo_term thlo_f_is_alike(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_baseline_element_type(r, a),
        thlo_f_baseline_element_type(r, b));
    return thlo_f_or(r, all_hold, are_equal);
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
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term items = THLO_LIST(r, body_output_types, body_output_types);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term body_input_types_is_joined = thlo_f_equal(r, thlo_f_input_types(r, body),
        joined);
    const thlo_term body_output_types_rank_is_0 = thlo_f_equal(r,
        thlo_map1(r, thlo_f_rank, body_output_types), thlo_int(r, 0));
    return thlo_f_and(r, body_input_types_is_joined, body_output_types_rank_is_0);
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
    const thlo_term t_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_dtype_term(r, THLO_F16), thlo_dtype_term(r, THLO_BF16),
            thlo_dtype_term(r, THLO_F32), thlo_dtype_term(r, THLO_F64)),
        t);
    const thlo_term passes_is_1 = thlo_f_equal(r, passes, thlo_int(r, 1));
    const thlo_term all_hold = THLO_AND(r, thlo_f_equal(r, t, total), t_is_listed, passes_is_1);
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_F16)),
        passes_is_1);
    const thlo_term passes_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_int(r, 1), thlo_int(r, 3), thlo_int(r, 6), thlo_int(r, 9)), passes);
    const thlo_term all_hold_3 = thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_BF16)),
        passes_is_listed);
    const thlo_term passes_is_listed_2 = thlo_f_contains(r,
        THLO_LIST(r, thlo_int(r, 1), thlo_int(r, 3)), passes);
    const thlo_term all_hold_4 = thlo_f_and(r, thlo_f_equal(r, t, thlo_dtype_term(r, THLO_TF32)),
        passes_is_listed_2);
    const thlo_term one_holds = THLO_OR(r, all_hold_2, all_hold_3, all_hold_4);
    const thlo_term all_hold_5 = thlo_f_and(r, thlo_f_equal(r, total, thlo_dtype_term(r, THLO_F32)),
        one_holds);
    return thlo_f_or(r, all_hold, all_hold_5);
}

thlo_term thlo_f_is_layout_of(thlo_rules *r, thlo_term layout, thlo_term t)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_is_tensor(r, t), thlo_f_is_buffer(r, t));
    const thlo_term layout_count = thlo_f_len(r, layout);
    const thlo_term t_rank = thlo_f_rank(r, t);
    const thlo_term layout_count_is_t_rank = thlo_f_equal(r, layout_count, t_rank);
    const thlo_term all_hold = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), layout),
        thlo_f_less(r, layout, t_rank));
    const thlo_term all_hold_2 = THLO_AND(r, layout_count_is_t_rank, all_hold,
        thlo_f_is_unique(r, layout));
    const thlo_term not_t_is_tuple = thlo_f_not(r, thlo_f_is_tuple(r, t));
    const thlo_term all_hold_3 = thlo_f_and(r, thlo_f_equal(r, layout_count, thlo_int(r, 0)),
        not_t_is_tuple);
    return thlo_f_if(r, one_holds, all_hold_2, all_hold_3);
}

thlo_term thlo_f_is_loose_fold(thlo_rules *r, thlo_term body, thlo_term count)
{
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term body_input_types_count = thlo_f_len(r, body_input_types);
    const thlo_term are_equal = thlo_f_equal(r, body_input_types_count,
        thlo_f_times(r, thlo_int(r, 2), count));
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_count = thlo_f_len(r, body_output_types);
    const thlo_term are_equal_2 = thlo_f_equal(r, body_output_types_count, count);
    const thlo_term baseline_type = thlo_map1(r, thlo_f_baseline_type,
        thlo_f_between(r, body_input_types, thlo_int(r, 0), count));
    const thlo_term are_equal_3 = thlo_f_equal(r, baseline_type,
        thlo_map1(r, thlo_f_baseline_type, body_output_types));
    const thlo_term body_input_types_part = thlo_f_between(r, body_input_types, count,
        body_input_types_count);
    const thlo_term body_input_types_part_shape = thlo_map1(r, thlo_f_shape, body_input_types_part);
    const thlo_term are_equal_4 = thlo_f_equal(r, body_input_types_part_shape,
        thlo_map1(r, thlo_f_shape, body_output_types));
    const thlo_term every_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, body_input_types_part, body_output_types));
    return THLO_AND(r, are_equal, are_equal_2, are_equal_3, are_equal_4, every_is_alike);
}

thlo_term thlo_f_is_multiple(thlo_rules *r, thlo_term length, thlo_term part)
{
    const thlo_term length_modulo_part_is_0 = thlo_f_equal(r, thlo_f_modulo(r, length, part),
        thlo_int(r, 0));
    return thlo_f_or(r, thlo_f_equal(r, part, thlo_int(r, 0)), length_modulo_part_is_0);
}

thlo_term thlo_f_is_one_in_many(thlo_rules *r, thlo_term factor, thlo_term contracting, thlo_term sparsity)
{
    const thlo_term sparsity_num_non_zero_is_1 = thlo_f_equal(r,
        thlo_f_field(r, sparsity, thlo_word(r, "num_non_zero")), thlo_int(r, 1));
    const thlo_term is_below = thlo_f_less(r, thlo_int(r, 1),
        thlo_f_field(r, sparsity, thlo_word(r, "block_size")));
    const thlo_term sparsity_stride = thlo_f_field(r, sparsity, thlo_word(r, "stride"));
    const thlo_term one_at_most_sparsity_stride = thlo_f_at_most(r, thlo_int(r, 1),
        sparsity_stride);
    const thlo_term sparsity_dimension = thlo_f_field(r, sparsity, thlo_word(r, "dimension"));
    const thlo_term sparsity_dimension_is_listed = thlo_f_contains(r, contracting,
        sparsity_dimension);
    const thlo_term dim_modulo_sparsity_stride = thlo_f_modulo(r,
        thlo_f_dim(r, factor, sparsity_dimension), sparsity_stride);
    const thlo_term are_equal = thlo_f_equal(r, dim_modulo_sparsity_stride, thlo_int(r, 0));
    return THLO_AND(r, sparsity_num_non_zero_is_1, is_below, one_at_most_sparsity_stride,
        sparsity_dimension_is_listed, are_equal);
}

thlo_term thlo_f_is_padding(thlo_rules *r, thlo_term matrix, thlo_term count)
{
    const thlo_term matrix_count_is_count = thlo_f_equal(r, thlo_f_len(r, matrix), count);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, matrix));
    while (thlo_more(&each)) {
        const thlo_term row = thlo_current(&each, 0);
        const thlo_term row_count_is_2 = thlo_f_equal(r, thlo_f_len(r, row), thlo_int(r, 2));
        thlo_yield(&each, row_count_is_2);
    }
    const thlo_term each_row_count_is_2 = thlo_collected(r, &each);
    const thlo_term every_each_row_count_is_2 = thlo_f_all(r, each_row_count_is_2);
    return thlo_f_and(r, matrix_count_is_count, every_each_row_count_is_2);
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
    const thlo_term cuts_count_is_0 = thlo_f_equal(r, thlo_f_len(r, cuts), thlo_int(r, 0));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, piece),
        thlo_f_element_type(r, whole));
    const thlo_term piece_shape = thlo_f_shape(r, piece);
    const thlo_term piece_shape_times_cuts = thlo_map2(r, thlo_f_times, piece_shape, cuts);
    const thlo_term whole_shape = thlo_f_shape(r, whole);
    const thlo_term are_equal_2 = thlo_f_equal(r, piece_shape_times_cuts, whole_shape);
    const thlo_term are_equal_3 = thlo_f_equal(r, thlo_map1(r, thlo_f_is_known, piece_shape),
        thlo_map1(r, thlo_f_is_known, whole_shape));
    const thlo_term all_hold = THLO_AND(r, are_equal, are_equal_2, are_equal_3);
    return thlo_f_if(r, cuts_count_is_0, thlo_f_equal(r, piece, whole), all_hold);
}

thlo_term thlo_f_is_pinned_as(thlo_rules *r, thlo_term tensors, thlo_term buffers)
{
    const thlo_term items = THLO_LIST(r, thlo_f_len(r, tensors), thlo_f_len(r, buffers),
        thlo_int(r, 1));
    const thlo_term are_same = thlo_f_same(r, items);
    const thlo_term tensors_at_0_is_tensor = thlo_f_is_tensor(r,
        thlo_f_at(r, tensors, thlo_int(r, 0)));
    const thlo_term buffers_at_0_is_buffer = thlo_f_is_buffer(r,
        thlo_f_at(r, buffers, thlo_int(r, 0)));
    const thlo_term are_equal = thlo_f_equal(r, thlo_map1(r, thlo_f_shape, tensors),
        thlo_map1(r, thlo_f_shape, buffers));
    const thlo_term are_equal_2 = thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, tensors),
        thlo_map1(r, thlo_f_element_type, buffers));
    return THLO_AND(r, are_same, tensors_at_0_is_tensor, buffers_at_0_is_buffer, are_equal,
        are_equal_2);
}

thlo_term thlo_f_is_precision(thlo_rules *r, thlo_term t)
{
    const thlo_term t_element_type = thlo_f_element_type(r, t);
    const thlo_term t_element_type_is_defined = thlo_f_is_defined(r, t_element_type);
    const thlo_term all_hold = thlo_f_and(r, t_element_type_is_defined,
        thlo_f_equal(r, t_element_type, thlo_dtype_term(r, THLO_TF32)));
    return thlo_f_or(r, thlo_f_is_float(r, t), all_hold);
}

thlo_term thlo_f_is_predicate(thlo_rules *r, thlo_term body, thlo_term count)
{
    const thlo_term body_input_types = thlo_f_input_types(r, body);
    const thlo_term body_input_types_count = thlo_f_len(r, body_input_types);
    const thlo_term are_equal = thlo_f_equal(r, body_input_types_count, count);
    const thlo_term body_input_types_rank_is_0 = thlo_f_equal(r,
        thlo_map1(r, thlo_f_rank, body_input_types), thlo_int(r, 0));
    const thlo_term body_output_types = thlo_f_output_types(r, body);
    const thlo_term body_output_types_rank = thlo_map1(r, thlo_f_rank, body_output_types);
    const thlo_term are_equal_2 = thlo_f_equal(r, body_output_types_rank,
        THLO_LIST(r, thlo_int(r, 0)));
    const thlo_term holds_for_all = thlo_f_all(r,
        thlo_map1(r, thlo_f_is_boolean, body_output_types));
    return THLO_AND(r, are_equal, body_input_types_rank_is_0, are_equal_2, holds_for_all);
}

thlo_term thlo_f_is_promotable(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term a_bits_at_most_b_bits = thlo_f_at_most(r, thlo_f_bits(r, a), thlo_f_bits(r, b));
    return thlo_f_and(r, thlo_f_is_same_kind(r, a, b), a_bits_at_most_b_bits);
}

thlo_term thlo_f_is_quantized(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_QUANTIZED);
}

thlo_term thlo_f_is_same_kind(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_boolean(r, a), thlo_f_is_boolean(r, b));
    const thlo_term all_hold_2 = thlo_f_and(r, thlo_f_is_integer(r, a), thlo_f_is_integer(r, b));
    const thlo_term all_hold_3 = thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b));
    const thlo_term all_hold_4 = thlo_f_and(r, thlo_f_is_complex(r, a), thlo_f_is_complex(r, b));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_expressed_type(r, a),
        thlo_f_expressed_type(r, b));
    const thlo_term all_hold_5 = THLO_AND(r, thlo_f_is_quantized(r, a), thlo_f_is_quantized(r, b),
        are_equal);
    return THLO_OR(r, all_hold, all_hold_2, all_hold_3, all_hold_4, all_hold_5);
}

thlo_term thlo_f_is_scalar_fold(thlo_rules *r, thlo_term body)
{
    const thlo_term body_output_types_rank = thlo_map1(r, thlo_f_rank,
        thlo_f_output_types(r, body));
    const thlo_term body_output_types_rank_is_0 = thlo_f_equal(r, body_output_types_rank,
        thlo_int(r, 0));
    return thlo_f_and(r, thlo_f_is_loose_fold(r, body, thlo_int(r, 1)),
        body_output_types_rank_is_0);
}

thlo_term thlo_f_is_signed(thlo_rules *r, thlo_term a)
{
    (void)r;
    return thlo_is_in(a, THLO_SET_SIGNED);
}

thlo_term thlo_f_is_signed_f8(thlo_rules *r, thlo_term t)
{
    const thlo_term t_bits_is_8 = thlo_f_equal(r, thlo_f_bits(r, t), thlo_int(r, 8));
    const thlo_term t_element_type_is_listed = thlo_f_contains(r,
        THLO_LIST(r, thlo_dtype_term(r, THLO_F8E5M3FNU), thlo_dtype_term(r, THLO_F8E8M0FNU)),
        thlo_f_element_type(r, t));
    const thlo_term not_t_element_type_is_listed = thlo_f_not(r, t_element_type_is_listed);
    return THLO_AND(r, thlo_f_is_float(r, t), t_bits_is_8, not_t_element_type_is_listed);
}

thlo_term thlo_f_is_static(thlo_rules *r, thlo_term t)
{
    const thlo_term t_shape_is_known = thlo_map1(r, thlo_f_is_known, thlo_f_shape(r, t));
    return thlo_f_all(r, t_shape_is_known);
}

thlo_term thlo_f_is_static_or_bounded_once(thlo_rules *r, thlo_term t)
{
    const thlo_term t_shape = thlo_f_shape(r, t);
    thlo_each each = thlo_each_of(r, THLO_LIST(r, t_shape));
    while (thlo_more(&each)) {
        const thlo_term n = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_is_bounded(r, n), thlo_int(r, 1),
            thlo_int(r, 2));
        const thlo_term chosen_2 = thlo_f_if(r, thlo_f_is_known(r, n), thlo_int(r, 0), chosen);
        thlo_yield(&each, chosen_2);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    const thlo_term each_chosen_sum = thlo_f_sum(r, each_chosen);
    return thlo_f_at_most(r, each_chosen_sum, thlo_int(r, 1));
}

thlo_term thlo_f_is_uniform(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term all_hold = thlo_f_and(r, thlo_f_is_float(r, a), thlo_f_is_float(r, b));
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_element_type(r, a),
        thlo_f_element_type(r, b));
    return thlo_f_or(r, all_hold, are_equal);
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
    const thlo_term up_to_items_count = thlo_f_range(r, thlo_f_len(r, items));
    thlo_each each_2 = thlo_each_of(r, THLO_LIST(r, up_to_items_count, items));
    while (thlo_more(&each_2)) {
        const thlo_term i = thlo_current(&each_2, 0);
        const thlo_term each = thlo_current(&each_2, 1);
        const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, each, item), i, thlo_int(r, 0));
        thlo_yield(&each_2, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each_2);
    const thlo_term each_chosen_sum = thlo_f_sum(r, each_chosen);
    return thlo_f_between(r, items, thlo_int(r, 0), each_chosen_sum);
}

thlo_term thlo_f_labelled_size(thlo_rules *r, thlo_term label, thlo_term labels, thlo_term sizes)
{
    thlo_each each_2 = thlo_each_of(r, THLO_LIST(r, labels, sizes));
    while (thlo_more(&each_2)) {
        const thlo_term each = thlo_current(&each_2, 0);
        const thlo_term n = thlo_current(&each_2, 1);
        const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, each, label), THLO_LIST(r, n),
            thlo_empty_list());
        thlo_yield(&each_2, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each_2);
    const thlo_term joined = thlo_f_flatten(r, each_chosen);
    return thlo_f_common(r, joined);
}

thlo_term thlo_f_may_have_shape(thlo_rules *r, thlo_term t, thlo_term sizes)
{
    const thlo_term zero_at_most_t_rank = thlo_f_at_most(r, thlo_int(r, 0), thlo_f_rank(r, t));
    const thlo_term t_shape_unbounded = thlo_map1(r, thlo_f_unbounded, thlo_f_shape(r, t));
    const thlo_term items = THLO_LIST(r, t_shape_unbounded, thlo_map1(r, thlo_f_unbounded, sizes));
    const thlo_term common = thlo_f_common(r, items);
    const thlo_term common_is_defined = thlo_f_is_defined(r, common);
    return thlo_f_and(r, zero_at_most_t_rank, common_is_defined);
}

thlo_term thlo_f_operands_named(thlo_rules *r, thlo_term scaling, thlo_term sparsity)
{
    const thlo_term scaling_scale_idx_if_given = thlo_f_if_given(r,
        thlo_f_field(r, scaling, thlo_word(r, "scale_idx")));
    const thlo_term scaling_zero_idx_if_given = thlo_f_if_given(r,
        thlo_f_field(r, scaling, thlo_word(r, "zero_idx")));
    const thlo_term sparsity_idx_if_given = thlo_f_if_given(r,
        thlo_f_field(r, sparsity, thlo_word(r, "idx")));
    const thlo_term items = THLO_LIST(r, scaling_scale_idx_if_given, scaling_zero_idx_if_given,
        sparsity_idx_if_given);
    return thlo_f_flatten(r, items);
}

thlo_term thlo_f_or_empty(thlo_rules *r, thlo_term numbers)
{
    return thlo_f_if(r, thlo_f_is_defined(r, numbers), numbers, thlo_empty_list());
}

thlo_term thlo_f_pad_size(thlo_rules *r, thlo_term length, thlo_term edges, thlo_term interior)
{
    const thlo_term length_minus_1_max = thlo_f_max(r, thlo_f_minus(r, length, thlo_int(r, 1)),
        thlo_int(r, 0));
    const thlo_term product = thlo_f_times(r, length_minus_1_max, interior);
    const thlo_term length_plus_product = thlo_f_plus(r, length, product);
    return thlo_f_plus(r, length_plus_product, edges);
}

thlo_term thlo_f_runs_interleave(thlo_rules *r, thlo_term length, thlo_term block, thlo_term stride, thlo_term step)
{
    const thlo_term not_length_is_known = thlo_f_not(r, thlo_f_is_known(r, length));
    const thlo_term not_block_is_known = thlo_f_not(r, thlo_f_is_known(r, block));
    const thlo_term block_modulo_step_is_0 = thlo_f_equal(r, thlo_f_modulo(r, block, step),
        thlo_int(r, 0));
    const thlo_term stride_modulo_step_is_0 = thlo_f_equal(r, thlo_f_modulo(r, stride, step),
        thlo_int(r, 0));
    const thlo_term block_over_step_times_stride = thlo_f_times(r, thlo_f_quotient(r, block, step),
        stride);
    const thlo_term remainder = thlo_f_modulo(r, length, block_over_step_times_stride);
    const thlo_term remainder_is_0 = thlo_f_equal(r, remainder, thlo_int(r, 0));
    const thlo_term all_hold = THLO_AND(r, thlo_f_less(r, thlo_int(r, 0), step),
        block_modulo_step_is_0, stride_modulo_step_is_0, remainder_is_0);
    return THLO_OR(r, thlo_f_at_most(r, stride, thlo_int(r, 0)),
        thlo_f_equal(r, length, thlo_int(r, 0)), not_length_is_known, not_block_is_known, all_hold);
}

thlo_term thlo_f_stretched(thlo_rules *r, thlo_term a, thlo_term b)
{
    const thlo_term common = thlo_f_common(r, THLO_LIST(r, a, b));
    const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, b, thlo_int(r, 1)), a, common);
    return thlo_f_if(r, thlo_f_equal(r, a, thlo_int(r, 1)), b, chosen);
}

thlo_term thlo_f_windows(thlo_rules *r, thlo_term length, thlo_term window, thlo_term stride)
{
    const thlo_term one_holds = thlo_f_or(r, thlo_f_at_most(r, length, thlo_int(r, 0)),
        thlo_f_less(r, length, window));
    const thlo_term quotient = thlo_f_quotient(r, thlo_f_minus(r, length, window), stride);
    const thlo_term quotient_plus_1 = thlo_f_plus(r, quotient, thlo_int(r, 1));
    return thlo_f_if(r, one_holds, thlo_int(r, 0), quotient_plus_1);
}

thlo_term thlo_f_with_dim(thlo_rules *r, thlo_term t, thlo_term dimension, thlo_term length)
{
    return thlo_f_put(r, thlo_f_shape(r, t), THLO_LIST(r, dimension), THLO_LIST(r, length));
}

thlo_term thlo_f_with_rank(thlo_rules *r, thlo_term sizes, thlo_term count)
{
    const thlo_term count_minus_sizes_count = thlo_f_minus(r, count, thlo_f_len(r, sizes));
    const thlo_term one_repeated = thlo_f_repeat(r, thlo_int(r, 1), count_minus_sizes_count);
    const thlo_term one_repeated_and_sizes = THLO_LIST(r, one_repeated, sizes);
    return thlo_f_flatten(r, one_repeated_and_sizes);
}

thlo_term thlo_f_without_padding(thlo_rules *r, thlo_term padded)
{
    thlo_each each = thlo_each_of(r, THLO_LIST(r, padded));
    while (thlo_more(&each)) {
        const thlo_term id = thlo_current(&each, 0);
        const thlo_term chosen = thlo_f_if(r, thlo_f_equal(r, id, thlo_int(r, -1)),
            thlo_empty_list(), THLO_LIST(r, id));
        thlo_yield(&each, chosen);
    }
    const thlo_term each_chosen = thlo_collected(r, &each);
    return thlo_f_flatten(r, each_chosen);
}
