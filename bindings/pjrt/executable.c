#include "executable.h"

#include <stdlib.h>
#include <string.h>

typedef struct kept_memory {
    struct kept_memory *next;
    max_align_t contents[];
} kept_memory;

void *keep(pjrt_executable *executable, size_t count, size_t size)
{
    kept_memory *kept = count < SIZE_MAX / 2 / size ? calloc(1, sizeof *kept + count * size) : NULL;
    if (!kept)
        return NULL;
    kept->next = executable->kept;
    executable->kept = kept;
    return kept->contents;
}

static void release(void *handle)
{
    pjrt_executable *executable = handle;
    if (!executable || --executable->handles > 0)
        return;
    for (kept_memory *each = executable->kept, *next; each; each = next) {
        next = each->next;
        free(each);
    }
    thlo_program_free(executable->program);
    thlo_module_free(executable->module);
    free(executable->assignment.at);
    free(executable);
}

/* Finds the region that holds the entry function, and the name of the module around it. */
static bool find_scope(pjrt_executable *executable, const thlo_region *region)
{
    for (const thlo_op *op = thlo_region_first_op(region); op; op = thlo_op_next(op)) {
        if (op == executable->function) {
            executable->scope = region;
            return true;
        }
        const bool is_module = thlo_op_region_count(op) == 1 && !thlo_op_attr(op, "function_type");
        if (is_module && find_scope(executable, thlo_op_region(op, 0))) {
            const thlo_attr *name = thlo_op_attr(op, "sym_name");
            executable->name = name ? thlo_attr_text(name) : executable->name;
            return true;
        }
    }
    return false;
}

const thlo_op *find_symbol(const pjrt_executable *executable, const char *name)
{
    for (const thlo_op *op = thlo_region_first_op(executable->scope); op; op = thlo_op_next(op)) {
        const thlo_attr *its_name = thlo_op_attr(op, "sym_name");
        if (its_name && strcmp(thlo_attr_text(its_name), name) == 0)
            return op;
    }
    return NULL;
}

static pjrt_error *build(pjrt_executable *executable, const pjrt_compile *args, thlo_diag *diag)
{
    const pjrt_program *source = args->program;
    if (source->format_size != 4 || memcmp(source->format, "mlir", 4) != 0)
        return fail(PJRT_UNIMPLEMENTED, "TableHLO takes programs in the format `mlir`, not `%.*s`",
                    (int)source->format_size, source->format);
    TRY(assign_devices(executable, args->options, args->options_size));
    TRY(error_from(thlo_parse(args->client->ctx, "program", source->code, source->code_size,
                              &executable->module, diag),
                   diag));
    TRY(error_from(thlo_compile(executable->module, NULL, &executable->program, diag), diag));
    executable->function = thlo_module_function(executable->module, NULL);
    executable->name = "main";
    find_scope(executable, thlo_module_body(executable->module));
    return describe_ports(executable, diag);
}

pjrt_error *client_compile(pjrt_compile *args)
{
    pjrt_executable *executable = calloc(1, sizeof *executable);
    thlo_diag *diag = NULL;
    if (!executable || thlo_diag_new(args->client->ctx, &diag) != THLO_OK) {
        free(executable);
        return out_of_memory();
    }
    executable->handles = 1;
    executable->client = args->client;
    pjrt_error *error = build(executable, args, diag);
    thlo_diag_free(diag);
    if (error)
        release(executable);
    else
        args->executable = executable;
    return error;
}

pjrt_error *executable_another_handle(pjrt_ask_pointer *args)
{
    pjrt_executable *executable = args->subject;
    executable->handles++;
    args->answer = executable;
    return NULL;
}

pjrt_error *executable_destroy(pjrt_subject *args)
{
    release(args->subject);
    return NULL;
}

pjrt_error *executable_delete(pjrt_subject *args)
{
    ((pjrt_executable *)args->subject)->is_deleted = true;
    return NULL;
}

pjrt_error *executable_is_deleted(pjrt_ask_flag *args)
{
    args->answer = ((pjrt_executable *)args->subject)->is_deleted;
    return NULL;
}

pjrt_error *executable_name(pjrt_ask_list *args)
{
    return answer_text(args, ((const pjrt_executable *)args->subject)->name);
}

pjrt_error *executable_replicas(pjrt_ask_size *args)
{
    args->answer = ((const pjrt_executable *)args->subject)->replicas;
    return NULL;
}

pjrt_error *executable_partitions(pjrt_ask_size *args)
{
    args->answer = ((const pjrt_executable *)args->subject)->partitions;
    return NULL;
}

pjrt_error *executable_devices(pjrt_ask_list *args)
{
    const pjrt_executable *executable = args->subject;
    args->items = executable->devices;
    args->count = executable->device_count;
    return NULL;
}

pjrt_error *executable_logical_ids(pjrt_ask_list *args)
{
    const pjrt_executable *executable = args->subject;
    args->items = executable->logical_ids;
    args->count = executable->device_count;
    return NULL;
}

pjrt_error *executable_assignment(pjrt_borrow_list *args)
{
    pjrt_executable *executable = args->subject;
    executable->handles++;
    args->items = executable->assignment.at;
    args->count = executable->assignment.size;
    args->owner = executable;
    args->release = release;
    return NULL;
}
