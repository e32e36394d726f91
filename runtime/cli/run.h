/* What `run` on threads and `run --mpi` share. */
#ifndef THLO_CLI_RUN_H
#define THLO_CLI_RUN_H

#include <tablehlo/grid.h>

#include "cli/cli.h"

/* Reads, parses and compiles the program. */
exit_status prepare_program(job *j);

/* Checks that --input gives one set, or a set for each process. Of the latter, it reads `count`
 * sets from `first` on. Sets *loaded to the number of tensors. */
exit_status load_input_sets(job *j, size_t processes, size_t first, size_t count, size_t *loaded);

/* Makes room for the outputs of so many processes; a sharded program has but one set. */
exit_status expect_output_sets(job *j, size_t processes);
exit_status emit_outputs(const job *j);

/* mpi/run.c, in the command `tablehlo-mpi`. */
exit_status run_with_mpi(job *j);

#endif
