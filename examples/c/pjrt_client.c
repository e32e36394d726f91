/* Runs a program's text through a PJRT plugin, as the clients in Go, R and Zig do: it loads the
 * plugin with dlopen, and links nothing of TableHLO.
 *
 *     cc -I bindings/pjrt examples/c/pjrt_client.c -ldl -o pjrt_client
 *     ./pjrt_client build/bindings/pjrt/libpjrt_tablehlo.so */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface.h" /* a real client would take XLA's pjrt_c_api.h */

/* Places in the table of functions. */
enum {
    ERROR_MESSAGE = 1,
    PLUGIN_INITIALIZE = 3,
    EVENT_DESTROY = 5,
    EVENT_AWAIT = 8,
    CLIENT_CREATE = 10,
    CLIENT_DESTROY = 11,
    CLIENT_DEVICES = 16,
    CLIENT_COMPILE = 20,
    BUFFER_FROM_HOST = 22,
    EXECUTABLE_DESTROY = 50,
    EXECUTE = 55,
    BUFFER_DESTROY = 58,
    BUFFER_TO_HOST = 70
};

enum { F32 = 11 };

static const char text[] = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {\n"
                           "  %y = stablehlo.multiply %x, %x : tensor<4xf32>\n"
                           "  return %y : tensor<4xf32>\n"
                           "}\n";

static const pjrt_api *api;

static void call(size_t place, void *args, size_t size)
{
    ((pjrt_header *)args)->size = size;
    pjrt_error *error = ((pjrt_error * (*)(void *)) api->functions[place])(args);
    if (!error)
        return;
    pjrt_ask_list message = {.header.size = sizeof message, .subject = error};
    ((void (*)(void *))api->functions[ERROR_MESSAGE])(&message);
    fprintf(stderr, "%.*s\n", (int)message.count, (const char *)message.items);
    exit(1);
}

static void act_on(size_t place, void *subject)
{
    pjrt_subject args = {.subject = subject};
    call(place, &args, sizeof args);
}

static void wait_for(pjrt_event *event)
{
    act_on(EVENT_AWAIT, event);
    act_on(EVENT_DESTROY, event);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fprintf(stderr, "usage: %s PLUGIN\n", arguments[0]);
        return 2;
    }
    void *plugin = dlopen(arguments[1], RTLD_NOW);
    const pjrt_api *(*get_api)(void) = NULL;
    if (!plugin || !(*(void **)&get_api = dlsym(plugin, "GetPjrtApi"))) {
        fprintf(stderr, "%s\n", dlerror());
        return 2;
    }
    api = get_api();
    pjrt_header nothing = {0};
    call(PLUGIN_INITIALIZE, &nothing, sizeof nothing);
    pjrt_create_client create = {0};
    call(CLIENT_CREATE, &create, sizeof create);
    pjrt_ask_list devices = {.subject = create.client};
    call(CLIENT_DEVICES, &devices, sizeof devices);

    const pjrt_program program = {{sizeof program, NULL}, text, strlen(text), "mlir", 4};
    pjrt_compile compile = {.client = create.client, .program = &program};
    call(CLIENT_COMPILE, &compile, sizeof compile);

    float x[4] = {1, 2, 3, 4}, y[4];
    pjrt_from_host input = {
        .client = create.client,
        .data = x,
        .element_type = F32,
        .dims = (int64_t[]){4},
        .rank = 1,
        .device = *(pjrt_device *const *)devices.items,
    };
    call(BUFFER_FROM_HOST, &input, sizeof input);
    wait_for(input.done_with_data);

    pjrt_buffer *result;
    pjrt_execute execute = {
        .executable = compile.executable,
        .options = &(pjrt_execute_options){.header.size = sizeof(pjrt_execute_options)},
        .arguments = (pjrt_buffer *const *[]){&input.buffer},
        .device_count = 1,
        .argument_count = 1,
        .results = (pjrt_buffer * *[]){&result},
    };
    call(EXECUTE, &execute, sizeof execute);
    pjrt_to_host output = {.buffer = result, .data = y, .size = sizeof y};
    call(BUFFER_TO_HOST, &output, sizeof output);
    wait_for(output.done);
    printf("%g %g %g %g\n", y[0], y[1], y[2], y[3]);

    act_on(BUFFER_DESTROY, result);
    act_on(BUFFER_DESTROY, input.buffer);
    act_on(EXECUTABLE_DESTROY, compile.executable);
    act_on(CLIENT_DESTROY, create.client);
    return 0;
}
