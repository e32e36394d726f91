/* What `jax.export.Exported.serialize()` writes: a FlatBuffer around a portable artifact. Its
 * schema is JAX's jax/_src/export/serialization.fbs. */
#ifndef THLO_FORMATS_JAX_EXPORT_H
#define THLO_FORMATS_JAX_EXPORT_H

#include "bytecode/bytecode.h"
#include "formats/flatbuffer.h"

/* The attribute of the module that holds what thlo_module_export gives. */
#define THLO_EXPORT_ATTR "tablehlo.jax_export"

/* The slots of the schema's tables. */
enum {
    THLO_EXPORT_VERSION = 0,
    THLO_EXPORT_NAME = 1,
    THLO_EXPORT_IN_TREE = 2,
    THLO_EXPORT_INPUTS = 3,
    THLO_EXPORT_OUT_TREE = 4,
    THLO_EXPORT_OUTPUTS = 5,
    THLO_EXPORT_PLATFORMS = 9,
    THLO_EXPORT_ORDERED_EFFECTS = 10,
    THLO_EXPORT_ARTIFACT = 13,
    THLO_EXPORT_CONVENTION = 14,
    THLO_EXPORT_KEPT = 15,
    THLO_EXPORT_UNIQUE_ARRAYS = 19,
    THLO_EXPORT_INPUT_INDICES = 22,
    THLO_EXPORT_OUTPUT_INDICES = 23,
};
enum { THLO_ARRAY_SHAPE = 1, THLO_ARRAY_DTYPE = 2 };

typedef struct thlo_export {
    thlo_flatbuffer buffer;
    thlo_flat_table root;
    thlo_module *module;
    thlo_diag *diag;
} thlo_export;

/* The inputs or the outputs. Newer files list each distinct array once, and index those. */
typedef struct thlo_export_arrays {
    size_t count;
    thlo_flat_vector tables, indices;
} thlo_export_arrays;

/* A random key is stored as `words` of ui32. */
typedef struct thlo_export_dtype {
    const char *name, *stored_as;
    int64_t words;
} thlo_export_dtype;

/* jax_export.c */
bool thlo_is_jax_export(thlo_bytes bytes);
thlo_status thlo_read_jax_export(thlo_module *module, thlo_bytes bytes,
                                 const thlo_embedded_text *text, thlo_diag *diag);
thlo_export_arrays thlo_export_side(thlo_export *export, bool outputs);
thlo_flat_table thlo_export_array(thlo_export *export, thlo_export_arrays side, size_t index);
const thlo_export_dtype *thlo_export_dtype_of(thlo_export *export,
                                              thlo_flat_table array); /* or NULL */
thlo_status thlo_export_fail(const thlo_export *export, thlo_status status, const char *format, ...)
    THLO_PRINTF(3);

/* jax_description.c: adds the JSON that thlo_module_export gives. */
thlo_status thlo_describe_export(thlo_export *export, thlo_text *json);

/* jax_entry.c: gives `main` the exported function's own inputs. */
thlo_status thlo_adapt_export_entry(thlo_export *export);

#endif
