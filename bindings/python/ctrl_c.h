/* Cancelling the run of Python's main thread at Ctrl-C. Python's own handler only sets a flag,
 * which nothing looks at while the thread is in C. */
#ifndef TABLEHLO_PYTHON_CTRL_C_H
#define TABLEHLO_PYTHON_CTRL_C_H

#include <stdbool.h>

#include <tablehlo/serving.h>

/* For the main thread alone. False if an outer run is watched, or SIGINT is not Python's. */
bool begin_watching_ctrl_c(thlo_run_options *options);

/* True if Ctrl-C was pressed meanwhile. */
bool end_watching_ctrl_c(void);

#endif
