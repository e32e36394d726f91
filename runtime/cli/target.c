/* `tablehlo verify --target`. */
#include <tablehlo/targets.h>

#include "cli/cli.h"

thlo_status verify_for_target(job *j)
{
    thlo_target *target;
    thlo_status status = thlo_target_open(j->ctx, j->options.target, &target, j->diag);
    if (status == THLO_OK)
        status = thlo_verify_for_target(j->module, target, j->diag);
    thlo_target_free(target);
    return status;
}

void summarize_lacks(const job *j)
{
    const size_t count = thlo_diag_count(j->diag);
    complain(EXIT_UNSUPPORTED, "the target lacks %zu thing%s that the program needs:", count,
             count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++) {
        const size_t last = thlo_diag_value_count(j->diag, i) - 1;
        complain(EXIT_UNSUPPORTED, "%6s x  %s", thlo_diag_value_text(j->diag, i, last),
                 thlo_diag_message(j->diag, i));
    }
}
