/* Strided views, which stand for broadcasts, slices, transposes, reverses and most reshapes. */
#include <stdlib.h>
#include <string.h>

#include "plan/graph.h"

size_t thlo_view_count(thlo_view view)
{
    size_t count = 1;
    for (size_t i = 0; i < view.rank; i++)
        count *= (size_t)view.dims[i];
    return count;
}

const int64_t *thlo_dense_strides(thlo_graph *g, thlo_dims shape)
{
    int64_t *strides = THLO_MAKE(g, int64_t, shape.count);
    size_t stride = 1;
    for (size_t i = shape.count; i--; stride *= (size_t)shape.at[i])
        strides[i] = (int64_t)stride;
    return strides;
}

thlo_view thlo_view_of(thlo_graph *g, thlo_array *array, thlo_dtype dtype, thlo_dims shape)
{
    const int64_t *dims =
        thlo_ensure_memory(g, thlo_arena_copy(&g->arena, shape.at, shape.count * sizeof *dims));
    return (thlo_view){array, dtype, 0, shape.count, dims, thlo_dense_strides(g, shape),
                       NULL,  NULL};
}

bool thlo_view_is_dense(thlo_view view)
{
    size_t stride = 1;
    bool dense = true;
    for (size_t i = view.rank; i--; stride *= (size_t)view.dims[i])
        dense &= view.dims[i] == 1 || view.strides[i] == (int64_t)stride;
    return dense || !stride;
}

bool thlo_view_is_whole(thlo_view view)
{
    return !view.offset && !view.array->within && thlo_view_count(view) == view.array->count &&
           thlo_view_is_dense(view);
}

const void *thlo_view_constant(thlo_view view)
{
    const char *data = view.array->constant;
    return data ? data + view.offset * (int64_t)view.array->element_size : NULL;
}

const void *thlo_view_splat(thlo_view view)
{
    for (size_t i = 0; i < view.rank; i++)
        if (view.dims[i] != 1 && view.strides[i])
            return NULL;
    return thlo_view_constant(view);
}

size_t thlo_view_spans(thlo_view view, thlo_stride *spans)
{
    ptrdiff_t stride = 1;
    for (size_t i = view.rank; i--; stride *= view.dims[i])
        spans[i] = (thlo_stride){(size_t)view.dims[i], stride, view.strides[i]};
    const size_t count = thlo_join_spans(spans, view.rank);
    if (!count)
        spans[0] = (thlo_stride){1, 1, 0};
    return count ? count : 1;
}

thlo_view thlo_view_edit(thlo_graph *g, thlo_view view, int64_t **dims, int64_t **strides)
{
    *dims = THLO_MAKE(g, int64_t, 2 * view.rank);
    *strides = *dims + view.rank;
    for (size_t i = 0; i < view.rank; i++)
        (*dims)[i] = view.dims[i], (*strides)[i] = view.strides[i];
    view.dims = *dims, view.strides = *strides;
    return view;
}

thlo_view thlo_view_permute(thlo_graph *g, thlo_view view, thlo_dims permutation)
{
    int64_t *dims, *strides;
    const thlo_view permuted = thlo_view_edit(g, view, &dims, &strides);
    for (size_t i = 0; i < view.rank; i++)
        dims[i] = view.dims[permutation.at[i]], strides[i] = view.strides[permutation.at[i]];
    return permuted;
}

thlo_view thlo_view_slice(thlo_graph *g, thlo_view view, size_t axis, int64_t start, int64_t size,
                          int64_t step)
{
    int64_t *dims, *strides;
    view = thlo_view_edit(g, view, &dims, &strides);
    view.offset += start * strides[axis];
    dims[axis] = size;
    strides[axis] *= size > 1 ? step : 1;
    return view;
}

static bool is_expanded(thlo_view view, thlo_dims shape)
{
    bool same = view.rank == shape.count;
    for (size_t i = 0; same && i < shape.count; i++)
        same = view.dims[i] == shape.at[i] && (view.dims[i] != 1 || !view.strides[i]);
    return same;
}

thlo_view thlo_view_expand(thlo_graph *g, thlo_view view, thlo_dims shape)
{
    if (is_expanded(view, shape))
        return view;
    int64_t *dims = THLO_MAKE(g, int64_t, 2 * shape.count), *strides = dims + shape.count;
    for (size_t i = 0; i < shape.count; i++) {
        dims[i] = shape.at[i];
        strides[i] = view.rank && view.dims[i] != 1 ? view.strides[i] : 0;
    }
    view.rank = shape.count, view.dims = dims, view.strides = strides;
    return view;
}

thlo_view thlo_view_broadcast(thlo_graph *g, thlo_view view, thlo_dims shape, thlo_dims dimensions)
{
    int64_t *dims = THLO_MAKE(g, int64_t, 2 * shape.count), *strides = dims + shape.count;
    for (size_t i = 0; i < shape.count; i++)
        dims[i] = shape.at[i];
    for (size_t i = 0; i < view.rank; i++)
        strides[dimensions.at[i]] = view.dims[i] == 1 ? 0 : view.strides[i];
    view.rank = shape.count, view.dims = dims, view.strides = strides;
    return view;
}

/* Strides can express it if no new dimension straddles two spans. */
thlo_view thlo_view_reshape(thlo_graph *g, thlo_view view, thlo_dims shape)
{
    thlo_stride spans[THLO_MAX_RANK];
    size_t left = thlo_view_spans(view, spans) - 1;
    int64_t *dims = THLO_MAKE(g, int64_t, 2 * shape.count), *strides = dims + shape.count;
    for (size_t i = shape.count; i--;) {
        if (spans[left].size == 1 && left)
            left--;
        if (spans[left].size % (size_t)shape.at[i])
            return thlo_view_reshape(g, thlo_make_dense(g, view), shape);
        dims[i] = shape.at[i], strides[i] = spans[left].from;
        spans[left].size /= (size_t)dims[i];
        spans[left].from *= dims[i];
    }
    view.rank = shape.count, view.dims = dims, view.strides = strides;
    return view;
}

void thlo_drop_repeats(thlo_graph *g, thlo_view *views, size_t count)
{
    for (size_t i = 0; i < views[0].rank; i++) {
        bool repeats = views[0].dims[i] != 1;
        for (size_t k = 0; k < count; k++)
            repeats &= views[k].strides[i] == 0;
        for (size_t k = 0; k < count && repeats; k++)
            views[k] = thlo_view_slice(g, views[k], i, 0, 1, 1);
    }
}

/* Each dimension of `outer` must move within one span of `inner`, and never carry into the next. */
bool thlo_view_compose(thlo_graph *g, thlo_view outer, thlo_view inner, thlo_view *out)
{
    thlo_stride spans[THLO_MAX_RANK];
    int64_t lowest[THLO_MAX_RANK], highest[THLO_MAX_RANK], *dims, *strides;
    const size_t count = thlo_view_spans(inner, spans);
    if (!count || !thlo_view_count(outer) || !thlo_view_count(inner))
        return false;
    thlo_view composed = thlo_view_edit(g, outer, &dims, &strides);
    composed.array = inner.array, composed.offset = inner.offset;
    for (size_t j = 0; j < count; j++) {
        lowest[j] = highest[j] = outer.offset / spans[j].to % (int64_t)spans[j].size;
        composed.offset += lowest[j] * spans[j].from;
    }
    for (size_t i = 0; i < outer.rank; i++) {
        if (dims[i] == 1 || !strides[i]) {
            strides[i] = 0;
            continue;
        }
        size_t j = 0;
        while (j + 1 < count && spans[j].to > llabs(strides[i]))
            j++;
        const int64_t step = strides[i] / spans[j].to;
        (step < 0 ? lowest : highest)[j] += step * (dims[i] - 1);
        if (strides[i] % spans[j].to || lowest[j] < 0 || highest[j] >= (int64_t)spans[j].size)
            return false;
        strides[i] = step * spans[j].from;
    }
    *out = composed;
    return true;
}
