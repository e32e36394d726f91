"""Asks both TableHLO and jaxlib's verifier about mutants of every op's example."""

import argparse
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from generator.emit.programs import Program
from generator.project import HOME, Project
from generator.table.model import Op

from . import mutants
from .cases import INVALID, OK, call
from .oracle import Oracle

EXCEPTIONS = Path(__file__).with_name("exceptions.toml")
LEAST_AGREEMENT = 99.8  # percent
MOST_ROUNDS = 4


@dataclass(frozen=True)
class Verdicts:
    op: str
    text: str
    ours: str  # "valid", or the first diagnostic
    theirs: str  # the same, or "aborted"

    @property
    def refused(self) -> bool:
        return self.ours.startswith("error[")

    @property
    def unanswered(self) -> bool:
        """jaxlib gave no verdict to compare. An abort on what TableHLO accepts is a difference."""
        return self.refused and self.theirs == "aborted"

    @property
    def differ(self) -> bool:
        return self.theirs == "valid" if self.refused else self.ours != self.theirs

    @property
    def summary(self) -> str:
        return f"{self.op}: TableHLO says {self.ours}; jaxlib says {self.theirs}"


def _judge(binary: Path, oracle: Oracle, op: Op, text: str) -> Verdicts:
    done, reading = call(binary, ("verify",), text), oracle.read(text)
    said = done.stderr.partition("\n")[0].partition(": ")[2]
    ours = {OK: "valid", INVALID: said}.get(done.returncode, f"exit {done.returncode} {said}")
    theirs = "valid" if reading.generic else "aborted" if reading.aborted else reading.error
    return Verdicts(op.name, text, ours, theirs)


def compare(binary: Path, ops: list[Op], total: int, seed: int) -> Iterator[Verdicts]:
    """Ops that jaxlib lacks are left out. Those with few mutants leave their share to the rest."""
    with closing(Oracle()) as oracle:
        seeds = {}
        for op in ops:
            readings = [
                (edits, oracle.read(Program(op, edits).text)) for edits in mutants.seeds(op)
            ]
            bare = oracle.read(f'"{op.name}"() : () -> ()')  # an unknown op is taken as it is
            if not bare.generic and "unregistered" not in bare.error:
                seeds[op] = [edits for edits, reading in readings if reading.generic]
        seen: set[str] = set()
        for turn in range(MOST_ROUNDS):
            share = -((len(seen) - total) // max(1, len(seeds)))
            for op, valid in seeds.items() if share > 0 else ():
                for text in mutants.mutants(op, valid, share << turn, seed * MOST_ROUNDS + turn):
                    if text not in seen and (not turn or len(seen) < total):
                        seen.add(text)
                        yield _judge(binary, oracle, op, text)


def known_reason(found: Verdicts) -> str | None:
    kinds = tomllib.loads(EXCEPTIONS.read_text("utf-8"))["difference"]
    matching = (
        kind["reason"]
        for kind in kinds
        if re.search(kind["verdicts"], found.summary)
        and re.search(kind.get("program", ""), found.text)
    )
    return next(matching, None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev differential", description=__doc__)
    parser.add_argument("--mutants", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", metavar="OP", help="as the table names them")
    parser.add_argument("--programs", action="store_true", help="show each unexplained program")
    options = parser.parse_args()
    table = Project(HOME, HOME / "generated").read()[0]
    ops = [op for op in table.ops if not options.only or op.key in options.only]
    found = list(compare(HOME / "build" / "tablehlo", ops, options.mutants, options.seed))
    unanswered = sum(each.unanswered for each in found)
    differing = [(each, known_reason(each)) for each in found if each.differ]
    for each in [each for each, reason in differing if not reason]:
        print(each.summary, each.text * options.programs, sep="\n" * options.programs)
    reasons = Counter(reason or "UNEXPLAINED" for _, reason in differing)
    for reason, count in reasons.most_common():
        print(f"{count:6} {reason}")
    agreement = 100 * (1 - len(differing) / max(1, len(found) - unanswered))
    valid = sum(each.theirs == "valid" for each in found)
    print(
        f"{len(found)} mutants of {len({each.op for each in found})} ops, {valid} of them valid."
        f" jaxlib aborted on {unanswered} that TableHLO refuses; on the rest,"
        f" {agreement:.2f}% agree (target {LEAST_AGREEMENT}%)"
    )
    return int(not found or "UNEXPLAINED" in reasons or agreement < LEAST_AGREEMENT)


if __name__ == "__main__":
    sys.exit(main())
