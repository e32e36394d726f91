/* A program's inputs: from --inputs, from --input, or made up. */
#ifndef THLO_CLI_INPUTS_H
#define THLO_CLI_INPUTS_H

#include "cli/cli.h"

/* Sets j->signature, unless it is set. */
exit_status read_signature(job *j);

/* Sets j->entries from --inputs, if that is given. */
exit_status read_entries(job *j, size_t most_missing);

/* Sets j->inputs for a run that takes them all. --input gives either one set of those that have no
 * entry, or a set for each process; of the latter, `count` are read from `first` on. */
exit_status load_input_sets(job *j, size_t processes, size_t first, size_t count);

/* Sets j->inputs to those alone that have no entry. */
exit_status load_unbound_inputs(job *j);
exit_status make_up_inputs(job *j);

/* After a run has refused them. */
void advise_on_dtypes(const job *j);

#endif
