/* Building a parsed program again through the public builder. */
#ifndef THLO_TESTS_REBUILD_H
#define THLO_TESTS_REBUILD_H

#include <stdbool.h>

#include <tablehlo/ops.h>

#include "support/programs.h"

typedef struct example example;

typedef struct typed_builder {
    thlo_opcode opcode;
    const thlo_op *(*build)(example *e);
    uint64_t passed_attributes; /* a bit for each of the row's that is a parameter */
    bool declares_results;
} typed_builder;

struct example {
    thlo_builder *builder;
    struct rebuilding *state;
};

/* Every op is built by name, but for the last in `@main` with that opcode, which `typed` builds.
 * The outcome must print as the parsed text does. */
void expect_builds(const char *program, typed_builder typed);

/* The inputs of that op, by their place in its row. */
typedef struct value_list {
    const thlo_value *const *at;
    size_t count;
} value_list;
typedef struct region_list {
    const thlo_region *const *at;
    size_t count;
} region_list;
typedef struct type_list {
    const thlo_type *const *at;
    size_t count;
} type_list;
typedef struct integer_list {
    const int64_t *at;
    size_t count, rows, columns;
} integer_list;

value_list example_operands(example *e, size_t group);
region_list example_regions(example *e, size_t group);
type_list example_result_types(example *e, size_t group);
type_list example_result_elements(example *e, size_t group);
const thlo_attr *example_attr(example *e, size_t index);
int64_t example_integer(example *e, size_t index);
double example_real(example *e, size_t index);
integer_list example_integers(example *e, size_t index);
integer_list example_matrix(example *e, size_t index);
const char *example_text(example *e, size_t index);
const thlo_type *example_type(example *e, size_t index);

static inline const thlo_op *op_of(const thlo_value *value)
{
    return value ? thlo_value_op(value) : NULL;
}

#endif
