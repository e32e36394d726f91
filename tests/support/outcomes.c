#include "support/outcomes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PROGRAM = 1 << 14 };

thlo_status run_checks(fixture *f)
{
    thlo_program *program;
    thlo_status status = thlo_compile(f->module, NULL, &program, f->diag);
    if (status == THLO_OK)
        status = thlo_run(program, NULL, 0, NULL, 0, f->diag);
    thlo_program_free(program);
    return status;
}

void expect_outcome(const char *functions, const char *body, thlo_status status, const char *words)
{
    char program[LONGEST_PROGRAM];
    const int size = snprintf(program, sizeof program, "%s\nfunc.func @main() {\n%s\nreturn\n}",
                              functions, body);
    cr_assert_lt(size, LONGEST_PROGRAM);
    expect_valid(program, THLO_PROFILE_UPSTREAM, (grid_size){0});
    for (int reference = 0; reference < 2; reference++) {
        fixture f = open_program(program, THLO_PROFILE_UPSTREAM);
        thlo_context_set(f.ctx, THLO_OPTION_REFERENCE, reference);
        const thlo_status found = run_checks(&f);
        char *said = diagnostics(&f);
        cr_expect(found == status && strstr(said, words), "status %d, wanted %d and `%s`: %s\n%s",
                  found, status, words, said, program);
        free(said);
        close_program(&f);
    }
}
