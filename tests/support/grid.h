/* Running the examples that ask for a process grid. */
#ifndef THLO_TESTS_GRID_H
#define THLO_TESTS_GRID_H

#include "support/programs.h"

/* For the rest of the test, which has a process to itself. */
void use_grid(grid_size grid);

/* thlo_run, or the first process of the grid in use. There, the host feeds in 1, 2, 3, ... */
thlo_status run_example(fixture *f, thlo_program *program, thlo_tensor *const *inputs,
                        size_t input_count, thlo_tensor **outputs, size_t output_count);

#endif
