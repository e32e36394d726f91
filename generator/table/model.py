"""The table once it is checked. It speaks of StableHLO, not of C or YAML."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from ..errors import Origin
from ..formulas.sorts import Expr, Function, Sort
from .history import History
from .kinds import Bounds, Cost, DtypeKind, FormKind, PlannedAs, StepKind, Trait, ValueKind

PROFILES = ("spec", "upstream", "hlo")  # each falls back to the one before
HOME_DIALECT = "stablehlo"
QUANTIZED = ("per_tensor", "per_axis")

# What an attribute may be: its sort in formulas, and how a message describes it.
FORMS = {
    FormKind.ANY: (Sort("attr"), "an attribute"),
    FormKind.INT: (Sort("int"), "an i64"),
    FormKind.INT32: (Sort("int"), "an i32"),
    FormKind.INTS: (Sort("int", 1), "an array<i64>"),
    FormKind.BOOL: (Sort("bool"), "true or false"),
    FormKind.BOOLS: (Sort("bool", 1), "an array<i1>"),
    FormKind.FLAG: (Sort("bool"), "a unit attribute"),
    FormKind.FLOAT32: (Sort("real", is_single=True), "an f32"),
    FormKind.FLOAT64: (Sort("real"), "an f64"),
    FormKind.MATRIX: (Sort("int", 2), "dense i64 elements of rank 2"),
    FormKind.ELEMENTS: (Sort("type"), "dense elements"),
    FormKind.STRING: (Sort("str"), "a string"),
    FormKind.SYMBOL: (Sort("func"), "a function's @name"),
    FormKind.TYPE: (Sort("type"), "a type"),
    FormKind.SIGNATURE: (Sort("func"), "a function type"),
    FormKind.DICTIONARY: (Sort("attr"), "a dictionary"),
}

Edits = Mapping[str, object]


@dataclass(frozen=True)
class Named:
    """Something with a dialect, such as an op or an enum."""

    key: str  # as the table writes it: StableHLO's have no dialect

    @property
    def dialect(self) -> str:
        return self.key.rpartition(".")[0] or HOME_DIALECT

    @property
    def mnemonic(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def name(self) -> str:
        return f"{self.dialect}.{self.mnemonic}"

    @property
    def identifier(self) -> str:
        return self.key.replace(".", "_").replace("-", "_")


@dataclass(frozen=True)
class Dtype:
    name: str
    spelling: str
    kind: DtypeKind
    bits: int
    exponent: int
    mantissa: int
    bias: int
    specials: str
    lane: str  # the dtype that its arithmetic is done in
    part: str

    @property
    def size(self) -> int:
        return next(size for size in (1, 2, 4, 8, 16) if 8 * size >= self.bits)


@dataclass(frozen=True)
class Enum(Named):
    cases: tuple[str, ...]
    dotted: bool


@dataclass(frozen=True)
class Struct(Named):
    fields: "Mapping[str, Form]"
    sparse: bool
    optional: tuple[str, ...] = ()  # fields that may be absent

    @property
    def optional_bits(self) -> int:
        return sum(1 << index for index, name in enumerate(self.fields) if name in self.optional)


@dataclass(frozen=True)
class Form:
    """What an attribute must be."""

    kind: FormKind
    is_list: bool = False
    enum: Enum | None = None
    struct: Struct | None = None

    @property
    def sort(self) -> Sort:
        if self.struct:
            return Sort("attr", int(self.is_list), self.struct.key)
        return (Sort("enum") if self.enum else FORMS[self.kind][0]).deeper(int(self.is_list))

    @property
    def description(self) -> str:
        if self.enum:
            single = f"one of {', '.join(self.enum.cases)}"
        else:
            single = f"a whole #{self.struct.name}" if self.struct else FORMS[self.kind][1]
        return f"an array, each item {single}" if self.is_list else single


@dataclass(frozen=True)
class Allowed:
    """The element types that a tensor may have."""

    names: tuple[str, ...]  # of sets and dtypes, as written
    members: frozenset[str]


@dataclass(frozen=True)
class Port:
    """An input or an output."""

    label: str
    name: str
    index: int  # among the op's ports of the same class
    variadic: bool
    broken_by: Edits | None


@dataclass(frozen=True)
class Value(Port):
    """An operand or a result."""

    kinds: tuple[ValueKind, ...]  # empty if anything will do
    allowed: Allowed
    allowed_upstream: Allowed
    optional: bool = False

    @property
    def may_be_absent(self) -> bool:
        """Whether it is one value or none."""
        return self.optional and not self.variadic

    @property
    def sort(self) -> Sort:
        return Sort("type", int(self.variadic))

    @property
    def wanted(self) -> str:
        return self.description(self.allowed)

    def description(self, allowed: Allowed) -> str:
        elements = "" if allowed.names == ("usual",) else f" of {_either(allowed.names)}"
        kinds = [
            kind + elements if kind in (ValueKind.TENSOR, ValueKind.NUMBER) else kind
            for kind in self.kinds
        ]
        text = f"a {_either(tuple(kinds))}" if kinds else "any value"
        if ValueKind.TENSOR in self.kinds and not elements:
            text += ", not quantized per axis"
        if self.variadic:
            return f"any number, each {text}"
        return f"{text} (optional)" if self.optional else text


@dataclass(frozen=True)
class Attribute(Port):
    form: Form
    spelled: str  # its name in the IR, or its field's
    holder: "Attribute | None"  # the struct that it is a field of
    required: bool
    required_upstream: bool
    empty_is_default_upstream: bool

    @property
    def sort(self) -> Sort:
        return self.form.sort

    @property
    def wanted(self) -> str:
        place = f", in `{self.holder.spelled}`" if self.holder else ""
        return self.form.description + place + ("" if self.required else " (optional)")


@dataclass(frozen=True)
class Region(Port):
    required: bool

    @property
    def sort(self) -> Sort:
        return Sort("func", int(self.variadic))

    @property
    def wanted(self) -> str:
        return "any number of regions" if self.variadic else "a region"


@dataclass(frozen=True)
class Definition:
    """`part(result) = value`."""

    part: str
    result: Value
    declared: Expr
    value: Expr

    @property
    def is_per_result(self) -> bool:
        return self.result.variadic and self.value.sort.depth == self.declared.sort.depth


@dataclass(frozen=True)
class Version:
    """A rule as some of the profiles have it."""

    profiles: tuple[str, ...]
    written: tuple[str, ...]  # the text of each clause
    when: str  # the text of the guard, or ""
    clauses: tuple[Expr | Definition, ...]
    guard: Expr | None
    bounds: Bounds
    broken_by: Edits | None

    @property
    def text(self) -> str:
        return " and ".join(self.written) + (f" when {self.when}" if self.when else "")


@dataclass(frozen=True)
class Rule:
    label: str
    versions: tuple[Version, ...]  # a profile in none of them skips the rule
    implied_by: str


@dataclass(frozen=True)
class Difference:
    """Where a profile departs from the one before it, with programs that show it."""

    label: str
    profile: str
    why: str
    accepts: Edits | None
    refuses: Edits | None
    deferred: bool = False  # what it accepts is refused once the op is about to run

    @property
    def parent(self) -> str:
        return PROFILES[PROFILES.index(self.profile) - 1]


@dataclass(frozen=True)
class Step:
    """One piece of an op's pretty form."""

    kind: StepKind
    text: str = ""  # the literal, or the directive's name
    index: int = 0  # of the port; for `optional`, how many steps it holds


@dataclass(frozen=True)
class StaticForm:
    """What an op amounts to once its last operands, which hold sizes, are known."""

    op: Named
    target: str | None  # of the custom calls that it is for
    sizes: tuple[str, ...] | None  # those operands' names; None if the row's own inputs give them


@dataclass(frozen=True, eq=False)
class Op(Named):
    origin: Origin
    summary: str
    unchecked: str  # where rules come from that were not checked against the specification
    traits: tuple[Trait, ...]
    cost: Cost
    broadcasts: Named | None  # the op whose scalar function it applies
    chains: tuple[str, ...]  # "float" and "integer": the elements that it has a link for
    static_forms: tuple[StaticForm, ...]
    plan: PlannedAs | None  # None if the row does not say
    inputs: tuple[Value | Attribute | Region, ...]
    results: tuple[Value, ...]
    lets: Mapping[str, Expr]
    defaults: Mapping[str, Expr]
    let_texts: Mapping[str, str]
    default_texts: Mapping[str, str]
    means: Mapping[str, str]  # what an elementwise op gives, by the kind of its elements
    rules: tuple[Rule, ...]
    differences: tuple[Difference, ...]
    syntax: tuple[Step, ...]
    example: Edits | None
    more_examples: tuple[Edits, ...]

    @property
    def family(self) -> str:
        return PurePosixPath(self.origin.file).stem

    @property
    def written_traits(self) -> list[Trait]:
        return [trait for trait in self.traits if trait is not Trait.CHECKED_AT_RUN]

    @property
    def is_extra(self) -> bool:
        """Whether its row is outside the base table, whose files are named from `spec/`."""
        return not self.origin.file.startswith("spec/")

    @property
    def operands(self) -> list[Value]:
        return [port for port in self.inputs if isinstance(port, Value)]

    @property
    def attributes(self) -> list[Attribute]:
        return [port for port in self.inputs if isinstance(port, Attribute)]

    @property
    def regions(self) -> list[Region]:
        return [port for port in self.inputs if isinstance(port, Region)]

    @property
    def ports(self) -> dict[str, Value | Attribute | Region]:
        return {port.name: port for port in self.inputs + self.results}

    @property
    def labels(self) -> list[str]:
        """In the order that they are checked."""
        labels = {port.label for port in self.ports.values()} | {rule.label for rule in self.rules}
        return sorted(labels, key=label_order)

    @property
    def spec_labels(self) -> list[str]:
        return [label for label in self.labels if label[0] in "IC"]

    @property
    def has_definitions(self) -> bool:
        clauses = (c for rule in self.rules for each in rule.versions for c in each.clauses)
        return any(isinstance(clause, Definition) for clause in clauses)

    def diagnostic(self, label: str) -> str:
        return f"{self.mnemonic}_{label.lower()}"


@dataclass(frozen=True)
class HloOpcode:
    """One of XLA's opcodes."""

    name: str
    arity: int | None  # None if variadic
    commutative: bool
    is_async: bool
    op: Op | None
    no_op: str  # why there is none

    @property
    def identifier(self) -> str:
        return self.name.replace("-", "_")


@dataclass(frozen=True)
class Limit:
    """A target's own rule."""

    label: str  # in a diagnostic: "npu_rank"
    text: str
    why: str
    condition: Expr
    guard: Expr | None


@dataclass(frozen=True)
class Claim:
    """What a target can do of one op."""

    op: Op
    dtypes: Mapping[str, frozenset[str]]  # by operand and result
    limits: tuple[Limit, ...]
    example: Edits  # what its tests change in the row's example


@dataclass(frozen=True)
class Target:
    """A backend: these ops, on these dtypes, under these further rules."""

    name: str
    summary: str
    dtypes: frozenset[str]
    limits: tuple[Limit, ...]  # for every op
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class CallName:
    text: str
    dtypes: tuple[str, ...]  # that `T` may be under this name


@dataclass(frozen=True)
class CallValue:
    """An operand or a result of a built-in custom call."""

    name: str
    element: str  # T, real, complex, i32 or integer
    sizes: str  # a letter for each dimension, and a dot for any number of them
    shape: str  # as written
    starts_as: int | None  # the operand that a result starts as a copy of


@dataclass(frozen=True)
class CustomCall:
    """A built-in custom call: the op that it stands for, or else its signature."""

    names: tuple[CallName, ...]
    op: Named | None
    lapack: str  # the routine that runs it, if one does
    operands: tuple[CallValue, ...]
    results: tuple[CallValue, ...]
    settings: Mapping[str, str]  # the letters that each may be, or `number`
    rules: tuple[Function, ...]  # of the sizes and the settings


@dataclass(frozen=True)
class Table:
    dtypes: Mapping[str, Dtype]
    sets: Mapping[str, frozenset[str]]
    enums: Mapping[str, Enum]
    structs: Mapping[str, Struct]
    functions: Mapping[str, Function]
    ops: tuple[Op, ...]
    history: History
    hlo: tuple[HloOpcode, ...]
    custom_calls: tuple[CustomCall, ...]
    complete_dialects: tuple[str, ...]
    testing_dialects: tuple[str, ...]
    targets: tuple[Target, ...]

    @property
    def constant_of_numbers(self) -> str:
        """The identifier of a constant that may give a bare number."""
        constants = (op for op in self.ops if Trait.CONSTANT in op.traits and op.results)
        found = (op.identifier for op in constants if ValueKind.NUMBER in op.results[0].kinds)
        return next(found, "unknown")

    @property
    def families(self) -> dict[str, list[Op]]:
        families: dict[str, list[Op]] = {}
        for op in self.ops:
            families.setdefault(op.family, []).append(op)
        return families


def label_order(label: str) -> tuple[int, int]:
    """Inputs, the specification's constraints, further rules, upstream's, and last the outputs."""
    return "IXCSUO".index(label[0]), int(label[1:])


def _either(words: tuple[str, ...]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
