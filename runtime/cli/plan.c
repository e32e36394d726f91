/* `tablehlo plan`. */
#include <tablehlo/plans.h>

#include "cli/cli.h"

static thlo_status give_arguments_their_types(job *j)
{
    const words types = j->options.argument_types;
    thlo_module *exact;
    const thlo_status status =
        thlo_infer(j->module, j->options.entry, types.at, types.count, &exact, j->diag);
    if (status == THLO_OK) {
        thlo_module_free(j->module);
        j->module = exact;
    }
    return status;
}

exit_status plan_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    if (j->options.argument_types.count)
        OR_RETURN(report(j, give_arguments_their_types(j)));
    thlo_context_set(j->ctx, THLO_OPTION_REFERENCE, true); /* so as to plan only once */
    OR_RETURN(report(j, compile_entry(j)));
    return report(
        j, thlo_program_write_plan(j->program, j->options.stage, write_to_file, stdout, j->diag));
}
