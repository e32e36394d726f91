#include "formats/jax_export.h"

#include <tablehlo/artifacts.h>

#include "ir/entries.h"

/* What JAX has written since it could serialize. They differ in nothing that matters here. */
enum { OLDEST_CONVENTION = 9, NEWEST_CONVENTION = 10 };

/* A root table follows its layout at once, near the start of the file. */
enum { FARTHEST_ROOT = 256 };

thlo_status thlo_export_fail(const thlo_export *export, thlo_status status, const char *format, ...)
{
    const thlo_error error = {.status = status,
                              .label = status == THLO_INVALID ? "jax_export" : NULL,
                              .file = export->module->file};
    va_list arguments;
    va_start(arguments, format);
    status = thlo_vfail(export->diag, error, format, arguments);
    va_end(arguments);
    return status;
}

/* The format has no magic. But no text starts with a small offset, which holds three NULs, to a
 * table with a version and room for an artifact. */
bool thlo_is_jax_export(thlo_bytes bytes)
{
    thlo_flatbuffer buffer = {bytes.at, bytes.size, false};
    const thlo_flat_table root = thlo_flat_root(&buffer);
    return root <= FARTHEST_ROOT && thlo_flat_number(&buffer, root, THLO_EXPORT_VERSION, 2) &&
           thlo_flat_number(&buffer, root, THLO_EXPORT_ARTIFACT, THLO_FLAT_OFFSET);
}

thlo_export_arrays thlo_export_side(thlo_export *export, bool outputs)
{
    thlo_flatbuffer *buffer = &export->buffer;
    const thlo_flat_vector indices = thlo_flat_list(
        buffer, export->root, outputs ? THLO_EXPORT_OUTPUT_INDICES : THLO_EXPORT_INPUT_INDICES, 4);
    const size_t in_full = outputs ? THLO_EXPORT_OUTPUTS : THLO_EXPORT_INPUTS;
    const thlo_flat_vector tables =
        thlo_flat_list(buffer, export->root, indices.count ? THLO_EXPORT_UNIQUE_ARRAYS : in_full,
                       THLO_FLAT_OFFSET);
    return (thlo_export_arrays){indices.count ? indices.count : tables.count, tables, indices};
}

thlo_flat_table thlo_export_array(thlo_export *export, thlo_export_arrays side, size_t index)
{
    if (side.indices.count)
        index = thlo_flat_number_at(&export->buffer, side.indices, index);
    return thlo_flat_table_at(&export->buffer, side.tables, index);
}

const thlo_export_dtype *thlo_export_dtype_of(thlo_export *export, thlo_flat_table array)
{
#define PLAIN(name)                                                                                \
    {                                                                                              \
        name, name, 0                                                                              \
    }
    static const thlo_export_dtype by_number[] = {
        PLAIN("i1"),
        PLAIN("i8"),
        PLAIN("i16"),
        PLAIN("i32"),
        PLAIN("i64"),
        PLAIN("ui8"),
        PLAIN("ui16"),
        PLAIN("ui32"),
        PLAIN("ui64"),
        PLAIN("f16"),
        PLAIN("f32"),
        PLAIN("f64"),
        PLAIN("complex<f32>"),
        PLAIN("complex<f64>"),
        PLAIN("bf16"),
        PLAIN("i4"),
        PLAIN("ui4"),
        PLAIN("f8E4M3B11FNUZ"),
        PLAIN("f8E4M3FN"),
        PLAIN("f8E4M3FNUZ"),
        PLAIN("f8E5M2"),
        PLAIN("f8E5M2FNUZ"),
        {"float0", "i1", 0},
        PLAIN("f8E4M3"),
        PLAIN("f8E3M4"),
        PLAIN("f8E8M0FNU"),
        PLAIN("f4E2M1FN"),
        {"key<fry>", "ui32", 2},
        {"key<rbg>", "ui32", 4},
        {"key<unsafe_rbg>", "ui32", 4},
    };
#undef PLAIN
    const size_t number = thlo_flat_number(&export->buffer, array, THLO_ARRAY_DTYPE, 1);
    return number < THLO_COUNT_OF(by_number) ? &by_number[number] : NULL;
}

static thlo_status check_whole(const thlo_export *export)
{
    if (export->buffer.broken)
        return thlo_export_fail(export, THLO_INVALID,
                                "this JAX export refers to what it does not hold: is the file cut "
                                "off, or corrupt?");
    return THLO_OK;
}

static thlo_status attach_description(thlo_export *export)
{
    thlo_module *module = export->module;
    thlo_text json = {.ctx = module->ctx};
    const thlo_status status = thlo_describe_export(export, &json);
    const thlo_attr *attr = status == THLO_OK && !json.failed
                                ? thlo_attr_new_text(&module->arena, THLO_ATTR_STRING,
                                                     (thlo_string){json.at, json.size})
                                : NULL;
    thlo_text_free(&json);
    THLO_TRY(status);
    THLO_TRY(check_whole(export));
    if (!thlo_entries_set(&module->arena, &module->top->first->attrs, THLO_EXPORT_ATTR, attr))
        return thlo_out_of_memory(export->diag);
    return THLO_OK;
}

thlo_status thlo_read_jax_export(thlo_module *module, thlo_bytes bytes,
                                 const thlo_embedded_text *text, thlo_diag *diag)
{
    thlo_export export = {.buffer = {bytes.at, bytes.size, false}, .module = module, .diag = diag};
    export.root = thlo_flat_root(&export.buffer);
    const unsigned convention =
        thlo_flat_number(&export.buffer, export.root, THLO_EXPORT_CONVENTION, 2);
    const thlo_string held = thlo_flat_string(&export.buffer, export.root, THLO_EXPORT_ARTIFACT);
    const thlo_bytes artifact = {(const uint8_t *)held.at, held.size, bytes.lent};
    THLO_TRY(check_whole(&export));
    if (!thlo_is_bytecode(artifact))
        return thlo_export_fail(&export, THLO_INVALID, "this JAX export holds no artifact");
    if (convention < OLDEST_CONVENTION || convention > NEWEST_CONVENTION)
        return thlo_export_fail(&export, THLO_UNSUPPORTED,
                                "this JAX export has calling convention %u, and TableHLO knows %d "
                                "to %d",
                                convention, OLDEST_CONVENTION, NEWEST_CONVENTION);
    THLO_TRY(thlo_read_bytecode(module, artifact, text, diag));
    THLO_TRY(attach_description(&export));
    THLO_TRY(thlo_adapt_export_entry(&export));
    return check_whole(&export);
}

const char *thlo_module_export(const thlo_module *module)
{
    const thlo_op *top = module ? module->top->first : NULL;
    const thlo_attr *attr = top ? thlo_entries_find(top->attrs, THLO_EXPORT_ATTR) : NULL;
    return attr && attr->kind == THLO_ATTR_STRING ? attr->text.at : NULL;
}
