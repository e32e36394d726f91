/* The tuned dot and convolution against the plain ones, on seeded random shapes and layouts. */
#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fast/fast.h"
#include "kernels/prototypes.h"
#include "support/programs.h"

thlo_prepare_fn thlo_fast_dot_general, thlo_fast_convolution;

TestSuite(matmul, .timeout = TIME_LIMIT);

typedef struct trial {
    uint64_t random;
    int number;
    thlo_context *ctx;
    thlo_arena arena;
    thlo_dtype dtypes[3];
    bool exact;    /* the elements are small integers, whose sums are the same in any order */
    bool tangled;  /* the operands are transposed, sliced, reversed or broadcast */
    bool infinite; /* one element of the right operand is */
    thlo_layout layouts[2];
    const void *firsts[2];
    thlo_tensor dense[2], wanted;
} trial;

static const thlo_dtype type_triples[][3] = {
    {THLO_F64, THLO_F64, THLO_F64},   {THLO_F32, THLO_F32, THLO_F64},
    {THLO_F16, THLO_F16, THLO_F16},   {THLO_BF16, THLO_BF16, THLO_BF16},
    {THLO_BF16, THLO_F16, THLO_F32},  {THLO_F8E4M3FN, THLO_F8E5M2, THLO_F32},
    {THLO_F32, THLO_I8, THLO_F8E5M2}, {THLO_I8, THLO_I8, THLO_I32},
    {THLO_UI8, THLO_I4, THLO_I8},     {THLO_I16, THLO_UI16, THLO_I16},
    {THLO_I32, THLO_UI32, THLO_UI32}, {THLO_I4, THLO_I4, THLO_I4},
    {THLO_UI8, THLO_I8, THLO_I32},    {THLO_UI8, THLO_UI8, THLO_I16},
    {THLO_I1, THLO_I1, THLO_I1},      {THLO_I64, THLO_UI64, THLO_I64},
    {THLO_I8, THLO_UI16, THLO_UI64},  {THLO_I1, THLO_F32, THLO_F32},
    {THLO_F32, THLO_I4, THLO_F32},    {THLO_UI8, THLO_BF16, THLO_BF16},
};

static int64_t between(trial *t, int64_t least, int64_t most)
{
    t->random = t->random * 6364136223846793005U + 1442695040888963407U;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no caller gives an empty range */
    return least + (int64_t)(t->random >> 33) % (most - least + 1);
}

static bool one_in(trial *t, int64_t count)
{
    return between(t, 1, count) == 1;
}

static thlo_axes shuffled(trial *t, size_t count, bool shuffle)
{
    thlo_axes order = {.count = count};
    for (size_t i = 0; i < count; i++) {
        const size_t place = shuffle ? (size_t)between(t, 0, (int64_t)i) : i;
        order.at[i] = order.at[place];
        order.at[place] = (int64_t)i;
    }
    return order;
}

static void start(trial *t, int number)
{
    *t = (trial){.random = (uint64_t)number * 0x9e3779b97f4a7c15U, .number = number, .exact = true};
    cr_assert_eq(thlo_context_new(NULL, NULL, NULL, &t->ctx), THLO_OK);
    t->arena.ctx = t->ctx;
    const bool usual = one_in(t, 2);
    const int64_t triple = between(t, 0, THLO_COUNT_OF(type_triples) - 1);
    for (size_t i = 0; i < 3; i++)
        t->dtypes[i] = usual ? THLO_F32 : type_triples[triple][i];
    t->tangled = one_in(t, 2);
}

static thlo_tensor new_tensor(trial *t, thlo_dtype dtype, const thlo_axes *shape)
{
    const size_t count = thlo_index_count(thlo_dims_of(shape));
    return (thlo_tensor){.type = thlo_tensor_type(&t->arena, dtype, thlo_dims_of(shape)),
                         .data = thlo_arena_array(&t->arena, count, thlo_dtypes[dtype].size),
                         .count = count};
}

/* Returns the storage, which is no larger than it must be, so that a sanitizer sees any overrun. */
static void *make_operand(trial *t, size_t side, const thlo_axes *shape)
{
    const thlo_dtype dtype = t->dtypes[side];
    const thlo_axes order = shuffled(t, shape->count, t->tangled && one_in(t, 2));
    int64_t *strides = THLO_NEW(&t->arena, int64_t, shape->count), count = 1, first = 0;
    for (size_t i = shape->count; i--;) {
        const int64_t axis = order.at[i], form = t->tangled ? between(t, 0, 15) : -1;
        const int64_t stride = form == 0   ? 0
                               : form == 1 ? 2 * count
                               : form == 2 ? count + 3
                                           : count;
        strides[axis] = form == 3 ? -stride : stride;
        first += form == 3 ? stride * (shape->at[axis] - 1) : 0;
        count += stride * (shape->at[axis] - 1);
    }
    thlo_tensor storage = new_tensor(t, dtype, &(thlo_axes){0});
    storage.data = malloc((size_t)count * thlo_dtypes[dtype].size);
    for (size_t i = 0; i < (size_t)count; i++)
        thlo_store(dtype, storage.data, i,
                   dtype == THLO_I1 ? thlo_number_int(one_in(t, 9))
                   : thlo_dtype_is_integer(t->dtypes[2])
                       ? thlo_number_int(between(t, -40000, 40000))
                   : t->exact || thlo_dtype_is_integer(dtype)
                       ? thlo_number_int(between(t, -3, 3))
                       : thlo_number_real((double)between(t, -1000, 1000) / 999));
    if (thlo_dtypes[dtype].kind == THLO_KIND_COMPLEX)
        for (size_t i = 0; i < 2 * (size_t)count; i++)
            thlo_store(thlo_dtypes[dtype].part, storage.data, i,
                       thlo_number_int(between(t, -3, 3)));
    if (t->infinite && side)
        thlo_store(dtype, storage.data, (size_t)between(t, 0, count - 1),
                   (thlo_number){THLO_KIND_COMPLEX, 0, INFINITY, INFINITY});
    t->dense[side] = new_tensor(t, dtype, shape);
    thlo_copy_strided(&t->dense[side], &storage, first, (thlo_dims){strides, shape->count});
    t->firsts[side] = thlo_element_at(&storage, (size_t)first);
    t->layouts[side] =
        (thlo_layout){t->dense[side].type, strides, one_in(t, 3) ? t->firsts[side] : NULL};
    return storage.data;
}

typedef struct watcher {
    unsigned char *result;
    size_t size;
} watcher;

/* An epilogue that leaves its mark on an element only if it is given it once, and finished. */
static void invert_bits(const void *state, size_t worker, size_t first, size_t count, size_t rows,
                        size_t stride)
{
    (void)worker;
    const watcher *w = state;
    for (size_t row = 0; row < rows; row++)
        for (size_t i = 0; i < count * w->size; i++)
            w->result[(first + row * stride) * w->size + i] ^= 0xff;
}

/* As on a CPU that has no more than AVX2, with no limit set. */
enum { AVX2_WITH_VNNI = THLO_ISA_AMX + 1 };

static void *run_tuned(trial *t, thlo_prepare_fn *prepare, const void *attrs, int isa, int threads)
{
    thlo_context_set(t->ctx, THLO_OPTION_MAX_ISA, isa == AVX2_WITH_VNNI ? THLO_ISA_AVX2 : isa);
    const thlo_isa vectors = thlo_isa_of(t->ctx);
    if (isa == AVX2_WITH_VNNI)
        thlo_context_set(t->ctx, THLO_OPTION_MAX_ISA, THLO_ISA_AMX);
    thlo_context_set(t->ctx, THLO_OPTION_THREADS, threads);
    thlo_pool *pool = thlo_pool_of(t->ctx);
    thlo_cache_lease cache;
    thlo_cache_start_lease(t->ctx, NULL, &cache);
    const thlo_request request = {.attrs = attrs,
                                  .cache = &cache,
                                  .operands = t->layouts,
                                  .results = {&t->wanted.type, 1},
                                  .arena = &t->arena,
                                  .isa = vectors,
                                  .workers = thlo_pool_workers(pool)};
    thlo_fast fast = {0};
    cr_assert_eq(prepare(&request, &fast), THLO_OK);
    cr_assert(fast.run, "trial %d was declined", t->number);
    const size_t size = thlo_element_size(&t->wanted);
    watcher w = {malloc(t->wanted.count * size), size};
    void *scratch = thlo_allocate(t->ctx, fast.scratch_size);
    memset(w.result, 0x55, t->wanted.count * size);
    memset(scratch, 0xff, fast.scratch_size);
    const thlo_epilogue epilogue = {.run = invert_bits, .state = &w};
    const bool inverted = fast.takes_epilogue && threads > 1;
    fast.run(fast.state, &(thlo_buffers){.operands = t->firsts,
                                         .results = (void *[]){w.result},
                                         .scratch = scratch,
                                         .pool = pool,
                                         .epilogue = inverted ? &epilogue : NULL});
    if (inverted)
        invert_bits(&w, 0, 0, t->wanted.count, 1, 0);
    thlo_release(t->ctx, scratch);
    thlo_cache_end_lease(&cache);
    return w.result;
}

static void expect_near(const trial *t, const void *found, int isa)
{
    for (size_t i = 0; i < t->wanted.count; i++) {
        const thlo_number x = thlo_load(t->dtypes[2], found, i),
                          y = thlo_load(t->dtypes[2], t->wanted.data, i);
        if (!(x.real == y.real || fabs(x.real - y.real) < 1e-3 ||
              (isnan(x.real) && isnan(y.real))) ||
            !(x.imaginary == y.imaginary || (isnan(x.imaginary) && isnan(y.imaginary))))
            cr_assert_fail("trial %d, instruction set %d, element %zu", t->number, isa, i);
    }
}

/* Ends the trial. Unless the sums are exact or `in_order`, the bits may differ from the plain
 * kernel's, but never from one number of threads to another. */
static void compare(trial *t, const thlo_dot_general_attrs *dot, const thlo_convolution_attrs *conv,
                    const thlo_axes shapes[3], bool in_order)
{
    t->exact = !in_order && (t->dtypes[2] != THLO_F32 || one_in(t, 2));
    void *storage[] = {make_operand(t, 0, &shapes[0]), make_operand(t, 1, &shapes[1])};
    t->wanted = new_tensor(t, t->dtypes[2], &shapes[2]);
    thlo_call call = {.scratch = &t->arena};
    cr_assert_eq(dot ? thlo_kernel_dot_general(&call, dot, t->dense, t->dense + 1,
                                               (thlo_tensors){0}, &t->wanted)
                     : thlo_kernel_convolution(&call, conv, t->dense, t->dense + 1, &t->wanted),
                 THLO_OK);
    const size_t bytes = t->wanted.count * thlo_element_size(&t->wanted);
    thlo_prepare_fn *prepare = dot ? thlo_fast_dot_general : thlo_fast_convolution;
    const void *attrs = dot ? (const void *)dot : conv;
    for (int isa = THLO_ISA_BASELINE; isa <= AVX2_WITH_VNNI; isa++) {
        void *alone = run_tuned(t, prepare, attrs, isa, 1);
        void *shared = run_tuned(t, prepare, attrs, isa, 2 + t->number % 3);
        if ((t->exact || in_order) && !t->infinite &&
            thlo_dtypes[t->dtypes[2]].kind != THLO_KIND_COMPLEX)
            cr_assert(!memcmp(alone, t->wanted.data, bytes), "trial %d, set %d", t->number, isa);
        else
            expect_near(t, alone, isa);
        cr_assert(!memcmp(alone, shared, bytes), "trial %d, set %d, threads", t->number, isa);
        free(alone);
        free(shared);
    }
    free(storage[0]);
    free(storage[1]);
    thlo_arena_free(&t->arena);
    thlo_context_free(t->ctx);
}

/* ---- Dots ---- */

enum { BATCH, ROWS, COLUMNS, DEPTH, ROLES };

static void compare_dot(trial *t, const thlo_axes sizes[ROLES], bool in_order)
{
    thlo_axes shapes[3] = {0}, places[2];
    const size_t batches = sizes[BATCH].count, inner = sizes[DEPTH].count;
    for (size_t i = 0; i < batches; i++)
        shapes[2].at[shapes[2].count++] = sizes[BATCH].at[i];
    for (size_t side = 0; side < 2; side++) {
        const thlo_axes *lists[] = {&sizes[BATCH], &sizes[DEPTH], &sizes[ROWS + side]};
        places[side] = shuffled(t, batches + inner + lists[2]->count, true);
        for (size_t list = 0; list < 3; list++)
            for (size_t i = 0; i < lists[list]->count; i++)
                shapes[side].at[places[side].at[shapes[side].count++]] = lists[list]->at[i];
        const thlo_axes own = thlo_other_dimensions(
            shapes[side].count, (thlo_dims){places[side].at, batches + inner}, (thlo_dims){0});
        for (size_t i = 0; i < own.count; i++)
            shapes[2].at[shapes[2].count++] = shapes[side].at[own.at[i]];
    }
    const thlo_dot_general_attrs attrs = {
        .lhs_batching_dimensions = {places[0].at, batches},
        .rhs_batching_dimensions = {places[1].at, batches},
        .lhs_contracting_dimensions = {places[0].at + batches, inner},
        .rhs_contracting_dimensions = {places[1].at + batches, inner},
    };
    compare(t, &attrs, NULL, shapes, in_order);
}

static void compare_matrices(int number, int64_t batch, int64_t rows, int64_t columns,
                             int64_t depth)
{
    trial t;
    start(&t, number);
    compare_dot(&t, (thlo_axes[]){{1, {batch}}, {1, {rows}}, {1, {columns}}, {1, {depth}}}, false);
}

Test(matmul, dots_at_the_edges_of_tiles)
{
    static const int64_t columns[] = {1, 3, 7, 8, 9, 15, 16, 17, 31, 33, 48, 63, 64, 65, 129};
    int number = 0;
    for (int64_t rows = 1; rows <= 13; rows++)
        for (size_t i = 0; i < THLO_COUNT_OF(columns); i++, number++) {
            const int64_t depth = 4097 / (rows * columns[i]) + 1 + number % 19;
            compare_matrices(number, 1, rows, columns[i], depth);
        }
}

Test(matmul, dots_of_several_blocks_and_slices)
{
    static const int64_t sizes[][ROLES] = {
        {1, 271, 70, 19}, {1, 14, 300, 391}, {1, 1, 520, 530},  {1, 530, 1, 520}, {1, 3, 4200, 17},
        {1, 9, 32, 4099}, {1, 1, 1, 70001},  {1, 2, 19, 4200},  {700, 3, 4, 5},   {1, 55, 192, 401},
        {5, 1, 70, 300},  {37, 1, 1, 1100},  {1, 256, 130, 24},
    };
    for (int number = 0; number < 4 * (int)THLO_COUNT_OF(sizes); number++) {
        const int64_t *size = sizes[number / 4];
        compare_matrices(number, size[BATCH], size[ROWS], size[COLUMNS], size[DEPTH]);
    }
}

static void compare_random_dots(int count, int64_t most_products, bool in_order)
{
    for (int number = 0; number < count; number++) {
        trial t;
        start(&t, number);
        thlo_axes sizes[ROLES] = {0};
        for (int64_t left = most_products, axes = between(&t, 0, 7); axes--;) {
            thlo_axes *role = &sizes[between(&t, 0, ROLES - 1)];
            const int64_t size = between(&t, 1, thlo_clamp_index(left, 1, one_in(&t, 2) ? 6 : 40));
            role->at[role->count++] = size;
            left /= size;
        }
        compare_dot(&t, sizes, in_order);
    }
}

Test(matmul, dots_with_any_dimension_numbers)
{
    compare_random_dots(300, 60000, false);
}

Test(matmul, small_dots_keep_the_plain_order)
{
    compare_random_dots(300, 4096, true);
}

Test(matmul, dots_of_each_type)
{
    for (int number = 0; number < 8 * (int)THLO_COUNT_OF(type_triples); number++) {
        trial t;
        start(&t, number);
        memcpy(t.dtypes, type_triples[number / 8], sizeof t.dtypes);
        compare_dot(&t, (thlo_axes[]){{0}, {1, {number % 2 ? 2 : 35}}, {1, {67}}, {1, {70}}},
                    false);
    }
}

static const thlo_dtype unit_triples[][3] = {
    {THLO_I8, THLO_I8, THLO_I32},      {THLO_UI8, THLO_I8, THLO_I32},
    {THLO_I8, THLO_UI8, THLO_I16},     {THLO_UI8, THLO_UI8, THLO_UI32},
    {THLO_I1, THLO_I1, THLO_I1},       {THLO_BF16, THLO_BF16, THLO_F32},
    {THLO_BF16, THLO_BF16, THLO_BF16},
};

/* A trial of the types that VNNI or AMX takes. Every other one has them take any shape. */
static void start_for_units(trial *t, int number)
{
    start(t, number);
    memcpy(t->dtypes, unit_triples[number % THLO_COUNT_OF(unit_triples)], sizeof t->dtypes);
    t->ctx->no_thresholds = number % 2;
}

Test(matmul, dots_of_words_at_the_edges_of_tiles)
{
    for (int number = 0; number < 140; number++) {
        trial t;
        start_for_units(&t, number);
        const int64_t words = number % 3 ? between(&t, 1, 40) : 16;
        const thlo_axes depth =
            number % 5 ? (thlo_axes){1, {4 * words}} : (thlo_axes){2, {words, 4}};
        const thlo_axes rows = {2, {between(&t, 1, 2), between(&t, 1, 35)}};
        compare_dot(
            &t, (thlo_axes[]){{1, {1 + number % 4 / 3}}, rows, {1, {between(&t, 1, 70)}}, depth},
            false);
    }
}

Test(matmul, dots_of_words_in_several_blocks_and_slices)
{
    static const int64_t sizes[][3] = {{290, 17, 24}, {9, 530, 40}, {33, 33, 1100}, {5, 18, 6200}};
    for (int number = 0; number < 28; number++) {
        trial t;
        start_for_units(&t, number);
        const int64_t *size = sizes[number / 7];
        compare_dot(&t, (thlo_axes[]){{0}, {1, {size[0]}}, {1, {size[1]}}, {1, {size[2]}}}, false);
    }
}

Test(matmul, complex_dots)
{
    for (int number = 0; number < 24; number++) {
        trial t;
        start(&t, number);
        t.tangled = false;
        for (size_t i = 0; i < 3; i++)
            t.dtypes[i] = number % 2 ? THLO_C64 : THLO_C128;
        const int64_t rows = number % 3 ? between(&t, 2, 20) : 2;
        compare_dot(&t,
                    (thlo_axes[]){{1, {2}}, {1, {rows}}, {1, {between(&t, 35, 70)}}, {2, {5, 7}}},
                    false);
    }
}

Test(matmul, small_complex_dots)
{
    for (int number = 0; number < 40; number++) {
        trial t;
        start(&t, number);
        for (size_t i = 0; i < 3; i++)
            t.dtypes[i] = number % 2 ? THLO_C64 : THLO_C128;
        const bool is_long = number % 10 == 0;
        const thlo_axes depth =
            is_long ? (thlo_axes){1, {2}} : (thlo_axes){2, {3, between(&t, 1, 4)}};
        const thlo_axes rows = {2, {between(&t, 1, 3), is_long ? 2100 : 5}};
        compare_dot(&t, (thlo_axes[]){{1, {2}}, rows, {1, {between(&t, 1, 9)}}, depth}, true);
    }
}

Test(matmul, batches_of_tiny_matrices)
{
    for (int number = 0; number < 24; number++)
        compare_matrices(number, 300 + number, 1 + number % 2, 1 + number % 3, 2 + number % 5);
}

Test(matmul, a_complex_product_with_an_infinity_is_infinite)
{
    for (int number = 0; number < 8; number++) {
        trial t;
        start(&t, number);
        t.infinite = true;
        for (size_t i = 0; i < 3; i++)
            t.dtypes[i] = THLO_C64;
        compare_dot(&t, (thlo_axes[]){{0}, {1, {40}}, {1, {2}}, {1, {2}}}, true);
    }
}

Test(matmul, a_dot_of_high_rank_is_not_declined)
{
    trial t;
    start(&t, 0);
    t.tangled = false;
    thlo_axes shapes[3] = {{.count = 18}, {2, {2, 2}}, {.count = 18}};
    for (size_t i = 0; i < 18; i++)
        shapes[0].at[i] = shapes[2].at[i] = 2;
    const int64_t axes[] = {7, 1};
    const thlo_dot_general_attrs attrs = {.lhs_contracting_dimensions = {axes, 1},
                                          .rhs_contracting_dimensions = {axes + 1, 1}};
    compare(&t, &attrs, NULL, shapes, false);
}

Test(matmul, matrices_times_a_few_vectors)
{
    static const int64_t sizes[][ROLES] = {
        {1, 1, 67, 131}, {3, 1, 33, 70},   {1, 3, 130, 48},
        {1, 141, 2, 37}, {1, 1, 1100, 70}, {1, 1, 90, 801},
    };
    for (int number = 0; number < 12 * (int)THLO_COUNT_OF(sizes); number++) {
        const int64_t *size = sizes[number % (int)THLO_COUNT_OF(sizes)];
        compare_matrices(number, size[BATCH], size[ROWS], size[COLUMNS], size[DEPTH]);
    }
}

/* ---- Convolutions ---- */

enum { MOST_SPATIAL = 3 };

typedef struct window {
    int64_t batch, features, outputs, groups; /* the first three for each group */
    bool batch_groups;
    size_t spatial;
    int64_t sizes[MOST_SPATIAL], taps[MOST_SPATIAL], strides[MOST_SPATIAL];
    int64_t padding[2 * MOST_SPATIAL], holes[MOST_SPATIAL], dilation[MOST_SPATIAL];
    int64_t reversal[MOST_SPATIAL];
} window;

static int64_t windows_along(const window *w, size_t i)
{
    const int64_t room = (w->sizes[i] - 1) * w->holes[i] + w->padding[2 * i] +
                         w->padding[2 * i + 1] - (w->taps[i] - 1) * w->dilation[i];
    return room < 0 ? 0 : room / w->strides[i] + 1;
}

/* Each layout lists where the batch, the spatial dimensions and the feature are. */
static void compare_convolution(trial *t, const window *w, const thlo_axes layouts[3],
                                bool in_order)
{
    const size_t spatial = w->spatial, last = spatial + 1;
    const int64_t batch_groups = w->batch_groups ? w->groups : 1;
    const int64_t ends[3][2] = {{w->batch * batch_groups, w->features * w->groups / batch_groups},
                                {w->features, w->outputs * w->groups},
                                {w->batch, w->outputs * w->groups}};
    thlo_axes shapes[3];
    for (size_t side = 0; side < 3; side++) {
        shapes[side].count = spatial + 2;
        shapes[side].at[layouts[side].at[0]] = ends[side][0];
        shapes[side].at[layouts[side].at[last]] = ends[side][1];
        for (size_t i = 0; i < spatial; i++)
            shapes[side].at[layouts[side].at[i + 1]] =
                (int64_t[]){w->sizes[i], w->taps[i], windows_along(w, i)}[side];
    }
    const thlo_convolution_attrs attrs = {
        .window_strides = {w->strides, spatial},
        .padding = {w->padding, spatial, 2},
        .lhs_dilation = {w->holes, spatial},
        .rhs_dilation = {w->dilation, spatial},
        .window_reversal = {w->reversal, spatial},
        .input_batch_dimension = layouts[0].at[0],
        .input_spatial_dimensions = {layouts[0].at + 1, spatial},
        .input_feature_dimension = layouts[0].at[last],
        .kernel_input_feature_dimension = layouts[1].at[0],
        .kernel_spatial_dimensions = {layouts[1].at + 1, spatial},
        .kernel_output_feature_dimension = layouts[1].at[last],
        .output_batch_dimension = layouts[2].at[0],
        .output_spatial_dimensions = {layouts[2].at + 1, spatial},
        .output_feature_dimension = layouts[2].at[last],
        .feature_group_count = w->groups / batch_groups,
        .batch_group_count = batch_groups,
    };
    compare(t, NULL, &attrs, shapes, in_order);
}

/* Returns the number of products, which may be 0. */
static int64_t choose_window(trial *t, window *w)
{
    const bool depthwise = one_in(t, 4);
    w->spatial = (size_t)between(t, 0, MOST_SPATIAL);
    w->batch = between(t, 1, 3);
    w->groups = depthwise ? between(t, 2, 40) : one_in(t, 2) ? 1 : between(t, 2, 3);
    w->batch_groups = one_in(t, 3);
    w->features = depthwise ? 1 : between(t, 1, 12);
    w->outputs = between(t, 1, depthwise ? 2 : 40);
    int64_t products = w->batch * w->groups * w->features * w->outputs;
    for (size_t i = 0; i < w->spatial; i++) {
        w->sizes[i] = between(t, 1, 20);
        w->taps[i] = between(t, 1, one_in(t, 5) ? 12 : 3);
        w->strides[i] = one_in(t, 2) ? 1 : between(t, 2, 4);
        w->holes[i] = one_in(t, 3) ? between(t, 2, 4) : 1;
        w->dilation[i] = one_in(t, 3) ? between(t, 2, 3) : 1;
        w->reversal[i] = one_in(t, 4);
        w->padding[2 * i] = one_in(t, 2) ? 0 : between(t, -2, 4);
        w->padding[2 * i + 1] = one_in(t, 2) ? 0 : between(t, -2, 4);
        products *= windows_along(w, i) * w->taps[i];
    }
    return products;
}

static void compare_random_convolutions(int count, int64_t least, int64_t most, bool in_order)
{
    for (int number = 0; number < count; number++) {
        trial t;
        start(&t, number);
        t.infinite = in_order && t.dtypes[1] == THLO_F32 && one_in(&t, 2);
        window w = {0};
        for (int64_t products = 0; products < least || products > most;)
            products = choose_window(&t, &w);
        thlo_axes layouts[3];
        const bool features_last = one_in(&t, 2);
        for (size_t side = 0; side < 3; side++)
            layouts[side] = shuffled(&t, w.spatial + 2, !features_last);
        compare_convolution(&t, &w, layouts, in_order);
    }
}

Test(matmul, small_convolutions_keep_the_plain_order)
{
    compare_random_convolutions(400, 1, 4096, true);
}

Test(matmul, convolutions_with_any_window_and_layout)
{
    compare_random_convolutions(120, 66000, 150000, false);
}

Test(matmul, convolutions_of_words)
{
    for (int number = 0; number < 42; number++) {
        trial t;
        start_for_units(&t, number);
        window w = {0};
        for (int64_t products = 0; products < 66000 || products > 400000 || w.features % 4;)
            products = choose_window(&t, &w);
        thlo_axes layouts[3];
        for (size_t side = 0; side < 3; side++)
            layouts[side] = shuffled(&t, w.spatial + 2, number % 3 == 0);
        compare_convolution(&t, &w, layouts, false);
    }
}

Test(matmul, large_inputs_are_staged_in_bands)
{
    static const thlo_axes last = {4, {0, 1, 2, 3}}, first = {4, {0, 2, 3, 1}};
    for (int number = 0; number < 8; number++) {
        trial t;
        start(&t, number);
        const bool depthwise = number % 4 >= 2;
        const window w = {.batch = number < 4 ? 1 : 3,
                          .features = depthwise ? 1 : 18,
                          .outputs = depthwise ? 1 : 5,
                          .groups = depthwise ? 18 : 1,
                          .spatial = 2,
                          .sizes = {number < 4 ? 157 : 53, 100},
                          .taps = {2, 2},
                          .strides = {2, 7},
                          .padding = {1, 1, 1, 0},
                          .holes = {1, 1},
                          .dilation = {2, 1}};
        const thlo_axes *layout = number % 2 ? &first : &last;
        compare_convolution(&t, &w, (thlo_axes[]){*layout, last, *layout}, false);
    }
}
