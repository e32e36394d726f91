/* Programs that call back into Python only to print. The format of jax.debug.print stays in the
 * process that made the program, so the values are all that can be shown. */
#include <stdatomic.h>
#include <string.h>

#include <tablehlo/custom_calls.h>

#include "cli/cli.h"

static const char *const targets[] = {"xla_ffi_python_cpu_callback",
                                      "xla_ffi_partitioned_python_cpu_callback"};

typedef struct census {
    size_t silent, answering; /* calls that give no tensor, and those that do */
} census;

static void count_calls(const thlo_region *region, const char *target, census *found)
{
    for (const thlo_op *op = thlo_region_first_op(region); op; op = thlo_op_next(op)) {
        for (size_t i = 0; i < thlo_op_region_count(op); i++)
            count_calls(thlo_op_region(op, i), target, found);
        if (thlo_op_opcode(op) != THLO_OP_CUSTOM_CALL ||
            strcmp(thlo_attr_text(thlo_op_attr(op, "call_target_name")), target) != 0)
            continue;
        bool answers = false;
        for (size_t i = 0; i < thlo_op_result_count(op); i++)
            answers |= thlo_type_kind_of(thlo_value_type(thlo_op_result(op, i))) != THLO_TYPE_TOKEN;
        ++*(answers ? &found->answering : &found->silent);
    }
}

static thlo_status show_values(void *unused, thlo_custom_call *call)
{
    static atomic_bool has_warned;
    (void)unused;
    hide_progress();
    flockfile(stderr);
    if (!atomic_exchange(&has_warned, true))
        complain(EXIT_FINE, "warning: the program calls back into Python, as jax.debug.print does. "
                            "It does not hold the text, so only the values are shown");
    fprintf(stderr, "%s:", place_of(thlo_custom_call_op(call)).text);
    for (size_t i = 0; i < thlo_custom_call_input_count(call); i++) {
        fputc(' ', stderr);
        thlo_tensor_write(thlo_custom_call_input(call, i), MOST_ELEMENTS_PRINTED, write_to_file,
                          stderr);
    }
    fputc('\n', stderr);
    funlockfile(stderr);
    return THLO_OK;
}

thlo_status stand_in_for_prints(job *j)
{
    thlo_status status = THLO_OK;
    for (size_t i = 0; i < sizeof targets / sizeof *targets && status == THLO_OK; i++) {
        census found = {0};
        count_calls(thlo_module_body(j->module), targets[i], &found);
        if (found.silent && !found.answering)
            status = thlo_custom_call_register(j->ctx, targets[i], show_values, NULL, j->diag);
    }
    return status;
}
