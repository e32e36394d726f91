#include "call.h"

#include <stdlib.h>

#include "ctrl_c.h"

enum { DATA, DTYPE, RANK, SIZES };

/* The dtype of an output that the run is to make. */
enum { NOT_GIVEN = -1 };

/* The words that come before the tensors. */
enum { PROGRAM, CONTEXT, RUN_DATA, STOP_AT_CTRL_C, HEADER };

enum { INTERRUPTED = -1, MOST_BUFFERS = 64 };

static void *pointer(int64_t word)
{
    return (void *)(intptr_t)word; /* NOLINT(performance-no-int-to-ptr) */
}

static thlo_status borrow_all(thlo_context *ctx, const int64_t *words, thlo_tensor **tensors,
                              size_t count, thlo_diag *diag)
{
    thlo_status status = THLO_OK;
    for (size_t i = 0; i < count && status == THLO_OK; i++, words += SIZES + words[RANK]) {
        if (words[DTYPE] != NOT_GIVEN)
            status = thlo_tensor_new(ctx, (thlo_dtype)words[DTYPE], words + SIZES,
                                     (size_t)words[RANK], pointer(words[DATA]), &tensors[i], diag);
    }
    return status;
}

static int run(const int64_t *request, thlo_tensor **tensors, size_t inputs, size_t outputs,
               thlo_diag *diag)
{
    thlo_run_options *options;
    if (thlo_run_options_new(pointer(request[CONTEXT]), &options) != THLO_OK)
        return THLO_NO_MEMORY;
    thlo_run_options_set_data(options, pointer(request[RUN_DATA]));
    const bool watching = request[STOP_AT_CTRL_C] && begin_watching_ctrl_c(options);
    int status = (int)thlo_run_with(pointer(request[PROGRAM]), options, tensors, inputs,
                                    tensors + inputs, outputs, diag);
    if (watching && end_watching_ctrl_c())
        status = INTERRUPTED;
    thlo_run_options_free(options);
    return status;
}

static int64_t *describe(thlo_tensor *tensor, int64_t *words)
{
    *words++ = (intptr_t)tensor;
    words[DATA] = (intptr_t)thlo_tensor_data(tensor);
    words[DTYPE] = thlo_tensor_dtype(tensor);
    words[RANK] = (int64_t)thlo_tensor_rank(tensor);
    for (int64_t i = 0; i < words[RANK]; i++)
        words[SIZES + i] = thlo_tensor_shape(tensor)[i];
    return words + SIZES + words[RANK];
}

int thlo_python_call(const int64_t *request, int64_t *reply)
{
    const thlo_program *program = pointer(request[PROGRAM]);
    thlo_context *ctx = pointer(request[CONTEXT]);
    const size_t inputs = thlo_program_input_count(program);
    const size_t outputs = thlo_program_output_count(program);
    thlo_tensor **tensors = calloc(inputs + outputs + 1, sizeof(thlo_tensor *));
    thlo_diag *diag = NULL;
    int status = tensors ? (int)thlo_diag_new(ctx, &diag) : THLO_NO_MEMORY;
    if (status == THLO_OK)
        status = (int)borrow_all(ctx, request + HEADER, tensors, inputs + outputs, diag);
    if (status == THLO_OK)
        status = run(request, tensors, inputs, outputs, diag);
    for (size_t i = 0; tensors && i < inputs + outputs; i++) {
        if (status == THLO_OK && i >= inputs)
            reply = describe(tensors[i], reply);
        else
            thlo_tensor_free(tensors[i]);
    }
    free(tensors);
    if (status == THLO_OK)
        thlo_diag_free(diag);
    else
        reply[0] = (intptr_t)diag;
    return status;
}

int64_t thlo_python_call_buffers(const int64_t *request)
{
    thlo_program *program = pointer(request[PROGRAM]);
    const size_t count = thlo_program_input_count(program) + thlo_program_output_count(program);
    void *buffers[MOST_BUFFERS];
    for (size_t i = 0; i < count && i < MOST_BUFFERS; i++)
        buffers[i] = pointer(request[HEADER + i]);
    thlo_diag *diag;
    thlo_run_options *options = NULL;
    if (count > MOST_BUFFERS || thlo_diag_new(pointer(request[CONTEXT]), &diag) != THLO_OK)
        return THLO_NO_MEMORY;
    int64_t status = thlo_run_options_new(pointer(request[CONTEXT]), &options);
    if (status == THLO_OK) {
        const bool watching = request[STOP_AT_CTRL_C] && begin_watching_ctrl_c(options);
        status = thlo_run_buffers(program, options, buffers, count, diag);
        if (watching && end_watching_ctrl_c())
            status = INTERRUPTED;
    }
    thlo_run_options_free(options);
    if (status > THLO_OK && status != THLO_NO_MEMORY)
        return (intptr_t)diag;
    thlo_diag_free(diag);
    return status;
}
