/* What an export says besides its program, as JSON. docs/artifacts.md lists the keys. */
#include "formats/jax_export.h"

enum { TREE_KIND, TREE_CHILDREN, TREE_KEYS, TREE_NAME, TREE_DATA };
enum { KIND_DICT = 4, KIND_CUSTOM = 5 };

/* Tables can be shared, so a short file could stand for a description of any length. */
enum { MOST_EXPANSION = 64 };

typedef struct describer {
    thlo_export *export;
    thlo_flatbuffer *buffer;
    thlo_text *json;
} describer;

static thlo_status check_size(const describer *d)
{
    if (d->json->failed)
        return thlo_out_of_memory(d->export->diag);
    if (d->json->size / MOST_EXPANSION > d->buffer->size)
        return thlo_export_fail(d->export, THLO_LIMIT,
                                "what this JAX export stands for is past the limit of %d times its "
                                "size",
                                MOST_EXPANSION);
    return THLO_OK;
}

static void add_string(const describer *d, const char *before, thlo_string string)
{
    thlo_text_format(d->json, "%s\"", before);
    for (size_t i = 0; i < string.size; i++) {
        const unsigned char byte = (unsigned char)string.at[i];
        if (byte < ' ' || byte == '"' || byte == '\\')
            thlo_text_format(d->json, "\\u%04X", byte);
        else
            thlo_text_bytes(d->json, &string.at[i], 1);
    }
    thlo_text_add(d->json, "\"");
}

static thlo_status add_strings(const describer *d, const char *before, thlo_flat_table table,
                               size_t slot)
{
    const thlo_flat_vector strings = thlo_flat_list(d->buffer, table, slot, THLO_FLAT_OFFSET);
    thlo_text_format(d->json, "%s[", before);
    for (size_t i = 0; i < strings.count; i++) {
        add_string(d, i ? "," : "", thlo_flat_string_at(d->buffer, strings, i));
        THLO_TRY(check_size(d));
    }
    thlo_text_add(d->json, "]");
    return check_size(d);
}

static void add_custom(const describer *d, thlo_flat_table tree)
{
    add_string(d, ",\"name\":", thlo_flat_string(d->buffer, tree, TREE_NAME));
    const thlo_string data = thlo_flat_string(d->buffer, tree, TREE_DATA);
    thlo_text_add(d->json, ",\"data\":\"");
    for (size_t i = 0; i < data.size; i++)
        thlo_text_format(d->json, "%02x", (unsigned char)data.at[i]);
    thlo_text_add(d->json, "\"");
}

static thlo_status add_tree(const describer *d, thlo_flat_table tree, size_t depth)
{
    static const char *const kinds[] = {"leaf", "none", "tuple", "list", "dict", "custom"};
    const size_t kind = thlo_flat_number(d->buffer, tree, TREE_KIND, 1);
    const size_t most = d->export->module->ctx->max_nesting;
    if (depth > most)
        return thlo_export_fail(d->export, THLO_LIMIT,
                                "nesting is past the limit of %zu levels (max-nesting)", most);
    if (kind >= THLO_COUNT_OF(kinds))
        return thlo_export_fail(d->export, THLO_UNSUPPORTED,
                                "this JAX export has a kind of pytree that is not known: %zu",
                                kind);
    thlo_text_format(d->json, "{\"kind\":\"%s\",\"children\":[", kinds[kind]);
    const thlo_flat_vector children =
        thlo_flat_list(d->buffer, tree, TREE_CHILDREN, THLO_FLAT_OFFSET);
    for (size_t i = 0; i < children.count; i++) {
        thlo_text_add(d->json, i ? "," : "");
        THLO_TRY(add_tree(d, thlo_flat_table_at(d->buffer, children, i), depth + 1));
    }
    thlo_text_add(d->json, "]");
    if (kind == KIND_DICT)
        THLO_TRY(add_strings(d, ",\"keys\":", tree, TREE_KEYS));
    if (kind == KIND_CUSTOM)
        add_custom(d, tree);
    thlo_text_add(d->json, "}");
    return check_size(d);
}

static thlo_status add_side(const describer *d, bool outputs)
{
    const thlo_export_arrays side = thlo_export_side(d->export, outputs);
    const size_t tree = outputs ? THLO_EXPORT_OUT_TREE : THLO_EXPORT_IN_TREE;
    thlo_text_add(d->json, outputs ? ",\"out_tree\":" : ",\"in_tree\":");
    THLO_TRY(add_tree(d, thlo_flat_child(d->buffer, d->export->root, tree), 1));
    thlo_text_add(d->json, outputs ? ",\"outputs\":[" : ",\"inputs\":[");
    for (size_t i = 0; i < side.count; i++) {
        const thlo_flat_table array = thlo_export_array(d->export, side, i);
        const thlo_export_dtype *dtype = thlo_export_dtype_of(d->export, array);
        add_string(
            d, i ? ",{\"dtype\":" : "{\"dtype\":", thlo_string_of(dtype ? dtype->name : "unknown"));
        THLO_TRY(add_strings(d, ",\"shape\":", array, THLO_ARRAY_SHAPE));
        thlo_text_add(d->json, "}");
    }
    thlo_text_add(d->json, "]");
    return THLO_OK;
}

thlo_status thlo_describe_export(thlo_export *export, thlo_text *json)
{
    const describer d = {export, &export->buffer, json};
    add_string(&d, "{\"name\":", thlo_flat_string(d.buffer, export->root, THLO_EXPORT_NAME));
    THLO_TRY(add_strings(&d, ",\"platforms\":", export->root, THLO_EXPORT_PLATFORMS));
    THLO_TRY(add_side(&d, false));
    THLO_TRY(add_side(&d, true));
    thlo_text_add(json, "}");
    return THLO_OK;
}
