"""The audit's findings. Each of its four outputs is a view of one Report."""

from dataclasses import dataclass, field

LEAST_COVERAGE = 90  # percent of an op's lines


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
class DtypeEvidence:
    dtype: str
    kernel: str  # file and line
    test: str
    refused_by: str  # the label that rules this dtype out, although its set allows it
    state: str  # "ran", "refused" or "gap"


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
    row: str
    kernel: str
    example: str  # "runs", "verifies", "pending", "fails" or "none"
    labels: list[LabelEvidence]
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
    hlo_without_op: dict[str, str] = field(default_factory=dict)
    spec_compared: bool = False

    def totals(self) -> dict[str, int]:
        labels = [label for op in self.ops for label in op.labels]
        of_spec = [label for label in labels if label.label[0] in "IC"]
        dtypes = [dtype for op in self.ops for dtype in op.dtypes if dtype.state != "refused"]
        return {
            "ops": len(self.ops),
            "spec_labels": len(of_spec),
            "spec_labels_fired": sum(label.state == "fired" for label in of_spec),
            "spec_labels_implied": sum(label.state == "implied" for label in of_spec),
            "other_labels_fired": sum(
                e.state == "fired" and e.label[0] not in "IC" for e in labels
            ),
            "dtypes": len(dtypes),
            "dtypes_run": sum(dtype.state == "ran" for dtype in dtypes),
            "least_coverage": min((op.coverage.percent for op in self.ops), default=0),
            "differences": sum(len(op.differences) for op in self.ops),
        }
