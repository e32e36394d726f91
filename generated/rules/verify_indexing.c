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
    if (thlo_breaks(r, THLO_GATHER_C3,
        "len(start_index_map) == index_length(start_indices, index_vector_dim)",
        thlo_f_equal(r, thlo_f_len(r, start_index_map),
            thlo_f_index_length(r, start_indices, index_vector_dim)))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "len(start_index_map)", thlo_f_len(r, start_index_map));
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "index_length(start_indices, index_vector_dim)",
            thlo_f_index_length(r, start_indices, index_vector_dim));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_GATHER_C4, "is_unique(offset_dims) and is_sorted(offset_dims)",
        thlo_f_and(r, thlo_f_is_unique(r, offset_dims), thlo_f_is_sorted(r, offset_dims)))) {
        thlo_show(r, "offset_dims", offset_dims);
    }

    /* (C5) */
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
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
    if (thlo_applies(r, thlo_f_equal(r, thlo_f_len(r, slice_sizes), thlo_f_rank(r, operand)))) {
        if (thlo_breaks(r, THLO_GATHER_C9,
            "slice_sizes[collapsed_slice_dims] <= 1 when len(slice_sizes) == rank(operand)",
            thlo_f_at_most(r, thlo_f_at(r, slice_sizes, collapsed_slice_dims), thlo_int(r, 1)))) {
            thlo_show(r, "slice_sizes", slice_sizes);
            thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
            thlo_show(r, "slice_sizes[collapsed_slice_dims]",
                thlo_f_at(r, slice_sizes, collapsed_slice_dims));
        }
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
    const thlo_term sizes = slice_sizes;
    const thlo_term offset_sizes = thlo_f_drop(r, sizes,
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
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    const thlo_term offset_dims = thlo_attribute(r, 0);
    const thlo_term slice_sizes = thlo_attribute(r, 6);
    const thlo_term sizes = slice_sizes;
    const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
    const thlo_term operand_batching_dims = thlo_attribute(r, 2);
    const thlo_term offset_sizes = thlo_f_drop(r, sizes,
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

/* spec/ops/indexing.yaml, row `dynamic_gather` */
void thlo_verify_dynamic_gather(thlo_rules *r)
{
    /* (I1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (I2) start_indices */
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I2, "start_indices", "a tensor of integer",
        start_indices, THLO_ALLOW(TENSOR), THLO_SET_INTEGER);

    /* (I3) slice_sizes */
    const thlo_term slice_sizes = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I3, "slice_sizes", "a tensor of integer", slice_sizes,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_I3, "rank(slice_sizes) == 1 and is_static(slice_sizes)",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_rank(r, slice_sizes), thlo_int(r, 1)),
            thlo_f_is_static(r, slice_sizes)))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "rank(slice_sizes)", thlo_f_rank(r, slice_sizes));
    }

    /* (I4) offset_dims */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I4, "offset_dims", "an array<i64>", 0, true);

    /* (I5) collapsed_slice_dims */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I5, "collapsed_slice_dims", "an array<i64>", 1,
        true);

    /* (I6) start_index_map */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I6, "start_index_map", "an array<i64>", 2, true);

    /* (I7) index_vector_dim */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I7, "index_vector_dim", "an i64", 3, true);

    /* (I8) indices_are_sorted */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I8, "indices_are_sorted", "true or false", 4,
        false);

    /* (X1) operand_batching_dims */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X1, "operand_batching_dims", "an array<i64>", 5,
        true);

    /* (X2) start_indices_batching_dims */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X2, "start_indices_batching_dims", "an array<i64>",
        6, true);

    /* (X3) dimension_numbers */
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X3, "dimension_numbers",
        "a whole #stablehlo.gather", 7, true);

    /* (C1) */
    const thlo_term offset_dims = thlo_attribute(r, 0);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
    const thlo_term operand_batching_dims = thlo_attribute(r, 5);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C1,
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
    const thlo_term index_vector_dim = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C2, "0 <= index_vector_dim <= rank(start_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
            thlo_f_at_most(r, index_vector_dim, thlo_f_rank(r, start_indices))))) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_f_rank(r, start_indices));
    }

    /* (C3) */
    const thlo_term start_index_map = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C3,
        "len(start_index_map) == index_length(start_indices, index_vector_dim)",
        thlo_f_equal(r, thlo_f_len(r, start_index_map),
            thlo_f_index_length(r, start_indices, index_vector_dim)))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "len(start_index_map)", thlo_f_len(r, start_index_map));
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "index_length(start_indices, index_vector_dim)",
            thlo_f_index_length(r, start_indices, index_vector_dim));
    }

    /* (C4) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C4, "is_unique(offset_dims) and is_sorted(offset_dims)",
        thlo_f_and(r, thlo_f_is_unique(r, offset_dims), thlo_f_is_sorted(r, offset_dims)))) {
        thlo_show(r, "offset_dims", offset_dims);
    }

    /* (C5) */
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C5,
        "0 <= offset_dims < len(batch_sizes) + len(offset_dims)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), offset_dims),
            thlo_f_less(r, offset_dims,
                thlo_f_plus(r, thlo_f_len(r, batch_sizes), thlo_f_len(r, offset_dims)))))) {
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "len(batch_sizes)", thlo_f_len(r, batch_sizes));
        thlo_show(r, "len(offset_dims)", thlo_f_len(r, offset_dims));
    }

    /* (C6) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C6,
        "is_unique([*collapsed_slice_dims, *operand_batching_dims]) and is_sorted(collapsed_slice_dims)",
        thlo_f_and(r,
            thlo_f_is_unique(r,
                thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims))),
            thlo_f_is_sorted(r, collapsed_slice_dims)))) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C7, "0 <= collapsed_slice_dims < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), collapsed_slice_dims),
            thlo_f_less(r, collapsed_slice_dims, thlo_f_rank(r, operand))))) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C8) */
    const thlo_term sizes = thlo_f_value(r, slice_sizes);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C8, "sizes[collapsed_slice_dims] <= 1",
        thlo_f_at_most(r, thlo_f_at(r, sizes, collapsed_slice_dims), thlo_int(r, 1)))) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "sizes[collapsed_slice_dims]", thlo_f_at(r, sizes, collapsed_slice_dims));
    }

    /* (C9) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C9,
        "is_unique([*start_index_map, *operand_batching_dims])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r, THLO_LIST(r, start_index_map, operand_batching_dims))))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (C10) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C10, "0 <= start_index_map < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_index_map),
            thlo_f_less(r, start_index_map, thlo_f_rank(r, operand))))) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C11) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C11, "size(slice_sizes) == rank(operand)",
        thlo_f_equal(r, thlo_f_size(r, slice_sizes), thlo_f_rank(r, operand)))) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "size(slice_sizes)", thlo_f_size(r, slice_sizes));
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (C12) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C12, "0 <= sizes <= shape(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), sizes),
            thlo_f_at_most(r, sizes, thlo_f_shape(r, operand))))) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
    }

    /* (C13) */
    const thlo_term result = thlo_result(r, 0);
    const thlo_term offset_sizes = thlo_f_drop(r, sizes,
        thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims)));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C13,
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

    /* (C14) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C14, "element_type(result) = element_type(operand)",
        thlo_fits(r, thlo_f_element_type(r, result), thlo_f_element_type(r, operand)))) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", thlo_f_element_type(r, result));
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
    }

    /* (S1) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S1, "is_sorted(operand_batching_dims)",
        thlo_f_is_sorted(r, operand_batching_dims))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }

    /* (S2) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S2, "0 <= operand_batching_dims < rank(operand)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), operand_batching_dims),
            thlo_f_less(r, operand_batching_dims, thlo_f_rank(r, operand))))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
    }

    /* (S3) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S3, "sizes[operand_batching_dims] <= 1",
        thlo_f_at_most(r, thlo_f_at(r, sizes, operand_batching_dims), thlo_int(r, 1)))) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "sizes[operand_batching_dims]", thlo_f_at(r, sizes, operand_batching_dims));
    }

    /* (S4) */
    const thlo_term start_indices_batching_dims = thlo_attribute(r, 6);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S4, "is_unique(start_indices_batching_dims)",
        thlo_f_is_unique(r, start_indices_batching_dims))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
    }

    /* (S5) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S5,
        "0 <= start_indices_batching_dims < rank(start_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_indices_batching_dims),
            thlo_f_less(r, start_indices_batching_dims, thlo_f_rank(r, start_indices))))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", thlo_f_rank(r, start_indices));
    }

    /* (S6) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S6,
        "index_vector_dim not in start_indices_batching_dims",
        thlo_f_not(r, thlo_f_contains(r, start_indices_batching_dims, index_vector_dim)))) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }

    /* (S7) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S7,
        "len(operand_batching_dims) == len(start_indices_batching_dims)",
        thlo_f_equal(r, thlo_f_len(r, operand_batching_dims),
            thlo_f_len(r, start_indices_batching_dims)))) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", thlo_f_len(r, operand_batching_dims));
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "len(start_indices_batching_dims)",
            thlo_f_len(r, start_indices_batching_dims));
    }

    /* (S8) */
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S8,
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

    /* (O1) result */
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_gather(thlo_rules *r)
{
    /* (C13) shape(result) = weave(batch_sizes, offset_dims, offset_sizes) */
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term index_vector_dim = thlo_attribute(r, 3);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    const thlo_term offset_dims = thlo_attribute(r, 0);
    const thlo_term slice_sizes = thlo_operand(r, 2);
    const thlo_term sizes = thlo_f_value(r, slice_sizes);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
    const thlo_term operand_batching_dims = thlo_attribute(r, 5);
    const thlo_term offset_sizes = thlo_f_drop(r, sizes,
        thlo_f_flatten(r, THLO_LIST(r, collapsed_slice_dims, operand_batching_dims)));
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes));

    /* (C14) element_type(result) = element_type(operand) */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

const void *thlo_decode_dynamic_gather(thlo_rules *r)
{
    thlo_dynamic_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term offset_dims = thlo_attribute(r, 0);
        attrs->offset_dims = thlo_as_dims(r, offset_dims);
        const thlo_term collapsed_slice_dims = thlo_attribute(r, 1);
        attrs->collapsed_slice_dims = thlo_as_dims(r, collapsed_slice_dims);
        const thlo_term start_index_map = thlo_attribute(r, 2);
        attrs->start_index_map = thlo_as_dims(r, start_index_map);
        const thlo_term index_vector_dim = thlo_attribute(r, 3);
        attrs->index_vector_dim = thlo_as_int(index_vector_dim);
        const thlo_term indices_are_sorted = thlo_attribute_or(r, 4, false, thlo_bool(false));
        attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
        const thlo_term operand_batching_dims = thlo_attribute(r, 5);
        attrs->operand_batching_dims = thlo_as_dims(r, operand_batching_dims);
        const thlo_term start_indices_batching_dims = thlo_attribute(r, 6);
        attrs->start_indices_batching_dims = thlo_as_dims(r, start_indices_batching_dims);
        attrs->dimension_numbers = thlo_as_written(r, 7);
    }
    return attrs;
}

/* spec/ops/indexing.yaml, row `torch_index_select` */
void thlo_verify_torch_index_select(thlo_rules *r)
{
    /* (X1) operand */
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X2) index */
    const thlo_term index = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_X2, "index", "a tensor, not quantized per axis",
        index, THLO_ALLOW(TENSOR), THLO_SET_USUAL);

    /* (X3) dim */
    thlo_expect_attribute(r, THLO_TORCH_INDEX_SELECT_X3, "dim", "an i64", 0, true);

    /* (X4) batch_dims */
    thlo_expect_attribute(r, THLO_TORCH_INDEX_SELECT_X4, "batch_dims", "an i64", 1, true);

    /* (S1) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S1, "is_integer(index)",
            thlo_f_is_integer(r, index))) {
            thlo_show(r, "index", index);
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S1, "is_integer(index) when is_running",
                thlo_f_is_integer(r, index))) {
                thlo_show(r, "index", index);
            }
        }
    }

    /* (S2) */
    const thlo_term batch_dims = thlo_attribute(r, 1);
    const thlo_term batch_rank = thlo_f_if(r, thlo_f_less(r, batch_dims, thlo_int(r, 0)),
        thlo_f_plus(r, batch_dims, thlo_f_rank(r, index)), batch_dims);
    const thlo_term dim = thlo_attribute(r, 0);
    const thlo_term axis = thlo_f_if(r, thlo_f_less(r, dim, thlo_int(r, 0)),
        thlo_f_plus(r, dim, thlo_f_rank(r, operand)), dim);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S2,
            "0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index)",
            thlo_f_and(r,
                thlo_f_and(r,
                    thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), batch_rank),
                        thlo_f_at_most(r, batch_rank, axis)),
                    thlo_f_less(r, axis, thlo_f_rank(r, operand))),
                thlo_f_at_most(r, batch_rank, thlo_f_rank(r, index))))) {
            thlo_show(r, "batch_rank", batch_rank);
            thlo_show(r, "axis", axis);
            thlo_show(r, "operand", operand);
            thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
            thlo_show(r, "index", index);
            thlo_show(r, "rank(index)", thlo_f_rank(r, index));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S2,
                "0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index) when is_running",
                thlo_f_and(r,
                    thlo_f_and(r,
                        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), batch_rank),
                            thlo_f_at_most(r, batch_rank, axis)),
                        thlo_f_less(r, axis, thlo_f_rank(r, operand))),
                    thlo_f_at_most(r, batch_rank, thlo_f_rank(r, index))))) {
                thlo_show(r, "batch_rank", batch_rank);
                thlo_show(r, "axis", axis);
                thlo_show(r, "operand", operand);
                thlo_show(r, "rank(operand)", thlo_f_rank(r, operand));
                thlo_show(r, "index", index);
                thlo_show(r, "rank(index)", thlo_f_rank(r, index));
            }
        }
    }

    /* (S3) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S3,
            "shape(operand)[:batch_rank] == shape(index)[:batch_rank]",
            thlo_f_equal(r, thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), batch_rank),
                thlo_f_between(r, thlo_f_shape(r, index), thlo_int(r, 0), batch_rank)))) {
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "batch_rank", batch_rank);
            thlo_show(r, "index", index);
            thlo_show(r, "shape(index)", thlo_f_shape(r, index));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S3,
                "shape(operand)[:batch_rank] == shape(index)[:batch_rank] when is_running",
                thlo_f_equal(r,
                    thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), batch_rank),
                    thlo_f_between(r, thlo_f_shape(r, index), thlo_int(r, 0), batch_rank)))) {
                thlo_show(r, "operand", operand);
                thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
                thlo_show(r, "batch_rank", batch_rank);
                thlo_show(r, "index", index);
                thlo_show(r, "shape(index)", thlo_f_shape(r, index));
            }
        }
    }

    /* (S4) */
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S4,
            "type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))",
            thlo_fits(r, thlo_f_type(r, result),
                thlo_f_tensor(r,
                    thlo_f_flatten(r,
                        THLO_LIST(r,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                            thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                                thlo_f_len(r, thlo_f_shape(r, index))),
                            thlo_f_between(r, thlo_f_shape(r, operand),
                                thlo_f_plus(r, axis, thlo_int(r, 1)),
                                thlo_f_len(r, thlo_f_shape(r, operand))))),
                    thlo_f_element_type(r, operand))))) {
            thlo_show(r, "result", result);
            thlo_show(r, "operand", operand);
            thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
            thlo_show(r, "axis", axis);
            thlo_show(r, "index", index);
            thlo_show(r, "shape(index)", thlo_f_shape(r, index));
            thlo_show(r, "batch_rank", batch_rank);
            thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
            thlo_show(r,
                "tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))",
                thlo_f_tensor(r,
                    thlo_f_flatten(r,
                        THLO_LIST(r,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                            thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                                thlo_f_len(r, thlo_f_shape(r, index))),
                            thlo_f_between(r, thlo_f_shape(r, operand),
                                thlo_f_plus(r, axis, thlo_int(r, 1)),
                                thlo_f_len(r, thlo_f_shape(r, operand))))),
                    thlo_f_element_type(r, operand)));
        }
    }
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S4,
                "type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand)) when is_running",
                thlo_fits(r, thlo_f_type(r, result),
                    thlo_f_tensor(r,
                        thlo_f_flatten(r,
                            THLO_LIST(r,
                                thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                                thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                                    thlo_f_len(r, thlo_f_shape(r, index))),
                                thlo_f_between(r, thlo_f_shape(r, operand),
                                    thlo_f_plus(r, axis, thlo_int(r, 1)),
                                    thlo_f_len(r, thlo_f_shape(r, operand))))),
                        thlo_f_element_type(r, operand))))) {
                thlo_show(r, "result", result);
                thlo_show(r, "operand", operand);
                thlo_show(r, "shape(operand)", thlo_f_shape(r, operand));
                thlo_show(r, "axis", axis);
                thlo_show(r, "index", index);
                thlo_show(r, "shape(index)", thlo_f_shape(r, index));
                thlo_show(r, "batch_rank", batch_rank);
                thlo_show(r, "element_type(operand)", thlo_f_element_type(r, operand));
                thlo_show(r,
                    "tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))",
                    thlo_f_tensor(r,
                        thlo_f_flatten(r,
                            THLO_LIST(r,
                                thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                                thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                                    thlo_f_len(r, thlo_f_shape(r, index))),
                                thlo_f_between(r, thlo_f_shape(r, operand),
                                    thlo_f_plus(r, axis, thlo_int(r, 1)),
                                    thlo_f_len(r, thlo_f_shape(r, operand))))),
                        thlo_f_element_type(r, operand)));
            }
        }
    }

    /* (O1) result */
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_torch_index_select(thlo_rules *r)
{
    /* (S4) type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand)) */
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term dim = thlo_attribute(r, 0);
    const thlo_term axis = thlo_f_if(r, thlo_f_less(r, dim, thlo_int(r, 0)),
        thlo_f_plus(r, dim, thlo_f_rank(r, operand)), dim);
    const thlo_term index = thlo_operand(r, 1);
    const thlo_term batch_dims = thlo_attribute(r, 1);
    const thlo_term batch_rank = thlo_f_if(r, thlo_f_less(r, batch_dims, thlo_int(r, 0)),
        thlo_f_plus(r, batch_dims, thlo_f_rank(r, index)), batch_dims);
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define(r, 0, THLO_PART_TYPE,
            thlo_f_tensor(r,
                thlo_f_flatten(r,
                    THLO_LIST(r, thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                        thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                            thlo_f_len(r, thlo_f_shape(r, index))),
                        thlo_f_between(r, thlo_f_shape(r, operand),
                            thlo_f_plus(r, axis, thlo_int(r, 1)),
                            thlo_f_len(r, thlo_f_shape(r, operand))))),
                thlo_f_element_type(r, operand)));
    }

    /* (S4) type(result) = tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand)) when is_running */
    if (r->profile != THLO_PROFILE_SPEC) {
        if (thlo_applies(r, thlo_f_is_running(r))) {
            thlo_define(r, 0, THLO_PART_TYPE,
                thlo_f_tensor(r,
                    thlo_f_flatten(r,
                        THLO_LIST(r,
                            thlo_f_between(r, thlo_f_shape(r, operand), thlo_int(r, 0), axis),
                            thlo_f_between(r, thlo_f_shape(r, index), batch_rank,
                                thlo_f_len(r, thlo_f_shape(r, index))),
                            thlo_f_between(r, thlo_f_shape(r, operand),
                                thlo_f_plus(r, axis, thlo_int(r, 1)),
                                thlo_f_len(r, thlo_f_shape(r, operand))))),
                    thlo_f_element_type(r, operand)));
        }
    }
}

const void *thlo_decode_torch_index_select(thlo_rules *r)
{
    thlo_torch_index_select_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term dim = thlo_attribute(r, 0);
        attrs->dim = thlo_as_int(dim);
        const thlo_term batch_dims = thlo_attribute(r, 1);
        attrs->batch_dims = thlo_as_int(batch_dims);
    }
    return attrs;
}

/* spec/ops/indexing.yaml, row `scatter` */
void thlo_verify_scatter(thlo_rules *r)
{
    /* (I1) inputs */
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SCATTER_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I2) scatter_indices */
    const thlo_term scatter_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SCATTER_I2, "scatter_indices",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer, boolean or index" : "a tensor of integer",
        scatter_indices, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_SET_BOOLEAN | THLO_ONLY(THLO_INDEX) : THLO_SET_INTEGER);

    /* (I3) updates */
    const thlo_term updates = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SCATTER_I3, "updates",
        "any number, each a tensor, not quantized per axis", updates, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);

    /* (I4) update_window_dims */
    thlo_expect_attribute(r, THLO_SCATTER_I4, "update_window_dims", "an array<i64>", 0, true);

    /* (I5) inserted_window_dims */
    thlo_expect_attribute(r, THLO_SCATTER_I5, "inserted_window_dims", "an array<i64>", 1, true);

    /* (I6) input_batching_dims */
    thlo_expect_attribute(r, THLO_SCATTER_I6, "input_batching_dims", "an array<i64>", 2, true);

    /* (I7) scatter_indices_batching_dims */
    thlo_expect_attribute(r, THLO_SCATTER_I7, "scatter_indices_batching_dims", "an array<i64>", 3,
        true);

    /* (I8) scatter_dims_to_operand_dims */
    thlo_expect_attribute(r, THLO_SCATTER_I8, "scatter_dims_to_operand_dims", "an array<i64>", 4,
        true);

    /* (I9) index_vector_dim */
    thlo_expect_attribute(r, THLO_SCATTER_I9, "index_vector_dim", "an i64", 5, true);

    /* (I10) indices_are_sorted */
    thlo_expect_attribute(r, THLO_SCATTER_I10, "indices_are_sorted", "true or false", 6, false);

    /* (I11) unique_indices */
    thlo_expect_attribute(r, THLO_SCATTER_I11, "unique_indices", "true or false", 7, false);

    /* (I12) update_computation */
    const thlo_term update_computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SCATTER_I12, "update_computation", update_computation);

    /* (X1) scatter_dimension_numbers */
    thlo_expect_attribute(r, THLO_SCATTER_X1, "scatter_dimension_numbers",
        "a whole #stablehlo.scatter", 8, true);

    /* (C1) */
    if (thlo_breaks(r, THLO_SCATTER_C1, "same(shape(inputs))",
        thlo_f_same(r, thlo_map1(r, thlo_f_shape, inputs)))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", thlo_map1(r, thlo_f_shape, inputs));
    }

    /* (C2) */
    const thlo_term update_window_dims = thlo_attribute(r, 0);
    const thlo_term inserted_window_dims = thlo_attribute(r, 1);
    const thlo_term input_batching_dims = thlo_attribute(r, 2);
    if (thlo_breaks(r, THLO_SCATTER_C2,
        "rank(inputs[0]) == len(update_window_dims) + len(inserted_window_dims) + len(input_batching_dims)",
        thlo_f_equal(r, thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))),
            thlo_f_plus(r,
                thlo_f_plus(r, thlo_f_len(r, update_window_dims),
                    thlo_f_len(r, inserted_window_dims)),
                thlo_f_len(r, input_batching_dims))))) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
        thlo_show(r, "update_window_dims", update_window_dims);
        thlo_show(r, "len(update_window_dims)", thlo_f_len(r, update_window_dims));
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "len(inserted_window_dims)", thlo_f_len(r, inserted_window_dims));
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "len(input_batching_dims)", thlo_f_len(r, input_batching_dims));
    }

    /* (C3) */
    if (thlo_breaks(r, THLO_SCATTER_C3, "same(shape(updates))",
        thlo_f_same(r, thlo_map1(r, thlo_f_shape, updates)))) {
        thlo_show(r, "updates", updates);
        thlo_show(r, "shape(updates)", thlo_map1(r, thlo_f_shape, updates));
    }

    /* (C4) */
    const thlo_term update_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, updates));
    const thlo_term index_vector_dim = thlo_attribute(r, 5);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, scatter_indices, index_vector_dim);
    const thlo_term input_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    const thlo_term window_limits = thlo_f_drop(r, input_shape,
        thlo_f_flatten(r, THLO_LIST(r, inserted_window_dims, input_batching_dims)));
    if (thlo_applies(r,
        thlo_f_and(r,
            thlo_f_and(r,
                thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
                    thlo_f_at_most(r, index_vector_dim, thlo_f_rank(r, scatter_indices))),
                thlo_f_is_sorted(r, update_window_dims)),
            thlo_f_is_unique(r, update_window_dims)))) {
        if (thlo_breaks(r, THLO_SCATTER_C4,
            "drop(update_shape, update_window_dims) == batch_sizes and update_shape[update_window_dims] <= window_limits when 0 <= index_vector_dim <= rank(scatter_indices) and is_sorted(update_window_dims) and is_unique(update_window_dims)",
            thlo_f_and(r,
                thlo_f_equal(r, thlo_f_drop(r, update_shape, update_window_dims), batch_sizes),
                thlo_f_at_most(r, thlo_f_at(r, update_shape, update_window_dims),
                    window_limits)))) {
            thlo_show(r, "update_shape", update_shape);
            thlo_show(r, "update_window_dims", update_window_dims);
            thlo_show(r, "drop(update_shape, update_window_dims)",
                thlo_f_drop(r, update_shape, update_window_dims));
            thlo_show(r, "batch_sizes", batch_sizes);
            thlo_show(r, "update_shape[update_window_dims]",
                thlo_f_at(r, update_shape, update_window_dims));
            thlo_show(r, "window_limits", window_limits);
        }
    }

    /* (C5) */
    const thlo_term N = thlo_f_len(r, inputs);
    if (thlo_breaks(r, THLO_SCATTER_C5, "0 < N == len(updates)",
        thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N),
            thlo_f_equal(r, N, thlo_f_len(r, updates))))) {
        thlo_show(r, "N", N);
        thlo_show(r, "updates", updates);
        thlo_show(r, "len(updates)", thlo_f_len(r, updates));
    }

    /* (C6) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SCATTER_C6, "element_type(updates) == element_type(inputs)",
            thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, updates),
                thlo_map1(r, thlo_f_element_type, inputs)))) {
            thlo_show(r, "updates", updates);
            thlo_show(r, "element_type(updates)", thlo_map1(r, thlo_f_element_type, updates));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
        }
    }
    const thlo_term E = thlo_map1(r, thlo_f_element_type,
        thlo_f_output_types(r, update_computation));
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SCATTER_C6,
            "element_type(updates) == element_type(inputs) or all(is_accumulable(updates, E))",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, updates),
                    thlo_map1(r, thlo_f_element_type, inputs)),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_accumulable, updates, E))))) {
            thlo_show(r, "updates", updates);
            thlo_show(r, "element_type(updates)", thlo_map1(r, thlo_f_element_type, updates));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SCATTER_C6,
            "element_type(updates) == element_type(inputs) or all(is_alike(updates, E))",
            thlo_f_or(r,
                thlo_f_equal(r, thlo_map1(r, thlo_f_element_type, updates),
                    thlo_map1(r, thlo_f_element_type, inputs)),
                thlo_f_all(r, thlo_map2(r, thlo_f_is_alike, updates, E))))) {
            thlo_show(r, "updates", updates);
            thlo_show(r, "element_type(updates)", thlo_map1(r, thlo_f_element_type, updates));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
            thlo_show(r, "E", E);
        }
    }

    /* (C7) */
    if (thlo_breaks(r, THLO_SCATTER_C7,
        "is_unique(update_window_dims) and is_sorted(update_window_dims)",
        thlo_f_and(r, thlo_f_is_unique(r, update_window_dims),
            thlo_f_is_sorted(r, update_window_dims)))) {
        thlo_show(r, "update_window_dims", update_window_dims);
    }

    /* (C8) */
    if (thlo_breaks(r, THLO_SCATTER_C8, "0 <= update_window_dims < rank(updates[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), update_window_dims),
            thlo_f_less(r, update_window_dims,
                thlo_f_rank(r, thlo_f_at(r, updates, thlo_int(r, 0))))))) {
        thlo_show(r, "update_window_dims", update_window_dims);
        thlo_show(r, "updates", updates);
        thlo_show(r, "updates[0]", thlo_f_at(r, updates, thlo_int(r, 0)));
        thlo_show(r, "rank(updates[0])", thlo_f_rank(r, thlo_f_at(r, updates, thlo_int(r, 0))));
    }

    /* (C9) */
    if (thlo_breaks(r, THLO_SCATTER_C9, "is_unique([*inserted_window_dims, *input_batching_dims])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r, THLO_LIST(r, inserted_window_dims, input_batching_dims))))) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }

    /* (C10) */
    if (thlo_breaks(r, THLO_SCATTER_C10, "is_sorted(inserted_window_dims)",
        thlo_f_is_sorted(r, inserted_window_dims))) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
    }

    /* (C11) */
    if (thlo_breaks(r, THLO_SCATTER_C11, "0 <= inserted_window_dims < rank(inputs[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), inserted_window_dims),
            thlo_f_less(r, inserted_window_dims,
                thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C12) */
    if (thlo_breaks(r, THLO_SCATTER_C12, "is_sorted(input_batching_dims)",
        thlo_f_is_sorted(r, input_batching_dims))) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }

    /* (C13) */
    if (thlo_breaks(r, THLO_SCATTER_C13, "0 <= input_batching_dims < rank(inputs[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_batching_dims),
            thlo_f_less(r, input_batching_dims,
                thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C14) */
    const thlo_term scatter_indices_batching_dims = thlo_attribute(r, 3);
    if (thlo_breaks(r, THLO_SCATTER_C14, "is_unique(scatter_indices_batching_dims)",
        thlo_f_is_unique(r, scatter_indices_batching_dims))) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
    }

    /* (C15) */
    if (thlo_breaks(r, THLO_SCATTER_C15,
        "0 <= scatter_indices_batching_dims < rank(scatter_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), scatter_indices_batching_dims),
            thlo_f_less(r, scatter_indices_batching_dims, thlo_f_rank(r, scatter_indices))))) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "rank(scatter_indices)", thlo_f_rank(r, scatter_indices));
    }

    /* (C16) */
    if (thlo_breaks(r, THLO_SCATTER_C16, "index_vector_dim not in scatter_indices_batching_dims",
        thlo_f_not(r, thlo_f_contains(r, scatter_indices_batching_dims, index_vector_dim)))) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }

    /* (C17) */
    if (thlo_breaks(r, THLO_SCATTER_C17,
        "len(input_batching_dims) == len(scatter_indices_batching_dims)",
        thlo_f_equal(r, thlo_f_len(r, input_batching_dims),
            thlo_f_len(r, scatter_indices_batching_dims)))) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "len(input_batching_dims)", thlo_f_len(r, input_batching_dims));
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "len(scatter_indices_batching_dims)",
            thlo_f_len(r, scatter_indices_batching_dims));
    }

    /* (C18) */
    if (thlo_breaks(r, THLO_SCATTER_C18,
        "input_shape[input_batching_dims] == dim(scatter_indices, scatter_indices_batching_dims)",
        thlo_f_equal(r, thlo_f_at(r, input_shape, input_batching_dims),
            thlo_map2(r, thlo_f_dim, scatter_indices, scatter_indices_batching_dims)))) {
        thlo_show(r, "input_shape", input_shape);
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "input_shape[input_batching_dims]",
            thlo_f_at(r, input_shape, input_batching_dims));
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "dim(scatter_indices, scatter_indices_batching_dims)",
            thlo_map2(r, thlo_f_dim, scatter_indices, scatter_indices_batching_dims));
    }

    /* (C19) */
    const thlo_term scatter_dims_to_operand_dims = thlo_attribute(r, 4);
    if (thlo_applies(r, thlo_f_at_most(r, index_vector_dim, thlo_f_rank(r, scatter_indices)))) {
        if (thlo_breaks(r, THLO_SCATTER_C19,
            "len(scatter_dims_to_operand_dims) == index_length(scatter_indices, index_vector_dim) when index_vector_dim <= rank(scatter_indices)",
            thlo_f_equal(r, thlo_f_len(r, scatter_dims_to_operand_dims),
                thlo_f_index_length(r, scatter_indices, index_vector_dim)))) {
            thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
            thlo_show(r, "len(scatter_dims_to_operand_dims)",
                thlo_f_len(r, scatter_dims_to_operand_dims));
            thlo_show(r, "scatter_indices", scatter_indices);
            thlo_show(r, "index_vector_dim", index_vector_dim);
            thlo_show(r, "index_length(scatter_indices, index_vector_dim)",
                thlo_f_index_length(r, scatter_indices, index_vector_dim));
        }
    }

    /* (C20) */
    if (thlo_breaks(r, THLO_SCATTER_C20,
        "is_unique([*scatter_dims_to_operand_dims, *input_batching_dims])",
        thlo_f_is_unique(r,
            thlo_f_flatten(r, THLO_LIST(r, scatter_dims_to_operand_dims, input_batching_dims))))) {
        thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }

    /* (C21) */
    if (thlo_breaks(r, THLO_SCATTER_C21, "0 <= scatter_dims_to_operand_dims < rank(inputs[0])",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), scatter_dims_to_operand_dims),
            thlo_f_less(r, scatter_dims_to_operand_dims,
                thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))))))) {
        thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", thlo_f_at(r, inputs, thlo_int(r, 0)));
        thlo_show(r, "rank(inputs[0])", thlo_f_rank(r, thlo_f_at(r, inputs, thlo_int(r, 0))));
    }

    /* (C22) */
    if (thlo_breaks(r, THLO_SCATTER_C22, "0 <= index_vector_dim <= rank(scatter_indices)",
        thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
            thlo_f_at_most(r, index_vector_dim, thlo_f_rank(r, scatter_indices))))) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "rank(scatter_indices)", thlo_f_rank(r, scatter_indices));
    }

    /* (C23) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SCATTER_C23, "folds_exactly(update_computation, inputs)",
            thlo_f_folds_exactly(r, update_computation, inputs))) {
            thlo_show(r, "update_computation", update_computation);
            thlo_show(r, "inputs", inputs);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SCATTER_C23, "folds_loosely(update_computation, inputs, [])",
            thlo_f_folds_loosely(r, update_computation, inputs, thlo_empty_list()))) {
            thlo_show(r, "update_computation", update_computation);
            thlo_show(r, "inputs", inputs);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SCATTER_C23, "folds_alike(update_computation, inputs)",
            thlo_f_folds_alike(r, update_computation, inputs))) {
            thlo_show(r, "update_computation", update_computation);
            thlo_show(r, "inputs", inputs);
        }
    }

    /* (C24) */
    const thlo_term results = thlo_result(r, 0);
    if (thlo_breaks(r, THLO_SCATTER_C24, "len(results) == N and shape(results) = input_shape",
        thlo_f_and(r, thlo_f_equal(r, thlo_f_len(r, results), N),
            thlo_fits(r, thlo_map1(r, thlo_f_shape, results),
                thlo_f_repeat(r, input_shape, thlo_f_len(r, results)))))) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", thlo_f_len(r, results));
        thlo_show(r, "N", N);
        thlo_show(r, "shape(results)", thlo_map1(r, thlo_f_shape, results));
        thlo_show(r, "input_shape", input_shape);
    }

    /* (C25) */
    if (r->profile == THLO_PROFILE_SPEC) {
        if (thlo_breaks(r, THLO_SCATTER_C25, "element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "element_type(results)", thlo_map1(r, thlo_f_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        if (thlo_breaks(r, THLO_SCATTER_C25, "baseline_element_type(results) = E",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results), E))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "E", E);
        }
    }
    if (r->profile == THLO_PROFILE_HLO) {
        if (thlo_breaks(r, THLO_SCATTER_C25,
            "baseline_element_type(results) = element_type(inputs)",
            thlo_fits(r, thlo_map1(r, thlo_f_baseline_element_type, results),
                thlo_map1(r, thlo_f_element_type, inputs)))) {
            thlo_show(r, "results", results);
            thlo_show(r, "baseline_element_type(results)",
                thlo_map1(r, thlo_f_baseline_element_type, results));
            thlo_show(r, "inputs", inputs);
            thlo_show(r, "element_type(inputs)", thlo_map1(r, thlo_f_element_type, inputs));
        }
    }

    /* (O1) results */
    thlo_expect_values(r, THLO_SCATTER_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_scatter(thlo_rules *r)
{
    /* (C24) len(results) == N and shape(results) = input_shape */
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term input_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    thlo_define(r, 0, THLO_PART_SHAPE, input_shape);

    /* (C25) element_type(results) = E */
    const thlo_term update_computation = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type,
        thlo_f_output_types(r, update_computation));
    if (r->profile == THLO_PROFILE_SPEC) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C25) baseline_element_type(results) = E */
    if (r->profile == THLO_PROFILE_UPSTREAM) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
    }

    /* (C25) baseline_element_type(results) = element_type(inputs) */
    if (r->profile == THLO_PROFILE_HLO) {
        thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, inputs));
    }
}

const void *thlo_decode_scatter(thlo_rules *r)
{
    thlo_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (attrs) {
        const thlo_term update_window_dims = thlo_attribute(r, 0);
        attrs->update_window_dims = thlo_as_dims(r, update_window_dims);
        const thlo_term inserted_window_dims = thlo_attribute(r, 1);
        attrs->inserted_window_dims = thlo_as_dims(r, inserted_window_dims);
        const thlo_term input_batching_dims = thlo_attribute(r, 2);
        attrs->input_batching_dims = thlo_as_dims(r, input_batching_dims);
        const thlo_term scatter_indices_batching_dims = thlo_attribute(r, 3);
        attrs->scatter_indices_batching_dims = thlo_as_dims(r, scatter_indices_batching_dims);
        const thlo_term scatter_dims_to_operand_dims = thlo_attribute(r, 4);
        attrs->scatter_dims_to_operand_dims = thlo_as_dims(r, scatter_dims_to_operand_dims);
        const thlo_term index_vector_dim = thlo_attribute(r, 5);
        attrs->index_vector_dim = thlo_as_int(index_vector_dim);
        const thlo_term indices_are_sorted = thlo_attribute_or(r, 6, false, thlo_bool(false));
        attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
        const thlo_term unique_indices = thlo_attribute_or(r, 7, false, thlo_bool(false));
        attrs->unique_indices = thlo_as_int(unique_indices);
        attrs->scatter_dimension_numbers = thlo_as_written(r, 8);
    }
    return attrs;
}
