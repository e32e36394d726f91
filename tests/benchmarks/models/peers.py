"""The other runtimes. Each function loads a model and returns a function that runs it. It does its
own imports, since each peer has a process to itself."""

import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np

from .exported import files, meta, read

IREE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
    "--iree-opt-data-tiling",
    "--iree-llvmcpu-stack-allocation-limit=262144",  # a layer norm passes the default
]


def onnxruntime(case, threads, data):
    import onnxruntime as ort

    options = ort.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    session = ort.InferenceSession(case / "model.onnx", options, ["CPUExecutionProvider"])
    feed = {f"input_{i}": x for i, x in enumerate(data)}
    for name, x in feed.items():
        if x.dtype == ml_dtypes.bfloat16:  # 16 is ONNX's number for it
            feed[name] = ort.OrtValue.ortvalue_from_numpy_with_onnx_type(x.view(np.uint16), 16)
    return lambda: session.run(None, feed)


def openvino(case, threads, data):
    sys.modules["openvino_telemetry"] = None  # so that importing it reports to nobody
    import openvino as ov

    options = {
        "INFERENCE_NUM_THREADS": threads,
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "f32",
        "DYNAMIC_QUANTIZATION_GROUP_SIZE": 0,
    }
    request = ov.Core().compile_model(case / "model.onnx", "CPU", options).create_infer_request()
    for index, x in enumerate(data):
        bf16 = x.dtype == ml_dtypes.bfloat16
        tensor = ov.Tensor(x.view(np.uint16), x.shape, ov.Type.bf16) if bf16 else ov.Tensor(x)
        request.set_input_tensor(index, tensor)
    return lambda: request.infer(share_outputs=True).to_tuple()


def iree(case, threads, data):
    import iree.runtime as rt

    if not (case / "model.vmfb").exists():
        compiler = Path(sys.executable).with_name("iree-compile")
        command = [compiler, case / "frozen.mlir", *IREE_FLAGS, "-o", case / "model.vmfb"]
        subprocess.run(command, check=True)
    rt.flags.parse_flags(
        f"--task_topology_group_count={threads}", "--task_worker_stack_size=1048576"
    )
    config = rt.Config("local-task")
    module = rt.VmModule.mmap(config.vm_instance, str(case / "model.vmfb"))
    main = rt.load_vm_module(module, config).main
    inputs = [rt.asdevicearray(config.device, x) for x in data]

    def run():
        results = main(*inputs)
        return [y.to_host() for y in (results if isinstance(results, tuple) else [results])]

    return run


def pytorch(case, threads, data):
    import torch

    from .zoo import MODELS

    torch.set_num_threads(threads)
    module, inputs = MODELS[meta(case)["model"]][0]()
    return torch.inference_mode()(lambda: module(*inputs))


def xla(case, threads, data):
    import jax
    from jax.extend.backend import get_backend
    from jaxlib import xla_client

    client = get_backend("cpu")  # it has a thread for each CPU that the race left us
    devices = xla_client.DeviceList(tuple(client.devices()[:1]))
    inputs = jax.device_put(read(files(case, "input")))
    text = (case / "program.mlir").read_text()
    program = client.compile_and_load(text, devices, xla_client.CompileOptions())
    return lambda: jax.block_until_ready(program.execute(inputs))


PEERS = {
    "onnxruntime": onnxruntime,
    "openvino": openvino,
    "iree": iree,
    "pytorch": pytorch,
    "xla": xla,
}
