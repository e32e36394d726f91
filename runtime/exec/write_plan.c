/* Showing a program's plan. */
#include <string.h>

#include <tablehlo/plans.h>

#include "base/float_mode.h"
#include "exec/program.h"
#include "refine/refine.h"

static thlo_status check_stage(const thlo_context *ctx, const char *stage, thlo_diag *diag)
{
    for (size_t i = 0; thlo_plan_stages[i]; i++)
        if (strcmp(stage, thlo_plan_stages[i]) == 0)
            return THLO_OK;
    thlo_text names = {.ctx = ctx};
    for (size_t i = 0; thlo_plan_stages[i]; i++) {
        thlo_text_comma(&names, i);
        thlo_text_add(&names, thlo_plan_stages[i]);
    }
    thlo_fail(diag, THLO_USAGE, "there is no stage `%s`; the stages are %s", stage,
              thlo_text_string(&names));
    thlo_text_free(&names);
    return THLO_USAGE;
}

/* As a run would: sizes that follow from the arguments' are worked out first. */
static thlo_status print_refined(const thlo_program *program, const char *stage, thlo_text *text,
                                 const char **reason, thlo_diag *diag)
{
    thlo_module *module;
    const thlo_op *function;
    thlo_status status =
        thlo_specialize(program->function, program->signature.members, &module, &function, NULL);
    if (status != THLO_OK)
        return status == THLO_NO_MEMORY ? thlo_out_of_memory(diag) : THLO_OK;
    status = thlo_plan_print(function->regions[0], thlo_function_type(function),
                             &(thlo_plan_givens){.bound = program->bound_data, .refined = true},
                             stage, text, reason, diag);
    thlo_module_free(module);
    return status;
}

static thlo_status print_plan(const thlo_program *program, const char *stage, thlo_text *text,
                              thlo_diag *diag)
{
    THLO_IN_OWN_FLOAT_MODE;
    for (size_t i = 0; i < program->signature.members.count; i++) {
        if (!thlo_type_is_static(program->signature.members.at[i])) {
            thlo_text_add(text, "planned for each set of input shapes, as runs meet them; give the "
                                "arguments static types to see one plan\n");
            return THLO_OK;
        }
    }
    const char *reason;
    THLO_TRY(thlo_plan_print(program->function->regions[0], &program->signature,
                             &(thlo_plan_givens){.bound = program->bound_data}, stage, text,
                             &reason, diag));
    if (reason && thlo_function_type(program->function))
        THLO_TRY(print_refined(program, stage, text, &reason, diag));
    if (reason)
        thlo_text_format(text, "interpreted as a whole: %s\n", reason);
    return THLO_OK;
}

thlo_status thlo_program_write_plan(const thlo_program *program, const char *stage,
                                    thlo_write_fn *write, void *user, thlo_diag *diag)
{
    if (!program || !write)
        return thlo_fail(diag, THLO_USAGE, "the program or the function to write with is NULL");
    thlo_text text = {.ctx = program->arena.ctx};
    stage = stage ? stage : "steps";
    THLO_TRY(check_stage(text.ctx, stage, diag));
    thlo_status status = print_plan(program, stage, &text, diag);
    if (status == THLO_OK && text.failed)
        status = thlo_out_of_memory(diag);
    if (status == THLO_OK && (status = thlo_text_flush(&text, write, user)) != THLO_OK)
        thlo_fail(diag, status, "the plan could not be written");
    thlo_text_free(&text);
    return status;
}
