"""The audit's findings. Each of its four outputs is a view of one Report."""

from collections import Counter
from dataclasses import dataclass, field

LEAST_COVERAGE = 90  # percent of an op's lines
MOST_EXCUSED = 5  # percent of all mutants


@dataclass(frozen=True)
class Gap:
    op: str
    label: str  # or a dtype; "" for the op as a whole
    problem: str

    def __str__(self) -> str:
        return " ".join(filter(None, (self.op, self.label, self.problem)))


@dataclass(frozen=True)
class LabelEvidence:
    label: str
    rule: str
    check: str  # the generated file and line
    tests: list[str]  # that passed, and saw it fire
    implied_by: str
    state: str  # "fired", "implied", "free" if nothing can break it, or "gap"


@dataclass(frozen=True)
class CaseEvidence:
    edits: str
    verdicts: str  # as stored
    jaxlib: str  # "agrees", "differs", or "" if it has given no verdict
    why: str  # it differs
    state: str  # "holds" or "gap"


@dataclass(frozen=True)
class MutantEvidence:
    place: str  # a label with any profile, `let name`, or `function()`
    kind: str
    change: str
    formula: str
    state: str  # "caught", "excused" or "gap"
    case: int | None = None  # which of the op's cases catches it
    alone: bool = False  # that case turns valid or invalid, rather than getting another label
    why: str = ""  # it means the same; for a function's mutant that is caught, the case


@dataclass(frozen=True)
class DtypeEvidence:
    dtype: str
    kernel: str  # file and line
    test: str  # what was compared
    refused_by: str  # why nothing can be
    state: str  # "ran" if it agrees with an outside answer, "excused" or "gap"


@dataclass(frozen=True)
class Coverage:
    lines: int
    run: int
    missed: list[str]

    @property
    def percent(self) -> int:
        return 100 * self.run // self.lines if self.lines else 0


@dataclass(frozen=True)
class OpEvidence:
    name: str
    family: str
    row: str
    kernel: str
    example: str  # "runs", "verifies", "pending", "fails" or "none"
    means: dict[str, str]
    labels: list[LabelEvidence]
    base: str  # the values that the cases edit
    cases: list[CaseEvidence]
    mutants: list[MutantEvidence]
    dtypes: list[DtypeEvidence]
    coverage: Coverage
    differences: list[str]
    upstream_tests: list[str]


@dataclass
class Report:
    inputs_digest: str
    tests_passed: int = 0
    gaps: list[Gap] = field(default_factory=list)
    ops: list[OpEvidence] = field(default_factory=list)
    function_mutants: list[MutantEvidence] = field(default_factory=list)
    hlo_without_op: dict[str, str] = field(default_factory=dict)
    spec_compared: bool = False

    def totals(self) -> dict[str, int]:
        """The parts of each kind of evidence add up to its total."""
        labels = [label for op in self.ops for label in op.labels]
        of_spec = Counter(label.state for label in labels if label.label[0] in "IC")
        others = Counter(label.state for label in labels if label.label[0] not in "IC")
        dtypes = Counter(dtype.state for op in self.ops for dtype in op.dtypes)
        cases = [case for op in self.ops for case in op.cases]
        of_rows = [mutant for op in self.ops for mutant in op.mutants]
        mutants = Counter(mutant.state for mutant in (*of_rows, *self.function_mutants))
        found = {
            "ops": len(self.ops),
            "least_coverage": min((op.coverage.percent for op in self.ops), default=0),
            "differences": sum(len(op.differences) for op in self.ops),
            "dtypes": dtypes.total(),
            "dtypes_run": dtypes["ran"],
            "dtypes_excused": dtypes["excused"],
            "dtypes_gap": dtypes["gap"],
            "mutants": mutants.total(),
            **{f"mutants_{state}": mutants[state] for state in ("caught", "excused", "gap")},
            "cases": len(cases),
            "cases_gap": sum(case.state == "gap" for case in cases),
        }
        holding = Counter(case.jaxlib for case in cases if case.state != "gap")
        found |= {"cases_confirmed": holding["agrees"], "cases_disputed": holding["differs"]}
        found["cases_unconfirmed"] = holding[""]
        for name, states in (("spec_labels", of_spec), ("other_labels", others)):
            found[name] = states.total()
            found |= {
                f"{name}_{each}": states[each] for each in ("fired", "implied", "free", "gap")
            }
        return found
