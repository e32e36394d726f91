"""How time and memory grow with a program's size: each measure at a usual size and at ten times it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

T = "tensor<4xf32>"
START = f"func.func @main() -> {T} {{\n%v0 = stablehlo.iota dim = 0 : {T}\n"


def ops(count):
    lines = (
        f"%v{n + 1} = stablehlo.{('add', 'multiply')[n % 2]} %v{n}, %v0 : {T}\n"
        for n in range(count)
    )
    return f"{START}{''.join(lines)}return %v{count} : {T} }}"


def functions(count):
    bodies = (
        f"func.func private @f{n}(%x: {T}) -> {T} {{ %0 = stablehlo.sine %x : {T} return %0 : {T} }}\n"
        for n in range(count)
    )
    calls = (f"%v{n + 1} = call @f{n}(%v{n}) : ({T}) -> {T}\n" for n in range(count))
    return f"{''.join(bodies)}{START}{''.join(calls)}return %v{count} : {T} }}"


def operands(count):
    whole = f"tensor<{4 * count}xf32>"
    joined = (
        f"stablehlo.concatenate {'%v0, ' * count}dim = 0 : ({', '.join([T] * count)}) -> {whole}"
    )
    return f"{START.replace(T, whole, 1)}%v1 = {joined}\nreturn %v1 : {whole} }}"


def constant_bytes(count):
    whole = f"tensor<{count}xi8>"
    return f'func.func @main() -> {whole} {{ %0 = stablehlo.constant dense<"0x{"01FE" * (count // 2)}"> : {whole}\nreturn %0 : {whole} }}'


def measure(binary, command, path):
    """CPU seconds, and peak resident megabytes."""
    timed = ["/usr/bin/time", "--format=%M", binary, command, path]
    process = subprocess.Popen(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    said = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(said)
    return usage.ru_utime + usage.ru_stime, int(said) / 1024


def main(binary):
    print("| Size | Command | CPU time, ms | Peak memory, MB |\n|---|---|---|---|")
    sizes = ((ops, 20_000), (functions, 5_000), (operands, 20_000), (constant_bytes, 10_000_000))
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / name for name in ("usual", "large")]
        for make, count in sizes:
            for path, scale in zip(paths, (1, 10), strict=True):
                path.write_text(make(scale * count))
            for command in ("verify", "infer", "run"):
                (t1, m1), (t10, m10) = (
                    min(measure(binary, command, p) for _ in range(2)) for p in paths
                )
                name = f"{count:,} {make.__name__.replace('_', ' ')}"
                print(
                    f"| {name} | `{command}` | {1e3 * t1:.0f} to {1e3 * t10:.0f} | {m1:.0f} to {m10:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main(sys.argv[1])
