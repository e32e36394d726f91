/* The public ways in and out. A program is text, an artifact or an export, by its content. */
#include <tablehlo/artifacts.h>

#include "base/float_mode.h"
#include "bytecode/bytecode.h"
#include "bytecode/versions.h"
#include "formats/jax_export.h"
#include "text/printer.h"
#include "text/text.h"

static const thlo_embedded_text embedded_text = {thlo_parse_type_text, thlo_parse_attr_text,
                                                 thlo_text_attr};

static thlo_status fill(thlo_module *module, thlo_bytes bytes, thlo_diag *diag)
{
    if (thlo_is_bytecode(bytes))
        return thlo_read_bytecode(module, bytes, &embedded_text, diag);
    if (thlo_is_jax_export(bytes))
        return thlo_read_jax_export(module, bytes, &embedded_text, diag);
    return thlo_parse_module_text(module, (thlo_string){(const char *)bytes.at, bytes.size}, diag);
}

static thlo_status parse(thlo_context *ctx, const char *name, thlo_bytes bytes, thlo_module **out,
                         thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    *out = NULL;
    thlo_module *module = thlo_module_create(ctx, name ? name : "");
    if (!module)
        return thlo_out_of_memory(diag);
    bytes.at = bytes.size ? bytes.at : (const uint8_t *)"";
    const thlo_status status = fill(module, bytes, diag);
    if (status == THLO_OK)
        *out = module;
    else
        thlo_module_free(module);
    return status;
}

thlo_status thlo_parse(thlo_context *ctx, const char *name, const char *text, size_t size,
                       thlo_module **out, thlo_diag *diag)
{
    return parse(ctx, name, (thlo_bytes){(const uint8_t *)text, size, false}, out, diag);
}

thlo_status thlo_parse_in_place(thlo_context *ctx, const char *name, void *bytes, size_t size,
                                thlo_module **out, thlo_diag *diag)
{
    return parse(ctx, name, (thlo_bytes){bytes, size, true}, out, diag);
}

const char *thlo_artifact_version(void)
{
    return thlo_newest_opset_text;
}
