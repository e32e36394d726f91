/* What other layers may ask of the parser, besides the public thlo_parse. */
#ifndef THLO_TEXT_TEXT_H
#define THLO_TEXT_TEXT_H

#include "ir/module.h"

/* Reads one type into the module's arena. */
thlo_status thlo_parse_type_text(thlo_module *module, const char *text, const thlo_type **out,
                                 thlo_diag *diag);

/* The same for one attribute. */
thlo_status thlo_parse_attr_text(thlo_module *module, const char *text, const thlo_attr **out,
                                 thlo_diag *diag);

#endif
