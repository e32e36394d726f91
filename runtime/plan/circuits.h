/* Adding the ops of a region on scalars to the graph, for each element of some views. */
#ifndef THLO_PLAN_CIRCUITS_H
#define THLO_PLAN_CIRCUITS_H

#include "fast/regions/circuit.h"
#include "plan/graph.h"

/* NULL if the region is not just elementwise ops on scalars. */
const thlo_circuit *thlo_circuit_of(thlo_graph *g, const thlo_region *region);

/* The arguments have one shape, and are converted to the region's dtypes. `frame` has the outer
 * values by id, if the circuit reads any. */
thlo_view *thlo_add_circuit(thlo_graph *g, const thlo_circuit *circuit, const thlo_view *arguments,
                            const thlo_view *frame);

#endif
