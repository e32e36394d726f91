"""Writes the fuzzers' first inputs, from the table's examples: seeds.py FOLDER TABLEHLO."""

import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
from safetensors.numpy import save_file

from generator.emit.programs import Program, Tensor, listed
from generator.project import HOME, Project


def as_arguments(op, edits):
    """Operands without contents become arguments, so that their types are free to change."""
    values = {**op.example, **edits}
    for port in op.operands:
        tensors = [Tensor.parse(each) for each in listed(values.get(port.name))]
        values[port.name] = [
            f"{t.short} = {t.contents}" if "%" in t.contents else t.short for t in tensors
        ]
    return values


def write_programs(folder, binary):
    for op in Project(HOME, HOME / "generated").read()[0].ops:
        accepted = [each.accepts for each in op.differences if each.accepts]
        for index, edits in enumerate([{}, *op.more_examples, *accepted] if op.example else []):
            for kind, values in (("constants", edits), ("arguments", as_arguments(op, edits))):
                results = {port.name: op.example.get(port.name) for port in op.results} | values
                for port in op.results:
                    tensors = map(Tensor.parse, listed(results[port.name]))
                    results[port.name] = [f"{tensor.short} = 0" for tensor in tensors]
                text = Program(op, results, to_run=True).without_expected
                (folder / "programs" / f"{op.key}-{index}-{kind}").write_text(text)
            pretty = subprocess.run(
                [binary, "print", "-"], input=text, capture_output=True, text=True
            )
            (folder / "text" / f"{op.key}-{index}").write_text(
                pretty.stdout if pretty.stdout and not index else text
            )
    for path in (*HOME.glob("tests/corners/*.mlir"), *HOME.glob("examples/*/*.mlir")):
        for fuzzer in ("text", "programs"):
            (folder / fuzzer / path.name).write_bytes(path.read_bytes())


def write_artifacts(folder, binary):
    """Each text in the oldest version, which has no properties, or else in the newest."""
    for index, path in enumerate(sorted((folder / "text").glob("*-0"))):
        for flags in (["--target-version", "0.9.0"], ["--target-version", "1.20.0"])[index % 2 :]:
            out = folder / "artifacts" / path.name
            words = [binary, "serialize", path, "--output", out, *flags]
            if not subprocess.run(words, capture_output=True).returncode:
                break


def write_exports(folder):
    """JAX's own, for its encodings of Shardy's attributes, its use-list orders and its locations."""
    mesh = jax.sharding.AbstractMesh((2,), ("x",))
    halves = jax.sharding.NamedSharding(mesh, jax.P("x"))
    x, key = np.eye(2, dtype="f4"), jax.random.key(0)
    functions = {
        "unused": lambda tree, key: {"a": [tree["x"] * tree["x"], None]},
        "sharded": lambda tree, key: jax.lax.with_sharding_constraint(tree["x"], halves),
        "lapack": lambda tree, key: jax.lax.linalg.cholesky(
            tree["x"][None], symmetrize_input=False
        ),
    }
    jax.config.update("jax_traceback_in_locations_limit", 2)
    for name, function in functions.items():
        platforms = ["tpu", "cpu"] if name == "unused" else ["cpu"]
        exported = jax.export.export(jax.jit(function), platforms=platforms)({"x": x}, key)
        (folder / "artifacts" / f"{name}.export").write_bytes(exported.serialize())
        (folder / "artifacts" / name).write_bytes(exported.mlir_module_serialized)


def write_arrays(folder):
    for index, (dtype, order) in enumerate([("<f4", "C"), (">c8", "F"), ("?", "C"), ("V2", "F")]):
        with (folder / "weights" / str(index)).open("wb") as file:
            np.lib.format.write_array(file, np.zeros((2, 3), dtype, order), (1 + index % 3, 0))
    arrays = {"a": np.ones((2, 3), "f4"), "input_2": np.ones((2, 3), "?")}
    bare = {"p/b": np.ones((1, 3), "u2").view("V2")}
    np.savez(folder / "weights" / "stored", **arrays, **bare)
    np.savez_compressed(folder / "weights" / "deflated", **arrays, **bare)
    save_file(arrays, folder / "weights" / "safetensors", {"é\n": "🙂"})


if __name__ == "__main__":
    out = Path(sys.argv[1])
    for name in ("text", "artifacts", "weights", "programs"):
        (out / name).mkdir(parents=True, exist_ok=True)
    write_programs(out, sys.argv[2])
    write_artifacts(out, sys.argv[2])
    write_exports(out)
    write_arrays(out)
