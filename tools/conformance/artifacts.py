"""Upstream's tests of portable artifacts: reading them, writing them back, and downgrades."""

import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

HERE = Path(__file__).resolve().parent
NEWEST_PYTHON = HERE.parents[1] / ".venv" / "jax-newest" / "bin" / "python"
UNSUPPORTED = 3

Outcomes = dict[str, str | None]  # by case: how it fell short, if it did
Reading = str | dict[str, str]


def upstream_readings(paths: list[Path]) -> list[Reading]:
    command = [NEWEST_PYTHON, "-P", HERE / "artifact_oracle.py", *paths]
    done = subprocess.run(command, capture_output=True, check=True, timeout=600)
    return list(json.loads(done.stdout))


def difference(found: Reading, wanted: Reading) -> str | None:
    if isinstance(wanted, dict):
        return f"upstream refuses the original: {wanted['error']}"
    if isinstance(found, dict):
        return f"upstream refuses ours: {found['error']}"
    for ours, theirs in zip_longest(found.splitlines(), wanted.splitlines(), fillvalue=""):
        if ours != theirs:
            return f"{ours.strip()[:400]} is not {theirs.strip()[:400]}"
    return None


def _compare(upstream: Path, convert: Callable[[Path, str], list[str | Path]]) -> Outcomes:
    """Each artifact must mean to upstream what the output of the command for it does."""
    originals = sorted((upstream / "tests" / "vhlo").glob("*.[0-9]*_*_*.mlir.bc"))
    outcomes: Outcomes = {}
    with tempfile.TemporaryDirectory() as scratch:
        pairs = []
        for original in originals:
            version = original.name.split(".")[1].replace("_", ".")
            done = subprocess.run(convert(original, version), capture_output=True, timeout=60)
            outcomes[original.name] = done.stderr.decode()[:300] if done.returncode else None
            if not done.returncode:
                pairs.append((original, Path(scratch) / original.name))
                pairs[-1][1].write_bytes(done.stdout)
        readings = iter(upstream_readings([path for pair in pairs for path in pair]))
    for (original, _), wanted, found in zip(pairs, readings, readings, strict=False):
        outcomes[original.name] = difference(found, wanted)
    return outcomes


def reading(binary: Path, upstream: Path) -> Outcomes:
    return _compare(upstream, lambda path, _: [binary, "print", "--generic", path])


def writing(binary: Path, upstream: Path) -> Outcomes:
    command: list[str | Path] = [binary, "serialize", "--output", "-", "--target-version"]
    return _compare(upstream, lambda path, version: [*command, version, path])


def downgrades(binary: Path, upstream: Path) -> Outcomes:
    outcomes: Outcomes = {}
    for path in sorted((upstream / "tests" / "vhlo").glob("vhlo_to_version_downgrade*.mlir")):
        text = path.read_text("utf-8")
        version = re.findall(r"target=([\d.]+)", text)[0]
        all_fail = "RUN: not " in text
        for index, case in enumerate(text.split("// -----")):
            wanted = UNSUPPORTED if all_fail or "expected-error" in case else 0
            command: list[str | Path] = [binary, "verify", "-", "--target-version", version]
            done = subprocess.run(command, input=case, capture_output=True, text=True, timeout=60)
            holds = done.returncode == wanted and (not wanted or "error[version]" in done.stderr)
            failure = f"exit {done.returncode}, not {wanted}: {done.stderr[:300]}"
            outcomes[f"{path.name}:{index}"] = None if holds else failure
    return outcomes


SETS = {"artifacts": reading, "serialize": writing, "downgrades": downgrades}
