#include "ir/tensor.h"

#include <string.h>

#include <tablehlo/serving.h>

#include "ir/number.h"

enum { EDGE_ITEMS = 3 };

/* A tensor, its type and its own data share one allocation. */
typedef struct block {
    thlo_tensor tensor;
    thlo_type type;
    thlo_release_fn *on_free;
    void *user;
    int64_t dims[];
} block;

bool thlo_tensor_fits(const thlo_context *ctx, const thlo_type *type, size_t *count)
{
    return thlo_shape_count(thlo_type_shape(type), count) &&
           *count <= ctx->max_tensor_bytes / thlo_dtypes[type->element.dtype].size;
}

thlo_status thlo_tensor_create(const thlo_context *ctx, const thlo_type *type, void *data,
                               thlo_tensor **out, thlo_diag *diag)
{
    *out = NULL;
    const bool shaped = thlo_type_has_elements(type);
    const size_t item_size = shaped ? thlo_dtypes[type->element.dtype].size : sizeof(void *);
    const size_t described = sizeof(block) + type->rank * sizeof(int64_t);
    const size_t header = (described + THLO_CACHE_LINE - 1) / THLO_CACHE_LINE * THLO_CACHE_LINE;
    size_t count = type->members.count;
    if (shaped && !thlo_tensor_fits(ctx, type, &count))
        return thlo_fail(diag, THLO_LIMIT, THLO_TENSOR_TOO_LARGE, ctx->max_tensor_bytes);
    block *made = thlo_allocate(ctx, header + (data ? 0 : count * item_size));
    if (!made)
        return thlo_out_of_memory(diag);
    made->on_free = NULL;
    made->type = *type;
    made->type.dims = made->dims;
    made->type.bounds = NULL;
    if (type->rank)
        memcpy(made->dims, type->dims, type->rank * sizeof(int64_t));
    made->tensor = (thlo_tensor){&made->type, data ? data : (char *)made + header, count, ctx, 1};
    if (!shaped && !data)
        memset(made->tensor.data, 0, count * item_size);
    *out = &made->tensor;
    return THLO_OK;
}

thlo_status thlo_tensor_new(thlo_context *ctx, thlo_dtype dtype, const int64_t *shape, size_t rank,
                            void *data, thlo_tensor **out, thlo_diag *diag)
{
    *out = NULL;
    if (!thlo_dtype_name(dtype))
        return thlo_fail(diag, THLO_USAGE, "%d is not a dtype", (int)dtype);
    if (rank > ctx->max_rank)
        return thlo_fail(diag, THLO_LIMIT, "rank %zu is past the limit of %zu (max-rank)", rank,
                         ctx->max_rank);
    for (size_t i = 0; i < rank; i++)
        if (shape[i] < 0)
            return thlo_fail(diag, THLO_USAGE, "dimension %zu has a negative size", i);
    const size_t alignment = thlo_dtypes[thlo_dtypes[dtype].part].size;
    if ((uintptr_t)data % alignment)
        return thlo_fail(diag, THLO_USAGE, "data must be aligned to %zu bytes", alignment);
    const thlo_type type = {
        .kind = THLO_TYPE_TENSOR, .element = {.dtype = dtype}, .rank = rank, .dims = shape};
    return thlo_tensor_create(ctx, &type, data, out, diag);
}

void thlo_tensor_free(thlo_tensor *tensor)
{
    if (!tensor || !tensor->references || --tensor->references)
        return;
    if (!thlo_type_has_elements(tensor->type))
        for (size_t i = 0; i < tensor->count; i++)
            thlo_tensor_free(thlo_members(tensor)[i]);
    const block *freed = (const block *)tensor;
    if (freed->on_free)
        freed->on_free(freed->user, tensor->data);
    thlo_release(tensor->ctx, tensor);
}

void thlo_tensor_on_free(thlo_tensor *tensor, thlo_release_fn *release, void *user)
{
    if (!tensor || !tensor->references)
        return;
    ((block *)tensor)->on_free = release;
    ((block *)tensor)->user = user;
}

bool thlo_has_stray_bits(const thlo_tensor *tensor)
{
    if (thlo_tensor_dtype(tensor) != THLO_I1)
        return false;
    const uint8_t *bytes = tensor->data;
    uint64_t seen = 0, word;
    size_t i = 0;
    for (; i + sizeof word <= tensor->count; i += sizeof word) {
        memcpy(&word, bytes + i, sizeof word);
        seen |= word;
    }
    for (; i < tensor->count; i++)
        seen |= bytes[i];
    return seen & ~(UINT64_MAX / UINT8_MAX);
}

void thlo_clear_stray_bits(thlo_tensor *tensor)
{
    uint8_t *bytes = thlo_has_stray_bits(tensor) ? tensor->data : NULL;
    for (size_t i = 0; bytes && i < tensor->count; i++)
        bytes[i] = bytes[i] != 0;
}

thlo_dtype thlo_tensor_dtype(const thlo_tensor *tensor)
{
    return tensor ? tensor->type->element.dtype : THLO_I1;
}

size_t thlo_tensor_rank(const thlo_tensor *tensor)
{
    return tensor ? tensor->type->rank : 0;
}

const int64_t *thlo_tensor_shape(const thlo_tensor *tensor)
{
    return tensor ? tensor->type->dims : NULL;
}

size_t thlo_tensor_bytes(const thlo_tensor *tensor)
{
    return tensor ? tensor->count * thlo_element_size(tensor) : 0;
}

void *thlo_tensor_data(const thlo_tensor *tensor)
{
    return tensor ? tensor->data : NULL;
}

static void add_nested(thlo_text *text, const thlo_tensor *tensor, size_t axis, size_t first)
{
    if (axis == tensor->type->rank) {
        thlo_text_element(text, thlo_tensor_dtype(tensor), tensor->data, first, true);
        return;
    }
    const size_t size = (size_t)tensor->type->dims[axis];
    thlo_text_add(text, "[");
    for (size_t i = 0; i < size; i++) {
        thlo_text_comma(text, i);
        add_nested(text, tensor, axis + 1, first * size + i);
    }
    thlo_text_add(text, "]");
}

static void add_ends(thlo_text *text, const thlo_tensor *tensor)
{
    thlo_text_add(text, "[");
    for (size_t i = 0; i < tensor->count; i++) {
        if (i == EDGE_ITEMS && tensor->count - EDGE_ITEMS > EDGE_ITEMS) {
            thlo_text_add(text, ", ...");
            i = tensor->count - EDGE_ITEMS;
        }
        thlo_text_comma(text, i);
        thlo_text_element(text, thlo_tensor_dtype(tensor), tensor->data, i, true);
    }
    thlo_text_add(text, "]");
}

thlo_status thlo_tensor_write(const thlo_tensor *tensor, size_t max_elements, thlo_write_fn *write,
                              void *user)
{
    if (!tensor)
        return THLO_USAGE;
    thlo_text text = {.ctx = tensor->ctx};
    thlo_text_type(&text, tensor->type);
    thlo_text_add(&text, " ");
    if (tensor->count && tensor->count <= max_elements)
        add_nested(&text, tensor, 0, 0);
    else
        add_ends(&text, tensor);
    const thlo_status status = thlo_text_flush(&text, write, user);
    thlo_text_free(&text);
    return status;
}
