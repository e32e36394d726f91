/* `sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf32>`: the elements that are not zero, by
 * their indices. They are kept as dense ones. */
#include <string.h>

#include "ir/tensor.h"
#include "text/parser.h"

/* As for aliases: a short text may stand for only so much. */
enum { MOST_EXPANSION = 256, LEAST_EXPANSION_ALLOWED = 1 << 24 };

/* Gives the number of indices. A lone number stands for all the coordinates of one. */
static size_t parse_indices(thlo_parser *p, size_t rank, thlo_int_list *coordinates)
{
    if (!thlo_accept(p, "[")) {
        const int64_t each = thlo_read_int(p);
        while (coordinates->count < rank)
            THLO_KEEP(p, *coordinates, each);
        return 1;
    }
    size_t count = 0;
    for (; thlo_next_item(p, count, "]"); count++) {
        if (!thlo_accept(p, "["))
            THLO_KEEP(p, *coordinates, thlo_read_int(p));
        else
            for (size_t i = 0; thlo_next_item(p, i, "]"); i++)
                THLO_KEEP(p, *coordinates, thlo_read_int(p));
        if (coordinates->count != (count + 1) * rank)
            THLO_SYNTAX_ERROR(p, "each index of a tensor of rank %zu has that many numbers", rank);
    }
    return count;
}

static size_t offset_of(thlo_parser *p, const thlo_type *type, thlo_int_list coordinates,
                        size_t index)
{
    size_t offset = 0;
    for (size_t axis = 0; axis < type->rank; axis++) {
        const int64_t at = coordinates.at[index * type->rank + axis];
        if (at < 0 || at >= type->dims[axis])
            THLO_SYNTAX_ERROR(p, "sparse index %zu is outside dimension %zu", index, axis);
        offset = offset * (size_t)type->dims[axis] + (size_t)at;
    }
    return offset;
}

static size_t count_within_limit(thlo_parser *p, const thlo_type *type)
{
    size_t count;
    const bool fits = thlo_tensor_fits(p->module->ctx, type, &count);
    if (fits)
        p->aliased += count * thlo_dtypes[type->element.dtype].size;
    if (!fits || (p->aliased > LEAST_EXPANSION_ALLOWED &&
                  p->aliased / MOST_EXPANSION > (size_t)(p->end - p->start)))
        thlo_refuse(p, THLO_LIMIT, NULL,
                    "sparse elements are past the limit of %d times the size of the text",
                    MOST_EXPANSION);
    return count;
}

const thlo_attr *thlo_parse_sparse(thlo_parser *p, const thlo_type *type, size_t text_size)
{
    thlo_int_list coordinates = {0};
    const thlo_attr *values = NULL;
    int64_t listed = 0;
    if (thlo_peek(p) != '>') {
        listed = (int64_t)parse_indices(p, type->rank, &coordinates);
        thlo_expect(p, ",");
        const thlo_type *vector =
            thlo_need(p, thlo_tensor_type(p->arena, type->element.dtype, (thlo_dims){&listed, 1}));
        values = thlo_parse_contents(p, vector, text_size);
    }
    thlo_attr *attr = thlo_need(p, thlo_attr_new(p->arena, THLO_ATTR_ELEMENTS));
    const size_t size = thlo_dtypes[type->element.dtype].size;
    attr->type = type;
    attr->count = listed ? count_within_limit(p, type) : 1;
    char *data = thlo_need(p, thlo_arena_array(p->arena, attr->count, size));
    for (size_t i = (size_t)listed; values && i--;) /* backwards: of two alike, the first counts */
        memcpy(data + offset_of(p, type, coordinates, i) * size,
               (const char *)values->data + (values->count == 1 ? 0 : i) * size, size);
    attr->data = data;
    return attr;
}
