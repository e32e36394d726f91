/* Artifacts in bad health, under scarce memory, and in the caller's own bytes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ir/module.h"
#include "support/artifacts.h"
#include "support/failures.h"

static const char varied[] =
    "sdy.mesh @m = <[\"x\"=2]>\n"
    "func.func @main(%x: tensor<2x2xf32> loc(\"x\"), %q: tensor<2x!quant.uniform<u8:f32:0, {0.5, "
    "2.0:3}>>, %b: tensor<?xi1, #stablehlo.bounds<3>>) -> tensor<2xf32> {\n"
    "  %0 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0] {a.b = [{c = 1.5}]}"
    "    : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>"
    "    loc(callsite(\"f\":1:2 at fused[\"a\", \"b\"]))\n"
    "  %1 = sdy.sharding_constraint %0 <@m, [{\"x\"}, {}]> : tensor<2x2xf32>\n"
    "  %c = stablehlo.constant dense<1.0> : tensor<f32>\n"
    "  %2 = stablehlo.reduce(%1 init: %c) applies stablehlo.add across dimensions = [0]"
    "    : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>\n"
    "  %3 = stablehlo.exponential %2 : tensor<2xf32>\n"
    "  return %3 : tensor<2xf32>\n"
    "}";

static artifact artifact_of(const char *program, const char *version)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    const artifact made = serialized(&f, version);
    close_program(&f);
    return made;
}

static int discard(void *user, const char *bytes, size_t size)
{
    (void)user;
    (void)bytes;
    (void)size;
    return 0;
}

static thlo_status read_and_write(thlo_context *ctx, thlo_diag *diag, const void *subject)
{
    const artifact *given = subject;
    thlo_module *module;
    THLO_TRY(thlo_parse(ctx, "test", given->bytes, given->size, &module, diag));
    thlo_status status = thlo_print(module, THLO_FORM_PRETTY, discard, NULL, diag);
    status = status == THLO_OK ? thlo_serialize(module, NULL, discard, NULL, diag) : status;
    thlo_module_free(module);
    return status;
}

Test(artifacts, every_allocation_may_fail)
{
    const artifact made = artifact_of(varied, NULL);
    sweep_failures(read_and_write, &made, true);
    free(made.bytes);
}

/* From a block of just that size, so that a sanitizer sees a read past its end. */
static thlo_status try_bytes(const fixture *f, const char *bytes, size_t size)
{
    const artifact copy = {memcpy(malloc(size), bytes, size), size};
    thlo_diag_clear(f->diag);
    const thlo_status status = read_and_write(f->ctx, f->diag, &copy);
    free(copy.bytes);
    if ((status != THLO_OK) != (thlo_diag_count(f->diag) != 0) || status == THLO_NO_MEMORY)
        cr_assert_fail("status %d with: %s", status, diagnostics(f));
    return status;
}

Test(artifacts, one_that_is_cut_off_anywhere_says_so)
{
    fixture f = open_program(varied, THLO_PROFILE_UPSTREAM);
    const artifact made = serialized(&f, NULL);
    for (size_t size = 4; size < made.size; size++)
        if (try_bytes(&f, made.bytes, size) != THLO_INVALID ||
            !strstr(thlo_diag_message(f.diag, 0), "cut off"))
            cr_assert_fail("at %zu bytes: %s", size, diagnostics(&f));
    free(made.bytes);
    close_program(&f);
}

Test(artifacts, no_changed_byte_takes_more_memory_than_the_size_justifies)
{
    fixture f = open_program(varied, THLO_PROFILE_UPSTREAM);
    const artifact made = serialized(&f, NULL);
    thlo_context_set(f.ctx, THLO_OPTION_MAX_MEMORY, 1 << 22);
    size_t refused = 0;
    for (size_t i = 0; i < made.size; i++) {
        const char kept = made.bytes[i], changes[] = {0, (char)0x80, (char)(kept + 2), -1};
        for (size_t j = 0; j < sizeof changes; j++) {
            made.bytes[i] = changes[j];
            refused += try_bytes(&f, made.bytes, made.size) != THLO_OK;
            if (strstr(thlo_diag_message(f.diag, 0), "max-memory"))
                cr_assert_fail("byte %zu as %d: %s", i, changes[j], diagnostics(&f));
        }
        made.bytes[i] = kept;
    }
    cr_expect_gt(refused, made.size);
    free(made.bytes);
    close_program(&f);
}

static void expect_limit(const char *program, thlo_option option, int64_t value, const char *name)
{
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    const artifact made = serialized(&f, NULL);
    cr_expect_eq(try_bytes(&f, made.bytes, made.size), THLO_OK);
    thlo_context_set(f.ctx, option, value);
    cr_expect_eq(try_bytes(&f, made.bytes, made.size), THLO_LIMIT);
    cr_expect_not_null(strstr(thlo_diag_message(f.diag, 0), name));
    free(made.bytes);
    close_program(&f);
}

Test(artifacts, keep_to_the_limits)
{
    expect_limit(varied, THLO_OPTION_MAX_RANK, 1, "max-rank");
    expect_limit(varied, THLO_OPTION_MAX_NESTING, 2, "max-nesting");

    /* Each level is read where it is shallow, and then used again one deeper. */
    expect_limit("func.func @f() attributes {a.a = [1], a.b = [[1]], a.c = [[[1]]], "
                 "a.d = [[[[1]]]], a.e = [[[[[1]]]]], a.f = [[[[[[1]]]]]]} { return }",
                 THLO_OPTION_MAX_NESTING, 8, "max-nesting");
}

/* The text of lines that each use the one before: `format` takes the new number, then the old. */
static char *chain(const char *first, const char *format, size_t count, const char *last)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(first, stream);
    for (size_t i = 1; i <= count; i++)
        fprintf(stream, format, i, i - 1, i - 1);
    fputs(last, stream);
    fclose(stream);
    return text;
}

Test(artifacts, sharing_cannot_stand_for_more_than_a_walk_would_finish)
{
    enum { LEVELS = 40 };
    fixture f =
        open_program("func.func private @f() attributes {a.a = tuple<>}", THLO_PROFILE_UPSTREAM);
    thlo_attr *attr = (thlo_attr *)thlo_op_attr(f.module->top->first, "a.a");
    const thlo_type *pairs[LEVELS][2];
    thlo_type tuples[LEVELS];
    for (size_t i = 0; i < LEVELS; i++) {
        pairs[i][0] = pairs[i][1] = attr->type;
        tuples[i] = (thlo_type){.kind = THLO_TYPE_TUPLE, .members = {pairs[i], 2}};
        attr->type = &tuples[i];
    }
    const artifact made = serialized(&f, NULL);
    cr_expect_eq(try_bytes(&f, made.bytes, made.size), THLO_LIMIT);
    cr_expect_not_null(strstr(thlo_diag_message(f.diag, 0), "times its size"));
    free(made.bytes);
    close_program(&f);
}

Test(artifacts, a_chain_of_call_sites_may_be_of_any_length)
{
    char *program = chain("#l0 = loc(\"f\":1:2)\n", "#l%zu = loc(callsite(#l%zu at #l%zu))\n",
                          20000, "func.func @main() { return loc(#l20000) }");
    const artifact made = artifact_of(program, NULL);
    fixture f = open_program(varied, THLO_PROFILE_UPSTREAM);
    cr_expect_eq(try_bytes(&f, made.bytes, made.size), THLO_OK);
    close_program(&f);
    free(made.bytes);
    free(program);
}

Test(artifacts, large_constants_stay_in_the_callers_bytes_wherever_those_start)
{
    enum { COUNT = 2048 };
    char *program = chain("func.func @main() { %0 = stablehlo.constant dense<[0", ", %zu",
                          COUNT - 1, "]> : tensor<2048xi32> return }");
    fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
    const artifact made = serialized(&f, NULL);
    for (size_t shift = 0; shift < 2 * sizeof(int32_t); shift++) {
        const bool lent = shift < sizeof(int32_t);
        char *block = malloc(made.size + shift), *bytes = block + shift;
        memcpy(bytes, made.bytes, made.size);
        thlo_module *module;
        cr_assert_eq(lent ? thlo_parse_in_place(f.ctx, "", bytes, made.size, &module, NULL)
                          : thlo_parse(f.ctx, "", bytes, made.size, &module, NULL),
                     THLO_OK);
        const thlo_region *body = thlo_op_region(thlo_module_function(module, NULL), 0);
        const int32_t *data = thlo_attr_data(thlo_op_attr(thlo_region_first_op(body), "value"));
        cr_expect_eq((uintptr_t)data - (uintptr_t)bytes < made.size, lent);
        cr_assert_eq((uintptr_t)data % sizeof *data, 0);
        cr_expect(data[0] == 0 && data[1] == 1 && data[COUNT - 1] == COUNT - 1);
        cr_expect(lent || memcmp(bytes, made.bytes, made.size) == 0);
        thlo_module_free(module);
        free(block);
    }
    free(made.bytes);
    free(program);
    close_program(&f);
}
