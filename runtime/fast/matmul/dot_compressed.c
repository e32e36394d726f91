/* A dot of block-scaled or sparse factors: both are expanded into the scratch, and the tuned dot
 * multiplies them there. */
#include "fast/matmul/dot.h"
#include "kernels/dot_factors.h"
#include "kernels/products.h"

/* The two factors, each with scales, zero points and slots. */
enum { MOST_OPERANDS = 8 };

typedef struct compressed_dot {
    size_t operand_count;
    thlo_tensor stored[MOST_OPERANDS], expanded[2]; /* without their data */
    thlo_factor factors[2];
    size_t starts[3]; /* in the scratch: of each expanded factor, and of what `product` needs */
    thlo_dot_general_attrs attrs;
    thlo_fast product;
} compressed_dot;

typedef struct expansion {
    const compressed_dot *dot;
    const thlo_buffers *buffers;
} expansion;

static void expand(void *state, size_t side, size_t worker)
{
    (void)worker;
    const expansion *e = state;
    thlo_tensor stored[MOST_OPERANDS];
    const thlo_tensor *operands[MOST_OPERANDS];
    for (size_t k = 0; k < e->dot->operand_count; k++) {
        stored[k] = e->dot->stored[k];
        stored[k].data = (void *)e->buffers->operands[k];
        operands[k] = &stored[k];
    }
    thlo_tensor expanded = e->dot->expanded[side];
    expanded.data = (char *)e->buffers->scratch + e->dot->starts[side];
    thlo_expand_factor(&e->dot->factors[side], operands, &expanded);
}

static void run(const void *state, const thlo_buffers *buffers)
{
    const compressed_dot *dot = state;
    thlo_parallel_for(buffers->pool, 2, expand, &(expansion){dot, buffers});
    char *scratch = buffers->scratch;
    const void *const factors[] = {scratch + dot->starts[0], scratch + dot->starts[1]};
    thlo_buffers rest = *buffers;
    rest.operands = factors;
    rest.scratch = scratch + dot->starts[2];
    dot->product.run(dot->product.state, &rest);
}

static thlo_tensor without_data(const thlo_type *type)
{
    return (thlo_tensor){.type = type, .count = thlo_index_count(thlo_type_shape(type))};
}

static bool is_dense(const thlo_layout *layout)
{
    const thlo_tensor tensor = without_data(layout->type);
    const thlo_axes strides = thlo_strides_of(&tensor);
    return thlo_dims_match(thlo_dims_of(&strides), (thlo_dims){layout->strides, strides.count});
}

thlo_status thlo_prepare_compressed_dot(const thlo_request *request, thlo_fast *out)
{
    compressed_dot *dot = THLO_NEW(request->arena, compressed_dot, 1);
    if (!dot)
        return thlo_out_of_memory(request->diag);
    const thlo_tensor *operands[MOST_OPERANDS], result = without_data(request->results.at[0]);
    dot->operand_count = request->op->operand_count;
    for (size_t k = 0; k < dot->operand_count; k++) {
        if (!is_dense(&request->operands[k]))
            return THLO_OK;
        dot->stored[k] = without_data(request->operands[k].type);
        operands[k] = &dot->stored[k];
    }
    thlo_dtype lane = thlo_product_lane(&dot->stored[0], &dot->stored[1], &result);
    if (!thlo_describe_factors(request->attrs, operands, dot->factors, &lane))
        return THLO_OK;

    thlo_layout *layouts = THLO_NEW(request->arena, thlo_layout, 2);
    thlo_axes *strides = THLO_NEW(request->arena, thlo_axes, 2);
    for (size_t side = 0, count; side < 2; side++) {
        const thlo_type *type =
            thlo_tensor_type(request->arena, lane, thlo_dims_of(&dot->factors[side].shape));
        if (!type || !layouts || !strides)
            return thlo_out_of_memory(request->diag);
        if (!thlo_tensor_fits(request->arena->ctx, type, &count) || count > SIZE_MAX >> 8)
            return THLO_OK;
        dot->expanded[side] = without_data(type);
        strides[side] = thlo_strides_of(&dot->expanded[side]);
        layouts[side] = (thlo_layout){.type = type, .strides = strides[side].at};
        dot->starts[side + 1] =
            dot->starts[side] + thlo_matmul_round(count * thlo_dtypes[lane].size, THLO_CACHE_LINE);
    }
    dot->attrs = *(const thlo_dot_general_attrs *)request->attrs;
    dot->attrs.block_scaling_config = dot->attrs.sparsity_config = NULL;
    thlo_request plain = *request;
    plain.attrs = &dot->attrs;
    plain.operands = layouts;
    THLO_TRY(thlo_fast_dot_general(&plain, &dot->product));
    if (dot->product.run)
        *out = (thlo_fast){.run = run,
                           .state = dot,
                           .scratch_size = dot->starts[2] + dot->product.scratch_size,
                           .takes_epilogue = dot->product.takes_epilogue};
    return THLO_OK;
}
