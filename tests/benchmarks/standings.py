"""The times of a race of models or of idioms. Those need environments of their own, so a race only
saves its standings, and publish.py puts them into the docs."""

import argparse
import json
import os
import platform
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import geometric_mean

AVX2_SWITCHES = {
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ATEN_CPU_CAPABILITY": "avx2",
    "XLA_FLAGS": "--xla_cpu_max_isa=AVX2",
}
SAVED = Path(__file__).resolve().parents[2] / "build" / "standings.json"


def machine() -> str:
    info = dict(re.findall(r"^(.*?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    flags = info.get("flags", "").split()
    vectors = "AVX-512" if "avx512vl" in flags else "AVX2" if "avx2" in flags else "baseline"
    model = info.get("model name", platform.machine())
    if "cpu family" in info:
        model += f" (family {info['cpu family']}, model {info['model']})"
    return f"{len(os.sched_getaffinity(0))} CPUs of {model} with {vectors} vectors"


@dataclass
class Standings:
    race: str  # names its part of docs/performance.md, and its chart
    machine: str
    ours: dict[str, float] = field(default_factory=dict)  # ms, by program
    theirs: dict[str, dict[str, float]] = field(default_factory=dict)  # ms, by program and peer

    @staticmethod
    def start(race: str, options: argparse.Namespace) -> "Standings":
        if not options.avx2:
            return Standings(f"{race}-avx2" if "AVX2" in machine() else race, machine())
        os.environ.update(AVX2_SWITCHES)
        return Standings(f"{race}-avx2", f"{machine()}, held to AVX2")

    def add(self, name: str, ours: float, theirs: dict[str, float]) -> None:
        self.ours[name], self.theirs[name] = ours, theirs
        others = ", ".join(f"{peer} {ms:.3g}" for peer, ms in theirs.items())
        print(f"  {name:28} {self.ratios[name]:6.2f}: {ours:.3g} ms against {others}", flush=True)

    @property
    def ratios(self) -> dict[str, float]:
        return {name: ms / min(self.theirs[name].values()) for name, ms in self.ours.items()}

    @property
    def summary(self) -> str:
        ratios = self.ratios
        worst = max(ratios, key=lambda name: ratios[name])
        wins = sum(ratio < 1 for ratio in ratios.values())
        return (
            f"TableHLO is the fastest on {wins} of {len(ratios)}. Its time over the fastest other's "
            f"has a geometric mean of {geometric_mean(ratios.values()):.2f}, "
            f"and is {ratios[worst]:.2f} at worst (`{worst}`)."
        )


def race_options(race: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=f"./dev bench {race}", description=description)
    parser.add_argument("names", nargs="*", metavar="NAME", help="race these, and write nothing")
    parser.add_argument("--avx2", action="store_true", help="hold every side to AVX2")
    return parser


def finish(standings: Standings, options: argparse.Namespace) -> None:
    print(standings.summary)
    if not options.names:
        SAVED.write_text(json.dumps(asdict(standings)))
