/* Reading the parameters of `!quant.uniform`. */
#ifndef THLO_TEXT_PARSE_QUANTIZED_H
#define THLO_TEXT_PARSE_QUANTIZED_H

#include "text/parser.h"

/* From `<` to `>`. The caller checks what it gives with thlo_quantized_fault. */
/* False, having read a part of it, for a type that MLIR has and StableHLO does not. */
bool thlo_parse_quantized(thlo_parser *p, thlo_element *out);

#endif
