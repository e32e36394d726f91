/* Generated from spec/ by templates/text/syntax_table.c.j2. Edit those. */
#include "text/syntax.h"

extern const thlo_directive thlo_directive_arith_flags;
extern const thlo_directive thlo_directive_attributes;
extern const thlo_directive thlo_directive_call_target;
extern const thlo_directive thlo_directive_compared_type;
extern const thlo_directive thlo_directive_complex_type;
extern const thlo_directive thlo_directive_condition;
extern const thlo_directive thlo_directive_direction;
extern const thlo_directive thlo_directive_extents;
extern const thlo_directive thlo_directive_extracted_type;
extern const thlo_directive thlo_directive_float_format;
extern const thlo_directive thlo_directive_function;
extern const thlo_directive thlo_directive_manual;
extern const thlo_directive thlo_directive_mesh;
extern const thlo_directive thlo_directive_module;
extern const thlo_directive thlo_directive_operand_like_value;
extern const thlo_directive thlo_directive_operand_types;
extern const thlo_directive thlo_directive_operands_type;
extern const thlo_directive thlo_directive_optional_regions;
extern const thlo_directive thlo_directive_passed_values;
extern const thlo_directive thlo_directive_predicate;
extern const thlo_directive thlo_directive_reduce;
extern const thlo_directive thlo_directive_result_types;
extern const thlo_directive thlo_directive_same_type;
extern const thlo_directive thlo_directive_scan;
extern const thlo_directive thlo_directive_select_types;
extern const thlo_directive thlo_directive_selected_type;
extern const thlo_directive thlo_directive_sharding;
extern const thlo_directive thlo_directive_signature;
extern const thlo_directive thlo_directive_slice_ranges;
extern const thlo_directive thlo_directive_tuple_type;
extern const thlo_directive thlo_directive_type_among_indices;
extern const thlo_directive thlo_directive_type_of_elements;
extern const thlo_directive thlo_directive_type_of_value;
extern const thlo_directive thlo_directive_typed_value;
extern const thlo_directive thlo_directive_ulp_range;
extern const thlo_directive thlo_directive_while;
extern const thlo_directive thlo_directive_window;
extern const thlo_directive thlo_directive_witness;
extern const thlo_directive thlo_directive_yielded_types;

const thlo_step *const thlo_syntax[225] = {
    [THLO_OP_ARITH_CONSTANT] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_typed_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_ADDI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_SUBI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_MULI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_DIVSI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_DIVUI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_REMSI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_MAXSI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_MINSI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_ANDI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_ORI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_CMPI] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_predicate},
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_compared_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_SELECT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* condition */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* on_true */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* on_false */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_selected_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_INDEX_CAST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_EXTSI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_EXTUI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_TRUNCI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ARITH_SITOFP] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_arith_flags},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_AND] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_OR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_XOR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_NOT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHIFT_LEFT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_POPCNT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_COUNT_LEADING_ZEROS] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHECK_EXPECT_EQ] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operands_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHECK_EXPECT_EQ_CONST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* value */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_like_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", tolerance = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* tolerance */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operands_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* value */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", tolerance = "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* tolerance */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_like_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHECK_EXPECT_CLOSE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_ulp_range},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_INTERPRETER_PRINT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_INTERPRETER_PROBE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", probe_id = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* probe_id */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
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
    [THLO_OP_CHLO_CONJ] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_TAN] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ASIN] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ACOS] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ATAN] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_SINH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_COSH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ASINH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ACOSH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ATANH] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO__ASIN_ACOS_KERNEL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ERF] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ERFC] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ERF_INV] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_LGAMMA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_DIGAMMA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BESSEL_I1E] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_IS_INF] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_IS_NEG_INF] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_IS_POS_INF] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_NEXT_AFTER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_POLYGAMMA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_ZETA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_MULHI] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_CONSTANT] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* value */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_type_of_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_ADD] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_SUBTRACT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_MULTIPLY] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_DIVIDE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_REMAINDER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_MAXIMUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_MINIMUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_POWER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_ATAN2] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_AND] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_OR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_XOR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_LEFT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_NEXT_AFTER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_POLYGAMMA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_ZETA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_COMPLEX] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_COMPARE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_BROADCAST_SELECT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* pred */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* on_true */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* on_false */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DOT_GENERAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPTIONAL, .index = 3},
        {THLO_STEP_TEXT, .text = "["},
        {THLO_STEP_OPERAND, .index = 2}, /* ext_operands */
        {THLO_STEP_TEXT, .text = "], "},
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
    [THLO_OP_DOT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", precision = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* precision_config */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_EINSUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = ", config = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* einsum_config */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_UNARY_EINSUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", config = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* einsum_config */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_WHILE] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_while},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_COMPOSITE] = (const thlo_step[]){
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* name */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPERAND, .index = 0}, /* inputs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_optional_regions},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TUPLE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* val */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_tuple_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_GET_TUPLE_ELEMENT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = "["},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* index */
        {THLO_STEP_TEXT, .text = "] "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_OPTIMIZATION_BARRIER] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_passed_values},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_AFTER_ALL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* inputs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CREATE_TOKEN] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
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
    [THLO_OP_BITCAST_CONVERT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_REDUCE_PRECISION] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", format = "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_float_format},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_UNIFORM_QUANTIZE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_UNIFORM_DEQUANTIZE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CONVOLUTION] = (const thlo_step[]){
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = ") dim_numbers = "},
        {THLO_STEP_ATTRIBUTE, .index = 15}, /* dimension_numbers */
        {THLO_STEP_TEXT, .text = ", window = {"},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_window},
        {THLO_STEP_TEXT, .text = "} "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CUSTOM_CALL] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_call_target},
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* inputs */
        {THLO_STEP_TEXT, .text = ") "},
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
    [THLO_OP_FMA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* a */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* b */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* c */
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
    [THLO_OP_MINIMUM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_REMAINDER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_NEGATE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SIGN] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_FLOOR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CEIL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ROUND_NEAREST_AFZ] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ROUND_NEAREST_EVEN] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_ABS] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_REAL] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_IMAG] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_COMPLEX] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_complex_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_IS_FINITE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* x */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CLAMP] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* min */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* max */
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
    [THLO_OP_CHLO_SCAN] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_scan},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHOLESKY] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* a */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", lower = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* lower */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_FFT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", type = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* fft_type */
        {THLO_STEP_TEXT, .text = ", length = "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* fft_length */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_REPLICA_ID] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_PARTITION_ID] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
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
    [THLO_OP_RNG] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* a */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* b */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* shape */
        {THLO_STEP_TEXT, .text = ", distribution = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* rng_distribution */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_RNG_BIT_GENERATOR] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* initial_state */
        {THLO_STEP_TEXT, .text = ", algorithm = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* rng_algorithm */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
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
    [THLO_OP_REVERSE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* dimensions */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CONCATENATE] = (const thlo_step[]){
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_OPERAND, .index = 0}, /* inputs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_TEXT, .text = "dim = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* dimension */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_BROADCAST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", sizes = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* broadcast_sizes */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TENSOR_DIM] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPERAND, .index = 0}, /* source */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* position */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_type_among_indices},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TENSOR_EXTRACT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* source */
        {THLO_STEP_TEXT, .text = "["},
        {THLO_STEP_OPERAND, .index = 1}, /* indices */
        {THLO_STEP_TEXT, .text = "] "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_extracted_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TENSOR_FROM_ELEMENTS] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* elements */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_type_of_elements},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TENSOR_CAST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* source */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_SHAPE_OF] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* source */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_CONST_SHAPE] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_extents},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_NUM_ELEMENTS] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* sizes */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_BROADCAST] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* shapes */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_CSTR_BROADCASTABLE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* shapes */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_witness},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_CONST_WITNESS] = (const thlo_step[]){
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* passing */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_witness},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_ASSUMING] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* witness */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_yielded_types},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_REGION, .index = 0}, /* body */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SHAPE_ASSUMING_YIELD] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPTIONAL, .index = 3},
        {THLO_STEP_OPERAND, .index = 0}, /* values */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CF_ASSERT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* condition */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* msg */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_condition},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST] = (const thlo_step[]){
        {THLO_STEP_OPTIONAL, .index = 4},
        {THLO_STEP_OPERAND, .index = 0}, /* inputs */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_TEXT, .text = "to "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_MESH] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_mesh},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_CONSTANT] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* value */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_type_of_value},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_SHARDING_CONSTRAINT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* input */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_sharding},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_RESHARD] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* input */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_sharding},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_PROPAGATION_BARRIER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* input */
        {THLO_STEP_TEXT, .text = " allowed_direction="},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_direction},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_SHARDING_GROUP] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* input */
        {THLO_STEP_TEXT, .text = " group_id="},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* group_id */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_MANUAL_COMPUTATION] = (const thlo_step[]){
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* tensors */
        {THLO_STEP_TEXT, .text = ") "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_manual},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SDY_RETURN] = (const thlo_step[]){
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_OPTIONAL, .index = 3},
        {THLO_STEP_OPERAND, .index = 0}, /* values */
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_GET_DIMENSION_SIZE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", dim = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* dimension */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SET_DIMENSION_SIZE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* size */
        {THLO_STEP_TEXT, .text = ", dim = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* dimension */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_IOTA] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* output_shape */
        {THLO_STEP_TEXT, .text = ", dim = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* iota_dimension */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_BROADCAST_IN_DIM] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* output_dimensions */
        {THLO_STEP_TEXT, .text = ", dims = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* broadcast_dimensions */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_RESHAPE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* output_shape */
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
    [THLO_OP_REAL_DYNAMIC_SLICE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* start_indices */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* limit_indices */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 3}, /* strides */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_SLICE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_OPERAND, .index = 1}, /* start_indices */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_TEXT, .text = "sizes = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* slice_sizes */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_UPDATE_SLICE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* update */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* start_indices */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_PAD] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* padding_value */
        {THLO_STEP_TEXT, .text = ", low = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* edge_padding_low */
        {THLO_STEP_TEXT, .text = ", high = "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* edge_padding_high */
        {THLO_STEP_TEXT, .text = ", interior = "},
        {THLO_STEP_ATTRIBUTE, .index = 2}, /* interior_padding */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_DYNAMIC_PAD] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* padding_value */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 2}, /* edge_padding_low */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 3}, /* edge_padding_high */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 4}, /* interior_padding */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_signature},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_CHLO_TOP_K] = (const thlo_step[]){
        {THLO_STEP_TEXT, .text = "("},
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = ", k = "},
        {THLO_STEP_ATTRIBUTE, .index = 0}, /* k */
        {THLO_STEP_OPTIONAL, .index = 2},
        {THLO_STEP_TEXT, .text = ", is_stable = "},
        {THLO_STEP_ATTRIBUTE, .index = 1}, /* is_stable */
        {THLO_STEP_TEXT, .text = ") "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_operand_types},
        {THLO_STEP_TEXT, .text = " -> ("},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_result_types},
        {THLO_STEP_TEXT, .text = ")"},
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
    [THLO_OP_EXPONENTIAL_MINUS_ONE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_EXP2] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_LOG] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_LOG_PLUS_ONE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_LOG2] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_LOGISTIC] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SQRT] = (const thlo_step[]){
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
    [THLO_OP_CBRT] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_SINE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_COSINE] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* operand */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_TAN] = (const thlo_step[]){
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
    [THLO_OP_ATAN2] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
    [THLO_OP_POWER] = (const thlo_step[]){
        {THLO_STEP_OPERAND, .index = 0}, /* lhs */
        {THLO_STEP_TEXT, .text = ", "},
        {THLO_STEP_OPERAND, .index = 1}, /* rhs */
        {THLO_STEP_TEXT, .text = " "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_attributes},
        {THLO_STEP_TEXT, .text = " : "},
        {THLO_STEP_DIRECTIVE, .directive = &thlo_directive_same_type},
        {.kind = THLO_STEP_END},
    },
};
