"""How each op runs: its kernel's prototype, its entry in the kernel table, and the loops."""

from dataclasses import dataclass

from ..errors import TableError
from ..sources import Scalar, Sources, scalar_group
from ..table.kinds import DtypeKind, FormKind, Trait
from ..table.model import Dtype, Op, Table
from .c_text import identifier

BYTE = 8
MOST_SCALAR_PARAMETERS = 3  # as THLO_MOST_SCALAR_OPERANDS
NUMBER_MAKERS = {
    FormKind.INT: "thlo_number_int",
    FormKind.INT32: "thlo_number_int",
    FormKind.BOOL: "thlo_number_int",
    FormKind.FLOAT32: "thlo_number_real",
    FormKind.FLOAT64: "thlo_number_real",
}
GROUPS = {DtypeKind.SIGNED: "integer", DtypeKind.UNSIGNED: "integer"}


@dataclass(frozen=True)
class Lane:
    """A dtype that arithmetic is done in, and the C types of its scalar functions."""

    dtype: Dtype
    types: dict[str, str]  # by the names that scalar functions use
    files: list[str]

    @property
    def group(self) -> str:
        return GROUPS.get(self.dtype.kind, self.dtype.kind)

    @property
    def is_narrow(self) -> bool:
        return self.group == "integer" and self.dtype.bits < BYTE

    @property
    def sign_bit(self) -> int:
        return 1 << (self.dtype.bits - 1) if self.dtype.kind is DtypeKind.SIGNED else 0

    def stored(self, name: str) -> str:
        """The C type in memory. Booleans are bytes, which vectorise."""
        return (
            "uint8_t"
            if name == "bool" or self.dtype.kind is DtypeKind.BOOLEAN
            else self.types[name]
        )


@dataclass(frozen=True)
class Loop:
    scalar: Scalar
    lane: Lane

    @property
    def name(self) -> str:
        return f"{self.scalar.name}_{self.lane.dtype.name}"

    @property
    def expression(self) -> str:
        """Element `i` of the result. A narrow integer is widened for the function's sake."""
        lane = self.lane

        def through(step: str, type_: str, text: str) -> str:
            narrow = lane.is_narrow and type_ == "T"
            return f"thlo_{step}_{lane.dtype.name}({text})" if narrow else text

        inputs = enumerate(self.scalar.parameters)
        arguments = ", ".join(through("widen", type_, f"in{n}[i]") for n, type_ in inputs)
        return through("narrow", self.scalar.result, f"thlo_{self.name}({arguments})")


@dataclass(frozen=True)
class Entry:
    """One op's line in the kernel table."""

    op: Op
    has_kernel: bool
    has_control: bool
    has_scalar: bool
    broadcasts: str  # a scalar function that exists, or ""
    numbers: list[str]  # C for the attributes that its scalar function takes after the operands

    @property
    def runs(self) -> bool:
        return self.has_kernel or self.has_control or self.has_scalar or bool(self.broadcasts)

    @property
    def initializer(self) -> str:
        """The members of its thlo_kernel."""
        name = self.op.identifier
        if self.has_control:
            return f".run = thlo_control_{name}, .makes_results = true"
        if self.has_kernel or self.numbers:
            return f".run = run_{name}"
        if self.broadcasts:
            return (
                f".run = thlo_run_broadcasting, .broadcasts = THLO_SCALAR_{self.broadcasts.upper()}"
            )
        return f".run = thlo_run_elementwise, .scalar = THLO_SCALAR_{name.upper()}"

    @property
    def parameters(self) -> list[tuple[str, str]]:
        """Each parameter of the kernel, with the expression that supplies it."""
        op = self.op
        found = [("thlo_call *call", "call")]
        if op.attributes:
            found.append((f"const thlo_{op.identifier}_attrs *attrs", "call->attrs"))
        for role, ports, single in (
            ("operand", op.operands, "const thlo_tensor *"),
            ("result", op.results, "thlo_tensor *"),
        ):
            for port in ports:
                type_, plural = ("thlo_tensors ", "s") if port.variadic else (single, "")
                supply = f"thlo_call_{role}{plural}(call, {port.index})"
                found.append((type_ + identifier(port.name), supply))
        return found


def _lane_types(dtype: Dtype) -> dict[str, str]:
    bits = BYTE * dtype.size
    match dtype.kind:
        case DtypeKind.BOOLEAN:
            return {"T": "bool"}
        case DtypeKind.SIGNED | DtypeKind.UNSIGNED:
            signed = "int" if dtype.kind is DtypeKind.SIGNED else "uint"
            return {"T": f"{signed}{bits}_t", "U": f"uint{max(bits, 32)}_t"}
    real = "float" if dtype.part == "f32" else "double"
    complex_ = f"{real} _Complex"
    return {
        "T": real if dtype.kind is DtypeKind.FLOAT else complex_,
        "REAL": real,
        "COMPLEX": complex_,
    }


def lanes(table: Table, sources: Sources) -> list[Lane]:
    found = []
    for dtype in [dtype for dtype in table.dtypes.values() if dtype.lane == dtype.name]:
        groups = ("any", GROUPS.get(dtype.kind, dtype.kind))
        files = [file for file in sources.scalar_files if scalar_group(file) in groups]
        found.append(Lane(dtype, _lane_types(dtype), files))
    return found


def _may_compute_in(op: Op | None, lane: Lane, table: Table) -> bool:
    if not op or lane.group == "float":  # which quantized types compute in too
        return True
    allowed = {n for p in op.operands for n in p.allowed.members | p.allowed_upstream.members}
    return any(
        each.lane == lane.dtype.name for each in table.dtypes.values() if each.name in allowed
    )


def loops(table: Table, all_lanes: list[Lane], sources: Sources) -> dict[str, list[Loop]]:
    """By the scalar function's name."""
    ops = {op.identifier: op for op in table.ops}
    found: dict[str, list[Loop]] = {}
    for scalar in sorted(sources.scalars, key=lambda scalar: scalar.name):
        suited = [lane for lane in all_lanes if scalar.group in ("any", lane.group)]
        suited = [lane for lane in suited if _may_compute_in(ops.get(scalar.name), lane, table)]
        found.setdefault(scalar.name, []).extend(Loop(scalar, lane) for lane in suited)
    return found


def scalar_numbers(op: Op, sources: Sources) -> list[str]:
    """A scalar function with more parameters than its op has operands takes the attributes too."""
    counts = {len(each.parameters) for each in sources.scalars if each.name == op.identifier}
    is_scalar = Trait.ELEMENTWISE in op.traits and op.identifier not in sources.kernels
    if not is_scalar or counts <= {len(op.operands)}:
        return []
    wanted = len(op.operands) + len(op.attributes)
    are_numbers = all(a.form.kind in NUMBER_MAKERS and not a.form.is_list for a in op.attributes)
    if counts != {wanted} or not are_numbers or wanted > MOST_SCALAR_PARAMETERS:
        raise TableError(
            op.origin,
            "its scalar function must take the operands, or those and then all the attributes; "
            f"the attributes must be numbers, and there may be {MOST_SCALAR_PARAMETERS} in all",
        )
    return [f"{NUMBER_MAKERS[a.form.kind]}(attrs->{identifier(a.name)})" for a in op.attributes]


def entries(table: Table, sources: Sources) -> dict[str, Entry]:
    scalars = {scalar.name for scalar in sources.scalars}
    return {
        op.key: Entry(
            op,
            numbers=scalar_numbers(op, sources),
            has_kernel=op.identifier in sources.kernels,
            has_control=op.identifier in sources.controls,
            has_scalar=Trait.ELEMENTWISE in op.traits and op.identifier in scalars,
            broadcasts=op.broadcasts.identifier
            if op.broadcasts and op.broadcasts.identifier in scalars
            else "",
        )
        for op in table.ops
    }
