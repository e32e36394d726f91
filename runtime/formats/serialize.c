/* In a file of its own, so that a program which only reads links no writer. */
#include <tablehlo/artifacts.h>

#include "base/float_mode.h"
#include "bytecode/bytecode.h"
#include "text/printer.h"

thlo_status thlo_serialize(const thlo_module *module, const char *target_version,
                           thlo_write_fn *write, void *user, thlo_diag *diag)
{
    static const thlo_embedded_text embedded_text = {.add_attr = thlo_text_attr};
    THLO_IN_OWN_FLOAT_MODE;
    THLO_TRY(thlo_verify(module, diag));
    return thlo_write_bytecode(module, target_version, &embedded_text, write, user, diag);
}
