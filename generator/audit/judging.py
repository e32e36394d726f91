"""The verdicts of the generated C on programs of one op, and the mutants that they catch."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cases import BESIDE_THE_POINT, VALID, Case, Stored, Verdicts
from .graph import MODES, Graph
from .mutants import Mutant
from .probing import Field, Probe, ProbeError, encode


@dataclass(frozen=True)
class Judgement:
    case: Case
    verdicts: Verdicts
    broken: int  # the fewest checks that it breaks in any mode
    caught: dict[Mutant, bool]  # true if valid and invalid change places, and not just the label
    inferred: list[str]  # result types that would suit its inputs

    @property
    def is_about_the_op(self) -> bool:
        return any(verdict != BESIDE_THE_POINT for verdict in self.verdicts)


class Judge:
    def __init__(self, probe: Probe, stored: Stored) -> None:
        self._probe, self.stored = probe, stored
        self.graph = Graph(stored.table, stored.op)

    def __call__(
        self, cases: Sequence[Case], mutants: Sequence[Mutant] = (), infer: bool = False
    ) -> list[Judgement]:
        fields: list[Field] = [len(cases)]
        for program in map(self.stored.program, cases):
            fields += [*(int(str(size)) for size in program.grid), program.text]
        request = (
            encode([self.stored.op.name, infer]) + self.graph.encoded(mutants) + encode(fields)
        )
        lines = self._probe.judge(request)
        return [self._read(case, line, mutants) for case, line in zip(cases, lines, strict=True)]

    def _read(self, case: Case, line: str, mutants: Sequence[Mutant]) -> Judgement:
        numbers, *inferred = line.split("\t")
        words = numbers.split()
        heard, pairs = words[: 3 * len(MODES)], words[3 * len(MODES) :]
        verdicts = tuple(VALID if word == "-" else word.upper() for word in heard[::3])
        labels = [VALID, *self.graph.labels]
        for verdict, interpreted in zip(verdicts, heard[1::3], strict=True):
            if verdict not in (BESIDE_THE_POINT, labels[int(interpreted)]):
                raise ProbeError(
                    f"the built verifier says {verdict} where the row says"
                    f" {labels[int(interpreted)]}, on {case.description}"
                )
        caught = {
            mutants[int(index)]: opposite == "1"
            for index, opposite in zip(pairs[::2], pairs[1::2], strict=True)
            if opposite == "1" or not mutants[int(index)].restriction
        }
        return Judgement(case, verdicts, min(map(int, heard[2::3])), caught, inferred)
