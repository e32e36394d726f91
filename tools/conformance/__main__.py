"""Scores TableHLO on a checkout of upstream's tests, and fails on a regression."""

import argparse
import os
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from . import artifacts, inference, printing
from .cases import SETS, Case
from .oracle import Oracle

HERE = Path(__file__).resolve().parent
ALL_SETS = (*SETS, "inference", "printing", *artifacts.SETS)
RUN_FLAGS = {
    "--reference": "run on the plain kernels",
    "--no-thresholds": "run small dots and convolutions as large ones",
}
Outcomes = dict[str, str | None]  # by case: how it fell short, if it did


def _run_cases(binary: Path, cases: list[Case]) -> Outcomes:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = pool.map(lambda case: case.failure(binary), cases)
        return {case.name: failure for case, failure in zip(cases, failures, strict=True)}


def _outcomes(name: str, binary: Path, upstream: Path, run_flags: list[str]) -> Outcomes:
    if name in artifacts.SETS:
        return artifacts.SETS[name](binary, upstream)
    if name == "inference":
        return inference.outcomes(binary, upstream)
    if name == "printing":
        with closing(Oracle()) as oracle:
            programs = printing.valid_programs(upstream)
            return {case: printing.failure(binary, oracle, text) for case, text in programs}
    cases = list(SETS[name](upstream))
    cases = [
        replace(c, command=(*c.command, *run_flags)) if "run" in c.command else c for c in cases
    ]
    return _run_cases(binary, cases)


def _regressions(name: str, outcomes: Outcomes, run_flags: list[str]) -> list[str]:
    listed = tomllib.loads((HERE / "exceptions.toml").read_text("utf-8"))["exception"]
    listed = [each for each in listed if each.get("flag") in (None, *run_flags)]
    known = [pattern for each in listed if each["set"] == name for pattern in each["cases"]]
    return [
        f"  {case}: {failure}"
        for case, failure in outcomes.items()
        if failure and not any(fnmatchcase(case, pattern) for pattern in known)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev conformance", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="a checkout of openxla/stablehlo")
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(ALL_SETS))
    for flag, text in RUN_FLAGS.items():
        parser.add_argument(flag, action="append_const", const=flag, dest="run_flags", help=text)
    parser.add_argument("--binary", type=Path, default=HERE.parent.parent / "build" / "tablehlo")
    options = parser.parse_intermixed_args()
    inner = options.folder / "stablehlo"
    upstream = inner if (inner / "tests").is_dir() else options.folder
    if not (upstream / "tests").is_dir():
        parser.error(f"{options.folder} holds neither tests/ nor stablehlo/tests/")
    if strays := set(options.sets) - set(ALL_SETS):
        parser.error(f"no such set: {', '.join(sorted(strays))}")
    held = True
    for name in options.sets or ALL_SETS:
        outcomes = _outcomes(name, options.binary, upstream, options.run_flags or [])
        regressions = _regressions(name, outcomes, options.run_flags or [])
        passed = sum(not failure for failure in outcomes.values())
        known = len(outcomes) - passed - len(regressions)
        print(f"{name}: {passed} of {len(outcomes)}, {known} known exceptions", flush=True)
        print(*regressions, sep="\n", end="\n" if regressions else "")
        held &= bool(outcomes) and not regressions
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
