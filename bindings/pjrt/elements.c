#include "elements.h"

#include <string.h>

#include <tablehlo/values.h>

static const struct {
    int element_type;
    thlo_dtype dtype;
} pairs[] = {
    {1, THLO_I1},          {2, THLO_I8},          {3, THLO_I16},
    {4, THLO_I32},         {5, THLO_I64},         {6, THLO_UI8},
    {7, THLO_UI16},        {8, THLO_UI32},        {9, THLO_UI64},
    {10, THLO_F16},        {11, THLO_F32},        {12, THLO_F64},
    {13, THLO_BF16},       {14, THLO_C64},        {15, THLO_C128},
    {16, THLO_F8E5M2},     {17, THLO_F8E4M3FN},   {18, THLO_F8E4M3B11FNUZ},
    {19, THLO_F8E5M2FNUZ}, {20, THLO_F8E4M3FNUZ}, {21, THLO_I4},
    {22, THLO_UI4},        {24, THLO_I2},         {25, THLO_UI2},
    {26, THLO_F8E4M3},     {27, THLO_F8E3M4},     {28, THLO_F8E8M0FNU},
    {29, THLO_F4E2M1FN},
};

enum { PAIR_COUNT = sizeof pairs / sizeof *pairs };

bool has_dtype(int element_type, thlo_dtype *dtype)
{
    for (size_t i = 0; i < PAIR_COUNT; i++) {
        if (pairs[i].element_type == element_type) {
            *dtype = pairs[i].dtype;
            return true;
        }
    }
    return false;
}

pjrt_error *element_of_dtype(thlo_dtype dtype, int *element_type)
{
    for (size_t i = 0; i < PAIR_COUNT; i++) {
        if (pairs[i].dtype == dtype) {
            *element_type = pairs[i].element_type;
            return NULL;
        }
    }
    return fail(PJRT_UNIMPLEMENTED, "a buffer cannot hold %s", thlo_dtype_name(dtype));
}

/* Unsigned, since the sizes of an empty tensor may have any product. */
static int64_t times(int64_t stride, int64_t size)
{
    return (int64_t)((uint64_t)stride * (uint64_t)size);
}

void row_major_strides(const thlo_tensor *tensor, int64_t *strides)
{
    int64_t stride = (int64_t)thlo_dtype_size(thlo_tensor_dtype(tensor));
    for (size_t axis = thlo_tensor_rank(tensor); axis-- > 0;) {
        strides[axis] = stride;
        stride = times(stride, thlo_tensor_shape(tensor)[axis]);
    }
}

pjrt_error *strides_of_layout(const pjrt_layout *layout, const thlo_tensor *tensor,
                              int64_t *strides)
{
    const size_t rank = thlo_tensor_rank(tensor);
    row_major_strides(tensor, strides);
    if (!layout || rank == 0)
        return NULL;
    if (layout->rank != rank)
        return fail(PJRT_INVALID_ARGUMENT, "a layout of rank %zu is given for an array of rank %zu",
                    layout->rank, rank);
    if (layout->kind == PJRT_LAYOUT_BY_STRIDES) {
        memcpy(strides, layout->numbers, rank * sizeof *strides);
        return NULL;
    }
    if (layout->tile_count)
        return fail(PJRT_UNIMPLEMENTED, "TableHLO has no tiled layouts");
    bool seen[MOST_RANK] = {0};
    int64_t stride = (int64_t)thlo_dtype_size(thlo_tensor_dtype(tensor));
    for (size_t i = 0; i < rank; i++) {
        const uint64_t axis = (uint64_t)layout->numbers[i];
        if (axis >= rank || seen[axis])
            return fail(PJRT_INVALID_ARGUMENT, "a layout must name each dimension once");
        seen[axis] = true;
        strides[axis] = stride;
        stride = times(stride, thlo_tensor_shape(tensor)[axis]);
    }
    return NULL;
}

bool is_row_major(const thlo_tensor *tensor, const int64_t *strides)
{
    int64_t wanted[MOST_RANK];
    row_major_strides(tensor, wanted);
    for (size_t axis = 0; axis < thlo_tensor_rank(tensor) && thlo_tensor_bytes(tensor); axis++) {
        if (thlo_tensor_shape(tensor)[axis] != 1 && strides[axis] != wanted[axis])
            return false;
    }
    return true;
}

typedef struct block {
    const int64_t *dims, *to_strides, *from_strides;
    size_t rank; /* of the dimensions outside a run */
    size_t run;  /* bytes that lie together on both sides */
} block;

static void copy_runs(const block *b, size_t axis, char *to, const char *from)
{
    if (axis == b->rank) {
        memcpy(to, from, b->run);
        return;
    }
    for (int64_t i = 0; i < b->dims[axis]; i++)
        copy_runs(b, axis + 1, to + i * b->to_strides[axis], from + i * b->from_strides[axis]);
}

void copy_elements(char *to, const int64_t *to_strides, const char *from,
                   const int64_t *from_strides, const thlo_tensor *like)
{
    if (thlo_tensor_bytes(like) == 0)
        return;
    block b = {thlo_tensor_shape(like), to_strides, from_strides, thlo_tensor_rank(like),
               thlo_dtype_size(thlo_tensor_dtype(like))};
    for (; b.rank > 0; b.rank--) {
        const size_t last = b.rank - 1;
        const int64_t run = (int64_t)b.run;
        if (b.dims[last] != 1 && (to_strides[last] != run || from_strides[last] != run))
            break;
        b.run *= (size_t)b.dims[last];
    }
    copy_runs(&b, 0, to, from);
}

void add_elements(thlo_tensor *sum, const thlo_tensor *term)
{
    const size_t count = thlo_tensor_number_count(sum);
    const char kind = *thlo_dtype_name(thlo_tensor_dtype(sum));
    for (size_t i = 0; i < count; i++) {
        if (kind != 'i' && kind != 'u') {
            thlo_tensor_set_number(sum, i,
                                   thlo_tensor_number(sum, i) + thlo_tensor_number(term, i));
            continue;
        }
        /* Integers wrap, and may not fit a double. */
        const size_t size = thlo_tensor_bytes(sum) / count;
        char *place = (char *)thlo_tensor_data(sum) + i * size;
        uint64_t total = 0, more = 0;
        memcpy(&total, place, size);
        memcpy(&more, (const char *)thlo_tensor_data(term) + i * size, size);
        total += more;
        memcpy(place, &total, size);
    }
}
