"""Runs the C tests of a build with coverage, and reads what they and gcov saw."""

import json
import os
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

# Criterion's JSON does not escape a failure's message, so its TAP is read instead.
TAP_LINE = re.compile(r"^(not )?ok - (\w+)::(\w+)(.*)", re.MULTILINE)

Lines = dict[int, bool]  # whether each line ran


@dataclass(frozen=True)
class Sighting:
    test: str
    detail: str


@dataclass(frozen=True)
class Function:
    file: str  # from the project's root
    name: str
    first: int
    last: int
    lines: Lines


@dataclass(frozen=True)
class Observations:
    """Empty where the C tests are not run, as for a dialect."""

    outcomes: dict[str, str] = field(default_factory=dict)  # by test: PASSED, FAILED, or SKIPPED
    # By kind and op; from tests that passed.
    sightings: dict[tuple[str, str], list[Sighting]] = field(default_factory=dict)
    functions: dict[str, list[Function]] = field(default_factory=dict)  # by name


def _run_tests(build: Path, suites: Sequence[str], scratch: Path) -> dict[str, str]:
    results = scratch / "results.tap"
    chosen = [f"--filter=@({'|'.join(suites)})/*"] if suites else []
    subprocess.run(
        [str(build / "c_tests"), "--quiet", f"--tap={results}", *chosen],
        env={**os.environ, "THLO_EVIDENCE": str(scratch / "evidence.tsv")},
        check=False,
    )
    found = TAP_LINE.findall(results.read_text("utf-8", errors="replace"))
    return {
        f"{suite}/{test}": "FAILED" if failed else "SKIPPED" if "SKIP" in rest else "PASSED"
        for failed, suite, test, rest in found
    }


def _read_coverage(root: Path, build: Path) -> dict[str, list[Function]]:
    """A function of a header is counted once, over all the files that include it."""
    notes = [str(path) for path in sorted(build.rglob("*.gcno")) if "c_tests.p" not in path.parts]
    command = ["gcov", "--json-format", "--stdout", *notes]
    output = subprocess.run(command, cwd=build, capture_output=True, text=True, check=True).stdout
    found: dict[tuple[str, str], Function] = {}
    for unit in map(json.loads, output.splitlines()):
        for source in unit["files"]:
            file = os.path.relpath(build / source["file"], root)
            for each in source["functions"]:
                blank = Function(file, each["name"], each["start_line"], each["end_line"], {})
                found.setdefault((file, each["name"]), blank)
            for line in [line for line in source["lines"] if "function_name" in line]:
                lines, number = found[file, line["function_name"]].lines, line["line_number"]
                lines[number] = lines.get(number, False) or line["count"] > 0
    by_name = defaultdict(list)
    for function in found.values():
        by_name[function.name].append(function)
    return by_name


def observe(root: Path, build: Path, suites: Sequence[str]) -> Observations:
    """Counts from earlier runs are removed first, so that nothing old is shown as current."""
    for counts in build.rglob("*.gcda"):
        counts.unlink()
    sightings = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        evidence = Path(folder) / "evidence.tsv"
        evidence.touch()
        outcomes = _run_tests(build, suites, Path(folder))
        for line in sorted(set(evidence.read_text("utf-8").splitlines())):
            test, kind, op, detail = line.split("\t")
            if outcomes.get(test) == "PASSED":
                sightings[kind, op].append(Sighting(test, detail))
    return Observations(outcomes, sightings, _read_coverage(root, build))
