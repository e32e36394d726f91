/* Generated from spec/ by templates/ir/facts_table.c.j2. Edit those. */
#include "ir/facts.h"

const thlo_op_facts thlo_facts[225] = {
    [THLO_OP_ARITH_CONSTANT] = {
        .cost = "free",
        .traits = (const char *const[]){"constant", "open_types", NULL},
    },
    [THLO_OP_ARITH_ADDI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_SUBI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_MULI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_DIVSI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_DIVUI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_REMSI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_MAXSI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_MINSI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_ANDI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_ORI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_CMPI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x4000007f},
            {"rhs", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_SELECT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"condition", 0x1},
            {"on_true", 0x77fffffff},
            {"on_false", 0x77fffffff},
        },
    },
    [THLO_OP_ARITH_INDEX_CAST] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x4000007f},
        },
    },
    [THLO_OP_ARITH_EXTSI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x7f},
        },
    },
    [THLO_OP_ARITH_EXTUI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x7f},
        },
    },
    [THLO_OP_ARITH_TRUNCI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x7f},
        },
    },
    [THLO_OP_ARITH_SITOFP] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x7f},
        },
    },
    [THLO_OP_AND] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_OR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_XOR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_NOT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x1fff},
        },
    },
    [THLO_OP_SHIFT_LEFT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_SHIFT_RIGHT_LOGICAL] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_SHIFT_RIGHT_ARITHMETIC] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_POPCNT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x1ffe},
        },
    },
    [THLO_OP_COUNT_LEADING_ZEROS] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x1ffe},
        },
    },
    [THLO_OP_CHECK_EXPECT_EQ] = {
        .cost = "memory",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHECK_EXPECT_EQ_CONST] = {
        .cost = "memory",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ] = {
        .cost = "memory",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffe000},
            {"rhs", 0x73fffe000},
        },
    },
    [THLO_OP_CHECK_EXPECT_ALMOST_EQ_CONST] = {
        .cost = "memory",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffe000},
        },
    },
    [THLO_OP_CHECK_EXPECT_CLOSE] = {
        .cost = "memory",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffe000},
            {"rhs", 0x73fffe000},
        },
    },
    [THLO_OP_INTERPRETER_PRINT] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_INTERPRETER_PROBE] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_SQUARE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_CONJ] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_TAN] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_ASIN] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO_ACOS] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO_ATAN] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO_SINH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_COSH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_ASINH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO_ACOSH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO_ATANH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x53fffe000},
        },
    },
    [THLO_OP_CHLO__ASIN_ACOS_KERNEL] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x430000000},
        },
    },
    [THLO_OP_CHLO_ERF] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_ERFC] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_ERF_INV] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_LGAMMA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_DIGAMMA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_BESSEL_I1E] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_IS_INF] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_IS_NEG_INF] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_IS_POS_INF] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_NEXT_AFTER] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_POLYGAMMA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_ZETA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", "elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_MULHI] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "elementwise", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_CHLO_CONSTANT] = {
        .cost = "free",
        .traits = (const char *const[]){"constant", NULL},
    },
    [THLO_OP_CHLO_CONSTANT_LIKE] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_ADD] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_SUBTRACT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_MULTIPLY] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_DIVIDE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_REMAINDER] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_MAXIMUM] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_MINIMUM] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_POWER] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_ATAN2] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffe000},
            {"rhs", 0x73fffe000},
        },
    },
    [THLO_OP_CHLO_BROADCAST_AND] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_OR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_XOR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1fff},
            {"rhs", 0x1fff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_LEFT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_ARITHMETIC] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_SHIFT_RIGHT_LOGICAL] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x1ffe},
            {"rhs", 0x1ffe},
        },
    },
    [THLO_OP_CHLO_BROADCAST_NEXT_AFTER] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_BROADCAST_POLYGAMMA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_BROADCAST_ZETA] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x10fffe000},
            {"rhs", 0x10fffe000},
        },
    },
    [THLO_OP_CHLO_BROADCAST_COMPLEX] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0xf000000},
            {"rhs", 0xf000000},
        },
    },
    [THLO_OP_CHLO_BROADCAST_COMPARE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_BROADCAST_SELECT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"pred", 0x1},
            {"on_true", 0x73fffffff},
            {"on_false", 0x73fffffff},
        },
    },
    [THLO_OP_ALL_GATHER] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_ALL_REDUCE] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_ALL_TO_ALL] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_REDUCE_SCATTER] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_COLLECTIVE_BROADCAST] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_COLLECTIVE_REDUCE] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_COLLECTIVE_PERMUTE] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "mixed_precision", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_CROSS_REPLICA_SUM] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_DOT_GENERAL] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
            {"ext_operands", 0x73fffffff},
        },
    },
    [THLO_OP_DOT] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_EINSUM] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_UNARY_EINSUM] = {
        .cost = "reduction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_RAGGED_DOT] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
            {"group_sizes", 0x1ffe},
        },
    },
    [THLO_OP_WHILE] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_IF] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"pred", 0x1},
        },
    },
    [THLO_OP_CASE] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"index", 0x20},
        },
    },
    [THLO_OP_COMPOSITE] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_TUPLE] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"val", 0x73fffffff},
        },
    },
    [THLO_OP_GET_TUPLE_ELEMENT] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_OPTIMIZATION_BARRIER] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_AFTER_ALL] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x0},
        },
    },
    [THLO_OP_CREATE_TOKEN] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
    },
    [THLO_OP_CONVERT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_BITCAST_CONVERT] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_REDUCE_PRECISION] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_UNIFORM_QUANTIZE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_UNIFORM_DEQUANTIZE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x0},
        },
    },
    [THLO_OP_CONVOLUTION] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_DYNAMIC_CONV] = {
        .cost = "contraction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
            {"padding", 0x1ffe},
        },
    },
    [THLO_OP_CUSTOM_CALL] = {
        .cost = "control",
        .traits = (const char *const[]){"open_types", "side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_ADD] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_SUBTRACT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_MULTIPLY] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_FMA] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"a", 0x10fffe000},
            {"b", 0x10fffe000},
            {"c", 0x10fffe000},
        },
    },
    [THLO_OP_DIVIDE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_MAXIMUM] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_MINIMUM] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", "commutative", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_REMAINDER] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
    [THLO_OP_NEGATE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73ffffffe},
        },
    },
    [THLO_OP_SIGN] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe07e},
        },
    },
    [THLO_OP_FLOOR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_CEIL] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_ROUND_NEAREST_AFZ] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_ROUND_NEAREST_EVEN] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
        },
    },
    [THLO_OP_ABS] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe07e},
        },
    },
    [THLO_OP_REAL] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_IMAG] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_COMPLEX] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0xf000000},
            {"rhs", 0xf000000},
        },
    },
    [THLO_OP_IS_FINITE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"x", 0x10fffe000},
        },
    },
    [THLO_OP_CLAMP] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"min", 0x73fffffff},
            {"operand", 0x73fffffff},
            {"max", 0x73fffffff},
        },
    },
    [THLO_OP_COMPARE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffffff},
            {"rhs", 0x73fffffff},
        },
    },
    [THLO_OP_SELECT] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"pred", 0x1},
            {"on_true", 0x73fffffff},
            {"on_false", 0x73fffffff},
        },
    },
    [THLO_OP_GATHER] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"start_indices", 0x1ffe},
        },
    },
    [THLO_OP_DYNAMIC_GATHER] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"start_indices", 0x1ffe},
            {"slice_sizes", 0x1ffe},
        },
    },
    [THLO_OP_TORCH_INDEX_SELECT] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"index", 0x73fffffff},
        },
    },
    [THLO_OP_SCATTER] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
            {"scatter_indices", 0x1ffe},
            {"updates", 0x73fffffff},
        },
    },
    [THLO_OP_MAP] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_SCAN] = {
        .cost = "reduction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_CHOLESKY] = {
        .cost = "contraction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"a", 0x73fffe000},
        },
    },
    [THLO_OP_TRIANGULAR_SOLVE] = {
        .cost = "contraction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"a", 0x73fffe000},
            {"b", 0x73fffe000},
        },
    },
    [THLO_OP_FFT] = {
        .cost = "contraction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_BATCH_NORM_INFERENCE] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
            {"scale", 0x10fffe000},
            {"offset", 0x10fffe000},
            {"mean", 0x10fffe000},
            {"variance", 0x10fffe000},
        },
    },
    [THLO_OP_BATCH_NORM_TRAINING] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
            {"scale", 0x10fffe000},
            {"offset", 0x10fffe000},
        },
    },
    [THLO_OP_BATCH_NORM_GRAD] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x10fffe000},
            {"scale", 0x10fffe000},
            {"mean", 0x10fffe000},
            {"variance", 0x10fffe000},
            {"grad_output", 0x10fffe000},
        },
    },
    [THLO_OP_REPLICA_ID] = {
        .cost = "communication",
        .traits = (const char *const[]){"communicates", NULL},
    },
    [THLO_OP_PARTITION_ID] = {
        .cost = "communication",
        .traits = (const char *const[]){"communicates", NULL},
    },
    [THLO_OP_SEND] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
            {"token", 0x0},
        },
    },
    [THLO_OP_RECV] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"token", 0x0},
        },
    },
    [THLO_OP_INFEED] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"token", 0x0},
        },
    },
    [THLO_OP_OUTFEED] = {
        .cost = "communication",
        .traits = (const char *const[]){"side_effects", "communicates", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
            {"token", 0x0},
        },
    },
    [THLO_OP_ASYNC_START] = {
        .cost = "control",
        .traits = (const char *const[]){"isolated", "side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operands", 0x73fffffff},
        },
    },
    [THLO_OP_ASYNC_DONE] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_INTERPRETER_RUN_PARALLEL] = {
        .cost = "control",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_BUILTIN_MODULE] = {
        .cost = "free",
        .traits = (const char *const[]){"isolated", "symbol_table", NULL},
    },
    [THLO_OP_FUNC_FUNC] = {
        .cost = "free",
        .traits = (const char *const[]){"isolated", NULL},
    },
    [THLO_OP_FUNC_CALL] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"arguments", 0x7fffffffff},
        },
    },
    [THLO_OP_FUNC_RETURN] = {
        .cost = "free",
        .traits = (const char *const[]){"terminator", NULL},
        .operands = (const thlo_operand_facts[]){
            {"values", 0x7fffffffff},
        },
    },
    [THLO_OP_RETURN] = {
        .cost = "free",
        .traits = (const char *const[]){"terminator", NULL},
        .operands = (const thlo_operand_facts[]){
            {"values", 0x73fffffff},
        },
    },
    [THLO_OP_RNG] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"a", 0x10fffffff},
            {"b", 0x10fffffff},
            {"shape", 0x40},
        },
    },
    [THLO_OP_RNG_BIT_GENERATOR] = {
        .cost = "arithmetic",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"initial_state", 0x10ffffffe},
        },
    },
    [THLO_OP_REDUCE] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
            {"init_values", 0x73fffffff},
        },
    },
    [THLO_OP_REDUCE_WINDOW] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
            {"init_values", 0x73fffffff},
        },
    },
    [THLO_OP_SELECT_AND_SCATTER] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"source", 0x73fffffff},
            {"init_value", 0x73fffffff},
        },
    },
    [THLO_OP_CONSTANT] = {
        .cost = "free",
        .traits = (const char *const[]){"constant", NULL},
    },
    [THLO_OP_IOTA] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
    },
    [THLO_OP_BROADCAST_IN_DIM] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_RESHAPE] = {
        .cost = "free",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_TRANSPOSE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_REVERSE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_CONCATENATE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_BROADCAST] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_TENSOR_DIM] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"source", 0x77fffffff},
            {"position", 0x40000000},
        },
    },
    [THLO_OP_TENSOR_EXTRACT] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"source", 0x77fffffff},
            {"indices", 0x40000000},
        },
    },
    [THLO_OP_TENSOR_FROM_ELEMENTS] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"elements", 0x77fffffff},
        },
    },
    [THLO_OP_TENSOR_CAST] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"source", 0x77fffffff},
        },
    },
    [THLO_OP_SHAPE_SHAPE_OF] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"source", 0x77fffffff},
        },
    },
    [THLO_OP_SHAPE_CONST_SHAPE] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
    },
    [THLO_OP_SHAPE_NUM_ELEMENTS] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"sizes", 0x40000000},
        },
    },
    [THLO_OP_SHAPE_BROADCAST] = {
        .cost = "free",
        .traits = (const char *const[]){"open_types", NULL},
        .operands = (const thlo_operand_facts[]){
            {"shapes", 0x40000000},
        },
    },
    [THLO_OP_SHAPE_CSTR_BROADCASTABLE] = {
        .cost = "free",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"shapes", 0x40000000},
        },
    },
    [THLO_OP_SHAPE_CONST_WITNESS] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
    },
    [THLO_OP_SHAPE_ASSUMING] = {
        .cost = "control",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"witness", 0x7fffffffff},
        },
    },
    [THLO_OP_SHAPE_ASSUMING_YIELD] = {
        .cost = "free",
        .traits = (const char *const[]){"terminator", NULL},
        .operands = (const thlo_operand_facts[]){
            {"values", 0x7fffffffff},
        },
    },
    [THLO_OP_CF_ASSERT] = {
        .cost = "free",
        .traits = (const char *const[]){"side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"condition", 0x1},
        },
    },
    [THLO_OP_BUILTIN_UNREALIZED_CONVERSION_CAST] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x7fffffffff},
        },
    },
    [THLO_OP_SDY_MESH] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
    },
    [THLO_OP_SDY_CONSTANT] = {
        .cost = "free",
        .traits = (const char *const[]){"constant", NULL},
    },
    [THLO_OP_SDY_SHARDING_CONSTRAINT] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"input", 0x77fffffff},
        },
    },
    [THLO_OP_SDY_RESHARD] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"input", 0x77fffffff},
        },
    },
    [THLO_OP_SDY_PROPAGATION_BARRIER] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"input", 0x77fffffff},
        },
    },
    [THLO_OP_SDY_SHARDING_GROUP] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"input", 0x77fffffff},
        },
    },
    [THLO_OP_SDY_MANUAL_COMPUTATION] = {
        .cost = "control",
        .traits = (const char *const[]){"isolated", "side_effects", NULL},
        .operands = (const thlo_operand_facts[]){
            {"tensors", 0x73fffffff},
        },
    },
    [THLO_OP_SDY_RETURN] = {
        .cost = "free",
        .traits = (const char *const[]){"terminator", NULL},
        .operands = (const thlo_operand_facts[]){
            {"values", 0x7fffffffff},
        },
    },
    [THLO_OP_GET_DIMENSION_SIZE] = {
        .cost = "free",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_SET_DIMENSION_SIZE] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"size", 0x20},
        },
    },
    [THLO_OP_DYNAMIC_IOTA] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"output_shape", 0x1ffe},
        },
    },
    [THLO_OP_DYNAMIC_BROADCAST_IN_DIM] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"output_dimensions", 0x1ffe},
        },
    },
    [THLO_OP_DYNAMIC_RESHAPE] = {
        .cost = "free",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"output_shape", 0x1ffe},
        },
    },
    [THLO_OP_SLICE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_REAL_DYNAMIC_SLICE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"start_indices", 0x40001ffe},
            {"limit_indices", 0x40001ffe},
            {"strides", 0x40001ffe},
        },
    },
    [THLO_OP_DYNAMIC_SLICE] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"start_indices", 0x1ffe},
        },
    },
    [THLO_OP_DYNAMIC_UPDATE_SLICE] = {
        .cost = "memory",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"update", 0x73fffffff},
            {"start_indices", 0x1ffe},
        },
    },
    [THLO_OP_PAD] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"padding_value", 0x73fffffff},
        },
    },
    [THLO_OP_DYNAMIC_PAD] = {
        .cost = "memory",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
            {"padding_value", 0x73fffffff},
            {"edge_padding_low", 0x1ffe},
            {"edge_padding_high", 0x1ffe},
            {"interior_padding", 0x1ffe},
        },
    },
    [THLO_OP_SORT] = {
        .cost = "reduction",
        .traits = (const char *const[]){"mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"inputs", 0x73fffffff},
        },
    },
    [THLO_OP_CHLO_TOP_K] = {
        .cost = "reduction",
        .traits = (const char *const[]){NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffffff},
        },
    },
    [THLO_OP_EXPONENTIAL] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_EXPONENTIAL_MINUS_ONE] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_EXP2] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_LOG] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_LOG_PLUS_ONE] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_LOG2] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_LOGISTIC] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_SQRT] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_RSQRT] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_CBRT] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_SINE] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_COSINE] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_TAN] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_TANH] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"operand", 0x73fffe000},
        },
    },
    [THLO_OP_ATAN2] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73fffe000},
            {"rhs", 0x73fffe000},
        },
    },
    [THLO_OP_POWER] = {
        .cost = "transcendental",
        .traits = (const char *const[]){"elementwise", "mixed_precision", NULL},
        .operands = (const thlo_operand_facts[]){
            {"lhs", 0x73ffffffe},
            {"rhs", 0x73ffffffe},
        },
    },
};
