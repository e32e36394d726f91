/* Reductions. A body that is one commutative op gets its own loops. Any other is traced on whole
 * slices of the operands, which keeps them in order. */
#include "plan/trace/trace.h"

enum {
    IN_ORDER = 32,       /* a reduction up to this long is folded just as the plain kernel does */
    CHUNK = 1 << 15,     /* elements that an accumulation gives each task */
    SHORTEST_CHUNK = 64, /* rows */
    ENOUGH_TASKS = 16,
};

/* The scalar function that the body applies to its two arguments, or THLO_SCALAR_NONE. */
static thlo_scalar sole_function(const thlo_region *body)
{
    const thlo_op *op = body->first;
    if (body->argument_count != 2 || op->next != body->last || op->operand_count != 2 ||
        body->last->operands[0] != op->results || op->operands[0] == op->operands[1] ||
        op->operands[0]->region != body || op->operands[1]->region != body ||
        !thlo_type_equal(op->results->type, body->arguments->type))
        return THLO_SCALAR_NONE;
    return thlo_kernels[op->opcode].scalar;
}

static thlo_view reshape(thlo_graph *g, thlo_view view, int64_t first, int64_t second)
{
    return thlo_view_reshape(g, view, (thlo_dims){(const int64_t[]){first, second}, 2});
}

/* Folds the middle of [outer, length, width], and returns [outer, width]. */
static thlo_view fold(thlo_graph *g, thlo_scalar scalar, thlo_view view, size_t length,
                      size_t width)
{
    const size_t outer = thlo_view_count(view) / (length * width);
    const bool by_rows = width == 1 && length <= THLO_LONGEST_FUSED_ROW;
    size_t chunk = CHUNK / width > SHORTEST_CHUNK ? CHUNK / width : SHORTEST_CHUNK;
    if (by_rows || chunk > length || outer * (width / THLO_TILE + 1) >= ENOUGH_TASKS)
        chunk = length;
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

/* Traces the body on `lhs` and `rhs`, which have a view for each input. */
static thlo_view *combine(const thlo_trace_site *site, const thlo_view *lhs, const thlo_view *rhs)
{
    const size_t count = site->op->result_count;
    thlo_view *arguments = THLO_MAKE(site->g, thlo_view, 2 * count);
    for (size_t k = 0; k < count; k++)
        arguments[k] = lhs[k], arguments[count + k] = rhs[k];
    return thlo_trace_lanes(site, site->op->regions[0], arguments);
}

static thlo_view *columns(const thlo_trace_site *site, const thlo_view *rows, int64_t first,
                          int64_t size, int64_t step)
{
    thlo_view *taken = THLO_MAKE(site->g, thlo_view, site->op->result_count);
    for (size_t k = 0; k < site->op->result_count; k++)
        taken[k] = thlo_view_slice(site->g, rows[k], 1, first, size, step);
    return taken;
}

/* Adds the columns of `rows` to `total`. Neighbours are paired until few are left. */
static thlo_view *fold_by_pairs(const thlo_trace_site *site, thlo_view *total,
                                const thlo_view *rows, int64_t few)
{
    const int64_t length = rows->dims[1], half = length / 2;
    int64_t done = 0;
    if (length > few) {
        const thlo_view *pairs =
            combine(site, columns(site, rows, 0, half, 2), columns(site, rows, 1, half, 2));
        total = fold_by_pairs(site, total, pairs, 1);
        done = 2 * half;
    }
    for (; done < length; done++)
        total = combine(site, total, columns(site, rows, done, 1, 1));
    return total;
}

/* Rounding a narrow float after each step changes a sum, but not the choice of an element. */
static thlo_scalar find_fold(const thlo_trace_site *site, thlo_dtype *lane)
{
    const thlo_region *body = site->op->regions[0];
    const thlo_scalar scalar = sole_function(body);
    const thlo_dtype dtype = body->arguments[0].type->element.dtype;
    const bool chooses = scalar == THLO_SCALAR_MAXIMUM || scalar == THLO_SCALAR_MINIMUM;
    *lane = chooses ? thlo_dtypes[dtype].lane : dtype;
    /* All instruction sets fold by the same functions. */
    return thlo_vector_folder_baseline(scalar, *lane).each_row ? scalar : THLO_SCALAR_NONE;
}

static thlo_view *reduce(const thlo_trace_site *site, thlo_dims dimensions, size_t kept,
                         size_t length)
{
    thlo_graph *g = site->g;
    const size_t count = site->op->result_count;
    const thlo_dims column = {(const int64_t[]){(int64_t)kept, 1}, 2};
    thlo_view *total = THLO_MAKE(g, thlo_view, count), *rows = THLO_MAKE(g, thlo_view, count);
    for (size_t k = 0; k < count; k++)
        total[k] = thlo_view_expand(g, site->operands[count + k], column);
    if (!length)
        return total;

    thlo_dtype lane;
    const thlo_scalar scalar = find_fold(site, &lane);
    if (scalar == THLO_SCALAR_NONE || length == 1) {
        for (size_t k = 0; k < count; k++)
            rows[k] = as_rows(g, site->operands[k], dimensions, length);
        return fold_by_pairs(site, total, rows, IN_ORDER);
    }
    const thlo_dtype dtype = site->op->regions[0]->arguments[0].type->element.dtype;
    thlo_view view = thlo_add_convert(g, thlo_add_convert(g, site->operands[0], dtype), lane);
    view = length <= IN_ORDER && dimensions.count > 1
               ? fold(g, scalar, as_rows(g, view, dimensions, length), length, 1)
               : fold_dimensions(g, scalar, view, dimensions);
    view = thlo_view_reshape(g, view, column);
    return combine(site, total, &view);
}

bool thlo_trace_reduce(const thlo_trace_site *site)
{
    const thlo_op *op = site->op;
    if (!thlo_region_is_lanewise(op->regions[0]))
        return false;
    bool quantized = false;
    for (size_t k = 0; k < op->operand_count; k++)
        quantized |= op->operands[k]->type->element.quant ||
                     op->results[k % op->result_count].type->element.quant;
    size_t kept;
    if (quantized || !thlo_shape_count(thlo_result_shape(site), &kept) || !kept)
        return false;

    const thlo_reduce_attrs *attrs = site->attrs;
    const thlo_view *totals =
        reduce(site, attrs->dimensions, kept, thlo_view_count(site->operands[0]) / kept);
    for (size_t k = 0; k < op->result_count; k++) {
        const thlo_view total =
            thlo_add_convert(site->g, totals[k], op->results[k].type->element.dtype);
        site->results[k] = thlo_view_reshape(site->g, total, thlo_result_shape(site));
    }
    return true;
}
