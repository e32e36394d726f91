/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* spec/ops/indexing.yaml, row `gather` */
void thlo_verify_gather(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GATHER_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) start_indices */
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_GATHER_I2, "start_indices", "a tensor of integer", start_indices,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (I3) offset_dims */
    thlo_expect_attribute(r, THLO_GATHER_I3, "offset_dims", "an array<i64>", 0, true);

    /* (I4) collapsed_slice_dims */
    thlo_expect_attribute(r, THLO_GATHER_I4, "collapsed_slice_dims", "an array<i64>", 1, true);

    /* (I5) operand_batching_dims */
    thlo_expect_attribute(r, THLO_GATHER_I5, "operand_batching_dims", "an array<i64>", 2, true);

    /* (I6) start_indices_batching_dims */
    thlo_expect_attribute(r, THLO_GATHER_I6, "start_indices_batching_dims", "an array<i64>", 3,
        true);

    /* (I7) start_index_map */
    thlo_expect_attribute(r, THLO_GATHER_I7, "start_index_map", "an array<i64>", 4, true);

    /* (I8) index_vector_dim */
    thlo_expect_attribute(r, THLO_GATHER_I8, "index_vector_dim", "an i64", 5, true);

    /* (I9) slice_sizes */
    thlo_expect_attribute(r, THLO_GATHER_I9, "slice_sizes", "an array<i64>", 6, true);

    /* (I10) indices_are_sorted */
    thlo_expect_attribute(r, THLO_GATHER_I10, "indices_are_sorted", "true or false", 7, false);

    /* (X1) dimension_numbers */
    thlo_expect_attribute(r, THLO_GATHER_X1, "dimension_numbers", "a whole #stablehlo.gather", 8,
        true);

    /* (C1) */
    const thlo_term offset_dims = thlo_attribute(r, 0);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
    const thlo_term operand_batching_dims = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_GATHER_C1,
        "rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + len(operand_batching_dims)",
        thlo_f_equal(r, thlo_f_rank(r, operand),
            thlo_f_plus(r,
                thlo_f_plus(r, thlo_f_len(r, offset_dims), thlo_f_len(r, collapsed_slice_dims)),
                thlo_f_len(r, operand_batching_dims))))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "len(offset_dims)", thlo_f_len(r, offset_dims));
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "len(collapsed_slice_dims)", thlo_f_len(r, collapsed_slice_dims));
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", thlo_f_len(r, operand_batching_dims));
    }

    /* (C2) */
    const thlo_term index_vector_dim = thlo_attribute(r, 5);
    if (thlo_breaks(r, THLO_GATHER_C2, "0 <= index_vector_dim <= rank(start_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
            thlo_f_at_most(r, index_vector_dim, thlo_f_rank(r, start_indices))))) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_f_rank(r, start_indices));
    }

    /* (C3) */
    const thlo_term start_index_map = thlo_attribute(r, 4);
    const thlo_term has_index_vector = thlo_f_less(r, index_vector_dim,
        thlo_f_rank(r, start_indices));
    if (thlo_breaks(r, THLO_GATHER_C3,
        "len(start_index_map) == (dim(start_indices, index_vector_dim) if has_index_vector else 1)",
        thlo_f_equal(r, thlo_f_len(r, start_index_map),
            thlo_f_if(r, has_index_vector, thlo_f_dim(r, start_indices, index_vector_dim),
                thlo_int(r, 1))))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "len(start_index_map)", thlo_f_len(r, start_index_map));
        thlo_show(r, "has_index_vector", has_index_vector);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "dim(start_indices, index_vector_dim)",
            thlo_f_dim(r, start_indices, index_vector_dim));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_GATHER_C4, "is_unique(offset_dims) and is_sorted(offset_dims)",
        thlo_f_and(r, thlo_f_is_unique(r, offset_dims), thlo_f_is_sorted(r, offset_dims)))) {
        thlo_show(r, "offset_dims", offset_dims);
    }

    /* (C5) */
    const thlo_term batch_sizes = thlo_f_drop(r, thlo_f_shape(r, start_indices),
        thlo_f_if(r, has_index_vector, THLO_LIST(r, index_vector_dim), thlo_empty_list()));
    if (thlo_breaks(r, THLO_GATHER_C5, "0 <= offset_dims < len(batch_sizes) + len(offset_dims)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), offset_dims),
            thlo_f_less(r, offset_dims,
                thlo_f_plus(r, thlo_f_len(r, batch_sizes), thlo_f_len(r, offset_dims)))))) {
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "len(batch_sizes)", thlo_f_len(r, batch_sizes));
        thlo_show(r, "len(offset_dims)", thlo_f_len(r, offset_dims));
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_GATHER_C6, "is_unique([*collapsed_slice_dims, *operand_batching_dims])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims))))) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_GATHER_C7, "is_sorted(collapsed_slice_dims)",
        thlo_f_is_sorted(r, collapsed_slice_dims))) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
    }

    /* (C8) */
    if (thlo_breaks(r, THLO_GATHER_C8, "0 <= collapsed_slice_dims < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), collapsed_slice_dims),
            thlo_f_less(r, collapsed_slice_dims, thlo_f_rank(r, operand))))) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C9) */
    const thlo_term slice_sizes = thlo_attribute(r, 6);
    if (thlo_breaks(r, THLO_GATHER_C9, "slice_sizes[collapsed_slice_dims] <= 1",
        thlo_f_at_most(r, thlo_f_at(r, slice_sizes, collapsed_slice_dims), thlo_int(r, 1)))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "slice_sizes[collapsed_slice_dims]",
            thlo_f_at(r, slice_sizes, collapsed_slice_dims));
    }

    /* (C10) */
    if (thlo_breaks(r, THLO_GATHER_C10, "is_sorted(operand_batching_dims)",
        thlo_f_is_sorted(r, operand_batching_dims))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (C11) */
    if (thlo_breaks(r, THLO_GATHER_C11, "0 <= operand_batching_dims < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), operand_batching_dims),
            thlo_f_less(r, operand_batching_dims, thlo_f_rank(r, operand))))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C12) */
    if (thlo_breaks(r, THLO_GATHER_C12, "slice_sizes[operand_batching_dims] <= 1",
        thlo_f_at_most(r, thlo_f_at(r, slice_sizes, operand_batching_dims), thlo_int(r, 1)))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "slice_sizes[operand_batching_dims]",
            thlo_f_at(r, slice_sizes, operand_batching_dims));
    }

    /* (C13) */
    const thlo_term start_indices_batching_dims = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_GATHER_C13, "is_unique(start_indices_batching_dims)",
        thlo_f_is_unique(r, start_indices_batching_dims))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
    }

    /* (C14) */
    if (thlo_breaks(r, THLO_GATHER_C14, "0 <= start_indices_batching_dims < rank(start_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_indices_batching_dims),
            thlo_f_less(r, start_indices_batching_dims, thlo_f_rank(r, start_indices))))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_f_rank(r, start_indices));
    }

    /* (C15) */
    if (thlo_breaks(r, THLO_GATHER_C15, "index_vector_dim not in start_indices_batching_dims",
        thlo_f_not(r, thlo_f_contains(r, start_indices_batching_dims, index_vector_dim)))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }

    /* (C16) */
    if (thlo_breaks(r, THLO_GATHER_C16,
        "len(operand_batching_dims) == len(start_indices_batching_dims)",
        thlo_f_equal(r, thlo_f_len(r, operand_batching_dims),
            thlo_f_len(r, start_indices_batching_dims)))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", thlo_f_len(r, operand_batching_dims));
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "len(start_indices_batching_dims)",
            thlo_f_len(r, start_indices_batching_dims));
    }

    /* (C17) */
    if (thlo_breaks(r, THLO_GATHER_C17,
        "dim(operand, operand_batching_dims) == dim(start_indices, start_indices_batching_dims)",
        thlo_f_equal(r, thlo_map2(r, thlo_f_dim, operand, operand_batching_dims),
            thlo_map2(r, thlo_f_dim, start_indices, start_indices_batching_dims)))) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "dim(operand, operand_batching_dims)",
            thlo_map2(r, thlo_f_dim, operand, operand_batching_dims));
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "dim(start_indices, start_indices_batching_dims)",
            thlo_map2(r, thlo_f_dim, start_indices, start_indices_batching_dims));
    }

    /* (C18) */
    if (thlo_breaks(r, THLO_GATHER_C18, "is_unique([*start_index_map, *operand_batching_dims])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r, THLO_LIST(r, start_index_map, operand_batching_dims))))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (C19) */
    if (thlo_breaks(r, THLO_GATHER_C19, "0 <= start_index_map < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_index_map),
            thlo_f_less(r, start_index_map, thlo_f_rank(r, operand))))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C20) */
    if (thlo_breaks(r, THLO_GATHER_C20, "len(slice_sizes) == rank(operand)",
        thlo_f_equal(r, thlo_f_len(r, slice_sizes), thlo_f_rank(r, operand)))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "len(slice_sizes)", thlo_f_len(r, slice_sizes));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C21) */
    if (thlo_breaks(r, THLO_GATHER_C21, "0 <= slice_sizes <= shape(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), slice_sizes),
            thlo_f_at_most(r, slice_sizes, thlo_f_shape(r, operand))))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C22) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term offset_sizes = thlo_f_drop(r, slice_sizes,
        thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims)));
    if (thlo_breaks(r, THLO_GATHER_C22,
        "shape(result) = weave(batch_sizes, offset_dims, offset_sizes)",
        thlo_fits(r, thlo_f_shape(r, result),
            thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", thlo_f_shape(r, result));
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "offset_sizes", offset_sizes);
        thlo_show(r, "weave(batch_sizes, offset_dims, offset_sizes)",
            thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes));
    }

    /* (C23) */
    if (thlo_breaks(r, THLO_GATHER_C23, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_GATHER_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_gather(thlo_rules *r)
{
    /* (C22) shape(result) = weave(batch_sizes, offset_dims, offset_sizes) */
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term index_vector_dim = thlo_attribute(r, 5);
    const thlo_term has_index_vector = thlo_f_less(r, index_vector_dim,
        thlo_f_rank(r, start_indices));
    const thlo_term batch_sizes = thlo_f_drop(r, thlo_f_shape(r, start_indices),
        thlo_f_if(r, has_index_vector, THLO_LIST(r, index_vector_dim), thlo_empty_list()));
    const thlo_term offset_dims = thlo_attribute(r, 0);
    const thlo_term slice_sizes = thlo_attribute(r, 6);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
    const thlo_term operand_batching_dims = thlo_attribute(r, 2);
    const thlo_term offset_sizes = thlo_f_drop(r, slice_sizes,
        thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims)));
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes));

    /* (C23) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

const void *thlo_decode_gather(thlo_rules *r)
{
    thlo_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term offset_dims = thlo_attribute(r, 0);
        attrs->offset_dims = thlo_as_dims(r, offset_dims);
        const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
        attrs->collapsed_slice_dims = thlo_as_dims(r, collapsed_slice_dims);
        const thlo_term operand_batching_dims = thlo_attribute(r, 2);
        attrs->operand_batching_dims = thlo_as_dims(r, operand_batching_dims);
        const thlo_term start_indices_batching_dims = thlo_attribute(r, 3);
        attrs->start_indices_batching_dims = thlo_as_dims(r, start_indices_batching_dims);
        const thlo_term start_index_map = thlo_attribute(r, 4);
        attrs->start_index_map = thlo_as_dims(r, start_index_map);
        const thlo_term index_vector_dim = thlo_attribute(r, 5);
        attrs->index_vector_dim = thlo_as_int(index_vector_dim);
        const thlo_term slice_sizes = thlo_attribute(r, 6);
        attrs->slice_sizes = thlo_as_dims(r, slice_sizes);
        const thlo_term indices_are_sorted = thlo_attribute_or(r, 7, false, thlo_bool(false));
        attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
        attrs->dimension_numbers = thlo_as_written(r, 8);
    }
    return attrs;
}
