"""Which tests each op gets."""

from dataclasses import dataclass
from functools import cached_property

from ...table.model import Op
from .. import dtype_sweeps, kernels, test_cases
from ..programs import Program
from . import BaseView


@dataclass(frozen=True)
class OpTests:
    is_pending: bool  # its example could run, but it has no kernel
    example: Program | None
    fails_allocations: bool  # the example is run again with each allocation failing
    further_runs: dict[int, Program]
    sweep: dtype_sweeps.Sweep | None
    cases: list[test_cases.Case]


class View(BaseView):
    @cached_property
    def _entries(self) -> dict[str, kernels.Entry]:
        return kernels.entries(self.table, self.sources)

    def of(self, op: Op) -> OpTests:
        runs, example = self._entries[op.key].runs, test_cases.runnable(op)
        return OpTests(
            is_pending=bool(example) and not runs,
            example=example if runs else None,
            fails_allocations="num_replicas" not in (op.example or {}),
            further_runs=test_cases.further_runs(op) if runs else {},
            sweep=dtype_sweeps.sweep(op, self.table, self.sources) if runs else None,
            cases=list(test_cases.cases(op, self.table)),
        )
