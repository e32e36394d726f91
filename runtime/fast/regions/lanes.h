/* A circuit, run on many lanes at once: each of its gates is one call of a vector loop. */
#ifndef THLO_FAST_REGIONS_LANES_H
#define THLO_FAST_REGIONS_LANES_H

#include "fast/indexing/movers.h"
#include "fast/regions/circuit.h"

enum { THLO_MOST_LANES = 2048, THLO_MOST_LANEWISE_ARGUMENTS = 16 };

typedef struct thlo_lanewise {
    size_t scratch_size;
    thlo_scalar scalar; /* of a body that is one op */
    bool gives_second;  /* the one result is the second argument */
    bool approximates;  /* so that a lane's last bits may depend on its place among the lanes */
    uint32_t arguments_read; /* a bit for each; the others may be NULL */

    size_t argument_sizes[THLO_MOST_LANEWISE_ARGUMENTS];
    size_t result_count, step_count, tails, fewest_in_block;
    const struct thlo_lane_step *steps;
    const struct thlo_lane_value *results;
} thlo_lanewise;

/* An order must treat equal elements alike, wherever they lie among the lanes. So it takes the
 * plain functions, where a value may take the vector maths. */
typedef enum thlo_lane_use { THLO_LANES_GIVE_VALUES, THLO_LANES_GIVE_AN_ORDER } thlo_lane_use;

/* Prepares what it takes to compute the `wanted` gates. *out is NULL if they need an outer value,
 * or there are too many arguments. */
thlo_status thlo_bind_lanes(const thlo_request *request, const thlo_circuit *circuit,
                            const size_t *wanted, size_t count, thlo_lane_use use,
                            const thlo_lanewise **out);

/* Compiles one of the op's regions, and binds all that it returns. *out may be NULL. */
thlo_status thlo_compile_body(const thlo_request *request, size_t region, thlo_lane_use use,
                              const thlo_lanewise **out);

/* Binds one conversion or one function, whose operands are arguments of `dtype`. */
thlo_status thlo_bind_gate(const thlo_request *request, thlo_gate gate, thlo_dtype dtype,
                           const thlo_lanewise **out);

/* Whether a region folds values of `type` at `position` without converting. */
bool thlo_folds_as_is(const thlo_region *region, size_t position, const thlo_type *type);

/* On at most THLO_MOST_LANES lanes. A result may be the very array of an argument. */
void thlo_run_lanewise(const thlo_lanewise *program, char *scratch, const void *const *arguments,
                       void *const *results, size_t count);

#endif
