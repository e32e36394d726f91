/* `jax.export` files in bad health and under scarce memory. They are laid out here by hand; the
 * Python tests have JAX's own. */
#include <stdlib.h>
#include <string.h>

#include "formats/jax_export.h"
#include "support/artifacts.h"
#include "support/failures.h"

enum { ROOM = 1 << 13, WORD = 4, LATER = 1, SLOTS = THLO_EXPORT_KEPT + 1, TUPLE = 2, F32 = 10 };

typedef struct layout {
    char bytes[ROOM];
    size_t size;
} layout;

static size_t put(layout *out, uint32_t value, size_t size)
{
    memcpy(out->bytes + out->size, &value, size);
    out->size += size;
    return out->size - size;
}

static void point(layout *out, size_t from, size_t to)
{
    const uint32_t distance = (uint32_t)(to - from);
    memcpy(out->bytes + from, &distance, WORD);
}

static size_t item(size_t table_or_vector, size_t index)
{
    return table_or_vector + WORD * (1 + index);
}

/* A field of 0 is absent. One that is to point somewhere is LATER until it does. */
static size_t put_table(layout *out, const uint32_t *fields, size_t count)
{
    const size_t start = put(out, (uint32_t)(4 + 2 * count), 2);
    put(out, (uint32_t)item(0, count), 2);
    for (size_t i = 0; i < count; i++)
        put(out, fields[i] ? (uint32_t)item(0, i) : 0, 2);
    const size_t table = put(out, (uint32_t)(out->size - start), WORD);
    for (size_t i = 0; i < count; i++)
        put(out, fields[i], WORD);
    return table;
}

/* Its items are `contents`, or else are to be filled in. */
static size_t put_vector(layout *out, size_t from, const void *contents, size_t count, size_t size)
{
    const size_t vector = put(out, (uint32_t)count, WORD);
    point(out, from, vector);
    if (contents)
        memcpy(out->bytes + out->size, contents, count * size);
    out->size += count * size;
    return vector;
}

/* Tuples `depth` deep, each of which holds the next one twice. */
static void put_tree(layout *out, size_t from, size_t depth)
{
    size_t second = from;
    for (size_t level = 0; level <= depth; level++) {
        const uint32_t fields[] = {level < depth ? TUPLE : 0, level < depth};
        const size_t tree = put_table(out, fields, 2);
        point(out, from, tree);
        point(out, second, tree);
        if (level < depth) {
            from = item(put_vector(out, item(tree, 1), NULL, 2, WORD), 0);
            second = from + WORD;
        }
    }
}

/* Of `f(unused, x) = x`, for two platforms. */
static layout export_with_tree(size_t depth)
{
    fixture f = open_program("func.func @main(%p: tensor<i32> {jax.global_constant = \"p\"}, "
                             "%x: tensor<3xf32> {a.b = 1}) -> tensor<3xf32> "
                             "{ return %x : tensor<3xf32> }",
                             THLO_PROFILE_UPSTREAM);
    const artifact program = serialized(&f, NULL);
    const uint32_t fields[SLOTS] = {[THLO_EXPORT_VERSION] = 4,      [THLO_EXPORT_IN_TREE] = LATER,
                                    [THLO_EXPORT_INPUTS] = LATER,   [THLO_EXPORT_PLATFORMS] = LATER,
                                    [THLO_EXPORT_ARTIFACT] = LATER, [THLO_EXPORT_CONVENTION] = 10,
                                    [THLO_EXPORT_KEPT] = LATER};
    layout out = {.size = WORD};
    const size_t root = put_table(&out, fields, SLOTS);
    point(&out, 0, root);
    put_vector(&out, item(root, THLO_EXPORT_KEPT), &(uint16_t){1}, 1, sizeof(uint16_t));
    put_vector(&out, item(root, THLO_EXPORT_ARTIFACT), program.bytes, program.size, 1);
    const size_t platforms = put_vector(&out, item(root, THLO_EXPORT_PLATFORMS), NULL, 2, WORD);
    put_vector(&out, item(platforms, 0), "tpu", 3, 1);
    put_vector(&out, item(platforms, 1), "cpu", 3, 1);
    put_tree(&out, item(root, THLO_EXPORT_IN_TREE), depth);
    const size_t inputs = put_vector(&out, item(root, THLO_EXPORT_INPUTS), NULL, 2, WORD);
    const size_t array = put_table(&out, (uint32_t[]){0, LATER, F32}, 3);
    point(&out, item(inputs, 0), array);
    point(&out, item(inputs, 1), array);
    const size_t shape = put_vector(&out, item(array, THLO_ARRAY_SHAPE), NULL, 1, WORD);
    put_vector(&out, item(shape, 0), "3", 1, 1);
    free(program.bytes);
    close_program(&f);
    return out;
}

/* From a block of just that size, so that a sanitizer sees a read past its end. */
static thlo_status read_and_verify(thlo_context *ctx, thlo_diag *diag, const void *subject)
{
    const layout *given = subject;
    char *bytes = memcpy(malloc(given->size), given->bytes, given->size);
    thlo_module *module;
    thlo_status status = thlo_parse(ctx, "test", bytes, given->size, &module, diag);
    free(bytes);
    status = status == THLO_OK ? thlo_verify(module, diag) : status;
    thlo_module_free(module);
    return status;
}

static fixture open_nothing(void)
{
    return open_program("module {}", THLO_PROFILE_UPSTREAM);
}

Test(jax_exports, the_entry_takes_the_functions_inputs)
{
    const layout file = export_with_tree(1);
    fixture f = open_nothing();
    thlo_module *module;
    cr_assert_eq(thlo_parse(f.ctx, "", file.bytes, file.size, &module, f.diag), THLO_OK);
    char *text = printed(module, THLO_FORM_PRETTY);
    cr_expect(strstr(text, "(%arg0: tensor<3xf32>, %arg1: tensor<3xf32> {a.b = 1 : i64})") &&
                  strstr(text, "dense<1> : tensor<i32>") && strstr(text, "return %arg1"),
              "%s", text);
    free(text);
    thlo_module_free(module);
    close_program(&f);
}

Test(jax_exports, every_allocation_may_fail)
{
    const layout file = export_with_tree(1);
    sweep_failures(read_and_verify, &file, true);
}

Test(jax_exports, one_that_is_cut_off_is_refused)
{
    layout file = export_with_tree(1);
    fixture f = open_nothing();
    while (--file.size)
        if (read_and_verify(f.ctx, NULL, &file) != THLO_INVALID)
            cr_assert_fail("%zu bytes are not refused as invalid", file.size);
    close_program(&f);
}

Test(jax_exports, no_changed_byte_takes_more_memory_than_the_size_justifies)
{
    layout file = export_with_tree(1);
    fixture f = open_nothing();
    thlo_context_set(f.ctx, THLO_OPTION_MAX_MEMORY, 1 << 22);
    for (size_t i = 0; i < 2 * file.size; i++) {
        const char kept = file.bytes[i / 2];
        file.bytes[i / 2] = (char)(i % 2 ? 0x7F : kept + 1);
        thlo_diag_clear(f.diag);
        if (read_and_verify(f.ctx, f.diag, &file) == THLO_NO_MEMORY ||
            strstr(thlo_diag_message(f.diag, 0), "max-memory"))
            cr_assert_fail("byte %zu: %s", i / 2, diagnostics(&f));
        file.bytes[i / 2] = kept;
    }
    close_program(&f);
}

Test(jax_exports, a_tree_keeps_to_the_limits)
{
    const layout wide = export_with_tree(60), deep = export_with_tree(200);
    fixture f = open_nothing();
    cr_expect_eq(read_and_verify(f.ctx, f.diag, &wide), THLO_LIMIT);
    cr_expect_eq(read_and_verify(f.ctx, f.diag, &deep), THLO_LIMIT);
    cr_expect_not_null(strstr(thlo_diag_message(f.diag, 0), "times its size"));
    cr_expect_not_null(strstr(thlo_diag_message(f.diag, 1), "max-nesting"));
    close_program(&f);
}
