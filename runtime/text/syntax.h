/* Pretty forms. A row's syntax string becomes a list of steps, which both parser and printer walk.
 */
#ifndef THLO_TEXT_SYNTAX_H
#define THLO_TEXT_SYNTAX_H

#include "text/parser.h"
#include "text/printer.h"

/* A piece of syntax written by hand. Defining `const thlo_directive thlo_directive_<name> = ...`
 * lets rows use `@<name>`. */
typedef struct thlo_directive {
    void (*parse)(thlo_parser *p, thlo_draft *draft);
    void (*print)(thlo_printer *out, const thlo_op *op);
    const char *const *attrs; /* the attributes that it spells, ending in NULL; or NULL */

    /* False sends an op to the generic form. It may count on the op having as many operands,
     * results and regions as its row says, and on each attribute present having its form. */
    bool (*can_print)(const thlo_op *op);
} thlo_directive;

#define THLO_SPELLS(...)                                                                           \
    .attrs = (const char *const[])                                                                 \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

typedef enum thlo_step_kind {
    THLO_STEP_END,
    THLO_STEP_TEXT,
    THLO_STEP_OPERAND,
    THLO_STEP_ATTRIBUTE,
    THLO_STEP_REGION,
    THLO_STEP_DIRECTIVE,
    THLO_STEP_OPTIONAL, /* the next `index` steps stand or fall together */
} thlo_step_kind;

typedef struct thlo_step {
    thlo_step_kind kind;
    union {
        size_t index;
        const char *text;
        const thlo_directive *directive;
    };
} thlo_step;

/* Generated, by opcode; NULL for an op with only the generic form. */
extern const thlo_step *const thlo_syntax[];

void thlo_parse_pretty(thlo_parser *p, thlo_draft *draft);
bool thlo_can_print_pretty(const thlo_op *op);
void thlo_print_pretty(thlo_printer *out, const thlo_op *op);

/* The dictionary of attributes that the rest of the syntax does not spell, if there are any, after
 * `keyword` (which may be ""). */
void thlo_parse_other_attrs(thlo_parser *p, thlo_draft *draft, const char *keyword);
void thlo_put_other_attrs(thlo_printer *out, const thlo_op *op, const char *keyword);

/* `[b, 0, f]x[0, i, o]->[b, 0, f]`. The second is false, and adds nothing, if the dimension
 * numbers cannot be written so. */
const thlo_attr *thlo_parse_conv_layout(thlo_parser *p);
bool thlo_text_conv_layout(thlo_text *text, const thlo_attr *numbers);

#endif
