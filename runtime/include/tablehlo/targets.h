/* Checking a program against what a backend can run. docs/targets.md says how to describe one. */
#ifndef TABLEHLO_TARGETS_H
#define TABLEHLO_TARGETS_H

#include <tablehlo/tablehlo.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct thlo_target thlo_target;

/* `name` is the path of a file that tablehlo-gen wrote, if it has a `/` or a `.` in it.
 * Otherwise it is a target built into the library, or else NAME.target in one of the folders of the
 * environment variable TABLEHLO_TARGETS, or in the current one. THLO_IO if there is no such file,
 * and THLO_USAGE if it holds no target. The caller passes *out to thlo_target_free. */
thlo_status thlo_target_open(thlo_context *ctx, const char *name, thlo_target **out,
                             thlo_diag *diag);
void thlo_target_free(thlo_target *target);

/* Verifies `module`, and then gives THLO_UNSUPPORTED if it needs what `target` lacks. Each thing
 * that is lacking is reported once, whatever the cap on diagnostics, at the first op that needs it;
 * its last value, "uses", counts those ops. Several threads may use one target at once. */
thlo_status thlo_verify_for_target(const thlo_module *module, const thlo_target *target,
                                   thlo_diag *diag);

#ifdef __cplusplus
}
#endif

#endif
