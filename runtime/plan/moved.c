/* Reading and updating a part of an array whose position is known only at run time. */
#include "plan/graph.h"

/* A position: the offset that constant indices give, and a start for each of the others. */
typedef struct position {
    int64_t offset;
    thlo_view *indices;
    thlo_start *starts;
    size_t count;
} position;

/* Where `indices` put a part of `sizes` in `whole`. */
static position find_position(thlo_graph *g, thlo_view whole, const int64_t *sizes,
                              const thlo_view *indices, bool drops)
{
    position at = {.indices = THLO_MAKE(g, thlo_view, whole.rank),
                   .starts = THLO_MAKE(g, thlo_start, whole.rank)};
    for (size_t i = 0; i < whole.rank; i++) {
        const int64_t most = whole.dims[i] - sizes[i];
        const void *known = thlo_view_constant(indices[i]);
        const int64_t given = known ? thlo_load_index(indices[i].dtype, known, 0) : 0;
        const int64_t start = thlo_clamp_index(given, 0, most);
        if (drops ? known && start == given : known || !most) {
            at.offset += start * whole.strides[i];
        } else {
            at.indices[at.count] = indices[i];
            at.starts[at.count++] = (thlo_start){most, whole.strides[i], drops};
        }
    }
    return at;
}

static thlo_node *add_moved_node(thlo_graph *g, thlo_node_kind kind, const thlo_view *views,
                                 size_t view_count, position at)
{
    thlo_view *operands = THLO_MAKE(g, thlo_view, view_count + at.count);
    for (size_t k = 0; k < view_count + at.count; k++)
        operands[k] = k < view_count ? views[k] : at.indices[k - view_count];
    thlo_node *node = thlo_add_node(g, kind, operands, view_count + at.count, 1);
    node->starts = at.starts;
    node->start_count = at.count;
    return node;
}

/* Whether the array is made in the same turn of a loop as what is being added. */
static bool is_of_this_turn(const thlo_graph *g, const thlo_array *array)
{
    const thlo_block *block = g->block;
    while (block != array->block && block->parent && !block->top)
        block = block->parent;
    return array->producer && block == array->block && block->parent;
}

thlo_view thlo_add_window(thlo_graph *g, thlo_view whole, const int64_t *sizes,
                          const thlo_view *indices)
{
    thlo_view part = whole;
    part.dims = sizes;
    const position at = find_position(g, whole, sizes, indices, false);
    part.offset += at.offset;
    if (!at.count)
        return part;
    thlo_node *node = add_moved_node(g, THLO_NODE_WINDOW, &part, 1, at);
    thlo_array *base = whole.array->within ? whole.array->within : whole.array;
    part.array = thlo_add_result(g, node, 0, part.dtype, thlo_view_shape(part)).array;
    part.array->within = base;
    part.offset = 0;

    /* A window that is read late would keep a loop from updating its own array in place. */
    return is_of_this_turn(g, base) ? thlo_add_copy(g, part) : part;
}

thlo_view thlo_add_update(thlo_graph *g, thlo_view whole, thlo_view update,
                          const thlo_view *indices, bool drops)
{
    const thlo_view result = thlo_view_of(g, NULL, update.dtype, thlo_view_shape(whole));
    const position at = find_position(g, result, update.dims, indices, drops);
    const thlo_view parts[] = {whole,
                               update.array == whole.array ? thlo_add_copy(g, update) : update};
    thlo_node *node = add_moved_node(g, THLO_NODE_PLACE, parts, 2, at);
    node->pieces = THLO_MAKE(g, thlo_piece, 2);
    node->pieces[0] = (thlo_piece){0, result.strides};
    node->pieces[1] = (thlo_piece){at.offset, result.strides};
    node->overwrites = true;
    return thlo_add_result(g, node, 0, update.dtype, thlo_view_shape(whole));
}
