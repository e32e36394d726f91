/* `run --save` and `run --stop-at`: a run on the plain kernels that looks at every op's values. */
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/serving.h>
#include <tablehlo/values.h>

#include "cli/run.h"

typedef struct watcher {
    job *j;
    pthread_mutex_t lock; /* a sharded program runs on several threads */
    size_t saved;
    bool *is_met;                   /* for each --save */
    char reason[2 * LONGEST_SHOWN]; /* of the first stop */
} watcher;

/* Whether `part` is a whole piece of `text` that `before` and `after` set apart. */
static bool has_piece(const char *text, const char *part, char before, char after)
{
    for (const char *at = text; *part && (at = strstr(at, part)); at++)
        if ((at == text || at[-1] == before) && (!at[strlen(part)] || at[strlen(part)] == after))
            return true;
    return false;
}

/* By its line in the program, its name, or the line of the source that it came from. */
static bool is_chosen(const thlo_op *op, const char *choice)
{
    if (!choice[strspn(choice, "0123456789")])
        return thlo_op_line(op) == strtoul(choice, NULL, 10);
    return has_piece(thlo_op_name(op), choice, '.', '\0') ||
           has_piece(origin_of(op).text, choice, '/', ':');
}

static thlo_status save(watcher *w, const thlo_op *op, const thlo_tensor *value)
{
    const char *folder = w->j->options.output_dir;
    char path[PATH_MAX + 32];
    hide_progress();
    printf("value_%zu, %s at %s: ", w->saved, thlo_op_name(op), place_of(op).text);
    if (folder) {
        snprintf(path, sizeof path, "%s/value_%zu.npy", folder, w->saved++);
        puts("saved");
        return thlo_weights_write(w->j->ctx, path, NULL, (thlo_tensor *[]){(thlo_tensor *)value}, 1,
                                  w->j->diag);
    }
    w->saved++;
    const thlo_status status =
        thlo_tensor_write(value, MOST_ELEMENTS_PRINTED, write_to_file, stdout);
    putchar('\n');
    return status;
}

/* The index of the first infinity, or of the first NaN; SIZE_MAX for none. */
static size_t find(const thlo_tensor *tensor, bool infinity)
{
    for (size_t i = 0, count = thlo_tensor_number_count(tensor); i < count; i++) {
        const double number = thlo_tensor_number(tensor, i);
        if (infinity ? isinf(number) : isnan(number))
            return i;
    }
    return SIZE_MAX;
}

/* Such as "-inf at [1, 0]". */
static shown described(const thlo_tensor *tensor, size_t number)
{
    const double value = thlo_tensor_number(tensor, number);
    size_t stride = thlo_tensor_number_count(tensor);
    shown text = {0};
    char piece[32];
    const char *name = isnan(value) ? "NaN" : value < 0 ? "-inf" : "inf";
    add_to_shown(&text, piece, (size_t)snprintf(piece, sizeof piece, "%s at [", name));
    for (size_t axis = 0; axis < thlo_tensor_rank(tensor); number %= stride, axis++) {
        stride /= (size_t)thlo_tensor_shape(tensor)[axis];
        const int size = snprintf(piece, sizeof piece, "%s%zu", axis ? ", " : "", number / stride);
        add_to_shown(&text, piece, (size_t)size);
    }
    add_to_shown(&text, "]", 1);
    return text;
}

/* Programs hold NaNs and infinities on purpose: a mask, the start of a maximum, the filler of a
 * `select` that may never be chosen. So a constant is no fault, nor is an op that passes on an
 * infinity, nor one that passes on a NaN without combining it with anything. */
static bool is_at_fault(const thlo_op *op, const thlo_tensor *const *operands, bool infinity)
{
    const size_t count = thlo_op_operand_count(op);
    bool was_given = false;
    for (size_t i = 0; i < count; i++)
        was_given |= find(operands[i], infinity) != SIZE_MAX;
    if (!count || strcmp(thlo_opcode_cost(thlo_op_opcode(op)), "control") == 0)
        return count && thlo_op_opcode(op) == THLO_OP_CUSTOM_CALL && !was_given;
    return !was_given || (!infinity && count > 1);
}

static thlo_status check(watcher *w, const thlo_op *op, const thlo_tensor *const *operands,
                         const thlo_tensor *result)
{
    for (int infinity = 0; infinity <= (w->j->options.stop_at == STOP_AT_NON_FINITE); infinity++) {
        const size_t number = find(result, infinity);
        if (number != SIZE_MAX && is_at_fault(op, operands, infinity)) {
            snprintf(w->reason, sizeof w->reason, "%.200s gives %s", thlo_op_name(op),
                     described(result, number).text);
            return THLO_CHECK_FAILED;
        }
    }
    return THLO_OK;
}

static thlo_status look(void *user, const thlo_op *op, const thlo_tensor *const *operands,
                        const thlo_tensor *const *results, const char **reason)
{
    watcher *w = user;
    const words choices = w->j->options.saved;
    pthread_mutex_lock(&w->lock);
    show_progress("running op by op", 0, 0);
    bool chosen = false;
    for (size_t i = 0; i < choices.count; i++)
        if (is_chosen(op, choices.at[i]))
            chosen = w->is_met[i] = true;
    thlo_status status = THLO_OK;
    for (size_t i = 0; i < thlo_op_result_count(op) && chosen && status == THLO_OK; i++)
        status = results[i] ? save(w, op, results[i]) : THLO_OK;
    *reason = status == THLO_OK ? w->reason : "its value could not be saved";
    for (size_t i = 0; i < thlo_op_result_count(op) && status == THLO_OK; i++)
        status =
            w->j->options.stop_at && !w->reason[0] ? check(w, op, operands, results[i]) : THLO_OK;
    pthread_mutex_unlock(&w->lock);
    return status;
}

static exit_status check_inputs(const job *j)
{
    for (size_t i = 0; i < j->input_count && j->options.stop_at; i++) {
        const size_t nan = find(j->inputs[i], false);
        if (nan != SIZE_MAX)
            return complain(EXIT_INVALID, "input %zu holds %s", i,
                            described(j->inputs[i], nan).text);
        const size_t infinity =
            j->options.stop_at == STOP_AT_NON_FINITE ? find(j->inputs[i], true) : SIZE_MAX;
        if (infinity != SIZE_MAX) /* it may be a mask */
            complain(EXIT_FINE, "warning: input %zu holds %s", i,
                     described(j->inputs[i], infinity).text);
    }
    return EXIT_FINE;
}

static exit_status run_with_watcher(watcher *w, thlo_run_options *options)
{
    job *j = w->j;
    OR_RETURN(check_inputs(j));
    if (j->options.output_dir && j->options.saved.count)
        OR_RETURN(make_folders(j->options.output_dir));
    thlo_run_options_watch_values(options, look, w);
    OR_RETURN(report(j, thlo_run_with(j->program, options, j->inputs, j->input_count, j->outputs,
                                      j->output_count, j->diag)));
    for (size_t i = 0; i < j->options.saved.count; i++)
        if (!w->is_met[i])
            complain(EXIT_FINE, "warning: --save %s chose no op that ran", j->options.saved.at[i]);
    return EXIT_FINE;
}

exit_status run_watched(job *j)
{
    watcher w = {.j = j,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .is_met = calloc(j->options.saved.count + 1, sizeof(bool))};
    thlo_run_options *options = NULL;
    const exit_status status = w.is_met && thlo_run_options_new(j->ctx, &options) == THLO_OK
                                   ? run_with_watcher(&w, options)
                                   : complain(EXIT_UNSUPPORTED, "out of memory");
    thlo_run_options_free(options);
    free(w.is_met);
    return status;
}
