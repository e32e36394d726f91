"""Replays the stored cases: which verdicts have moved, and which mutants survive."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..table.model import Op, Table
from . import cases, mutants, seeds
from .cases import Case, Stored, verdicts_text
from .judging import Judge, Judgement
from .mutants import Mutant
from .probing import Probe
from .reasons import Reasons


@dataclass(frozen=True)
class Catch:
    case: int  # its position among the op's
    alone: bool  # valid and invalid change places, and not just the label


@dataclass
class Score:
    """Of one row."""

    judge: Judge
    mutants: list[Mutant]
    judgements: list[Judgement] = field(default_factory=list)
    caught: dict[Mutant, Catch] = field(default_factory=dict)

    @property
    def stored(self) -> Stored:
        return self.judge.stored

    @property
    def moved(self) -> list[Judgement]:
        return [each for each in self.judgements if each.verdicts != each.case.verdicts]


def describe_move(moved: Judgement) -> str:
    was = verdicts_text(moved.case.verdicts) if moved.case.verdicts else "unrecorded"
    backing = f" (jaxlib: {moved.case.jaxlib})" if moved.case.jaxlib else ""
    return f"was {was}{backing}, is {verdicts_text(moved.verdicts)}: {moved.case.description}"


class Scorer:
    """A function's mutants are caught by the cases of any op that calls it."""

    def __init__(
        self, table: Table, probe: Probe, folder: Path, reasons: Reasons, functions: Collection[str]
    ) -> None:
        """Only the named `functions` are scored."""
        self._table, self._probe, self._folder, self.reasons = table, probe, folder, reasons
        self._functions = functions
        self.of_functions: dict[str, list[Mutant]] = {}
        self.caught_in_functions: dict[Mutant, tuple[Op, Case]] = {}

    def path(self, op: Op) -> Path:
        return cases.path_of(self._folder, op)

    def score(self, op: Op) -> Score:
        stored = cases.load(self._table, op, self.path(op)) or seeds.start(self._table, op)
        score = Score(Judge(self._probe, stored), mutants.Mutants(self._table, op).scored())
        self.replay(score)
        return score

    def replay(self, score: Score) -> None:
        op = score.stored.op
        asked = [*score.mutants, *self.alive_in_functions(op)]
        score.judgements, score.caught = score.judge(score.stored.cases, asked), {}
        for index, judgement in sorted(enumerate(score.judgements), key=lambda j: j[1].broken):
            for mutant, alone in judgement.caught.items():
                if mutant.function:
                    self.caught_in_functions.setdefault(mutant, (op, judgement.case))
                elif mutant not in score.caught or alone > score.caught[mutant].alone:
                    score.caught[mutant] = Catch(index, alone)

    def alive_in_functions(self, op: Op) -> Iterator[Mutant]:
        for name, function in mutants.functions_of(self._table, op).items():
            if name not in self.of_functions and name in self._functions:
                self.of_functions[name] = mutants.of_function(self._table, function)
            yield from (
                m for m in self.of_functions.get(name, ()) if m not in self.caught_in_functions
            )

    def excuse(self, op: Op | None, mutant: Mutant) -> str:
        """Why a mutant means the same as what it was made from, if the row or the reasons say."""
        if mutant.function or not op:
            name = mutant.function.name if mutant.function else ""
            return self.reasons.why("same", f"{name}()", mutant.name)
        label = mutant.place.partition(" ")[0]
        implied = [rule.implied_by for rule in op.rules if rule.label == label and rule.implied_by]
        if implied:
            return f"The row says that {implied[0]} implies this rule."
        return self.reasons.why("same", op.key, mutant.name)

    def unexplained(self, op: Op, survivors: Sequence[Mutant]) -> list[Mutant]:
        return [mutant for mutant in survivors if not self.excuse(op, mutant)]

    def dispute(self, op: Op, case: Case) -> tuple[str, str]:
        """How jaxlib disagrees about a case, and why, if the reasons say."""
        what = f"{case.verdicts[1]} but jaxlib says {case.jaxlib}: {case.description}"
        return what, self.reasons.why("differs", op.key, what)
