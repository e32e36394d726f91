/* The commands that read a program and do not run it. */
#include "cli/cli.h"

static thlo_status parse_and_verify(job *j)
{
    const thlo_status status = parse_source(j);
    return status == THLO_OK ? thlo_verify(j->module, j->diag) : status;
}

exit_status verify_command(job *j)
{
    OR_RETURN(read_source(j));
    thlo_status status = parse_source(j);
    if (status == THLO_OK)
        status = j->options.target ? verify_for_target(j) : thlo_verify(j->module, j->diag);
    const bool lacks = j->options.target && j->module && status == THLO_UNSUPPORTED;
    if (status == THLO_OK && j->options.target_version)
        status = thlo_serialize(j->module, j->options.target_version, NULL, NULL, j->diag);
    if (j->options.json)
        print_json_diagnostics(j);
    const exit_status outcome = report(j, status);
    if (lacks)
        summarize_lacks(j);
    return outcome;
}

exit_status print_command(job *j)
{
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_and_verify(j)));
    const thlo_form form = j->options.generic ? THLO_FORM_GENERIC : THLO_FORM_PRETTY;
    return report(j, thlo_print(j->module, form, write_to_file, stdout, j->diag));
}

exit_status infer_command(job *j)
{
    const words types = j->options.argument_types;
    thlo_module *exact;
    OR_RETURN(read_source(j));
    OR_RETURN(report(j, parse_source(j)));
    OR_RETURN(
        report(j, thlo_infer(j->module, j->options.entry, types.at, types.count, &exact, j->diag)));
    const thlo_status status = thlo_print(exact, THLO_FORM_PRETTY, write_to_file, stdout, j->diag);
    thlo_module_free(exact);
    return report(j, status);
}
