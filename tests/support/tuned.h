/* Comparing the tuned path with the plain kernels. */
#ifndef THLO_TESTS_TUNED_H
#define THLO_TESTS_TUNED_H

#include "support/programs.h"

/* On seeded inputs of small whole numbers, `@main` is planned, and gives what the plain kernels do
 * on each instruction set, with one thread and with several. Any NaN equals any other. */
void expect_tuned_as_plain(const char *program, uint64_t seed);

/* The same with the inputs bound that have their bit in `bound`, and with each output made in the
 * first free input of its type. The program's shapes are static. */
void expect_served_as_plain(const char *program, uint64_t seed, uint64_t bound);

/* The same, with small dots and convolutions run as large ones are. */
void expect_as_plain_without_thresholds(const char *program, uint64_t seed);

#endif
