"""examples/smollm2, from its files to its tokens; the figures of docs/deploying.md."""

import importlib.util
import json
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import jax
from safetensors.numpy import load_file

from . import report
from .case import ROOT, ROUNDS

EXAMPLE = ROOT / "examples" / "smollm2"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROMPT, TOKENS = range(100, 132), 24
SLOTS, MANY_SLOTS = 512, 8192


@dataclass(frozen=True)
class Generation:
    first_s: float
    token_ms: float
    peak_bytes: float


def generate_once(command: list[str | Path]) -> Generation:
    times, peak, start = [], 0, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as process:
        assert process.stdout
        while letter := process.stdout.read(1):
            if letter == b" ":
                times.append(time.perf_counter())
                status = Path(f"/proc/{process.pid}/status").read_text()
                peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Generation(
        times[0] - start, 1e3 * median(b - a for a, b in pairwise(times)), peak * 1024
    )


def generate(folder: Path, program: str, weights: str, *flags: str) -> Generation:
    """The best of several processes."""
    files = [folder / program, folder / weights]
    command: list[str | Path] = [folder / "generate", *flags, *files, *map(str, [TOKENS, *PROMPT])]
    rounds = [generate_once(command) for _ in range(ROUNDS)]
    return Generation(
        min(each.first_s for each in rounds),
        min(each.token_ms for each in rounds),
        min(each.peak_bytes for each in rounds),
    )


def load_exporter() -> Any:
    spec = importlib.util.spec_from_file_location("export", EXAMPLE / "export.py")
    assert spec and spec.loader
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def export_variants(folder: Path) -> None:
    """The same model with its weights as constants, and with a cache that is mostly never read."""
    export, weights = load_exporter(), load_file(folder / "weights.safetensors")
    config = json.loads((export.fetch(MODEL) / "config.json").read_text())
    attended, llama = export.attended, export.llama
    export.attended = lambda q, k, v, at: attended(q, k[:, :SLOTS], v[:, :SLOTS], at)
    (folder / "roomy.mlirbc").write_bytes(export.program(config, weights, MANY_SLOTS))
    export.attended = attended

    step, constants = llama(config), jax.tree.map(jax.numpy.asarray, weights)

    def frozen(weights: Any, cache: Any, tokens: Any, position: Any) -> Any:
        return step(constants, cache, tokens, position)

    export.llama = lambda _: frozen
    (folder / "frozen.mlirbc").write_bytes(export.program(config, {}, SLOTS))


def measure(folder: Path) -> str:
    flags = [f"--model={MODEL}", f"--slots={SLOTS}"]
    subprocess.run([sys.executable, EXAMPLE / "export.py", folder, *flags], check=True)
    export_variants(folder)
    headers = [f"-I{ROOT / top / 'include'}" for top in ("runtime", "generated")]
    libraries = [ROOT / "build" / "libtablehlo.a", "-lm", "-lz", "-ldl", "-pthread"]
    sources = [EXAMPLE / "generate.c", *headers, *libraries]
    subprocess.run(["cc", "-O2", *map(str, sources), "-o", folder / "generate"], check=True)
    (folder / "none.safetensors").write_bytes((2).to_bytes(8, "little") + b"{}")

    size = (folder / "weights.safetensors").stat().st_size
    unbound = generate(folder, "model.mlirbc", "weights.safetensors")
    bound = generate(folder, "model.mlirbc", "weights.safetensors", "--bind")
    frozen = generate(folder, "frozen.mlirbc", "none.safetensors")
    roomy = generate(folder, "roomy.mlirbc", "weights.safetensors")
    runs = {
        "Weights mapped, not bound": unbound,
        "Weights bound": bound,
        "Weights as constants in the artifact": frozen,
        f"Weights mapped, and {MANY_SLOTS - SLOTS:,} more slots that are never read": roomy,
    }
    ratios = {
        "Peak memory over the weights' size, not bound": unbound.peak_bytes / size,
        "A token's time, bound over constants": bound.token_ms / frozen.token_ms,
        "A token's time, the large cache over the small": roomy.token_ms / unbound.token_ms,
    }
    return "\n\n".join(
        [
            f"Measured on {report.machine()}, with {size / 1e6:.0f} MB of f32 weights in the page "
            f"cache, a prompt of {len(PROMPT)} tokens and a cache of {SLOTS} slots.",
            report.table(
                ("", "First token, s", "Each further token, ms", "Peak memory, MB"),
                (
                    [name, *map(report.number, (g.first_s, g.token_ms, g.peak_bytes / 1e6))]
                    for name, g in runs.items()
                ),
            ),
            report.table(
                ("Ratio", "Measured"), ((text, report.number(got)) for text, got in ratios.items())
            ),
        ]
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = measure(Path(folder))
    report.replace_part(ROOT / "docs" / "deploying.md", "figures", figures)
    print(f"{figures}\n\nWrote docs/deploying.md")


if __name__ == "__main__":
    main()
