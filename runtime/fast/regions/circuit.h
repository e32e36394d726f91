/* The region compiler. It turns a region on scalars into a circuit: a list of gates, each a
 * function of earlier ones. Calls are inlined, a comparison has one direction, and a narrow float
 * is widened for each op and rounded after it, as in the plain kernels:
 *
 *     ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):      0: argument    2: convert 0 to f32
 *       %c = stablehlo.compare GT, %a, %b       =>   1: argument    3: convert 1 to f32
 *       stablehlo.return %c                                         4: less(3, 2)
 *
 * Nothing else on the tuned path reads a region's ops. The planner copies gates into its graph,
 * lanes.h runs them for the kernels, and sort_order.h finds what they sort by. */
#ifndef THLO_FAST_REGIONS_CIRCUIT_H
#define THLO_FAST_REGIONS_CIRCUIT_H

#include "kernels/elementwise.h"

enum { THLO_MOST_GATES = 512 };

typedef enum thlo_gate_kind {
    THLO_GATE_ARGUMENT, /* the first gates are the arguments, in order */
    THLO_GATE_CONSTANT,
    THLO_GATE_OUTER, /* a value from outside the region that is no constant */
    THLO_GATE_CONVERT,
    THLO_GATE_BITCAST,
    THLO_GATE_SELECT,
    THLO_GATE_FUNCTION, /* its operands have one dtype, which is a lane */
} thlo_gate_kind;

typedef struct thlo_gate {
    thlo_gate_kind kind;
    thlo_dtype dtype;
    size_t operand_count, operands[THLO_MOST_SCALAR_OPERANDS];
    thlo_scalar function;
    bool compares; /* the function is an order or an equality of its two operands */
    const void *constant;
    const thlo_value *outer;
} thlo_gate;

typedef struct thlo_circuit {
    size_t argument_count, gate_count, result_count;
    const thlo_gate *gates;
    const size_t *results;
} thlo_circuit;

/* *out is NULL if the region needs more than THLO_MOST_GATES, or holds anything but elementwise
 * ops on unquantized scalars. */
thlo_status thlo_compile_region(thlo_arena *arena, const thlo_region *region,
                                const thlo_circuit **out, thlo_diag *diag);

/* An op that is more than a scalar function needs code, which the generator finds by its name:
 *
 *     bool thlo_gates_<op>(thlo_region_compiler *c, const thlo_op *op, const size_t *operands,
 *                          size_t *results)
 *
 * It sets the gates of the results from those of the operands, or returns false to decline. */
typedef struct thlo_region_compiler thlo_region_compiler;
typedef bool thlo_gates_fn(thlo_region_compiler *c, const thlo_op *op, const size_t *operands,
                           size_t *results);

/* Generated, by opcode. Constants and views have theirs from their rows. */
extern thlo_gates_fn *const thlo_gate_makers[];

#endif
