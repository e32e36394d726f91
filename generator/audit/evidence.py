"""Gathers the evidence for one op, and names each gap in it."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..emit.dtype_sweeps import principal
from ..emit.kernels import GROUPS, Entry
from ..emit.verifiers import label_constant
from ..table.model import QUANTIZED, Attribute, Op, Region, Table, Value
from . import specification
from .cases import verdicts_text
from .coverage import TestedCode, lines_of
from .judging import Judgement
from .kernel_places import KernelPlaces
from .mutants import Mutant
from .probing import ProbeError
from .reasons import Reasons
from .report import (
    LEAST_COVERAGE,
    CaseEvidence,
    DtypeEvidence,
    Gap,
    LabelEvidence,
    MutantEvidence,
    OpEvidence,
)
from .scoring import Score, Scorer, describe_move
from .values.checking import Checker

NOT_RUN_TRAITS = {"terminator", "isolated"}  # returns, functions and modules only hold other ops
MOST_MOVES_SHOWN = 5  # for one op


def _can_break(port: Value | Attribute | Region | None) -> bool:
    """False for an input that takes anything at all."""
    if isinstance(port, Value):
        return bool(port.kinds)
    if isinstance(port, Attribute):
        return port.required or port.form.kind != "any"
    return port is None or port.required


def lacks_kernel(entry: Entry) -> bool:
    declares = "sym_name" in entry.op.ports
    return not entry.runs and not NOT_RUN_TRAITS & set(entry.op.traits) and not declares


def _survival(op: str, mutant: MutantEvidence) -> Gap:
    return Gap(
        op,
        mutant.place,
        f"can become `{mutant.formula}` ({mutant.change}), and no stored case tells",
    )


@dataclass(frozen=True)
class Auditor:
    root: Path
    generated: Path
    table: Table
    record: specification.Record
    reasons: Reasons
    scorer: Scorer
    checker: Checker
    kernels: KernelPlaces
    tested: TestedCode
    gaps: list[Gap]  # which it adds to

    def examine(self, entry: Entry, upstream_tests: list[str]) -> OpEvidence:
        op = entry.op
        score = self._score(op)
        differing = specification.other_dtypes(self.table, self.record, op)
        self.gaps.extend(
            gap
            for gap in differing
            if not self.reasons.why("differs", op.key, f"{gap.label} {gap.problem}")
        )
        found = OpEvidence(
            name=op.name,
            family=op.family,
            row=op.origin.place,
            kernel=", ".join(self.kernels.of(op)),
            example=self.tested.example(op),
            means=dict(op.means),
            labels=[self._label(op, label, score) for label in op.labels],
            base=json.dumps(score.stored.base) if score else "",
            cases=[self._case(op, each) for each in score.judgements] if score else [],
            mutants=[self._mutant(score, each) for each in score.mutants] if score else [],
            dtypes=[] if lacks_kernel(entry) else self._dtypes(op),
            coverage=self.tested.coverage(op),
            differences=[f"{d.label} in {d.profile}: {d.why}" for d in op.differences],
            upstream_tests=upstream_tests,
        )
        if found.cases:
            self.gaps.extend(
                _survival(op.name, each) for each in found.mutants if each.state == "gap"
            )
        if found.example == "fails":
            self.gaps.append(Gap(op.name, "", "has an example that fails"))
        if found.coverage.lines and found.coverage.percent < LEAST_COVERAGE:
            missed = ", ".join(found.coverage.missed[:3])
            self.gaps.append(
                Gap(op.name, "", f"has {found.coverage.percent}% of its lines run; not {missed}")
            )
        return found

    def examine_functions(self) -> Iterator[MutantEvidence]:
        """Once every op that calls them has been examined."""
        for name, mutants in sorted(self.scorer.of_functions.items()):
            for mutant in mutants:
                caught = self.scorer.caught_in_functions.get(mutant)
                why = (
                    f"{caught[0].name} {caught[1].description}"
                    if caught
                    else self.scorer.excuse(None, mutant)
                )
                state = "caught" if caught else "excused" if why else "gap"
                found = MutantEvidence(
                    f"{name}()", mutant.kind, mutant.change, mutant.formula, state, why=why
                )
                self.gaps.extend([_survival("the function", found)] if state == "gap" else [])
                yield found

    def _score(self, op: Op) -> Score | None:
        if op.example is None:
            return None
        try:
            score = self.scorer.score(op)
        except ProbeError as error:
            self.gaps.append(Gap(op.name, "", f"cannot be judged: {error}"))
            return None
        if not score.stored.cases:
            self.gaps.append(Gap(op.name, "", "has no stored cases"))
        moved = sorted(score.moved, key=lambda each: (each.broken, len(each.case.description)))
        for each in moved[:MOST_MOVES_SHOWN]:
            self.gaps.append(Gap(op.name, "", f"has a stored case that {describe_move(each)}"))
        if more := len(moved[MOST_MOVES_SHOWN:]):
            self.gaps.append(Gap(op.name, "", f"has {more} more stored cases whose verdicts moved"))
        return score

    def _case(self, op: Op, judgement: Judgement) -> CaseEvidence:
        case = judgement.case
        holds = judgement.verdicts == case.verdicts
        jaxlib, why = "agrees" if case.jaxlib else "", ""
        if case.verdicts and case.is_disputed:
            jaxlib, (what, why) = "differs", self.scorer.dispute(op, case)
            if not why:
                holds = False
                self.gaps.append(Gap(op.name, "", f"says {what}"))
        verdicts = verdicts_text(case.verdicts) if case.verdicts else "unrecorded"
        return CaseEvidence(case.description, verdicts, jaxlib, why, "holds" if holds else "gap")

    def _mutant(self, score: Score, mutant: Mutant) -> MutantEvidence:
        facts = mutant.place, mutant.kind, mutant.change, mutant.formula
        if catch := score.caught.get(mutant):
            return MutantEvidence(*facts, "caught", catch.case, catch.alone)
        why = self.scorer.excuse(score.stored.op, mutant)
        return MutantEvidence(*facts, "excused" if why else "gap", why=why)

    def _label(self, op: Op, label: str, score: Score | None) -> LabelEvidence:
        port = next((port for port in op.ports.values() if port.label == label), None)
        rule = next((rule for rule in op.rules if rule.label == label), None)
        texts = [f"{port.name}: {port.wanted}"] if port else []
        texts += [f"{v.text} ({', '.join(v.profiles)})" for v in rule.versions] if rule else []
        file = self.generated / "rules" / f"verify_{op.family}.c"
        constant = f"{label_constant(op, label)},"
        numbers = [n for n, line in enumerate(lines_of(file), 1) if constant in line]
        tests = self.tested.firing(op, label)
        judged = score.judgements if score else []
        count = sum(
            label in each.verdicts and each.verdicts == each.case.verdicts for each in judged
        )
        tests += [f"{count} stored case{'s' * (count > 1)}"] if count else []
        implied_by = rule.implied_by if rule else ""
        if tests or (implied_by and numbers):
            state = "fired" if tests else "implied"
        else:
            # A rule refuses a wrong result before its declaration is checked. That an attribute
            # has the wrong form is for the C tests to show, where they run.
            is_declaration = not rule and (
                label[0] in "XO" or (isinstance(port, Attribute | Region) and not self.tested.ran)
            )
            state = "free" if is_declaration or not (rule or _can_break(port)) else "gap"
        if state == "gap":
            self.gaps.append(
                Gap(
                    op.name,
                    label,
                    "fired in no test that passed" if numbers else "has no generated check",
                )
            )
        check = f"{os.path.relpath(file, self.root)}:{numbers[0]}" if numbers else ""
        return LabelEvidence(label, "; ".join(texts), check, tests, implied_by, state)

    def _dtypes(self, op: Op) -> list[DtypeEvidence]:
        """All that the specification or the row allows, so that a stricter row shows no fewer."""
        data, table = principal(op), self.table
        if not data:
            return []
        allowed = data.allowed.members | (self.record.allowed(table, op, data.name) or set())
        names = [name for name in (*table.dtypes, *QUANTIZED) if name in allowed]
        found, problems = [], defaultdict(list)
        for each in self.checker.compare(op, names):
            kind = table.dtypes[each.dtype if each.dtype in table.dtypes else "f32"].kind
            kernel = ", ".join(self.kernels.of(op, GROUPS.get(kind, kind)))
            why = self.reasons.why("unchecked", op.key, each.dtype) if each.is_unanswered else ""
            state = "excused" if why else "gap" if each.problem else "ran"
            test = (
                each.problem
                or f"{each.values} values agree, on the plain kernel and the tuned path"
            )
            found.append(DtypeEvidence(each.dtype, kernel, "" if why else test, why, state))
            if state == "gap":
                problems[each.problem].append(each.dtype)
        self.gaps.extend(
            Gap(op.name, ", ".join(dtypes), problem) for problem, dtypes in problems.items()
        )
        return found
