"""Builds what the audit runs: the probe and, for the project itself, the C tests with coverage."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .probing import Probe

PROBE = "generator/audit/probe/audit_probe"
QUICKLY = "-Doptimization=0"
# Each test is a process that saves every count as it ends, so folders with no op's code have none.
UNCOUNTED = "/(builder|bytecode|fast|formats|plan|probe|refine|tests|text|weights)/"
WITH_TESTS = (
    QUICKLY,
    "-Db_coverage=true",
    f"-Dc_args=-fprofile-exclude-files={UNCOUNTED}",
    "-Dtests=enabled",
)


def for_dialect(extra: Path) -> tuple[str, ...]:
    return QUICKLY, f"-Dextra_ops={extra}", "-Disas=baseline", "-Dtests=disabled", "-Dmpi=disabled"


def build(root: Path, folder: Path, options: Sequence[str], *targets: str) -> Probe | None:
    """None if the code does not compile. The build runs the generator with this same Python."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    environment = {**os.environ, "PATH": path}
    if not (folder / "build.ninja").exists():
        setup = ["meson", "setup", str(folder), str(root), *options]
        subprocess.run(setup, stdout=sys.stderr, env=environment, check=True)
    ninja = ["ninja", "-C", str(folder), PROBE, *targets]
    failed = subprocess.run(ninja, stdout=sys.stderr, env=environment).returncode
    return None if failed else Probe(folder / PROBE)
