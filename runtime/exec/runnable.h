#ifndef THLO_EXEC_RUNNABLE_H
#define THLO_EXEC_RUNNABLE_H

#include "ir/module.h"

/* Refuses, before anything runs, the first op without a kernel that `function` can reach. */
thlo_status thlo_check_runnable(const thlo_op *function, thlo_diag *diag);

#endif
