"""Joins what the table claims with what was observed, op by op."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ..emit.dtype_sweeps import principal
from ..emit.kernels import Entry
from ..emit.verifiers import label_constant
from ..table.model import Attribute, Op, Region, Table, Value
from .observe import Function, Observations
from .report import LEAST_COVERAGE, Coverage, DtypeEvidence, Gap, LabelEvidence, OpEvidence

NOT_RUN_TRAITS = {"terminator", "isolated"}  # returns, functions and modules only hold other ops


@cache
def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines() if path.exists() else []


def _can_break(port: Value | Attribute | Region | None) -> bool:
    """False for an input that takes anything at all."""
    if isinstance(port, Value):
        return bool(port.kinds)
    if isinstance(port, Attribute):
        return port.required or port.form.kind != "any"
    return port is None or port.required


class Auditor:
    def __init__(self, root: Path, table: Table, seen: Observations) -> None:
        self._root, self._table, self._seen = root, table, seen

    def examine(self, entry: Entry, upstream_tests: list[str]) -> OpEvidence:
        op = entry.op
        return OpEvidence(
            name=op.name,
            row=op.origin.place,
            kernel=self._kernel(op, ""),
            example=self._example(op),
            labels=[self._label(op, label) for label in op.labels],
            dtypes=list(self._dtypes(entry)),
            coverage=self._coverage(op),
            differences=[f"{d.label} in {d.profile}: {d.why}" for d in op.differences],
            upstream_tests=upstream_tests,
        )

    def _example(self, op: Op) -> str:
        suite = f"op_{op.identifier}"
        runs = self._seen.outcomes.get(f"{suite}/example_runs")
        valid = self._seen.outcomes.get(f"{suite}/example_is_valid")
        if runs == "SKIPPED" or valid is None:
            return "pending" if valid else "none"
        if valid != "PASSED" or runs not in (None, "PASSED"):
            return "fails"
        return "runs" if runs else "verifies"

    def _label(self, op: Op, label: str) -> LabelEvidence:
        port = next((port for port in op.ports.values() if port.label == label), None)
        rule = next((rule for rule in op.rules if rule.label == label), None)
        texts = [f"{port.name}: {port.wanted}"] if port else []
        texts += [f"{v.text} ({', '.join(v.profiles)})" for v in rule.versions] if rule else []
        file = f"generated/rules/verify_{op.family}.c"
        constant = f"{label_constant(op, label)},"
        numbers = [n for n, line in enumerate(_lines(self._root / file), 1) if constant in line]
        sightings = self._seen.sightings["label", op.name]
        tests = [each.test for each in sightings if each.detail == op.diagnostic(label)]
        implied_by = rule.implied_by if rule else ""
        if tests or (implied_by and numbers):
            state = "fired" if tests else "implied"
        else:
            unlabelled = label[0] in "XO" and not rule  # a rule usually speaks before these can
            state = "free" if unlabelled or not (rule or _can_break(port)) else "gap"
        check = f"{file}:{numbers[0]}" if numbers else ""
        return LabelEvidence(label, "; ".join(texts), check, tests, implied_by, state)

    def _kernel(self, op: Op, lane: str) -> str:
        lanes = [lane] if lane else list(self._table.dtypes)
        names = [f"thlo_{kind}_{op.identifier}" for kind in ("control", "kernel")]
        names += [f"thlo_{op.identifier}_{each}" for each in lanes]
        names += ["thlo_run_broadcasting"] if op.broadcasts else []
        found = [function for name in names for function in self._seen.functions.get(name, [])]
        return f"{found[0].file}:{found[0].first}" if found else ""

    def _dtypes(self, entry: Entry) -> Iterator[DtypeEvidence]:
        op, data = entry.op, principal(entry.op)
        if not data or entry.has_control or "terminator" in op.traits:
            return  # such ops pass values on, whatever they hold
        ran = {each.detail: each.test for each in self._seen.sightings["dtype", op.name]}
        refusals = {e.detail.split()[0]: e for e in self._seen.sightings["refused", op.name]}
        rows = [(d.name, d.spelling, d.lane) for d in self._table.dtypes.values()]
        for name, spelling, lane in [*rows, ("per_tensor", "per_tensor", "f32")]:
            if name not in data.allowed.members:
                continue
            refusal = refusals.get(spelling)
            if spelling in ran:
                yield DtypeEvidence(name, self._kernel(op, lane), ran[spelling], "", "ran")
            elif (
                refusal
                and refusal.detail.endswith(f" {op.name}")
                and "_" in refusal.detail.split()[1]
            ):
                yield DtypeEvidence(name, "", refusal.test, refusal.detail.split()[1], "refused")
            else:
                yield DtypeEvidence(name, self._kernel(op, lane), "", "", "gap")

    def _own_functions(self, op: Op) -> list[Function]:
        """Its generated and hand-written functions, and the static ones that those call."""
        name = op.identifier
        roots = [
            f"thlo_{kind}_{name}" for kind in ("verify", "infer_of", "decode", "kernel", "control")
        ]
        roots += [
            f"{prefix}{name}_{dtype}" for dtype in self._table.dtypes for prefix in ("", "thlo_")
        ]
        roots += ["thlo_run_broadcasting"] if op.broadcasts else []
        found = [f for root in roots for f in self._seen.functions.get(root, [])]
        for function in found:
            text = "\n".join(_lines(self._root / function.file)[function.first : function.last])
            called = set(re.findall(r"\b(?!thlo_)(\w+)\(", text))
            helpers = [f for each in sorted(called) for f in self._seen.functions.get(each, [])]
            found += [f for f in helpers if f.file == function.file and f not in found]
        return found

    def _coverage(self, op: Op) -> Coverage:
        lines: dict[tuple[str, int], bool] = {}
        for function in self._own_functions(op):
            for number, ran in function.lines.items():
                lines[function.file, number] = lines.get((function.file, number), False) or ran
        missed = [f"{file}:{number}" for (file, number), ran in sorted(lines.items()) if not ran]
        return Coverage(len(lines), len(lines) - len(missed), missed)


def lacks_kernel(entry: Entry) -> bool:
    declares = "sym_name" in entry.op.ports
    return not entry.runs and not NOT_RUN_TRAITS & set(entry.op.traits) and not declares


def gaps(entry: Entry, found: OpEvidence) -> Iterator[Gap]:
    for label in found.labels:
        if label.state == "gap":
            problem = "fired in no test that passed" if label.check else "has no generated check"
            yield Gap(found.name, label.label, problem)
    missed = [dtype.dtype for dtype in found.dtypes if dtype.state == "gap"]
    if missed and not lacks_kernel(entry):
        yield Gap(found.name, ", ".join(missed), "ran in no test that passed")
    if found.example == "fails":
        yield Gap(found.name, "", "has an example that fails")
    if found.coverage.percent < LEAST_COVERAGE:
        problem = f"has {found.coverage.percent}% of its lines run; not {found.coverage.missed[:3]}"
        yield Gap(found.name, "", problem.replace("'", ""))
