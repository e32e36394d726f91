/* Reading how a program will run. */
#ifndef TABLEHLO_PLANS_H
#define TABLEHLO_PLANS_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Plans the program afresh, and writes what the stage named `stage` makes of it: "trace",
 * "rewrite", "constants", "kernels", "fuse", "buffers" or, as for NULL, "steps". Any other name is
 * THLO_USAGE. For a program that has no single plan, it writes why. The text is for people, and may
 * change. */
thlo_status thlo_program_write_plan(const thlo_program *program, const char *stage,
                                    thlo_write_fn *write, void *user, thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
