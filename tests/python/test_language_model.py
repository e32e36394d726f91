"""examples/smollm2 on a tiny model with random weights, against NumPy without a cache."""

import json
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "smollm2"
WORDS, WIDTH, INNER, HEADS, KEY_HEADS, SIZE, LAYERS, SLOTS = 97, 32, 48, 4, 2, 8, 2, 16
THETA, EPSILON = 100.0, 1e-5
PROMPT = [5, 90, 17, 17, 3]


def random_weights():
    layer = {
        "input_layernorm": (WIDTH,),
        "self_attn.q_proj": (HEADS * SIZE, WIDTH),
        "self_attn.k_proj": (KEY_HEADS * SIZE, WIDTH),
        "self_attn.v_proj": (KEY_HEADS * SIZE, WIDTH),
        "self_attn.o_proj": (WIDTH, HEADS * SIZE),
        "post_attention_layernorm": (WIDTH,),
        "mlp.gate_proj": (INNER, WIDTH),
        "mlp.up_proj": (INNER, WIDTH),
        "mlp.down_proj": (WIDTH, INNER),
    }
    shapes = {f"layers.{n}.{name}": shape for n in range(LAYERS) for name, shape in layer.items()}
    shapes |= {"embed_tokens": (WORDS, WIDTH), "norm": (WIDTH,)}
    rng = np.random.default_rng(0)
    return {
        f"model.{name}.weight": rng.normal(0, 0.5, shape).astype(ml_dtypes.bfloat16)
        for name, shape in shapes.items()
    }


def next_token(weights, tokens):
    def weight(name):
        return weights[f"model.{name}.weight"].astype(np.float64)

    def normed(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + EPSILON) * weight(name)

    def turned(x):
        speeds = THETA ** -np.arange(0, 1, 2 / SIZE)
        pairs = x[:, : SIZE // 2] + 1j * x[:, SIZE // 2 :]
        pairs *= np.exp(1j * np.outer(np.arange(len(x)), speeds))
        return np.hstack([pairs.real, pairs.imag])

    x = weight("embed_tokens")[tokens]
    for layer in (f"layers.{n}" for n in range(LAYERS)):
        y = normed(x, f"{layer}.input_layernorm")
        q, k, v = (y @ weight(f"{layer}.self_attn.{n}_proj").T for n in "qkv")
        q, k, v = (np.hsplit(each, each.shape[1] // SIZE) for each in (q, k, v))
        heads = []
        for head in range(HEADS):
            shared = head * KEY_HEADS // HEADS
            shares = np.tril(np.exp(turned(q[head]) @ turned(k[shared]).T / np.sqrt(SIZE)))
            heads.append(shares / shares.sum(1, keepdims=True) @ v[shared])
        x = x + np.hstack(heads) @ weight(f"{layer}.self_attn.o_proj").T
        y = normed(x, f"{layer}.post_attention_layernorm")
        gate, up = (y @ weight(f"{layer}.mlp.{n}_proj").T for n in ("gate", "up"))
        x = x + (gate / (1 + np.exp(-gate)) * up) @ weight(f"{layer}.mlp.down_proj").T
    return int((weight("embed_tokens") @ normed(x[-1], "norm")).argmax())


@pytest.fixture(scope="module")
def generate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    config = {
        "hidden_size": WIDTH,
        "num_attention_heads": HEADS,
        "num_key_value_heads": KEY_HEADS,
        "num_hidden_layers": LAYERS,
        "rope_theta": THETA,
        "rms_norm_eps": EPSILON,
    }
    (folder / "config.json").write_text(json.dumps(config))
    save_file(random_weights(), folder / "model.safetensors")
    export = [sys.executable, EXAMPLE / "export.py", folder, "--model", folder, f"--slots={SLOTS}"]
    subprocess.run(export, check=True)
    headers = [f"-I{ROOT / top / 'include'}" for top in ("runtime", "generated")]
    libraries = [ROOT / "build" / "libtablehlo.a", "-lm", "-lz", "-ldl", "-pthread"]
    sources = [EXAMPLE / "generate.c", *headers, *libraries]
    subprocess.run(["cc", "-Wall", "-Werror", *sources, "-o", folder / "generate"], check=True)

    def run(count, prompt, flags=()):
        files = [folder / "model.mlirbc", folder / "weights.safetensors"]
        command = [folder / "generate", *flags, *files, *map(str, [count, *prompt])]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    return run


@pytest.mark.parametrize("flags", [(), ("--bind",)])
def test_it_generates_until_the_cache_is_full(generate, flags):
    weights, tokens = random_weights(), [*PROMPT]
    while len(tokens) <= SLOTS:
        tokens.append(next_token(weights, tokens))
    wanted = tokens[len(PROMPT) :]
    assert len({*wanted}) > 5
    done = generate(len(wanted), PROMPT, flags)
    assert [*map(int, done.stdout.split())] == wanted, done.stderr


@pytest.mark.parametrize(
    ("count", "prompt", "message"),
    [(SLOTS - len(PROMPT) + 2, PROMPT, "do not fit"), (1, [WORDS], "no such token")],
)
def test_it_refuses_what_would_be_clamped(generate, count, prompt, message):
    done = generate(count, prompt)
    assert (done.returncode, done.stdout) == (1, "") and message in done.stderr
