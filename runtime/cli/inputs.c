#include "cli/inputs.h"

#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>
#include <tablehlo/values.h>

/* Made-up numbers repeat after so many: a prime, so that rows differ. */
enum { PERIOD = 16381, INTEGER_CHOICES = 8 };

exit_status read_signature(job *j)
{
    if (j->signature)
        return EXIT_FINE;
    return report(j, thlo_signature_new(j->module, j->options.entry, &j->signature, j->diag));
}

static size_t input_count(const job *j)
{
    return j->signature ? thlo_signature_count(j->signature, THLO_INPUTS)
                        : thlo_program_input_count(j->program);
}

static thlo_dtype input_dtype(const job *j, size_t index)
{
    return j->signature ? thlo_type_dtype(thlo_signature_type(j->signature, THLO_INPUTS, index))
                        : thlo_program_input_dtype(j->program, index);
}

static thlo_tensor *entry_for(const job *j, size_t index)
{
    return j->entries ? j->entries[index] : NULL;
}

exit_status read_entries(job *j, size_t most_missing)
{
    const words sources = j->options.sources;
    if (!sources.count)
        return EXIT_FINE;
    OR_RETURN(read_signature(j));
    j->entries = calloc(input_count(j) + 1, sizeof(thlo_tensor *));
    if (!j->entries || thlo_weights_new(j->ctx, &j->weights) != THLO_OK)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    show_progress("reading the inputs", 0, 0);
    for (size_t i = 0; i < sources.count; i++)
        OR_RETURN(report(j, thlo_weights_read(j->weights, sources.at[i], j->diag)));
    return report(j,
                  thlo_weights_match(j->weights, j->signature, most_missing, j->entries, j->diag));
}

static size_t count_without_entry(const job *j)
{
    size_t count = 0;
    for (size_t i = 0; i < input_count(j); i++)
        count += !entry_for(j, i);
    return count;
}

static exit_status check_count(const job *j, size_t processes)
{
    const size_t takes = count_without_entry(j), given = j->options.inputs.count;
    const char *besides = j->entries ? " besides those of --inputs" : "";
    if (given == takes || given == takes * processes)
        return EXIT_FINE;
    if (processes == 1)
        return complain(EXIT_INVALID, "the program takes %zu inputs%s, but --input gives %zu",
                        takes, besides, given);
    return complain(
        EXIT_INVALID,
        "the program takes %zu inputs%s, or %zu for %zu processes, but --input gives %zu", takes,
        besides, takes * processes, processes, given);
}

static exit_status make_room(job *j, size_t count)
{
    j->inputs = calloc(count + 1, sizeof(thlo_tensor *));
    return j->inputs ? EXIT_FINE : complain(EXIT_UNSUPPORTED, "out of memory");
}

/* Appends one set, whose files start at `paths`. */
static exit_status add_set(job *j, const char *const *paths, bool with_entries)
{
    for (size_t i = 0; i < input_count(j); i++) {
        const thlo_tensor *entry = entry_for(j, i);
        if (entry && !with_entries)
            continue;
        show_progress("reading the inputs", i, input_count(j));
        thlo_tensor **input = &j->inputs[j->input_count++];
        OR_RETURN(report(
            j, entry ? thlo_tensor_new(j->ctx, thlo_tensor_dtype(entry), thlo_tensor_shape(entry),
                                       thlo_tensor_rank(entry), thlo_tensor_data(entry), input,
                                       j->diag)
                     : thlo_tensor_read_npy(j->ctx, *paths++, input_dtype(j, i), input, j->diag)));
    }
    return EXIT_FINE;
}

exit_status load_input_sets(job *j, size_t processes, size_t first, size_t count)
{
    OR_RETURN(read_entries(j, j->options.inputs.count));
    OR_RETURN(check_count(j, thlo_program_is_sharded(j->program) ? 1 : processes));
    const size_t takes = count_without_entry(j);
    if (j->options.inputs.count == takes)
        first = 0, count = 1;
    OR_RETURN(make_room(j, count * input_count(j)));
    for (size_t set = first; set < first + count; set++)
        OR_RETURN(add_set(j, j->options.inputs.at + set * takes, true));
    return EXIT_FINE;
}

exit_status load_unbound_inputs(job *j)
{
    OR_RETURN(check_count(j, 1));
    OR_RETURN(make_room(j, input_count(j)));
    return add_set(j, j->options.inputs.at, false);
}

/* Integers are small, as they may be indices or the turns of a loop. */
static void fill(thlo_tensor *tensor, uint64_t *state)
{
    const size_t count = thlo_tensor_number_count(tensor), bytes = thlo_tensor_bytes(tensor);
    if (!count)
        return;
    thlo_tensor_set_number(tensor, 0, 0.5);
    const double half = thlo_tensor_number(tensor, 0); /* tells what kind of numbers it holds */
    for (size_t i = 0; i < count && i < PERIOD; i++) {
        *state = *state * 6364136223846793005U + 1442695040888963407U;
        const double fraction = (double)(*state >> 32) / 0x1p32;
        thlo_tensor_set_number(tensor, i,
                               half == 0   ? fraction * INTEGER_CHOICES
                               : half == 1 ? (double)(fraction < 0.5)
                                           : fraction - 0.5);
    }
    char *data = thlo_tensor_data(tensor);
    for (size_t done = bytes / count * PERIOD; done < bytes; done *= 2)
        memcpy(data + done, data, done < bytes - done ? done : bytes - done);
}

exit_status make_up_inputs(job *j)
{
    uint64_t state = 0;
    OR_RETURN(make_room(j, input_count(j)));
    for (size_t i = 0; i < input_count(j); i++) {
        const thlo_type *type = thlo_signature_type(j->signature, THLO_INPUTS, i);
        int64_t shape[MOST_DIMENSIONS];
        for (size_t axis = 0; axis < thlo_type_rank(type); axis++) {
            const int64_t size = thlo_type_dims(type)[axis];
            if ((shape[axis] = size < 0 ? thlo_type_bound(type, axis) : size) < 0)
                return complain(EXIT_INVALID,
                                "input %zu has an unknown size, so it cannot be made up: give the "
                                "inputs with --input, or fix their sizes with `tablehlo infer`",
                                i);
        }
        OR_RETURN(
            report(j, thlo_tensor_new(j->ctx, thlo_type_dtype(type), shape, thlo_type_rank(type),
                                      NULL, &j->inputs[j->input_count++], j->diag)));
        fill(j->inputs[i], &state);
    }
    return j->input_count
               ? complain(EXIT_FINE, "no inputs are given, so these times are of made-up ones")
               : EXIT_FINE;
}

static bool has_shape_of(const thlo_tensor *tensor, const thlo_type *type)
{
    bool has = thlo_tensor_rank(tensor) == thlo_type_rank(type);
    for (size_t axis = 0; has && axis < thlo_type_rank(type); axis++)
        has = thlo_type_dims(type)[axis] < 0 ||
              thlo_type_dims(type)[axis] == thlo_tensor_shape(tensor)[axis];
    return has;
}

void advise_on_dtypes(const job *j)
{
    thlo_signature *signature = NULL;
    if (!j->program || !j->input_count ||
        thlo_signature_new(j->module, j->options.entry, &signature, NULL) != THLO_OK)
        return;
    const bool is_bound = thlo_program_input_count(j->program) < input_count(j);
    for (size_t i = 0, given = 0, file = 0; i < input_count(j) && given < j->input_count; i++) {
        const thlo_type *wanted = thlo_signature_type(signature, THLO_INPUTS, i);
        if (entry_for(j, i)) {
            given += !is_bound;
            continue;
        }
        const thlo_tensor *input = j->inputs[given++];
        if (input && thlo_tensor_dtype(input) != thlo_type_dtype(wanted) &&
            has_shape_of(input, wanted))
            complain(EXIT_INVALID, "a dtype is never converted: cast %s to %s with NumPy's astype",
                     j->options.inputs.at[file], thlo_dtype_name(thlo_type_dtype(wanted)));
        file++;
    }
    thlo_signature_free(signature);
}
