#ifndef THLO_CLI_GRAPH_H
#define THLO_CLI_GRAPH_H

#include "cli/cli.h"

exit_status graph_command(job *j);

#endif
