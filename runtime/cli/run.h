/* What `run` on threads and `run --mpi` share. */
#ifndef THLO_CLI_RUN_H
#define THLO_CLI_RUN_H

#include <tablehlo/grid.h>

#include "cli/inputs.h"

/* Reads, parses and compiles the program. */
exit_status prepare_program(job *j);

/* Makes room for the outputs of so many processes; a sharded program has but one set. */
exit_status expect_output_sets(job *j, size_t processes);
exit_status emit_outputs(const job *j);
exit_status make_folders(const char *folder);

/* watch.c. Runs the program as one process, for --save and --stop-at. */
exit_status run_watched(job *j);

/* mpi/run.c, in the command `tablehlo-mpi`. */
exit_status run_with_mpi(job *j);

#endif
