"""Finds cases that catch an op's mutants.

It edits the programs that it has at random, and keeps those that catch a mutant, or that reach a
new verdict or rank. Where the results no longer suit the inputs, it tries inferred ones.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random

from ..emit.programs import listed
from . import seeds
from .cases import VALID, Case, Values
from .judging import Judge, Judgement
from .mutants import Mutant
from .variation import Shaped, Variation

BATCH = 150
Goal = tuple[
    Mutant, bool
]  # to catch it; if true, by a program that it alone makes valid or invalid


def _goals_met(judgement: Judgement) -> set[Goal]:
    caught = judgement.caught
    return {(m, False) for m in caught} | {(m, True) for m, opposite in caught.items() if opposite}


def _complexity(judgement: Judgement) -> tuple[int, int]:
    return judgement.broken, len(judgement.case.description)


class Search:
    def __init__(self, judge: Judge, needed: Collection[Mutant], wished: Iterable[Mutant]) -> None:
        """It tries harder while any of the `needed` mutants survives."""
        self._judge, self._stored = judge, judge.stored
        op = self._stored.op
        self._needed = set(needed)
        self._mutants = [mutant for mutant in (*needed, *wished) if judge.graph.differs(mutant)]
        self._open = {(mutant, False) for mutant in self._mutants}
        self._open |= {(mutant, True) for mutant in self._mutants if mutant.kind == "drop"}
        self._random = Random(f"{op.name} {len(self._stored.cases)} {len(needed)}")
        self._written = seeds.written_edits(op)
        self._variation = Variation(self._stored.table, op, self._written, self._random)
        self._seen: set[str] = set()
        self._parents: dict[object, Values] = {}
        self._valid: list[Values] = []
        self._found: list[Judgement] = []

    def run(self, effort: int) -> list[Case]:
        """The new cases, with their verdicts."""
        stored = self._stored
        self._try(stored.cases)
        wanted, self._found = set(self._open), []
        example = seeds.start(stored.table, stored.op).base
        starts = [stored.base, seeds.with_signatures(stored.op, stored.base)]
        self._try(self._unseen([*starts, *(example | edits for edits in self._written)]))
        rounds = effort * (2 + len(stored.op.labels) // 3)
        for turn in range(2 * rounds if self._valid else 0):
            if turn < rounds or self._survivors():
                self._breed()
        return [replace(each.case, verdicts=each.verdicts) for each in self._fewest(wanted)]

    def _survivors(self) -> bool:
        return any((mutant, False) in self._open for mutant in self._needed)

    def _unseen(self, programs: Iterable[Values]) -> list[Case]:
        cases = []
        for values in programs:
            edits = seeds.difference(self._stored.base, values)
            key = json.dumps(edits, sort_keys=True)
            if key not in self._seen:
                self._seen.add(key)
                cases.append(Case(edits))
        return cases

    def _breed(self) -> None:
        pick, others = self._random.choice, list(self._parents.values())
        parents = [pick(self._valid if n % 3 else others) for n in range(BATCH)]
        children = self._try(self._unseen(map(self._variation.of, parents)), infer=True)
        self._try(self._unseen(self._repaired(each) for each in children if each.inferred))

    def _repaired(self, judgement: Judgement) -> Values:
        types = [_short(each) for each in judgement.inferred]
        values = self._stored.values(judgement.case)
        for port in self._stored.op.results:
            count = len(types) - len(self._stored.op.results) + 1 if port.variadic else 1
            taken, types = types[:count], types[count:]
            values[port.name] = taken if port.variadic or not taken else taken[0]
        return values

    def _try(self, cases: Sequence[Case], infer: bool = False) -> list[Judgement]:
        alive = {mutant for mutant, _ in self._open}
        judgements = self._judge(cases, [each for each in self._mutants if each in alive], infer)
        for each in sorted(judgements, key=_complexity):
            met = _goals_met(each) & self._open
            if met:
                self._open -= met
                self._found.append(each)
            if each.is_about_the_op:
                self._consider_as_parent(each, bool(met))
        return judgements

    def _consider_as_parent(self, judgement: Judgement, is_useful: bool) -> None:
        values = self._stored.values(judgement.case)
        is_valid = VALID in judgement.verdicts
        outline: list[object] = [judgement.verdicts, judgement.broken]
        for port in self._stored.op.ports.values() if is_valid else ():
            items = listed(values.get(port.name))
            text = str(items[:1])
            outline.append(
                (min(len(items), 4), min(text.count("x"), 7), "quant" in text, "{" in text)
            )
        key = json.dumps(judgement.case.edits) if is_useful else tuple(outline)
        if key not in self._parents and (is_useful or judgement.broken < 3):
            self._parents[key] = values
            self._valid += [values] if is_valid else []

    def _fewest(self, goals: set[Goal]) -> list[Judgement]:
        """Of the cases found, enough to meet the same goals."""
        mutants = {mutant for mutant, _ in goals - self._open}
        judged = self._judge(
            [each.case for each in self._found], [m for m in self._mutants if m in mutants]
        )
        meets = [(_goals_met(each) & goals, each) for each in sorted(judged, key=_complexity)]
        chosen = []
        while meets := [(met, each) for met, each in meets if met]:
            most, best = max(meets, key=lambda pair: len(pair[0]))
            chosen.append(best)
            meets = [(met - most, each) for met, each in meets]
        return chosen


def _short(written: str) -> str:
    if written == "!stablehlo.token":
        return "token"
    plain = written.startswith("tensor<") and "#stablehlo.bounds" not in written
    return str(Shaped.parse(written[len("tensor<") : -1])) if plain else written
