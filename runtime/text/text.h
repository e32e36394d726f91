/* What other layers may ask of the parser. */
#ifndef THLO_TEXT_TEXT_H
#define THLO_TEXT_TEXT_H

#include "ir/module.h"

/* Reads a whole text into a module that is still empty. */
thlo_status thlo_parse_module_text(thlo_module *module, thlo_string text, thlo_diag *diag);

/* Reads one type into the module's arena. */
thlo_status thlo_parse_type_text(thlo_module *module, const char *text, const thlo_type **out,
                                 thlo_diag *diag);

/* The same for one attribute. */
thlo_status thlo_parse_attr_text(thlo_module *module, const char *text, const thlo_attr **out,
                                 thlo_diag *diag);

#endif
