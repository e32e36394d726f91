/* `tablehlo plan`. */
#include <tablehlo/plans.h>

#include "cli/inputs.h"

exit_status plan_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    OR_RETURN(report(j, apply_argument_types(j)));
    OR_RETURN(read_entries(j, SIZE_MAX));
    thlo_context_set(j->ctx, THLO_OPTION_REFERENCE, true); /* so as to plan only once */
    OR_RETURN(report(j, compile_entry(j)));
    return report(
        j, thlo_program_write_plan(j->program, j->options.stage, write_to_file, stdout, j->diag));
}
