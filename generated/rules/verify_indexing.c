/* Generated from spec/ by templates/rules/verify_FAMILY.c.j2. Edit those. */
#include "rules/support.h"
#include "rules/verifiers.h"

/* ==== spec/ops/indexing.yaml, row `gather` ==== */

static void gather_check_c1(thlo_rules *r, thlo_term operand, thlo_term offset_dims,
    thlo_term collapsed_slice_dims, thlo_term operand_batching_dims)
{
    const char *rule = "rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + "
                       "len(operand_batching_dims)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term offset_dims_count = thlo_f_len(r, offset_dims);
    const thlo_term collapsed_slice_dims_count = thlo_f_len(r, collapsed_slice_dims);
    const thlo_term total = thlo_f_plus(r, offset_dims_count, collapsed_slice_dims_count);
    const thlo_term operand_batching_dims_count = thlo_f_len(r, operand_batching_dims);
    const thlo_term total_2 = thlo_f_plus(r, total, operand_batching_dims_count);
    const thlo_term holds = thlo_f_equal(r, operand_rank, total_2);
    if (thlo_breaks(r, THLO_GATHER_C1, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "len(offset_dims)", offset_dims_count);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "len(collapsed_slice_dims)", collapsed_slice_dims_count);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", operand_batching_dims_count);
    }
}

static void gather_check_c2(thlo_rules *r, thlo_term index_vector_dim, thlo_term start_indices)
{
    const char *rule = "0 <= index_vector_dim <= rank(start_indices)";
    const thlo_term start_indices_rank = thlo_f_rank(r, start_indices);
    const thlo_term is_at_most = thlo_f_at_most(r, index_vector_dim, start_indices_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
        is_at_most);
    if (thlo_breaks(r, THLO_GATHER_C2, rule, holds)) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void gather_check_c3(thlo_rules *r, thlo_term start_index_map, thlo_term start_indices,
    thlo_term index_vector_dim)
{
    const char *rule = "len(start_index_map) == index_length(start_indices, index_vector_dim)";
    const thlo_term start_index_map_count = thlo_f_len(r, start_index_map);
    const thlo_term start_indices_index_length = thlo_f_index_length(r, start_indices,
        index_vector_dim);
    const thlo_term holds = thlo_f_equal(r, start_index_map_count, start_indices_index_length);
    if (thlo_breaks(r, THLO_GATHER_C3, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "len(start_index_map)", start_index_map_count);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "index_length(start_indices, index_vector_dim)", start_indices_index_length);
    }
}

static void gather_check_c4(thlo_rules *r, thlo_term offset_dims)
{
    const char *rule = "is_unique(offset_dims) and is_sorted(offset_dims)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, offset_dims),
        thlo_f_is_sorted(r, offset_dims));
    if (thlo_breaks(r, THLO_GATHER_C4, rule, holds)) {
        thlo_show(r, "offset_dims", offset_dims);
    }
}

static void gather_check_c5(thlo_rules *r, thlo_term offset_dims, thlo_term batch_sizes)
{
    const char *rule = "0 <= offset_dims < len(batch_sizes) + len(offset_dims)";
    const thlo_term batch_sizes_count = thlo_f_len(r, batch_sizes);
    const thlo_term offset_dims_count = thlo_f_len(r, offset_dims);
    const thlo_term total = thlo_f_plus(r, batch_sizes_count, offset_dims_count);
    const thlo_term offset_dims_below_total = thlo_f_less(r, offset_dims, total);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), offset_dims),
        offset_dims_below_total);
    if (thlo_breaks(r, THLO_GATHER_C5, rule, holds)) {
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "len(batch_sizes)", batch_sizes_count);
        thlo_show(r, "len(offset_dims)", offset_dims_count);
    }
}

static void gather_check_c6(thlo_rules *r, thlo_term collapsed_slice_dims,
    thlo_term operand_batching_dims)
{
    const char *rule = "is_unique([*collapsed_slice_dims, *operand_batching_dims])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, collapsed_slice_dims, operand_batching_dims));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_GATHER_C6, rule, holds)) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void gather_check_c7(thlo_rules *r, thlo_term collapsed_slice_dims)
{
    const char *rule = "is_sorted(collapsed_slice_dims)";
    const thlo_term holds = thlo_f_is_sorted(r, collapsed_slice_dims);
    if (thlo_breaks(r, THLO_GATHER_C7, rule, holds)) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
    }
}

static void gather_check_c8(thlo_rules *r, thlo_term collapsed_slice_dims, thlo_term operand)
{
    const char *rule = "0 <= collapsed_slice_dims < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, collapsed_slice_dims, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), collapsed_slice_dims),
        is_below);
    if (thlo_breaks(r, THLO_GATHER_C8, rule, holds)) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void gather_check_c9(thlo_rules *r, thlo_term slice_sizes, thlo_term operand,
    thlo_term collapsed_slice_dims)
{
    const char *rule = "slice_sizes[collapsed_slice_dims] <= 1 when len(slice_sizes) == "
                       "rank(operand)";
    const thlo_term are_equal = thlo_f_equal(r, thlo_f_len(r, slice_sizes),
        thlo_f_rank(r, operand));
    if (!thlo_applies(r, are_equal))
        return;
    const thlo_term item = thlo_f_at(r, slice_sizes, collapsed_slice_dims);
    const thlo_term holds = thlo_f_at_most(r, item, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_GATHER_C9, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "slice_sizes[collapsed_slice_dims]", item);
    }
}

static void gather_check_c10(thlo_rules *r, thlo_term operand_batching_dims)
{
    const char *rule = "is_sorted(operand_batching_dims)";
    const thlo_term holds = thlo_f_is_sorted(r, operand_batching_dims);
    if (thlo_breaks(r, THLO_GATHER_C10, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void gather_check_c11(thlo_rules *r, thlo_term operand_batching_dims, thlo_term operand)
{
    const char *rule = "0 <= operand_batching_dims < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, operand_batching_dims, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), operand_batching_dims),
        is_below);
    if (thlo_breaks(r, THLO_GATHER_C11, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void gather_check_c12(thlo_rules *r, thlo_term slice_sizes, thlo_term operand_batching_dims)
{
    const char *rule = "slice_sizes[operand_batching_dims] <= 1";
    const thlo_term item = thlo_f_at(r, slice_sizes, operand_batching_dims);
    const thlo_term holds = thlo_f_at_most(r, item, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_GATHER_C12, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "slice_sizes[operand_batching_dims]", item);
    }
}

static void gather_check_c13(thlo_rules *r, thlo_term start_indices_batching_dims)
{
    const char *rule = "is_unique(start_indices_batching_dims)";
    const thlo_term holds = thlo_f_is_unique(r, start_indices_batching_dims);
    if (thlo_breaks(r, THLO_GATHER_C13, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
    }
}

static void gather_check_c14(thlo_rules *r, thlo_term start_indices_batching_dims,
    thlo_term start_indices)
{
    const char *rule = "0 <= start_indices_batching_dims < rank(start_indices)";
    const thlo_term start_indices_rank = thlo_f_rank(r, start_indices);
    const thlo_term is_below = thlo_f_less(r, start_indices_batching_dims, start_indices_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), start_indices_batching_dims), is_below);
    if (thlo_breaks(r, THLO_GATHER_C14, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void gather_check_c15(thlo_rules *r, thlo_term start_indices_batching_dims,
    thlo_term index_vector_dim)
{
    const char *rule = "index_vector_dim not in start_indices_batching_dims";
    const thlo_term holds = thlo_f_not(r,
        thlo_f_contains(r, start_indices_batching_dims, index_vector_dim));
    if (thlo_breaks(r, THLO_GATHER_C15, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }
}

static void gather_check_c16(thlo_rules *r, thlo_term operand_batching_dims,
    thlo_term start_indices_batching_dims)
{
    const char *rule = "len(operand_batching_dims) == len(start_indices_batching_dims)";
    const thlo_term operand_batching_dims_count = thlo_f_len(r, operand_batching_dims);
    const thlo_term count = thlo_f_len(r, start_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, operand_batching_dims_count, count);
    if (thlo_breaks(r, THLO_GATHER_C16, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", operand_batching_dims_count);
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "len(start_indices_batching_dims)", count);
    }
}

static void gather_check_c17(thlo_rules *r, thlo_term operand, thlo_term operand_batching_dims,
    thlo_term start_indices, thlo_term start_indices_batching_dims)
{
    const char *rule = "dim(operand, operand_batching_dims) == dim(start_indices, "
                       "start_indices_batching_dims)";
    const thlo_term dim = thlo_map2(r, thlo_f_dim, operand, operand_batching_dims);
    const thlo_term dim_2 = thlo_map2(r, thlo_f_dim, start_indices, start_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, dim, dim_2);
    if (thlo_breaks(r, THLO_GATHER_C17, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "dim(operand, operand_batching_dims)", dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "dim(start_indices, start_indices_batching_dims)", dim_2);
    }
}

static void gather_check_c18(thlo_rules *r, thlo_term start_index_map,
    thlo_term operand_batching_dims)
{
    const char *rule = "is_unique([*start_index_map, *operand_batching_dims])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, start_index_map, operand_batching_dims));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_GATHER_C18, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void gather_check_c19(thlo_rules *r, thlo_term start_index_map, thlo_term operand)
{
    const char *rule = "0 <= start_index_map < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, start_index_map, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_index_map),
        is_below);
    if (thlo_breaks(r, THLO_GATHER_C19, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void gather_check_c20(thlo_rules *r, thlo_term slice_sizes, thlo_term operand)
{
    const char *rule = "len(slice_sizes) == rank(operand)";
    const thlo_term slice_sizes_count = thlo_f_len(r, slice_sizes);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, slice_sizes_count, operand_rank);
    if (thlo_breaks(r, THLO_GATHER_C20, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "len(slice_sizes)", slice_sizes_count);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void gather_check_c21(thlo_rules *r, thlo_term slice_sizes, thlo_term operand)
{
    const char *rule = "0 <= slice_sizes <= shape(operand)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term is_at_most = thlo_f_at_most(r, slice_sizes, operand_shape);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), slice_sizes),
        is_at_most);
    if (thlo_breaks(r, THLO_GATHER_C21, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void gather_check_c22(thlo_rules *r, thlo_term result, thlo_term batch_sizes,
    thlo_term offset_dims, thlo_term offset_sizes)
{
    const char *rule = "shape(result) = weave(batch_sizes, offset_dims, offset_sizes)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term batch_sizes_weave = thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes);
    const thlo_term holds = thlo_fits(r, result_shape, batch_sizes_weave);
    if (thlo_breaks(r, THLO_GATHER_C22, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "offset_sizes", offset_sizes);
        thlo_show(r, "weave(batch_sizes, offset_dims, offset_sizes)", batch_sizes_weave);
    }
}

static thlo_term gather_let_offset_sizes(thlo_rules *r, thlo_term sizes,
    thlo_term collapsed_slice_dims, thlo_term operand_batching_dims)
{
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, collapsed_slice_dims, operand_batching_dims));
    return thlo_f_drop(r, sizes, joined);
}

static void gather_check_c23(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_GATHER_C23, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void gather_define_c22(thlo_rules *r, thlo_term batch_sizes, thlo_term offset_dims,
    thlo_term offset_sizes)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes));
}

static void gather_define_c23(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

void thlo_verify_gather(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_GATHER_I1, "operand", "a tensor, not quantized per axis", operand,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_GATHER_I2, "start_indices", "a tensor of integer", start_indices,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    thlo_expect_attribute(r, THLO_GATHER_I3, "offset_dims", "an array<i64>",
        THLO_GATHER_ATTR_OFFSET_DIMS, true);
    thlo_expect_attribute(r, THLO_GATHER_I4, "collapsed_slice_dims", "an array<i64>",
        THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS, true);
    thlo_expect_attribute(r, THLO_GATHER_I5, "operand_batching_dims", "an array<i64>",
        THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_GATHER_I6, "start_indices_batching_dims", "an array<i64>",
        THLO_GATHER_ATTR_START_INDICES_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_GATHER_I7, "start_index_map", "an array<i64>",
        THLO_GATHER_ATTR_START_INDEX_MAP, true);
    thlo_expect_attribute(r, THLO_GATHER_I8, "index_vector_dim", "an i64",
        THLO_GATHER_ATTR_INDEX_VECTOR_DIM, true);
    thlo_expect_attribute(r, THLO_GATHER_I9, "slice_sizes", "an array<i64>",
        THLO_GATHER_ATTR_SLICE_SIZES, true);
    thlo_expect_attribute(r, THLO_GATHER_I10, "indices_are_sorted", "true or false",
        THLO_GATHER_ATTR_INDICES_ARE_SORTED, false);
    thlo_expect_attribute(r, THLO_GATHER_X1, "dimension_numbers", "a whole #stablehlo.gather",
        THLO_GATHER_ATTR_DIMENSION_NUMBERS, true);
    const thlo_term offset_dims = thlo_attribute(r, THLO_GATHER_ATTR_OFFSET_DIMS);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    gather_check_c1(r, operand, offset_dims, collapsed_slice_dims, operand_batching_dims);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_GATHER_ATTR_INDEX_VECTOR_DIM);
    gather_check_c2(r, index_vector_dim, start_indices);
    const thlo_term start_index_map = thlo_attribute(r, THLO_GATHER_ATTR_START_INDEX_MAP);
    gather_check_c3(r, start_index_map, start_indices, index_vector_dim);
    gather_check_c4(r, offset_dims);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    gather_check_c5(r, offset_dims, batch_sizes);
    gather_check_c6(r, collapsed_slice_dims, operand_batching_dims);
    gather_check_c7(r, collapsed_slice_dims);
    gather_check_c8(r, collapsed_slice_dims, operand);
    const thlo_term slice_sizes = thlo_attribute(r, THLO_GATHER_ATTR_SLICE_SIZES);
    gather_check_c9(r, slice_sizes, operand, collapsed_slice_dims);
    gather_check_c10(r, operand_batching_dims);
    gather_check_c11(r, operand_batching_dims, operand);
    gather_check_c12(r, slice_sizes, operand_batching_dims);
    const thlo_term start_indices_batching_dims = thlo_attribute(r,
        THLO_GATHER_ATTR_START_INDICES_BATCHING_DIMS);
    gather_check_c13(r, start_indices_batching_dims);
    gather_check_c14(r, start_indices_batching_dims, start_indices);
    gather_check_c15(r, start_indices_batching_dims, index_vector_dim);
    gather_check_c16(r, operand_batching_dims, start_indices_batching_dims);
    gather_check_c17(r, operand, operand_batching_dims, start_indices, start_indices_batching_dims);
    gather_check_c18(r, start_index_map, operand_batching_dims);
    gather_check_c19(r, start_index_map, operand);
    gather_check_c20(r, slice_sizes, operand);
    gather_check_c21(r, slice_sizes, operand);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term sizes = slice_sizes;
    const thlo_term offset_sizes = gather_let_offset_sizes(r, sizes, collapsed_slice_dims,
        operand_batching_dims);
    gather_check_c22(r, result, batch_sizes, offset_dims, offset_sizes);
    gather_check_c23(r, result, operand);
    thlo_expect_values(r, THLO_GATHER_O1, "result", "a tensor, not quantized per axis", result,
        THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_gather(thlo_rules *r)
{
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_GATHER_ATTR_INDEX_VECTOR_DIM);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    const thlo_term offset_dims = thlo_attribute(r, THLO_GATHER_ATTR_OFFSET_DIMS);
    const thlo_term slice_sizes = thlo_attribute(r, THLO_GATHER_ATTR_SLICE_SIZES);
    const thlo_term sizes = slice_sizes;
    const thlo_term collapsed_slice_dims = thlo_attribute(r, THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    const thlo_term offset_sizes = gather_let_offset_sizes(r, sizes, collapsed_slice_dims,
        operand_batching_dims);
    gather_define_c22(r, batch_sizes, offset_dims, offset_sizes);
    const thlo_term operand = thlo_operand(r, 0);
    gather_define_c23(r, operand);
}

const void *thlo_decode_gather(thlo_rules *r)
{
    thlo_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term offset_dims = thlo_attribute(r, THLO_GATHER_ATTR_OFFSET_DIMS);
    attrs->offset_dims = thlo_as_dims(r, offset_dims);
    const thlo_term collapsed_slice_dims = thlo_attribute(r, THLO_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    attrs->collapsed_slice_dims = thlo_as_dims(r, collapsed_slice_dims);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    attrs->operand_batching_dims = thlo_as_dims(r, operand_batching_dims);
    const thlo_term start_indices_batching_dims = thlo_attribute(r,
        THLO_GATHER_ATTR_START_INDICES_BATCHING_DIMS);
    attrs->start_indices_batching_dims = thlo_as_dims(r, start_indices_batching_dims);
    const thlo_term start_index_map = thlo_attribute(r, THLO_GATHER_ATTR_START_INDEX_MAP);
    attrs->start_index_map = thlo_as_dims(r, start_index_map);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_GATHER_ATTR_INDEX_VECTOR_DIM);
    attrs->index_vector_dim = thlo_as_int(index_vector_dim);
    const thlo_term slice_sizes = thlo_attribute(r, THLO_GATHER_ATTR_SLICE_SIZES);
    attrs->slice_sizes = thlo_as_dims(r, slice_sizes);
    const thlo_term indices_are_sorted = thlo_attribute_or(r, THLO_GATHER_ATTR_INDICES_ARE_SORTED,
        false, thlo_bool(false));
    attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
    attrs->dimension_numbers = thlo_as_written(r, THLO_GATHER_ATTR_DIMENSION_NUMBERS);
    return attrs;
}

/* ==== spec/ops/indexing.yaml, row `dynamic_gather` ==== */

static void dynamic_gather_check_i3(thlo_rules *r, thlo_term slice_sizes)
{
    const char *rule = "rank(slice_sizes) == 1 and is_static(slice_sizes)";
    const thlo_term slice_sizes_rank = thlo_f_rank(r, slice_sizes);
    const thlo_term slice_sizes_rank_is_1 = thlo_f_equal(r, slice_sizes_rank, thlo_int(r, 1));
    const thlo_term holds = thlo_f_and(r, slice_sizes_rank_is_1, thlo_f_is_static(r, slice_sizes));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_I3, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "rank(slice_sizes)", slice_sizes_rank);
    }
}

static void dynamic_gather_check_c1(thlo_rules *r, thlo_term operand, thlo_term offset_dims,
    thlo_term collapsed_slice_dims, thlo_term operand_batching_dims)
{
    const char *rule = "rank(operand) == len(offset_dims) + len(collapsed_slice_dims) + "
                       "len(operand_batching_dims)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term offset_dims_count = thlo_f_len(r, offset_dims);
    const thlo_term collapsed_slice_dims_count = thlo_f_len(r, collapsed_slice_dims);
    const thlo_term total = thlo_f_plus(r, offset_dims_count, collapsed_slice_dims_count);
    const thlo_term operand_batching_dims_count = thlo_f_len(r, operand_batching_dims);
    const thlo_term total_2 = thlo_f_plus(r, total, operand_batching_dims_count);
    const thlo_term holds = thlo_f_equal(r, operand_rank, total_2);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C1, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "len(offset_dims)", offset_dims_count);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "len(collapsed_slice_dims)", collapsed_slice_dims_count);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", operand_batching_dims_count);
    }
}

static void dynamic_gather_check_c2(thlo_rules *r, thlo_term index_vector_dim,
    thlo_term start_indices)
{
    const char *rule = "0 <= index_vector_dim <= rank(start_indices)";
    const thlo_term start_indices_rank = thlo_f_rank(r, start_indices);
    const thlo_term is_at_most = thlo_f_at_most(r, index_vector_dim, start_indices_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
        is_at_most);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C2, rule, holds)) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void dynamic_gather_check_c3(thlo_rules *r, thlo_term start_index_map,
    thlo_term start_indices, thlo_term index_vector_dim)
{
    const char *rule = "len(start_index_map) == index_length(start_indices, index_vector_dim)";
    const thlo_term start_index_map_count = thlo_f_len(r, start_index_map);
    const thlo_term start_indices_index_length = thlo_f_index_length(r, start_indices,
        index_vector_dim);
    const thlo_term holds = thlo_f_equal(r, start_index_map_count, start_indices_index_length);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C3, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "len(start_index_map)", start_index_map_count);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "index_length(start_indices, index_vector_dim)", start_indices_index_length);
    }
}

static void dynamic_gather_check_c4(thlo_rules *r, thlo_term offset_dims)
{
    const char *rule = "is_unique(offset_dims) and is_sorted(offset_dims)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, offset_dims),
        thlo_f_is_sorted(r, offset_dims));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C4, rule, holds)) {
        thlo_show(r, "offset_dims", offset_dims);
    }
}

static void dynamic_gather_check_c5(thlo_rules *r, thlo_term offset_dims, thlo_term batch_sizes)
{
    const char *rule = "0 <= offset_dims < len(batch_sizes) + len(offset_dims)";
    const thlo_term batch_sizes_count = thlo_f_len(r, batch_sizes);
    const thlo_term offset_dims_count = thlo_f_len(r, offset_dims);
    const thlo_term total = thlo_f_plus(r, batch_sizes_count, offset_dims_count);
    const thlo_term offset_dims_below_total = thlo_f_less(r, offset_dims, total);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), offset_dims),
        offset_dims_below_total);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C5, rule, holds)) {
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "len(batch_sizes)", batch_sizes_count);
        thlo_show(r, "len(offset_dims)", offset_dims_count);
    }
}

static void dynamic_gather_check_c6(thlo_rules *r, thlo_term collapsed_slice_dims,
    thlo_term operand_batching_dims)
{
    const char *rule = "is_unique([*collapsed_slice_dims, *operand_batching_dims]) and "
                       "is_sorted(collapsed_slice_dims)";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, collapsed_slice_dims, operand_batching_dims));
    const thlo_term joined_is_unique = thlo_f_is_unique(r, joined);
    const thlo_term holds = thlo_f_and(r, joined_is_unique,
        thlo_f_is_sorted(r, collapsed_slice_dims));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C6, rule, holds)) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void dynamic_gather_check_c7(thlo_rules *r, thlo_term collapsed_slice_dims,
    thlo_term operand)
{
    const char *rule = "0 <= collapsed_slice_dims < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, collapsed_slice_dims, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), collapsed_slice_dims),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C7, rule, holds)) {
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_gather_check_c8(thlo_rules *r, thlo_term sizes, thlo_term collapsed_slice_dims)
{
    const char *rule = "sizes[collapsed_slice_dims] <= 1";
    const thlo_term item = thlo_f_at(r, sizes, collapsed_slice_dims);
    const thlo_term holds = thlo_f_at_most(r, item, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C8, rule, holds)) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "collapsed_slice_dims", collapsed_slice_dims);
        thlo_show(r, "sizes[collapsed_slice_dims]", item);
    }
}

static void dynamic_gather_check_c9(thlo_rules *r, thlo_term start_index_map,
    thlo_term operand_batching_dims)
{
    const char *rule = "is_unique([*start_index_map, *operand_batching_dims])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, start_index_map, operand_batching_dims));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C9, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void dynamic_gather_check_c10(thlo_rules *r, thlo_term start_index_map, thlo_term operand)
{
    const char *rule = "0 <= start_index_map < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, start_index_map, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), start_index_map),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C10, rule, holds)) {
        thlo_show(r, "start_index_map", start_index_map);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_gather_check_c11(thlo_rules *r, thlo_term slice_sizes, thlo_term operand)
{
    const char *rule = "size(slice_sizes) == rank(operand)";
    const thlo_term slice_sizes_size = thlo_f_size(r, slice_sizes);
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term holds = thlo_f_equal(r, slice_sizes_size, operand_rank);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C11, rule, holds)) {
        thlo_show(r, "slice_sizes", slice_sizes);
        thlo_show(r, "size(slice_sizes)", slice_sizes_size);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_gather_check_c12(thlo_rules *r, thlo_term sizes, thlo_term operand)
{
    const char *rule = "0 <= sizes <= shape(operand)";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term sizes_at_most_operand_shape = thlo_f_at_most(r, sizes, operand_shape);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), sizes),
        sizes_at_most_operand_shape);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C12, rule, holds)) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
    }
}

static void dynamic_gather_check_c13(thlo_rules *r, thlo_term result, thlo_term batch_sizes,
    thlo_term offset_dims, thlo_term offset_sizes)
{
    const char *rule = "shape(result) = weave(batch_sizes, offset_dims, offset_sizes)";
    const thlo_term result_shape = thlo_f_shape(r, result);
    const thlo_term batch_sizes_weave = thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes);
    const thlo_term holds = thlo_fits(r, result_shape, batch_sizes_weave);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C13, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "shape(result)", result_shape);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "offset_dims", offset_dims);
        thlo_show(r, "offset_sizes", offset_sizes);
        thlo_show(r, "weave(batch_sizes, offset_dims, offset_sizes)", batch_sizes_weave);
    }
}

static thlo_term dynamic_gather_let_offset_sizes(thlo_rules *r, thlo_term sizes,
    thlo_term collapsed_slice_dims, thlo_term operand_batching_dims)
{
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, collapsed_slice_dims, operand_batching_dims));
    return thlo_f_drop(r, sizes, joined);
}

static void dynamic_gather_check_c14(thlo_rules *r, thlo_term result, thlo_term operand)
{
    const char *rule = "element_type(result) = element_type(operand)";
    const thlo_term result_element_type = thlo_f_element_type(r, result);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term holds = thlo_fits(r, result_element_type, operand_element_type);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_C14, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "element_type(result)", result_element_type);
        thlo_show(r, "operand", operand);
        thlo_show(r, "element_type(operand)", operand_element_type);
    }
}

static void dynamic_gather_check_s1(thlo_rules *r, thlo_term operand_batching_dims)
{
    const char *rule = "is_sorted(operand_batching_dims)";
    const thlo_term holds = thlo_f_is_sorted(r, operand_batching_dims);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S1, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
    }
}

static void dynamic_gather_check_s2(thlo_rules *r, thlo_term operand_batching_dims,
    thlo_term operand)
{
    const char *rule = "0 <= operand_batching_dims < rank(operand)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term is_below = thlo_f_less(r, operand_batching_dims, operand_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), operand_batching_dims),
        is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S2, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
    }
}

static void dynamic_gather_check_s3(thlo_rules *r, thlo_term sizes, thlo_term operand_batching_dims)
{
    const char *rule = "sizes[operand_batching_dims] <= 1";
    const thlo_term item = thlo_f_at(r, sizes, operand_batching_dims);
    const thlo_term holds = thlo_f_at_most(r, item, thlo_int(r, 1));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S3, rule, holds)) {
        thlo_show(r, "sizes", sizes);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "sizes[operand_batching_dims]", item);
    }
}

static void dynamic_gather_check_s4(thlo_rules *r, thlo_term start_indices_batching_dims)
{
    const char *rule = "is_unique(start_indices_batching_dims)";
    const thlo_term holds = thlo_f_is_unique(r, start_indices_batching_dims);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S4, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
    }
}

static void dynamic_gather_check_s5(thlo_rules *r, thlo_term start_indices_batching_dims,
    thlo_term start_indices)
{
    const char *rule = "0 <= start_indices_batching_dims < rank(start_indices)";
    const thlo_term start_indices_rank = thlo_f_rank(r, start_indices);
    const thlo_term is_below = thlo_f_less(r, start_indices_batching_dims, start_indices_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), start_indices_batching_dims), is_below);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S5, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "rank(start_indices)", start_indices_rank);
    }
}

static void dynamic_gather_check_s6(thlo_rules *r, thlo_term start_indices_batching_dims,
    thlo_term index_vector_dim)
{
    const char *rule = "index_vector_dim not in start_indices_batching_dims";
    const thlo_term holds = thlo_f_not(r,
        thlo_f_contains(r, start_indices_batching_dims, index_vector_dim));
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S6, rule, holds)) {
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }
}

static void dynamic_gather_check_s7(thlo_rules *r, thlo_term operand_batching_dims,
    thlo_term start_indices_batching_dims)
{
    const char *rule = "len(operand_batching_dims) == len(start_indices_batching_dims)";
    const thlo_term operand_batching_dims_count = thlo_f_len(r, operand_batching_dims);
    const thlo_term count = thlo_f_len(r, start_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, operand_batching_dims_count, count);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S7, rule, holds)) {
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "len(operand_batching_dims)", operand_batching_dims_count);
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "len(start_indices_batching_dims)", count);
    }
}

static void dynamic_gather_check_s8(thlo_rules *r, thlo_term operand,
    thlo_term operand_batching_dims, thlo_term start_indices, thlo_term start_indices_batching_dims)
{
    const char *rule = "dim(operand, operand_batching_dims) == dim(start_indices, "
                       "start_indices_batching_dims)";
    const thlo_term dim = thlo_map2(r, thlo_f_dim, operand, operand_batching_dims);
    const thlo_term dim_2 = thlo_map2(r, thlo_f_dim, start_indices, start_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, dim, dim_2);
    if (thlo_breaks(r, THLO_DYNAMIC_GATHER_S8, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "operand_batching_dims", operand_batching_dims);
        thlo_show(r, "dim(operand, operand_batching_dims)", dim);
        thlo_show(r, "start_indices", start_indices);
        thlo_show(r, "start_indices_batching_dims", start_indices_batching_dims);
        thlo_show(r, "dim(start_indices, start_indices_batching_dims)", dim_2);
    }
}

static void dynamic_gather_define_c13(thlo_rules *r, thlo_term batch_sizes, thlo_term offset_dims,
    thlo_term offset_sizes)
{
    thlo_define(r, 0, THLO_PART_SHAPE, thlo_f_weave(r, batch_sizes, offset_dims, offset_sizes));
}

static void dynamic_gather_define_c14(thlo_rules *r, thlo_term operand)
{
    thlo_define(r, 0, THLO_PART_ELEMENT, thlo_f_element_type(r, operand));
}

void thlo_verify_dynamic_gather(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term start_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I2, "start_indices", "a tensor of integer",
        start_indices, THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    const thlo_term slice_sizes = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_I3, "slice_sizes", "a tensor of integer", slice_sizes,
        THLO_ALLOW(TENSOR), THLO_SET_INTEGER);
    dynamic_gather_check_i3(r, slice_sizes);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I4, "offset_dims", "an array<i64>",
        THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I5, "collapsed_slice_dims", "an array<i64>",
        THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I6, "start_index_map", "an array<i64>",
        THLO_DYNAMIC_GATHER_ATTR_START_INDEX_MAP, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I7, "index_vector_dim", "an i64",
        THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_I8, "indices_are_sorted", "true or false",
        THLO_DYNAMIC_GATHER_ATTR_INDICES_ARE_SORTED, false);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X1, "operand_batching_dims", "an array<i64>",
        THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X2, "start_indices_batching_dims", "an array<i64>",
        THLO_DYNAMIC_GATHER_ATTR_START_INDICES_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_DYNAMIC_GATHER_X3, "dimension_numbers",
        "a whole #stablehlo.gather", THLO_DYNAMIC_GATHER_ATTR_DIMENSION_NUMBERS, true);
    const thlo_term offset_dims = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS);
    const thlo_term collapsed_slice_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    dynamic_gather_check_c1(r, operand, offset_dims, collapsed_slice_dims, operand_batching_dims);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM);
    dynamic_gather_check_c2(r, index_vector_dim, start_indices);
    const thlo_term start_index_map = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_START_INDEX_MAP);
    dynamic_gather_check_c3(r, start_index_map, start_indices, index_vector_dim);
    dynamic_gather_check_c4(r, offset_dims);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    dynamic_gather_check_c5(r, offset_dims, batch_sizes);
    dynamic_gather_check_c6(r, collapsed_slice_dims, operand_batching_dims);
    dynamic_gather_check_c7(r, collapsed_slice_dims, operand);
    const thlo_term sizes = thlo_f_value(r, slice_sizes);
    dynamic_gather_check_c8(r, sizes, collapsed_slice_dims);
    dynamic_gather_check_c9(r, start_index_map, operand_batching_dims);
    dynamic_gather_check_c10(r, start_index_map, operand);
    dynamic_gather_check_c11(r, slice_sizes, operand);
    dynamic_gather_check_c12(r, sizes, operand);
    const thlo_term result = thlo_result(r, 0);
    const thlo_term offset_sizes = dynamic_gather_let_offset_sizes(r, sizes, collapsed_slice_dims,
        operand_batching_dims);
    dynamic_gather_check_c13(r, result, batch_sizes, offset_dims, offset_sizes);
    dynamic_gather_check_c14(r, result, operand);
    dynamic_gather_check_s1(r, operand_batching_dims);
    dynamic_gather_check_s2(r, operand_batching_dims, operand);
    dynamic_gather_check_s3(r, sizes, operand_batching_dims);
    const thlo_term start_indices_batching_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_START_INDICES_BATCHING_DIMS);
    dynamic_gather_check_s4(r, start_indices_batching_dims);
    dynamic_gather_check_s5(r, start_indices_batching_dims, start_indices);
    dynamic_gather_check_s6(r, start_indices_batching_dims, index_vector_dim);
    dynamic_gather_check_s7(r, operand_batching_dims, start_indices_batching_dims);
    dynamic_gather_check_s8(r, operand, operand_batching_dims, start_indices,
        start_indices_batching_dims);
    thlo_expect_values(r, THLO_DYNAMIC_GATHER_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_dynamic_gather(thlo_rules *r)
{
    const thlo_term start_indices = thlo_operand(r, 1);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM);
    const thlo_term batch_sizes = thlo_f_batch_shape(r, start_indices, index_vector_dim);
    const thlo_term offset_dims = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS);
    const thlo_term slice_sizes = thlo_operand(r, 2);
    const thlo_term sizes = thlo_f_value(r, slice_sizes);
    const thlo_term collapsed_slice_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    const thlo_term offset_sizes = dynamic_gather_let_offset_sizes(r, sizes, collapsed_slice_dims,
        operand_batching_dims);
    dynamic_gather_define_c13(r, batch_sizes, offset_dims, offset_sizes);
    const thlo_term operand = thlo_operand(r, 0);
    dynamic_gather_define_c14(r, operand);
}

const void *thlo_decode_dynamic_gather(thlo_rules *r)
{
    thlo_dynamic_gather_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term offset_dims = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_OFFSET_DIMS);
    attrs->offset_dims = thlo_as_dims(r, offset_dims);
    const thlo_term collapsed_slice_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_COLLAPSED_SLICE_DIMS);
    attrs->collapsed_slice_dims = thlo_as_dims(r, collapsed_slice_dims);
    const thlo_term start_index_map = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_START_INDEX_MAP);
    attrs->start_index_map = thlo_as_dims(r, start_index_map);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_DYNAMIC_GATHER_ATTR_INDEX_VECTOR_DIM);
    attrs->index_vector_dim = thlo_as_int(index_vector_dim);
    const thlo_term indices_are_sorted = thlo_attribute_or(r,
        THLO_DYNAMIC_GATHER_ATTR_INDICES_ARE_SORTED, false, thlo_bool(false));
    attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
    const thlo_term operand_batching_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_OPERAND_BATCHING_DIMS);
    attrs->operand_batching_dims = thlo_as_dims(r, operand_batching_dims);
    const thlo_term start_indices_batching_dims = thlo_attribute(r,
        THLO_DYNAMIC_GATHER_ATTR_START_INDICES_BATCHING_DIMS);
    attrs->start_indices_batching_dims = thlo_as_dims(r, start_indices_batching_dims);
    attrs->dimension_numbers = thlo_as_written(r, THLO_DYNAMIC_GATHER_ATTR_DIMENSION_NUMBERS);
    return attrs;
}

/* ==== spec/ops/indexing.yaml, row `torch_index_select` ==== */

static void torch_index_select_check_s1_spec(thlo_rules *r, thlo_term index)
{
    const char *rule = "is_integer(index)";
    const thlo_term holds = thlo_f_is_integer(r, index);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S1, rule, holds)) {
        thlo_show(r, "index", index);
    }
}

static void torch_index_select_check_s1_upstream(thlo_rules *r, thlo_term index)
{
    const char *rule = "is_integer(index) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term holds = thlo_f_is_integer(r, index);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S1, rule, holds)) {
        thlo_show(r, "index", index);
    }
}

static void torch_index_select_check_s2_spec(thlo_rules *r, thlo_term batch_rank, thlo_term axis,
    thlo_term operand, thlo_term index)
{
    const char *rule = "0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index)";
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term axis_below_operand_rank = thlo_f_less(r, axis, operand_rank);
    const thlo_term index_rank = thlo_f_rank(r, index);
    const thlo_term is_at_most = thlo_f_at_most(r, batch_rank, index_rank);
    const thlo_term holds = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, 0), batch_rank),
        thlo_f_at_most(r, batch_rank, axis), axis_below_operand_rank, is_at_most);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S2, rule, holds)) {
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "axis", axis);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "index", index);
        thlo_show(r, "rank(index)", index_rank);
    }
}

static thlo_term torch_index_select_let_batch_rank(thlo_rules *r, thlo_term batch_dims,
    thlo_term index)
{
    const thlo_term batch_dims_plus_index_rank = thlo_f_plus(r, batch_dims, thlo_f_rank(r, index));
    return thlo_f_if(r, thlo_f_less(r, batch_dims, thlo_int(r, 0)), batch_dims_plus_index_rank,
        batch_dims);
}

static thlo_term torch_index_select_let_axis(thlo_rules *r, thlo_term dim, thlo_term operand)
{
    const thlo_term dim_plus_operand_rank = thlo_f_plus(r, dim, thlo_f_rank(r, operand));
    return thlo_f_if(r, thlo_f_less(r, dim, thlo_int(r, 0)), dim_plus_operand_rank, dim);
}

static void torch_index_select_check_s2_upstream(thlo_rules *r, thlo_term batch_rank,
    thlo_term axis, thlo_term operand, thlo_term index)
{
    const char *rule = "0 <= batch_rank <= axis < rank(operand) and batch_rank <= rank(index) "
                       "when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term operand_rank = thlo_f_rank(r, operand);
    const thlo_term axis_below_operand_rank = thlo_f_less(r, axis, operand_rank);
    const thlo_term index_rank = thlo_f_rank(r, index);
    const thlo_term is_at_most = thlo_f_at_most(r, batch_rank, index_rank);
    const thlo_term holds = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, 0), batch_rank),
        thlo_f_at_most(r, batch_rank, axis), axis_below_operand_rank, is_at_most);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S2, rule, holds)) {
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "axis", axis);
        thlo_show(r, "operand", operand);
        thlo_show(r, "rank(operand)", operand_rank);
        thlo_show(r, "index", index);
        thlo_show(r, "rank(index)", index_rank);
    }
}

static void torch_index_select_check_s3_spec(thlo_rules *r, thlo_term operand, thlo_term batch_rank,
    thlo_term index)
{
    const char *rule = "shape(operand)[:batch_rank] == shape(index)[:batch_rank]";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        batch_rank);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, thlo_int(r, 0), batch_rank);
    const thlo_term holds = thlo_f_equal(r, operand_shape_part, index_shape_part);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "index", index);
        thlo_show(r, "shape(index)", index_shape);
    }
}

static void torch_index_select_check_s3_upstream(thlo_rules *r, thlo_term operand,
    thlo_term batch_rank, thlo_term index)
{
    const char *rule = "shape(operand)[:batch_rank] == shape(index)[:batch_rank] when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0),
        batch_rank);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, thlo_int(r, 0), batch_rank);
    const thlo_term holds = thlo_f_equal(r, operand_shape_part, index_shape_part);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S3, rule, holds)) {
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "index", index);
        thlo_show(r, "shape(index)", index_shape);
    }
}

static void torch_index_select_check_s4_spec(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term axis, thlo_term index, thlo_term batch_rank)
{
    const char *rule = "type(result) = tensor([*shape(operand)[:axis], "
                       "*shape(index)[batch_rank:], *shape(operand)[axis + 1:]], "
                       "element_type(operand))";
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), axis);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, batch_rank,
        thlo_f_len(r, index_shape));
    const thlo_term operand_shape_part_2 = thlo_f_between(r, operand_shape,
        thlo_f_plus(r, axis, thlo_int(r, 1)), thlo_f_len(r, operand_shape));
    const thlo_term items = THLO_LIST(r, operand_shape_part, index_shape_part,
        operand_shape_part_2);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term joined_tensor = thlo_f_tensor(r, joined, operand_element_type);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), joined_tensor);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "axis", axis);
        thlo_show(r, "index", index);
        thlo_show(r, "shape(index)", index_shape);
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r,
            "tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))",
            joined_tensor);
    }
}

static void torch_index_select_check_s4_upstream(thlo_rules *r, thlo_term result, thlo_term operand,
    thlo_term axis, thlo_term index, thlo_term batch_rank)
{
    const char *rule = "type(result) = tensor([*shape(operand)[:axis], "
                       "*shape(index)[batch_rank:], *shape(operand)[axis + 1:]], "
                       "element_type(operand)) when is_running";
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), axis);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, batch_rank,
        thlo_f_len(r, index_shape));
    const thlo_term operand_shape_part_2 = thlo_f_between(r, operand_shape,
        thlo_f_plus(r, axis, thlo_int(r, 1)), thlo_f_len(r, operand_shape));
    const thlo_term items = THLO_LIST(r, operand_shape_part, index_shape_part,
        operand_shape_part_2);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term operand_element_type = thlo_f_element_type(r, operand);
    const thlo_term joined_tensor = thlo_f_tensor(r, joined, operand_element_type);
    const thlo_term holds = thlo_fits(r, thlo_f_type(r, result), joined_tensor);
    if (thlo_breaks(r, THLO_TORCH_INDEX_SELECT_S4, rule, holds)) {
        thlo_show(r, "result", result);
        thlo_show(r, "operand", operand);
        thlo_show(r, "shape(operand)", operand_shape);
        thlo_show(r, "axis", axis);
        thlo_show(r, "index", index);
        thlo_show(r, "shape(index)", index_shape);
        thlo_show(r, "batch_rank", batch_rank);
        thlo_show(r, "element_type(operand)", operand_element_type);
        thlo_show(r,
            "tensor([*shape(operand)[:axis], *shape(index)[batch_rank:], *shape(operand)[axis + 1:]], element_type(operand))",
            joined_tensor);
    }
}

static void torch_index_select_define_s4_spec(thlo_rules *r, thlo_term operand, thlo_term axis,
    thlo_term index, thlo_term batch_rank)
{
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), axis);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, batch_rank,
        thlo_f_len(r, index_shape));
    const thlo_term operand_shape_part_2 = thlo_f_between(r, operand_shape,
        thlo_f_plus(r, axis, thlo_int(r, 1)), thlo_f_len(r, operand_shape));
    const thlo_term items = THLO_LIST(r, operand_shape_part, index_shape_part,
        operand_shape_part_2);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term joined_tensor = thlo_f_tensor(r, joined, thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_TYPE, joined_tensor);
}

static void torch_index_select_define_s4_upstream(thlo_rules *r, thlo_term operand, thlo_term axis,
    thlo_term index, thlo_term batch_rank)
{
    if (!thlo_applies(r, thlo_f_is_running(r)))
        return;
    const thlo_term operand_shape = thlo_f_shape(r, operand);
    const thlo_term operand_shape_part = thlo_f_between(r, operand_shape, thlo_int(r, 0), axis);
    const thlo_term index_shape = thlo_f_shape(r, index);
    const thlo_term index_shape_part = thlo_f_between(r, index_shape, batch_rank,
        thlo_f_len(r, index_shape));
    const thlo_term operand_shape_part_2 = thlo_f_between(r, operand_shape,
        thlo_f_plus(r, axis, thlo_int(r, 1)), thlo_f_len(r, operand_shape));
    const thlo_term items = THLO_LIST(r, operand_shape_part, index_shape_part,
        operand_shape_part_2);
    const thlo_term joined = thlo_f_flatten(r, items);
    const thlo_term joined_tensor = thlo_f_tensor(r, joined, thlo_f_element_type(r, operand));
    thlo_define(r, 0, THLO_PART_TYPE, joined_tensor);
}

void thlo_verify_torch_index_select(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_X1, "operand", "a tensor, not quantized per axis",
        operand, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    const thlo_term index = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_X2, "index", "a tensor, not quantized per axis",
        index, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_TORCH_INDEX_SELECT_X3, "dim", "an i64",
        THLO_TORCH_INDEX_SELECT_ATTR_DIM, true);
    thlo_expect_attribute(r, THLO_TORCH_INDEX_SELECT_X4, "batch_dims", "an i64",
        THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS, true);
    if (r->profile == THLO_PROFILE_SPEC)
        torch_index_select_check_s1_spec(r, index);
    if (r->profile != THLO_PROFILE_SPEC)
        torch_index_select_check_s1_upstream(r, index);
    const thlo_term batch_dims = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS);
    const thlo_term batch_rank = torch_index_select_let_batch_rank(r, batch_dims, index);
    const thlo_term dim = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_DIM);
    const thlo_term axis = torch_index_select_let_axis(r, dim, operand);
    if (r->profile == THLO_PROFILE_SPEC)
        torch_index_select_check_s2_spec(r, batch_rank, axis, operand, index);
    if (r->profile != THLO_PROFILE_SPEC)
        torch_index_select_check_s2_upstream(r, batch_rank, axis, operand, index);
    if (r->profile == THLO_PROFILE_SPEC)
        torch_index_select_check_s3_spec(r, operand, batch_rank, index);
    if (r->profile != THLO_PROFILE_SPEC)
        torch_index_select_check_s3_upstream(r, operand, batch_rank, index);
    const thlo_term result = thlo_result(r, 0);
    if (r->profile == THLO_PROFILE_SPEC)
        torch_index_select_check_s4_spec(r, result, operand, axis, index, batch_rank);
    if (r->profile != THLO_PROFILE_SPEC)
        torch_index_select_check_s4_upstream(r, result, operand, axis, index, batch_rank);
    thlo_expect_values(r, THLO_TORCH_INDEX_SELECT_O1, "result", "a tensor, not quantized per axis",
        result, THLO_ALLOW(TENSOR), THLO_SET_USUAL);
}

void thlo_infer_of_torch_index_select(thlo_rules *r)
{
    const thlo_term operand = thlo_operand(r, 0);
    const thlo_term dim = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_DIM);
    const thlo_term axis = torch_index_select_let_axis(r, dim, operand);
    const thlo_term index = thlo_operand(r, 1);
    const thlo_term batch_dims = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS);
    const thlo_term batch_rank = torch_index_select_let_batch_rank(r, batch_dims, index);
    if (r->profile == THLO_PROFILE_SPEC)
        torch_index_select_define_s4_spec(r, operand, axis, index, batch_rank);
    if (r->profile != THLO_PROFILE_SPEC)
        torch_index_select_define_s4_upstream(r, operand, axis, index, batch_rank);
}

const void *thlo_decode_torch_index_select(thlo_rules *r)
{
    thlo_torch_index_select_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term dim = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_DIM);
    attrs->dim = thlo_as_int(dim);
    const thlo_term batch_dims = thlo_attribute(r, THLO_TORCH_INDEX_SELECT_ATTR_BATCH_DIMS);
    attrs->batch_dims = thlo_as_int(batch_dims);
    return attrs;
}

/* ==== spec/ops/indexing.yaml, row `scatter` ==== */

static void scatter_check_c1(thlo_rules *r, thlo_term inputs)
{
    const char *rule = "same(shape(inputs))";
    const thlo_term inputs_shape = thlo_map1(r, thlo_f_shape, inputs);
    const thlo_term holds = thlo_f_same(r, inputs_shape);
    if (thlo_breaks(r, THLO_SCATTER_C1, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "shape(inputs)", inputs_shape);
    }
}

static void scatter_check_c2(thlo_rules *r, thlo_term inputs, thlo_term update_window_dims,
    thlo_term inserted_window_dims, thlo_term input_batching_dims)
{
    const char *rule = "rank(inputs[0]) == len(update_window_dims) + len(inserted_window_dims) + "
                       "len(input_batching_dims)";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term update_window_dims_count = thlo_f_len(r, update_window_dims);
    const thlo_term inserted_window_dims_count = thlo_f_len(r, inserted_window_dims);
    const thlo_term total = thlo_f_plus(r, update_window_dims_count, inserted_window_dims_count);
    const thlo_term input_batching_dims_count = thlo_f_len(r, input_batching_dims);
    const thlo_term total_2 = thlo_f_plus(r, total, input_batching_dims_count);
    const thlo_term holds = thlo_f_equal(r, inputs_at_0_rank, total_2);
    if (thlo_breaks(r, THLO_SCATTER_C2, rule, holds)) {
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
        thlo_show(r, "update_window_dims", update_window_dims);
        thlo_show(r, "len(update_window_dims)", update_window_dims_count);
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "len(inserted_window_dims)", inserted_window_dims_count);
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "len(input_batching_dims)", input_batching_dims_count);
    }
}

static void scatter_check_c3(thlo_rules *r, thlo_term updates)
{
    const char *rule = "same(shape(updates))";
    const thlo_term updates_shape = thlo_map1(r, thlo_f_shape, updates);
    const thlo_term holds = thlo_f_same(r, updates_shape);
    if (thlo_breaks(r, THLO_SCATTER_C3, rule, holds)) {
        thlo_show(r, "updates", updates);
        thlo_show(r, "shape(updates)", updates_shape);
    }
}

static void scatter_check_c4(thlo_rules *r, thlo_term index_vector_dim, thlo_term scatter_indices,
    thlo_term update_window_dims, thlo_term update_shape, thlo_term batch_sizes,
    thlo_term window_limits)
{
    const char *rule = "drop(update_shape, update_window_dims) == batch_sizes and "
                       "update_shape[update_window_dims] <= window_limits when 0 <= "
                       "index_vector_dim <= rank(scatter_indices) and "
                       "is_sorted(update_window_dims) and is_unique(update_window_dims)";
    const thlo_term is_at_most = thlo_f_at_most(r, index_vector_dim,
        thlo_f_rank(r, scatter_indices));
    const thlo_term all_hold = THLO_AND(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
        is_at_most, thlo_f_is_sorted(r, update_window_dims),
        thlo_f_is_unique(r, update_window_dims));
    if (!thlo_applies(r, all_hold))
        return;
    const thlo_term update_shape_kept = thlo_f_drop(r, update_shape, update_window_dims);
    const thlo_term are_equal = thlo_f_equal(r, update_shape_kept, batch_sizes);
    const thlo_term item = thlo_f_at(r, update_shape, update_window_dims);
    const thlo_term item_at_most_window_limits = thlo_f_at_most(r, item, window_limits);
    const thlo_term holds = thlo_f_and(r, are_equal, item_at_most_window_limits);
    if (thlo_breaks(r, THLO_SCATTER_C4, rule, holds)) {
        thlo_show(r, "update_shape", update_shape);
        thlo_show(r, "update_window_dims", update_window_dims);
        thlo_show(r, "drop(update_shape, update_window_dims)", update_shape_kept);
        thlo_show(r, "batch_sizes", batch_sizes);
        thlo_show(r, "update_shape[update_window_dims]", item);
        thlo_show(r, "window_limits", window_limits);
    }
}

static thlo_term scatter_let_window_limits(thlo_rules *r, thlo_term input_shape,
    thlo_term inserted_window_dims, thlo_term input_batching_dims)
{
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, inserted_window_dims, input_batching_dims));
    return thlo_f_drop(r, input_shape, joined);
}

static void scatter_check_c5(thlo_rules *r, thlo_term N, thlo_term updates)
{
    const char *rule = "0 < N == len(updates)";
    const thlo_term updates_count = thlo_f_len(r, updates);
    const thlo_term N_is_updates_count = thlo_f_equal(r, N, updates_count);
    const thlo_term holds = thlo_f_and(r, thlo_f_less(r, thlo_int(r, 0), N), N_is_updates_count);
    if (thlo_breaks(r, THLO_SCATTER_C5, rule, holds)) {
        thlo_show(r, "N", N);
        thlo_show(r, "updates", updates);
        thlo_show(r, "len(updates)", updates_count);
    }
}

static void scatter_check_c6_spec(thlo_rules *r, thlo_term updates, thlo_term inputs)
{
    const char *rule = "element_type(updates) == element_type(inputs)";
    const thlo_term updates_element_type = thlo_map1(r, thlo_f_element_type, updates);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term holds = thlo_f_equal(r, updates_element_type, inputs_element_type);
    if (thlo_breaks(r, THLO_SCATTER_C6, rule, holds)) {
        thlo_show(r, "updates", updates);
        thlo_show(r, "element_type(updates)", updates_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
    }
}

static void scatter_check_c6_upstream(thlo_rules *r, thlo_term updates, thlo_term inputs,
    thlo_term E)
{
    const char *rule = "element_type(updates) == element_type(inputs) or "
                       "all(is_accumulable(updates, E))";
    const thlo_term updates_element_type = thlo_map1(r, thlo_f_element_type, updates);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term are_equal = thlo_f_equal(r, updates_element_type, inputs_element_type);
    const thlo_term every_updates_is_accumulable = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_accumulable, updates, E));
    const thlo_term holds = thlo_f_or(r, are_equal, every_updates_is_accumulable);
    if (thlo_breaks(r, THLO_SCATTER_C6, rule, holds)) {
        thlo_show(r, "updates", updates);
        thlo_show(r, "element_type(updates)", updates_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "E", E);
    }
}

static void scatter_check_c6_hlo(thlo_rules *r, thlo_term updates, thlo_term inputs, thlo_term E)
{
    const char *rule = "element_type(updates) == element_type(inputs) or all(is_alike(updates, "
                       "E))";
    const thlo_term updates_element_type = thlo_map1(r, thlo_f_element_type, updates);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term are_equal = thlo_f_equal(r, updates_element_type, inputs_element_type);
    const thlo_term every_updates_is_alike = thlo_f_all(r,
        thlo_map2(r, thlo_f_is_alike, updates, E));
    const thlo_term holds = thlo_f_or(r, are_equal, every_updates_is_alike);
    if (thlo_breaks(r, THLO_SCATTER_C6, rule, holds)) {
        thlo_show(r, "updates", updates);
        thlo_show(r, "element_type(updates)", updates_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
        thlo_show(r, "E", E);
    }
}

static void scatter_check_c7(thlo_rules *r, thlo_term update_window_dims)
{
    const char *rule = "is_unique(update_window_dims) and is_sorted(update_window_dims)";
    const thlo_term holds = thlo_f_and(r, thlo_f_is_unique(r, update_window_dims),
        thlo_f_is_sorted(r, update_window_dims));
    if (thlo_breaks(r, THLO_SCATTER_C7, rule, holds)) {
        thlo_show(r, "update_window_dims", update_window_dims);
    }
}

static void scatter_check_c8(thlo_rules *r, thlo_term update_window_dims, thlo_term updates)
{
    const char *rule = "0 <= update_window_dims < rank(updates[0])";
    const thlo_term updates_at_0 = thlo_f_at(r, updates, thlo_int(r, 0));
    const thlo_term updates_at_0_rank = thlo_f_rank(r, updates_at_0);
    const thlo_term is_below = thlo_f_less(r, update_window_dims, updates_at_0_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), update_window_dims),
        is_below);
    if (thlo_breaks(r, THLO_SCATTER_C8, rule, holds)) {
        thlo_show(r, "update_window_dims", update_window_dims);
        thlo_show(r, "updates", updates);
        thlo_show(r, "updates[0]", updates_at_0);
        thlo_show(r, "rank(updates[0])", updates_at_0_rank);
    }
}

static void scatter_check_c9(thlo_rules *r, thlo_term inserted_window_dims,
    thlo_term input_batching_dims)
{
    const char *rule = "is_unique([*inserted_window_dims, *input_batching_dims])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, inserted_window_dims, input_batching_dims));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_SCATTER_C9, rule, holds)) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }
}

static void scatter_check_c10(thlo_rules *r, thlo_term inserted_window_dims)
{
    const char *rule = "is_sorted(inserted_window_dims)";
    const thlo_term holds = thlo_f_is_sorted(r, inserted_window_dims);
    if (thlo_breaks(r, THLO_SCATTER_C10, rule, holds)) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
    }
}

static void scatter_check_c11(thlo_rules *r, thlo_term inserted_window_dims, thlo_term inputs)
{
    const char *rule = "0 <= inserted_window_dims < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term is_below = thlo_f_less(r, inserted_window_dims, inputs_at_0_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), inserted_window_dims),
        is_below);
    if (thlo_breaks(r, THLO_SCATTER_C11, rule, holds)) {
        thlo_show(r, "inserted_window_dims", inserted_window_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
    }
}

static void scatter_check_c12(thlo_rules *r, thlo_term input_batching_dims)
{
    const char *rule = "is_sorted(input_batching_dims)";
    const thlo_term holds = thlo_f_is_sorted(r, input_batching_dims);
    if (thlo_breaks(r, THLO_SCATTER_C12, rule, holds)) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }
}

static void scatter_check_c13(thlo_rules *r, thlo_term input_batching_dims, thlo_term inputs)
{
    const char *rule = "0 <= input_batching_dims < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term is_below = thlo_f_less(r, input_batching_dims, inputs_at_0_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), input_batching_dims),
        is_below);
    if (thlo_breaks(r, THLO_SCATTER_C13, rule, holds)) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
    }
}

static void scatter_check_c14(thlo_rules *r, thlo_term scatter_indices_batching_dims)
{
    const char *rule = "is_unique(scatter_indices_batching_dims)";
    const thlo_term holds = thlo_f_is_unique(r, scatter_indices_batching_dims);
    if (thlo_breaks(r, THLO_SCATTER_C14, rule, holds)) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
    }
}

static void scatter_check_c15(thlo_rules *r, thlo_term scatter_indices_batching_dims,
    thlo_term scatter_indices)
{
    const char *rule = "0 <= scatter_indices_batching_dims < rank(scatter_indices)";
    const thlo_term scatter_indices_rank = thlo_f_rank(r, scatter_indices);
    const thlo_term is_below = thlo_f_less(r, scatter_indices_batching_dims, scatter_indices_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), scatter_indices_batching_dims), is_below);
    if (thlo_breaks(r, THLO_SCATTER_C15, rule, holds)) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "rank(scatter_indices)", scatter_indices_rank);
    }
}

static void scatter_check_c16(thlo_rules *r, thlo_term scatter_indices_batching_dims,
    thlo_term index_vector_dim)
{
    const char *rule = "index_vector_dim not in scatter_indices_batching_dims";
    const thlo_term holds = thlo_f_not(r,
        thlo_f_contains(r, scatter_indices_batching_dims, index_vector_dim));
    if (thlo_breaks(r, THLO_SCATTER_C16, rule, holds)) {
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "index_vector_dim", index_vector_dim);
    }
}

static void scatter_check_c17(thlo_rules *r, thlo_term input_batching_dims,
    thlo_term scatter_indices_batching_dims)
{
    const char *rule = "len(input_batching_dims) == len(scatter_indices_batching_dims)";
    const thlo_term input_batching_dims_count = thlo_f_len(r, input_batching_dims);
    const thlo_term count = thlo_f_len(r, scatter_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, input_batching_dims_count, count);
    if (thlo_breaks(r, THLO_SCATTER_C17, rule, holds)) {
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "len(input_batching_dims)", input_batching_dims_count);
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "len(scatter_indices_batching_dims)", count);
    }
}

static void scatter_check_c18(thlo_rules *r, thlo_term input_shape, thlo_term input_batching_dims,
    thlo_term scatter_indices, thlo_term scatter_indices_batching_dims)
{
    const char *rule = "input_shape[input_batching_dims] == dim(scatter_indices, "
                       "scatter_indices_batching_dims)";
    const thlo_term item = thlo_f_at(r, input_shape, input_batching_dims);
    const thlo_term dim = thlo_map2(r, thlo_f_dim, scatter_indices, scatter_indices_batching_dims);
    const thlo_term holds = thlo_f_equal(r, item, dim);
    if (thlo_breaks(r, THLO_SCATTER_C18, rule, holds)) {
        thlo_show(r, "input_shape", input_shape);
        thlo_show(r, "input_batching_dims", input_batching_dims);
        thlo_show(r, "input_shape[input_batching_dims]", item);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "scatter_indices_batching_dims", scatter_indices_batching_dims);
        thlo_show(r, "dim(scatter_indices, scatter_indices_batching_dims)", dim);
    }
}

static void scatter_check_c19(thlo_rules *r, thlo_term index_vector_dim, thlo_term scatter_indices,
    thlo_term scatter_dims_to_operand_dims)
{
    const char *rule = "len(scatter_dims_to_operand_dims) == index_length(scatter_indices, "
                       "index_vector_dim) when index_vector_dim <= rank(scatter_indices)";
    const thlo_term is_at_most = thlo_f_at_most(r, index_vector_dim,
        thlo_f_rank(r, scatter_indices));
    if (!thlo_applies(r, is_at_most))
        return;
    const thlo_term count = thlo_f_len(r, scatter_dims_to_operand_dims);
    const thlo_term scatter_indices_index_length = thlo_f_index_length(r, scatter_indices,
        index_vector_dim);
    const thlo_term holds = thlo_f_equal(r, count, scatter_indices_index_length);
    if (thlo_breaks(r, THLO_SCATTER_C19, rule, holds)) {
        thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
        thlo_show(r, "len(scatter_dims_to_operand_dims)", count);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "index_length(scatter_indices, index_vector_dim)",
            scatter_indices_index_length);
    }
}

static void scatter_check_c20(thlo_rules *r, thlo_term scatter_dims_to_operand_dims,
    thlo_term input_batching_dims)
{
    const char *rule = "is_unique([*scatter_dims_to_operand_dims, *input_batching_dims])";
    const thlo_term joined = thlo_f_flatten(r,
        THLO_LIST(r, scatter_dims_to_operand_dims, input_batching_dims));
    const thlo_term holds = thlo_f_is_unique(r, joined);
    if (thlo_breaks(r, THLO_SCATTER_C20, rule, holds)) {
        thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
        thlo_show(r, "input_batching_dims", input_batching_dims);
    }
}

static void scatter_check_c21(thlo_rules *r, thlo_term scatter_dims_to_operand_dims,
    thlo_term inputs)
{
    const char *rule = "0 <= scatter_dims_to_operand_dims < rank(inputs[0])";
    const thlo_term inputs_at_0 = thlo_f_at(r, inputs, thlo_int(r, 0));
    const thlo_term inputs_at_0_rank = thlo_f_rank(r, inputs_at_0);
    const thlo_term is_below = thlo_f_less(r, scatter_dims_to_operand_dims, inputs_at_0_rank);
    const thlo_term holds = thlo_f_and(r,
        thlo_f_at_most(r, thlo_int(r, 0), scatter_dims_to_operand_dims), is_below);
    if (thlo_breaks(r, THLO_SCATTER_C21, rule, holds)) {
        thlo_show(r, "scatter_dims_to_operand_dims", scatter_dims_to_operand_dims);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "inputs[0]", inputs_at_0);
        thlo_show(r, "rank(inputs[0])", inputs_at_0_rank);
    }
}

static void scatter_check_c22(thlo_rules *r, thlo_term index_vector_dim, thlo_term scatter_indices)
{
    const char *rule = "0 <= index_vector_dim <= rank(scatter_indices)";
    const thlo_term scatter_indices_rank = thlo_f_rank(r, scatter_indices);
    const thlo_term is_at_most = thlo_f_at_most(r, index_vector_dim, scatter_indices_rank);
    const thlo_term holds = thlo_f_and(r, thlo_f_at_most(r, thlo_int(r, 0), index_vector_dim),
        is_at_most);
    if (thlo_breaks(r, THLO_SCATTER_C22, rule, holds)) {
        thlo_show(r, "index_vector_dim", index_vector_dim);
        thlo_show(r, "scatter_indices", scatter_indices);
        thlo_show(r, "rank(scatter_indices)", scatter_indices_rank);
    }
}

static void scatter_check_c23_spec(thlo_rules *r, thlo_term update_computation, thlo_term inputs)
{
    const char *rule = "folds_exactly(update_computation, inputs)";
    const thlo_term holds = thlo_f_folds_exactly(r, update_computation, inputs);
    if (thlo_breaks(r, THLO_SCATTER_C23, rule, holds)) {
        thlo_show(r, "update_computation", update_computation);
        thlo_show(r, "inputs", inputs);
    }
}

static void scatter_check_c23_upstream(thlo_rules *r, thlo_term update_computation,
    thlo_term inputs)
{
    const char *rule = "folds_loosely(update_computation, inputs, [])";
    const thlo_term holds = thlo_f_folds_loosely(r, update_computation, inputs, thlo_empty_list());
    if (thlo_breaks(r, THLO_SCATTER_C23, rule, holds)) {
        thlo_show(r, "update_computation", update_computation);
        thlo_show(r, "inputs", inputs);
    }
}

static void scatter_check_c23_hlo(thlo_rules *r, thlo_term update_computation, thlo_term inputs)
{
    const char *rule = "folds_alike(update_computation, inputs)";
    const thlo_term holds = thlo_f_folds_alike(r, update_computation, inputs);
    if (thlo_breaks(r, THLO_SCATTER_C23, rule, holds)) {
        thlo_show(r, "update_computation", update_computation);
        thlo_show(r, "inputs", inputs);
    }
}

static void scatter_check_c24(thlo_rules *r, thlo_term results, thlo_term N, thlo_term input_shape)
{
    const char *rule = "len(results) == N and shape(results) = input_shape";
    const thlo_term results_count = thlo_f_len(r, results);
    const thlo_term results_count_is_N = thlo_f_equal(r, results_count, N);
    const thlo_term results_shape = thlo_map1(r, thlo_f_shape, results);
    const thlo_term results_shape_fits = thlo_fits(r, results_shape,
        thlo_f_repeat(r, input_shape, results_count));
    const thlo_term holds = thlo_f_and(r, results_count_is_N, results_shape_fits);
    if (thlo_breaks(r, THLO_SCATTER_C24, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "len(results)", results_count);
        thlo_show(r, "N", N);
        thlo_show(r, "shape(results)", results_shape);
        thlo_show(r, "input_shape", input_shape);
    }
}

static void scatter_check_c25_spec(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "element_type(results) = E";
    const thlo_term results_element_type = thlo_map1(r, thlo_f_element_type, results);
    const thlo_term holds = thlo_fits(r, results_element_type, E);
    if (thlo_breaks(r, THLO_SCATTER_C25, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "element_type(results)", results_element_type);
        thlo_show(r, "E", E);
    }
}

static void scatter_check_c25_upstream(thlo_rules *r, thlo_term results, thlo_term E)
{
    const char *rule = "baseline_element_type(results) = E";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term holds = thlo_fits(r, baseline_element_type, E);
    if (thlo_breaks(r, THLO_SCATTER_C25, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "E", E);
    }
}

static void scatter_check_c25_hlo(thlo_rules *r, thlo_term results, thlo_term inputs)
{
    const char *rule = "baseline_element_type(results) = element_type(inputs)";
    const thlo_term baseline_element_type = thlo_map1(r, thlo_f_baseline_element_type, results);
    const thlo_term inputs_element_type = thlo_map1(r, thlo_f_element_type, inputs);
    const thlo_term holds = thlo_fits(r, baseline_element_type, inputs_element_type);
    if (thlo_breaks(r, THLO_SCATTER_C25, rule, holds)) {
        thlo_show(r, "results", results);
        thlo_show(r, "baseline_element_type(results)", baseline_element_type);
        thlo_show(r, "inputs", inputs);
        thlo_show(r, "element_type(inputs)", inputs_element_type);
    }
}

static void scatter_define_c24(thlo_rules *r, thlo_term input_shape)
{
    thlo_define(r, 0, THLO_PART_SHAPE, input_shape);
}

static void scatter_define_c25_spec(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

static void scatter_define_c25_upstream(thlo_rules *r, thlo_term E)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, E);
}

static void scatter_define_c25_hlo(thlo_rules *r, thlo_term inputs)
{
    thlo_define_each(r, 0, THLO_PART_ELEMENT, thlo_map1(r, thlo_f_element_type, inputs));
}

void thlo_verify_scatter(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    thlo_expect_values(r, THLO_SCATTER_I1, "inputs",
        "any number, each a tensor, not quantized per axis", inputs, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    const thlo_term scatter_indices = thlo_operand(r, 1);
    thlo_expect_values(r, THLO_SCATTER_I2, "scatter_indices",
        r->profile != THLO_PROFILE_SPEC ? "a tensor of integer, boolean, index, si8, si16, si32 or si64" : "a tensor of integer",
        scatter_indices, THLO_ALLOW(TENSOR),
        r->profile != THLO_PROFILE_SPEC ? THLO_SET_INTEGER | THLO_SET_BOOLEAN | THLO_ONLY(THLO_INDEX) | THLO_ONLY(THLO_SI8) | THLO_ONLY(THLO_SI16) | THLO_ONLY(THLO_SI32) | THLO_ONLY(THLO_SI64) : THLO_SET_INTEGER);
    const thlo_term updates = thlo_operand(r, 2);
    thlo_expect_values(r, THLO_SCATTER_I3, "updates",
        "any number, each a tensor, not quantized per axis", updates, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
    thlo_expect_attribute(r, THLO_SCATTER_I4, "update_window_dims", "an array<i64>",
        THLO_SCATTER_ATTR_UPDATE_WINDOW_DIMS, true);
    thlo_expect_attribute(r, THLO_SCATTER_I5, "inserted_window_dims", "an array<i64>",
        THLO_SCATTER_ATTR_INSERTED_WINDOW_DIMS, true);
    thlo_expect_attribute(r, THLO_SCATTER_I6, "input_batching_dims", "an array<i64>",
        THLO_SCATTER_ATTR_INPUT_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_SCATTER_I7, "scatter_indices_batching_dims", "an array<i64>",
        THLO_SCATTER_ATTR_SCATTER_INDICES_BATCHING_DIMS, true);
    thlo_expect_attribute(r, THLO_SCATTER_I8, "scatter_dims_to_operand_dims", "an array<i64>",
        THLO_SCATTER_ATTR_SCATTER_DIMS_TO_OPERAND_DIMS, true);
    thlo_expect_attribute(r, THLO_SCATTER_I9, "index_vector_dim", "an i64",
        THLO_SCATTER_ATTR_INDEX_VECTOR_DIM, true);
    thlo_expect_attribute(r, THLO_SCATTER_I10, "indices_are_sorted", "true or false",
        THLO_SCATTER_ATTR_INDICES_ARE_SORTED, false);
    thlo_expect_attribute(r, THLO_SCATTER_I11, "unique_indices", "true or false",
        THLO_SCATTER_ATTR_UNIQUE_INDICES, false);
    const thlo_term update_computation = thlo_body(r, 0);
    thlo_expect_region(r, THLO_SCATTER_I12, "update_computation", update_computation);
    thlo_expect_attribute(r, THLO_SCATTER_X1, "scatter_dimension_numbers",
        "a whole #stablehlo.scatter", THLO_SCATTER_ATTR_SCATTER_DIMENSION_NUMBERS, true);
    scatter_check_c1(r, inputs);
    const thlo_term update_window_dims = thlo_attribute(r, THLO_SCATTER_ATTR_UPDATE_WINDOW_DIMS);
    const thlo_term inserted_window_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_INSERTED_WINDOW_DIMS);
    const thlo_term input_batching_dims = thlo_attribute(r, THLO_SCATTER_ATTR_INPUT_BATCHING_DIMS);
    scatter_check_c2(r, inputs, update_window_dims, inserted_window_dims, input_batching_dims);
    scatter_check_c3(r, updates);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_SCATTER_ATTR_INDEX_VECTOR_DIM);
    const thlo_term update_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, updates));
    const thlo_term batch_sizes = thlo_f_batch_shape(r, scatter_indices, index_vector_dim);
    const thlo_term input_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    const thlo_term window_limits = scatter_let_window_limits(r, input_shape, inserted_window_dims,
        input_batching_dims);
    scatter_check_c4(r, index_vector_dim, scatter_indices, update_window_dims, update_shape,
        batch_sizes, window_limits);
    const thlo_term N = thlo_f_len(r, inputs);
    scatter_check_c5(r, N, updates);
    if (r->profile == THLO_PROFILE_SPEC)
        scatter_check_c6_spec(r, updates, inputs);
    const thlo_term E = thlo_map1(r, thlo_f_element_type,
        thlo_f_output_types(r, update_computation));
    if (r->profile == THLO_PROFILE_UPSTREAM)
        scatter_check_c6_upstream(r, updates, inputs, E);
    if (r->profile == THLO_PROFILE_HLO)
        scatter_check_c6_hlo(r, updates, inputs, E);
    scatter_check_c7(r, update_window_dims);
    scatter_check_c8(r, update_window_dims, updates);
    scatter_check_c9(r, inserted_window_dims, input_batching_dims);
    scatter_check_c10(r, inserted_window_dims);
    scatter_check_c11(r, inserted_window_dims, inputs);
    scatter_check_c12(r, input_batching_dims);
    scatter_check_c13(r, input_batching_dims, inputs);
    const thlo_term scatter_indices_batching_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_SCATTER_INDICES_BATCHING_DIMS);
    scatter_check_c14(r, scatter_indices_batching_dims);
    scatter_check_c15(r, scatter_indices_batching_dims, scatter_indices);
    scatter_check_c16(r, scatter_indices_batching_dims, index_vector_dim);
    scatter_check_c17(r, input_batching_dims, scatter_indices_batching_dims);
    scatter_check_c18(r, input_shape, input_batching_dims, scatter_indices,
        scatter_indices_batching_dims);
    const thlo_term scatter_dims_to_operand_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_SCATTER_DIMS_TO_OPERAND_DIMS);
    scatter_check_c19(r, index_vector_dim, scatter_indices, scatter_dims_to_operand_dims);
    scatter_check_c20(r, scatter_dims_to_operand_dims, input_batching_dims);
    scatter_check_c21(r, scatter_dims_to_operand_dims, inputs);
    scatter_check_c22(r, index_vector_dim, scatter_indices);
    if (r->profile == THLO_PROFILE_SPEC)
        scatter_check_c23_spec(r, update_computation, inputs);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        scatter_check_c23_upstream(r, update_computation, inputs);
    if (r->profile == THLO_PROFILE_HLO)
        scatter_check_c23_hlo(r, update_computation, inputs);
    const thlo_term results = thlo_result(r, 0);
    scatter_check_c24(r, results, N, input_shape);
    if (r->profile == THLO_PROFILE_SPEC)
        scatter_check_c25_spec(r, results, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        scatter_check_c25_upstream(r, results, E);
    if (r->profile == THLO_PROFILE_HLO)
        scatter_check_c25_hlo(r, results, inputs);
    thlo_expect_values(r, THLO_SCATTER_O1, "results",
        "any number, each a tensor, not quantized per axis", results, THLO_ALLOW(TENSOR),
        THLO_SET_USUAL);
}

void thlo_infer_of_scatter(thlo_rules *r)
{
    const thlo_term inputs = thlo_operand(r, 0);
    const thlo_term input_shape = thlo_f_common(r, thlo_map1(r, thlo_f_shape, inputs));
    scatter_define_c24(r, input_shape);
    const thlo_term update_computation = thlo_body(r, 0);
    const thlo_term E = thlo_map1(r, thlo_f_element_type,
        thlo_f_output_types(r, update_computation));
    if (r->profile == THLO_PROFILE_SPEC)
        scatter_define_c25_spec(r, E);
    if (r->profile == THLO_PROFILE_UPSTREAM)
        scatter_define_c25_upstream(r, E);
    if (r->profile == THLO_PROFILE_HLO)
        scatter_define_c25_hlo(r, inputs);
}

const void *thlo_decode_scatter(thlo_rules *r)
{
    thlo_scatter_attrs *attrs = thlo_new_attrs(r, sizeof *attrs);
    if (!attrs)
        return NULL;
    const thlo_term update_window_dims = thlo_attribute(r, THLO_SCATTER_ATTR_UPDATE_WINDOW_DIMS);
    attrs->update_window_dims = thlo_as_dims(r, update_window_dims);
    const thlo_term inserted_window_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_INSERTED_WINDOW_DIMS);
    attrs->inserted_window_dims = thlo_as_dims(r, inserted_window_dims);
    const thlo_term input_batching_dims = thlo_attribute(r, THLO_SCATTER_ATTR_INPUT_BATCHING_DIMS);
    attrs->input_batching_dims = thlo_as_dims(r, input_batching_dims);
    const thlo_term scatter_indices_batching_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_SCATTER_INDICES_BATCHING_DIMS);
    attrs->scatter_indices_batching_dims = thlo_as_dims(r, scatter_indices_batching_dims);
    const thlo_term scatter_dims_to_operand_dims = thlo_attribute(r,
        THLO_SCATTER_ATTR_SCATTER_DIMS_TO_OPERAND_DIMS);
    attrs->scatter_dims_to_operand_dims = thlo_as_dims(r, scatter_dims_to_operand_dims);
    const thlo_term index_vector_dim = thlo_attribute(r, THLO_SCATTER_ATTR_INDEX_VECTOR_DIM);
    attrs->index_vector_dim = thlo_as_int(index_vector_dim);
    const thlo_term indices_are_sorted = thlo_attribute_or(r, THLO_SCATTER_ATTR_INDICES_ARE_SORTED,
        false, thlo_bool(false));
    attrs->indices_are_sorted = thlo_as_int(indices_are_sorted);
    const thlo_term unique_indices = thlo_attribute_or(r, THLO_SCATTER_ATTR_UNIQUE_INDICES, false,
        thlo_bool(false));
    attrs->unique_indices = thlo_as_int(unique_indices);
    attrs->scatter_dimension_numbers = thlo_as_written(r,
        THLO_SCATTER_ATTR_SCATTER_DIMENSION_NUMBERS);
    return attrs;
}
