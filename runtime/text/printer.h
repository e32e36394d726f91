/* The printer's state and its parts. */
#ifndef THLO_TEXT_PRINTER_H
#define THLO_TEXT_PRINTER_H

#include "ir/module.h"

typedef struct thlo_printer {
    thlo_text text;
    thlo_arena scratch;
    thlo_form form;
    size_t indent;
    uint32_t *numbers;       /* by value id, within the current scope */
    uint32_t *outer_numbers; /* for the operands of `isolating`, whose scope that is */
    const thlo_op *isolating;
    uint32_t next_result, next_argument;
    thlo_write_fn *write;
    void *user;
    thlo_status status;
} thlo_printer;

/* print.c */
void thlo_put(thlo_printer *out, const char *text); /* never doubles a space */
void thlo_put_newline(thlo_printer *out);
void thlo_put_value(thlo_printer *out, const thlo_value *value);
void thlo_put_values(thlo_printer *out, thlo_value *const *values, size_t count);
void thlo_put_operand_types(thlo_printer *out, const thlo_op *op);
void thlo_put_result_types(thlo_printer *out, const thlo_op *op);
void thlo_put_signature(thlo_printer *out, const thlo_op *op);
void thlo_put_loc(thlo_printer *out, const thlo_location *loc);

/* Numbers a region's arguments, for syntax that names them before the region. */
void thlo_name_arguments(thlo_printer *out, const thlo_region *region);
void thlo_put_argument(thlo_printer *out, const thlo_value *argument); /* `%arg0: type loc` */

/* With `header`, it numbers the arguments and lists them inside the braces. */
void thlo_put_region(thlo_printer *out, const thlo_region *region, bool header);

/* print_attr.c */
void thlo_text_attr(thlo_text *text, const thlo_attr *attr);
void thlo_text_bare(thlo_text *text, const thlo_attr *attr);
void thlo_text_entries(thlo_text *text, thlo_entries entries); /* in braces */

#endif
