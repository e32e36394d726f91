"""Runs JAX's tests on the plugin, and compares the failures with known_failures.toml."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).parent
FILES = """lax lax_autodiff lax_vmap lax_control_flow lax_numpy lax_numpy_operators
lax_numpy_reducers lax_numpy_indexing linalg fft random_lax lax_scipy_special_functions nn api
shard_map""".split()

Outcomes = dict[str, tuple[str, str]]  # by test: the outcome, and the reason for a failure


def read_log(log: Path) -> Outcomes:
    lines = map(json.loads, log.read_text().splitlines())
    return {name: (outcome, reason) for name, outcome, reason in lines}


def run_file(file: Path, options: argparse.Namespace, logs: Path) -> Outcomes:
    """After a crash, a new worker goes on with the tests that have not been tried."""
    log = logs / f"{file.stem}.jsonl"
    log.write_text("")
    share = str(options.seed % options.one_in), str(options.one_in)
    command = [sys.executable, "-P", HERE / "worker.py", file, log, *share, options.match]
    environment = os.environ | {"JAX_PLATFORMS": "cpu" if options.xla else "tablehlo"}
    while True:
        tried = len(read_log(log))
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        if done.returncode == 0:
            return read_log(log)
        print(f"{file.name}: a worker ended with {done.returncode}\n{done.stderr[-2000:]}")
        if len(read_log(log)) == tried:
            return read_log(log) | {"the file itself": ("crashed", done.stderr[-2000:])}


def cause_of(test: str, known: list[dict]) -> str | None:
    causes = (each["cause"] for each in known if any(re.fullmatch(p, test) for p in each["tests"]))
    return next(causes, None)


def files_to_run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> list[Path]:
    if options.harnesses:
        return [HERE / "harnesses.py"]
    if not options.checkout:
        parser.error("give a checkout of JAX, or --harnesses")
    files = [options.checkout / "tests" / f"{name}_test.py" for name in options.files or FILES]
    if missing := [str(file) for file in files if not file.is_file()]:
        parser.error(f"there is no {', '.join(missing)}")
    return files


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev jax-tests", description=__doc__)
    add = parser.add_argument
    add("checkout", nargs="?", type=Path, metavar="DIR", help="JAX at the tag jax-v0.10.2")
    add("files", nargs="*", metavar="FILE", help="such as fft, for tests/fft_test.py")
    add("--harnesses", action="store_true", help="run the harnesses of the jax wheel instead")
    add("--one-in", type=int, default=1, metavar="N", help="run a sample of one test in N")
    add("--seed", type=int, default=0, help="which sample")
    add("--match", default="", metavar="REGEX", help="run only the tests with such a name")
    add("--xla", action="store_true", help="run on XLA:CPU, to compare")
    add("--jobs", type=int, default=os.cpu_count(), metavar="N", help="files at a time")
    add("--logs", type=Path, metavar="DIR", help="keep each test's outcome here")
    options = parser.parse_args()
    files = files_to_run(options, parser)
    known = tomllib.loads((HERE / "known_failures.toml").read_text())["failures"]
    totals, start = Counter(), time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        logs = options.logs or Path(scratch)
        logs.mkdir(parents=True, exist_ok=True)
        every_outcomes = pool.map(lambda file: run_file(file, options, logs), files)
        for file, outcomes in zip(files, every_outcomes, strict=True):
            counts = Counter()
            for name, (outcome, reason) in outcomes.items():
                test = f"{file.stem.removesuffix('_test')}:{name}"
                if outcome == "failed" and cause_of(test, known):
                    outcome = "failed as is known"
                elif outcome in ("failed", "crashed"):
                    print(f"{outcome}: {test}", *reason.strip().splitlines()[-4:], sep="\n    ")
                counts[outcome] += 1
            print(f"{file.name}: {dict(counts)}", flush=True)
            totals += counts
    ran = totals.total() - totals["skipped"]
    print(f"{totals['passed']} of {ran} passed, in {time.perf_counter() - start:.0f} s")
    return int(not ran or totals["failed"] + totals["crashed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
