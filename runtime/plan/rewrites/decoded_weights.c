/* A matrix of quantized weights that meets only a few vectors is decoded as it is read:
 *
 *     dot(x, (convert(stack(p & 15, p >> 4)) - 8) * scale)   =>   one kernel on x, p and scale
 *
 * The ops behind the matrix are followed from its bytes outwards, and each must keep the form
 * `(q - zero) * scale + bias`, where q is some bits of a byte less a constant. So any spelling that
 * computes this is found, with whatever groups the parameters are broadcast over. */
#include <math.h>
#include <string.h>

#include "fast/matmul/matvec.h"
#include "plan/rewrites/contraction.h"

enum { LARGEST_OFFSET = 1024, MOST_PARTS = 8 };

/* How far along the form a value is. Each stage can only be followed by a later one. */
typedef enum stage { INTEGER, LESS_ZERO, SCALED, BIASED, ROUNDED } stage;

/* A value, in terms of the bytes. Views are given by their index in the space, where 0 is none. */
typedef struct coding {
    size_t bytes;
    int shift, bits; /* of the field */
    bool is_signed;
    int padding;    /* zeros that a left shift has put below the field */
    int offset;     /* what has been subtracted from it */
    size_t parts;   /* a view whose offsets number the fields of a byte... */
    int part_shift; /* ...and how far each lies from the one before */
    stage stage;
    size_t parameters[THLO_PARAMETERS];
} coding;

static bool decode(thlo_space *space, size_t at, coding *c);

static bool is_exact_in(const coding *c, thlo_dtype dtype)
{
    const thlo_dtype_info *info = &thlo_dtypes[dtype];
    const int lowest = (c->is_signed ? -(1 << (c->bits - 1)) : 0) - c->offset;
    const int highest = lowest + (1 << c->bits) - 1;
    if (dtype == THLO_F32 || dtype == THLO_BF16 || dtype == THLO_F16)
        return -lowest <= 2 << info->mantissa && highest <= 2 << info->mantissa;
    if (!thlo_dtype_is_integer(dtype))
        return false;
    const int values = 1 << (info->bits < 24 ? info->bits : 24);
    return info->kind == THLO_KIND_SIGNED ? lowest >= -values / 2 && highest < values / 2
                                          : lowest >= 0 && highest < values;
}

static bool is_small_integer(thlo_view view, int *out)
{
    const void *splat = thlo_view_splat(view);
    double value = NAN;
    if (splat)
        thlo_store(THLO_F64, &value, 0, thlo_load(view.dtype, splat, 0));
    if (!(fabs(value) <= LARGEST_OFFSET) || value != (double)(int)value)
        return false;
    *out = (int)value;
    return true;
}

static bool shift_right(coding *c, int distance, bool arithmetic, bool fills_type)
{
    const int dropped = distance - c->padding;
    if (distance <= 0 || dropped < 0 || dropped >= c->bits ||
        (!fills_type && c->is_signed && !arithmetic))
        return false;
    c->is_signed = fills_type ? arithmetic : c->is_signed;
    c->shift += dropped, c->bits -= dropped, c->padding = 0;
    return true;
}

/* Follows `value <op> number`, if that leaves an integer of the form. */
static bool apply_to_integer(coding *c, thlo_map_function function, int number)
{
    const bool fills_type = c->bits + c->padding == thlo_dtypes[function.from].bits;
    switch (function.scalar) {
    case THLO_SCALAR_ADD:
    case THLO_SCALAR_SUBTRACT:
        c->offset += function.scalar == THLO_SCALAR_ADD ? -number : number;
        return !c->padding;
    case THLO_SCALAR_AND:
        if (c->offset || c->padding || number <= 0 || (number & (number + 1)) ||
            number >= 1 << c->bits)
            return false;
        c->bits = __builtin_popcount((unsigned)number), c->is_signed = false;
        return true;
    case THLO_SCALAR_SHIFT_LEFT:
        if (c->offset || !fills_type || number <= 0 || number >= c->bits)
            return false;
        c->bits -= number, c->padding += number;
        return true;
    case THLO_SCALAR_SHIFT_RIGHT_LOGICAL:
    case THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC:
        return !c->offset &&
               shift_right(c, number, function.scalar == THLO_SCALAR_SHIFT_RIGHT_ARITHMETIC,
                           fills_type);
    default:
        return false;
    }
}

static size_t distinct_count(thlo_view view)
{
    size_t count = 1;
    for (size_t i = 0; i < view.rank; i++)
        count *= view.strides[i] ? (size_t)view.dims[i] : 1;
    return count;
}

static bool decode_binary(thlo_space *space, size_t at, const thlo_node *map, coding *c)
{
    const thlo_scalar scalar = map->function.scalar;
    const bool commutes =
        scalar == THLO_SCALAR_ADD || scalar == THLO_SCALAR_MULTIPLY || scalar == THLO_SCALAR_AND;
    const bool swapped =
        commutes && distinct_count(map->operands[1]) > distinct_count(map->operands[0]);
    const thlo_view other = map->operands[!swapped];
    size_t weights;
    int number;
    if (!thlo_look_back(space, at, map->operands[swapped], &weights) || !decode(space, weights, c))
        return false;
    if (c->stage == INTEGER && scalar != THLO_SCALAR_MULTIPLY && is_small_integer(other, &number))
        return apply_to_integer(c, map->function, number);
    const stage next = scalar == THLO_SCALAR_SUBTRACT   ? LESS_ZERO
                       : scalar == THLO_SCALAR_MULTIPLY ? SCALED
                       : scalar == THLO_SCALAR_ADD      ? BIASED
                                                        : INTEGER;
    if (map->function.from != THLO_F32 || next <= c->stage)
        return false;
    c->stage = next;
    return thlo_look_back(space, at, other, &c->parameters[next - LESS_ZERO]);
}

static bool decode_convert(thlo_space *space, size_t at, const thlo_node *map, coding *c)
{
    size_t weights;
    if (!thlo_look_back(space, at, map->operands[0], &weights) || !decode(space, weights, c) ||
        c->padding)
        return false;
    if (c->stage == SCALED && !c->parameters[THLO_ZERO] && map->function.to == THLO_BF16)
        c->stage = ROUNDED;
    return (c->stage == INTEGER && is_exact_in(c, map->function.to)) ||
           (c->stage == ROUNDED && (map->function.to == THLO_BF16 || map->function.to == THLO_F32));
}

/* Piece `k` of a concatenation of equal pieces, with one more dimension that runs from piece to
 * piece and along which it repeats; or with `numbers`, only that dimension's index. The dimensions
 * are ordered as in the result. False if the pieces do not fill that as a grid. */
static bool view_as_grid(thlo_graph *g, const thlo_node *place, size_t k, bool numbers,
                         thlo_view *out)
{
    const thlo_view piece = place->operands[k];
    const int64_t apart = place->pieces[1].offset;
    if (place->pieces[k].offset != (int64_t)k * apart || piece.rank >= THLO_MAX_RANK)
        return false;
    int64_t *dims = THLO_MAKE(g, int64_t, 2 * (piece.rank + 1)), *strides = dims + piece.rank + 1;
    int64_t covered = 1;
    bool has_parts = false;
    for (size_t i = piece.rank + 1, axis = piece.rank; i--; covered *= dims[i]) {
        const bool is_parts =
            !has_parts && (!axis || (covered == apart && piece.dims[axis - 1] != 1));
        axis -= !is_parts;
        has_parts |= is_parts;
        dims[i] = is_parts ? (int64_t)place->operand_count : piece.dims[axis];
        strides[i] = numbers ? is_parts : is_parts ? 0 : piece.strides[axis];
        if (dims[i] != 1 && covered != (is_parts ? apart : place->pieces[k].strides[axis]))
            return false;
    }
    *out = piece;
    out->rank++, out->dims = dims, out->strides = strides;
    out->offset = numbers ? 0 : piece.offset;
    return (size_t)covered == place->results[0]->count;
}

static bool is_same_view(thlo_view a, thlo_view b)
{
    return a.array == b.array && a.offset == b.offset &&
           !memcmp(a.strides, b.strides, a.rank * sizeof *a.strides);
}

/* The pieces must be fields of the same bytes, alike but for shifts that are evenly spaced. */
static bool decode_pieces(thlo_space *space, size_t at, const thlo_node *place, coding *c)
{
    thlo_view grid;
    for (size_t k = 0, weights; k < place->operand_count; k++) {
        coding piece;
        if (!view_as_grid(space->g, place, k, false, &grid) ||
            !thlo_look_back(space, at, grid, &weights) || !decode(space, weights, &piece) ||
            piece.stage != INTEGER || piece.parts || piece.padding)
            return false;
        if (k == 0)
            *c = piece;
        if (k == 1)
            c->part_shift = piece.shift - c->shift;
        if (!is_same_view(space->views[piece.bytes], space->views[c->bytes]) ||
            piece.bits != c->bits || piece.is_signed != c->is_signed || piece.offset != c->offset ||
            piece.shift != c->shift + (int)k * c->part_shift)
            return false;
    }
    return view_as_grid(space->g, place, 0, true, &grid) &&
           thlo_look_back(space, at, grid, &c->parts);
}

static bool decode_producer(thlo_space *space, size_t at, coding *c)
{
    const thlo_node *node = space->views[at].array->producer;
    if (!node)
        return false;
    if (node->kind == THLO_NODE_PLACE)
        return !node->start_count && node->operand_count > 1 && node->operand_count <= MOST_PARTS &&
               decode_pieces(space, at, node, c);
    if (node->kind != THLO_NODE_MAP)
        return false;
    if (node->function.kind == THLO_MAP_CONVERT)
        return decode_convert(space, at, node, c);
    return node->function.kind == THLO_MAP_SCALAR && node->operand_count == 2 &&
           decode_binary(space, at, node, c);
}

/* Finds what view `at` reads. Integers of one byte are stored weights, if they are nothing more. */
static bool decode(thlo_space *space, size_t at, coding *c)
{
    const thlo_dtype read = space->views[at].dtype, made = space->views[at].array->dtype;
    const bool keeps_value =
        read == made || (thlo_dtype_is_integer(read) && thlo_dtype_is_integer(made));
    if (keeps_value && decode_producer(space, at, c) &&
        (c->stage != INTEGER || c->padding || is_exact_in(c, read)))
        return true;
    const thlo_dtype_info *info = &thlo_dtypes[read];
    *c = (coding){.bytes = at, .bits = info->bits, .is_signed = info->kind == THLO_KIND_SIGNED};
    return thlo_dtype_is_integer(read) && info->size == 1;
}

static thlo_dequantizing_attrs *attrs_for(thlo_graph *g, const thlo_space *space, const coding *c)
{
    const thlo_view result = space->views[THLO_SPACE_RESULT];
    int64_t *shifts = THLO_MAKE_KEPT(g, int64_t, result.rank);
    for (size_t i = 0; i < result.rank && c->parts; i++)
        shifts[i] = space->views[c->parts].strides[i] * c->part_shift;
    const int first_part = c->parts ? (int)space->views[c->parts].offset : 0;
    const int sign = c->is_signed ? 1 << (c->bits - 1) : 0;
    thlo_dequantizing_attrs *attrs = THLO_MAKE_KEPT(g, thlo_dequantizing_attrs, 1);
    *attrs = (thlo_dequantizing_attrs){
        .result_strides = thlo_kept_strides(g, result),
        .shift_strides = shifts,
        .field = {c->shift + first_part * c->part_shift, (1 << c->bits) - 1, sign,
                  sign + c->offset},
        .scaling = c->stage == ROUNDED                                    ? THLO_SCALED_TO_BF16
                   : c->parameters[THLO_ZERO] || c->parameters[THLO_BIAS] ? THLO_AFFINE
                                                                          : THLO_SCALED};
    return attrs;
}

static bool propose_for_side(thlo_rewriter *r, thlo_node *node, size_t side)
{
    static const double neutral[THLO_PARAMETERS] = {[THLO_SCALE] = 1, [THLO_BIAS] = -0.0};
    thlo_graph *g = r->g;
    thlo_space space;
    coding c;
    if (!node->operands[side].array->producer || !thlo_start_space(g, node, &space) ||
        !decode(&space, side, &c) || c.bytes == side || c.padding)
        return false;
    thlo_view operands[THLO_MATVEC_SHIFT] = {space.views[!side], space.views[c.bytes]};
    for (size_t i = 0; i < THLO_PARAMETERS; i++)
        operands[THLO_MATVEC_PARAMETERS + i] =
            c.parameters[i]
                ? space.views[c.parameters[i]]
                : thlo_view_expand(g, thlo_add_number(g, THLO_F32, thlo_number_real(neutral[i])),
                                   thlo_view_shape(operands[0]));
    const thlo_proposal kernel = {.name = "decoded_weights",
                                  .prepare = thlo_prepare_dequantizing_dot,
                                  .attrs = attrs_for(g, &space, &c),
                                  .operands = operands,
                                  .operand_count = THLO_COUNT_OF(operands)};
    if (!thlo_would_accept(g, &kernel, node->results[0]->dtype, node->results[0]->shape))
        return false;
    thlo_propose(r, node, kernel);
    return true;
}

bool thlo_rewrite_dot_general_decoded_weights(thlo_rewriter *r, thlo_node *node)
{
    return propose_for_side(r, node, 1) || propose_for_side(r, node, 0);
}
