"""Writes a model in the form that each runtime reads: `python -m benchmarks.models.export DIR NAME...`

Each becomes DIR/NAME/, holding
  program.mlir    StableHLO from torchax; its arguments are the data, and then the weights
  frozen.mlir     the same with the weights as constants
  input_N.npy, expected_N.npy, case.json     the arguments, PyTorch's results, and tolerances
  model.onnx      for ONNX Runtime and OpenVINO
  model.gguf      for llama.cpp, if it is the LLM
  meta.json       the model's name, and how many inputs are data
"""

import copy
import json
import sys
from pathlib import Path

import gguf
import jax
import ml_dtypes
import numpy as np
import torch
import torchax
import transformers as hf

from .zoo import LLM, MODELS, Bf16, Wrapped, llm, step


def to_numpy(tensor):
    if tensor.dtype == torch.bfloat16:
        return tensor.contiguous().view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return (tensor.int() if tensor.dtype == torch.int64 else tensor).contiguous().numpy()


def stablehlo(module, data):
    """Return the weights, the text that takes them as arguments, and the text that holds them."""
    if hasattr(jax.config, "jax_embedded_constants_max_bytes"):
        jax.config.update("jax_embedded_constants_max_bytes", -1)  # or weights become arguments
    state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
    weights = [to_numpy(tensor) for tensor in state.values()]
    module, env = copy.deepcopy(module), torchax.default_env()

    def main(data, weights):
        with env:
            data, weights = env.j2t_iso((data, [jax.numpy.asarray(w) for w in weights]))
            results = torch.func.functional_call(
                module, dict(zip(state, weights, strict=True)), tuple(data)
            )
        return env.t2j_iso(results)

    program = jax.jit(main, keep_unused=True).lower(data, weights).as_text()
    frozen = jax.jit(lambda data: main(data, weights), keep_unused=True).lower(data).as_text()
    return weights, program, frozen


def write_onnx(name, module, data, path):
    if name.endswith("bf16"):  # the exporter fails on bf16 arithmetic: store bf16, compute in f32
        module = Wrapped(
            llm(matrix=Bf16), lambda m, *x: step(m, *x[:2], *(p.float() for p in x[2:]))
        )
    torch.onnx.export(
        module.eval(),
        tuple(data),
        path,
        dynamo=False,
        opset_version=17,
        do_constant_folding=not name.endswith(("bf16", "int8")),
        input_names=[f"input_{i}" for i in range(len(data))],
    )


def write_gguf(name, path):
    """The same LLM for llama.cpp, whose nearest thing to our int8 is Q8_0."""
    model, words = llm(), hf.AutoTokenizer.from_pretrained(LLM)
    config, out = model.config, gguf.GGUFWriter(path, "llama")
    out.add_block_count(config.num_hidden_layers)
    out.add_context_length(config.max_position_embeddings)
    out.add_embedding_length(config.hidden_size)
    out.add_feed_forward_length(config.intermediate_size)
    out.add_head_count(config.num_attention_heads)
    out.add_head_count_kv(config.num_key_value_heads)
    out.add_rope_freq_base(config.rope_theta)
    out.add_layer_norm_rms_eps(config.rms_norm_eps)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(words.convert_ids_to_tokens(range(config.vocab_size)))
    merges = json.loads(words.backend_tokenizer.to_str())["model"]["merges"]
    out.add_token_merges([" ".join(pair) for pair in merges])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    narrow = gguf.GGMLQuantizationType[{"bf16": "BF16", "int8": "Q8_0"}.get(name[-4:], "F32")]
    for key, weight in model.named_parameters():
        if "q_proj" in key or "k_proj" in key:  # llama.cpp rotates neighbours, not halves
            weight = (
                weight.unflatten(0, (-1, 2, config.head_dim // 2)).transpose(1, 2).flatten(0, 2)
            )
        kind = narrow if weight.ndim == 2 else gguf.GGMLQuantizationType.F32
        stored = gguf.quants.quantize(weight.numpy(), kind)
        out.add_tensor(names.get_name(key, [".weight"]), stored, raw_dtype=kind)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def export(name, folder):
    build, atol, rtol = MODELS[name]
    module, data = build()
    folder.mkdir(parents=True, exist_ok=True)
    for stale in [*folder.glob("*put_*.npy"), *folder.glob("expected_*"), *folder.glob("model.*")]:
        stale.unlink()
    arrays, expected = [to_numpy(x) for x in data], [to_numpy(y) for y in module(*data)]
    weights, program, frozen = stablehlo(module, arrays)
    (folder / "program.mlir").write_text(program)
    (folder / "frozen.mlir").write_text(frozen)
    del frozen
    for prefix, group in (("input", arrays + weights), ("expected", expected)):
        for index, array in enumerate(group):
            np.save(folder / f"{prefix}_{index}.npy", array)
    (folder / "case.json").write_text(json.dumps({"rtol": rtol, "atol": atol}) + "\n")

    write_onnx(name, module, data, folder / "model.onnx")
    if name.startswith("smollm"):
        write_gguf(name, folder / "model.gguf")
    meta = {"model": name, "data_inputs": len(data)}
    (folder / "meta.json").write_text(json.dumps(meta) + "\n")  # last: it marks a whole export


if __name__ == "__main__":
    for chosen in sys.argv[2:]:
        print(f"Exporting {chosen}", flush=True)
        export(chosen, Path(sys.argv[1]) / chosen)
