/* The table of functions, which is all that the plugin exports. */
#include <stdlib.h>

#include <tablehlo/artifacts.h>

#include "events.h"
#include "executable.h"

static pjrt_error *unimplemented(pjrt_header *args)
{
    (void)args;
    return fail(PJRT_UNIMPLEMENTED, "TableHLO's plugin does not offer this function of PJRT");
}

static pjrt_error *do_nothing(pjrt_header *args)
{
    (void)args;
    return NULL;
}

static pjrt_error *answer_yes(pjrt_ask_flag *args)
{
    args->answer = true;
    return NULL;
}

static pjrt_error *answer_zero(pjrt_ask_int *args)
{
    args->answer = 0;
    return NULL;
}

static pjrt_error *answer_itself(pjrt_ask_pointer *args)
{
    args->answer = args->subject;
    return NULL;
}

static pjrt_error *answer_empty_list(pjrt_ask_list *args)
{
    args->items = NULL;
    args->count = 0;
    return NULL;
}

static pjrt_error *lend_empty_list(pjrt_borrow_list *args)
{
    *args = (pjrt_borrow_list){args->header, args->subject, .release = free};
    return NULL;
}

static pjrt_error *no_description_attributes(pjrt_description_attributes *args)
{
    args->values = NULL;
    args->count = 0;
    return NULL;
}

/* A client writes programs for the older of its own version of StableHLO and this one. */
static int64_t stablehlo_version[3];

static pjrt_error *plugin_attributes(pjrt_plugin_attributes *args)
{
    static const char name[] = "stablehlo_current_version";
    static const pjrt_named_value version = {
        .header.size = sizeof version,
        .name = name,
        .name_size = sizeof name - 1,
        .kind = PJRT_VALUE_INTEGERS,
        .integers = stablehlo_version,
        .count = 3,
    };
    args->values = &version;
    args->count = 1;
    return NULL;
}

static const pjrt_shardings_extension shardings = {
    .size = sizeof shardings,
    .type = PJRT_SHARDINGS_EXTENSION,
    .of_parameters = (pjrt_function *)parameter_shardings,
    .of_outputs = (pjrt_function *)output_shardings,
};

#define SERVE(place, function) .functions[place] = (pjrt_function *)(function)

/* Each function stands at its place in the table, beside PJRT's name for it. */
static pjrt_api api = {
    .header = {sizeof api, &shardings},
    .version_header = {sizeof(pjrt_header) + 2 * sizeof(int), NULL},
    .major = PJRT_MAJOR,
    .minor = PJRT_MINOR,
    SERVE(0, error_destroy),              /* Error_Destroy */
    SERVE(1, error_message),              /* Error_Message */
    SERVE(2, error_code),                 /* Error_GetCode */
    SERVE(3, do_nothing),                 /* Plugin_Initialize */
    SERVE(4, plugin_attributes),          /* Plugin_Attributes */
    SERVE(5, event_destroy),              /* Event_Destroy */
    SERVE(6, event_is_ready),             /* Event_IsReady */
    SERVE(7, event_await),                /* Event_Error */
    SERVE(8, event_await),                /* Event_Await */
    SERVE(9, event_on_ready),             /* Event_OnReady */
    SERVE(10, client_create),             /* Client_Create */
    SERVE(11, client_destroy),            /* Client_Destroy */
    SERVE(12, platform_name),             /* Client_PlatformName */
    SERVE(13, answer_zero),               /* Client_ProcessIndex */
    SERVE(14, platform_version),          /* Client_PlatformVersion */
    SERVE(15, client_devices),            /* Client_Devices */
    SERVE(16, client_devices),            /* Client_AddressableDevices */
    SERVE(17, client_find_device),        /* Client_LookupDevice */
    SERVE(18, client_find_device),        /* Client_LookupAddressableDevice */
    SERVE(19, client_memories),           /* Client_AddressableMemories */
    SERVE(20, client_compile),            /* Client_Compile */
    SERVE(21, client_default_assignment), /* Client_DefaultDeviceAssignment */
    SERVE(22, buffer_from_host),          /* Client_BufferFromHostBuffer */
    SERVE(23, device_id),                 /* DeviceDescription_Id */
    SERVE(24, answer_zero),               /* DeviceDescription_ProcessIndex */
    SERVE(25, no_description_attributes), /* DeviceDescription_Attributes */
    SERVE(26, platform_name),             /* DeviceDescription_Kind */
    SERVE(27, device_name),               /* DeviceDescription_DebugString */
    SERVE(28, device_name),               /* DeviceDescription_ToString */
    SERVE(29, answer_itself),             /* Device_GetDescription */
    SERVE(30, answer_yes),                /* Device_IsAddressable */
    SERVE(31, device_id),                 /* Device_LocalHardwareId */
    SERVE(32, device_memories),           /* Device_AddressableMemories */
    SERVE(33, device_default_memory),     /* Device_DefaultMemory */
    SERVE(35, memory_id),                 /* Memory_Id */
    SERVE(36, memory_kind),               /* Memory_Kind */
    SERVE(37, memory_name),               /* Memory_DebugString */
    SERVE(38, memory_name),               /* Memory_ToString */
    SERVE(39, memory_devices),            /* Memory_AddressableByDevices */
    SERVE(40, executable_destroy),        /* Executable_Destroy */
    SERVE(41, executable_name),           /* Executable_Name */
    SERVE(42, executable_replicas),       /* Executable_NumReplicas */
    SERVE(43, executable_partitions),     /* Executable_NumPartitions */
    SERVE(44, output_count),              /* Executable_NumOutputs */
    SERVE(47, output_memory_kinds),       /* Executable_OutputMemoryKinds */
    SERVE(50, executable_destroy),        /* LoadedExecutable_Destroy */
    SERVE(51, executable_another_handle), /* LoadedExecutable_GetExecutable */
    SERVE(52, executable_devices),        /* LoadedExecutable_AddressableDevices */
    SERVE(53, executable_delete),         /* LoadedExecutable_Delete */
    SERVE(54, executable_is_deleted),     /* LoadedExecutable_IsDeleted */
    SERVE(55, execute),                   /* LoadedExecutable_Execute */
    SERVE(58, buffer_destroy),            /* Buffer_Destroy */
    SERVE(59, buffer_element_type),       /* Buffer_ElementType */
    SERVE(60, buffer_dims),               /* Buffer_Dimensions */
    SERVE(61, buffer_dims),               /* Buffer_UnpaddedDimensions */
    SERVE(62, answer_empty_list),         /* Buffer_DynamicDimensionIndices */
    SERVE(63, buffer_layout),             /* Buffer_GetMemoryLayout */
    SERVE(64, buffer_bytes),              /* Buffer_OnDeviceSizeInBytes */
    SERVE(65, buffer_device),             /* Buffer_Device */
    SERVE(66, buffer_memory),             /* Buffer_Memory */
    SERVE(67, buffer_delete),             /* Buffer_Delete */
    SERVE(68, buffer_is_deleted),         /* Buffer_IsDeleted */
    SERVE(69, buffer_copy_to_device),     /* Buffer_CopyToDevice */
    SERVE(70, buffer_to_host),            /* Buffer_ToHostBuffer */
    SERVE(71, answer_yes),                /* Buffer_IsOnCpu */
    SERVE(72, buffer_ready_event),        /* Buffer_ReadyEvent */
    SERVE(73, buffer_data),               /* Buffer_UnsafePointer */
    SERVE(74, buffer_lend),               /* Buffer_IncreaseExternalReferenceCount */
    SERVE(75, buffer_take_back),          /* Buffer_DecreaseExternalReferenceCount */
    SERVE(76, buffer_data),               /* Buffer_OpaqueDeviceMemoryDataPointer */
    SERVE(90, output_element_types),      /* Executable_OutputElementTypes */
    SERVE(91, output_dims),               /* Executable_OutputDimensions */
    SERVE(92, buffer_copy_to_memory),     /* Buffer_CopyToMemory */
    SERVE(93, buffer_as_view),            /* Client_CreateViewOfDeviceBuffer */
    SERVE(97, memory_kind_id),            /* Memory_Kind_Id */
    SERVE(112, buffer_as_empty),          /* Client_CreateUninitializedBuffer */
    SERVE(117, executable_assignment),    /* LoadedExecutable_GetDeviceAssignment */
    SERVE(128, lend_empty_list),          /* Device_GetAttributes */
    SERVE(130, executable_logical_ids),   /* LoadedExecutable_AddressableDeviceLogicalIds */
    SERVE(132, do_nothing),               /* Error_ForEachPayload */
    SERVE(134, parameter_memory_kinds),   /* Executable_ParameterMemoryKinds */
};

static void complete_table(void)
{
    for (size_t place = 0; place < PJRT_FUNCTION_COUNT; place++) {
        if (!api.functions[place])
            api.functions[place] = (pjrt_function *)unimplemented;
    }
    const char *at = thlo_artifact_version();
    for (size_t part = 0; part < 3; part++) {
        char *end;
        stablehlo_version[part] = strtoll(at, &end, 10);
        at = end + (*end == '.');
    }
}

const pjrt_api *GetPjrtApi(void);
const pjrt_api *GetPjrtApi(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, complete_table);
    return &api;
}
