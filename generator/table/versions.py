"""Reads the table's version columns, and works out from them how an artifact stores each op."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..errors import Origin, Problems, TableError, unknown
from ..formulas import parse
from ..formulas.sorts import BOOL, Call, Expr, ListOf, Literal
from .history import (
    Blank,
    Feature,
    Gate,
    History,
    Opset,
    Release,
    StandIn,
    StoredAttribute,
    StoredDtype,
    StoredKind,
    StoredOp,
)
from .kinds import FormKind
from .load import Mapping
from .model import Attribute, Form, Op
from .vocabulary import Vocabulary

MOST_STORED = 32  # as THLO_MOST_STORED_ATTRS


def _opset(text: str) -> Opset:
    major, minor, _ = map(int, text.split("."))
    return Opset(major, minor)


def _releases(section: Mapping) -> Iterator[Release]:
    container = 0
    for text in sorted(section, key=_opset):
        row = section.part(text)
        container = row.get("format", container)
        features = {Feature(name): what for name, what in row.part("features").items()}
        yield Release(_opset(text), container, tuple(row.get("dialects", ())), features)


def _leaves(formula: Expr) -> list[Expr]:
    if isinstance(formula, ListOf):
        return [leaf for item in formula.items for leaf in _leaves(item)]
    return [formula]


def _number(formula: Expr, form: Form) -> int | None:
    match formula:
        case Literal(_, str(case)) if form.enum:
            return form.enum.cases.index(case)
        case Literal(_, int(value)):
            return int(value)
    return None


def _blank_of_default(default: Expr, form: Form, origin: Origin) -> tuple[Blank, int]:
    match default:
        case ListOf(_, ()) | Literal(_, "") | Call(_, "repeat", (_, Literal(_, 0))):
            return Blank.EMPTY, 0
        case Call(_, "repeat", (item, _)):
            blank, items = Blank.REPEATED, _leaves(item)
        case _:
            blank, items = Blank.REPEATED if default.sort.depth else Blank.VALUE, _leaves(default)
    fill, *others = {_number(item, form) for item in items}
    if fill is None or others:
        raise TableError(
            origin, "in an op with `since`, a default is empty or repeats one constant"
        )
    return blank, fill


def _blank(port: Attribute, op: Op, is_late: bool, origin: Origin) -> tuple[Blank, int]:
    form = port.form
    if port.name in op.defaults:
        return _blank_of_default(op.defaults[port.name], form, origin)
    if port.holder and not port.holder.required:
        return Blank.NONE, 0
    if port.required and not is_late:
        return Blank.NEVER, 0
    is_single = form.enum or form.struct or form.kind == FormKind.FLAG
    return Blank.VALUE if is_single and not form.is_list else Blank.EMPTY, 0


class _Reader:
    def __init__(self, releases: Iterable[Release], words: Vocabulary) -> None:
        self.releases = tuple(releases)
        self._words = words
        self.kinds: dict[int, StoredKind] = {}

    def version(self, text: str, origin: Origin) -> Opset:
        known = [str(release.version) for release in self.releases]
        if text not in known:
            raise TableError(origin, unknown("version", text, known))
        return _opset(text)

    def since(self, row: Mapping, floor: Opset | None = None) -> Opset:
        """No earlier than `floor`, and by default the first version."""
        oldest = floor or (self.releases[0].version if self.releases else Opset(0, 0))
        return (
            max(oldest, self.version(row["since"], row.at("since"))) if "since" in row else oldest
        )

    def add_kind(self, kind: StoredKind, origin: Origin) -> None:
        if self.kinds.setdefault(kind.code, kind) != kind:
            raise TableError(origin, f"another attribute has the code {kind.code}")

    def enum(self, key: str, row: Mapping) -> None:
        enum, since, late = self._words.enums[key], self.since(row), row.part("cases_since")
        for case in late.keys() - set(enum.cases):
            raise TableError(late.at(case), unknown("case", case, enum.cases))
        cases = [self.version(late[c], late.at(c)) if c in late else since for c in enum.cases]
        kind = StoredKind(row["code"], since, enum, None, row.get("first", 0), tuple(cases))
        self.add_kind(kind, row.origin)

    def struct(self, key: str, row: Mapping) -> None:
        kind = StoredKind(row["code"], self.since(row), struct=self._words.structs[key])
        self.add_kind(kind, row.origin)

    def _formula(self, text: str, op: Op, origin: Origin, form: Form | None = None) -> Expr:
        sorts = {name: each.sort for name, each in (*op.ports.items(), *op.lets.items())}
        optional = [port.name for port in (*op.attributes, *op.regions)]
        scope = replace(self._words.scope(sorts), optional=optional)
        return parse.check(text, scope, origin, form.sort if form else BOOL)

    def _attribute(
        self, port: Attribute, op: Op, entry: Mapping, versions: tuple[Opset, Opset]
    ) -> StoredAttribute:
        """`versions` are those in which the op and the attribute came."""
        (first, since), how = versions, entry.part("stored")
        blank, fill = _blank(port, op, since > first, entry.origin)
        coded = [kind.struct for kind in self.kinds.values()]
        if blank == Blank.VALUE and port.form.struct and port.form.struct not in coded:
            blank = Blank.NONE
        if "code" in how:
            self.add_kind(StoredKind(how["code"], self.since(how)), how.origin)
        return StoredAttribute(
            name=port.name if port.holder else port.spelled,
            form=port.form,
            port=port,
            since=None if how.get("never") else since,
            blank=blank,
            fill=fill,
            fallback=op.defaults[port.name] if blank == Blank.REPEATED else None,
            code=how.get("code", 0),
            kept_with=how.get("with", ""),
        )

    def _dropped(
        self, name: str, entry: Mapping, op: Op, span: tuple[Opset, Opset]
    ) -> StoredAttribute:
        form = self._words.form(entry["type"], False, entry.at("type"))
        default = self._formula(entry["default"], op, entry.at("default"), form)
        blank, fill = _blank_of_default(default, form, entry.origin)
        fallback = default if blank == Blank.REPEATED else None
        return StoredAttribute(name, form, None, span[0], blank, fill, fallback, until=span[1])

    def stand_in(self, op: Op, how: Mapping, stored: dict[str, Op]) -> StandIn | None:
        """A row that names no `op`, and `broadcasts` none that is stored, has no stand-in."""
        key = how.get("op", op.broadcasts.key if op.broadcasts else "")
        if key not in stored:
            if "op" in how:
                raise TableError(how.at("op"), unknown("op with `since`", key, stored))
            return None
        places = {port.name: port.index for port in op.operands}
        for name in how.get("operands", ()):
            if name not in places or any(port.variadic for port in op.operands):
                raise TableError(how.at("operands"), unknown("single operand", name, places))
        return StandIn(
            op=op,
            other=stored[key],
            applies=self._formula(how["when"], op, how.at("when")) if "when" in how else None,
            operands=tuple(places[name] for name in how.get("operands", ())),
            call=how.get("call", ""),
            settings=tuple(how.get("settings", ())),
        )

    def vhlo_op(self, op: Op, row: Mapping) -> StoredOp:
        first, entries = self.since(row), row.part("inputs")
        labels = {port.name: port.label for port in op.inputs}
        holders = {port.holder.name for port in op.attributes if port.holder}
        attributes, gates, revisions = [], [], {first}
        for port in op.inputs:
            entry = entries[port.label]
            since = self.since(entry, first)
            revisions.add(since)
            if isinstance(port, Attribute):
                if port.holder:
                    since = self.since(entries[labels[port.holder.name]], since)
                if port.name not in holders:
                    attributes.append(self._attribute(port, op, entry, (first, since)))
            elif since > first:
                text = f"len({port.name}) == 0"
                unused = self._formula(text, op, entry.at("since"))
                gates.append(Gate(since, f"`{port.name}`", unused, text, None))
        changes = row.part("changes")
        for text, change in changes.items():
            version = self.version(text, changes.at(text))
            revisions |= {version} if change.get("renames") or "drops" in change else set()
            for name, entry in change.part("drops").items():
                attributes.append(self._dropped(name, entry, op, (first, version)))
            if "allows" in change:
                before = " ".join(change["before"].split())
                unused = self._formula(before, op, change.at("before"))
                gates.append(Gate(version, change["allows"], unused, before, change["used_by"]))
        return _checked(
            StoredOp(op, first, True, tuple(sorted(revisions)), tuple(attributes), tuple(gates)),
            row,
        )


def _op_beside(op: Op, since: Opset, row: Mapping) -> StoredOp:
    """Its attributes are stored as they are. A blank only says that one is optional."""
    attributes = [
        StoredAttribute(
            port.spelled, port.form, port, since, Blank.NEVER if port.required else Blank.EMPTY
        )
        for port in op.attributes
        if not port.holder
    ]
    return _checked(StoredOp(op, since, False, (), tuple(attributes), ()), row)


def _checked(stored: StoredOp, row: Mapping) -> StoredOp:
    names = [each.name for each in stored.attributes]
    if len(names) > MOST_STORED:
        raise TableError(row.origin, f"has over {MOST_STORED} attributes to store")
    for each in stored.attributes:
        if each.kept_with and each.kept_with not in names:
            raise TableError(row.origin, unknown("stored attribute", each.kept_with, names))
    return replace(stored, attributes=tuple(sorted(stored.attributes, key=lambda a: a.name)))


def read(
    sections: dict[str, Mapping],
    rows: Sequence[tuple[Op, Mapping]],
    words: Vocabulary,
    problems: Problems,
) -> History:
    reader = _Reader(_releases(sections["versions"]), words)
    for section, add in (("enums", reader.enum), ("structs", reader.struct)):
        for key, row in sections[section].items():
            with problems.collect():
                if "code" in row:
                    add(key, row)
    dtypes: dict[int, StoredDtype] = {}
    for name, row in sections["dtypes"].items():
        with problems.collect():
            if "code" in row:
                dtype = StoredDtype(name, row["code"], row.get("mlir_code", 0), reader.since(row))
                if dtypes.setdefault(dtype.code, dtype) != dtype:
                    raise TableError(row.at("code"), f"another dtype has the code {dtype.code}")
    beside = {name: each.version for each in reader.releases for name in each.dialects}
    ops = []
    for op, row in rows:
        with problems.collect():
            if "since" in row:
                ops.append(reader.vhlo_op(op, row))
            elif op.dialect in beside:
                ops.append(_op_beside(op, beside[op.dialect], row))
    stored = {each.op.key: each.op for each in ops}
    stand_ins = []
    for op, row in rows:
        with problems.collect():
            if "written_as" in row and op.key not in stored:
                stand_ins.append(reader.stand_in(op, row["written_as"], stored))
    kinds = tuple(kind for _, kind in sorted(reader.kinds.items()))
    return History(
        reader.releases, tuple(ops), tuple(filter(None, stand_ins)), kinds, tuple(dtypes.values())
    )
