"""Exports SmolLM2, or another plain Llama, to FOLDER/model.mlirbc and FOLDER/weights.safetensors.

The program takes the weights, a cache, any number of new tokens and the position of the first. It
gives the logits that follow the last of them, and the cache with their keys and values written in.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array
from safetensors.numpy import load_file, save_file

Config = dict[str, Any]
Weights = dict[str, Array]
Cache = list[dict[str, Array]]  # for each layer, "keys" and "values": [heads, slots, head size]

# What a configuration must say, if it says anything, for the model below to be its model.
ASSUMED = {
    "model_type": "llama",
    "hidden_act": "silu",
    "rope_scaling": None,
    "attention_bias": False,
    "mlp_bias": False,
}


def head_size(config: Config) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def rotated(x: Array, positions: Array, theta: float) -> Array:
    """Rotary position embedding of [tokens, heads, head size]."""
    half = x.shape[-1] // 2
    angles = positions[:, None, None] * theta ** (-jnp.arange(half) / half)
    cos, sin = jnp.cos(angles), jnp.sin(angles)
    first, second = jnp.split(x, 2, axis=-1)
    return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


def attended(queries: Array, keys: Array, values: Array, positions: Array) -> Array:
    """Each token sees the cache's slots up to its own. Groups of query heads share a key head."""
    heads, slots, size = keys.shape
    groups = queries.reshape(queries.shape[0], heads, -1, size)
    scores = jnp.einsum("thgd,hsd->htgs", groups, keys) / size**0.5
    visible = jnp.arange(slots) <= positions[:, None, None]
    shares = jax.nn.softmax(jnp.where(visible, scores, -jnp.inf))
    return jnp.einsum("htgs,hsd->thgd", shares, values).reshape(queries.shape[0], -1)


def llama(config: Config) -> Any:
    def step(weights: Weights, cache: Cache, tokens: Array, position: Array) -> tuple[Array, Cache]:
        def linear(x: Array, name: str) -> Array:
            return jnp.einsum("...i,oi->...o", x, weights[f"{name}.weight"])

        def normed(x: Array, name: str) -> Array:
            scale = jax.lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + config["rms_norm_eps"])
            return x * scale * weights[f"{name}.weight"]

        positions = position + jnp.arange(tokens.shape[0])
        x, updated = weights["model.embed_tokens.weight"][tokens], []
        for index, past in enumerate(cache):
            layer = f"model.layers.{index}"
            y = normed(x, f"{layer}.input_layernorm")
            q, k, v = (
                linear(y, f"{layer}.self_attn.{n}_proj").reshape(y.shape[0], -1, head_size(config))
                for n in "qkv"
            )
            q, k = (rotated(each, positions, config["rope_theta"]) for each in (q, k))
            keys, values = (
                jax.lax.dynamic_update_slice(past[name], new.swapaxes(0, 1), (0, position, 0))
                for name, new in (("keys", k), ("values", v))
            )
            updated.append({"keys": keys, "values": values})
            x += linear(attended(q, keys, values, positions), f"{layer}.self_attn.o_proj")
            y = normed(x, f"{layer}.post_attention_layernorm")
            gate, up = (linear(y, f"{layer}.mlp.{n}_proj") for n in ("gate", "up"))
            x += linear(jax.nn.silu(gate) * up, f"{layer}.mlp.down_proj")
        head = "lm_head" if "lm_head.weight" in weights else "model.embed_tokens"
        return linear(normed(x[-1], "model.norm"), head), updated

    return step


def program(config: Config, weights: dict[str, Any], slots: int) -> bytes:
    shape = (config["num_key_value_heads"], slots, head_size(config))
    rows = jax.ShapeDtypeStruct(shape, jnp.float32)
    cache = [{"keys": rows, "values": rows}] * config["num_hidden_layers"]
    count = jax.export.symbolic_shape("count", constraints=[f"count <= {slots}"])
    tokens, position = (jax.ShapeDtypeStruct(each, jnp.int32) for each in (count, ()))
    step = jax.jit(llama(config), donate_argnames="cache", keep_unused=True)
    exported = jax.export.export(step, platforms=["cpu"])(weights, cache, tokens, position)
    return bytes(exported.mlir_module_serialized)


def fetch(model: str) -> Path:
    if Path(model).is_dir():
        return Path(model)
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(model, allow_patterns=["config.json", "model*.safetensors"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a hub's name, or a folder"
    )
    parser.add_argument("--slots", type=int, default=512, help="how many tokens the cache holds")
    options = parser.parse_args()
    source = fetch(options.model)
    config = json.loads((source / "config.json").read_text("utf-8"))
    if others := [key for key, value in ASSUMED.items() if config.get(key, value) != value]:
        parser.error(f"{options.model} is not a plain Llama: see its {', '.join(others)}")
    weights = {
        name: array.astype("float32")
        for file in sorted(source.glob("model*.safetensors"))
        for name, array in load_file(file).items()
    }
    options.folder.mkdir(parents=True, exist_ok=True)
    (options.folder / "model.mlirbc").write_bytes(program(config, weights, options.slots))
    save_file(weights, options.folder / "weights.safetensors")


if __name__ == "__main__":
    main()
