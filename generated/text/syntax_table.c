/* Generated from spec/ by templates/text/syntax_table.c.j2. Edit those. */
#include "text/syntax.h"

extern const thlo_directive thlo_directive_attributes;
extern const thlo_directive thlo_directive_function;
extern const thlo_directive thlo_directive_module;
extern const thlo_directive thlo_directive_operand_types;
extern const thlo_directive thlo_directive_reduce;
extern const thlo_directive thlo_directive_result_types;
extern const thlo_directive thlo_directive_same_type;
extern const thlo_directive thlo_directive_select_types;
extern const thlo_directive thlo_directive_signature;
extern const thlo_directive thlo_directive_slice_ranges;
extern const thlo_directive thlo_directive_type_of_value;
extern const thlo_directive thlo_directive_window;

const thlo_step *const thlo_syntax[29] = {
    [THLO_OP_CHLO_SQUARE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DOT_GENERAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPTIONAL, .index = 5},
        {THLO_STEP_TEXT, .text = "batching_dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* lhs_batching_dimensions */
        {THLO_STEP_TEXT, .text = " x "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* rhs_batching_dimensions */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_TEXT, .text = "contracting_dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 2}, /* lhs_contracting_dimensions */
        {THLO_STEP_TEXT, .text = " x "},
        {THLO_STEP_ATTRIBUTE, .index = 3}, /* rhs_contracting_dimensions */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", precision = "},
        {THLO_STEP_ATTRIBUTE, .index = 4}, /* precision_config */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", algorithm = "},
        {THLO_STEP_ATTRIBUTE, .index = 13}, /* algorithm */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CONVOLUTION] = (const thlo_step[]){
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = ") dim_numbers = "},
        {THLO_STEP_ATTRIBUTE, .index = 17}, /* dimension_numbers */
        {THLO_STEP_TEXT, .text = ", window = {"},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_window},
        {THLO_STEP_TEXT, .text = "} "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ADD] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SUBTRACT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_MULTIPLY] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DIVIDE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_MAXIMUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_EXPONENTIAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_RSQRT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TANH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_COMPARE] = (const thlo_step[]){
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* comparison_direction */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* compare_type */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SELECT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* pred */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* on_true */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* on_false */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_select_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CONVERT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_BUILTIN_MODULE] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_module},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_FUNC_FUNC] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_function},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_FUNC_CALL] = (const thlo_step[]){
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* callee */
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* arguments */
        {THLO_STEP_TEXT, .text = ") "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_FUNC_RETURN] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPTIONAL, .index = 3},
        {THLO_STEP_OPERAND, .index = 0}, /* values */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_RETURN] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPTIONAL, .index = 3},
        {THLO_STEP_OPERAND, .index = 0}, /* values */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_REDUCE] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_reduce},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CONSTANT] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* value */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_type_of_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_IOTA] = (const thlo_step[]){
        {THLO_STEP_TEXT, .text = "dim = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* iota_dimension */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_BROADCAST_IN_DIM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* broadcast_dimensions */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_RESHAPE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TRANSPOSE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* permutation */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SLICE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_slice_ranges},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
};
