/* The steps that commands share: read, parse, compile, load the inputs, run. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum { FIRST_READ = 1 << 16 };

static bool reads_standard_input(const job *j)
{
    return strcmp(j->options.subject, "-") == 0;
}

static void set_limit(job *j, thlo_option option, long value)
{
    if (value)
        thlo_context_set(j->ctx, option, value);
}

exit_status start_job(job *j)
{
    if (thlo_context_new(NULL, NULL, NULL, &j->ctx) != THLO_OK ||
        thlo_diag_new(j->ctx, &j->diag) != THLO_OK)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    thlo_context_set(j->ctx, THLO_OPTION_PROFILE, j->options.profile);
    thlo_context_set(j->ctx, THLO_OPTION_THREADS, j->options.threads);
    thlo_context_set(j->ctx, THLO_OPTION_MAX_ISA, j->options.max_isa);
    thlo_context_set(j->ctx, THLO_OPTION_REFERENCE, j->options.reference);
    thlo_context_set(j->ctx, THLO_OPTION_NO_THRESHOLDS, j->options.no_thresholds);
    set_limit(j, THLO_OPTION_MAX_NESTING, j->options.max_nesting);
    set_limit(j, THLO_OPTION_MAX_RANK, j->options.max_rank);
    set_limit(j, THLO_OPTION_MAX_TENSOR_BYTES, j->options.max_tensor_bytes);
    set_limit(j, THLO_OPTION_MAX_MEMORY, j->options.max_memory);
    watch_for_interrupts(j);
    return EXIT_FINE;
}

static exit_status read_all(job *j, FILE *file)
{
    for (size_t capacity = FIRST_READ; !feof(file); capacity *= 2) {
        char *larger = realloc(j->source, capacity);
        if (!larger)
            return complain(EXIT_UNSUPPORTED, "out of memory");
        j->source = larger;
        j->source_size += fread(larger + j->source_size, 1, capacity - j->source_size, file);
        if (ferror(file))
            return complain(EXIT_USAGE, "cannot read %s: %s", j->options.subject, strerror(errno));
    }
    return EXIT_FINE;
}

exit_status read_source(job *j)
{
    if (reads_standard_input(j))
        return read_all(j, stdin);
    FILE *file = fopen(j->options.subject, "rb");
    if (!file)
        return complain(EXIT_USAGE, "cannot read %s: %s", j->options.subject, strerror(errno));
    const exit_status status = read_all(j, file);
    fclose(file);
    return status;
}

thlo_status parse_source(job *j)
{
    const char *name = reads_standard_input(j) ? "<stdin>" : j->options.subject;
    return thlo_parse(j->ctx, name, j->source, j->source_size, &j->module, j->diag);
}

thlo_status compile_entry(job *j)
{
    return thlo_compile(j->module, j->options.entry, &j->program, j->diag);
}

exit_status load_inputs(job *j)
{
    const words paths = j->options.inputs;
    j->inputs = calloc(paths.count + 1, sizeof(thlo_tensor *));
    j->outputs = calloc(thlo_program_output_count(j->program) + 1, sizeof(thlo_tensor *));
    if (!j->inputs || !j->outputs)
        return complain(EXIT_UNSUPPORTED, "out of memory");
    j->output_count = thlo_program_output_count(j->program);
    if (paths.count != thlo_program_input_count(j->program))
        return complain(EXIT_INVALID, "the program takes %zu inputs, but --input gives %zu",
                        thlo_program_input_count(j->program), paths.count);
    for (size_t i = 0; i < paths.count; i++)
        OR_RETURN(read_npy(j, paths.at[i], thlo_program_input_dtype(j->program, i), &j->inputs[i]));
    return EXIT_FINE;
}

thlo_status run_once(job *j)
{
    return thlo_run(j->program, j->inputs, j->options.inputs.count, j->outputs, j->output_count,
                    j->diag);
}

void end_job(job *j)
{
    stop_watching();
    for (size_t i = 0; j->inputs && i < j->options.inputs.count; i++)
        thlo_tensor_free(j->inputs[i]);
    for (size_t i = 0; i < j->output_count; i++)
        thlo_tensor_free(j->outputs[i]);
    thlo_program_free(j->program);
    thlo_module_free(j->module);
    thlo_diag_free(j->diag);
    thlo_context_free(j->ctx);
    free(j->inputs);
    free(j->outputs);
    free(j->source);
    free(j->options.inputs.at);
    free(j->options.argument_types.at);
}
