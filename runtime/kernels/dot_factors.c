#include "kernels/dot_factors.h"

#include <string.h>

#include "kernels/elementwise.h"
#include "kernels/products.h"

enum { CHUNK = 64 };

static const thlo_attr *field(const thlo_attr *structure, const char *name)
{
    return structure ? thlo_entries_find(structure->entries, name) : NULL;
}

/* A field's number, or one of its list; 0 if it is left out. */
static int64_t number(const thlo_attr *structure, const char *name, size_t index)
{
    const thlo_attr *found = field(structure, name);
    return found && index < found->count ? thlo_attr_int(found, index) : 0;
}

static void describe_blocks(thlo_factor *factor, const thlo_attr *scaling,
                            const thlo_tensor *const *operands)
{
    factor->scales = (size_t)number(scaling, "scale_idx", 0);
    factor->zero_points = (size_t)number(scaling, "zero_idx", 0);
    for (size_t i = 0; scaling && i < factor->shape.count; i++) {
        const int64_t given = number(scaling, "block_sizes", i);
        const int64_t blocks = operands[factor->scales]->type->dims[i];
        factor->block.at[i] = given || !blocks ? given : factor->shape.at[i] / blocks;
        factor->stride.at[i] = number(scaling, "strides", i);
        factor->step.at[i] = number(scaling, "steps", i);
    }
}

static bool describe_groups(thlo_factor *factor, const thlo_attr *sparsity,
                            const thlo_tensor *const *operands)
{
    if (!sparsity)
        return true;
    factor->slots = (size_t)number(sparsity, "idx", 0);
    factor->sparse_dimension = number(sparsity, "dimension", 0);
    factor->group = number(sparsity, "block_size", 0);
    factor->spacing = number(sparsity, "stride", 0);
    factor->shape.at[factor->sparse_dimension] *= factor->group; /* a rule has multiplied them */
    const thlo_tensor *slots = operands[factor->slots];
    return thlo_dtype_is_integer(thlo_tensor_dtype(slots)) &&
           thlo_dims_match(thlo_shape_of(slots), thlo_shape_of(operands[factor->position]));
}

bool thlo_describe_factors(const thlo_dot_general_attrs *attrs, const thlo_tensor *const *operands,
                           thlo_factor factors[2], thlo_dtype *lane)
{
    bool fits = true;
    if (*lane == THLO_I1) /* booleans cannot be subtracted */
        *lane = THLO_I64;
    for (size_t side = 0; side < 2; side++) {
        const char *name = side ? "rhs" : "lhs";
        const thlo_dims stored = thlo_shape_of(operands[side]);
        thlo_factor *factor = &factors[side];
        *factor = (thlo_factor){.position = side, .shape.count = stored.count};
        for (size_t i = 0; i < stored.count; i++)
            factor->shape.at[i] = stored.at[i];
        describe_blocks(factor, field(attrs->block_scaling_config, name), operands);
        fits &= describe_groups(factor, field(attrs->sparsity_config, name), operands);
        if (factor->scales)
            *lane = thlo_covering_lane(*lane, thlo_lane_of(operands[factor->scales]));
        if (factor->zero_points)
            *lane = thlo_covering_lane(*lane, thlo_lane_of(operands[factor->zero_points]));
    }
    return fits;
}

/* A strided block is made of runs of `step` elements that start `stride` apart. The blocks whose
 * runs take turns form one span. */
static int64_t block_along(const thlo_factor *factor, size_t axis, int64_t position)
{
    const int64_t block = factor->block.at[axis], stride = factor->stride.at[axis],
                  step = factor->step.at[axis];
    if (stride <= 0)
        return position / block;
    const int64_t span = block / step * stride;
    return position / span * (stride / step) + position % stride / step;
}

static size_t block_of(const thlo_factor *factor, const int64_t *index, const thlo_type *scales)
{
    int64_t block = 0;
    for (size_t axis = 0; axis < scales->rank; axis++)
        block = block * scales->dims[axis] + block_along(factor, axis, index[axis]);
    return (size_t)block;
}

/* Where a stored element goes, or -1. */
static int64_t place_of(const thlo_factor *factor, const int64_t *index, int64_t slot)
{
    if (slot < 0 || slot >= factor->group)
        return -1;
    int64_t place = 0;
    for (size_t axis = 0; axis < factor->shape.count; axis++) {
        const int64_t at = index[axis], spacing = factor->spacing;
        place = place * factor->shape.at[axis] +
                ((int64_t)axis == factor->sparse_dimension
                     ? (at / spacing * factor->group + slot) * spacing + at % spacing
                     : at);
    }
    return place;
}

/* values[i] = scalar(values[i], per_block[blocks[i]]). */
static void apply_by_block(thlo_scalar scalar, thlo_dtype lane, void *values,
                           const thlo_tensor *per_block, const size_t *blocks, size_t count)
{
    double _Complex others[CHUNK];
    const size_t size = thlo_dtypes[lane].size;
    for (size_t i = 0; i < count; i++) {
        char *other = (char *)others + i * size;
        if (i && blocks[i] == blocks[i - 1])
            memcpy(other, other - size, size);
        else
            thlo_read(per_block, blocks[i], 1, lane, other);
    }
    thlo_loops[scalar][lane].run(values, (const void *[]){values, others}, count);
}

void thlo_expand_factor(const thlo_factor *factor, const thlo_tensor *const *operands,
                        thlo_tensor *expanded)
{
    const thlo_tensor *stored = operands[factor->position];
    const thlo_dtype lane = thlo_tensor_dtype(expanded);
    const size_t size = thlo_dtypes[lane].size;
    if (factor->slots && expanded->count)
        memset(expanded->data, 0, thlo_tensor_bytes(expanded));
    int64_t index[THLO_MAX_RANK] = {0};
    for (size_t first = 0; first < stored->count; first += CHUNK) {
        const size_t count = stored->count - first < CHUNK ? stored->count - first : CHUNK;
        double _Complex values[CHUNK];
        size_t blocks[CHUNK] = {0};
        int64_t places[CHUNK];
        for (size_t i = 0; i < count; i++, thlo_next_index(index, thlo_shape_of(stored))) {
            if (factor->scales)
                blocks[i] = block_of(factor, index, operands[factor->scales]->type);
            places[i] = factor->slots ? place_of(factor, index,
                                                 thlo_index_at(operands[factor->slots], first + i))
                                      : (int64_t)(first + i);
        }
        thlo_read(stored, first, count, lane, values);
        if (factor->zero_points)
            apply_by_block(THLO_SCALAR_SUBTRACT, lane, values, operands[factor->zero_points],
                           blocks, count);
        if (factor->scales)
            apply_by_block(THLO_SCALAR_MULTIPLY, lane, values, operands[factor->scales], blocks,
                           count);
        for (size_t i = 0; i < count; i++)
            if (places[i] >= 0)
                memcpy(thlo_element_at(expanded, (size_t)places[i]), (char *)values + i * size,
                       size);
    }
}
