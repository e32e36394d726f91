/* The tuned path against the plain kernels, on seeded random programs. Elements are small whole
 * numbers where they are summed, so both must give the very same results in any order. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ir/number.h"
#include "support/tuned.h"

enum { MOST_VALUES = 512, TYPE_SIZE = 64, MOST_DEPTH = 2 };

/* All values are matrices of one shape, so that any two can meet. */
typedef struct value {
    int id;
    const char *dtype;
} value;

typedef struct writer {
    FILE *text;
    uint64_t state;
    int rows, columns, next_id, depth;
    value values[MOST_VALUES];
    int count;
} writer;

static int below(writer *w, int limit)
{
    w->state = w->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((w->state >> 33) % (uint64_t)limit);
}

#define ONE_OF(w, ...)                                                                             \
    ((const char *[]){__VA_ARGS__})[below(w, THLO_COUNT_OF(((const char *[]){__VA_ARGS__})))]

typedef struct type {
    char text[TYPE_SIZE];
} type;

static type matrix(int rows, int columns, const char *dtype)
{
    type t;
    snprintf(t.text, sizeof t.text, "tensor<%dx%dx%s>", rows, columns, dtype);
    return t;
}

#define FULL(dtype) matrix(w->rows, w->columns, dtype).text

/* Writes `%id = stablehlo....` and returns the id. */
static int emit(writer *w, const char *format, ...) THLO_PRINTF(2);
static int emit(writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(w->text, "%%%d = stablehlo.", w->next_id);
    vfprintf(w->text, format, arguments);
    fputc('\n', w->text);
    va_end(arguments);
    return w->next_id++;
}

/* Mostly a recent value, so that chains form. */
static value any(writer *w)
{
    const int recent = w->count < 3 ? w->count : 3;
    return w->values[w->count - 1 - below(w, below(w, 3) ? recent : w->count)];
}

static int as(writer *w, value v, const char *dtype)
{
    if (!strcmp(v.dtype, dtype))
        return v.id;
    return emit(w, "convert %%%d : (%s) -> %s", v.id, FULL(v.dtype), FULL(dtype));
}

static int scalar(writer *w, int number, const char *dtype)
{
    return emit(w, "constant dense<%d%s> : tensor<%s>", number, strchr(dtype, 'f') ? ".0" : "",
                dtype);
}

static int splat(writer *w, int number, const char *dtype)
{
    const int id = scalar(w, number, dtype);
    return emit(w, "broadcast_in_dim %%%d, dims = [] : (tensor<%s>) -> %s", id, dtype, FULL(dtype));
}

/* An i32 that only the run knows. */
static int unknown(writer *w)
{
    const int source = as(w, any(w), "i32");
    const int corner =
        emit(w, "slice %%%d [0:1, 0:1] : (%s) -> tensor<1x1xi32>", source, FULL("i32"));
    return emit(w, "reshape %%%d : (tensor<1x1xi32>) -> tensor<i32>", corner);
}

static int arithmetic(writer *w, value a)
{
    const int b = below(w, 4) ? as(w, any(w), a.dtype) : splat(w, below(w, 7), a.dtype);
    const bool swap = below(w, 2);
    const char *op = strchr(a.dtype, 'f')
                         ? ONE_OF(w, "add", "subtract", "multiply", "divide", "maximum", "minimum")
                         : ONE_OF(w, "add", "subtract", "multiply", "xor", "or", "and",
                                  "shift_left", "shift_right_logical", "maximum");
    return emit(w, "%s %%%d, %%%d : %s", op, swap ? b : a.id, swap ? a.id : b, FULL(a.dtype));
}

static int rotation(writer *w, value a)
{
    const int by = below(w, 33), up = splat(w, by, a.dtype), down = splat(w, 32 - by, a.dtype);
    const int left = emit(w, "shift_left %%%d, %%%d : %s", a.id, up, FULL(a.dtype));
    const int right = emit(w, "shift_right_logical %%%d, %%%d : %s", a.id, down, FULL(a.dtype));
    return emit(w, "or %%%d, %%%d : %s", left, right, FULL(a.dtype));
}

static int selection(writer *w, value a)
{
    const int b = as(w, any(w), a.dtype), c = as(w, any(w), a.dtype);
    const int pred = emit(w, "compare %s, %%%d, %%%d : (%s, %s) -> %s", ONE_OF(w, "LT", "GE", "EQ"),
                          a.id, b, FULL(a.dtype), FULL(a.dtype), FULL("i1"));
    return emit(w, "select %%%d, %%%d, %%%d : %s, %s", pred, c, a.id, FULL("i1"), FULL(a.dtype));
}

/* Reduces along one dimension, and broadcasts back. */
static int reduction(writer *w, value a)
{
    const int axis = below(w, 3) != 0, kept = axis ? w->rows : w->columns;
    const char *op = ONE_OF(w, "add", "maximum", "minimum");
    const char *dtype = *op == 'a' ? ONE_OF(w, "f32", "i32", "i16") : a.dtype;
    const int input = *op == 'a' ? as(w, (value){as(w, a, "i8"), "i8"}, dtype) : a.id;
    const int init = scalar(w, below(w, 3), dtype);
    int folded = emit(w,
                      "reduce(%%%d init: %%%d) applies stablehlo.%s across dimensions = [%d] : "
                      "(%s, tensor<%s>) -> tensor<%dx%s>",
                      input, init, op, axis, FULL(dtype), dtype, kept, dtype);
    if (below(w, 2))
        folded = emit(w, "add %%%d, %%%d : tensor<%dx%s>", folded, folded, kept, dtype);
    const int spread = emit(w, "broadcast_in_dim %%%d, dims = [%d] : (tensor<%dx%s>) -> %s", folded,
                            !axis, kept, dtype, FULL(dtype));
    return as(w, (value){spread, dtype}, a.dtype);
}

static int transposition(writer *w, value a)
{
    const type turned = matrix(w->columns, w->rows, a.dtype);
    if (below(w, 2)) {
        const int id = emit(w, "reshape %%%d : (%s) -> %s", a.id, FULL(a.dtype), turned.text);
        return emit(w, "transpose %%%d, dims = [1, 0] : (%s) -> %s", id, turned.text,
                    FULL(a.dtype));
    }
    const int id =
        emit(w, "transpose %%%d, dims = [1, 0] : (%s) -> %s", a.id, FULL(a.dtype), turned.text);
    return emit(w, "reshape %%%d : (%s) -> %s", id, turned.text, FULL(a.dtype));
}

/* Cuts out a part, and makes it whole again by padding, joining or updating. */
static int surgery(writer *w, value a)
{
    const int cut = below(w, w->columns < 4 ? w->columns : 4), left = w->columns - cut;
    const type part = matrix(w->rows, left, a.dtype), rest = matrix(w->rows, cut, a.dtype);
    const int other = as(w, any(w), a.dtype), at = below(w, 2) ? unknown(w) : scalar(w, 1, "i32");
    int piece = emit(w,
                     "dynamic_slice %%%d, %%%d, %%%d, sizes = [%d, %d] : "
                     "(%s, tensor<i32>, tensor<i32>) -> %s",
                     a.id, at, at, w->rows, left, FULL(a.dtype), part.text);
    if (below(w, 2))
        piece = emit(w, "add %%%d, %%%d : %s", piece, piece, part.text);
    const int way = below(w, 3), filler = scalar(w, 5, a.dtype), rows_cut = below(w, w->rows);
    if (way == 0)
        return emit(w,
                    "pad %%%d, %%%d, low = [%d, %d], high = [%d, 0], interior = [1, 0] : "
                    "(%s, tensor<%s>) -> %s",
                    piece, filler, -rows_cut, cut, rows_cut + 1 - w->rows, part.text, a.dtype,
                    FULL(a.dtype));
    if (way == 1)
        return emit(w,
                    "dynamic_update_slice %%%d, %%%d, %%%d, %%%d : "
                    "(%s, %s, tensor<i32>, tensor<i32>) -> %s",
                    other, piece, at, at, FULL(a.dtype), part.text, FULL(a.dtype));
    const int edge = emit(w, "slice %%%d [0:%d, 0:%d] : (%s) -> %s", other, w->rows, cut,
                          FULL(a.dtype), rest.text);
    return emit(w, "concatenate %%%d, %%%d, dim = 1 : (%s, %s) -> %s", edge, piece, rest.text,
                part.text, FULL(a.dtype));
}

/* A product with an identity matrix, which later ops can join as an epilogue. */
static int product(writer *w, value a)
{
    const type indices = matrix(w->columns, w->columns, "i32"),
               truths = matrix(w->columns, w->columns, "i1"),
               square = matrix(w->columns, w->columns, "f32");
    const int lhs = as(w, (value){as(w, a, "i8"), "i8"}, "f32");
    const int down = emit(w, "iota dim = 0 : %s", indices.text);
    const int across = emit(w, "iota dim = 1 : %s", indices.text);
    const int same = emit(w, "compare EQ, %%%d, %%%d : (%s, %s) -> %s", down, across, indices.text,
                          indices.text, truths.text);
    const int rhs = emit(w, "convert %%%d : (%s) -> %s", same, truths.text, square.text);
    const int id = emit(w, "dot_general %%%d, %%%d, contracting_dims = [1] x [0] : (%s, %s) -> %s",
                        lhs, rhs, FULL("f32"), square.text, FULL("f32"));
    return as(w, (value){id, "f32"}, a.dtype);
}

static void add_ops(writer *w, int count);

static int loop(writer *w, value a)
{
    const int b = as(w, any(w), a.dtype), limit = scalar(w, 3, "i32"), one = scalar(w, 1, "i32");
    const int some = unknown(w), zero = scalar(w, 0, "i32");
    const int first = below(w, 3) ? emit(w, "and %%%d, %%%d : tensor<i32>", some, limit) : zero;
    const int id = w->next_id, outer = w->count;
    w->next_id += 6;
    fprintf(w->text,
            "%%%d, %%%d, %%%d = stablehlo.while(%%%d = %%%d, %%%d = %%%d, %%%d = %%%d) : %s, %s, "
            "tensor<i32>\ncond {\n",
            id, id + 1, id + 2, id + 3, a.id, id + 4, b, id + 5, first, FULL(a.dtype),
            FULL(a.dtype));
    const int more =
        emit(w, "compare LT, %%%d, %%%d : (tensor<i32>, tensor<i32>) -> tensor<i1>", id + 5, limit);
    fprintf(w->text, "stablehlo.return %%%d : tensor<i1>\n} do {\n", more);
    w->values[w->count++] = (value){id + 3, a.dtype};
    w->values[w->count++] = (value){id + 4, a.dtype};
    add_ops(w, below(w, 5));
    const int x = as(w, any(w), a.dtype), y = as(w, any(w), a.dtype);
    const int next = emit(w, "add %%%d, %%%d : tensor<i32>", id + 5, one);
    fprintf(w->text, "stablehlo.return %%%d, %%%d, %%%d : %s, %s, tensor<i32>\n}\n", x, y, next,
            FULL(a.dtype), FULL(a.dtype));
    w->count = outer;
    w->values[w->count++] = (value){id + 1, a.dtype};
    return id;
}

static int branches(writer *w, value a)
{
    const int choice = unknown(w), id = w->next_id++, outer = w->count;
    fprintf(w->text, "%%%d = \"stablehlo.case\"(%%%d) (", id, choice);
    for (int i = 0; i < 3; i++, w->count = outer) {
        fprintf(w->text, "%s{\n", i ? ", " : "");
        add_ops(w, below(w, 3));
        const int given = as(w, any(w), a.dtype);
        fprintf(w->text, "stablehlo.return %%%d : %s\n}", given, FULL(a.dtype));
    }
    fprintf(w->text, ") : (tensor<i32>) -> %s\n", FULL(a.dtype));
    return id;
}

static value add_op(writer *w)
{
    value a = any(w);
    const bool nests = w->depth <= MOST_DEPTH;
    switch (below(w, 22)) {
    case 0:
        a.dtype = ONE_OF(w, "f32", "f32", "i32", "ui32", "f64", "bf16", "f16", "i8", "i64");
        return (value){as(w, any(w), a.dtype), a.dtype};
    case 1:
        return (value){emit(w, "iota dim = %d : %s", below(w, 2), FULL(a.dtype)), a.dtype};
    case 2:
        return (value){emit(w, "reverse %%%d, dims = [%d] : %s", a.id, below(w, 2), FULL(a.dtype)),
                       a.dtype};
    case 3:
        return (value){rotation(w, (value){as(w, a, "ui32"), "ui32"}), "ui32"};
    case 4:
        a = (value){as(w, a, "f32"), "f32"};
        return (value){
            emit(w, "%s %%%d : %s", ONE_OF(w, "negate", "abs", "sqrt", "floor"), a.id, FULL("f32")),
            "f32"};
    case 5:
        return (value){selection(w, a), a.dtype};
    case 6:
    case 7:
        return (value){reduction(w, a), a.dtype};
    case 8:
        return (value){transposition(w, a), a.dtype};
    case 9:
        return (value){surgery(w, a), a.dtype};
    case 10:
        return (value){nests ? loop(w, a) : arithmetic(w, a), a.dtype};
    case 11:
        return (value){nests ? branches(w, a) : arithmetic(w, a), a.dtype};
    case 12:
        return (value){w->columns < 150 ? product(w, a) : arithmetic(w, a), a.dtype};
    default:
        return (value){arithmetic(w, a), a.dtype};
    }
}

static void add_ops(writer *w, int count)
{
    w->depth++;
    while (count--) {
        const value made = add_op(w);
        w->values[w->count++] = made;
    }
    w->depth--;
}

static void check_program(uint64_t seed, int rows, int columns)
{
    char *text;
    size_t size;
    writer *w =
        &(writer){open_memstream(&text, &size),       seed,      rows, columns, .next_id = 2,
                  .values = {{0, "i32"}, {1, "f32"}}, .count = 2};
    fprintf(w->text, "func.func @main(%%0: %s, %%1: %s) -> (%s, %s, %s) {\n", FULL("i32"),
            FULL("f32"), FULL("f32"), FULL("f32"), FULL("i32"));
    add_ops(w, 3 + below(w, 14));
    const int a = as(w, any(w), "f32"), b = as(w, any(w), "f32"), c = as(w, any(w), "i32");
    fprintf(w->text, "return %%%d, %%%d, %%%d : %s, %s, %s\n}\n", a, b, c, FULL("f32"), FULL("f32"),
            FULL("i32"));
    fclose(w->text);
    expect_tuned_as_plain(text, seed);
    if (seed % 5 < 2)
        expect_served_as_plain(text, seed, seed / 5);
    free(text);
}

Test(plan_random, small_programs)
{
    static const int sizes[] = {1, 2, 3, 7, 16, 33};
    for (uint64_t seed = 0; seed < 360; seed++)
        check_program(seed, sizes[seed % 6], sizes[seed / 6 % 6]);
}

Test(plan_random, programs_at_the_edges_of_blocks_tiles_and_tasks)
{
    static const int shapes[][2] = {
        {1, 63},   {1, 1025}, {17, 64},  {9, 65},   {16, 128}, {5, 191},   {3, 192},  {7, 510},
        {2, 1023}, {3, 1024}, {2, 2049}, {1, 8193}, {700, 3},  {140, 144}, {33, 257}, {1, 33000}};
    for (uint64_t seed = 0; seed < 64; seed++)
        check_program(1000 + seed, shapes[seed % 16][0], shapes[seed % 16][1]);
}
