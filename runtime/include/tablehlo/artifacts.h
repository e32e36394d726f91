/* Portable artifacts, which are StableHLO's stable binary form, and serialized `jax.export` files.
 * thlo_parse reads both, and copies each constant once. */
#ifndef TABLEHLO_ARTIFACTS_H
#define TABLEHLO_ARTIFACTS_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As thlo_parse, but the large constants of an artifact or an export stay in `bytes`, which must
 * outlive the module and all that is made from it. To align them it may move them within `bytes`,
 * which then no longer hold the file: map a file with PROT_WRITE and MAP_PRIVATE. Text is neither
 * changed nor kept. */
thlo_status thlo_parse_in_place(thlo_context *ctx, const char *name, void *bytes, size_t size,
                                thlo_module **out, thlo_diag *diag);

/* The newest version of StableHLO that the library knows, such as "1.27.0". */
const char *thlo_artifact_version(void);

/* Verifies `module`, and writes it as an artifact that StableHLO `target_version`, such as "1.5.0",
 * and later versions can read. NULL picks the oldest version from 1.0.0 on that can hold it. What
 * the version cannot hold gives THLO_UNSUPPORTED, before anything is written. With `write` NULL
 * this only checks. */
thlo_status thlo_serialize(const thlo_module *module, const char *target_version,
                           thlo_write_fn *write, void *user, thlo_diag *diag);

/* For a module that was read from a `jax.export` file: the function's name, platforms, pytrees,
 * inputs and outputs, as JSON that lives as long as the module. NULL for any other. */
const char *thlo_module_export(const thlo_module *module);

#ifdef __cplusplus
}
#endif

#endif
