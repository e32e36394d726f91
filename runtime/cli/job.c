/* The steps that commands share: read, parse and compile. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/serving.h>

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
    show_progress("reading the program", 0, 0);
    const thlo_status status =
        thlo_parse_in_place(j->ctx, name, j->source, j->source_size, &j->module, j->diag);
    hide_progress();
    return status;
}

thlo_status apply_argument_types(job *j)
{
    const words types = j->options.argument_types;
    thlo_module *exact;
    if (!types.count)
        return THLO_OK;
    const thlo_status status =
        thlo_infer(j->module, j->options.entry, types.at, types.count, &exact, j->diag);
    if (status == THLO_OK) {
        thlo_module_free(j->module);
        j->module = exact;
    }
    return status;
}

thlo_status compile_entry(job *j)
{
    show_progress("compiling", 0, 0);
    thlo_status status = stand_in_for_prints(j);
    if (status == THLO_OK && j->entries)
        status = thlo_compile_bound(j->module, j->options.entry, j->entries,
                                    thlo_signature_count(j->signature, THLO_INPUTS), &j->program,
                                    j->diag);
    else if (status == THLO_OK)
        status = thlo_compile(j->module, j->options.entry, &j->program, j->diag);
    hide_progress();
    return status;
}

void end_job(job *j)
{
    hide_progress();
    stop_watching();
    for (size_t i = 0; i < j->input_count; i++)
        thlo_tensor_free(j->inputs[i]);
    for (size_t i = 0; i < j->output_count; i++)
        thlo_tensor_free(j->outputs[i]);
    thlo_program_free(j->program);
    thlo_weights_free(j->weights);
    thlo_signature_free(j->signature);
    thlo_module_free(j->module);
    thlo_diag_free(j->diag);
    thlo_context_free(j->ctx);
    free(j->entries);
    free(j->inputs);
    free(j->outputs);
    free(j->source);
    free(j->options.inputs.at);
    free(j->options.sources.at);
    free(j->options.saved.at);
    free(j->options.argument_types.at);
}
