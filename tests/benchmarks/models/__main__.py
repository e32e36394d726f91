"""Races pretrained models against the fastest of the other runtimes."""

import os
import subprocess
import sys
import time
from pathlib import Path

from ..standings import Standings, finish, race_options
from . import NAMES, binding
from .peers import PEERS
from .sides import OURS, LlamaCpp, Peer, TableHlo

ROUND_MS, LEAST_RUNS, MOST_RUNS = 300, 3, 40
RIVALS = (*PEERS, "llama.cpp")
HELD_TO_AVX2 = ("openvino", "pytorch", "xla")  # the others have no switch for it


def export_missing(folder, names):
    if missing := [name for name in names if not (folder / name / "meta.json").exists()]:
        # torchax needs an older JAX than the one that races.
        path = os.pathsep.join([str(Path(sys.prefix, "export-jax")), os.environ["PYTHONPATH"]])
        command = [sys.executable, "-m", "benchmarks.models.export", folder, *missing]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": path})


def enter_sides(case, options):
    sides = {name: TableHlo(name, case, options) for name in options.weights}
    for name in options.peers:
        # llama.cpp keeps its cache in f16, and for Q8_0 quantizes the activations too.
        if name == "llama.cpp" and not case.name.endswith("bf16"):
            continue
        try:
            sides[name] = (Peer if name in PEERS else LlamaCpp)(name, case, options)
        except (RuntimeError, EOFError) as error:
            print(f"  {case.name}: {name} is out: {str(error) or 'it died'}", flush=True)
    return sides


def best_times(sides, rounds):
    times = {name: [] for name in sides}
    for _ in range(rounds):
        for name, side in sides.items():
            runs = int(ROUND_MS / min(times[name])) if times[name] else 0
            time.sleep(0.1)  # for the last side's threads to stop spinning
            times[name].append(side.round(min(max(runs, LEAST_RUNS), MOST_RUNS)))
    for side in sides.values():
        side.close()
    return {name: min(found) for name, found in times.items()}


def main():
    cpus = sorted(os.sched_getaffinity(0))
    parser = race_options("models", __doc__)
    parser.add_argument("--peers", nargs="+", choices=RIVALS, help="by default, all")
    parser.add_argument("--weights", nargs="+", choices=OURS, default=[*OURS], help="ours")
    parser.add_argument("--exports", type=Path, default=Path("build/models"), metavar="DIR")
    parser.add_argument("--threads", type=int, default=len(cpus))
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"no model {', '.join(unknown)}; there are {', '.join(NAMES)}")
    options.peers = options.peers or (HELD_TO_AVX2 if options.avx2 else RIVALS)
    if options.avx2 and not set(options.peers) <= set(HELD_TO_AVX2):
        parser.error(f"only {', '.join(HELD_TO_AVX2)} can be held to AVX2")
    export_missing(options.exports, options.names or NAMES)
    os.sched_setaffinity(0, cpus[: options.threads])

    standings = Standings.start("models", options)
    by_weights = {}
    for name in options.names or NAMES:
        times = best_times(enter_sides(options.exports / name, options), options.rounds)
        by_weights[name] = {form: times.pop(form) for form in options.weights}
        ours = min(by_weights[name].values())
        if not times:
            sys.exit(f"No peer could run {name}.")
        standings.add(name, ours, times)
    if {"bound", "constants"} <= {*options.weights}:
        print(binding.table(by_weights))
        if not options.names and not options.avx2:
            binding.write(binding.table(by_weights))
    finish(standings, options)


if __name__ == "__main__":
    main()
