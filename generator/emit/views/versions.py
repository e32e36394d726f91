"""How artifacts store each op, the tests of that, and what each version added."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ...table.history import Feature, Opset, StandIn, StoredOp
from ..programs import Program
from ..verifiers import CFunction, compile_formulas
from . import BaseView


@dataclass(frozen=True)
class VersionTest:
    name: str
    program: Program
    since: Opset  # it can be written from here on, at the earliest
    before: Opset | None
    is_exact: bool  # and no later
    revisions: tuple[Opset, ...]


class View(BaseView):
    @staticmethod
    def c(version: Opset | None) -> str:
        return f"THLO_OPSET({version.major}, {version.minor})" if version else "0"

    @cached_property
    def newest(self) -> Opset:
        releases = self.table.history.releases
        return releases[-1].version if releases else Opset(0, 0)

    @cached_property
    def features(self) -> dict[Feature, Opset]:
        releases = self.table.history.releases
        return {name: each.version for each in releases for name in each.features}

    @cached_property
    def stored_ops(self) -> list[StoredOp]:
        """Of an op that the build leaves out, only enough to know its name in an artifact."""
        return [
            each if each.op.key in self.selection.ops else replace(each, attributes=(), gates=())
            for each in self.table.history.ops
        ]

    @property
    def stand_ins(self) -> list[StandIn]:
        return [each for each in self.table.history.stand_ins if each.op.key in self.selection.ops]

    def functions(self, stored: StoredOp) -> list[CFunction]:
        formulas = {each.name: each.fallback for each in stored.attributes if each.fallback}
        formulas |= {f"gate_{n}": gate.goes_without for n, gate in enumerate(stored.gates, 1)}
        return compile_formulas(stored.op, formulas)

    def condition(self, stand_in: StandIn) -> list[CFunction]:
        formulas = {"applies": stand_in.applies} if stand_in.applies else {}
        return compile_formulas(stand_in.op, formulas)

    def _before(self, version: Opset) -> Opset | None:
        older = [each.version for each in self.table.history.releases if each.version < version]
        return older[-1] if older else None

    def tests(self, stored: StoredOp) -> Iterator[VersionTest]:
        op, since = stored.op, stored.since
        if op.example is not None:
            before = self._before(since)
            yield VersionTest("example", Program(op), since, before, False, stored.revisions)
        for gate in stored.gates:
            if gate.used_by is not None:
                name = f"gate_{gate.since.major}_{gate.since.minor}"
                program, before = Program(op, gate.used_by), self._before(gate.since)
                yield VersionTest(name, program, gate.since, before, True, stored.revisions)

    def _news(self, version: Opset) -> Iterator[str]:
        history = self.table.history
        late = [each for each in history.ops if each.is_vhlo and each.since < version]
        new_ops = [f"`{each.op.key}`" for each in history.ops if each.since == version]
        if new_ops:
            yield f"Ops: {', '.join(new_ops)}"
        if dtypes := [f"`{each.name}`" for each in history.dtypes if each.since == version]:
            yield f"Element types: {', '.join(dtypes)}"
        for kind in history.kinds:
            cases = zip(kind.enum.cases, kind.cases_since, strict=True) if kind.enum else ()
            for case, since in cases:
                if kind.enum and kind.since < since == version:
                    yield f"`{kind.enum.key}`: the case `{case}`"
        for stored in late:
            changes = [gate.feature for gate in stored.gates if gate.since == version]
            changes += [f"`{a.name}`" for a in stored.attributes if a.since == version]
            changes += [f"no more `{a.name}`" for a in stored.attributes if a.until == version]
            if changes:
                yield f"`{stored.op.key}`: {', '.join(changes)}"

    @cached_property
    def news(self) -> dict[Opset, list[str]]:
        """What each version added, in Markdown."""
        found, container = {}, None
        for release in self.table.history.releases:
            own = [text[0].upper() + text[1:] for text in release.features.values()]
            own += [f"MLIR bytecode {release.format}"] if release.format != container else []
            found[release.version], container = [*self._news(release.version), *own], release.format
        return found
