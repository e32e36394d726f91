/* Runs each program on the plain kernels and then on the tuned path, and writes all that it gives.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tablehlo/grid.h>

#include "probe.h"

enum { MOST_FED_BYTES = 1 << 16 };

typedef struct input {
    size_t rank;
    int64_t *shape;
    char *data;
} input;

typedef struct request {
    size_t replicas, partitions, size, input_count;
    char *text;
    input *inputs;
} request;

/* The host gives a program back what that program last sent it. */
static char fed[MOST_FED_BYTES];

static int exchange(thlo_tensor *const *tensors, size_t count, bool to_program)
{
    for (size_t i = 0, offset = 0; i < count; i++) {
        const size_t size = thlo_tensor_bytes(tensors[i]);
        void *data = thlo_tensor_data(tensors[i]);
        if (size > sizeof fed - offset)
            return 1;
        memcpy(to_program ? data : fed + offset, to_program ? fed + offset : data, size);
        offset += size;
    }
    return 0;
}

static int provide(void *user, size_t process, int64_t channel, thlo_tensor *const *tensors,
                   size_t count)
{
    (void)user, (void)process, (void)channel;
    return exchange(tensors, count, true);
}

static int consume(void *user, size_t process, int64_t channel, thlo_tensor *const *tensors,
                   size_t count)
{
    (void)user, (void)process, (void)channel;
    return exchange(tensors, count, false);
}

static void write_tensor(const thlo_tensor *tensor)
{
    printf("%zu ", thlo_tensor_rank(tensor));
    for (size_t i = 0; i < thlo_tensor_rank(tensor); i++)
        printf("%lld ", (long long)thlo_tensor_shape(tensor)[i]);
    write_bytes(thlo_tensor_data(tensor), thlo_tensor_bytes(tensor));
}

/* Writes the outputs of every process, if it succeeds. */
static thlo_status run(const request *q, thlo_program *program, thlo_diag *diag)
{
    const size_t each = thlo_program_input_count(program), processes = q->replicas * q->partitions;
    const size_t count = thlo_program_output_count(program) * processes;
    if (q->input_count != each * processes)
        give_up("a program is given the wrong number of inputs");
    thlo_tensor **tensors = zeroed(q->input_count + count, sizeof(void *));
    thlo_tensor **outputs = tensors + q->input_count;
    thlo_status status = THLO_OK;
    for (size_t i = 0; each && i < q->input_count && status == THLO_OK; i++)
        status = thlo_tensor_new(context, thlo_program_input_dtype(program, i % each),
                                 q->inputs[i].shape, q->inputs[i].rank, q->inputs[i].data,
                                 &tensors[i], diag);
    if (status == THLO_OK && processes == 1)
        status = thlo_run(program, tensors, q->input_count, outputs, count, diag);
    else if (status == THLO_OK)
        status = thlo_run_grid(program, q->replicas, q->partitions, tensors, q->input_count,
                               outputs, count, diag);
    if (status == THLO_OK) {
        printf("0 %zu ", count);
        for (size_t i = 0; i < count; i++)
            write_tensor(outputs[i]);
    }
    for (size_t i = 0; i < q->input_count + count; i++)
        thlo_tensor_free(tensors[i]);
    free((void *)tensors);
    return status;
}

static void answer(const request *q, bool reference, thlo_diag *diag)
{
    thlo_module *module;
    thlo_program *program = NULL;
    memset(fed, 0, sizeof fed);
    thlo_diag_clear(diag);
    thlo_context_set(context, THLO_OPTION_REFERENCE, reference);
    thlo_status status = thlo_parse(context, "trial", q->text, q->size, &module, diag);
    thlo_context_set(context, THLO_OPTION_PROFILE, THLO_PROFILE_UPSTREAM);
    if (status == THLO_OK &&
        thlo_verify(module, NULL) != THLO_OK) /* the specification may differ */
        thlo_context_set(context, THLO_OPTION_PROFILE, THLO_PROFILE_SPEC);
    if (status == THLO_OK)
        status = thlo_compile(module, "main", &program, diag);
    if (status == THLO_OK)
        status = run(q, program, diag);
    if (status != THLO_OK) {
        printf("%d ", (int)status);
        write_bytes(thlo_diag_label(diag, 0), strlen(thlo_diag_label(diag, 0)));
        write_bytes(thlo_diag_message(diag, 0), strlen(thlo_diag_message(diag, 0)));
    }
    thlo_program_free(program);
    thlo_module_free(module);
    fflush(stdout); /* so that the audit can tell which program ended the process */
}

static request read_request(void)
{
    request q = {0};
    q.replicas = read_count();
    q.partitions = read_count();
    q.text = read_bytes(&q.size);
    q.input_count = read_count();
    q.inputs = zeroed(q.input_count, sizeof *q.inputs);
    for (input *in = q.inputs; in < q.inputs + q.input_count; in++) {
        in->rank = read_count();
        in->shape = zeroed(in->rank, sizeof *in->shape);
        for (size_t i = 0; i < in->rank; i++)
            in->shape[i] = read_number();
        in->data = read_bytes(NULL);
    }
    return q;
}

void run_programs(void)
{
    thlo_diag *diag;
    if (thlo_diag_new(context, &diag) != THLO_OK)
        give_up("out of memory");
    thlo_context_set(context, THLO_OPTION_THREADS, 1);
    thlo_context_set_feeds(context, provide, consume, NULL);
    for (size_t left = read_count(); left; left--) {
        const request q = read_request();
        answer(&q, true, diag);
        answer(&q, false, diag);
        for (size_t i = 0; i < q.input_count; i++) {
            free(q.inputs[i].shape);
            free(q.inputs[i].data);
        }
        free(q.inputs);
        free(q.text);
    }
    thlo_diag_free(diag);
}
