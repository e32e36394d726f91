#include "host_callbacks.h"

#include <stdlib.h>

#include <tablehlo/custom_calls.h>

#include "client.h"

enum { LONGEST_MESSAGE = 8192 };

static thlo_status call_host(void *user, thlo_custom_call *call)
{
    const thlo_attr *index = thlo_custom_call_config(call, "index");
    if (!index)
        return thlo_custom_call_fail(call, "the callback has no index");
    const size_t inputs = thlo_custom_call_input_count(call);
    const size_t outputs = thlo_custom_call_output_count(call);
    host_array *arrays = calloc(inputs + outputs + 1, sizeof *arrays);
    if (!arrays)
        return THLO_NO_MEMORY;
    for (size_t i = 0; i < inputs + outputs; i++) {
        const thlo_tensor *tensor = i < inputs ? thlo_custom_call_input(call, i)
                                               : thlo_custom_call_output(call, i - inputs);
        arrays[i] = (host_array){thlo_tensor_data(tensor), thlo_tensor_shape(tensor),
                                 thlo_tensor_rank(tensor), (int)thlo_tensor_dtype(tensor)};
    }
    const thlo_value *first = thlo_op_operand(thlo_custom_call_op(call), 0);
    const bool takes_token = first && thlo_type_kind_of(thlo_value_type(first)) == THLO_TYPE_TOKEN;
    char message[LONGEST_MESSAGE] = "the callback was interrupted";
    const pjrt_client *client = user;
    const int outcome = client->host_callback((uint64_t)thlo_attr_integer(index, 0), takes_token,
                                              arrays, inputs, outputs, message, sizeof message - 1);
    free(arrays);
    return outcome == 1 ? THLO_OK : thlo_custom_call_fail(call, message);
}

pjrt_error *register_host_callbacks(pjrt_client *client)
{
    static const char *const targets[] = {"xla_ffi_python_cpu_callback",
                                          "xla_ffi_partitioned_python_cpu_callback"};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        if (thlo_custom_call_register(client->ctx, targets[i], call_host, client, NULL) != THLO_OK)
            return out_of_memory();
    }
    return NULL;
}
