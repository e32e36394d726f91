/* Reductions. A body that is one commutative op gets its own loops, and an argmax is two such
 * folds. Any other body is applied to whole slices of the operands, which keeps them in order. */
#include "kernels/sum.h"
#include "plan/trace/trace.h"

enum {
    CHUNK = 1 << 15, /* elements that an accumulation gives each task */
    ENOUGH_TASKS = 16,
};

typedef struct reduction {
    const thlo_trace_site *site;
    const thlo_circuit *body;
    thlo_dims dimensions;
    thlo_dims column; /* [the number of results, 1] */
    size_t length;
} reduction;

static thlo_view reshape(thlo_graph *g, thlo_view view, int64_t first, int64_t second)
{
    return thlo_view_reshape(g, view, (thlo_dims){(const int64_t[]){first, second}, 2});
}

/* How many rows are folded into one partial result. A float sum must keep its runs short; the
 * narrow rows of a tile are folded by themselves first, so that is THLO_LONGEST_RUN rows or fewer
 * tiles. */
static size_t chunk_of(bool is_float_sum, size_t outer, size_t length, size_t width)
{
    const bool is_narrow = THLO_TILE / width > THLO_SHORT_FOLD;
    size_t chunk = CHUNK / width > THLO_LONGEST_RUN ? CHUNK / width : THLO_LONGEST_RUN;
    if (is_float_sum && !is_narrow)
        chunk = THLO_LONGEST_RUN;
    else if (!is_float_sum && outer * (width / THLO_TILE + 1) >= ENOUGH_TASKS)
        chunk = length;
    return chunk < length ? chunk : length;
}

/* Folds the middle of [outer, length, width], and returns [outer, width]. */
static thlo_view fold(thlo_graph *g, thlo_scalar scalar, thlo_view view, size_t length,
                      size_t width)
{
    const size_t outer = thlo_view_count(view) / (length * width);
    const bool by_rows = width == 1 && length <= THLO_LONGEST_FUSED_ROW;
    const bool is_float_sum = thlo_is_float_sum(scalar, (thlo_element){.dtype = view.dtype});
    const size_t chunk = by_rows ? length : chunk_of(is_float_sum, outer, length, width);
    const size_t chunks = (length + chunk - 1) / chunk;
    const int64_t dims[] = {(int64_t)(outer * chunks), (int64_t)width};
    thlo_node *node =
        thlo_add_node(g, by_rows ? THLO_NODE_FOLD_ROWS : THLO_NODE_ACCUMULATE, &view, 1, 1);
    node->folds_by = scalar;
    node->accumulation = (thlo_accumulation){length, width, chunk};
    const thlo_view folded = thlo_add_result(g, node, 0, view.dtype, (thlo_dims){dims, 2});
    return chunks == 1 ? folded : fold(g, scalar, folded, chunks, width);
}

/* Folds each run of neighbouring dimensions in turn, from the last, so nothing is transposed. */
static thlo_view fold_dimensions(thlo_graph *g, thlo_scalar scalar, thlo_view view,
                                 thlo_dims dimensions)
{
    const thlo_dims shape = thlo_view_shape(view);
    size_t length = 1, width = 1;
    for (size_t i = shape.count; i--;) {
        if (thlo_dims_contain(dimensions, (int64_t)i)) {
            length *= (size_t)shape.at[i];
        } else if (shape.at[i] != 1) {
            view = length > 1 ? fold(g, scalar, view, length, width) : view;
            length = 1, width *= (size_t)shape.at[i];
        }
    }
    return length > 1 ? fold(g, scalar, view, length, width) : view;
}

/* As [kept elements, reduced elements]. */
static thlo_view as_rows(thlo_graph *g, thlo_view view, thlo_dims dimensions, size_t length)
{
    thlo_axes order = thlo_other_dimensions(view.rank, dimensions, (thlo_dims){0});
    for (size_t i = 0; i < view.rank; i++)
        if (thlo_dims_contain(dimensions, (int64_t)i))
            order.at[order.count++] = (int64_t)i;
    return reshape(g, thlo_view_permute(g, view, thlo_dims_of(&order)),
                   (int64_t)(thlo_view_count(view) / length), (int64_t)length);
}

/* Applies the body to `lhs` and `rhs`, which have a view for each input. */
static thlo_view *combine(const reduction *r, const thlo_view *lhs, const thlo_view *rhs)
{
    const size_t count = r->body->result_count;
    thlo_view *arguments = THLO_MAKE(r->site->g, thlo_view, 2 * count);
    for (size_t k = 0; k < count; k++)
        arguments[k] = lhs[k], arguments[count + k] = rhs[k];
    return thlo_add_circuit(r->site->g, r->body, arguments, r->site->frame);
}

static thlo_view *columns(const reduction *r, const thlo_view *rows, int64_t first, int64_t size,
                          int64_t step)
{
    thlo_view *taken = THLO_MAKE(r->site->g, thlo_view, r->body->result_count);
    for (size_t k = 0; k < r->body->result_count; k++)
        taken[k] = thlo_view_slice(r->site->g, rows[k], 1, first, size, step);
    return taken;
}

/* Adds the columns of `rows` to `total`. Neighbours are paired until few are left. */
static thlo_view *fold_by_pairs(const reduction *r, thlo_view *total, const thlo_view *rows,
                                int64_t few)
{
    const int64_t length = rows->dims[1], half = length / 2;
    int64_t done = 0;
    if (length > few) {
        const thlo_view *pairs =
            combine(r, columns(r, rows, 0, half, 2), columns(r, rows, 1, half, 2));
        total = fold_by_pairs(r, total, pairs, 1);
        done = 2 * half;
    }
    for (; done < length; done++)
        total = combine(r, total, columns(r, rows, done, 1, 1));
    return total;
}

static thlo_view *fold_by_slices(const reduction *r, thlo_view *total, const thlo_view *inputs)
{
    thlo_view *rows = THLO_MAKE(r->site->g, thlo_view, r->body->result_count);
    for (size_t k = 0; k < r->body->result_count; k++)
        rows[k] = as_rows(r->site->g, inputs[k], r->dimensions, r->length);
    return fold_by_pairs(r, total, rows, THLO_SHORT_FOLD);
}

/* All instruction sets fold by the same functions. A few elements are better kept in registers. */
static bool has_loops(const reduction *r, thlo_scalar function, thlo_view input)
{
    return r->length > 1 && thlo_view_count(input) > THLO_FEW_ELEMENTS &&
           thlo_vector_folder_baseline(function, input.dtype).each_row;
}

static thlo_view fold_by_loops(const reduction *r, thlo_scalar function, thlo_view input)
{
    thlo_graph *g = r->site->g;
    input = r->length <= THLO_SHORT_FOLD && r->dimensions.count > 1
                ? fold(g, function, as_rows(g, input, r->dimensions, r->length), r->length, 1)
                : fold_dimensions(g, function, input, r->dimensions);
    return thlo_view_reshape(g, input, r->column);
}

/* A narrow float is summed in f32 and rounded once, and choosing one needs no rounding. */
static thlo_view *reduce_by_function(reduction r, thlo_scalar function, thlo_view *total)
{
    thlo_graph *g = r.site->g;
    const thlo_dtype dtype = r.body->gates[0].dtype;
    const bool stays_wide = function == THLO_SCALAR_ADD || function == THLO_SCALAR_MAXIMUM ||
                            function == THLO_SCALAR_MINIMUM;
    const thlo_dtype lane = stays_wide ? thlo_dtypes[dtype].lane : dtype;
    const thlo_gate gates[] = {{.kind = THLO_GATE_ARGUMENT, .dtype = lane},
                               {.kind = THLO_GATE_ARGUMENT, .dtype = lane},
                               {THLO_GATE_FUNCTION, lane, 2, {0, 1}, .function = function}};
    const thlo_circuit in_lane = {2, THLO_COUNT_OF(gates), 1, gates, &(const size_t){2}};
    r.body = stays_wide ? &in_lane : r.body;

    thlo_view input = thlo_add_convert(g, thlo_add_convert(g, r.site->operands[0], dtype), lane);
    *total = thlo_add_convert(g, *total, dtype);
    if (has_loops(&r, function, input)) {
        input = fold_by_loops(&r, function, input);
        total = combine(&r, total, &input);
    } else {
        total = fold_by_slices(&r, total, &input);
    }
    *total = thlo_add_convert(g, *total, dtype);
    return total;
}

static thlo_view add_binary(thlo_graph *g, thlo_scalar function, thlo_view lhs, thlo_view rhs)
{
    return thlo_add_scalar(g, function, (thlo_view[]){lhs, rhs}, 2);
}

/* Sets `found` to the extreme of each row and its first position, if that is what the body seeks.
 * The extreme may be the other zero or another NaN than the one at that position. */
static bool find_extremes(const reduction *r, thlo_view *found)
{
    thlo_graph *g = r->site->g;
    const thlo_view *inputs = r->site->operands;
    if (r->body->result_count != 2 || r->dimensions.count != 1 ||
        !thlo_view_counts_along(inputs[1], (size_t)r->dimensions.at[0]))
        return false;
    const thlo_scalar extreme = thlo_extreme_sought_by(g, r->body);
    const thlo_dtype dtype = r->body->gates[0].dtype;
    const thlo_view x =
        thlo_add_convert(g, thlo_add_convert(g, inputs[0], dtype), thlo_dtypes[dtype].lane);
    if (!has_loops(r, extreme, x) || thlo_dtypes[inputs[1].dtype].bits < 32 ||
        !thlo_dtype_is_integer(inputs[1].dtype))
        return false;
    const thlo_dims shape = thlo_view_shape(x);
    int64_t *kept =
        thlo_ensure_memory(g, thlo_arena_copy(&g->arena, x.dims, x.rank * sizeof *kept));
    kept[r->dimensions.at[0]] = 1;
    found[0] = fold_by_loops(r, extreme, x);
    const thlo_view spread =
        thlo_view_expand(g, thlo_view_reshape(g, found[0], (thlo_dims){kept, x.rank}), shape);
    thlo_view matches = add_binary(g, THLO_SCALAR_EQUAL, x, spread);
    if (thlo_dtypes[dtype].kind == THLO_KIND_FLOAT)
        matches = add_binary(g, THLO_SCALAR_OR, matches, add_binary(g, THLO_SCALAR_UNEQUAL, x, x));
    const thlo_view none = thlo_add_number(g, THLO_I32, thlo_number_int(INT32_MAX));
    const thlo_view choices[] = {matches, thlo_add_convert(g, inputs[1], THLO_I32),
                                 thlo_view_expand(g, none, shape)};
    const thlo_map_function select = {.kind = THLO_MAP_SELECT, .to = THLO_I32};
    found[1] = fold_by_loops(r, THLO_SCALAR_MINIMUM, thlo_add_map(g, select, choices, 3));
    return true;
}

static thlo_view *reduce(const reduction *r)
{
    const thlo_trace_site *site = r->site;
    const size_t count = site->op->result_count;
    thlo_view *total = THLO_MAKE(site->g, thlo_view, count), extremes[2];
    for (size_t k = 0; k < count; k++)
        total[k] = thlo_view_expand(site->g, site->operands[count + k], r->column);
    if (!r->length)
        return total;
    const thlo_scalar function = thlo_sole_function(site->op->regions[0]);
    if (function)
        return reduce_by_function(*r, function, total);
    if (!find_extremes(r, extremes))
        return fold_by_slices(r, total, site->operands);
    thlo_view *found = combine(r, total, extremes);
    if (site->op->results[0].last_user || site->op->results[0].captured)
        found[0] = *fold_by_slices(r, total, site->operands);
    return found;
}

bool thlo_trace_reduce(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    bool quantized = false;
    for (size_t k = 0; k < op->operand_count; k++)
        quantized |= op->operands[k]->type->element.quant ||
                     op->results[k % op->result_count].type->element.quant;
    const thlo_circuit *body = thlo_circuit_of(site->g, op->regions[0]);
    size_t kept;
    if (!body || quantized || !thlo_shape_count(thlo_result_shape(site), &kept) || !kept)
        return false;

    const thlo_reduce_attrs *attrs = site->attrs;
    const int64_t column[] = {(int64_t)kept, 1};
    const thlo_view *totals = reduce(&(reduction){
        site, body, attrs->dimensions, {column, 2}, thlo_view_count(site->operands[0]) / kept});
    for (size_t k = 0; k < op->result_count; k++) {
        const thlo_view total =
            thlo_add_convert(site->g, totals[k], op->results[k].type->element.dtype);
        site->results[k] = thlo_view_reshape(site->g, total, thlo_result_shape(site));
    }
    return true;
}
