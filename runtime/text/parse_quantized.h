/* Reading the parameters of `!quant.uniform`. */
#ifndef THLO_TEXT_PARSE_QUANTIZED_H
#define THLO_TEXT_PARSE_QUANTIZED_H

#include "text/parser.h"

/* From `<` to `>`. The caller checks what it gives with thlo_quantized_fault. */
thlo_element thlo_parse_quantized(thlo_parser *p);

#endif
