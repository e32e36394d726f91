"""The generated tests of an op: its example, each label, and each difference between profiles."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..table.kinds import FormKind, ValueKind
from ..table.model import PROFILES, Attribute, Difference, Edits, Op, Region, Table, Value
from .programs import Program, Raw, Tensor, listed

PER_AXIS_TENSOR = "1x!quant.uniform<i8:f32:0, {0.5}>"


@dataclass(frozen=True)
class Expectation:
    profile: str
    check: str  # the function of tests/support/programs.h that asserts it
    label: str | None = None  # for expect_refused, the first diagnostic; "" for any


@dataclass(frozen=True)
class Case:
    name: str
    program: Program
    expectations: tuple[Expectation, ...]


def _valid(profile: str) -> Expectation:
    return Expectation(profile, "expect_valid")


def _refused(profile: str, label: str) -> Expectation:
    return Expectation(profile, "expect_refused", label)


def runnable(op: Op, edits: Edits | None = None) -> Program | None:
    """The example, if it says what some result must be and has all that it needs to run."""
    program = Program(op, edits, to_run=True)
    has_values = any(tensor.contents for port in op.results for tensor in program.tensors(port))
    return program if has_values and program.is_closed else None


def further_runs(op: Op) -> dict[int, Program]:
    """By their numbers, the further examples that give results of their own."""
    found = {
        index: runnable(op, more)
        for index, more in enumerate(op.more_examples, 2)
        if any(port.name in more for port in op.results)
    }
    return {index: program for index, program in found.items() if program}


def cases(op: Op, table: Table) -> Iterator[Case]:
    if op.example is None:
        return
    inferred = (Expectation(profile, "expect_inferred") for profile in PROFILES)
    yield Case("example_is_valid", Program(op), (*map(_valid, PROFILES), *inferred))
    for index, more in enumerate(op.more_examples, 2):
        yield Case(f"example_{index}_is_valid", Program(op, more), (_valid("upstream"),))
    for port in op.ports.values():
        if edits := port.broken_by or (None if port in op.results else _misuse(op, port, table)):
            expected = _refused("spec", op.diagnostic(port.label))
            yield Case(f"{port.label.lower()}_kind", Program(op, edits), (expected,))
    for rule in op.rules:
        for version in rule.versions:
            if version.broken_by is not None:
                profile = version.profiles[0]
                name = rule.label.lower() + ("" if version is rule.versions[0] else f"_{profile}")
                expected = _refused(profile, op.diagnostic(rule.label))
                yield Case(name, Program(op, version.broken_by), (expected,))
    for each in op.differences:
        yield from _difference_cases(op, each, table)


def _difference_cases(op: Op, each: Difference, table: Table) -> Iterator[Case]:
    name, label = f"{each.label.lower()}_{each.profile}", op.diagnostic(each.label)
    if each.accepts is not None and _is_allowed(op, each.accepts, table):
        verdicts = [_refused(each.parent, ""), _valid(each.profile)]
        if each.deferred:
            verdicts.append(Expectation(each.profile, "expect_refused_when_run"))
        yield Case(f"{name}_accepts", Program(op, each.accepts), tuple(verdicts))
    if each.refuses is not None and _is_allowed(op, each.refuses, table):
        verdicts = [_valid(each.parent), _refused(each.profile, label)]
        yield Case(f"{name}_refuses", Program(op, each.refuses), tuple(verdicts))


def _is_allowed(op: Op, edits: Edits, table: Table) -> bool:
    """A template's difference, such as one about floats, is none for an op without such dtypes."""
    program = Program(op, edits)
    names = {dtype.spelling: dtype.name for dtype in table.dtypes.values()}
    return all(
        names[tensor.element] in port.allowed.members | port.allowed_upstream.members
        for port in op.operands
        for tensor in program.tensors(port)
        if tensor.element in names
    )


def _misuse(op: Op, port: Value | Attribute | Region, table: Table) -> Edits | None:
    """Edits that give an input the wrong kind of value."""
    example = op.example or {}
    if isinstance(port, Attribute):
        held = [each for each in op.attributes if each.holder == port]
        siblings = [each for each in op.attributes if port.holder and each.holder == port.holder]
        if port.form.kind is FormKind.ANY or any(each.required for each in held):
            return None  # anything is right, or a field's label speaks first
        wrong = Raw("[7]" if port.form.kind is FormKind.STRING else '"wrong"')
        return {**{each.name: example.get(each.name) for each in siblings}, port.name: wrong}
    others = listed(example.get(port.name))[1:]
    if isinstance(port, Region):
        return {port.name: ["{}", *others]} if port.required else None
    if not port.kinds:
        return None
    shape = "".join(Tensor.parse(each).shape for each in listed(example.get(port.name))[:1])
    refused = [name for name in ("i1", "f32", "i32", "c64") if name not in port.allowed.members]
    if ValueKind.TENSOR not in port.kinds:
        return {port.name: ["f32", *others]}
    if refused:
        return {port.name: [shape + table.dtypes[refused[0]].spelling, *others]}
    if "per_axis" not in port.allowed.members:
        return {port.name: [PER_AXIS_TENSOR, *others]}
    return {port.name: ["1xtf32" if ValueKind.TOKEN in port.kinds else "token", *others]}
